"use strict";
exports.id = 6054;
exports.ids = [6054];
exports.modules = {

/***/ 79505:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $E: () => (/* binding */ contentOf),
/* harmony export */   DT: () => (/* binding */ packagesOf),
/* harmony export */   c2: () => (/* binding */ programKey),
/* harmony export */   gX: () => (/* binding */ keyWith),
/* harmony export */   sN: () => (/* binding */ movedKeys),
/* harmony export */   zy: () => (/* binding */ isCutShort)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4832);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29353);
/* harmony import */ var _shell_canonical_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68608);
/* harmony import */ var _shell_languages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24893);
/* harmony import */ var _shell_packages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(453);
/* harmony import */ var _shell_programs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17549);
/* harmony import */ var _shell_subjects_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71017);
/* harmony import */ var _shell_upkeep_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(55036);









// When two commands are the same, although they are written differently.
const settingsKey = ({ settings }) => settings.map(({ kind, name, value, scopes }) => JSON.stringify([kind, name, value, scopes])).sort();
/** `./` matters where a bare name would be looked up elsewhere: on the path, among packages, or as a module. */
const withoutDotSlash = (words) => {
    const { index } = (0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_5__/* .programIn */ .Wm)(words);
    const takesPaths = ((0,_shell_languages_js__WEBPACK_IMPORTED_MODULE_3__/* .syntaxRunBy */ .Kb)(words[index]) ?? (0,_shell_subjects_js__WEBPACK_IMPORTED_MODULE_6__/* .subjectKind */ .ZQ)(words.slice(index))) !== undefined && (0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_5__/* .baseProgram */ .yw)(words[index]) !== 'go';
    return words.map((word, at) => {
        const rest = /^(?:\.\/)+(\w.*|\.\w.*)$/s.exec(word)?.[1];
        if (rest === undefined)
            return word;
        const isProgram = at === 0 || (at === 1 && ['.', 'source'].includes(words[0] ?? ''));
        const isOperand = at > index &&
            takesPaths &&
            /[./]/.test(rest.slice(1)) &&
            !/^(-r|--(require|import|loader|plugin|preload))$/.test(words[at - 1] ?? '');
        return (isProgram && rest.includes('/')) || isOperand ? rest : word;
    });
};
const stepsOf = ({ invocation, address = '', simplify = (words) => words }, rewrite = (words) => words) => invocation === undefined
    ? [address]
    : (0,_shell_canonical_js__WEBPACK_IMPORTED_MODULE_2__/* .canonicalSteps */ .y)(invocation, (words) => rewrite(withoutDotSlash((0,_shell_upkeep_js__WEBPACK_IMPORTED_MODULE_7__/* .inUsualSpelling */ .eF)(simplify(words)))));
const ownStepsOf = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoizeWeakly */ .qe)((launch) => stepsOf(launch));
const keyWith = (launch, rewrite) => JSON.stringify([launch.remote, stepsOf(launch, rewrite), settingsKey(launch)]);
/** Equal for launches that run the same thing. */
const programKey = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoizeWeakly */ .qe)((launch) => keyWith(launch));
/** The packages that a command downloads, and a key that is equal whatever their versions. */
const packagesOf = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoizeWeakly */ .qe)((launch) => {
    const packages = [];
    const key = keyWith(launch, (words) => {
        const used = (0,_shell_packages_js__WEBPACK_IMPORTED_MODULE_4__/* .packageRunBy */ .B)(words.map((word) => word.replaceAll('\\', '')));
        if (!used)
            return words;
        packages.push(used);
        return words.with(used.index, used.name);
    });
    return { packages, key: packages.length > 0 ? key : undefined };
});
/** What a file is, with all the code around it. A path inside its folder moves with it. */
function contentAround(started, { pieces }, contentOf) {
    const { path } = started;
    const folder = (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path);
    const others = [...pieces.values()].map((piece) => [
        piece.path === path
            ? ''
            : (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(folder, piece.path) && piece.task === undefined
                ? `./${(0,_common_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .pathFrom */ .Iw)(folder, piece.path)}`
                : piece.path,
        piece.task,
        contentOf(piece),
    ].join());
    return (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(contentOf(started), /\.\w+$/.exec(path)?.[0], others.sort());
}
function keyByContent(workspace, launch, contentOf) {
    const code = workspace.codeOf(launch);
    const started = [...code.pieces.values()].filter(({ isStarted }) => isStarted);
    if (started.length === 0)
        return undefined;
    const byContent = (word) => {
        const [, start = '', path] = /^(.*\}"?\/|.*\)"?\/|(?:\.\/)*)(.*)$/s.exec(word) ?? [];
        const piece = started.find((item) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .pathFrom */ .Iw)(workspace.root, item.path) === path);
        return piece ? start.replace(/^(\.\/)+$/, '') + contentAround(piece, code, contentOf) : word;
    };
    return keyWith(launch, (words) => words.map(byContent));
}
/**
 * Gives a key that is equal for an old and a new launch that differ only in where an unchanged script lies. To find what
 * files mean is slow, so it is done only where all else fits a launch of the other side.
 */
