"use strict";
exports.id = 9897;
exports.ids = [9897,2588];
exports.modules = {

/***/ 4026:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Y: () => (/* binding */ accessOf),
  V: () => (/* binding */ modeOf)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/model/capabilities.ts
var capabilities = __webpack_require__(33487);
// EXTERNAL MODULE: ./src/model/clauses.ts
var clauses = __webpack_require__(82627);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/patterns/compile.ts
var compile = __webpack_require__(97482);
// EXTERNAL MODULE: ./src/patterns/glob.ts + 1 modules
var glob = __webpack_require__(66770);
// EXTERNAL MODULE: ./src/patterns/language.ts
var patterns_language = __webpack_require__(76553);
// EXTERNAL MODULE: ./src/vendors/kit/note.ts
var note = __webpack_require__(41898);
// EXTERNAL MODULE: ./src/vendors/kit/servers.ts
var kit_servers = __webpack_require__(27232);
// EXTERNAL MODULE: ./src/vendors/gemini/built-in.ts
var built_in = __webpack_require__(57148);
// EXTERNAL MODULE: ./src/vendors/gemini/rules.ts
var gemini_rules = __webpack_require__(43236);
// EXTERNAL MODULE: ./src/vendors/gemini/shell.ts + 1 modules
var shell = __webpack_require__(47347);
// EXTERNAL MODULE: ./src/patterns/pattern.ts
var pattern = __webpack_require__(52561);
// EXTERNAL MODULE: ./src/vendors/gemini/rule.ts
var rule = __webpack_require__(75949);
;// CONCATENATED MODULE: ./src/vendors/gemini/tools.ts
// Gemini CLI's tools, and the resources that a name stands for.




const TOOLS = {
    shell: [[rule/* SHELL */.j, 'ShellTool']],
    fs_write: [
        ['write_file', 'WriteFileTool'],
        ['replace', 'EditTool'],
    ],
    fs_read: [['read_file', 'ReadFileTool']],
    grep: [['grep_search', 'GrepTool', 'search_file_content']],
    glob: [
        ['glob', 'GlobTool'],
        ['list_directory', 'LSTool'],
    ],
    web_fetch: [['web_fetch', 'WebFetchTool']],
    web_search: [['google_web_search', 'WebSearchTool']],
    skill: [['activate_skill', 'ActivateSkillTool']],
    subagent: [['invoke_agent', 'AgentTool']],
    mcp: [['', '']],
};
const OWN_NAMES = new Set(Object.values(TOOLS).flat(2));
/** Whether a name may be that of a subagent, or of a server's tool without its prefix. */
const isForeign = (name) => !OWN_NAMES.has(name) &&
    /^(?!mcp_|(read_many_files|save_memory|write_todos|ask_user|(enter|exit)_plan_mode|update_topic|(tracker|discovered_tool)_.*)$)[\w.-]+$/.test(name);
/** A server's tool is named `mcp_SERVER_TOOL`. `known` servers show where a name with more underscores splits. */
function serverTools(store, name, server, known) {
    if (server === '*')
        return name === '*' ? patterns_language/* EVERYTHING */.Qz : patterns_language/* NOTHING */.K$;
    if (server !== undefined)
        return name === '*' ? (0,kit_servers/* toolsOfServer */.Sd)(store, server) : store.exactly(`${server}/${name}`);
    if (name === '*' || name === 'mcp_*')
        return patterns_language/* EVERYTHING */.Qz;
    const [, whole] = /^mcp_(.+)_\*$/.exec(name) ?? [];
    if (whole !== undefined)
        return (0,kit_servers/* toolsOfServer */.Sd)(store, whole);
    const [, first] = /^mcp_([^_*]+)_[^*]+$/.exec(name) ?? [];
    if (first === undefined)
        return patterns_language/* NOTHING */.K$;
    const owners = known.filter((owner) => name.startsWith(`mcp_${owner}_`));
    return (0,patterns_language/* anyOf */.EB)((owners.length > 0 ? owners : [first]).map((owner) => store.exactly(`${owner}/${name.slice(owner.length + 5)}`)));
}
const toolOfAnyServer = (store, name) => isForeign(name) ? store.matching(pattern/* ANY_TEXT */.hm, `/${name}`) : patterns_language/* NOTHING */.K$;

;// CONCATENATED MODULE: ./src/vendors/gemini/access.ts
// An agent's clauses: which tools it is offered, then the rules by priority, then the mode.













const BY_DEFAULT = (0,note/* because */.x)('Gemini CLI allows this without asking.');
const OUTSIDE = (0,note/* because */.x)('The file tools of Gemini CLI stay inside the workspace and its included folders.');
const BUILD_FILE = (0,note/* because */.x)('Gemini CLI asks before it writes a build file, whatever the rules allow.');
const ONLY_FOR_SHELL = (0,note/* note */.N)('agent-fence reads a condition on arguments or annotations only for shell commands');
/** A person leaves `plan` at will. With nobody to ask, leaving it turns `yolo` on. */
function modeOf({ mode, isHeadless }) {
    if (mode?.text === 'auto_edit')
        return 'autoEdit';
    return mode?.text === 'yolo' || (mode?.text === 'plan' && isHeadless) ? 'yolo' : 'default';
}
function byDefault(setup, capability) {
    if (['fs_read', 'grep', 'glob', 'web_search', 'subagent'].includes(capability))
        return { decision: 'allow', source: BY_DEFAULT };
    const mode = modeOf(setup);
    const isApproved = mode === 'yolo' || (mode === 'autoEdit' && ['fs_write', 'web_fetch'].includes(capability));
    return isApproved && setup.mode ? { decision: 'allow', source: setup.mode.origin } : clauses/* NO_RULE */.LT;
}
function clausesOfTool(store, setup, caller, capability, tool) {
    const [name, className, alias] = tool;
    const servers = setup.servers.map((server) => server.name);
    const named = (text, server) => {
        if (capability === 'mcp')
            return serverTools(store, text, server, servers);
        if (server !== undefined)
            return patterns_language/* NOTHING */.K$;
        if (text === '*' || text === name || text === alias)
            return patterns_language/* EVERYTHING */.Qz;
        return capability === 'subagent' && isForeign(text) ? store.exactly(text) : patterns_language/* NOTHING */.K$;
    };
    const listed = (entries, languageOf) => entries
        .map(({ text, origin }) => ({ language: languageOf(text), origin }))
        .filter(({ language }) => language !== patterns_language/* NOTHING */.K$);
    const removed = (entries, languageOf) => listed(entries, languageOf).map(({ language, origin }) => (0,clauses/* clause */.sb)('absent', language, origin));
    const ifAmong = (text, ...names) => (names.includes(text) ? patterns_language/* EVERYTHING */.Qz : patterns_language/* NOTHING */.K$);
    const beforeParentheses = (text) => text.replace(/\(.*/s, '');
    // No rule brings back a tool that is not offered.
    const gates = caller.tools ? [(0,clauses/* unlessOffered */.GR)(listed(caller.tools, named))] : [];
    if (capability === 'mcp') {
        const ofServer = (text) => (0,kit_servers/* toolsOfServer */.Sd)(store, text);
        if (setup.allowedServers.length > 0)
            gates.push((0,clauses/* unlessOffered */.GR)(listed(setup.allowedServers, ofServer)));
        gates.push(...removed(setup.excludedServers, ofServer));
        gates.push(...removed(setup.excluded, (text) => text.includes('*') ? patterns_language/* NOTHING */.K$ : (0,patterns_language/* anyOf */.EB)([named(text), toolOfAnyServer(store, text)])));
        for (const { name: server, included, excluded } of setup.servers) {
            const ofTool = (text) => store.exactly(`${server}/${text}`);
            const offers = included && listed(included, (text) => ofTool(beforeParentheses(text)));
            if (offers)
                gates.push((0,clauses/* clause */.sb)('absent', ofServer(server), (0,clauses/* unlessOffered */.GR)([]).source, offers));
            gates.push(...removed(excluded, ofTool));
        }
    }
    else {
        const offers = listed(setup.core, (text) => ifAmong(beforeParentheses(text), name, className));
        if (setup.coreList && offers.length === 0)
            gates.push((0,clauses/* clause */.sb)('absent', patterns_language/* EVERYTHING */.Qz, setup.coreList));
        gates.push(...removed(setup.excluded, (text) => ifAmong(text, ...tool)));
    }
    const offBy = capability === 'skill' ? setup.noSkills : capability === 'subagent' ? setup.noSubagents : undefined;
    if (offBy)
        gates.push((0,clauses/* clause */.sb)('absent', patterns_language/* EVERYTHING */.Qz, offBy));
    if (capability === 'skill')
        gates.push(...removed(setup.excludedSkills, (text) => store.exactly(text)));
    const { mode = modeOf(setup), isHeadless = setup.isHeadless, subagent: actor = caller.subagent } = caller.asIn ?? {};
    const rules = (0,gemini_rules/* rulesIn */.B)(setup).filter(({ tool: text, server, modes = [], isInteractive, subagent, annotations }) => (modes.length === 0 || modes.includes(mode)) &&
        isInteractive !== isHeadless &&
        (subagent === undefined || subagent === actor) &&
        (annotations === undefined || capability === 'mcp') &&
        named(text, server) !== patterns_language/* NOTHING */.K$);
    const last = byDefault(setup, capability);
    if (capability === 'shell')
        return [...gates, ...(0,shell/* shellClauses */.l6)(store, rules, last, modeOf(setup), setup.isHeadless)];
    const conditionOf = ({ args, annotations, prefix }) => {
        const condition = [args, annotations, prefix].filter((part) => part !== undefined).join(' ');
        // Gemini CLI's other tools have no argument called `command`.
        if (capability !== 'mcp' && (prefix !== undefined || /^"command":[^|]*$/.test(condition)))
            return patterns_language/* NOTHING */.K$;
        return condition === '' ? patterns_language/* EVERYTHING */.Qz : (0,compile/* unprovable */.jH)(store, `Gemini CLI ${name}`, condition, ONLY_FOR_SHELL);
    };
    const ruled = (decision, language, source) => [
        ...(capability === 'fs_write' && decision === 'allow'
            ? [(0,clauses/* clause */.sb)('ask', (0,patterns_language/* allOf */.bn)([language, (0,built_in/* buildFiles */.CB)(store)]), BUILD_FILE)]
            : []),
        (0,clauses/* clause */.sb)(decision, language, source),
    ];
    const folders = listed(setup.folders, (text) => store.matching((0,paths/* modelPath */.LH)(text).replace(/\/$/, ''), glob/* AND_BELOW */.m2));
    return [
        ...gates,
        ...((0,capabilities/* isPath */.uf)(capability) ? [(0,clauses/* clause */.sb)('absent', (0,paths/* outsideWorkspace */.tq)(store), OUTSIDE, folders)] : []),
        ...rules.flatMap((rule) => ruled(rule.decision, (0,patterns_language/* allOf */.bn)([named(rule.tool, rule.server), conditionOf(rule)]), rule.source)),
        ...ruled(last.decision, patterns_language/* EVERYTHING */.Qz, last.source),
    ];
}
const isGoverned = (capability) => Object.hasOwn(TOOLS, capability);
const isAlike = (a, b) => a.length === b.length && a.every((item, at) => item.decision === b[at]?.decision && item.language === b[at].language);
function accessOf(store, setup, caller = {}) {
    const access = (0,collections/* memoize */.Bj)((capability) => {
        if (!isGoverned(capability) || (capability === 'subagent' && caller.subagent !== undefined))
            return clauses/* NO_ACCESS */.lk;
        // Listing names adds nothing for an agent that can read.
        if (capability === 'glob' && (0,clauses/* possible */.ux)(access('fs_read')) !== patterns_language/* NOTHING */.K$)
            return clauses/* NO_ACCESS */.lk;
        const lists = TOOLS[capability].map((tool) => clausesOfTool(store, setup, caller, capability, tool));
        // A search that goes by the same rules is told as reading.
        if (capability === 'grep' && lists.every((list) => isAlike(list, access('fs_read'))))
            return clauses/* NO_ACCESS */.lk;
        const usable = lists.filter((list) => (0,clauses/* possible */.ux)(list) !== patterns_language/* NOTHING */.K$);
        const distinct = usable.filter((list, index) => !usable.slice(0, index).some((other) => isAlike(list, other)));
        return (0,clauses/* mostOf */.Fx)(distinct.length > 0 ? distinct : lists.slice(0, 1));
    });
    return access;
}


/***/ }),

