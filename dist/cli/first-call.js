const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
let node_os = require("node:os");
const require_main = require("./main.js");
const require_git_guard = require("./git-guard.js");
const require_review_guard = require("./review-guard.js");
let node_fs = require("node:fs");
const require_front_matter = require("./front-matter.js");
const require_compare_guard = require("./compare-guard.js");
const require_places = require("./places2.js");
const require_state = require("./state.js");
const require_stored_policy = require("./stored-policy.js");
node_path = require_rolldown_runtime.__toESM(node_path, 1);

// src/hosts/guard/config-scan.ts
function filesAt(place, entered) {
	const stats = (0, node_fs.statSync)(place, { throwIfNoEntry: false });
	if (!stats) return [];
	const real = require_places.realPlaceOf(place);
	if (stats.isFile()) return [real];
	if (!stats.isDirectory() || entered.has(real)) return [];
	entered.add(real);
	const filesOf = (entry) => entry.isFile() ? [`${real}/${entry.name}`] : filesAt(`${real}/${entry.name}`, entered);
	return (0, node_fs.readdirSync)(real, { withFileTypes: true }).filter(({ name }) => name !== "node_modules").flatMap(filesOf);
}
function serversIn(file, text, { serversKey }) {
	if (!text.includes(serversKey)) return [];
	return ((file.endsWith(".md") ? require_front_matter.parseFrontMatter : require_compare_guard.parseJson)(new require_review_guard.SourceFile(file, text), new require_review_guard.Tally("runTokens"))?.root?.get(serversKey))?.members.map(({ name }) => name) ?? [];
}
function serversOfUser(runtime) {
	if (runtime.serversFile === void 0) return [];
	const file = node_path.default.join(runtime.homeOf(process.env, (0, node_os.homedir)()), runtime.serversFile);
	return serversIn(file, require_git_guard.textIfThere(file) ?? "", runtime);
}
function scanWorkspace(runtime, workspace) {
	const entered = /* @__PURE__ */ new Set();
	const files = runtime.configPlaces.flatMap((place) => filesAt(node_path.default.join(workspace, place), entered)).filter((file) => runtime.configEnding.test(file)).map((file) => ({
		file,
		text: (0, node_fs.readFileSync)(file, "utf8")
	}));
	return {
		servers: files.flatMap(({ file, text }) => serversIn(file, text, runtime)),
		hookFiles: files.filter(({ text }) => require_review_guard.mentionsOwnGuard(text)).map(({ file }) => file)
	};
}

// src/tools/guard/own-rules.ts
function rulesOfUnknownAgent(rules) {
	const mayApply = ({ agents }) => agents?.some((pattern) => require_review_guard.vendorIdOf(pattern) === "kiro" && !pattern.startsWith("*:")) ?? true;
	const { roles, guard } = rules;
	return {
		...rules,
		roles: roles.filter(mayApply),
		guard: {
			...guard,
			deny: guard.deny.filter(mayApply)
		}
	};
}
function rulesOfAgent(rules, agent, lender) {
	if (agent === void 0) return rulesOfUnknownAgent(rules);
	const store = new require_compare_guard.Store();
	const names = (pattern, id) => pattern === id || pattern.includes("*") && require_compare_guard.contains(require_compare_guard.agentIds(store, pattern), id);
	const rolesOf = (id) => rules.roles.filter(({ agents }) => agents.some((pattern) => names(pattern, id)));
	const own = rolesOf(agent);
	if (own.length > 0 || lender === void 0) return {
		...rules,
		roles: own
	};
	const deny = rules.guard.deny.map((entry) => entry.agents && require_compare_guard.contains(require_compare_guard.anyWildcard(store, entry.agents), lender) ? {
		...entry,
		agents: void 0
	} : entry);
	const roles = rolesOf(lender).map((role) => ({
		...role,
		agents: [agent]
	}));
	return {
		...rules,
		roles,
		guard: {
			...rules.guard,
			deny
		}
	};
}

// src/hosts/guard/first-call.ts
var first_call_exports = /* @__PURE__ */ require_rolldown_runtime.__exportAll({
	rulesOfAgent: () => rulesOfAgent,
	serversOfUser: () => serversOfUser,
	setUpSession: () => setUpSession
});
const askGit = (folder, ...args) => require_git_guard.runGit(folder, args).then((text) => text.trim() || void 0, () => void 0);
function serversNamedIn({ roles, guard }) {
	return [...[...roles.flatMap(({ ceiling = [] }) => ceiling), ...guard.deny].filter(({ capability }) => capability === "mcp").flatMap(({ match = [], exclude = [] }) => [...match, ...exclude]), ...guard.arguments.map(({ tool }) => tool)].flatMap((pattern) => /^([^*/]+)\//.exec(pattern)?.[1] ?? []);
}
async function isPolicyLeftOut(root) {
	if (require_git_guard.statOf(node_path.default.join(root, ".github/agent-fence.yml"))) return false;
	return (await askGit(root, "ls-files", "-t", "--", require_review_guard.POLICY_PATH))?.startsWith("S") === true;
}
async function setUpSession(vendor, { root, workspace }, state) {
	const runtime = await vendor.guard();
	const [gitFolder, name, policy] = await Promise.all([
		askGit(root, "rev-parse", "--absolute-git-dir"),
		askGit(root, "config", "user.name"),
		require_stored_policy.guardPolicyAt(root, state)
	]);
	if (gitFolder === void 0 && !policy.guard.onlyObserves) throw new require_git_guard.UserError("git does not find a repository here");
	if (await isPolicyLeftOut(root)) throw new require_git_guard.UserError(`${require_review_guard.POLICY_PATH} is outside this sparse checkout`);
	const { servers, hookFiles } = scanWorkspace(runtime, workspace);
	const { inProject, inHome } = runtime.protectedPaths;
	const ownFiles = [
		node_path.default.join(root, require_review_guard.POLICY_PATH),
		node_path.default.join(workspace, vendor.guardHookPath),
		require_state.stateHome(),
		...inProject.flatMap((name) => [node_path.default.join(root, name), node_path.default.join(workspace, name)]),
		...inHome.map((name) => node_path.default.join(runtime.homeOf(process.env, (0, node_os.homedir)()), name)),
		...require_main.GUARDED_VENDORS.map(({ guardHookPath }) => node_path.default.join(workspace, guardHookPath)).filter((file) => require_git_guard.statOf(file)?.isFile() && require_review_guard.mentionsOwnGuard(require_git_guard.textIfThere(file) ?? "")),
		...gitFolder === void 0 ? [] : [node_path.default.join(gitFolder, "HEAD")]
	];
	return {
		...policy,
		servers: require_main.unique([
			...servers,
			...serversOfUser(runtime),
			...serversNamedIn(policy)
		]),
		untouchable: require_main.unique([...ownFiles.map(require_places.realPlaceOf), ...hookFiles]),
		person: name ?? await askGit(root, "config", "user.email") ?? require_state.firstVariable("USER", "USERNAME") ?? (0, node_os.userInfo)().username,
		gitFolder
	};
}

Object.defineProperty(exports, "first_call_exports", {
  enumerable: true,
  get: function () {
    return first_call_exports;
  }
});
Object.defineProperty(exports, "serversOfUser", {
  enumerable: true,
  get: function () {
    return serversOfUser;
  }
});