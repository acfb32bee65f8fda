// What a ceiling means, for the review and for the guard.
import type { Capability } from '../model/capabilities.js';
import { decisionOfEffect, RANK } from '../model/clauses.js';
import type { PermissionRule } from '../model/engine.js';

/** The effects that a ceiling can have, the highest first. Its `ask` permits both kinds of prompt. */
export const CEILING_RANKS = { allow: RANK.allow, evaluate: RANK.evaluate, ask: RANK.forcedAsk } as const;

/** These touch nothing outside the agent. */
const FREE: Capability[] = ['skill', 'diagnostics'];

/** These need no tool, so every agent may ask for them. */
const FREE_TO_ASK: Capability[] = ['sandbox_network', 'workflow', 'sessions'];

/** Whether every ceiling permits a capability at a rank, with no rule for it. */
export const needsNoRule = (capability: Capability, rank: number): boolean =>
  FREE.includes(capability) || (rank < RANK.ask && FREE_TO_ASK.includes(capability));

/** A ceiling permits an action at a rank if one of these covers it. So the most generous rule counts. */
export const rulesPermitting = (ceiling: PermissionRule[], capability: Capability, rank: number): PermissionRule[] =>
  needsNoRule(capability, rank)
    ? [{ capability, effect: 'allow' }]
    : ceiling.filter(({ effect }) => RANK[decisionOfEffect(effect)] >= rank);
