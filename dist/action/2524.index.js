"use strict";
exports.id = 2524;
exports.ids = [2524];
exports.modules = {

/***/ 3520:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AU: () => (/* binding */ looksLikePathRegex),
/* harmony export */   KM: () => (/* binding */ looksLikeCommandRegex),
/* harmony export */   Rb: () => (/* binding */ wildcardMeantBy),
/* harmony export */   _T: () => (/* binding */ looksLikeNameRegex),
/* harmony export */   ux: () => (/* binding */ globsMeantBy)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);
/* harmony import */ var _glob_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66770);
// A regex where a glob or a wildcard is read: how to tell one, and what its author meant.


const REGEX_SIGNS = [
    /^\^|(?<![\\~])\$$/,
    /\\\.|\\[dws][+*{]/,
    /\.\+(?!\()|\)\?|\(\?|\(\.\*\)/,
    /\[\^\/\]|\w-\w\](\+|\{\d+\})/,
    // Outside an extended glob such as `@(a|b)`.
    /^[^(]*\||(?<![@+*?!])\([^()]*\|/,
    /(^|\/)\.\*([^/]*\/?\.\*|\/[\w.])/,
];
/** `.*` names a folder's hidden files. People mean that at the top, at home and after a wildcard. */
const ALL_OF_FOLDER = /(^|\/)[\w.-]*\w\/\.\*(?!\w|\.sw)/;
const AT_HOME = /^\/+(root|(home|Users)\/[^/]+)\/\.\*/;
/** As in `C:\Users\dana\.ssh`. */
const WINDOWS_PATH = /^([a-z]:|~|%\w+%)\\/i;
const looksLikePathRegex = (text) => !WINDOWS_PATH.test(text) &&
    (REGEX_SIGNS.some((sign) => sign.test(text)) || (ALL_OF_FOLDER.test(text) && !AT_HOME.test(text)));
const MOST_GLOBS = 6;
/** Stands for `.*` until its place in the path is known. */
const ANY = '\0';
function globOf(regex) {
    // With an anchor only at its end, it is a search for an ending.
    const whole = /^\\\..*\$$/.test(regex) ? `.*${regex}` : regex;
    return whole
        .replace(/\(\?:/g, '(')
        .replace(/^(\(\^\|\/\)|\^?\(\.[*+]\/\)\?)/, '**/')
        .replace(/(\(\/\.[*+]\)\?|\(\/\|\$\))\$?$/, '/**')
        .replace(/^\^|\$$/g, '')
        .replace(/\(\.[*+]\)|(?<!\\)\.[*+]\??/g, ANY)
        .replace(/(\[[^\]]+\]|\\[dw])([*+]|\{[\d,]+\})/g, '*')
        .replace(/\\([./-])/g, '$1')
        .replace(/\(([^()]*)\)\?|(\w)\?/g, '{,$1$2}')
        .replace(/\(([^()]*\|[^()]*)\)/g, '{$1}')
        .replace(/^[^{]*\|.*/s, '{$&}')
        .replaceAll('|', ',')
        .replace(/(?<=^|\/)\0(?=\/|$)/g, '**')
        .replace(/(?<=^|\/)\0/g, '**/*')
        .replaceAll(ANY, '*');
}
/** The globs that together say what a regex for paths was meant to. None if it is too involved. */
function globsMeantBy(regex, syntax) {
    const glob = globOf(regex);
    if (glob === '' || /[\\()^$+]/.test(glob.replace(/^\$\w+/, '')))
        return [];
    // Not every reader of braces takes an empty choice.
    const globs = syntax === 'glob' && !/[{,][,}]/.test(glob) ? [glob] : (0,_glob_js__WEBPACK_IMPORTED_MODULE_0__/* .expandBraces */ .PH)(glob, MOST_GLOBS + 1);
    if (globs.length > MOST_GLOBS || globs.some(looksLikePathRegex))
        return [];
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .unique */ .Am)(syntax === 'wildcard' ? globs.map((text) => text.replace(/\*\*(\/\*?)?/g, '*')) : globs);
}
/** In a command, `.*` after a slash or in `.env.*` names files. */
const looksLikeCommandRegex = (text) => /^\^|^\.[*+]|\\[sbwd.]|[\w ]\.[*+](?!\S*\/)|\(.*\|.*\)|\)\?/.test(text) && !text.includes('.env.*');
/** For a host, a tool, an agent or a branch. `example.*` and `10.0.*` are real wildcards. */
const looksLikeNameRegex = (text) => /^\^|\$$|\\[wd.]|(?<!\w)\.\*|\.\+|\(.*\|.*\)|\)\?/.test(text);
/** The same as a wildcard. Undefined if it is too involved. */
function wildcardMeantBy(regex) {
    const wildcard = regex
        .replace(/^\^|\$$/g, '')
        .replace(/\( \.\*\)\?$/, ' *')
        .replace(/\.[*+]/g, '*')
        .replace(/\\s\+?/g, ' ')
        .replaceAll('\\.', '.');
    return /[\\()|]/.test(wildcard) ? undefined : wildcard;
}


/***/ }),

