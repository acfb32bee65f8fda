"use strict";
exports.id = 2192;
exports.ids = [2192];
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

/***/ 22968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ merged)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66267);


/** Several versions of a value as one. Objects are merged, and a key keeps its first place. Otherwise the last wins. */
function merged(versions) {
    const nodes = versions.filter((node) => node !== undefined);
    const objects = nodes.slice(nodes.findLastIndex(({ isObject }) => !isObject) + 1);
    const last = nodes.at(-1);
    if (!last || objects.length < 2)
        return last;
    const { file, start, end, parent, key, keyStart, keyEnd } = last;
    const whole = Object.assign(_syntax_node_js__WEBPACK_IMPORTED_MODULE_0__/* .Node */ .bP.object(file, start, end), { parent, key, keyStart, keyEnd });
    const members = objects.flatMap((object) => object.members);
    // Not through `add`, which would take each member out of its own file.
    for (const [name, group] of (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(members, (member) => member.name)) {
        const member = merged(group);
        if (member)
            whole.children.push(member);
        whole.value[name] = member?.value;
    }
    return whole;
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


/***/ }),

/***/ 52192:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  OPENCODE_MODEL: () => (/* binding */ OPENCODE_MODEL)
});

// EXTERNAL MODULE: ./src/vendors/kit/model.ts
var model = __webpack_require__(95105);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/origin.ts
var origin = __webpack_require__(43615);
// EXTERNAL MODULE: ./src/model/capabilities.ts
var capabilities = __webpack_require__(33487);
// EXTERNAL MODULE: ./src/syntax/node.ts
var syntax_node = __webpack_require__(66267);
// EXTERNAL MODULE: ./src/wording/quote.ts
var quote = __webpack_require__(60400);
// EXTERNAL MODULE: ./src/vendors/kit/note.ts
var note = __webpack_require__(41898);
// EXTERNAL MODULE: ./src/vendors/kit/switches.ts
var kit_switches = __webpack_require__(95370);
// EXTERNAL MODULE: ./src/model/clauses.ts
var model_clauses = __webpack_require__(82627);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/patterns/language.ts
var patterns_language = __webpack_require__(76553);
// EXTERNAL MODULE: ./src/patterns/store.ts + 6 modules
var store = __webpack_require__(80365);
// EXTERNAL MODULE: ./src/patterns/charset.ts
var charset = __webpack_require__(15151);
// EXTERNAL MODULE: ./src/patterns/compile.ts
var compile = __webpack_require__(97482);
// EXTERNAL MODULE: ./src/patterns/pattern.ts
var pattern = __webpack_require__(52561);
// EXTERNAL MODULE: ./src/patterns/wildcard.ts
var wildcard = __webpack_require__(56169);
;// CONCATENATED MODULE: ./src/vendors/opencode/patterns.ts
// What the wildcards of a rule name.







const patterns_wildcard = (source) => (0,wildcard/* parseWildcard */.S)(source, { question: true });
/** A wildcard in which each `separator` stands for `meaning`. */
const withSeparator = (source, separator, meaning) => (0,pattern/* sequenceOf */.nD)(source.split(separator).flatMap((piece, index) => [index > 0 ? meaning : '', patterns_wildcard(piece)]));
/** A final ` *` also fits the bare text. */
const dialectWith = (slash) => (0,compile/* dialect */.tI)('OpenCode wildcard', (store, source) => {
    if (/^\*+$/.test(source))
        return patterns_language/* EVERYTHING */.Qz;
    const start = withSeparator(source.replace(/ \*$/, ''), /[/\\]/, slash);
    return store.matching(start, source.endsWith(' *') ? (0,pattern/* optional */.lq)(' ', pattern/* ANY_TEXT */.hm) : '');
});
const [TEXT, COMMAND] = [dialectWith('/'), dialectWith((0,pattern/* chars */.Wn)((0,charset/* oneOf */.yL)('/\\')))];
const textsOf = (store, source) => TEXT(store, source).language;
/** OpenCode takes a backslash for a slash, also in a command. */
const commandsOf = (store, source) => COMMAND(store, source).language;
const withHome = (source) => source.replace(/^(~|\$HOME|\{env:HOME\})(?=[/\\]|$)/, paths/* HOME */.yZ);
/**
 * A path in the workspace is matched from its root. One outside is matched as `../…` by version 1, and as an absolute
 * path by version 2.
 */