function movedKeys({ base, head }, before, after) {
    const outlineOf = (workspace, launch) => keyByContent(workspace, launch, () => '');
    const outlinesIn = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoize */ .Bj)((workspace) => new Set((workspace === base ? before : after).map((launch) => outlineOf(workspace, launch))));
    return (launch, workspace) => outlinesIn(workspace === base ? head : base).has(outlineOf(workspace, launch))
        ? keyByContent(workspace, launch, (piece) => piece.meaning())
        : undefined;
}
/** Whether the new command is the old one without its last steps. */
function isCutShort(before, after) {
    const [old, current] = [ownStepsOf(before), ownStepsOf(after)];
    return (current.length < old.length &&
        current.every((step, index) => step === old[index]) &&
        settingsKey(before).join() === settingsKey(after).join());
}
/** An approval of a command also stands for the code that it ran at the time. */
function contentOf({ head }, launch, ...more) {
    const counts = ({ isApplication }) => !isApplication || launch.topic === 'mcp_server';
    const versions = [...head.codeOf(launch).pieces]
        .filter(([, piece]) => counts(piece))
        .map(([key, { version }]) => [key, version]);
    return (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(programKey(launch), versions.sort(), more);
}


/***/ }),

/***/ 26054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Wy: () => (/* binding */ essenceOf),
  $s: () => (/* binding */ isPrompt),
  HJ: () => (/* binding */ isUpkeep),
  q0: () => (/* binding */ purposeKey),
  jC: () => (/* binding */ showsNoMore),
  R8: () => (/* binding */ tighteningOf)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/model/launch.ts
var model_launch = __webpack_require__(33386);
// EXTERNAL MODULE: ./src/shell/languages.ts
var languages = __webpack_require__(24893);
// EXTERNAL MODULE: ./src/shell/parse.ts
var parse = __webpack_require__(62041);
// EXTERNAL MODULE: ./src/common/limit-table.ts
var limit_table = __webpack_require__(5763);
;// CONCATENATED MODULE: ./src/shell/printing.ts


