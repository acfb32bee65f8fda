// The steps, jobs and variables whose values an expression reads, and whether those can depend on who started the job.
import { memoizeByCode, memoizeWeakly, unique } from '../common/collections.js';
import { canonical, digest } from '../common/digest.js';
import { withinLimits } from '../common/errors.js';
import { canonicalSteps } from '../shell/canonical.js';
import { syntaxOfName } from '../shell/languages.js';
import { parseCommandLine } from '../shell/parse.js';
import { baseProgram, programIn, runsCode } from '../shell/programs.js';
import type { Node } from '../syntax/node.js';
import { actionNameOf } from './action-names.js';
import { checksInStep, checksWho } from './checks.js';
import type { Source } from './conditions.js';
import { parseExpression, PLACEHOLDERS, placeholdersIn, referencesIn } from './expression-parser.js';
import { inputsThatCount } from './harmless-actions.js';
import { isHarmlessCommand } from './harmless-commands.js';
import { withoutLogLines } from './shell-outline.js';
import { withNeeds } from './workflow.js';

/** What only the walk through a job knows of its steps. */
export interface StepFacts {
  startsAgent: (step: Node) => boolean;
  /** The scripts, tasks and local actions that a step's `run` or `uses` may lead to. */
  codeBehind: (node: Node) => { path: string; text: string }[];
}

const isStep = (node: Node) => typeof node.key === 'number';

/** The step, job or variable that gives a value to an expression of `owner`, which is a job or a step. */
function sourceOf(owner: Node, [context, id]: string[]): Node | undefined {
  const job = isStep(owner) ? (owner.parent?.parent ?? owner) : owner;
  const isNamed = ({ name }: Node) => name.toLowerCase() === id;
  switch (context) {
    case 'steps':
      return job.get('steps')?.items.find((step) => id !== undefined && step.get('id')?.text.toLowerCase() === id);
    case 'needs':
      return job.parent?.members.find(isNamed);
    case 'env':
      return [owner, job, job.parent?.parent].flatMap((scope) => scope?.get('env')?.members ?? []).find(isNamed);
    default:
      return undefined;
  }
}

/** Each `${{ }}` becomes a variable, so that the code parses as a shell's. */
const asShell = (code: string) => code.replace(PLACEHOLDERS, (_, content: string) => `\${E${digest(content.trim())}}`);

const runsInShell = (step: Node) => /^(bash|sh|)$/.test(step.get('shell')?.text ?? '');

const codeOf = memoizeWeakly((run: Node) => withoutLogLines(asShell(run.text)));

const stepsOf = memoizeByCode((code) => canonicalSteps(code));

/** A node's value without what has no bearing on its outputs: names, releases, comments and lines that only print. */
function essenceOf(node: Node): unknown {
  const { parent } = node;
  const isOfStep = parent !== undefined && isStep(parent) && parent.field === 'steps';
  if (isOfStep && node.key === 'uses') return actionNameOf(node.text);
  if (isOfStep && node.key === 'run' && runsInShell(parent)) return stepsOf(codeOf(node));
  if (!node.isObject) return Array.isArray(node.value) ? node.items.map(essenceOf) : node.value;
  const hasTitle = isStep(node) ? node.field === 'steps' : parent?.key === 'jobs';
  const members = node.members.filter(({ name }) => !hasTitle || !/^(name|timeout-minutes)$/.test(name));
  return Object.fromEntries(members.map((member) => [member.name, essenceOf(member)]));
}

/** Changes when what a step, a job or a variable works out may. */
export const versionOf = memoizeWeakly((node: Node) => digest(canonical(essenceOf(node))));

function pathsIn(node: Node): string[][] | undefined {
  const isBare = node.key === 'if' && !node.text.includes('${{');
  const expressions = isBare ? [parseExpression(node.spelling)] : placeholdersIn(node.text).map((it) => it.expression);
  return expressions.every((expression) => expression !== undefined) ? expressions.flatMap(referencesIn) : undefined;
}

const sourcesIn = (owner: Node, nodes: Node[]) =>
  nodes.flatMap((node) => pathsIn(node) ?? []).flatMap((path) => sourceOf(owner, path) ?? []);

