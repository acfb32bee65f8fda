"use strict";
exports.id = 4120;
exports.ids = [4120,8604];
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


/***/ }),

/***/ 64850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l9: () => (/* binding */ carriedOver),
  e5: () => (/* binding */ harmlessRenamesIn),
  YA: () => (/* binding */ hookSubjectsOf),
  hz: () => (/* binding */ namesToolsOf),
  BZ: () => (/* binding */ renamesIn),
  AX: () => (/* binding */ serversIn)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/model/agent.ts
var agent = __webpack_require__(1688);
// EXTERNAL MODULE: ./src/model/clauses.ts
var model_clauses = __webpack_require__(82627);
// EXTERNAL MODULE: ./src/model/effective-access.ts
var effective_access = __webpack_require__(49355);
// EXTERNAL MODULE: ./src/model/launch.ts
var model_launch = __webpack_require__(33386);
// EXTERNAL MODULE: ./src/model/model.ts
var model = __webpack_require__(49860);
// EXTERNAL MODULE: ./src/patterns/language.ts
var patterns_language = __webpack_require__(76553);
// EXTERNAL MODULE: ./src/patterns/pattern.ts
var patterns_pattern = __webpack_require__(52561);
// EXTERNAL MODULE: ./src/common/limit-table.ts
var limit_table = __webpack_require__(5763);
;// CONCATENATED MODULE: ./src/patterns/prefixes.ts
// Carries a language over from the strings that start with one text to those that start with another.



