Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_git_guard = require("./git-guard.js");
const require_review_guard = require("./review-guard.js");
const require_review = require("./review.js");
const require_check = require("./check2.js");
const require_add_agent = require("./add-agent.js");
const require_ask = require("./ask.js");
const require_checkout = require("./checkout.js");
const require_main = require("./main.js");

// src/hosts/cli/new.ts
async function newCommand(givenName, given) {
	const checkout = require_checkout.withValidPolicy(await require_checkout.openCheckout());
	const isComplete = givenName !== void 0 && (given.template ?? given.tools ?? given.command ?? given.write) !== void 0;
	const [name, options] = require_ask.isInteractive && !isComplete ? await require_add_agent.askForAgent(givenName, given, require_add_agent.templateDescriptions()) : [givenName ?? given.template, given];
	if (name === void 0) throw new require_git_guard.UserError("Name the agent, as in `agent-fence new reviewer --template code-reviewer`.");
	const { file, role, addsTests, isLocal, isFitted, joinsRole } = await require_add_agent.addAgent(checkout, name, options, async (path) => {
		if (await require_ask.mayOverwrite(path, options.force)) return true;
		throw new require_git_guard.UserError(`${require_git_guard.code(path)} already exists. --force replaces it.`);
	});
	require_review.print(`${require_review.paint("green", "wrote")}  ${require_git_guard.printable(file)}`);
	if (role !== void 0) {
		const joined = joinsRole ? `${require_git_guard.code(name)} to the role ${require_git_guard.code(role)}` : `the role ${require_git_guard.code(role)}`;
		require_review.print(`${require_review.paint("green", "added")}  ${joined}${addsTests ? ", and tests," : ""} in ${require_review_guard.POLICY_PATH}`);
	}
	if (isLocal) require_review.print(`\nIt has no ${role === void 0 ? "role or " : ""}tests, since other checkouts would not have the agent.`);
	const after = await require_checkout.openCheckout();
	const findings = (await require_check.check(after.analysis, after.repository)).findings.filter(({ agent, workspace, level }) => agent === name && workspace === checkout.workspace.root && level !== "notice");
	for (const finding of findings) require_review.print(`\n${require_review.findingText(finding, require_review.paint)}`);
	require_review.print(`\n${isFitted ? "Its commands and folders are this project's, and anything else asks. Read it" : "Fit its paths and commands to your project"}, then run \`agent-fence ${isLocal ? "check" : "test"}\`.`);
	return findings.some(({ level }) => level === "error") ? require_main.EXIT.blocked : require_main.EXIT.passed;
}

exports.newCommand = newCommand;