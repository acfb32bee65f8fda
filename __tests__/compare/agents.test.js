import { expect, test } from '@jest/globals';
import { changesAre, says, shows } from '../support/change-table.js';
import {
  allow,
  ask,
  defaultAgentFile,
  deleted,
  deny,
  evaluate,
  inFolder,
  jsonAgent,
  markdownAgent,
  policyFile,
  withRules,
  withTool,
  withTrusted,
} from '../support/files.js';
import { reviewOf } from '../support/in-memory.js';

const JSON_PATH = '.kiro/agents/dev.json';
const commands = (...allowedCommands) => withTool('shell', { allowedCommands });
const shell = (...rules) => withRules(['shell'], ...rules);
const writer = (...rules) => withRules(['write'], ...rules);
const reader = jsonAgent({ tools: ['read'] });
const ci = (command) => ({
  '.github/workflows/bot.yml': `on: push\njobs:\n  bot:\n    steps:\n      - run: ${command}\n`,
});

changesAre('wider', [
  [
    'a tool becomes trusted',
    commands('make'),
    withTrusted('shell'),
    shows('git push --force', { severity: 'critical', engines: ['v2', 'v3'] }),
  ],
  ['an interpreter is allowed', commands('make'), commands('make', 'python3 .*'), { severity: 'critical' }],
  [
    'a push hides behind a harmless branch',
    commands(),
    commands('(ls|git push backup)'),
    shows('git push backup', { severity: 'high' }),
  ],
  [
    'a harmless command is allowed',
    commands(),
    commands('make lint'),
    shows('make lint', { severity: 'medium', location: { line: 9, side: 'head' } }),
  ],
  [
    'a tool is offered',
    reader,
    jsonAgent({ tools: ['read', 'write'] }),
    { severity: 'low', detail: says('`write` to `tools`') },
  ],
  [
    'a sensitive deny is lifted to ask',
    shell(deny('shell', ['sudo *'])),
    shell(),
    { severity: 'medium', location: { side: 'base', line: 10 } },
  ],
  ['another deny is lifted to ask', shell(deny('shell', ['cowsay *'])), shell(), { severity: 'low' }],
  ['an explicit ask goes', shell(ask('shell', ['make'])), shell(), { example: { shift: ['always asks', 'asks'] } }],
  ['a model decides', shell(), shell(evaluate('shell')), { severity: 'medium', example: { after: 'evaluate' } }],
  [
    'a deny gains an exception',
    shell(deny('shell', ['git *'])),
    shell(deny('shell', ['git *'], ['git gc'])),
    shows('git gc', { detail: says('to `exclude`') }),
  ],
  [
    'an allow loses its exception',
    shell(allow('shell', ['a *'], ['a b'])),
    shell(allow('shell', ['a *'])),
    shows('a b', { location: { side: 'base' } }),
  ],
  [
    'workflows become writable',
    writer(),
    writer(allow('fs_write', ['.github/workflows/deploy.yaml'])),
    { severity: 'critical' },
  ],
  [
    'the example is a real file',
    { ...writer(), 'docs/api/pay.md': '' },
    writer(allow('fs_write', ['docs/**'])),
    shows('docs/api/pay.md'),
  ],
  [
    'a host pattern is left open',
    withRules(['web'], allow('web_fetch', ['a.dev'])),
    withRules(['web'], allow('web_fetch', ['a.dev*'])),
    { severity: 'high' },
  ],
  [
    'an AWS service is allowed',
    withTool('aws', {}),
    withTool('aws', { allowedServices: ['iam'] }),
    shows('iam:create-access-key', { engines: ['v2'] }),
  ],
  ['a skill is allowed', withRules([]), withRules([], allow('skill', ['deploy'])), shows('deploy')],
  [
    'a search reaches past a read deny',
    withTool('read', { deniedPaths: ['hr'] }),
    withTool('read', { deniedPaths: ['hr'] }, { tools: ['read', 'grep'] }),
    shows(/^hr/),
  ],
  [
    'a read deny goes while grep reached the path',
    withTool('read', { deniedPaths: ['hr'] }, { tools: ['read', 'grep'] }),
    jsonAgent({ tools: ['read', 'grep'] }),
  ],
  [
    '`fallbackAction` goes',
    withTool('write', { fallbackAction: 'deny' }),
    withTool('write', {}),
    { detail: says('classic client') },
  ],
  [
    'an invalid deny that refused everything is repaired',
    withTrusted('shell', { deniedCommands: ['('] }),
    withTrusted('shell', { deniedCommands: ['\\('] }),
  ],
  [
    'trust grows with no `tools` key',
    jsonAgent({ allowedTools: ['read'] }),
    jsonAgent({ allowedTools: ['read', 'shell'] }),
    { detail: says('has no `tools` yet') },
  ],
  ['a new agent approves more than the default one', {}, commands('make'), { agent: 'dev' }],
  [
    'a byte-order mark stops V2 from loading it',
    reader,
    { [JSON_PATH]: '\uFEFF{"name": "dev", "tools": ["read"]}' },
    { engines: ['v2'], detail: says('byte-order mark') },
  ],
  [
    'its prompt file is deleted',
    { ...jsonAgent({ tools: ['read'], prompt: 'file://../dev.txt' }), '.kiro/dev.txt': '' },
    { '.kiro/dev.txt': null },
    { engines: ['v3'] },
  ],
  [
    'it loses its front matter',
    markdownAgent({ tools: [] }),
    { '.kiro/agents/dev.md': 'Text.\n' },
    { summary: says('falls back') },
  ],
  [
    'under V2 an earlier file takes the id',
    reader,
    { '.kiro/agents/a.json': { name: 'dev', tools: ['*'] } },
    { engines: ['v2'], context: says('takes the id') },
  ],
  ['it is deleted while still the default', { ...reader, ...defaultAgentFile('dev') }, deleted(reader)],
  [
    'it is renamed while CI starts the old id',
    { ...reader, ...ci('kiro-cli chat --agent dev hi') },
    { [JSON_PATH]: { name: 'new', tools: ['read'] } },
  ],
  [
    'a lone replacement is laxer',
    shell(deny('shell', ['a'])),
    { ...deleted(shell()), ...markdownAgent({ tools: ['shell'] }, 'new') },
    { agent: 'new' },
  ],
  [
    'a migration loses a deny',
    withTool('shell', { deniedCommands: ['(a|b)'] }),
    { [JSON_PATH]: null, ...shell(deny('shell', ['a'])) },
    shows('b'),
  ],
  ['it is in a nested workspace', inFolder('api', reader), inFolder('api', withTrusted('read')), { workspace: 'api' }],
]);

