"use strict";
exports.id = 438;
exports.ids = [438];
exports.modules = {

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
    const triggers = exposure?.triggers.map(({ event, filters }) => [event, [...filters]]);
    const handed = exposure && [
        exposure.conditions.map(({ condition }) => condition),
        exposure.permissions?.value,
        exposure.credentials.map(({ name }) => name),
    ];
    return JSON.stringify([run.place, flags, sandboxedBy, unresolved?.content, triggers, handed]);
}
/** Equal for runs after steps that do the same. */
const keyOfPreparations = ({ exposure }) => JSON.stringify(exposure?.preparations.map(({ kind, identity, settings, conditions, guards }) => [
    kind,
    identity,
    settings.map(({ name, value }) => [name, value]),
    conditions.map(({ condition }) => condition),
    guards,
]) ?? []);


/***/ }),

/***/ 94823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ onceForAlike),
/* harmony export */   T: () => (/* binding */ unlessAlikePassed)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4832);

/** By workspace, engine, capability and statement. */
const answersIn = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoizeWeakly */ .qe)(() => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)(() => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)(() => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)(() => new Map()))));
/**
 * Asks a question about one capability once for all agents that say the same of it. Most agents do agree on most, so
 * their clauses need not even be built. The answer must name no line, since lines differ.
 */
function onceForAlike(question, workspace, agent, capability, ask) {
    const answers = answersIn(workspace)(agent.engine)(capability)(agent.statedAbout(capability));
    let answer = answers.get(question);
    if (answer === undefined && !answers.has(question))
        answers.set(question, (answer = ask()));
    return answer;
}
/** Runs a check of one capability, unless it found nothing in an agent that says the same of that capability. */
function unlessAlikePassed(question, workspace, agent, capability, check) {
    if (!workspace || !agent)
        return check();
    let found;
    const passes = onceForAlike(question, workspace, agent, capability, () => (found = check()).length === 0);
    return passes ? [] : (found ?? check());
}


/***/ }),

/***/ 1862:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ deadGuard),
  R: () => (/* binding */ hitOfMatcher)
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
    badMatcher: ({ matcher }) => `${(0,terms/* labelOfSource */.f3)(matcher)} does not compile, so the guard never fires.`,
    scriptMissing: ({ hook, path }) => `${(0,quote/* capitalized */.l2)((0,terms/* launchTitle */.s1)(hook))} runs ${(0,quote/* code */.aY)(path)}, which is not in the repository. A guard that fails to start lets the call through.`,
    exitsWithOne: ({ hook }) => `${(0,quote/* capitalized */.l2)((0,terms/* launchTitle */.s1)(hook))} exits with 1, but only 2 blocks a call. Write \`exit 2\`.`,
});
const hitOfMatcher = (hook, message) => ({
    origin: hook.matcher ?? hook.origin,
    key: `matcher ${hook.target}`,
    message,
});
function exitsWithOne(hook, { workspace }) {
    const text = [hook.target, ...[...workspace.codeOf(hook).pieces.values()].map((piece) => piece.text())].join('\n');
    return (/\bexit[ (]1\b/.test(text) && !/\bexit[ (]+(2|"?\$)|ermissionDecision|decision|^\s*(source|\.|exec) /m.test(text));
}
const deadGuard = {
    id: 'dead-guard',
    level: 'error',
    summary: 'A hook that should check tool calls can never block one.',
    check: {
        launch(hook, scope) {
            if (!(0,launch/* isHook */.IA)(hook) || !hook.guard)
                return [];
            const { origin, matcher } = hook;
            if (matcher && hook.matcherError)
                return [hitOfMatcher(hook, dead_guard_messages.badMatcher({ matcher }))];
            const path = (0,missing_scripts/* missingScript */._)(hook, scope);
            if (path !== undefined)
                return [{ origin, key: path, message: dead_guard_messages.scriptMissing({ hook, path }) }];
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

/***/ 8874:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ duplicateAgent)
/* harmony export */ });
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60400);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69556);


const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({
    sharedId: ({ winner, isTwin }) => `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(winner.path)} also has the id ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(winner.id)}, and the ${winner.engine.name} engine uses that file instead of this one. ${isTwin ? 'Keep their limits in step.' : 'Give each its own `name`.'}`,
});
const stemOf = (path) => path.replace(/\.\w+$/, '');
const checkFile = ({ agents: own }, { workspace }) => workspace.rosters.flatMap(({ engine, agents }) => {
    const agent = own.find((item) => item.engine === engine);
    const winner = agent && agents.get(agent.id);
    if (!winner || winner === agent)
        return [];
    // A JSON and a Markdown file side by side usually serve one engine each, on purpose.
    const isTwin = stemOf(agent.path) === stemOf(winner.path);
    return [
        { origin: agent.origin, level: isTwin ? 'notice' : 'warning', message: messages.sharedId({ winner, isTwin }) },
    ];
});
const duplicateAgent = {
    id: 'duplicate-agent',
    level: 'warning',
    summary: (vendor) => `Two files have one id, so ${vendor} uses only one of them.`,
    check: { agentFile: checkFile },
};


/***/ }),

