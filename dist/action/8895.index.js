"use strict";
exports.id = 8895;
exports.ids = [8895];
exports.modules = {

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

/***/ 3520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ looksLikePathRegex),
/* harmony export */   KM: () => (/* binding */ looksLikeCommandRegex),
/* harmony export */   Rb: () => (/* binding */ wildcardMeantBy),
/* harmony export */   _T: () => (/* binding */ looksLikeNameRegex),
/* harmony export */   ux: () => (/* binding */ globsMeantBy)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66770);
// A regex where a glob or a wildcard is read: how to tell one, and what its author meant.


const REGEX_SIGNS = [
    /^\^|(?<![\\~])\$$/,
    /\\\.|\\[dws][+*{]/,
    /\.\+(?!\()|\)\?|\(\?|\(\.\*\)/,
    /\[\^\/\]|\w-\w\](\+|\{\d+\})/,
    // Outside an extended glob such as `@(a|b)`.
    /^[^(]*\||(?<![@+*?!])\([^()]*\|/,
    /(^|\/)\.\*([^/]*\/?\.\*|\/[\w.])/,
];
/** `.*` names a folder's hidden files. People mean that at the top, at home and after a wildcard. */
const ALL_OF_FOLDER = /(^|\/)[\w.-]*\w\/\.\*(?!\w|\.sw)/;
const AT_HOME = /^\/+(root|(home|Users)\/[^/]+)\/\.\*/;
/** As in `C:\Users\dana\.ssh`. */
const WINDOWS_PATH = /^([a-z]:|~|%\w+%)\\/i;
const looksLikePathRegex = (text) => !WINDOWS_PATH.test(text) &&
    (REGEX_SIGNS.some((sign) => sign.test(text)) || (ALL_OF_FOLDER.test(text) && !AT_HOME.test(text)));
const MOST_GLOBS = 6;
/** Stands for `.*` until its place in the path is known. */
const ANY = '\0';
function globOf(regex) {
    // With an anchor only at its end, it is a search for an ending.
    const whole = /^\\\..*\$$/.test(regex) ? `.*${regex}` : regex;
    return whole
        .replace(/\(\?:/g, '(')
        .replace(/^(\(\^\|\/\)|\^?\(\.[*+]\/\)\?)/, '**/')
        .replace(/(\(\/\.[*+]\)\?|\(\/\|\$\))\$?$/, '/**')
        .replace(/^\^|\$$/g, '')
        .replace(/\(\.[*+]\)|(?<!\\)\.[*+]\??/g, ANY)
        .replace(/(\[[^\]]+\]|\\[dw])([*+]|\{[\d,]+\})/g, '*')
        .replace(/\\([./-])/g, '$1')
        .replace(/\(([^()]*)\)\?|(\w)\?/g, '{,$1$2}')
        .replace(/\(([^()]*\|[^()]*)\)/g, '{$1}')
        .replace(/^[^{]*\|.*/s, '{$&}')
        .replaceAll('|', ',')
        .replace(/(?<=^|\/)\0(?=\/|$)/g, '**')
        .replace(/(?<=^|\/)\0/g, '**/*')
        .replaceAll(ANY, '*');
}
/** The globs that together say what a regex for paths was meant to. None if it is too involved. */
function globsMeantBy(regex, syntax) {
    const glob = globOf(regex);
    if (glob === '' || /[\\()^$+]/.test(glob.replace(/^\$\w+/, '')))
        return [];
    // Not every reader of braces takes an empty choice.
    const globs = syntax === 'glob' && !/[{,][,}]/.test(glob) ? [glob] : (0,_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .expandBraces */ .PH)(glob, MOST_GLOBS + 1);
    if (globs.length > MOST_GLOBS || globs.some(looksLikePathRegex))
        return [];
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(syntax === 'wildcard' ? globs.map((text) => text.replace(/\*\*(\/\*?)?/g, '*')) : globs);
}
/** In a command, `.*` after a slash or in `.env.*` names files. */
const looksLikeCommandRegex = (text) => /^\^|^\.[*+]|\\[sbwd.]|[\w ]\.[*+](?!\S*\/)|\(.*\|.*\)|\)\?/.test(text) && !text.includes('.env.*');
/** For a host, a tool, an agent or a branch. `example.*` and `10.0.*` are real wildcards. */
const looksLikeNameRegex = (text) => /^\^|\$$|\\[wd.]|(?<!\w)\.\*|\.\+|\(.*\|.*\)|\)\?/.test(text);
/** The same as a wildcard. Undefined if it is too involved. */
function wildcardMeantBy(regex) {
    const wildcard = regex
        .replace(/^\^|\$$/g, '')
        .replace(/\( \.\*\)\?$/, ' *')
        .replace(/\.[*+]/g, '*')
        .replace(/\\s\+?/g, ' ')
        .replaceAll('\\.', '.');
    return /[\\()|]/.test(wildcard) ? undefined : wildcard;
}


/***/ }),

