Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_compare = require("./compare.js");
const require_action_inputs = require("./action-inputs.js");
const require_model = require("./model2.js");
const require_program = require("./program2.js");
const require_main = require("./main.js");

// src/vendors/opencode/runs.ts
const TRUST_FLAG = /--(auto|yolo|dangerously-skip-permissions)(?![\w-])/;
const FLAGS = [
	{
		name: TRUST_FLAG,
		means: "trusts-all"
	},
	{
		name: /^--agent$/,
		means: "agent"
	},
	{
		name: /^(-c|--(continue|fork|thinking|print-logs|pure|standalone))$/,
		means: "nothing"
	},
	{
		name: /^(-[msf]|--(model|session|file|format|title|variant|log-level|port|command|prompt))$/,
		means: "harmless-value"
	},
	{
		name: /^(-[pu]|--(dir|attach|server|password|username))$/,
		means: "unknown-value"
	}
];
const withAgentId = (options) => ({
	...options,
	agent: options.agent ? require_model.idOfSubagent(require_main.OPENCODE, options.agent) : void 0
});
const OTHER_COMMAND = /^(-[hv]|--(help|version)|acp|agent|auth|db|debug|export|import|mcp|models|plugin|session|stats)$/;
function actionStart(uses, given) {
	const name = uses.replace(/@.*/s, "");
	if (!/opencode\/github$/i.test(name)) return void 0;
	const inputs = new require_action_inputs.ActionInputs(given);
	const isOfficial = /^(anomalyco|sst)\/opencode\//i.test(name);
	inputs.options.agent = inputs.take("agent");
	const grants = [...inputs.take("use_github_token") === "true" ? [] : ["app token: write contents, issues and pull requests"], ...inputs.isOn("share") ? ["share: true"] : []];
	if (!isOfficial) inputs.options.unresolved.push(name.toLowerCase());
	inputs.resolveRest((key) => /^(model|variant|prompt|mentions)$/.test(key));
	return {
		options: withAgentId(inputs.options),
		grants,
		checksWriteAccessOn: isOfficial ? /^(issue|pull_request)/ : void 0,
		doubt: isOfficial ? { kind: "run-flags" } : {
			kind: "run-unknown-action",
			name
		}
	};
}
const PROGRAM = {
	vendor: require_main.OPENCODE,
	signs: require_main.LAYOUT,
	name: /^opencode(-ai|2)?$/,
	trustFlag: TRUST_FLAG,
	ownFlag: /(?!)/,
	isUnattended: (rest) => !OTHER_COMMAND.test(rest[0] ?? "") && rest.some((word) => word === "run" || word.startsWith("--") && TRUST_FLAG.test(word)),
	optionsOf(rest) {
		const verb = rest.indexOf("run");
		const words = rest.filter((word, index) => index !== verb && (index > 0 || word !== "github"));
		return withAgentId(require_compare.parseRunFlags({
			flags: FLAGS,
			engines: []
		}, words));
	},
	inAction: actionStart,
	installer: "https://opencode.ai/install",
	npmPackage: "opencode-ai",
	rootVariables: [],
	setUpCommand: /^(mcp add|plug(in)?|agent create)\b/,
	setUpPath: /opencode\.jsonc?|(\.config\/|\/etc\/)opencode|\.opencode\/(agent|mode|plugin|tool)/,
	home: {
		folder: ".config/opencode",
		variable: "OPENCODE_CONFIG_DIR",
		names: [
			"opencode.json",
			"opencode.jsonc",
			"agent",
			"agents",
			"plugin",
			"plugins"
		]
	}
};
const OPENCODE_STARTER = require_program.starterOf(PROGRAM);
const OPENCODE_TRUST = require_program.trustReaderOf(PROGRAM);

exports.OPENCODE_STARTER = OPENCODE_STARTER;
exports.OPENCODE_TRUST = OPENCODE_TRUST;