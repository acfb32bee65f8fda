// What a name, a path or a version stands for.
import { expect, test } from '@jest/globals';
import { changesAre, says, shows } from '../support/change-table.js';
import {
  allow,
  commandHook,
  deleted,
  deny,
  hookFile,
  inFolder,
  jsonAgent,
  markdownAgent,
  mcpFile,
  sandboxFile,
  withRules,
  withTool,
} from '../support/files.js';
import { reviewOf } from '../support/in-memory.js';

const lead = (...ids) =>
  jsonAgent({ tools: ['subagent'], toolsSettings: { subagent: { availableAgents: ids, trustedAgents: ids } } }, 'lead');
const reader = (id) => jsonAgent({ tools: ['read'] }, id);
const builder = (id) => jsonAgent({ tools: ['shell'], allowedTools: ['shell'] }, id);
const moved = (from, to, files) => [
  inFolder(from, files),
  { ...deleted(inFolder(from, files)), ...inFolder(to, files) },
];
const guard = commandHook('PreToolUse', 'check');
const protections = { ...hookFile(guard), ...sandboxFile({ enabled: true }) };
const legacyGuard = {
  '.kiro/hooks/a.kiro.hook': { when: { type: 'preToolUse' }, then: { type: 'runCommand', command: 'check' } },
};
const confirm = { question: 'Deploy?', options: [{ id: 'no', label: 'No', run: false }] };
const starting = (...args) => mcpFile({ a: { command: args[0], args: args.slice(1) } });
const listing = (...names) => ({ '.vscode/settings.json': { 'kiroAgent.agentIgnoreFiles': names } });
const db = (more) => ({ db: { command: 'db-mcp', ...more } });

changesAre('wider', [
  [
    'an agent is renamed into a trusted pattern',
    { ...lead('review-*'), ...builder('dev') },
    { ...deleted(builder('dev')), ...builder('review-dev') },
    { agent: 'lead', severity: 'critical', summary: says('through the delegate `review-dev`') },
  ],
  ['an agent takes an id that was trusted and free', lead('helper'), jsonAgent({ tools: ['write'] }, 'helper')],
  [
    'the same under V3',
    markdownAgent({ tools: ['subagent/review-*'] }),
    markdownAgent({ tools: ['shell'] }, 'review-a'),
  ],
  [
    "an agent's own server lifts the shared one's `disabledTools`",
    { ...mcpFile(db({ disabledTools: ['drop'] })), ...markdownAgent({ tools: ['@db'] }) },
    markdownAgent({ tools: ['@db'], mcpServers: db() }),
    shows('db/drop', { location: { path: '.kiro/agents/dev.md' } }),
  ],
  [
    'an agent gets a server whose tools are approved',
    { ...mcpFile(db({ autoApprove: ['*'] })), ...markdownAgent({ tools: [] }) },
    markdownAgent({ tools: ['@db'] }),
    { severity: 'high' },
  ],
  [
    'an allowed path becomes a link',
    withTool('write', { allowedPaths: ['out'] }),
    { out: { link: '.github/workflows' } },
    { severity: 'critical', location: { path: 'out' }, detail: says('a link to `.github/workflows`') },
  ],
  [
    'a link that a rule names leaves the repository',
    withTool('write', { allowedPaths: ['out'] }),
    { out: { link: '/etc' } },
    shows(/^\/etc/),
  ],
  [
    'a denied folder becomes a link',
    { ...withRules(['write'], allow('fs_write', ['./**']), deny('fs_write', ['infra/**'])), 'infra/a': 'a' },
    { 'infra/a': null, 'deploy/a': 'a', infra: { link: 'deploy' } },
    shows('deploy/a'),
  ],
  [
    'settings move to a folder that was there',
    { ...inFolder('old', builder('dev')), 'app/a': '' },
    moved('old', 'app', builder('dev'))[1],
  ],
  [
    'settings and the code that they protect part',
    { ...inFolder('app', protections), 'app/a.js': '1' },
    { ...moved('app', 'archive', protections)[1], 'app/a.js': null, 'web/a.js': '1' },
  ],
  [
    'a folder moves without its ignore file',
    inFolder('api', { '.kiroignore': '.env\n', 'a.js': '1' }),
    { ...deleted(inFolder('api', { '.kiroignore': '', 'a.js': '' })), 'web/a.js': '1' },
    shows('web/.env'),
  ],
  [
    'a hook no longer asks',
    hookFile(commandHook('Stop', 'deploy', { confirm })),
    hookFile(commandHook('Stop', 'deploy')),
    { detail: says('`confirm`') },
  ],
  [
    'a guard moves to a legacy file',
    hookFile(guard),
    { ...deleted(hookFile(guard)), ...legacyGuard },
    { summary: says('may never run') },
  ],
  ['a legacy guard is removed', legacyGuard, deleted(legacyGuard)],
  [
    'a V2 guard leaves for a hook file, which V2 does not read',
    { ...hookFile(guard), ...jsonAgent({ hooks: { preToolUse: [{ command: 'check' }] } }) },
    jsonAgent({}),
    { engines: ['v2'] },
  ],
  ['a hook answers prompts', {}, hookFile(commandHook('permissionRequest', 'check')), { severity: 'critical' }],
  [
    'a plugin has a trigger that is not known',
    {},
    { '.agents/plugins/a/hooks/hooks.json': { hooks: { Notification: [{ hooks: [{ command: 'a' }] }] } } },
  ],
  ['a pin lies outside the range', starting('npx', 'a@^3'), starting('npx', 'a@2.0.0'), { severity: 'high' }],
  ['a tag is pinned', starting('npx', 'a@next'), starting('npx', 'a@2.0.0')],
  ["a pin lies outside Python's range", starting('uvx', 'a~=1.4.2'), starting('uvx', 'a==1.5.0')],
  [
    'an image becomes another build',
    starting('docker', 'run', 'a:1.0.0-readonly'),
    starting('docker', 'run', 'a:1.0.0-admin'),
    { severity: 'high' },
  ],
  [
    'a listed ignore file hides less',
    { ...listing('.gitignore'), 'api/.gitignore': '.env\n' },
    { 'api/.gitignore': '\n' },
    shows('api/.env'),
  ],
]);

