import { UserError } from '../../core/common/errors.js';
import { LIMITS } from '../../core/common/limits.js';
import { code } from '../../core/common/text.js';
import { BlobStore } from '../../core/tree/blob-store.js';
import { kindOfMode, Listing } from '../../core/tree/listing.js';
import type { Blob, Snapshot } from '../../core/tree/snapshot.js';
import { GitError, runGit } from './git-process.js';

const DEFAULT_BRANCHES = ['origin/HEAD', 'origin/main', 'origin/master', 'main', 'master'];

/** Reads records of the form `mode type id<tab>path<nul>`. */
function parseListing(text: string): Listing {
  const [names, starts]: [string[], number[]] = [[], []];
  for (let start = 0, end; (end = text.indexOf('\0', start)) >= 0; start = end + 1) {
    starts.push(start);
    names.push(text.slice(text.indexOf('\t', start) + 1, end));
  }
  const entryAt = (index: number) => {
    const [mode = '', , id = ''] = text.slice(starts[index], text.indexOf('\t', starts[index])).split(' ');
    return { kind: kindOfMode(mode), id };
  };
  return new Listing(names, entryAt, (index) => text.startsWith('120000', starts[index]));
}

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
    return this.blobs.snapshot(parseListing(await this.git(['ls-tree', '-r', '-z', '--full-tree', commit])));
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
