"use strict";
exports.id = 9861;
exports.ids = [9861];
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

/***/ 62041:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Du: () => (/* binding */ parseCommandLine),
/* harmony export */   GB: () => (/* binding */ parseCleanly),
/* harmony export */   GO: () => (/* binding */ commandsIn),
/* harmony export */   aV: () => (/* binding */ parseShell)
/* harmony export */ });
/* unused harmony exports simpleCommand, filesOf */
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88989);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77509);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17549);




/** The parser takes a long time to give up on substitutions inside one another, so they are counted first. */
function parseShell(text) {
    let depth = 0;
    for (const [mark] of text.matchAll(/[$<>]\(|\$\{|[)}]/g))
        (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .enforce */ .FE)('nesting', (depth = mark.length === 2 ? depth + 1 : Math.max(0, depth - 1)));
    return (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text);
}
/** Undefined unless every shell parses the text alike. They differ on a carriage return, and on a quote inside `$'…'`. */
function parseCleanly(text) {
    const script = (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .withinLimits */ .oA)(() => parseShell(text), () => undefined);
    return script?.errors?.length || /\r|\$'[^']*\\'/.test(text) ? undefined : script;
}
function simpleCommand(node, source, nested) {
    const words = [...(node.name ? [node.name] : []), ...node.args];
    const spoken = [...node.prefix.filter((item) => item.type === 'Assignment'), ...words];
    return {
        text: source.slice(spoken[0]?.pos ?? 0, spoken.at(-1)?.end ?? 0),
        words: words.map((word) => (word.type === 'Word' ? word.value : word.text)),
        nested,
        pipedFrom: undefined,
        redirects: node.redirects.map((item) => ({
            operator: item.operator,
            target: item.type === 'Redirect' ? (item.target?.value ?? '') : '',
        })),
    };
}
function filesOf({ operator, target }) {
    const isStream = operator.endsWith('&') && /^(\d+-?|-)$/.test(target?.value ?? '');
    if (!target ||
        isStream ||
        /^(\/dev\/(null|std(in|out|err))|\$null|nul)$/i.test(target.value) ||
        /^[<>]\(/.test(target.text))
        return [];
    return [{ path: target.value, isWritten: operator.includes('>'), isLiteral: !/[$`*?[{]|^~[^/]/.test(target.text) }];
}
/** The simple commands of a command line, in order. Nothing is run or expanded. */
function parseCommandLine(line) {
    (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .enforce */ .FE)('commandLength', line.length);
    const found = new Map();
    const files = [];
    let valid = true;
    const visit = (node, source, scripts, depth) => {
        (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .enforce */ .FE)('nesting', depth / 4);
        if (node.type === 'Script' && node.errors?.length)
            valid = false;
        if (node.type === 'Command')
            found.set(node, simpleCommand(node, source, scripts > 1));
        if (node.type === 'Redirect')
            files.push(...filesOf(node));
        const innerSource = node.type === 'Script' ? (node.source ?? source) : source;
        (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .forEachChild */ .dK)(node, (child) => visit(child, innerSource, scripts + Number(node.type === 'Script'), depth + 1));
        if (node.type !== 'Pipeline')
            return;
        node.commands.forEach((stage, index) => {
            const [reader, writer] = [found.get(stage), node.commands[index - 1]];
            if (reader && writer)
                reader.pipedFrom = found.get(writer);
        });
    };
    visit(parseShell(line), line, 0, 0);
    return { commands: [...found.values()].filter((command) => command.text !== ''), files, valid };
}
const withInner = (command, depth) => {
    (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .enforce */ .FE)('nesting', depth);
    const inner = (0,_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .inlineShellCode */ .Do)(command.words.slice((0,_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .programIn */ .Wm)(command.words).index));
    return [
        command,
        ...(inner ? parseCommandLine(inner.code).commands : []).flatMap((item) => withInner(item, depth + 1)),
    ];
};
/** The simple commands of a line, or of a program with its arguments, with those behind `bash -c`. */
function commandsIn(command) {
    const outer = typeof command === 'string'
        ? parseCommandLine(command).commands
        : [{ text: command.join(' '), words: command, nested: false, pipedFrom: undefined, redirects: [] }];
    return outer.flatMap((item) => withInner(item, 0));
}


/***/ }),

/***/ 59861:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   actionStart: () => (/* binding */ actionStart)
/* harmony export */ });
/* harmony import */ var _ci_action_names_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(86629);
/* harmony import */ var _ci_labels_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53961);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4832);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _reach_flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86084);
/* harmony import */ var _reach_starter_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(65044);
/* harmony import */ var _shell_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62041);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23024);
/* harmony import */ var _kit_action_inputs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2552);
/* harmony import */ var _kit_unknown_actions_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(21000);
/* harmony import */ var _files_layout_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13275);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(72715);












const OFFICIAL = /^(kirodotdev-labs|karancode)\/kiro-action$/i;
const WITH_TOOL_LISTS = /^ndmxjp\/kiro-action$/i;
const REVIEW_SERVICE = /^kirodotdev\/kiro-reviewer-action$/i;
const OWN_ENDPOINT = /^https:\/\/([a-z\d-]+\.)?app\.kiro\.dev\/?$/i;
/** As a word, or joined to another that is usual in such a name. `akiroz` and `kirov` are other words. */
const NAMES_KIRO = /(?<![a-z])(setup|run|aws)?kiro(?![a-z])|(?<![a-z])kiro(dotdev|dev|cli|action|agent|review|code|bot|ai\b)/i;
const namesKiro = (name) => NAMES_KIRO.test(name.replace(/(?<=[a-z])(?=[A-Z])/g, '-')) || NAMES_KIRO.test(name);
const LETS_MORE_IN = /^(allowed_(bots|non_write_users)|additional_permissions|trigger_phrase|(label|assignee)_trigger)$/;
function wordsIn(text) {
    const { commands } = (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .withinLimits */ .oA)(() => (0,_shell_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseCommandLine */ .Du)(`kiro ${text.replace(/\s+/g, ' ')}`), () => ({ commands: [], files: [], valid: false }));
    return ((0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .only */ .j6)(commands)?.words.slice(1) ?? [(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_4__/* .unknownValue */ .Uo)(text)]).map(_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_4__/* .unquoted */ .qZ);
}
/** Kiro's review action calls a service and starts no agent, so only where it sends its key counts. */
function reviewServiceStart(endpoint) {
    if (endpoint === '' || OWN_ENDPOINT.test(endpoint))
        return undefined;
    const options = { ...(0,_reach_starter_js__WEBPACK_IMPORTED_MODULE_9__/* .noOptions */ .S)(), unresolved: [endpoint] };
    return { options, grants: [], doubt: { kind: 'run-key-sent', endpoint: (0,_ci_labels_js__WEBPACK_IMPORTED_MODULE_0__/* .readable */ .HD)(endpoint) } };
}
/** Undefined for an action that starts no agent of Kiro's. */
function actionStart(uses, given) {
    const name = (0,_ci_action_names_js__WEBPACK_IMPORTED_MODULE_10__/* .withoutRef */ .i)(uses);
    if (!namesKiro(name) && !(0,_kit_unknown_actions_js__WEBPACK_IMPORTED_MODULE_11__/* .takesArgumentsFor */ .YH)(_files_layout_js__WEBPACK_IMPORTED_MODULE_6__/* .KIRO */ .O.id, given))
        return undefined;
    const inputs = new _kit_action_inputs_js__WEBPACK_IMPORTED_MODULE_5__/* .ActionInputs */ .W(given);
    if (REVIEW_SERVICE.test(name))
        return reviewServiceStart(inputs.take('endpoint') ?? '');
    const { options } = inputs;
    const isOfficial = OFFICIAL.test(name);
    if (!isOfficial && !WITH_TOOL_LISTS.test(name))
        return (0,_kit_unknown_actions_js__WEBPACK_IMPORTED_MODULE_11__/* .unknownActionStart */ .d8)(uses, given, (flag) => flag === '--trust-all-tools');
    if (isOfficial)
        (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRunFlags */ .y)(_command_js__WEBPACK_IMPORTED_MODULE_7__/* .FLAGS */ .Wg, wordsIn(inputs.take('kiro_args') ?? '--trust-all-tools'), options);
    else {
        if (!/^false$/i.test(inputs.takeKnown('trust_all_tools') ?? 'false'))
            options.trustsAllBy = 'trust_all_tools';
        options.trustedTools.push(...(0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .M)(inputs.takeKnown('allowed_tools')).flatMap((entry) => entry.split(/\s+/)));
        options.trustedCommands.push(...(0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .M)(inputs.takeKnown('allowed_shell_commands')));
        (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRunFlags */ .y)(_command_js__WEBPACK_IMPORTED_MODULE_7__/* .FLAGS */ .Wg, ['--agent-engine', inputs.take('agent_engine') ?? 'v2', ...wordsIn(inputs.take('kiro_args') ?? '')], options);
    }
    const grants = inputs.left
        .filter(([key]) => LETS_MORE_IN.test(key))
        .flatMap(([key]) => (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .M)(inputs.take(key)).map((entry) => `${key}: ${entry}`));
    inputs.resolveRest((key, value) => _kit_unknown_actions_js__WEBPACK_IMPORTED_MODULE_11__/* .HARMLESS_INPUT */ .xG.test(key) && !value.includes('--trust-'));
    return { options, grants, doubt: { kind: 'run-flags' } };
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