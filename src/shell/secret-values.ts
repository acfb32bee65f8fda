import { memoizeRecent } from '../common/collections.js';
import { MASK } from '../secrets/masking.js';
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
  const [first = ''] = words;
  const isCommand =
    !!(commandAt(words, 0) ?? subjectKind(words)) ||
    words.some((word) => VERB_OR_OPTION.test(word)) ||
    /^--[a-z]/.test(first);
  return isCommand || REFERENCE.test(value) || PLAIN_PATH.test(first) || isDataName(first) || !!syntaxOfName(first);
}

/** `PWD` is short for a password too, but to a shell it is the folder. */
const soundsSecret = memoizeRecent((name) => !/^(OLD)?PWD$/.test(name) && mayBeSecretName(name));

/** The values of a variable that a report must not show. They are still followed like any other. */
export const secretsAmong = (name: string, values: readonly Value[] | readonly string[] | undefined): string[] =>
  values && soundsSecret(name)
    ? values
        .flat()
        .map((text) => text.trim())
        .filter((text) => isKnown(text) && !text.startsWith(CHECKOUT) && !isCode(text))
    : [];

/** A shorter value, such as `1`, would be found in any command. */
const SHORTEST_SECRET = 3;

/** A command that was built from variables holds a secret's value, without the name that would give it away. */
export const withoutSecrets = (
  text: string,
  secrets: readonly string[],
  standIn: (secret: string) => string = () => MASK,
): string =>
  secrets
    .filter(({ length }) => length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length)
    .reduce((shown, secret) => shown.replaceAll(secret, standIn(secret)), text);

/** The same for a text that is compared too, so that it has to change when a secret does. */
export const withUnknownSecrets = (text: string, secrets: readonly string[]): string =>
  withoutSecrets(text, secrets, unknownValue);
