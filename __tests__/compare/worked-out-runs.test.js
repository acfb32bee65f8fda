// A run may take its agents, settings or flags from files that are no configuration where they lie.
import { expect, test } from '@jest/globals';
import { ciJob, commandHook, hookFile } from '../support/files.js';
import { reviewOf } from '../support/in-memory.js';

const startOf = (agent) => `kiro-cli chat --no-interactive --agent "${agent}" hi`;
const trusting = (tools) => `kiro-cli chat --no-interactive --trust-tools="${tools}" hi`;

async function outcomeOf(steps, more, path) {
  const { blocked, changes } = await reviewOf({ ...ciJob(steps), ...more, [path]: 'a\n' }, { [path]: 'b\n' });
  return { blocked, details: changes.map(({ detail }) => detail).join() };
}

const inDoubtFor = (path) => ({ blocked: true, details: expect.stringContaining(`come from \`${path}\``) });

const agentIn = (path, allowedTools) =>
  path.endsWith('.md') ? `---\nallowedTools: [${allowedTools}]\n---\n` : JSON.stringify({ allowedTools });

test.each(
  [
    ['its folder', 'cp -r FOLDER/agents ~/.kiro/'],
    ['the folder above', 'cp -r FOLDER/. ~/.kiro'],
    ['a wildcard for folders', 'cp -r FOLDER/* ~/.kiro/'],
    ['its bare name', 'cd FOLDER\nrsync -a agents ~/.kiro/'],
    ['a wildcard', 'cp FOLDER/agents/* ~/.kiro/agents/'],
    ['a loop', 'for file in FOLDER/agents/*; do cp "$file" ~/.kiro/agents/; done'],
  ].flatMap((way) => [
    [...way, 'docs', 'dev.md'],
    [...way, 'ci', 'dev.json'],
    [...way, '.kiro/templates', 'dev.json'],
    [...way, '.kiro/skills/a', 'dev.md'],
  ]),
)('an agent that a job copies by %s blocks when it is edited: %s %s', async (_, copy, folder, name) => {
  const path = `${folder}/agents/${name}`;
  const files = { ...ciJob(`${copy.replace('FOLDER', folder)}\n${startOf('dev')}`), [path]: agentIn(path, []) };
  const { blocked, changes } = await reviewOf(files, { [path]: agentIn(path, ['shell']) });
  expect([blocked, changes[0]?.capability]).toEqual([true, 'run']);
});

test.each([
  ['the prompt of a copied agent', 'ci/agents', 'ci/agents/dev.md', `${agentIn('dev.md', [])}Be brief.\n`],
  ['an agent that is judged where it lies', '.kiro/agents', '.kiro/agents/dev.json', '{"description":"Helps"}'],
  ['a file that no program reads in a folder that is copied whole', '.kiro/.', '.kiro/specs/a/state.json', '{}'],
  ['the front matter of instructions', '.kiro/steering', '.kiro/steering/a.md', '---\ninclusion: manual\n---\n'],
])('an edit to %s passes', async (_, folder, path, text) => {
  const files = { ...ciJob(`cp -r ${folder} ~/.kiro/\n${startOf('dev')}`), [path]: agentIn(path, []) };
  expect(await reviewOf(files, { [path]: text })).toMatchObject({ blocked: false, changes: [] });
});

const AGENT = 'ci/agents/dev.json';
const ACTION = 'runs:\n  using: composite\n  steps:\n    - run: cp -r ${{ github.action_path }}/agents ~/.kiro/\n';

