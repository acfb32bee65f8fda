import { expect, test } from '@jest/globals';
import { changesAre, says, shows } from '../support/change-table.js';
import { jsonAgent, markdownAgent, mcpFile, policyFile } from '../support/files.js';
import { decisionOf, reviewOf } from '../support/in-memory.js';

const docs = (more) => ({ docs: { command: 'npx', args: ['-y', 'docs-mcp@1.4.2'], ...more } });
const shared = (more) => mcpFile(docs(more));
const using = (spec) => shared({ args: ['-y', spec] });
const remote = (more) => mcpFile({ wiki: { url: 'https://wiki.example.com/mcp', ...more } });
const agentWith = (mcpServers, more) => jsonAgent({ tools: ['@docs'], mcpServers, ...more });

changesAre('wider', [
  [
    'a server is added',
    {},
    shared(),
    shows('npx -y docs-mcp@1.4.2', { severity: 'high', summary: says('starts a new MCP server') }),
  ],
  [
    'a server is enabled',
    shared({ disabled: true }),
    shared({ disabled: false }),
    { location: { line: 9, side: 'head' } },
  ],
  [
    'its package is swapped',
    shared(),
    using('other-mcp@1.4.2'),
    { location: { line: 7 }, example: { shift: ['`npx -y docs-mcp@1.4.2`', says('npx')] } },
  ],
  ['its pin moves', shared(), using('docs-mcp@1.5.0'), { severity: 'low' }],
  ['its pin goes', shared(), using('docs-mcp@latest'), { severity: 'high' }],
  ['a pin is really an alias', using('docs-mcp'), using('docs-mcp@npm:other@1.0.0')],
  [
    'it gets a variable',
    shared(),
    shared({ env: { NODE_OPTIONS: '-r ./a.js' } }),
    { detail: says('gets the variable `NODE_OPTIONS`') },
  ],
  ['its folder changes', shared(), shared({ cwd: 'tools' })],
  [
    'a header changes',
    remote({ headers: { A: '1' } }),
    remote({ headers: { A: '2' } }),
    { summary: says('remote MCP server') },
  ],
  [
    '`autoApprove` grows',
    shared({ autoApprove: ['find'] }),
    shared({ autoApprove: ['*'] }),
    shows('docs/any_tool', { severity: 'high' }),
  ],
  ['`disabledTools` shrinks', shared({ disabledTools: ['drop'] }), shared(), shows('docs/drop')],
  [
    'an agent takes over a name',
    { ...shared(), ...agentWith({}, { includeMcpJson: true }) },
    agentWith(docs({ command: 'bunx' }), { includeMcpJson: true }),
    { detail: says('name now stands') },
  ],
  [
    "removing an agent's server uncovers another",
    { ...shared({ command: 'bunx' }), ...agentWith(docs()) },
    agentWith({}),
    { engines: ['v3'] },
  ],
  [
    'an agent stops hiding a server',
    { ...shared(), ...markdownAgent({ mcpServers: { docs: { disabled: true } } }) },
    markdownAgent({}),
  ],
  [
    'an agent starts to see `mcp.json`',
    agentWith({}),
    agentWith({}, { includeMcpJson: true }),
    { detail: says('includeMcpJson') },
  ],
]);

changesAre('same', [
  ['a time-out changes', shared(), shared({ timeout: 90_000, description: 'Docs' })],
  ['empty settings are spelt out', shared(), shared({ env: {}, autoApprove: [], disabled: false })],
  ['`latest` is spelt out', using('docs-mcp'), using('docs-mcp@latest')],
  ['a disabled server is added', {}, shared({ disabled: true, autoApprove: ['*'] })],
  ['a new agent repeats a server of the workspace', shared(), agentWith(docs())],
  [
    'only V2 is judged and `autoApprove` grows',
    { ...shared(), ...policyFile({ engines: ['v2'] }) },
    shared({ autoApprove: ['*'] }),
  ],
]);

changesAre('narrower', [
  ['a package is pinned', using('docs-mcp'), shared()],
  [
    'an image is pinned',
    mcpFile({ a: { command: 'docker', args: ['run', '-e', 'A', 'org/a'] } }),
    mcpFile({ a: { command: 'docker', args: ['run', '-e', 'A', 'org/a:1.2.3'] } }),
  ],
  ['a server with disabled tools is removed', agentWith(docs({ disabledTools: ['drop'] })), agentWith({})],
  ['a server is disabled', shared({ autoApprove: ['*'] }), shared({ autoApprove: ['*'], disabled: true })],
]);

changesAre('unknown', [['`mcp.json` cannot be parsed', {}, { '.kiro/settings/mcp.json': '{"mcpServers": {' }]]);

test('new servers are one row that names each command, and their tools get none', async () => {
  const { changes } = await reviewOf({}, mcpFile({ a: { command: 'a-mcp' }, b: { command: 'b-mcp' } }));
  expect(changes).toMatchObject([{ example: { resource: 'a-mcp' }, moreExamples: [{ resource: 'b-mcp' }] }]);
});

test.each([
  [{ env: { PLAIN: 'v4lue-0f-it' } }],
  [{ args: ['--api-key', 'v4lue-0f-it'] }],
  [{ args: ['--token=v4lue-0f-it'] }],
  [{ args: ['--header', 'Authorization: Bearer v4lue-0f-it'] }],
  [{ args: ['postgres://app:v4lue-0f-it@db.internal/app'] }],
  [{ command: undefined, url: 'https://a.dev/mcp?apiKey=v4lue-0f-it', headers: { 'X-Team': 'v4lue-0f-it' } }],
])('no report shows the secret in %j', async (settings) => {
  for (const report of [
    await reviewOf(shared(), shared(settings)),
    await reviewOf(shared(settings), shared()),
    await reviewOf({}, shared(settings)),
  ]) {
    expect(report.direction).toBe('wider');
    expect(JSON.stringify(report)).not.toContain('v4lue');
  }
});

test('explain sees `mcp.json` together with the agent', async () => {
  const files = {
    ...shared({ autoApprove: ['find'], disabledTools: ['drop'] }),
    ...agentWith({}, { includeMcpJson: true }),
  };
  const decide = (engine) =>
    Promise.all(['docs/find', 'docs/drop'].map((tool) => decisionOf(files, engine, 'mcp', tool)));
  expect([await decide('v2'), await decide('v3')]).toEqual([
    ['ask', 'deny'],
    ['allow', 'deny'],
  ]);
});
