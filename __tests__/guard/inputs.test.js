// What the guard takes a call to do, for inputs that are easy to misread.
import { expect, test } from '@jest/globals';
import { Store } from '../../src/patterns/store.js';
import { plainActions } from '../../src/tools/guard/actions.js';
import { CallJudge } from '../../src/tools/guard/judge.js';
import { requestsOf } from '../../src/vendors/kiro/guard/tool-calls.js';
import { allow, markdownAgent } from '../support/files.js';
import { guarded } from '../support/guarded.js';

const ENVIRONMENT = { HOME: '/home/ada', PWD: '/srv/shop', KEYS: '/etc/keys', EMPTY: '' };
const asText = (requests) => requests.map(({ capability, resource }) => `${capability} ${resource}`);

test.each([
  ['v2', '$HOME/a', ['/home/ada/a']],
  ['v2', '${KEYS}/a', ['/etc/keys/a']],
  ['v2', '.git${EMPTY}hub/a', ['.github/a']],
  ['v2', '${UNSET:-/etc}/a', ['/etc/a']],
  ['v2', 'routes/$postId.tsx', ['routes/$postId.tsx']],
  ['v2', '$constructor', ['$constructor']],
  ['v2', '$$HOME', ['$HOME']],
  ['v2', '$KEYS/../a', ['/etc/keys/../a', '$KEYS/../a']],
  ['v3', '$HOME/a', ['$HOME/a']],
])('under %s, the path %s means %j', (engine, path, meant) => {
  const requests = requestsOf({ engine, tool: 'fs_write', input: { path } }, [], ENVIRONMENT);
  expect(requests.map(({ resource }) => resource)).toEqual(meant);
});

test.each([
  ['read', { operations: [{ mode: 'Image', image_paths: ['$HOME/a.png'] }] }, ['fs_read ~/a.png']],
  ['grep', { pattern: 'a', path: '${HOME}' }, ['fs_read ~/']],
  ['shell', { command: 'echo $HOME' }, ['shell echo $HOME']],
  ['knowledge', { command: 'add', value: '$HOME/.ssh' }, ['context *', 'fs_read ~/.ssh']],
  ['knowledge', { command: 'add', value: 'A note\nof two lines' }, ['context *']],
  ['knowledge', { command: 'update', path: 'docs' }, ['context *', 'fs_read docs']],
  ['knowledge', { command: 'search', query: 'vault' }, ['context *']],
  ['delegate', { operation: 'launch', agent: 'builder' }, ['subagent builder']],
  ['delegate', { operation: 'launch', agent: null }, ['subagent kiro_default']],
  ['delegate', { operation: 'status', agent: 'builder' }, []],
  ['run_workflow', { workflowPath: 'ship.workflow.json' }, ['workflow ship.workflow.json', 'subagent *']],
  ['update_workflow', { action: 'update_status' }, []],
  ['update_workflow', { action: 'replace_remaining' }, ['workflow *', 'subagent *']],
  ['send_message', { message: 'Done.' }, []],
  ['inspect_workflow', {}, []],
  ['update_pbt_status', { taskFilePath: '.kiro/specs/cart/tasks.md' }, []],
  ['update_pbt_status', { taskFilePath: 'README.md' }, ['fs_write README.md']],
  ['create_artifact', {}, ['fs_write *']],
])('%s with %j asks for %j', (tool, input, expected) => {
  expect(asText(requestsOf({ engine: 'v2', tool, input }, []))).toEqual(expected);
});

test.each([
  ['nothing limits it', undefined, [], undefined],
  ['its role may start any agent', [allow('workflow'), allow('subagent')], [], undefined],
  ['its role may start one agent', [allow('workflow'), allow('subagent', ['tester'])], [], 'ceiling'],
  ['its role may start all but one', [allow('workflow'), allow('subagent', ['*'], ['builder'])], [], 'ceiling'],
  ['one agent is denied', undefined, [{ capability: 'subagent', match: ['builder'] }], 'deny'],
])('a workflow is run where %s', (_, ceiling, deny, objection) => {
  const call = { engine: 'v3', tool: 'run_workflow', input: { workflowPrompt: 'Ship it' } };
  const rules = { roles: [{ name: 'dev', agents: ['*'], ceiling }], guard: { deny, arguments: [] }, untouchable: [] };
  const actions = requestsOf(call, []).flatMap((request) => plainActions(request));
  expect(new CallJudge(new Store(), rules, { agent: 'dev' }).objectionTo(call, actions)?.kind).toBe(objection);
});

test('a variable does not lead past the protection of the policy, and its value is not logged', async () => {
  const shop = guarded(markdownAgent({ tools: ['*'] }), { FOLDER: '.github', PHRASE: 'open-sesame' });
  const write = (path) => shop.call(['write', { command: 'create', path }], { hook_event_name: 'preToolUse' });
  await write('$FOLDER/agent-fence.yml');
  await write('notes/$PHRASE');
  const calls = await shop.calls();
  expect(calls.map(({ reason }) => reason)).toEqual(['self-protection', null]);
  expect(JSON.stringify(calls)).not.toContain('open-sesame');
});
