// A list of approved servers, and builders for servers to hold against it.
import { mcpFile, policyFile } from './files.js';

export const DIGEST = `sha256:${'a'.repeat(64)}`;
export const SECRET = 'q8Zr2LmX7vB4nT6w';
export const DB = { package: 'db-mcp', versions: '>=2.0.1 <3', args: ['--read-only'], env: ['DB_URL'] };
export const approved = [
  DB,
  { package: 'wiki-mcp', registry: 'python', versions: '>=1.0 <2' },
  { package: 'ghcr.io/acme/ci', versions: `1.x || ${DIGEST}`, env: ['CI_TOKEN', 'READ_ONLY=true'] },
  { url: 'https://mcp.acme.example/v1/**', headers: ['Authorization'] },
  { url: 'https://*.tools.example/mcp', scopes: ['read', 'search'] },
];
export const listing = (entries, others) => policyFile({ servers: { approved: entries, others } });
export const listed = listing(approved);

export const run = (line, more) => ({ command: line.split(' ')[0], args: line.split(' ').slice(1), ...more });
export const npx = (version = '2.0.1', more = {}) => run(`npx -y db-mcp@${version} --read-only`, more);
export const docker = (options, version = ':1.2.3') => run(`docker run -i --rm ${options} ghcr.io/acme/ci${version}`);
export const db = (server) => mcpFile({ db: server });
export const API = 'https://mcp.acme.example/v1';
