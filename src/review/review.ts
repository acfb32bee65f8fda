// The way into a review. It loads little, so that a change which bears on no agent is answered at once.
import { TotalError } from '../common/errors.js';
import { readPolicy, refuseMistakes } from '../policy/read-policy.js';
import { POLICY_PATH } from '../policy/team-policy.js';
import type { Tree } from '../tree/tree.js';
import type { Terms } from './input.js';
import { mayMatter } from './relevance.js';
import { reportOf, type Reviewed, type ReviewInput, withoutSource } from './reviewed.js';

/** Given an `Analysis` as its terms, it reuses all that this has read. */
export async function reviewUnder(terms: Terms, input: ReviewInput): Promise<Reviewed> {
  const { tip, base, head } = input;
  const changedPaths = base.changedPaths(head);
  // Where the base branch has moved, a hook that it has gained may run a file that this change edits.
  const known = tip.changedPaths(base).length === 0 ? [base] : [base, tip];
  const policyIn = (tree: Tree) => tree.entry(tree.resolve(POLICY_PATH).path)?.id;
  const isPolicyOlder = policyIn(tip) !== policyIn(base);
  const isRelevant = async () =>
    changedPaths.length > 0 && (isPolicyOlder || (await mayMatter(terms, input, changedPaths, known)));
  try {
    if (input.everyFinding || (await isRelevant()))
      return await (await import('./review-change.js')).reviewChange(terms, input, changedPaths);
  } catch (error) {
    if (!(error instanceof TotalError)) throw error;
    return (await import('./review-change.js')).refuseWhole(terms, input, error.limit, changedPaths);
  }
  refuseMistakes(terms.policy, true);
  return withoutSource(input, reportOf(terms, input, {}));
}

export async function review(input: ReviewInput): Promise<Reviewed> {
  const { organisation } = input;
  const policy = await readPolicy(input.tip);
  const fallbackServers = organisation?.policy.servers?.approved;
  const own = await reviewUnder({ policy, options: { ...input, fallbackServers } }, input);
  if (!organisation) return own;
  const { joinReports, termsOf } = await import('./organisation.js');
  // The repository's list approves nothing here. An empty one gives both reports the same rows.
  const options = { ...input, fallbackServers: policy.servers && [] };
  const other = await reviewUnder(termsOf(organisation, options), input);
  const sourceOf = (path: string) => (own.report.filesRead.includes(path) ? own : other).source;
  return {
    report: joinReports(own.report, other.report, organisation),
    source: { text: own.source.text, masked: (path) => sourceOf(path).masked(path) },
  };
}
