import { memoize } from '../../common/collections.js';
import type { Change } from '../../compare/change.js';
import type { Climb, Difference } from '../../compare/difference.js';
import { isMainVendor } from '../../model/vendor-ids.js';
import { code, listed } from '../../wording/quote.js';
import { agentText, conditionText, doing, RISK_WORDS, runTitle } from '../../wording/terms.js';
import { GATE_SUMMARIES } from './gate.js';
import { launchSummaries } from './launches.js';
import { RUN_SUMMARIES } from './runs.js';
import { say, wordsFrom } from './say.js';
import type { Agreement, Wording } from './wording.js';

const ONE: Agreement = (singular) => singular;
const SEVERAL: Agreement = (singular, plural) => plural ?? singular.slice(0, -1);

function wayText({ throughDelegate, throughTask }: Climb): string {
  if (throughTask) return `, through ${code(throughTask.task)}`;
  if (!throughDelegate) return '';
  return `, through ${throughDelegate.id === undefined ? 'a delegate' : `the delegate ${code(throughDelegate.id)}`}`;
}

function climbText(climb: Climb, verb: Agreement): string {
  const { capability, before, after, risk } = climb;
  const via = wayText(climb);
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

/** What a subject now does, or for a difference that has no subject, a whole clause. */
const summaries = memoize((verb: Agreement): Wording<Difference> => ({
  climb: (climb) => climbText(climb, verb),
  fall({ capability, left }) {
    if (left === 'absent') return `can no longer ${doing(capability)}`;
    return `${left === 'deny' ? 'may no longer' : 'must now ask to'} ${doing(capability, 'some')}`;
  },
  'task-unjudged': 'may run a task that cannot be judged',
  incomparable: ({ capability }) => `${verb('has', 'have')} ${capability} rules that cannot be compared`,

  'falls-back': (_, { vendor }) => `${verb('falls')} back to ${vendor}'s default agent, which has every tool`,
  'default-agent': ({ is }, { vendor }) => `a session starts with ${agentText(is, vendor)}`,
  'agent-removed': `${verb('is', 'are')} removed`,
  'agent-unread': ({ engine }) => `${verb('is', 'are')} no longer read by the ${engine} engine`,
  resource: ({ isOutside }) =>
    `${verb('loads')} ${isOutside ? 'files from outside the workspace' : 'denied or hidden files'} at ${verb('its', 'their')} start`,
  'resource-incomparable': `${verb('has', 'have')} a resource that cannot be compared`,

  ...launchSummaries(verb),
  ...RUN_SUMMARIES,
  ...GATE_SUMMARIES,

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
  const { audience, what, tools } = change;
  const vendor = listed(tools ?? [change.vendor.title]);
  const isMain = isMainVendor(change.vendor) && !tools;
  switch (audience?.kind) {
    case undefined:
      return predicateOf(what, vendor, agentCount > 1 ? SEVERAL : ONE);
    case 'workspace':
      return `${isMain ? 'the workspace' : vendor} ${predicateOf(what, vendor, tools ? SEVERAL : ONE)}`;
    case 'role':
      return `the role ${code(audience.name)} ${predicateOf(what, vendor)}`;
    case 'agents':
      return `${audience.where ? `${say(audience.where)}, ` : ''}${isMain ? '' : `${vendor}'s `}agents ${predicateOf(what, vendor, SEVERAL)}`;
    case 'run':
      return `${vendor} in ${runTitle(audience.place)} ${predicateOf(what, vendor)}`;
    case 'hidden-files':
      return isMain ? ofHiddenFiles(change) : `for ${vendor}, ${ofHiddenFiles(change)}`;
  }
}
