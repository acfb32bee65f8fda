import { uniqueBy } from '../common/collections.js';
import { everyPath } from '../load/scope.js';
import { contains } from '../patterns/language.js';
import type { Store } from '../patterns/store.js';
import { agentIds, repositoryPaths } from '../policy/globs.js';
import { ORGANISATION_POLICY_PATH, type Waiver } from '../policy/team-policy.js';
import { subjectOfFinding } from '../rules/finding.js';
import { LEVELS } from '../rules/levels.js';
import type { Finding, Surroundings } from '../rules/rule.js';
import { runRules } from '../rules/run.js';
import { findingOfWaiver } from '../rules/stale-waiver.js';
import type { Analysis, Revision } from './analysis.js';

const covers = (store: Store, waiver: Waiver, { rule, agent, origin }: Finding) =>
  waiver.rule === rule &&
  (waiver.agent === undefined || (agent !== null && contains(agentIds(store, waiver.agent), agent))) &&
  (waiver.path === undefined || contains(repositoryPaths(store, waiver.path), origin.position.path));

/** A finding with the team's level for its rule, and its waiver. */
function underPolicy(finding: Finding, { policy, store }: Surroundings, today: string): Finding {
  const { rule, level: own, defaultLevel } = finding;
  const wanted = LEVELS.find((level) => level === policy.levels[rule]?.level) ?? own;
  // Raising a rule's level does not raise the findings that the rule itself rates below its default.
  const staysQuiet = LEVELS.indexOf(own) > Math.max(LEVELS.indexOf(defaultLevel), LEVELS.indexOf(wanted));
  const waiver = policy.waivers.find(
    (item) => !finding.isNewAccess && item.expires >= today && covers(store, item, finding),
  );
  return { ...finding, level: staysQuiet ? own : wanted, waiver };
}

/** One grant gives one finding: that of the first rule that sees it. */
function worstOfEachGrant(findings: Finding[]): Finding[] {
  const noticesLast = findings.toSorted((a, b) => Number(a.level === 'notice') - Number(b.level === 'notice'));
  return uniqueBy(noticesLast, (finding) => {
    if (!finding.aboutGrants || !finding.example) return finding;
    const { path, line, column } = finding.origin.position;
    return `${subjectOfFinding(finding)}\0${path}:${line}:${column}`;
  });
}

/** What the rules find, with levels and waivers applied. */
export async function settledFindings(
  analysis: Analysis,
  revision: Revision,
  policy = analysis.policy,
  isAffected = everyPath,
  base?: Revision,
): Promise<Finding[]> {
  const { today, store } = analysis;
  const [rules, surroundings] = await Promise.all([
    analysis.lints(revision),
    analysis.surroundings(revision, policy, isAffected),
  ]);
  const all = runRules(rules, { ...surroundings, base })
    .filter(({ latent }) => !latent)
    .map((finding) => underPolicy(finding, surroundings, today));

  // A waiver is known to be unused only where all that it may cover was looked at.
  const sawAll = ({ rule }: Waiver) =>
    isAffected === everyPath && (rule !== 'hidden-unicode' || revision.wantsProse === everyPath);
  const stale = policy.waivers.flatMap((waiver) => {
    const isExpired = waiver.expires < today;
    const isUnused = sawAll(waiver) && !all.some((finding) => covers(store, waiver, finding));
    return isExpired || isUnused ? [underPolicy(findingOfWaiver(waiver, isExpired), surroundings, today)] : [];
  });

  // A waived finding hides the other findings about its grant, unless one of them is an error.
  const isOn = ({ rule }: Finding) => policy.levels[rule]?.level !== 'off';
  const isLiveError = (finding: Finding) => finding.level === 'error' && isOn(finding) && !finding.waiver;
  const ordered = all.toSorted((a, b) => Number(isLiveError(b)) - Number(isLiveError(a)));
  // An organisation's policy serves many repositories, so it may name what this one lacks.
  const isHere = ({ origin }: Finding) => origin.position.path !== ORGANISATION_POLICY_PATH;
  return [...worstOfEachGrant(ordered), ...stale].filter(isOn).filter(isHere);
}
