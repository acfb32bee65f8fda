// Reads one commit for the inventory.
import type { NonEmpty } from '../../common/collections.js';
import { noPath } from '../../load/scope.js';
import { type Survey, surveyOf, workflowPathsIn } from '../../load/survey.js';
import type { Sight } from '../../load/vendor.js';
import { gateWorkflows } from '../../policy/gate-files.js';
import { policyOf } from '../../policy/resolve-policy.js';
import { Analysis, type Revision } from '../../review/analysis.js';
import { sightOf } from '../../review/input.js';
import { analysisUnder, type OrganisationPolicy } from '../../review/organisation.js';
import type { Vendor } from '../../review/vendor.js';
import { byWeight } from '../../rules/finding.js';
import type { Finding } from '../../rules/rule.js';
import type { Tree } from '../../tree/tree.js';

export interface Surveyed {
  gate: boolean;
  /** Undefined for a commit with nothing of any vendor's. */
  revision: Revision | undefined;
  /** The errors under the organisation's policy. */
  breaches: Finding[];
}

/** A repository's own policy could drop a vendor, an engine or a folder, so it has no say in what is read. */
const NO_POLICY = policyOf([], '');

function mayHaveAgents(survey: Survey, { vendors }: Sight): boolean {
  const { tree, workspaces } = survey;
  return (
    workspaces.some(({ files, doubts }) => files.length + doubts.length > 0) ||
    vendors.some((vendor) => survey.startingWorkflows(vendor).length > 0) ||
    survey.unreadScripts().length > 0 ||
    survey.allWorkflows().length < workflowPathsIn(tree).length
  );
}

async function hasGate(survey: Survey): Promise<boolean> {
  const workflows = gateWorkflows(survey.allWorkflows()).map(({ path }) => path);
  return (
    workflows.length > 0 && (await import('../../policy/gate-presence.js')).checksPullRequests(survey.tree, workflows)
  );
}

async function breachesOf(analysis: Analysis, tree: Tree): Promise<Finding[]> {
  const { settledFindings } = await import('../../review/settle.js');
  const findings = await settledFindings(analysis, await analysis.read(tree));
  return findings
    .filter(({ level, waiver }) => level === 'error' && !waiver)
    .sort((a, b) => Number(b.beyondApproval) - Number(a.beyondApproval) || byWeight(a, b));
}

export async function surveyCommit(
  tree: Tree,
  vendors: Readonly<NonEmpty<Vendor>>,
  organisation: OrganisationPolicy | undefined,
): Promise<Surveyed> {
  const terms = { policy: NO_POLICY, options: { vendors } };
  const sight = await sightOf(terms);
  const survey = await surveyOf(tree, sight);
  const gate = await hasGate(survey);
  if (!mayHaveAgents(survey, sight)) return { gate, revision: undefined, breaches: [] };
  const revision = await new Analysis(terms.policy, terms.options).read(tree, noPath);
  const breaches = organisation ? await breachesOf(analysisUnder(organisation, terms.options), tree) : [];
  return { gate, revision, breaches };
}
