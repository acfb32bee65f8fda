import type { Launch } from '../../core/access/launch.js';
import { enforce } from '../../core/common/limits.js';
import { parseCommandLine, programName, SHELLS, type SimpleCommand } from '../../core/shell/parse.js';

function withInner(command: SimpleCommand, depth: number): SimpleCommand[] {
  enforce('nesting', depth);
  const { words } = command;
  const flag = SHELLS.has(programName(words[0]))
    ? words.findIndex((word) => /^-[a-z]{0,3}c$|^-command$/i.test(word))
    : -1;
  const inner = flag > 0 ? parseCommandLine(words[flag + 1] ?? '').commands : [];
  return [command, ...inner.flatMap((item) => withInner(item, depth + 1))];
}

/** The simple commands of a hook or a server, with those behind `bash -c`. */
export function commandsOf(launch: Launch): SimpleCommand[] {
  const [{ remote, target }, words] = [launch, launch.words()];
  if (remote) return [];
  const outer = words
    ? [{ text: target, words, nested: false, pipedFrom: undefined, redirects: [] }]
    : parseCommandLine(target).commands;
  return outer.flatMap((command) => withInner(command, 0));
}
