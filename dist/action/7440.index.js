"use strict";
exports.id = 7440;
exports.ids = [7440,4780];
exports.modules = {

/***/ 97440:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseFrontMatter: () => (/* binding */ parseFrontMatter)
/* harmony export */ });
/* harmony import */ var _yaml_notation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(20843);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34780);


const OPENING_FENCE = /^\uFEFF?---[ \t]*(?:yaml|yml|json)?[ \t]*\r?\n/;
/** The front matter of a Markdown file. Undefined when it has none. */
function parseFrontMatter(file, tokens) {
    const start = OPENING_FENCE.exec(file.text)?.[0].length;
    if (start === undefined)
        return undefined;
    const closing = file.text.indexOf('\n---', start - 1);
    if (closing >= 0)
        return (0,_yaml_js__WEBPACK_IMPORTED_MODULE_1__.parseYaml)(file, tokens, start, closing + 1);
    const error = { origin: file.origin(0, 3), reason: { kind: 'open-front-matter' } };
    return { notation: _yaml_notation_js__WEBPACK_IMPORTED_MODULE_0__/* .NOTATION */ .H, file, root: undefined, error, laxity: undefined, aliases: 0 };
}


/***/ }),

/***/ 20843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ NOTATION)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4832);
/* harmony import */ var _yaml_style_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42548);
// Writes data as YAML in the style of the file that it goes into. The library has one style for a whole document.



const LAYOUT = { lineWidth: 0, flowCollectionPadding: false };
const isPlainInBlock = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizeRecent */ .EN)((text) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)([text], LAYOUT) === `- ${text}\n`);
const isPlainInFlow = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizeRecent */ .EN)((text) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)([text], { ...LAYOUT, collectionStyle: 'flow' }) === `[${text}]\n`);
function spelt(text, wanted, style, isInFlow) {
    const isPlain = !wanted && (isInFlow ? isPlainInFlow : isPlainInBlock)(text);
    return isPlain ? text : (0,_yaml_style_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(text, wanted ?? style.quote);
}
/** An entry has no key. */
function partsOf(value, { field }) {
    const isEntry = Array.isArray(value);
    return Object.entries(value)
        .filter(([, part]) => part !== undefined)
        .map(([key, part]) => ({
        key: isEntry ? undefined : key,
        part,
        place: { field: isEntry ? field : key, outer: field, isEntry },
    }));
}
function inline(value, at, style, isInFlow) {
    if (typeof value === 'string')
        return spelt(value, style.quoteAt(at), style, isInFlow);
    if (!(0,_yaml_style_js__WEBPACK_IMPORTED_MODULE_1__/* .isCollection */ .P3)(value))
        return JSON.stringify(value);
    const parts = partsOf(value, at).map(({ key, part, place }) => (key === undefined ? '' : `${spelt(key, style.quoteOfKeys, style, true)}: `) + inline(part, place, style, true));
    const inside = parts.length > 0 && style.isPadded(value) ? ` ${parts.join(', ')} ` : parts.join(', ');
    return Array.isArray(value) ? `[${inside}]` : `{${inside}}`;
}
function block(value, at, style) {
    const indented = (width, lines) => lines.map((line) => ' '.repeat(width) + line);
    return partsOf(value, at).flatMap(({ key, part, place }) => {
        const isBlock = (0,_yaml_style_js__WEBPACK_IMPORTED_MODULE_1__/* .isCollection */ .P3)(part) && partsOf(part, place).length > 0 && !style.isFlow(part, place);
        const lines = isBlock ? block(part, place, style) : [inline(part, place, style, false)];
        const [first = '', ...rest] = lines;
        if (key === undefined)
            return ['-'.padEnd(style.dashWidth) + first, ...indented(style.dashWidth, rest)];
        const name = spelt(key, style.quoteOfKeys, style, false);
        if (!isBlock)
            return `${name}: ${first}`;
        return [`${name}:`, ...indented(Array.isArray(part) ? style.listIndent : style.mapIndent, lines)];
    });
}
const NOTATION = {
    onOneLine: (value, at) => inline(value, (0,_yaml_style_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(at), (0,_yaml_style_js__WEBPACK_IMPORTED_MODULE_1__/* .styleNear */ .QH)(at), true),
    onLines: (value, at) => block(value, (0,_yaml_style_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(at), (0,_yaml_style_js__WEBPACK_IMPORTED_MODULE_1__/* .styleNear */ .QH)(at)),
};


/***/ }),

/***/ 42548:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   P3: () => (/* binding */ isCollection),
/* harmony export */   QH: () => (/* binding */ styleNear),
/* harmony export */   TL: () => (/* binding */ quoted)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59649);
// How a YAML file is written near some place, so that what is added there looks like the rest.


