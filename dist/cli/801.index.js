export const id = 801;
export const ids = [801];
export const modules = {

/***/ 6406:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HW: () => (/* binding */ mayOverwrite),
/* harmony export */   b4: () => (/* binding */ isInteractive),
/* harmony export */   oy: () => (/* binding */ answerTo)
/* harmony export */ });
/* harmony import */ var _clack_prompts__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6170);
/* harmony import */ var _core_common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5173);


const isInteractive = process.stdin.isTTY && process.stdout.isTTY;
/** The answer to a prompt. Ctrl-C ends the command. */
async function answerTo(prompt) {
    const answer = await prompt;
    if ((0,_clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .isCancel */ .FZ)(answer))
        throw new _core_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('Cancelled.');
    return answer;
}
/** A file is replaced only by `--force`, or by a yes on a terminal. */
async function mayOverwrite(name, force = false) {
    return (force ||
        (isInteractive &&
            (await answerTo((0,_clack_prompts__WEBPACK_IMPORTED_MODULE_0__/* .confirm */ .lJ)({ message: `${name} already exists. Replace it?`, initialValue: false })))));
}


/***/ }),

/***/ 2936:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M9: () => (/* binding */ write),
/* harmony export */   Xd: () => (/* binding */ agentTemplates),
/* harmony export */   Xy: () => (/* binding */ editPolicy),
/* harmony export */   qC: () => (/* binding */ readIfThere),
/* harmony export */   xV: () => (/* binding */ readTemplate)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3136);
/* harmony import */ var _policy_team_policy_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3359);




/** The bundle lies in `dist/cli`, two folders below the package's root. */
const templatePath = (name) => node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url)), '../../templates', name);
const readTemplate = (name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(templatePath(name), 'utf8');
const agentTemplates = () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(templatePath('agents'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => node_path__WEBPACK_IMPORTED_MODULE_1__.basename(name, '.md'));
function readIfThere(root, name) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(root, name);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(file) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file, 'utf8') : undefined;
}
function write(root, name, text) {
    const file = node_path__WEBPACK_IMPORTED_MODULE_1__.resolve(root, name);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(file, text);
}
function editPolicy(root, edit) {
    write(root, _policy_team_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .POLICY_PATH */ .l$, edit(readIfThere(root, _policy_team_policy_js__WEBPACK_IMPORTED_MODULE_3__/* .POLICY_PATH */ .l$) ?? readTemplate('policy.yml')));
}


/***/ }),

/***/ 4801:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   initCommand: () => (/* binding */ initCommand)
/* harmony export */ });
/* harmony import */ var _policy_team_policy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3359);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6559);
/* harmony import */ var _ask_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6406);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2936);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(177);





const FILES = {
    '.github/workflows/agent-fence.yml': 'workflow.yml',
    [_policy_team_policy_js__WEBPACK_IMPORTED_MODULE_0__/* .POLICY_PATH */ .l$]: 'policy.yml',
    '.kiro/settings/sandbox.json': 'sandbox.json',
    '.kiroignore': 'kiroignore',
};
async function initCommand({ force }) {
    const { root } = await _git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .GitRepository */ .x.open(process.cwd());
    for (const [name, template] of Object.entries(FILES)) {
        const [existing, text] = [(0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readIfThere */ .qC)(root, name), (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readTemplate */ .xV)(template)];
        if (existing === text)
            (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .print */ .yy)(`${(0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .paint */ .nI)('dim', 'same ')}  ${name}`);
        else if (existing === undefined || (await (0,_ask_js__WEBPACK_IMPORTED_MODULE_2__/* .mayOverwrite */ .HW)(name, force))) {
            (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .write */ .M9)(root, name, text);
            (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .print */ .yy)(`${(0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .paint */ .nI)('green', 'wrote')}  ${name}`);
        }
        else
            (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .print */ .yy)(`${(0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .paint */ .nI)('yellow', 'kept ')}  ${name} (--force replaces it)`);
    }
    (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .print */ .yy)('\nCommit these files. Then `agent-fence new` adds an agent, and `agent-fence check` looks at those that you have.');
    return _output_js__WEBPACK_IMPORTED_MODULE_4__/* .EXIT */ .dc.passed;
}


/***/ })

};
