import { realpathSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../common/errors.js';
import type { Engine } from '../kiro/engines.js';
import { type Repository } from '../kiro/repository.js';
import type { KiroWorkspace } from '../kiro/workspace.js';
import { readValidPolicy } from '../policy/team-policy.js';
import { Judge } from '../review/judge.js';
import { GitRepository } from '../source/git.js';
import { Tree } from '../source/tree.js';
import { workingTree } from '../source/working-tree.js';

/** The working tree that a command runs in. */
export interface Checkout {
  root: string;
  judge: Judge;
  repository: Repository;
  /** The nearest workspace at or above the current folder. */
  workspace: KiroWorkspace;
}

export async function openCheckout(engine?: Engine): Promise<Checkout> {
  const git = await GitRepository.open(process.cwd());
  const tree = await Tree.open(await workingTree(git));
  const policy = await readValidPolicy(tree);
  const judge = new Judge(engine ? { ...policy, engines: [engine] } : policy);
  const repository = await judge.read(tree);
  const here = `${path.relative(realpathSync.native(git.root), realpathSync.native('.')).replaceAll(path.sep, '/')}/`;
  const [workspace] = repository.workspaces
    .filter(({ root }) => root === '' || here.startsWith(`${root}/`))
    .sort((a, b) => b.root.length - a.root.length);
  if (!workspace) throw new UserError('This folder is in no workspace.');
  return { root: git.root, judge, repository, workspace };
}
