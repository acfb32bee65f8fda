import { plain } from '../../src/model/clauses.js';
import { decideAction } from '../../src/model/decide-action.js';
import { vendorIdOf } from '../../src/model/vendor-ids.js';
import { readPolicy } from '../../src/policy/read-policy.js';
import { Analysis } from '../../src/review/analysis.js';
import { VENDORS } from '../../src/vendors/index.js';
import { treeOf } from './in-memory.js';

/** Decides the actions of agents with ids such as `codex:default`: `allow`, `ask`, `deny`, `evaluate` or `unknown`. */
export async function deciderOf(files) {
  const tree = await treeOf(files);
  const { workspaces } = await new Analysis(await readPolicy(tree), { vendors: VENDORS }).read(tree);
  return (id, capability, resource) => {
    const workspace = workspaces.find(({ vendor }) => vendor.id === vendorIdOf(id));
    const { decisive, doubts } = decideAction(workspace, workspace.rosters[0].agents.get(id), capability, resource);
    return doubts.length + workspace.doubts.length > 0 ? 'unknown' : plain(decisive.decidedBy.decision);
  };
}
