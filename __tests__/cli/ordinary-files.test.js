import { afterAll, describe, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import {
  allow,
  bytesOf,
  commandHook,
  deny,
  hookFile,
  jsonAgent,
  mcpFile,
  permissionsFile,
  policyFile,
  sandboxFile,
  withRules,
  withTool,
} from '../support/files.js';
import { GitRepo, removeScratchFolders } from '../support/git-repo.js';
import { reviewOf } from '../support/in-memory.js';
import { runCli } from '../support/processes.js';

afterAll(removeScratchFolders);

const FORMATS = {
  'a JSON agent': withTool('shell', { allowedCommands: ['make café'] }),
  'a Markdown agent': withRules(['shell'], allow('shell', ['make café'])),
  'a permissions file': permissionsFile(allow('shell', ['make café']), deny('fs_read', ['.env'])),
  'a sandbox file': sandboxFile({ enabled: true }),
  'an MCP file': mcpFile({ café: { command: 'npx', args: ['server@1.0.0'] } }),
  'a hook file': hookFile(commandHook('Stop', 'make café')),
  'an ignore file': { '.kiroignore': '.env\ncafé/\n' },
  'a policy file': policyFile({ version: 1, ignore: ['café/**'] }),
};

const SAVED = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'no final newline': (text) => text.trimEnd(),
  'a byte-order mark': (text) => `\uFEFF${text}`,
  tabs: (text) => text.replace(/^( {2})+/gm, (indent) => '\t'.repeat(indent.length / 2)),
  'UTF-16': (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
};

/** What the report must name, where the file cannot be read as it is. */
function causeOf(format, habit) {
  if (habit === 'UTF-16') return /UTF-8/;
  if (habit === 'tabs' && /Markdown|permissions|policy/.test(format)) return /tabs/;
  return habit === 'a byte-order mark' && format === 'a JSON agent' ? /byte-order mark/ : undefined;
}

describe.each(Object.entries(FORMATS))('%s', (format, files) => {
  const [[path, file]] = Object.entries(files);
  const saved = (habit) => ({ [path]: SAVED[habit](bytesOf(file).toString()) });
  const habits = Object.keys(SAVED);

  test.each(habits.filter((habit) => !causeOf(format, habit)))('means the same with %s', async (habit) => {
    expect(await reviewOf(files, saved(habit))).toMatchObject({ changes: [], blocked: false });
  });

  test.each(habits.filter((habit) => causeOf(format, habit)))('is refused with %s, by name', async (habit) => {
    const report = await reviewOf(files, saved(habit));
    expect(report.blocked).toBe(true);
    expect(stringify(report)).toMatch(causeOf(format, habit));
  });
});

test.each([
  ['a Markdown agent', '\n', '\r', /carriage return/],
  ['a permissions file', '\n', '\r', /carriage return/],
  ['a permissions file', 'effect: ', 'effect:\u00a0', /no-break space/],
])('%s with %j saved as %j is refused by name', async (format, plain, odd, cause) => {
  const [[path, text]] = Object.entries(FORMATS[format]);
  expect(JSON.stringify(await reviewOf(FORMATS[format], { [path]: text.replaceAll(plain, odd) }))).toMatch(cause);
});

const wide = { tools: ['shell'], allowedTools: ['shell'] };
const reviewIn = async (repo, ...args) =>
  JSON.parse((await runCli(repo.folder, 'review', '--format', 'json', ...args)).stdout);

test('files are found whatever their names hold', async () => {
  const names = ['two words', 'two\nlines', 'エージェント', '-dash', 'quote"d'];
  const repo = new GitRepo();
  repo.commit('change', Object.assign(...names.map((name) => jsonAgent(wide, name))));
  const { changes } = await reviewIn(repo, '--head', 'change');
  expect(new Set(changes.flatMap(({ agents }) => agents))).toEqual(new Set(names));
});

test.each(['-dash', '--output=x', 'функция/é', 'a"b;$(c)'])(
  'the branch %s is a name and nothing more',
  async (name) => {
    const repo = new GitRepo();
    repo.commit(name, jsonAgent(wide));
    expect((await reviewIn(repo, `--head=${name}`)).direction).toBe('wider');
    expect((await reviewIn(repo, `--base=${name}`, `--head=${name}`)).direction).toBe('same');
  },
);

test('of two names that are not UTF-8 and decode alike, neither hides the other', async () => {
  const repo = new GitRepo();
  const record = (byte, text) => `M 100644 inline ".kiro/agents/a\\${byte}.json"\ndata ${text.length}\n${text}\n`;
  const [first, second] = [JSON.stringify({ name: 'wide', ...wide }), JSON.stringify({ name: 'idle', tools: [] })];
  const header = `commit refs/heads/change\ncommitter T <t@example.com> 1 +0000\ndata 0\nfrom ${repo.tip('main')}\n`;
  repo.raw(['fast-import', '--quiet'], header + record(376, first) + record(377, second));
  expect((await reviewIn(repo, '--head', 'change')).direction).toBe('wider');
});
