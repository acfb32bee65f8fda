"use strict";
exports.id = 3608;
exports.ids = [3608];
exports.modules = {

/***/ 53608:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kiroRuntime: () => (/* binding */ kiroRuntime)
});

// EXTERNAL MODULE: ./node_modules/@noble/hashes/sha2.js + 2 modules
var sha2 = __webpack_require__(65108);
// EXTERNAL MODULE: ./node_modules/@noble/hashes/utils.js
var utils = __webpack_require__(42565);
// EXTERNAL MODULE: ./src/model/capabilities.ts
var capabilities = __webpack_require__(33487);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/model/vendor-ids.ts
var vendor_ids = __webpack_require__(13964);
// EXTERNAL MODULE: ./src/vendors/kiro/tools.ts
var tools = __webpack_require__(56956);
;// CONCATENATED MODULE: ./src/tools/guard/runtime.ts
/** A tool's name as some engines hand it on, which loses its case and its punctuation. */
const foldedName = (name) => name.toLowerCase().replace(/[^a-z\d*/]/g, '_');

// EXTERNAL MODULE: ./src/vendors/kit/requests.ts
var kit_requests = __webpack_require__(70564);
// EXTERNAL MODULE: ./src/vendors/kit/searches.ts
var searches = __webpack_require__(29410);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/names.ts
var names = __webpack_require__(8231);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
;// CONCATENATED MODULE: ./src/vendors/kiro/guard/variables.ts
// V2's file tools expand variables in a path, so the guard has to look where the path then leads.


/** `$$`, `$NAME`, `${NAME}` and `${NAME:-default}`. Unicode classes are slow to load, and most paths need none. */
const variablePattern = (0,collections/* lazy */.RZ)(() => new RegExp(String.raw `\$(?:\$|([\p{Alphabetic}\p{N}_]+)|\{([^}]+?)(?::-([^}]*))?\})`, 'gu'));
/** These two are known without an environment, and hold no secret. */
const PLACES = new Map([
    ['HOME', '~'],
    ['PWD', '.'],
]);
/** A variable that is not set stays as it is written, as in `routes/$postId.tsx`. */
function expand(path, environment) {
    let mayHoldSecret = false;
    const expanded = path.replace(variablePattern(), (written, bare, braced, otherwise) => {
        const name = bare ?? braced;
        if (name === undefined)
            return '$';
        const value = Object.hasOwn(environment, name) ? environment[name] : undefined;
        mayHoldSecret ||= value !== undefined && !PLACES.has(name);
        return value ?? PLACES.get(name) ?? otherwise ?? written;
    });
    return { path: expanded, mayHoldSecret };
}
function withVariablesExpanded(request, environment) {
    const key = (0,capabilities/* isPath */.uf)(request.capability) ? 'resource' : 'folder';
    const written = request[key] ?? '';
    if (!written.includes('$'))
        return [request];
    const { path, mayHoldSecret } = expand(written, environment);
    if (path === written)
        return [request];
    const expanded = { ...request, [key]: path, shownAs: mayHoldSecret ? written : undefined };
    // The classic client may take the path as it is written, which matters where `..` steps back out of the variable.
    return written.includes('..') ? [expanded, request] : [expanded];
}

;// CONCATENATED MODULE: ./src/vendors/kiro/guard/tool-calls.ts
// What a call of one of Kiro's tools does, by its input.