const isCollection = (value) => typeof value === 'object' && value !== null;
function shapeOf(value) {
    if (!isCollection(value))
        return 'scalar';
    if (Array.isArray(value))
        return value.some(isCollection) ? 'list' : 'scalars';
    return 'capability' in value ? 'rule' : 'map';
}
const holdsList = (value) => shapeOf(value) === 'list' || (isCollection(value) && Object.values(value).some(holdsList));
const placeOf = (node) => ({
    field: node?.field ?? '',
    outer: node?.parent?.field ?? '',
    isEntry: typeof node?.key === 'number',
});
/** What makes two values alike, the closest likeness first. */
function likenesses(value, { field, outer, isEntry }) {
    const shape = shapeOf(value);
    const loose = { scalar: [], scalars: [shape], rule: [shape], list: [], map: [`${shape} ${isEntry} in ${outer}`] };
    return [`${shape} at ${field}`, ...loose[shape]];
}
function quoteAtOffset({ file }, offset) {
    const first = file.text[offset];
    return first === "'" || first === '"' ? first : undefined;
}
const quoteOf = (node) => node && quoteAtOffset(node, node.start);
/** The values in a node, the last first, and then those ever further around it. */
function around(node) {
    const found = new Set();
    for (let outer = node; outer; outer = outer.parent)
        for (const inner of outer.descendants().reverse())
            found.add(inner);
    return [...found].filter(({ value, children, alias, parent }) => parent && !alias && (typeof value === 'string' || children.length > 0));
}
function styleOf(examples) {
    const nearest = new Map();
    for (const node of examples.toReversed())
        for (const likeness of likenesses(node.value, placeOf(node)))
            nearest.set(likeness, node);
    const like = (value, place) => likenesses(value, place).flatMap((key) => nearest.get(key) ?? [])[0];
    const firstEntries = examples.flatMap((node) => node.parent?.isObject && !(0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .isBracketed */ .mp)(node) ? (node.children[0] ?? []) : []);
    const [member, entry] = [true, false].map((isMap) => firstEntries.find(({ parent }) => parent?.isObject === isMap));
    const indentOf = (first) => first?.parent && (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .columnOf */ .uV)(first.file.text, (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .entryStart */ .z$)(first)) - (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .columnOf */ .uV)(first.file.text, first.parent.keyStart);
    const mapIndent = indentOf(member) ?? Math.max(2, indentOf(entry) ?? 0);
    const texts = examples.filter(({ value }) => typeof value === 'string');
    // Quotes around a plain word are a matter of taste, and so tell the author's.
    const words = texts.filter(({ text }) => /^[a-z][\w -]*$/i.test(text));
    const word = (isEntry) => words.find((node) => placeOf(node).isEntry === isEntry) ?? words[0];
    const [wordAsEntry, wordAsMember] = [word(true), word(false)];
    const keyed = examples.find(({ parent, name }) => parent?.isObject && /^\w+$/.test(name));
    const [flowMap, flowList] = [true, false].map((isMap) => examples.find((node) => (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .isBracketed */ .mp)(node) && node.isObject === isMap));
    return {
        mapIndent,
        listIndent: indentOf(entry) ?? mapIndent,
        dashWidth: entry ? (/^- +(?=[^\s#])/.exec(entry.file.text.slice((0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .entryStart */ .z$)(entry)))?.[0].length ?? 2) : 2,
        quote: quoteOf(texts.find(quoteOf)) ?? '"',
        quoteOfKeys: keyed && quoteAtOffset(keyed, keyed.keyStart),
        quoteAt: (place) => quoteOf(like('', place) ?? (place.isEntry ? wordAsEntry : wordAsMember)),
        isFlow(value, place) {
            const example = like(value, place);
            if (example)
                return (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .isBracketed */ .mp)(example) && !holdsList(value);
            // With no example, a list of texts takes one line, and so does a rule unless the file's lists are blocks.
            const list = nearest.get('scalars');
            return shapeOf(value) === 'scalars' || (shapeOf(value) === 'rule' && (!list || (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .isBracketed */ .mp)(list)));
        },
        isPadded(value) {
            const example = Array.isArray(value) ? flowList : (flowMap ?? flowList);
            return example?.file.text[example.start + 1] === ' ';
        },
    };
}
const knownStyle = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoizeWeakly */ .qe)((node) => styleOf(around(node)));
const styleNear = (node) => (node ? knownStyle(node) : styleOf([]));
/** A JSON string is valid YAML too, and single quotes have no escapes. */
const quoted = (text, quote) => quote === "'" && !/[\p{C}\p{Zl}\p{Zp}]/u.test(text) ? `'${text.replaceAll("'", "''")}'` : JSON.stringify(text);


/***/ }),

/***/ 34780:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseYaml: () => (/* binding */ parseYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77509);
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66267);
/* harmony import */ var _source_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47573);
/* harmony import */ var _yaml_notation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20843);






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
        notation: _yaml_notation_js__WEBPACK_IMPORTED_MODULE_4__/* .NOTATION */ .H,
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
        document.error = flaw((0,_source_file_js__WEBPACK_IMPORTED_MODULE_5__/* .invisibleCause */ .J)(text) ?? { kind: 'yaml-error', code: failure.code }, ...failure.pos);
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


/***/ })

};
;