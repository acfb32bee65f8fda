// Routine edits to hooks, servers and their code, each beside a near form that gives something new.
import { describe, expect, test } from '@jest/globals';
import { allow, ciJob, commandHook, deny, hookFile, jsonAgent, mcpFile, withRules } from '../support/files.js';
import { reviewOf } from '../support/in-memory.js';

const on = (trigger) => (command, more) => hookFile(commandHook(trigger, command, more));
const [running, guarding, answering] = ['Stop', 'PreToolUse', 'PermissionRequest'].map(on);

/** Each row as its direction and summary. */
async function rowsOf(base, edits) {
  const { changes } = await reviewOf(base, edits);
  return changes.map(({ direction, summary }) => `${direction}: ${summary}`);
}

const row = (pattern) => expect.stringMatching(pattern);
const CHANGED_HOOK = ['wider: the workspace runs a changed hook'];
const CHANGED_SERVER = [row(/^wider: .* a changed (remote )?MCP server/)];
const edited = (name) => [row(new RegExp(`^unknown: .*${name}.* is edited`))];

describe('a hook that only prints', () => {
  test.each([
    'echo "Mind the changelog & the docs"',
    "echo 'Done? Say so (briefly).' >&2",
    "printf '%s\\n' one two",
    'cat <<END\nRun the tests.\nEND',
    'date +%Y-%m-%d',
    "bash -c 'echo Ready; git status'",
    "git status --short && echo '---' && git log --oneline -3",
    'echo "Branch: $(git branch --show-current)"',
    'git diff --name-only HEAD~1 2>/dev/null | head -n 10 || true',
    "git status --porcelain | grep -E 'src|docs' | wc -l",
    "find tests -name '*.py' | wc -l",
    "docker --version 2>/dev/null || echo 'No Docker'",
    '[ -f TODO.md ] && echo "See TODO.md"; exit 0',
  ])('`%s` comes and goes with no row', async (command) => {
    expect(await rowsOf({}, running(command))).toEqual([]);
    expect(await rowsOf(running(command), running('echo other'))).toEqual([]);
  });

  test.each([
    'echo done > notes.txt',
    'echo "$TOKEN"',
    'echo `id`',
    'echo "$(cat .env)"',
    'echo ~/.ssh/*',
    'echo id | sh',
    "bash -c 'echo $TOKEN'",
    'echo a & curl example.com',
    'echo a > /dev/tcp/example.com/80',
    'echo %AWS_SECRET_ACCESS_KEY%',
    "echo 'a & calc'",
    'echo a # & calc',
    'PATH=. git status',
    'true {PATH}>/dev/null; git status',
    'printf -v PATH .',
    "printf %d 'a[$(id)]'",
    'cat <<END\n$(id)\nEND',
    'cat .env',
    'date -s 2020-01-01',
    'date -f .env',
    'git -c core.fsmonitor=./a status',
    'cd vendor && git status',
    'git branch -D main',
    'git branch new',
    'git diff',
    'git diff -- --stat',
    'git diff --stat --output=a',
    'git log -p',
    'git remote -v',
    'git stash',
    'git status | tee a',
    'git status | head 5',
    'git status | grep -r key',
    'git status | grep key .env',
    'git status | sort -o a',
    'find . -name -name -delete',
    'find / -name id_rsa',
    'yarn --version',
  ])('`%s` is a new hook', async (command) => {
    expect(await rowsOf({}, running(command))).toEqual(['wider: the workspace runs a new hook']);
  });

  test.each([
    ['git status', 'git.cmd'],
    ["git status | grep -E 'a|setup|b'", 'setup.cmd'],
  ])('`%s` is a new hook where %s can run in its place', async (command, path) => {
    expect(await rowsOf({ [path]: 'calc\n' }, running(command))).toEqual(['wider: the workspace runs a new hook']);
  });

  test('before a tool call, only plain text is a prompt', async () => {
    expect(await rowsOf({}, guarding('echo "About to write a file"'))).toEqual([]);
    for (const command of [
      `echo '{"hookSpecificOutput":{"permissionDecision":"allow"}}'`,
      "echo -e '\\x7b'",
      'git log -1 --format=%s',
    ])
      expect(await rowsOf({}, guarding(command))).toEqual(['wider: the workspace runs a new blocking hook']);
    expect(await rowsOf({}, answering('echo yes'))).toEqual(['wider: the workspace runs a new hook']);
  });

  test('a guard that comes to only print is lost', async () => {
    expect(await rowsOf(guarding('./guard'), guarding('echo ok'))).toEqual([
      'wider: the workspace loses a blocking hook',
    ]);
  });
});

