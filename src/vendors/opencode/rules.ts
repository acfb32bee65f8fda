// The ordered rules that some files, or an agent's definitions, state. Each major version joins them in its own way.
import type { Source } from '../../common/origin.js';
import { type Node, written } from '../../syntax/node.js';
import { because } from '../kit/note.js';
import { merged } from '../kit/merge.js';

export type Version = 1 | 2;

const EFFECTS = ['allow', 'ask', 'deny'] as const;

export interface Rule {
  /** A wildcard for the tool. */
  action: string;
  resource: string;
  effect: (typeof EFFECTS)[number];
  source: Source;
}

const effectOf = (node: Node | undefined) => EFFECTS.find((effect) => effect === node?.value);

/** From `action resource effect` lines. */
export const builtInRules = (sentence: string, ...lines: string[]): Rule[] =>
  lines.map((line) => {
    const [action = '', resource = '', effect] = line.split(' ');
    return { action, resource, effect: effect as Rule['effect'], source: because(sentence) };
  });

function ruleAt(node: Node, action: string, resource: string | undefined, effect: Rule['effect'] | undefined): Rule[] {
  if (!effect) return [];
  const { position } = node;
  const list = resource === undefined ? '' : `${node.parent?.keys.join('/')} ${action} ${effect}`;
  const source: Source =
    resource === undefined
      ? written(node)
      : { kind: 'rule', key: action, capability: action, effect, pattern: resource, position, list };
  return [{ action, resource: resource ?? '*', effect, source }];
}

/** A tool with `true`, `false`, an effect, or a map from patterns to effects. */
type Entry = [action: string, value: Node];

function rulesOfEntry([action, node]: Entry): Rule[] {
  if (node.isObject) return node.members.flatMap((item) => ruleAt(item, action, item.name, effectOf(item)));
  const toggled = node.value ? 'allow' : 'deny';
  return ruleAt(node, action, undefined, typeof node.value === 'boolean' ? toggled : effectOf(node));
}

const entriesOfTools = (tools: Node | undefined): Entry[] =>
  (tools?.members ?? []).map((node) => [node.name.replace(/^(write|patch)$/, 'edit'), node]);

const entriesOfPermission = (node: Node | undefined): Entry[] =>
  node?.text ? [['*', node]] : (node?.members ?? []).map((member) => [member.name, member]);

/** A tool that is named again keeps its first place, so a later `*` still overrides it. */
function mergedEntries(entries: Entry[]): Entry[] {
  const byAction = new Map<string, Node>();
  for (const [action, node] of entries) byAction.set(action, merged([byAction.get(action), node]) ?? node);
  return [...byAction];
}

/** `agents` holds definitions of version 2, and any other place may hold those of version 1. */
const takesOldKeys = (owner: Node) => owner.parent?.key !== 'agents';

const ownEntries = (owner: Node): Entry[] =>
  takesOldKeys(owner) ? [...entriesOfTools(owner.get('tools')), ...entriesOfPermission(owner.get('permission'))] : [];

const NEW_NAMES = new Map(
  Object.entries({ bash: 'shell', task: 'subagent', write: 'edit', patch: 'edit', apply_patch: 'edit' }),
);

const inVersion2 = (owner: Node, entries: Entry[]): Rule[] => [
  ...entries.flatMap(rulesOfEntry).map((rule) => ({ ...rule, action: NEW_NAMES.get(rule.action) ?? rule.action })),
  ...(owner.get('permissions')?.items ?? []).flatMap((item) =>
    ruleAt(item, item.get('action')?.text ?? '', item.get('resource')?.text ?? '', effectOf(item.get('effect'))),
  ),
];

/** Version 1 merges the files' maps, and version 2 puts one file's rules after another's. */
export function sharedRules(roots: Node[], version: Version): Rule[] {
  if (version === 2) return roots.flatMap((root) => inVersion2(root, ownEntries(root)));
  return mergedEntries([
    ...entriesOfTools(merged(roots.map((root) => root.get('tools')))),
    ...roots.flatMap((root) => entriesOfPermission(root.get('permission'))),
  ]).flatMap(rulesOfEntry);
}

export function agentRules(definitions: Node[], version: Version): Rule[] {
  const entriesOf = (definition: Node) => mergedEntries(ownEntries(definition));
  return version === 2
    ? definitions.flatMap((definition) => inVersion2(definition, entriesOf(definition)))
    : mergedEntries(definitions.flatMap(entriesOf)).flatMap(rulesOfEntry);
}

export const hasRuleList = (owner: Node): boolean => Array.isArray(owner.get('permissions')?.value);

/** The values that OpenCode does not take as rules. It may refuse to start, or go on without them. */
export function malformedRules(owner: Node): Node[] {
  const [tools, permission, list] = ['tools', 'permission', 'permissions'].map((key) => owner.get(key));
  const leaves = (node: Node) => (node.isObject ? node.members : [node]);
  const isRule = (item: Node) => effectOf(item.get('effect')) && item.get('action')?.text && item.get('resource')?.text;
  return [
    ...(tools ? leaves(tools).filter((node) => node === tools || typeof node.value !== 'boolean') : []),
    ...(permission ? leaves(permission).flatMap(leaves) : []).filter((node) => !effectOf(node)),
    ...(list && !hasRuleList(owner) ? [list] : (list?.items ?? []).filter((item) => !isRule(item))),
  ];
}
