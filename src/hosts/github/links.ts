import type { Location } from '../../compare/change.js';
import { encodePath } from '../../report/phrases.js';
import type { Commits } from '../../review/report.js';

/** Addresses of lines, each at the commit that holds it. */
export const lineUrls =
  (repositoryUrl: string, commits: Commits) =>
  ({ path, line, side }: Location, onceMerged = false): string => {
    const commit = onceMerged ? (commits.testMerge?.[side] ?? commits.policy) : commits[side];
    // A rendered Markdown file has no line numbers.
    const query = path.endsWith('.md') ? '?plain=1' : '';
    return `${repositoryUrl}/blob/${commit ?? 'HEAD'}/${encodePath(path)}${query}#L${line}`;
  };
