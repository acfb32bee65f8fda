// Agents and settings that move, and lines that protect less than they seem to.
import { expect, test } from '@jest/globals';
import { detailOf } from '../../src/report/phrases.js';
import { changesAre, says } from '../support/change-table.js';
import {
  allow,
  defaultAgentFile,
  deleted,
  jsonAgent,
  markdownAgent,
  mcpFile,
  policyFile,
  withRules,
} from '../support/files.js';
import { factsOf } from '../support/in-memory.js';

const legacy = (fields) => ({ '.amazonq/cli-agents/dev.json': { name: 'dev', ...fields } });
const moved = (fields, now = jsonAgent(fields)) => [legacy(fields), { ...deleted(legacy()), ...now }];
const docs = { command: 'uvx', args: ['docs-mcp==1.0'] };
const trusted = { tools: ['*'], allowedTools: ['fs_read', '@docs'], mcpServers: { docs } };

const idleShell = { tools: ['subagent'], allowedTools: ['shell'] };

const readme = (frontMatter) => ({
  '.kiro/agents/README.md': `${frontMatter && `---\n${frontMatter}\n---\n`}# Agents\n`,
});

const SUPERVISED = { 'kiroAgent.agentAutonomy': 'Supervised' };
const opened = (name, settings) => ({ [`${name}.code-workspace`]: settings && { settings } });
const commands = (...list) => ({ 'kiroAgent.trustedCommands': list, 'kiroAgent.trustedTools': ['read_file'] });
const listing = (...names) => ({ '.vscode/settings.json': { 'kiroAgent.agentIgnoreFiles': names } });

changesAre('same', [
  ['an agent moves from `.amazonq`', ...moved(trusted)],
  [
    'it moves with its lists and hooks',
    ...moved({
      tools: ['fs_read', 'fs_write', 'execute_bash'],
      toolsSettings: { execute_bash: { allowedCommands: ['git .*'] }, fs_write: { allowedPaths: ['docs/**'] } },
      hooks: { agentSpawn: [{ command: 'make setup' }] },
      resources: ['file://~/notes.md'],
    }),
  ],
  [
    'V3 starts to load it since its prompt file arrives, beside shared servers',
    { ...jsonAgent({ ...trusted, prompt: 'file://dev.txt' }), ...mcpFile({ db: { command: 'db-mcp' } }) },
    { '.kiro/agents/dev.txt': 'Help.' },
  ],
  ['it moves with no `tools`', ...moved({ allowedTools: ['fs_read', 'execute_bash'] })],
  [
    'a `.code-workspace` file is renamed',
    opened('a', SUPERVISED),
    { ...opened('a', null), ...opened('b', SUPERVISED) },
  ],
  [
    'two are renamed',
    { ...opened('a', commands('make *')), ...opened('b', commands('npm test')) },
    {
      ...opened('a', null),
      ...opened('b', null),
      ...opened('d', commands('make *')),
      ...opened('c', commands('npm test')),
    },
  ],
  ['a glob is listed as an ignore file', listing('.gitignore'), listing('.gitignore', '**/*.pem')],
  ['such a glob is taken out', listing('.gitignore', '**/*.pem', 'vault/'), listing('.gitignore')],
  ['`.kiroignore` is added where only V2 is judged', policyFile({ engines: ['v2'] }), { '.kiroignore': '.env\n' }],
]);

changesAre('wider', [
  [
    'an agent gains a trusted tool as it moves',
    ...moved(trusted, jsonAgent({ ...trusted, allowedTools: ['fs_read', 'execute_bash'] })),
    { capability: 'shell', engines: ['v2', 'v3'] },
  ],
  [
    'the move brings to life rules that V2 ignored',
    ...moved({ tools: ['shell'], permissions: { rules: [allow('shell')] } }),
    { severity: 'critical', engines: ['v3'] },
  ],
  [
    'the move brings `autoApprove` to life',
    ...moved({ tools: ['@docs'], mcpServers: { docs: { ...docs, autoApprove: ['*'] } } }),
    { capability: 'mcp', engines: ['v3'] },
  ],
  [
    'the move brings to life a tool that V2 did not know',
    ...moved({ tools: ['web'], allowedTools: ['web_fetch'] }),
    { capability: 'web_fetch', engines: ['v3'] },
  ],
  ...[jsonAgent, () => withRules(['subagent'], allow('shell'))].map((form, index) => [
    `the move hands delegates an allow that V2 ignored, in form ${index + 1}`,
    ...moved(idleShell, form(idleShell)),
    { severity: 'critical', summary: says('through a delegate') },
  ]),
  [
    'it gains a tool as it moves into Markdown',
    ...moved({ tools: ['read'] }, markdownAgent({ tools: ['read', 'shell'] })),
    { capability: 'shell' },
  ],
  [
    'a README with tools loses its front matter',
    readme('name: roster\ntools: [read]'),
    readme(''),
    { summary: says('falls back') },
  ],
  [
    'a README that is the default agent loses it',
    { ...readme('name: roster'), ...defaultAgentFile('roster') },
    readme(''),
    { summary: says('falls back') },
  ],
  [
    'a `.code-workspace` file loosens as it is renamed',
    opened('a', SUPERVISED),
    { ...opened('a', null), ...opened('b', { 'kiroAgent.agentAutonomy': 'Autopilot' }) },
    { summary: says('`Autopilot`') },
  ],
  ['a setting leaves a file that stays', opened('a', SUPERVISED), { ...opened('a', {}), ...opened('b', SUPERVISED) }],
  [
    "a setting leaves the folder's own file",
    { '.vscode/settings.json': SUPERVISED },
    { '.vscode/settings.json': null, ...opened('a', SUPERVISED) },
  ],
  ['only globs are listed as ignore files', {}, listing('**/*.pem'), { summary: says('honours no ignore file') }],
]);

changesAre('narrower', [
  ['a README loses its front matter', readme('name: roster\ndescription: Who does what.'), readme('')],
  ['`.kiroignore` is added, which only V3 reads', {}, { '.kiroignore': '.env\n' }, { engines: ['v3'] }],
]);

test('the row of an ignore file names its engine', async () => {
  const report = await factsOf({}, { '.kiroignore': '.env\n' });
  expect(detailOf(report.changes[0], report)).toContain('Under the v3 engine only.');
});