/***/ 21834:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Aj: () => (/* binding */ regexesAmong),
/* harmony export */   TH: () => (/* binding */ patternDialect),
/* harmony export */   _C: () => (/* binding */ patternDialectOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4832);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29353);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82627);
/* harmony import */ var _patterns_stray_regex_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3520);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60400);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69556);
// A regex in a list of globs. A vendor spreads this rule, and adds the lists of its own files.






const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_4__/* .defineMessages */ .Y)({
    regexInPath({ pattern, meant, namesHidden }) {
        const effect = namesHidden ? ', in which `.*` fits only names that start with a dot' : '';
        const advice = meant.length > 0 ? `Write ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .codes */ .F4)(meant, meant.length)}.` : 'Write `*` for any part of a name.';
        return `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(pattern)} looks like a regex, but paths are globs${effect}. ${advice}${namesHidden ? ' If you mean only hidden files, write `.?*`.' : ''}`;
    },
    regexInWildcard: ({ pattern, rewritten }) => `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(pattern)} looks like a regex, but here only \`*\` is special.${rewritten === undefined ? '' : ` Write ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(rewritten)}.`}`,
});
function regexesAmong(globs, syntax) {
    return globs
        .filter(({ glob }) => (0,_patterns_stray_regex_js__WEBPACK_IMPORTED_MODULE_2__/* .looksLikePathRegex */ .AU)(glob))
        .map(({ origin, glob, entry = glob }) => {
        const at = entry.lastIndexOf(glob);
        const meant = (0,_patterns_stray_regex_js__WEBPACK_IMPORTED_MODULE_2__/* .globsMeantBy */ .ux)(glob, syntax).map((text) => entry.slice(0, at) + text + entry.slice(at + glob.length));
        const namesHidden = /^[\w./*~-]*\/\.\*$/.test(glob);
        const message = messages.regexInPath({ pattern: entry, rewritten: (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .only */ .j6)(meant), meant, namesHidden });
        return { origin, key: entry, idle: entry, message };
    });
}
function inIgnoreFiles({ workspace: { root, ignoreSets }, isAffected }) {
    const lines = ignoreSets
        .filter(({ files }) => files.some((name) => isAffected((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(root, name))))
        .flatMap(({ hidden }) => hidden().flatMap((line) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_1__/* .originOf */ .yv)(line) ?? []))
        .filter(({ position }) => isAffected(position.path));
    return regexesAmong(lines.map((origin) => ({ origin, glob: origin.pattern?.trimEnd() ?? '' })), 'ignore');
}
function inPolicy({ position, text, names }) {
    const origin = { position };
    if (names === 'paths')
        return regexesAmong([{ origin, glob: text }], 'glob');
    // A command may hold a regex of its own, in quotes.
    const isRegex = names === 'commands' ? (0,_patterns_stray_regex_js__WEBPACK_IMPORTED_MODULE_2__/* .looksLikeCommandRegex */ .KM)(text.replace(/["'].*/s, '')) : (0,_patterns_stray_regex_js__WEBPACK_IMPORTED_MODULE_2__/* .looksLikeNameRegex */ ._T)(text);
    const message = messages.regexInWildcard({ pattern: text, rewritten: (0,_patterns_stray_regex_js__WEBPACK_IMPORTED_MODULE_2__/* .wildcardMeantBy */ .Rb)(text) });
    return isRegex ? [{ origin, key: text, message }] : [];
}
const patternDialect = {
    id: 'pattern-dialect',
    level: 'warning',
    summary: 'A pattern is written in a syntax that is not read at that place.',
    check: {
        workspace: inIgnoreFiles,
        repository: ({ repository }) => repository.ownPolicy.patterns.flatMap(inPolicy),
    },
};
/** The rule for a vendor whose only check is that of its globs. */
const patternDialectOf = (vendor, syntax, globsIn) => ({ ...patternDialect, vendor, check: { file: (file) => regexesAmong(globsIn(file), syntax) } });


/***/ }),

/***/ 72524:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CURSOR_LINTS: () => (/* binding */ CURSOR_LINTS)
/* harmony export */ });
/* harmony import */ var _rules_pattern_dialect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21834);
/* harmony import */ var _access_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95106);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71462);



const CURSOR_LINTS = [
    (0,_rules_pattern_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .patternDialectOf */ ._C)(_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .CURSOR */ .L.id, 'ignore', ({ kind, loaded }) => kind === 'cli' ? (0,_access_js__WEBPACK_IMPORTED_MODULE_1__/* .pathRules */ .f5)(loaded).map(({ node, glob }) => ({ origin: node, glob, entry: node.text })) : []),
];


/***/ })

};
;