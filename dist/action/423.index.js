"use strict";
exports.id = 423;
exports.ids = [423];
exports.modules = {

/***/ 686:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ implies),
/* harmony export */   z: () => (/* binding */ keepsOutsidersOut)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4832);

/** GitHub compares strings without regard to case. */
const keyOf = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoizeWeakly */ .qe)((condition) => condition.kind === 'expression' ? JSON.stringify(condition).toLowerCase() : JSON.stringify(condition));
/** True only where the form of the two shows it. */
function implies(given, wanted) {
    if (given.kind === 'constant' && !given.value)
        return true;
    if (wanted.kind === 'constant' && wanted.value)
        return true;
    if (wanted.kind === 'all')
        return wanted.items.every((item) => implies(given, item));
    if (given.kind === 'any')
        return given.items.every((item) => implies(item, wanted));
    if (wanted.kind === 'any' && wanted.items.some((item) => implies(given, item)))
        return true;
    if (given.kind === 'all')
        return given.items.some((item) => implies(item, wanted));
    return given.kind === wanted.kind && keyOf(given) === keyOf(wanted);
}
/** Whether, on an event, a condition never holds or seems to ask who is behind it. */
function keepsOutsidersOut(condition, event) {
    switch (condition.kind) {
        case 'all':
            return condition.items.some((item) => keepsOutsidersOut(item, event));
        case 'any':
            return condition.items.every((item) => keepsOutsidersOut(item, event));
        case 'constant':
            return !condition.value;
        case 'event':
            return condition.name !== event;
        default:
            return condition.asksWho;
    }
}


/***/ }),

/***/ 4577:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $_: () => (/* binding */ WRITE_RANK),
/* harmony export */   AR: () => (/* binding */ openTriggers),
/* harmony export */   Rg: () => (/* binding */ EVERY_SECRET),
/* harmony export */   kV: () => (/* binding */ rankIn),
/* harmony export */   mD: () => (/* binding */ isDisarmedForForks),
/* harmony export */   of: () => (/* binding */ writableScopes)
/* harmony export */ });
/* harmony import */ var _condition_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(686);

/** The name of the secret that stands for all of them. */
const EVERY_SECRET = '*';
const ACCESS_LEVELS = ['none', 'read', 'write'];
const WRITE_RANK = ACCESS_LEVELS.indexOf('write');
/** What the token may do in a scope, as a rank. A level that is not known counts as the highest. */
function rankIn(permissions, scope) {
    const level = permissions.isObject ? (permissions.get(scope)?.text ?? 'none') : permissions.text.replace(/-all$/, '');
    return ACCESS_LEVELS.includes(level) ? ACCESS_LEVELS.indexOf(level) : WRITE_RANK;
}
/** Undefined where the repository's settings decide. */
function writableScopes({ permissions }) {
    if (!permissions)
        return undefined;
    const scopes = permissions.isObject ? permissions.members.map(({ name }) => name) : ['*'];
    return scopes.filter((scope) => rankIn(permissions, scope) === WRITE_RANK);
}
/** Only people with write access can cause these. Any other may come from anyone. */
const OF_INSIDERS = /^(push|create|delete|release|schedule|merge_group|workflow_(dispatch|call)|repository_dispatch|deployment(_status)?|label|milestone|registry_package|page_build|branch_protection_rule|public)$/;
const TYPES_OF_INSIDERS = /^(un)?(labeled|assigned|locked|pinned)$|^(de)?milestoned$|^transferred$/;
function isOpenToOutsiders({ event, filters }) {
    return !OF_INSIDERS.test(event) && !filters.get('types')?.every((type) => TYPES_OF_INSIDERS.test(type));
}
/** From a fork, these get no secret and a token that only reads. */
const isDisarmedForForks = ({ event }) => /^pull_request(_review(_comment)?)?$/.test(event);
/** The triggers by which anyone at all can start it. */
const openTriggers = ({ triggers, conditions }) => triggers.filter((trigger) => isOpenToOutsiders(trigger) && !conditions.some(({ condition }) => (0,_condition_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .keepsOutsidersOut */ .z)(condition, trigger.event)));


/***/ }),

/***/ 3386:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ isHook),
/* harmony export */   g: () => (/* binding */ nameOfLaunch)
/* harmony export */ });
const nameOfLaunch = ({ topic, name, guard }) => ({ topic, name, guard });
const isHook = (launch) => 'trigger' in launch;


/***/ }),

