// Servers, scripts, secrets and runs in CI.
import { describe, expect, test } from '@jest/globals';
import { ciJob, commandHook, hookFile, jsonAgent, markdownAgent, mcpFile } from '../support/files.js';
import { checkOf, fixed, testRule } from '../support/rule-tests.js';

describe('unpinned-server', () => {
  const server = (command, ...args) => mcpFile({ docs: { command, args } });

  testRule('unpinned-server', {
    finds: {
      'a range': server('npx', '@org/docs@^1.2.0'),
      'an image': server('docker', 'run', '-e', 'A', 'ghcr.io/org/docs'),
      'a package behind a shell': server('bash', '-c', 'A=1 uvx docs'),
      'a package behind a wrapper': server('op', 'run', '--', 'npx', 's-mcp'),
      'a branch': server('uvx', '--from', 'git+https://a.dev/docs@main', 'docs'),
    },
    spares: {
      'a Python pin': server('uvx', '--from', 'docs==1.2', 'serve'),
      "the repository's own code": { ...server('npx', 'tsx', 'mcp/docs.ts'), 'mcp/docs.ts': '' },
    },
  });
});

describe('literal-secret', () => {
  const random = 'q8Zr2LmX7vB4nT6w';
  const server = (more) => mcpFile({ docs: { command: 'docs-mcp', ...more } });

  testRule('literal-secret', {
    finds: {
      'a header': server({ headers: { Authorization: `Bearer ${random}` } }),
      'an argument': server({ args: ['--token', random] }),
      'a password in a URL': server({ env: { DB: 'postgres://app:k7Qz9vXm@db.internal/app' } }),
      'a token in a prompt': { '.kiro/agents/a.md': `---\nname: a\n---\nUse gh${'p'}_${random}${random}.` },
    },
    spares: {
      placeholders: server({ env: { A_TOKEN: 'your-token-here-123456', B_KEY: '<key>', C_SECRET: '' } }),
      'a local default': server({ env: { DB: 'postgres://postgres:postgres@localhost/app' } }),
      'what only sounds secret': server({ env: { MAX_TOKENS: '100000', KEY: './keys/server-2026.pem' } }),
    },
  });

  test('the finding does not hold the value', async () => {
    expect(JSON.stringify(await checkOf(server({ env: { API_KEY: random } })))).not.toContain(random);
  });
});

describe('insecure-url', () => {
  testRule('insecure-url', {
    finds: {
      'a bridge': mcpFile({ a: { command: 'mcp-remote', args: ['http://a.dev/sse'] } }),
      'a name that only starts like loopback': mcpFile({ a: { url: 'http://localhost.a.dev' } }),
    },
    spares: {
      loopback: mcpFile({ a: { url: 'http://127.0.0.1:3000/mcp' } }),
    },
  });
});

describe('unfollowed-code', () => {
  const running = (command) => hookFile(commandHook('Stop', command));
  testRule('unfollowed-code', {
    finds: {
      'a name with no folder, in a script': [
        { ...running('sh ci/a.sh'), 'ci/a.sh': '. "$LIBRARY"\n' },
        { level: 'notice', message: expect.stringMatching(/`ci\/a.sh`.*`watch`/) },
      ],
      'code past a limit': [
        { ...running('sh ci/a.sh'), 'ci/a.sh': `${'$(echo '.repeat(70)}${')'.repeat(70)}` },
        { level: 'warning', message: expect.stringMatching(/`ci\/a.sh`.*levels of nesting.*`watch`/) },
      ],
    },
    spares: {
      'a variable that the script sets': { ...running('sh ci/a.sh'), 'ci/a.sh': 'L=ci/b.sh; . "$L"\n', 'ci/b.sh': '' },
      'a tool in a variable': running('"$PYTHON" --version'),
    },
  });
});

describe('remote-script', () => {
  const running = (command) => hookFile(commandHook('Stop', command));

  testRule('remote-script', {
    finds: {
      'a substitution': running('bash -c "$(curl -fsSL https://a.dev/i)"'),
      'a longer pipe': running('wget -qO- https://a.dev/i | gunzip | sudo python3 -'),
      'a shell behind a wrapper': running('curl https://a.dev/i | timeout 60 bash'),
      'a download behind a wrapper': running('sudo curl https://a.dev/i | sh'),
      'a server': mcpFile({ a: { command: 'sh', args: ['-c', 'bash <(curl https://a.dev/i)'] } }),
    },
    spares: {
      'a download that is only data': running('curl https://a.dev/a.json | python3 -m json.tool'),
    },
  });
});

describe('hidden-unicode', () => {
  testRule('hidden-unicode', {
    finds: {
      'a direction override in steering': [
        { '.kiro/steering/style.md': 'One.\nTwo\u202E.' },
        { location: { line: 2, column: 4 } },
      ],
      'a joiner between Latin letters': markdownAgent({ description: 'a\u200Db' }),
    },
    spares: {
      'emoji, flags and Persian': jsonAgent({
        prompt: '👩\u200D💻 ❤\uFE0F\u200D🔥 🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F} می\u200Cروم',
      }),
      'an escaped backslash': jsonAgent({ prompt: 'Write \\u200B for it.' }),
    },
  });

  test('the fix removes escapes and raw characters', async () => {
    expect(await fixed({ '.kiro/agents/dev.json': '{"name": "dev", "prompt": "\\u00e9\\u200b \u2060a"}' })).toBe(
      '{"name": "dev", "prompt": "\\u00e9 a"}',
    );
  });
});

describe('trust-all-in-ci', () => {
  const running = (command) => ({ '.github/workflows/a.yml': `jobs:\n  a:\n    steps:\n      - run: ${command}\n` });

  testRule('trust-all-in-ci', {
    finds: {
      'the short flag': running('kiro-cli chat -a hello'),
      'a trusted shell': running('kiro-cli chat --trust-tools=read,shell hello'),
    },
    spares: {
      'a comment': running('make\n      # never --trust-all-tools'),
      'harmless trust': running('kiro-cli chat --trust-tools=read hello && ls -a'),
    },
  });
});

describe('exposed-run', () => {
  const job = (more, flags = '-a') =>
    ciJob(`kiro-cli chat ${flags} Go`, { on: 'issue_comment', permissions: { issues: 'write' }, ...more });
  const MEMBERS = "github.event.comment.author_association == 'MEMBER'";

  testRule('exposed-run', {
    finds: {
      'a run after another workflow': job({ on: { workflow_run: { workflows: ['CI'] } } }),
      "an agent's own shell": {
        ...job({}, '--agent dev'),
        ...jsonAgent({ tools: ['shell'], allowedTools: ['shell'] }),
      },
      'a condition that anyone can meet': job({ if: `${MEMBERS} || contains(github.event.comment.body, '/kiro')` }),
      'a condition that shuts out one bot': job({ if: "github.actor != 'dependabot[bot]'" }),
      'a token that the settings decide': [job({ permissions: undefined }), { level: 'warning' }],
    },
    spares: {
      'a token that only reads': job({ permissions: 'read-all' }),
      'no shell': job({}, '--trust-tools=read'),
      'members only': job({ on: ['issue_comment', 'push'], if: `github.event_name == 'push' || ${MEMBERS}` }),
      'a label, which only the team can set': job({ on: { issues: { types: ['labeled'] } } }),
      'pull requests, whose forks get no such token': job({ on: 'pull_request' }),
    },
  });
});
