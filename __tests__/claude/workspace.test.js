import { expect, test } from '@jest/globals';
import {
  allowing,
  denying,
  permissions,
  serversFile,
  SETTINGS,
  settings,
  skill,
  skillPage,
  subagent,
} from '../support/claude-files.js';
import { bytesOf, deleted, inFolder, policyFile } from '../support/files.js';
import { reviewOf } from '../support/in-memory.js';
import { changesSay } from '../support/told-changes.js';

// The sandbox

const boxed = (more, lists) =>
  permissions(lists, { sandbox: { enabled: true, autoAllowBashIfSandboxed: false, ...more } });
const reaching = (...allowedDomains) => boxed({ network: { allowedDomains } });

changesSay('wider', [
  [
    'the sandbox is switched on and approves',
    permissions(),
    boxed({ autoAllowBashIfSandboxed: undefined }),
    'Adds `sandbox.enabled: true`',
  ],
  ['it is dropped', boxed(), permissions(), 'sandbox is off'],
  ['it may fail to start', boxed({ failIfUnavailable: true }), boxed(), 'where the sandbox cannot start'],
  ['a command may be tried outside', boxed({ allowUnsandboxedCommands: false }), boxed(), 'tried again outside'],
  [
    'it may write a folder',
    boxed(),
    boxed({ filesystem: { allowWrite: ['~/.cache'] } }),
    'write from the sandbox to `~/.cache`',
  ],
  [
    'it may read one again',
    boxed({ filesystem: { denyRead: ['~/.ssh'] } }),
    boxed(),
    'may read from the sandbox `~/.ssh`',
  ],
  ['it reaches more hosts', reaching('a.go.dev'), reaching('*.go.dev'), 'reach from the sandbox `*.go.dev`'],
  [
    'a rule opens its network',
    boxed({}, { allow: ['WebFetch'] }),
    boxed({}, { allow: ['WebFetch(domain:*)'] }),
    'reach from the sandbox `*`',
  ],
  ['it reaches a socket', boxed(), boxed({ network: { allowUnixSockets: ['/run/a.sock'] } }), '/run/a.sock'],
  ['it gets a proxy', boxed(), boxed({ network: { httpProxyPort: 8080 } }), 'another proxy'],
]);

changesSay('same', [
  [
    'a sandbox that is off is loosened',
    boxed({ enabled: false }),
    boxed({ enabled: false, excludedCommands: ['podman *'] }),
  ],
  ['a host is listed twice', reaching('*.go.dev'), reaching('*.go.dev', 'pkg.go.dev')],
]);

changesSay('narrower', [
  ['the sandbox comes with its lists', permissions(), reaching('go.dev'), 'sandbox is on'],
  [
    'it reaches fewer hosts',
    reaching('go.dev', 'a.test'),
    reaching('go.dev'),
    'may not reach from the sandbox `a.test`',
  ],
]);

// Switches

const limited = (...names) => settings({ allowedMcpServers: names.map((serverName) => ({ serverName })) });

changesSay('wider', [
  [
    'bypassing is possible again',
    permissions({ disableBypassPermissionsMode: 'disable' }),
    permissions(),
    'mode that asks nothing',
  ],
  ['auto mode is', permissions({}, { disableAutoMode: 'disable' }), permissions(), 'may be used in auto mode'],
  [
    'shell lines in skills are',
    settings({ disableSkillShellExecution: true }),
    settings({ disableSkillShellExecution: false }),
    'shell lines',
  ],
  ['a session can be steered from afar', {}, settings({ remoteControlAtStartup: true }), 'another device'],
  ['a list of servers grows', limited('crm'), limited('crm', 'wiki'), 'wiki'],
  ['it goes', limited('crm'), settings({}), 'no longer limits'],
  [
    'a denied server is let in',
    settings({ deniedMcpServers: [{ serverName: 'crm' }] }),
    settings({}),
    'may use the MCP server',
  ],
]);

changesSay('same', [
  [
    'a switch moves to its other place',
    permissions({}, { disableAutoMode: 'disable' }),
    permissions({ disableAutoMode: 'disable' }),
  ],
  ['a key that a project cannot set is set', permissions(), permissions({}, { skipAutoPermissionPrompt: true })],
]);

changesSay('narrower', [['a list of servers comes', settings({}), limited('crm'), 'limits Claude Code']]);

changesSay('unknown', [['the memory moves', {}, settings({ autoMemoryDirectory: '~/.ssh' }), 'autoMemoryDirectory']]);