const reaching = (reach, requests) => requests.map((request) => ({ ...request, reach }));
const valuesAt = (input, keys) => keys.flatMap((key) => (0,records.at)(input, key) ?? []);
const firstTextAt = (input, keys) => keys.flatMap((key) => (0,records/* textAt */.$6)(input, key) ?? [])[0];
function byInputKeys(input, { capability, inputKeys }) {
    if (!capability)
        return [];
    return (0,kit_requests/* required */.mw)((0,capabilities/* familyOf */.Ap)(capability), inputKeys.length > 0 ? valuesAt(input, inputKeys) : [capabilities/* WHOLE */.Ef]);
}
const command = (input, { inputKeys: [key = ''], windowsNames = [] }, name) => [
    {
        capability: 'shell',
        resource: (0,records.at)(input, key),
        folder: firstTextAt(input, ['cwd', 'working_dir']),
        isForWindows: windowsNames.includes(name),
    },
];
function search(input, { inputKeys }, reach) {
    const glob = firstTextAt(input, inputKeys);
    // A glob that starts with `!` only takes away.
    const included = glob === undefined || glob.startsWith('!') ? undefined : (0,searches/* globsIn */.Lu)(glob);
    const except = (0,searches/* globsIn */.Lu)((0,records/* textAt */.$6)(input, 'excludePattern') ?? '');
    return (0,searches/* searchRequests */.TS)((0,records/* textAt */.$6)(input, 'path') ?? '.', included, { ...reach, except });
}
const READING_OPERATION = /^(search|find|get|goto|lookup|list|hover|pattern_search|generate_codebase|initialize)/;
const SPEC_FILE = /^(\.\/)?\.kiro\/specs\/\w[\w.-]*\/tasks\.md$/;
const READERS = {
    command,
    'background-command': (input, tool, name) => ((0,records/* textAt */.$6)(input, 'action') === 'stop' ? [] : command(input, tool, name)),
    operations(input, tool) {
        const operations = (0,records/* itemsAt */.Ct)(input, 'operations');
        return (operations.length > 0 ? operations : [input]).flatMap((operation) => {
            const requests = byInputKeys(operation, tool);
            return (0,records/* textAt */.$6)(operation, 'mode') === 'Directory' ? reaching({ extent: 'names' }, requests) : requests;
        });
    },
    search: (input, tool) => search(input, tool, {
        extent: 'contents',
        isUnanchored: true,
        ignoreFile: tool.engine === 'v3' ? '.kiroignore' : undefined,
    }),
    'name-search': (input, tool) => search(input, tool, { extent: 'names' }),
    listing: (input, tool) => reaching({ extent: 'names' }, byInputKeys(input, tool)),
    deletion: (input, tool) => reaching({ extent: 'everything' }, byInputKeys(input, tool)),
    move(input, tool) {
        const filledFrom = firstTextAt(input, tool.inputKeys);
        return reaching({ extent: 'everything', filledFrom }, byInputKeys(input, tool));
    },
    code(input, { inputKeys }) {
        const paths = valuesAt(input, inputKeys);
        const onlyReads = READING_OPERATION.test((0,records/* textAt */.$6)(input, 'operation') ?? '');
        const requests = (0,kit_requests/* required */.mw)(onlyReads ? 'fs_read' : 'fs_write', paths.length > 0 ? paths : ['.']);
        // It gives the symbols of source files, and not the text of whatever lies in a folder.
        return reaching({ extent: onlyReads ? 'names' : 'contents' }, requests);
    },
    aws(input, { inputKeys }) {
        const [service, operation] = inputKeys.map((key) => (0,records/* textAt */.$6)(input, key));
        const dashed = operation?.replace(/(?<=[a-z\d])(?=[A-Z])|_/g, '-').toLowerCase();
        return (0,kit_requests/* required */.mw)('aws', service && dashed ? [`${service.toLowerCase()}:${dashed}`] : []);
    },
    delegate: (input, { inputKeys: [key = ''] }) => [
        ...(0,kit_requests/* required */.mw)('subagent', [(0,records.at)(input, 'inlineAgent') ? 'general-task-execution' : (0,records.at)(input, key)]),
        ...(0,records/* itemsAt */.Ct)(input, 'contextFiles').flatMap((file) => (0,kit_requests/* required */.mw)('fs_read', valuesAt(file, ['path']))),
    ],
    'background-delegate'(input, { inputKeys: [key = ''] }) {
        const onlyAsks = ['status', 'list'].includes((0,records/* textAt */.$6)(input, 'operation') ?? '');
        return onlyAsks ? [] : (0,kit_requests/* required */.mw)('subagent', [(0,records.at)(input, key) ?? names/* DEFAULT_AGENT_ID */.k]);
    },
    // The call does not show which agents the steps name.
    'workflow-run'(input, { inputKeys }) {
        const path = firstTextAt(input, inputKeys);
        return [...(path ? (0,kit_requests/* required */.mw)('workflow', [path]) : (0,kit_requests/* anyResource */.fJ)('workflow')), ...(0,kit_requests/* anyResource */.fJ)('subagent')];
    },
    // A step reports its own state with this tool. Any other use may put in new steps.
    'workflow-update': (input) => (0,records/* textAt */.$6)(input, 'action') === 'update_status' ? [] : [...(0,kit_requests/* anyResource */.fJ)('workflow'), ...(0,kit_requests/* anyResource */.fJ)('subagent')],
    // To tick off a task in a spec's own list is bookkeeping.
    'spec-task': (input, { inputKeys }) => (0,kit_requests/* optional */.lq)('fs_write', valuesAt(input, inputKeys).filter((path) => typeof path !== 'string' || !SPEC_FILE.test(path))),
    'any-write'(input, { inputKeys }) {
        const paths = valuesAt(input, inputKeys);
        return paths.length > 0 ? (0,kit_requests/* required */.mw)('fs_write', paths) : (0,kit_requests/* anyResource */.fJ)('fs_write');
    },
    stages(input) {
        if ((0,records/* textAt */.$6)(input, 'command') === 'ListAgents')
            return [];
        const roles = (0,records/* itemsAt */.Ct)(input, 'stages').map((stage) => (0,records.at)(stage, 'role'));
        const classic = (0,records/* itemsAt */.Ct)(input, 'content', 'subagents').map((agent) => (0,records.at)(agent, 'agent_name') ?? names/* DEFAULT_AGENT_ID */.k);
        return (0,kit_requests/* required */.mw)('subagent', [...roles, ...classic]);
    },
    power(input) {
        const names = [firstTextAt(input, ['serverName', 'powerName']), (0,records/* textAt */.$6)(input, 'toolName')].filter(Boolean);
        return (0,kit_requests/* required */.mw)('power', [names.join('/') || capabilities/* WHOLE */.Ef]);
    },
    // `add` takes a path or the text itself in `value`. Text of several lines is no path, and must not reach the log.
    knowledge(input, { inputKeys }) {
        const added = (0,records/* textAt */.$6)(input, 'command') === 'add' ? valuesAt(input, ['value']) : [];
        const paths = added.filter((value) => typeof value !== 'string' || !value.trim().includes('\n'));
        const reads = (0,kit_requests/* optional */.lq)('fs_read', [...valuesAt(input, inputKeys), ...paths]);
        return [...(0,kit_requests/* required */.mw)('context', [capabilities/* WHOLE */.Ef]), ...reaching({ extent: 'contents' }, reads)];
    },
    hook(input) {
        const id = (0,records/* textAt */.$6)(input, 'id');
        return [
            ...(0,kit_requests/* required */.mw)('fs_write', [id && `.kiro/hooks/${id}.json`]),
            ...(0,kit_requests/* optional */.lq)('shell', valuesAt(input, ['command'])),
        ];
    },
};
/** V3 joins the server and the tool with `_`, which either may hold. If no known server fits, every `_` is tried. */
function serverToolsMeantBy(name, servers) {
    const folded = foldedName(name);
    const known = servers.filter((server) => folded.startsWith(`${foldedName(server)}_`));
    const guessed = [...folded.matchAll(/(?<=.)_(?=.)/g)].map(({ index }) => name.slice(0, index));
    const tools = (known.length > 0 ? known : guessed).map((server) => `${server}/${name.slice(server.length + 1)}`);
    return (0,kit_requests/* required */.mw)('mcp', tools).map((request) => ({ ...request, isFolded: true }));
}
function rawRequestsOf({ tool: name, input }, servers) {
    const tool = (0,tools/* toolCalled */.QS)(name);
    if (tool)
        return tool.inputShape ? READERS[tool.inputShape](input, tool, name) : byInputKeys(input, tool);
    if (name.startsWith('mcp_'))
        return serverToolsMeantBy(name.slice('mcp_'.length), servers);
    if (/^@[^/]+\/./s.test(name))
        return (0,kit_requests/* required */.mw)('mcp', [name.slice(1)]);
    return /^subagent_./s.test(name) ? (0,kit_requests/* required */.mw)('subagent', [name.slice('subagent_'.length)]) : undefined;
}
function requestsOf(call, servers, environment = {}) {
    const requests = (0,kit_requests/* checked */.KD)(rawRequestsOf(call, servers));
    if (typeof requests === 'string' || call.engine !== 'v2')
        return requests;
    return requests.flatMap((request) => withVariablesExpanded(request, environment));
}

