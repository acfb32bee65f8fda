import path from 'node:path';
import { chunks, lazy } from '../../common/collections.js';
import { UserError } from '../../common/errors.js';
import { LIMITS } from '../../common/limit-table.js';
import type { Blob, Snapshot } from '../../tree/snapshot.js';
import { code } from '../../wording/quote.js';
import { BlobStore } from '../blob-store.js';
import { textIfThere } from '../disk.js';
import { CatFile } from './cat-file.js';
import { GitError, runGit } from './git-process.js';
import { listCommit, parseEdits } from './listings.js';

export const DEFAULT_BRANCHES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];
const COMMIT_ID = /[\da-f]{40,}/g;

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
  readonly #started: CatFile[] = [];
  readonly #headers = lazy(() => this.#start('--batch-check'));
  readonly #contents = lazy(() => this.#start('--batch'));

  private constructor(readonly root: string) {}

  /** `root` is known to be the top of a working tree, or a git directory. */
  static at(root: string): GitRepository {
    return new GitRepository(root);
  }

  static async open(cwd: string): Promise<GitRepository> {
    try {
      return new GitRepository((await runGit(cwd, ['rev-parse', '--show-toplevel'])).replace(/\r?\n$/, ''));
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      throw new UserError(
        `This folder is not in a git repository that git can use. Run the command in one, or run \`git init\` first.\n${error.message}`,
      );
    }
  }

  /** With no `base`, the default branch. With no `head`, the next commit, whose parents are HEAD and all that is being merged. */
  static async openRange(cwd: string, base: string | undefined, given?: string): Promise<[GitRepository, CommitRange]> {
    const tip = base ?? (await GitRepository.#defaultBranchAt(cwd));
    const head = given ?? 'HEAD';
    const range = `${tip}^{commit}...${head}^{commit}`;
    const places = ['--show-toplevel', '--git-path', 'MERGE_HEAD'];
    const output = await runGit(cwd, ['rev-parse', ...places, '--end-of-options', range, '--']).catch(
      async (error: unknown) => {
        // Says which name is wrong, which git's own message does not.
        const git = await GitRepository.open(cwd);
        await git.#requireCommits([tip, head]).finally(() => git.close());
        throw error;
      },
    );
    // After the places come the head, the tip, and each merge base behind a "^".
    const [paths = '', revisions = ''] = output.split(/\r?\n--end-of-options\r?\n/);
    const [, root = '', mergeFile = ''] = /^(.*?)\r?\n([^\n]*)$/s.exec(paths) ?? [];
    const [headId = '', tipId = '', baseOfHead] = revisions.match(COMMIT_ID) ?? [];
    const git = new GitRepository(root);
    const merged = given === undefined ? textIfThere(path.resolve(cwd, mergeFile))?.match(COMMIT_ID) : undefined;
    const mergeBase =
      merged && baseOfHead ? (await git.git(['merge-base', tipId, headId, ...merged])).trim() : baseOfHead;
    if (mergeBase !== undefined) return [git, { tip: tipId, head: headId, base: mergeBase }];
    throw new UserError(
      (await git.isShallow())
        ? 'This clone is shallow and lacks the merge base. Run `git fetch --unshallow`, or check out with `fetch-depth: 0`.'
        : 'The base and the head share no history, so they have no merge base.',
    );
  }

  #start(mode: '--batch' | '--batch-check'): CatFile {
    const catFile = new CatFile(this.root, mode);
    this.#started.push(catFile);
    return catFile;
  }

  /** Ends its processes. Only a command that opens many repositories needs to. */
  close(): void {
    for (const catFile of this.#started) catFile.close();
  }

  git(args: string[]): Promise<string> {
    return runGit(this.root, args);
  }

  async #commitsAmong(refs: string[]): Promise<string[]> {
    const commits = await this.#headers().ask(refs.map((ref) => `${ref}^{commit}`));
    return refs.filter((_, index) => commits[index]);
  }

  async #requireCommits(refs: string[]): Promise<void> {
    const commits = await this.#commitsAmong(refs);
    const missing = refs.find((ref) => !commits.includes(ref));
    if (missing === undefined) return;
    if (missing === 'HEAD') throw new UserError('This branch has no commit yet, so there is nothing to compare with.');
    throw new UserError(`${code(missing)} is not a branch, tag or commit here. Check the name, or \`git fetch\` it.`);
  }

  static async #defaultBranchAt(cwd: string): Promise<string> {
    const git = await GitRepository.open(cwd);
    return git.#defaultBranch().finally(() => git.close());
  }

  async #defaultBranch(): Promise<string> {
    const [branch] = await this.#commitsAmong(DEFAULT_BRANCHES);
    if (branch !== undefined) return branch;
    await this.#requireCommits(['HEAD']);
    throw new UserError(`None of ${DEFAULT_BRANCHES.join(', ')} exists. Name the branch to compare with: --base REF.`);
  }

  async isShallow(): Promise<boolean> {
    return (await this.git(['rev-parse', '--is-shallow-repository'])).trim() === 'true';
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
      // Started now, they are ready by the time that a file is wanted.
      this.#headers();
      this.#contents();
      return this.blobs.snapshot(await listing);
    };
  }

  /** Sizes are asked for first, since git cannot be told to stop sending an object. */
  async #fetchBlobs(ids: string[]): Promise<Map<string, Blob>> {
    const [headers, contents] = [this.#headers(), this.#contents()];
    const blobs = new Map<string, Blob>();
    const fetchPart = async (part: string[]) => {
      const wanted: string[] = [];
      for (const object of await headers.ask(part)) {
        if (object?.type !== 'blob') continue;
        if (object.size > LIMITS.fileBytes) blobs.set(object.id, 'too large');
        else wanted.push(object.id);
      }
      for (const object of await contents.ask(wanted)) if (object) blobs.set(object.id, object.bytes);
    };
    // In parts, so that both processes work at once.
    await Promise.all(chunks(ids, 30).map(fetchPart));
    return blobs;
  }
}
