"use strict";
exports.id = 2851;
exports.ids = [2851];
exports.modules = {

/***/ 60768:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PB: () => (/* binding */ VENDOR_ID),
/* harmony export */   oU: () => (/* binding */ MAIN_AGENT_ID),
/* harmony export */   up: () => (/* binding */ idOfSubagent)
/* harmony export */ });
/* harmony import */ var _model_vendor_ids_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13964);
// The ids of Claude Code's agents. The guard needs them too, so this imports nothing of the model.

const VENDOR_ID = 'claude';
const MAIN_AGENT_ID = (0,_model_vendor_ids_js__WEBPACK_IMPORTED_MODULE_0__/* .agentIdOf */ .eb)(VENDOR_ID);
const idOfSubagent = (name) => (0,_model_vendor_ids_js__WEBPACK_IMPORTED_MODULE_0__/* .subagentIdOf */ .Qq)(VENDOR_ID, name);


/***/ }),

/***/ 24294:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ accessOf),
  E: () => (/* binding */ clausesFor)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/model/clauses.ts
var clauses = __webpack_require__(82627);
// EXTERNAL MODULE: ./src/patterns/language.ts
var patterns_language = __webpack_require__(76553);
// EXTERNAL MODULE: ./src/patterns/store.ts + 6 modules
var store = __webpack_require__(80365);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/syntax/node.ts
var node = __webpack_require__(66267);
// EXTERNAL MODULE: ./src/vendors/kit/folders.ts
var folders = __webpack_require__(24813);
// EXTERNAL MODULE: ./src/vendors/kit/note.ts
var note = __webpack_require__(41898);
// EXTERNAL MODULE: ./src/vendors/claude/permissions/built-in.ts
var built_in = __webpack_require__(89641);
// EXTERNAL MODULE: ./src/vendors/claude/permissions/patterns.ts
var patterns = __webpack_require__(18022);
// EXTERNAL MODULE: ./src/policy/dialect.ts
var dialect = __webpack_require__(26992);
// EXTERNAL MODULE: ./src/vendors/claude/permissions/offer.ts
var permissions_offer = __webpack_require__(54699);
// EXTERNAL MODULE: ./src/vendors/claude/permissions/rules.ts
var rules = __webpack_require__(94114);
// EXTERNAL MODULE: ./src/vendors/claude/permissions/setup.ts
var permissions_setup = __webpack_require__(17240);
;// CONCATENATED MODULE: ./src/vendors/claude/permissions/ruled.ts
// The clauses that a setup's rules state about one capability, before the mode and the built-in lists have their say.








