"use strict";
exports.id = 2588;
exports.ids = [2588];
exports.modules = {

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


/***/ })

};
;