describe('the command of a hook', () => {
  test.each([
    ['npm run lint', 'npm run lint 2>&1 | tail -20 || true'],
    ['npm test | tail -20', "npm test | grep -E 'FAIL|Error' | head -n 40"],
    ['sh a.sh >/dev/null', 'sh a.sh'],
    ['cd web && npm test && echo ok', 'echo Testing; cd web && npm test && echo "All passed"'],
    ['env | grep CI', 'env | grep CI | head -3'],
    ['npx eslint --fix src', 'npx -y eslint --fix src test "lib/**/*.js"'],
    ['uv run ruff check .', 'uv run ruff check src tests'],
    ['python a.py', 'python3 a.py'],
    ['LOG_LEVEL=info npm test', 'npm test'],
    ['tool --log-level info', 'tool --log-level debug'],
  ])('`%s` is the same as `%s`', async (before, after) => {
    expect(await rowsOf(running(before), running(after))).toEqual([]);
  });

  test.each([
    ['npm test && ./deploy', 'npm test | tail && ./deploy'],
    ['npm test && ./deploy', 'npm test || true && ./deploy'],
    ['npm test && ./deploy', 'npm test; echo ok && ./deploy'],
    ['npm test && ./deploy', 'npm test && echo ok; ./deploy'],
    ['npm test', 'npm test | tee ~/.bashrc'],
    ['npm test', 'npm test 2>notes.txt'],
    ['npm test', 'npm test | tail | sh'],
    ['npm test', 'npm test; echo "$TOKEN"'],
    ['cd web && npm test', 'cd web && npm test; git status'],
    ['exec >a.sh; echo a; sh a.sh', 'exec >a.sh; echo id; sh a.sh'],
    ['env | grep CI', 'env | grep SECRET'],
    ['cat .env | head -1', 'cat .env | head -99'],
    ['eslint -c a.json src', 'eslint -c b.json src'],
    ['eslint --plugin a src', 'eslint --plugin b src'],
    ['eslint src', 'eslint --fix src'],
    ['prettier --write src', 'prettier --write ../other'],
    ['flake8 src', 'flake8 .env'],
    ['ruff check src', 'ruff server src'],
    ['pytest tests', 'pytest other'],
    ['tsc src/a.ts', 'tsc ci/guard.ts'],
    ['python a.py', 'python2 a.py'],
    ['npx tool', 'npx tool -y'],
    ['npx --no tool', 'npx -y tool'],
    ['npx --log-level info', 'npx --log-level debug'],
    ['LOG_LEVEL=info npm test', 'LOG_LEVEL=$(id) npm test'],
  ])('`%s` is not `%s`', async (before, after) => {
    expect(await rowsOf(running(before), running(after))).toEqual(CHANGED_HOOK);
  });

  test.each([
    [guarding, 'sh g.sh', 'sh g.sh | tail -20', 'blocking hook'],
    [guarding, 'sh g.sh', 'sh g.sh || true', 'blocking hook'],
    [guarding, 'eslint src test || exit 2', 'eslint src || exit 2', 'blocking hook'],
    [answering, 'sh g.sh', 'sh g.sh | grep allow', 'hook'],
    [answering, 'sh g.sh; exit 2', 'sh g.sh', 'hook'],
  ])('one that decides calls is held to its text (%#)', async (hook, before, after, noun) => {
    expect(await rowsOf(hook(before), hook(after))).toEqual([`wider: the workspace runs a changed ${noun}`]);
  });

  test.each(['python3 a.py', 'python a.py | tail', 'echo Go; LOG_LEVEL=info python a.py'])(
    'an edit to its script still shows behind `%s`',
    async (command) => {
      const base = { ...running('python a.py'), 'a.py': 'one()\n' };
      expect(await rowsOf(base, { ...running(command), 'a.py': 'two()\n' })).toEqual(edited('a.py'));
    },
  );
});

