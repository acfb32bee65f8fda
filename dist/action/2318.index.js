"use strict";
exports.id = 2318;
exports.ids = [2318];
exports.modules = {

/***/ 13715:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HU: () => (/* binding */ applyEdit),
/* harmony export */   Kp: () => (/* binding */ END),
/* harmony export */   TF: () => (/* binding */ remove),
/* harmony export */   Yr: () => (/* binding */ insert),
/* harmony export */   ep: () => (/* binding */ renameKey),
/* harmony export */   fX: () => (/* binding */ dataWith),
/* harmony export */   uQ: () => (/* binding */ replaceValue),
/* harmony export */   w0: () => (/* binding */ joinEdits)
/* harmony export */ });
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59649);
/* harmony import */ var _yaml_style_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42548);


/** Edits that do not overlap, as one. */
function joinEdits(source, edits) {
    return edits
        .toSorted((a, b) => a.start - b.start)
        .reduce((first, next) => ({
        start: first.start,
        end: next.end,
        text: first.text + source.slice(first.end, next.start) + next.text,
    }));
}
const applyEdit = (source, { start, end, text }) => source.slice(0, start) + text + source.slice(end);
/** Reads as the same text with no quotes, wherever it stands. */
const PLAIN_TEXT = /^(?!(true|false|null)$)[a-z]([\w ./*-]*[\w./*-])?$/i;
/** Keeps the quotes, or the lack of them. */
function replaceValue(node, value) {
    const [start, end] = (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .rangeOf */ .be)(node);
    const first = node.file.text[start];
    if (first === "'" || first === '"')
        return { start, end, text: (0,_yaml_style_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(value, first) };
    const staysPlain = typeof node.value === 'string' && PLAIN_TEXT.test(value);
    return { start, end, text: staysPlain ? value : (0,_yaml_style_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(value, (0,_yaml_style_js__WEBPACK_IMPORTED_MODULE_0__/* .styleNear */ .QH)(node).quote) };
}
function renameKey({ file, keyStart, keyEnd }, name) {
    return { start: keyStart, end: keyEnd, text: /["']/.test(file.text.charAt(keyStart)) ? JSON.stringify(name) : name };
}
/** Cuts a range out, and with it its line, or the spaces beside it, if they are left with nothing to part. */
function cut(text, start, end) {
    const [before, after] = [text.slice((0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lineStart */ .PT)(text, start), start), text.slice(end, (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lineEnd */ .kd)(text, end))];
    if (before.trim() + after.trim() === '')
        return { start: start - before.length, end: (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .nextLine */ .sE)(text, end), text: '' };
    if (after.trim() === '' || /^\s*[\]}]/.test(after))
        return { start: start - (before.length - before.trimEnd().length), end, text: '' };
    return { start, end: end + after.length - after.trimStart().length, text: '' };
}
function removeBracketed(node, parent) {
    const { text } = node.file;
    const [start, end] = [(0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .entryStart */ .z$)(node), (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lastOffset */ .i3)(node)];
    const previous = parent.children[parent.children.indexOf(node) - 1];
    const own = (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .commaAfter */ .m$)(node);
    const comma = own ?? (previous && (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .commaAfter */ .m$)(previous));
    const inside = { start: parent.start + 1, end: parent.end - 1, text: '' };
    if (/^\s*,?\s*$/.test(text.slice(inside.start, start) + text.slice(end, inside.end)))
        return inside;
    if (comma === undefined)
        return cut(text, start, end);
    // A comment may stand between an entry and its comma, and stays.
    if (own !== undefined)
        return text.slice(end, own).trim() === ''
            ? cut(text, start, own + 1)
            : { start, end: own + 1, text: text.slice(end, own) };
    const rest = cut(text, start, end);
    return { start: comma, end: rest.end, text: text.slice(comma + 1, rest.start) };
}
/** Takes out an entry or a member with its separator. */
function remove(node) {
    const { parent, file } = node;
    if (parent && (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .isBracketed */ .mp)(parent))
        return removeBracketed(node, parent);
    const [start, end] = [(0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .entryStart */ .z$)(node), (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lastOffset */ .i3)(node)];
    if (parent?.children.length !== 1)
        return cut(file.text, start, end);
    // A list may stand level with its key, where an empty one may not.
    const isLevel = parent.parent?.isObject && (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .columnOf */ .uV)(file.text, start) <= (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .columnOf */ .uV)(file.text, parent.keyStart);
    return { start, end, text: `${isLevel ? '  ' : ''}${parent.isObject ? '{}' : '[]'}` };
}
const alone = ({ key, value }) => (key === undefined ? [value] : { [key]: value });
function addBracketed({ notation, file: { text } }, parent, addition) {
    const inline = notation.onOneLine(alone(addition), parent).slice(1, -1).trim();
    const last = parent.children.at(-1);
    if (!last)
        return { start: parent.start + 1, end: parent.start + 1, text: inline };
    const [end, hasComma] = [(0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lastOffset */ .i3)(last), (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .commaAfter */ .m$)(last) !== undefined];
    const closingLine = (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lineStart */ .PT)(text, parent.end - 1);
    if (closingLine <= end)
        return { start: end, end, text: `, ${inline}` };
    const indent = (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .indentAt */ .oY)(text, (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .entryStart */ .z$)(last));
    const spread = notation.onLines(alone(addition), parent);
    const isJson = spread[0] === '[' || spread[0] === '{';
    const lines = isJson ? spread.slice(1, -1).map((line) => line.slice((0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .indentStepIn */ .Ik)(parent).length)) : [inline];
    const added = lines.map((line) => indent + line).join((0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lineBreakOf */ .n_)(text)) + (hasComma ? ',' : '') + (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lineBreakOf */ .n_)(text);
    return { start: end, end: closingLine, text: (hasComma ? '' : ',') + text.slice(end, closingLine) + added };
}
/** Lines of YAML, each after a line break and indented to the column of an offset. */
const linesAt = (text, offset, lines) => lines.map((line) => (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lineBreakOf */ .n_)(text) + ' '.repeat((0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .columnOf */ .uV)(text, offset)) + line).join('');
/** Fills a key that has nothing after it, or only empty brackets. Neither says how its entries are to be written. */
function fill({ notation, file: { text } }, empty, value) {
    const [, ...lines] = notation.onLines({ [empty.name]: value }, empty.parent);
    const [start, end] = [
        empty.keyEnd + text.slice(empty.keyEnd, empty.start).trimEnd().length,
        (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lineEnd */ .kd)(text, empty.end),
    ];
    const comment = text.slice(empty.end > empty.start ? empty.end : start, end);
    if (lines.length === 0)
        return { start, end, text: ` ${notation.onOneLine(value, empty)}${comment}` };
    return { start, end, text: comment + linesAt(text, empty.keyStart, lines) };
}
function addTo(document, parent, addition) {
    const { notation, file } = document;
    const last = parent.children.at(-1);
    const isUnderKey = parent.parent?.isObject && !(0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .isBracketed */ .mp)(parent.parent);
    if (!last && isUnderKey && (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lineEnd */ .kd)(file.text, parent.keyEnd) >= parent.end)
        return fill(document, parent, alone(addition));
    if ((0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .isBracketed */ .mp)(parent))
        return addBracketed(document, parent, addition);
    if (!last)
        return { start: parent.start, end: parent.end, text: notation.onOneLine(alone(addition), parent) };
    const start = (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lineEnd */ .kd)(file.text, (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lastOffset */ .i3)(last));
    return { start, end: start, text: linesAt(file.text, (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .entryStart */ .z$)(last), notation.onLines(alone(addition), parent)) };
}
/** A block stays a block. */
function replace({ notation, file: { text } }, node, value) {
    const [first] = (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .isBracketed */ .mp)(node) ? [] : node.children;
    const isAlike = (0,_yaml_style_js__WEBPACK_IMPORTED_MODULE_0__/* .isCollection */ .P3)(value) && Object.keys(value).length > 0 && Array.isArray(value) !== node.isObject;
    const [start, end] = [(0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .rangeOf */ .be)(node)[0], (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lastOffset */ .i3)(node)];
    if (!first || !isAlike || node.alias)
        return { start, end, text: notation.onOneLine(value, node) };
    return { start, end, text: linesAt(text, (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .entryStart */ .z$)(first), notation.onLines(value, node)).trimStart() };
}
/** The data with a value added at the end of the list, or as the member, that some keys lead to. */
function dataWith(data, keys, value) {
    const [key, ...rest] = keys;
    if (key === undefined)
        return value;
    const items = Array.isArray(data) ? data : [];
    if (key === END)
        return [...items, dataWith(undefined, rest, value)];
    if (typeof key === 'number')
        return items.with(key, dataWith(items[key], rest, value));
    const members = new Map(Object.entries(data ?? {}));
    return Object.fromEntries(members.set(key, dataWith(members.get(key), rest, value)));
}
/** As a key, the place after the last entry of a list. */
const END = Symbol('end');
/** Adds a value where some keys lead, with whatever is missing on the way. */
function insert(document, keys, value) {
    const { root, notation, file } = document;
    if (!root || (root.value === null && root.start === root.end)) {
        const lineBreak = (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lineBreakOf */ .n_)(file.text);
        const lines = notation.onLines(dataWith(undefined, keys, value));
        const start = file.text.length;
        return {
            start,
            end: start,
            text: (/[^\n\uFEFF]$/.test(file.text) ? lineBreak : '') + lines.join(lineBreak) + lineBreak,
        };
    }
    let node = root;
    for (const [index, key] of keys.entries()) {
        // What an alias stands for is shared, so the alias gives way to a copy.
        if (node.alias)
            return {
                start: node.alias[0],
                end: node.alias[1],
                text: notation.onOneLine(dataWith(node.value, keys.slice(index), value), node),
            };
        const child = key === END ? undefined : node.get(key);
        if (!child)
            return addTo(document, node, {
                ...(key !== END && { key: String(key) }),
                value: dataWith(undefined, keys.slice(index + 1), value),
            });
        node = child;
    }
    return replace(document, node, value);
}


/***/ }),

/***/ 82318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  L: () => (/* binding */ Rewriter)
});

