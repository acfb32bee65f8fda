"use strict";
exports.id = 7960;
exports.ids = [7960,4780];
exports.modules = {

/***/ 17960:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parsePolicyText: () => (/* binding */ parsePolicyText)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77509);
/* harmony import */ var _patterns_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80365);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66267);
/* harmony import */ var _syntax_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68264);
/* harmony import */ var _syntax_validators_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8139);
/* harmony import */ var _syntax_yaml_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34780);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(973);
/* harmony import */ var _resolve_policy_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71262);









function impossibleDates(root) {
    const dates = root.get('waivers')?.items.flatMap((waiver) => waiver.get('expires') ?? []) ?? [];
    return dates.filter(({ text }) => /^\d{4}-\d\d-\d\d$/.test(text) && new Date(Date.parse(text) || 0).toISOString().slice(0, 10) !== text);
}
/** A key with nothing after it, as when its last entry was deleted, is as if it were absent. */
const isLeftEmpty = ({ value, keys }) => value === null && keys.length === 1;
function checked(root, content, validator) {
    const faults = [
        ...(0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .overridden */ .Je)(root).map((node) => ({ node, ...(0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .givenTwice */ .SH)(node) })),
        ...(0,_syntax_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .validate */ .t)(root, validator).filter(({ kind, node }) => kind === 'unknown-key' || !isLeftEmpty(node)),
        ...impossibleDates(root).map((node) => ({
            node,
            origin: node,
            reason: { kind: 'no-such-day', day: node.text },
        })),
    ];
    const spoilt = new Set(faults.map(({ node }) => node.keys[0]));
    return (0,_resolve_policy_js__WEBPACK_IMPORTED_MODULE_8__/* .policyOf */ .U)(root.members.filter((node) => !spoilt.has(node.key) && !isLeftEmpty(node)), content, faults.map(({ origin: { position }, reason, advice }) => ({ origin: { position }, reason, advice })));
}
/** A pattern past a limit makes the file unreadable now, and not a later step fail. */
function compilePatterns(policy) {
    const store = new _patterns_store_js__WEBPACK_IMPORTED_MODULE_2__/* .Store */ .il();
    (0,_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .repositoryPaths */ .D4)(store, ...[...policy.ignore, ...policy.watch].map(({ glob }) => glob), ...policy.waivers.flatMap(({ path }) => path ?? []));
    (0,_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .agentIds */ .gR)(store, ...policy.roles.flatMap(({ agents }) => agents), ...policy.waivers.flatMap(({ agent }) => agent ?? []));
}
async function parsePolicyText(file) {
    const validator = await (0,_syntax_validators_js__WEBPACK_IMPORTED_MODULE_5__/* .validatorOf */ .q)('policy');
    return (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .withinLimits */ .oA)(() => {
        const { root, error } = (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_6__.parseYaml)(file, new _common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .Tally */ .F0('runTokens'));
        if (!root || error)
            return (0,_resolve_policy_js__WEBPACK_IMPORTED_MODULE_8__/* .policyOf */ .U)([], file.text, error && [error]);
        const policy = checked(root, file.text, validator);
        compilePatterns(policy);
        return policy;
    }, (limit) => (0,_resolve_policy_js__WEBPACK_IMPORTED_MODULE_8__/* .unreadablePolicy */ .W)(file.text, (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .pastLimit */ .k3)(limit)));
}


/***/ }),

/***/ 34780:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NOTATION: () => (/* binding */ NOTATION),
/* harmony export */   parseYaml: () => (/* binding */ parseYaml),
/* harmony export */   yamlText: () => (/* binding */ yamlText)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77509);
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66267);
/* harmony import */ var _source_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(47573);





