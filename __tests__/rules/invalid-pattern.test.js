import { says } from '../support/change-table.js';
import { commandHook, hookFile, withTool } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

testRule('invalid-pattern', {
  finds: {
    'a broken path deny': [withTool('read', { deniedPaths: ['keys/[a'] }), { message: says('protects nothing') }],
    "a hook's matcher": hookFile(commandHook('PostFileSave', 'make', { matcher: '*.ts' })),
  },
  spares: {
    'syntax that only Rust has': withTool('shell', { allowedCommands: ['\\A(?i)make [[:alpha:]]++\\z'] }),
  },
});
