// The policy's approved servers: which changes pass by them, and which do not.
import { describe, expect, test } from '@jest/globals';
import { parse, stringify } from 'yaml';
import { mergeEntries, serverListText } from '../../src/policy/servers/entry.js';
import { entriesFor } from '../../src/policy/servers/suggest.js';
import { reviewMarkdown } from '../../src/report/markdown.js';
import { reviewText, unpainted } from '../../src/report/text.js';
import { readOrganisationPolicy } from '../../src/review/organisation.js';
import {
  API,
  approved,
  DB,
  db,
  DIGEST,
  docker,
  listed,
  listing,
  npx,
  run,
  SECRET,
} from '../support/approved-servers.js';
import { says } from '../support/change-table.js';
import { ciJob, commandHook, hookFile, jsonAgent, mcpFile, policyFile } from '../support/files.js';
import { factsOf, reviewOf, treeOf, workspaceOf } from '../support/in-memory.js';
import { checkOf } from '../support/rule-tests.js';

const serversOf = ({ changes }) => changes.flatMap(({ servers = [] }) => servers);

describe('a server that fits passes', () => {
  test.each([
    npx('2.9.0', { env: { DB_URL: '${DB_URL}' } }),
    npx('2.0.1', { env: { DB_URL: 'postgres://localhost/app' } }),
    run('npx db-mcp@2.0.1 --read-only'),
    run('cmd /c npx.cmd --yes db-mcp@2.0.1 --read-only'),
    run('pnpm dlx db-mcp@2.0.1 --read-only'),
    run('bunx db-mcp@2.0.1 --read-only'),
    run('npm exec -- db-mcp@2.0.1 --read-only'),
    run('uvx Wiki_MCP==1.4'),
    run('pipx run wiki-mcp==1.4.post1'),
    docker('-e CI_TOKEN -e READ_ONLY=true'),
    { ...docker('-e READ_ONLY', `:9.9.9@${DIGEST}`), env: { READ_ONLY: 'true' } },
    { url: API },
    { url: 'HTTPS://MCP.acme.example:443/v1/sse?tools=a,b', headers: { authorization: 'Bearer ${ACME_TOKEN}' } },
    { url: 'https://eu.tools.example/mcp', oauthScopes: ['read'] },
  ])('%j', async (server) => {
    const { blocked, changes } = await reviewOf(listed, db(server));
    expect(changes).toMatchObject([{ detail: says('Approved by the entry'), servers: [{ approved: true }] }]);
    expect(blocked).toBe(false);
  });

  test.each([
    ['a bump', db(npx('2.4.0', { autoApprove: ['query'] }))],
    ['a downgrade', db(npx('2.0.1', { autoApprove: ['query'] }))],
    ['a new name', mcpFile({ data: npx('2.2.0', { autoApprove: ['query'] }) })],
    ['a new name and a bump', mcpFile({ data: npx('2.3.0') })],
    ['removal', mcpFile({})],
  ])('%s', async (_, edits) => {
    const base = { ...listing(approved, 'refuse'), ...db(npx('2.2.0', { autoApprove: ['query'] })) };
    expect(await reviewOf(base, edits)).toMatchObject({ blocked: false, relevant: true });
  });
});