;// CONCATENATED MODULE: ./src/vendors/kiro/guard/runtime.ts







/** The spelling of the event tells the engine. */
const ENGINE_BY_EVENT = new Map([
    ['PreToolUse', 'v3'],
    ['preToolUse', 'v2'],
]);
const WORKSPACE_MARKS = ['.kiro/hooks', '.kiro/agents', '.amazonq/cli-agents'];
const SESSIONS = 'sessions';
const ask = (reason) => JSON.stringify({ hookSpecificOutput: { permissionDecision: 'ask', permissionDecisionReason: reason } });
const kiroRuntime = {
    requestsOf: requestsOf,
    ownCapabilityOf: (tool, family) => tools/* TOOLS */.It.find(({ name, capability = family }) => name === tool && capability !== family && (0,capabilities/* familyOf */.Ap)(capability) === family)?.capability,
    eventOf(data) {
        const engine = ENGINE_BY_EVENT.get((0,records/* textAt */.$6)(data, 'hook_event_name') ?? '');
        const tool = (0,records/* textAt */.$6)(data, 'tool_name');
        const input = (0,records.at)(data, 'tool_input');
        if (engine === undefined || tool === undefined)
            return undefined;
        return {
            engine,
            tool,
            input: typeof input === 'string' ? (0,records/* jsonIn */.Yf)(input) : input,
            session: (0,records/* textAt */.$6)(data, 'session_id'),
            folder: (0,records/* textAt */.$6)(data, 'cwd'),
            askWith: engine === 'v3' ? ask : undefined,
        };
    },
    workspaceMarks: WORKSPACE_MARKS,
    configPlaces: [...WORKSPACE_MARKS, '.kiro/settings/mcp.json', '.agents/plugins'],
    configEnding: /\.(json|md|hook)$/,
    homeOf: (environment, userHome) => (0,records/* textAt */.$6)(environment.KIRO_HOME) ?? `${userHome}/.kiro`,
    protectedPaths: { inProject: [], inHome: [SESSIONS] },
    sessions: {
        folder: SESSIONS,
        fileOf: (workspace, session) => `${(0,utils/* bytesToHex */.My)((0,sha2/* sha256 */.sc)((0,utils/* utf8ToBytes */.AI)(workspace))).slice(0, 16)}/${session}/session.json`,
        agentIn(data) {
            const name = (0,records/* textAt */.$6)(data, 'agentMode');
            return name === undefined ? undefined : (0,vendor_ids/* bareId */.yW)(name);
        },
    },
    serversFile: 'settings/mcp.json',
    serversKey: 'mcpServers',
};


