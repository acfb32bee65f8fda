import { expect, test } from '@jest/globals';
import { readdirSync, readFileSync } from 'node:fs';
import { readPolicy } from '../../src/policy/read-policy.js';
import { reviewMarkdown } from '../../src/report/markdown.js';
import { RULE_LIST } from '../../src/report/rule-list.js';
import { messageOf } from '../../src/report/wording/say.js';
import { Analysis } from '../../src/review/analysis.js';
import { duplicateKey } from '../../src/rules/duplicate-key.js';
import { runRules } from '../../src/rules/run.js';
import { describeRules } from '../../src/vendors/describe-rules.js';
import { kiro } from '../../src/vendors/kiro/vendor.js';
import { allow, deleted, deny, jsonAgent, mcpFile, withRules, withTool, withTrusted } from '../support/files.js';
import { factsOf, reviewOf, treeOf } from '../support/in-memory.js';
import { many } from '../support/many.js';
import { checkOf } from '../support/rule-tests.js';

const names = (folder, ending) =>
  readdirSync(new URL(folder, import.meta.url))
    .filter((name) => name.endsWith(ending))
    .map((name) => name.slice(0, -ending.length));

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const byId = (a, b) => (a.id < b.id ? -1 : 1);
const rules = (await describeRules()).sort(byId);
const ids = rules.map(({ id }) => id);

