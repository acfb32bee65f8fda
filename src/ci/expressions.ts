import { cached, memoize, memoizeWeakly } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { unknownValue } from '../shell/unknowns.js';
import type { Node } from '../syntax/node.js';
import type { SourceFile } from '../syntax/source-file.js';
import { parseExpression, PLACEHOLDERS, referencesIn, spellingOf } from './expression-parser.js';
import { holdsSecret, withLabel } from './labels.js';

/** What the expressions of a step can see, by names such as `inputs.agent`, in lower case. */
export type Contexts = ReadonlyMap<string, string>;

export function withContext(
  contexts: Contexts,
  name: string,
  values: readonly (readonly [string, string])[],
): Contexts {
  if (values.length === 0) return contexts;
  const all = new Map(contexts);
  for (const [key, value] of values) all.set(`${name}.${key}`.toLowerCase(), value);
  return all;
}

/** `github.event.inputs` is another name for `inputs`. */
const nameOf = (path: string[]) => path.join('.').replace(/^github\.event\.(?=inputs\b)/, '');

/** A value that is not listed depends on what makes it: `steps.a.outputs.b` on `steps.a`, `matrix.a` on `matrix.*`. */
function nearestValue(name: string, contexts: Contexts): string | undefined {
  const [context = '', owner = ''] = name.split('.');
  return contexts.get(name) ?? contexts.get(`${context}.${owner}`) ?? contexts.get(`${context}.*`);
}

const versionOf = memoizeWeakly((contexts: Contexts) => digest([...contexts]));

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

const substituteWith = (evaluator: typeof evaluatorOf, text: string, contexts: Contexts) =>
  text.replace(PLACEHOLDERS, (whole, source: string, end: string) => (end ? evaluator(source)(contexts) : whole));

/** Replaces each `${{ }}` by its value where that is known, and else by an unknown one. */
export const substitute = (text: string, contexts: Contexts): string => substituteWith(evaluatorOf, text, contexts);

/** A local action is gone through once for each job that uses it. */
const evaluatorsIn = memoizeWeakly<SourceFile, typeof evaluatorOf>(() => memoize(evaluatorOf));

export const valuesIn = (block: Node | undefined, contexts: Contexts): [string, string][] =>
  block?.members.map(({ name, value, spelling, file }) => [
    name,
    value === null ? '' : substituteWith(evaluatorsIn(file), spelling, contexts),
  ]) ?? [];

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
