import { expect, test } from '@jest/globals';
import { withGeneratedPart } from '../../src/report/inventory/generated-part.js';
import { inventoryMarkdown } from '../../src/report/inventory/markdown.js';
import { matrixOf } from '../../src/report/inventory/matrix.js';
import { inventoryOf } from '../../src/tools/inventory/inventory.js';
import { ciJob, commandHook, hookFile, jsonAgent, mcpFile } from '../support/files.js';
import { workspaceOf } from '../support/in-memory.js';

const pageOf = async (files) => inventoryMarkdown(inventoryOf([await workspaceOf(files)], []));

test("two vendors' agents of one id stay apart, and each vendor is named", async () => {
  const workspace = await workspaceOf(jsonAgent({ tools: ['read'] }));
  const other = { ...workspace, vendor: { ...workspace.vendor, id: 'acme', title: 'Acme' } };
  const inventory = inventoryOf([workspace, other], []);
  expect(matrixOf(inventory).match(/^\| dev +\| v2 v3 /gm)).toHaveLength(2);
  expect(inventoryMarkdown(inventory)).toMatch(/^# What our Kiro and Acme agents may do\n/);
});

const EVERY_KIND_OF_LINE = {
  ...jsonAgent({ tools: ['subagent', 'shell'], allowedTools: ['shell'], description: 'Leads.' }, 'lead'),
  ...jsonAgent({ tools: ['read'], hooks: { stop: [{ command: 'make lint' }] } }),
  ...hookFile(commandHook('Stop', 'kiro-cli chat --no-interactive $MORE go'), commandHook('PreToolUse', 'exit 2')),
  ...mcpFile({ db: { command: 'db-mcp' } }),
  ...ciJob('kiro-cli chat --no-interactive --agent dev go'),
};

test.each([
  ['every kind of line', EVERY_KIND_OF_LINE],
  ['one agent', jsonAgent({ tools: ['read'] })],
  ['no agent', {}],
])('a stored page with %s is replaced, unless someone wrote inside it', async (_, files) => {
  const stored = withGeneratedPart('a.md', undefined, await pageOf(files));
  expect(withGeneratedPart('a.md', stored, 'New.')).toBe(withGeneratedPart('a.md', undefined, 'New.'));
  for (const line of ['Ask us first.', '## Notes', '- **Note:** ask us.', '# What our team thinks'])
    expect(() => withGeneratedPart('a.md', stored.replace('\n<!-- End', `${line}\n\n<!-- End`), 'New.')).toThrow(
      'written by hand',
    );
});
