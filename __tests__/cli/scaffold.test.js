import { afterAll, expect, test } from '@jest/globals';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { allow, ciJob, commandHook, deny, hookFile, jsonAgent, markdownAgent, withTool } from '../support/files.js';
import { removeScratchFolders } from '../support/git-repo.js';
import { PROJECT } from '../support/processes.js';
import { project } from '../support/project.js';

afterAll(removeScratchFolders);

const POLICY = '.github/agent-fence.yml';
const TEMPLATES = readdirSync(path.join(PROJECT, 'templates/agents'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => name.slice(0, -3));

test('from an empty repository through init, new and test to a blocked review', async () => {
  const { repo, run, json, read, write } = project(null);
  expect((await run('init')).status).toBe(0);
  expect((await run('new', 'critic', '--template', 'code-reviewer')).status).toBe(0);
  expect(await run('test')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/pass {2}stays within `code-reviewer`.*\d+ passed, 0 failed/s),
  });
  repo.git('add', '--all');
  repo.git('commit', '-m', 'Add an agent');
  expect((await run('review')).status).toBe(0);

  write('.kiro/agents/critic.md', read('.kiro/agents/critic.md').replace('- git status\n', '- git *\n'));
  const { blocked, changes, findings } = await json('review');
  expect([blocked, changes[0].example.resource]).toEqual([true, 'git push --force']);
  expect(findings.map(({ rule }) => rule)).toEqual(expect.arrayContaining(['role-ceiling', 'boundary-test']));
  expect(await run('test')).toMatchObject({ status: 1, stdout: expect.stringContaining('FAIL') });
});

test.each(['v2', 'v3'])(
  'under %s every template passes check with no warning, and passes its own tests',
  async (engine) => {
    const { run, json } = project({});
    expect(TEMPLATES).toHaveLength(9);
    for (const template of TEMPLATES)
      expect(await run('new', '--template', template, '--engine', engine)).toMatchObject({ status: 0 });
    expect((await json('check')).findings).toEqual([]);
    const { results } = await json('test');
    expect(results.filter(({ passed }) => !passed)).toEqual([]);
    for (const template of TEMPLATES) {
      const kinds = results.filter(({ agent }) => agent === template).map(({ title }) => title.split(' ')[0]);
      expect(new Set(kinds)).toEqual(new Set(['stays', 'allow', 'deny']));
    }
    const help = (await run('new', '--help')).stdout;
    expect(TEMPLATES.filter((template) => !help.includes(template))).toEqual([]);
  },
);

test.each(['v2', 'v3'])('an agent from scratch for %s does what its flags say', async (engine) => {
  const { run, json } = project({});
  expect(
    (await run('new', 'i18n', '--engine', engine, '--write', 'locales/', '--command', 'npm run i18n *')).status,
  ).toBe(0);
  const decide = async (...action) => (await json('explain', 'i18n', ...action, '--engine', engine)).decision;
  expect([
    await decide('shell', 'npm run i18n'),
    await decide('fs_write', 'locales/de.json'),
    await decide('fs_write', 'src/a.ts'),
  ]).toEqual(['allow', 'allow', 'ask']);
  expect((await run('test')).status).toBe(0);
});

test('nothing is overwritten unasked, and the comments of the policy file stay', async () => {
  const { run, read } = project({
    '.kiroignore': 'mine\n',
    [POLICY]: '# Ours\nfailOn: high # for now\n',
    'docs/agent-access.md': 'Mine.\n',
    ...jsonAgent({}, 'taken'),
  });
  expect((await run('init')).stdout).toMatch(/kept +\.kiroignore/);
  await run('new', 'a', '--template', 'planner');
  const refused = [
    ['new', 'a'],
    ['new', 'taken'],
    ['new', '../a'],
    ['new', 'b', '--write', '../up'],
    ['new', 'b', '--template', 'planer'],
    ['docs'],
  ];
  for (const args of refused) expect((await run(...args)).status).toBe(2);
  expect([read('.kiroignore'), read('docs/agent-access.md')]).toEqual(['mine\n', 'Mine.\n']);
  expect(read(POLICY)).toMatch(/^# Ours\nfailOn: high # for now\nroles:/);
  await run('init', '--force');
  expect(read('.kiroignore')).toContain('.env');
});

test('generated tests pass today, and fail when a restriction goes', async () => {
  const { run, write } = project(
    withTool('shell', { allowedCommands: ['make( .*)?'], deniedCommands: ['make deploy.*'] }),
  );
  expect((await run('test')).status).toBe(2);
  expect(await run('test', '--generate')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('deny shell `make deploy`'),
  });
  write(
    '.kiro/agents/dev.json',
    JSON.stringify(Object.values(withTool('shell', { allowedCommands: ['make( .*)?'] }))[0]),
  );
  expect((await run('test')).status).toBe(1);
});

test('list and docs describe each agent, and docs --check notices a change', async () => {
  const { run, read, write } = project({
    ...jsonAgent(
      { tools: ['read', 'subagent'], toolsSettings: { subagent: { trustedAgents: ['build "all"'] } } },
      'lead',
    ),
    ...markdownAgent(
      {
        tools: ['shell', 'write'],
        permissions: { rules: [allow('shell', ['make *']), deny('shell', ['sudo *']), allow('fs_write')] },
      },
      'build "all"',
    ),
  });
  expect((await run('list')).stdout).toMatchSnapshot();
  expect((await run('docs', '--check')).status).toBe(1);
  await run('docs');
  expect(read('docs/agent-access.md')).toMatchSnapshot();
  expect((await run('docs', '--check')).status).toBe(0);
  write('.kiro/agents/lead.json', '{"name": "lead"}');
  expect((await run('docs', '--check')).status).toBe(1);
});

test('list and docs show each unattended run, with who can start it', async () => {
  const { run, read } = project({
    ...markdownAgent({ tools: ['read', 'shell'], permissions: { rules: [allow('shell', ['make *'])] } }),
    ...ciJob('kiro-cli chat --no-interactive --agent dev --trust-tools=read "$TASK"', {
      on: 'issue_comment',
      permissions: { issues: 'write' },
      env: { KIRO_API_KEY: '${{ secrets.KIRO_API_KEY }}' },
    }),
    ...hookFile(commandHook('Stop', 'kiro-cli chat --no-interactive $MORE --v3 -a go')),
  });
  expect((await run('list')).stdout).toMatchSnapshot();
  expect(JSON.parse((await run('list', '--format', 'json')).stdout).runs).toContainEqual(
    expect.objectContaining({
      name: 'review',
      agent: 'dev',
      openEvents: ['issue_comment'],
      writableScopes: ['issues'],
    }),
  );
  await run('docs');
  expect(read('docs/agent-access.md').replace(/.*(?=## Unattended)/s, '')).toMatchSnapshot();
});
