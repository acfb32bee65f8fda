import type { Fact } from '../common/facts.js';
import type { Origin } from '../common/origin.js';
import type { Server } from '../model/launch.js';
import type { Workspace } from '../model/model.js';

/** How a new or changed server stands to the list of approved servers. */
export interface Listing {
  server: string;
  /** The entry that it fits. */
  entry: (Origin & { label: string }) | undefined;
  /** If it fits none, one that it would, as a line of YAML. */
  suggestion: string | undefined;
  /** Why no entry lets it pass. */
  obstacle: Fact | undefined;
}

export interface ServerJudge {
  /** Whether any list holds. Each server then has a row of its own. */
  hasList: boolean;
  /** `before` is the server that had its name. `content` is what an approval must match beside the server itself. */
  judge(
    sides: { base: Workspace; head: Workspace },
    server: Server,
    before?: Server,
  ): { listing: Listing; content: string };
}

/** Whether the list approves every server of a change. */
export const isListed = ({ listings = [] }: { listings?: Listing[] | undefined }): boolean =>
  listings.length > 0 && listings.every(({ entry, obstacle }) => entry !== undefined && obstacle === undefined);
