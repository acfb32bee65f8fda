"use strict";
exports.id = 1974;
exports.ids = [1974];
exports.modules = {

/***/ 65287:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  s: () => (/* binding */ isAgentFile),
  M: () => (/* binding */ loadAgentFile)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/origin.ts
var origin = __webpack_require__(43615);
// EXTERNAL MODULE: ./src/model/vendor-ids.ts
var vendor_ids = __webpack_require__(13964);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/all.ts + 6 modules
var engines_all = __webpack_require__(86325);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/v2/load.ts
var load = __webpack_require__(71038);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/v3/upgrade.ts
var upgrade = __webpack_require__(65999);
// EXTERNAL MODULE: ./src/vendors/kiro/launches/hooks.ts
var hooks = __webpack_require__(38411);
// EXTERNAL MODULE: ./src/vendors/kiro/agents/prompt-file.ts
var prompt_file = __webpack_require__(60929);
// EXTERNAL MODULE: ./src/vendors/kiro/agents/resources.ts
var resources = __webpack_require__(11951);
// EXTERNAL MODULE: ./src/model/capabilities.ts
var capabilities = __webpack_require__(33487);
// EXTERNAL MODULE: ./src/vendors/kit/numbering.ts
var numbering = __webpack_require__(62727);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/lists.ts
var lists = __webpack_require__(59326);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/v2/tools.ts
var tools = __webpack_require__(58199);
;// CONCATENATED MODULE: ./src/vendors/kiro/agents/stated.ts





// A field that is wrongly left out here makes a widening read as no change. __tests__/compare/stated.test.js checks
// both tables against the lowered clauses, for every field of the schemas.
/** Fields that no engine reads when it decides an action. */
const DECIDES_NOTHING = new Set([
    'name',
    'description',
    'prompt',
    'systemPrompt',
    'model',
    'welcomeMessage',
    'hooks',
    'resources',
]);
/** Fields that `partsOf` takes apart by capability. Any field that neither table has counts for every capability. */
const SPLIT_BY_CAPABILITY = new Set(['toolsSettings', 'permissions', 'mcpServers']);
function partsOf(agent) {
    const parts = { byFamily: new Map(), named: new Set() };
    const add = (capability, part) => {
        const family = (0,capabilities/* familyOf */.Ap)(capability);
        (0,collections/* cached */.PO)(parts.byFamily, family, () => []).push(part);
        parts.named.add(capability).add(family);
    };
    // The key of a block matters, and the index of a rule does not.
    for (const { name, value } of agent.get('toolsSettings')?.children ?? []) {
        const capability = (0,tools/* capabilityOfSettings */.DW)(name);
        if (capability)
            add(capability, [name, value]);
    }
    for (const rule of (0,lists/* v3RulesOf */.YN)(agent))
        for (const capability of (0,lists/* capabilitiesOfRule */.um)(rule))
            add(capability, rule.value);
    const servers = agent.get('mcpServers');
    if (servers)
        add('mcp', [servers.name, servers.value]);
    return parts;
}
function statementsOf(store, agent, upgraded) {
    const numberOfData = (data) => (0,numbering/* numberOf */.r)(store)(JSON.stringify(data));
    const presets = (0,lists/* v3PresetsOf */.d1)(agent);
    const fields = [upgraded, presets?.value];
    for (const { name, value } of agent.children)
        if (!DECIDES_NOTHING.has(name) && !SPLIT_BY_CAPABILITY.has(name))
            fields.push(name, value);
    const general = numberOfData(fields);
    const parts = partsOf(agent);
    const byFamily = new Map();
    parts.byFamily.forEach((values, family) => byFamily.set(family, numberOfData([general, values])));
    const allowsByName = [agent.get('allowedTools'), presets].some((list) => list?.children.length);
    const mayAllow = allowsByName ? capabilities/* ALL_CAPABILITIES */.JH : capabilities/* ALL_CAPABILITIES */.JH.filter((name) => parts.named.has(name));
    return { general, byFamily, mayAllow };
}
/** All that an agent's fields say of each capability, so that a comparison lowers only those that an edit touches. */
function statedIn(store, agent, upgraded) {
    const statements = (0,collections/* lazy */.RZ)(() => statementsOf(store, agent, upgraded));
    return {
        statedAbout(capability) {
            const { general, byFamily } = statements();
            return byFamily.get((0,capabilities/* familyOf */.Ap)(capability)) ?? general;
        },
        mayAllow: () => statements().mayAllow,
    };
}

;// CONCATENATED MODULE: ./src/vendors/kiro/agents/agent-file.ts










const isAgentFile = ({ kind }) => kind === 'jsonAgent' || kind === 'markdownAgent';
/** Fields that show that a Markdown file is meant as an agent. */
const MAKES_AN_AGENT = 'tools excludedTools allowedTools toolsSettings permissions hooks mcpServers includeMcpJson includePowers resources model'.split(' ');
/** `hasPrompt` says whether the prompt file that it names, if any, is there. */
function loadAgentFile(store, file, hasPrompt) {
    const { document, name } = file;
    const root = document?.root;
    const stem = name.replace(/^\.\w+\/[\w-]+\//, '').replace(/\.\w+$/, '');
    const given = root?.get('name')?.text || stem;
    const id = (0,vendor_ids/* bareId */.yW)(given);
    const isJson = file.kind === 'jsonAgent';
    const upgraded = isJson && root !== undefined && (0,upgrade/* getsUpgraded */.Yt)(root);
    const namedPaths = (0,resources/* namedResources */.xv)(root).map(({ glob }) => glob);
    const agentFile = { file, id, upgraded, namedPaths, agents: [], loads: false, outcomes: {} };
    if (!document)
        return agentFile;
    const common = (0,collections/* lazy */.RZ)(() => root && {
        id,
        name: given,
        path: name,
        origin: root.get('name') ?? (0,origin/* fileOrigin */.DV)(file.source.path),
        description: root.get('description')?.text ?? '',
        isDocument: !isJson && root.first(...MAKES_AN_AGENT) === undefined,
        ...statedIn(store, root, upgraded),
        hooks: (0,hooks/* hooksIn */.aS)(store, root),
        resources: (0,resources/* resourcesOf */.F3)(store, root, (0,prompt_file/* promptFile */.B)(file)),
    });
    const dataProblems = (0,load/* v2DataProblems */.P)(file);
    for (const engine of engines_all/* ENGINES */.u) {
        const loading = engine.load({ store, file, document, id, upgraded, dataProblems, hasPrompt });
        if (!loading)
            continue;
        const { problems, build } = loading;
        store.mistakes.add(problems.length);
        const fields = problems.some(({ fatal }) => fatal) ? undefined : common();
        const agent = fields && root && { engine, ...fields, ...build(root) };
        agentFile.outcomes[engine.name] = { problems, agent };
        agentFile.loads ||= agent !== undefined;
        if (agent)
            agentFile.agents.push(agent);
    }
    return agentFile;
}


/***/ }),

