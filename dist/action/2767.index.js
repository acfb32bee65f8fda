"use strict";
exports.id = 2767;
exports.ids = [2767];
exports.modules = {

/***/ 92349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AZ: () => (/* binding */ hitsOfMisplaced),
/* harmony export */   DZ: () => (/* binding */ messages),
/* harmony export */   NP: () => (/* binding */ hasLateFrontMatter),
/* harmony export */   is: () => (/* binding */ hitsOfIgnored)
/* harmony export */ });
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43615);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60400);
/* harmony import */ var _key_path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23782);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69556);
// Files and settings that a vendor's tool takes in silence and does not act on. Each vendor gives its table of reasons.




const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({
    misplaced: ({ why }) => why,
    ignoredSetting: ({ key, why }) => `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(key)} ${why}`,
});
/** Each reason is a sentence or two. */
const hitsOfMisplaced = (reasons) => (path, how) => ({ origin: (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .fileOrigin */ .DV)(path), message: messages.misplaced({ why: reasons[how] }) });
/** Each reason completes "`key` …". */
const hitsOfIgnored = (reasons) => (node, how) => ({
    origin: node,
    key: `${how} ${(0,_key_path_js__WEBPACK_IMPORTED_MODULE_3__/* .keyPathOf */ .K)(node)}`,
    idle: node.spelling,
    message: messages.ignoredSetting({ key: node.field, why: reasons[how] }),
});
const hasLateFrontMatter = ({ document, source }) => !document && /^\s+---\r?\n\w+:/.test(source.text.slice(0, 200));


/***/ }),

/***/ 49548:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ claimsReadOnly),
/* harmony export */   X: () => (/* binding */ roleMismatch)
/* harmony export */ });
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82627);
/* harmony import */ var _model_examples_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1384);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91933);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76553);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60400);
/* harmony import */ var _grants_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35030);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69556);







const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_6__/* .defineMessages */ .Y)({
    notReadOnly: (grant) => (0,_grants_js__WEBPACK_IMPORTED_MODULE_5__/* .letsTheAgent */ .$k)(grant, `${grant.verb} ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(grant.example.resource)} without asking, although ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(grant.agent)} is described as read-only`, 'Change the grant or the description.'),
});
/** At the start of a clause, so that "uses a read-only database" claims nothing. */
const CLAIMS_READ_ONLY = /(^|[.;:,(\u2014\u2013-]\s*|\b(is|strictly) )(an? )?read[- ]?only\b(?! (access to|on|for|except))|\b(never|does not|doesn't|cannot|must not) (modif(y|ies)|writes?|edits?|changes?) (any |the )?(files?|anything)\b/i;
const claimsReadOnly = (description) => CLAIMS_READ_ONLY.test(description);
/** An agent that says it writes reports may write inside the workspace. */
function undeclaredWrite({ description }, { access }, { store, workspace }) {
    const admitsWrites = /(?<!(never|not|n't|no) )\b(writes?|writing|reports?)\b/i.test(description);
    const writable = (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .without */ .FF)((0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .unprompted */ .Vs)(access('fs_write')), admitsWrites ? (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .insideWorkspace */ .CT)(store) : _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .NOTHING */ .K$);
    const path = new _model_examples_js__WEBPACK_IMPORTED_MODULE_1__/* .Examples */ .E(store, 'fs_write', workspace).plain(writable);
    return path === undefined ? undefined : (0,_grants_js__WEBPACK_IMPORTED_MODULE_5__/* .grantOf */ .od)(access('fs_write'), 'fs_write', path);
}
const roleMismatch = {
    id: 'role-mismatch',
    level: 'warning',
    summary: 'An agent is described as read-only, but can change things without asking.',
    check: {
        agent(agent, { engine }, scope) {
            if (!claimsReadOnly(agent.description) && !/read-?only/i.test(agent.id))
                return [];
            // An agent that shares its rules has grants that its own file does not state.
            const holder = { ...(0,_grants_js__WEBPACK_IMPORTED_MODULE_5__/* .holderOf */ .Kd)(scope.workspace, agent), ...(engine.sharesRules && { agent: undefined }) };
            const write = undeclaredWrite(agent, holder, scope);
            const grant = write ?? ['anyCommand', 'destroy', 'publish'].flatMap((name) => (0,_grants_js__WEBPACK_IMPORTED_MODULE_5__/* .grantsOf */ .Rr)(holder, scope, name))[0];
            if (!grant)
                return [];
            return [(0,_grants_js__WEBPACK_IMPORTED_MODULE_5__/* .hitOf */ .bO)(grant, messages.notReadOnly({ ...grant, verb: write ? 'write' : 'run', agent: agent.id }))];
        },
    },
};


/***/ }),

/***/ 25985:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ shadowedRule)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4832);
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(43615);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82627);
/* harmony import */ var _model_examples_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1384);
/* harmony import */ var _model_resource_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70191);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76553);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60400);
/* harmony import */ var _wording_terms_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51979);
/* harmony import */ var _alike_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94823);
/* harmony import */ var _delegate_allows_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(11987);
/* harmony import */ var _grants_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(35030);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(69556);












const lineOf = ({ source, winner: { position } }) => `line ${position.line}${position.path === source.position.path ? '' : ` of ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(position.path)}`}`;
const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_9__/* .defineMessages */ .Y)({
    shadowed: ({ source, winner }) => `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .capitalized */ .l2)((0,_wording_terms_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOfSource */ .f3)(source))} has no effect: ${(0,_wording_terms_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOfSource */ .f3)(winner)} on ${lineOf({ source, winner })} always wins, however specific an allow is. Narrow that one, or ${winner.kind === 'rule' ? 'give it an exception' : 'remove this'}.`,
    tooLate: ({ source, winner }) => `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .capitalized */ .l2)((0,_wording_terms_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOfSource */ .f3)(source))} has no effect: of network rules the first that matches counts, and that is ${(0,_wording_terms_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOfSource */ .f3)(winner)} on line ${winner.position.line}. Move this rule above it.`,
});
/** A blanket allow under a blanket deny of one capability may still serve the others. */
function servesOthers(holder, { position }, own) {
    const isTheLine = (item) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)(item)?.position.line === position.line && (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)(item)?.position.column === position.column;
    return holder.capabilities.some((other) => other !== own &&
        (holder.agent ?? holder).access(other).some((item) => item.decision === 'allow' && isTheLine(item)));
}
/** Names the line that decides in place of a clause that never does. */
function hitOfLoser(id, loser, clauses, capability, { store }) {
    const source = (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)(loser);
    const resource = new _model_examples_js__WEBPACK_IMPORTED_MODULE_1__/* .Examples */ .E(store, capability).plain(loser.language);
    const winner = resource === undefined ? undefined : (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)((0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .decide */ .LD)(clauses, resource));
    if (!source || resource === undefined || !winner)
        return [];
    const key = (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_10__/* .placeless */ .vx)(source);
    const example = (0,_model_resource_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .shownAction */ .w1)(capability, resource);
    return [
        { origin: source, list: source.list || source, key, idle: key, example, message: messages[id]({ source, winner }) },
    ];
}
function shadowedAllows(holder, capability, scope) {
    const declared = (holder.agent ?? holder).access(capability);
    const restrictions = declared.filter((item) => (item.decision === 'deny' || item.decision === 'forcedAsk') && (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)(item));
    if (restrictions.length === 0)
        return [];
    const clauses = (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .rulesOf */ .fD)(declared);
    const isShadowed = (item) => {
        const source = (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)(item);
        if (item.decision !== 'allow' || !source)
            return false;
        if (!restrictions.some(({ language }) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .mayOverlap */ .$5)(item.language, language)))
            return false;
        if (item.match === _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERYTHING */ .Qz && servesOthers(holder, source, capability))
            return false;
        // One action that it does allow saves the proof.
        if ((0,_grants_js__WEBPACK_IMPORTED_MODULE_8__/* .samplesOf */ .lc)(item.language, 'x').some((resource) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .contains */ .gR)(item.language, resource) && (0,_grants_js__WEBPACK_IMPORTED_MODULE_8__/* .allows */ .NB)(clauses, resource)))
            return false;
        return scope.store.solver.isEmpty((0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .allOf */ .bn)([item.language, (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .unprompted */ .Vs)(clauses)]));
    };
    return clauses.filter(isShadowed).flatMap((item) => hitOfLoser('shadowed', item, clauses, capability, scope));
}
/** Of network rules the first that matches counts, so there a deny can lose too. */
function lateDenies(holder, scope) {
    const clauses = (holder.agent ?? holder).access('sandbox_network');
    return clauses
        .filter((item) => item.decision === 'deny' && (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)(item) && scope.store.solver.covers((0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .unprompted */ .Vs)(clauses), item.language))
        .flatMap((item) => hitOfLoser('tooLate', item, clauses, 'sandbox_network', scope));
}
const shadowedRule = {
    id: 'shadowed-rule',
    level: 'warning',
    summary: 'An allow never applies, because a deny or an ask covers all of it.',
    check: {
        agent: _delegate_allows_js__WEBPACK_IMPORTED_MODULE_7__/* .allowsDeniedByParent */ .x,
        holder(holder, scope) {
            const hits = (holder.agent?.mayAllow() ?? holder.capabilities).flatMap((capability) => (0,_alike_js__WEBPACK_IMPORTED_MODULE_6__/* .unlessAlikePassed */ .T)(shadowedAllows, scope.workspace, holder.agent, capability, () => [
                ...shadowedAllows(holder, capability, scope),
                ...(capability === 'sandbox_network' ? lateDenies(holder, scope) : []),
            ]));
            // A list that is shadowed whole is one mistake.
            return [...(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(hits, ({ list }) => list).values()].map((group) => ({
                ...group[0],
                idle: group.map(({ idle }) => idle).join(),
            }));
        },
    },
};


/***/ }),

