// Plays docs/rollout.md with the YAML that it shows.
import { expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { parse, stringify } from 'yaml';
import { commandHook, hookFile, policyFile, withTool } from '../support/files.js';
import { scratchFolder } from '../support/git-repo.js';
import { PROJECT, runCli } from '../support/processes.js';
import { allowing, CAREFUL, pullRequest, RECKLESS } from '../support/stories.js';

const LINE = '/agent-fence approve';
const read = (name, root = PROJECT) => readFileSync(path.join(root, name), 'utf8');

const snippetUnder = (heading) =>
  /```yaml\n(.*?)```/s.exec(
    read('docs/rollout.md')
      .split(/^#+ /m)
      .find((section) => section.startsWith(heading)),
  )[1];

/** The README's workflow with the step, or the job's settings, that a section shows. */
function workflowWith(step, job) {
  const workflow = parse(read('templates/workflow.yml'));
  Object.assign(workflow.jobs['agent-fence'], step && { steps: step }, job);
  const inputs = workflow.jobs['agent-fence'].steps[0].with ?? {};
  return { files: { '.github/workflows/agent-fence.yml': stringify(workflow) }, inputs };
}

test('from a look at the history, through a trial, to a pinned and binding check, with no approval', async () => {
  const trial = workflowWith(parse(snippetUnder('2.')));
  const hub = await pullRequest(trial.files, CAREFUL);
  hub.repo.checkOut('main');
  for (const command of ['history', 'check']) expect((await runCli(hub.repo.folder, command)).status).toBe(0);
  expect((await hub.run('pull_request', trial)).status).toBe(0);
  hub.merge();

  hub.openAnother(allowing('make'));
  expect([(await hub.run('pull_request', trial)).status, hub.ourComments[0].body]).toEqual([
    0,
    expect.stringContaining('Report only'),
  ]);
  hub.merge();

  const binding = workflowWith();
  hub.openAnother({ ...binding.files, '.github/CODEOWNERS': '/.github/ @acme/security\n' });
  expect((await hub.run('pull_request', binding)).status).toBe(0);
  hub.merge();

  const pinned = workflowWith(parse(snippetUnder('4.').replace(/<.*>/, 'a'.repeat(40))));
  hub.tags[/uses: ([^@]+)/.exec(read('templates/workflow.yml'))[1]] = { v1: 'a'.repeat(40), 'v1.0.0': 'a'.repeat(40) };
  hub.openAnother(pinned.files);
  expect((await hub.run('pull_request', pinned)).status).toBe(0);
  hub.merge();

  hub.openAnother(RECKLESS);
  expect((await hub.run('pull_request', pinned)).status).toBe(1);
  hub.openAnother(trial.files);
  expect((await hub.run('pull_request', pinned)).status).toBe(1);
});

test("the organisation's recipe holds over a repository that only reports, and each policy has its approvers", async () => {
  const { on, jobs } = parse(snippetUnder('Across an organisation'));
  const inputs = jobs['agent-fence'].steps[0].with;
  expect(Object.keys(on)).toEqual(['pull_request', 'merge_group']);
  const [lead] = parse(inputs['org-policy']).approvers;

  const hub = await pullRequest(RECKLESS, {
    ...CAREFUL,
    ...policyFile({ failOn: 'never', ignore: ['**'], approvers: ['colleague'] }),
  });
  hub.review('colleague', LINE);
  const { status, report } = await hub.run('pull_request', { inputs });
  expect([status, report.blockedBy]).toEqual([1, ['organisation']]);
  expect(hub.ourComments[0].body).toMatch(new RegExp(`Blocked by the organisation's policy.*\`${lead}\``, 's'));

  hub.repo.commit('main', policyFile({ approvers: ['maintainer'] }));
  hub.updateBranch();
  hub.people[lead] = 'write';
  hub.review(lead, LINE);
  expect((await hub.run('pull_request', { inputs })).report.blockedBy).toEqual(['repository']);
  hub.review('maintainer', LINE);
  expect((await hub.run('pull_request', { inputs })).status).toBe(0);
});

test("an organisation's policy is read from its address, and one that cannot be read fails the check", async () => {
  const hub = await pullRequest({ 'src/a.ts': '' });
  hub.elsewhere = { 'acme/rules/kiro/fence.yml@main': 'roles:\n  all: { agents: [nobody] }\n' };
  const runWith = (policy) => hub.run('pull_request', { inputs: { 'org-policy': policy } });
  expect(await runWith('acme/rules/kiro/fence.yml@main')).toMatchObject({
    status: 0,
    report: { organisationPolicy: 'acme/rules/kiro/fence.yml@main' },
  });
  for (const policy of ['acme/rules/gone.yml@main', 'acme/rules/kiro/fence.yml', 'failOn: sometimes', ''])
    expect(await runWith(policy)).toMatchObject({
      status: 1,
      log: expect.stringMatching(/org-policy|organisation's policy/),
    });
});

test('each kind of change is approved by its own people', async () => {
  const policy = policyFile(parse(snippetUnder('Quieten')));
  const hooks = (...commands) => hookFile(...commands.map((command) => commandHook('Stop', command)));
  const hub = await pullRequest(
    { 'tidy.sh': 'make fmt' },
    { ...CAREFUL, ...policy, ...hooks('sh tidy.sh'), 'tidy.sh': 'true' },
  );
  hub.rights = { ...hub.rights, members: 'read' };
  hub.teams = { security: { lead: 'active' } };
  expect(await hub.run()).toMatchObject({ status: 0, report: { changes: [{ kind: 'script', blocking: false }] } });

  hub.push({ ...withTool('shell', { allowedCommands: ['make'] }), ...hooks('sh tidy.sh', 'make lint') });
  const blocking = async () =>
    (await hub.run()).report.changes.filter((change) => change.blocking).map(({ kind }) => kind);
  expect((await blocking()).sort()).toEqual(['command', 'grant']);
  expect(hub.ourComments[0].body).toMatch(/`your-org\/security` \(for grants\).* each submit/);
  hub.review('colleague', LINE);
  expect(await blocking()).toEqual(['grant']);
  hub.review('lead', LINE);
  expect(await blocking()).toEqual([]);
});

test("the recipes for SARIF and Enterprise Server fit the action's outputs and the workflow", async () => {
  const job = parse(snippetUnder('Code scanning'));
  const output = /steps\.(\w+)\.outputs\.(\w+)/.exec(job.steps[1].with.sarif_file);
  expect([output[1], job.permissions['security-events']]).toEqual([job.steps[0].id, 'write']);

  const onOwnRunner = workflowWith(undefined, parse(snippetUnder('Enterprise Server')));
  const hub = await pullRequest({ ...RECKLESS, ...onOwnRunner.files });
  const { outputs, summary } = await hub.run('pull_request', onOwnRunner);
  expect(JSON.parse(readFileSync(outputs[output[2]], 'utf8')).version).toBe('2.1.0');
  expect(summary).toContain(`${hub.url}/acme/shop/blob/`);
});

test('the address stands in package.json, and the docs and templates follow it', () => {
  const copy = scratchFolder();
  for (const name of ['package.json', 'README.md', 'docs', 'templates'])
    cpSync(path.join(PROJECT, name), path.join(copy, name), { recursive: true });
  execFileSync(process.execPath, [path.join(PROJECT, 'scripts/set-address.js'), 'acme/agent-fence'], { cwd: copy });
  const owners = [
    'package.json',
    'README.md',
    'docs/rollout.md',
    'docs/cli.md',
    'templates/workflow.yml',
    'templates/policy.yml',
  ].flatMap((name) =>
    [...read(name, copy).matchAll(/(?:uses: |github\.com\/)([\w-]+)\/agent-fence/g)].map(([, owner]) => owner),
  );
  expect(new Set(owners)).toEqual(new Set(['acme']));
});
