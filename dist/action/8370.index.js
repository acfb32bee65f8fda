"use strict";
exports.id = 8370;
exports.ids = [8370];
exports.modules = {

/***/ 48370:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   editedLooseFiles: () => (/* binding */ editedLooseFiles),
/* harmony export */   looseFilesAmong: () => (/* binding */ looseFilesAmong)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4832);
/* harmony import */ var _reach_loose_starts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91553);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98412);
/* harmony import */ var _loose_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47740);
// The loose starts that a change adds, edits or removes.




async function startsInText(vendor, path, text) {
    if (!(0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .isMentionedIn */ .r0)(vendor.layout, text))
        return [];
    const reader = await vendor.trust();
    return [...(0,_reach_loose_starts_js__WEBPACK_IMPORTED_MODULE_0__/* .looseStartsIn */ .Lu)(path, text, vendor.layout.mention, reader), ...(await (0,_reach_loose_starts_js__WEBPACK_IMPORTED_MODULE_0__/* .startsInAction */ .Fc)(path, text, reader))];
}
/** One commit's head is the next one's base. */
const knownStarts = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoizeWeakly */ .qe)(() => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((vendor) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((path) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((text) => startsInText(vendor, path, text)))));
async function startsIn(sight, vendor, texts) {
    const starts = [];
    for (const [path, text] of texts)
        if (text !== null)
            starts.push(...(await knownStarts(sight)(vendor)(path)(text)));
    return starts;
}
/** The changed files whose starts differ. A start that only moves to another file is no difference. */
async function editedLooseFiles(base, headTexts, sight, changedPaths) {
    const baseTexts = await (0,_loose_files_js__WEBPACK_IMPORTED_MODULE_2__/* .filesNamingVendors */ .$o)(base, sight, changedPaths);
    const files = [];
    for (const vendor of sight.vendors) {
        const [before, after] = [await startsIn(sight, vendor, baseTexts), await startsIn(sight, vendor, headTexts)];
        const { pairs, added, removed } = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .pairUp */ .OM)(before, after, (start) => start.path + (0,_reach_loose_starts_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOfStart */ .pr)(start), _reach_loose_starts_js__WEBPACK_IMPORTED_MODULE_0__/* .keyOfStart */ .pr);
        for (const path of (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)([...added, ...removed].map((start) => start.path))) {
            const isHere = (start) => start.path === path;
            const kept = pairs.flatMap(([old, current]) => (isHere(current) ? old : []));
            // A start that is new here may be one that is gone elsewhere, written in another way.
            const gone = added.some(isHere) ? removed : removed.filter(isHere);
            files.push({ vendor, path, base: [...kept, ...gone], head: after.filter(isHere) });
        }
    }
    return files;
}
/** The starts in some files, each taken to be the same on both sides. */
async function looseFilesAmong(tree, sight, paths) {
    const texts = await (0,_loose_files_js__WEBPACK_IMPORTED_MODULE_2__/* .filesNamingVendors */ .$o)(tree, sight, paths);
    const files = [];
    for (const vendor of sight.vendors)
        for (const [path, starts] of (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(await startsIn(sight, vendor, texts), ({ path }) => path))
            files.push({ vendor, path, base: starts, head: starts });
    return files;
}


/***/ }),

/***/ 91553:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fc: () => (/* binding */ startsInAction),
/* harmony export */   Lu: () => (/* binding */ looseStartsIn),
/* harmony export */   TI: () => (/* binding */ withDefinitionsAmong),
/* harmony export */   gV: () => (/* binding */ linesBehind),
/* harmony export */   pr: () => (/* binding */ keyOfStart)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4832);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77509);
/* harmony import */ var _shell_programs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17549);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23024);
/* harmony import */ var _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(47573);
/* harmony import */ var _statements_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35801);
/* harmony import */ var _statements_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56426);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(64879);
// Loose starts: those that a file holds, whether or not a workflow or a hook leads to it. Only the statements that name a
// vendor's program or its trust flags are read, so this works for any language.