/***/ 97093:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RO: () => (/* binding */ readingsOf),
/* harmony export */   Rr: () => (/* binding */ accessOfAgent),
/* harmony export */   Vp: () => (/* binding */ readingsOfOtherAgents),
/* harmony export */   Zt: () => (/* binding */ subagentOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4832);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60400);
/* harmony import */ var _kit_note_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(41898);
/* harmony import */ var _kit_servers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27232);
/* harmony import */ var _kit_unjudged_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12524);
/* harmony import */ var _access_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4026);
/* harmony import */ var _launches_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83928);
/* harmony import */ var _policies_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58697);
/* harmony import */ var _setup_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(74974);
// Subagents. They run under the workspace's rules, with their own list of tools and their own servers.









/** `fields` are a subagent's, and undefined for the main agent. */
function accessOfAgent(store, setup, fields, asIn) {
    if (!fields)
        return (0,_access_js__WEBPACK_IMPORTED_MODULE_3__/* .accessOf */ .Y)(store, setup, { asIn });
    const [list, own] = [fields.get('tools'), (0,_setup_js__WEBPACK_IMPORTED_MODULE_6__/* .serverSetups */ .aA)(fields.get('mcp_servers'))];
    const ofOwnServers = (fields.get('mcp_servers')?.members ?? []).flatMap(({ name, position }) => ({
        text: `mcp_${name}_*`,
        origin: { kind: 'entry', key: 'mcp_servers', pattern: name, list: '', position },
    }));
    const tools = list && Array.isArray(list.value) ? [...(0,_setup_js__WEBPACK_IMPORTED_MODULE_6__/* .entriesIn */ .s9)(list), ...ofOwnServers] : undefined;
    const caller = { subagent: fields.get('name')?.text ?? '', tools, asIn };
    return (0,_access_js__WEBPACK_IMPORTED_MODULE_3__/* .accessOf */ .Y)(store, { ...setup, servers: [...own, ...setup.servers] }, caller);
}
/** A rule that holds only at times is compared in each mode, with and without somebody to ask. */
function readingsOf(store, setup, fields, subagent) {
    if (!setup.policies.some(({ modes = [], isInteractive }) => modes.length > 0 || isInteractive !== undefined))
        return [];
    return _policies_js__WEBPACK_IMPORTED_MODULE_5__/* .MODES */ .FN.flatMap((mode) => [false, true].map((isHeadless) => ({
        note: (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_7__/* .note */ .N)(`This holds${subagent ? ` for ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(subagent)}` : ''} in the mode ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(mode)}${isHeadless ? ', with nobody to ask' : ''}.`),
        access: accessOfAgent(store, setup, fields, { mode, isHeadless, ...(subagent && { subagent }) }),
    })));
}
/** A rule may name a subagent that is built in, or one of a user's own. */
const readingsOfOtherAgents = (store, setup, files) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)(setup.policies.flatMap(({ subagent }) => subagent ?? []))
    .filter((name) => !files.some(({ loaded }) => loaded?.get('name')?.text === name))
    .flatMap((subagent) => [
    {
        note: (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_7__/* .note */ .N)(`This holds for the subagent ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(subagent)}.`),
        access: (0,_access_js__WEBPACK_IMPORTED_MODULE_3__/* .accessOf */ .Y)(store, setup, { asIn: { subagent } }),
    },
    ...readingsOf(store, setup, undefined, subagent),
]);
function subagentOf(store, setup, file) {
    const fields = file.loaded;
    // A file may list several remote agents. What one does with a task is not known.
    const remote = (fields ? [fields, ...fields.items] : []).filter((agent) => agent.first('agent_card_url', 'agent_card_json'));
    const doubts = remote
        .flatMap(({ members }) => members.filter(({ name }) => /^(agent_card_|auth$)/.test(name)))
        .map((node) => ({ ...(0,_kit_unjudged_js__WEBPACK_IMPORTED_MODULE_2__/* .doubtAboutKey */ .vp)(node), mayApply: false }));
    const name = fields?.get('name')?.text;
    if (!fields || !name || remote.length > 0)
        return { doubts };
    const servers = fields.get('mcp_servers');
    const ownRules = setup.policies.filter(({ subagent }) => subagent === name);
    const subagent = {
        name,
        file,
        description: fields.get('description')?.text ?? '',
        stated: [fields.get('tools')?.value, servers?.value],
        allowsMore: servers !== undefined || ownRules.length > 0,
        access: accessOfAgent(store, setup, fields),
        readings: ownRules.length > 0 ? readingsOf(store, setup, fields) : [],
        servers: (0,_kit_servers_js__WEBPACK_IMPORTED_MODULE_1__/* .serversIn */ .AX)(store, servers, _launches_js__WEBPACK_IMPORTED_MODULE_4__/* .SERVER_FORMAT */ .c1, false),
    };
    return { subagents: [subagent] };
}


