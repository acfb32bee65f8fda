import { describe, expect, test } from '@jest/globals';
import { changesAre, says, shows } from '../support/change-table.js';
import { deciderOf } from '../support/decider.js';
import { reviewOf } from '../support/in-memory.js';

const config = (...lines) => ({ '.codex/config.toml': lines.join('\n') });
const ruleFile = (text, name = 'team') => ({ [`.codex/rules/${name}.rules`]: text });
const rules = (...calls) => ruleFile(calls.map((call) => `prefix_rule(${call})\n`).join(''));
const agent = (...lines) => ({ '.codex/agents/scout.toml': ['name = "scout"', ...lines].join('\n') });
const guard = (more, rest) => ({
  '.codex/hooks.json': {
    hooks: { PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: 'make guard', ...more }] }] },
    ...rest,
  },
});
const step = (text) => ({
  '.github/workflows/a.yml': `on: issues\njobs:\n  a:\n    runs-on: ubuntu-latest\n    steps:\n      - ${text}\n`,
});
const job = (flags) => step(`run: codex exec ${flags} "Label this"`);
const action = (inputs) => step(`uses: openai/codex-action@v1\n        with: { prompt: Label this, ${inputs} }`);
const profile = (...lines) =>
  config('default_permissions = "p"', '[permissions.p]', 'extends = ":workspace"', ...lines);
const inRoots = (...lines) => profile('[permissions.p.filesystem.":workspace_roots"]', ...lines);
const server = (...lines) => config('[mcp_servers.db]', 'command = "db"', ...lines);
const variables = (line) => config('[shell_environment_policy]', line);
const because = (text) => ({ detail: says(text) });
const told = (text) => ({ summary: says(text) });

const PLAIN = config('model = "a"');
const [READ_ONLY, FULL] = ['sandbox_mode = "read-only"', 'sandbox_mode = "danger-full-access"'];
const NO_PUSH = '["git", "push"], "forbidden"';

describe('decisions', () => {
  const listed = {
    ...config('approval_policy = "untrusted"'),
    ...rules('["git"]', NO_PUSH, '["gh", ["pr", "a b"]], "prompt"', '["/opt/git"]', '["npm", "*"]'),
  };
  const narrowed = inRoots('"**/*.env" = "deny"', 'docs = "read"', '"docs/api" = "write"');
  test.each(
    [
      [listed, 'shell', 'git commit', 'allow'],
      [listed, 'shell', 'git "push" origin', 'deny'],
      [listed, 'shell', 'gitk', 'ask'],
      [listed, 'shell', 'git add . && git push', 'deny'],
      [listed, 'shell', '/usr/bin/git push', 'deny'],
      [listed, 'shell', '/opt/git push', 'allow'],
      [listed, 'shell', './git commit', 'allow'],
      [listed, 'shell', 'npm test', 'ask'],
      [listed, 'shell', 'git commit > out', 'ask'],
      [rules(NO_PUSH), 'shell', 'git push > out', 'allow'],
      [rules('["gh", ["pr", "a b"]], "prompt"'), 'shell', 'gh "a b"', 'ask'],
      [rules('["gh", ["pr", "a b"]], "prompt"'), 'shell', 'gh a b', 'allow'],
      [PLAIN, 'shell', 'rm -rf build', 'ask'],
      [config(FULL, 'approval_policy = "never"'), 'shell', 'rm -rf build', 'allow'],
      [PLAIN, 'fs_write', 'src/a.ts', 'allow'],
      [PLAIN, 'fs_write', '.codex/config.toml', 'ask'],
      [PLAIN, 'sandbox_network', 'example.com', 'ask'],
      [narrowed, 'fs_read', 'docs/api/a.env', 'deny'],
      [narrowed, 'fs_write', 'docs/a.md', 'ask'],
      [narrowed, 'fs_write', 'docs/api/a.md', 'allow'],
      [inRoots('a = "read"', '"./a" = "write"'), 'fs_write', 'a/b', 'allow'],
    ].map(([files, ...rest]) => [...rest, files]),
  )('%s %s: %s', async (capability, resource, decision, files) => {
    expect((await deciderOf(files))('codex:default', capability, resource)).toBe(decision);
  });
});