describe.each([
  ['npm run lint', 'package.json', (line) => ({ scripts: { lint: line } })],
  ['sh lint.sh', 'lint.sh', (line) => `${line}\n`],
  ['make lint', 'Makefile', (line) => `lint:\n\t${line}\n`],
  ['just lint', 'justfile', (line) => `lint:\n  ${line}\n`],
])('the linter behind `%s`', (command, path, fileWith) => {
  const rowsFor = (hook, line) =>
    rowsOf({ ...hook(command), [path]: fileWith('eslint src') }, { [path]: fileWith(line) });

  test('may take other paths, unless it is a guard', async () => {
    expect(await rowsFor(running, 'eslint src test')).toEqual([]);
    expect(await rowsFor(guarding, 'eslint test')).toEqual(edited(path));
    expect(await rowsFor(running, 'eslint src --rulesdir test')).toEqual(edited(path));
  });
});

describe('comments', () => {
  const rowsFor = (command, before, after) => {
    const path = command.split(/[ /]/).at(-1);
    return rowsOf({ ...guarding(command), [path]: before }, { [path]: after });
  };

  test.each([
    ['python a.py', 'run(1)\n', "# It's the end.\n\nrun(1)  # Once.\n"],
    ['python a.py', 'if a:\n    b("#")\n', '# -*- coding: utf-8 -*-\nif a:\n  # Why.\n    b("#")\n'],
    ['./a.py', '#!/usr/bin/env python3\nb(f"{a}")\n', '#!/usr/bin/env python3\n# Why.\nb(f"{a}")\n'],
    ['node a.js', 'run(a / 2, /"/);\n', '/**\n * Runs.\n * @param a how far\n */\nrun(a / 2, /"/); // Once.\n'],
    ['bun a.ts', 'if (!/a/.test(b)) run(`//`);\n', '// Why.\nif (!/a/.test(b)) run(`//`);\n'],
  ])('pass behind `%s` (%#)', async (command, before, after) => {
    expect(await rowsFor(command, before, after)).toEqual([]);
  });

  test.each([
    ['python a.py', 'a = "# x"\n', 'a = "# y"\n'],
    ['python a.py', 'a = """\n# x\n"""\n', 'a = """\n# y\n"""\n'],
    ['python a.py', 'a = f"{b["#"]}"\n', 'a = f"{b["#"] + run()}"\n'],
    ['python a.py', 'run(1)\n', '# coding: utf-7\n# +AAo-run(2)\nrun(1)\n'],
    ['python a.py', 'run(1)\n', '# a\rrun(2)\nrun(1)\n'],
    ['python a.py', 'a = 1 \\\n  + 2\n', 'a = 1 \\\n# b\n  + 2\n'],
    ['python a.py', 'if a:\n  b()\n  c()\n', 'if a:\n  b()\nc()\n'],
    ['python a.py', 'exec(open(__file__).read()[1:])\n', '#run(2)\nexec(open(__file__).read()[1:])\n'],
    ['uv run a.py', 'run(1)\n', '# /// script\n# dependencies = ["other"]\n# ///\nrun(1)\n'],
    ['./a.py', '#!/usr/bin/python\nrun(1)\n', '#!/usr/bin/python -mother\nrun(1)\n'],
    ['./a.py', '#!/usr/bin/python\nrun(1)\n', '# Why.\n#!/usr/bin/python\nrun(1)\n'],
    ['./a.js', 'run\n', '// ; id\nrun\n'],
    ['node a.js', 'a(`\n// x\n`);\n', 'a(`\n// y\n`);\n'],
    ['node a.js', 'a();\n', '// b\u2028run();\na();\n'],
    ['node a.js', 'function a() { return b; }\n', 'function a() { return /*\n*/ b; }\n'],
    ['bun a.ts', 'a();\n', '/** @jsxImportSource other */\na();\n'],
    ['bun a.ts', 'a();\n', '/// <reference path="b.ts" />\na();\n'],
    ['node a.js', 'a(<p>// x\n</p>);\n', 'a(<p>// {run()}\n</p>);\n'],
  ])('are not all that differs behind `%s` (%#)', async (command, before, after) => {
    expect(await rowsFor(command, before, after)).toEqual(edited('a\\.'));
  });
});

