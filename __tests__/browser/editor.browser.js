import { expect, test } from '@jest/globals';
import { pathToFileURL } from 'node:url';
import { expectAccessible } from '../support/browser.js';
import { blank, editor, open, page, press, save, sees } from '../support/editor-page.js';
import {
  allow,
  ask,
  ciJob,
  commandHook,
  hookFile,
  jsonAgent,
  policyFile,
  sandboxFile,
  withTool,
} from '../support/files.js';
import { BAKERY } from '../support/second-vendor.js';

const FILE = '.kiro/agents/dev.md';
const DEV = `---
name: dev # the one that builds
tools: [read, write, shell]
permissions:
  rules:
    # Only the tests.
    - { capability: shell, effect: allow, match: ['npm test'] }
---

Build it.
`;
const SHOP = {
  [FILE]: DEV,
  ...jsonAgent(
    { tools: ['subagent', 'shell'], allowedTools: ['subagent', 'shell'], description: '<img src=x>' },
    'lead',
  ),
  ...hookFile(commandHook('Stop', 'make lint')),
  ...ciJob('kiro-cli chat --no-interactive --agent dev go'),
  ...sandboxFile({ enabled: true }),
  ...policyFile({
    roles: {
      builder: {
        agents: ['dev'],
        ceiling: [allow('fs_read', ['./**']), allow('shell', ['npm *']), allow('fs_write', ['src/**']), ask('all')],
      },
    },
  }),
  ...{ '.kiroignore': '.env\n', 'src/a.ts': '', 'src/lib/b.ts': '' },
};

test('the overview shows access, and a cell opens its rules', async () => {
  await open(SHOP);
  for (const text of ['Unattended runs', 'make lint', "Hidden from Kiro's agents", 'unrestricted-shell'])
    await sees(text);
  expect(await page.getByRole('img').getAttribute('aria-label')).toBe('lead can start dev.');
  await page.getByRole('row', { name: /^dev/ }).getByRole('button', { name: /^some/ }).click();
  expect(await page.locator(':popover-open').innerText()).toMatch(/npm test.*\.kiro\/agents\/dev\.md:7/s);
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'lead', exact: true }).click();
  await sees('<img src=x>');
});

test("another vendor's agent has no form, but its actions can be tried and kept", async () => {
  await open(BAKERY);
  await sees('Bash(make dist)');
  await page.getByRole('link', { name: 'claude:default' }).click();
  await sees("Only Kiro's agents have a form");
  await page.getByLabel('Action to try').fill('make test');
  await sees('Bash(make test)');
  await page.waitForSelector('[aria-busy=false]');
  await press('Keep as a boundary test');
  await sees('1 check');
  await save();
  expect(editor.read('.github/agent-fence.yml')).toMatch(/agent: claude:default.*allow.*make test/s);
});

test('an edit is judged as it is typed, and saved with every other byte', async () => {
  await open(SHOP, ['dev']);
  await sees('Passed');
  await blank('Commands: Allow').pressSequentially('git push *');
  await sees('Blocked: agent access widens (high risk)');
  await sees('git push --force: asks → allowed');
  await sees('Stays within builder');
  await press('Undo');
  await sees('Passed');

  await blank('Files to write: Allow').fill('src/*.ts');
  await sees('1 file: src/a.ts.');
  await page.getByLabel('Files to write: Allow', { exact: true }).fill('src/**');
  await sees('2 files');
  await page.getByRole('checkbox', { name: 'web', exact: true }).check();
  await press('Save…');
  await sees('+ tools: [read, write, shell, web]');
  expect(editor.read(FILE)).toBe(DEV);
  await press('Save');
  await page.getByText('Saved', { exact: true }).waitFor();
  await page.waitForSelector('[aria-busy=false]');
  expect(await page.getByRole('status').innerText()).toContain('Blocked');
  expect(editor.read(FILE)).toBe(
    DEV.replace('shell]', 'shell, web]').replace(
      "test'] }\n",
      "test'] }\n    - { capability: fs_write, match: ['src/**'], effect: allow }\n",
    ),
  );
});

