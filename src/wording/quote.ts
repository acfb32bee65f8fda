import { lazy } from '../common/collections.js';
import { redact, redactName, redactTokens } from '../secrets/masking.js';

/** Unicode classes are slow to load, and most texts are plain ASCII. */
const unseen = lazy(() => new RegExp(String.raw`[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}]`, 'gu'));
const ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** One line that a terminal or a runner's log shows as it is and cannot take for a command. */
export function printable(text: string): string {
  const shown = redactTokens(text).replaceAll('##[', '## [');
  if (!/[^ -~]/.test(shown)) return shown;
  return shown.replace(
    unseen(),
    (character) => ESCAPES[character] ?? `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`,
  );
}

export const printableName = (name: string): string => printable(redactName(name));

export const shorten = (text: string, most: number): string => {
  const characters = Array.from(text.slice(0, 2 * most + 2));
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
};

/**
 * Quotes text from a repository. Every message is built with this, which makes it safe as plain text and as
 * Markdown: inside a code span nothing mentions, links or renders.
 */
export function code(text: string, most = 160): string {
  const shown = printable(shorten(redact(text.slice(0, most + 2_000)), most));
  if (shown.trim() === '') return `\`"${shown}"\``;
  const longestRun = Math.max(0, ...(shown.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longestRun + 1);
  return longestRun > 0 ? `${fence} ${shown} ${fence}` : `${fence}${shown}${fence}`;
}

/** "a, b and c", or "a, b, c and 4 more". */
export function listed(items: readonly string[], most = Infinity, conjunction = 'and'): string {
  const shown = items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown.at(-1) ?? ''}`;
}

export const codes = (items: readonly string[], most = 3, conjunction = 'and'): string =>
  listed(
    items.map((item) => code(item)),
    most,
    conjunction,
  );

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count} ${count === 1 ? noun : plural}`;

/** What follows a sentence about a wrong name: some advice, and the name that was likely meant. */
export const suggestion = (advice: string | undefined, meant: string | undefined): string =>
  (advice === undefined ? '' : ` ${advice}`) + (meant === undefined ? '' : ` Did you mean ${code(meant)}?`);

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const [MOST_WHOLE, CONTEXT] = [140, 30];

/** Two versions of a text. Of long ones, the start and the end that they share are cut short, so that the difference shows. */
export function quotedApart(before: string, after: string): [string, string] {
  if (Math.max(before.length, after.length) <= MOST_WHOLE) return [code(before), code(after)];
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end++;
  const cut = (text: string) =>
    code(
      `${start > CONTEXT ? '…' : ''}${text.slice(Math.max(0, start - CONTEXT), text.length - end + CONTEXT)}${end > CONTEXT ? '…' : ''}`,
      300,
    );
  return [cut(before), cut(after)];
}
