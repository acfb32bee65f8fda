import { afterEach, expect, test } from '@jest/globals';
import { request } from 'node:http';
import { startEditor } from '../support/editor.js';
import { allow, commandHook, deny, hookFile, jsonAgent, mcpFile, withRules, withTool } from '../support/files.js';
import { project } from '../support/project.js';

let editor;
afterEach(() => editor?.stop());

const send = (address, { method = 'POST', headers, body } = {}) =>
  new Promise((resolve, reject) => {
    request(address, { method, headers }, async (response) => {
      const text = (await response.toArray()).join('');
      resolve({ status: response.statusCode, headers: response.headers, text });
    })
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });

const post = (name, body) => send(editor.address + name, { body, headers: { origin: new URL(editor.address).origin } });
const ask = async (name, body) => JSON.parse((await post(name, body)).text);

/** Makes edits as the page does. Each is `[list, old text or null, new text or null]`. */
async function saveEdits(path, edits, choices = []) {
  const { form } = await ask('agent', { path });
  const lists = form.parts.flatMap(({ sections }) => sections.flatMap((section) => section.lists));
  const idOf = (list, old) => lists.find(({ id }) => id === list).entries.find(({ text }) => text === old)?.id;
  const draft = {
    choices,
    entries: edits.map(([list, old, text], n) => ({
      id: idOf(list, old) ?? `new ${n}`,
      list,
      text,
      ...(old && { original: { text: old } }),
    })),
  };
  return ask('save', { path, draft, version: (await ask('preview', { path, draft })).version });
}

test('only a request with the token, from the page itself, is answered', async () => {
  editor = await startEditor(withRules(['read']));
  const { origin, port, hostname } = new URL(editor.address);
  const page = await send(editor.address, { method: 'GET' });
  expect([hostname, page.status]).toEqual(['127.0.0.1', 200]);
  expect(page.headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
  const refused = await Promise.all([
    send(`${origin}/`, { method: 'GET' }),
    send(`${origin}/${'0'.repeat(48)}/overview`, { headers: { origin }, body: {} }),
    send(editor.address, { method: 'GET', headers: { host: `rebound.example:${port}` } }),
    send(`${editor.address}overview`, { headers: { origin: 'https://other.example' }, body: {} }),
    send(`${editor.address}overview`, { body: {} }),
  ]);
  expect(refused.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403]);
  expect((await send(`${editor.address}..%2Findex.js`, { method: 'GET' })).status).toBe(404);
  expect(await editor.run('edit', '--no-open', '--port', port)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(port),
  });
});

test('under core.autocrlf, an untouched file does not block an edit', async () => {
  const broken = '.kiro/agents/broken.json';
  editor = await startEditor({ ...withRules(['read']), [broken]: '{\n  "name": \n' });
  editor.repo.git('config', 'core.autocrlf', 'true');
  editor.write(broken, '{\r\n  "name": \r\n');
  expect(await ask('preview', { path: '.kiro/agents/dev.md', draft: {} })).toMatchObject({
    isBlocked: false,
    changes: [],
  });
});

test('an agent that git ignores is edited too, and a removed rule leaves its comment', async () => {
  const path = '.kiro/agents/own.md';
  const agent = (rules) => `---\nname: own\ntools: [shell]\npermissions:\n  rules:\n${rules}---\n`;
  editor = await startEditor({ '.gitignore': 'own.md\n' });
  editor.write(path, agent('    - capability: shell # Agreed.\n      effect: allow\n'));
  expect(await saveEdits(path, [['v3 shell allow', '*', null]])).toEqual({ isSaved: true });
  expect(editor.read(path)).toBe(agent('    # Agreed.\n    []\n'));
});

test('it writes nothing but agents and the policy file', async () => {
  editor = await startEditor({ ...withRules(['read']), ...mcpFile({}), 'package.json': {} });
  for (const path of ['package.json', '.kiro/settings/mcp.json', '../outside.json'])
    expect((await post('save', { path, draft: {}, version: '' })).status).toBe(422);
  expect((await post('create', { name: '../../x', template: 'planner' })).status).toBe(422);
  expect((await post('create', { name: 'dev', template: 'planner' })).status).toBe(422);
  expect(editor.repo.git('status', '--porcelain')).toBe('');
});

test('no answer holds a secret, and saving keeps it', async () => {
  const [secret, path] = ['Zq8sWv41xTb7', '.kiro/agents/dev.json'];
  const servers = { desk: { command: 'desk', args: ['--token', secret], env: { PIN: secret } } };
  editor = await startEditor(
    withTool('shell', { allowedCommands: [`curl -u me:${secret} .*`] }, { mcpServers: servers }),
  );
  const draft = { entries: [{ id: 'new', list: 'v2 shell allow', text: 'ls' }] };
  const answers = await Promise.all(['overview', 'agent', 'preview'].map((name) => post(name, { path, draft })));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(answers.map(({ text }) => text).join()).not.toContain(secret);
  await saveEdits(path, [['v2 shell allow', null, 'ls']]);
  expect(editor.read(path).split(secret)).toHaveLength(4);
});

test('a rule goes with its last pattern, and a path outside the workspace gets its own', async () => {
  const rules = [allow('shell', ['git *'], ['git push *']), deny('fs_read', ['.env']), allow('fs_write')];
  editor = await startEditor(jsonAgent({ tools: '*', permissions: { rules } }));
  const path = '.kiro/agents/dev.json';
  await saveEdits(
    path,
    [
      ['v3 shell allow', 'git *', null],
      ['v3 shell allow except', 'git push *', null],
      ['v3 fs_read deny', null, '~/.ssh/**'],
      ['v3 fs_read deny', null, '*.pem'],
      ['v3 fs_write allow', '*', 'src/**'],
    ],
    [
      { group: 'tools', name: '*', isOn: false },
      { group: 'tools', name: 'write', isOn: true },
    ],
  );
  expect(JSON.parse(editor.read(path))).toEqual({
    name: 'dev',
    tools: ['write'],
    permissions: {
      rules: [deny('fs_read', ['.env', '*.pem']), allow('fs_write', ['src/**']), deny('fs_read', ['~/.ssh/**'])],
    },
  });
});

test('docs writes hooks and servers, and one page that loads and runs nothing', async () => {
  const shop = project({
    ...jsonAgent({ tools: ['read'] }, '<img src=x onerror=1>'),
    ...hookFile(commandHook('PreToolUse', 'echo "</style><script>"', { matcher: 'shell' })),
    ...mcpFile({ desk: { url: 'https://desk.example/?key=Zq8sWv41xTb7' } }),
  });
  for (const format of ['markdown', 'html']) {
    await shop.run('docs', '--format', format);
    expect((await shop.run('docs', '--format', format, '--check')).status).toBe(0);
  }
  expect(shop.read('docs/agent-access.md')).toMatch(
    /## Hooks and servers\n\n- \*\*Blocking hook\*\*.*`shell`.*\n- \*\*MCP server\*\* `desk`/,
  );
  const html = shop.read('docs/agent-access.html');
  expect(html).toContain('&lt;img src=x onerror=1>');
  expect(html.slice(html.indexOf('<body>'))).not.toMatch(/<(script|img|link)\b|Zq8sWv41xTb7/);
  expect((await shop.run('docs', '--format', 'html', '--output', 'README.md')).status).toBe(2);
});