/***/ 6092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RJ: () => (/* binding */ summaryOfRun),
/* harmony export */   Xp: () => (/* binding */ freeCommandOf),
/* harmony export */   gH: () => (/* binding */ keyOfPlace),
/* harmony export */   qH: () => (/* binding */ keyOfRun)
/* harmony export */ });
/* unused harmony export freeCommandIn */
/* harmony import */ var _ci_openness_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4577);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6553);
/* harmony import */ var _clauses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2627);
/* harmony import */ var _examples_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8894);
/* harmony import */ var _risks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(209);





const summaryOfRun = ({ place, chain, ways, exposure }) => ({
    place,
    chain,
    agent: ways.find(({ agent }) => agent.path !== '')?.agent.id,
    events: exposure?.triggers.map(({ event }) => event) ?? [],
    openEvents: exposure ? (0,_ci_openness_js__WEBPACK_IMPORTED_MODULE_0__/* .openTriggers */ .AR)(exposure).map(({ event }) => event) : [],
});
const freeCommandOf = (store, { ways }) => freeCommandIn(store, (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(ways.map(({ access }) => (0,_clauses_js__WEBPACK_IMPORTED_MODULE_2__/* .unprompted */ .Vs)(access('shell')))));
/** A command of the worst kind among some, if they can start any program. */
function freeCommandIn(store, language) {
    const examples = new _examples_js__WEBPACK_IMPORTED_MODULE_3__/* .Examples */ .E(store, 'shell');
    return examples.risky(language, (0,_risks_js__WEBPACK_IMPORTED_MODULE_4__/* .risk */ .kw)(store, 'anyCommand')) ?? examples.risky(language, (0,_risks_js__WEBPACK_IMPORTED_MODULE_4__/* .risk */ .kw)(store, 'anyProgram'));
}
const keyOfPlace = ({ place }) => JSON.stringify(place);
/** Equal for runs in one place that are alike in all that is compared. */
function keyOfRun(run) {
    const { flags, sandboxedBy, unresolved, exposure } = run;
    const triggers = exposure?.triggers.map(({ event, filters }) => [event, [...filters]]);
    const handed = exposure && [
        exposure.conditions.map(({ condition }) => condition),
        exposure.permissions?.value,
        exposure.credentials.map(({ name }) => name),
    ];
    return JSON.stringify([run.place, flags, sandboxedBy, unresolved?.content, triggers, handed]);
}


/***/ }),

/***/ 3423:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reachFrom: () => (/* binding */ reachFrom)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/model/code.ts
var code = __webpack_require__(812);
// EXTERNAL MODULE: ./src/model/launch.ts
var launch = __webpack_require__(3386);
// EXTERNAL MODULE: ./src/model/model.ts
var model = __webpack_require__(9860);
// EXTERNAL MODULE: ./src/reach/runs.ts
var runs = __webpack_require__(7185);
// EXTERNAL MODULE: ./src/reach/start-finder.ts
var start_finder = __webpack_require__(8100);
// EXTERNAL MODULE: ./src/reach/trace.ts
var trace = __webpack_require__(3542);
// EXTERNAL MODULE: ./src/reach/fetcher.ts
var reach_fetcher = __webpack_require__(6824);
// EXTERNAL MODULE: ./src/reach/files.ts
var files = __webpack_require__(9084);
;// CONCATENATED MODULE: ./src/reach/tracer.ts



