import { mayBeSecretName } from '../secrets/names.js';
import { isDataName, syntaxOfName } from '../shell/languages.js';
import { commandAt } from '../shell/programs.js';
import { subjectKind } from '../shell/subjects.js';
import { unknownValue } from '../shell/unknowns.js';

/** It stands for another variable, or for what a command prints. */
const REFERENCE = /^["']?(\$+[({]|`|\{\{|\$+[A-Z_]+["']?$)/;
const PLAIN_PATH = /^(\.{1,2}\/[\w./-]+|[a-z._-]*\/[a-z._/-]+)$/;
const VERB_OR_OPTION = /^(run|push|publish|deploy|apply|destroy|delete|--?[a-z-]+)$/;

function isCode(value: string): boolean {
  const words = value.split(/\s+/);
  const [first = '', ...rest] = words;
  const isCommand = !!(commandAt(words, 0) ?? subjectKind(words)) || rest.some((word) => VERB_OR_OPTION.test(word));
  return isCommand || REFERENCE.test(value) || PLAIN_PATH.test(first) || isDataName(first) || !!syntaxOfName(first);
}

/** What a task runner fills in for a variable. A report may show the command, so a secret stays unknown. */
export const valueToFillIn = (name: string, value: string): string =>
  value.trim() === '' || !mayBeSecretName(name) || isCode(value.trim()) ? value : unknownValue(name, value);
