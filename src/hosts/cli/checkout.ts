import path from 'node:path';
import { realpathSync } from 'node:fs';
import { unique } from '../../common/collections.js';
import { Refusal } from '../../common/errors.js';
import type { Workspace } from '../../model/model.js';
import { readPolicy, refuseMistakes } from '../../policy/read-policy.js';
import { Analysis, type Revision } from '../../review/analysis.js';
import { Tree } from '../../tree/tree.js';
import { VENDORS } from '../../vendors/index.js';
import { GitRepository } from '../git/git.js';
import { workingTree } from '../git/working-tree.js';

/** The working tree that a command runs in. */
export interface Checkout {
  git: GitRepository;
  analysis: Analysis;
  repository: Revision;
  /** The nearest workspace at or above the current folder. */
  workspace: Workspace;
}

export async function openCheckout(engines?: string[]): Promise<Checkout> {
  const git = await GitRepository.open(process.cwd());
  const tree = await Tree.open(await workingTree(git));
  const policy = await readPolicy(tree);
  const analysis = new Analysis(engines ? { ...policy, engines } : policy, { vendors: VENDORS });
  const repository = await analysis.read(tree);
  const here = `${path.relative(realpathSync.native(git.root), realpathSync.native('.')).replaceAll(path.sep, '/')}/`;
  const workspace = repository.workspaces.reduce((nearest, item) =>
    here.startsWith(`${item.root}/`) && item.root.length > nearest.root.length ? item : nearest,
  );
  return { git, analysis, repository, workspace };
}

/** `check` reports a mistake in the policy file as a finding; every other command stops at it. */
export function withValidPolicy(checkout: Checkout): Checkout {
  refuseMistakes(checkout.analysis.policy);
  return checkout;
}

/** A name that is mistyped would leave nothing to do, which would read as a pass. */
export function refuseUnknownAgents({ workspaces }: Revision, ids: readonly string[] = []): void {
  const known = unique(workspaces.flatMap(({ agentFiles }) => agentFiles.map(({ id }) => id)));
  const id = ids.find((name) => !known.includes(name));
  if (id !== undefined) throw new Refusal({ kind: 'no-such-agent', id, known });
}
