// A review walks no CI job that the change cannot bear on. Whatever it skips, it reports what a whole reading would.
import { expect, test } from '@jest/globals';
import { VENDORS } from '../../src/vendors/index.js';
import {
  allow,
  ciJob,
  commandHook,
  defaultAgentFile,
  deleted,
  hookFile,
  jsonAgent,
  markdownAgent,
  mcpFile,
  permissionsFile,
} from '../support/files.js';
import { reviewOf, treeOf } from '../support/in-memory.js';

const SCRIPT = 'ci/review.sh';
const reader = (name, more) => jsonAgent({ tools: ['read'], ...more }, name);
const repository = (script, more) => ({
  ...reader('dev'),
  ...reader('bot'),
  ...reader('spare'),
  ...ciJob(`sh ${SCRIPT}`),
  [SCRIPT]: `${script}\n`,
  ...more,
});
const withShell = reader('dev', { tools: ['read', 'shell'] });
const START = 'kiro-cli chat --no-interactive --trust-all-tools';
const BOT = `${START} --agent bot hi`;

/** Whether the job was walked, after a check that the rows are those of a whole reading. */
async function walks(files, edits) {
  const reviewed = (everyFinding) => reviewOf(files, edits, { vendors: VENDORS, everyFinding });
  const [report, whole] = [await reviewed(false), await reviewed(true)];
  expect(report.changes).toEqual(whole.changes);
  expect(report.notAnalysed).toEqual(whole.notAnalysed);
  expect(whole.filesRead).toContain(SCRIPT);
  return report.filesRead.includes(SCRIPT);
}

test.each([
  BOT,
  'kiro-cli chat --agent="bot" --trust-tools=read,grep "$PROMPT" > out.md',
  'kiro-cli --version\ngit diff | kiro-cli chat \\\n  --agent bot \\\n  --no-interactive hi',
  `retry() { "$@" || "$@"; }\nretry true\n${BOT}`,
])('a job that names another agent is not walked: %s', async (script) => {
  expect(await walks(repository(script), withShell)).toBe(false);
});

test.each([
  ['names the agent', `${START} --agent dev hi`],
  ['names no agent', `${START} hi`, defaultAgentFile('dev')],
  ['names it by a variable', `${START} --agent "$NAME" hi`],
  ['builds its name', `END=v; ${START} --agent de$END hi`],
  ['names two', `${START} --agent bot --agent dev hi`],
  ['adds a flag by a variable', `MORE="--agent dev"; ${START} --agent bot $MORE hi`],
  ['has the flag in its prompt', `${START} "use --agent bot here"`, defaultAgentFile('dev')],
  ['gives the flag as a value', `${START} --model --agent bot`, defaultAgentFile('dev')],
  ['has a second start', `${BOT}; q chat -a hi`, defaultAgentFile('dev')],
  ['names an agent in another case', `${START} --agent Bot hi`],
  ['names an agent that is not there', `${START} --agent nobody hi`],
  ['names an agent that does not load', BOT, { '.kiro/agents/bot.json': '{ "tools": ["read"]' }],
  ['names an agent that one engine lacks', `${START} --agent doc hi`, markdownAgent({ tools: ['read'] }, 'doc')],
  ['names an agent that delegates', BOT, reader('bot', { tools: ['*'] })],
  ['copies the agents', `cp -r .kiro ~/\n${BOT}`],
])('a job is walked if it %s', async (_, script, more = {}) => {
  expect(await walks(repository(script, more), withShell)).toBe(true);
});

const server = {
  ...mcpFile({ db: { command: 'node', args: ['db/server.js'] } }),
  ...reader('bot', { tools: ['@db'], includeMcpJson: true }),
  'db/server.js': "require('./query.js');",
  'db/query.js': '',
};

