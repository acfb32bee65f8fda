import { cached, memoizeWeakly } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { unknownValue } from '../shell/unknowns.js';
import type { Node } from '../syntax/node.js';
import type { Contexts } from './contexts.js';
import { parseExpression, PLACEHOLDERS, referencesIn, spellingOf } from './expression-parser.js';
import { holdsSecret, withLabel } from './labels.js';

/** `github.event.inputs` is another name for `inputs`. */
const nameOf = (path: string[]) => path.join('.').replace(/^github\.event\.(?=inputs\b)/, '');

/** A value that is not listed depends on what makes it: `steps.a.outputs.b` on `steps.a`, `matrix.a` on `matrix.*`. */
function nearestValue(name: string, contexts: Contexts): string | undefined {
  const [context = '', owner = ''] = name.split('.');
  return contexts.get(name) ?? contexts.get(`${context}.${owner}`) ?? contexts.get(`${context}.*`);
}

const versionOf = memoizeWeakly((contexts: Contexts) => digest([...contexts.all()]));

const namesSecret = (path: string[]) => path[0] === 'secrets' || /token|secret|password|key$/.test(path.at(-1) ?? '');

/** Gives an expression's value in any contexts. */
function evaluatorOf(source: string): (contexts: Contexts) => string {
  const expression = parseExpression(source);
  // What does not parse may read anything.
  if (!expression)
    return (contexts) => withLabel(unknownValue(source.trim(), versionOf(contexts)), source.trim(), true);
  if (expression.kind === 'literal') return () => expression.text;
  const references = referencesIn(expression);
  const names = references.map(nameOf);
  const unknowns = new Map<string, string>();
  return (contexts) => {
    const known = expression.kind === 'reference' ? contexts.get(names[0] ?? '') : undefined;
    if (known !== undefined) return known;
    const inputs = names.map((name) => nearestValue(name, contexts));
    return cached(unknowns, JSON.stringify(inputs), () => {
      const isSecret =
        references.some(namesSecret) || inputs.some((input) => input !== undefined && holdsSecret(input));
      return withLabel(unknownValue(expression, inputs), spellingOf(expression), isSecret);
    });
  };
}

/** A node's text, cut at its expressions. A local action is gone through once for each job that uses it. */
const partsOf = memoizeWeakly(({ value, spelling }: Node) => {
  const parts: (string | ReturnType<typeof evaluatorOf>)[] = [];
  if (value === null) return parts;
  let start = 0;
  for (const { 0: whole, 1: source = '', 2: end, index } of spelling.matchAll(PLACEHOLDERS)) {
    if (!end) break;
    parts.push(spelling.slice(start, index), evaluatorOf(source));
    start = index + whole.length;
  }
  return [...parts, spelling.slice(start)];
});

/** The text of a node, with each `${{ }}` replaced by its value where that is known, and else by an unknown one. */
export function substitute(node: Node | undefined, contexts: Contexts): string {
  let text = '';
  for (const part of node ? partsOf(node) : []) text += typeof part === 'string' ? part : part(contexts);
  return text;
}

export const valuesIn = (block: Node | undefined, contexts: Contexts): [string, string][] =>
  block?.members.map((member) => [member.name, substitute(member, contexts)]) ?? [];

const MOST_COMBINATIONS = 32;

/** Each way to fill in a job's matrix. None if it is computed, or too large. */
export function combinationsOf(job: Node): [string, string][][] {
  const matrix = job.get('strategy')?.get('matrix');
  const flattened = (name: string, node: Node): [string, string][] =>
    node.isObject
      ? node.members.flatMap((inner) => flattened(`${name}.${inner.name}`, inner))
      : [[name, node.spelling]];
  const axes = matrix?.members.filter(({ name }) => name !== 'include' && name !== 'exclude') ?? [];
  const extras =
    matrix?.get('include')?.items.map((entry) => entry.members.flatMap((node) => flattened(node.name, node))) ?? [];
  const count = axes.reduce((product, { items }) => product * items.length, 1 + extras.length);
  if (!matrix?.isObject || matrix.spelling.includes('${{') || count > MOST_COMBINATIONS) return [];
  const plain = axes.reduce<[string, string][][]>(
    (heads, axis) => heads.flatMap((head) => axis.items.map((item) => [...head, ...flattened(axis.name, item)])),
    [[]],
  );
  const extended = extras.flatMap((extra) => plain.map((combination) => [...combination, ...extra]));
  return [...(axes.length > 0 ? plain : []), ...extended];
}
