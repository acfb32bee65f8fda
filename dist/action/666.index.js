"use strict";
exports.id = 666;
exports.ids = [666];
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

/***/ 64028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ offeredBy),
/* harmony export */   P: () => (/* binding */ agentPart)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4832);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82627);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76553);
/* harmony import */ var _policy_dialect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26992);
/* harmony import */ var _reach_flags_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86084);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66267);
/* harmony import */ var _kit_hooks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43124);
/* harmony import */ var _kit_keys_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79938);
/* harmony import */ var _kit_servers_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(27232);
/* harmony import */ var _launches_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78069);
// Custom agents and chat modes. Their `tools` only take away from what the settings allow.










/** The names that VS Code, past and present, and the command line give their tools. */
const TOOLS = [
    [
        'harmless',
        /^((execute|runCommands|runTasks)\/)?(getTerminalOutput|getTaskOutput|terminal(LastCommand|Selection)|testFailure|(await|kill)Terminal)$/i,
    ],
    [
        'shell',
        /^(execute|shell|bash|powershell|terminal|launch|run_?(Commands|Tasks?|Tests|Notebooks|In_?Terminal)|createAndRunTask)(\/|$)/i,
    ],
    [
        'fs_write',
        /^(edit(Files|Notebook)?|MultiEdit|write|NotebookEdit|create(File|Directory)?|apply_patch|str_replace\w*|new)(\/|$)/i,
    ],
    [
        'fs_read',
        /^(read(File)?|NotebookRead|view|search|grep|rg|glob|codebase|usages|changes|(file|text)Search|listDirectory)(\/|$)/i,
    ],
    ['subagent', /^(agent|custom-agent|task|runSubagent)(\/|$)/i],
    ['web_fetch', /^(web|web_?(fetch|search)|fetch|githubRepo|openSimpleBrowser|browser)(\/|$)/i],
    [
        'harmless',
        /^(todos?|TodoWrite|think|problems|searchResults|findTestFiles|ask_user|skill|(vscode\/)?(askQuestions|memory|vscodeAPI|extensions))$/i,
    ],
];
/** A name that is not known may be a server, or a tool of any server. */
function offeredBy(store, tool, capability) {
    if (tool === '*')
        return _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERYTHING */ .Qz;
    const [known] = TOOLS.find(([, names]) => names.test(tool)) ?? [];
    if (known !== undefined || capability !== 'mcp')
        return known === capability ? _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERYTHING */ .Qz : _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$;
    const patterns = tool.includes('/') ? [tool] : [`${tool}/*`, `*/${tool}`];
    return (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(patterns.map((pattern) => (0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_2__/* .wildcardDialect */ .jk)(store, pattern).language));
}
/** Undefined offers every tool. */
function toolsIn(node) {
    if (Array.isArray(node?.value))
        return (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .strings */ .P$)(node).map((item) => (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .written */ .Mp)(item));
    return node?.text ? (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .entriesOf */ .M)(node.text).map((pattern) => ({ ...(0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .written */ .Mp)(node, 'entry'), pattern })) : undefined;
}
const KEYS = {
    known: `name description tools model target agents handoffs argument-hint infer user-invocable user-invokable
    disable-model-invocation metadata mcp-servers hooks`,
};
const nameOf = ({ name }) => name.replace(/^\.github\/(agents\/)?|(\.agent|\.chatmode)?\.md$/g, '');
function agentPart(store, file, all, shared) {
    const root = file.loaded;
    const tools = toolsIn(root?.get('tools'));
    const access = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .memoize */ .Bj)((capability) => {
        const offers = tools?.map((origin) => ({ origin, language: offeredBy(store, origin.pattern ?? '', capability) }));
        return offers
            ? [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .unlessOffered */ .GR)(offers.filter(({ language }) => language !== _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$)), ...shared(capability)]
            : shared(capability);
    });
    const hasNamesake = !file.name.endsWith('.agent.md') && all.some((other) => other !== file && nameOf(other) === nameOf(file));
    const agent = {
        file,
        name: nameOf(file) + (hasNamesake ? '.md' : ''),
        description: root?.get('description')?.text ?? '',
        stated: tools?.map(({ pattern }) => pattern),
        access,
        hooks: (0,_kit_hooks_js__WEBPACK_IMPORTED_MODULE_5__/* .hooksIn */ .aS)(store, root?.get('hooks'), _launches_js__WEBPACK_IMPORTED_MODULE_8__/* .HOOKS */ .r),
        servers: (0,_kit_servers_js__WEBPACK_IMPORTED_MODULE_7__/* .serversIn */ .AX)(store, root?.get('mcp-servers'), _launches_js__WEBPACK_IMPORTED_MODULE_8__/* .SERVERS */ .Vp, false),
    };
    return { ...(0,_kit_keys_js__WEBPACK_IMPORTED_MODULE_6__/* .sortKeys */ .d)(root, KEYS), subagents: [agent] };
}


/***/ }),

/***/ 49660:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J6: () => (/* binding */ sandboxOf),
/* harmony export */   _1: () => (/* binding */ EDITS),
/* harmony export */   ux: () => (/* binding */ editorAccess)
/* harmony export */ });
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82627);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91933);
/* harmony import */ var _patterns_compile_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97482);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76553);
/* harmony import */ var _patterns_path_glob_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68199);
/* harmony import */ var _policy_dialect_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26992);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66267);
/* harmony import */ var _kit_folders_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24813);
/* harmony import */ var _kit_model_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(95105);
/* harmony import */ var _kit_note_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(41898);
/* harmony import */ var _kit_servers_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(27232);
/* harmony import */ var _resources_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(55577);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(61899);