/***/ 88564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ duplicateKey),
/* harmony export */   r: () => (/* binding */ hitOfOverridden)
/* harmony export */ });
/* harmony import */ var _syntax_edit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13715);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66267);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60400);
/* harmony import */ var _key_path_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23782);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69556);





const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .defineMessages */ .Y)({
    repeated: ({ key, line }, { vendor }) => `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(key)} is already given on line ${line}. ${vendor} refuses the file or keeps only the last one, depending on the client. Keep one.`,
});
const hitOfOverridden = (node) => ({
    origin: (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOrigin */ ._9)(node.parent?.get(node.key) ?? node),
    key: (0,_key_path_js__WEBPACK_IMPORTED_MODULE_4__/* .keyPathOf */ .K)(node),
    message: messages.repeated({ key: node.name, line: node.keyPosition.line }),
    fix: { title: 'Remove the earlier one', edit: (0,_syntax_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .remove */ .TF)(node) },
});
const duplicateKey = {
    id: 'duplicate-key',
    level: 'error',
    summary: (vendor) => `A key is given twice, so a reader and ${vendor} may see different values.`,
    check: { file: ({ document }) => (document?.root ? (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .overridden */ .Je)(document.root).map(hitOfOverridden) : []) },
};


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

/***/ 78180:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $k: () => (/* binding */ letsTheAgent),
/* harmony export */   NB: () => (/* binding */ allows),
/* harmony export */   Rr: () => (/* binding */ grantsOf),
/* harmony export */   bO: () => (/* binding */ hitOf),
/* harmony export */   fT: () => (/* binding */ allowedAmong),
/* harmony export */   lc: () => (/* binding */ samplesOf),
/* harmony export */   od: () => (/* binding */ grantOf),
/* harmony export */   p6: () => (/* binding */ commandName)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4832);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82627);
/* harmony import */ var _model_examples_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1384);
/* harmony import */ var _model_probes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85570);
/* harmony import */ var _model_resource_kinds_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70191);
/* harmony import */ var _model_risks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50209);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76553);
/* harmony import */ var _patterns_sample_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52449);
/* harmony import */ var _patterns_store_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80365);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(60400);
/* harmony import */ var _wording_terms_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(51979);
/* harmony import */ var _alike_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(94823);












const MOST_GRANTS_OF_A_KIND = 6;
/** Whether a pattern may cover an instance of a risk. Agents share most of their patterns, so each is asked once. */
const mayAllow = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_7__/* .perStoreAndKey */ .R6)((store, sought) => {
    const known = sought.proof.length > 0 ? sought.proof : sought.examples;
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .memoize */ .Bj)((language) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_5__/* .firstMember */ .PE)(language, known) !== undefined ||
        (0,_model_probes_js__WEBPACK_IMPORTED_MODULE_2__/* .probesOf */ .p)(language, sought).length > 0 ||
        ((0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_5__/* .mayOverlap */ .$5)(language, sought.searched()) && !store.solver.isEmpty((0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_5__/* .allOf */ .bn)([language, sought.searched()]))));
});
/** The allows are tried first, since they are simpler than the restrictions and rule out most actions. */
const allows = (clauses, resource) => clauses.some((item) => item.decision === 'allow' && (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_5__/* .contains */ .gR)(item.language, resource)) &&
    (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .decide */ .LD)(clauses, resource).decision === 'allow';
