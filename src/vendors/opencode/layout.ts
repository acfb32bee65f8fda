import type { Format, Layout } from '../../load/layout.js';
import type { ConfigFile } from '../../model/config-file.js';
import type { VendorName } from '../../model/model.js';
import { PLAIN_LAYOUT } from '../kit/layout.js';

export const OPENCODE: VendorName = { id: 'opencode', title: 'OpenCode' };

/** A command line in the template of a slash command. */
export const INLINE_COMMAND = /!`([^`]+)`/g;

export const INCLUDED_FILE = /\{file:([^}]+)\}/g;

/** In the order in which OpenCode applies them. */
export const CONFIG_NAMES = ['opencode.json', 'opencode.jsonc', '.opencode/opencode.json', '.opencode/opencode.jsonc'];

/** Any path in a file that lists plugins may be one, as a module or as a package's folder. */
const pluginsIn = (name: string, text: string) =>
  Array.from(
    /plugin|\\u/.test(text) ? text.matchAll(/"(?:file:(?:\/\/)?|(?=\.\.?\\?\/))([^"]+)"/g) : [],
    ([, path = '']) => {
      const module = name.replace(/[^/]+$/, '') + path.replaceAll('\\', '');
      return `node ${module} ${module}/index.js ${module}/index.ts ${module}/package.json`;
    },
  );

const JSONC = { syntax: 'json', repeatsKeys: true, failure: 'stops-cli', commandsIn: pluginsIn } as const;

const FORMATS = {
  config: { ...JSONC, path: /^(\.opencode\/)?opencode\.jsonc?$/, isShared: true, reads: INCLUDED_FILE },
  terminal: { ...JSONC, path: /^\.opencode\/tui\.jsonc?$/ },
  agent: {
    path: /^\.opencode\/(agents?\/.+|modes?\/[^/]+)\.md$/s,
    syntax: async () => (await import('../kit/loose-front-matter.js')).parseLooseFrontMatter,
    role: 'agent',
    failure: 'skips-agent',
  },
  code: {
    path: /^\.opencode\/((plugin|tool)s?\/[^/]+|plugins?\/[^/]+\/(index|server|tui))\.[jt]s$/,
    syntax: 'text',
    commandsIn: (name) => [`node ${name}`],
  },
  command: {
    path: /^\.opencode\/commands?\/.+\.md$/s,
    syntax: 'text',
    commandsIn: (_, text) => Array.from(text.matchAll(INLINE_COMMAND), ([, line = '']) => line),
  },
} satisfies Record<string, Format>;

export type FileKind = keyof typeof FORMATS;

export type OpenCodeFile = ConfigFile<FileKind>;

export const LAYOUT: Layout = {
  ...PLAIN_LAYOUT,
  formats: FORMATS,
  marked: /(^|\/)(opencode\.jsonc?$|\.opencode(\/|$))/i,
  // Skills, themes and notes grant nothing, and other scripts count only if a command leads to them.
  harmless:
    /(^|\/)\.opencode\/(?!(.*\/)?(\.opencode|opencode\.jsonc?$)|(tui\.jsonc?|package\.json)$|(agent|mode|plugin|tool|command)s?(\/|$))./is,
  workspaceMark: /\/(\.opencode(?=\/|$)|(?<!\.opencode\/)opencode\.jsonc?$)/gi,
  places: ['opencode.json', 'opencode.jsonc', '.opencode'],
  readFolders: /^\.opencode($|\/(agent|mode|plugin|tool|command)s?(\/|$))/,
  namesFiles: true,
  furtherInstructions: /AGENTS\.md|\.opencode\/skills?\/.+\.md/,
  programs: ['opencode', 'opencode-ai'],
  provision: /opencode(-ai|\.ai\/install|_api_key)/,
  commandKey: /command|plugin|template/i,
  mentionHint: /opencode/i,
  mention:
    /uses:.{0,200}opencode|opencode(\/github|[-_]args:)|(?<![\w.-])opencode(-ai|\/cli|2)?(?![\w-]|\.\w).{0,200}[\s"',](run|--auto|--yolo)\b/i,
};