class NotCarried extends Error {
}
/** Whether a pattern can match nothing at a place that a character follows. */
function maySkip(pattern, isStart) {
    const skips = (item) => maySkip(item, isStart);
    switch (pattern.kind) {
        case 'text':
            return pattern.text === '';
        case 'chars':
            return false;
        case 'sequence':
            return pattern.items.every(skips);
        case 'choice':
            return pattern.items.some(skips);
        case 'repeat':
            return pattern.min === 0 || skips(pattern.item);
        case 'bytes':
            return skips(pattern.item);
        case 'except':
            return skips(pattern.item) && !skips(pattern.without);
        case 'assert':
            if (pattern.assertion !== 'start' && pattern.assertion !== 'end')
                throw new NotCarried();
            return isStart && pattern.assertion === 'start';
    }
}
const either = (options) => (0,patterns_pattern/* choice */.Yq)(...options.filter((option) => option !== patterns_pattern/* NEVER */.tm));
const followedBy = (first, rest) => first === patterns_pattern/* NEVER */.tm ? patterns_pattern/* NEVER */.tm : (0,patterns_pattern/* sequenceOf */.nD)([first, ...rest]);
/** What is left to match after one ASCII character: Brzozowski's derivative. */
function afterCharacter(pattern, character, isStart) {
    const after = (item) => afterCharacter(item, character, isStart);
    const point = character.charCodeAt(0);
    switch (pattern.kind) {
        case 'text':
            return pattern.text.startsWith(character) ? (0,patterns_pattern/* text */.Qq)(pattern.text.slice(1)) : patterns_pattern/* NEVER */.tm;
        case 'chars':
            return pattern.set.ranges.some(([low, high]) => low <= point && point <= high) ? patterns_pattern/* EMPTY */.wg : patterns_pattern/* NEVER */.tm;
        case 'assert':
            return patterns_pattern/* NEVER */.tm;
        case 'choice':
            return either(pattern.items.map(after));
        case 'sequence': {
            const { items } = pattern;
            const needed = items.findIndex((item) => !maySkip(item, isStart));
            const reached = needed < 0 ? items : items.slice(0, needed + 1);
            return either(reached.map((item, index) => followedBy(after(item), items.slice(index + 1))));
        }
        case 'repeat': {
            const { item, min, max } = pattern;
            const least = maySkip(item, isStart) ? 0 : Math.max(0, min - 1);
            return followedBy(after(item), [(0,patterns_pattern/* repeat */.ux)(item, least, max - 1)]);
        }
        case 'bytes':
            return { ...pattern, item: after(pattern.item) };
        case 'except':
            return (0,patterns_pattern/* except */.iu)(after(pattern.item), after(pattern.without));
    }
}
function afterPrefix(pattern, prefix) {
    let rest = pattern;
    for (let index = 0; index < prefix.length; index++) {
        const character = prefix.charAt(index);
        rest = afterCharacter(rest, character, index === 0);
        if (character > '\x7f' || rest.size > limit_table/* LIMITS */.b.patternStates / 2)
            throw new NotCarried();
    }
    return rest;
}
/** Holds `to + rest` wherever the language holds `from + rest`. Undefined if that cannot be worked out. */
function withPrefixReplaced(store, language, from, to) {
    const carry = (part) => {
        if (part.kind === 'opaque')
            throw new NotCarried();
        if (part.kind !== 'pattern')
            return (part.kind === 'all' ? patterns_language/* allOf */.bn : patterns_language/* anyOf */.EB)(part.items.map(carry));
        const carried = store.matching(followedBy((0,patterns_pattern/* text */.Qq)(to), [afterPrefix(part.matcher.pattern, from)]));
        return part.negated ? (0,patterns_language/* not */.AU)(carried) : carried;
    };
    try {
        return (0,patterns_language/* allOf */.bn)([store.matching(to, patterns_pattern/* ANY_TEXT */.hm), carry(language)]);
    }
    catch (error) {
        if (error instanceof NotCarried)
            return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: ./src/compare/commands.ts
var commands = __webpack_require__(79505);
// EXTERNAL MODULE: ./src/compare/upkeep.ts + 2 modules
var upkeep = __webpack_require__(26054);
;// CONCATENATED MODULE: ./src/compare/server-names.ts
// A server's name is part of its tools' names, so a new name changes which approvals, denies and guards apply to them.












/** The tools under the new name that stood at a rank or higher under the old. */
const carriedOver = (store, { before, after }, clauses, rank) => withPrefixReplaced(store, (0,model_clauses/* atLeast */.jZ)(clauses, rank), before.toolPrefix, after.toolPrefix);
function gainsNothing(store, names, old, current) {
    return model_clauses/* RUNGS */.Q$.every((rank) => {
        const had = carriedOver(store, names, old, rank);
        return had !== undefined && store.solver.isEmpty((0,patterns_language/* without */.FF)((0,patterns_language/* allOf */.bn)([(0,model_clauses/* atLeast */.jZ)(current, rank), names.after.tools]), had));
    });
}
/** Each list that decides calls on the head, with the one that did on the base. Undefined where there was none. */
function listsOf(base, head) {
    const ofTools = (old, current) => [
        old?.('mcp'),
        current('mcp'),
    ];
    const ofAgent = (old, current) => [
        ofTools((0,effective_access/* effectiveAccess */.A)(base, old), (0,effective_access/* effectiveAccess */.A)(head, current)),
        // An agent's rules also hold for its delegates, which may have tools that it lacks.
        ...(current.engine.delegatesInherit
            ? [[(0,model_clauses/* rulesOf */.fD)(old.access('mcp')), (0,model_clauses/* rulesOf */.fD)(current.access('mcp'))]]
            : []),
        ...current.readings.flatMap((reading) => {
            const had = (0,agent/* sameReading */.JK)(old, reading) ?? (reading.needsBoth ? undefined : old);
            return had ? [ofTools(had.access, reading.access)] : [];
        }),
    ];
    const oldWays = base.runs.flatMap(({ ways }) => ways);
    return [
        ofTools(base.serverTools, head.serverTools),
        ...head.rosters.flatMap((roster) => {
            const { agents, fallback } = (0,model/* rosterOf */.ru)(base, roster.engine) ?? roster;
            return [...roster.agents.values()]
                .flatMap((agent) => ofAgent(agents.get(agent.id) ?? fallback, agent))
                .concat(ofAgent(fallback, roster.fallback));
        }),
        ...head.ruleSets.map(({ path, access, baseline }) => ofTools(base.ruleSets.find((old) => old.path === path)?.access ?? baseline, access)),
        ...head.runs.flatMap(({ ways }) => ways).map(({ access }, index) => ofTools(oldWays[index]?.access, access)),
    ];
}
/** The hooks on tool calls, by all that is theirs but the matcher. */
function toolHooksIn(workspace) {
    const owned = [undefined, ...(0,model/* agentsIn */.iw)(workspace)].flatMap((agent) => (agent ?? workspace).hooks.map((hook) => ({ hook, owner: [agent?.id, agent?.engine.name] })));
    return (0,collections/* groupBy */.$z)(owned.filter(({ hook }) => hook.enabled && hook.matchesOn === 'tools'), ({ hook, owner }) => JSON.stringify([owner, hook.trigger, (0,commands/* programKey */.c2)(hook), hook.timeoutMs, hook.cacheSeconds, hook.isSure]));
}
/** A server's tools, as a hook's matcher meets them. */
const hookSubjectsOf = (store, { hookPrefix }) => store.matching(hookPrefix, patterns_pattern/* ANY_TEXT */.hm);
const serversIn = (workspace) => (0,model/* launchesIn */.nb)(workspace).filter((launch) => !(0,model_launch/* isHook */.IA)(launch));
/** The tools of `docs_v2` have ids that those of `docs` could have too. */
function sharesPrefix({ name, hookPrefix, toolPrefix }, others) {
    const overlap = (a, b) => a.startsWith(b) || b.startsWith(a);
    return others.some((other) => other.name !== name && (overlap(hookPrefix, other.hookPrefix) || overlap(toolPrefix, other.toolPrefix)));
}
/** A guard's own code may pick out a tool by its name. */
function namesToolsOf(workspace, hook, servers) {
    const names = servers.map(({ name }) => name.toLowerCase().replace(/\W/g, '.')).join('|');
    const toolName = new RegExp(`(@|mcp_+)(${names})|(${names})/`, 'i');
    const texts = [...workspace.codeOf(hook).pieces.values()].map(({ text }) => text());
    return [String(hook.invocation), ...texts].some((text) => toolName.test(text));
}
function keepsHooks(base, head, { before, after }) {
    const { store } = head;
    const [old, current] = [toolHooksIn(base), toolHooksIn(head)];
    const aimsOf = (group = []) => (0,patterns_language/* anyOf */.EB)(group.map(({ hook }) => hook.aims));
    const firesAlike = (key) => {
        const was = withPrefixReplaced(store, aimsOf(old.get(key)), before.hookPrefix, after.hookPrefix);
        const is = (0,patterns_language/* allOf */.bn)([aimsOf(current.get(key)), hookSubjectsOf(store, after)]);
        return was !== undefined && store.solver.isEmpty((0,patterns_language/* anyOf */.EB)([(0,patterns_language/* without */.FF)(was, is), (0,patterns_language/* without */.FF)(is, was)]));
    };
    return ([...old.keys(), ...current.keys()].every(firesAlike) &&
        !(0,model/* launchesIn */.nb)(head)
            .filter(model_launch/* isHook */.IA)
            .filter(model_launch/* decidesCalls */.N3)
            .some((hook) => namesToolsOf(head, hook, [before, after])));
}
function findRenames(base, head) {
    const onlyIn = (workspace, other) => {
        const taken = new Set(serversIn(other).map(({ name }) => name));
        return (0,collections/* uniqueBy */.pD)(serversIn(workspace), ({ name }) => name).filter(({ name }) => !taken.has(name));
    };
    const { pairs } = (0,collections/* pairUp */.OM)(onlyIn(base, head), onlyIn(head, base), commands/* programKey */.c2, upkeep/* purposeKey */.q0);
    return pairs.map(([before, after]) => {
        const names = { before, after };
        const isHarmless = (0,errors/* withinLimits */.oA)(() => !sharesPrefix(before, serversIn(base)) &&
            !sharesPrefix(after, serversIn(head)) &&
            listsOf(base, head).every(([old, current]) => gainsNothing(head.store, names, old ?? model_clauses/* NO_ACCESS */.lk, current)) &&
            keepsHooks(base, head, names), () => false);
        return { before, after, isHarmless };
    });
}
const renamesBetween = (0,collections/* memoizeWeakly */.qe)((base) => (0,collections/* memoizeWeakly */.qe)((head) => findRenames(base, head)));
const renamesIn = ({ base, head }) => renamesBetween(base)(head);
const harmlessRenamesIn = (context) => renamesIn(context).filter(({ isHarmless }) => isHarmless);


/***/ }),

