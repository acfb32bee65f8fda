"use strict";
exports.id = 6548;
exports.ids = [6548,2588];
exports.modules = {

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