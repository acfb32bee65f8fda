import type { Flaw } from '../../common/facts.js';
import type { Parser } from '../../syntax/parsers.js';
import type { Node } from '../../syntax/node.js';
import { parseToml } from '../../syntax/toml.js';
import { code } from '../../wording/quote.js';
import { note } from '../kit/note.js';
import { DECISIONS, MODES } from './policies.js';

const isText = ({ value }: Node) => typeof value === 'string';
const isListOf = (node: Node, test: (item: Node) => boolean) => Array.isArray(node.value) && node.items.every(test);

const FIELDS: [keys: string, expected: string, test: (node: Node) => boolean][] = [
  ['toolName commandPrefix', 'a string or a list of them', (node) => isText(node) || isListOf(node, isText)],
  ['decision', 'allow, deny or ask_user', ({ text }) => DECISIONS.has(text)],
  ['priority', 'a whole number from 0 to 999', (node) => !isText(node) && /^\d{1,3}$/.test(node.spelling)],
  ['subagent mcpName argsPattern commandRegex denyMessage deny_message', 'a string', isText],
  ['interactive allowRedirection allow_redirection', 'true or false', ({ value }) => typeof value === 'boolean'],
  ['modes', `a list of ${MODES.join(', ')}`, (node) => isListOf(node, ({ text }) => MODES.includes(text))],
  ['toolAnnotations', 'a table', ({ isObject }) => isObject],
];

/** One mistake makes Gemini CLI skip the whole file, with its denies. */
function flawOfPolicy(root: Node | undefined): Flaw | undefined {
  const mixed = root?.descendants().find(({ items }) => new Set(items.map(({ value }) => typeof value)).size > 1);
  if (mixed) return { origin: mixed, reason: note('a list must hold values of one type') };
  const rules = root?.get('rule');
  if (rules && !Array.isArray(rules.value))
    return { origin: rules, reason: note('each rule must start with `[[rule]]`') };
  for (const rule of rules?.items ?? []) {
    const missing = ['toolName', 'decision', 'priority'].find((key) => !rule.get(key));
    if (missing) return { origin: rule, reason: note(`a rule has no ${code(missing)}`) };
    for (const [keys, expected, test] of FIELDS) {
      const wrong = rule.members.find((node) => keys.split(' ').includes(node.name) && !test(node));
      if (wrong) return { origin: wrong, reason: note(`${code(wrong.name)} must be ${expected}`) };
    }
  }
  return undefined;
}

export const parsePolicy: Parser = (file, tokens) => {
  const document = parseToml(file, tokens);
  return { ...document, error: document.error ?? flawOfPolicy(document.root) };
};