/** The patterns of a language, written out with `filler` for their wildcards. */
function samplesOf(language, filler) {
    if ('items' in language)
        return language.items.flatMap((item) => samplesOf(item, filler));
    return language.kind === 'pattern' && !language.negated ? [(0,_patterns_sample_js__WEBPACK_IMPORTED_MODULE_6__/* .sample */ .X)(language.matcher.pattern, filler)] : [];
}
const holdsOneOf = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_7__/* .perStoreAndKey */ .R6)((_, resources) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .memoize */ .Bj)((language) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_5__/* .firstMember */ .PE)(language, resources) !== undefined));
/** Those of some actions that run without asking. Pass the same list each time: a pattern is tried on it only once. */
function allowedAmong(store, clauses, resources) {
    const holdsOne = holdsOneOf(store, resources);
    if (!clauses.some((item) => item.decision === 'allow' && holdsOne(item.language)))
        return [];
    return resources.filter((resource) => allows(clauses, resource));
}
/** The line of the repository that allows an action, if one does. */
function grantOf(clauses, capability, resource) {
    const clause = allows(clauses, resource) ? (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .decide */ .LD)(clauses, resource) : undefined;
    const source = clause && (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)(clause);
    return clause && source && { source, clause, example: (0,_model_resource_kinds_js__WEBPACK_IMPORTED_MODULE_3__/* .shownAction */ .w1)(capability, resource) };
}
/** What each line of the repository allows, before any restriction. */
const declaredAllows = (clauses) => clauses.filter((item) => item.decision === 'allow' && (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)(item)).map(({ language }) => language);
function searchGrants(store, clauses, capability, sought) {
    const declared = (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_5__/* .anyOf */ .EB)(declaredAllows(clauses).filter(mayAllow(store, sought)));
    const examples = new _model_examples_js__WEBPACK_IMPORTED_MODULE_1__/* .Examples */ .E(store, capability);
    const grants = [];
    let left = (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_5__/* .allOf */ .bn)([(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .unprompted */ .Vs)(clauses), declared]);
    for (let round = 0; left !== _patterns_language_js__WEBPACK_IMPORTED_MODULE_5__/* .NOTHING */ .K$ && round < MOST_GRANTS_OF_A_KIND; round++) {
        const resource = examples.risky(left, sought);
        if (resource === undefined)
            break;
        const grant = grantOf(clauses, capability, resource);
        if (grant)
            grants.push(grant);
        left = (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_5__/* .without */ .FF)(left, (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .decide */ .LD)(clauses, resource).language);
    }
    return grants;
}
/** Each line of the repository that allows an instance of a risk. The vendor's own defaults are left out. */
function grantsOf({ agent, access, capabilities }, { store, workspace }, kind, capability) {
    const sought = typeof kind === 'string' ? (0,_model_risks_js__WEBPACK_IMPORTED_MODULE_4__/* .risk */ .kw)(store, kind) : kind;
    const through = capability ?? sought.capability;
    // Only tools of servers can be allowed from outside an agent's file.
    const granted = agent && through !== 'mcp' ? agent.mayAllow() : capabilities;
    if (!granted.includes(through))
        return [];
    const declared = workspace && agent
        ? (0,_alike_js__WEBPACK_IMPORTED_MODULE_10__/* .onceForAlike */ .R)(declaredAllows, workspace, agent, through, () => declaredAllows(access(through)))
        : declaredAllows(access(through));
    // Most patterns hold no instance of the risk, whatever stands beside them.
    if (!declared.some(mayAllow(store, sought)))
        return [];
    return (0,_alike_js__WEBPACK_IMPORTED_MODULE_10__/* .unlessAlikePassed */ .T)(sought, workspace, agent, through, () => searchGrants(store, access(through), through, sought));
}
const hitOf = ({ source, example, clause }, message, key = '') => ({
    origin: source,
    example,
    key,
    blanket: clause.match === _patterns_language_js__WEBPACK_IMPORTED_MODULE_5__/* .EVERYTHING */ .Qz,
    message,
});
/** "`shell` in `allowedTools` lets the agent …", and then the advice. */
const letsTheAgent = ({ source }, what, advice) => `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_8__/* .capitalized */ .l2)((0,_wording_terms_js__WEBPACK_IMPORTED_MODULE_9__/* .labelOfSource */ .f3)(source))} lets the agent ${what}. ${advice}`;
/** The first words of a command, which name it whatever its pattern looks like. */
const commandName = ({ example }) => example.resource.split(' ').slice(0, 2).join(' ');


/***/ }),

/***/ 99149:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ hiddenUnicode)
/* harmony export */ });
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81573);
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43615);
/* harmony import */ var _patterns_charset_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15151);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4832);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60400);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69556);






