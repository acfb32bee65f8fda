"use strict";
exports.id = 6853;
exports.ids = [6853];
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

/***/ 61128:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ALLOW_ALL: () => (/* binding */ ALLOW_ALL),
/* harmony export */   COPILOT_TRUST: () => (/* binding */ COPILOT_TRUST),
/* harmony export */   PROGRAM: () => (/* binding */ PROGRAM)
/* harmony export */ });
/* harmony import */ var _model_vendor_ids_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13964);
/* harmony import */ var _reach_flags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86084);
/* harmony import */ var _reach_starter_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(65044);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23024);
/* harmony import */ var _kit_program_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73324);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1036);
// The `copilot` command and its flags.






const ALLOW_ALL = 'COPILOT_ALLOW_ALL';
const LISTS = ['allow-tool', 'deny-tool', 'allow-url', 'deny-url', 'available-tools', 'excluded-tools', 'add-dir'];
const FLAGS = [
    { name: /^--(allow-all|allow-all-tools|yolo)$/, means: 'trusts-all' },
    ...LISTS.map((name) => ({
        name: new RegExp(`^--${name}$`),
        means: 'setting',
        sets: [`--${name}`],
        takes: 'several',
    })),
    ...['paths', 'urls'].map((name) => ({
        name: new RegExp(`^--allow-all-${name}$`),
        means: 'setting',
        sets: [name, `--allow-all-${name}`],
    })),
    { name: /^--agent$/, means: 'agent' },
    {
        name: /^--(additional-mcp-config|add-github-mcp-tool(set)?|config-dir|plugin-dir|disable-mcp-server|secret-env-vars)$/,
        means: 'unknown-value',
    },
    {
        name: /^(-[pi]|--(prompt|interactive|model|(reasoning-)?effort|log-(dir|level)|output-format|stream|max-autopilot-continues|usage-output-file))$/,
        means: 'harmless-value',
    },
    { name: /^--(share|resume)$/, means: 'harmless-value', takes: 'optional' },
    {
        name: /^(-s|--(silent|autopilot|banner|continue|plain-diff|screen-reader|disable-(builtin-mcps|parallel-tools-execution)|disallow-temp-dir|no-(ask-user|auto-update|bash-env|color|custom-instructions|experimental|remote)))$/,
        means: 'nothing',
    },
];
function optionsOf(words) {
    const options = (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRunFlags */ .y)({ flags: FLAGS, engines: [] }, words);
    const all = words.find((word) => /^--(allow-all|yolo)$/.test(word));
    if (all)
        options.settings.push(['paths', all], ['urls', all]);
    for (const word of words) {
        const [, path] = /^(?:--additional-mcp-config=)?@(.+)/s.exec(word) ?? [];
        if (path !== undefined)
            options.files.push(['--additional-mcp-config', path, 'servers']);
    }
    for (const word of options.unresolved) {
        const [, text] = /^--additional-mcp-config=(\s*\{.*)/s.exec(word) ?? [];
        if (text !== undefined)
            (0,_reach_starter_js__WEBPACK_IMPORTED_MODULE_4__/* .addServerList */ .J)(options, text, [word]);
    }
    if (options.agent !== undefined && (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(options.agent))
        options.agent = (0,_model_vendor_ids_js__WEBPACK_IMPORTED_MODULE_5__/* .agentIdOf */ .eb)(_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .COPILOT */ .$.id, options.agent);
    return options;
}
const TRUST_FLAG = /--(allow-(all(-tools|-paths|-urls)?|tool|url)|yolo)(?![\w-])/;
const PROGRAM = {
    vendor: _layout_js__WEBPACK_IMPORTED_MODULE_3__/* .COPILOT */ .$,
    layout: _layout_js__WEBPACK_IMPORTED_MODULE_3__/* .LAYOUT */ .r,
    name: /^copilot$/,
    trustFlag: TRUST_FLAG,
    ownFlag: /--allow-(all-tools|tool)(?![\w-])/,
    // The command of the same name from AWS starts with a verb.
    isUnattended: (rest) => !/^[a-z]+$/.test(rest[0] ?? '') &&
        rest.some((word) => /^(-p$|--prompt(=|$))/.test(word) || (word.startsWith('--') && TRUST_FLAG.test(word))),
    optionsOf,
    inAction: () => undefined,
    installer: 'https://gh.io/copilot-install',
    trustVariable: ALLOW_ALL,
    npmPackage: '@github/copilot',
    rootVariables: ['workspaceFolder', 'workspaceRoot'],
    setUpCommand: /^(mcp|plugin) (?!list|get)/,
    setUpPath: /\.copilot(\/?(?!\S)|\/([\w-]+\.json|agents|hooks))|\.github\/(hooks|copilot\/settings|mcp\.json)/,
    home: {
        folder: '.copilot',
        variable: 'COPILOT_HOME',
        names: ['config.json', 'settings.json', 'mcp-config.json', 'agents', 'hooks'],
    },
};
const COPILOT_TRUST = (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_2__/* .trustReaderOf */ .Tu)(PROGRAM);


/***/ }),