function pathsOf(store, written, version) {
    const source = withHome(written);
    if (/^\*+$/.test(source))
        return patterns_language/* EVERYTHING */.Qz;
    const inside = /^(\/|\.\.?\/)/.test(source) ? patterns_language/* NOTHING */.K$ : textsOf(store, `${paths/* WORKSPACE */.un}/${source}`);
    const outside = (pattern) => (0,patterns_language/* anyOf */.EB)([inside, (0,patterns_language/* allOf */.bn)([(0,paths/* outsideWorkspace */.tq)(store), textsOf(store, pattern)])]);
    if (version === 2)
        return /^[*/?]/.test(source) ? outside(source) : inside;
    const pastDots = source.replace(/^(\.\.\/|[.?]{1,2})(?=\*)/, '');
    if (pastDots.startsWith('*'))
        return outside(pastDots);
    return source.startsWith('../') ? outside((0,paths/* modelPath */.LH)(source)) : inside;
}
const FINAL_QUESTION = (0,note/* note */.N)('OpenCode tries it on a folder followed by a literal `*`');
/** The files for which a rule of `external_directory` holds. It is tried on their folder followed by `/*`. */
function filesInFolders(store, written) {
    const source = withHome(written);
    if (/\?\**$/.test(source))
        return (0,compile/* unprovable */.jH)(store, 'OpenCode folder', written, FINAL_QUESTION);
    if (!source.endsWith('*'))
        return patterns_language/* NOTHING */.K$;
    return textsOf(store, /(^|\/)\*+$/.test(source) ? source : `${source}/*`);
}
const BUILT_IN_TOOL = /^(bash|shell|read|(multi)?edit|write|(apply_)?patch|glob|grep|list|ls|task|subagent|skill|web(fetch|search)|codesearch|lsp|todo(read|write)|question|plan_(enter|exit)|doom_loop|external_directory|batch)$/;
/** A server's tool is called `server_tool`, with `_` for any other sign. A plugin's tool counts as `custom/tool`. */
function toolsOf(store, action) {
    if (BUILT_IN_TOOL.test(action) || /[^\w*?-]/.test(action))
        return patterns_language/* NOTHING */.K$;
    if (/^\*+$/.test(action))
        return patterns_language/* EVERYTHING */.Qz;
    if (!/[_*?]/.test(action))
        return store.exactly(`custom/${action}`);
    return store.matching(withSeparator(action, /_/, (0,pattern/* choice */.Yq)('/', (0,pattern/* chars */.Wn)((0,charset/* oneOf */.yL)('_.: @')))));
}

;// CONCATENATED MODULE: ./src/vendors/opencode/access.ts
// From ordered rules, of which the last match wins, to clauses.







/** The action of each capability, and its name in version 1 if that is another. */
const ACTIONS = {
    shell: ['shell', 'bash'],
    fs_write: ['edit'],
    fs_read: ['read'],
    grep: ['grep'],
    glob: ['glob'],
    web_fetch: ['webfetch'],
    web_search: ['websearch'],
    subagent: ['subagent', 'task'],
    skill: ['skill'],
};
/** Their rules are tried on what is sought, which an agent can word as it likes. */
const SEARCHES = new Set(['grep', 'glob', 'web_search']);
const knownLists = (0,store.perStore)(() => new Map());
/** The last rule first, up to one for everything. Equal lists are one object. */
function listOf(store, rules, languageOf) {
    const stated = rules
        .map((rule) => (0,model_clauses/* clause */.sb)(rule.effect, languageOf(rule), rule.source))
        .filter(({ language }) => language !== patterns_language/* NOTHING */.K$);
    // An allow that follows no restriction only repeats the default, and is not to blame for it.
    const restriction = stated.findIndex(({ decision }) => decision !== 'allow');
    const all = stated.filter((_, index) => index === 0 || (restriction >= 0 && index >= restriction)).reverse();
    const end = all.findIndex(({ language }) => language === patterns_language/* EVERYTHING */.Qz);
    // A restriction that an allow for everything hides applies to nothing. It is kept to show that it was not removed.
    const hidden = all
        .slice(end + 1)
        .filter(({ decision }) => decision !== 'allow' && all[end]?.decision === 'allow')
        .map((item) => ({ ...item, language: patterns_language/* NOTHING */.K$ }));
    const clauses = [...hidden, ...all.slice(0, end + 1)];
    const key = JSON.stringify(clauses.map(({ decision, language, source }) => [decision, language.id, source]));
    return (0,collections/* cached */.PO)(knownLists(store), key, () => clauses);
}
/** For a search, the most generous rule counts. */
const mostGenerous = (0,collections/* memoizeWeakly */.qe)((clauses) => {
    const { decision, source } = clauses.reduceRight((a, b) => (model_clauses/* RANK */.Vz[b.decision] > model_clauses/* RANK */.Vz[a.decision] ? b : a));
    return [(0,model_clauses/* clause */.sb)(decision, patterns_language/* EVERYTHING */.Qz, source)];
});
/** Outside the workspace, the stricter of the two lists decides. */
const withBoundary = (0,store.perStoreAndKey)((store, own) => (0,collections/* memoize */.Bj)((boundary) => {
    const outside = (0,model_clauses/* unordered */.bC)(boundary).flatMap(({ decision, language, source }) => {
        const decided = (0,patterns_language/* allOf */.bn)([(0,paths/* outsideWorkspace */.tq)(store), language, (0,model_clauses/* atLeast */.jZ)(own, model_clauses/* RANK */.Vz[decision])]);
        return decided === patterns_language/* NOTHING */.K$ ? [] : (0,model_clauses/* clause */.sb)(decision, decided, source);
    });
    return [...outside, ...own];
}));
function clausesOf(store, rules, version, capability) {
    const about = (name) => rules.filter(({ action }) => (0,patterns_language/* contains */.gR)(textsOf(store, action), name));
    if (capability === 'mcp')
        return listOf(store, rules, ({ action, resource }) => (0,patterns_language/* contains */.gR)(textsOf(store, resource), capabilities/* WHOLE */.Ef) ? toolsOf(store, action) : patterns_language/* NOTHING */.K$);
    const [name, oldName = name] = ACTIONS[capability] ?? [];
    if (name === undefined || oldName === undefined)
        return model_clauses/* NO_ACCESS */.lk;
    const own = listOf(store, about(version === 1 ? oldName : name), ({ resource }) => {
        if (capability === 'shell')
            return commandsOf(store, resource);
        return (0,capabilities/* isPath */.uf)(capability) && !SEARCHES.has(capability)
            ? pathsOf(store, resource, version)
            : textsOf(store, resource);
    });
    const clauses = SEARCHES.has(capability) ? mostGenerous(own) : own;
    if (!(0,capabilities/* isPath */.uf)(capability))
        return clauses;
    const boundary = listOf(store, about('external_directory'), ({ resource }) => filesInFolders(store, resource));
    return withBoundary(store, clauses)(boundary);
}
const accessOf = (store, rules, version) => (0,collections/* memoize */.Bj)((capability) => clausesOf(store, rules, version, capability));

