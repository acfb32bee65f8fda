// Front matter as agent tools read it: a plain value may hold what YAML forbids, such as a second colon.
import type { Parser } from '../../syntax/parsers.js';
import { parseFrontMatter } from '../../syntax/front-matter.js';
import { Node } from '../../syntax/node.js';
import { NOTATION } from '../../syntax/yaml-notation.js';
import { parseYaml } from '../../syntax/yaml.js';

/** A key at the start of a line, and all up to the next. */
const FIELD = /^([\w-]+):(?=\s)[ \t]*(.*)[^]*?(?=^[\w-]+:\s|(?![^]))/gm;

/** If the whole is no YAML, each field is read by itself, and `laxity` keeps the error. */
export const parseLooseFrontMatter: Parser = (file, tokens) => {
  if (/^\uFEFF?---[ \t]*\r(?!\n)/.test(file.text)) {
    const error = { origin: file.origin(0, 3), reason: { kind: 'bare-carriage-return' } } as const;
    return { notation: NOTATION, file, root: undefined, error, laxity: undefined };
  }
  const whole = parseFrontMatter(file, tokens);
  if (whole?.error?.reason.kind === 'empty-yaml') return undefined;
  if (!whole?.error || whole.end === undefined) return whole;
  const root = Node.object(file, 0, whole.end);
  for (const { 0: field, 1: key = '', 2: line = '', index } of file.text.slice(0, whole.end).matchAll(FIELD)) {
    const { root: parsed, error } = parseYaml(file, tokens, index, index + field.length);
    // A block that does not parse has no other reading.
    if (error && line === '') return whole;
    const start = index + field.indexOf(line, key.length + 1);
    const value = error ? new Node(file, line.trim(), start, start + line.length) : parsed?.get(key);
    if (value) root.add(value, key, index, index + key.length);
  }
  return root.children.length > 0 ? { ...whole, root, error: undefined, laxity: whole.error } : whole;
};
