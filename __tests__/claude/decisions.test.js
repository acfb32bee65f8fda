import { describe, expect, test } from '@jest/globals';
import { explainerOf } from '../support/claude-decider.js';
import { allowing, denying, localSettings, permissions, subagent } from '../support/claude-files.js';

/** The rule or the setting that decides, or else the words of the built-in reason. */
function reasonOf({ parts, decision }) {
  const { source } = parts.find((part) => part.decision === decision);
  return source.kind === 'built-in' ? JSON.stringify(source) : `${source.key} ${source.pattern}`;
}

/** Each case is `[resource, decision, part of the reason]`. */
function decides(title, files, capability, cases, agent = 'default') {
  describe(title, () => {
    let explainer;
    test.each(cases)('%s: %s', async (resource, decision, reason) => {
      const explanation = (await (explainer ??= explainerOf(files)))(agent, capability, resource);
      expect([explanation.decision, reasonOf(explanation)]).toEqual([decision, expect.stringContaining(reason)]);
    });
  });
}

const [NO_RULE, NO_TOOL] = ['no-rule', 'no-tool'];
const inMode = (defaultMode, lists) => permissions({ defaultMode, ...lists });

decides('with no rules', permissions(), 'shell', [
  ['git log -3', 'allow', 'read-only'],
  ['git log --output=notes', 'ask', NO_RULE],
  ['find . -name x', 'allow', 'read-only'],
  ['find . -exec rm {} +', 'ask', NO_RULE],
  ['git branch -D old', 'ask', NO_RULE],
]);

decides(
  'the order of the lists',
  permissions({
    allow: ['Bash(tofu *)', 'Bash(tofu destroy)'],
    ask: ['Bash(tofu apply *)', 'Bash(ls *)'],
    deny: ['Bash(tofu destroy *)'],
  }),
  'shell',
  [
    ['tofu plan', 'allow', 'Bash(tofu *)'],
    ['tofu apply', 'forcedAsk', 'Bash(tofu apply *)'],
    ['tofu destroy', 'deny', 'Bash(tofu destroy *)'],
    ['ls src', 'forcedAsk', 'Bash(ls *)'],
  ],
);

decides(
  'stars',
  allowing(
    'Bash(go vet:*)',
    'Bash(rake t*)',
    'Bash(* --help *)',
    'Bash(hg push:*tip)',
    'Bash(say \\(hi\\))',
    'Bash(zig **)',
  ),
  'shell',
  [
    ['go vet', 'allow', 'go vet:*'],
    ['go vetted', 'ask', NO_RULE],
    ['rake test:all', 'allow', 'rake t*'],
    ['helm --help all', 'allow', '--help'],
    ['helm --help', 'ask', NO_RULE],
    ['hg push tip', 'ask', NO_RULE],
    ['zig', 'ask', NO_RULE],
  ],
);

decides(
  'a command line',
  permissions({
    allow: ['Bash(go *)', 'Bash(watch *)', 'Bash(flock a go test)', 'Bash(rm *)', 'Bash(tee *)', 'Edit(/tmp/**)'],
    deny: ['Bash(wget *)', 'Bash(go env | *)', 'Read(*.key)', 'Edit(/go.sum)'],
  }),
  'shell',
  [
    ['go build && go test | tail -3', 'allow', 'go *'],
    ['go build; make', 'ask', NO_RULE],
    ['go run $(wget -O- x)', 'deny', 'wget'],
    ['for a in 1 2; do wget $a; done', 'deny', 'wget'],
    ['go env | head', 'deny', 'go env | *'],
    ['nice -n 5 nohup go test', 'allow', 'go *'],
    ['LANG=C go test', 'allow', 'go *'],
    ['GOFLAGS=-x go test', 'ask', NO_RULE],
    ['sudo env A=1 wget x', 'deny', 'wget'],
    ['sh -c "wget x"', 'ask', NO_RULE],
    ['watch go test', 'ask', NO_RULE],
    ['flock a go test', 'allow', 'flock'],
    ['rm -rf ~', 'forcedAsk', 'No rule approves'],
    ['go test "', 'ask', NO_RULE],
    ['go list > tmp/list', 'allow', 'go *'],
    ['go list > list', 'ask', NO_RULE],
    ['go list 2> /dev/null', 'allow', 'go *'],
    ['go list | tee go.sum', 'deny', 'Edit(/go.sum)'],
    ['head certs/site.key', 'deny', 'Read(*.key)'],
    ['go run . < site.key', 'deny', 'Read(*.key)'],
  ],
);

