import { cached, memoize } from '../../common/collections.js';
import { UserError } from '../../common/errors.js';
import type { Sides } from '../../review/input.js';
import { type Entry, kindOfMode, Listing } from '../../tree/listing.js';
import { Tree } from '../../tree/tree.js';
import { code } from '../../wording/quote.js';
import { BlobStore } from '../blob-store.js';
import { type GitHubApi, isRefusal, TOO_LARGE_TO_COMPARE } from './api.js';
import { BlobFetcher } from './blobs.js';

interface TreeItem {
  path: string;
  mode: string;
  type: string;
  sha: string;
  size?: number;
}

interface TreeResponse {
  truncated: boolean;
  tree: TreeItem[];
}

interface Comparison {
  base_commit: { sha: string };
  merge_base_commit?: { sha: string };
}

/** Commits read through the API, by tree and blob. The list of changed files is capped, so it is never relied on. */
export class RemoteRepository {
  readonly #listings = new Map<string, Promise<TreeItem[]>>();
  readonly #fetcher: BlobFetcher;
  readonly #blobs = new BlobStore((ids) => this.#fetcher.fetch(ids));

  constructor(private readonly api: GitHubApi) {
    this.#fetcher = new BlobFetcher(api);
  }

  readonly listing = memoize(async (commit: string): Promise<Listing> => {
    const entries: [string, Entry][] = [];
    for (const { path, mode, type, sha: id, size } of await this.#list(commit)) {
      const kind = kindOfMode(mode);
      if (type !== 'tree') entries.push([path, { kind, id }]);
      if (size !== undefined) this.#fetcher.note({ path, kind, id, size });
    }
    return Listing.of(entries);
  });

  readonly tree = memoize(async (commit: string) => this.open(await this.listing(commit)));

  open(listing: Listing): Promise<Tree> {
    return Tree.open(this.#blobs.snapshot(listing));
  }

  #list(sha: string): Promise<TreeItem[]> {
    return cached(this.#listings, sha, async () => {
      const whole = await this.api.read<TreeResponse>('/git/trees/{tree_sha}', { tree_sha: sha, recursive: '1' });
      if (!whole.truncated) return whole.tree;
      const top = await this.api.read<TreeResponse>('/git/trees/{tree_sha}', { tree_sha: sha });
      if (top.truncated) throw new UserError(`The folder with the id ${sha} holds more files than GitHub lists.`);
      const groups = [top.tree];
      for (const folder of top.tree.filter(({ type }) => type === 'tree')) {
        groups.push((await this.#list(folder.sha)).map((item) => ({ ...item, path: `${folder.path}/${item.path}` })));
      }
      return groups.flat();
    });
  }

  async sides(base: string, head: string): Promise<Sides<Tree>> {
    const trees = await this.trees({ base, head, policy: base });
    return { base: trees.base, head: trees.head };
  }

  /** All are listed before any is opened, so that their first files come in one request. */
  async trees({ base, head, policy }: Sides<string> & { policy: string }): Promise<Sides<Tree> & { tip: Tree }> {
    await Promise.all([base, head, policy].map(this.listing));
    const [before, after, tip] = await Promise.all([this.tree(base), this.tree(head), this.tree(policy)]);
    return { base: before, head: after, tip };
  }

  /** The commit that a ref such as `heads/main` points at. */
  async resolve(ref: string): Promise<string> {
    return (await this.api.read<{ object: { sha: string } }>('/git/ref/{ref}', { ref })).object.sha;
  }

  async parentsOf(commit: string): Promise<string[]> {
    const { parents } = await this.api.read<{ parents: { sha: string }[] }>('/git/commits/{commit_sha}', {
      commit_sha: commit,
    });
    return parents.map(({ sha }) => sha);
  }

  /** `base` is a commit or a whole ref, such as `refs/heads/main`. `tip` is the commit that it names. */
  async compare(base: string, head: string): Promise<{ tip: string; mergeBase: string }> {
    const basehead = `${base}...${head}`;
    const readPage = (page: number) =>
      this.api.read<Comparison>('/compare/{basehead}', { basehead, per_page: 1, page });
    // Only the first page carries the diff. Each one names both commits.
    const comparison = await readPage(1).catch((error: unknown) => {
      if (isRefusal(error, TOO_LARGE_TO_COMPARE)) return readPage(2);
      throw error;
    });
    if (!comparison.merge_base_commit) throw new UserError(`${code(base)} and ${code(head)} have no merge base.`);
    return { tip: comparison.base_commit.sha, mergeBase: comparison.merge_base_commit.sha };
  }

  async mergeBase(base: string, head: string): Promise<string> {
    return (await this.compare(base, head)).mergeBase;
  }
}
