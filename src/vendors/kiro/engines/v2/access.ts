import { memoize } from '../../../../common/collections.js';
import type { Fact } from '../../../../common/facts.js';
import { builtIn } from '../../../../common/origin.js';
import type { Access, Reading } from '../../../../model/agent.js';
import type { Capability } from '../../../../model/capabilities.js';
import { clause, type Clause, type Clauses, unlessOffered } from '../../../../model/clauses.js';
import { WORKSPACE } from '../../../../model/paths.js';
import { anyOf, contains, EVERYTHING } from '../../../../patterns/language.js';
import type { Store } from '../../../../patterns/store.js';
import { type Node, strings, written } from '../../../../syntax/node.js';
import { DEFAULT_AGENT_ID } from '../names.js';
import { declaredServers, disabledTools, includeMcpJson } from '../server-tools.js';
import { dangerousCommands } from './built-in-lists.js';
import { inOrder, v2Rules } from './rules.js';
import { offeredBy, selecting, settingsOf } from './tools.js';

/** Without `mcp.json`, an agent sees only its own servers. */
function unreachableTools(store: Store, agent: Node): Clause[] {
  const servers = agent.get('mcpServers')?.members ?? [];
  const shared = includeMcpJson(agent);
  const met = [
    ...declaredServers(store, servers),
    ...(shared ? [{ language: EVERYTHING, origin: written(shared) }] : []),
  ];
  return [
    clause('absent', EVERYTHING, builtIn({ kind: 'undeclared-server' }), met),
    ...disabledTools(store, servers, 'v2'),
  ];
}

export function v2Access(store: Store, agent: Node, toolsKey = 'tools'): Access {
  return memoize((capability: Capability): Clauses => [
    unlessOffered(selecting(strings(agent.get(toolsKey)), offeredBy(store, capability))),
    ...(capability === 'mcp' ? unreachableTools(store, agent) : []),
    ...inOrder(v2Rules(store, agent, capability), capability === 'shell' ? () => dangerousCommands(store) : undefined),
  ]);
}

function reading(
  note: Fact,
  access: Access,
  changed: Partial<Record<Capability, (clauses: Clauses) => Clauses>>,
): Reading {
  return {
    note,
    access: memoize((capability: Capability) => changed[capability]?.(access(capability)) ?? access(capability)),
  };
}

export const meansToOfferAllowedTools = (agent: Node): boolean =>
  !agent.get('tools') && Boolean(agent.get('allowedTools'));

function classicReading(store: Store, agent: Node, access: Access): Reading[] {
  const fallback = settingsOf(agent, 'fs_write')?.get('fallbackAction');
  const delegate = strings(agent.get('tools')).find((entry) => entry.text === 'delegate');
  if (fallback?.value !== 'deny' && !delegate) return [];
  const refuseUnlisted = (clauses: Clauses): Clauses => {
    if (fallback?.value !== 'deny') return clauses;
    const listed = anyOf(v2Rules(store, agent, 'fs_write').allows.map((item) => item.language));
    return [
      ...clauses.slice(0, 1),
      clause('deny', EVERYTHING, written(fallback), [{ language: listed, origin: written(fallback) }]),
      ...clauses.slice(1),
    ];
  };
  const startDefault = (clauses: Clauses) =>
    delegate ? [clause('allow', store.exactly(DEFAULT_AGENT_ID), written(delegate)), ...clauses] : clauses;
  return [reading({ kind: 'classic-client' }, access, { fs_write: refuseUnlisted, subagent: startDefault })];
}

function searchRootReading(agent: Node, access: Access): Reading[] {
  if (!settingsOf(agent, 'grep')?.get('deniedPaths') && !settingsOf(agent, 'glob')?.get('deniedPaths')) return [];
  const fromRoot = (clauses: Clauses) =>
    clauses.filter((item) => item.decision !== 'deny' || contains(item.language, WORKSPACE));
  return [reading({ kind: 'search-root' }, access, { grep: fromRoot, glob: fromRoot })];
}

export function v2Readings(store: Store, agent: Node, access: Access): Reading[] {
  return [
    ...(meansToOfferAllowedTools(agent)
      ? [{ note: { kind: 'as-intended' } as const, access: v2Access(store, agent, 'allowedTools') }]
      : []),
    ...classicReading(store, agent, access),
    ...searchRootReading(agent, access),
  ];
}
