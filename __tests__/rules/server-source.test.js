import { expect, test } from '@jest/globals';
import { serverSource } from '../../src/model/server-source.js';
import { mcpFile } from '../support/files.js';
import { workspaceOf } from '../support/in-memory.js';

async function sourceOf(server) {
  const workspace = await workspaceOf({ ...mcpFile({ docs: server }), 'mcp/docs.ts': '' });
  return serverSource(workspace.servers[0], workspace.codeOf(workspace.servers[0]));
}

const run = (line) => ({ command: line.split(' ')[0], args: line.split(' ').slice(1) });
const [commit, digest] = ['a'.repeat(40), `sha256:${'b'.repeat(64)}`];

test.each([
  ['npx -y @o/docs@1.2.3 -v', { registry: 'npm', package: '@o/docs', version: '1.2.3', pinned: true, args: ['-v'] }],
  ['cmd /c npx docs@latest', { kind: 'package', package: 'docs', version: undefined, pinned: false }],
  ['bunx docs@^1.2.0', { package: 'docs', version: '^1.2.0', pinned: false }],
  ['pnpm dlx docs@1.0.0', { registry: 'npm', pinned: true }],
  ['uvx --from docs==1.2 serve', { registry: 'python', version: '1.2', pinned: true, args: ['serve'] }],
  ['pipx run docs', { registry: 'python', pinned: false }],
  ['docker run -i ghcr.io/o/docs:1', { registry: 'image', package: 'ghcr.io/o/docs', version: '1', pinned: false }],
  [`docker run o/docs@${digest}`, { package: 'o/docs', version: digest, pinned: true }],
  [`npx github:o/docs#${commit}`, { kind: 'git', package: 'github:o/docs', version: commit, pinned: true }],
  [
    'uvx --from git+https://a.dev/docs@main docs',
    { package: 'git+https://a.dev/docs', version: 'main', pinned: false },
  ],
  ['npx tsx mcp/docs.ts', { kind: 'own', package: undefined, pinned: undefined }],
  ['docs-mcp stdio', { kind: 'program', pinned: undefined, args: ['docs-mcp', 'stdio'] }],
])('%s', async (line, source) => expect(await sourceOf(run(line))).toMatchObject(source));

test('of several downloads, it tells of the one that moves', async () => {
  const source = await sourceOf({ command: 'sh', args: ['-c', 'npx a@1.0.0 && npx b'] });
  expect(source).toMatchObject({ package: 'b', pinned: false });
});

test('it names settings and holds no secret', async () => {
  const secret = 'q8Zr2LmX7vB4nT6w';
  const sources = [
    await sourceOf({ url: `https://a.dev/mcp?key=${secret}`, headers: { Authorization: secret } }),
    await sourceOf({ ...run(`npx git+https://me:${secret}@a.dev/x --token ${secret}`), env: { KEY: secret } }),
  ];
  expect(sources).toMatchObject([
    { kind: 'remote', url: 'https://a.dev/mcp?key=***', headers: ['Authorization'] },
    { kind: 'git', variables: ['KEY'], args: ['--token', '***'] },
  ]);
  expect(JSON.stringify(sources)).not.toContain(secret);
});