/***/ 96556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ hitOfUnknownTool)
/* harmony export */ });
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60400);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69556);


const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({
    noSuchTool: ({ name, list, advice, meant }, { vendor }) => `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(name)} is no tool of ${vendor}'s, so it does nothing in ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(list)}.${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .suggestion */ .h)(advice, meant)}`,
});
const hitOfUnknownTool = (origin, tool) => ({
    origin,
    key: tool.name,
    idle: tool.name,
    message: messages.noSuchTool(tool),
});


/***/ }),

/***/ 28925:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   By: () => (/* binding */ deadRule),
/* harmony export */   Q5: () => (/* binding */ unusedApproval),
/* harmony export */   fk: () => (/* binding */ unknownTool),
/* harmony export */   iC: () => (/* binding */ voidAllowlist),
/* harmony export */   qO: () => (/* binding */ deadHook),
/* harmony export */   v2: () => (/* binding */ notLoaded)
/* harmony export */ });
const deadHook = {
    id: 'dead-hook',
    level: 'warning',
    summary: 'A hook never fires, or fires on more than its matcher says.',
};
const deadRule = {
    id: 'dead-rule',
    level: 'warning',
    loudest: 'error',
    summary: 'A permission rule is skipped, or never matches.',
};
const notLoaded = {
    id: 'not-loaded',
    level: 'warning',
    summary: 'A file or a field is in a place where the agent tool never reads it.',
};
const unknownTool = {
    id: 'unknown-tool',
    level: 'warning',
    summary: 'A list of tools names one that does not exist.',
};
const unusedApproval = {
    id: 'unused-approval',
    level: 'warning',
    summary: 'A tool is approved but not offered, or the approval does not reach a run.',
};
const voidAllowlist = {
    id: 'void-allowlist',
    level: 'error',
    summary: 'A list of what is allowed limits nothing.',
};


/***/ }),

/***/ 89641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B8: () => (/* binding */ commandsThatStartOthers),
/* harmony export */   RN: () => (/* binding */ protectedPaths),
/* harmony export */   r$: () => (/* binding */ notebooks),
/* harmony export */   tu: () => (/* binding */ fileCommands),
/* harmony export */   v$: () => (/* binding */ readOnlyCommands),
/* harmony export */   vY: () => (/* binding */ ownFolder),
/* harmony export */   z7: () => (/* binding */ criticalRemovals)
/* harmony export */ });
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29353);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76553);
/* harmony import */ var _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52561);
/* harmony import */ var _patterns_regex_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14587);
/* harmony import */ var _patterns_store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80365);
// The lists that Claude Code brings itself.





const ARGUMENTS = '( .*)?';
const FIND_THAT_ACTS = 'find( .*)? -(exec|ok|delete|fprint|fls).*';
/** The published part. A rule for a further one counts as a grant. */
const readOnlyCommands = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_4__.perStore)((store) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .without */ .FF)((0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_3__/* .anyRegex */ .eY)(store, `(ls|cat|echo|pwd|head|tail|grep|find|wc|which|diff|stat|du|cd)${ARGUMENTS}`, `git (status|diff|log|show|blame|rev-parse|ls-files|merge-base|stash list|worktree list)${ARGUMENTS}`, 'git (branch( (-a|-r|-vv?|--list|--show-current))*|remote( -v)?|tag( -l| --list)?)'), (0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_3__/* .anyRegex */ .eY)(store, FIND_THAT_ACTS, 'git .* --output.*')));
/** A rule with a wildcard does not approve these. */
const commandsThatStartOthers = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_4__.perStore)((store) => (0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_3__/* .anyRegex */ .eY)(store, `(watch|setsid|ionice|flock)${ARGUMENTS}`, FIND_THAT_ACTS));
/** Removals of the root, a top-level folder, the home folder, and the working folder or one above it. */
const criticalRemovals = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_4__.perStore)((store) => (0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_3__/* .anyRegex */ .eY)(store, String.raw `rm(dir)?( -[a-zA-Z-]+)* (/[^/ ]*|~|\$HOME|\.|\.\.(/\.\.)*)/?`));
const PROTECTED_FOLDERS = '.git .config/git .vscode .idea .husky .cargo .devcontainer .yarn .mvn';
const PROTECTED_FILES = `.mcp.json .claude.json .gitconfig .gitmodules .envrc .profile .bashrc .bash_profile .bash_login
  .bash_aliases .bash_logout .zshrc .zprofile .zshenv .zlogin .zlogout .npmrc .yarnrc .yarnrc.yml .pnp.cjs
  .pnp.loader.mjs .pnpmfile.cjs .?bunfig.toml .bazelrc .bazelversion .bazeliskrc .pre-commit-config.yaml
  .?lefthook.ya?ml gradle-wrapper.properties maven-wrapper.properties .devcontainer.json .ripgreprc pyrightconfig.json`;
const anyName = (names) => `(${(0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeDots */ .EG)(names).split(/\s+/).join('|')})`;
/** No allow rule lifts the prompt for writing these. */
const protectedPaths = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_4__.perStore)((store) => (0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_3__/* .anyRegex */ .eY)(store, `.*/${anyName(PROTECTED_FOLDERS)}(/.*)?`, `.*/${anyName(PROTECTED_FILES)}`));
/** The same holds for Claude Code's own folder, but for the worktrees in it. */
const ownFolder = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_4__.perStore)((store) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .without */ .FF)((0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_3__/* .anyRegex */ .eY)(store, String.raw `.*/\.claude(/.*)?`), (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .without */ .FF)((0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_3__/* .anyRegex */ .eY)(store, String.raw `.*/\.claude/worktrees/.+`), (0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_3__/* .anyRegex */ .eY)(store, String.raw `.*/\.claude/.*/\.claude(/.*)?`))));
const PLAIN_OPERANDS = String.raw `( [\w.-][\w./-]*)+`;
/** Those that `acceptEdits` approves, in the forms that plainly stay inside the workspace and off protected paths. */
const fileCommands = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_4__.perStore)((store) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .without */ .FF)((0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_3__/* .anyRegex */ .eY)(store, `(mkdir|touch|rm|rmdir|mv|cp)${PLAIN_OPERANDS}`, String.raw `sed -i '?s/\w+/\w*/g?'?( \w[\w./-]*)+`), (0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_3__/* .anyRegex */ .eY)(store, String.raw `.*[ /]\.\.([ /].*)?`, `.*[ /]${anyName(`.claude ${PROTECTED_FOLDERS} ${PROTECTED_FILES}`)}([ /].*)?`)));
const notebooks = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_4__.perStore)((store) => store.matching(_patterns_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .ANY_TEXT */ .hm, '.ipynb'));


/***/ }),

/***/ 6062:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CLAUDE_LINTS: () => (/* binding */ CLAUDE_LINTS)
});

// EXTERNAL MODULE: ./src/rules/trust-all-in-ci.ts
var trust_all_in_ci = __webpack_require__(3488);
// EXTERNAL MODULE: ./src/vendors/claude/layout.ts
var layout = __webpack_require__(31110);
// EXTERNAL MODULE: ./src/model/launch.ts
var launch = __webpack_require__(33386);
// EXTERNAL MODULE: ./src/rules/dead-guard.ts + 2 modules
var dead_guard = __webpack_require__(1862);
// EXTERNAL MODULE: ./src/rules/message.ts
var message = __webpack_require__(69556);
// EXTERNAL MODULE: ./src/rules/vendor-checked.ts
var vendor_checked = __webpack_require__(28925);
// EXTERNAL MODULE: ./src/syntax/node.ts
var syntax_node = __webpack_require__(66267);
// EXTERNAL MODULE: ./src/wording/quote.ts
var quote = __webpack_require__(60400);
// EXTERNAL MODULE: ./src/wording/terms.ts + 1 modules
var terms = __webpack_require__(51979);
// EXTERNAL MODULE: ./src/patterns/language.ts
var patterns_language = __webpack_require__(76553);
// EXTERNAL MODULE: ./src/vendors/claude/hooks.ts
var hooks = __webpack_require__(2674);
// EXTERNAL MODULE: ./src/vendors/claude/matchers.ts
var matchers = __webpack_require__(57935);
// EXTERNAL MODULE: ./src/vendors/claude/permissions/rules.ts
var rules = __webpack_require__(94114);
// EXTERNAL MODULE: ./src/vendors/claude/tools.ts
var tools = __webpack_require__(38829);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/suggest.ts + 1 modules
var suggest = __webpack_require__(17111);
// EXTERNAL MODULE: ./src/rules/unknown-tool.ts
var unknown_tool = __webpack_require__(96556);
// EXTERNAL MODULE: ./src/rules/fixes.ts
var fixes = __webpack_require__(13332);
;// CONCATENATED MODULE: ./src/vendors/claude/rules/entries.ts
// The permission rules of a file as they are written, with those that Claude Code skips.




const entryOf = (list, text, node) => ({
    list,
    text,
    node,
    rule: (0,rules/* rulesFrom */.m_)(list, text, (0,syntax_node/* written */.Mp)(node))[0],
});
const entriesIn = (0,collections/* memoizeWeakly */.qe)(({ kind, loaded }) => {
    if (kind === 'skill')
        return (0,rules/* rulesInField */.Bm)(loaded?.get('allowed-tools')).map((item) => entryOf('allow', ...item));
    const permissions = kind === 'settings' ? loaded?.get('permissions') : undefined;
    return rules/* LISTS */.m5.flatMap((list) => (0,syntax_node/* strings */.P$)(permissions?.get(list)).map((node) => entryOf(list, node.text, node)));
});
const hitOfEntry = ({ node, list, text }, message) => ({
    origin: node,
    key: `${list} ${text}`,
    idle: text,
    message,
});
/** A mended allow grants more than the broken one did, so only a restriction has a fix. */
const mending = ({ list, node }, text) => list === 'allow' || text === undefined ? undefined : (0,fixes/* rewriting */.k)(node, text);

