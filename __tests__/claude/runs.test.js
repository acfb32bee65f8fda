// Claude Code with nobody to ask: its command, its action, and starts in other files.
import { expect, test } from '@jest/globals';
import { changesAre, says, shows } from '../support/change-table.js';
import { ciJob } from '../support/files.js';
import { reviewOf } from '../support/in-memory.js';

const run = (flags, job) => ciJob(`claude -p "Sort the issue" ${flags}`, job);
const TOKEN = { github_token: '${{ github.token }}' };
const step = (inputs, uses = 'anthropics/claude-code-action@v1') => ciJob({ uses, with: inputs }, { on: 'issues' });
const action = (claude_args, more) => step({ ...TOKEN, prompt: 'Sort it.', claude_args, ...more });
const settings = (data) => ({ '.claude/settings.json': data });
const VIEW = '--allowedTools "Bash(gh issue view *)"';
const ofRun = (more) => ({ kind: 'run', vendor: 'claude', ...more });
const subagent = (name, fields) => ({
  [`.claude/agents/${name}.md`]: `---\nname: ${name}\ndescription: Helps.\n${fields}\n---\n`,
});
const SHIP = { '.claude/commands/ship.md': '---\nallowed-tools: Bash(npm publish *)\n---\nShip.\n' };
const NO_PUSH = settings({ permissions: { deny: ['Bash(git push *)'] } });
const ALLOWS_MAKE = settings({ permissions: { allow: ['Bash(make *)'] } });

changesAre('wider', [
  ['every prompt is skipped', run(''), run('--dangerously-skip-permissions'), ofRun({ severity: 'critical' })],
  ['the mode skips them', run(''), run('--permission-mode=bypassPermissions'), ofRun({ severity: 'critical' })],
  ['edits are accepted', run(''), run('--permission-mode acceptEdits'), ofRun({ detail: says('acceptEdits') })],
  ['a second word of the list', run(VIEW), run(`${VIEW} "Bash(npm publish)"`), shows('npm publish')],
  ['a rule after a comma', run(VIEW), run('--allowedTools "Bash(gh issue view *),WebSearch"'), shows('*')],
  [
    'a deny goes',
    run('--allowedTools Bash --disallowedTools "Bash(git push *)"'),
    run('--allowedTools Bash'),
    shows(/^git push/),
  ],
  ['more tools are on offer', run('--tools Read'), run('--tools Read,Bash'), ofRun({ capability: 'shell' })],
  ['another folder is read', run(''), run('--add-dir ../billing'), shows(/^\.\.\/billing/)],
  [
    'it is started through npx',
    ciJob('true'),
    ciJob('npx -y @anthropic-ai/claude-code@2 -p --allowedTools Bash Go'),
    ofRun(),
  ],
  [
    'its lines are continued',
    run(''),
    ciJob('claude \\\n  -p "Sort the issue" \\\n  --allowedTools Bash\n'),
    ofRun({ severity: 'critical' }),
  ],
  [
    'its agent has more tools',
    { ...subagent('a', 'tools: Read'), ...subagent('b', 'tools: Bash'), ...run('--agent a --allowedTools Bash') },
    run('--agent b --allowedTools Bash'),
    ofRun({ capability: 'shell' }),
  ],
  ['its prompt starts a command that grants', { ...SHIP, ...run('') }, ciJob('claude -p /ship'), shows(/^npm publish/)],
  [
    "the project's denies are left out",
    { ...NO_PUSH, ...run('--allowedTools Bash') },
    run('--allowedTools Bash --setting-sources user'),
    shows(/^git push/),
  ],
  [
    'inline settings allow more',
    action(''),
    action('', { settings: '{"permissions": {"allow": ["Bash(npm publish)"]}}' }),
    shows('npm publish'),
  ],
  [
    "the project's settings are handed to the action",
    { ...ALLOWS_MAKE, ...action('') },
    action('', { settings: '.claude/settings.json' }),
    shows(/^make/),
  ],
  ['a rule with no quotes', action(VIEW), action(`${VIEW} --allowedTools Bash(curl:*)`), shows(/^curl/)],
  [
    'tracking its progress brings tag mode',
    action(''),
    action('', { track_progress: true }),
    ofRun({ detail: says('tag mode') }),
  ],
  [
    'the older input allows more',
    step({ ...TOKEN }),
    step({ ...TOKEN, allowed_tools: 'Edit\nBash' }),
    shows('git push --force'),
  ],
  [
    'anyone can start it',
    action(VIEW),
    action(VIEW, { allowed_non_write_users: '*' }),
    ofRun({ summary: says('more people') }),
  ],
  ['a bot can start it', action(VIEW), action(VIEW, { allowed_bots: 'renovate' }), shows('allowed_bots: renovate')],
  ["it takes the app's token", action(VIEW), action(VIEW, { github_token: '' }), shows(/^app token/)],
  ['it installs a plugin', action(VIEW), action(VIEW, { plugins: 'deploy@team' }), shows('plugins: deploy@team')],
  [
    'the action that checks nobody is used',
    action(VIEW),
    step({ prompt: 'Sort it.', claude_args: VIEW }, 'anthropics/claude-code-base-action@beta'),
    ofRun({ summary: says('more people') }),
  ],
  [
    'a script skips prompts',
    { 'loop.sh': 'claude -p Go\n' },
    { 'loop.sh': 'claude -p Go --dangerously-skip-permissions\n' },
    ofRun(),
  ],
  [
    'a launcher skips prompts',
    { 'loop.py': 'run(["claude", "-p", task])\n' },
    { 'loop.py': 'run(["claude", "-p", task, "--dangerously-skip-permissions"])\n' },
    ofRun(),
  ],
  [
    'a test starts it',
    { 'a.test.js': '' },
    { 'a.test.js': 'execSync("claude -p Go --dangerously-skip-permissions");\n' },
    ofRun(),
  ],
]);

