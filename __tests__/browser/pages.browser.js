// The pages that are written to a file: the auditor's, and an organisation's inventory.
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expectAccessible, problemsOf } from '../support/browser.js';
import { launchChromium, startEditor } from '../support/editor.js';
import {
  allow,
  ask,
  ciJob,
  commandHook,
  hookFile,
  inFolder,
  jsonAgent,
  mcpFile,
  policyFile,
  withTool,
  workflowFile,
} from '../support/files.js';
import { project } from '../support/project.js';

const SECRET = 'Zq8sWv41xTb7Lm3Pn9Rk';
const MARKUP = '<img src=x onerror=alert(1)></script>';
const TRUSTING = { tools: ['shell'], allowedTools: ['shell'] };
const HOSTILE = {
  ...jsonAgent({ ...TRUSTING, description: `${MARKUP} \u202eTOKEN=${SECRET}` }, '"><b>odd'),
  ...hookFile(commandHook('Stop', `echo '${MARKUP}'; curl -H 'Authorization: Bearer ${SECRET}' https://a.example`)),
  ...mcpFile({
    [MARKUP]: { url: `https://desk.example/?key=${SECRET}` },
    db: { command: 'npx', args: ['-y', 'db-mcp', '--token', SECRET], env: { DB_PASSWORD: SECRET } },
  }),
};
const readers = (count) =>
  Object.assign({}, ...Array.from({ length: count }, (_, at) => jsonAgent({ tools: ['read'] }, `reader-${10 + at}`)));
const CROWD = {
  ...readers(58),
  ...jsonAgent(TRUSTING, 'worker'),
  ...withTool('shell', { allowedCommands: ['npm test *'], deniedCommands: ['sudo .*', 'rm .*'] }),
  ...ciJob('kiro-cli chat --no-interactive --agent dev go'),
};
const SCREENS = [
  ['light', 1360],
  ['dark', 1120],
  ['light', 360],
];
/** What A4 leaves between the margins. */
const PAPER = { width: 703, height: 1000 };

let browser, page, problems, editor;
beforeAll(async () => (browser = await launchChromium()));
afterAll(() => browser.close());
afterEach(async () => {
  await page.context().close();
  editor?.stop();
  expect(problems).toEqual([]);
});

async function open(address, options = {}) {
  page = await (await browser.newContext(options)).newPage();
  page.setDefaultTimeout(15_000);
  problems = problemsOf(page, (url) => url.startsWith(address.split('#')[0]));
  await page.goto(address);
}

const addressOf = ({ repo }, file) => pathToFileURL(path.join(repo.folder, file)).href;

async function auditorsPage(files) {
  const checkout = project(files);
  expect(await checkout.run('docs', '--format', 'html')).toMatchObject({ status: 0 });
  return { ...checkout, address: addressOf(checkout, 'docs/agent-access.html') };
}

/** The first word of each row in view. */
const namesIn = async (id) =>
  (await page.locator(`#${id} tbody th:visible`).allInnerTexts()).map((text) => text.split(/\s/)[0]);
const textOf = (selector) => page.locator(selector).innerText();
const heading = (id, name) => page.locator(`#${id} thead`).getByRole('button', { name, exact: true });
const total = (group, name) =>
  page
    .locator('.card', { has: page.getByRole('heading', { name: group, exact: true }) })
    .getByRole('link', { name, exact: true });

async function onPaper() {
  await page.setViewportSize(PAPER);
  await page.emulateMedia({ media: 'print' });
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PAPER.width);
}

async function expectOnlyText() {
  expect(await page.content()).not.toContain(SECRET);
  expect(await page.locator('body :is(img, script), th b').count()).toBe(0);
  expect(await textOf('main')).toContain(MARKUP);
  expect(await textOf('main')).not.toContain('\u202e');
}