test('every rule has a page, a test and a line in the index', () => {
  expect(names('../../docs/rules', '.md').sort()).toEqual(ids);
  const tests = names('.', '.test.js')
    .map((name) => read(`${name}.test.js`))
    .join();
  expect([...tests.matchAll(/testRule\('([\w-]+)'/g)].map(([, id]) => id).sort()).toEqual(ids);
  const index = read('../../docs/rules.md');
  expect(ids.filter((id) => !index.includes(`(rules/${id}.md)`))).toEqual([]);
});

test('the policy schema and the list for SARIF are as `node scripts/list-rules.js` writes them', () => {
  const { properties } = JSON.parse(read('../../schemas/policy.schema.json'));
  expect([Object.keys(properties.rules.properties), properties.waivers.items.properties.rule.enum]).toEqual([ids, ids]);
  expect(RULE_LIST.toSorted(byId)).toEqual(rules);
});

const reckless = withTrusted('shell');
const renamed = {
  '.kiro/agents/dev.json': null,
  ...jsonAgent({ tools: ['shell'], allowedTools: ['shell'] }, 'builder'),
};
const broken = { '.kiro/hooks/a.json': '{"version": "v2", "hooks": []}' };

test.each([
  ['its lines move', reckless, jsonAgent({ description: 'Builds', tools: ['shell'], allowedTools: ['execute_bash'] })],
  ['it is respelt', reckless, withTool('shell', { allowedCommands: ['.*'] })],
  ['it is migrated', reckless, { ...deleted(reckless), ...withRules(['shell'], allow('shell')) }],
  ['its agent is renamed', reckless, renamed],
  ['its file is renamed', broken, { ...deleted(broken), '.kiro/hooks/b.json': broken['.kiro/hooks/a.json'] }],
  ['a worse finding hid it', reckless, withTool('shell', { allowedCommands: ['python .*'] })],
  ['it was spelt harmlessly', withRules(['read'], allow('web_search')), withRules(['read'], allow('web_search', []))],
])('a finding is not introduced when %s', async (_, base, edits) => {
  const { findings, blocked } = await reviewOf(base, edits);
  expect(findings).not.toEqual([]);
  expect([findings.filter(({ introduced }) => introduced), blocked]).toEqual([[], false]);
});

test('a new error blocks even where access narrows, and a copy of an old one is new', async () => {
  expect(await reviewOf(withTool('shell', {}), withTool('shell', { deniedCommands: ['(?!a)'] }))).toMatchObject({
    direction: 'narrower',
    blocked: true,
    findings: [{ rule: 'invalid-pattern', blocking: true }],
  });
  const { findings } = await reviewOf(reckless, { ...renamed, ...reckless });
  expect(findings.map(({ agent, introduced }) => [agent, introduced])).toEqual([['builder', true]]);
});

test('a fingerprint survives a move of the file', async () => {
  const fingerprintIn = async (files) => (await checkOf(files)).findings[0].fingerprint;
  expect(await fingerprintIn({ '.kiro/agents/other.json': `\n\n${JSON.stringify(Object.values(reckless)[0])}` })).toBe(
    await fingerprintIn(reckless),
  );
});

test.each([
  [
    'a list under a trusted tool',
    withTrusted('write', { allowedPaths: ['a'] }),
    withTrusted('write', { allowedPaths: ['a', 'b'] }),
    'changes nothing',
  ],
  [
    'an allow under a blanket deny',
    withRules(['shell'], deny('shell')),
    withRules(['shell'], deny('shell'), allow('shell', ['make'])),
    'has no effect',
  ],
  ['an invented key', jsonAgent({}), jsonAgent({ trustAll: true }), 'Kiro ignores it'],
])('a pull request that edits %s passes, and is told in plain view', async (_, base, edits, words) => {
  const report = await factsOf(base, edits);
  expect(report).toMatchObject({ direction: 'same', blocked: false });
  expect(reviewMarkdown(report).split('<details>')[0]).toContain(words);
});

test("a careful setup, denies and Kiro's defaults raise no error or warning", async () => {
  const files = {
    ...withRules(['*'], deny('shell', ['sudo *', 'curl *', 'python *'])),
    ...jsonAgent({ tools: ['*'] }, 'all'),
    ...mcpFile({ a: { command: 'a' } }),
  };
  expect((await checkOf(files)).findings.filter(({ level }) => level !== 'notice')).toEqual([]);
});

test('an agent that says the same as another gets its own finding, and one that differs is not passed with it', async () => {
  const agent = (name, allowedServices) =>
    jsonAgent({ tools: ['aws'], toolsSettings: { aws: { allowedServices, autoAllowReadonly: false } } }, name);
  const { findings } = await checkOf({
    ...agent('a', ['s3:list*']),
    ...agent('b', ['iam']),
    ...agent('c', ['iam']),
    ...agent('d', ['s3:list*']),
  });
  const places = findings.filter(({ rule }) => rule === 'broad-aws').map(({ location }) => location.path);
  expect(places).toEqual(['.kiro/agents/b.json', '.kiro/agents/c.json']);
});

test("a vendor's check stands in for the general one only in its own workspaces, where messages take its name", async () => {
  const tree = await treeOf({ '.kiro/agents/dev.json': '{"name": "dev", "tools": [], "tools": []}' });
  const analysis = new Analysis(await readPolicy(tree), { vendors: [kiro] });
  const revision = await analysis.read(tree);
  const [own] = revision.workspaces;
  const workspaces = [own, { ...own, vendor: { id: 'other', title: 'Other' } }];
  const rules = [{ ...duplicateKey, vendor: 'kiro', check: { file: () => [] } }, duplicateKey];
  const findings = runRules(rules, await analysis.surroundings({ ...revision, workspaces }));
  expect(findings.map(messageOf)).toEqual([expect.stringContaining('Other keeps only the last one')]);
});

test('a repository of 60 agents has the fix of each one proved', async () => {
  const agents = Array.from({ length: 60 }, (_, n) =>
    jsonAgent({ tools: ['shell'], toolsSettings: { shell: { deniedCommands: ['sudo'] } } }, `a${n}`),
  );
  const { findings } = await checkOf(Object.assign({}, ...agents));
  expect(findings.map(({ fix }) => fix?.title)).toEqual(agents.map(() => 'Write `sudo( .*)?`'));
});

test('among many files, a rule sees each once, and its findings are listed by kind of check and then by file', async () => {
  const tree = await treeOf(many(150, (n) => jsonAgent({}, `a${n}`)));
  const analysis = new Analysis(await readPolicy(tree), { vendors: [kiro] });
  const revision = await analysis.read(tree);
  const hitIn = (key, { source }) => [{ key, origin: source.origin(0, 0) }];
  const check = { file: (file) => hitIn('file', file), agentFile: ({ file }) => hitIn('agent', file) };
  const findings = runRules([{ ...duplicateKey, check }], await analysis.surroundings(revision));
  const paths = revision.workspaces[0].files.map(({ source }) => source.path);
  expect(paths).toHaveLength(150);
  expect(findings.map(({ key, origin }) => [key, origin.position.path])).toEqual(
    ['file', 'agent'].flatMap((key) => paths.map((path) => [key, path])),
  );
});
