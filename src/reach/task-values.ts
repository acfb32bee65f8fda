import { mayBeSecretName } from '../secrets/names.js';
import { isDataName, syntaxOfName } from '../shell/languages.js';
import { unknownValue } from '../shell/unknowns.js';

/** A command, a path, or a word as short as `git`. */
const MAY_BE_CODE = /[\s$]|^\.{0,2}\/|^[a-z\d._-]+\/[a-z\d._/-]+$|^.{0,5}$/;

/** What a task runner fills in for a variable. A report may show the command, so a secret stays unknown. */
export function valueToFillIn(name: string, value: string): string {
  const isPlain = !mayBeSecretName(name) || MAY_BE_CODE.test(value.trim()) || isDataName(value);
  return isPlain || syntaxOfName(value) ? value : unknownValue(name, value);
}
