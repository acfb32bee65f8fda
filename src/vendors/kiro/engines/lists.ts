// The lists of patterns in an agent's file. Lowering, the rules, forms and repairs all find them here.
import type { Capability } from '../../../model/capabilities.js';
import type { Dialect } from '../../../patterns/compile.js';
import { type Node, strings } from '../../../syntax/node.js';
import { capabilitiesNamed } from '../../../policy/dialect.js';
import type { PatternSyntax } from '../../../tools/editor/agent-form.js';
import { v2AgentName, v2AwsCall, v2Path, v2Regex } from './dialects.js';
import { settingsOf, V2_TOOLS } from './v2/tools.js';

/** A list in one tool's block of `toolsSettings`. */
export interface V2List {
  capability: Capability;
  /** `only` refuses whatever it does not name. */
  effect: 'allow' | 'deny' | 'only';
  key: string;
  dialect: Dialect;
  syntax: PatternSyntax;
  /** An entry that does not compile refuses everything. In any other list it is dropped. */
  failsClosed: boolean;
}

function lists(
  capability: Capability,
  dialect: Dialect,
  syntax: PatternSyntax,
  keys: Partial<Record<V2List['effect'], string>>,
): V2List[] {
  return (['allow', 'deny', 'only'] as const).flatMap((effect) => {
    const key = keys[effect];
    const failsClosed = effect === 'deny' && dialect === v2Regex;
    return key === undefined ? [] : [{ capability, effect, key, dialect, syntax, failsClosed }];
  });
}

const PATHS = { allow: 'allowedPaths', deny: 'deniedPaths' };

/** In the order in which a form shows them. */
export const V2_LISTS: readonly V2List[] = [
  lists('shell', v2Regex, 'regex', { allow: 'allowedCommands', deny: 'deniedCommands' }),
  lists('fs_write', v2Path, 'deep-glob', PATHS),
  lists('fs_read', v2Path, 'deep-glob', PATHS),
  lists('grep', v2Path, 'deep-glob', PATHS),
  lists('glob', v2Path, 'deep-glob', PATHS),
  lists('web_fetch', v2Regex, 'url-regex', { allow: 'trusted', deny: 'blocked' }),
  lists('aws', v2AwsCall, 'wildcard', { allow: 'allowedServices', deny: 'deniedServices' }),
  lists('subagent', v2AgentName, 'wildcard', { allow: 'trustedAgents', only: 'availableAgents' }),
].flat();

export const v2ListOf = (capability: string, effect: string): V2List | undefined =>
  V2_LISTS.find((list) => list.capability === capability && list.effect === effect);

export const v2EntriesOf = (agent: Node, { capability, key }: V2List): Node[] =>
  strings(settingsOf(agent, capability)?.get(key));

/** The name under which a tool is added to a V2 agent. */
export const v2SpellingOf = (capability: Capability): string => V2_TOOLS[capability]?.spellings[0] ?? '';

/** The keys that lead to a setting of a tool, in the block that the agent has for it, or else in a new one. */
export const keysOfSetting = (agent: Node, capability: Capability, key: string): string[] => [
  'toolsSettings',
  settingsOf(agent, capability)?.name ?? v2SpellingOf(capability),
  key,
];

/** The keys that lead to an agent's V3 rules and presets. */
export const RULES_KEYS = ['permissions', 'rules'];
export const PRESETS_KEYS = ['permissions', 'policies'];

export const v3RulesOf = (agent: Node | undefined): Node[] => agent?.get('permissions')?.get('rules')?.items ?? [];

export const v3PresetsOf = (agent: Node): Node | undefined => agent.get('permissions')?.get('policies');

export const capabilitiesOfRule = (rule: Node): Capability[] => capabilitiesNamed(rule.get('capability')?.text ?? '');
