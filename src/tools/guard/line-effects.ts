// All that a command line starts and redirects, with the folders that it may be in by then. Nothing is run.
import {
  type AndOr,
  type Command,
  forEachChild,
  type Redirect,
  type SyntaxNode,
  type Word,
  type WordPart,
} from 'unbash';
import { unique } from '../../common/collections.js';
import { LimitError } from '../../common/errors.js';
import { enforce } from '../../common/limits.js';
import { filesOf, parseShell, type SimpleCommand, simpleCommand } from '../../shell/parse.js';
import { baseProgram, inlineShellCode, programIn, traitsOf } from '../../shell/programs.js';
import { MOST_COMMAND_CHARACTERS } from './actions.js';

/** Each is absolute, or from where the line starts. Undefined if they cannot be told. */
type Folders = string[] | undefined;

/** Where the shell may be after a part of the line. */
type Outcome = Record<'succeeded' | 'failed', Folders>;

export interface StartedCommand extends Pick<SimpleCommand, 'text' | 'words'> {
  /** Its words as they are written, one space apart. */
  spaced: string;
  /** The command of the line itself that starts it, as `bash -c` and `find -exec` do. */
  within?: StartedCommand | undefined;
}

export interface RedirectedFile {
  written: string;
  isWritten: boolean;
  /** Where it may lead. Undefined if that cannot be told. */
  paths: string[] | undefined;
  /** Whether the shell first tries it as a glob. */
  isGlob: boolean;
}

export interface Effects {
  commands: StartedCommand[];
  files: RedirectedFile[];
  /** Those that are set in some other way than by an assignment. */
  variables: string[];
  /** The line, or code inside it, that does not parse. */
  unparsed: string[];
}

const MOST_FOLDERS = 16;
/** A line with more commands and redirects could outlast the hook's timeout, which lets the call through. */
const MOST_PARTS = 1_000;
const FIND_RUNS = /^-(exec|ok)(dir)?$/;
const MAY_REMOVE_FOLDER = /^(rm|rmdir|mv|chmod|ln|git|find)$/;
const MOVES_ELSEWHERE = /^(-[CD]|--(chdir|directory|prefix|cwd))/;

function either(...all: Folders[]): Folders {
  const folders = unique(all.flatMap((some) => some ?? []));
  return all.includes(undefined) || folders.length > MOST_FOLDERS ? undefined : folders;
}

const always = (folders: Folders): Outcome => ({ succeeded: folders, failed: folders });
const afterAny = ({ succeeded, failed }: Outcome) => either(succeeded, failed);

const from = (folders: Folders, path: string): Folders =>
  /^([/~]|\w:)/.test(path) ? [path] : folders?.map((folder) => `${folder}/${path}`);

