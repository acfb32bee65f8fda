import type { Capability } from '../../../core/access/capabilities.js';
import { clause, type Clause, type Clauses, unlessOffered } from '../../../core/access/clauses.js';
import type { Access, Reading } from '../../../core/access/model.js';
import { WORKSPACE } from '../../../core/access/paths.js';
import { memoize } from '../../../core/common/collections.js';
import { anyOf, contains, EVERYTHING, exactly } from '../../../core/patterns/language.js';
import { type Node, strings } from '../../../core/syntax/node.js';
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
  return memoize((capability: Capability): Clauses => [
    unlessOffered(selecting(strings(agent.get(toolsKey)), offeredBy(capability))),
    ...(capability === 'mcp' ? unreachableTools(agent) : []),
    ...inOrder(v2Rules(agent, capability), capability === 'shell' ? dangerousCommands : undefined),
  ]);
}

function reading(
  note: string,
  access: Access,
  changed: Partial<Record<Capability, (clauses: Clauses) => Clauses>>,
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
  const refuseUnlisted = (clauses: Clauses): Clauses => {
    if (fallback?.value !== 'deny') return clauses;
    const listed = anyOf(v2Rules(agent, 'fs_write').allows.map((item) => item.language));
    return [
      ...clauses.slice(0, 1),
      clause('deny', EVERYTHING, fallback, [{ language: listed, origin: fallback }]),
      ...clauses.slice(1),
    ];
  };
  const startDefault = (clauses: Clauses) =>
    delegate ? [clause('allow', exactly(DEFAULT_AGENT_ID), delegate), ...clauses] : clauses;
  return [
    reading("This holds in Kiro's classic client.", access, { fs_write: refuseUnlisted, subagent: startDefault }),
  ];
}

function searchRootReading(agent: Node, access: Access): Reading[] {
  if (!settingsOf(agent, 'grep')?.get('deniedPaths') && !settingsOf(agent, 'glob')?.get('deniedPaths')) return [];
  const fromRoot = (clauses: Clauses) =>
    clauses.filter((item) => item.decision !== 'deny' || contains(item.language, WORKSPACE));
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
