import type { Opening } from '../../ci/openness.js';
import { unique } from '../../common/collections.js';
import type { Fact } from '../../common/facts.js';
import { type Change, spotOf } from '../../compare/change.js';
import type { Baseline, Culprit, Difference, SettingEdit } from '../../compare/difference.js';
import { familyOf } from '../../model/capabilities.js';
import { capitalized, code, codes, counted, listed } from '../../wording/quote.js';
import {
  agentText,
  doing,
  labelOfSource,
  launchNoun,
  launchTitle,
  runTitle,
  startersText,
} from '../../wording/terms.js';
import { TRIGGER_WORDS } from '../../wording/triggers.js';
import { limitText } from './limits.js';
import { flawText, say, sentence, wordsFrom } from './say.js';
import { predicateOf } from './summaries.js';
import type { Wording } from './wording.js';

type Of<K extends Difference['kind']> = Extract<Difference, { kind: K }>;

const culpritText = (culprit: Culprit | undefined) =>
  !culprit
    ? ''
    : culprit.side === 'head'
      ? `Adds ${labelOfSource(culprit.source, 'to')}.`
      : `Removes ${labelOfSource(culprit.source, 'from')}.`;

function gainsText(gains: Difference[], vendor: string): string {
  const verbs = gains.flatMap((gain) => (gain.kind === 'climb' ? [doing(familyOf(gain.capability))] : []));
  const others = gains.filter(({ kind }) => kind !== 'climb').map((gain) => predicateOf(gain, vendor));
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

function targetEdits({ targets, remote }: Of<'launch-changed'>): string[] {
  if (!targets) return [];
  return [targets.before === targets.after ? 'changes a secret' : `has another ${remote ? 'address' : 'command'}`];
}

const SETTING_VERBS = { added: 'gets', changed: 'changes', removed: 'loses' };

const settingEdit = ({ how, kind, name }: SettingEdit) =>
  `${SETTING_VERBS[how]} ${kind === 'field' ? '' : `the ${kind} `}${code(name)}`;

const takeover = ({ takenOverIn }: { takenOverIn?: string }) =>
  takenOverIn === undefined ? '' : ` The name now stands for the server in ${code(takenOverIn)}.`;

const pinText = (pin: Of<'pinned' | 'pin-moved'>) => `For ${launchTitle(pin.launch)}.${takeover(pin)}`;

const FIRINGS: Record<Of<'firing'>['how'], (subject: string, vendor: string) => string> = {
  more: (subject) => `now also runs for ${subject}`,
  less: (subject) => `no longer runs for ${subject}`,
  'guards-less': (subject) => `no longer runs before ${subject}`,
  'cached-longer': (subject) => `is skipped for longer after a success, for ${subject}`,
  'times-out-sooner': (subject) => `times out sooner, which lets the call through, for ${subject}`,
  'not-sure': (_, vendor) => `is now only in a format that ${vendor} is not known to run`,
  unconfirmed: () => 'loses its `confirm`',
  confirmed: () => 'gets a `confirm`',
};

function scriptText({ how, launch, isStarted, chain }: Of<'script'>): string {
  const way = chain.length > 0 ? ` (${chain.map((path) => code(path)).join(' → ')})` : '';
  const owner = launch
    ? `It is ${isStarted ? 'run' : 'used'} by ${launchTitle(launch)}${way}`
    : `The policy file watches it${way}`;
  if (how === 'altered')
    return `${owner}, and its mode or its \`.gitattributes\` changed, which can keep it from running.`;
  if (how !== 'deleted') return `${owner}, and what code does cannot be proved: read its diff.`;
  return launch?.guard ? `${owner}, which without it may let every call through.` : `${owner}.`;
}

const OPENINGS: Wording<Opening> = {
  trigger: ({ event, isNew }) => (isNew ? `also starts on ${code(event)}` : `starts on more kinds of ${code(event)}`),
  condition: ({ text }) => `no longer depends on ${code(text, 80)} as it was`,
  token: ({ scope, level }) =>
    scope === undefined
      ? "takes its token's permissions from the repository's settings"
      : `gets the permission ${code(scope === '*' ? level : `${scope}: ${level}`)}`,
  secret: ({ name }) => (name === '*' ? 'gets every secret' : `gets the secret ${code(name)}`),
  runner: ({ name }) => `runs on ${code(name)}`,
  input: ({ name }) => `gets ${code(name)}`,
};

const because = ({ reason }: { reason: Fact }) => sentence(reason);

const CAUSES: Wording<Difference> = {
  climb: ({ culprit, reading }) => `${culpritText(culprit)} ${reading ? say(reading) : ''}`.trim(),
  fall: ({ culprit }) => culpritText(culprit),
  incomparable: because,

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

  started: startedText,
  stopped: '',
  guarded: '',
  'launch-changed': (what) =>
    `${capitalized(launchTitle(what.launch))} ${listed([...targetEdits(what), ...what.settings.map(settingEdit)], 4) || 'changes'}.${takeover(what)}`,
  pinned: pinText,
  'pin-moved': pinText,
  firing: ({ command, how, subject }, { vendor }) => `${code(command)} ${FIRINGS[how](code(subject), vendor)}.`,
  'cut-short': ({ launch, before }) => `${capitalized(launchTitle(launch))} was ${code(before)}.`,
  'matcher-incomparable': because,
  'guard-lost': ({ failure }) =>
    failure ? `Its file no longer loads: ${say(failure)}.` : 'Calls that it blocked now go ahead.',
  script: scriptText,
  'run-exposed': ({ openings, command }, { vendor }) =>
    `The job ${listed(
      openings.map((opening) => wordsFrom(OPENINGS, opening)),
      4,
    )}.${command === undefined ? '' : ` ${vendor} can run ${code(command)} there.`}`,
  'run-less-exposed': '',
  'run-removed': '',
  'run-sandbox': ({ isNeeded }) => (isNeeded ? '' : 'Where no sandbox is available, it now runs without one.'),
  'run-unresolved': because,
  'policy-weakened': '',
  'policy-invalid': ({ mistake }) => flawText(mistake),
  'policy-tightened': '',
  'gate-removed': 'Later pull requests would not be judged.',
  'gate-changed': ({ parts }) =>
    `This changes ${listed(parts.map((fact) => say(fact)))}, which decides whether and how pull requests are judged.`,
  'gate-namesake': ({ name }) => `A branch that requires ${code(name)} may take this job's result for it.`,
  'iam-unreadable': because,
  'no-test-merge': ({ moved }) =>
    `${code(moved)} changed there since this branch left it, and GitHub has no test merge with that version.`,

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
  const who =
    agent !== null
      ? `${capitalized(runTitle(run.place))} runs it with nobody to ask.`
      : direction === 'wider'
        ? `It runs ${agentText(run.agent, vendor.title)} with nobody to ask.`
        : '';
  return `${who} ${startersText(run)}`.trim();
}

const BASELINES: Wording<Baseline> = {
  'default-agent': (_, { vendor }) => `The agent is new, so it is compared with ${vendor}'s default one.`,
  'new-run': 'The run is new.',
  'test-merge': 'This arises only together with newer changes on the base branch.',
  replaced: ({ id }) => `It replaces ${code(id)}.`,
  'taken-over': ({ path, from }) => `${code(path)} takes the id from ${code(from)}.`,
};

/** A sentence on what the agent is compared with, where that is not its own old version. */
export const baselineText = ({ baseline, vendor }: Change): string =>
  baseline ? wordsFrom(BASELINES, baseline, vendor.title) : '';
