// The words for changes to hooks, servers and their code.
import { unique } from '../../common/collections.js';
import type { OfLaunches, SettingEdit } from '../../compare/launch-difference.js';
import { capitalized, code, codes, counted, listed } from '../../wording/quote.js';
import { launchNoun, launchTitle } from '../../wording/terms.js';
import { TRIGGER_WORDS } from '../../wording/triggers.js';
import { because, say } from './say.js';
import type { Agreement, Wording } from './wording.js';

type Of<K extends OfLaunches['kind']> = Extract<OfLaunches, { kind: K }>;

const FIRING_SUMMARIES: Record<Of<'firing'>['how'], (verb: Agreement) => string> = {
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

export const launchSummaries = (verb: Agreement): Wording<OfLaunches> => ({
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
  firing: ({ how }) => FIRING_SUMMARIES[how](verb),
  'matcher-incomparable': `${verb('has', 'have')} a hook whose matcher cannot be compared`,
  guarded: `${verb('has', 'have')} agent-fence check each tool call`,
  'guard-lost': `${verb('loses')} a guard`,
  'cut-short': `${verb('runs')} fewer steps of a command`,
  script: ({ path, task, how }) =>
    `${task === undefined ? '' : `${code(task)} in `}${code(path)} is ${how === 'altered' ? 'checked out differently' : how}`,
});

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

export const LAUNCH_CAUSES: Wording<OfLaunches> = {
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
};