/** Runs searches on one tree. A result from another tree is kept, if nothing that its search looked at differs here. */
class Tracer {
    store;
    tree;
    #results = new Map();
    #kept;
    constructor(store, tree, earlier) {
        this.store = store;
        this.tree = tree;
        const changed = earlier?.tree.changedPaths(tree) ?? [];
        const movesLink = [...tree.links, ...(earlier?.tree.links ?? [])].some((link) => changed.includes(link));
        const isStale = (0,collections/* memoize */.Bj)((watches) => movesLink || changed.some(watches));
        this.#kept = new Map([...(earlier ? earlier.#results : [])].filter(([, { watches }]) => !isStale(watches)));
    }
    /** Whether a change to a path could change what was found. */
    watches(path) {
        return (0,collections/* unique */.Am)([...this.#results.values()].map(({ watches }) => watches)).some((watches) => watches(path));
    }
    async run(jobs) {
        const fetcher = new reach_fetcher/* Fetcher */.e(this.tree);
        const filesOf = (0,collections/* memoize */.Bj)(() => new files/* CodeFiles */.Lg(this.store, fetcher));
        const searches = (0,collections/* uniqueBy */.pD)(jobs, ({ key }) => key).map(({ key, group, search }) => () => {
            const searched = this.#kept.get(key) ?? { result: search(filesOf(group)), watches: filesOf(group).watches };
            this.#results.set(key, searched);
        });
        await fetcher.complete(searches);
    }
    resultOf({ key }) {
        return this.#results.get(key)?.result;
    }
}

;// CONCATENATED MODULE: ./src/reach/reach.ts
// One search for all vendors: the code behind each hook and server, and the runs that they and the CI jobs start.








function purposeOf({ guard, topic }) {
    if (guard)
        return 'guard';
    return topic === 'mcp_server' ? 'server' : 'hook';
}
function jobOf(starters, { vendor, root }, launch) {
    const { invocation: command, folder, environment, origin, enabled } = launch;
    if (!enabled || command === undefined)
        return undefined;
    const purpose = purposeOf(launch);
    const rootVariables = starters.find((starter) => starter.vendor.id === vendor.id)?.rootVariables ?? [];
    const search = (files) => {
        const starts = [];
        const found = (start) => starts.push({ ...start, origin: start.origin.position.path === origin.position.path ? undefined : start.origin });
        const observers = purpose === 'server' ? {} : new start_finder/* StartFinder */.F(starters).observe(found);
        return {
            starts,
            code: (0,trace.traceCommand)(files, { command, folder, environment, rootVariables, origin }, { root, purpose, ...observers }),
        };
    };
    return { key: JSON.stringify([vendor.id, root, command, folder, environment, purpose]), group: '', search };
}
function startsOfHooks(workspace, behind) {
    const owners = new Map([undefined, ...(0,model/* agentsIn */.iw)(workspace)].flatMap((agent) => (agent ?? workspace).hooks.map((hook) => [hook, agent?.id])));
    return [...owners].flatMap(([hook, owner]) => (behind(hook)?.starts ?? []).map((start) => ({
        ...start,
        origin: start.origin ?? hook.origin,
        chain: (0,collections/* unique */.Am)([hook.origin.position.path, ...start.chain]),
        place: { kind: 'hook', owner, trigger: hook.trigger, launch: (0,launch/* nameOfLaunch */.g)(hook) },
    })));
}
/** A workflow that can only be called has its runs listed with its callers, if it has any. */
function withoutOnlyCalled(starts) {
    const isCalled = ({ exposure }) => exposure?.triggers.every(({ event }) => event === 'workflow_call');
    const withCallers = new Set(starts.filter((start) => isCalled(start) === false).map(({ origin }) => origin.position.path));
    return starts.filter((start) => !isCalled(start) || !withCallers.has(start.origin.position.path));
}
async function jobsOfCi(starters, workflows) {
    if (workflows.length === 0)
        return [];
    const { startsInWorkflow } = await Promise.all(/* import() */[__webpack_require__.e(815), __webpack_require__.e(85), __webpack_require__.e(531)]).then(__webpack_require__.bind(__webpack_require__, 2531));
    return workflows.map((path) => ({
        key: path,
        group: path,
        search: (files) => startsInWorkflow(files, starters, path),
    }));
}
/** What `earlier` found in another commit is kept where nothing that it looked at differs. */
async function reachFrom(store, tree, starters, workspaces, workflows, earlier) {
    const tracer = new Tracer(store, tree, earlier?.tracer);
    const jobs = new Map(workspaces.map((workspace) => [
        workspace,
        new Map((0,model/* launchesIn */.nb)(workspace).map((launch) => [launch, jobOf(starters, workspace, launch)])),
    ]));
    const ofLaunches = [...jobs.values()]
        .flatMap((ofWorkspace) => [...ofWorkspace.values()])
        .filter((job) => job !== undefined);
    // Counted before any is parsed, so that too much is refused at once.
    for (const { key } of ofLaunches)
        store.codeSteps.add(key.length / 8);
    const ofCi = await jobsOfCi(starters, workflows);
    await tracer.run([...ofLaunches, ...ofCi]);
    const behind = (workspace, launch) => {
        const job = jobs.get(workspace)?.get(launch);
        return job && tracer.resultOf(job);
    };
    const starts = [
        ...withoutOnlyCalled(ofCi.flatMap((job) => tracer.resultOf(job))),
        ...workspaces.flatMap((workspace) => [
            ...startsOfHooks(workspace, (launch) => behind(workspace, launch)),
            ...workspace.starts,
        ]),
    ];
    const pieces = (0,collections/* unique */.Am)(ofLaunches.map((job) => tracer.resultOf(job).code)).flatMap((code) => [
        ...code.pieces.values(),
    ]);
    const byRoot = (0,collections/* groupBy */.$z)(workspaces, ({ root }) => root);
    return {
        tracer,
        codeOf: (root, launch) => byRoot
            .get(root)
            ?.map((workspace) => behind(workspace, launch))
            .find(Boolean)?.code ?? code/* NO_CODE */.U,
        addRunsTo: (models) => starters.forEach((starter) => (0,runs/* addRuns */.C)(models, starter, starts)),
        paths: [...pieces, ...starts].map(({ origin }) => origin.position.path),
        watches: (path) => tracer.watches(path),
    };
}


/***/ }),

