"use strict";
exports.id = 8936;
exports.ids = [8936];
exports.modules = {

/***/ 88936:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CODEX_STARTER: () => (/* binding */ CODEX_STARTER)
/* harmony export */ });
/* harmony import */ var _reach_runs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27185);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23024);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66267);
/* harmony import */ var _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(47573);
/* harmony import */ var _syntax_toml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46243);
/* harmony import */ var _kit_program_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73324);
/* harmony import */ var _access_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97777);
/* harmony import */ var _program_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32319);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(22864);
/* harmony import */ var _sandbox_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(16904);










function lineOf([key, value]) {
    if (key === '--add-dir')
        return [`sandbox_workspace_write.writable_roots = [${JSON.stringify((0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .pathIn */ .lW)('..', (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .fromCheckout */ .X$)(value) ?? value))}]`];
    if (key.startsWith('--'))
        return [];
    return [`${key} = ${/^(true$|false$|\[)/.test(value) ? value : JSON.stringify(value)}`];
}
function accessIn({ store, files }, agent, start) {
    const { options, place } = start;
    const layersOf = (lines) => lines.flatMap((line) => (0,_syntax_toml_js__WEBPACK_IMPORTED_MODULE_3__.parseToml)(new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_9__/* .SourceFile */ .s('', line), store.tokens).root ?? []).reverse();
    const bypass = options.trustsAllBy ? ['sandbox_mode = "danger-full-access"'] : [];
    const flags = layersOf(['approval_policy = "never"', ...options.settings.flatMap(lineOf), ...bypass]);
    const sourceOf = (node) => {
        if (node.file.path !== '')
            return (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_2__/* .written */ .Mp)(node);
        return (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_4__/* .flagSource */ .qz)(start, options.trustsAllBy ?? `${node.field} = ${node.spelling}`);
    };
    const ofKind = (kind) => files.filter((file) => file.kind === kind);
    const config = ofKind('config').flatMap(({ loaded }) => loaded ?? []);
    const own = ofKind('agent').flatMap(({ name, loaded }) => (name === agent.path && loaded) || []);
    const profile = (0,_sandbox_js__WEBPACK_IMPORTED_MODULE_8__/* .profileOf */ .dp)(config, (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_4__/* .valuesOf */ .sm)(options, '--profile').at(-1));
    // A job's folder is not trusted by itself, so the project's limits are not relied on there.
    const isTrusted = place.kind !== 'job' || (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_4__/* .valuesOf */ .sm)(options, '--trust').length > 0;
    const rules = isTrusted ? (0,_rules_js__WEBPACK_IMPORTED_MODULE_7__/* .ruleClauses */ .dp)(store, ofKind('rules')) : [];
    const fallback = layersOf(isTrusted ? [] : ['sandbox_mode = "read-only"']);
    const ways = [[...own, ...flags, ...profile, ...config], [...flags, ...config], ...(isTrusted ? [] : [flags])];
    return (0,_access_js__WEBPACK_IMPORTED_MODULE_5__/* .mostAccess */ .m)(ways.map((roots) => (0,_access_js__WEBPACK_IMPORTED_MODULE_5__/* .accessOf */ .Y)(store, new _sandbox_js__WEBPACK_IMPORTED_MODULE_8__/* .Layers */ .zg([...roots, ...fallback], sourceOf), rules)));
}
const CODEX_STARTER = {
    ...(0,_kit_program_js__WEBPACK_IMPORTED_MODULE_4__/* .starterOf */ .tQ)(_program_js__WEBPACK_IMPORTED_MODULE_6__.PROGRAM),
    accessIn,
    // With no sandbox, a rule that prompts still stops a command.
    underFlags: (_store, _start, _engine, _capability, clauses) => (0,_reach_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .unattended */ .D)(clauses, [], () => false),
};


/***/ })

};
;