import { afterAll, expect, test } from '@jest/globals';
import { chmodSync, existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { allow, withRules, withTool } from '../support/files.js';
import { removeScratchFolders, scratchFolder } from '../support/git-repo.js';
import { installedCopy, runProgram } from '../support/processes.js';
import { project } from '../support/project.js';

afterAll(removeScratchFolders);

const POLICY = '.github/agent-fence.yml';
const DOCS = 'docs/agent-access.md';
const NEW = ['new', 'critic', '--template', 'planner'];
const reader = withRules(['read']);

const inShell = ({ folder }, line) =>
  runProgram('bash', ['-c', line, process.execPath, path.join(installedCopy(), 'dist/cli/index.js')], { cwd: folder });

test('a file outside a sparse checkout is never replaced', async () => {
  const { repo, run } = project({ [POLICY]: 'failOn: high\n', 'src/a': '' });
  repo.git('sparse-checkout', 'set', 'src');
  expect(await run(...NEW)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('git sparse-checkout add .github'),
  });
  expect(repo.git('status', '--porcelain')).toBe('');
  expect((await run('init', '--force')).stdout).toContain(`kept   ${POLICY}`);
  expect(existsSync(path.join(repo.folder, POLICY))).toBe(false);
});

test('when the second file does not fit, the first is not written either', async () => {
  const { repo } = project({ [POLICY]: `# ${'long '.repeat(900)}\nversion: 1\n` });
  const { status, stderr } = await inShell(repo, `trap '' XFSZ; ulimit -f 2; "$0" "$1" ${NEW.join(' ')}`);
  expect([status, stderr]).toEqual([2, expect.stringContaining('file too large. No file was changed.')]);
  expect(
    readdirSync(repo.folder, { recursive: true })
      .filter((name) => !/^\.git(\/|$)/.test(name))
      .sort(),
  ).toEqual(['.github', POLICY, 'README.md']);
  expect(repo.git('status', '--porcelain')).toBe('');
});

test('output that is cut short exits 2', async () => {
  const { repo } = project(reader);
  const { status, stderr } = await inShell(repo, `trap '' XFSZ; ulimit -f 1; "$0" "$1" check --format sarif > out`);
  expect([status, stderr]).toEqual([2, expect.stringContaining('The output cannot be written: file too large')]);
});

test.each([
  ['a linked folder', (out) => ({ '.kiro': { link: out } }), NEW],
  ['a link to nothing', (out) => ({ '.kiroignore': { link: `${out}/ignore` } }), ['init']],
  [
    'a link that climbs through another',
    (out) => ({ away: { link: `${out}/gone` }, docs: { link: 'away/..' } }),
    ['docs'],
  ],
  ["git's own folder", () => ({ docs: { link: '.git/hooks' } }), ['docs']],
])('nothing is written through %s', async (_, filesFor, args) => {
  const out = scratchFolder();
  const { repo, run } = project(filesFor(out));
  expect(await run(...args)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('leads out of the repository'),
  });
  expect([readdirSync(out), repo.git('status', '--porcelain')]).toEqual([[], '']);
});

test('a link inside the repository stays a link, and a file keeps its mode', async () => {
  const { repo, run, read } = project({ [POLICY]: { link: '../ci/fence.yml' }, 'ci/fence.yml': 'version: 1\n' });
  const target = path.join(repo.folder, 'ci/fence.yml');
  chmodSync(target, 0o640);
  await run(...NEW);
  expect([read('ci/fence.yml'), statSync(target).mode & 0o777]).toEqual([expect.stringContaining('critic'), 0o640]);
  expect(repo.git('status', '--porcelain', POLICY)).toBe('');
});

test('it says when git ignores what it wrote, and what the sandbox does', async () => {
  const { stdout, stderr } = await project({ '.gitignore': '.kiro/\n' }).run('init', '--sandbox');
  expect(stderr).toContain('Git ignores `.kiro/settings/sandbox.json`');
  expect(stdout).toContain("turns Kiro's sandbox on for everyone");
});

test('a role in a policy file that git ignores keeps its ceiling', async () => {
  const { run, read, write } = project({ '.gitignore': `${POLICY}\n`, '.github/CODEOWNERS': '' });
  write(POLICY, 'roles:\n  planner: { agents: [old], ceiling: [] }\n');
  await run(...NEW);
  expect(read(POLICY)).toContain('planner: { agents: [old, critic], ceiling: [] }');
});

test('docs keeps the text around its part, and refuses to drop a line inside it', async () => {
  const { run, read, write } = project(reader);
  await run('docs');
  const around = (part) => `# Handbook\r\n\r\n${part.replaceAll('\n', '\r\n')}\r\nAsk the platform team.`;
  const part = read(DOCS);
  write(DOCS, around(part.replace('| dev ', '| old ')));
  await run('docs');
  expect(read(DOCS)).toBe(around(part));
  expect((await run('docs', '--check')).status).toBe(0);

  write(DOCS, part.replace('## Agents\n', '## Agents\nOurs are new.\n'));
  expect(await run('docs')).toMatchObject({ status: 2, stderr: expect.stringContaining('written by hand') });
  expect(read(DOCS)).toContain('Ours are new.');
});

test('docs opens a file that has no end mark', async () => {
  const { run, read, write } = project(reader);
  await run('docs');
  const part = read(DOCS);
  write(DOCS, `${part.replace(/\n\n<!-- End.*/, '')}\nAsk the platform team.\n`);
  await run('docs');
  expect(read(DOCS)).toBe(`${part}\nAsk the platform team.\n`);
});

test('list and docs do not say that an agent with a shell cannot write', async () => {
  const { run, read } = project(withRules(['shell'], allow('shell')));
  expect((await run('list')).stdout).toMatch(/\| shell \| shell \| all +\|/);
  await run('docs');
  expect(read(DOCS)).toContain('**Can still read files, write files');
  expect(read(DOCS)).not.toContain('Cannot');
});

test('a fix that would drop a comment is not made', async () => {
  const text = '{"mcpServers": {"a": {/* for staging */ "command": "x"}, "a": {"command": "y"}}}';
  const { run, read } = project({ '.kiro/settings/mcp.json': text });
  await run('check', '--fix');
  expect(read('.kiro/settings/mcp.json')).toBe(text);
});

test('check tells a repeated mistake once, counts by rule, and filters', async () => {
  const allowedCommands = Array.from({ length: 100 }, (_, index) => `make t${index} *`);
  const { run, json } = project({
    ...withTool('shell', { allowedCommands }),
    '.kiro/agents/idle.json': { name: 'idle' },
  });
  const { stdout } = await run('check');
  expect(stdout.match(/\[pattern-dialect\]/g)).toHaveLength(1);
  expect(stdout).toMatch(
    /`dev`: `make t0 \*`.*The same in 99 more places.*By rule:\n +100 +pattern-dialect\n +1 +no-tools/s,
  );

  const rulesOf = async (...args) => [...new Set((await json('check', ...args)).findings.map(({ rule }) => rule))];
  expect(await rulesOf('--agent', 'idle')).toEqual(['no-tools']);
  expect(await rulesOf('--rule', 'pattern-dialect')).toEqual(['pattern-dialect']);
  expect(await rulesOf('--level', 'error')).toEqual([]);
  expect(await run('check', '--rule', 'no-tool')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('`no-tools`'),
  });
});
