// Runs small guards for real, and edits each of their files. Whenever a guard then answers otherwise, the review must block.
import { afterAll, expect, test } from '@jest/globals';
import { spawnSync } from 'node:child_process';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { bytesOf, commandHook, hookFile } from '../support/files.js';
import { removeScratchFolders, scratchFolder } from '../support/git-repo.js';
import { reviewOf } from '../support/in-memory.js';

afterAll(removeScratchFolders);

const EVENT = JSON.stringify({ tool_name: 'execute_bash', tool_input: { command: 'git push' } });

function exitCodeOf(command, files) {
  const cwd = scratchFolder();
  for (const [name, file] of Object.entries(files).filter(([, each]) => each !== null)) {
    const target = path.join(cwd, name);
    mkdirSync(path.dirname(target), { recursive: true });
    if (typeof file.link === 'string') symlinkSync(file.link, target);
    else writeFileSync(target, bytesOf(file), { mode: file.executable ? 0o755 : 0o644 });
  }
  const PATH = `${path.dirname(process.execPath)}:/usr/bin:/bin`;
  // In a new home, npm would ask its registry for a newer version.
  const env = { PATH, HOME: cwd, WORKSPACE_ROOT: cwd, npm_config_update_notifier: 'false' };
  return spawnSync('sh', ['-c', command], { cwd, env, input: EVENT }).status;
}

const textOf = (file) => file.executable ?? bytesOf(file).toString();
const withText = (file, text) => (file.executable ? { executable: text } : text);

/** Each way to edit a file that leaves it different. */
function editsOf(file) {
  if (typeof file.link === 'string') return [null, { link: 'nowhere' }];
  const text = textOf(file);
  const texts = ['', text.replaceAll('push', 'pull'), text.replaceAll('2', '0'), text.replaceAll('\n', '\r\n')];
  return [
    null,
    ...texts.filter((other) => other !== text).map((other) => withText(file, other)),
    ...(file.executable ? [text] : []),
  ];
}

const REFUSES = 'if grep -q push; then exit 2; fi\n';
const executable = (text) => ({ executable: `#!/bin/sh\n${text}` });
const library = { 'ci/lib/check.sh': `check() {\n  ${REFUSES}}\n` };
const loading = (line) => ({ 'ci/guard.sh': executable(`${line}\ncheck\n`), ...library });
const guard = loading('. "$(dirname "$0")/lib/check.sh"');

const IN_SHELL = [
  ...[
    './ci/guard.sh',
    'sh -eu ci/guard.sh',
    'A=1 env -u B timeout -k 1 9 sh ./ci/guard.sh',
    'cd ci && ./guard.sh',
    '"$WORKSPACE_ROOT/ci/guard.sh"',
    `sh -c 'sh -c "exec ci/guard.sh"'`,
    'for f in ci/*.sh; do "$f" || exit; done',
    'G=guard; sh "ci/${G}.sh"',
    'PATH="$PWD/ci:$PATH" guard.sh',
    'run() { "$@"; }; run nice ci/guard.sh',
    'eval "sh ci/guard.sh"',
    'sh $(ls ci/*.sh)',
    "sh ci/gu'a'rd.s\\h",
  ].map((command) => [command, guard]),
  ...[
    'cd "${0%/*}" && . ./lib/check.sh',
    'HERE=$(CDPATH= cd -- "$(dirname -- "$0")" && pwd); . "$HERE/lib/check.sh"',
    'for part in ci/lib/*; do . "$part"; done',
    'use() { . "ci/lib/$1.sh"; }; use check',
    'eval "$(cat ci/lib/check.sh)"',
    'set -- lib check; . "ci/$1/$2.sh"',
    'NAME=$(echo check | tr a a); . "ci/lib/$NAME.sh"',
    '. "$(find ci -name check.sh)"',
  ].map((line) => ['sh ci/guard.sh', loading(line), line]),
  ['. ./ci/lib/check.sh; check', library],
  ['./guard', { guard: { link: 'ci/real' }, 'ci/real': executable(REFUSES) }],
  ['if grep -qf words.txt; then exit 2; fi', { 'words.txt': 'push\n' }],
  ['sh ci/guard.sh words.txt', { 'ci/guard.sh': 'if grep -qf "$1"; then exit 2; fi\n', 'words.txt': 'push\n' }],
  [
    'sh ci/guard.sh',
    { 'ci/guard.sh': 'read -r word < ci/word\nif grep -q "$word"; then exit 2; fi\n', 'ci/word': 'push\n' },
  ],
  ['awk -f ci/guard.awk', { 'ci/guard.awk': '/push/ { exit 2 }\n' }],
];