const isVariable = (source: Node) => source.parent?.key === 'env';

/** What decides whether it runs. */
const conditionSourcesOf = memoizeWeakly((source: Node) => sourcesIn(source, source.get('if')?.descendants() ?? []));

const isResult = ([context, , field]: string[]) => context === 'needs' && field === 'result';

/** The same, but for the jobs of which it only asks whether they passed. */
const outputsInConditionOf = (job: Node) =>
  (job.get('if')?.descendants() ?? [])
    .flatMap((node) => pathsIn(node) ?? [])
    .flatMap((path) => (isResult(path) ? [] : (sourceOf(job, path) ?? [])));

/** What it works with: the values of its expressions, and the variables of its job that its text names. */
const valueSourcesOf = memoizeWeakly((source: Node): Node[] => {
  if (isVariable(source)) return sourcesIn(source.parent?.parent ?? source, [source]);
  const job = isStep(source) ? source.parent?.parent : source;
  const words = new Set(wordsOf(source).join(' ').match(/\w+/g));
  const inherited = [job, job?.parent?.parent].flatMap((scope) => scope?.get('env')?.members ?? []);
  const nodes = source.descendants().filter((node) => node !== source.get('if'));
  return [...sourcesIn(source, nodes), ...inherited.filter(({ name }) => words.has(name))];
});

/** Past this many, a value is taken to depend on its whole file. */
const MOST_SOURCES = 50;

function closureOf(source: Node, next: (source: Node) => Node[]): Node[] {
  const sources = new Set([source]);
  for (const each of sources) if (sources.size <= MOST_SOURCES) for (const found of next(each)) sources.add(found);
  return [...sources];
}

/** Values that say what happened, and that whoever causes the event is free to choose. */
const IMPERSONAL_VALUE =
  /^github\.event\.(pull_request\.(draft|title|body|changed_files|additions|deletions|commits|state|number)|issue\.(title|body|state|number|pull_request(\.url)?)|(comment|review)\.body|head_commit\.message|workflow_run\.conclusion)$|^(runner|matrix)\./;

const isImpersonalValue = (path: string[]): boolean => IMPERSONAL_VALUE.test(path.join('.'));

/** Words by which a step may ask who is behind an event, or whether a change touches the job's own files. */
const PERSONAL_WORD =
  /actor|author|login|user|sender|owner|member|team|permission|collaborator|association|label|assignee|fork|cross.?repo|head.{0,3}repo|reviews|reviewdecision|approv|merged|committer|e-?mail|%[ac][en]|%G|shortlog|blame|event_path|tojson|allow|trust|(?<![\w)\]}])\\?\.[a-z]+\/|\/orgs\//i;

const USUAL_TASK = /^(npm|pnpm|yarn|bun)( run)? (build|lint|test|typecheck|format)\b/;
const RUNS_OTHER_CODE = /^(make|just|task|npm|pnpm|yarn|docker|curl|wget|env|printenv)$/;