/***/ 7185:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ addRuns),
/* harmony export */   D: () => (/* binding */ unattended)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4832);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1573);
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3615);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2627);
/* harmony import */ var _model_delegation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9159);
/* harmony import */ var _model_effective_access_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(9355);
/* harmony import */ var _model_run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6092);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6553);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3024);
// From a start as it is written to a run, with the access that its agent has under its flags.









const NOBODY_TO_ASK = (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_5__/* .builtIn */ .wx)({ kind: 'nobody-to-ask' });
/**
 * With nobody to ask, an ask is a refusal, or an allow where the flags trust it. `givesWay` tells the denies that such
 * trust lifts.
 */
function unattended(clauses, trust, givesWay) {
    return [...clauses, _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_RULE */ .LT].flatMap((item) => {
        if (item.decision === 'allow' || (_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .RANK */ .Vz[item.decision] === _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .RANK */ .Vz.deny && !givesWay(item)))
            return item;
        const refused = { ...item, decision: 'deny', source: (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)(item) ?? NOBODY_TO_ASK };
        const trusted = trust.map(({ language, origin }) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_4__/* .allOf */ .bn)([item.language, language]), origin));
        return [...trusted, item.decision === 'evaluate' || givesWay(item) ? item : refused];
    });
}
function wayOf(workspace, roster, starter, start, isInWorkspace) {
    const { store, defaultAgent } = workspace;
    const id = start.options.agent ?? defaultAgent?.id ?? roster.fallback.id;
    const agent = (isInWorkspace ? roster.agents.get(id) : undefined) ?? roster.fallback;
    const candidates = (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_6__/* .isKnown */ .qE)(id) ? [agent] : [agent, ...roster.agents.values()];
    const underFlags = (clauses, capability) => starter.underFlags(store, start, roster.engine.name, capability, clauses);
    const waysTo = (candidate, capability) => {
        const own = (0,_model_effective_access_js__WEBPACK_IMPORTED_MODULE_2__/* .effectiveAccess */ .A)(workspace, candidate);
        const delegates = (0,_model_delegation_js__WEBPACK_IMPORTED_MODULE_1__/* .delegatesOf */ .Us)(roster, { ...candidate, access: (other) => underFlags(own(other), other) });
        const through = capability === 'subagent' ? _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_ACCESS */ .lk : (0,_model_delegation_js__WEBPACK_IMPORTED_MODULE_1__/* .throughDelegates */ .gm)(roster, own, delegates, capability);
        return [own(capability), ...(through === _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_ACCESS */ .lk ? [] : [through])].map((clauses) => underFlags(clauses, capability));
    };
    return {
        agent,
        access: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .memoize */ .Bj)((capability) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .mostOf */ .Fx)(candidates.flatMap((candidate) => waysTo(candidate, capability)))),
    };
}
/** `isInWorkspace` is false for a folder with no configuration of its own, where none of the repository's agents is found. */
function runOf(workspace, starter, start, isInWorkspace) {
    const { options, place, origin, chain, exposure, doubt } = start;
    const { agent, engine, trustsAllBy, trustedTools, trustedCommands, unresolved } = options;
    const chosen = workspace.rosters.filter((roster) => roster.engine.name === engine);
    const sorted = (texts) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .unique */ .Am)(texts).sort();
    return {
        place,
        origin,
        chain,
        exposure,
        agentId: agent !== undefined && (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_6__/* .isKnown */ .qE)(agent) ? agent : undefined,
        flags: JSON.stringify([
            agent,
            engine,
            trustsAllBy !== undefined,
            sorted(trustedTools),
            sorted(trustedCommands),
            isInWorkspace,
        ]),
        trustsShellBy: trustsAllBy ?? starter.shellTrustIn(workspace.store, options),
        sandboxedBy: options.sandboxedBy,
        unresolved: unresolved.length > 0 ? { reason: doubt, content: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_8__/* .digest */ .b)(sorted(unresolved)) } : undefined,
        ways: (chosen.length > 0 ? chosen : workspace.rosters).map((roster) => wayOf(workspace, roster, starter, start, isInWorkspace)),
    };
}
/** Gives each run to the workspace that it starts in. A folder that is not the repository's is taken for the root. */
function addRuns(all, starter, starts) {
    const workspaces = all.filter(({ vendor }) => vendor.id === starter.vendor.id);
    for (const start of starts.filter(({ vendor }) => vendor.id === starter.vendor.id)) {
        for (const folder of start.folders) {
            const path = (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_6__/* .fromCheckout */ .X$)(folder);
            const own = workspaces.find(({ root }) => root === path);
            const workspace = own ?? workspaces[0];
            if (!workspace)
                continue;
            const isPlainFolder = !own && path !== undefined && workspace.tree.resolve(path).kind === 'folder';
            const unresolved = [...start.options.unresolved, ...(own || isPlainFolder ? [] : [folder])];
            const run = runOf(workspace, starter, { ...start, options: { ...start.options, unresolved } }, !isPlainFolder);
            workspace.runs.push(run);
            const { position } = run.origin;
            const origin = { position, kind: 'setting', key: position.path, pattern: undefined, list: '' };
            if (run.agentId !== undefined)
                workspace.references.push({ id: run.agentId, origin });
        }
    }
    for (const workspace of workspaces)
        workspace.runs = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .uniqueBy */ .pD)(workspace.runs, _model_run_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOfRun */ .qH);
}


