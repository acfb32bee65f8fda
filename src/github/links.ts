import type { Location } from '../compare/change.js';
import type { Commits } from '../review/report.js';

/** Also encodes what would end a Markdown link. */
const encodeSegment = (segment: string) =>
  encodeURIComponent(segment.toWellFormed()).replace(
    /[!'()*]/g,
    (character) => `%${character.charCodeAt(0).toString(16)}`,
  );

/** Addresses of lines, each at the commit that holds it. */
export const lineUrls =
  (repositoryUrl: string, commits: Commits) =>
  ({ path, line, side }: Location): string =>
    `${repositoryUrl}/blob/${commits[side] ?? 'HEAD'}/${path.split('/').map(encodeSegment).join('/')}${path.endsWith('.md') ? '?plain=1' : ''}#L${line}`;
