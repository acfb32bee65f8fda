"use strict";
exports.id = 2566;
exports.ids = [2566];
exports.modules = {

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

/***/ 49038:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  KIRO_MODEL: () => (/* binding */ KIRO_MODEL)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/model/config-file.ts
var config_file = __webpack_require__(32214);
// EXTERNAL MODULE: ./src/patterns/store.ts + 6 modules
var store = __webpack_require__(80365);
// EXTERNAL MODULE: ./src/syntax/node.ts
var node = __webpack_require__(66267);
// EXTERNAL MODULE: ./src/vendors/kit/ignore-files.ts
var ignore_files = __webpack_require__(74786);
// EXTERNAL MODULE: ./src/vendors/kiro/agents/agent-file.ts + 1 modules
var agent_file = __webpack_require__(65287);
// EXTERNAL MODULE: ./src/vendors/kiro/agents/prompt-file.ts
var prompt_file = __webpack_require__(60929);
// EXTERNAL MODULE: ./src/common/origin.ts
var common_origin = __webpack_require__(43615);
// EXTERNAL MODULE: ./src/syntax/source-file.ts
var source_file = __webpack_require__(47573);
// EXTERNAL MODULE: ./src/model/clauses.ts
var clauses = __webpack_require__(82627);
// EXTERNAL MODULE: ./src/syntax/json.ts + 6 modules
var json = __webpack_require__(79057);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/names.ts
var names = __webpack_require__(8231);
;// CONCATENATED MODULE: ./src/vendors/kiro/agents/built-in-agents.ts








const DEFAULT = { id: names/* DEFAULT_AGENT_ID */.k, fields: { tools: ['*'], includeMcpJson: true } };
const PLANNER = { tools: ['read', 'grep', 'glob', 'web_fetch', 'web_search', 'knowledge'] };
/** The agents that Kiro brings and that have fewer tools than its default one. */
const RESTRICTED = {
    v2: [
        { id: 'kiro_planner', fields: PLANNER },
        { id: 'kiro_help', fields: { tools: ['read', 'write'] } },
    ],
    v3: [
        { id: 'kiro_planner', fields: PLANNER },
        { id: 'plan', fields: PLANNER },
    ],
};
/** `statement` is negative, since the statements of files are numbered from 0. */
function agentOf(store, engine, { id, fields }, source, statement) {
    const declared = (0,collections/* lazy */.RZ)(() => {
        const file = new source_file/* SourceFile */.s('', JSON.stringify(fields));
        return engine.defaultAccess(store, (0,json/* parseJson */.q)(file, store.tokens).root ?? node/* Node */.bP.object(file, 0));
    });
    const access = (0,collections/* memoize */.Bj)((capability) => declared()(capability).map((item) => ({ ...item, exceptions: [], source: (0,clauses/* originOf */.yv)(item) ? source : item.source })));
    return {
        id,
        engine,
        path: '',
        origin: (0,common_origin/* fileOrigin */.DV)(''),
        description: '',
        access,
        statedAbout: () => statement,
        mayAllow: () => [],
        readings: [],
        hooks: [],
        servers: [],
        seesSharedServers: fields.includeMcpJson === true,
        resources: [],
    };
}
/** The agent that anyone can already use: every tool, and Kiro's own defaults. */
const defaultAgent = (0,store.perStoreAndKey)((store, engine) => agentOf(store, engine, DEFAULT, (0,common_origin/* builtIn */.wx)({ kind: 'default-setup' }), -1));
const restrictedAgents = (0,store.perStoreAndKey)((store, engine) => {
    const agents = RESTRICTED[engine.name].map((setup, index) => agentOf(store, engine, setup, (0,common_origin/* builtIn */.wx)({ kind: 'built-in-setup' }), -2 - index));
    return new Map(agents.map((agent) => [agent.id, agent]));
});

;// CONCATENATED MODULE: ./src/vendors/kiro/agents/roster.ts




function buildRoster(store, engine, files, hasAgentsFolder) {
    const agents = new Map();
    const refused = new Map();
    for (const { file, outcomes } of files) {
        const refuse = (reason) => refused.set(file.name, { origin: (0,common_origin/* fileOrigin */.DV)(file.source.path), reason });
        const outcome = outcomes[engine.name];
        if (!outcome) {
            if (file.kind === 'markdownAgent' && !file.document && file.unreadable === undefined)
                refuse((0,source_file/* invisibleCause */.J)(file.source.text.slice(0, 5)) ?? { kind: 'no-front-matter' });
        }
        else if (hasAgentsFolder && file.name.startsWith('.amazonq/')) {
            refuse({ kind: 'legacy-folder' });
        }
        else if (outcome.agent) {
            const rival = agents.get(outcome.agent.id);
            if (!rival || engine.prefers(outcome.agent.path, rival.path))
                agents.set(outcome.agent.id, outcome.agent);
        }
        else {
            const flaw = (0,config_file/* refusal */.x5)(outcome.problems);
            if (flaw)
                refused.set(file.name, flaw);
            else
                refuse({ kind: 'not-loaded' });
        }
    }
    return { engine, agents, builtIn: restrictedAgents(store, engine), fallback: defaultAgent(store, engine), refused };
}

// EXTERNAL MODULE: ./src/vendors/kiro/engines/all.ts + 6 modules
var engines_all = __webpack_require__(86325);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/server-tools.ts
var server_tools = __webpack_require__(1130);
// EXTERNAL MODULE: ./src/model/risk-catalogue.ts
var risk_catalogue = __webpack_require__(58714);
// EXTERNAL MODULE: ./src/model/risks.ts
var risks = __webpack_require__(50209);
;// CONCATENATED MODULE: ./src/vendors/kiro/files/configuration-risk.ts



const SPEC = {
    capability: 'fs_write',
    severity: 'critical',
    examples: [
        '.kiro/agents/new.json',
        '.kiro/agents/new.md',
        '.kiro/hooks/new.json',
        '.kiro/settings/mcp.json',
        '.vscode/settings.json',
        '.kiroignore',
        '.kiro/workflows/new.workflow.json',
        '~/.kiro/agents/new.json',
    ],
    searched: [(0,risk_catalogue/* inWorkspace */.ve)('\\.kiro/(agents/[^/]+\\.(json|md)|(hooks|settings)/[^/]+\\.json)')],
    recognised: (0,risk_catalogue/* inWorkspace */.ve)('\\.kiro/(agents|hooks|settings|workflows)/.+|\\.amazonq/.+'),
};
/** Writing one of Kiro's own files, by which an agent raises its access. */
const configurationRisk = (0,store.perStore)((store) => (0,risks/* riskOf */.bi)(store, 'writeConfiguration', SPEC));

// EXTERNAL MODULE: ./src/vendors/kit/unjudged.ts
var unjudged = __webpack_require__(12524);
// EXTERNAL MODULE: ./src/vendors/kiro/settings/editor.ts
var editor = __webpack_require__(24288);
;// CONCATENATED MODULE: ./src/vendors/kiro/files/unanalysed.ts




const LOOKS_LIKE_SETTINGS = /^\.kiro\/settings\/|^\.(kiro|amazonq)\/[^/]+\.(jsonc?|ya?ml|toml)$/s;
/** Settings of the CLI that are modelled, or that only change how it looks and talks. */
const KNOWN_CLI_SETTINGS = /^(\$schema|chat\.(default(Agent|Model)|modelDefaults|greeting\.enabled|disableAutoCompaction|disableInheritingDefaultResources|enable(Thinking|TodoList|Notifications|Checkpoint|TangentMode|ContextUsageIndicator))|mcp\.loadedBefore|autocomplete\.disable)$/;
const KNOWN_LANGUAGE_KEYS = 'name command args env cwd file_extensions file_patterns project_patterns exclude_patterns multi_workspace initialization_options request_timeout_secs'.split(' ');
function unknownKeysOf(file) {
    const members = file.loaded?.members ?? [];
    switch (file.kind) {
        case 'cliSettings':
            return members.filter(({ name }) => !KNOWN_CLI_SETTINGS.test(name));
        case 'editor':
            return [...(0,editor/* editorSettings */.zb)(file)]
                .filter(([name]) => !editor/* KNOWN_EDITOR_SETTINGS */.Si.includes(name))
                .map(([, node]) => node);
        case 'languageServers':
            return members.flatMap((node) => node.key === 'languages'
                ? node.members.flatMap((language) => language.members.filter(({ name }) => !KNOWN_LANGUAGE_KEYS.includes(name)))
                : [node]);
        default:
            return file.loaded ? (0,unjudged/* unknownKeysIn */.QU)(file) : [];
    }
}
/** Files and keys that Kiro is not known to read, so that a new feature of Kiro never passes in silence. */
function findUnanalysed({ tree, files, strays: all }, agentFiles) {
    const strays = all
        .filter(({ name }) => LOOKS_LIKE_SETTINGS.test(name) || !/^\.(kiro|amazonq|agents)\//.test(name))
        .map(({ name, path }) => ({
        key: undefined,
        identity: name,
        content: tree.entry(path)?.id ?? '',
        origin: (0,common_origin/* fileOrigin */.DV)(path),
    }));
    const ofAgents = agentFiles.flatMap(({ outcomes }) => Object.values(outcomes).flatMap(unjudged/* unknownKeysIn */.QU));
    const keys = (0,collections/* unique */.Am)([...files.flatMap(unknownKeysOf), ...ofAgents]).map((node) => (0,unjudged/* unanalysedKey */.eo)(node));
    return [...strays, ...keys];
}

// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
;// CONCATENATED MODULE: ./src/vendors/kiro/files/workflow-includes.ts
// An `include` node brings the steps of another recipe into a workflow. How Kiro resolves its `path` is not documented.


const FOLDER = '.kiro/workflows';
const isTemplate = (text) => /\{\{|\$\{/.test(text);
const isInclude = (node) => node.get('type')?.text === 'include';
/** Whether its inputs can choose an agent, a watch's command or a further recipe. */
const isSteeredByInputs = (recipe) => recipe
    .descendants()
    .some((node) => (node.key === 'agent' || node.key === 'config' || isInclude(node)) && isTemplate((0,digest/* canonical */.$)(node.value)));
function doubtAbout({ tree, root, strays }, workflows, file, include) {
    const path = include.get('path')?.text ?? '';
    const targets = ['', FOLDER]
        .map((folder) => tree.resolve((0,paths/* normalPath */.FE)((0,paths/* joinPath */.uJ)((0,paths/* joinPath */.uJ)(root, folder), path))))
        .flatMap((target) => (target.kind === 'file' ? target : []));
    const recipes = targets.map((target) => workflows.find(({ source }) => source.path === target.path)?.loaded);
    // Anyone can already run a workflow of this workspace, and its steps are compared where they stand.
    if (recipes.length > 0 && recipes.every((recipe) => recipe && !isSteeredByInputs(recipe)))
        return [];
    // A recipe that is not read may include others beside it.
    const isUnread = recipes.includes(undefined) || isTemplate(path);
    const others = strays.filter(({ name }) => isUnread && name.startsWith(`${FOLDER}/`) && !name.endsWith('.md'));
    const unread = [...targets.filter((_, index) => !recipes[index]), ...others];
    const inputs = include.get('inputs')?.value;
    const defaults = isTemplate((0,digest/* canonical */.$)([path, inputs])) ? file.loaded?.get('inputs')?.value : undefined;
    return [
        {
            path: file.name,
            content: (0,digest/* canonical */.$)([path, inputs, defaults, unread.map((item) => tree.entry(item.path)?.id)]),
            mayApply: false,
            reason: { kind: 'workflow-include', path, isSteered: recipes.length > 0 && !isUnread },
            origin: include.get('path') ?? include,
        },
    ];
}
/** The includes whose steps cannot be told. */
const includeDoubts = (parsed, workflows) => workflows.flatMap((file) => (file.loaded?.descendants() ?? []).filter(isInclude).flatMap((node) => doubtAbout(parsed, workflows, file, node)));

// EXTERNAL MODULE: ./src/patterns/language.ts
var patterns_language = __webpack_require__(76553);
// EXTERNAL MODULE: ./src/patterns/pattern.ts
var pattern = __webpack_require__(52561);
// EXTERNAL MODULE: ./src/vendors/kit/launches.ts
var launches = __webpack_require__(49465);
// EXTERNAL MODULE: ./src/vendors/kiro/launches/launches.ts
var launches_launches = __webpack_require__(4504);
;// CONCATENATED MODULE: ./src/vendors/kiro/launches/background-programs.ts





function languageServersIn(store, root) {
    return (root?.get('languages')?.members ?? []).flatMap((language) => {
        const [command, extensions] = [language.get('command'), language.get('file_extensions')];
        if (!command?.text)
            return [];
        const fires = (0,node/* texts */.Te)(extensions).length > 0
            ? (0,patterns_language/* anyOf */.EB)((0,node/* texts */.Te)(extensions).map((extension) => store.matching(pattern/* ANY_TEXT */.hm, `.${extension}`)))
            : patterns_language/* EVERYTHING */.Qz;
        return [
            {
                ...launches/* PLAIN_HOOK */.Ly,
                ...(0,launches/* program */.DM)(language, command, ['initialization_options']),
                topic: 'language_server',
                name: language.name,
                trigger: 'LanguageServer',
                fires,
                aims: fires,
                matcher: extensions && (0,node/* written */.Mp)(extensions),
                matcherText: (0,node/* texts */.Te)(extensions).join(' '),
            },
        ];
    });
}
function watchesIn(_, root) {
    return (root?.descendants() ?? [])
        .filter((node) => node.key === 'command' && node.parent?.key === 'config' && node.text.trim() !== '')
        .map((command) => {
        const started = command.parent?.first('args', 'env', 'cwd')
            ? (0,launches/* program */.DM)(command.parent, command)
            : (0,launches_launches/* kiroCommandLine */.zV)(command);
        return {
            ...launches/* PLAIN_HOOK */.Ly,
            ...started,
            // Whether a shell starts it is not known, so a line in `command` is read as one.
            invocation: [command.text, ...(0,node/* texts */.Te)(command.parent?.get('args')).map((word) => JSON.stringify(word))].join(' '),
            trigger: 'Watch',
            topic: 'watch',
        };
    });
}

// EXTERNAL MODULE: ./src/vendors/kiro/launches/hooks.ts
var hooks = __webpack_require__(38411);
// EXTERNAL MODULE: ./src/reach/starter.ts
var starter = __webpack_require__(65044);
// EXTERNAL MODULE: ./src/shell/unknowns.ts
var unknowns = __webpack_require__(23024);
// EXTERNAL MODULE: ./src/vendors/kiro/files/layout.ts + 1 modules
var layout = __webpack_require__(13275);
;// CONCATENATED MODULE: ./src/vendors/kiro/runs/workflow-steps.ts





/** The steps of a Kiro workflow that name an agent, or hand a prompt to the default one. */
function startsInKiroWorkflow({ loaded, source }, root) {
    const startsAgent = (node) => node.get('agent')?.text ?? (typeof node.key === 'number' && node.get('prompt'));
    return (loaded?.descendants().filter(startsAgent) ?? []).map((step) => {
        const agent = step.get('agent');
        const isChosenLater = isTemplate(agent?.text ?? '');
        return {
            vendor: layout/* KIRO */.O,
            options: {
                ...(0,starter/* noOptions */.S)(),
                engine: 'v3',
                agent: isChosenLater ? (0,unknowns/* unknownValue */.Uo)(agent?.text) : agent?.text,
                unresolved: isChosenLater ? [(0,digest/* canonical */.$)([agent?.text, loaded?.get('inputs')?.value])] : [],
            },
            origin: agent ?? step,
            chain: [source.path],
            folders: [(0,unknowns/* inCheckout */.YU)(root)],
            doubt: { kind: 'run-word', text: `agent: ${agent?.text ?? ''}` },
            place: { kind: 'step', workflow: source.path, step: step.first('id', 'name')?.spelling ?? step.name },
        };
    });
}

// EXTERNAL MODULE: ./src/policy/dialect.ts
var dialect = __webpack_require__(26992);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/v3/built-in-rules.ts
var built_in_rules = __webpack_require__(9553);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/v3/rules.ts
var v3_rules = __webpack_require__(25216);
;// CONCATENATED MODULE: ./src/vendors/kiro/settings/permissions-files.ts






const overDefaults = (0,store.perStoreAndKey)((store, rules) => (0,collections/* memoize */.Bj)((capability) => (0,v3_rules/* combineRules */.N)(store, capability, [...(0,v3_rules/* v3Rules */.P)(store, rules, capability), ...(0,built_in_rules/* defaultAllows */.QX)(store, capability)])));
/** Kiro does not load such a file from a repository, but teams install it. */
const permissionsRuleSet = (store, { name, source, loaded }) => ({
    holds: { kind: 'where-installed' },
    path: name,
    origin: (0,common_origin/* fileOrigin */.DV)(source.path),
    capabilities: dialect/* RULE_CAPABILITIES */.W5,
    access: overDefaults(store, loaded),
    baseline: overDefaults(store, undefined),
});

;// CONCATENATED MODULE: ./src/vendors/kiro/settings/sandbox.ts



/** The strictest first. */
const NETWORK_MODES = ['DEFAULT_BLOCKED', 'COMMON_DEPENDENCIES', 'DEFAULT_ALLOWED'];
function sandboxSwitches({ source, loaded, problems }) {
    const on = loaded?.get('enabled')?.value === true;
    const failure = (0,config_file/* refusal */.x5)(problems);
    const at = (origin) => ({
        topic: 'sandbox',
        isProtection: true,
        severity: 'high',
        origin: origin ?? (0,common_origin/* fileOrigin */.DV)(source.path),
        isWritten: origin !== undefined,
    });
    const off = { state: { kind: 'sandbox-off' }, value: 'off' };
    const enabled = {
        ...at(failure?.origin ?? loaded?.get('enabled')),
        name: 'sandbox',
        setting: 'sandbox',
        value: on ? 'on' : 'off',
        rank: on ? 0 : 1,
        state: on ? { kind: 'sandbox-on' } : { kind: 'sandbox-off', failure: failure?.reason },
        unset: { ...off, rank: 1 },
    };
    if (!on)
        return [enabled];
    const mode = NETWORK_MODES.find((name) => name === loaded.get('networkAccess')?.text) ?? 'DEFAULT_BLOCKED';
    const isInside = loaded.get('mcpSandboxing')?.value === true;
    const unset = { ...off, rank: undefined };
    return [
        enabled,
        {
            ...at(loaded.get('networkAccess')),
            name: 'network',
            setting: 'networkAccess',
            value: { text: mode },
            rank: NETWORK_MODES.indexOf(mode),
            state: { kind: 'sandbox-network', mode },
            severity: mode === 'DEFAULT_ALLOWED' ? 'high' : 'medium',
            unset,
        },
        {
            ...at(loaded.get('mcpSandboxing')),
            name: 'servers',
            setting: 'mcpSandboxing',
            value: isInside ? 'on' : 'off',
            rank: isInside ? 0 : 1,
            state: { kind: 'sandbox-servers', isInside },
            unset,
        },
    ];
}
function sandboxDoubts({ name, loaded }) {
    const mode = loaded?.get('enabled')?.value === true ? loaded.get('fsMode') : undefined;
    const reason = { kind: 'fs-mode' };
    return mode ? [{ path: `${name} fsMode`, content: (0,digest/* canonical */.$)(mode.value), mayApply: true, reason, origin: mode }] : [];
}

;// CONCATENATED MODULE: ./src/vendors/kiro/model.ts
// What Kiro's files mean.





















const HOOK_READERS = {
    hooks: hooks/* hooksIn */.aS,
    legacyHook: hooks/* legacyHooksIn */.R0,
    pluginHooks: hooks/* pluginHooksIn */.Zg,
    languageServers: languageServersIn,
    workflow: watchesIn,
};
// What is made of a file is kept with it, so that two commits which share the file share that too.
const hooksOfFile = (0,store.perStoreAndKey)((store, file) => HOOK_READERS[file.kind]?.(store, file.loaded) ?? []);
const ruleSetOf = (0,store.perStoreAndKey)((store, file) => (file.kind === 'editor' ? editor/* editorRuleSet */.I8 : permissionsRuleSet)(store, file));
const agentFileOf = (0,store.perStoreAndKey)((store, file) => (0,collections/* memoize */.Bj)((hasPrompt) => (0,agent_file/* loadAgentFile */.M)(store, file, hasPrompt)));
function promptPathOf(root, file) {
    const name = (0,prompt_file/* promptFile */.B)(file)?.name;
    return name === undefined ? undefined : (0,paths/* joinPath */.uJ)(root, name);
}
/** The editor's file is Kiro's business only where it has Kiro's settings. */
function editorFailure(file) {
    const concernsKiro = file.source.text.includes('kiroAgent') || (0,editor/* editorSettings */.zb)(file).size > 0;
    return concernsKiro ? file.document?.error : undefined;
}
function failureOf(file, agentFile) {
    if (!agentFile)
        return file.kind === 'editor' ? editorFailure(file) : (0,config_file/* refusal */.x5)(file.problems);
    return agentFile.loads ? undefined : (0,config_file/* refusal */.x5)(Object.values(agentFile.outcomes).flatMap(({ problems }) => problems));
}
function lower(parsed) {
    const { store, tree, root, files, names } = parsed;
    const engines = engines_all/* ENGINES */.u.filter(({ name }) => parsed.engines.includes(name));
    const byKind = (0,collections/* groupBy */.$z)(files, ({ kind }) => kind);
    const ofKind = (kind) => byKind.get(kind) ?? [];
    const agentFiles = files.filter(agent_file/* isAgentFile */.s).map((file) => {
        const prompt = promptPathOf(root, file);
        return agentFileOf(store, file)(prompt !== undefined && ['file', 'unseen'].includes(tree.resolve(prompt).kind));
    });
    const agentFileByFile = new Map(agentFiles.map((agentFile) => [agentFile.file, agentFile]));
    const hasAgentsFolder = [...names, ...parsed.strays.map(({ name }) => name)].some((name) => name.startsWith('.kiro/agents/'));
    const chosen = ofKind('cliSettings')[0]?.loaded?.get('chat.defaultAgent');
    const ignoreSet = (0,ignore_files/* ignoreSetOf */.Mr)(store, '.kiroignore', ofKind('ignore'));
    const listedSets = (0,editor/* listedIgnoreFiles */.jL)(files).map((name) => (0,ignore_files/* listedIgnoreSet */.u$)(parsed, name));
    const servers = ofKind('mcp').flatMap(({ loaded, problems }) => (0,launches_launches/* serversThatLoad */.u$)(loaded, problems));
    return {
        agentFiles,
        rosters: engines.map((engine) => buildRoster(store, engine, agentFiles, hasAgentsFolder)),
        defaultAgent: chosen?.text ? { id: chosen.text, origin: (0,node/* written */.Mp)(chosen) } : undefined,
        ruleSets: [...ofKind('permissions'), ...ofKind('editor')].map((file) => ruleSetOf(store, file)),
        ignoreSets: [ignoreSet, ...listedSets].map((set) => ({ ...set, engine: 'v3' })),
        hidden: () => ignoreSet.hidden(),
        switches: [...ofKind('sandbox').flatMap(sandboxSwitches), ...ofKind('editor').flatMap(editor/* editorSwitches */.Q5)],
        hooks: files.flatMap((file) => hooksOfFile(store, file)),
        servers: (0,launches_launches/* serversOf */.U2)(store, servers, true),
        serverTools: (0,collections/* lazy */.RZ)(() => (0,server_tools/* sharedTools */.Fb)(store, servers, engines)),
        risks: (capability) => (capability === 'fs_write' ? [configurationRisk(store)] : []),
        unanalysed: () => findUnanalysed(parsed, agentFiles),
        doubts: [...ofKind('sandbox').flatMap(sandboxDoubts), ...includeDoubts(parsed, ofKind('workflow'))],
        failureOf: (file) => failureOf(file, agentFileByFile.get(file)),
        prompts: files.flatMap((file) => promptPathOf(root, file) ?? []),
        starts: ofKind('workflow').flatMap((file) => startsInKiroWorkflow(file, root)),
    };
}
const KIRO_MODEL = {
    engines: engines_all/* ENGINES */.u,
    reads: (parsed) => (0,editor/* listedIgnoreFiles */.jL)(parsed.files)
        .flatMap((name) => (0,ignore_files/* listedIgnorePaths */.CD)(parsed, name))
        .map(({ target }) => target),
    lower,
    starter: async () => (await Promise.all(/* import() */[__webpack_require__.e(3324), __webpack_require__.e(4325)]).then(__webpack_require__.bind(__webpack_require__, 64325))).KIRO_STARTER,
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