import { expect, test } from '@jest/globals';
import { applyEdit } from '../../src/syntax/edit.js';
import { allow, bytesOf, deny, jsonAgent, withRules, withTool, withTrusted } from '../support/files.js';
import { decisionOf, reviewOf } from '../support/in-memory.js';
import { project } from '../support/project.js';

const FILE = '.kiro/agents/dev.json';
const fixOfVoidList = async (files) =>
  (await reviewOf({}, files)).findings.find(({ rule }) => rule === 'void-allowlist').fix;

test('the fix that takes a trust away mends the list behind it', async () => {
  const files = withTrusted('shell', { allowedCommands: ['git status', 'npm test *'] });
  const fixed = { [FILE]: applyEdit(bytesOf(files[FILE]).toString(), (await fixOfVoidList(files)).edit) };
  expect(await decisionOf(fixed, 'v2', 'shell', 'npm test --ci')).toBe('allow');
  expect(await decisionOf(fixed, 'v2', 'shell', 'make')).toBe('ask');
});

test.each([
  ['an entry cannot be mended', withTrusted('shell', { allowedCommands: ['cd web && npm test'] })],
  ['nothing would be left', withTrusted('shell', { denyByDefault: true })],
  [
    'it would repeat a secret',
    jsonAgent({
      tools: ['shell'],
      allowedTools: ['shell'],
      mcpServers: { desk: { command: 'desk', env: { PIN: 'plainword' } } },
      toolsSettings: { shell: { allowedCommands: ['npm test *'] } },
    }),
  ],
])('that fix is not offered where %s', async (_, files) => {
  expect(await fixOfVoidList(files)).toBeUndefined();
});

test("generated ceilings accept today's access and no more, and a second run adds nothing", async () => {
  const rules = [allow('shell', ['git *']), deny('shell', ['git push *'])];
  const shop = project({ ...withRules(['shell'], ...rules), ...jsonAgent({ tools: ['read', 'subagent'] }, 'lead') });
  expect((await shop.run('test', '--generate', '--ceilings')).status).toBe(0);
  const once = shop.read('.github/agent-fence.yml');
  for (const flags of [['--ceilings'], ['dev']]) await shop.run('test', '--generate', ...flags);
  expect(shop.read('.github/agent-fence.yml')).toBe(once);

  for (const wider of [withRules(['shell'], rules[0]), withRules(['shell'], ...rules, allow('shell', ['make']))]) {
    shop.write(...Object.entries(wider)[0]);
    expect((await shop.json('check', '--rule', 'role-ceiling', '--agent', 'dev')).findings).not.toEqual([]);
  }
});

test.each([
  [{ 'Cargo.toml': '', 'crates/core/tests/a.rs': '' }, ['crates/core/tests/**'], ['cargo test', 'cargo clippy']],
  [{ 'go.mod': '', 'pkg/a/a_test.go': '' }, ['pkg/**/*_test.go'], ['go test ./...', 'go vet ./...']],
  [{ 'package.json': { scripts: { test: 'a' } }, 'pnpm-lock.yaml': '', 'test/a.js': '' }, ['test/**'], ['pnpm test']],
  [
    { 'pyproject.toml': '', 'uv.lock': '', Makefile: 'lint:\n', 'tests/a.py': '' },
    ['tests/**'],
    ['make lint', 'uv run pytest'],
  ],
])('a new test-engineer fits %j', async (files, allowedPaths, commands) => {
  const shop = project(files);
  expect((await shop.run('new', 'dev', '--template', 'test-engineer', '--engine', 'v2')).status).toBe(0);
  const { write, shell } = JSON.parse(shop.read(FILE)).toolsSettings;
  expect(write).toEqual({ allowedPaths });
  expect(shell.allowedCommands.slice(2).map((regex) => regex.replaceAll('\\', ''))).toEqual(commands);
  expect((await shop.run('test')).status).toBe(0);
});

test.each(['implementer', 'devops-engineer', 'security-auditor', 'doc-writer', 'api-designer'])(
  'a fitted %s passes its own tests, and names no other language',
  async (template) => {
    const shop = project({ 'Cargo.toml': '', 'src/main.rs': '', 'terraform/main.tf': '' });
    expect((await shop.run('new', 'dev', '--template', template)).status).toBe(0);
    expect(shop.read('.kiro/agents/dev.md')).not.toMatch(/npm|pytest|helm lint|lib\/|infra\//);
    expect((await shop.run('test')).status).toBe(0);
  },
);

test('a new V2 agent gets the hook of a guard that is installed', async () => {
  const shop = project(withTool('read', {}));
  await shop.run('guard', 'install');
  await shop.run('new', 'plan-writer', '--template', 'planner', '--engine', 'v2');
  expect((await shop.json('check', '--rule', 'unenforced-guard')).findings).toEqual([]);
});