/***/ 60929:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ promptFile)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4832);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29353);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91933);



/** The `file://` prompt of a JSON agent. */
const promptFile = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizeWeakly */ .qe)((file) => {
    const node = file.kind === 'jsonAgent' ? file.document?.root?.first('prompt', 'systemPrompt') : undefined;
    if (!node?.text.startsWith('file://'))
        return undefined;
    const target = node.text.slice('file://'.length).replace(/^\$\{?HOME\}?/, '~');
    const path = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .modelPath */ .LH)(/^[/~$]/.test(target) ? target : `${(0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(file.name)}/${target}`);
    return { node, path, name: path.startsWith(`${_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .WORKSPACE */ .un}/`) ? path.slice(_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .WORKSPACE */ .un.length + 1) : undefined };
});


/***/ }),

/***/ 11951:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F3: () => (/* binding */ resourcesOf),
/* harmony export */   V3: () => (/* binding */ resourceEntries),
/* harmony export */   xv: () => (/* binding */ namedResources)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91933);
/* harmony import */ var _patterns_compile_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97482);
/* harmony import */ var _policy_dialect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26992);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66267);




function resourceEntries(agent) {
    return (agent?.get('resources')?.items ?? []).flatMap((item) => {
        const node = item.get('source') ?? item;
        const [, scheme = 'file', glob = ''] = /^(?:(file|skill):\/\/)?(.*)$/s.exec(node.text) ?? [];
        return glob === '' ? [] : [{ node, scheme, glob: glob.replace(/^\$\{?HOME\}?(?=\/)/, '~') }];
    });
}
/** Those that name one file or folder of the workspace. */
const namedResources = (agent) => resourceEntries(agent).filter(({ glob }) => !/^[/~$]|[*?[{]/.test(glob));
/** What an agent loads into its context at the start, past every read rule. */
function resourcesOf(store, agent, prompt) {
    const compile = (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_1__/* .listCompiler */ .k5)(store);
    return [
        ...resourceEntries(agent).map(({ node, glob }) => ({
            origin: (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .written */ .Mp)(node),
            glob,
            paths: () => compile(_policy_dialect_js__WEBPACK_IMPORTED_MODULE_2__/* .pathDialect */ .Oq, /^(\/|~|\.\.)/.test(glob) ? glob : `./${glob}`).language,
        })),
        ...(prompt
            ? [{ origin: (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .written */ .Mp)(prompt.node), glob: (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .displayPath */ .Gt)(prompt.path), paths: () => store.exactly(prompt.path) }]
            : []),
    ];
}


/***/ }),

/***/ 86325:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ ENGINES)
});

// EXTERNAL MODULE: ./src/vendors/kiro/launches/launches.ts
var launches = __webpack_require__(4504);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/names.ts
var names = __webpack_require__(8231);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/server-tools.ts
var server_tools = __webpack_require__(1130);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/v2/access.ts
var v2_access = __webpack_require__(43044);
// EXTERNAL MODULE: ./src/model/clauses.ts
var model_clauses = __webpack_require__(82627);
// EXTERNAL MODULE: ./src/common/origin.ts
var origin = __webpack_require__(43615);
// EXTERNAL MODULE: ./src/patterns/language.ts
var language = __webpack_require__(76553);
// EXTERNAL MODULE: ./src/shell/parse.ts
var parse = __webpack_require__(62041);
// EXTERNAL MODULE: ./src/shell/programs.ts
var programs = __webpack_require__(17549);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/v2/built-in-lists.ts
var built_in_lists = __webpack_require__(4818);
;// CONCATENATED MODULE: ./src/vendors/kiro/engines/v2/command-line.ts






