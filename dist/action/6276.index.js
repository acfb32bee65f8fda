"use strict";
exports.id = 6276;
exports.ids = [6276,6243];
exports.modules = {

/***/ 46243:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseToml: () => (/* binding */ parseToml)
/* harmony export */ });
/* harmony import */ var toml_eslint_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9605);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77509);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79057);
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66267);
/* harmony import */ var _source_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47573);





const namesOf = ({ keys }) => keys.map((key) => (key.type === 'TOMLBare' ? key.name : key.value));
class Builder {
    file;
    tokens;
    #values = 0;
    constructor(file, tokens) {
        this.file = file;
        this.tokens = tokens;
    }
    /** The table at some keys. A header or a dotted key makes those on its way. */
    #tableAt(outer, keys, place) {
        (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .enforce */ .FE)('nesting', keys.length);
        const [start, end] = place.range;
        return keys.reduce((table, key, index) => {
            const known = table.get(key);
            if (known)
                return known;
            const isList = typeof keys[index + 1] === 'number';
            const made = isList ? new _node_js__WEBPACK_IMPORTED_MODULE_3__/* .Node */ .bP(this.file, [], start, end) : _node_js__WEBPACK_IMPORTED_MODULE_3__/* .Node */ .bP.object(this.file, start, end);
            table.add(made, key, start, end);
            return made;
        }, outer);
    }
    #valueOf(item, depth) {
        (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .enforce */ .FE)('nesting', depth);
        (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .enforce */ .FE)('values', ++this.#values);
        this.tokens.add(4);
        if (item.type === 'TOMLInlineTable')
            return this.fill(_node_js__WEBPACK_IMPORTED_MODULE_3__/* .Node */ .bP.object(this.file, ...item.range), item.body, depth);
        if (item.type === 'TOMLValue')
            return new _node_js__WEBPACK_IMPORTED_MODULE_3__/* .Node */ .bP(this.file, item.value instanceof Date ? item.value.toJSON() : item.value, ...item.range);
        const list = new _node_js__WEBPACK_IMPORTED_MODULE_3__/* .Node */ .bP(this.file, [], ...item.range);
        for (const element of item.elements)
            list.add(this.#valueOf(element, depth + 1));
        return list;
    }
    fill(table, body, depth) {
        for (const item of body) {
            if (item.type === 'TOMLTable') {
                this.fill(this.#tableAt(table, item.resolvedKey, item.key), item.body, depth + 1);
                continue;
            }
            const names = namesOf(item.key);
            const owner = this.#tableAt(table, names.slice(0, -1), item.key);
            owner.add(this.#valueOf(item.value, depth + 1), names.at(-1), ...item.key.range);
        }
        return table;
    }
}
/** TOML is only read, never edited. */
function parseToml(file, tokens) {
    const document = { notation: _json_js__WEBPACK_IMPORTED_MODULE_2__/* .NOTATION */ .H, file, root: undefined, error: undefined, laxity: undefined };
    try {
        const [top] = (0,toml_eslint_parser__WEBPACK_IMPORTED_MODULE_0__/* .parseTOML */ .MD)(file.text.replace(/^\uFEFF/, ' '), { tomlVersion: '1.1' }).body;
        return { ...document, root: new Builder(file, tokens).fill(_node_js__WEBPACK_IMPORTED_MODULE_3__/* .Node */ .bP.object(file, 0, file.text.length), top.body, 0) };
    }
    catch (error) {
        if (!(error instanceof toml_eslint_parser__WEBPACK_IMPORTED_MODULE_0__/* .ParseError */ .mB))
            throw error;
        const reason = (0,_source_file_js__WEBPACK_IMPORTED_MODULE_4__/* .invisibleCause */ .J)(file.text) ?? { kind: 'toml-error', message: error.message };
        return { ...document, error: { origin: file.origin(error.index, error.index + 1), reason } };
    }
}


/***/ }),

/***/ 36276:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bringAgentFiles: () => (/* binding */ bringAgentFiles),
/* harmony export */   declaredAgents: () => (/* binding */ declaredAgents)
/* harmony export */ });
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77509);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29353);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91933);
/* harmony import */ var _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47573);
/* harmony import */ var _syntax_toml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46243);
// An agent's file may lie anywhere if `config.toml` names it.





/** `path` is from the workspace, and undefined if it leads out of it. */
const declaredAgents = (config) => (config?.get('agents')?.members ?? []).flatMap((agent) => {
    const node = agent.get('config_file');
    if (!node)
        return [];
    const path = (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .normalPath */ .FE)(`.codex/${node.text}`);
    return { name: agent.name, node, path: /^([/~]|\w:)|\\/.test(node.text) || (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .liesOutside */ .Xt)(path) ? undefined : path };
});
const bringAgentFiles = async (tree, root, files) => {
    const places = files
        .filter(({ kind }) => kind === 'config')
        .map(({ path }) => (0,_syntax_toml_js__WEBPACK_IMPORTED_MODULE_3__.parseToml)(new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_4__/* .SourceFile */ .s(path, tree.loadedText(path)), new _common_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .Tally */ .F0('runTokens')))
        .flatMap((config) => declaredAgents(config.root))
        .flatMap(({ path }) => (path === undefined ? [] : (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .joinPath */ .uJ)(root, path)));
    const brought = [...new Set(places)].filter((place) => tree.resolve(place).kind === 'file' && !files.some(({ name }) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .joinPath */ .uJ)(root, name) === place));
    await tree.load(brought);
    return { places, files: brought.map((path) => ({ kind: 'agent', path })) };
};


/***/ })

};
;