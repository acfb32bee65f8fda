"use strict";
exports.id = 5774;
exports.ids = [5774,5971,2588];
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

/***/ 75971:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseEnvironment: () => (/* binding */ parseEnvironment),
/* harmony export */   parseSettings: () => (/* binding */ parseSettings)
/* harmony export */ });
/* harmony import */ var _syntax_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79057);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66267);
/* harmony import */ var _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47573);



const STRING_OR_COMMENT = /("(?:[^"\\\n]|\\.)*")|\/\/.*|\/\*[^]*?\*\//g;
/** JSON with comments, in which a trailing comma is still an error. */
const parseSettings = (file, tokens) => {
    const document = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .q)(file, tokens);
    if (document.error ?? !document.laxity)
        return document;
    const bare = file.text.replace(STRING_OR_COMMENT, (comment, text) => text ?? comment.replace(/./g, ' '));
    return { ...document, error: (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .q)(new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_2__/* .SourceFile */ .s(file.path, bare), tokens).laxity };
};
const VARIABLE = /^[^\S\r\n]*(?:export[ \t]+)?([\w.-]+)(?:\s*=[ \t]*|:\s)(?:\s*(["'`])((?:\\\2|(?!\2)[^])*)\2[ \t]*(?=#|$)|([^#\r\n]*))/gm;
/** A dotenv file, as an object. A line that sets nothing is skipped. */
const parseEnvironment = (file, tokens) => {
    const root = _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .Node */ .bP.object(file, 0, file.text.length);
    for (const { 0: line, 1: name = '', 3: quoted, 4: bare = '', index } of file.text.matchAll(VARIABLE))
        root.add(new _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .Node */ .bP(file, quoted ?? bare.trim(), index, index + line.length), name);
    return { ...(0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .q)(new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_2__/* .SourceFile */ .s(file.path, '{}'), tokens), file, root };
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

/***/ 22707:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GEMINI_TRUST: () => (/* binding */ GEMINI_TRUST),
/* harmony export */   PROGRAM: () => (/* binding */ PROGRAM),
/* harmony export */   inlineSettings: () => (/* binding */ inlineSettings)
/* harmony export */ });
/* harmony import */ var _ci_action_names_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(86629);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77509);
/* harmony import */ var _reach_flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86084);
/* harmony import */ var _reach_starter_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(65044);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23024);
/* harmony import */ var _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(47573);
/* harmony import */ var _kit_action_inputs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2552);
/* harmony import */ var _kit_keys_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(79938);
/* harmony import */ var _kit_program_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73324);
/* harmony import */ var _kit_settings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35671);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(16783);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(90101);
/* harmony import */ var _parsers_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(75971);
/* harmony import */ var _policy_paths_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(82588);
/* harmony import */ var _setup_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(74974);
// The `gemini` command and Google's action.
