const PIPE_SCREEN = (0,model_clauses/* clause */.sb)('ask', language/* EVERYTHING */.Qz, (0,origin/* builtIn */.wx)({ kind: 'screens-pipes' }));
/**
 * Unless the tool is trusted, V2 also screens a pipe into a shell and a carriage return. No redirect counts as
 * read-only.
 */
function decidePart(store, clauses, command, line) {
    const rules = command.redirects.length > 0 ? clauses.filter((item) => item.match !== (0,built_in_lists/* readOnlyCommands */.v$)(store)) : clauses;
    const decidedBy = (0,model_clauses/* decide */.LD)(rules, command.text);
    const isScreened = line.includes('\r') || (command.pipedFrom && programs/* SHELLS */.OF.has((0,programs/* programName */.kX)(command.words[0])));
    if (decidedBy.decision !== 'allow' || !isScreened || decidedBy.source.kind === 'trust')
        return decidedBy;
    if (line.includes('\r'))
        return PIPE_SCREEN;
    return clauses.findLast((item) => item.decision === 'deny' && item.match === language/* EVERYTHING */.Qz) ?? PIPE_SCREEN;
}
function decideUnderV2(store, clauses, line) {
    const parts = (0,parse/* parseCommandLine */.Du)(line)
        .commands.filter(({ nested }) => !nested)
        .map((command) => ({ resource: command.text, decidedBy: decidePart(store, clauses, command, line) }));
    if (parts.length > 0)
        return parts;
    const whole = (0,model_clauses/* decide */.LD)(clauses, line);
    const unparsable = (0,model_clauses/* clause */.sb)('ask', language/* EVERYTHING */.Qz, (0,origin/* builtIn */.wx)({ kind: 'unparsable-command' }));
    return [{ resource: line, decidedBy: model_clauses/* RANK */.Vz[whole.decision] === model_clauses/* RANK */.Vz.deny ? whole : unparsable }];
}

// EXTERNAL MODULE: ./src/vendors/kiro/engines/v2/load.ts
var load = __webpack_require__(71038);
;// CONCATENATED MODULE: ./src/vendors/kiro/engines/v2/engine.ts






const v2 = {
    name: 'v2',
    builtInDelegates: [names/* DEFAULT_AGENT_ID */.k],
    delegatesInherit: false,
    runsWorkspaceHooks: false,
    load({ store, file, document, dataProblems }) {
        if (file.kind !== 'jsonAgent' || file.name.split('/').length > 3)
            return undefined;
        return {
            problems: (0,load/* v2Problems */.g)(document, dataProblems),
            build(root) {
                const access = (0,v2_access/* v2Access */.pn)(store, root);
                return {
                    access,
                    readings: (0,v2_access/* v2Readings */.kR)(store, root, access),
                    servers: (0,launches/* serversOf */.U2)(store, (0,launches/* serversThatLoad */.u$)(root, [])),
                    seesSharedServers: (0,server_tools/* includeMcpJson */.bK)(root) !== undefined,
                };
            },
        };
    },
    prefers: (path, rival) => path < rival,
    defaultAccess: (store, fields) => (0,v2_access/* v2Access */.pn)(store, fields),
    decideCommandLine: decideUnderV2,
    // V2 ignores `autoApprove` and `.kiroignore`.
    fromWorkspace: (workspace, agent, capability) => capability === 'mcp' ? (0,server_tools/* sharedServerClauses */.u7)(workspace, agent).filter(({ decision }) => decision !== 'allow') : [],
    write: async (name, outline) => ({
        path: `.kiro/agents/${name}.json`,
        text: (await __webpack_require__.e(/* import() */ 6059).then(__webpack_require__.bind(__webpack_require__, 96059))).v2File(name, outline),
    }),
};

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/policy/dialect.ts
var dialect = __webpack_require__(26992);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/v3/built-in-rules.ts
var built_in_rules = __webpack_require__(9553);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/v3/rules.ts
var v3_rules = __webpack_require__(25216);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/v3/tools.ts
var tools = __webpack_require__(5168);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/v3/upgrade.ts
var upgrade = __webpack_require__(65999);
;// CONCATENATED MODULE: ./src/vendors/kiro/engines/v3/access.ts









function v3Access({ store, agent, upgraded, servers, isDefault }, toolsKey = 'tools') {
    return (0,collections/* memoize */.Bj)((capability) => {
        if (!dialect/* RULE_CAPABILITIES */.W5.includes(capability))
            return model_clauses/* NO_ACCESS */.lk;
        const { rules, otherwise } = upgraded
            ? (0,upgrade/* upgradedRules */.qA)(store, agent, capability, toolsKey)
            : { rules: (0,v3_rules/* v3Rules */.P)(store, agent.get('permissions'), capability), otherwise: [] };
        const ofServers = capability === 'mcp' ? [...(0,server_tools/* disabledTools */._i)(store, servers, 'v3'), ...(0,server_tools/* autoApprovedTools */.W4)(store, servers)] : [];
        return [
            ...(0,tools/* toolGate */.G4)(store, agent, capability, toolsKey, rules),
            ...(0,v3_rules/* combineRules */.N)(store, capability, [
                ...rules,
                ...ofServers,
                ...(isDefault ? (0,built_in_rules/* defaultAllows */.QX)(store, capability) : []),
            ]),
            ...otherwise,
        ];
    });
}
const v3Readings = (source) => source.upgraded && (0,v2_access/* meansToOfferAllowedTools */.r7)(source.agent)
    ? [{ note: { kind: 'as-intended' }, access: v3Access(source, 'allowedTools') }]
    : [];

