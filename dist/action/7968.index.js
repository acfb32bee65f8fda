"use strict";
exports.id = 7968;
exports.ids = [7968];
exports.modules = {

/***/ 57968:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   choicesOf: () => (/* binding */ choicesOf),
/* harmony export */   parseRuleFile: () => (/* binding */ parseRuleFile)
/* harmony export */ });
/* harmony import */ var _syntax_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79057);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66267);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60400);
/* harmony import */ var _kit_note_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41898);
/* harmony import */ var _starlark_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92827);





const PARAMETERS = new Map([
    ['prefix_rule', ['pattern', 'decision', 'match', 'not_match', 'justification']],
    ['network_rule', ['host', 'protocol', 'decision', 'justification']],
    ['host_executable', ['name', 'paths']],
]);
const WORD = /#.*|(?:"(?:[^"\\]|\\[^])*"|'[^']*'|\\[^]|[^ \t\n"'\\])+|(["'\\])/g;
const QUOTED = /"((?:[^"\\]|\\[^])*)"|'([^']*)'|\\([^])/g;
const unquoted = (_, double, single, escaped) => double?.replace(/\\([$`"\\])/g, '$1') ?? single ?? escaped ?? '';
const isText = ({ value }) => typeof value === 'string';
const isWords = ({ items }) => items.length > 0 && items.every(isText);
/** An example is split at spaces and quotes alone. One that Codex cannot split has no words. */
function wordsOf(example) {
    if (!isText(example))
        return isWords(example) ? (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .texts */ .Te)(example) : [];
    const words = [...example.text.matchAll(WORD)].filter(([word]) => !word.startsWith('#'));
    return words.some(([, stray]) => stray) ? [] : words.map(([word]) => word.replace(QUOTED, unquoted));
}
/** The choices for each word of a rule. */
const choicesOf = (rule) => (rule.get('pattern')?.items ?? []).map((word) => (isText(word) ? [word.text] : (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .texts */ .Te)(word)));
function checkPrefixRule(rule) {
    const demand = (holds, node, mistake) => {
        if (!holds)
            throw new _starlark_js__WEBPACK_IMPORTED_MODULE_3__/* .Stop */ .VG((node ?? rule).start, mistake);
    };
    const [pattern, decision, reason] = ['pattern', 'decision', 'justification'].map((key) => rule.get(key));
    const words = pattern?.items ?? [];
    const isPattern = words.length > 0 && words.every((word) => isText(word) || isWords(word));
    demand(isPattern, pattern, '`pattern` must list words, or lists of words, and none of its lists may be empty');
    const isDecision = /^(allow|prompt|forbidden)$/.test(decision?.text ?? 'allow');
    demand(isDecision, decision, '`decision` must be `allow`, `prompt` or `forbidden`');
    demand(reason?.text.trim() !== '', reason, '`justification` must hold some text');
    const fits = (given) => choicesOf(rule).every((choices, at) => choices.some((one) => one === given[at]));
    for (const examples of rule.members.filter(({ name }) => name.endsWith('match'))) {
        demand(!isText(examples), examples, `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(examples.name)} must be a list`);
        for (const example of examples.items) {
            const [program, ...rest] = wordsOf(example);
            demand(program !== undefined, example, 'this example is no command');
            const isMatch = [program ?? '', program?.replace(/.*\//s, '') ?? ''].some((name) => fits([name, ...rest]));
            const mistake = `this example in ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(examples.name)} ${isMatch ? 'fits' : 'does not fit'} its rule`;
            demand(isMatch === (examples.name === 'match'), example, mistake);
        }
    }
}
function withNames(name, args) {
    const [call, parameters] = [_syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .Node */ .bP.object(args.file, args.start, args.end), PARAMETERS.get(name)];
    if (!parameters)
        throw new _starlark_js__WEBPACK_IMPORTED_MODULE_3__/* .Stop */ .VG(args.start);
    for (const arg of args.children) {
        const key = typeof arg.key === 'number' ? parameters[arg.key] : arg.key;
        if (key === undefined || !parameters.includes(key) || call.get(key))
            throw new _starlark_js__WEBPACK_IMPORTED_MODULE_3__/* .Stop */ .VG(arg.start, `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(name)} takes only ${parameters.map(_wording_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY).join(', ')}, each once`);
        call.add(arg, key);
    }
    if (name === 'prefix_rule')
        checkPrefixRule(call);
    return call;
}
const parseRuleFile = (file, tokens) => {
    const root = _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .Node */ .bP.object(file, 0, file.text.length);
    const document = { notation: _syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .NOTATION */ .H, file, root, error: undefined, laxity: undefined };
    try {
        const calls = new _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .Node */ .bP(file, [], 0, root.end);
        for (const { name, args } of (0,_starlark_js__WEBPACK_IMPORTED_MODULE_3__/* .callsIn */ .Tz)(file, tokens))
            calls.add(withNames(name, args));
        root.add(calls, 'calls');
    }
    catch (stop) {
        if (!(stop instanceof _starlark_js__WEBPACK_IMPORTED_MODULE_3__/* .Stop */ .VG))
            throw stop;
        const { start, mistake } = stop;
        if (mistake)
            return { ...document, error: { origin: file.origin(start, start + 1), reason: (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_4__/* .note */ .N)(mistake) } };
        root.add(new _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .Node */ .bP(file, '', start, start + 1), 'beyond');
    }
    return document;
};


/***/ }),

/***/ 92827:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Tz: () => (/* binding */ callsIn),
/* harmony export */   VG: () => (/* binding */ Stop),
/* harmony export */   gF: () => (/* binding */ tokensIn)
/* harmony export */ });
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77509);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66267);
// The part of Starlark that only states data: calls and constants whose values are strings and lists.


const STRING = String.raw `r?(?:"""(?:[^\\]|\\[^])*?"""|'''(?:[^\\]|\\[^])*?'''|"(?!"")(?:[^"\\\n]|\\[^])*"|'(?!'')(?:[^'\\\n]|\\[^])*')`;
const TOKEN = new RegExp(String.raw `${STRING}|#[^\r\n]*|\r?\n| +|\w+|[^]`, 'g');
const RESERVED = /^(and|as|assert|async|await|break|class|continue|def|del|elif|else|except|finally|for|from|global|if|import|in|is|lambda|load|nonlocal|not|or|pass|raise|return|try|while|with|yield|prefix_rule|network_rule|host_executable)$/;
const ESCAPES = { n: '\n', t: '\t', '\\': '\\', '"': '"', "'": "'" };
/** Where reading stops. With a `mistake`, Codex stops there too. Without, the text may be Starlark beyond the subset. */
class Stop extends Error {
    start;
    mistake;
    constructor(start, mistake) {
        super(mistake);
        this.start = start;
        this.mistake = mistake;
    }
}
/** Leaves out comments, spaces and line breaks inside brackets. An indentation stays, as a token. */
function tokensIn(source, tally) {
    const tokens = [];
    let depth = 0;
    for (const { 0: written, index: start } of source.matchAll(TOKEN)) {
        tally?.add(1);
        const text = written.replaceAll('\r\n', '\n');
        if (/^["']$/.test(text))
            throw new Stop(start, 'this string has no closing quote');
        if (/^[([{]$/.test(text))
            (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .enforce */ .FE)('nesting', ++depth);
        if (/^[)\]}]$/.test(text))
            depth--;
        if (text === '\n' && tokens.at(-1)?.text.startsWith(' '))
            tokens.pop();
        const startsLine = (tokens.at(-1)?.text ?? '\n') === '\n';
        const isBlank = text === '\n' ? depth > 0 || startsLine : text.startsWith(' ') && !startsLine;
        if (!isBlank && !text.startsWith('#'))
            tokens.push({ text, start });
    }
    while (/^[ \n]/.test(tokens.at(-1)?.text ?? ''))
        tokens.pop();
    return tokens;
}
function stringOf({ text, start }) {
    const [, raw, , body] = /^(r?)("""|'''|"|')([^]*)\2$/.exec(text) ?? [];
    return body?.replace(/\\([^])|\r/g, (escape, character) => {
        if (character === undefined || (raw ? /["'\n]/ : /[abfrvxuU\d\n]/).test(character))
            throw new Stop(start);
        return raw ? escape : (ESCAPES[character] ?? escape);
    });
}
/** The name of each call with its arguments, whose keys are their names or their places. */
function callsIn(file, tally) {
    const tokens = tokensIn(file.text, tally);
    const tab = tokens.find(({ text }) => text === '\t');
    if (tab)
        throw new Stop(tab.start, 'Starlark allows no tabs, so write spaces');
    if (file.text.startsWith('\uFEFF'))
        throw new Stop(0, 'Starlark allows no byte-order mark');
    const constants = new Map();
    let at = 0;
    const peek = (ahead = 0) => tokens[at + ahead] ?? { text: '\n', start: file.text.length };
    const takes = (text) => peek().text === text && ++at > 0;
    const takeName = (next) => /^[a-z_]\w*$/i.test(peek().text) && peek(1).text === next ? tokens[(at += 2) - 2]?.text : undefined;
    const fill = (node, closing, addItem) => {
        while (!takes(closing)) {
            if (at >= tokens.length)
                throw new Stop(node.start, `the closing ${closing} is missing`);
            addItem();
            if (takes(',') || peek().text === closing || at >= tokens.length)
                continue;
            const startsItem = /^["']/.test(peek().text) || (/^\w/.test(peek().text) && peek(1).text === '=');
            throw new Stop(peek().start, startsItem ? 'a comma is missing before this' : undefined);
        }
        node.end = peek(-1).start + 1;
        return node;
    };
    const copyOf = ({ value, start, end, items }, depth = 0) => {
        tally.add(1);
        (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .enforce */ .FE)('nesting', depth);
        const copy = new _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .Node */ .bP(file, Array.isArray(value) ? [] : value, start, end);
        for (const item of items)
            copy.add(copyOf(item, depth + 1));
        return copy;
    };
    const value = () => {
        const token = peek();
        at++;
        const [text, constant] = [stringOf(token), constants.get(token.text)];
        if (text !== undefined)
            return new _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .Node */ .bP(file, text, token.start, token.start + token.text.length);
        if (constant)
            return copyOf(constant);
        if (token.text !== '[')
            throw new Stop(token.start);
        const list = new _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .Node */ .bP(file, [], token.start, token.start);
        return fill(list, ']', () => list.add(value()));
    };
    const argumentsAt = (start) => {
        const args = _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .Node */ .bP.object(file, start);
        return fill(args, ')', () => {
            const name = takeName('=');
            if (name === undefined && typeof args.children.at(-1)?.key === 'string')
                throw new Stop(peek().start, 'an argument with no name follows one that has a name');
            args.add(value(), name);
        });
    };
    const calls = [];
    while (at < tokens.length) {
        const { start } = peek();
        const constant = takeName('=');
        const name = constant === undefined ? takeName('(') : undefined;
        // A constant may take the place of a function, and a keyword is no name.
        if (RESERVED.test(constant ?? ''))
            throw new Stop(start);
        if (peek().text.startsWith(' '))
            throw new Stop(start, 'this line is indented outside a block');
        if (name === undefined)
            constants.set(constant ?? '', value());
        else
            calls.push({ name, args: argumentsAt(start) });
        const hasSemicolon = takes(';');
        if (!takes('\n') && !hasSemicolon)
            throw new Stop(peek().start);
    }
    return calls;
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


/***/ })

};
;