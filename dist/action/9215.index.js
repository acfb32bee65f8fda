"use strict";
exports.id = 9215;
exports.ids = [9215];
exports.modules = {

/***/ 61128:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ALLOW_ALL: () => (/* binding */ ALLOW_ALL),
/* harmony export */   COPILOT_TRUST: () => (/* binding */ COPILOT_TRUST),
/* harmony export */   PROGRAM: () => (/* binding */ PROGRAM)
/* harmony export */ });
/* harmony import */ var _model_vendor_ids_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13964);
/* harmony import */ var _reach_flags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86084);
/* harmony import */ var _reach_starter_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65044);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23024);
/* harmony import */ var _kit_program_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73324);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1036);
// The `copilot` command and its flags.






const ALLOW_ALL = 'COPILOT_ALLOW_ALL';
const LISTS = ['allow-tool', 'deny-tool', 'allow-url', 'deny-url', 'available-tools', 'excluded-tools', 'add-dir'];
const FLAGS = [
    { name: /^--(allow-all|allow-all-tools|yolo)$/, means: 'trusts-all' },
    ...LISTS.map((name) => ({
        name: new RegExp(`^--${name}$`),
        means: 'setting',
        sets: [`--${name}`],
        takes: 'several',
    })),
    ...['paths', 'urls'].map((name) => ({
        name: new RegExp(`^--allow-all-${name}$`),
        means: 'setting',
        sets: [name, `--allow-all-${name}`],
    })),
    { name: /^--agent$/, means: 'agent' },
    {
        name: /^--(additional-mcp-config|add-github-mcp-tool(set)?|config-dir|plugin-dir|disable-mcp-server|secret-env-vars)$/,
        means: 'unknown-value',
    },
    {
        name: /^(-[pi]|--(prompt|interactive|model|(reasoning-)?effort|log-(dir|level)|output-format|stream|max-autopilot-continues|usage-output-file))$/,
        means: 'harmless-value',
    },
    { name: /^--(share|resume)$/, means: 'harmless-value', takes: 'optional' },
    {
        name: /^(-s|--(silent|autopilot|banner|continue|plain-diff|screen-reader|disable-(builtin-mcps|parallel-tools-execution)|disallow-temp-dir|no-(ask-user|auto-update|bash-env|color|custom-instructions|experimental|remote)))$/,
        means: 'nothing',
    },
];
function optionsOf(words) {
    const options = (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRunFlags */ .y)({ flags: FLAGS, engines: [] }, words);
    const all = words.find((word) => /^--(allow-all|yolo)$/.test(word));
    if (all)
        options.settings.push(['paths', all], ['urls', all]);
    for (const word of words) {
        const [, path] = /^(?:--additional-mcp-config=)?@(.+)/s.exec(word) ?? [];
        if (path !== undefined)
            options.files.push(['--additional-mcp-config', path, 'servers']);
    }
    for (const word of options.unresolved) {
        const [, text] = /^--additional-mcp-config=(\s*\{.*)/s.exec(word) ?? [];
        if (text !== undefined)
            (0,_reach_starter_js__WEBPACK_IMPORTED_MODULE_4__/* .addServerList */ .J)(options, text, [word]);
    }
    if (options.agent !== undefined && (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(options.agent))
        options.agent = (0,_model_vendor_ids_js__WEBPACK_IMPORTED_MODULE_5__/* .agentIdOf */ .eb)(_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .COPILOT */ .$.id, options.agent);
    return options;
}
const TRUST_FLAG = /--(allow-(all(-tools|-paths|-urls)?|tool|url)|yolo)(?![\w-])/;
const PROGRAM = {
    vendor: _layout_js__WEBPACK_IMPORTED_MODULE_3__/* .COPILOT */ .$,
    layout: _layout_js__WEBPACK_IMPORTED_MODULE_3__/* .LAYOUT */ .r,
    name: /^copilot$/,
    trustFlag: TRUST_FLAG,
    ownFlag: /--allow-(all-tools|tool)(?![\w-])/,
    // The command of the same name from AWS starts with a verb.
    isUnattended: (rest) => !/^[a-z]+$/.test(rest[0] ?? '') &&
        rest.some((word) => /^(-p$|--prompt(=|$))/.test(word) || (word.startsWith('--') && TRUST_FLAG.test(word))),
    optionsOf,
    inAction: () => undefined,
    installer: 'https://gh.io/copilot-install',
    trustVariable: ALLOW_ALL,
    npmPackage: '@github/copilot',
    rootVariables: ['workspaceFolder', 'workspaceRoot'],
    setUpCommand: /^(mcp|plugin) (?!list|get)/,
    setUpPath: /\.copilot(\/?(?!\S)|\/([\w-]+\.json|agents|hooks))|\.github\/(hooks|copilot\/settings|mcp\.json)/,
    home: {
        folder: '.copilot',
        variable: 'COPILOT_HOME',
        names: ['config.json', 'settings.json', 'mcp-config.json', 'agents', 'hooks'],
    },
};
const COPILOT_TRUST = (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_2__/* .trustReaderOf */ .Tu)(PROGRAM);


/***/ }),

/***/ 99215:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   COPILOT_STARTER: () => (/* binding */ COPILOT_STARTER)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4832);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82627);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91933);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76553);
/* harmony import */ var _policy_dialect_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26992);
/* harmony import */ var _reach_runs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27185);
/* harmony import */ var _kit_folders_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(24813);
/* harmony import */ var _kit_program_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73324);
/* harmony import */ var _agents_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(64028);
/* harmony import */ var _program_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(61128);
/* harmony import */ var _resources_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(55577);
// A run's access. The command line reads none of VS Code's settings, so its flags alone approve.











