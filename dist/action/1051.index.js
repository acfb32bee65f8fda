"use strict";
exports.id = 1051;
exports.ids = [1051];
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


/***/ }),

/***/ 453:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ packageRunBy),
/* harmony export */   Y: () => (/* binding */ isExactVersion)
/* harmony export */ });
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76533);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17549);


const REGISTRIES = {
    npm: {
        naming: ['-p', '--package'],
        valued: /^(--registry|--prefix|--cache|-c|--call)$/,
        spec: /^((?:@[\w.-]+\/)?\w[\w.-]*)(?:@([\w.^~<>=*+-]+))?$/,
        // npm takes `1.2.3.4` for a tag, and `1.2.3-a.tgz` for a file.
        exact: /^v?\d+\.\d+\.\d+([-+][\w.-]+)?(?<!\.(tgz|tar|tar.gz))$/i,
        pin: '@1.2.3',
    },
    python: {
        naming: ['--from', '--spec'],
        valued: /^(--python|-p|--with|--index(-url)?|--extra-index-url|--default-index|--directory|--env-file)$/,
        spec: /^(\w[\w.-]*(?:\[[\w,-]+\])?)(?:(?:@|==|(?=[<>~]))([\w.<>=~,*+-]+))?$/,
        exact: /^\d+(\.\d+)+[\w.+-]*$/,
        pin: '@1.2.3',
    },
    image: {
        naming: [],
        valued: /^(-[evpwuml]|--(env|env-file|volume|mount|publish|name|network|net|workdir|user|entrypoint|platform|pull|label|add-host|memory|cpus|cap-add|cap-drop|security-opt))$/,
        spec: /^([\w][\w./-]*(?::\d+\/[\w./-]+)?)(?:[:@]([\w.-]+(?:@sha256)?(?::[\da-f]{64})?))?$/,
        exact: /sha256:[\da-f]{64}$|^v?\d+\.\d+\.\d+([-+.][\w.-]+)?$/,
        pin: ':1.2.3',
    },
};
const isExactVersion = (registry, version) => REGISTRIES[registry].exact.test(version);
/** The first package runner among the wrappers and the program, and where its arguments start. */
function runnerIn(words) {
    const program = (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .programIn */ .Wm)(words);
    // After `cmd /c`, or an option that is not known, any later word may be the program.
    const last = program.isSure && (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .baseProgram */ .yw)(words[program.index]) !== 'cmd' ? program.index : words.length;
    for (let index = 0; index <= last; index++) {
        const command = (0,_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .commandAt */ .N1)(words, index);
        if (command?.registry)
            return { registry: command.registry, start: index + 1 + command.subcommand.length };
    }
    return undefined;
}
function findPackage(words, start, { naming, valued }) {
    const options = [];
    let index = start;
    for (;;) {
        const word = words[index] ?? '';
        const namer = naming.find((option) => word === option || word.startsWith(`${option}=`));
        if (namer)
            return { index: word === namer ? index + 1 : index, options: [...options, [namer]] };
        if (!word.startsWith('-'))
            return { index, options };
        const length = valued.test(word) || (0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isSecretName */ .eh)(word) ? 2 : 1;
        options.push(words.slice(index, index + length));
        index += length;
    }
}
/** The package behind `npx`, `uvx`, `docker run` and the like. */
function packageRunBy(words) {
    const runner = runnerIn(words);
    if (!runner)
        return undefined;
    const registry = REGISTRIES[runner.registry];
    const { index, options } = findPackage(words, runner.start, registry);
    const [, name, version = ''] = registry.spec.exec(words[index]?.replace(/^--\w+=/, '') ?? '') ?? [];
    if (name === undefined)
        return undefined;
    return {
        index,
        runner: words.slice(0, runner.start),
        options,
        registry: runner.registry,
        name,
        version: version === 'latest' ? '' : version,
        pinned: registry.exact.test(version),
        example: name + registry.pin,
    };
}


/***/ })

};
;