"use strict";
exports.id = 2137;
exports.ids = [2137];
exports.modules = {

/***/ 86629:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ actionNameOf),
/* harmony export */   i: () => (/* binding */ withoutRef)
/* harmony export */ });
/** What a step `uses`, without the release after `@`. */
const withoutRef = (uses) => uses.replace(/@.*/s, '');
/** The same in lower case, and without the tag of an image. */
const actionNameOf = (uses) => withoutRef(uses)
    .replace(/(?<=^docker:\/\/.*):[^:/]*$/s, '')
    .toLowerCase();


/***/ }),

/***/ 49276:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FF: () => (/* binding */ runsAfterFailure),
/* harmony export */   T9: () => (/* binding */ asksWho),
/* harmony export */   zB: () => (/* binding */ parseCondition)
/* harmony export */ });
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _expression_parser_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16742);
// Reads an `if` into a tree.


const NO_SOURCE = { version: undefined, isImpersonal: false };
/** Contexts whose values the workflow itself works out. */
const COMPUTED_CONTEXTS = ['steps', 'needs', 'env'];
const NAMES_WHO = /author_association|\.(triggering_)?actor\b|\.login\b|permission|authori[sz]ed|is[-_]?(member|maintainer|collaborator|allowed)|\.labels?\b|head(\.|_)repo|\.merged\b/;
const NAMES_ONE_PERSON_OR_LABEL = /actor|login|label/;
/** `!= true` and `!= 'NONE'` let few through. Any other `!=` lets nearly everyone through. */
function excludesFew(part) {
    if (part.kind === 'literal')
        return part.text.toLowerCase().includes('[bot]');
    if (part.kind !== 'operation' || part.name !== '!=')
        return false;
    const [, right] = part.operands;
    return right?.kind !== 'literal' || right.text.toLowerCase() !== (right.isString ? 'none' : 'true');
}
/** A guess from the names that an expression reads. A string counts only beside a computed value, as in `== 'authorized'`. */
function asksWho(expression) {
    const parts = (0,_expression_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(expression);
    const references = (0,_expression_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .referencesIn */ .ii)(expression);
    const names = references.map((path) => path.join('.'));
    if (references.some(([context = '']) => COMPUTED_CONTEXTS.includes(context)))
        names.push(...parts.flatMap((part) => (part.kind === 'literal' ? part.text.toLowerCase() : [])));
    const isNegated = expression.kind === 'operation' && expression.name === '!';
    if (isNegated && names.some((name) => NAMES_ONE_PERSON_OR_LABEL.test(name)))
        return false;
    return names.some((name) => NAMES_WHO.test(name)) && !parts.some(excludesFew);
}
function eventNamedBy(expression) {
    if (expression.kind !== 'operation' || expression.name !== '==')
        return undefined;
    const [left, right] = expression.operands;
    const isEventName = left?.kind === 'reference' && left.path.join('.') === 'github.event_name';
    return isEventName && right?.kind === 'literal' && right.isString ? right.text.toLowerCase() : undefined;
}
/** These add to when a step runs, and keep nobody out. */
function isStatusCheck(expression) {
    return ['always()', 'success()', '!cancelled()'].includes((0,_expression_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .spellingOf */ .k2)(expression));
}
function conditionOf(expression, sourceOf) {
    if (expression.kind === 'operation' && ['&&', '||'].includes(expression.name)) {
        const items = expression.operands.map((operand) => conditionOf(operand, sourceOf));
        return { kind: expression.name === '&&' ? 'all' : 'any', items };
    }
    if (expression.kind === 'literal' && !expression.isString && ['true', 'false'].includes(expression.text))
        return { kind: 'constant', value: expression.text === 'true' };
    if (isStatusCheck(expression))
        return { kind: 'constant', value: true };
    const event = eventNamedBy(expression);
    if (event !== undefined)
        return { kind: 'event', name: event };
    const sources = (0,_expression_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .referencesIn */ .ii)(expression).map((path) => sourceOf(path));
    const isAboutWho = asksWho(expression);
    return {
        kind: 'expression',
        expression,
        sources: sources.flatMap(({ version }) => version ?? []),
        asksWho: isAboutWho,
        // With no value to read, it may be a way to write `false`.
        isImpersonal: !isAboutWho && sources.length > 0 && sources.every(({ isImpersonal }) => isImpersonal),
    };
}
/** One that does not parse keeps nobody out, and holds only as long as nothing that it could read changes. */
function parseCondition(source, sourceOf = () => NO_SOURCE) {
    const [first] = (0,_expression_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .placeholdersIn */ .Qf)(source);
    // Text around `${{ }}`, even a line break, makes the whole a string, which is always true.
    if (first && first.text !== source)
        return { kind: 'constant', value: true };
    const expression = first ? first.expression : (0,_expression_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .parseExpression */ .YK)(source);
    if (!expression)
        return { kind: 'unparsed', identity: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(source, sourceOf().version), asksWho: false };
    return conditionOf(expression, sourceOf);
}
const STATUS_FUNCTIONS = ['always', 'cancelled', 'failure'];
/** Whether an `if` may let a job run although one that it waits for failed or was skipped. */
function runsAfterFailure(source) {
    if (source.trim() === '')
        return false;
    const placeholders = (0,_expression_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .placeholdersIn */ .Qf)(source);
    const expressions = placeholders.length > 0 ? placeholders.map((it) => it.expression) : [(0,_expression_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .parseExpression */ .YK)(source)];
    const asksStatus = (part) => part.kind === 'operation' && STATUS_FUNCTIONS.includes(part.name);
    return expressions.some((expression) => !expression || (0,_expression_parser_js__WEBPACK_IMPORTED_MODULE_1__/* .partsOf */ .CI)(expression).some(asksStatus));
}


/***/ }),

/***/ 13719:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   sH: () => (/* binding */ inputsThatCount),
/* harmony export */   ws: () => (/* binding */ mayRestrict),
/* harmony export */   yZ: () => (/* binding */ EVERY_PERMISSION)
/* harmony export */ });
/* harmony import */ var _harmless_packages_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77591);
// What is known of common actions: which of their inputs can hand a later step more.

const EVERY_INPUT = /^/;
/** Stands for all the permissions of an app, which its token has unless some are listed. */
const EVERY_PERMISSION = 'permission-*';
const KNOWN_ACTIONS = [
    {
        name: /^actions\/checkout$/,
        harmless: /^(fetch-(depth|tags)|lfs|clean|show-progress|filter|set-safe-directory)$/,
        defaults: () => [['persist-credentials', 'true']],
    },
    {
        name: /^actions\/create-github-app-token$/,
        harmless: /^$/,
        defaults: (inputs) => [...inputs.keys()].some((name) => name.startsWith('permission-')) ? [] : [[EVERY_PERMISSION, 'write']],
    },
    {
        name: /^(actions\/setup-(node|python|go|java|dotnet)|ruby\/setup-ruby|pnpm\/action-setup|oven-sh\/setup-bun|denoland\/setup-deno|astral-sh\/setup-uv|dtolnay\/rust-toolchain|actions-rust-lang\/setup-rust-toolchain|gradle\/actions\/setup-gradle|shivammathur\/setup-php|erlef\/setup-beam|subosito\/flutter-action|dart-lang\/setup-dart|snok\/install-poetry|taiki-e\/install-action|hashicorp\/setup-terraform)$/,
        harmless: /version|cache|^(distribution|architecture|check-latest|toolchain|components|targets?|channel|sdk|package_json_file|working-directory|extensions|coverage|terraform_wrapper)$/,
    },
    { name: /^actions\/cache(\/(restore|save))?$/, harmless: /^(?!path$)/ },
    { name: /^(swatinem\/rust-cache|mozilla-actions\/sccache-action|actions\/upload-artifact)$/, harmless: EVERY_INPUT },
    { name: /^(dorny\/paths-filter|tj-actions\/changed-files)$/, harmless: EVERY_INPUT },
    {
        name: /^(peter-evans\/(find|create-or-update)-comment|marocchino\/sticky-pull-request-comment)$/,
        harmless: EVERY_INPUT,
    },
    // Its command is compared as that of a `run` step is.
    { name: /^nick-(fields|invision)\/retry$/, harmless: EVERY_INPUT },
    { name: /^actions\/github-script$/, harmless: /^(debug|result-encoding|retries|retry-exempt-status-codes)$/ },
];
/** All that a script of `actions/github-script` can reach the runner by, and the calls that make a token. */
const SCRIPT_REACHES_RUNNER = /\b(require|__original_require__|import|exec|io|process|eval|Function|constructor|global(This)?|fetch|exportVariable|addPath|auth)\b|token|secret|\\u|\bcore\b(?!\.\w)/i;
const CACHE_FOLDER = /(^|\/)\.(cache|npm|pnpm-store|yarn|bun|venv|cargo|rustup|gradle|m2|nuget|next|turbo|tox|\w+_cache)(?=\/|$)/g;
/** These hold packages and nothing else, unlike `~/.cargo` or `~/.m2`. */
const PACKAGE_STORE = /^~\/\.(npm|pnpm-store)\/?$/;
/** A cache of a home folder or of another hidden one may bring back credentials or settings. */
const isPlainCache = (paths) => paths
    .split('\n')
    .every((path) => PACKAGE_STORE.test(path.trim()) ||
    !/(^|\/)\.[\w.]|^(~|\.|\/[^/]*|\/home\/\w+)\/?$|credentials/.test(path.trim().replace(CACHE_FOLDER, '')));
const unknownToolsIn = (list) => (0,_harmless_packages_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownAmong */ .T)('rust', list.split(/[\s,]+/).filter(Boolean))
    .map(({ name }) => name)
    .sort()
    .join(',');
function inputsThatCount(name, given) {
    const written = new Map([...given].map(([key, value]) => [key.toLowerCase(), value.trim()]));
    const known = KNOWN_ACTIONS.find((action) => action.name.test(name));
    if (!known)
        return { inputs: written, isKnown: false };
    if (name === 'actions/github-script' && !SCRIPT_REACHES_RUNNER.test(written.get('script') ?? ''))
        return { inputs: new Map(), isKnown: true };
    const tools = written.get('tool');
    if (name === 'taiki-e/install-action' && tools)
        written.set('tool', unknownToolsIn(tools));
    const handsNothing = (key, value) => known.harmless.test(key) ||
        (key === 'persist-credentials' && /^false$/i.test(value)) ||
        (key === 'run_install' && /^(true|false|null|recursive)$/.test(value)) ||
        (key === 'path' && name.startsWith('actions/cache') && isPlainCache(value));
    const inputs = new Map([...(known.defaults?.(written) ?? []), ...[...written].filter(([, value]) => value !== '')]);
    return { inputs: new Map([...inputs].filter(([key, value]) => !handsNothing(key, value))), isKnown: true };
}
/** Whether an action may be there to take something away, so that a job hands more without it. */
const mayRestrict = (name) => /harden|firewall|egress|bullfrog|sandbox|logout|clean/.test(name);


/***/ }),

/***/ 77591:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ unknownAmong),
/* harmony export */   z: () => (/* binding */ unknownPackagesOf)
/* harmony export */ });
/* harmony import */ var _shell_options_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(400);
/* harmony import */ var _shell_programs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17549);
// The packages that a command installs by name. Each runs a stranger's code beside the job's secrets, and stays for a later run.


const among = (names) => {
    const known = (0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(names);
    return (name) => known.has(name);
};
const isUsualProgram = among(`
  bash bc build-essential bubblewrap ca-certificates clang cmake coreutils curl fd-find g++ gcc gettext gh git git-lfs
  gnupg jq make ninja-build nodejs npm pkg-config protobuf-compiler python3 python3-pip python3-venv ripgrep shellcheck
  socat sqlite3 tar tree unzip wget xz-utils yq zip zstd`);
const REGISTRIES = {
    npm: {
        installer: /^((npm|pnpm|yarn|bun) (install|i|add)|corepack (prepare|install))(?= )/,
        valued: {
            npm: /^(-w|--(prefix|workspace|omit|include|loglevel))$/,
            pnpm: /^(-[CF]|--(dir|filter|loglevel))$/,
            yarn: /^--(cwd|network-timeout)$/,
            bun: /^--(cwd|filter)$/,
        },
        local: /^\.$/,
        known: among('npm pnpm yarn bun corepack typescript tsx eslint prettier @biomejs/biome jest vitest playwright'),
    },
    python: {
        installer: /^((python -m |uv )?pip|pipx|uv tool) install(?= )/,
        valued: /^(-[cpr]|--(requirements?|constraints?|python|group|extra))$/,
        local: /^\.|\//,
        known: among('pip setuptools wheel build uv pipx poetry tox ruff black isort flake8 pylint mypy pytest pytest-cov coverage'),
    },
    system: {
        installer: /^((apt-get|apt)( -\w+)* install|apk add|brew install)(?= )/,
        // A library's headers start nothing.
        known: (name) => isUsualProgram(name) || /^lib[\w.+-]+-dev$/.test(name),
    },
    rust: {
        installer: /^cargo install(?= )/,
        valued: /^--(version|features|path|bin)$/,
        known: among('cargo-audit cargo-deny cargo-llvm-cov cargo-nextest nextest just ripgrep'),
    },
    go: {
        installer: /^go install(?= )/,
        valued: /^-(tags|ldflags)$/,
        local: /^\./,
        known: (name) => name.startsWith('golang.org/x/'),
    },
    ruby: { installer: /^gem install(?= )/, valued: /^(-v|--version)$/, known: among('bundler rake rubocop') },
};
const NO_OPTION = /(?!)/;
const NAMES_PYTHON_PACKAGE = /^--(with|from|spec|preinstall)$/;
const VERSION = /(?<=.)(@[\w.^~<>=*+-]+|[=<>~!][\w.*,<>=~!+-]+)$/;
/** Those among some packages that are not known to be harmless. */
function unknownAmong(registry, written) {
    const { local, known } = REGISTRIES[registry];
    return written
        .filter((word) => !local?.test(word) || word.includes(':'))
        .map((word) => word.replace(VERSION, '').toLowerCase())
        .filter((name) => !known(name))
        .map((name) => ({ registry, name }));
}
/** What a runner fetches beside its program or in its place, as by `npx -p NAME eslint`. */
function fetchedByRunner(command, index) {
    const runner = command.slice(0, index);
    const registry = runner.some((_, at) => (0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .commandAt */ .N1)(runner, at)?.registry === 'npm') ? 'npm' : 'python';
    const named = (0,_shell_options_js__WEBPACK_IMPORTED_MODULE_1__/* .valuesOf */ .sm)(runner, registry === 'npm' ? /^(-p|--package)$/ : NAMES_PYTHON_PACKAGE);
    const aliased = command.slice(index, index + 1).filter((word) => word.replace(VERSION, '').includes('@'));
    return unknownAmong(registry, [...named, ...aliased]);
}
/** The packages that a command names and that are not known to be harmless. Those that the project's own files list are not among them. */
function unknownPackagesOf(command) {
    const { index } = (0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .programIn */ .Wm)(command);
    const words = [(0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .baseProgram */ .yw)(command[index]), ...command.slice(index + 1)];
    const installed = Object.keys(REGISTRIES).flatMap((registry) => {
        const { installer, valued } = REGISTRIES[registry];
        const verb = installer.exec(words.join(' '))?.[0];
        if (verb === undefined)
            return [];
        const args = words.slice(verb.split(' ').length);
        const option = (valued instanceof RegExp ? valued : valued?.[words[0] ?? '']) ?? NO_OPTION;
        return unknownAmong(registry, [...(0,_shell_options_js__WEBPACK_IMPORTED_MODULE_1__/* .operandsOf */ .ep)(args, option), ...(0,_shell_options_js__WEBPACK_IMPORTED_MODULE_1__/* .valuesOf */ .sm)(args, NAMES_PYTHON_PACKAGE)]);
    });
    return [...fetchedByRunner(command, index), ...installed];
}


/***/ }),

