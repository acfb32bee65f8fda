import { fileOrigin, type Written } from '../../../common/origin.js';
import type { Agent } from '../../../model/agent.js';
import type { Capability } from '../../../model/capabilities.js';
import { atLeast, decide, foldClauses, originOf, RANK } from '../../../model/clauses.js';
import { Examples } from '../../../model/examples.js';
import { shownAction } from '../../../model/resource-kinds.js';
import { allOf } from '../../../patterns/language.js';
import type { Level } from '../../../rules/levels.js';
import { defineMessages } from '../../../rules/message.js';
import type { Hit, Scope } from '../../../rules/rule.js';
import { capitalized, code } from '../../../wording/quote.js';
import { doing, labelOfSource } from '../../../wording/terms.js';
import { isJudged, type KiroRule } from './kiro-rule.js';

interface Mismatch {
  source: Written;
  strict: string;
  lax: string;
  capability: Capability;
  resource: string;
  asks: boolean;
}

const messages = defineMessages({
  oneEngineOnly: ({ source, strict, lax, capability, resource, asks }: Mismatch) =>
    `${capitalized(labelOfSource(source))} binds only the ${strict} engine: under ${lax} the agent can ${doing(capability)} such as ${code(resource)} ${asks ? 'after' : 'without'} asking. State it in ${lax === 'v2' ? '`toolsSettings`' : '`permissions`'} too.`,
  judgedV2Only:
    'Only the v3 engine loads this agent, and the policy file judges only v2. Add `v3` to `engines` there, so that the agent is reviewed.',
});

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
    const message = messages.oneEngineOnly({
      source: origin,
      ...engines,
      capability,
      resource: example.resource,
      asks: allowed === undefined,
    });
    return [{ origin, key: `${engines.strict} ${capability}`, level, example, message }];
  });
}

export const engineMismatch: KiroRule = {
  id: 'engine-mismatch',
  level: 'warning',
  summary: "A restriction holds under one of Kiro's engines and not under the other.",
  check: {
    agentFile({ file, outcomes: { v2, v3 }, upgraded }, scope) {
      if (!isJudged(scope, 'v3') && !v2 && v3?.agent)
        return [{ origin: fileOrigin(file.source.path), level: 'notice', message: messages.judgedV2Only() }];
      const root = file.document?.root;
      if (
        scope.workspace.rosters.length < 2 ||
        !v2?.agent ||
        !v3?.agent ||
        !root?.first('permissions', 'excludedTools')
      )
        return [];
      const level = upgraded || root.first('allowedTools', 'toolsSettings') ? 'warning' : 'notice';
      return [...onlyUnder(v3.agent, v2.agent, level, scope), ...onlyUnder(v2.agent, v3.agent, level, scope)];
    },
  },
};