;// CONCATENATED MODULE: ./src/vendors/kiro/engines/v3/command-line.ts





const UNPARSABLE = (0,model_clauses/* clause */.sb)('deny', language/* EVERYTHING */.Qz, (0,origin/* builtIn */.wx)({ kind: 'unparsable-command' }));
const LAUNCHER_SCREEN = (0,model_clauses/* clause */.sb)('ask', language/* EVERYTHING */.Qz, (0,origin/* builtIn */.wx)({ kind: 'screens-launchers' }));
/**
 * Kiro asks before an option that starts a program. It documents only this one, so the check is kept out of the clauses
 * that proofs use.
 */
const startsAProgram = ({ words }) => (0,programs/* programName */.kX)(words[0]) === 'tar' && words.some((word) => word.startsWith('--to-command'));
/** Kiro was seen to apply no rule to an assignment or an `export`. */
const onlySetsVariables = ({ words }) => words.length === 0 || words[0] === 'export';
function decideUnderV3(_, clauses, line) {
    const { commands, valid } = (0,parse/* parseCommandLine */.Du)(line);
    const isUnconditional = (decidedBy) => decidedBy.language === language/* EVERYTHING */.Qz && decidedBy !== model_clauses/* NO_RULE */.LT && !clauses.some((item) => item.decision === 'deny');
    if (commands.length === 0 || !valid) {
        const whole = (0,model_clauses/* decide */.LD)(clauses, line);
        return [
            { resource: line, decidedBy: model_clauses/* RANK */.Vz[whole.decision] === model_clauses/* RANK */.Vz.deny || isUnconditional(whole) ? whole : UNPARSABLE },
        ];
    }
    const judged = commands.every(onlySetsVariables)
        ? commands
        : commands.filter((command) => !onlySetsVariables(command));
    return judged.map((command) => {
        const decidedBy = (0,model_clauses/* decide */.LD)(clauses, command.text);
        const isScreened = decidedBy.decision === 'allow' && decidedBy.match !== language/* EVERYTHING */.Qz && startsAProgram(command);
        return { resource: command.text, decidedBy: isScreened ? LAUNCHER_SCREEN : decidedBy };
    });
}

// EXTERNAL MODULE: ./src/model/config-file.ts
var config_file = __webpack_require__(32214);
// EXTERNAL MODULE: ./src/syntax/node.ts
var node = __webpack_require__(66267);
// EXTERNAL MODULE: ./src/vendors/kiro/agents/prompt-file.ts
var prompt_file = __webpack_require__(60929);
// EXTERNAL MODULE: ./src/vendors/kiro/files/formats.ts
var formats = __webpack_require__(18091);
;// CONCATENATED MODULE: ./src/vendors/kiro/engines/v3/load.ts




const RESERVED_IDS = ['vibe', 'spec', 'quick-spec', 'bug-fix', 'plan', 'autonomous', 'default-v2'];
const MOST_ALIASES = 20;
function survives(violation, keys) {
    if (violation.kind === 'unknown-key')
        return 'ignores-key';
    if (keys[0] === 'mcpServers' && keys.length > 1)
        return 'skips-server';
    if (keys[0] === 'resources' && keys.length > 1)
        return 'skips-resource';
    if (keys[0] === 'hooks')
        return (0,formats/* skippedHook */.Y9)(violation, keys);
    return keys[0] === 'permissions' ? (0,formats/* skippedRule */.$5)(violation, keys.slice(1)) : undefined;
}
function flawsOfMarkdown(document, root) {
    const tooManyAliases = 'aliases' in document && Number(document.aliases) > MOST_ALIASES;
    return tooManyAliases ? [{ origin: root, reason: { kind: 'too-many-aliases', most: MOST_ALIASES } }] : [];
}
function flawsOfJson(root) {
    const tools = root.get('tools');
    const isBadString = tools && typeof tools.value === 'string' && tools.value !== '*';
    return isBadString ? [{ origin: tools, reason: { kind: 'tools-as-text' } }] : [];
}
function ownProblems({ file, document, id }) {
    const { root, error } = document;
    if (error)
        return [(0,config_file/* fatalProblem */.s5)(error, 'falls-back')];
    if (!root)
        return [];
    const isMarkdown = file.kind === 'markdownAgent';
    const flaws = isMarkdown ? flawsOfMarkdown(document, root) : flawsOfJson(root);
    if (RESERVED_IDS.includes(id))
        flaws.push({ origin: root.get('name') ?? root, reason: { kind: 'reserved-id', id } });
    return [
        ...flaws.map((flaw) => (0,config_file/* fatalProblem */.s5)(flaw, 'falls-back')),
        ...(isMarkdown ? (0,node/* overridden */.Je)(root) : []).map((node) => (0,config_file/* repeatedKey */.m$)(node, 'falls-back')),
        ...(0,config_file/* schemaProblems */.Ic)(file.violations.get('agent-v3'), 'falls-back', survives),
    ];
}
function promptProblems({ file, hasPrompt }) {
    const prompt = (0,prompt_file/* promptFile */.B)(file);
    if (prompt?.node.key !== 'prompt' || hasPrompt)
        return [];
    const reason = { kind: 'no-prompt-file', prompt: prompt.node.text, isOutside: prompt.name === undefined };
    return [
        {
            ...(0,config_file/* fatalProblem */.s5)({ origin: prompt.node, reason, advice: { kind: 'prompt-path' } }, 'falls-back'),
            kind: 'missing-file',
        },
    ];
}
const isInV2List = ({ node }) => /^(allowedTools|toolsSettings)$/.test(String(node?.keys[0]));
const v3Problems = (candidate) => [
    ...ownProblems(candidate),
    ...promptProblems(candidate),
    ...(candidate.upgraded ? candidate.dataProblems.filter(isInV2List) : []),
];