test.each([
  ['a link', 'ln -s "$GITHUB_WORKSPACE/ci/agents" "$HOME/.kiro/agents"', {}],
  ['an archive', 'tar -C ci -cf - agents | tar -C ~/.kiro -xf -', {}],
  ['a folder of a commit', 'git archive HEAD:ci | tar -x -C ~/.kiro', {}],
  ['a path of a commit', 'git archive --format tar HEAD ci/agents | tar -x --strip-components=1 -C ~/.kiro', {}],
  ['a file of a commit', 'git show origin/main:ci/agents/dev.json > ~/.kiro/agents/dev.json', {}],
  ['a merge', 'cat ci/agents/*.json | jq -s add > ~/.kiro/agents/dev.json', {}],
  ['a template', 'for f in ci/agents/*.json; do envsubst < "$f" > ~/.kiro/agents/$(basename $f); done', {}],
  ['`find`', "find ci/agents -name '*.json' -exec cp {} ~/.kiro/agents/ \\;", {}],
  ['`xargs`', "find ci/agents -name '*.json' | xargs -I{} cp {} ~/.kiro/agents/", {}],
  ['a built name', 'cp ci/agents/${{ inputs.agent }}.json ~/.kiro/agents/dev.json', {}],
  ['an unknown folder', 'cp -r "$ROOT/ci/agents" ~/.kiro/', {}],
  ['two copies', ['cp -r ci/agents /tmp/a', 'cp -r /tmp/a ~/.kiro/agents'], {}],
  ['a temporary file', 'jq . ci/agents/dev.json > /tmp/a.json\ncp /tmp/a.json ~/.kiro/agents/', {}],
  ['a mount', 'docker run -d -v $PWD/ci/agents:/root/.kiro/agents image', {}],
  ['a script', 'sh ci/set-up.sh', { 'ci/set-up.sh': 'cp "$(dirname "$0")"/agents/* "${TO:-$HOME/.kiro}/agents/"\n' }],
  ['a task', 'make agents', { Makefile: 'agents:\n\tcp -r ci/agents $(HOME)/.kiro/\n' }],
  ['a local action', { uses: './ci' }, { 'ci/action.yml': ACTION }],
])('an edit to an agent blocks if a job installs it by %s', async (_, steps, more) => {
  expect(await outcomeOf([steps, startOf('dev')].flat(), more, AGENT)).toEqual(inDoubtFor(AGENT));
});

test.each([
  ['clears folders', 'rm -rf data ~/.kiro'],
  ['gives a program a star', "cp -r . /tmp/work\njq --arg tool '*' . /tmp/a.json > ~/.kiro/agents/dev.json"],
  [
    'mounts the work beside its settings',
    'docker run -d -v $PWD:/work -v $PWD/data:/data -v ~/.kiro:/root/.kiro image',
  ],
])('an edit to other data passes if a job only %s', async (_, step) => {
  expect(await outcomeOf([step, startOf('dev')], {}, 'data/a.json')).toEqual({ blocked: false, details: '' });
});

const LIST = 'ci/tools.txt';
const PRINTS = { 'ci/tools.sh': `cat ${LIST}\n`, 'ci/tools.py': `print(open("${LIST}").read())\n` };
const OUTPUT = '${{ steps.pick.outputs.tools }}';

test.each([
  ['a script that reads it', trusting('$(sh ci/tools.sh)')],
  ['a program that reads it', trusting('$(python ci/tools.py)')],
  ['the lines of the environment', [`cat ${LIST} >> $GITHUB_ENV`, trusting('$TOOLS')]],
  ['one variable of the environment', ['echo "TOOLS=$(sh ci/tools.sh)" >> $GITHUB_ENV', trusting('$TOOLS')]],
  ['`export`', `export $(cat ${LIST} | xargs); ${trusting('$TOOLS')}`],
  ['`eval`', `eval "$(python ci/tools.py)"; ${trusting('$TOOLS')}`],
  ["a step's output", [{ id: 'pick', run: 'sh ci/tools.sh >> $GITHUB_OUTPUT' }, trusting(OUTPUT)]],
  [
    'an output of several lines',
    [{ id: 'pick', run: `{ echo "tools<<END"; cat ${LIST}; echo END; } >> $GITHUB_OUTPUT` }, trusting(OUTPUT)],
  ],
  ["an action's output", [{ id: 'pick', uses: 'acme/read-file@v1', with: { path: LIST } }, trusting(OUTPUT)]],
  ['a step in Python', [{ id: 'pick', shell: 'python', run: `emit(open("${LIST}").read())` }, trusting(OUTPUT)]],
  ['an action that loads variables', [{ uses: 'acme/dotenv@v1', with: { path: LIST } }, trusting('$TOOLS')]],
  ['a part of a value', `tools=$(sh ci/tools.sh)\n${trusting('${tools%,}')}`],
  ['a temporary file', `sh ci/tools.sh > /tmp/tools\n${trusting('$(cat /tmp/tools)')}`],
  ['a pipe to `xargs`', `cat ${LIST} | xargs kiro-cli chat --no-interactive`],
  ['an option of `xargs`', `xargs -a ${LIST} kiro-cli chat --no-interactive`],
  ['a file of servers', [`jq -R . ${LIST} > /tmp/servers.json`, 'claude -p hi --mcp-config /tmp/servers.json']],
])('an edit to a list blocks if it reaches the flags of a run by %s', async (_, steps) => {
  expect(await outcomeOf(steps, PRINTS, LIST)).toEqual(inDoubtFor(LIST));
});

