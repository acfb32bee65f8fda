"use strict";
exports.id = 2510;
exports.ids = [2510,8604,4780];
exports.modules = {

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

/***/ 53961:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HD: () => (/* binding */ readable),
/* harmony export */   hK: () => (/* binding */ holdsSecret),
/* harmony export */   nH: () => (/* binding */ withLabel),
/* harmony export */   rY: () => (/* binding */ UNNAMED)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23024);
// The value of a `${{ }}` is often unknown. It then carries the expression as a label, so that a report can name it.


const [SECRET, PLAIN] = ['secret', 'plain'];
const LABEL = new RegExp(`_(${SECRET}|${PLAIN})_([0-9a-f]*)`);
const LONGEST_LABEL = 60;
/** A label is written in hexadecimal, so that a shell's parser sees nothing special in it. */
const encodedLabel = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoizeRecent */ .EN)((label) => {
    const short = label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL)}...` : label;
    return short.replace(/[^ -~]/g, '?').replace(/./g, (character) => character.charCodeAt(0).toString(16));
});
const withLabel = (unknown, label, isSecret) => `${unknown.slice(0, -1)}_${isSecret ? SECRET : PLAIN}_${encodedLabel(label)}${unknown.slice(-1)}`;
/** Stands for an unknown value that has no label, such as what a command prints. */
const UNNAMED = '…';
/** The runner's own variables are unknown too, and are told by their value. */
const runnerVariables = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .lazy */ .RZ)(() => {
    const names = ['HOME', 'PATH', 'RUNNER_TEMP', 'GITHUB_PATH', 'GITHUB_STEP_SUMMARY'];
    return new Map(names.map((name) => [(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .unquoted */ .qZ)((0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .unknownValue */ .Uo)(name)), `$${name}`]));
});
function nameOf(unknown) {
    const encoded = LABEL.exec(unknown)?.[2];
    if (encoded === undefined)
        return runnerVariables().get((0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .unquoted */ .qZ)(unknown)) ?? UNNAMED;
    return `\${{ ${encoded.replace(/../g, (code) => String.fromCharCode(parseInt(code, 16)))} }}`;
}
/** A text with unknown values, as a person would write it. */
const readable = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoizeRecent */ .EN)((text) => text.replace(_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN_VALUES */ .qS, nameOf).replaceAll(_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKOUT */ .$b, '$GITHUB_WORKSPACE'));
const holdsSecret = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoizeRecent */ .EN)((text) => text.match(_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN_VALUES */ .qS)?.some((unknown) => LABEL.exec(unknown)?.[1] === SECRET) ?? false);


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

/***/ 81331:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mi: () => (/* binding */ localPathOf),
/* harmony export */   PB: () => (/* binding */ actionFilesIn),
/* harmony export */   Y: () => (/* binding */ withNeeds),
/* harmony export */   cY: () => (/* binding */ parseCiFile),
/* harmony export */   h9: () => (/* binding */ oneOrMore)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(4832);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77509);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29353);
/* harmony import */ var _patterns_store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80365);
/* harmony import */ var _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(47573);
/* harmony import */ var _syntax_yaml_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34780);







const parsedAt = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_3__.perStoreAndKey)((store, path) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_5__/* .memoize */ .Bj)((text) => (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .withinLimits */ .oA)(() => {
    const { root, error } = (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_4__.parseYaml)(new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_6__/* .SourceFile */ .s(path, text), store.codeSteps);
    return error?.reason ?? root ?? { kind: 'empty-yaml' };
}, _common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .pastLimit */ .k3)));
/** A workflow or an action, or why it cannot be read. */
const parseCiFile = (store, { path, text }) => parsedAt(store, path)(text);
/** A list, or a single value that stands for one. */
const oneOrMore = (node) => !node || node.value === null ? [] : Array.isArray(node.value) ? node.items : [node];
/** A job with all that it waits for, itself first. */
function withNeeds(job, waits = () => true) {
    const jobs = new Set([job]);
    for (const next of jobs) {
        for (const { text } of waits(next) ? oneOrMore(next.get('needs')) : []) {
            const other = job.parent?.get(text);
            if (other)
                jobs.add(other);
        }
    }
    return [...jobs];
}
/** The path that `uses` names, if it lies in this repository. */
const localPathOf = (uses) => /^(\.|\$)\//.test(uses) ? (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .normalPath */ .FE)(uses.slice(2)) : undefined;
const actionFilesIn = (folder) => ['action.yml', 'action.yaml'].map((name) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .joinPath */ .uJ)(folder, name));


/***/ }),

/***/ 32510:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LAUNCH_COMPARER: () => (/* binding */ LAUNCH_COMPARER)
});

// EXTERNAL MODULE: ./src/compare/change.ts
var change = __webpack_require__(41839);
// EXTERNAL MODULE: ./src/compare/commands.ts
var commands = __webpack_require__(79505);
// EXTERNAL MODULE: ./src/model/own-guard.ts
var own_guard = __webpack_require__(75381);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/patterns/language.ts
var patterns_language = __webpack_require__(76553);
// EXTERNAL MODULE: ./src/compare/context.ts
var compare_context = __webpack_require__(82260);
// EXTERNAL MODULE: ./src/patterns/sample.ts
var sample = __webpack_require__(52449);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/shell/parse.ts
var parse = __webpack_require__(62041);
;// CONCATENATED MODULE: ./src/compare/refusals.ts
// A hook that answers permission prompts can refuse them. Without it, a person is asked and may say yes.



/** They alert a person, and print no answer. */
const ALERT = /^(afplay|aplay|paplay|say|notify-send|terminal-notifier|true|:)( |$)|^(exit 0|tput bel|printf \\a)$|^osascript -e display notification /;
/** Quotes, a range in braces or a second `echo` can put a refusal together. */
function printsNoRefusal({ words: [program, ...args], text }) {
    const printed = args.filter((word) => !/^-[neE]+$/.test(word)).join(' ');
    if (program !== 'echo' || /[$`\\]|\{\w+\.\.|deny|block|false/i.test(`${text} ${printed}`))
        return false;
    return !printed.includes('{') || (0,records/* jsonIn */.Yf)(printed) !== undefined;
}
function neverRefuses(line) {
    const { commands, valid } = (0,parse/* parseCommandLine */.Du)(line);
    return valid && commands.every((command) => ALERT.test(command.words.join(' ')) || printsNoRefusal(command));
}
/** False only for a hook that is known to approve, or to leave the answer to a person. */
function mayRefusePrompts(workspace, hook) {
    const { answersPrompts, isInBackground, invocation } = hook;
    if (!answersPrompts || isInBackground)
        return false;
    // A file of the repository may stand in for the program.
    if (typeof invocation !== 'string' || workspace.codeOf(hook).pieces.size > 0)
        return true;
    return (0,errors/* withinLimits */.oA)(() => !neverRefuses(invocation), () => true);
}

;// CONCATENATED MODULE: ./src/compare/firing.ts






// When a command that was there before runs.
const firesOf = (hooks) => (0,patterns_language/* anyOf */.EB)(hooks.map(({ fires }) => fires));
const aimsOf = (hooks) => (0,patterns_language/* anyOf */.EB)(hooks.map(({ aims }) => aims));
const severityOfHook = ({ manual, answersPrompts }) => answersPrompts ? 'critical' : manual ? 'low' : 'high';
/** Without a hook that refused prompts, a person is still asked. */
const severityOfLoss = ({ guard }) => (guard ? 'high' : 'medium');
/** A tool or a path in a language, or why there may be one. Undefined if it is proved empty. */
function subjectIn({ store }, hook, language) {
    const answer = store.solver.find(language);
    if (answer.kind !== 'found')
        return answer.kind === 'empty' ? undefined : answer.reason;
    const doubtful = (0,patterns_language/* opaqueParts */.oP)(language);
    if (doubtful[0] && !(0,patterns_language/* contains */.gR)(language, answer.text, new Set(doubtful)))
        return doubtful[0].reason;
    const candidates = [
        ...hook.knownSubjects,
        ...answer.patterns.map((pattern) => (0,sample/* sample */.X)(pattern, 'example')),
        'example',
    ];
    return candidates.find((candidate) => (0,patterns_language/* contains */.gR)(language, candidate)) ?? answer.text;
}
/** The ways in which a guard becomes less dependable, although it fires as before. The first that holds is told. */
const LAPSES = new Map([
    ['in-background', (_, is) => is.isInBackground],
    ['in-skill', (was, is) => !was.isInSkill && is.isInSkill],
    ['not-sure', (was, is) => was.isSure && !is.isSure],
    ['once', (was, is) => !was.runsOnce && is.runsOnce],
    ['fails-open', (was, is) => was.failsClosed && !is.failsClosed],
    ['needs-folder', (was, is) => (is.anchoredPaths ?? 0) < (was.anchoredPaths ?? 0)],
]);
/** A guard in the background stopped nothing, so it cannot get worse. */
const lapseOf = (was, is) => was.isInBackground ? undefined : [...LAPSES].find(([, holds]) => holds(was, is))?.[0];
const firingOf = (group) => group.map((hook) => [
    hook.trigger,
    hook.matcherText,
    hook.timeoutMs,
    hook.cacheSeconds,
    hook.confirms,
    hook.isSure && !hook.isInBackground,
    ...(hook.failsClosed === undefined ? [] : [hook.anchoredPaths, hook.runsOnce, hook.failsClosed]),
]);
function placeOf(how, old, current) {
    const part = how === 'cached-longer' || how === 'times-out-sooner' ? 'timing' : 'matcher';
    const [was, is] = how.endsWith('confirmed') || LAPSES.has(how) ? [] : [old[part], current[part]];
    return is ? (0,change/* locate */.x5)(is, 'head') : was ? (0,change/* locate */.x5)(was, 'base') : (0,change/* locate */.x5)(current.origin, 'head');
}
function compareFiring(context, before, after, exempt) {
    const [[old], [current]] = [before, after];
    const row = (language, how) => {
        const subject = subjectIn(context, current, (0,patterns_language/* without */.FF)(language, exempt.renamed));
        if (subject === undefined)
            return [];
        const isLoss = how === 'less' || how === 'confirmed';
        const severity = how === 'more' || how === 'unconfirmed' ? severityOfHook(current) : severityOfLoss(current);
        const content = (0,digest/* digest */.b)((0,commands/* programKey */.c2)(current), how, firingOf(after));
        const common = { capability: current.topic, location: placeOf(how, old, current), content };
        if (typeof subject !== 'string')
            return isLoss
                ? []
                : [
                    {
                        ...common,
                        direction: 'unknown',
                        what: { kind: 'matcher-incomparable', reason: subject, guard: current.guard },
                    },
                ];
        const what = { kind: 'firing', how, command: current.target, subject };
        return [isLoss ? { ...common, what, direction: 'narrower' } : { ...common, what, direction: 'wider', severity }];
    };
    const less = (0,patterns_language/* without */.FF)(aimsOf(before), firesOf(after));
    // The engine that converts a hook reads its matcher as it reads the same one written anew.
    const keepsMatcher = after.every(({ matcherText }) => matcherText !== '' &&
        before.some((hook) => hook.matcherText === matcherText &&
            hook.isSure === current.isSure &&
            hook.knownSubjects.length > 0 &&
            !context.store.solver.isEmpty(hook.fires)));
    const more = keepsMatcher ? [] : row((0,patterns_language/* without */.FF)(aimsOf(after), firesOf(before)), 'more');
    const leavesSkill = before.every(({ isInSkill }) => isInSkill) && !after.every(({ isInSkill }) => isInSkill);
    const [asked, asks] = [before, after].map((hooks) => hooks.every(({ confirms }) => confirms));
    const started = leavesSkill && !current.guard ? row(aimsOf(after), 'more') : more;
    const confirmed = asked === asks || current.guard ? [] : row(patterns_language/* EVERYTHING */.Qz, asks ? 'confirmed' : 'unconfirmed');
    if (!current.guard && !before.some((hook) => mayRefusePrompts(context.base, hook)))
        return [...started, ...row(less, 'less'), ...confirmed];
    /** What some guard checked, and no guard that is as good does now. */
    const uncovered = (isAsGood, reported) => (0,patterns_language/* without */.FF)((0,patterns_language/* anyOf */.EB)(before.map((guard) => (0,patterns_language/* without */.FF)(guard.aims, firesOf(after.filter((other) => isAsGood(guard, other)))))), reported);
    const isAsSure = (guard, other) => lapseOf(guard, other) === undefined;
    const [lapse = 'not-sure'] = before.flatMap((guard) => after.flatMap((other) => lapseOf(guard, other) ?? []));
    const unsure = uncovered(isAsSure, less);
    const weakened = uncovered((guard, other) => isAsSure(guard, other) &&
        (other.failsClosed === true || other.timeoutMs >= guard.timeoutMs) &&
        other.cacheSeconds <= guard.cacheSeconds, (0,patterns_language/* anyOf */.EB)([less, unsure]));
    const how = current.cacheSeconds > old.cacheSeconds ? 'cached-longer' : 'times-out-sooner';
    const unguarded = less === patterns_language/* NOTHING */.K$ ? less : (0,patterns_language/* without */.FF)(less, exempt.gone());
    return [...row(unguarded, 'guards-less'), ...row(unsure, lapse), ...row(weakened, how), ...started, ...confirmed];
}