// EXTERNAL MODULE: ./src/syntax/layout.ts
var layout = __webpack_require__(59649);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/syntax/edit.ts
var syntax_edit = __webpack_require__(13715);
// EXTERNAL MODULE: ./src/syntax/masked-source.ts
var masked_source = __webpack_require__(46538);
;// CONCATENATED MODULE: ./src/syntax/keep-comments.ts



// A comment inside a value that is removed or replaced stays where the value stood.
/** It follows the `|` or `>` that opens a YAML text, and so lies within the text's range. */
const HEADER_COMMENT = /^[|>][+\d-]*[ \t]+(#.*)/;
function commentTexts(document) {
    const { text } = document.file;
    const inHeaders = (document.root?.descendants() ?? []).flatMap(({ value, alias, start, end }) => typeof value === 'string' && !alias ? (HEADER_COMMENT.exec(text.slice(start, end))?.[1] ?? []) : []);
    return [...(0,masked_source/* commentsIn */.w)(document).map((span) => text.slice(...span)), ...inHeaders].map((comment) => comment.trimEnd());
}
/** The comments of one document that another lacks, counting repeats. */
function lostComments(before, after) {
    const left = new Map();
    for (const comment of commentTexts(after))
        left.set(comment, (left.get(comment) ?? 0) + 1);
    return commentTexts(before).filter((comment) => {
        const count = left.get(comment) ?? 0;
        left.set(comment, count - 1);
        return count <= 0;
    });
}
/** The text after an edit of a node, with some comments on lines of their own in the node's place. */
function editedWithComments(node, edit, comments) {
    const { text } = node.file;
    const edited = (0,syntax_edit/* applyEdit */.HU)(text, edit);
    const start = (0,layout/* lineStart */.PT)(edited, edit.start + edit.text.length);
    const indent = (0,layout/* indentAt */.oY)(text, (0,layout/* entryStart */.z$)(node));
    const lines = comments.map((comment) => indent + comment + (0,layout/* lineBreakOf */.n_)(text));
    return (0,syntax_edit/* applyEdit */.HU)(edited, { start, end: start, text: lines.join('') });
}

// EXTERNAL MODULE: ./src/syntax/source-file.ts
var source_file = __webpack_require__(47573);
;// CONCATENATED MODULE: ./src/syntax/rewrite.ts
// Edits that follow one another. Each is made on the text that the last one left, and must do only what it was asked.






function dataWithout(data, [key, ...rest]) {
    const inner = (value) => (rest.length > 0 ? [dataWithout(value, rest)] : []);
    if (Array.isArray(data))
        return data.flatMap((item, index) => (index === key ? inner(item) : [item]));
    return Object.fromEntries(Object.entries(data ?? {}).flatMap(([name, value]) => (name === key ? inner(value) : [value]).map((kept) => [name, kept])));
}
const cannotEdit = ({ path }, keys) => new errors/* Refusal */.P_({ kind: 'cannot-edit', path, keys: keys.filter((key) => typeof key === 'string') });
class Rewriter {
    parse;
    document;
    constructor(file, parse, parsed) {
        this.parse = parse;
        this.document = parsed ?? this.#read(file, []);
    }
    get text() {
        return this.document.file.text;
    }
    #read(file, keys, expected) {
        const document = this.parse(file);
        const isAsMeant = expected === undefined || (!document?.error && (0,digest/* canonical */.$)(document?.root?.value) === (0,digest/* canonical */.$)(expected));
        if (document && isAsMeant)
            return document;
        throw cannotEdit(file, keys);
    }
    /** `old` is the node that the edit removes or replaces. */
    #apply(edit, keys, expected, old) {
        const before = this.document;
        const read = (text) => this.#read(new source_file/* SourceFile */.s(before.file.path, text), keys, expected);
        let after = read((0,syntax_edit/* applyEdit */.HU)(this.text, edit));
        const lost = /[#/]/.test(this.text.slice(edit.start, edit.end)) ? lostComments(before, after) : [];
        if (lost.length > 0) {
            if (old)
                after = read(editedWithComments(old, edit, lost));
            if (lostComments(before, after).length > 0)
                throw cannotEdit(before.file, keys);
        }
        this.document = after;
        return this;
    }
    nodeAt(keys) {
        return keys.reduce((node, key) => node?.get(key), this.document.root);
    }
    /** Adds or replaces a value, with whatever is missing on the way. */
    set(keys, value) {
        const old = keys.includes(syntax_edit/* END */.Kp) ? undefined : this.nodeAt(keys);
        const isRespelt = typeof old?.value === 'string' && typeof value === 'string';
        const edit = isRespelt ? (0,syntax_edit/* replaceValue */.uQ)(old, value) : (0,syntax_edit/* insert */.Yr)(this.document, keys, value);
        return this.#apply(edit, keys, (0,syntax_edit/* dataWith */.fX)(this.document.root?.value, keys, value), old);
    }
    delete(keys) {
        const node = this.nodeAt(keys);
        return node ? this.#apply((0,syntax_edit/* remove */.TF)(node), keys, dataWithout(this.document.root?.value, keys), node) : this;
    }
    /** Adds entries at the end of a list, and takes others out by their index. */
    splice(keys, dropped, added) {
        const list = this.nodeAt(keys);
        const last = list?.items.at(-1);
        // A list on lines of its own, with no comment to keep, takes all edits at once and is parsed only once more.
        const isPlain = list && last && !list.alias && !(0,layout/* isBracketed */.mp)(list) && !this.text.includes('#');
        if (!isPlain || added.length === 0) {
            for (const value of added)
                this.set([...keys, syntax_edit/* END */.Kp], value);
            for (const index of dropped.toSorted((a, b) => b - a))
                this.delete([...keys, index]);
            return this;
        }
        const additions = added.map((value) => (0,syntax_edit/* insert */.Yr)(this.document, [...keys, syntax_edit/* END */.Kp], value));
        const end = (0,layout/* lineEnd */.kd)(this.text, (0,layout/* lastOffset */.i3)(last));
        const grown = (0,syntax_edit/* applyEdit */.HU)(this.text, { start: end, end, text: additions.map(({ text }) => text).join('') });
        const text = list.items
            .filter((_, index) => dropped.includes(index))
            .map((item) => ({ start: (0,layout/* lineStart */.PT)(grown, (0,layout/* entryStart */.z$)(item)), end: (0,layout/* nextLine */.sE)(grown, (0,layout/* lastOffset */.i3)(item)), text: '' }))
            .reduceRight(syntax_edit/* applyEdit */.HU, grown);
        const kept = list.items.filter((_, index) => !dropped.includes(index)).map(({ value }) => value);
        const expected = (0,syntax_edit/* dataWith */.fX)(this.document.root?.value, keys, [...kept, ...added]);
        this.document = this.#read(new source_file/* SourceFile */.s(this.document.file.path, text), keys, expected);
        return this;
    }
    /** Takes out the value, and then each list or block above it that is left empty, up to the key at `depth`. */
    prune(keys, depth = 1) {
        const parent = keys.slice(0, -1);
        return parent.length >= depth && this.nodeAt(parent)?.children.length === 1 && this.nodeAt(keys)
            ? this.prune(parent, depth)
            : this.delete(keys);
    }
}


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


/***/ })

};
;