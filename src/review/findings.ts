import { groupBy } from '../common/collections.js';
import { digest } from '../common/digest.js';
import type { PathTest } from '../load/scope.js';
import type { Repository } from '../model/model.js';
import { departuresBetween } from '../policy/departures.js';
import { followedInForce, namesAgents } from '../policy/follow-agents.js';
import type { TeamPolicy } from '../policy/team-policy.js';
import { byWeight, identityOf, subjectOfAgent, subjectOfFinding } from '../rules/finding.js';
import { isPastLimit } from '../rules/invalid-config.js';
import type { Finding } from '../rules/rule.js';
import { runRules } from '../rules/run.js';
import type { Analysis, Revision } from './analysis.js';
import { provedFixes } from './fixes.js';
import type { Sides } from './input.js';
import { settledFindings } from './settle.js';

const agentsIn = ({ workspaces }: Repository) =>
  new Set(
    workspaces.flatMap((workspace) =>
      workspace.agentFiles.map(({ id }) => subjectOfAgent(workspace.vendor.id, workspace.root, id)),
    ),
  );

/** For each finding that already held on the base, its form there: in the same agent or file, or in one that it moved from. */
function inherited(findings: Finding[], earlier: Finding[], agents: Sides<Set<string>>): Map<Finding, Finding> {
  const known = new Map(earlier.map((old) => [identityOf(old), old]));
  const blankets = new Map(earlier.filter(({ blanket }) => blanket).map((old) => [identityOf(old, ''), old]));
  const current = new Set(findings.map((finding) => identityOf(finding)));
  const conditionOf = ({ rule, key }: Finding) => `${rule}\0${key ?? ''}`;
  const departed = groupBy(
    earlier.filter((old) => !current.has(identityOf(old)) && !agents.head.has(subjectOfFinding(old))),
    conditionOf,
  );

  const found = new Map<Finding, Finding>();
  for (const finding of findings) {
    const mayHaveMoved = !agents.base.has(subjectOfFinding(finding));
    const old =
      known.get(identityOf(finding)) ??
      (finding.key ? blankets.get(identityOf(finding, '')) : undefined) ??
      (mayHaveMoved ? departed.get(conditionOf(finding))?.shift() : undefined);
    if (old) found.set(finding, old);
  }
  return found;
}

/** Runs on the base only what can show that a finding of the head was already there. */
async function findingsOnBase(
  analysis: Analysis,
  onHead: Finding[],
  base: Revision,
  agentsOnHead: Set<string>,
  isAffected: PathTest,
): Promise<Finding[]> {
  const [rules, surroundings] = await Promise.all([
    analysis.lints(base),
    analysis.surroundings(base, analysis.policy, isAffected),
  ]);
  // Any rule may meet a pattern that is past a limit.
  if (onHead.some(isPastLimit)) return runRules(rules, surroundings);
  const reported = groupBy(onHead, ({ rule }) => rule);
  const subjects = new Map([...reported].map(([rule, group]) => [rule, new Set(group.map(subjectOfFinding))]));
  // An agent that is gone may have been renamed, and taken its findings along.
  const isWanted = (rule: string, agent: string) => subjects.get(rule)?.has(agent) === true || !agentsOnHead.has(agent);
  return runRules(
    rules.filter(({ id }) => reported.has(id)),
    surroundings,
    isWanted,
  );
}

/** Marks what is new, and keeps of the rest what the change affects. */
async function againstBase(
  analysis: Analysis,
  findings: Finding[],
  sides: Sides<Revision>,
  isAffected: PathTest,
): Promise<Finding[]> {
  if (findings.length === 0) return [];
  const agents = { base: agentsIn(sides.base), head: agentsIn(sides.head) };
  const old = inherited(
    findings,
    await findingsOnBase(analysis, findings, sides.base, agents.head, isAffected),
    agents,
  );
  return findings
    .map((finding) => ({
      ...finding,
      introduced: (!old.has(finding) || finding.isNewAccess === true) && finding.rule !== 'stale-waiver',
      ineffectiveEdit: finding.idle !== undefined && finding.idle !== old.get(finding)?.idle,
    }))
    .filter(({ introduced, origin }) => introduced || isAffected(origin.position.path));
}

/** What a review holds the head's findings against. */
export interface Baseline {
  base: Revision;
  /** The policy in force. */
  policy: TeamPolicy;
  isAffected: PathTest;
}

const policyForHead = ({ store }: Analysis, head: Revision, { base, policy }: Baseline) =>
  namesAgents(policy) ? followedInForce(store, policy, departuresBetween(base, head), head.ownPolicy) : policy;

/** The findings on the head, the worst first. With nothing to hold them against, all count as introduced. */
export async function findFindings(analysis: Analysis, head: Revision, baseline?: Baseline): Promise<Finding[]> {
  const policy = baseline && policyForHead(analysis, head, baseline);
  const settled = await settledFindings(analysis, head, policy, baseline?.isAffected, baseline?.base);
  const findings = baseline
    ? await againstBase(analysis, settled, { base: baseline.base, head }, baseline.isAffected)
    : settled;
  const proved = await provedFixes(
    analysis,
    head,
    findings.filter(({ introduced, waiver }) => introduced && !waiver),
  );
  const repeats = new Map<string, number>();
  return findings
    .map((finding) => {
      const identity = digest(finding.rule, finding.workspace, finding.agent, finding.key);
      const count = (repeats.get(identity) ?? 0) + 1;
      repeats.set(identity, count);
      return { ...finding, fix: proved.has(finding) ? finding.fix : undefined, fingerprint: `${identity}:${count}` };
    })
    .sort(byWeight);
}
