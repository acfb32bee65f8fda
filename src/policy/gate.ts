import { pairUp } from '../core/common/collections.js';
import { canonical, digest } from '../core/common/digest.js';
import { withinLimits } from '../core/common/errors.js';
import type { Tally } from '../core/common/limits.js';
import { type Draft, locate } from '../core/compare/change.js';
import type { Difference } from '../core/compare/difference.js';
import { yamlParser } from '../core/syntax/loaders.js';
import type { Node } from '../core/syntax/node.js';
import type { SourceFile } from '../core/syntax/source-file.js';
import type { GatePart } from './facts.js';

interface Facet {
  value: string;
  node: Node | undefined;
  /** Whether having none is the strictest form, so that taking it away is harmless. */
  isCondition?: boolean;
}

/** A workflow step that runs agent-fence, by all that decides whether and how it runs. */
interface Gate {
  step: Node;
  facets: Map<GatePart, Facet>;
}

const NAMES_THE_ACTION = /^[^@]*agent-fence/i;
const RUNS_THE_COMMAND = /agent-fence(@\S+)?\s+(review|check|test)\b/;
const STEERS_THE_RUN = /^(NODE_|INPUT_|GITHUB_|ACTIONS_|RUNNER_|LD_|(HTTPS?|NO)_PROXY$|PATH$)/i;
const DEFAULT_TYPES = ['opened', 'reopened', 'synchronize'];

function triggersOf(on: Node | undefined): string {
  const events = on?.isObject ? on.members : on?.items.length ? on.items : on ? [on] : [];
  return canonical(
    Object.fromEntries(
      events.map((event) => {
        const name = on?.isObject ? event.name : event.text;
        const filters = event.members.map(({ key, value }): [string | number, unknown[]] => [
          key,
          key === 'types' ? [value].flat().sort() : [value].flat(),
        ]);
        const settings = {
          ...(/^pull_request(_target)?$/.test(name) && { types: DEFAULT_TYPES }),
          ...Object.fromEntries(filters),
        };
        return [name, event.items.length > 0 ? event.value : settings];
      }),
    ),
  );
}

function gateOf(workflow: Node, job: Node, step: Node): Gate {
  const of = (node: Node | undefined, value = node?.spelling ?? ''): Facet => ({ node, value });
  const condition = (node: Node | undefined): Facet => ({
    ...of(node?.value === false && node.key !== 'if' ? undefined : node),
    isCondition: true,
  });
  const variables = [workflow, job, step]
    .flatMap((owner) => owner.get('env')?.members ?? [])
    .filter(({ name }) => STEERS_THE_RUN.test(name));
  const inputs = (step.get('with')?.members ?? []).map(({ name, spelling }) => [name.toLowerCase(), spelling]).sort();
  const program = step.first('uses', 'run');
  return {
    step,
    facets: new Map<GatePart, Facet>([
      [
        'action',
        of(
          program,
          program?.text
            .replace(/(agent-fence[^@\s]*)@\S+/i, '$1')
            .trim()
            .toLowerCase(),
        ),
      ],
      ['triggers', of(workflow.get('on'), triggersOf(workflow.get('on')))],
      ['inputs', of(step.get('with'), canonical(inputs))],
      [
        'environment',
        { ...of(variables[0], variables.map(({ name, spelling }) => `${name}=${spelling}`).join()), isCondition: true },
      ],
      ['if', condition(step.get('if'))],
      ['job-if', condition(job.get('if'))],
      ['needs', condition(job.get('needs'))],
      ['continues', condition(step.get('continue-on-error'))],
      ['job-continues', condition(job.get('continue-on-error'))],
    ]),
  };
}

function gatesIn(file: SourceFile, tokens: Tally): Gate[] {
  const document = /agent-fence/i.test(file.text)
    ? withinLimits(
        () => yamlParser.get().parseYaml(file, tokens),
        () => undefined,
      )
    : undefined;
  const workflow = document?.error ? undefined : document?.root;
  if (!workflow) return [];
  return (workflow.get('jobs')?.members ?? []).flatMap((job) =>
    [job, ...(job.get('steps')?.items ?? [])]
      .filter(
        (step) =>
          NAMES_THE_ACTION.test(step.get('uses')?.text ?? '') || RUNS_THE_COMMAND.test(step.get('run')?.text ?? ''),
      )
      .map((step) => gateOf(workflow, job, step)),
  );
}

const valuesOf = ({ facets }: Gate) => [...facets.values()].map(({ value }) => value).join('\0');

const WEAKENS = { capability: 'gate', direction: 'wider', severity: 'high' } as const;

function compareGate(before: Gate, after: Gate): Draft[] {
  const changed = [...after.facets].filter(
    ([name, { value, isCondition }]) => value !== before.facets.get(name)?.value && !(isCondition && value === ''),
  );
  const [first] = changed;
  if (!first) return [];
  const [now, then] = [first[1].node, before.facets.get(first[0])?.node];
  const location = now || !then ? locate(now ?? after.step, 'head') : locate(then, 'base');
  const what: Difference = { kind: 'gate-changed', parts: changed.map(([part]) => ({ kind: 'gate-part', part })) };
  return [{ ...WEAKENS, what, location, content: digest(valuesOf(after)) }];
}

/** The gate guards itself: a version bump or an edit elsewhere passes, and anything else about its step needs approval. */
export async function compareGates(before: SourceFile[], after: SourceFile[], tokens: Tally): Promise<Draft[]> {
  const textsOf = (files: SourceFile[]) => JSON.stringify(files.map(({ path, text }) => [path, text]));
  if (textsOf(before) === textsOf(after)) return [];
  await yamlParser.load();
  const { pairs, removed } = pairUp(
    before.flatMap((file) => gatesIn(file, tokens)),
    after.flatMap((file) => gatesIn(file, tokens)),
    valuesOf,
    ({ step }) => `${step.file.path} ${String(step.keys[1])}`,
    () => 'any',
  );
  return [
    ...pairs.flatMap(([old, current]) => compareGate(old, current)),
    ...removed.map((gate): Draft => ({
      ...WEAKENS,
      what: { kind: 'gate-removed' },
      location: locate(gate.step.first('uses', 'run') ?? gate.step, 'base'),
      content: digest('removed', valuesOf(gate)),
    })),
  ];
}