test('an unknown key and an unknown tool are named', async () => {
  const { blocked, notAnalysed } = await reviewOf(
    permissions(),
    permissions({ allow: ['Teleport'] }, { warpDrive: true }),
  );
  expect([blocked, notAnalysed.map(({ what }) => what).join()]).toEqual([
    false,
    expect.stringMatching(/warpDrive.*Teleport/),
  ]);
});

// Where the files lie

const granting = skillPage({ 'allowed-tools': 'Bash(go *)' });
const linkedSkill = { '.claude/skills/ship': { link: '../../team/ship' }, 'team/ship/SKILL.md': skillPage({}) };

changesSay('wider', [
  [
    'a folder gets settings of its own',
    allowing('Bash(go *)'),
    inFolder('api', allowing('Bash(go *)')),
    'api/.claude/settings.json',
  ],
  ['it gets a server', {}, inFolder('api', serversFile({ crm: { command: 'crm-mcp' } })), 'crm-mcp', 'api/.mcp.json'],
  [
    'it loses its settings and stays',
    { ...inFolder('api', denying('Read(*.key)')), 'api/a.go': '' },
    deleted(inFolder('api', settings())),
    'Read(*.key)',
  ],
  [
    'a linked skill approves a command',
    linkedSkill,
    { 'team/ship/SKILL.md': granting },
    'Bash(go *)',
    'team/ship/SKILL.md',
  ],
  [
    'a link brings in such a skill',
    { 'team/ship/SKILL.md': granting },
    { '.claude/skills': { link: '../team' } },
    'Bash(go *)',
  ],
  [
    'it lies in a folder that looks harmless',
    { '.claude/skills/ship/SKILL.md': { link: '../../notes/a.md' }, '.claude/notes/a.md': skillPage({}) },
    { '.claude/notes/a.md': granting },
    'Bash(go *)',
  ],
  [
    'linked settings change',
    { [SETTINGS]: { link: '../team.json' }, 'team.json': {} },
    { 'team.json': { permissions: { allow: ['Bash'] } } },
    'team.json',
  ],
]);

changesSay('unknown', [
  ['a skill links out of the repository', {}, { '.claude/skills/ship': { link: '/opt/ship' } }, '.claude/skills/ship'],
  [
    'the settings are named in another case',
    {},
    { '.Claude/settings.json': { permissions: { allow: ['Bash'] } } },
    '.Claude',
  ],
]);

changesSay('same', [
  [
    'a folder moves with its settings',
    inFolder('api', allowing('Bash(go *)')),
    { ...deleted(inFolder('api', settings())), ...inFolder('server', allowing('Bash(go *)')) },
  ],
  ["a linked skill's text changes", linkedSkill, { 'team/ship/SKILL.md': skillPage({ description: 'Ships it.' }) }],
  [
    'plans and instructions change',
    permissions(),
    { '.claude/plans/a.md': 'Run it.\n', '.claude/rules/go.md': 'Be brief.\n' },
  ],
]);

test('with `vendors: [kiro]` a changed file is only named', async () => {
  expect(await reviewOf(policyFile({ vendors: ['kiro'] }), allowing('Bash'))).toMatchObject({
    blocked: false,
    changes: [],
    findings: [],
    notAnalysed: [{ what: expect.stringContaining('Claude Code'), location: { path: SETTINGS } }],
  });
});

// Files as people save them

const SAVINGS = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'a byte-order mark': (text) => `\uFEFF${text}`,
  tabs: (text) => (text.startsWith('{') ? text.replaceAll('  ', '\t') : text.replaceAll(': ', ':\t')),
  'trailing spaces': (text) => text.replaceAll('\n', ' \n'),
};

const GRANTS = [
  [allowing('Bash(go *)'), 'Bash(go *)'],
  [serversFile({ crm: { command: 'crm-mcp' } }), 'crm-mcp'],
  [subagent({ permissionMode: 'acceptEdits' }), 'acceptEdits'],
  [skill({ 'allowed-tools': ['Bash(go *)'] }), 'Bash(go *)'],
];

for (const [saving, save] of Object.entries(SAVINGS)) {
  for (const [files, word] of GRANTS) {
    const [[path, file]] = Object.entries(files);
    const saved = { [path]: save(bytesOf(file).toString()) };
    changesSay('wider', [[`${path} is added with ${saving}`, {}, saved, word]]);
    changesSay('same', [[`${path} is saved with ${saving}`, files, saved]]);
  }
}
