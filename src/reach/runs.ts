// From a start as it is written to a run, with the access that its agent has under its flags.
import { readable } from '../ci/labels.js';
import { groupBy, memoize, type NonEmpty, unique } from '../common/collections.js';
import { digest } from '../common/digest.js';
import type { Fact } from '../common/facts.js';
import { builtIn, type Written } from '../common/origin.js';
import type { Agent, Roster } from '../model/agent.js';
import type { Capability } from '../model/capabilities.js';
import {
  type Clause,
  clause,
  type Clauses,
  type Listed,
  mostOf,
  NO_ACCESS,
  NO_RULE,
  originOf,
  RANK,
} from '../model/clauses.js';
import { delegatesOf, strongestAmong, throughDelegates } from '../model/delegation.js';
import { effectiveAccess } from '../model/effective-access.js';
import type { Workspace } from '../model/model.js';
import { keyOfRun, type Run, type RunWay } from '../model/run.js';
import { bareId, isMainVendor } from '../model/vendor-ids.js';
import { allOf } from '../patterns/language.js';
import { fromCheckout, isKnown } from '../shell/unknowns.js';
import type { PlacedStart, Starter } from './starter.js';

const NOBODY_TO_ASK = builtIn({ kind: 'nobody-to-ask' });

/**
 * With nobody to ask, an ask is a refusal, or an allow where the flags trust it. `givesWay` tells the denies that such
 * trust lifts.
 */
export function unattended(clauses: Clauses, trust: Listed[], givesWay: (item: Clause) => boolean): Clauses {
  return [...clauses, NO_RULE].flatMap((item) => {
    if (item.decision === 'allow' || (RANK[item.decision] === RANK.deny && !givesWay(item))) return item;
    const refused: Clause = { ...item, decision: 'deny', source: originOf(item) ?? NOBODY_TO_ASK };
    const trusted = trust.map(({ language, origin }) => clause('allow', allOf([item.language, language]), origin));
    return [...trusted, item.decision === 'evaluate' || givesWay(item) ? item : refused];
  });
}

function wayOf(
  workspace: Workspace,
  roster: Roster,
  starter: Starter,
  start: PlacedStart,
  isInWorkspace: boolean,
): RunWay {
  const { store, defaultAgent } = workspace;
  const named = start.options.agent ?? defaultAgent?.id ?? roster.fallback.id;
  const id = isMainVendor(workspace.vendor) ? bareId(named) : named;
  const found = (isInWorkspace ? roster.agents.get(id) : undefined) ?? roster.builtIn.get(id);
  const agent = found ?? roster.fallback;
  const candidates = isKnown(id) ? [agent] : [agent, ...roster.agents.values()];
  const underFlags = (clauses: Clauses, capability: Capability) =>
    starter.underFlags(store, start, roster.engine.name, capability, clauses);
  const inRun = memoize((one: Agent) =>
    starter.accessIn ? { ...one, access: starter.accessIn(workspace, one, start) } : one,
  );
  const reachOf = memoize((candidate: Agent) => {
    const own = effectiveAccess(workspace, inRun(candidate));
    const started = delegatesOf(roster, { ...candidate, access: (other) => underFlags(own(other), other) });
    return { own, delegates: strongestAmong(roster, started).map(inRun) };
  });
  const waysTo = (candidate: Agent, capability: Capability): Clauses[] => {
    const { own, delegates } = reachOf(candidate);
    const through = capability === 'subagent' ? NO_ACCESS : throughDelegates(roster, own, delegates, capability);
    return [own(capability), ...(through === NO_ACCESS || through === own(capability) ? [] : [through])].map(
      (clauses) => underFlags(clauses, capability),
    );
  };
  return {
    agent,
    isAgentMissing: !found && start.options.agent !== undefined && isKnown(id) && id !== roster.fallback.id,
    access: memoize((capability: Capability) =>
      mostOf(candidates.flatMap((candidate) => waysTo(candidate, capability))),
    ),
  };
}

