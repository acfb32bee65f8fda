import type { ParameterExpansionPart, SyntaxNode, Word, WordPart } from 'unbash';
import { unique } from '../common/collections.js';
import { folderOf } from '../common/paths.js';
import { expandBraces } from '../patterns/glob.js';
import { isKnown, maySplit, unknownValue, unquoted } from './unknowns.js';
import { MOST_LISTED, type Value } from './variables.js';

export interface Expansions {
  valuesOf(name: string): Value[] | undefined;
  /** Is told of an unknown value that is a part of some texts, as `${NAME%,}` is. */
  noteMadeFrom(value: string, texts: string[]): void;
  /** What a substitution may print. */
  outputOf(node: SyntaxNode): string[];
  spend(steps: number): void;
}

const MOST_READINGS = 32;

/** Part two words, and keep an empty one. */
const [BREAK, KEEP] = ['\uFDE4', '\uFDE5'];

/** The steps that it takes to handle some texts. */
export const sizeOf = (texts: readonly string[]): number => texts.reduce((sum, { length }) => sum + 1 + length / 40, 0);

/** One unknown value for all of some texts. It is one word only if each of them is. */
function anyOfTexts(texts: string[]): string {
  const value = unknownValue(texts);
  return texts.some((text) => text.includes(BREAK) || maySplit(text)) ? unquoted(value) : value;
}

/** Much quicker than `flat` on short lists. */
const concatenated = (lists: string[][]) => ([] as string[]).concat(...lists);

function product(lists: string[][], context: Expansions): string[] {
  if (lists.every(({ length }) => length === 1)) return [lists.reduce((text, [end = '']) => text + end, '')];
  return lists.reduce(
    (heads, tails) => {
      const multiplies = heads.length > 1 && tails.length > 1 && heads.length * tails.length > MOST_READINGS;
      const ends = multiplies ? [anyOfTexts(tails)] : tails;
      const texts = heads.flatMap((head) => ends.map((end) => head + end));
      if (texts.length === 1) return texts;
      context.spend(sizeOf(texts));
      return unique(texts);
    },
    [''],
  );
}

function valuesOfParameter(part: ParameterExpansionPart, context: Expansions): Value[] {
  const { parameter, operation, index, prefix, text } = part;
  const known = context.valuesOf(parameter);
  const values = known ?? [[unknownValue(parameter)]];
  const isPlain = prefix === undefined && (index === undefined || /^[@*0]$/.test(index.text));
  if (isPlain && !operation) return values;
  if (isPlain && operation?.type === 'Default') {
    const others = textsOf(operation.operand, context).map((other) => [other]);
    if (operation.operator.endsWith('?')) return values;
    if (operation.operator.endsWith('+')) return [[], ...others];
    const filled = values.filter((value) => value.join('') !== '');
    return filled.length === values.length && filled.flat().every(isKnown) ? filled : [...filled, ...others];
  }
  const removed = isPlain && operation?.type === 'Remove' ? operation.operator + operation.operand.text : '';
  if (removed === '%/*') return values.map((value) => value.map((path) => folderOf(path) || path));
  const endsSo = (path: string) =>
    isKnown(path) && (removed === '%.*' ? /\.\w+$/.test(path) : path.endsWith(removed.slice(1)));
  if (/^%\.(\w+|\*)$/.test(removed) && values.flat().every(endsSo))
    return values.map((value) => value.map((path) => path.slice(0, path.lastIndexOf('.'))));
  const made = unknownValue(text, values, context.outputOf(part));
  context.noteMadeFrom(made, values.flat());
  return [[made]];
}

function expandPart(part: WordPart, context: Expansions, isQuoted: boolean): string[] {
  const spread = (values: Value[]) => {
    const texts = values.map((value) => value.join(BREAK));
    context.spend(sizeOf(texts));
    return isQuoted ? texts : texts.map((text) => unquoted(text).replace(/\s+/g, BREAK));
  };
  switch (part.type) {
    case 'Literal':
      return [isQuoted ? part.value : unquoted(part.value)];
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return [part.value || KEEP];
    case 'DoubleQuoted':
    case 'LocaleString': {
      const mayVanish = part.text.includes('@');
      return product(
        part.parts.map((inner) => expandPart(inner, context, true)),
        context,
      ).map((text) => text || (mayVanish ? '' : KEEP));
    }
    case 'SimpleExpansion':
      return spread(context.valuesOf(part.text.slice(1)) ?? [[unknownValue(part.text.slice(1))]]);
    case 'ParameterExpansion':
      return spread(valuesOfParameter(part, context));
    case 'CommandExpansion':
    case 'ProcessSubstitution':
    case 'ArithmeticExpansion':
      return spread(context.outputOf(part).map((text) => [text]));
    default:
      return [part.text];
  }
}

type Expandable = Pick<Word, 'parts' | 'value'>;

const expand = ({ parts, value }: Expandable, context: Expansions, isQuoted: boolean) =>
  parts
    ? product(
        parts.map((part) => expandPart(part, context, isQuoted)),
        context,
      )
    : [isQuoted ? value : unquoted(value)];

/** Each text that a word may stand for where it is not split, as in an assignment. */
export const textsOf = (word: Expandable, context: Expansions): string[] =>
  expand(word, context, true).map((text) => text.replaceAll(BREAK, ' ').replaceAll(KEEP, ''));

function fieldsOf(word: Word, context: Expansions): string[][] {
  if (!word.parts) return [[word.value]];
  const hasBraces = word.parts.some(({ type }) => type === 'BraceExpansion');
  return expand(word, context, false).map((text) => {
    const fields = text
      .split(BREAK)
      .filter(Boolean)
      .map((field) => field.replaceAll(KEEP, ''));
    return hasBraces ? fields.flatMap((field) => expandBraces(field, MOST_LISTED)) : fields;
  });
}

/** Each list of arguments that some words may stand for. Too many are run together, and marked as unknown. */
export function expandWords(words: readonly Word[], context: Expansions): string[][] {
  const options = words.map((word) => fieldsOf(word, context));
  context.spend(words.length);
  if (options.every(({ length }) => length === 1)) return [concatenated(options.map(([fields = []]) => fields))];
  context.spend(words.length ** 2 / 20 + sizeOf(options.flat(2)));
  if (options.reduce((count, { length }) => count * length, 1) > MOST_READINGS)
    return [[...options.flatMap((readings) => unique(readings.flat())), unquoted(unknownValue(options))]];
  return options.reduce<string[][]>(
    (heads, tails) => heads.flatMap((head) => tails.map((tail) => [...head, ...tail])),
    [[]],
  );
}
