import { expect, test } from '@jest/globals';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { nthRepository } from '../../bench/organisation.js';
import { withTrusted } from '../support/files.js';
import { GitRepo } from '../support/git-repo.js';
import { inventoryArguments, organisation, runInventory } from '../support/organisation-stories.js';

const JSON_OF_ACME = ['--org', 'acme', '--format', 'json'];

test('the API gives the same record as a folder, in 2 requests with no agent or workflow and in at most 6 with them', async () => {
  const [bare, ci, agents] = [1, 2, 6].map((n) => new GitRepo(nthRepository(n).files));
  const hub = await organisation({ bare, ci, agents });
  const [remote, local] = await Promise.all([
    // The file of a workflow's event is gone, as in a container that inherits the variable.
    runInventory(hub, JSON_OF_ACME, { GITHUB_EVENT_PATH: '/gone.json' }),
    runInventory(hub, [agents.folder, '--format', 'json']),
  ]);
  expect(remote).toMatchObject({ status: 0, stderr: '' });
  const [ofFolder] = JSON.parse(local.stdout).repositories;
  expect(ofFolder.runs).toHaveLength(2);
  expect(JSON.parse(remote.stdout).repositories[0]).toEqual({ ...ofFolder, name: 'acme/agents', folder: null });
  expect(hub.requestsFor.bare).toEqual(['git/get-ref', 'git/get-tree']);
  expect(Math.max(hub.requestsFor.ci.length, hub.requestsFor.agents.length)).toBeLessThanOrEqual(6);
});

test('links are fetched only where they may lead to an agent', async () => {
  const [agent] = Object.values(withTrusted('shell'));
  const hub = await organisation({
    bare: { 'docs/index.md': { link: '../README.md' } },
    linked: { '.kiro': { link: 'config' }, 'config/agents/dev.json': agent },
    twice: {
      '.github': { link: 'ci' },
      ci: { link: 'config' },
      'config/agents/dev.agent.md': '---\ndescription: Works.\n---\n',
    },
  });
  const { repositories } = JSON.parse((await runInventory(hub, JSON_OF_ACME)).stdout);
  expect(repositories.map(({ agents }) => agents[0]?.vendor)).toEqual([undefined, 'kiro', 'copilot']);
  expect(hub.requestsFor.bare).toHaveLength(2);
});

test('with no token, the message names the permission and nothing is asked', async () => {
  const hub = await organisation();
  const result = await runInventory(hub, JSON_OF_ACME, { GH_TOKEN: '' });
  expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/GH_TOKEN.*Contents: read/) });
  expect(hub.requests).toEqual([]);
});

test.each(['text', 'json', 'csv', 'html'])('a list of only public repositories says so in %s', async (format) => {
  const hub = await organisation();
  hub.add('blog', null, { private: false });
  const { stdout, stderr } = await runInventory(hub, ['--org', 'acme', '--format', format]);
  expect(stdout).toContain('sees only public repositories');
  expect(stdout + stderr).not.toContain('stand-in-token');
});

test('a limit that lifts in an hour is waited for, and standard error says so', async () => {
  const hub = await organisation();
  const headers = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '3660', date: new Date(60_000).toUTCString() };
  hub.refuse({}, 403, 'API rate limit exceeded', headers);
  const child = spawn(process.execPath, inventoryArguments(...JSON_OF_ACME), { env: hub.environment });
  const [message] = await once(child.stderr, 'data');
  child.kill();
  expect(String(message)).toMatch(/rate limit is reached. Waiting 60 minutes, until \d\d:\d\d:\d\d UTC/);
  expect(await once(child, 'exit')).toEqual([null, 'SIGTERM']);
});
