"use strict";
exports.id = 3324;
exports.ids = [3324];
exports.modules = {

/***/ 86629:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ actionNameOf),
/* harmony export */   i: () => (/* binding */ withoutRef)
/* harmony export */ });
/** What a step `uses`, without the release after `@`. */
const withoutRef = (uses) => uses.replace(/@.*/s, '');
/** The same in lower case, and without the tag of an image. */
const actionNameOf = (uses) => withoutRef(uses)
    .replace(/(?<=^docker:\/\/.*):[^:/]*$/s, '')
    .toLowerCase();


/***/ }),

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
/* harmony export */   qH: () => (/* binding */ keyOfRun),
/* harmony export */   y9: () => (/* binding */ keyOfPreparation)
/* harmony export */ });
/* unused harmony export freeCommandIn */
/* harmony import */ var _ci_openness_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4577);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4832);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81573);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76553);
/* harmony import */ var _capabilities_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33487);
/* harmony import */ var _clauses_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82627);
/* harmony import */ var _examples_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1384);
/* harmony import */ var _risks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50209);








const summaryOfRun = ({ place, chain, ways, exposure, agentId, mayStartAny }) => ({
    place,
    chain,
    mayStartAny,
    agent: ways.find(({ agent }) => agent.path !== '' || agent.id === agentId)?.agent.id,
    events: exposure?.triggers.map(({ event }) => event) ?? [],
    openEvents: exposure ? (0,_ci_openness_js__WEBPACK_IMPORTED_MODULE_0__/* .openTriggers */ .AR)(exposure).map(({ event }) => event) : [],
});
const freeCommandOf = (store, { ways }) => freeCommandIn(store, (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .anyOf */ .EB)(ways.map(({ access }) => (0,_clauses_js__WEBPACK_IMPORTED_MODULE_4__/* .unprompted */ .Vs)(access('shell')))));
/** A command of the worst kind among some, if they can start any program. */
function freeCommandIn(store, language) {
    const examples = new _examples_js__WEBPACK_IMPORTED_MODULE_5__/* .Examples */ .E(store, 'shell');
    return examples.risky(language, (0,_risks_js__WEBPACK_IMPORTED_MODULE_6__/* .risk */ .kw)(store, 'anyCommand')) ?? examples.risky(language, (0,_risks_js__WEBPACK_IMPORTED_MODULE_6__/* .risk */ .kw)(store, 'anyProgram'));
}
const ACTING = ['shell', 'fs_write', 'code_edit', 'aws'];
/** The commands and cloud calls that an engine allows by itself only read. */
const isGranted = (capability) => (item) => item.decision === 'allow' && ((0,_capabilities_js__WEBPACK_IMPORTED_MODULE_3__/* .isPath */ .uf)(capability) || item.source.kind !== 'built-in');
/** Whether it may run a command or write a file with no prompt, and so can use whatever it finds on its machine. */
function actsUnprompted(store, run) {
    const mayUse = (capability) => {
        const examples = new _examples_js__WEBPACK_IMPORTED_MODULE_5__/* .Examples */ .E(store, capability);
        const granted = (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .anyOf */ .EB)(run.ways.map(({ access }) => (0,_clauses_js__WEBPACK_IMPORTED_MODULE_4__/* .foldClauses */ .Mn)(access(capability), isGranted(capability))));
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
/** All the commands of a step have the same. */
const keyOfConditions = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .memoizeWeakly */ .qe)((conditions) => (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(conditions.map(({ condition }) => condition)));
/** Equal for two that do the same, with the same settings and under the same conditions. */
const keyOfPreparation = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .memoizeWeakly */ .qe)(({ kind, identity, settings, conditions, guards }) => (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(kind, identity, settings.map((setting) => [setting.kind, setting.name, setting.value]), keyOfConditions(conditions), guards));
const keyOfSteps = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .memoizeWeakly */ .qe)(({ preparations }) => preparations.map(keyOfPreparation).join());
/** Equal for runs after steps that do the same. */
const keyOfPreparations = ({ exposure }) => (exposure ? keyOfSteps(exposure) : '');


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
        .flatMap(({ text }) => starter.serversIn(workspace, text))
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
    if (runs.length === 1)
        return first;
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

/***/ 29159:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ serverAddedBy)
/* harmony export */ });
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68135);
/* harmony import */ var _reach_flags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86084);
/* harmony import */ var _shell_programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17549);
// The server that `PROGRAM mcp add` sets up. The vendors' commands are so alike that one reader serves them all.



