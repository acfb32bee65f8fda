"use strict";
exports.id = 8446;
exports.ids = [8446];
exports.modules = {

/***/ 28446:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CLAUDE_STARTER: () => (/* binding */ CLAUDE_STARTER)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4832);
/* harmony import */ var _reach_runs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27185);
/* harmony import */ var _kit_program_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73324);
/* harmony import */ var _kit_servers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27232);
/* harmony import */ var _permissions_rules_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94114);
/* harmony import */ var _permissions_setup_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17240);
/* harmony import */ var _skills_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(89126);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38829);
/* harmony import */ var _program_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13414);
// A run's access: the project's settings, as far as they apply, under its flags.









const FLAG_NAMES = {
    allow: '--allowedTools',
    deny: '--disallowedTools',
    mode: '--permission-mode',
    folder: '--add-dir',
    tools: '--tools',
};
/** What the action grants when it answers a mention, beside `acceptEdits`. */
const TAG_MODE_TOOLS = [
    ...['Read', 'Glob', 'Grep', 'Bash(git add *)', 'Bash(git commit *)', 'Bash(git rm *)'],
    ...['mcp__github_comment__update_claude_comment', 'mcp__github_ci'],
];
/** A CI job's folder is not trusted, so its allow rules and its further folders are dropped. */
function projectIn({ options, place }, session) {
    const [standing] = (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_1__/* .valuesOf */ .sm)(options, 'project');
    if (standing === 'left out')
        return _permissions_setup_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_SETUP */ .ai;
    if (standing === 'trusted' || place.kind !== 'job')
        return session;
    return { ...session, rules: session.rules.filter(({ list }) => list !== 'allow'), folders: [] };
}
function setupOfRun({ files }, start, session) {
    const { options } = start;
    const flag = (key, pattern) => (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_1__/* .flagSource */ .qz)(start, key, pattern);
    const given = (setting) => (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_1__/* .valuesOf */ .sm)(options, setting).map((text) => ({ text, origin: flag(FLAG_NAMES[setting] ?? setting, text) }));
    const removedBy = ({ text, origin }) => {
        const kept = given('tools').flatMap((list) => (0,_permissions_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .splitRules */ .KV)(list.text).map((entry) => (0,_permissions_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .parseRule */ .iT)(entry)?.tool));
        const removed = text === 'default' ? [] : _tools_js__WEBPACK_IMPORTED_MODULE_6__/* .TOOL_NAMES */ .K2.filter((tool) => !kept.includes((0,_permissions_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .parseRule */ .iT)(tool)?.tool));
        return removed.flatMap((tool) => (0,_permissions_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .rulesFrom */ .m_)('deny', tool, origin));
    };
    const skills = files.filter((file) => file.kind === 'skill' && (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_1__/* .valuesOf */ .sm)(options, 'skill').includes((0,_skills_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOfSkill */ .M9)(file)));
    const project = projectIn(start, session);
    const inTagMode = (texts) => given('tag mode').flatMap(() => texts.map((text) => ({ text, origin: flag("the action's tag mode", text) })));
    const bypass = options.trustsAllBy ? [{ text: 'bypassPermissions', origin: flag(options.trustsAllBy) }] : [];
    const mode = [...inTagMode(['acceptEdits']), ...given('mode'), ...bypass].at(-1);
    return {
        ...project,
        rules: [
            ...project.rules,
            ..._permissions_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .LISTS */ .m5.flatMap((list) => given(list).flatMap(({ text, origin }) => (0,_permissions_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .rulesFrom */ .m_)(list, text, origin))),
            ...inTagMode(TAG_MODE_TOOLS).flatMap(({ text, origin }) => (0,_permissions_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .rulesFrom */ .m_)('allow', text, origin)),
            ...given('tools').slice(0, 1).flatMap(removedBy),
            ...skills.flatMap(_skills_js__WEBPACK_IMPORTED_MODULE_5__/* .grantsOf */ .Rr),
        ],
        mode: mode ? (0,_permissions_setup_js__WEBPACK_IMPORTED_MODULE_4__/* .modeNamed */ .fi)(mode.text, mode.origin) : project.mode,
        folders: [...project.folders, ...given('folder').map(({ text, origin }) => ({ path: text, origin }))],
    };
}
/** A run and its delegates share one setup, and so their clauses. */
const adjusterOf = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoizeWeakly */ .qe)((workspace) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoizeWeakly */ .qe)((start) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoizeWeakly */ .qe)((session) => setupOfRun(workspace, start, session))));
const CLAUDE_STARTER = {
    ...(0,_kit_program_js__WEBPACK_IMPORTED_MODULE_1__/* .starterOf */ .tQ)(_program_js__WEBPACK_IMPORTED_MODULE_7__.PROGRAM),
    serversIn: (0,_kit_servers_js__WEBPACK_IMPORTED_MODULE_2__/* .serversInText */ .tB)(),
    accessIn: (workspace, agent, start) => agent.inRun(adjusterOf(workspace)(start)),
    // The flag that skips prompts is a mode, under which an ask rule still asks.
    underFlags: (_store, _start, _engine, _capability, clauses) => (0,_reach_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .unattended */ .D)(clauses, [], () => false),
    shellTrustIn(_, options) {
        const isWholeShell = (text) => {
            const rule = (0,_permissions_rules_js__WEBPACK_IMPORTED_MODULE_3__/* .parseRule */ .iT)(text);
            return rule !== undefined && !rule.specifier && (0,_tools_js__WEBPACK_IMPORTED_MODULE_6__/* .capabilityOfTool */ .UD)(rule.tool) === 'shell';
        };
        const rule = (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_1__/* .valuesOf */ .sm)(options, 'allow').find(isWholeShell);
        return rule === undefined ? undefined : `--allowedTools ${rule}`;
    },
};


/***/ })

};
;