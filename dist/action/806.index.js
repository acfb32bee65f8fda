"use strict";
exports.id = 806;
exports.ids = [806];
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

/***/ 9806:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  KIRO_STARTER: () => (/* binding */ KIRO_STARTER)
});

// EXTERNAL MODULE: ./src/model/clauses.ts
var model_clauses = __webpack_require__(2627);
// EXTERNAL MODULE: ./src/patterns/language.ts
var patterns_language = __webpack_require__(6553);
// EXTERNAL MODULE: ./src/policy/dialect.ts
var dialect = __webpack_require__(6992);
// EXTERNAL MODULE: ./src/reach/runs.ts
var runs = __webpack_require__(7185);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/names.ts
var names = __webpack_require__(8231);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/v2/tools.ts
var tools = __webpack_require__(580);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/v3/tools.ts
var v3_tools = __webpack_require__(5168);
// EXTERNAL MODULE: ./src/vendors/kiro/files/layout.ts
var layout = __webpack_require__(5649);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(1922);
// EXTERNAL MODULE: ./src/reach/flags.ts
var flags = __webpack_require__(6084);
// EXTERNAL MODULE: ./src/reach/starter.ts
var starter = __webpack_require__(5044);
// EXTERNAL MODULE: ./src/shell/parse.ts
var parse = __webpack_require__(2041);
// EXTERNAL MODULE: ./src/shell/unknowns.ts
var unknowns = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/vendors/kiro/runs/command.ts
var command = __webpack_require__(2715);
;// CONCATENATED MODULE: ./src/vendors/kiro/runs/actions.ts







const OFFICIAL = /^(kirodotdev-labs|karancode)\/kiro-action$/i;
const WITH_TOOL_LISTS = /^ndmxjp\/kiro-action$/i;
/** Secrets are compared as the job's. */
const HARMLESS_INPUT = /prompt|instructions|model|effort|version|api[-_]?key|token|timeout|^(base_branch|branch_prefix)$/i;
const LETS_MORE_IN = /^(allowed_(bots|non_write_users)|additional_permissions|trigger_phrase|(label|assignee)_trigger)$/;
function wordsIn(text) {
    const { commands } = (0,errors/* withinLimits */.oA)(() => (0,parse/* parseCommandLine */.Du)(`kiro ${text.replace(/\s+/g, ' ')}`), () => ({ commands: [], files: [], valid: false }));
    return ((0,collections/* only */.j6)(commands)?.words.slice(1) ?? [(0,unknowns/* unknownValue */.Uo)(text)]).map(unknowns/* unquoted */.qZ);
}
/** Undefined for an action that has nothing to do with Kiro. */
function actionStart(uses, given) {
    const name = uses.replace(/@.*/s, '');
    const inputs = new Map([...given].map(([key, value]) => [key.toLowerCase(), value]));
    if (!/kiro/i.test(name))
        return undefined;
    const take = (key) => {
        const value = inputs.get(key)?.trim();
        inputs.delete(key);
        return value === '' ? undefined : value;
    };
    const options = (0,starter/* noOptions */.S)();
    const resolved = (key) => {
        const value = take(key);
        if (value !== undefined && !(0,unknowns/* isKnown */.qE)(value))
            options.unresolved.push(`${key}=${value}`);
        return value !== undefined && (0,unknowns/* isKnown */.qE)(value) ? value : undefined;
    };
    const isOfficial = OFFICIAL.test(name);
    const isKnownAction = isOfficial || WITH_TOOL_LISTS.test(name);
    if (isOfficial)
        (0,flags/* parseRunFlags */.y)(command/* FLAGS */.Wg, wordsIn(take('kiro_args') ?? '--trust-all-tools'), options);
    else if (isKnownAction) {
        if (!/^false$/i.test(resolved('trust_all_tools') ?? 'false'))
            options.trustsAllBy = 'trust_all_tools';
        options.trustedTools.push(...(0,flags/* entriesOf */.M)(resolved('allowed_tools')).flatMap((entry) => entry.split(/\s+/)));
        options.trustedCommands.push(...(0,flags/* entriesOf */.M)(resolved('allowed_shell_commands')));
        (0,flags/* parseRunFlags */.y)(command/* FLAGS */.Wg, ['--agent-engine', take('agent_engine') ?? 'v2', ...wordsIn(take('kiro_args') ?? '')], options);
    }
    else {
        options.unresolved.push(name.toLowerCase());
        options.trustsAllBy = [...inputs.values()].join(' ').match(/--trust-all-tools/)?.[0];
    }
    const grants = isKnownAction
        ? [...inputs.keys()]
            .filter((key) => LETS_MORE_IN.test(key))
            .flatMap((key) => (0,flags/* entriesOf */.M)(take(key)).map((entry) => `${key}: ${entry}`))
        : [];
    for (const [key, value] of inputs)
        if (!HARMLESS_INPUT.test(key) || value.includes('--trust-'))
            options.unresolved.push(`${key}=${value}`);
    return { options, grants, isKnown: isKnownAction };
}

