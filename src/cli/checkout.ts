import { realpathSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../common/errors.js';
import type { Engine } from '../kiro/engines.js';
import { KiroReader, type Repository } from '../kiro/repository.js';
import type { KiroWorkspace } from '../kiro/workspace.js';
import { readPolicy, type TeamPolicy } from '../policy/team-policy.js';
import { GitRepository } from '../source/git.js';
import { Tree } from '../source/tree.js';
import { workingTree } from '../source/working-tree.js';

/** The working tree that a command runs in. */
export interface Checkout {
  root: string;
  policy: TeamPolicy;
  reader: KiroReader;
  repository: Repository;
  /** The nearest workspace at or above the current folder. */
  workspace: KiroWorkspace;
}

export async function openCheckout(engine?: Engine): Promise<Checkout> {
  const git = await GitRepository.open(process.cwd());
  const tree = await Tree.open(await workingTree(git));
  const policy = await readPolicy(tree);
  const reader = new KiroReader({ engines: engine ? [engine] : policy.engines, isIgnored: () => false });
  const repository = await reader.read(tree);
  const here = `${path.relative(realpathSync.native(git.root), realpathSync.native('.')).replaceAll(path.sep, '/')}/`;
  const [workspace] = repository.workspaces
    .filter(({ root }) => root === '' || here.startsWith(`${root}/`))
    .sort((a, b) => b.root.length - a.root.length);
  if (!workspace) throw new UserError('This folder is in no workspace.');
  return { root: git.root, policy, reader, repository, workspace };
}