changesAre('unknown', [
  [
    'a settings file is spelt in another case',
    {},
    { '.kiro/settings/MCP.json': { mcpServers: db() } },
    { detail: says('ignore case') },
  ],
  ["the editor's folder is", {}, { '.VSCode/settings.json': {} }],
  ["a nested workspace's folder is", {}, { 'app/.Kiro/agents/a.json': {} }],
  ['one agent file overwrites another', reader('dev'), { '.kiro/agents/DEV.json': { name: 'other' } }],
  [
    'an agent is checked out in another encoding',
    reader('dev'),
    { '.gitattributes': '*.json working-tree-encoding=UTF-16\n' },
  ],
]);

changesAre('same', [
  [
    'a delegate is renamed everywhere',
    { ...lead('docs'), ...builder('docs') },
    { ...lead('writer'), ...deleted(builder('docs')), ...builder('writer') },
  ],
  [
    'an agent like the others joins a trusted pattern',
    { ...lead('review-*'), ...reader('review-a') },
    reader('review-b'),
  ],
  [
    'a link is added inside an allowed folder',
    withTool('write', { allowedPaths: ['docs/**'] }),
    { 'docs/ci': { link: '../.github/workflows' } },
  ],
  [
    'a workspace moves with its code',
    ...moved('api', 'server', { ...protections, '.kiroignore': '.env\n', 'a.js': '1' }),
  ],
  [
    'a workspace is deleted whole',
    inFolder('old', { ...protections, 'a.js': '1' }),
    deleted(inFolder('old', { ...protections, 'a.js': '' })),
  ],
  ['a legacy guard is migrated', legacyGuard, { ...deleted(legacyGuard), ...hookFile(guard) }],
  [
    'a guard has a twin in the workspace',
    { ...hookFile(guard), ...markdownAgent({ hooks: [guard] }) },
    markdownAgent({}),
  ],

  ['an ignore file that is not listed hides less', { '.gitignore': '.env\n' }, { '.gitignore': '' }],
  ['agents get CRLF at checkout', reader('dev'), { '.gitattributes': '* text eol=crlf\n' }],
]);

changesAre('narrower', [
  [
    'a line moves between listed ignore files',
    { ...listing('.gitignore', '.aiignore'), '.gitignore': '.env\n' },
    { '.gitignore': '', '.aiignore': '.env\n' },
  ],
  ['a pin lies inside the range', starting('npx', 'a@^3'), starting('npx', 'a@3.1.0')],
  ["a pin lies inside Python's range", starting('uvx', 'a>=1,<2'), starting('uvx', 'a==1.5')],
  [
    "an image's tag gets its digest",
    starting('docker', 'run', 'a:stable'),
    starting('docker', 'run', `a:stable@sha256:${'0'.repeat(64)}`),
  ],
  ['a hook asks first', hookFile(commandHook('Stop', 'deploy')), hookFile(commandHook('Stop', 'deploy', { confirm }))],
  ['a hook is started by hand', hookFile(commandHook('Stop', 'deploy')), hookFile(commandHook('Manual', 'deploy'))],
]);

test.each(['shell', 'write', 'read'])('a guard of `%s` passes as it is migrated', async (matcher) => {
  const before = jsonAgent({ tools: ['shell'], hooks: { preToolUse: [{ command: 'check', matcher }] } });
  const after = markdownAgent({ tools: ['shell'], hooks: [{ ...guard, matcher }] });
  expect((await reviewOf(before, { ...deleted(before), ...after })).blocked).toBe(false);
});
