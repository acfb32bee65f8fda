// Files that Kiro does not read from where they stand, for `not-loaded`.
import { hitsOfMisplaced } from '../../../rules/ignored.js';
import type { Hit } from '../../../rules/rule.js';
import { type KiroFile, MAY_BE_HOOK } from '../files/formats.js';
import type { KiroWorkspace } from '../files/workspace.js';

const MISPLACEMENTS = {
  'permissions-yml': 'Kiro never reads a `permissions.yml`. Put the rules in an agent, under `permissions`.',
  'settings-json': 'Kiro does not read this file. Settings of the CLI go in `.kiro/settings/cli.json`.',
  'outside-settings': 'Kiro reads this file only from `.kiro/settings/`. Move it there.',
  'agent-extension': 'Kiro loads agents only from `.json` and `.md` files.',
  'hook-in-subfolder': 'Kiro loads no hook from a subfolder. Move it to `.kiro/hooks/`.',
  'settings-extension': 'Kiro reads its settings only from a `.json` file of this name.',
  'ignore-name': 'This file hides nothing of the project from Kiro. Put its lines in `.kiroignore`, at the root.',
  'workflow-in-subfolder': 'Kiro loads no workflow from a subfolder. Move it to `.kiro/workflows/`.',
  'hook-under-v2':
    'The v2 engine reads no hook file, and the policy file names only that engine. So this never runs, or runs with no review. Put the hook in each agent, or add `v3` to `engines`.',
  'hook-extension': 'Kiro loads hooks only from `.json` files, so this one never runs.',
  'legacy-agent': 'Kiro reads `.amazonq/cli-agents` only while there is no `.kiro/agents`. Move this agent there.',
  'legacy-hook':
    'Neither the CLI nor the current IDE runs a `.kiro.hook` file by itself, so this hook never fires. `agent-fence migrate --hooks` rewrites it.',
  'linked-hook': 'Kiro skips a hook file that is a link. Put the file itself here.',
  'permissions-file':
    'Kiro does not load this file from a repository, so it applies only to those who install it. To make it apply to everyone, put the rules in an agent.',
  'late-front-matter':
    'The front matter does not start on the first line, so Kiro does not load this agent. Remove what stands before `---`.',
};

type Misplacement = keyof typeof MISPLACEMENTS;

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

export const misplaced = hitsOfMisplaced(MISPLACEMENTS);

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

function placementOfRead({ kind, name, loaded }: KiroFile, { files }: KiroWorkspace): Misplacement | undefined {
  if (kind === 'permissions') return 'permissions-file';
  if (kind === 'ignore') return /^\.kiro\/(settings\/)?\.kiroignore$/.test(name) ? 'ignore-name' : undefined;
  if (name.startsWith('.amazonq/'))
    return files.some((file) => file.name.startsWith('.kiro/agents/')) ? 'legacy-agent' : undefined;
  const runsByItself =
    loaded?.get('enabled')?.value !== false && loaded?.get('when')?.get('type')?.text !== 'userTriggered';
  return kind === 'legacyHook' && loaded && runsByItself ? 'legacy-hook' : undefined;
}

export function misplacedFile(file: KiroFile, workspace: KiroWorkspace): Hit[] {
  const how = placementOfRead(file, workspace);
  return how ? [misplaced(file.source.path, how)] : [];
}

export const misplacedStrays = (workspace: KiroWorkspace): Hit[] =>
  workspace.strays.flatMap((stray) => {
    const how = placementOf(stray, workspace);
    return how ? [misplaced(stray.path, how)] : [];
  });
