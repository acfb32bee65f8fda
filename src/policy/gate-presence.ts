// Whether a repository has a gate at all. A comparison errs towards yes, and this towards no.
import { implies, onEvent } from '../ci/condition-tree.js';
import { parseCondition } from '../ci/conditions.js';
import { triggersOf } from '../ci/triggers.js';
import { localPathOf } from '../ci/workflow.js';
import { Store } from '../patterns/store.js';
import { commandsIn } from '../shell/parse.js';
import { packageRunBy } from '../shell/packages.js';
import { baseProgram, programIn } from '../shell/programs.js';
import { PRODUCT } from '../common/product.js';
import type { Node } from '../syntax/node.js';
import { SourceFile } from '../syntax/source-file.js';
import type { Tree } from '../tree/tree.js';
import { type Gate, programOf } from './gate-parts.js';
import { gatesAmong, jobsIn, RUNS_THE_COMMAND } from './gate.js';

const PULL_REQUEST_EVENTS = ['pull_request', 'pull_request_target'];
const START_INSTALLED_PROGRAMS = ['yarn', 'pnpm', 'bun'];

/** As against a comment, or text that is printed. */
function startsCommand(words: string[]): boolean {
  const [first, second] = words.slice(programIn(words).index);
  const program = packageRunBy(words)?.name ?? (START_INSTALLED_PROGRAMS.includes(baseProgram(first)) ? second : first);
  return baseProgram(program) === PRODUCT.name && RUNS_THE_COMMAND.test(words.join(' '));
}

const neverRuns = (node: Node, event: string) =>
  implies(onEvent(parseCondition(node.get('if')?.spelling ?? 'true'), event), { kind: 'constant', value: false });

function runsOn(gate: Gate, event: string, gates: readonly Gate[]): boolean {
  if (neverRuns(gate.job, event) || neverRuns(gate.step, event)) return false;
  const program = programOf(gate);
  if (program?.name === 'run') return commandsIn(program.text).some(({ words }) => startsCommand(words));
  const called = gate.step === gate.job ? localPathOf(program?.text ?? '') : undefined;
  // Leaving this one out ends a loop of calls.
  const others = gates.filter((other) => other !== gate);
  return called === undefined || others.some((other) => other.job.file.path === called && runsOn(other, event, others));
}

/** Whether any of some workflows runs agent-fence on pull requests. */
export function checksPullRequests(tree: Tree, paths: string[]): boolean {
  const ciWorkflows = paths.map((path) => new SourceFile(path, tree.loadedText(path)));
  const gates = gatesAmong(jobsIn(new Store(), { tree, ciWorkflows }), tree);
  return gates.some((gate) =>
    triggersOf(gate.workflow).some(({ event }) => PULL_REQUEST_EVENTS.includes(event) && runsOn(gate, event, gates)),
  );
}