/***/ }),

/***/ 56956:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fu: () => (/* binding */ toolsOf),
/* harmony export */   It: () => (/* binding */ TOOLS),
/* harmony export */   L6: () => (/* binding */ successorsOf),
/* harmony export */   QS: () => (/* binding */ toolCalled)
/* harmony export */ });
/** One row for each of `names`, which spaces separate. */
const rowsFor = (engine) => (names, capability, columns) => names.split(' ').map((name) => ({
    name,
    engine,
    capability,
    spellings: [name],
    inputKeys: [],
    settingsKeys: [],
    tags: [],
    ...columns,
}));
const v2 = rowsFor('v2');
const v3 = rowsFor('v3');
const READ = ['read', '@builtin'];
const WRITE = ['write', '@builtin'];
const WEB = ['web', '@builtin'];
const CODE = { inputShape: 'code', inputKeys: ['file_path', 'path'] };
const SEARCH = { tags: READ, inputShape: 'search', inputKeys: ['includePattern'] };
const SHELL = {
    tags: ['shell', '@builtin'],
    replaces: 'shell',
    inputShape: 'command',
    inputKeys: ['command'],
    windowsNames: ['execute_pwsh', 'control_pwsh_process'],
};
const TOOLS = [
    // V2 tries a glob in `tools` on the first spelling only, and hands that one to hooks.
    v2('read', 'fs_read', {
        spellings: ['read', 'fs_read', 'fsRead'],
        settingsKeys: ['read', 'fsRead', 'fs_read'],
        inputShape: 'operations',
        inputKeys: ['path', 'image_paths'],
    }),
    v2('write', 'fs_write', {
        spellings: ['write', 'fs_write', 'fsWrite'],
        settingsKeys: ['write', 'fsWrite', 'fs_write'],
        inputKeys: ['path'],
    }),
    v2('shell', 'shell', {
        spellings: ['shell', 'execute_bash', 'execute_cmd', 'executeCmd'],
        settingsKeys: ['shell', 'execute_bash', 'executeBash', 'executeCmd', 'execute_cmd'],
        inputShape: 'command',
        inputKeys: ['command'],
        windowsNames: ['execute_cmd', 'executeCmd'],
        reportedNames: ['run_command', 'executeBash'],
        trustFlagNames: ['run_command', 'execute_pwsh'],
    }),
    v2('grep', 'grep', { settingsKeys: ['grep'], inputShape: 'search', inputKeys: ['include'] }),
    v2('glob', 'glob', { settingsKeys: ['glob'], inputShape: 'name-search', inputKeys: ['pattern'] }),
    v2('code', 'code_search', CODE),
    v2('code', 'code_edit', CODE),
    v2('aws', 'aws', {
        spellings: ['use_aws', 'aws'],
        settingsKeys: ['use_aws', 'useAws', 'aws'],
        inputShape: 'aws',
        inputKeys: ['service_name', 'operation_name'],
    }),
    v2('web_fetch', 'web_fetch', { settingsKeys: ['web_fetch', 'webFetch'], inputKeys: ['url'] }),
    v2('web_search', 'web_search'),
    v2('subagent', 'subagent', {
        spellings: ['subagent', 'use_subagent', 'agent_crew'],
        settingsKeys: ['crew', 'agent_crew', 'agentCrew', 'subagent', 'use_subagent'],
        inputShape: 'stages',
    }),
    v2('knowledge', 'context', { inputShape: 'knowledge', inputKeys: ['path'] }),
    v2('introspect todo todo_list task tool_search thinking report report_issue gh_issue summary switch_to_execution'),
    v2('session', 'sessions', { isClassic: true }),
    v2('delegate', 'subagent', { isClassic: true, inputShape: 'background-delegate', inputKeys: ['agent'] }),
    v3('read_file', 'fs_read', { tags: READ, replaces: 'read', inputKeys: ['path', 'paths'] }),
    v3('list_directory', 'fs_read', {
        tags: READ,
        replaces: 'read',
        inputShape: 'listing',
        inputKeys: ['path', 'paths'],
    }),
    v3('file_search', 'fs_read', { ...SEARCH, replaces: 'glob', inputShape: 'name-search' }),
    v3('grep_search', 'fs_read', { ...SEARCH, replaces: 'grep' }),
    v3('code', 'fs_read', { ...CODE, tags: READ, replaces: 'code' }),
    v3('fs_write fs_append str_replace', 'fs_write', { tags: WRITE, replaces: 'write', inputKeys: ['path'] }),
    v3('delete_file', 'fs_write', {
        tags: WRITE,
        replaces: 'write',
        inputShape: 'deletion',
        inputKeys: ['targetFile', 'path'],
    }),
    v3('execute_bash execute_pwsh', 'shell', SHELL),
    v3('control_bash_process control_pwsh_process', 'shell', { ...SHELL, inputShape: 'background-command' }),
    v3('web_fetch', 'web_fetch', { tags: WEB, replaces: 'web_fetch', inputKeys: ['url'] }),
    v3('remote_web_search', 'web_search', { tags: WEB, replaces: 'web_search' }),
    v3('invoke_sub_agent', 'subagent', {
        tags: ['subagent', '@subagent', '@subagent-explicit', '@builtin'],
        replaces: 'subagent',
        inputShape: 'delegate',
        inputKeys: ['name'],
    }),
    v3('knowledge', 'context', {
        tags: ['context', '@builtin'],
        replaces: 'knowledge',
        inputShape: 'knowledge',
        inputKeys: ['path'],
    }),
    v3('get_diagnostics', 'diagnostics', { tags: ['@builtin'] }),
    v3('kiro_powers', 'power', { tags: ['@powers', '@builtin'], inputShape: 'power' }),
    v3('run_workflow', 'workflow', { tags: ['@builtin'], inputShape: 'workflow-run', inputKeys: ['workflowPath'] }),
    v3('update_workflow', 'workflow', { tags: ['@builtin'], inputShape: 'workflow-update' }),
    v3('save_workflow_definition', 'workflow', { tags: ['@builtin'] }),
    v3('run_workflow', 'subagent', { inputShape: 'workflow-run', inputKeys: ['workflowPath'] }),
    v3('create_artifact create_task', 'fs_write', { inputShape: 'any-write', inputKeys: ['path'] }),
    v3('code', 'fs_write', CODE),
    v3('createHook', 'fs_write', { inputShape: 'hook' }),
    v3('semantic_rename', 'fs_write', { inputKeys: ['path'] }),
    v3('smart_relocate', 'fs_write', { inputShape: 'move', inputKeys: ['sourcePath', 'destinationPath'] }),
    v3('read_code read_files', 'fs_read', { inputKeys: ['path', 'paths'] }),
    v3('orchestrate_subagent', 'subagent', { inputShape: 'stages' }),
    v3('disclose_context', 'skill', { inputKeys: ['name'] }),
    v3('get_process_output list_processes goal tool_load'),
    v3('subagent_response report_progress update_session_information user_input'),
    v3('inspect_workflow validate_workflow send_message'),
    v3('update_pbt_status taskStatus taskUpdate', undefined, { inputShape: 'spec-task', inputKeys: ['taskFilePath'] }),
    v3('taskList'),
].flat();
const toolsOf = (engine) => TOOLS.filter((tool) => tool.engine === engine);
/** The V3 tools that take over from a V2 tool. */
const successorsOf = ({ name }) => TOOLS.filter(({ replaces }) => replaces === name);
/** The tool that a hook's event or a session's record names. Either engine may report the other's names. */
const toolCalled = (name) => TOOLS.find(({ spellings, reportedNames }) => spellings.includes(name) || reportedNames?.includes(name));


