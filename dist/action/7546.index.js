"use strict";
exports.id = 7546;
exports.ids = [7546];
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

/***/ 24467:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Oc: () => (/* binding */ DEFAULT_FEATURES),
/* harmony export */   PF: () => (/* binding */ isHarmlessKey),
/* harmony export */   Rk: () => (/* binding */ KEYS),
/* harmony export */   Vp: () => (/* binding */ SERVERS),
/* harmony export */   c9: () => (/* binding */ NO_PART_OF_LAUNCH),
/* harmony export */   tT: () => (/* binding */ VALUES)
/* harmony export */ });
// The keys of `config.toml`, of its profiles and of an agent's file.
const below = (table, keys) => keys.replace(/\S+/g, `${table}.$&`);
const HARMLESS_KEYS = `model review_model model_context_window model_auto_compact_token_limit model_verbosity
  model_auto_compact_token_limit_scope model_post_turn_compact_threshold_percent model_reasoning_effort service_tier
  plan_mode_reasoning_effort model_reasoning_summary model_supports_reasoning_summaries personality instructions
  developer_instructions model_instructions_file compact_prompt experimental_compact_prompt_file name description
  nickname_candidates include_apps_instructions include_collaboration_mode_instructions include_environment_context
  include_permissions_instructions project_doc_max_bytes project_doc_fallback_filenames tool_output_token_limit
  background_terminal_max_timeout thread_unload_delay_secs history file_opener tui hide_agent_reasoning notice audio
  show_raw_agent_reasoning suppress_unstable_features_warning ghost_snapshot check_for_update_on_startup analytics
  feedback memories goals skills realtime disable_paste_burst commit_attribution mcp_optional_startup_grace_ms
  experimental_use_unified_exec_tool tool_suggest $schema`;
const isHarmlessKey = (key) => HARMLESS_KEYS.split(/\s+/).includes(key);
/** Tools that are on by default. */
const DEFAULT_FEATURES = 'shell_tool multi_agent apps plugins browser_use computer_use';
const FEATURES = `${DEFAULT_FEATURES} hooks codex_hooks web_search web_search_request web_search_cached network_proxy goals
  memories personality fast_mode unified_exec shell_snapshot undo prevent_idle_sleep child_agents_md multi_agent_v2
  apply_patch_freeform view_image image_generation collaboration_modes steer enable_request_compression`;
const KEYS = {
    known: `${HARMLESS_KEYS} sandbox_mode approval_policy approvals_reviewer default_permissions web_search tools notify
    mcp_servers hooks agents profile profiles allow_login_shell ${below('features', FEATURES)}
    ${below('sandbox_workspace_write', 'writable_roots network_access exclude_slash_tmp exclude_tmpdir_env_var')}
    ${below('shell_environment_policy', 'inherit ignore_default_excludes exclude include_only set')}
    ${below('permissions.*', 'description extends filesystem workspace_roots network.enabled network.domains')}`,
    unjudged: `apps plugins marketplaces auto_review projects project_root_markers windows otel orchestrator cloud hooks.state
    model_provider model_providers oss_provider openai_base_url chatgpt_base_url model_catalog_json log_dir sqlite_home
    forced_login_method forced_chatgpt_workspace_id cli_auth_credentials_store mcp_oauth_credentials_store zsh_path
    mcp_oauth_callback_port mcp_oauth_callback_url mcp_enterprise_managed_auth js_repl_node_path js_repl_node_module_dirs
    allow_symlinked_codex_home experimental_realtime_ws_base_url experimental_realtime_webrtc_call_base_url
    tools.web_search.allowed_domains
    experimental_thread_store experimental_thread_store_endpoint permissions.*.filesystem.glob_scan_max_depth
    ${below('shell_environment_policy', 'filters experimental_use_profile')}
    ${below('features', 'network_proxy.* js_repl use_legacy_landlock exec_permission_approvals request_permissions_tool')}
    ${below('features', 'guardian_approval credential_masking respect_system_proxy skill_mcp_dependency_install')}
    ${below('permissions.*.network', 'mode proxy_url socks_url enable_socks5 enable_socks5_udp allow_upstream_proxy mitm')}
    ${below('permissions.*.network', 'unix_sockets allow_local_binding dangerously_allow_all_unix_sockets')}
    permissions.*.network.dangerously_allow_non_loopback_proxy`,
};
/** The keys of a server that are about its tools or its time-outs. */
const NO_PART_OF_LAUNCH = /^((startup|tool)_timeout_\w+|required|(en|dis)abled_tools|tools|default_tools_approval_mode|supports_parallel_tool_calls|name)$/;
/** The values that the model knows. `granular` approvals only turn prompts into refusals. */
const VALUES = new Map([
    ['sandbox_mode', /^(read-only|workspace-write|danger-full-access)$/],
    ['approval_policy', /^(untrusted|on-request|on-failure|never|\{"(granular|reject)":.*)$/],
    ['approvals_reviewer', /^(user|auto_review|guardian_subagent)$/],
    ['web_search', /^(disabled|cached|indexed|live)$/],
]);
const SERVERS = { offBy: ['enabled', false], harmless: NO_PART_OF_LAUNCH };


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