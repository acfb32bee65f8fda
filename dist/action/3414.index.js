"use strict";
exports.id = 3414;
exports.ids = [3414];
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

/***/ 13414:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CLAUDE_TRUST: () => (/* binding */ CLAUDE_TRUST),
  PROGRAM: () => (/* binding */ PROGRAM)
});

// EXTERNAL MODULE: ./src/vendors/kit/program.ts
var program = __webpack_require__(73324);
// EXTERNAL MODULE: ./src/vendors/claude/layout.ts
var layout = __webpack_require__(31110);
// EXTERNAL MODULE: ./src/reach/flags.ts
var flags = __webpack_require__(86084);
// EXTERNAL MODULE: ./src/shell/unknowns.ts
var unknowns = __webpack_require__(23024);
// EXTERNAL MODULE: ./src/vendors/kit/action-inputs.ts
var action_inputs = __webpack_require__(2552);
// EXTERNAL MODULE: ./src/vendors/claude/permissions/rules.ts
var rules = __webpack_require__(94114);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/reach/starter.ts
var starter = __webpack_require__(65044);
// EXTERNAL MODULE: ./src/model/vendor-ids.ts
var vendor_ids = __webpack_require__(13964);
// EXTERNAL MODULE: ./src/vendors/claude/environment.ts
var environment = __webpack_require__(65011);
;// CONCATENATED MODULE: ./src/vendors/claude/runs/command.ts
// The words of a `claude` command.









