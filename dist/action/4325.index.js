"use strict";
exports.id = 4325;
exports.ids = [4325];
exports.modules = {

/***/ 59861:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   actionStart: () => (/* binding */ actionStart)
/* harmony export */ });
/* harmony import */ var _ci_action_names_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(86629);
/* harmony import */ var _ci_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53961);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4832);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _reach_flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86084);
/* harmony import */ var _reach_starter_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(65044);
/* harmony import */ var _shell_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62041);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23024);
/* harmony import */ var _kit_action_inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2552);
/* harmony import */ var _kit_unknown_actions_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(21000);
/* harmony import */ var _files_layout_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13275);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72715);












const OFFICIAL = /^(kirodotdev-labs|karancode)\/kiro-action$/i;
const WITH_TOOL_LISTS = /^ndmxjp\/kiro-action$/i;
const REVIEW_SERVICE = /^kirodotdev\/kiro-reviewer-action$/i;
const OWN_ENDPOINT = /^https:\/\/([a-z\d-]+\.)?app\.kiro\.dev\/?$/i;
/** As a word, or joined to another that is usual in such a name. `akiroz` and `kirov` are other words. */
const NAMES_KIRO = /(?<![a-z])(setup|run|aws)?kiro(?![a-z])|(?<![a-z])kiro(dotdev|dev|cli|action|agent|review|code|bot|ai\b)/i;
const namesKiro = (name) => NAMES_KIRO.test(name.replace(/(?<=[a-z])(?=[A-Z])/g, '-')) || NAMES_KIRO.test(name);
const LETS_MORE_IN = /^(allowed_(bots|non_write_users)|additional_permissions|trigger_phrase|(label|assignee)_trigger)$/;
function wordsIn(text) {
    const { commands } = (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .withinLimits */ .oA)(() => (0,_shell_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseCommandLine */ .Du)(`kiro ${text.replace(/\s+/g, ' ')}`), () => ({ commands: [], files: [], valid: false }));
    return ((0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .only */ .j6)(commands)?.words.slice(1) ?? [(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_4__/* .unknownValue */ .Uo)(text)]).map(_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_4__/* .unquoted */ .qZ);
}
/** Kiro's review action calls a service and starts no agent, so only where it sends its key counts. */
function reviewServiceStart(endpoint) {
    if (endpoint === '' || OWN_ENDPOINT.test(endpoint))
        return undefined;
    const options = { ...(0,_reach_starter_js__WEBPACK_IMPORTED_MODULE_9__/* .noOptions */ .S)(), unresolved: [endpoint] };
    return { options, grants: [], doubt: { kind: 'run-key-sent', endpoint: (0,_ci_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .readable */ .HD)(endpoint) } };
}
/** Undefined for an action that starts no agent of Kiro's. */
function actionStart(uses, given) {
    const name = (0,_ci_action_names_js__WEBPACK_IMPORTED_MODULE_10__/* .withoutRef */ .i)(uses);
    if (!namesKiro(name) && !(0,_kit_unknown_actions_js__WEBPACK_IMPORTED_MODULE_11__/* .takesArgumentsFor */ .YH)(_files_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .KIRO */ .O.id, given))
        return undefined;
    const inputs = new _kit_action_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .ActionInputs */ .W(given);
    if (REVIEW_SERVICE.test(name))
        return reviewServiceStart(inputs.take('endpoint') ?? '');
    const { options } = inputs;
    const isOfficial = OFFICIAL.test(name);
    if (!isOfficial && !WITH_TOOL_LISTS.test(name))
        return (0,_kit_unknown_actions_js__WEBPACK_IMPORTED_MODULE_11__/* .unknownActionStart */ .d8)(uses, given, (flag) => flag === '--trust-all-tools');
    if (isOfficial)
        (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRunFlags */ .y)(_command_js__WEBPACK_IMPORTED_MODULE_7__/* .FLAGS */ .Wg, wordsIn(inputs.take('kiro_args') ?? '--trust-all-tools'), options);
    else {
        if (!/^false$/i.test(inputs.takeKnown('trust_all_tools') ?? 'false'))
            options.trustsAllBy = 'trust_all_tools';
        options.trustedTools.push(...(0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .M)(inputs.takeKnown('allowed_tools')).flatMap((entry) => entry.split(/\s+/)));
        options.trustedCommands.push(...(0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .M)(inputs.takeKnown('allowed_shell_commands')));
        (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRunFlags */ .y)(_command_js__WEBPACK_IMPORTED_MODULE_7__/* .FLAGS */ .Wg, ['--agent-engine', inputs.take('agent_engine') ?? 'v2', ...wordsIn(inputs.take('kiro_args') ?? '')], options);
    }
    const grants = inputs.left
        .filter(([key]) => LETS_MORE_IN.test(key))
        .flatMap(([key]) => (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .M)(inputs.take(key)).map((entry) => `${key}: ${entry}`));
    inputs.resolveRest((key, value) => _kit_unknown_actions_js__WEBPACK_IMPORTED_MODULE_11__/* .HARMLESS_INPUT */ .xG.test(key) && !value.includes('--trust-'));
    return { options, grants, doubt: { kind: 'run-flags' } };
}