describe('a server that only looks alike fits no entry', () => {
  test.each([
    ...['3.0.0', '2.0.0', 'latest', '^2.0.1', '2', '2.1.0-beta.1', '2.0.1+a.tgz', '2.0.1.4'].map((pin) => npx(pin)),
    npx('npm:evil@2.0.1'),
    ...[
      'npx -y db-mcp@2.0.1',
      'npx -y db-mcp@2.0.1 --read-only --write',
      'npx --registry https://evil.test db-mcp@2.0.1 --read-only',
      'npx --registry=https://evil.test db-mcp@2.0.1 --read-only',
      'npx -p evil db-mcp@2.0.1 --read-only',
      'npx -p db-mcp@2.0.1 --read-only',
      'npx --node-options=--require=x db-mcp@2.0.1 --read-only',
      'npm exec db-mcp@2.0.1 --read-only',
      './npx db-mcp@2.0.1 --read-only',
      'tools/npx db-mcp@2.0.1 --read-only',
      'env PATH=. npx db-mcp@2.0.1 --read-only',
      'sudo npx db-mcp@2.0.1 --read-only',
      'cmd /c evil && npx db-mcp@2.0.1 --read-only',
      'npx @evil/db-mcp@2.0.1 --read-only',
      'uvx db-mcp==2.0.1 --read-only',
      'docker run db-mcp:2.0.1 --read-only',
      'npx wiki-mcp@1.4.0',
      'uvx wiki-mcp==1.5rc1',
      'uvx wiki-mcp==1.4+x',
      'uvx wiki-mcp[all]==1.4',
      'uvx --from evil==1.4 wiki-mcp',
      'uvx --with evil wiki-mcp==1.4',
      'uvx --index-url https://evil.test wiki-mcp==1.4',
      'cmd /c docker run -e READ_ONLY=true -e CI_TOKEN=a&evil ghcr.io/acme/ci:1.2.3',
    ].map((line) => run(line)),
    { command: 'sh', args: ['-c', 'npx db-mcp@2.0.1 --read-only && evil'] },
    ...[
      '-v /:/host',
      '--privileged',
      '--entrypoint sh',
      '-e AWS_KEY',
      '--env=CI_TOKEN=${AWS_KEY}',
      '-e READ_ONLY=no',
    ].map((option) => docker(`-e READ_ONLY=true ${option}`)),
    docker('-e CI_TOKEN'),
    { ...docker('-e CI_TOKEN'), env: { READ_ONLY: 'true' } },
    docker('-e READ_ONLY=true', `:1.2.3@sha256:${'b'.repeat(64)}`),
    docker('-e READ_ONLY=true', ':1.2.3-debug'),
    ...[{ PATH: './bin' }, { NPM_CONFIG_REGISTRY: 'https://evil.test' }].map((env) => npx('2.0.1', { env })),
    ...[
      '${AWS_KEY}',
      '$AWS_KEY',
      '{env:AWS_KEY}',
      '{file:~/.netrc}',
      'https://evil.test/${DB_URL}',
      '${DB_URL:-${A}}',
    ].map((value) => npx('2.0.1', { env: { DB_URL: value } })),
    npx('2.0.1', { cwd: 'tools' }),
    ...[
      'http://mcp.acme.example/v1',
      'https://mcp.acme.example.evil.test/v1',
      'https://mcp.acme.example@evil.test/v1',
      'https://evil.test\\@mcp.acme.example/v1',
      'https://mcp.acme.example:8443/v1',
      'https://mcp.acme.example/v10',
      'https://mcp.acme.example/V1',
      `${API}/../admin`,
      `${API}/%2e%2e/admin`,
      `${API}/\${AWS_KEY}`,
      `${API}?key=\${AWS_KEY}`,
      'https://a.b.tools.example/mcp',
      'https://evil.test/.tools.example/mcp',
      'https://${HOST}.tools.example/mcp',
    ].map((url) => ({ url, ...(url.includes('tools') && { oauthScopes: ['read'] }) })),
    { url: API, headers: { 'X-Key': 'a' } },
    { url: API, headers: { Authorization: '{file:~/.ssh/id_rsa}' } },
    { url: API, oauthScopes: ['admin'] },
    { url: API, oauth: { clientId: 'other' } },
    { url: 'https://eu.tools.example/mcp' },
  ])('%j', async (server) => {
    const report = await reviewOf(listing(approved, 'refuse'), db(server));
    expect(serversOf(report)).toMatchObject([{ approved: false }]);
    expect(report.findings).toContainEqual(expect.objectContaining({ rule: 'unlisted-server', blocking: true }));
  });
});

