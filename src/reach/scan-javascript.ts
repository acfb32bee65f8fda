import jsTokens, { type Token } from 'js-tokens';
import { type Mentions, mentionsIn, type Token as PlainToken } from './statements.js';

const SKIPPED = /Comment$|^WhiteSpace$/;
const TEXT = /^(StringLiteral|NoSubstitutionTemplate|Template\w+)$/;
const MOST_TOKENS_IN_A_NAME = 40;

const textOf = ({ type, value }: Token) =>
  TEXT.test(type) ? value.slice(1, value.endsWith('${') ? -2 : -1) : undefined;

/** The tokens up to the bracket that ends a call. */
function argumentsAmong(tokens: Token[]): Token[] {
  let depth = 0;
  const end = tokens.findIndex(({ value }) => (depth += Number(value === '(') - Number(value === ')')) < 0);
  return end < 0 ? tokens : tokens.slice(0, end);
}

/** The module that a call's arguments name, as a glob. What comes before the first text is taken for the file's own folder. */
function moduleNamedBy(tokens: Token[]): string | undefined {
  const start = tokens.findIndex((token) => textOf(token) !== undefined);
  if (start < 0) return undefined;
  // After a text that stands first, a comma leads to options. In `path.join`, it leads to the next part.
  const isJoined = start > 0 && tokens[start - 1]?.value !== '(';
  const end = tokens.findIndex(({ value }, index) => index > start && !isJoined && value === ',');
  const parts = tokens
    .slice(start, end < 0 ? undefined : end)
    .map((token) => textOf(token) ?? (token.value === ',' ? '/' : token.type === 'IdentifierName' ? '*' : ''));
  const name = parts.join('').replace(/\*+/g, '*').replace(/\/$/, '');
  return start > 0 || name.startsWith('*/') ? `./${name.replace(/^\*\//, '')}` : name;
}

function importsIn(tokens: Token[]): string[] {
  return tokens.flatMap((token, index) => {
    const last = tokens[index - 1]?.value ?? '';
    if (last === 'from' || (last === 'import' && token.value !== '(')) return textOf(token) ?? [];
    const resolves = last === 'resolve' && /^(require|meta)$/.test(tokens[index - 3]?.value ?? '');
    if (token.value !== '(' || !(resolves || last === 'import' || last === 'require')) return [];
    return moduleNamedBy(argumentsAmong(tokens.slice(index + 1, index + MOST_TOKENS_IN_A_NAME))) ?? [];
  });
}

function plainToken(token: Token): PlainToken {
  const text = textOf(token);
  if (text !== undefined) return { kind: 'text', value: text };
  if (token.type === 'LineTerminatorSequence') return { kind: 'mark', value: '\n' };
  return { kind: token.type === 'IdentifierName' ? 'name' : 'mark', value: token.value };
}

/** Tokens are enough to find imports, and they are the same in TypeScript. */
export function scanJavaScript(source: string): Mentions {
  const tokens = [...jsTokens(source)].filter(({ type }) => !SKIPPED.test(type));
  const imports = importsIn(tokens.filter(({ type }) => type !== 'LineTerminatorSequence'));
  const isImported = new Set(imports);
  const others = tokens.map(plainToken).filter(({ kind, value }) => kind !== 'text' || !isImported.has(value));
  return mentionsIn(others, imports);
}