/***/ }),

/***/ 8100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ StartFinder)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4832);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1573);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3024);



/** Each start is later compared as an agent is. */
const STEPS_IN_A_START = 2_000;
const mentions = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoizeWeakly */ .qe)(({ mention }) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoizeWeakly */ .qe)(({ text }) => mention.test(text)));
const startAmong = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoizeWeakly */ .qe)((starter) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoizeWeakly */ .qe)((texts) => starter.inSource(texts) ?? null));
/** Collects the starts of agents among the calls of a job or a command, in their order. */
class StartFinder {
    starters;
    /** What earlier calls did to each vendor's set-up. */
    #setUp = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)(() => []);
    constructor(starters) {
        this.starters = starters;
    }
    /** A start with all that was set up before it. With no folders, it starts at the repository's root. */
    startOf(starter, start, folders = [_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .CHECKOUT */ .$b]) {
        const unresolved = [...start.options.unresolved, ...this.#setUp(starter)];
        return { ...start, vendor: starter.vendor, folders, options: { ...start.options, unresolved } };
    }
    #inCall(starter, call, isSubject, search, chain) {
        const { words, inputTexts, outputFiles, feeders, variables } = call;
        if (starter.altersSetUp(call)) {
            const versions = [call, ...feeders].map((each) => search.versionOf(each));
            this.#setUp(starter).push((0,_common_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(words, inputTexts, outputFiles, feeders.map((feeder) => feeder.words), versions));
        }
        const options = isSubject ? undefined : starter.inCommand(words);
        if (!options)
            return [];
        search.spend(STEPS_IN_A_START);
        const homes = starter.homeVariables.flatMap((name) => variables.texts(name));
        const isSetUp = options.unresolved.length === 0 && this.#setUp(starter).length + homes.length > 0;
        options.unresolved.push(...homes, ...search.skipped.flat());
        const doubt = isSetUp ? { kind: 'run-set-up', vendor: starter.vendor.title } : { kind: 'run-flags' };
        return [this.startOf(starter, { options, origin: call.origin(), chain, doubt }, variables.texts('PWD'))];
    }
    /** A program in another language builds its command in ways that are not followed, so all of it is unresolved. */
    #inSource(starter, source, texts, chain) {
        const found = mentions(starter)(source) ? startAmong(starter)(texts()) : null;
        if (!found)
            return [];
        const offset = Math.max(0, source.text.search(starter.mention));
        const options = { ...found, unresolved: [(0,_common_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(source.text)] };
        return [
            this.startOf(starter, {
                options,
                origin: source.origin(offset, offset),
                chain: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .unique */ .Am)([...chain, source.path]),
                doubt: { kind: 'run-in-source' },
            }),
        ];
    }
    observe(found) {
        return {
            onCall: (...args) => this.starters.flatMap((starter) => this.#inCall(starter, ...args)).forEach(found),
            onSource: (...args) => this.starters.flatMap((starter) => this.#inSource(starter, ...args)).forEach(found),
        };
    }
}


/***/ })

};
;