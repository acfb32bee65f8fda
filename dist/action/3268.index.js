"use strict";
exports.id = 3268;
exports.ids = [3268];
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

/***/ 50887:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compareLooseFile: () => (/* binding */ compareLooseFile)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(4832);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(43615);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29353);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82627);
/* harmony import */ var _model_model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49860);
/* harmony import */ var _model_run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(56092);
/* harmony import */ var _reach_loose_starts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91553);
/* harmony import */ var _reach_runs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27185);
/* harmony import */ var _reach_starter_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(65044);
/* harmony import */ var _reach_task_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(77248);
/* harmony import */ var _shell_languages_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(24893);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(23024);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(41839);
/* harmony import */ var _ladder_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(41578);
// Compares the trust that one file gives a vendor's program. Anyone may start an agent with none, so only trust counts.















/** Each start is compared as an agent is. */
const STEPS_IN_A_START = 2_000;
function runsOf(workspace, starter, starts) {
    workspace.store.codeSteps.add(starts.length * STEPS_IN_A_START);
    const placed = starts.map(({ path, line, options }) => ({
        vendor: workspace.vendor,
        options,
        origin: (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_11__/* .fileOrigin */ .DV)(path, line),
        chain: [path],
        folders: [(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_9__/* .inCheckout */ .YU)(workspace.root)],
        doubt: { kind: 'run-trust-built' },
        place: { kind: 'file', path },
    }));
    const scratch = { ...workspace, runs: [], references: [] };
    (0,_reach_runs_js__WEBPACK_IMPORTED_MODULE_6__/* .addRuns */ .C)([scratch], starter, placed);
    return scratch.runs;
}
const withoutTrust = (start) => ({
    ...start,
    options: { ...(0,_reach_starter_js__WEBPACK_IMPORTED_MODULE_12__/* .noOptions */ .S)(), agent: start.options.agent, engine: start.options.engine },
});
function accessOf(runs, engine) {
    const ways = runs.flatMap((run) => run.ways.filter(({ agent }) => agent.engine === engine));
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_13__/* .memoize */ .Bj)((capability) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_2__/* .mostOf */ .Fx)(ways.map(({ access }) => access(capability))));
}
function asRowOf(run, side, draft) {
    const location = (0,_change_js__WEBPACK_IMPORTED_MODULE_14__/* .locate */ .x5)(run.origin, side);
    return {
        ...draft,
        audience: { kind: 'run', place: run.place },
        run: (0,_model_run_js__WEBPACK_IMPORTED_MODULE_4__/* .summaryOfRun */ .RJ)(run),
        location,
        cause: `run ${(0,_model_run_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOfPlace */ .gH)(run)}`,
        examples: draft.examples?.map((example) => ({ ...example, location })) ?? [],
    };
}
/** The id that a run names, if its agent was there on the base and is not now. */
function lostAgentOf({ base }, { agentId, ways }) {
    const isLost = ({ agent, isAgentMissing }) => isAgentMissing && (0,_model_model_js__WEBPACK_IMPORTED_MODULE_3__/* .rosterOf */ .ru)(base, agent.engine)?.agents.has(agentId ?? '');
    return ways.some(isLost) ? agentId : undefined;
}
function doubtsAbout(before, run) {
    const { unresolved } = run;
    if (!unresolved || before.some((old) => old.unresolved?.content === unresolved.content))
        return [];
    const draft = {
        capability: 'run',
        direction: 'unknown',
        what: { kind: 'run-unresolved', reason: unresolved.reason },
        location: (0,_change_js__WEBPACK_IMPORTED_MODULE_14__/* .locate */ .x5)(run.origin, 'head'),
        content: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)((0,_model_run_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOfPlace */ .gH)(run), unresolved.content),
    };
    return [asRowOf(run, 'head', draft)];
}
/** A start that a job or a hook leads to has its row as their run. A file of tasks may hold starts of both kinds. */
function isReached({ runs }, { path, line }) {
    const isWhole = !(0,_shell_languages_js__WEBPACK_IMPORTED_MODULE_8__/* .isDataName */ .MY)(path) && !_reach_task_files_js__WEBPACK_IMPORTED_MODULE_7__/* .TASK_FILES */ .C4.includes((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl)(path));
    return runs.some(({ origin: { position } }) => position.path === path && (isWhole || position.line === line));
}
function compareAccess(context, run, side, before, after) {
    return context.head.rosters.flatMap(({ engine }) => (0,_ladder_js__WEBPACK_IMPORTED_MODULE_10__/* .compareLadder */ .eo)(context, {
        key: `file ${(0,_model_run_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOfPlace */ .gH)(run)} ${run.flags} ${engine.name}`,
        before: accessOf(before, engine),
        after: accessOf(after, engine),
        anchor: [run.origin, side],
        gainsOnly: side === 'head',
    }).map((draft) => asRowOf(run, side, { ...draft, engine: engine.name })));
}
function compareLooseFile(context, starter, file) {
    const { base, head } = context;
    const before = runsOf(base, starter, file.base);
    const untrusted = (starts) => runsOf(head, starter, starts.map(withoutTrust));
    const known = new Set(file.base.map(_reach_loose_starts_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOfStart */ .pr));
    const starts = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_13__/* .uniqueBy */ .pD)(file.head, _reach_loose_starts_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOfStart */ .pr).filter((start) => !isReached(head, start));
    const gains = starts.flatMap((start) => runsOf(head, starter, [start]).flatMap((run) => {
        const id = lostAgentOf(context, run);
        if (id === undefined && known.has((0,_reach_loose_starts_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOfStart */ .pr)(start)))
            return [];
        const drafts = [
            ...compareAccess(context, run, 'head', [...before, ...untrusted([start])], [run]),
            ...doubtsAbout(before, run),
        ];
        return id === undefined
            ? drafts
            : drafts.map((draft) => ({ ...draft, baseline: { kind: 'lost-agent', id } }));
    }));
    const kept = new Set(file.head.map(_reach_loose_starts_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOfStart */ .pr));
    const gone = file.base.find((start) => start.path === file.path && !kept.has((0,_reach_loose_starts_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOfStart */ .pr)(start)));
    if (gains.length > 0 || !gone || isReached(base, gone))
        return gains;
    const after = [...runsOf(head, starter, starts), ...untrusted([gone])];
    return runsOf(base, starter, [gone])
        .flatMap((run) => compareAccess(context, run, 'base', [run], after))
        .filter(({ direction }) => direction === 'narrower');
}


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

