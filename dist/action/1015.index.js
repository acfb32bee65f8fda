"use strict";
exports.id = 1015;
exports.ids = [1015];
exports.modules = {

/***/ 1015:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compareScripts: () => (/* binding */ compareScripts),
/* harmony export */   draftOfEdit: () => (/* binding */ draftOfEdit),
/* harmony export */   editedApplication: () => (/* binding */ editedApplication),
/* harmony export */   isTrusted: () => (/* binding */ isTrusted)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(4832);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29353);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82627);
/* harmony import */ var _model_code_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10812);
/* harmony import */ var _model_effective_access_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49355);
/* harmony import */ var _model_launch_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33386);
/* harmony import */ var _model_model_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49860);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(76553);
/* harmony import */ var _shell_parse_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(62041);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(41839);
/* harmony import */ var _code_edits_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(45378);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(79505);
/* harmony import */ var _upkeep_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(26054);















function firstChangedLine(before, after) {
    const old = before?.text().split('\n') ?? [];
    const index = after
        .text()
        .split('\n')
        .findIndex((line, at) => line !== old[at]);
    const location = (0,_change_js__WEBPACK_IMPORTED_MODULE_13__/* .locate */ .x5)(after.origin, 'head');
    return index > 0 ? { ...location, line: index + 1 } : location;
}
const mayDecideCalls = (launch) => launch === undefined || (0,_model_launch_js__WEBPACK_IMPORTED_MODULE_6__/* .decidesCalls */ .N3)(launch);
function draftOfEdit(base, { before, after, piece, launch }) {
    const { task, isStarted } = piece;
    const chain = launch ? (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_14__/* .unique */ .Am)([launch.origin.position.path, ...piece.chain]) : piece.chain;
    const { path } = piece.origin.position;
    const isNew = task !== undefined || (0,_code_edits_js__WEBPACK_IMPORTED_MODULE_10__/* .versionIn */ .I)(base, piece.path) === '';
    const hasSameText = task === undefined && before?.version.split(' ')[0] === after?.version.split(' ')[0];
    const ifThere = hasSameText ? 'altered' : 'edited';
    const ifKept = !before && isNew ? 'added' : ifThere;
    const how = after ? ifKept : 'deleted';
    const what = {
        kind: 'script',
        how,
        path,
        task,
        isStarted,
        chain,
        launch: launch && (0,_model_launch_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOfLaunch */ .gJ)(launch),
        decidesCalls: mayDecideCalls(launch),
    };
    const common = {
        capability: 'script',
        what,
        content: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(path, task, after?.version),
        cause: `script ${path} ${task ?? ''}`,
    };
    if (after)
        return { ...common, direction: 'unknown', location: firstChangedLine(before, after) };
    const location = (0,_change_js__WEBPACK_IMPORTED_MODULE_13__/* .locate */ .x5)(piece.origin, 'base');
    if (launch?.guard ?? true)
        return { ...common, location, direction: 'wider', severity: 'high' };
    // A library, or one step among several, may have been what stopped the rest. Only a command's sole script is a safe loss.
    const isAllThatRuns = isStarted &&
        !mayDecideCalls(launch) &&
        launch?.invocation !== undefined &&
        (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .withinLimits */ .oA)(() => (0,_shell_parse_js__WEBPACK_IMPORTED_MODULE_9__/* .commandsIn */ .GO)(launch.invocation ?? '').length === 1, () => false);
    return { ...common, location, direction: isAllThatRuns ? 'narrower' : 'unknown' };
}
/** Whether an agent that meets a server may call one of its tools unprompted. */
function isTrusted(workspace, server) {
    const mayCall = (clauses) => !workspace.store.solver.isEmpty((0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_8__/* .allOf */ .bn)([(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_3__/* .atLeast */ .jZ)(clauses, _model_clauses_js__WEBPACK_IMPORTED_MODULE_3__/* .RANK */ .Vz.evaluate), server.tools]));
    const meets = ({ servers, seesSharedServers }) => server.isShared
        ? seesSharedServers && !servers.some(({ name }) => name === server.name)
        : servers.some(({ origin }) => origin === server.origin);
    const agents = workspace.rosters.flatMap((roster) => [...roster.agents.values(), roster.fallback]).filter(meets);
    return (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .withinLimits */ .oA)(() => agents.some((agent) => mayCall((0,_model_effective_access_js__WEBPACK_IMPORTED_MODULE_5__/* .effectiveAccess */ .A)(workspace, agent)('mcp'))) ||
        workspace.runs.some((run) => run.ways.some(({ access }) => mayCall(access('mcp')))), () => true);
}
/** The code of a workspace that moved, under the keys that it has there. */
function movedCode(code, from, to) {
    if (from === to)
        return code;
    const moved = (piece) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(from, piece.path) ? { ...piece, path: (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .joinPath */ .uJ)(to, (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .pathFrom */ .Iw)(from, piece.path)) } : piece;
    return { ...code, pieces: new Map([...code.pieces.values()].map((piece) => [(0,_model_code_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOfPiece */ .v)(moved(piece)), piece])) };
}
/** The command on the base that each of the head's goes on from. A command that is new has a row of its own. */
function editsIn(base, head) {
    const withCode = (workspace) => (0,_model_model_js__WEBPACK_IMPORTED_MODULE_7__/* .launchesIn */ .nb)(workspace).filter(({ enabled, invocation }) => enabled && invocation !== undefined);
    const earlier = new Set(withCode(base));
    const byProgram = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_14__/* .lazy */ .RZ)(() => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_14__/* .groupBy */ .$z)(earlier, _commands_js__WEBPACK_IMPORTED_MODULE_11__/* .programKey */ .c2));
    const earlierFor = (launch) => {
        if (earlier.has(launch))
            return [launch];
        const { key } = (0,_commands_js__WEBPACK_IMPORTED_MODULE_11__/* .packagesOf */ .DT)((0,_upkeep_js__WEBPACK_IMPORTED_MODULE_12__/* .essenceOf */ .Wy)(launch));
        const goesOnFrom = (old) => (0,_upkeep_js__WEBPACK_IMPORTED_MODULE_12__/* .purposeKey */ .q0)(old) === (0,_upkeep_js__WEBPACK_IMPORTED_MODULE_12__/* .purposeKey */ .q0)(launch) ||
            (key !== undefined && (0,_commands_js__WEBPACK_IMPORTED_MODULE_11__/* .packagesOf */ .DT)((0,_upkeep_js__WEBPACK_IMPORTED_MODULE_12__/* .essenceOf */ .Wy)(old)).key === key) ||
            (0,_commands_js__WEBPACK_IMPORTED_MODULE_11__/* .isCutShort */ .zy)(old, launch);
        return byProgram().get((0,_commands_js__WEBPACK_IMPORTED_MODULE_11__/* .programKey */ .c2)(launch)) ?? [...byProgram().values()].flat().filter(goesOnFrom);
    };
    return withCode(head).flatMap((launch) => {
        const candidates = earlierFor(launch);
        const old = candidates.find(({ guard }) => guard === launch.guard) ?? candidates[0];
        if (!old)
            return [];
        const edits = (0,_code_edits_js__WEBPACK_IMPORTED_MODULE_10__/* .editsOf */ .t)([base.tree, head.tree], movedCode(base.codeOf(old), base.root, head.root), head.codeOf(launch), launch);
        // What only the dropped steps ran is no longer code.
        return edits.length > 0 && (0,_commands_js__WEBPACK_IMPORTED_MODULE_11__/* .isCutShort */ .zy)(old, launch) ? edits.filter(({ after }) => after) : edits;
    });
}
const isOnlyNamed = (head) => {
    const trusted = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_14__/* .memoize */ .Bj)((server) => isTrusted(head, server));
    return ({ before, piece, launch }) => (before ?? piece).isApplication &&
        piece.isApplication &&
        !(launch?.topic === 'mcp_server' && trusted(launch));
};
function compareScripts(context) {
    const { base, head } = context;
    const onlyNamed = isOnlyNamed(head);
    const edits = editsIn(base, head).filter((edit) => !onlyNamed(edit));
    // A file that several commands share is judged for the one that has the most say over tool calls.
    const say = ({ launch }) => Number(launch?.guard) + Number(mayDecideCalls(launch));
    const byWeight = edits.toSorted((a, b) => say(b) - say(a));
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_14__/* .uniqueBy */ .pD)(byWeight, ({ piece }) => (0,_model_code_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOfPiece */ .v)(piece)).map((edit) => draftOfEdit(base.tree, edit));
}
/** An edit to the application that a hook's script imports is only named. So is a server's, while no agent calls it unprompted. */
function editedApplication(base, head) {
    const edits = editsIn(base, head);
    const onlyNamed = isOnlyNamed(head);
    return [...(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_14__/* .groupBy */ .$z)(edits, ({ piece }) => piece.origin.position.path).values()]
        .filter((group) => group.every(onlyNamed))
        .map(([{ piece, after, launch }]) => ({
        key: undefined,
        importedBy: launch && (0,_model_launch_js__WEBPACK_IMPORTED_MODULE_6__/* .nameOfLaunch */ .gJ)(launch),
        location: (0,_change_js__WEBPACK_IMPORTED_MODULE_13__/* .locate */ .x5)(piece.origin, after ? 'head' : 'base'),
    }));
}


/***/ })

};
;