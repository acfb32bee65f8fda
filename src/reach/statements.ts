// What a program does with a file that it names, as far as the statement around the name shows. Few of a program's
// words name a file, so only those places are looked at.
import { lazy, memoize, unique } from '../common/collections.js';
import { programIn } from '../shell/programs.js';
import { subjectKind } from '../shell/subjects.js';
import { LISTS_FOLDER } from './prefilter/in-programs.js';

/** `subject` is handed to a linter, a test runner or the like. `unknown` is neither plainly started nor plainly harmless. */
export type Usage = 'started' | 'subject' | 'unknown' | 'opened' | 'passive';

const STARTS =
  /\b(exec\w*|spawn\w*|fork|system|[pP]open|run(_path|Sync|In\w+Context)?|call|check_(call|output)|get(status)?output|create_subprocess_\w+|Worker|Command|eval|Function|Script|spec_from_file_location|SourceFileLoader)\s*\(|\$`/;
const OPENS = /\b(open(Sync)?|read\w*|\w*[lL]oad\w*|createReadStream|file)\s*\(/;
const PASSIVE =
  /\b(print|log|warn(ing)?|error|info|debug|write\w*|append\w*|\w*(Error|Exception)|exists\w*|is_?file|stat(Sync)?|includes|(starts|ends)_?[wW]ith)\s*\(|\bentryPoints\b/;
const SETS =
  /^\s*(?:(?:export|const|let|var)\s+)*(?:self\.|this\.)?([\w$]+)\s*(?::[^=\n]+)?=(?!=)|^\s*for\W+(?:const\s+|let\s+)?(\w+)\s+(?:in|of)\b/;
const QUOTED = /"([^"\n]*)"|'([^'\n]*)'|`([^`]*)`/g;
const GOES_ON = /([,([+=\\]|\w:\s*\[|[(,]\s*\{|=\s*\{)\s*$/;

const MOST_LINES = 40;
const MOST_PLACES = 50;
/** How many variables a name is followed through. */
const MOST_HOPS = 3;
const MOST_NAMES = 12;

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

function statementsWith(code: string, word: string): string[] {
  const found = new Set<string>();
  for (let at = -1, count = 0; count < MOST_PLACES && (at = code.indexOf(word, at + 1)) >= 0; count++) {
    if (!/\w/.test(code.charAt(at - 1) + code.charAt(at + word.length))) found.add(statementAt(code, at));
  }
  return [...found];
}

/** Whether every command in a statement is a tool that runs none of its operands. */
function onlyTakesSubjects(statement: string): boolean {
  return quotedIn(statement)
    .join(' ')
    .split(/[;&|\n]+/)
    .every((command) => {
      const words = command.trim().split(/\s+/);
      // The interpreter before `-m` is often a variable.
      return subjectKind(words.slice(words[0] === '-m' ? 1 : programIn(words).index)) !== undefined;
    });
}

const withoutTexts = (statement: string) => statement.replace(QUOTED, (text) => (text.startsWith('`') ? '``' : '""'));

const ORDER: Usage[] = ['started', 'subject', 'opened', 'unknown', 'passive'];

/** The most far-reaching of all that a program does with a word, or with a variable that it sets to it. */
export function usageOf(code: string, word: string, hops = 0): Usage {
  const usages = statementsWith(code, word).flatMap((statement): Usage[] => {
    const bare = withoutTexts(statement);
    if (STARTS.test(bare)) return [onlyTakesSubjects(statement) ? 'subject' : 'started'];
    if (OPENS.test(bare)) return ['opened'];
    if (PASSIVE.test(bare)) return ['passive'];
    const [, assigned, variable = assigned] = SETS.exec(statement) ?? [];
    if (variable === word) return [];
    return [variable === undefined || hops >= MOST_HOPS ? 'unknown' : usageOf(code, variable, hops + 1)];
  });
  return ORDER.find((usage) => usages.includes(usage)) ?? 'unknown';
}

const READS_IN_OTHER_LANGUAGE =
  /\b(Get-Content|Import-\w+|Read\w+|Open\w*|file_get_contents|foreach|lines|open|read\w*|load\w*)\b/;
const CALLED = /(?<![\w$])([\w$]+) ?\(/g;

const DEFINITION =
  /(?:\b(?:def|function|func|fn)\s+([\w$]+)|(?<![\w$])([\w$]+) ?= ?(?:async ?)?(?:function ?)?) ?\(([^)]{0,500})/g;

/** The parameters of each function that a program defines itself. */
function parametersIn(code: string): Map<string, string[]> {
  return new Map(
    [...code.matchAll(DEFINITION)].map(([, declared, assigned, list = '']) => [
      declared ?? assigned ?? '',
      list.split(',').flatMap((parameter) => /[\w$]+/.exec(parameter)?.[0] ?? []),
    ]),
  );
}

/** Tells whether a program opens a file or hands it to another: at once, through a variable, or through a function of its own. */
export function openingIn(code: string): (word: string) => boolean {
  const parameters = lazy(() => parametersIn(code));
  const useOf = memoize((word: string) => {
    const statements = statementsWith(code, word).map((text) => ({ text, bare: withoutTexts(text) }));
    const passedTo = statements.flatMap(({ text, bare }) => {
      const [, assigned, variable = assigned] = SETS.exec(text) ?? [];
      const called = [...bare.matchAll(CALLED)].flatMap(([, name = '']) => parameters().get(name) ?? []);
      return variable === undefined || PASSIVE.test(bare) ? called : [variable, ...called];
    });
    const opens = statements.some(({ bare }) => [OPENS, READS_IN_OTHER_LANGUAGE, STARTS].some((it) => it.test(bare)));
    return { opens, passedTo };
  });
  return (word) => {
    const names = new Set([word]);
    for (const name of names) {
      const { opens, passedTo } = useOf(name);
      if (opens) return true;
      for (const next of passedTo) if (names.size < MOST_NAMES) names.add(next);
    }
    return false;
  };
}

/** The texts from which a program builds the folders that it lists, at once or through a variable. */
export function listedIn(code: string): string[] {
  const statements = [...code.matchAll(new RegExp(LISTS_FOLDER, 'gi'))]
    .slice(0, MOST_PLACES)
    .map(({ index }) => statementAt(code, index));
  const names = unique(statements.flatMap((statement) => withoutTexts(statement).match(/\w+/g) ?? []));
  const setting = (name: string) =>
    statementsWith(code, name).filter((statement) => SETS.exec(statement)?.[1] === name);
  return unique(
    [...statements, ...names.flatMap(setting)].flatMap((statement) => {
      const parts = quotedIn(statement).filter((text) => /^[\w./*-]+$/.test(text));
      return parts.map((_, index) => parts.slice(0, index + 1).join('/')).concat(parts);
    }),
  );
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