/***/ 49465:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DM: () => (/* binding */ program),
/* harmony export */   FI: () => (/* binding */ connection),
/* harmony export */   Ly: () => (/* binding */ PLAIN_HOOK),
/* harmony export */   Q3: () => (/* binding */ NO_COMMAND),
/* harmony export */   ay: () => (/* binding */ commandLine),
/* harmony export */   dg: () => (/* binding */ fieldSetting),
/* harmony export */   f5: () => (/* binding */ settingsOf),
/* harmony export */   ht: () => (/* binding */ variablesOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4832);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76553);
/* harmony import */ var _secrets_masking_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4661);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66267);
// Commands and connections, as the files of most vendors write them.





const NO_COMMAND = {
    remote: false,
    target: '',
    invocation: undefined,
    folder: undefined,
    environment: [],
    wordOrigins: [],
    settings: [],
};
/** Both sides of a change, and often many agents, have the same line. */
const shownLine = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoizeRecent */ .EN)(_secrets_masking_js__WEBPACK_IMPORTED_MODULE_2__/* .redact */ .E$);
const commandLine = (node) => ({
    ...NO_COMMAND,
    target: shownLine(node.text.trim()),
    invocation: node.text.trim(),
    origin: node,
});
/** The order of scopes means nothing. */
const scopesIn = (node) => node && Array.isArray(node.value) ? (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)((0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .texts */ .Te)(node)).sort() : undefined;
/** Scopes are kept apart from the rest, since fewer of them is a loss. */
function valueOf(node) {
    const list = node.key === 'oauth' ? node.get('oauthScopes') : node;
    const scopes = list?.key === 'oauthScopes' ? scopesIn(list) : undefined;
    if (!scopes)
        return { value: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$)(node.value) };
    const rest = node.members.filter(({ key }) => key !== 'oauthScopes').map(({ key, value }) => [key, value]);
    return { value: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$)([Object.fromEntries(rest)]), scopes };
}
const setting = (kind, node) => ({
    kind,
    name: node.name,
    ...valueOf(node),
    origin: node,
});
const fieldSetting = (node) => setting('field', node);
function settingsOf(owner, maps, wholes) {
    const isSet = (node) => node !== undefined && !['{}', '[]', 'null', '""', '"."'].includes((0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$)(node.value));
    return [
        ...Object.entries(maps).flatMap(([key, kind]) => owner.get(key)?.members.map((node) => setting(kind, node)) ?? []),
        ...wholes
            .map((key) => owner.get(key))
            .filter(isSet)
            .map(fieldSetting),
    ];
}
const quoted = (word) => /^[^\s"']+$/.test(word) ? word : word.includes("'") ? JSON.stringify(word) : `'${word}'`;
const VARIABLES = { env: 'variable', environment: 'variable' };
const variablesOf = (owner) => Object.keys(VARIABLES)
    .flatMap((key) => owner.get(key)?.members ?? [])
    .map(({ name, spelling }) => [name, spelling]);
/** A client may turn a number or a list among the words into text. */
const oddWordsIn = (...lists) => lists
    .flatMap((list) => list?.items ?? [])
    .filter(({ value }) => typeof value !== 'string')
    .map((item) => ({ ...fieldSetting(item), name: `${item.field}[${item.name}]` }));
/** A `command` with `args`, which starts with no shell. The command may also be a list of words. */
function program(owner, command, moreSettings = []) {
    const nodes = [...(command.items.length > 0 ? (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .strings */ .P$)(command) : [command]), ...(0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .strings */ .P$)(owner.get('args'))];
    const words = nodes.map(({ text }) => text);
    return {
        remote: false,
        target: (0,_secrets_masking_js__WEBPACK_IMPORTED_MODULE_2__/* .redactWords */ .X7)(words).map(quoted).join(' '),
        invocation: words,
        folder: owner.get('cwd')?.text,
        environment: variablesOf(owner),
        environmentFile: moreSettings.includes('envFile') ? owner.get('envFile')?.text : undefined,
        wordOrigins: nodes,
        settings: [...settingsOf(owner, VARIABLES, ['cwd', ...moreSettings]), ...oddWordsIn(command, owner.get('args'))],
        origin: command,
    };
}
/** `place` holds the URL. `fields` are the further keys that decide what is sent. */
const connection = (owner, place, fields) => ({
    ...NO_COMMAND,
    remote: true,
    target: (0,_secrets_masking_js__WEBPACK_IMPORTED_MODULE_2__/* .redact */ .E$)(place.text),
    address: place.text,
    settings: settingsOf(owner, { headers: 'header', env: 'variable' }, fields),
    origin: place,
});
/** A hook that is always on, always fires, and decides nothing. */
const PLAIN_HOOK = {
    topic: 'hook',
    name: '',
    enabled: true,
    toggle: undefined,
    fires: _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERYTHING */ .Qz,
    aims: _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERYTHING */ .Qz,
    knownSubjects: [],
    matcher: undefined,
    matcherText: '',
    matcherError: undefined,
    matchesOn: undefined,
    matchesByName: true,
    guard: false,
    manual: false,
    confirms: false,
    answersPrompts: false,
    isSure: true,
    timeoutMs: Infinity,
    cacheSeconds: 0,
    timing: undefined,
};


/***/ }),