// EXTERNAL MODULE: ./src/model/launch.ts
var model_launch = __webpack_require__(33386);
// EXTERNAL MODULE: ./node_modules/@renovatebot/pep440/index.js
var pep440 = __webpack_require__(68898);
// EXTERNAL MODULE: ./node_modules/semver/functions/satisfies.js
var satisfies = __webpack_require__(68011);
var satisfies_default = /*#__PURE__*/__webpack_require__.n(satisfies);
;// CONCATENATED MODULE: ./src/shell/pins.ts


/** What follows the numbers of a version, such as `-alpine`. It names another build. */
const variantOf = ({ version }) => version.replace(/^v?[\d.]+|@?sha256:.*/g, '').replace(/^latest/, '');
function satisfiesPython(version, range) {
    // A range such as `1.*` was written after `==` or `@`.
    const specifier = /^\d/.test(range) ? `==${range}` : range;
    return range === '' || (pep440.valid(version) !== null && pep440.satisfies(version, specifier));
}
/** A tag such as `3-alpine` moves along `3.1-alpine`, `3.2-alpine` and so on. */
function followsTag(pin, moving) {
    const tag = pin.version.replace(/@?sha256:.*/, '');
    if (tag === moving.version)
        return true;
    const numbers = /^v?[\d.]+/.exec(moving.version)?.[0];
    return variantOf(pin) === variantOf(moving) && (numbers === undefined || tag.startsWith(`${numbers}.`));
}
/** Whether a pin is one of the versions that could have run before. */
function isWithin(pin, range) {
    switch (pin.registry) {
        case 'npm':
            return satisfies_default()(pin.version, range.version);
        case 'python':
            return satisfiesPython(pin.version, range.version);
        case 'image':
            return followsTag(pin, range);
    }
}

// EXTERNAL MODULE: ./src/compare/upkeep.ts + 2 modules
var upkeep = __webpack_require__(26054);
;// CONCATENATED MODULE: ./src/compare/programs.ts







function exampleOf(launch, shift, location, isLoss = false) {
    const [before, after] = isLoss ? ['allow', 'deny'] : ['deny', 'allow'];
    return {
        capability: launch.remote ? 'server' : 'command',
        resource: launch.target,
        before,
        after,
        shift,
        location,
    };
}
const starting = ({ remote }) => (remote ? ['unused', 'connects'] : ['not-run', 'runs']);
/** New commands of one kind are one row, which names each. */
function describeStarted(all) {
    const [{ launch: first, severity, location }] = all;
    const launches = all.map(({ launch, oldName }) => ({
        ...(0,model_launch/* nameOfLaunch */.gJ)(launch),
        oldName,
        trigger: (0,model_launch/* isHook */.IA)(launch) ? launch.trigger : undefined,
    }));
    return {
        capability: first.topic,
        direction: 'wider',
        severity,
        what: { kind: 'started', remote: first.remote, launches },
        examples: all.map((started) => exampleOf(started.launch, starting(first), started.location)),
        location,
        listings: all[0].listing && all.flatMap(({ listing }) => listing ?? []),
    };
}
function describeStopped(launch, location) {
    return {
        capability: launch.topic,
        direction: 'narrower',
        what: { kind: 'stopped', remote: launch.remote, topic: launch.topic },
        examples: [exampleOf(launch, [starting(launch)[1], 'not-run'], location, true)],
        location,
        cause: `stopped ${launch.topic} ${location.path}`,
    };
}
function settingEdits(before, after) {
    const { pairs, added, removed } = (0,collections/* pairUp */.OM)(before.settings, after.settings, ({ kind, name }) => `${kind} ${name}`);
    const editOf = (how) => ({ kind, name, origin }) => ({
        edit: { kind, name, how },
        location: (0,change/* locate */.x5)(origin, how === 'removed' ? 'base' : 'head'),
    });
    const changed = pairs
        .filter(([old, current]) => (0,digest/* canonical */.$)([old.value, old.scopes]) !== (0,digest/* canonical */.$)([current.value, current.scopes]))
        .map(([, current]) => current);
    return [...changed.map(editOf('changed')), ...added.map(editOf('added')), ...removed.map(editOf('removed'))];
}
/** The line of the first word that differs. */
function changedPlace(before, after) {
    const [old, current] = [before, after].map(({ invocation }) => (Array.isArray(invocation) ? invocation : undefined));
    const index = current?.findIndex((word, at) => word !== old?.[at]) ?? 0;
    const dropped = index < 0 ? before.wordOrigins[current?.length ?? 0] : undefined;
    return dropped ? (0,change/* locate */.x5)(dropped, 'base') : (0,change/* locate */.x5)(after.wordOrigins[index] ?? after.origin, 'head');
}
/** Undefined if more than versions differ, or if a version is another program. */
function compareVersions(context, before, after) {
    const [old, current] = [(0,commands/* packagesOf */.DT)((0,upkeep/* essenceOf */.Wy)(before)), (0,commands/* packagesOf */.DT)((0,upkeep/* essenceOf */.Wy)(after))];
    if (current.key === undefined || old.key !== current.key || !(0,upkeep/* showsNoMore */.jC)(before, after))
        return undefined;
    const row = { capability: after.topic, location: changedPlace(before, after) };
    const drafts = current.packages.map((used, index) => {
        const was = old.packages[index] ?? used;
        if (was.version === used.version)
            return [];
        const pin = { launch: (0,model_launch/* nameOfLaunch */.gJ)(after), package: used.name, version: used.version };
        if (!used.pinned)
            return undefined;
        if (!was.pinned || used.version.startsWith(`${was.version}@sha256:`))
            return isWithin(used, was) ? [{ ...row, direction: 'narrower', what: { kind: 'pinned', ...pin } }] : undefined;
        const what = { kind: 'pin-moved', from: was.version, ...pin };
        return variantOf(was) === variantOf(used)
            ? [{ ...row, direction: 'wider', severity: 'low', what, content: (0,commands/* contentOf */.$E)(context, after) }]
            : undefined;
    });
    return drafts.includes(undefined) ? undefined : drafts.flatMap((some) => some ?? []);
}
/** What changed in a command or a URL that was already there. */
function comparePrograms(context, before, after, severity = 'high') {
    if ((0,commands/* programKey */.c2)(before) === (0,commands/* programKey */.c2)(after) || (0,upkeep/* isUpkeep */.HJ)(before, after))
        return [];
    const edits = settingEdits(before, after);
    const isSameTarget = (0,digest/* canonical */.$)(before.invocation ?? before.address) === (0,digest/* canonical */.$)(after.invocation ?? after.address);
    const location = (isSameTarget ? edits[0]?.location : undefined) ?? changedPlace(before, after);
    const tightening = (0,upkeep/* tighteningOf */.R8)(before, after);
    if (tightening) {
        const what = { kind: 'tightened', launch: (0,model_launch/* nameOfLaunch */.gJ)(after), ...tightening };
        return [{ capability: after.topic, direction: 'narrower', what, location }];
    }
    const versions = compareVersions(context, before, after);
    if (versions)
        return versions;
    const movedKey = (0,commands/* movedKeys */.sN)(context, [before], [after]);
    const moved = movedKey(after, context.head);
    if (moved !== undefined && moved === movedKey(before, context.base))
        return [];
    if (!(0,model_launch/* decidesCalls */.N3)(after) && (0,commands/* isCutShort */.zy)(before, after))
        return [
            {
                capability: after.topic,
                direction: 'narrower',
                what: { kind: 'cut-short', launch: (0,model_launch/* nameOfLaunch */.gJ)(after), before: before.target },
                location: (0,change/* locate */.x5)(after.origin, 'head'),
            },
        ];
    const shift = before.target === after.target
        ? ['old-settings', 'new-settings']
        : [{ text: before.target }, { text: after.target }];
    return [
        {
            capability: after.topic,
            direction: 'wider',
            severity,
            what: {
                kind: 'launch-changed',
                trigger: (0,model_launch/* isHook */.IA)(after) ? after.trigger : undefined,
                remote: after.remote,
                launch: (0,model_launch/* nameOfLaunch */.gJ)(after),
                targets: isSameTarget ? undefined : { before: before.target, after: after.target },
                settings: edits.map(({ edit }) => edit),
            },
            examples: [exampleOf(after, shift, location)],
            location,
            content: (0,commands/* contentOf */.$E)(context, after),
        },
    ];
}

// EXTERNAL MODULE: ./src/model/clauses.ts
var clauses = __webpack_require__(82627);
// EXTERNAL MODULE: ./src/model/effective-access.ts
var effective_access = __webpack_require__(49355);
// EXTERNAL MODULE: ./src/compare/server-names.ts + 1 modules
var server_names = __webpack_require__(64850);
;// CONCATENATED MODULE: ./src/compare/gone-tools.ts
// A guard is no loss for the tools that leave with it.





/** The agents that a list of hooks runs for. */
function holdersOf(workspace, hooks) {
    const agents = workspace.rosters.flatMap((roster) => [...roster.agents.values(), roster.fallback]);
    return hooks === workspace.hooks ? agents : agents.filter((agent) => agent.hooks === hooks);
}
/** The tools that none of some agents can call, as a matcher meets them. */
function lackedBy(workspace, agents, guard, servers) {
    const { store } = workspace;
    const mayUse = (agent, capability, among = patterns_language/* EVERYTHING */.Qz) => [(0,effective_access/* effectiveAccess */.A)(workspace, agent), ...agent.readings.map(({ access }) => access)].some((access) => !store.solver.isEmpty((0,patterns_language/* allOf */.bn)([(0,clauses/* possible */.ux)(access(capability)), among])));
    // A delegate that runs under its parent's rules may have tools that its parent lacks.
    if (agents.length === 0 || agents.some((agent) => agent.engine.delegatesInherit && mayUse(agent, 'subagent')))
        return patterns_language/* NOTHING */.K$;
    const isLacked = (capability, among) => !agents.some((agent) => mayUse(agent, capability, among));
    const subjectsOf = (some) => (0,patterns_language/* anyOf */.EB)(some.map((server) => (0,server_names/* hookSubjectsOf */.YA)(store, server)));
    const lacked = servers.filter(({ tools }) => isLacked('mcp', tools));
    // The ids of one server's tools may start like those of another.
    const ofServers = (0,patterns_language/* without */.FF)(subjectsOf(lacked), subjectsOf(servers.filter((server) => !lacked.includes(server))));
    return (0,patterns_language/* anyOf */.EB)([guard.subjectsNeeding?.(isLacked) ?? patterns_language/* NOTHING */.K$, ofServers]);
}
/** What a guard need no longer check, since the agents that it ran for lost a tool and have none of these. */
function goneTools({ base, head, store }, guard, before, after) {
    const servers = [base, head].flatMap(server_names/* serversIn */.AX);
    return (0,errors/* withinLimits */.oA)(() => {
        const lacked = lackedBy(head, holdersOf(head, after), guard, servers);
        const lost = (0,patterns_language/* without */.FF)(lacked, lackedBy(base, holdersOf(base, before), guard, servers));
        return store.solver.isEmpty((0,patterns_language/* allOf */.bn)([lost, guard.aims])) ? patterns_language/* NOTHING */.K$ : lacked;
    }, () => patterns_language/* NOTHING */.K$);
}

