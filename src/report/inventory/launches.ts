// The servers and hooks of a workspace, as `list` and `inventory` give them in JSON.
import type { Origin } from '../../common/origin.js';
import { isHook } from '../../model/launch.js';
import type { Workspace } from '../../model/model.js';
import { type ServerSource, serverSource } from '../../model/server-source.js';
import { isObstacle, type Obstacle } from '../../policy/servers/form.js';
import { entryFor } from '../../policy/servers/suggest.js';
import { redact, redactName } from '../../secrets/masking.js';
import { type OwnedLaunch, ownedLaunches } from '../../tools/inventory/inventory.js';
import type { HookRecord, Located, ServerRecord } from '../../tools/organisation/record.js';
import { say } from '../wording/say.js';

export const locatedIn = ({ vendor, root }: Workspace, { position: { path, line } }: Origin): Located => ({
  vendor: vendor.id,
  workspace: root,
  path,
  line,
});

const launchRecord = (workspace: Workspace, { launch, agent }: OwnedLaunch) => ({
  name: redactName(launch.name),
  ...locatedIn(workspace, launch.origin),
  agent: agent === undefined ? null : redactName(agent),
  target: launch.target,
});

const whyUnlistable = (obstacle: Obstacle, { pinned }: ServerSource) =>
  pinned === false ? 'It is not pinned.' : `It ${say({ kind: 'server-obstacle', ...obstacle })}.`;

export const serverRecords = (workspace: Workspace): ServerRecord[] =>
  ownedLaunches(workspace)
    .filter(({ launch }) => launch.topic === 'mcp_server')
    .map((owned) => {
      const source = serverSource(owned.launch, workspace.codeOf(owned.launch));
      const entry = entryFor(owned.launch);
      return {
        ...launchRecord(workspace, owned),
        kind: source.kind,
        package: source.package ?? null,
        version: source.version ?? null,
        url: source.url ?? null,
        pinned: source.pinned ?? null,
        ...(isObstacle(entry)
          ? { entry: null, unlistable: whyUnlistable(entry, source) }
          : { entry, unlistable: null }),
      };
    });

export const hookRecords = (workspace: Workspace): HookRecord[] =>
  ownedLaunches(workspace).flatMap((owned) => {
    const { launch } = owned;
    if (!isHook(launch)) return [];
    const { trigger, matcherText, guard } = launch;
    return { ...launchRecord(workspace, owned), trigger, matcher: redact(matcherText), guard };
  });
