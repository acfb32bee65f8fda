// The syntax of a permission rule: `Tool` or `Tool(specifier)`.
import type { Written } from '../../../common/origin.js';
import { contains } from '../../../patterns/language.js';
import type { Store } from '../../../patterns/store.js';
import { wildcardDialect } from '../../../policy/dialect.js';
import { type Node, strings } from '../../../syntax/node.js';

export const LISTS = ['deny', 'ask', 'allow'] as const;
export type List = (typeof LISTS)[number];

export interface RuleText {
  tool: string;
  /** Undefined for a rule about every use of the tool. */
  specifier: string | undefined;
}

export interface Rule extends RuleText {
  list: List;
  origin: Written;
  /** What the same skill takes away while it grants this. */
  unless?: Rule[];
}

/** The old names that rules still honour. */
const RENAMED = new Map([
  ['Task', 'Agent'],
  ['SlashCommand', 'Skill'],
]);

export const currentName = (tool: string): string => RENAMED.get(tool) ?? tool;

/** Undefined for a malformed rule, which Claude Code skips. */
export function parseRule(text: string): RuleText | undefined {
  const [, tool, inner] = /^([\w*.-]+)(?:\((.*)\))?$/s.exec(text.trim()) ?? [];
  if (tool === undefined) return undefined;
  return { tool: currentName(tool), specifier: inner === '*' ? undefined : inner?.replace(/\\([()\\])/g, '$1') };
}

export function rulesFrom(list: List, text: string, origin: Written): Rule[] {
  const rule = parseRule(text);
  // Only some versions take empty brackets for none, so they grant and do not restrict.
  const isBare = rule?.specifier === '' && list === 'allow';
  return rule ? [{ ...rule, ...(isBare && { specifier: undefined }), list, origin }] : [];
}

/** Commas and spaces part rules, except inside brackets. */
export function splitRules(text: string): string[] {
  const rules = [''];
  let depth = 0;
  for (const character of text) {
    depth = Math.max(0, depth + Number(character === '(') - Number(character === ')'));
    rules.push(depth === 0 && /[\s,]/.test(character) ? '' : `${rules.pop() ?? ''}${character}`);
  }
  return rules.filter(Boolean);
}

/** The rules in a field of front matter, which is a text or a list of texts. */
export const rulesInField = (field: Node | undefined): [text: string, node: Node][] =>
  (field && typeof field.value === 'string' ? [field] : strings(field)).flatMap((node) =>
    splitRules(node.text.replace(/^\[(.*)\]$/s, '$1')).map((text): [string, Node] => [text, node]),
  );

/** Whether a rule is about a built-in tool. A glob for the name counts only where it restricts. */
export const namesTool = (store: Store, { tool, list }: Rule, name: string): boolean =>
  tool === name || (list !== 'allow' && tool.includes('*') && contains(wildcardDialect(store, tool).language, name));

/** What a rule such as `Bash(command:rm *)` tries to match. Claude Code ignores a rule on a tool's main field. */
export const mainFieldValue = ({ specifier = '' }: RuleText): string | undefined =>
  /^(?:command|file_path|notebook_path|path)\s*:\s*(?!\*$)(\S.*)/.exec(specifier)?.[1];

const FIELD = /^(model|isolation|run_in_background|dangerouslyDisableSandbox|timeout|description|prompt)\s*:/;

/** Whether a rule tests one field of a call, as `Agent(model:opus)` does. `timeout:*` is also a command. */
export const testsField = ({ list, tool, specifier }: Rule): boolean =>
  list !== 'allow' && specifier !== undefined && (tool.startsWith('mcp__') || FIELD.test(specifier));