/***/ }),

/***/ 57148:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CB: () => (/* binding */ buildFiles),
/* harmony export */   c: () => (/* binding */ safeCommands),
/* harmony export */   h_: () => (/* binding */ dangerousCommands)
/* harmony export */ });
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76553);
/* harmony import */ var _patterns_regex_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14587);
/* harmony import */ var _patterns_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80365);
// The lists that Gemini CLI brings itself. Those of commands are written for words with no quotes.



const REST = '( .*)?';
const GIT = 'git( (-C|--git-dir|--work-tree|--namespace|--exec-path|--super-prefix) [^ ]+| -[^ ]*)*';
const LISTS_BRANCHES = `${GIT} branch( (-[larv]|-vv|--(list|show-current|all|remotes|verbose|format=[^ ]*)))*`;
/** These ask although a rule allows the whole shell. */
const dangerousCommands = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_2__.perStore)((store) => {
    const withSudo = (...sources) => (0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_1__/* .anyRegex */ .eY)(store, ...sources.map((source) => `(sudo )*${source}`));
    return (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)([
        withSudo(`rm -(f|rf|fr)${REST}`, `ln${REST} (--symbolic|-([^ -][^ ]*)?s[^ ]*)${REST}`, `find${REST} -(exec|execdir|ok|okdir|delete|fls|fprint[0f]?)${REST}`, `([^ ]*/)?rg${REST} (-z|--search-zip|--(pre|hostname-bin)(=[^ ]*)?)${REST}`, `base64${REST} (-o[^ ]*|--output(=[^ ]*)?)${REST}`, `git${REST} (-c[^ ]*|--config-env(=[^ ]*)?)${REST}`, `${GIT} (status|log|diff|show)${REST} --(ext-diff|textconv|paginate|(output|exec)(=[^ ]*)?)${REST}`),
        (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_0__/* .without */ .FF)(withSudo(`${GIT} branch${REST}`), withSudo(LISTS_BRANCHES)),
    ]);
});
const MAY_LEAVE = String.raw `([~/][^ ]*|([^ -][^ ]*/)?\.\.(/[^ ]*)?|([^ -][^ ]*)?[$\x60'"\\][^ ]*)${REST}`;
const READERS = 'cat|cut|grep|head|ls|nl|numfmt|paste|rev|stat|tac|tail|uniq|wc';
/** These run with no prompt where a rule for the whole shell asks, unless they are dangerous. */
const safeCommands = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_2__.perStore)((store) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)([
    (0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_1__/* .anyRegex */ .eY)(store, `(echo|expr|false|id|pwd|seq|tr|true|uname|which|whoami)${REST}`, `${GIT} (status|log|diff|show)${REST}`, LISTS_BRANCHES),
    (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_0__/* .without */ .FF)((0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_1__/* .anyRegex */ .eY)(store, `(base64|find|${READERS})${REST}`, `cd${REST} [^ -].*`, 'sed -n [0-9]+(,[0-9]+)?p( [^ ]+)?'), (0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_1__/* .anyRegex */ .eY)(store, `.* ${MAY_LEAVE}`, `(${READERS})${REST} -[^ =]*=${MAY_LEAVE}`, `grep${REST} -f${MAY_LEAVE}`)),
]));
/** No rule and no mode lifts the prompt for writing these. */
const buildFiles = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_2__.perStore)((store) => (0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_1__/* .anyRegex */ .eY)(store, String.raw `.*/(BUILD|WORKSPACE|\.(bazel|blaze)rc|([Mm]|GNUm)akefile|CMakeLists\.txt|package(-lock)?\.json|pnpm-lock\.yaml|yarn\.lock|bun\.lockb|setup\.(py|cfg)|pyproject\.toml|go\.(mod|sum)|Cargo\.(toml|lock)|pom\.xml|(build|settings)\.gradle(\.kts)?|(Docker|Container)file(\.[^/]*)?|[^/]+\.(bzl|bazel|bzlmod|mk|cmake))`));


/***/ }),

/***/ 16783:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AS: () => (/* binding */ HOOK_TRIGGERS),
/* harmony export */   Rk: () => (/* binding */ KEYS),
/* harmony export */   qr: () => (/* binding */ HARMLESS_OR_RULES)
/* harmony export */ });
/* harmony import */ var _setup_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(74974);

const under = (owner, keys) => keys.replace(/\S+/g, `${owner}.$&`);
/** Looks, models, limits and the like, and the keys that make the rules. */
const HARMLESS_OR_RULES = `$schema general output ui ide privacy billing model modelConfigs useWriteTodos
  contextManagement ${Object.values(_setup_js__WEBPACK_IMPORTED_MODULE_0__/* .LISTS */ .m5).join(' ')} skills.enabled mcp.autoAllowInHeadless security.auth
  hooksConfig.notifications extensions.workspacesWithMigrationNudge
  ${under('telemetry', 'enabled target otlpProtocol traces logPrompts outfile useCollector useCliAuth')}
  ${under('agents.overrides.*', 'modelConfig runConfig')}
  ${under('context', 'fileName importFormat includeDirectoryTree discoveryMaxDirs memoryBoundaryMarkers loadMemoryFromIncludeDirectories')}
  ${under('context.fileFiltering', 'enableFileWatcher enableRecursiveFileSearch enableFuzzySearch')}
  ${under('tools', 'useRipgrep truncateToolOutputThreshold disableLLMCorrection')}
  ${under('tools.shell', 'enableInteractiveShell backgroundCompletionBehavior showColor inactivityTimeout enableShellOutputEfficiency')}
  ${under('advanced', 'autoConfigureMemory dnsResolutionOrder bugCommand')}
  ${under('experimental', `gemma voiceMode voice adk enableAgents worktrees extensionManagement extensionConfig extensionRegistry
    extensionReloading useOSC52Paste useOSC52Copy taskTracker modelSteering directWebFetch dynamicModelConfiguration
    stressTestProfile autoMemory generalistProfile powerUserProfile contextManagement topicUpdateNarration`)}`;
