// Files that Kiro does not read from where they stand.
import { fileOrigin } from '../../../common/origin.js';
import type { Hit } from '../../../rules/lint.js';
import type { ConfigFile } from '../files/config-file.js';
import { MAY_BE_HOOK } from '../files/formats.js';
import type { KiroWorkspace } from '../files/workspace.js';
import type { Misplacement } from './facts.js';

const BY_NAME: [RegExp, Misplacement][] = [
  [/^\.kiro\/(.+\/)?permissions\.yml$/, 'permissions-yml'],
  [/^\.kiro\/settings\.json$/, 'settings-json'],
  [/^\.kiro\/(mcp|sandbox|lsp|cli)\.json$/, 'outside-settings'],
  [/^\.kiro\/settings\/(mcp|sandbox|lsp|cli)\.(ya?ml|jsonc)$/, 'settings-extension'],
  [/^\.kiro\/(settings\/)?(kiro)?ignore$/, 'ignore-name'],
  [/^\.kiro\/agents\/[^/]+\.(ya?ml|jsonc|JSON|MD)$/, 'agent-extension'],
  [/^\.kiro\/hooks\/.+\/[^/]+\.kiro\.hook$/, 'hook-in-subfolder'],
  [/^\.kiro\/workflows\/.+\/[^/]+\.workflow\.\w+$/, 'workflow-in-subfolder'],
];

export const misplaced = (path: string, how: Misplacement): Hit => ({
  origin: fileOrigin(path),
  fact: { kind: 'misplaced', how },
});

const HOOK_KEY = /^[\s{-]*"?(trigger|when|hooks)"?\s*:|"(trigger|when)"\s*:/m;

function placementOf(
  { name, path, skipped }: KiroWorkspace['strays'][number],
  { tree }: KiroWorkspace,
): Misplacement | undefined {
  if (skipped === 'link') return 'linked-hook';
  if (skipped === 'engine') return /^\.kiro\/hooks\//.test(name) ? 'hook-under-v2' : undefined;
  if (MAY_BE_HOOK.test(name) && HOOK_KEY.test(tree.loadedText(path)))
    return name.split('/').length > 3 ? 'hook-in-subfolder' : 'hook-extension';
  return BY_NAME.find(([place]) => place.test(name))?.[1];
}

function placementOfRead({ kind, name, loaded }: ConfigFile, { files }: KiroWorkspace): Misplacement | undefined {
  if (kind === 'permissions') return 'permissions-file';
  if (kind === 'ignore') return /^\.kiro\/(settings\/)?\.kiroignore$/.test(name) ? 'ignore-name' : undefined;
  if (name.startsWith('.amazonq/'))
    return files.some((file) => file.name.startsWith('.kiro/agents/')) ? 'legacy-agent' : undefined;
  const runsByItself =
    loaded?.get('enabled')?.value !== false && loaded?.get('when')?.get('type')?.text !== 'userTriggered';
  return kind === 'legacyHook' && loaded && runsByItself ? 'legacy-hook' : undefined;
}

export function misplacedFile(file: ConfigFile, workspace: KiroWorkspace): Hit[] {
  const how = placementOfRead(file, workspace);
  return how ? [misplaced(file.source.path, how)] : [];
}

export const misplacedStrays = (workspace: KiroWorkspace): Hit[] =>
  workspace.strays.flatMap((stray) =>
    [placementOf(stray, workspace) ?? []].flat().map((how) => misplaced(stray.path, how)),
  );
