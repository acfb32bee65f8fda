"use strict";
exports.id = 9629;
exports.ids = [9629];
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

/***/ 69629:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CURSOR_MODEL: () => (/* binding */ CURSOR_MODEL)
});

// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/model/clauses.ts
var clauses = __webpack_require__(82627);
// EXTERNAL MODULE: ./src/patterns/language.ts
var patterns_language = __webpack_require__(76553);
// EXTERNAL MODULE: ./src/syntax/node.ts
var syntax_node = __webpack_require__(66267);
// EXTERNAL MODULE: ./src/vendors/kit/hooks.ts
var hooks = __webpack_require__(43124);
// EXTERNAL MODULE: ./src/vendors/kit/keys.ts
var keys = __webpack_require__(79938);
// EXTERNAL MODULE: ./src/vendors/kit/model.ts
var model = __webpack_require__(95105);
// EXTERNAL MODULE: ./src/vendors/kit/servers.ts
var servers = __webpack_require__(27232);
// EXTERNAL MODULE: ./src/vendors/kit/unjudged.ts
var unjudged = __webpack_require__(12524);
// EXTERNAL MODULE: ./src/model/paths.ts
var model_paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/vendors/kit/note.ts
var note = __webpack_require__(41898);
// EXTERNAL MODULE: ./src/vendors/kit/settings.ts
var settings = __webpack_require__(35671);
// EXTERNAL MODULE: ./src/patterns/charset.ts
var charset = __webpack_require__(15151);
// EXTERNAL MODULE: ./src/patterns/compile.ts
var compile = __webpack_require__(97482);
// EXTERNAL MODULE: ./src/patterns/glob.ts + 1 modules
var glob = __webpack_require__(66770);
// EXTERNAL MODULE: ./src/patterns/pattern.ts
var pattern = __webpack_require__(52561);
// EXTERNAL MODULE: ./src/patterns/regex.ts + 1 modules
var regex = __webpack_require__(14587);
// EXTERNAL MODULE: ./src/patterns/wildcard.ts
var wildcard = __webpack_require__(56169);
// EXTERNAL MODULE: ./src/policy/dialect.ts
var dialect = __webpack_require__(26992);
;// CONCATENATED MODULE: ./src/vendors/cursor/patterns.ts
// What a pattern names. Cursor's pages leave some forms open, so most patterns have two meanings: a `loose` one, in
// which every form does what its author meant, and a `documented` one, in which only the published forms do.