describe('config.toml', () => {
  const proxied = (...domains) =>
    profile(
      'network.enabled = true',
      `network.domains = { ${domains.map((host) => `"${host}" = "allow"`)} }`,
      '[features]',
      'network_proxy = true',
    );
  changesAre('wider', [
    ['no sandbox', {}, config(FULL), shows('~/.bashrc', { severity: 'critical' })],
    ['read-only dropped', config(READ_ONLY), PLAIN, because('Removes `sandbox_mode: read-only`')],
    ['never asks', {}, config('approval_policy = "never"'), told('never asks')],
    ['a model approves', {}, config('approvals_reviewer = "auto_review"'), told('if a model agrees')],
    ['the network', {}, config('sandbox_workspace_write.network_access = true'), told('any host')],
    ['a root', {}, config('sandbox_workspace_write.writable_roots = ["../.git"]'), shows(/^\.git\/hooks/)],
    ['live search', {}, config('web_search = "live"'), because('web_search: live')],
    ['a chosen profile', {}, config('profile = "x"', '[profiles.x]', FULL), shows('~/.bashrc')],
    ['a deny dropped', inRoots('"**/*.env" = "deny"'), profile(), shows('.env')],
    ['a domain', proxied('a.com'), proxied('a.com', 'b.com'), shows('b.com')],
    ['more variables', variables('inherit = "core"'), PLAIN, told("sees all of the user's variables")],
    ['an exclusion dropped', variables('exclude = ["AWS_*"]'), variables('exclude = ["AWS_KEY"]'), told('`AWS_*`')],
    ['a variable set', {}, variables('set.PATH = "bin"'), told('`PATH`')],
    ['notify', {}, config('notify = ["say", "done"]'), shows('say done')],
    ['a server is handed a secret', server(), server('env_vars = ["TOKEN"]'), because('env_vars')],
    ['a tool approved', server(), server('tools.drop.approval_mode = "approve"'), shows('db/drop')],
    ['a tool enabled', server('enabled_tools = ["a"]'), server('enabled_tools = ["a", "b"]'), shows('db/b')],
    ['hooks turned off', guard(), config('features.hooks = false'), told('loses a blocking hook')],
  ]);
  changesAre('narrower', [
    ['read-only', {}, config(READ_ONLY), because('sandbox_mode: read-only')],
    ['a server leaves with its limits', server('enabled_tools = ["a"]'), PLAIN, shows('db')],
    [
      'a server turned off',
      server('enabled_tools = ["a"]'),
      server('enabled_tools = ["a"]', 'enabled = false'),
      shows('db'),
    ],
  ]);
  changesAre('same', [
    ['the defaults spelt out', {}, config('sandbox_mode = "workspace-write"', 'approval_policy = "on-request"')],
    ['the same as a permission profile', PLAIN, profile()],
    ['a profile that nothing chooses', PLAIN, config('[profiles.x]', FULL)],
    ['a time-out and line ends', server(), server('# Slow\r', '\tstartup_timeout_sec = 60\r\n')],
  ]);
  changesAre('unknown', [
    ['a provider', {}, config('model_provider = "x"'), because('`model_provider`')],
    ["a user's own permission profile", {}, config('default_permissions = "mine"'), because('`default_permissions`')],
    ["arguments for a user's own server", {}, config('mcp_servers.db.args = ["-x"]'), because('`mcp_servers.db.args`')],
    ['a guard that Codex skips', guard(), guard({ type: undefined }), because('`hooks.PreToolUse.hooks`')],
    ['a key that stops hooks.json', guard(), guard({}, { version: 1 }), because('`version`')],
    [
      'a default laid over a limit',
      config(READ_ONLY),
      { 'app/.codex/config.toml': 'sandbox_mode = "workspace-write"' },
      because('`sandbox_mode`'),
    ],
  ]);
});

