"use strict";
exports.id = 3414;
exports.ids = [3414];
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

/***/ 65011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ isHarmlessVariable),
/* harmony export */   p: () => (/* binding */ environmentOf)
/* harmony export */ });
/* harmony import */ var _kit_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28109);
/* harmony import */ var _hooks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2674);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31110);



const OWN = /^(CLAUDE|ANTHROPIC|BASH|MCP|API|MAX|TASK|SLASH_COMMAND|DISABLE|ENABLE|FORCE_PROMPT)_/;
const LIMIT_OR_MODEL = /TIMEOUT|_MS$|_TTL|MAX_|_LIMIT$|_BUDGET$|_CAP$|_WINDOW$|_PCT_|MODEL|EFFORT/;
const FEATURE = /^CLAUDE_CODE_DISABLE_(?!ADMIN|POLICY|CRON|ARTIFACT|WORKFLOWS|.*(GUARD|SANDBOX))|^DISABLE_(AUTO_?(UPDATER|COMPACT)|COMPACT|COST|ERROR|GROWTHBOOK|INSTALL|INTERLEAVED|NON_ESSENTIAL|TELEMETRY|UPDATES|\w+_COMMAND$)|ENABLE_(TELEMETRY|TOOL_SEARCH|PROMPT_|TASKS|TODO|LSP|AWAY|FINE)|PROMPT_CACHING|AGENT_TEAMS|FORK_SUBAGENT|NO_FLICKER|WORKING_DIR$|TASK_LIST_ID|ATTRIBUTION|BACKGROUND_TASKS|DIRECTORIES_CLAUDE_MD|SCROLL|SYNTAX/;
/** Time-outs, limits, models, telemetry switches and looks. */
const isHarmlessVariable = (name, value) => (OWN.test(name) &&
    !/_(URL|URI|HOST|ENDPOINT|PATH|FILE|CMD)$|^BASH_FUNC/.test(name) &&
    (LIMIT_OR_MODEL.test(name) || FEATURE.test(name))) ||
    (0,_kit_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .isHarmlessToAny */ .V)(name, value);
function environmentOf(variables) {
    const counted = variables.filter(({ name, spelling }) => !isHarmlessVariable(name, spelling));
    const { hooks, switches } = (0,_kit_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .environmentOf */ .p)(_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .CLAUDE */ .lx, counted, [
        ['CLAUDE_ENV_FILE', '. '],
        ['CLAUDE_CODE_SHELL_PREFIX', ''],
    ]);
    return { hooks: hooks.map((hook) => ({ ...hook, ...(0,_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .inPlace */ .zp)(hook, undefined) })), switches };
}


/***/ }),

/***/ 13414:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CLAUDE_TRUST: () => (/* binding */ CLAUDE_TRUST),
  PROGRAM: () => (/* binding */ PROGRAM)
});

// EXTERNAL MODULE: ./src/vendors/kit/program.ts
var program = __webpack_require__(73324);
// EXTERNAL MODULE: ./src/vendors/claude/layout.ts
var layout = __webpack_require__(31110);
// EXTERNAL MODULE: ./src/ci/action-names.ts
var action_names = __webpack_require__(86629);
// EXTERNAL MODULE: ./src/reach/flags.ts
var flags = __webpack_require__(86084);
// EXTERNAL MODULE: ./src/shell/unknowns.ts
var unknowns = __webpack_require__(23024);
// EXTERNAL MODULE: ./src/vendors/kit/action-inputs.ts
var action_inputs = __webpack_require__(2552);
// EXTERNAL MODULE: ./src/vendors/kit/unknown-actions.ts
var unknown_actions = __webpack_require__(21000);
// EXTERNAL MODULE: ./src/vendors/claude/permissions/rules.ts
var rules = __webpack_require__(94114);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/reach/starter.ts
var starter = __webpack_require__(65044);
// EXTERNAL MODULE: ./src/model/vendor-ids.ts
var vendor_ids = __webpack_require__(13964);
// EXTERNAL MODULE: ./src/vendors/claude/environment.ts
var environment = __webpack_require__(65011);
;// CONCATENATED MODULE: ./src/vendors/claude/runs/command.ts
// The words of a `claude` command.