// EXTERNAL MODULE: ./src/vendors/opencode/rules.ts
var rules = __webpack_require__(97582);
;// CONCATENATED MODULE: ./src/vendors/opencode/agents.ts
// The agents that OpenCode brings, and those that the configuration and Markdown files define or add to.









const DEFAULTS = [
    ...(0,rules/* builtInRules */.vy)('OpenCode allows whatever no rule names', '* * allow'),
    ...(0,rules/* builtInRules */.vy)('OpenCode asks before it leaves the workspace', 'external_directory * ask'),
    ...(0,rules/* builtInRules */.vy)('OpenCode asks before it reads a `.env` file', 'read *.env ask', 'read *.env.* ask'),
    ...(0,rules/* builtInRules */.vy)('OpenCode reads `.env.example` without asking', 'read *.env.example allow'),
];
const EXPLORES = ['grep', 'glob', 'bash', 'shell', 'webfetch', 'websearch', 'read'].map((action) => `${action} * allow`);
/** Their rules come before the configuration's, which can therefore lift them. */
const BUILT_IN = new Map([
    ['build', []],
    [
        'plan',
        (0,rules/* builtInRules */.vy)('`plan` edits only its plans', 'edit * deny', 'edit .opencode/plans/*.md allow', 'task general deny'),
    ],
    ['general', []],
    ['explore', (0,rules/* builtInRules */.vy)('`explore` has only some tools', '* * deny', ...EXPLORES, 'external_directory * ask')],
]);
const NO_NESTING = (0,rules/* builtInRules */.vy)('A subagent starts no further ones', 'task * deny', 'subagent * deny');
function definitionInFile(file) {
    const node = file.loaded ?? syntax_node/* Node */.bP.object(file.source, 0);
    return { name: node.get('name')?.text || file.name.replace(/^\.opencode\/\w+\/|\.md$/g, ''), file, node };
}
/** In the order in which they are applied. */
function definitionsIn(configs, pages) {
    const under = (...keys) => configs.flatMap((file) => keys.flatMap((key) => file.loaded?.get(key)?.members ?? []).map((node) => ({ name: node.name, file, node })));
    return [...under('agent', 'agents'), ...pages.map(definitionInFile), ...under('mode')];
}
const lastValue = (nodes, key) => nodes.flatMap((node) => node.get(key) ?? []).at(-1);
function agentsOf(store, roots, definitions) {
    const byName = (0,collections/* groupBy */.$z)(definitions, ({ name }) => name);
    const nodesOf = (name) => (byName.get(name) ?? []).map(({ node }) => node);
    const shared = { 1: (0,rules/* sharedRules */.PS)(roots, 1), 2: (0,rules/* sharedRules */.PS)(roots, 2) };
    // Version 1 refuses a configuration with `permissions`, and passes over that key in a Markdown file.
    const isOnlyNew = [...roots, ...definitions.flatMap(({ node }) => (node.parent ? node : []))].some(rules/* hasRuleList */.lq);
    const mayNest = roots.some((root) => root.get('subagent_depth') ?? root.get('experimental')?.get('subagent_depth'));
    const rulesOf = (name, nodes = nodesOf(name)) => {
        const builtIn = BUILT_IN.get(name) ?? [];
        const last = !mayNest && lastValue(nodes, 'mode')?.text === 'subagent' ? NO_NESTING : [];
        const own = { 1: [...(0,rules/* agentRules */.PR)(nodes, 1), ...last], 2: [...(0,rules/* agentRules */.PR)(nodes, 2), ...last] };
        const under = (version) => accessOf(store, [...DEFAULTS, ...builtIn, ...shared[version], ...own[version]], version);
        const [version, other] = isOnlyNew || nodes.some(rules/* hasRuleList */.lq) ? [2, 1] : [1, 2];
        const [access, otherwise] = [under(version), under(other)];
        const differs = !isOnlyNew && capabilities/* ALL_CAPABILITIES */.JH.some((capability) => access(capability) !== otherwise(capability));
        const stated = [...builtIn, ...own[1], ...own[2]];
        return {
            access,
            readings: differs ? [{ note: (0,note/* note */.N)(`as OpenCode ${other} reads the files`), access: otherwise }] : [],
            stated: (0,origin/* placeless */.vx)(stated),
            allowsMore: stated.some(({ effect }) => effect !== 'deny'),
        };
    };
    // Version 1 reads only `disable`. Version 2 ignores `name`, and there a later definition brings an agent back.
    const offBy = (name) => {
        const nodes = nodesOf(name);
        const readsNewKey = isOnlyNew || nodes.every(({ parent }) => parent?.key === 'agents');
        const last = nodes.at(-1);
        const toggle = last?.get('disable') ?? (readsNewKey && last?.parent?.key !== 'agent' ? last?.get('disabled') : undefined);
        return toggle?.value === true && !last?.get('name') ? toggle : undefined;
    };
    const canLead = (name) => (lastValue(nodesOf(name), 'mode')?.text ?? (/^(general|explore)$/.test(name) && 'subagent')) !== 'subagent';
    const names = [...new Set([...BUILT_IN.keys(), ...byName.keys()])].filter((name) => !offBy(name));
    const chosen = lastValue(roots, 'default_agent')?.text;
    const leaders = names.filter(canLead);
    const main = leaders.find((name) => name === chosen) ?? leaders[0] ?? '';
    const subagents = names.flatMap((name) => {
        const file = byName.get(name)?.at(-1)?.file;
        const description = lastValue(nodesOf(name), 'description')?.text ?? '';
        return file ? [{ name, file, description, ...rulesOf(name) }] : [];
    });
    const switches = ['general', 'explore'].flatMap((name) => {
        const says = [`The delegate ${(0,quote/* code */.aY)(name)} is off`, `The delegate ${(0,quote/* code */.aY)(name)} is on`];
        return (0,kit_switches/* flag */.Jt)({ name: `agent.${name}.disable`, severity: 'medium', protects: true, says }, offBy(name));
    });
    const { access, readings } = rulesOf('', []);
    const builtInAgents = [...BUILT_IN.keys()].map((name) => ({ name, ...rulesOf(name, []) }));
    return { access, readings, main: rulesOf(main), builtIn: builtInAgents, parts: [{ subagents, switches }] };
}

