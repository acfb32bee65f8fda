// Every documented key of the settings.
import type { KeyTable } from '../kit/keys.js';
import { LISTS } from './setup.js';

const under = (owner: string, keys: string) => keys.replace(/\S+/g, `${owner}.$&`);

/** Looks, models, limits and the like, and the keys that make the rules. */
export const HARMLESS_OR_RULES = `$schema general output ui ide privacy billing model modelConfigs useWriteTodos
  contextManagement ${Object.values(LISTS).join(' ')} skills.enabled mcp.autoAllowInHeadless security.auth
  hooksConfig.notifications extensions.workspacesWithMigrationNudge
  ${under('telemetry', 'enabled target otlpProtocol traces logPrompts outfile useCollector useCliAuth')}
  ${under('agents.overrides.*', 'modelConfig runConfig')}
  ${under('context', 'fileName importFormat includeDirectoryTree discoveryMaxDirs memoryBoundaryMarkers loadMemoryFromIncludeDirectories')}
  ${under('context.fileFiltering', 'enableFileWatcher enableRecursiveFileSearch enableFuzzySearch')}
  ${under('tools', 'useRipgrep truncateToolOutputThreshold disableLLMCorrection')}
  ${under('tools.shell', 'enableInteractiveShell backgroundCompletionBehavior showColor inactivityTimeout enableShellOutputEfficiency')}
  ${under('advanced', 'autoConfigureMemory dnsResolutionOrder bugCommand')}
  ${under(
    'experimental',
    `gemma voiceMode voice adk enableAgents worktrees extensionManagement extensionConfig extensionRegistry
    extensionReloading useOSC52Paste useOSC52Copy taskTracker modelSteering directWebFetch dynamicModelConfiguration
    stressTestProfile autoMemory generalistProfile powerUserProfile contextManagement topicUpdateNarration`,
  )}`;

export const HOOK_TRIGGERS = {
  BeforeTool: 'PreToolUse',
  AfterTool: 'PostToolUse',
  BeforeAgent: 'UserPromptSubmit',
  AfterAgent: 'Stop',
  PreCompress: 'PreCompact',
  ...Object.fromEntries(
    ['Notification', 'SessionStart', 'SessionEnd', 'BeforeModel', 'AfterModel', 'BeforeToolSelection'].map((event) => [
      event,
      event,
    ]),
  ),
};

export const KEYS: KeyTable = {
  known: `${HARMLESS_OR_RULES} mcpServers policyPaths adminPolicyPaths hooksConfig mcp.serverCommand
    ${under('hooks', Object.keys(HOOK_TRIGGERS).join(' '))}
    ${under('context.fileFiltering', 'respectGitIgnore respectGeminiIgnore')}
    ${under('tools', 'sandbox sandboxAllowedPaths sandboxNetworkAccess discoveryCommand callCommand shell.pager')}
    ${under('security', 'toolSandboxing disableYoloMode disableAlwaysAllow enablePermanentToolApproval autoAddToPolicyByDefault')}
    ${under('security', 'blockGitExtensions folderTrust environmentVariableRedaction enableConseca')} advanced.ignoreLocalEnv`,
  unjudged: `admin agents.browser ${under('agents.overrides.*', 'enabled tools mcpServers')} extensions.disabled
    telemetry.otlpEndpoint context.fileFiltering.customIgnoreFilePaths security.allowedExtensions advanced.excludedEnvVars
    ${under('tools.sandbox', 'image allowedPaths networkAccess')}
    ${under('experimental', 'extensionRegistryURI gemmaModelRouter')}`,
};