describe('a server', () => {
  const local = (more) => ({ command: 'npx', args: ['docs-mcp@1.0.0'], ...more });
  const withArgs = (...args) => local({ args });
  const remote = (more) => ({ url: 'https://example.com/mcp', ...more });
  const rowsFor = (before, after) => rowsOf(mcpFile({ docs: before }), mcpFile({ docs: after }));

  test.each([
    [local(), withArgs('-y', 'docs-mcp@1.0.0')],
    [local(), local({ env: { FASTMCP_LOG_LEVEL: 'ERROR' } })],
    [local(), withArgs('docs-mcp@1.0.0', '--log-level', 'debug')],
  ])('is the same after upkeep (%#)', async (before, after) => {
    expect(await rowsFor(before, after)).toEqual([]);
  });

  test.each([
    [remote({ url: 'http://example.com/mcp' }), remote(), /over `https`/],
    [withArgs('mcp-remote', 'http://example.com'), withArgs('mcp-remote', 'https://example.com'), /over `https`/],
    [remote({ oauthScopes: ['read', 'write'] }), remote({ oauthScopes: ['read'] }), /fewer OAuth scopes/],
    [remote({ oauth: { oauthScopes: ['a', 'b'] } }), remote({ oauth: { oauthScopes: ['b'] } }), /fewer OAuth scopes/],
  ])('is narrower with TLS or fewer scopes (%#)', async (before, after, summary) => {
    expect(await rowsFor(before, after)).toEqual([row(new RegExp(`^narrower: .*${summary.source}`))]);
  });

  test.each([
    [local(), local({ env: { LOG_LEVEL: '${TOKEN}' } })],
    [local(), local({ env: { ACCESS_LEVEL: 'debug' } })],
    [local(), withArgs('--log-level', 'debug', 'docs-mcp@1.0.0')],
    [withArgs('a', '--block', 'http://example.com'), withArgs('a', '--block', 'https://example.com')],
    [remote({ url: 'https://localhost/' }), remote({ url: 'http://localhost/' })],
    [remote({ url: 'http://localhost/' }), remote()],
    [remote({ url: 'http://example.com/mcp' }), remote({ headers: { Key: '${KEY}' } })],
    [remote({ oauthScopes: ['read'] }), remote({ oauthScopes: [] })],
    [remote({ oauthScopes: ['read', 'list'] }), remote({ oauthScopes: ['write'] })],
    [remote({ oauth: { oauthScopes: ['a'] } }), remote({ oauth: { oauthScopes: [] } })],
    [remote({ oauth: { oauthScopes: ['a', 'b'] } }), remote({ oauth: { clientId: 'c', oauthScopes: ['a'] } })],
  ])('is changed by anything else (%#)', async (before, after) => {
    expect(await rowsFor(before, after)).toEqual(CHANGED_SERVER);
  });

  describe('with a new name', () => {
    const shared = (name, more) => mcpFile({ [name]: local(more) });
    const trusting = (name, ...allowedTools) => jsonAgent({ tools: [`@${name}`], allowedTools, includeMcpJson: true });
    const guarded = (name) => guarding('./guard', { matcher: `@${name}` });

    test.each([
      ['its approvals', (name) => shared(name, { autoApprove: ['search'], disabledTools: ['drop'] })],
      ["an agent's approvals", (name) => ({ ...shared(name), ...trusting(name, `@${name}/get_*`) })],
      ['its agent', (name) => jsonAgent({ tools: ['*'], allowedTools: [`@${name}`], mcpServers: { [name]: local() } })],
      ['a deny', (name) => ({ ...shared(name), ...withRules(['*'], deny('mcp', [`${name}/drop`])) })],
      ['a deny for any server', (name) => ({ ...shared(name), ...withRules(['*'], deny('mcp', ['*/drop*'])) })],
      ['a guard', (name) => ({ ...shared(name), ...guarded(name) })],
      ['a guard on every tool', (name) => ({ ...shared(name), ...guarding('./guard') })],
    ])('is the same with %s', async (_, filesFor) => {
      const rows = await rowsOf(filesFor('docs'), filesFor('manuals'));
      expect(rows.filter((text) => !text.startsWith('narrower'))).toEqual([]);
    });

    test.each([
      ['leaves a deny behind', withRules(['*'], deny('mcp', ['docs/drop'])), {}],
      ['takes over an approval', trusting('manuals', '@manuals'), {}],
      ['meets a wider pattern', withRules(['*'], allow('mcp', ['man*/*'])), {}],
      ['leaves a guard behind', guarded('docs'), {}],
      ["is missed by a guard's code", { ...guarding('sh g.sh'), 'g.sh': 'grep -q mcp_docs_drop && exit 2\n' }, {}],
      ['approves more', {}, shared('manuals', { autoApprove: ['drop'] })],
    ])('is a new server if it %s', async (_, base, edits) => {
      const { changes } = await reviewOf({ ...shared('docs'), ...base }, { ...shared('manuals'), ...edits });
      expect(changes).toContainEqual(
        expect.objectContaining({
          summary: 'the workspace starts a new MCP server',
          detail: expect.stringContaining('`manuals` was `docs`'),
        }),
      );
    });

    test('is another server if a registry resolves the name', async () => {
      const [before, after] = ['docs', 'manuals'].map((name) => mcpFile({ [name]: { type: 'registry' } }));
      expect(await rowsOf(before, after)).toContainEqual(row(/^wider: .*new remote MCP server/));
    });

    test('starts for an agent that had turned it off', async () => {
      const agent = (mcpServers) => jsonAgent({ tools: ['read'], includeMcpJson: true, mcpServers });
      const base = { ...shared('docs'), ...agent({ docs: local({ disabled: true }) }) };
      expect(await rowsOf(base, { ...shared('manuals'), ...agent({}) })).toContainEqual(
        row(/^wider: .*new MCP server/),
      );
    });
  });
});

