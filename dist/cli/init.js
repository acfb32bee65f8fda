Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_compare = require("./compare.js");
const require_review_guard = require("./review-guard.js");
const require_review = require("./review.js");
const require_policy_edits = require("./policy-edits.js");
const require_main = require("./main.js");
const require_generate_tests = require("./generate-tests.js");
const require_ask = require("./ask.js");
const require_checkout = require("./checkout.js");
const require_install = require("./install.js");
const require_git_guard = require("./git-guard.js");
const require_templates = require("./templates.js");
const require_writer = require("./writer.js");

// src/tools/scaffold/starter-tests.ts
function starterTests(workspaces) {
	const mainAgents = new Set(workspaces.map(({ vendor }) => require_review_guard.agentIdOf(vendor.id)));
	return [...require_generate_tests.generateTests(workspaces, (id) => mainAgents.has(id))].flatMap(({ agent, deny, ask }) => {
		const held = require_review_guard.ALL_CAPABILITIES.map((capability) => [capability, require_main.unique([...deny?.[capability] ?? [], ...ask?.[capability] ?? []])]).filter(([, actions]) => actions.length > 0);
		return held.length > 0 ? {
			agent,
			headless: true,
			deny: Object.fromEntries(held)
		} : [];
	});
}

// src/policy/gate-address.ts
const ADDRESS = /^[\w.-]+\/[\w.-]*agent-fence[\w.-]*(@\w[\w./-]*)?$/i;
const faultInAddress = (address) => ADDRESS.test(address) ? void 0 : "Write it as OWNER/agent-fence. The repository's name must contain agent-fence, since the action knows its own step by that.";