const HOOK_TRIGGERS = {
    BeforeTool: 'PreToolUse',
    AfterTool: 'PostToolUse',
    BeforeAgent: 'UserPromptSubmit',
    AfterAgent: 'Stop',
    PreCompress: 'PreCompact',
    ...Object.fromEntries(['Notification', 'SessionStart', 'SessionEnd', 'BeforeModel', 'AfterModel', 'BeforeToolSelection'].map((event) => [
        event,
        event,
    ])),
};
const KEYS = {
    known: `${HARMLESS_OR_RULES} mcpServers policyPaths adminPolicyPaths hooksConfig mcp.serverCommand
    ${under('hooks', Object.keys(HOOK_TRIGGERS).join(' '))}
    ${under('context.fileFiltering', 'respectGitIgnore respectGeminiIgnore')}
    ${under('tools', 'sandbox sandboxAllowedPaths sandboxNetworkAccess discoveryCommand callCommand shell.pager')}
    ${under('security', 'toolSandboxing disableYoloMode disableAlwaysAllow enablePermanentToolApproval autoAddToPolicyByDefault')}
    ${under('security', 'blockGitExtensions folderTrust environmentVariableRedaction enableConseca')} advanced.ignoreLocalEnv`,
    unjudged: `admin agents.browser ${under('agents.overrides.*', 'enabled tools mcpServers')} extensions.disabled
    telemetry.otlpEndpoint context.fileFiltering.customIgnoreFilePaths security.allowedExtensions advanced.excludedEnvVars
    ${under('tools.sandbox', 'image allowedPaths networkAccess')}
    ${under('experimental', 'extensionRegistryURI gemmaModelRouter')}`,
};


/***/ }),

/***/ 83928:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U2: () => (/* binding */ serversOf),
/* harmony export */   c1: () => (/* binding */ SERVER_FORMAT),
/* harmony export */   uj: () => (/* binding */ hooksOf)
/* harmony export */ });
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66267);
/* harmony import */ var _kit_hooks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43124);
/* harmony import */ var _kit_servers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27232);
/* harmony import */ var _kit_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35671);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16783);
/* harmony import */ var _setup_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(74974);






const SERVER_FORMAT = {
    urlKeys: ['httpUrl', 'http_url', 'url', 'tcp'],
    harmless: /^(trust|(in|ex)clude(Tools|_tools)|extension)$/,
};
function serversOf(store, root, { allowedServers, excludedServers }) {
    return (0,_kit_servers_js__WEBPACK_IMPORTED_MODULE_2__/* .serversIn */ .AX)(store, root?.get('mcpServers'), SERVER_FORMAT).map((server) => {
        const exclusion = excludedServers.find(({ text }) => text === server.name);
        const isListed = allowedServers.length === 0 || allowedServers.some(({ text }) => [server.name, '*'].includes(text));
        return {
            ...server,
            enabled: isListed && !exclusion,
            toggle: exclusion?.origin,
            limitsTools: root?.get('mcpServers')?.get(server.name)?.first('includeTools', 'excludeTools') !== undefined,
            hookPrefix: `mcp_${server.name}_`,
        };
    });
}
function hooksOf(store, root) {
    const allOff = (0,_setup_js__WEBPACK_IMPORTED_MODULE_5__/* .ifSetTo */ .$_)(false, root, 'hooksConfig.enabled');
    const disabled = (0,_kit_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .nodeAt */ .oB)(root, 'hooksConfig.disabled');
    const hooks = (0,_kit_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .hooksIn */ .aS)(store, root?.get('hooks'), { triggers: _keys_js__WEBPACK_IMPORTED_MODULE_4__/* .HOOK_TRIGGERS */ .AS, timeout: [['timeout'], 1, 60_000] });
    const pager = (0,_kit_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .nodeAt */ .oB)(root, 'tools.shell.pager');
    return [
        ...hooks.flatMap((hook) => {
            const { origin, name } = hook;
            if (!(origin instanceof _syntax_node_js__WEBPACK_IMPORTED_MODULE_0__/* .Node */ .bP))
                return [];
            // Gemini CLI discards a hook of another event or type, or one that stands in no group.
            const [, event = '', , group] = origin.keys;
            const isCommand = origin.key === 'command' && origin.parent?.get('type')?.text === 'command';
            if (!Object.hasOwn(_keys_js__WEBPACK_IMPORTED_MODULE_4__/* .HOOK_TRIGGERS */ .AS, event) || group !== 'hooks' || !isCommand)
                return [];
            const toggle = allOff ?? ((0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)(disabled).includes(name || origin.text) ? disabled : undefined);
            return { ...hook, enabled: !toggle, toggle, isInBackground: false };
        }),
        ...(0,_kit_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .commandSetting */ .ez)((0,_kit_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .nodeAt */ .oB)(root, 'tools.discoveryCommand'), 'SessionStart'),
        ...(0,_kit_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .commandSetting */ .ez)((0,_kit_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .nodeAt */ .oB)(root, 'mcp.serverCommand'), 'SessionStart'),
        ...(0,_kit_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .commandSetting */ .ez)((0,_kit_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .nodeAt */ .oB)(root, 'tools.callCommand'), 'DiscoveredTool'),
        ...(0,_kit_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .commandSetting */ .ez)(pager?.text === 'cat' ? undefined : pager, 'Environment'),
    ];
}


/***/ }),

/***/ 99897:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  GEMINI_MODEL: () => (/* binding */ GEMINI_MODEL)
});

// EXTERNAL MODULE: ./src/common/origin.ts
var origin = __webpack_require__(43615);
// EXTERNAL MODULE: ./src/syntax/node.ts
var node = __webpack_require__(66267);
// EXTERNAL MODULE: ./src/wording/quote.ts
var quote = __webpack_require__(60400);
// EXTERNAL MODULE: ./src/vendors/kit/environment.ts
var environment = __webpack_require__(28109);
// EXTERNAL MODULE: ./src/vendors/kit/keys.ts
var keys = __webpack_require__(79938);
// EXTERNAL MODULE: ./src/vendors/kit/model.ts
var model = __webpack_require__(95105);
// EXTERNAL MODULE: ./src/vendors/kit/note.ts
var note = __webpack_require__(41898);
// EXTERNAL MODULE: ./src/vendors/kit/settings.ts
var settings = __webpack_require__(35671);
// EXTERNAL MODULE: ./src/vendors/kit/unjudged.ts
var unjudged = __webpack_require__(12524);
// EXTERNAL MODULE: ./src/vendors/gemini/agents.ts
var agents = __webpack_require__(97093);
// EXTERNAL MODULE: ./src/vendors/gemini/keys.ts
var gemini_keys = __webpack_require__(16783);
// EXTERNAL MODULE: ./src/vendors/gemini/launches.ts
var launches = __webpack_require__(83928);
// EXTERNAL MODULE: ./src/vendors/gemini/layout.ts
var layout = __webpack_require__(90101);
// EXTERNAL MODULE: ./src/vendors/gemini/policy-paths.ts
var policy_paths = __webpack_require__(82588);
// EXTERNAL MODULE: ./src/vendors/gemini/setup.ts
var gemini_setup = __webpack_require__(74974);
// EXTERNAL MODULE: ./src/vendors/gemini/shell.ts + 1 modules
var shell = __webpack_require__(47347);
// EXTERNAL MODULE: ./src/vendors/kit/switches.ts
var switches = __webpack_require__(95370);
// EXTERNAL MODULE: ./src/vendors/gemini/access.ts + 1 modules
var access = __webpack_require__(4026);
// EXTERNAL MODULE: ./src/vendors/gemini/built-in.ts
var built_in = __webpack_require__(57148);
// EXTERNAL MODULE: ./src/vendors/gemini/rules.ts
var rules = __webpack_require__(43236);
;// CONCATENATED MODULE: ./src/vendors/gemini/switches.ts








