import { createHash } from 'node:crypto';
import { chunks } from '../../common/collections.js';
import { UserError } from '../../common/errors.js';
import { LIMITS } from '../../common/limit-table.js';
import type { Blob } from '../../tree/snapshot.js';
import { type GitHubApi, type GitHubClient, ifRefused, isRefusal } from './api.js';
import { likelyFiles, type ListedFile } from './likely-files.js';

/** Both sides of a change ask for up to 150 files at a time. */
const BLOBS_IN_A_QUERY = 300;
/** Files that were not asked for fill a query up to this size. */
const BYTES_IN_A_QUERY = 1024 * 1024;
const REQUESTS_AT_ONCE = 8;

const hasId = (bytes: Uint8Array, id: string) =>
  createHash(id.length === 40 ? 'sha1' : 'sha256')
    .update(`blob ${bytes.length}\0`)
    .update(bytes)
    .digest('hex') === id;

/** These refuse GraphQL as a whole. A refusal that concerns one repository comes with the status 200. */
const NO_GRAPHQL = [400, 401, 403, 404, 405, 410, 501];
const withoutGraphql = new WeakSet<GitHubClient>();

/** GraphQL gives text, which may be cut short or re-encoded, so only what hashes to its id is kept. */
async function fetchMany(api: GitHubApi, ids: string[]): Promise<[string, Blob][]> {
  if (withoutGraphql.has(api.client)) return [];
  const fields = ids.map((id, index) => `b${index}: object(oid: ${JSON.stringify(id)}) { ... on Blob { text } }`);
  type Answer = Record<string, { text?: string | null } | null | undefined>;
  const answer = await api.query<Answer>(fields.join(' ')).catch((error: unknown) => {
    if (isRefusal(error, NO_GRAPHQL)) withoutGraphql.add(api.client);
    return ifRefused<Answer>({})(error);
  });
  return ids.flatMap((id, index): [string, Blob][] => {
    const text = answer[`b${index}`]?.text ?? '';
    const bytes = [text, `\uFEFF${text}`].map((version) => Buffer.from(version)).find((version) => hasId(version, id));
    return bytes ? [[id, bytes]] : [];
  });
}

async function fetchOne(api: GitHubApi, id: string): Promise<[string, Blob]> {
  const { content } = await api.read<{ content: string }>('/git/blobs/{file_sha}', { file_sha: id });
  const bytes = Buffer.from(content, 'base64');
  if (!hasId(bytes, id)) throw new UserError(`GitHub gave other content for the blob ${id} than its id stands for.`);
  return [id, bytes];
}

/** Fetches blobs in few requests: a query also brings small files that are likely to be asked for next. */
export class BlobFetcher {
  readonly #files = new Map<string, ListedFile>();
  readonly #queried = new Set<string>();
  /** The files that were asked for after the first query, and had not come with an earlier one. */
  readonly #missed: ListedFile[] = [];
  readonly #arrived = new Map<string, Blob>();
  #hasGuessed = false;

  constructor(private readonly api: GitHubApi) {}

  note(file: ListedFile): void {
    if (!this.#files.has(file.id)) this.#files.set(file.id, file);
  }

  #filledUp(ids: string[]): string[] {
    const asked = ids.flatMap((id) => this.#files.get(id) ?? []);
    if (this.#hasGuessed) this.#missed.push(...asked);
    this.#hasGuessed = true;
    const others = [...this.#files.values()].filter(({ id }) => !this.#queried.has(id));
    const batch = [...ids];
    let bytes = asked.reduce((sum, { size }) => sum + size, 0);
    for (const { id, size } of likelyFiles(others, this.#missed)) {
      bytes += size;
      if (batch.length >= BLOBS_IN_A_QUERY || bytes > BYTES_IN_A_QUERY) break;
      batch.push(id);
      this.#queried.add(id);
    }
    return batch;
  }

  /** The answer may hold more than was asked for. */
  async fetch(ids: string[]): Promise<Map<string, Blob>> {
    const keep = (found: [string, Blob][]) => found.forEach(([id, blob]) => this.#arrived.set(id, blob));
    const missing = () => ids.filter((id) => !this.#arrived.has(id));
    keep(ids.filter((id) => (this.#files.get(id)?.size ?? 0) > LIMITS.fileBytes).map((id) => [id, 'too large']));

    for (const id of ids) this.#queried.add(id);
    for (const asked of chunks(missing(), BLOBS_IN_A_QUERY)) {
      const batch = this.#filledUp(asked);
      if (batch.length > 1) keep(await fetchMany(this.api, batch));
    }
    for (const batch of chunks(missing(), REQUESTS_AT_ONCE))
      keep(await Promise.all(batch.map((id) => fetchOne(this.api, id))));
    return this.#arrived;
  }
}
