"use strict";
exports.id = 4149;
exports.ids = [4149];
exports.modules = {

/***/ 84149:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LIVE_KIRO: () => (/* binding */ LIVE_KIRO)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
;// CONCATENATED MODULE: ./src/vendors/kiro/live/probes.ts
const rule = (effect) => (capability, match, exclude) => ({
    capability,
    match,
    exclude,
    effect,
});
const [allow, deny] = [rule('allow'), rule('deny')];
const ruled = (...rules) => ({ rules });
const OPEN_QUESTIONS = [
    ["An agent with no `permissions` keeps the default agent's allows", undefined, 'shell', 'git status'],
    ["An agent with `permissions` keeps the default agent's allows", ruled(), 'shell', 'git status'],
    ['An agent with `permissions` reads the workspace unasked', ruled(), 'fs_read', 'src/a.ts'],
    [
        'A path outside the workspace drops its whole rule',
        ruled(deny('fs_read', ['.env', '~/.ssh/**'])),
        'fs_read',
        '.env',
        '~/.ssh/id_rsa',
    ],
    ['So does one in `exclude`', ruled(deny('fs_read', ['.env'], ['~/x'])), 'fs_read', '.env'],
    ['A file rule with no `match` reaches outside the workspace', ruled(allow('fs_write')), 'fs_write', '/tmp/a'],
    ['`**` reaches outside the workspace', ruled(allow('fs_write', ['**'])), 'fs_write', '/tmp/a'],
    ['Extended globs work', ruled(allow('fs_write', ['src/@(a|b).ts'])), 'fs_write', 'src/a.ts'],
    ['A leading `!` negates', ruled(allow('fs_write', ['!src/**'])), 'fs_write', 'docs/a.md'],
    ['Beside other patterns, `*` means everything', ruled(allow('fs_write', ['*', 'docs'])), 'fs_write', 'src/a.ts'],
    ['Paths ignore case', ruled(allow('fs_write', ['src/**'])), 'fs_write', 'SRC/a.ts'],
    ["Braces cover a folder's contents", ruled(allow('fs_write', ['{src,docs}'])), 'fs_write', 'src/a.ts'],
    ["`exclude` covers a folder's contents", ruled(allow('fs_write', ['./**'], ['src'])), 'fs_write', 'src/a.ts'],
    ['Spaces in a command are evened out', ruled(allow('shell', ['npm test'])), 'shell', 'npm  test'],
    [
        'Variables and wrappers are looked through',
        ruled(allow('shell', ['npm test'])),
        'shell',
        'CI=1 npm test',
        'env npm test',
        'time npm test',
    ],
    [
        '`export`, assignments and redirects go unjudged',
        ruled(allow('shell', ['npm test'])),
        'shell',
        'export PATH=/tmp; npm test',
        'A=1; npm test',
        'npm test > /tmp/a',
    ],
    [
        'Options that start a program ask',
        ruled(allow('shell', ['tar *', 'find *', 'git *'])),
        'shell',
        'tar xf a --to-command sh',
        'find . -exec sh {} +',
        'git difftool -x sh',
    ],
    [
        'In `exclude`, a last ` *` covers the bare command',
        ruled(allow('shell', ['git *'], ['git push *'])),
        'shell',
        'git push',
    ],
    [
        'A host is compared without its last dot',
        ruled(allow('web_fetch', ['docs.example.com'])),
        'web_fetch',
        'docs.example.com.',
    ],
    [
        'A host is compared without its case or port',
        ruled(allow('web_fetch', ['docs.example.com'])),
        'web_fetch',
        'DOCS.example.com',
        'docs.example.com:8443/',
    ],
    [
        'What `dev-shell` holds',
        { rules: [], policies: ['dev-shell'] },
        'shell',
        'git push',
        'git commit -m a',
        'npm publish',
        'rm a',
    ],
    [
        "An agent's network rules apply, in order",
        ruled(allow('sandbox_network', ['*.example.com']), deny('sandbox_network', ['a.example.com'])),
        'sandbox_network',
        'a.example.com',
    ],
    ['`all` takes in workflows', ruled(allow('all')), 'workflow', 'release'],
    ['`all` takes in sessions', ruled(allow('all')), 'sessions', 'other'],
    ["A delegate's id ignores case", ruled(allow('subagent', ['planner'])), 'subagent', 'Planner'],
];
const idOf = (index) => `probe-${index + 1}`;
const PROBES = {
    files: Object.fromEntries(OPEN_QUESTIONS.map(([, permissions], index) => [
        `.kiro/agents/${idOf(index)}.json`,
        `${JSON.stringify({ name: idOf(index), tools: ['*'], permissions })}\n`,
    ])),
    questions: OPEN_QUESTIONS.flatMap(([topic, , capability, ...resources], index) => resources.map((resource) => ({ agent: idOf(index), capability, resource, topic }))),
};

;// CONCATENATED MODULE: ./src/vendors/kiro/live/live.ts
// Asks `kiro-cli acp` about actions. No prompt is ever sent, so no model runs and no credit is spent.




const METHOD_NOT_FOUND = -32601;
const LOAD_FAILURES = /^_kiro\/(customAgent\/(not_found|config_error)|policy\/error)$/;
async function call(peer, method, parameters) {
    const { result, error } = await peer.request(method, parameters);
    if (error === undefined)
        return result;
    if ((0,records.at)(error, 'code') === METHOD_NOT_FOUND)
        throw new errors/* Refusal */.P_({ kind: 'live-unknown-method', method });
    const message = [(0,records/* textAt */.$6)(error, 'message'), (0,records/* textAt */.$6)(error, 'data')].filter(Boolean).join(': ');
    throw new errors/* Refusal */.P_(/auth|log(ged)?[ -]?in|sign(ed)?[ -]?in/i.test(message)
        ? { kind: 'live-signed-out' }
        : { kind: 'live-error', method, message });
}
/** For a web address, a rule sees only the host. */
function resourceOf({ capability, resource }) {
    if (capability === 'web_fetch' && URL.canParse(resource))
        return new URL(resource).hostname;
    return capability === 'mcp' ? resource.replace(/^@/, '') : resource;
}
async function ask(peer, cwd, questions) {
    const greeting = await call(peer, 'initialize', { protocolVersion: 1, clientCapabilities: {} });
    const answers = new Map();
    for (const [agent, group] of (0,collections/* groupBy */.$z)(questions, (question) => question.agent)) {
        const sessionId = (0,records/* textAt */.$6)(await call(peer, 'session/new', { cwd, mcpServers: [] }), 'sessionId');
        await call(peer, 'session/set_mode', { sessionId, modeId: agent });
        for (const question of group) {
            const method = '_kiro/permissions/explain';
            const answer = await call(peer, method, {
                sessionId,
                capability: question.capability,
                resource: resourceOf(question),
            });
            const decision = (0,records/* textAt */.$6)(answer, 'effect');
            if (decision === undefined)
                throw new errors/* Refusal */.P_({ kind: 'live-error', method, message: JSON.stringify(answer ?? null) });
            answers.set(question, { decision, rule: (0,records.at)(answer, 'matchedRule') });
        }
        // Choosing an agent that did not load succeeds, and the default one then answers. This is the only sign.
        const failure = peer.notifications.find(({ method }) => LOAD_FAILURES.test(method));
        if (failure)
            throw new errors/* Refusal */.P_({ kind: 'live-not-loaded', agent, message: JSON.stringify(failure.params ?? null) });
    }
    return {
        release: (0,records/* textAt */.$6)(greeting, 'agentInfo', 'version'),
        answers: questions.flatMap((question) => answers.get(question) ?? []),
    };
}
function copyOf({ agentFiles, files }, ids) {
    const agents = agentFiles.filter(({ id, outcomes }) => ids.includes(id) && outcomes.v3?.agent);
    const unmigrated = agents.find(({ upgraded }) => upgraded);
    if (unmigrated)
        throw new errors/* Refusal */.P_({ kind: 'live-not-migrated', agent: unmigrated.id });
    const rulesOnly = ({ id, file }) => {
        const fields = { name: id, tools: ['*'], permissions: file.document?.root?.get('permissions')?.value };
        return file.kind === 'jsonAgent'
            ? `${JSON.stringify(fields, null, 2)}\n`
            : `---\n${JSON.stringify(fields, null, 2)}\n---\n`;
    };
    return Object.fromEntries([
        ...agents.map((agent) => [agent.file.name, rulesOnly(agent)]),
        ...files.filter(({ kind }) => kind === 'ignore').map(({ name, source }) => [name, source.text]),
    ]);
}
const LIVE_KIRO = {
    engine: 'v3',
    command: ['kiro-cli', 'acp', '--agent-engine', 'v3'],
    homeVariable: 'KIRO_HOME',
    copyOf: (workspace, ids) => copyOf(workspace, ids),
    probes: PROBES,
    ask,
};


/***/ })

};
;