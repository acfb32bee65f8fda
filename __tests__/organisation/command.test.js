import { afterAll, expect, test } from '@jest/globals';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { commandHook, hookFile, mcpFile, withTrusted } from '../support/files.js';
import { GitRepo, removeScratchFolders, scratchFolder } from '../support/git-repo.js';
import { installedCopy, runCli, runProgram } from '../support/processes.js';

afterAll(removeScratchFolders);

const shop = new GitRepo({
  ...withTrusted('shell'),
  ...mcpFile({ db: { command: 'npx', args: ['db-mcp@2.0.1'] } }),
  ...hookFile(commandHook('Stop', 'npm test')),
  'src/a.js': '',
}).checkOut('main');
const home = scratchFolder();
const at = (name) => path.join(home, name);
shop.git('clone', '-q', '--bare', '.', at('bare.git'));
shop.git('clone', '-q', '--no-checkout', '.', at('unpacked'));
shop.git('init', '-q', at('empty'));

async function inventory(cwd, ...args) {
  const { status, stdout } = await runCli(cwd, 'inventory', ...args, '--format', 'json');
  const { repositories } = JSON.parse(stdout);
  return {
    status,
    found: Object.fromEntries(repositories.map(({ name, error, agents }) => [name, error ?? agents.length])),
  };
}

test('it takes every kind of repository, and each folder that is none has its cause', async () => {
  shop.git('clone', '-q', '--bare', '.', at('headless'));
  writeFileSync(at('headless/HEAD'), 'ref: refs/heads/gone\n');
  mkdirSync(at('plain'));
  writeFileSync(at('file'), '');
  symlinkSync(shop.folder, at('link'));
  const folders = ['bare.git', 'unpacked/.git', 'empty/', 'headless', 'plain', 'file', 'missing', 'link', 'link/src'];
  expect(await inventory(home, ...folders, shop.folder)).toEqual({
    status: 2,
    found: {
      'bare.git': 1,
      unpacked: 1,
      link: 1,
      empty: 0,
      headless: expect.stringContaining('HEAD names no commit'),
      plain: expect.stringContaining('It is no repository that git can use.'),
      file: expect.stringContaining('The folder cannot be opened'),
      missing: expect.stringContaining('no such file'),
      src: expect.stringContaining('a folder inside'),
    },
  });
});

test('with no folder it reads the repository that it is in', async () => {
  expect(await inventory(path.join(shop.folder, 'src'))).toEqual({
    status: 0,
    found: { [path.basename(shop.folder)]: 1 },
  });
});

test("a hook's GIT_DIR does not stand in for the folders", async () => {
  const args = [path.join(installedCopy(), 'dist/cli/index.js'), 'inventory', 'empty', '--format', 'json'];
  const { stdout } = await runProgram(process.execPath, args, { cwd: home, env: { GIT_DIR: at('bare.git') } });
  expect(JSON.parse(stdout).repositories).toMatchObject([{ commit: null, error: null }]);
});

test('shards merge to the whole, and nothing less passes as it', async () => {
  const run = (...args) => runCli(home, 'inventory', ...args);
  const whole = ['bare.git', 'unpacked', 'empty', 'missing', '--format', 'json'];
  const [all, one, two] = await Promise.all(
    [[], ['--shard', '1/2'], ['--shard', '2/2']].map((more) => run(...whole, ...more)),
  );
  writeFileSync(at('1.json'), one.stdout);
  writeFileSync(at('2.json'), `\uFEFF${two.stdout}`);
  writeFileSync(at('wide.json'), `\uFEFF${two.stdout}`, 'utf16le');
  writeFileSync(at('odd.json'), all.stdout.replace('"critical"', '"grave"'));
  const [merged, asked, ...refused] = await Promise.all([
    run('--merge', '2.json', '1.json', '--format', 'json'),
    inventory(home, '--merge', '1.json', '2.json', '--can', 'push'),
    run('--merge', '1.json'),
    run('--merge', 'wide.json'),
    run('--merge', 'odd.json'),
    run('--merge', '1.json', '2.json', '--can', 'shell:ls'),
    run('--merge', '1.json', '2.json', '--show', 'breaches'),
  ]);
  expect(merged).toEqual({ ...all, status: 2 });
  expect(asked.found).toMatchObject({ 'bare.git': 1, unpacked: 1 });
  expect(refused).toEqual(
    [
      'lacks shard 2/2',
      'save it as UTF-8',
      '/agents/0/risk` does not fit the schema',
      'cannot answer that',
      'made with --org-policy',
    ].map((message) => ({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    })),
  );
});

test('`list` gives the same servers and hooks', async () => {
  const [listed, { repositories }] = await Promise.all(
    ['list', 'inventory'].map(async (name) => JSON.parse((await runCli(shop.folder, name, '--format', 'json')).stdout)),
  );
  expect(listed).toMatchObject({ servers: [{ package: 'db-mcp' }], hooks: [{ target: 'npm test' }] });
  expect(repositories[0]).toMatchObject({ servers: listed.servers, hooks: listed.hooks });
});