/** Whether the shell changes more of a word than its quotes, a glob aside. */
const isExpanded = ({ text, parts = [] }: Word): boolean =>
  /^(~[^/]|["'\\]+~)/.test(text) ||
  parts
    .flatMap((part): readonly WordPart[] => (part.type === 'DoubleQuoted' ? part.parts : [part]))
    .some(({ type }) => !['Literal', 'SingleQuoted', 'Glob'].includes(type));

const isGlob = ({ parts = [] }: Word) => parts.some(({ type }) => type === 'Glob');

/** The variable that a part of a line sets without being an assignment. */
function variableSetBy(node: SyntaxNode): string | undefined {
  if (node.type === 'For' || node.type === 'Select' || node.type === 'Coproc') return node.name?.value;
  if (node.type === 'FileDescriptorVariable') return node.name;
  if (node.type === 'ParameterExpansion' && node.operation?.type === 'Default')
    return node.operation.operator.endsWith('=') ? node.parameter : undefined;
  const isAssignment = node.type === 'ArithmeticBinary' && /^([-+*/%&|^]|<<|>>)?=$/.test(node.operator);
  return isAssignment && node.left.type === 'ArithmeticWord' ? node.left.value : undefined;
}

/** The commands after each `-exec` of `find`. */
function commandsOfFind(words: string[]): string[][] {
  const commands: string[][] = [];
  let open: string[] | undefined;
  for (const word of words) {
    if (word === ';' || (word === '+' && open?.at(-1) === '{}')) open = undefined;
    else if (open) open.push(word);
    else if (FIND_RUNS.test(word)) commands.push((open = []));
  }
  return commands.filter((command) => command.length > 0);
}

const quoted = (word: string) => (/^[^\s"'\\;&|<>()$`]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

/** The text that is being read, and what started it. */
interface Scope {
  source: string;
  depth: number;
  within?: StartedCommand | undefined;
  /** Marks in it that something else fills in before the shell reads it. */
  filledIn?: RegExp | undefined;
}

export class LineEffects implements Effects {
  readonly commands: StartedCommand[] = [];
  readonly files: RedirectedFile[] = [];
  readonly variables: string[] = [];
  readonly unparsed: string[] = [];
  /** What the line has done so far that bears on a later `cd` or path. */
  readonly #earlier = { mayRemoveFolder: false, setsSearchPath: false, enteredGlob: false };
  #parsedCharacters = 0;

  constructor(
    line: string,
    private readonly isFolder: (path: string) => boolean,
  ) {
    this.#script({ source: line, depth: 0 }, ['.']);
  }

  #script(scope: Scope, folders: Folders): Outcome {
    // Code inside code is parsed once for each level.
    if ((this.#parsedCharacters += scope.source.length) > 2 * MOST_COMMAND_CHARACTERS) throw new LimitError('nesting');
    return this.#visit(parseShell(scope.source), scope, folders);
  }

  #visit(node: SyntaxNode, outer: Scope, folders: Folders): Outcome {
    const scope = { ...outer, depth: outer.depth + 1 };
    enforce('nesting', scope.depth / 4);
    if (this.commands.length + this.files.length > MOST_PARTS) throw new LimitError('nesting');
    const variable = variableSetBy(node);
    if (variable !== undefined) this.variables.push(variable);

    switch (node.type) {
      case 'Script':
        if (node.errors?.length) this.unparsed.push(scope.source);
        return this.#inTurn(node.commands, { ...scope, source: node.source ?? scope.source }, folders);
      case 'CompoundList':
        return this.#inTurn(node.commands, scope, folders);
      case 'BraceGroup':
        return this.#visit(node.body, scope, folders);
      case 'Statement': {
        const outcome = this.#visit(node.command, scope, folders);
        return node.background ? always(folders) : outcome;
      }
      case 'AndOr':
        return this.#andOr(node, scope, folders);
      case 'Command':
        return this.#command(node, scope, folders);
      case 'Redirect':
        this.#redirect(node, scope, folders);
        return this.#children(node, scope, folders);
      case 'Redirected':
        for (const redirect of node.redirects) this.#visit(redirect, scope, folders);
        return this.#visit(node.command, scope, folders);
      case 'Subshell':
      case 'CommandExpansion':
      case 'ProcessSubstitution':
        this.#children(node, scope, folders);
        return always(folders);
      case 'Function':
        // It may be called from anywhere.
        this.#children(node, scope, undefined);
        return always(this.#mayMove(node, scope) ? undefined : folders);
      case 'For':
      case 'ArithmeticFor':
      case 'Select':
      case 'While':
        return this.#children(node, scope, this.#mayMove(node, scope) ? undefined : folders);
      default:
        return this.#children(node, scope, folders);
    }
  }

  #mayMove({ pos, end }: SyntaxNode, { source }: Scope): boolean {
    return /\b(cd|chdir|pushd|popd|eval)\b/.test(source.slice(pos, end).replace(/["'\\]/g, ''));
  }

  /** Each may or may not run. */
  #children(node: SyntaxNode, scope: Scope, start: Folders): Outcome {
    let folders = start;
    forEachChild(node, (child) => {
      folders = either(folders, afterAny(this.#visit(child, scope, folders)));
    });
    return always(folders);
  }

  #inTurn(statements: readonly SyntaxNode[], scope: Scope, folders: Folders): Outcome {
    return statements.reduce((last, next) => this.#visit(next, scope, afterAny(last)), always(folders));
  }

  #andOr({ commands, operators }: AndOr, scope: Scope, folders: Folders): Outcome {
    const start: Outcome = { succeeded: folders, failed: [] };
    return commands.reduce(({ succeeded, failed }, command, index): Outcome => {
      const isOr = operators[index - 1] === '||';
      const next = this.#visit(command, scope, isOr ? failed : succeeded);
      return isOr
        ? { succeeded: either(succeeded, next.succeeded), failed: next.failed }
        : { succeeded: next.succeeded, failed: either(failed, next.failed) };
    }, start);
  }

  #redirect(node: Redirect, { filledIn }: Scope, folders: Folders): void {
    const { target } = node;
    if (!target) return;
    for (const { path, isWritten } of filesOf(node)) {
      const isKnown = !isExpanded(target) && !filledIn?.test(path);
      // What looks unreachable is judged all the same.
      const paths = isKnown ? from(folders?.length === 0 ? ['.'] : folders, path) : undefined;
      this.files.push({ written: path, isWritten, paths, isGlob: isGlob(target) || this.#earlier.enteredGlob });
    }
  }

  #command(node: Command, scope: Scope, folders: Folders): Outcome {
    const { text, words } = simpleCommand(node, scope.source, false);
    const spoken = [...node.prefix, ...(node.name ? [node.name] : []), ...node.args].flatMap((item) =>
      item.type === 'Word' || item.type === 'Assignment' ? [item] : [],
    );
    const command = { text, words, spaced: spoken.map((item) => item.text).join(' '), within: scope.within };
    if (text !== '') this.commands.push(command);
    this.#children(node, scope, folders);

    const inputs = node.redirects.flatMap((item) => {
      if (item.type === 'HereDoc') return [item.body.text];
      return item.type === 'HereString' ? [item.target?.value ?? ''] : [];
    });
    const isFixed = spoken.every((item) => item.type === 'Word' && !isExpanded(item));
    const filledIn = isFixed && inputs.length === 0 && !scope.filledIn ? undefined : /[$`]|\{\}/;
    const inner = this.#started(words, inputs, { ...scope, within: scope.within ?? command, filledIn }, folders);

    const [program = '', ...args] = words.slice(programIn(words).index);
    this.#earlier.mayRemoveFolder ||= MAY_REMOVE_FOLDER.test(baseProgram(program));
    this.#earlier.setsSearchPath ||= /cdpath=/i.test(text);
    if (program === 'eval') return inner;
    if (program === 'exit' && words[0] === program) return always([]);
    if (!/^(cd|chdir|pushd|popd|(set|push|pop)-location|sl)$/i.test(program)) return always(folders);
    const isPlain =
      isFixed && /^(cd|pushd|set-location)$/i.test(words[0] ?? '') && !args.some((arg) => scope.filledIn?.test(arg));
    this.#earlier.enteredGlob ||= node.args.some((item) => item.type === 'Word' && isGlob(item));
    return isPlain ? this.#enter(program, args, folders) : always(undefined);
  }

  #enter(program: string, args: string[], folders: Folders): Outcome {
    const operands = args.filter((word) => word !== '--');
    const [target = program === 'cd' ? '~' : '-'] = operands;
    const { mayRemoveFolder, setsSearchPath, enteredGlob } = this.#earlier;
    const searchesElsewhere = setsSearchPath || this.variables.includes('CDPATH');
    if (operands.length > 1 || /^[-+]/.test(target) || searchesElsewhere) return always(undefined);
    const entered = from(folders, target);
    const cannotFail = !mayRemoveFolder && !enteredGlob && entered?.every(this.isFolder) === true;
    return { succeeded: entered, failed: cannotFail ? [] : folders };
  }

  /** Reads what a shell is handed as text or as its input, and what `find` runs. */
  #started(all: string[], inputs: string[], outer: Scope, start: Folders): Outcome {
    const { index } = programIn(all);
    const [wrappers, words] = [all.slice(0, index), all.slice(index)];
    const folders = wrappers.some((word) => MOVES_ELSEWHERE.test(word)) ? undefined : start;
    const isFind = baseProgram(words[0]) === 'find';
    const scope = isFind || wrappers.includes('xargs') ? { ...outer, filledIn: /[$`%]|\{\}/ } : outer;
    if (isFind) {
      const whereItRuns = words.some((word) => /^-(exec|ok)dir$/.test(word)) ? undefined : folders;
      for (const command of commandsOfFind(words))
        this.#script({ ...scope, source: command.map(quoted).join(' ') }, whereItRuns);
    }
    const code = inlineShellCode(words)?.code;
    if (code !== undefined) return this.#script({ ...scope, source: code }, folders);
    const readsInput = traitsOf(words[0]).isShell && words.slice(1).every((word) => word.startsWith('-'));
    if (readsInput) for (const source of inputs) this.#script({ ...scope, source }, folders);
    return always(folders);
  }
}
