"use strict";
exports.id = 8931;
exports.ids = [8931];
exports.modules = {

/***/ 48931:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   serverWeakenings: () => (/* binding */ serverWeakenings)
/* harmony export */ });
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(27173);
/* harmony import */ var _fit_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52454);
/* harmony import */ var _list_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91433);



/** `fallback` is the list that holds for a policy with none. */
function serverWeakenings(before, after, fallback) {
    const [old = [], current = []] = [before, after].map((policy) => (0,_list_js__WEBPACK_IMPORTED_MODULE_2__/* .approvedUnder */ .g)(policy, fallback));
    const places = { now: after.places.servers, then: before.places.servers };
    const opened = before.servers?.others === 'refuse' && after.servers?.others !== 'refuse'
        ? [{ fact: { kind: 'refuses-no-server' }, ...places }]
        : [];
    const added = current.filter((entry) => !(0,_fit_js__WEBPACK_IMPORTED_MODULE_1__/* .coversEntry */ .TS)(old, entry));
    if (!after.servers && added.length > 0)
        return [...opened, { fact: { kind: 'drops-server-list' }, ...places }];
    return [
        ...opened,
        ...added.map((now) => ({
            fact: { kind: 'approves-server', entry: (0,_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOfEntry */ .iU)(now) },
            now,
            content: (0,_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .entryText */ .u0)(now),
        })),
    ];
}


/***/ })

};
;