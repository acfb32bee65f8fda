"use strict";
exports.id = 5971;
exports.ids = [5971];
exports.modules = {

/***/ 75971:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseEnvironment: () => (/* binding */ parseEnvironment),
/* harmony export */   parseSettings: () => (/* binding */ parseSettings)
/* harmony export */ });
/* harmony import */ var _syntax_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79057);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66267);
/* harmony import */ var _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(47573);



const STRING_OR_COMMENT = /("(?:[^"\\\n]|\\.)*")|\/\/.*|\/\*[^]*?\*\//g;
/** JSON with comments, in which a trailing comma is still an error. */
const parseSettings = (file, tokens) => {
    const document = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .q)(file, tokens);
    if (document.error ?? !document.laxity)
        return document;
    const bare = file.text.replace(STRING_OR_COMMENT, (comment, text) => text ?? comment.replace(/./g, ' '));
    return { ...document, error: (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .q)(new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_2__/* .SourceFile */ .s(file.path, bare), tokens).laxity };
};
const VARIABLE = /^[^\S\r\n]*(?:export[ \t]+)?([\w.-]+)(?:\s*=[ \t]*|:\s)(?:\s*(["'`])((?:\\\2|(?!\2)[^])*)\2[ \t]*(?=#|$)|([^#\r\n]*))/gm;
/** A dotenv file, as an object. A line that sets nothing is skipped. */
const parseEnvironment = (file, tokens) => {
    const root = _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .Node */ .bP.object(file, 0, file.text.length);
    for (const { 0: line, 1: name = '', 3: quoted, 4: bare = '', index } of file.text.matchAll(VARIABLE))
        root.add(new _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .Node */ .bP(file, quoted ?? bare.trim(), index, index + line.length), name);
    return { ...(0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .q)(new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_2__/* .SourceFile */ .s(file.path, '{}'), tokens), file, root };
};


/***/ })

};
;