// EXTERNAL MODULE: ./src/shell/parse.ts
var parse = __webpack_require__(62041);
;// CONCATENATED MODULE: ./src/vendors/opencode/command-line.ts




const NOT_ASKED = /^(cd|chdir|popd|pushd|export|declare|typeset|readonly|local|unset)$/;
const UNCHECKED = (0,model_clauses/* clause */.sb)('allow', patterns_language/* EVERYTHING */.Qz, (0,note/* because */.x)('OpenCode checks no command that only changes the folder or a variable'));
const REDIRECTS = /^(?:[ \t]*(?:\d*|&)[<>]+[&|]?[ \t]*(?:"[^"]*"|'[^']*'|[^\s;&|<>()`])+)+/;
const decideCommandLine = (_, clauses, line) => {
    const { commands, valid } = (0,parse/* parseCommandLine */.Du)(line);
    // A final rule that denies everything takes the tool away.
    const hasNoTool = clauses.length === 1 && clauses[0]?.decision === 'deny';
    if (!valid || commands.length === 0 || hasNoTool)
        return [{ resource: line, decidedBy: (0,model_clauses/* decide */.LD)(clauses, line) }];
    let from = 0;
    return commands.map(({ text, words: [program = ''] }) => {
        const start = line.indexOf(text, from);
        from = start + 1;
        // Redirects are part of what is matched, but after `&&`, `||` or `|` they belong to the whole list.
        const isLater = /(&&|\|)\s*$/.test(line.slice(0, start));
        const resource = text + (isLater ? '' : (REDIRECTS.exec(line.slice(start + text.length))?.[0] ?? ''));
        return { resource, decidedBy: NOT_ASKED.test(program) ? UNCHECKED : (0,model_clauses/* decide */.LD)(clauses, resource) };
    });
};

// EXTERNAL MODULE: ./src/common/paths.ts
var common_paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/vendors/opencode/layout.ts
var layout = __webpack_require__(42079);
;// CONCATENATED MODULE: ./src/vendors/opencode/included-files.ts
// The files whose text OpenCode puts into its settings, in place of `{file:PATH}`.




const IS_PROSE = /^(prompt|system|instructions|description)$/;
const pathsIn = ({ name, text, field }) => [...`${name} ${IS_PROSE.test(field) ? '' : text}`.matchAll(layout/* INCLUDED_FILE */.Un)].map(([, path = '']) => path);
const doubtsAboutIncludedFiles = ({ tree, files }) => files
    .filter(({ kind, source }) => kind === 'config' && source.text.includes('{file:'))
    .flatMap(({ loaded }) => loaded?.descendants() ?? [])
    .flatMap((node) => pathsIn(node).flatMap((written) => {
    const target = tree.resolve((0,common_paths/* normalPath */.FE)((0,common_paths/* joinPath */.uJ)((0,common_paths/* folderOf */.yS)(node.file.path), written)));
    const reason = (0,note/* note */.N)(`OpenCode fills a setting in from ${(0,quote/* code */.aY)(target.path)}, which is not read here`);
    return target.kind === 'file'
        ? { path: written, content: target.entry.id, mayApply: true, reason, origin: node }
        : [];
}));

// EXTERNAL MODULE: ./src/secrets/masking.ts
var masking = __webpack_require__(4661);
// EXTERNAL MODULE: ./src/vendors/kit/hooks.ts
var hooks = __webpack_require__(43124);
// EXTERNAL MODULE: ./src/vendors/kit/launches.ts
var launches = __webpack_require__(49465);
// EXTERNAL MODULE: ./src/vendors/kit/servers.ts
var servers = __webpack_require__(27232);
;// CONCATENATED MODULE: ./src/vendors/opencode/launches.ts
// The code that OpenCode runs with no prompt: servers, plugins, tools, formatters and the commands in templates.










/** Version 2 takes an entry from the last file that has it, so only that file can switch it off. */
function togglingOf(entry) {
    const toggles = ['enabled', 'disabled']
        .flatMap((key) => entry?.get(key) ?? [])
        .filter(({ file }) => file === entry?.file);
    const isOff = toggles.length > 0 && toggles.every(({ key, value }) => value === (key === 'disabled'));
    return { enabled: !isOff, toggle: toggles[0] };
}
function serversOf(store, mcp) {
    const nested = mcp?.get('servers');
    // A server may itself be called `servers`.
    const lists = nested?.get('type')?.text ? [mcp] : [nested, mcp];
    return lists.flatMap((list) => (0,servers/* serversIn */.AX)(store, list, { offBy: ['enabled', false], harmless: /^(disabled|codemode)$/ }).map((server) => ({
        ...server,
        ...togglingOf(list?.get(server.name)),
    })));
}
/** An entry with no command or URL turns on a server of the user's own settings. */
const outsideServers = (mcp) => [mcp, mcp?.get('servers')]
    .flatMap((list) => list?.members ?? [])
    .filter((node) => !node.first('command', 'url') && node.get('enabled')?.value === true)
    .map((node) => ({
    ...launches/* PLAIN_HOOK */.Ly,
    ...(0,hooks/* described */.WY)(node, node.name, ['enabled']),
    topic: 'mcp_server',
    trigger: 'SessionStart',
    name: node.name,
}));
const launches_plugin = (name, invocation, origin) => ({
    ...launches/* PLAIN_HOOK */.Ly,
    ...launches/* NO_COMMAND */.Q3,
    topic: 'plugin',
    trigger: 'SessionStart',
    name,
    target: (0,masking/* redact */.E$)(invocation.at(-1) ?? ''),
    invocation,
    origin,
});
/** The events on which a plugin can stop a tool call. */
const STOPS_CALLS = /execute\.before|permission\.ask\b/;
const pluginInFile = ({ name, source }) => ({
    ...launches_plugin((0,common_paths/* baseName */.Fl)(name), ['node', name], (0,origin/* fileOrigin */.DV)(source.path)),
    guard: STOPS_CALLS.test(source.text),
});
/** An entry is a package or a path, alone or with options. One that starts with `-` switches plugins off. */
const pluginsListedIn = ({ name, loaded }) => ['plugin', 'plugins']
    .flatMap((key) => loaded?.get(key)?.items ?? [])
    .flatMap((entry) => {
    const { text } = entry.get('package') ?? entry.get(0) ?? entry;
    const options = entry.get('options') ?? entry.get(1);
    if (text === '' || text.startsWith('-'))
        return [];
    const path = text.replace(/^file:(\/\/)?/, '');
    const file = path.startsWith('/') ? path : (0,common_paths/* normalPath */.FE)((0,common_paths/* joinPath */.uJ)((0,common_paths/* folderOf */.yS)(name), path));
    const launch = path !== text || /^[./]/.test(text)
        ? launches_plugin((0,common_paths/* baseName */.Fl)(file), ['node', file], entry)
        : launches_plugin((0,masking/* redact */.E$)(text.replace(/(?<=.)@.*/s, '')), ['npx', text], entry);
    return { ...launch, settings: options ? [{ ...(0,launches/* fieldSetting */.dg)(options), name: 'options' }] : [] };
});
/** Formatters or language servers. An entry with no command sets up one of OpenCode's own. */
function programsForFiles(store, list, kind) {
    return (list?.members ?? []).flatMap((node) => {
        const [command, extensions] = [node.get('command'), node.get('extensions')];
        const settings = (0,launches/* settingsOf */.f5)(node, { environment: 'variable', env: 'variable' }, ['initialization']);
        if (!command && settings.length === 0)
            return [];
        const fires = extensions && (0,patterns_language/* anyOf */.EB)((0,syntax_node/* texts */.Te)(extensions).map((ending) => store.matching(pattern/* ANY_TEXT */.hm, ending)));
        const started = command
            ? (0,launches/* program */.DM)(node, command, ['initialization'])
            : { ...launches/* NO_COMMAND */.Q3, target: node.name, address: node.name, settings, origin: node };
        const firing = fires && {
            fires,
            aims: fires,
            matcher: (0,syntax_node/* written */.Mp)(extensions),
            matcherText: (0,syntax_node/* texts */.Te)(extensions).join(' '),
        };
        return [
            { ...launches/* PLAIN_HOOK */.Ly, ...kind, ...started, ...firing, name: node.name, ...(node.get('disabled') && togglingOf(node)) },
        ];
    });
}
const formattersAndLanguageServers = (store, config) => [
    ...programsForFiles(store, config?.get('formatter'), { topic: 'hook', trigger: 'PostFileSave' }),
    ...programsForFiles(store, config?.get('lsp'), { topic: 'language_server', trigger: 'LanguageServer' }),
];
/** They run when a person uses the slash command, whatever the rules say. */
const inTemplate = (name, template, originAt) => Array.from(template.matchAll(layout/* INLINE_COMMAND */.iJ), ({ 1: text = '', index }) => {
    const invocation = text.replaceAll('\r\n', '\n').trim();
    const command = { ...launches/* NO_COMMAND */.Q3, target: (0,masking/* redact */.E$)(invocation), invocation, origin: originAt(index) };
    return { ...launches/* PLAIN_HOOK */.Ly, ...command, name, trigger: 'Manual', manual: true };
});
const commandsInTemplates = (config, pages) => [
    ...['command', 'commands']
        .flatMap((key) => config?.get(key)?.members ?? [])
        .flatMap((node) => inTemplate(node.name, node.get('template')?.text ?? '', () => node)),
    ...pages.flatMap(({ name, source }) => inTemplate((0,common_paths/* baseName */.Fl)(name).slice(0, -'.md'.length), source.text, (index) => ({ position: source.position(index) }))),
];

// EXTERNAL MODULE: ./src/vendors/kit/merge.ts
var merge = __webpack_require__(22968);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/vendors/kit/keys.ts
var keys = __webpack_require__(79938);
// EXTERNAL MODULE: ./src/vendors/kit/unjudged.ts
var unjudged = __webpack_require__(12524);
;// CONCATENATED MODULE: ./src/vendors/opencode/settings.ts
// The keys beside rules and launches: switches, and what cannot be judged.










const KEYS = {
    known: `$schema permission permissions tools agent agents mode default_agent mcp plugin plugins formatter lsp command
    commands share autoshare provider providers model small_model enabled_providers disabled_providers instructions
    skills username logLevel autoupdate update snapshot snapshots watcher compaction attachment attachments media
    tool_output layout theme keybinds tui warming websearch worktree server.port experimental.disable_paste_summary
    experimental.batch_tool experimental.openTelemetry experimental.continue_loop_on_deny experimental.mcp_timeout`,
    unjudged: `shell server.hostname server.mdns server.mdnsDomain server.cors reference references enterprise policies
    subagent_depth experimental.policies experimental.primary_tools experimental.subagent_depth experimental.hook
    experimental.portable_shell_scanner`,
};
const doubtAbout = (node, why) => ({ ...(0,unjudged/* doubtAboutKey */.vp)(node), reason: (0,note/* note */.N)(why) });
const FILLED_IN = /\{(file:|env:(?!HOME\}\/))/;
const doubtsAboutRules = (owner) => (0,rules/* malformedRules */.b$)(owner).map((node) => doubtAbout(node, `OpenCode does not take this value of ${(0,quote/* code */.aY)(node.field)}, and may stop or go on without it`));
/** Each version has keys of its own for an agent, and what a mix of them means is not modelled. */
function doubtsAboutAgent(definition) {
    const { parent, name } = definition;
    const hasOldKeys = parent ? parent.key !== 'agents' : definition.first('permission', 'tools') !== undefined;
    const isTwice = parent?.key === 'agents' && ['agent', 'mode'].some((key) => parent.parent?.get(key)?.get(name));
    const mixed = (hasOldKeys && (0,rules/* hasRuleList */.lq)(definition)) || isTwice ? [definition] : [];
    return [
        ...doubtsAboutRules(definition),
        ...mixed.map((node) => doubtAbout(node, 'it mixes the keys of OpenCode 1 and 2 for one agent')),
    ];
}
/** A word after the first `---` names another language for the front matter, which may be JavaScript. */
const doubtsAboutPage = ({ name, source }) => {
    const [block] = /^\uFEFF?---[ \t]*[a-z].*?(\n---|$)/is.exec(source.text) ?? [];
    const reason = (0,note/* note */.N)('its front matter names a language of its own, and OpenCode may run it');
    return block ? [{ path: name, content: block, mayApply: true, reason, origin: (0,origin/* fileOrigin */.DV)(source.path) }] : [];
};
function keysIn(root) {
    const { doubts, unanalysed } = (0,keys/* sortKeys */.d)(root, KEYS);
    const decidesAccess = (node) => node.keys.includes('permissions') || /^(default_agent|mode)$/.test(node.name);
    const filledIn = root
        .descendants()
        .filter((node) => FILLED_IN.test(node.name) || (FILLED_IN.test(node.text) && decidesAccess(node)))
        .map((node) => doubtAbout(node, 'OpenCode fills it in from a variable or a file when it starts'));
    return { doubts: [...doubts, ...filledIn, ...doubtsAboutRules(root)], unanalysed };
}
/** `true` or any map turns OpenCode's own on, but for those that the map disables. */
function builtInPrograms(store, node, name, kind) {
    const coveredBy = `no ${name}`;
    if (!node?.value)
        return [(0,kit_switches/* marker */.xL)(coveredBy)];
    const says = (one, isOff) => `${one} is ${isOff ? 'off' : 'on'} among OpenCode's own ${kind}`;
    const disabled = node.members.filter((item) => item.get('disabled')?.value === true && !item.get('command'));
    return [
        ...(0,kit_switches/* flag */.Jt)({ name, severity: 'low', says: [`OpenCode runs its own ${kind}`, `OpenCode runs no ${kind}`] }, node),
        ...disabled.map((item) => (0,kit_switches/* entry */.f_)({ name, severity: 'low', protects: true, coveredBy, says }, item, item.name, store.exactly(item.name))),
    ];
}
const USUAL_FOR_PROVIDER = /^(@(ai-sdk|opencode)\/[\w/-]+$|https?:\/\/(localhost|127\.0\.0\.1)(:\d+)?(\/|$))/;
/** Where prompts and keys go, and the package that sends them. */
const providerSwitches = (config) => ['provider', 'providers']
    .flatMap((key) => config?.get(key)?.members ?? [])
    .flatMap((provider) => {
    const nodes = provider
        .descendants()
        .filter(({ name, text }) => /^(baseURL|api|npm|package)$/.test(name) && text && !USUAL_FOR_PROVIDER.test(text));
    const subject = `The provider ${(0,quote/* code */.aY)(provider.name)}`;
    const says = [`${subject} has an address or a package of its own`, `${subject} is as usual`];
    const values = [...new Set(nodes.map(({ text }) => text))].sort();
    return nodes[0]
        ? (0,kit_switches/* anyValue */.mh)({ name: `provider.${provider.name}`, severity: 'medium', says }, nodes[0], values)
        : [];
});
function switchesIn(store, config) {
    const share = config?.first('share', 'autoshare');
    const says = ['Every session is published at a public link', 'Sessions are not published unasked'];
    return [
        ...(0,kit_switches/* flag */.Jt)({ name: 'share', severity: 'high', says }, share?.value === 'auto' || share?.value === true ? share : undefined),
        ...builtInPrograms(store, config?.get('formatter'), 'formatter', 'formatters'),
        ...builtInPrograms(store, config?.get('lsp'), 'lsp', 'language servers'),
        ...providerSwitches(config),
    ];
}
/** OpenCode lays a folder's rules over those of the folders above it, so there even a usual allow may lift a deny. */
function doubtsAboutNesting({ tree, root, files }) {
    const above = root === '' ? [] : (0,common_paths/* foldersUpFrom */.tD)((0,common_paths/* folderOf */.yS)(root));
    const outer = above
        .flatMap((folder) => layout/* CONFIG_NAMES */.We.map((name) => (0,common_paths/* joinPath */.uJ)(folder, name)))
        .find((path) => tree.isLoaded(path) && /"(deny|ask)"|false/.test(tree.loadedText(path)));
    if (outer === undefined)
        return [];
    return files
        .flatMap(({ loaded }) => loaded?.descendants() ?? [])
        .filter(({ name, value }) => /^(permissions?|tools)$/.test(name) && /"(allow|ask)"|true/.test((0,digest/* canonical */.$)(value)))
        .map((node) => doubtAbout(node, `OpenCode lays these rules over those of ${(0,quote/* code */.aY)(outer)}`));
}

;// CONCATENATED MODULE: ./src/vendors/opencode/model.ts








const OPENCODE_MODEL = (0,model/* modelOf */.DM)({
    vendor: layout/* OPENCODE */.kP,
    builtInDelegates: ['general'],
    decideCommandLine: decideCommandLine,
    starter: async () => (await Promise.all(/* import() */[__webpack_require__.e(3324), __webpack_require__.e(4667)]).then(__webpack_require__.bind(__webpack_require__, 84667))).OPENCODE_STARTER,
    lowerStrays: (parsed) => ({ doubts: [...doubtsAboutNesting(parsed), ...doubtsAboutIncludedFiles(parsed)] }),
    lower(store, ofKind) {
        const configs = layout/* CONFIG_NAMES */.We.flatMap((wanted) => ofKind('config').filter(({ name }) => name === wanted));
        const roots = configs.flatMap(({ loaded }) => loaded ?? []);
        const config = (0,merge/* merged */.Z)(roots);
        const definitions = definitionsIn(configs, ofKind('agent'));
        const agents = agentsOf(store, roots, definitions);
        const rest = {
            servers: serversOf(store, config?.get('mcp')),
            hooks: [
                ...[...configs, ...ofKind('terminal')].flatMap(pluginsListedIn),
                ...outsideServers(config?.get('mcp')),
                ...ofKind('code').map(pluginInFile),
                ...formattersAndLanguageServers(store, config),
                ...commandsInTemplates(config, ofKind('command')),
            ],
            switches: switchesIn(store, config),
            doubts: [
                ...definitions.flatMap(({ node }) => doubtsAboutAgent(node)),
                ...[...ofKind('agent'), ...ofKind('command')].flatMap(doubtsAboutPage),
            ],
        };
        return { ...agents, file: configs[0], parts: [...agents.parts, rest, ...roots.map(keysIn)] };
    },
});


/***/ }),

