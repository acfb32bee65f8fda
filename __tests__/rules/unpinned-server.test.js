import { mcpFile } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

const server = (command, ...args) => mcpFile({ docs: { command, args } });

testRule('unpinned-server', {
  finds: {
    'a range': server('npx', '@org/docs@^1.2.0'),
    'an image': server('docker', 'run', '-e', 'A', 'ghcr.io/org/docs'),
    'a package behind a shell': server('bash', '-c', 'A=1 uvx docs'),
    'a branch': server('uvx', '--from', 'git+https://a.dev/docs@main', 'docs'),
  },
  spares: {
    'a Python pin': server('uvx', '--from', 'docs==1.2', 'serve'),
    "the repository's own code": { ...server('npx', 'tsx', 'mcp/docs.ts'), 'mcp/docs.ts': '' },
  },
});
