// The words for changes to hooks, servers and their code.
import { unique } from '../../common/collections.js';
import type { OfLaunches, SettingEdit } from '../../compare/launch-difference.js';
import type { LaunchName } from '../../model/launch.js';
import { ownGuardIn } from '../../model/own-guard.js';
import { capitalized, code, codes, listed } from '../../wording/quote.js';
import { guardNoun, LAUNCH_NOUNS, launchNoun, launchTitle } from '../../wording/terms.js';
import { TRIGGER_WORDS } from '../../wording/triggers.js';
import { because, say } from './say.js';
import type { Agreement, Wording } from './wording.js';

type Of<K extends OfLaunches['kind']> = Extract<OfLaunches, { kind: K }>;

const FIRING_SUMMARIES: Record<Of<'firing'>['how'], (verb: Agreement, noun: string) => string> = {
  more: (verb) => `${verb('runs')} a command on more occasions`,
  less: (verb) => `${verb('runs')} a command on fewer occasions`,
  'guards-less': (verb, noun) => `${verb('has', 'have')} a ${noun} that checks fewer tools`,
  'cached-longer': (verb, noun) => `${verb('has', 'have')} a ${noun} that is easier to pass`,
  'times-out-sooner': (verb, noun) => `${verb('has', 'have')} a ${noun} that is easier to pass`,
  'not-sure': (verb, noun) => `${verb('has', 'have')} a ${noun} that may never run`,
  'in-background': (verb, noun) => `${verb('has', 'have')} a ${noun} that can no longer block`,
  'in-skill': (verb, noun) => `${verb('has', 'have')} a ${noun} that may never run`,
  once: (verb, noun) => `${verb('has', 'have')} a ${noun} that checks only one call`,
  'fails-open': (verb, noun) => `${verb('has', 'have')} a ${noun} that is easier to pass`,
  'needs-folder': (verb, noun) => `${verb('has', 'have')} a ${noun} that is easier to pass`,
  unconfirmed: (verb) => `${verb('runs')} a command without asking first`,
  confirmed: (verb) => `${verb('asks')} before a command runs`,
};

const pluralOf = (noun: string) => (noun.endsWith('ch') ? `${noun}es` : `${noun}s`);

/** The noun for launches of one topic. They are blocking hooks only if all of them are. */
function nounOf(launches: readonly LaunchName[]): string {
  const other = launches.find(({ guard }) => !guard);
  return other ? launchNoun(other) : guardNoun(launches.every(({ isOwnGuard }) => isOwnGuard));
}

function startVerb(topic: LaunchName['topic'] | undefined, remote: boolean, verb: Agreement): string {
  if (topic === 'plugin') return verb('loads');
  return remote ? `${verb('connects')} to` : verb(topic === 'hook' || topic === 'watch' ? 'runs' : 'starts');
}

const remoteIf = (remote: boolean, noun: string) => (remote ? `remote ${noun}` : noun);

function startedSummary({ remote, launches }: Of<'started'>, verb: Agreement): string {
  const noun = remoteIf(remote, nounOf(launches));
  const what = launches.length === 1 ? `a new ${noun}` : `${launches.length} new ${pluralOf(noun)}`;
  return `${startVerb(launches[0]?.topic, remote, verb)} ${what}`;
}

function tighteningSummary({ usesTls, droppedScopes }: Of<'tightened'>, verb: Agreement): string {
  const parts = [];
  if (usesTls) parts.push(`${verb('connects')} over \`https\` instead of \`http\``);
  if (droppedScopes.length > 0) parts.push(`${verb('asks')} for fewer OAuth scopes`);
  return listed(parts);
}

export const launchSummaries = (verb: Agreement): Wording<OfLaunches> => ({
  started: (what) => startedSummary(what, verb),
  stopped: ({ remote, topic }) => {
    const noun = remoteIf(remote, LAUNCH_NOUNS[topic]);
    return `no longer ${startVerb(topic, remote, verb)} ${noun.startsWith('MCP') ? 'an' : 'a'} ${noun}`;
  },
  'launch-changed': ({ remote, launch }) =>
    `${startVerb(launch.topic, remote, verb)} a changed ${remoteIf(remote, launchNoun(launch))}`,
  tightened: (what) => tighteningSummary(what, verb),
  pinned: (pin) => `${verb('pins')} ${code(pin.package)} to ${code(pin.version)}`,
  'pin-moved': (pin) => `${verb('moves')} ${code(pin.package)} from ${code(pin.from)} to ${code(pin.version)}`,
  firing: ({ how, command }) => FIRING_SUMMARIES[how](verb, guardNoun(ownGuardIn(command) !== undefined)),
  'matcher-incomparable': `${verb('has', 'have')} a hook whose matcher cannot be compared`,
  guarded: `${verb('has', 'have')} agent-fence check each tool call`,
  'guard-lost': ({ isOwnGuard }) => `${verb('loses')} ${isOwnGuard ? 'the' : 'a'} ${guardNoun(isOwnGuard)}`,
  'runner-settings': ({ path }) => `${code(path)} changes what a package runner is told`,
  'cut-short': `${verb('runs')} fewer steps of a command`,
  'guard-switch': ({ path, how }) => `${code(path)} is ${how}`,
  script: ({ path, task, how }) =>
    `${task === undefined ? '' : `${code(task)} in `}${code(path)} is ${how === 'altered' ? 'checked out differently' : how}`,
});

