// Generated repositories of an organisation. Of every 30, ten have agents, fifteen only CI, and five neither.
import { ciJob, workflowFile } from '../__tests__/support/files.js';
import { hookOn, permissions, serversFile, skill, subagent } from '../__tests__/support/claude-files.js';
import { many } from '../__tests__/support/many.js';
import { application } from './shop/application.js';
import { shop } from './shop/index.js';
import { GUARD_SCRIPT, guardRefusing, kiroWorkspace } from './shop/kiro.js';
import { tooling } from './shop/tooling.js';
import { workflows } from './shop/workflows.js';
import { agent } from './team.js';

const [APPLICATION, WORKFLOWS] = [Object.entries(application()), Object.entries(workflows())];

/** From 50 to 400 files. */
const code = (n) => Object.fromEntries(APPLICATION.filter((_, index) => index < 4 || index % (4 + (n % 28)) === 0));

/** From 3 to 6 workflows, with their actions and scripts. None starts an agent. */
function ci(n) {
  const kept = new RegExp(`/(ci|images|deploy|chores-[${'123'.slice(0, n % 4)}])\\.yml$|/actions/(?!ask-agent)`);
  return {
    ...tooling(),
    'scripts/ci/review.sh': null,
    ...Object.fromEntries(WORKFLOWS.filter(([path]) => kept.test(path))),
  };
}

const servers = (n) => ({
  tickets: { command: 'npx', args: ['-y', `tickets-mcp@1.${n % 7}.0`], env: { TOKEN: '${TICKETS_TOKEN}' } },
  browser: { command: 'npx', args: ['-y', 'browser-mcp@latest'] },
});

const kiro = (n) => ({
  ...Object.fromEntries(Object.entries(kiroWorkspace()).filter(([path]) => !path.startsWith('.kiro/agents/'))),
  ...many(2 + (n % 4), (offset) => agent(n + offset)),
  ...ciJob(`kiro-cli chat --no-interactive --agent agent${n} --trust-tools=read "Review the change"`),
});

const claude = (n) => ({
  ...permissions(
    {
      allow: ['Bash(npm test:*)', 'Bash(git diff:*)', `Bash(make test-${n}:*)`, `Edit(services/s${n}/**)`],
      deny: ['Read(.env)', 'Bash(git push:*)'],
    },
    { hooks: hookOn('PreToolUse', `bash ${GUARD_SCRIPT}`, { matcher: 'Bash' }) },
  ),
  [GUARD_SCRIPT]: guardRefusing(`rm -rf|deploy-${n}`),
  'CLAUDE.md': `# Service ${n}\n\nRun the tests before you commit.\n`,
  ...subagent({ tools: 'Read, Grep' }, 'reviewer'),
  ...skill({ 'allowed-tools': `Bash(make release-${n}:*)` }),
  ...serversFile(servers(n)),
  ...workflowFile(
    {
      on: { issue_comment: { types: ['created'] } },
      jobs: {
        answer: {
          'runs-on': 'ubuntu-latest',
          permissions: { contents: 'write' },
          steps: [{ uses: 'anthropics/claude-code-action@v1', with: { anthropic_api_key: '${{ secrets.KEY }}' } }],
        },
      },
    },
    'claude',
  ),
});

const cursor = (n) => ({
  '.cursor/cli.json': { permissions: { allow: ['Shell(git)', `Write(services/s${n}/**)`], deny: ['Read(.env*)'] } },
  '.cursor/mcp.json': { mcpServers: servers(n) },
});

const codex = (n) => ({
  '.codex/config.toml': `sandbox_mode = "workspace-write"\n\n[mcp_servers.docs]\nurl = "https://docs.example/${n}/mcp"\n`,
});

const gemini = (n) => ({
  '.gemini/settings.json': { tools: { allowed: [`run_shell_command(make test-${n})`] }, mcpServers: servers(n) },
});

const opencode = (n) => ({ 'opencode.json': { permission: { bash: { '*': 'ask', [`make test-${n} *`]: 'allow' } } } });

const copilot = (n) => ({ '.vscode/mcp.json': { servers: servers(n) } });

const VENDOR_MIXES = [
  [kiro],
  [claude],
  [kiro, claude],
  [claude, cursor],
  [kiro],
  [claude, codex, copilot],
  [cursor, gemini],
  [claude],
  [kiro, opencode],
];

/** Each script and workflow gets a line of its own, so that no two repositories share what is made of a text. */
const distinct = (files, n) =>
  Object.fromEntries(
    Object.entries(files).map(([path, file]) => {
      if (!/\.(sh|yml|py)$/.test(path) || file === null) return [path, file];
      return [path, file.executable ? { executable: `${file.executable}# ${n}\n` } : `${file}# ${n}\n`];
    }),
  );

function kindAndFiles(n) {
  if (n % 3 !== 0) return n % 12 === 1 || n % 12 === 8 ? ['bare', code(n)] : ['ci', { ...code(n), ...ci(n) }];
  // One in ten of those with agents is the whole shop: 1,600 files, 15 workflows and 10 agents.
  const mix = VENDOR_MIXES[(n / 3) % 10];
  return ['agents', mix ? Object.assign({ ...code(n), ...ci(n) }, ...mix.map((vendor) => vendor(n))) : shop()];
}

/** `kind` is `bare`, `ci` or `agents`. */
export function nthRepository(n) {
  const [kind, files] = kindAndFiles(n);
  return { name: `service-${n}`, kind, files: distinct(files, n) };
}
