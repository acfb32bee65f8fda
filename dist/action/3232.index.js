"use strict";
exports.id = 3232;
exports.ids = [3232];
exports.modules = {

/***/ 84674:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ layerOf),
/* harmony export */   x: () => (/* binding */ Contexts)
/* harmony export */ });
const layerOf = (context, values) => new Map(values.map(([key, value]) => [`${context}.${key}`.toLowerCase(), value]));
/** What the expressions of a step can see. Each step adds a little to what the one before saw, so nothing is copied. */
class Contexts {
    layers;
    /** The latest first. */
    constructor(layers) {
        this.layers = layers;
    }
    get depth() {
        return this.layers.length;
    }
    get(name) {
        for (const layer of this.layers) {
            const value = layer.get(name);
            if (value !== undefined)
                return value;
        }
        return undefined;
    }
    all() {
        return new Map(this.layers.toReversed().flatMap((layer) => [...layer]));
    }
    under(layer) {
        return layer.size === 0 ? this : new Contexts([layer, ...this.layers]);
    }
    with(context, values) {
        return this.under(layerOf(context, values));
    }
}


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

/***/ 72989:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   br: () => (/* binding */ JobEnvironment),
/* harmony export */   f4: () => (/* binding */ OUTPUT_FILE),
/* harmony export */   tG: () => (/* binding */ ENVIRONMENT_FILE)
/* harmony export */ });
/* unused harmony export StepEnvironment */
/* harmony import */ var _ci_contexts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84674);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4832);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23024);
/* harmony import */ var _shell_variables_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86743);




const [ENVIRONMENT_FILE, OUTPUT_FILE] = ['/runner/environment', '/runner/output'];
/** What a step is given, at one moment. */
class StepEnvironment {
    values;
    folder;
    constructor(values, folder = '') {
        this.values = values;
        this.folder = folder;
    }
    in(folder) {
        return folder === this.folder ? this : new StepEnvironment(this.values, folder);
    }
    texts = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZ)(() => [...this.values.values()].flat().join('\n'));
    /** Equal for those that agree on the folder and on some variables. */
    keyAbout(names) {
        const values = [...this.values].filter(([name]) => names.has(name) || names.has(_shell_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERY_NAME */ .gK));
        return JSON.stringify([this.folder, values]);
    }
    variables = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZ)(() => {
        const variables = _shell_variables_js__WEBPACK_IMPORTED_MODULE_1__/* .Variables */ .ut.in('', [
            ['GITHUB_WORKSPACE', _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKOUT */ .$b],
            ['GITHUB_ENV', ENVIRONMENT_FILE],
            ['GITHUB_OUTPUT', OUTPUT_FILE],
        ]);
        for (const [name, values] of this.values)
            variables.setForPrograms(name, values);
        if (this.folder !== '')
            variables.enter([this.folder]);
        return variables;
    });
}
/** The variables of a CI job at one step, with what earlier steps may have written to `GITHUB_ENV`. */
class JobEnvironment {
    outer;
    #own = new Map();
    #outputs = new Map();
    /** A value of several lines that is being written: the line that ends it, and all that it is made from so far. */
    #open;
    /** These are made again after a change. */
    #layer;
    #now;
    constructor(outer) {
        this.outer = outer;
    }
    get #job() {
        return this.outer ? this.outer.#job : this;
    }
    #set(name, values) {
        this.#own.set(name, values);
        this.#layer = this.#now = undefined;
    }
    set(values) {
        for (const [name, value] of values)
            this.#set(name, [value]);
    }
    forStep(values) {
        const environment = new JobEnvironment(this);
        environment.set(values);
        return environment;
    }
    seenBy(contexts) {
        this.#layer ??= (0,_ci_contexts_js__WEBPACK_IMPORTED_MODULE_3__/* .layerOf */ .Z)('env', asOneValueEach(this.#own));
        return (this.outer?.seenBy(contexts) ?? contexts).under(this.#layer);
    }
    outputs() {
        return asOneValueEach(this.#outputs);
    }
    now() {
        const outer = this.outer?.now();
        if (outer && this.#own.size === 0)
            return outer;
        if (!this.#now || this.#now.outer !== outer)
            this.#now = { outer, step: new StepEnvironment(new Map([...(outer?.values ?? []), ...this.#own])) };
        return this.#now.step;
    }
    /** Takes in what a call writes for later steps. It may not run, so earlier values stay possible. */
    note(call, search) {
        const targets = [...call.outputFiles, ...(call.words[0] === 'tee' ? call.words : [])];
        const ofOutputs = targets.includes(OUTPUT_FILE) ? this.#outputs : undefined;
        const table = targets.includes(ENVIRONMENT_FILE) ? this.#job.#own : ofOutputs;
        if (!table)
            return;
        const add = (name, value, replaced) => {
            const values = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .unique */ .Am)([...(table.get(name) ?? []).filter((old) => old !== replaced), value]);
            if (table === this.#outputs)
                table.set(name, values);
            else
                this.#job.#set(name, values);
        };
        const source = call.words[0] === 'tee' ? (call.feeders.at(-1) ?? call) : call;
        const printed = source.words[0] === 'echo' ? [source.words.slice(1).join(' ')] : source.inputTexts;
        for (const line of printed.length > 0 ? printed.flatMap((text) => text.trim().split('\n')) : ['']) {
            const [, name, mark, value = ''] = /^([\w-]+)(=|<<)(.*)/s.exec(line) ?? [];
            const open = this.#open;
            if (line === open?.delimiter)
                this.#open = undefined;
            else if (open) {
                this.#open = { ...open, value: (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownValue */ .Uo)(open.value, line, source.words, search.versionOf(source)) };
                add(open.name, this.#open.value, open.value);
            }
            else if (name === undefined)
                for (const known of table.keys())
                    add(known, (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownValue */ .Uo)(source.words, search.versionOf(source)));
            else if (mark === '=')
                add(name, value);
            else {
                this.#open = { name, delimiter: value, value: (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownValue */ .Uo)(name) };
                add(name, this.#open.value);
            }
        }
    }
}
const asOneValueEach = (table) => [...table].map(([name, values]) => [name, (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .only */ .j6)(values) ?? (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownValue */ .Uo)(values)]);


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

/***/ 53232:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   reachFrom: () => (/* binding */ reachFrom)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4832);
/* harmony import */ var _model_code_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10812);
/* harmony import */ var _model_launch_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33386);
/* harmony import */ var _model_model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49860);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(22803);
/* harmony import */ var _runs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27185);
/* harmony import */ var _start_finder_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57000);
/* harmony import */ var _trace_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73542);
/* harmony import */ var _tracer_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(31086);
// One search for all vendors: the code behind each hook and server, and the runs that they and the CI jobs start.









