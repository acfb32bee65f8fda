export const id = 278;
export const ids = [278];
export const modules = {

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

/***/ 5278:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  testCommand: () => (/* binding */ testCommand)
});

// EXTERNAL MODULE: ./lib/src/core/common/collections.js
var collections = __webpack_require__(453);
// EXTERNAL MODULE: ./lib/src/core/common/errors.js
var errors = __webpack_require__(5173);
// EXTERNAL MODULE: ./lib/src/core/common/text.js
var common_text = __webpack_require__(4205);
// EXTERNAL MODULE: ./lib/src/policy/team-policy.js
var team_policy = __webpack_require__(3359);
// EXTERNAL MODULE: ./lib/src/core/access/capabilities.js
var capabilities = __webpack_require__(4277);
// EXTERNAL MODULE: ./lib/src/core/access/clauses.js
var access_clauses = __webpack_require__(1681);
// EXTERNAL MODULE: ./lib/src/core/access/decide-action.js + 1 modules
var decide_action = __webpack_require__(2218);
// EXTERNAL MODULE: ./lib/src/core/access/effective-access.js
var effective_access = __webpack_require__(3993);
// EXTERNAL MODULE: ./lib/src/core/access/examples.js
var access_examples = __webpack_require__(9176);
// EXTERNAL MODULE: ./lib/src/core/access/model.js
var model = __webpack_require__(1234);
// EXTERNAL MODULE: ./lib/src/core/access/paths.js
var paths = __webpack_require__(679);
// EXTERNAL MODULE: ./lib/src/core/access/risks.js
var risks = __webpack_require__(3251);
// EXTERNAL MODULE: ./lib/src/core/common/secrets.js
var secrets = __webpack_require__(3077);
// EXTERNAL MODULE: ./lib/src/core/patterns/language.js
var patterns_language = __webpack_require__(2414);
// EXTERNAL MODULE: ./lib/src/core/patterns/solver.js + 1 modules
var patterns_solver = __webpack_require__(2471);
;// CONCATENATED MODULE: ./lib/src/repair/generate-tests.js












const TESTED = ['fs_read', 'fs_write', 'shell', 'web_fetch', 'subagent'];
const MOST_ACTIONS_IN_A_LIST = 8;
/** An action for each line of the agent, and one for what it lacks, asks about and reads by default. */
function candidates(workspace, agent, capability, solver) {
    const clauses = (0,effective_access/* effectiveAccess */.A)(workspace, agent)(capability);
    const examples = new access_examples/* Examples */.E(solver, capability, workspace);
    const denied = (0,patterns_language/* not */.AU)((0,access_clauses/* possible */.ux)(clauses));
    const lines = (0,access_clauses/* possible */.ux)(clauses) === patterns_language/* NOTHING */.K$ ? [] : clauses.filter((item) => (0,access_clauses/* originOf */.yv)(item) && item.language !== patterns_language/* EVERYTHING */.Qz);
    const found = [
        ...lines.map(({ language, decision }) => examples.plain((0,patterns_language/* allOf */.bn)([language, decision === 'allow' ? (0,access_clauses/* unprompted */.Vs)(clauses) : (0,patterns_language/* not */.AU)((0,access_clauses/* unprompted */.Vs)(clauses))]))),
        ...[denied, (0,patterns_language/* without */.FF)((0,access_clauses/* possible */.ux)(clauses), (0,access_clauses/* atLeast */.jZ)(clauses, access_clauses/* RANK */.Vz.evaluate))].map((language) => examples.worst(language, (0,risks/* risksOf */.i)(capability))),
        capability === 'fs_read' ? examples.plain((0,patterns_language/* allOf */.bn)([(0,access_clauses/* unprompted */.Vs)(clauses), paths/* IN_WORKSPACE */.Ko])) : undefined,
    ];
    return found
        .flatMap((resource) => (resource === undefined ? [] : [(0,capabilities/* resourceKind */.Jb)(capability).display(resource)]))
        .filter((text) => (0,secrets/* redact */.E$)(text) === text);
}
/** For each agent, a test of what it does today, with the actions on which all its versions agree. */
function generateTests(workspaces, isWanted) {
    const solver = new patterns_solver/* Solver */.O();
    const placed = workspaces.flatMap((workspace) => (0,model/* agentsIn */.iw)(workspace).map((agent) => ({ workspace, agent })));
    return [...(0,collections/* groupBy */.$z)(placed, ({ agent }) => agent.id)]
        .filter(([id]) => isWanted(id))
        .map(([id, versions]) => {
        const test = { agent: id };
        for (const capability of TESTED) {
            for (const resource of (0,collections/* unique */.Am)(versions.flatMap(({ workspace, agent }) => candidates(workspace, agent, capability, solver)))) {
                const results = versions.map(({ workspace, agent }) => (0,decide_action/* decideAction */.j)(workspace, agent, capability, resource));
                const [decision, other] = (0,collections/* unique */.Am)(results.map(({ decisive, doubts }) => doubts.length > 0 ? 'evaluate' : (0,access_clauses/* plain */.pj)(decisive.decidedBy.decision)));
                if (!decision || other || decision === 'evaluate')
                    continue;
                const list = ((test[decision] ??= {})[capability] ??= []);
                if (list.length < MOST_ACTIONS_IN_A_LIST)
                    list.push(resource);
            }
        }
        return test;
    })
        .filter((test) => Object.keys(test).length > 1);
}

