import { CAPABILITIES } from '../../core/access/capabilities.js';
import { atLeast, decide, foldClauses, originOf, RANK } from '../../core/access/clauses.js';
import { Examples } from '../../core/access/examples.js';
import type { Agent } from '../../core/access/model.js';
import { fileOrigin } from '../../core/common/origin.js';
import { capitalized, code } from '../../core/common/text.js';
import { allOf } from '../../core/patterns/language.js';
import type { Hit, Level, Lint, Scope } from '../../rules/lint.js';
import { actionOf } from '../../rules/support/grants.js';

const SHARED = ['shell', 'fs_write', 'fs_read', 'web_fetch', 'subagent', 'mcp'] as const;

/** A restriction that the file states for one engine, and that the other lacks. */
function onlyUnder(strict: Agent, lax: Agent, level: Level, { solver }: Scope): Hit[] {
  return SHARED.flatMap((capability): Hit[] => {
    const policy = strict.access(capability);
    const restricted = foldClauses(policy, (item) => RANK[item.decision] < RANK.ask && originOf(item) !== undefined);
    const denied = foldClauses(policy, (item) => RANK[item.decision] === RANK.deny && originOf(item) !== undefined);
    const examples = new Examples(solver, capability);
    const allowed = examples.plain(allOf([restricted, atLeast(lax.access(capability), RANK.allow)]));
    const resource = allowed ?? examples.plain(allOf([denied, atLeast(lax.access(capability), RANK.ask)]));
    const origin = resource === undefined ? undefined : originOf(decide(policy, resource));
    if (resource === undefined || !origin) return [];
    const example = actionOf(capability, resource);
    const can = `${CAPABILITIES[capability].verb} such as ${code(example.resource)} ${allowed === undefined ? 'after' : 'without'} asking`;
    const advice = `State it in ${lax.engine === 'v2' ? '`toolsSettings`' : '`permissions`'} too.`;
    const message = `${capitalized(origin.label)} binds only the ${strict.engine} engine: under ${lax.engine} the agent can ${can}. ${advice}`;
    return [{ origin, key: `${strict.engine} ${capability}`, level, example, message }];
  });
}

export const engineMismatch: Lint = {
  id: 'engine-mismatch',
  level: 'warning',
  summary: "A restriction holds under one of Kiro's engines and not under the other.",
  agentFile({ file, outcomes: { v2, v3 }, upgraded }, scope) {
    const { engines } = scope.policy;
    if (!engines.includes('v3') && !v2 && v3?.agent) {
      return [
        {
          origin: fileOrigin(file.source.path),
          level: 'notice',
          message: 'Only the v3 engine loads this agent, and the policy file judges only v2.',
        },
      ];
    }
    const root = file.document?.root;
    if (engines.length < 2 || !v2?.agent || !v3?.agent || !root?.first('permissions', 'excludedTools')) return [];
    const level = upgraded || root.first('allowedTools', 'toolsSettings') ? 'warning' : 'notice';
    return [...onlyUnder(v3.agent, v2.agent, level, scope), ...onlyUnder(v2.agent, v3.agent, level, scope)];
  },
};
