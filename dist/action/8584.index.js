"use strict";
exports.id = 8584;
exports.ids = [8584,4780,7440];
exports.modules = {

/***/ 97440:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseFrontMatter: () => (/* binding */ parseFrontMatter)
/* harmony export */ });
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34780);

const OPENING_FENCE = /^\uFEFF?---[ \t]*(?:yaml|yml|json)?[ \t]*\r?\n/;
/** The front matter of a Markdown file. Undefined when it has none. */
function parseFrontMatter(file, tokens) {
    const start = OPENING_FENCE.exec(file.text)?.[0].length;
    if (start === undefined)
        return undefined;
    const closing = file.text.indexOf('\n---', start - 1);
    if (closing >= 0)
        return (0,_yaml_js__WEBPACK_IMPORTED_MODULE_0__.parseYaml)(file, tokens, start, closing + 1);
    const error = { origin: file.origin(0, 3), reason: { kind: 'open-front-matter' } };
    return { notation: _yaml_js__WEBPACK_IMPORTED_MODULE_0__.NOTATION, file, root: undefined, error, laxity: undefined, aliases: 0 };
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


/***/ }),

/***/ 8584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseLooseFrontMatter: () => (/* binding */ parseLooseFrontMatter)
/* harmony export */ });
/* harmony import */ var _syntax_front_matter_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97440);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66267);
/* harmony import */ var _syntax_yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34780);



/** A key at the start of a line, and all up to the next. */
const FIELD = /^([\w-]+):(?=\s)[ \t]*(.*)[^]*?(?=^[\w-]+:\s|(?![^]))/gm;
/** If the whole is no YAML, each field is read by itself, and `laxity` keeps the error. */
const parseLooseFrontMatter = (file, tokens) => {
    if (/^\uFEFF?---[ \t]*\r(?!\n)/.test(file.text)) {
        const error = { origin: file.origin(0, 3), reason: { kind: 'bare-carriage-return' } };
        return { notation: _syntax_yaml_js__WEBPACK_IMPORTED_MODULE_2__.NOTATION, file, root: undefined, error, laxity: undefined };
    }
    const whole = (0,_syntax_front_matter_js__WEBPACK_IMPORTED_MODULE_0__.parseFrontMatter)(file, tokens);
    if (whole?.error?.reason.kind === 'empty-yaml')
        return undefined;
    if (!whole?.error || whole.end === undefined)
        return whole;
    const root = _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .Node */ .bP.object(file, 0, whole.end);
    for (const { 0: field, 1: key = '', 2: line = '', index } of file.text.slice(0, whole.end).matchAll(FIELD)) {
        const { root: parsed, error } = (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_2__.parseYaml)(file, tokens, index, index + field.length);
        // A block that does not parse has no other reading.
        if (error && line === '')
            return whole;
        const start = index + field.indexOf(line, key.length + 1);
        const value = error ? new _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .Node */ .bP(file, line.trim(), start, start + line.length) : parsed?.get(key);
        if (value)
            root.add(value, key, index, index + key.length);
    }
    return root.children.length > 0 ? { ...whole, root, error: undefined, laxity: whole.error } : whole;
};


/***/ })

};
;