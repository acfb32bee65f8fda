// Times `inventory --org` against the stand-in for GitHub, and counts its requests.
import assert from 'node:assert/strict';
import { Organisation } from '../__tests__/support/github-organisation.js';
import { CLI, probeAsync } from './measure.js';
import { nthRepository } from './organisation.js';

const SIZES = [100, 1_000];
const MOST_RUNS = 3;
const KINDS = ['bare', 'ci', 'agents'];

export const INVENTORY_HEAD = [
  '`inventory --org` of',
  'Seconds',
  'Peak MB',
  'Requests',
  'Most with no CI',
  'Most with CI',
  'Most with agents',
];

async function inventory(hub, kinds) {
  hub.forgetRequests();
  const result = await probeAsync([CLI, 'inventory', '--org', 'acme', '--format', 'json'], hub.environment);
  assert.equal(result.status, 0, result.stderr);
  assert.deepEqual(hub.violations, []);
  const { repositories } = JSON.parse(result.stdout);
  assert.equal(repositories.length, kinds.size);
  for (const { name, agents } of repositories)
    assert.equal(agents.length > 0, kinds.get(name.split('/')[1]) === 'agents', name);
  return result;
}

/** The stand-in runs in this process, so its own time is included. A first run lets it ask git for its answers. */
export async function measureInventory(runs) {
  const hub = await Organisation.start();
  const kinds = new Map();
  const rows = [];
  for (const size of SIZES) {
    while (kinds.size < size) {
      const { name, kind, files } = nthRepository(kinds.size);
      hub.add(name, files);
      kinds.set(name, kind);
    }
    await inventory(hub, kinds);
    const results = [];
    while (results.length < Math.min(runs, MOST_RUNS)) results.push(await inventory(hub, kinds));
    const { milliseconds } = results.sort((a, b) => a.milliseconds - b.milliseconds)[results.length >> 1];
    const mostRequests = (kind) =>
      Math.max(...[...kinds].filter(([, own]) => own === kind).map(([name]) => hub.requestsFor[name].length));
    rows.push([
      `${size.toLocaleString('en')} repositories`,
      (milliseconds / 1000).toFixed(1),
      Math.max(...results.map(({ megabytes }) => megabytes)),
      hub.requests.length,
      ...KINDS.map(mostRequests),
    ]);
  }
  hub.stop();
  return [...rows, ['Target for 1,000', 60, 400, 5_000, 2, 6, 6]];
}
