// Times the action's bundle against the stand-in for GitHub, and counts its requests.
import assert from 'node:assert/strict';
import { GitHub } from '../__tests__/support/github.js';
import { buildIfStale } from '../scripts/dist.js';

/** A row of the median time, which includes the stand-in's own, and the requests of a first run. */
export async function measureAction({ name, expected, files, targetRequests }, runs) {
  await buildIfStale('action');
  const [base, edits] = files();
  const hub = await GitHub.start(base);
  hub.push(edits);
  const results = [];
  for (let run = 0; run < runs; run++) {
    Object.assign(hub, { comments: [], reviews: [], reviewComments: [] });
    const payload = { pull_request: hub.pullRequest() };
    const start = performance.now();
    const { outputs } = await hub.run('pull_request', { payload, env: { NODE_EXTRA_CA_CERTS: undefined } });
    results.push(performance.now() - start);
    assert.equal(outputs.direction, expected, name);
  }
  hub.stop();
  return [name, Math.round(results.sort((a, b) => a - b)[runs >> 1]), hub.requests.length, targetRequests];
}
