import { afterAll, afterEach, expect } from '@jest/globals';
import path from 'node:path';
import { removeScratchFolders } from './git-repo.js';
import { Organisation } from './github-organisation.js';
import { installedCopy, runCommand } from './processes.js';

const started = [];

afterEach(() => {
  const hubs = started.splice(0);
  for (const hub of hubs) hub.stop();
  expect(hubs.flatMap(({ violations }) => violations)).toEqual([]);
});

afterAll(removeScratchFolders);

/** A stand-in for the organisation `acme`. Each repository is its files, a `GitRepo`, or null if it is empty. */
export async function organisation(repositories = {}) {
  const hub = await Organisation.start();
  started.push(hub);
  for (const [name, contents] of Object.entries(repositories)) hub.add(name, contents);
  return hub;
}

export const inventoryArguments = (...args) => [path.join(installedCopy(), 'dist/cli/index.js'), 'inventory', ...args];

export const runInventory = (hub, args, env) =>
  runCommand(['inventory', ...args], { env: { ...hub.environment, ...env } });