/***/ 79363:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ entryFor)
/* harmony export */ });
/* unused harmony export entriesFor */
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4832);
/* harmony import */ var _secrets_masking_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4661);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27173);
/* harmony import */ var _form_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4765);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18628);
/* harmony import */ var _urls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66671);
// The entry that would approve a server. It holds no secret.






const unlessEmpty = (key, items) => items.length > 0 ? { [key]: items } : {};
/** A switch, or one reference with no default. Any other value may be a secret. */
const SHOWN_VALUE = /^(true|false|((Bearer|Basic|[Tt]oken) )?(\$\{(input:)?[\w-]+\}|\$\{\{ *\w+\.\w+ *\}\}))$/;
/** The value is required wherever it can be shown and says more than the name does. */
function itemFor(kind, setting) {
    const value = (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .inOneSpelling */ .Md)(setting.value);
    const isOwnVariable = kind === 'env' && !(0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .isFixedText */ .O5)(value) && (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .nameAllows */ .Sk)(kind, setting);
    const isRequired = SHOWN_VALUE.test(value) && !isOwnVariable && !setting.staysOutside;
    return isRequired ? `${setting.name}=${value}` : setting.name;
}
function listFor(kind, settings) {
    const isListable = (setting) => /^[\w.-]+$/.test(setting.name) && (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .allowsSettings */ .Uk)(kind, [itemFor(kind, setting)], [setting]);
    const odd = settings.find((setting) => !isListable(setting));
    if (odd)
        return { why: 'setting', name: odd.name };
    return unlessEmpty(kind, (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(settings.map((setting) => itemFor(kind, setting))).sort());
}
function entryOfPackage({ registry, name, version, options, args }) {
    const words = [...options, name, ...args];
    if ((0,_secrets_masking_js__WEBPACK_IMPORTED_MODULE_0__/* .redactWords */ .X7)(words).some((word, at) => word !== words[at]) || (0,_secrets_masking_js__WEBPACK_IMPORTED_MODULE_0__/* .redactName */ .bq)(version) !== version)
        return { why: 'secret' };
    return {
        package: name,
        ...(registry !== 'npm' && { registry }),
        versions: version,
        ...unlessEmpty('options', options),
        ...unlessEmpty('args', args),
    };
}
/** `**` stands for the URL from the part that may be a secret. */
function entryOfUrl(url, address) {
    const starts = (0,_secrets_masking_js__WEBPACK_IMPORTED_MODULE_0__/* .hiddenSpans */ .Eq)(url).map(([start]) => start);
    if (starts.length === 0)
        return { url };
    const shown = url.slice(0, Math.min(...starts));
    const open = `${shown.includes('?') ? shown.replace(/\/?\?.*/, '') : shown.replace(/\/[^/]*$/, '')}/**`;
    const glob = (0,_urls_js__WEBPACK_IMPORTED_MODULE_4__/* .globIn */ .wh)(open);
    return glob && (0,_urls_js__WEBPACK_IMPORTED_MODULE_4__/* .coversAddress */ .x1)(glob, address) ? { url: open } : { why: 'secret' };
}
/** The narrowest entry that a server fits, or what stands in the way of one. */
function entryFor(server) {
    const form = (0,_form_js__WEBPACK_IMPORTED_MODULE_2__/* .formOf */ .QU)(server);
    if ((0,_form_js__WEBPACK_IMPORTED_MODULE_2__/* .isObstacle */ .em)(form))
        return form;
    const { source, variables, headers, scopes } = form;
    const parts = [
        'url' in source ? entryOfUrl(source.url, source.address) : entryOfPackage(source),
        listFor('env', variables),
        listFor('headers', headers),
        unlessEmpty('scopes', scopes),
    ];
    const names = [...variables, ...headers].map(({ name, value }) => (SHOWN_VALUE.test(value) ? [name, value] : [name]));
    if ([...names.flat(), ...scopes].flatMap((text) => text.split(' ')).some((word) => (0,_secrets_masking_js__WEBPACK_IMPORTED_MODULE_0__/* .redactName */ .bq)(word) !== word))
        return { why: 'secret' };
    return parts.find(_form_js__WEBPACK_IMPORTED_MODULE_2__/* .isObstacle */ .em) ?? Object.assign({}, ...parts);
}
/** A list that approves those of the servers which can be approved. `mergeEntries` joins several such lists. */
const entriesFor = (servers) => mergeEntries(servers.map(entryFor).flatMap((item) => (isObstacle(item) ? [] : item)));


/***/ }),