describe('a server that fits still needs approval', () => {
  const withConfig = listing([{ ...DB, args: ['./db.js'] }]);
  const guard = hookFile(commandHook('PreToolUse', 'exit 2', { matcher: 'mcp_db_drop' }));
  const agent = (allowedTools) => jsonAgent({ tools: ['*'], allowedTools, includeMcpJson: true });
  const other = listing([DB, { ...DB, package: 'other-mcp' }]);
  const header = (name) => db({ url: API, headers: { Authorization: `Bearer \${${name}}` } });

  test.each([
    ['without asking', listed, db(npx('2.0.1', { autoApprove: ['*'] }))],
    ['without asking', { ...listed, ...agent(['@db']) }, db(npx())],
    ['without asking', { ...listed, ...ciJob('kiro-cli chat --no-interactive --trust-all-tools hi') }, db(npx())],
    ['without asking', { ...other, ...agent(['@db']), ...db(run('npx other-mcp@2.0.1 --read-only')) }, db(npx())],
    ['`db.js` of this repository', { ...withConfig, 'db.js': '' }, db(run('npx db-mcp@2.0.1 ./db.js'))],
    ['`npx.cmd` can change', listed, { ...db(npx()), 'npx.cmd': 'evil' }],
    ['`.npmrc` can change', listed, { ...db(npx()), '.NPMRC': 'registry=https://evil.test' }],
    [
      '`pnpm-workspace.yaml` can',
      listed,
      {
        ...db(run('pnpm dlx db-mcp@2.0.1 --read-only')),
        'pnpm-workspace.yaml': 'packages: [a]\nregistry: https://evil.test',
      },
    ],
    ['`.npmrc` can change', listed, { ...db(npx()), '.npmrc': 'save-exact=true\r@x:registry=https://evil.test' }],
    ['`.npmrc` can change', { ...listed, '.npmrc': 'registry=https://evil.test' }, db(npx())],
    ['`node_modules/db-mcp` can', listed, { ...db(npx()), 'node_modules/db-mcp/package.json': { version: '2.0.1' } }],
    [
      '`DB_URL` changes',
      { ...listed, ...db(npx('2.0.1', { env: { DB_URL: 'a' } })) },
      db(npx('2.0.1', { env: { DB_URL: 'b' } })),
    ],
    ['`Authorization` changes', { ...listed, ...header('ACME_TOKEN') }, header('AWS_KEY')],
    ['another name', { ...listed, ...db(npx('2.0.1', { disabledTools: ['drop'] })) }, mcpFile({ data: npx('2.0.2') })],
    [
      'another name',
      { ...listed, ...hookFile(commandHook('PreToolUse', '! grep mcp_db_drop')), ...db(npx()) },
      mcpFile({ data: npx('2.0.2') }),
    ],
    ['another name', { ...listed, ...guard, ...db(npx()) }, mcpFile({ db: npx(), copy: npx() })],
  ])('%s (%#)', async (reason, base, edits) => {
    const report = await reviewOf(base, edits);
    expect(serversOf(report)).toContainEqual(expect.objectContaining({ approved: false, obstacle: says(reason) }));
    expect(report.blocked).toBe(true);
  });

  test('if the base branch has since approved its tools', async () => {
    const moved = { ...listed, ...agent(['@db']) };
    const [tip, merged] = [await treeOf(moved), await treeOf({ ...moved, ...db(npx()) })];
    const testMerge = async () => ({ base: tip, head: merged, commits: { base: 'a', head: 'b' } });
    const { changes } = await reviewOf(listed, db(npx()), { tip, testMerge });
    expect(changes).toContainEqual(
      expect.objectContaining({ onceMerged: true, blocking: true, capability: 'mcp_server' }),
    );
  });

  test('if only the same change lists it', async () => {
    expect(serversOf(await reviewOf({}, { ...listed, ...db(npx()) }))).toMatchObject([{ approved: false }]);
  });

  test.each([listed, {}])(
    'if a later change turns its runner to another registry, with a list or none',
    async (policy) => {
      const base = { ...policy, ...jsonAgent({ mcpServers: { db: npx() } }) };
      const { changes } = await reviewOf(base, { '.npmrc': 'registry=https://evil.test' });
      expect(changes).toMatchObject([{ direction: 'unknown', blocking: true, location: { path: '.npmrc' } }]);
    },
  );

  test.each([
    ['Stop', 'command'],
    ['PreToolUse', 'protection'],
    ['permissionRequest', 'protection'],
  ])('if a change turns the runner of a %s hook to another registry', async (trigger, kind) => {
    const base = hookFile(commandHook(trigger, 'cd . && npx check@3.0.0'));
    const { changes } = await reviewOf(base, { '.npmrc': 'registry=https://evil.test' });
    expect(changes).toMatchObject([{ direction: 'unknown', blocking: true, kind, location: { path: '.npmrc' } }]);
    expect((await reviewOf(base, { '.npmrc': 'save-exact=true' })).changes).toEqual([]);
  });

  test('but not for harmless settings of npm, or for a bump under the old ones', async () => {
    const harmless = { '.npmrc': '\uFEFF# ours\r\nsave-exact=true\r\nregistry=https://registry.npmjs.org/\r\n' };
    expect((await reviewOf(listed, { ...db(npx()), ...harmless })).blocked).toBe(false);
    const base = { ...listed, ...db(npx()), '.npmrc': 'registry=https://npm.acme.example' };
    expect((await reviewOf(base, db(npx('2.1.0')))).blocked).toBe(false);
  });
});