/** They say where the entry is stored or how it is reached, and not what runs. */
const HARMLESS_OPTION = /^(-[st]|--(scope|transport|agent|timeout|description))$/;
const OPTION_WITHOUT_VALUE = /^--(force|trust|disabled|client-secret)$/;
/** Claude Code takes several variables or headers after one option. */
const LISTS = [
    { key: 'env', option: /^(-e|--env)$/, item: /^(\w+)=(.*)/s },
    { key: 'headers', option: /^(-H|--header)$/, item: /^([\w-]+):(?!\/\/)\s*(.*)/s },
];
const isAddress = (word = '') => /^(https?|wss?):\/\//i.test(word);
function givenIn(words) {
    const given = { operands: [], env: [], headers: [], options: [] };
    const left = [...words];
    for (let word; (word = left.shift()) !== undefined;) {
        const [name = '', attached] = word.split(/=(.*)/s);
        const list = LISTS.find(({ option }) => option.test(name));
        // What follows a server's own program is that program's.
        const isServers = given.operands.length > 1 && !isAddress(given.operands[1]) && !list && !HARMLESS_OPTION.test(name);
        if (word === '--')
            given.operands.push(...left.splice(0));
        else if (!word.startsWith('-') || isServers)
            given.operands.push(word);
        else if (OPTION_WITHOUT_VALUE.test(word))
            given.options.push([word, 'true']);
        else {
            if (attached !== undefined)
                left.unshift(attached);
            if (!list?.item.test(left[0] ?? ''))
                given.options.push([name, left.shift() ?? '']);
            for (let item; list && (item = list.item.exec(left[0] ?? '')); left.shift())
                given[list.key].push([item[1] ?? '', item[2] ?? '']);
        }
    }
    return given;
}
/** Kiro takes a list of arguments as JSON or with commas. */
function argumentsIn(value) {
    const list = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonIn */ .Yf)(value);
    return Array.isArray(list) ? list : (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .M)(value);
}
function entryOf({ operands, env, headers, options }) {
    const all = (option) => options.flatMap(([name, value]) => (name === option ? value : []));
    const [name = '', target = '', ...args] = [...all('--name'), ...all('--command'), ...all('--url'), ...operands];
    const others = options.filter(([key]) => !HARMLESS_OPTION.test(key) && !/^--(name|command|url|args|force)$/.test(key));
    const started = isAddress(target)
        ? { url: target }
        : { command: target, args: [...args, ...all('--args').flatMap(argumentsIn)] };
    // An option that is not known stays as a field, so that no approved entry fits.
    const fields = { env: Object.fromEntries(env), headers: Object.fromEntries(headers), ...Object.fromEntries(others) };
    return [name, { ...started, ...fields }];
}
/** As JSON with `mcpServers`. Undefined unless a command of a vendor's program adds a server. */
function serverAddedBy(command) {
    const [, group, verb, ...rest] = command.slice((0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .programIn */ .Wm)(command).index);
    if (group !== 'mcp' || (verb !== 'add' && verb !== 'add-json'))
        return undefined;
    const given = givenIn(rest);
    const [name, entry] = entryOf(given);
    const whole = verb === 'add-json' ? (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonIn */ .Yf)(given.operands[1] ?? '') : undefined;
    return JSON.stringify({ mcpServers: { [name]: whole ?? entry } });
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
/* harmony import */ var _load_layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98412);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76553);
/* harmony import */ var _reach_runs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27185);
/* harmony import */ var _shell_programs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17549);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23024);
/* harmony import */ var _added_servers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(29159);
/* harmony import */ var _servers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27232);
/* harmony import */ var _unknown_actions_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(21000);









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
    const { index } = (0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .programIn */ .Wm)(words);
    const named = words.findIndex((word, at) => at >= index && program.name.test((0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .baseProgram */ .yw)(word)));
    const rest = words.slice((named < 0 ? index : named) + 1);
    const isOrdinary = program.ordinaryWord?.test(words.slice(0, named + 1).join(' ')) ?? false;
    const isOwn = named < 0
        ? !(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_5__/* .isKnown */ .qE)(words[index] ?? '') && hasFlag(rest, program.ownFlag)
        : named === index || (!isOrdinary && hasFlag(rest, program.trustFlag));
    return isOwn && program.isUnattended(rest) ? program.optionsOf(rest) : undefined;
}
/** Of a program in another language, only the flags that take no value are read. */
function inSource(program, words) {
    const at = words.findIndex((word) => program.name.test((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(word)));
    if (at < 0)
        return undefined;
    const trusts = words.filter((word) => hasFlag([word], program.trustFlag) && program.optionsOf([word]).trustsAllBy);
    return program.isUnattended([...words.slice(at + 1, at + 4), ...trusts]) ? program.optionsOf(trusts) : undefined;
}
function inAction(program, uses, inputs) {
    const known = program.inAction(uses, inputs);
    if (known || !(0,_unknown_actions_js__WEBPACK_IMPORTED_MODULE_8__/* .mayStartAgent */ .jy)(program.vendor.id, uses, inputs))
        return known;
    return (0,_unknown_actions_js__WEBPACK_IMPORTED_MODULE_8__/* .unknownActionStart */ .d8)(uses, inputs, (flag) => program.optionsOf([flag]).trustsAllBy !== undefined);
}
function altersSetUp({ name, setUpCommand, setUpPath }, { words, outputFiles }) {
    const [first, ...rest] = words.slice((0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .programIn */ .Wm)(words).index);
    if (name.test((0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .baseProgram */ .yw)(first)))
        return setUpCommand.test(rest.join(' '));
    return [...outputFiles, ...((0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .writesOperands */ .T)((0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .baseProgram */ .yw)(first)) ? rest : [])].some((word) => setUpPath.test(word));
}
/** With nobody to ask, a prompt is a refusal unless a flag approves all. A vendor whose flags do more replaces those parts. */
function starterOf(program) {
    const { vendor, layout, installer, rootVariables, name, setUpPath, home, settingVariables = [] } = program;
    const namedBeforeVerb = `\\b${name.source.replace(/[$^]/g, '')}\\s+${program.setUpCommand.source.replace('^', '')}`;
    return {
        vendor,
        mention: layout.mention,
        programs: layout.programs,
        provision: layout.provision,
        installer,
        npmPackage: program.npmPackage,
        rootVariables,
        trustVariable: program.trustVariable,
        setUpMention: new RegExp([setUpPath.source, home.variable.toLowerCase(), namedBeforeVerb].join('|')),
        homeVariables: [home.variable, 'HOME', ...settingVariables],
        placesInHome: (variable, path) => settingVariables.includes(variable)
            ? [path]
            : home.names.map((each) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(path, variable === 'HOME' ? home.folder : '', each)),
        judges: (path) => (0,_load_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .isJudged */ .sL)(layout, path),
        inCommand: (words) => inCommand(program, words),
        inSource: (words) => inSource(program, words),
        inAction: (uses, inputs) => inAction(program, uses, inputs),
        altersSetUp: (call) => altersSetUp(program, call),
        serverAddedBy: _added_servers_js__WEBPACK_IMPORTED_MODULE_6__/* .serverAddedBy */ .r,
        serversIn: (0,_servers_js__WEBPACK_IMPORTED_MODULE_7__/* .serversInText */ .tB)(),
        underFlags(_store, start, _engine, _capability, clauses) {
            const { trustsAllBy } = start.options;
            const trust = trustsAllBy === undefined ? [] : [{ language: _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz, origin: flagSource(start, trustsAllBy) }];
            return (0,_reach_runs_js__WEBPACK_IMPORTED_MODULE_3__/* .unattended */ .D)(clauses, trust, () => false);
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
        unresolved: options.unresolved.filter((word) => trustFlag.test(word) && !(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_5__/* .isKnown */ .qE)(word) && !options.trustsAllBy),
    };
    return {
        flag: trustFlag,
        inWords(words, flagsAloneCount) {
            if (words.some((word) => name.test((0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .baseProgram */ .yw)(word))))
                return aboutTrust(inCommand(program, words));
            // The program may be named elsewhere, as where its flags are collected in a variable.
            const { index } = (0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .programIn */ .Wm)(words);
            const isOtherProgram = index > 0 && /^\w/.test(words[index] ?? '');
            const isFlagList = !isOtherProgram && words.slice(0, 2).some((word) => word.startsWith('-') || !(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_5__/* .isKnown */ .qE)(word));
            if (!flagsAloneCount || !isFlagList || !hasFlag(words, ownFlag))
                return undefined;
            return aboutTrust(program.optionsOf(words.slice(words.findIndex((word) => word.startsWith('-')))));
        },
        inAction: (uses, inputs) => Promise.resolve(aboutTrust(inAction(program, uses, inputs)?.options)),
    };
}


/***/ }),