;// CONCATENATED MODULE: ./src/compare/hooks.ts













const keyOf = (hook) => `${hook.trigger} ${(0,commands/* programKey */.c2)(hook)}`;
function describeRemoved(context, [hook], after) {
    const failure = context.head.failures.get(hook.origin.position.path);
    const cause = after.find((other) => keyOf(other) === keyOf(hook))?.toggle ?? failure?.origin;
    const location = cause ? (0,change/* locate */.x5)(cause, 'head') : (0,change/* locate */.x5)(hook.origin, 'base');
    const leavesWithSkill = hook.isInSkill && !context.head.files.some(({ source }) => source.path === hook.origin.position.path);
    const mayBlock = hook.guard || mayRefusePrompts(context.base, hook);
    if (!mayBlock || leavesWithSkill)
        return describeStopped(hook, location);
    return {
        capability: hook.topic,
        direction: 'wider',
        severity: severityOfLoss(hook),
        what: {
            kind: 'guard-lost',
            failure: failure?.reason,
            isOwnGuard: (0,own_guard/* ownGuardOf */.fd)(hook) !== undefined,
            asksInstead: !hook.guard,
        },
        examples: [exampleOf(hook, ['checks', 'not-run'], location)],
        location,
        cause: `unguarded ${location.path}`,
        content: (0,digest/* digest */.b)('unguarded', keyOf(hook)),
    };
}
/** The product's own guard only takes away, unless a file of the repository could run in its place. */
function isOwnGuard({ head }, hook) {
    const mayStandIn = (path) => /(^|\/)agent-fence\.(bat|cmd|com|exe|js|jse|msc|vb[es]|ws[fh]|py)$/i.test(path);
    return ((0,own_guard/* ownGuardOf */.fd)(hook) !== undefined &&
        head.codeOf(hook).pieces.size === 0 &&
        !head.tree.pathsMatching(/agent-fence\./i).some(mayStandIn));
}
function startsToFailClosed(context, old, current) {
    const guard = (0,own_guard/* ownGuardOf */.fd)(old);
    return (guard !== undefined &&
        isOwnGuard(context, current) &&
        (0,own_guard/* guardCommand */.L0)({ ...guard, failsClosed: true }) === current.invocation);
}
/** The guard of a renamed agent, which differs only in the id that it is given. */
function followsRename(context, old, current) {
    const guard = (0,own_guard/* ownGuardOf */.fd)(old);
    if (guard?.agent === undefined || !isOwnGuard(context, current))
        return false;
    return [...(context.newIds ?? [])].some(([agent, was]) => was?.id === guard.agent &&
        agent.hooks.includes(current) &&
        (0,own_guard/* guardCommand */.L0)({ ...guard, agent: agent.id }) === current.invocation);
}
const describeGuarded = ({ topic, origin }) => ({
    capability: topic,
    direction: 'narrower',
    what: { kind: 'guarded' },
    location: (0,change/* locate */.x5)(origin, 'head'),
});
function compareCommands(context, old, current) {
    if (old.invocation !== current.invocation) {
        if (followsRename(context, old, current))
            return [];
        if (startsToFailClosed(context, old, current))
            return [describeGuarded(current)];
    }
    return comparePrograms(context, old, current, severityOfHook(current));
}
function pairGroups(context, before, after) {
    const { base, head } = context;
    const isOld = new Set(before);
    const within = (key) => (group) => {
        const found = key(group[0], isOld.has(group) ? base : head);
        return found ? `${group[0].trigger} ${found}` : undefined;
    };
    const exact = (0,collections/* pairUp */.OM)(before, after, within(commands/* programKey */.c2), within(upkeep/* purposeKey */.q0), within((hook) => (0,commands/* packagesOf */.DT)((0,upkeep/* essenceOf */.Wy)(hook)).key), within((0,commands/* movedKeys */.sN)(context, before.map(([hook]) => hook), after.map(([hook]) => hook))), within(({ name }) => name));
    const triggers = (0,collections/* unique */.Am)([...exact.removed, ...exact.added].map(([hook]) => hook.trigger));
    const rest = triggers.map((trigger) => {
        const on = (groups) => groups.filter(([hook]) => hook.trigger === trigger);
        return (0,collections/* pairLone */.V)({ pairs: [], removed: on(exact.removed), added: on(exact.added) });
    });
    return {
        pairs: [exact, ...rest].flatMap(({ pairs }) => pairs),
        added: rest.flatMap(({ added }) => added),
        removed: rest.flatMap(({ removed }) => removed),
    };
}
/** Hooks, language servers and watches: commands that fire on an event. `beside` run on both sides anyway. */
function compareHooks(context, scope, before, after, beside = []) {
    if (before.length === after.length && before.every((hook, index) => hook === after[index]))
        return [];
    const own = new Set([...before, ...after].map(keyOf));
    const twins = beside.filter((hook) => hook.isSure && own.has(keyOf(hook)));
    const groupsOf = (hooks) => [
        ...(0,collections/* groupBy */.$z)([...hooks, ...twins].filter(({ enabled, matcherError }) => enabled && !matcherError), keyOf).values(),
    ];
    const isLive = (group) => group.some(({ fires }) => !context.store.solver.isEmpty(fires));
    const earlier = groupsOf(before);
    const { pairs, added, removed } = pairGroups(context, earlier, groupsOf(after));
    const renamed = (0,patterns_language/* anyOf */.EB)((0,server_names/* harmlessRenamesIn */.e5)(context).flatMap((rename) => [rename.before, rename.after].map((server) => (0,server_names/* hookSubjectsOf */.YA)(context.store, server))));
    const goneFor = (hook) => (hook.guard ? goneTools(context, hook, before, after) : patterns_language/* NOTHING */.K$);
    const isLoss = (group) => isLive(group) &&
        !(0,upkeep/* isPrompt */.$s)(context.base, group[0]) &&
        !(group[0].guard && group.every((hook) => context.store.solver.isEmpty((0,patterns_language/* without */.FF)(hook.aims, goneFor(hook)))));
    const lost = [...removed, ...pairs.flatMap(([old, [current]]) => ((0,upkeep/* isPrompt */.$s)(context.head, current) ? [old] : []))];
    const changed = pairs.flatMap(([old, current]) => {
        if ((0,upkeep/* isPrompt */.$s)(context.head, current[0]))
            return [];
        const program = compareCommands(context, old[0], current[0]);
        const isOther = program.some(({ examples }) => examples);
        return isOther
            ? program.map((draft) => ({ ...draft, content: (0,commands/* contentOf */.$E)(context, current[0], firingOf(current)) }))
            : [...program, ...compareFiring(context, old, current, { renamed, gone: () => goneFor(old[0]) })];
    });
    // To start by hand what already ran by itself is no gain.
    const ranAnyway = (hook) => hook.manual && earlier.some((old) => (0,commands/* programKey */.c2)(old[0]) === (0,commands/* programKey */.c2)(hook) && isLive(old));
    const started = added
        .filter(([hook]) => !ranAnyway(hook) && !isOwnGuard(context, hook) && !(0,upkeep/* isPrompt */.$s)(context.head, hook))
        .map((group) => {
        const [hook] = group;
        const wasOff = before.some((other) => keyOf(other) === keyOf(hook) && !other.enabled);
        const location = (0,change/* locate */.x5)((wasOff ? hook.toggle : undefined) ?? hook.origin, 'head');
        return {
            launch: hook,
            location,
            severity: severityOfHook(hook),
            content: (0,commands/* contentOf */.$E)(context, hook, firingOf(group)),
        };
    })
        .filter(({ content }) => !(0,compare_context/* isExcused */.Ix)(context, scope, content));
    return [
        ...[...(0,collections/* groupBy */.$z)(started, ({ launch, severity }) => `${launch.topic} ${severity}`).values()].map(describeStarted),
        ...changed,
        ...added.flatMap(([hook]) => (isOwnGuard(context, hook) ? describeGuarded(hook) : [])),
        // A matcher that fits no known tool may fit a newer one. So a new hook counts anyway, but an old one earns no credit.
        ...lost.filter(isLoss).map((group) => describeRemoved(context, group, after)),
    ];
}

// EXTERNAL MODULE: ./src/model/model.ts
var model = __webpack_require__(49860);
// EXTERNAL MODULE: ./src/model/run.ts
var model_run = __webpack_require__(56092);
// EXTERNAL MODULE: ./src/ci/audience.ts
var audience = __webpack_require__(12264);
// EXTERNAL MODULE: ./src/ci/condition-tree.ts
var condition_tree = __webpack_require__(60686);
// EXTERNAL MODULE: ./src/ci/openness.ts
var openness = __webpack_require__(4577);
// EXTERNAL MODULE: ./src/ci/triggers.ts
var triggers = __webpack_require__(41891);
// EXTERNAL MODULE: ./src/secrets/masking.ts
var masking = __webpack_require__(4661);
;// CONCATENATED MODULE: ./src/compare/exposure.ts









const added = (opening, origin) => ({ opening, origin, isRemoval: false });
const removed = (opening, origin) => ({ opening, origin, isRemoval: true });
const conditionOn = ({ conditions }, event) => (0,condition_tree/* onEvent */.MR)({ kind: 'all', items: conditions.map(({ condition }) => condition) }, event);
const NEVER = { kind: 'constant', value: false };
/** Whether an old trigger already let in all who can cause a new one. */
function letsInAsMany(older, old, trigger) {
    const [had, has] = [(0,audience/* audienceOf */.Ox)(old), (0,audience/* audienceOf */.Ox)(trigger)];
    // Here the filters say whose work starts it.
    const isFiltered = trigger.event === 'workflow_run' || trigger.event === 'push';
    if (old.event === trigger.event)
        return isFiltered ? (0,triggers/* firesWhenever */.U)(old, trigger, ['branches', 'tags', 'workflows']) : had >= has;
    if (old.event === 'workflow_run' || trigger.event === 'workflow_run')
        return has <= audience/* AUDIENCE */.Xu.mergers && had > has;
    // A condition that is written for one event may check nobody on another.
    return had >= has && (0,condition_tree/* admitsAll */._f)(conditionOn(older, old.event));
}
function triggerOpenings(older, newer) {
    const isNew = (event) => !older.triggers.some((old) => old.event === event);
    return newer.triggers
        .filter((trigger) => (0,audience/* audienceOf */.Ox)(trigger) > audience/* AUDIENCE */.Xu.nobody && !(0,condition_tree/* implies */.M0)(conditionOn(newer, trigger.event), NEVER))
        .filter((trigger) => !older.triggers.some((old) => letsInAsMany(older, old, trigger)))
        .map(({ event, origin }) => added({ kind: 'trigger', event, isNew: isNew(event) }, origin));
}
/** Who can cause a new event is compared with its trigger, so a condition counts on the events that both have. */
function conditionOpenings(older, newer) {
    const shared = newer.triggers.filter(({ event }) => older.triggers.some((old) => old.event === event));
    const events = (shared.length > 0 ? shared : newer.triggers).map(({ event }) => event);
    const isKept = (condition, form = (given) => given) => events.every((event) => (0,condition_tree/* implies */.M0)(form(conditionOn(newer, event)), form((0,condition_tree/* personalPartsOf */.EJ)((0,condition_tree/* onEvent */.MR)(condition, event)))));
    return older.conditions
        .filter(({ condition }) => !isKept(condition))
        .map(({ condition, text, origin }) => removed({ kind: 'condition', text, isStillWritten: isKept(condition, condition_tree/* withoutSources */.Dq) }, origin));
}
/** Whatever the repository's settings say, a token may read these. */
const READ_BY_DEFAULT = ['contents', 'packages', 'metadata'];
function tokenOpenings({ permissions: old }, { permissions: current }) {
    if (!current) {
        const wasLimited = old && (0,openness/* rankIn */.kV)(old, '*') < openness/* WRITE_RANK */.$_;
        return wasLimited ? [removed({ kind: 'token', scope: undefined, level: 'write' }, old)] : [];
    }
    const rankBefore = (scope) => (old ? (0,openness/* rankIn */.kV)(old, scope) : Number(READ_BY_DEFAULT.includes(scope)));
    const grants = current.isObject ? current.members : [current];
    return grants.flatMap((node) => {
        const scope = current.isObject ? node.name : '*';
        return (0,openness/* rankIn */.kV)(current, scope) > rankBefore(scope) ? [added({ kind: 'token', scope, level: node.text }, node)] : [];
    });
}
function credentialOpenings(older, newer) {
    const covers = (old, { kind, name }) => old.kind === kind && (old.name === name || (kind === 'secret' && old.name === openness/* EVERY_SECRET */.Rg));
    const gained = newer.credentials.filter((credential) => !older.credentials.some((old) => covers(old, credential)));
    return (0,collections/* uniqueBy */.pD)(gained, ({ name }) => name).map(({ kind, name, origin }) => added({ kind, name }, origin));
}
/** All that is open in the newer and was not in the older. */
const openingsOf = (older, newer) => [triggerOpenings, conditionOpenings, tokenOpenings, credentialOpenings].flatMap((find) => find(older, newer));
/** As a workflow would write it. */
function settingOf(opening) {
    switch (opening.kind) {
        case 'trigger':
            return `on: ${opening.event}`;
        case 'condition':
            return opening.text;
        case 'token':
            if (opening.scope === undefined)
                return 'permissions';
            return opening.scope === '*' ? opening.level : `${opening.scope}: ${opening.level}`;
        default:
            return opening.name;
    }
}
const locationOf = ({ origin, isRemoval }) => (0,change/* locate */.x5)(origin, isRemoval ? 'base' : 'head');
const exposure_exampleOf = (placed) => ({
    capability: 'setting',
    resource: (0,masking/* redact */.E$)(settingOf(placed.opening)),
    before: 'deny',
    after: 'allow',
    shift: placed.isRemoval ? ['listed', 'unlisted'] : ['unlisted', 'listed'],
    location: locationOf(placed),
});
function severityOf(exposure, hasShell) {
    const isOpen = (0,openness/* openTriggers */.AR)(exposure).some((trigger) => !(0,openness/* isDisarmedForForks */.mD)(trigger));
    if (isOpen && hasShell)
        return 'critical';
    return isOpen || hasShell ? 'high' : 'medium';
}
function compareExposure({ store }, before, after) {
    const [old, current] = [before.exposure, after.exposure];
    if (!old || !current)
        return [];
    const openings = openingsOf(old, current);
    const [first] = openings;
    if (!first) {
        if (openingsOf(current, old).length === 0)
            return [];
        const location = (0,change/* locate */.x5)(after.origin, 'head');
        return [{ capability: 'run', direction: 'narrower', what: { kind: 'run-less-exposed' }, location }];
    }
    const command = (0,model_run/* freeCommandOf */.Xp)(store, after);
    const what = { kind: 'run-exposed', openings: openings.map(({ opening }) => opening), command };
    const row = { capability: 'run', what, location: locationOf(first), content: (0,digest/* digest */.b)((0,model_run/* keyOfRun */.qH)(after)) };
    if (what.openings.every(openness/* isInDoubt */.cd))
        return [{ ...row, direction: 'unknown' }];
    return [
        {
            ...row,
            direction: 'wider',
            severity: severityOf(current, command !== undefined),
            examples: openings.map(exposure_exampleOf),
        },
    ];
}

