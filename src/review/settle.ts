import { uniqueBy } from '../core/common/collections.js';
import { contains } from '../core/patterns/language.js';
import { invalidConfig } from '../kiro/lint/invalid-config.js';
import type { TeamPolicy, Waiver } from '../policy/team-policy.js';
import { RULES } from '../rules/index.js';
import { type Level, LEVELS, type Surroundings } from '../rules/lint.js';
import { PAST_A_LIMIT, runRules, type Sighting, worstOfEachGrant } from '../rules/run.js';
import { staleWaiver, staleWaiverHit } from '../rules/stale-waiver.js';

/** A sighting under the team's policy. */
export interface Settled extends Sighting {
  /** The rule that it is reported as. */
  ruleId: string;
  level: Level;
  isOff: boolean;
  waiver: Waiver | undefined;
}

const isPastLimit = ({ key }: Sighting) => key === PAST_A_LIMIT;

const covers = ({ rule, agents, paths }: Waiver, ruleId: string, { agent, origin }: Sighting) =>
  rule === ruleId &&
  (!agents || (agent !== null && contains(agents, agent))) &&
  (!paths || contains(paths, origin.position.path));

function settle(sighting: Sighting, { levels, waivers }: TeamPolicy, today: string): Settled {
  const rule = isPastLimit(sighting) ? invalidConfig : sighting.rule;
  const own = sighting.level ?? rule.level;
  const chosen = levels.get(rule.id)?.text;
  const wanted = LEVELS.find((level) => level === chosen) ?? own;
  // What a rule itself rates as minor is not raised with the rest.
  const staysQuiet = LEVELS.indexOf(own) > Math.max(LEVELS.indexOf(rule.level), LEVELS.indexOf(wanted));
  const waiver = waivers.find((item) => item.expires >= today && covers(item, rule.id, sighting));
  return { ...sighting, ruleId: rule.id, level: staysQuiet ? own : wanted, isOff: chosen === 'off', waiver };
}

/** What the rules see, with levels and waivers applied. `isPartial` says that some prose was not read. */
export function settledSightings(surroundings: Surroundings, today: string, isPartial = false): Settled[] {
  const { policy } = surroundings;
  const all = runRules(RULES, surroundings)
    .filter(({ latent }) => !latent)
    .map((sighting) => settle(sighting, policy, today));
  const stale = policy.waivers.flatMap((waiver) => {
    const isExpired = waiver.expires < today;
    const isUnused =
      !all.some((item) => covers(waiver, item.ruleId, item)) && !(isPartial && waiver.rule === 'hidden-unicode');
    const sighting = {
      ...staleWaiverHit(waiver, isExpired),
      rule: staleWaiver,
      workspace: '',
      agent: null,
      subject: waiver.node.file.path,
    };
    return isExpired || isUnused ? [settle(sighting, policy, today)] : [];
  });

  // A waived finding still stands for the lesser ones of its grant, but never for an error.
  const isLiveError = ({ level, isOff, waiver }: Settled) => level === 'error' && !isOff && !waiver;
  const ordered = all
    .filter((item) => !isPastLimit(item))
    .sort((a, b) => Number(isLiveError(b)) - Number(isLiveError(a)));
  return [
    ...uniqueBy(all.filter(isPastLimit), ({ subject }) => subject),
    ...worstOfEachGrant(ordered),
    ...stale,
  ].filter(({ isOff }) => !isOff);
}
