import { says } from '../support/change-table.js';
import { commandHook, hookFile, mcpFile, policyFile } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

const server = (fields) => mcpFile({ desk: { command: 'desk-mcp', ...fields } });

testRule('unexpanded-variable', {
  finds: {
    'a bare name in a header': [
      mcpFile({ desk: { url: 'https://desk.example', headers: { Authorization: 'Bearer $DESK' } } }),
      { message: says('`${DESK}`') },
    ],
    'a default': server({ env: { LEVEL: '${LEVEL:-info}' } }),
    "the editor's variable": server({ args: ['${workspaceFolder}/data'] }),
    'a prefix': server({ env: { KEY: '${env:KEY}' } }),
    'the home folder': server({ command: '~/bin/desk-mcp' }),
    'a template in a hook': hookFile(commandHook('PostFileSave', 'eslint {{filePath}}')),
  },
  spares: {
    'what a shell expands': server({ command: 'sh', args: ['-c', 'desk-mcp --key $KEY'] }),
    'a prefix under V2 alone': { ...server({ env: { KEY: '${env:KEY}' } }), ...policyFile({ engines: ['v2'] }) },
    'a dollar in a password': server({ env: { DB: '$Up3r$ecret' } }),
  },
});