/***/ 1862:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MA: () => (/* binding */ codeTextOf),
  sF: () => (/* binding */ deadGuard),
  Rb: () => (/* binding */ hitOfMatcher)
});

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/model/launch.ts
var launch = __webpack_require__(33386);
// EXTERNAL MODULE: ./src/wording/quote.ts
var quote = __webpack_require__(60400);
// EXTERNAL MODULE: ./src/wording/terms.ts + 1 modules
var terms = __webpack_require__(51979);
// EXTERNAL MODULE: ./src/rules/message.ts
var message = __webpack_require__(69556);
// EXTERNAL MODULE: ./src/rules/missing-scripts.ts
var missing_scripts = __webpack_require__(87914);
// EXTERNAL MODULE: ./src/common/origin.ts
var origin = __webpack_require__(43615);
// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/model/own-guard.ts
var own_guard = __webpack_require__(75381);
// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 16 modules
var parser = __webpack_require__(88989);
// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(77509);
// EXTERNAL MODULE: ./src/shell/parse.ts
var parse = __webpack_require__(62041);
// EXTERNAL MODULE: ./src/shell/programs.ts
var programs = __webpack_require__(17549);
;// CONCATENATED MODULE: ./src/shell/exit-status.ts
// Whether a command's exit status can become that of the shell code round it.




