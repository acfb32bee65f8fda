import type { Capability } from '../model/capabilities.js';
import { RANK } from '../model/clauses.js';

/** These touch nothing outside the agent. */
const FREE: Capability[] = ['skill', 'diagnostics'];

/** These need no tool, so every agent may ask for them. */
const FREE_TO_ASK: Capability[] = ['sandbox_network', 'workflow', 'sessions'];

/** Whether every ceiling takes in a capability at a rung, with no entry for it. */
export const needsNoEntry = (capability: Capability, rank: number): boolean =>
  FREE.includes(capability) || (rank < RANK.ask && FREE_TO_ASK.includes(capability));
