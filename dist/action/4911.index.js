"use strict";
exports.id = 4911;
exports.ids = [4911,6276,6243];
exports.modules = {

/***/ 46243:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseToml: () => (/* binding */ parseToml)
/* harmony export */ });
/* harmony import */ var toml_eslint_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9605);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77509);
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79057);
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66267);
/* harmony import */ var _source_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47573);





const namesOf = ({ keys }) => keys.map((key) => (key.type === 'TOMLBare' ? key.name : key.value));
class Builder {
    file;
    tokens;
    #values = 0;
    constructor(file, tokens) {
        this.file = file;
        this.tokens = tokens;
    }
    /** The table at some keys. A header or a dotted key makes those on its way. */
    #tableAt(outer, keys, place) {
        (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .enforce */ .FE)('nesting', keys.length);
        const [start, end] = place.range;
        return keys.reduce((table, key, index) => {
            const known = table.get(key);
            if (known)
                return known;
            const isList = typeof keys[index + 1] === 'number';
            const made = isList ? new _node_js__WEBPACK_IMPORTED_MODULE_3__/* .Node */ .bP(this.file, [], start, end) : _node_js__WEBPACK_IMPORTED_MODULE_3__/* .Node */ .bP.object(this.file, start, end);
            table.add(made, key, start, end);
            return made;
        }, outer);
    }
    #valueOf(item, depth) {
        (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .enforce */ .FE)('nesting', depth);
        (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .enforce */ .FE)('values', ++this.#values);
        this.tokens.add(4);
        if (item.type === 'TOMLInlineTable')
            return this.fill(_node_js__WEBPACK_IMPORTED_MODULE_3__/* .Node */ .bP.object(this.file, ...item.range), item.body, depth);
        if (item.type === 'TOMLValue')
            return new _node_js__WEBPACK_IMPORTED_MODULE_3__/* .Node */ .bP(this.file, item.value instanceof Date ? item.value.toJSON() : item.value, ...item.range);
        const list = new _node_js__WEBPACK_IMPORTED_MODULE_3__/* .Node */ .bP(this.file, [], ...item.range);
        for (const element of item.elements)
            list.add(this.#valueOf(element, depth + 1));
        return list;
    }
    fill(table, body, depth) {
        for (const item of body) {
            if (item.type === 'TOMLTable') {
                this.fill(this.#tableAt(table, item.resolvedKey, item.key), item.body, depth + 1);
                continue;
            }
            const names = namesOf(item.key);
            const owner = this.#tableAt(table, names.slice(0, -1), item.key);
            owner.add(this.#valueOf(item.value, depth + 1), names.at(-1), ...item.key.range);
        }
        return table;
    }
}
/** TOML is only read, never edited. */
function parseToml(file, tokens) {
    const document = { notation: _json_js__WEBPACK_IMPORTED_MODULE_2__/* .NOTATION */ .H, file, root: undefined, error: undefined, laxity: undefined };
    try {
        const [top] = (0,toml_eslint_parser__WEBPACK_IMPORTED_MODULE_0__/* .parseTOML */ .MD)(file.text.replace(/^\uFEFF/, ' '), { tomlVersion: '1.1' }).body;
        return { ...document, root: new Builder(file, tokens).fill(_node_js__WEBPACK_IMPORTED_MODULE_3__/* .Node */ .bP.object(file, 0, file.text.length), top.body, 0) };
    }
    catch (error) {
        if (!(error instanceof toml_eslint_parser__WEBPACK_IMPORTED_MODULE_0__/* .ParseError */ .mB))
            throw error;
        const reason = (0,_source_file_js__WEBPACK_IMPORTED_MODULE_4__/* .invisibleCause */ .J)(file.text) ?? { kind: 'toml-error', message: error.message };
        return { ...document, error: { origin: file.origin(error.index, error.index + 1), reason } };
    }
}


/***/ }),

/***/ 97777:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ accessOf),
/* harmony export */   m: () => (/* binding */ mostAccess)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4832);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82627);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76553);
/* harmony import */ var _patterns_regex_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14587);
/* harmony import */ var _patterns_store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80365);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66267);
/* harmony import */ var _kit_model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95105);
/* harmony import */ var _kit_note_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(41898);
/* harmony import */ var _kit_servers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27232);
/* harmony import */ var _kit_settings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35671);
/* harmony import */ var _sandbox_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(16904);
// An agent's access, from its layers of configuration and the prefix rules.











const always = (decision, source) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)(decision, _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERYTHING */ .Qz, source);
const IN_SANDBOX = {
    ...always('allow', (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_9__/* .because */ .x)('Codex runs a command that no rule names inside its sandbox')),
    isConfined: true,
};
const LEAVES_SANDBOX = always('ask', (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_9__/* .because */ .x)('Codex asks before it goes beyond its sandbox'));
const BY_HINTS = always('ask', (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_9__/* .because */ .x)("Codex asks before it calls a server's tool, unless the server calls it safe"));
const BUILT_IN_TOOL = always('allow', (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_9__/* .because */ .x)('Codex has this tool by default'));
const FORCED_REMOVAL = (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_9__/* .because */ .x)('Codex asks before a forced removal');
const forcedRemovals = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_3__.perStore)((store) => (0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_2__/* .anyRegex */ .eY)(store, '(sudo )?rm -r?f( .*)?'));
const plainReads = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_3__.perStore)((store) => (0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_2__/* .anyRegex */ .eY)(store, '(cat|cd|cut|echo|find|grep|head|ls|nl|pwd|rg|stat|tail|wc|which|git (status|log|diff|show))( .*)?'));
/** With no sandbox, `never` approves what would have been a prompt of Codex's own. */
function unaskedBy(layers, { offBy }) {
    const policy = layers.one('approval_policy');
    return offBy && policy?.text === 'never' ? layers.sourceOf(policy) : undefined;
}
function unmatchedCommands(store, layers, sandbox, isOutside) {
    const policy = layers.one('approval_policy');
    const confined = isOutside ? LEAVES_SANDBOX : IN_SANDBOX;
    const rest = sandbox.offBy ? always('allow', sandbox.offBy) : confined;
    if (policy?.text === 'untrusted')
        return [{ ...rest, match: plainReads(store), language: plainReads(store) }, always('ask', layers.sourceOf(policy))];
    const unasked = unaskedBy(layers, sandbox);
    const removals = forcedRemovals(store);
    return [unasked ? (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', removals, unasked) : (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('ask', removals, FORCED_REMOVAL), rest];
}
function serverClauses(store, layers, name, byDefault) {
    const server = new _kit_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .Settings */ .wB(layers.all(['mcp_servers', name]));
    const isOff = server.one('enabled')?.value === false;
    const [all, toolOf] = [(0,_kit_servers_js__WEBPACK_IMPORTED_MODULE_6__/* .toolsOfServer */ .Sd)(store, name), (tool) => store.exactly(`${name}/${tool}`)];
    const ofMode = (mode, tools) => {
        const prompt = mode?.text === 'prompt' && byDefault === BY_HINTS ? 'forcedAsk' : byDefault.decision;
        return mode ? (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)(mode.text === 'approve' && !isOff ? 'allow' : prompt, tools, layers.sourceOf(mode)) : [];
    };
    const offered = server.one('enabled_tools');
    const listed = (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .strings */ .P$)(offered).map((node) => ({ language: toolOf(node.text), origin: (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .written */ .Mp)(node) }));
    return [
        (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .strings */ .P$)(server.one('disabled_tools')).map((node) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('deny', toolOf(node.text), layers.sourceOf(node))),
        offered ? (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('absent', all, layers.sourceOf(offered), listed) : [],
        ...server.members('tools').map((tool) => ofMode(tool.get('approval_mode'), toolOf(tool.name))),
        ofMode(server.one('default_tools_approval_mode'), all),
    ].flat();
}
/** A live search opens pages. It is the default where there is no sandbox. */
function liveSearchBy(layers, { offBy }) {
    const mode = layers.one('web_search');
    if (mode)
        return /^(cached|disabled)$/.test(mode.text) ? undefined : layers.sourceOf(mode);
    const older = ['features.web_search_request', 'features.web_search', 'tools.web_search'].map((key) => layers.ifOn(key));
    const flag = older.find(Boolean);
    return flag ? layers.sourceOf(flag) : offBy;
}
function accessUnder(store, layers, sandbox, rules, isOutside) {
    const [unasked, live] = [unaskedBy(layers, sandbox), liveSearchBy(layers, sandbox)];
    const otherTools = unasked ? always('allow', unasked) : BY_HINTS;
    return (0,_kit_model_js__WEBPACK_IMPORTED_MODULE_5__/* .accessFrom */ .lp)({
        shell: () => [...rules, ...unmatchedCommands(store, layers, sandbox, isOutside)],
        fs_read: () => (0,_sandbox_js__WEBPACK_IMPORTED_MODULE_8__/* .pathClauses */ .Ex)(store, sandbox, 'read', LEAVES_SANDBOX),
        fs_write: () => (0,_sandbox_js__WEBPACK_IMPORTED_MODULE_8__/* .pathClauses */ .Ex)(store, sandbox, 'write', LEAVES_SANDBOX),
        sandbox_network: () => [...sandbox.hosts, LEAVES_SANDBOX],
        mcp: () => [
            ...layers.members('mcp_servers').flatMap(({ name }) => serverClauses(store, layers, name, otherTools)),
            otherTools,
        ],
        web_search: () => (layers.one('web_search')?.text === 'disabled' ? _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_ACCESS */ .lk : [BUILT_IN_TOOL]),
        web_fetch: () => (live ? [always('allow', live)] : _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_ACCESS */ .lk),
        subagent: () => [BUILT_IN_TOOL],
    });
}
/** For each action, the most that any of them gives. */
const mostAccess = (ways) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .memoize */ .Bj)((capability) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .mostOf */ .Fx)(ways.map((way) => way(capability))));
/** `isOutside` asks which commands run outside the sandbox, and not which run at all. */
function accessOf(store, layers, rules, isOutside = false) {
    const access = mostAccess((0,_sandbox_js__WEBPACK_IMPORTED_MODULE_8__/* .sandboxesOf */ .Ht)(store, layers).map((sandbox) => accessUnder(store, layers, sandbox, rules, isOutside)));
    const reviewer = layers.one('approvals_reviewer');
    if (!reviewer || reviewer.text === 'user')
        return access;
    const reviewed = (item) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .plain */ .pj)(item.decision) === 'ask' ? { ...item, decision: 'evaluate', source: layers.sourceOf(reviewer) } : item;
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .memoize */ .Bj)((capability) => access(capability).map(reviewed));
}


