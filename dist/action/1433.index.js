"use strict";
exports.id = 1433;
exports.ids = [1433];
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

/***/ 88958:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CLAUDE_EDITS: () => (/* binding */ CLAUDE_EDITS)
});

// EXTERNAL MODULE: ./src/common/origin.ts
var common_origin = __webpack_require__(43615);
// EXTERNAL MODULE: ./src/model/capabilities.ts
var capabilities = __webpack_require__(33487);
// EXTERNAL MODULE: ./src/model/clauses.ts
var clauses = __webpack_require__(82627);
// EXTERNAL MODULE: ./src/patterns/language.ts
var language = __webpack_require__(76553);
// EXTERNAL MODULE: ./src/syntax/edit.ts
var edit = __webpack_require__(13715);
// EXTERNAL MODULE: ./src/syntax/node.ts
var node = __webpack_require__(66267);
// EXTERNAL MODULE: ./src/vendors/claude/layout.ts
var layout = __webpack_require__(31110);
// EXTERNAL MODULE: ./src/vendors/claude/permissions/access.ts + 2 modules
var permissions_access = __webpack_require__(24294);
// EXTERNAL MODULE: ./src/vendors/claude/permissions/offer.ts
var offer = __webpack_require__(54699);
// EXTERNAL MODULE: ./src/vendors/claude/permissions/command-line.ts
var command_line = __webpack_require__(89459);
// EXTERNAL MODULE: ./src/vendors/claude/permissions/rules.ts
var rules = __webpack_require__(94114);
// EXTERNAL MODULE: ./src/vendors/claude/permissions/setup.ts
var setup = __webpack_require__(17240);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(77509);
// EXTERNAL MODULE: ./src/syntax/json.ts + 6 modules
var json = __webpack_require__(79057);
// EXTERNAL MODULE: ./src/syntax/rewrite.ts + 1 modules
var rewrite = __webpack_require__(82318);
// EXTERNAL MODULE: ./src/syntax/source-file.ts
var source_file = __webpack_require__(47573);
;// CONCATENATED MODULE: ./src/vendors/claude/edits/settings-rewriter.ts





const parse = (file) => (0,json/* parseJson */.q)(file, new limits/* Tally */.F0('runTokens'));
/** Claude Code drops a whole file for a comment or a trailing comma, so an edit to such a file would hold nothing. */
function settingsRewriter(path, text = '') {
    const file = new source_file/* SourceFile */.s(path, text.trim() === '' ? '{}\n' : text);
    const document = parse(file);
    const flaw = document.error ?? document.laxity;
    if (flaw)
        throw new errors/* Refusal */.P_({ kind: 'agent-unreadable', path, reason: flaw.reason });
    return new rewrite/* Rewriter */.L(file, parse, document);
}

;// CONCATENATED MODULE: ./src/vendors/claude/edits/allow-list.ts
// `permissions.allow` of the shared settings. A person's local file is in no commit, so it is left alone.













