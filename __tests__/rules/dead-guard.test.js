import { commandHook, hookFile } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

const guard = (more) => ({ ...hookFile(commandHook('PreToolUse', 'sh guard.sh', more)), 'guard.sh': 'exit 2' });

testRule('dead-guard', {
  finds: {
    'a V2 name under V3': [guard({ matcher: 'fs_read' }), { level: 'error' }],
    'a tag in a regex': [guard({ matcher: 'shell|fs_write' }), { level: 'warning' }],
    'a missing script': hookFile(commandHook('PreToolUse', './guard.sh')),
    'the wrong exit code': [{ ...guard(), 'guard.sh': 'exit 1' }, { level: 'warning' }],
  },
  spares: {
    'a tag': guard({ matcher: 'shell' }),
    'spare names beside one that works': guard({ matcher: 'shell|execute_bash' }),
    'an MCP tool': guard({ matcher: '@db/write' }),
  },
});