/** These only print, or pass text on, so their status says nothing about what came before. */
const PASSIVE = (0,programs/* wordSet */.dD)('true : false echo printf exit logger tee cat head tail sed awk tr cut sort uniq grep jq');
const READS_STATUS = /\$\{?\?|PIPESTATUS|\btrap\b/;
const STOPS_ON_ERROR = /(\bset|^#!.*)\s+(-\w+\s+)*(-[a-z]*e|-o errexit)/;
/** Commands in a word, as in `$(…)`, are left out: their output is what counts. */
function commandsUnder(node, above, found) {
    (0,limits/* enforce */.FE)('nesting', above.length / 4);
    const path = [...above, node];
    if (node.type === 'Command') {
        const words = [node.name, ...node.args].flatMap((word) => (word?.type === 'Word' ? word.value : []));
        found.push({ command: node, words, path });
    }
    else if (node.type !== 'Word') {
        (0,parser/* forEachChild */.dK)(node, (child) => void commandsUnder(child, path, found));
    }
    return found;
}
/** How one construct discards the status of its part. `options` is text that may set the shell's options. */
function discardBy(parent, part, options) {
    const indexIn = (parts) => parts.indexOf(part);
    switch (parent.type) {
        case 'Statement':
            return parent.background ? 'background' : undefined;
        case 'AndOr':
            return parent.operators.slice(indexIn(parent.commands)).includes('||') ? 'or' : undefined;
        case 'Pipeline':
            if (part !== parent.commands.at(-1) && !options.includes('pipefail'))
                return 'pipe';
            return parent.prefixes.some(({ type }) => type === 'Negation') ? 'negation' : undefined;
        case 'If':
            return part === parent.clause ? 'condition' : undefined;
        case 'Script':
        case 'CompoundList':
            return part === parent.commands.at(-1) || STOPS_ON_ERROR.test(options) ? undefined : 'later-command';
        default:
            return undefined;
    }
}
function discardOf({ command, words, path }, all, options) {
    const later = all.filter((other) => other.command.pos > command.pos);
    // A bare `exit` passes the status on, and one with another value may stand in for it.
    const mayPassOn = later.some(({ words: [name, value = ''] }) => /^(exit|return)$/.test(name ?? '') && !/^[01]$/.test(value));
    if (mayPassOn)
        return undefined;
    const isPassive = later.every((other) => PASSIVE.has((0,programs/* baseProgram */.yw)(other.words[0])));
    const isCondition = path.some((node) => node.type === 'If' && path.includes(node.clause));
    for (let depth = path.length - 1; depth > 0; depth--) {
        const [parent, part] = [path[depth - 1], path[depth]];
        // A function's status goes to its caller, which is not followed.
        if (parent?.type === 'Function')
            return undefined;
        const by = parent && part && discardBy(parent, part, options);
        if (by === undefined || (by === 'negation' && isCondition))
            continue;
        // `exec` ends the shell, so only a subshell of its own can lose the status.
        if (words[0] === 'exec' && by !== 'pipe' && by !== 'background')
            return undefined;
        return isPassive || by === 'later-command' || by === 'background' ? by : undefined;
    }
    return undefined;
}
/** Each costs a pass over the code. */
const MOST_WANTED = 20;
/**
 * The first of the wanted commands whose status of 2 or more is sure not to become the code's own. There is none where
 * anything may read the status or fail in its place. `shell` is a shebang for the shell that runs the code.
 */
function lostStatusIn(code, isWanted, shell = '') {
    const script = (0,parse/* parseShell */.aV)(code);
    if (script.errors?.length || READS_STATUS.test(code))
        return undefined;
    const all = commandsUnder(script, [], []);
    const wanted = all.filter(({ words }) => (0,parse/* commandsIn */.GO)(words).some((inner) => isWanted(inner.words)));
    for (const placed of wanted.slice(0, MOST_WANTED)) {
        const { words, command } = placed;
        const started = words.slice((0,programs/* programIn */.Wm)(words).index);
        const inline = (0,programs/* inlineShellCode */.Do)(started);
        const inner = inline && lostStatusIn(inline.code, isWanted, `#!${started.join(' ')}\n`);
        if (inner)
            return { ...inner, offset: command.pos };
        const by = discardOf(placed, all, shell + code);
        if (by)
            return { by, offset: command.pos, words };
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/shell/languages.ts
var languages = __webpack_require__(24893);
;// CONCATENATED MODULE: ./src/rules/swallowed-exit.ts
// The part of `dead-guard` about a check that refuses with 2, in a command that cannot end with it.









const DISCARDS = {
    or: ['the command after `||` replaces it', 'Remove that part, or write `|| exit 2`.'],
    pipe: ['a pipe ends with the code of its last command', 'Remove the pipe, or redirect to a file.'],
    background: ['`&` does not wait for it', 'Remove the `&`.'],
    negation: ['`!` turns it into 0', 'Remove the `!`.'],
    condition: ['the `if` only tests it', 'End the failing branch with `exit 2`.'],
    'later-command': ['a later command replaces it', 'Run the check last, or add `|| exit 2` to it.'],
};
const messages = (0,message/* defineMessages */.Y)({
    swallowedExit({ hook, lost }) {
        const [cause, advice] = DISCARDS[lost.by];
        return `${(0,quote/* capitalized */.l2)((0,terms/* launchTitle */.s1)(hook))} loses the exit code of ${(0,quote/* code */.aY)(lost.words.join(' '), 60)}: ${cause}. Only 2 blocks a call, so this check never does. ${advice}`;
    },
});
const EXITS_WITH_TWO = /(\b(exit|Exit|exitCode|SystemExit)|\b(EXIT_)?(BLOCK|DENY)\w*)[ (=]+2\b|\breturn 2;?$/m;
const ANSWERS_BY_OUTPUT = /ermissionDecision|["']decision\\?["']|\bdecision:/;
/** Whether a command starts a script, and does not only name it, as `test -f` does. */
function starts(words, { path }) {
    const [program = '', ...args] = words.slice((0,programs/* programIn */.Wm)(words).index);
    return ((0,programs/* runsCode */.ut)(program) ? args : [program]).some((word) => (0,paths/* baseName */.Fl)(word) === (0,paths/* baseName */.Fl)(path));
}
/** Many hooks on this trigger only log, and end with `|| true` on purpose. So the command must be seen to refuse. */
function swallowedExit(hook, workspace) {
    if (typeof hook.invocation !== 'string')
        return [];
    const pieces = [...workspace.codeOf(hook).pieces.values()].filter(({ isApplication }) => !isApplication);
    if ([hook.invocation, ...pieces.map((piece) => piece.text())].some((text) => ANSWERS_BY_OUTPUT.test(text)))
        return [];
    const refusing = pieces.filter((piece) => EXITS_WITH_TWO.test(piece.text()));
    const checks = pieces.filter((piece) => refusing.some((other) => other === piece || other.chain.includes(piece.path)));
    const isCheck = (words) => {
        const line = words.join(' ');
        if ((0,own_guard/* mayRunOwnGuard */.eF)({ ...hook, target: line }) && words.includes('guard'))
            return true;
        const holdsCode = (0,programs/* runsCode */.ut)(words[(0,programs/* programIn */.Wm)(words).index]) && EXITS_WITH_TWO.test(line);
        return (holdsCode || checks.some((piece) => (piece.task ? words.slice(1).includes(piece.task) : starts(words, piece))));
    };
    const hitAt = (origin, lost) => [
        { origin, key: `lost ${hook.target}`, level: 'warning', message: messages.swallowedExit({ hook, lost }) },
    ];
    const inCommand = lostStatusIn(hook.invocation, isCheck);
    if (inCommand)
        return hitAt(hook.origin, inCommand);
    for (const piece of checks.filter((check) => !refusing.includes(check))) {
        const text = piece.text();
        const lost = ((0,languages/* syntaxOfShebang */.ti)(text) ?? (0,languages/* syntaxOfName */.WC)(piece.path)) === 'shell' && lostStatusIn(text, isCheck);
        if (lost)
            return hitAt((0,origin/* fileOrigin */.DV)(piece.origin.position.path, text.slice(0, lost.offset).split('\n').length), lost);
    }
    return [];
}

;// CONCATENATED MODULE: ./src/rules/dead-guard.ts







const dead_guard_messages = (0,message/* defineMessages */.Y)({
    badMatcher: ({ matcher }) => `${(0,terms/* labelOfSource */.f3)(matcher)} does not compile, so the hook never runs. Correct the pattern.`,
    scriptMissing: ({ hook, path }) => `${(0,quote/* capitalized */.l2)((0,terms/* launchTitle */.s1)(hook))} runs ${(0,quote/* code */.aY)(path)}, which is not in the repository. A blocking hook that fails to start lets the call through. Commit the file, or correct the path.`,
    inBackground: ({ hook }) => `${(0,quote/* capitalized */.l2)((0,terms/* launchTitle */.s1)(hook))} exits with 2, but runs in the background, so the call does not wait for it. Run it in the foreground.`,
    exitsWithOne: ({ hook }) => `${(0,quote/* capitalized */.l2)((0,terms/* launchTitle */.s1)(hook))} exits with 1, but only 2 blocks a call. Write \`exit 2\`.`,
});
const hitOfMatcher = (hook, message) => ({
    origin: hook.matcher ?? hook.origin,
    key: `matcher ${hook.target}`,
    message,
});
/** A hook's command, and all the code behind it. */
const codeTextOf = (hook, { workspace }) => [hook.target, ...[...workspace.codeOf(hook).pieces.values()].map((piece) => piece.text())].join('\n');
function exitsWithOne(hook, scope) {
    const text = codeTextOf(hook, scope);
    return (/\bexit[ (]1\b/.test(text) &&
        !/\bexit[ (]+(2|"?\$)|ermissionDecision|decision|permission\W{0,2}:|^\s*(source|\.|exec) /m.test(text));
}
const deadGuard = {
    id: 'dead-guard',
    level: 'error',
    summary: 'A blocking hook can never block a tool call.',
    check: {
        launch(hook, scope) {
            // A plugin stops a call by throwing, and has no matcher and no exit code.
            if (!(0,launch/* isHook */.IA)(hook) || !hook.guard || hook.topic === 'plugin')
                return [];
            const { origin, matcher } = hook;
            if (matcher && hook.matcherError)
                return [hitOfMatcher(hook, dead_guard_messages.badMatcher({ matcher }))];
            const path = (0,missing_scripts/* missingScript */._)(hook, scope);
            if (path !== undefined)
                return [{ origin, key: path, message: dead_guard_messages.scriptMissing({ hook, path }) }];
            if (hook.isInBackground && /\bexit[ (]+2\b/.test(codeTextOf(hook, scope)))
                return [
                    { origin, key: `background ${hook.target}`, level: 'warning', message: dead_guard_messages.inBackground({ hook }) },
                ];
            if (!exitsWithOne(hook, scope))
                return (0,errors/* withinLimits */.oA)(() => swallowedExit(hook, scope.workspace), () => []);
            return [{ origin, key: `exit ${hook.target}`, level: 'warning', message: dead_guard_messages.exitsWithOne({ hook }) }];
        },
    },
};


/***/ }),

/***/ 11987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ allowsRefusedInRuns),
/* harmony export */   x: () => (/* binding */ allowsDeniedByParent)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4832);
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(43615);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82627);
/* harmony import */ var _model_delegation_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89159);
/* harmony import */ var _model_examples_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1384);
/* harmony import */ var _model_model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49860);
/* harmony import */ var _model_resource_kinds_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70191);
/* harmony import */ var _model_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56092);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76553);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(60400);
/* harmony import */ var _wording_terms_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(51979);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(69556);
// Where a delegate runs under its parent's rules, its own allows add nothing. `shadowed-rule` and `unused-approval` say so.












