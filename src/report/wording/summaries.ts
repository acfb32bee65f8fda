import { memoize } from '../../common/collections.js';
import type { Change } from '../../compare/change.js';
import type { Climb, Difference } from '../../compare/difference.js';
import { code, counted } from '../../wording/quote.js';
import { agentText, conditionText, doing, RISK_WORDS, runTitle } from '../../wording/terms.js';
import { say, wordsFrom } from './say.js';
import type { Wording } from './wording.js';

/** Picks the form of a verb for one subject or for several. */
export type Agreement = (singular: string, plural?: string) => string;

const ONE: Agreement = (singular) => singular;
const SEVERAL: Agreement = (singular, plural) => plural ?? singular.slice(0, -1);

function climbText({ capability, before, after, risk, throughDelegate }: Climb, verb: Agreement): string {
  const via = throughDelegate
    ? `, through ${throughDelegate.id === undefined ? 'a delegate' : `the delegate ${code(throughDelegate.id)}`}`
    : '';
  if (before === 'forcedAsk' && after === 'ask')
    return `no longer ${verb('has', 'have')} to ask to ${doing(capability)}, if the user's own rules allow it${via}`;
  const worst =
    risk &&
    (risk.delegate === undefined
      ? RISK_WORDS[risk.name]
      : `start ${code(risk.delegate)}, which can ${RISK_WORDS[risk.name]},`);
  // Nobody is there to ask about a request to AWS.
  const condition = capability === 'iam' ? '' : ` ${conditionText(after)}`;
  return `can ${worst ?? doing(capability, before === 'absent' ? undefined : 'more')}${condition}${via}`;
}

const FIRINGS: Record<Extract<Difference, { kind: 'firing' }>['how'], (verb: Agreement) => string> = {
  more: (verb) => `${verb('runs')} a command on more occasions`,
  less: (verb) => `${verb('runs')} a command on fewer occasions`,
  'guards-less': (verb) => `${verb('has', 'have')} a guard that checks fewer tools`,
  'cached-longer': (verb) => `${verb('has', 'have')} a guard that is easier to pass`,
  'times-out-sooner': (verb) => `${verb('has', 'have')} a guard that is easier to pass`,
  'not-sure': (verb) => `${verb('has', 'have')} a guard that may never run`,
  unconfirmed: (verb) => `${verb('runs')} a command without asking first`,
  confirmed: (verb) => `${verb('asks')} before a command runs`,
};

const newOnes = (count: number, noun: string) => (count === 1 ? `a new ${noun}` : counted(count, `new ${noun}`));

/** What a subject now does, or for a difference that has no subject, a whole clause. */
const summaries = memoize((verb: Agreement): Wording<Difference> => ({
  climb: (climb) => climbText(climb, verb),
  fall({ capability, left }) {
    if (left === 'absent') return `can no longer ${doing(capability)}`;
    return `${left === 'deny' ? 'may no longer' : 'must now ask to'} ${doing(capability, 'some')}`;
  },
  incomparable: ({ capability }) => `${verb('has', 'have')} ${capability} rules that cannot be compared`,

  'falls-back': (_, { vendor }) => `${verb('falls')} back to ${vendor}'s default agent, which has every tool`,
  'default-agent': ({ is }, { vendor }) => `a session starts with ${agentText(is, vendor)}`,
  'agent-removed': `${verb('is', 'are')} removed`,
  'agent-unread': ({ engine }) => `${verb('is', 'are')} no longer read by the ${engine} engine`,
  resource: ({ isOutside }) =>
    `${verb('loads')} ${isOutside ? 'files from outside the workspace' : 'denied or hidden files'} at ${verb('its', 'their')} start`,
  'resource-incomparable': `${verb('has', 'have')} a resource that cannot be compared`,

  started: ({ remote, launches: { length } }) =>
    remote
      ? `${verb('connects')} to ${newOnes(length, 'remote server')}`
      : `${verb('starts')} ${newOnes(length, 'command')}`,
  stopped: ({ remote }) =>
    `no longer ${remote ? `${verb('connects')} to a remote server` : `${verb('starts')} a command`}`,
  'launch-changed': ({ remote }) =>
    remote ? `${verb('connects')} to a changed remote server` : `${verb('starts')} a changed command`,
  pinned: (pin) => `${verb('pins')} ${code(pin.package)} to ${code(pin.version)}`,
  'pin-moved': (pin) => `${verb('moves')} ${code(pin.package)} from ${code(pin.from)} to ${code(pin.version)}`,
  firing: ({ how }) => FIRINGS[how](verb),
  'matcher-incomparable': `${verb('has', 'have')} a hook whose matcher cannot be compared`,
  guarded: `${verb('has', 'have')} agent-fence check each tool call`,
  'guard-lost': `${verb('loses')} a guard`,
  'cut-short': `${verb('runs')} fewer steps of a command`,
  script: ({ path, task, how }) =>
    `${task === undefined ? '' : `${code(task)} in `}${code(path)} is ${how === 'altered' ? 'checked out differently' : how}`,

  'run-exposed': ({ openings }) =>
    openings.some(({ kind }) => kind === 'trigger' || kind === 'condition')
      ? 'can be started by more people'
      : 'is handed more by its job',
  'run-less-exposed': 'can be started by fewer people, or is handed less',
  'run-removed': 'is no longer started',
  'run-sandbox': ({ isNeeded }) => (isNeeded ? 'requires the sandbox' : 'no longer requires the sandbox'),
  'run-unresolved': 'starts in a way that cannot be judged',
  'policy-weakened': ({ weakening }) => `the policy file ${say(weakening)}`,
  'policy-invalid': 'the policy file is invalid, which would stop every later review',
  'policy-tightened': 'the policy file gets stricter',
  'gate-removed': 'the agent-fence step is removed',
  'gate-changed': 'the agent-fence step changes',
  'gate-namesake': "another job takes the name of agent-fence's check",
  'iam-unreadable': ({ role }) => `the IAM policy of the role ${code(role)} cannot be judged`,
  'no-test-merge': 'the merge with the base branch cannot be judged',

  switch: ({ state }) => say(state),
  'too-large': 'the configuration is too large to be judged',
  doubt: ({ path }) => `${code(path)} cannot be judged`,
}));

export const predicateOf = (what: Difference, vendor: string, verb = ONE): string =>
  wordsFrom(summaries(verb), what, vendor);

function ofHiddenFiles({ direction, severity }: Change): string {
  if (direction === 'unknown') return 'the ignore files cannot be compared';
  if (direction === 'narrower') return 'more files are hidden from agents';
  return `${severity === 'high' ? 'secrets' : 'files'} that were hidden can be read`;
}

/** With an agent, what it does: "can run any command". With none, a whole clause. */
export function summaryOf(change: Change, agentCount = 1): string {
  const { audience, what } = change;
  const vendor = change.vendor.title;
  switch (audience?.kind) {
    case undefined:
      return predicateOf(what, vendor, agentCount > 1 ? SEVERAL : ONE);
    case 'workspace':
      return `the workspace ${predicateOf(what, vendor)}`;
    case 'role':
      return `the role ${code(audience.name)} ${predicateOf(what, vendor)}`;
    case 'agents':
      return `${audience.where ? `${say(audience.where)}, ` : ''}agents ${predicateOf(what, vendor, SEVERAL)}`;
    case 'run':
      return `${vendor} in ${runTitle(audience.place)} ${predicateOf(what, vendor)}`;
    case 'hidden-files':
      return ofHiddenFiles(change);
  }
}
