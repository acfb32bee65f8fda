// Runs the `run:` lines of templates/inventory.yml against the stand-in. Its three actions only copy files here.
import { expect, test } from '@jest/globals';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import { withTrusted } from '../support/files.js';
import { GitRepo, scratchFolder } from '../support/git-repo.js';
import { organisation } from '../support/organisation-stories.js';
import { installedCopy, PROJECT, runProgram } from '../support/processes.js';

const readProject = (name) => readFileSync(path.join(PROJECT, name), 'utf8');
const { jobs } = parse(readProject('templates/inventory.yml'));
const SHARDS = jobs.read.strategy.matrix.shard;

const ACTIONS = {
  'actions/checkout': (inputs, folder) => symlinkSync(installedCopy(), path.join(folder, inputs.path)),
  'actions/upload-artifact': (inputs, folder, artifacts) => artifacts.set(inputs.name, path.join(folder, inputs.path)),
  'actions/download-artifact': ({ pattern }, folder, artifacts) => {
    for (const [name, file] of artifacts)
      if (name.startsWith(pattern.replace('*', ''))) cpSync(file, path.join(folder, path.basename(file)));
  },
};

/** Gives the step that failed and its output, or nothing. */
async function runJob({ steps }, hub, artifacts, more) {
  const [folder, outputs] = [scratchFolder(), path.join(scratchFolder(), 'outputs')];
  const context = {
    'github.event.repository.visibility': 'private',
    'secrets.INVENTORY_TOKEN': 'stand-in-token',
    ...more,
  };
  const filled = (values = {}) =>
    Object.fromEntries(
      Object.entries(values).map(([key, text]) => [
        key,
        String(text).replace(/\$\{\{ (\S+) \}\}/g, (_, name) => context[name]),
      ]),
    );
  for (const step of steps) {
    if (step.uses) {
      ACTIONS[step.uses.split('@')[0]](filled(step.with), folder, artifacts);
      continue;
    }
    writeFileSync(outputs, '');
    const { GITHUB_API_URL } = hub.environment;
    const env = { GITHUB_API_URL, GITHUB_REPOSITORY_OWNER: 'acme', GITHUB_OUTPUT: outputs, ...filled(step.env) };
    const { status, stdout, stderr } = await runProgram('bash', ['-e', '-c', step.run], { cwd: folder, env });
    if (status !== 0) return { step: step.name, log: stdout + stderr };
    for (const [, name, value] of readFileSync(outputs, 'utf8').matchAll(/^(\w+)=(.*)$/gm))
      context[`steps.${step.id}.outputs.${name}`] = value;
  }
  return undefined;
}

async function readParts(hub) {
  const artifacts = new Map();
  const failures = await Promise.all(
    SHARDS.map((shard) => runJob(jobs.read, hub, artifacts, { 'matrix.shard': shard })),
  );
  expect(failures.filter(Boolean)).toEqual([]);
  return artifacts;
}

const RECKLESS = new GitRepo(withTrusted('shell'));
const REPOSITORIES = { blog: RECKLESS, shop: RECKLESS, fresh: null };
const pageIn = (artifacts) => readFileSync(artifacts.get('inventory'), 'utf8');

test('the parts make one page, each repository is opened once, and a lost part makes no page', async () => {
  const hub = await organisation(REPOSITORIES);
  const artifacts = await readParts(hub);
  expect(hub.requests.filter((id) => id === 'git/get-ref')).toHaveLength(3);

  const short = new Map([...artifacts].slice(1));
  expect(await runJob(jobs.merge, hub, short)).toMatchObject({ step: 'Merge the parts' });
  expect(short.has('inventory')).toBe(false);

  expect(await runJob(jobs.merge, hub, artifacts)).toBeUndefined();
  for (const name of Object.keys(REPOSITORIES)) expect(pageIn(artifacts)).toContain(`acme/${name}`);
});

test('a repository that cannot be read is on the page, which is uploaded before the run fails', async () => {
  const hub = await organisation(REPOSITORIES);
  hub.refuse({ repo: 'blog' }, 451, 'Repository access blocked');
  const artifacts = await readParts(hub);
  expect(await runJob(jobs.merge, hub, artifacts)).toMatchObject({ step: jobs.merge.steps.at(-1).name });
  expect(pageIn(artifacts)).toContain('Repository access blocked');
  expect(pageIn(artifacts)).toContain('acme/shop');
});

test.each([
  [{ 'github.event.repository.visibility': 'public' }, /is not private/],
  [{ 'github.event.repository.visibility': 'internal' }, /is not private/],
  [{ 'github.event.repository.visibility': '' }, /is not private/],
  [{ 'secrets.INVENTORY_TOKEN': 'expired' }, /has expired/],
])('with %j, nothing is read or uploaded', async (context, message) => {
  const [hub, artifacts] = [await organisation(REPOSITORIES), new Map()];
  const { log } = await runJob(jobs.read, hub, artifacts, { 'matrix.shard': SHARDS[0], ...context });
  expect(log).toMatch(message);
  expect([hub.requests, artifacts.size]).toEqual([[], 0]);
});

test('set-address changes where the workflow gets the command', async () => {
  const cwd = scratchFolder();
  for (const name of ['package.json', 'README.md', 'docs', 'templates'])
    cpSync(path.join(PROJECT, name), path.join(cwd, name), { recursive: true });
  await runProgram(process.execPath, [path.join(PROJECT, 'scripts/set-address.js'), 'acme/agent-fence'], { cwd });
  const addresses = readFileSync(path.join(cwd, 'templates/inventory.yml'), 'utf8').match(/(?<=^ +repository: ).*/gm);
  expect(addresses).toEqual(['acme/agent-fence', 'acme/agent-fence']);
});
