import { says } from '../support/change-table.js';
import { commandHook, hookFile } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

const hook = (trigger, more) => hookFile(commandHook(trigger, 'npm test', more));

testRule('dead-hook', {
  finds: {
    'a matcher on a prompt': [hook('UserPromptSubmit', { matcher: 'release' }), { message: says('on each prompt') }],
    'the same on a hook that only prompts': hook('Stop', {
      matcher: 'x',
      action: { type: 'agent', prompt: 'Sum up.' },
    }),
    "Claude Code's names": [hook('PostToolUse', { matcher: 'Write|Edit' }), { message: says('Claude Code') }],
    'a path after a tool call': [hook('PostToolUse', { matcher: '\\.ts$' }), { message: says("only a tool's id") }],
  },
  spares: {
    'a path on a file trigger': hook('PostFileSave', { matcher: '\\.ts$' }),
    'a matcher for everything': hook('Stop', { matcher: '*' }),
    'a hook that is off': hook('Stop', { matcher: 'x', enabled: false }),
  },
});