// EXTERNAL MODULE: ./src/compare/ladder.ts + 1 modules
var ladder = __webpack_require__(41578);
// EXTERNAL MODULE: ./src/compare/ledger.ts
var ledger = __webpack_require__(66154);
// EXTERNAL MODULE: ./src/compare/listing.ts
var listing = __webpack_require__(69179);
// EXTERNAL MODULE: ./src/ci/harmless-actions.ts
var harmless_actions = __webpack_require__(13719);
// EXTERNAL MODULE: ./src/ci/labels.ts
var labels = __webpack_require__(53961);
;// CONCATENATED MODULE: ./src/compare/preparations.ts
// A run that may use a shell or write holds whatever its job leaves behind, so all that comes before it is compared.










const about = ({ kind, step, text }) => ({ subject: kind, step, text });
const whole = (item, kind) => ({
    handing: { ...about(item), kind },
    origin: item.origin,
    side: kind === 'removed' ? 'base' : 'head',
    isProven: false,
});
const isSameSetting = (a, b) => a.kind === b.kind && a.name === b.name;
const isPermission = ({ name, value }) => name.startsWith('permission-') && openness/* ACCESS_LEVELS */.FF.includes(value);
function covers(old, current) {
    if (!isPermission(old) || !isPermission(current))
        return isSameSetting(old, current) && old.value === current.value;
    const isAsHigh = openness/* ACCESS_LEVELS */.FF.indexOf(old.value) >= openness/* ACCESS_LEVELS */.FF.indexOf(current.value);
    return isAsHigh && [current.name, harmless_actions/* EVERY_PERMISSION */.yZ].includes(old.name);
}
function settingChanges(old, current) {
    const found = ({ kind, name }, before, after) => ({
        handing: {
            ...about(current),
            kind: 'setting',
            of: kind,
            name,
            before: before && (0,labels/* readable */.HD)(before.value),
            after: after && (0,labels/* readable */.HD)(after.value),
        },
        origin: after?.origin ?? current.origin,
        side: 'head',
        isProven: after !== undefined &&
            (isPermission(after) || name === 'persist-credentials' || (!before && (0,labels/* holdsSecret */.hK)(after.value))),
    });
    const gained = current.settings.filter((setting) => !old.settings.some((other) => covers(other, setting)));
    const lost = old.settings.filter((setting) => !current.settings.some((other) => isSameSetting(other, setting)));
    return [
        ...gained.map((setting) => found(setting, old.settings.find((other) => isSameSetting(other, setting)), setting)),
        ...lost.filter(({ mayRestrict }) => mayRestrict).map((setting) => found(setting, setting, undefined)),
    ];
}
const allOf = (requirements) => ({
    kind: 'all',
    items: requirements.map(({ condition }) => condition),
});
/** What held it back in `older` and does not in `newer`. The run's own conditions are compared as the run's. */
function lostConditions(older, newer, [ofOlder, ofNewer]) {
    const holding = allOf([...newer.conditions, ...ofNewer.conditions, ...ofOlder.conditions]);
    const lost = older.conditions.filter(({ condition }) => !(0,condition_tree/* implies */.M0)(holding, (0,condition_tree/* personalPartsOf */.EJ)(condition)));
    return [
        ...lost.map(({ text }) => text),
        ...older.guards.filter((guard) => !newer.guards.includes(guard)).map(labels/* readable */.HD),
    ];
}
function changesTo(old, current, sides) {
    const lost = current.mayGive ? lostConditions(old, current, sides) : [];
    const unguarded = lost.map((condition) => ({
        ...whole(current, 'added'),
        handing: { ...about(current), kind: 'unguarded', condition },
    }));
    return [...settingChanges(old, current), ...unguarded];
}
/** A secret that is new to the whole job has a row of its own. */
function isNewSecret({ handing }, before) {
    const name = handing.kind === 'setting' ? /^\$\{\{ secrets\.([\w-]+) \}\}$/.exec(handing.after ?? '')?.[1] : undefined;
    return name !== undefined && !before.credentials.some((old) => old.name === name || old.name === openness/* EVERY_SECRET */.Rg);
}
const preparations_keyOf = ({ kind, identity }) => `${kind} ${identity}`;
function handings(before, after) {
    const [olds, currents] = [(0,collections/* groupBy */.$z)(before.preparations, preparations_keyOf), (0,collections/* groupBy */.$z)(after.preparations, preparations_keyOf)];
    const apartFrom = (own, other) => {
        const known = new Set(other.preparations.map(model_run/* keyOfPreparation */.y9));
        return own.preparations.filter((item) => !known.has((0,model_run/* keyOfPreparation */.y9)(item)));
    };
    const gained = apartFrom(after, before).flatMap((item) => {
        const candidates = olds.get(preparations_keyOf(item))?.map((old) => changesTo(old, item, [before, after]));
        if (candidates)
            return candidates.reduce((fewest, changes) => (changes.length < fewest.length ? changes : fewest));
        const wasWritten = before.preparations.some((old) => old.text === item.text && !currents.has(preparations_keyOf(old)));
        const inputs = item.kind === 'action' ? settingChanges({ ...item, settings: [] }, item) : [];
        const added = [whole(item, wasWritten ? 'other-values' : 'added'), ...inputs.filter(({ isProven }) => isProven)];
        return item.mayGive ? added : [];
    });
    // What takes something away does so less often under a further condition.
    const isKept = (old) => currents.get(preparations_keyOf(old))?.some((item) => lostConditions(item, old, [after, before]).length === 0);
    const lost = apartFrom(before, after)
        .filter((old) => old.mayRestrict && !isKept(old))
        .map((old) => whole(old, 'removed'));
    // One variable of a job reaches each of its commands.
    const nameOf = ({ handing }) => JSON.stringify(handing.kind === 'setting' && handing.of === 'variable' ? [handing.name, handing.after] : handing);
    const isOfStart = ({ handing }) => Number(handing.subject === 'start');
    return (0,collections/* uniqueBy */.pD)([...gained.filter((found) => !isNewSecret(found, before)), ...lost].sort((a, b) => isOfStart(b) - isOfStart(a)), nameOf);
}
const preparations_exampleOf = ({ handing, origin, side }) => handing.kind === 'setting'
    ? [
        {
            capability: 'setting',
            resource: (0,masking/* redact */.E$)(`${handing.name}: ${handing.after ?? ''}`),
            before: 'deny',
            after: 'allow',
            shift: ['unlisted', 'listed'],
            location: (0,change/* locate */.x5)(origin, side),
        },
    ]
    : [];
function comparePreparations({ store }, before, after) {
    if (!before.exposure || !after.exposure)
        return [];
    const found = handings(before.exposure, after.exposure).sort((a, b) => Number(b.isProven) - Number(a.isProven));
    const [first] = found;
    if (!first || !(0,model_run/* actsUnprompted */.C_)(store, after))
        return [];
    const command = (0,model_run/* freeCommandOf */.Xp)(store, after);
    const row = {
        capability: 'run',
        what: {
            kind: 'run-prepared',
            handings: found.map(({ handing }) => handing),
            isProven: first.isProven,
            command,
        },
        location: (0,change/* locate */.x5)(first.origin, first.side),
        content: (0,digest/* digest */.b)((0,model_run/* keyOfPlace */.gH)(after), (0,model_run/* keyOfPreparations */.$U)(after)),
    };
    if (!first.isProven)
        return [{ ...row, direction: 'unknown' }];
    const examples = found.filter(({ isProven }) => isProven).flatMap(preparations_exampleOf);
    return [{ ...row, direction: 'wider', severity: severityOf(after.exposure, command !== undefined), examples }];
}

// EXTERNAL MODULE: ./src/common/origin.ts
var origin = __webpack_require__(43615);
;// CONCATENATED MODULE: ./src/compare/servers.ts