function purposeOf(launch) {
    if (launch.guard || ((0,_model_launch_js__WEBPACK_IMPORTED_MODULE_1__/* .isHook */ .IA)(launch) && launch.answersPrompts))
        return 'guard';
    return launch.topic === 'mcp_server' ? 'server' : 'hook';
}
function jobOf(starters, workspace, launch) {
    const { vendor, root, environment: inherited = [] } = workspace;
    const { invocation: command, folder, environment, environmentFile, origin, enabled } = launch;
    if (!enabled || command === undefined)
        return undefined;
    const purpose = purposeOf(launch);
    const rootVariables = starters.find((starter) => starter.vendor.id === vendor.id)?.rootVariables ?? [];
    const search = (files) => {
        const starts = [];
        const found = (start) => starts.push({ ...start, origin: start.origin.position.path === origin.position.path ? undefined : start.origin });
        const observers = purpose === 'server' ? {} : new _start_finder_js__WEBPACK_IMPORTED_MODULE_5__/* .StartFinder */ .F(files, starters).observe(found);
        return {
            starts,
            code: (0,_trace_js__WEBPACK_IMPORTED_MODULE_6__.traceCommand)(files, { command, folder, environment, environmentFile, inherited, rootVariables, origin }, { root, purpose, ...observers }),
        };
    };
    // Commands that start with the same script look at the same files. An edit to one script leaves the other groups valid.
    const [group = ''] = (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .pathWordsIn */ ._c)(String(command).slice(0, _places_js__WEBPACK_IMPORTED_MODULE_3__/* .LONGEST_PATH */ .fN));
    const key = JSON.stringify([vendor.id, root, command, folder, environment, environmentFile, inherited, purpose]);
    return { key, group, search };
}
/** Each group repeats look-ups that another has made, so past this many, neighbours share one. */
const MOST_GROUPS = 50;
function inFewGroups(jobs) {
    const groups = [...(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$z)(jobs, ({ group }) => group).values()];
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .chunks */ .VN)(groups, Math.ceil(groups.length / MOST_GROUPS) || 1).flatMap((neighbours, index) => neighbours.flat().map((job) => ({ ...job, group: String(index) })));
}
function startsOfHooks(workspace, behind) {
    const owners = new Map([undefined, ...(0,_model_model_js__WEBPACK_IMPORTED_MODULE_2__/* .agentsIn */ .iw)(workspace)].flatMap((agent) => (agent ?? workspace).hooks.map((hook) => [hook, agent?.id])));
    return [...owners].flatMap(([hook, owner]) => (behind(hook)?.starts ?? []).map((start) => ({
        ...start,
        origin: start.origin ?? hook.origin,
        chain: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)([hook.origin.position.path, ...start.chain]),
        place: { kind: 'hook', owner, trigger: hook.trigger, launch: (0,_model_launch_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOfLaunch */ .gJ)(hook) },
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
    const { startsInWorkflow } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(7085), __webpack_require__.e(8939), __webpack_require__.e(2137)]).then(__webpack_require__.bind(__webpack_require__, 12137));
    return workflows.map((path) => ({
        key: path,
        group: path,
        search: (files) => startsInWorkflow(files, starters, path),
    }));
}
/** What `earlier` found in another commit is kept where nothing that it looked at differs. */
async function reachFrom(store, tree, starters, workspaces, workflows, earlier, only) {
    const tracer = new _tracer_js__WEBPACK_IMPORTED_MODULE_7__/* .Tracer */ .s(store, tree, earlier?.tracer);
    const jobs = new Map(workspaces.map((workspace) => [
        workspace,
        new Map((0,_model_model_js__WEBPACK_IMPORTED_MODULE_2__/* .launchesIn */ .nb)(workspace)
            .filter((launch) => !only || purposeOf(launch) === only)
            .map((launch) => [launch, jobOf(starters, workspace, launch)])),
    ]));
    const ofLaunches = [...jobs.values()]
        .flatMap((ofWorkspace) => [...ofWorkspace.values()])
        .filter((job) => job !== undefined);
    // Counted before any is parsed, so that too much is refused at once.
    for (const { key } of ofLaunches)
        store.codeSteps.add(key.length / 8);
    const ofCi = await jobsOfCi(starters, workflows);
    await tracer.run([...inFewGroups(ofLaunches), ...ofCi]);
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
    const pieces = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)(ofLaunches.map((job) => tracer.resultOf(job).code)).flatMap((code) => [
        ...code.pieces.values(),
    ]);
    const byRoot = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$z)(workspaces, ({ root }) => root);
    return {
        tracer,
        codeOf: (root, launch) => byRoot
            .get(root)
            ?.map((workspace) => behind(workspace, launch))
            .find(Boolean)?.code ?? _model_code_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_CODE */ .U,
        addRunsTo: (models) => starters.forEach((starter) => (0,_runs_js__WEBPACK_IMPORTED_MODULE_4__/* .addRuns */ .C)(models, starter, starts)),
        paths: [...pieces, ...starts].map(({ origin }) => origin.position.path),
        watches: tracer.watches,
    };
}


