import { says } from '../support/change-table.js';
import { commandHook, hookFile, jsonAgent, mcpFile } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

testRule('missing-file', {
  finds: {
    'a prompt': [jsonAgent({ prompt: 'file://prompts/dev.md' }), { message: says('V3 skips the agent') }],
    "a hook's script": hookFile(commandHook('Stop', 'bash tools/lint.sh')),
  },
  spares: {
    'globs and home folders': jsonAgent({ resources: ['file://docs/**/*.md', 'skill://~/a/SKILL.md'] }),
    'build output and modules': mcpFile({
      a: { command: 'node', args: ['dist/a.js'] },
      b: { command: 'python', args: ['-m', 'b.server'] },
    }),
  },
});