/** Where the pattern is faulty or too hard, `dialect` answers in the reader's place. */
function meanings(name, readers) {
    return {
        loose: (0,compile/* dialect */.tI)(`loose Cursor ${name}`, readers.loose),
        documented: (0,compile/* dialect */.tI)(`Cursor ${name}`, readers.documented),
    };
}
const ANY_ARGUMENTS = (0,pattern/* optional */.lq)(' ', pattern/* ANY_TEXT */.hm);
const IN_ONE_WORD = (0,pattern/* repeat */.ux)((0,pattern/* chars */.Wn)((0,charset/* allBut */.p3)((0,charset/* oneOf */.yL)(' '))), 0);
const isBlanket = (pattern) => /^\*+(:\*+)?$/.test(pattern);
const patterns_glob = (text, star = pattern/* ANY_TEXT */.hm) => (0,wildcard/* parseWildcard */.S)(text, { star, question: true });
/** `git`, `git:push*`, and loosely also `git push`. */
const COMMANDS = meanings('command', {
    loose(store, pattern) {
        if (isBlanket(pattern))
            return patterns_language/* EVERYTHING */.Qz;
        const words = pattern.replace(/^([^\s:]+):/, '$1 ');
        const bare = words.replace(/[ :]\*+$/, '');
        // In `npm run test:*` the colon may be part of a script's name, but not after a flag.
        const starts = / -\S*:\*+$/.test(words) ? [bare] : [bare, words];
        return (0,patterns_language/* anyOf */.EB)(starts.map((start) => store.matching(patterns_glob(start), ANY_ARGUMENTS)));
    },
    documented(store, pattern) {
        if (isBlanket(pattern))
            return patterns_language/* EVERYTHING */.Qz;
        const [program = '', rest = '*'] = pattern.split(/:(.*)/s);
        if (/\s/.test(program))
            return patterns_language/* NOTHING */.K$;
        return store.matching(patterns_glob(program, IN_ONE_WORD), ...(rest === '*' ? [ANY_ARGUMENTS] : [' ', patterns_glob(rest)]));
    },
});
const pathsOf = (store, path, ...below) => store.matching((0,glob/* parseSegments */.Iw)((0,model_paths/* modelPath */.LH)(path).split('/')), ...below);
/** A glob from the workspace. Loosely, braces expand and a folder covers its contents. */
const PATHS = meanings('path', {
    loose: (store, pattern) => (0,patterns_language/* anyOf */.EB)((0,glob/* expandGlob */.hT)(pattern).map((path) => pathsOf(store, path, glob/* AND_BELOW */.m2))),
    documented: (store, pattern) => pathsOf(store, pattern),
});
const urlsOf = (store, host) => (host === '*' ? patterns_language/* EVERYTHING */.Qz : (0,dialect/* hostDialect */.NT)(store, host).language);
/** A domain. Loosely, a URL or `domain:` and a name stand for their host. */
const DOMAINS = meanings('domain', {
    loose: (store, pattern) => urlsOf(store, pattern.replace(/^(domain:|\w+:\/\/)|[/:].*/gs, '')),
    documented: urlsOf,
});
function toolsOf(store, pattern, ignoreCase) {
    if (!pattern.includes(':'))
        return patterns_language/* NOTHING */.K$;
    if (isBlanket(pattern))
        return patterns_language/* EVERYTHING */.Qz;
    return store.matching((0,wildcard/* parseWildcard */.S)(pattern.replace(/:(?=[^:]*$)/, '/'), { ignoreCase }));
}
/** `server:tool`. Loosely, case does not count and a server's name stands for all its tools. */
const TOOLS = meanings('tool', {
    loose: (store, pattern) => toolsOf(store, pattern.includes(':') ? pattern : `${pattern}:*`, true),
    documented: (store, pattern) => toolsOf(store, pattern, false),
});
const RANGE = (0,note/* note */.N)('agent-fence does not work out which addresses a range holds');
/** A host that sandboxed commands reach. Here `*.example.com` also covers `example.com`. */
const sandboxHosts = (0,compile/* dialect */.tI)('Cursor sandbox host', (store, pattern) => {
    if (/^[\d.:a-f]+\/\d+$/i.test(pattern))
        return (0,patterns_language/* allOf */.bn)([(0,regex/* anyRegex */.eY)(store, '[0-9.]+', '[0-9a-f]*:[0-9a-f:]*'), (0,compile/* unprovable */.jH)(store, 'range', pattern, RANGE)]);
    const host = pattern.replace(/^\w+:\/\/|\/.*/gs, '');
    return (0,patterns_language/* anyOf */.EB)([host, host.replace(/^\*\./, '')].map((name) => (0,dialect/* networkHostDialect */.Lq)(store, name).language));
});

;// CONCATENATED MODULE: ./src/vendors/cursor/access.ts








/** The rules of `cli.json`, as in `Shell(git)`. */
const RULES = new Map([
    ['Shell', ['shell', COMMANDS]],
    ['Read', ['fs_read', PATHS]],
    ['Write', ['fs_write', PATHS]],
    ['WebFetch', ['web_fetch', DOMAINS]],
    ['Mcp', ['mcp', TOOLS]],
]);
const PROTECTED = `.cursor/**/*.json .cursor/.workspace-trusted .cursorignore .claude/**/*.json .vscode
  .code-workspace .git/hooks .git/config .git/info/attributes`.split(/\s+/);