// EXTERNAL MODULE: ./lib/src/repair/policy-edits.js
var policy_edits = __webpack_require__(8826);
// EXTERNAL MODULE: ./lib/src/report/json.js
var json = __webpack_require__(9695);
// EXTERNAL MODULE: ./lib/src/report/text.js
var report_text = __webpack_require__(7358);
// EXTERNAL MODULE: ./lib/src/policy/boundary-tests.js
var boundary_tests = __webpack_require__(7027);
// EXTERNAL MODULE: ./lib/src/policy/ceilings.js
var ceilings = __webpack_require__(7053);
// EXTERNAL MODULE: ./lib/src/rules/role-ceiling.js
var role_ceiling = __webpack_require__(1874);
// EXTERNAL MODULE: ./lib/src/rules/run.js
var run = __webpack_require__(151);
;// CONCATENATED MODULE: ./lib/src/review/test-results.js







const resultOf = (agent, title, failures) => ({
    agent,
    title,
    passed: failures.length === 0,
    failures,
});
function ceilingResults(surroundings) {
    const { policy, repository } = surroundings;
    const breaches = (0,run/* runRules */.xG)([role_ceiling/* roleCeiling */.M], surroundings).filter(({ latent }) => !latent);
    const ids = (0,collections/* unique */.Am)(repository.workspaces.flatMap(model/* agentsIn */.iw).map(({ id }) => id));
    return ids.flatMap((id) => {
        const roles = (0,ceilings/* rolesOf */.R7)(policy.roles, id).filter(({ ceiling }) => ceiling);
        const failures = breaches
            .filter(({ agent }) => agent === id)
            .map(({ message, origin }) => ({ message, location: origin.position }));
        if (roles.length + failures.length === 0)
            return [];
        return [
            resultOf(id, roles.length > 0 ? `stays within ${roles.map(({ name }) => (0,common_text/* code */.aY)(name)).join(' and ')}` : 'has a role', failures),
        ];
    });
}
function boundaryResults({ policy, repository: { workspaces } }) {
    return policy.tests.flatMap((test) => {
        const fault = (0,boundary_tests/* emptinessOf */.YH)(test, workspaces);
        if (fault !== undefined)
            return [
                resultOf(test.get('agent')?.text ?? '', 'has a test', [
                    { message: `The test ${fault}.`, location: test.position },
                ]),
            ];
        const outcomes = workspaces.flatMap((workspace) => (0,boundary_tests/* testedAgents */.uZ)(test, workspace).flatMap((agent) => (0,boundary_tests/* runTest */.YA)(test, agent, workspace)));
        return [...(0,collections/* groupBy */.$z)(outcomes, ({ agent, assertion }) => `${agent.id}\0${assertion.node.start}`).values()].map((group) => {
            const { expected, capability, resource, headless } = group[0].assertion;
            const failures = group
                .filter(({ passed }) => !passed)
                .map(({ agent, actual, doubt, origin }) => ({
                message: `Under ${agent.engine} ${doubt ?? `it gets ${(0,common_text/* code */.aY)(actual)}`}.`,
                location: origin.position,
            }));
            return resultOf(group[0].agent.id, `${expected} ${capability} ${(0,common_text/* code */.aY)(resource)}${headless ? ', headless' : ''}`, failures);
        });
    });
}
/** One result for each agent's ceiling and for each action of each test. Waivers and levels do not apply here. */
const testResults = (surroundings) => [
    ...ceilingResults(surroundings),
    ...boundaryResults(surroundings),
];

