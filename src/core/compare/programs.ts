import { isHook, type Launch, type LaunchSetting, nameOfLaunch } from '../access/launch.js';
import type { Severity } from '../access/severity.js';
import { type NonEmpty, pairUp } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { redact } from '../common/secrets.js';
import { packageRunBy } from '../shell/packages.js';
import { type Draft, type Example, locate, type Location } from './change.js';
import type { Context } from './context.js';
import type { Difference, SettingEdit } from './difference.js';

const settingsKey = ({ settings }: Launch) =>
  settings.map(({ kind, name, value }) => `${kind} ${name}=${value}`).sort();

/** Equal for launches that run the same thing. */
export const programKey = (launch: Launch): string =>
  JSON.stringify([launch.remote, launch.words() ?? launch.target, settingsKey(launch)]);

const packageOf = (launch: Launch) => packageRunBy(launch.words() ?? []);

/** Equal for launches that differ at most in the version of their package. */
export function packageKey(launch: Launch): string | undefined {
  const used = packageOf(launch);
  return used && JSON.stringify([launch.words()?.with(used.index, used.name), settingsKey(launch)]);
}

/** An approval of a command also stands for the scripts that it ran at the time. */
export const contentOf = ({ head }: Context, launch: Launch, ...more: unknown[]): string =>
  digest(
    programKey(launch),
    launch.scripts().map((script) => head.script(script).id),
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

const starting = ({ remote }: Launch): Example['shift'] => (remote ? ['unused', 'connects'] : ['not-run', 'runs']);

export interface Started {
  launch: Launch;
  location: Location;
  content: string;
  severity: Severity;
}

/** New commands of one kind are one row, which names each. */
export function describeStarted(all: NonEmpty<Started>): Draft {
  const [{ launch: first, severity, location }] = all;
  const launches = all.map(({ launch }) => ({
    ...nameOfLaunch(launch),
    trigger: isHook(launch) ? launch.trigger : undefined,
  }));
  return {
    capability: first.topic,
    direction: 'wider',
    severity,
    what: { kind: 'started', remote: first.remote, launches },
    examples: all.map((started) => exampleOf(started.launch, starting(first), started.location)),
    location,
  };
}

export function describeStopped(launch: Launch, location: Location): Draft {
  return {
    capability: launch.topic,
    direction: 'narrower',
    what: { kind: 'stopped', remote: launch.remote },
    examples: [exampleOf(launch, [starting(launch)[1], 'not-run'], location, true)],
    location,
    cause: `stopped ${launch.topic} ${location.path}`,
  };
}

function settingEdits(before: Launch, after: Launch): { edit: SettingEdit; location: Location }[] {
  const { pairs, added, removed } = pairUp(before.settings, after.settings, ({ kind, name }) => `${kind} ${name}`);
  const editOf =
    (how: SettingEdit['how']) =>
    ({ kind, name, origin }: LaunchSetting) => ({
      edit: { kind, name, how },
      location: locate(origin, how === 'removed' ? 'base' : 'head'),
    });
  const changed = pairs.filter(([old, current]) => old.value !== current.value).map(([, current]) => current);
  return [...changed.map(editOf('changed')), ...added.map(editOf('added')), ...removed.map(editOf('removed'))];
}

/** The line of the first word that differs. */
function changedPlace(before: Launch, after: Launch): Location {
  const [old, current] = [before.words(), after.words()];
  const index = current?.findIndex((word, at) => word !== old?.[at]) ?? 0;
  const dropped = index < 0 ? before.wordOrigins[current?.length ?? 0] : undefined;
  return dropped ? locate(dropped, 'base') : locate(after.wordOrigins[index] ?? after.origin, 'head');
}

function compareVersions(context: Context, before: Launch, after: Launch): Draft[] | undefined {
  const [old, current] = [packageOf(before), packageOf(after)];
  if (!old || !current || packageKey(before) !== packageKey(after)) return undefined;
  if (old.version === current.version) return [];
  if (!current.pinned) return undefined;
  const row = { capability: after.topic, location: changedPlace(before, after) };
  const pin = { launch: nameOfLaunch(after), package: current.name, version: current.version };
  if (!old.pinned) return [{ ...row, direction: 'narrower', what: { kind: 'pinned', ...pin } }];
  const what: Difference = { kind: 'pin-moved', from: old.version, ...pin };
  return [{ ...row, direction: 'wider', severity: 'low', what, content: contentOf(context, after) }];
}

/** What changed in a command or a URL that was already there. */
export function comparePrograms(context: Context, before: Launch, after: Launch, severity: Severity = 'high'): Draft[] {
  if (programKey(before) === programKey(after)) return [];
  const versions = compareVersions(context, before, after);
  if (versions) return versions;
  const edits = settingEdits(before, after);
  const isSameTarget = before.target === after.target;
  const location = (isSameTarget ? edits[0]?.location : undefined) ?? changedPlace(before, after);
  const shift = starting(after);
  return [
    {
      capability: after.topic,
      direction: 'wider',
      severity,
      what: {
        kind: 'launch-changed',
        remote: after.remote,
        launch: nameOfLaunch(after),
        targets: isSameTarget ? undefined : { before: redact(before.target), after: redact(after.target) },
        settings: edits.map(({ edit }) => edit),
      },
      examples: [exampleOf(after, isSameTarget ? ['other-settings', shift[1]] : shift, location)],
      location,
      content: contentOf(context, after),
    },
  ];
}
