// Trust that a changed file gives Kiro, where no workflow or hook leads to that file.
import { expect, test } from '@jest/globals';
import { changesAre, says, shows } from '../support/change-table.js';
import { ciJob, deleted, jsonAgent, policyFile } from '../support/files.js';
import { reviewOf } from '../support/in-memory.js';

const chat = (flags) => `kiro-cli chat --no-interactive ${flags} "Take the next task"`;
const list = (flags) => ['kiro-cli', 'chat', ...flags.split(' ').filter(Boolean)].map((word) => `"${word}"`);
const script = (text) => ({ 'scripts/loop.sh': `#!/bin/sh\n${text}\n` });
const python = (text) => ({ 'go.py': `import subprocess\n${text}\n` });
const action = (step) => ({ 'action.yml': `name: a\nruns:\n  using: composite\n  steps:\n    - ${step}\n` });

const FORMS = {
  'a shell script': (flags) => script(chat(flags)),
  'a script with no ending': (flags) => ({ 'bin/loop': `#!/bin/bash\n${chat(flags)}\n` }),
  'a script saved with CRLF': (flags) => ({ 'a.sh': `kiro-cli chat \\\r\n  --no-interactive ${flags} \\\r\n  Go\r\n` }),
  'a script that is not UTF-8': (flags) => ({ 'a.sh': Buffer.from(`# caf\xe9\n${chat(flags)}\n`, 'latin1') }),
  'PowerShell in UTF-16': (flags) => ({ 'a.ps1': Buffer.from(`\uFEFF\r\n${chat(flags)}\r\n`, 'utf16le') }),
  'the end of a pipe': (flags) => script(`echo "$TASK" | timeout 60 kiro-cli chat ${flags}`),
  'a time limit in a variable': (flags) => script(`timeout "$T" kiro-cli chat ${flags}`),
  'a substitution': (flags) => script(`echo "$(kiro-cli chat ${flags} Go)"`),
  'a script that is written out': (flags) => script(`echo 'kiro-cli chat ${flags} Go' > run.sh`),
  'a package task': (flags) => ({ 'package.json': { description: 'd', scripts: { a: 'tsc', loop: chat(flags) } } }),
  'a Makefile': (flags) => ({ Makefile: `loop:\n\t@${chat(flags)}\n` }),
  'a Dockerfile': (flags) => ({ Dockerfile: `FROM alpine\nCMD [${list(flags).join(', ')}]\n` }),
  'GitLab CI': (flags) => ({ '.gitlab-ci.yml': `r:\n  script:\n    - ${chat(flags)}\n` }),
  'folded YAML': (flags) => ({ 'buildspec.yml': `run: >\n  kiro-cli chat\n  --no-interactive\n  ${flags}\n` }),
  'a list in YAML': (flags) => ({
    'job.yaml': `command:\n${list(flags)
      .map((word) => `  - ${word}\n`)
      .join('')}`,
  }),
  'a Jenkinsfile': (flags) => ({ Jenkinsfile: `stage('a') {\n  sh '${chat(flags)}'\n}\n` }),
  'an action': (flags) => action(`run: ${chat(flags)}\n      shell: bash`),
  'a list in Python': (flags) => python(`subprocess.run([\n    ${list(flags).join(',\n    ')},\n    task,\n])`),
  'a text in Python': (flags) => python(`subprocess.run(f"kiro-cli chat ${flags} {task}", shell=True)`),
  'a text of many lines in Python': (flags) => python(`run(f"""\ncd {folder}\n${chat(flags)}\n""", shell=True)`),
  'a call inside a print': (flags) => python(`print(subprocess.check_output([${list(flags)}]))`),
  'a template in JavaScript': (flags) => ({ 'go.mjs': `execSync(\`kiro-cli chat ${flags} \${task}\`);\n` }),
  Go: (flags) => ({ 'main.go': `cmd := exec.Command(${list(flags).join(', ')}, task)\n` }),
};

const anyCommand = { kind: 'run', severity: 'critical', summary: says('can run any command') };
const agents = { ...jsonAgent({ tools: ['read'] }, 'reader'), ...jsonAgent({ tools: ['read', 'shell'] }, 'builder') };
const asAgent = (id) => script(chat(`--trust-all-tools --agent ${id}`));
const trusting = script(chat('--trust-all-tools'));

