import { ALL_CAPABILITIES } from '../core/access/capabilities.js';
import { effectiveAccess } from '../core/access/effective-access.js';
import type { Agent } from '../core/access/model.js';
import { memoizeWeakly, uniqueBy } from '../core/common/collections.js';
import { withinLimits } from '../core/common/errors.js';
import { fileOrigin, type Origin } from '../core/common/origin.js';
import type { KiroWorkspace } from '../kiro/files/workspace.js';
import { POLICY_PATH } from '../policy/team-policy.js';
import type { Hit, Holder, Lint, Scope, Surroundings } from './lint.js';

/** A hit, with what it is about. */
export interface Sighting extends Hit {
  rule: Lint;
  workspace: string;
  agent: string | null;
  /** The agent or the file. */
  subject: string;
}

/** One thing to show to rules. `look` gives nothing for a rule that does not look at its kind. */
interface Item {
  agent?: string | undefined;
  path?: string;
  look: (rule: Lint, scope: Scope) => Hit[] | undefined;
}

const itemsOf = memoizeWeakly((workspace: KiroWorkspace) => {
  const { files, agentFiles, rosters, ruleSets } = workspace;
  const ids = new Map(agentFiles.map(({ file, id }) => [file, file.document ? id : undefined]));
  const agents = rosters.flatMap((roster) => [...roster.agents.values()].map((agent) => ({ roster, agent })));
  const of = (agent: Agent) => ({ agent: agent.id, path: agent.origin.position.path });
  const holderOf = (agent: Agent): Holder => ({
    agent,
    access: effectiveAccess(workspace, agent),
    capabilities: ALL_CAPABILITIES,
  });
  const launches = (owner: Pick<Agent, 'hooks' | 'servers'>) =>
    [...owner.hooks, ...owner.servers].filter(({ enabled }) => enabled);
  return {
    file: files.map((file): Item => ({
      agent: ids.get(file),
      path: file.source.path,
      look: (rule, scope) => rule.file?.(file, scope),
    })),
    agentFile: agentFiles.map((item): Item => ({
      agent: ids.get(item.file),
      path: item.file.source.path,
      look: (rule, scope) => rule.agentFile?.(item, scope),
    })),
    agent: agents.map(({ agent, roster }): Item => ({
      ...of(agent),
      look: (rule, scope) => rule.agent?.(agent, roster, scope),
    })),
    holder: [
      ...agents.map(({ agent }): Item => ({
        ...of(agent),
        look: (rule, scope) => rule.holder?.(holderOf(agent), scope),
      })),
      ...ruleSets.map((ruleSet): Item => ({
        path: ruleSet.origin.position.path,
        look: (rule, scope) => rule.holder?.(ruleSet, scope),
      })),
    ],
    launch: [
      { agent: undefined, owner: workspace },
      ...agents.map(({ agent }) => ({ agent: agent.id, owner: agent })),
    ].flatMap(({ agent, owner }) =>
      launches(owner).map((launch): Item => ({
        agent,
        path: launch.origin.position.path,
        look: (rule, scope) => rule.launch?.(launch, scope),
      })),
    ),
    workspace: [{ look: (rule, scope) => rule.workspace?.(scope) } satisfies Item] as Item[],
  };
});

function sighting(rule: Lint, hit: Hit, workspace: string, agent?: string): Sighting {
  const subject = agent === undefined ? hit.origin.position.path : `${workspace}\0${agent}`;
  return { ...hit, rule, workspace, agent: agent ?? null, subject };
}

export const PAST_A_LIMIT = 'past a limit';

const pastLimit = (origin: Origin, limit: string): Hit => ({
  origin,
  message: `The file cannot be checked: a pattern is ${limit}.`,
  key: PAST_A_LIMIT,
});

function sightingsIn(rule: Lint, scope: Scope, onlyPath: string | undefined): Sighting[] {
  const found: Sighting[] = [];
  for (const [kind, items] of Object.entries(itemsOf(scope.workspace))) {
    if (!(kind in rule)) continue;
    for (const { agent, path, look } of items) {
      if (onlyPath !== undefined && path !== undefined && path !== onlyPath) continue;
      const hits = withinLimits(
        () => look(rule, scope),
        (limit) => [pastLimit(fileOrigin(path ?? '.kiro'), limit)],
      );
      for (const hit of hits ?? []) found.push(sighting(rule, hit, scope.workspace.root, agent));
    }
  }
  return found;
}

export const identityOf = ({ rule, subject, key }: Sighting): string => `${rule.id}\0${subject}\0${key ?? ''}`;

/** Runs rules over a repository, or over one file of it. What both engines see is reported once. */
export function runRules(rules: readonly Lint[], surroundings: Surroundings, onlyPath?: string): Sighting[] {
  const sightings = rules.flatMap((rule) => [
    ...surroundings.repository.workspaces.flatMap((workspace) =>
      sightingsIn(rule, { ...surroundings, workspace }, onlyPath),
    ),
    ...withinLimits(
      () => rule.repository?.(surroundings) ?? [],
      (limit) => [pastLimit(fileOrigin(POLICY_PATH), limit)],
    ).map((hit) => sighting(rule, hit, '')),
  ]);
  return uniqueBy(
    sightings,
    (item) => `${identityOf(item)}\0${item.origin.position.path}\0${String(Boolean(item.latent))}`,
  );
}

/** One grant gives one finding: that of the first rule that sees it. */
export function worstOfEachGrant<T extends Sighting>(sightings: T[]): T[] {
  return uniqueBy(sightings, (item) => {
    if (!item.rule.aboutGrants || !item.example) return item;
    const { path, line, column } = item.origin.position;
    return `${item.subject}\0${path}:${line}:${column}`;
  });
}
