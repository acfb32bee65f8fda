// What a shell makes of a text that is known: a part cut off or replaced, another case, or a format filled in.
import type { ParameterOperation, Word } from 'unbash';
import { isKnown } from './unknowns.js';

/** Longer texts and more stars would make a match slow. */
const LONGEST_TEXT = 500;
const MOST_STARS = 2;

function sourceOf(pattern: string, isGreedy: boolean): string {
  const wildcards: Partial<Record<string, string>> = { '*': isGreedy ? '.*' : '.*?', '?': '.' };
  return pattern.replace(/[^\w]/g, (sign) => wildcards[sign] ?? `\\${sign}`);
}

/** Undefined for an operation that is not worked out. `textOf` gives a word's text, if it has only one. */
export function editBy(
  operation: ParameterOperation,
  textOf: (word: Word) => string | undefined,
): ((text: string) => string) | undefined {
  const patternIn = (word: Word) => {
    const pattern = word.text.includes('$(') ? undefined : textOf(word);
    if (pattern === undefined || !isKnown(pattern) || /[[(\\]/.test(pattern)) return undefined;
    const mayBeQuoted = /["'\\]/.test(word.text) && /[*?]/.test(pattern);
    return mayBeQuoted || pattern.split('*').length > MOST_STARS + 1 ? undefined : pattern;
  };
  if (operation.type === 'CaseModification' && !operation.operand && operation.operator.length === 2)
    return (text) => (operation.operator === ',,' ? text.toLowerCase() : text.toUpperCase());
  if (operation.type === 'Remove') {
    const { operator, operand } = operation;
    const pattern = patternIn(operand);
    if (pattern === undefined) return undefined;
    const source = sourceOf(pattern, operator.length === 2);
    const around = { '#': `^${source}(.*)`, '##': `^${source}(.*)`, '%': `^(.*)${source}$`, '%%': `^(.*?)${source}$` };
    const expression = new RegExp(around[operator], 's');
    return (text) => expression.exec(text)?.[1] ?? text;
  }
  if (operation.type !== 'Replace' || !/^\/+$/.test(operation.operator)) return undefined;
  const pattern = patternIn(operation.pattern);
  const filler = operation.replacement.text.includes('$(') ? undefined : textOf(operation.replacement);
  if (!pattern || filler === undefined || filler.includes('&') || filler.length > LONGEST_TEXT) return undefined;
  const expression = new RegExp(sourceOf(pattern, true), operation.operator === '//' ? 'gs' : 's');
  return (text) => text.replace(expression, (found) => (found === '' ? '' : filler));
}

export const canBeEdited = (text: string): boolean => text.length <= LONGEST_TEXT && isKnown(text);

/** What `printf` prints, where it builds a file's name. */
export function nameFromFormat([format = '', ...args]: readonly string[]): string | undefined {
  const parts = format.replace(/\\n$/, '').split('%s');
  const isName = /[./]/.test(format) && parts.every((part) => /^[\w./-]*$/.test(part));
  return isName && args.length === parts.length - 1
    ? parts.map((part, at) => part + (args[at] ?? '')).join('')
    : undefined;
}
