import { type NonEmpty, pairUp } from '../common/collections.js';
import { canonical } from '../common/digest.js';
import { decidesCalls, isHook, type Launch, type LaunchSetting, nameOfLaunch } from '../model/launch.js';
import type { Severity } from '../model/severity.js';
import { isWithin, variantOf } from '../shell/pins.js';
import { type Draft, type Example, locate, type Location } from './change.js';
import { contentOf, isCutShort, movedKeys, packagesOf, programKey } from './commands.js';
import type { Context } from './context.js';
import type { Difference } from './difference.js';
import type { SettingEdit } from './launch-difference.js';
import type { Listing } from './listing.js';
import { essenceOf, isUpkeep, showsNoMore, tighteningOf } from './upkeep.js';

export function exampleOf(launch: Launch, shift: Example['shift'], location: Location, isLoss = false): Example {
  const [before, after] = isLoss ? (['allow', 'deny'] as const) : (['deny', 'allow'] as const);
  return {
    capability: launch.remote ? 'server' : 'command',
    resource: launch.target,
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
  /** The name under which a server ran before. */
  oldName?: string | undefined;
  listing?: Listing | undefined;
}

/** New commands of one kind are one row, which names each. */
export function describeStarted(all: NonEmpty<Started>): Draft {
  const [{ launch: first, severity, location }] = all;

  const launches = all.map(({ launch, oldName }) => ({
    ...nameOfLaunch(launch),
    oldName,
    trigger: isHook(launch) ? launch.trigger : undefined,
  }));
  return {
    capability: first.topic,
    direction: 'wider',
    severity,
    what: { kind: 'started', remote: first.remote, launches },
    examples: all.map((started) => exampleOf(started.launch, starting(first), started.location)),
    location,
    listings: all[0].listing && all.flatMap(({ listing }) => listing ?? []),
  };
}

export function describeStopped(launch: Launch, location: Location): Draft {
  return {
    capability: launch.topic,
    direction: 'narrower',
    what: { kind: 'stopped', remote: launch.remote, topic: launch.topic },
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
  const changed = pairs
    .filter(([old, current]) => canonical([old.value, old.scopes]) !== canonical([current.value, current.scopes]))
    .map(([, current]) => current);
  return [...changed.map(editOf('changed')), ...added.map(editOf('added')), ...removed.map(editOf('removed'))];
}

/** The line of the first word that differs. */
function changedPlace(before: Launch, after: Launch): Location {
  const [old, current] = [before, after].map(({ invocation }) => (Array.isArray(invocation) ? invocation : undefined));
  const index = current?.findIndex((word, at) => word !== old?.[at]) ?? 0;
  const dropped = index < 0 ? before.wordOrigins[current?.length ?? 0] : undefined;
  return dropped ? locate(dropped, 'base') : locate(after.wordOrigins[index] ?? after.origin, 'head');
}

/** Undefined if more than versions differ, or if a version is another program. */
function compareVersions(context: Context, before: Launch, after: Launch): Draft[] | undefined {
  const [old, current] = [packagesOf(essenceOf(before)), packagesOf(essenceOf(after))];
  if (current.key === undefined || old.key !== current.key || !showsNoMore(before, after)) return undefined;
  const row = { capability: after.topic, location: changedPlace(before, after) };
  const drafts = current.packages.map((used, index): Draft[] | undefined => {
    const was = old.packages[index] ?? used;
    if (was.version === used.version) return [];
    const pin = { launch: nameOfLaunch(after), package: used.name, version: used.version };
    if (!used.pinned) return undefined;
    if (!was.pinned || used.version.startsWith(`${was.version}@sha256:`))
      return isWithin(used, was) ? [{ ...row, direction: 'narrower', what: { kind: 'pinned', ...pin } }] : undefined;
    const what: Difference = { kind: 'pin-moved', from: was.version, ...pin };
    return variantOf(was) === variantOf(used)
      ? [{ ...row, direction: 'wider', severity: 'low', what, content: contentOf(context, after) }]
      : undefined;
  });
  return drafts.includes(undefined) ? undefined : drafts.flatMap((some) => some ?? []);
}

/** What changed in a command or a URL that was already there. */
export function comparePrograms(context: Context, before: Launch, after: Launch, severity: Severity = 'high'): Draft[] {
  if (programKey(before) === programKey(after) || isUpkeep(before, after)) return [];
  const edits = settingEdits(before, after);
  const isSameTarget = canonical(before.invocation ?? before.address) === canonical(after.invocation ?? after.address);
  const location = (isSameTarget ? edits[0]?.location : undefined) ?? changedPlace(before, after);
  const tightening = tighteningOf(before, after);
  if (tightening) {
    const what: Difference = { kind: 'tightened', launch: nameOfLaunch(after), ...tightening };
    return [{ capability: after.topic, direction: 'narrower', what, location }];
  }
  const versions = compareVersions(context, before, after);
  if (versions) return versions;
  const movedKey = movedKeys(context, [before], [after]);
  const moved = movedKey(after, context.head);
  if (moved !== undefined && moved === movedKey(before, context.base)) return [];
  if (!decidesCalls(after) && isCutShort(before, after))
    return [
      {
        capability: after.topic,
        direction: 'narrower',
        what: { kind: 'cut-short', launch: nameOfLaunch(after), before: before.target },
        location: locate(after.origin, 'head'),
      },
    ];

  const shift: Example['shift'] =
    before.target === after.target
      ? ['old-settings', 'new-settings']
      : [{ text: before.target }, { text: after.target }];
  return [
    {
      capability: after.topic,
      direction: 'wider',
      severity,
      what: {
        kind: 'launch-changed',
        trigger: isHook(after) ? after.trigger : undefined,
        remote: after.remote,
        launch: nameOfLaunch(after),
        targets: isSameTarget ? undefined : { before: before.target, after: after.target },
        settings: edits.map(({ edit }) => edit),
      },
      examples: [exampleOf(after, shift, location)],
      location,
      content: contentOf(context, after),
    },
  ];
}
