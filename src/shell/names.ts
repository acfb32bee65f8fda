// What a name stands for in a shell, and what an assignment makes of it.
import { groupBy } from '../common/collections.js';
import type { Shell } from './shell.js';
import { maySplit, unknownValue, unquoted } from './unknowns.js';
import { hasFixedPlaces, type Value } from './variables.js';

export const isName = (word: string): boolean => /^\w+$/.test(word);

/** Undefined for a variable that the code has not set. */
export function valuesOfName({ args, variables, references, calls }: Shell, name: string): Value[] | undefined {
  if (name === '@' || name === '*') return [args.slice(1)];
  if (name === '0' || name === 'BASH_SOURCE') return [args.slice(0, 1)];
  if (name === '_') return [calls.at(-1)?.words.slice(-1) ?? [], [unknownValue(name)]];
  if (/^\d+$/.test(name)) {
    const shifting = args.slice(1, Number(name) + 1).find(maySplit);
    return [[shifting === undefined ? (args[Number(name)] ?? '') : unknownValue(name, args)]];
  }
  const [own, others] = [variables.get(name), references.get(name)];
  return others ? [...(own ?? []), ...others.flatMap((other) => variables.get(other) ?? [[unknownValue(other)]])] : own;
}

export function assign({ variables, references, constants }: Shell, name: string, values: Value[]): void {
  variables.set(name, values, !constants.has(name));
  // Every shell is started with it exported.
  if (name === 'PATH') variables.export(name);
  for (const other of references.get(name) ?? []) variables.set(other, values, false);
}

/** As in `export "$name=value"`. Gives the names. */
export function assignByWords(shell: Shell, words: readonly string[]): string[] {
  const parts = words.flatMap((word) => [/^(\w+)=(.*)/s.exec(word)].filter((match) => match !== null));
  const byName = groupBy(parts, ([, name = '']) => name);
  for (const [name, matches] of byName)
    assign(
      shell,
      name,
      matches.map(([, , value = '']) => [value]),
    );
  return [...byName.keys()];
}

/** An array after one of its elements is set. Unless the index is a place in it, the order is no longer known. */
export function withElement(array: Value, index: string, text: string): Value {
  const isPlace = /^\d+$/.test(index) && Number(index) <= array.length && hasFixedPlaces(array);
  return isPlace ? array.toSpliced(Number(index), 1, text) : [...array, text, unquoted(unknownValue('index', index))];
}
