"use strict";
exports.id = 887;
exports.ids = [887];
exports.modules = {

/***/ 887:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  syncInlineReview: () => (/* binding */ syncInlineReview)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/report/markdown-parts.ts + 1 modules
var markdown_parts = __webpack_require__(68306);
// EXTERNAL MODULE: ./src/report/phrases.ts
var phrases = __webpack_require__(64792);
// EXTERNAL MODULE: ./src/report/wording/say.ts + 4 modules
var say = __webpack_require__(8732);
;// CONCATENATED MODULE: ./src/report/inline-text.ts



const INLINE_REVIEW_TEXT = 'These lines widen what an agent may do, or bring an error. The summary comment has the verdict.';
function exampleText(example) {
    const { action, before, after } = (0,phrases/* exampleParts */.ff)(example);
    return action === '' ? `It was ${before}, and is now ${after}.` : `For example, ${action}: ${before} → **${after}**`;
}
/** What to say at each line that a change comes from. */
function inlineTextsOf(change, report) {
    const [main, ...others] = change.examples;
    const text = [
        `**${(0,phrases/* sentenceOf */.$N)(change)}** (${(0,phrases/* labelOf */.Wy)(change)})`,
        main ? exampleText(main) : '',
        (0,phrases/* detailOf */.Rw)(change, report),
    ]
        .filter(Boolean)
        .join('\n\n');
    const whose = change.agent === null ? '' : ` for ${(0,phrases/* subjectOf */.et)(change)}`;
    return [
        ...[change.location, ...change.otherLocations].map((location) => ({ location, text })),
        ...others.map((example) => ({
            location: example.location,
            text: `**This widens access${whose}.** ${exampleText(example)}`,
        })),
    ];
}
const inlineFindingText = (finding) => `${(0,say/* messageOf */.bD)(finding)} <sub>${(0,markdown_parts/* ruleLink */.lN)(finding.rule)}</sub>`;

// EXTERNAL MODULE: ./src/hosts/github/api.ts + 2 modules
var github_api = __webpack_require__(56167);
// EXTERNAL MODULE: ./node_modules/diff/libesm/patch/parse.js
var parse = __webpack_require__(73857);
;// CONCATENATED MODULE: ./src/hosts/github/diff.ts

function* linesOf({ filename: path, patch = '' }) {
    const hunks = (0,parse/* parsePatch */.i)(patch).flatMap((file) => file.hunks);
    for (const [hunk, { oldStart, newStart, lines }] of hunks.entries()) {
        let [left, right] = [oldStart, newStart];
        for (const row of lines) {
            const [mark, text] = [row.charAt(0), row.slice(1)];
            if (mark === '-')
                yield { path, side: 'LEFT', line: left++, hunk, text };
            if (mark === '+' || mark === ' ')
                yield { path, side: 'RIGHT', line: right++, hunk, text };
            if (mark === ' ')
                left++;
        }
    }
}
/** One comment outside the diff would make GitHub refuse the whole review, so each place is looked up first. */
async function readDiff(api, number) {
    const lines = new Map();
    for (const file of await api.list('/pulls/{pull_number}/files', { pull_number: number })) {
        for (const item of linesOf(file)) {
            lines.set(item.side === 'LEFT'
                ? `base ${item.line} ${file.previous_filename ?? file.filename}`
                : `head ${item.line} ${file.filename}`, item);
        }
    }
    return ({ side, line, path }) => lines.get(`${side} ${line} ${path}`);
}

// EXTERNAL MODULE: ./src/compare/listing.ts
var listing = __webpack_require__(69179);
// EXTERNAL MODULE: ./src/syntax/edit.ts
var edit = __webpack_require__(13715);
// EXTERNAL MODULE: ./src/syntax/source-file.ts
var source_file = __webpack_require__(47573);
;// CONCATENATED MODULE: ./src/hosts/github/inline-notes.ts






function notesOfChange(change, report, diff) {
    const notes = inlineTextsOf(change, report).flatMap(({ location, text }) => {
        const at = diff(location);
        return at ? [{ at, text, topic: change.capability, approved: change.approved }] : [];
    });
    return (0,collections/* uniqueBy */.pD)(notes, ({ at }) => at);
}
/** The fix as whole lines, if they lie in one hunk and hold no secret. */
function suggestionOf(finding, source, diff) {
    const [{ fix }, location] = [finding, (0,phrases/* placeOfFinding */.A)(finding)];
    if (!fix)
        return undefined;
    const file = new source_file/* SourceFile */.s(location.path, source.text(location.path));
    const [firstLine, lastLine] = [file.position(fix.edit.start).line, file.position(fix.edit.end).line];
    const [first, last] = [diff({ ...location, line: firstLine }), diff({ ...location, line: lastLine })];
    const lines = (text, after) => text
        .split(/\r?\n/)
        .slice(firstLine - 1, after)
        .join('\n');
    if (!first ||
        last?.hunk !== first.hunk ||
        lines(source.masked(location.path), lastLine) !== lines(file.text, lastLine))
        return undefined;
    const edited = (0,edit/* applyEdit */.HU)(file.text, fix.edit);
    const replacement = lines(edited, lastLine + edited.split('\n').length - file.text.split('\n').length);
    const fence = '`'.repeat(Math.max(2, ...(replacement.match(/`+/g) ?? []).map((run) => run.length)) + 1);
    return replacement.length > 10_000
        ? undefined
        : { at: last, suggestion: { firstLine, block: `${fence}suggestion\n${replacement}\n${fence}` } };
}
function notesOfFinding(finding, source, diff) {
    const suggested = suggestionOf(finding, source, diff);
    const at = suggested?.at ?? diff((0,phrases/* placeOfFinding */.A)(finding));
    return at
        ? [{ ...suggested, at, topic: finding.rule, approved: finding.approved, text: inlineFindingText(finding) }]
        : [];
}
const hasNotes = ({ changes, findings }) => changes.some((change) => change.direction !== 'narrower' && !change.approved && !(0,listing/* isListed */.y)(change)) ||
    findings.some(({ introduced, level, approved }) => introduced && level === 'error' && !approved);
/** The worst first. A place outside the diff gets none: the summary has it. */
const notesOf = (report, source, diff) => [
    ...report.changes
        .filter((change) => change.direction !== 'narrower' && !change.onceMerged && !(0,listing/* isListed */.y)(change))
        .flatMap((change) => notesOfChange(change, report, diff)),
    ...report.findings
        .filter(({ introduced, level }) => introduced && level === 'error')
        .flatMap((finding) => notesOfFinding(finding, source, diff)),
];

// EXTERNAL MODULE: ./src/hosts/github/summary-comment.ts
var summary_comment = __webpack_require__(84631);
;// CONCATENATED MODULE: ./src/hosts/github/inline-review.ts







const MARKER_START = '<!-- agent-fence:';
const MOST_COMMENTS = 40;
const MOST_NOTES_IN_A_COMMENT = 8;
/** One comment for each line. Its marker names the line's text and topics, so it survives a push that only moves the line. */
function commentsOf(notes) {
    const repeats = new Map();
    return [...(0,collections/* groupBy */.$z)(notes, ({ at }) => at).values()].map((group) => {
        const { path, side, line, text } = group[0].at;
        const identity = (0,digest/* digest */.b)(path, side, text.trim().replace(/,$/, ''), (0,collections/* unique */.Am)(group.map(({ topic }) => topic)).sort());
        repeats.set(identity, (repeats.get(identity) ?? 0) + 1);
        const marker = `${MARKER_START}${identity}:${repeats.get(identity) ?? 1} -->`;
        const suggestion = group.find((note) => note.suggestion)?.suggestion;
        const texts = (0,collections/* unique */.Am)(group.map((note) => note.text)).slice(0, MOST_NOTES_IN_A_COMMENT);
        const body = `${marker}\n${texts.join('\n\n---\n\n')}${suggestion ? `\n\n${suggestion.block}` : ''}`;
        const range = suggestion && suggestion.firstLine < line ? { start_line: suggestion.firstLine, start_side: side } : {};
        return {
            marker,
            isApproved: group.every(({ approved }) => approved),
            comment: { path, side, line, body, ...range },
        };
    });
}
/** Posts what is new as one review, and clears our comments whose cause is gone unless someone replied. */
async function syncInlineReview(api, number, { report, source }, author) {
    const list = () => api.list('/pulls/{pull_number}/comments', { pull_number: number });
    const oursIn = (all) => all.filter((comment) => (0,summary_comment/* isOurs */.MU)(comment, MARKER_START, author) && comment.in_reply_to_id === undefined);
    const markerOf = ({ body = '' }) => body.split(/\r?\n/)[0];
    // A branch may require every conversation to be resolved, so a note goes once its cause is approved.
    const notes = hasNotes(report) ? commentsOf(notesOf(report, source, await readDiff(api, number))) : [];
    const wanted = notes.filter(({ isApproved }) => !isApproved);
    let existing = await list();
    const posted = new Set(oursIn(existing).map(markerOf));
    const comments = wanted
        .slice(0, MOST_COMMENTS)
        .filter(({ marker }) => !posted.has(marker))
        .map(({ comment }) => comment);
    if (comments.length > 0) {
        await api.write('POST', '/pulls/{pull_number}/reviews', {
            pull_number: number,
            commit_id: report.commits.head,
            event: 'COMMENT',
            body: INLINE_REVIEW_TEXT,
            comments,
        });
        // Another run may have posted the same at the same time.
        existing = await list();
    }
    const current = new Set(wanted.map(({ marker }) => marker));
    const answered = new Set(existing.map((comment) => comment.in_reply_to_id));
    for (const comment of oursIn(existing)) {
        const isFirstOfWanted = current.delete(markerOf(comment));
        if (!isFirstOfWanted && !answered.has(comment.id))
            await api
                .write('DELETE', '/pulls/comments/{comment_id}', { comment_id: comment.id })
                .catch((0,github_api/* ifRefused */.yR)(undefined, [404]));
    }
}


/***/ }),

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