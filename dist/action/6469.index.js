"use strict";
exports.id = 6469;
exports.ids = [6469];
exports.modules = {

/***/ 66469:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compareTasks: () => (/* binding */ compareTasks)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/common/origin.ts
var origin = __webpack_require__(43615);
// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/patterns/language.ts
var language = __webpack_require__(76553);
// EXTERNAL MODULE: ./src/patterns/store.ts + 6 modules
var store = __webpack_require__(80365);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/shell/languages.ts
var languages = __webpack_require__(24893);
// EXTERNAL MODULE: ./src/reach/makefile.ts
var makefile = __webpack_require__(66839);
// EXTERNAL MODULE: ./src/reach/prefilter/closure.ts + 1 modules
var closure = __webpack_require__(49820);
// EXTERNAL MODULE: ./src/reach/prefilter/text.ts
var prefilter_text = __webpack_require__(85428);
// EXTERNAL MODULE: ./src/reach/task-files.ts
var task_files = __webpack_require__(77248);
;// CONCATENATED MODULE: ./src/reach/tasks.ts
// The commands by which a task or a script of the repository is started by its name.








const ofPackage = (name, folder) => [
    `npm run ${name}`,
    ...(/^(test|start|stop|restart)$/.test(name) ? [`npm ${name}`] : []),
    ...(/^(pre|post)?(install|prepare)$/.test(name) ? ['npm install', 'npm ci', 'pnpm install', 'yarn install'] : []),
    ...['npm run-script', 'pnpm', 'pnpm run', 'yarn', 'yarn run', 'bun run', 'node --run'].map((run) => `${run} ${name}`),
    ...[`npm --prefix ${folder} run`, `pnpm -C ${folder}`, `pnpm --filter ${(0,paths/* baseName */.Fl)(folder)}`].map((run) => `${run} ${name}`),
    ...['--prefix', '-w', '--workspace'].map((option) => `npm run ${name} ${option} ${folder}`),
];
const targetsIn = (text) => (0,makefile/* parseMakefile */.Ks)(text).flatMap((statement) => (statement.kind === 'rule' ? statement.targets.split(/\s+/) : []));
const KINDS = [
    { files: ['package.json'], namesIn: (text) => Object.keys((0,records.at)((0,records/* jsonIn */.Yf)(text), 'scripts') ?? {}), spell: ofPackage },
    {
        files: task_files/* MAKEFILES */.Kv,
        namesIn: (text) => ['', ...targetsIn(text).filter((name) => /^\w/.test(name))],
        spell: (name, folder) => [`make ${name}`, `make -C ${folder} ${name}`],
    },
    {
        files: task_files/* JUSTFILES */.en,
        namesIn: (text) => ['', ...(text.match(/(?<=^@?)[a-z_][\w-]*(?=.*:)/gim) ?? [])],
        spell: (name) => [`just ${name}`],
    },
];
const SCRIPT_STARTERS = ['bash ', 'bash ./', './', '', 'sh ', 'sh ./'];
/** The tasks in some folders of a workspace, and its shell scripts: those with the ending and some `scripts` more. */
async function namedTasksIn(tree, root, folders, scripts) {
    const files = folders
        .flatMap((folder) => KINDS.flatMap((kind) => kind.files.map((name) => ({ kind, folder, file: tree.resolve((0,paths/* joinPath */.uJ)(folder, name)) }))))
        .filter(({ file }) => file.kind === 'file');
    await tree.load(files.map(({ file }) => file.path));
    const ofFiles = files.flatMap(({ kind, folder: inRepository, file }) => {
        const folder = (0,paths/* pathFrom */.Iw)(root, inRepository) || '.';
        return (0,collections/* unique */.Am)(kind.namesIn(tree.loadedText(file.path)))
            .filter((name) => /^[\w:./@+-]*$/.test(name))
            .map((name) => ({ folder, spellings: kind.spell(name, folder).map((command) => command.trim()) }));
    });
    const ofScripts = (0,collections/* unique */.Am)([...scripts, ...tree.pathsMatching((0,languages/* namesOfSyntax */.DN)('shell'))])
        .filter((path) => (0,paths/* isInside */.FK)(root, path) && !/\s/.test(path))
        .map((path) => ({
        folder: '.',
        isScript: true,
        spellings: SCRIPT_STARTERS.map((start) => start + (0,paths/* pathFrom */.Iw)(root, path)),
    }));
    return [...ofFiles, ...ofScripts];
}
/** The scripts whose words show that they lead to none of some changed paths. */
async function untouchedScripts(tree, changed, root, tasks) {
    const prefilter = (0,closure/* prefilterOf */.R0)(tree);
    const scripts = (0,collections/* unique */.Am)(tasks).filter(({ isScript }) => isScript);
    const closures = await Promise.all(scripts.map(({ spellings: [command = ''] }) => prefilter.closure([new prefilter_text/* Text */.E((0,paths/* joinPath */.uJ)(root, 'command'), command, true)], 'helpers')));
    return new Set(scripts.filter((_, index) => {
        const closure = closures[index];
        return closure && !closure.isVague && !changed.some((path) => prefilter.dependsOn(closure, path));
    }));
}

// EXTERNAL MODULE: ./src/reach/trace.ts
var trace = __webpack_require__(73542);
// EXTERNAL MODULE: ./src/reach/tracer.ts
var tracer = __webpack_require__(31086);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/model/clauses.ts
var model_clauses = __webpack_require__(82627);
// EXTERNAL MODULE: ./src/model/effective-access.ts
var effective_access = __webpack_require__(49355);
// EXTERNAL MODULE: ./src/model/model.ts
var model = __webpack_require__(49860);
// EXTERNAL MODULE: ./src/model/risk-catalogue.ts
var risk_catalogue = __webpack_require__(58714);
// EXTERNAL MODULE: ./src/model/risks.ts
var risks = __webpack_require__(50209);
// EXTERNAL MODULE: ./src/reach/prefilter/tasks.ts
var tasks = __webpack_require__(69153);
;// CONCATENATED MODULE: ./src/compare/allowed-tasks.ts
// Who may run which of the repository's tasks with no prompt.









function holdersIn(workspace) {
    const agents = workspace.rosters.flatMap((roster) => roster.engine.sharesRules ? roster.fallback : [...roster.agents.values()]);
    const ofAgents = agents.map((agent) => ({
        draft: { agent: agent.id, engine: agent.engine.name },
        access: (0,effective_access/* effectiveAccess */.A)(workspace, agent),
    }));
    const ofRuleSets = (0,model/* separateRuleSets */.JZ)(workspace).map(({ holds, access }) => ({
        draft: { audience: { kind: 'agents', where: holds } },
        access,
    }));
    const proof = [...(0,risks/* risk */.kw)(workspace.store, 'anyCommand').proof, ...risk_catalogue/* INLINE_CODE */.Up];
    return ([...ofAgents, ...ofRuleSets]
        .map(({ draft, access }) => (0,errors/* withinLimits */.oA)(() => ({ draft, clauses: access('shell'), commands: (0,model_clauses/* unconfined */.yt)(access('shell')) }), (limit) => ({ draft, clauses: [], commands: language/* NOTHING */.K$, doubt: { kind: 'past-limit', limit } })))
        // One who may run any command, or any code, gains nothing.
        .filter(({ commands, doubt }) => doubt ?? (commands !== language/* NOTHING */.K$ && (0,language/* firstMember */.PE)(commands, proof) === undefined)));
}
const STARTS_SCRIPT = /\/|\.\w*sh\b|\b(g?make|just)\b/;
/** A rule may spell a task in a way of its own, as `CI=1 npm run -s test` does. Its shortest command stands for it. */
const commandsOfRules = (store, { clauses }) => clauses.flatMap((clause) => {
    const pattern = clause.decision === 'allow' ? ((0,model_clauses/* originOf */.yv)(clause)?.pattern ?? '') : '';
    const isUnread = pattern !== '' && clause.language.hasOpaquePart;
    return isUnread || STARTS_SCRIPT.test(pattern) || tasks/* RUNS_TASKS */.Es.test(pattern)
        ? store.solver.find(clause.language)
        : [];
});
/** Why it is not known which task one of the holder's rules spells. */
const doubtAboutTasks = (store, holder) => holder.doubt ?? commandsOfRules(store, holder).find((answer) => answer.kind === 'undecided')?.reason;
/** A task that runs its arguments is given a risky command, as several words and as one. */
const RISKY_ARGUMENTS = ['git push --force', "'git push --force'"];
const withRiskyArguments = (task) => RISKY_ARGUMENTS.map((args) => ({
    ...task,
    spellings: task.spellings.map((command) => `${command} ${command.startsWith('npm ') ? '-- ' : ''}${args}`),
}));
function allowedAmong(store, holder, named, triesArguments) {
    const allowed = (task) => {
        const command = (0,errors/* withinLimits */.oA)(() => (0,language/* firstMember */.PE)(holder.commands, task.spellings), () => task.spellings[0]);
        return command === undefined ? [] : { command, task };
    };
    const ofRules = commandsOfRules(store, holder).flatMap((answer) => answer.kind === 'found' ? { folder: '.', isScript: true, spellings: [answer.text] } : []);
    const byName = named.flatMap(allowed);
    // Every branch of a script is followed, whatever its arguments.
    const scripts = new Set(byName.flatMap(({ task }) => (task.isScript ? task.spellings : [])));
    const isFollowed = ({ command }) => [1, 2].some((count) => scripts.has(command.split(' ', count).join(' ')));
    const byRule = ofRules.flatMap(allowed).filter((each) => !isFollowed(each));
    const plain = (0,collections/* uniqueBy */.pD)([...byName, ...byRule], ({ command, task }) => `${task.folder} ${command}`);
    return triesArguments ? [...plain, ...plain.flatMap(({ task }) => withRiskyArguments(task)).flatMap(allowed)] : plain;
}

// EXTERNAL MODULE: ./src/compare/change.ts
var change = __webpack_require__(41839);
// EXTERNAL MODULE: ./src/model/paths.ts
var model_paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/secrets/masking.ts
var masking = __webpack_require__(4661);
// EXTERNAL MODULE: ./src/shell/programs.ts
var programs = __webpack_require__(17549);
// EXTERNAL MODULE: ./src/shell/subjects.ts
var subjects = __webpack_require__(71017);
// EXTERNAL MODULE: ./src/shell/unknowns.ts
var unknowns = __webpack_require__(23024);
;// CONCATENATED MODULE: ./src/compare/task-risks.ts







const CHANGES_NOTHING = /^--(dry-run|dryrun|help)\b/;
const PAST_BUILD_OUTPUT = /^(~(\/[^/]*)?|\/[^/]*|\.|\*|\.\.|\.git)\/?\*?$/;
const CLOUD_RISKS = ['cloudIdentity', 'cloudSecrets'];
const SENDS_FILES = /^(curl|wget|scp|rsync|nc|ncat)$/;
const TAKES_VALUE = /^(-[Ccn]|--(context|namespace|profile|region|prefix|filter))$/;
/** With no wrapper, and with paths as people write them. */
function plainWords({ words, text }) {
    const index = words.length > 1 ? (0,programs/* programIn */.Wm)(words).index : 0;
    const unknownStart = /\$\{?HOME\b/.test(text) ? '~' : '$X';
    const plain = (word) => ((0,unknowns/* fromCheckout */.X$)(word) ?? word).replace(unknowns/* UNKNOWN_VALUES */.qS, (_, at) => (at === 0 ? unknownStart : '$X')) || '.';
    return [(0,programs/* baseProgram */.yw)(words[index]), ...words.slice(index + 1).map(plain)];
}
/** As `git -C site push` is `git push`. */
function fromSubcommand([program = '', ...args]) {
    const start = args.findIndex((word, index) => !word.startsWith('-') && !TAKES_VALUE.test(args[index - 1] ?? ''));
    return program === 'rm' ? [program, ...args] : [program, ...args.slice(Math.max(0, start))];
}
function destroys(store, words) {
    const { searched, recognises } = (0,risks/* risk */.kw)(store, 'destroy');
    const [program, ...args] = words;
    if (program === 'rm')
        return args.some((word) => /^-\w*r|^--recursive/i.test(word)) && args.some((word) => PAST_BUILD_OUTPUT.test(word));
    return /^(git|aws|gcloud|az)$/.test(program ?? '')
        ? recognises(words.join(' '))
        : (0,language/* contains */.gR)(searched(), words.join(' '));
}
/** The secret that a command reads in order to print or send it. */
function secretReadBy(store, call) {
    const words = plainWords(call);
    if (/^(printenv|env|gh auth token)$/.test(words.join(' ')))
        return words[0];
    const sent = SENDS_FILES.test(words[0] ?? '') ? words.slice(1).map((word) => word.replace(/^[^@]*@/, '')) : [];
    const read = (0,subjects/* subjectKind */.ZQ)(words) === 'reader' ? (0,subjects/* filesReadBy */.ZG)(words) : [];
    const isSecret = (file) => !file.includes(':') && (0,risks/* risk */.kw)(store, 'readSecrets').recognises((0,model_paths/* modelPath */.LH)(file));
    return [...sent, ...read].find(isSecret);
}
/** To load `.env` into variables, or to copy from it, is ordinary. To read the user's own keys is not. */
function secretReachedBy(store, call) {
    if (SENDS_FILES.test(plainWords(call)[0] ?? ''))
        return [call, ...call.feeders].map((each) => secretReadBy(store, each)).find((secret) => secret !== undefined);
    const secret = secretReadBy(store, call);
    const isShown = !call.isConsumed && call.outputFiles.length === 0;
    return isShown || secret?.startsWith('~') ? secret : undefined;
}
/** The host from which a shell is handed its code, as by `curl URL | sh` or `sh -c "$(curl URL)"`. */
function hostOfCodeRunBy(call) {
    const [program, ...args] = call.words.slice((0,programs/* programIn */.Wm)(call.words).index);
    const { isShell, evaluates } = (0,programs/* traitsOf */.JC)(program);
    const script = args.includes('-s') ? undefined : args.find((word) => !word.startsWith('-'));
    const isMadeBy = ({ outputs }) => (script === undefined ? outputs.size === 0 : (0,unknowns/* isOutput */.Mz)(script, outputs));
    const download = call.feeders.find((each) => /^(curl|wget)$/.test((0,programs/* baseProgram */.yw)(each.words[0])) && isMadeBy(each));
    return download && (isShell ?? evaluates) && (/:\/\/([^/\s]+)/.exec(plainWords(download).join(' '))?.[1] ?? '');
}
const commandLineOf = ({ text, feeders }) => [...feeders.filter(({ outputs }) => outputs.size === 0).map((feeder) => feeder.text), text].join(' | ');
function riskyCallOf(store, call) {
    if (call.isFunction || call.words.some((word) => CHANGES_NOTHING.test(word)))
        return undefined;
    const words = fromSubcommand(plainWords(call));
    const [program = ''] = words;
    if (program.includes(' '))
        return undefined;
    const isFromArguments = /\$\{?[@*1]/.test(call.text) && !call.text.includes(program);
    const found = (name, ...key) => ({
        risk: name,
        key: [name, ...key].join(' '),
        command: (0,masking/* redact */.E$)(isFromArguments ? plainWords(call).join(' ') : call.text),
        origin: call.origin(),
    });
    const name = words.filter((word) => !word.startsWith('-')).slice(0, /^(aws|gh)$/.test(program) ? 3 : 2);
    if (destroys(store, words))
        return found('destroy', ...name);
    if ((0,language/* contains */.gR)((0,risks/* risk */.kw)(store, 'publish').searched(), words.join(' ')))
        return found('publish', ...name);
    const ofCloud = CLOUD_RISKS.find((known) => (0,risks/* risk */.kw)(store, known).recognises(words.join(' ')));
    if (ofCloud)
        return found(ofCloud, ...name);
    const host = hostOfCodeRunBy(call);
    if (host !== undefined)
        return { ...found('anyProgram', host), command: (0,masking/* redact */.E$)(commandLineOf(call)) };
    const secret = secretReachedBy(store, call);
    return secret === undefined ? undefined : found('printSecrets', secret);
}

;// CONCATENATED MODULE: ./src/compare/tasks.ts
// A task that an agent may run by its name, with no prompt, is wider if it gains a command that destroys, publishes or
// reaches secrets. Any other edit to it is ordinary work.












function jobOf(root, { spellings: [command = ''], folder }) {
    const search = (files) => {
        const calls = [];
        const onCall = (call, _isSubject, _search, chain) => {
            // What lies in no file is the agent's own command.
            const risky = chain.length > 0 && riskyCallOf(files.store, call);
            if (risky)
                calls.push(risky);
        };
        const start = { command, folder, environment: [], rootVariables: [], origin: (0,origin/* fileOrigin */.DV)(root) };
        const { gaps } = (0,trace.traceCommand)(files, start, { root, purpose: 'task', onCall });
        return { calls, limit: gaps.find((gap) => gap.kind === 'limit')?.limit };
    };
    const key = JSON.stringify([root, command, folder]);
    return { key, group: key, search };
}
/** Each commit of a history follows much the same tasks. */
const latest = (0,store.perStore)(() => ({}));
function draftOf(task, { risk: name, key, command, origin }) {
    const location = (0,change/* locate */.x5)(origin, 'head');
    return {
        capability: 'shell',
        direction: 'wider',
        severity: 'high',
        what: {
            kind: 'climb',
            capability: 'shell',
            before: 'ask',
            after: 'allow',
            risk: { name, delegate: undefined },
            culprit: undefined,
            throughTask: { task, command },
        },
        examples: [
            { capability: 'shell', resource: command, before: 'deny', after: 'allow', shift: ['not-run', 'runs'], location },
        ],
        location,
        cause: `task ${key}`,
        content: (0,digest/* digest */.b)('task', key, command),
    };
}
async function compareTasks({ store, base, head }, edits) {
    const edited = edits.map(({ path }) => path);
    const { root } = head;
    const holders = holdersIn(head);
    const [firstEdit] = edited;
    if (holders.length === 0 || firstEdit === undefined)
        return [];
    const above = edited.flatMap((path) => (0,paths/* foldersUpFrom */.tD)((0,paths/* folderOf */.yS)(path)));
    const folders = (0,collections/* unique */.Am)([root, ...above.filter((folder) => (0,paths/* isInside */.FK)(root, folder))]);
    const tasks = await namedTasksIn(head.tree, root, folders, edited.filter((path) => !(0,paths/* baseName */.Fl)(path).includes('.') && head.tree.entry(path)?.kind === 'executable'));
    const triesArguments = edits.some(({ comesToRunArguments }) => comesToRunArguments);
    const byCommands = new Map();
    const allowedBy = (holder) => (0,collections/* cached */.PO)(byCommands, holder.commands, () => allowedAmong(store, holder, tasks, triesArguments).map((each) => ({ ...each, job: jobOf(root, each.task) })));
    const allowedJobs = holders.flatMap(allowedBy);
    const untouched = await untouchedScripts(head.tree, base.tree.changedPaths(head.tree), root, allowedJobs.map(({ task }) => task));
    const jobs = allowedJobs.flatMap(({ task, job }) => (untouched.has(task) ? [] : job));
    const before = new tracer/* Tracer */.s(store, base.tree, latest(store).tracer);
    await before.run(jobs);
    const after = (latest(store).tracer = new tracer/* Tracer */.s(store, head.tree, before));
    await after.run(jobs);
    // An untouched script matters only as another way to what a touched one gained.
    const keysOf = (tracer, job) => tracer.resultOf(job).calls.map(({ key }) => key);
    const gainsAny = jobs.some((job) => keysOf(after, job).some((key) => !keysOf(before, job).includes(key)));
    if (gainsAny)
        await before.run(allowedJobs.flatMap(({ task, job }) => (untouched.has(task) ? job : [])));
    const unknown = (reason) => ({
        capability: 'shell',
        direction: 'unknown',
        what: { kind: 'incomparable', capability: 'shell', reason },
        location: (0,change/* locate */.x5)((0,origin/* fileOrigin */.DV)(firstEdit), 'head'),
        content: (0,digest/* digest */.b)('task', edited.map(head.contentOf)),
    });
    return holders.flatMap((holder) => {
        const { draft, commands } = holder;
        const allowed = allowedBy(holder).filter(({ task }) => !untouched.has(task));
        const known = new Set((gainsAny ? allowedBy(holder) : allowed).flatMap(({ job }) => keysOf(before, job)));
        const gains = allowed.flatMap(({ command, job }) => {
            const { calls, limit } = after.resultOf(job);
            const gained = calls.filter((call) => !known.has(call.key) && !(0,language/* contains */.gR)(commands, call.command));
            if (gained.length > 0 || limit === undefined || before.resultOf(job).limit)
                return gained.map((call) => draftOf(command, call));
            return [unknown({ kind: 'search-past-limit', limit })];
        });
        const doubt = gains.length === 0 ? doubtAboutTasks(store, holder) : undefined;
        return (doubt ? [unknown(doubt)] : gains).map((gain) => ({ ...gain, ...draft }));
    });
}


/***/ }),

/***/ 31086:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ Tracer)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);
/* harmony import */ var _fetcher_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16824);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34791);



