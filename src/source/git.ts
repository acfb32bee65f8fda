import { UserError } from '../common/errors.js';
import { LIMITS } from '../common/limits.js';
import { code } from '../common/text.js';
import { BlobStore } from './blob-store.js';
import { GitError, runGit } from './git-process.js';
import { type Blob, type Entry, kindOfMode, type Snapshot } from './snapshot.js';

const DEFAULT_BRANCHES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];

/** A local repository, read through the git command. */
export class GitRepository {
  readonly blobs = new BlobStore((ids) => this.#fetchBlobs(ids));

  private constructor(readonly root: string) {}

  static async open(cwd: string): Promise<GitRepository> {
    try {
      return new GitRepository((await runGit(cwd, ['rev-parse', '--show-toplevel'])).toString().replace(/\r?\n$/, ''));
    } catch (error) {
      if (!(error instanceof GitError && error.message.includes('not a git repository'))) throw error;
      throw new UserError('This folder is not in a git repository. Run the command in one, or run `git init` first.');
    }
  }

  async git(args: string[], input?: string): Promise<string> {
    return (await runGit(this.root, args, input)).toString();
  }

  /** Refs go in on standard input, where a leading dash is not an option. */
  async #lookUp(refs: string[]): Promise<(string | undefined)[]> {
    const input = refs.map((ref) => `${ref.replace(/[\r\n]/g, ' ')}^{commit}\n`).join('');
    const lines = (await this.git(['cat-file', '--batch-check=%(objectname)'], input)).split('\n');
    return refs.map((_, index) => /^[\da-f]{40,}$/.exec(lines[index] ?? '')?.[0]);
  }

  async commits<T extends string[]>(...refs: T): Promise<{ [K in keyof T]: string }> {
    const ids = await this.#lookUp(refs);
    const missing = refs[ids.indexOf(undefined)];
    if (missing === undefined) return ids as { [K in keyof T]: string };
    if (missing === 'HEAD') throw new UserError('This branch has no commit yet, so there is nothing to compare with.');
    throw new UserError(`${code(missing)} is not a branch, tag or commit here. Check the name, or \`git fetch\` it.`);
  }

  async defaultBranch(): Promise<string> {
    const branch = DEFAULT_BRANCHES[(await this.#lookUp(DEFAULT_BRANCHES)).findIndex(Boolean)];
    if (branch !== undefined) return branch;
    await this.commits('HEAD');
    throw new UserError(`None of ${DEFAULT_BRANCHES.join(', ')} exists. Name the branch to compare with: --base REF.`);
  }

  async isShallow(): Promise<boolean> {
    return (await this.git(['rev-parse', '--is-shallow-repository'])).trim() === 'true';
  }

  async mergeBase(base: string, head: string): Promise<string> {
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

  async snapshot(commit: string): Promise<Snapshot> {
    const entries = new Map<string, Entry>();
    for (const record of (await this.git(['ls-tree', '-r', '-z', '--full-tree', commit])).split('\0')) {
      const tab = record.indexOf('\t');
      if (tab < 0) continue;
      const id = record.slice(record.indexOf(' ', 7) + 1, tab);
      entries.set(record.slice(tab + 1), { kind: kindOfMode(record.slice(0, 6)), id });
    }
    return this.blobs.snapshot(entries);
  }

  async #fetchBlobs(ids: string[]): Promise<Map<string, Blob>> {
    const blobs = new Map<string, Blob>();
    const wanted: [string, number][] = [];
    for (const line of (await this.git(['cat-file', '--batch-check'], ids.join('\n'))).split('\n')) {
      const [id = '', type, size] = line.split(' ');
      if (type !== 'blob') continue;
      if (Number(size) > LIMITS.fileBytes.most) blobs.set(id, 'too large');
      else wanted.push([id, Number(size)]);
    }
    const output = await runGit(this.root, ['cat-file', '--batch'], wanted.map(([id]) => `${id}\n`).join(''));
    let offset = 0;
    for (const [id, size] of wanted) {
      const start = output.indexOf('\n', offset) + 1;
      blobs.set(id, output.subarray(start, start + size));
      offset = start + size + 1;
    }
    return blobs;
  }
}
