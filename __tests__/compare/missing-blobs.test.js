// A partial copy of a repository may lack the content of large files.
import { expect, test } from '@jest/globals';
import { reportJson } from '../../src/report/json-report.js';
import { Listing } from '../../src/tree/listing.js';
import { Tree } from '../../src/tree/tree.js';
import { factsOf } from '../support/in-memory.js';

async function reviewOfAdding(path) {
  const read = async (paths) => new Map(paths.map((name) => [name, 'missing']));
  const head = await Tree.open({ listing: Listing.of([[path, { kind: 'file', id: 'a'.repeat(40) }]]), read });
  return reportJson(await factsOf({}, {}, { head }));
}

test('a file that nothing runs may be missing', async () => {
  expect(await reviewOfAdding('tools/setup.exe')).toMatchObject({ direction: 'same', blocked: false });
});

test('an agent whose content is missing cannot be judged', async () => {
  expect(await reviewOfAdding('.kiro/agents/a.json')).toMatchObject({
    blocked: true,
    changes: [{ direction: 'unknown', detail: expect.stringContaining('lacks its content') }],
  });
});
