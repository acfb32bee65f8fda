import { type Node, strings } from '../syntax/node.js';
import type { PolicyPattern } from './team-policy.js';

const NAMED_BY: Partial<Record<string, PolicyPattern['names']>> = {
  fs_read: 'paths',
  fs_write: 'paths',
  filesystem: 'paths',
  all: 'paths',
  builtin: 'paths',
  shell: 'commands',
};

const naming = (names: PolicyPattern['names'], nodes: Node[]): PolicyPattern[] =>
  nodes.map(({ position, text }) => ({ position, text, names }));

const listsOf = (node: Node | undefined, ...keys: string[]) => keys.flatMap((key) => strings(node?.get(key)));

const ofRule = (rule: Node) => [
  ...naming(NAMED_BY[rule.get('capability')?.text ?? 'all'] ?? 'names', listsOf(rule, 'match', 'exclude')),
  ...naming('names', listsOf(rule, 'agents', 'branch')),
];

/** The patterns of ceilings, of the guard, and those for the repository's paths. */
export function patternsIn(settings: ReadonlyMap<string, Node>): PolicyPattern[] {
  const guard = settings.get('guard');
  const ceilings = settings.get('roles')?.members.map((role) => role.get('ceiling')) ?? [];
  const values = guard?.get('arguments')?.items.flatMap((entry) => entry.get('allow')?.members ?? []) ?? [];
  return [
    ...naming('paths', [...strings(settings.get('ignore')), ...strings(settings.get('watch'))]),
    ...naming('paths', settings.get('waivers')?.items.flatMap((waiver) => waiver.get('path') ?? []) ?? []),
    ...[...ceilings, guard?.get('deny')].flatMap((rules) => rules?.items ?? []).flatMap(ofRule),
    ...naming('names', [...values.flatMap(strings), ...listsOf(guard, 'extraTools')]),
  ];
}