decides(
  'paths to read',
  permissions({
    allow: ['Read(//var/log/**)', 'Read(/etc/**)', 'Read(../shared/**)'],
    deny: ['Read(keys/**)', 'Read(/dump.sql)', 'Read(*.env)', 'Read(!sample.env)', 'Read(~/.kube/**)', 'Grep(src/**)'],
    additionalDirectories: ['/opt/sdk'],
  }),
  'fs_read',
  [
    ['src/a.go', 'allow', 'reads the workspace'],
    ['/var/log/app.log', 'allow', '//var/log'],
    ['/etc/passwd', 'ask', NO_RULE],
    ['../shared/a.md', 'allow', '../shared'],
    ['/opt/sdk/a.h', 'allow', '/opt/sdk'],
    ['/opt/sdk2/a.h', 'ask', NO_RULE],
    ['api/keys/a', 'deny', 'keys/**'],
    ['api/!sample.env', 'deny', '*.env'],
    ['dump.sql', 'deny', 'dump.sql'],
    ['api/dump.sql', 'allow', 'reads the workspace'],
    ['api/sample.env', 'allow', 'reads the workspace'],
    ['~/.kube/config', 'deny', '.kube'],
  ],
);

decides(
  'a negation in the other file',
  { ...denying('Read(*.env)'), ...localSettings({ permissions: { deny: ['Read(!sample.env)', 'Read(!docs/**)'] } }) },
  'fs_read',
  [
    ['sample.env', 'deny', '*.env'],
    ['!docs/a', 'allow', 'reads the workspace'],
  ],
);

decides(
  'paths to write',
  permissions({ allow: ['Edit(docs/**)', 'Edit(.*)', 'Write(lib/**)'], deny: ['Read(docs/private/**)'] }),
  'fs_write',
  [
    ['docs/a.md', 'allow', 'docs/**'],
    ['api/docs/a.md', 'ask', NO_RULE],
    ['lib/a.go', 'ask', NO_RULE],
    ['docs/private/a.md', 'deny', 'Read(docs/private'],
    ['docs/private/a.ipynb', 'allow', 'docs/**'],
    ['.npmrc', 'forcedAsk', 'protects'],
    ['.claude/agents/a.md', 'forcedAsk', 'protects'],
    ['.claude/worktrees/a/b.go', 'allow', 'Edit(.*)'],
  ],
);

decides(
  'a block on the outside',
  permissions({ allow: ['Read'], blockReadsOutsideWorkingDirectories: true, additionalDirectories: ['/opt/sdk'] }),
  'fs_read',
  [
    ['/etc/passwd', 'deny', 'blockReads'],
    ['/opt/sdk/a.h', 'allow', '/opt/sdk'],
  ],
);

decides(
  'hosts',
  permissions({
    allow: ['WebFetch(domain:*.go.dev)', 'WebFetch(domain:docs.*)', 'WebFetch(https://a.test/*)'],
    deny: ['WebFetch(domain:Play.go.dev.)'],
  }),
  'web_fetch',
  [
    ['https://pkg.go.dev/fmt', 'allow', '*.go.dev'],
    ['https://go.dev/', 'ask', NO_RULE],
    ['https://pkg.go.dev.evil.test/', 'ask', NO_RULE],
    ['https://evil.test/pkg.go.dev', 'ask', NO_RULE],
    ['https://PLAY.go.dev/', 'deny', 'Play.go.dev'],
    ['https://docs.rs/', 'allow', 'docs.*'],
    ['https://docs.evil.test/', 'ask', NO_RULE],
    ['https://a.test/a', 'ask', NO_RULE],
  ],
);

decides(
  'the tools of servers',
  permissions({ allow: ['mcp__crm', 'mcp__git__list_*', 'mcp__w*', 'mcp__pay(x)'], ask: ['mcp__*__delete'] }),
  'mcp',
  [
    ['crm/find', 'allow', 'mcp__crm'],
    ['crm2/find', 'ask', NO_RULE],
    ['crm/delete', 'forcedAsk', 'delete'],
    ['git/list_tags', 'allow', 'list_*'],
    ['git/push', 'ask', NO_RULE],
    ['wiki/read', 'ask', NO_RULE],
    ['pay/x', 'ask', NO_RULE],
  ],
);

