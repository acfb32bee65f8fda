import { afterAll, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { ciJob, jsonAgent, policyFile } from '../support/files.js';
import { removeScratchFolders } from '../support/git-repo.js';
import { project } from '../support/project.js';
import { BAKERY, OF_KIRO, permitting, SETTINGS } from '../support/second-vendor.js';

afterAll(removeScratchFolders);

const POLICY = '.github/agent-fence.yml';
const bakery = project({ ...BAKERY, ...ciJob('claude -p "Review this" --allowedTools Edit') });

test('list shows agents, runs, grants, hooks and servers', async () => {
  const { stdout } = await bakery.run('list');
  expect(stdout).toMatch(/claude:default.*claude:critic.*unattended run/s);
  expect(stdout).toMatch(/ship\/SKILL.md: `Bash\(make dist\)`.*`make lint`.*MCP server `docs`/s);
  expect(await bakery.json('list')).toMatchObject({
    agents: [{ agent: 'claude:default', access: { shell: { readOnlyCommands: true } } }, { agent: 'claude:critic' }],
    runs: [{ vendor: 'claude', access: { write: { extent: 'all' } } }],
    launches: [{ kind: 'hook', target: 'make lint', path: SETTINGS }, { kind: 'mcp_server' }],
    grants: [{ path: '.claude/skills/ship/SKILL.md' }],
  });
});

test.each(['list --format markdown', 'check', 'review'])('`%s` does not speak of Kiro', async (command) => {
  const { stdout } = await bakery.run(...command.split(' '));
  expect(stdout).toMatch(/Claude Code|Passed/);
  // The helper's workflow has that name.
  expect(stdout.replaceAll('kiro.yml', '')).not.toMatch(OF_KIRO);
});

test('docs knows its own lines again, and the page speaks of the right vendor', async () => {
  const { run, read } = project(BAKERY);
  await run('docs');
  expect(read('docs/agent-access.md')).toContain('Without asking: read-only commands, and `Bash(make test)`.');
  expect((await run('docs', '--check')).status).toBe(0);
  await run('docs', '--format', 'html');
  expect(read('docs/agent-access.html')).toMatch(/What our Claude Code agents may do.*Bash\(make dist\)/s);
  expect(read('docs/agent-access.html')).not.toMatch(OF_KIRO);
});

test.each([[[]], [['cursor:default']]])('tighten %j says which vendors it works with', async (agent) => {
  const cursor = project({ '.cursor/cli.json': '{ "permissions": { "allow": ["Shell(make)"] } }' });
  const { status, stderr } = await cursor.run('tighten', ...agent);
  expect(stderr).toContain('works with the agents of Kiro and Claude Code');
  expect(status).toBe(2);
});

test('list warns of settings that do not load', async () => {
  const { stderr } = await project({ [SETTINGS]: '{ "permissions": {}, }' }).run('list');
  expect(stderr).toContain(`do not load: \`${SETTINGS}\``);
});

test.each([
  ['claude:default shell "make dist"', /ask.*While a skill.*`Bash\(make dist\)`.*SKILL.md/s],
  ['claude:default grep .env', /deny.*`Read\(.env\)`/s],
  ['claude:Explore fs_write a.txt', /deny\s+Explore and Plan have no tool that edits/],
  ['critic fs_read a.txt', /Did you mean `claude:critic`\?/],
  ['claude:default shell ls --engine v2', /--engine is for Kiro's agents/],
])('explain %s', async (words, expected) => {
  const { stdout, stderr } = await bakery.run('explain', ...words.match(/(?<=")\w[^"]*(?=")|[^\s"]+/g));
  expect(stdout + stderr).toMatch(expected);
});

test('no agent stands in for a subagent that does not load', async () => {
  const { run } = project({ '.claude/agents/bad.md': '---\nname: bad\n---\n' });
  expect(await run('explain', 'claude:bad', 'shell', 'ls')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('`description`'),
  });
});

test('the page counts a restriction as a protection, and a default as no risk', async () => {
  const { run, read } = project(permitting({ deny: ['Artifact'] }));
  await run('docs', '--format', 'html');
  expect(read('docs/agent-access.html')).toMatch(/>protects<[^]{0,60}Artifact/);
  expect(read('docs/agent-access.html')).not.toContain(', high risk"');
});

test.each(['migrate claude:critic', 'test claude:critic --live'])('`%s` says whose it is', async (command) => {
  expect(await bakery.run(...command.split(' '))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is for Kiro's agents, and `claude:critic` is not one"),
  });
});

test("init writes nothing of Kiro's, and its tests hold until access widens", async () => {
  const { repo, run, read, write } = project(BAKERY);
  expect((await run('init')).stdout + read(POLICY)).not.toMatch(OF_KIRO);
  expect(repo.git('ls-files', '--others').split('\n')).toEqual([POLICY, '.github/workflows/agent-fence.yml']);
  expect([(await run('check')).status, (await run('test')).status]).toEqual([0, 0]);

  write(SETTINGS, JSON.stringify({ permissions: { deny: ['Read(.env)', 'Bash'] } }));
  expect((await run('test')).status).toBe(0);
  write(SETTINGS, JSON.stringify({ permissions: { deny: ['Read(.env)'], allow: ['Bash(git *)'] } }));
  expect((await run('test')).stdout).toMatch(/FAIL.*git push --force.*\n\s+It gets `allow`/);
});

test.each([
  ['only instructions for another vendor', { 'CLAUDE.md': 'Be brief.\n' }, false],
  ['both vendors', { ...BAKERY, ...jsonAgent({ tools: ['read'] }) }, true],
])("with %s, init writes Kiro's files: %j", async (_, files, writes) => {
  expect((await project(files).run('init')).stdout.includes('.kiroignore')).toBe(writes);
});

test('a generated ceiling is as narrow as the rules', async () => {
  const { run, read } = project(
    permitting({
      allow: ['Bash(make:*)', 'Edit(/src/**)', 'Edit(*.md)', 'WebFetch(domain:docs.example.com)', 'mcp__docs'],
      deny: ['Read(.env)', 'Bash(make deploy *)'],
    }),
  );
  expect((await run('test', '--generate', '--ceilings')).status).toBe(0);
  const { ceiling } = parse(read(POLICY)).roles['claude-default'];
  expect(ceiling.filter(({ effect }) => effect === 'allow')).toMatchObject([
    { capability: 'shell', match: ['@read-only', 'make *'], exclude: ['make deploy', 'make deploy *'] },
    { capability: 'fs_write', match: ['./src/**', './**/*.md', './**/*.md/**'] },
    { capability: 'fs_read', match: ['./**'], exclude: expect.arrayContaining(['./**/.env']) },
    { capability: 'mcp', match: ['docs/*'] },
    { capability: 'web_fetch', match: ['docs.example.com'] },
    { capability: 'subagent' },
  ]);
});

test('a test may name a delegate by its id', async () => {
  const tests = [{ agent: '*:default', deny: { subagent: ['critic', 'claude:critic'] } }];
  const { run } = project({ ...BAKERY, ...permitting({ deny: ['Agent(critic)'] }), ...policyFile({ tests }) });
  expect((await run('test')).stdout).toContain('2 passed, 0 failed');
});