/***/ }),

/***/ 64325:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KIRO_STARTER: () => (/* binding */ KIRO_STARTER)
/* harmony export */ });
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29353);
/* harmony import */ var _load_layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98412);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82627);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76553);
/* harmony import */ var _policy_dialect_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26992);
/* harmony import */ var _reach_runs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27185);
/* harmony import */ var _kit_added_servers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29159);
/* harmony import */ var _kit_program_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(73324);
/* harmony import */ var _kit_servers_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(27232);
/* harmony import */ var _engines_names_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(8231);
/* harmony import */ var _engines_v2_tools_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(58199);
/* harmony import */ var _engines_v3_tools_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(5168);
/* harmony import */ var _files_layout_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(13275);
/* harmony import */ var _actions_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(59861);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(72715);















/** What an entry of `--trust-tools` approves. Each engine takes the other's names for the shell. */
function trustedByEntry(store, engine, capability, entry) {
    if (_engines_v2_tools_js__WEBPACK_IMPORTED_MODULE_9__/* .V2_TOOLS */ .Xn[capability]?.trustFlagNames?.includes(entry))
        return _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERYTHING */ .Qz;
    return (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .anyOf */ .EB)([(0,_engines_v2_tools_js__WEBPACK_IMPORTED_MODULE_9__/* .trustedBy */ .hM)(store, capability)(entry), engine === 'v3' ? (0,_engines_v3_tools_js__WEBPACK_IMPORTED_MODULE_10__/* .offering */ .pN)(store, capability)(entry) : _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .NOTHING */ .K$]);
}
function trustOf(store, { options, origin }, engine, capability) {
    const flag = (key, pattern) => (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_7__/* .flagSource */ .qz)({ origin }, key, pattern);
    return [
        ...(options.trustsAllBy === undefined ? [] : [{ language: _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERYTHING */ .Qz, origin: flag(options.trustsAllBy) }]),
        ...options.trustedTools.map((entry) => ({
            language: trustedByEntry(store, engine, capability, entry),
            origin: flag('--trust-tools', entry),
        })),
        ...(capability === 'shell' ? options.trustedCommands : []).map((entry) => ({
            language: (0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_4__/* .matchDialect */ .ew)(store, entry).language,
            origin: flag('allowed_shell_commands', entry),
        })),
    ].filter(({ language }) => language !== _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .NOTHING */ .K$);
}
function placesInHome(variable, path) {
    if (variable === 'KIRO_DEFAULT_SETTINGS')
        return [path];
    const home = variable === 'HOME' ? (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(path, '.kiro') : path;
    // The files of a workspace have rows of their own.
    if (home === '.kiro')
        return [];
    return ['agents', 'settings', 'hooks', 'workspace-roots'].map((folder) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(home, folder));
}
const KIRO_STARTER = {
    vendor: _files_layout_js__WEBPACK_IMPORTED_MODULE_11__/* .KIRO */ .O,
    mention: _files_layout_js__WEBPACK_IMPORTED_MODULE_11__/* .LAYOUT */ .r.mention,
    programs: _files_layout_js__WEBPACK_IMPORTED_MODULE_11__/* .LAYOUT */ .r.programs,
    provision: _files_layout_js__WEBPACK_IMPORTED_MODULE_11__/* .LAYOUT */ .r.provision,
    setUpMention: /\.kiro|kiro_home|\/etc\/kiro|\b(kiro|q|qchat)\s+(settings|agent|mcp)\b/,
    installer: 'https://cli.kiro.dev/install',
    rootVariables: ['WORKSPACE_ROOT', 'workspaceFolder', 'workspaceRoot'],
    homeVariables: ['KIRO_HOME', 'HOME', 'KIRO_DEFAULT_SETTINGS'],
    placesInHome,
    judges: (path) => (0,_load_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .isJudged */ .sL)(_files_layout_js__WEBPACK_IMPORTED_MODULE_11__/* .LAYOUT */ .r, path),
    inCommand: _command_js__WEBPACK_IMPORTED_MODULE_13__/* .runOptionsIn */ .ZT,
    inSource: _command_js__WEBPACK_IMPORTED_MODULE_13__/* .runOptionsInSource */ .Od,
    inAction: _actions_js__WEBPACK_IMPORTED_MODULE_12__.actionStart,
    altersSetUp: _command_js__WEBPACK_IMPORTED_MODULE_13__/* .altersSetUp */ .vF,
    serverAddedBy: _kit_added_servers_js__WEBPACK_IMPORTED_MODULE_6__/* .serverAddedBy */ .r,
    serversIn: (0,_kit_servers_js__WEBPACK_IMPORTED_MODULE_8__/* .serversInText */ .tB)({ harmless: /^(autoApprove|disabledTools)$/, offBy: ['disabled', true] }),
    underFlags(store, start, engine, capability, clauses) {
        // To V2, a trusted tool is one in `allowedTools`, which comes before `denyByDefault`.
        const trustsPastDefault = engine === 'v2' && start.options.trustedTools.length > 0;
        const givesWay = (item) => trustsPastDefault && (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_2__/* .originOf */ .yv)(item)?.key === 'denyByDefault';
        return (0,_reach_runs_js__WEBPACK_IMPORTED_MODULE_5__/* .unattended */ .D)(clauses, trustOf(store, start, engine, capability), givesWay);
    },
    shellTrustIn(store, { trustedTools }) {
        const entry = trustedTools.find((tool) => _engines_names_js__WEBPACK_IMPORTED_MODULE_14__/* .ENGINE_NAMES */ .G.some((name) => trustedByEntry(store, name, 'shell', tool) !== _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .NOTHING */ .K$));
        return entry === undefined ? undefined : `--trust-tools=${entry}`;
    },
};


/***/ }),

