// A shell can put a program's name together, as in `gem\ini`, `cla{u,}de` or `${TOOL}-cli`. No search for the name finds that.
import { lazy, memoize, memoizeRecent, memoizeWeakly, unique } from '../../common/collections.js';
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

const fitsLetters = (word: string, name: string) => word.split(GAP).every((literal) => name.includes(literal));

function wayToRun(name: string, [first, ...rest]: string[], mention: RegExp): 'surely' | 'if-assigned' | undefined {
  const [program, [next = '']] = [baseProgram(first), rest];
  if (program !== name && !ONLY_GAPS.test(program)) return undefined;
  const showsStart = mention.test([name, ...rest].join(' '));
  if (program === name) return (next.startsWith('-') || next.includes(GAP)) && !showsStart ? 'surely' : undefined;
  if (showsStart) return 'surely';
  return next.includes(GAP) ? 'if-assigned' : undefined;
}

const piecesOf = memoizeWeakly((text: Text) => {
  const outline = withGaps(text.text);
  const commands = lazy(() => commandsIn(outline));
  const isProgram = (word: string) => commands().some(([first]) => baseProgram(first) === word);
  const words = unique(outline.match(WORD_WITH_GAP) ?? []).filter((word) => word !== GAP);
  const values = lazy(() => valuesIn(text.plain));
  return {
    /** Whether it starts a program in a way that `mention` misses: surely, or if a variable may hold the name. */
    runs: memoize((mention: RegExp) =>
      memoize((name: string) => {
        const ways = commands().map((command) => wayToRun(name, command, mention));
        return { surely: ways.includes('surely'), ifAssigned: ways.includes('if-assigned') };
      }),
    ),
    /** Its words that may become a name. */
    wordsFor: memoize((name: string) =>
      words.filter((word) => fitsLetters(word, name) && (saysEnough(word) || isProgram(word))),
    ),
    hasValue: memoize((piece: string) => text.plain.includes(piece) && values().has(piece)),
  };
});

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
  const pieces = scripts.map(piecesOf);
  const isValue = memoize((piece: string) => pieces.some(({ hasValue }) => hasValue(piece)));
  const isPieced = (name: string) =>
    pieces.some(({ wordsFor }) => wordsFor(name).some((word) => spells(word, name, isValue)));
  const isAssigned = (name: string) => scripts.some((text) => text.matches(assignmentOf(name)));
  const isRun = (name: string) => {
    const ways = isValue(name) ? pieces.map(({ runs }) => runs(mention)(name)) : [];
    return ways.some(({ surely }) => surely) || (ways.some(({ ifAssigned }) => ifAssigned) && isAssigned(name));
  };
  return programs.some((name) => isPieced(name) || isRun(name));
}

const WRITTEN_WORD = new RegExp(String.raw`(?:${FILLED_LATER.source}|[\w"'-])+`, 'g');

const outlineOf = memoizeRecent(withGaps);

/** A script with each of some programs spelled out where it is pieced together. A variable alone stays, since it may hold anything. */
export function withNamesJoined(script: string, programs: readonly string[]): string {
  const values = lazy(() => valuesIn(plainText(script)));
  const allNames = programs.join(' ');
  const joined = memoize((written: string) => {
    const word = outlineOf(written);
    if (word === GAP || !fitsLetters(word, allNames) || programs.some((name) => written.includes(name))) return written;
    const name = programs.find(
      (program) => fitsLetters(word, program) && spells(word, program, (piece) => values().has(piece)),
    );
    // A quote with no partner opens a longer text.
    const opening = ['"', "'"].filter((quote) => written.split(quote).length % 2 === 0).join('');
    return name === undefined ? written : opening + name;
  });
  return script.replace(WRITTEN_WORD, (written) => (/[^\w-]/.test(written) ? joined(written) : written));
}