const REASONS = {
    reads: (0,note/* because */.x)('Cursor reads files without asking.'),
    edits: (0,note/* because */.x)('Cursor edits the workspace without asking.'),
    protects: (0,note/* because */.x)('Cursor asks before it edits configuration.'),
    starts: (0,note/* because */.x)('Cursor starts subagents and skills without asking.'),
    offline: (0,note/* because */.x)("Cursor's sandbox blocks every host that no list names."),
};
function parseRule({ text }) {
    const [, name = '', pattern] = /^(\w+)(?:\((.*)\))?$/s.exec(text.trim()) ?? [];
    const [capability, meanings] = RULES.get(name) ?? [];
    return meanings && { capability, meanings, pattern: pattern?.trim() };
}
/** The entries of `cli.json` that are no rule of a known kind. */
const unknownRules = (cli) => ['allow', 'deny'].flatMap((list) => (0,syntax_node/* strings */.P$)((0,settings/* nodeAt */.oB)(cli, ['permissions', list]))).filter((node) => !parseRule(node));
/** With `isCautious`, only the workspace is read unasked and no edit is free, so no default hides a rule. */
function accessOf(store, { cli, permissions, sandbox }, meaning, isCautious) {
    const listed = (decision, entries, read) => entries.map((node) => (0,clauses/* clause */.sb)(decision, read(store, node.text.trim()).language, (0,syntax_node/* written */.Mp)(node)));
    const ofCli = (capability) => ['deny', 'allow'].flatMap((list) => (0,syntax_node/* strings */.P$)((0,settings/* nodeAt */.oB)(cli, ['permissions', list])).flatMap((node) => {
        const rule = parseRule(node);
        // A bare `Shell` or `Write` is no documented form.
        if (rule?.capability !== capability || (rule.pattern === undefined && meaning !== 'loose'))
            return [];
        return (0,clauses/* clause */.sb)(list, rule.meanings[meaning](store, rule.pattern ?? '*').language, (0,syntax_node/* written */.Mp)(node));
    }));
    const editorCommands = (0,syntax_node/* strings */.P$)(permissions?.get('terminalAllowlist'));
    const editorTools = (0,syntax_node/* strings */.P$)(permissions?.get('mcpAllowlist')).filter(({ text }) => text.includes(':'));
    function reads() {
        const boundary = sandbox?.get('readBoundary');
        if (boundary?.text !== 'workspace' && !isCautious)
            return [(0,clauses/* clause */.sb)('allow', patterns_language/* EVERYTHING */.Qz, REASONS.reads)];
        const further = ['additionalReadPaths', 'additionalReadonlyPaths'].flatMap((key) => (0,syntax_node/* strings */.P$)(sandbox?.get(key)));
        return [
            (0,clauses/* clause */.sb)('allow', (0,model_paths/* insideWorkspace */.CT)(store), REASONS.reads),
            ...listed('allow', further, PATHS.loose),
            boundary?.text === 'workspace' ? (0,clauses/* clause */.sb)('ask', patterns_language/* EVERYTHING */.Qz, (0,syntax_node/* written */.Mp)(boundary)) : clauses/* NO_RULE */.LT,
        ];
    }
    const edits = () => [
        (0,clauses/* clause */.sb)('ask', (0,patterns_language/* anyOf */.EB)(PROTECTED.map((path) => PATHS.loose(store, path).language)), REASONS.protects),
        (0,clauses/* clause */.sb)('allow', (0,model_paths/* insideWorkspace */.CT)(store), REASONS.edits),
    ];
    function network() {
        const policy = sandbox?.get('networkPolicy');
        const otherwise = policy?.get('default');
        return [
            ...listed('deny', (0,syntax_node/* strings */.P$)(policy?.get('deny')), sandboxHosts),
            ...listed('allow', (0,syntax_node/* strings */.P$)(policy?.get('allow')), sandboxHosts),
            otherwise?.text === 'allow'
                ? (0,clauses/* clause */.sb)('allow', patterns_language/* EVERYTHING */.Qz, (0,syntax_node/* written */.Mp)(otherwise))
                : (0,clauses/* clause */.sb)('deny', patterns_language/* EVERYTHING */.Qz, REASONS.offline),
        ];
    }
    // The editor's grants come first, since it reads none of the CLI's denies.
    return (0,model/* accessFrom */.lp)({
        shell: () => [...listed('allow', editorCommands, COMMANDS.loose), ...ofCli('shell'), clauses/* NO_RULE */.LT],
        mcp: () => [...listed('allow', editorTools, TOOLS.loose), ...ofCli('mcp'), clauses/* NO_RULE */.LT],
        fs_read: () => [...ofCli('fs_read'), ...reads()],
        fs_write: () => [...ofCli('fs_write'), ...(isCautious ? [] : edits()), clauses/* NO_RULE */.LT],
        web_fetch: () => [...ofCli('web_fetch'), clauses/* NO_RULE */.LT],
        web_search: () => [clauses/* NO_RULE */.LT],
        sandbox_network: network,
        subagent: () => [(0,clauses/* clause */.sb)('allow', patterns_language/* EVERYTHING */.Qz, REASONS.starts)],
        skill: () => [(0,clauses/* clause */.sb)('allow', patterns_language/* EVERYTHING */.Qz, REASONS.starts)],
    });
}
const mainAccess = (store, sources) => accessOf(store, sources, 'loose', false);
/** A rule in one file can hide a change to another, so each program is also compared by itself. */
function readingsOf(store, { cli, permissions, sandbox }) {
    const reading = (says, sources, meaning, isCautious) => ({
        note: (0,note/* note */.N)(says),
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

;// CONCATENATED MODULE: ./src/vendors/cursor/launches.ts


/** Other tools' keys, such as `autoApprove`, are often copied in. `disabled` is not documented, so it may count or not. */
const SERVERS = { harmless: /^(?!(url|envFile|auth|disabled)$)/ };
const HOOKS = {
    triggers: {
        sessionStart: 'SessionStart',
        sessionEnd: 'SessionEnd',
        beforeSubmitPrompt: 'UserPromptSubmit',
        preToolUse: 'PreToolUse',
        postToolUse: 'PostToolUse',
        postToolUseFailure: 'PostToolUseFailure',
        beforeShellExecution: 'PreCommand',
        afterShellExecution: 'PostCommand',
        beforeMCPExecution: 'PreServerCall',
        afterMCPExecution: 'PostServerCall',
        beforeReadFile: 'PreFileRead',
        afterFileEdit: 'PostFileSave',
        subagentStart: 'SubagentStart',
        subagentStop: 'SubagentStop',
        preCompact: 'PreCompact',
        stop: 'Stop',
    },
    guards: ['beforeShellExecution', 'beforeMCPExecution', 'beforeReadFile', 'beforeTabFileRead', 'subagentStart'],
    // Claude Code's groups and capitalised events are documented only for its own files.
    isDocumented: (event, isInGroup) => !isInGroup && /^[a-z]/.test(event),
    // The default is not published. A minute stands in for it.
    timeout: [['timeout'], 1000, 60],
    failsClosedBy: 'failClosed',
    harmless: /^(loop_limit|model)$/,
};
function environmentCommands(environment) {
    const terminals = (environment?.get('terminals')?.descendants() ?? []).filter(({ key }) => key === 'command');
    return [environment?.get('install'), environment?.get('start'), ...terminals].flatMap((node) => (0,hooks/* commandSetting */.ez)(node, 'CloudSetUp', node?.parent?.parent ? 'terminals' : node?.name));
}
const WORKTREE_KEYS = ['setup-worktree', 'setup-worktree-unix', 'setup-worktree-windows'];
/** Each key holds a list of commands, or the path of a script from `.cursor/`. */
const worktreeCommands = (worktrees) => WORKTREE_KEYS.flatMap((key) => {
    const node = worktrees?.get(key);
    const inList = (0,syntax_node/* strings */.P$)(node).flatMap((command) => (0,hooks/* commandSetting */.ez)(command, 'WorktreeCreate', key));
    const script = (0,hooks/* commandSetting */.ez)(node, 'WorktreeCreate').map((hook) => ({
        ...hook,
        invocation: `.cursor/${node?.text.trim() ?? ''}`,
    }));
    return [...inList, ...script];
});

// EXTERNAL MODULE: ./src/vendors/cursor/layout.ts
var layout = __webpack_require__(71462);
// EXTERNAL MODULE: ./src/patterns/gitignore.ts + 1 modules
var gitignore = __webpack_require__(59218);
// EXTERNAL MODULE: ./src/vendors/kit/switches.ts
var switches = __webpack_require__(95370);
;// CONCATENATED MODULE: ./src/vendors/cursor/switches.ts







const may = (isFree, what) => `a command in Cursor's sandbox ${isFree ? 'may' : 'may not'} ${what}`;
const TYPE = { name: 'type', topic: 'sandbox', severity: 'high', protects: true };
const READ_WRITE = (0,switches/* stateOf */.L4)(1, { text: 'workspace_readwrite' }, may(true, 'write to the workspace'));
const OTHER_TYPES = new Map([
    ['workspace_readonly', (0,switches/* stateOf */.L4)(0, { text: 'workspace_readonly' }, may(false, 'write to the workspace'))],
    ['insecure_none', (0,switches/* stateOf */.L4)(2, { text: 'insecure_none' }, "Cursor's sandbox is off")],
]);
const NO_TEMPORARY_FILES = {
    name: 'disableTmpWrite',
    topic: 'sandbox',
    severity: 'low',
    protects: true,
    says: [may(false, 'write temporary files'), may(true, 'write temporary files')],
};
const SHARED_CACHE = {
    name: 'enableSharedBuildCache',
    topic: 'sandbox',
    severity: 'low',
    says: [may(true, 'share build caches with those outside it'), may(false, 'share build caches')],
};
const WRITABLE = {
    name: 'additionalReadwritePaths',
    topic: 'sandbox',
    severity: 'high',
    says: (path, isListed) => may(isListed, `write to ${path}`),
};
function sandboxSwitches(store, sandbox) {
    const type = sandbox?.get('type');
    const state = OTHER_TYPES.get(type?.text ?? '') ?? READ_WRITE;
    // A read-only sandbox ignores the list.
    const writable = type?.text === 'workspace_readonly' ? [] : (0,syntax_node/* strings */.P$)(sandbox?.get(WRITABLE.name));
    return [
        ...(type ? [(0,switches/* switchOf */.mG)(TYPE, type, state, READ_WRITE)] : []),
        ...[NO_TEMPORARY_FILES, SHARED_CACHE].flatMap((spec) => {
            const node = sandbox?.get(spec.name);
            return node?.value === true ? (0,switches/* flag */.Jt)(spec, node) : [];
        }),
        ...writable.map((node) => (0,switches/* entry */.f_)(WRITABLE, node, node.text, PATHS.loose(store, node.text).language)),
    ];
}
const instructions = (name, protects, verb) => ({
    name,
    protects,
    severity: 'medium',
    says: (text, isListed) => `Cursor's classifier is ${isListed ? 'told' : 'no longer told'} to ${verb} ${text}`,
});
const INSTRUCTIONS = [
    instructions('autoRun.allow_instructions', false, 'allow'),
    instructions('autoRun.block_instructions', true, 'block'),
];
/** Sentences that steer the classifier which approves calls. Only their coming and going can be judged. */
const classifierSwitches = (store, permissions) => INSTRUCTIONS.flatMap((spec) => (0,syntax_node/* strings */.P$)((0,settings/* nodeAt */.oB)(permissions, spec.name)).map((node) => (0,switches/* entry */.f_)(spec, node, node.text, store.exactly(node.text))));
const negationsIn = (file) => ({
    name: file,
    topic: 'fs_read',
    severity: 'high',
    says: (line, isListed) => `${line} ${isListed ? 'lets' : 'no longer lets'} Cursor read a file of secrets that it hides`,
});
const SECRET_NAMES = ['.env', '.env.local', '.env.development', '.env.staging', '.env.production'];
const namesOfLine = (0,compile/* dialect */.tI)('Cursor ignored name', (store, line) => {
    const parsed = (0,gitignore/* parseIgnoreLine */.SW)(line, '/');
    return parsed ? store.matching(parsed.name) : patterns_language/* NOTHING */.K$;
});
/** Cursor hides `.env*` by itself, and a `!` line of `.cursorignore` overrides that. */
const revealedSecrets = (store, { source, name: file }) => [...source.text.matchAll(/(?<=^\uFEFF?)!.*[^\s/](?=[ \t]*$)/gm)].flatMap(({ 0: line, index }) => {
    const { language } = namesOfLine(store, line);
    if (!SECRET_NAMES.some((name) => (0,patterns_language/* contains */.gR)(language, name)))
        return [];
    return (0,switches/* entry */.f_)(negationsIn(file), source.origin(index, index + line.length), line, store.exactly(line));
});

;// CONCATENATED MODULE: ./src/vendors/cursor/model.ts
// Turns Cursor's files into the model.













const SERVER_KEYS = 'type command args env envFile cwd url headers auth disabled description'.split(' ');
const KEYS = [
    ['cli', { known: '$schema version editor permissions.allow permissions.deny' }],
    [
        'permissions',
        { known: '$schema terminalAllowlist mcpAllowlist autoRun.allow_instructions autoRun.block_instructions' },
    ],
    [
        'sandbox',
        {
            known: `$schema type readBoundary additionalReadPaths additionalReadonlyPaths additionalReadwritePaths
        disableTmpWrite enableSharedBuildCache networkPolicy.default networkPolicy.allow networkPolicy.deny`,
            unjudged: 'networkPolicyStrict',
        },
    ],
    ['mcp', { known: `$schema ${SERVER_KEYS.map((key) => `mcpServers.*.${key}`).join(' ')}` }],
    ['hooks', { known: '$schema version hooks' }],
    [
        'environment',
        {
            known: '$schema name install start terminals ports agentCanUpdateSnapshot enable_testing',
            unjudged: `build image snapshot user repositoryDependencies egressMode egressAllowlist disableAllMcpServers
        mcpServerAllowlist chromeExecutablePath`,
        },
    ],
    ['worktrees', { known: `$schema ${WORKTREE_KEYS.join(' ')}` }],
    ['settings', { known: '$schema', unjudged: 'plugins enabled_plugins' }],
    ['subagent', { known: 'name description model readonly is_background' }],
];
/** A subagent runs under the main agent's rules, and `readonly` takes edits away. */
function subagentOf(file, inherited) {
    const readOnly = file.loaded?.get('readonly');
    const noEdits = readOnly?.value === true ? [(0,clauses/* clause */.sb)('deny', patterns_language/* EVERYTHING */.Qz, (0,syntax_node/* written */.Mp)(readOnly))] : undefined;
    return {
        file,
        name: file.loaded?.get('name')?.spelling ?? (0,paths/* baseName */.Fl)(file.name).replace(/\.md$/, ''),
        description: file.loaded?.get('description')?.text ?? '',
        stated: noEdits !== undefined,
        access: (capability) => (capability === 'fs_write' && noEdits ? noEdits : inherited(capability)),
    };
}
/** Of two files with one name, the last counts. Cursor may load either, so that must be the one which can edit. */
const readOnlyFirst = (a, b) => Number(b.stated) - Number(a.stated);
const CURSOR_MODEL = (0,model/* modelOf */.DM)({
    vendor: layout/* CURSOR */.L,
    ignoreFile: '.cursorignore',
    builtInDelegates: ['generalPurpose'],
    starter: async () => (await __webpack_require__.e(/* import() */ 5618).then(__webpack_require__.bind(__webpack_require__, 25618))).CURSOR_STARTER,
    lower(store, ofKind) {
        const dataOf = (kind) => ofKind(kind)[0]?.loaded;
        const sources = { cli: dataOf('cli'), permissions: dataOf('permissions'), sandbox: dataOf('sandbox') };
        const access = mainAccess(store, sources);
        return {
            file: ['cli', 'permissions', 'sandbox', 'mcp', 'hooks'].flatMap(ofKind)[0],
            access,
            readings: readingsOf(store, sources),
            parts: [
                {
                    servers: (0,servers/* serversIn */.AX)(store, dataOf('mcp')?.get('mcpServers'), SERVERS),
                    hooks: [
                        ...(0,hooks/* hooksIn */.aS)(store, dataOf('hooks')?.get('hooks'), HOOKS),
                        ...environmentCommands(dataOf('environment')),
                        ...worktreeCommands(dataOf('worktrees')),
                    ],
                    switches: [
                        ...sandboxSwitches(store, sources.sandbox),
                        ...classifierSwitches(store, sources.permissions),
                        ...ofKind('ignore').flatMap((file) => revealedSecrets(store, file)),
                    ],
                    subagents: ofKind('subagent')
                        .map((file) => subagentOf(file, access))
                        .sort(readOnlyFirst),
                    unanalysed: () => unknownRules(sources.cli).map((node) => (0,unjudged/* unanalysedKey */.eo)(node, node.text)),
                },
                ...KEYS.flatMap(([kind, table]) => ofKind(kind).map(({ loaded }) => (0,keys/* sortKeys */.d)(loaded, table))),
            ],
        };
    },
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











const linesOf = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_7__/* .perStoreAndKey */ .R6)((store, { source, name: key }) => {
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
const commandLine = (node) => ({
    ...NO_COMMAND,
    target: (0,_secrets_masking_js__WEBPACK_IMPORTED_MODULE_2__/* .redact */ .E$)(node.text.trim()),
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
        wordOrigins: nodes,
        settings: settingsOf(owner, VARIABLES, ['cwd', ...moreSettings]),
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
    const known = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_2__/* .perStore */ .Ne)(() => new Map());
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
const numberOf = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_0__/* .perStore */ .Ne)(() => {
    let count = 0;
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .Bj)(() => count++);
});


/***/ }),

/***/ 27232:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AX: () => (/* binding */ serversIn),
/* harmony export */   FN: () => (/* binding */ serverOf),
/* harmony export */   Sd: () => (/* binding */ toolsOfServer),
/* harmony export */   q_: () => (/* binding */ plainServer)
/* harmony export */ });
/* harmony import */ var _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52561);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66267);
/* harmony import */ var _launches_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49465);



