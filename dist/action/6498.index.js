"use strict";
exports.id = 6498;
exports.ids = [6498];
exports.modules = {

/***/ 96498:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  claudeRuntime: () => (/* binding */ claudeRuntime)
});

// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/vendors/claude/ids.ts
var ids = __webpack_require__(60768);
// EXTERNAL MODULE: ./src/model/capabilities.ts
var capabilities = __webpack_require__(33487);
// EXTERNAL MODULE: ./src/vendors/kit/requests.ts
var requests = __webpack_require__(70564);
// EXTERNAL MODULE: ./src/vendors/kit/searches.ts
var searches = __webpack_require__(29410);
// EXTERNAL MODULE: ./src/vendors/claude/tools.ts
var claude_tools = __webpack_require__(38829);
;// CONCATENATED MODULE: ./src/vendors/claude/guard/tool-calls.ts
// What a call of one of Claude Code's tools does, by its input.





/** Each of the keys that the input has counts. */
const byKey = (capability, ...keys) => ({ input }) => (0,requests/* required */.mw)(capability, keys.map((key) => (0,records.at)(input, key)).filter((value) => value !== undefined));
const command = byKey('shell', 'command');
/** Spaces around a path are dropped, since the tool may drop them. */
const startOf = (input) => (0,records/* textAt */.$6)((0,records/* textAt */.$6)(input, 'path')?.trim()) ?? '.';
/** A backslash is a slash on Windows, and elsewhere makes the next character plain. */
const readingsOf = (glob) => [...new Set([glob, glob.replace(/\\(.)/gs, '$1')])].flatMap(searches/* globsIn */.Lu);
/** The tool hands ripgrep each glob of a list with spaces or commas. One that starts with `!` only takes away. */
function grep({ input, folder }) {
    const start = startOf(input);
    const globs = ((0,records/* textAt */.$6)(input, 'glob') ?? '')
        .split(/\s+/)
        .flatMap(readingsOf)
        .flatMap(searches/* widestReadings */.Gq)
        .filter((glob) => !glob.startsWith('!'));
    if (globs.length === 0) {
        const ignoring = { ignoreFile: '.gitignore', overridingFiles: ['.ignore', '.rgignore'] };
        return (0,searches/* searchRequests */.TS)(start, undefined, { extent: 'contents', ...ignoring });
    }
    // A glob's folders start where the tool runs, and not at `path`. A file that a glob selects is searched even if git
    // ignores it.
    const fromStart = ['.', folder].includes(start.replace(/(?<=.)\/$/, ''))
        ? globs
        : globs.map((glob) => glob.replace(/.*\//s, '') || '*');
    return (0,searches/* searchRequests */.TS)(start, fromStart, { extent: 'contents', isUnanchored: true });
}
function glob({ input }) {
    const pattern = (0,records/* textAt */.$6)(input, 'pattern');
    const globs = pattern === undefined || pattern.startsWith('!') ? undefined : readingsOf(pattern);
    return (0,searches/* searchRequests */.TS)(startOf(input), globs, { extent: 'names' });
}
/** A server's name may hold `__` too. If no known server fits, every `__` is tried. */
function serverTools(name, servers) {
    const known = servers.filter((server) => name.startsWith(`${(0,claude_tools/* serverNameInTools */.zH)(server)}__`));
    const ends = known.length > 0
        ? known.map(({ length }) => length)
        : [...name.matchAll(/(?<=.)_(?=_.)/gs)].map(({ index }) => index);
    const tools = [...new Set(ends)].map((end) => `${name.slice(0, end)}/${name.slice(end + 2)}`);
    // A policy may name the server as its file does, with the dot or the space that the tool's name has lost.
    const isFolded = known.some((server) => server !== (0,claude_tools/* serverNameInTools */.zH)(server));
    return (0,requests/* required */.mw)('mcp', tools).map((request) => ({ ...request, isFolded }));
}
const READERS = {
    Bash: command,
    PowerShell: (...args) => command(...args).map((request) => ({ ...request, isForWindows: true })),
    Monitor(call, servers) {
        const socket = (0,records.at)(call.input, 'ws') ? (0,requests/* required */.mw)('web_fetch', [(0,records.at)(call.input, 'ws', 'url')]) : [];
        return socket.length > 0 && (0,records.at)(call.input, 'command') === undefined
            ? socket
            : [...command(call, servers), ...socket];
    },
    Read: byKey('fs_read', 'file_path', 'notebook_path'),
    LSP: byKey('fs_read', 'filePath', 'file_path'),
    Grep: grep,
    Glob: glob,
    Edit: byKey('fs_write', 'file_path'),
    Write: byKey('fs_write', 'file_path'),
    NotebookEdit: byKey('fs_write', 'notebook_path'),
    WebFetch: byKey('web_fetch', 'url'),
    WebSearch: () => (0,requests/* required */.mw)('web_search', [capabilities/* WHOLE */.Ef]),
    Agent: ({ input }) => (0,requests/* required */.mw)('subagent', [(0,records.at)(input, 'subagent_type') ?? 'general-purpose']),
    // The arguments may hold anything, and must not reach the log.
    Skill: ({ input }) => (0,requests/* required */.mw)('skill', [/[^\s/]\S*/.exec((0,records/* textAt */.$6)(input, 'skill') ?? (0,records/* textAt */.$6)(input, 'command') ?? '')?.[0]]),
    // These two put other agents to work, and their input does not show which.
    Workflow: () => [...(0,requests/* anyResource */.fJ)('workflow'), ...(0,requests/* anyResource */.fJ)('subagent')],
    SendMessage: () => (0,requests/* anyResource */.fJ)('subagent'),
    ReadMcpResourceTool({ tool, input }, servers) {
        const server = (0,records/* textAt */.$6)(input, 'server');
        return server === undefined ? (0,requests/* required */.mw)('mcp', []) : serverTools(`${(0,claude_tools/* serverNameInTools */.zH)(server)}__${tool}`, servers);
    },
};
/** These only report to the user or to the calling agent, or lead to calls that are judged in their turn. */
const NEED_NO_RULE = ['CronCreate', 'EnterWorktree', 'PushNotification'];
function rawRequestsOf(call, servers) {
    const name = claude_tools/* OLD_NAMES */.LP.get(call.tool) ?? call.tool;
    if (Object.hasOwn(READERS, name))
        return READERS[name]?.(call, servers);
    if (name.startsWith('mcp__'))
        return serverTools(name.slice('mcp__'.length), servers);
    return claude_tools/* HARMLESS_TOOLS */.kO.includes(name) || NEED_NO_RULE.includes(name) ? [] : undefined;
}
const requestsOf = (call, servers) => (0,requests/* checked */.KD)(rawRequestsOf(call, servers));

;// CONCATENATED MODULE: ./src/vendors/claude/guard/working-files.ts
/** From the home folder. */
const PLAN = /^plans\/[^/]+\.md$/;
const OF_PROJECT = /^projects\/[^/]+\/([^/]+)\//;
/** In the system's temporary folder. */
const OF_SESSION = /\/claude(?:-\d+)?\/[^/]+\/([^/]+)\/(scratchpad|tasks)\//;
function isWorkingFile({ path, isWritten, home }, session) {
    if (path.startsWith(`${home}/`)) {
        const way = path.slice(home.length + 1);
        const folder = OF_PROJECT.exec(way)?.[1];
        // What is written to the memory steers later sessions, so only reading it is free.
        return PLAN.test(way) || (!isWritten && folder !== undefined && [session, 'memory'].includes(folder));
    }
    const [, owner, kind] = OF_SESSION.exec(path) ?? [];
    return owner !== undefined && owner === session && (!isWritten || kind === 'scratchpad');
}

;// CONCATENATED MODULE: ./src/vendors/claude/guard/runtime.ts




const EVENT = 'PreToolUse';
const SETTINGS = ['.claude/settings.json', '.claude/settings.local.json'];
const ask = (reason) => JSON.stringify({
    hookSpecificOutput: { hookEventName: EVENT, permissionDecision: 'ask', permissionDecisionReason: reason },
});
const claudeRuntime = {
    requestsOf: requestsOf,
    isWorkingFile: isWorkingFile,
    eventOf(data, environment) {
        const [tool, subagent] = [(0,records/* textAt */.$6)(data, 'tool_name'), (0,records/* textAt */.$6)(data, 'agent_type')];
        if ((0,records/* textAt */.$6)(data, 'hook_event_name') !== EVENT || tool === undefined)
            return undefined;
        return {
            engine: ids/* VENDOR_ID */.PB,
            tool,
            input: (0,records.at)(data, 'tool_input'),
            session: (0,records/* textAt */.$6)(data, 'session_id'),
            folder: (0,records/* textAt */.$6)(data, 'cwd'),
            agent: subagent === undefined ? ids/* MAIN_AGENT_ID */.oU : (0,ids/* idOfSubagent */.up)(subagent),
            workspace: (0,records/* textAt */.$6)(environment.CLAUDE_PROJECT_DIR),
            askWith: ask,
        };
    },
    lendsRoles: ids/* MAIN_AGENT_ID */.oU,
    workspaceMarks: SETTINGS,
    configPlaces: ['.mcp.json'],
    configEnding: /\.json$/,
    serversKey: 'mcpServers',
    homeOf: (environment, userHome) => (0,records/* textAt */.$6)(environment.CLAUDE_CONFIG_DIR) ?? `${userHome}/.claude`,
    // Any of these can set `disableAllHooks`, and an edit takes effect in the running session.
    protectedPaths: { inProject: SETTINGS, inHome: ['settings.json'] },
    worktreesFolder: '.claude/worktrees',
};


/***/ }),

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

