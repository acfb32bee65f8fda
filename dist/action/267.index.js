"use strict";
exports.id = 267;
exports.ids = [267];
exports.modules = {

/***/ 30267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compareRunnerFiles: () => (/* binding */ compareRunnerFiles),
/* harmony export */   d: () => (/* binding */ runnerSettingsAt),
/* harmony export */   loadRunnerFiles: () => (/* binding */ loadRunnerFiles),
/* harmony export */   q: () => (/* binding */ runnerPathsOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4832);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(43615);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29353);
/* harmony import */ var _compare_change_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(41839);
/* harmony import */ var _compare_code_edits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45378);
/* harmony import */ var _model_launch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33386);
/* harmony import */ var _model_model_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49860);
/* harmony import */ var _shell_runner_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57224);
/* harmony import */ var _shell_parse_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(62041);
// What a commit tells the runners of its servers and hooks. Through that, a package's name can stand for other code.











const namesReadForLine = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoizeRecent */ .EN)((line) => (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .withinLimits */ .oA)(() => (0,_shell_parse_js__WEBPACK_IMPORTED_MODULE_7__/* .commandsIn */ .GO)(line).flatMap(({ words }) => (0,_shell_runner_files_js__WEBPACK_IMPORTED_MODULE_6__/* .runnerFilesFor */ .Ln)(words)), () => []));
const namesReadFor = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoizeWeakly */ .qe)(({ invocation = [] }) => typeof invocation === 'string' ? namesReadForLine(invocation) : (0,_shell_runner_files_js__WEBPACK_IMPORTED_MODULE_6__/* .runnerFilesFor */ .Ln)(invocation));
const runnerPathsOf = ({ root }, launch) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersUpFrom */ .tD)(root).flatMap((folder) => namesReadFor(launch).map((name) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .joinPath */ .uJ)(folder, name)));
const runningIn = ({ workspaces }) => workspaces.flatMap((workspace) => [...(0,_model_model_js__WEBPACK_IMPORTED_MODULE_5__/* .launchesIn */ .nb)(workspace), ...workspace.runs.flatMap(({ servers }) => servers)]
    .filter(({ enabled }) => enabled)
    .flatMap((launch) => runnerPathsOf(workspace, launch).map((path) => ({ workspace, launch, path }))));
/** On macOS and Windows, `.NPMRC` is read too. */
const spellingsIn = (tree, path) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)([path, ...tree.spelledLike(path)]);
async function loadRunnerFiles(base, head) {
    const paths = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)(runningIn(head).map(({ path }) => path));
    for (const { tree } of [base, head]) {
        const targets = paths.flatMap((path) => spellingsIn(tree, path)).map((path) => tree.resolve(path));
        await tree.load(targets.flatMap(({ kind, path }) => (kind === 'file' ? path : [])));
    }
}
/** Empty if nothing is there, or nothing but harmless settings. */
function runnerSettingsAt(tree, path) {
    const parts = spellingsIn(tree, path).flatMap((spelling) => {
        const target = tree.resolve(spelling);
        const content = target.kind === 'file' ? tree.content(target.path) : undefined;
        return content && 'text' in content
            ? (0,_shell_runner_files_js__WEBPACK_IMPORTED_MODULE_6__/* .settingsIn */ .RV)(path, content.text)
            : [spelling, ...tree.under(target.path)].map((file) => (0,_compare_code_edits_js__WEBPACK_IMPORTED_MODULE_3__/* .versionIn */ .I)(tree, file)).filter(Boolean);
    });
    return parts.length > 0 ? (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(parts) : '';
}
/** An edit to such a file changes what a server or a hook runs, although its own entry stays as it is. */
function compareRunnerFiles(base, head) {
    const earlier = new Set(runningIn(base).map(({ path }) => path));
    // A file has one row. It names a hook that decides calls if it can, since the policy may be stricter about those.
    const running = runningIn(head).sort((a, b) => Number((0,_model_launch_js__WEBPACK_IMPORTED_MODULE_4__/* .decidesCalls */ .N3)(b.launch)) - Number((0,_model_launch_js__WEBPACK_IMPORTED_MODULE_4__/* .decidesCalls */ .N3)(a.launch)));
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .uniqueBy */ .pD)(running, ({ path }) => path).flatMap(({ workspace, launch, path }) => {
        const [old, current] = [base, head].map(({ tree }) => runnerSettingsAt(tree, path));
        if (!earlier.has(path) || old === current)
            return [];
        const isGone = head.tree.resolve(path).kind !== 'file' && current === '';
        const draft = {
            capability: launch.topic,
            direction: 'unknown',
            what: { kind: 'runner-settings', path, launch: (0,_model_launch_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOfLaunch */ .gJ)(launch), decidesCalls: (0,_model_launch_js__WEBPACK_IMPORTED_MODULE_4__/* .decidesCalls */ .N3)(launch) },
            location: (0,_compare_change_js__WEBPACK_IMPORTED_MODULE_9__/* .locate */ .x5)((0,_common_origin_js__WEBPACK_IMPORTED_MODULE_10__/* .fileOrigin */ .DV)(path), isGone ? 'base' : 'head'),
            content: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(path, current),
        };
        return { workspace, draft };
    });
}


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


/***/ })

};
;