const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_2__/* .defineMessages */ .Y)({
    invisible({ points }) {
        const names = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(points).map((point) => `U+${point.toString(16).toUpperCase()}`);
        return `A model reads ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(points.length, 'character')} here that a reviewer cannot see (${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .listed */ .KE)(names, 3)}). Remove ${points.length > 1 ? 'them' : 'it'}.`;
    },
    unscanned: ({ reason }, { say }) => `A model reads this file, but it cannot be searched for invisible text: ${say(reason)}.`,
});
const SUSPECTS = /(?:[\u200B-\u200F\u202A-\u202E\u2060-\u2064\u2066-\u206F\uFEFF\uFFF9-\uFFFB\u{E0000}-\u{E007F}]|\p{Variation_Selector}{2,})+/gu;
const ESCAPE = /\\\\|\\u([\da-f]{4})|\\U([\da-f]{8})/gi;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
const MOST_RUNS = 20;
/** Flags, emoji and several scripts need these characters. */
function isOrdinary(run, before, text) {
    if (run === '\uFEFF')
        return before === '';
    if (/^[\u200C\u200D]$/.test(run))
        return /[^\0-\x7f]$/u.test(before);
    if (/^[\u200E\u200F]$/.test(run))
        return RIGHT_TO_LEFT.test(text);
    return before.endsWith('\u{1F3F4}') && /^[\u{E0061}-\u{E007A}]{4,6}\u{E007F}$/u.test(run);
}
/** The text with its escapes decoded, and for each of its units the offset in the source. */
function decoded(source, hasEscapes) {
    const shifts = [];
    const text = !hasEscapes
        ? source
        : source.replace(ESCAPE, (escape, short, long, at) => {
            const point = parseInt(short ?? long ?? '', 16);
            const character = point <= 0x10ffff ? String.fromCodePoint(point) : escape;
            const removed = shifts.at(-1)?.[1] ?? 0;
            shifts.push([at - removed + character.length, removed + escape.length - character.length]);
            return character;
        });
    return { text, offsetOf: (index) => index + (shifts.findLast(([from]) => from <= index)?.[1] ?? 0) };
}
function checkText(file, hasEscapes) {
    if (!/[^\0-\x7f]|\\u/i.test(file.text))
        return [];
    const { text, offsetOf } = decoded(file.text, hasEscapes);
    const runs = [...text.matchAll(SUSPECTS)].filter(({ 0: run, index }) => !isOrdinary(run, text.slice(Math.max(0, index - 2), index), text));
    return runs.slice(0, MOST_RUNS).map(({ 0: run, index }) => {
        const [start, end] = [offsetOf(index), offsetOf(index + run.length)];
        return {
            origin: file.origin(start, end),
            key: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .b)(run),
            message: messages.invisible({ points: Array.from(run, _patterns_charset_js__WEBPACK_IMPORTED_MODULE_0__/* .codePoint */ .yb) }),
            fix: { title: 'Remove the invisible text', edit: { start, end, text: '' } },
        };
    });
}
/** In Markdown only the front matter has escapes. */
const hasEscapes = ({ name, source, document }) => !name.endsWith('.md') || (document?.root?.end ?? 0) > source.text.lastIndexOf('\\u');
const hiddenUnicode = {
    id: 'hidden-unicode',
    level: 'error',
    summary: 'A prompt, a steering file or a configuration file holds invisible characters.',
    check: {
        file: (file) => checkText(file.source, hasEscapes(file)),
        repository: ({ repository: { prose, unreadProse, tree } }) => [
            ...prose.flatMap((file) => checkText(file, false)),
            // The key is the content: any edit to an unread file may be the one that hides something, so each is new.
            ...unreadProse.map(({ path, reason }) => ({
                origin: (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_5__/* .fileOrigin */ .DV)(path),
                key: tree.entry(path)?.id ?? '',
                message: messages.unscanned({ reason }),
            })),
        ],
    },
};


/***/ }),

/***/ 63207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bm: () => (/* binding */ pastLimitHit),
/* harmony export */   If: () => (/* binding */ isInvalid),
/* harmony export */   Mf: () => (/* binding */ isPastLimit),
/* harmony export */   Ob: () => (/* binding */ hitOfProblem),
/* harmony export */   qh: () => (/* binding */ invalidConfig),
/* harmony export */   tQ: () => (/* binding */ EFFECTS),
/* harmony export */   vH: () => (/* binding */ checkFile)
/* harmony export */ });
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81573);
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43615);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69556);



