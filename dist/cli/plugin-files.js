Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
const require_git_guard = require("./git-guard.js");
const require_review_guard = require("./review-guard.js");
const require_review = require("./review.js");

// src/vendors/claude/plugin-files.ts
const MANIFEST = ".claude-plugin/plugin.json";
const MARKETPLACE = ".claude-plugin/marketplace.json";
const PARTS = [
	[
		"pluginHooks",
		"hooks",
		"hooks/hooks.json"
	],
	[
		"pluginServers",
		"mcpServers",
		".mcp.json"
	],
	[
		"pluginCommands",
		"lspServers",
		".lsp.json"
	],
	[
		"pluginCommands",
		"monitors",
		"monitors/monitors.json"
	],
	[
		"pluginCommands",
		"",
		"settings.json"
	],
	[
		"subagent",
		"agents",
		"agents",
		/\.md$/
	],
	[
		"skill",
		"commands",
		"commands",
		/\.md$/
	],
	[
		"skill",
		"skills",
		"skills",
		/\/SKILL\.md$/
	],
	[
		"skill",
		"",
		"SKILL.md"
	]
];
const entriesOf = (data) => typeof data === "object" && data !== null ? Object.entries(data) : [];
function pathBelow(folder, path) {
	if (typeof path !== "string" || /^[/~]|^\w+:/.test(path)) return void 0;
	const joined = require_git_guard.normalPath(require_git_guard.joinPath(folder, path));
	return joined.startsWith("..") ? void 0 : joined;
}
function folderOfEntry(folder, marketplace, entry) {
	const source = require_review_guard.at(entry, "source");
	const common = pathBelow(folder, require_review_guard.at(require_review_guard.at(marketplace, "metadata"), "pluginRoot"));
	return pathBelow(typeof source === "string" && !source.startsWith(".") ? common ?? folder : folder, source);
}
const MARKETPLACE_KEYS = ["extraKnownMarketplaces", "additionalMarketplaces"];
function pathOfMarketplace(root, declaration) {
	const source = require_review_guard.at(declaration, "source");
	const [kind, path] = [require_review_guard.at(source, "source"), pathBelow(root, require_review_guard.at(source, "path"))];
	if (path === void 0 || kind !== "file" && kind !== "directory") return void 0;
	return kind === "file" ? path : require_git_guard.joinPath(path, MARKETPLACE);
}
function pluginOfManifest(root, name) {
	const folder = require_git_guard.joinPath(root, require_git_guard.folderOf(require_git_guard.folderOf(name)));
	return {
		name: require_git_guard.baseName(folder),
		folder
	};
}
const foldersInPath = (root, value) => (typeof value === "string" ? value.split(/[:;]/) : []).map((folder) => folder.replace(/^\$\{?(CLAUDE_PROJECT_DIR|PWD)\}?(?=\/|$)/, ".")).flatMap((folder) => /^$|[$%]/.test(folder) ? [] : pathBelow(root, folder) ?? []);
var Finder = class {
	tree;
	files = [];
	places = [];
	constructor(tree) {
		this.tree = tree;
	}
	async #dataAt(path) {
		this.places.push(path);
		const target = this.tree.resolve(path);
		if (target.kind !== "file") return void 0;
		await this.tree.load([target.path]);
		return require_review_guard.jsonIn(this.tree.loadedText(target.path).replace(/^\uFEFF/, ""));
	}
	async addPlugin(plugin, entry) {
		const path = require_git_guard.joinPath(plugin.folder, MANIFEST);
		const manifest = await this.#dataAt(path);
		this.files.push({
			kind: "manifest",
			path,
			plugin
		});
		this.places.push(require_git_guard.joinPath(plugin.folder, "bin"));
		for (const [kind, key, byDefault, inFolder] of PARTS) {
			const named = [
				manifest,
				require_review_guard.at(manifest, "experimental"),
				entry
			].flatMap((fields) => require_review_guard.at(fields, key));
			for (const place of [byDefault, ...named].flatMap((name) => pathBelow(plugin.folder, name) ?? [])) {
				this.places.push(place);
				const found = require_review.walk(this.tree, place, () => false).filter((file) => inFolder?.test(file.path) ?? true);
				this.files.push(...found.map((file) => ({
					kind,
					path: file.path,
					plugin
				})));
			}
		}
	}
	async addMarketplace(path, name, enabled) {
		const marketplace = await this.#dataAt(path);
		const known = String(name ?? require_review_guard.at(marketplace, "name"));
		if (![...enabled].some((id) => id.endsWith(`@${known}`))) return;
		const folder = require_git_guard.folderOf(path).replace(/(^|\/)\.claude-plugin$/, "");
		this.files.push({
			kind: "marketplace",
			path,
			plugin: {
				name: known,
				folder
			}
		});
		for (const [, entry] of entriesOf(require_review_guard.at(marketplace, "plugins"))) {
			const plugin = {
				name: String(require_review_guard.at(entry, "name")),
				folder: folderOfEntry(folder, marketplace, entry)
			};
			if (plugin.folder !== void 0 && enabled.has(`${plugin.name}@${known}`)) await this.addPlugin({
				name: plugin.name,
				folder: plugin.folder
			}, entry);
		}
	}
};
const bringPluginFiles = async (tree, root, files) => {
	const finder = new Finder(tree);
	const settings = files.filter(({ kind }) => kind === "settings").map(({ path }) => require_review_guard.jsonIn(tree.loadedText(path).replace(/^\uFEFF/, "")));
	const membersOf = (...keys) => settings.flatMap((data) => keys.flatMap((key) => entriesOf(require_review_guard.at(data, key))));
	const enabled = new Set(membersOf("enabledPlugins").flatMap(([id, isOn]) => isOn ? id : []));
	for (const [name, declaration] of membersOf(...MARKETPLACE_KEYS)) {
		const path = pathOfMarketplace(root, declaration);
		if (path !== void 0) await finder.addMarketplace(path, name, enabled);
	}
	if (enabled.size > 0) await finder.addMarketplace(require_git_guard.joinPath(root, MARKETPLACE), void 0, enabled);
	for (const { name } of files.filter(({ kind }) => kind === "manifest")) await finder.addPlugin(pluginOfManifest(root, name));
	finder.places.push(...settings.flatMap((data) => foldersInPath(root, require_review_guard.at(require_review_guard.at(data, "env"), "PATH"))));
	await tree.load(finder.files.map(({ path }) => tree.resolve(path)).flatMap(({ kind, path }) => kind === "file" ? path : []));
	return finder;
};

exports.MARKETPLACE_KEYS = MARKETPLACE_KEYS;
exports.bringPluginFiles = bringPluginFiles;
exports.folderOfEntry = folderOfEntry;
exports.foldersInPath = foldersInPath;
exports.pathOfMarketplace = pathOfMarketplace;
exports.pluginOfManifest = pluginOfManifest;