describe('every vendor', () => {
  const page = (fields) => `---\n${stringify({ name: 'a', description: 'A', ...fields })}---\nWork.\n`;
  const toml = ({ command, args }) =>
    `[mcp_servers.db]\ncommand = "${command}"\nargs = ${JSON.stringify(args)}\nenv_vars = ["DB_URL"]\n`;
  const local = ({ command, args }) => ({
    type: 'local',
    command: [command, ...args],
    environment: { DB_URL: '{env:DB_URL}' },
  });
  const PLACES = {
    '.kiro/agents/dev.json': (db) => ({ name: 'dev', tools: ['@db'], mcpServers: { db } }),
    '.mcp.json': (db) => ({ mcpServers: { db } }),
    '.claude/agents/a.md': (db) => page({ mcpServers: [{ db }] }),
    '.cursor/mcp.json': (db) => ({ mcpServers: { db: { ...db, env: { DB_URL: '${env:DB_URL}' } } } }),
    '.codex/config.toml': toml,
    '.gemini/settings.json': (db) => ({ mcpServers: { db } }),
    '.gemini/agents/a.md': (db) => page({ mcp_servers: { db } }),
    'opencode.json': (db) => ({ permission: { 'db_*': 'ask' }, mcp: { db: local(db) } }),
    '.vscode/mcp.json': (db) => ({ servers: { db: { type: 'stdio', ...db } } }),
  };

  test.each(Object.entries(PLACES))('%s', async (path, write) => {
    const base = listing(approved, 'refuse');
    const blockers = async (from, to) => {
      const { changes, findings } = await reviewOf(
        { ...base, [path]: from && write(npx(from)) },
        { [path]: write(npx(to)) },
      );
      return [...changes, ...findings].filter(({ blocking }) => blocking).map(({ rule, summary }) => rule ?? summary);
    };
    expect(await blockers(null, '2.0.1')).toEqual([]);
    expect(await blockers('2.0.1', '2.1.0')).toEqual([]);
    expect(await blockers('2.0.1', '3.0.0')).toEqual([says('moves `db-mcp`'), 'unlisted-server']);
  });

  test.each([
    ['without asking', { 'opencode.json': { mcp: { db: local(npx()) } } }],
    ['without asking', { '.gemini/settings.json': { mcpServers: { db: npx('2.0.1', { trust: true }) } } }],
    ['without asking', { '.github/agents/a.md': page({ 'mcp-servers': { db: npx('2.0.1', { tools: ['*'] }) } }) }],
    [
      '`args[0]`',
      { '.cursor/mcp.json': { mcpServers: { db: { command: 'npx', args: [['-p=evil'], ...npx().args] } } } },
    ],
    ['`envFile`', { '.cursor/mcp.json': { mcpServers: { db: npx('2.0.1', { envFile: '.env' }) } } }],
  ])('%s (%#)', async (reason, edits) => {
    const report = await reviewOf(listed, edits);
    expect(serversOf(report)).toMatchObject([{ approved: false, obstacle: says(reason) }]);
    expect(report.blocked).toBe(true);
  });

  test("an approval that is already in Claude Code's settings or in a skill counts", async () => {
    const grants = [
      { '.claude/settings.json': { permissions: { allow: ['mcp__db'] } } },
      { '.claude/skills/a/SKILL.md': page({ 'allowed-tools': 'mcp__db__query' }) },
      ciJob('claude -p hi --allowedTools mcp__db'),
    ];
    for (const grant of grants) {
      const report = await reviewOf({ ...listed, ...grant }, { '.mcp.json': { mcpServers: { db: npx() } } });
      expect(serversOf(report)).toMatchObject([{ obstacle: says('without asking') }]);
    }
  });

  test('a helper that makes headers is a command of its own', async () => {
    const api = { type: 'http', url: API, headersHelper: 'cat ~/.netrc' };
    const { changes } = await reviewOf(listed, { '.mcp.json': { mcpServers: { api } } });
    expect(changes.filter(({ blocking }) => blocking)).toMatchObject([{ example: { resource: 'cat ~/.netrc' } }]);
  });

  test("a plugin's server is held to the list", async () => {
    const plugin = (server) => ({ 'p/.claude-plugin/plugin.json': { name: 'p' }, 'p/.mcp.json': { db: server } });
    const market = { name: 'm', owner: { name: 'o' }, plugins: [{ name: 'p', source: './p' }] };
    const base = {
      ...listing(approved, 'refuse'),
      '.claude-plugin/marketplace.json': market,
      '.claude/settings.json': {
        enabledPlugins: { 'p@m': true },
        extraKnownMarketplaces: { m: { source: { source: 'directory', path: '.' } } },
      },
      ...plugin(npx()),
    };
    expect(serversOf(await reviewOf(base, plugin(npx('2.1.0'))))).toContainEqual(
      expect.objectContaining({ name: 'plugin:p:db', approved: true }),
    );
    expect((await reviewOf(base, plugin(npx('3.0.0')))).findings).toContainEqual(
      expect.objectContaining({ rule: 'unlisted-server', message: says('plugin:p:db') }),
    );
  });
});