/***/ }),

/***/ 302:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $B: () => (/* binding */ inputsOfCall),
/* harmony export */   cS: () => (/* binding */ mountsOf),
/* harmony export */   od: () => (/* binding */ inputsOfCode),
/* harmony export */   sN: () => (/* binding */ isCopy),
/* harmony export */   yb: () => (/* binding */ inputsOfSetUp)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4832);
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(43615);
/* harmony import */ var _shell_languages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24893);
/* harmony import */ var _shell_options_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(400);
/* harmony import */ var _shell_programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17549);
/* harmony import */ var _shell_subjects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71017);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23024);
/* harmony import */ var _code_search_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12785);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22803);
/* harmony import */ var _prefilter_copies_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(55370);
/* harmony import */ var _prefilter_words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54674);
// The files of the repository that a run's flags or its set-up are worked out from. What they hold is not understood,
// so an edit to one leaves the run in doubt.











const inputOfPiece = ({ path, meaning }) => ({ path, version: meaning() });
/** As for a guard, all that the code loads counts, and each file that it opens by a literal name. */
function inputsOfCode(files, text, variables) {
    const search = new _code_search_js__WEBPACK_IMPORTED_MODULE_4__/* .CodeSearch */ .E(files, { root: '', purpose: 'guard' });
    const code = { text, originAt: () => (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_8__/* .fileOrigin */ .DV)('') };
    const { pieces } = search.finish(() => search.runShell(code, variables, search.start, []));
    return [...pieces.values()].map(inputOfPiece);
}
const isCopy = ({ words }) => _shell_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .COPYING_PROGRAMS */ .a_.has((0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .baseProgram */ .yw)(words[(0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .programIn */ .Wm)(words).index]));
/** The root, or a wildcard in it, is most often no operand at all: `jq .`, `tr -d '*'`, a variable. */
function pathsOrGlobsOf(word, bases, mayBeRoot) {
    const paths = (0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .pathsMeantBy */ .Vt)(word, bases).map((path) => path.replace(_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN_VALUES */ .qS, '*'));
    return paths.filter((path) => (mayBeRoot && (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .isKnown */ .qE)(word)) || ((0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .isGlob */ .fg)(path) ? (0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .literalFolderOf */ .Xd)(path) : path) !== '');
}
/** The files that a call takes by a name, a wildcard or a built name, and with `withFolders` by their folder. */
function filesTakenBy(files, call, withFolders) {
    const current = call.variables.texts('PWD').flatMap((folder) => (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .fromCheckout */ .X$)(folder) ?? []);
    const operands = [...call.words.slice(1), ...call.inputFiles].filter((word) => !/\s/.test(word));
    const paths = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .unique */ .Am)([...operands, ...operands.flatMap(_places_js__WEBPACK_IMPORTED_MODULE_5__/* .pathWordsIn */ ._c)]).flatMap((word) => pathsOrGlobsOf(word, { current, likely: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .unique */ .Am)([...current, '']) }, isCopy(call)));
    const below = (path) => ((0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .isGlob */ .fg)(path) ? files.matching(`${path}/**`) : files.below(path));
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .unique */ .Am)(paths).flatMap((path) => [...((0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .isGlob */ .fg)(path) ? files.matching(path) : files.at(path)), ...(withFolders ? below(path) : [])].filter((file) => (0,_prefilter_copies_js__WEBPACK_IMPORTED_MODULE_6__/* .mayBeCopiedSetting */ .Vk)(file.path, (0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .isGlob */ .fg)(path) ? (0,_places_js__WEBPACK_IMPORTED_MODULE_5__/* .literalFolderOf */ .Xd)(path) : path)));
}
/** The prose of a Markdown file is a prompt, and grants nothing. */
function inputOfFile(files, file) {
    const text = (0,_shell_languages_js__WEBPACK_IMPORTED_MODULE_0__/* .isProse */ .y6)(file.path) ? files.source(file)?.text : undefined;
    const version = text === undefined ? files.versionOf(file) : (0,_prefilter_words_js__WEBPACK_IMPORTED_MODULE_7__/* .frontMatterIn */ .Yq)(text);
    return version === undefined ? [] : [{ path: file.path, version }];
}
const commandLineOf = ({ words, inputFiles, inputTexts }) => [
    ...words.map(_shell_options_js__WEBPACK_IMPORTED_MODULE_10__/* .inSingleQuotes */ .dn),
    ...inputFiles.map((path) => `< ${(0,_shell_options_js__WEBPACK_IMPORTED_MODULE_10__/* .inSingleQuotes */ .dn)(path)}`),
    ...inputTexts.map((text) => `<<< ${(0,_shell_options_js__WEBPACK_IMPORTED_MODULE_10__/* .inSingleQuotes */ .dn)(text)}`),
].join(' ');
/** A function's own calls stand for it. A call that sets a program up may take whole folders. */
function inputsOfCall(files, call, isOfSetUp) {
    const shown = (0,_shell_subjects_js__WEBPACK_IMPORTED_MODULE_2__/* .filesShownByGit */ .qo)(call.words);
    if (shown.length > 0)
        return inputsOfCall(files, { ...call, words: [isOfSetUp ? 'cp' : 'cat', ...shown] }, isOfSetUp);
    const kind = (0,_shell_subjects_js__WEBPACK_IMPORTED_MODULE_2__/* .subjectKind */ .ZQ)(call.words);
    const readsNothing = kind === 'project' || (kind === 'bystander' && call.inputFiles.length === 0);
    if (call.isFunction || (readsNothing && !(isOfSetUp && (0,_shell_subjects_js__WEBPACK_IMPORTED_MODULE_2__/* .listsFiles */ .r3)(call.words))))
        return [];
    const onlyHandsOn = isOfSetUp && (kind !== undefined || isCopy(call));
    return [
        ...(onlyHandsOn ? [] : inputsOfCode(files, commandLineOf(call), call.variables)),
        ...filesTakenBy(files, call, isOfSetUp).flatMap((file) => inputOfFile(files, file)),
    ];
}
/** A vendor's own files have rows of their own, wherever they are copied to. */
const inputsOfSetUp = (files, call, starters) => inputsOfCall(files, call, true).filter(({ path }) => !starters.some((starter) => starter.judges(path)));
/** The mounts of the repository's files that a container is given, as the copies that they amount to. */
function mountsOf(call) {
    const mounts = call.words.some((word) => /^(docker|podman)$/.test(word))
        ? (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_10__/* .valuesOf */ .sm)(call.words, /^(-v|--volume)$/)
        : [];
    return mounts
        .filter((mount) => mount.startsWith(_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .CHECKOUT */ .$b) || mount.startsWith('.'))
        .map((mount) => ({ ...call, words: ['cp', ...mount.split(':', 2)], feeders: [], inputTexts: [], outputFiles: [] }));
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

/***/ 57000:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ StartFinder),
  Q: () => (/* binding */ configurationOf)
});

