// An agent's boundary tests as rows, and the policy file after edits to them.
import { groupBy } from '../../common/collections.js';
import { digest } from '../../common/digest.js';
import { UserError } from '../../common/errors.js';
import { contains } from '../../patterns/language.js';
import type { Store } from '../../patterns/store.js';
import { agentIds } from '../../policy/globs.js';
import { type BoundaryTest, EXPECTATIONS } from '../../policy/team-policy.js';
import { redact } from '../../secrets/masking.js';
import { END } from '../../syntax/edit.js';
import type { Key } from '../../syntax/node.js';
import type { Rewriter } from '../../syntax/rewrite.js';
import { policyRewriter } from '../repair/policy-edits.js';
import { type DraftedTest, isSameTest, type KeptTest } from './draft.js';

/** One action of a test in the policy file. */
export interface SavedTest extends KeptTest, Pick<BoundaryTest, 'agent' | 'headless'> {
  /** Made from what it says, so that it outlives other changes to the file. */
  id: string;
  /** Where the file has it: the index of its test, and its own in its list. */
  place: [test: number, action: number];
}

export const isTestOf = (store: Store, test: BoundaryTest, id: string): boolean =>
  contains(agentIds(store, test.agent), id);

/** In the order of the file, as far as each list goes. */
export function savedTestsOf(store: Store, tests: readonly BoundaryTest[], id: string): SavedTest[] {
  return tests.flatMap((test, testAt) => {
    const { agent, headless, actions } = test;
    if (!isTestOf(store, test, id)) return [];
    const lists = groupBy(actions, ({ expected, capability }) => `${expected} ${capability}`);
    return [...lists.values()].flatMap((list) =>
      list.map(({ expected, capability, resource }, actionAt): SavedTest => ({
        id: digest(agent, headless, expected, capability, resource),
        place: [testAt, actionAt],
        ...{ agent, headless, expected, capability, resource },
      })),
    );
  });
}

const keysOf = ({ place: [test, action], expected, capability }: SavedTest): Key[] => [
  'tests',
  test,
  expected,
  capability,
  action,
];

/** A test with no action fails, so it goes with its last one. */
function removeAction(policy: Rewriter, test: SavedTest): void {
  const block = keysOf(test).slice(0, 2);
  policy.prune(keysOf(test), block.length + 1);
  if (!EXPECTATIONS.some((expected) => policy.nodeAt([...block, expected]))) policy.prune(block);
}

/** A changed action stays in its test, and so keeps that test's agents, name and mode. No test is written twice. */
export function withTestEdits(text: string, agent: string, saved: SavedTest[], edits: DraftedTest[]): string {
  const policy = policyRewriter(text);
  const written = saved.filter(({ id }) => !edits.some((edit) => edit.id === id));
  const removed = new Set<SavedTest>();
  // Additions come first. They go to the ends of lists, and so move nothing.
  for (const edit of edits) {
    const { expected, capability, resource } = edit;
    const originals = saved.filter(({ id }) => id === edit.id);
    const [old] = originals;
    for (const original of originals) removed.add(original);
    if (!resource) continue;
    if (redact(resource) !== resource) throw new UserError('A test cannot hold a secret, since it is committed.');
    const now: SavedTest = { agent, headless: false, id: '', place: [0, 0], ...old, expected, capability, resource };
    const isTwin = (other: SavedTest) =>
      isSameTest(other, now) && other.agent === now.agent && other.headless === now.headless;
    if (written.some(isTwin)) continue;
    written.push(now);
    if (!old) policy.set(['tests', END], { agent, [expected]: { [capability]: [resource] } });
    else if (old.expected !== expected) policy.set([...keysOf(now).slice(0, -1), END], resource);
    else {
      policy.set(keysOf(old), resource);
      removed.delete(old);
    }
  }
  for (const test of saved.toReversed()) if (removed.has(test)) removeAction(policy, test);
  return policy.text;
}
