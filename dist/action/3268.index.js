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
/* harmony import */ var _reach_loose_starts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98433);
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
/* harmony export */   qH: () => (/* binding */ keyOfRun)
/* harmony export */ });
/* unused harmony export freeCommandIn */
/* harmony import */ var _ci_openness_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4577);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4832);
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
const keyOfSteps = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .memoizeWeakly */ .qe)(({ preparations }) => JSON.stringify(preparations.map(({ kind, identity, settings, conditions, guards }) => [
    kind,
    identity,
    settings.map(({ name, value }) => [name, value]),
    conditions.map(({ condition }) => condition),
    guards,
])));
/** Equal for runs after steps that do the same. */
const keyOfPreparations = ({ exposure }) => (exposure ? keyOfSteps(exposure) : '[]');


/***/ }),

/***/ 98433:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pr: () => (/* binding */ keyOfStart),
  Lu: () => (/* binding */ looseStartsIn),
  Fc: () => (/* binding */ startsInAction),
  R1: () => (/* binding */ versionOfStarts)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(77509);
// EXTERNAL MODULE: ./src/shell/programs.ts
var programs = __webpack_require__(17549);
// EXTERNAL MODULE: ./src/shell/unknowns.ts
var unknowns = __webpack_require__(23024);
// EXTERNAL MODULE: ./src/syntax/source-file.ts
var source_file = __webpack_require__(47573);
// EXTERNAL MODULE: ./src/shell/languages.ts
var languages = __webpack_require__(24893);
// EXTERNAL MODULE: ./src/reach/scan-javascript.ts
var scan_javascript = __webpack_require__(35580);
// EXTERNAL MODULE: ./src/reach/scan-python.ts
var scan_python = __webpack_require__(29049);
// EXTERNAL MODULE: ./src/reach/scan.ts
var reach_scan = __webpack_require__(86302);
;// CONCATENATED MODULE: ./src/reach/loose/words.ts
// The words of a command, however a language writes them: on a shell's line, in one text, or as a list of texts.

