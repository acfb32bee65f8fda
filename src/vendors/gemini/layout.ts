import type { Format, Layout } from '../../load/layout.js';
import type { VendorName } from '../../model/model.js';
import { PLAIN_LAYOUT } from '../kit/layout.js';

export const GEMINI: VendorName = { id: 'gemini', title: 'Gemini CLI' };

const FORMATS = {
  settings: {
    path: /^\.gemini\/settings\.json$/,
    syntax: async () => (await import('./parsers.js')).parseSettings,
    isShared: true,
    repeatsKeys: true,
    failure: 'stops-cli',
  },
  policy: {
    path: /^\.gemini\/policies\/[^/]+\.toml$/,
    syntax: async () => (await import('./policy-parser.js')).parsePolicy,
    isShared: true,
    failure: 'drops-settings',
    isFailureModelled: true,
  },
  subagent: {
    path: /^\.gemini\/agents\/[^/_][^/]*\.md$/,
    syntax: 'front-matter',
    role: 'agent',
    failure: 'skips-agent',
    isFailureModelled: true,
  },
  environment: {
    path: /^\.gemini\/\.env$/,
    syntax: async () => (await import('./parsers.js')).parseEnvironment,
    repeatsKeys: true,
  },
  sandbox: { path: /^\.gemini\/sandbox(\.Dockerfile|\.bashrc|-macos-[^/]+\.sb)$/, syntax: 'text' },
  ignore: { path: /^\.geminiignore$/, syntax: 'text', isShared: true },
} satisfies Record<string, Format>;

export type FileKind = keyof typeof FORMATS;

export const LAYOUT: Layout = {
  ...PLAIN_LAYOUT,
  formats: FORMATS,
  // The folder also holds prompts, and the files of Gemini Code Assist.
  marked: /(^|\/)\.gemini(ignore$|$|\/(settings\.json$|\.env$|(agents|policies)(\/|$)|sandbox[.-]))/i,
  harmless: /(^|\/)\.gemini\/(?!settings\.json$|\.env$|(agents|policies)(\/|$)|sandbox[.-])(?!.*\.gemini)./is,
  workspaceMark: /\/\.gemini(ignore$)?(?=\/|$)/gi,
  places: ['.gemini', '.geminiignore'],
  readFolders: /^\.gemini($|\/(agents|policies)$)/,
  instructions: ['GEMINI.md'],
  furtherInstructions: /\.gemini\/(commands\/.+\.toml|skills\/.+\.md)/,
  programs: ['gemini', 'gemini-cli'],
  provision: /@google\/gemini-cli|gemini_cli_/,
  commandKey: /command|pager|bash_env|node_options/i,
  brings: { mention: /policypaths/i, load: async () => (await import('./policy-paths.js')).bringPolicies },
  mentionHint: /gemini|--(approval|yolo)/i,
  mention:
    /uses:.{0,200}gemini|gemini[-_]args:|(?<![\w.-])gemini(-cli(@\S+)?|\.(cmd|exe))?["']?(,?\s+["']?(-[a-z-]|\\\s)|[ \t]+["'$<]|[ \t].{0,200}[ \t]-[yp]\b)|run:[ \t]+gemini\s|\|\s*gemini(?![\w.-]|\s*\|)|--approval-mode|--yolo/i,
};
