// A hook that answers permission prompts can refuse them. Without it, a person is asked and may say yes.
import { withinLimits } from '../common/errors.js';
import { jsonIn } from '../common/records.js';
import type { Hook } from '../model/launch.js';
import type { Workspace } from '../model/model.js';
import { parseCommandLine, type SimpleCommand } from '../shell/parse.js';

/** They alert a person, and print no answer. */
const ALERT =
  /^(afplay|aplay|paplay|say|notify-send|terminal-notifier|true|:)( |$)|^(exit 0|tput bel|printf \\a)$|^osascript -e display notification /;

/** Quotes, a range in braces or a second `echo` can put a refusal together. */
function printsNoRefusal({ words: [program, ...args], text }: SimpleCommand): boolean {
  const printed = args.filter((word) => !/^-[neE]+$/.test(word)).join(' ');
  if (program !== 'echo' || /[$`\\]|\{\w+\.\.|deny|block|false/i.test(`${text} ${printed}`)) return false;
  return !printed.includes('{') || jsonIn(printed) !== undefined;
}

function neverRefuses(line: string): boolean {
  const { commands, valid } = parseCommandLine(line);
  return valid && commands.every((command) => ALERT.test(command.words.join(' ')) || printsNoRefusal(command));
}

/** False only for a hook that is known to approve, or to leave the answer to a person. */
export function mayRefusePrompts(workspace: Workspace, hook: Hook): boolean {
  const { answersPrompts, isInBackground, invocation } = hook;
  if (!answersPrompts || isInBackground) return false;
  // A file of the repository may stand in for the program.
  if (typeof invocation !== 'string' || workspace.codeOf(hook).pieces.size > 0) return true;
  return withinLimits(
    () => !neverRefuses(invocation),
    () => true,
  );
}