/***/ 91553:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fc: () => (/* binding */ startsInAction),
/* harmony export */   Lu: () => (/* binding */ looseStartsIn),
/* harmony export */   TI: () => (/* binding */ withDefinitionsAmong),
/* harmony export */   gV: () => (/* binding */ linesBehind),
/* harmony export */   pr: () => (/* binding */ keyOfStart)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4832);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77509);
/* harmony import */ var _shell_programs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17549);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23024);
/* harmony import */ var _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(47573);
/* harmony import */ var _statements_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35801);
/* harmony import */ var _statements_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56426);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(64879);
// Loose starts: those that a file holds, whether or not a workflow or a hook leads to it. Only the statements that name a
// vendor's program or its trust flags are read, so this works for any language.










const givesTrust = ({ trustsAllBy, trustedTools, trustedCommands, settings, unresolved }) => trustsAllBy !== undefined || trustedTools.length + trustedCommands.length + settings.length + unresolved.length > 0;
/** Equal for starts that grant the same. */
const keyOfStart = ({ options }) => JSON.stringify({ ...options, trustsAllBy: options.trustsAllBy !== undefined });
const DEFINITION = /^[\s-]*(?:(?:export|local|readonly|const|let|var|ENV|ARG) +)?["']?\$?([\w-]+)["']?\s*(?:[+?:]?=|:|\.\w+\()/;
const namesIn = (text) => text.match(/[a-z_][\w-]*/gi) ?? [];
/** For each name, the lines that give it a value, each with the lines that are indented below it. */
function definitionsIn(lines) {
    const definitions = [];
    const open = [];
    for (const line of lines) {
        while ((0,_statements_js__WEBPACK_IMPORTED_MODULE_6__/* .indentOf */ ._j)(line) <= (open.at(-1)?.indent ?? -1))
            open.pop();
        for (const outer of open.slice(-2))
            outer.text += line.trim();
        const name = (DEFINITION.exec(line) ?? _statements_js__WEBPACK_IMPORTED_MODULE_5__/* .OPENED_AS */ .DZ.exec(line))?.[1];
        if (name === undefined)
            continue;
        const definition = { name, indent: (0,_statements_js__WEBPACK_IMPORTED_MODULE_6__/* .indentOf */ ._j)(line), text: line.trim() };
        definitions.push(definition);
        open.push(definition);
    }
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$z)(definitions, ({ name }) => name);
}
const MOST_NAMES = 100;
/** An expression, and the lines that define the names in it. */
function withDefinitions(expression, definitions) {
    const texts = [expression];
    const names = new Set(namesIn(expression));
    for (const name of names) {
        for (const { text } of definitions.get(name) ?? []) {
            texts.push(text);
            if (names.size < MOST_NAMES)
                for (const inner of namesIn(text))
                    names.add(inner);
        }
    }
    return texts;
}
const withDefinitionsAmong = (lines, statements) => withDefinitions(statements.join('\n'), definitionsIn(lines));
/** The statements that match, and the lines that define the names in them. */
function linesBehind({ path, text }, mention) {
    const lines = (0,_statements_js__WEBPACK_IMPORTED_MODULE_6__/* .codeLinesOf */ .eJ)(path, text);
    const statements = (0,_statements_js__WEBPACK_IMPORTED_MODULE_6__/* .statementsIn */ .WI)(text, lines, mention).map((statement) => statement.text);
    return withDefinitionsAmong(lines, statements);
}
/** A flag after three plain words of a text is part of a sentence, unless they are a command, as `npx codex exec` is. */
function isSentence(words, flag, mention) {
    const before = words.slice(0, words.findIndex((word) => flag.test(word)));
    const plain = before.slice(before.findLastIndex((word) => !(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_4__/* .isKnown */ .qE)(word)) + 1);
    const own = plain.slice((0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .programIn */ .Wm)(plain).index);
    if (own.length < 3 || own.join(' ').search(mention) === 0)
        return false;
    return own.slice(-3).every((word) => /^(?!chat$)[a-z]+:?$/i.test(word));
}
/** The steps of an action that use a vendor's own action, which may trust by default. */
async function startsInAction(path, text, reader) {
    if (!/(^|\/)action\.ya?ml$/.test(path))
        return [];
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4780)]).then(__webpack_require__.bind(__webpack_require__, 34780));
    const root = (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .withinLimits */ .oA)(() => parseYaml(new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_9__/* .SourceFile */ .s(path, text), new _common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .Tally */ .F0('runTokens')).root, () => undefined);
    const starts = [];
    for (const step of root?.get('runs')?.get('steps')?.items ?? []) {
        const uses = step.get('uses');
        const inputs = new Map(step.get('with')?.members.map(({ name, spelling }) => [name, spelling]));
        const options = uses && (await reader.inAction(uses.text, inputs));
        if (uses && options && givesTrust(options))
            starts.push({ path, line: uses.position.line, options });
    }
    return starts;
}
/** Tests and sample workflows quote flags without starting anything. */
const QUOTES_FLAGS = /[._](test|spec)\.\w+$|(^|\/)(test_[^/]+\.py|(examples?|docs)\/.+\.ya?ml)$/;
/** The starts in one file that trust something. */
function looseStartsIn(path, text, mention, reader) {
    const lines = (0,_statements_js__WEBPACK_IMPORTED_MODULE_6__/* .codeLinesOf */ .eJ)(path, text);
    const definitions = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .lazy */ .RZ)(() => definitionsIn(lines));
    const inSource = (0,_statements_js__WEBPACK_IMPORTED_MODULE_6__/* .isSource */ .__)(path, text);
    return (0,_statements_js__WEBPACK_IMPORTED_MODULE_6__/* .statementsIn */ .WI)(text, lines, mention).flatMap((statement) => (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .commandsOfStatement */ .C)(statement.text, mention, inSource).flatMap((words) => {
        const options = inSource && isSentence(words, reader.flag, mention)
            ? undefined
            : reader.inWords(words, !QUOTES_FLAGS.test(path));
        if (!options || !givesTrust(options))
            return [];
        if (options.unresolved.length > 0) {
            const [value = ''] = statement.text.slice(statement.text.search(reader.flag) + 2).split(/["'\s]--[a-z]/);
            options.unresolved = [(0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(withDefinitions(value, definitions()))];
        }
        return { path, line: statement.line, options };
    }));
}


/***/ }),