;// CONCATENATED MODULE: ./src/vendors/claude/rules/unknown-tool.ts








/** What other agent tools call them. */
const OTHER_NAMES = [
    [/^(shell|terminal|execute(_bash)?|run_?(shell_)?commands?)$/i, 'Bash'],
    [/^(view|fs_read|read_?file)$/i, 'Read'],
    [/^(create|fs_write|write_?file)$/i, 'Write'],
    [/^(update|replace|edit_?files?)$/i, 'Edit'],
    [/^search$/i, 'Grep'],
    [/^fetch$/i, 'WebFetch'],
];
const toolMeantBy = (name) => OTHER_NAMES.find(([other]) => other.test(name))?.[1] ?? (0,suggest/* nearest */.p)(name, matchers/* CURRENT_TOOLS */.U6);
const isKnown = (tool) => tools/* TOOL_NAMES */.K2.includes(tool) || tool.includes('*') || tool.startsWith('mcp__');
/** A later version may bring a tool that is named like the others. */
const mayBeNewTool = (name) => /^[A-Z][a-z]\w*$/.test(name) && toolMeantBy(name) === undefined;
const ADVICE = 'Write a command as `Bash(git status *)`, and the tool of a server as `mcp__server__tool`.';
function checkFile(file) {
    const offered = (file.kind === 'subagent' ? ['tools', 'disallowedTools'] : [])
        .flatMap((key) => (0,rules/* rulesInField */.Bm)(file.loaded?.get(key)))
        .map(([text, node]) => ({ text, node, list: 'allow', rule: undefined }));
    const hits = [...entriesIn(file), ...offered].flatMap((entry) => {
        const { text, node } = entry;
        const name = (0,rules/* parseRule */.iT)(text)?.tool;
        if (name === undefined || isKnown(name) || /^[-_.]/.test(name))
            return [];
        const meant = toolMeantBy(name);
        const advice = meant === undefined && !mayBeNewTool(name) ? ADVICE : undefined;
        const hit = (0,unknown_tool/* hitOfUnknownTool */.z)(node, { name, list: node.field, advice, meant });
        const level = mayBeNewTool(name) && entry.list === 'allow' ? 'notice' : undefined;
        return [{ ...hit, level, fix: mending(entry, meant && text.replace(name, meant)) }];
    });
    return (0,collections/* uniqueBy */.pD)(hits, ({ key }) => key);
}
const claudeUnknownTool = { ...vendor_checked/* unknownTool */.fk, check: { file: checkFile } };

;// CONCATENATED MODULE: ./src/vendors/claude/rules/matcher-faults.ts