;// CONCATENATED MODULE: ./src/vendors/kiro/engines/v3/engine.ts







/** V3 walks each folder in the order of `localeCompare`, and keeps the last. */
function comesLater(path, rival) {
    const [left, right] = [path.split('/'), rival.split('/')];
    const index = left.findIndex((name, at) => name !== right[at]);
    return (left[index] ?? '').localeCompare(right[index] ?? '', 'en') > 0;
}
const v3 = {
    name: 'v3',
    builtInDelegates: built_in_rules/* BUILT_IN_DELEGATES */.AT,
    delegatesInherit: true,
    runsWorkspaceHooks: true,
    load(candidate) {
        const { store, file, upgraded } = candidate;
        if (!file.name.startsWith('.kiro/'))
            return undefined;
        const problems = v3Problems(candidate);
        return {
            problems,
            build(agent) {
                const source = { store, agent, upgraded, servers: (0,launches/* serversThatLoad */.u$)(agent, problems) };
                return {
                    access: v3Access(source),
                    readings: v3Readings(source),
                    servers: (0,launches/* serversOf */.U2)(store, source.servers),
                    seesSharedServers: true,
                };
            },
        };
    },
    prefers: comesLater,
    defaultAccess: (store, agent) => v3Access({ store, agent, upgraded: false, servers: [], isDefault: true }),
    decideCommandLine: decideUnderV3,
    carriedOver: upgrade/* carriedOver */.l9,
    fromWorkspace(workspace, agent, capability) {
        if (capability === 'fs_read')
            return workspace.hidden().filter(({ decision }) => decision === 'deny');
        return capability === 'mcp' ? (0,server_tools/* sharedServerClauses */.u7)(workspace, agent) : [];
    },
    write: async (name, outline, others) => ({
        path: `.kiro/agents/${name}.md`,
        text: (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4696)]).then(__webpack_require__.bind(__webpack_require__, 14696))).v3File(name, outline, others),
    }),
};

;// CONCATENATED MODULE: ./src/vendors/kiro/engines/all.ts


const ENGINES = [v2, v3];


/***/ }),

/***/ 43044:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   kR: () => (/* binding */ v2Readings),
/* harmony export */   pn: () => (/* binding */ v2Access),
/* harmony export */   r7: () => (/* binding */ meansToOfferAllowedTools)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4832);
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(43615);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82627);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91933);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76553);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66267);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(8231);
/* harmony import */ var _server_tools_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1130);
/* harmony import */ var _built_in_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4818);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(19839);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(58199);