/** `#` stands for the verb, which says whether the setting is on. */
const FLAGS = [
    ['security.toolSandboxing', true, true, 'high', 'each tool call is # confined to a sandbox'],
    ['security.disableYoloMode', true, true, 'medium', 'the mode that approves everything is # refused'],
    ['security.disableAlwaysAllow', true, true, 'low', 'approvals for more than one call are # refused'],
    ['security.blockGitExtensions', true, true, 'medium', 'extensions from git are # refused'],
    ['security.enableConseca', true, true, 'medium', 'tool calls are # checked by a model'],
    ['security.environmentVariableRedaction.enabled', true, true, 'medium', 'secret variables are # kept from commands'],
    ['advanced.ignoreLocalEnv', true, true, 'medium', "the project's `.env` is # ignored"],
    ['tools.sandboxNetworkAccess', true, false, 'high', 'the sandbox is # open to the network'],
    ['security.enablePermanentToolApproval', true, false, 'low', 'an approval is # offered for all later sessions'],
    ['security.autoAddToPolicyByDefault', true, false, 'low', 'an approval is # saved by default'],
    ['security.folderTrust.enabled', false, false, 'medium', 'folders are # trusted without a question'],
    ['mcp.autoAllowInHeadless', true, false, 'high', "servers' tools are # approved when nobody can be asked"],
    ['context.fileFiltering.respectGitIgnore', false, false, 'medium', 'files that git ignores are # shown to the agent'],
    [
        'context.fileFiltering.respectGeminiIgnore',
        false,
        false,
        'high',
        'files in `.geminiignore` are # shown to the agent',
    ],
];
const LISTS = [
    ['tools.sandboxAllowedPaths', false, 'is # open to the sandbox'],
    ['security.environmentVariableRedaction.allowed', false, 'is # passed to commands'],
    ['security.environmentVariableRedaction.blocked', true, 'is # kept from commands'],
];
const worded = (says, isOn) => says.replace('#', isOn ? 'now' : 'no longer');
const bothWays = (says) => [worded(says, true), worded(says, false)];
const listOf = (name, says, protects = false) => ({
    name,
    protects,
    severity: 'high',
    says: (text, isListed) => `${text} ${worded(says, isListed)}`,
});
const SANDBOXES = {
    container: (0,switches/* stateOf */.L4)(0, 'on', 'Gemini CLI is now confined to a container'),
    any: (0,switches/* stateOf */.L4)(1, 'on', 'Gemini CLI is now confined to a sandbox that need not be a container'),
    none: (0,switches/* stateOf */.L4)(2, 'off', 'Gemini CLI is no longer confined to a sandbox'),
};
function sandboxOf(root) {
    const node = (0,settings/* nodeAt */.oB)(root, 'tools.sandbox');
    const isOff = node?.isObject
        ? !(0,gemini_setup/* ifSetTo */.$_)(true, node, 'enabled')
        : /^(false|0|null|)$/i.test(node?.spelling.trim() ?? '');
    if (!node || isOff)
        return [];
    const kind = /^(docker|podman|runsc|lxc)$/.test((node.get('command') ?? node).text) ? 'container' : 'any';
    return [(0,switches/* switchOf */.mG)({ name: 'tools.sandbox', severity: 'high', protects: true }, node, SANDBOXES[kind], SANDBOXES.none)];
}
/** A run may enter `plan` by itself, and leaves it in `yolo`. */
function planningOf(root, setup) {
    const source = (0,rules/* rulesIn */.B)(setup).find(({ tool, decision }) => tool === 'enter_plan_mode' && decision === 'deny')?.source;
    const origin = (0,gemini_setup/* ifSetTo */.$_)(false, root, 'general.plan.enabled') ?? (source?.kind === 'built-in' ? undefined : source);
    const says = bothWays('a run is # kept from `plan`, which it leaves with every prompt approved');
    return (0,switches/* flag */.Jt)({ name: 'enter_plan_mode', severity: 'medium', protects: true, says }, origin);
}
function switchesOf(store, root, setup) {
    const ofRules = (0,rules/* rulesIn */.B)(setup).flatMap((rule) => {
        const { source, tool } = rule;
        if (rule.decision !== 'allow' || source.kind === 'built-in')
            return [];
        if (tool.startsWith('discovered_tool_'))
            return (0,switches/* entry */.f_)(listOf('discovered tools', 'is # run with no prompt'), source, tool, store.exactly(tool));
        const redirects = listOf('allowRedirection', 'is # allowed to redirect to any file with no prompt');
        const commands = (0,shell/* commandsOf */.Kf)(store, rule);
        // `auto_edit` lets every rule redirect. That is all that a rule adds to a command which needs none.
        const onlyRedirects = (0,access/* modeOf */.V)(setup) === 'autoEdit' && store.solver.covers((0,built_in/* safeCommands */.c)(store), commands);
        return rule.redirects || onlyRedirects ? (0,switches/* entry */.f_)(redirects, source, source.pattern ?? tool, commands) : [];
    });
    return [
        ...sandboxOf(root),
        ...planningOf(root, setup),
        ...FLAGS.flatMap(([name, value, protects, severity, says]) => (0,switches/* flag */.Jt)({ name, protects, severity, says: bothWays(says) }, (0,gemini_setup/* ifSetTo */.$_)(value, root, name))),
        ...LISTS.flatMap(([name, protects, says]) => (0,node/* strings */.P$)((0,settings/* nodeAt */.oB)(root, name)).map((node) => (0,switches/* entry */.f_)(listOf(name, says, protects), node, node.text, store.exactly(node.text)))),
        ...ofRules,
    ];
}

;// CONCATENATED MODULE: ./src/vendors/gemini/model.ts
// From Gemini CLI's files to the model.

















/** Models, projects and looks. */
const HARMLESS_VARIABLE = /^(GEMINI_MODEL|GOOGLE_CLOUD_(PROJECT(_ID)?|LOCATION)|GOOGLE_GENAI_USE_\w+|DEBUG(_MODE)?)$/;
function entriesInDoubt(root) {
    const doubt = (why) => (node) => ({
        ...(0,unjudged/* doubtAboutKey */.vp)(node),
        reason: (0,note/* note */.N)(`${(0,quote/* code */.aY)(node.text)} ${why}`),
    });
    const entries = Object.values(gemini_setup/* LISTS */.m5).flatMap((path) => (0,node/* strings */.P$)((0,settings/* nodeAt */.oB)(root, path)));
    return [
        ...entries.filter(({ text }) => /\$[{\w]/.test(text)).map(doubt('depends on a variable')),
        ...(0,policy_paths.policyPathsIn)(root)
            .filter((path) => !(0,policy_paths.isInWorkspace)(path))
            .map(doubt('names policies that may lie outside the workspace')),
    ];
}
const ofSandboxFile = ({ name, source }) => ({
    path: name,
    content: source.text.replaceAll('\r\n', '\n'),
    mayApply: true,
    reason: (0,note/* note */.N)('it sets up the sandbox, in a way that agent-fence does not work out'),
    origin: (0,origin/* fileOrigin */.DV)(source.path),
});
function ofPolicyFile(root, { name, source, loaded }) {
    if ((0,policy_paths.policyPathsIn)(root).some(({ text }) => (0,policy_paths.namesPolicy)(text, name)))
        return (0,keys/* sortKeys */.d)(loaded, { known: 'rule', unjudged: 'safety_checker' });
    return {
        unanalysed: () => [{ key: undefined, identity: name, content: source.text, origin: (0,origin/* fileOrigin */.DV)(source.path) }],
    };
}
const GEMINI_MODEL = (0,model/* modelOf */.DM)({
    vendor: layout/* GEMINI */.e,
    ignoreFile: '.geminiignore',
    decideCommandLine: shell/* decideCommandLine */.u8,
    starter: async () => (await Promise.all(/* import() */[__webpack_require__.e(3324), __webpack_require__.e(1772)]).then(__webpack_require__.bind(__webpack_require__, 71772))).GEMINI_STARTER,
    lower(store, ofKind) {
        const [file] = ofKind('settings');
        const root = file?.loaded;
        const setup = (0,gemini_setup/* setupOf */.Nf)(root, ofKind('policy'));
        const variables = ofKind('environment').flatMap(({ loaded }) => loaded?.members ?? []);
        return {
            file,
            access: (0,agents/* accessOfAgent */.Rr)(store, setup),
            readings: [...(0,agents/* readingsOf */.RO)(store, setup), ...(0,agents/* readingsOfOtherAgents */.Vp)(store, setup, ofKind('subagent'))],
            parts: [
                {
                    servers: (0,launches/* serversOf */.U2)(store, root, setup),
                    hooks: (0,launches/* hooksOf */.uj)(store, root),
                    switches: switchesOf(store, root, setup),
                },
                (0,keys/* sortKeys */.d)(root, gemini_keys/* KEYS */.Rk),
                { doubts: [...entriesInDoubt(root), ...ofKind('sandbox').map(ofSandboxFile)] },
                (0,environment/* environmentOf */.p)(layout/* GEMINI */.e, variables.filter(({ name }) => !HARMLESS_VARIABLE.test(name))),
                ...ofKind('policy').map((policy) => ofPolicyFile(root, policy)),
                ...ofKind('subagent').map((agent) => (0,agents/* subagentOf */.Zt)(store, setup, agent)),
            ],
        };
    },
});


/***/ }),

