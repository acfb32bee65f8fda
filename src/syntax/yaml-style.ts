// How a YAML file is written near some place, so that what is added there looks like the rest.
import { memoizeWeakly } from '../common/collections.js';
import { columnOf, entryStart, isBracketed } from './layout.js';
import type { Node } from './node.js';

export type Quote = "'" | '"';

/** Where a value stands: under which key, and under which the collection that holds it. */
export interface Place {
  field: string;
  outer: string;
  isEntry: boolean;
}

export interface YamlStyle {
  /** How far a block is indented from its key: a map, and the dashes of a list. */
  mapIndent: number;
  listIndent: number;
  /** From a dash to its entry. */
  dashWidth: number;
  /** For a text that needs quotes. */
  quote: Quote;
  /** These give the quotes of a text that needs none. */
  quoteOfKeys: Quote | undefined;
  quoteAt: (place: Place) => Quote | undefined;
  isFlow: (value: object, place: Place) => boolean;
  /** Whether a space stands inside the brackets. */
  isPadded: (value: object) => boolean;
}

export const isCollection = (value: unknown): value is object => typeof value === 'object' && value !== null;

function shapeOf(value: unknown): 'scalar' | 'scalars' | 'list' | 'rule' | 'map' {
  if (!isCollection(value)) return 'scalar';
  if (Array.isArray(value)) return value.some(isCollection) ? 'list' : 'scalars';
  return 'capability' in value ? 'rule' : 'map';
}

const holdsList = (value: unknown): boolean =>
  shapeOf(value) === 'list' || (isCollection(value) && Object.values(value).some(holdsList));

export const placeOf = (node: Node | undefined): Place => ({
  field: node?.field ?? '',
  outer: node?.parent?.field ?? '',
  isEntry: typeof node?.key === 'number',
});

/** What makes two values alike, the closest likeness first. */
function likenesses(value: unknown, { field, outer, isEntry }: Place): string[] {
  const shape = shapeOf(value);
  const loose = { scalar: [], scalars: [shape], rule: [shape], list: [], map: [`${shape} ${isEntry} in ${outer}`] };
  return [`${shape} at ${field}`, ...loose[shape]];
}

function quoteAtOffset({ file }: Node, offset: number): Quote | undefined {
  const first = file.text[offset];
  return first === "'" || first === '"' ? first : undefined;
}

const quoteOf = (node: Node | undefined) => node && quoteAtOffset(node, node.start);

/** The values in a node, the last first, and then those ever further around it. */
function around(node: Node | undefined): Node[] {
  const found = new Set<Node>();
  for (let outer = node; outer; outer = outer.parent)
    for (const inner of outer.descendants().reverse()) found.add(inner);
  return [...found].filter(
    ({ value, children, alias, parent }) => parent && !alias && (typeof value === 'string' || children.length > 0),
  );
}

function styleOf(examples: Node[]): YamlStyle {
  const nearest = new Map<string, Node>();
  for (const node of examples.toReversed())
    for (const likeness of likenesses(node.value, placeOf(node))) nearest.set(likeness, node);
  const like = (value: unknown, place: Place) => likenesses(value, place).flatMap((key) => nearest.get(key) ?? [])[0];

  const firstEntries = examples.flatMap((node) =>
    node.parent?.isObject && !isBracketed(node) ? (node.children[0] ?? []) : [],
  );
  const [member, entry] = [true, false].map((isMap) => firstEntries.find(({ parent }) => parent?.isObject === isMap));
  const indentOf = (first: Node | undefined) =>
    first?.parent && columnOf(first.file.text, entryStart(first)) - columnOf(first.file.text, first.parent.keyStart);
  const mapIndent = indentOf(member) ?? Math.max(2, indentOf(entry) ?? 0);

  const texts = examples.filter(({ value }) => typeof value === 'string');
  // Quotes around a plain word are a matter of taste, and so tell the author's.
  const words = texts.filter(({ text }) => /^[a-z][\w -]*$/i.test(text));
  const word = (isEntry: boolean) => words.find((node) => placeOf(node).isEntry === isEntry) ?? words[0];
  const [wordAsEntry, wordAsMember] = [word(true), word(false)];
  const keyed = examples.find(({ parent, name }) => parent?.isObject && /^\w+$/.test(name));
  const [flowMap, flowList] = [true, false].map((isMap) =>
    examples.find((node) => isBracketed(node) && node.isObject === isMap),
  );

  return {
    mapIndent,
    listIndent: indentOf(entry) ?? mapIndent,
    dashWidth: entry ? (/^- +(?=[^\s#])/.exec(entry.file.text.slice(entryStart(entry)))?.[0].length ?? 2) : 2,
    quote: quoteOf(texts.find(quoteOf)) ?? '"',
    quoteOfKeys: keyed && quoteAtOffset(keyed, keyed.keyStart),
    quoteAt: (place) => quoteOf(like('', place) ?? (place.isEntry ? wordAsEntry : wordAsMember)),
    isFlow(value, place) {
      const example = like(value, place);
      if (example) return isBracketed(example) && !holdsList(value);
      // With no example, a list of texts takes one line, and so does a rule unless the file's lists are blocks.
      const list = nearest.get('scalars');
      return shapeOf(value) === 'scalars' || (shapeOf(value) === 'rule' && (!list || isBracketed(list)));
    },
    isPadded(value) {
      const example = Array.isArray(value) ? flowList : (flowMap ?? flowList);
      return example?.file.text[example.start + 1] === ' ';
    },
  };
}

const knownStyle = memoizeWeakly((node: Node) => styleOf(around(node)));

export const styleNear = (node: Node | undefined): YamlStyle => (node ? knownStyle(node) : styleOf([]));

/** A JSON string is valid YAML too, and single quotes have no escapes. */
export const quoted = (text: string, quote: Quote): string =>
  quote === "'" && !/[\p{C}\p{Zl}\p{Zp}]/u.test(text) ? `'${text.replaceAll("'", "''")}'` : JSON.stringify(text);