const FLAGS = {
    engines: [],
    flags: [
        { name: /^--dangerously-skip-permissions$/, means: 'trusts-all' },
        { name: /^--permission-mode$/, means: 'setting', sets: ['mode'] },
        { name: /^--allowed(Tools|-tools)$/, means: 'setting', sets: ['allow'], takes: 'several' },
        { name: /^--disallowed(Tools|-tools)$/, means: 'setting', sets: ['deny'], takes: 'several' },
        { name: /^--tools$/, means: 'setting', sets: ['tools'], takes: 'several' },
        { name: /^--add-dir$/, means: 'setting', sets: ['folder'], takes: 'several' },
        { name: /^--agent$/, means: 'agent' },
        { name: /^--settings$/, means: 'setting', sets: ['--settings'] },
        { name: /^--setting-sources$/, means: 'setting', sets: ['--setting-sources'] },
        { name: /^--mcp-config$/, means: 'setting', sets: ['--mcp-config'], takes: 'several' },
        { name: /^--plugin-dir$/, means: 'setting', sets: ['--plugin-dir'] },
        { name: /^--(agents|plugin-url|permission-prompt-tool|environment|channels)$/, means: 'unknown-value' },
        {
            name: /^(--((fallback-)?model|advisor|effort|max-[\w-]+|(in|out)put-format|json-schema|session-id|name|debug-file|betas|autocompact|teammate-mode|(append-)?(subagent-)?system-prompt(-file)?)|-n)$/,
            means: 'harmless-value',
        },
        { name: /^(--(resume|debug|worktree|from-pr)|-[rdw])$/, means: 'harmless-value', takes: 'optional' },
        {
            name: /^(-[pc]|--(print|continue|verbose|fork-session|strict-mcp-config|no-(chrome|session-persistence)|include-[\w-]+|disable-slash-commands|replay-user-messages|forward-subagent-text|exclude-dynamic-system-prompt-sections|allow-dangerously-skip-permissions))$/,
            means: 'nothing',
        },
    ],
};
const HARMLESS_KEY = /^(\$schema|model|effortLevel|attribution|includeCoAuthoredBy|language|outputStyle|alwaysThinkingEnabled)$/;
const PERMISSIONS = {
    allow: 'allow',
    ask: 'ask',
    deny: 'deny',
    defaultMode: 'mode',
    additionalDirectories: 'folder',
};
const membersOf = (data) => typeof data === 'object' && data !== null ? Object.entries(data) : [];
/** Of settings that are given as text, the permissions are read. */
function addInlineSettings(options, data) {
    const leave = (key, value) => options.unresolved.push(`settings: ${key}=${(0,digest/* canonical */.$)(value)}`);
    for (const [key, value] of membersOf(data)) {
        if (key !== 'permissions' && key !== 'env') {
            if (!HARMLESS_KEY.test(key))
                leave(key, value);
            continue;
        }
        for (const [name, inner] of membersOf(value)) {
            const setting = key === 'permissions' && Object.hasOwn(PERMISSIONS, name) ? PERMISSIONS[name] : undefined;
            // A flag's mode wins, and the last counts.
            if (setting)
                options.settings.unshift(...[inner].flat().map((text) => [setting, String(text)]));
            else if (key !== 'env' || !(0,environment/* isHarmlessVariable */.G)(name, String(inner)))
                leave(name, inner);
        }
    }
}
/** Takes in the value of a flag that brings configuration, as text or from a file. */
function addConfiguration(options, flag, value) {
    const [data, path] = [value.trim().startsWith('{') ? (0,records/* jsonIn */.Yf)(value) : undefined, (0,paths/* normalPath */.FE)(value)];
    const isSettings = flag.endsWith('settings');
    if (isSettings && data !== undefined)
        addInlineSettings(options, data);
    else if (isSettings && path === layout/* SETTINGS_PATH */.aJ)
        options.settings.push(['project', 'trusted']);
    else if (flag === '--setting-sources' ? !value.includes('project') : path !== '.mcp.json') {
        const word = `${flag}=${data === undefined ? value : (0,digest/* canonical */.$)(data)}`;
        const holds = /mcp.config$/.test(flag) ? 'servers' : undefined;
        options.unresolved.push(word);
        if (flag === '--setting-sources')
            options.settings.push(['project', 'left out']);
        else if (data === undefined)
            options.files.push([flag, value, holds]);
        else if (holds)
            (0,starter/* addServerList */.J)(options, value, [word]);
    }
}
/** A prompt that starts with a skill's name is granted what the skill is. */
function addSkillOf(options, prompt) {
    const name = /^\/([\w:-]+)(\s|$)/.exec(prompt.trim())?.[1];
    if (name !== undefined)
        options.settings.push(['skill', name]);
}
function parseFlags(words, options = (0,starter/* noOptions */.S)()) {
    const earlier = options.settings.length;
    (0,flags/* parseRunFlags */.y)(FLAGS, words, options);
    for (const [name, value] of options.settings.splice(earlier)) {
        if (name.startsWith('--'))
            addConfiguration(options, name, value);
        else if (name === 'allow' || name === 'deny')
            options.settings.push(...(0,rules/* splitRules */.KV)(value).map((rule) => [name, rule]));
        else
            options.settings.push([name, value]);
    }
    if (options.unresolved.some((word) => /^--(bare|safe-mode)$/.test(word)))
        options.settings.push(['project', 'left out']);
    if (options.settings.findLast(([name]) => name === 'mode')?.[1] === 'bypassPermissions')
        options.trustsAllBy ??= '--permission-mode bypassPermissions';
    if (options.agent !== undefined)
        options.agent = (0,vendor_ids/* agentIdOf */.eb)(layout/* CLAUDE */.lx.id, options.agent);
    return options;
}

;// CONCATENATED MODULE: ./src/vendors/claude/runs/action.ts
// A step that uses Claude Code's GitHub Action.








