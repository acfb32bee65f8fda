// Runs the pipeline in this process, on files held in memory.
import { createHash } from 'node:crypto';
import { LIMITS } from '../../src/core/common/limits.js';
import { ENGINES } from '../../src/kiro/engines/engines.js';
import { KiroReader } from '../../src/kiro/files/repository.js';
import { explain } from '../../src/review/explain.js';
import { review } from '../../src/review/review.js';
import { kindOfMode, Listing } from '../../src/core/tree/listing.js';
import { Tree } from '../../src/core/tree/tree.js';
import { bytesOf, modeOf } from './files.js';

export function treeOf(files) {
  const present = Object.entries(files).filter(([, file]) => file !== null);
  const entryOf = (file) => ({
    kind: kindOfMode(modeOf(file)),
    id: createHash('sha1').update(bytesOf(file)).digest('hex'),
  });
  const blobOf = (bytes) => (bytes.length > LIMITS.fileBytes.most ? 'too large' : bytes);
  return Tree.open({
    listing: Listing.of(present.map(([path, file]) => [path, entryOf(file)])),
    read: async (paths) => new Map(paths.map((path) => [path, blobOf(bytesOf(files[path]))])),
  });
}

/** Reviews `edits` laid over `files`. */
export async function reviewOf(files, edits, more = {}) {
  const [base, head] = [await treeOf(files), await treeOf({ ...files, ...edits })];
  return (await review({ tip: base, base, head, commits: { base: null, head: null, policy: null }, ...more })).report;
}

export async function workspaceOf(files, engines = ENGINES) {
  return (await new KiroReader({ engines, isIgnored: () => false }).read(await treeOf(files))).workspaces[0];
}

export async function decisionOf(files, engine, capability, resource) {
  return explain(await workspaceOf(files, [engine]), 'dev', capability, resource)[0].decision;
}