const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_9__/* .defineMessages */ .Y)({
    deniesDelegate: ({ source, delegates, example }) => `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_7__/* .capitalized */ .l2)((0,_wording_terms_js__WEBPACK_IMPORTED_MODULE_8__/* .labelOfSource */ .f3)(source))} binds this agent's delegates too, so ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_7__/* .codes */ .F4)(delegates)} ${delegates.length > 1 ? 'are refused what their own files allow' : 'is refused what its own file allows'}, such as ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(example.resource)}. Give the deny an exception. To hold back this agent alone, take the tool from it instead.`,
    refusedInRun: ({ source, parent, place }) => `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_7__/* .capitalized */ .l2)((0,_wording_terms_js__WEBPACK_IMPORTED_MODULE_8__/* .labelOfSource */ .f3)(source))} counts for nothing in ${(0,_wording_terms_js__WEBPACK_IMPORTED_MODULE_8__/* .runTitle */ .kh)(place)}: a delegate runs under the rules of ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(parent)}, and nobody is there to ask. Allow it in ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_7__/* .code */ .aY)(parent)} too.`,
});
/** Stands for the agents that only a blanket grant covers. */
const UNLISTED_ID = '\0';
/** The agents that a parent's file singles out. One that can start any agent is not meant to do each one's work. */
function namedDelegates(roster, parent) {
    if (!roster.engine.delegatesInherit || !(0,_model_delegation_js__WEBPACK_IMPORTED_MODULE_1__/* .mayDelegate */ .Rm)(roster, parent))
        return [];
    const clauses = parent.access('subagent');
    const lists = [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .possible */ .ux)(clauses), (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .unprompted */ .Vs)(clauses)].filter((ids) => !(0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_6__/* .contains */ .gR)(ids, UNLISTED_ID));
    if (lists.every((ids) => ids === _patterns_language_js__WEBPACK_IMPORTED_MODULE_6__/* .NOTHING */ .K$))
        return [];
    return [...roster.agents.values()].filter((agent) => agent !== parent && lists.some((ids) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_6__/* .contains */ .gR)(ids, agent.id)));
}
function allowsOf(delegate, isWanted) {
    return delegate
        .mayAllow()
        .filter(isWanted)
        .flatMap((capability) => {
        const clauses = delegate.access(capability);
        return clauses.flatMap((item) => {
            const source = item.decision === 'allow' && (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)(item);
            return source ? { delegate, capability, source, language: (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_6__/* .allOf */ .bn)([item.language, (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .unprompted */ .Vs)(clauses)]) } : [];
        });
    });
}
/** Its file may be written for another engine, under which each delegate keeps its own rules. */
const mayRunApart = ({ id, path }, { workspace }) => workspace.rosters.some(({ engine, agents }) => !engine.delegatesInherit && agents.get(id)?.path === path);
/** The parent's line that denies all of an allow, with an action that shows it. */
function denyOver({ capability, language }, session, { store }) {
    const denied = (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .forbidden */ .o0)(session);
    if (!(0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_6__/* .mayOverlap */ .$5)(language, denied) || !store.solver.covers(denied, language))
        return undefined;
    const resource = new _model_examples_js__WEBPACK_IMPORTED_MODULE_2__/* .Examples */ .E(store, capability).plain(language);
    const source = resource === undefined ? undefined : (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)((0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .decide */ .LD)(session, resource));
    return source && resource !== undefined ? { source, example: (0,_model_resource_kinds_js__WEBPACK_IMPORTED_MODULE_4__/* .shownAction */ .w1)(capability, resource) } : undefined;
}
/** Reported at the parent's deny, since a review checks the parent when either file changes. */
function allowsDeniedByParent(parent, roster, scope) {
    if (mayRunApart(parent, scope))
        return [];
    const sessionOf = (capability) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .rulesOf */ .fD)(parent.access(capability));
    const isRestricted = (capability) => sessionOf(capability).some((item) => item.decision === 'deny' && (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)(item));
    const denials = namedDelegates(roster, parent)
        .flatMap((delegate) => allowsOf(delegate, isRestricted))
        .flatMap((allow) => {
        const deny = denyOver(allow, sessionOf(allow.capability), scope);
        return deny ? { ...deny, id: allow.delegate.id } : [];
    });
    return [...(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .groupBy */ .$z)(denials, ({ source }) => (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_11__/* .lineAndColumn */ .q1)(source)).values()].map((group) => {
        const [{ source, example }] = group;
        const delegates = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .uniqueBy */ .pD)(group, ({ id }) => id).map(({ id }) => id);
        const message = messages.deniesDelegate({ source, delegates, example });
        return { origin: source, key: `delegates ${(0,_common_origin_js__WEBPACK_IMPORTED_MODULE_11__/* .placeless */ .vx)(source)}`, example, message };
    });
}
function refusedIn(run, { agent: parent, access }, scope) {
    const { store, workspace } = scope;
    const roster = (0,_model_model_js__WEBPACK_IMPORTED_MODULE_3__/* .rosterOf */ .ru)(workspace, parent.engine);
    if (!roster || (run.ways.length > 1 && mayRunApart(parent, scope)))
        return [];
    const isRefused = (allow) => !store.solver.isEmpty(allow.language) &&
        store.solver.isEmpty((0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_6__/* .allOf */ .bn)([allow.language, (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .possible */ .ux)(access(allow.capability))])) &&
        !denyOver(allow, (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .rulesOf */ .fD)(parent.access(allow.capability)), scope);
    const refused = namedDelegates(roster, parent)
        .filter(({ id }) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_6__/* .contains */ .gR)((0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .unprompted */ .Vs)(access('subagent')), id))
        .flatMap((delegate) => allowsOf(delegate, (capability) => capability !== 'subagent'))
        .filter(isRefused);
    // A rule for several capabilities, or a list, is one mistake.
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .uniqueBy */ .pD)(refused, ({ delegate, source }) => `${delegate.id} ${source.list || (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_11__/* .lineAndColumn */ .q1)(source)}`).map(({ delegate, capability, source }) => ({
        origin: source,
        key: `${(0,_model_run_js__WEBPACK_IMPORTED_MODULE_5__/* .keyOfPlace */ .gH)(run)} ${delegate.id} ${capability}`,
        message: messages.refusedInRun({ source, parent: parent.id, place: run.place }),
    }));
}
/** A run whose flags are not all known may approve more than is seen. */
const allowsRefusedInRuns = (scope) => scope.workspace.runs
    .filter(({ unresolved, place }) => !unresolved && place.kind !== 'step')
    .flatMap((run) => run.ways.flatMap((way) => refusedIn(run, way, scope)));