/***/ 34120:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   serverJudge: () => (/* binding */ serverJudge)
/* harmony export */ });
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _compare_scripts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28604);
/* harmony import */ var _compare_server_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64850);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82627);
/* harmony import */ var _model_effective_access_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49355);
/* harmony import */ var _model_launch_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33386);
/* harmony import */ var _model_model_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49860);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(76553);
/* harmony import */ var _policy_servers_entry_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(27173);
/* harmony import */ var _policy_servers_fit_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(52454);
/* harmony import */ var _policy_servers_form_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4765);
/* harmony import */ var _policy_servers_settings_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(18628);
/* harmony import */ var _policy_servers_suggest_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(79363);
/* harmony import */ var _shell_packages_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(453);
/* harmony import */ var _runner_settings_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(30267);
// A server that fits an entry passes, unless the repository gives it more than the entry's author saw.
















const withoutVersion = (form) => (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$)({ ...form, source: { ...form.source, version: undefined } });
const isBump = ({ form, old }) => old !== undefined && withoutVersion(old) === withoutVersion(form);
const overlap = ({ store }, a, b) => !store.solver.isEmpty((0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_8__/* .allOf */ .bn)([a, b]));
function usesOwnFile(change) {
    const { base, head, server, before } = change;
    const had = before && isBump(change) ? base.codeOf(before).pieces : undefined;
    const { pieces, gaps } = head.codeOf(server);
    const [, piece] = [...pieces].find(([key, { version }]) => had?.get(key)?.version !== version) ?? [];
    const path = piece?.path ?? (had ? undefined : gaps[0] && (gaps[0].path ?? server.origin.position.path));
    return path === undefined ? undefined : { why: 'own-file', path };
}
/** What the runner was already told for this server stands, and an edit to that has a row of its own. */
function isRedirected(change) {
    const { base, head, server, before } = change;
    const known = before && isBump(change) ? (0,_runner_settings_js__WEBPACK_IMPORTED_MODULE_15__/* .runnerPathsOf */ .q)(base, before) : [];
    const path = (0,_runner_settings_js__WEBPACK_IMPORTED_MODULE_15__/* .runnerPathsOf */ .q)(head, server).find((file) => !known.includes(file) && (0,_runner_settings_js__WEBPACK_IMPORTED_MODULE_15__/* .runnerSettingsAt */ .d)(head.tree, file) !== '');
    return path === undefined ? undefined : { why: 'runner-file', path };
}
function changesValue({ form, old, entry }) {
    const required = [...(entry.env ?? []), ...(entry.headers ?? [])]
        .map(_policy_servers_entry_js__WEBPACK_IMPORTED_MODULE_9__/* .partsOfSetting */ .Si)
        .flatMap(({ name, value }) => (value === undefined ? [] : name.toLowerCase()));
    const had = old ? [...old.variables, ...old.headers] : [];
    const changed = [...form.variables, ...form.headers].find(({ name, value }) => {
        const earlier = had.filter((setting) => setting.name.toLowerCase() === name.toLowerCase());
        const isOther = earlier.every((setting) => (0,_policy_servers_settings_js__WEBPACK_IMPORTED_MODULE_12__/* .inOneSpelling */ .Md)(setting.value) !== (0,_policy_servers_settings_js__WEBPACK_IMPORTED_MODULE_12__/* .inOneSpelling */ .Md)(value));
        return earlier.length > 0 && isOther && !required.includes(name.toLowerCase());
    });
    return changed && { why: 'other-value', name: changed.name };
}
function runsUnprompted(change) {
    const { head, server, before } = change;
    const toolsOf = (one) => one?.settings.find(({ name }) => name === _policy_servers_form_js__WEBPACK_IMPORTED_MODULE_11__/* .TOOLS_FIELD */ .dH)?.value;
    if (isBump(change) && toolsOf(before) === toolsOf(server))
        return undefined;
    const byRuleSets = (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_8__/* .anyOf */ .EB)(head.ruleSets.map(({ access }) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_4__/* .atLeast */ .jZ)(access('mcp'), _model_clauses_js__WEBPACK_IMPORTED_MODULE_4__/* .RANK */ .Vz.evaluate)));
    const isApproved = toolsOf(server) !== undefined || (0,_compare_scripts_js__WEBPACK_IMPORTED_MODULE_2__.isTrusted)(head, server) || overlap(head, byRuleSets, server.tools);
    return isApproved ? { why: 'unprompted' } : undefined;
}
const deniedIn = (workspace) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_8__/* .anyOf */ .EB)([
    workspace.serverTools,
    ...workspace.ruleSets.map(({ access }) => access),
    ...workspace.rosters
        .flatMap(({ agents, fallback }) => [...agents.values(), fallback])
        .map((agent) => (0,_model_effective_access_js__WEBPACK_IMPORTED_MODULE_5__/* .effectiveAccess */ .A)(workspace, agent)),
].map((access) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_4__/* .forbidden */ .o0)(access('mcp'))));
/** A guard picks out a server by its matcher, or in its own code. */
function isGuardedByName(workspace, server) {
    const subjects = (0,_compare_server_names_js__WEBPACK_IMPORTED_MODULE_3__/* .hookSubjectsOf */ .YA)(workspace.store, server);
    return (0,_model_model_js__WEBPACK_IMPORTED_MODULE_7__/* .launchesIn */ .nb)(workspace)
        .filter(_model_launch_js__WEBPACK_IMPORTED_MODULE_6__/* .isHook */ .IA)
        .filter((hook) => (0,_model_launch_js__WEBPACK_IMPORTED_MODULE_6__/* .decidesCalls */ .N3)(hook) && overlap(workspace, hook.aims, subjects))
        .some((hook) => hook.matcher !== undefined || (0,_compare_server_names_js__WEBPACK_IMPORTED_MODULE_3__/* .namesToolsOf */ .hz)(workspace, hook, [server]));
}
/** Also of a server that is not pinned. */
function isSameProgram(other, { server, form }) {
    const [its, own] = [other, server].map(({ invocation }) => Array.isArray(invocation) && (0,_shell_packages_js__WEBPACK_IMPORTED_MODULE_14__/* .packageRunBy */ .B)(invocation));
    const otherForm = (0,_policy_servers_form_js__WEBPACK_IMPORTED_MODULE_11__/* .formOf */ .QU)(other);
    return (0,_policy_servers_form_js__WEBPACK_IMPORTED_MODULE_11__/* .isObstacle */ .em)(otherForm)
        ? Boolean(its && own && its.name === own.name)
        : (0,_policy_servers_fit_js__WEBPACK_IMPORTED_MODULE_10__/* .identityOf */ .cu)(otherForm) === (0,_policy_servers_fit_js__WEBPACK_IMPORTED_MODULE_10__/* .identityOf */ .cu)(form);
}
/** Denies and guards name a server, so they would miss the same one under another name. */
function escapesLimits(change) {
    const { base, server } = change;
    if (isBump(change))
        return undefined;
    const limited = (0,_compare_server_names_js__WEBPACK_IMPORTED_MODULE_3__/* .serversIn */ .AX)(base)
        .filter((other) => other.name !== server.name && isSameProgram(other, change))
        .find((other) => other.limitsTools || overlap(base, deniedIn(base), other.tools) || isGuardedByName(base, other));
    return limited && { why: 'other-name', name: limited.name };
}
const CAVEATS = [usesOwnFile, isRedirected, changesValue, runsUnprompted, escapesLimits];
const caveatOf = (change) => (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .withinLimits */ .oA)(() => CAVEATS.map((find) => find(change)).find(Boolean), () => ({ why: 'unprompted' }));
const formIfAny = (server) => {
    const form = server && (0,_policy_servers_form_js__WEBPACK_IMPORTED_MODULE_11__/* .formOf */ .QU)(server);
    return form && !(0,_policy_servers_form_js__WEBPACK_IMPORTED_MODULE_11__/* .isObstacle */ .em)(form) ? form : undefined;
};
/** The runners' files must be loaded. `approved` is undefined where no list holds. */
const serverJudge = (approved) => ({
    hasList: approved !== undefined,
    judge({ base, head }, server, before) {
        const form = formIfAny(server);
        const caveatUnder = (entry) => form && caveatOf({ base, head, server, form, entry, before, old: formIfAny(before) });
        const fitting = (0,_policy_servers_fit_js__WEBPACK_IMPORTED_MODULE_10__/* .entriesFitting */ .uP)(approved ?? [], server);
        const fitted = fitting.find((entry) => !caveatUnder(entry)) ?? fitting[0];
        const wanted = fitted ?? (0,_policy_servers_suggest_js__WEBPACK_IMPORTED_MODULE_13__/* .entryFor */ .c)(server);
        const cause = (0,_policy_servers_form_js__WEBPACK_IMPORTED_MODULE_11__/* .isObstacle */ .em)(wanted) ? wanted : caveatUnder(wanted);
        const settings = (0,_runner_settings_js__WEBPACK_IMPORTED_MODULE_15__/* .runnerPathsOf */ .q)(head, server).map((path) => (0,_runner_settings_js__WEBPACK_IMPORTED_MODULE_15__/* .runnerSettingsAt */ .d)(head.tree, path));
        return {
            listing: {
                server: server.name,
                entry: fitted && { label: (0,_policy_servers_entry_js__WEBPACK_IMPORTED_MODULE_9__/* .labelOfEntry */ .iU)(fitted), position: fitted.position },
                suggestion: fitted || cause || (0,_policy_servers_form_js__WEBPACK_IMPORTED_MODULE_11__/* .isObstacle */ .em)(wanted) ? undefined : (0,_policy_servers_entry_js__WEBPACK_IMPORTED_MODULE_9__/* .entryText */ .u0)(wanted),
                obstacle: cause && { kind: 'server-obstacle', ...cause },
            },
            // A server that passed by its entry has not been seen with what now stands in its way.
            content: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(settings.filter(Boolean), fitted && cause),
        };
    },
});