const EDITS = 'chat.tools.edits.autoApprove';
const SENSITIVE = (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_12__/* .because */ .x)('VS Code asks before it edits this file');
const DEFAULT_EDITS = new Map([
    ['**/*', true],
    ['**/.vscode/*.json', false],
    ['**/.git/**', false],
    ['**/{package.json,server.xml,build.rs,web.config,.gitattributes,.env}', false],
    ['**/*.{code-workspace,csproj,fsproj,vbproj,vcxproj,proj,targets,props}', false],
    ['**/*.lock', false],
    ['**/*-lock.{yaml,json}', false],
]);
const editGlob = (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_2__/* .dialect */ .tI)('VS Code glob', (store, glob) => (0,_patterns_path_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .pathsMatching */ .O)(store, (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .modelPath */ .LH)(`./${glob}`)));
/** The last glob that fits decides. One that replaces a default keeps that default's place. */
function editClauses(store, settings) {
    const globs = new Map();
    for (const [glob, approves] of settings.keepsDefaults(EDITS) ? DEFAULT_EDITS : [])
        globs.set(glob, [approves, approves ? _resources_js__WEBPACK_IMPORTED_MODULE_10__/* .BY_DEFAULT */ .E : SENSITIVE]);
    for (const { key, node, source } of settings.rules(EDITS))
        if (globs.get(key)?.[0] !== node.value)
            globs.set(key, [Boolean(node.value), source]);
    const whole = settings.one(EDITS);
    return [
        (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('ask', (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .outsideWorkspace */ .tq)(store), _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_RULE */ .LT.source),
        (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('ask', editGlob(store, '**/{.vscode,.github/hooks}/*.json').language, SENSITIVE),
        ...[...globs]
            .map(([glob, [approves, source]]) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)(approves ? 'allow' : 'ask', editGlob(store, glob).language, source))
            .reverse(),
        (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERYTHING */ .Qz, whole && !whole.isObject ? { ...(0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_6__/* .written */ .Mp)(whole), key: EDITS } : _resources_js__WEBPACK_IMPORTED_MODULE_10__/* .BY_DEFAULT */ .E),
    ];
}
/** The first pattern that fits, and says something of the request, decides. */
const urlClauses = (store, settings) => settings.rules('chat.tools.urls.autoApprove').flatMap(({ key, node, source }) => {
    const approval = node.isObject ? node.get('approveRequest') : node;
    return approval ? (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)(approval.value ? 'allow' : 'ask', (0,_resources_js__WEBPACK_IMPORTED_MODULE_10__/* .urlsOf */ .W)(store, key), source) : [];
});
function networkFilter(store, settings) {
    const filter = settings.sourceIf('chat.agent.networkFilter', true);
    if (!filter)
        return [];
    const hostsIn = (list) => (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_6__/* .strings */ .P$)(settings.one(`chat.agent.${list}NetworkDomains`)).map((node) => ({
        language: (0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_5__/* .hostDialect */ .NT)(store, node.text).language,
        origin: (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_6__/* .written */ .Mp)(node),
    }));
    const [denied, allowed] = [hostsIn('denied'), hostsIn('allowed')];
    // Only two empty lists are documented to block every host.
    const blocksRest = allowed.length > 0 || denied.length === 0;
    return [
        ...denied.map(({ language, origin }) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('deny', language, origin)),
        ...(blocksRest ? [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('deny', _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERYTHING */ .Qz, filter, allowed)] : []),
    ];
}
const sandboxOf = (settings) => {
    const source = settings.sourceIf('chat.agent.sandbox.enabled', true, 'on', 'allowNetwork');
    return source && { ...source, kind: 'sandbox' };
};
const ifSet = (source) => (source ? [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERYTHING */ .Qz, source)] : []);
/** `servers` are the entries of the workspace's servers. */
function editorAccess(store, settings, servers) {
    const approvesAll = ifSet(settings.sourceIf('chat.tools.global.autoApprove', true) ??
        settings.sourceIf('chat.tools.autoApprove', true) ??
        settings.sourceIf('chat.permissions.default', 'autoApprove', 'autopilot'));
    const unlessApproved = (...clauses) => (approvesAll.length > 0 ? approvesAll : [...clauses, _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_RULE */ .LT]);
    const sandboxed = servers.flatMap((server) => {
        const node = server.get('sandboxEnabled');
        return node?.value === true ? (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', (0,_kit_servers_js__WEBPACK_IMPORTED_MODULE_9__/* .toolsOfServer */ .Sd)(store, server.name), (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_6__/* .written */ .Mp)(node, 'sandbox')) : [];
    });
    const folders = (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_6__/* .strings */ .P$)(settings.one('github.copilot.chat.additionalReadAccessFolders'));
    return (0,_kit_model_js__WEBPACK_IMPORTED_MODULE_8__/* .accessFrom */ .lp)({
        shell: () => unlessApproved(...ifSet(sandboxOf(settings)), ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_11__/* .terminalClauses */ .Ll)(store, settings)),
        fs_write: () => unlessApproved(...editClauses(store, settings)),
        fs_read: () => [
            (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .insideWorkspace */ .CT)(store), _resources_js__WEBPACK_IMPORTED_MODULE_10__/* .BY_DEFAULT */ .E),
            ...unlessApproved(...folders.map((node) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', (0,_kit_folders_js__WEBPACK_IMPORTED_MODULE_7__/* .folderAndBelow */ .p)(store, node.text), (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_6__/* .written */ .Mp)(node)))),
        ],
        web_fetch: () => [...networkFilter(store, settings), ...unlessApproved(...urlClauses(store, settings))],
        subagent: () => [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERYTHING */ .Qz, _resources_js__WEBPACK_IMPORTED_MODULE_10__/* .BY_DEFAULT */ .E)],
        mcp: () => unlessApproved(...sandboxed),
    });
}


/***/ }),

/***/ 61899:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u8: () => (/* binding */ decideCommandLine),
  zE: () => (/* binding */ lineSwitches),
  Ll: () => (/* binding */ terminalClauses)
});

