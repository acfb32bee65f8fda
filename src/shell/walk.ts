import {
  type Assignment,
  type Command,
  forEachChild,
  type ParsedScript,
  type Redirection,
  type SyntaxNode,
  type TestUnaryExpression,
  type Word,
} from 'unbash';
import { unique } from '../common/collections.js';
import { enforce } from '../common/limits.js';
import { type Call, printedBy } from './call.js';
import { expandWords, type Expansions, sizeOf, textsOf } from './expand.js';
import { hasIdleArguments, pathsTestedBy, usedBeforeSet } from './forms.js';
import { Makers } from './makers.js';
import {
  ANY_ARGUMENTS,
  applyBuiltIn,
  argumentsMadeFrom,
  type Shell,
  type ShellFunction,
  type ShellText,
} from './shell.js';
import { isKnown, maySplit, unknownValue } from './unknowns.js';
import type { Value, Variables } from './variables.js';

export interface Visitor {
  parse(text: string): ParsedScript;
  /** Is told of the work that is done, and may stop it. */
  spend: (steps: number) => void;
  call(call: Call, shell: Shell): void;
  /** A value that a variable is set to. */
  value(text: string, shell: Shell, isExported: boolean): void;
  /** A path that a test looks for. Without this, the words of tests are not worked out. */
  tested: ((path: string, operator: string, shell: Shell) => void) | undefined;
  /** Changes when a file that the call reads does. */
  versionOf(call: Call): unknown;
  /** The arguments to go into a function with, or undefined to stay out. */
  argumentsFor(body: SyntaxNode, args: string[], assigned: string[]): readonly string[] | undefined;
}

const DECLARATION = /^(export|declare|typeset|local|readonly)$/;

/** Goes through shell code as a shell would, but down every branch, and runs nothing. */
export class ShellWalk {
  readonly #running: SyntaxNode[] = [];
  #depth = 0;
  #occasions = 0;

  constructor(
    private readonly visitor: Visitor,
    private readonly makers = new Makers(),
  ) {}

  /** Walks code in a shell, which keeps what the code sets and defines. */
  run(code: ShellText, shell: Shell): void {
    this.#visit(this.visitor.parse(code.text), code, shell);
  }

  /**
   * Something unseen, such as a trap, may call the functions that nothing here did. Of a library that `own` sources, it
   * can only call those that a command names.
   */
  runUncalled(own: ShellText, shell: Shell): void {
    const isWaiting = ([name, { isCalled, code }]: [string, ShellFunction]) =>
      !isCalled && (code === own || shell.handedOn.mayCall(name));
    // Each may name further ones.
    for (let waiting; (waiting = [...shell.functions].filter(isWaiting)).length > 0;) {
      this.visitor.spend(shell.functions.size);
      for (const [, defined] of waiting) {
        if (defined.isCalled) continue;
        defined.isCalled = true;
        const args = [shell.args[0] ?? '', ...ANY_ARGUMENTS];
        this.inBranch(shell, (inner) => this.#runFunction(defined, { ...inner, args }));
      }
    }
  }

  /** Walks a file that a shell sources, which `return` ends. */
  source(code: ShellText, shell: Shell): void {
    const block = { mayBeSkipped: false, locals: new Set<string>(), spend: this.visitor.spend };
    shell.variables.inBlock(() => this.run(code, shell), block);
  }

  #maybe({ variables }: Shell, work: () => void): void {
    variables.inBlock(work, { mayBeSkipped: true, spend: this.visitor.spend });
  }

  /** Walks code that may not run. */
  inBranch(shell: Shell, walk: (inner: Shell) => void): void {
    this.#maybe(shell, () => walk({ ...shell, isCertain: false, locals: undefined }));
  }

  #branch(node: SyntaxNode, code: ShellText, shell: Shell): void {
    this.inBranch(shell, (inner) => this.#visit(node, code, inner));
  }

  #branches(node: SyntaxNode, code: ShellText, shell: Shell): void {
    forEachChild(node, (child) => this.#branch(child, code, shell));
  }