/***/ }),

/***/ 36276:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bringAgentFiles: () => (/* binding */ bringAgentFiles),
/* harmony export */   declaredAgents: () => (/* binding */ declaredAgents)
/* harmony export */ });
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77509);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29353);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91933);
/* harmony import */ var _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47573);
/* harmony import */ var _syntax_toml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46243);
// An agent's file may lie anywhere if `config.toml` names it.





/** `path` is from the workspace, and undefined if it leads out of it. */
const declaredAgents = (config) => (config?.get('agents')?.members ?? []).flatMap((agent) => {
    const node = agent.get('config_file');
    if (!node)
        return [];
    const path = (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .normalPath */ .FE)(`.codex/${node.text}`);
    return { name: agent.name, node, path: /^([/~]|\w:)|\\/.test(node.text) || (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .liesOutside */ .Xt)(path) ? undefined : path };
});
const bringAgentFiles = async (tree, root, files) => {
    const places = files
        .filter(({ kind }) => kind === 'config')
        .map(({ path }) => (0,_syntax_toml_js__WEBPACK_IMPORTED_MODULE_3__.parseToml)(new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_4__/* .SourceFile */ .s(path, tree.loadedText(path)), new _common_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .Tally */ .F0('runTokens')))
        .flatMap((config) => declaredAgents(config.root))
        .flatMap(({ path }) => (path === undefined ? [] : (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .joinPath */ .uJ)(root, path)));
    const brought = [...new Set(places)].filter((place) => tree.resolve(place).kind === 'file' && !files.some(({ name }) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .joinPath */ .uJ)(root, name) === place));
    await tree.load(brought);
    return { places, files: brought.map((path) => ({ kind: 'agent', path })) };
};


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

/***/ 54911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CODEX_MODEL: () => (/* binding */ CODEX_MODEL)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/common/origin.ts
var common_origin = __webpack_require__(43615);
// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/syntax/node.ts
var node = __webpack_require__(66267);
// EXTERNAL MODULE: ./src/wording/quote.ts
var quote = __webpack_require__(60400);
// EXTERNAL MODULE: ./src/vendors/kit/environment.ts
var environment = __webpack_require__(28109);
// EXTERNAL MODULE: ./src/vendors/kit/hooks.ts
var hooks = __webpack_require__(43124);
// EXTERNAL MODULE: ./src/vendors/kit/keys.ts
var keys = __webpack_require__(79938);
// EXTERNAL MODULE: ./src/vendors/kit/launches.ts
var launches = __webpack_require__(49465);
// EXTERNAL MODULE: ./src/vendors/kit/model.ts
var model = __webpack_require__(95105);
// EXTERNAL MODULE: ./src/vendors/kit/note.ts
var note = __webpack_require__(41898);
// EXTERNAL MODULE: ./src/vendors/kit/servers.ts
var servers = __webpack_require__(27232);
// EXTERNAL MODULE: ./src/vendors/kit/settings.ts
var settings = __webpack_require__(35671);
// EXTERNAL MODULE: ./src/vendors/kit/unjudged.ts
var unjudged = __webpack_require__(12524);
// EXTERNAL MODULE: ./src/vendors/codex/access.ts
var codex_access = __webpack_require__(97777);
// EXTERNAL MODULE: ./src/vendors/codex/agent-files.ts
var agent_files = __webpack_require__(36276);
// EXTERNAL MODULE: ./src/vendors/codex/keys.ts
var codex_keys = __webpack_require__(24467);
// EXTERNAL MODULE: ./src/vendors/codex/sandbox.ts
var sandbox = __webpack_require__(16904);
;// CONCATENATED MODULE: ./src/vendors/codex/doubts.ts
// The values that the model does not follow, under keys that it otherwise does.






const BUILT_IN_PROFILE = /^:(read-only|workspace|danger-full-access)$/;
/** A hook that calls a server's tool has no command to follow. A command in another shape than Codex's is not run. */
const oddHooks = (owner) => (owner.get('hooks')?.descendants() ?? []).filter((node) => {
    const type = node.get('type')?.text;
    return type === 'mcp_tool' || (node.get('command') && (type !== 'command' || node.field !== 'hooks'));
});
/** Codex refuses a `hooks.json` with any other key. */
const unjudgedInHookFile = (root) => [
    ...root.members.filter(({ name }) => name !== 'hooks' && name !== 'description'),
    ...oddHooks(root),
];
/** An entry with no command and no URL alters a server that another layer defines. */
const serverPatches = (layer) => (layer.get('mcp_servers')?.members ?? [])
    .filter((server) => !server.first('command', 'url'))
    .flatMap(({ members }) => members)
    .filter(({ name, value }) => (name === 'enabled' ? value !== false : !codex_keys/* NO_PART_OF_LAUNCH */.c9.test(name)));
/** Switches are compared layer by layer, which does not show one layer lifting the limit of another. */
const overrides = (layer, config) => [
    ...(layer.get('shell_environment_policy')?.members ?? []),
    ...(layer.get('features')?.members ?? []),
    ...layer.members.filter(({ name }) => name === 'allow_login_shell'),
].filter((node) => {
    const outer = config.one(node.parent === layer ? [node.name] : [node.parent?.name ?? '', node.name]);
    return outer ? (0,digest/* canonical */.$)(outer.value) !== (0,digest/* canonical */.$)(node.value) : node.name.endsWith('hooks') && !node.value;
});
/** `layer` is `config.toml`, its chosen profile or an agent's file. */
function unjudgedIn(layer, config) {
    const chosen = layer.get('default_permissions');
    const base = chosen && (0,sandbox/* chainOf */.dR)(new settings/* Settings */.wB([layer, ...config]), chosen).base;
    const unreadAgents = (0,agent_files.declaredAgents)(layer).filter(({ path }) => path === undefined || !config.includes(layer));
    return [
        ...layer.members.filter(({ name, spelling }) => codex_keys/* VALUES */.tT.get(name)?.test(spelling) === false),
        ...(base && !BUILT_IN_PROFILE.test(base.text) ? [base] : []),
        ...unreadAgents.map(({ node }) => node),
        ...oddHooks(layer),
        ...serverPatches(layer),
        ...overrides(layer, new settings/* Settings */.wB(config)),
    ];
}
/** A `config.toml` below another is laid over it, so even a default that it spells out may lift a limit. */
function overridesOfOuter({ tree, root, files }) {
    const outer = root === '' ? [] : (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(root));
    if (!outer.some((folder) => tree.resolve((0,paths/* joinPath */.uJ)(folder, '.codex/config.toml')).kind === 'file'))
        return [];
    return files
        .flatMap(({ kind, loaded }) => (kind === 'config' ? (loaded?.members ?? []) : []))
        .filter(({ name }) => !(0,codex_keys/* isHarmlessKey */.PF)(name) && !/^(mcp_servers|hooks|notify|agents)$/.test(name));
}

// EXTERNAL MODULE: ./src/vendors/codex/layout.ts
var layout = __webpack_require__(25297);
// EXTERNAL MODULE: ./src/vendors/codex/rules.ts
var codex_rules = __webpack_require__(22864);
// EXTERNAL MODULE: ./src/policy/dialect.ts
var dialect = __webpack_require__(26992);
// EXTERNAL MODULE: ./src/vendors/kit/switches.ts
var switches = __webpack_require__(95370);
;// CONCATENATED MODULE: ./src/vendors/codex/switches.ts







