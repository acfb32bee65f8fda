import type { Capability } from '../../core/access/capabilities.js';
import { originOf, unprompted } from '../../core/access/clauses.js';
import { Examples } from '../../core/access/examples.js';
import { risksOf } from '../../core/access/risks.js';
import { capitalized, code } from '../../core/common/text.js';
import { anyOf, NOTHING, without } from '../../core/patterns/language.js';
import { remove } from '../../core/syntax/edit.js';
import { type Node, strings } from '../../core/syntax/node.js';
import type { Hit, Lint, Scope } from '../../rules/lint.js';
import { actionOf } from '../../rules/support/grants.js';
import type { AgentFile } from '../agents/agent-file.js';
import { V2_LISTS, v2Rules } from '../engines/v2/rules.js';
import { settingsOf, trustedBy, V2_TOOLS } from '../engines/v2/tools.js';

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

export const voidAllowlist: Lint = {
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
