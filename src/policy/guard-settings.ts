// The `guard` section of the policy file, as plain data.
import type { PermissionRule } from '../model/engine.js';
import type { Origin } from '../common/origin.js';
import { type Node, texts } from '../syntax/node.js';

export interface GuardDeny extends Origin, Pick<PermissionRule, 'match' | 'exclude'> {
  /** Patterns. Absent means any. */
  agents: string[] | undefined;
  branch: string[] | undefined;
  capability: string | undefined;
  reason: string | undefined;
}

/** The values that one argument of a tool may take. */
export interface ArgumentRule extends Origin {
  tool: string;
  argument: string;
  patterns: string[];
}

export interface GuardSettings {
  onlyObserves: boolean;
  maxCalls: number | undefined;
  maxRefusals: number | undefined;
  extraTools: string[];
  deny: GuardDeny[];
  arguments: ArgumentRule[];
}

/** With no section, a guard still holds the ceilings. */
export function guardSettingsOf(section: Node | undefined): GuardSettings {
  const numberAt = (key: string) => {
    const value = section?.get(key)?.value;
    return typeof value === 'number' ? value : undefined;
  };
  const listAt = (node: Node, key: string) => node.get(key) && texts(node.get(key));
  return {
    onlyObserves: section?.get('mode')?.text === 'observe',
    maxCalls: numberAt('maxCalls'),
    maxRefusals: numberAt('maxRefusals'),
    extraTools: texts(section?.get('extraTools')),
    deny: (section?.get('deny')?.items ?? []).map((entry) => ({
      position: entry.position,
      agents: listAt(entry, 'agents'),
      branch: listAt(entry, 'branch'),
      capability: entry.get('capability')?.text,
      match: listAt(entry, 'match'),
      exclude: listAt(entry, 'exclude'),
      reason: entry.get('reason')?.text,
    })),
    arguments: (section?.get('arguments')?.items ?? []).flatMap((entry) =>
      (entry.get('allow')?.members ?? []).map((list) => ({
        position: list.position,
        tool: entry.get('tool')?.text.replace(/^@/, '') ?? '',
        argument: list.name,
        patterns: texts(list),
      })),
    ),
  };
}
