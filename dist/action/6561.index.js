"use strict";
exports.id = 6561;
exports.ids = [6561];
exports.modules = {

/***/ 79363:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ entryFor)
/* harmony export */ });
/* unused harmony export entriesFor */
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4832);
/* harmony import */ var _secrets_masking_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4661);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27173);
/* harmony import */ var _form_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4765);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18628);
/* harmony import */ var _urls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66671);
// The entry that would approve a server. It holds no secret.






const unlessEmpty = (key, items) => items.length > 0 ? { [key]: items } : {};
/** A switch, or one reference with no default. Any other value may be a secret. */
const SHOWN_VALUE = /^(true|false|((Bearer|Basic|[Tt]oken) )?(\$\{(input:)?[\w-]+\}|\$\{\{ *\w+\.\w+ *\}\}))$/;
/** The value is required wherever it can be shown and says more than the name does. */
function itemFor(kind, setting) {
    const value = (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .inOneSpelling */ .Md)(setting.value);
    const isOwnVariable = kind === 'env' && !(0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .isFixedText */ .O5)(value) && (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .nameAllows */ .Sk)(kind, setting);
    const isRequired = SHOWN_VALUE.test(value) && !isOwnVariable && !setting.staysOutside;
    return isRequired ? `${setting.name}=${value}` : setting.name;
}
function listFor(kind, settings) {
    const isListable = (setting) => /^[\w.-]+$/.test(setting.name) && (0,_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .allowsSettings */ .Uk)(kind, [itemFor(kind, setting)], [setting]);
    const odd = settings.find((setting) => !isListable(setting));
    if (odd)
        return { why: 'setting', name: odd.name };
    return unlessEmpty(kind, (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .unique */ .Am)(settings.map((setting) => itemFor(kind, setting))).sort());
}
function entryOfPackage({ registry, name, version, options, args }) {
    const words = [...options, name, ...args];
    if ((0,_secrets_masking_js__WEBPACK_IMPORTED_MODULE_0__/* .redactWords */ .X7)(words).some((word, at) => word !== words[at]) || (0,_secrets_masking_js__WEBPACK_IMPORTED_MODULE_0__/* .redactName */ .bq)(version) !== version)
        return { why: 'secret' };
    return {
        package: name,
        ...(registry !== 'npm' && { registry }),
        versions: version,
        ...unlessEmpty('options', options),
        ...unlessEmpty('args', args),
    };
}
/** `**` stands for the URL from the part that may be a secret. */
function entryOfUrl(url, address) {
    const starts = (0,_secrets_masking_js__WEBPACK_IMPORTED_MODULE_0__/* .hiddenSpans */ .Eq)(url).map(([start]) => start);
    if (starts.length === 0)
        return { url };
    const shown = url.slice(0, Math.min(...starts));
    const open = `${shown.includes('?') ? shown.replace(/\/?\?.*/, '') : shown.replace(/\/[^/]*$/, '')}/**`;
    const glob = (0,_urls_js__WEBPACK_IMPORTED_MODULE_4__/* .globIn */ .wh)(open);
    return glob && (0,_urls_js__WEBPACK_IMPORTED_MODULE_4__/* .coversAddress */ .x1)(glob, address) ? { url: open } : { why: 'secret' };
}
/** The narrowest entry that a server fits, or what stands in the way of one. */
function entryFor(server) {
    const form = (0,_form_js__WEBPACK_IMPORTED_MODULE_2__/* .formOf */ .QU)(server);
    if ((0,_form_js__WEBPACK_IMPORTED_MODULE_2__/* .isObstacle */ .em)(form))
        return form;
    const { source, variables, headers, scopes } = form;
    const parts = [
        'url' in source ? entryOfUrl(source.url, source.address) : entryOfPackage(source),
        listFor('env', variables),
        listFor('headers', headers),
        unlessEmpty('scopes', scopes),
    ];
    const names = [...variables, ...headers].map(({ name, value }) => (SHOWN_VALUE.test(value) ? [name, value] : [name]));
    if ([...names.flat(), ...scopes].flatMap((text) => text.split(' ')).some((word) => (0,_secrets_masking_js__WEBPACK_IMPORTED_MODULE_0__/* .redactName */ .bq)(word) !== word))
        return { why: 'secret' };
    return parts.find(_form_js__WEBPACK_IMPORTED_MODULE_2__/* .isObstacle */ .em) ?? Object.assign({}, ...parts);
}
/** A list that approves those of the servers which can be approved. `mergeEntries` joins several such lists. */
const entriesFor = (servers) => mergeEntries(servers.map(entryFor).flatMap((item) => (isObstacle(item) ? [] : item)));


/***/ }),

/***/ 36561:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   unlistedAmong: () => (/* binding */ unlistedAmong)
/* harmony export */ });
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _compare_commands_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79505);
/* harmony import */ var _compare_upkeep_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26054);
/* harmony import */ var _policy_servers_entry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27173);
/* harmony import */ var _policy_servers_fit_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52454);
/* harmony import */ var _policy_servers_form_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4765);
/* harmony import */ var _policy_servers_suggest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79363);







const unlistedAmong = (approved) => (server) => {
    if ((0,_policy_servers_fit_js__WEBPACK_IMPORTED_MODULE_4__/* .entriesFitting */ .uP)(approved, server).length > 0)
        return undefined;
    const wanted = (0,_policy_servers_suggest_js__WEBPACK_IMPORTED_MODULE_6__/* .entryFor */ .c)(server);
    return {
        key: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)((0,_compare_commands_js__WEBPACK_IMPORTED_MODULE_1__/* .programKey */ .c2)((0,_compare_upkeep_js__WEBPACK_IMPORTED_MODULE_2__/* .essenceOf */ .Wy)(server))),
        remedy: (0,_policy_servers_form_js__WEBPACK_IMPORTED_MODULE_5__/* .isObstacle */ .em)(wanted) ? { kind: 'server-obstacle', ...wanted } : (0,_policy_servers_entry_js__WEBPACK_IMPORTED_MODULE_3__/* .entryText */ .u0)(wanted),
    };
};


/***/ })

};
;