import { expect, test } from '@jest/globals';
import { changesAre, says, shows } from '../support/change-table.js';
import {
  allow,
  ask,
  defaultAgentFile,
  deny,
  jsonAgent,
  markdownAgent,
  policyFile,
  withRules,
  withTool,
} from '../support/files.js';
import { reviewOf, treeOf } from '../support/in-memory.js';

const shell = (...rules) => withRules(['shell'], ...rules);
const writer = (...rules) => withRules(['write'], ...rules);

changesAre('wider', [
  [
    'a deny becomes an ask, and nothing else moves',
    shell(deny('shell', ['make'])),
    shell(ask('shell', ['make'])),
    shows('make'),
  ],
  [
    'an ask becomes an allow in the same place',
    shell(ask('shell', ['make'])),
    shell(allow('shell', ['make'])),
    shows('make'),
  ],
  [
    'two search tools arrive together, so neither was there to cover the other',
    { ...policyFile({ engines: ['v2'] }), ...jsonAgent({ tools: ['write'] }) },
    jsonAgent({ tools: ['write', 'grep', 'code'] }),
    { capability: 'fs_read' },
  ],
]);

changesAre('unknown', [
  [
    'a pattern of unknown meaning is added',
    writer(),
    writer(allow('fs_write', ['@(a|b)'])),
    { detail: says('proved') },
  ],
  [
    'a deny of unknown meaning is added beside an allow',
    writer(allow('fs_write', ['src/**'])),
    writer(allow('fs_write', ['src/**']), allow('fs_write', ['+(a)']), deny('fs_write', ['+(b)'])),
  ],
  [
    'the default agent becomes one that cannot be compared',
    {
      ...markdownAgent({ tools: ['write'] }, 'plain'),
      ...writer(allow('fs_write', ['@(a|b)'])),
      ...defaultAgentFile('plain'),
    },
    defaultAgentFile('dev'),
  ],
]);

test('a widening that is proved does not hide one that is not', async () => {
  const { changes } = await reviewOf(writer(), writer(allow('fs_write', ['src/**', '@(a|b)'])));
  expect(changes.map(({ direction }) => direction).sort()).toEqual(['unknown', 'wider']);
});

test('the approval of one edit past a limit does not cover another', async () => {
  const files = withTool('shell', {});
  const edit = (letter) => withTool('shell', { allowedCommands: [`(${letter}{100}){100}`] });
  const approved = { approval: { approver: 'lead' }, base: await treeOf(files), head: await treeOf(edit('a')) };
  const changesOf = async (letter) =>
    (await reviewOf(files, edit(letter), { approvals: async () => [approved] })).changes;
  expect(await changesOf('a')).toMatchObject([{ direction: 'unknown', approved: true }]);
  expect(await changesOf('b')).toMatchObject([{ direction: 'unknown', approved: false }]);
});
