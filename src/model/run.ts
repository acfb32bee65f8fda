import { type Exposure, openTriggers } from '../ci/openness.js';
import type { Preparation } from '../ci/preparation.js';
import { memoizeWeakly } from '../common/collections.js';
import { digest } from '../common/digest.js';
import type { Fact } from '../common/facts.js';
import type { Origin } from '../common/origin.js';
import { anyOf, type Language } from '../patterns/language.js';
import type { Store } from '../patterns/store.js';
import type { Access, Agent } from './agent.js';
import { type Capability, isPath } from './capabilities.js';
import { type Clause, foldClauses, unprompted } from './clauses.js';
import { Examples } from './examples.js';
import type { LaunchName, Server } from './launch.js';
import { risk } from './risks.js';

/** Where a run is started from. */
export type RunPlace =
  | { kind: 'job'; workflow: string; job: string }
  | { kind: 'hook'; owner: string | undefined; trigger: string; launch: LaunchName }
  | { kind: 'step'; workflow: string; step: string }
  /** One that no job and no hook is known to lead to. */
  | { kind: 'file'; path: string };

/** A run under one engine. */
export interface RunWay {
  /** What the id that it names resolves to. */
  agent: Agent;
  /** Whether no agent has the id that the run names, so that `agent` is the engine's fallback. */
  isAgentMissing: boolean;
  /** With its delegates, and with nobody to ask. */
  access: Access;
}

/** Something about a run that is not known. `content` changes when it does. */
export interface Unresolved {
  reason: Fact;
  content: string;
  /** Whether it stands only for some of the run's `servers`. */
  isOfServers?: boolean;
}

/** A start of an agent with nobody to ask. */
export interface Run {
  place: RunPlace;
  origin: Origin;
  /** The files that lead from its hook or job to it, in order. */
  chain: readonly string[];
  /** The id that it names, if any. */
  agentId: string | undefined;
  /** Whether its agent is only chosen when it runs, and so may be any. */
  mayStartAny: boolean;
  /** Equal for runs whose flags grant the same. */
  flags: string;
  /** The flag that approves every prompt, or those of the shell. */
  trustsShellBy: string | undefined;
  /** The entries of its lists of trusted tools. */
  trustedTools: readonly string[];
  /** Whatever else its flags say of access, in the vendor's own terms. */
  settings: readonly [name: string, value: string][];
  /** The MCP servers that its flags or inputs declare. They are also among what is unresolved. */
  servers: readonly Server[];
  /** Whether such a list is given with no entry. */
  hasEmptyTrustList: boolean;
  /** The flag that makes it refuse to start with no sandbox. */
  sandboxedBy: string | undefined;
  /** Why more may be granted than is known, as a whole and in parts. */
  unresolved: (Unresolved & { parts: Unresolved[] }) | undefined;
  /** Undefined outside CI. */
  exposure: Exposure | undefined;
  ways: RunWay[];
}

/** A run as a report tells of it. */
export interface RunSummary {
  place: RunPlace;
  chain: readonly string[];
  agent: string | undefined;
  mayStartAny: boolean;
  /** The events that start it, and those of them that anyone can cause. */
  events: string[];
  openEvents: string[];
}

export const summaryOfRun = ({ place, chain, ways, exposure, agentId, mayStartAny }: Run): RunSummary => ({
  place,
  chain,
  mayStartAny,
  agent: ways.find(({ agent }) => agent.path !== '' || agent.id === agentId)?.agent.id,
  events: exposure?.triggers.map(({ event }) => event) ?? [],
  openEvents: exposure ? openTriggers(exposure).map(({ event }) => event) : [],
});

export const freeCommandOf = (store: Store, { ways }: Run): string | undefined =>
  freeCommandIn(store, anyOf(ways.map(({ access }) => unprompted(access('shell')))));

/** A command of the worst kind among some, if they can start any program. */
export function freeCommandIn(store: Store, language: Language): string | undefined {
  const examples = new Examples(store, 'shell');
  return examples.risky(language, risk(store, 'anyCommand')) ?? examples.risky(language, risk(store, 'anyProgram'));
}

const ACTING = ['shell', 'fs_write', 'code_edit', 'aws'] as const;

/** The commands and cloud calls that an engine allows by itself only read. */
const isGranted = (capability: Capability) => (item: Clause) =>
  item.decision === 'allow' && (isPath(capability) || item.source.kind !== 'built-in');

/** Whether it may run a command or write a file with no prompt, and so can use whatever it finds on its machine. */
export function actsUnprompted(store: Store, run: Run): boolean {
  const mayUse = (capability: Capability) => {
    const examples = new Examples(store, capability);
    const granted = anyOf(run.ways.map(({ access }) => foldClauses(access(capability), isGranted(capability))));
    return examples.exists(granted) || examples.undecided !== undefined;
  };
  return freeCommandOf(store, run) !== undefined || ACTING.some(mayUse);
}

export const keyOfPlace = ({ place }: Run): string => JSON.stringify(place);

/** Equal for runs in one place that are alike in all that is compared, other than in what comes before them. */
export function keyOfRun(run: Run): string {
  const { flags, sandboxedBy, unresolved, exposure } = run;
  const triggers = exposure?.triggers.map(({ event, filters, isForWriters }) => [
    event,
    [...filters],
    ...(isForWriters ? [true] : []),
  ]);
  const handed = exposure && [
    exposure.conditions.map(({ condition }) => condition),
    exposure.permissions?.value,
    exposure.credentials.map(({ name }) => name),
  ];
  return JSON.stringify([run.place, flags, sandboxedBy, unresolved?.content, triggers, handed]);
}

/** All the commands of a step have the same. */
const keyOfConditions = memoizeWeakly((conditions: Preparation['conditions']) =>
  digest(conditions.map(({ condition }) => condition)),
);

/** Equal for two that do the same, with the same settings and under the same conditions. */
export const keyOfPreparation = memoizeWeakly(({ kind, identity, settings, conditions, guards }: Preparation) =>
  digest(
    kind,
    identity,
    settings.map((setting) => [setting.kind, setting.name, setting.value]),
    keyOfConditions(conditions),
    guards,
  ),
);

const keyOfSteps = memoizeWeakly(({ preparations }: Exposure) => preparations.map(keyOfPreparation).join());

/** Equal for runs after steps that do the same. */
export const keyOfPreparations = ({ exposure }: Run): string => (exposure ? keyOfSteps(exposure) : '');