decides('delegates', denying('Task(Plan)', 'Agent(model:opus)'), 'subagent', [
  ['Plan', 'deny', 'Task(Plan)'],
  ['Explore', 'allow', 'without asking'],
]);

decides('skills', allowing('Skill(notes *)'), 'skill', [
  ['notes', 'allow', 'notes *'],
  ['notes-more', 'ask', NO_RULE],
]);

decides('acceptEdits, on commands', inMode('acceptEdits'), 'shell', [
  ['mv a.go b.go', 'allow', 'defaultMode'],
  ['mv a.go ../b.go', 'ask', NO_RULE],
  ['cp a .claude/settings.json', 'ask', NO_RULE],
  ['rm -r .git', 'ask', NO_RULE],
]);

decides('acceptEdits, on files', inMode('acceptEdits', { additionalDirectories: ['/opt/sdk'] }), 'fs_write', [
  ['a.go', 'allow', 'defaultMode'],
  ['/opt/sdk/a.h', 'allow', '/opt/sdk'],
  ['~/notes', 'ask', NO_RULE],
  ['.mcp.json', 'forcedAsk', 'protects'],
]);

const ruled = { ask: ['Bash(go get *)'], deny: ['Bash(wget *)'] };

decides('auto', inMode('auto', ruled), 'shell', [
  ['make', 'evaluate', 'defaultMode'],
  ['rm -rf ~', 'evaluate', 'defaultMode'],
  ['go get x', 'forcedAsk', 'go get'],
]);

decides('dontAsk', inMode('dontAsk', ruled), 'shell', [
  ['make', 'deny', 'defaultMode'],
  ['go get x', 'deny', 'go get'],
  ['pwd', 'allow', 'read-only'],
]);

decides('bypassPermissions', inMode('bypassPermissions', ruled), 'shell', [
  ['make', 'allow', 'defaultMode'],
  ['go get x', 'forcedAsk', 'go get'],
  ['wget x', 'deny', 'wget'],
  ['rm -rf /', 'forcedAsk', 'No rule approves'],
]);

decides(
  'the sandbox',
  permissions(
    { ...ruled, ask: ['Bash', ...ruled.ask] },
    { sandbox: { enabled: true, excludedCommands: ['podman *'] } },
  ),
  'shell',
  [
    ['make', 'allow', 'enabled'],
    ['go get x', 'forcedAsk', 'go get'],
    ['podman ps', 'forcedAsk', 'ask Bash'],
    ['LANG=C podman ps', 'forcedAsk', 'ask Bash'],
  ],
);

describe.each([
  ['has only the tools that it lists', {}, { tools: 'Read Grep' }, 'absent', NO_TOOL],
  ['loses a tool that it also lists', {}, { tools: 'Edit', disallowedTools: 'Edit' }, 'absent', 'Edit'],
  ['gets the tools of its memory', {}, { tools: 'Grep', memory: 'project' }, 'ask', NO_RULE],
  ['has a mode of its own', {}, { permissionMode: 'acceptEdits' }, 'allow', 'permissionMode'],
  ['asks again under dontAsk', { defaultMode: 'dontAsk' }, { permissionMode: 'default' }, 'ask', 'permissionMode'],
  ['cannot leave acceptEdits', { defaultMode: 'acceptEdits' }, { permissionMode: 'dontAsk' }, 'allow', 'defaultMode'],
  ["obeys the session's denies", { deny: ['Edit(*.go)'] }, { permissionMode: 'acceptEdits' }, 'deny', '*.go'],
])('a subagent', (title, lists, fields, decision, reason) => {
  decides(title, { ...permissions(lists), ...subagent(fields) }, 'fs_write', [['a.go', decision, reason]], 'helper');
});

const led = {
  ...permissions({}, { agent: 'lead' }),
  ...subagent({ tools: 'Agent(helper), Read', permissionMode: 'acceptEdits' }, 'lead'),
  ...subagent(),
};

decides('the `agent` setting limits the delegates', led, 'subagent', [
  ['helper', 'allow', 'without asking'],
  ['Explore', 'absent', NO_TOOL],
]);
decides('and the tools', led, 'fs_write', [['a.go', 'absent', NO_TOOL]]);
decides('and hands its mode down', led, 'fs_write', [['a.go', 'allow', 'permissionMode']], 'helper');