const TOKEN = /"((?:\\[^]|[^"\\])*)"|'([^']*)'|([|;&`]|\$\()|\\["']|((?:\$\{\{.{0,200}?\}\}|[^\s"'`|;&()[\]\\+,]|,(?=[\w@*]))+)/g;
const QUOTED = /\\["']|"(?:\\.|[^"\\])*"|'[^']*'/g;
const UNKNOWN = (0,unknowns/* unknownValue */.Uo)();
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

;// CONCATENATED MODULE: ./src/reach/loose/statements.ts
// Cuts a file of any language into statements, and leaves out those that only speak of a command.






const MOST_LINES = 60;
const GOES_ON = /[\\`^,[(+]\s*$/;
const STARTS_WITH_FLAG = /^\s*(- )?([a-z]?["'`] ?)?(--?[a-z]|chat\b)/;
const DESCRIBING_KEY = /^[\s-]*["']?(name|description|title|summary|help|label|message|notes?|comment|prompt|placeholder)["']?\s*[:=]/i;
const PRINTED_BLOCK = /^\s*cat\s+(?:>&2\s+)?<<-?\s*["']?(\w+)["']?(?:\s+>&2)?\s*$/;
const isSource = (path, text) => ((0,languages/* syntaxOfShebang */.ti)(text) ?? (0,languages/* syntaxOfName */.WC)(path) ?? 'shell') !== 'shell';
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
    const syntax = (0,languages/* syntaxOfShebang */.ti)(text) ?? (0,languages/* syntaxOfName */.WC)(path);
    const scan = { javascript: scan_javascript/* scanJavaScript */.N, python: scan_python/* scanPython */.W, shell: reach_scan/* scanOther */.s, other: reach_scan/* scanOther */.s }[syntax ?? 'other'];
    const lines = scan(text).code.split(/\r\n?|\n/);
    return withoutPrintedBlocks((0,languages/* isDataName */.MY)(path) ? withoutDescriptions(lines) : lines).filter((line) => line.trim() !== '');
}
const PRINTER = /^[\s@-]*(?:(?:run|script):\s*|RUN )?(?:(?:echo|printf|grep|assert|log|info|warn|die|Write-Host)\s|(?:print|println!?|(?:console|log|logger|logging)\.\w+|(?:raise|throw new) \w+|(?:self\.)?assert[\w.]*|expect\([\w.[\]]*\)[\w.]*|it|test|describe)\()/;
/** Whether a statement only prints, searches for or asserts its text, and hands it to nothing. */
function onlySpeaks(text) {
    const printer = PRINTER.exec(text)?.[0];
    if (printer === undefined || text.includes('$('))
        return false;
    const outsideQuotes = text
        .slice(printer.length)
        .replace(QUOTED, '')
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
    const places = (0,collections/* groupBy */.$z)(text.split('\n').entries(), ([, line]) => startOf(line));
    return groups
        .filter((group) => mention.test(group.join('\n')) && !onlySpeaks(group.join('\n')))
        .map((group) => {
        const [index = 0] = places.get(startOf(group.find((line) => mention.test(line)) ?? ''))?.shift() ?? [];
        return { text: group.join('\n'), line: index + 1 };
    });
}

;// CONCATENATED MODULE: ./src/reach/loose/starts.ts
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
        while (indentOf(line) <= (open.at(-1)?.indent ?? -1))
            open.pop();
        for (const outer of open.slice(-2))
            outer.text += line.trim();
        const name = DEFINITION.exec(line)?.[1];
        if (name === undefined)
            continue;
        const definition = { name, indent: indentOf(line), text: line.trim() };
        definitions.push(definition);
        open.push(definition);
    }
    return (0,collections/* groupBy */.$z)(definitions, ({ name }) => name);
}
const MOST_NAMES = 100;
/** Changes when an expression does, or a line that defines a name in it. */
function versionOf(expression, definitions) {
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
    return (0,digest/* digest */.b)(texts);
}
/** Changes when the statements that name a vendor's program do, or the lines that define the names in them. */
function versionOfStarts({ path, text }, mention) {
    const lines = codeLinesOf(path, text);
    const statements = statementsIn(text, lines, mention).map((statement) => statement.text);
    return versionOf(statements.join('\n'), definitionsIn(lines));
}
/** A flag after three plain words of a text is part of a sentence, unless they are a command, as `npx codex exec` is. */
function isSentence(words, flag, mention) {
    const before = words.slice(0, words.findIndex((word) => flag.test(word)));
    const plain = before.slice(before.findLastIndex((word) => !(0,unknowns/* isKnown */.qE)(word)) + 1);
    const own = plain.slice((0,programs/* programIn */.Wm)(plain).index);
    if (own.length < 3 || own.join(' ').search(mention) === 0)
        return false;
    return own.slice(-3).every((word) => /^(?!chat$)[a-z]+:?$/i.test(word));
}
/** The steps of an action that use a vendor's own action, which may trust by default. */
async function startsInAction(path, text, reader) {
    if (!/(^|\/)action\.ya?ml$/.test(path))
        return [];
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4780)]).then(__webpack_require__.bind(__webpack_require__, 34780));
    const root = (0,errors/* withinLimits */.oA)(() => parseYaml(new source_file/* SourceFile */.s(path, text), new limits/* Tally */.F0('runTokens')).root, () => undefined);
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
    const lines = codeLinesOf(path, text);
    const definitions = (0,collections/* lazy */.RZ)(() => definitionsIn(lines));
    const inSource = isSource(path, text);
    return statementsIn(text, lines, mention).flatMap((statement) => commandsOfStatement(statement.text, mention, inSource).flatMap((words) => {
        const options = inSource && isSentence(words, reader.flag, mention)
            ? undefined
            : reader.inWords(words, !QUOTES_FLAGS.test(path));
        if (!options || !givesTrust(options))
            return [];
        if (options.unresolved.length > 0) {
            const [value = ''] = statement.text.slice(statement.text.search(reader.flag) + 2).split(/["'\s]--[a-z]/);
            options.unresolved = [versionOf(value, definitions())];
        }
        return { path, line: statement.line, options };
    }));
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

/***/ 35580:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ scanJavaScript)
/* harmony export */ });
/* harmony import */ var js_tokens__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78285);

