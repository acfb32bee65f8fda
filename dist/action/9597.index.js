"use strict";
exports.id = 9597;
exports.ids = [9597,2588,6243];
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

/***/ 58697:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FN: () => (/* binding */ MODES),
/* harmony export */   T9: () => (/* binding */ policyRulesIn),
/* harmony export */   Yv: () => (/* binding */ DECISIONS)
/* harmony export */ });
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66267);
/* harmony import */ var _policy_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82588);
/* harmony import */ var _kit_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35671);



const MODES = ['default', 'autoEdit', 'yolo', 'plan'];
const DECISIONS = new Map([
    ['allow', 'allow'],
    ['deny', 'deny'],
    ['ask_user', 'forcedAsk'],
]);
/** Gemini CLI drops a rule whose regex is long, or seems to repeat a group that holds a repeat. */
const isRefused = (regex) => regex.length > 2048 || /\([^)]*[*+?{].*\)[*+?{]/.test(regex);
const oneOrMore = (node) => (typeof node?.value === 'string' ? [node] : (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P$)(node));
function rulesOf(node, tier) {
    const [prefixes, regex, pattern] = ['commandPrefix', 'commandRegex', 'argsPattern'].map((key) => node.get(key)?.value ? node.get(key) : undefined);
    const args = prefixes ? undefined : regex ? `"command":"${regex.text}` : pattern?.text;
    if (args !== undefined && isRefused(args))
        return [];
    const common = {
        decision: DECISIONS.get(node.get('decision')?.text ?? '') ?? 'deny',
        priority: tier + Number(node.get('priority')?.value) / 1000,
        server: node.get('mcpName')?.text,
        subagent: node.get('subagent')?.text,
        annotations: node.get('toolAnnotations')?.spelling,
        modes: (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)(node.get('modes')),
        isInteractive: node.get('interactive')?.value,
        redirects: node.first('allowRedirection', 'allow_redirection')?.value === true,
        args,
    };
    return (prefixes ? oneOrMore(prefixes) : [undefined]).flatMap((prefix) => oneOrMore(node.get('toolName')).map((tool) => ({
        ...common,
        tool: tool.text,
        prefix: prefix?.text,
        source: (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_0__/* .written */ .Mp)(prefix ?? regex ?? pattern ?? tool),
    })));
}
function policyRulesIn(settings, files) {
    const rules = (0,_policy_paths_js__WEBPACK_IMPORTED_MODULE_1__.policyPathsIn)(settings).flatMap(({ text, field }) => files
        .filter(({ name }) => (0,_policy_paths_js__WEBPACK_IMPORTED_MODULE_1__.namesPolicy)(text, name))
        .flatMap(({ loaded }) => loaded?.get('rule')?.items ?? [])
        .flatMap((rule) => rulesOf(rule, field === 'policyPaths' ? 4 : 5)));
    // Saved approvals have the priority 950, and this setting skips whatever has it.
    const skipsSaved = (0,_kit_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .nodeAt */ .oB)(settings, 'security.disableAlwaysAllow')?.value;
    return rules.filter(({ priority }) => !skipsSaved || Math.round((priority % 1) * 1000) !== 950);
}


/***/ }),

/***/ 19597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parsePolicy: () => (/* binding */ parsePolicy)
/* harmony export */ });
/* harmony import */ var _syntax_toml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46243);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60400);
/* harmony import */ var _kit_note_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41898);
/* harmony import */ var _policies_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58697);




const isText = ({ value }) => typeof value === 'string';
const isListOf = (node, test) => Array.isArray(node.value) && node.items.every(test);
const FIELDS = [
    ['toolName commandPrefix', 'a string or a list of them', (node) => isText(node) || isListOf(node, isText)],
    ['decision', 'allow, deny or ask_user', ({ text }) => _policies_js__WEBPACK_IMPORTED_MODULE_2__/* .DECISIONS */ .Yv.has(text)],
    ['priority', 'a whole number from 0 to 999', (node) => !isText(node) && /^\d{1,3}$/.test(node.spelling)],
    ['subagent mcpName argsPattern commandRegex denyMessage deny_message', 'a string', isText],
    ['interactive allowRedirection allow_redirection', 'true or false', ({ value }) => typeof value === 'boolean'],
    ['modes', `a list of ${_policies_js__WEBPACK_IMPORTED_MODULE_2__/* .MODES */ .FN.join(', ')}`, (node) => isListOf(node, ({ text }) => _policies_js__WEBPACK_IMPORTED_MODULE_2__/* .MODES */ .FN.includes(text))],
    ['toolAnnotations', 'a table', ({ isObject }) => isObject],
];
/** One mistake makes Gemini CLI skip the whole file, with its denies. */
function flawOfPolicy(root) {
    const mixed = root?.descendants().find(({ items }) => new Set(items.map(({ value }) => typeof value)).size > 1);
    if (mixed)
        return { origin: mixed, reason: (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_3__/* .note */ .N)('a list must hold values of one type') };
    const rules = root?.get('rule');
    if (rules && !Array.isArray(rules.value))
        return { origin: rules, reason: (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_3__/* .note */ .N)('each rule must start with `[[rule]]`') };
    for (const rule of rules?.items ?? []) {
        const missing = ['toolName', 'decision', 'priority'].find((key) => !rule.get(key));
        if (missing)
            return { origin: rule, reason: (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_3__/* .note */ .N)(`a rule has no ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(missing)}`) };
        for (const [keys, expected, test] of FIELDS) {
            const wrong = rule.members.find((node) => keys.split(' ').includes(node.name) && !test(node));
            if (wrong)
                return { origin: wrong, reason: (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_3__/* .note */ .N)(`${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(wrong.name)} must be ${expected}`) };
        }
    }
    return undefined;
}
const parsePolicy = (file, tokens) => {
    const document = (0,_syntax_toml_js__WEBPACK_IMPORTED_MODULE_0__.parseToml)(file, tokens);
    return { ...document, error: document.error ?? flawOfPolicy(document.root) };
};