const KINDS = new Map([
    ['shell', 'shell'],
    ['write', 'fs_write'],
    ['read', 'fs_read'],
    ['url', 'web_fetch'],
    ['memory', 'context'],
]);
/** A rule is `kind` or `kind(argument)`. Any other kind is the name of a server. */
function namedBy(store, rule, capability) {
    const [, kind = '', argument] = /^([^(]*)(?:\((.+)\))?/s.exec(rule) ?? [];
    if ((KINDS.get(kind) ?? 'mcp') !== capability)
        return _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .NOTHING */ .K$;
    if (capability === 'mcp')
        return (0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_3__/* .wildcardDialect */ .jk)(store, `${kind}/${argument ?? '*'}`).language;
    if (argument === undefined || /^:?\*$/.test(argument))
        return _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz;
    if (capability === 'shell')
        return (0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_3__/* .matchDialect */ .ew)(store, `${argument.replace(/[: ]\*$/, '')} *`).language;
    return capability === 'web_fetch' ? (0,_resources_js__WEBPACK_IMPORTED_MODULE_9__/* .urlsOf */ .W)(store, argument) : (0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_3__/* .pathDialect */ .Oq)(store, argument).language;
}
/** Most things can be done by several tools, and then to exclude one takes nothing away. */
const excludedBy = (store, tool, capability) => ['bash', 'web_fetch'].includes(tool) ? (0,_agents_js__WEBPACK_IMPORTED_MODULE_7__/* .offeredBy */ .H)(store, tool, capability) : _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .NOTHING */ .K$;
const entriesOfFlag = (options, flag) => (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_6__/* .valuesOf */ .sm)(options, flag).flatMap((value) => value.match(/(?:\([^)]*\)|[^,\s])+/g) ?? []);
function clausesOf(store, start, agent, capability) {
    const own = agent.access(capability);
    if (own === _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_ACCESS */ .lk || capability === 'subagent')
        return own;
    const { options } = start;
    const listed = (flag, read) => entriesOfFlag(options, flag)
        .map((text) => ({ language: read(store, text, capability), origin: (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_6__/* .flagSource */ .qz)(start, flag, text) }))
        .filter(({ language }) => language !== _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .NOTHING */ .K$);
    const rules = (verb) => [
        ...listed(`--${verb}-tool`, namedBy),
        ...(capability === 'web_fetch' ? listed(`--${verb}-url`, _resources_js__WEBPACK_IMPORTED_MODULE_9__/* .urlsOf */ .W) : []),
    ];
    const openedBy = (setting) => [setting, _program_js__WEBPACK_IMPORTED_MODULE_8__.ALLOW_ALL].flatMap((name) => (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_6__/* .valuesOf */ .sm)(options, name))[0];
    const allBy = capability === 'web_fetch' ? openedBy('urls') : options.trustsAllBy;
    const allowed = [
        ...rules('allow'),
        ...(allBy === undefined ? [] : [{ language: _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz, origin: (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_6__/* .flagSource */ .qz)(start, allBy) }]),
    ];
    const anyPathBy = openedBy('paths');
    const folders = [
        { language: (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .insideWorkspace */ .CT)(store), origin: _resources_js__WEBPACK_IMPORTED_MODULE_9__/* .BY_DEFAULT */ .E },
        ...listed('--add-dir', _kit_folders_js__WEBPACK_IMPORTED_MODULE_5__/* .folderAndBelow */ .p),
        ...(anyPathBy === undefined ? [] : [{ language: _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz, origin: (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_6__/* .flagSource */ .qz)(start, anyPathBy) }]),
    ];
    const within = capability === 'fs_write' ? (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .anyOf */ .EB)(folders.map(({ language }) => language)) : _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz;
    const hasToolList = (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_6__/* .valuesOf */ .sm)(options, '--available-tools').length > 0;
    return [
        ...own.filter(({ decision }) => decision === 'absent'),
        ...(hasToolList ? [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .unlessOffered */ .GR)(listed('--available-tools', _agents_js__WEBPACK_IMPORTED_MODULE_7__/* .offeredBy */ .H))] : []),
        ...[...listed('--excluded-tools', excludedBy), ...rules('deny')].map(({ language, origin }) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('deny', language, origin)),
        ...(capability === 'fs_read' ? folders : allowed).map(({ language, origin }) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .allOf */ .bn)([language, within]), origin)),
        _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_RULE */ .LT,
    ];
}
const COPILOT_STARTER = {
    ...(0,_kit_program_js__WEBPACK_IMPORTED_MODULE_6__/* .starterOf */ .tQ)(_program_js__WEBPACK_IMPORTED_MODULE_8__.PROGRAM),
    accessIn: ({ store }, agent, start) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .memoize */ .Bj)((capability) => clausesOf(store, start, agent, capability)),
    underFlags: (_store, _start, _engine, _capability, clauses) => (0,_reach_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .unattended */ .D)(clauses, [], () => false),
    shellTrustIn(store, options) {
        const rule = entriesOfFlag(options, '--allow-tool').find((text) => namedBy(store, text, 'shell') === _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz);
        return rule === undefined ? undefined : `--allow-tool ${rule}`;
    },
};


/***/ })

};
;