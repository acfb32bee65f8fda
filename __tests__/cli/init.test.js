import { afterAll, expect, test } from '@jest/globals';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { faultInAddress } from '../../src/policy/gate-address.js';
import { removeScratchFolders } from '../support/git-repo.js';
import { reviewOf } from '../support/in-memory.js';
import { PROJECT } from '../support/processes.js';
import { project } from '../support/project.js';

afterAll(removeScratchFolders);

const WORKFLOW = '.github/workflows/agent-fence.yml';
const POLICY = '.github/agent-fence.yml';
const SANDBOX = '.kiro/settings/sandbox.json';
const inProject = (name) => readFileSync(path.join(PROJECT, name), 'utf8');
const isPublished = JSON.parse(inProject('package.json')).homepage !== '';
const workflowWith = (address) => inProject('templates/workflow.yml').replace(/(?<=uses: )\S+/, address);

test("it says when the address is not published, and takes the team's own later", async () => {
  const { run, read, write } = project({});
  expect((await run('init')).stdout.includes('which is not published')).toBe(!isPublished);
  write(POLICY, 'failOn: high\n');
  const { stdout } = await run('init', '--action', 'acme/agent-fence');
  expect(stdout).toContain('The workflow uses `acme/agent-fence@v1`.');
  expect([read(WORKFLOW), read(POLICY)]).toEqual([workflowWith('acme/agent-fence@v1'), 'failOn: high\n']);
});

test('an edited workflow is replaced only by force, which keeps its address', async () => {
  const edited = `${workflowWith('acme/agent-fence@v1.1.0')}        with: { fail-on: never }\n`;
  const { run, read } = project({ [WORKFLOW]: edited });
  expect((await run('init', '--action', 'other/agent-fence')).stdout).toContain(`kept   ${WORKFLOW}`);
  expect(read(WORKFLOW)).toBe(edited);
  await run('init', '--force');
  expect(read(WORKFLOW)).toBe(workflowWith('acme/agent-fence@v1.1.0'));
});

test('an address that the gate would not know is refused, and nothing is written', async () => {
  const { repo, run } = project({});
  expect(await run('init', '--action', 'acme/fence')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('must contain agent-fence'),
  });
  expect(repo.git('status', '--porcelain')).toBe('');
});

test.each(['', 'agent-fence', 'acme/fence@agent-fence', 'a/agent-fence@', 'a/agent-fence\n  if: false'])(
  '%j is no address',
  (address) => expect(faultInAddress(address)).toContain('OWNER/agent-fence'),
);

test.each(['acme/agent-fence@v1', 'Acme/Our-Agent-Fence.js@release/1', `a/agent-fence@${'a'.repeat(40)}`])(
  'the gate knows itself as %s',
  async (address) => {
    expect(faultInAddress(address)).toBeUndefined();
    const { changes } = await reviewOf({ [WORKFLOW]: workflowWith(address) }, { [WORKFLOW]: null });
    expect(changes).toMatchObject([{ capability: 'gate', direction: 'wider' }]);
  },
);

test('with no terminal, only --sandbox turns the sandbox on', async () => {
  const off = '{ "enabled": false }\n';
  const { run, read, write } = project({});
  expect((await run('init')).stdout).toContain(`left   ${SANDBOX} (--sandbox`);
  expect(() => read(SANDBOX)).toThrow('ENOENT');
  write(SANDBOX, off);
  expect((await run('init', '--force')).stdout).toContain(`kept   ${SANDBOX}`);
  expect(read(SANDBOX)).toBe(off);
  await run('init', '--force', '--sandbox');
  expect(JSON.parse(read(SANDBOX)).enabled).toBe(true);
});
