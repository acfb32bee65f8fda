Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_main = require("./main.js");
const require_review = require("./review.js");
const require_compare = require("./compare.js");
const require_review_guard = require("./review-guard.js");
const require_rules = require("./rules.js");
const require_policy_edits = require("./policy-edits.js");
const require_git_guard = require("./git-guard.js");
const require_checkout = require("./checkout.js");
const require_templates = require("./templates.js");
const require_writer = require("./writer.js");

// src/hosts/cli/install.ts
async function openWithHookFiles() {
	const checkout = await require_checkout.openCheckout();
	const engines = checkout.analysis.engines.map(({ name }) => name);
	const needed = require_review.formatOf(require_main.MAIN_VENDOR.layout, require_main.MAIN_VENDOR.guardHookPath)?.[1].engine;
	return needed === void 0 || engines.includes(needed) ? checkout : require_checkout.openCheckout([...engines, needed]);
}
const workspacesOf = ({ repository }, { id }) => repository.workspaces.filter(({ vendor }) => vendor.id === id);
async function freeAgentLines(checkout, vendors, roles) {
	const ownRoles = (id) => require_compare.rolesOf(checkout.analysis.store, roles, id);
	const notes = [];
	const free = [];
	for (const vendor of vendors) {
		const { defaultAgentId, title } = vendor;
		const { lendsRoles } = await vendor.guard();
		const ids = workspacesOf(checkout, vendor).flatMap(require_compare.agentsIn).map(({ id }) => id);
		for (const id of require_main.unique([defaultAgentId, ...ids])) {
			const held = ownRoles(ownRoles(id).length > 0 ? id : lendsRoles ?? id);
			if (!held.some(({ ceiling }) => ceiling)) free.push({
				id,
				hasRole: held.length > 0
			});
		}
		if (free.some(({ id }) => id === defaultAgentId)) notes.push(`${require_git_guard.code(defaultAgentId)} is ${title}'s default agent, which runs when no other is chosen.`);
		if (lendsRoles) notes.push(`A subagent of ${title} that has no role is held like ${require_git_guard.code(lendsRoles)}.`);
	}
	const listOf = (hasRole, what) => {
		const ids = free.filter((agent) => agent.hasRole === hasRole).map(({ id }) => id);
		return ids.length > 0 ? [`These agents have ${what}, and so stay free: ${require_git_guard.codes(ids, 20)}.`] : [];
	};
	if (free.length > 0) notes.push(`To hold an agent, name it under \`agents\` of a role that has a ceiling, in ${require_review_guard.POLICY_PATH}.`);
	const lines = [
		...listOf(false, "no role"),
		...listOf(true, "a role with no ceiling"),
		...notes
	];
	return lines.length > 0 ? ["", ...lines] : [];
}
async function unguardedLines(checkout, guarded, written) {
	const left = require_main.GUARDED_VENDORS.filter((vendor) => !guarded.includes(vendor) && workspacesOf(checkout, vendor).some(({ files }) => files.length > 0));
	const { workspaces } = await checkout.analysis.reread(checkout.repository, written);
	const switches = workspaces.flatMap(({ hooks }) => hooks).flatMap(({ enabled, invocation, toggle }) => !enabled && require_review_guard.ownGuardIn(invocation) && toggle || []);
	const unloaded = workspaces.flatMap(({ failures }) => [...failures.keys()]).filter((path) => written.has(path));
	return [
		...left.map(({ id, title }) => `The agents of ${title} stay free. \`agent-fence guard install --vendor ${id}\` guards them too.`),
		...switches.map(({ position: { path, line } }) => `The guard does not run while ${require_git_guard.code(`${path}:${line}`)} turns hooks off.`),
		...unloaded.map((path) => `The guard does not run until ${require_git_guard.code(path)} loads. See \`agent-fence check\`.`)
	];
}
async function hookFiles(checkout, vendors, failsClosed) {
	const read = (name) => require_writer.readToEdit(checkout.git, name);
	const files = /* @__PURE__ */ new Map();
	for (const vendor of vendors) {
		const edits = await vendor.edits();
		const own = workspacesOf(checkout, vendor);
		const used = own.filter((workspace) => workspace.files.length > 0);
		const atRoot = require_review_guard.isMainVendor(vendor) && used.length > 0 ? [] : [own.find(({ root }) => root === "")];
		for (const workspace of require_main.unique([...atRoot, ...used])) for (const [name, text] of edits.guardHooks({
			root: workspace?.root ?? "",
			workspace,
			read
		}, failsClosed)) files.set(name, text);
	}
	return files;
}
const vendorsAmong = (ids) => require_main.GUARDED_VENDORS.filter(({ id }) => ids.includes(id));
async function writeAndList({ git }, wanted) {
	const files = await require_writer.writeFiles(git, wanted);
	for (const [name, text] of files) require_review.print(`${text === null ? require_review.paint("yellow", "removed") : require_review.paint("green", "wrote")}  ${require_git_guard.printable(name)}`);
	return files.size;
}
async function installCommand({ observe = false, vendor = "" }) {
	const checkout = require_checkout.withValidPolicy(await openWithHookFiles());
	const policy = await require_templates.policyToEdit(checkout.git);
	const vendors = vendorsAmong([vendor, ...require_rules.vendorsToGuard(checkout.analysis.store, policy, checkout.repository.workspaces)]);
	const hooks = await hookFiles(checkout, vendors, !observe);
	const unguarded = await unguardedLines(checkout, vendors, hooks);
	const count = await writeAndList(checkout, new Map([...hooks, [require_review_guard.POLICY_PATH, require_policy_edits.withGuardMode(policy, observe)]]));
	const hasCeiling = policy.roles.some(({ ceiling }) => ceiling);
	const lines = [
		count === 0 ? "The guard is installed already." : "Commit these files. The guard starts with the next session.",
		observe ? "It only observes: `agent-fence log` shows what agents do, and `agent-fence tighten` proposes the least access that covers it. `agent-fence guard install` makes it refuse." : `Everyone who runs ${vendors.map(({ title }) => title).join(" or ")} here now needs \`agent-fence\` on their PATH, since without it every tool call is refused.`,
		...await freeAgentLines(checkout, vendors, policy.roles),
		...unguarded,
		...hasCeiling || observe ? [] : ["No role has a ceiling yet. `agent-fence test --generate --ceilings` writes them from what the agents can do today."]
	];
	require_review.print(`${count > 0 ? "\n" : ""}${lines.join("\n")}`);
	return require_main.EXIT.passed;
}
async function uninstallCommand({ vendor }) {
	const checkout = await openWithHookFiles();
	const files = await hookFiles(checkout, vendor === void 0 ? require_main.GUARDED_VENDORS : vendorsAmong([vendor]), void 0);
	const policy = require_writer.readToEdit(checkout.git, require_review_guard.POLICY_PATH);
	if (policy !== void 0 && vendor === void 0) files.set(require_review_guard.POLICY_PATH, require_policy_edits.withoutBareGuard(policy));
	const count = await writeAndList(checkout, files);
	require_review.print(count === 0 ? "The guard is not installed." : "\nThe log is kept. A review counts this as a widening, so it needs an approval.");
	return require_main.EXIT.passed;
}

exports.installCommand = installCommand;
exports.uninstallCommand = uninstallCommand;