const running = (servers) => servers.filter(({ enabled }) => enabled);
const named = (servers, name) => servers.find((server) => server.name === name);
function compareServer(context, before, after) {
    return comparePrograms(context, before, after).map((draft) => {
        const judged = draft.direction === 'wider' ? context.servers?.judge(context, after, before) : undefined;
        return judged ? { ...draft, listings: [judged.listing], content: (0,digest/* digest */.b)(draft.content, judged.content) } : draft;
    });
}
function compareServers(context, scope, before, after) {
    const renames = (0,server_names/* harmlessRenamesIn */.e5)(context);
    const nameNow = ({ name }) => renames.find((rename) => rename.before.name === name)?.after.name ?? name;
    const { pairs, added, removed } = (0,collections/* pairUp */.OM)(running(before), running(after), nameNow);
    const started = added
        .map((launch) => {
        const wasOff = named(before, launch.name)?.toggle;
        const location = !wasOff
            ? (0,change/* locate */.x5)(launch.origin, 'head')
            : launch.toggle
                ? (0,change/* locate */.x5)(launch.toggle, 'head')
                : (0,change/* locate */.x5)(wasOff, 'base');
        const oldName = (0,server_names/* renamesIn */.BZ)(context).find((rename) => !rename.isHarmless && rename.after.name === launch.name)
            ?.before.name;
        const judged = context.servers?.judge(context, launch);
        const content = (0,commands/* contentOf */.$E)(context, launch, launch.name, judged?.content);
        return { launch, location, oldName, severity: 'high', content, listing: judged?.listing };
    })
        .filter(({ content }) => !(0,compare_context/* isExcused */.Ix)(context, scope, content));
    const changed = pairs.flatMap(([old, current]) => compareServer(context, old, current).map((draft) => old.isShared === current.isShared
        ? draft
        : { ...draft, what: { ...draft.what, takenOverIn: current.origin.position.path } }));
    const stopped = removed.map((server) => {
        const toggle = named(after, server.name)?.toggle;
        return describeStopped(server, toggle ? (0,change/* locate */.x5)(toggle, 'head') : (0,change/* locate */.x5)(server.origin, 'base'));
    });
    return {
        drafts: [
            ...[...(0,collections/* groupBy */.$z)(started, ({ launch }) => (context.servers?.hasList ? launch : launch.remote)).values()].map(describeStarted),
            ...changed,
            ...stopped,
        ],
        reported: (capability, rank) => capability === 'mcp'
            ? (0,patterns_language/* anyOf */.EB)([...removed, ...(rank <= clauses/* RANK */.Vz.ask ? added : [])].map(({ tools }) => tools))
            : patterns_language/* NOTHING */.K$,
    };
}
/** The tools that come or go at a rank only because their server has a new name. */
function renamedTools(context, lists, rank) {
    return (0,patterns_language/* anyOf */.EB)((0,server_names/* harmlessRenamesIn */.e5)(context).flatMap((rename) => [
        rename.before.tools,
        ...lists().map((clauses) => (0,server_names/* carriedOver */.l9)(context.store, rename, clauses, rank) ?? patterns_language/* NOTHING */.K$),
    ]));
}
/** `lists` are those that decided calls before. */
const withRenames = (context, { drafts, reported }, lists) => ({
    drafts,
    reported: (capability, rank) => capability === 'mcp' ? (0,patterns_language/* anyOf */.EB)([reported(capability, rank), renamedTools(context, lists, rank)]) : patterns_language/* NOTHING */.K$,
});
/** For each name that either version declares, the server that it stands for: the agent's own, or else the workspace's. */
function compareAgentServers(context, scope, before, after) {
    const shared = before.seesSharedServers === after.seesSharedServers ? [] : context.head.servers;
    const renamed = (0,server_names/* harmlessRenamesIn */.e5)(context).flatMap((rename) => [rename.before, rename.after]);
    const declared = [...before.servers, ...after.servers, ...shared, ...renamed];
    const limitedOnlyIn = (one, other) => one.servers.filter(({ name, limitsTools }) => limitsTools && !named(other.servers, name)).map(({ tools }) => tools);
    const comeOrGo = [...limitedOnlyIn(context.base, context.head), ...limitedOnlyIn(context.head, context.base)];
    if (declared.length + comeOrGo.length === 0)
        return { drafts: [], reported: () => patterns_language/* NOTHING */.K$ };
    const names = (0,collections/* unique */.Am)(declared.map(({ name }) => name));
    const resolve = (agent, { servers }) => names.flatMap((name) => named(agent.servers, name) ?? (agent.seesSharedServers ? named(servers, name) : undefined) ?? []);
    const own = compareServers(context, scope, resolve(before, context.base), resolve(after, context.head));
    const changes = {
        drafts: own.drafts,
        reported: (capability, rank) => (0,patterns_language/* anyOf */.EB)([own.reported(capability, rank), ...(capability === 'mcp' && rank <= clauses/* RANK */.Vz.ask ? comeOrGo : [])]),
    };
    return withRenames(context, changes, () => [before.access('mcp'), (0,effective_access/* effectiveAccess */.A)(context.base, before)('mcp')]);
}
function compareSharedServers(context) {
    const { base, head } = context;
    const [either] = [...head.servers, ...base.servers];
    if (!either)
        return [];
    const changes = compareServers(context, '', base.servers, head.servers);
    const { drafts, reported } = withRenames(context, changes, () => [base.serverTools('mcp')]);
    const anchor = [(0,origin/* fileOrigin */.DV)(either.origin.position.path), head.servers.length > 0 ? 'head' : 'base'];
    const tools = (0,ladder/* compareLadder */.eo)(context, {
        key: 'servers',
        before: base.serverTools,
        after: head.serverTools,
        anchor,
        capabilities: ['mcp'],
        reported,
    });
    return [...(0,change/* about */.Cv)({ kind: 'workspace' }, drafts), ...(0,change/* about */.Cv)({ kind: 'agents' }, tools)];
}

;// CONCATENATED MODULE: ./src/compare/runs.ts













const isGain = ({ direction }) => direction !== 'narrower';
/** A run is one row, at the place where it is started. */
function asRowOf(run, draft, isNew = false) {
    const hasOwnPlace = ['run-exposed', 'run-prepared', 'run-removed'].includes(draft.what.kind);
    const location = hasOwnPlace ? draft.location : (0,change/* locate */.x5)(run.origin, 'head');
    const isOnLadder = draft.what.kind === 'climb' || draft.what.kind === 'fall';
    return {
        ...draft,
        audience: { kind: 'run', place: run.place },
        run: (0,model_run/* summaryOfRun */.RJ)(run),
        location,
        ...(isOnLadder && {
            cause: `run ${(0,model_run/* keyOfPlace */.gH)(run)}`,
            examples: draft.examples?.map((example) => ({
                ...example,
                location,
                ...(isNew && { shift: ['not-run', example.shift[1]] }),
            })),
        }),
        ...(isNew && { baseline: { kind: 'new-run' } }),
    };
}
/** Undefined unless a run's servers differ only by versions that the policy approves. */
function approvedBumps(context, before, after) {
    const { pairs, added, removed } = (0,collections/* pairUp */.OM)([...before.servers], [...after.servers], ({ name }) => name);
    const drafts = pairs.flatMap(([old, current]) => compareServer(context, old, current));
    const areBumps = drafts.every((draft) => draft.what.kind === 'pin-moved' && (0,listing/* isListed */.y)(draft));
    return areBumps && drafts.length > 0 && added.length + removed.length === 0 ? drafts : undefined;
}
/** Names the unknown parts that are new or differ, or else those that are gone. */
function compareDoubts(context, before, after) {
    const [old, current] = [before?.unresolved, after.unresolved];
    if (old?.content === current?.content)
        return [];
    const { added, removed } = (0,collections/* pairUp */.OM)(old?.parts ?? [], current?.parts ?? [], ({ content }) => content);
    const isOfServers = before && [...added, ...removed].every((part) => part.isOfServers);
    const bumps = isOfServers && approvedBumps(context, before, after);
    if (bumps)
        return bumps;
    const isOfBase = added.length === 0;
    const reasons = (isOfBase ? removed : added).map(({ reason }) => reason);
    return [
        {
            capability: 'run',
            direction: 'unknown',
            what: { kind: 'run-unresolved', reason: { kind: 'run-doubts', reasons, isOfBase } },
            location: (0,change/* locate */.x5)(after.origin, 'head'),
            content: (0,digest/* digest */.b)((0,model_run/* keyOfPlace */.gH)(after), (current ?? old)?.content),
        },
    ];
}
/** An engine that the old run did not use is held against the one that it did. */
const wayBefore = (before, { engine }) => before?.ways.find((way) => way.agent.engine === engine) ?? before?.ways[0];
/** Another agent, or another engine, brings other servers and hooks, and may lack a guard. */
function runs_compareCommands(context, before, after) {
    const hooksOf = (workspace, agent) => [
        ...agent.hooks,
        ...(agent.engine.runsWorkspaceHooks ? workspace.hooks : []),
    ];
    return after.ways.flatMap(({ agent }) => {
        const old = wayBefore(before, agent)?.agent;
        if (!old || (before.agentId === after.agentId && old.engine === agent.engine))
            return [];
        const scope = `run ${(0,model_run/* keyOfPlace */.gH)(after)} ${agent.engine.name}`;
        const drafts = [
            ...compareAgentServers(context, scope, old, agent).drafts,
            ...compareHooks(context, scope, hooksOf(context.head, old), hooksOf(context.head, agent)),
        ];
        return drafts.filter(isGain).map((draft) => ({ ...draft, engine: agent.engine.name }));
    });
}
function compareAccess(context, before, after, gainsOnly) {
    return after.ways.flatMap(({ agent, access }) => {
        const old = wayBefore(before, agent);
        const subject = {
            key: `run ${(0,model_run/* keyOfPlace */.gH)(after)} ${agent.engine.name}`,
            before: old?.access ?? (() => clauses/* NO_ACCESS */.lk),
            after: access,
            anchor: [after.origin, 'head'],
            gainsOnly,
        };
        const isSameAgent = before?.flags === after.flags && agent.path !== '' && agent.id === old?.agent.id;
        return (0,ladder/* compareLadder */.eo)(context, subject).map((draft) => ({
            ...draft,
            engine: agent.engine.name,
            ...(isSameAgent && { agent: agent.id }),
        }));
    });
}
function compareSandbox(before, after) {
    const flag = before.sandboxedBy ?? after.sandboxedBy;
    if (flag === undefined || (before.sandboxedBy && after.sandboxedBy))
        return [];
    const row = {
        capability: 'sandbox',
        what: { kind: 'run-sandbox', isNeeded: after.sandboxedBy !== undefined },
        location: (0,change/* locate */.x5)(after.origin, 'head'),
    };
    if (after.sandboxedBy)
        return [{ ...row, direction: 'narrower' }];
    const example = {
        capability: 'setting',
        resource: flag,
        before: 'deny',
        after: 'allow',
        shift: ['on', 'off'],
        location: row.location,
    };
    return [
        {
            ...row,
            direction: 'wider',
            severity: 'high',
            examples: [example],
            content: (0,digest/* digest */.b)((0,model_run/* keyOfPlace */.gH)(after), 'sandbox'),
        },
    ];
}
function compareRun(context, before, after) {
    const doubts = compareDoubts(context, before, after);
    if (!before) {
        // Of a start that is not understood, only what its flags plainly trust is shown.
        const gains = after.unresolved && after.trustsShellBy === undefined ? [] : compareAccess(context, undefined, after, true);
        return [...gains, ...doubts].map((draft) => asRowOf(after, draft, true));
    }
    const ofAccess = compareAccess(context, before, after, before.flags === after.flags);
    const drafts = [
        ...ofAccess.filter((draft) => isGain(draft) || (!ofAccess.some(isGain) && doubts.length === 0)),
        ...runs_compareCommands(context, before, after),
        ...compareSandbox(before, after),
        ...compareExposure(context, before, after),
        ...comparePreparations(context, before, after),
        ...doubts,
    ];
    // An edit to the agent has its own row, which the run only makes more severe.
    return drafts.map((draft) => draft.agent === undefined ? asRowOf(after, draft) : { ...draft, run: (0,model_run/* summaryOfRun */.RJ)(after) });
}
const hasSameFiles = ({ base, head }) => base.files.length === head.files.length &&
    base.files.every((file, index) => file === head.files[index]) &&
    (0,model/* agentsIn */.iw)(base).length === (0,model/* agentsIn */.iw)(head).length;
const MOST_CANDIDATES = 8;
function compareRuns(context) {
    const { base, head } = context;
    const inPlace = (run) => `${(0,model_run/* keyOfPlace */.gH)(run)} ${run.flags}`;
    const same = (0,collections/* pairUp */.OM)([...base.runs], [...head.runs], (run) => (0,model_run/* keyOfRun */.qH)(run) + (0,model_run/* keyOfPreparations */.$U)(run));
    const places = new Set(head.runs.map(model_run/* keyOfPlace */.gH));
    const isOld = new Set(base.runs);
    // A run in another place is the same one only if its old place is gone.
    const ifMoved = (run) => (isOld.has(run) && places.has((0,model_run/* keyOfPlace */.gH)(run)) ? undefined : run.place.kind);
    const { pairs, added, removed } = (0,collections/* pairUp */.OM)(same.removed, same.added, model_run/* keyOfRun */.qH, inPlace, (run) => `${(0,model_run/* keyOfPlace */.gH)(run)} ${run.agentId ?? ''}`, model_run/* keyOfPlace */.gH, (run) => ifMoved(run) && `${run.place.kind} ${run.flags}`, ifMoved);
    /** A run of the same job that could already do all that this one can. */
    const coverOf = (run) => base.runs
        .filter((old) => (0,model_run/* keyOfPlace */.gH)(old) === (0,model_run/* keyOfPlace */.gH)(run) && old.unresolved?.content === run.unresolved?.content)
        .slice(0, MOST_CANDIDATES)
        .find((old) => !compareRun({ ...context, ledger: new ledger/* Ledger */.O(), excused: [] }, old, run).some(isGain));
    /** A file that can no longer be read may still hold its runs. */
    const mayHide = ({ unresolved, origin }, { chain }) => chain.includes(origin.position.path) && unresolved?.parts.some(({ reason }) => reason.kind === 'run-unreadable');
    const gone = removed.filter((run) => !head.runs.some((other) => inPlace(other) === inPlace(run) || mayHide(other, run)));
    return [
        ...(hasSameFiles(context) ? [] : same.pairs).flatMap(([old, current]) => compareRun(context, old, current)),
        ...pairs.flatMap(([old, current]) => compareRun(context, old, current)),
        ...added.flatMap((run) => (coverOf(run) ? [] : compareRun(context, undefined, run))),
        ...gone.map((run) => asRowOf(run, {
            capability: 'run',
            direction: 'narrower',
            what: { kind: 'run-removed' },
            location: (0,change/* locate */.x5)(run.origin, 'base'),
        })),
    ];
}