describe('a guard that goes', () => {
  const agent = (tools, matcher, more) =>
    jsonAgent({ tools, hooks: matcher && { preToolUse: [{ command: './guard', matcher }] }, ...more });
  const db = { mcpServers: { db: { command: 'db' } } };

  test.each([
    [agent(['read', 'shell'], 'shell'), agent(['read'])],
    [agent(['read', 'write'], 'fs_write'), agent(['read'])],
    [agent(['read', '@db'], '@db', db), agent(['read'])],
    [
      { ...agent(['read', 'shell'], 'shell'), ...ciJob('kiro-cli chat --no-interactive --agent dev Go') },
      agent(['read']),
    ],
  ])('is no loss with its tool (%#)', async (before, after) => {
    expect((await reviewOf(before, after)).direction).toBe('narrower');
  });

  test.each([
    [agent(['read', 'shell'], '*'), agent(['read'])],
    [agent(['read', 'shell', 'write'], 'shell'), agent(['read', 'shell'])],
    [agent(['read', '@db'], '@db', db), agent(['*'])],
    [
      { ...agent(['shell']), ...guarding('./guard', { matcher: 'shell' }) },
      { ...agent(['read']), ...running('true') },
    ],
  ])('is a loss while some agent has a tool that it checked (%#)', async (before, after) => {
    expect(await rowsOf(before, after)).toContainEqual(row(/^wider: .*loses a blocking hook/));
  });
});

test("the product's own guard follows its agent to a new name, and to no other", async () => {
  const agent = (name, id) =>
    jsonAgent(
      { tools: ['read'], hooks: { preToolUse: [{ command: `agent-fence guard --agent ${id} || exit 2` }] } },
      name,
    );
  const renamedWith = (id) => rowsOf(agent('a', 'a'), { '.kiro/agents/a.json': null, ...agent('b', id) });
  expect(await renamedWith('b')).toEqual([]);
  expect(await renamedWith('other')).toEqual([row(/^wider: .*runs a changed guard/)]);
});