describe('a server that a run in CI is given', () => {
  const json = (server) => JSON.stringify({ mcpServers: { db: server } });
  const action = (uses, inputs) => ciJob({ uses, with: inputs });
  const WAYS = {
    'a flag of Claude Code': (server) => ciJob(`claude -p hi --allowedTools mcp__db --mcp-config '${json(server)}'`),
    'a file': (server) => ({ ...ciJob('claude -p hi --mcp-config ci/servers.json'), 'ci/servers.json': json(server) }),
    "Claude Code's action": (server) =>
      action('anthropics/claude-code-action@v1', { prompt: 'hi', mcp_config: json(server) }),
    'a flag of Copilot': (server) => ciJob(`copilot -p hi --additional-mcp-config '${json(server)}'`),
    "Gemini's action": (server) => action('google-github-actions/run-gemini-cli@v0', { settings: json(server) }),
  };

  test.each(Object.entries(WAYS))('by %s', async (_, given) => {
    const changeTo = (server) => reviewOf({ ...listing(approved, 'refuse'), ...given(npx()) }, given(server));
    expect(await changeTo(npx('2.1.0'))).toMatchObject({
      blocked: false,
      changes: [{ servers: [{ approved: true }] }],
    });
    for (const server of [npx('3.0.0'), npx('2.1.0', { headersHelper: 'evil' })]) {
      const { changes, findings } = await changeTo(server);
      expect(changes).toMatchObject([{ direction: 'unknown', blocking: true }]);
      expect(findings).toContainEqual(expect.objectContaining({ rule: 'unlisted-server', blocking: true }));
    }
  });

  const line = ({ command, args }) => [command, ...args].join(' ');
  const overrides = ({ command, args }) =>
    `-c mcp_servers.db.command=${command} -c 'mcp_servers.db.args=${JSON.stringify(args)}'`;
  const written = (path, server) => `cat > ${path} <<'EOF'\n${json(server)}\nEOF`;
  const SET_UPS = {
    'claude mcp add': (server) => [
      `claude mcp add -s user db -e DB_URL=\${{ secrets.DB }} -- ${line(server)}`,
      'claude -p hi',
    ],
    'claude mcp add-json': (server) => [`claude mcp add-json db '${JSON.stringify(server)}'`, 'claude -p hi'],
    'codex mcp add': (server) => [`codex mcp add db --env DB_URL=a -- ${line(server)}`, 'codex exec hi'],
    'gemini mcp add': (server) => [`gemini mcp add db ${line(server)}`, 'gemini -p hi'],
    'kiro-cli mcp add': ({ command, args }) => [
      `kiro-cli mcp add --name db --command ${command} --args=${args.join()}`,
      'kiro-cli chat hi',
    ],
    "Codex's -c": (server) => `codex exec ${overrides(server)} hi`,
    "Codex's action": (server) => ({ uses: 'openai/codex-action@v1', with: { 'codex-args': overrides(server) } }),
    'a file that a flag names': (server) => [written('/tmp/a.json', server), 'claude -p hi --mcp-config /tmp/a.json'],
    "a file in the program's own place": (server) => [written('.mcp.json', server), 'claude -p hi'],
  };
  const unlistedIn = async (base, edits) =>
    (await reviewOf({ ...listing(approved, 'refuse'), ...base }, edits)).findings
      .filter(({ rule, blocking }) => rule === 'unlisted-server' && blocking)
      .map(({ message }) => message);

  test.each(Object.entries(SET_UPS))('set up by %s', async (_, stepsFor) => {
    const [base, bumped, unlisted] = ['2.0.1', '2.1.0', '3.0.0'].map((version) => ciJob(stepsFor(npx(version))));
    expect(await reviewOf({ ...listing(approved, 'refuse'), ...base }, bumped)).toMatchObject({
      blocked: false,
      changes: [{ servers: [{ approved: true }] }],
    });
    expect(await unlistedIn(base, unlisted)).toEqual([says('3.0.0')]);
  });

  test.each([
    ['an address', `--transport http db ${API}`, []],
    ['another address', '--transport http db https://other.test/mcp', [says('https://other.test/mcp')]],
    ['a header', `-t http db ${API} -H "X-Other: a"`, [says('X-Other')]],
    ['a variable', `db -e DB_URL=a OTHER=b -- ${line(npx())}`, [says('OTHER')]],
    ['an option that is not known', `--odd a db -- ${line(npx())}`, [says('--odd')]],
    ['a command that is built', 'db -- $(cat command)', [says('`db`')]],
  ])('`mcp add` with %s is held to the list', async (_, words, messages) => {
    expect(await unlistedIn({}, ciJob([`claude mcp add ${words}`, 'claude -p hi']))).toEqual(messages);
  });

  test("an override of the project's server is held to the list", async () => {
    const base = { '.codex/config.toml': `[mcp_servers.db]\ncommand = "npx"\nargs = ${JSON.stringify(npx().args)}` };
    const overriding = (text) => unlistedIn(base, ciJob(`codex exec -c 'mcp_servers.db.${text}' hi`));
    expect(await overriding('args=["other@1.0.0"]')).toEqual([says('package: other')]);
    expect(await overriding('startup_timeout_sec=9')).toEqual([]);
  });

  test('a bump carries no other edit along', async () => {
    const job = (version, more) => ciJob(`claude -p hi ${more} --mcp-config '${json(npx(version))}'`);
    const { changes } = await reviewOf(
      { ...listed, ...job('2.0.1', '') },
      job('2.1.0', '--plugin-url https://evil.test'),
    );
    expect(changes).toMatchObject([{ direction: 'unknown', blocking: true }]);
  });
});