const messages = (0,message/* defineMessages */.Y)({
    onlyTheName: ({ pattern }) => `${(0,quote/* code */.aY)(pattern)} matches no tool, so the hook never fires. A matcher sees only a tool's name, such as \`Bash\`. Put a rule in \`if\`, beside \`command\`.`,
    noSuchName: ({ name, meant }) => `${(0,quote/* code */.aY)(name)} is no tool's exact name, so the hook never fires for it.${(0,quote/* suggestion */.h)(undefined, meant)}`,
    noOccasion: ({ pattern, event, choices }) => `${(0,quote/* code */.aY)(pattern)} fits nothing on ${(0,quote/* code */.aY)(event)}, so the hook never fires. Write ${(0,quote/* code */.aY)(choices.join('|'))}, or a part of that.`,
    ignoredMatcher: ({ event }) => `Claude Code ignores \`matcher\` on ${(0,quote/* code */.aY)(event)}, so the hook runs whatever it says. Remove it, and make that test in the command.`,
    noTool: ({ event }) => `${(0,quote/* code */.aY)(event)} has no tool call for \`if\` to test, so the hook never runs. Remove \`if\`, and make that test in the command.`,
    noRule: ({ pattern }) => `${(0,quote/* code */.aY)(pattern)} is not one permission rule, such as \`Bash(git push *)\`, so the hook never runs. Write a hook for each rule.`,
});
const dead = (message) => ({ message, isDead: true });
function inNames(names) {
    const wrong = names
        .filter((name) => !tools/* TOOL_NAMES */.K2.includes(name) && !/^mcp__.+__./.test(name) && !mayBeNewTool(name))
        .map((name) => ({ name, meant: name.startsWith('mcp__') ? `${name.replace(/__$/, '')}__.*` : toolMeantBy(name) }));
    const isDead = wrong.length === names.length;
    // Beside a right name, a wrong one is often there for another tool that shares the hook.
    const missed = wrong.find(({ meant }) => isDead || (meant !== undefined && !names.includes(meant)));
    return missed && { message: messages.noSuchName(missed), isDead };
}
function inMatcher(store, event, pattern) {
    const { language, error } = (0,matchers/* nameMatcher */.MH)(store, pattern);
    // The general rules report a matcher that does not compile.
    if (/^(\.?\*|)$/.test(pattern) || error || language.hasOpaquePart)
        return undefined;
    if (hooks/* EVENT_WITHOUT_MATCHER */.Vi.test(event))
        return { message: messages.ignoredMatcher({ event }), isDead: false };
    const fitsAny = (names) => names.some((name) => (0,patterns_language/* contains */.gR)(language, name));
    const choices = hooks/* OCCASIONS */.$I.get(event);
    if (choices)
        return fitsAny(choices) ? undefined : dead(messages.noOccasion({ pattern, event, choices }));
    if (!hooks/* TOOL_EVENT */.oR.test(event))
        return undefined;
    if (/^[\w-]+( *[,|] *[\w-]+)*$/.test(pattern))
        return inNames(pattern.split(/ *[,|] */));
    const looksAtInput = /\b[A-Z]\w+[(:]|[ /]|\\\./.test(pattern) && !pattern.includes('mcp');
    return looksAtInput && !fitsAny(matchers/* CURRENT_TOOLS */.U6) ? dead(messages.onlyTheName({ pattern })) : undefined;
}
function inCondition(event, pattern) {
    if (pattern === '')
        return undefined;
    if (!hooks/* TOOL_EVENT */.oR.test(event))
        return dead(messages.noTool({ event }));
    const isSeveral = /\)\s*(\|\|?|&&|,)\s*[A-Z]\w+\(/.test(pattern);
    return isSeveral || !(0,rules/* parseRule */.iT)(pattern) ? dead(messages.noRule({ pattern })) : undefined;
}
/** The model has only the hooks that bear on access. This reads the file, to see those that prompt too. */
function matcherFaultsIn(store, { loaded, kind, plugin }) {
    const events = kind === 'subagent' && plugin ? undefined : loaded?.get('hooks');
    return (events?.members ?? []).flatMap(({ name: event, items }) => items.flatMap((group) => {
        const matcher = group.get('matcher');
        const conditions = (group.get('hooks')?.items ?? []).flatMap((hook) => hook.get('if') ?? []);
        return [...(matcher ? [matcher] : []), ...conditions].flatMap((node) => {
            const verdict = node === matcher ? inMatcher(store, event, node.text) : inCondition(event, node.text);
            return verdict ? { ...verdict, node, event } : [];
        });
    }));
}

;// CONCATENATED MODULE: ./src/vendors/claude/rules/dead-hooks.ts
// `dead-guard` and `dead-hook`, which differ only in the event.








const dead_hooks_messages = (0,message/* defineMessages */.Y)({
    noSuchVariable: ({ hook, name }) => `${(0,quote/* capitalized */.l2)((0,terms/* launchTitle */.s1)(hook))} reads ${(0,quote/* code */.aY)(name)}, which Claude Code does not set, so it never sees the call. Read the JSON on standard input, as \`jq -r .tool_input.command\` does.`,
});
const INVENTED_VARIABLE = /(?:\$\{?|\$env:|env\.|(?:environ|getenv|environ\.get)[[(]["'])(CLAUDE_(?:TOOL_\w+|FILE_PATHS?|BASH_COMMAND)|TOOL_(?:INPUT\w*|NAME))\b/;
const READS_INPUT = /stdin|\$\(\s*(cat|jq)\b|(^|[;&])\s*(jq|read)\b|\bread -|readFileSync\(0|\$input\b|Console\]::In/im;
function inventedVariable(hook, scope) {
    const text = (0,dead_guard/* codeTextOf */.MA)(hook, scope);
    const name = INVENTED_VARIABLE.exec(text)?.[1];
    // A script may also fill the variable itself, from something else.
    if (name === undefined || READS_INPUT.test(text) || new RegExp(`\\b${name}=(?!"?\\$\\{?(CLAUDE_)?TOOL_)`).test(text))
        return [];
    return [{ origin: hook.origin, key: `variable ${hook.target}`, message: dead_hooks_messages.noSuchVariable({ hook, name }) }];
}
const blocksOnFailure = ({ origin }) => origin instanceof syntax_node/* Node */.bP && origin.parent?.get('onFailure')?.text === 'block';
const isOfGuard = ({ event }) => event === 'PreToolUse';
const hitOfFault = ({ node, event, message, isDead }) => ({
    origin: node,
    key: `${node.name} ${event} ${node.text}`,
    level: isDead ? undefined : 'warning',
    message,
});
const claudeDeadGuard = {
    ...dead_guard/* deadGuard */.sF,
    check: {
        file: (file, { store }) => matcherFaultsIn(store, file).filter(isOfGuard).map(hitOfFault),
        launch(hook, scope) {
            if (!(0,launch/* isHook */.IA)(hook) || !hook.guard)
                return [];
            const blind = inventedVariable(hook, scope);
            return blind.length > 0 || blocksOnFailure(hook) ? blind : dead_guard/* deadGuard */.sF.check.launch(hook, scope);
        },
    },
};
const claudeDeadHook = {
    ...vendor_checked/* deadHook */.qO,
    check: {
        file: (file, { store }) => matcherFaultsIn(store, file)
            .filter((fault) => !isOfGuard(fault))
            .map(hitOfFault),
        launch: (hook, scope) => ((0,launch/* isHook */.IA)(hook) && !hook.guard ? inventedVariable(hook, scope) : []),
    },
};

// EXTERNAL MODULE: ./src/model/clauses.ts
var clauses = __webpack_require__(82627);
// EXTERNAL MODULE: ./src/vendors/claude/permissions/patterns.ts
var patterns = __webpack_require__(18022);
;// CONCATENATED MODULE: ./src/vendors/claude/rules/dead-rule.ts









const CAUSES = {
    malformed: 'a rule is `Tool` or `Tool(specifier)`, with nothing after the bracket',
    'takes-no-path': 'only `Edit` and `Read` take a path',
    'main-field': "a rule cannot name a tool's main field",
    'no-domain': '`WebFetch` takes only `domain:` and a host',
    'glob-in-allow': 'an allow must spell out its tool, or its server as in `mcp__server__*`',
    'takes-nothing': 'this tool takes no specifier',
};
const dead_rule_messages = (0,message/* defineMessages */.Y)({
    neverMatches({ pattern, cause, rewritten, isMoot }) {
        const advice = rewritten === undefined ? '' : ` Write ${(0,quote/* code */.aY)(rewritten)}.`;
        return `${(0,quote/* code */.aY)(pattern)} never matches: ${CAUSES[cause]}.${isMoot ? ' Another rule does its work, so remove it.' : advice}`;
    },
});
function faultOfMalformed(text) {
    // JSON has no comments, so people put headings into the lists.
    if (/^\s*(#|\/\/|[-=_]{2}|$)/.test(text))
        return undefined;
    const [, tool, inner, tail] = /^(\w+) ?\((.*)\)(:?\*| \*|)$/.exec(text) ?? [];
    if (tool !== undefined)
        return { cause: 'malformed', rewritten: `${tool}(${inner ?? ''}${tail ?? ''})` };
    if (/^[A-Z]\w+:\*$/.test(text))
        return { cause: 'malformed', rewritten: text.slice(0, -2) };
    const isCommand = /^[a-z][\w.-]* [^()]*$/.test(text);
    return { cause: 'malformed', rewritten: isCommand ? `Bash(${text}${text.endsWith('*') ? '' : ' *'})` : undefined };
}
const pathToolFor = (tool) => ({ fs_write: 'Edit', fs_read: 'Read' })[(0,tools/* capabilityOfTool */.UD)(tool)];
function faultOf(rule, { store }) {
    const { list, tool, specifier } = rule;
    if (list === 'allow' && tool.includes('*') && !/^mcp__[^*]+?__/.test(tool))
        return { cause: 'glob-in-allow' };
    if (!specifier || (0,rules/* testsField */.iN)(rule))
        return undefined;
    const value = (0,rules/* mainFieldValue */.p8)(rule);
    const pathTool = pathToolFor(tool);
    if (value !== undefined && tools/* TOOL_NAMES */.K2.includes(tool))
        return { cause: 'main-field', rewritten: `${pathTool ?? tool}(${value})` };
    if (pathTool !== undefined && pathTool !== tool)
        return { cause: 'takes-no-path', rewritten: `${pathTool}(${specifier})` };
    if (tool === 'WebFetch' && (0,patterns/* domainDialect */.rh)(store, specifier).language === patterns_language/* NOTHING */.K$) {
        const host = /^(?:domain:|url:)?(?:https?:\/\/)?([\w*-]+(\.[\w*-]+)+)(\/\**)?$/.exec(specifier)?.[1];
        return { cause: 'no-domain', rewritten: host && `WebFetch(domain:${host})` };
    }
    return tool === 'WebSearch' || tool.startsWith('mcp__') ? { cause: 'takes-nothing' } : undefined;
}
/** Whether other rules cover the paths, as where `Edit(x)` stands beside `Write(x)`. A Read deny stops writes too. */
function isCovered(rule, { store, workspace }) {
    const isAsStrong = ({ list }) => rule.list === 'allow' ? list === 'allow' : clauses/* RANK */.Vz[list] <= clauses/* RANK */.Vz[rule.list];
    const others = workspace.files
        .filter(({ kind, source }) => kind === 'settings' || source.path === rule.origin.position.path)
        .flatMap(entriesIn)
        .flatMap((entry) => (entry.rule && isAsStrong(entry.rule) ? entry.rule : []))
        .filter(({ tool, list }) => tool === pathToolFor(rule.tool) || (tool === 'Read' && list === 'deny'));
    const covered = others.map((other) => (other.specifier === undefined ? patterns_language/* EVERYTHING */.Qz : (0,patterns/* pathsOf */.wG)(store, other, [])));
    return store.solver.covers((0,patterns_language/* anyOf */.EB)(covered), (0,patterns/* pathsOf */.wG)(store, rule, []));
}
function checkEntry(entry, scope) {
    const { rule, text, list } = entry;
    const fault = rule ? faultOf(rule, scope) : faultOfMalformed(text);
    if (!fault)
        return [];
    const isMoot = rule !== undefined && fault.cause === 'takes-no-path' && isCovered(rule, scope);
    const hit = hitOfEntry(entry, dead_rule_messages.neverMatches({ ...fault, pattern: text, isMoot }));
    if (isMoot)
        return [{ ...hit, level: 'notice' }];
    return [{ ...hit, level: list === 'allow' ? 'warning' : 'error', fix: mending(entry, fault.rewritten) }];
}
const claudeDeadRule = {
    ...vendor_checked/* deadRule */.By,
    check: { file: (file, scope) => entriesIn(file).flatMap((entry) => checkEntry(entry, scope)) },
};

// EXTERNAL MODULE: ./src/rules/invalid-config.ts
var invalid_config = __webpack_require__(63207);
// EXTERNAL MODULE: ./src/vendors/claude/servers.ts
var servers = __webpack_require__(41082);
;// CONCATENATED MODULE: ./src/vendors/claude/rules/invalid-config.ts




const invalid_config_messages = (0,message/* defineMessages */.Y)({
    noType: ({ name }, { vendor }) => `The server ${(0,quote/* code */.aY)(name)} has a \`url\` and no \`type\`. Add \`"type": "http"\`. ${invalid_config/* EFFECTS */.tQ['skips-server'](vendor)}`,
    lenient: ({ flaw }, { flawText }) => `${flawText(flaw)} Claude Code loads such front matter today, but its documentation says that it does not, so that may change.`,
});
const serversWithNoType = ({ kind, loaded }) => (kind === 'mcp' || kind === 'pluginServers' ? ((0,servers/* serverListOf */.dV)(loaded)?.members ?? []) : [])
    .filter((server) => server.get('url') && !server.first('type', 'command'))
    .map((server) => ({ origin: server, key: `type ${server.name}`, message: invalid_config_messages.noType({ name: server.name }) }));
/** Claude Code itself writes such descriptions, so it is only a notice. */
function lenientFrontMatter({ loaded, document }) {
    const flaw = loaded && document?.laxity;
    return flaw ? [{ origin: flaw.origin, key: 'lenient', level: 'notice', message: invalid_config_messages.lenient({ flaw }) }] : [];
}
const claudeInvalidConfig = {
    ...invalid_config/* invalidConfig */.qh,
    check: { file: (file) => [...(0,invalid_config/* checkFile */.vH)(file), ...serversWithNoType(file), ...lenientFrontMatter(file)] },
};

// EXTERNAL MODULE: ./src/rules/ignored.ts
var ignored = __webpack_require__(92349);
// EXTERNAL MODULE: ./src/rules/unknown-key.ts
var unknown_key = __webpack_require__(34443);
// EXTERNAL MODULE: ./src/vendors/kit/settings.ts
var settings = __webpack_require__(35671);
;// CONCATENATED MODULE: ./src/vendors/claude/rules/not-loaded.ts





const MISPLACEMENTS = {
    ignore: 'Claude Code reads no such file, so it hides nothing. Write `Read(path)` in `permissions.deny`.',
    servers: "Claude Code reads a project's servers only from `.mcp.json`, beside the `.claude` folder.",
    hooks: 'Only a plugin has a file of hooks, so these never run. Put them in `.claude/settings.json`, under `hooks`.',
    settings: 'Claude Code reads settings only from `.claude/settings.json` and `.claude/settings.local.json`.',
    skill: 'Claude Code loads a skill only from `.claude/skills/NAME/SKILL.md`.',
    agent: 'Claude Code loads subagents only from `.md` files.',
    nameless: 'With no `name`, Claude Code takes this file for documentation and loads no subagent from it. Add a `name`.',
    late: 'The front matter does not start on the first line, so Claude Code reads none of its fields. Remove what stands before `---`.',
};
const misplaced = (0,ignored/* hitsOfMisplaced */.AZ)(MISPLACEMENTS);
const BY_NAME = [
    [/^(\.claude\/)?\.claudeignore$/, 'ignore'],
    [/^\.claude\/\.?mcp([-_]servers)?\.json$/, 'servers'],
    [/^\.claude\/(hooks\/)?hooks\.json$/, 'hooks'],
    [/^\.claude\/settings(\.local)?\.(jsonc|ya?ml|toml)$/, 'settings'],
    // A page in capitals, such as a README, is about the skills.
    [/^\.claude\/skills\/(SKILL\.md|[a-z][^/]*\.md|[^/]+\/[sS]kill\.md|[^/]+\/[^/]+\/SKILL\.md)$/, 'skill'],
    [/^\.claude\/agents\/[^/]+\.ya?ml$/, 'agent'],
];
/** A plugin, a link or a run may bring the file in, and a skill may hold any file. */
function isUsed({ name, path }, { files, runs, tree }) {
    const skill = /^\.claude\/skills\/[^/]+\//.exec(name)?.[0];
    return (files.some((file) => file.source.path === path || (skill !== undefined && file.name.startsWith(skill))) ||
        runs.some(({ origin }) => tree.loadedText(origin.position.path).includes(name)));
}
const not_loaded_ignored = (0,ignored/* hitsOfIgnored */.is)({
    managed: "counts only in an organisation's managed settings, so Claude Code ignores it here.",
    personal: "counts only in a user's own settings, so Claude Code ignores it here.",
    auto: 'cannot be `auto` in a project since Claude Code 2.1.142. Each user chooses that mode.',
    bypass: "cannot be `bypassPermissions` in a project's file: recent versions of Claude Code ignore it, and earlier ones ask nothing. Remove it.",
    'of-plugin': "is ignored in a plugin's subagent. Move the file to `.claude/agents/`.",
});
const MANAGED = `allowAllClaudeAiMcps allowedChannelPlugins allowManagedHooksOnly allowManagedMcpServersOnly
  allowManagedPermissionRulesOnly blockedMarketplaces browserExternalPageTools channelsEnabled claudeMd
  disableBrowserExternalNavigation disableCommandPluginSources disableMobileSimulatorTools disableSideloadFlags
  forceLoginGatewayUrl forceRemoteSettingsRefresh parentSettingsBehavior pluginSuggestionMarketplaces pluginTrustMessage
  policyHelper requiredMaximumVersion requiredMinimumVersion sshHostAllowlist strictKnownMarketplaces
  strictPluginOnlyCustomization wslInheritsWindowsSettings sandbox.bwrapPath sandbox.socatPath
  sandbox.filesystem.allowManagedReadPathsOnly sandbox.network.allowManagedDomainsOnly`.split(/\s+/);
const PERSONAL = `autoMode enableArtifact pluginConfigs processWrapper skipAutoPermissionPrompt sshConfigs
  sandbox.allowAppleEvents sandbox.ripgrep sandbox.filesystem.disabled sandbox.network.strictAllowlist
  sandbox.network.tlsTerminate`.split(/\s+/);
const PERSONAL_OR_LOCAL = ['skipDangerousModePermissionPrompt', 'syncClaudeAiSkills', 'useAutoModeDuringPlan'];
const stated = ({ loaded }, paths) => paths.flatMap((path) => (0,settings/* nodeAt */.oB)(loaded, path) ?? []).filter((node) => !(0,unknown_key/* isEmpty */.Im)(node));
function inSettings(file) {
    const mode = (0,settings/* nodeAt */.oB)(file.loaded, 'permissions.defaultMode');
    const personal = [...PERSONAL, ...(file.name === layout/* SETTINGS_PATH */.aJ ? PERSONAL_OR_LOCAL : [])];
    return [
        ...(mode?.text === 'auto' ? [not_loaded_ignored(mode, 'auto')] : []),
        ...(mode?.text === 'bypassPermissions' ? [not_loaded_ignored(mode, 'bypass')] : []),
        ...stated(file, MANAGED).map((node) => not_loaded_ignored(node, 'managed')),
        ...stated(file, personal).map((node) => not_loaded_ignored(node, 'personal')),
    ];
}
function inSubagent(file) {
    const { loaded, plugin, source } = file;
    if ((0,ignored/* hasLateFrontMatter */.NP)(file))
        return [misplaced(source.path, 'late')];
    if (plugin)
        return stated(file, ['hooks', 'mcpServers', 'permissionMode']).map((node) => not_loaded_ignored(node, 'of-plugin'));
    if (!loaded?.get('name'))
        return loaded?.first('tools', 'model', 'allowed-tools') ? [misplaced(source.path, 'nameless')] : [];
    const mode = loaded.get('permissionMode');
    return mode?.text === 'bypassPermissions' ? [not_loaded_ignored(mode, 'bypass')] : [];
}
const claudeNotLoaded = {
    ...vendor_checked/* notLoaded */.v2,
    check: {
        file: (file) => [
            ...(file.kind === 'settings' ? inSettings(file) : []),
            ...(file.kind === 'subagent' ? inSubagent(file) : []),
        ],
        workspace: ({ workspace }) => workspace.strays.flatMap((stray) => {
            const how = BY_NAME.find(([place]) => place.test(stray.name))?.[1];
            return how && !isUsed(stray, workspace) ? misplaced(stray.path, how) : [];
        }),
    },
};

// EXTERNAL MODULE: ./src/rules/pattern-dialect.ts
var pattern_dialect = __webpack_require__(21834);
;// CONCATENATED MODULE: ./src/vendors/claude/rules/pattern-dialect.ts





const MISREADINGS = {
    'one-slash': 'starts at the project, since an absolute path takes two slashes',
    variable: 'names a folder with a `$` in its name, since a rule fills in no variable',
    drive: 'fits no path, since Claude Code writes those of Windows as `/c/Users`',
    'colon-star': 'needs a colon in the command, since `:*` is a wildcard for arguments only at the end',
    colon: 'needs a colon in the command, where Git takes a space',
    regex: 'is no regex: `*` is the only wildcard, and the dot is a dot',
};
const pattern_dialect_messages = (0,message/* defineMessages */.Y)({
    misread: ({ pattern, how, rewritten }) => `${(0,quote/* code */.aY)(pattern)} ${MISREADINGS[how]}. Write ${(0,quote/* code */.aY)(rewritten)}.`,
});
const SYSTEM_FOLDER = /^\/(home|Users|root|etc|var|tmp|usr|opt|mnt|proc|sys|boot|Volumes|Library|System)(?=\/)/;
function inPath(path, { workspace }) {
    const folder = SYSTEM_FOLDER.exec(path)?.[1];
    if (folder !== undefined && workspace.filesUnder(folder, 1).length === 0)
        return ['one-slash', `/${path}`];
    const filled = path.replace(/^\$\{?HOME\}?\//, '~/').replace(/^\$\{?(CLAUDE_PROJECT_DIR|PWD)\}?\//, '/');
    if (filled !== path)
        return ['variable', filled];
    const [, drive, rest = ''] = /^([a-z]):[\\/](.*)/i.exec(path) ?? [];
    return drive === undefined ? undefined : ['drive', `//${drive.toLowerCase()}/${rest.replaceAll('\\', '/')}`];
}
/** Tasks and ports are named with a colon, as in `npm run test:* --watch`. */
const TAKES_COLONS = /\b(run|pnpm|yarn|bun|task|just|make|rake|rails|artisan|composer|nx|gradlew?|mvn|localhost)\b/;
function inCommand(command) {
    const [, start, rest = ''] = /^([\w -]+):\*(.+)$/.exec(command) ?? [];
    if (start !== undefined && !TAKES_COLONS.test(start))
        return ['colon-star', `${start} *${rest}`];
    if (/^git [a-z-]+:\w/.test(command))
        return ['colon', command.replace(':', ' ')];
    // After a space or a slash, `.*` is the usual way to name hidden files.
    const isRegex = /^\^|\\s[+*]|^[a-z]+ [a-z]+\.\*$/.test(command) && /^\^|\\s|^(git|npm|docker|kubectl) /.test(command);
    const plain = command.replace(/^\^|\$$/g, '').replace(/\\s[+*]/g, ' ');
    return isRegex ? ['regex', plain.replaceAll('.*', '*')] : undefined;
}
const regexIn = (entry, glob) => (0,pattern_dialect/* regexesAmong */.Aj)([{ origin: entry.node, glob, entry: entry.text }], 'ignore').map(({ message }) => ({
    ...hitOfEntry(entry, message),
    fix: mending(entry, message.data.rewritten),
}));
function inSandbox({ kind, loaded }) {
    const lists = kind === 'settings' ? loaded?.get('sandbox')?.get('filesystem')?.members : undefined;
    return (0,pattern_dialect/* regexesAmong */.Aj)((lists ?? []).flatMap(syntax_node/* strings */.P$).map((node) => ({ origin: node, glob: node.text })), 'ignore');
}
function pattern_dialect_checkEntry(entry, siblings, scope) {
    const { tool, specifier } = entry.rule ?? {};
    if (specifier === undefined)
        return [];
    const isPath = tool === 'Read' || tool === 'Edit';
    const misreading = isPath ? inPath(specifier, scope) : tool === 'Bash' && inCommand(specifier);
    if (!misreading)
        return isPath ? regexIn(entry, specifier) : [];
    const [how, rewritten] = [misreading[0], `${tool}(${misreading[1]})`];
    if (siblings.some(({ list, text }) => list === entry.list && text === rewritten))
        return [];
    return [hitOfEntry(entry, pattern_dialect_messages.misread({ pattern: entry.text, how, rewritten }))];
}
const claudePatternDialect = {
    ...pattern_dialect/* patternDialect */.TH,
    check: {
        file: (file, scope) => [
            ...entriesIn(file).flatMap((entry) => pattern_dialect_checkEntry(entry, entriesIn(file), scope)),
            ...inSandbox(file),
        ],
    },
};

// EXTERNAL MODULE: ./src/rules/shadowed-rule.ts
var shadowed_rule = __webpack_require__(25985);
// EXTERNAL MODULE: ./src/vendors/claude/permissions/built-in.ts
var built_in = __webpack_require__(89641);
;// CONCATENATED MODULE: ./src/vendors/claude/rules/shadowed-rule.ts







const shadowed_rule_messages = (0,message/* defineMessages */.Y)({
    protectedPath: ({ pattern }) => `${(0,quote/* code */.aY)(pattern)} has no effect: Claude Code protects these paths, and no allow lifts its prompt. Remove it.`,
});
const claudeShadowedRule = {
    ...shadowed_rule/* shadowedRule */.W,
    check: {
        file: (file, { store }) => entriesIn(file).flatMap((entry) => {
            const { rule } = entry;
            const paths = rule?.list === 'allow' && rule.tool === 'Edit' && rule.specifier && (0,patterns/* pathsOf */.wG)(store, rule, []);
            if (!paths || paths === patterns_language/* NOTHING */.K$)
                return [];
            const isProtected = store.solver.covers((0,patterns_language/* anyOf */.EB)([(0,built_in/* protectedPaths */.RN)(store), (0,built_in/* ownFolder */.vY)(store)]), paths);
            return isProtected ? hitOfEntry(entry, shadowed_rule_messages.protectedPath({ pattern: entry.text })) : [];
        }),
    },
};

// EXTERNAL MODULE: ./src/rules/key-path.ts
var key_path = __webpack_require__(23782);
// EXTERNAL MODULE: ./src/syntax/edit.ts
var syntax_edit = __webpack_require__(13715);
;// CONCATENATED MODULE: ./src/vendors/claude/rules/unknown-key.ts






const OF_PERMISSIONS = /^(allow|ask|deny|defaultMode|additionalDirectories|disableBypassPermissionsMode)$/;
/** By the kind of file and the key's path. */
const unknown_key_ADVICE = [
    [/^settings (\w+\.)?(ignorePatterns|ignore|excludePatterns)$/, 'Write `Read(path)` in `permissions.deny`.'],
    [/^settings mcpServers$/, 'Servers go in `.mcp.json`, at the root.'],
    [
        /^settings (permissions\.)?(allowed|disallowed|denied|blocked)(Tools|Commands|Paths)$/,
        'Rules go in `permissions.allow` and `permissions.deny`.',
    ],
    [
        /^settings permissions\.(read|write|edit|bash|tools|files|network)$/i,
        'Write rules such as `Read(path)` in `allow`, `ask` or `deny`.',
    ],
    [/^settings hooks\.\w+\.(command|type)$/, 'It belongs in an entry of `hooks`, beside `matcher`.'],
    [/^settings hooks\.\w+\.(if|timeout)$/, 'It belongs beside `command`.'],
    [/^mcp .*\.disabled$/, 'List the server in `disabledMcpjsonServers` of the settings.'],
    [
        /^mcp .*\.(disabledTools|autoApprove|alwaysAllow)$/,
        'Name tools as `mcp__server__tool` in the `permissions` of the settings.',
    ],
    [/^subagent permissions?$/, 'A subagent has no rules of its own. Limit its `tools`, or put rules in the settings.'],
    [/^skill tools$/, 'A skill limits tools only with `disallowed-tools`.'],
];
const SYNONYMS = [
    [/^subagent allowed[-_]?tools$/i, 'tools'],
    [/^skill allowed_?tools$/i, 'allowed-tools'],
    [/^skill disallowed_?tools$/i, 'disallowed-tools'],
    [/^mcp servers$/, 'mcpServers'],
];
/** Skills have no schema, since several tools share them and each adds keys. */
const ignoredInSkill = ({ loaded }) => (loaded?.members ?? [])
    .filter(({ name }) => /^((dis)?allowed_?)?tools$/i.test(name))
    .map((node) => ({
    node,
    known: [],
    origin: (0,syntax_node/* keyOrigin */._9)(node),
    reason: { kind: 'unknown-key', field: undefined, key: node.name },
}));
function losesRestriction(place, node, meant) {
    if (place.startsWith('settings hooks.'))
        return meant === 'PreToolUse' && !(0,unknown_key/* isEmpty */.Im)(node);
    // With no `tools` a subagent has them all, which matters if the list left out commands or edits.
    if (meant === 'tools')
        return !node.parent?.get('tools') && ![/\bBash\b/, /\b(Write|Edit)\b/].every((tool) => tool.test(node.spelling));
    // Front matter often holds notes for the model, and JSON holds comments as keys.
    const isNote = (place.startsWith('subagent') && meant === undefined) || /^[_$#/]|comment/i.test(node.name);
    return !isNote && (0,unknown_key/* soundsRestrictive */.Ry)(node, meant, /^(ignorePatterns|ask|disableBypassPermissionsMode)$/);
}
function movingIntoPermissions({ document, source }, node) {
    const permissions = document?.root?.get('permissions');
    if (!document || permissions?.get(node.name))
        return undefined;
    const [start, end] = [node.keyStart, node.end];
    const edit = permissions
        ? (0,syntax_edit/* joinEdits */.w0)(source.text, [(0,syntax_edit/* remove */.TF)(node), (0,syntax_edit/* insert */.Yr)(document, ['permissions', node.name], node.value)])
        : { start, end, text: `"permissions": { ${source.text.slice(start, end)} }` };
    return { title: 'Move it into `permissions`', edit };
}
function ignoredIn(file) {
    if (file.kind === 'skill')
        return ignoredInSkill(file);
    // Servers may stand with no key around them.
    const list = file.kind === 'mcp' ? (0,servers/* serverListOf */.dV)(file.loaded) : undefined;
    return (0,unknown_key/* ignoredKeysIn */.eT)(file).filter(({ node }) => node.parent !== list || !node.first('command', 'url'));
}
function unknown_key_checkFile(file) {
    return ignoredIn(file).map((key) => {
        const { node, known } = key;
        const place = `${file.kind} ${(0,key_path/* keyPathOf */.K)(node)}`;
        const isOfPermissions = file.kind === 'settings' && OF_PERMISSIONS.test((0,key_path/* keyPathOf */.K)(node));
        const listed = unknown_key_ADVICE.find(([keys]) => keys.test(place))?.[1];
        const advice = isOfPermissions ? 'It belongs in `permissions`.' : listed;
        // `mode` is another tool's key, and no misspelling of `model`.
        const near = advice === undefined && node.name !== 'mode' ? (0,suggest/* nearest */.p)(node.name, known) : undefined;
        const meant = SYNONYMS.find(([keys]) => keys.test(place))?.[1] ?? near;
        // Later versions bring new events, but each starts with a capital.
        const levelIfForeign = /^settings hooks\.[a-z][^.]*$/.test(place) && typeof node.value === 'object' ? 'warning' : 'notice';
        const hit = (0,unknown_key/* hitOfKey */.EK)(key, { advice, meant, losesRestriction: losesRestriction(place, node, meant) }, levelIfForeign);
        // Such as `disabled: false`, which loses nothing.
        if ((0,unknown_key/* isEmpty */.Im)(node))
            return { ...hit, level: 'notice' };
        return isOfPermissions ? { ...hit, fix: movingIntoPermissions(file, node) } : hit;
    });
}
const claudeUnknownKey = { ...unknown_key/* unknownKey */.a, check: { file: unknown_key_checkFile } };

// EXTERNAL MODULE: ./src/model/run.ts
var model_run = __webpack_require__(56092);
;// CONCATENATED MODULE: ./src/vendors/claude/rules/unused-approval.ts





const unused_approval_messages = (0,message/* defineMessages */.Y)({
    untrusted: ({ place }) => `The project's \`allow\` rules count for nothing in ${(0,terms/* runTitle */.kh)(place)}: nobody has trusted the folder there, and nobody is there to ask. List what the job needs in \`--allowedTools\`.`,
});
/** A run that is given any access of its own was written by someone who knows. */
const reliesOnProject = ({ place, settings, trustsShellBy, unresolved }) => place.kind === 'job' && !unresolved && trustsShellBy === undefined && settings.every(([name]) => name === 'deny');
const claudeUnusedApproval = {
    ...vendor_checked/* unusedApproval */.Q5,
    check: {
        workspace({ workspace: { files, runs } }) {
            const rules = files.filter(({ kind }) => kind === 'settings').flatMap(entriesIn);
            if (!rules.some(({ list }) => list === 'allow'))
                return [];
            return runs.filter(reliesOnProject).map((run) => ({
                origin: run.origin,
                key: (0,model_run/* keyOfPlace */.gH)(run),
                message: unused_approval_messages.untrusted({ place: run.place }),
            }));
        },
    },
};

// EXTERNAL MODULE: ./src/rules/role-mismatch.ts
var role_mismatch = __webpack_require__(49548);
;// CONCATENATED MODULE: ./src/vendors/claude/rules/void-allowlist.ts







const void_allowlist_messages = (0,message/* defineMessages */.Y)({
    wholeTool: ({ pattern, tool, list }) => `${(0,quote/* code */.aY)(pattern)} in ${(0,quote/* code */.aY)(list)} ${list === 'tools' ? 'offers' : 'takes away'} all of ${(0,quote/* code */.aY)(tool)}: the part in brackets counts for nothing here. Put the pattern in the \`permissions\` of the settings, or check it in a \`PreToolUse\` hook.`,
    onlyApproves: 'This is described as read-only, but `allowed-tools` only skips prompts, and every other tool is still there. List those that it must not use in `disallowed-tools`.',
    bypassed: '`--allowedTools` limits nothing in a run that skips every prompt. Drop the flag that skips them, or name the tools on offer with `--tools`.',
});
/** `Agent(a, b)` does count, once the subagent is the main one. */
const specifiersInTools = ({ loaded }) => ['tools', 'disallowedTools'].flatMap((list) => {
    const entries = (0,rules/* rulesInField */.Bm)(loaded?.get(list)).flatMap(([pattern, origin]) => {
        const rule = (0,rules/* parseRule */.iT)(pattern);
        return rule ? { ...rule, pattern, origin } : [];
    });
    const scoped = entries.filter(({ tool, specifier }) => specifier && tool !== 'Agent');
    return (0,collections/* uniqueBy */.pD)(scoped, ({ tool }) => tool).map(({ tool, pattern, origin }) => ({
        origin,
        key: `${list} ${tool}`,
        message: void_allowlist_messages.wholeTool({ pattern, tool, list }),
    }));
});
function approvalsAsLimit({ loaded }) {
    const origin = loaded?.get('allowed-tools');
    const isMeantAsLimit = (0,role_mismatch/* claimsReadOnly */.W)(loaded?.get('description')?.text ?? '') && !loaded?.first('disallowed-tools', 'agent');
    return origin && isMeantAsLimit ? [{ origin, key: origin.name, message: void_allowlist_messages.onlyApproves() }] : [];
}
function listBesideBypass(run) {
    const skipsPrompts = run.trustsShellBy?.startsWith('--allowedTools') === false;
    // The action adds allows of its own, with a mode, when it answers a mention.
    const hasList = run.settings.some(([name]) => name === 'allow') && !run.settings.some(([, value]) => value === 'acceptEdits');
    return skipsPrompts && hasList ? [{ origin: run.origin, key: (0,model_run/* keyOfPlace */.gH)(run), message: void_allowlist_messages.bypassed() }] : [];
}
/** None of these grants anything by itself, so each is only a warning. */
const asWarnings = (hits) => hits.map((hit) => ({ ...hit, level: 'warning' }));
const claudeVoidAllowlist = {
    ...vendor_checked/* voidAllowlist */.iC,
    check: {
        file: (file) => asWarnings(file.kind === 'skill' ? approvalsAsLimit(file) : []),
        agentFile: ({ file }) => asWarnings(specifiersInTools(file)),
        workspace: ({ workspace }) => asWarnings(workspace.runs.flatMap(listBesideBypass)),
    },
};

// EXTERNAL MODULE: ./src/rules/weak-deny.ts
var weak_deny = __webpack_require__(41994);
;// CONCATENATED MODULE: ./src/vendors/claude/rules/weak-deny.ts



const SYNTAX = {
    withoutAnchors: (rule) => rule.slice('Bash('.length, -1),
    withAnyArguments: (command) => `Bash(${command} *)`,
};
const claudeWeakDeny = {
    ...weak_deny/* weakDeny */.Z,
    check: {
        file: (file, { store, workspace }) => entriesIn(file).flatMap(({ node, rule }) => {
            const access = workspace.rosters[0]?.fallback.access;
            if (!access || rule?.list !== 'deny' || rule.tool !== 'Bash' || !rule.specifier)
                return [];
            // `pattern-dialect` reports a stray colon.
            if (rule.specifier.includes(':'))
                return [];
            const { language } = (0,patterns/* commandDialect */._y)(store, rule.specifier);
            return (0,weak_deny/* checkDeny */.D)({ node, capability: 'shell', language }, SYNTAX, access);
        }),
    },
};

;// CONCATENATED MODULE: ./src/vendors/claude/rules/all.ts













/** The rules about Claude Code's own files and syntax. */
const CLAUDE_LINTS = [
    claudeInvalidConfig,
    claudeUnknownKey,
    claudeUnknownTool,
    claudeNotLoaded,
    claudeDeadRule,
    claudePatternDialect,
    claudeWeakDeny,
    claudeShadowedRule,
    claudeVoidAllowlist,
    claudeUnusedApproval,
    claudeDeadGuard,
    claudeDeadHook,
    (0,trust_all_in_ci/* trustAllInCiWith */.F)('List what the job needs in `--allowedTools`, such as `Bash(npm test)`.'),
].map((rule) => ({ ...rule, vendor: layout/* CLAUDE */.lx.id }));


/***/ }),

/***/ 41082:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AX: () => (/* binding */ serversIn),
/* harmony export */   dV: () => (/* binding */ serverListOf),
/* harmony export */   dy: () => (/* binding */ headerCommandsIn),
/* harmony export */   hg: () => (/* binding */ unlessRejected),
/* harmony export */   mh: () => (/* binding */ approvalsOf)
/* harmony export */ });
/* harmony import */ var _kit_launches_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49465);
/* harmony import */ var _kit_servers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27232);
/* harmony import */ var _kit_switches_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95370);
/* harmony import */ var _hooks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2674);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38829);





/** A plugin's file may hold its servers with no key around them. */
const serverListOf = (root) => root?.get('mcpServers') ?? root;
function serversIn(store, list, { isShared, plugin }) {
    return (list?.members ?? []).flatMap((node) => {
        const [command, url] = [node.get('command'), node.get('url')];
        const isRemote = url !== undefined && (!command?.text || (node.get('type')?.text ?? 'stdio') !== 'stdio');
        const started = isRemote ? (0,_kit_launches_js__WEBPACK_IMPORTED_MODULE_0__/* .connection */ .FI)(node, url, ['oauth']) : command && (0,_kit_launches_js__WEBPACK_IMPORTED_MODULE_0__/* .program */ .DM)(node, command);
        if (!started)
            return [];
        const name = plugin ? `plugin:${plugin.name}:${node.name}` : node.name;
        const inTools = (0,_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .serverNameInTools */ .zH)(name);
        return [
            { ...(0,_kit_servers_js__WEBPACK_IMPORTED_MODULE_1__/* .plainServer */ .q_)(store, inTools, (0,_hooks_js__WEBPACK_IMPORTED_MODULE_3__/* .inPlace */ .zp)(started, plugin), isShared), name, hookPrefix: `mcp__${inTools}__` },
        ];
    });
}
/** The commands that make a server's headers. */
const headerCommandsIn = (list, plugin) => (list?.members ?? []).flatMap((server) => (0,_hooks_js__WEBPACK_IMPORTED_MODULE_3__/* .settingInPlace */ .V7)(server.get('headersHelper'), 'Credentials', plugin));
const entryNaming = (settings, list, { name }) => settings.entries(list).find(({ text }) => (0,_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .serverNameInTools */ .zH)(text) === (0,_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .serverNameInTools */ .zH)(name));
function unlessRejected(settings, server) {
    const toggle = entryNaming(settings, 'disabledMcpjsonServers', server);
    return toggle ? { ...server, enabled: false, toggle } : server;
}
const APPROVED = {
    name: 'approved server',
    topic: 'mcp_server',
    severity: 'high',
    coveredBy: 'every server approved',
    says: (server, isListed) => `Claude Code ${isListed ? `starts the MCP server ${server} without asking` : `asks before it starts ${server}`}`,
};
/** An approval counts for the servers that there are. A new server has a row of its own. */
function approvalsOf(store, settings, servers) {
    const ofAll = settings.ifOn('enableAllProjectMcpServers');
    const approvals = servers.flatMap((server) => {
        const approval = ofAll ?? entryNaming(settings, 'enabledMcpjsonServers', server);
        return approval && server.enabled ? (0,_kit_switches_js__WEBPACK_IMPORTED_MODULE_2__/* .entry */ .f_)(APPROVED, approval, server.name, store.exactly(server.name)) : [];
    });
    return [...approvals, ...(ofAll ? [(0,_kit_switches_js__WEBPACK_IMPORTED_MODULE_2__/* .marker */ .xL)('every server approved')] : [])];
}


/***/ }),

