// What the way in which code is written shows, before any of its words is expanded.
import type { Command, Redirection, TestUnaryExpression, Word } from 'unbash';
import { memoizeWeakly } from '../common/collections.js';
import type { Shell, ShellText } from './shell.js';

const PRINTS_OR_TESTS = /^(echo|printf|\[|test|exit|return|continue|break)$/;
const SETS_DEFAULT = /\$\{\w+:?=/;
const isToScreen = (redirect: Redirection) =>
  redirect.type !== 'HereDoc' && /^>&[12]$|^&?>\/dev\/null$/.test(redirect.operator + (redirect.target?.text ?? ''));

/** A message or a test, whose words reach nothing. Each of their many readings would be a call of its own. */
export const hasIdleArguments = ({ name, args, redirects }: Command, { functions, isConsumed, outputFiles }: Shell) =>
  name !== undefined &&
  PRINTS_OR_TESTS.test(name.text) &&
  !functions.has(name.text) &&
  !isConsumed &&
  outputFiles.length === 0 &&
  redirects.every(isToScreen) &&
  !args.some(({ text }) => SETS_DEFAULT.test(text)) &&
  (name.text !== 'printf' || /^["']?[^-$`"']/.test(args[0]?.text ?? ''));

/** A third of a script's commands are such. With idle arguments, they start nothing and print nothing. */
export const onlySteers = ({ name }: Command): boolean => /^(\[|return|continue|break)$/.test(name?.text ?? '');

const TESTS_PATH = /^-[defrsxL]$/;

/** The words of a test, with or without brackets, that name a file or a folder to look for. Each has its operator. */
export function pathsTestedBy(node: Command | TestUnaryExpression): [operator: string, path: Word][] {
  if (node.type === 'TestUnary') return TESTS_PATH.test(node.operator) ? [[node.operator, node.operand]] : [];
  if (node.name?.text !== '[' && node.name?.text !== 'test') return [];
  return node.args.flatMap((word, at) => {
    const operator = node.args[at - 1]?.text ?? '';
    return word.type === 'Word' && TESTS_PATH.test(operator) ? [[operator, word] as [string, Word]] : [];
  });
}

/** Few scripts read these, and to set them for every command would slow all. */
export const readsLastWord = memoizeWeakly(({ text }: ShellText) => /\$\{?_(?!\w)/.test(text));
export const readsMatch = memoizeWeakly(({ text }: ShellText) => text.includes('BASH_REMATCH'));

/** The variables that an arithmetic command sets. */
export const countersIn = (body: string): string[] =>
  body.match(/\b[a-z_]\w*(?=\s*([-+*/]?=(?!=)|\+\+|--))|(?<=\+\+|--)\w+/gi) ?? [];