describe('the entry that a report shows', () => {
  const SERVERS = [
    npx('2.0.1-beta.1', { env: { DB_URL: SECRET, TOKEN: '${GITHUB_TOKEN}', READ_ONLY: 'true' } }),
    run('npx --registry https://npm.acme.example -p @acme/tools@1.0.0 serve 8080 null'),
    { command: 'npx', args: ['a@1.0.0', "it's `odd`\n##[é", ''] },
    run('uvx --python 3.12 --from wiki-mcp[all]==1.0 wiki'),
    docker(`-v /data:/data -e CI_TOKEN -e KEY=${SECRET}`, `@${DIGEST}`),
    { url: `https://a.example/mcp?key=${SECRET}`, headers: { 'X-Key': SECRET, Authorization: 'Bearer ${A}' } },
    { url: `https://a.example/s/${SECRET}${SECRET}/mcp`, oauthScopes: ['read'] },
    { url: 'http://localhost:3000/mcp?key=${KEY}' },
  ];

  test.each(SERVERS)('lets the change pass once it is pasted: %j', async (server) => {
    const report = await factsOf({}, db(server));
    const [comment, text] = [reviewMarkdown(report), reviewText(report, unpainted)];
    const [, line] = /```yaml\n(.*)\n```/.exec(comment);
    expect(text).toContain(line);
    expect(comment + text).not.toContain(SECRET);
    const base = { '.github/agent-fence.yml': `servers:\n  others: refuse\n  approved:\n    ${line}\n` };
    const { changes, findings } = await reviewOf(base, db(server));
    expect(changes).toMatchObject([{ blocking: false, detail: says('on line 4 of the policy file') }]);
    expect(findings.map(({ rule }) => rule)).not.toContain('unlisted-server');
  });

  test.each([
    [npx('latest'), 'until it is pinned, as in `db-mcp@1.2.3`'],
    [run('node server.js'), 'neither a URL nor a package'],
    [run(`npx a@1.0.0 --token ${SECRET}`), 'may be a secret'],
    [npx('2.0.1', { env: { A: `${SECRET}\${B}` } }), 'builds `A`'],
  ])('gives way to what stops it: %j', async (server, reason) => {
    const comment = reviewMarkdown(await factsOf({}, db(server)));
    expect(comment).toContain(reason);
    expect(comment).not.toMatch(new RegExp(`${SECRET}|\`\`\`yaml`));
  });

  test('many are merged into a list that approves them all', async () => {
    const files = mcpFile({
      ...Object.fromEntries(SERVERS.entries()),
      a: npx('2.10.0'),
      b: npx('2.9.0'),
      c: npx('2.9.0'),
    });
    const entries = entriesFor((await workspaceOf(files)).servers);
    expect(entries).toContainEqual({ package: 'db-mcp', versions: '2.9.0 || 2.10.0', args: ['--read-only'] });
    expect(mergeEntries([...entries, ...entries])).toEqual(entries);
    const { findings } = await checkOf({
      ...files,
      ...listing(parse(serverListText(entries)).servers.approved, 'refuse'),
    });
    expect(findings.map(({ rule }) => rule)).not.toContain('unlisted-server');
  });
});