/** Runs searches on one tree. A result from another tree is kept, if nothing that its search looked at differs here. */
class Tracer {
    store;
    tree;
    #results = new Map();
    #footprints = new Set();
    #earlier;
    #holds;
    constructor(store, tree, earlier) {
        this.store = store;
        this.tree = tree;
        const earlierTree = earlier?.tree ?? tree;
        this.#earlier = earlier ? earlier.#results : new Map();
        this.#holds = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .Bj)((footprint) => footprint.holds(earlierTree, tree));
    }
    /** Whether a change to a path could change what was found. */
    watches = (path, isEdit) => {
        for (const footprint of this.#footprints)
            if (footprint.watches(path, isEdit))
                return true;
        return false;
    };
    async run(jobs) {
        const fetcher = new _fetcher_js__WEBPACK_IMPORTED_MODULE_2__/* .Fetcher */ .e(this.tree);
        const groups = new Map();
        const searches = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueBy */ .pD)(jobs, ({ key }) => key).map(({ key, group, search }) => () => {
            const earlier = this.#earlier.get(key);
            if (earlier && this.#holds(earlier.footprint))
                return void this.#results.set(key, earlier);
            const files = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .cached */ .PO)(groups, group, () => new _files_js__WEBPACK_IMPORTED_MODULE_0__/* .CodeFiles */ .Lg(this.store, fetcher));
            this.#results.set(key, { result: search(files), footprint: files.footprint });
        });
        await fetcher.complete(searches);
        for (const { footprint } of this.#results.values())
            this.#footprints.add(footprint);
    }
    resultOf({ key }) {
        return this.#results.get(key)?.result;
    }
}


/***/ })

};
;