import { unknownValue } from '../shell/unknowns.js';
import type { Node } from '../syntax/node.js';

/** What the expressions of a step can see, by names such as `inputs.agent`, in lower case. */
export type Contexts = ReadonlyMap<string, string>;

export const withContext = (contexts: Contexts, name: string, values: Iterable<readonly [string, string]>): Contexts =>
  new Map([...contexts, ...[...values].map(([key, value]) => [`${name}.${key}`.toLowerCase(), value] as const)]);

export const EXPRESSIONS = /\$\{\{((?:(?!\$\{\{).)*?)\}\}/gs;

/** Replaces each `${{ }}` by its value where that is a literal, and else by an unknown one. */
export function substitute(text: string, contexts: Contexts): string {
  return text.replace(EXPRESSIONS, (_, inner: string) => {
    const expression = inner.trim();
    const literal =
      /^'([^']*)'$/.exec(expression)?.[1] ??
      contexts.get(expression.toLowerCase().replace('github.event.inputs', 'inputs'));
    const names =
      expression
        .toLowerCase()
        .replace('github.event.inputs', 'inputs')
        .match(/(?<![\w-])[\w-]+(\.[\w-]+)+/g) ?? [];
    // `steps.a.outputs.b` is as `steps.a` makes it.
    return (
      literal ??
      unknownValue(
        expression.replace(/\s+/g, ' '),
        names.map(
          (name) =>
            contexts.get(name) ??
            contexts.get(name.split('.', 2).join('.')) ??
            contexts.get(name.replace(/\..*/, '.*')),
        ),
      )
    );
  });
}

export const valuesIn = (block: Node | undefined, contexts: Contexts): [string, string][] =>
  block?.members.map(({ name, value, spelling }) => [name, value === null ? '' : substitute(spelling, contexts)]) ?? [];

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
