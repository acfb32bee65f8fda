"use strict";
exports.id = 1772;
exports.ids = [1772];
exports.modules = {

/***/ 71772:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GEMINI_STARTER: () => (/* binding */ GEMINI_STARTER)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4832);
/* harmony import */ var _reach_runs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27185);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66267);
/* harmony import */ var _kit_program_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73324);
/* harmony import */ var _kit_servers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27232);
/* harmony import */ var _agents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97093);
/* harmony import */ var _launches_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83928);
/* harmony import */ var _program_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22707);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(75949);
/* harmony import */ var _setup_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74974);
// A run's access: the project's settings, or the action's in their place, under its flags.










function setupOfRun({ files }, start) {
    const { options } = start;
    const given = (flag) => (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesOf */ .sm)(options, flag).map((text) => ({ text, origin: (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_2__/* .flagSource */ .qz)(start, flag, text) }));
    const instead = (flag, entries) => (given(flag).length > 0 ? given(flag) : entries);
    const [inline] = (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesOf */ .sm)(options, 'settings');
    const policies = files.filter(({ kind }) => kind === 'policy' && given('--policy').length === 0);
    const project = inline === undefined
        ? (0,_setup_js__WEBPACK_IMPORTED_MODULE_7__/* .setupOf */ .Nf)(files.find(({ kind }) => kind === 'settings')?.loaded, policies)
        : (0,_setup_js__WEBPACK_IMPORTED_MODULE_7__/* .setupOf */ .Nf)((0,_program_js__WEBPACK_IMPORTED_MODULE_6__.inlineSettings)(inline), policies, (node) => ({ ...(0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .written */ .Mp)(node), position: start.origin.position }));
    const yolo = options.trustsAllBy && { text: 'yolo', origin: (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_2__/* .flagSource */ .qz)(start, options.trustsAllBy) };
    return {
        ...project,
        isHeadless: true,
        mode: yolo ? yolo : (given('--approval-mode').at(-1) ?? project.mode),
        allowed: instead('--allowed-tools', project.allowed),
        allowedServers: instead('--allowed-mcp-server-names', project.allowedServers),
        folders: [...project.folders, ...given('--include-directories')],
    };
}
const setupIn = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoizeWeakly */ .qe)((workspace) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoizeWeakly */ .qe)((start) => setupOfRun(workspace, start)));
const usual = (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_2__/* .starterOf */ .tQ)(_program_js__WEBPACK_IMPORTED_MODULE_6__.PROGRAM);
const GEMINI_STARTER = {
    ...usual,
    serversIn: (0,_kit_servers_js__WEBPACK_IMPORTED_MODULE_3__/* .serversInText */ .tB)(_launches_js__WEBPACK_IMPORTED_MODULE_5__/* .SERVER_FORMAT */ .c1),
    homeVariables: [...usual.homeVariables, 'GEMINI_CLI_SYSTEM_SETTINGS_PATH', 'GEMINI_CLI_SYSTEM_DEFAULTS_PATH'],
    // `GEMINI_CLI_HOME` stands for the home folder, and not for the folder in it.
    placesInHome: (variable, path) => (variable.endsWith('_PATH') ? [path] : usual.placesInHome('HOME', path)),
    accessIn(workspace, { path }, start) {
        const fields = workspace.files.find(({ kind, name }) => kind === 'subagent' && name === path)?.loaded;
        return (0,_agents_js__WEBPACK_IMPORTED_MODULE_4__/* .accessOfAgent */ .Rr)(workspace.store, setupIn(workspace)(start), fields);
    },
    // `--yolo` is a mode, under which a rule that asks still does.
    underFlags: (_store, _start, _engine, _capability, clauses) => (0,_reach_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .unattended */ .D)(clauses, [], () => false),
    shellTrustIn: (_, options) => (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesOf */ .sm)(options, '--allowed-tools').includes(_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .SHELL */ .j) ? `--allowed-tools ${_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .SHELL */ .j}` : undefined,
};


/***/ })

};
;