const SKIPPED = /Comment$|^WhiteSpace$|^LineTerminatorSequence$/;
const TEXT = /^(StringLiteral|NoSubstitutionTemplate|Template\w+)$/;
const LONGEST_ARGUMENTS = 300;
const textOf = ({ type, value }) => TEXT.test(type) ? value.slice(1, value.endsWith('${') ? -2 : -1) : undefined;
/** The tokens up to the bracket that ends a call. */
function argumentsAmong(tokens) {
    let depth = 0;
    const end = tokens.findIndex(({ value }) => (depth += Number(value === '(') - Number(value === ')')) < 0);
    return end < 0 ? tokens : tokens.slice(0, end);
}
/** The module that a call's arguments name, as a glob. What comes before the first text is taken for the file's own folder. */
function moduleNamedBy(tokens) {
    const start = tokens.findIndex((token) => textOf(token) !== undefined);
    if (start < 0)
        return undefined;
    // After a text that stands first, a comma leads to options. In `path.join`, it leads to the next part.
    const isJoined = start > 0 && tokens[start - 1]?.value !== '(';
    const end = tokens.findIndex(({ value }, index) => index > start && !isJoined && value === ',');
    const parts = tokens
        .slice(start, end < 0 ? undefined : end)
        .map((token) => textOf(token) ?? (token.value === ',' ? '/' : token.type === 'IdentifierName' ? '*' : ''));
    const name = parts.join('').replace(/\*+/g, '*').replace(/\/$/, '');
    return start > 0 || name.startsWith('*/') ? `./${name.replace(/^\*\//, '')}` : name;
}
const COMMENT = /^[ \t]*(?:\/\/.*|\/\*(?:(?!\*\/)[^])*\*\/)|[ \t]\/\/[^"'`\n]*$/gm;
const STATIC_IMPORT = /\b(?:from|import)\s*(?:\/\*.{0,200}?\*\/\s*)?["']([^"'\n]*)["']/g;
const LOADING_CALL = /\b(?:import|require|(?:require|meta)\s*\.\s*resolve)\s*\(/g;
/** Imports are found by their form, the same in TypeScript. Only the arguments of a call are split into tokens. */
function scanJavaScript(source) {
    const code = source.replace(COMMENT, '');
    const imports = [...code.matchAll(STATIC_IMPORT)].map(([, name = '']) => name);
    for (const { 0: call, index } of code.matchAll(LOADING_CALL)) {
        const rest = code.slice(index + call.length, index + LONGEST_ARGUMENTS);
        const plain = /^\s*["']([^"'\n]*)["']\s*\)/.exec(rest)?.[1];
        const name = plain ?? moduleNamedBy(argumentsAmong([...(0,js_tokens__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A)(rest)].filter(({ type }) => !SKIPPED.test(type))));
        if (name !== undefined)
            imports.push(name);
    }
    return { code, imports };
}


/***/ }),

