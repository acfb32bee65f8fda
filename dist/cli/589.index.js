export const id = 589;
export const ids = [589];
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

/***/ 6589:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  newCommand: () => (/* binding */ newCommand)
});

// EXTERNAL MODULE: ./lib/src/core/common/errors.js
var errors = __webpack_require__(5173);
// EXTERNAL MODULE: ./lib/src/core/common/suggest.js
var suggest = __webpack_require__(3498);
// EXTERNAL MODULE: ./lib/src/core/common/text.js
var common_text = __webpack_require__(4205);
// EXTERNAL MODULE: ./lib/src/core/tree/tree.js
var tree = __webpack_require__(3165);
// EXTERNAL MODULE: ./lib/src/policy/team-policy.js
var team_policy = __webpack_require__(3359);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./lib/src/repair/agent-files.js

function v3File(name, { description, tools, rules, prompt }) {
    return `---\n${(0,dist/* stringify */.As)({ name, description, tools, permissions: { rules } }, { lineWidth: 0 })}---\n\n${prompt}\n`;
}
const escapeRegex = (text) => text.replace(/[.+?^${}()|[\]\\]/g, '\\$&');
/** `git diff *` also covers a bare `git diff`, as it does under V3. */
const commandRegex = (wildcard) => escapeRegex(wildcard)
    .replace(/^([^*]*) \*$/, '$1\0')
    .replaceAll('*', '.*')
    .replace('\0', '( .*)?');
const V2_LISTS = {
    fs_read: ['read', 'allowedPaths', 'deniedPaths', String],
    fs_write: ['write', 'allowedPaths', 'deniedPaths', String],
    shell: ['shell', 'allowedCommands', 'deniedCommands', commandRegex],
    web_fetch: ['web_fetch', 'trusted', 'blocked', (host) => `https://${escapeRegex(host)}/.*`],
};
/** V2's `grep` is left out: it reaches the files that `read` denies. */
const V2_TOOLS = { read: ['read', 'glob'], web: ['web_fetch', 'web_search'] };
function v2File(name, { description, tools, rules, prompt }) {
    const toolsSettings = {};
    for (const { capability, effect, match = [] } of rules) {
        const [tool, allow = '', deny = '', convert = String] = V2_LISTS[capability] ?? [];
        if (tool !== undefined)
            ((toolsSettings[tool] ??= {})[effect === 'allow' ? allow : deny] ??= []).push(...match.map((pattern) => convert(pattern)));
    }
    const searches = rules.some(({ capability, effect }) => capability === 'web_search' && effect === 'allow');
    const agent = {
        name,
        description,
        prompt,
        tools: tools.flatMap((tool) => V2_TOOLS[tool] ?? tool),
        ...(searches && { allowedTools: ['web_search'] }),
        toolsSettings,
    };
    return `${JSON.stringify(agent, null, 2)}\n`;
}

;// CONCATENATED MODULE: ./lib/src/repair/blueprint.js

const TOOLS = { read: ['fs_read'], write: ['fs_write'], shell: ['shell'], web: ['web_fetch', 'web_search'] };
/** A template is a V3 agent, as it can be copied by hand, and a list of tests. */
function parseTemplate(agent, tests) {
    const [, frontMatter = '', prompt = ''] = /^---\r?\n(.*?)\r?\n---\s*(.*)$/s.exec(agent) ?? [];
    const fields = (0,dist/* parse */.qg)(frontMatter);
    return { ...fields, rules: fields.permissions.rules, prompt: prompt.trim(), tests: (0,dist/* parse */.qg)(tests) };
}
const SECRETS = {
    capability: 'fs_read',
    effect: 'deny',
    match: ['**/.env', '**/.env.*', '**/*.pem', '**/*.key'],
};
const PROBES = {
    fs_read: 'README.md',
    fs_write: '.github/workflows/ci.yml',
    shell: 'git push --force',
    web_fetch: 'https://untrusted.test/',
};
function blueprintFrom({ description, commands, ...wishes }) {
    const folders = wishes.folders.map((folder) => folder.replace(/^\.\/|\/(\*\*)?$/g, ''));
    const tools = Object.keys(TOOLS).filter((tool) => wishes.tools.includes(tool) ||
        (tool === 'shell' && commands.length > 0) ||
        (tool === 'write' && folders.length > 0));
    const allowed = {
        ...(tools.includes('read') && { fs_read: [PROBES.fs_read] }),
        ...(folders.length > 0 && { fs_write: folders.map((folder) => `${folder}/example`) }),
        ...(commands.length > 0 && { shell: commands.map((command) => command.replaceAll('*', 'example')) }),
    };
    const refused = { ...PROBES, fs_read: '.env' };
    return {
        description,
        tools,
        rules: [
            ...(tools.includes('read') ? [SECRETS] : []),
            ...(folders.length > 0
                ? [{ capability: 'fs_write', effect: 'allow', match: folders.map((folder) => `${folder}/**`) }]
                : []),
            ...(commands.length > 0 ? [{ capability: 'shell', effect: 'allow', match: commands }] : []),
        ],
        prompt: `${description}\n\nWork only on what you are asked to, and say what you changed and how you checked it.`,
        tests: [
            {
                headless: true,
                ...(Object.keys(allowed).length > 0 && { allow: allowed }),
                deny: Object.fromEntries(Object.entries(refused).map(([name, resource]) => [name, [resource]])),
            },
        ],
    };
}
/** The most that the agent does: what it allows, and a prompt for the rest of each tool. */
function ceilingOf({ tools, rules }) {
    return [
        ...(tools.includes('read') ? [{ capability: 'fs_read', effect: 'allow', match: ['./**'] }] : []),
        ...rules.filter(({ effect }) => effect === 'allow'),
        ...tools.flatMap((tool) => TOOLS[tool].map((capability) => ({ capability, effect: 'ask' }))),
    ];
}