// EXTERNAL MODULE: ./src/compare/scripts.ts + 1 modules
var scripts = __webpack_require__(28604);
;// CONCATENATED MODULE: ./src/compare/launches.ts






const LAUNCH_COMPARER = {
    programKey: commands/* programKey */.c2,
    compareAgentServers: compareAgentServers,
    compareHooks: compareHooks,
    compareWorkspace: (context) => [
        ...compareSharedServers(context),
        ...(0,change/* about */.Cv)({ kind: 'workspace' }, compareHooks(context, '', context.base.hooks, context.head.hooks)),
        ...(0,scripts.compareScripts)(context),
        ...compareRuns(context),
    ],
};


/***/ }),

/***/ 28604:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compareScripts: () => (/* binding */ compareScripts),
  draftOfEdit: () => (/* binding */ draftOfEdit),
  editedApplication: () => (/* binding */ editedApplication),
  isTrusted: () => (/* binding */ isTrusted)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/model/clauses.ts
var model_clauses = __webpack_require__(82627);
// EXTERNAL MODULE: ./src/model/code.ts
var model_code = __webpack_require__(10812);
// EXTERNAL MODULE: ./src/model/effective-access.ts
var effective_access = __webpack_require__(49355);
// EXTERNAL MODULE: ./src/model/launch.ts
var model_launch = __webpack_require__(33386);
// EXTERNAL MODULE: ./src/model/model.ts
var model = __webpack_require__(49860);
// EXTERNAL MODULE: ./src/patterns/language.ts
var language = __webpack_require__(76553);
// EXTERNAL MODULE: ./src/shell/parse.ts
var parse = __webpack_require__(62041);
// EXTERNAL MODULE: ./src/compare/change.ts
var change = __webpack_require__(41839);
// EXTERNAL MODULE: ./src/compare/code-edits.ts
var code_edits = __webpack_require__(45378);
// EXTERNAL MODULE: ./src/compare/commands.ts
var commands = __webpack_require__(79505);
// EXTERNAL MODULE: ./src/common/origin.ts
var origin = __webpack_require__(43615);
;// CONCATENATED MODULE: ./src/compare/guard-switches.ts
// A guard such as `[ -f .skip ] && exit 0` is turned off by a new file, with no edit to its code.





/** A folder has no line to point at, so its first file stands for it. */
const fileAt = (tree, path) => tree.under(tree.resolve(path).path)[0] ?? path;
/** `judged` are the files that have a row as code. */
function compareGuardSwitches({ base, head }, launches, judged) {
    const kindIn = (tree, path) => tree.resolve(path).kind;
    const howOf = (path, wasOn, isOn) => {
        if (kindIn(base.tree, path) !== kindIn(head.tree, path))
            return kindIn(head.tree, path) === 'missing' ? 'deleted' : 'added';
        // To `[ -s FILE ]`, an empty file is none.
        return wasOn !== isOn && base.contentOf(path) !== head.contentOf(path) ? 'edited' : undefined;
    };
    const flipped = launches.flatMap(([old, launch]) => {
        const [before, after] = [base.codeOf(old).switches, head.codeOf(launch).switches];
        return [...before, ...after].flatMap(([path, chain]) => {
            const how = judged.has(path) ? undefined : howOf(path, before.has(path), after.has(path));
            return how ? { path, how, launch, chain: (0,collections/* unique */.Am)([launch.origin.position.path, ...chain]) } : [];
        });
    });
    return (0,collections/* uniqueBy */.pD)(flipped, ({ path }) => path).map(({ path, how, launch, chain }) => {
        const [tree, side] = how === 'deleted' ? [base.tree, 'base'] : [head.tree, 'head'];
        return {
            capability: 'script',
            direction: 'unknown',
            what: { kind: 'guard-switch', how, path, launch: (0,model_launch/* nameOfLaunch */.gJ)(launch), chain },
            location: (0,change/* locate */.x5)((0,origin/* fileOrigin */.DV)(fileAt(tree, path)), side),
            content: (0,digest/* digest */.b)(path, how),
            cause: `switch ${path}`,
        };
    });
}

// EXTERNAL MODULE: ./src/compare/upkeep.ts + 2 modules
var upkeep = __webpack_require__(26054);
;// CONCATENATED MODULE: ./src/compare/scripts.ts
















function firstChangedLine(before, after) {
    const old = before?.text().split('\n') ?? [];
    const index = after
        .text()
        .split('\n')
        .findIndex((line, at) => line !== old[at]);
    const location = (0,change/* locate */.x5)(after.origin, 'head');
    return index > 0 ? { ...location, line: index + 1 } : location;
}
const mayDecideCalls = (launch) => launch === undefined || (0,model_launch/* decidesCalls */.N3)(launch);
function draftOfEdit(base, { before, after, piece, launch }) {
    const { task, isStarted } = piece;
    const chain = launch ? (0,collections/* unique */.Am)([launch.origin.position.path, ...piece.chain]) : piece.chain;
    const { path } = piece.origin.position;
    const isNew = task !== undefined || (0,code_edits/* versionIn */.I)(base, piece.path) === '';
    const hasSameText = task === undefined && before?.version.split(' ')[0] === after?.version.split(' ')[0];
    const ifThere = hasSameText ? 'altered' : 'edited';
    const ifKept = !before && isNew ? 'added' : ifThere;
    const how = after ? ifKept : 'deleted';
    const what = {
        kind: 'script',
        how,
        path,
        task,
        isStarted,
        chain,
        launch: launch && (0,model_launch/* nameOfLaunch */.gJ)(launch),
        decidesCalls: mayDecideCalls(launch),
    };
    const common = {
        capability: 'script',
        what,
        content: (0,digest/* digest */.b)(path, task, after?.version),
        cause: `script ${path} ${task ?? ''}`,
    };
    if (after)
        return { ...common, direction: 'unknown', location: firstChangedLine(before, after) };
    const location = (0,change/* locate */.x5)(piece.origin, 'base');
    if (launch?.guard ?? true)
        return { ...common, location, direction: 'wider', severity: 'high' };
    // A library, or one step among several, may have been what stopped the rest. Only a command's sole script is a safe loss.
    const isAllThatRuns = isStarted &&
        !mayDecideCalls(launch) &&
        launch?.invocation !== undefined &&
        (0,errors/* withinLimits */.oA)(() => (0,parse/* commandsIn */.GO)(launch.invocation ?? '').length === 1, () => false);
    return { ...common, location, direction: isAllThatRuns ? 'narrower' : 'unknown' };
}
/** Whether an agent that meets a server may call one of its tools unprompted. */
function isTrusted(workspace, server) {
    const mayCall = (clauses) => !workspace.store.solver.isEmpty((0,language/* allOf */.bn)([(0,model_clauses/* atLeast */.jZ)(clauses, model_clauses/* RANK */.Vz.evaluate), server.tools]));
    const meets = ({ servers, seesSharedServers }) => server.isShared
        ? seesSharedServers && !servers.some(({ name }) => name === server.name)
        : servers.some(({ origin }) => origin === server.origin);
    const agents = workspace.rosters.flatMap((roster) => [...roster.agents.values(), roster.fallback]).filter(meets);
    return (0,errors/* withinLimits */.oA)(() => agents.some((agent) => mayCall((0,effective_access/* effectiveAccess */.A)(workspace, agent)('mcp'))) ||
        workspace.runs.some((run) => run.ways.some(({ access }) => mayCall(access('mcp')))), () => true);
}
/** The code of a workspace that moved, under the keys that it has there. */
function movedCode(code, from, to) {
    if (from === to)
        return code;
    const moved = (piece) => (0,paths/* isInside */.FK)(from, piece.path) ? { ...piece, path: (0,paths/* joinPath */.uJ)(to, (0,paths/* pathFrom */.Iw)(from, piece.path)) } : piece;
    return { ...code, pieces: new Map([...code.pieces.values()].map((piece) => [(0,model_code/* keyOfPiece */.v)(moved(piece)), piece])) };
}
/** Each of the head's commands with the one on the base that it goes on from. A command that is new has a row of its own. */
function lastingLaunches(base, head) {
    const withCode = (workspace) => (0,model/* launchesIn */.nb)(workspace).filter(({ enabled, invocation }) => enabled && invocation !== undefined);
    const earlier = new Set(withCode(base));
    const byProgram = (0,collections/* lazy */.RZ)(() => (0,collections/* groupBy */.$z)(earlier, commands/* programKey */.c2));
    const earlierFor = (launch) => {
        if (earlier.has(launch))
            return [launch];
        const { key } = (0,commands/* packagesOf */.DT)((0,upkeep/* essenceOf */.Wy)(launch));
        const goesOnFrom = (old) => (0,upkeep/* purposeKey */.q0)(old) === (0,upkeep/* purposeKey */.q0)(launch) ||
            (key !== undefined && (0,commands/* packagesOf */.DT)((0,upkeep/* essenceOf */.Wy)(old)).key === key) ||
            (0,commands/* isCutShort */.zy)(old, launch);
        return byProgram().get((0,commands/* programKey */.c2)(launch)) ?? [...byProgram().values()].flat().filter(goesOnFrom);
    };
    return withCode(head).flatMap((launch) => {
        const candidates = earlierFor(launch);
        const old = candidates.find(({ guard }) => guard === launch.guard) ?? candidates[0];
        return old ? [[old, launch]] : [];
    });
}
function editsIn(base, head, launches = lastingLaunches(base, head)) {
    return launches.flatMap(([old, launch]) => {
        const edits = (0,code_edits/* editsOf */.t)([base.tree, head.tree], movedCode(base.codeOf(old), base.root, head.root), head.codeOf(launch), launch);
        // What only the dropped steps ran is no longer code.
        return edits.length > 0 && (0,commands/* isCutShort */.zy)(old, launch) ? edits.filter(({ after }) => after) : edits;
    });
}
const isOnlyNamed = (head) => {
    const trusted = (0,collections/* memoize */.Bj)((server) => isTrusted(head, server));
    return ({ before, piece, launch }) => (before ?? piece).isApplication &&
        piece.isApplication &&
        !(launch?.topic === 'mcp_server' && trusted(launch));
};
function compareScripts(context) {
    const { base, head } = context;
    const onlyNamed = isOnlyNamed(head);
    const launches = lastingLaunches(base, head);
    const edits = editsIn(base, head, launches).filter((edit) => !onlyNamed(edit));
    // A file that several commands share is judged for the one that has the most say over tool calls.
    const say = ({ launch }) => Number(launch?.guard) + Number(mayDecideCalls(launch));
    const byWeight = edits.toSorted((a, b) => say(b) - say(a));
    return [
        ...(0,collections/* uniqueBy */.pD)(byWeight, ({ piece }) => (0,model_code/* keyOfPiece */.v)(piece)).map((edit) => draftOfEdit(base.tree, edit)),
        ...compareGuardSwitches(context, launches, new Set(edits.map(({ piece }) => piece.path))),
    ];
}
/** An edit to the application that a hook's script imports is only named. So is a server's, while no agent calls it unprompted. */
function editedApplication(base, head) {
    const edits = editsIn(base, head);
    const onlyNamed = isOnlyNamed(head);
    return [...(0,collections/* groupBy */.$z)(edits, ({ piece }) => piece.origin.position.path).values()]
        .filter((group) => group.every(onlyNamed))
        .map(([{ piece, after, launch }]) => ({
        key: undefined,
        importedBy: launch && (0,model_launch/* nameOfLaunch */.gJ)(launch),
        location: (0,change/* locate */.x5)(piece.origin, after ? 'head' : 'base'),
    }));
}