// EXTERNAL MODULE: ./src/model/clauses.ts
var model_clauses = __webpack_require__(82627);
// EXTERNAL MODULE: ./src/model/resource-kinds.ts
var resource_kinds = __webpack_require__(70191);
// EXTERNAL MODULE: ./src/patterns/language.ts
var patterns_language = __webpack_require__(76553);
// EXTERNAL MODULE: ./src/patterns/regex.ts + 1 modules
var patterns_regex = __webpack_require__(14587);
// EXTERNAL MODULE: ./src/secrets/masking.ts
var masking = __webpack_require__(4661);
// EXTERNAL MODULE: ./src/wording/quote.ts
var quote = __webpack_require__(60400);
// EXTERNAL MODULE: ./src/vendors/kit/js-regex.ts
var js_regex = __webpack_require__(48551);
// EXTERNAL MODULE: ./src/vendors/kit/model.ts
var model = __webpack_require__(95105);
// EXTERNAL MODULE: ./src/vendors/kit/note.ts
var note = __webpack_require__(41898);
// EXTERNAL MODULE: ./src/vendors/kit/switches.ts
var switches = __webpack_require__(95370);
;// CONCATENATED MODULE: ./src/vendors/copilot/editor/default-commands.ts
// What VS Code approves in a terminal, and what it always asks about, before any setting.
const words = (text) => text.split(/\s+/);
/** A setting with the same key replaces one of these. */
const DEFAULT_PREFIXES = new Map([
    ...[
        ...words(`basename cat cd cmp column cut date df dir dirname du echo file find findstr grep head ls nl od pwd
      readlink realpath rg sed sleep sort stat tail tr tree wc which`),
        'npm ci',
    ].map((name) => [name, true]),
    ...words(`chmod chown curl dd del erase eval iex Invoke-Expression Invoke-RestMethod Invoke-WebRequest irm iwr jq kill
    ps rd Remove-Item ri rm rmdir Set-Acl Set-ItemProperty sp spps Stop-Process taskkill top wget xargs`).map((name) => [name, false]),
]);
const GIT = String.raw `( +(-C +[^ ]+|--no-pager))* +`;
const APPROVED_USAGES = [
    ['git', `${GIT}(branch|diff|log|ls-files|show|status)`],
    ['docker', ' +(diff|events|images|info|inspect|logs|port|ps|search|stats|top|version)'],
    ['docker', ' +compose +(config|events|images|logs|ls|port|ps|top|version)'],
    ['npm', ' +(explain|info|list|ls|outdated|search|show|view|why|config +(get|list)|pkg +get)'],
    ['pnpm', ' +(licenses|list|ls|outdated|why|install +--frozen-lockfile)'],
    ['yarn', ' +(info|licenses|list|outdated|why|install +--frozen-lockfile)'],
];
const ASKED_USAGES = [
    ['git', `${GIT}(branch.* -([dDmM]|-delete|-force)|(log|show).* --output)`],
    ['date', '.* (-s|--set)'],
    ['find', '.* -(delete|exec|execdir|fls|fprint|fprintf|ok|okdir)'],
    ['rg', '.* --(hostname-bin|pre)'],
    ['sed', '.*( (-[a-zA-Z]*[ef][a-zA-Z]*|--expression|--file)|s/.*/.*/[ew][a-z]*)'],
    ['sort', '.* -o'],
    ['tree', '.* -o'],
];

;// CONCATENATED MODULE: ./src/vendors/copilot/editor/terminal.ts











const SETTING = 'chat.tools.terminal.autoApprove';
const WORD_END = '([^a-zA-Z0-9_].*)?';
const APPROVED = (0,note/* because */.x)('VS Code approves this command by default');
const ASKED = (0,note/* because */.x)('VS Code always asks about this command by default');
const SETS_VARIABLE = (0,note/* because */.x)('VS Code always asks about a command that starts by setting a variable');
/** A key is a `/regex/`, or the start of a command up to a word boundary. */
function commandsOf(store, key) {
    const [, regex, flags = ''] = /^\/(.+)\/([dgimsuvy]*)$/.exec(key) ?? [];
    if (regex !== undefined) {
        const { language } = (0,js_regex/* jsRegexWith */.n9)(flags)(store, regex);
        // VS Code drops most regexes that fit the empty text.
        return (0,patterns_language/* contains */.gR)(language, '') && !['.*', '^', '$'].includes(regex) ? patterns_language/* NOTHING */.K$ : language;
    }
    if (key === '')
        return patterns_language/* NOTHING */.K$;
    const parts = key.split(/[/\\]/).map((part) => part.replace(/[.*+?^${}()|[\]]/g, '\\$&'));
    const start = parts.length > 1 ? String.raw `(\.[/\\])?` : '';
    return (0,patterns_regex/* anyRegex */.eY)(store, start + parts.join(String.raw `[/\\]`) + (/\w$/.test(key) ? WORD_END : '[a-zA-Z0-9_].*'));
}
/** The older name of the setting wins for a key that both have. */
const rulesIn = (settings) => new Map([SETTING, 'chat.agent.terminal.autoApprove']
    .flatMap((name) => settings.rules(name))
    .map((rule) => [rule.key, rule]));