const INHERITED = ['none', 'core', 'all'];
function environmentSwitches(store, policy, who) {
    const spec = (key) => ({ name: key, topic: 'sandbox', severity: 'medium' });
    const sees = (what, isSeen = true) => `a command of ${who} ${isSeen ? 'sees' : 'does not see'} ${what}`;
    const names = (glob) => (0,dialect/* wildcardDialect */.jk)(store, glob.toUpperCase()).language;
    const inherits = (text) => (0,switches/* stateOf */.L4)(INHERITED.indexOf(text), { text }, sees(`${text === 'core' ? 'the core' : text} of the user's variables`));
    const inherit = policy.one('inherit');
    const filter = policy.one('ignore_default_excludes');
    const secrets = 'variables that are named like secrets';
    const excluded = {
        ...spec('exclude'),
        protects: true,
        says: (name, isListed) => sees(name, !isListed),
    };
    const included = policy.all('include_only').filter(({ items }) => items.length > 0);
    return [
        ...(inherit && INHERITED.includes(inherit.text)
            ? [(0,switches/* switchOf */.mG)(spec('inherit'), inherit, inherits(inherit.text), inherits('all'))]
            : []),
        ...(0,switches/* flag */.Jt)({ ...spec('ignore_default_excludes'), protects: true, says: [sees(secrets, false), sees(secrets)] }, filter?.value === false ? filter : undefined),
        ...policy.entries('exclude').map((node) => (0,switches/* entry */.f_)(excluded, node, node.text, names(node.text))),
        ...(0,switches/* allowList */.eX)({ ...spec('include_only'), says: sees }, included, names, [
            sees('only the listed variables'),
            sees('variables that are not listed'),
        ]),
        ...(0,environment/* environmentOf */.p)({ ...layout/* CODEX */.S, title: who }, policy.members('set')).switches,
    ];
}
const LIMITS = [
    ...codex_keys/* DEFAULT_FEATURES */.Oc.split(' ').map((name) => [`features.${name}`, false]),
    ['allow_login_shell', false],
    ['features.network_proxy', true],
];
/** `who` is the agent that the layer belongs to, as a sentence names it. */
function switchesOf(store, layer, who) {
    const whenIs = (key, value) => [(0,settings/* nodeAt */.oB)(layer, key)].find((node) => node?.value === value);
    const says = [`${who} never asks, so only a sandbox holds it back`, `${who} can ask a person`];
    const limits = LIMITS.flatMap(([key, limitsWhen]) => {
        const is = (isOn) => `${(0,quote/* code */.aY)(key)} is ${isOn ? 'on' : 'off'} for ${who}`;
        const spec = { name: key, severity: 'medium', protects: true, says: [is(limitsWhen), is(!limitsWhen)] };
        return (0,switches/* flag */.Jt)(spec, whenIs(key, limitsWhen));
    });
    return [
        ...(0,switches/* flag */.Jt)({ name: 'approval_policy', severity: 'high', says }, whenIs('approval_policy', 'never')),
        ...limits,
        ...environmentSwitches(store, new settings/* Settings */.wB(new settings/* Settings */.wB([layer]).all('shell_environment_policy')), who),
    ].map(({ name, coveredBy, entry: listed, ...rest }) => ({
        ...rest,
        name: `${who} ${name}`,
        coveredBy: coveredBy && `${who} ${coveredBy}`,
        entry: listed && { ...listed, list: `${who} ${listed.list}` },
    }));
}

;// CONCATENATED MODULE: ./src/vendors/codex/model.ts























const HOOKS = {
    triggers: {},
    commandKeys: ['command', 'commandWindows', 'command_windows'],
    timeout: [['timeout'], 1000, 600],
    harmless: /^additionalContextLimit$/,
};
const OUTSIDE = (0,note/* note */.N)('This is about commands that run outside the sandbox.');
const EVERY_LAYER = (0,note/* note */.N)("This holds in versions that honour the limits of a profile or of an agent's file.");
/** `further` are layers that only some versions honour, so their grants count and their limits are not relied on. */
function accessWith(store, rules, config, further) {
    const ways = further.length > 0 ? [[...further, ...config], config] : [config];
    const under = (isOutside) => ways.map((roots) => (0,codex_access/* accessOf */.Y)(store, new sandbox/* Layers */.zg(roots), rules, isOutside));
    const inside = under(false);
    const [access, outside] = [(0,codex_access/* mostAccess */.m)(inside), (0,codex_access/* mostAccess */.m)(under(true))];
    const unconfined = (capability) => (capability === 'shell' ? outside : access)(capability);
    const readings = [
        { note: OUTSIDE, access: unconfined, needsBoth: true, showsLosses: true },
        { note: EVERY_LAYER, access: inside[0] ?? access, needsBoth: true },
    ];
    return { access, readings };
}
/** `features.hooks` turns off every hook but `notify`. */
function hooksOf(store, owner, config) {
    const toggle = config[0]?.get('features')?.first('hooks', 'codex_hooks');
    return (0,hooks/* hooksIn */.aS)(store, owner.get('hooks'), HOOKS).map((hook) => ({
        ...hook,
        enabled: toggle?.value !== false,
        toggle,
    }));
}
function launchesOf(store, layer, config) {
    const [notify, list] = [layer.get('notify'), layer.get('mcp_servers')];
    const variables = (0,settings/* nodeAt */.oB)(layer, 'shell_environment_policy.set')?.members ?? [];
    const afterTurns = notify?.items.length
        ? [{ ...launches/* PLAIN_HOOK */.Ly, ...(0,launches/* program */.DM)(node/* Node */.bP.object(layer.file, 0), notify), name: 'notify', trigger: 'Stop' }]
        : [];
    return {
        servers: (0,servers/* serversIn */.AX)(store, list, codex_keys/* SERVERS */.Vp, config.includes(layer)).map((server) => ({
            ...server,
            limitsTools: list?.get(server.name)?.members.some(({ name }) => /tools/.test(name)) ?? false,
        })),
        hooks: [...hooksOf(store, layer, config), ...afterTurns, ...(0,environment/* environmentOf */.p)(layout/* CODEX */.S, variables).hooks],
    };
}
function settingsOf(store, layer, config, who) {
    const { doubts, unanalysed } = (0,keys/* sortKeys */.d)(layer, codex_keys/* KEYS */.Rk);
    const all = [...doubts, ...unjudgedIn(layer, config).map(unjudged/* doubtAboutKey */.vp)];
    return {
        switches: switchesOf(store, layer, who),
        doubts: all.map((doubt) => ({ ...doubt, path: `${who} ${doubt.path}` })),
        unanalysed,
    };
}
function agentPart(store, file, rules, config) {
    const layer = file.loaded;
    if (!layer)
        return {};
    const declared = (0,agent_files.declaredAgents)(config[0]).find(({ path }) => path === file.name);
    const name = layer.get('name')?.text ?? declared?.name ?? (0,paths/* baseName */.Fl)(file.name).replace(/\.toml$/, '');
    const stated = layer.members.filter((node) => !(0,codex_keys/* isHarmlessKey */.PF)(node.name)).map(({ key, value }) => [key, value]);
    const shared = new settings/* Settings */.wB([...(0,sandbox/* profileOf */.dp)(config), ...config]);
    const inherited = shared.one('default_permissions') ? '' : (shared.one('sandbox_mode')?.text ?? 'workspace-write');
    const subagent = {
        name,
        file,
        stated,
        allowsMore: stated.some(([key, value]) => key !== 'sandbox_mode' || (value !== 'read-only' && value !== inherited)),
        description: layer.get('description')?.text ?? '',
        ...accessWith(store, rules, config, [layer, ...(0,sandbox/* profileOf */.dp)([layer, ...config])]),
        ...launchesOf(store, layer, config),
    };
    return { ...settingsOf(store, layer, config, `Codex's agent ${(0,quote/* code */.aY)(name)}`), subagents: [subagent] };
}
/** Agents that share a name and differ in what they state. */
function namesakes(parts) {
    const byName = (0,collections/* groupBy */.$z)(parts.flatMap(({ subagents = [] }) => subagents), ({ name }) => name);
    return [...byName].flatMap(([name, agents]) => {
        const stated = (0,collections/* unique */.Am)(agents.map((agent) => (0,digest/* canonical */.$)(agent.stated)));
        const reason = (0,note/* note */.N)(`several files define the agent ${(0,quote/* code */.aY)(name)}, and which of them counts is not documented`);
        const origin = (0,common_origin/* fileOrigin */.DV)(agents[0].file.source.path);
        return stated.length > 1 ? { path: name, content: stated.sort().join(), mayApply: true, reason, origin } : [];
    });
}
const CODEX_MODEL = (0,model/* modelOf */.DM)({
    vendor: layout/* CODEX */.S,
    decideCommandLine: codex_rules/* decideCommandLine */.u8,
    builtInDelegates: ['explorer', 'worker'],
    starter: async () => (await Promise.all(/* import() */[__webpack_require__.e(3324), __webpack_require__.e(9251)]).then(__webpack_require__.bind(__webpack_require__, 49251))).CODEX_STARTER,
    lower(store, ofKind) {
        const config = ofKind('config').flatMap(({ loaded }) => loaded ?? []);
        const [rules, profile] = [(0,codex_rules/* ruleClauses */.dp)(store, ofKind('rules')), (0,sandbox/* profileOf */.dp)(config)];
        const agents = ofKind('agent').map((file) => agentPart(store, file, rules, config));
        const hookFiles = ofKind('hooks').flatMap(({ loaded }) => loaded ?? []);
        return {
            file: [...ofKind('config'), ...ofKind('rules'), ...ofKind('hooks')][0],
            ...accessWith(store, rules, config, profile),
            parts: [
                ...config.map((layer) => ({
                    ...settingsOf(store, layer, config, 'Codex'),
                    ...launchesOf(store, layer, config),
                })),
                ...profile.map((layer) => settingsOf(store, layer, config, "Codex's profile")),
                ...hookFiles.map((root) => ({
                    doubts: unjudgedInHookFile(root).map(unjudged/* doubtAboutKey */.vp),
                    hooks: hooksOf(store, root, config),
                })),
                { doubts: ofKind('rules').flatMap(codex_rules/* ruleDoubts */.Ww) },
                ...agents,
                { doubts: namesakes(agents) },
            ],
        };
    },
    lowerStrays: (parsed) => ({ doubts: overridesOfOuter(parsed).map(unjudged/* doubtAboutKey */.vp) }),
});


