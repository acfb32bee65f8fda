// Writes data as YAML in the style of the file that it goes into. The library has one style for a whole document.
import { stringify } from 'yaml';
import { memoizeRecent } from '../common/collections.js';
import type { Notation } from './node.js';
import { isCollection, type Place, placeOf, type Quote, quoted, styleNear, type YamlStyle } from './yaml-style.js';

const LAYOUT = { lineWidth: 0, flowCollectionPadding: false };

const isPlainInBlock = memoizeRecent((text) => stringify([text], LAYOUT) === `- ${text}\n`);
const isPlainInFlow = memoizeRecent(
  (text) => stringify([text], { ...LAYOUT, collectionStyle: 'flow' }) === `[${text}]\n`,
);

function spelt(text: string, wanted: Quote | undefined, style: YamlStyle, isInFlow: boolean): string {
  const isPlain = !wanted && (isInFlow ? isPlainInFlow : isPlainInBlock)(text);
  return isPlain ? text : quoted(text, wanted ?? style.quote);
}

/** An entry has no key. */
function partsOf(value: object, { field }: Place): { key: string | undefined; part: unknown; place: Place }[] {
  const isEntry = Array.isArray(value);
  return Object.entries(value)
    .filter(([, part]) => part !== undefined)
    .map(([key, part]: [string, unknown]) => ({
      key: isEntry ? undefined : key,
      part,
      place: { field: isEntry ? field : key, outer: field, isEntry },
    }));
}

function inline(value: unknown, at: Place, style: YamlStyle, isInFlow: boolean): string {
  if (typeof value === 'string') return spelt(value, style.quoteAt(at), style, isInFlow);
  if (!isCollection(value)) return JSON.stringify(value);
  const parts = partsOf(value, at).map(
    ({ key, part, place }) =>
      (key === undefined ? '' : `${spelt(key, style.quoteOfKeys, style, true)}: `) + inline(part, place, style, true),
  );
  const inside = parts.length > 0 && style.isPadded(value) ? ` ${parts.join(', ')} ` : parts.join(', ');
  return Array.isArray(value) ? `[${inside}]` : `{${inside}}`;
}

function block(value: object, at: Place, style: YamlStyle): string[] {
  const indented = (width: number, lines: string[]) => lines.map((line) => ' '.repeat(width) + line);
  return partsOf(value, at).flatMap(({ key, part, place }) => {
    const isBlock = isCollection(part) && partsOf(part, place).length > 0 && !style.isFlow(part, place);
    const lines = isBlock ? block(part, place, style) : [inline(part, place, style, false)];
    const [first = '', ...rest] = lines;
    if (key === undefined) return ['-'.padEnd(style.dashWidth) + first, ...indented(style.dashWidth, rest)];
    const name = spelt(key, style.quoteOfKeys, style, false);
    if (!isBlock) return `${name}: ${first}`;
    return [`${name}:`, ...indented(Array.isArray(part) ? style.listIndent : style.mapIndent, lines)];
  });
}

export const NOTATION: Notation = {
  onOneLine: (value, at) => inline(value, placeOf(at), styleNear(at), true),
  onLines: (value, at) => block(value, placeOf(at), styleNear(at)),
};
