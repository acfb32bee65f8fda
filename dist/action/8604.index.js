"use strict";
exports.id = 8604;
exports.ids = [8604];
exports.modules = {

/***/ 28604:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compareScripts: () => (/* binding */ compareScripts),
  draftOfEdit: () => (/* binding */ draftOfEdit),
  editedApplication: () => (/* binding */ editedApplication),
  isTrusted: () => (/* binding */ isTrusted)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/model/clauses.ts
var model_clauses = __webpack_require__(82627);
// EXTERNAL MODULE: ./src/model/code.ts
var model_code = __webpack_require__(10812);
// EXTERNAL MODULE: ./src/model/effective-access.ts
var effective_access = __webpack_require__(49355);
// EXTERNAL MODULE: ./src/model/launch.ts
var model_launch = __webpack_require__(33386);
// EXTERNAL MODULE: ./src/model/model.ts
var model = __webpack_require__(49860);
// EXTERNAL MODULE: ./src/patterns/language.ts
var language = __webpack_require__(76553);
// EXTERNAL MODULE: ./src/shell/parse.ts
var parse = __webpack_require__(62041);
// EXTERNAL MODULE: ./src/compare/change.ts
var change = __webpack_require__(41839);
// EXTERNAL MODULE: ./src/compare/code-edits.ts
var code_edits = __webpack_require__(45378);
// EXTERNAL MODULE: ./src/compare/commands.ts
var commands = __webpack_require__(79505);
// EXTERNAL MODULE: ./src/common/origin.ts
var origin = __webpack_require__(43615);
;// CONCATENATED MODULE: ./src/compare/guard-switches.ts
// A guard such as `[ -f .skip ] && exit 0` is turned off by a new file, with no edit to its code.





/** A folder has no line to point at, so its first file stands for it. */
const fileAt = (tree, path) => tree.under(tree.resolve(path).path)[0] ?? path;
/** `judged` are the files that have a row as code. */
function compareGuardSwitches({ base, head }, launches, judged) {
    const kindIn = (tree, path) => tree.resolve(path).kind;
    const howOf = (path, wasOn, isOn) => {
        if (kindIn(base.tree, path) !== kindIn(head.tree, path))
            return kindIn(head.tree, path) === 'missing' ? 'deleted' : 'added';
        // To `[ -s FILE ]`, an empty file is none.
        return wasOn !== isOn && base.contentOf(path) !== head.contentOf(path) ? 'edited' : undefined;
    };
    const flipped = launches.flatMap(([old, launch]) => {
        const [before, after] = [base.codeOf(old).switches, head.codeOf(launch).switches];
        return [...before, ...after].flatMap(([path, chain]) => {
            const how = judged.has(path) ? undefined : howOf(path, before.has(path), after.has(path));
            return how ? { path, how, launch, chain: (0,collections/* unique */.Am)([launch.origin.position.path, ...chain]) } : [];
        });
    });
    return (0,collections/* uniqueBy */.pD)(flipped, ({ path }) => path).map(({ path, how, launch, chain }) => {
        const [tree, side] = how === 'deleted' ? [base.tree, 'base'] : [head.tree, 'head'];
        return {
            capability: 'script',
            direction: 'unknown',
            what: { kind: 'guard-switch', how, path, launch: (0,model_launch/* nameOfLaunch */.gJ)(launch), chain },
            location: (0,change/* locate */.x5)((0,origin/* fileOrigin */.DV)(fileAt(tree, path)), side),
            content: (0,digest/* digest */.b)(path, how),
            cause: `switch ${path}`,
        };
    });
}

// EXTERNAL MODULE: ./src/compare/upkeep.ts + 2 modules
var upkeep = __webpack_require__(26054);
;// CONCATENATED MODULE: ./src/compare/scripts.ts
















function firstChangedLine(before, after) {
    const old = before?.text().split('\n') ?? [];
    const index = after
        .text()
        .split('\n')
        .findIndex((line, at) => line !== old[at]);
    const location = (0,change/* locate */.x5)(after.origin, 'head');
    return index > 0 ? { ...location, line: index + 1 } : location;
}
const mayDecideCalls = (launch) => launch === undefined || (0,model_launch/* decidesCalls */.N3)(launch);
function draftOfEdit(base, { before, after, piece, launch }) {
    const { task, isStarted } = piece;
    const chain = launch ? (0,collections/* unique */.Am)([launch.origin.position.path, ...piece.chain]) : piece.chain;
    const { path } = piece.origin.position;
    const isNew = task !== undefined || (0,code_edits/* versionIn */.I)(base, piece.path) === '';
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
        launch: launch && (0,model_launch/* nameOfLaunch */.gJ)(launch),
        decidesCalls: mayDecideCalls(launch),
    };
    const common = {
        capability: 'script',
        what,
        content: (0,digest/* digest */.b)(path, task, after?.version),
        cause: `script ${path} ${task ?? ''}`,
    };
    if (after)
        return { ...common, direction: 'unknown', location: firstChangedLine(before, after) };
    const location = (0,change/* locate */.x5)(piece.origin, 'base');
    if (launch?.guard ?? true)
        return { ...common, location, direction: 'wider', severity: 'high' };
    // A library, or one step among several, may have been what stopped the rest. Only a command's sole script is a safe loss.
    const isAllThatRuns = isStarted &&
        !mayDecideCalls(launch) &&
        launch?.invocation !== undefined &&
        (0,errors/* withinLimits */.oA)(() => (0,parse/* commandsIn */.GO)(launch.invocation ?? '').length === 1, () => false);
    return { ...common, location, direction: isAllThatRuns ? 'narrower' : 'unknown' };
}
/** Whether an agent that meets a server may call one of its tools unprompted. */
function isTrusted(workspace, server) {
    const mayCall = (clauses) => !workspace.store.solver.isEmpty((0,language/* allOf */.bn)([(0,model_clauses/* atLeast */.jZ)(clauses, model_clauses/* RANK */.Vz.evaluate), server.tools]));
    const meets = ({ servers, seesSharedServers }) => server.isShared
        ? seesSharedServers && !servers.some(({ name }) => name === server.name)
        : servers.some(({ origin }) => origin === server.origin);
    const agents = workspace.rosters.flatMap((roster) => [...roster.agents.values(), roster.fallback]).filter(meets);
    return (0,errors/* withinLimits */.oA)(() => agents.some((agent) => mayCall((0,effective_access/* effectiveAccess */.A)(workspace, agent)('mcp'))) ||
        workspace.runs.some((run) => run.ways.some(({ access }) => mayCall(access('mcp')))), () => true);
}
/** The code of a workspace that moved, under the keys that it has there. */
function movedCode(code, from, to) {
    if (from === to)
        return code;
    const moved = (piece) => (0,paths/* isInside */.FK)(from, piece.path) ? { ...piece, path: (0,paths/* joinPath */.uJ)(to, (0,paths/* pathFrom */.Iw)(from, piece.path)) } : piece;
    return { ...code, pieces: new Map([...code.pieces.values()].map((piece) => [(0,model_code/* keyOfPiece */.v)(moved(piece)), piece])) };
}
/** Each of the head's commands with the one on the base that it goes on from. A command that is new has a row of its own. */
function lastingLaunches(base, head) {
    const withCode = (workspace) => (0,model/* launchesIn */.nb)(workspace).filter(({ enabled, invocation }) => enabled && invocation !== undefined);
    const earlier = new Set(withCode(base));
    const byProgram = (0,collections/* lazy */.RZ)(() => (0,collections/* groupBy */.$z)(earlier, commands/* programKey */.c2));
    const earlierFor = (launch) => {
        if (earlier.has(launch))
            return [launch];
        const { key } = (0,commands/* packagesOf */.DT)((0,upkeep/* essenceOf */.Wy)(launch));
        const goesOnFrom = (old) => (0,upkeep/* purposeKey */.q0)(old) === (0,upkeep/* purposeKey */.q0)(launch) ||
            (key !== undefined && (0,commands/* packagesOf */.DT)((0,upkeep/* essenceOf */.Wy)(old)).key === key) ||
            (0,commands/* isCutShort */.zy)(old, launch);
        return byProgram().get((0,commands/* programKey */.c2)(launch)) ?? [...byProgram().values()].flat().filter(goesOnFrom);
    };
    return withCode(head).flatMap((launch) => {
        const candidates = earlierFor(launch);
        const old = candidates.find(({ guard }) => guard === launch.guard) ?? candidates[0];
        return old ? [[old, launch]] : [];
    });
}
function editsIn(base, head, launches = lastingLaunches(base, head)) {
    return launches.flatMap(([old, launch]) => {
        const edits = (0,code_edits/* editsOf */.t)([base.tree, head.tree], movedCode(base.codeOf(old), base.root, head.root), head.codeOf(launch), launch);
        // What only the dropped steps ran is no longer code.
        return edits.length > 0 && (0,commands/* isCutShort */.zy)(old, launch) ? edits.filter(({ after }) => after) : edits;
    });
}
const isOnlyNamed = (head) => {
    const trusted = (0,collections/* memoize */.Bj)((server) => isTrusted(head, server));
    return ({ before, piece, launch }) => (before ?? piece).isApplication &&
        piece.isApplication &&
        !(launch?.topic === 'mcp_server' && trusted(launch));
};
function compareScripts(context) {
    const { base, head } = context;
    const onlyNamed = isOnlyNamed(head);
    const launches = lastingLaunches(base, head);
    const edits = editsIn(base, head, launches).filter((edit) => !onlyNamed(edit));
    // A file that several commands share is judged for the one that has the most say over tool calls.
    const say = ({ launch }) => Number(launch?.guard) + Number(mayDecideCalls(launch));
    const byWeight = edits.toSorted((a, b) => say(b) - say(a));
    return [
        ...(0,collections/* uniqueBy */.pD)(byWeight, ({ piece }) => (0,model_code/* keyOfPiece */.v)(piece)).map((edit) => draftOfEdit(base.tree, edit)),
        ...compareGuardSwitches(context, launches, new Set(edits.map(({ piece }) => piece.path))),
    ];
}
/** An edit to the application that a hook's script imports is only named. So is a server's, while no agent calls it unprompted. */
function editedApplication(base, head) {
    const edits = editsIn(base, head);
    const onlyNamed = isOnlyNamed(head);
    return [...(0,collections/* groupBy */.$z)(edits, ({ piece }) => piece.origin.position.path).values()]
        .filter((group) => group.every(onlyNamed))
        .map(([{ piece, after, launch }]) => ({
        key: undefined,
        importedBy: launch && (0,model_launch/* nameOfLaunch */.gJ)(launch),
        location: (0,change/* locate */.x5)(piece.origin, after ? 'head' : 'base'),
    }));
}


/***/ })

};
;