import { expect, test } from '@jest/globals';
import { reviewMarkdown } from '../../src/report/markdown.js';
import { reviewText, unpainted } from '../../src/report/text.js';
import { allow, jsonAgent, markdownAgent, policyFile, withRules, withTool, workflowFile } from '../support/files.js';
import { factsOf, reviewOf } from '../support/in-memory.js';

const FILES = { 'docs/.DS_Store': '', 'docs/guide.md': '', 'scripts/lint.sh': '' };

test.each([
  ['shell', 'git diff *', 'git diff HEAD'],
  ['shell', 'npm run test:*', 'npm run test:unit'],
  ['shell', './scripts/*', './scripts/lint.sh'],
  ['shell', 'shellcheck scripts/*.sh', 'shellcheck scripts/lint.sh'],
  ['shell', 'lint-all *', 'lint-all any-argument'],
  ['fs_write', 'docs/**', 'docs/guide.md'],
  ['fs_write', 'infra/**', 'infra/any-file'],
  ['fs_write', 'src/*/*.ts', 'src/any-folder/any-file.ts'],
  ['mcp', 'jira/get_*', 'jira/get_anything'],
])('allowing %s `%s` is shown by `%s`', async (capability, pattern, resource) => {
  const { changes } = await reviewOf({ ...FILES, ...withRules(['*']) }, withRules(['*'], allow(capability, [pattern])));
  expect(changes[0].example.resource).toBe(resource);
});

test.each([
  [[], ['npm install*'], 'npm install'],
  [['git diff HEAD'], ['git diff .*'], 'git diff any-argument'],
])('from the regexes %j to %j, the example is `%s`', async (before, after, resource) => {
  const [base, head] = [before, after].map((allowedCommands) => withTool('shell', { allowedCommands }));
  expect((await reviewOf(base, head)).changes[0].example.resource).toBe(resource);
});

test('a delegate that passes a ceiling in many ways is told once, with what to do', async () => {
  const policy = policyFile({ roles: { critic: { agents: ['dev'], ceiling: [allow('fs_read')] } } });
  const report = await factsOf(
    { ...policy, ...markdownAgent({ tools: ['read'] }) },
    { ...markdownAgent({ tools: ['read', 'subagent'] }), ...jsonAgent({ tools: ['shell', 'write'] }, 'helper') },
  );
  expect(report.findings.filter(({ rule }) => rule === 'role-ceiling').length).toBeGreaterThan(3);
  for (const output of [reviewMarkdown(report), reviewText(report, unpainted)]) {
    expect(output.match(/\[role-ceiling\]/g)).toHaveLength(1);
    expect(output).toMatch(
      /above the ceiling of the role `critic`.*raise the role's `ceiling`.*Also above the ceiling: /,
    );
  }
});

test('a ceiling that the change raises is said to wait for approval', async () => {
  const within = (...ceiling) => policyFile({ roles: { critic: { agents: ['dev'], ceiling } } });
  const { findings } = await reviewOf(
    { ...within(allow('fs_read')), ...markdownAgent({ tools: ['read'] }) },
    { ...within(allow('fs_read'), allow('shell')), ...markdownAgent({ tools: ['read', 'shell'] }) },
  );
  expect(findings[0].message).toMatch(/raises the ceiling too, which counts once that is approved\.$/);
});

test('one grant to many runs is one row, apart from the runs that anyone can start', async () => {
  const steps = [{ run: 'kiro-cli chat --no-interactive --trust-tools=read hi' }];
  const workflow = (name, on) => workflowFile({ on, jobs: { [name]: { 'runs-on': 'ubuntu-latest', steps } } }, name);
  const workflows = [...['a', 'b', 'c', 'd'].map((name) => workflow(name, 'push')), workflow('open', 'issues')];
  const comment = reviewMarkdown(await factsOf({}, Object.assign({}, ...workflows)));
  expect(comment.match(/can read secrets/g)).toHaveLength(2);
  expect(comment).toContain('the job `d` in `d.yml`');
});
