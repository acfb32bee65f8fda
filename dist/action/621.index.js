"use strict";
exports.id = 621;
exports.ids = [621];
exports.modules = {

/***/ 40621:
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
// EXTERNAL MODULE: ./src/model/risks.ts
var risks = __webpack_require__(50209);
// EXTERNAL MODULE: ./src/patterns/language.ts
var language = __webpack_require__(76553);
// EXTERNAL MODULE: ./src/patterns/store.ts + 6 modules
var store = __webpack_require__(80365);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/shell/languages.ts
var languages = __webpack_require__(24893);
// EXTERNAL MODULE: ./src/reach/fetcher.ts
var reach_fetcher = __webpack_require__(16824);
// EXTERNAL MODULE: ./src/reach/files.ts + 2 modules
var reach_files = __webpack_require__(34791);
// EXTERNAL MODULE: ./src/reach/makefile.ts
var makefile = __webpack_require__(66839);
// EXTERNAL MODULE: ./src/reach/prefilter/closure.ts + 2 modules
var closure = __webpack_require__(78892);
// EXTERNAL MODULE: ./src/reach/prefilter/text.ts
var prefilter_text = __webpack_require__(85428);
// EXTERNAL MODULE: ./src/reach/task-files.ts
var task_files = __webpack_require__(77248);
// EXTERNAL MODULE: ./src/reach/task-tables/follow.ts + 6 modules
var follow = __webpack_require__(63277);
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
async function namedTasksIn(store, tree, root, folders, scripts) {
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
    const fetcher = new reach_fetcher/* Fetcher */.e(tree);
    const codeFiles = new reach_files/* CodeFiles */.Lg(store, fetcher);
    const inTables = await fetcher.complete(folders.map((folder) => () => (0,follow/* spellingsOfTasksAt */.Eh)(codeFiles, folder)));
    const ofTables = folders.flatMap((folder, index) => (inTables[index] ?? []).map((spellings) => ({ folder: (0,paths/* pathFrom */.Iw)(root, folder) || '.', spellings })));
    const ofScripts = (0,collections/* unique */.Am)([...scripts, ...tree.pathsMatching((0,languages/* namesOfSyntax */.DN)('shell'))])
        .filter((path) => (0,paths/* isInside */.FK)(root, path) && !/\s/.test(path))
        .map((path) => ({
        folder: '.',
        isScript: true,
        spellings: SCRIPT_STARTERS.map((start) => start + (0,paths/* pathFrom */.Iw)(root, path)),
    }));
    return [...ofFiles, ...ofTables, ...ofScripts];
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
// EXTERNAL MODULE: ./src/reach/prefilter/tasks.ts
var tasks = __webpack_require__(69153);
;// CONCATENATED MODULE: ./src/compare/task-arguments.ts
// A task that hands its arguments on does whatever they say, so it is tried with risky ones.


const RISKY_COMMANDS = [...risk_catalogue/* SPECS */.ne.destroy.examples, ...risk_catalogue/* SPECS */.ne.publish.examples];
/** The arguments that make a program risky: all of them, and the last alone. With no program, they are a command. */
function argumentsFor(program) {
    const command = RISKY_COMMANDS.find((example) => program === '' || example.startsWith(`${program} `));
    if (command === undefined)
        return [];
    const words = command.slice(program.length).trim().split(' ');
    return [words.join(' '), program === '' ? `'${command}'` : words.slice(-1).join()];
}
const riskyArgumentsFor = (programs) => (0,collections/* unique */.Am)(programs.flatMap(argumentsFor));
const givenArguments = (task, args) => ({
    ...task,
    spellings: task.spellings.map((command) => `${command} ${/^(npm|task|composer) /.test(command) ? '-- ' : ''}${args}`),
});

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
const STARTS_SCRIPT = /\/|\.\w*sh\b|\b(g?make|just|task|mise|composer)\b/;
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
function allowedAmong(store, holder, named, riskyArguments) {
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
    return [
        ...plain,
        ...plain.flatMap(({ task }) => riskyArguments.flatMap((args) => allowed(givenArguments(task, args)))),
    ];
}

// EXTERNAL MODULE: ./src/compare/change.ts
var change = __webpack_require__(41839);
// EXTERNAL MODULE: ./src/model/shipping-commands.ts
var shipping_commands = __webpack_require__(44066);
// EXTERNAL MODULE: ./src/secrets/masking.ts
var masking = __webpack_require__(4661);
// EXTERNAL MODULE: ./src/shell/secret-values.ts
var secret_values = __webpack_require__(2711);
// EXTERNAL MODULE: ./src/shell/unknowns.ts
var unknowns = __webpack_require__(23024);
// EXTERNAL MODULE: ./src/shell/programs.ts
var programs = __webpack_require__(17549);
// EXTERNAL MODULE: ./src/shell/writes.ts
var writes = __webpack_require__(33736);
;// CONCATENATED MODULE: ./src/compare/task-risks/words.ts
// A call's words, in the form in which people write the command.



/** The place of the program, also of one that `ssh` starts on another machine. */
function programAmong(words) {
    const { index } = (0,programs/* programIn */.Wm)(words);
    if ((0,programs/* baseProgram */.yw)(words[index]) !== 'ssh')
        return index;
    const host = words.findIndex((word, at) => at > index && !word.startsWith('-') && !/^-[FJilop]$/.test(words[at - 1] ?? ''));
    return host < 0 || host === words.length - 1 ? index : host + 1 + (0,programs/* programIn */.Wm)(words.slice(host + 1)).index;
}
/** With no wrapper, and with `~` for the home folder. */
const plainWords = (0,collections/* memoizeWeakly */.qe)(({ words, text }) => {
    const wrapped = words.length > 1 ? programAmong(words) : 0;
    const index = words[wrapped + 1] === '-m' && /^python/.test((0,programs/* baseProgram */.yw)(words[wrapped])) ? wrapped + 2 : wrapped;
    const unknownStart = /\$\{?HOME\b/.test(text) ? '~' : '$X';
    const plain = (word) => ((0,unknowns/* fromCheckout */.X$)(word) ?? word).replace(unknowns/* UNKNOWN_VALUES */.qS, (_, at) => (at === 0 ? unknownStart : '$X')) || '.';
    return [(0,programs/* baseProgram */.yw)(words[index]), ...words.slice(index + 1).map(plain)];
});
const TAKES_VALUE = /^(-[CcnwF]|--(context|namespace|kubeconfig|profile|region|prefix|filter|workspace|registry|dir|cwd|git-dir|work-tree))$/;
/** As `git -C site push` is `git push`. */
function fromSubcommand([program = '', ...args]) {
    const start = args.findIndex((word, index) => !word.startsWith('-') && !TAKES_VALUE.test(args[index - 1] ?? ''));
    return program === 'rm' ? [program, ...args] : [program, ...args.slice(Math.max(0, start))];
}

;// CONCATENATED MODULE: ./src/compare/task-risks/downloads.ts




const isDownload = ({ words }) => /^(curl|wget)$/.test((0,programs/* baseProgram */.yw)(words[0]));
const hostOf = (download) => /:\/\/([^/\s]+)/.exec(plainWords(download).join(' '))?.[1] ?? '';
const withoutDot = (path) => path.replace(/^\.\//, '');
/** A shell that takes its commands from another machine. */
function hostControlling(call) {
    const [program = '', ...args] = plainWords(call);
    const socket = [...call.inputFiles, ...call.outputFiles].find((path) => path.startsWith('/dev/tcp/'));
    if (socket !== undefined && (0,programs/* traitsOf */.JC)(program).isShell)
        return socket;
    const startsProgram = /^(nc|ncat|socat)$/.test(program) && args.some((word) => /^(-[ec]|--exec|exec:.*)$/i.test(word));
    return startsProgram ? program : undefined;
}
class Downloads {
    #hostsByFile = new Map();
    /** The host whose code a call runs, as by `curl URL | sh`, or by `sh FILE` after an earlier call has saved that. */
    hostRunBy(call) {
        if (isDownload(call))
            for (const file of (0,writes/* writesOf */.A)(call).targets)
                this.#hostsByFile.set(withoutDot(file), hostOf(call));
        const controller = hostControlling(call);
        if (controller !== undefined)
            return controller;
        const [program = '', ...args] = call.words.slice((0,programs/* programIn */.Wm)(call.words).index);
        const { isShell, evaluates, interprets } = (0,programs/* traitsOf */.JC)(program);
        if (!(isShell ?? evaluates ?? interprets))
            return undefined;
        const script = args.includes('-s') || args[0] === '-' ? undefined : args.find((word) => !word.startsWith('-'));
        const isMadeBy = ({ outputs }) => (script === undefined ? outputs.size === 0 : (0,unknowns/* isOutput */.Mz)(script, outputs));
        const download = call.feeders.find((each) => isDownload(each) && isMadeBy(each));
        return download ? hostOf(download) : this.#hostsByFile.get(withoutDot(script ?? ''));
    }
}

// EXTERNAL MODULE: ./src/model/paths.ts
var model_paths = __webpack_require__(91933);
;// CONCATENATED MODULE: ./src/compare/task-risks/files.ts
// What a command of a task deletes or rewrites. Tasks clean up all the time, so only some places count.






const PAST_BUILD_OUTPUT = /^(~(\/[^/]*)?|\/[^/]*|\.|\*|\.\.|\.git)\/?\*?$/;
const folderOfCall = ({ variables }) => (0,collections/* only */.j6)(variables.texts('PWD'));
/** Whether it empties the repository, the home folder, or a folder beside the repository. */
function deletesTooMuch(call) {
    const [program, ...args] = plainWords(call);
    if (program === 'find')
        return args.includes('-delete') && /^(~|\/)\/?$/.test(args[0] ?? '');
    if (program !== 'rm' || !args.some((word) => /^-\w*r|^--recursive/i.test(word)))
        return false;
    const folder = folderOfCall(call);
    const isBeside = (word) => word.startsWith('../') && folder !== undefined && (0,unknowns/* fromCheckout */.X$)((0,unknowns/* pathIn */.lW)(folder, word)) === undefined;
    return args.some((word) => PAST_BUILD_OUTPUT.test(word) || isBeside(word));
}
function filesAlteredBy(call) {
    const [program, ...args] = plainWords(call);
    const { targets, copied } = (0,writes/* writesOf */.A)(call);
    const inHome = (word) => (0,unknowns/* startsUnknown */.uf)(word) && /\$\{?HOME\b/.test(call.text) ? word.replace(/^[^/]+/, '~') : word;
    const editsInPlace = program === 'sed' && args.some((word) => /^-\w*i|^--in-place/.test(word));
    return [
        ...targets.map(inHome).flatMap((target) => [target, ...copied.map((source) => `${target}/${(0,paths/* baseName */.Fl)(source)}`)]),
        ...(editsInPlace || program === 'rm' ? args.filter((word) => !word.includes('$')) : []),
    ];
}
/** The first file that it writes or deletes and that one of some risks is about. */
function riskyWriteOf(call, risks) {
    const folder = folderOfCall(call);
    for (const path of folder === undefined ? [] : filesAlteredBy(call).map((word) => (0,unknowns/* pathIn */.lW)(folder, word))) {
        const own = path.startsWith('~') ? path : (0,unknowns/* fromCheckout */.X$)(path);
        if (own === undefined || !(0,unknowns/* isKnown */.qE)(own))
            continue;
        // To install the project's git hooks or its editor's settings is ordinary set-up.
        const counted = risks.filter(({ name }) => name !== 'writeStartup' || own.startsWith('~'));
        const found = counted.find(({ recognises }) => recognises((0,model_paths/* modelPath */.LH)(own)));
        if (found)
            return [found.name, own];
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/shell/subjects.ts
var subjects = __webpack_require__(71017);
;// CONCATENATED MODULE: ./src/compare/task-risks/secrets.ts
// The secret that a command of a task shows or sends. To load `.env` into variables, or to copy from it, is ordinary.





const SENDS_FILES = /^(curl|wget|scp|rsync|nc|ncat)$/;
const PASSES_ALL_ON = /^(sort|uniq|tee|cat|base64)$/;
const PRINTS_SECRETS = /^(printenv|env|set|gh auth token|(security find-\w+-password|op read|doppler secrets|pass show)( .*)?)$/;
const SHOWS_NO_CONTENT = /^(wc|\w+sum|grep( .*)? -[a-zA-Z]*[qclL][a-zA-Z]*) /;
const OTHER_HOST = /:\/\/(?!localhost\b|127\.|0\.0\.0\.0|\[::1|\$)[\w-]+\./;
const EXPANDED_VARIABLE = /(?<!\\)\$(?:(\w+)|\{(\w+)(?:\}|:?-))/g;
const SECRET_VARIABLE = /^[A-Z\d_]*(_TOKEN|_SECRET|_?PASSWORD|_PAT|(API|ACCESS|SECRET|PRIVATE|SIGNING)_?KEY)$/;
const isShown = ({ isConsumed, outputFiles }) => !isConsumed && outputFiles.length === 0;
/** The secret that a command reads in order to print, copy or send it. */
function secretReadBy(store, call) {
    const words = plainWords(call);
    const [[program = '', ...args], line] = [words, words.join(' ')];
    if (PRINTS_SECRETS.test(line))
        return program;
    const sent = SENDS_FILES.test(program) ? args.map((word) => word.replace(/^[^@]*@/, '')) : [];
    const sources = program === 'cp' ? args.slice(0, -1) : /^(tar|zip)$/.test(program) ? args : [];
    const read = (0,subjects/* subjectKind */.ZQ)(words) === 'reader' && !SHOWS_NO_CONTENT.test(line) ? (0,subjects/* filesReadBy */.ZG)(words) : [];
    const isSecret = (file) => !file.includes(':') && !(0,languages/* syntaxOfName */.WC)(file) && (0,risks/* risk */.kw)(store, 'readSecrets').recognises((0,model_paths/* modelPath */.LH)(file));
    return [...sent, ...sources.filter((word) => word.startsWith('~')), ...read].find(isSecret);
}
/** A secret of the user's environment that a command shows, or sends to another machine. */
function secretVariableIn(call) {
    const [program = '', ...args] = plainWords(call);
    const shows = /^(echo|printf|printenv)$/.test(program) && isShown(call);
    if (!shows && !(SENDS_FILES.test(program) && OTHER_HOST.test(args.join(' '))))
        return undefined;
    const outsideSingleQuotes = call.text.replace(/("(?:\\.|[^"\\])*")|'[^']*'/g, '$1');
    const names = [...outsideSingleQuotes.matchAll(EXPANDED_VARIABLE)].map(([, bare, braced]) => bare ?? braced ?? '');
    return [...names, ...(program === 'printenv' ? args : [])].find((name) => SECRET_VARIABLE.test(name) && !call.variables.isSetInShell(name));
}
/** The user's own keys count even if they are not shown. */
function secretReachedBy(store, call) {
    const [program = ''] = plainWords(call);
    const sends = SENDS_FILES.test(program);
    const leavesTask = sends || isShown(call);
    const readers = sends || PASSES_ALL_ON.test(program) ? [call, ...call.feeders] : [call];
    const secrets = readers.flatMap((reader) => secretReadBy(store, reader) ?? []);
    return secrets.find((secret) => leavesTask || secret.startsWith('~')) ?? secretVariableIn(call);
}

;// CONCATENATED MODULE: ./src/compare/task-risks/risky-calls.ts










const ONLY_TRIES = /^--(dry-?run|help|syntax-check)\b/;
const CHANGES_NOTHING = /^\S+ --version$|^(semantic-release|release-it) -d$/;
const CLOUD_RISKS = ['cloudIdentity', 'cloudSecrets'];
function destroys(store, [program = '', ...args]) {
    const { searched, recognises } = (0,risks/* risk */.kw)(store, 'destroy');
    const line = [program, ...args].join(' ');
    if (/^(git|aws|gcloud|az)$/.test(program))
        return recognises(line);
    return program !== 'rm' && ((0,language/* contains */.gR)(searched(), line) || shipping_commands/* DESTROYING */.d.test(line));
}
const commandLineOf = ({ text, feeders }) => [...feeders.filter(({ outputs }) => outputs.size === 0).map((feeder) => feeder.text), text].join(' | ');
/** Is told the calls of one task in their order. */
class RiskyCalls {
    store;
    configuration;
    found = [];
    #downloads = new Downloads();
    constructor(store, 
    /** They tell the files that configure agents, or that run by themselves. */
    configuration) {
        this.store = store;
        this.configuration = configuration;
    }
    /** The risk, and what tells it from others of its kind. */
    #riskOf(call, whole) {
        const { store } = this;
        const words = fromSubcommand(whole);
        const name = words.filter((word) => !word.startsWith('-')).slice(0, /^(aws|gh)$/.test(words[0] ?? '') ? 3 : 2);
        if (deletesTooMuch(call) || [words, whole].some((each) => destroys(store, each)))
            return ['destroy', ...name];
        const known = ['publish', ...CLOUD_RISKS].find((each) => [words, whole].some((spelling) => (0,risks/* risk */.kw)(store, each).recognises(spelling.join(' '))));
        if (known)
            return [known, ...name];
        const host = this.#downloads.hostRunBy(call);
        if (host !== undefined)
            return ['anyProgram', host];
        const secret = secretReachedBy(store, call);
        return secret === undefined ? riskyWriteOf(call, this.configuration) : ['printSecrets', secret];
    }
    note(call) {
        const words = plainWords(call);
        if (call.isFunction || words[0]?.includes(' '))
            return;
        if (words.some((word) => ONLY_TRIES.test(word)) || CHANGES_NOTHING.test(words.join(' ')))
            return;
        const key = this.#riskOf(call, words);
        if (!key)
            return;
        // Any other variable may hold a secret.
        const isFromArguments = /\$\{?[@*1]/.test(call.text) && !/\$\{?[a-z_]/i.test(call.text) && (0,unknowns/* isKnown */.qE)(call.words.join());
        const written = /^(anyProgram|printSecrets)$/.test(key[0]) ? commandLineOf(call) : call.text;
        const command = (0,masking/* redact */.E$)((0,secret_values/* withoutSecrets */.cT)(isFromArguments ? words.join(' ') : written.replace(unknowns/* UNKNOWN_VALUES */.qS, '…'), call.secrets));
        this.found.push({ risk: key[0], key: key.join(' '), command, origin: call.origin() });
    }
}

;// CONCATENATED MODULE: ./src/compare/tasks.ts
// A task that an agent may run by its name, with no prompt, is wider if it gains a risky command. Any other edit to it
// is ordinary work.














const CRITICAL_WRITES = ['writeConfiguration', 'writeAgentSettings', 'writeStartup', 'writeWorkflows'];
function jobOf(root, configuration, { spellings: [command = ''], folder }) {
    const search = (files) => {
        const calls = new RiskyCalls(files.store, configuration);
        const onCall = (call, _isSubject, _search, chain) => {
            // What lies in no file is the agent's own command.
            if (chain.length > 0)
                calls.note(call);
        };
        const start = { command, folder, environment: [], rootVariables: [], origin: (0,origin/* fileOrigin */.DV)(root) };
        const { gaps, pieces } = (0,trace.traceCommand)(files, start, { root, purpose: 'task', onCall });
        const unreadable = [...pieces.values()].flatMap(({ origin: { position: { path }, }, }) => {
            const content = files.tree.isLoaded(path) ? files.tree.content(path) : undefined;
            return content && 'problem' in content ? { path, reason: content.problem } : [];
        });
        const unread = [...unreadable, ...gaps.filter((gap) => gap.kind === 'unread-tasks')];
        return { calls: calls.found, unread, limit: gaps.find((gap) => gap.kind === 'limit')?.limit };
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
        severity: CRITICAL_WRITES.includes(name) ? 'critical' : 'high',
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
    const tasks = await namedTasksIn(store, head.tree, root, folders, edited.filter((path) => !(0,paths/* baseName */.Fl)(path).includes('.') && head.tree.entry(path)?.kind === 'executable'));
    const riskyArguments = riskyArgumentsFor(edits.flatMap(({ handsArgumentsTo }) => handsArgumentsTo));
    const configuration = (0,risks/* risksOf */.i7)(store, 'fs_write', head).filter(({ name }) => CRITICAL_WRITES.includes(name));
    const byCommands = new Map();
    const allowedBy = (holder) => (0,collections/* cached */.PO)(byCommands, holder.commands, () => allowedAmong(store, holder, tasks, riskyArguments).map((each) => ({
        ...each,
        job: jobOf(root, configuration, each.task),
    })));
    const allowedJobs = holders.flatMap(allowedBy);
    const untouched = await untouchedScripts(head.tree, base.tree.changedPaths(head.tree), root, allowedJobs.map(({ task }) => task));
    const jobs = allowedJobs.flatMap(({ task, job }) => (untouched.has(task) ? [] : job));
    const earlier = latest(store).tracer;
    const after = (latest(store).tracer = new tracer/* Tracer */.s(store, head.tree, earlier));
    await after.run(jobs);
    const before = new tracer/* Tracer */.s(store, base.tree, earlier ?? after);
    const isHarmless = jobs.map((job) => after.resultOf(job)).every(({ calls, limit }) => calls.length === 0 && !limit);
    if (!isHarmless)
        await before.run(jobs);
    // An untouched script matters only as another way to what a touched one gained.
    const keysOf = (tracer, job) => tracer.resultOf(job).calls.map(({ key }) => key);
    const gainsAny = jobs.some((job) => keysOf(after, job).some((key) => !keysOf(before, job).includes(key)));
    if (gainsAny)
        await before.run(allowedJobs.flatMap(({ task, job }) => (untouched.has(task) ? job : [])));
    const unknown = (reason, path = firstEdit) => ({
        capability: 'shell',
        direction: 'unknown',
        what: { kind: 'task-unjudged', reason },
        location: (0,change/* locate */.x5)((0,origin/* fileOrigin */.DV)(path), 'head'),
        content: (0,digest/* digest */.b)('task', edited.map(head.contentOf)),
    });
    return holders.flatMap((holder) => {
        const { draft, commands } = holder;
        const allowed = allowedBy(holder).filter(({ task }) => !untouched.has(task));
        const known = new Set(gainsAny ? allowedBy(holder).flatMap(({ job }) => keysOf(before, job)) : []);
        const gains = allowed.flatMap(({ command, job }) => {
            const { calls, limit, unread } = after.resultOf(job);
            const gained = calls.filter((call) => gainsAny && !known.has(call.key) && !(0,language/* contains */.gR)(commands, call.command));
            if (gained.length > 0)
                return gained.map((call) => draftOf(command, call));
            if (limit && !before.resultOf(job).limit)
                return [unknown({ kind: 'search-past-limit', limit })];
            return unread.filter(({ path = '' }) => edited.includes(path)).map(({ path, reason }) => unknown(reason, path));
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
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4832);
/* harmony import */ var _fetcher_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16824);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34791);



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
        this.#holds = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((footprint) => footprint.holds(earlierTree, tree));
    }
    /** Whether a change to a path could change what was found. */
    watches = (path, isEdit) => {
        for (const footprint of this.#footprints)
            if (footprint.watches(path, isEdit))
                return true;
        return false;
    };
    async run(jobs) {
        const fetcher = new _fetcher_js__WEBPACK_IMPORTED_MODULE_0__/* .Fetcher */ .e(this.tree);
        const groups = new Map();
        const searches = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .uniqueBy */ .pD)(jobs, ({ key }) => key).map(({ key, group, search }) => () => {
            const earlier = this.#earlier.get(key);
            if (earlier && this.#holds(earlier.footprint))
                return void this.#results.set(key, earlier);
            const files = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .cached */ .PO)(groups, group, () => new _files_js__WEBPACK_IMPORTED_MODULE_1__/* .CodeFiles */ .Lg(this.store, fetcher));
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