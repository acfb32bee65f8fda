// The generated repository's Kiro workspace: ten agents, with hooks, servers, steering and a policy.
import { commandHook, hookFile, mcpFile, policyFile } from '../../__tests__/support/files.js';
import { many } from '../../__tests__/support/many.js';
import { team } from '../team.js';
import { bash } from './tooling.js';

export const GUARD_SCRIPT = 'scripts/hooks/guard-shell.sh';

export const guardRefusing = (pattern) =>
  bash(`command="$(jq -r '.tool_input.command // ""')"
if grep -Eq '${pattern}' <<< "$command"; then
  log "refused: $command"
  exit 2
fi
`);

const SECRET_SCAN = `import json
import sys

from patterns import SECRETS

text = json.load(sys.stdin)["tool_input"].get("text", "")
sys.exit(2 if any(pattern.search(text) for pattern in SECRETS) else 0)
`;

export const kiroWorkspace = () => ({
  ...team(10),
  ...policyFile({ version: 1, failOn: 'low' }),
  '.kiroignore': '.env\n.env.*\n*.pem\nsecrets/\n',
  ...many(12, (n) => ({
    [`.kiro/steering/topic${n}.md`]: `# Topic ${n}\n\n${'Keep functions small, and test each one. '.repeat(60)}\n`,
  })),
  ...hookFile(
    commandHook('PreToolUse', `bash ${GUARD_SCRIPT}`, { name: 'guard-shell', matcher: 'execute_bash' }),
    commandHook('PreToolUse', 'python3 scripts/hooks/scan_secrets.py', { name: 'scan-secrets', matcher: 'fs_write' }),
    commandHook('PostToolUse', 'node scripts/hooks/format.mjs', { name: 'format', matcher: 'fs_write' }),
    commandHook('Stop', 'make check', { name: 'check' }),
  ),
  [GUARD_SCRIPT]: guardRefusing('rm -rf|git push.*--force|kubectl delete'),
  'scripts/hooks/scan_secrets.py': SECRET_SCAN,
  'scripts/hooks/patterns.py': 'import re\n\nSECRETS = [re.compile(r"BEGIN [A-Z]+ PRIVATE KEY")]\n',
  'scripts/hooks/format.mjs':
    "import { execFileSync } from 'node:child_process';\n\nexecFileSync('npx', ['prettier', '--write', 'packages']);\n",
  ...mcpFile({
    tickets: { command: 'npx', args: ['-y', 'tickets-mcp@1.4.2'], env: { TOKEN: '${TICKETS_TOKEN}' } },
    handbook: { url: 'https://handbook.shop.example/mcp' },
    catalogue: { command: 'node', args: ['tools/catalogue/server.mjs'], autoApprove: ['search'] },
  }),
  'tools/catalogue/server.mjs': "import { search } from './search.mjs';\n\nprocess.stdin.on('data', search);\n",
  'tools/catalogue/search.mjs': 'export const search = (query) => console.log(JSON.stringify({ query, hits: [] }));\n',
});
