import { afterAll, expect, test } from '@jest/globals';
import { execSync } from 'node:child_process';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { jsonAgent } from '../support/files.js';
import { removeScratchFolders } from '../support/git-repo.js';
import { installedCopy, PROJECT } from '../support/processes.js';
import { project } from '../support/project.js';

afterAll(removeScratchFolders);

const inProject = (name) => readFileSync(path.join(PROJECT, name), 'utf8');
const { homepage } = JSON.parse(inProject('package.json'));
const [{ files }] = JSON.parse(execSync('npm pack --dry-run --json --offline', { cwd: PROJECT, encoding: 'utf8' }));
const PACKED = files.map((file) => file.path);

const nodesIn = (node) => [node, ...(node.children ?? []).flatMap(nodesIn)];
const PAGES = new Map(
  PACKED.filter((name) => name.endsWith('.md')).map((name) => [name, nodesIn(fromMarkdown(inProject(name)))]),
);

/** As GitHub names them: a repeated heading gets a number. */
function anchorsOf(page) {
  const slugs = PAGES.get(page)
    .filter(({ type }) => type === 'heading')
    .map((heading) => nodesIn(heading).map(({ value = '' }) => value))
    .map((words) =>
      words
        .join('')
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );
  return slugs.map((slug, index) => {
    const earlier = slugs.slice(0, index).filter((other) => other === slug).length;
    return earlier === 0 ? slug : `${slug}-${earlier}`;
  });
}

function resolves(page, url) {
  const [file, anchor] = url.split('#');
  const target = file === '' ? page : path.posix.join(page, '..', file).replace(/\/$/, '');
  if (anchor !== undefined) return PAGES.has(target) && anchorsOf(target).includes(anchor);
  return PACKED.some((name) => name === target || name.startsWith(`${target}/`));
}

test('every relative link, picture and anchor of the packed pages leads into the package', () => {
  const links = [...PAGES].flatMap(([page, nodes]) =>
    nodes.filter(({ url }) => url !== undefined && !URL.canParse(url)).map(({ url }) => [page, url]),
  );
  expect(links).toContainEqual(['README.md', 'docs/comment.png']);
  expect(links.filter(([page, url]) => !resolves(page, url)).map((link) => link.join(': '))).toEqual([]);
});

test("the package holds none of this machine's bytecode", () => {
  expect(PACKED.filter((name) => name.includes('.cache'))).toEqual([]);
});

test('each link that the command prints leads to a packed page', async () => {
  const { run } = project(jsonAgent({ tools: ['shell'], allowedTools: ['shell'] }));
  const pageAt = (url) =>
    homepage ? url.replace(`${homepage}/blob/HEAD/`, '') : path.relative(installedCopy(), fileURLToPath(url));
  const lines = ['--help', 'check --format sarif', 'check --format markdown', 'check --rule qqqqqqqq'];
  for (const { stdout, stderr } of await Promise.all(lines.map((line) => run(...line.split(' '))))) {
    const urls = (stdout + stderr).match(/(file|https):\/\/[^\s")]+\.md/g);
    expect(PACKED).toEqual(expect.arrayContaining(urls.map(pageAt)));
  }
});

test('the page that a team commits links to no folder of this machine, and to no unpublished address', async () => {
  const { run, read } = project(jsonAgent({ tools: ['shell'], allowedTools: ['shell'] }));
  await run('docs', '--format', 'html');
  const links = [...read('docs/agent-access.html').matchAll(/href="([^"#]+)/g)].map(([, url]) => url);
  expect(links.filter((url) => !url.startsWith('../.kiro/') && !url.startsWith(homepage || 'data:'))).toEqual([]);
});
