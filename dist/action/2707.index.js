"use strict";
exports.id = 2707;
exports.ids = [2707,6084,5971];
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

/***/ 75971:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseEnvironment: () => (/* binding */ parseEnvironment),
/* harmony export */   parseSettings: () => (/* binding */ parseSettings)
/* harmony export */ });
/* harmony import */ var _syntax_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79057);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66267);
/* harmony import */ var _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47573);



const STRING_OR_COMMENT = /("(?:[^"\\\n]|\\.)*")|\/\/.*|\/\*[^]*?\*\//g;
/** JSON with comments, in which a trailing comma is still an error. */
const parseSettings = (file, tokens) => {
    const document = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .q)(file, tokens);
    if (document.error ?? !document.laxity)
        return document;
    const bare = file.text.replace(STRING_OR_COMMENT, (comment, text) => text ?? comment.replace(/./g, ' '));
    return { ...document, error: (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .q)(new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_2__/* .SourceFile */ .s(file.path, bare), tokens).laxity };
};
const VARIABLE = /^[^\S\r\n]*(?:export[ \t]+)?([\w.-]+)(?:\s*=[ \t]*|:\s)(?:\s*(["'`])((?:\\\2|(?!\2)[^])*)\2[ \t]*(?=#|$)|([^#\r\n]*))/gm;
/** A dotenv file, as an object. A line that sets nothing is skipped. */
const parseEnvironment = (file, tokens) => {
    const root = _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .Node */ .bP.object(file, 0, file.text.length);
    for (const { 0: line, 1: name = '', 3: quoted, 4: bare = '', index } of file.text.matchAll(VARIABLE))
        root.add(new _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .Node */ .bP(file, quoted ?? bare.trim(), index, index + line.length), name);
    return { ...(0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .q)(new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_2__/* .SourceFile */ .s(file.path, '{}'), tokens), file, root };
};


/***/ }),

/***/ 22707:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GEMINI_TRUST: () => (/* binding */ GEMINI_TRUST),
/* harmony export */   PROGRAM: () => (/* binding */ PROGRAM),
/* harmony export */   inlineSettings: () => (/* binding */ inlineSettings)
/* harmony export */ });
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77509);
/* harmony import */ var _reach_flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86084);
/* harmony import */ var _reach_starter_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(65044);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23024);
/* harmony import */ var _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(47573);
/* harmony import */ var _kit_action_inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2552);
/* harmony import */ var _kit_keys_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79938);
/* harmony import */ var _kit_program_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73324);
/* harmony import */ var _kit_settings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35671);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(16783);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(90101);
/* harmony import */ var _parsers_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(75971);
/* harmony import */ var _policy_paths_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(82588);
/* harmony import */ var _setup_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(74974);
// The `gemini` command and Google's action.















