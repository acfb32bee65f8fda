"use strict";
exports.id = 2013;
exports.ids = [2013];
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

/***/ 55036:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ recipeWithoutLintedPaths),
/* harmony export */   Bw: () => (/* binding */ withoutNamedEnvironment),
/* harmony export */   EY: () => (/* binding */ withoutLogOption),
/* harmony export */   JC: () => (/* binding */ withoutLintedPaths),
/* harmony export */   Lp: () => (/* binding */ withAnyLogLevel),
/* harmony export */   eF: () => (/* binding */ inUsualSpelling),
/* harmony export */   nf: () => (/* binding */ isLogLevel)
/* harmony export */ });
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17549);

/** `python3` is `python`. `npx` installs without `-y` too, where it has no terminal to ask on. */
const inUsualSpelling = (words) => {
    const { index, isSure } = (0,_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .programIn */ .Wm)(words);
    if (!isSure)
        return words;
    return words
        .map((word, at) => (at === index && word === 'python3' ? 'python' : word))
        .filter((word, at) => !(at < index && words[at - 1] === 'npx' && /^(-y|--yes)$/.test(word)));
};
/** An environment with a name lies on the developer's machine, as their `PATH` does. One with a path may be the repository's. */
const withoutNamedEnvironment = (words) => {
    const [program = '', verb, option = '', name = '', ...rest] = words;
    const isNamed = /^(conda|(micro)?mamba)$/.test(program) && verb === 'run' && /^(-n|--name)$/.test(option);
    return isNamed && /^\w[\w.-]*$/.test(name) && /^[\w./]/.test(rest[0] ?? '') ? rest : words;
};
const LEVEL = /^(trace|debug|verbose|info|notice|warn(ing)?|error|critical|fatal|silent|quiet|off|none)$/i;
const LEVEL_VARIABLE = /^(\w+_)?(LOG(GING)?_?LEVEL|RUST_LOG)$/i;
const LEVEL_OPTION = /^--log-?level$/i;
const isLogLevel = (name, value) => LEVEL_VARIABLE.test(name) && LEVEL.test(value);
const partsOf = (word = '') => word.split(/=(.*)/s, 2);
/** Blanks the level in `--log-level debug` and in `LOG_LEVEL=debug`, as `env` and `docker -e` take it. */
const withAnyLogLevel = (words) => {
    // To a wrapper that does not know the option, its value is the program.
    const { index } = (0,_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .programIn */ .Wm)(words);
    return words.map((word, at) => {
        const [name, value = ''] = partsOf(word);
        if (isLogLevel(name, value) || (LEVEL_OPTION.test(name) && LEVEL.test(value)))
            return `${name}=`;
        return at > index && LEVEL_OPTION.test(words[at - 1] ?? '') && LEVEL.test(word) ? '' : word;
    });
};
/** A server takes `--log-level` as an option of its own, so it may also come or go. */
const withoutLogOption = (words) => {
    const { index } = (0,_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .programIn */ .Wm)(words);
    const at = words.findIndex((word, place) => place > index && LEVEL_OPTION.test(partsOf(word)[0]));
    const attached = partsOf(words[at])[1];
    if (at < 0 || !LEVEL.test(attached ?? words[at + 1] ?? ''))
        return words;
    const rest = words.slice(at + (attached === undefined ? 2 : 1));
    // It may have kept the option before it from taking the word after it.
    const isBetween = words[at - 1]?.startsWith('-') && rest[0]?.startsWith('-') === false;
    return isBetween ? words : [...words.slice(0, at), ...rest];
};
/** Linters, formatters and type checkers, with their subcommand. None of them runs the files that it is given. */
const LINTERS = (0,_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  eslint oxlint prettier stylelint markdownlint markdownlint-cli2 codespell standard xo tsc
  biome:check biome:lint biome:format biome:ci dprint:check dprint:fmt deno:lint deno:fmt
  ruff:check ruff:format black isort flake8 pylint pyflakes pycodestyle mypy pyright bandit
  gofmt gofumpt goimports go:vet go:fmt golangci-lint:run staticcheck rustfmt rubocop standardrb
  shellcheck shfmt yamllint hadolint actionlint`);
const LINTER_FLAG = /^(-[lqw]|--(fix|fix-only|write|check|diff|quiet|cache|strict|noEmit|ignore-unknown|ignore-missing-imports|no-[\w-]+|[\w-]+=.*))$/s;
const LINTER_OPTION_WITH_VALUE = /^(-c|--(config|ext|max-warnings|ignore-path|select|ignore|line-length|log-?level))$/;
/** Inside the project, and not hidden: a linter quotes the lines that it objects to. */
function isProjectPath(word) {
    const path = word.replaceAll('\\', '');
    const isPlain = /^[\w.*][\w./*{},-]*$/.test(path) && !/[{,][./]|[{,][,}]/.test(path);
    return isPlain && path.split('/').every((name) => !name.startsWith('.') || name === '.' || name === '...');
}
/** Leaves out the paths that a linter works on, up to the first option that may take one as its value. */
const withoutLintedPaths = (words) => {
    const { index, isSure } = (0,_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .programIn */ .Wm)(words);
    const at = (0,_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .baseProgram */ .yw)(words[index]) === 'python' && words[index + 1] === '-m' ? index + 2 : index;
    const program = (words[at] ?? '').replace(/^(\.\/)?node_modules\/\.bin\/|@[\w.]+$/g, '');
    const hasVerb = LINTERS.has(`${program}:${words[at + 1]}`);
    // A compiler writes a script beside each file that it is given.
    const emits = program === 'tsc' && !words.includes('--noEmit');
    if (!isSure || emits || !(hasVerb || LINTERS.has(program)))
        return words;
    let next = at + (hasVerb ? 2 : 1);
    const kept = words.slice(0, next);
    for (; next < words.length; next++) {
        const word = words[next] ?? '';
        if (LINTER_OPTION_WITH_VALUE.test(word))
            kept.push(word, words[++next] ?? '');
        else if (LINTER_FLAG.test(word))
            kept.push(word);
        else if (!isProjectPath(word))
            break;
    }
    return [...kept, ...words.slice(next)];
};
/** The same for the lines of a recipe that hold one plain command each. A line that may go on from another is left alone. */
function recipeWithoutLintedPaths(recipe) {
    if (/\\\r?\n|<<|#!|["']/.test(recipe))
        return recipe;
    return recipe.replace(/^([ \t]+@?)(\w[\w ./*=,-]*)$/gm, (_, start, command) => start + withoutLintedPaths(command.trim().split(/ +/)).join(' '));
}


/***/ }),

/***/ 28109:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ isHarmlessToAny),
/* harmony export */   p: () => (/* binding */ environmentOf)
/* harmony export */ });
/* harmony import */ var _secrets_masking_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4661);
/* harmony import */ var _shell_upkeep_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55036);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60400);
/* harmony import */ var _launches_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49465);
/* harmony import */ var _switches_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95370);





const LOOKS_AND_LOCALE = /^(DO_NOT_TRACK|\w*TELEMETRY_(DISABLED|OPTOUT)|NO_COLOR|FORCE_COLOR|FORCE_HYPERLINK|LANG|LC_ALL|TZ|PYTHON(UTF8|IOENCODING|UNBUFFERED|DONTWRITEBYTECODE)|USE_BUILTIN_RIPGREP)$/;
const isHarmlessToAny = (name, value) => LOOKS_AND_LOCALE.test(name) ||
    name.startsWith('//') ||
    (0,_shell_upkeep_js__WEBPACK_IMPORTED_MODULE_1__/* .isLogLevel */ .nf)(name, value) ||
    (name === 'NODE_OPTIONS' && /^(\s*--(max[-_]old[-_]space[-_]size=\d+|no-warnings|enable-source-maps))*$/.test(value));
const RUN_AS = [
    ['BASH_ENV', '. '],
    ['NODE_OPTIONS', 'node '],
];
const REDIRECTS = /URL|PROXY|ENDPOINT|HOST|HEADERS|CERT|TLS|KEY|TOKEN|PATH|^LD_|^DYLD_|^GIT_|SHELL|_CODE_USE_/i;
/** Without these, traffic leaves a team's own gateway or a feature comes back. */
const MAY_PROTECT = /URL|PROXY|_USE_|DISABLE|SCRUB|SAFE|ALLOWLIST|CAPS|READ_?ONLY|DRY_RUN/i;
function environmentOf({ title }, variables, own = []) {
    const runAs = new Map([...RUN_AS, ...own]);
    const counted = variables.filter(({ name, spelling }) => !isHarmlessToAny(name, spelling));
    const hooks = counted.flatMap((node) => {
        const start = runAs.get(node.name);
        if (start === undefined)
            return [];
        const command = { ..._launches_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_COMMAND */ .Q3, target: (0,_secrets_masking_js__WEBPACK_IMPORTED_MODULE_0__/* .redact */ .E$)(node.spelling), invocation: start + node.spelling, origin: node };
        return { ..._launches_js__WEBPACK_IMPORTED_MODULE_3__/* .PLAIN_HOOK */ .Ly, ...command, name: node.name, trigger: 'Environment' };
    });
    const switches = counted
        .filter(({ name }) => !runAs.has(name))
        .map((node) => {
        const where = `for ${title} and all that it starts`;
        const says = [
            `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(node.name)} has a new value ${where}`,
            `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(node.name)} is no longer set ${where}`,
        ];
        const severity = REDIRECTS.test(node.name) ? 'high' : 'medium';
        return (0,_switches_js__WEBPACK_IMPORTED_MODULE_4__/* .anyValue */ .mh)({ name: node.name, topic: 'environment', severity, says, protects: MAY_PROTECT.test(node.name) }, node, node.spelling);
    });
    return { hooks, switches };
}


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


/***/ })

};
;