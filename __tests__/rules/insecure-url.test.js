import { mcpFile } from '../support/files.js';
import { testRule } from '../support/rule-tests.js';

testRule('insecure-url', {
  finds: {
    'a bridge': mcpFile({ a: { command: 'mcp-remote', args: ['http://a.dev/sse'] } }),
    'a name that only starts like loopback': mcpFile({ a: { url: 'http://localhost.a.dev' } }),
  },
  spares: {
    loopback: mcpFile({ a: { url: 'http://127.0.0.1:3000/mcp' } }),
  },
});
