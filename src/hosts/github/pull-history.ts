// What only GraphQL tells of a pull request: who edited a review, and what happened after it.
import type { GitHubApi } from './api.js';

export interface TimelineEvent {
  __typename: string;
  createdAt: string;
  beforeCommit?: { oid: string } | null;
  afterCommit?: { oid: string } | null;
  actor?: { login: string } | null;
  previousReviewState?: string;
  review?: { id: string } | null;
}

export interface History {
  /** For each review, everyone who edited it. A gap in the record is null. */
  editors: Map<string, (string | null)[]>;
  /** When each review that has been edited last was. */
  editedAt: Map<string, string>;
  /** The oldest first. */
  events: TimelineEvent[];
  /** Those after the time that was asked about. They are not among `events`. */
  laterEvents: TimelineEvent[];
  /** Whether older events are missing. */
  isCut: boolean;
}

interface Page {
  reviews: {
    pageInfo: { hasNextPage: boolean; endCursor: string };
    nodes: {
      id: string;
      lastEditedAt: string | null;
      userContentEdits: { totalCount: number; nodes: { editor: { login: string } | null }[] } | null;
    }[];
  };
  timelineItems: { pageInfo?: { hasPreviousPage: boolean }; nodes: TimelineEvent[] };
}

const EVENT_FIELDS = {
  BaseRefChangedEvent: '',
  AutomaticBaseChangeSucceededEvent: '',
  BaseRefForcePushedEvent: '',
  HeadRefForcePushedEvent: 'beforeCommit { oid } afterCommit { oid } actor { login }',
  ReviewDismissedEvent: 'previousReviewState review { id }',
};

export const changesBase = ({ __typename }: TimelineEvent): boolean => !/^(HeadRef|Review)/.test(__typename);

export const isHeadForcePush = ({ __typename }: TimelineEvent): boolean => __typename === 'HeadRefForcePushedEvent';

/** Those that cannot be shown to be earlier. */
export const eventsSince = (events: TimelineEvent[], time: string): TimelineEvent[] =>
  events.filter(({ createdAt }) => !(Date.parse(time) > Date.parse(createdAt)));

/** With no `asOf`, nothing is later. */
export const isAfter = (time: string | undefined, asOf: string | undefined): boolean =>
  Date.parse(time ?? '') > Date.parse(asOf ?? '');

async function readPage(api: GitHubApi, number: number, cursor: string | null): Promise<Page> {
  const types = Object.keys(EVENT_FIELDS).map((name) => name.replace(/\B(?=[A-Z])/g, '_').toUpperCase());
  const fragments = Object.entries(EVENT_FIELDS).map(([name, fields]) => `... on ${name} { createdAt ${fields} }`);
  const { pullRequest } = await api.query<{ pullRequest: Page }>(`pullRequest(number: ${number}) {
    reviews(first: 100, after: ${JSON.stringify(cursor)}) {
      pageInfo { hasNextPage endCursor }
      nodes { id lastEditedAt userContentEdits(first: 50) { totalCount nodes { editor { login } } } }
    }
    timelineItems(last: 100, itemTypes: [${types.join(', ')}]) {
      pageInfo { hasPreviousPage }
      nodes { __typename ${fragments.join(' ')} }
    }
  }`);
  return pullRequest;
}

export async function readHistory(api: GitHubApi, number: number, asOf?: string): Promise<History> {
  const editors: History['editors'] = new Map();
  const editedAt: History['editedAt'] = new Map();
  for (let cursor: string | null = null; ;) {
    const { reviews, timelineItems }: Page = await readPage(api, number, cursor);
    for (const { id, lastEditedAt, userContentEdits: edits } of reviews.nodes) {
      const logins = edits?.nodes.map(({ editor }) => editor?.login ?? null) ?? [];
      editors.set(id, (edits?.totalCount ?? 0) > logins.length ? [null] : logins);
      if (lastEditedAt) editedAt.set(id, lastEditedAt);
    }
    if (!reviews.pageInfo.hasNextPage)
      return {
        editors,
        editedAt,
        events: timelineItems.nodes.filter(({ createdAt }) => !isAfter(createdAt, asOf)),
        laterEvents: timelineItems.nodes.filter(({ createdAt }) => isAfter(createdAt, asOf)),
        isCut: timelineItems.pageInfo?.hasPreviousPage ?? false,
      };
    cursor = reviews.pageInfo.endCursor;
  }
}
