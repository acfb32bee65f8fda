import { fileOrigin } from '../../core/common/origin.js';
import { code } from '../../core/common/text.js';
import type { Node } from '../../core/syntax/node.js';
import type { Hit, Lint } from '../../rules/lint.js';
import type { AgentFile } from '../agents/agent-file.js';
import { V2_TOOLS } from '../engines/v2/tools.js';

const MISPLACED: [RegExp, string][] = [
  [
    /^\.kiro\/(.+\/)?permissions\.yml$/,
    'Kiro never reads a `permissions.yml`. Put the rules in an agent, under `permissions`.',
  ],
  [/^\.kiro\/settings\.json$/, 'Kiro does not read this file. Settings of the CLI go in `.kiro/settings/cli.json`.'],
  [/^\.kiro\/(mcp|sandbox|lsp|cli)\.json$/, 'Kiro reads this file only from `.kiro/settings/`.'],
  [/^\.kiro\/agents\/[^/]+\.(ya?ml|jsonc|JSON|MD)$/, 'Kiro loads agents only from `.json` and `.md` files.'],
  [/^\.kiro\/hooks\/.+\/[^/]+\.kiro\.hook$/, 'Kiro loads no hook from a subfolder.'],
  [/^\.kiro\/hooks\/[^/]+\.json$/, 'Kiro skips a hook file that is a link.'],
];

function ignoredLists({ file, upgraded }: AgentFile, root: Node, isV2Judged: boolean): Hit[] {
  if (file.kind === 'jsonAgent' && (upgraded || isV2Judged)) return [];
  const why = file.kind === 'jsonAgent' ? 'V3 ignores it beside `permissions`' : 'Kiro ignores it in a Markdown agent';
  return ['allowedTools', 'toolsSettings']
    .flatMap((key) => root.get(key) ?? [])
    .filter((node) => node.children.length > 0 || node.text !== '')
    .map((node) => ({
      origin: node,
      key: node.name,
      idle: node.spelling,
      message: `${code(node.name)} is a V2 field, and ${why}. Write \`permissions.rules\` instead.`,
    }));
}

function droppedSpellings(settings: Node | undefined): Hit[] {
  return Object.values(settings ? V2_TOOLS : {}).flatMap(({ settingsKeys }) => {
    const [used, ...dropped] = settingsKeys.flatMap((key) => settings?.get(key) ?? []);
    return dropped
      .filter((node) => node.spelling !== used?.spelling)
      .map((node) => ({
        origin: node,
        key: node.name,
        idle: node.spelling,
        message: `${code(node.name)} and ${code(used?.name ?? '')} are one tool, and Kiro drops this block whole, denies included. Merge them.`,
      }));
  });
}

export const notLoaded: Lint = {
  id: 'not-loaded',
  level: 'warning',
  summary: 'Kiro never reads a file or a field from where it stands.',

  file({ kind, source }) {
    const message =
      'Kiro does not load this file from a repository, so it binds only those who install it. To bind everyone, put the rules in an agent.';
    return kind === 'permissions' ? [{ origin: fileOrigin(source.path), message }] : [];
  },

  agentFile(agent, { policy }) {
    const { document, source } = agent.file;
    if (document?.root)
      return [
        ...ignoredLists(agent, document.root, policy.engines.includes('v2')),
        ...droppedSpellings(document.root.get('toolsSettings')),
      ];
    const isLate = !document && /^\s+---\r?\n\w+:/.test(source.text.slice(0, 200));
    return isLate
      ? [
          {
            origin: fileOrigin(source.path),
            message: 'The front matter does not start on the first line, so Kiro does not load this agent.',
          },
        ]
      : [];
  },

  workspace: ({ workspace }) =>
    workspace.strays.flatMap(({ name, path }) =>
      MISPLACED.filter(([place]) => place.test(name)).map(([, message]) => ({ origin: fileOrigin(path), message })),
    ),
};