// EXTERNAL MODULE: ./lib/src/hosts/cli/checkout.js
var checkout = __webpack_require__(8031);
// EXTERNAL MODULE: ./lib/src/hosts/cli/files.js
var files = __webpack_require__(2936);
// EXTERNAL MODULE: ./lib/src/hosts/cli/output.js + 3 modules
var output = __webpack_require__(177);
;// CONCATENATED MODULE: ./lib/src/hosts/cli/test.js












function generate({ root, analysis, repository }, only) {
    const tested = new Set(analysis.policy.tests.map((test) => test.get('agent')?.text));
    const tests = generateTests(repository.workspaces, (id) => (only === undefined ? !tested.has(id) : id === only));
    if (tests.length > 0)
        (0,files/* editPolicy */.Xy)(root, (text) => (0,policy_edits/* withTests */.w)(text, tests));
    console.error(tests.length > 0
        ? `Wrote tests of ${(0,common_text/* codes */.F4)(tests.map(({ agent = '' }) => agent), 8)} to ${team_policy/* POLICY_PATH */.l$}.`
        : 'No agent is without tests.');
}
const lineOf = ({ passed, title, failures }) => [
    `  ${passed ? (0,output/* paint */.nI)('green', 'pass') : (0,output/* paint */.nI)('red', 'FAIL')}  ${title}`,
    ...failures.map(({ message, location }) => `        ${message}  ${(0,output/* paint */.nI)('cyan', (0,report_text/* placeText */.Z9)(location))}`),
];
async function testCommand(only, options) {
    if (options.generate)
        generate((0,checkout/* withValidPolicy */.l)(await (0,checkout/* openCheckout */.H)()), only);
    const { analysis, repository } = (0,checkout/* withValidPolicy */.l)(await (0,checkout/* openCheckout */.H)());
    const results = testResults(await analysis.surroundings(repository)).filter(({ agent }) => only === undefined || agent === only);
    if (results.length === 0) {
        throw new errors/* UserError */.yo(`${team_policy/* POLICY_PATH */.l$} has no ceiling or test${only === undefined ? '' : ` for ${(0,common_text/* code */.aY)(only)}`}. \`agent-fence test --generate\` writes tests from the agents that load.`);
    }
    const failed = results.filter(({ passed }) => !passed).length;
    const groups = [...(0,collections/* groupBy */.$z)(results, ({ agent }) => agent)].map(([agent, group]) => [(0,output/* paint */.nI)('bold', `Agent ${(0,common_text/* printable */.g$)(agent)}`), ...group.flatMap(lineOf)].join('\n'));
    (0,output/* print */.yy)(options.format === 'json'
        ? (0,json/* toJson */.a)({ results })
        : [...groups, (0,output/* paint */.nI)(failed > 0 ? 'red' : 'green', `${results.length - failed} passed, ${failed} failed`)].join('\n\n'));
    return failed > 0 ? output/* EXIT */.dc.blocked : output/* EXIT */.dc.passed;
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


/***/ })

};
