import type { ParameterDefaultOperation, ParameterExpansionPart, SyntaxNode, Word, WordPart } from 'unbash';
import { only, unique } from '../common/collections.js';
import { folderOf } from '../common/paths.js';
import { expandBraces } from '../patterns/glob.js';
import { isName } from './names.js';
import { canBeEdited, editBy } from './text-operations.js';
import { isKnown, maySplit, unknownValue, unquoted } from './unknowns.js';
import { bounded, hasFixedPlaces, MOST_BRANCHED, MOST_LISTED, type Value } from './variables.js';

export interface Expansions {
  valuesOf(name: string): Value[] | undefined;
  /** Is told of a default that is also assigned, as in `${NAME:=a}`. */
  assign(name: string, values: Value[]): void;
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

const valuesOrUnknown = (name: string, context: Expansions) => context.valuesOf(name) ?? [[unknownValue(name)]];

const isAll = (name = '') => name === '@' || name === '*';

/** What a name means with an index, or with none. Undefined unless that is known. */
function selected(name: string, index: string | undefined, values: Value[]): Value[] | undefined {
  if (isAll(index ?? name) || (index === undefined && values.every(({ length }) => length < 2))) return values;
  const place = /^\d+$/.test(index ?? '0') ? Number(index ?? 0) : undefined;
  const isSingle = place === 0 && values.every(({ length }) => length < 2);
  if (place === undefined || !(isSingle || values.every(hasFixedPlaces))) return undefined;
  // Its length is not known, if it was set elsewhere.
  if (place > 0 && values.some(([first = '', second]) => second === undefined && !isKnown(first))) return undefined;
  return values.map((value) => value.slice(place, place + 1));
}

function withDefault(
  name: string,
  values: Value[],
  { operator, operand }: ParameterDefaultOperation,
  context: Expansions,
): Value[] {
  const others = textsOf(operand, context).map((other) => [other]);
  if (operator.endsWith('?')) return values;
  if (operator.endsWith('+')) return [[], ...others];
  const filled = values.filter((value) => (operator.startsWith(':') ? value.join('') !== '' : value.length > 0));
  if (filled.length === values.length && filled.flat().every(isKnown)) return filled;
  if (operator.endsWith('=')) context.assign(name, [...filled, ...others]);
  return [...filled, ...others];
}

/** What an expansion that is not worked out may still be: an element of its array, or the variable that it names. */
function candidatesFor(
  { parameter, index, prefix, operation }: ParameterExpansionPart,
  values: Value[],
  context: Expansions,
): Value[] {
  if (prefix === '!' && parameter === '#') return valuesOrUnknown('@', context).map((value) => value.slice(-1));
  if (prefix === '!' && !index) return values.flat().flatMap((name) => (isName(name) && context.valuesOf(name)) || []);
  if (prefix === '!')
    return bounded(
      values.flat().flatMap((text) => [/^\[(.*)\]=/.exec(text)?.slice(1) ?? []]),
      MOST_BRANCHED,
    ).filter(({ length }) => length > 0);
  const picksElements =
    prefix === undefined && (isAll(index?.text ?? parameter) ? operation?.type === 'Slice' : !operation);
  const elements = picksElements ? values.flat().map((text) => [text.replace(/^\[[^\]]*\]=/, '')]) : [];
  return bounded(elements, MOST_BRANCHED);
}

/** As in `${@:2}`. */
function sliced({ parameter, index, operation }: ParameterExpansionPart, values: Value[]): Value[] | undefined {
  if (operation?.type !== 'Slice' || operation.length || !isAll(index?.text ?? parameter)) return undefined;
  const start = /^\d+$/.test(operation.offset.text) ? Number(operation.offset.text) - Number(!index) : -1;
  const isSure = start >= 0 && values.every((value) => hasFixedPlaces(value) && (!index || value.every(isKnown)));
  return isSure ? values.map((value) => value.slice(start)) : undefined;
}

function valuesOfParameter(part: ParameterExpansionPart, context: Expansions): Value[] {
  const { parameter, operation, index, prefix, text } = part;
  const whole = valuesOrUnknown(parameter, context);
  const plain = prefix === undefined ? selected(parameter, index?.text, whole) : undefined;
  const [isPlain, values] = [plain !== undefined, plain ?? whole];
  if (isPlain && !operation) return values;
  if (isPlain && operation?.type === 'Default') return withDefault(parameter, values, operation, context);
  if (isPlain && operation?.type === 'Remove' && operation.operator + operation.operand.text === '%/*')
    return values.map((value) => value.map((path) => folderOf(path) || path));
  const isEditable = isPlain && operation && values.flat().every(canBeEdited);
  const edit = isEditable ? editBy(operation, (word) => only(textsOf(word, context))) : undefined;
  if (edit) return values.map((value) => value.map(edit));
  const slice = isPlain ? sliced(part, values) : undefined;
  if (slice) return slice;
  const candidates = candidatesFor(part, values, context);
  const operands = (text.slice(2).match(/(?<=\$\{?)\w+/g) ?? []).flatMap((name) => valuesOrUnknown(name, context));
  const made = unknownValue(text, values, candidates, operands, context.outputOf(part));
  context.noteMadeFrom(made, [...values, ...operands].flat());
  return [...candidates, [made]];
}

/** Adds the reading in which a text is also split where `IFS` says. */
function withOwnSeparators(texts: string[], context: Expansions): string[] {
  const separators = context.valuesOf('IFS')?.flat().filter(isKnown).join('').replace(/\s/g, '');
  if (!separators) return texts;
  const split = (text: string) =>
    isKnown(text) ? text.replace(/./g, (it) => (separators.includes(it) ? BREAK : it)) : text;
  return unique([...texts, ...texts.map(split)]);
}

function expandPart(part: WordPart, context: Expansions, isQuoted: boolean): string[] {
  const spread = (values: Value[]) => {
    const isJoined = isQuoted && /^\$(\*|\{\*|\{\w+\[\*)/.test(part.text);
    const texts = values.map((value) => value.join(isJoined ? ' ' : BREAK));
    context.spend(sizeOf(texts));
    return isQuoted ? texts : withOwnSeparators(texts, context).map((text) => unquoted(text).replace(/\s+/g, BREAK));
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
    case 'SimpleExpansion': {
      const values = valuesOrUnknown(part.text.slice(1), context);
      return spread(selected(part.text.slice(1), undefined, values) ?? values);
    }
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