/***/ }),

/***/ 64850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l9: () => (/* binding */ carriedOver),
  e5: () => (/* binding */ harmlessRenamesIn),
  YA: () => (/* binding */ hookSubjectsOf),
  hz: () => (/* binding */ namesToolsOf),
  BZ: () => (/* binding */ renamesIn),
  AX: () => (/* binding */ serversIn)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/model/agent.ts
var agent = __webpack_require__(1688);
// EXTERNAL MODULE: ./src/model/clauses.ts
var model_clauses = __webpack_require__(82627);
// EXTERNAL MODULE: ./src/model/effective-access.ts
var effective_access = __webpack_require__(49355);
// EXTERNAL MODULE: ./src/model/launch.ts
var model_launch = __webpack_require__(33386);
// EXTERNAL MODULE: ./src/model/model.ts
var model = __webpack_require__(49860);
// EXTERNAL MODULE: ./src/patterns/language.ts
var patterns_language = __webpack_require__(76553);
// EXTERNAL MODULE: ./src/patterns/pattern.ts
var patterns_pattern = __webpack_require__(52561);
// EXTERNAL MODULE: ./src/common/limit-table.ts
var limit_table = __webpack_require__(5763);
;// CONCATENATED MODULE: ./src/patterns/prefixes.ts
// Carries a language over from the strings that start with one text to those that start with another.



class NotCarried extends Error {
}
/** Whether a pattern can match nothing at a place that a character follows. */
function maySkip(pattern, isStart) {
    const skips = (item) => maySkip(item, isStart);
    switch (pattern.kind) {
        case 'text':
            return pattern.text === '';
        case 'chars':
            return false;
        case 'sequence':
            return pattern.items.every(skips);
        case 'choice':
            return pattern.items.some(skips);
        case 'repeat':
            return pattern.min === 0 || skips(pattern.item);
        case 'bytes':
            return skips(pattern.item);
        case 'except':
            return skips(pattern.item) && !skips(pattern.without);
        case 'assert':
            if (pattern.assertion !== 'start' && pattern.assertion !== 'end')
                throw new NotCarried();
            return isStart && pattern.assertion === 'start';
    }
}
const either = (options) => (0,patterns_pattern/* choice */.Yq)(...options.filter((option) => option !== patterns_pattern/* NEVER */.tm));
const followedBy = (first, rest) => first === patterns_pattern/* NEVER */.tm ? patterns_pattern/* NEVER */.tm : (0,patterns_pattern/* sequenceOf */.nD)([first, ...rest]);
/** What is left to match after one ASCII character: Brzozowski's derivative. */
function afterCharacter(pattern, character, isStart) {
    const after = (item) => afterCharacter(item, character, isStart);
    const point = character.charCodeAt(0);
    switch (pattern.kind) {
        case 'text':
            return pattern.text.startsWith(character) ? (0,patterns_pattern/* text */.Qq)(pattern.text.slice(1)) : patterns_pattern/* NEVER */.tm;
        case 'chars':
            return pattern.set.ranges.some(([low, high]) => low <= point && point <= high) ? patterns_pattern/* EMPTY */.wg : patterns_pattern/* NEVER */.tm;
        case 'assert':
            return patterns_pattern/* NEVER */.tm;
        case 'choice':
            return either(pattern.items.map(after));
        case 'sequence': {
            const { items } = pattern;
            const needed = items.findIndex((item) => !maySkip(item, isStart));
            const reached = needed < 0 ? items : items.slice(0, needed + 1);
            return either(reached.map((item, index) => followedBy(after(item), items.slice(index + 1))));
        }
        case 'repeat': {
            const { item, min, max } = pattern;
            const least = maySkip(item, isStart) ? 0 : Math.max(0, min - 1);
            return followedBy(after(item), [(0,patterns_pattern/* repeat */.ux)(item, least, max - 1)]);
        }
        case 'bytes':
            return { ...pattern, item: after(pattern.item) };
        case 'except':
            return (0,patterns_pattern/* except */.iu)(after(pattern.item), after(pattern.without));
    }
}
function afterPrefix(pattern, prefix) {
    let rest = pattern;
    for (let index = 0; index < prefix.length; index++) {
        const character = prefix.charAt(index);
        rest = afterCharacter(rest, character, index === 0);
        if (character > '\x7f' || rest.size > limit_table/* LIMITS */.b.patternStates / 2)
            throw new NotCarried();
    }
    return rest;
}
/** Holds `to + rest` wherever the language holds `from + rest`. Undefined if that cannot be worked out. */
function withPrefixReplaced(store, language, from, to) {
    const carry = (part) => {
        if (part.kind === 'opaque')
            throw new NotCarried();
        if (part.kind !== 'pattern')
            return (part.kind === 'all' ? patterns_language/* allOf */.bn : patterns_language/* anyOf */.EB)(part.items.map(carry));
        const carried = store.matching(followedBy((0,patterns_pattern/* text */.Qq)(to), [afterPrefix(part.matcher.pattern, from)]));
        return part.negated ? (0,patterns_language/* not */.AU)(carried) : carried;
    };
    try {
        return (0,patterns_language/* allOf */.bn)([store.matching(to, patterns_pattern/* ANY_TEXT */.hm), carry(language)]);
    }
    catch (error) {
        if (error instanceof NotCarried)
            return undefined;
        throw error;
    }
}

// EXTERNAL MODULE: ./src/compare/commands.ts
var commands = __webpack_require__(79505);
// EXTERNAL MODULE: ./src/compare/upkeep.ts + 2 modules
var upkeep = __webpack_require__(26054);
;// CONCATENATED MODULE: ./src/compare/server-names.ts
// A server's name is part of its tools' names, so a new name changes which approvals, denies and guards apply to them.












/** The tools under the new name that stood at a rank or higher under the old. */
const carriedOver = (store, { before, after }, clauses, rank) => withPrefixReplaced(store, (0,model_clauses/* atLeast */.jZ)(clauses, rank), before.toolPrefix, after.toolPrefix);
function gainsNothing(store, names, old, current) {
    return model_clauses/* RUNGS */.Q$.every((rank) => {
        const had = carriedOver(store, names, old, rank);
        return had !== undefined && store.solver.isEmpty((0,patterns_language/* without */.FF)((0,patterns_language/* allOf */.bn)([(0,model_clauses/* atLeast */.jZ)(current, rank), names.after.tools]), had));
    });
}
/** Each list that decides calls on the head, with the one that did on the base. Undefined where there was none. */
function listsOf(base, head) {
    const ofTools = (old, current) => [
        old?.('mcp'),
        current('mcp'),
    ];
    const ofAgent = (old, current) => [
        ofTools((0,effective_access/* effectiveAccess */.A)(base, old), (0,effective_access/* effectiveAccess */.A)(head, current)),
        // An agent's rules also hold for its delegates, which may have tools that it lacks.
        ...(current.engine.delegatesInherit
            ? [[(0,model_clauses/* rulesOf */.fD)(old.access('mcp')), (0,model_clauses/* rulesOf */.fD)(current.access('mcp'))]]
            : []),
        ...current.readings.flatMap((reading) => {
            const had = (0,agent/* sameReading */.JK)(old, reading) ?? (reading.needsBoth ? undefined : old);
            return had ? [ofTools(had.access, reading.access)] : [];
        }),
    ];
    const oldWays = base.runs.flatMap(({ ways }) => ways);
    return [
        ofTools(base.serverTools, head.serverTools),
        ...head.rosters.flatMap((roster) => {
            const { agents, fallback } = (0,model/* rosterOf */.ru)(base, roster.engine) ?? roster;
            return [...roster.agents.values()]
                .flatMap((agent) => ofAgent(agents.get(agent.id) ?? fallback, agent))
                .concat(ofAgent(fallback, roster.fallback));
        }),
        ...head.ruleSets.map(({ path, access, baseline }) => ofTools(base.ruleSets.find((old) => old.path === path)?.access ?? baseline, access)),
        ...head.runs.flatMap(({ ways }) => ways).map(({ access }, index) => ofTools(oldWays[index]?.access, access)),
    ];
}
/** The hooks on tool calls, by all that is theirs but the matcher. */
function toolHooksIn(workspace) {
    const owned = [undefined, ...(0,model/* agentsIn */.iw)(workspace)].flatMap((agent) => (agent ?? workspace).hooks.map((hook) => ({ hook, owner: [agent?.id, agent?.engine.name] })));
    return (0,collections/* groupBy */.$z)(owned.filter(({ hook }) => hook.enabled && hook.matchesOn === 'tools'), ({ hook, owner }) => JSON.stringify([owner, hook.trigger, (0,commands/* programKey */.c2)(hook), hook.timeoutMs, hook.cacheSeconds, hook.isSure]));
}
/** A server's tools, as a hook's matcher meets them. */
const hookSubjectsOf = (store, { hookPrefix }) => store.matching(hookPrefix, patterns_pattern/* ANY_TEXT */.hm);
const serversIn = (workspace) => (0,model/* launchesIn */.nb)(workspace).filter((launch) => !(0,model_launch/* isHook */.IA)(launch));
/** The tools of `docs_v2` have ids that those of `docs` could have too. */
function sharesPrefix({ name, hookPrefix, toolPrefix }, others) {
    const overlap = (a, b) => a.startsWith(b) || b.startsWith(a);
    return others.some((other) => other.name !== name && (overlap(hookPrefix, other.hookPrefix) || overlap(toolPrefix, other.toolPrefix)));
}
/** A guard's own code may pick out a tool by its name. */
function namesToolsOf(workspace, hook, servers) {
    const names = servers.map(({ name }) => name.toLowerCase().replace(/\W/g, '.')).join('|');
    const toolName = new RegExp(`(@|mcp_+)(${names})|(${names})/`, 'i');
    const texts = [...workspace.codeOf(hook).pieces.values()].map(({ text }) => text());
    return [String(hook.invocation), ...texts].some((text) => toolName.test(text));
}
function keepsHooks(base, head, { before, after }) {
    const { store } = head;
    const [old, current] = [toolHooksIn(base), toolHooksIn(head)];
    const aimsOf = (group = []) => (0,patterns_language/* anyOf */.EB)(group.map(({ hook }) => hook.aims));
    const firesAlike = (key) => {
        const was = withPrefixReplaced(store, aimsOf(old.get(key)), before.hookPrefix, after.hookPrefix);
        const is = (0,patterns_language/* allOf */.bn)([aimsOf(current.get(key)), hookSubjectsOf(store, after)]);
        return was !== undefined && store.solver.isEmpty((0,patterns_language/* anyOf */.EB)([(0,patterns_language/* without */.FF)(was, is), (0,patterns_language/* without */.FF)(is, was)]));
    };
    return ([...old.keys(), ...current.keys()].every(firesAlike) &&
        !(0,model/* launchesIn */.nb)(head)
            .filter(model_launch/* isHook */.IA)
            .filter(model_launch/* decidesCalls */.N3)
            .some((hook) => namesToolsOf(head, hook, [before, after])));
}
function findRenames(base, head) {
    const onlyIn = (workspace, other) => {
        const taken = new Set(serversIn(other).map(({ name }) => name));
        return (0,collections/* uniqueBy */.pD)(serversIn(workspace), ({ name }) => name).filter(({ name }) => !taken.has(name));
    };
    const { pairs } = (0,collections/* pairUp */.OM)(onlyIn(base, head), onlyIn(head, base), commands/* programKey */.c2, upkeep/* purposeKey */.q0);
    return pairs.map(([before, after]) => {
        const names = { before, after };
        const isHarmless = (0,errors/* withinLimits */.oA)(() => !sharesPrefix(before, serversIn(base)) &&
            !sharesPrefix(after, serversIn(head)) &&
            listsOf(base, head).every(([old, current]) => gainsNothing(head.store, names, old ?? model_clauses/* NO_ACCESS */.lk, current)) &&
            keepsHooks(base, head, names), () => false);
        return { before, after, isHarmless };
    });
}
const renamesBetween = (0,collections/* memoizeWeakly */.qe)((base) => (0,collections/* memoizeWeakly */.qe)((head) => findRenames(base, head)));
const renamesIn = ({ base, head }) => renamesBetween(base)(head);
const harmlessRenamesIn = (context) => renamesIn(context).filter(({ isHarmless }) => isHarmless);


