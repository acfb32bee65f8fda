import { contains } from '../patterns/language.js';
import type { Store } from '../patterns/store.js';
import { agentIds, repositoryPaths } from '../policy/globs.js';
import { ORGANISATION_POLICY_PATH, type Waiver } from '../policy/team-policy.js';
import { LEVELS, RULES } from '../rules/catalogue.js';
import type { Finding, Surroundings } from '../rules/lint.js';
import { runLints, worstOfEachGrant } from '../rules/run.js';
import { staleWaiver } from '../rules/stale-waiver.js';
import { type Analysis, everyPath, type Revision } from './analysis.js';

const covers = (store: Store, waiver: Waiver, { rule, agent, origin }: Finding) =>
  waiver.rule === rule &&
  (waiver.agent === undefined || (agent !== null && contains(agentIds(store, waiver.agent), agent))) &&
  (waiver.path === undefined || contains(repositoryPaths(store, waiver.path), origin.position.path));

/** A finding with the team's level for its rule, and its waiver. */
function settle(finding: Finding, { policy, store }: Surroundings, today: string): Finding {
  const { rule, level: own } = finding;
  const wanted = LEVELS.find((level) => level === policy.levels[rule]?.level) ?? own;
  // What a rule itself rates as minor is not raised with the rest.
  const staysQuiet = LEVELS.indexOf(own) > Math.max(LEVELS.indexOf(RULES[rule].level), LEVELS.indexOf(wanted));
  const waiver = policy.waivers.find(
    (item) => !finding.isNewAccess && item.expires >= today && covers(store, item, finding),
  );
  return { ...finding, level: staysQuiet ? own : wanted, waiver };
}

/** What the lints see, with levels and waivers applied. */
export async function settledFindings(
  analysis: Analysis,
  revision: Revision,
  policy = analysis.policy,
  isAffected = everyPath,
  base?: Revision,
): Promise<Finding[]> {
  const { today, store } = analysis;
  const [lints, surroundings] = await Promise.all([
    analysis.lints(),
    analysis.surroundings(revision, policy, isAffected),
  ]);
  const all = runLints(lints, { ...surroundings, base })
    .filter(({ latent }) => !latent)
    .map((finding) => settle(finding, surroundings, today));

  // A waiver is known to be unused only where all that it may cover was looked at.
  const sawAll = ({ rule }: Waiver) =>
    isAffected === everyPath && (rule !== 'hidden-unicode' || revision.wantsProse === everyPath);
  const stale = policy.waivers.flatMap((waiver) => {
    const isExpired = waiver.expires < today;
    const isUnused = sawAll(waiver) && !all.some((finding) => covers(store, waiver, finding));
    return isExpired || isUnused ? [settle(staleWaiver(waiver, isExpired), surroundings, today)] : [];
  });

  // A waived finding still stands for the lesser ones of its grant, but never for an error.
  const isOn = ({ rule }: Finding) => policy.levels[rule]?.level !== 'off';
  const isLiveError = (finding: Finding) => finding.level === 'error' && isOn(finding) && !finding.waiver;
  const ordered = all.toSorted((a, b) => Number(isLiveError(b)) - Number(isLiveError(a)));
  // An organisation's policy serves many repositories, so it may name what this one lacks.
  const isHere = ({ origin }: Finding) => origin.position.path !== ORGANISATION_POLICY_PATH;
  return [...worstOfEachGrant(ordered), ...stale].filter(isOn).filter(isHere);
}