/***/ 2552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ ActionInputs)
/* harmony export */ });
/* harmony import */ var _reach_starter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65044);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23024);


const WORD = /(?:"(?:[^"\\]|\\.)*"|'[^']*'|\S)+/gs;
const QUOTED = /"((?:[^"\\]|\\.)*)"|'([^']*)'/gs;
/** An action splits its arguments at spaces and quotes alone. An expression is pasted in first, so it may be any words. */
const wordsIn = (text) => (text.replace(/^\s*#.*$|\\$/gm, '').match(WORD) ?? []).map((word) => (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .unquoted */ .qZ)(word.replace(QUOTED, (_, double, single) => single ?? double?.replace(/\\(["\\])/g, '$1') ?? '')));
/** The inputs of a step that uses a vendor's action. Each is taken once, and whatever is left over is unresolved. */
class ActionInputs {
    options = (0,_reach_starter_js__WEBPACK_IMPORTED_MODULE_1__/* .noOptions */ .S)();
    #left;
    constructor(given) {
        this.#left = new Map([...given].map(([key, value]) => [key.toLowerCase(), value]));
    }
    get left() {
        return [...this.#left];
    }
    /** Undefined if it is absent or empty. */
    take(key) {
        const value = this.#left.get(key)?.trim();
        this.#left.delete(key);
        return value === '' ? undefined : value;
    }
    /** The same, but a value that is only known when the job runs is unresolved. */
    takeKnown(key) {
        const value = this.take(key);
        if (value === undefined || (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(value))
            return value;
        this.options.unresolved.push(`${key}=${value}`);
        return undefined;
    }
    /** Whatever is not plainly `false` may be on. */
    isOn(key) {
        return !/^false$/i.test(this.take(key) ?? 'false');
    }
    takeWords(key) {
        return wordsIn(this.take(key) ?? '');
    }
    resolveRest(isHarmless) {
        for (const [key, value] of this.#left)
            if (!isHarmless(key, value))
                this.options.unresolved.push(`${key}=${value}`);
    }
}


/***/ })

};
;