const EFFECTS = {
    'falls-back': (vendor) => `${vendor} skips the agent and starts its default one, which has every tool and none of this file's limits.`,
    'refuses-calls': (vendor) => `Where it is installed, ${vendor} refuses every tool call.`,
    'no-sandbox': (vendor) => `${vendor} starts with no sandbox.`,
    'stops-cli': () => 'The CLI does not start.',
    'no-servers': (vendor) => `${vendor} starts none of its servers.`,
    'no-hooks': (vendor) => `${vendor} loads no hook from this file.`,
    'no-legacy-hook': (vendor) => `${vendor} does not load the hook.`,
    'no-language-servers': (vendor) => `${vendor} starts none of its language servers.`,
    'no-workflow': (vendor) => `${vendor} does not load the workflow.`,
    'ignores-key': (vendor) => `${vendor} ignores it.`,
    'ignored-by-v2': () => 'V2 ignores it.',
    'skips-preset': (vendor) => `${vendor} skips the preset.`,
    'skips-rule': (vendor) => `${vendor} skips the rule.`,
    'skips-server': (vendor) => `${vendor} skips the server.`,
    'skips-hook': (vendor) => `${vendor} skips the hook.`,
    'skips-resource': (vendor) => `${vendor} skips the resource.`,
};
const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_0__/* .defineMessages */ .Y)({
    doesNotLoad({ flaw, effect, engine }, { flawText, vendor }) {
        const where = engine === undefined ? '' : `Under the ${engine} engine, `;
        return `${flawText(flaw)} ${where}${EFFECTS[effect](vendor)}`;
    },
    uncheckable: ({ reason }, { say }) => `The file cannot be checked: ${say(reason)}.`,
    policyMistake: ({ mistake }, { flawText }) => `${flawText(mistake)} Once merged, this stops every review.`,
    iamUncheckable: ({ reason }, { say }) => `The IAM policy cannot be checked: ${say(reason)}.`,
});
/** Any check may meet a pattern that is past a limit. */
const pastLimitHit = (path, limit) => ({
    origin: (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .fileOrigin */ .DV)(path),
    key: 'past a limit',
    message: messages.uncheckable({ reason: { kind: 'pattern-past-limit', limit } }),
});
const isPastLimit = ({ message }) => message.data.reason?.kind === 'pattern-past-limit';
function fixOf({ source }, { reason, origin }) {
    if (reason.kind === 'byte-order-mark')
        return { title: 'Remove the byte-order mark', edit: { start: 0, end: 1, text: '' } };
    if (reason.kind !== 'trailing-comma')
        return undefined;
    const start = source.offset(origin.position.line, origin.position.column);
    return { title: 'Remove the trailing comma', edit: { start, end: start + 1, text: '' } };
}
/** `engine` is the only one that has the problem, if the others load the file. */
const hitOfProblem = (file, problem, engine) => ({
    origin: problem.origin,
    message: messages.doesNotLoad({ flaw: problem, effect: problem.effect, engine }),
    key: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$)(problem.reason),
    fix: fixOf(file, problem),
});
/** Repeated keys, missing files and keys that are only ignored have rules of their own. */
const isInvalid = ({ kind, fatal }) => kind === 'invalid' || (kind === 'unknown-key' && fatal);
function checkFile(file) {
    const { unreadable: reason, source } = file;
    if (reason)
        return [{ origin: (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_1__/* .fileOrigin */ .DV)(source.path), key: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$)(reason), message: messages.uncheckable({ reason }) }];
    const problems = file.problems.filter(isInvalid);
    // A file in another format altogether has one mistake, not one for each key.
    const ofWholeFile = problems.find(({ node }) => node && !node.parent);
    return (ofWholeFile ? [ofWholeFile] : problems).map((problem) => hitOfProblem(file, problem));
}
const invalidConfig = {
    id: 'invalid-config',
    level: 'error',
    summary: 'A file, or a part of one, does not load.',
    check: {
        file: checkFile,
        repository: ({ repository, documents }) => [
            ...repository.ownPolicy.mistakes.map((mistake) => ({
                origin: mistake.origin,
                key: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$)(mistake.reason),
                message: messages.policyMistake({ mistake }),
            })),
            ...documents
                .flatMap(({ flaw }) => flaw ?? [])
                .map(({ origin, reason }) => ({
                origin,
                key: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .canonical */ .$)(reason),
                message: messages.iamUncheckable({ reason }),
            })),
        ],
    },
};


/***/ }),

/***/ 7619:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ hitOfInvalidEntry),
/* harmony export */   e: () => (/* binding */ invalidPattern)
/* harmony export */ });
/* harmony import */ var _model_launch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33386);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60400);
/* harmony import */ var _wording_terms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51979);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69556);




/** What the vendor's tool does about a pattern that does not compile. */
const EFFECTS = {
    skipped: 'skips it',
    'refuses-all': 'then refuses every use of the tool',
    dropped: 'drops it, so it protects nothing',
};
const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_2__/* .defineMessages */ .Y)({
    entry({ pattern, error, effect }, { say, vendor }) {
        const looksAround = error.kind === 'pattern-fault' && error.fault === 'look-around';
        const advice = looksAround ? ' List what may run in the allow list instead.' : '';
        return `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(pattern)} does not compile: ${say(error)}. ${vendor} ${EFFECTS[effect]}.${advice}`;
    },
    matcher: ({ matcher, error }, { say }) => `${(0,_wording_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOfSource */ .f3)(matcher)} does not compile: ${say(error)}. The hook never fires.`,
});
/** For a vendor's lists: an entry that does not compile leaves no trace in the model. */
const hitOfInvalidEntry = (node, error, effect) => ({
    origin: node,
    key: node.text,
    message: messages.entry({ pattern: node.text, error, effect }),
});
const invalidPattern = {
    id: 'invalid-pattern',
    level: 'error',
    summary: 'A regex or a glob does not compile.',
    check: {
        launch(hook) {
            // `dead-guard` reports a guard's matcher.
            if (!(0,_model_launch_js__WEBPACK_IMPORTED_MODULE_3__/* .isHook */ .IA)(hook) || hook.guard)
                return [];
            const { matcher, matcherError: error } = hook;
            return matcher && error
                ? [{ origin: matcher, key: hook.matcherText, message: messages.matcher({ matcher, error }) }]
                : [];
        },
    },
};


