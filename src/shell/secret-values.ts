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
const TELLING_WORD =
  /^(run|push|publish|deploy|apply|destroy|delete|curl|wget|cat|rm|scp|ssh|(print)?env|--?[a-z-]+|\.[a-z.]+|[|&;<>]+)$/;

function isCode(value: string): boolean {
  const words = value.split(/\s+/);
  const [first = ''] = words;
  const isCommand =
    !!(commandAt(words, 0) ?? subjectKind(words)) ||
    words.some((word) => TELLING_WORD.test(word)) ||
    /^--[a-z]/.test(first);
  return isCommand || REFERENCE.test(value) || PLAIN_PATH.test(first) || isDataName(first) || !!syntaxOfName(first);
}

const isSecret = (name: string, value: string): boolean =>
  value.trim() !== '' && mayBeSecretName(name) && !isCode(value.trim());

/** What a task runner fills in for a variable. A report may show the command, so a secret stays unknown. */
export const valueToFillIn = (name: string, value: string): string =>
  isSecret(name, value) ? unknownValue(name, value) : value;

/** `PWD` is short for a password too, but to a shell it is the folder. */
const soundsSecret = memoizeRecent((name) => !/^(OLD)?PWD$/.test(name) && mayBeSecretName(name));

/** The values of a shell's variable that a report must not show. They are still followed like any other. */
export const secretsAmong = (name: string, values: Value[] | undefined): string[] =>
  values && soundsSecret(name)
    ? values.flat().filter((text) => isKnown(text) && !text.startsWith(CHECKOUT) && isSecret(name, text))
    : [];
