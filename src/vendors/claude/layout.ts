import type { Format, Layout } from '../../load/layout.js';
import type { Parser } from '../../syntax/parsers.js';
import type { ConfigFile } from '../../model/config-file.js';
import type { VendorName } from '../../model/model.js';
import { NO_PATH, PLAIN_LAYOUT } from '../kit/layout.js';

export const CLAUDE: VendorName = { id: 'claude', title: 'Claude Code', hasGuard: true };

export const SETTINGS_PATH = '.claude/settings.json';

const frontMatter = async () => (await import('../kit/loose-front-matter.js')).parseLooseFrontMatter;

/** Most skills are only text, and are not worth parsing. A key can also be spelt with escapes. */
async function skillFrontMatter(): Promise<Parser> {
  const parse = await frontMatter();
  return (file, tokens) =>
    /tools|hooks|fork|\\[xuU\r\n]/i.test(file.text.slice(0, file.text.indexOf('\n---', 3)))
      ? parse(file, tokens)
      : undefined;
}

const ofPlugin = (failure: Format['failure']): Format => ({
  path: NO_PATH,
  syntax: 'json',
  strict: true,
  ...(failure && { failure }),
});

const FORMATS = {
  settings: {
    path: /^\.claude\/settings(\.local)?\.json$/,
    syntax: 'json',
    strict: true,
    isShared: true,
    mayBeEmpty: true,
    repeatsKeys: true,
    schemas: ['claude-settings'],
    failure: 'drops-settings',
  },
  mcp: {
    path: /^\.mcp\.json$/,
    syntax: 'json',
    strict: true,
    repeatsKeys: true,
    schemas: ['claude-mcp'],
    failure: 'no-servers',
  },
  subagent: {
    path: /^\.claude\/agents\/.+\.md$/s,
    syntax: frontMatter,
    role: 'agent',
    schemas: ['claude-subagent'],
    failure: 'skips-agent',
    isFailureModelled: true,
  },
  skill: {
    path: /^\.claude\/(skills\/[^/]+\/SKILL|commands\/.+)\.md$/s,
    syntax: skillFrontMatter,
    failure: 'drops-fields',
  },
  manifest: { ...ofPlugin('drops-fields'), path: /^\.claude\/skills\/[^/]+\/\.claude-plugin\/plugin\.json$/ },
  marketplace: ofPlugin('drops-fields'),
  pluginHooks: ofPlugin('no-hooks'),
  pluginServers: ofPlugin('no-servers'),
  /** Language servers, monitors and a status line. */
  pluginCommands: ofPlugin('drops-fields'),
} satisfies Record<string, Format>;

export type FileKind = keyof typeof FORMATS;

export type ClaudeFile = ConfigFile<FileKind>;

export const LAYOUT: Layout = {
  ...PLAIN_LAYOUT,
  formats: FORMATS,
  marked: /(^|\/)\.(claude(\/|$)|claudeignore$|mcp\.json$)/i,
  // Scripts and notes in further folders count only if a command leads to them.
  harmless:
    /^(?!.*\.claude\/(agents|commands)\/)(.*\/)?\.claude\/(worktrees\/|(?!.*(skill\.md$|\.claude|hooks\.json$))(skills\/[^/]+|(?!(agents|commands|skills|rules)\/)[^/]+)\/)./is,
  workspaceMark: /\/\.(claude|mcp\.json$)(?=\/|$)/gi,
  places: ['.claude', '.mcp.json', '.claudeignore'],
  readFolders: /^\.claude($|\/(agents|commands)|\/skills(\/[^/]+)?$)/,
  instructions: ['CLAUDE.md'],
  prose: /^\.claude\/(CLAUDE|rules\/.+)\.md$/s,
  mayBeMisplaced: /^\.claude\/(.+\/)?(hooks|\.?mcp|settings)[^/]*\.json$/s,
  programs: ['claude', 'claude-code'],
  // The token is most often an input of the action, which hands it to no program of the repository.
  provision: /@anthropic-ai\/claude-code|claude\.ai\/install|claude_code_(?!oauth_token)/,
  commandKey: /command|helper|authrefresh|credentialexport|bash_env|env_file|node_options|shell_prefix/i,
  brings: {
    mention: /enabledplugins|"path"|\.claude-plugin\/plugin\.json$/i,
    load: async () => (await import('./plugin-files.js')).bringPluginFiles,
  },
  mentionHint: /claude|--(dangerously|allowed|permission)/i,
  mention:
    /uses:.{0,200}claude|claude[-_]args:|(?<![\w.-])claude(-code)?(?![\w-]|\.\w).{0,200}[\s"',](-p|--print)\b|--(dangerously-skip-permissions|allowed-?tools|permission-mode)/i,
};
