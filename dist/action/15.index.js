"use strict";
exports.id = 15;
exports.ids = [15];
exports.modules = {

/***/ 9505:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   DT: () => (/* binding */ packagesOf),
/* harmony export */   T: () => (/* binding */ movedKey),
/* harmony export */   c2: () => (/* binding */ programKey),
/* harmony export */   zy: () => (/* binding */ isCutShort)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4832);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1573);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9353);
/* harmony import */ var _shell_canonical_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8608);
/* harmony import */ var _shell_languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4893);
/* harmony import */ var _shell_packages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(453);
/* harmony import */ var _shell_programs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7549);
/* harmony import */ var _shell_subjects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1017);








// When two commands are the same, although they are written differently.
const settingsKey = ({ settings }) => settings.map(({ kind, name, value }) => `${kind} ${name}=${value}`).sort();
/** `./` matters where a bare name would be looked up elsewhere: on the path, among packages, or as a module. */
const withoutDotSlash = (words) => {
    const { index } = (0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .programIn */ .Wm)(words);
    const takesPaths = ((0,_shell_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .syntaxRunBy */ .Kb)(words[index]) ?? (0,_shell_subjects_js__WEBPACK_IMPORTED_MODULE_4__/* .subjectKind */ .ZQ)(words.slice(index))) !== undefined && (0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .baseProgram */ .yw)(words[index]) !== 'go';
    return words.map((word, at) => {
        const rest = /^(?:\.\/)+(\w.*|\.\w.*)$/s.exec(word)?.[1];
        if (rest === undefined)
            return word;
        const isProgram = at === 0 || (at === 1 && ['.', 'source'].includes(words[0] ?? ''));
        const isOperand = at > index &&
            takesPaths &&
            /[./]/.test(rest.slice(1)) &&
            !/^(-r|--(require|import|loader|plugin|preload))$/.test(words[at - 1] ?? '');
        return (isProgram && rest.includes('/')) || isOperand ? rest : word;
    });
};
const stepsOf = ({ invocation, address = '', simplify = (words) => words }, rewrite = (words) => words) => invocation === undefined
    ? [address]
    : (0,_shell_canonical_js__WEBPACK_IMPORTED_MODULE_0__/* .canonicalSteps */ .y)(invocation, (words) => rewrite(withoutDotSlash(simplify(words))));
const keyWith = (launch, rewrite) => JSON.stringify([launch.remote, stepsOf(launch, rewrite), settingsKey(launch)]);
/** Equal for launches that run the same thing. */
const programKey = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoizeWeakly */ .qe)((launch) => keyWith(launch));
/** The packages that a command downloads, and a key that is equal whatever their versions. */
const packagesOf = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoizeWeakly */ .qe)((launch) => {
    const packages = [];
    const key = keyWith(launch, (words) => {
        const used = (0,_shell_packages_js__WEBPACK_IMPORTED_MODULE_2__/* .packageRunBy */ .B)(words.map((word) => word.replaceAll('\\', '')));
        if (!used)
            return words;
        packages.push(used);
        return words.with(used.index, used.name);
    });
    return { packages, key: packages.length > 0 ? key : undefined };
});
/** What a file is, with all the code around it. A path inside its folder moves with it. */
function contentAround({ path, meaning }, { pieces }) {
    const folder = (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .folderOf */ .yS)(path);
    const others = [...pieces.values()].map((piece) => [
        piece.path === path
            ? ''
            : (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isInside */ .FK)(folder, piece.path) && piece.task === undefined
                ? `./${(0,_common_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .pathFrom */ .Iw)(folder, piece.path)}`
                : piece.path,
        piece.task,
        piece.meaning(),
    ].join());
    return (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_7__/* .digest */ .b)(meaning(), /\.\w+$/.exec(path)?.[0], others.sort());
}
/** Equal for launches that differ only in where an unchanged script lies. */
function movedKey(workspace, launch) {
    const code = workspace.codeOf(launch);
    const started = [...code.pieces.values()].filter(({ isStarted }) => isStarted);
    if (started.length === 0)
        return undefined;
    const byContent = (word) => {
        const [, start = '', path] = /^(.*\}"?\/|.*\)"?\/|(?:\.\/)*)(.*)$/s.exec(word) ?? [];
        const piece = started.find((item) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .pathFrom */ .Iw)(workspace.root, item.path) === path);
        return piece ? start.replace(/^(\.\/)+$/, '') + contentAround(piece, code) : word;
    };
    return keyWith(launch, (words) => words.map(byContent));
}
/** Whether the new command is the old one without its last steps. */
function isCutShort(before, after) {
    const [old, current] = [stepsOf(before), stepsOf(after)];
    return (current.length < old.length &&
        current.every((step, index) => step === old[index]) &&
        settingsKey(before).join() === settingsKey(after).join());
}
/** An approval of a command also stands for the code that it ran at the time. */
function contentOf({ head }, launch, ...more) {
    const counts = ({ isApplication }) => !isApplication || launch.topic === 'mcp_server';
    const versions = [...head.codeOf(launch).pieces]
        .filter(([, piece]) => counts(piece))
        .map(([key, { version }]) => [key, version]);
    return (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_7__/* .digest */ .b)(programKey(launch), versions.sort(), more);
}


