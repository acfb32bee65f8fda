import { fileOrigin } from '../common/origin.js';
import type { Tree } from '../tree/tree.js';
import { locate, type NotAnalysed } from './change.js';

/** The files in which other agents keep their permissions, hooks and servers. */
const FILES_OF_OTHERS = Object.entries({
  'Claude Code': /(^|\/)(\.claude\/(settings(\.local)?\.json|agents\/.+\.md)|\.mcp\.json)$/,
  Cursor: /(^|\/)(\.cursor\/(cli|mcp|hooks|permissions|sandbox|environment)\.json|\.cursorignore)$/,
  Codex: /(^|\/)\.codex\/([^/]+\.(toml|json)|(rules|agents)\/.+)$/,
  Gemini: /(^|\/)(\.gemini\/(settings\.json|(policies|agents)\/.+)|\.geminiignore)$/,
  Copilot:
    /^\.github\/((agents|chatmodes|hooks|copilot)\/.+|workflows\/copilot-setup-steps\.ya?ml)$|(^|\/)\.vscode\/mcp\.json$/,
  OpenCode: /(^|\/)opencode\.jsonc?$/,
});

export const isOtherAgentsPath = (path: string): boolean => FILES_OF_OTHERS.some(([, files]) => files.test(path));

/** Names those that changed, so that a pass is not taken for a verdict on them. */
export const ofOtherAgents = (changedPaths: readonly string[], head: Tree): NotAnalysed[] =>
  changedPaths.flatMap((path) =>
    FILES_OF_OTHERS.filter(([, files]) => files.test(path)).map(([owner]) => ({
      key: undefined,
      owner,
      location: locate(fileOrigin(path), head.entry(path) ? 'head' : 'base'),
    })),
  );
