"use strict";
exports.id = 138;
exports.ids = [138];
exports.modules = {

/***/ 8231:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ ENGINE_NAMES),
/* harmony export */   k: () => (/* binding */ DEFAULT_AGENT_ID)
/* harmony export */ });
const ENGINE_NAMES = ['v2', 'v3'];
const DEFAULT_AGENT_ID = 'kiro_default';


/***/ }),

/***/ 8138:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  kiroRuntime: () => (/* binding */ kiroRuntime)
});

// EXTERNAL MODULE: ./node_modules/@noble/hashes/sha2.js + 2 modules
var sha2 = __webpack_require__(5108);
// EXTERNAL MODULE: ./node_modules/@noble/hashes/utils.js
var utils = __webpack_require__(2565);
// EXTERNAL MODULE: ./src/model/capabilities.ts
var capabilities = __webpack_require__(3487);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(8135);
// EXTERNAL MODULE: ./src/vendors/kiro/tools.ts
var tools = __webpack_require__(6956);
;// CONCATENATED MODULE: ./src/tools/guard/runtime.ts
/** A tool's name as some engines hand it on, which loses its case and its punctuation. */
const foldedName = (name) => name.toLowerCase().replace(/[^a-z\d*/]/g, '_');

// EXTERNAL MODULE: ./src/vendors/kiro/engines/names.ts
var names = __webpack_require__(8231);
;// CONCATENATED MODULE: ./src/vendors/kiro/guard/tool-calls.ts
// What a call of one of Kiro's tools does, by its input.





const optional = (capability, resources) => resources.map((resource) => ({ capability, resource }));
const required = (capability, resources) => optional(capability, resources.length > 0 ? resources : [undefined]);
const valuesAt = (input, keys) => keys.flatMap((key) => (0,records.at)(input, key) ?? []);
const firstTextAt = (input, keys) => keys.flatMap((key) => (0,records/* textAt */.$6)(input, key) ?? [])[0];
function byInputKeys(input, { capability, inputKeys }) {
    if (!capability)
        return [];
    return required((0,capabilities/* familyOf */.Ap)(capability), inputKeys.length > 0 ? valuesAt(input, inputKeys) : [capabilities/* WHOLE */.Ef]);
}
const command = (input, { inputKeys: [key = ''], windowsNames = [] }, name) => [
    {
        capability: 'shell',
        resource: (0,records.at)(input, key),
        folder: firstTextAt(input, ['cwd', 'working_dir']),
        isForWindows: windowsNames.includes(name),
    },
];
const READING_OPERATION = /^(search|find|get|goto|lookup|list|hover|pattern_search|generate_codebase|initialize)/;
const READERS = {
    command,
    'background-command': (input, tool, name) => ((0,records/* textAt */.$6)(input, 'action') === 'stop' ? [] : command(input, tool, name)),
    operations(input, tool) {
        const operations = (0,records/* itemsAt */.Ct)(input, 'operations');
        return (operations.length > 0 ? operations : [input]).flatMap((operation) => byInputKeys(operation, tool));
    },
    // A search reads from its folder down, or from the part of its glob that has no wildcard.
    search(input, { inputKeys }) {
        const glob = firstTextAt(input, inputKeys) ?? '';
        const fixed = /^[^*?[{]*[/\\]/.exec(glob)?.[0] ?? '';
        if (glob.slice(fixed.length).includes('..'))
            return required('fs_read', []);
        const isAbsolute = /^([/\\~]|\w:)/.test(fixed);
        return required('fs_read', [isAbsolute ? fixed : `${(0,records/* textAt */.$6)(input, 'path') ?? '.'}/${fixed}`]);
    },
    code(input, { inputKeys }) {
        const paths = valuesAt(input, inputKeys);
        const onlyReads = READING_OPERATION.test((0,records/* textAt */.$6)(input, 'operation') ?? '');
        return required(onlyReads ? 'fs_read' : 'fs_write', paths.length > 0 ? paths : ['.']);
    },
    aws(input, { inputKeys }) {
        const [service, operation] = inputKeys.map((key) => (0,records/* textAt */.$6)(input, key));
        const dashed = operation?.replace(/(?<=[a-z\d])(?=[A-Z])|_/g, '-').toLowerCase();
        return required('aws', service && dashed ? [`${service.toLowerCase()}:${dashed}`] : []);
    },
    delegate: (input, { inputKeys: [key = ''] }) => [
        ...required('subagent', [(0,records.at)(input, 'inlineAgent') ? 'general-task-execution' : (0,records.at)(input, key)]),
        ...(0,records/* itemsAt */.Ct)(input, 'contextFiles').flatMap((file) => required('fs_read', valuesAt(file, ['path']))),
    ],
    'default-delegate': () => required('subagent', [names/* DEFAULT_AGENT_ID */.k]),
    stages(input) {
        if ((0,records/* textAt */.$6)(input, 'command') === 'ListAgents')
            return [];
        const roles = (0,records/* itemsAt */.Ct)(input, 'stages').map((stage) => (0,records.at)(stage, 'role'));
        const classic = (0,records/* itemsAt */.Ct)(input, 'content', 'subagents').map((agent) => (0,records.at)(agent, 'agent_name') ?? names/* DEFAULT_AGENT_ID */.k);
        return required('subagent', [...roles, ...classic]);
    },
    power(input) {
        const names = [firstTextAt(input, ['serverName', 'powerName']), (0,records/* textAt */.$6)(input, 'toolName')].filter(Boolean);
        return required('power', [names.join('/') || capabilities/* WHOLE */.Ef]);
    },
    knowledge: (input, { inputKeys }) => [
        ...required('context', [capabilities/* WHOLE */.Ef]),
        ...optional('fs_read', valuesAt(input, inputKeys)),
    ],
    hook(input) {
        const id = (0,records/* textAt */.$6)(input, 'id');
        return [
            ...required('fs_write', [id && `.kiro/hooks/${id}.json`]),
            ...optional('shell', valuesAt(input, ['command'])),
        ];
    },
};
/** V3 joins the server and the tool with `_`, which either may hold. If no known server fits, every `_` is tried. */
function serverToolsMeantBy(name, servers) {
    const folded = foldedName(name);
    const known = servers.filter((server) => folded.startsWith(`${foldedName(server)}_`));
    const guessed = [...folded.matchAll(/(?<=.)_(?=.)/g)].map(({ index }) => name.slice(0, index));
    const tools = (known.length > 0 ? known : guessed).map((server) => `${server}/${name.slice(server.length + 1)}`);
    return required('mcp', tools).map((request) => ({ ...request, isFolded: true }));
}
function rawRequestsOf({ tool: name, input }, servers) {
    const tool = (0,tools/* toolCalled */.QS)(name);
    if (tool)
        return tool.inputShape ? READERS[tool.inputShape](input, tool, name) : byInputKeys(input, tool);
    if (name.startsWith('mcp_'))
        return serverToolsMeantBy(name.slice('mcp_'.length), servers);
    if (/^@[^/]+\/./s.test(name))
        return required('mcp', [name.slice(1)]);
    return /^subagent_./s.test(name) ? required('subagent', [name.slice('subagent_'.length)]) : undefined;
}
const isReadable = (request) => typeof request.resource === 'string' && /^[^\0]+$/.test(request.resource);
function requestsOf(call, servers) {
    const requests = rawRequestsOf(call, servers);
    if (!requests)
        return 'unknown-tool';
    return requests.every(isReadable) ? requests : 'unreadable';
}

;// CONCATENATED MODULE: ./src/vendors/kiro/guard/runtime.ts






/** The spelling of the event tells the engine. */
const ENGINE_BY_EVENT = new Map([
    ['PreToolUse', 'v3'],
    ['preToolUse', 'v2'],
]);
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
    homeOf: (environment, userHome) => (0,records/* textAt */.$6)(environment.KIRO_HOME) ?? `${userHome}/.kiro`,
    sessionsFolder: 'sessions',
    sessionFile: (workspace, session) => `${(0,utils/* bytesToHex */.My)((0,sha2/* sha256 */.sc)((0,utils/* utf8ToBytes */.AI)(workspace))).slice(0, 16)}/${session}/session.json`,
    serversFile: 'settings/mcp.json',
    serversKey: 'mcpServers',
    agentIn: (data) => (0,records/* textAt */.$6)(data, 'agentMode'),
};


/***/ }),