/***/ 43124:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WY: () => (/* binding */ described),
/* harmony export */   aS: () => (/* binding */ hooksIn),
/* harmony export */   ez: () => (/* binding */ commandSetting)
/* harmony export */ });
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _secrets_masking_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4661);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66267);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60400);
/* harmony import */ var _js_regex_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(48551);
/* harmony import */ var _launches_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49465);
// Hooks by event, as most vendors write them: a list of commands, or of groups that have a matcher and `hooks`.






const READ_ANYWAY = /^(type|matcher|env|url|headers|prompt|async|name|description|comment|statusMessage|\/\/)$/;
/** Something that has no command line, by the fields that say what it does. */
function described(hook, label, keys) {
    const address = (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$)(keys.map((key) => hook.get(key)?.value ?? null));
    return { ..._launches_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_COMMAND */ .Q3, target: (0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .shorten */ .ml)((0,_secrets_masking_js__WEBPACK_IMPORTED_MODULE_1__/* .redact */ .E$)(label), 80), address, origin: hook.first(...keys) ?? hook };
}
function commandsOf(hook, format, decides) {
    const { commandKeys = ['command'], timeout, harmless, failsClosedBy } = format;
    const ownKeys = [...commandKeys, ...timeout[0], failsClosedBy];
    const [url, prompt] = [hook.get('url'), hook.get('prompt')];
    const fields = hook.members
        .map(({ name }) => name)
        .filter((key) => !READ_ANYWAY.test(key) && !harmless?.test(key) && !ownKeys.includes(key));
    // What a matcher that is no text does is not known, so any change to it counts.
    if (typeof hook.get('matcher')?.value === 'object')
        fields.push('matcher');
    const lines = commandKeys.flatMap((key) => hook.get(key) ?? []).filter(({ text }) => text.trim() !== '');
    const place = {
        folder: hook.get('cwd')?.text,
        environment: (0,_launches_js__WEBPACK_IMPORTED_MODULE_5__/* .variablesOf */ .ht)(hook),
        settings: (0,_launches_js__WEBPACK_IMPORTED_MODULE_5__/* .settingsOf */ .f5)(hook, { env: 'variable' }, fields),
    };
    return [
        ...lines.map((line) => ({ ...(0,_launches_js__WEBPACK_IMPORTED_MODULE_5__/* .commandLine */ .ay)(line), ...place })),
        ...(url ? [(0,_launches_js__WEBPACK_IMPORTED_MODULE_5__/* .connection */ .FI)(hook, url, fields)] : []),
        // A prompt is only text, unless its answer decides a call.
        ...(prompt && decides ? [described(hook, `prompt: ${prompt.text}`, ['prompt'])] : []),
    ];
}
/** A matcher is a regex. */
function firingOf(store, matcher, { anchorsMatchers }) {
    if (!matcher?.text || matcher.text === '*')
        return {};
    const { language, error } = (0,_js_regex_js__WEBPACK_IMPORTED_MODULE_4__/* .jsRegex */ .b9)(store, anchorsMatchers ? `^(?:${matcher.text})$` : matcher.text);
    // A tool may take what does not compile for plain text.
    const fires = error ? store.exactly(matcher.text) : language;
    const knownSubjects = matcher.text.match(/[\w-]{2,}/g) ?? [];
    const place = { matcher: (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_2__/* .written */ .Mp)(matcher), matcherText: matcher.text, matchesByName: false };
    return { ...place, fires, aims: fires, knownSubjects, matchesOn: 'names' };
}
/** `events` is the value of a `hooks` key. */
function hooksIn(store, events, format) {
    const [timeoutKeys, unitMs, byDefault] = format.timeout;
    const hooksOf = (event, group, hook) => {
        const trigger = Object.hasOwn(format.triggers, event) ? (format.triggers[event] ?? event) : event;
        const guard = trigger === 'PreToolUse' || (format.guards?.includes(event) ?? false);
        const answersPrompts = trigger === 'PermissionRequest';
        const timing = hook.first(...timeoutKeys);
        const isDocumented = format.isDocumented?.(event, hook !== group) ?? true;
        const isOfOtherType = (hook.get('type')?.text ?? 'command') !== 'command';
        return commandsOf(hook, format, guard || answersPrompts).map((command) => ({
            ..._launches_js__WEBPACK_IMPORTED_MODULE_5__/* .PLAIN_HOOK */ .Ly,
            ...command,
            ...firingOf(store, group.get('matcher'), format),
            name: hook.get('name')?.text ?? '',
            trigger,
            guard,
            answersPrompts,
            isSure: isDocumented && !(isOfOtherType && command.invocation !== undefined),
            ...(format.failsClosedBy && { failsClosed: hook.get(format.failsClosedBy)?.value === true }),
            isInBackground: hook.get('async')?.value === true,
            timeoutMs: (typeof timing?.value === 'number' ? timing.value : byDefault) * unitMs,
            timing,
        }));
    };
    return (events?.members ?? []).flatMap(({ name, items }) => items.flatMap((group) => (group.get('hooks')?.items ?? [group]).flatMap((hook) => hooksOf(name, group, hook))));
}
/** A setting whose value is a command line that runs by itself. */
const commandSetting = (node, trigger, name = node?.name ?? '') => node?.text.trim() ? [{ ..._launches_js__WEBPACK_IMPORTED_MODULE_5__/* .PLAIN_HOOK */ .Ly, ...(0,_launches_js__WEBPACK_IMPORTED_MODULE_5__/* .commandLine */ .ay)(node), name, trigger }] : [];


