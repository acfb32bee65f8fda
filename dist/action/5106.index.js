"use strict";
exports.id = 5106;
exports.ids = [5106];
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

/***/ 95106:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RO: () => (/* binding */ readingsOf),
/* harmony export */   f5: () => (/* binding */ pathRules),
/* harmony export */   mB: () => (/* binding */ mainAccess),
/* harmony export */   sF: () => (/* binding */ unknownRules)
/* harmony export */ });
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82627);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91933);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76553);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66267);
/* harmony import */ var _kit_model_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95105);
/* harmony import */ var _kit_note_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(41898);
/* harmony import */ var _kit_settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35671);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(90583);








/** The rules of `cli.json`, as in `Shell(git)`. */
const RULES = new Map([
    ['Shell', ['shell', _patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .COMMANDS */ .Lo]],
    ['Read', ['fs_read', _patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .PATHS */ .R7]],
    ['Write', ['fs_write', _patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .PATHS */ .R7]],
    ['WebFetch', ['web_fetch', _patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .DOMAINS */ .si]],
    ['Mcp', ['mcp', _patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .TOOLS */ .It]],
]);
const PROTECTED = `.cursor/**/*.json .cursor/.workspace-trusted .cursorignore .claude/**/*.json .vscode
  .code-workspace .git/hooks .git/config .git/info/attributes`.split(/\s+/);
const REASONS = {
    reads: (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_7__/* .because */ .x)('Cursor reads files without asking.'),
    edits: (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_7__/* .because */ .x)('Cursor edits the workspace without asking.'),
    protects: (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_7__/* .because */ .x)('Cursor asks before it edits configuration.'),
    starts: (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_7__/* .because */ .x)('Cursor starts subagents and skills without asking.'),
    offline: (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_7__/* .because */ .x)("Cursor's sandbox blocks every host that no list names."),
};
function parseRule({ text }) {
    const [, name = '', pattern] = /^(\w+)(?:\((.*)\))?$/s.exec(text.trim()) ?? [];
    const [capability, meanings] = RULES.get(name) ?? [];
    return meanings && { capability, meanings, pattern: pattern?.trim() };
}
const entriesIn = (cli) => ['allow', 'deny'].flatMap((list) => (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .strings */ .P$)((0,_kit_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .nodeAt */ .oB)(cli, ['permissions', list])));
/** The entries of `cli.json` that are no rule of a known kind. */
const unknownRules = (cli) => entriesIn(cli).filter((node) => !parseRule(node));
const pathRules = (cli) => entriesIn(cli).flatMap((node) => {
    const rule = parseRule(node);
    return rule?.meanings === _patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .PATHS */ .R7 && rule.pattern !== undefined ? { node, glob: rule.pattern } : [];
});
/** With `isCautious`, only the workspace is read unasked and no edit is free, so no default hides a rule. */
function accessOf(store, { cli, permissions, sandbox }, meaning, isCautious) {
    const listed = (decision, entries, read) => entries.map((node) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)(decision, read(store, node.text.trim()).language, (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .written */ .Mp)(node)));
    const ofCli = (capability) => ['deny', 'allow'].flatMap((list) => (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .strings */ .P$)((0,_kit_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .nodeAt */ .oB)(cli, ['permissions', list])).flatMap((node) => {
        const rule = parseRule(node);
        // A bare `Shell` or `Write` is no documented form.
        if (rule?.capability !== capability || (rule.pattern === undefined && meaning !== 'loose'))
            return [];
        return (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)(list, rule.meanings[meaning](store, rule.pattern ?? '*').language, (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .written */ .Mp)(node));
    }));
    const editorCommands = (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .strings */ .P$)(permissions?.get('terminalAllowlist'));
    const editorTools = (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .strings */ .P$)(permissions?.get('mcpAllowlist')).filter(({ text }) => text.includes(':'));
    function reads() {
        const boundary = sandbox?.get('readBoundary');
        if (boundary?.text !== 'workspace' && !isCautious)
            return [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz, REASONS.reads)];
        const further = ['additionalReadPaths', 'additionalReadonlyPaths'].flatMap((key) => (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .strings */ .P$)(sandbox?.get(key)));
        return [
            (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .insideWorkspace */ .CT)(store), REASONS.reads),
            ...listed('allow', further, _patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .PATHS */ .R7.loose),
            boundary?.text === 'workspace' ? (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('ask', _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz, (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .written */ .Mp)(boundary)) : _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_RULE */ .LT,
        ];
    }
    const edits = () => [
        (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('ask', (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .anyOf */ .EB)(PROTECTED.map((path) => _patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .PATHS */ .R7.loose(store, path).language)), REASONS.protects),
        (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .insideWorkspace */ .CT)(store), REASONS.edits),
    ];
    function network() {
        const policy = sandbox?.get('networkPolicy');
        const otherwise = policy?.get('default');
        return [
            ...listed('deny', (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .strings */ .P$)(policy?.get('deny')), _patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .sandboxHosts */ .pL),
            ...listed('allow', (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .strings */ .P$)(policy?.get('allow')), _patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .sandboxHosts */ .pL),
            otherwise?.text === 'allow'
                ? (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz, (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .written */ .Mp)(otherwise))
                : (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('deny', _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz, REASONS.offline),
        ];
    }
    // The editor's grants come first, since it reads none of the CLI's denies.
    return (0,_kit_model_js__WEBPACK_IMPORTED_MODULE_4__/* .accessFrom */ .lp)({
        shell: () => [...listed('allow', editorCommands, _patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .COMMANDS */ .Lo.loose), ...ofCli('shell'), _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_RULE */ .LT],
        mcp: () => [...listed('allow', editorTools, _patterns_js__WEBPACK_IMPORTED_MODULE_6__/* .TOOLS */ .It.loose), ...ofCli('mcp'), _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_RULE */ .LT],
        fs_read: () => [...ofCli('fs_read'), ...reads()],
        fs_write: () => [...ofCli('fs_write'), ...(isCautious ? [] : edits()), _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_RULE */ .LT],
        web_fetch: () => [...ofCli('web_fetch'), _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_RULE */ .LT],
        web_search: () => [_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_RULE */ .LT],
        sandbox_network: network,
        subagent: () => [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz, REASONS.starts)],
        skill: () => [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz, REASONS.starts)],
    });
}
const mainAccess = (store, sources) => accessOf(store, sources, 'loose', false);
/** A rule in one file can hide a change to another, so each program is also compared by itself. */
function readingsOf(store, { cli, permissions, sandbox }) {
    const reading = (says, sources, meaning, isCautious) => ({
        note: (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_7__/* .note */ .N)(says),
        needsBoth: true,
        access: accessOf(store, sources, meaning, isCautious),
    });
    return [
        reading("This holds in Cursor's editor.", { permissions, sandbox }, 'loose', false),
        reading("This holds in Cursor's CLI.", { cli, sandbox }, 'loose', false),
        reading('This holds where Cursor asks before an edit or an outside read.', { cli, sandbox }, 'loose', true),
        reading("This holds if Cursor's CLI honours only documented patterns.", { cli, sandbox }, 'documented', true),
    ];
}