/***/ }),

/***/ 82588:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bringPolicies: () => (/* binding */ bringPolicies),
/* harmony export */   isInWorkspace: () => (/* binding */ isInWorkspace),
/* harmony export */   namesPolicy: () => (/* binding */ namesPolicy),
/* harmony export */   policyPathsIn: () => (/* binding */ policyPathsIn)
/* harmony export */ });
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29353);
/* harmony import */ var _syntax_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79057);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77509);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66267);
/* harmony import */ var _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47573);
/* harmony import */ var _tree_walk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36567);
// A policy file counts only if the settings name it or its folder.






const policyPathsIn = (settings) => ['adminPolicyPaths', 'policyPaths'].flatMap((key) => (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .strings */ .P$)(settings?.get(key)));
const isInWorkspace = ({ text }) => !/^([/~]|\w:|\.\.(\/|$))|[$\\%]/.test((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .normalPath */ .FE)(text));
/** A folder's policies lie directly in it. */
const namesPolicy = (place, path) => path.endsWith('.toml') && [path, (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path)].includes((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .normalPath */ .FE)(place).replace(/^\.$|\/$/, ''));
const bringPolicies = async (tree, root, files) => {
    const places = files
        .filter(({ kind }) => kind === 'settings')
        .flatMap(({ path }) => {
        const { root: settings } = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .q)(new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_5__/* .SourceFile */ .s(path, tree.loadedText(path)), new _common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .Tally */ .F0('runTokens'));
        return policyPathsIn(settings).filter(isInWorkspace);
    })
        .map(({ text }) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .normalPath */ .FE)((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(root, text)));
    const found = places.flatMap((place) => (0,_tree_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .walk */ .G)(tree, place, () => false).filter(({ path }) => namesPolicy(place, path)));
    await tree.load(found.flatMap(({ target }) => (target.kind === 'file' ? target.path : [])));
    return { places, files: found.map(({ path }) => ({ kind: 'policy', path })) };
};


/***/ }),

/***/ 41898:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ note),
/* harmony export */   x: () => (/* binding */ because)
/* harmony export */ });
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43615);

/** Quote users' text in it with `code`. */
const note = (text) => ({ kind: 'vendor-note', text });
/** The source of a clause that is the vendor's own behaviour. */
const because = (sentence) => (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_0__/* .builtIn */ .wx)(note(sentence));


/***/ }),

/***/ 35671:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   oB: () => (/* binding */ nodeAt),
/* harmony export */   wB: () => (/* binding */ Settings)
/* harmony export */ });
/* unused harmony export keysOf */
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66267);


const keysOf = (path) => (typeof path === 'string' ? path.split('.') : path);
const nodeAt = (root, path) => keysOf(path).reduce((node, key) => node?.get(key), root);
/** Several files of settings as one. The file with the highest precedence comes first. */
class Settings {
    roots;
    constructor(roots) {
        this.roots = roots;
    }
    /** The value in each file that has one. */
    all(path) {
        return this.roots.flatMap((root) => nodeAt(root, path) ?? []);
    }
    /** The value that counts. */
    one(path) {
        return this.all(path)[0];
    }
    /** The value that counts, if it is `true`. */
    ifOn(path) {
        const node = this.one(path);
        return node?.value === true ? node : undefined;
    }
    /** The texts of a list, joined from all files. */
    entries(path) {
        return this.all(path).flatMap(_syntax_node_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P$);
    }
    /** The members of an object, each from the first file that has it. */
    members(path) {
        return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueBy */ .pD)(this.all(path).flatMap(({ members }) => members), ({ key }) => key);
    }
}


/***/ })

};
;