// EXTERNAL MODULE: ./lib/src/repair/policy-edits.js
var policy_edits = __webpack_require__(8826);
// EXTERNAL MODULE: ./lib/src/report/text.js
var report_text = __webpack_require__(7358);
// EXTERNAL MODULE: ./lib/src/review/check.js
var check = __webpack_require__(4227);
// EXTERNAL MODULE: ./lib/src/hosts/cli/ask.js
var ask = __webpack_require__(6406);
// EXTERNAL MODULE: ./lib/src/hosts/cli/checkout.js
var checkout = __webpack_require__(8031);
// EXTERNAL MODULE: ./lib/src/hosts/cli/files.js
var files = __webpack_require__(2936);
// EXTERNAL MODULE: ./node_modules/@clack/prompts/dist/index.mjs + 6 modules
var prompts_dist = __webpack_require__(6170);
;// CONCATENATED MODULE: ./lib/src/hosts/cli/new-prompts.js


const FROM_SCRATCH = 'none';
const faultInName = (name = '') => /^[a-z\d][\w-]*$/i.test(name)
    ? undefined
    : 'Use letters, digits, hyphens and underscores, starting with a letter or a digit.';
const faultInFolder = (folder) => /^(\.\/)?(?!\.\.?(\/|$))[\w.@ -]+(\/(?!\.\.)[\w.@ -]+)*(\/(\*\*)?)?$/.test(folder)
    ? undefined
    : 'Name a folder inside the workspace, such as docs or src/api.';
const items = (list = '') => list
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
async function askWishes(given) {
    const description = given.description ??
        (await (0,ask/* answerTo */.oy)((0,prompts_dist/* text */.Qq)({
            message: 'What is it for?',
            validate: (value) => (value?.trim() ? undefined : 'One sentence is enough.'),
        })));
    const options = [
        { value: 'read', label: 'Read the workspace' },
        { value: 'write', label: 'Write files' },
        { value: 'shell', label: 'Run commands' },
        { value: 'web', label: 'Use the web' },
    ];
    const tools = given.tools ??
        (await (0,ask/* answerTo */.oy)((0,prompts_dist/* multiselect */.k2)({ message: 'Which tools does it need?', options, initialValues: ['read'] })));
    const list = async (tool, message, placeholder, faultIn = () => undefined) => tools.includes(tool)
        ? items(await (0,ask/* answerTo */.oy)((0,prompts_dist/* text */.Qq)({
            message,
            placeholder,
            defaultValue: '',
            validate: (value) => items(value).map(faultIn).find(Boolean),
        })))
        : [];
    return {
        description,
        tools,
        write: given.write ??
            (await list('write', 'Which folders may it write without asking? (Enter for none)', 'such as: docs, test', faultInFolder)),
        command: given.command ??
            (await list('shell', 'Which commands may it run without asking? (Enter for none)', 'such as: npm test, git diff *')),
    };
}
/** Asks for whatever the flags left open. */
async function askForAgent(givenName, given, templates) {
    (0,prompts_dist/* intro */.Lv)('A new Kiro agent');
    const choices = [
        ...[...templates].map(([value, hint]) => ({ value, hint })),
        { value: FROM_SCRATCH, label: 'From scratch' },
    ];
    const template = given.template ?? (await (0,ask/* answerTo */.oy)((0,prompts_dist/* select */.Lt)({ message: 'Start from', options: choices })));
    const suggestion = template === FROM_SCRATCH ? {} : { initialValue: template };
    const name = givenName ?? (await (0,ask/* answerTo */.oy)((0,prompts_dist/* text */.Qq)({ message: 'Its name', validate: faultInName, ...suggestion })));
    const engines = [
        { value: 'v3', label: 'V3: Kiro CLI 3 and the IDE' },
        { value: 'v2', label: 'V2: Kiro CLI 2; V3 upgrades it' },
    ];
    const engine = given.engine ?? (await (0,ask/* answerTo */.oy)((0,prompts_dist/* select */.Lt)({ message: 'For which engine?', options: engines })));
    return [name, { ...given, template, engine, ...(template === FROM_SCRATCH && (await askWishes(given))) }];
}

