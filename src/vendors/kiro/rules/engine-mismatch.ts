import { atLeast, decide, foldClauses, originOf, RANK } from '../../../model/clauses.js';
import { Examples } from '../../../model/examples.js';
import type { Agent } from '../../../model/model.js';
import { shownAction } from '../../../model/resource-kinds.js';
import type { Fact } from '../../../common/facts.js';
import { fileOrigin } from '../../../common/origin.js';
import { allOf } from '../../../patterns/language.js';
import type { Level } from '../../../rules/catalogue.js';
import type { Hit, Scope } from '../../../rules/lint.js';
import { isJudged, type KiroLint } from './kiro-lint.js';

const SHARED = ['shell', 'fs_write', 'fs_read', 'web_fetch', 'subagent', 'mcp'] as const;

/** A restriction that the file states for one engine, and that the other lacks. */
function onlyUnder(strict: Agent, lax: Agent, level: Level, { store }: Scope): Hit[] {
  return SHARED.flatMap((capability): Hit[] => {
    const policy = strict.access(capability);
    const restricted = foldClauses(policy, (item) => RANK[item.decision] < RANK.ask && originOf(item) !== undefined);
    const denied = foldClauses(policy, (item) => RANK[item.decision] === RANK.deny && originOf(item) !== undefined);
    const examples = new Examples(store, capability);
    const allowed = examples.plain(allOf([restricted, atLeast(lax.access(capability), RANK.allow)]));
    const resource = allowed ?? examples.plain(allOf([denied, atLeast(lax.access(capability), RANK.ask)]));
    const origin = resource === undefined ? undefined : originOf(decide(policy, resource));
    if (resource === undefined || !origin) return [];
    const example = shownAction(capability, resource);
    const engines = { strict: strict.engine.name, lax: lax.engine.name };
    const fact: Fact = {
      kind: 'one-engine-only',
      source: origin,
      ...engines,
      capability,
      resource: example.resource,
      asks: allowed === undefined,
    };
    return [{ origin, key: `${engines.strict} ${capability}`, level, example, fact }];
  });
}

export const engineMismatch: KiroLint = {
  id: 'engine-mismatch',
  agentFile({ file, outcomes: { v2, v3 }, upgraded }, scope) {
    if (!isJudged(scope, 'v3') && !v2 && v3?.agent)
      return [{ origin: fileOrigin(file.source.path), level: 'notice', fact: { kind: 'judged-v2-only' } }];
    const root = file.document?.root;
    if (scope.workspace.rosters.length < 2 || !v2?.agent || !v3?.agent || !root?.first('permissions', 'excludedTools'))
      return [];
    const level = upgraded || root.first('allowedTools', 'toolsSettings') ? 'warning' : 'notice';
    return [...onlyUnder(v3.agent, v2.agent, level, scope), ...onlyUnder(v2.agent, v3.agent, level, scope)];
  },
};