/***/ 58697:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FN: () => (/* binding */ MODES),
/* harmony export */   T9: () => (/* binding */ policyRulesIn),
/* harmony export */   Yv: () => (/* binding */ DECISIONS)
/* harmony export */ });
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66267);
/* harmony import */ var _policy_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82588);
/* harmony import */ var _kit_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35671);



const MODES = ['default', 'autoEdit', 'yolo', 'plan'];
const DECISIONS = new Map([
    ['allow', 'allow'],
    ['deny', 'deny'],
    ['ask_user', 'forcedAsk'],
]);
/** Gemini CLI drops a rule whose regex is long, or seems to repeat a group that holds a repeat. */
const isRefused = (regex) => regex.length > 2048 || /\([^)]*[*+?{].*\)[*+?{]/.test(regex);
const oneOrMore = (node) => (typeof node?.value === 'string' ? [node] : (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P$)(node));
function rulesOf(node, tier) {
    const [prefixes, regex, pattern] = ['commandPrefix', 'commandRegex', 'argsPattern'].map((key) => node.get(key)?.value ? node.get(key) : undefined);
    const args = prefixes ? undefined : regex ? `"command":"${regex.text}` : pattern?.text;
    if (args !== undefined && isRefused(args))
        return [];
    const common = {
        decision: DECISIONS.get(node.get('decision')?.text ?? '') ?? 'deny',
        priority: tier + Number(node.get('priority')?.value) / 1000,
        server: node.get('mcpName')?.text,
        subagent: node.get('subagent')?.text,
        annotations: node.get('toolAnnotations')?.spelling,
        modes: (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_0__/* .texts */ .Te)(node.get('modes')),
        isInteractive: node.get('interactive')?.value,
        redirects: node.first('allowRedirection', 'allow_redirection')?.value === true,
        args,
    };
    return (prefixes ? oneOrMore(prefixes) : [undefined]).flatMap((prefix) => oneOrMore(node.get('toolName')).map((tool) => ({
        ...common,
        tool: tool.text,
        prefix: prefix?.text,
        source: (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_0__/* .written */ .Mp)(prefix ?? regex ?? pattern ?? tool),
    })));
}
function policyRulesIn(settings, files) {
    const rules = (0,_policy_paths_js__WEBPACK_IMPORTED_MODULE_1__.policyPathsIn)(settings).flatMap(({ text, field }) => files
        .filter(({ name }) => (0,_policy_paths_js__WEBPACK_IMPORTED_MODULE_1__.namesPolicy)(text, name))
        .flatMap(({ loaded }) => loaded?.get('rule')?.items ?? [])
        .flatMap((rule) => rulesOf(rule, field === 'policyPaths' ? 4 : 5)));
    // Saved approvals have the priority 950, and this setting skips whatever has it.
    const skipsSaved = (0,_kit_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .nodeAt */ .oB)(settings, 'security.disableAlwaysAllow')?.value;
    return rules.filter(({ priority }) => !skipsSaved || Math.round((priority % 1) * 1000) !== 950);
}


/***/ }),

/***/ 82588:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bringPolicies: () => (/* binding */ bringPolicies),
/* harmony export */   isInWorkspace: () => (/* binding */ isInWorkspace),
/* harmony export */   namesPolicy: () => (/* binding */ namesPolicy),
/* harmony export */   policyPathsIn: () => (/* binding */ policyPathsIn)
/* harmony export */ });
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29353);
/* harmony import */ var _syntax_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79057);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77509);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66267);
/* harmony import */ var _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47573);
/* harmony import */ var _tree_walk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36567);
// A policy file counts only if the settings name it or its folder.






const policyPathsIn = (settings) => ['adminPolicyPaths', 'policyPaths'].flatMap((key) => (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .strings */ .P$)(settings?.get(key)));
const isInWorkspace = ({ text }) => !/^([/~]|\w:|\.\.(\/|$))|[$\\%]/.test((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .normalPath */ .FE)(text));
/** A folder's policies lie directly in it. */
const namesPolicy = (place, path) => path.endsWith('.toml') && [path, (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path)].includes((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .normalPath */ .FE)(place).replace(/^\.$|\/$/, ''));
const bringPolicies = async (tree, root, files) => {
    const places = files
        .filter(({ kind }) => kind === 'settings')
        .flatMap(({ path }) => {
        const { root: settings } = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .q)(new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_5__/* .SourceFile */ .s(path, tree.loadedText(path)), new _common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .Tally */ .F0('runTokens'));
        return policyPathsIn(settings).filter(isInWorkspace);
    })
        .map(({ text }) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .normalPath */ .FE)((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(root, text)));
    const found = places.flatMap((place) => (0,_tree_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .walk */ .G)(tree, place, () => false).filter(({ path }) => namesPolicy(place, path)));
    await tree.load(found.flatMap(({ target }) => (target.kind === 'file' ? target.path : [])));
    return { places, files: found.map(({ path }) => ({ kind: 'policy', path })) };
};


/***/ }),

/***/ 75949:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ SHELL)
/* harmony export */ });
const SHELL = 'run_shell_command';


/***/ }),

/***/ 43236:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ rulesIn)
/* harmony export */ });
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75949);

