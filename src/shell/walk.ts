import {
  type Assignment,
  type Command,
  forEachChild,
  type ParsedScript,
  type Redirection,
  type SyntaxNode,
  type TestBinaryExpression,
  type TestUnaryExpression,
} from 'unbash';
import { unique } from '../common/collections.js';
import { enforce } from '../common/limits.js';
import { applyAssignment, applyDeclaration, type AtCommand, isDeclaration } from './assignments.js';
import { applyBuiltIn } from './built-ins.js';
import { type Call, printedBy } from './call.js';
import { expandWords, type Expansions, textsOf } from './expand.js';
import { countersIn, hasIdleArguments, onlySteers, pathsTestedBy, readsLastWord, readsMatch } from './forms.js';
import { Makers } from './makers.js';
import { assign, assignByWords, valuesOfName } from './names.js';
import { Passes } from './passes.js';
import { assignmentsAmong, inlineShellCode } from './programs.js';
import { secretsAmong } from './secret-values.js';
import {
  ANY_ARGUMENTS,
  argumentsMadeFrom,
  type Shell,
  type ShellFunction,
  type ShellText,
  shiftByUnknown,
} from './shell.js';
import { isKnown, unknownValue } from './unknowns.js';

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

const PARSES_OPTIONS = /\b(shift|getopts)\b/;

const MOST_DEFINITIONS = 4;
/** A function that has been gone through more often is not gone through again for new values of its variables. */
const MOST_PASSES = 8;

/** Goes through shell code as a shell would, but down every branch, and runs nothing. */
export class ShellWalk {
  readonly #running: SyntaxNode[] = [];
  readonly #passes: Passes;
  #depth = 0;
  #occasions = 0;

  constructor(
    private readonly visitor: Visitor,
    private readonly makers = new Makers(),
  ) {
    this.#passes = new Passes(makers, visitor.spend);
  }

  /** Walks code in a shell, which keeps what the code sets and defines. */
  run(code: ShellText, shell: Shell): void {
    for (const secret of code.secrets ?? []) this.makers.noteSecret(secret);
    this.#visit(this.visitor.parse(code.text), code, shell);
  }