/***/ }),

/***/ 13332:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ renaming),
/* harmony export */   k: () => (/* binding */ rewriting)
/* harmony export */ });
/* harmony import */ var _syntax_edit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13715);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60400);


const rewriting = (node, text) => ({
    title: `Write ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(text)}`,
    edit: (0,_syntax_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .replaceValue */ .uQ)(node, text),
});
const renaming = (node, text) => ({
    title: `Rename it to ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(text)}`,
    edit: (0,_syntax_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .renameKey */ .ep)(node, text),
});


/***/ }),

/***/ 23782:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ keyPathOf)
/* harmony export */ });
/** Such as `mcpServers.docs.url`. Places in lists are left out, so that it stays the same when entries move. */
const keyPathOf = ({ keys }) => keys.filter((key) => typeof key === 'string').join('.');


/***/ }),

/***/ 87914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ missingScript)
/* harmony export */ });
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29353);

const NOT_COMMITTED = /^\.\.|[$%{*]|(^|\/)(dist|build|out|target|bin|node_modules|\.?venv|vendor)\//;
/** A script that a command names and the repository lacks. There is none if the command starts any file that exists. */
function missingScript(launch, { workspace }) {
    const { pieces, missing } = workspace.codeOf(launch);
    const paths = missing.map((path) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .pathFrom */ .Iw)(workspace.root, path));
    return [...pieces.values()].some(({ task }) => task === undefined)
        ? undefined
        : paths.find((path) => !NOT_COMMITTED.test(path));
}