/***/ }),

/***/ 23782:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ keyPathOf)
/* harmony export */ });
/** Such as `mcpServers.docs.url`. Places in lists are left out, so that it stays the same when entries move. */
const keyPathOf = ({ keys }) => keys.filter((key) => typeof key === 'string').join('.');


/***/ }),

/***/ 30078:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ literalSecret)
});

// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/secrets/secrets.ts
var secrets = __webpack_require__(70360);
;// CONCATENATED MODULE: ./src/syntax/secret-values.ts

/** What a string is the value of: its key, or the option before it among `args`. */
function labelOf(node) {
    if (typeof node.key === 'string')
        return node.key;
    const before = node.parent?.children[node.key - 1]?.text ?? '';
    return /^--[\w-]+$/.test(before) ? before : '';
}
function secretValues(document) {
    const found = [];
    for (const node of document?.root?.descendants() ?? []) {
        if (node.text === '')
            continue;
        const label = labelOf(node);
        for (const secret of (0,secrets/* secretsIn */.VY)(node.text, label))
            found.push({ node, label, secret });
    }
    return found;
}

// EXTERNAL MODULE: ./src/wording/quote.ts
var quote = __webpack_require__(60400);
// EXTERNAL MODULE: ./src/rules/message.ts
var message = __webpack_require__(69556);
;// CONCATENATED MODULE: ./src/rules/literal-secret.ts





const messages = (0,message/* defineMessages */.Y)({
    committed: ({ key }) => `${key === undefined ? 'This line' : (0,quote/* code */.aY)(key)} holds what looks like a real secret, which everyone who can read the repository now has. Revoke it, and write \`\${NAME}\` to take it from the environment.`,
});
const PLACEHOLDER = /your|example|sample|dummy|placeholder|change[_-]?me|replace|insert|redacted|fake|todo|[_-]here|x{4}|\*{3}|\.{3}|<.*>|^__.*__$|0{6}|12345/i;
const DEFAULT_PASSWORD = /^(pass(word)?|secret|postgres|root|admin|test|user|guest|dev)$/i;
const looksRandom = (value) => value.length >= 16 && /\d/.test(value) && /[a-z]/i.test(value) && !/^[./~]|:\/\/|^arn:|\s/.test(value);
function isReal({ value, evidence }, node) {
    if (PLACEHOLDER.test(value) || evidence === 'look')
        return false;
    if (evidence === 'shape')
        return /\d|[a-z][A-Z]|^A[KS]IA|^-----/.test(value);
    // In a prompt, a labelled value is far more often an illustration.
    if (['prompt', 'description', 'welcomeMessage'].includes(node.field))
        return false;
    if (evidence === 'password')
        return !DEFAULT_PASSWORD.test(value) && !/@(localhost|127\.0\.0\.1)\b/.test(node.text);
    return looksRandom(value) || (/passw/i.test(node.name) && value.length >= 8 && /\d/.test(value));
}
const hitOfSecret = (origin, { value }, key) => ({
    origin,
    key: (0,digest/* digest */.b)(value),
    message: messages.committed({ key }),
});
const literalSecret = {
    id: 'literal-secret',
    level: 'error',
    summary: 'A token or a password is committed in a configuration file.',
    check: {
        file({ source, document }) {
            const inValues = secretValues(document).filter(({ secret, node }) => isReal(secret, node));
            // A Markdown body, a comment, or a file that does not parse has no values.
            const inText = (0,secrets/* tokensIn */.gF)(source.text).filter(({ value }) => !PLACEHOLDER.test(value) && /\d/.test(value));
            return [
                ...inValues.map(({ node, secret, label }) => hitOfSecret(node, secret, label || node.field)),
                ...inText.map((secret) => hitOfSecret(source.origin(secret.start, secret.start + secret.value.length), secret)),
            ];
        },
    },
};


/***/ }),

/***/ 69556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ defineMessages)
/* harmony export */ });
/** Gives a function for each message, which takes the data that its template declares. Quote users' text with `code`. */
function defineMessages(templates) {
    const makerOf = (id, template) => (data = {}) => ({
        id,
        data,
        text: (words) => (typeof template === 'string' ? template : template(data, words)),
    });
    const makers = Object.entries(templates).map(([id, template]) => [id, makerOf(id, template)]);
    return Object.fromEntries(makers);
}


/***/ }),

/***/ 67298:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ missingFile)
/* harmony export */ });
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60400);
/* harmony import */ var _wording_terms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51979);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69556);
/* harmony import */ var _missing_scripts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87914);