/** Without `mcp.json`, an agent sees only its own servers. */
function unreachableTools(store, agent) {
    const servers = agent.get('mcpServers')?.members ?? [];
    const shared = (0,_server_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .includeMcpJson */ .bK)(agent);
    const met = [
        ...(0,_server_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .declaredServers */ .Fs)(store, servers),
        ...(shared ? [{ language: _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz, origin: (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .written */ .Mp)(shared) }] : []),
    ];
    return [
        (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('absent', _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz, (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_8__/* .builtIn */ .wx)({ kind: 'undeclared-server' }), met),
        ...(0,_server_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .disabledTools */ ._i)(store, servers, 'v2'),
    ];
}
function v2Access(store, agent, toolsKey = 'tools') {
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .memoize */ .Bj)((capability) => [
        (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .unlessOffered */ .GR)((0,_tools_js__WEBPACK_IMPORTED_MODULE_7__/* .selecting */ .h7)((0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .strings */ .P$)(agent.get(toolsKey)), (0,_tools_js__WEBPACK_IMPORTED_MODULE_7__/* .offeredBy */ .HB)(store, capability))),
        ...(capability === 'mcp' ? unreachableTools(store, agent) : []),
        ...(0,_rules_js__WEBPACK_IMPORTED_MODULE_6__/* .inOrder */ .al)((0,_rules_js__WEBPACK_IMPORTED_MODULE_6__/* .v2Rules */ .Eb)(store, agent, capability), capability === 'shell' ? () => (0,_built_in_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .dangerousCommands */ .h_)(store) : undefined),
    ]);
}
function reading(note, access, changed) {
    return {
        note,
        access: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .memoize */ .Bj)((capability) => changed[capability]?.(access(capability)) ?? access(capability)),
    };
}
const meansToOfferAllowedTools = (agent) => !agent.get('tools') && Boolean(agent.get('allowedTools'));
function classicReading(store, agent, access) {
    const fallback = (0,_tools_js__WEBPACK_IMPORTED_MODULE_7__/* .settingsOf */ .f5)(agent, 'fs_write')?.get('fallbackAction');
    const delegate = (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .strings */ .P$)(agent.get('tools')).find((entry) => entry.text === 'delegate');
    if (fallback?.value !== 'deny' && !delegate)
        return [];
    const refuseUnlisted = (clauses) => {
        if (fallback?.value !== 'deny')
            return clauses;
        const listed = (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .anyOf */ .EB)((0,_rules_js__WEBPACK_IMPORTED_MODULE_6__/* .v2Rules */ .Eb)(store, agent, 'fs_write').allows.map((item) => item.language));
        return [
            ...clauses.slice(0, 1),
            (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('deny', _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz, (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .written */ .Mp)(fallback), [{ language: listed, origin: (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .written */ .Mp)(fallback) }]),
            ...clauses.slice(1),
        ];
    };
    const startDefault = (clauses) => delegate ? [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', store.exactly(_names_js__WEBPACK_IMPORTED_MODULE_10__/* .DEFAULT_AGENT_ID */ .k), (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .written */ .Mp)(delegate)), ...clauses] : clauses;
    return [reading({ kind: 'classic-client' }, access, { fs_write: refuseUnlisted, subagent: startDefault })];
}
function searchRootReading(agent, access) {
    if (!(0,_tools_js__WEBPACK_IMPORTED_MODULE_7__/* .settingsOf */ .f5)(agent, 'grep')?.get('deniedPaths') && !(0,_tools_js__WEBPACK_IMPORTED_MODULE_7__/* .settingsOf */ .f5)(agent, 'glob')?.get('deniedPaths'))
        return [];
    const fromRoot = (clauses) => clauses.filter((item) => item.decision !== 'deny' || (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .contains */ .gR)(item.language, _model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .WORKSPACE */ .un));
    return [reading({ kind: 'search-root' }, access, { grep: fromRoot, glob: fromRoot })];
}
function v2Readings(store, agent, access) {
    return [
        ...(meansToOfferAllowedTools(agent)
            ? [{ note: { kind: 'as-intended' }, access: v2Access(store, agent, 'allowedTools') }]
            : []),
        ...classicReading(store, agent, access),
        ...searchRootReading(agent, access),
    ];
}


/***/ }),

/***/ 71038:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ v2DataProblems),
/* harmony export */   g: () => (/* binding */ v2Problems)
/* harmony export */ });
/* harmony import */ var _model_config_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32214);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66267);
/* harmony import */ var _files_formats_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18091);



const SYNONYMS = [
    ['prompt', 'systemPrompt'],
    ['includeMcpJson', 'useLegacyMcpJson'],
];
function conflicts(root) {
    const synonyms = SYNONYMS.flatMap(([name, other]) => {
        const second = root.get(name) && root.get(other);
        if (!second)
            return [];
        const advice = { kind: 'keep-key', key: name };
        return [(0,_model_config_file_js__WEBPACK_IMPORTED_MODULE_0__/* .fatalProblem */ .s5)({ origin: second, reason: { kind: 'synonyms', key: name, other }, advice }, 'falls-back')];
    });
    const repeats = (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .overridden */ .Je)(root).filter((node) => node.parent === root || node.keys[0] === 'toolsSettings');
    return [...synonyms, ...repeats.map((node) => (0,_model_config_file_js__WEBPACK_IMPORTED_MODULE_0__/* .repeatedKey */ .m$)(node, 'falls-back'))];
}
/** What V2 makes of a JSON agent's data, whatever its syntax. */
function v2DataProblems({ violations }) {
    return (0,_model_config_file_js__WEBPACK_IMPORTED_MODULE_0__/* .schemaProblems */ .Ic)(violations.get('agent-v2'), 'falls-back', (violation, keys) => keys[0] === 'mcpServers' && keys[2] === 'autoApprove' ? 'ignored-by-v2' : (0,_files_formats_js__WEBPACK_IMPORTED_MODULE_2__/* .ignoresUnknownKeys */ .MI)(violation));
}
/** V2 reads strict JSON. */
function v2Problems({ file, root, error, laxity }, dataProblems) {
    if (error)
        return [(0,_model_config_file_js__WEBPACK_IMPORTED_MODULE_0__/* .fatalProblem */ .s5)(error, 'falls-back')];
    const flaws = [];
    if (file.hasBom)
        flaws.push({
            origin: file.origin(0, 0),
            reason: { kind: 'byte-order-mark' },
            advice: { kind: 'save-without-bom' },
        });
    if (laxity)
        flaws.push({ ...laxity, advice: { kind: 'remove-it' } });
    return [...flaws.map((flaw) => (0,_model_config_file_js__WEBPACK_IMPORTED_MODULE_0__/* .fatalProblem */ .s5)(flaw, 'falls-back')), ...(root ? conflicts(root) : []), ...dataProblems];
}