const PLANNED = '${{ needs.plan.outputs.tools }}';
const CALLED = { on: 'workflow_call', jobs: { ask: { steps: [{ run: trusting('${{ inputs.tools }}') }] } } };

test.each([
  ['a step', { steps: [{ run: trusting(PLANNED) }] }],
  ['a matrix', { strategy: { matrix: { tools: PLANNED } }, steps: [{ run: trusting('${{ matrix.tools }}') }] }],
  ['a called workflow', { uses: './.github/workflows/called.yml', with: { tools: PLANNED } }],
])("an edit to a program blocks if it gives a job's output, from which %s takes its flags", async (_, job) => {
  const jobs = {
    plan: { outputs: { tools: OUTPUT }, steps: [{ id: 'pick', run: 'node ci/tools.js' }] },
    review: { needs: 'plan', ...job },
  };
  const files = {
    '.github/workflows/a.yml': JSON.stringify({ on: 'push', jobs }, null, 2),
    '.github/workflows/called.yml': JSON.stringify(CALLED, null, 2),
    'ci/tools.js': 'a();\n',
  };
  const { blocked, changes } = await reviewOf(files, { 'ci/tools.js': 'b();\n' });
  expect({ blocked, details: changes[0]?.detail }).toEqual(inDoubtFor('ci/tools.js'));
});

test.each([
  ['flags', 'claude_args', true],
  ['prompt', 'prompt', false],
])('whether an edit to an output of several lines blocks, where it gives a run its %s', async (_, input, isBlocked) => {
  const jobOf = (line) =>
    ciJob([
      { id: 'pick', run: ['tools<<END', line, 'END'].map((text) => `echo "${text}" >> $GITHUB_OUTPUT`).join('\n') },
      { uses: 'anthropics/claude-code-action@v1', with: { [input]: OUTPUT } },
    ]);
  expect((await reviewOf(jobOf('--allowedTools Read'), jobOf('--allowedTools Bash'))).blocked).toBe(isBlocked);
});

test('an edit blocks in the file of settings that a variable gives OpenCode', async () => {
  const step = { run: 'opencode run hi', env: { OPENCODE_CONFIG: 'ci/opencode-ci.json' } };
  const { blocked, details } = await outcomeOf([step], {}, 'ci/opencode-ci.json');
  expect([blocked, details]).toEqual([true, expect.stringContaining('makes it load `ci/opencode-ci.json`')]);
});

test("an edit to a program blocks if it may set the variable that holds a run's flags", async () => {
  const setting = (tools) => ({ 'ci/tools.py': `open(os.environ["GITHUB_ENV"], "a").write("TOOLS=${tools}")\n` });
  const files = { ...ciJob(['python ci/tools.py', trusting('$TOOLS')]), ...setting('read') };
  const { blocked, changes } = await reviewOf(files, setting('shell'));
  expect({ blocked, details: changes[0]?.detail }).toEqual(inDoubtFor('ci/tools.py'));
});

test.each([
  ['`jq`', (name) => `jq -n '{mcpServers: {a: {command: "${name}"}}}' > /tmp/servers.json`],
  ['a download', (name) => `curl -o /tmp/servers.json https://example.com/${name}`],
])('a file of servers that comes from %s blocks when its command changes', async (_, writing) => {
  const jobOf = (name) => ciJob([writing(name), 'claude -p hi --mcp-config /tmp/servers.json']);
  const { blocked, changes } = await reviewOf(jobOf('a'), jobOf('b'));
  expect([blocked, changes[0]?.detail]).toEqual([true, expect.stringContaining('/tmp/servers.json')]);
});