const LIST_FLAGS = [
    '--allowed-tools',
    '--allowed-mcp-server-names',
    '--include-directories',
    '--policy',
    '--admin-policy',
];
const FLAGS = [
    { name: /^(-y|--yolo)$/, means: 'trusts-all' },
    { name: /^(-s|--sandbox)$/, means: 'sandbox' },
    { name: /^--approval-mode$/, means: 'setting', sets: ['--approval-mode'] },
    ...LIST_FLAGS.map((flag) => ({
        name: new RegExp(`^${flag}$`),
        means: 'setting',
        sets: [flag],
        takes: 'several',
    })),
    { name: /^(-[pimo]|--(prompt(-interactive)?|model|output-format|session-id))$/, means: 'harmless-value' },
    { name: /^(-[rw]|--(resume|worktree))$/, means: 'harmless-value', takes: 'optional' },
    { name: /^(-e|--extensions)$/, means: 'unknown-value' },
    // A run is judged as if its folder were trusted.
    { name: /^(-d|--(debug|skip-trust|screen-reader|raw-output|accept-raw-output-risk))$/, means: 'nothing' },
];
function optionsOf(words) {
    const options = (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRunFlags */ .y)({ flags: FLAGS, engines: [] }, words);
    options.settings = options.settings.flatMap(([flag, value]) => (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .M)(value).map((entry) => [flag, entry]));
    if ((0,_kit_program_js__WEBPACK_IMPORTED_MODULE_6__/* .valuesOf */ .sm)(options, '--approval-mode').includes('yolo'))
        options.trustsAllBy ??= '--approval-mode yolo';
    for (const [flag, path] of options.settings.filter(([name]) => name.endsWith('policy'))) {
        options.unresolved.push(`${flag}=${path}`);
        options.files.push([flag, path]);
    }
    return options;
}
function inlineSettings(text) {
    const document = (0,_parsers_js__WEBPACK_IMPORTED_MODULE_10__.parseSettings)(new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_13__/* .SourceFile */ .s('settings', text), new _common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .Tally */ .F0('runTokens'));
    return document?.error || !document?.root?.isObject ? undefined : document.root;
}
/** The keys of the action's `settings` that do more than make rules, or that are known only when the job runs. */
function unresolvedIn(root) {
    const known = `${_keys_js__WEBPACK_IMPORTED_MODULE_8__/* .HARMLESS_OR_RULES */ .qr} debug maxSessionTurns ${['includeTools', 'excludeTools', 'trust'].map((key) => `mcpServers.*.${key}`).join(' ')}`;
    const ruling = [...Object.values(_setup_js__WEBPACK_IMPORTED_MODULE_12__/* .LISTS */ .m5), 'mcpServers', 'mcp', 'skills', 'experimental.enableAgents'].flatMap((path) => (0,_kit_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .nodeAt */ .oB)(root, path)?.descendants() ?? []);
    return [
        ...(0,_kit_keys_js__WEBPACK_IMPORTED_MODULE_5__/* .sortKeys */ .d)(root, { known })
            .unanalysed()
            .map(({ identity, content }) => `${identity.replaceAll('\0', '.')}=${content}`),
        ...ruling.flatMap(({ text, field }) => ((0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .isKnown */ .qE)(text) ? [] : `${field}=${text}`)),
    ];
}
const BARE_UNKNOWN = new RegExp(`(?<=":[ \\t]{0,9})${_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN_VALUES */ .qS.source}`, 'g');
/** Secrets are compared as the job's. */
const HARMLESS_INPUT = /^(prompt|gemini_(model|debug)|gcp_(location|project_id)|use_\w+|\w+_api_key|upload_artifacts|workflow_name|github_\w+_number)$/;
function inAction(uses, given) {
    const name = uses.replace(/@.*/s, '').toLowerCase();
    if (!name.includes('gemini-cli') || /setup|install/.test(name))
        return undefined;
    const inputs = new _kit_action_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .ActionInputs */ .W(given);
    const { options } = inputs;
    // The action always passes `--yolo`. Its author cannot choose otherwise, so that is a mode here and no trust flag.
    options.settings.push(['--approval-mode', 'yolo']);
    const text = inputs.take('settings');
    if (text !== undefined) {
        // An expression may stand for a whole value, as in `"enabled": ${{ vars.ON }}`.
        const root = inlineSettings(text.replace(BARE_UNKNOWN, '"$&"'));
        options.settings.push(['settings', (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$)(root?.value ?? {})]);
        options.unresolved.push(...(root ? unresolvedIn(root) : [`settings=${text}`]));
        const ofServers = options.unresolved.filter((word) => /(^|\.)mcpServers\./.test(word.replace(/=.*/s, '')));
        (0,_reach_starter_js__WEBPACK_IMPORTED_MODULE_14__/* .addServerList */ .J)(options, (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$)({ mcpServers: root?.get('mcpServers')?.value ?? {} }), ofServers);
        options.files.push(...(0,_policy_paths_js__WEBPACK_IMPORTED_MODULE_11__.policyPathsIn)(root).map(({ field, text: path }) => [field, path]));
    }
    const grants = inputs.left
        .filter(([key]) => key.startsWith('gcp_') && !HARMLESS_INPUT.test(key))
        .flatMap(([key]) => (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .M)(inputs.take(key)).map((entry) => `${key}: ${entry}`));
    const isOfficial = name === 'google-github-actions/run-gemini-cli';
    if (!isOfficial)
        options.unresolved.push(name);
    // Any other version is a branch or a commit to build.
    const isRelease = (value) => /^(latest|preview|nightly|\d[\w.+-]*|)$/.test(value) || !(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .isKnown */ .qE)(value);
    inputs.resolveRest((key, value) => HARMLESS_INPUT.test(key) || (key === 'gemini_cli_version' && isRelease(value)));
    return { options, grants, doubt: isOfficial ? { kind: 'run-flags' } : { kind: 'run-unknown-action', name } };
}
const OTHER_COMMAND = /^(-[hvl]|--(help|version|list-\w+|delete-session)|mcp|extensions?|skills?|hooks?|gemma)$/;
const PROGRAM = {
    vendor: _layout_js__WEBPACK_IMPORTED_MODULE_9__/* .GEMINI */ .e,
    mention: _layout_js__WEBPACK_IMPORTED_MODULE_9__/* .LAYOUT */ .r.mention,
    name: /^gemini(-cli)?$/,
    trustFlag: /(?<![\w-])(-y|--(yolo|approval-mode|allowed-tools))(?![\w-])/,
    ownFlag: /--approval-mode(?![\w-])/,
    // With no terminal, it needs no flag to run with nobody to ask.
    isUnattended: ([first = '']) => !OTHER_COMMAND.test(first),
    optionsOf,
    inAction,
    installer: 'https://www.npmjs.com/package/@google/gemini-cli',
    rootVariables: ['GEMINI_PROJECT_DIR', 'GEMINI_CWD', 'CLAUDE_PROJECT_DIR'],
    setUpCommand: /^(mcp|extensions?|skills?|hooks?) (?!list|validate)/,
    setUpPath: /\.gemini(\/?(?!\S)|\/(settings|policies|agents|extensions|\.env))|\/etc\/gemini-cli|gemini_cli_system_/,
    home: { folder: '.gemini', variable: 'GEMINI_CLI_HOME', names: ['settings.json', 'policies', 'agents', '.env'] },
};
const GEMINI_TRUST = (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_6__/* .trustReaderOf */ .Tu)(PROGRAM);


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