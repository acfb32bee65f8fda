// Whether a change can bear on any agent. Most cannot, and then nothing is parsed.
import { unique } from '../common/collections.js';
import { unjudgedOwnersOf } from '../compare/other-agents.js';
import { mayHideInstructions } from '../load/instructions.js';
import {
  changeTo,
  isVendorsPath,
  isWorkflowPath,
  type PathChange,
  spellingsOf,
  type Survey,
  surveyOf,
} from '../load/survey.js';
import type { Sight } from '../load/vendor.js';
import { gateMayRun } from '../policy/gate-files.js';
import { MISNAMED_POLICIES, POLICY_PATH } from '../policy/team-policy.js';
import { isRunnerFile } from '../shell/runner-files.js';
import { isAttributesFile } from '../tree/attribute-files.js';
import type { Tree } from '../tree/tree.js';
import { partOfJobs } from './depth.js';
import { type Sides, sightOf, type Terms } from './input.js';
import { hasEdits, outsideEditsOf } from './outside-edits.js';

/** A file that a review reads, or names in its report, whatever the repository's configuration says. */
function isKnownPath(terms: Terms, sight: Sight, path: string): boolean {
  const isOfPolicy =
    path === POLICY_PATH ||
    MISNAMED_POLICIES.includes(path) ||
    isRunnerFile(path) ||
    terms.policy.roles.some(({ iamPolicy }) => iamPolicy === path);
  return (
    isOfPolicy ||
    isVendorsPath(sight, path) ||
    isWorkflowPath(path) ||
    isAttributesFile(path) ||
    unjudgedOwnersOf(sight, path).length > 0
  );
}

const redirects = (tree: Tree, path: string) => /^(link|submodule)$/.test(tree.entry(path)?.kind ?? '');

/** Whether a commit's hooks, servers, CI jobs or agents may use a changed file. Jobs are asked only about `ofJobs`. */
async function mayUse(survey: Survey, sight: Sight, changes: PathChange[], ofJobs: string[]): Promise<boolean> {
  const paths = changes.map(({ path }) => path);
  if (changes.some((change) => survey.mayName(change) || gateMayRun(survey.allWorkflows(), change.path))) return true;
  if (ofJobs.some((path) => survey.unreadScripts().includes(path) || survey.startsMayUse(path))) return true;
  const byWords = await survey.commandsUse(unique([...paths, ...changes.flatMap(({ comesOrGoes }) => comesOrGoes)]));
  if (typeof byWords === 'boolean') return byWords;
  // Words alone do not show whether these commands run the file, so they are interpreted, which spares a whole review.
  const { codeBehindCommands } = await import('../load/loader.js');
  const isCode = await codeBehindCommands(survey, sight, byWords === 'all' ? undefined : byWords);
  return changes.some(({ path, isEdit }) => isCode(path, isEdit));
}

/**
 * False only if the change is known to alter nothing. `known` are the commits whose configuration counts: the base, and
 * the tip of its branch. `head` is surveyed only if it may differ from the first of them.
 */
export async function mayMatter(
  terms: Terms,
  { base, head }: Sides<Tree>,
  changedPaths: readonly string[],
  known: Tree[],
): Promise<boolean> {
  const sight = await sightOf(terms);
  if (terms.policy.watch.length > 0 || changedPaths.some((path) => redirects(base, path) || redirects(head, path)))
    return true;
  const paths = unique(known.flatMap((tree) => changedPaths.flatMap((path) => spellingsOf(tree, path))));
  if (paths.some((path) => isKnownPath(terms, sight, path))) return true;
  if (await mayHideInstructions(head, sight, paths)) return true;

  const changes = paths.map((path) => changeTo(path, base, head));
  const [ofJobs, outside] = await Promise.all([
    partOfJobs(paths, sight, known, { base, head }),
    outsideEditsOf({ base, head }, sight),
  ]);
  if (hasEdits(outside)) return true;
  const surveys = await Promise.all(known.map((tree) => surveyOf(tree, sight, ofJobs.depth)));
  for (const survey of surveys) if (await mayUse(survey, sight, changes, ofJobs.paths)) return true;
  if (!surveys.some((survey) => ofJobs.paths.some((path) => survey.mayLeadFromCi(path)))) return false;
  // A script of CI changed, and may now lead to an agent.
  return known.length > 1 || mayUse(await surveyOf(head, sight), sight, changes, ofJobs.paths);
}
