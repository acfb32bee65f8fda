// Where Cursor keeps its files. This is loaded on every run, so it holds only tables.
import type { Format, Layout } from '../../load/layout.js';
import type { VendorName } from '../../model/model.js';
import { PLAIN_LAYOUT } from '../kit/layout.js';

export const CURSOR: VendorName = { id: 'cursor', title: 'Cursor' };

const FORMATS = {
  cli: { path: /^\.cursor\/cli\.json$/, syntax: 'json', strict: true, isShared: true, failure: 'drops-settings' },
  permissions: { path: /^\.cursor\/permissions\.json$/, syntax: 'json', isShared: true, failure: 'drops-fields' },
  sandbox: { path: /^\.cursor\/sandbox\.json$/, syntax: 'json', isShared: true, failure: 'drops-fields' },
  mcp: { path: /^\.cursor\/mcp\.json$/, syntax: 'json', failure: 'no-servers' },
  hooks: { path: /^\.cursor\/hooks\.json$/, syntax: 'json', failure: 'no-hooks' },
  environment: { path: /^\.cursor\/environment\.json$/, syntax: 'json', failure: 'drops-fields' },
  worktrees: { path: /^\.cursor\/worktrees\.json$/, syntax: 'json', failure: 'drops-fields' },
  settings: { path: /^\.cursor\/settings\.json$/, syntax: 'json', failure: 'drops-fields' },
  subagent: {
    path: /^\.cursor\/agents\/.+\.md$/s,
    syntax: async () => (await import('../kit/loose-front-matter.js')).parseLooseFrontMatter,
    role: 'agent',
    failure: 'drops-fields',
    isFailureModelled: true,
  },
  ignore: { path: /(^|\/)\.cursorignore$/, syntax: 'text', isShared: true },
} satisfies Record<string, Format>;

export type FileKind = keyof typeof FORMATS;

export const LAYOUT: Layout = {
  ...PLAIN_LAYOUT,
  formats: FORMATS,
  marked: /(^|\/)\.cursor(ignore$|$|\/agents(\/|$)|\/[^/]+\.json$)/i,
  // Rules, commands and skills are only text, and a script counts only if a command leads to it.
  harmless: /(^|\/)\.cursor\/(?!agents(\/|$)|[^/]+\.json$|.*\.cursor)/is,
  workspaceMark: /\/\.cursor(?=\/|$)/gi,
  places: ['.cursor', '.cursorignore'],
  scattered: /\/\.cursorignore$/i,
  readFolders: /^\.cursor($|\/agents)/,
  furtherInstructions: /\.cursorrules|\.cursor\/(BUGBOT|(rules|commands|skills)\/.+)\.mdc?/,
  programs: ['cursor-agent'],
  provision: /cursor(_api_key|\.com\/install)/,
  commandKey: /command|install|start|setup-worktree/i,
  // `agent` is an ordinary word, so it counts only before a flag or a prompt.
  mentionHint: /cursor|agent|--approve/i,
  mention:
    /uses:.{0,200}cursor|cursor([-_]args:|-agent|_api_key|\.com\/install)|--approve-mcps|(?<![\w.-])agent["',]*(?=( |\\\r?\n)+\[?(-[\w-]|["'$]))[^]{0,200}?[\s"'](-[pf]|--print|--force|--yolo)(?![\w-])/i,
};