/***/ 6956:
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
    v2('glob', 'glob', { settingsKeys: ['glob'], inputShape: 'search', inputKeys: ['pattern'] }),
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
    v2('delegate', 'subagent', { isClassic: true, inputShape: 'default-delegate' }),
    v3('read_file list_directory', 'fs_read', { tags: READ, replaces: 'read', inputKeys: ['path', 'paths'] }),
    v3('file_search', 'fs_read', { ...SEARCH, replaces: 'glob' }),
    v3('grep_search', 'fs_read', { ...SEARCH, replaces: 'grep' }),
    v3('code', 'fs_read', { ...CODE, tags: READ, replaces: 'code' }),
    v3('fs_write fs_append str_replace', 'fs_write', { tags: WRITE, replaces: 'write', inputKeys: ['path'] }),
    v3('delete_file', 'fs_write', { tags: WRITE, replaces: 'write', inputKeys: ['targetFile', 'path'] }),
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
    v3('code', 'fs_write', CODE),
    v3('createHook', 'fs_write', { inputShape: 'hook' }),
    v3('semantic_rename', 'fs_write', { inputKeys: ['path'] }),
    v3('smart_relocate', 'fs_write', { inputKeys: ['sourcePath', 'destinationPath'] }),
    v3('read_code read_files', 'fs_read', { inputKeys: ['path', 'paths'] }),
    v3('orchestrate_subagent', 'subagent', { inputShape: 'stages' }),
    v3('disclose_context', 'skill', { inputKeys: ['name'] }),
    v3('get_process_output list_processes goal tool_load'),
    v3('subagent_response report_progress update_session_information user_input'),
].flat();
const toolsOf = (engine) => TOOLS.filter((tool) => tool.engine === engine);
/** The V3 tools that take over from a V2 tool. */
const successorsOf = ({ name }) => TOOLS.filter(({ replaces }) => replaces === name);
/** The tool that a hook's event or a session's record names. Either engine may report the other's names. */
const toolCalled = (name) => TOOLS.find(({ spellings, reportedNames }) => spellings.includes(name) || reportedNames?.includes(name));


/***/ })

};
;