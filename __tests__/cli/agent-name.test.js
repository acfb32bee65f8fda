import { expect, test } from '@jest/globals';
import { project } from '../support/project.js';

const agent = (name) => JSON.stringify({ name, tools: ['read'] });

test.each([
  ['a nested workspace uses', 'api', 'The workspace `services/` has an agent `api` too'],
  ['differs only in case', 'DEV', '`dev` is already there'],
  ["differs only in case from a file's", 'notes', '`Notes.md` is already there'],
  ['differs only in the form of a letter', 'fix', '`\ufb01x` is already there'],
  ['Windows reserves', 'Aux', 'Windows reserves that name'],
  ['is too long for a file', 'a'.repeat(300), 'use at most 100 characters'],
])('`new` refuses a name that %s', async (_, name, reason) => {
  const { run, repo } = project({
    '.kiro/agents/dev.json': agent('dev'),
    '.kiro/agents/ligature.json': agent('\ufb01x'),
    '.kiro/agents/Notes.md': '---\nname: scribe\n---\n',
    'services/.kiro/agents/api.json': agent('api'),
  });
  const { status, stderr } = await run('new', name, '--template', 'code-reviewer', '--force');
  expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
  expect(repo.git('status', '--porcelain')).toBe('');
});

test('a name may be shared where its role and tests are there already', async () => {
  const { run } = project({
    'services/.kiro/agents/api.json': agent('api'),
    '.github/agent-fence.yml':
      'roles:\n  code-reviewer: { agents: [api] }\ntests:\n  - { agent: api, deny: { fs_write: [a] } }\n',
  });
  expect(await run('new', 'api', '--template', 'code-reviewer')).toMatchObject({ status: 0 });
});