const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_2__/* .defineMessages */ .Y)({
    script: ({ launch, path }) => `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .capitalized */ .l2)((0,_wording_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .launchTitle */ .s1)(launch))} runs ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)}, which is not in the repository.`,
    iamPolicy: ({ path }) => `The IAM policy ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} is not in the repository. Its path starts at the root.`,
});
const missingFile = {
    id: 'missing-file',
    level: 'warning',
    summary: 'A prompt, a resource or a script that is named is not in the repository.',
    check: {
        launch(launch, scope) {
            // `dead-guard` reports a guard's script.
            const path = launch.guard ? undefined : (0,_missing_scripts_js__WEBPACK_IMPORTED_MODULE_3__/* .missingScript */ ._)(launch, scope);
            return path === undefined
                ? []
                : [{ origin: launch.origin, key: path, message: messages.script({ launch, path }) }];
        },
        repository: ({ policy, documents }) => policy.roles.flatMap((role) => documents
            .filter(({ path, id }) => path === role.iamPolicy && id === '')
            .map(({ path }) => ({
            origin: role.places.iamPolicy ?? role,
            key: path,
            message: messages.iamPolicy({ path }),
        }))),
    },
};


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
    summary: (vendor) => `${vendor} ignores a key, so what it says does not apply.`,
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


/***/ }),

/***/ 13715:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HU: () => (/* binding */ applyEdit),
/* harmony export */   Kp: () => (/* binding */ END),
/* harmony export */   TF: () => (/* binding */ remove),
/* harmony export */   Yr: () => (/* binding */ insert),
/* harmony export */   ep: () => (/* binding */ renameKey),
/* harmony export */   fX: () => (/* binding */ dataWith),
/* harmony export */   uQ: () => (/* binding */ replaceValue),
/* harmony export */   w0: () => (/* binding */ joinEdits)
/* harmony export */ });
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59649);