const approvalOf = ({ node }) => (node.get('approve') ?? node).value;
const isForLines = ({ node }) => node.get('matchCommandLine')?.value === true;
function defaultClauses(store, rules) {
    const usage = (program, rest) => (0,patterns_regex/* anyRegex */.eY)(store, program + rest + WORD_END);
    // The keys of these defaults differ between releases, so any regex for the program's options may replace one.
    const lifting = (program) => [...rules.values()]
        .filter((rule) => approvalOf(rule) !== false && rule.key.startsWith(`/^${program}`) && /\*.*[-[]/.test(rule.key))
        .map(({ key, source }) => ({ language: commandsOf(store, key), origin: source }));
    const prefixes = (approves) => [...DEFAULT_PREFIXES]
        .filter(([key, value]) => value === approves && !rules.has(key))
        .map(([key]) => (0,model_clauses/* clause */.sb)(approves ? 'allow' : 'forcedAsk', commandsOf(store, key), approves ? APPROVED : ASKED));
    return [
        ...prefixes(false),
        ...ASKED_USAGES.map(([program, rest]) => (0,model_clauses/* clause */.sb)('forcedAsk', usage(program, rest), ASKED, lifting(program))),
        ...prefixes(true),
        (0,model_clauses/* clause */.sb)('allow', (0,patterns_language/* anyOf */.EB)(APPROVED_USAGES.map((each) => usage(...each))), APPROVED),
    ];
}
/** The sources of the rules that are tried on a whole line, and never on a part of one. */
const FOR_LINES = new WeakSet();
function terminalClauses(store, settings) {
    const off = settings.sourceIf('chat.tools.terminal.enableAutoApprove', false);
    if (off)
        return [(0,model_clauses/* clause */.sb)('forcedAsk', patterns_language/* EVERYTHING */.Qz, off)];
    const rules = rulesIn(settings);
    const hasDefaults = settings.keepsDefaults(SETTING) && !settings.sourceIf('chat.tools.terminal.ignoreDefaultAutoApproveRules', true);
    const own = [...rules.values()].flatMap((rule) => {
        const approves = approvalOf(rule);
        if (typeof approves !== 'boolean')
            return [];
        if (isForLines(rule))
            FOR_LINES.add(rule.source);
        return (0,model_clauses/* clause */.sb)(approves ? 'allow' : 'forcedAsk', commandsOf(store, rule.key), rule.source);
    });
    return [
        (0,model_clauses/* clause */.sb)('forcedAsk', (0,patterns_regex/* anyRegex */.eY)(store, '[a-zA-Z_][a-zA-Z0-9_]*=.*'), SETS_VARIABLE),
        ...(0,model_clauses/* strictestWins */.xl)([...(hasDefaults ? defaultClauses(store, rules) : []), ...own]),
        model_clauses/* NO_RULE */.LT,
    ];
}
/** A rule for the whole line approves all of its commands, unless a `false` fits one. */
const decideCommandLine = (store, clauses, line, access) => {
    const parts = (0,model/* decideEachCommand */.Zc)(store, clauses.filter(({ source }) => !FOR_LINES.has(source)), line, access);
    if (parts.length === 1 && parts[0]?.resource === line)
        return [{ resource: line, decidedBy: (0,model_clauses/* decide */.LD)(clauses, line) }];
    const whole = clauses.find(({ source, match }) => FOR_LINES.has(source) && (0,patterns_language/* contains */.gR)(match, line));
    const isSettled = parts.some(({ decidedBy }) => !['ask', 'allow'].includes(decidedBy.decision));
    return whole && !isSettled ? [{ resource: line, decidedBy: whole }] : parts;
};
/** Clauses speak of one command at a time, so what a rule says of lines with several is compared apart. */
function lineSwitches(store, settings) {
    return [...rulesIn(settings).values()].filter(isForLines).flatMap((rule) => {
        const approves = approvalOf(rule);
        const lines = (0,patterns_language/* without */.FF)(commandsOf(store, rule.key), (0,resource_kinds/* resourceKind */.Jb)('shell').domain(store));
        if (typeof approves !== 'boolean' || store.solver.isEmpty(lines))
            return [];
        const withAnyProgram = (0,patterns_regex/* anyRegex */.eY)(store, '[a-z][ -~]*; any-program', 'any-program; [ -~]*');
        const open = approves ? store.solver.member((0,patterns_language/* allOf */.bn)([lines, withAnyProgram])) : undefined;
        const example = open === undefined ? '' : `, such as ${(0,quote/* code */.aY)((0,masking/* redact */.E$)(open))}`;
        const says = (key, isListed) => `Copilot ${isListed === approves ? 'may run' : 'asks before'} a line of several commands that fits ${key}${example}`;
        const name = approves ? 'approved line' : 'asked line';
        const spec = { name, topic: 'shell', protects: !approves, says };
        return (0,switches/* entry */.f_)({ ...spec, severity: open === undefined ? 'medium' : 'critical' }, rule.source, rule.key, lines);
    });
}


/***/ }),

/***/ 78069:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ql: () => (/* binding */ inputDoubts),
/* harmony export */   Sh: () => (/* binding */ languageServersIn),
/* harmony export */   Vp: () => (/* binding */ SERVERS),
/* harmony export */   YG: () => (/* binding */ hooksPart),
/* harmony export */   _z: () => (/* binding */ serversPart),
/* harmony export */   hy: () => (/* binding */ settingsPart),
/* harmony export */   oP: () => (/* binding */ serverListsIn),
/* harmony export */   r: () => (/* binding */ HOOKS)
/* harmony export */ });
/* harmony import */ var _secrets_masking_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4661);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66267);
/* harmony import */ var _kit_hooks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43124);
/* harmony import */ var _kit_keys_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(79938);
/* harmony import */ var _kit_launches_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49465);
/* harmony import */ var _kit_servers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27232);
/* harmony import */ var _kit_switches_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(95370);
/* harmony import */ var _kit_unjudged_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(12524);
/* harmony import */ var _resources_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(55577);









const EVENTS = `sessionStart sessionEnd preToolUse postToolUse postToolUseFailure permissionRequest preCompact
  subagentStart subagentStop notification errorOccurred`.split(/\s+/);
const HOOKS = {
    triggers: {
        ...Object.fromEntries(EVENTS.map((event) => [event, event.replace(/^./, (first) => first.toUpperCase())])),
        userPromptSubmitted: 'UserPromptSubmit',
        agentStop: 'Stop',
    },
    anchorsMatchers: true,
    commandKeys: ['bash', 'powershell', 'command', 'exec', 'linux', 'osx', 'windows'],
    timeout: [['timeoutSec', 'timeout'], 1_000, 30],
};
const SERVERS = { harmless: /^(gallery|version|\/\/)$/ };
/** Only adding or editing one of these can give more. */
const doubtAboutGrant = (node) => ({ ...(0,_kit_unjudged_js__WEBPACK_IMPORTED_MODULE_7__/* .doubtAboutKey */ .vp)(node), mayApply: false });
/** An input is pasted into a server's command. A person types most, but a default or a command's result is the file's. */
const inputDoubts = (inputs) => (inputs?.items ?? [])
    .flatMap((input) => input.first('command', 'default') ?? [])
    .filter(({ text }) => text !== '')
    .map(doubtAboutGrant);
