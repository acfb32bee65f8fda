"use strict";
exports.id = 4325;
exports.ids = [4325];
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

/***/ 59861:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   actionStart: () => (/* binding */ actionStart)
/* harmony export */ });
/* harmony import */ var _ci_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53961);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4832);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _reach_flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86084);
/* harmony import */ var _reach_starter_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(65044);
/* harmony import */ var _shell_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62041);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23024);
/* harmony import */ var _kit_action_inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2552);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72715);









const OFFICIAL = /^(kirodotdev-labs|karancode)\/kiro-action$/i;
const WITH_TOOL_LISTS = /^ndmxjp\/kiro-action$/i;
const REVIEW_SERVICE = /^kirodotdev\/kiro-reviewer-action$/i;
const OWN_ENDPOINT = /^https:\/\/([a-z\d-]+\.)?app\.kiro\.dev\/?$/i;
/** As a word, or joined to another that is usual in such a name. `akiroz` and `kirov` are other words. */
const NAMES_KIRO = /(?<![a-z])(setup|run|aws)?kiro(?![a-z])|(?<![a-z])kiro(dotdev|dev|cli|action|agent|review|code|bot|ai\b)/i;
const namesKiro = (name) => NAMES_KIRO.test(name.replace(/(?<=[a-z])(?=[A-Z])/g, '-')) || NAMES_KIRO.test(name);
/** Secrets are compared as the job's. */
const HARMLESS_INPUT = /prompt|instructions|model|effort|version|api[-_]?key|token|timeout|^(base_branch|branch_prefix)$/i;
const LETS_MORE_IN = /^(allowed_(bots|non_write_users)|additional_permissions|trigger_phrase|(label|assignee)_trigger)$/;
function wordsIn(text) {
    const { commands } = (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .withinLimits */ .oA)(() => (0,_shell_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseCommandLine */ .Du)(`kiro ${text.replace(/\s+/g, ' ')}`), () => ({ commands: [], files: [], valid: false }));
    return ((0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)(commands)?.words.slice(1) ?? [(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_4__/* .unknownValue */ .Uo)(text)]).map(_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_4__/* .unquoted */ .qZ);
}
/** Kiro's review action calls a service and starts no agent, so only where it sends its key counts. */
function reviewServiceStart(endpoint) {
    if (endpoint === '' || OWN_ENDPOINT.test(endpoint))
        return undefined;
    const options = { ...(0,_reach_starter_js__WEBPACK_IMPORTED_MODULE_8__/* .noOptions */ .S)(), unresolved: [endpoint] };
    return { options, grants: [], doubt: { kind: 'run-key-sent', endpoint: (0,_ci_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .readable */ .HD)(endpoint) } };
}
/** Undefined for an action that starts no agent of Kiro's. */
function actionStart(uses, given) {
    const name = uses.replace(/@.*/s, '');
    if (!namesKiro(name))
        return undefined;
    const inputs = new _kit_action_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .ActionInputs */ .W(given);
    if (REVIEW_SERVICE.test(name))
        return reviewServiceStart(inputs.take('endpoint') ?? '');
    const { options } = inputs;
    const isOfficial = OFFICIAL.test(name);
    const isKnownAction = isOfficial || WITH_TOOL_LISTS.test(name);
    if (isOfficial)
        (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRunFlags */ .y)(_command_js__WEBPACK_IMPORTED_MODULE_6__/* .FLAGS */ .Wg, wordsIn(inputs.take('kiro_args') ?? '--trust-all-tools'), options);
    else if (isKnownAction) {
        if (!/^false$/i.test(inputs.takeKnown('trust_all_tools') ?? 'false'))
            options.trustsAllBy = 'trust_all_tools';
        options.trustedTools.push(...(0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .M)(inputs.takeKnown('allowed_tools')).flatMap((entry) => entry.split(/\s+/)));
        options.trustedCommands.push(...(0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .M)(inputs.takeKnown('allowed_shell_commands')));
        (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRunFlags */ .y)(_command_js__WEBPACK_IMPORTED_MODULE_6__/* .FLAGS */ .Wg, ['--agent-engine', inputs.take('agent_engine') ?? 'v2', ...wordsIn(inputs.take('kiro_args') ?? '')], options);
    }
    else {
        options.unresolved.push(name.toLowerCase());
        options.trustsAllBy = inputs.left
            .map(([, value]) => value)
            .join(' ')
            .match(/--trust-all-tools/)?.[0];
    }
    const grants = isKnownAction
        ? inputs.left
            .filter(([key]) => LETS_MORE_IN.test(key))
            .flatMap(([key]) => (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .M)(inputs.take(key)).map((entry) => `${key}: ${entry}`))
        : [];
    inputs.resolveRest((key, value) => HARMLESS_INPUT.test(key) && !value.includes('--trust-'));
    return { options, grants, doubt: isKnownAction ? { kind: 'run-flags' } : { kind: 'run-unknown-action', name } };
}


