// Lints the README's workflow, then runs it under `act` in host mode against the loopback stand-in.
// Needs act, actionlint and zizmor on PATH.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { withTool, withTrusted } from '../__tests__/support/files.js';
import { removeScratchFolders, scratchFolder } from '../__tests__/support/git-repo.js';
import { GitHub } from '../__tests__/support/github.js';
import { installedCopy, PROJECT, runProgram } from '../__tests__/support/processes.js';

const WORKFLOW = '.github/workflows/agent-fence.yml';
const workflow = /```yaml\n(.*?)```/s.exec(readFileSync(path.join(PROJECT, 'README.md'), 'utf8'))[1];
const hub = await GitHub.start({ [WORKFLOW]: workflow, ...withTool('shell', { allowedCommands: ['npm test'] }) });
const home = scratchFolder();
const run = (program, ...args) =>
  runProgram(program, args, { cwd: hub.repo.folder, env: { HOME: home, ACT_DISABLE_VERSION_CHECK: '1' } });

async function expectStatus(expected, title, running) {
  const { status, stdout, stderr } = await running;
  assert.equal(status, expected, `${title}: exit ${status}\n${stdout}${stderr}`);
  console.log(`ok: ${title}`);
}

function act(event) {
  const eventFile = path.join(home, 'event.json');
  writeFileSync(
    eventFile,
    JSON.stringify({ action: event === 'pull_request' ? 'opened' : 'submitted', pull_request: hub.pullRequest() }),
  );
  return run(
    'act',
    ...[event, '-e', eventFile, '-P', 'ubuntu-latest=-self-hosted', '-s', 'GITHUB_TOKEN=stand-in-token'],
    // By default act's own servers listen on a public address.
    ...['--no-cache-server', '--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    ...['--container-daemon-socket', '-', '--action-offline-mode'],
    ...['--local-repository', `${/uses: (\S+)/.exec(workflow)[1]}=${installedCopy()}`],
    ...Object.entries(hub.environment).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
  );
}

try {
  cpSync(path.join(PROJECT, 'action.yml'), path.join(installedCopy(), 'action.yml'));
  hub.push(withTrusted('shell'));
  hub.repo.checkOut('feature');
  await expectStatus(0, 'actionlint accepts the workflow', run('actionlint', WORKFLOW));
  await expectStatus(0, 'zizmor accepts the workflow', run('zizmor', '--offline', WORKFLOW));
  await expectStatus(1, 'a widening fails the job', act('pull_request'));
  assert.match(hub.ourComments[0].body, /Blocked: agent access widens/);
  hub.review('colleague', '/agent-fence approve');
  await expectStatus(0, 'an approval passes it', act('pull_request_review'));
  assert.match(hub.ourComments[0].body, /Approved/);
} finally {
  hub.stop();
  removeScratchFolders();
}
