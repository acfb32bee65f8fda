Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
const require_review_guard = require("./review-guard.js");
const require_compare = require("./compare.js");
const require_explain = require("./explain.js");
const require_review = require("./review.js");
const require_git_guard = require("./git-guard.js");
const require_checkout = require("./checkout.js");
const require_main = require("./main.js");
let node_os = require("node:os");
const require_compare_guard = require("./compare-guard.js");
const require_places = require("./places2.js");
node_path = require_rolldown_runtime.__toESM(node_path, 1);

// src/hosts/cli/spellings.ts
const withSlashes = (file) => file.replaceAll(node_path.default.sep, "/");
function unlessUnreachable(lookUp) {
	try {
		return lookUp();
	} catch {
		return;
	}
}
function fromWorkspace(absolute, workspace) {
	const parent = node_path.default.dirname(absolute);
	const above = parent === absolute ? void 0 : fromWorkspace(parent, workspace);
	if (above !== void 0) return `${above}/${node_path.default.basename(absolute)}`;
	const real = unlessUnreachable(() => require_places.realPlaceOf(absolute)) ?? absolute;
	return `${real}/`.startsWith(`${workspace}/`) ? `.${real.slice(workspace.length)}` : void 0;
}
function spellingsOfPath(typed, folder) {
	const [workspace, here, home] = [
		require_places.realPlaceOf(folder),
		require_places.realPlaceOf(process.cwd()),
		require_places.realPlaceOf((0, node_os.homedir)())
	];
	const written = withSlashes(typed);
	const startsHere = /^\.\.?(\/|$)/.test(written);
	const absolute = node_path.default.resolve(startsHere ? here : workspace, written.replace(/^~(?=\/|$)/, () => home));
	const inside = fromWorkspace(absolute, workspace);
	if (inside !== void 0) return [inside.replace(/^\.\/(?!~)/, "")];
	const places = unlessUnreachable(() => require_places.locator({
		workspace,
		home,
		named: void 0
	})(absolute)) ?? [];
	return [startsHere ? withSlashes(node_path.default.relative(workspace, absolute)) : written, ...places.flatMap(({ spellings }) => spellings.map(require_compare_guard.displayPath))];
}

// src/hosts/cli/explain.ts
async function explainCommand(agent, capability, resource, options) {
	if (options.engine !== void 0) require_checkout.refuseOtherVendors([agent], "--engine");
	const checkout = require_checkout.withValidPolicy(await require_checkout.openCheckout(options.engine === void 0 ? void 0 : [options.engine]));
	const workspace = require_checkout.workspaceOfAgent(checkout, agent);
	const [spelling, ...others] = require_review_guard.isPath(capability) ? spellingsOfPath(resource, node_path.default.join(checkout.git.root, workspace.root)) : [resource];
	const explanations = require_explain.explain(workspace, agent, capability, spelling, others);
	if (options.format === "text" && spelling !== resource) console.error(`From the workspace, that is ${require_git_guard.code(require_git_guard.redact(spelling))}.`);
	const engines = explanations.map(require_explain.explanationJson);
	const mostGenerous = engines.reduce((a, b) => require_compare.RANK[b.decision] > require_compare.RANK[a.decision] ? b : a);
	require_review.print({
		text: () => require_explain.explanationText(explanations, require_review.paint),
		json: () => require_review.toJson(options.engine ? mostGenerous : {
			...mostGenerous,
			engines
		}),
		markdown: () => require_explain.explanationMarkdown(explanations)
	}[options.format]());
	return require_main.EXIT.passed;
}

exports.explainCommand = explainCommand;