  /**
   * Walks the traps and the like, and the functions that nothing here has called, since something unseen may. Of a library
   * that `own` sources, that can only call those which a command names.
   */
  runUncalled(own: ShellText, shell: Shell): void {
    const withAnyArguments = (walk: (inner: Shell) => void) =>
      this.inBranch(shell, (inner) => walk({ ...inner, args: [shell.args[0] ?? '', ...ANY_ARGUMENTS] }));
    const waiting = () =>
      [...shell.functions].flatMap(([name, definitions]) =>
        definitions.filter(({ isCalled, code }) => !isCalled && (code === own || shell.handedOn.mayCall(name))),
      );
    for (const code of [...shell.later.values()]) withAnyArguments((inner) => this.run(code, inner));
    // Each may name further ones.
    for (let functions; (functions = waiting()).length > 0;) {
      this.visitor.spend(shell.functions.size);
      for (const defined of functions)
        if (!defined.isCalled) withAnyArguments((inner) => this.#runFunction(defined, inner));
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

  /** `given` are the variables that stand before its name in the call. */
  #runFunction(defined: ShellFunction, shell: Shell, given: [name: string, texts: string[]][] = []): void {
    const { variables } = shell;
    const locals = new Set(given.map(([name]) => name));
    defined.isCalled = true;
    const run = () => {
      for (const [name, texts] of given) variables.setForPrograms(name, texts);
      this.#visit(defined.body, defined.code, { ...shell, locals, isCertain: true });
    };
    const pass = this.#passes.make(variables, () =>
      variables.inBlock(run, { mayBeSkipped: false, locals, spend: this.visitor.spend }),
    );
    if (defined.passes.length < MOST_PASSES) defined.passes.push(pass);
  }

  #expansions(code: ShellText, shell: Shell): Expansions {
    return {
      valuesOf: (name) => {
        const values = valuesOfName(shell, name);
        this.#passes.noteRead(name, values);
        for (const secret of secretsAmong(name, values)) this.makers.noteSecret(secret);
        return values;
      },
      assign: (name, values) => assign(shell, name, values),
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
      args: [...shell.args],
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
      case 'TestBinary':
        return node.operator === '=~' && readsMatch(code)
          ? this.#match(node, code, shell)
          : this.#children(node, code, shell);
      case 'ParameterExpansion':
        if (!node.operation?.operator.endsWith('=')) return this.#children(node, code, shell);
        return void textsOf({ parts: [node], value: '' }, this.#expansions(code, shell));
      case 'Statement':
        return node.background ? this.#branches(node, code, shell) : this.#children(node, code, shell);
      case 'Command':
        this.#noteTested(node, code, shell);
        return this.#command(node, code, shell);
      case 'Function': {
        const others = shell.functions.get(node.name.value)?.filter(({ body }) => body !== node.body) ?? [];
        const defined = { body: node.body, code, isCalled: false, passes: [] };
        return void shell.functions.set(node.name.value, [...others, defined].slice(-MOST_DEFINITIONS));
      }
      case 'Subshell': {
        const variables = shell.variables.subshell();
        return this.#children(node, code, { ...shell, variables, args: [...shell.args], locals: undefined });
      }
      case 'AndOr':
        return node.commands.forEach((step, index) =>
          index === 0 ? this.#visit(step, code, shell) : this.#branch(step, code, shell),
        );
      case 'If':
      case 'Case':
      case 'Coproc':
        return this.#branches(node, code, shell);
      case 'ArithmeticFor':
        return this.#passes.loop(shell.variables, () => this.#branches(node, code, shell));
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
        const loop = () => {
          assign(shell, node.name.value, items.length > 0 ? items.map((item) => [item]) : [[]]);
          this.#passes.loop(shell.variables, () => this.#branch(node.body, code, shell));
        };
        // With no item, the variable keeps its value.
        return items.some(isKnown) ? loop() : this.#maybe(shell, loop);
      }
      case 'While':
        return this.#while(node, code, shell);
      case 'ArithmeticCommand':
        for (const name of countersIn(node.body)) shell.variables.set(name, [[unknownValue(node.body)]], false);
        return this.#children(node, code, shell);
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

  /** Once their places are not known, any of them may be used for anything. */
  #loseSightOfArguments(shell: Shell): void {
    for (const text of shell.args.slice(1).filter(isKnown)) this.visitor.value(text, shell, true);
  }

  #while(node: SyntaxNode, code: ShellText, shell: Shell): void {
    this.visitor.spend((node.end - node.pos) / 100);
    const given = shell.args.slice(1);
    const parsesOptions = PARSES_OPTIONS.test(code.text.slice(node.pos, node.end));
    const args = parsesOptions ? [shell.args[0] ?? '', ...argumentsMadeFrom(given)] : shell.args;
    if (parsesOptions) this.#loseSightOfArguments(shell);
    this.#passes.loop(shell.variables, () => this.#branches(node, code, { ...shell, args }));
    if (parsesOptions && given[0]?.startsWith('-')) shiftByUnknown(shell.args);
  }

