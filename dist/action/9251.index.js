"use strict";
exports.id = 9251;
exports.ids = [9251];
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

/***/ 32319:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CODEX_TRUST: () => (/* binding */ CODEX_TRUST),
/* harmony export */   PROGRAM: () => (/* binding */ PROGRAM)
/* harmony export */ });
/* harmony import */ var _ci_action_names_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(86629);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(68135);
/* harmony import */ var _reach_flags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86084);
/* harmony import */ var _reach_starter_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(65044);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23024);
/* harmony import */ var _kit_action_inputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2552);
/* harmony import */ var _kit_program_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73324);
/* harmony import */ var _kit_unknown_actions_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(21000);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24467);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25297);
// `codex exec` and the action that starts it. What their flags say of access is kept as lines of `config.toml`.










const FLAGS = {
    engines: [],
    flags: [
        { name: /^--(dangerously-bypass-approvals-and-sandbox|yolo)$/, means: 'trusts-all' },
        { name: /^(-s|--sandbox)$/, means: 'setting', sets: ['sandbox_mode'] },
        { name: /^(-a|--ask-for-approval)$/, means: 'setting', sets: ['approval_policy'] },
        { name: /^--full-auto$/, means: 'setting', sets: ['sandbox_mode', 'workspace-write'] },
        { name: /^--search$/, means: 'setting', sets: ['web_search', 'live'] },
        { name: /^--add-dir$/, means: 'setting', sets: ['--add-dir'] },
        { name: /^(-c|--config)$/, means: 'setting', sets: ['--config'] },
        { name: /^(-p|--profile)$/, means: 'setting', sets: ['--profile'] },
        { name: /^(-C|--cd)$/, means: 'setting', sets: ['--cd'] },
        { name: /^--(enable|disable|local-provider|remote)$/, means: 'unknown-value' },
        {
            name: /^(-[mio]|--(model|image|color|output-(schema|last-message)|thread-source|base|commit|title))$/,
            means: 'harmless-value',
        },
        {
            name: /^(--((experimental-)?json|skip-git-repo-check|ephemeral|strict-config|ignore-user-config|worktree|last|all|uncommitted)|exec|e|review|resume|fork)$/,
            means: 'nothing',
        },
    ],
};
const MODELLED = /^(default_permissions=|--(add-dir|profile)=|sandbox_workspace_write\.((network_access|exclude_\w+)=(true|false)$|writable_roots=\[))/;
const TRUST_FLAG = /--(dangerously-bypass-approvals-and-sandbox|yolo|full-auto)(?![\w-])|danger-full-access/;
const OTHER_COMMAND = /^(-[hV]|--(help|version)|help|login|logout|mcp|plugin|features|execpolicy|sandbox|debug|cloud)$/;
const keyOf = (override = '') => override.replace(/\s*=.*/s, '');
function addSetting(options, key, value) {
    const bare = value.trim().replace(/^(["'])(.*)\1$/s, '$2');
    const isRoot = key === '--cd' && (/^\.\/?$/.test(value) || (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .fromCheckout */ .X$)(value) === '');
    if (isRoot || (0,_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .isHarmlessKey */ .PF)(key.replace(/\..*/s, '')))
        return;
    const isModelled = _keys_js__WEBPACK_IMPORTED_MODULE_4__/* .VALUES */ .tT.get(key)?.test(bare) ?? MODELLED.test(`${key}=${bare}`);
    if (isModelled)
        options.settings.push([key, bare]);
    // Either profile may lie in the user's own files.
    if (!isModelled || key === '--profile' || (key === 'default_permissions' && !bare.startsWith(':')))
        options.unresolved.push(`${key}=${bare}`);
}
function optionsOf(words, options = (0,_reach_starter_js__WEBPACK_IMPORTED_MODULE_6__/* .noOptions */ .S)()) {
    // A harmless key may have a value that is only known when the command runs.
    const isHarmlessAt = (at) => /^(-c|--config)$/.test(words[at] ?? '') && (0,_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .isHarmlessKey */ .PF)(keyOf(words[at + 1])) && !(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .maySplit */ .eX)(words[at + 1] ?? '');
    const kept = words.filter((_, at) => !isHarmlessAt(at) && !isHarmlessAt(at - 1));
    const given = (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRunFlags */ .y)(FLAGS, kept, options).settings.splice(0);
    // A flag of its own beats an override, wherever it stands.
    for (const [, text] of given.filter(([name]) => name === '--config'))
        addSetting(options, keyOf(text), text.slice(text.indexOf('=') + 1));
    // Versions differ on which of two sandboxes counts, so the wider comes last.
    const width = ([, value]) => ['workspace-write', 'danger-full-access'].indexOf(value);
    for (const [name, value] of given.sort((a, b) => width(a) - width(b)))
        if (name !== '--config')
            addSetting(options, name, value);
    if (options.unresolved.includes('--trust') && !options.unresolved.includes('--ignore-rules'))
        options.settings.push(['--trust', '']);
    if (['sandbox_mode', 'default_permissions'].some((key) => (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_3__/* .valuesOf */ .sm)(options, key).at(-1)?.endsWith('full-access')))
        options.trustsAllBy ??= '--sandbox danger-full-access';
    return options;
}
const HARMLESS_INPUT = /^(prompt|output-|model$|effort$|openai-api-key$|codex-(version|user)$)/;
function inAction(uses, given) {
    const name = (0,_ci_action_names_js__WEBPACK_IMPORTED_MODULE_7__/* .withoutRef */ .i)(uses);
    if (!/\/codex-action$/i.test(name) && !(0,_kit_unknown_actions_js__WEBPACK_IMPORTED_MODULE_8__/* .takesArgumentsFor */ .YH)(_layout_js__WEBPACK_IMPORTED_MODULE_5__/* .CODEX */ .S.id, given))
        return undefined;
    const inputs = new _kit_action_inputs_js__WEBPACK_IMPORTED_MODULE_2__/* .ActionInputs */ .W(given);
    const { options } = inputs;
    const list = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_9__/* .jsonIn */ .Yf)(given.get('codex-args') ?? '');
    const split = inputs.takeWords('codex-args');
    const words = Array.isArray(list) ? list.map(String) : split;
    if (!Array.isArray(list) && split[0]?.startsWith('['))
        options.unresolved.push(split.join(' '));
    const [strategy = 'drop-sudo', profile, sandbox, folder] = [
        'safety-strategy',
        'permission-profile',
        'sandbox',
        'working-directory',
    ].map((key) => inputs.takeKnown(key));
    const mode = strategy === 'read-only' ? strategy : (sandbox ?? 'workspace-write');
    const chosen = profile === undefined ? ['-s', mode] : ['-c', `default_permissions=${profile}`];
    optionsOf([...words, ...chosen, '-C', folder ?? '.'], options);
    const home = inputs.take('codex-home');
    if (home !== undefined) {
        options.unresolved.push(`codex-home=${home}`);
        if ((0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(home))
            options.files.push(['codex-home', home]);
    }
    const listed = (key) => (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .M)(inputs.take(key)).map((entry) => `${key}: ${entry}`);
    const users = listed('allow-users');
    const grants = [
        ...users,
        ...listed('allow-bot-users'),
        ...(inputs.isOn('allow-bots') ? ['allow-bots: true'] : []),
        ...(/^(drop-sudo|unprivileged-user)$/.test(strategy) ? [] : ['safety-strategy: keeps sudo']),
    ];
    const isOfficial = /^openai\/codex-action$/i.test(name);
    if (!isOfficial)
        options.unresolved.push(name.toLowerCase());
    inputs.resolveRest((key) => HARMLESS_INPUT.test(key));
    const letsAnyoneIn = users.some((user) => user.endsWith('*') || !(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(user));
    return {
        options,
        grants,
        checksWriteAccessOn: isOfficial && !letsAnyoneIn ? /^(issue|pull_request|discussion)/ : undefined,
        doubt: isOfficial ? { kind: 'run-flags' } : { kind: 'run-unknown-action', name },
    };
}
const PROGRAM = {
    vendor: _layout_js__WEBPACK_IMPORTED_MODULE_5__/* .CODEX */ .S,
    layout: _layout_js__WEBPACK_IMPORTED_MODULE_5__/* .LAYOUT */ .r,
    name: /^codex$/,
    trustFlag: TRUST_FLAG,
    ownFlag: /--dangerously-bypass-approvals-and-sandbox/,
    isUnattended: (rest) => !OTHER_COMMAND.test(rest[0] ?? '') &&
        rest.some((word) => /^(exec|e|review)$/.test(word) || (!/\s/.test(word) && TRUST_FLAG.test(word))),
    optionsOf,
    inAction,
    installer: 'https://chatgpt.com/codex/install.sh',
    npmPackage: '@openai/codex',
    rootVariables: [],
    setUpCommand: /^(mcp|plugin|features) (?!list|get)/,
    setUpPath: /\.codex(\/?(?!\S)|\/(config\.toml|[\w-]+\.config\.toml|hooks\.json|rules|agents))|\/etc\/codex/,
    home: { folder: '.codex', variable: 'CODEX_HOME', names: ['config.toml', 'hooks.json', 'rules', 'agents'] },
};
const CODEX_TRUST = (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_3__/* .trustReaderOf */ .Tu)(PROGRAM);


/***/ }),

/***/ 49251:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CODEX_STARTER: () => (/* binding */ CODEX_STARTER)
});

// EXTERNAL MODULE: ./src/reach/runs.ts
var runs = __webpack_require__(27185);
// EXTERNAL MODULE: ./src/shell/unknowns.ts
var unknowns = __webpack_require__(23024);
// EXTERNAL MODULE: ./src/syntax/node.ts
var syntax_node = __webpack_require__(66267);
// EXTERNAL MODULE: ./src/syntax/source-file.ts
var source_file = __webpack_require__(47573);
// EXTERNAL MODULE: ./src/syntax/toml.ts
var toml = __webpack_require__(46243);
// EXTERNAL MODULE: ./src/vendors/kit/program.ts
var program = __webpack_require__(73324);
// EXTERNAL MODULE: ./src/vendors/codex/access.ts
var access = __webpack_require__(97777);
// EXTERNAL MODULE: ./src/vendors/codex/program.ts
var codex_program = __webpack_require__(32319);
// EXTERNAL MODULE: ./src/vendors/codex/rules.ts
var codex_rules = __webpack_require__(22864);
// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(77509);
// EXTERNAL MODULE: ./src/reach/starter.ts
var starter = __webpack_require__(65044);
// EXTERNAL MODULE: ./src/vendors/kit/merge.ts
var merge = __webpack_require__(22968);
// EXTERNAL MODULE: ./src/vendors/kit/servers.ts
var servers = __webpack_require__(27232);
// EXTERNAL MODULE: ./src/vendors/codex/keys.ts
var keys = __webpack_require__(24467);
;// CONCATENATED MODULE: ./src/vendors/codex/run-servers.ts
// The servers that a run is given by `-c mcp_servers.…`.







/** An override keeps its flag if its value is only known when the job runs. */
const OVERRIDE = /^(?:(?:-c|--config)=)?(mcp_servers\b[^=]*)=(.*)/s;
function parsed(line) {
    const { root, error } = (0,toml.parseToml)(new source_file/* SourceFile */.s('', line), new limits/* Tally */.F0('runTokens'));
    return error ? undefined : root;
}
/** A value that is not TOML is a text. */
function listIn(word) {
    const [, key = '', value = ''] = OVERRIDE.exec(word) ?? [];
    return (parsed(`${key} = ${value}`) ?? parsed(`${key} = ${JSON.stringify(value)}`))?.get('mcp_servers');
}
function withServers(options) {
    const words = options.unresolved.filter((word) => OVERRIDE.test(word));
    if (words.length > 0)
        (0,starter/* addServerList */.J)(options, JSON.stringify({ mcpServers: (0,merge/* merged */.Z)(words.map(listIn))?.value }), words);
    return options;
}
/** An override may alter one key of a server that the project declares. */
function serversOfRun({ store, files }, text) {
    const given = (0,servers/* serverListIn */.Hl)(text);
    const declared = files.find(({ kind }) => kind === 'config')?.loaded?.get('mcp_servers');
    return (0,servers/* serversIn */.AX)(store, (0,merge/* merged */.Z)([declared, given]), keys/* SERVERS */.Vp, false).filter(({ name, enabled }) => enabled && given?.get(name));
}

// EXTERNAL MODULE: ./src/vendors/codex/sandbox.ts
var sandbox = __webpack_require__(16904);
;// CONCATENATED MODULE: ./src/vendors/codex/starter.ts











function lineOf([key, value]) {
    if (key === '--add-dir')
        return [`sandbox_workspace_write.writable_roots = [${JSON.stringify((0,unknowns/* pathIn */.lW)('..', (0,unknowns/* fromCheckout */.X$)(value) ?? value))}]`];
    if (key.startsWith('--'))
        return [];
    return [`${key} = ${/^(true$|false$|\[)/.test(value) ? value : JSON.stringify(value)}`];
}
function accessIn({ store, files }, agent, start) {
    const { options, place } = start;
    const layersOf = (lines) => lines.flatMap((line) => (0,toml.parseToml)(new source_file/* SourceFile */.s('', line), store.tokens).root ?? []).reverse();
    const bypass = options.trustsAllBy ? ['sandbox_mode = "danger-full-access"'] : [];
    const flags = layersOf(['approval_policy = "never"', ...options.settings.flatMap(lineOf), ...bypass]);
    const sourceOf = (node) => {
        if (node.file.path !== '')
            return (0,syntax_node/* written */.Mp)(node);
        return (0,program/* flagSource */.qz)(start, options.trustsAllBy ?? `${node.field} = ${node.spelling}`);
    };
    const ofKind = (kind) => files.filter((file) => file.kind === kind);
    const config = ofKind('config').flatMap(({ loaded }) => loaded ?? []);
    const own = ofKind('agent').flatMap(({ name, loaded }) => (name === agent.path && loaded) || []);
    const profile = (0,sandbox/* profileOf */.dp)(config, (0,program/* valuesOf */.sm)(options, '--profile').at(-1));
    // A job's folder is not trusted by itself, so the project's limits are not relied on there.
    const isTrusted = place.kind !== 'job' || (0,program/* valuesOf */.sm)(options, '--trust').length > 0;
    const rules = isTrusted ? (0,codex_rules/* ruleClauses */.dp)(store, ofKind('rules')) : [];
    const fallback = layersOf(isTrusted ? [] : ['sandbox_mode = "read-only"']);
    const ways = [[...own, ...flags, ...profile, ...config], [...flags, ...config], ...(isTrusted ? [] : [flags])];
    return (0,access/* mostAccess */.m)(ways.map((roots) => (0,access/* accessOf */.Y)(store, new sandbox/* Layers */.zg([...roots, ...fallback], sourceOf), rules)));
}
const usual = (0,program/* starterOf */.tQ)(codex_program.PROGRAM);
const CODEX_STARTER = {
    ...usual,
    inCommand(words) {
        const options = usual.inCommand(words);
        return options && withServers(options);
    },
    inAction(uses, inputs) {
        const start = usual.inAction(uses, inputs);
        return start && { ...start, options: withServers(start.options) };
    },
    serversIn: serversOfRun,
    accessIn,
    // With no sandbox, a rule that prompts still stops a command.
    underFlags: (_store, _start, _engine, _capability, clauses) => (0,runs/* unattended */.D)(clauses, [], () => false),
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

/***/ 22968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ merged)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66267);


/** Several versions of a value as one. Objects are merged, and a key keeps its first place. Otherwise the last wins. */
function merged(versions) {
    const nodes = versions.filter((node) => node !== undefined);
    const objects = nodes.slice(nodes.findLastIndex(({ isObject }) => !isObject) + 1);
    const last = nodes.at(-1);
    if (!last || objects.length < 2)
        return last;
    const { file, start, end, parent, key, keyStart, keyEnd } = last;
    const whole = Object.assign(_syntax_node_js__WEBPACK_IMPORTED_MODULE_0__/* .Node */ .bP.object(file, start, end), { parent, key, keyStart, keyEnd });
    const members = objects.flatMap((object) => object.members);
    // Not through `add`, which would take each member out of its own file.
    for (const [name, group] of (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(members, (member) => member.name)) {
        const member = merged(group);
        if (member)
            whole.children.push(member);
        whole.value[name] = member?.value;
    }
    return whole;
}


/***/ })

};
;