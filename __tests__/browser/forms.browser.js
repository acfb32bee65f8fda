import { expect, test } from '@jest/globals';
import { expectAccessible } from '../support/browser.js';
import { blank, editor, expectFailedRequests, open, page, press, save, sees } from '../support/editor-page.js';
import { jsonAgent, withTrusted } from '../support/files.js';

const FILE = '.kiro/agents/dev.md';
const POLICY = '.github/agent-fence.yml';
const DEV = `---
name: dev
tools:
- read
permissions:
  rules:
  - capability: 'fs_read'
    effect: 'deny'
    match:
    - '**/.env'
---
`;

const follow = (name) => page.getByRole('link', { name, exact: true }).click();
const verdict = (tone) => page.locator(`.bar .${tone}`);

async function add(name) {
  await page.getByRole('radio', { name: /^code-reviewer/ }).check();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.keyboard.press('Enter');
}

test('a regex among denied paths gets no green verdict, and its glob is one click away', async () => {
  await open({ [FILE]: DEV, 'secrets/key.txt': '' });
  await follow('dev');
  await blank('Files to read: Deny').fill('secrets/.*');
  await sees('looks like a regex');
  expect(await verdict('warned').innerText()).toMatch(/only narrows, but with 1 new warning/);
  await expectAccessible(page);
  await press('Use secrets/**');
  await sees('1 file: secrets/key.txt');
  expect(await verdict('passed').innerText()).toMatch(/only narrows$/);
  await save();
  expect(editor.read(FILE)).toBe(DEV.replace(".env'\n", ".env'\n    - 'secrets/**'\n"));
});

test('every file that a pattern covers can be reached', async () => {
  const names = Array.from({ length: 501 }, (_, index) => `data/${1000 + index}.csv`);
  await open({ [FILE]: DEV, ...Object.fromEntries(names.map((name) => [name, ''])) });
  await follow('dev');
  await blank('Files to read: Deny').fill('data/**');
  await press('Show all files of data/**');
  const listed = async () => (await page.getByRole('group', { name: 'Files', exact: true }).innerText()).split('\n');
  await sees('1 to 500 of 501');
  await expectAccessible(page);
  const first = await listed();
  await press('Next');
  await sees('501 to 501 of 501');
  expect([...first, ...(await listed())]).toEqual(names);
  await page.getByLabel('Filter').fill('1234');
  await sees('1 to 1 of 1');
  expect(await listed()).toEqual(['data/1234.csv']);
});

test('a name that cannot be used is refused in plain words, and nothing is written', async () => {
  expectFailedRequests();
  await open({ [FILE]: DEV, 'api/.kiro/agents/worker.json': '{ "name": "worker", "tools": ["read"] }' });
  for (const [name, reason] of [
    ['dev', `${FILE} already exists. Choose another name.`],
    ['DEV', 'differs from it only in case'],
    ['worker', 'The workspace api/ has an agent worker too'],
    ['nul', 'Windows reserves that name'],
    ['a'.repeat(300), 'use at most 100 characters'],
  ]) {
    await add(name);
    await page.getByRole('alert').getByText(reason).waitFor();
  }
  await expectAccessible(page);
  expect(editor.repo.git('status', '--porcelain')).toBe('');
});

test('Enter adds an agent, in the style of the files that are there', async () => {
  const policy = "roles:\r\n    builder:\r\n        agents:\r\n        - 'dev'\r\n";
  await open({ [FILE]: DEV, [POLICY]: policy });
  await add('critic');
  await page.getByRole('heading', { name: 'critic' }).waitFor();
  expect(editor.read(POLICY)).toContain(
    `${policy}    code-reviewer:\r\n        agents:\r\n        - 'critic'\r\n        ceiling:\r\n        - capability: 'fs_read'\r\n`,
  );
  expect(editor.read('.kiro/agents/critic.md')).toContain("permissions:\n  rules:\n  - capability: '");
});

test('an agent that git ignores is shown, and blocks no review', async () => {
  await open({ '.gitignore': '.kiro/\n' });
  await add('critic');
  await sees('Git ignores or overlooks .kiro/agents/critic.md');
  await follow('Overview');
  await page.getByRole('link', { name: 'critic', exact: true }).waitFor();
  expect(editor.repo.git('status', '--porcelain')).toBe('');
});

test('a finding leads to the field that mends it, or says which file to open', async () => {
  await open({
    ...withTrusted('shell', { allowedCommands: ['make'] }),
    ...jsonAgent({ tools: ['read'], colour: 'red' }, 'painter'),
    '.mcp.json': '{ "mcpServers": { "desk": { "command": "npx", "args": ["desk"] } } }',
    '.kiroignore': 'secrets/.*\n',
  });
  const row = (rule) => page.locator('#findings').getByRole('row').filter({ hasText: rule });
  const focused = async (rule) => {
    await row(rule).locator('a .place').click();
    return page.locator('[data-spot]:focus');
  };
  expect(await row('pattern-dialect').innerText()).toMatch(/Write secrets\/\*\*.*\.kiroignore:1.*Open this in a text/s);

  const trust = await focused('void-allowlist');
  expect(await trust.evaluate((box) => box.closest('fieldset').innerText)).toMatch(/never ask.*has no effect/s);
  expect(await verdict('warned').innerText()).toMatch(/but this agent still has \d errors?$/);
  await page.goBack();
  expect(await (await focused('unknown-key')).innerText()).toMatch(
    /colour.*Open \S*painter\.json:\d+ in a text editor/s,
  );
  await page.goBack();
  expect(await (await focused('unpinned-server')).innerText()).toMatch(/Pin it.*\.mcp\.json:1/s);
  expect(await page.getByRole('heading', { level: 1 }).innerText()).toBe('claude:default');
});