test.each([
  ['its agent', {}, reader('bot', { tools: ['shell'] })],
  ['its agent, which goes', {}, deleted(reader('bot'))],
  ["another file that takes its agent's id", {}, jsonAgent({ name: 'bot', tools: ['shell'] }, 'a')],
  ['its script', {}, { [SCRIPT]: `${START} --agent dev hi\n` }],
  ['its workflow', {}, ciJob(`sh ${SCRIPT}`, { on: 'issues' })],
  ['a file that its script reads', { [SCRIPT]: `. ci/a.env\n${BOT} $A\n`, 'ci/a.env': '' }, { 'ci/a.env': 'A=--v2' }],
  ['a file that all agents share', {}, permissionsFile(allow('fs_read', ['**']))],
  ['a server that only the run trusts', server, { 'db/query.js': 'drop();' }],
])('a job is walked after a change to %s', async (_, more, edits) => {
  expect(await walks(repository(BOT, more), edits)).toBe(true);
});

test("a change to a hook's script walks no job, whatever agent that starts", async () => {
  const files = repository(`${START} hi`, { ...hookFile(commandHook('Stop', 'sh done.sh')), 'done.sh': 'true' });
  expect(await walks(files, { 'done.sh': 'false' })).toBe(false);
});

test.each(['hooks/json.py', 'hooks/JSON.pyc', 'hooks/json/__init__.py', 'hooks/re.py'])(
  'a module that no path was named after counts once it is added: %s',
  async (path) => {
    const files = { ...hookFile(commandHook('Stop', 'python3 hooks/done.py')), 'hooks/done.py': 'import json\n' };
    const { changes } = await reviewOf(files, { [path]: 'run()\n' });
    expect(changes.map(({ location }) => location.path)).toEqual([path]);
  },
);

test('trees share what is known of their names only while no path, mode or link differs', async () => {
  const tree = await treeOf({ a: 'one', link: { link: 'a' } });
  const shares = (edits) => tree.with(new Map(Object.entries(edits))).shape === tree.shape;
  expect([{ a: 'two' }, { a: null }, { b: 'new' }, { link: 'text' }].map(shares)).toEqual([true, false, false, false]);
});

const workflowOf = (name, script) => ({
  [`.github/workflows/${name}.yml`]: Object.values(ciJob(`sh ci/${name}.sh`))[0],
  [`ci/${name}.sh`]: `${script}\n`,
});
const SEVERAL = {
  ...reader('dev'),
  '.claude/settings.json': {},
  ...workflowOf('kiro', `JAVA_HOME=/opt/java\n${START} hi`),
  ...workflowOf('claude', 'claude -p hi'),
  ...workflowOf('review', 'claude -p hello'),
  ...workflowOf('codex', 'JAVA_HOME=/opt/java codex exec hi'),
  ...workflowOf('triage', 'codex exec hello'),
};

test.each([
  ["one vendor's agent", withShell, ['kiro']],
  ["another's settings", { '.claude/settings.json': { permissions: { allow: ['Bash'] } } }, ['claude', 'review']],
  ["one job's script", workflowOf('claude', 'claude -p --dangerously-skip-permissions hi'), ['claude']],
  ['a run of a vendor that has no file', workflowOf('codex', 'date'), ['codex', 'triage']],
])('a change to %s has only the workflows walked that it bears on', async (_, edits, walked) => {
  const reviewed = (everyFinding) => reviewOf(SEVERAL, edits, { vendors: VENDORS, everyFinding });
  const [report, whole] = [await reviewed(false), await reviewed(true)];
  expect(report.changes).toEqual(whole.changes);
  expect(report.filesRead.filter((path) => path.startsWith('ci/'))).toEqual(walked.map((name) => `ci/${name}.sh`));
});

test("a job is walked if it makes another vendor's folder its own", async () => {
  const files = { ...SEVERAL, ...workflowOf('claude', 'CLAUDE_CONFIG_DIR=.kiro claude -p hi') };
  const { changes } = await reviewOf(files, markdownAgent({}, 'extra'), { vendors: VENDORS });
  expect(changes).toContainEqual(expect.objectContaining({ vendor: 'claude', direction: 'unknown' }));
});
