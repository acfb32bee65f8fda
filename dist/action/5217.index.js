"use strict";
exports.id = 5217;
exports.ids = [5217];
exports.modules = {

/***/ 65217:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MARKETPLACE_KEYS: () => (/* binding */ MARKETPLACE_KEYS),
/* harmony export */   bringPluginFiles: () => (/* binding */ bringPluginFiles),
/* harmony export */   folderOfEntry: () => (/* binding */ folderOfEntry),
/* harmony export */   foldersInPath: () => (/* binding */ foldersInPath),
/* harmony export */   pathBelow: () => (/* binding */ pathBelow),
/* harmony export */   pathOfMarketplace: () => (/* binding */ pathOfMarketplace),
/* harmony export */   pluginOfManifest: () => (/* binding */ pluginOfManifest)
/* harmony export */ });
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29353);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68135);
/* harmony import */ var _tree_walk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36567);
// Finds the files that settings bring in: those of the plugins that lie in the repository, and the programs on the path.



const MANIFEST = '.claude-plugin/plugin.json';
const MARKETPLACE = '.claude-plugin/marketplace.json';
/** For each kind of file: the manifest's key that may name more, where it is by default, and what to take from a folder. */
const PARTS = [
    ['pluginHooks', 'hooks', 'hooks/hooks.json'],
    ['pluginServers', 'mcpServers', '.mcp.json'],
    ['pluginCommands', 'lspServers', '.lsp.json'],
    ['pluginCommands', 'monitors', 'monitors/monitors.json'],
    ['pluginCommands', '', 'settings.json'],
    ['subagent', 'agents', 'agents', /\.md$/],
    ['skill', 'commands', 'commands', /\.md$/],
    ['skill', 'skills', 'skills', /\/SKILL\.md$/],
    ['skill', '', 'SKILL.md'],
];
const entriesOf = (data) => (typeof data === 'object' && data !== null ? Object.entries(data) : []);
/** Undefined for what is no path, and for a path that leaves the repository. */
function pathBelow(folder, path) {
    if (typeof path !== 'string' || /^[/~]|^\w+:/.test(path))
        return undefined;
    const joined = (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .normalPath */ .FE)((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(folder, path));
    return joined.startsWith('..') ? undefined : joined;
}
/** The folder of a plugin that a marketplace in `folder` lists, if it lies in the repository. */
function folderOfEntry(folder, marketplace, entry) {
    const source = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)(entry, 'source');
    const common = pathBelow(folder, (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)((0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)(marketplace, 'metadata'), 'pluginRoot'));
    return pathBelow(typeof source === 'string' && !source.startsWith('.') ? (common ?? folder) : folder, source);
}
const MARKETPLACE_KEYS = ['extraKnownMarketplaces', 'additionalMarketplaces'];
/** The file that a marketplace's declaration names, if it lies in the repository. */
function pathOfMarketplace(root, declaration) {
    const source = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)(declaration, 'source');
    const [kind, path] = [(0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)(source, 'source'), pathBelow(root, (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)(source, 'path'))];
    if (path === undefined || (kind !== 'file' && kind !== 'directory'))
        return undefined;
    return kind === 'file' ? path : (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(path, MARKETPLACE);
}
/** A manifest makes a plugin of a skill's folder. */
function pluginOfManifest(root, name) {
    const folder = (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(root, (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(name)));
    return { name: (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(folder), folder };
}
/** The folders of the repository that a value of `PATH` names. */
const foldersInPath = (root, value) => (typeof value === 'string' ? value.split(/[:;]/) : [])
    .map((folder) => folder.replace(/^\$\{?(CLAUDE_PROJECT_DIR|PWD)\}?(?=\/|$)/, '.'))
    .flatMap((folder) => (/^$|[$%]/.test(folder) ? [] : (pathBelow(root, folder) ?? [])));
class Finder {
    tree;
    files = [];
    places = [];
    constructor(tree) {
        this.tree = tree;
    }
    async #dataAt(path) {
        this.places.push(path);
        const target = this.tree.resolve(path);
        if (target.kind !== 'file')
            return undefined;
        await this.tree.load([target.path]);
        return (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonIn */ .Yf)(this.tree.loadedText(target.path).replace(/^\uFEFF/, ''));
    }
    async addPlugin(plugin, entry) {
        const path = (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(plugin.folder, MANIFEST);
        const manifest = await this.#dataAt(path);
        this.files.push({ kind: 'manifest', path, plugin });
        this.places.push((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(plugin.folder, 'bin'));
        for (const [kind, key, byDefault, inFolder] of PARTS) {
            const named = [manifest, (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)(manifest, 'experimental'), entry].flatMap((fields) => (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)(fields, key));
            for (const place of [byDefault, ...named].flatMap((name) => pathBelow(plugin.folder, name) ?? [])) {
                this.places.push(place);
                const found = (0,_tree_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .walk */ .G)(this.tree, place, () => false).filter((file) => inFolder?.test(file.path) ?? true);
                this.files.push(...found.map((file) => ({ kind, path: file.path, plugin })));
            }
        }
    }
    /** `name` is what the settings call the marketplace. With none, its own name counts. */
    async addMarketplace(path, name, enabled) {
        const marketplace = await this.#dataAt(path);
        const known = String(name ?? (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)(marketplace, 'name'));
        if (![...enabled].some((id) => id.endsWith(`@${known}`)))
            return;
        const folder = (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path).replace(/(^|\/)\.claude-plugin$/, '');
        this.files.push({ kind: 'marketplace', path, plugin: { name: known, folder } });
        for (const [, entry] of entriesOf((0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)(marketplace, 'plugins'))) {
            const plugin = { name: String((0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)(entry, 'name')), folder: folderOfEntry(folder, marketplace, entry) };
            if (plugin.folder !== undefined && enabled.has(`${plugin.name}@${known}`))
                await this.addPlugin({ name: plugin.name, folder: plugin.folder }, entry);
        }
    }
}
const bringPluginFiles = async (tree, root, files) => {
    const finder = new Finder(tree);
    const settings = files
        .filter(({ kind }) => kind === 'settings')
        .map(({ path }) => (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonIn */ .Yf)(tree.loadedText(path).replace(/^\uFEFF/, '')));
    const membersOf = (...keys) => settings.flatMap((data) => keys.flatMap((key) => entriesOf((0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)(data, key))));
    const enabled = new Set(membersOf('enabledPlugins').flatMap(([id, isOn]) => (isOn ? id : [])));
    for (const [name, declaration] of membersOf(...MARKETPLACE_KEYS)) {
        const path = pathOfMarketplace(root, declaration);
        if (path !== undefined)
            await finder.addMarketplace(path, name, enabled);
    }
    if (enabled.size > 0)
        await finder.addMarketplace((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(root, MARKETPLACE), undefined, enabled);
    for (const { name } of files.filter(({ kind }) => kind === 'manifest'))
        await finder.addPlugin(pluginOfManifest(root, name));
    finder.places.push(...settings.flatMap((data) => foldersInPath(root, (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)((0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)(data, 'env'), 'PATH'))));
    await tree.load(finder.files.map(({ path }) => tree.resolve(path)).flatMap(({ kind, path }) => (kind === 'file' ? path : [])));
    return finder;
};


/***/ })

};
;