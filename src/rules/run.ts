import { groupBy, lazy, uniqueBy } from '../common/collections.js';
import { withinLimits } from '../common/errors.js';
import { Tally } from '../common/limits.js';
import type { Agent } from '../model/agent.js';
import { separateRuleSets, type Workspace } from '../model/model.js';
import { POLICY_PATH } from '../policy/team-policy.js';
import { findingOf, identityOf, subjectOfAgent } from './finding.js';
import { holderOf } from './grants.js';
import { invalidConfig, pastLimitHit } from './invalid-config.js';
import type { Level } from './levels.js';
import type { Checks, Finding, Hit, Rule, Scope, Surroundings } from './rule.js';

/** One thing to show to the checks of its kind. */
interface Item {
  kind: keyof Checks;
  path: string;
  agent?: string | undefined;
  /** `level` is that of the check's rule. */
  run: (check: Checks, level: Level) => Hit[] | undefined;
}

const atMostWarning = (hit: Hit, level: Level): Hit =>
  (hit.level ?? level) === 'error' ? { ...hit, level: 'warning' } : hit;

function itemsIn(scope: Scope): Item[] {
  const { workspace, isAffected } = scope;
  const items: Item[] = [];
  const add = (kind: Item['kind'], path: string, agent: string | undefined, run: Item['run']) => {
    if (isAffected(path)) items.push({ kind, path, agent, run });
  };
  const addLaunches = ({ hooks, servers }: Agent | Workspace, agent?: string) => {
    for (const launch of [...hooks, ...servers]) {
      if (launch.enabled) add('launch', launch.origin.position.path, agent, (check) => check.launch?.(launch, scope));
    }
  };
  const addHolder = (agent: Agent, isOwn: (hit: Hit) => boolean = () => true) => {
    const holder = lazy(() => holderOf(workspace, agent));
    add('holder', agent.origin.position.path, agent.id, (check) => check.holder?.(holder(), scope).filter(isOwn));
  };

  const agentFiles = workspace.agentFiles.filter(({ file }) => isAffected(file.source.path));
  const ids = new Map(agentFiles.map(({ file, id }) => [file, file.document ? id : undefined]));
  for (const file of workspace.files)
    add('file', file.source.path, ids.get(file), (check) => check.file?.(file, scope));
  for (const item of agentFiles)
    add('agentFile', item.file.source.path, ids.get(item.file), (check) => check.agentFile?.(item, scope));
  addLaunches(workspace);
  for (const roster of workspace.rosters) {
    const { sharesRules } = roster.engine;
    if (sharesRules) addHolder(roster.fallback);
    for (const agent of roster.agents.values()) {
      const { path } = agent.origin.position;
      if (!isAffected(path)) continue;
      add('agent', path, agent.id, (check) => check.agent?.(agent, roster, scope));
      // What the shared rules grant is reported once, and not again for each agent.
      if (!sharesRules) addHolder(agent);
      else if (agent.mayAllow().length > 0) addHolder(agent, ({ origin }) => origin.position.path === path);
      addLaunches(agent, agent.id);
    }
  }
  for (const ruleSet of separateRuleSets(workspace))
    add('holder', ruleSet.origin.position.path, undefined, (check, level) =>
      check.holder?.(ruleSet, scope).map((hit) => (ruleSet.isTemporary ? atMostWarning(hit, level) : hit)),
    );
  const anyPath = workspace.files.find(({ isShared }) => isShared)?.source.path ?? workspace.root;
  return [...items, { kind: 'workspace', path: anyPath, run: (check) => check.workspace?.(scope) }];
}

/** Of the rules with one id, the vendor's own if it has a check of this kind, and otherwise the general one. */
function versionFor(versions: Rule[], { vendor }: Workspace, kind: Item['kind']): Rule | undefined {
  const able = versions.filter(({ check }) => kind in check);
  return able.find((rule) => rule.vendor === vendor.id) ?? able.find((rule) => rule.vendor === undefined);
}

/**
 * Runs rules over the affected files of a repository. What several engines see is reported once. `isWanted` says whether
 * a rule is to check an agent, which it names by `subjectOfAgent`.
 */
export function runRules(
  rules: readonly Rule[],
  surroundings: Surroundings,
  isWanted?: (rule: string, agent: string) => boolean,
): Finding[] {
  const groups = surroundings.repository.workspaces.flatMap((workspace) => {
    const byKind = groupBy(itemsIn({ ...surroundings, workspace }), ({ kind }) => kind);
    return [...byKind].map(([kind, items]) => ({ workspace, kind, items }));
  });
  const whole: Item = { kind: 'repository', path: POLICY_PATH, run: (check) => check.repository?.(surroundings) };

  const found: Finding[] = [];
  const tally = new Tally('runFindings');
  const keep = (finding: Finding) => {
    tally.add(1);
    found.push(finding);
  };
  const apply = (rule: Rule, { agent, path, run }: Item, workspace?: Workspace) =>
    withinLimits(
      () => run(rule.check, rule.level)?.forEach((hit) => keep(findingOf(rule, hit, workspace, agent))),
      (limit) => keep(findingOf(invalidConfig, pastLimitHit(path, limit), workspace, agent)),
    );

  for (const versions of groupBy(rules, ({ id }) => id).values()) {
    for (const { workspace, kind, items } of groups) {
      const rule = versionFor(versions, workspace, kind);
      if (!rule) continue;
      const isSkipped = ({ agent }: Item) =>
        agent !== undefined &&
        isWanted?.(rule.id, subjectOfAgent(workspace.vendor.id, workspace.root, agent)) === false;
      for (const item of items) if (!isSkipped(item)) apply(rule, item, workspace);
    }
    for (const rule of versions) apply(rule, whole);
  }
  return uniqueBy(
    found,
    (item) => `${identityOf(item)}\0${item.origin.position.path}\0${String(Boolean(item.latent))}`,
  );
}