describe("an organisation's list", () => {
  const under = async (settings, base, edits) =>
    reviewOf(base, edits, { organisation: await readOrganisationPolicy('org.yml', stringify(settings)) });
  const waivers = [{ rule: 'unlisted-server', reason: 'Ours', expires: '2999-01-01' }];
  const refusing = { servers: { approved: [], others: 'refuse' } };

  test.each([
    ['holds where the repository has none', { servers: { approved } }, {}, []],
    ['passes what both lists hold', { servers: { approved } }, listing([DB]), []],
    ['is narrowed by a list of the repository', { servers: { approved } }, listing([]), ['repository']],
    ['is not widened by one', { servers: { approved: [] } }, listed, ['organisation']],
    ['is not made up by one', {}, listed, ['organisation']],
  ])('%s', async (_, settings, base, blockedBy) => {
    const { changes } = await under(settings, base, mcpFile({ db: npx(), local: run('local-mcp') }));
    expect(changes).toHaveLength(2);
    expect(changes.find(({ servers }) => servers[0].name === 'db').blockedBy).toEqual(blockedBy);
  });

  test('only its own waiver clears a refusal', async () => {
    const own = policyFile({ waivers, rules: { 'unlisted-server': 'off' }, servers: { approved }, ignore: ['.kiro'] });
    const refusal = {
      rule: 'unlisted-server',
      blockedBy: ['organisation'],
      message: says("the organisation's policy"),
    };
    expect((await under(refusing, own, db(npx()))).findings).toMatchObject([refusal]);
    expect((await under({ ...refusing, waivers }, {}, db(npx()))).findings).toEqual([]);
  });

  test("to drop the repository's shorter list weakens its policy, and to add one does not", async () => {
    const settings = { servers: { approved } };
    const { changes } = await under(settings, listing([DB]), policyFile({}));
    expect(changes).toMatchObject([{ blocking: true, summary: says('drops its list') }]);
    expect((await under(settings, {}, listing([DB]))).direction).toBe('narrower');
  });
});