/***/ 21000:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YH: () => (/* binding */ takesArgumentsFor),
/* harmony export */   d8: () => (/* binding */ unknownActionStart),
/* harmony export */   jy: () => (/* binding */ mayStartAgent),
/* harmony export */   xG: () => (/* binding */ HARMLESS_INPUT)
/* harmony export */ });
/* harmony import */ var _ci_action_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86629);
/* harmony import */ var _reach_starter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65044);
// Actions that are not known, and that may start a vendor's agent going by their name or their inputs.


/** Secrets are compared as the job's. */
const HARMLESS_INPUT = /prompt|instructions|model|effort|version|api[-_]?key|token|timeout|^(base_branch|branch_prefix)$/i;
const ONLY_INSTALLS = /setup|install/;
const INPUT_OF_INSTALLER = /version|cache|api[-_]?key|token/i;
/** AWS has a deployment tool that is also called Copilot. */
const OF_ANOTHER_PRODUCT = /aws.*copilot|copilot.*aws/;
/** A fork may have any name, but keeps the input that holds the program's arguments. */
const takesArgumentsFor = (vendor, inputs) => [...inputs.keys()].some((key) => key.toLowerCase().replace('-', '_') === `${vendor}_args`);
/** `vendor` is the word that the vendor's own actions are named by. An owner's name counts only if it is that word. */
function mayStartAgent(vendor, uses, inputs) {
    const name = (0,_ci_action_names_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutRef */ .i)(uses).toLowerCase();
    const [owner, ...path] = name.split('/');
    const isNamed = (owner === vendor || path.join('/').includes(vendor)) && !OF_ANOTHER_PRODUCT.test(name);
    const onlyInstalls = ONLY_INSTALLS.test(name) && [...inputs.keys()].every((key) => INPUT_OF_INSTALLER.test(key));
    return (isNamed && !onlyInstalls) || takesArgumentsFor(vendor, inputs);
}
/** Nothing is known of what it does with its inputs, except that it most likely passes on a flag that `trustsAll`. */
function unknownActionStart(uses, inputs, trustsAll) {
    const name = (0,_ci_action_names_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutRef */ .i)(uses);
    const flagIn = (value) => value.match(/--[\w-]+/g)?.find(trustsAll);
    const counting = [...inputs].filter(([key, value]) => !HARMLESS_INPUT.test(key) || /--(trust|allow)/.test(value) || flagIn(value));
    const options = {
        ...(0,_reach_starter_js__WEBPACK_IMPORTED_MODULE_1__/* .noOptions */ .S)(),
        trustsAllBy: counting.map(([, value]) => flagIn(value)).find(Boolean),
        unresolved: [name.toLowerCase(), ...counting.map(([key, value]) => `${key.toLowerCase()}=${value}`)],
    };
    return { options, grants: [], doubt: { kind: 'run-unknown-action', name } };
}


/***/ })

};
;