/***/ }),

/***/ 25216:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ combineRules),
/* harmony export */   P: () => (/* binding */ v3Rules)
/* harmony export */ });
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82627);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77509);
/* harmony import */ var _patterns_compile_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97482);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76553);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66267);
/* harmony import */ var _v2_rules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19839);
/* harmony import */ var _built_in_rules_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9553);
/* harmony import */ var _policy_dialect_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(26992);








/** One clause for each pattern, so that each has its own line. */
function clausesOfRule(rule, capability, compile) {
    const effect = rule.get('effect')?.text ?? '';
    const sourceOf = (kind, node, pattern) => ({
        kind,
        key: kind === 'rule' ? 'match' : 'exclude',
        pattern,
        position: node.position,
        list: pattern === undefined ? '' : node.list,
        effect,
        capability: rule.get('capability')?.text ?? '',
    });
    const exceptions = (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .strings */ .P$)(rule.get('exclude')).map((entry) => ({
        language: compile((0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_7__/* .dialectOf */ .E3)(capability, 'exclude'), entry.text).language,
        origin: sourceOf('exception', entry, entry.text),
    }));
    const decision = (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .decisionOfEffect */ .r)(effect);
    const patterns = (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .strings */ .P$)(rule.get('match'));
    if ((0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_7__/* .meansEverything */ .kP)((0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .texts */ .Te)(rule.get('match'))))
        return [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)(decision, _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERYTHING */ .Qz, sourceOf('rule', patterns[0] ?? rule.get('match') ?? rule), exceptions)];
    return patterns.map((entry) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)(decision, compile((0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_7__/* .dialectOf */ .E3)(capability, 'match'), entry.text).language, sourceOf('rule', entry, entry.text), exceptions));
}
/** What the `rules` and `policies` of a permissions block say about one capability, in file order. */
function v3Rules(store, permissions, capability) {
    if (!permissions)
        return [];
    const governs = (name = '') => (0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_7__/* .capabilitiesNamed */ .w7)(name).includes(capability);
    const rules = (permissions.get('rules')?.items ?? []).filter((rule) => governs(rule.get('capability')?.text));
    const presets = (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .strings */ .P$)(permissions.get('policies')).flatMap((entry) => (_built_in_rules_js__WEBPACK_IMPORTED_MODULE_6__/* .PRESETS */ .fG.get(entry.text) ?? [])
        .filter(([, name]) => governs(name))
        .map(([effect, , language]) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)(effect, language(store), (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .written */ .Mp)(entry, 'preset'))));
    (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .enforce */ .FE)('rules', rules.length);
    const compile = (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_2__/* .listCompiler */ .k5)(store);
    return [...rules.flatMap((rule) => clausesOfRule(rule, capability, compile)), ...presets];
}
/** What holds for every agent, whatever its file says. */
function hardCoded(store, capability) {
    if (capability === 'fs_write')
        return (0,_built_in_rules_js__WEBPACK_IMPORTED_MODULE_6__/* .protectedPaths */ .RN)(store);
    return capability === 'fs_read' ? [(0,_v2_rules_js__WEBPACK_IMPORTED_MODULE_5__/* .readsWorkspace */ .tr)(store)] : [];
}
/** Network rules are the one kind in which the first match wins. */
const combineRules = (store, capability, clauses) => capability === 'sandbox_network' ? clauses : (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .strictestWins */ .xl)([...hardCoded(store, capability), ...clauses]);


/***/ }),

/***/ 24288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I8: () => (/* binding */ editorRuleSet),
/* harmony export */   Q5: () => (/* binding */ editorSwitches),
/* harmony export */   Si: () => (/* binding */ KNOWN_EDITOR_SETTINGS),
/* harmony export */   jL: () => (/* binding */ listedIgnoreFiles),
/* harmony export */   zb: () => (/* binding */ editorSettings)
/* harmony export */ });
/* unused harmony export isPathToHide */
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4832);
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43615);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82627);
/* harmony import */ var _model_tool_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63286);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76553);
/* harmony import */ var _policy_dialect_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26992);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66267);







