// A review of the working tree judges what git would commit, and not the bytes that it checked out.
import { afterAll, describe, expect, test } from '@jest/globals';
import { utimesSync } from 'node:fs';
import path from 'node:path';
import { bytesOf, commandHook, hookFile, withTrusted } from '../support/files.js';
import { GitRepo, removeScratchFolders } from '../support/git-repo.js';
import { checkoutOf } from '../support/project.js';

afterAll(removeScratchFolders);

const BROKEN = '.kiro/agents/broken.json';
const GUARD = 'scripts/guard.sh';
const FILES = {
  [BROKEN]: '{\n  "name": "broken",\n',
  [GUARD]: '#!/bin/sh\ngrep -q sudo && exit 2\nexit 0\n',
  ...hookFile(commandHook('PreToolUse', `sh ${GUARD}`)),
};
const crlf = (text) => text.replaceAll('\n', '\r\n');

function checkOut({ autocrlf = 'false', attributes }) {
  const repo = new GitRepo({ ...FILES, ...(attributes && { '.gitattributes': attributes }) });
  repo.git('config', 'core.autocrlf', autocrlf);
  return checkoutOf(repo.checkOut('main'));
}

const NO_CHANGE = { blocked: false, relevant: false, changes: [] };

describe.each([
  ['core.autocrlf=true', { autocrlf: 'true' }],
  ['the attribute eol=crlf', { attributes: '* text eol=crlf\n' }],
])('under %s', (_, setting) => {
  test('an untouched file is no change, even with a new time', async () => {
    const { repo, read, write, json } = checkOut(setting);
    expect(read(BROKEN)).toBe(crlf(FILES[BROKEN]));
    write('README.md', crlf('# Another title\n'));
    expect(await json('review')).toMatchObject(NO_CHANGE);
    for (const name of [BROKEN, GUARD]) utimesSync(path.join(repo.folder, name), 1, 1);
    expect(await json('review')).toMatchObject(NO_CHANGE);
  });

  test('nor is a file that was only saved with other line endings', async () => {
    const { write, json } = checkOut(setting);
    for (const name of [BROKEN, GUARD]) write(name, FILES[name]);
    expect(await json('review')).toMatchObject(NO_CHANGE);
  });

  test('edited and new files are judged as their commit is', async () => {
    const { repo, write, json } = checkOut(setting);
    write(GUARD, crlf(`${FILES[GUARD]}# Only a comment.\n`));
    for (const [name, file] of Object.entries(withTrusted('shell'))) write(name, crlf(String(bytesOf(file))));
    const { changes } = await json('review');
    expect(changes).toContainEqual(expect.objectContaining({ agent: 'dev', direction: 'wider' }));
    repo.git('checkout', '-q', '-b', 'change');
    repo.git('add', '--all');
    repo.git('commit', '-q', '-m', 'Edit');
    expect(changes).toEqual((await json('review', '--head', 'change')).changes);
  });
});

test('where git converts nothing, new line endings in a guard are a change', async () => {
  const { write, json } = checkOut({});
  write(GUARD, crlf(FILES[GUARD]));
  expect(await json('review')).toMatchObject({ blocked: true, changes: [{ location: { path: GUARD } }] });
});