const givesTrust = ({ trustsAllBy, trustedTools, trustedCommands, settings, unresolved }) => trustsAllBy !== undefined || trustedTools.length + trustedCommands.length + settings.length + unresolved.length > 0;
/** Equal for starts that grant the same. */
const keyOfStart = ({ options }) => JSON.stringify({ ...options, trustsAllBy: options.trustsAllBy !== undefined });
const DEFINITION = /^[\s-]*(?:(?:export|local|readonly|const|let|var|ENV|ARG) +)?["']?\$?([\w-]+)["']?\s*(?:[+?:]?=|:|\.\w+\()/;
const namesIn = (text) => text.match(/[a-z_][\w-]*/gi) ?? [];
/** For each name, the lines that give it a value, each with the lines that are indented below it. */
function definitionsIn(lines) {
    const definitions = [];
    const open = [];
    for (const line of lines) {
        while ((0,_statements_js__WEBPACK_IMPORTED_MODULE_6__/* .indentOf */ ._j)(line) <= (open.at(-1)?.indent ?? -1))
            open.pop();
        for (const outer of open.slice(-2))
            outer.text += line.trim();
        const name = (DEFINITION.exec(line) ?? _statements_js__WEBPACK_IMPORTED_MODULE_5__/* .OPENED_AS */ .DZ.exec(line))?.[1];
        if (name === undefined)
            continue;
        const definition = { name, indent: (0,_statements_js__WEBPACK_IMPORTED_MODULE_6__/* .indentOf */ ._j)(line), text: line.trim() };
        definitions.push(definition);
        open.push(definition);
    }
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$z)(definitions, ({ name }) => name);
}
const MOST_NAMES = 100;
/** An expression, and the lines that define the names in it. */
function withDefinitions(expression, definitions) {
    const texts = [expression];
    const names = new Set(namesIn(expression));
    for (const name of names) {
        for (const { text } of definitions.get(name) ?? []) {
            texts.push(text);
            if (names.size < MOST_NAMES)
                for (const inner of namesIn(text))
                    names.add(inner);
        }
    }
    return texts;
}
const withDefinitionsAmong = (lines, statements) => withDefinitions(statements.join('\n'), definitionsIn(lines));
/** The statements that match, and the lines that define the names in them. */
function linesBehind({ path, text }, mention) {
    const lines = (0,_statements_js__WEBPACK_IMPORTED_MODULE_6__/* .codeLinesOf */ .eJ)(path, text);
    const statements = (0,_statements_js__WEBPACK_IMPORTED_MODULE_6__/* .statementsIn */ .WI)(text, lines, mention).map((statement) => statement.text);
    return withDefinitionsAmong(lines, statements);
}
/** A flag after three plain words of a text is part of a sentence, unless they are a command, as `npx codex exec` is. */
function isSentence(words, flag, mention) {
    const before = words.slice(0, words.findIndex((word) => flag.test(word)));
    const plain = before.slice(before.findLastIndex((word) => !(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_4__/* .isKnown */ .qE)(word)) + 1);
    const own = plain.slice((0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .programIn */ .Wm)(plain).index);
    if (own.length < 3 || own.join(' ').search(mention) === 0)
        return false;
    return own.slice(-3).every((word) => /^(?!chat$)[a-z]+:?$/i.test(word));
}
/** The steps of an action that use a vendor's own action, which may trust by default. */
async function startsInAction(path, text, reader) {
    if (!/(^|\/)action\.ya?ml$/.test(path))
        return [];
    const { parseYaml } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(4780)]).then(__webpack_require__.bind(__webpack_require__, 34780));
    const root = (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .withinLimits */ .oA)(() => parseYaml(new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_9__/* .SourceFile */ .s(path, text), new _common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .Tally */ .F0('runTokens')).root, () => undefined);
    const starts = [];
    for (const step of root?.get('runs')?.get('steps')?.items ?? []) {
        const uses = step.get('uses');
        const inputs = new Map(step.get('with')?.members.map(({ name, spelling }) => [name, spelling]));
        const options = uses && (await reader.inAction(uses.text, inputs));
        if (uses && options && givesTrust(options))
            starts.push({ path, line: uses.position.line, options });
    }
    return starts;
}
/** Tests and sample workflows quote flags without starting anything. */
const QUOTES_FLAGS = /[._](test|spec)\.\w+$|(^|\/)(test_[^/]+\.py|(examples?|docs)\/.+\.ya?ml)$/;
/** The starts in one file that trust something. */
function looseStartsIn(path, text, mention, reader) {
    const lines = (0,_statements_js__WEBPACK_IMPORTED_MODULE_6__/* .codeLinesOf */ .eJ)(path, text);
    const definitions = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .lazy */ .RZ)(() => definitionsIn(lines));
    const inSource = (0,_statements_js__WEBPACK_IMPORTED_MODULE_6__/* .isSource */ .__)(path, text);
    return (0,_statements_js__WEBPACK_IMPORTED_MODULE_6__/* .statementsIn */ .WI)(text, lines, mention).flatMap((statement) => (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .commandsOfStatement */ .C)(statement.text, mention, inSource).flatMap((words) => {
        const options = inSource && isSentence(words, reader.flag, mention)
            ? undefined
            : reader.inWords(words, !QUOTES_FLAGS.test(path));
        if (!options || !givesTrust(options))
            return [];
        if (options.unresolved.length > 0) {
            const [value = ''] = statement.text.slice(statement.text.search(reader.flag) + 2).split(/["'\s]--[a-z]/);
            options.unresolved = [(0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(withDefinitions(value, definitions()))];
        }
        return { path, line: statement.line, options };
    }));
}


/***/ }),