/***/ 41891:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ firesWhenever),
/* harmony export */   X: () => (/* binding */ triggersOf)
/* harmony export */ });
/* harmony import */ var _workflow_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81331);

const USUAL_TYPES = ['opened', 'reopened', 'synchronize'];
function triggersOf(workflow) {
    const on = workflow.get('on');
    if (!on?.isObject)
        return (0,_workflow_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOrMore */ .h9)(on).map((node) => triggerOf(node.text, node));
    return on.members.map((node) => triggerOf(node.name, node));
}
function triggerOf(event, node) {
    const filters = new Map(node.members.map((filter) => [filter.name, (0,_workflow_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOrMore */ .h9)(filter).map(({ spelling }) => spelling)]));
    if (/^pull_request(_target)?$/.test(event) && !filters.has('types'))
        filters.set('types', USUAL_TYPES);
    // A push that is filtered by branch alone runs for no tag, and the other way round.
    const [branches, tags] = ['branches', 'tags'].map((name) => filters.has(name) || filters.has(`${name}-ignore`));
    if (event === 'push' && branches !== tags)
        filters.set(branches ? 'tags' : 'branches', []);
    return { event, filters, origin: node };
}
/** Whether one list of patterns matches all that another does. With a negation the order counts, so they must be equal. */
function covers(more, fewer) {
    if (!more || !fewer)
        return false;
    if ([...more, ...fewer].some((entry) => entry.startsWith('!')))
        return more.join('\0') === fewer.join('\0');
    return more.includes('**') || fewer.every((entry) => more.includes(entry));
}
/** Whether one trigger fires whenever another does, going by some of their filters. */
function firesWhenever(outer, inner, names) {
    const fits = (name) => {
        const [listed, ignored] = [outer.filters.get(name), outer.filters.get(`${name}-ignore`)];
        return ((!listed || covers(listed, inner.filters.get(name))) &&
            (!ignored || covers(inner.filters.get(`${name}-ignore`), ignored)));
    };
    return outer.event === inner.event && names.every(fits);
}


/***/ }),

/***/ 12137:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  startsInWorkflow: () => (/* binding */ startsInWorkflow)
});

// EXTERNAL MODULE: ./src/reach/own-folder.ts
var own_folder = __webpack_require__(44132);
// EXTERNAL MODULE: ./src/reach/prefilter/closure.ts + 2 modules
var prefilter_closure = __webpack_require__(78892);
// EXTERNAL MODULE: ./src/reach/prefilter/signs.ts
var signs = __webpack_require__(21449);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(77509);
// EXTERNAL MODULE: ./src/common/origin.ts
var origin = __webpack_require__(43615);
// EXTERNAL MODULE: ./src/shell/unknowns.ts
var shell_unknowns = __webpack_require__(23024);
// EXTERNAL MODULE: ./src/reach/prefilter/copies.ts
var copies = __webpack_require__(55370);
// EXTERNAL MODULE: ./src/reach/start-finder.ts + 3 modules
var start_finder = __webpack_require__(57000);
// EXTERNAL MODULE: ./src/reach/starter.ts
var reach_starter = __webpack_require__(65044);
// EXTERNAL MODULE: ./src/ci/labels.ts
var labels = __webpack_require__(53961);
// EXTERNAL MODULE: ./src/ci/workflow.ts
var ci_workflow = __webpack_require__(81331);
// EXTERNAL MODULE: ./src/shell/variables.ts
var variables = __webpack_require__(86743);
// EXTERNAL MODULE: ./src/reach/places.ts
var places = __webpack_require__(22803);
// EXTERNAL MODULE: ./src/reach/run-inputs.ts
var run_inputs = __webpack_require__(302);
;// CONCATENATED MODULE: ./src/reach/ci/outputs.ts
// What the outputs of steps and jobs are worked out from, for a run that takes its flags from them.







const OUTPUT = /\b(steps|needs)\.([\w-]+)\.outputs\b/g;
const EXPRESSION = /\$\{\{.*?\}\}/gs;
/** Only a step with an id has outputs. */
const stepsWithId = (job) => job?.get('steps')?.items.filter((step) => step.get('id')) ?? [];
/** The steps whose outputs a text names. A matrix may be made of those of the jobs before it. */
function stepsBehind(text, jobs) {
    const computed = jobs.filter((job) => text.includes('matrix.') && job.get('strategy')?.spelling.includes('needs.'));
    const named = [...text.matchAll(OUTPUT)].flatMap(([, context, name]) => context === 'needs'
        ? jobs.filter((job) => job.name === name).flatMap((job) => [job, ...stepsWithId(job)])
        : jobs.flatMap(stepsWithId).filter((step) => step.get('id')?.text === name));
    return [...named, ...computed.flatMap((job) => (0,ci_workflow/* withNeeds */.Y)(job).slice(1)).flatMap(stepsWithId)];
}
/** An action, or code in another language, may read each file that it names. */
function filesNamedIn(files, nodes) {
    return nodes
        .flatMap((node) => (0,places/* pathWordsIn */._c)(node?.text ?? ''))
        .flatMap((word) => (0,places/* pathsMeantBy */.Vt)(word, { current: [''], likely: [''] }))
        .flatMap(files.at)
        .map((file) => ({ path: file.path, version: files.versionOf(file) }));
}
function inputsOfStep(files, step) {
    const [run, uses] = [step.get('run'), step.get('uses')];
    const folder = step.get('working-directory')?.text ?? '';
    if (run && /^((ba)?sh\b|$)/.test(step.get('shell')?.text ?? ''))
        return (0,run_inputs/* inputsOfCode */.od)(files, run.text.replace(EXPRESSION, '${x}'), variables/* Variables */.ut.in(folder));
    const isLocal = uses !== undefined && (0,ci_workflow/* localPathOf */.Mi)(uses.text) !== undefined;
    const own = isLocal ? files.closureOf(step.file.path, `uses: ${uses.text}`).texts.slice(1) : [];
    return [
        ...filesNamedIn(files, [run, ...(step.get('with')?.members ?? [])]),
        ...own.map(({ path, text }) => ({ path, version: (0,digest/* digest */.b)(text) })),
    ];
}
/** `roots` are the workflows and actions in which the steps may stand. */
function inputsOfOutputs(files, roots, words) {
    const jobs = [...roots].flatMap((root) => root.get('jobs')?.members ?? root.get('runs') ?? []);
    return (0,collections/* unique */.Am)(words.flatMap((word) => stepsBehind((0,labels/* readable */.HD)(word), jobs))).flatMap((step) => inputsOfStep(files, step));
}

// EXTERNAL MODULE: ./src/ci/contexts.ts
var contexts = __webpack_require__(84674);
// EXTERNAL MODULE: ./src/ci/action-names.ts
var action_names = __webpack_require__(86629);
;// CONCATENATED MODULE: ./src/ci/checks.ts
// Steps and jobs that look at who started a workflow, and so act as an `if` does.



