import type { Capability } from '../access/capabilities.js';
import { Examples } from '../access/examples.js';
import { originOf, unprompted } from '../access/policy.js';
import { risksOf } from '../access/risks.js';
import { capitalized, code } from '../common/text.js';
import type { AgentFile } from '../kiro/agent-file.js';
import { V2_LISTS, v2Rules } from '../kiro/v2/rules.js';
import { settingsOf, trustedBy, V2_TOOLS } from '../kiro/v2/tools.js';
import { anyOf, NOTHING, without } from '../patterns/language.js';
import { remove } from '../syntax/edit.js';
import { type Node, strings } from '../syntax/node.js';
import type { Hit, Rule, Scope } from './rule.js';
import { actionOf } from './support/grants.js';

function check({ outcomes }: AgentFile, root: Node, capability: Capability, listKey: string, { solver }: Scope): Hit[] {
  const settings = settingsOf(root, capability);
  const refusal = capability === 'shell' ? settings?.get('denyByDefault') : undefined;
  const limit = [settings?.get(listKey), refusal].find((node) => node?.value === true || strings(node).length > 0);
  const entry = limit && strings(root.get('allowedTools')).find(({ text }) => trustedBy(capability)(text) !== NOTHING);
  const agent = outcomes.v2?.agent ?? outcomes.v3?.agent;
  if (!limit || !entry || !agent) return [];

  const listed = anyOf(v2Rules(root, capability).allows.map(({ language }) => language));
  const beyond = without(unprompted(agent.access(capability)), listed);
  const examples = new Examples(solver, capability);
  const resource = examples.worst(beyond, risksOf(capability));
  const isOffered = agent.access(capability).some((item) => item.decision === 'allow' && originOf(item));
  if (resource === undefined) return isOffered ? [{ origin: limit, key: capability, message: '', latent: true }] : [];

  const example = actionOf(capability, resource);
  const isAlone = V2_TOOLS[capability]?.spellings.includes(entry.text);
  return [
    {
      origin: limit,
      key: capability,
      example,
      idle: limit.spelling,
      message: `${capitalized(code(limit.name))} has no effect: ${entry.label} already approves everything, such as ${code(example.resource)}. Take the tool out of \`allowedTools\`.`,
      fix: isAlone ? { title: `Remove ${code(entry.text)} from \`allowedTools\``, edit: remove(entry) } : undefined,
    },
  ];
}

export const voidAllowlist: Rule = {
  id: 'void-allowlist',
  level: 'error',
  summary: '`allowedTools` overrides the allow list beside it.',
  agentFile(agent, scope) {
    const root = agent.file.document?.root;
    const applies = agent.upgraded || (scope.policy.engines.includes('v2') && agent.outcomes.v2?.agent);
    if (!root?.get('allowedTools') || !applies) return [];
    return Object.entries(V2_LISTS).flatMap(([capability, { allow }]) =>
      check(agent, root, capability as Capability, allow, scope),
    );
  },
};
