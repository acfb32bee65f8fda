const require_rolldown_runtime = require("./rolldown-runtime.js");
let node_path = require("node:path");
let node_fs = require("node:fs");
const require_main = require("./main.js");
const require_git_guard = require("./git-guard.js");
const require_review = require("./review.js");
const require_compare = require("./compare.js");
const require_review_guard = require("./review-guard.js");
const require_git = require("./git.js");
const require_working_tree = require("./working-tree.js");
node_path = require_rolldown_runtime.__toESM(node_path, 1);

// src/hosts/cli/checkout.ts
const LAYOUTS = require_main.VENDORS.map(({ layout }) => layout);
const currentFolder = ({ root }) => node_path.default.relative(node_fs.realpathSync.native(root), node_fs.realpathSync.native(".")).replaceAll(node_path.default.sep, "/");
const isConfiguration = (file) => LAYOUTS.some((layout) => require_review.hasFormat(layout, file));
async function openCheckout(engines) {
	const git = await require_git.GitRepository.open(process.cwd());
	const files = await require_working_tree.workingTree(git, LAYOUTS, currentFolder(git));
	return {
		...await readCheckout(git, files, engines),
		ignored: files.ignored,
		hidden: files.hidden
	};
}
async function openNextCommit() {
	const git = await require_git.GitRepository.open(process.cwd());
	const { nextCommit } = await Promise.resolve().then(() => require("./next-commit.js")).then((n) => n.next_commit_exports);
	const [files, tops] = await Promise.all([nextCommit(git), require_working_tree.ignoredTops(git)]);
	const unread = require_working_tree.ignoredVendorFiles(git.root, LAYOUTS, tops, files.listing.links).filter(isConfiguration);
	if (unread.length > 0) console.error(`Left out, since no commit holds what git ignores: ${require_git_guard.codes(unread, 8)}.`);
	return {
		...await readCheckout(git, files),
		ignored: /* @__PURE__ */ new Set(),
		hidden: /* @__PURE__ */ new Set()
	};
}
function nearestWorkspace(git, { workspaces }, vendorId) {
	const here = `${currentFolder(git)}/`;
	return workspaces.filter(({ vendor, root }) => vendor.id === vendorId && (root === "" || here.startsWith(`${root}/`))).sort((a, b) => b.root.length - a.root.length)[0];
}
async function readCheckout(git, files, engines) {
	const tree = await require_review.Tree.open(files);
	const policy = await require_review.readPolicy(tree);
	const analysis = new require_compare.Analysis(engines ? {
		...policy,
		engines
	} : policy, { vendors: require_main.VENDORS });
	const repository = await analysis.read(tree);
	return {
		git,
		analysis,
		repository,
		workspace: nearestWorkspace(git, repository, require_main.MAIN_VENDOR.id) ?? repository.workspaces[0]
	};
}
function workspaceOfAgent({ git, repository }, id) {
	const workspace = nearestWorkspace(git, repository, require_review_guard.vendorIdOf(id));
	const lacksVendor = repository.workspaces.flatMap(require_compare.agentIdsIn).some((known) => known.endsWith(`:${id}`));
	const hasOthers = repository.workspaces.some(({ vendor }) => vendor.id !== workspace?.vendor.id);
	if (workspace && (require_compare.agentIdsIn(workspace).includes(id) || !lacksVendor) && (require_compare.isInUse(workspace) || !hasOthers)) return workspace;
	throw new require_git_guard.Refusal({
		kind: "no-such-agent",
		id,
		known: require_main.unique(repository.workspaces.flatMap(require_compare.agentIdsIn))
	});
}
function refuseOtherVendors(ids, what) {
	const id = ids.find((name) => require_review_guard.vendorIdOf(name) !== require_main.MAIN_VENDOR.id);
	if (id !== void 0) throw new require_git_guard.UserError(`${what} is for ${require_main.MAIN_VENDOR.title}'s agents, and ${require_git_guard.code(id)} is not one.`);
}
function withValidPolicy(checkout) {
	require_review.refuseMistakes(checkout.analysis.policy);
	return checkout;
}
function refuseUnknownAgents({ workspaces }, ids = []) {
	const known = require_main.unique(workspaces.flatMap(require_compare.agentIdsIn));
	const id = ids.find((name) => !known.includes(name));
	if (id !== void 0) throw new require_git_guard.Refusal({
		kind: "no-such-agent",
		id,
		known
	});
}

Object.defineProperty(exports, "LAYOUTS", {
  enumerable: true,
  get: function () {
    return LAYOUTS;
  }
});
Object.defineProperty(exports, "currentFolder", {
  enumerable: true,
  get: function () {
    return currentFolder;
  }
});
Object.defineProperty(exports, "nearestWorkspace", {
  enumerable: true,
  get: function () {
    return nearestWorkspace;
  }
});
Object.defineProperty(exports, "openCheckout", {
  enumerable: true,
  get: function () {
    return openCheckout;
  }
});
Object.defineProperty(exports, "openNextCommit", {
  enumerable: true,
  get: function () {
    return openNextCommit;
  }
});
Object.defineProperty(exports, "refuseOtherVendors", {
  enumerable: true,
  get: function () {
    return refuseOtherVendors;
  }
});
Object.defineProperty(exports, "refuseUnknownAgents", {
  enumerable: true,
  get: function () {
    return refuseUnknownAgents;
  }
});
Object.defineProperty(exports, "withValidPolicy", {
  enumerable: true,
  get: function () {
    return withValidPolicy;
  }
});
Object.defineProperty(exports, "workspaceOfAgent", {
  enumerable: true,
  get: function () {
    return workspaceOfAgent;
  }
});