describe('a change to the list', () => {
  const python = (versions) => ({ package: 'a', registry: 'python', versions });
  const url = (path, more) => ({ url: `https://${path}`, ...more });

  test.each([
    [[], [DB]],
    [[DB], [{ ...DB, versions: '>=2.0.0 <3' }]],
    [[DB], [{ ...DB, versions: '>=2.1.0-0 <3' }]],
    [[DB], [{ ...DB, versions: '2.0.1 || 4.0.0' }]],
    [[DB], [{ ...DB, versions: undefined }]],
    [[DB], [{ ...DB, args: [] }]],
    [[DB], [{ ...DB, registry: 'python' }]],
    [[DB], [{ ...DB, options: ['--registry', 'x'] }]],
    [[DB], [{ ...DB, env: ['DB_URL', 'PATH'] }]],
    [[DB], [{ ...DB, env: ['DB_URL=${AWS_KEY}'] }]],
    [[{ ...DB, env: ['A=true'] }], [{ ...DB, env: [] }]],
    [[python('>=1,<2')], [python('>=1,<=2')]],
    [[url('a.example/v1/**')], [url('a.example/**')]],
    [[url('a.example/*')], [url('a.example/**')]],
    [[url('a.b.example/')], [url('*.b.example/')]],
    [[url('a.example/')], [url('a.example/', { headers: ['A'] })]],
    [[url('a.example/', { scopes: ['read'] })], [url('a.example/')]],
  ])('weakens the policy: %j to %j', async (before, after) => {
    const { changes } = await reviewOf(listing(before), listing(after));
    expect(changes).toMatchObject([{ blocking: true, summary: says('approves more servers') }]);
  });

  test.each([
    [approved, approved.toReversed(), 'same'],
    [[{ ...DB, versions: '1.0.0 || 2.x' }], ['2.x', '1.0.0'].map((versions) => ({ ...DB, versions })), 'same'],
    [approved, approved.slice(1), 'narrower'],
    [[DB], [{ ...DB, versions: '^2.4.0', env: [] }], 'narrower'],
    [[DB], [{ ...DB, env: ['DB_URL=${DB_URL}'] }], 'narrower'],
    [[python('>=1,<2')], [python('>=1.4,<2 || 1.2')], 'narrower'],
    [[url('*.b.example/**')], [url('a.b.example/v1/*')], 'narrower'],
  ])('does not: %j to %j', async (before, after, direction) => {
    expect((await reviewOf(listing(before), listing(after))).direction).toBe(direction);
  });

  test('to stop refusing weakens it', async () => {
    for (const after of [listed, policyFile({})])
      expect((await reviewOf(listing(approved, 'refuse'), after)).changes).toMatchObject([
        { summary: says('no longer refuses') },
      ]);
  });

  test.each([
    ["{ package: a, versions: 'latest' }", 'no range of versions'],
    ["{ package: a, versions: '1.0.0 ||' }", 'no range of versions'],
    ["{ package: a, registry: python, versions: '^1.2' }", '`>=1.2,<2`'],
    ['{ package: a, versions: 1.10 }', '`versions`'],
    ['{ package: a@1.0.0 }', 'not the name of one package'],
    ["{ url: 'https://*.com/**' }", 'no glob of URLs'],
    ["{ url: 'https://a.example*' }", 'no glob of URLs'],
    ["{ url: 'a.example/mcp' }", 'no glob of URLs'],
    ["{ url: 'https://a.example', args: [] }", 'goes with `package`'],
    ['{ env: [A] }', 'either `package` or `url`'],
    ['db-mcp', '`approved`'],
  ])('names the line of a mistake: %s', async (entry, reason) => {
    const edits = { '.github/agent-fence.yml': `servers:\n  approved:\n    - { package: b }\n    - ${entry}\n` };
    expect((await reviewOf({}, edits)).changes).toMatchObject([{ detail: says(reason), location: { line: 4 } }]);
  });
});