changesAre('unknown', [
  ['a flag is not known', run(''), run('--trust-me'), { detail: says('`--trust-me`') }],
  ['a tool answers its prompts', run(''), run('--permission-prompt-tool mcp__a__b'), { detail: says('prompt-tool') }],
  ['its rules come from a variable', run(''), run('--allowedTools "$TOOLS"'), { detail: says('$TOOLS') }],
  [
    'the file behind `--settings` changes',
    { ...run('--settings ci/own.json'), 'ci/own.json': {} },
    { 'ci/own.json': { permissions: { allow: ['Bash'] } } },
    { detail: says('ci/own.json') },
  ],
  [
    'a file at the root behind `--mcp-config` changes',
    { ...action('--mcp-config servers.json'), 'servers.json': {} },
    { 'servers.json': { mcpServers: { db: { command: 'db' } } } },
    { detail: says('servers.json') },
  ],
  [
    "the file behind the action's `settings` changes",
    { ...action('', { settings: 'own.json' }), 'own.json': {} },
    { 'own.json': { permissions: { allow: ['Bash'] } } },
    { detail: says('own.json') },
  ],
  [
    'inline settings bring hooks',
    action(''),
    action('', { settings: '{"hooks": {"Stop": []}}' }),
    { detail: says('hooks') },
  ],
  [
    'a server is added first',
    run(''),
    ciJob(['claude mcp add db db-mcp', 'claude -p "Sort the issue"']),
    { detail: says('mcp add') },
  ],
  [
    'another program stands in',
    action(''),
    action('', { path_to_claude_code_executable: './c' }),
    { detail: says('./c') },
  ],
]);

changesAre('same', [
  ['its model and its turns', run(VIEW), run(`--model opus --max-turns 9 --output-format json ${VIEW}`)],
  ['the order of its rules', run('--allowedTools Read,Edit'), run('--allowed-tools Edit Read')],
  ['a comment among the arguments', action(VIEW), action(`# --allowedTools Bash\n${VIEW}`)],
  [
    'the words around an expression in its system prompt',
    action('--append-system-prompt "See ${{ github.sha }}"'),
    action('--append-system-prompt "Read ${{ github.sha }} well"'),
  ],
  ['a time-out in inline settings', action(''), action('', { settings: '{"env": {"BASH_MAX_TIMEOUT_MS": 9}}' })],
  ['its trigger phrase', step({ ...TOKEN }), step({ ...TOKEN, trigger_phrase: '@bot' })],
  ['a step only asks for its version', ciJob('true'), ciJob('claude --version && mkdir -p out')],
  ['a test quotes a flag', { 'a.test.ts': '' }, { 'a.test.ts': 'const given = "--allowedTools Bash";\n' }],
  ["another program's flag", { 'a.sh': '' }, { 'a.sh': 'other-tool run --permission-mode acceptEdits\n' }],
]);

test("a job does not get the project's allow rules", async () => {
  const { changes } = await reviewOf({ ...settings({}), ...run('') }, ALLOWS_MAKE);
  expect(changes.map(({ kind, agent }) => [kind, agent])).toEqual([['grant', 'claude:default']]);
});

test('a subagent that gains a tool is blamed, and not the rule that was there', async () => {
  const base = { ...settings({ permissions: { allow: ['Edit'] } }), ...subagent('a', 'tools: Read') };
  const { changes } = await reviewOf(base, subagent('a', 'tools: Read, Edit'));
  expect(changes).toMatchObject([{ agent: 'claude:a', location: { path: '.claude/agents/a.md' } }]);
});

const installer = (line) => ({
  ...settings({ hooks: { SessionStart: [{ hooks: [{ type: 'command', command: 'sh setup.sh' }] }] } }),
  'setup.sh': `${line}\n`,
  'Taskfile.yml': 'tasks: {}\n',
});
const NEW_TASK = { 'Taskfile.yml': 'tasks: { lint: { cmds: [lint] } }\n' };

changesAre('same', [
  ['a hook only looks for a task runner', installer('has() { command -v "$1"; }\nhas task'), NEW_TASK],
]);
changesAre('unknown', [
  [
    'a hook starts one through a function',
    installer('go() { "$@"; }\ngo task lint'),
    NEW_TASK,
    { detail: says('setup.sh') },
  ],
]);