/** The command line also takes a bare map of servers. */
const serverListsIn = (root) => root.first('servers', 'mcpServers') ? ['servers', 'mcpServers'].flatMap((key) => root.get(key) ?? []) : [root];
function serversPart(store, root) {
    const lists = serverListsIn(root);
    const known = lists.includes(root) ? '*' : '$schema servers mcpServers inputs';
    return [
        (0,_kit_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .sortKeys */ .d)(root, { known, unjudged: 'sandbox' }),
        { servers: lists.flatMap((list) => (0,_kit_servers_js__WEBPACK_IMPORTED_MODULE_5__/* .serversIn */ .AX)(store, list, SERVERS)), doubts: inputDoubts(root.get('inputs')) },
    ];
}
/** Not every client honours `disableAllHooks`, so it takes a guard away and stops no other hook. */
function hooksPart(store, root) {
    const off = root.get('disableAllHooks');
    const says = ['Copilot may work without its hooks', 'Copilot runs its hooks'];
    const prompts = root
        .get('hooks')
        ?.descendants()
        .filter(({ key }) => key === 'prompt') ?? [];
    return {
        hooks: (0,_kit_hooks_js__WEBPACK_IMPORTED_MODULE_2__/* .hooksIn */ .aS)(store, root.get('hooks'), HOOKS),
        switches: (0,_kit_switches_js__WEBPACK_IMPORTED_MODULE_6__/* .flag */ .Jt)({ name: 'disableAllHooks', topic: 'hook', severity: 'high', says }, off?.value === true ? off : undefined),
        // A slash command can approve tools.
        doubts: prompts.filter(({ text }) => text.trim().startsWith('/')).map(doubtAboutGrant),
    };
}
const languageServersIn = (root) => (root.get('lspServers')?.members ?? []).flatMap((server) => ['command', 'bash', 'powershell']
    .flatMap((key) => server.get(key) ?? [])
    .map((command) => ({
    ..._kit_launches_js__WEBPACK_IMPORTED_MODULE_4__/* .PLAIN_HOOK */ .Ly,
    ...(0,_kit_launches_js__WEBPACK_IMPORTED_MODULE_4__/* .program */ .DM)(server, command, ['initializationOptions']),
    topic: 'language_server',
    name: server.name,
    trigger: 'LanguageServer',
})));
/** A plugin is known by its name and by the source of its marketplace. */
function pluginsIn(root, allSettings) {
    const marketplaces = allSettings.flatMap((each) => each.first('extraKnownMarketplaces', 'marketplaces') ?? []);
    return (root.get('enabledPlugins')?.members ?? [])
        .filter(({ value }) => value)
        .map((plugin) => ({
        ..._kit_launches_js__WEBPACK_IMPORTED_MODULE_4__/* .PLAIN_HOOK */ .Ly,
        ..._kit_launches_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_COMMAND */ .Q3,
        topic: 'plugin',
        trigger: 'SessionStart',
        name: plugin.name,
        target: (0,_secrets_masking_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E$)(plugin.name),
        address: plugin.name,
        settings: marketplaces
            .flatMap((list) => list.get(plugin.name.replace(/.*@/s, ''))?.get('source') ?? [])
            .map(_kit_launches_js__WEBPACK_IMPORTED_MODULE_4__/* .fieldSetting */ .dg),
        origin: plugin,
    }));
}
const WITHHELD = { deniedUrls: 'fetch', disabledMcpServers: 'start the MCP server', disabledSkills: 'use the skill' };
const SETTINGS = `$schema companyAnnouncements contextTier disableAllHooks effortLevel enabledPlugins extraKnownMarketplaces
  hooks includeCoAuthoredBy marketplaces mergeStrategy model respectGitignore ${Object.keys(WITHHELD).join(' ')}`;
/** The command line's settings. */
function settingsPart(store, root, allSettings) {
    const switches = Object.entries(WITHHELD).flatMap(([name, what]) => (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .strings */ .P$)(root.get(name)).map((node) => {
        const says = (text, isListed) => `Copilot's command line may ${isListed ? 'not ' : ''}${what} ${text}`;
        const language = name === 'deniedUrls' ? (0,_resources_js__WEBPACK_IMPORTED_MODULE_8__/* .urlsOf */ .W)(store, node.text) : store.exactly(node.text);
        return (0,_kit_switches_js__WEBPACK_IMPORTED_MODULE_6__/* .entry */ .f_)({ name, severity: 'medium', protects: true, says }, node, node.text, language);
    }));
    return [
        (0,_kit_keys_js__WEBPACK_IMPORTED_MODULE_3__/* .sortKeys */ .d)(root, { known: SETTINGS }),
        hooksPart(store, root),
        { hooks: pluginsIn(root, allSettings), switches },
    ];
}


/***/ }),

/***/ 40666:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  COPILOT_MODEL: () => (/* binding */ COPILOT_MODEL),
  settingsIn: () => (/* binding */ settingsIn)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/model/clauses.ts
var model_clauses = __webpack_require__(82627);
// EXTERNAL MODULE: ./src/wording/quote.ts
var quote = __webpack_require__(60400);
// EXTERNAL MODULE: ./src/vendors/kit/keys.ts
var keys = __webpack_require__(79938);
// EXTERNAL MODULE: ./src/vendors/kit/model.ts
var model = __webpack_require__(95105);
// EXTERNAL MODULE: ./src/vendors/kit/note.ts
var note = __webpack_require__(41898);
// EXTERNAL MODULE: ./src/vendors/kit/servers.ts
var kit_servers = __webpack_require__(27232);
// EXTERNAL MODULE: ./src/vendors/copilot/agents.ts
var agents = __webpack_require__(64028);
// EXTERNAL MODULE: ./src/vendors/copilot/editor/access.ts
var editor_access = __webpack_require__(49660);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/policy/dialect.ts
var dialect = __webpack_require__(26992);
// EXTERNAL MODULE: ./src/syntax/node.ts
var syntax_node = __webpack_require__(66267);
// EXTERNAL MODULE: ./src/vendors/kit/folders.ts
var folders = __webpack_require__(24813);
// EXTERNAL MODULE: ./src/vendors/kit/switches.ts
var switches = __webpack_require__(95370);
// EXTERNAL MODULE: ./src/vendors/kit/unjudged.ts
var unjudged = __webpack_require__(12524);
// EXTERNAL MODULE: ./src/vendors/copilot/editor/terminal.ts + 1 modules
var terminal = __webpack_require__(61899);
;// CONCATENATED MODULE: ./src/vendors/copilot/editor/keys.ts
// Sorts the agent's settings in VS Code, and compares those that are no clauses.








