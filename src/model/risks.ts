import { lazy } from '../common/collections.js';
import { anyOf, contains, type Language, NOTHING } from '../patterns/language.js';
import { anyRegex } from '../patterns/regex.js';
import { perStore, perStoreAndKey, type Store } from '../patterns/store.js';
import { type Capability, familyOf } from './capabilities.js';
import { bareCommand } from './probes.js';
import { resourceKind } from './resource-kinds.js';
import { AGENT_SETTINGS, type RiskSpec, SPECS } from './risk-catalogue.js';

/** The paths of `writeConfiguration` and `writeCommandCode` depend on the workspace. */
export type RiskName = keyof typeof SPECS | 'writeConfiguration' | 'writeCommandCode' | 'writeAgentSettings';

/** A kind of action that matters more than others. */
export interface Risk extends Pick<RiskSpec, 'capability' | 'severity'> {
  name: RiskName;
  examples: string[];
  /** See `RiskSpec` for this and `searched`. */
  proof: string[];
  searched: () => Language;
  /** Whether a resource is an instance of the risk. */
  recognises: (resource: string) => boolean;
  /** Set if the risk lies in starting this agent, which can then do what `name` says. */
  delegate?: string;
}

const bareOf = perStoreAndKey((_, command: string) => bareCommand(command));

export function riskOf(store: Store, name: RiskName, { capability, severity, ...spec }: RiskSpec): Risk {
  const { parse } = resourceKind(capability);
  const examples = spec.examples.map(parse);
  const searched = lazy(() => anyRegex(store, ...(spec.searched ?? [])));
  const known = lazy(() => anyOf([searched(), spec.recognised ? anyRegex(store, spec.recognised) : NOTHING]));
  const isKnown = (resource: string) =>
    (!spec.proof && examples.includes(resource)) || contains(known(), resource) || (spec.test?.(resource) ?? false);
  const recognises = (resource: string) => {
    if (isKnown(resource)) return true;
    const bare = capability === 'shell' ? bareOf(store, resource) : resource;
    return bare !== resource && isKnown(bare);
  };
  return { name, capability, severity, examples, proof: (spec.proof ?? []).map(parse), searched, recognises };
}

export const risk = perStoreAndKey((store, name: keyof typeof SPECS) => riskOf(store, name, SPECS[name]));

const catalogued = perStoreAndKey((store, capability: Capability): Risk[] =>
  (Object.keys(SPECS) as (keyof typeof SPECS)[])
    .filter((name) => SPECS[name].capability === capability)
    .map((name) => risk(store, name)),
);

const agentSettings = perStore((store) => riskOf(store, 'writeAgentSettings', AGENT_SETTINGS));

/** A workspace, which adds risks that depend on what it configures. */
export interface RiskSource {
  risks: (capability: Capability) => Risk[];
}

/** The worst first. */
export const risksOf = (store: Store, capability: Capability, workspace?: RiskSource): Risk[] => [
  ...catalogued(store, familyOf(capability)),
  ...(workspace?.risks(familyOf(capability)) ?? []),
  // This comes last, since a file of the workspace's own vendor is the more telling example.
  ...(familyOf(capability) === 'fs_write' ? [agentSettings(store)] : []),
];
