// A shell can put a program's name together, as in `gem\ini`, `cla{u,}de` or `${TOOL}-cli`. No search for the name finds that.
import { lazy, memoize, memoizeRecent, memoizeWeakly, unique } from '../../common/collections.js';
import { baseProgram, programIn } from '../../shell/programs.js';
import type { Text } from './text.js';
import { plainText, withoutEscapes, withoutLeadIn } from './words.js';

export interface Names {
  /** Matches the plain text of a script or a workflow that may start the vendor's program or action. */
  mention: RegExp;
  /** Plain words of which every such text holds one. To search for these first is ten times as fast. */
  mentionHint?: RegExp;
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
    .map((command) => withoutLeadIn(command).split(/\s+/))
    .map((words) => words.slice(programIn(words).index));

/** The ways in which some literal parts make a name: for each, what the gaps between them must hold. */
function fillings([literal = '', ...others]: string[], name: string): string[][] {
  if (!name.startsWith(literal)) return [];
  const rest = name.slice(literal.length);
  if (others.length === 0) return rest === '' ? [[]] : [];
  return Array.from({ length: rest.length + 1 }, (_, at) =>
    fillings(others, rest.slice(at)).map((later) => (at === 0 ? later : [rest.slice(0, at), ...later])),
  ).flat();
}

/** More gaps in a row are taken for this many, since each multiplies the ways to fill them. */
const MANY_GAPS = /(\0{3})\0+/g;

interface Spelling {
  word: string;
  name: string;
  /** What its gaps must hold. None is the whole name. */
  pieces: string[];
}

/** The same few words stand in most scripts. */
const spellingsAmong = memoizeWeakly((programs: readonly string[]) =>
  memoizeRecent((word): Spelling[] => {
    const literals = word.replace(MANY_GAPS, '$1').split(GAP);
    return programs
      .filter((name) => literals.length <= name.length + 1 && literals.every((literal) => name.includes(literal)))
      .flatMap((name) => fillings(literals, name).map((pieces) => ({ word, name, pieces })))
      .filter(({ name, pieces }) => !pieces.includes(name));
  }),
);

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
  const words = unique(outline.match(WORD_WITH_GAP) ?? []);
  const commands = lazy(() => commandsIn(outline));
  const values = lazy(() => valuesIn(text.plain));
  const isProgram = (word: string) => commands().some(([first]) => baseProgram(first) === word);
  const mayBeName = memoize((word: string) => saysEnough(word) || isProgram(word));
  return {
    /** Whether it starts a program in a way that `mention` misses: surely, or if a variable may hold the name. */
    runs: memoize((mention: RegExp) =>
      memoize((name: string) => {
        const ways = commands().map((command) => wayToRun(name, command, mention));
        return { surely: ways.includes('surely'), ifAssigned: ways.includes('if-assigned') };
      }),
    ),
    spellings: memoize((programs: readonly string[]) =>
      words.flatMap(spellingsAmong(programs)).filter(({ word }) => mayBeName(word)),
    ),
    hasValue: memoize((piece: string) => text.plain.includes(piece) && values().has(piece)),
  };
});

const assignmentOf = memoize((name: string) => new RegExp(String.raw`[=:] ?\[?${name}\s*([;,\]]|$)`, 'm'));

/** Whether some texts may put one of a vendor's programs together, or start it with words that `mention` cannot see. */
export function mayPieceTogether(texts: readonly Text[], { programs, mention }: Names): boolean {
  const scripts = texts.filter(({ language }) => !language);
  const all = scripts.map(piecesOf);
  const isValue = memoize((piece: string) => all.some(({ hasValue }) => hasValue(piece)));
  const isAssigned = (name: string) => scripts.some((text) => text.matches(assignmentOf(name)));
  const isRun = (name: string) => {
    // A name that `mention` matches by itself is seen wherever it stands.
    const ways = isValue(name) && !mention.test(name) ? all.map(({ runs }) => runs(mention)(name)) : [];
    return ways.some(({ surely }) => surely) || (ways.some(({ ifAssigned }) => ifAssigned) && isAssigned(name));
  };
  const isPieced = all.some(({ spellings }) => spellings(programs).some(({ pieces }) => pieces.every(isValue)));
  return isPieced || programs.some(isRun);
}

/** A word that is more than letters. */
const WRITTEN_WORD = new RegExp(
  String.raw`(?<![\w-])[\w-]*(?:${FILLED_LATER.source}|["'])(?:${FILLED_LATER.source}|[\w"'-])*`,
  'g',
);

const ONE_PIECE = /^["']*(\$\w+|[\w-]*|\$\{\w+\})["']*$/;

/** A script with each of some programs spelled out where it is pieced together. A variable alone stays, since it may hold anything. */
export function withNamesJoined(script: string, programs: readonly string[]): string {
  const values = lazy(() => valuesIn(plainText(script)));
  return script.replace(WRITTEN_WORD, (written) => {
    if (ONE_PIECE.test(written)) return written;
    const word = written.replace(FILLED_LATER, GAP).replace(/["']/g, '');
    const spelling = spellingsAmong(programs)(word).find(({ pieces }) => pieces.every((piece) => values().has(piece)));
    if (!spelling || written.includes(spelling.name)) return written;
    // A quote with no partner opens a longer text.
    return ['"', "'"].filter((quote) => written.split(quote).length % 2 === 0).join('') + spelling.name;
  });
}
