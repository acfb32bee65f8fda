"use strict";
exports.id = 9527;
exports.ids = [9527];
exports.modules = {

/***/ 59527:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hasPlainLine: () => (/* binding */ hasPlainLine)
/* harmony export */ });
/* harmony import */ var mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83825);

/** A comment or a tag. One that is left open runs to the end. */
const HTML_TOKEN = /<!--.*?(?<commentEnd>-->|$)|<(?<slash>\/?)(?<name>[a-z][^\s/>]*)(?:"[^"]*"?|'[^']*'?|[^"'>])*(?<tagEnd>>|$)/gis;
/** The elements that GitHub renders round other text, or drops with their content. It ignores other tags, as in `List<T>`. */
const ENCLOSING_ELEMENTS = new Set(`a abbr b bdo blockquote caption cite code dd del details dfn div dl dt em figcaption figure h1 h2 h3 h4 h5 h6 h7 h8 i ins
  kbd li mark ol p picture pre q rp rt ruby s samp small span strike strong sub summary sup table tbody td tfoot th thead
  time tr tt ul var iframe math noembed noframes noscript plaintext script style svg template textarea title xmp`.split(/\s+/));
/** Markdown goes on inside HTML after an empty line, so a top-level paragraph can still be shown as a quote, or hidden. */
function leavesOpen(html) {
    const open = [];
    for (const { groups = {} } of html.matchAll(HTML_TOKEN)) {
        if (!groups.commentEnd && !groups.tagEnd)
            return true;
        const name = groups.name?.toLowerCase() ?? '';
        if (!ENCLOSING_ELEMENTS.has(name))
            continue;
        if (!groups.slash)
            open.push(name);
        else if (open.at(-1) === name)
            open.pop();
    }
    return open.length > 0;
}
/** Each piece of text directly in a top-level paragraph, with all the HTML that comes before it. */
function* paragraphTexts(root) {
    const topLevel = new Set(root.children.flatMap((node) => (node.type === 'paragraph' ? node.children : [])));
    let htmlBefore = '';
    // Quotes can nest deeper than the call stack.
    const pending = [root];
    for (let node; (node = pending.pop());) {
        if (node.type === 'html')
            htmlBefore += node.value;
        if (node.type === 'text' && topLevel.has(node))
            yield { text: node, htmlBefore };
        if ('children' in node)
            pending.push(...node.children.toReversed());
    }
}
/** Whether a whole line of some Markdown is plain text of a top-level paragraph: not code, a quote, a list or HTML. */
function hasPlainLine(markdown, line) {
    const lines = markdown.split(/\r\n?|\n/);
    const isAt = ({ value, position }) => value.split(/\r\n?|\n/).some((shown, index) => {
        const written = position && lines[position.start.line - 1 + index];
        return shown === line && written?.trim() === line;
    });
    return [...paragraphTexts((0,mdast_util_from_markdown__WEBPACK_IMPORTED_MODULE_0__/* .fromMarkdown */ .Y)(markdown))].some(({ text, htmlBefore }) => isAt(text) && !leavesOpen(htmlBefore));
}


/***/ })

};
;