"use strict";
exports.id = 2764;
exports.ids = [2764];
exports.modules = {

/***/ 12764:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pathTest: () => (/* binding */ pathTest)
/* harmony export */ });
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76553);
/* harmony import */ var _patterns_store_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80365);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(973);



/** Tells the paths that some of the policy's globs cover. */
function pathTest(entries) {
    const language = (0,_globs_js__WEBPACK_IMPORTED_MODULE_2__.repositoryPaths)(new _patterns_store_js__WEBPACK_IMPORTED_MODULE_1__.Store(), ...entries.map(({ glob }) => glob));
    return (path) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_0__/* .contains */ .gR)(language, path);
}


/***/ })

};
;