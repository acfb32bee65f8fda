import type { Repository } from '../model/model.js';
import { byText, groupBy } from '../common/collections.js';
import { digest } from '../common/digest.js';
import type { TeamPolicy } from '../policy/team-policy.js';
import { LEVELS } from '../rules/catalogue.js';
import type { Finding } from '../rules/lint.js';
import { identityOf, isPastLimit, runLints, subjectOfFinding } from '../rules/run.js';
import type { Analysis, PathTest, Revision, Sides } from './analysis.js';
import { provedFixes } from './fixes.js';
import { settledFindings } from './settle.js';

const subjectsIn = ({ workspaces, tree }: Repository) => {
  const agents = new Set(workspaces.flatMap(({ root, agentFiles }) => agentFiles.map(({ id }) => `${root}\0${id}`)));
  return (finding: Finding) =>
    agents.has(subjectOfFinding(finding)) || tree.entry(subjectOfFinding(finding)) !== undefined;
};

/** For each finding that already held on the base, its form there: in the same agent or file, or in one that it moved from. */
function inherited(findings: Finding[], earlier: Finding[], { base, head }: Sides<Repository>): Map<Finding, Finding> {
  const known = new Map(earlier.map((old) => [identityOf(old), old]));
  const blankets = new Map(earlier.filter(({ blanket }) => blanket).map((old) => [identityOf(old, ''), old]));
  const [wasThere, isThere] = [subjectsIn(base), subjectsIn(head)];
  const current = new Set(findings.map((finding) => identityOf(finding)));
  const conditionOf = ({ rule, key }: Finding) => `${rule}\0${key ?? ''}`;
  const departed = groupBy(
    earlier.filter((old) => !current.has(identityOf(old)) && (old.agent === null || !isThere(old))),
    conditionOf,
  );

  const found = new Map<Finding, Finding>();
  for (const finding of findings) {
    const mayHaveMoved = finding.agent === null || !wasThere(finding);
    const old =
      known.get(identityOf(finding)) ??
      (finding.key ? blankets.get(identityOf(finding, '')) : undefined) ??
      (mayHaveMoved ? departed.get(conditionOf(finding))?.shift() : undefined);
    if (old) found.set(finding, old);
  }
  return found;
}

/** Marks what is new, and keeps of the rest what the change affects. */
async function againstBase(
  analysis: Analysis,
  findings: Finding[],
  sides: Sides<Revision>,
  isAffected: PathTest,
): Promise<Finding[]> {
  if (findings.length === 0) return [];
  const rules = new Set(findings.map(({ rule }) => rule));
  // Any lint may meet a pattern that is past a limit.
  const lints = (await analysis.lints()).filter(({ id }) => rules.has(id) || findings.some(isPastLimit));
  const old = inherited(
    findings,
    runLints(lints, await analysis.surroundings(sides.base, analysis.policy, isAffected)),
    sides,
  );
  return findings
    .map((finding) => ({
      ...finding,
      introduced: (!old.has(finding) || finding.isNewAccess === true) && finding.rule !== 'stale-waiver',
      ineffectiveEdit: finding.idle !== undefined && finding.idle !== old.get(finding)?.idle,
    }))
    .filter(({ introduced, origin }) => introduced || isAffected(origin.position.path));
}

export const byWeight = (a: Finding, b: Finding) =>
  Number(b.introduced) - Number(a.introduced) ||
  LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) ||
  byText(a.origin.position.path, b.origin.position.path) ||
  a.origin.position.line - b.origin.position.line;

export interface Backdrop {
  base: Revision;
  /** The policy in force. */
  policy: TeamPolicy;
  isAffected: PathTest;
}

/** The findings on the head, the worst first. With nothing to hold them against, all count as introduced. */
export async function findFindings(analysis: Analysis, head: Revision, backdrop?: Backdrop): Promise<Finding[]> {
  const settled = await settledFindings(analysis, head, backdrop?.policy, backdrop?.isAffected, backdrop?.base);
  const findings = backdrop
    ? await againstBase(analysis, settled, { base: backdrop.base, head }, backdrop.isAffected)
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
