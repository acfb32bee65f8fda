import { afterChecksOf, exposureOf, withStep } from '../../ci/exposure.js';
import { combinationsOf, type Contexts, substitute, valuesIn, withContext } from '../../ci/expressions.js';
import { withLabel } from '../../ci/labels.js';
import type { Exposure } from '../../ci/openness.js';
import { actionFilesIn, localPathOf, parseCiFile, withNeeds } from '../../ci/workflow.js';
import { memoizeWeakly } from '../../common/collections.js';
import type { Fact } from '../../common/facts.js';
import { pastLimit } from '../../common/limits.js';
import { fileOrigin } from '../../common/origin.js';
import { joinPath, normalPath } from '../../common/paths.js';
import type { Piece } from '../../model/code.js';
import { syntaxRunBy } from '../../shell/languages.js';
import type { ShellText } from '../../shell/shell.js';
import { CHECKOUT, inCheckout, unknownValue } from '../../shell/unknowns.js';
import { Variables } from '../../shell/variables.js';
import { Node, texts } from '../../syntax/node.js';
import { SourceFile } from '../../syntax/source-file.js';
import { CodeSearch } from '../code-search.js';
import type { CodeFiles } from '../files.js';
import type { SearchOptions } from '../search.js';
import { followSource } from '../sources.js';
import { JobEnvironment } from './environment.js';

/** A step of a CI job, as far as it has been followed. */
export interface StepPlace {
  /** The workflow and the job that an event starts. */
  workflow: string;
  job: string;
  exposure: Exposure;
  /** The workflows and actions that lead to the step. */
  chain: readonly string[];
}

/** Is told of all that the jobs of a workflow start. */
export interface StepVisitor {
  /** Gives what to tell of the calls and sources behind one step. */
  observe(place: StepPlace): Pick<SearchOptions, 'onCall' | 'onSource'>;
  /** An action or a workflow of another repository. */
  foreign(uses: Node, inputs: Map<string, string>, variables: Variables, place: StepPlace): void;
  /** A file that GitHub may run although it cannot be read or followed here. `pieces` are what it was seen to use. */
  unreadable(source: SourceFile, reason: Fact, pieces?: Piece[]): void;
  /** Whether a step's code and the values that it is given may lead to anything of interest. */
  mayMatter(path: string, texts: string[]): boolean;
  /** What follows runs on a machine of its own. */
  beginJob(): void;
}

const STEPS_IN_A_STEP = 20;
/** GitHub itself nests no deeper. */
const MOST_LEVELS = 10;

interface Scope extends StepPlace {
  contexts: Contexts;
  defaults: Node[];
  depth: number;
}

const CODE_INPUT = /command|^(run|script|cmd|args|entrypoint)$|[-_](script|cmd|run)$/i;

/** Stands for the outputs of a step or a job. */
const valueMadeBy = memoizeWeakly((node: Node) => unknownValue(node.value));

/** A block of YAML starts on the line after its key. */
const textOfNode = (node: Node, text: string): ShellText => ({
  text,
  originAt(offset) {
    const { path, line } = node.position;
    return node.file.text.charAt(node.start) === '|'
      ? fileOrigin(path, line + text.slice(0, offset).split('\n').length)
      : node;
  },
});

/** Follows the steps of CI jobs through local actions, called workflows and the scripts that they start. */
export class StepWalk {
  constructor(
    private readonly files: CodeFiles,
    private readonly visitor: StepVisitor,
  ) {}