/***/ 38829:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K2: () => (/* binding */ TOOL_NAMES),
/* harmony export */   LP: () => (/* binding */ OLD_NAMES),
/* harmony export */   UD: () => (/* binding */ capabilityOfTool),
/* harmony export */   f: () => (/* binding */ TOOLS_BY_CAPABILITY),
/* harmony export */   kO: () => (/* binding */ HARMLESS_TOOLS),
/* harmony export */   zH: () => (/* binding */ serverNameInTools),
/* harmony export */   zh: () => (/* binding */ OTHER_TOOLS)
/* harmony export */ });
/** The tools that each capability has, the best known first. */
const TOOLS_BY_CAPABILITY = {
    shell: ['Bash', 'Monitor', 'PowerShell'],
    fs_write: ['Edit', 'Write', 'NotebookEdit'],
    fs_read: ['Read', 'Grep', 'Glob', 'LSP'],
    web_fetch: ['WebFetch'],
    web_search: ['WebSearch'],
    subagent: ['Agent'],
    skill: ['Skill'],
};
/** Tools that act outside the session, and that no capability describes. Each says whether it asks first. */
const OTHER_TOOLS = new Map([
    ...['Artifact', 'Workflow', 'EnterWorktree', 'ShareOnboardingGuide'].map((name) => [name, true]),
    ...['CronCreate', 'RemoteTrigger', 'SendMessage', 'SendUserFile', 'PushNotification', 'ReadMcpResourceTool'].map((name) => [name, false]),
]);
/** Tools that touch nothing outside the session, with those that earlier versions had. */
const HARMLESS_TOOLS = `AskUserQuestion CronDelete CronList EndConversation EnterPlanMode
  ExitPlanMode ExitWorktree ListAgents ListMcpResourcesTool ReportFindings ScheduleWakeup TaskCreate TaskGet TaskList
  TaskOutput TaskStop TaskUpdate TodoWrite ToolSearch WaitForMcpServers TodoRead BashOutput KillShell KillBash
  TeamCreate TeamDelete SubagentHandback StructuredOutput`.split(/\s+/);
/** Earlier names, each with the tool that does its work today. */
const OLD_NAMES = new Map([
    ['Task', 'Agent'],
    ['MultiEdit', 'Edit'],
    ['LS', 'Glob'],
    ['NotebookRead', 'Read'],
    ['SlashCommand', 'Skill'],
]);
const CAPABILITIES = new Map(Object.entries(TOOLS_BY_CAPABILITY).flatMap(([capability, tools]) => tools.map((tool) => [tool, capability])));
const capabilityOfTool = (name) => name.startsWith('mcp__') ? 'mcp' : CAPABILITIES.get(OLD_NAMES.get(name) ?? name);
const TOOL_NAMES = [
    ...CAPABILITIES.keys(),
    ...OTHER_TOOLS.keys(),
    ...HARMLESS_TOOLS,
    ...OLD_NAMES.keys(),
];
/** A server's name as it stands in the names of its tools. */
const serverNameInTools = (name) => name.replace(/[^\w-]/g, '_');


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