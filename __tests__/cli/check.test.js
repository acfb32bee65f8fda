import { afterAll, expect, test } from '@jest/globals';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { jsonAgent, withTool, withTrusted } from '../support/files.js';
import { GitRepo, removeScratchFolders } from '../support/git-repo.js';
import { runCli } from '../support/processes.js';

afterAll(removeScratchFolders);

const folderWith = (files) => new GitRepo(files).checkOut('main').folder;
const mistaken = withTrusted('write', { allowedPaths: ['docs/**'] });

test('check underlines each finding, and exits 1 on an error', async () => {
  const { status, stdout } = await runCli(folderWith(mistaken), 'check');
  expect(status).toBe(1);
  expect(stdout).toMatchSnapshot();
});

test('warnings alone exit 0', async () => {
  expect(await runCli(folderWith(withTrusted('read')), 'check')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('1 warning'),
  });
});

test('--fix edits the file, and the result passes check and review', async () => {
  const folder = folderWith(mistaken);
  expect(await runCli(folder, 'check', '--fix')).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('Fixed .kiro/agents/dev.json'),
  });
  expect(JSON.parse(readFileSync(path.join(folder, '.kiro/agents/dev.json'), 'utf8')).allowedTools).toEqual([]);
  expect((await runCli(folder, 'review')).stdout).toContain('only narrows');
});

test('a source line shows no secret, not even a neighbour of the finding', async () => {
  const line =
    '{"mcpServers": {"a": {"command": "npx", "args": ["a", "--key", "s3cr3t-one"], "env": {"X": "s3cr3t-two"}}}}';
  const { stdout } = await runCli(folderWith({ '.kiro/settings/mcp.json': line }), 'check');
  expect(stdout).toContain('"command": "npx"');
  expect(stdout).not.toContain('s3cr3t');
});

test('SARIF fits its schema, carries fingerprints, and leaves the exit code as it is', async () => {
  const schema = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
  const repo = new GitRepo(withTool('shell', { deniedCommands: ['rm .*'] }));
  repo.commit('change', {
    ...withTool('shell', {}),
    ...jsonAgent({ tools: ['write'], allowedTools: ['write'] }, 'my agent é'),
  });
  for (const command of ['check', 'review']) {
    const { status, stdout } = await runCli(repo.checkOut('change').folder, command, '--format', 'sarif');
    const log = JSON.parse(stdout);
    expect([status, validate(log), validate.errors]).toEqual([1, true, null]);
    const fingerprints = log.runs[0].results.map((result) => result.partialFingerprints.primaryLocationLineHash);
    expect(new Set(fingerprints).size).toBe(command === 'check' ? 1 : 3);
  }
});