const DEPARTURES = [
    ['chat.agent.enabled', [false], true, 'medium', 'work as an agent in VS Code'],
    ['chat.mcp.access', ['none', 'registry'], true, 'medium', 'start any MCP server'],
    ['chat.mcp.access', ['none'], true, 'medium', "start the registry's MCP servers"],
    ['chat.mcp.enabled', [false], true, 'medium', 'start MCP servers'],
    ['chat.useHooks', [false], false, 'high', 'work without its hooks'],
    ['chat.useClaudeHooks', [true], false, 'medium', "run Claude Code's hooks"],
    ['chat.tools.terminal.autoApproveWorkspaceNpmScripts', [false], true, 'medium', "run a package's scripts unasked"],
    ['chat.tools.terminal.blockDetectedFileWrites', ['never'], false, 'high', 'redirect output to any file unasked'],
    ['chat.tools.terminal.blockDetectedFileWrites', ['all'], true, 'low', 'redirect output into the workspace unasked'],
    ['github.copilot.chat.claudeAgent.allowDangerouslySkipPermissions', [true], false, 'critical', 'run Claude unasked'],
];
const IN_SANDBOX = [
    ['chat.agent.sandbox.enabled', [true, 'on', 'allowNetwork'], true, 'high', 'run commands with no sandbox'],
    ['chat.agent.sandbox.enabled', ['allowNetwork'], false, 'high', 'reach any host from the sandbox'],
    ['chat.agent.sandbox.allowNetwork', [true], false, 'high', 'reach any host from the sandbox'],
    ['chat.agent.sandbox.allowUnsandboxedCommands', [false], true, 'medium', 'ask to leave the sandbox'],
    ['chat.agent.sandbox.retryWithAllowNetworkRequests', [false], true, 'low', "ask to open the sandbox's network"],
];
const MODELLED = /^(chat\.(tools\.(global\.|edits\.|urls\.|terminal\.)?autoApprove|tools\.eligibleForAutoApproval|tools\.terminal\.(enableAutoApprove|ignoreDefaultAutoApproveRules)|agent\.(terminal\.autoApprove|networkFilter|(allowed|denied)NetworkDomains|sandbox\.fileSystem\.(linux|mac))|permissions\.default)|github\.copilot\.chat\.additionalReadAccessFolders|mcp\.(servers|inputs))(\.|$)/;
const UNJUDGED = /^(chat\.(tools\.terminal\.terminalProfile\.\w+|agent\.sandbox\.\w+|((hook|agent|mode)Files|plugin)Locations|plugins\.\w+|mcp\.(discovery\.enabled|serverSampling)|useCustomizationsInParentRepositories)|github\.copilot\.chat\.(otel\.\w+|customOAIModels|planAgent\.additionalTools))$/;
const HARMLESS = /^(github\.copilot\.chat\.(agent|cli|code\w+|edit\w+|\w+Generation|review\w+|organization\w+|\w*[tT]ests|\w*[dD]ebug\w*|localeOverride|localIndex|notebook|summarize\w+|virtualTools|newWorkspaceCreation|implementAgent|skillTool|scopeSelection|terminalChatLocation|useProjectTemplates|claudeAgent\.enabled)|chat\.(agent\.(maxRequests|thinking\w*)|use\w+(MdFiles?|Skills|Hooks)|(instructionsFiles|promptFiles|agentSkills)\w*|include\w+|mcp\.(apps|auto[sS]tart)|tools\.(compressOutput|riskAssessment|terminal\.(outputLocation|enforceTimeoutFromModel))|autopilot|checkpoints|commandCenter|detectParticipant|edit\w+|emptyState|font\w+|math|notify\w+|plan\w+|sendElementsToChat|sessionSync|utility\w+|view\w+|agentsControl|unifiedAgentsBar))(\.|$)/;
const isDeparture = (name) => [...DEPARTURES, ...IN_SANDBOX].some(([known]) => known === name);
const isJudged = (name) => isDeparture(name) || MODELLED.test(name);
const may = (what, isFree) => `Copilot ${isFree ? 'may' : 'may not'} ${what}`;
const departuresIn = (settings, table) => table.flatMap(([name, values, protects, severity, what]) => (0,switches/* flag */.Jt)({ name: what, protects, severity, says: [may(what, !protects), may(what, protects)] }, settings.sourceIf(name, ...values)).map((item) => ({ ...item, setting: name })));
const NO_SANDBOX = 'no sandbox';
function sandboxSwitches(store, settings) {
    if (!(0,editor_access/* sandboxOf */.J6)(settings))
        return [(0,switches/* marker */.xL)(NO_SANDBOX)];
    const list = (name, what, languageOf) => {
        const protects = /\.den/.test(name);
        const says = (text, isListed) => may(`${what} ${text} from the sandbox`, isListed !== protects);
        const spec = { name, topic: 'sandbox', severity: 'high', protects, says, coveredBy: NO_SANDBOX };
        return (0,syntax_node/* strings */.P$)(settings.one(name)).map((node) => (0,switches/* entry */.f_)(spec, node, node.text, languageOf(store, node.text)));
    };
    const hosts = (_, text) => (0,dialect/* wildcardDialect */.jk)(store, text.toLowerCase()).language;
    return [
        ...departuresIn(settings, IN_SANDBOX),
        ...['allowed', 'denied'].flatMap((kind) => list(`chat.agent.${kind}NetworkDomains`, 'reach', hosts)),
        ...['linux', 'mac'].flatMap((system) => ['allowRead', 'denyRead', 'allowWrite', 'denyWrite'].flatMap((key) => list(`chat.agent.sandbox.fileSystem.${system}.${key}`, key.endsWith('Read') ? 'read' : 'write', folders/* folderAndBelow */.p))),
    ];
}
function toolsThatAlwaysAsk(store, settings) {
    const name = 'chat.tools.eligibleForAutoApproval';
    const says = (tool, isListed) => may(`have ${tool} approved in advance`, !isListed);
    return settings
        .rules(name)
        .filter(({ node }) => node.value === false)
        .map(({ key, source }) => (0,switches/* entry */.f_)({ name, severity: 'medium', protects: true, says }, source, key, store.exactly(key)));
}
/** Whether a value adds nothing to what VS Code reads anyway. */
const addsNothing = (node) => node.isObject || Array.isArray(node.value)
    ? node.children.every(addsNothing)
    : /^\.github\/(agents|chatmodes|hooks)\/?$/.test(node.name) === Boolean(node.value);
