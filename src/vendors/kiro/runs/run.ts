import type { Capability } from '../../../model/capabilities.js';
import {
  clause,
  type Clauses,
  type Listed,
  mostOf,
  NO_ACCESS,
  NO_RULE,
  originOf,
  RANK,
} from '../../../model/clauses.js';
import { delegatesOf, throughDelegates } from '../../../model/delegation.js';
import { effectiveAccess } from '../../../model/effective-access.js';
import type { Agent, Roster, Workspace } from '../../../model/model.js';
import type { Run, RunWay } from '../../../model/run.js';
import { memoize, unique } from '../../../common/collections.js';
import { digest } from '../../../common/digest.js';
import { builtIn, type Written } from '../../../common/origin.js';
import { allOf, anyOf, EVERYTHING, type Language, NOTHING } from '../../../patterns/language.js';
import type { Store } from '../../../patterns/store.js';
import { isKnown } from '../../../shell/unknowns.js';
import { matchDialect } from '../../../policy/dialect.js';
import { ENGINE_NAMES } from '../engines/names.js';
import { trustedBy } from '../engines/v2/tools.js';
import { offering } from '../engines/v3/tools.js';
import type { KiroStart, PlacedStart } from './starts.js';

const NOBODY_TO_ASK = builtIn({ kind: 'nobody-to-ask' });

/** What an entry of `--trust-tools` approves. Each engine takes the other's names for the shell. */
function trustedByEntry(store: Store, engine: string, capability: Capability, entry: string): Language {
  if (capability === 'shell' && /^(run_command|execute_pwsh)$/.test(entry)) return EVERYTHING;
  return anyOf([trustedBy(store, capability)(entry), engine === 'v3' ? offering(store, capability)(entry) : NOTHING]);
}

function trustOf(store: Store, { options, origin }: KiroStart, engine: string, capability: Capability): Listed[] {
  const flag = (key: string, pattern?: string): Written => ({
    kind: pattern === undefined ? 'setting' : 'entry',
    key,
    pattern,
    position: origin.position,
    list: '',
  });
  return [
    ...(options.trustsAllBy === undefined ? [] : [{ language: EVERYTHING, origin: flag(options.trustsAllBy) }]),
    ...options.trustedTools.map((entry) => ({
      language: trustedByEntry(store, engine, capability, entry),
      origin: flag('--trust-tools', entry),
    })),
    ...(capability === 'shell' ? options.trustedCommands : []).map((entry) => ({
      language: matchDialect(store, entry).language,
      origin: flag('allowed_shell_commands', entry),
    })),
  ].filter(({ language }) => language !== NOTHING);
}

/** With nobody to ask, an ask is a refusal, or an allow where the flags trust it. */
function unattended(clauses: Clauses, trust: Listed[], trustsPastDefault: boolean): Clauses {
  return [...clauses, NO_RULE].flatMap((item) => {
    // To V2, a trusted tool is one in `allowedTools`, which comes before `denyByDefault`.
    const givesWay = trustsPastDefault && originOf(item)?.key === 'denyByDefault';
    if (item.decision === 'allow' || (RANK[item.decision] === RANK.deny && !givesWay)) return item;
    const rest =
      item.decision === 'evaluate' || givesWay
        ? item
        : { ...item, decision: 'deny' as const, source: originOf(item) ?? NOBODY_TO_ASK };
    return [...trust.map(({ language, origin }) => clause('allow', allOf([item.language, language]), origin)), rest];
  });
}

function wayOf(workspace: Workspace, roster: Roster, start: KiroStart, isInWorkspace: boolean): RunWay {
  const { store, defaultAgent } = workspace;
  const id = start.options.agent ?? defaultAgent?.id ?? roster.fallback.id;
  const agent = (isInWorkspace ? roster.agents.get(id) : undefined) ?? roster.fallback;
  const candidates = isKnown(id) ? [agent] : [agent, ...roster.agents.values()];
  const { name } = roster.engine;
  const underFlags = (clauses: Clauses, capability: Capability) =>
    unattended(
      clauses,
      trustOf(store, start, name, capability),
      name === 'v2' && start.options.trustedTools.length > 0,
    );
  const waysTo = (candidate: Agent, capability: Capability): Clauses[] => {
    const own = effectiveAccess(workspace, candidate);
    const delegates = delegatesOf(roster, { ...candidate, access: (other) => underFlags(own(other), other) });
    const through = capability === 'subagent' ? NO_ACCESS : throughDelegates(roster, own, delegates, capability);
    return [own(capability), ...(through === NO_ACCESS ? [] : [through])].map((clauses) =>
      underFlags(clauses, capability),
    );
  };
  return {
    agent,
    access: memoize((capability: Capability) =>
      mostOf(candidates.flatMap((candidate) => waysTo(candidate, capability))),
    ),
  };
}

/** `isInWorkspace` is false for a folder with no `.kiro` of its own, where Kiro finds none of the repository's agents. */
export function runOf(workspace: Workspace, start: PlacedStart, isInWorkspace: boolean): Run {
  const { options, place, origin, exposure, doubt } = start;
  const chosen = workspace.rosters.filter(({ engine }) => engine.name === options.engine);
  const shellEntry = options.trustedTools.find((entry) =>
    ENGINE_NAMES.some((name) => trustedByEntry(workspace.store, name, 'shell', entry) !== NOTHING),
  );
  return {
    place,
    origin,
    exposure,
    agentId: options.agent !== undefined && isKnown(options.agent) ? options.agent : undefined,
    flags: JSON.stringify([
      options.agent,
      options.engine,
      options.trustsAllBy !== undefined,
      unique(options.trustedTools).sort(),
      unique(options.trustedCommands).sort(),
      isInWorkspace,
    ]),
    trustsShellBy: options.trustsAllBy ?? (shellEntry === undefined ? undefined : `--trust-tools=${shellEntry}`),
    needsSandbox: options.sandbox,
    unresolved:
      options.unresolved.length > 0 ? { reason: doubt, content: digest(unique(options.unresolved).sort()) } : undefined,
    ways: (chosen.length > 0 ? chosen : workspace.rosters).map((roster) =>
      wayOf(workspace, roster, start, isInWorkspace),
    ),
  };
}
