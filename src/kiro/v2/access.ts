import type { Capability } from '../../access/capabilities.js';
import type { Access, Reading } from '../../access/model.js';
import { WORKSPACE } from '../../access/paths.js';
import { type Clause, clause, type Policy, unlessOffered } from '../../access/policy.js';
import { memoize } from '../../common/collections.js';
import { anyOf, contains, EVERYTHING, exactly } from '../../patterns/language.js';
import { type Node, strings } from '../../syntax/node.js';
import { disabledTools, includeMcpJson, toolsOfServer } from '../server-tools.js';
import { dangerousCommands } from './built-in-lists.js';
import { inOrder, v2Rules } from './rules.js';
import { offeredBy, selecting, settingsOf } from './tools.js';

export const DEFAULT_AGENT_ID = 'kiro_default';

/** Without `mcp.json`, an agent meets only its own servers. */
function unreachableTools(agent: Node): Clause[] {
  const servers = agent.get('mcpServers')?.members ?? [];
  const shared = includeMcpJson(agent);
  const met = [
    ...servers.map((server) => ({ language: toolsOfServer(server.name), origin: server })),
    ...(shared ? [{ language: EVERYTHING, origin: shared }] : []),
  ];
  return [clause('absent', EVERYTHING, 'The agent has no such server.', met), ...disabledTools(servers, 'v2')];
}

export function v2Access(agent: Node, toolsKey = 'tools'): Access {
  return memoize((capability: Capability): Policy => [
    unlessOffered(selecting(strings(agent.get(toolsKey)), offeredBy(capability))),
    ...(capability === 'mcp' ? unreachableTools(agent) : []),
    ...inOrder(v2Rules(agent, capability), capability === 'shell' ? dangerousCommands : undefined),
  ]);
}

function reading(
  note: string,
  access: Access,
  changed: Partial<Record<Capability, (policy: Policy) => Policy>>,
): Reading {
  return {
    note,
    access: memoize((capability: Capability) => changed[capability]?.(access(capability)) ?? access(capability)),
  };
}

export const INTENDED = 'Judged as if `tools` equalled `allowedTools`.';

export const meansToOfferAllowedTools = (agent: Node): boolean =>
  !agent.get('tools') && Boolean(agent.get('allowedTools'));

function classicReading(agent: Node, access: Access): Reading[] {
  const fallback = settingsOf(agent, 'fs_write')?.get('fallbackAction');
  const delegate = strings(agent.get('tools')).find((entry) => entry.text === 'delegate');
  if (fallback?.value !== 'deny' && !delegate) return [];
  const refuseUnlisted = (policy: Policy): Policy => {
    if (fallback?.value !== 'deny') return policy;
    const listed = anyOf(v2Rules(agent, 'fs_write').allows.map((item) => item.language));
    return [
      ...policy.slice(0, 1),
      clause('deny', EVERYTHING, fallback, [{ language: listed, origin: fallback }]),
      ...policy.slice(1),
    ];
  };
  const startDefault = (policy: Policy) =>
    delegate ? [clause('allow', exactly(DEFAULT_AGENT_ID), delegate), ...policy] : policy;
  return [
    reading("This holds in Kiro's classic client.", access, { fs_write: refuseUnlisted, subagent: startDefault }),
  ];
}

function searchRootReading(agent: Node, access: Access): Reading[] {
  if (!settingsOf(agent, 'grep')?.get('deniedPaths') && !settingsOf(agent, 'glob')?.get('deniedPaths')) return [];
  const fromRoot = (policy: Policy) =>
    policy.filter((item) => item.decision !== 'deny' || contains(item.language, WORKSPACE));
  const note = 'Kiro tests only the folder that a search starts in, so a search of a parent reaches denied files.';
  return [reading(note, access, { grep: fromRoot, glob: fromRoot })];
}

export function v2Readings(agent: Node, access: Access): Reading[] {
  return [
    ...(meansToOfferAllowedTools(agent) ? [{ note: INTENDED, access: v2Access(agent, 'allowedTools') }] : []),
    ...classicReading(agent, access),
    ...searchRootReading(agent, access),
  ];
}