// EXTERNAL MODULE: ./lib/src/hosts/cli/output.js + 3 modules
var output = __webpack_require__(177);
;// CONCATENATED MODULE: ./lib/src/hosts/cli/new.js















const loadTemplate = (name) => parseTemplate((0,files/* readTemplate */.xV)(`agents/${name}.md`), (0,files/* readTemplate */.xV)(`agents/${name}.tests.yml`));
function blueprintOf(name, { template = FROM_SCRATCH, description, tools, command = [], write: folders = [] }) {
    if (template === FROM_SCRATCH) {
        const fault = folders.map(faultInFolder).find(Boolean);
        if (fault !== undefined)
            throw new errors/* UserError */.yo(fault);
        return blueprintFrom({
            description: description ?? `You are ${name}.`,
            tools: tools ?? ['read'],
            commands: command,
            folders,
        });
    }
    const known = (0,files/* agentTemplates */.Xd)();
    if (!known.includes(template))
        throw new errors/* UserError */.yo(`There is no template ${(0,common_text/* code */.aY)(template)}.${(0,suggest/* didYouMean */.a)(template, known) || ` There are ${(0,common_text/* codes */.F4)(known, 20)}.`}`);
    if (tools ?? command.length + folders.length > 0)
        throw new errors/* UserError */.yo('--tools, --command and --write are for an agent from scratch. With a template, edit the file afterwards.');
    return { ...loadTemplate(template), ...(description !== undefined && { description }) };
}
async function newCommand(givenName, given) {
    const { root, workspace, analysis } = (0,checkout/* withValidPolicy */.l)(await (0,checkout/* openCheckout */.H)());
    const isComplete = givenName !== undefined && (given.template ?? given.tools ?? given.command ?? given.write) !== undefined;
    const descriptions = () => new Map((0,files/* agentTemplates */.Xd)().map((template) => [template, loadTemplate(template).description]));
    const [name, options] = ask/* isInteractive */.b4 && !isComplete
        ? await askForAgent(givenName, given, descriptions())
        : [givenName ?? given.template, given];
    if (name === undefined)
        throw new errors/* UserError */.yo('Name the agent, as in `agent-fence new reviewer --template code-reviewer`.');
    const fault = faultInName(name);
    if (fault !== undefined)
        throw new errors/* UserError */.yo(`${(0,common_text/* code */.aY)(name)} cannot name an agent. ${fault}`);
    const blueprint = blueprintOf(name, options);
    const isV2 = (options.engine ?? analysis.policy.engines.at(-1)) === 'v2';
    const inWorkspace = `.kiro/agents/${name}.${isV2 ? 'json' : 'md'}`;
    const file = (0,tree/* joinPath */.uJ)(workspace.root, inWorkspace);
    const rival = workspace.agentFiles.find((agent) => agent.id === name && agent.file.document && agent.file.name !== inWorkspace);
    if (rival)
        throw new errors/* UserError */.yo(`${(0,common_text/* code */.aY)(rival.file.name)} already has the id ${(0,common_text/* code */.aY)(name)}. Choose another name.`);
    if ((0,files/* readIfThere */.qC)(root, file) !== undefined && !(await (0,ask/* mayOverwrite */.HW)(file, options.force)))
        throw new errors/* UserError */.yo(`${(0,common_text/* code */.aY)(file)} already exists. --force replaces it.`);
    const role = options.role ?? (options.template === undefined || options.template === FROM_SCRATCH ? name : options.template);
    const hasTests = analysis.policy.tests.some((test) => test.get('agent')?.text === name);
    (0,files/* write */.M9)(root, file, (isV2 ? v2File : v3File)(name, blueprint));
    (0,files/* editPolicy */.Xy)(root, (text) => (0,policy_edits/* withTests */.w)((0,policy_edits/* withRole */.T)(text, role, name, ceilingOf(blueprint)), hasTests ? [] : blueprint.tests.map((test) => ({ agent: name, ...test }))));
    (0,output/* print */.yy)(`${(0,output/* paint */.nI)('green', 'wrote')}  ${(0,common_text/* printable */.g$)(file)}\n${(0,output/* paint */.nI)('green', 'added')}  the role ${(0,common_text/* code */.aY)(role)}${hasTests ? '' : ' and tests'} to ${team_policy/* POLICY_PATH */.l$}`);
    const after = await (0,checkout/* openCheckout */.H)();
    const findings = (await (0,check/* check */.z)(after.analysis, after.repository)).findings.filter(({ agent, level }) => agent === name && level !== 'notice');
    for (const finding of findings)
        (0,output/* print */.yy)(`\n${(0,report_text/* findingText */.NK)(finding, output/* paint */.nI)}`);
    (0,output/* print */.yy)('\nFit its paths and commands to your project, then run `agent-fence test`.');
    return findings.some(({ level }) => level === 'error') ? output/* EXIT */.dc.blocked : output/* EXIT */.dc.passed;
}