const OFFICIAL = /^anthropics\/claude-code-(action|(action\/)?base-action)$/i;
/** Secrets are compared as the job's. A trigger's phrase lets nobody in who has no write access. */
const HARMLESS_INPUT = /prompt|instructions|model|timeout|max_turns|api_key|token|trigger|branch|^(anthropic_|use_|bot_|include_|exclude_)|^(classify_inline_comments|display_report|ssh_signing_key)$/;
/** Inputs whose entries let more people start it, give its token more, or install more. */
const GRANTS = ['allowed_non_write_users', 'allowed_bots', 'additional_permissions', 'plugins', 'plugin_marketplaces'];
/** Undefined for an action that does not start Claude Code. Another's is read as a fork of the official one. */
function actionStart(uses, given) {
    const name = (0,action_names/* withoutRef */.i)(uses);
    if (!(0,unknown_actions/* mayStartAgent */.jy)(layout/* CLAUDE */.lx.id, uses, given))
        return undefined;
    const inputs = new action_inputs/* ActionInputs */.W(given);
    const { options } = inputs;
    const isFullAction = /\/claude-code-action$/i.test(name);
    const prompt = inputs.take('prompt');
    const isAgentMode = inputs.take('mode') === 'agent' || prompt !== undefined;
    if ((inputs.isOn('track_progress') || !isAgentMode) && isFullAction)
        options.settings.push(['tag mode', '']);
    addSkillOf(options, prompt ?? '');
    for (const [key, list] of [
        ['allowed_tools', 'allow'],
        ['disallowed_tools', 'deny'],
    ])
        for (const rule of (0,rules/* splitRules */.KV)(inputs.takeKnown(key) ?? ''))
            options.settings.push([list, rule]);
    for (const key of ['settings', 'mcp_config']) {
        const value = inputs.take(key);
        if (value !== undefined)
            addConfiguration(options, key, value);
    }
    parseFlags(inputs.takeWords('claude_args'), options);
    const listed = GRANTS.flatMap((key) => (0,flags/* entriesOf */.M)(inputs.take(key)).map((entry) => `${key}: ${entry}`));
    const grants = [
        ...listed,
        ...(inputs.isOn('show_full_output') ? ['show_full_output: true'] : []),
        ...(isFullAction && !inputs.take('github_token') ? ['app token: write contents, issues and pull requests'] : []),
    ];
    const letsAnyoneIn = listed.some((grant) => grant.startsWith('allowed_non') && (grant.endsWith('*') || !(0,unknowns/* isKnown */.qE)(grant)));
    const isOfficial = OFFICIAL.test(name);
    if (!isOfficial)
        options.unresolved.push(name.toLowerCase());
    inputs.resolveRest((key) => HARMLESS_INPUT.test(key));
    return {
        options,
        grants,
        checksWriteAccessOn: isOfficial && isFullAction && !letsAnyoneIn ? /^(issue|pull_request)/ : undefined,
        doubt: isOfficial ? { kind: 'run-flags' } : { kind: 'run-unknown-action', name },
    };
}

;// CONCATENATED MODULE: ./src/vendors/claude/runs/program.ts




const TRUST_FLAG = /--(dangerously-skip-permissions|allowed(Tools|-tools)|permission-mode)(?![\w-])/;
const OTHER_COMMAND = /^(-[hv]|--(help|version)|agents|attach|auth|auto-mode|config|daemon|doctor|gateway|import|install|logs|mcp|migrate-installer|plugins?|project|respawn|rm|setup-token|stop|update|upgrade)$/;
const PROGRAM = {
    vendor: layout/* CLAUDE */.lx,
    layout: layout/* LAYOUT */.rs,
    name: /^claude(-code)?$/,
    trustFlag: TRUST_FLAG,
    ownFlag: /--(dangerously-skip-permissions|allowedTools|permission-mode)(?![\w-])/,
    isUnattended: (rest) => !OTHER_COMMAND.test(rest[0] ?? '') &&
        rest.some((word) => /^(-p|--print)$/.test(word) || (word.startsWith('--') && TRUST_FLAG.test(word))),
    optionsOf(rest) {
        const options = parseFlags(rest);
        for (const word of rest)
            addSkillOf(options, word);
        return options;
    },
    inAction: actionStart,
    installer: 'https://claude.ai/install.sh',
    npmPackage: '@anthropic-ai/claude-code',
    rootVariables: ['CLAUDE_PROJECT_DIR'],
    setUpCommand: /^(mcp|plugins?|config) (?!list|get|validate)/,
    setUpPath: /\.claude(\/?(?!\S)|\.json|\/(settings|agents|commands|skills))|\.mcp\.json|\/etc\/claude-code/,
    home: { folder: '.claude', variable: 'CLAUDE_CONFIG_DIR', names: ['settings.json', 'agents', 'commands', 'skills'] },
};
const CLAUDE_TRUST = (0,program/* trustReaderOf */.Tu)(PROGRAM);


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