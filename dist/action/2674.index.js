"use strict";
exports.id = 2674;
exports.ids = [2674];
exports.modules = {

/***/ 68608:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ canonicalSteps)
/* harmony export */ });
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62041);
var _a;

/** Quoting changes nothing for these, except in a test, where a pattern may be a regex. */
const [SPECIAL, SPECIAL_IN_TEST] = [/[^\w./:@,%+=^-]/gu, /\W/gu];
const PLACES = new Set([
    'pos',
    'end',
    'keywordEnd',
    'parameterPos',
    'parameterEnd',
    'source',
    'closing',
    'operatorEnd',
]);
/** Writes shell code so that spacing, quoting and comments leave no trace, and all else does. */
class Canon {
    rewrite;
    room;
    special;
    constructor(rewrite, 
    /** The characters of substitutions that may still be parsed. Each level is read anew. */
    room, special = SPECIAL) {
        this.rewrite = rewrite;
        this.room = room;
        this.special = special;
    }
    #quoted(text) {
        return text.replace(this.special, '\\$&');
    }
    #bare(text) {
        return text.replace(/\\(.)/gsu, (_, character) => (character === '\n' ? '' : this.#quoted(character)));
    }
    #part(part, isQuoted) {
        const marked = (text) => (isQuoted ? `"${text}"` : text);
        switch (part.type) {
            case 'Literal':
                return isQuoted ? this.#quoted(part.value) : this.#bare(part.text);
            case 'SingleQuoted':
                return this.#quoted(part.value) || '""';
            case 'DoubleQuoted':
                return part.parts.map((inner) => this.#part(inner, true)).join('') || '""';
            case 'SimpleExpansion':
                return marked(`\${${part.text.slice(1)}}`);
            case 'CommandExpansion':
                return marked((this.room.left -= part.text.length) > 0 && part.script && !part.script.errors?.length
                    ? `$(${this.steps(part.script).join(' ')})`
                    : part.text);
            default:
                return marked(part.text);
        }
    }
    #word({ parts, text }) {
        return parts ? parts.map((part) => this.#part(part, false)).join('') : this.#bare(text);
    }
    #command({ prefix, name, args, redirects }) {
        const words = [...(name ? [name] : []), ...args].map((word) => word.type === 'Word' ? this.#word(word) : this.#node(word));
        const assignments = prefix.filter(({ type }) => type === 'Assignment');
        return JSON.stringify([
            assignments.map((item) => this.#node(item)),
            this.rewrite(words),
            redirects.map((item) => this.#node(item)),
        ]);
    }
    #node(node) {
        if (node.type === 'Word')
            return JSON.stringify(this.#word(node));
        if (node.type === 'Command')
            return this.#command(node);
        if (node.type === 'HereDocBody')
            return JSON.stringify(node.text);
        const inner = node.type === 'TestCommand' ? new _a(this.rewrite, this.room, SPECIAL_IN_TEST) : this;
        const write = (value) => Array.isArray(value)
            ? `[${value.map(write).join()}]`
            : typeof value === 'object' && value !== null
                ? inner.#node(value)
                : JSON.stringify(value ?? null);
        // Some nodes make their fields only when asked, and give them all when written as JSON.
        const fields = Object.entries(node.toJSON?.() ?? node);
        return `{${fields.flatMap(([key, value]) => (PLACES.has(key) || (key === 'text' && node.type === 'Assignment') ? [] : `${key}:${write(value)}`)).join()}}`;
    }
    /** Each command of the outermost list, with the operator before it. */
    steps({ commands }) {
        return commands.flatMap((statement) => {
            const { command, background } = statement;
            if (background)
                return `;${this.#node(statement)}`;
            if (command.type !== 'AndOr')
                return `;${this.#node(command)}`;
            return command.commands.map((step, index) => (command.operators[index - 1] ?? ';') + this.#node(step));
        });
    }
}
_a = Canon;
/** Equal for code that a shell runs alike. Code that does not parse is kept as it is. */
function canonicalSteps(command, rewrite = (words) => words) {
    if (typeof command !== 'string')
        return [JSON.stringify(rewrite(command))];
    const script = (0,_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseCleanly */ .GB)(command);
    if (!script)
        return [command];
    return [
        ...(script.shebang === undefined ? [] : [script.shebang]),
        ...new Canon(rewrite, { left: command.length * 3 }).steps(script),
    ];
}


/***/ }),

/***/ 2674:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $I: () => (/* binding */ OCCASIONS),
/* harmony export */   $U: () => (/* binding */ displayCommands),
/* harmony export */   V7: () => (/* binding */ settingInPlace),
/* harmony export */   Vi: () => (/* binding */ EVENT_WITHOUT_MATCHER),
/* harmony export */   aS: () => (/* binding */ hooksIn),
/* harmony export */   oR: () => (/* binding */ TOOL_EVENT),
/* harmony export */   ws: () => (/* binding */ credentialCommands),
/* harmony export */   zp: () => (/* binding */ inPlace)
/* harmony export */ });
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76553);
/* harmony import */ var _shell_canonical_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68608);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23024);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66267);
/* harmony import */ var _kit_hooks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43124);
/* harmony import */ var _kit_launches_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49465);
/* harmony import */ var _matchers_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57935);







