import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { bytesOf, modeOf } from './files.js';

const folders = [];

export function scratchFolder() {
  folders.push(realpathSync(mkdtempSync(path.join(tmpdir(), 'agent-fence-test-'))));
  return folders.at(-1);
}

export const removeScratchFolders = () =>
  folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true, force: true }));

const SETTINGS = [
  'user.name=Test',
  'user.email=test@example.com',
  'commit.gpgSign=false',
  'core.fsync=none',
  // These two keep each branch in a file of its own, where `tip` reads it.
  'init.defaultRefFormat=files',
  'maintenance.auto=false',
].flatMap((setting) => ['-c', setting]);

/** A real repository in a scratch folder, with a first commit on `main` unless `files` is null. */
export class GitRepo {
  constructor(files = {}) {
    this.folder = scratchFolder();
    this.git('init', '-q', '-b', 'main');
    if (files) this.commit('main', { 'README.md': '# Shop\n', ...files });
  }

  raw(args, input) {
    return execFileSync('git', [...SETTINGS, ...args], { cwd: this.folder, input, maxBuffer: Infinity, stdio: 'pipe' });
  }

  git(...args) {
    return this.raw(args).toString().trim();
  }

  /** Empty if there is no such branch. It is asked too often to start git each time. */
  tip(branch) {
    const file = path.join(this.folder, '.git/refs/heads', branch);
    return existsSync(file) ? readFileSync(file, 'utf8').trim() : '';
  }

  /** Lays files over a branch. A new branch starts from `main`. */
  commit(branch, files, message = 'Change files', { time = 1_790_000_000, author = 'Test' } = {}) {
    const parent = this.tip(branch) || this.tip('main');
    const data = (bytes) => [`data ${bytes.length}\n`, bytes, '\n'];
    const changes = Object.entries(files).flatMap(([name, file]) => {
      if (file === null) return [`D ${JSON.stringify(name)}\n`];
      if (file.submodule) return [`M 160000 ${file.submodule} ${JSON.stringify(name)}\n`];
      return [`M ${modeOf(file)} inline ${JSON.stringify(name)}\n`, ...data(bytesOf(file))];
    });
    const header = `commit refs/heads/${branch}\nauthor ${author} <test@example.com> 1790000000 +0000\ncommitter Test <test@example.com> ${time} +0000\n`;
    const stream = [header, ...data(Buffer.from(message)), parent ? `from ${parent}\n` : '', ...changes];
    this.raw(['fast-import', '--quiet'], Buffer.concat(stream.map((part) => Buffer.from(part))));
    return this.tip(branch);
  }

  /** A commit that merges `second` into `first`. It throws on a conflict. */
  mergeCommit(first, second) {
    this.git('checkout', '-q', '--force', '--detach', first);
    this.git('merge', '-q', '--no-ff', '--no-edit', second);
    return this.git('rev-parse', 'HEAD');
  }

  checkOut(branch) {
    this.git('checkout', '-q', '--force', branch);
    return this;
  }
}