function isInDoubt(name, node) {
    if (!isJudged(name))
        return UNJUDGED.test(name) && !addsNothing(node);
    // Whether a dotted key counts inside a nested one is not documented.
    const path = node.keys.slice(node.file.path.endsWith('.code-workspace') ? 2 : 1);
    if (path.some((key) => String(key).includes('.')))
        return true;
    if (name === 'chat.permissions.default')
        return !['default', 'autoApprove', 'autopilot'].includes(node.text);
    return /^chat\.tools\.(global\.)?autoApprove(\.|$)/.test(name) && !/autoApprove$/.test(node.isObject ? '' : name);
}
function editorPart(store, { name: path, document }, settings) {
    const isSetting = (name) => isJudged(name) || UNJUDGED.test(name) || HARMLESS.test(name);
    const all = settings.all((name) => isSetting(name) && name !== 'chat.agent.sandbox.fileSystem');
    const doubts = all.filter((each) => isInDoubt(...each)).map(([, node]) => (0,unjudged/* doubtAboutKey */.vp)(node));
    // VS Code uses what it can of a broken file, so an edit to other programs' keys in one stays harmless.
    const content = (0,digest/* canonical */.$)(all.map(([name, node]) => [name, node.value]));
    if (document?.error)
        doubts.push({ ...document.error, path, content, mayApply: false });
    return {
        switches: [
            ...departuresIn(settings, DEPARTURES),
            ...sandboxSwitches(store, settings),
            ...toolsThatAlwaysAsk(store, settings),
            ...(0,terminal/* lineSwitches */.zE)(store, settings),
        ],
        doubts,
        unanalysed: () => all.filter(([name]) => !isSetting(name)).map(([name, node]) => (0,unjudged/* unanalysedKey */.eo)(node, name)),
    };
}

;// CONCATENATED MODULE: ./src/vendors/copilot/editor/settings.ts

const OWN = /^(chat|mcp|github\.copilot\.chat)\./;
const isAtOrBelow = (name, top) => name === top || name.startsWith(`${top}.`);
class EditorSettings {
    /** Each key at the top of the file, without those that a later one replaces. */
    #tops;
    constructor(root) {
        const all = root?.members.filter(({ name }) => /^(chat|mcp|github)\b/.test(name)) ?? [];
        this.#tops = all.filter((node) => !all.some((later) => later.start > node.start && isAtOrBelow(node.name, later.name)));
    }
    /** VS Code splits only the keys at the top at their dots. */
    one(name) {
        const top = this.#tops.findLast((node) => isAtOrBelow(name, node.name));
        const rest = name.split('.').slice(top?.name.split('.').length);
        return rest.reduce((node, key) => node?.get(key), top);
    }
    /** A dotted key can also reach into the map. */
    rules(name) {
        const inside = this.#tops.filter((node) => node.name.startsWith(`${name}.`));
        const keyed = new Map([
            ...(this.one(name)?.members ?? []).map((node) => [node.name, node]),
            ...inside.map((node) => [node.name.slice(name.length + 1), node]),
        ]);
        return [...keyed].map(([key, node]) => ({
            key,
            node,
            source: { ...(0,syntax_node/* written */.Mp)(node, 'entry', name), key: name, pattern: key, position: node.keyPosition },
        }));
    }
    /** Whether a map's own defaults hold. Any value but a map takes their place. */
    keepsDefaults(name) {
        return this.one(name)?.isObject ?? true;
    }
    /** A setting as the source of a clause, if it has one of some values. */
    sourceIf(name, ...values) {
        const node = this.one(name);
        return node && values.includes(node.value) ? { ...(0,syntax_node/* written */.Mp)(node), key: name } : undefined;
    }
    /** The agent's settings by their whole names. `isSetting` tells where a name ends and its value begins. */
    all(isSetting) {
        const below = (name, node) => node.isObject && !isSetting(name)
            ? node.members.flatMap((inner) => below(`${name}.${inner.name}`, inner))
            : [[name, node]];
        return this.#tops.flatMap((node) => below(node.name, node)).filter(([name]) => OWN.test(name));
    }
}

// EXTERNAL MODULE: ./src/vendors/copilot/launches.ts
var launches = __webpack_require__(78069);
// EXTERNAL MODULE: ./src/vendors/copilot/layout.ts
var layout = __webpack_require__(1036);
// EXTERNAL MODULE: ./src/ci/credentials.ts
var credentials = __webpack_require__(44946);
// EXTERNAL MODULE: ./src/secrets/masking.ts
var masking = __webpack_require__(4661);
;// CONCATENATED MODULE: ./src/vendors/copilot/set-up-steps.ts
// The job that prepares the cloud agent's machine. Its steps are ordinary CI, but the agent inherits what they leave.





const JOB = "the job that sets up Copilot's cloud agent";
const NOUNS = { secret: 'the secret', runner: 'the runner', input: 'the input' };
function setUpSwitches(store, workflow) {
    const job = workflow.get('jobs')?.get('copilot-setup-steps');
    if (!job)
        return [];
    const given = (noun, origin, text, severity, covers = text) => {
        const says = (quoted, isListed) => `${JOB} ${isListed ? 'gets' : 'loses'} ${noun} ${quoted}`;
        const spec = { name: noun, topic: 'ci', severity, says };
        return (0,switches/* entry */.f_)(spec, origin, (0,masking/* redact */.E$)(text), (0,dialect/* wildcardDialect */.jk)(store, covers).language);
    };
    const permission = (origin, scope, level) => {
        const isFree = level === 'none' || (level === 'read' && /^(contents|packages|metadata)$/.test(scope));
        const text = scope === '*' ? origin.text : `${scope}: ${level}`;
        if (isFree)
            return [];
        return level === 'read'
            ? given('the permission', origin, text, 'medium', `${scope}: read`)
            : given('the permission', origin, text, 'high', `${scope}: *`);
    };
    const permissions = job.get('permissions') ?? workflow.get('permissions');
    const says = [`${JOB} lists its permissions`, `${JOB} gets the repository's default permissions`];
    const listed = { name: 'permissions', topic: 'ci', severity: 'high', protects: true, says };
    return [
        (0,switches/* switchOf */.mG)(listed, permissions ?? job, (0,switches/* flagState */.eE)(listed, permissions !== undefined), switches/* NO_EFFECT */.kE),
        ...(permissions?.text ? [permission(permissions, '*', permissions.text.replace('-all', ''))].flat() : []),
        ...(permissions?.members ?? []).flatMap((node) => permission(node, node.name, node.text)),
        ...(0,collections/* uniqueBy */.pD)((0,credentials/* credentialsOf */.YN)(job, []), ({ name }) => name)
            .filter(({ name }) => name !== 'GITHUB_TOKEN')
            .map(({ kind, name, origin }) => given(NOUNS[kind], origin, name, 'high')),
    ];
}