const TOOL_EVENT = /^(PreToolUse|PostToolUse(Failure)?|Permission(Request|Denied))$/;
const EVENT_WITHOUT_MATCHER = /^(UserPromptSubmit|PostToolBatch|Stop|TeammateIdle|Task(Created|Completed)|Worktree(Create|Remove)|MessageDisplay|CwdChanged)$/;
/** For some events, all that a matcher can meet. */
const OCCASIONS = new Map([
    ['SessionStart', ['startup', 'resume', 'clear', 'compact', 'fork']],
    ['PreCompact', ['manual', 'auto']],
    ['PostCompact', ['manual', 'auto']],
]);
const DECIDES_CALLS = /^(PreToolUse|PermissionRequest)$/;
const PROJECT_FOLDER = /^"?\$\{CLAUDE_PROJECT_DIR(:-\.)?\}"?\//;
/** A script is the same whether it is named from the project's folder or from the working one. */
const fromProject = (words) => words.map((word) => word.replace(PROJECT_FOLDER, './'));
/** A hook starts in the folder that the session has moved to, where only these paths still hold. */
function anchoredPathsIn({ invocation = [] }) {
    let count = 0;
    (0,_shell_canonical_js__WEBPACK_IMPORTED_MODULE_1__/* .canonicalSteps */ .y)(invocation, (words) => {
        count += words.filter((word) => PROJECT_FOLDER.test(word)).length;
        return words;
    });
    return count;
}
/** A plugin's commands find its folder in a variable. */
function inPlace(command, plugin) {
    const root = plugin ? [['CLAUDE_PLUGIN_ROOT', (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_2__/* .inCheckout */ .YU)(plugin.folder)]] : [];
    return { ...command, simplify: fromProject, environment: [...command.environment, ...root] };
}
/** A setting whose value is a command line. */
const settingInPlace = (node, trigger, plugin, name) => (0,_kit_hooks_js__WEBPACK_IMPORTED_MODULE_4__/* .commandSetting */ .ez)(node, trigger, name).map((hook) => ({ ...hook, ...inPlace(hook, plugin) }));
function commandOf(hook, event) {
    const [type, command, url] = [hook.get('type')?.text, hook.get('command'), hook.get('url')];
    const textOf = (key) => hook.get(key)?.text ?? '';
    if (type === 'http')
        return url && (0,_kit_launches_js__WEBPACK_IMPORTED_MODULE_5__/* .connection */ .FI)(hook, url, ['allowedEnvVars']);
    if (type === 'mcp_tool')
        return (0,_kit_hooks_js__WEBPACK_IMPORTED_MODULE_4__/* .described */ .WY)(hook, `${textOf('server')}/${textOf('tool')}`, ['server', 'tool', 'input']);
    // A prompt is only text, unless its answer decides a call.
    if (type === 'prompt' || type === 'agent')
        return DECIDES_CALLS.test(event) ? (0,_kit_hooks_js__WEBPACK_IMPORTED_MODULE_4__/* .described */ .WY)(hook, `${type}: ${textOf('prompt')}`, ['prompt']) : undefined;
    if (!command?.text.trim())
        return undefined;
    if (hook.get('args'))
        return (0,_kit_launches_js__WEBPACK_IMPORTED_MODULE_5__/* .program */ .DM)(hook, command);
    // The same line means something else to another shell.
    const shell = hook.get('shell');
    const other = shell && shell.text !== 'bash' ? [shell] : [];
    return { ...(0,_kit_launches_js__WEBPACK_IMPORTED_MODULE_5__/* .commandLine */ .ay)(command), settings: other.map(_kit_launches_js__WEBPACK_IMPORTED_MODULE_5__/* .fieldSetting */ .dg) };
}
function firingOf(store, event, matcher, condition) {
    const isOnTools = TOOL_EVENT.test(event);
    const hasMatcher = matcher !== undefined && matcher.text !== '' && !EVENT_WITHOUT_MATCHER.test(event);
    const { language, error } = (0,_matchers_js__WEBPACK_IMPORTED_MODULE_6__/* .nameMatcher */ .MH)(store, hasMatcher ? matcher.text : '');
    const occasions = OCCASIONS.get(event);
    const named = (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)([language, occasions ? (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)(occasions.map((name) => store.exactly(name))) : _patterns_language_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERYTHING */ .Qz]);
    const ifCondition = isOnTools ? (0,_matchers_js__WEBPACK_IMPORTED_MODULE_6__/* .callsFitting */ .Vq)(store, condition?.text ?? '') : _patterns_language_js__WEBPACK_IMPORTED_MODULE_0__/* .NOTHING */ .K$;
    const fires = (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)([isOnTools ? (0,_matchers_js__WEBPACK_IMPORTED_MODULE_6__/* .toolsAmong */ .Wi)(store, language) : named, condition?.text ? ifCondition : _patterns_language_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERYTHING */ .Qz]);
    const place = condition ?? (hasMatcher ? matcher : undefined);
    return {
        fires,
        // A regex for one server's tools also fits tools that only happen to hold its name.
        aims: isOnTools && hasMatcher && /^mcp__[^|]*$/.test(matcher.text) && !error
            ? (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_0__/* .allOf */ .bn)([fires, (0,_matchers_js__WEBPACK_IMPORTED_MODULE_6__/* .nameMatcher */ .MH)(store, matcher.text.replace(/^(?=.*[^\w-])/, '^')).language])
            : fires,
        knownSubjects: isOnTools ? _matchers_js__WEBPACK_IMPORTED_MODULE_6__/* .CURRENT_TOOLS */ .U6 : (occasions ?? []),
        matcher: place && (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .written */ .Mp)(place),
        matcherText: [hasMatcher ? matcher.text : '', condition?.text].filter(Boolean).join(' if '),
        matcherError: error,
        matchesOn: isOnTools ? 'tools' : hasMatcher ? 'names' : undefined,
        matchesByName: false,
        subjectsNeeding: (isLacked) => (0,_matchers_js__WEBPACK_IMPORTED_MODULE_6__/* .toolsNeeding */ .oh)(store, isLacked),
    };
}
/** The value of a `hooks` key, in settings, front matter or a plugin. */
function hooksIn(store, events, plugin, isInSkill = false) {
    const hookOf = (event, group, hook) => {
        const command = commandOf(hook, event);
        if (!command)
            return [];
        const timing = hook.get('timeout');
        return [
            {
                ..._kit_launches_js__WEBPACK_IMPORTED_MODULE_5__/* .PLAIN_HOOK */ .Ly,
                ...inPlace(command, plugin),
                ...firingOf(store, event, group.get('matcher'), hook.get('if')),
                trigger: event,
                guard: event === 'PreToolUse',
                answersPrompts: event === 'PermissionRequest',
                isSure: !isInSkill,
                isInSkill,
                runsOnce: isInSkill && hook.get('once')?.value === true,
                failsClosed: hook.get('onFailure')?.text === 'block',
                anchoredPaths: DECIDES_CALLS.test(event) ? anchoredPathsIn(command) : 0,
                isInBackground: ['async', 'asyncRewake'].some((key) => hook.get(key)?.value === true),
                timeoutMs: (typeof timing?.value === 'number' ? timing.value : 600) * 1000,
                timing,
            },
        ];
    };
    return (events?.members ?? []).flatMap(({ name, items }) => items.flatMap((group) => (group.get('hooks')?.items ?? []).flatMap((hook) => hookOf(name, group, hook))));
}
const commandsAt = (settings, trigger, paths) => paths.flatMap((path) => settingInPlace(settings.one(path), trigger, undefined, path.replace(/\.command$/, '')));
/** `disableAllHooks` stops these too. */
const displayCommands = (settings) => [
    ...commandsAt(settings, 'StatusLine', ['statusLine.command', 'subagentStatusLine.command']),
    ...commandsAt(settings, 'FileSuggestion', ['fileSuggestion.command']),
];
const credentialCommands = (settings) => commandsAt(settings, 'Credentials', [
    ...['apiKeyHelper', 'otelHeadersHelper'],
    ...['awsAuthRefresh', 'awsCredentialExport', 'gcpAuthRefresh'],
]);


