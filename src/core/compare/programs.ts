import type { Launch } from '../access/launch.js';
import type { Severity } from '../access/model.js';
import { unique } from '../common/collections.js';
import { digest } from '../common/digest.js';
import type { Origin } from '../common/origin.js';
import { redact } from '../common/secrets.js';
import { capitalized, code, codes, counted, listed } from '../common/text.js';
import { packageRunBy } from '../shell/packages.js';
import { type Draft, type Example, locate, type Location } from './change.js';
import type { Context } from './context.js';

const settingsKey = ({ settings }: Launch) => [...settings].map(([label, { value }]) => `${label}=${value}`).sort();

/** Equal for launches that run the same thing. */
export const programKey = (launch: Launch): string =>
  JSON.stringify([launch.remote, launch.words ?? launch.target, settingsKey(launch)]);

/** Equal for launches that differ at most in the version of their package. */
export function packageKey(launch: Launch): string | undefined {
  const used = launch.words && packageRunBy(launch.words);
  return used && JSON.stringify([launch.words?.with(used.index, used.name), settingsKey(launch)]);
}

/** An approval of a command also stands for the scripts that it ran at the time. */
export const contentOf = ({ head }: Context, launch: Launch, ...more: unknown[]): string =>
  digest(
    programKey(launch),
    launch.scripts.map((script) => head.script(script).id),
    more,
  );

export function exampleOf(launch: Launch, shift: Example['shift'], location: Location, isLoss = false): Example {
  const [before, after] = isLoss ? (['allow', 'deny'] as const) : (['deny', 'allow'] as const);
  return {
    capability: launch.remote ? 'server' : 'command',
    resource: redact(launch.target),
    before,
    after,
    shift,
    location,
  };
}

const STARTS = { command: ['not run', 'runs by itself'], remote: ['not used', 'connects by itself'] } satisfies Record<
  string,
  Example['shift']
>;

export interface Started {
  launch: Launch;
  location: Location;
  content: string;
  severity: Severity;
  /** Completes "it runs …". */
  when?: string;
  guard?: boolean;
}

/** New commands of one kind are one row, which names each. */
export function describeStarted([first, ...others]: [Started, ...Started[]]): Draft {
  const all = [first, ...others];
  const { remote, topic } = first.launch;
  const count = (noun: string) => (others.length === 0 ? `a new ${noun}` : counted(all.length, `new ${noun}`));
  const named = all.filter(({ launch }) => launch.name !== '');
  const noun = all.every(({ guard }) => guard)
    ? 'guard'
    : topic === 'mcp_server'
      ? 'MCP server'
      : topic.replace('_', ' ');
  const names = named.length === all.length ? ` ${codes(unique(named.map(({ launch }) => launch.name)), 5)}` : '';
  const what = others.length === 0 ? first.launch.title : `${noun === 'watch' ? 'watche' : noun}s${names}`;
  const when = listed(unique(all.flatMap((started) => started.when ?? [])));
  return {
    capability: topic,
    direction: 'wider',
    severity: first.severity,
    summary: remote ? `connects to ${count('remote server')}` : `starts ${count('command')}`,
    detail: `${capitalized(what)}${when === '' ? '' : `, run ${when}`}.${noun === 'guard' ? " A guard is still code that runs on each developer's machine." : ''}`,
    examples: all.map(({ launch, location }) => exampleOf(launch, STARTS[remote ? 'remote' : 'command'], location)),
    location: first.location,
  };
}

export function describeStopped(launch: Launch, location: Location): Draft {
  return {
    capability: launch.topic,
    direction: 'narrower',
    summary: launch.remote ? 'no longer connects to a remote server' : 'no longer starts a command',
    examples: [exampleOf(launch, [STARTS[launch.remote ? 'remote' : 'command'][1], 'not run'], location, true)],
    location,
    cause: `stopped ${launch.topic} ${location.path}`,
  };
}

function describeTarget(before: Launch, after: Launch): string[] {
  if (before.target === after.target) return [];
  const [old, current] = [redact(before.target), redact(after.target)];
  if (old === current) return ['changes a secret in it'];
  const [oldWords, words] = [old.split(' '), current.split(' ')];
  const [added, removed] = [
    words.filter((word) => !oldWords.includes(word)),
    oldWords.filter((word) => !words.includes(word)),
  ];
  if (old.length <= 60 || added.length + removed.length === 0) return [`was ${code(old)}`];
  return [
    ...(added.length > 0 ? [`gains ${code(added.join(' '))}`] : []),
    ...(removed.length > 0 ? [`loses ${code(removed.join(' '))}`] : []),
  ];
}

function describeSettings(before: Launch, after: Launch): [string, Origin, 'base' | 'head'][] {
  return [
    ...[...after.settings]
      .filter(([label, { value }]) => before.settings.get(label)?.value !== value)
      .map(([label, { origin }]): [string, Origin, 'head'] => [
        `${before.settings.has(label) ? 'changes' : 'gets'} ${label}`,
        origin,
        'head',
      ]),
    ...[...before.settings]
      .filter(([label]) => !after.settings.has(label))
      .map(([label, { origin }]): [string, Origin, 'base'] => [`loses ${label}`, origin, 'base']),
  ];
}

/** The line of the first word that differs. */
function changedPlace(before: Launch, after: Launch): Location {
  const index = after.words?.findIndex((word, at) => word !== before.words?.[at]) ?? 0;
  const dropped = index < 0 ? before.wordOrigins[after.words?.length ?? 0] : undefined;
  return dropped ? locate(dropped, 'base') : locate(after.wordOrigins[index] ?? after.origin, 'head');
}

function compareVersions(context: Context, before: Launch, after: Launch): Draft[] | undefined {
  const [old, current] = [before.words && packageRunBy(before.words), after.words && packageRunBy(after.words)];
  if (!old || !current || packageKey(before) !== packageKey(after)) return undefined;
  if (old.version === current.version) return [];
  if (!current.pinned) return undefined;
  const row = { capability: after.topic, detail: `For ${after.title}.`, location: changedPlace(before, after) };
  if (!old.pinned)
    return [{ ...row, direction: 'narrower', summary: `pins ${code(current.name)} to ${code(current.version)}` }];
  const summary = `moves ${code(current.name)} from ${code(old.version)} to ${code(current.version)}`;
  return [{ ...row, direction: 'wider', severity: 'low', summary, content: contentOf(context, after) }];
}

/** What changed in a command or a URL that was already there. */
export function comparePrograms(context: Context, before: Launch, after: Launch, severity: Severity = 'high'): Draft[] {
  if (programKey(before) === programKey(after)) return [];
  const versions = compareVersions(context, before, after);
  if (versions) return versions;
  const settings = describeSettings(before, after);
  const [setting] = settings;
  const location =
    before.target === after.target && setting ? locate(setting[1], setting[2]) : changedPlace(before, after);
  const shift = STARTS[after.remote ? 'remote' : 'command'];
  const differences = [...describeTarget(before, after), ...settings.map(([text]) => text)];
  return [
    {
      capability: after.topic,
      direction: 'wider',
      severity,
      summary: after.remote ? 'connects to a changed remote server' : 'starts a changed command',
      detail: `${capitalized(after.title)} ${listed(differences, 4) || 'changes'}.`,
      examples: [exampleOf(after, before.target === after.target ? ['other settings', shift[1]] : shift, location)],
      location,
      content: contentOf(context, after),
    },
  ];
}