describe("the auditor's page", () => {
  let crowd;
  beforeAll(async () => (crowd = await auditorsPage(CROWD)));

  async function expectFilterAndSorting() {
    await page.locator('#agents').waitFor();
    expect((await namesIn('agents'))[0]).toBe('worker');
    await page.getByLabel('Filter agents').fill('READER 67');
    expect(await namesIn('agents')).toEqual(['reader-67']);
    await page.getByLabel('Filter agents').fill('');
    await heading('agents', 'agent').click();
    expect((await namesIn('agents'))[0]).toBe('dev');
    await heading('agents', 'agent').click();
    expect((await namesIn('agents')).slice(0, 2)).toEqual(['worker', 'reader-67']);
    await heading('agents', 'shell').click();
    expect((await namesIn('agents')).slice(0, 2)).toEqual(['worker', 'dev']);
    await page.getByRole('link', { name: 'Agents at critical risk' }).click();
    expect(await namesIn('agents')).toEqual(['worker']);
  }

  test('puts the worst first, filters and sorts', async () => {
    await open(crowd.address);
    await expectFilterAndSorting();
  });

  test('does the same in the editor', async () => {
    editor = await startEditor(CROWD);
    await open(editor.address);
    await expectFilterAndSorting();
  });

  test.each([1360, 360])('keeps its headings in view, %d pixels wide', async (width) => {
    await open(crowd.address, { viewport: { width, height: 600 } });
    await page.getByRole('rowheader', { name: /^reader-45/ }).scrollIntoViewIfNeeded();
    const { y } = await heading('agents', 'agent').boundingBox();
    expect(y).toBeGreaterThanOrEqual(0);
    expect((await page.getByRole('rowheader', { name: /^worker/ }).boundingBox()).y).toBeLessThan(y);
  });

  test('has a way past a table by keyboard, and to its other rows', async () => {
    await open(crowd.address);
    expect(await namesIn('agents')).toHaveLength(50);
    await page.getByLabel('Which agents').focus();
    for (const key of ['Tab', 'Enter', 'Tab']) await page.keyboard.press(key);
    expect(await textOf(':focus')).toMatch(/^Show 1\d more$/);
    await page.keyboard.press('Enter');
    expect(await textOf(':focus')).toMatch(/^reader-5\d/);
    expect(await namesIn('agents')).toContain('reader-67');
  });

  test('reads whole with no script', async () => {
    await open(crowd.address, { javaScriptEnabled: false });
    expect(await namesIn('agents')).toContain('reader-67');
    expect(await page.locator(':is(input, select, .sort, .more):visible').count()).toBe(0);
    await page.getByRole('button', { name: /^all/ }).first().click();
    expect(await textOf(':popover-open')).toContain('shell in allowedTools');
  });

  test('prints every column, row, rule and finding, and says what a filter hides', async () => {
    await open(crowd.address);

    await onPaper();
    expect(await namesIn('agents')).toContain('reader-67');
    expect(await textOf('#agents thead')).toMatch(/agent\s+risk\s+read.*search\s+delegate/is);
    expect(await textOf('#agents')).toMatch(/deny sudo .\* and rm .\* in deniedCommands .kiro\/agents\/dev.json:\d+/);
    expect(await namesIn('findings')).toHaveLength((await crowd.json('check')).findings.length);
    expect(await textOf('main')).not.toMatch(/filter/i);

    await page.emulateMedia({ media: 'screen' });
    await page.getByLabel('Filter agents').fill('worker');
    await onPaper();
    expect(await namesIn('agents')).toEqual(['worker']);
    expect(await textOf('main')).toMatch(/A filter hides some rows.*The filter “worker” shows 1 of 6\d rows/s);
  });

  test('is the same in another checkout, and works with the line ends of Windows', async () => {
    const other = await auditorsPage(CROWD);
    const html = other.read('docs/agent-access.html');
    expect(html).toBe(crowd.read('docs/agent-access.html'));
    other.write('docs/agent-access.html', html.replaceAll('\n', '\r\n'));
    expect((await other.run('docs', '--format', 'html', '--check')).status).toBe(0);
    await open(other.address);
    await expectFilterAndSorting();
  });

  test('runs no script and applies no style but its own', async () => {
    const added = '<script>document.title = "ran"</script><style>h1 { display: none }</style></main>';
    crowd.write('added.html', crowd.read('docs/agent-access.html').replace('</main>', added));
    await open(addressOf(crowd, 'added.html'));
    expect(await page.title()).toBe(await textOf('h1:visible'));
    expect(problems.splice(0)).toEqual(Array(2).fill(expect.stringContaining('Content Security Policy')));
  });

  test("keeps users' text as text, and shows no secret", async () => {
    await open((await auditorsPage(HOSTILE)).address);
    await expectOnlyText();
  });

  test.each(SCREENS)('is accessible in %s, %d pixels wide', async (colorScheme, width) => {
    await open(crowd.address, { colorScheme, viewport: { width, height: 800 } });
    await page.getByLabel('Filter agents').fill('e');
    await page.getByLabel('Which agents').selectOption('critical');
    await expectAccessible(page);
  });
});

