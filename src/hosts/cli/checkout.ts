import path from 'node:path';
import { realpathSync } from 'node:fs';
import { unique } from '../../common/collections.js';
import { Refusal } from '../../common/errors.js';
import { folderOf, foldersUpFrom, pathFrom } from '../../common/paths.js';
import { formatOf } from '../../load/layout.js';
import type { Workspace } from '../../model/model.js';
import { readPolicy, refuseMistakes } from '../../policy/read-policy.js';
import { Analysis, type Revision } from '../../review/analysis.js';
import type { Snapshot } from '../../tree/snapshot.js';
import { Tree } from '../../tree/tree.js';
import { VENDORS } from '../../vendors/index.js';
import { codes } from '../../wording/quote.js';
import { GitRepository } from '../git/git.js';
import { ignoredTops, ignoredVendorFiles } from '../git/ignored-files.js';
import { type WorkingTree, workingTree } from '../git/working-tree.js';

/** The working tree that a command runs in. */
export interface Checkout extends Pick<WorkingTree, 'ignored' | 'hidden'> {
  git: GitRepository;
  analysis: Analysis;
  repository: Revision;
  /** The nearest workspace at or above the current folder. */
  workspace: Workspace;
}

const LAYOUTS = VENDORS.map(({ layout }) => layout);

const currentFolder = ({ root }: GitRepository) =>
  path.relative(realpathSync.native(root), realpathSync.native('.')).replaceAll(path.sep, '/');

/** Whether a path has a vendor's format, taken from any folder above it. */
const isConfiguration = (file: string) =>
  foldersUpFrom(folderOf(file)).some((root) => LAYOUTS.some((layout) => formatOf(layout, pathFrom(root, file))));

/** The files as an agent finds them, whatever git ignores or overlooks. */
export async function openCheckout(engines?: string[]): Promise<Checkout> {
  const git = await GitRepository.open(process.cwd());
  const files = await workingTree(git, LAYOUTS, currentFolder(git));
  return { ...(await readCheckout(git, files, engines)), ignored: files.ignored, hidden: files.hidden };
}

/** The files as a commit would hold them. What is made from these is the same on every machine, and safe to commit. */
export async function openNextCommit(): Promise<Checkout> {
  const git = await GitRepository.open(process.cwd());
  const { nextCommit } = await import('../git/next-commit.js');
  const [files, tops] = await Promise.all([nextCommit(git), ignoredTops(git)]);
  const unread = ignoredVendorFiles(git.root, LAYOUTS, tops, files.listing.links).filter(isConfiguration);
  if (unread.length > 0) console.error(`Left out, since no commit holds what git ignores: ${codes(unread, 8)}.`);
  return { ...(await readCheckout(git, files)), ignored: new Set(), hidden: new Set() };
}

async function readCheckout(git: GitRepository, files: Snapshot, engines?: string[]) {
  const tree = await Tree.open(files);
  const policy = await readPolicy(tree);
  const analysis = new Analysis(engines ? { ...policy, engines } : policy, { vendors: VENDORS });
  const repository = await analysis.read(tree);
  const here = `${currentFolder(git)}/`;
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
