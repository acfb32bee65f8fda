import type { Format, Layout } from '../../load/layout.js';
import type { ConfigFile } from '../../model/config-file.js';
import type { VendorName } from '../../model/model.js';
import { PLAIN_LAYOUT } from '../kit/layout.js';

export const CODEX: VendorName = { id: 'codex', title: 'Codex' };

const FORMATS = {
  config: { path: /^\.codex\/config\.toml$/, syntax: 'toml', isShared: true, failure: 'stops-cli' },
  rules: {
    path: /^\.codex\/rules\/[^/]+\.rules$/,
    syntax: async () => (await import('./rule-file.js')).parseRuleFile,
    isShared: true,
    failure: 'drops-rules',
  },
  hooks: { path: /^\.codex\/hooks\.json$/, syntax: 'json', strict: true, failure: 'no-hooks' },
  agent: { path: /^\.codex\/agents\/.+\.toml$/s, syntax: 'toml', role: 'agent', failure: 'drops-fields' },
} satisfies Record<string, Format>;

export type FileKind = keyof typeof FORMATS;

export type CodexFile = ConfigFile<FileKind>;

export const LAYOUT: Layout = {
  ...PLAIN_LAYOUT,
  formats: FORMATS,
  marked: /(^|\/)\.codex(\/(config\.toml|hooks\.json|rules(\/[^/]+\.rules)?|agents(\/.+\.toml|(\/[^/.]+)*)))?$/is,
  workspaceMark: /\/\.codex(?=\/|$)/gi,
  places: ['.codex/config.toml', '.codex/hooks.json', '.codex/rules', '.codex/agents'],
  readFolders: /^\.codex($|\/(agents|rules$))/,
  furtherInstructions: /AGENTS(\.override)?\.md|\.(agents|codex)\/skills\/.+\.md/,
  programs: ['codex'],
  provision: /@openai\/codex|codex(_api_key|_home|\/install)/,
  commandKey: /command|notify|helper|bash_env|node_options/i,
  brings: { mention: /config_file|\\[xuU]/, load: async () => (await import('./agent-files.js')).bringAgentFiles },
  mentionHint: /codex|--dangerously|danger-full/i,
  mention:
    /uses:.{0,200}codex|codex[-_]args:|(?<![\w.-])codex(?![\w/-]|\.\w).{0,200}[\s"',](exec|e|review|--yolo|--full-auto)(?![\w.-])|--dangerously-bypass-approvals|danger-full-access/i,
};