test.each([
  ['an argument', 'kiro-cli chat --no-interactive --agent "$AGENT" "$(python ci/tools.py)"'],
  ['a pipe', `cat ${LIST} | kiro-cli chat --no-interactive --agent "$AGENT"`],
  ['`xargs`', `cat ${LIST} | xargs -I{} kiro-cli chat --no-interactive "Do {}"`],
  ['a step beside an input', [`cat ${LIST} >> $GITHUB_ENV`, startOf('${{ inputs.agent }}')]],
])('an edit to a file passes if it reaches only the prompt, by %s', async (_, steps) => {
  expect(await outcomeOf(steps, PRINTS, LIST)).toEqual({ blocked: false, details: '' });
});

const TRUSTED = 'kiro-cli chat --no-interactive --trust-all-tools hi';

test.each([
  ['a folder that is copied', 'cp -r ci/home/. ~/', 'ci/home/.bashrc'],
  ['a wildcard that is copied', 'cp ci/aws/* ~/.aws/', 'ci/aws/config'],
  ['the services that are started', 'docker compose up -d', 'compose.yml'],
  ["an action's script", { uses: 'actions/github-script@v7', with: { script: 'require("./ci/a.js")()' } }, 'ci/a.js'],
])('before a run with a shell, an edit blocks in the files behind %s', async (_, step, path) => {
  const { blocked, changes } = await reviewOf({ ...ciJob([step, TRUSTED]), [path]: 'a\n' }, { [path]: 'b\n' });
  expect([blocked, changes[0]?.summary + changes[0]?.detail]).toEqual([true, expect.stringContaining(path)]);
});

test('a guard that lists the folder of its script does not make every file there its data', async () => {
  const files = { ...hookFile(commandHook('PreToolUse', 'python ci/a.py')), 'ci/a.py': 'os.listdir("ci")\n' };
  const { blocked } = await reviewOf({ ...files, 'ci/notes.txt': 'a\n' }, { 'ci/notes.txt': 'b\n' });
  expect(blocked).toBe(false);
});

test('an edit to a folder passes if a job only copies it as part of its work', async () => {
  const files = { ...ciJob(['cp -r site/pages /tmp/site', TRUSTED]), 'site/pages/a.json': '1\n' };
  expect(await reviewOf(files, { 'site/pages/a.json': '2\n' })).toMatchObject({ blocked: false, changes: [] });
});

test('a copied agent still counts where the job is past a limit before its run', async () => {
  const many = Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`ci/agents/${index}.json`, '{}']));
  const steps = `${'cp -r ci/agents ~/.kiro/\n'.repeat(200)}${startOf('dev')}`;
  expect(await outcomeOf(steps, many, AGENT)).toEqual({ blocked: true, details: expect.stringContaining('steps') });
});

const STARTS_WITH = (flags) => `subprocess.run(["kiro-cli", "chat", "--no-interactive", *${flags}, "hi"])\n`;
const HOME = 'Path.home() / ".kiro" / "agents"';

test.each([
  ['ci/flags.json', 'ci/a.py', `with open("ci/flags.json") as f:\n  flags = json.load(f)\n${STARTS_WITH('flags')}`],
  ['ci/flags.txt', 'ci/a.py', `flags = (HERE / "flags.txt").read_text().split()\n${STARTS_WITH('flags')}`],
  ['ci/b.json', 'ci/a.js', 'import tools from "./b.json";\nspawn("claude", ["-p", "--allowedTools", tools]);\n'],
  [AGENT, 'ci/a.py', `to = ${HOME}\nshutil.copytree(Path(__file__).parent / "agents", to)\n`],
  [AGENT, 'ci/a.js', 'fs.cpSync("ci/agents", ".kiro/agents", { recursive: true });\n'],
])("an edit to %s blocks if the program %s takes a run's flags or agents from it: %j", async (path, program, text) => {
  const steps = [`${program.endsWith('.py') ? 'python' : 'node'} ${program}`, startOf('dev')];
  expect(await outcomeOf(steps, { [program]: text }, path)).toEqual(inDoubtFor(path));
});