const LAYOUT = { lineWidth: 0, flowCollectionPadding: false, aliasDuplicateObjects: false };
const NOTATION = {
    // Inside a list, a text is quoted wherever a bracket or a comma would end it.
    onOneLine: (value) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)([value], {
        ...LAYOUT,
        collectionStyle: 'flow',
        doubleQuotedAsJSON: true,
        defaultStringType: /\\n/.test(JSON.stringify(value)) ? 'QUOTE_DOUBLE' : 'PLAIN',
        defaultKeyType: 'PLAIN',
    })
        .trim()
        .slice(1, -1),
    /** A list of plain values, and a rule, each go on one line. */
    onLines(value, indent) {
        const tree = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Document */ .yo(value, LAYOUT);
        (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(tree, {
            Seq: (_, list, path) => void (list.flow = path.length > 1 && !list.items.some(yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)),
            Map: (_, map, path) => void (map.flow = path.length > 1 && map.has('capability')),
        });
        return tree
            .toString({ ...LAYOUT, indent: indent.length })
            .trimEnd()
            .split('\n');
    },
};
const OPTIONS = { schema: 'core', uniqueKeys: false, resolveKnownTags: false, merge: false };
/** The library's own steps, taken one by one so that a flood of tokens is stopped as it is read. */
function compose(text, tokens) {
    const parser = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX();
    const parts = [];
    for (const token of new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG().lex(text)) {
        tokens.add(1);
        for (const part of parser.next(token))
            parts.push(part);
    }
    const [first, second] = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Composer */ .Dk(OPTIONS).compose([...parts, ...parser.end()], true, text.length);
    if (!first)
        throw new Error('The YAML library gave no document.');
    if (second)
        first.errors.push(new yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLParseError */ .XT([second.range[0], second.range[1]], 'MULTIPLE_DOCS', 'The file holds several documents'));
    return first;
}
/** Parses YAML 1.2 from a part of a file, or all of it. */
function parseYaml(file, tokens, from = 0, to = file.text.length) {
    const text = file.text.slice(from, to);
    const parsed = compose(text, tokens);
    const document = {
        notation: NOTATION,
        file,
        root: undefined,
        error: undefined,
        laxity: undefined,
        aliases: 0,
        end: to,
    };
    const flaw = (reason, start, end) => ({
        origin: file.origin(from + start, from + end),
        reason,
    });
    if (parsed.errors.some((error) => error.code === 'RESOURCE_EXHAUSTION'))
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC('nesting');
    const failure = parsed.errors[0] ?? parsed.warnings.find((warning) => warning.code === 'TAG_RESOLVE_FAILED');
    // The library's message may quote a secret.
    if (failure)
        document.error = flaw((0,_source_file_js__WEBPACK_IMPORTED_MODULE_4__/* .invisibleCause */ .J)(text) ?? { kind: 'yaml-error', code: failure.code }, ...failure.pos);
    const aliases = new Map();
    let count = 0;
    const convert = (item, depth, fallbackOffset) => {
        (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .enforce */ .FE)('nesting', depth);
        (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .enforce */ .FE)('values', ++count);
        tokens.add(1);
        const [start, end] = item?.range ?? [fallbackOffset, fallbackOffset];
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(item)) {
            if (!aliases.has(item))
                aliases.set(item, item.resolve(parsed));
            (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .enforce */ .FE)('aliases', (document.aliases = aliases.size));
            const target = aliases.get(item);
            if (!target)
                document.error ??= flaw({ kind: 'unquoted-glob' }, start, end);
            return Object.assign(convert(target ?? null, depth + 1, start), { alias: [from + start, from + end] });
        }
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(item)) {
            const list = new _node_js__WEBPACK_IMPORTED_MODULE_3__/* .Node */ .bP(file, [], from + start, from + end);
            for (const entry of item.items)
                list.add(convert(entry, depth + 1, start));
            return list;
        }
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(item))
            return new _node_js__WEBPACK_IMPORTED_MODULE_3__/* .Node */ .bP(file, (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(item) ? item.value : null, from + start, from + end);
        const map = _node_js__WEBPACK_IMPORTED_MODULE_3__/* .Node */ .bP.object(file, from + start, from + end);
        for (const pair of item.items) {
            const key = convert(pair.key, depth + 1, start);
            map.add(convert(pair.value, depth + 1, key.end - from), key.spelling, key.start, key.end);
        }
        return map;
    };
    if (parsed.contents)
        document.root = convert(parsed.contents, 1, 0);
    else
        document.error ??= flaw({ kind: 'empty-yaml' }, 0, 0);
    return document;
}
const yamlText = (value) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(value, { lineWidth: 0 });


/***/ })

};
;