/***/ }),

/***/ 48551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b9: () => (/* binding */ jsRegex),
/* harmony export */   n9: () => (/* binding */ jsRegexWith),
/* harmony export */   s2: () => (/* binding */ parseJsRegex)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4832);
/* harmony import */ var _patterns_compile_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97482);
/* harmony import */ var _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52561);
/* harmony import */ var _patterns_regex_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14587);




/** An unanchored JavaScript regex with flags. `RegExp` only checks its syntax, and never runs it. */
function parseJsRegex(source, flags = '') {
    try {
        RegExp(source, flags);
    }
    catch {
        throw new _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .InvalidPattern */ .Ey('not-a-regex');
    }
    if (/\\[AzpPaU<>]|\[[^\]]*(\[|&&|--|~~)|\[\^?\]/.test(source) || /[vy]/.test(flags))
        throw new _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .UnprovablePattern */ .rN('unportable');
    const inline = flags.replace(/[^im]/g, '');
    try {
        return (0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRegex */ .rG)(inline ? `(?${inline})${source}` : source);
    }
    catch (error) {
        throw error instanceof _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .InvalidPattern */ .Ey ? new _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .UnprovablePattern */ .rN(error.fault, error.character) : error;
    }
}
const jsRegexWith = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((flags) => (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_0__/* .dialect */ .tI)(`JavaScript regex${flags && ` /${flags}`}`, (store, source) => store.matching(parseJsRegex(source, flags))));
const jsRegex = jsRegexWith('');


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

/***/ 41898:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ note),
/* harmony export */   x: () => (/* binding */ because)
/* harmony export */ });
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43615);

