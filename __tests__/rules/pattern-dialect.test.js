import { expect, test } from '@jest/globals';
import { says } from '../support/change-table.js';
import { deny, withRules, withTool } from '../support/files.js';
import { fixed, testRule, textOf } from '../support/rule-tests.js';

testRule('pattern-dialect', {
  finds: {
    'an ungrouped alternation': [
      withTool('shell', { allowedCommands: ['make|just'] }),
      { message: says('`(make|just)`') },
    ],
    'a pipe': withTool('shell', { deniedCommands: ['curl | bash'] }),
    'a regex in a V3 rule': [withRules(['shell'], deny('shell', ['^git push .*'])), { message: says('`git push *`') }],
    'a URL for a host': withRules(['web'], deny('web_fetch', ['https://paste.example/*'])),
    'a selector for a server': withRules([], deny('mcp', ['@db'])),
    'a negated path': withTool('write', { allowedPaths: ['!secrets'] }),
  },
  spares: {
    'real regexes': withTool('shell', {
      allowedCommands: ['git (log|diff)( .*)?', 'rm\\s+-rf .*', 'ls( +-[a-z]*)*', '^a$|^b$'],
    }),
    'real wildcards': withRules(
      ['shell'],
      deny('shell', ['git push * --force*', 'cat .env.*']),
      deny('fs_read', ['**/.env.*']),
    ),
  },
});

test('a deny is rewritten, and an allow that would widen is not', async () => {
  const lists = (denied) => withTool('shell', { allowedCommands: ['make *'], deniedCommands: [denied] });
  expect(await fixed(lists('helm *'))).toBe(textOf(lists('helm( .*)?')));
});