// EXTERNAL MODULE: ./src/ci/labels.ts
var labels = __webpack_require__(53961);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/shell/secret-values.ts
var secret_values = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/shell/subjects.ts
var subjects = __webpack_require__(71017);
// EXTERNAL MODULE: ./src/shell/unknowns.ts
var unknowns = __webpack_require__(23024);
// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/shell/options.ts
var options = __webpack_require__(400);
// EXTERNAL MODULE: ./src/shell/writes.ts
var writes = __webpack_require__(33736);
// EXTERNAL MODULE: ./src/reach/ci/environment.ts
var environment = __webpack_require__(72989);
// EXTERNAL MODULE: ./src/reach/run-inputs.ts
var run_inputs = __webpack_require__(302);
;// CONCATENATED MODULE: ./src/reach/hand-overs.ts
// How the earlier calls of a job or a command hand something to a start: by a value, a variable or a file.










/** Whether a call may set variables whose names it does not spell out. */
function setsAnyVariable({ words: [program = ''], outputFiles, inputTexts, feeders }) {
    if (program === 'source' || program === '.')
        return true;
    if (program === 'export' || program === 'eval')
        return feeders.length > 0;
    const setsValues = outputFiles.some((path) => path === environment/* ENVIRONMENT_FILE */.tG || path === environment/* OUTPUT_FILE */.f4);
    return setsValues && !subjects/* BUILT_INS */.Oy.has(program) && inputTexts.length === 0;
}
function filesWrittenBy(call) {
    // A file that is copied to a folder keeps its name.
    const { targets, copied } = (0,writes/* writesOf */.A)(call);
    return [...targets, ...copied].filter((path) => !/^\.+\/?$/.test(path));
}
const handsOver = (call) => setsAnyVariable(call) || filesWrittenBy(call).length > 0;
/** A file's folder is often spelled in several ways, so its name stands for it. */
const nameOf = (path) => (0,paths/* baseName */.Fl)((0,unknowns/* unquoted */.qZ)(path).replace(/\/+(\.|\*[^/]*)?$/, ''));
/** `xargs` puts what it reads among the arguments, unless its only place for that lies within a prompt. */
function argumentFeedersOf(call) {
    const { words, feeders } = call;
    const places = words
        .filter((word) => word.includes('{}') && !word.startsWith('-I'))
        .slice(Number(words.includes('-I')));
    if (!words.includes('xargs') || (places.length > 0 && places.every((word) => /^[^-{].*\s/s.test(word))))
        return [];
    return [...feeders, { ...call, words: ['cat', ...(0,options/* valuesOf */.sm)(words, /^(-a|--arg-file)$/)], feeders: [] }];
}
const asSettingFile = (0,collections/* memoizeWeakly */.qe)(({ path, text }) => text.includes('GITHUB_ENV') ? [{ path, version: (0,digest/* digest */.b)(text) }] : []);
const STEPS_IN_A_GIVER = 5;
class HandOvers {
    files;
    #makers = (0,collections/* memoize */.Bj)(() => new Set());
    #writers = new Map();
    #setters = [];
    /** The programs and the files that may set any variable. */
    #settingFiles = [];
    #inputsOfCall = (0,collections/* memoizeWeakly */.qe)((call) => (0,run_inputs/* inputsOfCall */.$B)(this.files, call, false));
    constructor(files) {
        this.files = files;
    }
    note(call) {
        for (const feeder of call.feeders)
            for (const id of [...feeder.outputs].flatMap(unknowns/* idsIn */.Sd))
                this.#makers(id).add(feeder);
        if (setsAnyVariable(call))
            this.#setters.push(call);
        for (const path of filesWrittenBy(call))
            (0,collections/* cached */.PO)(this.#writers, nameOf(path), () => []).push(call);
    }
    noteSource(source) {
        this.noteSettingFiles(asSettingFile(source));
    }
    noteSettingFiles(files) {
        for (const file of files)
            this.#settingFiles.push(file);
    }
    /** The calls that wrote a file or a folder. */
    writersOf(path) {
        return this.#writers.get(nameOf(path)) ?? [];
    }
    /** Some calls, and all those that hand them something by their output or in a file. */
    withGivers(calls) {
        const all = new Set(calls);
        for (const { words, inputFiles, feeders } of all) {
            const read = [...words.slice(1), ...inputFiles].filter((word) => !word.startsWith('-'));
            const givers = [...feeders, ...read.flatMap((path) => this.writersOf(path))];
            this.files.fetcher.spent += STEPS_IN_A_GIVER + givers.length / 10;
            for (const giver of givers)
                all.add(giver);
        }
        return [...all];
    }
    inputsOf(calls) {
        return this.withGivers(calls).flatMap(this.#inputsOfCall);
    }
    /** The files that some calls and their givers read, and what those of them print that only print. */
    #sourcesOf(calls) {
        const printing = this.withGivers(calls).filter(({ words: [program = ''] }) => /^(echo|printf|cat|tee)$/.test(program));
        const texts = printing.flatMap(({ words, inputTexts }) => words[0] === 'cat' ? inputTexts : [words.join(' '), ...inputTexts]);
        return { inputs: this.inputsOf(calls), texts };
    }
    /** What the arguments that a start's command does not show are made from. */
    behindFedArguments(call) {
        return this.#sourcesOf(argumentFeedersOf(call));
    }
    /** What the unknown values in some words are made from. One with no maker may be any variable's. */
    behind(words) {
        const values = (0,collections/* unique */.Am)(words.flatMap((word) => word.match(unknowns/* UNKNOWN_VALUES */.qS) ?? []));
        const makersOf = (value) => (0,unknowns/* idsIn */.Sd)(value).flatMap((id) => [...this.#makers(id)]);
        const mayBeSet = (value) => makersOf(value).length === 0 && ((0,labels/* readable */.HD)(value) === labels/* UNNAMED */.rY || (0,labels/* readable */.HD)(value).includes(' env.'));
        if (!values.some(mayBeSet))
            return this.#sourcesOf(values.flatMap(makersOf));
        const { inputs, texts } = this.#sourcesOf([...values.flatMap(makersOf), ...this.#setters]);
        return { inputs: [...inputs, ...this.#settingFiles], texts };
    }
}

// EXTERNAL MODULE: ./src/shell/call.ts
var call = __webpack_require__(15228);
// EXTERNAL MODULE: ./src/shell/languages.ts
var languages = __webpack_require__(24893);
// EXTERNAL MODULE: ./src/reach/flows.ts
var reach_flows = __webpack_require__(66862);
// EXTERNAL MODULE: ./src/reach/loose/statements.ts
var statements = __webpack_require__(56426);
// EXTERNAL MODULE: ./src/reach/loose/starts.ts
var starts = __webpack_require__(91553);
// EXTERNAL MODULE: ./src/reach/places.ts
var places = __webpack_require__(22803);
// EXTERNAL MODULE: ./src/reach/prefilter/copies.ts
var copies = __webpack_require__(55370);
// EXTERNAL MODULE: ./src/reach/prefilter/tasks.ts
var tasks = __webpack_require__(69153);
// EXTERNAL MODULE: ./src/reach/statements.ts
var reach_statements = __webpack_require__(35801);
;// CONCATENATED MODULE: ./src/reach/program-inputs.ts
// A program in another language may take a run's flags from a file, or set the vendor's program up for a later run.














const NAMES_HOME = /\bhome(dir)?\(|expanduser|["'`]~\/|env\w*\W{1,3}(get\W+)?(home|userprofile)\b/i;
/** A program builds a path from where it lies, from a folder above that, or from the root. */
const basesOf = ({ path }) => ({ current: (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(path)), likely: [] });
function pathsNamedIn(lines, source) {
    const bases = basesOf(source);
    const words = (0,collections/* unique */.Am)(lines.flatMap((line) => line.split('\n')).flatMap(reach_statements/* pathsIn */.Mr));
    return (0,collections/* unique */.Am)(words.flatMap((word) => (0,places/* pathsMeantBy */.Vt)(word, bases))).filter((each) => !bases.current.includes(each));
}
const IMPORT = /^\s*(?:from \.*([\w.]+) import (.*)|(?:import|const|let|var) (.*?)(?:from |= ?require\()["'](\.[^"']*)["'])/gm;
const MODULE_ENDINGS = ['', '.py', '.js', '.mjs', '.cjs', '.ts', '.json'];
/** Other names most often stand for a prompt. */
const NAMED_LIKE_FLAGS = /\b\w*(flag|arg|tool|perm|opt|allow|trust|setting|conf|cfg|mode)\w*/gi;
/** The modules from which some lines take a name that may hold flags, each with a test for those names. */
function importsBehind(lines, source) {
    const used = new Set(lines.join('\n').match(NAMED_LIKE_FLAGS));
    return [...source.text.matchAll(IMPORT)].flatMap(([, dotted, inPython, inJavaScript, relative]) => {
        const names = (inPython ?? inJavaScript ?? '').match(/\w+/g)?.filter((name) => used.has(name)) ?? [];
        const stems = (0,places/* pathsMeantBy */.Vt)(relative ?? dotted?.replaceAll('.', '/') ?? '', basesOf(source));
        return names.length === 0
            ? []
            : { stems, names: new RegExp(`\\b(${names.join('|')}|export default|module.exports)\\b`) };
    });
}
const mayHoldFlags = (path) => !(0,languages/* isProse */.y6)(path) && !(0,tasks/* isManifest */.Yh)(path) && (0,languages/* syntaxOfName */.WC)(path) === undefined && !/prompt/i.test(path);
const startIn = (0,collections/* memoizeWeakly */.qe)(({ mention }) => (0,collections/* memoizeWeakly */.qe)((source) => {
    const lines = (0,starts/* linesBehind */.gV)(source, mention);
    const paths = pathsNamedIn(lines, source).filter(mayHoldFlags);
    return { version: (0,digest/* digest */.b)(lines), paths, imports: importsBehind(lines, source) };
}));
/** Changes with the lines that bear on a program's start of an agent. */
const versionOfStart = (starter, source) => startIn(starter)(source).version;
/** The data files that those lines name, and what they import. */
function inputsOfStart(files, starter, source) {
    const { paths, imports } = startIn(starter)(source);
    const ofModules = imports.flatMap(({ stems, names }) => stems
        .flatMap((stem) => files.withEndings(stem, MODULE_ENDINGS))
        .flatMap((file) => files.source(file) ?? [])
        .map((module) => ({
        path: module.path,
        version: (0,digest/* digest */.b)((0,languages/* isSource */.__)(module.path) ? (0,starts/* linesBehind */.gV)(module, names) : module.text),
    })));
    return [
        ...paths.flatMap(files.at).map((file) => ({ path: file.path, version: files.versionOf(file) })),
        ...ofModules,
    ];
}
/** The path in a vendor's folder that a line builds, and the text of it that names that folder. */
function vendorsPathIn(line) {
    const texts = (0,reach_statements/* quotedIn */.sQ)(line);
    const at = texts.findIndex((text) => copies/* VENDORS_FOLDER */.zr.test(text));
    const word = texts[at];
    const path = [word, ...texts.slice(at + 1).filter((name) => /^[\w.-]{3,}$/.test(name))].join('/');
    // Many a list of folders to skip holds the vendor's own.
    return word !== undefined && (path.includes('/') || NAMES_HOME.test(line)) ? { word, path, line } : undefined;
}
/** Any further path is taken to be written to. */
const MOST_FOLLOWED = 300;
/** The paths in vendors' folders that a program may write to, each with the statements that do so. */
const writesToVendors = (0,collections/* memoizeWeakly */.qe)((source) => {
    const lines = copies/* VENDORS_FOLDER */.zr.test(source.text) ? (0,statements/* codeLinesOf */.eJ)(source.path, source.text) : [];
    const flows = new reach_flows/* Flows */.M(lines.join('\n'));
    return lines
        .flatMap((line) => vendorsPathIn(line) ?? [])
        .map(({ word, path, line }, index) => ({ path, statements: index < MOST_FOLLOWED ? flows.writesTo(word) : [line] }))
        .filter(({ statements }) => statements.length > 0);
});
/** Null unless the program may write to where the vendor looks. `copy` takes what it may write there. */
const setUpIn = (0,collections/* memoizeWeakly */.qe)((starter) => (0,collections/* memoizeWeakly */.qe)((source) => {
    const copyOf = (paths) => (0,call/* plainCall */.Dm)(['cp', ...paths], source.origin(0, 0));
    const writes = writesToVendors(source).filter(({ path }) => starter.altersSetUp(copyOf([path])));
    if (writes.length === 0)
        return null;
    const lines = (0,statements/* codeLinesOf */.eJ)(source.path, source.text);
    const behind = (0,starts/* withDefinitionsAmong */.TI)(lines, (0,collections/* unique */.Am)(writes.flatMap(({ statements }) => statements)));
    return { version: (0,digest/* digest */.b)(lines), copy: copyOf(pathsNamedIn(behind, source).map(unknowns/* inCheckout */.YU)) };
}));
/** Such a program counts whole, with the files and folders that it takes the content from. */
function inputsOfSetUpIn(files, starter, source, starters) {
    const setUp = writesToVendors(source).length > 0 && setUpIn(starter)(source);
    if (!setUp)
        return [];
    // Many hooks load the same program.
    const read = files.part(() => JSON.stringify([setUp.copy.words, starters.map(({ vendor }) => vendor.id)]), (own) => (0,run_inputs/* inputsOfSetUp */.yb)(own, setUp.copy, starters));
    return [{ path: source.path, version: setUp.version }, ...read];
}

// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(77509);
// EXTERNAL MODULE: ./src/reach/code-search.ts + 19 modules
var code_search = __webpack_require__(12785);
;// CONCATENATED MODULE: ./src/reach/set-up.ts
// What a job or a hook has done to one vendor's set-up. Most often no start follows, so the files behind it are looked
// for only when one does.





const STEPS_IN_A_PART = 10;
const partOfInput = ({ path, version }) => [
    (0,digest/* digest */.b)(path, version),
    { kind: 'run-input', path },
];
const PAST_LIMIT = ['set-up', { kind: 'run-unreadable', reason: (0,limits/* pastLimit */.k3)('traceSteps') }];
class SetUp {
    files;
    starter;
    starters;
    #parts = [];
    #waiting = [];
    #calls = new Set();
    #steps = 0;
    constructor(files, starter, starters) {
        this.files = files;
        this.starter = starter;
        this.starters = starters;
    }
    note(part) {
        this.#waiting.push(() => [part]);
    }
    #noteInputs(find) {
        this.#waiting.push(() => {
            const { fetcher } = this.files;
            const spentBefore = fetcher.spent;
            if (this.#steps > (0,code_search/* allowanceAfter */.N)(spentBefore))
                return [PAST_LIMIT];
            const inputs = find();
            fetcher.spent += inputs.length * STEPS_IN_A_PART;
            this.#steps += fetcher.spent - spentBefore;
            return inputs.map(partOfInput);
        });
    }
    /** Those that alter the set-up, or hand something to one that does. */
    noteCalls(calls) {
        for (const call of calls.filter((each) => !this.#calls.has(each))) {
            this.#calls.add(call);
            this.#noteInputs(() => (0,run_inputs/* inputsOfSetUp */.yb)(this.files, call, this.starters));
        }
    }
    noteProgram(source) {
        this.#noteInputs(() => inputsOfSetUpIn(this.files, this.starter, source, this.starters));
    }
    parts() {
        for (const find of this.#waiting.splice(0))
            for (const part of find())
                this.#parts.push(part);
        return this.#parts;
    }
}

;// CONCATENATED MODULE: ./src/reach/start-finder.ts











/** Each start is later compared as an agent is. */
const STEPS_IN_A_START = 2_000;
const mentions = (0,collections/* memoizeWeakly */.qe)(({ mention }) => (0,collections/* memoizeWeakly */.qe)(({ text }) => mention.test(text)));
const wordsAmong = (0,collections/* memoizeWeakly */.qe)((texts) => texts.join(' ').split(/[\s"',[\]]+/));
const startAmong = (0,collections/* memoizeWeakly */.qe)((starter) => (0,collections/* memoizeWeakly */.qe)((texts) => starter.inSource(wordsAmong(texts)) ?? null));
const partsOfSources = ({ inputs, texts }, reason) => [
    ...inputs.map(partOfInput),
    ...texts.map((text) => [(0,digest/* digest */.b)(text), reason]),
];
const setUpsIn = (starter, call) => [call, ...(0,run_inputs/* mountsOf */.cS)(call)].filter((each) => starter.altersSetUp(each));
/** The text that a call writes to a file, if it spells that out. */
function textWrittenBy({ words: [program, ...args], inputTexts, outputFiles }) {
    if (outputFiles.length === 0)
        return undefined;
    return program === 'echo' ? args.join(' ') : program === 'cat' ? inputTexts[0] : undefined;
}
/** Other keys may be settings, which a server's approval does not cover. */
const ifOnlyServers = (text = '') => (Object.keys((0,records/* jsonIn */.Yf)(text) ?? {}).join() === 'mcpServers' ? text : undefined);
/** A word of a command line, with its quoted parts and substitutions. */
const WRITTEN_WORD = /(?:"[^"]*"|'[^']*'|\$\([^()]*\)|[^\s"'])+/g;
/** A word whose value a shell works out has lost its name, so the command's own text is quoted for it. */
function asWritten(word, command) {
    const shown = (0,labels/* readable */.HD)(word);
    if (!shown.includes(labels/* UNNAMED */.rY))
        return shown;
    const words = [...((0,labels/* readable */.HD)(command).match(WRITTEN_WORD) ?? [])].slice(1);
    const flag = /^--?[\w-]+(?==)/.exec(shown)?.[0];
    const at = words.findIndex((written) => written.split('=')[0] === flag);
    if (at >= 0)
        return words.slice(at, words[at] === flag ? at + 2 : at + 1).join(' ');
    const computed = words.filter((written) => /^"?[$`]/.test(written));
    return flag === undefined && computed.length > 0 ? computed.join(' ') : shown;
}
/**
 * The configuration that a run takes from elsewhere: the variables that move the user's own, the files of the repository
 * that they make part of it, and the files that its flags name.
 */
function configurationOf(starter, options, variables, files) {
    const placesOf = (path) => variables.texts('PWD').flatMap((folder) => (0,unknowns/* fromCheckout */.X$)((0,unknowns/* pathIn */.lW)(folder, path)) ?? []);
    const filesIn = (places, variable, holds) => places
        .flatMap((place) => [...files.at(place), ...files.below(place)])
        .map((file) => [
        (0,digest/* digest */.b)(file.path, files.versionOf(file)),
        { kind: 'run-home-file', variable, path: file.path },
        holds && files.source(file)?.text,
    ]);
    const ofHomes = starter.homeVariables.flatMap((variable) => variables.texts(variable).flatMap((value) => [
        [value, { kind: 'run-home', variable, value: (0,labels/* readable */.HD)(value) }],
        ...filesIn(placesOf(value).flatMap((place) => starter.placesInHome(variable, place)), variable),
    ]));
    return [...ofHomes, ...options.files.flatMap(([flag, path, holds]) => filesIn(placesOf(path), flag, holds))];
}
/** The variable is also noted as a setting, since it may trust more than a flag that is given beside it. */
function withTrustOf({ trustVariable: name }, variables, options) {
    if (name === undefined || variables.texts(name).every((value) => /^(false)?$/.test(value)))
        return options;
    return { ...options, trustsAllBy: options.trustsAllBy ?? name, settings: [...options.settings, [name, name]] };
}
/** Collects the starts of agents among the calls of a job or a command, in their order. */
class StartFinder {
    files;
    starters;
    behindOutputs;
    #setUp = (0,collections/* memoize */.Bj)((starter) => new SetUp(this.files, starter, this.starters));
    handOvers;
    /** `behindOutputs` gives what the outputs of steps and jobs that some words hold are made from. */
    constructor(files, starters, behindOutputs = () => []) {
        this.files = files;
        this.starters = starters;
        this.behindOutputs = behindOutputs;
        this.handOvers = new HandOvers(files);
    }
    /** A start with all that was set up before it. With no folders, it starts at the repository's root. */
    startOf(starter, start, folders = [unknowns/* CHECKOUT */.$b], more = [], command = '') {
        const reasonFor = (word) => start.doubt.kind === 'run-flags' ? { kind: 'run-word', text: asWritten(word, command) } : start.doubt;
        const { unresolved } = start.options;
        const parts = [
            ...unresolved.map((word) => [word, reasonFor(word)]),
            ...partsOfSources(this.handOvers.behind(unresolved), reasonFor(unresolved[0] ?? '')),
            ...this.behindOutputs(unresolved).map(partOfInput),
            ...this.#setUp(starter).parts(),
            ...this.#writtenFor(start.options),
            ...more,
        ];
        const reasons = new Map(parts.map(([content, reason]) => [content, reason]));
        const inFiles = parts.flatMap(([word, , text]) => (text === undefined ? [] : { text, words: [word] }));
        const serverLists = [...(start.options.serverLists ?? []), ...inFiles];
        const options = { ...start.options, unresolved: [...reasons.keys()], serverLists };
        return { ...start, vendor: starter.vendor, folders, options, reasons };
    }
    /** Changes with what has been set up, for a start that lies past a limit. */
    versionOfSetUp(starter) {
        return (0,digest/* digest */.b)((0,collections/* unique */.Am)(this.#setUp(starter)
            .parts()
            .map(([content]) => content)));
    }
    /** The files that the job wrote and that a start's flags name. */
    #writtenFor({ files }) {
        return files.flatMap(([variable, path, holds]) => {
            const writers = this.handOvers.writersOf(path);
            if (writers.length === 0)
                return [];
            const texts = writers.map(textWrittenBy);
            const unspelled = this.handOvers.withGivers(writers.filter((_, index) => texts[index] === undefined));
            const content = (0,digest/* digest */.b)(texts, unspelled.map(({ words, inputTexts }) => [words, inputTexts]));
            return [
                [content, { kind: 'run-home-file', variable, path: (0,labels/* readable */.HD)(path) }, holds && texts.at(-1)],
                ...this.handOvers.inputsOf(writers).map(partOfInput),
            ];
        });
    }
    #noteSetUp(starter, call, search) {
        const { words, inputTexts, outputFiles, feeders } = call;
        const fed = feeders.map((feeder) => feeder.words);
        const versions = [call, ...feeders].map((each) => search.versionOf(each));
        this.#setUp(starter).note([
            (0,digest/* digest */.b)(words, inputTexts, outputFiles, fed, versions),
            { kind: 'run-set-up', vendor: starter.vendor.title, command: (0,labels/* readable */.HD)((0,secret_values/* withoutSecrets */.cT)(call.text, call.secrets)) },
            starter.serverAddedBy(words) ?? ifOnlyServers(textWrittenBy(call)),
        ]);
        this.#setUp(starter).noteCalls(this.handOvers.withGivers([call]));
    }
    #inCall(starter, call, isSubject, search, chain) {
        const { words, variables, text } = call;
        for (const setUp of setUpsIn(starter, call))
            this.#noteSetUp(starter, setUp, search);
        const plain = isSubject ? undefined : starter.inCommand(words);
        if (!plain)
            return [];
        // A report quotes the words that are not understood.
        const shown = words.map((word) => (0,secret_values/* withUnknownSecrets */.ws)(word, call.secrets));
        const options = (call.secrets.length > 0 && starter.inCommand(shown)) || plain;
        search.spend(STEPS_IN_A_START);
        const skipped = search.skipped.flat().map((word) => [word, { kind: 'run-arguments' }]);
        const more = [
            ...configurationOf(starter, options, variables, search.files),
            ...skipped,
            ...partsOfSources(this.handOvers.behindFedArguments(call), { kind: 'run-word', text: 'xargs' }),
        ];
        const start = {
            options: withTrustOf(starter, variables, options),
            origin: call.origin(),
            chain,
            doubt: { kind: 'run-flags' },
        };
        const found = this.startOf(starter, start, variables.texts('PWD'), more, text);
        search.spend(found.options.unresolved.length * STEPS_IN_A_PART);
        return [found];
    }
    /** A program in another language builds its command in ways that are not followed, so the lines that bear on it are unresolved. */
    #inSource(starter, source, texts, chain) {
        this.#setUp(starter).noteProgram(source);
        const found = mentions(starter)(source) ? startAmong(starter)(texts()) : null;
        if (!found)
            return [];
        const offset = Math.max(0, source.text.search(starter.mention));
        const options = { ...found, unresolved: [versionOfStart(starter, source)] };
        const start = {
            options,
            origin: source.origin(offset, offset),
            chain: (0,collections/* unique */.Am)([...chain, source.path]),
            doubt: { kind: 'run-in-source' },
        };
        return [this.startOf(starter, start, [unknowns/* CHECKOUT */.$b], inputsOfStart(this.files, starter, source).map(partOfInput))];
    }
    #minds(call, isSubject) {
        if (subjects/* BUILT_INS */.Oy.has(call.words[0] ?? '') && !call.isFunction && call.outputFiles.length === 0)
            return false;
        const bearsOn = (starter) => setUpsIn(starter, call).length > 0 || (!isSubject && starter.inCommand(call.words));
        return handsOver(call) || this.starters.some(bearsOn);
    }
    minds() {
        return { key: this.starters.map(({ vendor }) => vendor.id).join(), call: (...args) => this.#minds(...args) };
    }
    observe(found) {
        return {
            minds: this.minds(),
            onCall: (call, ...args) => {
                if (!this.#minds(call, args[0]))
                    return;
                this.handOvers.note(call);
                this.starters.flatMap((starter) => this.#inCall(starter, call, ...args)).forEach(found);
            },
            onSource: (source, ...args) => {
                this.handOvers.noteSource(source);
                this.starters.flatMap((starter) => this.#inSource(starter, source, ...args)).forEach(found);
            },
        };
    }
}


/***/ }),

/***/ 31086:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ Tracer)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4832);
/* harmony import */ var _fetcher_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16824);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34791);



/** Runs searches on one tree. A result from another tree is kept, if nothing that its search looked at differs here. */
class Tracer {
    store;
    tree;
    #results = new Map();
    #footprints = new Set();
    #earlier;
    #holds;
    constructor(store, tree, earlier) {
        this.store = store;
        this.tree = tree;
        const earlierTree = earlier?.tree ?? tree;
        this.#earlier = earlier ? earlier.#results : new Map();
        this.#holds = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((footprint) => footprint.holds(earlierTree, tree));
    }
    /** Whether a change to a path could change what was found. */
    watches = (path, isEdit) => {
        for (const footprint of this.#footprints)
            if (footprint.watches(path, isEdit))
                return true;
        return false;
    };
    async run(jobs) {
        const fetcher = new _fetcher_js__WEBPACK_IMPORTED_MODULE_0__/* .Fetcher */ .e(this.tree);
        const groups = new Map();
        const searches = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .uniqueBy */ .pD)(jobs, ({ key }) => key).map(({ key, group, search }) => () => {
            const earlier = this.#earlier.get(key);
            if (earlier && this.#holds(earlier.footprint))
                return void this.#results.set(key, earlier);
            const files = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .cached */ .PO)(groups, group, () => new _files_js__WEBPACK_IMPORTED_MODULE_1__/* .CodeFiles */ .Lg(this.store, fetcher));
            this.#results.set(key, { result: search(files), footprint: files.footprint });
        });
        await fetcher.complete(searches);
        for (const { footprint } of this.#results.values())
            this.#footprints.add(footprint);
    }
    resultOf({ key }) {
        return this.#results.get(key)?.result;
    }
}


/***/ })

};
;