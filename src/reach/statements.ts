// What a program in JavaScript or Python does with its literal texts, as far as its tokens show.
import { groupBy } from '../common/collections.js';
import { syntaxRunBy } from '../shell/languages.js';

export interface Token {
  kind: 'text' | 'name' | 'mark';
  value: string;
}

/** A statement that holds literal text. */
export interface Statement {
  texts: string[];
  /** `unknown` is neither plainly started nor plainly harmless. */
  use: 'started' | 'opened' | 'passive' | 'unknown';
}

/** What a source file names by literal text. */
export interface Mentions {
  imports: string[];
  statements: Statement[];
  /** Whether it can hand some file to an interpreter. */
  startsInterpreters: boolean;
}

const STARTS =
  /^(exec\w*|spawn\w*|fork|system|[pP]open|run(_path|Sync|In\w+Context)?|call|check_(call|output)|get(status)?output|create_subprocess_\w+|\$|Worker|Command|eval|Function|Script|spec_from_file_location|SourceFileLoader)$/;
const OPENS = /^(open(Sync)?|read\w*|\w*_?[lL]oad\w*|createReadStream|file)$/;
const PASSIVE =
  /^(print|log|warn(ing)?|error|info|debug|write\w*|append\w*|\w*(Error|Exception)|exists\w*|is_?file|stat\w*|includes|(starts|ends)_?[wW]ith|entryPoints)$/;
const INTERPRETERS = /^(executable|execPath|fork|Worker|run_path|spec_from_file_location|SourceFileLoader)$/;
const DECLARES = /^(const|let|var|export|for)$/;

/** A line break inside round or square brackets ends no statement. */
function statementsIn(tokens: readonly Token[]): Token[][] {
  const statements: Token[][] = [[]];
  const open: string[] = [];
  for (const token of tokens) {
    const mark = token.kind === 'mark' ? token.value : '';
    if (/^[([{]$/.test(mark)) open.push(mark);
    else if (/^[)\]}]$/.test(mark)) open.pop();
    if ((mark === '\n' || mark === ';') && (open.at(-1) ?? '{') === '{') statements.push([]);
    else statements.at(-1)?.push(token);
  }
  return statements;
}

interface Parts {
  texts: string[];
  names: string[];
  /** The variable that the statement sets. */
  variable: string | undefined;
}

function partsOf(tokens: Token[]): Parts {
  const valuesOf = (wanted: Token['kind']) => tokens.filter(({ kind }) => kind === wanted).map(({ value }) => value);
  const names = valuesOf('name');
  const assigns = names[0] === 'for' || tokens.some(({ kind, value }) => kind === 'mark' && value === '=');
  const variable = assigns
    ? names.find((name) => !DECLARES.test(name) && name !== 'self' && name !== 'this')
    : undefined;
  return { texts: valuesOf('text'), names, variable };
}

/** The statements that call one of some functions, and those that set a variable which such a statement uses. */
function leadingTo(functions: RegExp, all: Parts[]): Set<Parts> {
  const setters = groupBy(all, ({ variable }) => variable);
  const found = new Set(all.filter(({ names }) => names.some((name) => functions.test(name))));
  for (const { names, variable } of found) {
    for (const name of names.filter((other) => other !== variable)) {
      for (const setter of setters.get(name) ?? []) found.add(setter);
      setters.delete(name);
    }
  }
  return found;
}

export function mentionsIn(tokens: readonly Token[], imports: string[]): Mentions {
  const all = statementsIn(tokens).map(partsOf);
  const [started, opened] = [leadingTo(STARTS, all), leadingTo(OPENS, all)];
  const useOf = (parts: Parts): Statement['use'] => {
    if (started.has(parts)) return 'started';
    if (opened.has(parts)) return 'opened';
    return parts.names.some((name) => PASSIVE.test(name)) ? 'passive' : 'unknown';
  };
  const namesInterpreter = ({ texts, names }: Parts) =>
    names.some((name) => INTERPRETERS.test(name)) || texts.some((text) => syntaxRunBy(text.trim().split(' ', 1)[0]));
  return {
    imports,
    statements: all.filter(({ texts }) => texts.length > 0).map((parts) => ({ texts: parts.texts, use: useOf(parts) })),
    startsInterpreters: all.some(namesInterpreter),
  };
}
