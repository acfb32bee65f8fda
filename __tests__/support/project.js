import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { GitRepo } from './git-repo.js';
import { runCli } from './processes.js';

/** A checkout, and what a user does in it. With null, it has no commit yet. */
export function project(files) {
  const repo = new GitRepo(files);
  return checkoutOf(files ? repo.checkOut('main') : repo);
}

export function checkoutOf(repo) {
  return {
    repo,
    run: (...args) => runCli(repo.folder, ...args),
    json: async (...args) => JSON.parse((await runCli(repo.folder, ...args, '--format', 'json')).stdout),
    read: (name) => readFileSync(path.join(repo.folder, name), 'utf8'),
    write(name, text) {
      mkdirSync(path.dirname(path.join(repo.folder, name)), { recursive: true });
      writeFileSync(path.join(repo.folder, name), text);
    },
  };
}
