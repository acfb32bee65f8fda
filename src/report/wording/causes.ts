import { unique } from '../../common/collections.js';
import { type Change, spotOf } from '../../compare/change.js';
import type { Baseline, Culprit, Difference } from '../../compare/difference.js';
import { familyOf } from '../../model/capabilities.js';
import { capitalized, code, codes, counted, listed } from '../../wording/quote.js';
import { agentText, doing, labelOfSource, runTitle, startersText } from '../../wording/terms.js';
import { GATE_CAUSES } from './gate.js';
import { LAUNCH_CAUSES } from './launches.js';
import { limitText } from './limits.js';
import { RUN_CAUSES } from './runs.js';
import { because, say, sentence, wordsFrom } from './say.js';
import { predicateOf } from './summaries.js';
import type { Wording } from './wording.js';

function culpritText(culprit: Culprit | undefined): string {
  if (!culprit) return '';
  const { source, side, isOverridden } = culprit;
  if (isOverridden)
    return `Another rule ${side === 'head' ? 'no longer wins' : 'now wins'} over ${labelOfSource(source)}.`;
  return side === 'head' ? `Adds ${labelOfSource(source, 'to')}.` : `Removes ${labelOfSource(source, 'from')}.`;
}

function gainsText(gains: Difference[], vendor: string): string {
  const verbs = gains.flatMap((gain) => (gain.kind === 'climb' ? [doing(familyOf(gain.capability))] : []));
  const others = gains.filter(({ kind }) => kind !== 'climb').map((gain) => predicateOf(gain, vendor));
  const all = [...(verbs.length > 0 ? [`gains ways to ${listed(verbs, 4)}`] : []), ...others];
  return all.length > 0 ? ` It ${all.join('; it ')}.` : '';
}

const CAUSES: Wording<Difference> = {
  climb({ culprit, reading, throughTask }) {
    if (throughTask) return `${code(throughTask.task)} needs no approval, and now runs ${code(throughTask.command)}.`;
    return `${culpritText(culprit)} ${reading ? say(reading) : ''}`.trim();
  },
  fall: ({ culprit }) => culpritText(culprit),
  incomparable: because,
  'task-unjudged': because,

  'falls-back': ({ why, gains }, { vendor }) =>
    ('broken' in why
      ? `Its file no longer loads: ${say(why.broken)}.`
      : `Its id is gone, but ${why.startedBy ? labelOfSource(why.startedBy) : vendor} still starts it.`) +
    gainsText(gains, vendor),
  'default-agent': ({ was, gains }, { vendor }) =>
    `Before, it started with ${agentText(was, vendor)}.${gainsText(gains, vendor)}`,
  'agent-removed': '',
  'agent-unread': '',
  resource: ({ source }) => culpritText({ source, side: 'head' }),
  'resource-incomparable': because,

  ...LAUNCH_CAUSES,
  ...RUN_CAUSES,
  ...GATE_CAUSES,

  switch: '',
  'too-large': ({ limit }) => `It is ${limitText(limit)}.`,
  doubt({ side, reason, ids }) {
    if (ids) return `It may define or start ${codes(ids, 3, 'or')}, but ${say(reason)}.`;
    return side === 'base' ? `On the base, ${say(reason)}.` : sentence(reason);
  },
};

/** Sentences on the cause of a change. */
export const causeText = (change: Change): string =>
  [wordsFrom(CAUSES, change.what, change.vendor.title), othersText(change), runText(change)].filter(Boolean).join(' ');

/** A row stands for every entry of one list, and names the worst. */
function othersText({ what, examples }: Change): string {
  const others = unique(examples.map(({ location }) => spotOf(location))).length - 1;
  return what.kind === 'climb' && what.culprit && others > 0
    ? `The same goes for ${counted(others, 'more entry', 'more entries')}.`
    : '';
}

function runText({ vendor, run, agent, direction }: Change): string {
  if (!run || direction === 'narrower') return '';
  if (agent !== null)
    return `${capitalized(runTitle(run.place))} runs it with nobody to ask. ${startersText(run)}`.trim();
  const started = run.mayStartAny ? 'an agent that it chooses, which may be any,' : agentText(run.agent, vendor.title);
  return `${direction === 'wider' ? `It runs ${started} with nobody to ask.` : ''} ${startersText(run)}`.trim();
}

const BASELINES: Wording<Baseline> = {
  'default-agent': (_, { vendor }) => `A new agent is compared with ${vendor}'s default one.`,
  'built-in': (_, { vendor }) => `${vendor} has a built-in agent of this id, which runs where no file takes its place.`,
  'new-run': 'The run is new.',
  'test-merge': 'This arises only together with newer changes on the base branch.',
  'lost-agent': ({ id }) => `It names the agent ${code(id)}, which is gone.`,
  replaced: ({ id }) => `It replaces ${code(id)}.`,
  'taken-over': ({ path, from }) => `${code(path)} takes the id from ${code(from)}.`,
};

/** A sentence on what the agent is compared with, where that is not its own old version. */
export const baselineText = ({ baseline, vendor }: Change): string =>
  baseline ? wordsFrom(BASELINES, baseline, vendor.title) : '';