/***/ }),

/***/ 3396:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compareScripts: () => (/* binding */ compareScripts),
/* harmony export */   draftOfEdit: () => (/* binding */ draftOfEdit),
/* harmony export */   editedApplication: () => (/* binding */ editedApplication)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4832);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(1573);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(9353);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2627);
/* harmony import */ var _model_code_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(812);
/* harmony import */ var _model_effective_access_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9355);
/* harmony import */ var _model_launch_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3386);
/* harmony import */ var _model_model_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(9860);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6553);
/* harmony import */ var _shell_parse_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2041);
/* harmony import */ var _change_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1839);
/* harmony import */ var _code_edits_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5378);
/* harmony import */ var _commands_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9505);














function firstChangedLine(before, after) {
    const old = before?.text().split('\n') ?? [];
    const index = after
        .text()
        .split('\n')
        .findIndex((line, at) => line !== old[at]);
    const location = (0,_change_js__WEBPACK_IMPORTED_MODULE_7__/* .locate */ .x5)(after.origin, 'head');
    return index > 0 ? { ...location, line: index + 1 } : location;
}
function draftOfEdit(base, { before, after, piece, launch }) {
    const { task, isStarted } = piece;
    const chain = launch ? (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .unique */ .Am)([launch.origin.position.path, ...piece.chain]) : piece.chain;
    const { path } = piece.origin.position;
    const isNew = task !== undefined || (0,_code_edits_js__WEBPACK_IMPORTED_MODULE_9__/* .versionIn */ .I)(base, piece.path) === '';
    const hasSameText = task === undefined && before?.version.split(' ')[0] === after?.version.split(' ')[0];
    const ifThere = hasSameText ? 'altered' : 'edited';
    const ifKept = !before && isNew ? 'added' : ifThere;
    const how = after ? ifKept : 'deleted';
    const what = {
        kind: 'script',
        how,
        path,
        task,
        isStarted,
        chain,
        launch: launch && (0,_model_launch_js__WEBPACK_IMPORTED_MODULE_10__/* .nameOfLaunch */ .g)(launch),
    };
    const common = {
        capability: 'script',
        what,
        content: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_11__/* .digest */ .b)(path, task, after?.version),
        cause: `script ${path} ${task ?? ''}`,
    };
    if (after)
        return { ...common, direction: 'unknown', location: firstChangedLine(before, after) };
    const location = (0,_change_js__WEBPACK_IMPORTED_MODULE_7__/* .locate */ .x5)(piece.origin, 'base');
    if (launch?.guard ?? true)
        return { ...common, location, direction: 'wider', severity: 'high' };
    // A library, or one step among several, may have been what stopped the rest. Only a command's sole script is a safe loss.
    const isAllThatRuns = isStarted &&
        launch?.invocation !== undefined &&
        (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .withinLimits */ .oA)(() => (0,_shell_parse_js__WEBPACK_IMPORTED_MODULE_5__/* .commandsIn */ .GO)(launch.invocation ?? '').length === 1, () => false);
    return { ...common, location, direction: isAllThatRuns ? 'narrower' : 'unknown' };
}
/** Whether an agent that meets a server may call one of its tools unprompted. */
function isTrusted(workspace, server) {
    const mayCall = (clauses) => !workspace.store.solver.isEmpty((0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_4__/* .allOf */ .bn)([(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_1__/* .atLeast */ .jZ)(clauses, _model_clauses_js__WEBPACK_IMPORTED_MODULE_1__/* .RANK */ .Vz.evaluate), server.tools]));
    const meets = ({ servers, seesSharedServers }) => server.isShared
        ? seesSharedServers && !servers.some(({ name }) => name === server.name)
        : servers.some(({ origin }) => origin === server.origin);
    const agents = workspace.rosters.flatMap((roster) => [...roster.agents.values(), roster.fallback]).filter(meets);
    return (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .withinLimits */ .oA)(() => agents.some((agent) => mayCall((0,_model_effective_access_js__WEBPACK_IMPORTED_MODULE_3__/* .effectiveAccess */ .A)(workspace, agent)('mcp'))) ||
        workspace.runs.some((run) => run.ways.some(({ access }) => mayCall(access('mcp')))), () => true);
}
/** The code of a workspace that moved, under the keys that it has there. */
function movedCode(code, from, to) {
    if (from === to)
        return code;
    const moved = (piece) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_12__/* .isInside */ .FK)(from, piece.path) ? { ...piece, path: (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_12__/* .joinPath */ .uJ)(to, (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_12__/* .pathFrom */ .Iw)(from, piece.path)) } : piece;
    return { ...code, pieces: new Map([...code.pieces.values()].map((piece) => [(0,_model_code_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOfPiece */ .v)(moved(piece)), piece])) };
}
/** The command on the base that each of the head's goes on from. A command that is new has a row of its own. */
function editsIn(base, head) {
    const withCode = (workspace) => (0,_model_model_js__WEBPACK_IMPORTED_MODULE_13__/* .launchesIn */ .nb)(workspace).filter(({ enabled, invocation }) => enabled && invocation !== undefined);
    const earlier = new Set(withCode(base));
    const byProgram = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .lazy */ .RZ)(() => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$z)(earlier, _commands_js__WEBPACK_IMPORTED_MODULE_6__/* .programKey */ .c2));
    const earlierFor = (launch) => {
        if (earlier.has(launch))
            return [launch];
        const { key } = (0,_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .packagesOf */ .DT)(launch);
        return (byProgram().get((0,_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .programKey */ .c2)(launch)) ??
            [...byProgram().values()]
                .flat()
                .filter((old) => (key !== undefined && (0,_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .packagesOf */ .DT)(old).key === key) || (0,_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .isCutShort */ .zy)(old, launch)));
    };
    return withCode(head).flatMap((launch) => {
        const candidates = earlierFor(launch);
        const old = candidates.find(({ guard }) => guard === launch.guard) ?? candidates[0];
        if (!old)
            return [];
        const edits = (0,_code_edits_js__WEBPACK_IMPORTED_MODULE_9__/* .editsOf */ .t)([base.tree, head.tree], movedCode(base.codeOf(old), base.root, head.root), head.codeOf(launch), launch);
        // What only the dropped steps ran is no longer code.
        return edits.length === 0 || (0,_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .programKey */ .c2)(old) === (0,_commands_js__WEBPACK_IMPORTED_MODULE_6__/* .programKey */ .c2)(launch) ? edits : edits.filter(({ after }) => after);
    });
}
const isOnlyNamed = (head) => {
    const trusted = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoize */ .Bj)((server) => isTrusted(head, server));
    return ({ before, piece, launch }) => (before ?? piece).isApplication &&
        piece.isApplication &&
        !(launch?.topic === 'mcp_server' && trusted(launch));
};
function compareScripts(context) {
    const { base, head } = context;
    const onlyNamed = isOnlyNamed(head);
    const edits = editsIn(base, head).filter((edit) => !onlyNamed(edit));
    const guardsFirst = edits.toSorted((a, b) => Number(b.launch?.guard) - Number(a.launch?.guard));
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .uniqueBy */ .pD)(guardsFirst, ({ piece }) => (0,_model_code_js__WEBPACK_IMPORTED_MODULE_2__/* .keyOfPiece */ .v)(piece)).map((edit) => draftOfEdit(base.tree, edit));
}
/** An edit to the application that a hook's script imports is only named. So is a server's, while no agent calls it unprompted. */
function editedApplication(base, head) {
    const edits = editsIn(base, head);
    const onlyNamed = isOnlyNamed(head);
    return [...(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$z)(edits, ({ piece }) => piece.origin.position.path).values()]
        .filter((group) => group.every(onlyNamed))
        .map(([{ piece, after, launch }]) => ({
        key: undefined,
        importedBy: launch && (0,_model_launch_js__WEBPACK_IMPORTED_MODULE_10__/* .nameOfLaunch */ .g)(launch),
        location: (0,_change_js__WEBPACK_IMPORTED_MODULE_7__/* .locate */ .x5)(piece.origin, after ? 'head' : 'base'),
    }));
}


