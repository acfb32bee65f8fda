import type { Launch } from '../../core/access/launch.js';
import type { Scope } from '../../rules/lint.js';

const NOT_COMMITTED = /^\.\.|[$%{*]|(^|\/)(dist|build|out|target|bin|node_modules|\.?venv|vendor)\//;

/** The script that a command plainly names, if neither it nor any other that the command may mean is there. */
export function missingScript(launch: Launch, { workspace }: Scope): string | undefined {
  const scripts = launch.scripts();
  if (scripts.some((script) => workspace.script(script).id !== '')) return undefined;
  return scripts.find(
    ({ path, entry, guessed }) =>
      entry === undefined && !guessed && /\.\w+$|\//.test(path) && !NOT_COMMITTED.test(path),
  )?.path;
}
