import { cached, memoize } from '../../common/collections.js';
import { UserError } from '../../common/errors.js';
import { type Entry, kindOfMode, Listing } from '../../tree/listing.js';
import { Tree } from '../../tree/tree.js';
import { code } from '../../report/quote.js';
import type { Sides } from '../../review/analysis.js';
import { BlobStore } from '../blob-store.js';
import type { GitHubApi } from './api.js';
import { fetchBlobs } from './blobs.js';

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

/** Commits read through the API, by tree and blob. The list of changed files is capped, so it is never relied on. */
export class RemoteRepository {
  readonly #sizes = new Map<string, number>();
  readonly #listings = new Map<string, Promise<TreeItem[]>>();
  readonly #blobs = new BlobStore((ids) => fetchBlobs(this.api, ids, this.#sizes));

  constructor(private readonly api: GitHubApi) {}

  readonly tree = memoize(async (commit: string): Promise<Tree> => {
    const entries: [string, Entry][] = [];
    for (const { path, mode, type, sha, size } of await this.#list(commit)) {
      if (type !== 'tree') entries.push([path, { kind: kindOfMode(mode), id: sha }]);
      if (size !== undefined) this.#sizes.set(sha, size);
    }
    return Tree.open(this.#blobs.snapshot(Listing.of(entries)));
  });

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
    const [before, after] = await Promise.all([this.tree(base), this.tree(head)]);
    return { base: before, head: after };
  }

  /** The commit that a ref such as `heads/main` points at. */
  async resolve(ref: string): Promise<string> {
    return (await this.api.read<{ object: { sha: string } }>('/git/ref/{ref}', { ref })).object.sha;
  }

  async mergeBase(base: string, head: string): Promise<string> {
    const comparison = await this.api.read<{ merge_base_commit?: { sha: string } }>('/compare/{basehead}', {
      basehead: `${base}...${head}`,
      per_page: 1,
    });
    if (!comparison.merge_base_commit) throw new UserError(`${code(base)} and ${code(head)} have no merge base.`);
    return comparison.merge_base_commit.sha;
  }
}