changesAre('wider', [
  ...Object.entries(FORMS).flatMap(([name, form]) => [
    [`${name} comes to trust all tools`, form(''), form('--trust-all-tools'), anyCommand],
    [`${name} comes to say -a`, form(''), form('-a'), anyCommand],
    [`${name} trusts one more tool`, form('--trust-tools=read'), form('--trust-tools=read,shell'), anyCommand],
  ]),
  ['a new script trusts all tools', {}, trusting, { ...anyCommand, location: { path: 'scripts/loop.sh', line: 2 } }],
  ['flags are collected in a variable', {}, { 'flags.sh': 'FLAGS="--no-interactive --trust-all-tools"\n' }, anyCommand],
  ['a flag is appended in Python', {}, python('if fast:\n    command.append("--trust-all-tools")'), anyCommand],
  ...['npx codex exec --yolo', 'opencode run tidy --auto', 'sudo npx claude --dangerously-skip-permissions'].map(
    (line) => [`a text in Python holds only plain words: ${line}`, {}, python(`os.system("${line}")`), { kind: 'run' }],
  ),
  ['a wrapper is given the flag', {}, script('agent run now --trust-all-tools'), anyCommand],
  ['an action uses one that trusts by default', {}, action('uses: kirodotdev-labs/kiro-action@v1'), anyCommand],
  ['it starts a stronger agent', { ...agents, ...asAgent('reader') }, asAgent('builder'), anyCommand],
  [
    'the agent of an unchanged script is deleted',
    { ...agents, ...asAgent('reader') },
    deleted(jsonAgent({}, 'reader')),
    { ...anyCommand, context: says('names the agent `reader`, which is gone') },
  ],
  [
    'a task gains trust beside one that a job starts',
    { ...ciJob('npm run review'), 'package.json': { scripts: { review: chat(''), loop: chat('') } } },
    { 'package.json': JSON.stringify({ scripts: { review: chat(''), loop: chat('-a') } }, null, 2) },
    shows('git push --force'),
  ],
]);

const built = (tools) => script(`TOOLS=${tools}\nRETRIES=2\n${chat('--trust-tools="$TOOLS"')}`);
const joined = (tools) =>
  python(`TOOLS = [\n    ${tools},\n]\nrun(["kiro-cli", "chat", "--trust-tools", ",".join(TOOLS)])`);
const settled = { detail: says('only settled when it runs') };

changesAre('unknown', [
  ['a variable that lists the tools changes', built('read'), built('read,shell'), settled],
  ['a list of tools in Python changes', joined('"read"'), joined('"read", "shell"'), settled],
]);

const huge = { 'ci/huge.sh': `${'# padding\n'.repeat(60_000)}${chat('-a')}\n` };

changesAre('unknown', [['a script is too large to search', agents, huge, { detail: says('bytes in a file') }]]);

changesAre('narrower', [['a script stops trusting', trusting, script(chat('')), { kind: 'run' }]]);

changesAre('same', [
  ...Object.entries(FORMS).map(([name, form]) => [`${name} starts Kiro with no trust`, {}, form('')]),
  ['the prompt changes', trusting, script('kiro-cli chat --trust-all-tools --model m "Use ls -a"')],
  ['a prompt holds -a', {}, script('kiro-cli chat "Run ls -a first"')],
  ['another line changes', built('read'), { 'scripts/loop.sh': built('read')['scripts/loop.sh'].replace('=2', '=3') }],
  ['the script moves', trusting, { ...deleted(trusting), 'tools/loop.sh': trusting['scripts/loop.sh'] }],
  ['a second start is like the first', trusting, script(`${chat('-a')}\n${chat('--trust-tools=read')}`)],
  ['a repository with no agent gains a huge script', {}, huge],
  ['another program has such a flag', {}, script('timeout "$T" other --approval-mode "$MODE"')],
  ['a guide shows the flag', {}, { 'docs/a.md': chat('--trust-all-tools') }],
  ['a comment shows it', {}, script(`# ${chat('--trust-all-tools')}`)],
  ['a message shows it', {}, script(`echo "Try: kiro-cli chat --trust-all-tools" >&2`)],
  ['a usage text shows it', {}, script(`cat <<EOF\n  kiro-cli chat --trust-all-tools\nEOF`)],
  ['a script searches for it', {}, script('grep -q -- --trust-all-tools "$1"')],
  ['a docstring shows it', {}, python('def f():\n    """Starts kiro-cli chat --trust-all-tools."""')],
  ['a help text names it', {}, python('HELP = "Never start it with --trust-all-tools"')],
  ['a help text starts with the program', {}, python('HELP = "codex is unsafe with --yolo"')],
  ['a test asserts its absence', {}, python('assert "--trust-all-tools" not in command')],
  ['a description shows it', {}, { 'a.yml': 'description: >\n  Runs kiro-cli chat --trust-all-tools\nx: 1\n' }],
  ['the policy ignores the file', policyFile({ ignore: ['scripts/**'] }), trusting],
  [
    'an agent is renamed in its script too',
    { ...agents, ...asAgent('reader') },
    { ...deleted(jsonAgent({}, 'reader')), ...jsonAgent({ tools: ['read'] }, 'viewer'), ...asAgent('viewer') },
  ],
]);

test('a script that a job starts has one row, which names the job', async () => {
  const { changes } = await reviewOf({ ...ciJob('sh scripts/loop.sh'), ...script(chat('')) }, trusting);
  expect(changes.map(({ run }) => run.startedIn)).toEqual(['job']);
});