function startedText({ launches }: Of<'started'>): string {
  const [first, second] = launches;
  if (!first) return '';
  const areGuards = launches.every(({ guard }) => guard);
  const names = launches.every(({ name }) => name !== '')
    ? ` ${codes(unique(launches.map(({ name }) => name)), 5)}`
    : '';
  const what = second ? `${pluralOf(nounOf(launches))}${names}` : launchTitle(first);
  const when = listed(unique(launches.flatMap(({ trigger = '' }) => TRIGGER_WORDS[trigger] ?? [])));
  const sentences = [`${capitalized(what)}${when === '' ? '' : `, run ${when}`}.`];
  if (areGuards) sentences.push(`A ${nounOf(launches)} is still code that runs on each developer's machine.`);
  for (const { name, oldName } of launches)
    if (oldName !== undefined)
      sentences.push(
        `${code(name)} was ${code(oldName)}, but the approvals, denies or blocking hooks of its tools may not carry over to the new name.`,
      );
  return sentences.join(' ');
}

function targetEdits({ targets, remote }: Of<'launch-changed'>): string[] {
  if (!targets) return [];
  return [targets.before === targets.after ? 'changes a secret' : `has another ${remote ? 'address' : 'command'}`];
}

/** A hook with no name is told from the others by when it runs. */
function changedTitle({ launch, trigger = '' }: Of<'launch-changed'>): string {
  const when = TRIGGER_WORDS[trigger];
  return launch.name === '' && when ? `a ${launchNoun(launch)} that runs ${when}` : launchTitle(launch);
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
  'in-background': () => 'now runs in the background, so no call waits for its answer',
  'in-skill': () => 'now runs only after a skill has been used',
  once: () => 'is now removed after its first run',
  'fails-open': () => 'now lets the call through if it fails or times out',
  'needs-folder': () => 'now names a file from the current folder, so it fails after a `cd`',
  unconfirmed: () => 'loses its `confirm`',
  confirmed: () => 'gets a `confirm`',
};

const wayThrough = (chain: readonly string[]) =>
  chain.length > 0 ? ` (${chain.map((path) => code(path)).join(' → ')})` : '';

function scriptText({ how, launch, isStarted, chain }: Of<'script'>): string {
  const way = wayThrough(chain);
  const owner = launch
    ? `It is ${isStarted ? 'run' : 'used'} by ${launchTitle(launch)}${way}`
    : `The policy file watches it${way}`;
  if (how === 'altered')
    return `${owner}, and its mode or its \`.gitattributes\` changed, which can keep it from running.`;
  if (how !== 'deleted') return `${owner}, and what code does cannot be proved: read its diff.`;
  return launch?.guard ? `${owner}, which without it may let every call through.` : `${owner}.`;
}

export const LAUNCH_CAUSES: Wording<OfLaunches> = {
  started: startedText,
  stopped: '',
  guarded: '',
  'launch-changed': (what) =>
    `${capitalized(changedTitle(what))} ${listed([...targetEdits(what), ...what.settings.map(settingEdit)], 4) || 'changes'}.${takeover(what)}`,
  tightened: ({ launch, droppedScopes }) =>
    droppedScopes.length > 0
      ? `${capitalized(launchTitle(launch))} drops ${codes(droppedScopes, 4)}.`
      : `For ${launchTitle(launch)}.`,
  pinned: pinText,
  'pin-moved': pinText,
  firing: ({ command, how, subject }, { vendor }) => `${code(command)} ${FIRINGS[how](code(subject), vendor)}.`,
  'cut-short': ({ launch, before }) => `${capitalized(launchTitle(launch))} was ${code(before)}.`,
  'runner-settings': ({ launch }) =>
    `It can change what is fetched or started for ${launchTitle(launch)}, so read its diff.`,
  'matcher-incomparable': because,
  'guard-lost'({ failure, asksInstead }) {
    if (failure) return `Its file no longer loads: ${say(failure)}.`;
    return asksInstead
      ? 'It could refuse a permission prompt, which a person may now approve.'
      : 'Calls that it blocked now go ahead.';
  },
  'guard-switch': ({ launch, chain, how }) =>
    `${capitalized(launchTitle(launch))}${wayThrough(chain)} checks whether it ${how === 'edited' ? 'is empty' : 'exists'}, and may now let other calls through.`,
  script: scriptText,
};
