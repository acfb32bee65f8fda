// Whether scripts may run a document or take words from it. In no other way does prose bear on a run.
import { LIMITS } from '../../common/limit-table.js';
import { baseName, foldCase } from '../../common/paths.js';
import { subjectKind } from '../../shell/subjects.js';
import { isTest } from '../own-folder.js';
import { COPIES, mayCopyFolderOf, namesVendorsFolder } from './copies.js';
import type { Text } from './text.js';
import { linesWith, withoutLeadIn, wordOfPath } from './words.js';

/** Matches a line that gives a shell what another command prints, or a file by a variable. */
const RUNS_TEXT =
  /\|\s*(sudo\s+(-\S+\s+)*)?(\w*sh|python\S*|node)\b|\beval\b|(\b\w*sh|source|(^|\s)\.)\s+(-\w+\s+)*([<`]|\$\(|\$[^\s/]*(\s|$))/;
/** Each match turns what a command prints into words or variables. */
const TAKES_WORDS = /\$\(|`|(?<!<)<(?!<)|\b(xargs|read|mapfile|readarray|github_(env|output))\b/g;
const HANDLES_ONLY_NAMES = /^(\[\[|(for|case|local|export|readonly)\s|\w+\+?=\S*$|git (-c \S+ )?(add|ls-files)\s)/;
const WRITTEN_FILE = />>?\s*\S+/g;
const WRITES = /\btee\s|>(?!\s*(&|\/dev\/))/;
const STARTS_SCRIPT = /^[.$]\S*\s|\.\w*sh\s|^((ba|z)?sh|make|just|task|npm|pnpm|yarn|bun)\s/;
const SETS = /\b(\w+)(?:\+?=|:\s)|\bfor (\w+) in\b/g;
const SETS_FOR_OTHERS = /^\s*(?:export )?(\w+)(?:=|:\s)/;
/** A pipe or a substitution that goes on in the next line. */
const LINE_BREAK = /(?<=[^:] \|)[ \t]*\r?\n|\$\([ \t]*\r?\n[^]{0,2000}?\n\s*\)/g;
/** A help text, with no substitution in it. */
const PRINTED_TEXT = /^\s*cat (?:>&2 )?<<-? ?(\w+)(?: >&2)?\n(?:(?!\$\()[^`]){0,5000}?\n\s*\1$/gm;

/** Past this many, following the jobs costs less. */
const MOST_LINES = 200;

/** The document's name, or a variable or an argument that may hold it. */
interface Mention {
  key: string;
  /** Matches the raw text of each script that has it. */
  hint: RegExp;
  linesIn: (plain: string) => string[];
  standsIn: (text: string) => boolean;
  /** Whether its lines are those of one function. */
  isInFunction?: boolean;
}

function mentionOfName(path: string, word: string): Mention {
  // Another folder's file of that name is not meant, and nor is the value of a field such as `tree[path]`.
  const isMeant = (before: string) => {
    const folder = /(?<![\w$.-])([\w-][\w.-]*|\.[\w-]+)\/$/.exec(before.slice(-200))?.[1];
    return folder === undefined ? !before.endsWith(']=') : foldCase(`/${path}`).endsWith(`/${folder}/${word}`);
  };
  return {
    key: word,
    hint: /\.(mdx?|rst)\b/i,
    linesIn: (plain) => linesWith(plain, word),
    standsIn: (text) => text.split(word).slice(0, -1).some(isMeant),
  };
}

/** A local variable stands only in the lines of its function. */
function mentionOfVariable(name: string, inFunction?: Mention): Mention {
  const use = new RegExp(String.raw`[$.{]${name}\b`, 'i');
  const anywhere = { key: '', hint: use, linesIn: (plain: string) => linesWith(plain, name) };
  const place = inFunction ?? anywhere;
  return { ...place, key: `${place.key.split('$')[0] ?? ''}$${name}`, standsIn: (text) => use.test(text) };
}

/** The arguments of the functions with a name. A body ends at a brace that is indented as its head is. */
function mentionInFunction(name: string): Mention {
  const head = String.raw`(?:function ${name}\b|\b${name} ?\(\))`;
  const body = new RegExp(String.raw`^([ \t]*)${head}(?:.*\}\s*$|[^]*?(?:^\1\}|(?![^])))`, 'gm');
  return {
    key: `${name}()`,
    isInFunction: true,
    hint: new RegExp(head, 'i'),
    linesIn: (plain) => (plain.match(body) ?? []).flatMap((text) => text.split('\n')),
    standsIn: (text) => /\$\{?[1-9@*]/.test(text),
  };
}

/** The commands of a line that may read the document. Tests hand the names of files to their helpers all the time. */
function readersIn(line: string, { standsIn }: Mention, { path }: Text): string[] {
  const mayRead = (command: string) => {
    const kind = subjectKind(command.split(/\s+/));
    if (command.includes('<') || kind === 'reader') return true;
    return kind !== 'bystander' && !HANDLES_ONLY_NAMES.test(command) && !isTest(path);
  };
  return line
    .replace(WRITTEN_FILE, '')
    .split(/[;&|()`]|(?<=\s)\{\s/)
    .filter(standsIn)
    .map(withoutLeadIn)
    .filter(mayRead);
}

function mayTakeWords(line: string, readers: string[], script: Text): boolean {
  const takers: string[] = line.match(TAKES_WORDS) ?? [];
  if (readers.length === 0) return takers.includes('read') || (takers.includes('xargs') && takers.length > 1);
  const maySetUp = (COPIES.test(line) || WRITES.test(line)) && namesVendorsFolder(script);
  return takers.length > 0 || maySetUp || readers.some((command) => STARTS_SCRIPT.test(command));
}

/** `scripts` are all of a tree's. The variables and functions that are given the document's name are followed too. */
export function mayReadDocument(
  scripts: readonly Text[],
  path: string,
  namesVendor: (line: string) => boolean,
): boolean {
  if (scripts.some((script) => mayCopyFolderOf(script, path))) return true;
  const word = wordOfPath(baseName(path));
  const name = mentionOfName(path, word);
  const waiting = new Map<string, [Text, Mention]>();
  const lookFor = (mention: Mention, places: readonly Text[]) => {
    for (const script of places.filter(({ text }) => mention.hint.test(text)))
      waiting.set(`${script.path}\0${mention.key}`, [script, mention]);
  };
  lookFor(name, scripts);
  let count = 0;
  for (const [script, mention] of waiting.values()) {
    if (mention === name && !script.plain.includes(word)) continue;
    if (script.givenScripts().some((given) => baseName(given) === word)) return true;
    const plain = script.plain.replace(PRINTED_TEXT, '').replace(LINE_BREAK, (lines) => lines.replace(/\s+/g, ' '));
    for (const line of mention.linesIn(plain).filter(mention.standsIn)) {
      if (++count > MOST_LINES || line.length > LIMITS.commandLength || RUNS_TEXT.test(line)) return true;
      const readers = readersIn(line, mention, script);
      if (namesVendor(line) || mayTakeWords(line, readers, script)) return true;
      const scope = mention.isInFunction && /^\s*local\s/.test(line) ? mention : undefined;
      for (const [, ...names] of line.matchAll(SETS)) lookFor(mentionOfVariable(names.join(''), scope), [script]);
      for (const program of readers.flatMap((command) => /^[\w:-]+(?= )/.exec(command) ?? []))
        lookFor(mentionInFunction(program), scripts);
      const shared = mention === name ? SETS_FOR_OTHERS.exec(line)?.[1] : undefined;
      if (shared !== undefined) lookFor(mentionOfVariable(shared), scripts);
    }
  }
  return false;
}
