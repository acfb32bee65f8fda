import type { Agent } from '../../../model/agent.js';
import type { Launch } from '../../../model/launch.js';
import type { Rule, Scope } from '../../../rules/rule.js';
import type { AgentFile } from '../agents/agent-file.js';
import type { EngineName } from '../engines/names.js';
import type { KiroWorkspace } from '../files/workspace.js';

export type KiroRule = Rule<KiroWorkspace>;

/** Whether the policy has an engine judged. */
export const isJudged = ({ workspace }: Scope, name: EngineName): boolean =>
  workspace.rosters.some(({ engine }) => engine.name === name);

/** Several tools share the folder of plugins, so a hook there may be written for another, with its names and paths. */
export const isOfPlugin = ({ origin }: Launch, { workspace }: Scope<KiroWorkspace>): boolean =>
  workspace.files.some(({ kind, source }) => kind === 'pluginHooks' && source.path === origin.position.path);

/** The agent under the engine that its file is written for: V2 for JSON with no `permissions`, if the policy judges V2. */
export function intendedAgent({ file, outcomes }: AgentFile, scope: Scope): Agent | undefined {
  const isForV2 = outcomes.v2?.agent && isJudged(scope, 'v2') && !file.document?.root?.get('permissions');
  if (isForV2) return outcomes.v2?.agent;
  return isJudged(scope, 'v3') ? outcomes.v3?.agent : undefined;
}
