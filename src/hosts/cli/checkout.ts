import path from 'node:path';
import { realpathSync } from 'node:fs';
import { unique } from '../../common/collections.js';
import { Refusal, UserError } from '../../common/errors.js';
import { hasFormat } from '../../load/layout.js';
import { agentIdsIn, isInUse, type Workspace } from '../../model/model.js';
import { vendorIdOf } from '../../model/vendor-ids.js';
import { readPolicy, refuseMistakes } from '../../policy/read-policy.js';
import { Analysis, type Revision } from '../../review/analysis.js';
import type { Snapshot } from '../../tree/snapshot.js';
import { Tree } from '../../tree/tree.js';
import { MAIN_VENDOR, VENDORS } from '../../vendors/index.js';
import { code, codes } from '../../wording/quote.js';
import { GitRepository } from '../git/git.js';
import { ignoredTops, ignoredVendorFiles } from '../git/ignored-files.js';
import { type WorkingTree, workingTree } from '../git/working-tree.js';

/** The working tree that a command runs in. */
export interface Checkout extends Pick<WorkingTree, 'ignored' | 'hidden'> {
  git: GitRepository;
  analysis: Analysis;
  repository: Revision;
  /** The main vendor's nearest workspace at or above the current folder. */
  workspace: Workspace;
}

export const LAYOUTS = VENDORS.map(({ layout }) => layout);

export const currentFolder = ({ root }: GitRepository): string =>
  path.relative(realpathSync.native(root), realpathSync.native('.')).replaceAll(path.sep, '/');

const isConfiguration = (file: string) => LAYOUTS.some((layout) => hasFormat(layout, file));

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

export function nearestWorkspace(
  git: GitRepository,
  { workspaces }: Revision,
  vendorId: string,
): Workspace | undefined {
  const here = `${currentFolder(git)}/`;
  return workspaces
    .filter(({ vendor, root }) => vendor.id === vendorId && (root === '' || here.startsWith(`${root}/`)))
    .sort((a, b) => b.root.length - a.root.length)[0];
}

async function readCheckout(git: GitRepository, files: Snapshot, engines?: string[]) {
  const tree = await Tree.open(files);
  const policy = await readPolicy(tree);
  const analysis = new Analysis(engines ? { ...policy, engines } : policy, { vendors: VENDORS });
  const repository = await analysis.read(tree);
  const workspace = nearestWorkspace(git, repository, MAIN_VENDOR.id) ?? repository.workspaces[0];
  return { git, analysis, repository, workspace };
}

/** The nearest workspace of the vendor that an agent's id names. */
export function workspaceOfAgent({ git, repository }: Checkout, id: string): Workspace {
  const workspace = nearestWorkspace(git, repository, vendorIdOf(id));
  // A name that lacks its vendor is best answered with the ids of all vendors.
  const lacksVendor = repository.workspaces.flatMap(agentIdsIn).some((known) => known.endsWith(`:${id}`));
  const hasOthers = repository.workspaces.some(({ vendor }) => vendor.id !== workspace?.vendor.id);
  if (workspace && (agentIdsIn(workspace).includes(id) || !lacksVendor) && (isInUse(workspace) || !hasOthers))
    return workspace;
  throw new Refusal({ kind: 'no-such-agent', id, known: unique(repository.workspaces.flatMap(agentIdsIn)) });
}

/** `what` is a command or an option that only the main vendor's agents have a use for. */
export function refuseOtherVendors(ids: readonly string[], what: string): void {
  const id = ids.find((name) => vendorIdOf(name) !== MAIN_VENDOR.id);
  if (id !== undefined)
    throw new UserError(`${what} is for ${MAIN_VENDOR.title}'s agents, and ${code(id)} is not one.`);
}

/** `check` reports a mistake in the policy file as a finding; every other command stops at it. */
export function withValidPolicy(checkout: Checkout): Checkout {
  refuseMistakes(checkout.analysis.policy);
  return checkout;
}

/** A name that is mistyped would leave nothing to do, which would read as a pass. */
export function refuseUnknownAgents({ workspaces }: Revision, ids: readonly string[] = []): void {
  const known = unique(workspaces.flatMap(agentIdsIn));
  const id = ids.find((name) => !known.includes(name));
  if (id !== undefined) throw new Refusal({ kind: 'no-such-agent', id, known });
}
