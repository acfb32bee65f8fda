"use strict";
exports.id = 5618;
exports.ids = [5618,6084];
exports.modules = {

/***/ 53961:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HD: () => (/* binding */ readable),
/* harmony export */   hK: () => (/* binding */ holdsSecret),
/* harmony export */   nH: () => (/* binding */ withLabel),
/* harmony export */   rY: () => (/* binding */ UNNAMED)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23024);
// The value of a `${{ }}` is often unknown. It then carries the expression as a label, so that a report can name it.


const [SECRET, PLAIN] = ['secret', 'plain'];
const LABEL = new RegExp(`_(${SECRET}|${PLAIN})_([0-9a-f]*)`);
const LONGEST_LABEL = 60;
/** A label is written in hexadecimal, so that a shell's parser sees nothing special in it. */
const encodedLabel = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoizeRecent */ .EN)((label) => {
    const short = label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL)}...` : label;
    return short.replace(/[^ -~]/g, '?').replace(/./g, (character) => character.charCodeAt(0).toString(16));
});
const withLabel = (unknown, label, isSecret) => `${unknown.slice(0, -1)}_${isSecret ? SECRET : PLAIN}_${encodedLabel(label)}${unknown.slice(-1)}`;
/** Stands for an unknown value that has no label, such as what a command prints. */
const UNNAMED = '…';
/** The runner's own variables are unknown too, and are told by their value. */
const runnerVariables = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .lazy */ .RZ)(() => {
    const names = ['HOME', 'PATH', 'RUNNER_TEMP', 'GITHUB_PATH', 'GITHUB_STEP_SUMMARY'];
    return new Map(names.map((name) => [(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .unquoted */ .qZ)((0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownValue */ .Uo)(name)), `$${name}`]));
});
function nameOf(unknown) {
    const encoded = LABEL.exec(unknown)?.[2];
    if (encoded === undefined)
        return runnerVariables().get((0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .unquoted */ .qZ)(unknown)) ?? UNNAMED;
    return `\${{ ${encoded.replace(/../g, (code) => String.fromCharCode(parseInt(code, 16)))} }}`;
}
/** A text with unknown values, as a person would write it. */
const readable = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoizeRecent */ .EN)((text) => text.replace(_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN_VALUES */ .qS, nameOf).replaceAll(_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKOUT */ .$b, '$GITHUB_WORKSPACE'));
const holdsSecret = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoizeRecent */ .EN)((text) => text.match(_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN_VALUES */ .qS)?.some((unknown) => LABEL.exec(unknown)?.[1] === SECRET) ?? false);


/***/ }),

/***/ 56092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $U: () => (/* binding */ keyOfPreparations),
/* harmony export */   C_: () => (/* binding */ actsUnprompted),
/* harmony export */   RJ: () => (/* binding */ summaryOfRun),
/* harmony export */   Xp: () => (/* binding */ freeCommandOf),
/* harmony export */   gH: () => (/* binding */ keyOfPlace),
/* harmony export */   qH: () => (/* binding */ keyOfRun)
/* harmony export */ });
/* unused harmony export freeCommandIn */
/* harmony import */ var _ci_openness_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4577);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76553);
/* harmony import */ var _capabilities_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33487);
/* harmony import */ var _clauses_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82627);
/* harmony import */ var _examples_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1384);
/* harmony import */ var _risks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50209);






const summaryOfRun = ({ place, chain, ways, exposure, agentId, mayStartAny }) => ({
    place,
    chain,
    mayStartAny,
    agent: ways.find(({ agent }) => agent.path !== '' || agent.id === agentId)?.agent.id,
    events: exposure?.triggers.map(({ event }) => event) ?? [],
    openEvents: exposure ? (0,_ci_openness_js__WEBPACK_IMPORTED_MODULE_0__/* .openTriggers */ .AR)(exposure).map(({ event }) => event) : [],
});
const freeCommandOf = (store, { ways }) => freeCommandIn(store, (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(ways.map(({ access }) => (0,_clauses_js__WEBPACK_IMPORTED_MODULE_3__/* .unprompted */ .Vs)(access('shell')))));
/** A command of the worst kind among some, if they can start any program. */
function freeCommandIn(store, language) {
    const examples = new _examples_js__WEBPACK_IMPORTED_MODULE_4__/* .Examples */ .E(store, 'shell');
    return examples.risky(language, (0,_risks_js__WEBPACK_IMPORTED_MODULE_5__/* .risk */ .kw)(store, 'anyCommand')) ?? examples.risky(language, (0,_risks_js__WEBPACK_IMPORTED_MODULE_5__/* .risk */ .kw)(store, 'anyProgram'));
}
const ACTING = ['shell', 'fs_write', 'code_edit', 'aws'];
/** The commands and cloud calls that an engine allows by itself only read. */
const isGranted = (capability) => (item) => item.decision === 'allow' && ((0,_capabilities_js__WEBPACK_IMPORTED_MODULE_2__/* .isPath */ .uf)(capability) || item.source.kind !== 'built-in');
/** Whether it may run a command or write a file with no prompt, and so can use whatever it finds on its machine. */
function actsUnprompted(store, run) {
    const mayUse = (capability) => {
        const examples = new _examples_js__WEBPACK_IMPORTED_MODULE_4__/* .Examples */ .E(store, capability);
        const granted = (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(run.ways.map(({ access }) => (0,_clauses_js__WEBPACK_IMPORTED_MODULE_3__/* .foldClauses */ .Mn)(access(capability), isGranted(capability))));
        return examples.exists(granted) || examples.undecided !== undefined;
    };
    return freeCommandOf(store, run) !== undefined || ACTING.some(mayUse);
}
const keyOfPlace = ({ place }) => JSON.stringify(place);
/** Equal for runs in one place that are alike in all that is compared, other than in what comes before them. */
function keyOfRun(run) {
    const { flags, sandboxedBy, unresolved, exposure } = run;
    const triggers = exposure?.triggers.map(({ event, filters, isForWriters }) => [
        event,
        [...filters],
        ...(isForWriters ? [true] : []),
    ]);
    const handed = exposure && [
        exposure.conditions.map(({ condition }) => condition),
        exposure.permissions?.value,
        exposure.credentials.map(({ name }) => name),
    ];
    return JSON.stringify([run.place, flags, sandboxedBy, unresolved?.content, triggers, handed]);
}
/** Equal for runs after steps that do the same. */
const keyOfPreparations = ({ exposure }) => JSON.stringify(exposure?.preparations.map(({ kind, identity, settings, conditions, guards }) => [
    kind,
    identity,
    settings.map(({ name, value }) => [name, value]),
    conditions.map(({ condition }) => condition),
    guards,
]) ?? []);


/***/ }),

/***/ 86084:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ entriesOf),
/* harmony export */   y: () => (/* binding */ parseRunFlags)
/* harmony export */ });
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23024);
/* harmony import */ var _starter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65044);
// Reads a run's words by a vendor's table of flags.


const STANDARD_INPUT = '-';
function parseRunFlags({ flags, engines }, words, options = (0,_starter_js__WEBPACK_IMPORTED_MODULE_1__/* .noOptions */ .S)()) {
    const operands = [];
    const setEngine = (given) => {
        options.engine = engines.find((engine) => engine === given);
        if (!options.engine && (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(given))
            options.unresolved.push(given);
    };
    const addTrusted = (entries) => {
        options.trustedTools.push(...entries.filter(_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE));
        options.hasEmptyTrustList ||= entries.length === 0;
    };
    for (let index = 0; index < words.length; index++) {
        const word = words[index] ?? '';
        const [name = '', attached] = word.startsWith('--') ? word.split(/=(.*)/s) : [word];
        const { means, selects, sets, takes } = flags.find((flag) => flag.name.test(name)) ?? {};
        options.engine ??= selects;
        const value = (given = attached ?? words[++index] ?? '') => {
            // Of a harmless text, only the parts that are filled in later could become flags.
            const doubtful = means === 'harmless-value' ? given.match(_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN_VALUES */ .qS)?.join(' ') : given;
            if ((0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .maySplit */ .eX)(given) || (!(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(given) && means !== 'harmless-value'))
                options.unresolved.push(`${name}=${doubtful ?? ''}`);
            return given;
        };
        const values = () => {
            const isValueNext = () => words[index + 1]?.startsWith('-') === false;
            const all = takes === 'optional' && attached === undefined && !isValueNext() ? [] : [value()];
            while (takes === 'several' && attached === undefined && isValueNext())
                all.push(value());
            return all;
        };
        if (word === '--')
            index += operands.push(...words.slice(index + 1).map(() => ''));
        else if (means === 'trusts-all')
            options.trustsAllBy = word.startsWith('-') ? word : (options.trustsAllBy ?? word);
        else if (means === 'trusted-tools')
            addTrusted(entriesOf(value()));
        else if (means === 'agent')
            options.agent = value();
        else if (means === 'engine')
            setEngine(value());
        else if (means === 'engine-by-name')
            setEngine(name.replace(/^-+/, ''));
        else if (means === 'sandbox' && attached === undefined)
            options.sandboxedBy = word;
        else if (means === 'harmless-value')
            values();
        else if (sets)
            for (const given of sets[1] === undefined ? values().filter(_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE) : [sets[1]])
                options.settings.push([sets[0], given]);
        else if (means === 'unknown-value')
            options.unresolved.push(`${name}=${attached ?? words[++index] ?? ''}`);
        else if (means !== 'nothing' && word !== STANDARD_INPUT)
            (/^-\S*$/.test(name) ? options.unresolved : operands).push(word);
    }
    // One word is the prompt, whatever it holds. Of several, any that is not known may be a flag.
    const mayBeFlag = (word) => operands.length > 1 && !/\s/.test(word) && ((0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .startsUnknown */ .uf)(word) || options.unresolved.length > 0);
    options.unresolved.push(...operands.filter((word) => (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .maySplit */ .eX)(word) || mayBeFlag(word)));
    return options;
}
/** The entries of a list that commas or line breaks part. */
const entriesOf = (text = '') => text
    .split(/[,\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean);


/***/ }),

/***/ 27185:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ addRuns),
/* harmony export */   D: () => (/* binding */ unattended)
/* harmony export */ });
/* harmony import */ var _ci_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53961);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4832);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81573);
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(43615);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82627);
/* harmony import */ var _model_delegation_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89159);
/* harmony import */ var _model_effective_access_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49355);
/* harmony import */ var _model_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56092);
/* harmony import */ var _model_vendor_ids_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(13964);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76553);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(23024);
// From a start as it is written to a run, with the access that its agent has under its flags.











const NOBODY_TO_ASK = (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_8__/* .builtIn */ .wx)({ kind: 'nobody-to-ask' });
/**
 * With nobody to ask, an ask is a refusal, or an allow where the flags trust it. `givesWay` tells the denies that such
 * trust lifts.
 */
function unattended(clauses, trust, givesWay) {
    return [...clauses, _model_clauses_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_RULE */ .LT].flatMap((item) => {
        if (item.decision === 'allow' || (_model_clauses_js__WEBPACK_IMPORTED_MODULE_2__/* .RANK */ .Vz[item.decision] === _model_clauses_js__WEBPACK_IMPORTED_MODULE_2__/* .RANK */ .Vz.deny && !givesWay(item)))
            return item;
        const refused = { ...item, decision: 'deny', source: (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_2__/* .originOf */ .yv)(item) ?? NOBODY_TO_ASK };
        const trusted = trust.map(({ language, origin }) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_2__/* .clause */ .sb)('allow', (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_6__/* .allOf */ .bn)([item.language, language]), origin));
        return [...trusted, item.decision === 'evaluate' || givesWay(item) ? item : refused];
    });
}
function wayOf(workspace, roster, starter, start, isInWorkspace) {
    const { store, defaultAgent } = workspace;
    const named = start.options.agent ?? defaultAgent?.id ?? roster.fallback.id;
    const id = (0,_model_vendor_ids_js__WEBPACK_IMPORTED_MODULE_9__/* .isMainVendor */ .G3)(workspace.vendor) ? (0,_model_vendor_ids_js__WEBPACK_IMPORTED_MODULE_9__/* .bareId */ .yW)(named) : named;
    const found = (isInWorkspace ? roster.agents.get(id) : undefined) ?? roster.builtIn.get(id);
    const agent = found ?? roster.fallback;
    const candidates = (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_7__/* .isKnown */ .qE)(id) ? [agent] : [agent, ...roster.agents.values()];
    const underFlags = (clauses, capability) => starter.underFlags(store, start, roster.engine.name, capability, clauses);
    const inRun = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .memoize */ .Bj)((one) => starter.accessIn ? { ...one, access: starter.accessIn(workspace, one, start) } : one);
    const reachOf = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .memoize */ .Bj)((candidate) => {
        const own = (0,_model_effective_access_js__WEBPACK_IMPORTED_MODULE_4__/* .effectiveAccess */ .A)(workspace, inRun(candidate));
        const started = (0,_model_delegation_js__WEBPACK_IMPORTED_MODULE_3__/* .delegatesOf */ .Us)(roster, { ...candidate, access: (other) => underFlags(own(other), other) });
        return { own, delegates: (0,_model_delegation_js__WEBPACK_IMPORTED_MODULE_3__/* .strongestAmong */ .os)(roster, started).map(inRun) };
    });
    const waysTo = (candidate, capability) => {
        const { own, delegates } = reachOf(candidate);
        const through = capability === 'subagent' ? _model_clauses_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_ACCESS */ .lk : (0,_model_delegation_js__WEBPACK_IMPORTED_MODULE_3__/* .throughDelegates */ .gm)(roster, own, delegates, capability);
        return [own(capability), ...(through === _model_clauses_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_ACCESS */ .lk || through === own(capability) ? [] : [through])].map((clauses) => underFlags(clauses, capability));
    };
    return {
        agent,
        isAgentMissing: !found && start.options.agent !== undefined && (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_7__/* .isKnown */ .qE)(id) && id !== roster.fallback.id,
        access: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .memoize */ .Bj)((capability) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_2__/* .mostOf */ .Fx)(candidates.flatMap((candidate) => waysTo(candidate, capability)))),
    };
}
/** `isInWorkspace` is false for a folder with no configuration of its own, where none of the repository's agents is found. */
function runOf(workspace, starter, start, isInWorkspace) {
    const { options, place, origin, chain, exposure, doubt, reasons } = start;
    const { agent, engine, trustsAllBy, trustedTools, trustedCommands, unresolved } = options;
    const chosen = workspace.rosters.filter((roster) => roster.engine.name === engine);
    const sorted = (texts) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .unique */ .Am)(texts).sort();
    const { serverLists = [] } = options;
    const parts = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .unique */ .Am)(unresolved).map((word) => ({
        reason: reasons?.get(word) ?? doubt,
        content: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(word),
        isOfServers: serverLists.some(({ words }) => words.includes(word)),
    }));
    const servers = serverLists
        .flatMap(({ text }) => starter.serversIn?.(workspace.store, text) ?? [])
        .map((server) => ({ ...server, origin, wordOrigins: [] }));
    const reason = { kind: 'run-doubts', reasons: parts.map((part) => part.reason), isOfBase: false };
    return {
        place,
        origin,
        chain,
        exposure,
        agentId: agent !== undefined && (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_7__/* .isKnown */ .qE)(agent) ? agent : undefined,
        mayStartAny: agent !== undefined && !(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_7__/* .isKnown */ .qE)(agent),
        flags: JSON.stringify([
            agent,
            engine,
            trustsAllBy !== undefined,
            sorted(trustedTools),
            sorted(trustedCommands),
            isInWorkspace,
            ...options.settings,
        ]),
        trustsShellBy: trustsAllBy ?? starter.shellTrustIn(workspace.store, options),
        trustedTools,
        settings: options.settings,
        servers,
        hasEmptyTrustList: options.hasEmptyTrustList,
        sandboxedBy: options.sandboxedBy,
        unresolved: unresolved.length > 0 ? { parts, reason, content: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(sorted(unresolved)) } : undefined,
        ways: (chosen.length > 0 ? chosen : workspace.rosters).map((roster) => wayOf(workspace, roster, starter, start, isInWorkspace)),
    };
}
const inUnknownFolder = (start, folder) => ({
    ...start,
    options: { ...start.options, unresolved: [...start.options.unresolved, folder] },
    reasons: new Map(start.reasons).set(folder, { kind: 'run-folder', text: (0,_ci_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .readable */ .HD)(folder) }),
});
/** Runs that are alike count as one, which comes after all that any of them does. */
function asOneRun(runs) {
    const [first] = runs;
    const preparations = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .unique */ .Am)(runs.flatMap(({ exposure }) => exposure?.preparations ?? []));
    return { ...first, exposure: first.exposure && { ...first.exposure, preparations } };
}
/** Gives each run to the workspace that it starts in. A folder that is not the repository's is taken for the root. */
function addRuns(all, starter, starts) {
    const workspaces = all.filter(({ vendor }) => vendor.id === starter.vendor.id);
    for (const start of starts.filter(({ vendor }) => vendor.id === starter.vendor.id)) {
        for (const folder of start.folders) {
            const path = (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_7__/* .fromCheckout */ .X$)(folder);
            const own = workspaces.find(({ root }) => root === path);
            const workspace = own ?? workspaces[0];
            if (!workspace)
                continue;
            const isPlainFolder = !own && path !== undefined && workspace.tree.resolve(path).kind === 'folder';
            const run = runOf(workspace, starter, own || isPlainFolder ? start : inUnknownFolder(start, folder), !isPlainFolder);
            workspace.runs.push(run);
            const { position } = run.origin;
            const origin = { position, kind: 'setting', key: position.path, pattern: undefined, list: '' };
            if (run.agentId !== undefined)
                workspace.references.push({ id: run.agentId, origin });
        }
    }
    for (const workspace of workspaces)
        workspace.runs = [...(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .groupBy */ .$z)(workspace.runs, _model_run_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOfRun */ .qH).values()].map(asOneRun);
}


/***/ }),

/***/ 65044:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ addServerList),
/* harmony export */   S: () => (/* binding */ noOptions)
/* harmony export */ });
const noOptions = () => ({
    agent: undefined,
    engine: undefined,
    trustsAllBy: undefined,
    trustedTools: [],
    hasEmptyTrustList: false,
    trustedCommands: [],
    sandboxedBy: undefined,
    settings: [],
    files: [],
    unresolved: [],
});
function addServerList(options, text, words) {
    (options.serverLists ??= []).push({ text, words });
}


/***/ }),

/***/ 23024:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $b: () => (/* binding */ CHECKOUT),
/* harmony export */   Uo: () => (/* binding */ unknownValue),
/* harmony export */   X$: () => (/* binding */ fromCheckout),
/* harmony export */   YU: () => (/* binding */ inCheckout),
/* harmony export */   eX: () => (/* binding */ maySplit),
/* harmony export */   lW: () => (/* binding */ pathIn),
/* harmony export */   qE: () => (/* binding */ isKnown),
/* harmony export */   qS: () => (/* binding */ UNKNOWN_VALUES),
/* harmony export */   qZ: () => (/* binding */ unquoted),
/* harmony export */   uf: () => (/* binding */ startsUnknown)
/* harmony export */ });
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29353);


// A word is text, in which noncharacters mark what is only known when the command runs.
const [WHOLE_WORD, MANY_WORDS, CLOSING] = ['\uFDE0', '\uFDE2', '\uFDE1'];
/** Where the repository is checked out. */
const CHECKOUT = '/\uFDE3';
const inCheckout = (path) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .joinPath */ .uJ)(CHECKOUT, path);
/** Stands for an unknown value. It changes when what the value is made from does. */
const unknownValue = (...madeFrom) => `${WHOLE_WORD}${(0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(...madeFrom).slice(0, 16)}${CLOSING}`;
/** Outside quotes, an unknown value may be any number of words. */
const unquoted = (text) => text.replaceAll(WHOLE_WORD, MANY_WORDS);
const maySplit = (word) => word.includes(MANY_WORDS);
const isKnown = (word) => !word.includes(CLOSING);
const UNKNOWN_VALUES = /[\uFDE0\uFDE2][^\uFDE1]*\uFDE1/g;
const startsUnknown = (word) => word.startsWith(WHOLE_WORD) || word.startsWith(MANY_WORDS);
/** A path as a command that runs in `folder` means it. */
const pathIn = (folder, path) => startsUnknown(path) || path.startsWith('~') ? path : (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .normalPath */ .FE)(path.startsWith('/') ? path : `${folder}/${path}`);
/** From the repository's root, if the path lies there. */
const fromCheckout = (path) => `${path}/`.startsWith(`${CHECKOUT}/`) ? path.slice(CHECKOUT.length + 1) : undefined;


/***/ }),

/***/ 25618:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CURSOR_STARTER: () => (/* binding */ CURSOR_STARTER),
/* harmony export */   CURSOR_TRUST: () => (/* binding */ CURSOR_TRUST)
/* harmony export */ });
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82627);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76553);
/* harmony import */ var _reach_flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86084);
/* harmony import */ var _reach_runs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27185);
/* harmony import */ var _kit_program_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73324);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71462);






const FLAGS = {
    engines: [],
    flags: [
        { name: /^(-f|-pf|-fp|--force|--yolo)$/, means: 'trusts-all' },
        { name: /^--approve-mcps$/, means: 'setting', sets: ['servers', 'approved'] },
        { name: /^--auto-review$/, means: 'setting', sets: ['classifier', 'on'] },
        { name: /^--sandbox$/, means: 'setting', sets: ['sandbox'] },
        { name: /^--mode$/, means: 'setting', sets: ['mode'] },
        { name: /^--plan$/, means: 'setting', sets: ['mode', 'plan'] },
        { name: /^(-p|--(print|trust|continue|stream-partial-output|skip-worktree-setup))$/, means: 'nothing' },
        { name: /^(-[Hm]|--(api-key|header|model|output-format|image))$/, means: 'harmless-value' },
        { name: /^(-w|--(worktree|resume))$/, means: 'harmless-value', takes: 'optional' },
        { name: /^--(workspace|add-dir|plugin-dir|worktree-base)$/, means: 'unknown-value' },
    ],
};
const OTHER_COMMAND = /^(-[hv]|--(help|version|list-models)|about|create-chat|help|log(in|out)|ls|mcp|models|plugin|sandbox|status|update|whoami|worker)$/;
/** Many programs are named `agent`, and take `-p` for a port or `-f` for a file of settings. */
const VALUE_OF_ANOTHER_PROGRAM = /^([\d:]+|\S+\.(ya?ml|toml|json|conf|ini))$/;
const lastValue = (options, setting) => (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_4__/* .valuesOf */ .sm)(options, setting).at(-1);
const PROGRAM = {
    vendor: _layout_js__WEBPACK_IMPORTED_MODULE_5__/* .CURSOR */ .L,
    mention: _layout_js__WEBPACK_IMPORTED_MODULE_5__/* .LAYOUT */ .r.mention,
    name: /^(cursor-)?agent$/,
    ordinaryWord: /(?<!cursor[ -])agent$/,
    trustFlag: /(?<![\w-])(-f|--force|--yolo|--approve-mcps|--auto-review)(?![\w-])/,
    ownFlag: /--approve-mcps(?![\w-])/,
    isUnattended: (rest) => !OTHER_COMMAND.test(rest[0] ?? '') &&
        rest.some((word, at) => /^(-[pf]+|--(print|force|yolo))$/.test(word) && !VALUE_OF_ANOTHER_PROGRAM.test(rest[at + 1] ?? '')),
    optionsOf(rest) {
        const options = (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRunFlags */ .y)(FLAGS, rest);
        return { ...options, sandboxedBy: lastValue(options, 'sandbox') === 'enabled' ? '--sandbox' : undefined };
    },
    inAction: () => undefined,
    installer: 'https://cursor.com/install',
    rootVariables: ['workspaceFolder', 'CURSOR_PROJECT_DIR', 'CLAUDE_PROJECT_DIR', 'ROOT_WORKTREE_PATH'],
    setUpCommand: /^(mcp enable|plugin|sandbox (enable|disable|reset))/,
    setUpPath: /\.cursor(\/?(?!\S)|\/([\w-]+\.json|agents))|cursor\/cli-config\.json/,
    home: {
        folder: '.cursor',
        variable: 'CURSOR_CONFIG_DIR',
        names: ['cli-config.json', 'permissions.json', 'sandbox.json', 'mcp.json', 'hooks.json'],
    },
};
/** The flags that answer a capability's prompts. The sandbox approves the commands that it confines. */
const trustFlagsFor = (options, capability) => [
    options.trustsAllBy,
    capability === 'shell' ? options.sandboxedBy : undefined,
    capability === 'mcp' && lastValue(options, 'servers') ? '--approve-mcps' : undefined,
].filter((flag) => flag !== undefined);
const REVIEWED = ['shell', 'mcp', 'web_fetch'];
function underFlags(start, capability, clauses) {
    const { options } = start;
    const mode = lastValue(options, 'mode');
    if (capability === 'fs_write' && (mode === 'ask' || mode === 'plan'))
        return [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('deny', _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERYTHING */ .Qz, (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_4__/* .flagSource */ .qz)(start, '--mode', mode))];
    // The CLI also reads the editor's lists, and its own denies beat them. The last clause is the default.
    const isDeny = (item) => _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .RANK */ .Vz[item.decision] === _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .RANK */ .Vz.deny && item !== clauses.at(-1);
    const ordered = [...clauses.filter(isDeny), ...clauses.filter((item) => !isDeny(item))];
    const isReviewed = lastValue(options, 'classifier') !== undefined && REVIEWED.includes(capability);
    const reviewed = (item) => isReviewed && item.decision === 'ask'
        ? (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('evaluate', item.language, (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_4__/* .flagSource */ .qz)(start, '--auto-review'))
        : item;
    const trust = trustFlagsFor(options, capability).map((flag) => ({
        language: _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERYTHING */ .Qz,
        origin: (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_4__/* .flagSource */ .qz)(start, flag),
    }));
    return (0,_reach_runs_js__WEBPACK_IMPORTED_MODULE_3__/* .unattended */ .D)(ordered.map(reviewed), trust, () => false);
}
const CURSOR_STARTER = {
    ...(0,_kit_program_js__WEBPACK_IMPORTED_MODULE_4__/* .starterOf */ .tQ)(PROGRAM),
    underFlags: (_store, start, _engine, capability, clauses) => underFlags(start, capability, clauses),
};
const CURSOR_TRUST = (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_4__/* .trustReaderOf */ .Tu)(PROGRAM);


/***/ }),

/***/ 73324:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tu: () => (/* binding */ trustReaderOf),
/* harmony export */   qz: () => (/* binding */ flagSource),
/* harmony export */   sm: () => (/* binding */ valuesOf),
/* harmony export */   tQ: () => (/* binding */ starterOf)
/* harmony export */ });
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29353);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76553);
/* harmony import */ var _reach_runs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27185);
/* harmony import */ var _shell_programs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17549);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23024);





/** A flag as the source of a clause. */
const flagSource = ({ origin }, key, pattern) => ({
    kind: pattern === undefined ? 'setting' : 'entry',
    key,
    pattern,
    position: origin.position,
    list: '',
});
/** What a run's flags give one setting, in their order. */
const valuesOf = ({ settings }, setting) => settings.flatMap(([name, value]) => (name === setting ? value : []));
const hasFlag = (words, flag) => words.some((word) => word.startsWith('-') && flag.test(word));
function inCommand(program, words) {
    const { index } = (0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .programIn */ .Wm)(words);
    const named = words.findIndex((word, at) => at >= index && program.name.test((0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .baseProgram */ .yw)(word)));
    const rest = words.slice((named < 0 ? index : named) + 1);
    const isOrdinary = program.ordinaryWord?.test(words.slice(0, named + 1).join(' ')) ?? false;
    const isOwn = named < 0
        ? !(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_4__/* .isKnown */ .qE)(words[index] ?? '') && hasFlag(rest, program.ownFlag)
        : named === index || (!isOrdinary && hasFlag(rest, program.trustFlag));
    return isOwn && program.isUnattended(rest) ? program.optionsOf(rest) : undefined;
}
/** Of a program in another language, only the flags that take no value are read. */
function inSource(program, texts) {
    const words = texts.flatMap((text) => text.split(/[\s"',[\]]+/));
    const at = words.findIndex((word) => program.name.test(word.replace(/.*\//s, '')));
    const trusts = words.filter((word) => hasFlag([word], program.trustFlag) && program.optionsOf([word]).trustsAllBy);
    return at >= 0 && program.isUnattended([...words.slice(at + 1, at + 4), ...trusts])
        ? program.optionsOf(trusts)
        : undefined;
}
const WRITES = /^(cp|mv|ln|rm|tee|rsync|install|tar|unzip|sed|curl|wget|yq)$/;
function altersSetUp({ name, setUpCommand, setUpPath }, { words, outputFiles }) {
    const [first, ...rest] = words.slice((0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .programIn */ .Wm)(words).index);
    if (name.test((0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .baseProgram */ .yw)(first)))
        return setUpCommand.test(rest.join(' '));
    return [...outputFiles, ...(WRITES.test((0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .baseProgram */ .yw)(first)) ? rest : [])].some((word) => setUpPath.test(word));
}
/** With nobody to ask, a prompt is a refusal unless a flag approves all. A vendor whose flags do more replaces those parts. */
function starterOf(program) {
    const { vendor, mention, installer, rootVariables, name, setUpPath, home } = program;
    const namedBeforeVerb = `\\b${name.source.replace(/[$^]/g, '')}\\s+${program.setUpCommand.source.replace('^', '')}`;
    return {
        vendor,
        mention,
        installer,
        rootVariables,
        trustVariable: program.trustVariable,
        setUpMention: new RegExp([setUpPath.source, home.variable.toLowerCase(), namedBeforeVerb].join('|')),
        homeVariables: [home.variable, 'HOME'],
        placesInHome: (variable, path) => home.names.map((each) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(path, variable === 'HOME' ? home.folder : '', each)),
        inCommand: (words) => inCommand(program, words),
        inSource: (texts) => inSource(program, texts),
        inAction: (uses, inputs) => program.inAction(uses, inputs),
        altersSetUp: (call) => altersSetUp(program, call),
        underFlags(_store, start, _engine, _capability, clauses) {
            const { trustsAllBy } = start.options;
            const trust = trustsAllBy === undefined ? [] : [{ language: _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERYTHING */ .Qz, origin: flagSource(start, trustsAllBy) }];
            return (0,_reach_runs_js__WEBPACK_IMPORTED_MODULE_2__/* .unattended */ .D)(clauses, trust, () => false);
        },
        shellTrustIn: () => undefined,
    };
}
/** Reads trust from a statement of any file. There, a word that is not understood is no cause for doubt unless it says what is trusted. */
function trustReaderOf(program) {
    const { name, trustFlag, ownFlag } = program;
    const aboutTrust = (options) => options && {
        ...options,
        files: [],
        unresolved: options.unresolved.filter((word) => trustFlag.test(word) && !(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_4__/* .isKnown */ .qE)(word) && !options.trustsAllBy),
    };
    return {
        flag: trustFlag,
        inWords(words, flagsAloneCount) {
            if (words.some((word) => name.test((0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .baseProgram */ .yw)(word))))
                return aboutTrust(inCommand(program, words));
            // The program may be named elsewhere, as where its flags are collected in a variable.
            const isFlagList = words.slice(0, 2).some((word) => word.startsWith('-') || !(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_4__/* .isKnown */ .qE)(word));
            if (!flagsAloneCount || !isFlagList || !hasFlag(words, ownFlag))
                return undefined;
            return aboutTrust(program.optionsOf(words.slice(words.findIndex((word) => word.startsWith('-')))));
        },
        inAction: (uses, inputs) => Promise.resolve(aboutTrust(program.inAction(uses, inputs)?.options)),
    };
}


/***/ })

};
;