describe('the overview', () => {
  test('keeps two workspaces apart', async () => {
    const alike = {
      ...jsonAgent({ tools: ['subagent'], allowedTools: ['subagent'] }, 'lead'),
      ...jsonAgent({ tools: ['read'] }),
      ...hookFile(commandHook('Stop', 'make lint')),
      ...mcpFile({ docs: { url: 'https://docs.example/mcp' } }),
    };
    const folder = 'services/payments-and-billing/backend';
    await open((await auditorsPage({ ...alike, ...inFolder(folder, alike) })).address);
    expect((await namesIn('launches')).sort()).toEqual(['docs', 'docs', 'hook', 'hook']);
    expect(await textOf('#launches')).toContain(`${folder}/.kiro/hooks/team.json`);
    expect(await page.locator('.workspace').allInnerTexts()).toEqual([
      expect.stringMatching(/^Kiro's agents\s+lead\s+dev\s*$/),
      expect.stringMatching(new RegExp(`^Kiro's agents in ${folder}\\s+lead\\s+dev\\s*$`)),
    ]);
  });

  test('describes each agent, and says what each run of a job is given', async () => {
    const start = 'kiro-cli chat --no-interactive --agent dev';
    const { address } = await auditorsPage({
      ...jsonAgent({ tools: ['shell'], description: 'Builds the shop.' }),
      ...ciJob([`${start} --trust-all-tools go`, `${start} --trust-tools=shell go`], {
        permissions: { contents: 'write' },
        env: { KEY: '${{ secrets.DEPLOY_KEY }}' },
      }),
    });
    await open(address);
    await page.getByLabel('Filter agents').fill('builds the shop');
    expect(await namesIn('agents')).toEqual(['dev']);
    const runs = await page.locator('#runs tbody').allInnerTexts();
    const given = String.raw`workflows/kiro.yml:\d+.*trusted with FLAG.*token writes contents.*secret DEPLOY_KEY`;
    for (const flag of ['--trust-all-tools', '--trust-tools=shell'])
      expect(runs).toContainEqual(expect.stringMatching(new RegExp(given.replace('FLAG', flag), 's')));
  });

  const FILE = '.kiro/agents/dev.json';
  const FLAWED = {
    ...withTool(
      'shell',
      { allowedCommands: ['make', 'npm test *'], deniedCommands: ['git push *'] },
      { colour: 'red' },
    ),
    ...jsonAgent(TRUSTING, 'worker'),
  };
  const finding = (text) => page.locator('#findings tbody', { hasText: text });

  test('leads from a finding to its explanation and its file, and names its fix', async () => {
    const checkout = await auditorsPage(FLAWED);
    await open(checkout.address);
    const line =
      checkout
        .read(FILE)
        .split('\n')
        .findIndex((text) => text.includes('npm test')) + 1;
    const link = finding('npm test').getByRole('link', { name: `dev.json` });
    expect(await link.evaluate(({ href }) => href)).toBe(`${addressOf(checkout, FILE)}#L${line}`);
    expect(await textOf('#findings')).toContain('Fix: Write git push( .*)?.');
    await finding('unrestricted-shell').getByRole('link', { name: 'unrestricted-shell' }).click();
    expect(await textOf(':target')).toContain('One instruction that someone plants in a file');
    await page.locator(':target').getByRole('link', { name: '1 finding' }).click();
    expect(await namesIn('findings')).toEqual(['unrestricted-shell']);
  });

  test('leads from a finding to the field that mends it, in the editor', async () => {
    editor = await startEditor(FLAWED);
    await open(editor.address);
    const fieldOf = async (text) => {
      await finding(text).getByRole('link', { name: '.json' }).click();
      const field = page.locator(':is(input, li):focus');
      const shown = await field.evaluate((node) =>
        node.type === 'text'
          ? node.value
          : node.closest('fieldset, section').innerText.split('\n')[0] + (node.labels?.[0].innerText ?? ''),
      );
      await page.goBack();
      return shown;
    };
    expect(await fieldOf('npm test')).toBe('npm test *');
    expect(await fieldOf('unrestricted-shell')).toMatch(/^Tools that never ask.*shell$/);
    expect(await fieldOf('unknown-key')).toBe('Findings with no field');
  });

  test('shows a fix in the editor before it writes it, and overwrites no change on disk', async () => {
    editor = await startEditor(withTool('shell', { deniedCommands: ['git push *'] }));
    await open(editor.address);
    await heading('findings', 'rule').click();
    // The page must not learn of the change before it saves.
    await page.route('**/watch', () => undefined);
    await page.getByRole('button', { name: 'Fix…' }).first().click();
    const dialog = page.getByRole('dialog');
    await dialog.locator('.added').waitFor();
    const theirs = editor.read(FILE).replace('"name"', '"description": "Theirs",\n  "name"');
    editor.write(FILE, theirs);
    await dialog.getByRole('button', { name: 'Save' }).click();
    await dialog.getByText('changed on disk').waitFor();
    expect(editor.read(FILE)).toBe(theirs);
    await dialog.getByRole('button', { name: 'Save' }).dblclick();
    await page.getByText('Theirs').waitFor();
    expect(editor.read(FILE)).toBe(theirs.replace('git push *', 'git push( .*)?'));
    expect(await page.getByRole('button', { name: 'Fix…' }).count()).toBe(0);
  });
});

describe("an organisation's inventory", () => {
  const server = (spec) => mcpFile({ db: { command: 'npx', args: ['-y', spec] } });
  const CHECK = workflowFile(
    {
      on: 'pull_request',
      jobs: { fence: { 'runs-on': 'ubuntu-latest', steps: [{ uses: 'agent-fence/agent-fence@v1' }] } },
    },
    'fence',
  );
  const REPOSITORIES = {
    api: { ...readers(25), ...server('db-mcp@2.0.1'), ...CHECK },
    'api-old': { ...withTool('shell', { allowedCommands: ['git push'] }), ...server('db-mcp') },
    hostile: HOSTILE,
    plain: { 'a.txt': '' },
    shop: { ...ciJob('kiro-cli chat --no-interactive --trust-all-tools go', { on: 'issue_comment' }) },
  };
  let home, whole;

  async function inventoryPage(name, ...args) {
    home.write(name, (await home.run('inventory', ...args, '--format', 'html')).stdout);
    return addressOf(home, name);
  }
  const FOLDERS = [...Object.keys(REPOSITORIES), 'gone'].map((name) => `all/${name}`);

  beforeAll(async () => {
    home = project(policyFile({ roles: { all: { agents: ['*'], ceiling: [allow('fs_read'), ask('all')] } } }));
    for (const [name, files] of Object.entries(REPOSITORIES))
      home.repo.git('clone', '--quiet', project(files).repo.folder, `all/${name}`);
    whole = await inventoryPage('whole.html', ...FOLDERS, '--org-policy', '.github/agent-fence.yml');
  });

  test('answers each question with one click', async () => {
    await open(whole);
    for (const [group, question, table, names] of [
      ['Agents', 'Can run any command', 'agents', ['"><b>odd']],
      ['Agents', 'Can push', 'agents', ['"><b>odd', 'dev']],
      ['Unattended runs', 'Can read secrets', 'runs', ['kiro.yml']],
      ['Unattended runs', 'Anyone can start', 'runs', ['kiro.yml']],
      ['Servers and hooks', 'Unpinned', 'servers', ['db-mcp']],
      ['Repositories', 'Check missing', 'repositories', ['shop', 'hostile', 'api-old', 'plain']],
      ['Repositories', 'Agents, but no check', 'repositories', ['shop', 'hostile', 'api-old']],
      ['Repositories', 'Not read', 'unread', ['gone']],
    ]) {
      await total(group, question).click();
      expect([question, await namesIn(table)]).toEqual([question, names]);
    }
    expect(await textOf('#servers')).toContain('api-old and hostile');
    expect(await textOf('#runs')).toMatch(/kiro.yml:\d+.*--trust-all-tools.*Anyone can start it, by issue_comment/s);
    expect(await textOf('#unread tbody td')).toMatch(/folder/);
    expect(await textOf('#breaches')).toMatch(/api-old\s+role-ceiling/);
  });

  test("leads from a repository to its own rows, and not to a namesake's", async () => {
    await open(whole);
    await page.locator('#repositories').getByRole('link', { name: '25' }).click();
    expect(await textOf('#agents .hidden-rows')).toBe('The filter “=api” shows 25 of 27 rows.');
    await page.locator('#servers').getByRole('link', { name: '2 repositories' }).click();
    expect(await page.locator('#server-uses td .name:visible').allInnerTexts()).toEqual(['api-old', 'hostile']);
  });

  test('says what it covers', async () => {
    await open(await inventoryPage('part.html', ...FOLDERS, '--can', 'shell:rm -rf x', '--shard', '1/1'));
    expect(await page.locator('.callout').allInnerTexts()).toEqual([
      expect.stringContaining('part 1 of 1'),
      expect.stringContaining('may do shell:rm -rf x'),
      '1 repository could not be read.',
    ]);
    expect(await textOf('main')).toContain('No policy of the organisation was applied');
    expect(await namesIn('agents')).toEqual(['"><b>odd']);
  });

  test('is the same when it is made from JSON', async () => {
    const args = [...FOLDERS, '--org-policy', '.github/agent-fence.yml', '--format', 'json'];
    home.write('part.json', (await home.run('inventory', ...args)).stdout);
    await open(await inventoryPage('merged.html', '--merge', 'part.json'));
    expect(home.read('merged.html')).toBe(home.read('whole.html'));
  });

  test("keeps users' text as text, and shows no secret", async () => {
    await open(whole);
    await expectOnlyText();
  });

  test('prints every row within the paper', async () => {
    await open(whole);
    expect(await namesIn('agents')).toHaveLength(20);
    await onPaper();
    expect(await namesIn('agents')).toHaveLength(27);
  });

  test.each(SCREENS)('is accessible in %s, %d pixels wide', async (colorScheme, width) => {
    await open(whole, { colorScheme, viewport: { width, height: 800 } });
    await expectAccessible(page);
  });
});