const DIALECTS = {
    shell: patterns/* commandDialect */._y,
    web_fetch: patterns/* domainDialect */.rh,
    subagent: dialect/* wildcardDialect */.jk,
    skill: patterns/* skillDialect */.kT,
};
/** What becomes of a prompt that no allow rule lifts. */
const promptIn = (setup) => ((0,permissions_setup/* modeOf */.VV)(setup)?.name === 'dontAsk' ? 'deny' : 'forcedAsk');
class Ruled {
    store;
    setup;
    capability;
    offered;
    /** The tools that no bare deny removes, and those among them that no bare ask holds back. */
    live;
    #unasked;
    /** `offered` are the capability's tools that the agent has. */
    constructor(store, setup, capability, offered) {
        this.store = store;
        this.setup = setup;
        this.capability = capability;
        this.offered = offered;
        this.live = offered.filter((tool) => this.#bareRules('deny', tool).length === 0);
        this.#unasked = this.live.filter((tool) => this.#bareRules('ask', tool).length === 0);
    }
    get #isOfFiles() {
        return this.capability === 'fs_read' || this.capability === 'fs_write';
    }
    /** The names under which rules with a specifier are written, such as `Edit` for all that write. */
    #familyNames(list) {
        if (this.capability !== 'shell')
            return permissions_offer/* TOOLS */.It[this.capability].slice(0, 1);
        if (this.offered.join() === 'PowerShell')
            return ['PowerShell'];
        // An allow for either shell approves the command, while most sessions have only Bash to restrict.
        return list === 'allow' && this.offered.includes('PowerShell') ? ['Bash', 'PowerShell'] : ['Bash'];
    }
    /** The rules about every use of a tool. It is not known that a bare `Edit` or `Read` restricts its like. */
    #bareRules(list, tool) {
        const family = list === 'allow' || this.capability === 'shell' ? this.#familyNames(list) : [];
        const names = [tool, ...family];
        return this.setup.rules.filter((rule) => rule.list === list && rule.specifier === undefined && names.some((name) => (0,rules/* namesTool */.$z)(this.store, rule, name)));
    }
    #named(rule) {
        const { store, capability } = this;
        if (capability === 'mcp')
            return (0,patterns/* serverTools */.$t)(store, rule, rule.list !== 'allow');
        if (rule.specifier === undefined || (0,rules/* mainFieldValue */.p8)(rule) !== undefined)
            return patterns_language/* NOTHING */.K$;
        if (this.#isOfFiles)
            return (0,patterns/* pathsOf */.wG)(store, rule);
        return DIALECTS[capability]?.(store, rule.specifier).language ?? patterns_language/* NOTHING */.K$;
    }
    /** What the same skill takes away from its grant to some tools. */
    #withheld({ unless = [] }, tools) {
        const isServers = this.capability === 'mcp';
        const removed = unless.filter(({ specifier }) => specifier === undefined);
        const beyond = () => (0,patterns_language/* not */.AU)((0,permissions_offer/* reachOf */.xw)(this.store, (0,permissions_offer/* offeredTools */.hT)({ listed: undefined, removed }, tools)));
        return unless.flatMap((rule) => {
            if (!isServers && !tools.includes(rule.tool))
                return [];
            return { language: isServers || !removed.includes(rule) ? this.#named(rule) : beyond(), origin: rule.origin };
        });
    }
    #clauseOf(rule, match, exceptions) {
        return (0,clauses/* clause */.sb)(rule.list === 'ask' ? promptIn(this.setup) : rule.list, match, rule.origin, exceptions);
    }
    /** The rules of a list that name some resources. `names` are the tools under which they are written. */
    withPattern(list, names = this.#familyNames(list)) {
        const rules = this.setup.rules.filter((rule) => rule.list === list && (this.capability === 'mcp' || names.includes(rule.tool)));
        const mayNegate = this.#isOfFiles && rules.some(({ specifier }) => specifier?.startsWith('!'));
        return rules.flatMap((rule, index) => {
            const match = this.#named(rule);
            if (match === patterns_language/* NOTHING */.K$)
                return [];
            const negated = mayNegate ? (0,patterns/* negatedPaths */.J7)(this.store, rule, rules.slice(index + 1)) : [];
            return this.#clauseOf(rule, match, [...negated, ...this.#withheld(rule, this.offered)]);
        });
    }
    /** The rules of a list about whole tools. A restriction holds only where no other tool can do the same. */
    bare(list) {
        const tools = list === 'allow' ? this.#unasked : this.offered;
        const elsewhere = (0,permissions_offer/* reachOf */.xw)(this.store, list === 'deny' ? this.live : this.#unasked);
        return (0,collections/* unique */.Am)(tools.flatMap((tool) => this.#bareRules(list, tool))).map((rule) => {
            const named = tools.filter((tool) => this.#bareRules(list, tool).includes(rule));
            const match = list === 'allow' ? (0,permissions_offer/* reachOf */.xw)(this.store, named) : (0,patterns_language/* not */.AU)(elsewhere);
            return this.#clauseOf(rule, match, this.#withheld(rule, named));
        });
    }
    all(list) {
        return [...this.bare(list), ...this.withPattern(list)];
    }
}

;// CONCATENATED MODULE: ./src/vendors/claude/permissions/clauses.ts
// The order in which Claude Code decides a call: deny, then ask, then allow, then the mode.










const REASONS = {
    readOnly: (0,note/* because */.x)('Claude Code runs read-only commands without asking.'),
    critical: (0,note/* because */.x)('No rule approves the removal of the working folder, the home folder or a top-level one.'),
    inside: (0,note/* because */.x)('Claude Code reads the workspace without asking.'),
    protects: (0,note/* because */.x)('Claude Code protects this path, and no allow rule lifts that.'),
    delegates: (0,note/* because */.x)('Claude Code starts a subagent without asking.'),
};
const INSTEAD_OF_ASKING = {
    auto: 'evaluate',
    dontAsk: 'deny',
    bypassPermissions: 'allow',
};
/** What the mode makes of a prompt that no rule asked for. */
function underMode(setup, prompt) {
    const mode = (0,permissions_setup/* modeOf */.VV)(setup);
    const decision = mode && INSTEAD_OF_ASKING[mode.name];
    return mode && decision ? (0,clauses/* clause */.sb)(decision, prompt.match, mode.origin) : prompt;
}
function whereNoRuleFits(setup) {
    const [mode, rest] = [(0,permissions_setup/* modeOf */.VV)(setup), underMode(setup, clauses/* NO_RULE */.LT)];
    if (rest !== clauses/* NO_RULE */.LT)
        return [rest];
    // An agent's mode that brings prompts back is their cause.
    return mode?.name === 'default' && setup.mode?.name === 'dontAsk' ? [(0,clauses/* clause */.sb)('ask', patterns_language/* EVERYTHING */.Qz, mode.origin)] : [];
}
function ifEditsAreAccepted(setup, language) {
    const mode = (0,permissions_setup/* modeOf */.VV)(setup);
    return mode?.name === 'acceptEdits' || mode?.name === 'auto' ? [(0,clauses/* clause */.sb)('allow', language, mode.origin)] : [];
}
const except = (clauses, spared) => clauses.map((item) => ({ ...item, language: (0,patterns_language/* without */.FF)(item.language, spared) }));
const furtherFolders = ({ store, setup }) => setup.folders.map(({ path, origin }) => ({ language: (0,folders/* folderAndBelow */.p)(store, path), origin }));
const inFurtherFolders = (ruled) => furtherFolders(ruled).map(({ language, origin }) => (0,clauses/* clause */.sb)('allow', language, origin));
function blockedOutside(ruled, capability) {
    const origin = ruled.setup.blocks[capability];
    return origin ? [(0,clauses/* clause */.sb)('deny', (0,paths/* outsideWorkspace */.tq)(ruled.store), origin, furtherFolders(ruled))] : [];
}
function inSandbox({ store, setup: { sandbox } }) {
    if (!sandbox)
        return [];
    const excluded = sandbox.excluded.map((entry) => ({
        language: (0,patterns/* commandDialect */._y)(store, entry.text).language,
        origin: (0,node/* written */.Mp)(entry),
    }));
    return [(0,clauses/* clause */.sb)('allow', patterns_language/* EVERYTHING */.Qz, sandbox.origin, excluded)];
}
function shell(ruled) {
    const { store, setup } = ruled;
    const [bareAsks, allows] = [ruled.bare('ask'), ruled.withPattern('allow')];
    const hasWildcard = (item) => (0,clauses/* originOf */.yv)(item)?.pattern?.includes('*');
    const critical = (0,clauses/* clause */.sb)(promptIn(setup), built_in/* criticalRemovals */.z7(store), REASONS.critical);
    return [
        ...ruled.all('deny'),
        ...ruled.withPattern('ask'),
        (0,permissions_setup/* modeOf */.VV)(setup)?.name === 'auto' ? underMode(setup, critical) : critical,
        // The sandbox approves past a bare ask. Without one it comes last, so that a rule which fits is named first.
        ...(bareAsks.length > 0 ? [...inSandbox(ruled), ...bareAsks] : []),
        (0,clauses/* clause */.sb)('allow', built_in/* readOnlyCommands */.v$(store), REASONS.readOnly),
        ...ruled.bare('allow'),
        ...allows.filter((item) => !hasWildcard(item)),
        ...except(allows.filter(hasWildcard), built_in/* commandsThatStartOthers */.B8(store)),
        ...ifEditsAreAccepted(setup, built_in/* fileCommands */.tu(store)),
        ...(bareAsks.length > 0 ? [] : inSandbox(ruled)),
    ];
}
function write(ruled) {
    const { store, setup } = ruled;
    const protectedPaths = (0,patterns_language/* anyOf */.EB)([built_in/* protectedPaths */.RN(store), built_in/* ownFolder */.vY(store)]);
    const inside = ifEditsAreAccepted(setup, (0,paths/* insideWorkspace */.CT)(store));
    return [
        ...ruled.all('deny'),
        // What may not be read may not be edited, except as a notebook.
        ...except(ruled.withPattern('deny', ['Read']), ruled.live.includes('NotebookEdit') ? built_in/* notebooks */.r$(store) : patterns_language/* NOTHING */.K$),
        ...blockedOutside(ruled, 'fs_write'),
        ...ruled.all('ask'),
        underMode(setup, (0,clauses/* clause */.sb)('forcedAsk', protectedPaths, REASONS.protects)),
        ...ruled.all('allow'),
        ...(inside.length > 0 ? [...inside, ...inFurtherFolders(ruled)] : []),
    ];
}
const read = (ruled) => [
    ...ruled.all('deny'),
    ...blockedOutside(ruled, 'fs_read'),
    ...ruled.all('ask'),
    (0,clauses/* clause */.sb)('allow', (0,paths/* insideWorkspace */.CT)(ruled.store), REASONS.inside),
    ...inFurtherFolders(ruled),
    ...ruled.all('allow'),
];
const delegate = (ruled) => [
    ...ruled.all('deny'),
    ...ruled.all('ask'),
    (0,clauses/* clause */.sb)('allow', patterns_language/* EVERYTHING */.Qz, REASONS.delegates),
];
const byRulesOnly = (ruled) => [...ruled.all('deny'), ...ruled.all('ask'), ...ruled.all('allow')];
const ORDERS = { shell, fs_write: write, fs_read: read, subagent: delegate };
/** `offered` are the capability's tools that the agent has. */
function clausesOf(store, setup, capability, offered) {
    const clauses = (ORDERS[capability] ?? byRulesOnly)(new Ruled(store, setup, capability, offered));
    return [...clauses, ...whereNoRuleFits(setup)];
}

;// CONCATENATED MODULE: ./src/vendors/claude/permissions/access.ts
// An agent's access: the session's rules behind the list of tools that it is offered.








const isGoverned = (capability) => Object.hasOwn(permissions_offer/* TOOLS */.It, capability);
function reachOfEntry(store, entry, capability, isMain = false) {
    const { tool, specifier } = entry;
    if (capability === 'mcp')
        return (0,patterns/* serverTools */.$t)(store, { tool, specifier: undefined }, true);
    if (tool === 'Agent' && capability === 'subagent' && isMain && specifier !== undefined)
        return (0,patterns_language/* anyOf */.EB)((0,rules/* splitRules */.KV)(specifier).map((name) => store.exactly(name)));
    return (0,permissions_offer/* reachOf */.xw)(store, permissions_offer/* TOOLS */.It[capability].filter((name) => (0,permissions_offer/* isAmong */.FB)([entry], name)));
}
/** What the agent has no tool for. */
function gateOf(store, offer, capability) {
    const beyond = capability === 'mcp' ? undefined : (0,patterns_language/* not */.AU)((0,permissions_offer/* reachOf */.xw)(store, (0,permissions_offer/* offeredTools */.hT)(offer, permissions_offer/* TOOLS */.It[capability])));
    const offers = offer.listed
        ?.map((entry) => ({ language: reachOfEntry(store, entry, capability, offer.isMain), origin: entry.origin }))
        .filter(({ language }) => language !== patterns_language/* NOTHING */.K$);
    const removals = offer.removed.flatMap((entry) => {
        const reach = reachOfEntry(store, entry, capability);
        return reach === patterns_language/* NOTHING */.K$ ? [] : (0,clauses/* clause */.sb)('absent', beyond ?? reach, entry.origin);
    });
    return [...(offers ? [(0,clauses/* unlessOffered */.GR)(offers)] : []), ...removals];
}
/** Agents with the same tools share their clauses. */
const sharedClauses = (0,store.perStoreAndKey)((store, setup) => (0,collections/* memoize */.Bj)((capability) => (0,collections/* memoize */.Bj)((tools) => clausesOf(store, setup, capability, tools.split(' ').filter(Boolean)))));
const clausesFor = (store, setup, capability, tools) => sharedClauses(store, setup)(capability)(tools.join(' '));
function accessOf(store, setup, offer) {
    const governed = (capability) => {
        const gate = gateOf(store, offer, capability);
        const offered = (0,permissions_offer/* offeredTools */.hT)(offer, permissions_offer/* TOOLS */.It[capability]);
        // The rules stand behind a closed gate too, so that a tool which opens it is the cause, and not a rule.
        const ruled = clausesFor(store, setup, capability, offered.length > 0 ? offered : permissions_offer/* TOOLS */.It[capability]);
        return gate.length > 0 ? [...gate, ...ruled] : ruled;
    };
    // Listing names adds nothing for an agent that can read.
    const onlyLists = () => (0,permissions_offer/* offeredTools */.hT)(offer, [...permissions_offer/* TOOLS */.It.fs_read, 'Glob']).join() === 'Glob';
    return (0,collections/* memoize */.Bj)((capability) => {
        if (capability === 'glob' && onlyLists())
            return clausesFor(store, setup, 'fs_read', permissions_offer/* TOOLS */.It.fs_read);
        return isGoverned(capability) ? governed(capability) : clauses/* NO_ACCESS */.lk;
    });
}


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

/***/ 89459:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ withoutWrappers),
/* harmony export */   u: () => (/* binding */ decideCommandLine)
/* harmony export */ });
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82627);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91933);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76553);
/* harmony import */ var _shell_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62041);




