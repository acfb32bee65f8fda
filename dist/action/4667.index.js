"use strict";
exports.id = 4667;
exports.ids = [4667];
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

/***/ 84667:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OPENCODE_STARTER: () => (/* binding */ OPENCODE_STARTER),
/* harmony export */   OPENCODE_TRUST: () => (/* binding */ OPENCODE_TRUST)
/* harmony export */ });
/* harmony import */ var _ci_action_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86629);
/* harmony import */ var _reach_flags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86084);
/* harmony import */ var _kit_action_inputs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2552);
/* harmony import */ var _kit_model_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95105);
/* harmony import */ var _kit_program_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73324);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42079);
// `opencode run`, and the maker's action.






const TRUST_FLAG = /--(auto|yolo|dangerously-skip-permissions)(?![\w-])/;
const FLAGS = [
    { name: TRUST_FLAG, means: 'trusts-all' },
    { name: /^--agent$/, means: 'agent' },
    { name: /^(-c|--(continue|fork|thinking|print-logs|pure|standalone))$/, means: 'nothing' },
    {
        name: /^(-[msf]|--(model|session|file|format|title|variant|log-level|port|command|prompt))$/,
        means: 'harmless-value',
    },
    // These have it work under another folder's rules, or another server's.
    { name: /^(-[pu]|--(dir|attach|server|password|username))$/, means: 'unknown-value' },
];
const withAgentId = (options) => ({
    ...options,
    agent: options.agent ? (0,_kit_model_js__WEBPACK_IMPORTED_MODULE_2__/* .idOfSubagent */ .up)(_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .OPENCODE */ .kP, options.agent) : undefined,
});
const OTHER_COMMAND = /^(-[hv]|--(help|version)|acp|agent|auth|db|debug|export|import|mcp|models|plugin|session|stats)$/;
function actionStart(uses, given) {
    const name = (0,_ci_action_names_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutRef */ .i)(uses);
    if (!/opencode\/github$/i.test(name))
        return undefined;
    const inputs = new _kit_action_inputs_js__WEBPACK_IMPORTED_MODULE_1__/* .ActionInputs */ .W(given);
    const isOfficial = /^(anomalyco|sst)\/opencode\//i.test(name);
    inputs.options.agent = inputs.take('agent');
    const grants = [
        ...(inputs.take('use_github_token') === 'true' ? [] : ['app token: write contents, issues and pull requests']),
        ...(inputs.isOn('share') ? ['share: true'] : []),
    ];
    if (!isOfficial)
        inputs.options.unresolved.push(name.toLowerCase());
    inputs.resolveRest((key) => /^(model|variant|prompt|mentions)$/.test(key));
    return {
        options: withAgentId(inputs.options),
        grants,
        checksWriteAccessOn: isOfficial ? /^(issue|pull_request)/ : undefined,
        doubt: isOfficial ? { kind: 'run-flags' } : { kind: 'run-unknown-action', name },
    };
}
const PROGRAM = {
    vendor: _layout_js__WEBPACK_IMPORTED_MODULE_4__/* .OPENCODE */ .kP,
    layout: _layout_js__WEBPACK_IMPORTED_MODULE_4__/* .LAYOUT */ .rs,
    name: /^opencode(-ai|2)?$/,
    trustFlag: TRUST_FLAG,
    // Other programs have each of its flags.
    ownFlag: /(?!)/,
    isUnattended: (rest) => !OTHER_COMMAND.test(rest[0] ?? '') &&
        rest.some((word) => word === 'run' || (word.startsWith('--') && TRUST_FLAG.test(word))),
    optionsOf(rest) {
        const verb = rest.indexOf('run');
        const words = rest.filter((word, index) => index !== verb && (index > 0 || word !== 'github'));
        return withAgentId((0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRunFlags */ .y)({ flags: FLAGS, engines: [] }, words));
    },
    inAction: actionStart,
    installer: 'https://opencode.ai/install',
    npmPackage: 'opencode-ai',
    rootVariables: [],
    setUpCommand: /^(mcp add|plug(in)?|agent create)\b/,
    setUpPath: /opencode\.jsonc?|(\.config\/|\/etc\/)opencode|\.opencode\/(agent|mode|plugin|tool)/,
    home: {
        folder: '.config/opencode',
        variable: 'OPENCODE_CONFIG_DIR',
        names: ['opencode.json', 'opencode.jsonc', 'agent', 'agents', 'plugin', 'plugins'],
    },
    settingVariables: ['OPENCODE_CONFIG', 'OPENCODE_CONFIG_CONTENT', 'OPENCODE_PERMISSION'],
};
const OPENCODE_STARTER = (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_3__/* .starterOf */ .tQ)(PROGRAM);
const OPENCODE_TRUST = (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_3__/* .trustReaderOf */ .Tu)(PROGRAM);


/***/ })

};
;