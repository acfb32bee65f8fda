import { memoize, pairUp } from '../common/collections.js';
import { withinLimits } from '../common/errors.js';
import { joinPath } from '../common/paths.js';
import { editsOf } from '../compare/code-edits.js';
import { everyPath, type PathTest } from '../load/scope.js';
import type { Agent } from '../model/agent.js';
import { delegatesOf } from '../model/delegation.js';
import type { Launch } from '../model/launch.js';
import { agentsIn, keyOfWorkspace, launchesIn, rosterOf, type Workspace } from '../model/model.js';
import type { Tree } from '../tree/tree.js';
import type { Revision } from './analysis.js';
import type { Sides } from './input.js';

/** The ids whose agent is another on the two sides, or whose files differ. */
function changedIds(sides: Workspace[], isChanged: PathTest): Set<string> {
  const ids = new Set<string>();
  for (const { agentFiles, rosters } of sides) {
    for (const { id, file } of agentFiles) if (isChanged(file.source.path)) ids.add(id);
    for (const { engine, agents } of rosters) {
      const others = sides.map((side) => rosterOf(side, engine)?.agents);
      for (const [id, agent] of agents) if (others.some((other) => other?.get(id) !== agent)) ids.add(id);
    }
  }
  return ids;
}

/** Adds the agents that can start one of these. */
function addParents(ids: Set<string>, sides: Workspace[]): void {
  const changed = new Set(ids);
  const hasChanged = memoize((delegates: readonly Agent[]) => delegates.some(({ id }) => changed.has(id)));
  for (const roster of sides.flatMap(({ rosters }) => rosters)) {
    for (const agent of roster.agents.values()) {
      if (
        !ids.has(agent.id) &&
        withinLimits(
          () => hasChanged(delegatesOf(roster, agent)),
          () => false,
        )
      )
        ids.add(agent.id);
    }
  }
}

/** The configuration files of one workspace whose findings a change can alter. */
function affectedIn(base: Workspace, head: Workspace, trees: Sides<Tree>, isChanged: PathTest): string[] {
  const sides = [base, head];
  if (sides.some(({ files }) => files.some(({ isShared, source }) => isShared && isChanged(source.path))))
    return sides.flatMap(({ files }) => files.map(({ source }) => source.path));

  const ids = changedIds(sides, isChanged);
  if (ids.size > 0) addParents(ids, sides);
  const comesOrGoes = (name: string) => {
    const path = joinPath(head.root, name);
    return trees.base.resolve(path).kind !== trees.head.resolve(path).kind;
  };
  const agentFiles = sides
    .flatMap((side) => side.agentFiles)
    .filter(({ id, namedPaths }) => ids.has(id) || namedPaths.some(comesOrGoes));
  const earlier = new Map(launchesIn(base).map((launch) => [launch.origin, launch]));
  const codeBefore = (launch: Launch) => base.codeOf(earlier.get(launch.origin) ?? launch);
  const launches = launchesIn(head).filter(
    (launch) =>
      !isChanged(launch.origin.position.path) &&
      editsOf([base.tree, head.tree], codeBefore(launch), head.codeOf(launch)).some(
        ({ piece }) => !piece.isApplication,
      ),
  );
  // A role's ceiling for the main agent also covers its delegates and its skills.
  const hasOtherRuleSets = base.ruleSets[0] !== head.ruleSets[0];
  const mainAgents = head.rosters.flatMap(({ engine, fallback }) =>
    engine.sharesRules && (ids.size > 0 || hasOtherRuleSets) ? fallback : [],
  );
  return [
    ...agentFiles.map(({ file }) => file.source.path),
    ...[...launches, ...mainAgents].map(({ origin }) => origin.position.path),
  ];
}

/**
 * The files whose findings a change can alter: those that differ, and those that depend on one that does, as an agent
 * does on its delegates. Undefined if the change has no bearing on any.
 */
export function affectedBy(base: Revision, head: Revision, changedPaths: readonly string[]): PathTest | undefined {
  const changed = new Set(changedPaths);
  const movesLink = [...base.tree.links, ...head.tree.links].some((link) => changed.has(link));
  if (movesLink || base.ownPolicy.content !== head.ownPolicy.content) return everyPath;

  const { pairs, added, removed } = pairUp(base.workspaces, head.workspaces, keyOfWorkspace);
  const dependent = new Set([
    ...pairs.flatMap(([old, current]) =>
      affectedIn(old, current, { base: base.tree, head: head.tree }, (path) => changed.has(path)),
    ),
    ...[...added, ...removed].flatMap(({ files }) => files.map(({ source }) => source.path)),
    ...added.flatMap(agentsIn).map(({ origin }) => origin.position.path),
  ]);
  const matters =
    dependent.size + head.prose.length + head.unreadProse.length > 0 ||
    changedPaths.some((path) => base.watches(path) || head.watches(path));
  return matters ? (path) => changed.has(path) || dependent.has(path) : undefined;
}
