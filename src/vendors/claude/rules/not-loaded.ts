import type { ConfigFile, Stray } from '../../../model/config-file.js';
import type { Workspace } from '../../../model/model.js';
import { hasLateFrontMatter, hitsOfIgnored, hitsOfMisplaced } from '../../../rules/ignored.js';
import type { Hit, Rule } from '../../../rules/rule.js';
import { isEmpty } from '../../../rules/unknown-key.js';
import { notLoaded } from '../../../rules/vendor-checked.js';
import { nodeAt } from '../../kit/settings.js';
import { SETTINGS_PATH } from '../layout.js';

const MISPLACEMENTS = {
  ignore: 'Claude Code reads no such file, so it hides nothing. Write `Read(path)` in `permissions.deny`.',
  servers: "Claude Code reads a project's servers only from `.mcp.json`, beside the `.claude` folder.",
  hooks: 'Only a plugin has a file of hooks, so these never run. Put them in `.claude/settings.json`, under `hooks`.',
  settings: 'Claude Code reads settings only from `.claude/settings.json` and `.claude/settings.local.json`.',
  skill: 'Claude Code loads a skill only from `.claude/skills/NAME/SKILL.md`.',
  agent: 'Claude Code loads subagents only from `.md` files.',
  nameless:
    'With no `name`, Claude Code takes this file for documentation and loads no subagent from it. Add a `name`.',
  late: 'The front matter does not start on the first line, so Claude Code reads none of its fields. Remove what stands before `---`.',
};

const misplaced = hitsOfMisplaced(MISPLACEMENTS);

const BY_NAME: [RegExp, keyof typeof MISPLACEMENTS][] = [
  [/^(\.claude\/)?\.claudeignore$/, 'ignore'],
  [/^\.claude\/\.?mcp([-_]servers)?\.json$/, 'servers'],
  [/^\.claude\/(hooks\/)?hooks\.json$/, 'hooks'],
  [/^\.claude\/settings(\.local)?\.(jsonc|ya?ml|toml)$/, 'settings'],
  // A page in capitals, such as a README, is about the skills.
  [/^\.claude\/skills\/(SKILL\.md|[a-z][^/]*\.md|[^/]+\/[sS]kill\.md|[^/]+\/[^/]+\/SKILL\.md)$/, 'skill'],
  [/^\.claude\/agents\/[^/]+\.ya?ml$/, 'agent'],
];

/** A plugin, a link or a run may bring the file in, and a skill may hold any file. */
function isUsed({ name, path }: Stray, { files, runs, tree }: Workspace): boolean {
  const skill = /^\.claude\/skills\/[^/]+\//.exec(name)?.[0];
  return (
    files.some((file) => file.source.path === path || (skill !== undefined && file.name.startsWith(skill))) ||
    runs.some(({ origin }) => tree.loadedText(origin.position.path).includes(name))
  );
}

const ignored = hitsOfIgnored({
  managed: "counts only in an organisation's managed settings, so Claude Code ignores it here.",
  personal: "counts only in a user's own settings, so Claude Code ignores it here.",
  auto: 'cannot be `auto` in a project since Claude Code 2.1.142. Each user chooses that mode.',
  bypass:
    "cannot be `bypassPermissions` in a project's file: recent versions of Claude Code ignore it, and earlier ones ask nothing. Remove it.",
  'of-plugin': "is ignored in a plugin's subagent. Move the file to `.claude/agents/`.",
});

const MANAGED = `allowAllClaudeAiMcps allowedChannelPlugins allowManagedHooksOnly allowManagedMcpServersOnly
  allowManagedPermissionRulesOnly blockedMarketplaces browserExternalPageTools channelsEnabled claudeMd
  disableBrowserExternalNavigation disableCommandPluginSources disableMobileSimulatorTools disableSideloadFlags
  forceLoginGatewayUrl forceRemoteSettingsRefresh parentSettingsBehavior pluginSuggestionMarketplaces pluginTrustMessage
  policyHelper requiredMaximumVersion requiredMinimumVersion sshHostAllowlist strictKnownMarketplaces
  strictPluginOnlyCustomization wslInheritsWindowsSettings sandbox.bwrapPath sandbox.socatPath
  sandbox.filesystem.allowManagedReadPathsOnly sandbox.network.allowManagedDomainsOnly`.split(/\s+/);
const PERSONAL = `autoMode enableArtifact pluginConfigs processWrapper skipAutoPermissionPrompt sshConfigs
  sandbox.allowAppleEvents sandbox.ripgrep sandbox.filesystem.disabled sandbox.network.strictAllowlist
  sandbox.network.tlsTerminate`.split(/\s+/);
const PERSONAL_OR_LOCAL = ['skipDangerousModePermissionPrompt', 'syncClaudeAiSkills', 'useAutoModeDuringPlan'];

const stated = ({ loaded }: ConfigFile, paths: string[]) =>
  paths.flatMap((path) => nodeAt(loaded, path) ?? []).filter((node) => !isEmpty(node));

function inSettings(file: ConfigFile): Hit[] {
  const mode = nodeAt(file.loaded, 'permissions.defaultMode');
  const personal = [...PERSONAL, ...(file.name === SETTINGS_PATH ? PERSONAL_OR_LOCAL : [])];
  return [
    ...(mode?.text === 'auto' ? [ignored(mode, 'auto')] : []),
    ...(mode?.text === 'bypassPermissions' ? [ignored(mode, 'bypass')] : []),
    ...stated(file, MANAGED).map((node) => ignored(node, 'managed')),
    ...stated(file, personal).map((node) => ignored(node, 'personal')),
  ];
}

function inSubagent(file: ConfigFile): Hit[] {
  const { loaded, plugin, source } = file;
  if (hasLateFrontMatter(file)) return [misplaced(source.path, 'late')];
  if (plugin) return stated(file, ['hooks', 'mcpServers', 'permissionMode']).map((node) => ignored(node, 'of-plugin'));
  if (!loaded?.get('name'))
    return loaded?.first('tools', 'model', 'allowed-tools') ? [misplaced(source.path, 'nameless')] : [];
  const mode = loaded.get('permissionMode');
  return mode?.text === 'bypassPermissions' ? [ignored(mode, 'bypass')] : [];
}

export const claudeNotLoaded: Rule = {
  ...notLoaded,
  check: {
    file: (file) => [
      ...(file.kind === 'settings' ? inSettings(file) : []),
      ...(file.kind === 'subagent' ? inSubagent(file) : []),
    ],
    workspace: ({ workspace }) =>
      workspace.strays.flatMap((stray) => {
        const how = BY_NAME.find(([place]) => place.test(stray.name))?.[1];
        return how && !isUsed(stray, workspace) ? misplaced(stray.path, how) : [];
      }),
  },
};
