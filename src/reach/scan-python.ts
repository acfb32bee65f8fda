import { parser } from '@lezer/python';
import type { Tally } from '../common/limits.js';
import { EXTENDS_PATH } from './python.js';
import type { Mentions } from './sources.js';

/** `from a import b` may load `a.b` too. */
function modulesIn(statement: string): string[] {
  const [, from, names = ''] = /^(?:from(.*?))?\bimport\b(.*)$/s.exec(statement.replace(/#.*|\\\r?\n/g, ' ')) ?? [];
  const listed = names
    .split(',')
    .map((name) => name.replace(/\sas\s.*|[\s()]/gs, ''))
    .filter(Boolean);
  const base = from?.replace(/\s/g, '');
  return base === undefined
    ? listed
    : [base, ...listed.map((name) => (base.endsWith('.') ? base + name : `${base}.${name}`))];
}

const strictParser = parser.configure({ strict: true });
const MOST_RECOVERED_CHARACTERS = 100_000;

/** Some valid Python is not in the grammar. The parser can go on past it, but at worst thirty times as slowly. */
function parsePython(source: string, steps: Tally) {
  try {
    return strictParser.parse(source);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    if (source.length > MOST_RECOVERED_CHARACTERS) throw new RangeError('too long to parse', { cause: error });
    steps.add(source.length * 10);
    return parser.parse(source);
  }
}

export function scanPython(source: string, steps: Tally): Mentions {
  const mentions: Mentions = { imports: [], texts: [] };
  parsePython(source, steps).iterate({
    enter({ name, from, to, node }) {
      if (name === 'ImportStatement') mentions.imports.push(...modulesIn(source.slice(from, to)));
      // A string by itself is documentation.
      if ((name !== 'String' && name !== 'FormatString') || node.parent?.name === 'ExpressionStatement') return;
      const text = source
        .slice(from, to)
        .replace(/^\w*['"]+|['"]+$/g, '')
        .replace(/\{[^{}]*\}/g, ' ');
      const isModule = /(import_module|__import__|run_module)\(\s*$/.test(source.slice(Math.max(0, from - 40), from));
      (isModule ? mentions.imports : mentions.texts).push(text);
    },
  });
  if (/\bsys\.path\b|\baddsitedir\b/.test(source)) mentions.imports.push(EXTENDS_PATH);
  return mentions;
}
