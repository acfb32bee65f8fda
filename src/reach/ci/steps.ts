import { Contexts, layerOf } from '../../ci/contexts.js';
import { exposureOf, exposuresOfSteps } from '../../ci/exposure.js';
import { combinationsOf, substitute, valuesIn } from '../../ci/expressions.js';
import { withLabel } from '../../ci/labels.js';
import type { Exposure } from '../../ci/openness.js';
import type { Preparation } from '../../ci/preparation.js';
import { type StepFacts, versionOf } from '../../ci/sources.js';
import { actionFilesIn, localPathOf, parseCiFile, withNeeds } from '../../ci/workflow.js';
import { lazy, memoizeWeakly, unique } from '../../common/collections.js';
import type { Fact } from '../../common/facts.js';
import { pastLimit } from '../../common/limits.js';
import type { Origin } from '../../common/origin.js';
import { joinPath, normalPath } from '../../common/paths.js';
import type { Piece } from '../../model/code.js';
import type { Call } from '../../shell/call.js';
import { syntaxRunBy } from '../../shell/languages.js';
import { CHECKOUT, inCheckout, unknownValue } from '../../shell/unknowns.js';
import { Variables } from '../../shell/variables.js';
import { Node, strings } from '../../syntax/node.js';
import { SourceFile } from '../../syntax/source-file.js';
import type { CodeFiles } from '../files.js';
import type { Observers } from '../search.js';
import { followSource } from '../sources.js';
import type { Starter } from '../starter.js';
import { JobEnvironment } from './environment.js';
import { JobLog } from './job-log.js';
import { containersOf, Preparations } from './preparations.js';
import { StepCalls, type StepCode } from './step-calls.js';
import { type StepOptions, type StepSearch, StepTrace, textOfStep } from './step-trace.js';
import type { Trail } from './trail.js';

/** A step of a CI job, as far as it has been followed. */
export interface StepPlace {
  /** The workflow and the job that an event starts. */
  workflow: string;
  job: string;
  /** Most jobs start no agent, and then this is never asked. */
  exposure: () => Exposure;
  /** The workflows and actions that lead to the step. */
  chain: readonly string[];
  /** The step's name, or else its place in the list. */
  step: string;
}

/** Is called where an agent is started. Its result gives what comes before that, once the job has been walked. */
export type OnStart = () => () => Preparation[];

/** Is told of all that the jobs of a workflow start. */
export interface StepVisitor {
  /** Gives what to tell of the calls and sources behind one step. */
  observe(place: StepPlace, found: OnStart): Observers;
  /** An action or a workflow of another repository. */
  foreign(uses: Node, inputs: Map<string, string>, variables: Variables, place: StepPlace, found: OnStart): void;
  /** A file that GitHub may run although it cannot be read or followed here. `pieces` are what it was seen to use. */
  unreadable(source: SourceFile, reason: Fact, pieces?: Piece[]): void;
  /** A step that starts an application of which only a part is searched. */
  partlyRead(step: Node, place: StepPlace): void;
  /** Whether a step's code and the values that it is given may lead to anything of interest. */
  mayMatter(path: string, texts: string[]): boolean;
  /** How the steps of the present job are searched. */
  options(): StepOptions;
  /** What follows runs on a machine of its own. */
  beginJob(): void;
}

const STEPS_IN_A_STEP = 20;
const STEPS_IN_A_CONDITION = 100;
/** GitHub itself nests no deeper. */
const MOST_LEVELS = 10;

interface Scope extends StepPlace {
  contexts: Contexts;
  defaults: Node[];
  depth: number;
  /** The step, after those that use the local actions which it lies in. */
  steps: Node[];
  log: JobLog;
  options: StepOptions;
  preparations: Preparations;
}

const OF_EVERY_JOB = new Contexts([layerOf('github', [['workspace', CHECKOUT]])]);

