// What the guard tells an agent: what was refused, why, and what to do instead.
import { isCapability } from '../model/capabilities.js';
import { type CallAction, MOST_COMMAND_CHARACTERS } from '../tools/guard/actions.js';
import type { GuardObjection, UnreadablePart } from '../tools/guard/judge.js';
import { CAPABILITY_WORDS } from '../wording/capabilities.js';
import { code, codes, counted, printable } from '../wording/quote.js';
import type { Wording } from './wording/wording.js';

function actionText({ capability, shown }: CallAction): string {
  const gerund = isCapability(capability) ? CAPABILITY_WORDS[capability].gerund : undefined;
  return `${gerund ?? `using ${capability}`} ${code(shown)}`;
}

const DO_NOT_WORK_AROUND = 'Do not try another way to the same end. If the task needs it, stop and tell the user.';

const adviceFor = ({ action, reached }: GuardObjection) =>
  reached !== undefined && action?.capability === 'fs_read'
    ? 'Narrow the call so that it leaves that out. If the task needs it, stop and tell the user.'
    : DO_NOT_WORK_AROUND;

const unreadableParts = (vendorTitle: string): Record<UnreadablePart, string> => ({
  event: 'The guard got no event of a tool call that it can read. Tell the user to check the hook.',
  input: "The call's input lacks its command, path or name. Make the call again with all of its arguments.",
  policy: 'The policy file cannot be read. Stop, and tell the user to run `agent-fence check`.',
  agent:
    'What is allowed depends on the agent, and the guard cannot tell which one this is. Stop, and tell the user to give the hook `--agent`.',
  session: `Calls are capped, but the event names no session to count them in. Stop, and tell the user to update ${vendorTitle}.`,
  action: 'It cannot be read for sure, and limits apply to it. Write it plainly, with no spaces or backslashes.',
  folder: 'The folder holds too many files to check, and limits apply to them. Name a smaller folder.',
  state: 'The guard could not do its work. Stop, and tell the user.',
});

const DOUBTS: Record<NonNullable<CallAction['doubt']>, string> = {
  syntax:
    'It cannot be read for sure, and limits apply to it. Write it plainly: close each quote, and spell each path out.',
  length: `It is too long to check, and limits apply to it. Keep a command under ${MOST_COMMAND_CHARACTERS} characters, and write long text with a file tool.`,
  nesting:
    'It has too many parts, or nests them too deeply, to check, and limits apply to it. Split it into simpler commands.',
  'carriage-return': 'It holds a carriage return, which shells read differently. End its lines with line feeds only.',
  path: 'Limits apply to files, and where this path leads is known only when the line runs. Spell out the path, and the folder of each `cd`.',
};

function ceilingText(objection: Extract<GuardObjection, { kind: 'ceiling' }>): string {
  const { role, needsPerson, allowed } = objection;
  const verdict = needsPerson ? 'leaves that to a person, and nobody is here to ask' : 'does not allow it';
  const instead = allowed.length > 0 ? ` It allows ${codes(allowed, 8)}.` : '';
  return `The role ${code(role)} ${verdict}.${instead} ${adviceFor(objection)}`;
}

const reasonsFor = (vendorTitle: string): Wording<GuardObjection> => ({
  ceiling: ceilingText,
  deny: (objection) => `The team's policy denies it. ${printable(objection.advice ?? adviceFor(objection))}`,
  argument: ({ tool, argument, patterns }) =>
    `${code(argument)} of ${code(tool)} must be given, and be ${patterns.length > 0 ? codes(patterns, 8, 'or') : 'one of no values'}. If the task needs another value, stop and tell the user.`,
  'unknown-tool': ({ tool }) =>
    `It does not know the tool ${code(tool)}. Use another tool, or tell the user that \`guard.extraTools\` in the policy file can admit it.`,
  'too-many-calls': ({ most }) =>
    `The session has made its ${counted(most, 'call')}. Stop, and tell the user what is done and what is left.`,
  'too-many-refusals': ({ most }) =>
    `The session was refused ${counted(most, 'time')}, so a person must look. Stop, and tell the user to run \`agent-fence log\`.`,
  'self-protection':
    "That would change the guard's own policy, hook or state. Tell the user what should change, and leave it to them.",
  unreadable: ({ part, detail, action }) => {
    if (part === 'action' && action?.doubt) return DOUBTS[action.doubt];
    return unreadableParts(vendorTitle)[part] + (detail === undefined ? '' : ` The cause: ${code(detail)}.`);
  },
});

export function refusalText(objection: GuardObjection, vendorTitle: string): string {
  // `wordsFrom` does the same, but its module loads every sentence of a review, which would slow the guard.
  const words = reasonsFor(vendorTitle)[objection.kind] as string | ((fact: GuardObjection) => string);
  const reason = typeof words === 'string' ? words : words(objection);
  const { action, reached } = objection;
  const refused = `agent-fence refused ${action ? actionText(action) : 'this call'}`;
  return reached === undefined ? `${refused}. ${reason}` : `${refused}, which reaches ${code(reached)}. ${reason}`;
}

/** For the person who is asked. */
export const questionText = ({ action }: GuardObjection): string =>
  `The agent's role leaves ${action ? actionText(action) : 'this call'} to you.`;