/***/ 56426:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WI: () => (/* binding */ statementsIn),
/* harmony export */   __: () => (/* binding */ isSource),
/* harmony export */   _j: () => (/* binding */ indentOf),
/* harmony export */   eJ: () => (/* binding */ codeLinesOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4832);
/* harmony import */ var _common_limit_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5763);
/* harmony import */ var _shell_languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24893);
/* harmony import */ var _scan_javascript_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35580);
/* harmony import */ var _scan_python_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29049);
/* harmony import */ var _scan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(86302);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64879);
// Cuts a file of any language into statements, and leaves out those that only speak of a command.







const MOST_LINES = 60;
const GOES_ON = /[\\`^,[(+]\s*$/;
const STARTS_WITH_FLAG = /^\s*(- )?([a-z]?["'`] ?)?(--?[a-z]|chat\b)/;
const DESCRIBING_KEY = /^[\s-]*["']?(name|description|title|summary|help|label|message|notes?|comment|prompt|placeholder)["']?\s*[:=]/i;
const PRINTED_BLOCK = /^\s*cat\s+(?:>&2\s+)?<<-?\s*["']?(\w+)["']?(?:\s+>&2)?\s*$/;
const isSource = (path, text) => ((0,_shell_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .syntaxOfShebang */ .ti)(text) ?? (0,_shell_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .syntaxOfName */ .WC)(path) ?? 'shell') !== 'shell';
const indentOf = (line) => line.search(/[^\s-]|$/);
/** Without the fields that describe something, such as the name of a step. */
function withoutDescriptions(lines) {
    let skipsPast = Infinity;
    return lines.filter((line) => {
        if (line.trim() === '' || indentOf(line) > skipsPast)
            return false;
        // On a line with several fields, another may hold a command.
        skipsPast = DESCRIBING_KEY.test(line) && !/",\s*"\w+"\s*:/.test(line) ? indentOf(line) : Infinity;
        return skipsPast === Infinity;
    });
}
/** Without the here-documents that are only printed, such as a script's usage. */
function withoutPrintedBlocks(lines) {
    let end;
    return lines.filter((line) => {
        const isPrinted = end !== undefined;
        if (!isPrinted)
            end = PRINTED_BLOCK.exec(line)?.[1];
        else if (line.trim() === end)
            end = undefined;
        return !isPrinted || line.includes('$(');
    });
}
/** The lines of a file that may run. */
function codeLinesOf(path, text) {
    const syntax = (0,_shell_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .syntaxOfShebang */ .ti)(text) ?? (0,_shell_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .syntaxOfName */ .WC)(path);
    const scan = { javascript: _scan_javascript_js__WEBPACK_IMPORTED_MODULE_2__/* .scanJavaScript */ .N, python: _scan_python_js__WEBPACK_IMPORTED_MODULE_3__/* .scanPython */ .W, shell: _scan_js__WEBPACK_IMPORTED_MODULE_5__/* .scanOther */ .s, other: _scan_js__WEBPACK_IMPORTED_MODULE_5__/* .scanOther */ .s }[syntax ?? 'other'];
    // A line that is too long for a command holds a whole document or script, with its line breaks as escapes.
    const lines = scan(text)
        .code.split(/\r\n?|\n/)
        .flatMap((line) => (line.length > _common_limit_table_js__WEBPACK_IMPORTED_MODULE_0__/* .LIMITS */ .b.commandLength ? line.split(/(?<!\\)\\n/) : line));
    return withoutPrintedBlocks((0,_shell_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .isDataName */ .MY)(path) ? withoutDescriptions(lines) : lines).filter((line) => line.trim() !== '');
}
const PRINTER = /^[\s@-]*(?:(?:run|script):\s*|RUN )?(?:(?:echo|printf|grep|assert|log|info|warn|die|Write-Host)\s|(?:print|println!?|(?:console|log|logger|logging)\.\w+|(?:raise|throw new) \w+|(?:self\.)?assert[\w.]*|expect\([\w.[\]]*\)[\w.]*|it|test|describe)\()/;
/** Whether a statement only prints, searches for or asserts its text, and hands it to nothing. */
function onlySpeaks(text) {
    const printer = PRINTER.exec(text)?.[0];
    if (printer === undefined || text.includes('$('))
        return false;
    const outsideQuotes = text
        .slice(printer.length)
        .replace(_words_js__WEBPACK_IMPORTED_MODULE_4__/* .QUOTED */ .j, '')
        .replace(/>&2|=> \{|\(\)|;\s*$/g, '');
    return !/[(|;&>`]/.test(outsideQuotes);
}
/** The statements among `lines` that `mention` matches. `text` is the whole file. */
function statementsIn(text, lines, mention) {
    const groups = [];
    for (const line of lines) {
        const open = groups.at(-1);
        const last = open?.at(-1) ?? '';
        // A new member of a JSON object is a statement of its own, although the line before it ends in a comma.
        const continues = (GOES_ON.test(last) && !/^\s*"[^"]*":/.test(line)) || STARTS_WITH_FLAG.test(line);
        if (open && continues && open.length < MOST_LINES)
            open.push(line);
        else
            groups.push([line]);
    }
    // Comments are gone from `lines`, so a line is found again by how it starts.
    const startOf = (line) => line.slice(0, 24).trimEnd();
    const places = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(text.split('\n').entries(), ([, line]) => startOf(line));
    return groups
        .filter((group) => mention.test(group.join('\n')) && !onlySpeaks(group.join('\n')))
        .map((group) => {
        const [index = 0] = places.get(startOf(group.find((line) => mention.test(line)) ?? ''))?.shift() ?? [];
        return { text: group.join('\n'), line: index + 1 };
    });
}


/***/ }),

/***/ 64879:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ commandsOfStatement),
/* harmony export */   j: () => (/* binding */ QUOTED)
/* harmony export */ });
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23024);
// The words of a command, however a language writes them: on a shell's line, in one text, or as a list of texts.

const TOKEN = /"((?:\\[^]|[^"\\])*)"|'([^']*)'|([|;&`]|\$\()|\\["']|((?:\$\{\{.{0,200}?\}\}|[^\s"'`|;&()[\]\\+,]|,(?=[\w@*]))+)/g;
const QUOTED = /\\["']|"(?:\\.|[^"\\])*"|'[^']*'/g;
const UNKNOWN = (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownValue */ .Uo)();
/** A word with a part that is filled in later keeps only the flag that it starts with. */
function literalOf(word) {
    if (!/[${%]/.test(word))
        return word;
    return (/^--[\w-]+=/.exec(word)?.[0] ?? '') + UNKNOWN;
}
const END = Symbol('end of a command');
function tokensIn(text, mention, isSource) {
    return [...text.matchAll(TOKEN)].flatMap(({ 0: token, 1: double, 2: single, 3: mark, 4: bare, index }) => {
        if (mark !== undefined)
            return isSource ? [] : [END];
        if (bare !== undefined) {
            // As `f` in `f"…"`.
            const isPrefix = /^[a-z]{1,2}$/.test(bare) && /["']/.test(text.charAt(index + token.length));
            if (isSource)
                return isPrefix ? [] : [UNKNOWN];
            return [literalOf(bare.replace(/^\w+=(?=-)/, ''))];
        }
        if (token.startsWith('\\'))
            return [];
        const quoted = (double ?? single ?? '').replace(/\\(["'])/g, '$1');
        if (mention.test(quoted) || /^\s*-/.test(quoted))
            return tokensIn(quoted, mention, false);
        // A separator, as in `",".join(tools)`, stands for what it joins.
        return [/^\W+$/.test(quoted) && quoted !== '*' ? UNKNOWN : literalOf(quoted)];
    });
}
/** In source code only texts are known, and a template is one. A command outside quotes lies in a text of many lines. */
function commandsOfStatement(text, mention, isSourceFile) {
    const quoted = text.replace(/`([^`\n]*)`/g, (_, inner) => JSON.stringify(inner));
    const isSource = isSourceFile && !mention.test(quoted.replace(QUOTED, ''));
    const plain = isSource ? quoted : text;
    const commands = [[]];
    for (const token of tokensIn(plain.replace(/[\\`^]\n|^\s*- /gm, ' '), mention, isSource)) {
        const words = commands.at(-1) ?? [];
        if (token === END)
            commands.push([]);
        else if (/^--[\w-]+=$/.test(words.at(-1) ?? '') && !token.startsWith('-'))
            words.push(`${words.pop() ?? ''}${token}`);
        else
            words.push(token);
    }
    return commands;
}


/***/ })

};
;