import { afterEach, expect, jest, test } from '@jest/globals';
import { mkdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { spellingsOfPath } from '../../src/hosts/cli/spellings.js';
import { explain } from '../../src/review/explain.js';
import { ask, deny, withRules } from '../support/files.js';
import { scratchFolder } from '../support/git-repo.js';
import { workspaceOf } from '../support/in-memory.js';

const around = scratchFolder();
const shop = path.join(around, 'shop');
mkdirSync(path.join(shop, 'src'), { recursive: true });
symlinkSync(shop, path.join(around, 'link'));
symlinkSync(path.join(shop, 'src'), path.join(around, 'sources'));
symlinkSync('loop', path.join(around, 'loop'));

afterEach(() => jest.restoreAllMocks());

test.each([
  ['.', '$/shop/src/a.ts', 'allow'],
  ['.', '$/link/src/a.ts', 'allow'],
  ['.', '$/sources/a.ts', 'allow'],
  ['.', '../shop/src/a.ts', 'allow'],
  ['.', '$/shop/src/../b.ts', 'forcedAsk'],
  ['.', '$/shop-2/src/a.ts', 'ask'],
  ['.', '$/shop/src/hidden.ts', 'deny'],
  ['.', '$/loop/a.ts', 'ask'],
  ['.', '$/vault/key', 'deny'],
  ['src', 'src/a.ts', 'allow'],
  ['src', './a.ts', 'allow'],
  ['src', '../b.ts', 'forcedAsk'],
  ['src', '../../vault/key', 'deny'],
])('in %s, to read %s gets %s', async (folder, typed, decision) => {
  jest.spyOn(process, 'cwd').mockReturnValue(path.join(shop, folder));
  const agent = withRules(['read'], ask('fs_read', ['b.ts']), deny('fs_read', ['../vault/**']));
  const workspace = await workspaceOf({ ...agent, '.kiroignore': 'hidden.ts\n' }, ['v3']);
  const [first, ...others] = spellingsOfPath(typed.replace('$', around), shop);
  expect(explain(workspace, 'dev', 'fs_read', first, others)).toMatchObject([{ decision }]);
});
