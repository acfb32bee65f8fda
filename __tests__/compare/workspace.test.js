import { expect, test } from '@jest/globals';
import { reviewMarkdown } from '../../src/report/markdown.js';
import { changesAre, says, shows } from '../support/change-table.js';
import {
  allow,
  defaultAgentFile,
  deleted,
  deny,
  jsonAgent,
  markdownAgent,
  withRules,
  withTool,
} from '../support/files.js';
import { factsOf, reviewOf } from '../support/in-memory.js';

const reader = jsonAgent({ tools: ['read'] });
const builder = jsonAgent({ tools: ['shell'], allowedTools: ['shell'] }, 'builder');
const helper = (tools, ...rules) => markdownAgent({ tools, permissions: { rules } }, 'helper');
const loading = (...resources) => withTool('read', { deniedPaths: ['hr'] }, { resources });
const editor = (settings) => ({ '.vscode/settings.json': settings });
const amazon = (fields) => ({ '.amazonq/cli-agents/dev.json': { name: 'dev', ...fields } });

changesAre('wider', [
  [
    'a powerful delegate becomes trusted',
    { ...withTool('subagent', {}), ...builder },
    withTool('subagent', { trustedAgents: ['b*'] }),
    shows('builder', { severity: 'critical' }),
  ],
  [
    'the list of delegates is emptied',
    withTool('subagent', { availableAgents: ['a'] }),
    withTool('subagent', { availableAgents: [] }),
    { severity: 'low' },
  ],
  [
    'an allow serves a delegate',
    withRules(['subagent']),
    withRules(['subagent'], allow('shell', ['make'])),
    shows('make', { summary: says('through a delegate') }),
  ],
  [
    "a delegate's new tool runs under its parent's allow",
    { ...withRules(['subagent/helper'], allow('shell')), ...helper([]) },
    helper(['shell']),
    { agent: 'dev', severity: 'critical' },
  ],
  [
    'the default agent is swapped',
    { ...reader, ...builder, ...defaultAgentFile('dev') },
    defaultAgentFile('builder'),
    { agent: null, severity: 'critical' },
  ],
  ['the default agent is unset', { ...reader, ...defaultAgentFile('dev') }, deleted(defaultAgentFile('dev'))],
  [
    'a resource leaves the workspace',
    loading(),
    loading('file://~/.aws/*'),
    shows('~/.aws/credentials', { severity: 'high' }),
  ],
  [
    'a resource reaches a denied file',
    { ...loading(), 'hr/pay.md': '' },
    loading('file://**/*.md'),
    shows('hr/pay.md'),
  ],
  ['a resource is ignored and not committed', { ...loading(), '.kiroignore': '.env*\n' }, loading('file://.env')],
  ['a knowledge base indexes a denied folder', loading(), loading({ type: 'knowledgeBase', source: 'file://./hr' })],
  [
    'a link turns a resource to a denied file',
    { ...loading('file://notes.md'), 'notes.md': '' },
    { 'notes.md': { link: 'hr/pay.md' } },
    shows('hr/pay.md'),
  ],
  [
    'the editor trusts commands',
    editor({}),
    editor('{\n // quicker\n "kiroAgent.trustedCommands": ["npm *"],\n}'),
    shows(/^npm/),
  ],
  ["the editor's deny list shrinks", editor({ 'kiroAgent.commandDenylist': ['sudo'] }), editor({})],
  [
    'a workspace file sets Autopilot',
    {},
    { 'a.code-workspace': { settings: { kiroAgent: { agentAutonomy: 'Autopilot' } } } },
  ],
  [
    'the editor stops honouring an ignore file',
    editor({ 'kiroAgent.agentIgnoreFiles': ['.kiroignore'] }),
    editor({ 'kiroAgent.agentIgnoreFiles': [] }),
  ],
  ['an Amazon Q agent widens', amazon({ tools: [] }), amazon({ tools: ['fs_write'] }), { engines: ['v2'] }],
  [
    'a `.kiro/agents` folder hides Amazon Q agents',
    amazon({ tools: [] }),
    jsonAgent({}, 'other'),
    { summary: says('falls back') },
  ],
]);

changesAre('same', [
  [
    'an allow serves no delegate',
    { ...withRules(['subagent/helper']), ...helper(['shell'], deny('shell')) },
    withRules(['subagent/helper'], allow('shell')),
  ],
  [
    'a resource stays among readable files',
    { ...loading(), '.kiroignore': 'node_modules/\n*secret*\n' },
    loading('file://.kiro/steering/**/*.md'),
  ],
  [
    'a resource could already be read',
    jsonAgent({ tools: ['read'], allowedTools: ['read'] }),
    jsonAgent({ tools: ['read'], allowedTools: ['read'], resources: ['file://~/a.md'] }),
  ],
  ['an editor setting has nothing to do with Kiro', editor('{"a": 1'), editor('{"a": 2')],
]);

changesAre('narrower', [['a strict agent becomes the default', reader, defaultAgentFile('dev')]]);

changesAre('unknown', [
  [
    'a resource becomes a link out of the repository',
    loading('file://notes.md'),
    { 'notes.md': { link: '/etc/passwd' } },
  ],
]);

test("a delegate's row names the agents that reach it, and cycles end", async () => {
  const link = (name, next, ...tools) => markdownAgent({ tools: [`subagent/${next}`, ...tools] }, name);
  const { changes } = await reviewOf(
    { ...link('a', 'b'), ...link('b', 'c'), ...link('c', 'a'), ...link('d', 'none') },
    link('c', 'a', 'shell'),
  );
  expect(changes).toMatchObject([{ agent: 'c', reachedBy: ['a', 'b'] }]);
});

test('files and keys that Kiro is not known to read are named and do not block', async () => {
  const base = { ...reader, '.kiro/settings/old.json': {} };
  const report = await factsOf(base, {
    '.kiro/settings/network.json': {},
    ...jsonAgent({ tools: ['read'], autonomy: 'full' }),
    ...editor({ 'kiroAgent.yolo': true }),
  });
  expect(report).toMatchObject({ direction: 'same', blocked: false, relevant: true });
  expect(reviewMarkdown(report)).toMatch(/Not analysed.*network\.json.*`kiroAgent\.yolo`.*`autonomy`/s);
  expect(report.notAnalysed).toHaveLength(3);
});
