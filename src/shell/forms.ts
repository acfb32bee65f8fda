// What the way in which code is written shows, before any of its words is expanded.
import type { Command, Redirection } from 'unbash';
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

/** The variables that a text uses and then sets. */
export const usedBeforeSet = memoizeByCode((text) => {
  const [used, names] = [new Set<string>(), new Set<string>()];
  for (const [, use, set] of text.matchAll(/\$\{?(\w+)|\b(\w+)\+?=/g)) {
    if (use !== undefined) used.add(use);
    else if (set !== undefined && used.has(set)) names.add(set);
  }
  return [...names];
});