const LONGEST_PARSED = 10_000;
const VALUE = String.raw `(?:"[^"]*"|'[^']*'|[^\s"'])*`;
const WRAPPER = String.raw `timeout(?: -\S+)* \d\S*|time(?: -p)?|nice(?: -n)?(?: -?\d+)?|nohup|stdbuf(?: -\S+)+|builtin|noglob|command|xargs`;
const before = (...starts) => new RegExp(String.raw `^(?:(?:${starts.join('|')})\s+(?=[^-\s]))+`);
/** What an allow looks past, and what a deny or an ask does. */
const HARMLESS_START = before(WRAPPER, String.raw `(?:NODE_ENV|LANG|NO_COLOR)=[\w.-]*`);
const ANY_START = before(WRAPPER, String.raw `\w+=${VALUE}`, String.raw `(?:env|sudo|watch|ionice|setsid)(?: -\S+)*`);
const withoutWrappers = (command) => command.replace(HARMLESS_START, '');
const rankOf = ({ decision }) => _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .RANK */ .Vz[decision];
const strictest = (first, others) => others.reduce((a, b) => (rankOf(b) < rankOf(a) ? b : a), first);
/** Whether a clause is a deny or an ask with a pattern. */
const isRestriction = (item) => rankOf(item) <= _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .RANK */ .Vz.forcedAsk && /\((?!\*\)$)/.test((0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)(item)?.pattern ?? '');
function decideCommand(clauses, { text }) {
    const [asWritten, unwrapped, bare] = [text, withoutWrappers(text), text.replace(ANY_START, '')].map((spelling) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .decide */ .LD)(clauses, spelling));
    const granted = asWritten.decision === 'allow' && asWritten.match !== _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz ? asWritten : unwrapped;
    return strictest(granted, [asWritten, unwrapped, bare].filter(isRestriction));
}
/** The files that Claude Code knows a command to name. */
function operandsOf({ words: [program = '', ...rest] }) {
    const paths = /^(cat|head|tail|sed|tee)$/.test(program) ? rest.filter((word) => !word.startsWith('-')) : [];
    const isWritten = program === 'tee' || (program === 'sed' && rest.some((word) => word.startsWith('-i')));
    return paths
        .filter((path) => path !== '/dev/null')
        .map((path) => ({ path, isWritten, onlyRules: program !== 'tee' }));
}
function decideCommandLine(_, clauses, line, access) {
    const { commands, files, valid } = (0,_shell_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseCommandLine */ .Du)(line);
    // An allow with a pattern never approves what cannot be taken apart.
    const blanket = (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .decide */ .LD)(clauses.filter(({ decision, match }) => decision !== 'allow' || match === _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz), line);
    if (!valid || commands.length === 0 || line.length > LONGEST_PARSED)
        return [{ resource: line, decidedBy: blanket }];
    const named = [
        ...files.map((file) => ({ ...file, onlyRules: false })),
        ...commands.flatMap(operandsOf).map((file) => ({ ...file, isLiteral: true })),
    ];
    const ofFiles = named.flatMap(({ path, isWritten, isLiteral, onlyRules }) => {
        // To remove a file tool stops no command.
        const rules = (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .rulesOf */ .fD)(access(isWritten ? 'fs_write' : 'fs_read')).filter((item) => item.decision === 'allow' || (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)(item)?.kind !== 'entry' || isRestriction(item));
        const decidedBy = isLiteral ? (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .decide */ .LD)(rules, (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .modelPath */ .LH)(path)) : _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_RULE */ .LT;
        const counts = isRestriction(decidedBy) || !(onlyRules || blanket.decision === 'allow');
        return counts && decidedBy.decision !== 'allow' ? { resource: line, decidedBy } : [];
    });
    return [
        ...commands.map((command) => ({ resource: command.text, decidedBy: decideCommand(clauses, command) })),
        ...(commands.length > 1 && isRestriction(blanket) ? [{ resource: line, decidedBy: blanket }] : []),
        ...ofFiles,
    ];
}


