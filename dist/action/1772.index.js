"use strict";
exports.id = 1772;
exports.ids = [1772,5971];
exports.modules = {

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
/* harmony import */ var _ci_action_names_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(86629);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77509);
/* harmony import */ var _reach_flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86084);
/* harmony import */ var _reach_starter_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(65044);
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
    const name = (0,_ci_action_names_js__WEBPACK_IMPORTED_MODULE_14__/* .withoutRef */ .i)(uses).toLowerCase();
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
        (0,_reach_starter_js__WEBPACK_IMPORTED_MODULE_15__/* .addServerList */ .J)(options, (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$)({ mcpServers: root?.get('mcpServers')?.value ?? {} }), ofServers);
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
    layout: _layout_js__WEBPACK_IMPORTED_MODULE_9__/* .LAYOUT */ .r,
    name: /^gemini(-cli)?$/,
    trustFlag: /(?<![\w-])(-y|--(yolo|approval-mode|allowed-tools))(?![\w-])/,
    ownFlag: /--approval-mode(?![\w-])/,
    // With no terminal, it needs no flag to run with nobody to ask.
    isUnattended: ([first = '']) => !OTHER_COMMAND.test(first),
    optionsOf,
    inAction,
    installer: 'https://www.npmjs.com/package/@google/gemini-cli',
    npmPackage: '@google/gemini-cli',
    rootVariables: ['GEMINI_PROJECT_DIR', 'GEMINI_CWD', 'CLAUDE_PROJECT_DIR'],
    setUpCommand: /^(mcp|extensions?|skills?|hooks?) (?!list|validate)/,
    setUpPath: /\.gemini(\/?(?!\S)|\/(settings|policies|agents|extensions|\.env))|\/etc\/gemini-cli|gemini_cli_system_/,
    home: { folder: '.gemini', variable: 'GEMINI_CLI_HOME', names: ['settings.json', 'policies', 'agents', '.env'] },
    settingVariables: ['GEMINI_CLI_SYSTEM_SETTINGS_PATH', 'GEMINI_CLI_SYSTEM_DEFAULTS_PATH'],
};
const GEMINI_TRUST = (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_6__/* .trustReaderOf */ .Tu)(PROGRAM);


/***/ }),

/***/ 71772:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GEMINI_STARTER: () => (/* binding */ GEMINI_STARTER)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4832);
/* harmony import */ var _reach_runs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27185);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66267);
/* harmony import */ var _kit_program_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73324);
/* harmony import */ var _kit_servers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27232);
/* harmony import */ var _agents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97093);
/* harmony import */ var _launches_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83928);
/* harmony import */ var _program_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22707);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(75949);
/* harmony import */ var _setup_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(74974);
// A run's access: the project's settings, or the action's in their place, under its flags.










function setupOfRun({ files }, start) {
    const { options } = start;
    const given = (flag) => (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesOf */ .sm)(options, flag).map((text) => ({ text, origin: (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_2__/* .flagSource */ .qz)(start, flag, text) }));
    const instead = (flag, entries) => (given(flag).length > 0 ? given(flag) : entries);
    const [inline] = (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesOf */ .sm)(options, 'settings');
    const policies = files.filter(({ kind }) => kind === 'policy' && given('--policy').length === 0);
    const project = inline === undefined
        ? (0,_setup_js__WEBPACK_IMPORTED_MODULE_7__/* .setupOf */ .Nf)(files.find(({ kind }) => kind === 'settings')?.loaded, policies)
        : (0,_setup_js__WEBPACK_IMPORTED_MODULE_7__/* .setupOf */ .Nf)((0,_program_js__WEBPACK_IMPORTED_MODULE_6__.inlineSettings)(inline), policies, (node) => ({ ...(0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .written */ .Mp)(node), position: start.origin.position }));
    const yolo = options.trustsAllBy && { text: 'yolo', origin: (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_2__/* .flagSource */ .qz)(start, options.trustsAllBy) };
    return {
        ...project,
        isHeadless: true,
        mode: yolo ? yolo : (given('--approval-mode').at(-1) ?? project.mode),
        allowed: instead('--allowed-tools', project.allowed),
        allowedServers: instead('--allowed-mcp-server-names', project.allowedServers),
        folders: [...project.folders, ...given('--include-directories')],
    };
}
const setupIn = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoizeWeakly */ .qe)((workspace) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoizeWeakly */ .qe)((start) => setupOfRun(workspace, start)));
const usual = (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_2__/* .starterOf */ .tQ)(_program_js__WEBPACK_IMPORTED_MODULE_6__.PROGRAM);
const GEMINI_STARTER = {
    ...usual,
    serversIn: (0,_kit_servers_js__WEBPACK_IMPORTED_MODULE_3__/* .serversInText */ .tB)(_launches_js__WEBPACK_IMPORTED_MODULE_5__/* .SERVER_FORMAT */ .c1),
    // `GEMINI_CLI_HOME` stands for the home folder, and not for the folder in it.
    placesInHome: (variable, path) => usual.placesInHome(variable === _program_js__WEBPACK_IMPORTED_MODULE_6__.PROGRAM.home.variable ? 'HOME' : variable, path),
    accessIn(workspace, { path }, start) {
        const fields = workspace.files.find(({ kind, name }) => kind === 'subagent' && name === path)?.loaded;
        return (0,_agents_js__WEBPACK_IMPORTED_MODULE_4__/* .accessOfAgent */ .Rr)(workspace.store, setupIn(workspace)(start), fields);
    },
    // `--yolo` is a mode, under which a rule that asks still does.
    underFlags: (_store, _start, _engine, _capability, clauses) => (0,_reach_runs_js__WEBPACK_IMPORTED_MODULE_0__/* .unattended */ .D)(clauses, [], () => false),
    shellTrustIn: (_, options) => (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_2__/* .valuesOf */ .sm)(options, '--allowed-tools').includes(_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .SHELL */ .j) ? `--allowed-tools ${_rule_js__WEBPACK_IMPORTED_MODULE_9__/* .SHELL */ .j}` : undefined,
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


/***/ })

};
;