describe('rules', () => {
  const loop = 'for name in ["make"]:\n    prefix_rule([name])\n';
  changesAre('wider', [
    ['an allow', {}, rules('["npm", "test"]'), shows('npm test', because('outside the sandbox'))],
    ['a prompt dropped', rules('["make"], "prompt"'), rules(), shows(/^make/)],
    ['a path beats the rule for its name', rules(NO_PUSH), rules(NO_PUSH, '["/bin/git"]'), shows(/^\/bin\/git push/)],
    ['a broken file drops the others', rules(NO_PUSH), ruleFile('prefix_rule([])', 'other'), shows(/^git push/)],
  ]);
  changesAre('narrower', [['an allow cut down', rules('["git"]'), rules('["git", "diff"]'), because('`git`')]]);
  changesAre('same', [
    [
      'a constant',
      rules(NO_PUSH),
      ruleFile(`"""Ours"""\r\nP = ['git', r"push",]  # No\r\nprefix_rule(P, "forbidden")`),
    ],
    ['a comment beyond the subset', ruleFile(loop), ruleFile(`# Builds\n${loop}`.replaceAll('\n', '\r\n'))],
    ['a command as one word', {}, rules('["git push"]')],
  ]);
  changesAre('unknown', [
    ['a loop', ruleFile(loop), ruleFile(loop.replace('make', 'bash')), because('only calls and constants')],
    ['an escape', {}, rules(String.raw`["\x62ash"], "prompt"`), because('only calls and constants')],
    ['a host', {}, ruleFile('network_rule("a.com", "https", "allow")'), because('`network_rule`')],
  ]);
  test('a narrow allow is one row, with no finding', async () => {
    const { changes, findings } = await reviewOf({}, rules('["gh", "issue", "list"]'));
    expect([...changes, ...findings]).toMatchObject([shows('gh issue list')]);
  });
  test.each([
    ['prefix_rule(\n\t["a"])', 'no tabs'],
    ['\nprefix_rule(["a"], "deny")', '`decision` must be'],
    ['prefix_rule(["a"],\n  match = ["b"])', 'does not fit its rule'],
    ['prefix_rule(["a"],\n  not_match = ["/bin/a"])', '`not_match` fits'],
    ['prefix_rule(["a"]\n  decision = "allow")', 'comma is missing'],
    ['\nprefix_rule(["a"], why = "b")', 'takes only'],
    ['\nprefix_rule(["a])', 'no closing quote'],
    ['\n prefix_rule(["a"])', 'indented'],
  ])('%j names its line and cause', async (text, cause) => {
    const { changes } = await reviewOf({}, ruleFile(text));
    expect(changes).toMatchObject([{ direction: 'unknown', location: { line: 2 }, ...because(cause) }]);
  });
});

describe('agents', () => {
  const named = { ...config('agents.x.config_file = "../roles/x.toml"'), 'roles/x.toml': '' };
  changesAre('wider', [
    ['no sandbox', {}, agent(FULL), shows('~/.bashrc', { agent: 'codex:scout' })],
    ['read-only dropped', agent(READ_ONLY), agent(), because('in versions that honour')],
    ['a file that config.toml names', named, { 'roles/x.toml': FULL }, { agent: 'codex:x' }],
  ]);
  changesAre('same', [['a new one with the defaults', {}, agent('sandbox_mode = "workspace-write"', 'model = "a"')]]);
  changesAre('unknown', [
    ['a namesake', agent(), { '.codex/agents/a.toml': `name = "scout"\n${FULL}` }, because('Several files')],
    ['guards turned off', guard(), agent('features.hooks = false'), because('`features.hooks`')],
  ]);
});

describe('runs', () => {
  const writes = '-s workspace-write';
  changesAre('wider', [
    ['no sandbox', job(''), job('--yolo'), shows('~/.bashrc', because('`--yolo`'))],
    ['writes', job(''), job('--full-auto'), told('can write')],
    ['a folder', job(writes), job(`${writes} --add-dir /srv`), shows(/^\/srv/)],
    ['an override', job(writes), job(`${writes} -c sandbox_workspace_write.network_access=true`), told('any host')],
    ["the action's default", action('sandbox: read-only'), action(''), told('can write')],
    ['its arguments as JSON', action(''), action(`codex-args: '["--yolo"]'`), shows('~/.bashrc')],
    ['anyone', action(''), action('allow-users: "*"'), because('allow-users: *')],
    ['sudo', action(''), action('safety-strategy: unsafe'), because('keeps sudo')],
  ]);
  changesAre('same', [
    ['a model', job(''), job('-m a -c model_reasoning_effort="$EFFORT" --json')],
    ["the action's effort", action(''), action('effort: high, sandbox: workspace-write')],
  ]);
  changesAre('unknown', [
    [
      'a file in its home',
      { ...action('codex-home: ci'), 'ci/config.toml': '' },
      { 'ci/config.toml': FULL },
      because('`ci/config.toml`'),
    ],
    ['a server', job(''), job('-c mcp_servers.a.command=x'), because('mcp_servers.a.command')],
  ]);
});
