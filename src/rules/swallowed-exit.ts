// The part of `dead-guard` about a check that refuses with 2, in a command that cannot end with it.
import { fileOrigin, type Origin } from '../common/origin.js';
import { baseName } from '../common/paths.js';
import type { Piece } from '../model/code.js';
import type { Hook, LaunchName } from '../model/launch.js';
import type { Workspace } from '../model/model.js';
import { mayRunOwnGuard } from '../model/own-guard.js';
import { type Discard, type LostStatus, lostStatusIn } from '../shell/exit-status.js';
import { syntaxOfName, syntaxOfShebang } from '../shell/languages.js';
import { programIn, runsCode } from '../shell/programs.js';
import { capitalized, code } from '../wording/quote.js';
import { launchTitle } from '../wording/terms.js';
import { defineMessages } from './message.js';
import type { Hit } from './rule.js';

const DISCARDS: Record<Discard, [cause: string, advice: string]> = {
  or: ['the command after `||` replaces it', 'Remove that part, or write `|| exit 2`.'],
  pipe: ['a pipe ends with the code of its last command', 'Remove the pipe, or redirect to a file.'],
  background: ['`&` does not wait for it', 'Remove the `&`.'],
  negation: ['`!` turns it into 0', 'Remove the `!`.'],
  condition: ['the `if` only tests it', 'End the failing branch with `exit 2`.'],
  'later-command': ['a later command replaces it', 'Run the check last, or add `|| exit 2` to it.'],
};

const messages = defineMessages({
  swallowedExit({ hook, lost }: { hook: LaunchName; lost: LostStatus }) {
    const [cause, advice] = DISCARDS[lost.by];
    return `${capitalized(launchTitle(hook))} loses the exit code of ${code(lost.words.join(' '), 60)}: ${cause}. Only 2 blocks a call, so this check never does. ${advice}`;
  },
});

const EXITS_WITH_TWO = /(\b(exit|Exit|exitCode|SystemExit)|\b(EXIT_)?(BLOCK|DENY)\w*)[ (=]+2\b|\breturn 2;?$/m;
const ANSWERS_BY_OUTPUT = /ermissionDecision|["']decision\\?["']|\bdecision:/;

/** Whether a command starts a script, and does not only name it, as `test -f` does. */
function starts(words: string[], { path }: Piece): boolean {
  const [program = '', ...args] = words.slice(programIn(words).index);
  return (runsCode(program) ? args : [program]).some((word) => baseName(word) === baseName(path));
}

/** Many hooks on this trigger only log, and end with `|| true` on purpose. So the command must be seen to refuse. */
export function swallowedExit(hook: Hook, workspace: Workspace): Hit[] {
  if (typeof hook.invocation !== 'string') return [];
  const pieces = [...workspace.codeOf(hook).pieces.values()].filter(({ isApplication }) => !isApplication);
  if ([hook.invocation, ...pieces.map((piece) => piece.text())].some((text) => ANSWERS_BY_OUTPUT.test(text))) return [];
  const refusing = pieces.filter((piece) => EXITS_WITH_TWO.test(piece.text()));
  const checks = pieces.filter((piece) =>
    refusing.some((other) => other === piece || other.chain.includes(piece.path)),
  );

  const isCheck = (words: string[]) => {
    const line = words.join(' ');
    if (mayRunOwnGuard({ ...hook, target: line }) && words.includes('guard')) return true;
    const holdsCode = runsCode(words[programIn(words).index]) && EXITS_WITH_TWO.test(line);
    return (
      holdsCode || checks.some((piece) => (piece.task ? words.slice(1).includes(piece.task) : starts(words, piece)))
    );
  };
  const hitAt = (origin: Origin, lost: LostStatus): Hit[] => [
    { origin, key: `lost ${hook.target}`, level: 'warning', message: messages.swallowedExit({ hook, lost }) },
  ];

  const inCommand = lostStatusIn(hook.invocation, isCheck);
  if (inCommand) return hitAt(hook.origin, inCommand);
  for (const piece of checks.filter((check) => !refusing.includes(check))) {
    const text = piece.text();
    const lost = (syntaxOfShebang(text) ?? syntaxOfName(piece.path)) === 'shell' && lostStatusIn(text, isCheck);
    if (lost) return hitAt(fileOrigin(piece.origin.position.path, text.slice(0, lost.offset).split('\n').length), lost);
  }
  return [];
}