const FLAGS = {
    engines: [],
    flags: [
        { name: /^--dangerously-skip-permissions$/, means: 'trusts-all' },
        { name: /^--permission-mode$/, means: 'setting', sets: ['mode'] },
        { name: /^--allowed(Tools|-tools)$/, means: 'setting', sets: ['allow'], takes: 'several' },
        { name: /^--disallowed(Tools|-tools)$/, means: 'setting', sets: ['deny'], takes: 'several' },
        { name: /^--tools$/, means: 'setting', sets: ['tools'], takes: 'several' },
        { name: /^--add-dir$/, means: 'setting', sets: ['folder'], takes: 'several' },
        { name: /^--agent$/, means: 'agent' },
        { name: /^--settings$/, means: 'setting', sets: ['--settings'] },
        { name: /^--setting-sources$/, means: 'setting', sets: ['--setting-sources'] },
        { name: /^--mcp-config$/, means: 'setting', sets: ['--mcp-config'], takes: 'several' },
        { name: /^--plugin-dir$/, means: 'setting', sets: ['--plugin-dir'] },
        { name: /^--(agents|plugin-url|permission-prompt-tool|environment|channels)$/, means: 'unknown-value' },
        {
            name: /^(--((fallback-)?model|advisor|effort|max-[\w-]+|(in|out)put-format|json-schema|session-id|name|debug-file|betas|autocompact|teammate-mode|(append-)?(subagent-)?system-prompt(-file)?)|-n)$/,
            means: 'harmless-value',
        },
        { name: /^(--(resume|debug|worktree|from-pr)|-[rdw])$/, means: 'harmless-value', takes: 'optional' },
        {
            name: /^(-[pc]|--(print|continue|verbose|fork-session|strict-mcp-config|no-(chrome|session-persistence)|include-[\w-]+|disable-slash-commands|replay-user-messages|forward-subagent-text|exclude-dynamic-system-prompt-sections|allow-dangerously-skip-permissions))$/,
            means: 'nothing',
        },
    ],
};
const HARMLESS_KEY = /^(\$schema|model|effortLevel|attribution|includeCoAuthoredBy|language|outputStyle|alwaysThinkingEnabled)$/;
const PERMISSIONS = {
    allow: 'allow',
    ask: 'ask',
    deny: 'deny',
    defaultMode: 'mode',
    additionalDirectories: 'folder',
};
const membersOf = (data) => typeof data === 'object' && data !== null ? Object.entries(data) : [];
/** Of settings that are given as text, the permissions are read. */
function addInlineSettings(options, data) {
    const leave = (key, value) => options.unresolved.push(`settings: ${key}=${(0,digest/* canonical */.$)(value)}`);
    for (const [key, value] of membersOf(data)) {
        if (key !== 'permissions' && key !== 'env') {
            if (!HARMLESS_KEY.test(key))
                leave(key, value);
            continue;
        }
        for (const [name, inner] of membersOf(value)) {
            const setting = key === 'permissions' && Object.hasOwn(PERMISSIONS, name) ? PERMISSIONS[name] : undefined;
            // A flag's mode wins, and the last counts.
            if (setting)
                options.settings.unshift(...[inner].flat().map((text) => [setting, String(text)]));
            else if (key !== 'env' || !(0,environment/* isHarmlessVariable */.G)(name, String(inner)))
                leave(name, inner);
        }
    }
}
/** Takes in the value of a flag that brings configuration, as text or from a file. */
function addConfiguration(options, flag, value) {
    const [data, path] = [value.trim().startsWith('{') ? (0,records/* jsonIn */.Yf)(value) : undefined, (0,paths/* normalPath */.FE)(value)];
    const isSettings = flag.endsWith('settings');
    if (isSettings && data !== undefined)
        addInlineSettings(options, data);
    else if (isSettings && path === layout/* SETTINGS_PATH */.aJ)
        options.settings.push(['project', 'trusted']);
    else if (flag === '--setting-sources' ? !value.includes('project') : path !== '.mcp.json') {
        const word = `${flag}=${data === undefined ? value : (0,digest/* canonical */.$)(data)}`;
        const holds = /mcp.config$/.test(flag) ? 'servers' : undefined;
        options.unresolved.push(word);
        if (flag === '--setting-sources')
            options.settings.push(['project', 'left out']);
        else if (data === undefined)
            options.files.push([flag, value, holds]);
        else if (holds)
            (0,starter/* addServerList */.J)(options, value, [word]);
    }
}
/** A prompt that starts with a skill's name is granted what the skill is. */
function addSkillOf(options, prompt) {
    const name = /^\/([\w:-]+)(\s|$)/.exec(prompt.trim())?.[1];
    if (name !== undefined)
        options.settings.push(['skill', name]);
}
function parseFlags(words, options = (0,starter/* noOptions */.S)()) {
    const earlier = options.settings.length;
    (0,flags/* parseRunFlags */.y)(FLAGS, words, options);
    for (const [name, value] of options.settings.splice(earlier)) {
        if (name.startsWith('--'))
            addConfiguration(options, name, value);
        else if (name === 'allow' || name === 'deny')
            options.settings.push(...(0,rules/* splitRules */.KV)(value).map((rule) => [name, rule]));
        else
            options.settings.push([name, value]);
    }
    if (options.unresolved.some((word) => /^--(bare|safe-mode)$/.test(word)))
        options.settings.push(['project', 'left out']);
    if (options.settings.findLast(([name]) => name === 'mode')?.[1] === 'bypassPermissions')
        options.trustsAllBy ??= '--permission-mode bypassPermissions';
    if (options.agent !== undefined)
        options.agent = (0,vendor_ids/* agentIdOf */.eb)(layout/* CLAUDE */.lx.id, options.agent);
    return options;
}

;// CONCATENATED MODULE: ./src/vendors/claude/runs/action.ts
// A step that uses Claude Code's GitHub Action.





