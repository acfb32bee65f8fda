import jsTokens, { type Token } from 'js-tokens';
import type { Scan } from './scan.js';

const SKIPPED = /Comment$|^WhiteSpace$|^LineTerminatorSequence$/;
const TEXT = /^(StringLiteral|NoSubstitutionTemplate|Template\w+)$/;
const LONGEST_ARGUMENTS = 300;

const textOf = ({ type, value }: Token) =>
  TEXT.test(type) ? value.slice(1, value.endsWith('${') ? -2 : -1) : undefined;

/** The tokens up to the bracket that ends a call. */
function argumentsAmong(tokens: Token[]): Token[] {
  let depth = 0;
  const end = tokens.findIndex(({ value }) => (depth += Number(value === '(') - Number(value === ')')) < 0);
  return end < 0 ? tokens : tokens.slice(0, end);
}

const FOLDERS_UP = ['./', '../', '../../', '../../../', '../../../../'];

/**
 * The modules that a call's arguments may name, as globs. What comes before the first text is taken for the file's own
 * folder, or for one above it if that text is a literal name.
 */
function modulesNamedBy(tokens: Token[]): string[] {
  const start = tokens.findIndex((token) => textOf(token) !== undefined);
  if (start < 0) return [];
  // After a text that stands first, a comma leads to options. In `path.join`, it leads to the next part.
  const isJoined = start > 0 && tokens[start - 1]?.value !== '(';
  const end = tokens.findIndex(({ value }, index) => index > start && !isJoined && value === ',');
  const parts = tokens
    .slice(start, end < 0 ? undefined : end)
    .map((token) => textOf(token) ?? (token.value === ',' ? '/' : token.type === 'IdentifierName' ? '*' : ''));
  const name = parts.join('').replace(/\*+/g, '*').replace(/\/$/, '');
  if (start === 0 && !name.startsWith('*/')) return [name];
  const rest = name.replace(/^\*?\//, '');
  const isBesideIt = tokens.some(({ value }) => /^(__dirname|meta)$/.test(value)) || !/^\.?\w/.test(rest);
  return FOLDERS_UP.slice(0, isBesideIt ? 1 : undefined).map((folder) => folder + rest);
}

export const isRelative = (specifier: string): boolean => /^\.\.?(\/|$)/.test(specifier);

const COMMENT = /^[ \t]*(?:\/\/.*|\/\*(?:(?!\*\/)[^])*\*\/)|[ \t]\/\/[^"'`\n]*$/gm;
const STATIC_IMPORT = /\b(?:from|import)\s*(?:\/\*.{0,200}?\*\/\s*)?["']([^"'\n]*)["']/g;
const LOADING_CALL = /\b(?:import|require|(?:require|meta)\s*\.\s*resolve)\s*\(/g;

/** Imports are found by their form, the same in TypeScript. Only the arguments of a call are split into tokens. */
export function scanJavaScript(source: string): Scan {
  const code = source.replace(COMMENT, '');
  const imports = [...code.matchAll(STATIC_IMPORT)].map(([, name = '']) => name);
  for (const { 0: call, index } of code.matchAll(LOADING_CALL)) {
    const rest = code.slice(index + call.length, index + LONGEST_ARGUMENTS);
    const plain = /^\s*["']([^"'\n]*)["']\s*\)/.exec(rest)?.[1];
    const tokens = () => argumentsAmong([...jsTokens(rest)].filter(({ type }) => !SKIPPED.test(type)));
    imports.push(...(plain === undefined ? modulesNamedBy(tokens()) : [plain]));
  }
  return { code, imports };
}