/***/ }),

/***/ 3386:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ isHook),
/* harmony export */   g: () => (/* binding */ nameOfLaunch)
/* harmony export */ });
const nameOfLaunch = ({ topic, name, guard }) => ({ topic, name, guard });
const isHook = (launch) => 'trigger' in launch;


/***/ }),

/***/ 8608:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ canonicalSteps)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2041);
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
    const script = (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .withinLimits */ .oA)(() => (0,_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseShell */ .aV)(command), () => undefined);
    // Shells differ on a carriage return, and on a quote inside `$'…'`.
    if (!script || script.errors?.length || /\r|\$'[^']*\\'/.test(command))
        return [command];
    return [
        ...(script.shebang === undefined ? [] : [script.shebang]),
        ...new Canon(rewrite, { left: command.length * 3 }).steps(script),
    ];
}


/***/ }),

/***/ 453:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ packageRunBy)
/* harmony export */ });
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6533);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7549);


const REGISTRIES = {
    npm: {
        naming: ['-p', '--package'],
        valued: /^(--registry|--prefix|--cache|-c|--call)$/,
        spec: /^((?:@[\w.-]+\/)?\w[\w.-]*)(?:@([\w.^~<>=*+-]+))?$/,
        exact: /^v?\d+\.\d+\.\d+([-+.][\w.-]+)?$/,
        pin: '@1.2.3',
    },
    python: {
        naming: ['--from', '--spec'],
        valued: /^(--python|-p|--with|--index(-url)?|--extra-index-url|--default-index|--directory|--env-file)$/,
        spec: /^(\w[\w.-]*(?:\[[\w,-]+\])?)(?:(?:@|==|(?=[<>~]))([\w.<>=~,*+-]+))?$/,
        exact: /^\d+(\.\d+)+[\w.+-]*$/,
        pin: '@1.2.3',
    },
    image: {
        naming: [],
        valued: /^(-[evpwuml]|--(env|env-file|volume|mount|publish|name|network|net|workdir|user|entrypoint|platform|pull|label|add-host|memory|cpus|cap-add|cap-drop|security-opt))$/,
        spec: /^([\w][\w./-]*(?::\d+\/[\w./-]+)?)(?:[:@]([\w.-]+(?:@sha256)?(?::[\da-f]{64})?))?$/,
        exact: /sha256:[\da-f]{64}$|^v?\d+\.\d+\.\d+([-+.][\w.-]+)?$/,
        pin: ':1.2.3',
    },
};
/** The first package runner among the wrappers and the program, and where its arguments start. */
function runnerIn(words) {
    const program = (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .programIn */ .Wm)(words);
    // After `cmd /c`, or an option that is not known, any later word may be the program.
    const last = program.isSure && (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .baseProgram */ .yw)(words[program.index]) !== 'cmd' ? program.index : words.length;
    for (let index = 0; index <= last; index++) {
        const command = (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .commandAt */ .N1)(words, index);
        if (command?.registry)
            return { registry: command.registry, start: index + 1 + command.subcommand.length };
    }
    return undefined;
}
function indexOfPackage(words, start, { naming, valued }) {
    let index = start;
    for (;;) {
        const word = words[index] ?? '';
        if (naming.includes(word))
            return index + 1;
        if (!word.startsWith('-') || naming.some((option) => word.startsWith(`${option}=`)))
            return index;
        index += valued.test(word) || (0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecretName */ .e)(word) ? 2 : 1;
    }
}
/** The package behind `npx`, `uvx`, `docker run` and the like. */
function packageRunBy(words) {
    const runner = runnerIn(words);
    if (!runner)
        return undefined;
    const registry = REGISTRIES[runner.registry];
    const index = indexOfPackage(words, runner.start, registry);
    const [, name, version = ''] = registry.spec.exec(words[index]?.replace(/^--\w+=/, '') ?? '') ?? [];
    if (name === undefined)
        return undefined;
    return {
        index,
        registry: runner.registry,
        name,
        version: version === 'latest' ? '' : version,
        pinned: registry.exact.test(version),
        example: name + registry.pin,
    };
}


/***/ }),

/***/ 2041:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Du: () => (/* binding */ parseCommandLine),
/* harmony export */   GO: () => (/* binding */ commandsIn),
/* harmony export */   aV: () => (/* binding */ parseShell)
/* harmony export */ });
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8989);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7509);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7549);



/** The parser takes a long time to give up on substitutions inside one another, so they are counted first. */
function parseShell(text) {
    let depth = 0;
    for (const [mark] of text.matchAll(/[$<>]\(|\$\{|[)}]/g))
        (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .enforce */ .FE)('nesting', (depth = mark.length === 2 ? depth + 1 : Math.max(0, depth - 1)));
    return (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text);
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
    (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .enforce */ .FE)('commandLength', line.length);
    const found = new Map();
    const files = [];
    let valid = true;
    const visit = (node, source, scripts, depth) => {
        (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .enforce */ .FE)('nesting', depth / 4);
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
    (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .enforce */ .FE)('nesting', depth);
    const inner = (0,_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .inlineShellCode */ .Do)(command.words.slice((0,_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .programIn */ .Wm)(command.words).index));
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