/***/ }),

/***/ 64325:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KIRO_STARTER: () => (/* binding */ KIRO_STARTER)
/* harmony export */ });
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29353);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82627);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76553);
/* harmony import */ var _policy_dialect_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26992);
/* harmony import */ var _reach_runs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27185);
/* harmony import */ var _kit_program_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73324);
/* harmony import */ var _engines_names_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(8231);
/* harmony import */ var _engines_v2_tools_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(58199);
/* harmony import */ var _engines_v3_tools_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(5168);
/* harmony import */ var _files_layout_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13275);
/* harmony import */ var _actions_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(59861);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(72715);












/** What an entry of `--trust-tools` approves. Each engine takes the other's names for the shell. */
function trustedByEntry(store, engine, capability, entry) {
    if (_engines_v2_tools_js__WEBPACK_IMPORTED_MODULE_6__/* .V2_TOOLS */ .Xn[capability]?.trustFlagNames?.includes(entry))
        return _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz;
    return (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .anyOf */ .EB)([(0,_engines_v2_tools_js__WEBPACK_IMPORTED_MODULE_6__/* .trustedBy */ .hM)(store, capability)(entry), engine === 'v3' ? (0,_engines_v3_tools_js__WEBPACK_IMPORTED_MODULE_7__/* .offering */ .pN)(store, capability)(entry) : _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .NOTHING */ .K$]);
}
function trustOf(store, { options, origin }, engine, capability) {
    const flag = (key, pattern) => (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_5__/* .flagSource */ .qz)({ origin }, key, pattern);
    return [
        ...(options.trustsAllBy === undefined ? [] : [{ language: _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz, origin: flag(options.trustsAllBy) }]),
        ...options.trustedTools.map((entry) => ({
            language: trustedByEntry(store, engine, capability, entry),
            origin: flag('--trust-tools', entry),
        })),
        ...(capability === 'shell' ? options.trustedCommands : []).map((entry) => ({
            language: (0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_3__/* .matchDialect */ .ew)(store, entry).language,
            origin: flag('allowed_shell_commands', entry),
        })),
    ].filter(({ language }) => language !== _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .NOTHING */ .K$);
}
function placesInHome(variable, path) {
    if (variable === 'KIRO_DEFAULT_SETTINGS')
        return [path];
    const home = variable === 'HOME' ? (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(path, '.kiro') : path;
    // The files of a workspace have rows of their own.
    if (home === '.kiro')
        return [];
    return ['agents', 'settings', 'hooks', 'workspace-roots'].map((folder) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(home, folder));
}
const KIRO_STARTER = {
    vendor: _files_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .KIRO */ .O,
    mention: _files_layout_js__WEBPACK_IMPORTED_MODULE_8__/* .LAYOUT */ .r.mention,
    setUpMention: /\.kiro|kiro_home|\/etc\/kiro|\b(kiro|q|qchat)\s+(settings|agent|mcp)\b/,
    installer: 'https://cli.kiro.dev/install',
    rootVariables: ['WORKSPACE_ROOT', 'workspaceFolder', 'workspaceRoot'],
    homeVariables: ['KIRO_HOME', 'HOME', 'KIRO_DEFAULT_SETTINGS'],
    placesInHome,
    inCommand: _command_js__WEBPACK_IMPORTED_MODULE_10__/* .runOptionsIn */ .ZT,
    inSource: _command_js__WEBPACK_IMPORTED_MODULE_10__/* .runOptionsInSource */ .Od,
    inAction: _actions_js__WEBPACK_IMPORTED_MODULE_9__.actionStart,
    altersSetUp: _command_js__WEBPACK_IMPORTED_MODULE_10__/* .altersSetUp */ .vF,
    underFlags(store, start, engine, capability, clauses) {
        // To V2, a trusted tool is one in `allowedTools`, which comes before `denyByDefault`.
        const trustsPastDefault = engine === 'v2' && start.options.trustedTools.length > 0;
        const givesWay = (item) => trustsPastDefault && (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_1__/* .originOf */ .yv)(item)?.key === 'denyByDefault';
        return (0,_reach_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .unattended */ .D)(clauses, trustOf(store, start, engine, capability), givesWay);
    },
    shellTrustIn(store, { trustedTools }) {
        const entry = trustedTools.find((tool) => _engines_names_js__WEBPACK_IMPORTED_MODULE_11__/* .ENGINE_NAMES */ .G.some((name) => trustedByEntry(store, name, 'shell', tool) !== _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .NOTHING */ .K$));
        return entry === undefined ? undefined : `--trust-tools=${entry}`;
    },
};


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