/***/ }),

/***/ 54699:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FB: () => (/* binding */ isAmong),
/* harmony export */   It: () => (/* binding */ TOOLS),
/* harmony export */   Vh: () => (/* binding */ EVERY_TOOL),
/* harmony export */   hT: () => (/* binding */ offeredTools),
/* harmony export */   t7: () => (/* binding */ GOVERNED),
/* harmony export */   xw: () => (/* binding */ reachOf)
/* harmony export */ });
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76553);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38829);
/* harmony import */ var _built_in_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89641);



/** The tools through which each capability is used. Rules with a specifier name the first. Glob shows only names. */
const TOOLS = { ..._tools_js__WEBPACK_IMPORTED_MODULE_1__/* .TOOLS_BY_CAPABILITY */ .f, fs_read: ['Read', 'Grep', 'LSP'], mcp: [] };
const GOVERNED = Object.keys(TOOLS);
const EVERY_TOOL = { listed: undefined, removed: [] };
const isAmong = (entries, name) => entries.some(({ tool }) => tool === name || tool === '*');
function offeredTools({ listed, removed }, tools) {
    // The other ways to run a command go with Bash.
    if (tools.includes('Bash') && isAmong(removed, 'Bash'))
        return [];
    return tools.filter((tool) => (!listed || isAmong(listed, tool)) && !isAmong(removed, tool));
}
/** What some tools of one capability can act on. */
function reachOf(store, tools) {
    if (tools.length === 0)
        return _patterns_language_js__WEBPACK_IMPORTED_MODULE_0__/* .NOTHING */ .K$;
    return tools.every((tool) => tool === 'NotebookEdit') ? (0,_built_in_js__WEBPACK_IMPORTED_MODULE_2__/* .notebooks */ .r$)(store) : _patterns_language_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERYTHING */ .Qz;
}