/** Quote users' text in it with `code`. */
const note = (text) => ({ kind: 'vendor-note', text });
/** The source of a clause that is the vendor's own behaviour. */
const because = (sentence) => (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_0__/* .builtIn */ .wx)(note(sentence));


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


/***/ }),

/***/ 35671:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   oB: () => (/* binding */ nodeAt),
/* harmony export */   wB: () => (/* binding */ Settings)
/* harmony export */ });
/* unused harmony export keysOf */
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66267);


const keysOf = (path) => (typeof path === 'string' ? path.split('.') : path);
const nodeAt = (root, path) => keysOf(path).reduce((node, key) => node?.get(key), root);
/** Several files of settings as one. The file with the highest precedence comes first. */
class Settings {
    roots;
    constructor(roots) {
        this.roots = roots;
    }
    /** The value in each file that has one. */
    all(path) {
        return this.roots.flatMap((root) => nodeAt(root, path) ?? []);
    }
    /** The value that counts. */
    one(path) {
        return this.all(path)[0];
    }
    /** The value that counts, if it is `true`. */
    ifOn(path) {
        const node = this.one(path);
        return node?.value === true ? node : undefined;
    }
    /** The texts of a list, joined from all files. */
    entries(path) {
        return this.all(path).flatMap(_syntax_node_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P$);
    }
    /** The members of an object, each from the first file that has it. */
    members(path) {
        return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueBy */ .pD)(this.all(path).flatMap(({ members }) => members), ({ key }) => key);
    }
}


