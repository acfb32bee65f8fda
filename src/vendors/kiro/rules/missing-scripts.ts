import type { Launch } from '../../../model/launch.js';
import { pathFrom } from '../../../common/paths.js';
import type { Scope } from '../../../rules/lint.js';

const NOT_COMMITTED = /^\.\.|[$%{*]|(^|\/)(dist|build|out|target|bin|node_modules|\.?venv|vendor)\//;

/** The script that a command plainly names, if neither it nor any other that the command may mean is there. */
export function missingScript(launch: Launch, { workspace }: Scope): string | undefined {
  const { pieces, missing } = workspace.codeOf(launch);
  const paths = missing.map((path) => pathFrom(workspace.root, path));
  return [...pieces.values()].some(({ task }) => task === undefined)
    ? undefined
    : paths.find((path) => !NOT_COMMITTED.test(path));
}