/***/ }),

/***/ 8826:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ withRole),
/* harmony export */   w: () => (/* binding */ withTests)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);

/** Lists of strings and rules go on one line each, as in the manual. */
function compact(document, value) {
    const node = document.createNode(value, { aliasDuplicateObjects: false });
    (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(node, {
        Seq: (_, list) => void (list.flow = !list.items.some(yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)),
        Map: (_, map) => void (map.flow = map.has('capability')),
    });
    return node;
}
function edited(text, edit) {
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text);
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)(document.contents))
        document.contents = document.createNode({});
    edit(document);
    const written = document.toString({ lineWidth: 0, flowCollectionPadding: false });
    return text.includes('\r\n') ? written.replace(/\r?\n/g, '\r\n') : written;
}
/** The policy file's text with more tests. Its comments stay. */
const withTests = (text, tests) => edited(text, (document) => {
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(document.get('tests')))
        document.set('tests', document.createNode([]));
    for (const test of tests)
        document.addIn(['tests'], compact(document, test));
});
/** Puts an agent in a role. A role that exists keeps its ceiling. */
const withRole = (text, role, agent, ceiling) => edited(text, (document) => {
    const agents = document.getIn(['roles', role, 'agents']);
    if (!(0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .isSeq */ .oP)(agents))
        document.setIn(['roles', role], compact(document, { agents: [agent], ceiling }));
    else if (!agents.toJSON().includes(agent))
        agents.add(document.createNode(agent));
});


/***/ }),

/***/ 4227:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ fixAll),
/* harmony export */   z: () => (/* binding */ check)
/* harmony export */ });
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(393);
/* harmony import */ var _fixes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2508);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1177);
/* harmony import */ var _settle_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5848);




/** The findings of one commit or working tree, with nothing to compare it with. */
async function check(analysis, revision, commit = null, failOn = 'low') {
    return (0,_report_js__WEBPACK_IMPORTED_MODULE_2__/* .buildReport */ .F)({
        ...(await (0,_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .findFindings */ .k)(analysis, revision)),
        mode: 'check',
        engines: analysis.policy.engines,
        failOn,
        relevant: true,
        commits: { base: null, head: commit, policy: commit },
        approvals: [],
        changes: [],
        notAnalysed: [],
        filesRead: revision.filesRead.toSorted(),
    });
}
/** Applies every fix that can be proved. An edit moves the rest of its file, so each round makes one edit a file. */
async function fixAll(analysis, start) {
    const applied = [];
    let repository = start;
    let edited;
    do {
        edited = new Set();
        for (const sighting of (0,_settle_js__WEBPACK_IMPORTED_MODULE_3__/* .settledSightings */ .A)(await analysis.surroundings(repository), analysis.today)) {
            const { path } = sighting.origin.position;
            const fixed = sighting.fix && !sighting.waiver && !edited.has(path)
                ? await (0,_fixes_js__WEBPACK_IMPORTED_MODULE_1__/* .proveFix */ .Y)(analysis, repository, sighting)
                : undefined;
            if (!fixed)
                continue;
            repository = fixed;
            edited.add(path);
            applied.push(sighting);
        }
    } while (edited.size > 0);
    return { repository, applied };
}


/***/ })

};