/***/ }),

/***/ 57935:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MH: () => (/* binding */ nameMatcher),
/* harmony export */   U6: () => (/* binding */ CURRENT_TOOLS),
/* harmony export */   Vq: () => (/* binding */ callsFitting),
/* harmony export */   Wi: () => (/* binding */ toolsAmong),
/* harmony export */   oh: () => (/* binding */ toolsNeeding)
/* harmony export */ });
/* harmony import */ var _patterns_compile_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97482);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76553);
/* harmony import */ var _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52561);
/* harmony import */ var _patterns_regex_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14587);
/* harmony import */ var _patterns_store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80365);
/* harmony import */ var _policy_dialect_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26992);
/* harmony import */ var _kit_js_regex_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48551);
/* harmony import */ var _permissions_patterns_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(18022);
/* harmony import */ var _permissions_rules_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(94114);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38829);










const CURRENT_TOOLS = _tools_js__WEBPACK_IMPORTED_MODULE_9__/* .TOOL_NAMES */ .K2.filter((name) => !_tools_js__WEBPACK_IMPORTED_MODULE_9__/* .OLD_NAMES */ .LP.has(name));
const mcpTools = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_4__.perStore)((store) => (0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_3__/* .anyRegex */ .eY)(store, String.raw `mcp__[\w-]+__[\w-]+`));
const callsOf = (store, tools) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(tools.map((tool) => store.matching(tool, (0,_patterns_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .optional */ .lq)('(', _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .ANY_TEXT */ .hm, ')'))));
/** A list of exact names, or else an unanchored regex. */
const nameMatcher = (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_0__/* .dialect */ .tI)('Claude Code matcher', (store, source) => {
    if (source === '' || source === '*')
        return _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERYTHING */ .Qz;
    if (/^[\w\s,|-]+$/.test(source))
        return (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(source.split(/[,|]/).map((name) => store.exactly((0,_permissions_rules_js__WEBPACK_IMPORTED_MODULE_8__/* .currentName */ .TH)(name.trim()))));
    const { language, error } = (0,_kit_js_regex_js__WEBPACK_IMPORTED_MODULE_6__/* .jsRegex */ .b9)(store, source);
    if (error)
        throw new _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_2__/* .InvalidPattern */ .Ey('not-a-regex');
    return language;
});
function toolsAmong(store, names) {
    if (names.hasOpaquePart)
        return names;
    const builtIn = CURRENT_TOOLS.filter((tool) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(names, tool));
    return (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)([callsOf(store, builtIn), (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)([names, mcpTools(store)])]);
}
/** The calls that the rule in a hook's `if` lets through. Only commands are compared by meaning, and others by their text. */
function callsFitting(store, text) {
    const rule = (0,_permissions_rules_js__WEBPACK_IMPORTED_MODULE_8__/* .parseRule */ .iT)(text);
    if (!rule)
        return _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$;
    const { tool, specifier } = rule;
    const matching = (pattern) => (0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_5__/* .wildcardDialect */ .jk)(store, pattern).language;
    if (specifier === undefined)
        return toolsAmong(store, (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)([matching(tool), tool.startsWith('mcp__') ? matching(`${tool}__*`) : _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$]));
    if ((0,_tools_js__WEBPACK_IMPORTED_MODULE_9__/* .capabilityOfTool */ .UD)(tool) !== 'shell') {
        const family = Object.values(_tools_js__WEBPACK_IMPORTED_MODULE_9__/* .TOOLS_BY_CAPABILITY */ .f).find(([first]) => first === tool) ?? [tool];
        return (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(family.map((name) => store.exactly(`${name}(${specifier})`)));
    }
    const command = (0,_permissions_patterns_js__WEBPACK_IMPORTED_MODULE_7__/* .withSpacedStar */ .NN)(specifier);
    return (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)([command, command.replace(/^([^*]*) \*$/, '$1')].map((pattern) => matching(`${tool}(${pattern})`)));
}
function toolsNeeding(store, isLacked) {
    const lacked = CURRENT_TOOLS.filter((tool) => {
        const capability = (0,_tools_js__WEBPACK_IMPORTED_MODULE_9__/* .capabilityOfTool */ .UD)(tool);
        return capability !== undefined && isLacked(capability);
    });
    return (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)([callsOf(store, lacked), isLacked('mcp') ? mcpTools(store) : _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$]);
}


/***/ }),

