import { expect, test } from '@jest/globals';
import { jsonAgent, withTool, withTrusted } from '../support/files.js';
import { decisionOf, reviewOf } from '../support/in-memory.js';
import { project } from '../support/project.js';

const FILE = '.kiro/agents/dev.json';

async function migrated(files) {
  const shop = project(files);
  const { status, stdout } = await shop.run('migrate');
  const edits = { [FILE]: shop.read(FILE) };
  const { direction, blocked } = await reviewOf(files, edits);
  expect({ status, blocked }).toEqual({ status: 0, blocked: false });
  return {
    ...{ stdout, direction, agent: JSON.parse(edits[FILE]) },
    decides: (capability, resource) => decisionOf({ ...files, ...edits }, 'v3', capability, resource),
  };
}

test.each([
  ['choices and optional arguments', withTool('shell', { allowedCommands: ['npm (test|run (lint|build))( .*)?'] })],
  ['a command that needs an argument', withTool('shell', { allowedCommands: ['git .*'], deniedCommands: ['rm .+'] })],
  ['characters that are barred', withTool('shell', { allowedCommands: ['git diff[^$>]*'] })],
  ['denyByDefault', withTool('shell', { allowedCommands: ['make( .*)?', 'git .*'], denyByDefault: true })],
  ['a trusted tool with denies', withTrusted('shell', { deniedCommands: ['.*--force.*'] })],
  ['stars that cross folders', withTool('write', { allowedPaths: ['*.md', 'a/test_*.py', '{b,c}', '.'] })],
  ['delegates', withTool('subagent', { availableAgents: ['plan*', 'qa'], trustedAgents: ['qa'] })],
  ['MCP tools', jsonAgent({ tools: ['*'], allowedTools: ['@desk', '@git/get_*', 'web_search'], includeMcpJson: true })],
])('exact: %s', async (_, files) => {
  expect(await migrated(files)).toMatchObject({ direction: 'same', stdout: expect.stringMatching(/^exact/m) });
});

test('an entry with no exact form is named, with an action that differs', async () => {
  const { stdout, direction, decides } = await migrated(
    withTool('shell', { allowedCommands: ['git\\s+log.*', 'go test ./...'], deniedCommands: ['sudo\\b.*'] }),
  );
  expect(direction).toBe('narrower');
  expect(stdout).toMatch(/`git\\s\+log\.\*` in `allowedCommands`.*`git.+log` now asks/);
  expect(stdout).toMatch(/`sudo\\b\.\*` in `deniedCommands`.* is now denied/);
  for (const command of ['git log -p', 'go test ./...']) expect(await decides('shell', command)).toBe('allow');
});

test('read-only commands stay allowed, also under denyByDefault', async () => {
  const { decides } = await migrated(withTool('shell', { autoAllowReadonly: true, denyByDefault: true }));
  expect([await decides('shell', 'git log -3'), await decides('shell', 'make')]).toEqual(['allow', 'deny']);
});

test('a deny outside the workspace stands apart, and is left out of an allow of everything', async () => {
  const { agent, stdout } = await migrated(withTrusted('read', { deniedPaths: ['~/.ssh', 'secrets'] }));
  expect(stdout).toMatch(/^partial +`dev`\n.*`~\/\.ssh` may not hold.*`dropped-rule`.*permissions\.yaml/m);
  expect(stdout).not.toMatch(/^exact/m);
  expect(agent.permissions.rules).toEqual([
    { capability: 'fs_read', match: ['./**'], effect: 'allow' },
    { capability: 'fs_read', exclude: ['~/.ssh'], effect: 'allow' },
    { capability: 'fs_read', match: ['~/.ssh'], effect: 'deny' },
    { capability: 'fs_read', match: ['secrets'], effect: 'deny' },
  ]);
});

test('a blocked address becomes its host, and a trusted one is not widened to its host', async () => {
  const { agent, stdout } = await migrated(
    withTool('web_fetch', { trusted: ['https://docs\\.example/.*'], blocked: ['https://paste\\.example/.*'] }),
  );
  expect(agent.permissions.rules).toEqual([{ capability: 'web_fetch', match: ['paste.example'], effect: 'deny' }]);
  expect(stdout).toContain('rule for `docs.example`');
});

test("V3 gets its own names for tools and hooks' matchers", async () => {
  const hooks = {
    preToolUse: [{ matcher: 'fs_write', command: 'true' }],
    postToolUse: [{ matcher: 'use_subagent', command: 'true' }],
  };
  const { agent, direction } = await migrated(jsonAgent({ tools: ['fs_read', 'grep', 'web_search'], hooks }));
  expect(direction).toBe('same');
  expect(agent.tools).toEqual(['fs_read', 'grep', 'web_search', 'read', 'remote_web_search']);
  expect(agent.hooks).toMatchObject({ preToolUse: [{ matcher: 'write' }], postToolUse: [{ matcher: 'subagent' }] });
});

test('an agent that does not load is left and named, and a dry run writes nothing', async () => {
  const shop = project({ ...withTrusted('shell'), '.kiro/agents/broken.json': '{' });
  expect(await shop.run('migrate', '--dry-run')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^left +`broken`/m),
  });
  expect(shop.repo.git('status', '--porcelain')).toBe('');
});

test('--hooks rewrites legacy hooks, and says that they will run', async () => {
  const hook = (when, then, more) => ({ name: 'Check', version: '1', when, then, ...more });
  const run = { type: 'runCommand', command: 'make lint' };
  const shop = project({
    '.kiro/hooks/save.kiro.hook': hook({ type: 'fileEdited', patterns: ['src/**/*.{ts,tsx}', '*.md'] }, run),
    '.kiro/hooks/tools.kiro.hook': hook({ type: 'preToolUse', toolTypes: ['write', 'shell'] }, run),
    '.kiro/hooks/ask.kiro.hook': hook(
      { type: 'agentStop' },
      { type: 'askAgent', prompt: 'Sum up.' },
      { enabled: false },
    ),
  });
  expect(await shop.run('migrate', '--hooks')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('start to run'),
  });
  const hooksIn = (name) => JSON.parse(shop.read(`.kiro/hooks/${name}.json`)).hooks;
  const paths = ['src/a.ts', 'src/a/b.tsx', 'a.md', 'docs/a.md', 'src/a.tsv'];
  expect(paths.filter((path) => new RegExp(hooksIn('save')[0].matcher).test(path))).toEqual(paths.slice(0, 3));
  expect(hooksIn('ask')).toMatchObject([{ trigger: 'Stop', action: { type: 'agent' }, enabled: false }]);
  expect(await shop.json('review', '--base', 'main')).toMatchObject({ blocked: false });
  expect((await shop.json('check', '--rule', 'not-loaded')).findings).toEqual([]);
});

test('a password with a dot in it is not shown as a host', async () => {
  const { stdout } = await migrated(withTool('web_fetch', { trusted: ['https://me:Zq8s.Wv41xTb7@docs.example/.*'] }));
  expect(stdout).toContain('rule for `docs.example`');
  expect(stdout).not.toContain('Wv41xTb7');
});

test('--hooks shows the lines of the file that goes', async () => {
  const hook = {
    name: 'Sum',
    version: '1',
    owner: 'docs',
    when: { type: 'agentStop' },
    then: { type: 'askAgent', prompt: 'Sum up.' },
  };
  const { stdout } = await project({ '.kiro/hooks/sum.kiro.hook': hook }).run('migrate', '--hooks');
  expect(stdout).toMatch(/^- +"owner": "docs"/m);
});