/***/ }),

/***/ 57968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   choicesOf: () => (/* binding */ choicesOf),
/* harmony export */   parseRuleFile: () => (/* binding */ parseRuleFile)
/* harmony export */ });
/* harmony import */ var _syntax_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79057);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66267);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60400);
/* harmony import */ var _kit_note_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41898);
/* harmony import */ var _starlark_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92827);





const PARAMETERS = new Map([
    ['prefix_rule', ['pattern', 'decision', 'match', 'not_match', 'justification']],
    ['network_rule', ['host', 'protocol', 'decision', 'justification']],
    ['host_executable', ['name', 'paths']],
]);
const WORD = /#.*|(?:"(?:[^"\\]|\\[^])*"|'[^']*'|\\[^]|[^ \t\n"'\\])+|(["'\\])/g;
const QUOTED = /"((?:[^"\\]|\\[^])*)"|'([^']*)'|\\([^])/g;
const unquoted = (_, double, single, escaped) => double?.replace(/\\([$`"\\])/g, '$1') ?? single ?? escaped ?? '';
const isText = ({ value }) => typeof value === 'string';
const isWords = ({ items }) => items.length > 0 && items.every(isText);
/** An example is split at spaces and quotes alone. One that Codex cannot split has no words. */
function wordsOf(example) {
    if (!isText(example))
        return isWords(example) ? (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .texts */ .Te)(example) : [];
    const words = [...example.text.matchAll(WORD)].filter(([word]) => !word.startsWith('#'));
    return words.some(([, stray]) => stray) ? [] : words.map(([word]) => word.replace(QUOTED, unquoted));
}
/** The choices for each word of a rule. */
const choicesOf = (rule) => (rule.get('pattern')?.items ?? []).map((word) => (isText(word) ? [word.text] : (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .texts */ .Te)(word)));
function checkPrefixRule(rule) {
    const demand = (holds, node, mistake) => {
        if (!holds)
            throw new _starlark_js__WEBPACK_IMPORTED_MODULE_3__/* .Stop */ .VG((node ?? rule).start, mistake);
    };
    const [pattern, decision, reason] = ['pattern', 'decision', 'justification'].map((key) => rule.get(key));
    const words = pattern?.items ?? [];
    const isPattern = words.length > 0 && words.every((word) => isText(word) || isWords(word));
    demand(isPattern, pattern, '`pattern` must list words, or lists of words, and none of its lists may be empty');
    const isDecision = /^(allow|prompt|forbidden)$/.test(decision?.text ?? 'allow');
    demand(isDecision, decision, '`decision` must be `allow`, `prompt` or `forbidden`');
    demand(reason?.text.trim() !== '', reason, '`justification` must hold some text');
    const fits = (given) => choicesOf(rule).every((choices, at) => choices.some((one) => one === given[at]));
    for (const examples of rule.members.filter(({ name }) => name.endsWith('match'))) {
        demand(!isText(examples), examples, `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(examples.name)} must be a list`);
        for (const example of examples.items) {
            const [program, ...rest] = wordsOf(example);
            demand(program !== undefined, example, 'this example is no command');
            const isMatch = [program ?? '', program?.replace(/.*\//s, '') ?? ''].some((name) => fits([name, ...rest]));
            const mistake = `this example in ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(examples.name)} ${isMatch ? 'fits' : 'does not fit'} its rule`;
            demand(isMatch === (examples.name === 'match'), example, mistake);
        }
    }
}
function withNames(name, args) {
    const [call, parameters] = [_syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .Node */ .bP.object(args.file, args.start, args.end), PARAMETERS.get(name)];
    if (!parameters)
        throw new _starlark_js__WEBPACK_IMPORTED_MODULE_3__/* .Stop */ .VG(args.start);
    for (const arg of args.children) {
        const key = typeof arg.key === 'number' ? parameters[arg.key] : arg.key;
        if (key === undefined || !parameters.includes(key) || call.get(key))
            throw new _starlark_js__WEBPACK_IMPORTED_MODULE_3__/* .Stop */ .VG(arg.start, `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name)} takes only ${parameters.map(_wording_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY).join(', ')}, each once`);
        call.add(arg, key);
    }
    if (name === 'prefix_rule')
        checkPrefixRule(call);
    return call;
}
const parseRuleFile = (file, tokens) => {
    const root = _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .Node */ .bP.object(file, 0, file.text.length);
    const document = { notation: _syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .NOTATION */ .H, file, root, error: undefined, laxity: undefined };
    try {
        const calls = new _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .Node */ .bP(file, [], 0, root.end);
        for (const { name, args } of (0,_starlark_js__WEBPACK_IMPORTED_MODULE_3__/* .callsIn */ .Tz)(file, tokens))
            calls.add(withNames(name, args));
        root.add(calls, 'calls');
    }
    catch (stop) {
        if (!(stop instanceof _starlark_js__WEBPACK_IMPORTED_MODULE_3__/* .Stop */ .VG))
            throw stop;
        const { start, mistake } = stop;
        if (mistake)
            return { ...document, error: { origin: file.origin(start, start + 1), reason: (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_4__/* .note */ .N)(mistake) } };
        root.add(new _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .Node */ .bP(file, '', start, start + 1), 'beyond');
    }
    return document;
};


/***/ }),

/***/ 22864:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ww: () => (/* binding */ ruleDoubts),
/* harmony export */   dp: () => (/* binding */ ruleClauses),
/* harmony export */   u8: () => (/* binding */ decideCommandLine)
/* harmony export */ });
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29353);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82627);
/* harmony import */ var _patterns_charset_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15151);
/* harmony import */ var _patterns_compile_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97482);
/* harmony import */ var _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52561);
/* harmony import */ var _shell_parse_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62041);
/* harmony import */ var _kit_note_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(41898);
/* harmony import */ var _rule_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57968);
/* harmony import */ var _starlark_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(92827);
// What prefix rules say of commands, and how Codex takes a line apart for them.










const DECISIONS = { forbidden: 'deny', prompt: 'forcedAsk' };
const BEYOND = (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_9__/* .note */ .N)('agent-fence reads only calls and constants whose values are strings and lists, and this is more');
const OTHER_CALL = (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_9__/* .note */ .N)('agent-fence does not work out what `network_rule` and `host_executable` permit');
/** Rules compare words, so each word has one spelling here. */
const spelt = (word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);
const anyBut = (characters) => (0,_patterns_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .repeat */ .ux)((0,_patterns_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .chars */ .Wn)((0,_patterns_charset_js__WEBPACK_IMPORTED_MODULE_3__/* .allBut */ .p3)((0,_patterns_charset_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(characters))), 0);
const inAnyFolder = (name) => (0,_patterns_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .choice */ .Yq)((0,_patterns_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .sequence */ .K2)(anyBut(" '"), '/', name), (0,_patterns_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .sequence */ .K2)("'", anyBut("'"), `/${name}'`));
function clausesOf(store, rule, isByPath) {
    const [first = [], ...rest] = (0,_rule_file_js__WEBPACK_IMPORTED_MODULE_7__.choicesOf)(rule);
    // A whole command written as one word names no program.
    const names = first.filter((name) => (name.includes('/') ? !isByPath : !name.includes(' ')));
    if (names.length === 0)
        return [];
    const program = (0,_patterns_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .choice */ .Yq)(...names.map(isByPath ? inAnyFolder : spelt));
    const words = rest.flatMap((choices) => [' ', (0,_patterns_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .choice */ .Yq)(...choices.map(spelt))]);
    const effect = rule.get('decision')?.text ?? 'allow';
    const source = {
        kind: 'entry',
        key: effect,
        pattern: [first, ...rest].map((choices) => choices.map(spelt).join('|')).join(' '),
        position: (rule.get('pattern')?.items[0] ?? rule).position,
        list: effect,
    };
    return [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_2__/* .clause */ .sb)(DECISIONS[effect] ?? 'allow', store.matching(program, ...words, (0,_patterns_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(' ', _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .ANY_TEXT */ .hm)), source)];
}
const callsOf = ({ loaded }) => loaded?.get('calls')?.items ?? [];
/** The strictest rule wins. A program that is given by its path meets the rules for its name if no rule has that path. */
function ruleClauses(store, files) {
    const rules = files.flatMap(callsOf).filter((call) => call.get('pattern'));
    const byName = rules.flatMap((rule) => clausesOf(store, rule, false));
    // An allow by path follows from the one by name, and would only repeat it in every report. `decideWords` applies it.
    const byPath = rules.flatMap((rule) => clausesOf(store, rule, true)).filter(({ decision }) => decision !== 'allow');
    const clauses = [byName, byPath].flatMap(_model_clauses_js__WEBPACK_IMPORTED_MODULE_2__/* .strictestWins */ .xl);
    const unread = files.flatMap(({ loaded, name }) => {
        const position = loaded?.get('beyond')?.position;
        if (!position)
            return [];
        const source = { kind: 'setting', key: name, pattern: undefined, position, list: '' };
        return (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_2__/* .clause */ .sb)('allow', (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_4__/* .unprovable */ .jH)(store, 'Starlark', name, BEYOND), source);
    });
    // One file that does not load takes the rules of all with it. The allows stay, since mending it brings them back.
    const isBroken = files.some(({ problems }) => problems.length > 0);
    return [...unread, ...clauses.filter(({ decision }) => !isBroken || decision === 'allow')];
}
function ruleDoubts(file) {
    const [beyond, common] = [file.loaded?.get('beyond'), { path: file.name, mayApply: true }];
    if (!beyond)
        return callsOf(file)
            .filter((call) => !call.get('pattern'))
            .map((origin) => ({ ...common, origin, reason: OTHER_CALL, content: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$)(origin.value) }));
    const content = (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)((0,_starlark_js__WEBPACK_IMPORTED_MODULE_8__/* .tokensIn */ .gF)(file.source.text).map(({ text }) => text));
    return [{ ...common, origin: beyond, reason: BEYOND, content }];
}
function decideWords(clauses, [program = '', ...rest]) {
    const decideAs = (name) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_2__/* .decide */ .LD)(clauses, [name, ...rest].map(spelt).join(' '));
    const [asWritten, byName] = [decideAs(program), decideAs((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl)(program))];
    return asWritten.source.kind !== 'entry' && byName.source.kind === 'entry' ? byName : asWritten;
}
const LITERAL = /'[^']*'|"[^"$`\\]*"/g;
const MORE_THAN_WORDS = /[<>$`(){}\\*?[~#"]|(?<!&)&(?!&)|(^|[;&|\n])\s*(\w+=|(!|if|for|while|until|case|export)\s)/;
/** Only a chain of plain words is split. Any other line is one call of the shell, which no rule for its parts meets. */
const decideCommandLine = (_, clauses, line) => {
    const { commands, valid } = (0,_shell_parse_js__WEBPACK_IMPORTED_MODULE_6__/* .parseCommandLine */ .Du)(line);
    const isPlain = valid && commands.length > 0 && !MORE_THAN_WORDS.test(line.replace(LITERAL, '-'));
    return (isPlain ? commands : [{ text: line, words: ['bash', '-lc', line] }]).map(({ text, words }) => ({
        resource: text,
        decidedBy: decideWords(clauses, words),
    }));
};


/***/ }),

/***/ 16904:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ex: () => (/* binding */ pathClauses),
/* harmony export */   Ht: () => (/* binding */ sandboxesOf),
/* harmony export */   dR: () => (/* binding */ chainOf),
/* harmony export */   dp: () => (/* binding */ profileOf),
/* harmony export */   zg: () => (/* binding */ Layers)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4832);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82627);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91933);
/* harmony import */ var _patterns_compile_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97482);
/* harmony import */ var _patterns_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66770);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76553);
/* harmony import */ var _patterns_path_glob_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68199);
/* harmony import */ var _policy_dialect_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(26992);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66267);
/* harmony import */ var _kit_note_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(41898);
/* harmony import */ var _kit_settings_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(35671);
// What the sandbox leaves open, by `sandbox_mode` or by a permission profile.











/** The layers of configuration that hold for an agent. */
class Layers extends _kit_settings_js__WEBPACK_IMPORTED_MODULE_8__/* .Settings */ .wB {
    sourceOf;
    constructor(roots, 
    /** A run's flags are layers too, but stand in no such file. */
    sourceOf = _syntax_node_js__WEBPACK_IMPORTED_MODULE_7__/* .written */ .Mp) {
        super(roots);
        this.sourceOf = sourceOf;
    }
}
/** The table in `profiles` that a run, or else `profile`, chooses. */
const profileOf = (layers, name = new _kit_settings_js__WEBPACK_IMPORTED_MODULE_8__/* .Settings */ .wB(layers).one('profile')?.text) => name === undefined ? [] : new _kit_settings_js__WEBPACK_IMPORTED_MODULE_8__/* .Settings */ .wB(layers).all(['profiles', name]);
const SPECIAL_PATHS = {
    ':root': ['/'],
    ':minimal': ['/bin', '/etc', '/lib', '/sbin', '/usr'],
    ':tmpdir': ['/var/folders'],
    ':slash_tmp': ['/tmp'],
};
const BY_DEFAULT = (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_9__/* .because */ .x)("Codex's sandbox lets a trusted project write to its workspace and to temporary folders");
const READS_ALL = { path: '/', access: 'read', source: (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_9__/* .because */ .x)("Codex's sandbox can read every file") };
const PROTECTED = (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_9__/* .because */ .x)("Codex's sandbox keeps `.git`, `.codex` and `.agents` read-only");
const writable = (path, source) => [
    { path, access: 'write', source },
    ...['.git', '.codex', '.agents'].map((name) => ({ path: `${path}/${name}`, access: 'read', source: PROTECTED })),
];
function ofMode(layers, mode, isProfile = false) {
    const source = mode ? layers.sourceOf(mode) : BY_DEFAULT;
    if (mode?.text.endsWith('danger-full-access'))
        return {
            offBy: source,
            places: [{ path: '/', access: 'write', source }],
            hosts: [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', _patterns_language_js__WEBPACK_IMPORTED_MODULE_4__/* .EVERYTHING */ .Qz, source)],
        };
    if (mode?.text.endsWith('read-only'))
        return { readOnlyBy: source, places: [READS_ALL], hosts: [] };
    const own = new _kit_settings_js__WEBPACK_IMPORTED_MODULE_8__/* .Settings */ .wB(isProfile ? [] : layers.all('sandbox_workspace_write'));
    const network = own.ifOn('network_access');
    const temporary = Object.entries({ exclude_slash_tmp: ':slash_tmp', exclude_tmpdir_env_var: ':tmpdir' })
        .flatMap(([key, name]) => (own.ifOn(key) ? [] : (SPECIAL_PATHS[name] ?? [])))
        .map((path) => ({ path, access: 'write', source: BY_DEFAULT }));
    // A relative root starts in the folder of the file.
    const roots = own
        .entries('writable_roots')
        .flatMap((node) => writable(/^[/~]/.test(node.text) ? node.text : `.codex/${node.text}`, layers.sourceOf(node)));
    return {
        // To spell the default out grants nothing.
        places: [READS_ALL, ...writable('.', BY_DEFAULT), ...temporary, ...roots],
        hosts: network ? [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', _patterns_language_js__WEBPACK_IMPORTED_MODULE_4__/* .EVERYTHING */ .Qz, layers.sourceOf(network))] : [],
    };
}
/** A profile and those that it extends, and the name at which that chain ends. */
function chainOf(layers, name) {
    const tables = new Set();
    let base = name;
    while (base) {
        const found = layers.all(['permissions', base.text]).filter((table) => !tables.has(table));
        if (found.length === 0 || base.text.startsWith(':'))
            break;
        for (const table of found)
            tables.add(table);
        base = new _kit_settings_js__WEBPACK_IMPORTED_MODULE_8__/* .Settings */ .wB(found).one('extends');
    }
    return { profile: new _kit_settings_js__WEBPACK_IMPORTED_MODULE_8__/* .Settings */ .wB([...tables]), base };
}
/** Only the proxy holds traffic to a list of domains. */
function hostsOf(store, layers, profile) {
    const enabled = profile.ifOn('network.enabled');
    if (!enabled)
        return [];
    if (!layers.ifOn('features.network_proxy'))
        return [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', _patterns_language_js__WEBPACK_IMPORTED_MODULE_4__/* .EVERYTHING */ .Qz, layers.sourceOf(enabled))];
    return ['deny', 'allow'].flatMap((decision) => profile
        .members('network.domains')
        .filter(({ text }) => text === decision)
        .flatMap((node) => [node.name.replace(/^\*\*\./, ''), node.name.replace(/^\*\*/, '*')].map((host) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)(decision, (0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_6__/* .wildcardDialect */ .jk)(store, host.toLowerCase()).language, layers.sourceOf(node)))));
}
function ofProfile(store, layers, name) {
    const { profile, base } = chainOf(layers, name);
    const inherited = base ? ofMode(layers, base, true) : { places: [], hosts: [] };
    const roots = profile.members('workspace_roots').filter(({ value }) => value === true);
    const pathsOf = (key) => /^:(workspace|project)_roots$/.test(key)
        ? ['.', ...roots.map((root) => root.name)]
        : (Object.entries(SPECIAL_PATHS).find(([special]) => special === key)?.[1] ?? [key]);
    const entries = profile
        .all('filesystem')
        .flatMap(({ members }) => members)
        .flatMap((entry) => (entry.isObject ? entry.members : [entry]).map((node) => ({ entry, node })))
        .filter(({ node }) => node.text !== '');
    // A profile's key replaces the same key of the one that it extends.
    const own = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .uniqueBy */ .pD)(entries, ({ entry, node }) => `${entry.name}\0${node.name}`).flatMap(({ entry, node }) => pathsOf(entry.name).flatMap((folder) => {
        const [path, source] = [node === entry ? folder : `${folder}/${node.name}`, layers.sourceOf(node)];
        if (/^(deny|none)$/.test(node.text))
            return { path, access: 'deny', source };
        const plain = path.replace(/\/\*\*$/, '');
        return node.text === 'write' ? writable(plain, source) : { path: plain, access: node.text, source };
    }));
    const ofRoots = base?.text === ':workspace' ? roots.flatMap((root) => writable(root.name, layers.sourceOf(root))) : [];
    const places = [...own, ...ofRoots, ...inherited.places];
    return { ...inherited, places, hosts: [...hostsOf(store, layers, profile), ...inherited.hosts] };
}
/** The nearest layer that chooses one decides. Where it chooses in both ways, either may count. */
function sandboxesOf(store, layers) {
    const layer = layers.roots.find((root) => root.first('sandbox_mode', 'default_permissions'));
    const [mode, profile] = [layer?.get('sandbox_mode'), layer?.get('default_permissions')];
    return [...(profile ? [ofProfile(store, layers, profile)] : []), ...(mode || !profile ? [ofMode(layers, mode)] : [])];
}
const isGlob = (path) => /[*?[]/.test(path);
const UNKNOWN_PLACE = (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_9__/* .note */ .N)('agent-fence does not know where this special path leads');
function languageOf(store, { path }) {
    if (path.startsWith(':'))
        return (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_2__/* .unprovable */ .jH)(store, 'Codex path', path, UNKNOWN_PLACE);
    if (isGlob(path))
        return (0,_patterns_path_glob_js__WEBPACK_IMPORTED_MODULE_5__/* .pathsMatching */ .O)(store, (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .modelPath */ .LH)(path));
    return (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .modelPath */ .LH)(path) === '/' ? _patterns_language_js__WEBPACK_IMPORTED_MODULE_4__/* .EVERYTHING */ .Qz : store.matching((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .modelPath */ .LH)(path), _patterns_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .AND_BELOW */ .m2);
}
const AMONG_EQUALS = ['read', 'write', 'deny'];
/** The longest path decides, and a glob that denies beats them all. Of equal paths, a built-in one comes last. */
function weightOf({ path, access, source }) {
    const length = isGlob(path) && access === 'deny' ? 1e6 : (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .modelPath */ .LH)(path).length;
    return length * 4 + (source.kind === 'built-in' ? 0 : AMONG_EQUALS.indexOf(access) + 1);
}
function pathClauses(store, sandbox, wanted, otherwise) {
    const { places, readOnlyBy } = sandbox;
    // Where all is readable anyway, no line is to blame for that.
    const isOpen = wanted === 'read' && places.includes(READS_ALL) && places.every(({ access }) => access !== 'deny');
    const clauseOf = (place) => {
        const language = languageOf(store, place);
        if (place.access === wanted || place.access === 'write')
            return (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', language, place.source);
        if (place.access === 'deny')
            return (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('deny', language, place.source);
        return (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('ask', language, place === READS_ALL ? (readOnlyBy ?? otherwise.source) : place.source);
    };
    return [...(isOpen ? [READS_ALL] : places).toSorted((a, b) => weightOf(b) - weightOf(a)).map(clauseOf), otherwise];
}


/***/ }),

/***/ 92827:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tz: () => (/* binding */ callsIn),
/* harmony export */   VG: () => (/* binding */ Stop),
/* harmony export */   gF: () => (/* binding */ tokensIn)
/* harmony export */ });
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77509);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66267);
// The part of Starlark that only states data: calls and constants whose values are strings and lists.


const STRING = String.raw `r?(?:"""(?:[^\\]|\\[^])*?"""|'''(?:[^\\]|\\[^])*?'''|"(?!"")(?:[^"\\\n]|\\[^])*"|'(?!'')(?:[^'\\\n]|\\[^])*')`;
const TOKEN = new RegExp(String.raw `${STRING}|#[^\r\n]*|\r?\n| +|\w+|[^]`, 'g');
const RESERVED = /^(and|as|assert|async|await|break|class|continue|def|del|elif|else|except|finally|for|from|global|if|import|in|is|lambda|load|nonlocal|not|or|pass|raise|return|try|while|with|yield|prefix_rule|network_rule|host_executable)$/;
const ESCAPES = { n: '\n', t: '\t', '\\': '\\', '"': '"', "'": "'" };
/** Where reading stops. With a `mistake`, Codex stops there too. Without, the text may be Starlark beyond the subset. */
class Stop extends Error {
    start;
    mistake;
    constructor(start, mistake) {
        super(mistake);
        this.start = start;
        this.mistake = mistake;
    }
}
/** Leaves out comments, spaces and line breaks inside brackets. An indentation stays, as a token. */
function tokensIn(source, tally) {
    const tokens = [];
    let depth = 0;
    for (const { 0: written, index: start } of source.matchAll(TOKEN)) {
        tally?.add(1);
        const text = written.replaceAll('\r\n', '\n');
        if (/^["']$/.test(text))
            throw new Stop(start, 'this string has no closing quote');
        if (/^[([{]$/.test(text))
            (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .enforce */ .FE)('nesting', ++depth);
        if (/^[)\]}]$/.test(text))
            depth--;
        if (text === '\n' && tokens.at(-1)?.text.startsWith(' '))
            tokens.pop();
        const startsLine = (tokens.at(-1)?.text ?? '\n') === '\n';
        const isBlank = text === '\n' ? depth > 0 || startsLine : text.startsWith(' ') && !startsLine;
        if (!isBlank && !text.startsWith('#'))
            tokens.push({ text, start });
    }
    while (/^[ \n]/.test(tokens.at(-1)?.text ?? ''))
        tokens.pop();
    return tokens;
}
function stringOf({ text, start }) {
    const [, raw, , body] = /^(r?)("""|'''|"|')([^]*)\2$/.exec(text) ?? [];
    return body?.replace(/\\([^])|\r/g, (escape, character) => {
        if (character === undefined || (raw ? /["'\n]/ : /[abfrvxuU\d\n]/).test(character))
            throw new Stop(start);
        return raw ? escape : (ESCAPES[character] ?? escape);
    });
}
/** The name of each call with its arguments, whose keys are their names or their places. */
function callsIn(file, tally) {
    const tokens = tokensIn(file.text, tally);
    const tab = tokens.find(({ text }) => text === '\t');
    if (tab)
        throw new Stop(tab.start, 'Starlark allows no tabs, so write spaces');
    if (file.text.startsWith('\uFEFF'))
        throw new Stop(0, 'Starlark allows no byte-order mark');
    const constants = new Map();
    let at = 0;
    const peek = (ahead = 0) => tokens[at + ahead] ?? { text: '\n', start: file.text.length };
    const takes = (text) => peek().text === text && ++at > 0;
    const takeName = (next) => /^[a-z_]\w*$/i.test(peek().text) && peek(1).text === next ? tokens[(at += 2) - 2]?.text : undefined;
    const fill = (node, closing, addItem) => {
        while (!takes(closing)) {
            if (at >= tokens.length)
                throw new Stop(node.start, `the closing ${closing} is missing`);
            addItem();
            if (takes(',') || peek().text === closing || at >= tokens.length)
                continue;
            const startsItem = /^["']/.test(peek().text) || (/^\w/.test(peek().text) && peek(1).text === '=');
            throw new Stop(peek().start, startsItem ? 'a comma is missing before this' : undefined);
        }
        node.end = peek(-1).start + 1;
        return node;
    };
    const copyOf = ({ value, start, end, items }, depth = 0) => {
        tally.add(1);
        (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .enforce */ .FE)('nesting', depth);
        const copy = new _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .Node */ .bP(file, Array.isArray(value) ? [] : value, start, end);
        for (const item of items)
            copy.add(copyOf(item, depth + 1));
        return copy;
    };
    const value = () => {
        const token = peek();
        at++;
        const [text, constant] = [stringOf(token), constants.get(token.text)];
        if (text !== undefined)
            return new _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .Node */ .bP(file, text, token.start, token.start + token.text.length);
        if (constant)
            return copyOf(constant);
        if (token.text !== '[')
            throw new Stop(token.start);
        const list = new _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .Node */ .bP(file, [], token.start, token.start);
        return fill(list, ']', () => list.add(value()));
    };
    const argumentsAt = (start) => {
        const args = _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .Node */ .bP.object(file, start);
        return fill(args, ')', () => {
            const name = takeName('=');
            if (name === undefined && typeof args.children.at(-1)?.key === 'string')
                throw new Stop(peek().start, 'an argument with no name follows one that has a name');
            args.add(value(), name);
        });
    };
    const calls = [];
    while (at < tokens.length) {
        const { start } = peek();
        const constant = takeName('=');
        const name = constant === undefined ? takeName('(') : undefined;
        // A constant may take the place of a function, and a keyword is no name.
        if (RESERVED.test(constant ?? ''))
            throw new Stop(start);
        if (peek().text.startsWith(' '))
            throw new Stop(start, 'this line is indented outside a block');
        if (name === undefined)
            constants.set(constant ?? '', value());
        else
            calls.push({ name, args: argumentsAt(start) });
        const hasSemicolon = takes(';');
        if (!takes('\n') && !hasSemicolon)
            throw new Stop(peek().start);
    }
    return calls;
}


/***/ }),

/***/ 26428:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IB: () => (/* binding */ NOTHING_STATED),
/* harmony export */   li: () => (/* binding */ PLAIN_AGENT),
/* harmony export */   mu: () => (/* binding */ SHARED_RULES)
/* harmony export */ });
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82627);
/* harmony import */ var _model_config_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32214);


const NOTHING_STATED = {
    agentFiles: [],
    defaultAgent: undefined,
    ruleSets: [],
    ignoreSets: [],
    hidden: () => [],
    switches: [],
    hooks: [],
    servers: [],
    serverTools: () => _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_ACCESS */ .lk,
    risks: () => [],
    unanalysed: () => [],
    doubts: [],
    failureOf: ({ problems }) => (0,_model_config_file_js__WEBPACK_IMPORTED_MODULE_1__/* .refusal */ .x5)(problems),
    prompts: [],
    starts: [],
};
/** An engine whose agents all run under the workspace's rules and hooks. */
const SHARED_RULES = {
    sharesRules: true,
    builtInDelegates: [],
    delegatesInherit: false,
    runsWorkspaceHooks: true,
    fromWorkspace: () => [],
};
const PLAIN_AGENT = {
    description: '',
    mayAllow: () => [],
    readings: [],
    hooks: [],
    servers: [],
    seesSharedServers: true,
    resources: [],
};


/***/ }),

/***/ 74786:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ listedIgnorePaths),
/* harmony export */   Mr: () => (/* binding */ ignoreSetOf),
/* harmony export */   u$: () => (/* binding */ listedIgnoreSet)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4832);
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(43615);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29353);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82627);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91933);
/* harmony import */ var _patterns_compile_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97482);
/* harmony import */ var _patterns_gitignore_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59218);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76553);
/* harmony import */ var _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(52561);
/* harmony import */ var _patterns_store_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(80365);
/* harmony import */ var _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(47573);











const linesOf = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_7__.perStoreAndKey)((store, { source, name: key }) => {
    const prefix = `${(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .modelPath */ .LH)(`./${(0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(key)}`)}/`;
    return [...source.text.matchAll(/[^\r\n\uFEFF]+/g)].flatMap(({ 0: text, index }) => {
        const origin = {
            ...source.origin(index, index + text.length),
            kind: 'entry',
            key,
            pattern: text,
            list: key,
        };
        const common = { origin, negated: text.startsWith('!') };
        try {
            const parsed = (0,_patterns_gitignore_js__WEBPACK_IMPORTED_MODULE_4__/* .parseIgnoreLine */ .SW)(text, prefix);
            if (!parsed)
                return [];
            return [
                { ...common, parsed, language: (0,_patterns_gitignore_js__WEBPACK_IMPORTED_MODULE_4__/* .hiddenBy */ .W0)(store, parsed), name: store.matching(parsed.name), base: parsed.base },
            ];
        }
        catch (error) {
            if (error instanceof _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_6__/* .InvalidPattern */ .Ey)
                return [];
            if (!(error instanceof _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_6__/* .UnprovablePattern */ .rN))
                throw error;
            const language = (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_3__/* .unprovable */ .jH)(store, prefix, text, error.reason);
            return [{ ...common, parsed: undefined, language, name: _patterns_language_js__WEBPACK_IMPORTED_MODULE_5__/* .EVERYTHING */ .Qz, base: prefix }];
        }
    });
});
const isText = (name) => name.kind === 'pattern' && name.matcher.pattern.kind === 'text';
function clauseOf(store, line, negations) {
    const known = negations.flatMap(({ parsed }) => parsed ?? []);
    const exact = line.parsed && known.length > 0 ? (0,_patterns_gitignore_js__WEBPACK_IMPORTED_MODULE_4__/* .hiddenBy */ .W0)(store, line.parsed, known) : line.language;
    const inDoubt = negations.filter(({ parsed }) => !parsed || !line.parsed).map(({ language }) => language);
    const language = (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_5__/* .without */ .FF)(exact, (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_5__/* .anyOf */ .EB)(inDoubt));
    return { decision: 'deny', match: line.language, exceptions: negations, language, source: line.origin };
}
/** Finds the negations that can name one of a line's own paths. No other bears on it. */
function negationFinder(negations) {
    const atBase = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$z)(negations, ({ base }) => base);
    const below = new Map();
    for (const line of negations)
        for (const outer of (0,_patterns_gitignore_js__WEBPACK_IMPORTED_MODULE_4__/* .basesOnTheWay */ .U2)(line.base).slice(0, -1))
            (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .cached */ .PO)(below, outer, () => []).push(line);
    const near = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoize */ .Bj)((base) => {
        const lines = [...(0,_patterns_gitignore_js__WEBPACK_IMPORTED_MODULE_4__/* .basesOnTheWay */ .U2)(base).flatMap((outer) => atBase.get(outer) ?? []), ...(below.get(base) ?? [])];
        const byName = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$z)(lines, ({ name }) => name);
        const names = [...byName.keys()];
        const wild = names.filter((name) => !isText(name));
        return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoize */ .Bj)((name) => (isText(name) ? [name, ...wild] : names)
            .filter((other) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_5__/* .mayOverlap */ .$5)(other, name))
            .flatMap((other) => byName.get(other) ?? []));
    });
    return ({ base, name }) => near(base)(name);
}
const NOT_HIDDEN = (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_1__/* .clause */ .sb)('allow', _patterns_language_js__WEBPACK_IMPORTED_MODULE_5__/* .EVERYTHING */ .Qz, (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_9__/* .builtIn */ .wx)({ kind: 'not-hidden' }));
/** A later line beats an earlier one, and a deeper file beats its parents. */
function hiddenPaths(store, files) {
    const depth = (file) => file.name.split('/').length;
    const lines = files.toSorted((a, b) => depth(a) - depth(b)).flatMap((file) => linesOf(store, file));
    const places = new Map(lines.map((line, place) => [line, place]));
    const inOrder = (a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0);
    const bearingOn = negationFinder(lines.filter(({ negated }) => negated));
    const clauses = lines
        .filter(({ negated }) => !negated)
        .map((line) => clauseOf(store, line, bearingOn(line)
        .filter((other) => inOrder(line, other) < 0)
        .sort(inOrder)));
    return [...clauses, NOT_HIDDEN];
}
function ignoreSetOf(store, name, files, isListed = false) {
    const inPlace = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .lazy */ .RZ)(() => hiddenPaths(store, files));
    const moved = (placeOf) => files.flatMap((file) => {
        const folder = placeOf((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(file.name));
        return folder === undefined
            ? []
            : folder === (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(file.name)
                ? file
                : { source: file.source, name: (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(folder, (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(file.name)) };
    });
    return {
        name,
        isListed,
        files: files.map((file) => file.name),
        hidden: (placeOf) => (placeOf ? hiddenPaths(store, moved(placeOf)) : inPlace()),
    };
}
/** The ignore files that a setting lists. A name counts in every folder, and a path only where it leads. */
function listedIgnorePaths({ tree, root }, name) {
    const paths = name.includes('/')
        ? [(0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .normalPath */ .FE)((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(root, name))]
        : tree.under(root).filter((path) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(path) === name);
    return paths.flatMap((path) => {
        const target = tree.resolve(path);
        return target.kind === 'file' ? { path, target: target.path } : [];
    });
}
function listedIgnoreSet(parsed, name) {
    const { store, tree, root } = parsed;
    const found = listedIgnorePaths(parsed, name);
    const files = found.map(({ path, target }) => ({
        name: name.includes('/') ? (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(name) : (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .pathFrom */ .Iw)(root, path),
        source: new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_10__/* .SourceFile */ .s(target, tree.loadedText(target)),
    }));
    return { ...ignoreSetOf(store, name, files, true), files: found.map(({ path }) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .pathFrom */ .Iw)(root, path)) };
}


/***/ }),

/***/ 79938:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ sortKeys)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);
/* harmony import */ var _unjudged_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12524);
// Sorts the keys of a file that has no schema.


const pathsIn = (text = '') => (text.match(/\S+/g) ?? []).map((path) => path.split('.'));
const pathsOf = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoizeWeakly */ .qe)(({ known, unjudged }) => [pathsIn(known), pathsIn(unjudged)]);
/** A key that the table lacks is named as not analysed when it changes. */
function sortKeys(root, table) {
    const [doubted, unknown] = [[], []];
    const visit = (owner, known, unjudged, isKnown) => {
        for (const node of owner.members) {
            const below = (paths) => paths.filter(([first]) => first === node.name || first === '*').map((path) => path.slice(1));
            const [inKnown, inUnjudged] = [below(known), below(unjudged)];
            const endsHere = (paths) => paths.some(({ length }) => length === 0);
            if (endsHere(inUnjudged))
                doubted.push(node);
            else if (inKnown.length + inUnjudged.length > 0)
                visit(node, inKnown, inUnjudged, isKnown || endsHere(inKnown));
            else if (!isKnown)
                unknown.push(node);
        }
    };
    if (root)
        visit(root, ...pathsOf(table), false);
    return { doubts: doubted.map(_unjudged_js__WEBPACK_IMPORTED_MODULE_0__/* .doubtAboutKey */ .vp), unanalysed: () => unknown.map((node) => (0,_unjudged_js__WEBPACK_IMPORTED_MODULE_0__/* .unanalysedKey */ .eo)(node)) };
}


/***/ }),

/***/ 95105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DM: () => (/* binding */ modelOf),
/* harmony export */   Zc: () => (/* binding */ decideEachCommand),
/* harmony export */   lp: () => (/* binding */ accessFrom),
/* harmony export */   up: () => (/* binding */ idOfSubagent)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4832);
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(43615);
/* harmony import */ var _model_capabilities_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33487);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82627);
/* harmony import */ var _model_vendor_ids_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13964);
/* harmony import */ var _patterns_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80365);
/* harmony import */ var _shell_parse_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62041);
/* harmony import */ var _defaults_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26428);
/* harmony import */ var _ignore_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74786);
/* harmony import */ var _numbering_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62727);
// The model of a vendor that has one engine, whose agents all run under the workspace's settings.










/** An agent's access from the clauses of each capability that it has. */
const accessFrom = (lists) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .memoize */ .Bj)((capability) => lists[capability]?.() ?? _model_clauses_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_ACCESS */ .lk);
/** Each simple command of a line is judged by itself, and a line that does not parse as a whole. */
const decideEachCommand = (_, clauses, line) => {
    const { commands, valid } = (0,_shell_parse_js__WEBPACK_IMPORTED_MODULE_3__/* .parseCommandLine */ .Du)(line);
    const resources = valid && commands.length > 0 ? commands.map(({ text }) => text) : [line];
    return resources.map((resource) => ({ resource, decidedBy: (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_1__/* .decide */ .LD)(clauses, resource) }));
};
const idOfSubagent = ({ id }, name) => (0,_model_vendor_ids_js__WEBPACK_IMPORTED_MODULE_8__/* .subagentIdOf */ .Qq)(id, name);
function rosterOf(store, engine, vendor, stated, subagents) {
    const agentOf = (id, file, statement, own) => ({
        ..._defaults_js__WEBPACK_IMPORTED_MODULE_4__/* .PLAIN_AGENT */ .li,
        id,
        engine,
        path: file?.name ?? '',
        origin: (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_9__/* .fileOrigin */ .DV)(file?.source.path ?? ''),
        statedAbout: () => (0,_numbering_js__WEBPACK_IMPORTED_MODULE_6__/* .numberOf */ .r)(store)(statement),
        ...own,
    });
    const { file, access, readings = [], main, builtIn = [] } = stated;
    const id = (0,_model_vendor_ids_js__WEBPACK_IMPORTED_MODULE_8__/* .agentIdOf */ .eb)(vendor.id);
    const withOwnRules = (ownId, own, rules) => {
        const { stated: fields, allowsMore = false, ...rest } = rules;
        // One that allows more itself can gain by an edit to the settings that gives the main agent nothing.
        const statement = JSON.stringify([fields, allowsMore && (0,_numbering_js__WEBPACK_IMPORTED_MODULE_6__/* .numberOf */ .r)(store)(access)]);
        return agentOf(ownId, own, statement, { ...rest, mayAllow: () => (allowsMore ? _model_capabilities_js__WEBPACK_IMPORTED_MODULE_0__/* .ALL_CAPABILITIES */ .JH : []) });
    };
    const byId = (agents) => new Map(agents.map((agent) => [agent.id, agent]));
    return {
        engine,
        agents: byId([
            // An edit to the settings is told once, of the fallback.
            withOwnRules(id, file, { access, readings, stated: '', ...main, name: '' }),
            ...subagents.map(({ file: own, ...rules }) => withOwnRules(idOfSubagent(vendor, rules.name), own, rules)),
        ]),
        builtIn: byId(builtIn.map((rules) => withOwnRules(idOfSubagent(vendor, rules.name), undefined, rules))),
        fallback: agentOf(id, file, access, { access, readings, mayAllow: () => _model_capabilities_js__WEBPACK_IMPORTED_MODULE_0__/* .ALL_CAPABILITIES */ .JH }),
        refused: new Map(),
    };
}
function joined(parts) {
    const all = (of) => parts.flatMap((part) => of(part) ?? []);
    return {
        switches: all(({ switches }) => switches),
        hooks: all(({ hooks }) => hooks),
        servers: all(({ servers }) => servers),
        doubts: all(({ doubts }) => doubts),
        ruleSets: all(({ ruleSets }) => ruleSets),
        unanalysed: () => all(({ unanalysed }) => unanalysed?.()),
    };
}
function modelOf(spec) {
    const { vendor, ignoreFile, decideCommandLine = decideEachCommand, builtInDelegates = [] } = spec;
    const engine = {
        ..._defaults_js__WEBPACK_IMPORTED_MODULE_4__/* .SHARED_RULES */ .mu,
        name: vendor.id,
        builtInDelegates,
        decideCommandLine,
        fromWorkspace: ({ hidden }, _, capability) => capability === 'fs_read' ? hidden().filter(({ decision }) => decision === 'deny') : [],
    };
    const ofFiles = (store, files) => {
        const byKind = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .groupBy */ .$z)(files, ({ kind }) => kind);
        const stated = spec.lower(store, (kind) => byKind.get(kind) ?? []);
        const subagents = stated.parts.flatMap((part) => part.subagents ?? []);
        const roster = rosterOf(store, engine, vendor, stated, subagents);
        const ignoreSets = ignoreFile === undefined ? [] : [(0,_ignore_files_js__WEBPACK_IMPORTED_MODULE_5__/* .ignoreSetOf */ .Mr)(store, ignoreFile, byKind.get('ignore') ?? [])];
        const agentFiles = subagents.map(({ file, name }) => {
            const id = idOfSubagent(vendor, name);
            return { file, id, agents: [roster.agents.get(id) ?? []].flat(), loads: true, namedPaths: [] };
        });
        const hidden = () => ignoreSets[0]?.hidden() ?? [];
        return { parts: stated.parts, lowered: { rosters: [roster], agentFiles, ignoreSets, hidden } };
    };
    const known = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_2__.perStore)(() => new Map());
    return {
        engines: [engine],
        reads: () => [],
        starter: () => spec.starter(),
        lower(parsed) {
            const { store, files } = parsed;
            const { parts, lowered } = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .cached */ .PO)(known(store), files.map((0,_numbering_js__WEBPACK_IMPORTED_MODULE_6__/* .numberOf */ .r)(store)).join(), () => ofFiles(store, files));
            const failureOf = spec.failureOf ?? _defaults_js__WEBPACK_IMPORTED_MODULE_4__/* .NOTHING_STATED */ .IB.failureOf;
            return { ..._defaults_js__WEBPACK_IMPORTED_MODULE_4__/* .NOTHING_STATED */ .IB, ...lowered, ...joined([...parts, spec.lowerStrays?.(parsed) ?? {}]), failureOf };
        },
    };
}


/***/ }),

/***/ 62727:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ numberOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);
/* harmony import */ var _patterns_store_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80365);


/** Equal keys get the same number, which is cheaper than a text to keep and to compare. */
const numberOf = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_0__.perStore)(() => {
    let count = 0;
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .Bj)(() => count++);
});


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

/***/ 12524:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QU: () => (/* binding */ unknownKeysIn),
/* harmony export */   eo: () => (/* binding */ unanalysedKey),
/* harmony export */   vp: () => (/* binding */ doubtAboutKey)
/* harmony export */ });
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66267);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60400);
/* harmony import */ var _note_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41898);
// Keys that a vendor's model does not judge.




const namedKeys = ({ keys }) => keys.filter((key) => typeof key === 'string');
const unknownKeysIn = ({ problems }) => problems.flatMap(({ kind, node }) => (kind === 'unknown-key' && node ? [node] : []));
/** A key that the vendor's tool is not known to read. A review names it when it changes. */
const unanalysedKey = (node, key = node.name) => ({
    key,
    identity: [node.file.path, ...namedKeys(node), ...(key === node.name ? [] : [key])].join('\0'),
    content: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$)(node.value),
    origin: typeof node.key === 'string' ? (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOrigin */ ._9)(node) : node,
});
/** A key that bears on access in a way that is not modelled. Any change to it is `unknown`. */
function doubtAboutKey(node) {
    const key = namedKeys(node).join('.');
    const reason = (0,_note_js__WEBPACK_IMPORTED_MODULE_3__/* .note */ .N)(`${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(key)} bears on what agents may do, in a way that agent-fence does not work out`);
    return { path: key, content: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$)(node.value), mayApply: true, reason, origin: node };
}


/***/ })

};
;