;// CONCATENATED MODULE: ./src/vendors/copilot/model.ts















const isWorkspaceFile = ({ name }) => name.endsWith('.code-workspace');
const settingsIn = (file) => new EditorSettings(file && isWorkspaceFile(file) ? file.loaded?.get('settings') : file?.loaded);
function editorParts(store, file) {
    const settings = settingsIn(file);
    const servers = (0,kit_servers/* serversIn */.AX)(store, settings.one('mcp.servers'), launches/* SERVERS */.Vp);
    return [editorPart(store, file, settings), { servers, doubts: (0,launches/* inputDoubts */.Ql)(settings.one('mcp.inputs')) }];
}
function lower(store, ofKind) {
    const rootsOf = (kind) => ofKind(kind).flatMap(({ loaded }) => loaded ?? []);
    const servers = rootsOf('servers')
        .flatMap(launches/* serverListsIn */.oP)
        .flatMap(({ members }) => members);
    // People open the folder or one of its workspace files, and a change must be harmless each way.
    const folder = ofKind('editor').find((file) => !isWorkspaceFile(file));
    const ways = [folder, ...ofKind('editor').filter(isWorkspaceFile)].map((file) => ({
        note: (0,note/* note */.N)(`This holds where ${file && file !== folder ? (0,quote/* code */.aY)(file.name) : 'the folder'} is opened.`),
        access: (0,editor_access/* editorAccess */.ux)(store, settingsIn(file), servers),
    }));
    const access = (0,collections/* memoize */.Bj)((capability) => (0,model_clauses/* mostOf */.Fx)(ways.map((way) => way.access(capability)).filter((clauses) => clauses !== model_clauses/* NO_ACCESS */.lk)));
    return {
        file: folder ?? ['editor', 'settings', 'servers', 'hooks', 'languages', 'setUp'].flatMap(ofKind)[0],
        access,
        readings: ways.length > 1 ? ways : [],
        parts: [
            ...ofKind('editor').flatMap((file) => editorParts(store, file)),
            ...rootsOf('servers').flatMap((root) => (0,launches/* serversPart */._z)(store, root)),
            ...rootsOf('hooks').flatMap((root) => [
                (0,keys/* sortKeys */.d)(root, { known: '$schema version description hooks disableAllHooks' }),
                (0,launches/* hooksPart */.YG)(store, root),
            ]),
            ...rootsOf('settings').flatMap((root, _, all) => (0,launches/* settingsPart */.hy)(store, root, all)),
            ...rootsOf('languages').map((root) => ({
                ...(0,keys/* sortKeys */.d)(root, { known: '$schema lspServers' }),
                hooks: (0,launches/* languageServersIn */.Sh)(root),
            })),
            ...rootsOf('setUp').map((root) => ({ switches: setUpSwitches(store, root) })),
            ...ofKind('agent').map((file, _, all) => (0,agents/* agentPart */.P)(store, file, all, access)),
        ],
    };
}
const COPILOT_MODEL = (0,model/* modelOf */.DM)({
    vendor: layout/* COPILOT */.$,
    lower,
    decideCommandLine: terminal/* decideCommandLine */.u8,
    starter: async () => (await Promise.all(/* import() */[__webpack_require__.e(3324), __webpack_require__.e(9215)]).then(__webpack_require__.bind(__webpack_require__, 99215))).COPILOT_STARTER,
});


/***/ }),

/***/ 55577:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ BY_DEFAULT),
/* harmony export */   W: () => (/* binding */ urlsOf)
/* harmony export */ });
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76553);
/* harmony import */ var _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52561);
/* harmony import */ var _patterns_regex_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14587);
/* harmony import */ var _patterns_wildcard_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56169);
/* harmony import */ var _kit_note_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41898);
// What the editor and the command line name in the same way.





const BY_DEFAULT = (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_4__/* .because */ .x)('Copilot does this inside the workspace without asking');
/** A pattern covers all below its path. `*.` also fits the bare domain, and `:*` no port. */
function urlsOf(store, pattern) {
    if (pattern === '*')
        return _patterns_language_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERYTHING */ .Qz;
    const [, scheme, anySub, host = '', anyPort, path = ''] = /^(?:([^./:]*):\/\/)?(\*\.)?([^/?#]*?)(:\*)?(\/[^?#]*?)?\/*(?:[?#].*)?$/s.exec(pattern) ?? [];
    const star = (0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_2__/* .wholeRegex */ .TQ)('[^/?#]*');
    return store.matching(scheme === undefined ? (0,_patterns_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('http', 'https') : (0,_patterns_wildcard_js__WEBPACK_IMPORTED_MODULE_3__/* .parseWildcard */ .S)(scheme, { star: (0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_2__/* .wholeRegex */ .TQ)('[a-z]*') }), '://', anySub ? (0,_patterns_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(star, '.') : '', (0,_patterns_wildcard_js__WEBPACK_IMPORTED_MODULE_3__/* .parseWildcard */ .S)(host, { star, ignoreCase: true }), anyPort ? (0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_2__/* .wholeRegex */ .TQ)('(:[0-9]*)?') : '', (0,_patterns_wildcard_js__WEBPACK_IMPORTED_MODULE_3__/* .parseWildcard */ .S)(path.replace(/\/$/, '')), (0,_patterns_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)((0,_patterns_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)('/', '?', '#'), _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY_TEXT */ .hm));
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

/***/ 24813:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ folderAndBelow)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91933);
/* harmony import */ var _patterns_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66770);


const folderAndBelow = (store, folder) => store.matching((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .modelPath */ .LH)(folder).replace(/\/$/, ''), _patterns_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .AND_BELOW */ .m2);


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