const CHECKING_ACTION = /permission|membership|authori[sz]|collaborator|is-(org|team)/i;
const CHECKING_LINE = /^\s*(if|elif|case|test|\[\[?)[\s(].{0,200}?[$.]\{{0,2}\s*[\w.]{0,60}((?<![a-z])actor|association|permission|fork|head.repo|cross.?repo)/i;
/** The key `permissions` sets the job's token, and checks nobody. */
const CHECKING_WORD = /permission(?!s")|author_association|collaborator|membership/i;
const STOPS = /\bexit\s+[1-9]\d*|\bsetFailed\b|\bthrow\b/;
function checkOf(text, origin, content) {
    // A check that only looks for bots lets outsiders through.
    const asksWho = !/bot/i.test(text);
    return { condition: { kind: 'checking-step', identity: (0,digest/* digest */.b)(content), asksWho }, text, origin };
}
const checkingLinesOf = (0,collections/* memoizeWeakly */.qe)(({ text }) => text.split('\n').filter((line) => CHECKING_LINE.test(line)));
const checksInCode = (code, origin) => checkingLinesOf(code).map((line) => checkOf(line.trim(), origin, line.replace(/[\s"'{}]/g, '')));
const checksInStep = (0,collections/* memoizeWeakly */.qe)((step) => {
    const [uses, inputs] = [step.get('uses'), step.get('with')];
    const action = (0,action_names/* withoutRef */.i)(uses?.text ?? '');
    if (uses && CHECKING_ACTION.test(action)) {
        const content = (0,digest/* canonical */.$)([action, inputs?.value, step.get('if')?.value, step.get('continue-on-error')?.value]);
        return [checkOf(`uses: ${action}`, uses, content)];
    }
    const code = step.get('run') ?? inputs?.get('script');
    const checks = code ? checksInCode(code, code) : [];
    const stop = checks.length > 0 && !step.get('continue-on-error')?.value ? STOPS.exec(code?.text ?? '')?.[0] : undefined;
    if (stop === undefined)
        return checks;
    // A check holds only while its step runs, and can fail the job.
    const identity = (0,digest/* digest */.b)('stops', step.get('if')?.value);
    return [...checks, { condition: { kind: 'checking-step', identity, asksWho: false }, text: stop, origin: step }];
});
/** Whether a job seems to check who started it. If it fails, the jobs that wait for it do not run. */
const checksWho = (0,collections/* memoizeWeakly */.qe)((job) => CHECKING_WORD.test(job.spelling));

// EXTERNAL MODULE: ./src/ci/conditions.ts
var conditions = __webpack_require__(49276);
// EXTERNAL MODULE: ./src/ci/credentials.ts
var credentials = __webpack_require__(44946);
// EXTERNAL MODULE: ./src/ci/expression-parser.ts
var expression_parser = __webpack_require__(16742);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/shell/canonical.ts
var canonical = __webpack_require__(68608);
// EXTERNAL MODULE: ./src/shell/languages.ts
var languages = __webpack_require__(24893);
// EXTERNAL MODULE: ./src/shell/parse.ts
var parse = __webpack_require__(62041);
// EXTERNAL MODULE: ./src/shell/programs.ts
var programs = __webpack_require__(17549);
// EXTERNAL MODULE: ./src/ci/harmless-actions.ts
var harmless_actions = __webpack_require__(13719);
// EXTERNAL MODULE: ./src/shell/subjects.ts
var subjects = __webpack_require__(71017);
;// CONCATENATED MODULE: ./src/ci/harmless-commands.ts
// Commands that are known to leave nothing on a runner that gives a later step more to do harm with.



/** They print, test or steer the shell. Where their output goes is judged apart. */
const PLAIN = (0,programs/* wordSet */.dD)(`
  echo printf : true false test [ cd pushd popd pwd exit return break continue shift wait sleep read readarray mapfile
  getopts set shopt umask unset date seq expr bc ls stat file tree du df free nproc uname whoami id which type hash
  basename dirname realpath readlink mkdir mktemp touch cat head tail grep egrep fgrep wc diff cmp comm cut paste sort uniq
  pkg-config tr tac nl fold column jq tee base64 sha256sum shasum md5sum`);
/** Programs that only print, unless one of their words matches. */
const PLAIN_UNLESS = new Map([
    ['sed', /^(-[a-zA-Z]*[if]|--(in-place|file))|(^|[;{}\d/$]|\/[gipI]+)\s*[ewW](\s|;|$)/],
    ['awk', /system|getline|^-[fi]|printf?\b[^;}]*[|>]/],
    ['find', /^-(delete|f(print|ls))/],
    ['yq', /^(-[a-z]*i|--inplace)/],
    ['rg', /^--pre/],
]);
/** Tried on the program and its arguments. */
const PLAIN_USES = [
    /^\S+ (--version|version|--help)$/,
    /^git (--no-pager )?(diff|log|show|status|rev-parse|rev-list|ls-files|ls-tree|merge-base|describe|shortlog|blame|grep|cat-file|branch --show-current)( |$)(?!.*--(output|ext-diff|open-files))/s,
    /^git fetch( -[\w=-]+| \d+)*( origin( [^\s-]\S*| -[\w=-]+| \d+)*)?$/,
    /^git config( --(global|local|add))* (user\.(name|email)|safe\.directory) /,
    /^gh (pr|issue|run|release|label|search) (view|list|diff|checks|status|comment|edit|issues|prs)( |$)/,
    /^curl (?!.*( -[a-zA-Z]*[oOKTx]\b| --(output|config|remote-name|proxy)))(?:(?!:\/\/).)*https:\/\/api\.github\.com\/(?!\S*(token|secret|key))(?:(?!:\/\/).)*$/s,
    /^gh api (?!.*(token|secret|key|graphql.*mutation))/is,
];
const NAME = String.raw `[\w@][\w@./=<>~^*,[\]+-]*`;
const QUIET_OPTION = String.raw `(?:-[a-zA-Z]|-qq|-yq+|--(?!\S*(?:index|registry|url|link|config|token|git|source))[a-z-]+(?:=[\w.,-]+)?)`;
const harmless_commands_packages = (installers) => new RegExp(`^(${installers})( (${NAME}|${QUIET_OPTION}|\\.(\\[\\S*\\])?))*$`);
/** They use the usual registries. The packages that they name are judged apart. */
const SET_UP = [
    harmless_commands_packages('(npm|pnpm|yarn|bun) (ci|install|i|add)|yarn$|corepack (enable|prepare|install)'),
    harmless_commands_packages('(python -m |uv )?pip install|pipx install|uv (sync|venv|python install|tool install)|poetry install|python -m venv'),
    harmless_commands_packages('(apt-get|apt)( -\\w+)* (update|install)|apk add|brew install'),
    harmless_commands_packages('rustup (toolchain|component|target|default|update|show)|cargo (fetch|install)|go (mod download|install)'),
    harmless_commands_packages('bundle install|gem install|composer install|dotnet restore|playwright install'),
];
/** `git`, `gh` and `pip` are among the tools of a project, but do much else. */
const isProjectTool = (words) => (0,subjects/* subjectKind */.ZQ)(words) === 'project' && !words.slice(0, 3).some((word) => /^(git|gh|pip)$/.test((0,programs/* baseProgram */.yw)(word)));
/** Whether a command only reads, prints, comments on GitHub, installs a language's packages, builds or tests. */
function isHarmlessCommand(command) {
    const { index, isSure } = (0,programs/* programIn */.Wm)(command);
    if (command[0] === 'command' && /^-[vV]$/.test(command[1] ?? ''))
        return true;
    const words = command.slice(index);
    const [name = '', ...args] = words;
    if (words.length === 0)
        return command[0] !== 'env';
    // A program with a folder may be the repository's own, whatever it is called.
    if (!isSure || !(0,shell_unknowns/* isKnown */.qE)(name) || /^(?!\/(usr\/)?bin\/).*\//.test(name))
        return false;
    const program = (0,programs/* baseProgram */.yw)(name);
    const line = [program, ...args].join(' ');
    if (SET_UP.some((pattern) => pattern.test(line)))
        return true;
    if (command.slice(0, index).some((word) => /^(sudo|doas)$/.test(word)))
        return false;
    if (program === 'set')
        return args.length > 0;
    const exception = PLAIN_UNLESS.get(program);
    if (exception)
        return !args.some((word) => exception.test(word));
    return PLAIN.has(program) || PLAIN_USES.some((pattern) => pattern.test(line)) || isProjectTool(words);
}
/** Whether it is one of the shell's own commands or a small tool beside them, which no variable steers. */
const isBasicTool = ([program = '']) => PLAIN.has(program) || PLAIN_UNLESS.has(program);
/** Of a program whose options take no value. */
const plainOperands = (args) => args.filter((word) => !word.startsWith('-'));
/** The files that a harmless command is told to write, other than by a redirect. */
function filesWrittenBy(command) {
    const [name, ...args] = command.slice((0,programs/* programIn */.Wm)(command).index);
    if (name === 'sort')
        return args.filter((_, index) => args[index - 1] === '-o');
    return name === 'tee' ? plainOperands(args) : [];
}
const TAKES_AWAY = /^(rm|shred|unlink|ip6?tables|nft|ufw|chattr) |^chmod (-R )?([ugoa]+-|-[rwx]|0?[0-5]\d\d)| (logout|revoke|--unset(-all)?)( |$)|^git remote (remove|rm|set-url)|^(systemctl|service) .*\b(stop|disable|mask)\b/;
/** Whether a command may be there to take something away, so that a job hands more without it. */
const mayTakeAway = (command) => TAKES_AWAY.test(command.slice((0,programs/* programIn */.Wm)(command).index).join(' '));

// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 16 modules
var parser = __webpack_require__(88989);
;// CONCATENATED MODULE: ./src/ci/shell-outline.ts
// What the shape of a step's shell code shows: the lines that only print, and the tests that a command stands under.






/** Statements in these print to the log, unless something around them takes their output. */
const PASSES_OUTPUT_ON = new Set([
    'Script',
    'Statement',
    'CompoundList',
    'If',
    'Elif',
    'Case',
    'CaseItem',
    'For',
    'While',
    'BraceGroup',
    'AndOr',
]);
/** Older runners take such a line as an order, `printf -v` and `${A:=b}` set a variable, and `${A:?}` stops the step. */
const DOES_MORE = /::(set-|add-path|save-state|stop-commands)|^printf\s+-v|\$\{\w+:?[=?]|\$\(\([^)]*(=|\+\+|--)/;
function onlyLogs({ command, background }, code) {
    if (background || command.type !== 'Command' || !/^(echo|printf)$/.test(command.name?.value ?? ''))
        return false;
    const text = code.slice(command.pos, command.end);
    const { commands, files } = (0,parse/* parseCommandLine */.Du)(text);
    return (!DOES_MORE.test(text) &&
        files.every(({ path, isWritten }) => !isWritten || /^\$\{?GITHUB_STEP_SUMMARY\}?$/.test(path)) &&
        commands.every(({ words }) => isHarmlessCommand(words)));
}
function logLinesIn(node, code, depth) {
    (0,limits/* enforce */.FE)('nesting', depth / 4);
    const found = [];
    const children = [];
    if (PASSES_OUTPUT_ON.has(node.type))
        (0,parser/* forEachChild */.dK)(node, (child) => void children.push(child));
    const logging = new Set(children.filter((child) => child.type === 'Statement' && onlyLogs(child, code)));
    for (const child of children) {
        const isCondition = 'clause' in node && node.clause === child;
        // A branch cannot be empty.
        const filler = logging.size === children.length && child === children[0] ? ':;' : '';
        if (logging.has(child))
            found.push([child.pos, child.end, filler]);
        else if (!isCondition)
            found.push(...logLinesIn(child, code, depth + 1));
    }
    return found;
}
/** Code that sends its own output elsewhere, or that does not parse, is kept as it is. */
const withoutLogLines = (0,collections/* memoizeByCode */.HW)((code) => {
    const cut = () => {
        const script = (0,parse/* parseShell */.aV)(code);
        if (script.errors?.length || /\bexec\s+\d*[>&]/.test(code))
            return code;
        return logLinesIn(script, code, 0).reduceRight((text, [start, end, filler]) => {
            const rest = text.slice(end).replace(/^[ \t]*;(?![;&])/, '');
            return text.slice(0, start) + (/^[ \t]*;/.test(rest) ? filler.slice(0, 1) : filler) + rest;
        }, code);
    };
    return (0,errors/* withinLimits */.oA)(cut, () => code);
});
/** Tests that only save work: whether a program or a file is already there. */
const LOOKS_FOR_SOMETHING = /^(not )?(! )?(command -v|which|type|(test|\[\[?)( !)? -[defsx]) [^&|]*$/;
const IS_TEST = /^(! )?(test|\[\[?|grep|false|true)( |$)|\| grep /;
/** The tests that each command stands under, by the command's text. Of one that is written twice, those that both share. */
const guardsIn = (0,collections/* memoizeByCode */.HW)((code) => {
    const guards = new Map();
    const textOf = ({ pos, end }) => code
        .slice(pos, end)
        .replace(/["'{}]|;\s*$/g, '')
        .replace(/\s+/g, ' ')
        .trim();
    const visit = (node, outer, depth) => {
        (0,limits/* enforce */.FE)('nesting', depth / 8);
        const under = (inner, tests) => inner && visit(inner, [...outer, ...tests], depth + 1);
        if (node.type === 'Command') {
            const text = code.slice(node.pos, node.end);
            guards.set(text, outer.filter((test) => !LOOKS_FOR_SOMETHING.test(test) && (guards.get(text)?.includes(test) ?? true)));
        }
        if (node.type === 'If') {
            const failed = [];
            for (const { clause, then } of [node, ...node.elif]) {
                under(clause, failed);
                under(then, [...failed, textOf(clause)]);
                failed.push(`not ${textOf(clause)}`);
            }
            under(node.else, failed);
        }
        else if (node.type === 'Case') {
            for (const { pattern, body } of node.items)
                under(body, [`case ${textOf(node.word)} in ${pattern.map(textOf).join('|')}`]);
        }
        else if (node.type === 'AndOr') {
            const tests = [];
            for (const [index, step] of node.commands.entries()) {
                under(step, tests);
                if (IS_TEST.test(textOf(step)))
                    tests.push(`${node.operators[index] === '||' ? 'not ' : ''}${textOf(step)}`);
            }
        }
        else
            (0,parser/* forEachChild */.dK)(node, (child) => under(child, []));
    };
    (0,errors/* withinLimits */.oA)(() => visit((0,parse/* parseShell */.aV)(code), [], 0), () => undefined);
    return guards;
});

;// CONCATENATED MODULE: ./src/ci/sources.ts
// The steps, jobs and variables whose values an expression reads, and whether those can depend on who started the job.














const isStep = (node) => typeof node.key === 'number';
/** The step, job or variable that gives a value to an expression of `owner`, which is a job or a step. */
function sourceOf(owner, [context, id]) {
    const job = isStep(owner) ? (owner.parent?.parent ?? owner) : owner;
    const isNamed = ({ name }) => name.toLowerCase() === id;
    switch (context) {
        case 'steps':
            return job.get('steps')?.items.find((step) => id !== undefined && step.get('id')?.text.toLowerCase() === id);
        case 'needs':
            return job.parent?.members.find(isNamed);
        case 'env':
            return [owner, job, job.parent?.parent].flatMap((scope) => scope?.get('env')?.members ?? []).find(isNamed);
        default:
            return undefined;
    }
}
/** Each `${{ }}` becomes a variable, so that the code parses as a shell's. */
const asShell = (code) => code.replace(expression_parser/* PLACEHOLDERS */.je, (_, content) => `\${E${(0,digest/* digest */.b)(content.trim())}}`);
const runsInShell = (step) => /^(bash|sh|)$/.test(step.get('shell')?.text ?? '');
const codeOf = (0,collections/* memoizeWeakly */.qe)((run) => withoutLogLines(asShell(run.text)));
const stepsOf = (0,collections/* memoizeByCode */.HW)((code) => (0,canonical/* canonicalSteps */.y)(code));
/** A node's value without what has no bearing on its outputs: names, releases, comments and lines that only print. */
function essenceOf(node) {
    const { parent } = node;
    const isOfStep = parent !== undefined && isStep(parent) && parent.field === 'steps';
    if (isOfStep && node.key === 'uses')
        return (0,action_names/* actionNameOf */.V)(node.text);
    if (isOfStep && node.key === 'run' && runsInShell(parent))
        return stepsOf(codeOf(node));
    if (!node.isObject)
        return Array.isArray(node.value) ? node.items.map(essenceOf) : node.value;
    const hasTitle = isStep(node) ? node.field === 'steps' : parent?.key === 'jobs';
    const members = node.members.filter(({ name }) => !hasTitle || !/^(name|timeout-minutes)$/.test(name));
    return Object.fromEntries(members.map((member) => [member.name, essenceOf(member)]));
}
/** Changes when what a step, a job or a variable works out may. */
const versionOf = (0,collections/* memoizeWeakly */.qe)((node) => (0,digest/* digest */.b)((0,digest/* canonical */.$)(essenceOf(node))));
function pathsIn(node) {
    const isBare = node.key === 'if' && !node.text.includes('${{');
    const expressions = isBare ? [(0,expression_parser/* parseExpression */.YK)(node.spelling)] : (0,expression_parser/* placeholdersIn */.Qf)(node.text).map((it) => it.expression);
    return expressions.every((expression) => expression !== undefined) ? expressions.flatMap(expression_parser/* referencesIn */.ii) : undefined;
}
const sourcesIn = (owner, nodes) => nodes.flatMap((node) => pathsIn(node) ?? []).flatMap((path) => sourceOf(owner, path) ?? []);
const isVariable = (source) => source.parent?.key === 'env';
/** What decides whether it runs. */
const conditionSourcesOf = (0,collections/* memoizeWeakly */.qe)((source) => sourcesIn(source, source.get('if')?.descendants() ?? []));
const isResult = ([context, , field]) => context === 'needs' && field === 'result';
/** The same, but for the jobs of which it only asks whether they passed. */
const outputsInConditionOf = (job) => (job.get('if')?.descendants() ?? [])
    .flatMap((node) => pathsIn(node) ?? [])
    .flatMap((path) => (isResult(path) ? [] : (sourceOf(job, path) ?? [])));
/** What it works with: the values of its expressions, and the variables of its job that its text names. */
const valueSourcesOf = (0,collections/* memoizeWeakly */.qe)((source) => {
    if (isVariable(source))
        return sourcesIn(source.parent?.parent ?? source, [source]);
    const job = isStep(source) ? source.parent?.parent : source;
    const words = new Set(wordsOf(source).join(' ').match(/\w+/g));
    const inherited = [job, job?.parent?.parent].flatMap((scope) => scope?.get('env')?.members ?? []);
    const nodes = source.descendants().filter((node) => node !== source.get('if'));
    return [...sourcesIn(source, nodes), ...inherited.filter(({ name }) => words.has(name))];
});
/** Past this many, a value is taken to depend on its whole file. */
const MOST_SOURCES = 50;
function closureOf(source, next) {
    const sources = new Set([source]);
    for (const each of sources)
        if (sources.size <= MOST_SOURCES)
            for (const found of next(each))
                sources.add(found);
    return [...sources];
}
/** Values that say what happened, and that whoever causes the event is free to choose. */
const IMPERSONAL_VALUE = /^github\.event\.(pull_request\.(draft|title|body|changed_files|additions|deletions|commits|state|number)|issue\.(title|body|state|number|pull_request(\.url)?)|(comment|review)\.body|head_commit\.message|workflow_run\.conclusion)$|^(runner|matrix)\./;
const isImpersonalValue = (path) => IMPERSONAL_VALUE.test(path.join('.'));
/** Words by which a step may ask who is behind an event, or whether a change touches the job's own files. */
const PERSONAL_WORD = /actor|author|login|user|sender|owner|member|team|permission|collaborator|association|label|assignee|fork|cross.?repo|head.{0,3}repo|reviews|reviewdecision|approv|merged|committer|e-?mail|%[ac][en]|%G|shortlog|blame|event_path|tojson|allow|trust|(?<![\w)\]}])\\?\.[a-z]+\/|\/orgs\//i;
const USUAL_TASK = /^(npm|pnpm|yarn|bun)( run)? (build|lint|test|typecheck|format)\b/;
const RUNS_OTHER_CODE = /^(make|just|task|npm|pnpm|yarn|docker|curl|wget|env|printenv)$/;
/** An installed tool is not told who started the job. The repository's own code may look that up. */
function mayLookUpPerson(words) {
    if (isHarmlessCommand(words) || USUAL_TASK.test(words.join(' ')))
        return false;
    const { index } = (0,programs/* programIn */.Wm)(words);
    const program = words[index] ?? 'env';
    const isFetched = words.slice(0, index).some((word) => /^(npx|uvx?|pipx|bunx|pnpm|poetry)$/.test(word));
    return isFetched || /[/$`]/.test(program) || (0,programs/* runsCode */.ut)(program) || RUNS_OTHER_CODE.test((0,programs/* baseProgram */.yw)(program));
}
function runsOnlyTools(run) {
    const line = (0,errors/* withinLimits */.oA)(() => (0,parse/* parseCommandLine */.Du)(codeOf(run)), () => undefined);
    return line?.valid === true && !line.commands.some(({ words }) => mayLookUpPerson(words));
}
function isImpersonalStep(step) {
    const [run, uses, inputs] = [step.get('run'), step.get('uses'), step.get('with')];
    if (run)
        return runsInShell(step) && runsOnlyTools(run);
    const command = inputs?.get('command');
    return (0,harmless_actions/* inputsThatCount */.sH)((0,action_names/* actionNameOf */.V)(uses?.text ?? ''), []).isKnown && (!command || runsOnlyTools(command));
}
/** All that a step or a job says, other than in titles and log lines. */
function wordsOf(node) {
    if (/^(name|uses|permissions)$/.test(node.name))
        return [];
    if (node.key !== 'run')
        return [node.text, ...node.children.flatMap(wordsOf)];
    const kept = (0,expression_parser/* placeholdersIn */.Qf)(node.text).filter(({ text }) => codeOf(node).includes(asShell(text)));
    return [codeOf(node).replace(/^\s*#.*/gm, ''), ...kept.map(({ text }) => text)];
}
/** Whether the text of a step, a job or a variable shows that it pays no regard to who started the job. */
const isImpersonal = (0,collections/* memoizeWeakly */.qe)((source) => {
    const steps = isStep(source) ? [source] : source.get('steps')?.items;
    if (!isVariable(source) && !steps?.every(isImpersonalStep))
        return false;
    return !wordsOf(source).some((text) => PERSONAL_WORD.test(text));
});
/** A step that runs an agent is no check on who may start the next one, unless it plainly makes one. */
const isWork = (source, facts) => facts.startsAgent(source) && checksInStep(source).length === 0;
/** Many steps lead to the same file. */
const versionOfFile = (0,collections/* memoizeWeakly */.qe)(({ path, text }) => (0,digest/* digest */.b)((0,languages/* syntaxOfName */.WC)(path) === 'shell' ? stepsOf(withoutLogLines(text)) : text));
function versionOfCode(source, facts) {
    const starting = (source.get('steps')?.items ?? [source])
        .filter((part) => !isWork(part, facts))
        .flatMap((part) => part.descendants())
        .filter(({ key, text }) => /^(run|uses|script|command)$/.test(String(key)) && text !== '');
    return (0,digest/* digest */.b)((0,collections/* unique */.Am)(starting.flatMap(facts.codeBehind)).map(versionOfFile));
}
const rootOf = (node) => (node.parent ? rootOf(node.parent) : node);
const wholeFileOf = (node) => ({ version: versionOf(rootOf(node)), isImpersonal: false });
/** Only what can tell one person from another counts, with all that it works with and the conditions on the way to it. */
function describe(source, facts) {
    const inputsOf = (each) => (isWork(each, facts) ? [] : valueSourcesOf(each));
    const isCheck = (each) => !isWork(each, facts) && !isImpersonal(each);
    const all = closureOf(source, (each) => [...inputsOf(each), ...conditionSourcesOf(each)]);
    if (all.length > MOST_SOURCES)
        return wholeFileOf(source);
    const checks = all.map((each) => closureOf(each, inputsOf)).filter((inputs) => inputs.some(isCheck));
    const counted = (0,collections/* unique */.Am)(checks.flat()).map((each) => [versionOf(each), versionOfCode(each, facts)]);
    const conditions = all.flatMap((each) => each.get('if')?.spelling ?? []);
    const readsPerson = (each) => (each.get('if')?.descendants() ?? [])
        .flatMap((node) => pathsIn(node) ?? [[]])
        .some((path) => !isImpersonalValue(path) && !sourceOf(each, path));
    return { version: (0,digest/* digest */.b)(counted, conditions), isImpersonal: counted.length === 0 && !all.some(readsPerson) };
}
/** Where a value in the `if` of a job or a step comes from. No path stands for any value. */
function describeValue(owner, path, facts) {
    if (!path)
        return wholeFileOf(owner);
    const source = sourceOf(owner, path);
    if (!source)
        return { version: undefined, isImpersonal: isImpersonalValue(path) };
    const [context] = path;
    // A variable with a fixed value is a switch, which may keep everyone out.
    if (context === 'env')
        return { version: (0,digest/* digest */.b)(versionOf(source), describe(source, facts)), isImpersonal: false };
    if (!isResult(path))
        return describe(source, facts);
    // Whether a job passed counts as waiting for it does: by its conditions, and by any check that it makes.
    const awaited = (0,ci_workflow/* withNeeds */.Y)(source).map((job) => checksWho(job)
        ? describe(job, facts)
        : [job.get('if')?.value, outputsInConditionOf(job).map((each) => describe(each, facts))]);
    return { version: (0,digest/* digest */.b)(awaited), isImpersonal: false };
}

// EXTERNAL MODULE: ./src/ci/triggers.ts
var ci_triggers = __webpack_require__(41891);
;// CONCATENATED MODULE: ./src/ci/exposure.ts
// Works out the exposure of a job and of its steps from a workflow.








/** A condition on another step's or job's output is only as good as that step or job, so it changes with them. */
const conditionsIn = (0,collections/* memoizeWeakly */.qe)((facts) => (0,collections/* memoizeWeakly */.qe)((owner) => {
    const origin = owner.get('if');
    if (!origin)
        return [];
    const condition = (0,conditions/* parseCondition */.zB)(origin.spelling, (path) => describeValue(owner, path, facts));
    return [{ condition, text: origin.spelling.trim(), origin }];
}));
/** An environment may hold a job until someone approves it, and an expression may choose one by who asks. */
function environmentOf(job) {
    const origin = job.get('environment');
    if (!origin)
        return [];
    const name = (0,credentials/* environmentName */.VE)(origin);
    const dependsOnWho = (0,expression_parser/* placeholdersIn */.Qf)(name).some(({ expression }) => expression && (0,conditions/* asksWho */.T9)(expression));
    const text = `environment: ${name}`;
    return [{ condition: { kind: 'environment', identity: name, asksWho: dependsOnWho }, text, origin }];
}
const stopsAfterFailure = (0,collections/* memoizeWeakly */.qe)((job) => !(0,conditions/* runsAfterFailure */.FF)(job.get('if')?.spelling ?? ''));
/** `caller` is the exposure of the job that calls this one's workflow. */
function exposureOf(job, caller, facts) {
    const workflow = job.parent?.parent ?? job;
    const [, ...awaited] = (0,ci_workflow/* withNeeds */.Y)(job, stopsAfterFailure);
    const written = [job, ...awaited].flatMap((owner) => [...conditionsIn(facts)(owner), ...environmentOf(owner)]);
    const awaitedChecks = awaited.filter(checksWho).map(({ name }) => ({
        condition: { kind: 'awaited-job', identity: name, asksWho: true },
        text: `needs: ${name}`,
        origin: job.get('needs') ?? job,
    }));
    const triggers = caller?.triggers ?? (0,ci_triggers/* triggersOf */.X)(workflow);
    return {
        triggers,
        conditions: [...(caller?.conditions ?? []), ...written, ...awaitedChecks],
        permissions: job.get('permissions') ?? workflow.get('permissions') ?? caller?.permissions,
        credentials: [...(caller?.credentials ?? []), ...(0,credentials/* credentialsOf */.YN)(job, triggers)],
        preparations: [],
    };
}
const requiring = (exposure, more) => more.length > 0 ? { ...exposure, conditions: [...exposure.conditions, ...more] } : exposure;
function checksInScripts(step, facts) {
    const run = step.get('run');
    if (!run || !/\.(ba)?sh\b/.test(run.text))
        return [];
    return facts.codeBehind(run).flatMap((code) => checksInCode(code, run));
}
/** For one of a list of steps: what holds for the list, the checks of that step and of those before it, and its own `if`. */
function exposuresOfSteps(steps, ofList, facts) {
    const afterChecks = [];
    return (0,collections/* memoize */.Bj)((step) => {
        const index = Number(step.key);
        for (const next of steps.slice(afterChecks.length, index + 1))
            afterChecks.push(requiring(afterChecks.at(-1) ?? ofList(), [...checksInStep(next), ...checksInScripts(next, facts)]));
        return requiring(afterChecks[index] ?? ofList(), conditionsIn(facts)(step));
    });
}

;// CONCATENATED MODULE: ./src/ci/expressions.ts





/** `github.event.inputs` is another name for `inputs`. */
const nameOf = (path) => path.join('.').replace(/^github\.event\.(?=inputs\b)/, '');
/** A value that is not listed depends on what makes it: `steps.a.outputs.b` on `steps.a`, `matrix.a` on `matrix.*`. */
function nearestValue(name, contexts) {
    const [context = '', owner = ''] = name.split('.');
    return contexts.get(name) ?? contexts.get(`${context}.${owner}`) ?? contexts.get(`${context}.*`);
}
const expressions_versionOf = (0,collections/* memoizeWeakly */.qe)((contexts) => (0,digest/* digest */.b)([...contexts.all()]));
const namesSecret = (path) => path[0] === 'secrets' || /token|secret|password|key$/.test(path.at(-1) ?? '');
/** Gives an expression's value in any contexts. */
function evaluatorOf(source) {
    const expression = (0,expression_parser/* parseExpression */.YK)(source);
    // What does not parse may read anything.
    if (!expression)
        return (contexts) => (0,labels/* withLabel */.nH)((0,shell_unknowns/* unknownValue */.Uo)(source.trim(), expressions_versionOf(contexts)), source.trim(), true);
    if (expression.kind === 'literal')
        return () => expression.text;
    const references = (0,expression_parser/* referencesIn */.ii)(expression);
    const names = references.map(nameOf);
    const unknowns = new Map();
    return (contexts) => {
        const known = expression.kind === 'reference' ? contexts.get(names[0] ?? '') : undefined;
        if (known !== undefined)
            return known;
        const inputs = names.map((name) => nearestValue(name, contexts));
        return (0,collections/* cached */.PO)(unknowns, JSON.stringify(inputs), () => {
            const isSecret = references.some(namesSecret) || inputs.some((input) => input !== undefined && (0,labels/* holdsSecret */.hK)(input));
            return (0,labels/* withLabel */.nH)((0,shell_unknowns/* unknownValue */.Uo)(expression, inputs), (0,expression_parser/* spellingOf */.k2)(expression), isSecret);
        });
    };
}
/** A node's text, cut at its expressions. A local action is gone through once for each job that uses it. */
const partsOf = (0,collections/* memoizeWeakly */.qe)(({ value, spelling }) => {
    const parts = [];
    if (value === null)
        return parts;
    let start = 0;
    for (const { 0: whole, 1: source = '', 2: end, index } of spelling.matchAll(expression_parser/* PLACEHOLDERS */.je)) {
        if (!end)
            break;
        parts.push(spelling.slice(start, index), evaluatorOf(source));
        start = index + whole.length;
    }
    return [...parts, spelling.slice(start)];
});
/** The text of a node, with each `${{ }}` replaced by its value where that is known, and else by an unknown one. */
function substitute(node, contexts) {
    let text = '';
    for (const part of node ? partsOf(node) : [])
        text += typeof part === 'string' ? part : part(contexts);
    return text;
}
const valuesIn = (block, contexts) => block?.members.map((member) => [member.name, substitute(member, contexts)]) ?? [];
const MOST_COMBINATIONS = 32;
/** Each way to fill in a job's matrix. None if it is computed, or too large. */
function combinationsOf(job) {
    const matrix = job.get('strategy')?.get('matrix');
    const flattened = (name, node) => node.isObject
        ? node.members.flatMap((inner) => flattened(`${name}.${inner.name}`, inner))
        : [[name, node.spelling]];
    const axes = matrix?.members.filter(({ name }) => name !== 'include' && name !== 'exclude') ?? [];
    const extras = matrix?.get('include')?.items.map((entry) => entry.members.flatMap((node) => flattened(node.name, node))) ?? [];
    const count = axes.reduce((product, { items }) => product * items.length, 1 + extras.length);
    if (!matrix?.isObject || matrix.spelling.includes('${{') || count > MOST_COMBINATIONS)
        return [];
    const plain = axes.reduce((heads, axis) => heads.flatMap((head) => axis.items.map((item) => [...head, ...flattened(axis.name, item)])), [[]]);
    const extended = extras.flatMap((extra) => plain.map((combination) => [...combination, ...extra]));
    return [...(axes.length > 0 ? plain : []), ...extended];
}

// EXTERNAL MODULE: ./src/common/paths.ts
var common_paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/syntax/node.ts
var node = __webpack_require__(66267);
// EXTERNAL MODULE: ./src/syntax/source-file.ts
var source_file = __webpack_require__(47573);
// EXTERNAL MODULE: ./src/reach/sources.ts + 3 modules
var sources = __webpack_require__(94951);
// EXTERNAL MODULE: ./src/reach/ci/environment.ts
var ci_environment = __webpack_require__(72989);
;// CONCATENATED MODULE: ./src/reach/ci/job-log.ts

/** What the steps of one job do, in their order. A step is only worked out if a run comes after it. */
class JobLog {
    #entries = [];
    add(entry) {
        this.#entries.push((0,collections/* lazy */.RZ)(entry));
    }
    /** Gives all that has been added so far. Call the result once the walk has left the step. */
    soFar() {
        const { length } = this.#entries;
        return () => this.#entries.slice(0, length).flatMap((entry) => entry());
    }
}

// EXTERNAL MODULE: ./src/ci/harmless-packages.ts
var harmless_packages = __webpack_require__(77591);
;// CONCATENATED MODULE: ./src/ci/pasted-text.ts

const OUTSIDERS_TEXT = /^github\.(head_ref|event\..*\.(title|body|message|email|page_name|display_title|head_branch|head\.(ref|label)|(author|committer)\.name))$/;
/** The expressions by which GitHub pastes an outsider's own words into a step's code, where they can run as commands. */
const pastedTextIn = (code) => (0,expression_parser/* placeholdersIn */.Qf)(code)
    .filter(({ expression }) => expression && (0,expression_parser/* referencesIn */.ii)(expression).some((path) => OUTSIDERS_TEXT.test(path.join('.'))))
    .map(({ text }) => text);

// EXTERNAL MODULE: ./src/shell/options.ts
var options = __webpack_require__(400);
// EXTERNAL MODULE: ./src/shell/secret-values.ts
var secret_values = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/reach/task-files.ts
var task_files = __webpack_require__(77248);
;// CONCATENATED MODULE: ./src/reach/ci/leftovers.ts
// Which of a step's files and variables are known to hand a later run nothing.





const LOG = /^(\d+|-|\/dev\/(null|std(out|err))|\$GITHUB_STEP_SUMMARY)$/;
const TEMPORARY = /^(\/tmp|\$RUNNER_TEMP|\$\{\{ runner\.temp \}\})(\/|$)/;
const NOTES = /\.(txt|md|log|diff|patch)$/;
const DATA = /\.(csv|out|sarif|json)$/;
/** Programs look for their settings in such places, and run such files. */
const MAY_BE_LOADED = /(^|\/)\.[\w.]|^(~|\$HOME|\/etc)|config|credential|token|secret|package|requirements|cmakelists|settings|\/bin\/|\.(\w*sh|py|[cm]?js|env)$/i;
/** Whether a file is one that no program reads unless it is told to, such as a diff or a prompt. */
function isScratch(path) {
    const name = (0,labels/* readable */.HD)(path).replace(/^\$GITHUB_WORKSPACE\//, '');
    const isInCheckout = !/^[/…$]/.test(name);
    return !MAY_BE_LOADED.test(name) && (TEMPORARY.test(name) || NOTES.test(name) || (isInCheckout && DATA.test(name)));
}
const GIVES_TEMPORARY = /^(\$\(mktemp\b|(\$\(find "?)?\$\{?RUNNER_TEMP\}?\/)/;
/** Tells the files of one step or script that are scratch. Where a name has no value of its own, the code shows what it is. */
const scratchTestFor = (0,collections/* memoizeByCode */.HW)((code) => {
    const assigned = (0,collections/* groupBy */.$z)(code.matchAll(/\b(\w{1,80})="?(?=(.{0,40}))/g), ([, name = '']) => name);
    const isTemporary = (name, depth = 0) => assigned.get(name)?.every(([, , value = '']) => {
        const copied = /^\$\{?(\w+)\}?"?\s*$/.exec(value)?.[1];
        return GIVES_TEMPORARY.test(value) || (copied !== undefined && depth === 0 && isTemporary(copied, 1));
    }) ?? false;
    // A variable that is set in a branch may also be unset, and then names no file.
    const unset = new Set([...assigned.keys()].map((name) => (0,shell_unknowns/* unquoted */.qZ)((0,shell_unknowns/* unknownValue */.Uo)(name))));
    const namesTemporary = (text) => [...text.matchAll(/\$\{?(\w+)/g)].some(([, name = '']) => isTemporary(name));
    const afterGroups = code.match(/(\}|done|fi) *>>? *\S+/g)?.join(' ') ?? '';
    return (path, { text, words }) => {
        if ((0,labels/* readable */.HD)(path) !== labels/* UNNAMED */.rY)
            return isScratch(path);
        const target = words.includes(path) ? text : (/>.*/s.exec(text)?.[0] ?? afterGroups);
        return unset.has((0,shell_unknowns/* unquoted */.qZ)(path)) || namesTemporary(target);
    };
});
const TOOL_FOLDER = /^(\$PATH$|(\$HOME|~|\/usr|\/opt|\/home\/\w+|\/root)(\/[\w.-]+)*\/s?bin\/?$|\/s?bin$)/;
/** A folder of the repository on the path would let its files stand in for programs. */
const listsToolFolders = (text) => (0,labels/* readable */.HD)(text)
    .split(':')
    .every((folder) => TOOL_FOLDER.test(folder) && !/\.\.|\/work\//.test(folder));
/** The walk reads `NAME=value` from these, so the variable is compared where a command is given it. */
function setsNamedVariable({ words, inputTexts }) {
    const [program, line = ''] = words;
    if (program === 'cat')
        return words.length === 1 && inputTexts.length > 0;
    return program === 'echo' && (/^\w+(=|<<)/.test(line) || !line.includes('='));
}
/** `gh` and `curl` send a secret, and do not print it. */
function mayPrintSecret(call) {
    return [call, ...call.feeders]
        .filter(({ words }) => !/^(gh|curl)$/.test(words[0] ?? ''))
        .some(({ words, inputTexts, text, variables }) => {
        // What a loop reads comes as a `cat` with the text of the whole loop.
        const own = words[0] === 'cat' && !text.startsWith('cat') ? '' : text;
        const named = [...own.matchAll(/\$\{?(\w+)/g)].flatMap(([, name = '']) => variables.texts(name));
        return [...words, ...inputTexts, ...named].some(labels/* holdsSecret */.hK);
    });
}
/** Whether what a call writes to a file hands nothing by itself. Outputs and variables count where they are used. */
function isHarmlessWrite(call, path, isScratchFile) {
    const source = call.words[0] === 'tee' ? (call.feeders.at(-1) ?? call) : call;
    if (LOG.test((0,labels/* readable */.HD)(path)) || path === ci_environment/* OUTPUT_FILE */.f4)
        return true;
    if (path === ci_environment/* ENVIRONMENT_FILE */.tG)
        return setsNamedVariable(source);
    if ((0,labels/* readable */.HD)(path) === '$GITHUB_PATH')
        return source.words[0] === 'echo' && listsToolFolders(source.words.slice(1).join(' '));
    return isScratchFile && !mayPrintSecret(call);
}
/** The walk itself sets these. */
const OF_THE_WALK = /^(PWD|GITHUB_(WORKSPACE|ENV|OUTPUT|ACTION_PATH))$/;
/** Names that say how a program prints or how long it tries, or that hold text about the event or a run's flags. */
const HARMLESS_VARIABLE = /^(CI|TERM|TZ|LANG|LC_\w+|DEBIAN_FRONTEND|RUST_(LOG|BACKTRACE)|PYTHON(UNBUFFERED|DONTWRITEBYTECODE|IOENCODING)|CARGO_INCREMENTAL|GIT_(AUTHOR|COMMITTER)_\w+|(PR|ISSUE|RUN|COMMENT)(_(ID|URL))?)$|(^|_)(COLOR|LOG_LEVEL|VERBOSE|DEBUG|TELEMETRY|VERSION|TIMEOUT|RETRIES|ATTEMPTS|MAX|LIMIT|COUNT|NUM(BER)?|RUNS|DIAGNOSTICS|PROMPT|MODEL|EFFORT|TITLE|BODY|MESSAGE|MSG|SHA|BRANCH|(BASE|HEAD)_REF|RUN_(ID|URL))(_|$)|(^|_)(AGENT(_NAME)?|FLAGS|ARGS|TOOLS)$/i;
const RESTRICTING_VARIABLE = /READ_?ONLY|DRY_?RUN|PROXY|SANDBOX|DISABLE|RESTRICT|DENY|BLOCK|ALLOWED/i;
/** Such a word outweighs a harmless one in the same name. */
const OF_ACCESS = /^ACTIONS_|SSL|TLS|TOKEN(?!S)|SECRET|KEY|PASSW|CREDENTIAL|CONFIG|PROFILE|ROLE|AUTH(?!OR_)/i;
/** Tells the values of a variable that count. Each call of a job asks about the same names. */
const testOfVariable = (0,collections/* memoizeRecent */.EN)((name) => {
    if (OF_THE_WALK.test(name))
        return () => false;
    const unset = (0,shell_unknowns/* unquoted */.qZ)((0,shell_unknowns/* unknownValue */.Uo)(name));
    const isOfAccess = OF_ACCESS.test(name);
    const hasHarmlessName = HARMLESS_VARIABLE.test(name);
    const mayNameNotes = /_(FILE|PATH|LOG)$/.test(name);
    const mayMoveCache = /^(XDG_(DATA|CACHE|STATE)_HOME|TMPDIR)$/.test(name);
    const isHarmless = (value) => {
        if (name === 'PATH')
            return listsToolFolders(value);
        const namesNotes = mayNameNotes && NOTES.test(value) && isScratch(value);
        return hasHarmlessName || namesNotes || (mayMoveCache && TEMPORARY.test((0,labels/* readable */.HD)(value)));
    };
    const isUnset = (value) => value.length === unset.length && (0,shell_unknowns/* unquoted */.qZ)(value) === unset;
    return (value) => value !== '' && !isUnset(value) && (isOfAccess || (0,labels/* holdsSecret */.hK)(value) || !isHarmless(value));
});
/** The variables that a program is given, other than those known to be harmless. */
function variablesThatCount(variables, secrets = []) {
    const settings = [];
    for (const name of variables.names())
        for (const value of variables.texts(name).filter((text) => testOfVariable(name)(text)))
            settings.push({
                kind: 'variable',
                name,
                value: (0,secret_values/* withUnknownSecrets */.ws)(value, secrets),
                mayRestrict: RESTRICTING_VARIABLE.test(name),
            });
    return settings;
}
/** By these, even a harmless program runs other code, or installs from another place. */
const STEERS_PROGRAMS = /^(GIT_|LD_|PIP_|UV_|NPM_CONFIG_|YARN_|CARGO_REGISTR|GOPROXY|NODE_(OPTIONS|PATH)$|PYTHON(PATH|STARTUP)$|PATH$|(GH_)?PAGER$)/i;
const steersPrograms = ({ name }) => STEERS_PROGRAMS.test(name);

// EXTERNAL MODULE: ./src/reach/runners.ts + 4 modules
var runners = __webpack_require__(33172);
;// CONCATENATED MODULE: ./src/reach/ci/started-code.ts
// Which of the files and tasks that a step runs are started by one of its commands.







const isNamedBy = (word, { path }) => (0,common_paths/* baseName */.Fl)((0,common_paths/* normalPath */.FE)(word)) === (0,common_paths/* baseName */.Fl)(path);
const isLiteral = (name) => (0,shell_unknowns/* isKnown */.qE)(name) && !(0,places/* isGlob */.fg)(name);
/** The files that a glob, or a name that is built at run time, fits by its literal folder and ending. */
function piecesFitting(word, pieces) {
    if (isLiteral(word))
        return [];
    const [name, folder] = [(0,common_paths/* baseName */.Fl)(word), (0,common_paths/* baseName */.Fl)((0,common_paths/* folderOf */.yS)((0,common_paths/* normalPath */.FE)(word)))];
    const ending = /\.\w+$/.exec(name)?.[0];
    const hasFolder = folder !== '' && isLiteral(folder);
    if (!hasFolder && ending === undefined)
        return [];
    const end = isLiteral(name) ? `/${name}` : (ending ?? '');
    return pieces.filter(({ path, task }) => task === undefined && `/${path}`.endsWith(end) && (!hasFolder || (0,common_paths/* baseName */.Fl)((0,common_paths/* folderOf */.yS)(path)) === folder));
}
const isShell = ({ path, text }) => ((0,languages/* syntaxOfShebang */.ti)(text()) ?? (0,languages/* syntaxOfName */.WC)(path) ?? 'shell') === 'shell' && text() !== '';
/** Whether the search went through the code that a command starts, so that its calls stand for it. */
function isFollowed(command, pieces, leadsToStart) {
    const { index } = (0,programs/* programIn */.Wm)(command);
    if (command.slice(0, index).some((word) => /^(sudo|doas)$|=/.test(word)))
        return false;
    const words = command.slice(index);
    const [program = '', ...args] = words;
    const inline = (0,programs/* inlineShellCode */.Do)(words);
    if (inline)
        return !inline.code.split(/[;|&\n]/).some((part) => !(0,shell_unknowns/* isKnown */.qE)(part.trim().split(' ')[0] ?? ''));
    const operands = (0,options/* operandsOf */.ep)(args, /^(-[Cfo]|--prefix)$/);
    if (runners/* RUNNERS */.I.has((0,programs/* baseProgram */.yw)(program))) {
        const tasks = operands.filter((word) => word !== 'run');
        const isTask = (word) => pieces.some(({ task }) => task === word);
        return leadsToStart ? tasks.some(isTask) : tasks.length > 0 && tasks.every(isTask);
    }
    const script = programs/* SHELLS */.OF.has((0,programs/* baseProgram */.yw)(program)) ? operands[0] : /\/.*/.test(program) ? program : undefined;
    return (script !== undefined &&
        pieces.some((piece) => piece.task === undefined && isNamedBy(script, piece) && isShell(piece)));
}

;// CONCATENATED MODULE: ./src/reach/ci/preparations.ts
// Turns the steps of a job into what they may leave for a run: all that is not known to be harmless.






















const IS_PROSE = /\.(mdx?|txt|rst|log)$/i;
/** A folder that is copied within the checkout or to a temporary place is the job's work, which most changes edit. */
const installsFiles = (call) => (0,run_inputs/* isCopy */.sN)(call) && /^(~|\$HOME|\/(etc|usr|root))(\/|$)/.test((0,labels/* readable */.HD)(call.words.at(-1) ?? ''));
function wordsGivenTo(call) {
    const given = new Set();
    for (const { words, inputFiles } of [call, ...call.feeders]) {
        for (const word of words)
            given.add(word);
        for (const word of inputFiles)
            given.add(word);
    }
    return [...given];
}
/** For each search, script and folder. A value that a large function prints brings all the words of that function. */
const filesByWord = (0,collections/* memoizeWeakly */.qe)(() => (0,collections/* memoizeWeakly */.qe)(() => (0,collections/* memoize */.Bj)(() => new Map())));
function filesNamedBy(call, search, starters) {
    const copied = installsFiles(call) ? (0,run_inputs/* inputsOfSetUp */.yb)(search.files, call, starters) : [];
    const fileOf = (given) => {
        const word = given.replace(/^(--?[\w-]+=)?(fileb?:\/\/|@)?/, '');
        if (IS_PROSE.test(word))
            return [];
        const version = JSON.stringify(search.versionOf({ ...call, words: [word], inputFiles: [] }));
        return version === '[]' ? [] : [[word, version]];
    };
    const known = filesByWord(search)(search.start)(call.variables.texts('PWD').join('\0'));
    const named = [...wordsGivenTo(call), ...(0,task_files/* wholeFilesOf */.qR)(call.words)].flatMap((word) => (0,collections/* cached */.PO)(known, word, fileOf));
    return [...named, ...copied.map(({ path, version }) => [path, version])];
}
const setting = (kind, name, value, restricts = false, origin) => ({
    kind,
    name,
    value,
    mayRestrict: restricts,
    origin,
});
function preparation(parts, place) {
    const conditions = place?.exposure().conditions ?? [];
    const step = place?.step ?? '';
    return {
        identity: parts.text,
        step,
        conditions,
        settings: [],
        guards: [],
        mayGive: true,
        mayRestrict: false,
        ...parts,
    };
}
/** Commands that only copy, edit or delete files that no program loads, or give their own user access to a file. */
function onlyTidies([program = '', ...args], isScratchFile) {
    const operands = plainOperands(args);
    if (program === 'chmod')
        return /^[ugoa]*\+[rwxX]+$/.test(operands[0] ?? '') || operands.slice(1).every(isScratchFile);
    if (program === 'trap')
        return /^rm [^;&|`(]*$/.test(args[0] ?? '');
    if (program === 'sed' && args[0] === '-i')
        return isHarmlessCommand([program, ...args.slice(1)]) && (0,subjects/* filesReadBy */.ZG)([program, ...args]).every(isScratchFile);
    return program === 'chown' || (/^(cp|mv|rm|rmdir|truncate)$/.test(program) && operands.every(isScratchFile));
}
/** To delete or log out hands nothing, unless it takes a file of the repository away, which may be a guard. */
function onlyTakesAway({ call: { words } }) {
    if (words[0] === 'rm')
        return plainOperands(words.slice(1)).every((path) => /^(~|\$HOME)\/./.test((0,labels/* readable */.HD)(path)));
    return /^(gh auth|docker|az|npm) logout( |$)/.test(words.join(' '));
}
/** Wrappers that change only how long a program may take, or how its output is buffered. */
const HARMLESS_WRAPPER = /^(g?timeout|time|nice|nohup|stdbuf|exec|command|-[kso]\w*|--(signal|kill-after|foreground|preserve-status)\S*|\d[\d.]*[smhd]?|(SIG)?(TERM|KILL|INT))$/;
const versionOfFeeder = (0,collections/* memoizeWeakly */.qe)(({ words, inputTexts }) => (0,digest/* digest */.b)((0,shell_unknowns/* unquoted */.qZ)(JSON.stringify([words, inputTexts]))));
/** Reads the calls and steps of one job, in their order. */
class Preparations {
    starters;
    /** What has been written to each scratch file, which counts once a command is given that file. */
    #scratch = new Map();
    /** A script that is too long for the shared tables is still read only once. */
    #guardsIn = (0,collections/* memoize */.Bj)(guardsIn);
    #scratchTestFor = (0,collections/* memoize */.Bj)(scratchTestFor);
    /** Each command of a loop is fed by all that feeds the loop. */
    #versionOfFeeders = (0,collections/* memoize */.Bj)((versions) => (0,digest/* digest */.b)(versions));
    /** Where a vendor's own installer has been saved. */
    #installers = new Set();
    constructor(starters) {
        this.starters = starters;
    }
    /** Text that holds a start is compared as a run. */
    #startsAgent(text) {
        return this.starters.some(({ mention }) => mention.test(text));
    }
    /** Each call of a step asks about the same files. */
    #holdsStart = (0,collections/* memoize */.Bj)(({ text }) => this.#startsAgent(text()));
    #fetchesInstaller({ words }) {
        const [address, ...others] = words.filter((word) => word.includes('://'));
        const isOwn = this.starters.some(({ installer }) => installer === address);
        return isOwn && others.length === 0 && /^(curl|wget)$/.test(words[0] ?? '');
    }
    /** To install the vendor's program from the vendor is a set-up like a language's. */
    #installs(call) {
        const [program = '', ...args] = call.words;
        const isOwnFile = (path) => /(^|\/)[\w-]*install[\w-]*\.sh$/.test(path) && !(0,labels/* readable */.HD)(path).includes('..');
        if (this.#fetchesInstaller(call)) {
            const saved = [...(0,options/* valuesOf */.sm)(args, /^(-[a-zA-Z]*[oO]|--output)$/), ...call.outputFiles].filter((path) => path !== '-');
            for (const path of saved.filter(isOwnFile))
                this.#installers.add((0,common_paths/* normalPath */.FE)(path));
            return saved.every(isOwnFile);
        }
        if (program === 'rm')
            return plainOperands(args).every((path) => this.#installers.has((0,common_paths/* normalPath */.FE)(path)));
        const script = programs/* SHELLS */.OF.has(program) ? plainOperands(args)[0] : program;
        if (script !== undefined)
            return this.#installers.has((0,common_paths/* normalPath */.FE)(script));
        return call.feeders.length > 0 && call.feeders.every((feeder) => this.#fetchesInstaller(feeder));
    }
    /** Undefined for a call that is compared as the set-up of a run. */
    see(call, code, search) {
        if (this.starters.some((starter) => starter.altersSetUp(call)))
            return undefined;
        const { words } = call;
        const isScratchFile = (path) => this.#scratchTestFor(code)(path, call);
        const variables = (0,collections/* lazy */.RZ)(() => variablesThatCount(call.variables, call.secrets));
        const isPlain = isHarmlessCommand(words) && (isBasicTool(words) || !variables().some(steersPrograms));
        const isHarmless = call.isFunction || isPlain || onlyTidies(words, isScratchFile) || this.#installs(call);
        const written = [...call.outputFiles, ...filesWrittenBy(words)].filter((path) => !this.#installers.has((0,common_paths/* normalPath */.FE)(path)) || !this.#fetchesInstaller(call));
        const lasting = written.filter((path) => !isHarmlessWrite(call, path, isScratchFile(path)));
        const files = isHarmless && lasting.length === 0 ? [] : filesNamedBy(call, search, this.starters);
        return {
            call,
            code,
            files,
            isHarmless,
            written,
            lasting,
            variables: isHarmless ? [] : variables(),
        };
    }
    #noteWrites({ call, written }) {
        const fed = () => call.feeders.map(({ words }) => words);
        for (const path of written.filter((each) => isScratch(each) && !IS_PROSE.test(each)))
            (0,collections/* cached */.PO)(this.#scratch, (0,shell_unknowns/* unquoted */.qZ)(path), () => []).push((0,digest/* digest */.b)(call.words, call.inputTexts, fed()));
    }
    #filesOf({ call, files }, pieces) {
        const given = this.#scratch.size === 0 ? [] : wordsGivenTo(call).map(shell_unknowns/* unquoted */.qZ);
        const written = [...this.#scratch].filter(([path]) => given.some((word) => word.endsWith(path)));
        const modules = call.words.flatMap((word, at) => call.words[at - 1] === '-m' ? `${word.replaceAll('.', '/')}.py` : []);
        const named = [...files, ...modules.map((name) => [name, undefined])].flatMap(([word, version]) => {
            const piece = pieces.find((each) => each.task === undefined && isNamedBy(word, each));
            if (piece && this.#holdsStart(piece))
                return [];
            const value = piece?.meaning() ?? version;
            return value === undefined ? [] : setting('file', piece?.path ?? (0,labels/* readable */.HD)(word), value, false, piece?.origin);
        });
        // The calls of a shell script stand for it.
        const matched = (0,collections/* unique */.Am)(call.words.flatMap((word) => piecesFitting(word, pieces)))
            .filter((piece) => !isShell(piece) && !this.#holdsStart(piece) && !named.some(({ name }) => name === piece.path))
            .map((piece) => setting('file', piece.path, piece.meaning(), false, piece.origin));
        return [
            ...named,
            ...matched,
            ...written.map(([path, content]) => setting('file', (0,labels/* readable */.HD)(path), (0,digest/* digest */.b)(content))),
        ];
    }
    /** One for each, so that a package may leave a command's list. */
    #ofPackages({ call, code }, place) {
        return (0,harmless_packages/* unknownPackagesOf */.z)(call.words)
            .filter(({ registry, name }) => registry !== 'npm' || !this.starters.some(({ npmPackage }) => npmPackage === name))
            .map(({ registry, name }) => {
            const [identity, text] = [`${registry} ${name}`, (0,labels/* readable */.HD)((0,secret_values/* withoutSecrets */.cT)(call.text, call.secrets))];
            const guards = this.#guardsIn(code).get(call.text) ?? [];
            return preparation({ kind: 'command', identity, text, origin: call.origin(), guards }, place);
        });
    }
    /** `pieces` are the files and tasks that the call's step was seen to run. */
    ofCall(seen, pieces, leadsToStart, place) {
        const { call, code, lasting, variables } = seen;
        const { words, inputTexts, inputFiles, feeders } = call;
        const isHarmless = seen.isHarmless || isFollowed(words, pieces, leadsToStart);
        if (isHarmless && lasting.length === 0) {
            this.#noteWrites(seen);
            return this.#ofPackages(seen, place);
        }
        // A text that holds a start is gone through by itself, and its prompt is no part of this.
        const own = words.map((word) => (/\s/.test(word) && this.#startsAgent(word) ? '' : word));
        // An unknown value already changes with the calls that make it.
        const values = (0,shell_unknowns/* unknownValuesIn */.M5)([...own, ...inputFiles, ...inputTexts].join(' '));
        const piped = feeders.filter(({ outputs }) => !values.some((value) => outputs.has(value)));
        const fed = this.#versionOfFeeders(piped.map(versionOfFeeder).join());
        // The redirect of a group is no part of its commands' text.
        const [target] = />|^tee/.test(call.text) ? [] : lasting;
        const parts = {
            kind: 'command',
            identity: (0,digest/* digest */.b)((0,shell_unknowns/* unquoted */.qZ)(JSON.stringify([own, lasting, inputTexts, inputFiles, fed]))),
            text: (0,labels/* readable */.HD)((0,secret_values/* withoutSecrets */.cT)(target === undefined ? call.text : `${call.text} > ${target}`, call.secrets)),
            origin: call.origin(),
            settings: [...(isHarmless ? [] : variables), ...this.#filesOf(seen, pieces)],
            guards: this.#guardsIn(code).get(call.text) ?? [],
            mayGive: !onlyTakesAway(seen),
            mayRestrict: mayTakeAway(words),
        };
        return [preparation(parts, place)];
    }
    #settingsOfFiles(pieces) {
        const files = pieces.filter((piece) => !this.#holdsStart(piece));
        return files.map((piece) => setting('file', piece.path, piece.meaning(), false, piece.origin));
    }
    /** The programs that an action's script loads. The script itself is compared as the action's input. */
    ofLoadedFiles(script, pieces, place) {
        return this.#settingsOfFiles(pieces.filter(({ path }) => (0,languages/* isSource */.__)(path))).map((file) => preparation({ kind: 'command', text: file.name, origin: script, settings: [file] }, place));
    }
    /** Code that is not gone through call by call. */
    ofCode(node, text, pieces, variables, place) {
        if (this.#startsAgent(text))
            return [];
        const settings = [...variablesThatCount(variables), ...this.#settingsOfFiles(pieces)];
        return [
            preparation({ kind: 'command', identity: (0,digest/* digest */.b)(text), text: (0,labels/* readable */.HD)(text).trim(), origin: node, settings }, place),
        ];
    }
    /** Even a line that only prints is code once an outsider's words stand in it. Those in a prompt are not judged. */
    ofPastedText(code, place) {
        const pasted = this.#startsAgent(code.text) ? [] : pastedTextIn(code.text);
        return pasted.map((text) => preparation({ kind: 'command', text, origin: code }, place));
    }
    ofAction(uses, given, variables, place) {
        const name = (0,action_names/* actionNameOf */.V)(uses.text);
        const { inputs, isKnown: isKnownAction } = (0,harmless_actions/* inputsThatCount */.sH)(name, given);
        if (name === 'actions/checkout' && (0,credentials/* isOwnHead */.Bg)((0,labels/* readable */.HD)(inputs.get('ref') ?? ''), place.exposure().triggers))
            inputs.delete('ref');
        const nodeOf = (key) => uses.parent?.get('with')?.members.find((node) => node.name.toLowerCase() === key);
        const settings = [...inputs]
            .filter(([, value]) => !this.#startsAgent(value))
            .map(([key, value]) => setting('input', key, value, !isKnownAction, nodeOf(key)));
        // Only an action that runs unknown code makes use of whatever variable it is given.
        if (!isKnownAction || inputs.has('script'))
            settings.push(...variablesThatCount(variables));
        return [
            preparation({
                kind: 'action',
                text: name,
                origin: uses,
                settings,
                mayGive: !isKnownAction || inputs.size > 0,
                mayRestrict: (0,harmless_actions/* mayRestrict */.ws)(name),
            }, place),
        ];
    }
    /** `words` are those of the start's command, if it is one. */
    ofStart(origin, words, variables, secrets, place) {
        const named = words.findIndex((word) => !/^-|\s/.test(word) && this.#startsAgent(word));
        const before = words.slice(0, Math.max(named, (0,programs/* programIn */.Wm)(words).index));
        const isHarmless = (word, at) => HARMLESS_WRAPPER.test(word) || before[at - 1] === 'timeout';
        const wrapper = before.filter((word, at) => !isHarmless(word, at)).join(' ');
        const settings = [
            ...variablesThatCount(variables, secrets),
            ...(wrapper === '' ? [] : [setting('wrapper', '', (0,secret_values/* withUnknownSecrets */.ws)(wrapper, secrets), true)]),
        ];
        return preparation({ kind: 'start', text: '', origin, settings, conditions: [], mayGive: false }, place);
    }
}
function ofImage(kind, node, contexts) {
    const image = substitute(node.isObject ? node.get('image') : node, contexts);
    // The container's variables reach each step, and are compared there.
    const parts = node.members.filter(({ name }) => name !== 'image' && (kind === 'service' || name !== 'env'));
    const settings = parts.flatMap((part) => (Array.isArray(part.value) ? part.items : [part]).map((item) => setting('input', part.name, substitute(item, contexts), part.name === 'options', item)));
    const identity = (0,action_names/* actionNameOf */.V)(`docker://${image}`);
    return preparation({
        kind,
        identity,
        text: (0,labels/* readable */.HD)(image),
        origin: node,
        settings,
        mayRestrict: kind === 'container',
    });
}
function containersOf(job, contexts) {
    const container = job.get('container');
    return [
        ...(container ? [ofImage('container', container, contexts)] : []),
        ...(job.get('services')?.members.map((service) => ofImage('service', service, contexts)) ?? []),
    ];
}

;// CONCATENATED MODULE: ./src/reach/ci/step-calls.ts

class StepCalls {
    trace;
    code;
    preparations;
    place;
    /** The index of the first call after the latest start. */
    #next = 0;
    constructor(trace, code, preparations, place) {
        this.trace = trace;
        this.code = code;
        this.preparations = preparations;
        this.place = place;
    }
    /** The files and tasks that the step was seen to run. */
    used = (0,collections/* lazy */.RZ)(() => [...this.trace.code.pieces.values()].filter(({ isApplication }) => !isApplication));
    #ofWhole() {
        const { node, text, given } = this.code;
        return this.preparations.ofCode(node, text, this.used(), given.variables(), this.place);
    }
    #between(from, to) {
        const { preparations, place } = this;
        const found = [];
        const limit = this.trace.tellAll(from, to, {
            onCall: (call, _, search) => {
                const { isGuessed, script } = search.start;
                if (isGuessed)
                    return;
                const seen = preparations.see(call, (script && search.files.source(script)?.text) ?? this.code.text, search);
                if (seen)
                    found.push(preparations.ofCall(seen, this.used(), to < Infinity, place));
            },
        });
        return [...found.flat(), ...(limit ? this.#ofWhole() : [])];
    }
    /** The calls since the latest start, up to the one that the trace is telling of. */
    beforeStart() {
        const [from, to] = [this.#next, this.trace.index];
        this.#next = to + 1;
        return () => this.#between(from, to);
    }
    /** The calls after the last start, and what calls do not show. */
    rest(limit) {
        const { node, isShell } = this.code;
        const calls = this.#between(this.#next, Infinity);
        if (limit || !isShell)
            return [...calls, ...this.#ofWhole()];
        return node.key === 'script'
            ? [...calls, ...this.preparations.ofLoadedFiles(node, this.used(), this.place)]
            : calls;
    }
}

// EXTERNAL MODULE: ./src/patterns/store.ts + 6 modules
var store = __webpack_require__(80365);
// EXTERNAL MODULE: ./src/shell/call.ts
var call = __webpack_require__(15228);
// EXTERNAL MODULE: ./src/reach/code-search.ts + 19 modules
var code_search = __webpack_require__(12785);
;// CONCATENATED MODULE: ./src/reach/ci/step-trace.ts
// The search through one step's code. It is kept apart from what the job makes of it, so that it need not be made again
// after an edit to another step.





const isInStep = (origin) => 'offset' in origin;
const textOfStep = (path, text) => ({
    text,
    originAt: (offset) => ({ ...(0,origin/* fileOrigin */.DV)(path), offset }),
});
/** A block of YAML starts on the line after its key. */
function originIn(node, text, offset) {
    const { path, line } = node.position;
    const isBlock = node.file.text.charAt(node.start) === '|';
    return isBlock ? (0,origin/* fileOrigin */.DV)(path, line + text.slice(0, offset).split('\n').length) : node;
}
/** The variables that a step's code has been seen to read. No other bears on its search, so jobs can share that. */
const namesReadBy = (0,store.perStoreAndKey)(() => new Set());
const limitPassedIn = ({ gaps }) => gaps.find((gap) => gap.kind === 'limit')?.limit;
const OF_CI = { root: '', purpose: 'ci' };
function record(files, options, variables, begin) {
    const { followsApplication, onlySureStarts, minds } = options;
    const [sightings, minded] = [[], []];
    const note = (isMinded, tell) => {
        const sighting = { index: sightings.length, place: search.start, skipped: [...search.skipped], tell };
        sightings.push(sighting);
        if (isMinded)
            minded.push(sighting);
    };
    let hasFarImports = false;
    const search = new code_search/* CodeSearch */.E(files, {
        ...OF_CI,
        onFarImport: () => (hasFarImports = true),
        followsApplication,
        onlySureStarts,
        onCall: (call, isSubject, _, chain) => note(minds?.call(call, isSubject) ?? true, ({ onCall }, later, inJob) => onCall?.(inJob(call), isSubject, later, chain)),
        onSource: (...args) => note(true, ({ onSource }) => onSource?.(...args)),
    });
    const code = search.finish(() => begin(search, variables));
    return { sightings, minded, variables, code, hasFarImports };
}
/** The calls and source files behind a step, to be told to observers. */
class StepTrace {
    files;
    /** The index of the one that is being told. */
    index = 0;
    #record;
    #inJob;
    constructor(files, { node, text, given, key, begin }, options) {
        this.files = files;
        const { followsApplication = false, onlySureStarts, minds } = options;
        const names = namesReadBy(files.store, key);
        this.#record = files.part(() => [key, followsApplication, onlySureStarts, minds?.key, given.keyAbout(names)].join('\0'), (own) => record(own, options, given.variables().watched(names), begin));
        const locate = (origin) => (isInStep(origin) ? originIn(node, text, origin.offset) : origin);
        const moved = (0,collections/* lazy */.RZ)(() => (0,call/* withVariables */.sO)(this.#record.variables.replacedBy(given.variables())));
        this.#inJob = (call) => ({ ...moved()(call), origin: () => locate(call.origin()) });
    }
    get code() {
        return this.#record.code;
    }
    get hasFarImports() {
        return this.#record.hasFarImports;
    }
    get limit() {
        return limitPassedIn(this.code);
    }
    #tell(sightings, observers) {
        if (sightings.length === 0)
            return undefined;
        const search = new code_search/* CodeSearch */.E(this.files, OF_CI);
        const told = search.finish(() => {
            for (const { index, place, skipped, tell } of sightings) {
                this.index = index;
                search.standAt(place, skipped);
                tell(observers, search, this.#inJob);
            }
        });
        return limitPassedIn(told);
    }
    /** Tells of all that may bear on a start. Gives the limit that the step passes, if any. */
    tellMinded(observers) {
        const passed = this.#tell(this.#record.minded, observers);
        return this.limit ?? passed;
    }
    /** Tells of all from one index up to another. Gives the limit that this passes, if any. */
    tellAll(from, to, observers) {
        return this.#tell(this.#record.sightings.slice(from, to), observers);
    }
}

;// CONCATENATED MODULE: ./src/reach/ci/steps.ts




















const STEPS_IN_A_STEP = 20;
const STEPS_IN_A_CONDITION = 100;
/** GitHub itself nests no deeper. */
const MOST_LEVELS = 10;
const OF_EVERY_JOB = new contexts/* Contexts */.x([(0,contexts/* layerOf */.Z)('github', [['workspace', shell_unknowns/* CHECKOUT */.$b]])]);
const CODE_INPUT = /command|^(run|script|cmd|args|entrypoint)$|[-_](script|cmd|run)$/i;
/** Stands for the outputs of a step or a job. */
const valueMadeBy = (0,collections/* memoizeWeakly */.qe)((node) => (0,shell_unknowns/* unknownValue */.Uo)(versionOf(node)));
/** A step of a local action goes by the step that uses the action, unless it has a name. */
const titleOf = (step, outer) => step.first('name', 'id')?.spelling ?? (outer || String(Number(step.key) + 1));
/** Follows the steps of CI jobs through local actions, called workflows and the scripts that they start. */
class StepWalk {
    files;
    starters;
    visitor;
    trail;
    #facts = {
        startsAgent: (step) => this.trail.startsAgent(step),
        codeBehind: (0,collections/* memoizeWeakly */.qe)((node) => {
            const { texts: found } = this.files.closureOf(node.file.path, `${node.field}: ${node.text}`);
            return found.filter(({ path }) => path !== node.file.path);
        }),
    };
    constructor(files, starters, visitor, trail) {
        this.files = files;
        this.starters = starters;
        this.visitor = visitor;
        this.trail = trail;
    }
    #read(paths) {
        return paths.flatMap(this.files.at).flatMap((file) => {
            const source = this.files.source(file);
            const root = source && (0,ci_workflow/* parseCiFile */.cY)(this.files.store, source);
            if (source && root && !(root instanceof node/* Node */.bP))
                this.visitor.unreadable(source, root);
            if (root instanceof node/* Node */.bP)
                this.trail.noteFile(file.path);
            return root instanceof node/* Node */.bP ? [root] : [];
        });
    }
    /** The workflows and actions that have been read. */
    filesSoFar() {
        return (0,collections/* unique */.Am)(this.#read((0,collections/* unique */.Am)(this.trail.files)));
    }
    jobsIn(path) {
        return this.#read([path]).flatMap((root) => root.get('jobs')?.members ?? []);
    }
    /** A job that an event starts. */
    job(job, path) {
        const declared = ['workflow_dispatch', 'workflow_call'].flatMap((event) => job.parent?.parent?.get('on')?.get(event)?.get('inputs')?.members ?? []);
        const inputs = declared.map((input) => [
            input.name,
            (0,labels/* withLabel */.nH)((0,shell_unknowns/* unknownValue */.Uo)(input.name, input.get('default')?.value, input.get('options')?.value), `inputs.${input.name}`, false),
        ]);
        this.#job(job, OF_EVERY_JOB.with('inputs', inputs), undefined, path);
    }
    #job(job, given, caller, path) {
        const root = job.parent?.parent;
        const needs = (0,ci_workflow/* withNeeds */.Y)(job)
            .slice(1)
            .map((other) => [other.name, valueMadeBy(other)]);
        this.files.store.codeSteps.add(STEPS_IN_A_STEP * (1 + 2 * needs.length));
        const contexts = given.with('needs', needs).with('matrix', [['*', (0,shell_unknowns/* unknownValue */.Uo)(job.get('strategy')?.value)]]);
        const place = {
            step: '',
            steps: [],
            workflow: caller?.workflow ?? path,
            job: caller ? `${caller.job} / ${job.name}` : job.name,
            exposure: (0,collections/* lazy */.RZ)(() => {
                this.files.store.codeSteps.add(STEPS_IN_A_CONDITION * needs.length);
                return exposureOf(job, caller?.exposure(), this.#facts);
            }),
            chain: [...(caller?.chain ?? []), path],
            defaults: [job, root].flatMap((owner) => owner?.get('defaults')?.get('run') ?? []),
            depth: (caller?.depth ?? 0) + 1,
        };
        const ways = combinationsOf(job).map((values) => contexts.with('matrix', values));
        for (const filled of ways.length === 0 ? [contexts] : ways) {
            this.visitor.beginJob();
            const scope = {
                ...place,
                contexts: filled,
                log: new JobLog(),
                options: this.visitor.options(),
                preparations: new Preparations(this.starters),
            };
            scope.log.add(() => containersOf(job, filled));
            const environment = new ci_environment/* JobEnvironment */.br();
            for (const block of [root?.get('env'), job.get('container')?.get('env'), job.get('env')])
                environment.set(valuesIn(block, environment.seenBy(filled)));
            if (job.get('uses'))
                this.#calledWorkflow(job, scope);
            this.#steps(job, scope, environment);
        }
    }
    #inputsFor(declared, given, scope) {
        const defaults = declared?.members.map((input) => [
            input.name,
            substitute(input.get('default'), scope.contexts),
        ]) ?? [];
        return OF_EVERY_JOB.with('inputs', [...defaults, ...given]);
    }
    #calledWorkflow(job, scope) {
        const uses = job.get('uses') ?? job;
        const [path, given] = [(0,ci_workflow/* localPathOf */.Mi)(uses.text), valuesIn(job.get('with'), scope.contexts)];
        if (path === undefined)
            return this.visitor.foreign(uses, new Map(given), variables/* Variables */.ut.in(''), scope, () => () => []);
        for (const root of scope.depth > MOST_LEVELS ? [] : this.#read([path])) {
            const inputs = this.#inputsFor(root.get('on')?.get('workflow_call')?.get('inputs'), given, scope);
            for (const inner of root.get('jobs')?.members ?? [])
                this.#job(inner, inputs, scope, path);
        }
    }
    #steps(owner, scope, environment) {
        let { contexts } = scope;
        const steps = owner.get('steps')?.items ?? [];
        const exposureAt = exposuresOfSteps(steps, scope.exposure, this.#facts);
        for (const step of steps) {
            const own = environment.forStep(valuesIn(step.get('env'), environment.seenBy(contexts)));
            // Each step keeps its own copy of the variables, so very many cost memory too.
            const variables = own.now().values.size;
            const size = contexts.depth + variables + variables ** 2 / 300 + (step.get('run')?.text.length ?? 0) / 40;
            this.files.store.codeSteps.add(STEPS_IN_A_STEP + size);
            this.#step(step, {
                ...scope,
                step: titleOf(step, scope.step),
                steps: [...scope.steps, step],
                exposure: () => exposureAt(step),
                contexts: own.seenBy(contexts),
            }, own);
            const id = step.get('id')?.text;
            if (id !== undefined)
                contexts = contexts.with('steps', [
                    [id, valueMadeBy(step)],
                    ...own.outputs().map(([name, value]) => [`${id}.outputs.${name}`, value]),
                ]);
        }
    }
    /** Notes that an agent is started here. */
    #start(scope, origin, words, variables, secrets = []) {
        for (const step of scope.steps)
            this.trail.noteAgentStep(step);
        const [earlier, own] = [scope.log.soFar(), scope.preparations.ofStart(origin, words, variables, secrets, scope)];
        return () => [...earlier(), own];
    }
    /** Looks for starts in a step's code, and logs the calls around them. */
    #watch(code, scope, environment) {
        const { node, given } = code;
        const trace = new StepTrace(this.files, code, scope.options);
        const calls = new StepCalls(trace, code, scope.preparations, scope);
        let current;
        const found = () => {
            scope.log.add(calls.beforeStart());
            const { words = [], variables = given.variables() } = current ?? {};
            return this.#start(scope, current?.origin() ?? node, words, variables, current?.secrets);
        };
        const { onCall, onSource } = this.visitor.observe(scope, found);
        const limit = trace.tellMinded({
            onSource,
            onCall: (call, isSubject, search, chain) => {
                environment.note(call, search);
                current = call;
                onCall?.(call, isSubject, search, chain);
                current = undefined;
            },
        });
        if (limit)
            this.visitor.unreadable(new source_file/* SourceFile */.s(node.file.path, node.spelling), (0,limits/* pastLimit */.k3)(limit), calls.used());
        if (trace.hasFarImports)
            this.visitor.partlyRead(node, scope);
        scope.log.add(() => calls.rest(limit));
    }
    #code(node, shell, folder, scope, environment) {
        scope.log.add(() => scope.preparations.ofPastedText(node, scope));
        const { path } = node.file;
        const syntax = (0,languages/* syntaxRunBy */.Kb)(shell.split(' ')[0]);
        const text = node.text && substitute(node, scope.contexts);
        const given = environment.now().in(folder);
        const isSource = syntax === 'python' || syntax === 'javascript';
        const begin = (search, variables) => {
            const lines = syntax === 'other' ? text.replace(/`\r?\n/g, '\\\n') : text;
            if (isSource)
                (0,sources/* followSource */.d)(search, new source_file/* SourceFile */.s(path, text), syntax, undefined, search.start, variables);
            else
                search.runShell(textOfStep(path, lines), variables, search.start, []);
        };
        const key = [path, syntax, text].join('\0');
        // The script of an action is compared as its input.
        const code = { node, text, key, begin, given, isShell: !isSource || node.key !== 'run' };
        if (this.visitor.mayMatter(path, [text, given.texts()]))
            return this.#watch(code, scope, environment);
        scope.log.add(() => {
            const trace = new StepTrace(this.files, code, { ...scope.options, followsApplication: false });
            return new StepCalls(trace, code, scope.preparations, scope).rest(trace.limit);
        });
    }
    #step(step, scope, environment) {
        const setting = (name) => substitute([step, ...scope.defaults].map((owner) => owner.get(name)).find((node) => node?.text), scope.contexts);
        const [run, uses] = [step.get('run'), step.get('uses')];
        if (run)
            this.#code(run, setting('shell'), setting('working-directory'), scope, environment);
        const shell = run && [step, ...scope.defaults].map((owner) => owner.get('shell')).find(Boolean);
        if (shell?.text.includes('{0}'))
            this.#code(shell, '', setting('working-directory'), scope, environment);
        if (!uses)
            return;
        const [folder, given] = [(0,ci_workflow/* localPathOf */.Mi)(uses.text), valuesIn(step.get('with'), scope.contexts)];
        if (folder !== undefined)
            return this.#localAction(folder, given, scope, environment);
        const variables = environment.now().variables();
        const starts = [];
        this.visitor.foreign(uses, new Map(given), variables, scope, () => {
            const start = this.#start(scope, uses, [], variables);
            starts.push(start);
            return start;
        });
        if (starts.length === 0)
            scope.log.add(() => scope.preparations.ofAction(uses, given, variables, scope));
        // Actions that retry, or run in a container, take their command as an input.
        for (const input of step.get('with')?.members.filter(({ name }) => CODE_INPUT.test(name)) ?? [])
            this.#code(input, uses.text.includes('github-script') ? 'node' : '', '', scope, environment);
    }
    #localAction(folder, given, scope, environment) {
        for (const root of scope.depth > MOST_LEVELS ? [] : this.#read((0,ci_workflow/* actionFilesIn */.PB)(folder))) {
            const runs = root.get('runs') ?? root;
            const contexts = this.#inputsFor(root.get('inputs'), given, scope).with('github', [
                ['action_path', (0,shell_unknowns/* inCheckout */.YU)(folder)],
            ]);
            const inner = environment.forStep([['GITHUB_ACTION_PATH', (0,shell_unknowns/* inCheckout */.YU)(folder)]]);
            this.#steps(runs, { ...scope, contexts, chain: [...scope.chain, root.file.path], defaults: [], depth: scope.depth + 1 }, inner);
            const programs = ['main', 'pre', 'post', 'entrypoint', 'image'].flatMap((key) => runs.get(key)?.text ?? []);
            if (programs.length === 0)
                continue;
            const args = (0,node/* strings */.P$)(runs.get('args')).map((word) => substitute(word, contexts));
            const text = [folder, ...args, ...given.map((pair) => pair.join(': '))].join(' ');
            const paths = [...programs, ...(runs.get('image') ? ['entrypoint.sh'] : [])].map((name) => (0,common_paths/* normalPath */.FE)((0,common_paths/* joinPath */.uJ)(folder, name)));
            const begin = (search, variables) => {
                for (const file of paths.flatMap(search.files.at))
                    search.take(file, search.start, { args, variables });
            };
            const key = JSON.stringify([paths, args]);
            this.#watch({ node: root, text, key, begin, given: inner.now(), isShell: false }, scope, inner);
        }
    }
}

;// CONCATENATED MODULE: ./src/reach/ci/job-search.ts












/** A later start may be given what a step puts in a variable, or in a file of JSON. */
const HANDS_ON = /github_(env|output)|>[^\n>]{0,200}\.json\b/;
/** The same for a copy or a download. Nearly every script has one, so only the step's own text counts. */
const FETCHES = /\b(cp|rsync)\s|\b(mv|tee|curl|wget)\s.{0,300}\.json\b/;
/** Matches the name of an action that may turn a file into variables. */
const LOADS_VARIABLES = /env/i;
const NO_PLAN = { depth: 'helpers', followsApplication: false, onlySureStarts: false, provided: [] };
const closureOfLines = (files, path, lines, depth, endsAt) => files.closureOf(path, lines.join('\n').replace(shell_unknowns/* UNKNOWN_VALUES */.qS, '${x}'), depth, endsAt);
const leadsToStart = (closure, starters) => starters.some((starter) => (0,signs/* mayStart */.S)(closure, starter));
class JobSearch {
    files;
    starters;
    workflow;
    trail;
    plan;
    #walk;
    #finder;
    /** What comes before a start can only be worked out after the search that found it. */
    #pending = [];
    #unread = [];
    #startedVendors = new Set();
    #hasReadAll = true;
    #partlyRead;
    constructor(files, starters, workflow, trail, plan = NO_PLAN) {
        this.files = files;
        this.starters = starters;
        this.workflow = workflow;
        this.trail = trail;
        this.plan = plan;
        this.#walk = new StepWalk(files, starters, this, trail);
        this.#finder = this.#newFinder();
    }
    /** The workflow's jobs, and what it may start if it cannot be read. */
    listJobs() {
        return { jobs: this.#walk.jobsIn(this.workflow), ...this.#found() };
    }
    search(job) {
        this.files.noteRead(this.workflow);
        this.#walk.job(job, this.workflow);
        this.#addUnseenStarts();
        // Versions only tell one start from another.
        if (this.#pending.length === 0 && this.#hasReadAll)
            this.files.footprint.versioned.clear();
        return this.#found();
    }
    #found() {
        return { starts: this.#pending.map((start) => start()), unread: this.#unread, trail: this.trail };
    }
    #newFinder() {
        const { files } = this;
        return new start_finder/* StartFinder */.F(files, this.starters, (words) => words.length === 0 ? [] : inputsOfOutputs(files, this.#walk.filesSoFar(), words));
    }
    #add(start, { workflow, job, exposure, chain }, earlier) {
        this.#startedVendors.add(start.vendor.id);
        this.#pending.push(() => ({
            ...start,
            chain: (0,collections/* unique */.Am)([...chain, ...start.chain]),
            place: { kind: 'job', workflow, job },
            exposure: { ...exposure(), preparations: earlier() },
        }));
    }
    /** A job that sets an agent up, and is not seen to start it, may do so in the part of its application that was left out. */
    #addUnseenStarts() {
        if (!this.#partlyRead)
            return;
        const [origin, place] = this.#partlyRead;
        const doubt = { kind: 'run-unreadable', reason: (0,limits/* pastLimit */.k3)('applicationFiles') };
        const options = { ...(0,reach_starter/* noOptions */.S)(), unresolved: [doubt.reason.kind] };
        for (const { vendor } of this.starters)
            if (!this.#startedVendors.has(vendor.id) && this.plan.provided.includes(vendor.id))
                this.#add({ vendor, options, origin, chain: [], folders: [shell_unknowns/* CHECKOUT */.$b], doubt }, place, () => []);
    }
    mayMatter(path, lines) {
        if (lines.some((line) => FETCHES.test(line)))
            return true;
        const { starters } = this;
        const ofInterest = [...starters.map(({ setUpMention }) => setUpMention), copies/* VENDORS_FOLDER */.zr, HANDS_ON];
        const isOfInterest = (text) => ofInterest.some((pattern) => text.matches(pattern));
        const closure = closureOfLines(this.files, path, lines, this.plan.depth, isOfInterest);
        return ofInterest.some((pattern) => (0,prefilter_closure/* mayMention */._o)(closure, pattern)) || leadsToStart(closure, starters);
    }
    observe(place, found) {
        return this.#finder.observe((start) => this.#add(start, place, found()));
    }
    options() {
        const { followsApplication, onlySureStarts } = this.plan;
        return { followsApplication, onlySureStarts, minds: this.#finder.minds() };
    }
    foreign(uses, inputs, variables, place, found) {
        if (LOADS_VARIABLES.test(uses.text))
            this.#finder.handOvers.noteSettingFiles(filesNamedIn(this.files, uses.parent?.get('with')?.members ?? []));
        for (const starter of this.starters) {
            const start = starter.inAction(uses.text, inputs);
            if (!start)
                continue;
            const granted = start.grants.map((name) => ({ kind: 'input', name, origin: uses }));
            const { options, doubt, checksWriteAccessOn } = start;
            const exposure = () => {
                const { triggers, credentials, ...rest } = place.exposure();
                const checked = triggers.map((trigger) => checksWriteAccessOn?.test(trigger.event) ? { ...trigger, isForWriters: true } : trigger);
                return { ...rest, triggers: checked, credentials: [...credentials, ...granted] };
            };
            const homes = (0,start_finder/* configurationOf */.Q)(starter, options, variables, this.files);
            const placed = this.#finder.startOf(starter, { options, origin: uses, chain: [], doubt }, [shell_unknowns/* CHECKOUT */.$b], homes);
            this.#add(placed, { ...place, exposure }, found());
        }
    }
    unreadable(source, reason, pieces = []) {
        this.#hasReadAll = false;
        const texts = [{ path: source.path, chain: [], text: () => source.text }, ...pieces];
        for (const starter of this.starters) {
            const { vendor, mention } = starter;
            const naming = texts.findLast(({ path, text }) => this.files.wordsOf(path, text()).matches(mention));
            if (!naming)
                continue;
            const versions = pieces.map(({ version }) => version);
            this.#unread.push({
                vendor,
                options: { ...(0,reach_starter/* noOptions */.S)(), unresolved: [(0,digest/* digest */.b)(source.text, versions, this.#finder.versionOfSetUp(starter))] },
                origin: (0,origin/* fileOrigin */.DV)(source.path),
                chain: [...naming.chain, naming.path],
                folders: [shell_unknowns/* CHECKOUT */.$b],
                doubt: { kind: 'run-unreadable', reason },
                place: { kind: 'job', workflow: this.workflow, job: '' },
            });
        }
    }
    partlyRead(step, place) {
        this.#partlyRead ??= [step, place];
    }
    beginJob() {
        this.#finder = this.#newFinder();
    }
}

// EXTERNAL MODULE: ./src/reach/prefilter/tasks.ts
var tasks = __webpack_require__(69153);
;// CONCATENATED MODULE: ./src/reach/ci/log-in.ts


/** Matches a job that has a secret, a token for a cloud or a model, or a machine that is not GitHub's plain one. */
const MAY_LOG_IN = /\bsecrets\b(?!\.github_token)|\bvars\b|id-token|write-all|copilot-requests|models:|api_key|base_url|container:|runs-on:(?! *((ubuntu|windows|macos)-(latest|slim|[\d.]+)(-arm)?$|\nruns-on:))/m;
const isYaml = ({ path }) => /\.ya?ml$/.test(path);
/** `job` is all that the job may lead to, and `permissions` are its workflow's. */
function mayLogIn(job, permissions, vendors) {
    const steps = job.texts.filter(isYaml);
    const texts = [...permissions, ...steps.map(({ plain }) => plain)];
    return job.missing.length > 0 || texts.some((text) => MAY_LOG_IN.test(text)) || (0,signs/* provides */.T)({ texts: steps }, vendors);
}
const MOST_TOOLS = 20;
/** Among this many files, most that a script names are what it checks or installs, and not what it starts. */
const leadsFar = ({ texts }) => texts.filter((text) => !isYaml(text) && !(0,tasks/* isManifest */.Yh)(text.path)).length > MOST_TOOLS;

;// CONCATENATED MODULE: ./src/reach/ci/trail.ts

const placeOfStep = ({ file, start }) => `${file.path}:${start}`;
/** What the search through some jobs leaves for the jobs after them: the files that it read, and the steps that start an agent. */
class Trail {
    earlier;
    #files = new Set();
    #agentSteps = new Set();
    /** Changes with each trail that is added. */
    version = '';
    constructor(earlier) {
        this.earlier = earlier;
    }
    /** The paths of workflows and actions. */
    get files() {
        return [...(this.earlier?.files ?? []), ...this.#files];
    }
    noteFile(path) {
        this.#files.add(path);
    }
    startsAgent(step) {
        return this.#agentSteps.has(placeOfStep(step)) || (this.earlier?.startsAgent(step) ?? false);
    }
    noteAgentStep(step) {
        this.#agentSteps.add(placeOfStep(step));
    }
    add(later) {
        for (const path of later.#files)
            this.#files.add(path);
        for (const place of later.#agentSteps)
            this.#agentSteps.add(place);
        this.version = (0,digest/* digest */.b)(this.version, [...later.#files], [...later.#agentSteps]);
    }
}

;// CONCATENATED MODULE: ./src/reach/ci/starts.ts






/** Its keys and values as lines, which keeps what a YAML alias stands for. */
const linesOf = (nodes) => nodes.flatMap((node) => node?.descendants() ?? []).map(({ field, text }) => `${field}: ${text}`);
/** Undefined for a job whose words show that it starts no agent. */
function planFor(files, starters, job, path) {
    const workflow = job.parent?.parent;
    const lines = linesOf([job, workflow?.get('env'), workflow?.get('defaults')]);
    const depth = (0,signs/* provides */.T)(closureOfLines(files, path, lines, 'helpers'), starters) ? 'imports' : 'helpers';
    const closure = closureOfLines(files, path, lines, depth);
    if (!leadsToStart(closure, starters))
        return undefined;
    const isLockedOut = !mayLogIn(closure, linesOf([workflow?.get('permissions')]), starters);
    const withoutTests = () => (0,prefilter_closure/* prefilterOf */.R0)(files.tree).closureSoFar(closure.texts.slice(0, 1), depth, { skips: own_folder/* isTest */.Nu });
    if (isLockedOut && !leadsToStart(withoutTests(), starters))
        return undefined;
    // An application may name an agent for many reasons, so it counts only in a job that provides one.
    const mayCount = (text) => text.language !== undefined && (depth === 'imports' || (0,own_folder/* isTooling */.po)(text.path));
    const namesAgent = (text) => starters.some(({ mention }) => text.matches(mention));
    const steps = { texts: closure.texts.filter(isYaml) };
    return {
        depth,
        followsApplication: closure.texts.some((text) => mayCount(text) && namesAgent(text)),
        onlySureStarts: isLockedOut && leadsFar(closure),
        provided: starters.filter((starter) => (0,signs/* provides */.T)(steps, [starter])).map(({ vendor }) => vendor.id),
    };
}
/** Each job's search is kept by itself, so that an edit to what one job runs costs no search through the others. */
function startsInWorkflow(files, starters, path) {
    const vendors = starters.map(({ vendor }) => vendor.id);
    const trail = new Trail();
    const ofFile = new JobSearch(files, starters, path, trail).listJobs();
    const all = [ofFile];
    for (const job of ofFile.jobs) {
        const plan = planFor(files, starters, job, path);
        if (!plan)
            continue;
        const found = files.part(() => JSON.stringify(['job', path, job.name, plan, trail.version, vendors]), (own) => new JobSearch(own, starters, path, new Trail(trail), plan).search(job));
        trail.add(found.trail);
        all.push(found);
    }
    return [...all.flatMap(({ starts }) => starts), ...all.flatMap(({ unread }) => unread)];
}


/***/ })

};
;