/***/ }),

/***/ 90583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   It: () => (/* binding */ TOOLS),
/* harmony export */   Lo: () => (/* binding */ COMMANDS),
/* harmony export */   R7: () => (/* binding */ PATHS),
/* harmony export */   pL: () => (/* binding */ sandboxHosts),
/* harmony export */   si: () => (/* binding */ DOMAINS)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91933);
/* harmony import */ var _patterns_charset_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15151);
/* harmony import */ var _patterns_compile_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97482);
/* harmony import */ var _patterns_glob_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66770);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76553);
/* harmony import */ var _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52561);
/* harmony import */ var _patterns_regex_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14587);
/* harmony import */ var _patterns_wildcard_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(56169);
/* harmony import */ var _policy_dialect_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(26992);
/* harmony import */ var _kit_note_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(41898);
// What a pattern names. Cursor's pages leave some forms open, so most patterns have two meanings: a `loose` one, in
// which every form does what its author meant, and a `documented` one, in which only the published forms do.










/** Where the pattern is faulty or too hard, `dialect` answers in the reader's place. */
function meanings(name, readers) {
    return {
        loose: (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_2__/* .dialect */ .tI)(`loose Cursor ${name}`, readers.loose),
        documented: (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_2__/* .dialect */ .tI)(`Cursor ${name}`, readers.documented),
    };
}
const ANY_ARGUMENTS = (0,_patterns_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .optional */ .lq)(' ', _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .ANY_TEXT */ .hm);
const IN_ONE_WORD = (0,_patterns_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .repeat */ .ux)((0,_patterns_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .chars */ .Wn)((0,_patterns_charset_js__WEBPACK_IMPORTED_MODULE_1__/* .allBut */ .p3)((0,_patterns_charset_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(' '))), 0);
const isBlanket = (pattern) => /^\*+(:\*+)?$/.test(pattern);
const glob = (text, star = _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .ANY_TEXT */ .hm) => (0,_patterns_wildcard_js__WEBPACK_IMPORTED_MODULE_7__/* .parseWildcard */ .S)(text, { star, question: true });
/** `git`, `git:push*`, and loosely also `git push`. */
const COMMANDS = meanings('command', {
    loose(store, pattern) {
        if (isBlanket(pattern))
            return _patterns_language_js__WEBPACK_IMPORTED_MODULE_4__/* .EVERYTHING */ .Qz;
        const words = pattern.replace(/^([^\s:]+):/, '$1 ');
        const bare = words.replace(/[ :]\*+$/, '');
        // In `npm run test:*` the colon may be part of a script's name, but not after a flag.
        const starts = / -\S*:\*+$/.test(words) ? [bare] : [bare, words];
        return (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_4__/* .anyOf */ .EB)(starts.map((start) => store.matching(glob(start), ANY_ARGUMENTS)));
    },
    documented(store, pattern) {
        if (isBlanket(pattern))
            return _patterns_language_js__WEBPACK_IMPORTED_MODULE_4__/* .EVERYTHING */ .Qz;
        const [program = '', rest = '*'] = pattern.split(/:(.*)/s);
        if (/\s/.test(program))
            return _patterns_language_js__WEBPACK_IMPORTED_MODULE_4__/* .NOTHING */ .K$;
        return store.matching(glob(program, IN_ONE_WORD), ...(rest === '*' ? [ANY_ARGUMENTS] : [' ', glob(rest)]));
    },
});
const pathsOf = (store, path, ...below) => store.matching((0,_patterns_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .parseSegments */ .Iw)((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .modelPath */ .LH)(path).split('/')), ...below);
/** A glob from the workspace. Loosely, braces expand and a folder covers its contents. */
const PATHS = meanings('path', {
    loose: (store, pattern) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_4__/* .anyOf */ .EB)((0,_patterns_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .expandGlob */ .hT)(pattern).map((path) => pathsOf(store, path, _patterns_glob_js__WEBPACK_IMPORTED_MODULE_3__/* .AND_BELOW */ .m2))),
    documented: (store, pattern) => pathsOf(store, pattern),
});
const urlsOf = (store, host) => (host === '*' ? _patterns_language_js__WEBPACK_IMPORTED_MODULE_4__/* .EVERYTHING */ .Qz : (0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_8__/* .hostDialect */ .NT)(store, host).language);
/** A domain. Loosely, a URL or `domain:` and a name stand for their host. */
const DOMAINS = meanings('domain', {
    loose: (store, pattern) => urlsOf(store, pattern.replace(/^(domain:|\w+:\/\/)|[/:].*/gs, '')),
    documented: urlsOf,
});
function toolsOf(store, pattern, ignoreCase) {
    if (!pattern.includes(':'))
        return _patterns_language_js__WEBPACK_IMPORTED_MODULE_4__/* .NOTHING */ .K$;
    if (isBlanket(pattern))
        return _patterns_language_js__WEBPACK_IMPORTED_MODULE_4__/* .EVERYTHING */ .Qz;
    return store.matching((0,_patterns_wildcard_js__WEBPACK_IMPORTED_MODULE_7__/* .parseWildcard */ .S)(pattern.replace(/:(?=[^:]*$)/, '/'), { ignoreCase }));
}
/** `server:tool`. Loosely, case does not count and a server's name stands for all its tools. */
const TOOLS = meanings('tool', {
    loose: (store, pattern) => toolsOf(store, pattern.includes(':') ? pattern : `${pattern}:*`, true),
    documented: (store, pattern) => toolsOf(store, pattern, false),
});
const RANGE = (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_9__/* .note */ .N)('agent-fence does not work out which addresses a range holds');
/** A host that sandboxed commands reach. Here `*.example.com` also covers `example.com`. */
const sandboxHosts = (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_2__/* .dialect */ .tI)('Cursor sandbox host', (store, pattern) => {
    if (/^[\d.:a-f]+\/\d+$/i.test(pattern))
        return (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_4__/* .allOf */ .bn)([(0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_6__/* .anyRegex */ .eY)(store, '[0-9.]+', '[0-9a-f]*:[0-9a-f:]*'), (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_2__/* .unprovable */ .jH)(store, 'range', pattern, RANGE)]);
    const host = pattern.replace(/^\w+:\/\/|\/.*/gs, '');
    return (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_4__/* .anyOf */ .EB)([host, host.replace(/^\*\./, '')].map((name) => (0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_8__/* .networkHostDialect */ .Lq)(store, name).language));
});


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


/***/ })

};
;