const LIST_FLAGS = [
    '--allowed-tools',
    '--allowed-mcp-server-names',
    '--include-directories',
    '--policy',
    '--admin-policy',
];
const FLAGS = [
    { name: /^(-y|--yolo)$/, means: 'trusts-all' },
    { name: /^(-s|--sandbox)$/, means: 'sandbox' },
    { name: /^--approval-mode$/, means: 'setting', sets: ['--approval-mode'] },
    ...LIST_FLAGS.map((flag) => ({
        name: new RegExp(`^${flag}$`),
        means: 'setting',
        sets: [flag],
        takes: 'several',
    })),
    { name: /^(-[pimo]|--(prompt(-interactive)?|model|output-format|session-id))$/, means: 'harmless-value' },
    { name: /^(-[rw]|--(resume|worktree))$/, means: 'harmless-value', takes: 'optional' },
    { name: /^(-e|--extensions)$/, means: 'unknown-value' },
    // A run is judged as if its folder were trusted.
    { name: /^(-d|--(debug|skip-trust|screen-reader|raw-output|accept-raw-output-risk))$/, means: 'nothing' },
];
function optionsOf(words) {
    const options = (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRunFlags */ .y)({ flags: FLAGS, engines: [] }, words);
    options.settings = options.settings.flatMap(([flag, value]) => (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .M)(value).map((entry) => [flag, entry]));
    if ((0,_kit_program_js__WEBPACK_IMPORTED_MODULE_6__/* .valuesOf */ .sm)(options, '--approval-mode').includes('yolo'))
        options.trustsAllBy ??= '--approval-mode yolo';
    for (const [flag, path] of options.settings.filter(([name]) => name.endsWith('policy'))) {
        options.unresolved.push(`${flag}=${path}`);
        options.files.push([flag, path]);
    }
    return options;
}
function inlineSettings(text) {
    const document = (0,_parsers_js__WEBPACK_IMPORTED_MODULE_10__.parseSettings)(new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_13__/* .SourceFile */ .s('settings', text), new _common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .Tally */ .F0('runTokens'));
    return document?.error || !document?.root?.isObject ? undefined : document.root;
}
/** The keys of the action's `settings` that do more than make rules, or that are known only when the job runs. */
function unresolvedIn(root) {
    const known = `${_keys_js__WEBPACK_IMPORTED_MODULE_8__/* .HARMLESS_OR_RULES */ .qr} debug maxSessionTurns ${['includeTools', 'excludeTools', 'trust'].map((key) => `mcpServers.*.${key}`).join(' ')}`;
    const ruling = [...Object.values(_setup_js__WEBPACK_IMPORTED_MODULE_12__/* .LISTS */ .m5), 'mcpServers', 'mcp', 'skills', 'experimental.enableAgents'].flatMap((path) => (0,_kit_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .nodeAt */ .oB)(root, path)?.descendants() ?? []);
    return [
        ...(0,_kit_keys_js__WEBPACK_IMPORTED_MODULE_5__/* .sortKeys */ .d)(root, { known })
            .unanalysed()
            .map(({ identity, content }) => `${identity.replaceAll('\0', '.')}=${content}`),
        ...ruling.flatMap(({ text, field }) => ((0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .isKnown */ .qE)(text) ? [] : `${field}=${text}`)),
    ];
}
const BARE_UNKNOWN = new RegExp(`(?<=":[ \\t]{0,9})${_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .UNKNOWN_VALUES */ .qS.source}`, 'g');
/** Secrets are compared as the job's. */
const HARMLESS_INPUT = /^(prompt|gemini_(model|debug)|gcp_(location|project_id)|use_\w+|\w+_api_key|upload_artifacts|workflow_name|github_\w+_number)$/;
function inAction(uses, given) {
    const name = (0,_ci_action_names_js__WEBPACK_IMPORTED_MODULE_14__/* .withoutRef */ .i)(uses).toLowerCase();
    if (!name.includes('gemini-cli') || /setup|install/.test(name))
        return undefined;
    const inputs = new _kit_action_inputs_js__WEBPACK_IMPORTED_MODULE_4__/* .ActionInputs */ .W(given);
    const { options } = inputs;
    // The action always passes `--yolo`. Its author cannot choose otherwise, so that is a mode here and no trust flag.
    options.settings.push(['--approval-mode', 'yolo']);
    const text = inputs.take('settings');
    if (text !== undefined) {
        // An expression may stand for a whole value, as in `"enabled": ${{ vars.ON }}`.
        const root = inlineSettings(text.replace(BARE_UNKNOWN, '"$&"'));
        options.settings.push(['settings', (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$)(root?.value ?? {})]);
        options.unresolved.push(...(root ? unresolvedIn(root) : [`settings=${text}`]));
        const ofServers = options.unresolved.filter((word) => /(^|\.)mcpServers\./.test(word.replace(/=.*/s, '')));
        (0,_reach_starter_js__WEBPACK_IMPORTED_MODULE_15__/* .addServerList */ .J)(options, (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$)({ mcpServers: root?.get('mcpServers')?.value ?? {} }), ofServers);
        options.files.push(...(0,_policy_paths_js__WEBPACK_IMPORTED_MODULE_11__.policyPathsIn)(root).map(({ field, text: path }) => [field, path]));
    }
    const grants = inputs.left
        .filter(([key]) => key.startsWith('gcp_') && !HARMLESS_INPUT.test(key))
        .flatMap(([key]) => (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesOf */ .M)(inputs.take(key)).map((entry) => `${key}: ${entry}`));
    const isOfficial = name === 'google-github-actions/run-gemini-cli';
    if (!isOfficial)
        options.unresolved.push(name);
    // Any other version is a branch or a commit to build.
    const isRelease = (value) => /^(latest|preview|nightly|\d[\w.+-]*|)$/.test(value) || !(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_3__/* .isKnown */ .qE)(value);
    inputs.resolveRest((key, value) => HARMLESS_INPUT.test(key) || (key === 'gemini_cli_version' && isRelease(value)));
    return { options, grants, doubt: isOfficial ? { kind: 'run-flags' } : { kind: 'run-unknown-action', name } };
}
const OTHER_COMMAND = /^(-[hvl]|--(help|version|list-\w+|delete-session)|mcp|extensions?|skills?|hooks?|gemma)$/;
const PROGRAM = {
    vendor: _layout_js__WEBPACK_IMPORTED_MODULE_9__/* .GEMINI */ .e,
    layout: _layout_js__WEBPACK_IMPORTED_MODULE_9__/* .LAYOUT */ .r,
    name: /^gemini(-cli)?$/,
    trustFlag: /(?<![\w-])(-y|--(yolo|approval-mode|allowed-tools))(?![\w-])/,
    ownFlag: /--approval-mode(?![\w-])/,
    // With no terminal, it needs no flag to run with nobody to ask.
    isUnattended: ([first = '']) => !OTHER_COMMAND.test(first),
    optionsOf,
    inAction,
    installer: 'https://www.npmjs.com/package/@google/gemini-cli',
    npmPackage: '@google/gemini-cli',
    rootVariables: ['GEMINI_PROJECT_DIR', 'GEMINI_CWD', 'CLAUDE_PROJECT_DIR'],
    setUpCommand: /^(mcp|extensions?|skills?|hooks?) (?!list|validate)/,
    setUpPath: /\.gemini(\/?(?!\S)|\/(settings|policies|agents|extensions|\.env))|\/etc\/gemini-cli|gemini_cli_system_/,
    home: { folder: '.gemini', variable: 'GEMINI_CLI_HOME', names: ['settings.json', 'policies', 'agents', '.env'] },
    settingVariables: ['GEMINI_CLI_SYSTEM_SETTINGS_PATH', 'GEMINI_CLI_SYSTEM_DEFAULTS_PATH'],
};
const GEMINI_TRUST = (0,_kit_program_js__WEBPACK_IMPORTED_MODULE_6__/* .trustReaderOf */ .Tu)(PROGRAM);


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