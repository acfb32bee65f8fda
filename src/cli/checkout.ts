import { realpathSync } from 'node:fs';
import path from 'node:path';
import type { Engine } from '../kiro/engines.js';
import type { KiroWorkspace } from '../kiro/workspace.js';
import { mistakesError, readPolicy } from '../policy/read-policy.js';
import { Judge, type Version } from '../review/judge.js';
import { GitRepository } from '../source/git.js';
import { Tree } from '../source/tree.js';
import { workingTree } from '../source/working-tree.js';

/** The working tree that a command runs in. */
export interface Checkout {
  root: string;
  judge: Judge;
  repository: Version;
  /** The nearest workspace at or above the current folder. */
  workspace: KiroWorkspace;
}

export async function openCheckout(engine?: Engine): Promise<Checkout> {
  const git = await GitRepository.open(process.cwd());
  const tree = await Tree.open(await workingTree(git));
  const policy = await readPolicy(tree);
  const judge = new Judge(engine ? { ...policy, engines: [engine] } : policy);
  const repository = await judge.read(tree);
  const here = `${path.relative(realpathSync.native(git.root), realpathSync.native('.')).replaceAll(path.sep, '/')}/`;
  const workspace = repository.workspaces.reduce((nearest, item) =>
    here.startsWith(`${item.root}/`) && item.root.length > nearest.root.length ? item : nearest,
  );
  return { root: git.root, judge, repository, workspace };
}

/** `check` reports a mistake in the policy file as a finding; every other command stops at it. */
export function withValidPolicy(checkout: Checkout): Checkout {
  if (checkout.judge.policy.mistakes.length > 0) throw mistakesError(checkout.judge.policy);
  return checkout;
}