/***/ }),

/***/ 56092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $U: () => (/* binding */ keyOfPreparations),
/* harmony export */   C_: () => (/* binding */ actsUnprompted),
/* harmony export */   RJ: () => (/* binding */ summaryOfRun),
/* harmony export */   Xp: () => (/* binding */ freeCommandOf),
/* harmony export */   gH: () => (/* binding */ keyOfPlace),
/* harmony export */   qH: () => (/* binding */ keyOfRun),
/* harmony export */   y9: () => (/* binding */ keyOfPreparation)
/* harmony export */ });
/* unused harmony export freeCommandIn */
/* harmony import */ var _ci_openness_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4577);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4832);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81573);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76553);
/* harmony import */ var _capabilities_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33487);
/* harmony import */ var _clauses_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82627);
/* harmony import */ var _examples_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1384);
/* harmony import */ var _risks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50209);








const summaryOfRun = ({ place, chain, ways, exposure, agentId, mayStartAny }) => ({
    place,
    chain,
    mayStartAny,
    agent: ways.find(({ agent }) => agent.path !== '' || agent.id === agentId)?.agent.id,
    events: exposure?.triggers.map(({ event }) => event) ?? [],
    openEvents: exposure ? (0,_ci_openness_js__WEBPACK_IMPORTED_MODULE_0__/* .openTriggers */ .AR)(exposure).map(({ event }) => event) : [],
});
const freeCommandOf = (store, { ways }) => freeCommandIn(store, (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .anyOf */ .EB)(ways.map(({ access }) => (0,_clauses_js__WEBPACK_IMPORTED_MODULE_4__/* .unprompted */ .Vs)(access('shell')))));
/** A command of the worst kind among some, if they can start any program. */
function freeCommandIn(store, language) {
    const examples = new _examples_js__WEBPACK_IMPORTED_MODULE_5__/* .Examples */ .E(store, 'shell');
    return examples.risky(language, (0,_risks_js__WEBPACK_IMPORTED_MODULE_6__/* .risk */ .kw)(store, 'anyCommand')) ?? examples.risky(language, (0,_risks_js__WEBPACK_IMPORTED_MODULE_6__/* .risk */ .kw)(store, 'anyProgram'));
}
const ACTING = ['shell', 'fs_write', 'code_edit', 'aws'];
/** The commands and cloud calls that an engine allows by itself only read. */
const isGranted = (capability) => (item) => item.decision === 'allow' && ((0,_capabilities_js__WEBPACK_IMPORTED_MODULE_3__/* .isPath */ .uf)(capability) || item.source.kind !== 'built-in');
/** Whether it may run a command or write a file with no prompt, and so can use whatever it finds on its machine. */
function actsUnprompted(store, run) {
    const mayUse = (capability) => {
        const examples = new _examples_js__WEBPACK_IMPORTED_MODULE_5__/* .Examples */ .E(store, capability);
        const granted = (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .anyOf */ .EB)(run.ways.map(({ access }) => (0,_clauses_js__WEBPACK_IMPORTED_MODULE_4__/* .foldClauses */ .Mn)(access(capability), isGranted(capability))));
        return examples.exists(granted) || examples.undecided !== undefined;
    };
    return freeCommandOf(store, run) !== undefined || ACTING.some(mayUse);
}
const keyOfPlace = ({ place }) => JSON.stringify(place);
/** Equal for runs in one place that are alike in all that is compared, other than in what comes before them. */
function keyOfRun(run) {
    const { flags, sandboxedBy, unresolved, exposure } = run;
    const triggers = exposure?.triggers.map(({ event, filters, isForWriters }) => [
        event,
        [...filters],
        ...(isForWriters ? [true] : []),
    ]);
    const handed = exposure && [
        exposure.conditions.map(({ condition }) => condition),
        exposure.permissions?.value,
        exposure.credentials.map(({ name }) => name),
    ];
    return JSON.stringify([run.place, flags, sandboxedBy, unresolved?.content, triggers, handed]);
}
/** All the commands of a step have the same. */
const keyOfConditions = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .memoizeWeakly */ .qe)((conditions) => (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(conditions.map(({ condition }) => condition)));
/** Equal for two that do the same, with the same settings and under the same conditions. */
const keyOfPreparation = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .memoizeWeakly */ .qe)(({ kind, identity, settings, conditions, guards }) => (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(kind, identity, settings.map((setting) => [setting.kind, setting.name, setting.value]), keyOfConditions(conditions), guards));
const keyOfSteps = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_7__/* .memoizeWeakly */ .qe)(({ preparations }) => preparations.map(keyOfPreparation).join());
/** Equal for runs after steps that do the same. */
const keyOfPreparations = ({ exposure }) => (exposure ? keyOfSteps(exposure) : '');


/***/ }),

/***/ 20843:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ NOTATION)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4832);
/* harmony import */ var _yaml_style_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42548);
// Writes data as YAML in the style of the file that it goes into. The library has one style for a whole document.



const LAYOUT = { lineWidth: 0, flowCollectionPadding: false };
const isPlainInBlock = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizeRecent */ .EN)((text) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)([text], LAYOUT) === `- ${text}\n`);
const isPlainInFlow = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoizeRecent */ .EN)((text) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)([text], { ...LAYOUT, collectionStyle: 'flow' }) === `[${text}]\n`);
function spelt(text, wanted, style, isInFlow) {
    const isPlain = !wanted && (isInFlow ? isPlainInFlow : isPlainInBlock)(text);
    return isPlain ? text : (0,_yaml_style_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)(text, wanted ?? style.quote);
}
/** An entry has no key. */
function partsOf(value, { field }) {
    const isEntry = Array.isArray(value);
    return Object.entries(value)
        .filter(([, part]) => part !== undefined)
        .map(([key, part]) => ({
        key: isEntry ? undefined : key,
        part,
        place: { field: isEntry ? field : key, outer: field, isEntry },
    }));
}
function inline(value, at, style, isInFlow) {
    if (typeof value === 'string')
        return spelt(value, style.quoteAt(at), style, isInFlow);
    if (!(0,_yaml_style_js__WEBPACK_IMPORTED_MODULE_1__/* .isCollection */ .P3)(value))
        return JSON.stringify(value);
    const parts = partsOf(value, at).map(({ key, part, place }) => (key === undefined ? '' : `${spelt(key, style.quoteOfKeys, style, true)}: `) + inline(part, place, style, true));
    const inside = parts.length > 0 && style.isPadded(value) ? ` ${parts.join(', ')} ` : parts.join(', ');
    return Array.isArray(value) ? `[${inside}]` : `{${inside}}`;
}
function block(value, at, style) {
    const indented = (width, lines) => lines.map((line) => ' '.repeat(width) + line);
    return partsOf(value, at).flatMap(({ key, part, place }) => {
        const isBlock = (0,_yaml_style_js__WEBPACK_IMPORTED_MODULE_1__/* .isCollection */ .P3)(part) && partsOf(part, place).length > 0 && !style.isFlow(part, place);
        const lines = isBlock ? block(part, place, style) : [inline(part, place, style, false)];
        const [first = '', ...rest] = lines;
        if (key === undefined)
            return ['-'.padEnd(style.dashWidth) + first, ...indented(style.dashWidth, rest)];
        const name = spelt(key, style.quoteOfKeys, style, false);
        if (!isBlock)
            return `${name}: ${first}`;
        return [`${name}:`, ...indented(Array.isArray(part) ? style.listIndent : style.mapIndent, lines)];
    });
}
const NOTATION = {
    onOneLine: (value, at) => inline(value, (0,_yaml_style_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(at), (0,_yaml_style_js__WEBPACK_IMPORTED_MODULE_1__/* .styleNear */ .QH)(at), true),
    onLines: (value, at) => block(value, (0,_yaml_style_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(at), (0,_yaml_style_js__WEBPACK_IMPORTED_MODULE_1__/* .styleNear */ .QH)(at)),
};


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


/***/ }),

/***/ 34780:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseYaml: () => (/* binding */ parseYaml)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77509);
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66267);
/* harmony import */ var _source_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47573);
/* harmony import */ var _yaml_notation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(20843);






const OPTIONS = { schema: 'core', uniqueKeys: false, resolveKnownTags: false, merge: false };
/** The library's own steps, taken one by one so that a flood of tokens is stopped as it is read. */
function compose(text, tokens) {
    const parser = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX();
    const parts = [];
    for (const token of new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG().lex(text)) {
        tokens.add(1);
        for (const part of parser.next(token))
            parts.push(part);
    }
    const [first, second] = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Composer */ .Dk(OPTIONS).compose([...parts, ...parser.end()], true, text.length);
    if (!first)
        throw new Error('The YAML library gave no document.');
    if (second)
        first.errors.push(new yaml__WEBPACK_IMPORTED_MODULE_0__/* .YAMLParseError */ .XT([second.range[0], second.range[1]], 'MULTIPLE_DOCS', 'The file holds several documents'));
    return first;
}
/** Parses YAML 1.2 from a part of a file, or all of it. */
function parseYaml(file, tokens, from = 0, to = file.text.length) {
    const text = file.text.slice(from, to);
    const parsed = compose(text, tokens);
    const document = {
        notation: _yaml_notation_js__WEBPACK_IMPORTED_MODULE_4__/* .NOTATION */ .H,
        file,
        root: undefined,
        error: undefined,
        laxity: undefined,
        aliases: 0,
        end: to,
    };
    const flaw = (reason, start, end) => ({
        origin: file.origin(from + start, from + end),
        reason,
    });
    if (parsed.errors.some((error) => error.code === 'RESOURCE_EXHAUSTION'))
        throw new _common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .LimitError */ .oC('nesting');
    const failure = parsed.errors[0] ?? parsed.warnings.find((warning) => warning.code === 'TAG_RESOLVE_FAILED');
    // The library's message may quote a secret.
    if (failure)
        document.error = flaw((0,_source_file_js__WEBPACK_IMPORTED_MODULE_5__/* .invisibleCause */ .J)(text) ?? { kind: 'yaml-error', code: failure.code }, ...failure.pos);
    const aliases = new Map();
    let count = 0;
    const convert = (item, depth, fallbackOffset) => {
        (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .enforce */ .FE)('nesting', depth);
        (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .enforce */ .FE)('values', ++count);
        tokens.add(1);
        const [start, end] = item?.range ?? [fallbackOffset, fallbackOffset];
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isAlias */ .Vj)(item)) {
            if (!aliases.has(item))
                aliases.set(item, item.resolve(parsed));
            (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .enforce */ .FE)('aliases', (document.aliases = aliases.size));
            const target = aliases.get(item);
            if (!target)
                document.error ??= flaw({ kind: 'unquoted-glob' }, start, end);
            return Object.assign(convert(target ?? null, depth + 1, start), { alias: [from + start, from + end] });
        }
        if ((0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(item)) {
            const list = new _node_js__WEBPACK_IMPORTED_MODULE_3__/* .Node */ .bP(file, [], from + start, from + end);
            for (const entry of item.items)
                list.add(convert(entry, depth + 1, start));
            return list;
        }
        if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(item))
            return new _node_js__WEBPACK_IMPORTED_MODULE_3__/* .Node */ .bP(file, (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isScalar */ .jn)(item) ? item.value : null, from + start, from + end);
        const map = _node_js__WEBPACK_IMPORTED_MODULE_3__/* .Node */ .bP.object(file, from + start, from + end);
        for (const pair of item.items) {
            const key = convert(pair.key, depth + 1, start);
            map.add(convert(pair.value, depth + 1, key.end - from), key.spelling, key.start, key.end);
        }
        return map;
    };
    if (parsed.contents)
        document.root = convert(parsed.contents, 1, 0);
    else
        document.error ??= flaw({ kind: 'empty-yaml' }, 0, 0);
    return document;
}


/***/ })

};
;