import type { Location } from '../../compare/change.js';
import { encodePath } from '../../report/phrases.js';
import type { Commits } from '../../review/report.js';

/** Addresses of lines, each at the commit that holds it. */
export const lineUrls =
  (repositoryUrl: string, commits: Commits) =>
  ({ path, line, side }: Location, onceMerged = false): string =>
    `${repositoryUrl}/blob/${(onceMerged ? (commits.testMerge?.[side] ?? commits.policy) : commits[side]) ?? 'HEAD'}/${encodePath(path)}${path.endsWith('.md') ? '?plain=1' : ''}#L${line}`;