/** Edits that do not overlap, as one. */
function joinEdits(source, edits) {
    return edits
        .toSorted((a, b) => a.start - b.start)
        .reduce((first, next) => ({
        start: first.start,
        end: next.end,
        text: first.text + source.slice(first.end, next.start) + next.text,
    }));
}
const applyEdit = (source, { start, end, text }) => source.slice(0, start) + text + source.slice(end);
/** A JSON string is valid YAML too. */
function replaceValue(node, value) {
    const [start, end] = (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .rangeOf */ .be)(node);
    const keepsQuotes = node.file.text[start] === "'" && !/\p{C}/u.test(value);
    return { start, end, text: keepsQuotes ? `'${value.replaceAll("'", "''")}'` : JSON.stringify(value) };
}
function renameKey({ file, keyStart, keyEnd }, name) {
    return { start: keyStart, end: keyEnd, text: /["']/.test(file.text.charAt(keyStart)) ? JSON.stringify(name) : name };
}
/** Cuts a range out, and with it its line, or the spaces beside it, if they are left with nothing to part. */
function cut(text, start, end) {
    const [before, after] = [text.slice((0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lineStart */ .PT)(text, start), start), text.slice(end, (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lineEnd */ .kd)(text, end))];
    if (before.trim() + after.trim() === '')
        return { start: start - before.length, end: (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .nextLine */ .sE)(text, end), text: '' };
    if (after.trim() === '' || /^\s*[\]}]/.test(after))
        return { start: start - (before.length - before.trimEnd().length), end, text: '' };
    return { start, end: end + after.length - after.trimStart().length, text: '' };
}
function removeBracketed(node, parent) {
    const { text } = node.file;
    const [start, end] = [(0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .entryStart */ .z$)(node), (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lastOffset */ .i3)(node)];
    const previous = parent.children[parent.children.indexOf(node) - 1];
    const own = (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .commaAfter */ .m$)(node);
    const comma = own ?? (previous && (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .commaAfter */ .m$)(previous));
    const inside = { start: parent.start + 1, end: parent.end - 1, text: '' };
    if (/^\s*,?\s*$/.test(text.slice(inside.start, start) + text.slice(end, inside.end)))
        return inside;
    if (comma === undefined)
        return cut(text, start, end);
    // A comment may stand between an entry and its comma, and stays.
    if (own !== undefined)
        return text.slice(end, own).trim() === ''
            ? cut(text, start, own + 1)
            : { start, end: own + 1, text: text.slice(end, own) };
    const rest = cut(text, start, end);
    return { start: comma, end: rest.end, text: text.slice(comma + 1, rest.start) };
}
/** Takes out an entry or a member with its separator. */
function remove(node) {
    const { parent, file } = node;
    if (parent && (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .isBracketed */ .mp)(parent))
        return removeBracketed(node, parent);
    const [start, end] = [(0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .entryStart */ .z$)(node), (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lastOffset */ .i3)(node)];
    if (parent?.children.length !== 1)
        return cut(file.text, start, end);
    // A list may stand level with its key, where an empty one may not.
    const isLevel = parent.parent?.isObject && (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .columnOf */ .uV)(file.text, start) <= (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .columnOf */ .uV)(file.text, parent.keyStart);
    return { start, end, text: `${isLevel ? '  ' : ''}${parent.isObject ? '{}' : '[]'}` };
}
const alone = ({ key, value }) => (key === undefined ? [value] : { [key]: value });
function addBracketed({ notation, file: { text } }, parent, addition) {
    const inline = notation.onOneLine(alone(addition)).slice(1, -1).trim();
    const last = parent.children.at(-1);
    if (!last)
        return { start: parent.start + 1, end: parent.start + 1, text: inline };
    const [end, hasComma] = [(0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lastOffset */ .i3)(last), (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .commaAfter */ .m$)(last) !== undefined];
    const closingLine = (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lineStart */ .PT)(text, parent.end - 1);
    if (closingLine <= end)
        return { start: end, end, text: `, ${inline}` };
    const indent = (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .indentAt */ .oY)(text, (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .entryStart */ .z$)(last));
    const step = indent.slice((0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .indentAt */ .oY)(text, parent.start).length) || '  ';
    const spread = notation.onLines(alone(addition), step);
    const isJson = spread[0] === '[' || spread[0] === '{';
    const lines = isJson ? spread.slice(1, -1).map((line) => line.slice(step.length)) : [inline];
    const added = lines.map((line) => indent + line).join((0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lineBreakOf */ .n_)(text)) + (hasComma ? ',' : '') + (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lineBreakOf */ .n_)(text);
    return { start: end, end: closingLine, text: (hasComma ? '' : ',') + text.slice(end, closingLine) + added };
}
/** Adds lines of YAML below the line that holds an offset. */
function addLines({ notation, root, file: { text } }, after, column, addition) {
    const lines = notation.onLines(alone(addition), ' '.repeat((0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .indentStepOf */ .kp)(root)));
    const added = lines.map((line) => ' '.repeat(column) + line).join((0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lineBreakOf */ .n_)(text));
    const start = (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lineEnd */ .kd)(text, after);
    return { start, end: start, text: (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lineBreakOf */ .n_)(text) + added };
}
function addTo(document, parent, addition) {
    const { text } = document.file;
    if ((0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .isBracketed */ .mp)(parent))
        return addBracketed(document, parent, addition);
    const last = parent.children.at(-1);
    if (last)
        return addLines(document, (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lastOffset */ .i3)(last), (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .columnOf */ .uV)(text, (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .entryStart */ .z$)(last)), addition);
    if (parent.end > parent.start)
        return { start: parent.start, end: parent.end, text: document.notation.onOneLine(alone(addition)) };
    return addLines(document, parent.keyEnd, (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .columnOf */ .uV)(text, parent.keyStart) + (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .indentStepOf */ .kp)(document.root), addition);
}
/** The data with a value added at the end of the list, or as the member, that some keys lead to. */
function dataWith(data, keys, value) {
    const [key, ...rest] = keys;
    if (key === undefined)
        return value;
    const items = Array.isArray(data) ? data : [];
    if (key === END)
        return [...items, dataWith(undefined, rest, value)];
    if (typeof key === 'number')
        return items.with(key, dataWith(items[key], rest, value));
    const members = new Map(Object.entries(data ?? {}));
    return Object.fromEntries(members.set(key, dataWith(members.get(key), rest, value)));
}
/** As a key, the place after the last entry of a list. */
const END = Symbol('end');
/** Adds a value where some keys lead, with whatever is missing on the way. */
function insert(document, keys, value) {
    const { root, notation, file } = document;
    if (!root || (root.value === null && root.start === root.end)) {
        const lineBreak = (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lineBreakOf */ .n_)(file.text);
        const lines = notation.onLines(dataWith(undefined, keys, value), '  ');
        const start = file.text.length;
        return {
            start,
            end: start,
            text: (/[^\n\uFEFF]$/.test(file.text) ? lineBreak : '') + lines.join(lineBreak) + lineBreak,
        };
    }
    let node = root;
    for (const [index, key] of keys.entries()) {
        // What an alias stands for is shared, so the alias gives way to a copy.
        if (node.alias)
            return {
                start: node.alias[0],
                end: node.alias[1],
                text: notation.onOneLine(dataWith(node.value, keys.slice(index), value)),
            };
        const child = key === END ? undefined : node.get(key);
        if (!child)
            return addTo(document, node, {
                ...(key !== END && { key: String(key) }),
                value: dataWith(undefined, keys.slice(index + 1), value),
            });
        node = child;
    }
    return { start: (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .rangeOf */ .be)(node)[0], end: (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lastOffset */ .i3)(node), text: notation.onOneLine(value) };
}


/***/ })

};
;