const CODE_INPUT = /command|^(run|script|cmd|args|entrypoint)$|[-_](script|cmd|run)$/i;

/** Stands for the outputs of a step or a job. */
const valueMadeBy = memoizeWeakly((node: Node) => unknownValue(versionOf(node)));

/** A step of a local action goes by the step that uses the action, unless it has a name. */
const titleOf = (step: Node, outer: string) =>
  step.first('name', 'id')?.spelling ?? (outer || String(Number(step.key) + 1));

/** Follows the steps of CI jobs through local actions, called workflows and the scripts that they start. */
export class StepWalk {
  readonly #facts: StepFacts = {
    startsAgent: (step) => this.trail.startsAgent(step),
    codeBehind: memoizeWeakly((node: Node) => {
      const { texts: found } = this.files.closureOf(node.file.path, `${node.field}: ${node.text}`);
      return found.filter(({ path }) => path !== node.file.path);
    }),
  };

  constructor(
    private readonly files: CodeFiles,
    private readonly starters: readonly Starter[],
    private readonly visitor: StepVisitor,
    private readonly trail: Trail,
  ) {}

  #read(paths: string[]): Node[] {
    return paths.flatMap(this.files.at).flatMap((file) => {
      const source = this.files.source(file);
      const root = source && parseCiFile(this.files.store, source);
      if (source && root && !(root instanceof Node)) this.visitor.unreadable(source, root);
      if (root instanceof Node) this.trail.noteFile(file.path);
      return root instanceof Node ? [root] : [];
    });
  }

  /** The workflows and actions that have been read. */
  filesSoFar(): Node[] {
    return unique(this.#read(unique(this.trail.files)));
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
    this.#job(job, OF_EVERY_JOB.with('inputs', inputs), undefined, path);
  }

  #job(job: Node, given: Contexts, caller: Scope | undefined, path: string): void {
    const root = job.parent?.parent;
    const needs = withNeeds(job)
      .slice(1)
      .map((other): [string, string] => [other.name, valueMadeBy(other)]);
    this.files.store.codeSteps.add(STEPS_IN_A_STEP * (1 + 2 * needs.length));
    const contexts = given.with('needs', needs).with('matrix', [['*', unknownValue(job.get('strategy')?.value)]]);
    const place = {
      step: '',
      steps: [],
      workflow: caller?.workflow ?? path,
      job: caller ? `${caller.job} / ${job.name}` : job.name,
      exposure: lazy(() => {
        this.files.store.codeSteps.add(STEPS_IN_A_CONDITION * needs.length);
        return exposureOf(job, caller?.exposure(), this.#facts);
      }),
      chain: [...(caller?.chain ?? []), path],
      defaults: [job, root].flatMap((owner) => owner?.get('defaults')?.get('run') ?? []),
      depth: (caller?.depth ?? 0) + 1,
    };
    const ways = combinationsOf(job).map((values) => contexts.with('matrix', values));
    for (const filled of ways.length === 0 ? [contexts] : ways) {
      this.visitor.beginJob();
      const scope: Scope = {
        ...place,
        contexts: filled,
        log: new JobLog(),
        options: this.visitor.options(),
        preparations: new Preparations(this.starters),
      };
      scope.log.add(() => containersOf(job, filled));
      const environment = new JobEnvironment();
      for (const block of [root?.get('env'), job.get('container')?.get('env'), job.get('env')])
        environment.set(valuesIn(block, environment.seenBy(filled)));
      if (job.get('uses')) this.#calledWorkflow(job, scope);
      this.#steps(job, scope, environment);
    }
  }

  #inputsFor(declared: Node | undefined, given: [string, string][], scope: Scope): Contexts {
    const defaults =
      declared?.members.map((input): [string, string] => [
        input.name,
        substitute(input.get('default'), scope.contexts),
      ]) ?? [];
    return OF_EVERY_JOB.with('inputs', [...defaults, ...given]);
  }

  #calledWorkflow(job: Node, scope: Scope): void {
    const uses = job.get('uses') ?? job;
    const [path, given] = [localPathOf(uses.text), valuesIn(job.get('with'), scope.contexts)];
    if (path === undefined) return this.visitor.foreign(uses, new Map(given), Variables.in(''), scope, () => () => []);
    for (const root of scope.depth > MOST_LEVELS ? [] : this.#read([path])) {
      const inputs = this.#inputsFor(root.get('on')?.get('workflow_call')?.get('inputs'), given, scope);
      for (const inner of root.get('jobs')?.members ?? []) this.#job(inner, inputs, scope, path);
    }
  }

  #steps(owner: Node, scope: Scope, environment: JobEnvironment): void {
    let { contexts } = scope;
    const steps = owner.get('steps')?.items ?? [];
    const exposureAt = exposuresOfSteps(steps, scope.exposure, this.#facts);
    for (const step of steps) {
      const own = environment.forStep(valuesIn(step.get('env'), environment.seenBy(contexts)));
      // Each step keeps its own copy of the variables, so very many cost memory too.
      const variables = own.now().values.size;
      const size = contexts.depth + variables + variables ** 2 / 300 + (step.get('run')?.text.length ?? 0) / 40;
      this.files.store.codeSteps.add(STEPS_IN_A_STEP + size);
      this.#step(
        step,
        {
          ...scope,
          step: titleOf(step, scope.step),
          steps: [...scope.steps, step],
          exposure: () => exposureAt(step),
          contexts: own.seenBy(contexts),
        },
        own,
      );
      const id = step.get('id')?.text;
      if (id !== undefined)
        contexts = contexts.with('steps', [
          [id, valueMadeBy(step)],
          ...own.outputs().map(([name, value]) => [`${id}.outputs.${name}`, value] as const),
        ]);
    }
  }

  /** Notes that an agent is started here. */
  #start(
    scope: Scope,
    origin: Origin,
    words: string[],
    variables: Variables,
    secrets: readonly string[] = [],
  ): () => Preparation[] {
    for (const step of scope.steps) this.trail.noteAgentStep(step);
    const [earlier, own] = [scope.log.soFar(), scope.preparations.ofStart(origin, words, variables, secrets, scope)];
    return () => [...earlier(), own];
  }

  /** Looks for starts in a step's code, and logs the calls around them. */
  #watch(code: StepCode, scope: Scope, environment: JobEnvironment): void {
    const { node, given } = code;
    const trace = new StepTrace(this.files, code, scope.options);
    const calls = new StepCalls(trace, code, scope.preparations, scope);
    let current: Call | undefined;
    const found: OnStart = () => {
      scope.log.add(calls.beforeStart());
      const { words = [], variables = given.variables() } = current ?? {};
      return this.#start(scope, current?.origin() ?? node, words, variables, current?.secrets);
    };
    const { onCall, onSource } = this.visitor.observe(scope, found);
    const limit = trace.tellMinded({
      onSource,
      onCall: (call, isSubject, search, chain) => {
        environment.note(call, search);
        current = call;
        onCall?.(call, isSubject, search, chain);
        current = undefined;
      },
    });
    if (limit) this.visitor.unreadable(new SourceFile(node.file.path, node.spelling), pastLimit(limit), calls.used());
    if (trace.hasFarImports) this.visitor.partlyRead(node, scope);
    scope.log.add(() => calls.rest(limit));
  }

  #code(node: Node, shell: string, folder: string, scope: Scope, environment: JobEnvironment): void {
    scope.log.add(() => scope.preparations.ofPastedText(node, scope));
    const { path } = node.file;
    const syntax = syntaxRunBy(shell.split(' ')[0]);
    const text = node.text && substitute(node, scope.contexts);
    const given = environment.now().in(folder);
    const isSource = syntax === 'python' || syntax === 'javascript';
    const begin: StepSearch['begin'] = (search, variables) => {
      const lines = syntax === 'other' ? text.replace(/`\r?\n/g, '\\\n') : text;
      if (isSource) followSource(search, new SourceFile(path, text), syntax, undefined, search.start, variables);
      else search.runShell(textOfStep(path, lines), variables, search.start, []);
    };
    const key = [path, syntax, text].join('\0');
    // The script of an action is compared as its input.
    const code = { node, text, key, begin, given, isShell: !isSource || node.key !== 'run' };
    if (this.visitor.mayMatter(path, [text, given.texts()])) return this.#watch(code, scope, environment);
    scope.log.add(() => {
      const trace = new StepTrace(this.files, code, { ...scope.options, followsApplication: false });
      return new StepCalls(trace, code, scope.preparations, scope).rest(trace.limit);
    });
  }

  #step(step: Node, scope: Scope, environment: JobEnvironment): void {
    const setting = (name: string) =>
      substitute(
        [step, ...scope.defaults].map((owner) => owner.get(name)).find((node) => node?.text),
        scope.contexts,
      );
    const [run, uses] = [step.get('run'), step.get('uses')];
    if (run) this.#code(run, setting('shell'), setting('working-directory'), scope, environment);
    const shell = run && [step, ...scope.defaults].map((owner) => owner.get('shell')).find(Boolean);
    if (shell?.text.includes('{0}')) this.#code(shell, '', setting('working-directory'), scope, environment);
    if (!uses) return;
    const [folder, given] = [localPathOf(uses.text), valuesIn(step.get('with'), scope.contexts)];
    if (folder !== undefined) return this.#localAction(folder, given, scope, environment);
    const variables = environment.now().variables();
    const starts: (() => Preparation[])[] = [];
    this.visitor.foreign(uses, new Map(given), variables, scope, () => {
      const start = this.#start(scope, uses, [], variables);
      starts.push(start);
      return start;
    });
    if (starts.length === 0) scope.log.add(() => scope.preparations.ofAction(uses, given, variables, scope));
    // Actions that retry, or run in a container, take their command as an input.
    for (const input of step.get('with')?.members.filter(({ name }) => CODE_INPUT.test(name)) ?? [])
      this.#code(input, uses.text.includes('github-script') ? 'node' : '', '', scope, environment);
  }

  #localAction(folder: string, given: [string, string][], scope: Scope, environment: JobEnvironment): void {
    for (const root of scope.depth > MOST_LEVELS ? [] : this.#read(actionFilesIn(folder))) {
      const runs = root.get('runs') ?? root;
      const contexts = this.#inputsFor(root.get('inputs'), given, scope).with('github', [
        ['action_path', inCheckout(folder)],
      ]);
      const inner = environment.forStep([['GITHUB_ACTION_PATH', inCheckout(folder)]]);
      this.#steps(
        runs,
        { ...scope, contexts, chain: [...scope.chain, root.file.path], defaults: [], depth: scope.depth + 1 },
        inner,
      );
      const programs = ['main', 'pre', 'post', 'entrypoint', 'image'].flatMap((key) => runs.get(key)?.text ?? []);
      if (programs.length === 0) continue;
      const args = strings(runs.get('args')).map((word) => substitute(word, contexts));
      const text = [folder, ...args, ...given.map((pair) => pair.join(': '))].join(' ');
      const paths = [...programs, ...(runs.get('image') ? ['entrypoint.sh'] : [])].map((name) =>
        normalPath(joinPath(folder, name)),
      );
      const begin: StepSearch['begin'] = (search, variables) => {
        for (const file of paths.flatMap(search.files.at)) search.take(file, search.start, { args, variables });
      };
      const key = JSON.stringify([paths, args]);
      this.#watch({ node: root, text, key, begin, given: inner.now(), isShell: false }, scope, inner);
    }
  }
}
