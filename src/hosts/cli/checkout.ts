import { realpathSync } from 'node:fs';
import path from 'node:path';
import { Tree } from '../../core/tree/tree.js';
import type { Engine } from '../../kiro/engines/engines.js';
import type { KiroWorkspace } from '../../kiro/files/workspace.js';
import { mistakesError, readPolicy } from '../../policy/read-policy.js';
import { Analysis, type Revision } from '../../review/analysis.js';
import { GitRepository } from '../git/git.js';
import { workingTree } from '../git/working-tree.js';

/** The working tree that a command runs in. */
export interface Checkout {
  root: string;
  analysis: Analysis;
  repository: Revision;
  /** The nearest workspace at or above the current folder. */
  workspace: KiroWorkspace;
}

export async function openCheckout(engine?: Engine): Promise<Checkout> {
  const git = await GitRepository.open(process.cwd());
  const tree = await Tree.open(await workingTree(git));
  const policy = await readPolicy(tree);
  const analysis = new Analysis(engine ? { ...policy, engines: [engine] } : policy);
  const repository = await analysis.read(tree);
  const here = `${path.relative(realpathSync.native(git.root), realpathSync.native('.')).replaceAll(path.sep, '/')}/`;
  const workspace = repository.workspaces.reduce((nearest, item) =>
    here.startsWith(`${item.root}/`) && item.root.length > nearest.root.length ? item : nearest,
  );
  return { root: git.root, analysis, repository, workspace };
}

/** `check` reports a mistake in the policy file as a finding; every other command stops at it. */
export function withValidPolicy(checkout: Checkout): Checkout {
  if (checkout.analysis.policy.mistakes.length > 0) throw mistakesError(checkout.analysis.policy);
  return checkout;
}