/***/ 29049:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ EXTENDS_PATH),
/* harmony export */   W: () => (/* binding */ scanPython)
/* harmony export */ });
/** Among a file's imports, this says that it adds folders to the search path. */
const EXTENDS_PATH = 'sys.path';
const DOCUMENTATION = /(^(?:#.*\n|\s)*|:[ \t]*\r?\n\s*)r?("""|''')[^]*?\2/g;
const COMMENT = /^[ \t]*#.*|[ \t]#[^"'\n]*$/gm;
const IMPORT = /(?:^|[;:])[ \t]*(?:from[ \t]*([\w. ]+?)[ \t]*)?\bimport\b[ \t]*(?:\(([^)]*)\)|([^\n;]*))/gm;
const IMPORTS_BY_NAME = /\b(?:import_module|__import__|run_module)\(\s*\w?["']([^"'\n]*)/g;
function scanPython(source) {
    const code = source
        .replace(DOCUMENTATION, '$1')
        .replace(COMMENT, '')
        .replace(/\\\r?\n/g, ' ');
    const imports = [...code.matchAll(IMPORT)].flatMap(([, from, bracketed, bare]) => {
        const names = (bracketed ?? bare ?? '')
            .split(',')
            .map((name) => name.replace(/#.*|\sas\s[^]*|\s/g, ''))
            .filter(Boolean);
        const base = from?.replaceAll(' ', '');
        // `from a import b` may load `a.b` too.
        return base === undefined
            ? names
            : [base, ...names.map((name) => (base.endsWith('.') ? base + name : `${base}.${name}`))];
    });
    for (const [, name = ''] of code.matchAll(IMPORTS_BY_NAME))
        imports.push(name.replace(/\{.*/, '*').replace(/\.$/, '.*'));
    if (/\bsys\.path\b|\baddsitedir\b/.test(code))
        imports.push(EXTENDS_PATH);
    return { code, imports };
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

/***/ 78285:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (__WEBPACK_DEFAULT_EXPORT__)
/* harmony export */ });
/* unused harmony export module.exports */
var HashbangComment, Identifier, JSXIdentifier, JSXPunctuator, JSXString, JSXText, KeywordsWithExpressionAfter, KeywordsWithNoLineTerminatorAfter, LineTerminatorSequence, MultiLineComment, Newline, NumericLiteral, Punctuator, RegularExpressionLiteral, SingleLineComment, StringLiteral, Template, TokensNotPrecedingObjectLiteral, TokensPrecedingExpression, WhiteSpace, jsTokens;
RegularExpressionLiteral = /\/(?![*\/])(?:\[(?:[^\]\\\n\r\u2028\u2029]+|\\.)*\]?|[^\/[\\\n\r\u2028\u2029]+|\\.)*(\/[$_\u200C\u200D\p{ID_Continue}]*|\\)?/yu;
Punctuator = /--|\+\+|=>|\.{3}|\??\.(?!\d)|(?:&&|\|\||\?\?|[+\-%&|^]|\*{1,2}|<{1,2}|>{1,3}|!=?|={1,2}|\/(?![\/*]))=?|[?~,:;[\](){}]/y;
Identifier = /(\x23?)(?=[$_\p{ID_Start}\\])(?:[$_\u200C\u200D\p{ID_Continue}]+|\\u[\da-fA-F]{4}|\\u\{[\da-fA-F]+\})+/yu;
StringLiteral = /(['"])(?:[^'"\\\n\r]+|(?!\1)['"]|\\(?:\r\n|[^]))*(\1)?/y;
NumericLiteral = /(?:0[xX][\da-fA-F](?:_?[\da-fA-F])*|0[oO][0-7](?:_?[0-7])*|0[bB][01](?:_?[01])*)n?|0n|[1-9](?:_?\d)*n|(?:(?:0(?!\d)|0\d*[89]\d*|[1-9](?:_?\d)*)(?:\.(?:\d(?:_?\d)*)?)?|\.\d(?:_?\d)*)(?:[eE][+-]?\d(?:_?\d)*)?|0[0-7]+/y;
Template = /[`}](?:[^`\\$]+|\\[^]|\$(?!\{))*(`|\$\{)?/y;
WhiteSpace = /[\t\v\f\ufeff\p{Zs}]+/yu;
LineTerminatorSequence = /\r?\n|[\r\u2028\u2029]/y;
MultiLineComment = /\/\*(?:[^*]+|\*(?!\/))*(\*\/)?/y;
SingleLineComment = /\/\/.*/y;
HashbangComment = /^#!.*/;
JSXPunctuator = /[<>.:={}]|\/(?![\/*])/y;
JSXIdentifier = /[$_\p{ID_Start}][$_\u200C\u200D\p{ID_Continue}-]*/yu;
JSXString = /(['"])(?:[^'"]+|(?!\1)['"])*(\1)?/y;
JSXText = /[^<>{}]+/y;
TokensPrecedingExpression = /^(?:[\/+-]|\.{3}|\?(?:InterpolationIn(?:JSX|Template)|NoLineTerminatorHere|NonExpressionParenEnd|UnaryIncDec))?$|[{}([,;<>=*%&|^!~?:]$/;
TokensNotPrecedingObjectLiteral = /^(?:=>|[;\]){}]|else|\?(?:NoLineTerminatorHere|NonExpressionParenEnd))?$/;
KeywordsWithExpressionAfter = /^(?:await|case|default|delete|do|else|in|instanceof|new|return|throw|typeof|void|yield)$/;
KeywordsWithNoLineTerminatorAfter = /^(?:break|continue|debugger|return|throw|yield)$/;
Newline = RegExp(LineTerminatorSequence.source);
jsTokens = function*(input, {jsx = false} = {}) {
	var braces, firstCodePoint, isExpression, lastIndex, lastSignificantToken, length, match, mode, nextLastIndex, nextLastSignificantToken, parenNesting, postfixIncDec, punctuator, stack;
	({length} = input);
	lastIndex = 0;
	lastSignificantToken = "";
	stack = [
		{tag: "JS"}
	];
	braces = [];
	parenNesting = 0;
	postfixIncDec = false;
	if (match = HashbangComment.exec(input)) {
		yield ({
			type: "HashbangComment",
			value: match[0]
		});
		lastIndex = match[0].length;
	}
	while (lastIndex < length) {
		mode = stack[stack.length - 1];
		switch (mode.tag) {
			case "JS":
			case "JSNonExpressionParen":
			case "InterpolationInTemplate":
			case "InterpolationInJSX":
				if (input[lastIndex] === "/" && (TokensPrecedingExpression.test(lastSignificantToken) || KeywordsWithExpressionAfter.test(lastSignificantToken))) {
					RegularExpressionLiteral.lastIndex = lastIndex;
					if (match = RegularExpressionLiteral.exec(input)) {
						lastIndex = RegularExpressionLiteral.lastIndex;
						lastSignificantToken = match[0];
						postfixIncDec = true;
						yield ({
							type: "RegularExpressionLiteral",
							value: match[0],
							closed: match[1] !== void 0 && match[1] !== "\\"
						});
						continue;
					}
				}
				Punctuator.lastIndex = lastIndex;
				if (match = Punctuator.exec(input)) {
					punctuator = match[0];
					nextLastIndex = Punctuator.lastIndex;
					nextLastSignificantToken = punctuator;
					switch (punctuator) {
						case "(":
							if (lastSignificantToken === "?NonExpressionParenKeyword") {
								stack.push({
									tag: "JSNonExpressionParen",
									nesting: parenNesting
								});
							}
							parenNesting++;
							postfixIncDec = false;
							break;
						case ")":
							parenNesting--;
							postfixIncDec = true;
							if (mode.tag === "JSNonExpressionParen" && parenNesting === mode.nesting) {
								stack.pop();
								nextLastSignificantToken = "?NonExpressionParenEnd";
								postfixIncDec = false;
							}
							break;
						case "{":
							Punctuator.lastIndex = 0;
							isExpression = !TokensNotPrecedingObjectLiteral.test(lastSignificantToken) && (TokensPrecedingExpression.test(lastSignificantToken) || KeywordsWithExpressionAfter.test(lastSignificantToken));
							braces.push(isExpression);
							postfixIncDec = false;
							break;
						case "}":
							switch (mode.tag) {
								case "InterpolationInTemplate":
									if (braces.length === mode.nesting) {
										Template.lastIndex = lastIndex;
										match = Template.exec(input);
										lastIndex = Template.lastIndex;
										lastSignificantToken = match[0];
										if (match[1] === "${") {
											lastSignificantToken = "?InterpolationInTemplate";
											postfixIncDec = false;
											yield ({
												type: "TemplateMiddle",
												value: match[0]
											});
										} else {
											stack.pop();
											postfixIncDec = true;
											yield ({
												type: "TemplateTail",
												value: match[0],
												closed: match[1] === "`"
											});
										}
										continue;
									}
									break;
								case "InterpolationInJSX":
									if (braces.length === mode.nesting) {
										stack.pop();
										lastIndex += 1;
										lastSignificantToken = "}";
										yield ({
											type: "JSXPunctuator",
											value: "}"
										});
										continue;
									}
							}
							postfixIncDec = braces.pop();
							nextLastSignificantToken = postfixIncDec ? "?ExpressionBraceEnd" : "}";
							break;
						case "]":
							postfixIncDec = true;
							break;
						case "++":
						case "--":
							nextLastSignificantToken = postfixIncDec ? "?PostfixIncDec" : "?UnaryIncDec";
							break;
						case "<":
							if (jsx && (TokensPrecedingExpression.test(lastSignificantToken) || KeywordsWithExpressionAfter.test(lastSignificantToken))) {
								stack.push({tag: "JSXTag"});
								lastIndex += 1;
								lastSignificantToken = "<";
								yield ({
									type: "JSXPunctuator",
									value: punctuator
								});
								continue;
							}
							postfixIncDec = false;
							break;
						default:
							postfixIncDec = false;
					}
					lastIndex = nextLastIndex;
					lastSignificantToken = nextLastSignificantToken;
					yield ({
						type: "Punctuator",
						value: punctuator
					});
					continue;
				}
				Identifier.lastIndex = lastIndex;
				if (match = Identifier.exec(input)) {
					lastIndex = Identifier.lastIndex;
					if (lastSignificantToken === "." || lastSignificantToken === "?.") {
						// A property name, such as `a.default`, ends an expression even if
						// it is a keyword.
						nextLastSignificantToken = "?PropertyName";
						postfixIncDec = true;
					} else if (lastSignificantToken === "break" || lastSignificantToken === "continue") {
						// The label in `break label` works like `break` alone: A new
						// statement starts after a line terminator.
						nextLastSignificantToken = lastSignificantToken;
						postfixIncDec = true;
					} else {
						nextLastSignificantToken = match[0];
						switch (match[0]) {
							case "for":
							case "if":
							case "while":
							case "with":
								nextLastSignificantToken = "?NonExpressionParenKeyword";
								break;
							case "await":
								// `for await (` works like `for (`.
								if (lastSignificantToken === "?NonExpressionParenKeyword") {
									nextLastSignificantToken = "?NonExpressionParenKeyword";
								}
						}
						postfixIncDec = !KeywordsWithExpressionAfter.test(match[0]);
					}
					lastSignificantToken = nextLastSignificantToken;
					yield ({
						type: match[1] === "#" ? "PrivateIdentifier" : "IdentifierName",
						value: match[0]
					});
					continue;
				}
				StringLiteral.lastIndex = lastIndex;
				if (match = StringLiteral.exec(input)) {
					lastIndex = StringLiteral.lastIndex;
					lastSignificantToken = match[0];
					postfixIncDec = true;
					yield ({
						type: "StringLiteral",
						value: match[0],
						closed: match[2] !== void 0
					});
					continue;
				}
				NumericLiteral.lastIndex = lastIndex;
				if (match = NumericLiteral.exec(input)) {
					lastIndex = NumericLiteral.lastIndex;
					lastSignificantToken = match[0];
					postfixIncDec = true;
					yield ({
						type: "NumericLiteral",
						value: match[0]
					});
					continue;
				}
				Template.lastIndex = lastIndex;
				if (match = Template.exec(input)) {
					lastIndex = Template.lastIndex;
					lastSignificantToken = match[0];
					if (match[1] === "${") {
						lastSignificantToken = "?InterpolationInTemplate";
						stack.push({
							tag: "InterpolationInTemplate",
							nesting: braces.length
						});
						postfixIncDec = false;
						yield ({
							type: "TemplateHead",
							value: match[0]
						});
					} else {
						postfixIncDec = true;
						yield ({
							type: "NoSubstitutionTemplate",
							value: match[0],
							closed: match[1] === "`"
						});
					}
					continue;
				}
				break;
			case "JSXTag":
			case "JSXTagEnd":
				JSXPunctuator.lastIndex = lastIndex;
				if (match = JSXPunctuator.exec(input)) {
					lastIndex = JSXPunctuator.lastIndex;
					nextLastSignificantToken = match[0];
					switch (match[0]) {
						case "<":
							stack.push({tag: "JSXTag"});
							break;
						case ">":
							stack.pop();
							if (lastSignificantToken === "/" || mode.tag === "JSXTagEnd") {
								nextLastSignificantToken = "?JSX";
								postfixIncDec = true;
							} else {
								stack.push({tag: "JSXChildren"});
							}
							break;
						case "{":
							stack.push({
								tag: "InterpolationInJSX",
								nesting: braces.length
							});
							nextLastSignificantToken = "?InterpolationInJSX";
							postfixIncDec = false;
							break;
						case "/":
							if (lastSignificantToken === "<") {
								stack.pop();
								if (stack[stack.length - 1].tag === "JSXChildren") {
									stack.pop();
								}
								stack.push({tag: "JSXTagEnd"});
							}
					}
					lastSignificantToken = nextLastSignificantToken;
					yield ({
						type: "JSXPunctuator",
						value: match[0]
					});
					continue;
				}
				JSXIdentifier.lastIndex = lastIndex;
				if (match = JSXIdentifier.exec(input)) {
					lastIndex = JSXIdentifier.lastIndex;
					lastSignificantToken = match[0];
					yield ({
						type: "JSXIdentifier",
						value: match[0]
					});
					continue;
				}
				JSXString.lastIndex = lastIndex;
				if (match = JSXString.exec(input)) {
					lastIndex = JSXString.lastIndex;
					lastSignificantToken = match[0];
					yield ({
						type: "JSXString",
						value: match[0],
						closed: match[2] !== void 0
					});
					continue;
				}
				break;
			case "JSXChildren":
				JSXText.lastIndex = lastIndex;
				if (match = JSXText.exec(input)) {
					lastIndex = JSXText.lastIndex;
					lastSignificantToken = match[0];
					yield ({
						type: "JSXText",
						value: match[0]
					});
					continue;
				}
				switch (input[lastIndex]) {
					case "<":
						stack.push({tag: "JSXTag"});
						lastIndex++;
						lastSignificantToken = "<";
						yield ({
							type: "JSXPunctuator",
							value: "<"
						});
						continue;
					case "{":
						stack.push({
							tag: "InterpolationInJSX",
							nesting: braces.length
						});
						lastIndex++;
						lastSignificantToken = "?InterpolationInJSX";
						postfixIncDec = false;
						yield ({
							type: "JSXPunctuator",
							value: "{"
						});
						continue;
				}
		}
		WhiteSpace.lastIndex = lastIndex;
		if (match = WhiteSpace.exec(input)) {
			lastIndex = WhiteSpace.lastIndex;
			yield ({
				type: "WhiteSpace",
				value: match[0]
			});
			continue;
		}
		LineTerminatorSequence.lastIndex = lastIndex;
		if (match = LineTerminatorSequence.exec(input)) {
			lastIndex = LineTerminatorSequence.lastIndex;
			postfixIncDec = false;
			if (KeywordsWithNoLineTerminatorAfter.test(lastSignificantToken)) {
				lastSignificantToken = "?NoLineTerminatorHere";
			}
			yield ({
				type: "LineTerminatorSequence",
				value: match[0]
			});
			continue;
		}
		MultiLineComment.lastIndex = lastIndex;
		if (match = MultiLineComment.exec(input)) {
			lastIndex = MultiLineComment.lastIndex;
			if (Newline.test(match[0])) {
				postfixIncDec = false;
				if (KeywordsWithNoLineTerminatorAfter.test(lastSignificantToken)) {
					lastSignificantToken = "?NoLineTerminatorHere";
				}
			}
			yield ({
				type: "MultiLineComment",
				value: match[0],
				closed: match[1] !== void 0
			});
			continue;
		}
		SingleLineComment.lastIndex = lastIndex;
		if (match = SingleLineComment.exec(input)) {
			lastIndex = SingleLineComment.lastIndex;
			postfixIncDec = false;
			yield ({
				type: "SingleLineComment",
				value: match[0]
			});
			continue;
		}
		firstCodePoint = String.fromCodePoint(input.codePointAt(lastIndex));
		lastIndex += firstCodePoint.length;
		lastSignificantToken = firstCodePoint;
		postfixIncDec = false;
		yield ({
			type: mode.tag.startsWith("JSX") ? "JSXInvalid" : "Invalid",
			value: firstCodePoint
		});
	}
	return void 0;
};
/* harmony default export */ const __WEBPACK_DEFAULT_EXPORT__ = (jsTokens);


/***/ })

};
;