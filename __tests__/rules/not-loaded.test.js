import { says } from '../support/change-table.js';
import { jsonAgent, markdownAgent } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

testRule('not-loaded', {
  finds: {
    'V2 lists in Markdown': markdownAgent({ toolsSettings: { shell: { deniedCommands: ['rm .*'] } } }),
    'a dropped spelling': [
      jsonAgent({ toolsSettings: { execute_bash: { deniedCommands: ['a'] }, shell: {} } }),
      { message: says('`execute_bash` and `shell`') },
    ],
    'a misplaced file': { '.kiro/mcp.json': {} },
    'late front matter': { '.kiro/agents/a.md': '\n---\nname: a\n---\n' },
  },
  spares: {
    'V2 lists beside `permissions`, while V2 is judged': jsonAgent({
      allowedTools: ['read'],
      permissions: { rules: [] },
    }),
  },
});
