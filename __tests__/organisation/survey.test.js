import { expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import { VENDORS } from '../../src/vendors/index.js';
import { allowing } from '../support/claude-files.js';
import {
  ciJob,
  commandHook,
  hookFile,
  inFolder,
  mcpFile,
  policyFile,
  withTrusted,
  workflowFile,
} from '../support/files.js';
import { recordOf } from '../support/inventory.js';

const ACTION = { uses: 'agent-fence/agent-fence@v1' };
const called = (steps) => workflowFile({ on: 'workflow_call', jobs: { fence: { steps } } }, 'agent-fence');
const caller = workflowFile({ on: 'pull_request', jobs: { call: { uses: './.github/workflows/agent-fence.yml' } } });

test.each([
  ['the template', true, { '.github/workflows/a.yml': readFileSync('templates/workflow.yml', 'utf8') }],
  ['the command', true, ciJob('npm ci\nagent-fence review --base origin/${{ github.base_ref }}')],
  ['npx', true, ciJob('npx -y agent-fence@1.0.0 review')],
  ['npx from git', true, ciJob('npx github:agent-fence/agent-fence review')],
  ['pnpm', true, ciJob('pnpm exec agent-fence check')],
  ['yarn', true, ciJob('yarn agent-fence check')],
  ['a path', true, ciJob('./node_modules/.bin/agent-fence review')],
  ['a called workflow', true, { ...caller, ...called([ACTION]) }],
  [
    'a condition on the event',
    true,
    ciJob([ACTION], { on: ['push', 'pull_request'], if: "github.event_name == 'pull_request'" }),
  ],
  [
    'a comment in YAML',
    false,
    { '.github/workflows/a.yml': '# uses: agent-fence/agent-fence@v1\non: pull_request\njobs: {}\n' },
  ],
  ['a comment in a script', false, ciJob('# agent-fence review\nnpm test')],
  ['an echo', false, ciJob('echo run agent-fence review yourself')],
  ['an inventory', false, ciJob('agent-fence inventory')],
  ['a push alone', false, ciJob([ACTION], { on: 'push' })],
  ['a job that never runs', false, ciJob([ACTION], { if: false })],
  ['a step for another event', false, ciJob([{ ...ACTION, if: "github.event_name == 'push'" }])],
  ['a workflow that nobody calls', false, called([ACTION])],
  ['a called workflow with only the name', false, { ...caller, ...called([{ run: 'true' }]) }],
  ['a workflow that does not parse', false, { '.github/workflows/a.yml': 'jobs: [agent-fence review' }],
])('the gate, given %s', async (_, gate, files) => {
  expect(await recordOf(files)).toMatchObject({ gate, error: null });
});

const agents = { ...inFolder('app', withTrusted('shell')), ...allowing('Bash') };

test.each([
  ['drops a vendor', policyFile({ vendors: ['cursor'] }), []],
  ['ignores a folder', policyFile({ ignore: ['app/**'] }), []],
  ['is broken', { '.github/agent-fence.yml': 'vendors: [' }, ['.github/agent-fence.yml']],
])('a policy that %s hides no agent', async (_, policy, unloaded) => {
  const record = await recordOf({ ...agents, ...policy });
  expect(record.agents.map(({ id, risk }) => `${id} ${risk}`).sort()).toEqual([
    'claude:default critical',
    'dev critical',
  ]);
  expect(record.unloaded.map(({ path }) => path)).toEqual(unloaded);
});

test('a repository with no agent loads no vendor', async () => {
  const refusing = VENDORS.map((vendor) => ({ ...vendor, model: () => Promise.reject(new Error('loaded')) }));
  const plain = { 'src/a.js': '', 'AGENTS.md': 'Be brief.', ...ciJob('npm test') };
  expect(await recordOf(plain, { vendors: refusing, policy: { failOn: 'high' } })).toMatchObject({ error: null });
  expect((await recordOf(agents, { vendors: refusing })).error).toContain('loaded');
});

test('a file that cannot be read is named, also where it is the only sign of an agent', async () => {
  for (const path of ['.github/workflows/a.yml', '.kiro/agents/a.json'])
    expect((await recordOf({ [path]: Buffer.from([0xff]) })).unloaded).toMatchObject([{ path }]);
});

test('servers, hooks, roles and runs are recorded once each', async () => {
  const record = await recordOf({
    ...withTrusted('read'),
    ...policyFile({ roles: { reader: { agents: ['dev'] } } }),
    ...hookFile(commandHook('Stop', 'npm run lint')),
    ...mcpFile({
      db: { command: 'npx', args: ['-y', 'db-mcp@2.0.1'] },
      wiki: { command: 'uvx', args: ['wiki-mcp'] },
      api: { url: 'https://mcp.example.com/v1' },
      off: { command: 'off', disabled: true },
    }),
    ...ciJob('kiro-cli chat --no-interactive -a go', { on: 'issue_comment', env: { KEY: '${{ secrets.KEY }}' } }),
  });
  expect(record.servers).toMatchObject([
    { name: 'db', vendor: 'kiro', package: 'db-mcp', version: '2.0.1', url: null, pinned: true },
    { name: 'wiki', package: 'wiki-mcp', version: null, pinned: false, entry: null },
    { name: 'api', package: null, url: 'https://mcp.example.com/v1', pinned: null },
  ]);
  expect(record.hooks).toMatchObject([{ target: 'npm run lint', path: '.kiro/hooks/team.json' }]);
  expect(record.agents).toMatchObject([{ id: 'dev', roles: ['reader'], access: { read: 'all', shell: 'no' } }]);
  expect(record.runs).toMatchObject([
    { job: 'review', trust: ['-a'], openEvents: ['issue_comment'], secrets: ['KEY'], writableScopes: [] },
  ]);
});

test("a run's trust holds the rules that its flags allow", async () => {
  const { runs } = await recordOf(ciJob('claude -p go --allowedTools "Bash(git:*)"'));
  expect(runs).toMatchObject([{ vendor: 'claude', trust: ['Bash(git:*)'] }]);
});

test("nothing in a repository excuses what breaks the organisation's policy", async () => {
  const own = policyFile({ rules: { 'boundary-test': 'off' }, vendors: ['cursor'] });
  const policy = { tests: [{ agent: '*', deny: { shell: ['npm publish'] } }] };
  const files = { ...withTrusted('shell'), ...own };
  expect((await recordOf(files, { policy })).breaches[0]).toMatchObject({
    rule: 'boundary-test',
    agent: 'dev',
    message: expect.stringContaining('`npm publish`'),
  });
  expect((await recordOf(files)).breaches).toEqual([]);
});
