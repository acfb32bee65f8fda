"use strict";
exports.id = 9651;
exports.ids = [9651];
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

/***/ 39651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OPENCODE_LINTS: () => (/* binding */ OPENCODE_LINTS)
/* harmony export */ });
/* harmony import */ var _rules_pattern_dialect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21834);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42079);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97582);



const ABOUT_PATHS = ['read', 'edit', 'external_directory'];
const OPENCODE_LINTS = [
    (0,_rules_pattern_dialect_js__WEBPACK_IMPORTED_MODULE_0__/* .patternDialectOf */ ._C)(_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .OPENCODE */ .kP.id, 'wildcard', ({ loaded }) => {
        const owners = loaded?.descendants().filter((node) => node.first('permission', 'permissions')) ?? [];
        return (0,_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .agentRules */ .PR)(owners, 2).flatMap(({ action, resource, source }) => ABOUT_PATHS.includes(action) && source.kind !== 'built-in' ? { origin: source, glob: resource } : []);
    }),
];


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