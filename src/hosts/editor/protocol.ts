import type { Capability } from '../../model/capabilities.js';
import type { AgentDraft } from '../../tools/editor/draft.js';
import type { AgentView } from '../../report/html/agent-view.js';
import type { OverviewView } from '../../report/html/overview-view.js';
import type { PreviewView } from '../../report/html/preview-view.js';
import type { TestView } from '../../report/html/test-view.js';
import type { DiskState } from './disk-stamp.js';

// What the page asks, and what it gets. Both sides import these types. A `path` names an agent's page.

export interface ActionToTry {
  capability: Capability;
  resource: string;
}

/** What a page holds that no file of the repository does. */
export interface DraftContent {
  /** Empty for the overview. */
  path: string;
  branch: string;
  draft: AgentDraft;
  /** The text in fields that are no edit yet, by their names. */
  typed: Record<string, string>;
}

export interface StoredDraft extends DraftContent {
  id: string;
  /** In milliseconds since 1970. */
  time: number;
}

export interface UnreadableDraft {
  id: string;
  problem: string;
}

export interface Calls {
  watch(request: object): DiskState & { drafts: StoredDraft[]; unreadable: UnreadableDraft[] };
  /** Adds a draft, if one is given, and then removes others. */
  storeDraft(request: { added?: DraftContent & { id: string }; removed: string[] }): object;
  overview(
    request: object,
  ): OverviewView & { repository: string; templates: { name: string; description: string }[]; templatesFor: string };
  /** `stamp` is the latest from `watch`. `pages` are those of all agents. */
  agent(request: { path: string; stamp: string }): AgentView & { tests: TestView[]; pages: string[] };
  /** `version` names the branch and the files that the diffs start from. `caveat` says what the verdict leaves out. */
  preview(request: {
    path: string;
    stamp: string;
    draft: AgentDraft;
    trial: ActionToTry | undefined;
  }): PreviewView & { version: string; caveat: string | undefined };
  /** All that the pattern `text` of a list covers. */
  files(request: { path: string; stamp: string; draft: AgentDraft; list: string; text: string }): { files: string[] };
  /** `stored` are the ids under which the draft is stored. They go once it is saved. */
  save(request: { path: string; draft: AgentDraft; version: string; stored: string[] }): { isSaved: boolean };
  /** The findings whose fix is proved. */
  fixes(request: { stamp: string }): { ids: string[] };
  previewFix(request: { id: string }): Pick<PreviewView, 'diffs'> & { version: string };
  saveFix(request: { id: string; version: string }): { isSaved: boolean };
  create(request: { name: string; template: string }): { path: string };
}

export type RequestOf<Name extends keyof Calls> = Parameters<Calls[Name]>[0];
export type AnswerOf<Name extends keyof Calls> = ReturnType<Calls[Name]>;
