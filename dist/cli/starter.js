Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_main = require("./main.js");
const require_runs = require("./runs.js");
const require_program = require("./program2.js");
const require_rules = require("./rules2.js");
const require_ids = require("./ids.js");
const require_model = require("./model.js");
const require_program$1 = require("./program3.js");

// src/vendors/claude/runs/starter.ts
const FLAG_NAMES = {
	allow: "--allowedTools",
	deny: "--disallowedTools",
	mode: "--permission-mode",
	folder: "--add-dir",
	tools: "--tools"
};
const TAG_MODE_TOOLS = [...[
	"Read",
	"Glob",
	"Grep",
	"Bash(git add *)",
	"Bash(git commit *)",
	"Bash(git rm *)"
], ...["mcp__github_comment__update_claude_comment", "mcp__github_ci"]];
function projectIn({ options, place }, session) {
	const [standing] = require_program.valuesOf(options, "project");
	if (standing === "left out") return require_ids.NO_SETUP;
	if (standing === "trusted" || place.kind !== "job") return session;
	return {
		...session,
		rules: session.rules.filter(({ list }) => list !== "allow"),
		folders: []
	};
}
function setupOfRun({ files }, start, session) {
	const { options } = start;
	const flag = (key, pattern) => require_program.flagSource(start, key, pattern);
	const given = (setting) => require_program.valuesOf(options, setting).map((text) => ({
		text,
		origin: flag(FLAG_NAMES[setting] ?? setting, text)
	}));
	const removedBy = ({ text, origin }) => {
		const kept = given("tools").flatMap((list) => require_rules.splitRules(list.text).map((entry) => require_rules.parseRule(entry)?.tool));
		return (text === "default" ? [] : require_rules.TOOL_NAMES.filter((tool) => !kept.includes(require_rules.parseRule(tool)?.tool))).flatMap((tool) => require_rules.rulesFrom("deny", tool, origin));
	};
	const skills = files.filter((file) => file.kind === "skill" && require_program.valuesOf(options, "skill").includes(require_model.nameOfSkill(file)));
	const project = projectIn(start, session);
	const inTagMode = (texts) => given("tag mode").flatMap(() => texts.map((text) => ({
		text,
		origin: flag("the action's tag mode", text)
	})));
	const bypass = options.trustsAllBy ? [{
		text: "bypassPermissions",
		origin: flag(options.trustsAllBy)
	}] : [];
	const mode = [
		...inTagMode(["acceptEdits"]),
		...given("mode"),
		...bypass
	].at(-1);
	return {
		...project,
		rules: [
			...project.rules,
			...require_rules.LISTS.flatMap((list) => given(list).flatMap(({ text, origin }) => require_rules.rulesFrom(list, text, origin))),
			...inTagMode(TAG_MODE_TOOLS).flatMap(({ text, origin }) => require_rules.rulesFrom("allow", text, origin)),
			...given("tools").slice(0, 1).flatMap(removedBy),
			...skills.flatMap(require_model.grantsOf)
		],
		mode: mode ? require_ids.modeNamed(mode.text, mode.origin) : project.mode,
		folders: [...project.folders, ...given("folder").map(({ text, origin }) => ({
			path: text,
			origin
		}))]
	};
}
const adjusterOf = require_main.memoizeWeakly((workspace) => require_main.memoizeWeakly((start) => require_main.memoizeWeakly((session) => setupOfRun(workspace, start, session))));
const CLAUDE_STARTER = {
	...require_program.starterOf(require_program$1.PROGRAM),
	accessIn: (workspace, agent, start) => agent.inRun(adjusterOf(workspace)(start)),
	underFlags: (_store, _start, _engine, _capability, clauses) => require_runs.unattended(clauses, [], () => false),
	shellTrustIn(_, options) {
		const isWholeShell = (text) => {
			const rule = require_rules.parseRule(text);
			return rule !== void 0 && !rule.specifier && require_rules.capabilityOfTool(rule.tool) === "shell";
		};
		const rule = require_program.valuesOf(options, "allow").find(isWholeShell);
		return rule === void 0 ? void 0 : `--allowedTools ${rule}`;
	}
};

exports.CLAUDE_STARTER = CLAUDE_STARTER;