import { UserError } from '../../common/errors.js';
import type { Entry } from '../../tree/listing.js';
import { code } from '../../wording/quote.js';
import { GitError } from './git-process.js';
import type { GitRepository } from './git.js';
import { parseEdits } from './listings.js';

export interface Commit {
  id: string;
  /** The first parent. */
  parent: string | undefined;
  date: string;
  subject: string;
  /** Null is a deletion. */
  edits: Map<string, Entry | null>;
  /** Whether it changes a link or a submodule, either of which can redirect any path. */
  redirects: boolean;
}

/** The first-parent line of a range, oldest first. Each commit on it is what one merge or push changed. */
export async function listCommits(repository: GitRepository, range: string): Promise<Commit[]> {
  const flags = [
    '--first-parent',
    '-m',
    '--root',
    '--raw',
    '--no-abbrev',
    '--ignore-submodules=none',
    '--no-renames',
    '--no-show-signature',
    '--reverse',
    '-z',
    '--format=%H %cs %P%x00%s',
  ];
  const output = await repository.git(['log', ...flags, '--end-of-options', range, '--']).catch((error: unknown) => {
    throw error instanceof GitError
      ? new UserError(`${code(range)} is not a range of commits here. Write \`main\` or \`v1.0..HEAD\`, for example.`)
      : error;
  });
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
      const [id = '', date = '', parent] = header.split(' ');
      commits.push({ id, date, parent, subject: text, edits: new Map(), redirects: false });
    }
  }
  return commits;
}
