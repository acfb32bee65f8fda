"use strict";
exports.id = 5011;
exports.ids = [5011];
exports.modules = {

/***/ 65011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ isHarmlessVariable),
/* harmony export */   p: () => (/* binding */ environmentOf)
/* harmony export */ });
/* harmony import */ var _kit_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28109);
/* harmony import */ var _hooks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2674);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31110);



const OWN = /^(CLAUDE|ANTHROPIC|BASH|MCP|API|MAX|TASK|SLASH_COMMAND|DISABLE|ENABLE|FORCE_PROMPT)_/;
const LIMIT_OR_MODEL = /TIMEOUT|_MS$|_TTL|MAX_|_LIMIT$|_BUDGET$|_CAP$|_WINDOW$|_PCT_|MODEL|EFFORT/;
const FEATURE = /^CLAUDE_CODE_DISABLE_(?!ADMIN|POLICY|CRON|ARTIFACT|WORKFLOWS|.*(GUARD|SANDBOX))|^DISABLE_(AUTO_?(UPDATER|COMPACT)|COMPACT|COST|ERROR|GROWTHBOOK|INSTALL|INTERLEAVED|NON_ESSENTIAL|TELEMETRY|UPDATES|\w+_COMMAND$)|ENABLE_(TELEMETRY|TOOL_SEARCH|PROMPT_|TASKS|TODO|LSP|AWAY|FINE)|PROMPT_CACHING|AGENT_TEAMS|FORK_SUBAGENT|NO_FLICKER|WORKING_DIR$|TASK_LIST_ID|ATTRIBUTION|BACKGROUND_TASKS|DIRECTORIES_CLAUDE_MD|SCROLL|SYNTAX/;
/** Time-outs, limits, models, telemetry switches and looks. */
const isHarmlessVariable = (name, value) => (OWN.test(name) &&
    !/_(URL|URI|HOST|ENDPOINT|PATH|FILE|CMD)$|^BASH_FUNC/.test(name) &&
    (LIMIT_OR_MODEL.test(name) || FEATURE.test(name))) ||
    (0,_kit_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .isHarmlessToAny */ .V)(name, value);
function environmentOf(variables) {
    const counted = variables.filter(({ name, spelling }) => !isHarmlessVariable(name, spelling));
    const { hooks, switches } = (0,_kit_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .environmentOf */ .p)(_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .CLAUDE */ .lx, counted, [
        ['CLAUDE_ENV_FILE', '. '],
        ['CLAUDE_CODE_SHELL_PREFIX', ''],
    ]);
    return { hooks: hooks.map((hook) => ({ ...hook, ...(0,_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .inPlace */ .zp)(hook, undefined) })), switches };
}


/***/ })

};
;