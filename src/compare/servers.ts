import { groupBy, pairUp, unique } from '../common/collections.js';
import { fileOrigin } from '../common/origin.js';
import type { Agent } from '../model/agent.js';
import { RANK } from '../model/clauses.js';
import type { Server } from '../model/launch.js';
import type { Workspace } from '../model/model.js';
import { anyOf, NOTHING } from '../patterns/language.js';
import { about, type Draft, locate } from './change.js';
import { contentOf } from './commands.js';
import { type Anchor, type Context, isExcused, type ServerChanges } from './context.js';
import { compareLadder } from './ladder.js';
import { comparePrograms, describeStarted, describeStopped, type Started } from './programs.js';

const running = (servers: readonly Server[]) => servers.filter(({ enabled }) => enabled);
const named = (servers: readonly Server[], name: string) => servers.find((server) => server.name === name);

function compareServers(
  context: Context,
  scope: string,
  before: readonly Server[],
  after: readonly Server[],
): ServerChanges {
  const { pairs, added, removed } = pairUp(running(before), running(after), ({ name }) => name);
  const started = added
    .map((launch): Started => {
      const wasOff = named(before, launch.name)?.toggle;
      const location = !wasOff
        ? locate(launch.origin, 'head')
        : launch.toggle
          ? locate(launch.toggle, 'head')
          : locate(wasOff, 'base');
      return { launch, location, severity: 'high', content: contentOf(context, launch, launch.name) };
    })
    .filter(({ content }) => !isExcused(context, scope, content));
  const changed = pairs.flatMap(([old, current]) =>
    comparePrograms(context, old, current).map((draft) =>
      old.isShared === current.isShared
        ? draft
        : { ...draft, what: { ...draft.what, takenOverIn: current.origin.position.path } },
    ),
  );
  const stopped = removed.map((server) => {
    const toggle = named(after, server.name)?.toggle;
    return describeStopped(server, toggle ? locate(toggle, 'head') : locate(server.origin, 'base'));
  });
  return {
    drafts: [
      ...[...groupBy(started, ({ launch }) => launch.remote).values()].map(describeStarted),
      ...changed,
      ...stopped,
    ],
    reported: (capability, rank) =>
      capability === 'mcp'
        ? anyOf([...removed, ...(rank <= RANK.ask ? added : [])].map(({ tools }) => tools))
        : NOTHING,
  };
}

/** For each name that either version declares, the server that it stands for: the agent's own, or else the workspace's. */
export function compareAgentServers(context: Context, scope: string, before: Agent, after: Agent): ServerChanges {
  const shared = before.seesSharedServers === after.seesSharedServers ? [] : context.head.servers;
  if (before.servers.length + after.servers.length + shared.length === 0)
    return { drafts: [], reported: () => NOTHING };
  const names = unique([...before.servers, ...after.servers, ...shared].map(({ name }) => name));
  const resolve = (agent: Agent, { servers }: Workspace) =>
    names.flatMap(
      (name) => named(agent.servers, name) ?? (agent.seesSharedServers ? named(servers, name) : undefined) ?? [],
    );
  return compareServers(context, scope, resolve(before, context.base), resolve(after, context.head));
}

export function compareSharedServers(context: Context): Draft[] {
  const { base, head } = context;
  const [either] = [...head.servers, ...base.servers];
  if (!either) return [];
  const { drafts, reported } = compareServers(context, '', base.servers, head.servers);
  const anchor: Anchor = [fileOrigin(either.origin.position.path), head.servers.length > 0 ? 'head' : 'base'];
  const tools = compareLadder(context, {
    key: 'servers',
    before: base.serverTools,
    after: head.serverTools,
    anchor,
    capabilities: ['mcp'],
    reported,
  });
  return [...about({ kind: 'workspace' }, drafts), ...about({ kind: 'agents' }, tools)];
}
