Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_labels = require("./labels.js");
const require_main = require("./main.js");
const require_git_guard = require("./git-guard.js");
const require_compare = require("./compare.js");
const require_action_inputs = require("./action-inputs.js");
const require_unknown_actions = require("./unknown-actions.js");

// src/vendors/kiro/runs/actions.ts
const OFFICIAL = /^(kirodotdev-labs|karancode)\/kiro-action$/i;
const WITH_TOOL_LISTS = /^ndmxjp\/kiro-action$/i;
const REVIEW_SERVICE = /^kirodotdev\/kiro-reviewer-action$/i;
const OWN_ENDPOINT = /^https:\/\/([a-z\d-]+\.)?app\.kiro\.dev\/?$/i;
const NAMES_KIRO = /(?<![a-z])(setup|run|aws)?kiro(?![a-z])|(?<![a-z])kiro(dotdev|dev|cli|action|agent|review|code|bot|ai\b)/i;
const namesKiro = (name) => NAMES_KIRO.test(name.replace(/(?<=[a-z])(?=[A-Z])/g, "-")) || NAMES_KIRO.test(name);
const LETS_MORE_IN = /^(allowed_(bots|non_write_users)|additional_permissions|trigger_phrase|(label|assignee)_trigger)$/;
function wordsIn(text) {
	const { commands } = require_git_guard.withinLimits(() => require_compare.parseCommandLine(`kiro ${text.replace(/\s+/g, " ")}`), () => ({
		commands: [],
		files: [],
		valid: false
	}));
	return (require_main.only(commands)?.words.slice(1) ?? [require_compare.unknownValue(text)]).map(require_compare.unquoted);
}
function reviewServiceStart(endpoint) {
	if (endpoint === "" || OWN_ENDPOINT.test(endpoint)) return void 0;
	return {
		options: {
			...require_compare.noOptions(),
			unresolved: [endpoint]
		},
		grants: [],
		doubt: {
			kind: "run-key-sent",
			endpoint: require_labels.readable(endpoint)
		}
	};
}
function actionStart(uses, given) {
	const name = uses.replace(/@.*/s, "");
	if (!namesKiro(name) && !require_unknown_actions.takesArgumentsFor(require_main.KIRO.id, given)) return void 0;
	const inputs = new require_action_inputs.ActionInputs(given);
	if (REVIEW_SERVICE.test(name)) return reviewServiceStart(inputs.take("endpoint") ?? "");
	const { options } = inputs;
	const isOfficial = OFFICIAL.test(name);
	if (!isOfficial && !WITH_TOOL_LISTS.test(name)) return require_unknown_actions.unknownActionStart(uses, given, (flag) => flag === "--trust-all-tools");
	if (isOfficial) require_compare.parseRunFlags(require_compare.FLAGS, wordsIn(inputs.take("kiro_args") ?? "--trust-all-tools"), options);
	else {
		if (!/^false$/i.test(inputs.takeKnown("trust_all_tools") ?? "false")) options.trustsAllBy = "trust_all_tools";
		options.trustedTools.push(...require_compare.entriesOf(inputs.takeKnown("allowed_tools")).flatMap((entry) => entry.split(/\s+/)));
		options.trustedCommands.push(...require_compare.entriesOf(inputs.takeKnown("allowed_shell_commands")));
		require_compare.parseRunFlags(require_compare.FLAGS, [
			"--agent-engine",
			inputs.take("agent_engine") ?? "v2",
			...wordsIn(inputs.take("kiro_args") ?? "")
		], options);
	}
	const grants = inputs.left.filter(([key]) => LETS_MORE_IN.test(key)).flatMap(([key]) => require_compare.entriesOf(inputs.take(key)).map((entry) => `${key}: ${entry}`));
	inputs.resolveRest((key, value) => require_unknown_actions.HARMLESS_INPUT.test(key) && !value.includes("--trust-"));
	return {
		options,
		grants,
		doubt: { kind: "run-flags" }
	};
}

exports.actionStart = actionStart;