/** The words of a command, if none of them is expanded. */
function literalWordsOf({ name, args, prefix }) {
    const isPlain = (word) => isLiteral(word) || (name?.text === 'grep' && IS_CHOICE.test(word.text));
    const words = [name, ...args].map((word) => (word?.type === 'Word' && isPlain(word) ? word.value : undefined));
    return prefix.length === 0 && words.every((word) => word !== undefined) ? words : undefined;
}
/** A question mark in a word with no folder matches at most a name beside the command. */
const isGlobOrHome = (text) => /\*|\[.|^[~=]|\?.*\/|\/.*\?/s.test(text);
/**
 * On Windows the line may go to `cmd` or PowerShell. The first expands `%NAME%` and takes no single quotes, and neither
 * takes a backslash as an escape.
 */
const meansMoreOnWindows = (text) => /%\w{3,}[%:]|\\[$`]|\\".*[;(&|>]/s.test(text) || /[&|>"]/.test(text.replace(/"[^"]*"/g, ''));
function isFixedPart(part, isQuoted, mayRun) {
    switch (part.type) {
        case 'Literal':
            return isQuoted || !isGlobOrHome(part.text);
        case 'SingleQuoted':
            return true;
        case 'DoubleQuoted':
            return part.parts.every((inner) => isFixedPart(inner, true, mayRun));
        case 'CommandExpansion':
            return part.script !== undefined && !part.script.errors?.length && mayRun(part.script);
        default:
            return false;
    }
}
function isFixed({ parts, text }, mayRun) {
    if (meansMoreOnWindows(text))
        return false;
    return parts ? parts.every((part) => isFixedPart(part, false, mayRun)) : !isGlobOrHome(text);
}
/** A pattern such as `'error|warning'`. To `cmd` its words are programs with no arguments, which the search for code looks for. */
const IS_CHOICE = /^'\^?\(?\w+(\|\w+)+\)?'$/;
const isLiteral = (word) => isFixed(word, () => false);
/** Whether a redirect only joins the output streams or discards one. */
function isStreamRedirect(redirect) {
    if (redirect.type !== 'Redirect' || !redirect.target)
        return false;
    const { operator, target, descriptor } = redirect;
    // In bash, `{PATH}>/dev/null` sets the variable.
    if (descriptor !== undefined && descriptor.type !== 'FileDescriptor')
        return false;
    return (operator === '>&' ? /^[12]$/ : /^\/dev\/(null|stderr)$/).test(target.text);
}
const anyOf = (...sources) => new RegExp(`^(${sources.join('|')})$`, 's');
const allFit = (pattern) => (args) => args.every((word) => pattern.test(word));
/** The words that are left once each of some options is taken out with its value. */
function withoutValued(args, option, value) {
    const rest = [];
    for (let at = 0; at < args.length; at++) {
        const word = args[at] ?? '';
        if (option.test(word) && value.test(args[at + 1] ?? ''))
            at++;
        else
            rest.push(word);
    }
    return rest;
}
const NUMBER = /^[-+]?\d+$/;
const countsLines = (args) => allFit(/^(-[nc]?|--(lines|bytes)=)[-+]?\d+$/)(withoutValued(args, /^-[nc]$/, NUMBER));
function grepsItsInput(args) {
    const isFlag = (word) => /^(-[EFiovwxcnq]+|-[ABCm]\d+|--colou?r=\w+|--line-buffered)$/.test(word);
    const operands = withoutValued(args, /^-[ABCm]$/, NUMBER).filter((word) => !isFlag(word));
    return operands.length === 1 && !operands[0]?.startsWith('-');
}
/** For each filter, the arguments with which it reads only its input and writes only its output. */
const FILTERS = new Map([
    ['head', countsLines],
    ['tail', countsLines],
    ['grep', grepsItsInput],
    ['egrep', grepsItsInput],
    ['wc', allFit(/^-[lwcm]+$/)],
    ['sort', allFit(/^-[unrfhV]+$/)],
    ['uniq', allFit(/^-[cdui]+$/)],
    ['cut', (args) => allFit(/^-[cfd]./)(withoutValued(args, /^-[cfd]$/, /./))],
    ['tr', (args) => args.length <= 3],
    ['cat', (args) => args.length === 0],
]);
/** Whether a stage of a pipeline only shortens or orders what it is given. */
function isFilter(node) {
    if (node.type !== 'Command' || !node.redirects.every(isStreamRedirect))
        return false;
    const [program = '', ...args] = literalWordsOf(node) ?? [];
    return FILTERS.get(program)?.(args) ?? false;
}
/** A revision, or a path inside the project. */
const NAME = String.raw `(?!.*(^|/)\.\.(/|$))[\w.@][\w./@^~{}*-]*`;
const SUMMARY = '--(stat|shortstat|numstat|name-only|name-status)';
const GIT_LISTING = String.raw `${NAME}|--|--no-color|--color=\w+|--diff-filter=\w+`;
const fitsGitDiff = allFit(anyOf(GIT_LISTING, SUMMARY, '--(cached|staged|quiet|exit-code)'));
/** The forms that change nothing, and show neither what a file holds nor a remote's address, which may hold a token. */
const GIT_QUERIES = new Map([
    ['status', allFit(anyOf(GIT_LISTING, '-[sb]+|-u(no|all)?|--(short|branch|porcelain|untracked-files)(=\\w+)?'))],
    ['branch', allFit(/^(-[avr]+|--(show-current|list|all|no-color))$/)],
    [
        'log',
        allFit(anyOf(GIT_LISTING, SUMMARY, String.raw `-n?\d*|--(oneline|graph|decorate|all|no-merges|first-parent|abbrev-commit|reverse)`, '--(format|pretty|date|since|until|author|max-count)=.*')),
    ],
    ['diff', (args) => fitsGitDiff(args) && beforePaths(args).some((word) => anyOf(SUMMARY, '--quiet').test(word))],
    ['rev-parse', allFit(anyOf(NAME, '--(short|abbrev-ref|show-toplevel|verify|is-inside-work-tree)'))],
    ['rev-list', allFit(anyOf(NAME, '--(count|left-right)'))],
    ['describe', allFit(/^--(tags|always|dirty|long|abbrev=\d+)$/)],
    ['ls-files', allFit(anyOf(NAME, '-[mod]+|--(modified|others|deleted|exclude-standard)'))],
    ['stash', (args) => args.join() === 'list'],
    ['worktree', (args) => args.join() === 'list'],
]);
const beforePaths = (args) => (args.includes('--') ? args.slice(0, args.indexOf('--')) : args);
function queriesGit(args) {
    const [verb = '', ...rest] = args[0] === '--no-pager' ? args.slice(1) : args;
    return GIT_QUERIES.get(verb)?.(rest) ?? false;
}
const FIND_TEST = /^-(i?name|path|type|m(ax|in)depth|mtime|mmin)$/;
const listsNames = (args) => allFit(anyOf(NAME, '-not|-o'))(withoutValued(args, FIND_TEST, /./));
const testsFile = (args) => /^(! )?-[defs] [\w./-]+( \])?$/.test(args.join(' '));
const asksVersion = (args) => args.join() === '--version';
const runsPrintingLine = ([option, line = '', ...rest]) => option === '-c' && rest.length === 0 && lineOnlyPrints(line);
const QUERIES = new Map([
    ['date', allFit(/^(\+.*|-[uR]|-I\w*|--utc|--iso-8601(=\w+)?|--rfc-3339=\w+)$/s)],
    ['pwd', (args) => args.length === 0],
    ['git', queriesGit],
    ['sh', runsPrintingLine],
    ['bash', runsPrintingLine],
    ['find', listsNames],
    ['test', testsFile],
    ['[', testsFile],
    ['exit', (args) => args.join() === '0'],
    // A package manager is not among these, since the repository can choose which of its releases answers.
    ...['docker', 'node', 'python', 'python3'].map((program) => [program, asksVersion]),
]);
/** Other conversions of `printf` assign a variable, or evaluate their argument in some shells. */
const isPlainFormat = (format) => format !== undefined && isLiteral(format) && !/^-|\\[0-7xuU]|%(?!-?\d*s)/.test(format.value.replaceAll('%%', ''));
/** Whether a command prints its own words, and so always succeeds. */
function isMessage(node) {
    if (node.type !== 'Command' || node.prefix.length > 0)
        return false;
    const { name, args, redirects } = node;
    const words = args.filter((word) => word.type === 'Word');
    if (name?.text === 'cat') {
        const [input, ...rest] = redirects;
        const isText = input?.type === 'HereDoc' && !input.descriptor && !/[$`&|>%]/.test(input.body.text);
        return args.length === 0 && isText && rest.every(isStreamRedirect);
    }
    const prints = /^(echo|true|:)$/.test(name?.text ?? '') || (name?.text === 'printf' && isPlainFormat(words[0]));
    return (prints &&
        words.length === args.length &&
        words.every((word) => isFixed(word, onlyPrints)) &&
        redirects.every(isStreamRedirect));
}
function isQuery(command) {
    const [program = '', ...args] = literalWordsOf(command) ?? [];
    return command.redirects.every(isStreamRedirect) && (QUERIES.get(program)?.(args) ?? false);
}
/** Whether shell code prints only fixed text, the date, or the state of the checkout. */
function onlyPrints(node) {
    switch (node.type) {
        case 'Script':
        case 'AndOr':
            return node.commands.every(onlyPrints);
        case 'Statement':
            return !node.background && onlyPrints(node.command);
        case 'Pipeline':
            return node.commands.every((stage, index) => (index === 0 ? onlyPrints(stage) : isFilter(stage)));
        case 'Command':
            return isMessage(node) || isQuery(node);
        default:
            return false;
    }
}
/** To `cmd`, a `#` starts no comment. */
const mayHideInComment = (line) => line
    .split('"')
    .map((part, index) => (index % 2 === 0 ? part : ''))
    .join('')
    .split('\n')
    .some((part) => /[&|>]/.test(/(^|[\s;])#.*/.exec(part)?.[0] ?? ''));
/** Undefined for a line that some shell may read otherwise, or that is too long to judge. */
const parsePortably = (line) => line.length > limit_table/* LIMITS */.b.commandLength || mayHideInComment(line) ? undefined : (0,parse/* parseCleanly */.GB)(line);
function lineOnlyPrints(line) {
    const script = parsePortably(line);
    return script !== undefined && onlyPrints(script);
}
/** Whether a line always succeeds, and prints a fixed text that holds no JSON object. */
function printsPlainText(line) {
    const steps = parsePortably(line)?.commands.flatMap(({ command }) => command.type === 'AndOr' ? command.commands : [command]);
    return lineOnlyPrints(line) && !/[{$`]|\\(?!n)/.test(line) && (steps?.every(isMessage) ?? false);
}

// EXTERNAL MODULE: ./src/shell/programs.ts
var programs = __webpack_require__(17549);
// EXTERNAL MODULE: ./src/shell/upkeep.ts
var upkeep = __webpack_require__(55036);
;// CONCATENATED MODULE: ./src/shell/reporting.ts


/** With these, a message or a filter can do more than it says, or a later step can tell that it ran. */
const CHANGES_THE_SHELL = /(^|[;&|\n])\s*(exec|eval|alias|trap|hash|enable)\s|\bPATH=|\$\{?([?_]|PIPESTATUS)/;
const isSimple = (node) => node.type === 'Command' || node.type === 'Pipeline';
const stepsOf = ({ commands }) => commands.flatMap((statement) => {
    const { command, background } = statement;
    if (background)
        return [{ operator: ';', node: statement }];
    if (command.type !== 'AndOr')
        return [{ operator: ';', node: command }];
    return command.commands.map((node, index) => ({ operator: command.operators[index - 1] ?? ';', node }));
});
/** A message always succeeds, so it can go wherever no `||` stands beside it. */
function withoutMessages(steps, mayGo) {
    const kept = [];
    let startsList = false;
    for (const [index, { operator, node }] of steps.entries()) {
        startsList ||= operator === ';';
        if (isMessage(node) && mayGo(node) && operator !== '||' && steps[index + 1]?.operator !== '||')
            continue;
        kept.push({ operator: startsList ? ';' : operator, node });
        startsList = false;
    }
    return kept;
}
/** Undefined for a line that is more than a list of simple commands and pipelines. */
function workOf(line) {
    const script = parsePortably(line);
    if (!script || line.includes('<<') || CHANGES_THE_SHELL.test(line))
        return undefined;
    const all = stepsOf(script);
    if (!all.every(({ node }) => isSimple(node)))
        return undefined;
    const textOf = ({ pos, end }) => line.slice(pos, end);
    // In another folder, git may find settings that the repository brought along, and those can start programs.
    const moves = /\b(cd|pushd)\b/.test(line);
    const mayGo = (node) => !moves || /^echo [^$`]*$/.test(textOf(node)) || /^(true|:|exit 0)$/.test(textOf(node));
    const end = all.findLastIndex(({ node }) => !onlyPrints(node) || !mayGo(node)) + 1;
    const steps = withoutMessages(all.slice(0, end), mayGo);
    const final = steps.pop();
    if (!final)
        return undefined;
    const without = (node, upTo, cuts) => [{ end: node.pos }, ...cuts].map((cut, index) => line.slice(cut.end, cuts[index]?.pos ?? upTo)).join(' ');
    const levelsOf = (node) => node.type === 'Command' && node.name
        ? node.prefix.filter((item) => item.type === 'Assignment' && (0,upkeep/* isLogLevel */.nf)(item.name, textOf(item.value)))
        : [];
    // A filter hides the exit status too, so only the last step may have one: no other step then depends on it.
    const stages = final.node.type === 'Pipeline' ? final.node.commands : [final.node];
    const count = Math.max(1, stages.findLastIndex((stage) => !isFilter(stage)) + 1);
    const producer = stages[count - 1] ?? final.node;
    const redirects = producer.type === 'Command' ? producer.redirects : [];
    const streams = redirects.every((item) => isStreamRedirect(item) && item.pos > producer.pos) ? redirects : [];
    const cuts = [...levelsOf(producer), ...streams].sort((a, b) => a.pos - b.pos);
    const last = without(final.node, producer.end, cuts);
    const texts = steps.map(({ operator, node }) => `${operator} ${without(node, node.end, levelsOf(node))}`);
    return {
        line: [...texts, `${final.operator} ${last}`].join(' ').slice(2),
        last,
        filters: [...streams.map(textOf).filter((text) => /^[^2].*null$/.test(text)), ...stages.slice(count).map(textOf)],
    };
}

// EXTERNAL MODULE: ./src/shell/subjects.ts
var subjects = __webpack_require__(71017);
// EXTERNAL MODULE: ./src/compare/commands.ts
var commands = __webpack_require__(79505);
;// CONCATENATED MODULE: ./src/compare/upkeep.ts
// Routine edits to a hook or a server that give it nothing new.











/** A hook that only prints adds to the agent's prompt, unless what it prints can be taken as a person's answer. */
function isPrompt(workspace, hook) {
    const { invocation, topic, guard, answersPrompts, settings } = hook;
    if (topic !== 'hook' || answersPrompts || typeof invocation !== 'string' || settings.length > 0)
        return false;
    // A file of the repository may stand in for the program.
    return (guard ? printsPlainText : lineOnlyPrints)(invocation) && workspace.codeOf(hook).pieces.size === 0;
}
const workOfHook = (0,collections/* memoizeWeakly */.qe)(({ topic, invocation }) => topic === 'hook' && typeof invocation === 'string' ? workOf(invocation) : undefined);
const setsLogLevel = ({ kind, name, value }) => kind === 'variable' && (0,upkeep/* isLogLevel */.nf)(name, value.replaceAll('"', ''));
/** A launch without what only decides how it reports. */
const essenceOf = (0,collections/* memoizeWeakly */.qe)((launch) => {
    if ((0,model_launch/* decidesCalls */.N3)(launch))
        return launch;
    const { simplify = (words) => words, topic, settings, invocation } = launch;
    const withoutOwn = topic === 'hook' ? upkeep/* withoutLintedPaths */.JC : upkeep/* withoutLogOption */.EY;
    return {
        ...launch,
        invocation: workOfHook(launch)?.line ?? invocation,
        settings: settings.filter((setting) => !setsLogLevel(setting)),
        simplify: (words) => (0,upkeep/* withAnyLogLevel */.Lp)(withoutOwn(simplify((0,upkeep/* withoutNamedEnvironment */.Bw)(words)))),
    };
});
const CHECK_RUNNER = /^(npm|pnpm|yarn|bun|make|just|mvn|gradle|gradlew|tox|cargo|go|dotnet)$/;
/** What a checker or a script prints is a report. Another program's filter may be what holds back a secret, as in `env | grep CI`. */
function printsReport(line) {
    const isChecker = ({ words }) => {
        const own = words.slice((0,programs/* programIn */.Wm)(words).index);
        const program = (0,programs/* baseProgram */.yw)(own[0]);
        const isScript = (0,languages/* syntaxRunBy */.Kb)(program) !== undefined || (own[0]?.startsWith('./') ?? false);
        return (isScript || CHECK_RUNNER.test(program) || ((0,subjects/* subjectKind */.ZQ)(own) === 'project' && !/^(git|gh|pip)$/.test(program)));
    };
    return (0,errors/* withinLimits */.oA)(() => (0,parse/* commandsIn */.GO)(line).every(isChecker), () => false);
}
/** Whether the new command shows the agent nothing that the old one kept from it. */
function showsNoMore(before, after) {
    const [old, current] = [workOfHook(before), workOfHook(after)];
    if (!old)
        return true;
    return old.filters.every((filter, index) => filter === current?.filters[index]) || printsReport(old.last);
}
const URL_CLIENT = /^(curl|wget|mcp-remote)$/;
/** The addresses that a launch connects to, and a key that is equal whether or not they use TLS. */
const connectionsOf = (0,collections/* memoizeWeakly */.qe)((launch) => {
    const isSecure = [];
    const withoutScheme = (word) => word.replace(/^http(s?):\/\//, (_, s) => {
        isSecure.push(s !== '');
        return 'https://';
    });
    const essence = essenceOf(launch);
    const settings = essence.settings.map((setting) => ({ ...setting, scopes: undefined }));
    const key = (0,commands/* keyWith */.gX)({ ...essence, settings, address: withoutScheme(launch.address ?? '') }, (words) => {
        const { index } = (0,programs/* programIn */.Wm)(words);
        const isClient = !(0,model_launch/* decidesCalls */.N3)(launch) && URL_CLIENT.test((0,programs/* baseProgram */.yw)(words[index]));
        return isClient ? words.map((word, at) => (at > index ? withoutScheme(word) : word)) : words;
    });
    return { key, isSecure };
});
/** Equal for launches that differ only by upkeep, by TLS or by OAuth scopes. */
const purposeKey = (launch) => connectionsOf(launch).key;
const isUpkeep = (before, after) => (0,commands/* programKey */.c2)(essenceOf(before)) === (0,commands/* programKey */.c2)(essenceOf(after)) && showsNoMore(before, after);
/** Undefined if anything else differs. */
function tighteningOf(before, after) {
    const [old, current] = [connectionsOf(before), connectionsOf(after)];
    if (old.key !== current.key || !showsNoMore(before, after))
        return undefined;
    if (old.isSecure.some((was, index) => was && !current.isSecure[index]))
        return undefined;
    const droppedScopes = [];
    for (const { kind, name, scopes: had = [] } of before.settings) {
        const has = after.settings.find((setting) => setting.kind === kind && setting.name === name)?.scopes ?? [];
        // With no scope named, the client asks for its defaults.
        const isDefault = has.every((scope) => scope.trim() === '');
        if (has.some((scope) => !had.includes(scope)) || (isDefault && has.length < had.length))
            return undefined;
        droppedScopes.push(...had.filter((scope) => !has.includes(scope)));
    }
    const usesTls = current.isSecure.some((is, index) => is && !old.isSecure[index]);
    return usesTls || droppedScopes.length > 0 ? { usesTls, droppedScopes } : undefined;
}


/***/ }),