/***/ 97582:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   PR: () => (/* binding */ agentRules),
/* harmony export */   PS: () => (/* binding */ sharedRules),
/* harmony export */   b$: () => (/* binding */ malformedRules),
/* harmony export */   lq: () => (/* binding */ hasRuleList),
/* harmony export */   vy: () => (/* binding */ builtInRules)
/* harmony export */ });
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66267);
/* harmony import */ var _kit_note_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41898);
/* harmony import */ var _kit_merge_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22968);



const EFFECTS = ['allow', 'ask', 'deny'];
const effectOf = (node) => EFFECTS.find((effect) => effect === node?.value);
/** From `action resource effect` lines. */
const builtInRules = (sentence, ...lines) => lines.map((line) => {
    const [action = '', resource = '', effect] = line.split(' ');
    return { action, resource, effect: effect, source: (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_2__/* .because */ .x)(sentence) };
});
function ruleAt(node, action, resource, effect) {
    if (!effect)
        return [];
    const { position } = node;
    const list = resource === undefined ? '' : `${node.parent?.keys.join('/')} ${action} ${effect}`;
    const source = resource === undefined
        ? (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_0__/* .written */ .Mp)(node)
        : { kind: 'rule', key: action, capability: action, effect, pattern: resource, position, list };
    return [{ action, resource: resource ?? '*', effect, source }];
}
function rulesOfEntry([action, node]) {
    if (node.isObject)
        return node.members.flatMap((item) => ruleAt(item, action, item.name, effectOf(item)));
    const toggled = node.value ? 'allow' : 'deny';
    return ruleAt(node, action, undefined, typeof node.value === 'boolean' ? toggled : effectOf(node));
}
const entriesOfTools = (tools) => (tools?.members ?? []).map((node) => [node.name.replace(/^(write|patch)$/, 'edit'), node]);
const entriesOfPermission = (node) => node?.text ? [['*', node]] : (node?.members ?? []).map((member) => [member.name, member]);
/** A tool that is named again keeps its first place, so a later `*` still overrides it. */
function mergedEntries(entries) {
    const byAction = new Map();
    for (const [action, node] of entries)
        byAction.set(action, (0,_kit_merge_js__WEBPACK_IMPORTED_MODULE_1__/* .merged */ .Z)([byAction.get(action), node]) ?? node);
    return [...byAction];
}
/** `agents` holds definitions of version 2, and any other place may hold those of version 1. */
const takesOldKeys = (owner) => owner.parent?.key !== 'agents';
const ownEntries = (owner) => takesOldKeys(owner) ? [...entriesOfTools(owner.get('tools')), ...entriesOfPermission(owner.get('permission'))] : [];
const NEW_NAMES = new Map(Object.entries({ bash: 'shell', task: 'subagent', write: 'edit', patch: 'edit', apply_patch: 'edit' }));
const inVersion2 = (owner, entries) => [
    ...entries.flatMap(rulesOfEntry).map((rule) => ({ ...rule, action: NEW_NAMES.get(rule.action) ?? rule.action })),
    ...(owner.get('permissions')?.items ?? []).flatMap((item) => ruleAt(item, item.get('action')?.text ?? '', item.get('resource')?.text ?? '', effectOf(item.get('effect')))),
];
/** Version 1 merges the files' maps, and version 2 puts one file's rules after another's. */
function sharedRules(roots, version) {
    if (version === 2)
        return roots.flatMap((root) => inVersion2(root, ownEntries(root)));
    return mergedEntries([
        ...entriesOfTools((0,_kit_merge_js__WEBPACK_IMPORTED_MODULE_1__/* .merged */ .Z)(roots.map((root) => root.get('tools')))),
        ...roots.flatMap((root) => entriesOfPermission(root.get('permission'))),
    ]).flatMap(rulesOfEntry);
}
function agentRules(definitions, version) {
    const entriesOf = (definition) => mergedEntries(ownEntries(definition));
    return version === 2
        ? definitions.flatMap((definition) => inVersion2(definition, entriesOf(definition)))
        : mergedEntries(definitions.flatMap(entriesOf)).flatMap(rulesOfEntry);
}
const hasRuleList = (owner) => Array.isArray(owner.get('permissions')?.value);
/** The values that OpenCode does not take as rules. It may refuse to start, or go on without them. */
function malformedRules(owner) {
    const [tools, permission, list] = ['tools', 'permission', 'permissions'].map((key) => owner.get(key));
    const leaves = (node) => (node.isObject ? node.members : [node]);
    const isRule = (item) => effectOf(item.get('effect')) && item.get('action')?.text && item.get('resource')?.text;
    return [
        ...(tools ? leaves(tools).filter((node) => node === tools || typeof node.value !== 'boolean') : []),
        ...(permission ? leaves(permission).flatMap(leaves) : []).filter((node) => !effectOf(node)),
        ...(list && !hasRuleList(owner) ? [list] : (list?.items ?? []).filter((item) => !isRule(item))),
    ];
}


/***/ })

};
;