import type { Format, Layout } from '../../load/layout.js';
import type { ConfigFile } from '../../model/config-file.js';
import type { VendorName } from '../../model/model.js';
import { PLAIN_LAYOUT } from '../kit/layout.js';

export const COPILOT: VendorName = { id: 'copilot', title: 'Copilot' };

const FORMATS = {
  editor: {
    path: /^(\.vscode\/settings\.json|[^/]+\.code-workspace)$/,
    syntax: 'json',
    countsIf: /"((github\.)?copilot\.chat|chat|mcp)(\.[^"\n]*)?"\s*[:/]/,
    isShared: true,
    repeatsKeys: true,
  },
  servers: { path: /^\.(vscode|github)\/mcp\.json$/, syntax: 'json', isShared: true, failure: 'no-servers' },
  hooks: { path: /^\.github\/hooks\/[^/]+\.json$/, syntax: 'json', failure: 'no-hooks' },
  settings: { path: /^\.github\/copilot\/settings(\.local)?\.json$/, syntax: 'json', failure: 'drops-settings' },
  languages: { path: /^\.github\/lsp\.json$/, syntax: 'json', failure: 'no-language-servers' },
  setUp: { path: /^\.github\/workflows\/copilot-setup-steps\.ya?ml$/, syntax: 'json-or-yaml', failure: 'no-workflow' },
  agent: {
    path: /^\.github\/(agents\/.+|chatmodes\/.+\.chatmode)\.md$/s,
    syntax: async () => (await import('../kit/loose-front-matter.js')).parseLooseFrontMatter,
    role: 'agent',
    failure: 'drops-fields',
  },
} satisfies Record<string, Format>;

export type FileKind = keyof typeof FORMATS;

export type CopilotFile = ConfigFile<FileKind>;

export const LAYOUT: Layout = {
  ...PLAIN_LAYOUT,
  formats: FORMATS,
  marked:
    /\.(vscode\/(settings|mcp)\.json$|code-workspace$|github\/((agents|chatmodes|hooks|copilot)(\/|$)|(lsp|mcp)\.json$|workflows\/copilot-setup-steps\.))/i,
  // Git's hooks and people's notes lie in these folders too. A script counts if a command leads to it.
  harmless: /(^|\/)\.github\/((hooks|copilot)\/(?!.*\.json$)|(agents|chatmodes)\/(?!.*\.md$))./is,
  workspaceMark:
    /\/(\.vscode\/(settings|mcp)\.json$|[^/]+\.code-workspace$|\.github\/(agents|chatmodes|hooks|copilot|lsp|mcp)[/.])/gi,
  places: [
    ...['.vscode/settings.json', '.vscode/mcp.json', '.github/agents', '.github/chatmodes', '.github/hooks'],
    ...['.github/copilot/settings.json', '.github/copilot/settings.local.json', '.github/lsp.json', '.github/mcp.json'],
    ...['.github/workflows/copilot-setup-steps.yml', '.github/workflows/copilot-setup-steps.yaml'],
  ],
  scattered: /^[^/]+\.code-workspace$/,
  readFolders: /^\.github\/(agents|chatmodes|hooks$)/,
  furtherInstructions: /\.github\/(copilot-instructions|(instructions|prompts|skills)\/.+)\.md/,
  programs: ['copilot'],
  provision: /@github\/copilot|copilot(-install|_github_token)/,
  commandKey: /command|bash|powershell|windows|linux|osx|exec/i,
  mentionHint: /copilot|--allow-/i,
  mention:
    /uses:.{0,200}copilot|copilot[-_]args:|(?<![\w.-])copilot(?![\w-]|\.\w).{0,200}[\s"',](-p|--prompt|--yolo|--allow-(all|url))\b|--allow-(all-tools|tool)\b/i,
};
