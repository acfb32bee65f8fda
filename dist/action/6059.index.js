"use strict";
exports.id = 6059;
exports.ids = [6059];
exports.modules = {

/***/ 96059:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v2File: () => (/* binding */ v2File),
/* harmony export */   v2Pattern: () => (/* binding */ v2Pattern)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4832);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56956);
/* harmony import */ var _lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59326);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58199);




const escapeRegex = (text) => text.replace(/[.+?^${}()|[\]\\]/g, '\\$&');
/** `git diff *` also covers a bare `git diff`, as it does under V3. */
function commandRegex(wildcard) {
    const bare = /^([^*]*) \*$/.exec(wildcard)?.[1];
    return bare === undefined ? escapeRegex(wildcard).replaceAll('*', '.*') : `${escapeRegex(bare)}( .*)?`;
}
/** A V3 pattern as an entry of V2's list for the same capability. */
function v2Pattern(capability, pattern) {
    if (capability === 'web_fetch')
        return `https://${escapeRegex(pattern)}/.*`;
    return capability === 'shell' ? commandRegex(pattern) : pattern;
}
/** These reach the files that `read` denies. */
const UNSAFE_TO_OFFER = [_tools_js__WEBPACK_IMPORTED_MODULE_2__/* .V2_TOOLS */ .Xn.grep?.name, _tools_js__WEBPACK_IMPORTED_MODULE_2__/* .V2_TOOLS */ .Xn.code_search?.name];
/** V2's names for the tools that one of V3's tags selects. */
function v2NamesOf(tag) {
    const names = _tools_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOLS */ .It.flatMap(({ tags, replaces = [] }) => (tags.includes(tag) ? replaces : []));
    return names.length > 0 ? (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(names).filter((name) => !UNSAFE_TO_OFFER.includes(name)) : [tag];
}
function v2File(name, { description, tools, rules, prompt }) {
    const toolsSettings = {};
    for (const { capability, effect, match = [] } of rules) {
        const list = (0,_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .v2ListOf */ .mw)(capability, effect === 'allow' ? 'allow' : 'deny');
        if (!list)
            continue;
        const settings = (toolsSettings[(0,_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .v2SpellingOf */ .IC)(list.capability)] ??= {});
        (settings[list.key] ??= []).push(...match.map((pattern) => v2Pattern(capability, pattern)));
    }
    const searches = rules.some(({ capability, effect }) => capability === 'web_search' && effect === 'allow');
    const agent = {
        name,
        description,
        prompt,
        tools: tools.flatMap(v2NamesOf),
        ...(searches && { allowedTools: ['web_search'] }),
        toolsSettings,
    };
    return `${JSON.stringify(agent, null, 2)}\n`;
}


/***/ })

};
;