;// CONCATENATED MODULE: ./src/vendors/kiro/runs/starter.ts










/** What an entry of `--trust-tools` approves. Each engine takes the other's names for the shell. */
function trustedByEntry(store, engine, capability, entry) {
    if (tools/* V2_TOOLS */.Xn[capability]?.trustFlagNames?.includes(entry))
        return patterns_language/* EVERYTHING */.Qz;
    return (0,patterns_language/* anyOf */.EB)([(0,tools/* trustedBy */.hM)(store, capability)(entry), engine === 'v3' ? (0,v3_tools/* offering */.pN)(store, capability)(entry) : patterns_language/* NOTHING */.K$]);
}
function trustOf(store, { options, origin }, engine, capability) {
    const flag = (key, pattern) => ({
        kind: pattern === undefined ? 'setting' : 'entry',
        key,
        pattern,
        position: origin.position,
        list: '',
    });
    return [
        ...(options.trustsAllBy === undefined ? [] : [{ language: patterns_language/* EVERYTHING */.Qz, origin: flag(options.trustsAllBy) }]),
        ...options.trustedTools.map((entry) => ({
            language: trustedByEntry(store, engine, capability, entry),
            origin: flag('--trust-tools', entry),
        })),
        ...(capability === 'shell' ? options.trustedCommands : []).map((entry) => ({
            language: (0,dialect/* matchDialect */.ew)(store, entry).language,
            origin: flag('allowed_shell_commands', entry),
        })),
    ].filter(({ language }) => language !== patterns_language/* NOTHING */.K$);
}
const KIRO_STARTER = {
    vendor: layout/* KIRO */.O,
    mention: layout/* LAYOUT */.r.mention,
    setUpMention: /\.kiro|\/etc\/kiro|\b(kiro|q|qchat)\s+(settings|agent|mcp)\b/,
    rootVariables: ['WORKSPACE_ROOT', 'workspaceFolder', 'workspaceRoot'],
    homeVariables: ['KIRO_HOME', 'HOME'],
    inCommand: command/* runOptionsIn */.ZT,
    inSource: command/* runOptionsInSource */.Od,
    inAction: actionStart,
    altersSetUp: command/* altersSetUp */.vF,
    underFlags(store, start, engine, capability, clauses) {
        // To V2, a trusted tool is one in `allowedTools`, which comes before `denyByDefault`.
        const trustsPastDefault = engine === 'v2' && start.options.trustedTools.length > 0;
        const givesWay = (item) => trustsPastDefault && (0,model_clauses/* originOf */.yv)(item)?.key === 'denyByDefault';
        return (0,runs/* unattended */.D)(clauses, trustOf(store, start, engine, capability), givesWay);
    },
    shellTrustIn(store, { trustedTools }) {
        const entry = trustedTools.find((tool) => names/* ENGINE_NAMES */.G.some((name) => trustedByEntry(store, name, 'shell', tool) !== patterns_language/* NOTHING */.K$));
        return entry === undefined ? undefined : `--trust-tools=${entry}`;
    },
};


/***/ })

};
;