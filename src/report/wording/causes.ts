import { familyOf } from '../../core/access/capabilities.js';
import { unique } from '../../core/common/collections.js';
import type { Fact } from '../../core/common/facts.js';
import type { Change } from '../../core/compare/change.js';
import type { Baseline, Culprit, Difference, SettingEdit } from '../../core/compare/difference.js';
import { capitalized, code, codes, listed } from '../quote.js';
import { TRIGGER_WORDS } from './kiro.js';
import { limitText } from './limits.js';
import { flawText, say, sentence, type Wording, wordsFrom } from './say.js';
import { predicateOf } from './summaries.js';
import { agentText, doing, labelOfSource, launchNoun, launchTitle } from './terms.js';

type Of<K extends Difference['kind']> = Extract<Difference, { kind: K }>;

const culpritText = (culprit: Culprit | undefined) =>
  !culprit
    ? ''
    : culprit.side === 'head'
      ? `Adds ${labelOfSource(culprit.source, 'to')}.`
      : `Removes ${labelOfSource(culprit.source, 'from')}.`;

function gainsText(gains: Difference[]): string {
  const verbs = gains.flatMap((gain) => (gain.kind === 'climb' ? [doing(familyOf(gain.capability))] : []));
  const others = gains.filter(({ kind }) => kind !== 'climb').map((gain) => predicateOf(gain));
  const all = [...(verbs.length > 0 ? [`gains ways to ${listed(verbs, 4)}`] : []), ...others];
  return all.length > 0 ? ` It ${all.join('; it ')}.` : '';
}

function startedText({ launches }: Of<'started'>): string {
  const [first, second] = launches;
  if (!first) return '';
  const areGuards = launches.every(({ guard }) => guard);
  const noun = launchNoun({ ...first, guard: areGuards });
  const names = launches.every(({ name }) => name !== '')
    ? ` ${codes(unique(launches.map(({ name }) => name)), 5)}`
    : '';
  const what = second ? `${noun}${first.topic === 'watch' ? 'es' : 's'}${names}` : launchTitle(first);
  const when = listed(unique(launches.flatMap(({ trigger = '' }) => TRIGGER_WORDS[trigger] ?? [])));
  return `${capitalized(what)}${when === '' ? '' : `, run ${when}`}.${areGuards ? " A guard is still code that runs on each developer's machine." : ''}`;
}

function targetEdits({ targets }: Of<'launch-changed'>): string[] {
  if (!targets) return [];
  const { before, after } = targets;
  if (before === after) return ['changes a secret in it'];
  const [oldWords, words] = [before.split(' '), after.split(' ')];
  const [added, removed] = [
    words.filter((word) => !oldWords.includes(word)),
    oldWords.filter((word) => !words.includes(word)),
  ];
  if (before.length <= 60 || added.length + removed.length === 0) return [`was ${code(before)}`];
  return [
    ...(added.length > 0 ? [`gains ${code(added.join(' '))}`] : []),
    ...(removed.length > 0 ? [`loses ${code(removed.join(' '))}`] : []),
  ];
}

const SETTING_VERBS = { added: 'gets', changed: 'changes', removed: 'loses' };

const settingEdit = ({ how, kind, name }: SettingEdit) =>
  `${SETTING_VERBS[how]} ${kind === 'field' ? '' : `the ${kind} `}${code(name)}`;

const takeover = ({ takenOverIn }: { takenOverIn?: string }) =>
  takenOverIn === undefined ? '' : ` The name now stands for the server in ${code(takenOverIn)}.`;

const pinText = (pin: Of<'pinned' | 'pin-moved'>) => `For ${launchTitle(pin.launch)}.${takeover(pin)}`;

const FIRINGS: Record<Of<'firing'>['how'], string> = {
  more: 'now also runs for',
  less: 'no longer runs for',
  'guards-less': 'no longer runs before',
  'cached-longer': 'is skipped for longer after a success, for',
  'times-out-sooner': 'times out sooner, which lets the call through, for',
};

const because = ({ reason }: { reason: Fact }) => sentence(reason);

const CAUSES: Wording<Difference> = {
  climb: ({ culprit, reading }) => `${culpritText(culprit)} ${reading ? say(reading) : ''}`.trim(),
  fall: ({ culprit }) => culpritText(culprit),
  incomparable: because,

  'falls-back': ({ why, gains }) =>
    ('broken' in why
      ? `Its file no longer loads: ${say(why.broken)}.`
      : `Its id is gone, but ${why.startedBy ? labelOfSource(why.startedBy) : 'Kiro'} still starts it.`) +
    gainsText(gains),
  'default-agent': ({ was, gains }) => `Before, it started with ${agentText(was)}.${gainsText(gains)}`,
  'agent-removed': '',
  'agent-unread': '',
  resource: ({ source }) => culpritText({ source, side: 'head' }),
  'resource-incomparable': because,

  started: startedText,
  stopped: '',
  'launch-changed': (what) =>
    `${capitalized(launchTitle(what.launch))} ${listed([...targetEdits(what), ...what.settings.map(settingEdit)], 4) || 'changes'}.${takeover(what)}`,
  pinned: pinText,
  'pin-moved': pinText,
  firing: ({ command, how, subject }) => `${code(command)} ${FIRINGS[how]} ${code(subject)}.`,
  'matcher-incomparable': because,
  'guard-lost': ({ failure }) =>
    failure ? `Its file no longer loads: ${say(failure)}.` : 'Calls that it blocked now go ahead.',
  script({ how, launch }) {
    if (how !== 'deleted')
      return `It is run by ${launchTitle(launch)}, and what a script does cannot be proved: read its diff.`;
    return launch.guard ? `It is run by ${launchTitle(launch)}, which without it lets every call through.` : '';
  },

  'policy-weakened': '',
  'policy-invalid': ({ mistake }) => flawText(mistake),
  'policy-tightened': '',
  'gate-removed': 'Later pull requests would not be judged.',
  'gate-changed': ({ parts }) =>
    `This changes ${listed(parts.map(say))}, which decides whether and how pull requests are judged.`,
  'iam-unreadable': because,
  'no-test-merge': ({ moved }) =>
    `${code(moved)} changed there since this branch left it, and GitHub has no test merge.`,

  switch: '',
  'too-large': ({ limit }) => `It is ${limitText(limit)}.`,
  doubt({ side, reason, ids }) {
    if (ids) return `It may define or start ${codes(ids, 3, 'or')}, but ${say(reason)}.`;
    return side === 'base' ? `On the base, ${say(reason)}.` : sentence(reason);
  },
};

/** Sentences on the cause of a change. */
export const causeText = ({ what }: Change): string => wordsFrom(CAUSES, what);

const BASELINES: Wording<Baseline> = {
  'default-agent': "The agent is new, so it is compared with Kiro's default one.",
  'test-merge': 'This arises only together with newer changes on the base branch.',
  replaced: ({ id }) => `It replaces ${code(id)}.`,
  'taken-over': ({ path, from }) => `${code(path)} takes the id from ${code(from)}.`,
};

/** A sentence on what the agent is compared with, where that is not its own old version. */
export const baselineText = ({ baseline }: Change): string => (baseline ? wordsFrom(BASELINES, baseline) : '');