/** The tier of a user's own policies. The sums below are the engine's, so that ties fall the same way. */
const TIER = 4;
const withShellAlias = (tool) => (tool === 'ShellTool' ? _rule_js__WEBPACK_IMPORTED_MODULE_0__/* .SHELL */ .j : tool);
/** Only the shell's parentheses mean anything. Any other tool is then allowed whole. */
function allowRule({ text, origin }, priority) {
    const [, name = text, prefix] = /^([\w-]+)\((.*)\)$/.exec(text) ?? [];
    const tool = withShellAlias(name);
    return { tool, prefix: tool === _rule_js__WEBPACK_IMPORTED_MODULE_0__/* .SHELL */ .j ? prefix : undefined, decision: 'allow', priority, source: origin };
}
function rulesIn(setup) {
    const { coreList, servers, trustsHeadless, isHeadless } = setup;
    const rule = (decision, rank, tool, source, server) => ({
        tool,
        server,
        decision,
        priority: TIER + rank,
        source,
    });
    const [allowed, core] = [
        setup.allowed.map((entry) => allowRule(entry, TIER + 0.3)),
        setup.core.map((entry) => allowRule(entry, TIER + 0.25)),
    ];
    const denyBelow = (tool, priority, source) => ({
        tool,
        decision: 'deny',
        priority: priority - 0.01,
        source,
    });
    return [
        ...setup.policies,
        ...setup.excludedServers.map(({ text, origin }) => rule('deny', 0.9, '*', origin, text)),
        ...setup.excluded.map(({ text, origin }) => rule('deny', 0.4, text, origin)),
        ...setup.confirmed.map(({ text, origin }) => rule('forcedAsk', 0.35, withShellAlias(text), origin)),
        ...[...allowed, ...core].filter(({ prefix }) => prefix !== ''),
        // To allow one command is to deny all others.
        ...allowed
            .filter(({ prefix }) => prefix !== undefined)
            .slice(0, 1)
            .map(({ priority, source }) => denyBelow(_rule_js__WEBPACK_IMPORTED_MODULE_0__/* .SHELL */ .j, priority, source)),
        ...(coreList ? [denyBelow('*', TIER + 0.25, coreList)] : []),
        ...servers.flatMap(({ name, trust }) => (trust ? rule('allow', 0.2, '*', trust, name) : [])),
        ...setup.allowedServers.map(({ text, origin }) => rule('allow', 0.1, '*', origin, text)),
        ...(isHeadless && trustsHeadless ? servers.map(({ name }) => rule('allow', 0.1, '*', trustsHeadless, name)) : []),
    ].sort((a, b) => b.priority - a.priority);
}


/***/ }),

/***/ 74974:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $_: () => (/* binding */ ifSetTo),
/* harmony export */   Nf: () => (/* binding */ setupOf),
/* harmony export */   aA: () => (/* binding */ serverSetups),
/* harmony export */   m5: () => (/* binding */ LISTS),
/* harmony export */   s9: () => (/* binding */ entriesIn)
/* harmony export */ });
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66267);
/* harmony import */ var _kit_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35671);
/* harmony import */ var _policies_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58697);



const LISTS = {
    allowed: 'tools.allowed',
    core: 'tools.core',
    excluded: 'tools.exclude',
    confirmed: 'tools.confirmationRequired',
    allowedServers: 'mcp.allowed',
    excludedServers: 'mcp.excluded',
    folders: 'context.includeDirectories',
    excludedSkills: 'skills.disabled',
};
const entriesIn = (list, place = _syntax_node_js__WEBPACK_IMPORTED_MODULE_0__/* .written */ .Mp) => (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P$)(list).map((node) => ({ text: node.text, origin: place(node) }));
/** The settings take a boolean in quotes too. */
const ifSetTo = (value, root, path) => {
    const node = (0,_kit_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .nodeAt */ .oB)(root, path);
    return node?.spelling.toLowerCase() === String(value) ? node : undefined;
};
/** An agent's file spells the keys with underscores. */
const serverSetups = (servers, place = _syntax_node_js__WEBPACK_IMPORTED_MODULE_0__/* .written */ .Mp) => (servers?.members ?? []).map((server) => {
    const isOfAgent = servers?.key === 'mcp_servers';
    const [trust, included] = [server.get('trust'), server.get(isOfAgent ? 'include_tools' : 'includeTools')];
    return {
        name: server.name,
        trust: trust?.value ? place(trust) : undefined,
        included: included?.value ? entriesIn(included, place) : undefined,
        excluded: entriesIn(server.get(isOfAgent ? 'exclude_tools' : 'excludeTools'), place),
    };
});
function setupOf(root, policies, place = _syntax_node_js__WEBPACK_IMPORTED_MODULE_0__/* .written */ .Mp) {
    const placed = (node) => (node?.value === null ? undefined : node && place(node));
    const lists = Object.entries(LISTS).map(([name, path]) => [name, entriesIn((0,_kit_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .nodeAt */ .oB)(root, path), place)]);
    const mode = (0,_kit_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .nodeAt */ .oB)(root, 'general.defaultApprovalMode');
    return {
        ...Object.fromEntries(lists),
        coreList: placed((0,_kit_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .nodeAt */ .oB)(root, LISTS.core)),
        servers: serverSetups(root?.get('mcpServers'), place),
        policies: (0,_policies_js__WEBPACK_IMPORTED_MODULE_2__/* .policyRulesIn */ .T9)(root, policies),
        // Only a flag turns `yolo` on.
        mode: mode && mode.text !== 'yolo' ? { text: mode.text, origin: place(mode) } : undefined,
        isHeadless: false,
        trustsHeadless: placed(ifSetTo(true, root, 'mcp.autoAllowInHeadless')),
        noSubagents: placed(ifSetTo(false, root, 'experimental.enableAgents')),
        noSkills: placed(ifSetTo(false, root, 'skills.enabled')),
    };
}


/***/ }),

/***/ 47347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Kf: () => (/* binding */ commandsOf),
  u8: () => (/* binding */ decideCommandLine),
  l6: () => (/* binding */ shellClauses)
});

// EXTERNAL MODULE: ./src/model/clauses.ts
var model_clauses = __webpack_require__(82627);
// EXTERNAL MODULE: ./src/patterns/language.ts
var patterns_language = __webpack_require__(76553);
// EXTERNAL MODULE: ./src/patterns/pattern.ts
var patterns_pattern = __webpack_require__(52561);
// EXTERNAL MODULE: ./src/shell/parse.ts
var parse = __webpack_require__(62041);
// EXTERNAL MODULE: ./src/vendors/kit/note.ts
var note = __webpack_require__(41898);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(77509);
// EXTERNAL MODULE: ./src/patterns/charset.ts
var charset = __webpack_require__(15151);
// EXTERNAL MODULE: ./src/patterns/compile.ts
var compile = __webpack_require__(97482);
// EXTERNAL MODULE: ./src/vendors/kit/js-regex.ts
var js_regex = __webpack_require__(48551);
;// CONCATENATED MODULE: ./src/vendors/gemini/arguments.ts
// A policy's regex is tried on a call's arguments as JSON. This works out which commands it then matches.






