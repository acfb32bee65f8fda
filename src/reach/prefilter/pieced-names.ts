// A shell can put a program's name together, as in `gem\ini`, `cla{u,}de` or `${TOOL}-cli`. No search for the name finds that.
import { lazy, memoize, memoizeWeakly, unique } from '../../common/collections.js';
import { baseProgram, programIn } from '../../shell/programs.js';
import type { Text } from './text.js';
import { plainText, withoutEscapes } from './words.js';

export interface Names {
  /** Matches the plain text of a script or a workflow that may start the vendor's program or action. */
  mention: RegExp;
  /** The names by which its program is started, other than ordinary words. */
  programs: readonly string[];
}

/** Takes the place of a part of a word that is filled in later. */
const GAP = '\0';
const FILLED_LATER =
  /\$\{\{.{0,200}?\}\}|\$\{[^{}\n]{0,200}\}|\$(?:[\d@*]|\w+)|\$\(echo [^()\n]{0,200}\)|`echo [^`\n]{0,200}`|\{[\w.-]*(?:,|\.\.)[\w,.-]*\}|\\(?=[\w-])/g;
const WORD_WITH_GAP = /(?<![\w-])[\w-]*\0[\w\0-]*/g;
const ONLY_GAPS = /^\0+$/;

/** A word that stands alone, as the value of a variable, an argument or a choice in braces does. */
const VALUE = /(?:(?<=:-)|(?<![\w.-]))(?!(?<=:)-)[a-z-]{1,12}(?![\w/-]|\.\w)/g;

/** What starts a line of a workflow or a branch of a script, before its command. */
const BEFORE_COMMAND =
  /^[\s@-]*((run|command|script|cmd|entrypoint):\s+)?((if|then|elif|else|do|while|until|[!{])\s+)*/;

const valuesIn = (plain: string) => new Set(plain.match(VALUE));

const withGaps = (text: string) =>
  plainText(withoutEscapes(text).replace(FILLED_LATER, GAP).replaceAll('+=', `=${GAP}`));

/** Short values such as `code` and `x` are everywhere, so a word with fewer letters than these counts only as a program. */
const saysEnough = (word: string) => word.replaceAll(GAP, '').length >= 3;

/** Each from its program on. */
const commandsIn = (outline: string) =>
  outline
    .split(/[\n;&|()`]/)
    .filter((command) => command.includes(GAP))
    .map((command) => command.replace(BEFORE_COMMAND, '').trim().split(/\s+/))
    .map((words) => words.slice(programIn(words).index));

const piecesOf = memoizeWeakly((text: Text) => {
  const outline = withGaps(text.text);
  const commands = lazy(() => commandsIn(outline));
  const isProgram = (word: string) => commands().some(([first]) => baseProgram(first) === word);
  return {
    commands,
    words: unique(outline.match(WORD_WITH_GAP) ?? []).filter((word) => word !== GAP),
    mayBeName: (word: string) => saysEnough(word) || isProgram(word),
    values: lazy(() => valuesIn(text.plain)),
  };
});

const fitsLetters = (word: string, name: string) => word.split(GAP).every((literal) => name.includes(literal));

/** Whether a word becomes a name if each gap is left empty or filled with a value that is a part of that name. */
function spells(word: string, name: string, isValue: (piece: string) => boolean): boolean {
  const [first = '', ...others] = word.split(GAP);
  if (!name.startsWith(first)) return false;
  const fills = (piece: string) => piece === '' || (piece !== name && isValue(piece));
  const places = Array.from({ length: name.length + 1 }, (_, place) => place);
  const ends = others.reduce(
    (starts, literal) =>
      places
        .filter(
          (at) => name.startsWith(literal, at) && starts.some((from) => from <= at && fills(name.slice(from, at))),
        )
        .map((at) => at + literal.length),
    [first.length],
  );
  return ends.includes(name.length);
}

const assignmentOf = memoize((name: string) => new RegExp(String.raw`[=:] ?\[?${name}\s*([;,\]]|$)`, 'm'));

/** Whether some texts may put one of a vendor's programs together, or start it with words that `mention` cannot see. */
export function mayPieceTogether(texts: readonly Text[], { programs, mention }: Names): boolean {
  const scripts = texts.filter(({ language }) => !language);
  const isValue = (piece: string) =>
    scripts.some((text) => text.plain.includes(piece) && piecesOf(text).values().has(piece));
  const mayRun = (name: string, [first, ...rest]: string[]) => {
    const [program, [next = '']] = [baseProgram(first), rest];
    const showsStart = () => mention.test([name, ...rest].join(' '));
    if (program === name) return (next.startsWith('-') || next.includes(GAP)) && !showsStart();
    if (!ONLY_GAPS.test(program)) return false;
    return showsStart() || (next.includes(GAP) && scripts.some((text) => text.matches(assignmentOf(name))));
  };
  const isPieced = (name: string) =>
    scripts
      .map(piecesOf)
      .some(({ words, mayBeName }) =>
        words.some((word) => fitsLetters(word, name) && mayBeName(word) && spells(word, name, isValue)),
      );
  const isRun = (name: string) =>
    isValue(name) &&
    scripts.some((text) =>
      piecesOf(text)
        .commands()
        .some((words) => mayRun(name, words)),
    );
  return programs.some((name) => isPieced(name) || isRun(name));
}

const WRITTEN_WORD = new RegExp(String.raw`(?:${FILLED_LATER.source}|[\w"'-])+`, 'g');

/** A script with each of some programs spelled out where it is pieced together. A variable alone stays, since it may hold anything. */
export function withNamesJoined(script: string, programs: readonly string[]): string {
  const values = lazy(() => valuesIn(plainText(script)));
  return script.replace(WRITTEN_WORD, (written) => {
    if (!/[^\w-]/.test(written) || programs.some((name) => written.includes(name))) return written;
    const word = withGaps(written);
    const name = programs.find(
      (program) => fitsLetters(word, program) && spells(word, program, (piece) => values().has(piece)),
    );
    // A quote with no partner opens a longer text.
    const opening = ['"', "'"].filter((quote) => written.split(quote).length % 2 === 0).join('');
    return name === undefined ? written : opening + name;
  });
}