/***/ }),

/***/ 30267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compareRunnerFiles: () => (/* binding */ compareRunnerFiles),
/* harmony export */   d: () => (/* binding */ runnerSettingsAt),
/* harmony export */   loadRunnerFiles: () => (/* binding */ loadRunnerFiles),
/* harmony export */   q: () => (/* binding */ runnerPathsOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4832);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(43615);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29353);
/* harmony import */ var _compare_change_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(41839);
/* harmony import */ var _compare_code_edits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45378);
/* harmony import */ var _model_launch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33386);
/* harmony import */ var _model_model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49860);
/* harmony import */ var _shell_runner_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57224);
/* harmony import */ var _shell_parse_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(62041);
// What a commit tells the runners of its servers and hooks. Through that, a package's name can stand for other code.











const namesReadForLine = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoizeRecent */ .EN)((line) => (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .withinLimits */ .oA)(() => (0,_shell_parse_js__WEBPACK_IMPORTED_MODULE_7__/* .commandsIn */ .GO)(line).flatMap(({ words }) => (0,_shell_runner_files_js__WEBPACK_IMPORTED_MODULE_6__/* .runnerFilesFor */ .Ln)(words)), () => []));
const namesReadFor = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoizeWeakly */ .qe)(({ invocation = [] }) => typeof invocation === 'string' ? namesReadForLine(invocation) : (0,_shell_runner_files_js__WEBPACK_IMPORTED_MODULE_6__/* .runnerFilesFor */ .Ln)(invocation));
const runnerPathsOf = ({ root }, launch) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersUpFrom */ .tD)(root).flatMap((folder) => namesReadFor(launch).map((name) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .joinPath */ .uJ)(folder, name)));
const runningIn = ({ workspaces }) => workspaces.flatMap((workspace) => [...(0,_model_model_js__WEBPACK_IMPORTED_MODULE_5__/* .launchesIn */ .nb)(workspace), ...workspace.runs.flatMap(({ servers }) => servers)]
    .filter(({ enabled }) => enabled)
    .flatMap((launch) => runnerPathsOf(workspace, launch).map((path) => ({ workspace, launch, path }))));