  #read(paths: string[]): Node[] {
    return paths.flatMap(this.files.at).flatMap((file) => {
      const source = this.files.source(file);
      const root = source && parseCiFile(this.files.store, source);
      if (source && root && !(root instanceof Node)) this.visitor.unreadable(source, root);
      return root instanceof Node ? [root] : [];
    });
  }

  jobsIn(path: string): Node[] {
    return this.#read([path]).flatMap((root) => root.get('jobs')?.members ?? []);
  }

  /** A job that an event starts. */
  job(job: Node, path: string): void {
    const declared = ['workflow_dispatch', 'workflow_call'].flatMap(
      (event) => job.parent?.parent?.get('on')?.get(event)?.get('inputs')?.members ?? [],
    );
    const inputs = declared.map((input): [string, string] => [
      input.name,
      withLabel(
        unknownValue(input.name, input.get('default')?.value, input.get('options')?.value),
        `inputs.${input.name}`,
        false,
      ),
    ]);
    this.#job(job, withContext(new Map([['github.workspace', CHECKOUT]]), 'inputs', inputs), undefined, path);
  }

  #job(job: Node, given: Contexts, caller: Scope | undefined, path: string): void {
    const root = job.parent?.parent;
    const needs = withNeeds(job)
      .slice(1)
      .map((other): [string, string] => [other.name, valueMadeBy(other)]);
    this.files.store.codeSteps.add(STEPS_IN_A_STEP * (1 + 2 * needs.length) + given.size);
    const contexts = withContext(withContext(given, 'needs', needs), 'matrix', [
      ['*', unknownValue(job.get('strategy')?.value)],
    ]);
    const scope: Scope = {
      workflow: caller?.workflow ?? path,
      job: caller ? `${caller.job} / ${job.name}` : job.name,
      exposure: exposureOf(job, caller?.exposure),
      chain: [...(caller?.chain ?? []), path],
      contexts,
      defaults: [job, root].flatMap((owner) => owner?.get('defaults')?.get('run') ?? []),
      depth: (caller?.depth ?? 0) + 1,
    };
    const ways = combinationsOf(job).map((values) => withContext(contexts, 'matrix', values));
    for (const filled of ways.length === 0 ? [contexts] : ways) {
      this.visitor.beginJob();
      const environment = new JobEnvironment();
      for (const block of [root?.get('env'), job.get('container')?.get('env'), job.get('env')])
        environment.set(valuesIn(block, environment.seenBy(filled)));
      if (job.get('uses')) this.#calledWorkflow(job, { ...scope, contexts: filled });
      this.#steps(job, { ...scope, contexts: filled }, environment);
    }
  }

  #inputsFor(declared: Node | undefined, given: [string, string][], scope: Scope): Contexts {
    const defaults =
      declared?.members.map((input): [string, string] => [
        input.name,
        substitute(input.get('default')?.spelling ?? '', scope.contexts),
      ]) ?? [];
    return withContext(new Map([['github.workspace', CHECKOUT]]), 'inputs', [...defaults, ...given]);
  }

  #calledWorkflow(job: Node, scope: Scope): void {
    const uses = job.get('uses') ?? job;
    const [path, given] = [localPathOf(uses.text), valuesIn(job.get('with'), scope.contexts)];
    if (path === undefined) return this.visitor.foreign(uses, new Map(given), Variables.in(''), scope);
    for (const root of scope.depth > MOST_LEVELS ? [] : this.#read([path])) {
      const inputs = this.#inputsFor(root.get('on')?.get('workflow_call')?.get('inputs'), given, scope);
      for (const inner of root.get('jobs')?.members ?? []) this.#job(inner, inputs, scope, path);
    }
  }

  #steps(owner: Node, scope: Scope, environment: JobEnvironment): void {
    let { contexts, exposure } = scope;
    for (const step of owner.get('steps')?.items ?? []) {
      const seen = environment.seenBy(contexts);
      this.files.store.codeSteps.add(STEPS_IN_A_STEP + seen.size * 2 + (step.get('run')?.text.length ?? 0) / 40);
      const own = environment.forStep(valuesIn(step.get('env'), seen));
      exposure = afterChecksOf(step, exposure);
      this.#step(step, { ...scope, exposure: withStep(exposure, step), contexts: own.seenBy(contexts) }, own);
      const id = step.get('id')?.text;
      if (id !== undefined)
        contexts = withContext(contexts, 'steps', [
          [id, valueMadeBy(step)],
          ...own.outputs().map(([name, value]) => [`${id}.outputs.${name}`, value] as const),
        ]);
    }
  }

  #search(node: Node, scope: Scope, environment: JobEnvironment, begin: (search: CodeSearch) => void): void {
    const { onCall, onSource } = this.visitor.observe(scope);
    const search = new CodeSearch(this.files, {
      root: '',
      purpose: 'ci',
      onSource,
      onCall(call, isSubject, searching, chain) {
        environment.note(call, searching);
        onCall?.(call, isSubject, searching, chain);
      },
    });
    const { gaps, pieces } = search.finish(() => begin(search));
    const limit = gaps.find((gap) => gap.kind === 'limit')?.limit;
    if (limit)
      this.visitor.unreadable(new SourceFile(node.file.path, node.spelling), pastLimit(limit), [...pieces.values()]);
  }

  #code(node: Node, shell: string, folder: string, scope: Scope, environment: JobEnvironment): void {
    const text = substitute(node.text, scope.contexts);
    const syntax = syntaxRunBy(shell.split(' ')[0]);
    const variables = environment.variables(folder);
    const values = variables
      .names()
      .filter((name) => name !== 'PWD')
      .flatMap((name) => variables.texts(name));
    if (!this.visitor.mayMatter(node.file.path, [text, ...values])) return;
    this.#search(node, scope, environment, (search) => {
      if (syntax === 'python' || syntax === 'javascript')
        followSource(search, new SourceFile(node.file.path, text), syntax, undefined, search.start, variables);
      else
        search.runShell(
          textOfNode(node, syntax === 'other' ? text.replace(/`\r?\n/g, '\\\n') : text),
          variables,
          search.start,
          [],
        );
    });
  }

  #step(step: Node, scope: Scope, environment: JobEnvironment): void {
    const setting = (name: string) =>
      substitute([step, ...scope.defaults].map((owner) => owner.get(name)?.text).find(Boolean) ?? '', scope.contexts);
    const [run, uses] = [step.get('run'), step.get('uses')];
    if (run) this.#code(run, setting('shell'), setting('working-directory'), scope, environment);
    const shell = run && [step, ...scope.defaults].map((owner) => owner.get('shell')).find(Boolean);
    if (shell?.text.includes('{0}')) this.#code(shell, '', setting('working-directory'), scope, environment);
    if (!uses) return;
    const [folder, given] = [localPathOf(uses.text), valuesIn(step.get('with'), scope.contexts)];
    if (folder !== undefined) return this.#localAction(folder, given, scope, environment);
    this.visitor.foreign(uses, new Map(given), environment.variables(''), scope);
    // Actions that retry, or run in a container, take their command as an input.
    for (const input of step.get('with')?.members.filter(({ name }) => CODE_INPUT.test(name)) ?? [])
      this.#code(input, uses.text.includes('github-script') ? 'node' : '', '', scope, environment);
  }

  #localAction(folder: string, given: [string, string][], scope: Scope, environment: JobEnvironment): void {
    for (const root of scope.depth > MOST_LEVELS ? [] : this.#read(actionFilesIn(folder))) {
      const runs = root.get('runs') ?? root;
      const contexts = withContext(this.#inputsFor(root.get('inputs'), given, scope), 'github', [
        ['action_path', inCheckout(folder)],
      ]);
      const inner = environment.forStep([['GITHUB_ACTION_PATH', inCheckout(folder)]]);
      this.#steps(
        runs,
        { ...scope, contexts, chain: [...scope.chain, root.file.path], defaults: [], depth: scope.depth + 1 },
        inner,
      );
      const programs = ['main', 'pre', 'post', 'entrypoint', 'image'].flatMap((key) => runs.get(key)?.text ?? []);
      const args = texts(runs.get('args')).map((word) => substitute(word, contexts));
      this.#search(root, scope, inner, (search) => {
        for (const file of [...programs, ...(runs.get('image') ? ['entrypoint.sh'] : [])].flatMap((name) =>
          this.files.at(normalPath(joinPath(folder, name))),
        ))
          search.take(file, search.start, { args, variables: inner.variables('') });
      });
    }
  }
}