/***/ }),

/***/ 21834:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aj: () => (/* binding */ regexesAmong),
/* harmony export */   TH: () => (/* binding */ patternDialect),
/* harmony export */   _C: () => (/* binding */ patternDialectOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4832);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29353);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82627);
/* harmony import */ var _patterns_stray_regex_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3520);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60400);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69556);
// A regex in a list of globs. A vendor spreads this rule, and adds the lists of its own files.






const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_4__/* .defineMessages */ .Y)({
    regexInPath({ pattern, meant, namesHidden }) {
        const effect = namesHidden ? ', in which `.*` fits only names that start with a dot' : '';
        const advice = meant.length > 0 ? `Write ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .codes */ .F4)(meant, meant.length)}.` : 'Write `*` for any part of a name.';
        return `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(pattern)} looks like a regex, but paths are globs${effect}. ${advice}${namesHidden ? ' If you mean only hidden files, write `.?*`.' : ''}`;
    },
    regexInWildcard: ({ pattern, rewritten }) => `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(pattern)} looks like a regex, but here only \`*\` is special.${rewritten === undefined ? '' : ` Write ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(rewritten)}.`}`,
});
function regexesAmong(globs, syntax) {
    return globs
        .filter(({ glob }) => (0,_patterns_stray_regex_js__WEBPACK_IMPORTED_MODULE_2__/* .looksLikePathRegex */ .AU)(glob))
        .map(({ origin, glob, entry = glob }) => {
        const at = entry.lastIndexOf(glob);
        const meant = (0,_patterns_stray_regex_js__WEBPACK_IMPORTED_MODULE_2__/* .globsMeantBy */ .ux)(glob, syntax).map((text) => entry.slice(0, at) + text + entry.slice(at + glob.length));
        const namesHidden = /^[\w./*~-]*\/\.\*$/.test(glob);
        const message = messages.regexInPath({ pattern: entry, rewritten: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(meant), meant, namesHidden });
        return { origin, key: entry, idle: entry, message };
    });
}
function inIgnoreFiles({ workspace: { root, ignoreSets }, isAffected }) {
    const lines = ignoreSets
        .filter(({ files }) => files.some((name) => isAffected((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(root, name))))
        .flatMap(({ hidden }) => hidden().flatMap((line) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_1__/* .originOf */ .yv)(line) ?? []))
        .filter(({ position }) => isAffected(position.path));
    return regexesAmong(lines.map((origin) => ({ origin, glob: origin.pattern?.trimEnd() ?? '' })), 'ignore');
}
function inPolicy({ position, text, names }) {
    const origin = { position };
    if (names === 'paths')
        return regexesAmong([{ origin, glob: text }], 'glob');
    // A command may hold a regex of its own, in quotes.
    const isRegex = names === 'commands' ? (0,_patterns_stray_regex_js__WEBPACK_IMPORTED_MODULE_2__/* .looksLikeCommandRegex */ .KM)(text.replace(/["'].*/s, '')) : (0,_patterns_stray_regex_js__WEBPACK_IMPORTED_MODULE_2__/* .looksLikeNameRegex */ ._T)(text);
    const message = messages.regexInWildcard({ pattern: text, rewritten: (0,_patterns_stray_regex_js__WEBPACK_IMPORTED_MODULE_2__/* .wildcardMeantBy */ .Rb)(text) });
    return isRegex ? [{ origin, key: text, message }] : [];
}
const patternDialect = {
    id: 'pattern-dialect',
    level: 'warning',
    summary: 'A pattern is written in a syntax that is not read at that place.',
    check: {
        workspace: inIgnoreFiles,
        repository: ({ repository }) => repository.ownPolicy.patterns.flatMap(inPolicy),
    },
};
/** The rule for a vendor whose only check is that of its globs. */
const patternDialectOf = (vendor, syntax, globsIn) => ({ ...patternDialect, vendor, check: { file: (file) => regexesAmong(globsIn(file), syntax) } });


/***/ }),

/***/ 3488:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ trustAllInCiWith),
/* harmony export */   f: () => (/* binding */ trustAllInCi)
/* harmony export */ });
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60400);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69556);