const OFFICIAL = /^anthropics\/claude-code-(action|(action\/)?base-action)$/i;
/** Secrets are compared as the job's. A trigger's phrase lets nobody in who has no write access. */
const HARMLESS_INPUT = /prompt|instructions|model|timeout|max_turns|api_key|token|trigger|branch|^(anthropic_|use_|bot_|include_|exclude_)|^(classify_inline_comments|display_report|ssh_signing_key)$/;
/** Inputs whose entries let more people start it, give its token more, or install more. */
const GRANTS = ['allowed_non_write_users', 'allowed_bots', 'additional_permissions', 'plugins', 'plugin_marketplaces'];
/** Undefined for an action that does not start Claude Code. */
function actionStart(uses, given) {
    const name = uses.replace(/@.*/s, '');
    if (!/claude-code/i.test(name) || /setup|install/i.test(name))
        return undefined;
    const inputs = new action_inputs/* ActionInputs */.W(given);
    const { options } = inputs;
    const isFullAction = /\/claude-code-action$/i.test(name);
    const prompt = inputs.take('prompt');
    const isAgentMode = inputs.take('mode') === 'agent' || prompt !== undefined;
    if ((inputs.isOn('track_progress') || !isAgentMode) && isFullAction)
        options.settings.push(['tag mode', '']);
    addSkillOf(options, prompt ?? '');
    for (const [key, list] of [
        ['allowed_tools', 'allow'],
        ['disallowed_tools', 'deny'],
    ])
        for (const rule of (0,rules/* splitRules */.KV)(inputs.takeKnown(key) ?? ''))
            options.settings.push([list, rule]);
    for (const key of ['settings', 'mcp_config']) {
        const value = inputs.take(key);
        if (value !== undefined)
            addConfiguration(options, key, value);
    }
    parseFlags(inputs.takeWords('claude_args'), options);
    const listed = GRANTS.flatMap((key) => (0,flags/* entriesOf */.M)(inputs.take(key)).map((entry) => `${key}: ${entry}`));
    const grants = [
        ...listed,
        ...(inputs.isOn('show_full_output') ? ['show_full_output: true'] : []),
        ...(isFullAction && !inputs.take('github_token') ? ['app token: write contents, issues and pull requests'] : []),
    ];
    const letsAnyoneIn = listed.some((grant) => grant.startsWith('allowed_non') && (grant.endsWith('*') || !(0,unknowns/* isKnown */.qE)(grant)));
    const isOfficial = OFFICIAL.test(name);
    if (!isOfficial)
        options.unresolved.push(name.toLowerCase());
    inputs.resolveRest((key) => HARMLESS_INPUT.test(key));
    return {
        options,
        grants,
        checksWriteAccessOn: isOfficial && isFullAction && !letsAnyoneIn ? /^(issue|pull_request)/ : undefined,
        doubt: isOfficial ? { kind: 'run-flags' } : { kind: 'run-unknown-action', name },
    };
}

;// CONCATENATED MODULE: ./src/vendors/claude/runs/program.ts




const TRUST_FLAG = /--(dangerously-skip-permissions|allowed(Tools|-tools)|permission-mode)(?![\w-])/;
const OTHER_COMMAND = /^(-[hv]|--(help|version)|agents|attach|auth|auto-mode|config|daemon|doctor|gateway|import|install|logs|mcp|migrate-installer|plugins?|project|respawn|rm|setup-token|stop|update|upgrade)$/;
const PROGRAM = {
    vendor: layout/* CLAUDE */.lx,
    mention: layout/* LAYOUT */.rs.mention,
    name: /^claude(-code)?$/,
    trustFlag: TRUST_FLAG,
    ownFlag: /--(dangerously-skip-permissions|allowedTools|permission-mode)(?![\w-])/,
    isUnattended: (rest) => !OTHER_COMMAND.test(rest[0] ?? '') &&
        rest.some((word) => /^(-p|--print)$/.test(word) || (word.startsWith('--') && TRUST_FLAG.test(word))),
    optionsOf(rest) {
        const options = parseFlags(rest);
        for (const word of rest)
            addSkillOf(options, word);
        return options;
    },
    inAction: actionStart,
    installer: 'https://claude.ai/install.sh',
    rootVariables: ['CLAUDE_PROJECT_DIR'],
    setUpCommand: /^(mcp|plugins?|config) (?!list|get|validate)/,
    setUpPath: /\.claude(\/?(?!\S)|\.json|\/(settings|agents|commands|skills))|\.mcp\.json|\/etc\/claude-code/,
    home: { folder: '.claude', variable: 'CLAUDE_CONFIG_DIR', names: ['settings.json', 'agents', 'commands', 'skills'] },
};
const CLAUDE_TRUST = (0,program/* trustReaderOf */.Tu)(PROGRAM);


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