const ALLOW = ['permissions', 'allow'];
/** In a rule, one slash starts at the project and two at the disk's root. */
const anchored = (path) => (/^(~|\.\.)\//.test(path) ? path : `/${path.replace(/^\.\//, '')}`);
const SPELLINGS = {
    shell: ['Bash'],
    fs_read: ['Read', anchored],
    fs_write: ['Edit', anchored],
    web_fetch: ['WebFetch', (host) => `domain:${host}`],
    web_search: ['WebSearch'],
    subagent: ['Agent'],
    skill: ['Skill'],
};
/** A pattern of the policy's dialect as a rule. */
function ruleFor(capability, pattern) {
    if (capability === 'mcp')
        return `mcp__${pattern.replace('/', '__')}`;
    const [tool = '', specifier = String] = SPELLINGS[capability] ?? [];
    return pattern === capabilities/* WHOLE */.Ef ? tool : `${tool}(${specifier(pattern).replaceAll('\\', '\\\\')})`;
}
function languageOf(store, capability, pattern) {
    const text = ruleFor(capability, pattern);
    const origin = { ...(0,common_origin/* fileOrigin */.DV)(''), kind: 'entry', key: 'allow', list: '', pattern: text };
    const access = (0,permissions_access/* accessOf */.Y)(store, { ...setup/* NO_SETUP */.ai, rules: (0,rules/* rulesFrom */.m_)('allow', text, origin) }, offer/* EVERY_TOOL */.Vh);
    return access(capability).find(({ source }) => source === origin)?.language ?? language/* NOTHING */.K$;
}
function allowList({ store, files, rosters: [roster] }) {
    const file = files.find(({ name }) => name === layout/* SETTINGS_PATH */.aJ);
    if (!file?.loaded || !roster)
        return [];
    const { loaded, source } = file;
    // Rules for another shell tool are not told apart in a record. Under the sandbox, rules for hosts also serve commands.
    const stays = loaded.get('sandbox')?.get('enabled')?.value === true ? /^(PowerShell|Monitor|WebFetch)/ : /^(PowerShell|Monitor)/;
    const entries = (0,node/* strings */.P$)(loaded.get('permissions')?.get('allow')).filter(({ text }) => !stays.test(text));
    const places = new Set(entries.map(common_origin/* lineAndColumn */.q1));
    const list = {
        agent: roster.fallback,
        languageOf: (capability, pattern) => languageOf(store, capability, pattern),
        holds: (entry) => entry.position.path === source.path && places.has((0,common_origin/* lineAndColumn */.q1)(entry)),
        entryFor: ruleFor,
        reliesOnDefaults: true,
    };
    const rewrite = (dropped, added) => {
        const settings = settingsRewriter(source.path, source.text);
        const gone = new Set(dropped.map(common_origin/* lineAndColumn */.q1));
        const indices = entries.filter((entry) => gone.has((0,common_origin/* lineAndColumn */.q1)(entry))).map(({ key }) => Number(key));
        const rulesOf = (wanted) => added.flatMap(({ effect, capability, patterns }) => effect === wanted ? patterns.map((pattern) => ruleFor(capability, pattern)) : []);
        for (const rule of rulesOf('deny'))
            settings.set(['permissions', 'deny', edit/* END */.Kp], rule);
        return settings.splice(ALLOW, indices, rulesOf('allow')).text;
    };
    return [{ path: source.path, lists: [list], rewrite }];
}
/** An allow looks past wrappers such as `timeout`. */
function commandAsJudged({ rosters: [roster] }, command) {
    const isAllowed = (text) => (0,clauses/* decide */.LD)(roster?.fallback.access('shell') ?? [], text).decision === 'allow';
    const inner = (0,command_line/* withoutWrappers */.h)(command);
    return inner !== command && isAllowed(command) && !isAllowed(inner) ? command : inner;
}

// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/model/own-guard.ts
var own_guard = __webpack_require__(75381);
// EXTERNAL MODULE: ./src/vendors/kit/note.ts
var note = __webpack_require__(41898);
// EXTERNAL MODULE: ./src/vendors/claude/ids.ts
var ids = __webpack_require__(60768);
;// CONCATENATED MODULE: ./src/vendors/claude/edits/guard-hook.ts
// The hook that runs the guard. One entry in the settings sees every call, those of subagents too.








const GROUPS = ['hooks', 'PreToolUse'];
const guardsIn = (settings) => (settings.nodeAt(GROUPS)?.items ?? [])
    .flatMap((group) => group.get('hooks')?.items ?? [])
    .filter((hook) => (0,own_guard/* ownGuardIn */.L2)(hook.get('command')?.text));
/** A group goes with its last hook, whatever matcher it has. */
function withoutGuard(settings) {
    const [hook] = guardsIn(settings);
    if (!hook)
        return settings;
    const isAlone = hook.parent?.items.length === 1;
    return withoutGuard(settings.prune(isAlone ? hook.keys.slice(0, -2) : hook.keys));
}
/** Whether a hook runs before every call, and is waited for. */
const seesAll = (hook) => ['', '*'].includes(hook.parent?.parent?.get('matcher')?.text ?? '') &&
    hook.get('type')?.text === 'command' &&
    hook.members.every(({ name }) => !['if', 'async', 'asyncRewake', 'args'].includes(name));
function refuseOtherShapes(settings) {
    const [root, events, groups] = [[], ['hooks'], GROUPS].map((keys) => settings.nodeAt(keys));
    if (root?.isObject && (events?.isObject ?? true) && (!groups || Array.isArray(groups.value)))
        return;
    const reason = (0,note/* note */.N)('it must be an object, with an object under `hooks` and a list under `hooks.PreToolUse`');
    throw new errors/* Refusal */.P_({ kind: 'agent-unreadable', path: settings.document.file.path, reason });
}
/** It sets no time-out: a hook that times out lets the call through, and the default is ten minutes. */
function withGuard(settings, failsClosed) {
    refuseOtherShapes(settings);
    const command = (0,own_guard/* guardCommand */.L0)({ vendor: ids/* VENDOR_ID */.PB, agent: undefined, engine: undefined, failsClosed });
    const [hook, ...others] = guardsIn(settings);
    if (!hook || others.length > 0 || !seesAll(hook))
        return withoutGuard(settings).set([...GROUPS, edit/* END */.Kp], { matcher: '*', hooks: [{ type: 'command', command }] });
    return hook.get('command')?.text === command ? settings : settings.set([...hook.keys, 'command'], command);
}
function guardHookFiles({ root, read }, failsClosed) {
    const path = (0,paths/* joinPath */.uJ)(root, layout/* SETTINGS_PATH */.aJ);
    const text = read(path);
    if (failsClosed !== undefined)
        return new Map([[path, withGuard(settingsRewriter(path, text), failsClosed).text]]);
    if (text === undefined || !text.includes('agent-fence'))
        return new Map();
    const settings = withoutGuard(settingsRewriter(path, text));
    return new Map([[path, settings.document.root?.members.length === 0 ? null : settings.text]]);
}

;// CONCATENATED MODULE: ./src/vendors/claude/edits/index.ts


const CLAUDE_EDITS = {
    guardHooks: guardHookFiles,
    grantsInFiles: allowList,
    commandAsJudged: commandAsJudged,
    judgesRedirects: true,
};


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


/***/ })

};
;