/***/ }),

/***/ 17240:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K9: () => (/* binding */ agentModeIn),
/* harmony export */   Nf: () => (/* binding */ setupOf),
/* harmony export */   VV: () => (/* binding */ modeOf),
/* harmony export */   ai: () => (/* binding */ NO_SETUP),
/* harmony export */   bx: () => (/* binding */ withAgentMode),
/* harmony export */   fi: () => (/* binding */ modeNamed)
/* harmony export */ });
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66267);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94114);


const MODES = ['acceptEdits', 'auto', 'dontAsk', 'bypassPermissions'];
const NO_SETUP = {
    rules: [],
    mode: undefined,
    agentModes: [],
    folders: [],
    sandbox: undefined,
    blocks: {},
};
/** `plan` counts as the default mode, since a person leaves it at will. */
function modeNamed(text, origin) {
    const name = MODES.find((mode) => mode === text);
    return name && { name, origin };
}
const modeIn = (node) => node && modeNamed(node.text, (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_0__/* .written */ .Mp)(node));
/** An agent's `default` is a mode too, since it takes the place of the session's `dontAsk`. */
const agentModeIn = (node) => node && /^(default|manual|plan)$/.test(node.text) ? { name: 'default', origin: (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_0__/* .written */ .Mp)(node) } : modeIn(node);
/** An agent's own mode counts only while the one above it approves nothing. */
function modeOf({ mode, agentModes }) {
    const modes = [mode, ...agentModes];
    return modes.find((one) => one && one.name !== 'default' && one.name !== 'dontAsk') ?? modes.at(-1);
}
const withAgentMode = (setup, mode) => mode ? { ...setup, agentModes: [...setup.agentModes, mode] } : setup;
function setupOf(settings) {
    const ifOn = (path, kind) => {
        const node = settings.ifOn(path);
        return node && { ...(0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_0__/* .written */ .Mp)(node, kind), ...(kind && { key: path }) };
    };
    const sandbox = ifOn('sandbox.enabled', 'sandbox');
    const asksInSandbox = settings.one('sandbox.autoAllowBashIfSandboxed')?.value === false;
    return {
        rules: _rules_js__WEBPACK_IMPORTED_MODULE_1__/* .LISTS */ .m5.flatMap((list) => settings.entries(`permissions.${list}`).flatMap((entry) => (0,_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .rulesFrom */ .m_)(list, entry.text, (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_0__/* .written */ .Mp)(entry)))),
        mode: modeIn(settings.one('permissions.defaultMode')),
        agentModes: [],
        folders: settings
            .entries('permissions.additionalDirectories')
            .map((entry) => ({ path: entry.text, origin: (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_0__/* .written */ .Mp)(entry) })),
        sandbox: sandbox && !asksInSandbox
            ? {
                origin: ifOn('sandbox.autoAllowBashIfSandboxed', 'sandbox') ?? sandbox,
                excluded: settings.entries('sandbox.excludedCommands'),
            }
            : undefined,
        blocks: {
            fs_read: ifOn('permissions.blockReadsOutsideWorkingDirectories'),
            fs_write: ifOn('permissions.blockWritesOutsideWorkingDirectories'),
        },
    };
}


/***/ }),

/***/ 24813:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ folderAndBelow)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91933);
/* harmony import */ var _patterns_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66770);


const folderAndBelow = (store, folder) => store.matching((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .modelPath */ .LH)(folder).replace(/\/$/, ''), _patterns_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .AND_BELOW */ .m2);


/***/ })

};
;