/***/ }),

/***/ 70564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KD: () => (/* binding */ checked),
/* harmony export */   fJ: () => (/* binding */ anyResource),
/* harmony export */   lq: () => (/* binding */ optional),
/* harmony export */   mw: () => (/* binding */ required)
/* harmony export */ });
/* harmony import */ var _model_capabilities_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33487);
// What a tool's input asks for, before it is known to be well formed.

const optional = (capability, resources) => resources.map((resource) => ({ capability, resource }));
const required = (capability, resources) => optional(capability, resources.length > 0 ? resources : [undefined]);
const anyResource = (capability) => [{ capability, resource: _model_capabilities_js__WEBPACK_IMPORTED_MODULE_0__/* .WHOLE */ .Ef, isAny: true }];
const isReadable = (request) => typeof request.resource === 'string' && /^[^\0]+$/.test(request.resource);
/** A tool that is not known has no requests. */
function checked(requests) {
    if (!requests)
        return 'unknown-tool';
    return requests.every(isReadable) ? requests : 'unreadable';
}


/***/ }),

/***/ 29410:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gq: () => (/* binding */ widestReadings),
/* harmony export */   Lu: () => (/* binding */ globsIn),
/* harmony export */   TS: () => (/* binding */ searchRequests)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4832);
/* harmony import */ var _common_limit_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5763);
/* harmony import */ var _model_capabilities_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33487);
/* harmony import */ var _patterns_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66770);
// A search, as the folders that it starts from and the globs below each.