const [HEAD, TAIL] = ['{\0"command":"', '"\0}'];
/** What is left of a pattern once `known` has been read from its start, or from its end. */
function remainder(whole, known, isFromEnd) {
    const inOrder = (items) => (isFromEnd ? items.toReversed() : [...items]);
    let ways = [[whole]];
    let previous = '';
    for (const next of inOrder(Array.from(known))) {
        const isBoundary = /\w/.test(previous) !== /\w/.test(next);
        const holding = [isBoundary ? 'boundary' : 'noBoundary', previous === '' && (isFromEnd ? 'end' : 'start')];
        // `open` holds the repeats that were entered since the last character, so that an empty one ends.
        const read = ([first, ...rest], open) => {
            (0,limits/* enforce */.FE)('nesting', open.length);
            if (!first)
                return [];
            if (first.kind === 'chars')
                return (0,charset/* has */.zy)(first.set, (0,charset/* codePoint */.yb)(next)) ? [rest] : [];
            if (first.kind === 'assert')
                return holding.includes(first.assertion) ? read(rest, open) : [];
            if (first.kind === 'sequence')
                return read([...inOrder(first.items), ...rest], open);
            if (first.kind === 'choice')
                return first.items.flatMap((item) => read([item, ...rest], open));
            if (first.kind === 'text') {
                const [character, ...others] = inOrder(Array.from(first.text));
                if (character === undefined)
                    return read(rest, open);
                return character === next ? [[(0,patterns_pattern/* text */.Qq)(inOrder(others).join('')), ...rest]] : [];
            }
            if (first.kind !== 'repeat')
                throw new patterns_pattern/* UnprovablePattern */.rN('unportable');
            const { item, min, max } = first;
            const again = [item, (0,patterns_pattern/* repeat */.ux)(item, Math.max(0, min - 1), max - 1), ...rest];
            const mayEnter = max > 0 && (min > 0 || !open.includes(item));
            return [...(min === 0 ? read(rest, open) : []), ...(mayEnter ? read(again, [...open, item]) : [])];
        };
        ways = (0,collections/* uniqueBy */.pD)(ways.flatMap((way) => read(way, [])), (way) => JSON.stringify((0,patterns_pattern/* sequenceOf */.nD)(way)));
        previous = next;
    }
    return (0,patterns_pattern/* choice */.Yq)(...ways.map((way) => (0,patterns_pattern/* sequenceOf */.nD)(inOrder(way))));
}
/** A command is neither the start nor the end of the JSON, so no anchor holds in it. */
function withTexts(pattern, change) {
    const inner = (item) => withTexts(item, change);
    if (pattern.kind === 'text')
        return change(pattern.text);
    if (pattern.kind === 'assert')
        return /^(start|end)$/.test(pattern.assertion) ? patterns_pattern/* NEVER */.tm : pattern;
    if (pattern.kind === 'sequence')
        return (0,patterns_pattern/* sequenceOf */.nD)(pattern.items.map(inner));
    if (pattern.kind === 'choice')
        return (0,patterns_pattern/* choice */.Yq)(...pattern.items.map(inner));
    return pattern.kind === 'repeat' && pattern.item.kind !== 'chars'
        ? (0,patterns_pattern/* repeat */.ux)(inner(pattern.item), pattern.min, pattern.max)
        : pattern;
}
const between = (name, change) => (0,compile/* dialect */.tI)(name, (store, source) => store.matching(withTexts(remainder(remainder((0,js_regex/* parseJsRegex */.s2)(source), HEAD, false), TAIL, true), change)));
/** The commands as JSON spells them. */
const escapedCommands = between('Gemini CLI arguments', patterns_pattern/* text */.Qq);
/** The commands as they are typed. A quote with no backslash before it can only be the one that ends the command. */
const typedCommands = between('Gemini CLI command', (json) => /(?<!\\)"/.test(json) ? patterns_pattern/* NEVER */.tm : (0,patterns_pattern/* text */.Qq)(json.replace(/\\(["\\])/g, '$1')));

// EXTERNAL MODULE: ./src/vendors/gemini/built-in.ts
var built_in = __webpack_require__(57148);
;// CONCATENATED MODULE: ./src/vendors/gemini/shell.ts
// How Gemini CLI decides a command, and a line of several.







const SAFE = (0,note/* because */.x)('Gemini CLI runs read-only commands without asking.');
const DANGEROUS = (0,note/* because */.x)('Gemini CLI asks for this command unless a rule names it.');
const REDIRECT = (0,model_clauses/* clause */.sb)('ask', patterns_language/* EVERYTHING */.Qz, (0,note/* because */.x)('Gemini CLI asks for a line with a redirect.'));
function commandsOf(store, { prefix, args }) {
    if (prefix !== undefined)
        return store.matching(prefix, (0,patterns_pattern/* optional */.lq)(' ', patterns_pattern/* ANY_TEXT */.hm));
    return args === undefined ? patterns_language/* EVERYTHING */.Qz : typedCommands(store, args).language;
}
const inJson = (text) => JSON.stringify(text).slice(1, -1);
/** To the engine, a quote also ends a prefix. */
function escapedOf(store, { prefix, args }) {
    if (prefix !== undefined)
        return store.matching(inJson(prefix), (0,patterns_pattern/* optional */.lq)((0,patterns_pattern/* choice */.Yq)(' ', '\\"'), patterns_pattern/* ANY_TEXT */.hm));
    return args === undefined ? undefined : escapedCommands(store, args).language;
}
function shellClauses(store, rules, last, mode, isHeadless) {
    const clausesOf = (rule) => {
        const { decision, source, prefix, args } = rule;
        const redirects = rule.redirects === true || mode !== 'default';
        const escaped = escapedOf(store, rule);
        const own = { ...(0,model_clauses/* clause */.sb)(decision, commandsOf(store, rule), source), redirects, escaped };
        // With nobody to ask, the default is a deny, which spares no command.
        if ((prefix ?? args) !== undefined || decision === 'deny' || (decision === 'ask' && isHeadless))
            return [own];
        if (decision === 'allow' && mode === 'yolo')
            return [own];
        const dangerous = (0,built_in/* dangerousCommands */.h_)(store);
        if (decision === 'allow')
            return [{ ...(0,model_clauses/* clause */.sb)('ask', dangerous, DANGEROUS), words: dangerous }, own];
        const words = (0,patterns_language/* without */.FF)((0,built_in/* safeCommands */.c)(store), dangerous);
        // The engine also takes `git -C push --force status` for read-only, which would make a misleading example.
        const plainly = (0,patterns_language/* without */.FF)(words, store.matching('git -', patterns_pattern/* ANY_TEXT */.hm));
        return [{ ...(0,model_clauses/* clause */.sb)('allow', plainly, SAFE), redirects, words }, own];
    };
    const whole = rules.findIndex(({ prefix, args }) => (prefix ?? args) === undefined);
    return (whole < 0 ? [...rules, last] : rules.slice(0, whole + 1)).flatMap(clausesOf);
}
const TOKEN = /#.*|(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|[^\s"'\\|&;()<>])+|&&|\|\||[|&;()<>]/gs;
/** A line as the built-in lists see it: with no quotes, with variables empty, and with operators as words. */
function plainWords(line) {
    const plain = (word) => word
        .replace(/'([^']*)'|"|\$(?:\w+|\{\w+\})/g, '$1')
        .replace(/^#.*|[\s'"\\]/gs, '_')
        .replace(/^$/, '_');
    return (line.match(TOKEN) ?? []).map(plain).join(' ');
}
/** A shell's script is read-only if each command in it is. */
function isReadOnly(language, line) {
    const [, quote, script = ''] = /^(?:bash|zsh) -l?c (["'])((?:(?!\1)[^()<>])+)\1$/.exec(line) ?? [];
    const { commands, valid } = (0,parse/* parseCommandLine */.Du)(script);
    const texts = quote && valid && commands.length > 0 ? commands.map(({ text }) => text) : [line];
    return texts.every((text) => (0,patterns_language/* contains */.gR)(language, plainWords(text)));
}
const WRAPPER = /^(?:\S+\/)?(?:sh|bash|zsh)\s+-c\s+(?:(["'])(.*)\1$|(.*))/is;
/** The whole line must pass, and then each command in it. */
const decideCommandLine = (_, clauses, line) => {
    const parts = new Map();
    const judge = (text) => {
        if (parts.has(text))
            return;
        const json = inJson(text);
        const fits = ({ words, escaped, language, decision }) => {
            if (words)
                return text === line && (decision === 'allow' ? isReadOnly(words, text) : (0,patterns_language/* contains */.gR)(words, plainWords(text)));
            return escaped && json !== text ? (0,patterns_language/* contains */.gR)(escaped, json) : (0,patterns_language/* contains */.gR)(language, text);
        };
        const found = clauses.find(fits) ?? (0,model_clauses/* decide */.LD)(clauses, text);
        const { commands, files, valid } = (0,parse/* parseCommandLine */.Du)(text);
        const named = valid ? commands.filter(({ words }) => words.length > 0) : [];
        const hasRedirect = files.length > 0 || commands.some(({ redirects }) => redirects.length > 0);
        const instead = named.length === 0 ? model_clauses/* NO_RULE */.LT : hasRedirect && !found.redirects ? REDIRECT : found;
        parts.set(text, { resource: text, decidedBy: found.decision === 'allow' ? instead : found });
        for (const command of named) {
            const [, , quoted, bare] = WRAPPER.exec(command.text) ?? [];
            const inner = quoted ?? bare;
            if (inner !== undefined)
                judge(inner);
            judge(command.text);
        }
    };
    judge(line);
    return [...parts.values()];
};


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