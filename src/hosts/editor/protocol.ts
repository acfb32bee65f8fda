import type { Capability } from '../../model/capabilities.js';
import type { AgentDraft } from '../../tools/editor/preview.js';
import type { AgentView } from '../../report/html/agent-view.js';
import type { OverviewView } from '../../report/html/overview-view.js';
import type { PreviewView } from '../../report/html/preview-view.js';

// What the page asks, and what it gets. Both sides import these types. A `path` names an agent's page.

export interface ActionToTry {
  capability: Capability;
  resource: string;
}

export interface Calls {
  overview(
    request: object,
  ): OverviewView & { repository: string; templates: { name: string; description: string }[]; templatesFor: string };
  agent(request: { path: string }): AgentView;
  /** `version` names the files on the disk that the diffs start from. */
  preview(request: {
    path: string;
    draft: AgentDraft;
    trial: ActionToTry | undefined;
  }): PreviewView & { version: string };
  save(request: { path: string; draft: AgentDraft; version: string }): { isSaved: boolean };
  previewFix(request: { id: string }): Pick<PreviewView, 'diffs'> & { version: string };
  saveFix(request: { id: string; version: string }): { isSaved: boolean };
  create(request: { name: string; template: string }): { path: string };
}

export type RequestOf<Name extends keyof Calls> = Parameters<Calls[Name]>[0];
export type AnswerOf<Name extends keyof Calls> = ReturnType<Calls[Name]>;
