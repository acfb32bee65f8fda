// The value of a `${{ }}` is often unknown. It then carries the expression as a label, so that a report can name it.
import { lazy, memoizeRecent } from '../common/collections.js';
import { CHECKOUT, UNKNOWN_VALUES, unknownValue, unquoted } from '../shell/unknowns.js';

const [SECRET, PLAIN] = ['secret', 'plain'];
const LABEL = new RegExp(`_(${SECRET}|${PLAIN})_([0-9a-f]*)`);
const LONGEST_LABEL = 60;

/** A label is written in hexadecimal, so that a shell's parser sees nothing special in it. */
const encodedLabel = memoizeRecent((label) => {
  const short = label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL)}...` : label;
  return short.replace(/[^ -~]/g, '?').replace(/./g, (character) => character.charCodeAt(0).toString(16));
});

export const withLabel = (unknown: string, label: string, isSecret: boolean): string =>
  `${unknown.slice(0, -1)}_${isSecret ? SECRET : PLAIN}_${encodedLabel(label)}${unknown.slice(-1)}`;

/** Stands for an unknown value that has no label, such as what a command prints. */
export const UNNAMED = '…';

/** The runner's own variables are unknown too, and are told by their value. */
const runnerVariables = lazy(() => {
  const names = ['HOME', 'PATH', 'RUNNER_TEMP', 'GITHUB_PATH', 'GITHUB_STEP_SUMMARY'];
  return new Map(names.map((name) => [unquoted(unknownValue(name)), `$${name}`]));
});

function nameOf(unknown: string): string {
  const encoded = LABEL.exec(unknown)?.[2];
  if (encoded === undefined) return runnerVariables().get(unquoted(unknown)) ?? UNNAMED;
  return `\${{ ${encoded.replace(/../g, (code) => String.fromCharCode(parseInt(code, 16)))} }}`;
}

/** A text with unknown values, as a person would write it. */
export const readable = memoizeRecent((text) =>
  text.replace(UNKNOWN_VALUES, nameOf).replaceAll(CHECKOUT, '$GITHUB_WORKSPACE'),
);

export const holdsSecret = memoizeRecent(
  (text) => text.match(UNKNOWN_VALUES)?.some((unknown) => LABEL.exec(unknown)?.[1] === SECRET) ?? false,
);
