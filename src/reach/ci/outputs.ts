// What the outputs of steps and jobs are worked out from, for a run that takes its flags from them.
import { readable } from '../../ci/labels.js';
import { localPathOf, withNeeds } from '../../ci/workflow.js';
import { unique } from '../../common/collections.js';
import { digest } from '../../common/digest.js';
import { Variables } from '../../shell/variables.js';
import type { Node } from '../../syntax/node.js';
import type { CodeFiles } from '../files.js';
import { pathsMeantBy, pathWordsIn } from '../places.js';
import { type Input, inputsOfCode } from '../run-inputs.js';

const OUTPUT = /\b(steps|needs)\.([\w-]+)\.outputs\b/g;
const EXPRESSION = /\$\{\{.*?\}\}/gs;

/** Only a step with an id has outputs. */
const stepsWithId = (job: Node | undefined) => job?.get('steps')?.items.filter((step) => step.get('id')) ?? [];

/** The steps whose outputs a text names. A matrix may be made of those of the jobs before it. */
function stepsBehind(text: string, jobs: Node[]): Node[] {
  const computed = jobs.filter((job) => text.includes('matrix.') && job.get('strategy')?.spelling.includes('needs.'));
  const named = [...text.matchAll(OUTPUT)].flatMap(([, context, name]) =>
    context === 'needs'
      ? jobs.filter((job) => job.name === name).flatMap((job) => [job, ...stepsWithId(job)])
      : jobs.flatMap(stepsWithId).filter((step) => step.get('id')?.text === name),
  );
  return [...named, ...computed.flatMap((job) => withNeeds(job).slice(1)).flatMap(stepsWithId)];
}

/** An action, or code in another language, may read each file that it names. */
export function filesNamedIn(files: CodeFiles, nodes: (Node | undefined)[]): Input[] {
  return nodes
    .flatMap((node) => pathWordsIn(node?.text ?? ''))
    .flatMap((word) => pathsMeantBy(word, { current: [''], likely: [''] }))
    .flatMap(files.at)
    .map((file) => ({ path: file.path, version: files.versionOf(file) }));
}

function inputsOfStep(files: CodeFiles, step: Node): Input[] {
  const [run, uses] = [step.get('run'), step.get('uses')];
  const folder = step.get('working-directory')?.text ?? '';
  if (run && /^((ba)?sh\b|$)/.test(step.get('shell')?.text ?? ''))
    return inputsOfCode(files, run.text.replace(EXPRESSION, '${x}'), Variables.in(folder));
  const isLocal = uses !== undefined && localPathOf(uses.text) !== undefined;
  const own = isLocal ? files.closureOf(step.file.path, `uses: ${uses.text}`).texts.slice(1) : [];
  return [
    ...filesNamedIn(files, [run, ...(step.get('with')?.members ?? [])]),
    ...own.map(({ path, text }) => ({ path, version: digest(text) })),
  ];
}

/** `roots` are the workflows and actions in which the steps may stand. */
export function inputsOfOutputs(files: CodeFiles, roots: Iterable<Node>, words: string[]): Input[] {
  const jobs = [...roots].flatMap((root) => root.get('jobs')?.members ?? root.get('runs') ?? []);
  return unique(words.flatMap((word) => stepsBehind(readable(word), jobs))).flatMap((step) =>
    inputsOfStep(files, step),
  );
}