/***/ 18022:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ serverTools),
/* harmony export */   J7: () => (/* binding */ negatedPaths),
/* harmony export */   NN: () => (/* binding */ withSpacedStar),
/* harmony export */   _y: () => (/* binding */ commandDialect),
/* harmony export */   kT: () => (/* binding */ skillDialect),
/* harmony export */   rh: () => (/* binding */ domainDialect),
/* harmony export */   wG: () => (/* binding */ pathsOf)
/* harmony export */ });
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29353);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91933);
/* harmony import */ var _patterns_charset_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15151);
/* harmony import */ var _patterns_compile_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97482);
/* harmony import */ var _patterns_gitignore_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59218);
/* harmony import */ var _patterns_glob_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66770);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76553);
/* harmony import */ var _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(52561);
/* harmony import */ var _patterns_wildcard_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(56169);
/* harmony import */ var _policy_dialect_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(26992);
/* harmony import */ var _kit_note_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(41898);
// What the specifier of a rule names.











/** A final `:*` is an older way to write ` *`. */
const withSpacedStar = (specifier) => specifier.trim().replace(/ ?:\*$/, ' *');
/** The bare command fits only a rule with one star. */
const commandDialect = (store, source) => (source.includes('**') ? _policy_dialect_js__WEBPACK_IMPORTED_MODULE_9__/* .wildcardDialect */ .jk : _policy_dialect_js__WEBPACK_IMPORTED_MODULE_9__/* .matchDialect */ .ew)(store, withSpacedStar(source));
const IN_LABEL = (0,_patterns_pattern_js__WEBPACK_IMPORTED_MODULE_7__/* .repeat */ .ux)((0,_patterns_pattern_js__WEBPACK_IMPORTED_MODULE_7__/* .chars */ .Wn)((0,_patterns_charset_js__WEBPACK_IMPORTED_MODULE_2__/* .allBut */ .p3)((0,_patterns_charset_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)('./?#@:'))), 0);
const domainDialect = (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_3__/* .dialect */ .tI)('Claude Code domain', (store, source) => {
    const host = /^domain:\s*([^/?#@:]+?)\.?$/.exec(source)?.[1];
    if (host === undefined)
        return _patterns_language_js__WEBPACK_IMPORTED_MODULE_6__/* .NOTHING */ .K$;
    if (host === '*')
        return _patterns_language_js__WEBPACK_IMPORTED_MODULE_6__/* .EVERYTHING */ .Qz;
    const isSubdomain = host.startsWith('*.');
    const name = (0,_patterns_wildcard_js__WEBPACK_IMPORTED_MODULE_8__/* .parseWildcard */ .S)(host.slice(Number(isSubdomain)), { star: IN_LABEL, ignoreCase: true });
    return (0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_9__/* .urlsOfHost */ .qk)(store, isSubdomain ? (0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_9__/* .anyHostText */ .mE)() : '', name, (0,_patterns_pattern_js__WEBPACK_IMPORTED_MODULE_7__/* .optional */ .lq)('.'));
});
/** A skill's arguments are no part of the resource. */
const skillDialect = (store, source) => (0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_9__/* .wildcardDialect */ .jk)(store, withSpacedStar(source).replace(/^\/| \*$/g, ''));
/** The tools of servers that a name covers, as `server/tool`. A glob may stand for the server only where it restricts. */
function serverTools(store, { tool, specifier }, restricts) {
    const star = tool.indexOf('*');
    const startsWithGlob = star >= 0 && 'mcp__'.startsWith(tool.slice(0, star));
    if (specifier !== undefined || !(startsWithGlob || tool.startsWith('mcp__')))
        return _patterns_language_js__WEBPACK_IMPORTED_MODULE_6__/* .NOTHING */ .K$;
    const [server = '', name] = tool.slice(startsWithGlob ? star : 'mcp__'.length).split(/__(.*)/s);
    if (server.includes('*') && !restricts)
        return _patterns_language_js__WEBPACK_IMPORTED_MODULE_6__/* .NOTHING */ .K$;
    return (0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_9__/* .wildcardDialect */ .jk)(store, name === undefined && server.endsWith('*') ? server : `${server}/${name ?? '*'}`)
        .language;
}
const isRelative = (path) => !/^(\/|~\/|\.\.\/)/.test(path);
function lineOf(path, restricts) {
    const below = (folder, rest) => (0,_patterns_gitignore_js__WEBPACK_IMPORTED_MODULE_4__/* .parseIgnoreLine */ .SW)(`/${rest || '**'}`, `${folder}/`);
    if (path.startsWith('//'))
        return below('', path.slice(2));
    if (path.startsWith('~/'))
        return below(_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .HOME */ .yZ, path.slice(2));
    if (path.startsWith('/'))
        return below(_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .WORKSPACE */ .un, path.slice(1));
    const [up = ''] = /^(\.\.\/)+/.exec(path) ?? [];
    if (up !== '')
        return below((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .modelPath */ .LH)(`${up}x`)), path.slice(up.length));
    const relative = path.replace(/^(\.\/)+/, '') || '**';
    const isAtAnyDepth = restricts && /^[^/]+\/\*\*$/.test(relative) && relative !== '**/**';
    return (0,_patterns_gitignore_js__WEBPACK_IMPORTED_MODULE_4__/* .parseIgnoreLine */ .SW)(isAtAnyDepth ? `**/${relative}` : relative, `${_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .WORKSPACE */ .un}/`);
}
const BRACES = (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_10__/* .note */ .N)('Claude Code does not document whether braces in a path stand for several paths');
/** Its source is the list's kind, the path and the negations after it, each on a line. */
const pathDialect = (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_3__/* .dialect */ .tI)('Claude Code path', (store, source) => {
    const [kind, path = '', ...negations] = source.split('\n');
    if (path.startsWith('!'))
        return _patterns_language_js__WEBPACK_IMPORTED_MODULE_6__/* .NOTHING */ .K$;
    const taken = negations.flatMap((negation) => lineOf(negation.slice(1), true) ?? []);
    const named = (glob) => {
        const line = lineOf(glob, kind !== 'allow');
        return line && !line.negated ? (0,_patterns_gitignore_js__WEBPACK_IMPORTED_MODULE_4__/* .hiddenBy */ .W0)(store, line, taken) : _patterns_language_js__WEBPACK_IMPORTED_MODULE_6__/* .NOTHING */ .K$;
    };
    if (!/\{.*,.*\}/.test(path))
        return named(path);
    return (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_6__/* .anyOf */ .EB)([named(path), (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_6__/* .allOf */ .bn)([(0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_6__/* .anyOf */ .EB)((0,_patterns_glob_js__WEBPACK_IMPORTED_MODULE_5__/* .expandGlob */ .hT)(path).map(named)), (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_3__/* .unprovable */ .jH)(store, 'braces', path, BRACES)])]);
});
/** `negations` are `!` rules that take paths out of it. */
function pathsOf(store, { list, specifier = '' }, negations = []) {
    const lines = [list === 'allow' ? list : 'deny', specifier, ...negations.map((other) => other.specifier)];
    return specifier.includes('\n') ? _patterns_language_js__WEBPACK_IMPORTED_MODULE_6__/* .NOTHING */ .K$ : pathDialect(store, lines.join('\n')).language;
}
/** A `!` rule takes paths out of the relative restrictions before it in its own file. `later` is the rest of the list. */
function negatedPaths(store, rule, later) {
    if (rule.list === 'allow' || !isRelative(rule.specifier ?? ''))
        return [];
    const negations = later.filter(({ specifier, origin }) => specifier?.startsWith('!') && origin.position.path === rule.origin.position.path);
    // One negation can reopen a folder for the next.
    return negations.map(({ origin }, index) => ({
        language: (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_6__/* .not */ .AU)(pathsOf(store, rule, negations.slice(0, index + 1))),
        origin,
    }));
}


/***/ }),

