import type { Rule, Scope } from '../../../rules/rule.js';
import type { EngineName } from '../engines/names.js';
import type { KiroWorkspace } from '../files/workspace.js';

export type KiroRule = Rule<KiroWorkspace>;

/** Whether the policy has an engine judged. */
export const isJudged = ({ workspace }: Scope, name: EngineName): boolean =>
  workspace.rosters.some(({ engine }) => engine.name === name);