/***/ 27232:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AX: () => (/* binding */ serversIn),
/* harmony export */   FN: () => (/* binding */ serverOf),
/* harmony export */   Hl: () => (/* binding */ serverListIn),
/* harmony export */   Sd: () => (/* binding */ toolsOfServer),
/* harmony export */   q_: () => (/* binding */ plainServer),
/* harmony export */   tB: () => (/* binding */ serversInText)
/* harmony export */ });
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77509);
/* harmony import */ var _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52561);
/* harmony import */ var _syntax_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79057);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66267);
/* harmony import */ var _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47573);
/* harmony import */ var _launches_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49465);
// A map from names to MCP servers, as most vendors write it.






const READ_ANYWAY = /^(command|args|env|environment|cwd|headers|type|description|timeout)$/;
function commandOf(node, { urlKeys = ['url'], harmless, offBy }) {
    const [command, url] = [node.get('command'), node.first(...urlKeys)];
    const fields = node.members
        .map(({ name }) => name)
        .filter((key) => !READ_ANYWAY.test(key) && !harmless?.test(key) && key !== offBy?.[0]);
    const hasCommand = command !== undefined && (command.text !== '' || (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .strings */ .P$)(command).length > 0);
    const besides = (own) => fields.filter((key) => key !== own.key);
    // With both, either may count, so the one is a setting of the other.
    if (hasCommand)
        return (0,_launches_js__WEBPACK_IMPORTED_MODULE_4__/* .program */ .DM)(node, command, fields);
    return url && (0,_launches_js__WEBPACK_IMPORTED_MODULE_4__/* .connection */ .FI)(node, url, besides(url));
}
const toolsOfServer = (store, name) => store.matching(`${name}/`, _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY_TEXT */ .hm);
/** A server that is on, and whose tools are named after it. `isShared` is false if an agent declares it itself. */
const plainServer = (store, name, started, isShared) => ({
    ...started,
    topic: 'mcp_server',
    name,
    guard: false,
    enabled: true,
    toggle: undefined,
    isShared,
    tools: toolsOfServer(store, name),
    toolPrefix: `${name}/`,
    hookPrefix: `${name}/`,
});
/** The server of one entry, if it has any. An entry that is only switched off still hides a server of the same name. */
function serverOf(store, node, started, offBy, isShared) {
    const toggle = offBy && node.get(offBy[0]);
    const isOff = toggle !== undefined && toggle.value === offBy?.[1];
    if (!started && !isOff)
        return [];
    const server = plainServer(store, node.name, started ?? { ..._launches_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_COMMAND */ .Q3, origin: node }, isShared);
    return [{ ...server, enabled: !isOff, toggle }];
}
const serversIn = (store, list, format = {}, isShared = true) => (list?.members ?? []).flatMap((node) => serverOf(store, node, commandOf(node, format), format.offBy, isShared));
/** The map of servers in the JSON that a run is given. */
function serverListIn(text) {
    const { root, error } = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .q)(new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_5__/* .SourceFile */ .s('', text), new _common_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .Tally */ .F0('runTokens'));
    return error ? undefined : (root?.first('mcpServers', 'servers') ?? root);
}
const serversInText = (format) => ({ store }, text) => serversIn(store, serverListIn(text), format, false);


/***/ })

};
;