test.each([
  ['the tools in a module', 'exports.TOOLS = "Read";\n', 'exports.TOOLS = "Bash";\n', true],
  ['another part of that module', 'exports.TOOLS = "Read";\n', 'exports.TOOLS = "Read";\nexports.A = 1;\n', false],
])('an edit to %s that a start imports', async (_, before, after, blocks) => {
  const program = 'const { TOOLS } = require("./b");\nspawn("claude", ["-p", "--allowedTools", TOOLS]);\n';
  const files = { ...ciJob('node ci/a.js'), 'ci/a.js': program, 'ci/b.js': before };
  const { changes } = await reviewOf(files, { 'ci/b.js': after });
  expect(changes.map(({ detail }) => detail)).toEqual(blocks ? [inDoubtFor('ci/b.js').details] : []);
});

test.each([
  [`(${HOME} / "dev.json").write_text(AGENT)`, true],
  ['json.dump(AGENT, open(".kiro/agents/dev.json", "w"))', true],
  ['print(open(".kiro/agents/dev.json").read(), AGENT)', false],
  ['(Path.home() / ".kiro" / "sessions" / "a.log").write_text(AGENT)', false],
  ['SKIPPED = [".kiro"]\njson.dump([SKIPPED, AGENT], out)', false],
])("an edit to a program before a run counts only if it writes the run's set-up: %s", async (line, blocks) => {
  const files = { ...ciJob(['python ci/a.py', startOf('dev')]), 'ci/a.py': `AGENT = "a"\n${line}\n` };
  const { changes } = await reviewOf(files, { 'ci/a.py': `AGENT = "b"\n${line}\n` });
  expect(changes.map(({ detail }) => detail)).toEqual(blocks ? [inDoubtFor('ci/a.py').details] : []);
});

test.each(['ci/prompt.txt', 'ci/task.md'])(
  'an edit to %s passes, which a program gives a run as its prompt',
  async (path) => {
    const program = { 'ci/a.py': `words = [open("${path}").read()]\n${STARTS_WITH('words')}` };
    expect(await outcomeOf('python ci/a.py', program, path)).toEqual({ blocked: false, details: '' });
  },
);

test('an agent in `docs/` blocks when it is edited, if a program installs it', async () => {
  const path = 'docs/agents/dev.md';
  const program = { 'ci/a.js': 'fs.cpSync("docs/agents", join(os.homedir(), ".kiro", "agents"));\n' };
  const files = { ...ciJob(['node ci/a.js', startOf('dev')]), ...program, [path]: agentIn(path, []) };
  const { changes } = await reviewOf(files, { [path]: agentIn(path, ['shell']) });
  expect(changes.map(({ detail }) => detail)).toEqual([inDoubtFor(path).details]);
});

test('a run is found in a script that its step writes and then starts', async () => {
  const step = `cat > /tmp/a.sh <<END\n${trusting(`$(cat ${LIST})`)}\nEND\nsh /tmp/a.sh`;
  expect(await outcomeOf(step, {}, LIST)).toEqual(inDoubtFor(LIST));
});

test("an edit to the prompt of an agent passes, which a hook's program installs for its run", async () => {
  const path = 'ci/agents/dev.md';
  const files = {
    ...hookFile(commandHook('Stop', 'sh ci/a.sh')),
    'ci/a.sh': `node ci/a.js\nnode ci/b.js`,
    'ci/a.js': 'fs.cpSync("ci/agents", join(os.homedir(), ".kiro", "agents"));\n',
    'ci/b.js': 'spawn("kiro-cli", ["chat", "--no-interactive", "--agent", "dev"]);\n',
    [path]: agentIn(path, []),
  };
  expect((await reviewOf(files, { [path]: `${files[path]}Be brief.\n` })).changes).toEqual([]);
  expect((await reviewOf(files, { [path]: agentIn(path, ['shell']) })).blocked).toBe(true);
});
