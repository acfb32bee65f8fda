import { fileOrigin } from '../common/origin.js';
import { hasFormat } from '../load/layout.js';
import type { Sight } from '../load/vendor.js';
import type { Tree } from '../tree/tree.js';
import { locate, type NotAnalysed } from './change.js';

/** The files in which other agents keep their permissions, hooks and servers. A vendor's own layout goes first. */
const FILES_OF_OTHERS = Object.entries({
  'Claude Code': /(^|\/)(\.claude\/(settings(\.local)?\.json|agents\/.+\.md)|\.mcp\.json)$/,
  Cursor: /(^|\/)(\.cursor\/(cli|mcp|hooks|permissions|sandbox|environment)\.json|\.cursorignore)$/,
  Codex: /(^|\/)\.codex\/([^/]+\.(toml|json)|(rules|agents)\/.+)$/,
  Gemini: /(^|\/)(\.gemini\/(settings\.json|(policies|agents)\/.+)|\.geminiignore)$/,
  Copilot:
    /^\.github\/((agents|chatmodes|hooks|copilot)\/.+|workflows\/copilot-setup-steps\.ya?ml)$|(^|\/)\.vscode\/mcp\.json$/,
  OpenCode: /(^|\/)opencode\.jsonc?$/,
});

/** The titles of the vendors that read a file and are not judged. */
export function unjudgedOwnersOf({ vendors, unjudged }: Sight, path: string): string[] {
  const hasLayout = (owner: string) => [...vendors, ...unjudged].some(({ title }) => title === owner);
  return [
    ...FILES_OF_OTHERS.filter(([owner, files]) => files.test(path) && !hasLayout(owner)).map(([owner]) => owner),
    ...unjudged.filter(({ layout }) => hasFormat(layout, path)).map(({ title }) => title),
  ];
}

/** Names those that changed, so that a pass is not taken for a verdict on them. */
export const ofOtherAgents = (sight: Sight, changedPaths: readonly string[], head: Tree): NotAnalysed[] =>
  changedPaths.flatMap((path) =>
    unjudgedOwnersOf(sight, path).map((owner) => ({
      key: undefined,
      owner,
      location: locate(fileOrigin(path), head.entry(path) ? 'head' : 'base'),
    })),
  );
