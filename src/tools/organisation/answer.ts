// Whether an agent or a run may do something with no prompt, and by what way.
import { memoizeWeakly } from '../../common/collections.js';
import { withinLimits } from '../../common/errors.js';
import type { Fact } from '../../common/facts.js';
import { pastLimit } from '../../common/limits.js';
import type { Written } from '../../common/origin.js';
import type { Capability } from '../../model/capabilities.js';
import { atLeast, type Clauses, originOf, RANK } from '../../model/clauses.js';
import { decideAction } from '../../model/decide-action.js';
import { Examples } from '../../model/examples.js';
import type { Workspace } from '../../model/model.js';
import { resourceKind } from '../../model/resource-kinds.js';
import { allOf, contains, NOTHING, opaqueParts } from '../../patterns/language.js';
import { ANY_TEXT } from '../../patterns/pattern.js';
import type { Holder } from './holders.js';
import { type Actions, ANY_COMMAND, type Question } from './question.js';

/** A way to do what a question asks. */
export interface Way {
  through: Holder['through'];
  /** The action that shows it, and the line that allows that. */
  action?: { capability: Capability; resource: string };
  origin?: Written | undefined;
  /** Whether the action is a command that runs anything, and so stands for what was asked. */
  isByAnyCommand?: boolean;
  /** Whether such a command is held to the agent's other access. */
  isConfined?: boolean;
  /** Why it is not certain. */
  doubt?: Fact | 'model' | undefined;
  /** The file that cannot be judged, if that is why. */
  unjudged?: string;
}

const hasOpaquePart = memoizeWeakly((clauses: Clauses) =>
  clauses.some(({ language }) => opaqueParts(language).length > 0),
);

const mayAllow = (clauses: Clauses, resource: string) =>
  clauses.some(
    ({ decision, language }) =>
      decision === 'allow' && (opaqueParts(language).length > 0 || contains(language, resource)),
  );

function wayTo(workspace: Workspace, holder: Holder, capability: Capability, resource: string): Way | undefined {
  const { clauses, decisive, doubts } = decideAction(workspace, holder.agent, capability, resource, holder.access);
  const { decidedBy } = decisive;
  const way = {
    through: holder.through,
    action: { capability, resource },
    origin: originOf(decidedBy),
    isConfined: decidedBy.isConfined ?? false,
  };
  if (decidedBy.decision === 'allow') return { ...way, doubt: doubts[0] };
  if (decidedBy.decision === 'evaluate') return { ...way, doubt: 'model' };
  return doubts.length > 0 && mayAllow(clauses, decisive.resource) ? { ...way, doubt: doubts[0] } : undefined;
}

function* waysAmong(workspace: Workspace, holder: Holder, actions: Actions): Generator<Way | undefined> {
  const { store } = workspace;
  const { capability, resources, takesMore } = actions;
  const clauses = holder.access(capability);
  const free = atLeast(clauses, RANK.evaluate);
  // Deciding a command takes a parser, so a long list is first tried on the patterns alone.
  const isWorthTrying = (resource: string) =>
    resources.length === 1 || hasOpaquePart(clauses) || contains(free, resourceKind(capability).parse(resource));
  for (const resource of resources) {
    if (isWorthTrying(resource)) yield wayTo(workspace, holder, capability, resource);
    if (!takesMore || free === NOTHING) continue;
    const examples = new Examples(store, capability);
    const longer = examples.worst(allOf([free, store.matching(`${resource} `, ANY_TEXT)]));
    if (longer !== undefined) yield wayTo(workspace, holder, capability, longer);
    else if (examples.undecided) yield { through: holder.through, doubt: examples.undecided };
  }
}

function* waysOf(workspace: Workspace, holder: Holder, question: Question): Generator<Way | undefined> {
  for (const actions of question.actions) yield* waysAmong(workspace, holder, actions);
  if (!question.isOpenToCommands) return;
  for (const way of waysOf(workspace, holder, ANY_COMMAND))
    if (way && !way.isConfined) yield { ...way, isByAnyCommand: true };
}

/** The first way that is certain, or else the first that is not. */
function surest(ways: Iterable<Way | undefined>): Way | undefined {
  let doubtful: Way | undefined;
  for (const way of ways) {
    if (way && way.doubt === undefined) return way;
    doubtful ??= way;
  }
  return doubtful;
}

export function answer(workspace: Workspace, holders: readonly Holder[], question: Question): Way | undefined {
  function* ways() {
    for (const holder of holders)
      yield withinLimits(
        () => surest(waysOf(workspace, holder, question)),
        (limit) => ({ through: holder.through, doubt: pastLimit(limit) }),
      );
  }
  return surest(ways());
}