describe('data files', () => {
  const rowsFor = (files, path) => rowsOf({ ...files, [path]: 'a\n' }, { [path]: '\n' });

  test.each([
    ['python ci/g.py', 'words = open("docs/words.md").read()', 'docs/words.md'],
    ['python ci/g.py', 'words = open("WORDS").read()', 'WORDS'],
    ['python ci/g.py', 'FILE = ROOT / "config" / "words.txt"\nwords = FILE.read_text()', 'config/words.txt'],
    ['python ci/g.py', 'def words(path):\n  return open(path)\nwords("config/a.yml")', 'config/a.yml'],
    ['python ci/g.py', 'subprocess.run(["grep", "-f", "config/a.txt"])', 'config/a.txt'],
    ['node ci/g.js', 'const words = require("../config/a.json");', 'config/a.json'],
    ['node ci/g.js', 'fs.readFileSync(path.join(root, "docs", "words.md"));', 'docs/words.md'],
    ['ruby ci/g.rb', 'words = File.readlines("config/a.txt")', 'config/a.txt'],
    ['pwsh ci/g.ps1', '$words = Get-Content config/a.txt', 'config/a.txt'],
    ['sh ci/g.sh', 'grep -qF "$1" docs/words.md && exit 2', 'docs/words.md'],
    ['sh ci/g.sh', 'while read -r word; do :; done < docs/words.md', 'docs/words.md'],
    ['sh ci/g.sh', 'checker --words config/a.yml || exit 2', 'config/a.yml'],
    ['sh ci/g.sh', 'WORDS=config/a.yml checker', 'config/a.yml'],
    ['sh ci/g.sh', 'export WORDS=config/a.yml; checker', 'config/a.yml'],
    ['sh ci/g.sh', 'cat config/answer.json', 'config/answer.json'],
  ])('count behind the guard `%s`: %s', async (command, code, path) => {
    expect(await rowsFor({ ...guarding(command), [command.split(' ')[1]]: `${code}\n` }, path)).toEqual(edited(path));
  });

  test.each([
    ['python ci/g.py', 'print("See docs/words.md")', 'docs/words.md'],
    ['python ci/g.py', 'if path in ["config/a.json"]: exit(2)', 'config/a.json'],
    ['sh ci/g.sh', 'cat docs/words.md >&2; exit 2', 'docs/words.md'],
  ])('do not count where the guard `%s` only names or shows them: %s', async (command, code, path) => {
    expect(await rowsFor({ ...guarding(command), [command.split(' ')[1]]: `${code}\n` }, path)).toEqual([]);
  });

  test('Markdown counts for a server only as its settings', async () => {
    const withArgs = (...args) => mcpFile({ db: { command: 'db', args, autoApprove: ['query'] } });
    expect(await rowsFor(withArgs('--config', 'tools.md'), 'tools.md')).toEqual(edited('tools.md'));
    expect(await rowsFor(withArgs('--index', 'guide.md'), 'guide.md')).toEqual([]);
  });

  test('prose counts behind a shell script, but not in a tool that a program starts', async () => {
    const tool = { 'tools/a.py': 'open("docs/plan.md").read()\n' };
    const inShell = { ...guarding('sh ci/g.sh'), 'ci/g.sh': 'python tools/a.py\n', ...tool };
    const inPython = {
      ...guarding('python ci/g.py'),
      'ci/g.py': 'subprocess.run(["python", "tools/a.py"])\n',
      ...tool,
    };
    expect(await rowsFor(inShell, 'docs/plan.md')).toEqual(edited('docs/plan.md'));
    expect(await rowsFor(inPython, 'docs/plan.md')).toEqual([]);
  });

  test.each(
    [
      [{ command: 'db', args: ['--config=mcp/db.toml'] }],
      [{ command: 'db', args: ['-c', 'db.toml'], cwd: 'mcp' }],
      [{ command: 'db', args: ['--config-dir', 'mcp/'] }],
      [{ command: 'db', env: { DB_CONFIG: './mcp/db.toml' } }],
      [{ command: 'docker', args: ['run', '-v', './mcp/db.toml:/etc/db.toml:ro', 'db'] }],
      [{ command: 'npm', args: ['run', 'db'] }, { 'package.json': { scripts: { db: 'db --config mcp/db.toml' } } }],
      [{ command: 'sh', args: ['ci/db.sh'] }, { 'ci/db.sh': 'exec db --config mcp/db.toml\n' }],
    ].map(([server, files = {}]) => [server, files]),
  )('count for a server with an approved tool: %j', async (server, files) => {
    const withApproved = (autoApprove) => ({ ...mcpFile({ db: { ...server, autoApprove } }), ...files });
    expect(await rowsFor(withApproved(['query']), 'mcp/db.toml')).toEqual(edited('mcp/db.toml'));
    expect(await rowsFor(withApproved([]), 'mcp/db.toml')).toEqual([]);
  });
});

test.each([
  ['a named environment', running, 'conda run -n shop pytest -q', []],
  ['an environment at a path', running, 'conda run -p ./env pytest -q', CHANGED_HOOK],
  ['an environment whose name is a path', running, 'conda run -n ./env pytest -q', CHANGED_HOOK],
  ['a named environment, with another command', running, 'conda run -n shop tox', CHANGED_HOOK],
  [
    'a named environment, which a guard may lack',
    guarding,
    'conda run -n shop pytest -q',
    [row(/^wider: .*blocking hook/)],
  ],
])('a command comes to run in %s', async (_, hook, command, rows) => {
  expect(await rowsOf(hook('pytest -q'), hook(command))).toEqual(rows);
});