/***/ 94114:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ namesTool),
/* harmony export */   Bm: () => (/* binding */ rulesInField),
/* harmony export */   KV: () => (/* binding */ splitRules),
/* harmony export */   TH: () => (/* binding */ currentName),
/* harmony export */   iN: () => (/* binding */ testsField),
/* harmony export */   iT: () => (/* binding */ parseRule),
/* harmony export */   m5: () => (/* binding */ LISTS),
/* harmony export */   m_: () => (/* binding */ rulesFrom),
/* harmony export */   p8: () => (/* binding */ mainFieldValue)
/* harmony export */ });
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76553);
/* harmony import */ var _policy_dialect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26992);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66267);



const LISTS = ['deny', 'ask', 'allow'];
/** The old names that rules still honour. */
const RENAMED = new Map([
    ['Task', 'Agent'],
    ['SlashCommand', 'Skill'],
]);
const currentName = (tool) => RENAMED.get(tool) ?? tool;
/** Undefined for a malformed rule, which Claude Code skips. */
function parseRule(text) {
    const [, tool, inner] = /^([\w*.-]+)(?:\((.*)\))?$/s.exec(text.trim()) ?? [];
    if (tool === undefined)
        return undefined;
    return { tool: currentName(tool), specifier: inner === '*' ? undefined : inner?.replace(/\\([()\\])/g, '$1') };
}
function rulesFrom(list, text, origin) {
    const rule = parseRule(text);
    // Only some versions take empty brackets for none, so they grant and do not restrict.
    const isBare = rule?.specifier === '' && list === 'allow';
    return rule ? [{ ...rule, ...(isBare && { specifier: undefined }), list, origin }] : [];
}
/** Commas and spaces part rules, except inside brackets. */
function splitRules(text) {
    const rules = [''];
    let depth = 0;
    for (const character of text) {
        depth = Math.max(0, depth + Number(character === '(') - Number(character === ')'));
        rules.push(depth === 0 && /[\s,]/.test(character) ? '' : `${rules.pop() ?? ''}${character}`);
    }
    return rules.filter(Boolean);
}
/** The rules in a field of front matter, which is a text or a list of texts. */
const rulesInField = (field) => (field && typeof field.value === 'string' ? [field] : (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_2__/* .strings */ .P$)(field)).flatMap((node) => splitRules(node.text.replace(/^\[(.*)\]$/s, '$1')).map((text) => [text, node]));
/** Whether a rule is about a built-in tool. A glob for the name counts only where it restricts. */
const namesTool = (store, { tool, list }, name) => tool === name || (list !== 'allow' && tool.includes('*') && (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_0__/* .contains */ .gR)((0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_1__/* .wildcardDialect */ .jk)(store, tool).language, name));
/** What a rule such as `Bash(command:rm *)` tries to match. Claude Code ignores a rule on a tool's main field. */
const mainFieldValue = ({ specifier = '' }) => /^(?:command|file_path|notebook_path|path)\s*:\s*(?!\*$)(\S.*)/.exec(specifier)?.[1];
const FIELD = /^(model|isolation|run_in_background|dangerouslyDisableSandbox|timeout|description|prompt)\s*:/;
/** Whether a rule tests one field of a call, as `Agent(model:opus)` does. `timeout:*` is also a command. */
const testsField = ({ list, tool, specifier }) => list !== 'allow' && specifier !== undefined && (tool.startsWith('mcp__') || FIELD.test(specifier));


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


/***/ })

};
;