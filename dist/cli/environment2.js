const require_environment = require("./environment.js");
const require_hooks = require("./hooks2.js");
const require_main = require("./main.js");

// src/vendors/claude/environment.ts
const OWN = /^(CLAUDE|ANTHROPIC|BASH|MCP|API|MAX|TASK|SLASH_COMMAND|DISABLE|ENABLE|FORCE_PROMPT)_/;
const LIMIT_OR_MODEL = /TIMEOUT|_MS$|_TTL|MAX_|_LIMIT$|_BUDGET$|_CAP$|_WINDOW$|_PCT_|MODEL|EFFORT/;
const FEATURE = /^CLAUDE_CODE_DISABLE_(?!ADMIN|POLICY|CRON|ARTIFACT|WORKFLOWS|.*(GUARD|SANDBOX))|^DISABLE_(AUTO_?(UPDATER|COMPACT)|COMPACT|COST|ERROR|GROWTHBOOK|INSTALL|INTERLEAVED|NON_ESSENTIAL|TELEMETRY|UPDATES|\w+_COMMAND$)|ENABLE_(TELEMETRY|TOOL_SEARCH|PROMPT_|TASKS|TODO|LSP|AWAY|FINE)|PROMPT_CACHING|AGENT_TEAMS|FORK_SUBAGENT|NO_FLICKER|WORKING_DIR$|TASK_LIST_ID|ATTRIBUTION|BACKGROUND_TASKS|DIRECTORIES_CLAUDE_MD|SCROLL|SYNTAX/;
const isHarmlessVariable = (name, value) => OWN.test(name) && !/_(URL|URI|HOST|ENDPOINT|PATH|FILE|CMD)$|^BASH_FUNC/.test(name) && (LIMIT_OR_MODEL.test(name) || FEATURE.test(name)) || require_environment.isHarmlessToAny(name, value);
function environmentOf(variables) {
	const counted = variables.filter(({ name, spelling }) => !isHarmlessVariable(name, spelling));
	const { hooks, switches } = require_environment.environmentOf(require_main.CLAUDE, counted, [["CLAUDE_ENV_FILE", ". "], ["CLAUDE_CODE_SHELL_PREFIX", ""]]);
	return {
		hooks: hooks.map((hook) => ({
			...hook,
			...require_hooks.inPlace(hook, void 0)
		})),
		switches
	};
}

Object.defineProperty(exports, "environmentOf", {
  enumerable: true,
  get: function () {
    return environmentOf;
  }
});
Object.defineProperty(exports, "isHarmlessVariable", {
  enumerable: true,
  get: function () {
    return isHarmlessVariable;
  }
});