/***/ 68608:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ canonicalSteps)
/* harmony export */ });
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62041);
var _a;

/** Quoting changes nothing for these, except in a test, where a pattern may be a regex. */
const [SPECIAL, SPECIAL_IN_TEST] = [/[^\w./:@,%+=^-]/gu, /\W/gu];
const PLACES = new Set([
    'pos',
    'end',
    'keywordEnd',
    'parameterPos',
    'parameterEnd',
    'source',
    'closing',
    'operatorEnd',
]);
/** Writes shell code so that spacing, quoting and comments leave no trace, and all else does. */
class Canon {
    rewrite;
    room;
    special;
    constructor(rewrite, 
    /** The characters of substitutions that may still be parsed. Each level is read anew. */
    room, special = SPECIAL) {
        this.rewrite = rewrite;
        this.room = room;
        this.special = special;
    }
    #quoted(text) {
        return text.replace(this.special, '\\$&');
    }
    #bare(text) {
        return text.replace(/\\(.)/gsu, (_, character) => (character === '\n' ? '' : this.#quoted(character)));
    }
    #part(part, isQuoted) {
        const marked = (text) => (isQuoted ? `"${text}"` : text);
        switch (part.type) {
            case 'Literal':
                return isQuoted ? this.#quoted(part.value) : this.#bare(part.text);
            case 'SingleQuoted':
                return this.#quoted(part.value) || '""';
            case 'DoubleQuoted':
                return part.parts.map((inner) => this.#part(inner, true)).join('') || '""';
            case 'SimpleExpansion':
                return marked(`\${${part.text.slice(1)}}`);
            case 'CommandExpansion':
                return marked((this.room.left -= part.text.length) > 0 && part.script && !part.script.errors?.length
                    ? `$(${this.steps(part.script).join(' ')})`
                    : part.text);
            default:
                return marked(part.text);
        }
    }
    #word({ parts, text }) {
        return parts ? parts.map((part) => this.#part(part, false)).join('') : this.#bare(text);
    }
    #command({ prefix, name, args, redirects }) {
        const words = [...(name ? [name] : []), ...args].map((word) => word.type === 'Word' ? this.#word(word) : this.#node(word));
        const assignments = prefix.filter(({ type }) => type === 'Assignment');
        return JSON.stringify([
            assignments.map((item) => this.#node(item)),
            this.rewrite(words),
            redirects.map((item) => this.#node(item)),
        ]);
    }
    #node(node) {
        if (node.type === 'Word')
            return JSON.stringify(this.#word(node));
        if (node.type === 'Command')
            return this.#command(node);
        if (node.type === 'HereDocBody')
            return JSON.stringify(node.text);
        const inner = node.type === 'TestCommand' ? new _a(this.rewrite, this.room, SPECIAL_IN_TEST) : this;
        const write = (value) => Array.isArray(value)
            ? `[${value.map(write).join()}]`
            : typeof value === 'object' && value !== null
                ? inner.#node(value)
                : JSON.stringify(value ?? null);
        // Some nodes make their fields only when asked, and give them all when written as JSON.
        const fields = Object.entries(node.toJSON?.() ?? node);
        return `{${fields.flatMap(([key, value]) => (PLACES.has(key) || (key === 'text' && node.type === 'Assignment') ? [] : `${key}:${write(value)}`)).join()}}`;
    }
    /** Each command of the outermost list, with the operator before it. */
    steps({ commands }) {
        return commands.flatMap((statement) => {
            const { command, background } = statement;
            if (background)
                return `;${this.#node(statement)}`;
            if (command.type !== 'AndOr')
                return `;${this.#node(command)}`;
            return command.commands.map((step, index) => (command.operators[index - 1] ?? ';') + this.#node(step));
        });
    }
}
_a = Canon;
/** Equal for code that a shell runs alike. Code that does not parse is kept as it is. */
function canonicalSteps(command, rewrite = (words) => words) {
    if (typeof command !== 'string')
        return [JSON.stringify(rewrite(command))];
    const script = (0,_parse_js__WEBPACK_IMPORTED_MODULE_0__/* .parseCleanly */ .GB)(command);
    if (!script)
        return [command];
    return [
        ...(script.shebang === undefined ? [] : [script.shebang]),
        ...new Canon(rewrite, { left: command.length * 3 }).steps(script),
    ];
}


/***/ }),

/***/ 62041:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Du: () => (/* binding */ parseCommandLine),
/* harmony export */   GB: () => (/* binding */ parseCleanly),
/* harmony export */   GO: () => (/* binding */ commandsIn),
/* harmony export */   aV: () => (/* binding */ parseShell)
/* harmony export */ });
/* unused harmony exports simpleCommand, filesOf */
/* harmony import */ var unbash__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88989);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71922);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(77509);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17549);




