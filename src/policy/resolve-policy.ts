import type { Fact, Flaw } from '../common/facts.js';
import { fileOrigin } from '../common/origin.js';
import { isCapability } from '../model/capabilities.js';
import type { PermissionRule } from '../model/engine.js';
import { type Node, strings, texts } from '../syntax/node.js';
import { guardSettingsOf } from './guard-settings.js';
import { patternsIn } from './written-patterns.js';
import { serverListOf } from './servers/list.js';
import {
  type BoundaryTest,
  EXPECTATIONS,
  POLICY_PATH,
  type Role,
  type TeamPolicy,
  type Waiver,
} from './team-policy.js';
import { THRESHOLDS } from './thresholds.js';

const placesOf = (members: Node[]) => Object.fromEntries(members.map(({ name, position }) => [name, { position }]));

const textOf = (node: Node, key: string) => node.get(key)?.text ?? '';

const globsIn = (list: Node | undefined) => strings(list).map(({ position, text }) => ({ position, glob: text }));

const waiverOf = (node: Node): Waiver => ({
  position: node.position,
  rule: textOf(node, 'rule'),
  agent: node.get('agent')?.text,
  path: node.get('path')?.text,
  reason: textOf(node, 'reason'),
  expires: textOf(node, 'expires'),
});

const ruleOf = (node: Node): PermissionRule => ({
  capability: textOf(node, 'capability'),
  effect: textOf(node, 'effect'),
  match: texts(node.get('match')),
  exclude: texts(node.get('exclude')),
});

const roleOf = (node: Node): Role => ({
  position: node.position,
  name: node.name,
  agents: texts(node.get('agents')),
  ceiling: node.get('ceiling')?.items.map(ruleOf),
  iamPolicy: node.get('iamPolicy')?.text.replace(/^\.?\//, ''),
  places: placesOf(node.members),
});

const testOf = (node: Node): BoundaryTest => ({
  position: node.position,
  agent: textOf(node, 'agent'),
  headless: node.get('headless')?.value === true,
  actions: EXPECTATIONS.flatMap((expected) =>
    (node.get(expected)?.members ?? []).flatMap((list) => {
      const { name: capability } = list;
      return isCapability(capability)
        ? strings(list).map(({ position, text }) => ({ position, expected, capability, resource: text }))
        : [];
    }),
  ),
});

function barOf(block: { get(key: string): Node | undefined }): Pick<TeamPolicy, 'failOn' | 'approvers'> {
  const approvers = block.get('approvers');
  return {
    failOn: THRESHOLDS.find((threshold) => threshold === block.get('failOn')?.value),
    approvers: approvers && texts(approvers).map((login) => login.replace(/^@/, '')),
  };
}

/** `keys` are the file's valid keys. */
export function policyOf(keys: Node[], content: string, mistakes: Flaw[] = []): TeamPolicy {
  const settings = new Map(keys.map((node) => [node.name, node]));
  const engines = texts(settings.get('engines'));
  const vendors = texts(settings.get('vendors'));
  const selfApproval = settings.get('selfApproval');
  const kinds = settings.get('kinds')?.members ?? [];
  const servers = settings.get('servers');
  const levels = settings.get('rules')?.members ?? [];
  return {
    content,
    mistakes,
    places: placesOf(keys),
    vendors: vendors.length > 0 ? vendors : undefined,
    engines: engines.length > 0 ? engines : undefined,
    ...barOf(settings),
    kinds: Object.fromEntries(kinds.map((node) => [node.name, { position: node.position, ...barOf(node) }])),
    selfApproval: selfApproval && selfApproval.value === true,
    ignore: globsIn(settings.get('ignore')),
    watch: globsIn(settings.get('watch')),
    levels: Object.fromEntries(levels.map(({ name, position, text }) => [name, { position, level: text }])),
    waivers: settings.get('waivers')?.items.map(waiverOf) ?? [],
    roles: settings.get('roles')?.members.map(roleOf) ?? [],
    requireRole: settings.get('requireRole')?.value === true,
    tests: settings.get('tests')?.items.map(testOf) ?? [],
    servers: servers && serverListOf(servers),
    guard: guardSettingsOf(settings.get('guard')),
    patterns: patternsIn(settings),
  };
}

export const unreadablePolicy = (content: string, reason: Fact): TeamPolicy =>
  policyOf([], content, [{ origin: fileOrigin(POLICY_PATH), reason: { kind: 'unreadable-policy', reason } }]);
