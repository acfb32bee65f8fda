import { GitRepository } from '../git/git.js';
import { listCommits } from '../git/history.js';
import type { RecordOptions } from './history-record.js';
import { timeMeantBy } from './time.js';

export interface HistoryOptions extends RecordOptions {
  since?: string;
}

export async function historyCommand(range: string, options: HistoryOptions): Promise<number> {
  const since = options.since === undefined ? undefined : timeMeantBy(options.since);
  const git = await GitRepository.open(process.cwd());
  // Git lists the commits while the engine loads.
  const [listed, isShallow, { recordHistory }] = await Promise.all([
    listCommits(git, range, since),
    git.isShallow(),
    import('./history-record.js'),
  ]);
  // The oldest commit of a shallow clone only seems to add everything.
  const commits = listed.filter(({ parent }) => parent !== undefined || !isShallow);
  return recordHistory(git, commits, { range, since, isCut: commits.length < listed.length }, options);
}
