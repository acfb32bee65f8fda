// An organisation's policy is judged on its own, so that nothing in a repository can relax it.
import { groupBy, unique, uniqueBy } from '../common/collections.js';
import { canonical } from '../common/digest.js';
import { enforce } from '../common/limits.js';
import { byImportance, keyOfChange } from '../compare/change.js';
import { parsePolicy, refuseMistakes } from '../policy/read-policy.js';
import { ORGANISATION_POLICY_PATH, type TeamPolicy } from '../policy/team-policy.js';
import { strictest } from '../policy/thresholds.js';
import { byWeight } from '../rules/finding.js';
import type { Finding } from '../rules/rule.js';
import { SourceFile } from '../syntax/source-file.js';
import { Analysis } from './analysis.js';
import type { AnalysisOptions, Terms } from './input.js';
import { type Judged, type Report, withVerdict } from './report.js';

export interface OrganisationPolicy {
  /** Says where it came from. */
  source: string;
  policy: TeamPolicy;
}

export async function readOrganisationPolicy(source: string, text: string): Promise<OrganisationPolicy> {
  enforce('fileBytes', text.length);
  const policy = await parsePolicy(new SourceFile(ORGANISATION_POLICY_PATH, text));
  refuseMistakes(policy);
  return { source, policy };
}

/** The repository chooses the threshold that a step is given, so that has no say here. */
export const termsOf = ({ policy }: OrganisationPolicy, options: AnalysisOptions): Terms => ({
  policy,
  options: { ...options, failOn: undefined, isOrganisations: true },
});

export const analysisUnder = (organisation: OrganisationPolicy, options: AnalysisOptions): Analysis =>
  new Analysis(organisation.policy, termsOf(organisation, options).options);

/** What both policies see is told once, and stands as the stricter one has it. */
function joined<T extends { approved: boolean }>(items: Judged<T>[], keyOf: (item: T) => string): Judged<T>[] {
  return [...groupBy(items, keyOf).values()].map((group) => {
    const strictest = group.find(({ blocking }) => blocking) ?? group.find(({ approved }) => approved) ?? group[0];
    return { ...strictest, holds: group.flatMap(({ holds }) => holds) };
  });
}

const keyOfFinding = ({ rule, origin, agent, key }: Finding) => JSON.stringify([rule, origin.position, agent, key]);

export function joinReports(own: Report, other: Report, { source }: OrganisationPolicy): Report {
  const findings = joined([...own.findings, ...other.findings], keyOfFinding).sort(byWeight);
  const told = new Set(findings.map(keyOfFinding));
  const filesRead = unique([...own.filesRead, ...other.filesRead]).sort();
  return withVerdict({
    ...own,
    organisationPolicy: source,
    failOn: strictest(own.failOn, other.failOn),
    engines: unique([...own.engines, ...other.engines]),
    vendors: [...groupBy([...own.vendors, ...other.vendors], ({ id }) => id).values()].map((versions) => ({
      ...versions[0],
      engines: unique(versions.flatMap(({ engines }) => engines)),
    })),
    relevant: own.relevant || other.relevant,
    commits: own.commits.testMerge ? own.commits : other.commits,
    approvals: uniqueBy([...own.approvals, ...other.approvals], ({ url }) => url),
    changes: joined([...own.changes, ...other.changes], keyOfChange).sort(byImportance),
    findings,
    waived: uniqueBy([...own.waived, ...other.waived], keyOfFinding).filter(
      (finding) => !told.has(keyOfFinding(finding)),
    ),
    // One policy may judge a vendor that the other leaves out.
    notAnalysed: uniqueBy([...own.notAnalysed, ...other.notAnalysed], canonical).filter(
      ({ owner, location }) => owner === undefined || !filesRead.includes(location.path),
    ),
    filesRead,
  });
}