test('a pattern that misleads says so in place, and is mended with one click', async () => {
  await open(withTool('shell', { allowedCommands: ['npm test *'] }), ['dev']);
  await sees('is read as a regex');
  await page.getByRole('button', { name: /^Use/ }).click();
  await save();
  expect(JSON.parse(editor.read('.kiro/agents/dev.json')).toolsSettings.shell.allowedCommands).toEqual([
    'npm test( .*)?',
  ]);
});

test('an action is tried under each engine, and kept as a test', async () => {
  await open(withTool('shell', { deniedCommands: ['git push.*'] }), ['dev']);
  await page.getByLabel('Action to try').fill('git push -f');
  for (const text of ['v2: deny', 'v3: deny', 'git push.* in deniedCommands']) await sees(text);
  await press('Keep as a boundary test');
  await sees('1 check');
  await save();
  expect((await editor.run('test')).stdout).toContain('pass  deny shell `git push -f`');
});

test('a change on disk is not overwritten, and the edit is kept', async () => {
  await open(SHOP, ['dev']);
  await page.getByLabel('Commands: Allow', { exact: true }).fill('npm test *');
  await press('Save…');
  await sees("+     - { capability: shell, effect: allow, match: ['npm test *'] }");
  const theirs = DEV.replace("['npm test']", "['npm ci', 'npm test']");
  editor.write(FILE, theirs);
  await sees('changed on disk');
  expect(editor.read(FILE)).toBe(theirs);
  await sees("['npm ci', 'npm test *']");
  await press('Save');
  await page.getByText('Saved', { exact: true }).waitFor();
  expect(editor.read(FILE)).toBe(theirs.replace('npm test', 'npm test *'));
});

test('it works by keyboard alone', async () => {
  await open(SHOP);
  const tabTo = async (target) => {
    await target.waitFor();
    for (let tabs = 0; tabs < 60 && !(await target.evaluate((node) => node.matches(':focus'))); tabs++)
      await page.keyboard.press('Tab');
  };
  await tabTo(page.getByRole('link', { name: 'dev', exact: true }));
  await page.keyboard.press('Enter');
  await tabTo(blank('Commands: Deny'));
  await page.keyboard.type('sudo *\nrm *');
  for (let times = 0; times < 'rm *'.length; times++) await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+s');
  await sees("'sudo *']");
  await tabTo(page.getByRole('button', { name: 'Save', exact: true }));
  await page.keyboard.press('Enter');
  await page.getByText('Saved', { exact: true }).waitFor();
  expect(editor.read(FILE)).toContain("{ capability: shell, match: ['sudo *'], effect: deny }");
});

test('a file that does not load is shown with its cause', async () => {
  await open({ '.kiro/agents/dev.json': '{\n  "name": "dev"\n  "tools": []\n}' });
  await page.getByRole('link', { name: '.kiro/agents/dev.json', exact: true }).click();
  await sees('Kiro does not load this file');
  expect(await page.locator('.callout').innerText()).toMatch(/comma.*line 3/is);
});

test('a repository with no commit offers the templates', async () => {
  await open(null);
  await page.getByRole('radio', { name: /^code-reviewer/ }).check();
  await press('Add the agent');
  await sees('Against the default branch');
  expect((await editor.run('test')).status).toBe(0);
});

test.each([
  ['light', 1360],
  ['dark', 1360],
  ['light', 360],
])('each screen is accessible in %s, %d pixels wide', async (colorScheme, width) => {
  await open(SHOP, [], { colorScheme, viewport: { width, height: 800 } });
  await sees('Findings');
  await expectAccessible(page);
  await page.getByRole('button', { name: /^all/ }).first().click();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'dev', exact: true }).click();
  await blank('Commands: Allow').fill('git (push|pull) .*');
  await page.getByLabel('Action to try').fill('npm test');
  await sees('v3: allow');
  await expectAccessible(page);
  await press('Save…');
  await sees('A review would say');
  await expectAccessible(page);

  await editor.run('docs', '--format', 'html');
  page.on('dialog', (dialog) => dialog.accept());
  await page.goto(pathToFileURL(`${editor.repo.folder}/docs/agent-access.html`).href);
  await page.getByRole('button', { name: /^all/ }).first().click();
  await sees('Critical risk: it can');
  await expectAccessible(page);
});
