// What the way in which code is written shows, before any of its words is expanded.
import type { Command, Redirection, TestUnaryExpression, Word } from 'unbash';
import { memoizeByCode } from '../common/collections.js';
import type { Shell } from './shell.js';

const PRINTS_OR_TESTS = /^(echo|printf|\[|test|exit|return)$/;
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
  (name.text !== 'printf' || /^["']?[^-$`"']/.test(args[0]?.text ?? ''));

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

/** The variables that a text uses and then sets. */
export const usedBeforeSet = memoizeByCode((text) => {
  const [used, names] = [new Set<string>(), new Set<string>()];
  for (const [, use, set] of text.matchAll(/\$\{?(\w+)|\b(\w+)\+?=/g)) {
    if (use !== undefined) used.add(use);
    else if (set !== undefined && used.has(set)) names.add(set);
  }
  return [...names];
});
