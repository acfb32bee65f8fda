// Lints the README's workflow and the nightly inventory, then runs them under `act` in host mode against the loopback
// stand-in. Needs act, actionlint and zizmor on PATH.
import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import { withTool, withTrusted } from '../__tests__/support/files.js';
import { GitRepo, removeScratchFolders, scratchFolder } from '../__tests__/support/git-repo.js';
import { Organisation } from '../__tests__/support/github-organisation.js';
import { GitHub } from '../__tests__/support/github.js';
import { installedCopy, PROJECT, runProgram } from '../__tests__/support/processes.js';

const WORKFLOW = '.github/workflows/agent-fence.yml';
const home = scratchFolder();
const readProject = (name) => readFileSync(path.join(PROJECT, name), 'utf8');
const run = (repo, program, ...args) =>
  runProgram(program, args, { cwd: repo.folder, env: { HOME: home, ACT_DISABLE_VERSION_CHECK: '1' } });

async function expectStatus(expected, title, running) {
  const { status, stdout, stderr } = await running;
  assert.equal(status, expected, `${title}: exit ${status}\n${stdout}${stderr}`);
  console.log(`ok: ${title}`);
  return stdout;
}

async function lint(repo, title) {
  await expectStatus(0, `actionlint accepts ${title}`, run(repo, 'actionlint', WORKFLOW));
  await expectStatus(0, `zizmor accepts ${title}`, run(repo, 'zizmor', '--offline', WORKFLOW));
}

/** `actions` gives a local folder for each `uses`, and `env` the stand-in's address. */
function act(repo, event, payload, { actions, env, secret }) {
  const eventFile = path.join(home, 'event.json');
  writeFileSync(eventFile, JSON.stringify(payload));
  const each = (flag, values) => Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);
  return run(
    repo,
    'act',
    ...[event, '-e', eventFile, '-P', 'ubuntu-latest=-self-hosted', '-s', `${secret}=stand-in-token`],
    // By default act's own servers listen on a public address, and it fetches an action that it lacks from github.com.
    ...['--no-cache-server', '--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    ...['--container-daemon-socket', '-', '--action-offline-mode'],
    ...['--github-instance', new URL(env.GITHUB_API_URL).host],
    ...each('--local-repository', actions),
    ...each('--env', env),
  );
}

async function tryReview() {
  const workflow = /```yaml\n(.*?)```/s.exec(readProject('README.md'))[1];
  const hub = await GitHub.start({ [WORKFLOW]: workflow, ...withTool('shell', { allowedCommands: ['npm test'] }) });
  const actions = { [/uses: (\S+)/.exec(workflow)[1]]: installedCopy() };
  const setting = { actions, env: hub.environment, secret: 'GITHUB_TOKEN' };
  const fire = (event, action) => act(hub.repo, event, { action, pull_request: hub.pullRequest() }, setting);
  try {
    cpSync(path.join(PROJECT, 'action.yml'), path.join(installedCopy(), 'action.yml'));
    hub.push(withTrusted('shell'));
    await lint(hub.repo.checkOut('feature'), "the README's workflow");
    await expectStatus(1, 'a widening fails the job', fire('pull_request', 'opened'));
    assert.match(hub.ourComments[0].body, /Blocked: agent access widens/);
    hub.review('colleague', '/agent-fence approve');
    await expectStatus(0, 'an approval passes it', fire('pull_request_review', 'submitted'));
    assert.match(hub.ourComments[0].body, /Approved/);
  } finally {
    hub.stop();
  }
}

/** Stands in for one of GitHub's own actions. `$TARGET` is its input `path`. */
function copyingAction(command) {
  const folder = scratchFolder();
  const steps = [{ shell: 'bash', env: { TARGET: '${{ inputs.path }}' }, run: command }];
  const action = { name: 'Copy', description: 'Copy', inputs: { path: {} }, runs: { using: 'composite', steps } };
  writeFileSync(path.join(folder, 'action.yml'), stringify(action));
  return folder;
}

async function tryInventory() {
  const workflow = readProject('templates/inventory.yml');
  const repo = new GitRepo({ [WORKFLOW]: workflow }).checkOut('main');
  const hub = await Organisation.start();
  const artifacts = scratchFolder();
  const page = path.join(artifacts, 'inventory.html');
  const commands = {
    checkout: `cp -R '${installedCopy()}' "$TARGET"`,
    'upload-artifact': `cp "$TARGET" '${artifacts}'`,
    'download-artifact': `cp '${artifacts}'/part-* .`,
  };
  const uses = [...workflow.matchAll(/uses: (actions\/(\S+)@\S+)/g)];
  const actions = Object.fromEntries(uses.map(([, address, name]) => [address, copyingAction(commands[name])]));
  const env = { GITHUB_API_URL: hub.environment.GITHUB_API_URL, GITHUB_REPOSITORY: 'acme/security' };
  const night = (visibility) =>
    act(repo, 'schedule', { repository: { visibility } }, { actions, env, secret: 'INVENTORY_TOKEN' });
  try {
    for (const name of ['blog', 'shop']) hub.add(name, withTrusted('shell'));
    await lint(repo, 'the nightly inventory');
    assert.match(await expectStatus(1, 'a public repository stops it', night('public')), /is not private/);
    assert.deepEqual([hub.requests, existsSync(page)], [[], false]);
    await expectStatus(0, 'its parts merge into a page', night('private'));
    assert.match(readFileSync(page, 'utf8'), /acme\/blog.*acme\/shop/s);
    rmSync(page);
    hub.refuse({ repo: 'blog' }, 451, 'Repository access blocked');
    await expectStatus(1, 'an unreadable repository fails the run, and is on the page', night('private'));
    assert.match(readFileSync(page, 'utf8'), /Repository access blocked/);
  } finally {
    hub.stop();
  }
}

try {
  await tryReview();
  await tryInventory();
} finally {
  removeScratchFolders();
}