const PREFIX = 'kiroAgent';
const KNOWN_EDITOR_SETTINGS = [
    ...[
        'trustedCommands',
        'commandDenylist',
        'autoApproveAgentCommands',
        'trustedTools',
        'agentAutonomy',
        'configureMCP',
    ],
    ...[
        'agentIgnoreFiles',
        'mcpApprovedEnvVars',
        'modelSelection',
        'agentModelSelection',
        'enableTabAutocomplete',
        'enableDebugLogs',
    ],
];
/** The `kiroAgent.*` settings by their short names. The editor uses what it can of a file with a syntax error. */
function editorSettings({ document, name }) {
    const settings = name.endsWith('.code-workspace') ? document?.root?.get('settings') : document?.root;
    return new Map((settings?.members ?? []).flatMap((node) => {
        if (node.key === PREFIX)
            return node.members.map((inner) => [inner.name, inner]);
        return node.name.startsWith(`${PREFIX}.`) ? [[node.name.slice(PREFIX.length + 1), node]] : [];
    }));
}
function shellRules(store, settings) {
    const approved = settings.get('autoApproveAgentCommands');
    return [
        ...(0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .strings */ .P$)(settings.get('commandDenylist')).map((entry) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('deny', (0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_3__/* .wildcardDialect */ .jk)(store, `*${entry.text}*`).language, (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .written */ .Mp)(entry))),
        ...[...(0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .strings */ .P$)(settings.get('trustedCommands')), ...(0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .strings */ .P$)(approved)].map((entry) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', (0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_3__/* .matchDialect */ .ew)(store, entry.text).language, (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .written */ .Mp)(entry))),
        ...(approved?.value === true ? [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz, (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .written */ .Mp)(approved))] : []),
    ];
}
const editorRuleSet = (store, file) => ({
    holds: { kind: 'in-the-editor' },
    path: file.name,
    origin: (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_5__/* .fileOrigin */ .DV)(file.source.path),
    capabilities: ['shell'],
    access: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .lazy */ .RZ)(() => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .strictestWins */ .xl)(shellRules(store, editorSettings(file)))),
    baseline: () => [],
});
/** For each setting, its values in rising order; the user's own choice stands between them. */
const MODES = {
    agentAutonomy: ['Supervised', 'Autopilot', 'medium'],
    configureMCP: ['Disabled', 'Enabled', 'high'],
};
/** For each list, the rank of an entry against its absence. */
const LISTS = {
    trustedTools: [1, 'medium'],
    mcpApprovedEnvVars: [1, 'high'],
    agentIgnoreFiles: [-1, 'medium'],
};
const isList = (key) => Object.hasOwn(LISTS, key);
/** A trusted tool is trusted with any argument. */
function severityOfTool(name) {
    if (/^\*$|bash|pwsh|shell|cmd|command|write|append|replace|delete_?file/i.test(name))
        return 'critical';
    return /fetch|aws/i.test(name) || (0,_model_tool_names_js__WEBPACK_IMPORTED_MODULE_1__/* .effectByName */ .y)(name) !== undefined ? 'high' : 'medium';
}
/** People open a `.code-workspace` file under whatever name it has. */
const namesOfSwitch = ({ name: file }, name) => ({
    name: `${file} ${name}`,
    inAnyFile: file.endsWith('.code-workspace') ? { file, name } : undefined,
});
/** `agentIgnoreFiles` takes the names of ignore files. An entry that is itself a path to hide does nothing. */
const isPathToHide = ({ text }) => /[*?]|\/$|(^|\/)\.env(?!.*ignore)|\.(pem|key)$/.test(text);
function entrySwitch(file, list, node) {
    const [rank, severity] = LISTS[list];
    const entry = node.text;
    return {
        ...namesOfSwitch(file, `${list} ${entry}`),
        topic: 'editor',
        setting: entry,
        isProtection: list === 'agentIgnoreFiles',
        value: 'listed',
        rank,
        state: { kind: 'editor-entry', list, entry, isListed: true },
        unset: { rank: 0, state: { kind: 'editor-entry', list, entry, isListed: false }, value: 'unlisted' },
        ...(list === 'trustedTools'
            ? { severity: severityOfTool(entry), coveredBy: `${file.name} ${list} *` }
            : { severity }),
        origin: node,
        isWritten: true,
    };
}
function editorSwitches(file) {
    return [...editorSettings(file)].flatMap(([key, node]) => {
        const stateOf = (value) => ({ kind: 'editor-mode', key: `${PREFIX}.${key}`, value });
        const unset = { rank: 0, state: stateOf(), value: 'unset' };
        const whole = {
            ...namesOfSwitch(file, key),
            topic: 'editor',
            setting: key,
            isProtection: key === 'agentIgnoreFiles',
            unset,
            origin: node,
            isWritten: true,
        };
        const mode = Object.hasOwn(MODES, key) && MODES[key];
        if (mode) {
            const rank = node.text === mode[0] ? -1 : node.text === mode[1] ? 1 : 0;
            return [{ ...whole, value: { text: node.spelling }, rank, state: stateOf(node.spelling), severity: mode[2] }];
        }
        if (!isList(key))
            return [];
        const entries = (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .strings */ .P$)(node)
            .filter((entry) => key !== 'agentIgnoreFiles' || !isPathToHide(entry))
            .map((entry) => entrySwitch(file, key, entry));
        if (key !== 'agentIgnoreFiles' || entries.length > 0)
            return entries;
        return [{ ...whole, value: 'empty', rank: 1, state: { kind: 'no-ignore-file' }, severity: 'medium' }];
    });
}
/** The names of the ignore files that the editor is told to honour, beside Kiro's own. */
const listedIgnoreFiles = (files) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .unique */ .Am)(files.flatMap((file) => (file.kind === 'editor' ? (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .texts */ .Te)(editorSettings(file).get('agentIgnoreFiles')) : []))).filter((name) => name !== '.kiroignore');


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


/***/ })

};
;