import { groupBy, pairUp, unique } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { fileOrigin } from '../common/origin.js';
import type { Agent } from '../model/agent.js';
import { type Clauses, RANK } from '../model/clauses.js';
import { effectiveAccess } from '../model/effective-access.js';
import type { Server } from '../model/launch.js';
import type { Workspace } from '../model/model.js';
import { anyOf, type Language, NOTHING } from '../patterns/language.js';
import { about, type Draft, locate } from './change.js';
import { contentOf } from './commands.js';
import { type Anchor, type Context, isExcused, type ServerChanges } from './context.js';
import { compareLadder } from './ladder.js';
import { comparePrograms, describeStarted, describeStopped, type Started } from './programs.js';
import { carriedOver, harmlessRenamesIn, renamesIn } from './server-names.js';

const running = (servers: readonly Server[]) => servers.filter(({ enabled }) => enabled);
const named = (servers: readonly Server[], name: string) => servers.find((server) => server.name === name);

export function compareServer(context: Context, before: Server, after: Server): Draft[] {
  return comparePrograms(context, before, after).map((draft) => {
    const judged = draft.direction === 'wider' ? context.servers?.judge(context, after, before) : undefined;
    return judged ? { ...draft, listings: [judged.listing], content: digest(draft.content, judged.content) } : draft;
  });
}

function compareServers(
  context: Context,
  scope: string,
  before: readonly Server[],
  after: readonly Server[],
): ServerChanges {
  const renames = harmlessRenamesIn(context);
  const nameNow = ({ name }: Server) => renames.find((rename) => rename.before.name === name)?.after.name ?? name;
  const { pairs, added, removed } = pairUp(running(before), running(after), nameNow);
  const started = added
    .map((launch): Started => {
      const wasOff = named(before, launch.name)?.toggle;
      const location = !wasOff
        ? locate(launch.origin, 'head')
        : launch.toggle
          ? locate(launch.toggle, 'head')
          : locate(wasOff, 'base');
      const oldName = renamesIn(context).find((rename) => !rename.isHarmless && rename.after.name === launch.name)
        ?.before.name;
      const judged = context.servers?.judge(context, launch);
      const content = contentOf(context, launch, launch.name, judged?.content);
      return { launch, location, oldName, severity: 'high', content, listing: judged?.listing };
    })
    .filter(({ content }) => !isExcused(context, scope, content));
  const changed = pairs.flatMap(([old, current]) =>
    compareServer(context, old, current).map((draft) =>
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
      ...[...groupBy(started, ({ launch }) => (context.servers?.hasList ? launch : launch.remote)).values()].map(
        describeStarted,
      ),
      ...changed,
      ...stopped,
    ],
    reported: (capability, rank) =>
      capability === 'mcp'
        ? anyOf([...removed, ...(rank <= RANK.ask ? added : [])].map(({ tools }) => tools))
        : NOTHING,
  };
}

/** The tools that come or go at a rank only because their server has a new name. */
function renamedTools(context: Context, lists: () => Clauses[], rank: number): Language {
  return anyOf(
    harmlessRenamesIn(context).flatMap((rename) => [
      rename.before.tools,
      ...lists().map((clauses) => carriedOver(context.store, rename, clauses, rank) ?? NOTHING),
    ]),
  );
}

/** `lists` are those that decided calls before. */
const withRenames = (context: Context, { drafts, reported }: ServerChanges, lists: () => Clauses[]): ServerChanges => ({
  drafts,
  reported: (capability, rank) =>
    capability === 'mcp' ? anyOf([reported(capability, rank), renamedTools(context, lists, rank)]) : NOTHING,
});

/** For each name that either version declares, the server that it stands for: the agent's own, or else the workspace's. */
export function compareAgentServers(context: Context, scope: string, before: Agent, after: Agent): ServerChanges {
  const shared = before.seesSharedServers === after.seesSharedServers ? [] : context.head.servers;
  const renamed = harmlessRenamesIn(context).flatMap((rename) => [rename.before, rename.after]);
  const declared = [...before.servers, ...after.servers, ...shared, ...renamed];
  const limitedOnlyIn = (one: Workspace, other: Workspace) =>
    one.servers.filter(({ name, limitsTools }) => limitsTools && !named(other.servers, name)).map(({ tools }) => tools);
  const comeOrGo = [...limitedOnlyIn(context.base, context.head), ...limitedOnlyIn(context.head, context.base)];
  if (declared.length + comeOrGo.length === 0) return { drafts: [], reported: () => NOTHING };
  const names = unique(declared.map(({ name }) => name));
  const resolve = (agent: Agent, { servers }: Workspace) =>
    names.flatMap(
      (name) => named(agent.servers, name) ?? (agent.seesSharedServers ? named(servers, name) : undefined) ?? [],
    );
  const own = compareServers(context, scope, resolve(before, context.base), resolve(after, context.head));
  const changes: ServerChanges = {
    drafts: own.drafts,
    reported: (capability, rank) =>
      anyOf([own.reported(capability, rank), ...(capability === 'mcp' && rank <= RANK.ask ? comeOrGo : [])]),
  };
  return withRenames(context, changes, () => [before.access('mcp'), effectiveAccess(context.base, before)('mcp')]);
}

export function compareSharedServers(context: Context): Draft[] {
  const { base, head } = context;
  const [either] = [...head.servers, ...base.servers];
  if (!either) return [];
  const changes = compareServers(context, '', base.servers, head.servers);
  const { drafts, reported } = withRenames(context, changes, () => [base.serverTools('mcp')]);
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