const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({
    trustsAll: ({ flag, advice }) => `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(flag)} lets the agent do what it would otherwise ask about, and it can reach the job's secrets. ${advice}`,
});
/** A vendor gives the advice that names its own flags. */
const trustAllInCiWith = (advice) => ({
    id: 'trust-all-in-ci',
    level: 'warning',
    summary: 'A CI workflow starts an agent with every prompt approved.',
    check: {
        workspace: ({ workspace }) => workspace.runs.flatMap(({ place, origin, trustsShellBy: flag }) => place.kind === 'job' && flag !== undefined ? [{ origin, message: messages.trustsAll({ flag, advice }) }] : []),
    },
});
const trustAllInCi = trustAllInCiWith('Allow only what the job needs.');


/***/ }),

/***/ 34443:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EK: () => (/* binding */ hitOfKey),
/* harmony export */   Im: () => (/* binding */ isEmpty),
/* harmony export */   Ry: () => (/* binding */ soundsRestrictive),
/* harmony export */   UX: () => (/* binding */ isIgnoredKey),
/* harmony export */   a: () => (/* binding */ unknownKey),
/* harmony export */   eT: () => (/* binding */ ignoredKeysIn)
/* harmony export */ });
/* harmony import */ var _common_suggest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17111);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60400);
/* harmony import */ var _fixes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13332);
/* harmony import */ var _key_path_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23782);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69556);