/** `isInWorkspace` is false for a folder with no configuration of its own, where none of the repository's agents is found. */
function runOf(workspace: Workspace, starter: Starter, start: PlacedStart, isInWorkspace: boolean): Run {
  const { options, place, origin, chain, exposure, doubt, reasons } = start;
  const { agent, engine, trustsAllBy, trustedTools, trustedCommands, unresolved } = options;
  const chosen = workspace.rosters.filter((roster) => roster.engine.name === engine);
  const sorted = (texts: string[]) => unique(texts).sort();
  const { serverLists = [] } = options;
  const parts = unique(unresolved).map((word) => ({
    reason: reasons?.get(word) ?? doubt,
    content: digest(word),
    isOfServers: serverLists.some(({ words }) => words.includes(word)),
  }));
  const servers = serverLists
    .flatMap(({ text }) => starter.serversIn(workspace, text))
    .map((server) => ({ ...server, origin, wordOrigins: [] }));
  const reason: Fact = { kind: 'run-doubts', reasons: parts.map((part) => part.reason), isOfBase: false };
  return {
    place,
    origin,
    chain,
    exposure,
    agentId: agent !== undefined && isKnown(agent) ? agent : undefined,
    mayStartAny: agent !== undefined && !isKnown(agent),
    flags: JSON.stringify([
      agent,
      engine,
      trustsAllBy !== undefined,
      sorted(trustedTools),
      sorted(trustedCommands),
      isInWorkspace,
      ...options.settings,
    ]),
    trustsShellBy: trustsAllBy ?? starter.shellTrustIn(workspace.store, options),
    trustedTools,
    settings: options.settings,
    servers,
    hasEmptyTrustList: options.hasEmptyTrustList,
    sandboxedBy: options.sandboxedBy,
    unresolved: unresolved.length > 0 ? { parts, reason, content: digest(sorted(unresolved)) } : undefined,
    ways: (chosen.length > 0 ? chosen : workspace.rosters).map((roster) =>
      wayOf(workspace, roster, starter, start, isInWorkspace),
    ),
  };
}

const inUnknownFolder = (start: PlacedStart, folder: string): PlacedStart => ({
  ...start,
  options: { ...start.options, unresolved: [...start.options.unresolved, folder] },
  reasons: new Map(start.reasons).set(folder, { kind: 'run-folder', text: readable(folder) }),
});

/** Runs that are alike count as one, which comes after all that any of them does. */
function asOneRun(runs: NonEmpty<Run>): Run {
  const [first] = runs;
  if (runs.length === 1) return first;
  const preparations = unique(runs.flatMap(({ exposure }) => exposure?.preparations ?? []));
  return { ...first, exposure: first.exposure && { ...first.exposure, preparations } };
}

/** Gives each run to the workspace that it starts in. A folder that is not the repository's is taken for the root. */
export function addRuns(all: (Workspace & { runs: Run[] })[], starter: Starter, starts: PlacedStart[]): void {
  const workspaces = all.filter(({ vendor }) => vendor.id === starter.vendor.id);
  for (const start of starts.filter(({ vendor }) => vendor.id === starter.vendor.id)) {
    for (const folder of start.folders) {
      const path = fromCheckout(folder);
      const own = workspaces.find(({ root }) => root === path);
      const workspace = own ?? workspaces[0];
      if (!workspace) continue;
      const isPlainFolder = !own && path !== undefined && workspace.tree.resolve(path).kind === 'folder';
      const run = runOf(
        workspace,
        starter,
        own || isPlainFolder ? start : inUnknownFolder(start, folder),
        !isPlainFolder,
      );
      workspace.runs.push(run);
      const { position } = run.origin;
      const origin: Written = { position, kind: 'setting', key: position.path, pattern: undefined, list: '' };
      if (run.agentId !== undefined) workspace.references.push({ id: run.agentId, origin });
    }
  }
  for (const workspace of workspaces) workspace.runs = [...groupBy(workspace.runs, keyOfRun).values()].map(asOneRun);
}