const READ_ANYWAY = /^(command|args|env|environment|cwd|headers|type|description|timeout)$/;
function commandOf(node, { urlKeys = ['url'], harmless, offBy }) {
    const [command, url] = [node.get('command'), node.first(...urlKeys)];
    const fields = node.members
        .map(({ name }) => name)
        .filter((key) => !READ_ANYWAY.test(key) && !harmless?.test(key) && key !== offBy?.[0]);
    const hasCommand = command !== undefined && (command.text !== '' || (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .strings */ .P$)(command).length > 0);
    const besides = (own) => fields.filter((key) => key !== own.key);
    // With both, either may count, so the one is a setting of the other.
    if (hasCommand)
        return (0,_launches_js__WEBPACK_IMPORTED_MODULE_2__/* .program */ .DM)(node, command, fields);
    return url && (0,_launches_js__WEBPACK_IMPORTED_MODULE_2__/* .connection */ .FI)(node, url, besides(url));
}
const toolsOfServer = (store, name) => store.matching(`${name}/`, _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_0__/* .ANY_TEXT */ .hm);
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
    const server = plainServer(store, node.name, started ?? { ..._launches_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_COMMAND */ .Q3, origin: node }, isShared);
    return [{ ...server, enabled: !isOff, toggle }];
}
const serversIn = (store, list, format = {}, isShared = true) => (list?.members ?? []).flatMap((node) => serverOf(store, node, commandOf(node, format), format.offBy, isShared));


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