const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .defineMessages */ .Y)({
    ignored: ({ reason, losesRestriction, advice, meant }, { say, vendor }) => `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .capitalized */ .l2)(say(reason))}, so ${vendor} ignores it${losesRestriction ? ' and the restriction does not apply' : ''}.${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .suggestion */ .h)(advice, meant)}`,
});
const isIgnoredKey = (problem) => problem.kind === 'unknown-key' && !problem.fatal && problem.node !== undefined;
const ignoredKeysIn = ({ loaded, problems }) => loaded ? problems.filter(isIgnoredKey) : [];
const isEmpty = ({ value, children }) => !value || (typeof value === 'object' && children.length === 0);
const RESTRICTS = /den(y|ied)|block|disallow|exclud|forbid|restrict|confirm|^disabled(Tools)?$/i;
/** Whether a key, or one below it, is named like a restriction. `others` are a vendor's own such names. */
function soundsRestrictive(node, meant, others) {
    if (isEmpty(node))
        return false;
    const inner = node.descendants().filter((item) => !isEmpty(item));
    const names = [meant ?? node.name, ...inner.map((item) => (item.key === 'effect' ? item.text : item.name))];
    return names.some((name) => RESTRICTS.test(name) || others?.test(name));
}
/** A key that resembles nothing may be a note or another tool's, so by default it is only a notice. */
function hitOfKey({ node, origin, reason }, diagnosis, levelIfForeign = 'notice') {
    const { advice, meant, losesRestriction } = diagnosis;
    const isRecognised = (advice ?? meant) !== undefined;
    const levelIfHarmless = isRecognised ? 'warning' : levelIfForeign;
    return {
        origin,
        key: (0,_key_path_js__WEBPACK_IMPORTED_MODULE_4__/* .keyPathOf */ .K)(node),
        level: losesRestriction ? 'error' : levelIfHarmless,
        message: messages.ignored({ ...diagnosis, reason }),
        ...(isRecognised && { idle: node.spelling }),
        fix: meant === undefined || node.parent?.get(meant) ? undefined : (0,_fixes_js__WEBPACK_IMPORTED_MODULE_2__/* .renaming */ .e)(node, meant),
    };
}
function checkFile(file) {
    return ignoredKeysIn(file).map((key) => {
        const meant = (0,_common_suggest_js__WEBPACK_IMPORTED_MODULE_0__/* .nearest */ .p)(key.node.name, key.known);
        return hitOfKey(key, { meant, losesRestriction: soundsRestrictive(key.node, meant) });
    });
}
const unknownKey = {
    id: 'unknown-key',
    level: 'warning',
    loudest: 'error',
    summary: 'The agent tool ignores a key, so what the key says does not apply.',
    check: { file: checkFile },
};


/***/ }),

/***/ 41994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ checkDeny),
/* harmony export */   Z: () => (/* binding */ weakDeny)
/* harmony export */ });
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82627);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91933);
/* harmony import */ var _model_resource_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70191);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76553);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60400);
/* harmony import */ var _fixes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13332);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69556);







const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_6__/* .defineMessages */ .Y)({
    nearMiss(miss) {
        const limit = miss.isCommand
            ? 'refuses only that exact command, not one that contains it'
            : 'covers only the root of the workspace';
        return `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(miss.pattern)} ${limit}, so ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(miss.resource)} ${miss.isAllowed ? 'is allowed' : 'only asks'}. Write ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(miss.rewritten)}.`;
    },
});
function nearMissOf({ node: { text }, capability, language }, syntax) {
    if (capability === 'shell') {
        const command = syntax.withoutAnchors(text).trim();
        if (!/^\w[\w ./=:~-]*$/.test(command))
            return undefined;
        return { resource: `${command} any-argument`, rewritten: syntax.withAnyArguments(command) };
    }
    if (capability !== 'fs_read' && capability !== 'fs_write')
        return undefined;
    if (!/^(\.env[\w.*]*|\*\.(env|pem|key))$/.test(text))
        return undefined;
    const deeper = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .modelPath */ .LH)(`api/${text.replace(/^\*/, 'server').replaceAll('*', '')}`);
    return (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .contains */ .gR)(language, deeper) ? undefined : { resource: deeper, rewritten: `**/${text}` };
}
function checkDeny(deny, syntax, access) {
    const { node, capability } = deny;
    const miss = nearMissOf(deny, syntax);
    if (!miss)
        return [];
    const { decision } = (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .decide */ .LD)((0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .rulesOf */ .fD)(access(capability)), miss.resource);
    if (_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .RANK */ .Vz[decision] === _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .RANK */ .Vz.deny)
        return [];
    const example = (0,_model_resource_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .shownAction */ .w1)(capability, miss.resource);
    const [isCommand, isAllowed] = [capability === 'shell', decision === 'allow'];
    return [
        {
            origin: node,
            key: node.text,
            level: isCommand && isAllowed ? 'warning' : 'notice',
            example,
            message: messages.nearMiss({ ...miss, pattern: node.text, resource: example.resource, isCommand, isAllowed }),
            fix: (0,_fixes_js__WEBPACK_IMPORTED_MODULE_5__/* .rewriting */ .k)(node, miss.rewritten),
        },
    ];
}
/** The fix is in a vendor's own syntax, so each vendor hands its denies to `checkDeny`. */
const weakDeny = {
    id: 'weak-deny',
    level: 'warning',
    summary: 'A deny covers less than it seems to.',
    check: {},
};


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


/***/ })

};
;