"use strict";
exports.id = 1721;
exports.ids = [1721];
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

/***/ 72715:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LW: () => (/* binding */ withoutRunFlags),
/* harmony export */   Od: () => (/* binding */ runOptionsInSource),
/* harmony export */   Wg: () => (/* binding */ FLAGS),
/* harmony export */   ZT: () => (/* binding */ runOptionsIn),
/* harmony export */   vF: () => (/* binding */ altersSetUp)
/* harmony export */ });
/* harmony import */ var _reach_flags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86084);
/* harmony import */ var _shell_programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17549);
/* harmony import */ var _engines_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8231);



const FLAGS = {
    engines: _engines_names_js__WEBPACK_IMPORTED_MODULE_2__/* .ENGINE_NAMES */ .G,
    flags: [
        // Over ACP, the client answers every prompt.
        { name: /^(--trust-all-tools|-[rv]*a[rv]*|acp)$/, means: 'trusts-all' },
        { name: /^--trust-tools$/, means: 'trusted-tools' },
        { name: /^--(agent|profile)$/, means: 'agent' },
        { name: /^--agent-engine$/, means: 'engine' },
        { name: /^--v\d$/, means: 'engine-by-name' },
        { name: /^--cloud$/, means: 'nothing', selects: 'v3' },
        // The session works on that repository, whose agents are not these.
        { name: /^--repo$/, means: 'unknown-value', selects: 'v3' },
        { name: /^--sandbox$/, means: 'sandbox' },
        { name: /^(--(model|effort|wrap|format|output-format|resume-id)|-[wf])$/, means: 'harmless-value' },
        {
            name: /^(chat|--(no-interactive|non-interactive|verbose|resume|require-mcp-startup|trust-workspace|no-color)|-v+|-r)$/,
            means: 'nothing',
        },
    ],
};
const IS_KIRO = /^(kiro-cli(-chat)?|kiro|q|qchat)$/;
const ONLY_OF_A_RUN = /^--(trust-all-tools|trust-tools|no-interactive)(=|$)/;
const STARTS_NOTHING = /^(-h|--help|-V|--version|--list-(models|sessions)|--delete-session)$/;
const KEEPS_ACP_ON_V2 = /^(--(agent|model|effort|trust-(all-)?tools)(=|$)|-a$)/;
const OTHER_COMMAND = /^(login|logout|whoami|user|profile|settings|agent|mcp|doctor|diagnostic|update|setup|version|help|issue|integrations|theme|translate|inline|init)$/;
/** The words after Kiro's name, if a command starts a chat. */
function wordsOfRun(words) {
    const { index } = (0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .programIn */ .Wm)(words);
    const at = words.findIndex((word) => IS_KIRO.test((0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .baseProgram */ .yw)(word)));
    const rest = words.slice((at < 0 ? index : at) + 1);
    const [hasVerb, hasFlag] = [
        rest.includes('chat') || rest.includes('acp'),
        rest.some((word) => ONLY_OF_A_RUN.test(word)),
    ];
    if (rest.some((word) => STARTS_NOTHING.test(word) &&
        (word === rest[0] || rest.every((other) => other.startsWith('-') || other === 'chat'))))
        return undefined;
    if (at < 0)
        return rest.includes('chat') && hasFlag ? rest : undefined;
    if (OTHER_COMMAND.test(rest[0] ?? ''))
        return undefined;
    const isPlainStart = at === index && (0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .baseProgram */ .yw)(words[at]).startsWith('kiro-cli') && rest.length > 0 && words[0] !== 'command';
    return hasVerb || hasFlag || isPlainStart ? rest : undefined;
}
/** Undefined unless a command starts Kiro's chat. */
function runOptionsIn(words) {
    const rest = wordsOfRun(words);
    if (!rest)
        return undefined;
    const options = (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRunFlags */ .y)(FLAGS, rest);
    if (rest[0] === 'acp' && rest.some((word) => KEEPS_ACP_ON_V2.test(word)))
        options.engine ??= 'v2';
    return options;
}
/** Of a program in another language, only the flags that plainly trust something are read. */
function runOptionsInSource(words) {
    const namesKiro = words.some((word) => /(^|\/)kiro-cli$/.test(word)) && (words.includes('chat') || words.includes('acp'));
    if (!namesKiro && !words.includes('--trust-all-tools'))
        return undefined;
    const followsChat = (index) => words.slice(Math.max(0, index - 6), index).includes('chat');
    const trusts = (word, index) => /^(--trust-(all-tools|tools=.*)|acp)$/.test(word) || (word === '-a' && followsChat(index));
    return (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRunFlags */ .y)(FLAGS, words.filter(trusts));
}
/** A run's flags are compared as a run's, and its prompt and its model are no part of access. */
const withoutRunFlags = (words) => {
    const { index, isSure } = (0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .programIn */ .Wm)(words);
    const isLiteral = words.every((word) => !/(?<!\\)(\\\\)*[$`*?[{<]/.test(word));
    const options = isSure && isLiteral && /^(kiro-cli|q)$/.test(words[index] ?? '') ? runOptionsIn(words) : undefined;
    return options ? [...words.slice(0, index + 1), 'chat', ...options.unresolved] : words;
};
const SET_UP_PATH = /(^|\/)\.kiro(\/?$|\/(agents|settings|hooks|workspace-roots))|\.kiroignore$|\/etc\/kiro/;
/** Whether a call sets Kiro up outside the repository's files, which changes what a later run may do. */
function altersSetUp({ words, outputFiles, variables }) {
    const { index } = (0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .programIn */ .Wm)(words);
    const [program, verb = '', next = ''] = [(0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .baseProgram */ .yw)(words[index]), words[index + 1], words[index + 2]];
    if (IS_KIRO.test(program))
        return verb === 'settings'
            ? /agent|trust|tool|permission|sandbox|mcp/i.test(next)
            : /^(agent|mcp)$/.test(verb) && !/^(list|status|validate)$/.test(next);
    const writes = program === 'git' ? /^(checkout|restore|clone)$/.test(verb) : (0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .writesOperands */ .T)(program);
    const homes = variables.texts('KIRO_HOME').filter(Boolean);
    const isSetUpPath = (word) => SET_UP_PATH.test(word) || homes.some((home) => `${word}/`.startsWith(`${home}/`));
    return [...outputFiles, ...(writes ? words : [])].some(isSetUpPath);
}


/***/ }),

/***/ 71721:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KIRO_TRUST: () => (/* binding */ KIRO_TRUST)
/* harmony export */ });
/* harmony import */ var _reach_flags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86084);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23024);
/* harmony import */ var _runs_command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72715);
// Reads trust from a statement of any file. There, a word that is not understood is no cause for doubt unless it says what is trusted.



const TRUST_FLAG = /--trust-(all-)?tools(?![\w-])/;
const aboutTrust = (options) => options && {
    ...options,
    unresolved: options.unresolved.filter((word) => TRUST_FLAG.test(word) && !(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(word) && !options.trustsAllBy),
};
const KIRO_TRUST = {
    flag: TRUST_FLAG,
    inWords(words, flagsAloneCount) {
        const hasFlag = flagsAloneCount && words.some((word) => word.startsWith('--') && TRUST_FLAG.test(word));
        // The program may be named elsewhere, as where its flags are collected in a variable.
        const fromFirstFlag = () => words.slice(words.findIndex((word) => word.startsWith('--')));
        return aboutTrust((0,_runs_command_js__WEBPACK_IMPORTED_MODULE_2__/* .runOptionsIn */ .ZT)(words) ?? (hasFlag ? (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRunFlags */ .y)(_runs_command_js__WEBPACK_IMPORTED_MODULE_2__/* .FLAGS */ .Wg, fromFirstFlag()) : undefined));
    },
    inAction: async (uses, inputs) => aboutTrust((await Promise.all(/* import() */[__webpack_require__.e(8989), __webpack_require__.e(9861)]).then(__webpack_require__.bind(__webpack_require__, 59861))).actionStart(uses, inputs)?.options),
};


/***/ })

};
;