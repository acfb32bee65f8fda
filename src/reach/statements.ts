// What a program does with a file that it names, as far as the statement around the name shows. Few of a program's
// words name a file, so only those places are looked at.
import { groupBy, lazy, memoize, unique } from '../common/collections.js';
import { programIn } from '../shell/programs.js';
import { subjectKind } from '../shell/subjects.js';
import { LISTS_FOLDER } from './prefilter/in-programs.js';

/** `subject` is handed to a linter, a test runner or the like. `unknown` is neither plainly started nor plainly harmless. */
export type Usage = 'started' | 'imported' | 'subject' | 'unknown' | 'opened' | 'passive';

export const STARTS =
  /\b(exec\w*|spawn\w*|fork|system|[pP]open|run(_path|Sync|In\w+Context)?|call|check_(call|output)|get(status)?output|create_subprocess_\w+|Worker|Command|eval|Function|Script|spec_from_file_location|SourceFileLoader)\s*\(|\$`/;
const INCLUDES = /\binclude!\(|#\[path\b/;
const IMPORTS = /\b(require|import)\(\s*(\w+\()*\w/;
export const OPENS = /\b(open(Sync)?|read\w*|\w*[lL]oad\w*|createReadStream|file)\s*\(/;
export const PASSIVE =
  /\b(print|log|warn(ing)?|error|info|debug|write\w*|append\w*|\w*(Error|Exception)|exists\w*|is_?file|stat(Sync)?|includes|(starts|ends)_?[wW]ith)\s*\(|\bentryPoints\b/;
const ASSIGNMENTS = /^[ \t]*(?:(?:export|const|let|var) +)*(?:self\.|this\.)?([\w$]+) *(?::[^=\n]+)?=(?!=)/gm;
export const SETS = new RegExp(String.raw`${ASSIGNMENTS.source}|^\s*for\W+(?:const\s+|let\s+)?(\w+)\s+(?:in|of)\b`);
export const OPENED_AS = /^\s*with .* as (\w+):/;
const QUOTED = /"([^"\n]*)"|'([^'\n]*)'|`([^`]*)`/g;
const GOES_ON = /([,([+=\\]|\w:\s*\[|[(,]\s*\{|=\s*\{)\s*$/;

const MOST_LINES = 40;
const MOST_PLACES = 50;
/** How many variables a name is followed through. */
const MOST_HOPS = 3;

export const quotedIn = (code: string): string[] => [...code.matchAll(QUOTED)].map(([, ...texts]) => texts.join(''));

/** The lines that belong together with the one at an offset. */
function statementAt(code: string, offset: number): string {
  const startOfLine = (at: number) => code.lastIndexOf('\n', at - 1) + 1;
  const endOfLine = (at: number) => (code.includes('\n', at) ? code.indexOf('\n', at) : code.length);
  const goesOn = (end: number) => GOES_ON.test(code.slice(Math.max(startOfLine(end), end - 80), end));
  let [start, end] = [startOfLine(offset), endOfLine(offset)];
  for (let lines = 0; lines < MOST_LINES && start > 1 && goesOn(start - 1); lines++) start = startOfLine(start - 1);
  for (let lines = 0; lines < MOST_LINES && end < code.length && goesOn(end); lines++) end = endOfLine(end + 1);
  return code.slice(Math.max(start, offset - 2_000), Math.min(end, offset + 2_000));
}

export function statementsWith(code: string, word: string): string[] {
  const found = new Set<string>();
  for (let at = -1, count = 0; count < MOST_PLACES && (at = code.indexOf(word, at + 1)) >= 0; count++) {
    if (!/\w/.test(code.charAt(at - 1) + code.charAt(at + word.length))) found.add(statementAt(code, at));
  }
  return [...found];
}

/** Whether every command in a statement is a tool that runs none of its operands. */
export function onlyTakesSubjects(statement: string): boolean {
  return quotedIn(statement)
    .join(' ')
    .split(/[;&|\n]+/)
    .every((command) => {
      const words = command.trim().split(/\s+/);
      // The interpreter before `-m` is often a variable.
      return subjectKind(words.slice(words[0] === '-m' ? 1 : programIn(words).index)) !== undefined;
    });
}

export const withoutTexts = (statement: string): string =>
  statement.replace(QUOTED, (text) => (text.startsWith('`') ? '``' : '""'));

const ORDER: Usage[] = ['started', 'imported', 'subject', 'opened', 'unknown', 'passive'];

/** The most far-reaching of all that a program does with a word, or with a variable that it sets to it. */
export function usageOf(code: string, word: string, hops = 0): Usage {
  const usages = statementsWith(code, word).flatMap((statement): Usage[] => {
    const bare = withoutTexts(statement);
    if (STARTS.test(bare)) return [onlyTakesSubjects(statement) ? 'subject' : 'started'];
    if (INCLUDES.test(bare) || (hops > 0 && IMPORTS.test(bare))) return ['imported'];
    if (OPENS.test(bare)) return ['opened'];
    if (PASSIVE.test(bare)) return ['passive'];
    const [, assigned, variable = assigned] = SETS.exec(statement) ?? [];
    if (variable === word) return [];
    return [variable === undefined || hops >= MOST_HOPS ? 'unknown' : usageOf(code, variable, hops + 1)];
  });
  return ORDER.find((usage) => usages.includes(usage)) ?? 'unknown';
}

/** A text such as `PROJECT_DIR` names a variable. */
const pathPartsIn = (statement: string) =>
  quotedIn(statement).filter((text) => /^[\w./*~-]+$/.test(text) && !/^[A-Z_]*(DIR|ROOT|HOME|WORKSPACE)$/.test(text));

/** The paths that the literal texts of a statement may make, alone or joined. */
export function pathsIn(statement: string): string[] {
  const parts = pathPartsIn(statement);
  return parts.map((_, index) => parts.slice(0, index + 1).join('/')).concat(parts);
}

/** Each statement with some call, and those that set the variables in it. */
function statementsBehind(code: string, call: RegExp): { own: string; earlier: string[] }[] {
  const assignments = lazy(() => groupBy(code.matchAll(ASSIGNMENTS), ([, name]) => name));
  const setting = memoize((name: string) =>
    (assignments().get(name) ?? [])
      .slice(0, MOST_PLACES)
      .map(({ 0: found, index }) => statementAt(code, index + found.length)),
  );
  return [...code.matchAll(new RegExp(call, 'g'))].slice(0, MOST_PLACES).map(({ index }) => {
    const own = statementAt(code, index);
    return { own, earlier: unique(withoutTexts(own).match(/\w+/g) ?? []).flatMap(setting) };
  });
}

/** The texts from which a program builds the folders that it lists, at once or through a variable. */
export const listedIn = (code: string): string[] =>
  unique(statementsBehind(code, LISTS_FOLDER).flatMap(({ own, earlier }) => [own, ...earlier].flatMap(pathsIn)));

const TESTS = /\b(exist\w*\??|is_?(file|dir)|access(Sync)?)\s*\(|\bTest-Path /;

/** The paths of which a program asks whether they exist. */
export function testedIn(code: string): string[] {
  const paths = statementsBehind(code, TESTS).flatMap(({ own, earlier }) => {
    const ends = pathPartsIn(own);
    return [[], ...earlier.map(pathPartsIn)].map((starts) => [...starts, ...ends].join('/'));
  });
  return unique(paths).filter(Boolean);
}

const BARE_NAME_OPENED = /\b(?:open|readFile(?:Sync)?|Path)\(\s*["'`]([\w-]+)["'`]/g;

/** The names with no folder and no ending that a program opens. */
export const bareNamesOpenedIn = (code: string): string[] =>
  [...code.matchAll(BARE_NAME_OPENED)].map(([, name = '']) => name);

const STARTS_INTERPRETER =
  /\b(sys\.executable|execPath|run_path|spec_from_file_location|SourceFileLoader)\b|\b(fork|Worker)\s*\(|["'`](python[\d.]*|node|bun|deno|tsx|ts-node|npx|uv|ruby|perl|php|pwsh)["'`\s]/;

/** Whether a program can hand some file to an interpreter. */
export const startsInterpreters = (code: string): boolean => STARTS_INTERPRETER.test(code);

const HARMLESS_IMPORT =
  /\b(require\(|import[\s\w{},*$]{1,300}?from)\s*["'](node:)?(fs|fs\/promises|path|os|url|util|crypto|assert|readline)["']/g;
const LOADS_CODE =
  /\b(require(?!\.main\b)|import(?!\.meta\b)|from\s*""|eval|Function|Bun|Deno|binding|dlopen|\w*BuiltinModule)(?!\w)/;

/** Whether JavaScript loads only modules with which it can run neither a program nor other code. */
export function startsNothing(code: string): boolean {
  const bare = code.replace(HARMLESS_IMPORT, '').replace(QUOTED, (text) => (text.startsWith('`') ? text : '""'));
  return !STARTS.test(bare) && !LOADS_CODE.test(bare);
}
