// A `.rules` file as data: `calls` by the names of their arguments, or the place that is `beyond` the subset.
import type { Parser } from '../../syntax/parsers.js';
import { NOTATION } from '../../syntax/json.js';
import { Node, texts } from '../../syntax/node.js';
import { code } from '../../wording/quote.js';
import { note } from '../kit/note.js';
import { callsIn, Stop } from './starlark.js';

const PARAMETERS = new Map([
  ['prefix_rule', ['pattern', 'decision', 'match', 'not_match', 'justification']],
  ['network_rule', ['host', 'protocol', 'decision', 'justification']],
  ['host_executable', ['name', 'paths']],
]);

const WORD = /#.*|(?:"(?:[^"\\]|\\[^])*"|'[^']*'|\\[^]|[^ \t\n"'\\])+|(["'\\])/g;
const QUOTED = /"((?:[^"\\]|\\[^])*)"|'([^']*)'|\\([^])/g;

const unquoted = (_: string, double?: string, single?: string, escaped?: string) =>
  double?.replace(/\\([$`"\\])/g, '$1') ?? single ?? escaped ?? '';

const isText = ({ value }: Node) => typeof value === 'string';
const isWords = ({ items }: Node) => items.length > 0 && items.every(isText);

/** An example is split at spaces and quotes alone. One that Codex cannot split has no words. */
function wordsOf(example: Node): string[] {
  if (!isText(example)) return isWords(example) ? texts(example) : [];
  const words = [...example.text.matchAll(WORD)].filter(([word]) => !word.startsWith('#'));
  return words.some(([, stray]) => stray) ? [] : words.map(([word]) => word.replace(QUOTED, unquoted));
}

/** The choices for each word of a rule. */
export const choicesOf = (rule: Node): string[][] =>
  (rule.get('pattern')?.items ?? []).map((word) => (isText(word) ? [word.text] : texts(word)));

function checkPrefixRule(rule: Node): void {
  const demand = (holds: boolean, node: Node | undefined, mistake: string) => {
    if (!holds) throw new Stop((node ?? rule).start, mistake);
  };
  const [pattern, decision, reason] = ['pattern', 'decision', 'justification'].map((key) => rule.get(key));
  const words = pattern?.items ?? [];
  const isPattern = words.length > 0 && words.every((word) => isText(word) || isWords(word));
  demand(isPattern, pattern, '`pattern` must list words, or lists of words, and none of its lists may be empty');
  const isDecision = /^(allow|prompt|forbidden)$/.test(decision?.text ?? 'allow');
  demand(isDecision, decision, '`decision` must be `allow`, `prompt` or `forbidden`');
  demand(reason?.text.trim() !== '', reason, '`justification` must hold some text');

  const fits = (given: string[]) => choicesOf(rule).every((choices, at) => choices.some((one) => one === given[at]));
  for (const examples of rule.members.filter(({ name }) => name.endsWith('match'))) {
    demand(!isText(examples), examples, `${code(examples.name)} must be a list`);
    for (const example of examples.items) {
      const [program, ...rest] = wordsOf(example);
      demand(program !== undefined, example, 'this example is no command');
      const isMatch = [program ?? '', program?.replace(/.*\//s, '') ?? ''].some((name) => fits([name, ...rest]));
      const mistake = `this example in ${code(examples.name)} ${isMatch ? 'fits' : 'does not fit'} its rule`;
      demand(isMatch === (examples.name === 'match'), example, mistake);
    }
  }
}

function withNames(name: string, args: Node): Node {
  const [call, parameters] = [Node.object(args.file, args.start, args.end), PARAMETERS.get(name)];
  if (!parameters) throw new Stop(args.start);
  for (const arg of args.children) {
    const key = typeof arg.key === 'number' ? parameters[arg.key] : arg.key;
    if (key === undefined || !parameters.includes(key) || call.get(key))
      throw new Stop(arg.start, `${code(name)} takes only ${parameters.map(code).join(', ')}, each once`);
    call.add(arg, key);
  }
  if (name === 'prefix_rule') checkPrefixRule(call);
  return call;
}

export const parseRuleFile: Parser = (file, tokens) => {
  const root = Node.object(file, 0, file.text.length);
  const document = { notation: NOTATION, file, root, error: undefined, laxity: undefined };
  try {
    const calls = new Node(file, [], 0, root.end);
    for (const { name, args } of callsIn(file, tokens)) calls.add(withNames(name, args));
    root.add(calls, 'calls');
  } catch (stop) {
    if (!(stop instanceof Stop)) throw stop;
    const { start, mistake } = stop;
    if (mistake) return { ...document, error: { origin: file.origin(start, start + 1), reason: note(mistake) } };
    root.add(new Node(file, '', start, start + 1), 'beyond');
  }
  return document;
};
