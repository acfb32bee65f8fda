// Whether scripts may run a document or take words from it. In no other way does prose bear on a run.
import { LIMITS } from '../../common/limit-table.js';
import { baseName, foldCase } from '../../common/paths.js';
import { subjectKind } from '../../shell/subjects.js';
import { isTest } from '../own-folder.js';
import { COPIES, mayCopyFolderOf, namesVendorsFolder } from './copies.js';
import type { Text } from './text.js';
import { linesWith, wordOfPath } from './words.js';

/** Matches a line that gives a shell what another command prints, or a file by a variable. */
const RUNS_TEXT =
  /\|\s*(sudo\s+(-\S+\s+)*)?(\w*sh|python\S*|node)\b|\beval\b|(\b\w*sh|source|(^|\s)\.)\s+(-\w+\s+)*([<`]|\$\(|\$[^\s/]*(\s|$))/;
/** Each match turns what a command prints into words or variables. */
const TAKES_WORDS = /\$\(|`|(?<!<)<(?!<)|\b(xargs|read|mapfile|readarray|github_(env|output))\b/g;
const HANDLES_ONLY_NAMES = /^(\[\[|(for|case|local|export|declare|readonly)$|\w+\+?=|git (-c \S+ )?(add|ls-files)\b)/;
const BEFORE_PROGRAM = /^[\s@-]*(\S+:\s+)?((if|then|elif|else|do|while|until|[!{])\s+)*/;
const WRITTEN_FILE = />>?\s*\S+/g;
const WRITES = /\btee\s|>(?!\s*(&|\/dev\/))/;
const STARTS_SCRIPT = /\.\w*sh\b|^((ba|z)?sh|make|just|task|npm|pnpm|yarn|bun)\s|^[.$]/;
const SETS = /\b(\w+)(?:\+?=|:\s)|\bfor (\w+) in\b/g;
const SETS_FOR_OTHERS = /^\s*(?:export )?(\w+)(?:=|:\s)/;
/** A command goes on in the next line. */
const LINE_BREAK = /(?<=[^:] \|)[ \t]*\r?\n|\$\([ \t]*\r?\n[^]{0,2000}?\n\s*\)/g;

/** Past this many, following the jobs costs less. */
const MOST_LINES = 200;

/** The document's name, or a variable that may hold it. */
interface Mention {
  word: string;
  standsIn: (text: string) => boolean;
}

const mentionOfVariable = (word: string): Mention => {
  const use = new RegExp(String.raw`[$.{]${word}\b`);
  return { word, standsIn: (text) => use.test(text) };
};

function mentionOfName(path: string): Mention {
  const word = wordOfPath(baseName(path));
  // Another folder's file of that name is not meant, and nor is the value of a field such as `tree[path]`.
  const isMeant = (before: string) => {
    const folder = /(?<![\w$.-])([\w-][\w.-]*|\.[\w-]+)\/$/.exec(before.slice(-200))?.[1];
    return folder === undefined ? !before.endsWith(']=') : foldCase(`/${path}`).endsWith(`/${folder}/${word}`);
  };
  return { word, standsIn: (text) => text.split(word).slice(0, -1).some(isMeant) };
}

function mayTakeWords(line: string, { standsIn }: Mention, script: Text, scripts: readonly Text[]): boolean {
  const isFunction = ([name = '']: string[]) =>
    /^[\w:-]+$/.test(name) &&
    scripts.some(({ text }) => new RegExp(`function ${name}\\b|\\b${name} ?\\(\\)`, 'i').test(text));
  const commands = line
    .replace(WRITTEN_FILE, '')
    .split(/[;&|()`]/)
    .filter(standsIn)
    .map((command) => command.replace(BEFORE_PROGRAM, '').trim());
  // Tests hand the names of files to their helpers all the time.
  const mayRead = (command: string) => {
    const kind = subjectKind(command.split(/\s+/));
    if (command.includes('<') || kind === 'reader') return true;
    return kind !== 'bystander' && !HANDLES_ONLY_NAMES.test(command) && !isTest(script.path);
  };
  const handsOn = (command: string) =>
    command.includes(' ') && (STARTS_SCRIPT.test(command) || isFunction(command.split(' ')));
  const takers = line.match(TAKES_WORDS) ?? [];
  const readers = commands.filter(mayRead);
  if (readers.length === 0) return takers.includes('read') || (takers.includes('xargs') && takers.length > 1);
  const maySetUp = (COPIES.test(line) || WRITES.test(line)) && namesVendorsFolder(script);
  return takers.length > 0 || maySetUp || readers.some(handsOn);
}

/** `scripts` are all of a tree's. A variable that is given the document's name is followed too. */
export function mayReadDocument(
  scripts: readonly Text[],
  path: string,
  namesVendor: (line: string) => boolean,
): boolean {
  if (path.includes('/') && scripts.some((script) => mayCopyFolderOf(script, path))) return true;
  const name = mentionOfName(path);
  const waiting = new Map<string, [Text, Mention]>();
  const lookFor = (mention: Mention, places: readonly Text[]) => {
    const hint = new RegExp(mention === name ? String.raw`\.(mdx?|rst)\b` : `[$.{]${mention.word}\\b`, 'i');
    for (const script of places)
      if (hint.test(script.text)) waiting.set(`${script.path}\0${mention.word}`, [script, mention]);
  };
  lookFor(name, scripts);
  let count = 0;
  for (const [script, mention] of waiting.values()) {
    if (!script.plain.includes(mention.word)) continue;
    if (mention === name && script.givenScripts().some((given) => baseName(given) === name.word)) return true;
    const joined = script.plain.replace(LINE_BREAK, (lines) => lines.replace(/\s+/g, ' '));
    for (const line of linesWith(joined, mention.word).filter(mention.standsIn)) {
      if (++count > MOST_LINES || line.length > LIMITS.commandLength || RUNS_TEXT.test(line)) return true;
      if (namesVendor(line) || mayTakeWords(line, mention, script, scripts)) return true;
      for (const [, ...names] of line.matchAll(SETS)) lookFor(mentionOfVariable(names.join('')), [script]);
      const [, shared] = (mention === name && SETS_FOR_OTHERS.exec(line)) || [];
      if (shared !== undefined) lookFor(mentionOfVariable(shared), scripts);
    }
  }
  return false;
}
