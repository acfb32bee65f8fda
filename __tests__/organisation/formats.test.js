import { expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { parse } from 'yaml';
import { UserError } from '../../src/common/errors.js';
import { organisationCsv } from '../../src/report/organisation/csv.js';
import { suggestedServers } from '../../src/report/organisation/server-list.js';
import { toJson } from '../../src/report/safe-json.js';
import { serversFile } from '../support/claude-files.js';
import { ciJob, commandHook, hookFile, jsonAgent, mcpFile, withTool, withTrusted } from '../support/files.js';
import { organisationForms, reportOn, textOf } from '../support/inventory.js';

const db = (version) => ({ command: 'npx', args: ['-y', `db-mcp@${version}`, '--read-only'], env: { URL: '${URL}' } });

const FLEET = {
  blog: { ...withTool('shell', { allowedCommands: ['npm test'] }), ...serversFile({ db: db('2.1.0') }) },
  lost: new UserError('It is gone.'),
  plain: ciJob([{ uses: 'agent-fence/agent-fence@v1' }]),
  shop: {
    ...withTrusted('shell'),
    ...mcpFile({
      db: db('2.0.1'),
      wiki: { command: 'uvx', args: ['wiki-mcp'] },
      api: { url: 'https://mcp.example.com/v1' },
      local: { command: 'some-program' },
    }),
    ...hookFile(commandHook('Stop', 'npm run lint')),
    ...ciJob('kiro-cli chat --no-interactive --trust-all-tools go'),
    '.kiro/agents/broken.json': '{',
  },
};

const policy = { failOn: 'high' };

test('the text answers the three questions, worst first', async () => {
  expect(textOf(await reportOn(FLEET))).toMatchSnapshot();
  expect(textOf(await reportOn(FLEET, { can: 'push' }), 'agents')).toMatchSnapshot();
});

test('the text of 1,000 repositories with long names fits a screen, and --show has the rest', async () => {
  const report = await reportOn(FLEET, { policy });
  const long = (record, at) => ({
    ...record,
    name: `${'long-'.repeat(30)}${at}`,
    error: record.error?.repeat(90) ?? null,
  });
  const repositories = Array.from({ length: 1_000 }, (_, at) => long(report.repositories[at % 4], at));
  const lines = textOf({ ...report, repositories }).split('\n');
  expect(lines.length).toBeLessThan(50);
  expect(lines.filter((line) => line.length > 100)).toEqual([]);
  expect(lines).toContain('  497 more rows. Add --show unchecked to see all.');
  expect(textOf({ ...report, repositories }, 'unchecked').match(/^ {2}(critical|medium) /gm)).toHaveLength(500);
});

test.each([{}, { can: 'shell:git push', policy }])(
  'the JSON fits its schema, which names every field (%#)',
  async (options) => {
    const schema = readFileSync('schemas/inventory.schema.json', 'utf8');
    const isValid = new Ajv({ allowUnionTypes: true }).compile(JSON.parse(schema));
    const keys = new Set();
    const report = JSON.parse(toJson(await reportOn(FLEET, options)), (key, value) => (keys.add(key), value));
    expect([isValid(report), isValid.errors]).toEqual([true, null]);
    expect([...keys].filter((key) => /^\D/.test(key) && !schema.includes(`"${key}":`))).toEqual([]);
  },
);

test('the CSV has a row for each thing', async () => {
  const report = await reportOn(FLEET);
  const rowsOf = (section) => Papa.parse(organisationCsv(report, section), { header: true, skipEmptyLines: true }).data;
  expect(rowsOf()).toEqual(
    expect.arrayContaining(
      [
        { repository: 'lost', type: 'error', detail: 'It is gone.', gate: '' },
        { repository: 'plain', type: 'repository', gate: 'true' },
        { repository: 'shop', type: 'agent', name: 'dev', risk: 'critical', push: 'yes', shell: 'all' },
        { repository: 'shop', type: 'run', name: 'kiro.yml review', events: 'pull_request' },
        { repository: 'shop', type: 'server', package: 'wiki-mcp', pinned: 'false' },
        { repository: 'shop', type: 'hook', detail: 'npm run lint' },
        { repository: 'shop', type: 'unloaded', path: '.kiro/agents/broken.json' },
      ].map((row) => expect.objectContaining(row)),
    ),
  );
  expect(rowsOf('unchecked').map(({ repository }) => repository)).toEqual(['blog', 'lost', 'shop']);
});

test('no format passes a control character on', async () => {
  const odd = 'a\u001b[2J\u009b\u202e\nb';
  const files = {
    ...jsonAgent({ name: odd, description: odd, tools: ['shell'], allowedTools: ['shell'] }),
    ...mcpFile({ [odd]: { command: odd }, b: { command: 'npx', args: ['b@1.0.0', odd] } }),
    ...hookFile(commandHook('Stop', odd, { name: odd })),
    [`.kiro/agents/${odd}.json`]: '{',
  };
  const report = await reportOn({ [odd]: files, [`${odd}2`]: new UserError(odd) }, { policy });
  for (const text of organisationForms({ ...report, caveats: [odd] })) {
    expect(text).toContain('[2J');
    expect(text.replace(/^\uFEFF|\r?\n/g, '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
    expect(text).not.toMatch(/^b/m);
  }
});

test('the suggested list joins versions, and says what it leaves out', async () => {
  const text = suggestedServers(JSON.parse(toJson(await reportOn(FLEET))));
  expect(parse(text).servers.approved).toEqual([
    { package: 'db-mcp', versions: '2.0.1 || 2.1.0', args: ['--read-only'], env: ['URL'] },
    { url: 'https://mcp.example.com/v1' },
  ]);
  expect(text).toMatch(/^# - `wiki-mcp`, in `shop`\. It is not pinned\.$/m);
  expect(text).toContain('# Not read, so their servers are missing: `lost`.');
});

test('with the suggested list and `others: refuse`, just the servers that it leaves out are errors', async () => {
  const { servers } = parse(suggestedServers(await reportOn(FLEET)));
  const { repositories } = await reportOn(FLEET, { policy: { servers: { ...servers, others: 'refuse' } } });
  const refused = repositories.flatMap(({ breaches }) => breaches).filter(({ rule }) => rule === 'unlisted-server');
  expect(refused.map(({ message }) => /`(\w+)`/.exec(message)[1]).sort()).toEqual(['local', 'wiki']);
});