/***/ 56426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WI: () => (/* binding */ statementsIn),
/* harmony export */   __: () => (/* binding */ isSource),
/* harmony export */   _j: () => (/* binding */ indentOf),
/* harmony export */   eJ: () => (/* binding */ codeLinesOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4832);
/* harmony import */ var _common_limit_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5763);
/* harmony import */ var _shell_languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24893);
/* harmony import */ var _scan_javascript_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35580);
/* harmony import */ var _scan_python_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29049);
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86302);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64879);
// Cuts a file of any language into statements, and leaves out those that only speak of a command.







const MOST_LINES = 60;
const GOES_ON = /[\\`^,[(+]\s*$/;
const STARTS_WITH_FLAG = /^\s*(- )?([a-z]?["'`] ?)?(--?[a-z]|chat\b)/;
const DESCRIBING_KEY = /^[\s-]*["']?(name|description|title|summary|help|label|message|notes?|comment|prompt|placeholder)["']?\s*[:=]/i;
const PRINTED_BLOCK = /^\s*cat\s+(?:>&2\s+)?<<-?\s*["']?(\w+)["']?(?:\s+>&2)?\s*$/;
const isSource = (path, text) => ((0,_shell_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .syntaxOfShebang */ .ti)(text) ?? (0,_shell_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .syntaxOfName */ .WC)(path) ?? 'shell') !== 'shell';
const indentOf = (line) => line.search(/[^\s-]|$/);
/** Without the fields that describe something, such as the name of a step. */
function withoutDescriptions(lines) {
    let skipsPast = Infinity;
    return lines.filter((line) => {
        if (line.trim() === '' || indentOf(line) > skipsPast)
            return false;
        // On a line with several fields, another may hold a command.
        skipsPast = DESCRIBING_KEY.test(line) && !/",\s*"\w+"\s*:/.test(line) ? indentOf(line) : Infinity;
        return skipsPast === Infinity;
    });
}
/** Without the here-documents that are only printed, such as a script's usage. */
function withoutPrintedBlocks(lines) {
    let end;
    return lines.filter((line) => {
        const isPrinted = end !== undefined;
        if (!isPrinted)
            end = PRINTED_BLOCK.exec(line)?.[1];
        else if (line.trim() === end)
            end = undefined;
        return !isPrinted || line.includes('$(');
    });
}
/** The lines of a file that may run. */
function codeLinesOf(path, text) {
    const syntax = (0,_shell_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .syntaxOfShebang */ .ti)(text) ?? (0,_shell_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .syntaxOfName */ .WC)(path);
    const scan = { javascript: _scan_javascript_js__WEBPACK_IMPORTED_MODULE_2__/* .scanJavaScript */ .N, python: _scan_python_js__WEBPACK_IMPORTED_MODULE_3__/* .scanPython */ .W, shell: _scan_js__WEBPACK_IMPORTED_MODULE_5__/* .scanOther */ .s, other: _scan_js__WEBPACK_IMPORTED_MODULE_5__/* .scanOther */ .s }[syntax ?? 'other'];
    // A line that is too long for a command holds a whole document or script, with its line breaks as escapes.
    const lines = scan(text)
        .code.split(/\r\n?|\n/)
        .flatMap((line) => (line.length > _common_limit_table_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.commandLength ? line.split(/(?<!\\)\\n/) : line));
    return withoutPrintedBlocks((0,_shell_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .isDataName */ .MY)(path) ? withoutDescriptions(lines) : lines).filter((line) => line.trim() !== '');
}
const PRINTER = /^[\s@-]*(?:(?:run|script):\s*|RUN )?(?:(?:echo|printf|grep|assert|log|info|warn|die|Write-Host)\s|(?:print|println!?|(?:console|log|logger|logging)\.\w+|(?:raise|throw new) \w+|(?:self\.)?assert[\w.]*|expect\([\w.[\]]*\)[\w.]*|it|test|describe)\()/;
/** Whether a statement only prints, searches for or asserts its text, and hands it to nothing. */
function onlySpeaks(text) {
    const printer = PRINTER.exec(text)?.[0];
    if (printer === undefined || text.includes('$('))
        return false;
    const outsideQuotes = text
        .slice(printer.length)
        .replace(_words_js__WEBPACK_IMPORTED_MODULE_4__/* .QUOTED */ .j, '')
        .replace(/>&2|=> \{|\(\)|;\s*$/g, '');
    return !/[(|;&>`]/.test(outsideQuotes);
}
/** The statements among `lines` that `mention` matches. `text` is the whole file. */
function statementsIn(text, lines, mention) {
    const groups = [];
    for (const line of lines) {
        const open = groups.at(-1);
        const last = open?.at(-1) ?? '';
        // A new member of a JSON object is a statement of its own, although the line before it ends in a comma.
        const continues = (GOES_ON.test(last) && !/^\s*"[^"]*":/.test(line)) || STARTS_WITH_FLAG.test(line);
        if (open && continues && open.length < MOST_LINES)
            open.push(line);
        else
            groups.push([line]);
    }
    // Comments are gone from `lines`, so a line is found again by how it starts.
    const startOf = (line) => line.slice(0, 24).trimEnd();
    const places = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(text.split('\n').entries(), ([, line]) => startOf(line));
    return groups
        .filter((group) => mention.test(group.join('\n')) && !onlySpeaks(group.join('\n')))
        .map((group) => {
        const [index = 0] = places.get(startOf(group.find((line) => mention.test(line)) ?? ''))?.shift() ?? [];
        return { text: group.join('\n'), line: index + 1 };
    });
}


/***/ }),

/***/ 64879:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ commandsOfStatement),
/* harmony export */   j: () => (/* binding */ QUOTED)
/* harmony export */ });
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23024);
// The words of a command, however a language writes them: on a shell's line, in one text, or as a list of texts.

const TOKEN = /"((?:\\[^]|[^"\\])*)"|'([^']*)'|([|;&`]|\$\()|\\["']|((?:\$\{\{.{0,200}?\}\}|[^\s"'`|;&()[\]\\+,]|,(?=[\w@*]))+)/g;
const QUOTED = /\\["']|"(?:\\.|[^"\\])*"|'[^']*'/g;
const UNKNOWN = (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownValue */ .Uo)();
/** A word with a part that is filled in later keeps only the flag that it starts with. */
function literalOf(word) {
    if (!/[${%]/.test(word))
        return word;
    return (/^--[\w-]+=/.exec(word)?.[0] ?? '') + UNKNOWN;
}
const END = Symbol('end of a command');
function tokensIn(text, mention, isSource) {
    return [...text.matchAll(TOKEN)].flatMap(({ 0: token, 1: double, 2: single, 3: mark, 4: bare, index }) => {
        if (mark !== undefined)
            return isSource ? [] : [END];
        if (bare !== undefined) {
            // As `f` in `f"…"`.
            const isPrefix = /^[a-z]{1,2}$/.test(bare) && /["']/.test(text.charAt(index + token.length));
            if (isSource)
                return isPrefix ? [] : [UNKNOWN];
            return [literalOf(bare.replace(/^\w+=(?=-)/, ''))];
        }
        if (token.startsWith('\\'))
            return [];
        const quoted = (double ?? single ?? '').replace(/\\(["'])/g, '$1');
        if (mention.test(quoted) || /^\s*-/.test(quoted))
            return tokensIn(quoted, mention, false);
        // A separator, as in `",".join(tools)`, stands for what it joins.
        return [/^\W+$/.test(quoted) && quoted !== '*' ? UNKNOWN : literalOf(quoted)];
    });
}
/** In source code only texts are known, and a template is one. A command outside quotes lies in a text of many lines. */
function commandsOfStatement(text, mention, isSourceFile) {
    const quoted = text.replace(/`([^`\n]*)`/g, (_, inner) => JSON.stringify(inner));
    const isSource = isSourceFile && !mention.test(quoted.replace(QUOTED, ''));
    const plain = isSource ? quoted : text;
    const commands = [[]];
    for (const token of tokensIn(plain.replace(/[\\`^]\n|^\s*- /gm, ' '), mention, isSource)) {
        const words = commands.at(-1) ?? [];
        if (token === END)
            commands.push([]);
        else if (/^--[\w-]+=$/.test(words.at(-1) ?? '') && !token.startsWith('-'))
            words.push(`${words.pop() ?? ''}${token}`);
        else
            words.push(token);
    }
    return commands;
}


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


/***/ })

};
;