/** A backslash escapes a bracket, and otherwise is a slash of Windows. */
const globsIn = (text) => (0,_patterns_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .expandBraces */ .PH)(text.replace(/\\(?=[[\]()])/g, '').replaceAll('\\', '/'), _common_limit_table_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.braceExpansion + 1);
/** Tools differ on a list with commas, on groups such as `@(a|b)` and on a slash in a class, so the widest reading counts. */
const widestReadings = (glob) => glob
    .replace(/[!?*+@]\([^/]*\)|\[[^\]/]*\/[^\]]*\]/g, '*')
    .split(/,\s*/)
    .filter(Boolean)
    .concat(glob.includes(',') ? glob : []);
/** The part before the first wildcard is a folder. */
function split(glob, start) {
    const fixed = /^[^*?[]*\//.exec(glob)?.[0] ?? '';
    const rest = glob.slice(fixed.length) || '**';
    const isAbsolute = /^([/~]|\w:)/.test(fixed);
    // With its `./`, what is left of a longer glob still matches only there.
    return { folder: isAbsolute ? fixed : `${start}/${fixed}`, rest: fixed === '' ? rest : `./${rest}` };
}
/** `included` has no braces. Without it, all files below `start` are searched. */
function searchRequests(start, included, reach) {
    if (included === undefined)
        return [{ capability: 'fs_read', resource: `${start}/`, reach }];
    const { except = [] } = reach;
    const parts = included.flatMap(widestReadings).map((glob) => split(glob, start));
    const mayLeadAnywhere = parts.some(({ rest }) => rest.split('/').includes('..'));
    if (mayLeadAnywhere || parts.length === 0 || parts.length > _common_limit_table_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.braceExpansion)
        return [{ capability: 'fs_read', resource: _model_capabilities_js__WEBPACK_IMPORTED_MODULE_1__/* .WHOLE */ .Ef, isAny: true }];
    const requests = [...(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(parts, ({ folder }) => folder)].map(([folder, group]) => ({
        capability: 'fs_read',
        resource: folder,
        reach: {
            ...reach,
            globs: group.map(({ rest }) => rest),
            // The others are written from the start of the search, and would mean something else from a deeper folder.
            except: except.filter((glob) => folder === `${start}/` || /^(\*\*\/|[^/]*$)/.test(glob)),
        },
    }));
    // As in gitignore, a leading slash may mean the start of the search.
    const guesses = requests
        .filter(({ resource }) => resource.startsWith('/') && !resource.startsWith(`${start}/`))
        .map((request) => ({
        ...request,
        resource: start + request.resource,
        reach: { ...reach, ...request.reach, isGuess: true },
    }));
    return [...requests, ...guesses];
}


/***/ })

};
;