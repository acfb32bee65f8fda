import { memoizeRecent } from '../common/collections.js';
import { mayBeSecretName } from '../secrets/names.js';
import { isDataName, syntaxOfName } from './languages.js';
import { commandAt } from './programs.js';
import { subjectKind } from './subjects.js';
import { CHECKOUT, isKnown, unknownValue } from './unknowns.js';
import type { Value } from './variables.js';

/** It stands for another variable, or for what a command prints. */
const REFERENCE = /^["']?(\$+[({]|`|\{\{|\$+[A-Z_]+["']?$)/;
const PLAIN_PATH = /^(\.{1,2}\/[\w./-]+|[a-z._-]*\/[a-z._/-]+)$/;
const VERB_OR_OPTION = /^(run|push|publish|deploy|apply|destroy|delete|--?[a-z-]+)$/;

function isCode(value: string): boolean {
  const words = value.split(/\s+/);
  const [first = '', ...rest] = words;
  const isCommand =
    !!(commandAt(words, 0) ?? subjectKind(words)) ||
    rest.some((word) => VERB_OR_OPTION.test(word)) ||
    /^--[a-z]/.test(first);
  return isCommand || REFERENCE.test(value) || PLAIN_PATH.test(first) || isDataName(first) || !!syntaxOfName(first);
}

/** What a task runner fills in for a variable. A report may show the command, so a secret stays unknown. */
export const valueToFillIn = (name: string, value: string): string =>
  value.trim() === '' || !mayBeSecretName(name) || isCode(value.trim()) ? value : unknownValue(name, value);

/** `PWD` is short for a password too, but to a shell it is the folder. */
const soundsSecret = memoizeRecent((name) => !/^(OLD)?PWD$/.test(name) && mayBeSecretName(name));

/** The same for a shell, which may put a value into a line that it runs, as with `sh -c`. */
export function valuesToFillIn(name: string, values: Value[] | undefined): Value[] | undefined {
  if (!values || !soundsSecret(name)) return values;
  const mayBeSecret = (text: string): boolean => isKnown(text) && !text.startsWith(CHECKOUT);
  return values.map((value) => value.map((text) => (mayBeSecret(text) ? valueToFillIn(name, text) : text)));
}
