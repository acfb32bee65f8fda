import { UserError } from '../../common/errors.js';
import type { CommitFacts } from '../../review/record.js';
import type { Entry } from '../../tree/listing.js';
import { code } from '../../wording/quote.js';
import { GitError } from './git-process.js';
import type { GitRepository } from './git.js';
import { parseEdits } from './listings.js';

export interface Commit extends CommitFacts {
  /** The first parent. */
  parent: string | undefined;
  secondParent: string | undefined;
  /** Null is a deletion. */
  edits: Map<string, Entry | null>;
  /** Whether it changes a link or a submodule, either of which can redirect any path. */
  redirects: boolean;
}

async function logOf(repository: GitRepository, range: string, flags: string[]): Promise<string> {
  const command = ['log', '--first-parent', '--no-show-signature', '--encoding=UTF-8', ...flags];
  return repository.git([...command, '--end-of-options', range, '--']).catch((error: unknown) => {
    throw error instanceof GitError
      ? new UserError(`${code(range)} is not a range of commits here. Write \`main\` or \`v1.0..HEAD\`, for example.`)
      : error;
  });
}

/**
 * How many of the newest commits landed since a time. None lands before its parent, whatever its date says.
 * Git's own `--since` stops at the first commit with an older date, and so loses those behind it.
 */
async function countSince(repository: GitRepository, range: string, since: string): Promise<number> {
  const dates = (await logOf(repository, range, ['--format=%ct'])).split('\n').filter(Boolean);
  const start = Date.parse(since) / 1000;
  return dates.findLastIndex((seconds) => Number(seconds) >= start) + 1;
}

/** Undefined if the range ends at a tag or a commit. */
export async function branchNamedBy(repository: GitRepository, range: string): Promise<string | undefined> {
  const names = await repository.git(['rev-parse', '--symbolic-full-name', '--end-of-options', range, '--']);
  return /^refs\/(?:heads|remotes\/[^/]+)\/(.+)$/m.exec(names)?.[1];
}

/** A commit can claim any time, even one that no calendar has. */
const LAST_SECOND = Date.UTC(9999, 11, 31) / 1000;

function commitOf(header: string, subject: string): Commit {
  const [numbers = '', author = ''] = header.split('\n');
  const [id = '', date = '', seconds, parent, secondParent] = numbers.trim().split(' ');
  const time = new Date(Math.min(Number(seconds) || 0, LAST_SECOND) * 1000).toISOString();
  return { id, date, time, author, subject, parent, secondParent, edits: new Map(), redirects: false };
}

/** The first-parent line of a range, oldest first. Each commit on it is what one merge or push changed. */
export async function listCommits(repository: GitRepository, range: string, since?: string): Promise<Commit[]> {
  const flags = [
    ...(since === undefined ? [] : [`--max-count=${await countSince(repository, range, since)}`]),
    '-m',
    '--root',
    '--raw',
    '--no-abbrev',
    '--ignore-submodules=none',
    '--no-renames',
    '--reverse',
    '-z',
    '--format=%H %cs %ct %P%n%an%x00%s',
  ];
  const output = await logOf(repository, range, flags);
  const commits: Commit[] = [];
  const fields = output.split('\0');
  for (let index = 0; index + 1 < fields.length; index += 2) {
    const [header = '', text = ''] = [fields[index]?.trim(), fields[index + 1]];
    const current = commits.at(-1);
    if (current && header.startsWith(':')) {
      for (const [path, entry] of parseEdits(`${header}\0${text}\0`))
        if (entry ?? !current.edits.has(path)) current.edits.set(path, entry);
      current.redirects ||= /^:(\d+ )?1[26]0000/.test(header);
    } else {
      commits.push(commitOf(header, text));
    }
  }
  return commits;
}
