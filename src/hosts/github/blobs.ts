import { createHash } from 'node:crypto';
import { chunks } from '../../common/collections.js';
import { UserError } from '../../common/errors.js';
import { LIMITS } from '../../common/limits.js';
import type { Blob } from '../../tree/snapshot.js';
import { type GitHubApi, ifRefused } from './api.js';

const BLOBS_IN_A_QUERY = 150;
const REQUESTS_AT_ONCE = 8;

const hasId = (bytes: Uint8Array, id: string) =>
  createHash(id.length === 40 ? 'sha1' : 'sha256')
    .update(`blob ${bytes.length}\0`)
    .update(bytes)
    .digest('hex') === id;

/** GraphQL gives text, which may be cut short or re-encoded, so only what hashes to its id is kept. */
async function fetchMany(api: GitHubApi, ids: string[]): Promise<[string, Blob][]> {
  const fields = ids.map((id, index) => `b${index}: object(oid: ${JSON.stringify(id)}) { ... on Blob { text } }`);
  type Answer = Record<string, { text?: string | null } | null | undefined>;
  const answer = await api.query<Answer>(fields.join(' ')).catch(ifRefused<Answer>({}));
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

export async function fetchBlobs(
  api: GitHubApi,
  ids: string[],
  sizes: ReadonlyMap<string, number>,
): Promise<Map<string, Blob>> {
  const blobs = new Map<string, Blob>(
    ids.filter((id) => (sizes.get(id) ?? 0) > LIMITS.fileBytes).map((id) => [id, 'too large']),
  );
  const missing = () => ids.filter((id) => !blobs.has(id));
  const keep = (found: [string, Blob][]) => found.forEach(([id, blob]) => blobs.set(id, blob));
  if (missing().length > 1) for (const batch of chunks(missing(), BLOBS_IN_A_QUERY)) keep(await fetchMany(api, batch));
  for (const batch of chunks(missing(), REQUESTS_AT_ONCE))
    keep(await Promise.all(batch.map((id) => fetchOne(api, id))));
  return blobs;
}