/***/ }),

/***/ 95370:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   L4: () => (/* binding */ stateOf),
/* harmony export */   eE: () => (/* binding */ flagState),
/* harmony export */   eX: () => (/* binding */ allowList),
/* harmony export */   f_: () => (/* binding */ entry),
/* harmony export */   kE: () => (/* binding */ NO_EFFECT),
/* harmony export */   mG: () => (/* binding */ switchOf),
/* harmony export */   mh: () => (/* binding */ anyValue),
/* harmony export */   xL: () => (/* binding */ marker)
/* harmony export */ });
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43615);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60400);
/* harmony import */ var _note_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41898);
// The usual shapes of a setting, as switches. Each `says` is a clause that a report shows as the change.




const stateOf = (rank, value, says) => ({
    rank,
    value,
    state: (0,_note_js__WEBPACK_IMPORTED_MODULE_2__/* .note */ .N)(says),
});
/** The state of a switch that has no effect. A change to or from it is not reported. */
const NO_EFFECT = stateOf(undefined, 'unset', '');
const switchOf = (spec, origin, state, unset) => ({
    ...state,
    name: spec.name,
    setting: spec.name,
    topic: spec.topic ?? 'setting',
    severity: spec.severity,
    isProtection: spec.protects ?? false,
    unset,
    origin,
    isWritten: true,
});
/** Never reported. While it is there, it stands for the switches that name it as `coveredBy`. */
const marker = (name) => switchOf({ name, severity: 'low' }, (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_3__/* .fileOrigin */ .DV)(''), NO_EFFECT, NO_EFFECT);
const flagState = ({ protects = false, says }, isOn) => stateOf(Number(isOn !== protects), isOn ? 'on' : 'off', says[isOn ? 0 : 1]);
/** A setting that is off unless `node` turns it on. */
const flag = (spec, node) => node ? [switchOf(spec, node, flagState(spec, true), flagState(spec, false))] : [];
/** An entry of a list. `language` is what it names. */
function entry(spec, origin, text, language) {
    const [listed, unlisted] = [true, false].map((isListed) => stateOf(isListed ? (spec.protects ? -1 : 1) : 0, isListed ? 'listed' : 'unlisted', spec.says((0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(text), isListed)));
    return {
        ...switchOf({ ...spec, name: `${spec.name} ${text}` }, origin, listed, unlisted),
        setting: text,
        coveredBy: spec.coveredBy,
        entry: { list: spec.name, language },
    };
}
/** A list that allows all while it is absent, and only its entries once it is there. */
function allowList(spec, lists, languageOf, says) {
    const coveredBy = `no ${spec.name}`;
    if (lists.length === 0)
        return [marker(coveredBy)];
    return [
        ...flag({ ...spec, protects: true, says }, lists[0]),
        ...lists
            .flatMap(({ items }) => items)
            .map((item) => entry({ ...spec, coveredBy }, item, item.spelling, languageOf(item.spelling))),
    ];
}
/** A setting of which no value is known to be safer than another. To drop it is wider only if it `protects`. Its value is never shown. */
const anyValue = (spec, origin, value) => ({
    ...switchOf(spec, origin, stateOf(1, 'on', spec.says[0]), stateOf(spec.protects ? 1 : 0, 'unset', spec.says[1])),
    version: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)((0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$)(value)),
});


/***/ })

};
;