// src/hosts/cli/starter-workflow.ts
const WORKFLOW_PATH = ".github/workflows/agent-fence.yml";
const USES = /(?<=uses: ["']?)[^\s"']+/g;
const addressIn = (workflow) => workflow.match(USES)?.find((address) => !faultInAddress(address));
const templateAddress = () => addressIn(require_templates.readTemplate("workflow.yml")) ?? "";
const repositoryOf = (address) => address.replace(/@.*/, "");
const isPlaceholder = (address) => require_main.PRODUCT.homepage === "" && repositoryOf(address) === repositoryOf(templateAddress());
function refuseBadAddress(address) {
	const fault = faultInAddress(address);
	if (fault) throw new require_git_guard.UserError(`${require_git_guard.code(address)} is no address for the action. ${fault}`);
}
const workflowWith = (address) => require_templates.readTemplate("workflow.yml").replace(address.includes("@") ? USES : /(?<=uses: )[^@]+/, address);
const isUnedited = (workflow) => workflow.replaceAll("\r\n", "\n") === workflowWith(addressIn(workflow) ?? "");
async function chooseAddress(existing, mayAsk) {
	const known = addressIn(existing ?? "") ?? templateAddress();
	if (!mayAsk || !isPlaceholder(known)) return known;
	return (await require_ask.answerTo(require_ask.text({
		message: "Where is your team's copy of the action? Press Enter if there is none yet.",
		placeholder: "OWNER/agent-fence",
		validate: (address = "") => address.trim() === "" ? void 0 : faultInAddress(address.trim())
	}))).trim() || known;
}
function noteOnAddress(workflow) {
	const address = addressIn(workflow);
	if (address === void 0) return void 0;
	return isPlaceholder(address) ? `The workflow uses ${require_git_guard.code(address)}, which is not published. On GitHub its job would fail, or run the code of whoever takes that name. So before you push it, put a copy of agent-fence in your own account, tag it \`v1\`, and run \`agent-fence init --action OWNER/agent-fence\`.` : `The workflow uses ${require_git_guard.code(address)}.`;
}

// src/hosts/cli/init.ts
const mayAsk = (force) => require_ask.isInteractive && !force;
const starterOf = ({ template, ...file }) => ({
	...file,
	text: require_templates.readTemplate(template)
});
function policyStarter({ workspaces }) {
	const [template, tests] = [require_templates.readTemplate("policy.yml"), starterTests(workspaces)];
	return {
		path: require_review_guard.POLICY_PATH,
		text: tests.length > 0 ? require_policy_edits.withTests(template, tests) : template
	};
}
function usesMainVendor({ workspaces, tree }) {
	const used = workspaces.filter(require_compare.isInUse);
	if (used.length > 0) return used.some(({ vendor }) => require_review_guard.isMainVendor(vendor));
	return !require_main.VENDORS.flatMap(({ layout }) => layout.instructions).some((path) => !require_main.MAIN_VENDOR.layout.instructions.includes(path) && tree.entry(path));
}
async function reasonToLeave(path, effect, { sandbox, force }) {
	if (sandbox === void 0 && mayAsk(force)) {
		require_review.print(require_review.say(effect));
		if (await require_ask.agrees(`Write ${path}?`, true)) return void 0;
	}
	return sandbox ? void 0 : `${require_review.paint("dim", "left ")}  ${path} (--sandbox writes it, to turn the sandbox on)`;
}
async function reasonToSkip(existing, { path, text, effect }, options) {
	if (existing?.replaceAll("\r\n", "\n") === text) return `${require_review.paint("dim", "same ")}  ${path}`;
	if (effect && existing !== void 0 && !options.sandbox) return `${require_review.paint("yellow", "kept ")}  ${path} (--sandbox --force replaces it)`;
	const left = effect && await reasonToLeave(path, effect, options);
	if (left !== void 0 || existing === void 0) return left;
	if (path === ".github/workflows/agent-fence.yml" && isUnedited(existing)) return void 0;
	return await require_ask.mayOverwrite(path, options.force) ? void 0 : `${require_review.paint("yellow", "kept ")}  ${path} (--force replaces it)`;
}
async function offerGuard(force) {
	if (mayAsk(force) && await require_ask.agrees("Also install the guard, so that it logs each tool call and refuses none?", false)) await require_install.installCommand({ observe: true });
	else require_review.print("\n`agent-fence guard install` also holds agents to their roles while they run.");
}
async function initCommand(options) {
	const { action, sandbox, force } = options;
	if (action !== void 0) refuseBadAddress(action);
	const { git, repository } = await require_checkout.openNextCommit();
	const hasMainVendor = usesMainVendor(repository);
	const oldWorkflow = require_writer.readToEdit(git, WORKFLOW_PATH);
	const starters = [
		{
			path: WORKFLOW_PATH,
			text: workflowWith(action ?? await chooseAddress(oldWorkflow, mayAsk(force)))
		},
		policyStarter(repository),
		...hasMainVendor || sandbox ? require_main.MAIN_VENDOR.starterFiles.map(starterOf) : []
	];
	const absent = await require_writer.notCheckedOut(git, starters.map(({ path }) => path));
	const files = /* @__PURE__ */ new Map();
	const lines = [];
	for (const starter of starters) {
		const { path, text, effect } = starter;
		const skipped = absent.includes(path) ? `${require_review.paint("yellow", "kept ")}  ${path} (it is in the repository, outside this sparse checkout)` : await reasonToSkip(require_writer.readToEdit(git, path), starter, options);
		if (skipped === void 0) files.set(path, text);
		lines.push(skipped ?? `${require_review.paint("green", "wrote")}  ${path}`);
		if (effect && sandbox && skipped === void 0) lines.push(`       ${require_review.say(effect)}`);
	}
	await require_writer.writeFiles(git, files);
	require_review.print(lines.join("\n"));
	const note = noteOnAddress(files.get(".github/workflows/agent-fence.yml") ?? oldWorkflow ?? "");
	if (note !== void 0) require_review.print(`\n${note}`);
	if (hasMainVendor || repository.workspaces.some((workspace) => require_compare.isInUse(workspace) && require_main.GUARDED_VENDORS.some(({ id }) => id === workspace.vendor.id))) await offerGuard(force);
	require_review.print(`Commit these files. Then ${hasMainVendor ? "`agent-fence new` adds an agent, and `agent-fence check` looks at those that you have" : "`agent-fence check` looks for mistakes, and `agent-fence test --generate --ceilings` holds your agents to what they may do today"}.`);
	return require_main.EXIT.passed;
}

exports.initCommand = initCommand;