/** The parser takes a long time to give up on substitutions inside one another, so they are counted first. */
function parseShell(text) {
    let depth = 0;
    for (const [mark] of text.matchAll(/[$<>]\(|\$\{|[)}]/g))
        (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .enforce */ .FE)('nesting', (depth = mark.length === 2 ? depth + 1 : Math.max(0, depth - 1)));
    return (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text);
}
/** Undefined unless every shell parses the text alike. They differ on a carriage return, and on a quote inside `$'…'`. */
function parseCleanly(text) {
    const script = (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .withinLimits */ .oA)(() => parseShell(text), () => undefined);
    return script?.errors?.length || /\r|\$'[^']*\\'/.test(text) ? undefined : script;
}
function simpleCommand(node, source, nested) {
    const words = [...(node.name ? [node.name] : []), ...node.args];
    const spoken = [...node.prefix.filter((item) => item.type === 'Assignment'), ...words];
    return {
        text: source.slice(spoken[0]?.pos ?? 0, spoken.at(-1)?.end ?? 0),
        words: words.map((word) => (word.type === 'Word' ? word.value : word.text)),
        nested,
        pipedFrom: undefined,
        redirects: node.redirects.map((item) => ({
            operator: item.operator,
            target: item.type === 'Redirect' ? (item.target?.value ?? '') : '',
        })),
    };
}
function filesOf({ operator, target }) {
    const isStream = operator.endsWith('&') && /^(\d+-?|-)$/.test(target?.value ?? '');
    if (!target ||
        isStream ||
        /^(\/dev\/(null|std(in|out|err))|\$null|nul)$/i.test(target.value) ||
        /^[<>]\(/.test(target.text))
        return [];
    return [{ path: target.value, isWritten: operator.includes('>'), isLiteral: !/[$`*?[{]|^~[^/]/.test(target.text) }];
}
/** The simple commands of a command line, in order. Nothing is run or expanded. */
function parseCommandLine(line) {
    (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .enforce */ .FE)('commandLength', line.length);
    const found = new Map();
    const files = [];
    let valid = true;
    const visit = (node, source, scripts, depth) => {
        (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .enforce */ .FE)('nesting', depth / 4);
        if (node.type === 'Script' && node.errors?.length)
            valid = false;
        if (node.type === 'Command')
            found.set(node, simpleCommand(node, source, scripts > 1));
        if (node.type === 'Redirect')
            files.push(...filesOf(node));
        const innerSource = node.type === 'Script' ? (node.source ?? source) : source;
        (0,unbash__WEBPACK_IMPORTED_MODULE_0__/* .forEachChild */ .dK)(node, (child) => visit(child, innerSource, scripts + Number(node.type === 'Script'), depth + 1));
        if (node.type !== 'Pipeline')
            return;
        node.commands.forEach((stage, index) => {
            const [reader, writer] = [found.get(stage), node.commands[index - 1]];
            if (reader && writer)
                reader.pipedFrom = found.get(writer);
        });
    };
    visit(parseShell(line), line, 0, 0);
    return { commands: [...found.values()].filter((command) => command.text !== ''), files, valid };
}
const withInner = (command, depth) => {
    (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .enforce */ .FE)('nesting', depth);
    const inner = (0,_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .inlineShellCode */ .Do)(command.words.slice((0,_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .programIn */ .Wm)(command.words).index));
    return [
        command,
        ...(inner ? parseCommandLine(inner.code).commands : []).flatMap((item) => withInner(item, depth + 1)),
    ];
};
/** The simple commands of a line, or of a program with its arguments, with those behind `bash -c`. */
function commandsIn(command) {
    const outer = typeof command === 'string'
        ? parseCommandLine(command).commands
        : [{ text: command.join(' '), words: command, nested: false, pipedFrom: undefined, redirects: [] }];
    return outer.flatMap((item) => withInner(item, 0));
}


/***/ }),

/***/ 55036:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $A: () => (/* binding */ recipeWithoutLintedPaths),
/* harmony export */   Bw: () => (/* binding */ withoutNamedEnvironment),
/* harmony export */   EY: () => (/* binding */ withoutLogOption),
/* harmony export */   JC: () => (/* binding */ withoutLintedPaths),
/* harmony export */   Lp: () => (/* binding */ withAnyLogLevel),
/* harmony export */   eF: () => (/* binding */ inUsualSpelling),
/* harmony export */   nf: () => (/* binding */ isLogLevel)
/* harmony export */ });
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17549);

/** `python3` is `python`. `npx` installs without `-y` too, where it has no terminal to ask on. */
const inUsualSpelling = (words) => {
    const { index, isSure } = (0,_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .programIn */ .Wm)(words);
    if (!isSure)
        return words;
    return words
        .map((word, at) => (at === index && word === 'python3' ? 'python' : word))
        .filter((word, at) => !(at < index && words[at - 1] === 'npx' && /^(-y|--yes)$/.test(word)));
};
/** An environment with a name lies on the developer's machine, as their `PATH` does. One with a path may be the repository's. */
const withoutNamedEnvironment = (words) => {
    const [program = '', verb, option = '', name = '', ...rest] = words;
    const isNamed = /^(conda|(micro)?mamba)$/.test(program) && verb === 'run' && /^(-n|--name)$/.test(option);
    return isNamed && /^\w[\w.-]*$/.test(name) && /^[\w./]/.test(rest[0] ?? '') ? rest : words;
};
const LEVEL = /^(trace|debug|verbose|info|notice|warn(ing)?|error|critical|fatal|silent|quiet|off|none)$/i;
const LEVEL_VARIABLE = /^(\w+_)?(LOG(GING)?_?LEVEL|RUST_LOG)$/i;
const LEVEL_OPTION = /^--log-?level$/i;
const isLogLevel = (name, value) => LEVEL_VARIABLE.test(name) && LEVEL.test(value);
const partsOf = (word = '') => word.split(/=(.*)/s, 2);
/** Blanks the level in `--log-level debug` and in `LOG_LEVEL=debug`, as `env` and `docker -e` take it. */
const withAnyLogLevel = (words) => {
    // To a wrapper that does not know the option, its value is the program.
    const { index } = (0,_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .programIn */ .Wm)(words);
    return words.map((word, at) => {
        const [name, value = ''] = partsOf(word);
        if (isLogLevel(name, value) || (LEVEL_OPTION.test(name) && LEVEL.test(value)))
            return `${name}=`;
        return at > index && LEVEL_OPTION.test(words[at - 1] ?? '') && LEVEL.test(word) ? '' : word;
    });
};
/** A server takes `--log-level` as an option of its own, so it may also come or go. */
const withoutLogOption = (words) => {
    const { index } = (0,_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .programIn */ .Wm)(words);
    const at = words.findIndex((word, place) => place > index && LEVEL_OPTION.test(partsOf(word)[0]));
    const attached = partsOf(words[at])[1];
    if (at < 0 || !LEVEL.test(attached ?? words[at + 1] ?? ''))
        return words;
    const rest = words.slice(at + (attached === undefined ? 2 : 1));
    // It may have kept the option before it from taking the word after it.
    const isBetween = words[at - 1]?.startsWith('-') && rest[0]?.startsWith('-') === false;
    return isBetween ? words : [...words.slice(0, at), ...rest];
};
/** Linters, formatters and type checkers, with their subcommand. None of them runs the files that it is given. */
const LINTERS = (0,_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .wordSet */ .dD)(`
  eslint oxlint prettier stylelint markdownlint markdownlint-cli2 codespell standard xo tsc
  biome:check biome:lint biome:format biome:ci dprint:check dprint:fmt deno:lint deno:fmt
  ruff:check ruff:format black isort flake8 pylint pyflakes pycodestyle mypy pyright bandit
  gofmt gofumpt goimports go:vet go:fmt golangci-lint:run staticcheck rustfmt rubocop standardrb
  shellcheck shfmt yamllint hadolint actionlint`);
const LINTER_FLAG = /^(-[lqw]|--(fix|fix-only|write|check|diff|quiet|cache|strict|noEmit|ignore-unknown|ignore-missing-imports|no-[\w-]+|[\w-]+=.*))$/s;
const LINTER_OPTION_WITH_VALUE = /^(-c|--(config|ext|max-warnings|ignore-path|select|ignore|line-length|log-?level))$/;
/** Inside the project, and not hidden: a linter quotes the lines that it objects to. */
function isProjectPath(word) {
    const path = word.replaceAll('\\', '');
    const isPlain = /^[\w.*][\w./*{},-]*$/.test(path) && !/[{,][./]|[{,][,}]/.test(path);
    return isPlain && path.split('/').every((name) => !name.startsWith('.') || name === '.' || name === '...');
}
/** Leaves out the paths that a linter works on, up to the first option that may take one as its value. */
const withoutLintedPaths = (words) => {
    const { index, isSure } = (0,_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .programIn */ .Wm)(words);
    const at = (0,_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .baseProgram */ .yw)(words[index]) === 'python' && words[index + 1] === '-m' ? index + 2 : index;
    const program = (words[at] ?? '').replace(/^(\.\/)?node_modules\/\.bin\/|@[\w.]+$/g, '');
    const hasVerb = LINTERS.has(`${program}:${words[at + 1]}`);
    // A compiler writes a script beside each file that it is given.
    const emits = program === 'tsc' && !words.includes('--noEmit');
    if (!isSure || emits || !(hasVerb || LINTERS.has(program)))
        return words;
    let next = at + (hasVerb ? 2 : 1);
    const kept = words.slice(0, next);
    for (; next < words.length; next++) {
        const word = words[next] ?? '';
        if (LINTER_OPTION_WITH_VALUE.test(word))
            kept.push(word, words[++next] ?? '');
        else if (LINTER_FLAG.test(word))
            kept.push(word);
        else if (!isProjectPath(word))
            break;
    }
    return [...kept, ...words.slice(next)];
};
/** The same for the lines of a recipe that hold one plain command each. A line that may go on from another is left alone. */
function recipeWithoutLintedPaths(recipe) {
    if (/\\\r?\n|<<|#!|["']/.test(recipe))
        return recipe;
    return recipe.replace(/^([ \t]+@?)(\w[\w ./*=,-]*)$/gm, (_, start, command) => start + withoutLintedPaths(command.trim().split(/ +/)).join(' '));
}


/***/ })

};
;