  #match({ left, right }: TestBinaryExpression, code: ShellText, shell: Shell): void {
    const context = this.#expansions(code, shell);
    const texts = [left, right].flatMap((word) => textsOf(word, context));
    const match = unknownValue('match', texts);
    context.noteMadeFrom(match, texts);
    assign(shell, 'BASH_REMATCH', [[match]]);
  }

  #pipeline(stages: readonly SyntaxNode[], code: ShellText, shell: Shell): void {
    let { feeders } = shell;
    for (const [index, stage] of stages.entries()) {
      const calls: Call[] = [];
      const inner = { ...shell, feeders, calls, isConsumed: shell.isConsumed || index < stages.length - 1 };
      // Shells differ in which stages have variables of their own.
      if (stages.length > 1) this.#branch(stage, code, inner);
      else this.#visit(stage, code, inner);
      feeders = [...feeders, ...calls];
      shell.calls.push(...calls);
    }
  }

  #at(node: Command, code: ShellText, shell: Shell): AtCommand {
    return {
      code,
      shell,
      expansions: this.#expansions(code, shell),
      visit: (inner) => this.#visit(inner, code, shell),
      noteValue: (text, isExported) => this.visitor.value(text, shell, isExported),
      exportUnknown: (words) =>
        this.#make(this.#call(['export', ...words], [], node, code, shell), [], node, code, shell),
    };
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
    const secrets = this.makers.secretsSoFar();
    this.visitor.spend((shell.feeders.length + secrets.length) / 4);
    const feeders = new Set(shell.feeders);
    for (const maker of this.makers.in([...words, ...inputFiles, ...inputTexts].join(' '))) feeders.add(maker);
    return {
      words,
      occasion: 0,
      inputTexts,
      inputFiles,
      outputFiles,
      text: code.text.slice(node.pos, node.end),
      secrets,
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
    if (!node.name || isDeclaration(node)) applyDeclaration(node, this.#at(node, code, shell));
    if (isDeclaration(node)) return node.redirects.forEach((redirect) => this.#visit(redirect, code, shell));
    // The parser takes what `alias` is given for assignments.
    const spoken = [node.name, ...node.args].flatMap((item) =>
      item?.type === 'Assignment' ? (item.value.type === 'Word' ? item.value : []) : (item ?? []),
    );
    const isIdle = hasIdleArguments(node, shell) && !readsLastWord(code);
    if (isIdle) for (const word of spoken) if (word.parts) this.#callsIn(word, code, shell);
    if (isIdle && assignments.length === 0 && onlySteers(node))
      return node.name?.text === '[' ? undefined : shell.variables.mayJump();
    const occasion = ++this.#occasions;
    const readings = expandWords(isIdle ? spoken.slice(0, 1) : spoken, this.#expansions(code, shell));
    for (const words of readings) {
      const call = this.#call(words, node.redirects, node, code, shell);
      call.occasion = occasion;
      if (words.length + call.inputFiles.length === 0) continue;
      // Only one of several readings is the true one.
      if (readings.length > 1) this.#maybe(shell, () => this.#make(call, assignments, node, code, shell));
      else this.#make(call, assignments, node, code, shell);
    }
  }

  #make(call: Call, assignments: Assignment[], node: Command, code: ShellText, shell: Shell): void {
    // A folder is fixed now, since the call may be looked at after the shell has moved on.
    call.variables.setForPrograms('PWD', shell.variables.texts('PWD'));
    const ofProgram = () => ({ ...shell, variables: call.variables });
    for (const assignment of assignments) {
      call.assigned.push(...applyAssignment(assignment, this.#at(node, code, shell), ofProgram()));
      call.variables.export(assignment.name);
    }
    const given = assignmentsAmong(call.words);
    if (given.length > 0) for (const name of assignByWords(ofProgram(), given)) call.variables.export(name);
    shell.calls.push(call);
    shell.handedOn.note(call);
    const inline = shell.handedOn.exportsFunctions ? inlineShellCode(call.words) : undefined;
    if (inline) shell.later.set(inline.code, { text: inline.code, originAt: call.origin });
    this.visitor.call(call, shell);
    if (call.words[0] === 'shift' && !shell.isCertain) this.#loseSightOfArguments(shell);
    if (call.isFunction) this.#enter(call, assignments, shell);
    else applyBuiltIn(call, shell, (...more) => this.#unknownFrom([...call.feeders, call], more));
  }

  /** The arguments to go into a function with, or undefined if that would show nothing new. */
  #argumentsFor({ body, passes }: ShellFunction, call: Call, shell: Shell): readonly string[] | undefined {
    const args = call.words.slice(1);
    // A function that calls itself would go on with new unknown values for ever.
    if (this.#running.includes(body))
      return this.visitor.argumentsFor(body, argumentsMadeFrom(args.filter(isKnown)), call.assigned);
    const given = this.visitor.argumentsFor(body, args, call.assigned);
    if (given || passes.length >= MOST_PASSES) return given;
    return passes.every((pass) => this.#passes.missesValue(pass, shell.variables)) ? args : undefined;
  }

  #enter(call: Call, assignments: Assignment[], shell: Shell): void {
    const definitions = shell.functions.get(call.words[0] ?? '') ?? [];
    const given = assignments.map(({ name }): [string, string[]] => [name, call.variables.texts(name)]);
    for (const defined of definitions) {
      defined.isCalled = true;
      const args = this.#argumentsFor(defined, call, shell);
      if (!args) continue;
      const inner = { ...shell, outputFiles: call.outputFiles, args: [shell.args[0] ?? '', ...args] };
      const run = () => this.#runFunction(defined, inner, given);
      this.#running.push(defined.body);
      if (definitions.length > 1) this.#maybe(shell, run);
      else run();
      this.#running.pop();
    }
  }
}