const EXITS = "if (fs.readFileSync(0, 'utf8').includes(word)) process.exit(2);\n";
const requiring = (line, files) => ({ 'ci/guard.js': `const fs = require('fs');\n${line}\n${EXITS}`, ...files });
const importing = (line, files) => ({ 'ci/guard.mjs': `import fs from 'fs';\n${line}\n${EXITS}`, ...files });
const commonWord = "module.exports = 'push';\n";
const plain = requiring("const word = require('./word');", { 'ci/word.js': commonWord });

const IN_NODE = [
  ...[
    'node --no-warnings ci/guard',
    `node -e "require('./ci/guard')"`,
    'node -r ./ci/guard.js -e 0',
    'NODE_OPTIONS="--require ./ci/guard" node -e 0',
  ].map((command) => [command, plain]),
  ['node ci', { ...plain, 'ci/package.json': { main: 'guard.js' } }],
  ['npm run -s guard', { ...plain, 'package.json': { scripts: { preguard: 'node ci/guard.js', guard: 'true' } } }],
  ...[
    [
      "const word = require('../lib');",
      { 'lib/index.js': "module.exports = require('./word.json');\n", 'lib/word.json': '"push"\n' },
    ],
    ["const word = require(path.join(__dirname, 'word'));", { 'ci/word.js': commonWord }],
    ["const word = require('./words/' + 'first');", { 'ci/words/first.js': commonWord }],
    ["const word = fs.readFileSync(__dirname + '/word.txt', 'utf8');", { 'ci/word.txt': 'push' }],
    ["const word = String(require('child_process').execSync('sh ci/word.sh'));", { 'ci/word.sh': 'printf push\n' }],
  ].map(([line, files]) => ['node ci/guard.js', requiring(`const path = require('path');\n${line}`, files), line]),
  ...[
    ["import word from './word.mjs';", {}],
    ["const { default: word } = await import(new URL('./word.mjs', import.meta.url));", {}],
    ["import word from '#word';", { 'package.json': { imports: { '#word': './ci/word.mjs' } } }],
  ].map(([line, files]) => [
    'node ci/guard.mjs',
    importing(line, { 'ci/word.mjs': "export default 'push';\n", ...files }),
    line,
  ]),
];

test.each([...IN_SHELL, ...IN_NODE].map(([command, files, line]) => [line ?? command, command, files]))(
  'an edit that changes the answer of `%s` is blocked',
  async (_, command, files) => {
    const base = { ...files, ...hookFile(commandHook('PreToolUse', command)), 'src/app.js': '1\n' };
    expect(exitCodeOf(command, files)).toBe(2);
    for (const [name, file] of Object.entries(files)) {
      const telling = editsOf(file).filter((edit) => exitCodeOf(command, { ...files, [name]: edit }) !== 2);
      expect([name, telling.length > 0]).toEqual([name, true]);
      for (const edit of telling) {
        const { blocked, changes } = await reviewOf(base, { [name]: edit });
        const blamed = changes
          .filter(({ direction }) => ['wider', 'unknown'].includes(direction))
          .map(({ location }) => location.path);
        // For a link, the report may name the file that the guard no longer reaches.
        const isBlamed = blamed.includes(name) || blamed.includes(file.link);
        expect({ name, edit, blocked, isBlamed }).toEqual({ name, edit, blocked: true, isBlamed: true });
      }
    }
    expect((await reviewOf(base, { 'src/app.js': '2\n' })).blocked).toBe(false);
  },
);