  /** A loop is gone through again if it gives a variable a new text after it has used it, as a retry may. */
  #loop(node: SyntaxNode, code: ShellText, { variables }: Shell, round: () => void): void {
    this.visitor.spend((node.end - node.pos) / 100);
    const names = usedBeforeSet(code.text.slice(node.pos, node.end));
    const countTexts = () => names.flatMap((name) => variables.texts(name).filter(isKnown)).length;
    const before = countTexts();
    round();
    if (countTexts() > before) round();
  }

  #runFunction({ body, code }: ShellFunction, shell: Shell): void {
    const locals = new Set<string>();
    const block = { mayBeSkipped: false, locals, spend: this.visitor.spend };
    shell.variables.inBlock(() => this.#visit(body, code, { ...shell, locals, isCertain: true }), block);
  }

  #expansions(code: ShellText, shell: Shell): Expansions {
    const { args, variables } = shell;
    return {
      valuesOf(name) {
        if (name === '@' || name === '*') return [args.slice(1)];
        if (name === '0' || name === 'BASH_SOURCE') return [args.slice(0, 1)];
        if (!/^\d+$/.test(name)) return variables.get(name);
        const shifting = args.slice(1, Number(name) + 1).find(maySplit);
        return [[shifting === undefined ? (args[Number(name)] ?? '') : unknownValue(name, args)]];
      },
      noteMadeFrom: (value, texts) => this.#noteMakers(value, unique(this.makers.in(texts.join(' ')))),
      outputOf: (node) => this.#outputOf(node, code, shell),
      spend: this.visitor.spend,
    };
  }

  #unknownFrom(calls: Call[], ...more: unknown[]): string {
    this.visitor.spend(calls.length * 10);
    const value = unknownValue(
      more,
      calls.map((call) => [call.words, call.inputTexts, this.visitor.versionOf(call)]),
    );
    this.#noteMakers(value, calls);
    return value;
  }

  #noteMakers(value: string, calls: Call[]): void {
    this.visitor.spend(calls.length);
    for (const call of calls) call.outputs.add(value);
    this.makers.set(value, calls);
  }

  /** The calls of the substitutions in a node. */
  #callsIn(node: SyntaxNode, code: ShellText, shell: Shell): Call[] {
    // The parser reads a substitution again at each level that it stands in.
    this.visitor.spend((node.end - node.pos) / 4);
    const calls: Call[] = [];
    this.#children(node, code, {
      ...shell,
      variables: shell.variables.subshell(),
      isCertain: true,
      locals: undefined,
      isConsumed: true,
      calls,
    });
    return calls;
  }

  #outputOf(node: SyntaxNode, code: ShellText, shell: Shell): string[] {
    const calls = this.#callsIn(node, code, shell);
    const printed = calls.map(printedBy);
    const texts = unique(printed.flatMap((some) => some ?? []));
    const isKnownOutput = node.type === 'CommandExpansion' && texts.length > 0 && printed.every(Boolean);
    return isKnownOutput ? texts : [this.#unknownFrom(calls, node.type)];
  }

  #children(node: SyntaxNode, code: ShellText, shell: Shell): void {
    forEachChild(node, (child) => this.#visit(child, code, shell));
  }

  #visit(node: SyntaxNode, code: ShellText, shell: Shell): void {
    this.visitor.spend(1);
    // A level of the source is several of its syntax tree.
    enforce('nesting', ++this.#depth / 8);
    this.#visitKind(node, code, shell);
    this.#depth--;
  }

  #visitKind(node: SyntaxNode, code: ShellText, shell: Shell): void {
    switch (node.type) {
      case 'Script':
        // Code in backticks is parsed from a text of its own.
        return this.#children(
          node,
          node.source === undefined ? code : { text: node.source, originAt: () => code.originAt(0) },
          shell,
        );
      case 'TestUnary':
        this.#noteTested(node, code, shell);
        return this.#children(node, code, shell);
      case 'Command':
        this.#noteTested(node, code, shell);
        return this.#command(node, code, shell);
      case 'Function':
        return void shell.functions.set(node.name.value, { body: node.body, code, isCalled: false });
      case 'Subshell':
        return this.#children(node, code, { ...shell, variables: shell.variables.subshell(), locals: undefined });
      case 'AndOr':
        return node.commands.forEach((step, index) =>
          index === 0 ? this.#visit(step, code, shell) : this.#branch(step, code, shell),
        );
      case 'If':
      case 'Case':
        return this.#branches(node, code, shell);
      case 'ArithmeticFor':
        return this.#loop(node, code, shell, () => this.#branches(node, code, shell));
      case 'Pipeline':
        return this.#pipeline(node.commands, code, shell);
      case 'Redirected': {
        // What a loop or a group reads from a file is as if `cat` gave it.
        const input = this.#call([], node.redirects, node, code, shell);
        const reader = { ...input, words: ['cat', ...input.inputFiles], outputFiles: [], isConsumed: true };
        this.visitor.call(reader, shell);
        return this.#visit(node.command, code, {
          ...shell,
          feeders: [...input.feeders, reader],
          outputFiles: input.outputFiles,
        });
      }
      case 'For':
      case 'Select': {
        const items = node.wordlist
          ? expandWords(node.wordlist, this.#expansions(code, shell)).flat()
          : shell.args.slice(1);
        shell.variables.set(node.name.value, items.length > 0 ? items.map((item) => [item]) : [[]]);
        return this.#loop(node, code, shell, () => this.#branch(node.body, code, shell));
      }
      case 'While': {
        // A script often shifts its arguments in such a loop, so their places are no longer known.
        const inner = { ...shell, args: [shell.args[0] ?? '', ...argumentsMadeFrom(shell.args.slice(1))] };
        return this.#loop(node, code, shell, () => this.#branches(node, code, inner));
      }
      default:
        return this.#children(node, code, shell);
    }
  }

  #noteTested(node: Command | TestUnaryExpression, code: ShellText, shell: Shell): void {
    const { tested } = this.visitor;
    if (!tested) return;
    for (const [operator, word] of pathsTestedBy(node))
      for (const path of textsOf(word, this.#expansions(code, shell))) tested(path, operator, shell);
  }

  #pipeline(stages: readonly SyntaxNode[], code: ShellText, shell: Shell): void {
    let { feeders } = shell;
    for (const [index, stage] of stages.entries()) {
      const calls: Call[] = [];
      this.#visit(stage, code, { ...shell, feeders, calls, isConsumed: shell.isConsumed || index < stages.length - 1 });
      feeders = [...feeders, ...calls];
      shell.calls.push(...calls);
    }
  }

  #assign({ name, value, append }: Assignment, code: ShellText, shell: Shell, variables: Variables): string[] {
    const context = this.#expansions(code, shell);
    const isArray = value.type === 'ArrayValue';
    const given = isArray ? expandWords(value.elements, context) : textsOf(value, context).map((text) => [text]);
    if (append) this.visitor.spend((given.length * sizeOf(variables.texts(name))) / 4);
    const joined = (old: Value, added: string[]) => (isArray ? [...old, ...added] : [old.join(' ') + added.join('')]);
    const values = append
      ? (variables.get(name) ?? [[]]).flatMap((old) => given.map((added) => joined(old, added)))
      : given;
    variables.set(name, values);
    for (const text of given.flat()) shell.handedOn.noteValue(text);
    this.visitor.spend(sizeOf(variables.texts(name)));
    return given.flat();
  }

  #call(words: string[], redirects: readonly Redirection[], node: SyntaxNode, code: ShellText, shell: Shell): Call {
    const context = this.#expansions(code, shell);
    const [inputTexts, inputFiles, outputFiles]: [string[], string[], string[]] = [
      [],
      [],
      shell.isConsumed ? [] : [...shell.outputFiles],
    ];
    for (const redirect of redirects) {
      if (redirect.type === 'HereDoc')
        inputTexts.push(...textsOf({ parts: redirect.body.parts, value: redirect.body.text }, context));
      else if (redirect.target) {
        const list =
          redirect.type === 'HereString' ? inputTexts : redirect.operator.includes('<') ? inputFiles : outputFiles;
        list.push(...textsOf(redirect.target, context));
      }
    }
    this.visitor.spend(shell.feeders.length / 4);
    const feeders = new Set(shell.feeders);
    for (const maker of this.makers.in([...words, ...inputFiles, ...inputTexts].join(' '))) feeders.add(maker);
    return {
      words,
      occasion: 0,
      inputTexts,
      inputFiles,
      outputFiles,
      text: code.text.slice(node.pos, node.end),
      origin: () => code.originAt(node.pos),
      variables: shell.variables.ofProgram(),
      assigned: [],
      isFunction: shell.functions.has(words[0] ?? ''),
      isConsumed: shell.isConsumed,
      feeders: [...feeders],
      outputs: new Set(),
    };
  }

  #command(node: Command, code: ShellText, shell: Shell): void {
    const assignments = node.prefix.filter((item) => item.type === 'Assignment');
    if (!node.name || DECLARATION.test(node.name.value)) this.#declare(node, assignments, code, shell);
    if (node.name && DECLARATION.test(node.name.value)) return;
    const spoken = [node.name, ...node.args].filter((word): word is Word => word?.type === 'Word');
    const isIdle = hasIdleArguments(node, shell);
    if (isIdle) for (const word of spoken) if (word.parts) this.#callsIn(word, code, shell);
    const occasion = ++this.#occasions;
    const readings = expandWords(isIdle ? spoken.slice(0, 1) : spoken, this.#expansions(code, shell));
    for (const words of readings) {
      const call = this.#call(words, node.redirects, node, code, shell);
      call.occasion = occasion;
      if (words.length + call.inputFiles.length === 0) continue;
      // Only one of several readings is the true one.
      if (readings.length > 1) this.#maybe(shell, () => this.#make(call, assignments, code, shell));
      else this.#make(call, assignments, code, shell);
    }
  }

  #make(call: Call, assignments: Assignment[], code: ShellText, shell: Shell): void {
    // A folder is fixed now, since the call may be looked at after the shell has moved on.
    call.variables.setForPrograms('PWD', shell.variables.texts('PWD'));
    for (const assignment of assignments) {
      call.assigned.push(...this.#assign(assignment, code, shell, call.variables));
      call.variables.export(assignment.name);
    }
    shell.calls.push(call);
    shell.handedOn.note(call);
    this.visitor.call(call, shell);
    if (call.isFunction) this.#enter(call, assignments, shell);
    else applyBuiltIn(call, shell, (...more) => this.#unknownFrom([...call.feeders, call], more));
  }

  #declare(node: Command, assignments: Assignment[], code: ShellText, shell: Shell): void {
    const exports = node.name?.value === 'export' || node.args.some(({ text }) => /^-\w*x/.test(text));
    for (const item of [...assignments, ...node.args]) {
      if (item.type === 'Word') this.#declareByWord(item, node, exports, code, shell);
      else
        for (const text of this.#assign(item, code, shell, shell.variables)) this.visitor.value(text, shell, exports);
      if (node.name?.value === 'local') shell.locals?.add(item.type === 'Word' ? item.value : item.name);
      if (exports && item.type === 'Word') shell.handedOn.noteExported(item.text);
      if (exports) shell.variables.export(item.type === 'Word' ? item.value : item.name);
    }
  }

  /** As in `export $(cat settings)`, which may set any variable. */
  #declareByWord(word: Word, node: Command, exports: boolean, code: ShellText, shell: Shell): void {
    const words = expandWords([word], this.#expansions(code, shell)).flat();
    if (exports && !words.every(isKnown))
      this.#make(this.#call(['export', ...words], [], node, code, shell), [], code, shell);
  }

  #enter(call: Call, assignments: Assignment[], shell: Shell): void {
    const {
      words: [name = '', ...args],
      variables,
      assigned,
      outputFiles,
    } = call;
    const defined = shell.functions.get(name);
    if (!defined) return;
    defined.isCalled = true;
    for (const { name: given } of assignments) shell.variables.setForPrograms(given, variables.texts(given), false);
    // A function that calls itself would go on with new unknown values for ever.
    const isRunning = this.#running.includes(defined.body);
    const given = this.visitor.argumentsFor(
      defined.body,
      isRunning ? argumentsMadeFrom(args.filter(isKnown)) : args,
      assigned,
    );
    if (!given) return;
    this.#running.push(defined.body);
    this.#runFunction(defined, { ...shell, outputFiles, args: [shell.args[0] ?? '', ...given] });
    this.#running.pop();
  }
}
