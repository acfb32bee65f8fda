// What the outputs of steps and jobs are worked out from, for a run that takes its flags from them.
import { readable } from '../../ci/labels.js';
import { localPathOf } from '../../ci/workflow.js';
import { digest } from '../../common/digest.js';
import { Variables } from '../../shell/variables.js';
import type { Node } from '../../syntax/node.js';
import type { CodeFiles } from '../files.js';
import { type Input, inputsOfCode } from '../run-inputs.js';

const SOURCE = /\b(steps|needs)\.([\w-]+)\.outputs\b/g;

/** Only a step with an id has outputs. A job's come from such steps, of its own or of the workflow that it calls. */
function stepsNamed(roots: Iterable<Node>, context: string, name: string): Node[] {
  return [...roots].flatMap((root) =>
    [...(root.get('jobs')?.members ?? []), root.get('runs')].flatMap((job) => {
      const steps = job?.get('steps')?.items.filter((step) => step.get('id')) ?? [];
      if (context === 'steps') return steps.filter((step) => step.get('id')?.text === name);
      return job?.name === name ? [...steps, job] : [];
    }),
  );
}

function inputsOfStep(files: CodeFiles, step: Node): Input[] {
  const [run, uses] = [step.get('run'), step.get('uses')];
  if (run)
    return inputsOfCode(
      files,
      run.text.replace(/\$\{\{.*?\}\}/gs, '${x}'),
      Variables.in(step.get('working-directory')?.text ?? ''),
    );
  if (!uses || localPathOf(uses.text) === undefined) return [];
  const { texts } = files.closureOf(step.file.path, `uses: ${uses.text}`);
  return texts.filter(({ path }) => path !== step.file.path).map(({ path, text }) => ({ path, version: digest(text) }));
}

/** `roots` are the workflows and actions in which the steps may stand. */
export const inputsOfOutputs = (files: CodeFiles, roots: Iterable<Node>, words: string[]): Input[] =>
  words
    .flatMap((word) => [...readable(word).matchAll(SOURCE)])
    .flatMap(([, context = '', name = '']) => stepsNamed(roots, context, name))
    .flatMap((step) => inputsOfStep(files, step));
