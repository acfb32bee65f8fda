const require_review_guard = require("./review-guard.js");
const require_settings = require("./settings2.js");
const require_policies = require("./policies.js");

// src/vendors/gemini/setup.ts
const LISTS = {
	allowed: "tools.allowed",
	core: "tools.core",
	excluded: "tools.exclude",
	confirmed: "tools.confirmationRequired",
	allowedServers: "mcp.allowed",
	excludedServers: "mcp.excluded",
	folders: "context.includeDirectories",
	excludedSkills: "skills.disabled"
};
const entriesIn = (list, place = require_review_guard.written) => require_review_guard.strings(list).map((node) => ({
	text: node.text,
	origin: place(node)
}));
const ifSetTo = (value, root, path) => {
	const node = require_settings.nodeAt(root, path);
	return node?.spelling.toLowerCase() === String(value) ? node : void 0;
};
const serverSetups = (servers, place = require_review_guard.written) => (servers?.members ?? []).map((server) => {
	const isOfAgent = servers?.key === "mcp_servers";
	const [trust, included] = [server.get("trust"), server.get(isOfAgent ? "include_tools" : "includeTools")];
	return {
		name: server.name,
		trust: trust?.value ? place(trust) : void 0,
		included: included?.value ? entriesIn(included, place) : void 0,
		excluded: entriesIn(server.get(isOfAgent ? "exclude_tools" : "excludeTools"), place)
	};
});
function setupOf(root, policies, place = require_review_guard.written) {
	const placed = (node) => node?.value === null ? void 0 : node && place(node);
	const lists = Object.entries(LISTS).map(([name, path]) => [name, entriesIn(require_settings.nodeAt(root, path), place)]);
	const mode = require_settings.nodeAt(root, "general.defaultApprovalMode");
	return {
		...Object.fromEntries(lists),
		coreList: placed(require_settings.nodeAt(root, LISTS.core)),
		servers: serverSetups(root?.get("mcpServers"), place),
		policies: require_policies.policyRulesIn(root, policies),
		mode: mode && mode.text !== "yolo" ? {
			text: mode.text,
			origin: place(mode)
		} : void 0,
		isHeadless: false,
		trustsHeadless: placed(ifSetTo(true, root, "mcp.autoAllowInHeadless")),
		noSubagents: placed(ifSetTo(false, root, "experimental.enableAgents")),
		noSkills: placed(ifSetTo(false, root, "skills.enabled"))
	};
}

// src/vendors/gemini/keys.ts
const under = (owner, keys) => keys.replace(/\S+/g, `${owner}.$&`);
const HARMLESS_OR_RULES = `$schema general output ui ide privacy billing model modelConfigs useWriteTodos
  contextManagement ${Object.values(LISTS).join(" ")} skills.enabled mcp.autoAllowInHeadless security.auth
  hooksConfig.notifications extensions.workspacesWithMigrationNudge
  ${under("telemetry", "enabled target otlpProtocol traces logPrompts outfile useCollector useCliAuth")}
  ${under("agents.overrides.*", "modelConfig runConfig")}
  ${under("context", "fileName importFormat includeDirectoryTree discoveryMaxDirs memoryBoundaryMarkers loadMemoryFromIncludeDirectories")}
  ${under("context.fileFiltering", "enableFileWatcher enableRecursiveFileSearch enableFuzzySearch")}
  ${under("tools", "useRipgrep truncateToolOutputThreshold disableLLMCorrection")}
  ${under("tools.shell", "enableInteractiveShell backgroundCompletionBehavior showColor inactivityTimeout enableShellOutputEfficiency")}
  ${under("advanced", "autoConfigureMemory dnsResolutionOrder bugCommand")}
  ${under("experimental", `gemma voiceMode voice adk enableAgents worktrees extensionManagement extensionConfig extensionRegistry
    extensionReloading useOSC52Paste useOSC52Copy taskTracker modelSteering directWebFetch dynamicModelConfiguration
    stressTestProfile autoMemory generalistProfile powerUserProfile contextManagement topicUpdateNarration`)}`;
const HOOK_TRIGGERS = {
	BeforeTool: "PreToolUse",
	AfterTool: "PostToolUse",
	BeforeAgent: "UserPromptSubmit",
	AfterAgent: "Stop",
	PreCompress: "PreCompact",
	...Object.fromEntries([
		"Notification",
		"SessionStart",
		"SessionEnd",
		"BeforeModel",
		"AfterModel",
		"BeforeToolSelection"
	].map((event) => [event, event]))
};
const KEYS = {
	known: `${HARMLESS_OR_RULES} mcpServers policyPaths adminPolicyPaths hooksConfig mcp.serverCommand
    ${under("hooks", Object.keys(HOOK_TRIGGERS).join(" "))}
    ${under("context.fileFiltering", "respectGitIgnore respectGeminiIgnore")}
    ${under("tools", "sandbox sandboxAllowedPaths sandboxNetworkAccess discoveryCommand callCommand shell.pager")}
    ${under("security", "toolSandboxing disableYoloMode disableAlwaysAllow enablePermanentToolApproval autoAddToPolicyByDefault")}
    ${under("security", "blockGitExtensions folderTrust environmentVariableRedaction enableConseca")} advanced.ignoreLocalEnv`,
	unjudged: `admin agents.browser ${under("agents.overrides.*", "enabled tools mcpServers")} extensions.disabled
    telemetry.otlpEndpoint context.fileFiltering.customIgnoreFilePaths security.allowedExtensions advanced.excludedEnvVars
    ${under("tools.sandbox", "image allowedPaths networkAccess")}
    ${under("experimental", "extensionRegistryURI gemmaModelRouter")}`
};

Object.defineProperty(exports, "HARMLESS_OR_RULES", {
  enumerable: true,
  get: function () {
    return HARMLESS_OR_RULES;
  }
});
Object.defineProperty(exports, "HOOK_TRIGGERS", {
  enumerable: true,
  get: function () {
    return HOOK_TRIGGERS;
  }
});
Object.defineProperty(exports, "KEYS", {
  enumerable: true,
  get: function () {
    return KEYS;
  }
});
Object.defineProperty(exports, "LISTS", {
  enumerable: true,
  get: function () {
    return LISTS;
  }
});
Object.defineProperty(exports, "entriesIn", {
  enumerable: true,
  get: function () {
    return entriesIn;
  }
});
Object.defineProperty(exports, "ifSetTo", {
  enumerable: true,
  get: function () {
    return ifSetTo;
  }
});
Object.defineProperty(exports, "serverSetups", {
  enumerable: true,
  get: function () {
    return serverSetups;
  }
});
Object.defineProperty(exports, "setupOf", {
  enumerable: true,
  get: function () {
    return setupOf;
  }
});