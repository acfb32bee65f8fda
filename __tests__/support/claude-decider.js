import { readPolicy } from '../../src/policy/read-policy.js';
import { Analysis } from '../../src/review/analysis.js';
import { explain } from '../../src/review/explain.js';
import { claude } from '../../src/vendors/claude/vendor.js';
import { treeOf } from './in-memory.js';

/** Explains the actions of Claude Code's agents in some files. The main agent's name is `default`. */
export async function explainerOf(files) {
  const tree = await treeOf(files);
  const { workspaces } = await new Analysis(await readPolicy(tree), { vendors: [claude] }).read(tree);
  return (name, capability, resource) => explain(workspaces[0], `claude:${name}`, capability, resource)[0];
}
