import { expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { allow, commandHook, hookFile, markdownAgent, policyFile } from '../support/files.js';
import { scratchFolder } from '../support/git-repo.js';
import { installedCopy, PROJECT, runProgram } from '../support/processes.js';
import { project } from '../support/project.js';

const FILES = {
  ...markdownAgent({
    tools: ['shell'],
    mcpServers: { desk: { command: 'start-desk' } },
    permissions: { rules: [allow('shell', ['git status'])] },
  }),
  ...hookFile(commandHook('SessionStart', 'start-hook')),
  ...policyFile({ tests: [{ agent: 'dev', allow: { shell: ['git status'] }, ask: { shell: ['git push'] } }] }),
};

/** The PATH holds git and the stand-in alone, so no real Kiro is ever started. */
async function live(fault, ...args) {
  const bin = scratchFolder();
  symlinkSync(execFileSync('sh', ['-c', 'command -v git']).toString().trim(), path.join(bin, 'git'));
  const standIn = `#!/bin/sh\nexec "${process.execPath}" "${PROJECT}__tests__/support/kiro-stand-in.cjs" "$@"\n`;
  if (fault !== 'missing') writeFileSync(path.join(bin, 'kiro-cli'), standIn, { mode: 0o755 });
  const env = { PATH: bin, STAND_IN_FAULT: fault, STAND_IN_SEEN: path.join(bin, 'seen'), KIRO_HOME: bin };
  const result = await runProgram(
    process.execPath,
    [path.join(installedCopy(), 'dist/cli/index.js'), 'test', ...args],
    { cwd: project(FILES).repo.folder, env },
  );
  return { ...result, seen: () => JSON.parse(readFileSync(env.STAND_IN_SEEN, 'utf8')) };
}

test('Kiro is asked about the rules alone, with an empty home and no model turn', async () => {
  const { status, stdout, seen } = await live('', '--live');
  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining('agrees on all 2 actions') });
  expect(seen()).toMatchObject({ args: ['acp', '--agent-engine', 'v3'], home: [] });
  expect(seen().files).toEqual([expect.stringContaining('git status')]);
  expect(seen().files.join()).not.toMatch(/start-/);
  expect(seen().methods).not.toContain('session/prompt');
});

test('a disagreement is reported with all that a bug report needs', async () => {
  const { status, stdout } = await live('generous', '--live');
  expect(status).toBe(1);
  expect(stdout).toMatch(/Kiro `3\.6\.2`.*`git push`: agent-fence says ask, and Kiro says `allow`.*"git status"/s);
});

test('probes need no test of the repository', async () => {
  const { results } = JSON.parse((await live('', '--probes', '--format', 'json')).stdout);
  expect(results.length).toBeGreaterThan(30);
  expect(new Set(results.map(({ agrees }) => agrees))).toEqual(new Set([true, false]));
});

test.each([
  ['missing', /not installed/],
  ['signed-out', /sign/i],
  ['crash', /ended before it answered/],
  ['not-loaded', /`dev`/],
  ['old', /_kiro\/permissions\/explain/],
])('a Kiro that is %s is an error, never a pass', async (fault, message) => {
  expect(await live(fault, '--live')).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});
