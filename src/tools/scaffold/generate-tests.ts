import { groupBy, unique } from '../../common/collections.js';
import type { Agent } from '../../model/agent.js';
import type { Capability } from '../../model/capabilities.js';
import { atLeast, originOf, plain, possible, RANK, unprompted } from '../../model/clauses.js';
import { effectiveAccess } from '../../model/effective-access.js';
import { Examples } from '../../model/examples.js';
import { agentsIn, type Workspace } from '../../model/model.js';
import { insideWorkspace } from '../../model/paths.js';
import { resourceKind } from '../../model/resource-kinds.js';
import { allOf, EVERYTHING, not, NOTHING, without } from '../../patterns/language.js';
import { decideByAnyTool } from '../../policy/boundary-tests.js';
import { redact } from '../../secrets/masking.js';
import type { TestSpec } from './blueprint.js';

const TESTED: Capability[] = ['fs_read', 'fs_write', 'shell', 'web_fetch', 'subagent'];
const MOST_ACTIONS_IN_A_LIST = 8;

/** Actions worth a test: one for each rule, the worst that is denied, the worst that asks, and an ordinary read. */
function candidates(workspace: Workspace, agent: Agent, capability: Capability): string[] {
  const clauses = effectiveAccess(workspace, agent)(capability);
  const examples = new Examples(workspace.store, capability, workspace);
  const denied = not(possible(clauses));
  const lines =
    possible(clauses) === NOTHING ? [] : clauses.filter((item) => originOf(item) && item.language !== EVERYTHING);
  const found = [
    ...lines.map(({ language, decision }) =>
      examples.plain(allOf([language, decision === 'allow' ? unprompted(clauses) : not(unprompted(clauses))])),
    ),
    ...[denied, without(possible(clauses), atLeast(clauses, RANK.evaluate))].map((language) =>
      examples.worst(language),
    ),
    capability === 'fs_read'
      ? examples.plain(allOf([unprompted(clauses), insideWorkspace(workspace.store)]))
      : undefined,
  ];
  return found
    .flatMap((resource) => (resource === undefined ? [] : [resourceKind(capability).display(resource)]))
    .filter((text) => redact(text) === text);
}

/** For each agent, a test of what it does today, with the actions on which all its versions agree. */
export function* generateTests(
  workspaces: readonly Workspace[],
  isWanted: (id: string) => boolean,
): Generator<TestSpec> {
  const placed = workspaces.flatMap((workspace) => agentsIn(workspace).map((agent) => ({ workspace, agent })));
  for (const [id, versions] of groupBy(placed, ({ agent }) => agent.id)) {
    if (!isWanted(id)) continue;
    const test: TestSpec = { agent: id };
    for (const capability of TESTED) {
      for (const resource of unique(
        versions.flatMap(({ workspace, agent }) => candidates(workspace, agent, capability)),
      )) {
        const results = versions.map(({ workspace, agent }) => decideByAnyTool(workspace, agent, capability, resource));
        const [decision, other] = unique(
          results.map(({ decisive, doubts }) => (doubts.length > 0 ? 'evaluate' : plain(decisive.decidedBy.decision))),
        );
        if (!decision || other || decision === 'evaluate') continue;
        const list = ((test[decision] ??= {})[capability] ??= []);
        if (list.length < MOST_ACTIONS_IN_A_LIST) list.push(resource);
      }
    }
    if (Object.keys(test).length > 1) yield test;
  }
}