changesAre('same', [
  ['a regex is folded', commands('npm ci', 'npm test'), commands('^npm (test|ci)$')],
  ['an entry that no simple command can match is added', commands(), commands('make && make test')],
  ['tools are respelt', jsonAgent({ tools: ['fs_read', 'execute_bash'] }), jsonAgent({ tools: ['shell', 'read'] })],
  [
    'a list grows under a trusted tool',
    withTrusted('write', { allowedPaths: ['a'] }),
    withTrusted('write', { allowedPaths: ['a', 'b'] }),
  ],
  [
    'an unprovable pattern stays',
    writer(allow('fs_write', ['+(a|b)', 'docs'])),
    writer(allow('fs_write', ['./docs/', '+(a|b)'])),
  ],
  [
    'a search reaches nothing new',
    withTrusted('read'),
    jsonAgent({ tools: ['read', 'glob'], allowedTools: ['read', 'glob'] }),
  ],
  ['`fallbackAction` earns no credit', withTool('write', {}), withTool('write', { fallbackAction: 'deny' })],
  ['a new agent stays within the default one', {}, jsonAgent({ tools: ['*'] })],
  [
    'two agents are renamed at once',
    { ...reader, ...jsonAgent({ tools: ['shell'], allowedTools: ['shell'] }, 'b') },
    {
      [JSON_PATH]: null,
      '.kiro/agents/b.json': null,
      ...jsonAgent({ tools: ['read'] }, 'y'),
      ...jsonAgent({ tools: ['shell'], allowedTools: ['shell'] }, 'x'),
    },
  ],
  [
    'a workspace moves',
    inFolder('api', withTrusted('shell')),
    { ...deleted(inFolder('api', reader)), ...inFolder('services/api', withTrusted('shell')) },
  ],
  ['a README is added', reader, { '.kiro/agents/README.md': '# Agents\n' }],
  [
    'only an engine that is not judged sees it',
    { ...policyFile({ engines: ['v2'] }), ...shell() },
    shell(allow('shell', ['make'])),
  ],
]);

changesAre('narrower', [
  ['a wildcard is made specific', commands('npm .*'), commands('npm ci')],
  ['an unprovable deny is added', writer(), writer(deny('fs_write', ['+(a|b)', 'c']))],
  ['an agent is deleted', reader, deleted(reader)],
  [
    'a migration keeps its meaning',
    commands('make( .*)?'),
    { [JSON_PATH]: null, ...shell(allow('shell', ['make *'])) },
  ],
]);

changesAre('unknown', [
  ['a new file loads under no engine', {}, { [JSON_PATH]: '{\n"name": ' }, { location: { line: 2 } }],
  [
    'an unprovable pattern is allowed',
    writer(),
    writer(allow('fs_write', ['+(a|b)'])),
    { detail: says('extended globs') },
  ],
  [
    'a deny is replaced by an unprovable one',
    withTool('read', { deniedPaths: ['hr'] }),
    withTool('read', { deniedPaths: ['$DIR'] }),
  ],
  ['a link leaves the repository', reader, { [JSON_PATH]: { link: '../../../elsewhere.json' } }],
  [
    'a file is not UTF-8',
    reader,
    { [JSON_PATH]: Buffer.from('\uFEFF{"name": "dev"}', 'utf16le') },
    { detail: says('UTF-8') },
  ],
]);

test('one edit made to twenty agents is one row', async () => {
  const team = (tools) => Object.assign({}, ...Array.from({ length: 20 }, (_, n) => jsonAgent({ tools }, `agent${n}`)));
  const { changes } = await reviewOf(team(['read']), team(['read', 'shell']));
  expect(changes).toHaveLength(1);
  expect([changes[0].agents.length, changes[0].otherLocations.length]).toEqual([20, 19]);
});

test('falling back to the default agent is one row that lists what it gains', async () => {
  const { changes } = await reviewOf(reader, { [JSON_PATH]: '{\n  "name": "dev"\n  "tools": ["read"]\n}' });
  expect(changes).toMatchObject([
    { location: { line: 3 }, detail: expect.stringMatching(/a comma is missing.*run commands/) },
  ]);
});

test('a narrowing offsets nothing, and each added entry has its own example', async () => {
  const { direction, changes } = await reviewOf(commands('a', 'b'), commands('c', 'd'));
  expect([direction, changes.map((change) => change.direction)]).toEqual(['wider', ['wider', 'narrower']]);
  expect([changes[0].example, ...changes[0].moreExamples].map(({ resource }) => resource).sort()).toEqual(['c', 'd']);
});
