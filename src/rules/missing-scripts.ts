import type { Launch } from '../model/launch.js';
import { pathFrom } from '../common/paths.js';
import type { Scope } from './rule.js';

const NOT_COMMITTED = /^\.\.|[$%{*]|(^|\/)(dist|build|out|target|bin|node_modules|\.?venv|vendor)\//;

/** A script that a command names and the repository lacks. There is none if the command starts any file that exists. */
export function missingScript(launch: Launch, { workspace }: Scope): string | undefined {
  const { pieces, missing } = workspace.codeOf(launch);
  const paths = missing.map((path) => pathFrom(workspace.root, path));
  return [...pieces.values()].some(({ task }) => task === undefined)
    ? undefined
    : paths.find((path) => !NOT_COMMITTED.test(path));
}