/** An installed tool is not told who started the job. The repository's own code may look that up. */
function mayLookUpPerson(words: string[]): boolean {
  if (isHarmlessCommand(words) || USUAL_TASK.test(words.join(' '))) return false;
  const { index } = programIn(words);
  const program = words[index] ?? 'env';
  const isFetched = words.slice(0, index).some((word) => /^(npx|uvx?|pipx|bunx|pnpm|poetry)$/.test(word));
  return isFetched || /[/$`]/.test(program) || runsCode(program) || RUNS_OTHER_CODE.test(baseProgram(program));
}

function runsOnlyTools(run: Node): boolean {
  const line = withinLimits(
    () => parseCommandLine(codeOf(run)),
    () => undefined,
  );
  return line?.valid === true && !line.commands.some(({ words }) => mayLookUpPerson(words));
}

function isImpersonalStep(step: Node): boolean {
  const [run, uses, inputs] = [step.get('run'), step.get('uses'), step.get('with')];
  if (run) return runsInShell(step) && runsOnlyTools(run);
  const command = inputs?.get('command');
  return inputsThatCount(actionNameOf(uses?.text ?? ''), []).isKnown && (!command || runsOnlyTools(command));
}

/** All that a step or a job says, other than in titles and log lines. */
function wordsOf(node: Node): string[] {
  if (/^(name|uses|permissions)$/.test(node.name)) return [];
  if (node.key !== 'run') return [node.text, ...node.children.flatMap(wordsOf)];
  const kept = placeholdersIn(node.text).filter(({ text }) => codeOf(node).includes(asShell(text)));
  return [codeOf(node).replace(/^\s*#.*/gm, ''), ...kept.map(({ text }) => text)];
}

/** Whether the text of a step, a job or a variable shows that it pays no regard to who started the job. */
const isImpersonal = memoizeWeakly((source: Node): boolean => {
  const steps = isStep(source) ? [source] : source.get('steps')?.items;
  if (!isVariable(source) && !steps?.every(isImpersonalStep)) return false;
  return !wordsOf(source).some((text) => PERSONAL_WORD.test(text));
});

/** A step that runs an agent is no check on who may start the next one, unless it plainly makes one. */
const isWork = (source: Node, facts: StepFacts) => facts.startsAgent(source) && checksInStep(source).length === 0;

/** Many steps lead to the same file. */
const versionOfFile = memoizeWeakly(({ path, text }: { path: string; text: string }) =>
  digest(syntaxOfName(path) === 'shell' ? stepsOf(withoutLogLines(text)) : text),
);

function versionOfCode(source: Node, facts: StepFacts): string {
  const starting = (source.get('steps')?.items ?? [source])
    .filter((part) => !isWork(part, facts))
    .flatMap((part) => part.descendants())
    .filter(({ key, text }) => /^(run|uses|script|command)$/.test(String(key)) && text !== '');
  return digest(unique(starting.flatMap(facts.codeBehind)).map(versionOfFile));
}

const rootOf = (node: Node): Node => (node.parent ? rootOf(node.parent) : node);

const wholeFileOf = (node: Node): Source => ({ version: versionOf(rootOf(node)), isImpersonal: false });

/** Only what can tell one person from another counts, with all that it works with and the conditions on the way to it. */
function describe(source: Node, facts: StepFacts): Source {
  const inputsOf = (each: Node) => (isWork(each, facts) ? [] : valueSourcesOf(each));
  const isCheck = (each: Node) => !isWork(each, facts) && !isImpersonal(each);
  const all = closureOf(source, (each) => [...inputsOf(each), ...conditionSourcesOf(each)]);
  if (all.length > MOST_SOURCES) return wholeFileOf(source);
  const checks = all.map((each) => closureOf(each, inputsOf)).filter((inputs) => inputs.some(isCheck));
  const counted = unique(checks.flat()).map((each) => [versionOf(each), versionOfCode(each, facts)]);
  const conditions = all.flatMap((each) => each.get('if')?.spelling ?? []);
  const readsPerson = (each: Node) =>
    (each.get('if')?.descendants() ?? [])
      .flatMap((node) => pathsIn(node) ?? [[]])
      .some((path) => !isImpersonalValue(path) && !sourceOf(each, path));
  return { version: digest(counted, conditions), isImpersonal: counted.length === 0 && !all.some(readsPerson) };
}

/** Where a value in the `if` of a job or a step comes from. No path stands for any value. */
export function describeValue(owner: Node, path: string[] | undefined, facts: StepFacts): Source {
  if (!path) return wholeFileOf(owner);
  const source = sourceOf(owner, path);
  if (!source) return { version: undefined, isImpersonal: isImpersonalValue(path) };
  const [context] = path;
  // A variable with a fixed value is a switch, which may keep everyone out.
  if (context === 'env') return { version: digest(versionOf(source), describe(source, facts)), isImpersonal: false };
  if (!isResult(path)) return describe(source, facts);
  // Whether a job passed counts as waiting for it does: by its conditions, and by any check that it makes.
  const awaited = withNeeds(source).map((job) =>
    checksWho(job)
      ? describe(job, facts)
      : [job.get('if')?.value, outputsInConditionOf(job).map((each) => describe(each, facts))],
  );
  return { version: digest(awaited), isImpersonal: false };
}
