import { cached, groupBy, lazy, uniqueBy } from '../common/collections.js';
import { LimitError } from '../common/errors.js';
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

/** An item, with its place in the order in which findings are listed. */
interface Task {
  item: Item;
  place: number;
}

/** Tasks of one kind in one workspace. */
interface Group {
  workspace: Workspace;
  kind: Item['kind'];
  tasks: Task[];
}

/** All rules look at this many files before the next ones, which keeps those files' data in the processor's cache. */
const FILES_AT_A_TIME = 64;

function batchesIn(surroundings: Surroundings): Group[][] {
  const batchOfPath = new Map<string, number>();
  const nextBatch = () => Math.floor(batchOfPath.size / FILES_AT_A_TIME);
  const batches: Group[][] = [];
  let place = 0;
  for (const workspace of surroundings.repository.workspaces) {
    for (const [kind, items] of groupBy(itemsIn({ ...surroundings, workspace }), ({ kind }) => kind)) {
      const all = items.map((item) => ({ item, place: place++ }));
      for (const [batch, tasks] of groupBy(all, ({ item }) => cached(batchOfPath, item.path, nextBatch)))
        (batches[batch] ??= []).push({ workspace, kind, tasks });
    }
  }
  return batches;
}

/** The rules with one id, and what they have found. */
interface Runner {
  versions: Rule[];
  found: { place: number; finding: Finding }[];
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
  const tally = new Tally('runFindings');
  const apply = ({ found }: Runner, rule: Rule, { item, place }: Task, workspace?: Workspace) => {
    let hits: Hit[] | undefined;
    try {
      hits = item.run(rule.check, rule.level);
    } catch (error) {
      if (!(error instanceof LimitError)) throw error;
      rule = invalidConfig;
      hits = [pastLimitHit(item.path, error.limit)];
    }
    if (!hits?.length) return;
    tally.add(hits.length);
    for (const hit of hits) found.push({ place, finding: findingOf(rule, hit, workspace, item.agent) });
  };
  const applyToGroup = (runner: Runner, { workspace, kind, tasks }: Group) => {
    const rule = versionFor(runner.versions, workspace, kind);
    if (!rule) return;
    const isSkipped = ({ agent }: Item) =>
      agent !== undefined && isWanted?.(rule.id, subjectOfAgent(workspace.vendor.id, workspace.root, agent)) === false;
    for (const task of tasks) if (!isWanted || !isSkipped(task.item)) apply(runner, rule, task, workspace);
  };

  const runners = [...groupBy(rules, ({ id }) => id).values()].map((versions): Runner => ({ versions, found: [] }));
  for (const batch of batchesIn(surroundings))
    for (const runner of runners) for (const group of batch) applyToGroup(runner, group);
  const whole: Item = { kind: 'repository', path: POLICY_PATH, run: (check) => check.repository?.(surroundings) };
  for (const runner of runners) {
    runner.found.sort((a, b) => a.place - b.place);
    for (const rule of runner.versions) apply(runner, rule, { item: whole, place: 0 });
  }
  return uniqueBy(
    runners.flatMap(({ found }) => found.map(({ finding }) => finding)),
    (item) => `${identityOf(item)}\0${item.origin.position.path}\0${String(Boolean(item.latent))}`,
  );
}
