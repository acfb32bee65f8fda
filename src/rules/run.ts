import { ALL_CAPABILITIES } from '../model/capabilities.js';
import { effectiveAccess } from '../model/effective-access.js';
import type { Agent, Workspace } from '../model/model.js';
import { groupBy, uniqueBy } from '../common/collections.js';
import { withinLimits } from '../common/errors.js';
import type { Fact } from '../common/facts.js';
import { Tally } from '../common/limits.js';
import { fileOrigin } from '../common/origin.js';
import { POLICY_PATH } from '../policy/team-policy.js';
import { type RuleId, RULES } from './catalogue.js';
import type { Finding, Hit, Holder, Lint, Scope, Surroundings } from './lint.js';

export function findingOf(rule: RuleId, hit: Hit, workspace = '', agent?: string): Finding {
  return {
    ...hit,
    rule,
    level: hit.level ?? RULES[rule].level,
    workspace,
    agent: agent ?? null,
    introduced: true,
    ineffectiveEdit: false,
    waiver: undefined,
    approved: false,

    fingerprint: '',
  };
}

/** The agent or the file that a finding is about. */
export const subjectOfFinding = ({ workspace, agent, origin }: Finding): string =>
  agent === null ? origin.position.path : `${workspace}\0${agent}`;

export const identityOf = (finding: Finding, key = finding.key ?? ''): string =>
  `${finding.rule}\0${subjectOfFinding(finding)}\0${key}`;

export const isPastLimit = ({ fact }: Hit): boolean =>
  fact.kind === 'uncheckable' && fact.reason.kind === 'pattern-past-limit';

/** One thing to show to the lints that look at its kind. */
interface Item {
  kind: keyof Lint;
  agent?: string | undefined;
  path: string;
  look: (lint: Lint) => Hit[] | undefined;
}

function itemsIn(scope: Scope): Item[] {
  const { workspace, isAffected } = scope;
  const items: Item[] = [];
  const add = (kind: Item['kind'], path: string, agent: string | undefined, look: Item['look']) => {
    if (isAffected(path)) items.push({ kind, path, agent, look });
  };
  const ids = new Map(workspace.agentFiles.map(({ file, id }) => [file, file.document ? id : undefined]));
  const addLaunches = ({ hooks, servers }: Agent | Workspace, agent?: string) => {
    for (const launch of [...hooks, ...servers]) {
      if (launch.enabled) add('launch', launch.origin.position.path, agent, (lint) => lint.launch?.(launch, scope));
    }
  };

  for (const file of workspace.files) add('file', file.source.path, ids.get(file), (lint) => lint.file?.(file, scope));
  for (const item of workspace.agentFiles)
    add('agentFile', item.file.source.path, ids.get(item.file), (lint) => lint.agentFile?.(item, scope));
  addLaunches(workspace);
  for (const roster of workspace.rosters) {
    for (const agent of roster.agents.values()) {
      const { path } = agent.origin.position;
      if (!isAffected(path)) continue;
      const holder: Holder = { agent, access: effectiveAccess(workspace, agent), capabilities: ALL_CAPABILITIES };
      add('agent', path, agent.id, (lint) => lint.agent?.(agent, roster, scope));
      add('holder', path, agent.id, (lint) => lint.holder?.(holder, scope));
      addLaunches(agent, agent.id);
    }
  }
  for (const ruleSet of workspace.ruleSets)
    add('holder', ruleSet.origin.position.path, undefined, (lint) => lint.holder?.(ruleSet, scope));
  const anyPath = workspace.files.find(({ isShared }) => isShared)?.source.path ?? workspace.root;
  return [...items, { kind: 'workspace', path: anyPath, look: (lint) => lint.workspace?.(scope) }];
}

/** Runs lints over the affected files of a repository. What both engines see is reported once. */
export function runLints(lints: readonly Lint[], surroundings: Surroundings): Finding[] {
  const whole: Item = { kind: 'repository', path: POLICY_PATH, look: (lint) => lint.repository?.(surroundings) };
  const groups = [
    ...surroundings.repository.workspaces.map((workspace) => ({
      root: workspace.root,
      items: itemsIn({ ...surroundings, workspace }),
    })),
    { root: '', items: [whole] },
  ].flatMap(({ root, items }) =>
    [...groupBy(items, ({ kind }) => kind)].map(([kind, ofKind]) => ({ root, kind, items: ofKind })),
  );

  const found: Finding[] = [];
  const tally = new Tally('runFindings');
  const keep = (finding: Finding) => {
    tally.add(1);
    found.push(finding);
  };
  for (const lint of lints) {
    for (const { root, items } of groups.filter(({ kind }) => kind in lint)) {
      for (const { agent, path, look } of items) {
        withinLimits(
          () => look(lint)?.forEach((hit) => keep(findingOf(lint.id, hit, root, agent))),
          (limit) => {
            const fact: Fact = { kind: 'uncheckable', reason: { kind: 'pattern-past-limit', limit } };
            keep(findingOf('invalid-config', { origin: fileOrigin(path), fact, key: 'past a limit' }, root, agent));
          },
        );
      }
    }
  }
  return uniqueBy(
    found,
    (item) => `${identityOf(item)}\0${item.origin.position.path}\0${String(Boolean(item.latent))}`,
  );
}

/** One grant gives one finding: that of the first rule that sees it. */
export function worstOfEachGrant(findings: Finding[]): Finding[] {
  const noticesLast = findings.toSorted((a, b) => Number(a.level === 'notice') - Number(b.level === 'notice'));
  return uniqueBy(noticesLast, (item) => {
    if (!RULES[item.rule].aboutGrants || !item.example) return item;
    const { path, line, column } = item.origin.position;
    return `${subjectOfFinding(item)}\0${path}:${line}:${column}`;
  });
}
