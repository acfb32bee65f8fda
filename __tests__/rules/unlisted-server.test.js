import { describe, expect, test } from '@jest/globals';
import { API, approved, DB, db, listed, listing, npx, run } from '../support/approved-servers.js';
import { says } from '../support/change-table.js';
import { mcpFile } from '../support/files.js';
import { reviewOf, treeOf } from '../support/in-memory.js';
import { testRule } from '../support/rule-tests.js';

describe('unlisted-server', () => {
  const refusing = listing(approved, 'refuse');
  testRule('unlisted-server', {
    finds: {
      'a program': [{ ...refusing, ...db(run('db-mcp')) }, { message: says('neither a URL nor a package') }],
      'another version': [
        { ...refusing, ...db(npx('3.0.0')) },
        { message: says("{ package: db-mcp, versions: '3.0.0'") },
      ],
    },
    spares: {
      'a server that is off': { ...refusing, ...db(npx('3.0.0', { disabled: true })) },
      'others under review': { ...listed, ...db(npx('3.0.0')) },
    },
  });

  test('a server that is already there blocks only once it changes', async () => {
    const base = { ...refusing, ...db(npx('3.0.0')) };
    expect((await reviewOf(base, mcpFile({ db: npx('3.0.0'), api: { url: API } }))).blocked).toBe(false);
    expect((await reviewOf(base, db(npx('3.0.1')))).findings).toMatchObject([{ blocking: true }]);
    expect((await reviewOf({ ...base, ...listed }, refusing)).blocked).toBe(false);
  });

  test('an approval clears it only with a change to the list', async () => {
    const approvedAs = async (edits) => {
      const [base, head] = [await treeOf(refusing), await treeOf({ ...refusing, ...edits })];
      const approval = { approver: 'a', commit: 'c', submittedAt: '', url: '' };
      return reviewOf(refusing, edits, { approvals: async () => [{ base, head, approval }] });
    };
    expect((await approvedAs(db(npx('3.0.0')))).findings).toMatchObject([{ blocking: true }]);
    const longer = listing([...approved, { ...DB, versions: '3.0.0' }], 'refuse');
    expect((await approvedAs({ ...db(npx('3.0.0')), ...longer })).blocked).toBe(false);
  });
});