/** On macOS and Windows, `.NPMRC` is read too. */
const spellingsIn = (tree, path) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)([path, ...tree.spelledLike(path)]);
async function loadRunnerFiles(base, head) {
    const paths = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)(runningIn(head).map(({ path }) => path));
    for (const { tree } of [base, head]) {
        const targets = paths.flatMap((path) => spellingsIn(tree, path)).map((path) => tree.resolve(path));
        await tree.load(targets.flatMap(({ kind, path }) => (kind === 'file' ? path : [])));
    }
}
/** Empty if nothing is there, or nothing but harmless settings. */
function runnerSettingsAt(tree, path) {
    const parts = spellingsIn(tree, path).flatMap((spelling) => {
        const target = tree.resolve(spelling);
        const content = target.kind === 'file' ? tree.content(target.path) : undefined;
        return content && 'text' in content
            ? (0,_shell_runner_files_js__WEBPACK_IMPORTED_MODULE_6__/* .settingsIn */ .RV)(path, content.text)
            : [spelling, ...tree.under(target.path)].map((file) => (0,_compare_code_edits_js__WEBPACK_IMPORTED_MODULE_3__/* .versionIn */ .I)(tree, file)).filter(Boolean);
    });
    return parts.length > 0 ? (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(parts) : '';
}
/** An edit to such a file changes what a server or a hook runs, although its own entry stays as it is. */
function compareRunnerFiles(base, head) {
    const earlier = new Set(runningIn(base).map(({ path }) => path));
    // A file has one row. It names a hook that decides calls if it can, since the policy may be stricter about those.
    const running = runningIn(head).sort((a, b) => Number((0,_model_launch_js__WEBPACK_IMPORTED_MODULE_4__/* .decidesCalls */ .N3)(b.launch)) - Number((0,_model_launch_js__WEBPACK_IMPORTED_MODULE_4__/* .decidesCalls */ .N3)(a.launch)));
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .uniqueBy */ .pD)(running, ({ path }) => path).flatMap(({ workspace, launch, path }) => {
        const [old, current] = [base, head].map(({ tree }) => runnerSettingsAt(tree, path));
        if (!earlier.has(path) || old === current)
            return [];
        const isGone = head.tree.resolve(path).kind !== 'file' && current === '';
        const draft = {
            capability: launch.topic,
            direction: 'unknown',
            what: { kind: 'runner-settings', path, launch: (0,_model_launch_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOfLaunch */ .gJ)(launch), decidesCalls: (0,_model_launch_js__WEBPACK_IMPORTED_MODULE_4__/* .decidesCalls */ .N3)(launch) },
            location: (0,_compare_change_js__WEBPACK_IMPORTED_MODULE_9__/* .locate */ .x5)((0,_common_origin_js__WEBPACK_IMPORTED_MODULE_10__/* .fileOrigin */ .DV)(path), isGone ? 'base' : 'head'),
            content: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(path, current),
        };
        return { workspace, draft };
    });
}


/***/ })

};
;