// Whole reports, with their messages and fingerprints, so that a change to any of them is one that was meant.
import { expect, test } from '@jest/globals';
import {
  allow,
  commandHook,
  defaultAgentFile,
  deleted,
  deny,
  hookFile,
  jsonAgent,
  mcpFile,
  permissionsFile,
  policyFile,
  sandboxFile,
  withRules,
  withTool,
  withTrusted,
} from '../support/files.js';
import { reviewOf } from '../support/in-memory.js';

const guard = (more) => hookFile(commandHook('PreToolUse', 'sh ci/guard.sh', more));
const server = (version) => mcpFile({ docs: { command: 'npx', args: [`docs-mcp${version}`] } });
const iam = (Action) => ({ 'iam.json': { Statement: [{ Effect: 'Allow', Action, Resource: '*' }] } });
const pair = (fields) => ({ ...jsonAgent(fields, 'one'), ...jsonAgent(fields, 'two') });
const lead = jsonAgent({ tools: ['subagent'], allowedTools: ['subagent'] }, 'lead');

const CASES = {
  'a tool is trusted beside its list': [
    withTool('shell', { allowedCommands: ['npm test'] }),
    withTrusted('shell', { allowedCommands: ['npm test'] }),
  ],
  'a deny goes and an allow is shadowed': [
    withRules(['write'], allow('fs_write', ['./**']), deny('fs_write', ['infra/**'])),
    withRules(['write', 'shell'], allow('fs_write', ['./**']), allow('shell', ['make']), deny('shell')),
  ],
  'two agents lose and gain alike': [pair({ tools: ['shell'] }), pair({ tools: ['write'] })],
  'a delegate gains a tool': [{ ...lead, ...jsonAgent({ tools: ['read'] }) }, withTrusted('aws')],
  'an agent stops loading': [jsonAgent({ tools: ['read'] }), { '.kiro/agents/dev.json': '{ "name": dev }' }],
  'the default agent is deleted': [
    { ...jsonAgent({ tools: ['read'] }), ...defaultAgentFile('dev') },
    deleted(jsonAgent({})),
  ],
  'a guard checks less and its script is edited': [
    { ...guard(), 'ci/guard.sh': 'exit 2\n' },
    { ...guard({ matcher: 'shell' }), 'ci/guard.sh': 'exit 0\n' },
  ],
  'a server loses its pin': [server('@1.2.3'), server('')],
  'the sandbox and the ignore file loosen': [
    { ...sandboxFile({ enabled: true }), '.kiroignore': '.env\n' },
    { ...sandboxFile({ enabled: true, networkAccess: 'DEFAULT_ALLOWED' }), '.kiroignore': '' },
  ],
  'a permissions file is added': [{}, permissionsFile(allow('shell', ['python *']))],
  'the policy and a role of it loosen': [
    { ...policyFile({ roles: { ops: { agents: ['dev'], iamPolicy: 'iam.json' } } }), ...iam('s3:GetObject') },
    { ...policyFile({ failOn: 'high', roles: { ops: { agents: ['dev'], iamPolicy: 'iam.json' } } }), ...iam('iam:*') },
  ],
};

test.each(Object.entries(CASES))('%s', async (_, [files, edits]) => {
  const { changes, findings, notAnalysed, blocked } = await reviewOf(files, edits);
  const place = (key, value) =>
    key === 'location' ? `${value.side} ${value.path}:${value.line}:${value.column}-${value.endColumn}` : value;
  const rows = [...changes, ...findings, ...notAnalysed].map((row) => JSON.stringify(row, place));
  expect(`blocked: ${blocked}\n${rows.join('\n')}`).toMatchSnapshot();
});
