// Imports and literal texts need only Python's tokens, which one expression finds many times sooner than a parser.
import { type Mentions, mentionsIn, type Token } from './statements.js';

/** Among a file's imports, this says that it adds folders to the search path. */
export const EXTENDS_PATH = 'sys.path';

const TEXT = [
  `'''[^]*?(?<!\\\\)(?:'''|$)`,
  `"""[^]*?(?<!\\\\)(?:"""|$)`,
  `'[^'\\\\\\n]*(?:\\\\[^][^'\\\\\\n]*)*'`,
  `"[^"\\\\\\n]*(?:\\\\[^][^"\\\\\\n]*)*"`,
];
const TOKEN = new RegExp(`#.*|\\\\\\r?\\n|([a-zA-Z]{0,2})(${TEXT.join('|')})|(\\w+)|[=!<>]=|[^ \\t\\r\\f]`, 'g');

function tokensOf(source: string): Token[] {
  const tokens: Token[] = [];
  for (const [whole, prefix = '', text, name] of source.matchAll(TOKEN)) {
    if (text !== undefined) {
      const inner = text.replace(/^('''|"""|['"])|('''|"""|['"])$/g, '');
      const fields = /f/i.test(prefix) ? (inner.match(/(?<=\{)\w+/g) ?? []) : [];
      tokens.push({ kind: 'text', value: inner.replace(/\{[^{}]*\}/g, ' ') });
      for (const value of fields) tokens.push({ kind: 'name', value });
    } else if (name !== undefined) tokens.push({ kind: 'name', value: name });
    else if (!/^[#\\]/.test(whole)) tokens.push({ kind: 'mark', value: whole });
  }
  return tokens;
}

const endsLine = (token: Token | undefined) => !token || (token.kind === 'mark' && token.value === '\n');

/** A text on a line of its own, after the end of a block's header or of the last statement, is documentation. */
function isDocumentation(token: Token, index: number, tokens: Token[]): boolean {
  if (token.kind !== 'text' || !endsLine(tokens[index - 1]) || !endsLine(tokens[index + 1])) return false;
  return token.value.includes('\n')
    ? !/^[(,[]$/.test(tokens[index - 2]?.value ?? '')
    : tokens[index - 2]?.value === ':';
}

const IMPORT = /(?:^|[\n;:])(?: from((?: [\w.]+)+?))? import (?:\(([^)]*)\)|([^\n;]*))/g;
const IMPORTS_BY_NAME = /^(import_module|__import__|run_module)$/;

/** `from a import b` may load `a.b` too. */
function importsIn(tokens: Token[]): string[] {
  const code = tokens.map(({ kind, value }) => ` ${kind === 'text' ? '"' : value}`).join('');
  return [...code.matchAll(IMPORT)].flatMap(([, from, bracketed, bare]) => {
    const names = (bracketed ?? bare ?? '').split(',').map((name) => name.replace(/\sas\s.*|\s/gs, ''));
    const base = from?.replaceAll(' ', '');
    const listed = names.filter(Boolean);
    if (base === undefined) return listed;
    return [base, ...listed.map((name) => (base.endsWith('.') ? base + name : `${base}.${name}`))];
  });
}

export function scanPython(source: string): Mentions {
  const tokens = tokensOf(source).filter((token, index, all) => !isDocumentation(token, index, all));
  const byName = tokens.filter(
    ({ kind }, index) => kind === 'text' && IMPORTS_BY_NAME.test(tokens[index - 2]?.value ?? ''),
  );
  const imports = [...importsIn(tokens), ...byName.map(({ value }) => value)];
  if (/\bsys\.path\b|\baddsitedir\b/.test(source)) imports.push(EXTENDS_PATH);
  return mentionsIn(tokens, imports);
}
