// Tells whether a checkout has changed, from git's index and the times of files. It reads no file.
import { createHash } from 'node:crypto';
import path from 'node:path';
import { unique } from '../../common/collections.js';
import { currentFolder, LAYOUTS } from '../cli/checkout.js';
import { statOf } from '../disk.js';
import { DEFAULT_BRANCHES, type GitRepository } from '../git/git.js';
import { ignoredVendorFiles } from '../git/ignored-files.js';

export interface DiskState {
  /** Changes whenever a verdict may. */
  stamp: string;
  /** Empty while no branch is checked out. */
  branch: string;
}

/** What git's status does not tell, as the last reading found it. */
export interface Unlisted {
  links: readonly string[];
  /** The files that git ignores, or whose edits it overlooks. */
  hidden: Iterable<string>;
}

/** Without the first flag, git would lock the index, and a commit at that moment would fail. */
const STATUS = ['--no-optional-locks', 'status', '--porcelain', '-z', '--no-renames', '--ignore-submodules=dirty'];
const EVERY_FILE = ['--untracked-files=all', '--ignored=matching'];
const GIT_FILES = ['index', 'MERGE_HEAD', 'shallow'];

function timesOf(file: string): string {
  const stats = statOf(file);
  return stats ? [file, stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join() : '';
}

export async function diskState(git: GitRepository, gitFolder: string, unlisted: Unlisted): Promise<DiskState> {
  const [status, branch, commits] = await Promise.all([
    git.git([...STATUS, ...EVERY_FILE]),
    git.git(['branch', '--show-current']),
    // This fails where there is no commit yet.
    git.git(['show-ref', '--head', ...DEFAULT_BRANCHES]).catch(() => ''),
  ]);
  // A record has the form `XY path`, and `!!` marks what is ignored.
  const records = status.split('\0').filter(Boolean);
  const nameIn = (record: string) => record.slice(3).replace(/\/$/, '');
  const changed = records.filter((record) => !record.startsWith('!!'));
  const tops = records.filter((record) => record.startsWith('!!')).map(nameIn);
  const ignored = ignoredVendorFiles(git.root, LAYOUTS, tops, unlisted.links, currentFolder(git));
  const files = [
    ...unique([...changed.map(nameIn), ...ignored, ...unlisted.hidden]).map((name) => path.join(git.root, name)),
    ...GIT_FILES.map((name) => path.join(gitFolder, name)),
  ];
  const facts = [branch, commits, ...changed, ...files.map(timesOf)];
  return { stamp: createHash('sha256').update(facts.join('\0')).digest('hex'), branch: branch.trim() };
}
