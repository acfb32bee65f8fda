// Runs the pipeline in this process, on files held in memory.
import { createHash } from 'node:crypto';
import { LIMITS } from '../../src/common/limit-table.js';
import { VENDORS } from '../../src/vendors/index.js';
import { kiro } from '../../src/vendors/kiro/vendor.js';
import { readPolicy } from '../../src/policy/read-policy.js';
import { reportJson } from '../../src/report/json-report.js';
import { plain } from '../../src/model/clauses.js';
import { Analysis } from '../../src/review/analysis.js';
import { explain } from '../../src/review/explain.js';
import { review } from '../../src/review/review.js';
import { kindOfMode, Listing } from '../../src/tree/listing.js';
import { Tree } from '../../src/tree/tree.js';
import { bytesOf, modeOf } from './files.js';

export function treeOf(files) {
  const present = Object.entries(files).filter(([, file]) => file !== null);
  const entryOf = (file) => ({
    kind: kindOfMode(modeOf(file)),
    id: createHash('sha1').update(bytesOf(file)).digest('hex'),
  });
  const blobOf = (bytes) => (bytes.length > LIMITS.fileBytes ? 'too large' : bytes);
  return Tree.open({
    listing: Listing.of(present.map(([path, file]) => [path, entryOf(file)])),
    read: async (paths) => new Map(paths.map((path) => [path, blobOf(bytesOf(files[path]))])),
  });
}

/** Reviews `edits` laid over `files`. */
export async function factsOf(files, edits, more = {}) {
  const [base, head] = [await treeOf(files), await treeOf({ ...files, ...edits })];
  const commits = { base: null, head: null, policy: null };
  return (await review({ vendors: VENDORS, tip: base, base, head, commits, ...more })).report;
}

/** The same, as the JSON report has it. */
export const reviewOf = async (...args) => reportJson(await factsOf(...args));

export async function workspaceOf(files, engines) {
  const tree = await treeOf(files);
  return (await new Analysis({ ...(await readPolicy(tree)), engines }, { vendors: [kiro] }).read(tree)).workspaces[0];
}

export async function decisionOf(files, engine, capability, resource) {
  const [{ decision }] = await explain(await workspaceOf(files, [engine]), 'dev', capability, resource);
  return plain(decision);
}
