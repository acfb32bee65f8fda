import { lazy } from '../../common/collections.js';
import { UserError } from '../../common/errors.js';
import type { Blob, Snapshot } from '../../tree/snapshot.js';
import { code } from '../../report/quote.js';
import { BlobStore } from '../blob-store.js';
import { GitError, runGit } from './git-process.js';
import { listCommit, parseEdits } from './listings.js';
import { ObjectReader } from './object-reader.js';

const DEFAULT_BRANCHES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];

/** The commits of a review. */
export interface CommitRange {
  tip: string;
  head: string;
  /** The merge base. */
  base: string;
}

/** A local repository, read through the git command. */
export class GitRepository {
  readonly blobs = new BlobStore((ids) => this.#fetchBlobs(ids));
  readonly #objects = lazy(() => new ObjectReader(this.root));

  private constructor(readonly root: string) {}

  static async open(cwd: string): Promise<GitRepository> {
    try {
      return new GitRepository((await runGit(cwd, ['rev-parse', '--show-toplevel'])).replace(/\r?\n$/, ''));
    } catch (error) {
      if (!(error instanceof GitError && error.message.includes('not a git repository'))) throw error;
      throw new UserError('This folder is not in a git repository. Run the command in one, or run `git init` first.');
    }
  }

  /** With no `base`, the default branch. One call to git answers the usual case, and the rest go step by step. */
  static async openRange(cwd: string, base: string | undefined, head: string): Promise<[GitRepository, CommitRange]> {
    if (base !== undefined && [base, head].every((ref) => /^\w(?!.*\.\.)[\w./~^-]*$/.test(ref))) {
      const output = await runGit(cwd, ['rev-parse', '--show-toplevel', `${base}^{commit}...${head}^{commit}`]).catch(
        () => '',
      );
      const [, root, headId, tip, mergeBase] = /^(.+)\n(\w+)\n(\w+)\n\^(\w+)\n$/.exec(output) ?? [];
      if (root && headId && tip && mergeBase) return [new GitRepository(root), { tip, head: headId, base: mergeBase }];
    }
    const git = await GitRepository.open(cwd);
    const [tip, headId] = await git.#commits(base ?? (await git.#defaultBranch()), head);
    return [git, { tip, head: headId, base: await git.#mergeBase(tip, headId) }];
  }

  git(args: string[]): Promise<string> {
    return runGit(this.root, args);
  }

  async #lookUp(refs: string[]): Promise<(string | undefined)[]> {
    return (await this.#objects().read(refs.map((ref) => `${ref}^{commit}`))).map((object) => object?.id);
  }

  async #commits<T extends string[]>(...refs: T): Promise<{ [K in keyof T]: string }> {
    const ids = await this.#lookUp(refs);
    const missing = refs[ids.indexOf(undefined)];
    if (missing === undefined) return ids as { [K in keyof T]: string };
    if (missing === 'HEAD') throw new UserError('This branch has no commit yet, so there is nothing to compare with.');
    throw new UserError(`${code(missing)} is not a branch, tag or commit here. Check the name, or \`git fetch\` it.`);
  }

  async #defaultBranch(): Promise<string> {
    const branch = DEFAULT_BRANCHES[(await this.#lookUp(DEFAULT_BRANCHES)).findIndex(Boolean)];
    if (branch !== undefined) return branch;
    await this.#commits('HEAD');
    throw new UserError(`None of ${DEFAULT_BRANCHES.join(', ')} exists. Name the branch to compare with: --base REF.`);
  }

  async isShallow(): Promise<boolean> {
    return (await this.git(['rev-parse', '--is-shallow-repository'])).trim() === 'true';
  }

  async #mergeBase(base: string, head: string): Promise<string> {
    try {
      return (await this.git(['merge-base', base, head])).trim();
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      throw new UserError(
        (await this.isShallow())
          ? 'This clone is shallow and lacks the merge base. Run `git fetch --unshallow`, or check out with `fetch-depth: 0`.'
          : 'The base and the head share no history, so they have no merge base.',
      );
    }
  }

  /** Gives snapshots of commits. Only `first` is listed whole, and each of the others by how it differs from that. */
  snapshotsNear(first: string): (commit: string) => Promise<Snapshot> {
    const list = (commit: string) => listCommit(this.root, commit);
    const whole = lazy(() => list(first));
    const listingOf = async (commit: string) => {
      if (commit === first) return whole();
      const [listing, edits] = await Promise.all([
        whole(),
        this.git(['diff-tree', '-r', '-z', '--no-renames', '--ignore-submodules=none', first, commit]),
      ]);
      // Names that are not UTF-8 are told apart only within one whole listing.
      return edits.includes('\uFFFD') ? list(commit) : listing.with(parseEdits(edits));
    };
    return async (commit) => {
      const listing = listingOf(commit);
      // Started now, it is ready by the time that a file is wanted.
      this.#objects();
      return this.blobs.snapshot(await listing);
    };
  }

  async #fetchBlobs(ids: string[]): Promise<Map<string, Blob>> {
    const objects = await this.#objects().read(ids);
    return new Map(objects.flatMap((object) => (object?.type === 'blob' ? [[object.id, object.bytes]] : [])));
  }
}
