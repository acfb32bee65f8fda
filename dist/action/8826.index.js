"use strict";
exports.id = 8826;
exports.ids = [8826];
exports.modules = {

/***/ 8874:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ duplicateAgent)
/* harmony export */ });
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60400);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69556);


const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({
    sharedId({ winner, isTwin, hasEngines }, { vendor }) {
        const choice = hasEngines ? `the ${winner.engine.name} engine uses` : `${vendor} may use`;
        return `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(winner.path)} also has the id ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(winner.id)}, and ${choice} that file instead of this one. ${isTwin ? 'Keep the same restrictions in both.' : 'Give each its own `name`.'}`;
    },
});
const stemOf = (path) => path.replace(/\.\w+$/, '');
const checkFile = ({ agents: own }, { workspace }) => workspace.rosters.flatMap(({ engine, agents }) => {
    const agent = own.find((item) => item.engine === engine);
    const winner = agent && agents.get(agent.id);
    if (!winner || winner === agent)
        return [];
    // A JSON and a Markdown file side by side usually serve one engine each, on purpose.
    const isTwin = stemOf(agent.path) === stemOf(winner.path);
    const message = messages.sharedId({ winner, isTwin, hasEngines: engine.name !== workspace.vendor.id });
    return [{ origin: agent.origin, level: isTwin ? 'notice' : 'warning', message }];
});
const duplicateAgent = {
    id: 'duplicate-agent',
    level: 'warning',
    summary: 'Two files give an agent the same id, so only one of them is used.',
    check: { agentFile: checkFile },
};


/***/ }),

/***/ 88564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ duplicateKey),
/* harmony export */   r: () => (/* binding */ hitOfOverridden)
/* harmony export */ });
/* harmony import */ var _syntax_edit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13715);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66267);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60400);
/* harmony import */ var _key_path_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23782);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69556);





const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .defineMessages */ .Y)({
    repeated: ({ key, line }, { vendor }) => `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(key)} is already given on line ${line}. ${vendor} keeps only the last one, or refuses the file. Keep one.`,
});
const hitOfOverridden = (node) => ({
    origin: (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOrigin */ ._9)(node.parent?.get(node.key) ?? node),
    key: (0,_key_path_js__WEBPACK_IMPORTED_MODULE_4__/* .keyPathOf */ .K)(node),
    message: messages.repeated({ key: node.name, line: node.keyPosition.line }),
    fix: { title: 'Remove the earlier one', edit: (0,_syntax_edit_js__WEBPACK_IMPORTED_MODULE_0__/* .remove */ .TF)(node) },
});
const duplicateKey = {
    id: 'duplicate-key',
    level: 'error',
    summary: 'A key is given twice, so a reviewer and the agent tool may see different values.',
    check: { file: ({ document }) => (document?.root ? (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .overridden */ .Je)(document.root).map(hitOfOverridden) : []) },
};


/***/ }),

/***/ 99149:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ hiddenUnicode)
/* harmony export */ });
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _common_invisible_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(37134);
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43615);
/* harmony import */ var _patterns_charset_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15151);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4832);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60400);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69556);







const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .defineMessages */ .Y)({
    invisible({ points }) {
        const names = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)(points).map((point) => `U+${point.toString(16).toUpperCase()}`);
        return `A model reads ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(points.length, 'character')} here that a reviewer cannot see (${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)(names, 3)}). Remove ${points.length > 1 ? 'them' : 'it'}.`;
    },
    unscanned: ({ reason }, { say }) => `A model reads this file, but it cannot be searched for invisible text: ${say(reason)}.`,
});
const ESCAPE = /\\\\|\\u([\da-f]{4})|\\U([\da-f]{8})/gi;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
const MOST_RUNS = 20;
/** Flags, emoji and several scripts need these characters. */
function isOrdinary(run, before, text) {
    if (run === '\uFEFF')
        return before === '';
    if (/^[\u200C\u200D]$/.test(run))
        return /[^\0-\x7f]$/u.test(before);
    if (/^[\u200E\u200F]$/.test(run))
        return RIGHT_TO_LEFT.test(text);
    return before.endsWith('\u{1F3F4}') && /^[\u{E0061}-\u{E007A}]{4,6}\u{E007F}$/u.test(run);
}
/** The text with its escapes decoded, and for each of its units the offset in the source. */
function decoded(source, hasEscapes) {
    const shifts = [];
    const text = !hasEscapes
        ? source
        : source.replace(ESCAPE, (escape, short, long, at) => {
            const point = parseInt(short ?? long ?? '', 16);
            const character = point <= 0x10ffff ? String.fromCodePoint(point) : escape;
            const removed = shifts.at(-1)?.[1] ?? 0;
            shifts.push([at - removed + character.length, removed + escape.length - character.length]);
            return character;
        });
    return { text, offsetOf: (index) => index + (shifts.findLast(([from]) => from <= index)?.[1] ?? 0) };
}
function checkText(file, hasEscapes) {
    if (!/[^\0-\x7f]|\\u/i.test(file.text))
        return [];
    const { text, offsetOf } = decoded(file.text, hasEscapes);
    const runs = [...text.matchAll(_common_invisible_js__WEBPACK_IMPORTED_MODULE_5__/* .INVISIBLE */ .k)].filter(({ 0: run, index }) => !isOrdinary(run, text.slice(Math.max(0, index - 2), index), text));
    return runs.slice(0, MOST_RUNS).map(({ 0: run, index }) => {
        const [start, end] = [offsetOf(index), offsetOf(index + run.length)];
        return {
            origin: file.origin(start, end),
            key: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(run),
            message: messages.invisible({ points: Array.from(run, _patterns_charset_js__WEBPACK_IMPORTED_MODULE_1__/* .codePoint */ .yb) }),
            fix: { title: 'Remove the invisible text', edit: { start, end, text: '' } },
        };
    });
}
/** In Markdown only the front matter has escapes. */
const hasEscapes = ({ name, source, document }) => !name.endsWith('.md') || (document?.root?.end ?? 0) > source.text.lastIndexOf('\\u');
const hiddenUnicode = {
    id: 'hidden-unicode',
    level: 'error',
    summary: 'A prompt, a steering file or a configuration file holds invisible characters.',
    check: {
        file: (file) => checkText(file.source, hasEscapes(file)),
        repository: ({ repository: { prose, unreadProse, tree } }) => [
            ...prose.flatMap((file) => checkText(file, false)),
            // The key is the content: any edit to an unread file may be the one that hides something, so each is new.
            ...unreadProse.map(({ path, reason }) => ({
                origin: (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_6__/* .fileOrigin */ .DV)(path),
                key: tree.entry(path)?.id ?? '',
                message: messages.unscanned({ reason }),
            })),
        ],
    },
};


/***/ }),

/***/ 92349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AZ: () => (/* binding */ hitsOfMisplaced),
/* harmony export */   DZ: () => (/* binding */ messages),
/* harmony export */   NP: () => (/* binding */ hasLateFrontMatter),
/* harmony export */   is: () => (/* binding */ hitsOfIgnored)
/* harmony export */ });
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43615);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60400);
/* harmony import */ var _key_path_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23782);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69556);
// Files and settings that a vendor's tool takes in silence and does not act on. Each vendor gives its table of reasons.




const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({
    misplaced: ({ why }) => why,
    ignoredSetting: ({ key, why }) => `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(key)} ${why}`,
});
/** Each reason is a sentence or two. */
const hitsOfMisplaced = (reasons) => (path, how) => ({ origin: (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .fileOrigin */ .DV)(path), message: messages.misplaced({ why: reasons[how] }) });
/** Each reason completes "`key` …". */
const hitsOfIgnored = (reasons) => (node, how) => ({
    origin: node,
    key: `${how} ${(0,_key_path_js__WEBPACK_IMPORTED_MODULE_3__/* .keyPathOf */ .K)(node)}`,
    idle: node.spelling,
    message: messages.ignoredSetting({ key: node.field, why: reasons[how] }),
});
const hasLateFrontMatter = ({ document, source }) => !document && /^\s+---\r?\n\w+:/.test(source.text.slice(0, 200));


/***/ }),

/***/ 7619:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ hitOfInvalidEntry),
/* harmony export */   e: () => (/* binding */ invalidPattern)
/* harmony export */ });
/* harmony import */ var _model_launch_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33386);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60400);
/* harmony import */ var _wording_terms_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51979);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69556);




/** What the vendor's tool does about a pattern that does not compile. */
const EFFECTS = {
    skipped: 'skips it',
    'refuses-all': 'then refuses every use of the tool',
    dropped: 'drops it, so it protects nothing',
};
const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .defineMessages */ .Y)({
    entry({ pattern, error, effect }, { say, vendor }) {
        const looksAround = error.kind === 'pattern-fault' && error.fault === 'look-around';
        const advice = looksAround ? ' List what may run in the allow list instead.' : '';
        return `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(pattern)} does not compile: ${say(error)}. ${vendor} ${EFFECTS[effect]}.${advice}`;
    },
    matcher: ({ matcher, error }, { say }) => `${(0,_wording_terms_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOfSource */ .f3)(matcher)} does not compile: ${say(error)}. The hook never fires.`,
});
/** For a vendor's lists: an entry that does not compile leaves no trace in the model. */
const hitOfInvalidEntry = (node, error, effect) => ({
    origin: node,
    key: node.text,
    message: messages.entry({ pattern: node.text, error, effect }),
});
const invalidPattern = {
    id: 'invalid-pattern',
    level: 'error',
    summary: 'A regex or a glob does not compile.',
    check: {
        launch(hook) {
            // `dead-guard` reports a guard's matcher.
            if (!(0,_model_launch_js__WEBPACK_IMPORTED_MODULE_0__/* .isHook */ .IA)(hook) || hook.guard)
                return [];
            const { matcher, matcherError: error } = hook;
            return matcher && error
                ? [{ origin: matcher, key: hook.matcherText, message: messages.matcher({ matcher, error }) }]
                : [];
        },
    },
};


/***/ }),

/***/ 30078:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ literalSecret)
});

// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/secrets/secrets.ts
var secrets = __webpack_require__(70360);
;// CONCATENATED MODULE: ./src/syntax/secret-values.ts

/** What a string is the value of: its key, or the option before it among `args`. */
function labelOf(node) {
    if (typeof node.key === 'string')
        return node.key;
    const before = node.parent?.children[node.key - 1]?.text ?? '';
    return /^--[\w-]+$/.test(before) ? before : '';
}
function secretValues(document) {
    const found = [];
    for (const node of document?.root?.descendants() ?? []) {
        if (node.text === '')
            continue;
        const label = labelOf(node);
        for (const secret of (0,secrets/* secretsIn */.VY)(node.text, label))
            found.push({ node, label, secret });
    }
    return found;
}

// EXTERNAL MODULE: ./src/wording/quote.ts
var quote = __webpack_require__(60400);
// EXTERNAL MODULE: ./src/rules/message.ts
var message = __webpack_require__(69556);
;// CONCATENATED MODULE: ./src/rules/literal-secret.ts





const messages = (0,message/* defineMessages */.Y)({
    committed: ({ key }) => `${key === undefined ? 'This line' : (0,quote/* code */.aY)(key)} holds what looks like a real secret, which everyone who can read the repository now has. Revoke it, and refer to an environment variable instead, which Kiro and Claude Code write as \`\${NAME}\`.`,
});
const PLACEHOLDER = /your|example|sample|dummy|placeholder|change[_-]?me|replace|insert|redacted|fake|todo|[_-]here|x{4}|\*{3}|\.{3}|<.*>|^__.*__$|0{6}|12345/i;
const DEFAULT_PASSWORD = /^(pass(word)?|secret|postgres|root|admin|test|user|guest|dev)$/i;
const looksRandom = (value) => value.length >= 16 && /\d/.test(value) && /[a-z]/i.test(value) && !/^[./~]|:\/\/|^arn:|\s/.test(value);
function isReal({ value, evidence }, node) {
    if (PLACEHOLDER.test(value) || evidence === 'look')
        return false;
    if (evidence === 'shape')
        return /\d|[a-z][A-Z]|^A[KS]IA|^-----/.test(value);
    // In a prompt, a labelled value is far more often an illustration.
    if (['prompt', 'description', 'welcomeMessage'].includes(node.field))
        return false;
    if (evidence === 'password')
        return !DEFAULT_PASSWORD.test(value) && !/@(localhost|127\.0\.0\.1)\b/.test(node.text);
    return looksRandom(value) || (/passw/i.test(node.name) && value.length >= 8 && /\d/.test(value));
}
const hitOfSecret = (origin, { value }, key) => ({
    origin,
    key: (0,digest/* digest */.b)(value),
    message: messages.committed({ key }),
});
const literalSecret = {
    id: 'literal-secret',
    level: 'error',
    summary: 'A token or a password is committed in a configuration file.',
    check: {
        file({ source, document }) {
            const inValues = secretValues(document).filter(({ secret, node }) => isReal(secret, node));
            // A Markdown body, a comment, or a file that does not parse has no values.
            const inText = (0,secrets/* tokensIn */.gF)(source.text).filter(({ value }) => !PLACEHOLDER.test(value) && /\d/.test(value));
            return [
                ...inValues.map(({ node, secret, label }) => hitOfSecret(node, secret, label || node.field)),
                ...inText.map((secret) => hitOfSecret(source.origin(secret.start, secret.start + secret.value.length), secret)),
            ];
        },
    },
};


/***/ }),

/***/ 67298:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ missingFile)
/* harmony export */ });
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60400);
/* harmony import */ var _wording_terms_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51979);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69556);
/* harmony import */ var _missing_scripts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87914);




const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_3__/* .defineMessages */ .Y)({
    script: ({ launch, path }) => `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .capitalized */ .l2)((0,_wording_terms_js__WEBPACK_IMPORTED_MODULE_1__/* .launchTitle */ .s1)(launch))} runs ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)}, which is not in the repository. Commit the file, or correct the path.`,
    iamPolicy: ({ path }) => `The IAM policy ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(path)} is not in the repository. Commit it, or correct the path, which starts at the repository's root.`,
});
const missingFile = {
    id: 'missing-file',
    level: 'warning',
    summary: 'A prompt, a resource or a script that is named is not in the repository.',
    check: {
        launch(launch, scope) {
            // `dead-guard` reports a guard's script.
            const path = launch.guard ? undefined : (0,_missing_scripts_js__WEBPACK_IMPORTED_MODULE_2__/* .missingScript */ ._)(launch, scope);
            return path === undefined
                ? []
                : [{ origin: launch.origin, key: path, message: messages.script({ launch, path }) }];
        },
        repository: ({ policy, documents }) => policy.roles.flatMap((role) => documents
            .filter(({ path, id }) => path === role.iamPolicy && id === '')
            .map(({ path }) => ({
            origin: role.places.iamPolicy ?? role,
            key: path,
            message: messages.iamPolicy({ path }),
        }))),
    },
};


/***/ }),

/***/ 96556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ hitOfUnknownTool)
/* harmony export */ });
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60400);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69556);


const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({
    noSuchTool: ({ name, list, advice, meant }, { vendor }) => `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(name)} is no tool of ${vendor}'s, so it does nothing in ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(list)}.${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .suggestion */ .h)(advice, meant)}`,
});
const hitOfUnknownTool = (origin, tool) => ({
    origin,
    key: tool.name,
    idle: tool.name,
    message: messages.noSuchTool(tool),
});


/***/ }),

/***/ 28925:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   By: () => (/* binding */ deadRule),
/* harmony export */   Q5: () => (/* binding */ unusedApproval),
/* harmony export */   fk: () => (/* binding */ unknownTool),
/* harmony export */   iC: () => (/* binding */ voidAllowlist),
/* harmony export */   qO: () => (/* binding */ deadHook),
/* harmony export */   v2: () => (/* binding */ notLoaded)
/* harmony export */ });
const deadHook = {
    id: 'dead-hook',
    level: 'warning',
    summary: 'A hook never fires, or fires on more than its matcher says.',
};
const deadRule = {
    id: 'dead-rule',
    level: 'warning',
    loudest: 'error',
    summary: 'A permission rule is skipped, or never matches.',
};
const notLoaded = {
    id: 'not-loaded',
    level: 'warning',
    summary: 'A file or a field is in a place where the agent tool never reads it.',
};
const unknownTool = {
    id: 'unknown-tool',
    level: 'warning',
    summary: 'A list of tools names one that does not exist.',
};
const unusedApproval = {
    id: 'unused-approval',
    level: 'warning',
    summary: 'A tool is approved but not offered, or the approval does not reach a run.',
};
const voidAllowlist = {
    id: 'void-allowlist',
    level: 'error',
    summary: 'A list of what is allowed limits nothing.',
};


/***/ }),

/***/ 88826:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  KIRO_LINTS: () => (/* binding */ KIRO_LINTS)
});

// EXTERNAL MODULE: ./src/rules/duplicate-agent.ts
var duplicate_agent = __webpack_require__(8874);
// EXTERNAL MODULE: ./src/rules/trust-all-in-ci.ts
var trust_all_in_ci = __webpack_require__(3488);
// EXTERNAL MODULE: ./src/model/launch.ts
var launch = __webpack_require__(33386);
// EXTERNAL MODULE: ./src/rules/dead-guard.ts + 2 modules
var dead_guard = __webpack_require__(1862);
;// CONCATENATED MODULE: ./src/vendors/kiro/rules/kiro-rule.ts
/** Whether the policy has an engine judged. */
const isJudged = ({ workspace }, name) => workspace.rosters.some(({ engine }) => engine.name === name);
/** Several tools share the folder of plugins, so a hook there may be written for another, with its names and paths. */
const isOfPlugin = ({ origin }, { workspace }) => workspace.files.some(({ kind, source }) => kind === 'pluginHooks' && source.path === origin.position.path);
/** The agent under the engine that its file is written for: V2 for JSON with no `permissions`, if the policy judges V2. */
function intendedAgent({ file, outcomes }, scope) {
    const isForV2 = outcomes.v2?.agent && isJudged(scope, 'v2') && !file.document?.root?.get('permissions');
    if (isForV2)
        return outcomes.v2?.agent;
    return isJudged(scope, 'v3') ? outcomes.v3?.agent : undefined;
}

// EXTERNAL MODULE: ./src/model/model.ts
var model = __webpack_require__(49860);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/patterns/language.ts
var language = __webpack_require__(76553);
// EXTERNAL MODULE: ./src/patterns/store.ts + 6 modules
var store = __webpack_require__(80365);
// EXTERNAL MODULE: ./src/wording/quote.ts
var quote = __webpack_require__(60400);
// EXTERNAL MODULE: ./src/wording/terms.ts + 1 modules
var terms = __webpack_require__(51979);
// EXTERNAL MODULE: ./src/rules/message.ts
var message = __webpack_require__(69556);
// EXTERNAL MODULE: ./src/vendors/kiro/launches/matchers.ts
var matchers = __webpack_require__(4472);
;// CONCATENATED MODULE: ./src/vendors/kiro/rules/claude-code.ts
/** Agents and hooks are often copied from Claude Code. These are its tools, each with Kiro's name for it. */
const CLAUDE_CODE_TOOLS = new Map(Object.entries({
    read: 'Read Grep Glob LS NotebookRead',
    write: 'Write Edit MultiEdit NotebookEdit',
    shell: 'Bash BashOutput KillShell',
    web_fetch: 'WebFetch',
    web_search: 'WebSearch',
    subagent: 'Task Agent',
    todo_list: 'TodoWrite',
}).flatMap(([ours, theirs]) => theirs.split(' ').map((name) => [name, ours])));

;// CONCATENATED MODULE: ./src/vendors/kiro/rules/tool-matchers.ts










const DEAD_MATCHERS = {
    'regex-for-name': 'In a V2 agent a matcher is one name or glob, never a regex: write a hook for each tool.',
    'only-the-id': "A matcher sees only a tool's id, never a path or a command. Match `write` or `shell`, and let the command look at the rest.",
    'no-such-id': 'Write a group of tools such as `shell`, a tool id such as `fs_write`, or `@server/tool`.',
    'no-server': 'Only a tool of an MCP server could fit it, and the repository declares none. Name a built-in tool, or write `@server/tool`.',
};
const messages = (0,message/* defineMessages */.Y)({
    matchesNoTool: ({ matcher, noun, why }) => `${(0,terms/* labelOfSource */.f3)(matcher)} matches no tool, so the ${noun} never fires. ${DEAD_MATCHERS[why]}`,
    missesTool: ({ matcher, noun, word, tool }) => `${(0,quote/* code */.aY)(word)} in ${(0,terms/* labelOfSource */.f3)(matcher)} ${/^[A-Z]/.test(word) ? "is Claude Code's name for a tool" : 'names no tool there'}, so the ${noun} never fires for it. Write ${(0,quote/* code */.aY)(tool)}, or only a group of tools such as \`shell\`.`,
});
const firesOnAny = (hook, ids) => ids.some((id) => (0,language/* contains */.gR)(hook.fires, id));
/** The built-in tools that a word names under either engine, or in Claude Code. */
const toolsNamed = (0,store.perStoreAndKey)((store, word) => {
    const name = CLAUDE_CODE_TOOLS.get(word) ?? word;
    return matchers/* TOOL_IDS */.ou.filter((id) => (0,language/* contains */.gR)((0,matchers/* v2Matcher */.hW)(store, name).language, id) ||
        (name === 'web' && (0,language/* contains */.gR)((0,matchers/* v3Matcher */.qE)(store, name).language, id)));
});
const likelyToolsIn = (0,collections/* memoizeWeakly */.qe)(({ store, agentFiles }) => (0,matchers/* likelyTools */.sJ)(store, agentFiles.map(({ id }) => id)));
const hasServers = (0,collections/* memoizeWeakly */.qe)((workspace) => (0,model/* launchesIn */.nb)(workspace).some(({ topic }) => topic === 'mcp_server'));
/** Why a hook's matcher misses the tools that it seems to name. `isDead` says that it fits none at all. */
function toolMatcherFault(hook, { store, workspace }) {
    const { matcher, matcherText } = hook;
    const noun = (0,terms/* launchNoun */.wK)((0,launch/* nameOfLaunch */.gJ)(hook));
    if (!matcher || hook.matchesOn !== 'tools' || hook.matcherError)
        return undefined;
    const isForUsersTools = /@|mcp|subagent/.test(matcherText);
    const tools = isForUsersTools ? language/* EVERYTHING */.Qz : likelyToolsIn(workspace);
    const isDead = store.solver.isEmpty((0,language/* allOf */.bn)([hook.fires, tools]));
    const matchesNoTool = (why) => ({
        isDead,
        message: messages.matchesNoTool({ matcher, noun, why }),
    });
    if (isDead && hook.matchesByName && /[|^$(\\]|\.[*+]/.test(matcherText))
        return matchesNoTool('regex-for-name');
    for (const word of matcherText.match(/(?<![@/\w.])\w+(?![/\w])/g) ?? []) {
        const named = toolsNamed(store, word);
        if (!(0,collections/* isNonEmpty */.J_)(named) || firesOnAny(hook, named))
            continue;
        const tool = hook.matchesByName ? (CLAUDE_CODE_TOOLS.get(word) ?? named[0]) : named[0];
        return { isDead: !firesOnAny(hook, matchers/* TOOL_IDS */.ou), message: messages.missesTool({ matcher, noun, word, tool }) };
    }
    if (isDead)
        return matchesNoTool(/[./ ]/.test(matcherText) ? 'only-the-id' : 'no-such-id');
    return isForUsersTools || hasServers(workspace) || firesOnAny(hook, matchers/* TOOL_IDS */.ou)
        ? undefined
        : matchesNoTool('no-server');
}

;// CONCATENATED MODULE: ./src/vendors/kiro/rules/dead-guard.ts




const kiroDeadGuard = {
    ...dead_guard/* deadGuard */.sF,
    check: {
        launch(hook, scope) {
            if (!(0,launch/* isHook */.IA)(hook) || !hook.guard || isOfPlugin(hook, scope))
                return [];
            const fault = toolMatcherFault(hook, scope);
            if (!fault)
                return dead_guard/* deadGuard */.sF.check.launch(hook, scope);
            return [{ ...(0,dead_guard/* hitOfMatcher */.Rb)(hook, fault.message), level: fault.isDead ? 'error' : 'warning' }];
        },
    },
};

// EXTERNAL MODULE: ./src/vendors/kiro/agents/agent-file.ts + 1 modules
var agent_file = __webpack_require__(65287);
// EXTERNAL MODULE: ./src/vendors/kiro/launches/hooks.ts
var launches_hooks = __webpack_require__(38411);
// EXTERNAL MODULE: ./src/rules/vendor-checked.ts
var vendor_checked = __webpack_require__(28925);
// EXTERNAL MODULE: ./src/wording/triggers.ts
var triggers = __webpack_require__(17791);
;// CONCATENATED MODULE: ./src/vendors/kiro/rules/dead-hook.ts









const dead_hook_messages = (0,message/* defineMessages */.Y)({
    ignoredField({ key, trigger }) {
        const advice = key === 'matcher' ? 'Remove it, and make that test in the command.' : 'Only a `Stop` hook can ask first.';
        return `Kiro ignores ${(0,quote/* code */.aY)(key)} on ${(0,quote/* code */.aY)(trigger)}, so the hook runs ${triggers/* TRIGGER_WORDS */.X[trigger] ?? ''} whatever it says. ${advice}`;
    },
});
/** The model has only hooks that run commands. This reads the files, to see those that prompt the agent too. */
function ignoredFields(file) {
    if (file.kind !== 'hooks' && !(0,agent_file/* isAgentFile */.s)(file))
        return [];
    const hooks = (file.kind === 'hooks' ? file.loaded : file.document?.root)?.get('hooks');
    const entries = [
        ...(hooks?.items ?? []).map((hook) => ({ hook, name: hook.get('trigger')?.text ?? '' })),
        ...(hooks?.members ?? []).flatMap(({ name, items }) => items.map((hook) => ({ hook, name }))),
    ];
    return entries.flatMap(({ hook, name }) => {
        const [trigger, facts] = (0,launches_hooks/* triggerNamed */.KK)(name) ?? [];
        if (trigger === undefined || hook.get('enabled')?.value === false)
            return [];
        const [matcher, confirm] = [hook.get('matcher'), hook.get('confirm')];
        const ignored = [
            !facts?.on && !/^(\*|\.\*|)$/.test(matcher?.text ?? '') ? matcher : undefined,
            trigger === 'Stop' ? undefined : confirm,
        ];
        return ignored
            .filter((node) => node !== undefined)
            .map((node) => ({
            origin: node,
            key: `${node.name} ${trigger} ${node.text}`,
            idle: node.spelling,
            message: dead_hook_messages.ignoredField({ key: node.name, trigger }),
        }));
    });
}
const kiroDeadHook = {
    ...vendor_checked/* deadHook */.qO,
    check: {
        file: ignoredFields,
        launch(hook, scope) {
            if (!(0,launch/* isHook */.IA)(hook) || hook.guard || isOfPlugin(hook, scope))
                return [];
            const fault = toolMatcherFault(hook, scope);
            return fault ? [{ origin: hook.matcher ?? hook.origin, key: hook.matcherText, message: fault.message }] : [];
        },
    },
};

// EXTERNAL MODULE: ./src/model/capabilities.ts
var model_capabilities = __webpack_require__(33487);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/syntax/node.ts
var syntax_node = __webpack_require__(66267);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/lists.ts
var lists = __webpack_require__(59326);
// EXTERNAL MODULE: ./src/patterns/compile.ts
var patterns_compile = __webpack_require__(97482);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/v2/tools.ts
var v2_tools = __webpack_require__(58199);
// EXTERNAL MODULE: ./src/policy/dialect.ts
var dialect = __webpack_require__(26992);
;// CONCATENATED MODULE: ./src/vendors/kiro/rules/pattern-entries.ts








/** The V3 rules of an agent or of a permissions file. */
function ruleNodes(file) {
    const root = file.document?.root;
    if (file.kind === 'permissions')
        return root?.get('rules')?.items ?? [];
    return (0,agent_file/* isAgentFile */.s)(file) ? (0,lists/* v3RulesOf */.YN)(root) : [];
}
function v2Lists({ kind, document }) {
    const agent = kind === 'jsonAgent' ? document?.root : undefined;
    const blocks = agent?.get('toolsSettings')?.children;
    if (!agent || !blocks)
        return [];
    const configured = blocks.map(({ name }) => (0,v2_tools/* capabilityOfSettings */.DW)(name));
    return lists/* V2_LISTS */.Xc.filter(({ capability, effect }) => effect !== 'only' && configured.includes(capability)).map((list) => {
        const { capability, dialect, effect } = list;
        return { engine: 'v2', capability, dialect, effect, nodes: (0,lists/* v2EntriesOf */.ir)(agent, list) };
    });
}
function v3Lists(rule) {
    const [capability, , third] = (0,lists/* capabilitiesOfRule */.um)(rule);
    // A pattern under `all` or `builtin` is read in every dialect at once.
    if (!capability || third)
        return [];
    return ['match', 'exclude'].map((key) => {
        const effect = key === 'exclude' ? key : (rule.get('effect')?.text ?? '');
        return { engine: 'v3', capability, dialect: (0,dialect/* dialectOf */.E3)(capability, key), effect, nodes: (0,syntax_node/* strings */.P$)(rule.get(key)) };
    });
}
const patternEntries = (0,store.perStoreAndKey)((store, file) => {
    const compile = (0,patterns_compile/* listCompiler */.k5)(store);
    const entries = [];
    for (const { engine, capability, dialect, effect, nodes } of [
        ...v2Lists(file),
        ...ruleNodes(file).flatMap(v3Lists),
    ]) {
        for (const node of nodes) {
            const { language, error } = compile(dialect, node.text);
            entries.push({ node, engine, capability, dialect, effect, language, error });
        }
    }
    return entries;
});
/** The enabled MCP servers of an agent or of `mcp.json`. */
function serverNodes(file) {
    if (file.kind !== 'mcp' && !(0,agent_file/* isAgentFile */.s)(file))
        return [];
    const servers = file.document?.root?.get('mcpServers')?.members ?? [];
    return servers.filter((server) => server.get('disabled')?.value !== true);
}
/** The enabled servers of `mcp.json`. */
const sharedServerNodes = (0,collections/* memoizeWeakly */.qe)(({ files }) => files.filter(({ kind }) => kind === 'mcp').flatMap(serverNodes));

;// CONCATENATED MODULE: ./src/vendors/kiro/rules/dropped-rule.ts







const dropped_rule_messages = (0,message/* defineMessages */.Y)({
    outside({ pattern, lost }) {
        const advice = lost.length > 0
            ? `, with ${(0,quote/* codes */.F4)(lost)}. Move this pattern to a rule of its own.`
            : ". Put it in each user's `permissions.yaml` instead.";
        return `${(0,quote/* code */.aY)(pattern)} lies outside the workspace, and V3 is reported to drop such a rule whole${advice}`;
    },
});
const isOutside = ({ text }) => (0,paths/* liesOutside */.Xt)(text);
const droppedRule = {
    id: 'dropped-rule',
    level: 'warning',
    loudest: 'error',
    summary: "V3 is reported to drop a repository agent's file rule that names a path outside the workspace.",
    check: {
        agentFile: ({ file }) => ruleNodes(file).flatMap((rule) => {
            const capabilities = (0,lists/* capabilitiesOfRule */.um)(rule);
            const patterns = (0,syntax_node/* strings */.P$)(rule.get('match'));
            const outside = patterns.find(isOutside);
            if (!outside || capabilities.length === 0 || !capabilities.every(model_capabilities/* isPath */.uf))
                return [];
            const inside = patterns.filter((node) => !isOutside(node)).map(({ text }) => text);
            const losesDeny = inside.length > 0 && rule.get('effect')?.text === 'deny';
            return [
                {
                    origin: outside,
                    key: `${String(losesDeny)} ${rule.get('effect')?.text ?? ''}`,
                    level: losesDeny ? 'error' : 'warning',
                    message: dropped_rule_messages.outside({ pattern: outside.text, lost: inside }),
                },
            ];
        }),
    },
};

// EXTERNAL MODULE: ./src/rules/duplicate-key.ts
var duplicate_key = __webpack_require__(88564);
// EXTERNAL MODULE: ./src/rules/hidden-unicode.ts
var hidden_unicode = __webpack_require__(99149);
// EXTERNAL MODULE: ./src/rules/literal-secret.ts + 1 modules
var literal_secret = __webpack_require__(30078);
;// CONCATENATED MODULE: ./src/vendors/kiro/rules/editor-settings.ts
// The editor's settings file is shared with other extensions. Only Kiro's own keys in it are checked.




const kiroDuplicateKey = {
    ...duplicate_key/* duplicateKey */.V,
    check: {
        file(file) {
            const root = file.document?.root;
            if (file.kind !== 'editor' || !root)
                return duplicate_key/* duplicateKey */.V.check.file(file);
            return (0,syntax_node/* overridden */.Je)(root)
                .filter(({ name }) => name.startsWith('kiroAgent'))
                .map(duplicate_key/* hitOfOverridden */.r);
        },
    },
};
const exceptInEditor = (rule) => ({
    ...rule,
    check: { file: (file) => (file.kind === 'editor' ? [] : rule.check.file(file)) },
});
const kiroLiteralSecret = exceptInEditor(literal_secret/* literalSecret */.M);
const kiroHiddenUnicode = exceptInEditor(hidden_unicode/* hiddenUnicode */.s);

;// CONCATENATED MODULE: ./src/vendors/kiro/rules/empty-match.ts





const empty_match_messages = (0,message/* defineMessages */.Y)({
    emptyMatch: ({ effect, capability }) => `An empty \`match\` means everything, so this ${(0,quote/* code */.aY)(effect)} covers all of ${(0,quote/* code */.aY)(capability)}. List patterns, or remove the rule.`,
    emptyAgentList: 'An empty `availableAgents` means every agent. List some, or take `subagent` out of `tools`.',
});
const emptyMatch = {
    id: 'empty-match',
    level: 'error',
    summary: 'An empty list means everything, not nothing.',
    check: {
        file: (file) => ruleNodes(file).flatMap((rule) => {
            const match = rule.get('match');
            const effect = rule.get('effect')?.text ?? '';
            const capability = rule.get('capability')?.text ?? '';
            if (!(0,syntax_node/* texts */.Te)(match).every((pattern) => pattern === '*'))
                return [];
            return [
                {
                    origin: match ?? rule,
                    key: `${effect} ${capability}`,
                    latent: !Array.isArray(match?.value) || match.items.length > 0,
                    level: effect === 'allow' ? 'error' : 'warning',
                    message: empty_match_messages.emptyMatch({ effect, capability }),
                },
            ];
        }),
        agentFile({ file }) {
            const list = file.document?.root && (0,v2_tools/* settingsOf */.f5)(file.document.root, 'subagent')?.get('availableAgents');
            if (!Array.isArray(list?.value) || list.items.length > 0)
                return [];
            return [{ origin: list, key: list.name, level: 'warning', message: empty_match_messages.emptyAgentList() }];
        },
    },
};

// EXTERNAL MODULE: ./src/common/origin.ts
var common_origin = __webpack_require__(43615);
// EXTERNAL MODULE: ./src/model/clauses.ts
var model_clauses = __webpack_require__(82627);
// EXTERNAL MODULE: ./src/model/examples.ts + 1 modules
var model_examples = __webpack_require__(1384);
// EXTERNAL MODULE: ./src/model/resource-kinds.ts
var resource_kinds = __webpack_require__(70191);
;// CONCATENATED MODULE: ./src/vendors/kiro/rules/engine-mismatch.ts









const engine_mismatch_messages = (0,message/* defineMessages */.Y)({
    oneEngineOnly: ({ source, strict, lax, capability, resource, asks }) => `${(0,quote/* capitalized */.l2)((0,terms/* labelOfSource */.f3)(source))} binds only the ${strict} engine: under ${lax} the agent can ${(0,terms/* doing */.Yp)(capability)} such as ${(0,quote/* code */.aY)(resource)} ${asks ? 'after' : 'without'} asking. State it in ${lax === 'v2' ? '`toolsSettings`' : '`permissions`'} too.`,
    judgedV2Only: 'Only the v3 engine loads this agent, and the policy file judges only v2. Add `v3` to `engines` there, so that the agent is reviewed.',
});
const SHARED = ['shell', 'fs_write', 'fs_read', 'web_fetch', 'subagent', 'mcp'];
/** A restriction that the file states for one engine, and that the other lacks. */
function onlyUnder(strict, lax, level, { store }) {
    return SHARED.flatMap((capability) => {
        const policy = strict.access(capability);
        const restricted = (0,model_clauses/* foldClauses */.Mn)(policy, (item) => model_clauses/* RANK */.Vz[item.decision] < model_clauses/* RANK */.Vz.ask && (0,model_clauses/* originOf */.yv)(item) !== undefined);
        const denied = (0,model_clauses/* foldClauses */.Mn)(policy, (item) => model_clauses/* RANK */.Vz[item.decision] === model_clauses/* RANK */.Vz.deny && (0,model_clauses/* originOf */.yv)(item) !== undefined);
        const examples = new model_examples/* Examples */.E(store, capability);
        const allowed = examples.plain((0,language/* allOf */.bn)([restricted, (0,model_clauses/* atLeast */.jZ)(lax.access(capability), model_clauses/* RANK */.Vz.allow)]));
        const resource = allowed ?? examples.plain((0,language/* allOf */.bn)([denied, (0,model_clauses/* atLeast */.jZ)(lax.access(capability), model_clauses/* RANK */.Vz.ask)]));
        const origin = resource === undefined ? undefined : (0,model_clauses/* originOf */.yv)((0,model_clauses/* decide */.LD)(policy, resource));
        if (resource === undefined || !origin)
            return [];
        const example = (0,resource_kinds/* shownAction */.w1)(capability, resource);
        const engines = { strict: strict.engine.name, lax: lax.engine.name };
        const message = engine_mismatch_messages.oneEngineOnly({
            source: origin,
            ...engines,
            capability,
            resource: example.resource,
            asks: allowed === undefined,
        });
        return [{ origin, key: `${engines.strict} ${capability}`, level, example, message }];
    });
}
const engineMismatch = {
    id: 'engine-mismatch',
    level: 'warning',
    summary: "A restriction holds under one of Kiro's engines and not under the other.",
    check: {
        agentFile({ file, outcomes: { v2, v3 }, upgraded }, scope) {
            if (!isJudged(scope, 'v3') && !v2 && v3?.agent)
                return [{ origin: (0,common_origin/* fileOrigin */.DV)(file.source.path), level: 'notice', message: engine_mismatch_messages.judgedV2Only() }];
            const root = file.document?.root;
            if (scope.workspace.rosters.length < 2 ||
                !v2?.agent ||
                !v3?.agent ||
                !root?.first('permissions', 'excludedTools'))
                return [];
            const level = upgraded || root.first('allowedTools', 'toolsSettings') ? 'warning' : 'notice';
            return [...onlyUnder(v3.agent, v2.agent, level, scope), ...onlyUnder(v2.agent, v3.agent, level, scope)];
        },
    },
};

// EXTERNAL MODULE: ./src/vendors/kit/servers.ts
var servers = __webpack_require__(27232);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/v3/tools.ts
var tools = __webpack_require__(5168);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/server-tools.ts
var server_tools = __webpack_require__(1130);
;// CONCATENATED MODULE: ./src/vendors/kiro/rules/idle-server.ts










const idle_server_messages = (0,message/* defineMessages */.Y)({
    idle: ({ name }) => `The server ${(0,quote/* code */.aY)(name)} starts with this agent, but \`tools\` offers none of its tools. Add ${(0,quote/* code */.aY)(`@${name}`)} to \`tools\`, or remove the server.`,
});
const idleServer = {
    id: 'idle-server',
    level: 'warning',
    summary: 'An agent starts an MCP server and is offered none of its tools.',
    check: {
        agentFile(agentFile, scope) {
            const { store } = scope;
            const root = agentFile.file.document?.root;
            const agent = intendedAgent(agentFile, scope);
            // `no-tools` reports an agent with no list.
            if (!agent?.servers.length || !root?.get('tools'))
                return [];
            // V3 offers every server's tools with `includeMcpJson`, and a delegate there may use its parent's servers.
            if (agent.engine.name === 'v3' && ((0,server_tools/* includeMcpJson */.bK)(root) || (0,model_clauses/* possible */.ux)(agent.access('subagent')) !== language/* NOTHING */.K$))
                return [];
            // `unused-approval` reports a server that is only in `allowedTools`.
            const selectors = ['tools', 'allowedTools'].flatMap((list) => (0,tools/* selectorsIn */.qZ)(root.get(list)));
            const named = (0,language/* anyOf */.EB)(selectors.flatMap(({ text }) => [(0,v2_tools/* offeredBy */.HB)(store, 'mcp')(text), (0,tools/* offering */.pN)(store, 'mcp')(text)]));
            return serverNodes(agentFile.file)
                .filter(({ name }) => agent.servers.some((server) => server.name === name))
                .filter(({ name }) => store.solver.isEmpty((0,language/* allOf */.bn)([(0,servers/* toolsOfServer */.Sd)(store, name), named])))
                .map((node) => ({ origin: node, key: node.name, message: idle_server_messages.idle({ name: node.name }) }));
        },
    },
};

// EXTERNAL MODULE: ./src/model/config-file.ts
var config_file = __webpack_require__(32214);
// EXTERNAL MODULE: ./src/syntax/source-file.ts
var source_file = __webpack_require__(47573);
// EXTERNAL MODULE: ./src/rules/invalid-config.ts
var invalid_config = __webpack_require__(63207);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/names.ts
var names = __webpack_require__(8231);
;// CONCATENATED MODULE: ./src/vendors/kiro/rules/invalid-config.ts








const V3_ONLY_KEYS = ['permissions', 'excludedTools', 'includePowers', 'dispatchKind', 'effortLevel', 'memory'];
/** The format that a hook file is in, where its name promises another. */
const HOOK_FORMATS = {
    legacy: 'This is a legacy hook, with `when` and `then`, saved as `.json`.',
    current: "This is a hook file in today's form, saved as `.kiro.hook`. Rename it to `.json`.",
    'by-trigger': 'These hooks are listed by trigger, as in a V2 agent or in Claude Code. A hook file takes one list, with a `trigger` in each hook.',
};
const invalid_config_messages = (0,message/* defineMessages */.Y)({
    hookFormat: ({ format }, { vendor }) => `${HOOK_FORMATS[format]} ${invalid_config/* EFFECTS */.tQ['no-hooks'](vendor)}`,
});
/** Whether a file that only V3 loads was written for V3. */
function isMeantForV3({ file, upgraded, outcomes }) {
    const root = file.document?.root;
    if (!root || !outcomes.v3?.agent || upgraded)
        return false;
    const hasV3Shape = Array.isArray(root.get('hooks')?.value) || root.get('tools')?.value === '*' || !root.get('name');
    return hasV3Shape || root.first(...V3_ONLY_KEYS) !== undefined;
}
/** Data that only happens to lie in the hooks folder. */
const isNoHook = ({ kind, document }) => kind === 'hooks' &&
    document?.root &&
    !document.error &&
    !document.root.first('hooks', 'when', 'trigger', 'triggers', 'action', 'actions');
function otherFormatOf({ kind, document }) {
    const root = document?.error ? undefined : document?.root;
    if (kind === 'legacyHook')
        return root?.get('hooks')?.items.length ? 'current' : undefined;
    if (kind !== 'hooks')
        return undefined;
    if (root?.get('when') && root.get('then'))
        return 'legacy';
    return root?.get('hooks')?.members.length ? 'by-trigger' : undefined;
}
function levelOf(file) {
    if (isNoHook(file))
        return 'notice';
    return file.kind === 'mcp' && file.source.text.trim() === '' ? 'warning' : undefined;
}
/** Front matter that an invisible character keeps Kiro from seeing. */
function hiddenFrontMatter(file) {
    const { kind, document, source } = file;
    if (kind !== 'markdownAgent' || document || !/^\uFEFF?---/.test(source.text))
        return undefined;
    const reason = (0,source_file/* invisibleCause */.J)(source.text.slice(0, 12));
    return reason && (0,invalid_config/* hitOfProblem */.Ob)(file, (0,config_file/* fatalProblem */.s5)({ origin: (0,common_origin/* fileOrigin */.DV)(source.path), reason }, 'falls-back'));
}
function problemsOfEngines(agentFile, scope) {
    const { file, outcomes } = agentFile;
    const engines = names/* ENGINE_NAMES */.G.filter((name) => isJudged(scope, name));
    const hits = engines.flatMap((engine) => (outcomes[engine]?.problems.filter(invalid_config/* isInvalid */.If) ?? []).map((problem) => {
        const othersLoad = engines.some((other) => other !== engine && outcomes[other]?.agent);
        const level = othersLoad && engine === 'v2' && isMeantForV3(agentFile) ? 'notice' : undefined;
        return { ...(0,invalid_config/* hitOfProblem */.Ob)(file, problem, othersLoad && problem.fatal ? engine : undefined), level };
    }));
    const errorsFirst = hits.toSorted((a, b) => Number(Boolean(a.level)) - Number(Boolean(b.level)));
    return (0,collections/* uniqueBy */.pD)(errorsFirst, ({ origin }) => (0,common_origin/* lineAndColumn */.q1)(origin));
}
const kiroInvalidConfig = {
    ...invalid_config/* invalidConfig */.qh,
    check: {
        file(file) {
            const [first] = file.problems.filter(invalid_config/* isInvalid */.If);
            const format = first && otherFormatOf(file);
            if (format)
                return [{ origin: (0,common_origin/* fileOrigin */.DV)(file.source.path), key: format, message: invalid_config_messages.hookFormat({ format }) }];
            const hits = first && file.kind === 'legacyHook' ? [(0,invalid_config/* hitOfProblem */.Ob)(file, first)] : (0,invalid_config/* checkFile */.vH)(file);
            return first ? hits.map((hit) => ({ ...hit, level: levelOf(file) })) : hits;
        },
        agentFile(agentFile, scope) {
            const hidden = hiddenFrontMatter(agentFile.file);
            return hidden ? [hidden] : problemsOfEngines(agentFile, scope);
        },
    },
};

// EXTERNAL MODULE: ./src/rules/invalid-pattern.ts
var invalid_pattern = __webpack_require__(7619);
;// CONCATENATED MODULE: ./src/vendors/kiro/rules/invalid-pattern.ts



function effectOn({ effect, capability }) {
    if (effect !== 'deny')
        return 'skipped';
    return (0,lists/* v2ListOf */.mw)(capability, 'deny')?.failsClosed ? 'refuses-all' : 'dropped';
}
const kiroInvalidPattern = {
    ...invalid_pattern/* invalidPattern */.e,
    check: {
        file: (file, { store }) => patternEntries(store, file).flatMap((entry) => entry.error ? [(0,invalid_pattern/* hitOfInvalidEntry */.M)(entry.node, entry.error, effectOn(entry))] : []),
    },
};

// EXTERNAL MODULE: ./src/common/paths.ts
var common_paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/common/suggest.ts + 1 modules
var suggest = __webpack_require__(17111);
// EXTERNAL MODULE: ./src/model/run.ts
var model_run = __webpack_require__(56092);
;// CONCATENATED MODULE: ./src/rules/command-text.ts

/** A line, and those that a backslash joins to it. */
const CONTINUED_LINE = /^(.*\\\r?\n)*.*/;
/** The first match in the command that starts on a line. There is none if the part comes from a variable. */
function partOfCommand(tree, { position: { path, line } }, part) {
    const content = tree.content(path);
    if (!('text' in content))
        return undefined;
    const rest = content.text
        .split('\n')
        .slice(line - 1)
        .join('\n');
    const match = part.exec(CONTINUED_LINE.exec(rest)?.[0] ?? '');
    if (!match)
        return undefined;
    const start = content.text.length - rest.length + match.index;
    const end = start + match[0].length;
    return {
        origin: new source_file/* SourceFile */.s(path, content.text).origin(start, end),
        replacedBy: (text) => ({ start, end, text }),
    };
}

;// CONCATENATED MODULE: ./src/vendors/kiro/rules/missing-agent.ts










const opening = ({ id, place }) => `${place ? (0,quote/* capitalized */.l2)((0,terms/* runTitle */.kh)(place)) : '`chat.defaultAgent`'} names the agent ${(0,quote/* code */.aY)(id)}`;
const OUTCOME = 'Kiro then stops, or starts its default agent, which has every tool.';
const missing_agent_messages = (0,message/* defineMessages */.Y)({
    unknown: (start) => `${opening(start)}, which no file here defines. ${OUTCOME}${(0,quote/* suggestion */.h)(start.meant === undefined ? 'Add it to `.kiro/agents`, or name an agent that is there.' : undefined, start.meant)}`,
    otherName: (start) => `${opening(start)}, but an agent goes by its \`name\`, and that of ${(0,quote/* code */.aY)(start.file)} is ${(0,quote/* code */.aY)(start.meant)}. ${OUTCOME} Make the two names the same.`,
    refused: (start) => `${opening(start)}, but ${(0,quote/* code */.aY)(start.file)} does not load. ${OUTCOME} Mend that file.`,
    otherEngine: (start) => `${opening(start)}, but only the ${start.engine} engine loads ${(0,quote/* code */.aY)(start.file)}, and the run ${start.isPinned ? 'chooses the other' : 'may get the other'}. ${OUTCOME} Start it with \`--${start.engine}\`.`,
    otherFolder: (start) => `${opening(start)}, but starts in a folder that has no \`.kiro/agents\`. ${OUTCOME} Start it in the folder that has.`,
});
const PLAIN_ID = /^[\w.-]+$/;
/** Kiro's own agents, of which each release may bring more. */
const isBuiltIn = (id, { workspace }) => /^kiro_/.test(id) || workspace.rosters.some(({ engine }) => engine.builtInDelegates.includes(id));
/** Points at the value of `--agent`, and mends it if the name that was meant needs no quotes. */
function hitInRun(run, id, { message, level, meant }, { workspace }) {
    const flagValue = PLAIN_ID.test(id) && new RegExp(`(?<=--agent[= ]["']?)${(0,common_paths/* escapeDots */.EG)(id)}(?![\\w.-])`);
    const value = flagValue ? partOfCommand(workspace.tree, run.origin, flagValue) : undefined;
    const canMend = value !== undefined && meant !== undefined && PLAIN_ID.test(meant);
    const fix = canMend ? { title: `Write ${(0,quote/* code */.aY)(meant)}`, edit: value.replacedBy(meant) } : undefined;
    return { origin: value?.origin ?? run.origin, key: `${(0,model_run/* keyOfPlace */.gH)(run)} ${id}`, level, message, fix };
}
const wasDefined = (id, { base, workspace }) => base?.workspaces.some((old) => (0,model/* keyOfWorkspace */._j)(old) === (0,model/* keyOfWorkspace */._j)(workspace) && old.agentFiles.some((file) => file.id === id)) ?? false;
/** For an id that no file has. The user or an installer may provide it, so a warning needs a sign of a mistake. */
function causeOfUnknown(start, scope) {
    const { id } = start;
    const { workspace } = scope;
    const namesake = workspace.agentFiles.find(({ file, loads }) => loads && (0,common_paths/* baseName */.Fl)(file.name).replace(/\.\w+$/, '') === id);
    const meant = namesake?.id ??
        (0,suggest/* nearest */.p)(id, (0,model/* agentsIn */.iw)(workspace).map((agent) => agent.id));
    if (namesake)
        return { meant, message: missing_agent_messages.otherName({ ...start, file: namesake.file.name, meant: namesake.id }) };
    const level = meant !== undefined || wasDefined(id, scope) ? undefined : 'notice';
    return { meant, level, message: missing_agent_messages.unknown({ ...start, meant }) };
}
/** Anything that is unknown about a run, but for a word of its command, may put an agent in place. */
const mayBeSetUp = ({ unresolved }) => unresolved?.parts.some(({ reason }) => !/^run-(word|arguments|input)$/.test(reason.kind)) ?? false;
function causeInRun(run, id, scope) {
    const { rosters, agentFiles } = scope.workspace;
    const start = { id, place: run.place };
    const files = agentFiles.filter((file) => file.id === id);
    const [first] = files;
    if (!first) {
        const cause = causeOfUnknown(start, scope);
        // Outside CI the user's own agents are there.
        const mayBeProvided = mayBeSetUp(run) || (!run.exposure && cause.level === 'notice');
        return mayBeProvided && !wasDefined(id, scope) ? undefined : cause;
    }
    const loaded = files.flatMap(({ agents }) => agents);
    const lacking = run.ways.filter(({ isAgentMissing }) => isAgentMissing).map(({ agent }) => agent.engine);
    if (rosters.some(({ engine, agents }) => lacking.includes(engine) && agents.has(id)))
        return mayBeSetUp(run) ? undefined : { message: missing_agent_messages.otherFolder(start) };
    const other = loaded.find(({ engine }) => !lacking.includes(engine));
    if (!other)
        return { message: missing_agent_messages.refused({ ...start, file: first.file.name }) };
    // A run that chooses an engine which the policy does not judge is taken under the one that it does.
    if (rosters.length < 2)
        return undefined;
    const isPinned = run.ways.length === 1;
    // With no flag, today's releases take V2, and V3 once every tool is trusted.
    const mayBeRight = !isPinned && (other.engine.name === 'v2' || run.trustsShellBy !== undefined || run.unresolved);
    const message = missing_agent_messages.otherEngine({ ...start, file: other.path, engine: other.engine.name, isPinned });
    return { message, level: mayBeRight ? 'notice' : undefined };
}
const keyOfStart = (run) => [(0,model_run/* keyOfPlace */.gH)(run), run.origin.position.path, (0,common_origin/* lineAndColumn */.q1)(run.origin), run.agentId].join();
function inRuns(scope) {
    const isMissing = ({ ways }) => ways.some(({ isAgentMissing }) => isAgentMissing);
    const missing = scope.workspace.runs.filter(isMissing);
    if (missing.length === 0)
        return [];
    // A command after a `cd` that may fail is one run for each folder. It is enough that one finds the agent.
    const alternatives = (0,collections/* groupBy */.$z)(scope.repository.workspaces.flatMap(({ runs }) => runs), keyOfStart);
    return missing.flatMap((run) => {
        const id = run.agentId;
        if (id === undefined || isBuiltIn(id, scope) || !alternatives.get(keyOfStart(run))?.every(isMissing))
            return [];
        const cause = causeInRun(run, id, scope);
        return cause ? hitInRun(run, id, cause, scope) : [];
    });
}
function inSettings(scope) {
    const { defaultAgent, agentFiles } = scope.workspace;
    if (!defaultAgent)
        return [];
    const { id, origin } = defaultAgent;
    if (isBuiltIn(id, scope) || agentFiles.some((file) => file.id === id))
        return [];
    const { message, level } = causeOfUnknown({ id, place: undefined }, scope);
    return level === 'notice' ? [] : [{ origin, key: id, message }];
}
const missingAgent = {
    id: 'missing-agent',
    level: 'warning',
    summary: 'A run does not get the agent that it names.',
    check: { workspace: (scope) => [...inRuns(scope), ...inSettings(scope)] },
};

// EXTERNAL MODULE: ./src/rules/missing-file.ts
var missing_file = __webpack_require__(67298);
// EXTERNAL MODULE: ./src/vendors/kiro/agents/resources.ts
var agents_resources = __webpack_require__(11951);
;// CONCATENATED MODULE: ./src/vendors/kiro/rules/missing-file.ts





const missing_file_messages = (0,message/* defineMessages */.Y)({
    prompt: ({ flaw: { reason, advice } }, { say }) => `${(0,quote/* capitalized */.l2)(say(reason))}, so V3 skips the agent and starts its default one, which has every tool.${advice ? ` ${say(advice)}` : ''}`,
    resource: ({ path }) => `The resource ${(0,quote/* code */.aY)(path)} is not in the repository, so Kiro skips it with no warning. Commit it, or correct the path, which starts at the workspace.`,
});
const kiroMissingFile = {
    ...missing_file/* missingFile */.B,
    check: {
        agentFile({ file, outcomes }, { repository, workspace }) {
            const prompts = (outcomes.v3?.problems ?? []).filter(({ kind }) => kind === 'missing-file');
            const resources = (0,agents_resources/* namedResources */.xv)(file.document?.root).filter(({ glob }) => repository.tree.resolve((0,common_paths/* joinPath */.uJ)(workspace.root, glob)).kind === 'missing');
            return [
                ...prompts.map((flaw) => ({ origin: flaw.origin, key: 'prompt', message: missing_file_messages.prompt({ flaw }) })),
                ...resources.map(({ node, glob }) => ({
                    origin: node,
                    key: glob,
                    message: missing_file_messages.resource({ path: glob }),
                })),
            ];
        },
    },
};

;// CONCATENATED MODULE: ./src/vendors/kiro/rules/no-tools.ts


const no_tools_messages = (0,message/* defineMessages */.Y)({
    noTools: 'With no `tools` key the agent has no tool at all: it cannot even read a file. List its tools, or write `tools: []` if that is meant.',
});
const noTools = {
    id: 'no-tools',
    level: 'warning',
    summary: 'An agent has no `tools` key, and so no tool.',
    check: {
        agentFile({ file, loads }) {
            const root = file.document?.root;
            if (!root || !loads || root.get('tools'))
                return [];
            // `unused-approval` reports a JSON agent that lists its tools in `allowedTools`.
            if (file.kind === 'jsonAgent' && root.get('allowedTools')?.children.length)
                return [];
            return [{ origin: root.get('name') ?? (0,common_origin/* fileOrigin */.DV)(file.source.path), message: no_tools_messages.noTools() }];
        },
    },
};

// EXTERNAL MODULE: ./src/rules/ignored.ts
var ignored = __webpack_require__(92349);
// EXTERNAL MODULE: ./src/vendors/kiro/settings/editor.ts
var editor = __webpack_require__(24288);
;// CONCATENATED MODULE: ./src/vendors/kiro/rules/ignored-settings.ts
// Settings that Kiro takes in silence and does not act on, for `not-loaded`.




/** Each completes "`key` …". */
const IGNORED_SETTINGS = {
    'url-beside-command': 'is ignored, since the server also has a `command`. Keep one.',
    'line-for-program': "is taken whole for a program's name, since a server starts with no shell. Put the other words in `args`.",
    'nothing-to-start': 'names no command and no address, so Kiro starts nothing for it.',
    'exact-names': 'takes exact names of tools under the v3 engine, so this pattern matches none. List each tool.',
    'names-of-ignore-files': 'takes the names of ignore files, not paths to hide, so this entry hides nothing. Put it in `.kiroignore`, and list `.kiroignore` here.',
    'global-only': "counts only in a user's own settings, so Kiro ignores it here.",
    'prompt-as-text': "is sent to the model as it stands. To load a file, write `file://` and its path from the agent's folder.",
    'in-a-skill': 'is never read in a skill, so it limits nothing. Put limits and hooks in an agent.',
};
const idle = (0,ignored/* hitsOfIgnored */.is)(IGNORED_SETTINGS);
const isGlob = ({ text }) => /[*?]/.test(text);
function inServer(server, isV3Judged) {
    const [command, url] = [server.get('command'), server.get('url')];
    const isLine = command && /^[\w.-]+ \S/.test(command.text) && !server.get('args')?.children.length;
    return [
        ...(command?.text && url?.text ? [idle(url, 'url-beside-command')] : []),
        ...(['command', 'url', 'type'].some((key) => server.get(key)?.text) ? [] : [idle(server, 'nothing-to-start')]),
        ...(isLine ? [idle(command, 'line-for-program')] : []),
        ...(0,syntax_node/* strings */.P$)(server.get('autoApprove'))
            .filter((node) => isGlob(node) && node.text !== '*')
            .map((node) => idle(node, 'exact-names')),
        ...(0,syntax_node/* strings */.P$)(isV3Judged ? server.get('disabledTools') : undefined)
            .filter(isGlob)
            .map((node) => idle(node, 'exact-names')),
    ];
}
const inEditor = (file) => (0,syntax_node/* strings */.P$)((0,editor/* editorSettings */.zb)(file).get('agentIgnoreFiles'))
    .filter((node) => isGlob(node) || /\/$|(^|\/)\.env|\.(pem|key)$/.test(node.text))
    .map((node) => idle(node, 'names-of-ignore-files'));
const GLOBAL_ONLY = ['chat.agentEngine', 'chat.enableAutoAgentUpgrade'];
function ignoredSettings(file, isV3Judged) {
    if (file.kind === 'editor')
        return inEditor(file);
    if (file.kind === 'languageServers')
        return (file.loaded?.get('languages')?.members ?? [])
            .filter((node) => !node.get('command')?.text)
            .map((node) => idle(node, 'nothing-to-start'));
    if (file.kind === 'cliSettings')
        return GLOBAL_ONLY.flatMap((key) => file.loaded?.get(key) ?? []).map((node) => idle(node, 'global-only'));
    const prompt = file.kind === 'jsonAgent' ? file.document?.root?.get('prompt') : undefined;
    const namesFile = prompt && /^(file:(?!\/\/)\S+|[\w.~/-]+\.(md|txt))$/.test(prompt.text);
    return [
        ...(namesFile ? [idle(prompt, 'prompt-as-text')] : []),
        ...serverNodes(file).flatMap((server) => inServer(server, isV3Judged)),
    ];
}
/** Another agent's keys in a skill's front matter. */
function ignoredInSkill(file) {
    const frontMatter = file.path.endsWith('/SKILL.md') ? /^\uFEFF?---\r?\n.*?\n---/s.exec(file.text)?.[0] : undefined;
    return [...(frontMatter ?? '').matchAll(/^(allowed-tools|hooks)(?=:)/gm)].map(({ 0: key, index }) => ({
        origin: file.origin(index, index + key.length),
        key,
        message: ignored/* messages */.DZ.ignoredSetting({ key, why: IGNORED_SETTINGS['in-a-skill'] }),
    }));
}

// EXTERNAL MODULE: ./src/vendors/kiro/files/formats.ts
var formats = __webpack_require__(18091);
;// CONCATENATED MODULE: ./src/vendors/kiro/rules/misplaced-files.ts
// Files that Kiro does not read from where they stand, for `not-loaded`.


const MISPLACEMENTS = {
    'permissions-yml': 'Kiro never reads a `permissions.yml`. Put the rules in an agent, under `permissions`.',
    'settings-json': 'Kiro does not read this file. Settings of the CLI go in `.kiro/settings/cli.json`.',
    'outside-settings': 'Kiro reads this file only from `.kiro/settings/`. Move it there.',
    'agent-extension': 'Kiro loads agents only from `.json` and `.md` files.',
    'hook-in-subfolder': 'Kiro loads no hook from a subfolder. Move it to `.kiro/hooks/`.',
    'settings-extension': 'Kiro reads its settings only from a `.json` file of this name.',
    'ignore-name': 'This file hides nothing of the project from Kiro. Put its lines in `.kiroignore`, at the root.',
    'workflow-in-subfolder': 'Kiro loads no workflow from a subfolder. Move it to `.kiro/workflows/`.',
    'hook-under-v2': 'The v2 engine reads no hook file, and the policy file names only that engine. So this never runs, or runs with no review. Put the hook in each agent, or add `v3` to `engines`.',
    'hook-extension': 'Kiro loads hooks only from `.json` files, so this one never runs.',
    'legacy-agent': 'Kiro reads `.amazonq/cli-agents` only while there is no `.kiro/agents`. Move this agent there.',
    'legacy-hook': 'Neither the CLI nor the current IDE runs a `.kiro.hook` file by itself, so this hook never fires. `agent-fence migrate --hooks` rewrites it.',
    'linked-hook': 'Kiro skips a hook file that is a link. Put the file itself here.',
    'permissions-file': 'Kiro does not load this file from a repository, so it applies only to those who install it. To make it apply to everyone, put the rules in an agent.',
    'late-front-matter': 'The front matter does not start on the first line, so Kiro does not load this agent. Remove what stands before `---`.',
};
const BY_NAME = [
    [/^\.kiro\/(.+\/)?permissions\.yml$/, 'permissions-yml'],
    [/^\.kiro\/settings\.json$/, 'settings-json'],
    [/^\.kiro\/(mcp|sandbox|lsp|cli)\.json$/, 'outside-settings'],
    [/^\.kiro\/settings\/(mcp|sandbox|lsp|cli)\.(ya?ml|jsonc)$/, 'settings-extension'],
    [/^\.kiro\/(settings\/)?(kiro)?ignore$/, 'ignore-name'],
    [/^\.kiro\/agents\/[^/]+\.(ya?ml|jsonc|JSON|MD)$/, 'agent-extension'],
    [/^\.kiro\/hooks\/.+\/[^/]+\.kiro\.hook$/, 'hook-in-subfolder'],
    [/^\.kiro\/workflows\/.+\/[^/]+\.workflow\.\w+$/, 'workflow-in-subfolder'],
];
const misplaced = (0,ignored/* hitsOfMisplaced */.AZ)(MISPLACEMENTS);
const HOOK_KEY = /^[\s{-]*"?(trigger|when|hooks)"?\s*:|"(trigger|when)"\s*:/m;
function placementOf({ name, path, skipped }, { tree }) {
    if (skipped === 'link')
        return 'linked-hook';
    if (skipped === 'engine')
        return /^\.kiro\/hooks\//.test(name) ? 'hook-under-v2' : undefined;
    if (formats/* MAY_BE_HOOK */.kD.test(name) && HOOK_KEY.test(tree.loadedText(path)))
        return name.split('/').length > 3 ? 'hook-in-subfolder' : 'hook-extension';
    return BY_NAME.find(([place]) => place.test(name))?.[1];
}
function placementOfRead({ kind, name, loaded }, { files }) {
    if (kind === 'permissions')
        return 'permissions-file';
    if (kind === 'ignore')
        return /^\.kiro\/(settings\/)?\.kiroignore$/.test(name) ? 'ignore-name' : undefined;
    if (name.startsWith('.amazonq/'))
        return files.some((file) => file.name.startsWith('.kiro/agents/')) ? 'legacy-agent' : undefined;
    const runsByItself = loaded?.get('enabled')?.value !== false && loaded?.get('when')?.get('type')?.text !== 'userTriggered';
    return kind === 'legacyHook' && loaded && runsByItself ? 'legacy-hook' : undefined;
}
function misplacedFile(file, workspace) {
    const how = placementOfRead(file, workspace);
    return how ? [misplaced(file.source.path, how)] : [];
}
const misplacedStrays = (workspace) => workspace.strays.flatMap((stray) => {
    const how = placementOf(stray, workspace);
    return how ? [misplaced(stray.path, how)] : [];
});

;// CONCATENATED MODULE: ./src/vendors/kiro/rules/not-loaded.ts









const not_loaded_messages = (0,message/* defineMessages */.Y)({
    v2Field: ({ key, isMarkdown }) => `${(0,quote/* code */.aY)(key)} is a V2 field, and ${isMarkdown ? 'Kiro ignores it in a Markdown agent' : 'V3 ignores it beside `permissions`'}. Write \`permissions.rules\` instead.`,
    droppedSpelling: ({ key, used }) => `${(0,quote/* code */.aY)(key)} and ${(0,quote/* code */.aY)(used)} are one tool, and Kiro drops this block whole, denies included. Merge them.`,
});
const idleField = (node, message) => ({
    origin: node,
    key: node.name,
    idle: node.spelling,
    message,
});
function ignoredLists({ file, upgraded }, root, isV2Judged) {
    const isMarkdown = file.kind === 'markdownAgent';
    if (!isMarkdown && (upgraded || isV2Judged))
        return [];
    return ['allowedTools', 'toolsSettings']
        .flatMap((key) => root.get(key) ?? [])
        .filter((node) => node.children.length > 0 || node.text !== '')
        .map((node) => idleField(node, not_loaded_messages.v2Field({ key: node.name, isMarkdown })));
}
function droppedSpellings(settings) {
    const tools = settings?.members.map(({ name }) => (0,v2_tools/* capabilityOfSettings */.DW)(name)) ?? [];
    const isSetTwice = (0,collections/* unique */.Am)(tools).length < tools.length;
    if (!isSetTwice)
        return [];
    return Object.values(v2_tools/* V2_TOOLS */.Xn).flatMap(({ settingsKeys }) => {
        const [used, ...dropped] = settingsKeys.flatMap((key) => settings?.get(key) ?? []);
        return dropped
            .filter((node) => node.spelling !== used?.spelling)
            .map((node) => idleField(node, not_loaded_messages.droppedSpelling({ key: node.name, used: used?.name ?? '' })));
    });
}
const kiroNotLoaded = {
    ...vendor_checked/* notLoaded */.v2,
    check: {
        file: (file, scope) => [...misplacedFile(file, scope.workspace), ...ignoredSettings(file, isJudged(scope, 'v3'))],
        agentFile(agent, scope) {
            const { document, source } = agent.file;
            if (document?.root)
                return [
                    ...ignoredLists(agent, document.root, isJudged(scope, 'v2')),
                    ...droppedSpellings(document.root.get('toolsSettings')),
                ];
            return (0,ignored/* hasLateFrontMatter */.NP)(agent.file) ? [misplaced(source.path, 'late-front-matter')] : [];
        },
        workspace: ({ workspace }) => misplacedStrays(workspace),
        repository: ({ repository }) => repository.prose.flatMap(ignoredInSkill),
    },
};

// EXTERNAL MODULE: ./src/rules/grants.ts + 1 modules
var grants = __webpack_require__(35030);
;// CONCATENATED MODULE: ./src/vendors/kiro/rules/open-sandbox.ts



const open_sandbox_messages = (0,message/* defineMessages */.Y)({
    disabled: 'The sandbox is off, so commands run with all the rights of the user. Write `true`.',
    networkOpen: '`DEFAULT_ALLOWED` lets sandboxed commands reach any host, and deny rules cannot be relied on. Write `COMMON_DEPENDENCIES` or `DEFAULT_BLOCKED`.',
    anyHost: (grant) => (0,grants/* letsTheAgent */.$k)(grant, `reach any host from the sandbox, such as ${(0,quote/* code */.aY)(grant.example.resource)}`, 'List the hosts that it needs.'),
});
const openSandbox = {
    id: 'open-sandbox',
    level: 'warning',
    aboutGrants: true,
    summary: 'The sandbox is off, or lets commands reach any host.',
    check: {
        file({ kind, loaded }) {
            const [enabled, network] = kind === 'sandbox' ? [loaded?.get('enabled'), loaded?.get('networkAccess')] : [];
            if (enabled?.value === false)
                return [{ origin: enabled, key: 'off', message: open_sandbox_messages.disabled() }];
            if (network?.text !== 'DEFAULT_ALLOWED')
                return [];
            const example = { capability: 'sandbox_network', resource: 'untrusted.test' };
            return [{ origin: network, key: 'network', example, message: open_sandbox_messages.networkOpen() }];
        },
        holder: (holder, scope) => (0,grants/* grantsOf */.Rr)(holder, scope, 'reachAnyHost').map((grant) => (0,grants/* hitOf */.bO)(grant, open_sandbox_messages.anyHost(grant))),
    },
};

// EXTERNAL MODULE: ./src/patterns/stray-regex.ts
var stray_regex = __webpack_require__(3520);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/dialects.ts
var dialects = __webpack_require__(36772);
// EXTERNAL MODULE: ./src/rules/pattern-dialect.ts
var pattern_dialect = __webpack_require__(21834);
// EXTERNAL MODULE: ./src/rules/fixes.ts
var fixes = __webpack_require__(13332);
;// CONCATENATED MODULE: ./src/vendors/kiro/rules/pattern-dialect.ts












const SEVERAL_COMMANDS = 'spans several commands, but Kiro judges each command of a line alone';
/** Each completes "`pattern` …". */
const MISREADINGS = {
    'several-commands': SEVERAL_COMMANDS,
    'several-commands-or': `${SEVERAL_COMMANDS}, and \`|\` in a regex means "or"`,
    'star-repeats': 'is read as a regex, where `*` repeats the character before it',
    ungrouped: 'is anchored without a group, so it means "starts with the first, or ends with the last"',
    'bare-host': 'is a host name, but it is tried on the whole URL',
    'url-for-host': 'never matches, since V3 compares only the host name',
    'not-server-tool': 'never matches, since a rule names `server/tool`',
    'regex-in-rule': 'looks like a regex, but in a V3 rule only `*` is special',
    'shell-operator': 'holds a shell operator, but Kiro judges each command alone and without its redirects',
    'plain-braces': 'has braces, which outside paths are plain text',
    'negated-path': 'starts with `!`, but Kiro has no negated paths',
    'regex-in-list': 'looks like a regex, but this list takes globs',
    'stray-space': 'has a no-break space, or a space at one end, which Kiro matches as it stands',
    'no-resource': 'never matches, since this capability is all or nothing',
    'claude-code': "is written as in Claude Code, but Kiro matches the command's own text",
    backslash: 'has a backslash, but folders are separated by `/`',
};
const pattern_dialect_messages = (0,message/* defineMessages */.Y)({
    misread: ({ pattern, how, rewritten }) => `${(0,quote/* code */.aY)(pattern)} ${MISREADINGS[how]}.${rewritten === undefined ? '' : ` Write ${(0,quote/* code */.aY)(rewritten)}.`}`,
});
/** The regex with its escapes, classes and groups blanked out. */
function skeletonOf(regex) {
    let skeleton = regex.replace(/\\.|\[[^\]]*\]/gs, '\0');
    while (/\([^()]*\)/.test(skeleton))
        skeleton = skeleton.replace(/\([^()]*\)/g, '\0');
    return skeleton;
}
function inRegex({ node: { text }, capability }) {
    const skeleton = skeletonOf(text);
    if (/^\*.|[\w /:=-]\*/s.test(skeleton) && !/\.\*|\0| \*\S/.test(skeleton.replace(/ \*(?= |$)/g, ''))) {
        const rewritten = text
            .replace(/[.+?()]/g, '\\$&')
            .replace(/ \*$/, '\0')
            .replace(/\*+/g, '.*')
            .replace('\0', '( .*)?');
        return { how: 'star-repeats', rewritten };
    }
    if (capability === 'shell' && / \\?\| |&&/.test(text.replace(/\([^()]*\)/g, ''))) {
        return { how: skeleton.includes('|') ? 'several-commands-or' : 'several-commands' };
    }
    if (/(?<!\$|\.\*)\||\|(?!\^|\.\*)/.test(skeleton)) {
        return { how: 'ungrouped', rewritten: `(${text.replace(/^\^|(?<!\\)\$$/g, '')})` };
    }
    if (capability === 'web_fetch' && /^\^?[\w\\.-]+\$?$/.test(text)) {
        return { how: 'bare-host', rewritten: `https?://${text.replace(/^\^|\$$/g, '')}(/.*)?` };
    }
    return undefined;
}
function looksLikeRegex(capability, text) {
    if (capability === 'shell')
        return (0,stray_regex/* looksLikeCommandRegex */.KM)(text);
    const isHost = capability === 'web_fetch' || capability === 'sandbox_network';
    return (0,stray_regex/* looksLikeNameRegex */._T)(text) || (!isHost && text.includes('.*'));
}
function inWildcard({ node: { text }, capability }) {
    if (capability === 'web_fetch' && text.includes('/')) {
        const host = text.replace(/^.*:\/\//, '').replace(/\(?[/:].*/s, '');
        return { how: 'url-for-host', rewritten: (0,stray_regex/* looksLikeNameRegex */._T)(host) ? (0,stray_regex/* wildcardMeantBy */.Rb)(host) : host };
    }
    if ((capability === 'web_search' || capability === 'diagnostics') && text !== '*')
        return { how: 'no-resource' };
    if (capability === 'shell' && /^Bash\(|\w:\*$/.test(text) && !/\brun /.test(text))
        return { how: 'claude-code', rewritten: text.replace(/^Bash\((.*)\)$/s, '$1').replace(/:\*$/, ' *') };
    if (capability === 'mcp' && text !== '*' && (text.startsWith('@') || !/[/*]/.test(text))) {
        return { how: 'not-server-tool', rewritten: text.replace(/^@/, '') + (text.includes('/') ? '' : '/*') };
    }
    if (looksLikeRegex(capability, text))
        return { how: 'regex-in-rule', rewritten: (0,stray_regex/* wildcardMeantBy */.Rb)(text) };
    if (capability === 'shell' && / \| |&&|[ *]>/.test(text))
        return { how: 'shell-operator' };
    return /\{[^}]*,[^}]*\}/.test(text) ? { how: 'plain-braces' } : undefined;
}
function inPath({ node: { text } }) {
    if (text.startsWith('!'))
        return { how: 'negated-path' };
    return /[\w:~]\\[\w*.]/.test(text) ? { how: 'backslash', rewritten: text.replaceAll('\\', '/') } : undefined;
}
function misreadingOf(entry) {
    if (entry.error)
        return undefined;
    const { text } = entry.node;
    const retyped = text.replaceAll('\u00a0', ' ').replace(/^ +(?![*+?{])| +$/g, '');
    if (retyped !== text && !/[\\*]\s+$/.test(text))
        return { how: 'stray-space', rewritten: retyped };
    if ((0,model_capabilities/* isPath */.uf)(entry.capability))
        return inPath(entry);
    if (entry.engine === 'v3')
        return inWildcard(entry);
    if (entry.dialect === dialects/* v2AwsCall */.eL && (0,stray_regex/* looksLikeNameRegex */._T)(text))
        return { how: 'regex-in-list', rewritten: (0,stray_regex/* wildcardMeantBy */.Rb)(text) };
    return entry.dialect === dialects/* v2Regex */.YF ? inRegex(entry) : undefined;
}
const withFix = (node, hit) => {
    const { rewritten } = hit.message.data;
    return { ...hit, fix: rewritten === undefined ? undefined : (0,fixes/* rewriting */.k)(node, rewritten) };
};
const regexAt = (node, glob = node.text) => (0,pattern_dialect/* regexesAmong */.Aj)([{ origin: node, glob, entry: node.text }], 'glob').map((hit) => withFix(node, hit));
const hitAt = (node, mistake) => withFix(node, { origin: node, key: node.text, message: pattern_dialect_messages.misread({ pattern: node.text, ...mistake }) });
/** At most one hit. */
function mistakesIn(entry) {
    const { node, capability, error } = entry;
    if (!error && (0,model_capabilities/* isPath */.uf)(capability) && !node.text.startsWith('!') && (0,stray_regex/* looksLikePathRegex */.AU)(node.text))
        return regexAt(node);
    const mistake = misreadingOf(entry);
    return mistake ? [hitAt(node, mistake)] : [];
}
/** The globs that are in no list of one capability. */
function inOtherGlobs(file) {
    const root = file.document?.root;
    const ofAnyKind = ruleNodes(file)
        .filter((rule) => (0,lists/* capabilitiesOfRule */.um)(rule).length > 2)
        .flatMap((rule) => [...(0,syntax_node/* strings */.P$)(rule.get('match')), ...(0,syntax_node/* strings */.P$)(rule.get('exclude'))]);
    const watched = file.kind === 'legacyHook' ? (0,syntax_node/* strings */.P$)(root?.get('when')?.get('patterns')) : [];
    return [
        ...[...ofAnyKind, ...watched].flatMap((node) => regexAt(node)),
        ...((0,agent_file/* isAgentFile */.s)(file) ? (0,agents_resources/* resourceEntries */.V3)(root) : []).flatMap(({ node }) => regexAt(node, node.text.replace(/^\w+:\/\//, ''))),
    ];
}
/** `unknown-tool` reports the names that are of no server. */
const inServerTools = (file) => ((0,agent_file/* isAgentFile */.s)(file) ? ['tools', 'allowedTools', 'excludedTools'] : [])
    .flatMap((key) => (0,syntax_node/* strings */.P$)(file.document?.root?.get(key)))
    .filter(({ text }) => text.startsWith('@') && looksLikeRegex('mcp', text))
    .map((node) => hitAt(node, { how: 'regex-in-list', rewritten: (0,stray_regex/* wildcardMeantBy */.Rb)(node.text) }));
const kiroPatternDialect = {
    ...pattern_dialect/* patternDialect */.TH,
    check: {
        file: (file, { store }) => [
            ...patternEntries(store, file).flatMap(mistakesIn),
            ...inOtherGlobs(file),
            ...inServerTools(file),
        ],
    },
};

// EXTERNAL MODULE: ./src/vendors/kiro/tools.ts
var kiro_tools = __webpack_require__(56956);
// EXTERNAL MODULE: ./src/rules/unknown-tool.ts
var unknown_tool = __webpack_require__(96556);
;// CONCATENATED MODULE: ./src/vendors/kiro/rules/unknown-tool.ts












const NAMES = (0,collections/* unique */.Am)(Object.values(v2_tools/* V2_TOOLS */.Xn).map(({ name }) => name));
const ADVICE = [
    [/^git(hub)?\b/i, 'Git runs through `shell`; allow single commands there.'],
    [/^mcp/i, 'Write `@server` or `@server/tool`.'],
    [/^(bash|shell\.)/i, 'Write `shell`.'],
    [/^(edit|multiedit|fsReplace)$/i, 'Write `write`.'],
    [/^(listDirectory|fileSearch)/, 'Write `read` or `glob`.'],
    [/^filesystem/, 'Write `read` or `write`.'],
    [/^(agent|task)$/i, 'Write `subagent`.'],
    [/^web(_browse)?$/, 'Write `web_fetch` or `web_search`.'],
];
/** A server may be the user's own, so only a selector that can name none is reported. */
const isServerSelector = (name) => /^@(?!builtin\/|mcp[:/])[^:]*$/.test(name);
const BOOKKEEPING = new Set([...v2_tools/* OTHER_V2_TOOLS */.w0, ...tools/* OTHER_V3_SELECTORS */.MP]);
const isBookkeeping = (name) => BOOKKEEPING.has(name.replace('@builtin/', ''));
const IS_KNOWN = {
    tools: (0,store.perStoreAndKey)((store, name) => (0,tools/* selectsDelegate */.nV)(name) ||
        tools/* V3_TOOLS */.gK.some((tool) => (0,tools/* offers */.O5)(store, name, tool)) ||
        model_capabilities/* ALL_CAPABILITIES */.JH.some((item) => (0,v2_tools/* offeredBy */.HB)(store, item)(name) !== language/* NOTHING */.K$)),
    allowedTools: (0,store.perStoreAndKey)((store, name) => model_capabilities/* ALL_CAPABILITIES */.JH.some((item) => (0,v2_tools/* trustedBy */.hM)(store, item)(name) !== language/* NOTHING */.K$)),
    excludedTools: (0,store.perStoreAndKey)((store, name) => (0,tools/* selectsDelegate */.nV)(name) || tools/* V3_TOOLS */.gK.some((tool) => (0,tools/* selects */.ko)(store, name, tool))),
};
/** Whether an entry of one of these lists can select no tool. */
const namesNoTool = (store, list, name) => !isBookkeeping(name) && !isServerSelector(name) && (/^@(?!builtin)/.test(name) || !IS_KNOWN[list](store, name));
/** The selector for a server, or for a tool of one, that is written some other way. */
function selectorMeantBy(name, servers) {
    const [, server, tool] = /^(?:@?mcp[:/]|mcp__)([\w.-]+?)(?:(?:__|[:/])([\w*-]+))?$/.exec(name) ?? /^@([\w.-]+):([\w*-]+)$/.exec(name) ?? [];
    if (server !== undefined)
        return `@${server}${tool === undefined ? '' : `/${tool}`}`;
    for (const node of servers) {
        if (name === node.name || name.startsWith(`${node.name}/`))
            return `@${name}`;
        if (['autoApprove', 'disabledTools'].some((key) => (0,syntax_node/* texts */.Te)(node.get(key)).includes(name)))
            return `@${node.name}/${name}`;
        const prefix = [`mcp_${node.name}_`, `${node.name}___`, `${node.name}_`, `${node.name}.`].find((start) => name.startsWith(start));
        if (prefix !== undefined)
            return `@${node.name}/${name.slice(prefix.length)}`;
    }
    return undefined;
}
function adviceOn(list, name, servers) {
    const selector = selectorMeantBy(name, servers);
    if (selector !== undefined)
        return { meant: selector };
    const ofClaude = CLAUDE_CODE_TOOLS.get(name.replace(/\(.*/s, ''));
    if (ofClaude !== undefined)
        return { advice: "That is Claude Code's name.", meant: ofClaude };
    if (list === 'excludedTools')
        return { advice: "Use V3's names, such as `read`, `write` and `shell`." };
    const advice = ADVICE.find(([pattern]) => pattern.test(name))?.[1];
    if (advice !== undefined)
        return { advice };
    const meant = (0,suggest/* nearest */.p)(name, NAMES);
    return meant === undefined && servers.length > 0
        ? { advice: 'If it is a tool of an MCP server, write `@server/tool`.' }
        : { meant };
}
const kiroUnknownTool = {
    ...vendor_checked/* unknownTool */.fk,
    check: {
        agentFile: ({ file }, { store, workspace }) => ['tools', 'allowedTools', 'excludedTools'].flatMap((list) => (0,collections/* uniqueBy */.pD)(list === 'allowedTools' && file.kind !== 'jsonAgent' ? [] : (0,tools/* selectorsIn */.qZ)(file.document?.root?.get(list)), ({ text }) => text)
            .filter(({ text }) => namesNoTool(store, list, text))
            .map(({ text: name, node }) => {
            const { advice, meant } = adviceOn(list, name, [...serverNodes(file), ...sharedServerNodes(workspace)]);
            return (0,unknown_tool/* hitOfUnknownTool */.z)(node, { name, list, advice, meant });
        })),
    },
};

;// CONCATENATED MODULE: ./src/vendors/kiro/rules/trust-list.ts









const trust_list_messages = (0,message/* defineMessages */.Y)({
    empty: 'An empty `--trust-tools=` reads as "trust nothing", but some releases were reported to trust tools with it. Leave the flag out: a run then refuses whatever would ask.',
    noSuchTool: ({ name, advice, meant }) => `The run trusts ${(0,quote/* code */.aY)(name)}, which is no tool of Kiro's, so this approves nothing and calls that would ask are refused.${(0,quote/* suggestion */.h)(advice, meant)}`,
    awsUnderV3: ({ name }) => `The run trusts ${(0,quote/* code */.aY)(name)}, but V3 has no such tool: it runs \`aws\` through the shell. Allow the \`aws\` commands that it needs in the agent's \`permissions\`.`,
});
const EMPTY_FLAG = / --trust-tools(=(""|'')?| (""|''))(?=\s|$)/;
function adviceInRun(name, { ways }, workspace) {
    if (/^[\w@/-]+( +[\w@/-]+)+$/.test(name))
        return { advice: 'Separate the names with commas.' };
    if (/^(shell|execute_bash)[(:]/.test(name))
        return { advice: "The list takes whole tools. Allow single commands in the agent's file." };
    const own = workspace.agentFiles.filter(({ agents }) => ways.some(({ agent }) => agents.includes(agent)));
    const servers = [...own.flatMap(({ file }) => serverNodes(file)), ...sharedServerNodes(workspace)];
    const specific = adviceOn('allowedTools', name, servers);
    if (specific.meant !== undefined || adviceOn('allowedTools', name, []).advice !== undefined)
        return specific;
    const server = (0,collections/* only */.j6)((0,collections/* unique */.Am)(servers.map((node) => node.name))) ?? 'server';
    return { advice: `If it is a tool of an MCP server, write ${(0,quote/* code */.aY)(`@${server}/${name}`)}.` };
}
function checkRun(run, { store, workspace }) {
    const { trustedTools, ways } = run;
    if (trustedTools.length === 0 && !run.hasEmptyTrustList)
        return [];
    const origin = partOfCommand(workspace.tree, run.origin, /--trust-tools/)?.origin ?? run.origin;
    const keyOf = (name) => `${(0,model_run/* keyOfPlace */.gH)(run)} ${name}`;
    if (trustedTools.length === 0) {
        const edit = partOfCommand(workspace.tree, run.origin, EMPTY_FLAG)?.replacedBy('');
        const fix = edit && { title: 'Remove the flag', edit };
        return [{ origin, key: keyOf(''), level: 'notice', fix, message: trust_list_messages.empty() }];
    }
    const isUnderV3 = ways.every(({ agent }) => agent.engine.name === 'v3');
    return (0,collections/* unique */.Am)(trustedTools).flatMap((name) => {
        if (isUnderV3 && v2_tools/* V2_TOOLS */.Xn.aws?.spellings.includes(name))
            return [{ origin, key: keyOf(name), message: trust_list_messages.awsUnderV3({ name }) }];
        if ((0,kiro_tools/* toolCalled */.QS)(name) || !namesNoTool(store, 'tools', name) || !namesNoTool(store, 'allowedTools', name))
            return [];
        return [{ origin, key: keyOf(name), message: trust_list_messages.noSuchTool({ name, ...adviceInRun(name, run, workspace) }) }];
    });
}
const trustList = {
    id: 'trust-list',
    level: 'warning',
    summary: "A run's list of trusted tools does not mean what it seems to.",
    check: { workspace: (scope) => scope.workspace.runs.flatMap((run) => checkRun(run, scope)) },
};

// EXTERNAL MODULE: ./src/shell/programs.ts
var programs = __webpack_require__(17549);
;// CONCATENATED MODULE: ./src/vendors/kiro/rules/unexpanded-variable.ts







const UNEXPANDED = {
    bare: (name) => `Kiro expands ${(0,quote/* code */.aY)(name)} only if it is written ${(0,quote/* code */.aY)(`\${${name}}`)}, so the server gets the text as it stands.`,
    default: (name) => `Kiro has no default for a variable, so the server gets the text as it stands. Write ${(0,quote/* code */.aY)(`\${${name}}`)}.`,
    editor: (name) => `${(0,quote/* code */.aY)(name)} is a variable of VS Code's, which Kiro does not expand. Write a path from the workspace, or \`\${NAME}\` for a variable of the environment.`,
    prefixed: (name) => `Only the v2 engine knows the prefix \`env:\`. Write ${(0,quote/* code */.aY)(`\${${name}}`)}, which both expand.`,
    home: () => 'A server starts with no shell, so `~` stays as it is. Write `${HOME}`.',
    template: (name) => `Kiro does not fill in ${(0,quote/* code */.aY)(`{{${name}}}`)}. Read the event, which the command gets as JSON on its standard input.`,
};
const unexpanded_variable_messages = (0,message/* defineMessages */.Y)({
    unexpanded: ({ how, name }) => UNEXPANDED[how](name),
});
/** Each form of reference that a server's fields keep as it is. The name is the part that is safe to show. */
const PLAIN_TEXT = [
    [/(?<![^\s=:/])\$([A-Z][A-Z\d]*(?:_[A-Z\d]+)*)(?![^\s/:])/, 'bare'],
    [/(?<![^\s=])%([A-Z][A-Z_]{2,})%/, 'bare'],
    [/\$\{(\w+):?[-=?]/, 'default'],
    [/\$\{(workspaceFolder|workspaceRoot|userHome|input)\b/, 'editor'],
    [/\$\{env:(\w+)\}/, 'prefixed'],
];
function unexpanded_variable_inServer(server, isV3Judged) {
    const words = [server.get('command')?.text ?? '', ...(0,syntax_node/* texts */.Te)(server.get('args'))];
    // A shell expands its own arguments, and `mcp-remote` its headers.
    const keys = [
        'env',
        'headers',
        'url',
        'cwd',
        ...((0,programs/* inlineShellCode */.Do)(words.slice((0,programs/* programIn */.Wm)(words).index)) ? [] : ['command', 'args']),
    ];
    return keys
        .flatMap((key) => server.get(key)?.descendants() ?? [])
        .flatMap((node) => {
        const [form, how] = PLAIN_TEXT.find(([reference]) => reference.test(node.text)) ?? [];
        const isHome = ['command', 'cwd'].includes(node.name) && node.text.startsWith('~/');
        const name = isHome ? 'HOME' : form?.exec(node.text)?.[1];
        if (name === undefined || (how === 'prefixed' && !isV3Judged))
            return [];
        return [
            {
                origin: node,
                key: `${server.name} ${name}`,
                message: unexpanded_variable_messages.unexpanded({ how: isHome ? 'home' : (how ?? 'bare'), name }),
            },
        ];
    });
}
const unexpandedVariable = {
    id: 'unexpanded-variable',
    level: 'warning',
    summary: 'Kiro takes a variable in a server or a hook as plain text.',
    check: {
        file: (file, scope) => serverNodes(file).flatMap((server) => unexpanded_variable_inServer(server, isJudged(scope, 'v3'))),
        launch(hook) {
            const name = (0,launch/* isHook */.IA)(hook) && hook.isSure ? /(?<!\$)\{\{ ?(file\w*) ?\}\}/.exec(hook.target)?.[1] : undefined;
            return name === undefined
                ? []
                : [{ origin: hook.origin, key: hook.target, message: unexpanded_variable_messages.unexpanded({ how: 'template', name }) }];
        },
    },
};

// EXTERNAL MODULE: ./src/rules/unknown-key.ts
var unknown_key = __webpack_require__(34443);
;// CONCATENATED MODULE: ./src/vendors/kiro/rules/unknown-key.ts






const unknown_key_messages = (0,message/* defineMessages */.Y)({
    systemPrompt: "`systemPrompt` works only in V2's interactive client: V3 ignores it, and the classic client refuses the file. Write `prompt`.",
});
/** Keys from a widely copied tutorial, from other vendors' agents, and from guesswork. */
const unknown_key_ADVICE = [
    [['deniedTools', 'disallowedTools'], 'Leave the tool out of `tools`, or under V3 list it in `excludedTools`.'],
    [
        ['canDelegate', 'delegationRules'],
        'Offer `subagent` in `tools`, and list agents in `toolsSettings.subagent.availableAgents` or in a V3 `subagent` rule.',
    ],
    [['conditionalPermissions'], 'Kiro has no conditions. Write one agent for each situation.'],
    [['trustAll'], 'Tools that run without asking go in `allowedTools`.'],
    [['allowedCommands', 'deniedCommands'], 'It belongs in `toolsSettings.shell`.'],
    [['allowedPaths', 'deniedPaths'], 'It belongs in `toolsSettings.write` or `toolsSettings.read`.'],
    [['trustedAgents', 'availableAgents'], 'It belongs in `toolsSettings.subagent`.'],
    [
        ['alwaysAllow'],
        'List commands in `allowedCommands`, services in `allowedServices`, or MCP tools in `autoApprove`.',
    ],
    [['requireConfirmationFor'], 'Kiro asks about whatever no allow covers, so list what may run instead.'],
    [['promptFile'], 'Write `"prompt": "file://path"`.'],
    [['git'], 'Kiro has no `git` tool. Put Git commands in the settings of `shell`.'],
    [['timeout'], 'A hook takes `timeout` beside `action`, or in a V2 agent `timeout_ms`.'],
];
const SYNONYM_OF_DENIED = /^(exclude|blocked|disallowed|forbidden|deny)(?=Commands$|Paths$|Services$)/;
const OTHER_RESTRICTIONS = /^(availableAgents|mcpSandboxing|conditionalPermissions)$/i;
const HOOK_FILES = ['hooks', 'legacyHook', 'pluginHooks'];
/** How people name a tool in a list that they made up. */
const TOOL_GUESSES = [
    ['shell', /shell|bash|execute/i],
    ['fs_write', /write|edit/i],
    ['fs_read', /read/i],
    ['aws', /aws/i],
    ['web_fetch', /fetch/i],
];
function namesToolThatAgentHas(list, agentFile) {
    const agent = agentFile?.outcomes.v3?.agent ?? agentFile?.outcomes.v2?.agent;
    if (!agent)
        return false;
    return TOOL_GUESSES.some(([capability, names]) => names.test(list.spelling) && (0,model_clauses/* possible */.ux)(agent.access(capability)) !== language/* NOTHING */.K$);
}
function losesRestriction(node, meant, agent) {
    if ((0,unknown_key/* isEmpty */.Im)(node))
        return false;
    if (/^(denied|disallowed)Tools$/.test(node.name))
        return namesToolThatAgentHas(node, agent);
    const effect = node.parent?.get('capability') ? node.parent.get('effect')?.text : undefined;
    if (effect === undefined)
        return (0,unknown_key/* soundsRestrictive */.Ry)(node, meant, OTHER_RESTRICTIONS);
    // An allow rule whose `match` or `exclude` is misspelt allows more than was meant.
    const isAllow = effect === 'allow' || effect === 'evaluate';
    return isAllow && Array.isArray(node.value) && ((meant ?? node.name) === 'exclude' || !node.parent?.get('match'));
}
function checkKey({ kind }, key, agent) {
    const { node, known } = key;
    const advice = unknown_key_ADVICE.find(([keys]) => keys.includes(node.name))?.[1];
    const near = advice === undefined ? (0,suggest/* nearest */.p)(node.name.replace(SYNONYM_OF_DENIED, 'denied'), known) : undefined;
    // Only one of Kiro's clients reads `systemPrompt`.
    const meant = near === 'systemPrompt' ? 'prompt' : near;
    const isLost = !HOOK_FILES.includes(kind) && losesRestriction(node, meant, agent);
    return (0,unknown_key/* hitOfKey */.EK)(key, { advice, meant, losesRestriction: isLost }, kind === 'jsonAgent' ? 'warning' : 'notice');
}
const kiroUnknownKey = {
    ...unknown_key/* unknownKey */.a,
    check: {
        file: (file) => (0,unknown_key/* ignoredKeysIn */.eT)(file).map((key) => checkKey(file, key)),
        agentFile(agent) {
            const keys = Object.values(agent.outcomes).flatMap(({ problems }) => problems.filter(unknown_key/* isIgnoredKey */.UX));
            const hits = keys.map((key) => checkKey(agent.file, key, agent));
            const alias = agent.file.document?.root?.get('systemPrompt');
            if (alias)
                hits.push({ origin: alias, key: alias.name, message: unknown_key_messages.systemPrompt(), fix: (0,fixes/* renaming */.e)(alias, 'prompt') });
            return hits;
        },
    },
};

;// CONCATENATED MODULE: ./src/vendors/kiro/rules/unloaded-server.ts







const unloaded_server_messages = (0,message/* defineMessages */.Y)({
    notIncluded: ({ name }) => `The server ${(0,quote/* code */.aY)(name)} is in \`mcp.json\`, which V2 reads only for an agent with \`includeMcpJson\`, so this entry offers nothing there. Add \`"includeMcpJson": true\`, or declare the server in this file.`,
    undeclared: ({ name }) => `This agent declares no server ${(0,quote/* code */.aY)(name)}, and without \`includeMcpJson\` V2 reads no \`mcp.json\`, not even the user's. Declare it in \`mcpServers\`, or add \`"includeMcpJson": true\`.`,
    misspelt: ({ name, meant }) => `No server of this agent or of \`mcp.json\` is named ${(0,quote/* code */.aY)(name)}, so this entry offers nothing. Did you mean ${(0,quote/* code */.aY)(`@${meant}`)}?`,
});
const unloadedServer = {
    id: 'unloaded-server',
    level: 'warning',
    summary: '`tools` names an MCP server that the agent does not load.',
    check: {
        agentFile(agentFile, scope) {
            const { store, workspace } = scope;
            const root = agentFile.file.document?.root;
            const agent = intendedAgent(agentFile, scope);
            if (!root || !agent)
                return [];
            const entries = (0,tools/* selectorsIn */.qZ)(root.get('tools')).flatMap(({ text, node }) => {
                const name = /^@([\w.-]+)(\/|$)/.exec(text)?.[1];
                const isServer = name !== undefined && !tools/* OTHER_V3_SELECTORS */.MP.includes(`@${name}`);
                return isServer && (0,tools/* offering */.pN)(store, 'mcp')(text) !== language/* NOTHING */.K$ ? { name, node } : [];
            });
            if (entries.length === 0)
                return [];
            const own = root.get('mcpServers')?.members.map(({ name }) => name) ?? [];
            const shared = workspace.servers.map(({ name }) => name);
            const unused = [...own, ...shared].filter((name) => !entries.some((entry) => entry.name === name));
            return (0,collections/* uniqueBy */.pD)(entries, ({ name }) => name).flatMap(({ name, node }) => {
                if (own.includes(name))
                    return [];
                const place = { origin: node, key: name };
                if (shared.includes(name))
                    return agent.seesSharedServers ? [] : [{ ...place, message: unloaded_server_messages.notIncluded({ name }) }];
                const meant = (0,suggest/* nearest */.p)(name, unused);
                if (meant !== undefined)
                    return [{ ...place, message: unloaded_server_messages.misspelt({ name, meant }) }];
                // The server may be the user's own.
                return agent.seesSharedServers ? [] : [{ ...place, message: unloaded_server_messages.undeclared({ name }) }];
            });
        },
    },
};

// EXTERNAL MODULE: ./src/rules/alike.ts
var alike = __webpack_require__(94823);
// EXTERNAL MODULE: ./src/rules/delegate-allows.ts
var delegate_allows = __webpack_require__(11987);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/v2/access.ts
var access = __webpack_require__(43044);
;// CONCATENATED MODULE: ./src/vendors/kiro/rules/unused-approval.ts











const unused_approval_messages = (0,message/* defineMessages */.Y)({
    unoffered: ({ source }) => `${(0,quote/* capitalized */.l2)((0,terms/* labelOfSource */.f3)(source))} approves a tool that \`tools\` does not offer, so it does nothing until someone adds the tool. Offer the tool, or remove this.`,
    noToolsKey: 'With no `tools` key the agent has no tool at all: `allowedTools` only skips prompts. List its tools in `tools`, and keep in `allowedTools` only those that may run without asking.',
});
/** What the agent has no tool for. */
const lackedBy = ([gate]) => (gate?.decision === 'absent' ? gate.language : language/* NOTHING */.K$);
function approvalsOf(agent, capability, { store: { solver } }) {
    const clauses = agent.access(capability);
    const lacking = lackedBy(clauses);
    return clauses.flatMap((item) => {
        const origin = item.decision === 'allow' ? (0,model_clauses/* originOf */.yv)(item) : undefined;
        if (!origin)
            return [];
        const isUsed = lacking === language/* NOTHING */.K$ || !solver.isEmpty((0,language/* allOf */.bn)([item.match, (0,language/* not */.AU)(lacking)])) || solver.isEmpty(item.match);
        return [{ origin, capability, isUsed }];
    });
}
function unusedIn(agent, scope) {
    const hasUnused = (capability) => (0,alike/* onceForAlike */.R)(unusedIn, scope.workspace, agent, capability, () => lackedBy(agent.access(capability)) !== language/* NOTHING */.K$ &&
        approvalsOf(agent, capability, scope).some(({ isUsed }) => !isUsed));
    if (!agent.mayAllow().some(hasUnused))
        return [];
    const approvals = agent.mayAllow().flatMap((capability) => approvalsOf(agent, capability, scope));
    // One line may approve several capabilities, and is of use if any of them is offered.
    const lines = [...(0,collections/* groupBy */.$z)(approvals, ({ origin }) => (0,common_origin/* lineAndColumn */.q1)(origin)).values()];
    const unused = lines.filter((line) => !line.some(({ isUsed }) => isUsed)).map(([first]) => first);
    const hits = unused.map(({ origin: source, capability }) => ({
        origin: source,
        key: capability === 'mcp' ? (0,common_origin/* placeless */.vx)(source) : capability,
        idle: (0,common_origin/* placeless */.vx)(source),
        message: unused_approval_messages.unoffered({ source }),
    }));
    return (0,collections/* uniqueBy */.pD)(hits, ({ key }) => key);
}
const kiroUnusedApproval = {
    ...vendor_checked/* unusedApproval */.Q5,
    check: {
        workspace: delegate_allows/* allowsRefusedInRuns */.w,
        agentFile({ file, outcomes, upgraded }, scope) {
            const root = file.document?.root;
            const approved = root?.get('allowedTools');
            if (file.kind === 'jsonAgent' && root && approved?.children.length && (0,access/* meansToOfferAllowedTools */.r7)(root)) {
                return [{ origin: approved, key: 'tools', idle: approved.spelling, message: unused_approval_messages.noToolsKey() }];
            }
            const agent = upgraded ? outcomes.v2?.agent : outcomes.v3?.agent;
            const hits = agent ? unusedIn(agent, scope) : [];
            if (!agent || upgraded || hits.length === 0)
                return hits;
            // Under V3 an allow also serves the agent's delegates.
            return scope.store.solver.isEmpty((0,model_clauses/* possible */.ux)(agent.access('subagent'))) ? hits : [];
        },
    },
};

// EXTERNAL MODULE: ./src/syntax/edit.ts
var edit = __webpack_require__(13715);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/v2/rules.ts
var rules = __webpack_require__(19839);
;// CONCATENATED MODULE: ./src/vendors/kiro/rules/void-allowlist.ts
















const void_allowlist_messages = (0,message/* defineMessages */.Y)({
    voidList: ({ list, trust, resource }) => `${(0,quote/* code */.aY)(list)} has no effect: ${(0,terms/* labelOfSource */.f3)(trust)} already approves everything, such as ${(0,quote/* code */.aY)(resource)}. Take the tool out of \`allowedTools\`.`,
});
/** Once the trust is gone, the list is all that the agent has. So its broken entries are mended too, or nothing is. */
function withoutTrust(store, file, trust, capability) {
    const entries = patternEntries(store, file).filter((entry) => entry.engine === 'v2' && entry.capability === capability && entry.effect === 'allow');
    const repairs = [];
    for (const entry of entries) {
        const [mistake] = mistakesIn(entry);
        if (mistake?.fix)
            repairs.push(mistake.fix.edit);
        else if (mistake ?? entry.error)
            return undefined;
    }
    if (entries.length === 0 || !v2_tools/* V2_TOOLS */.Xn[capability]?.spellings.includes(trust.text))
        return undefined;
    const mending = repairs.length > 0 ? `, and mend ${(0,quote/* counted */.hS)(repairs.length, 'entry', 'entries')} of the list` : '';
    return {
        title: `Remove ${(0,quote/* code */.aY)(trust.text)} from \`allowedTools\`${mending}`,
        edit: (0,edit/* joinEdits */.w0)(file.source.text, [(0,edit/* remove */.TF)(trust), ...repairs]),
    };
}
function checkList({ file, outcomes }, root, { capability, key: listKey }, { store, workspace }) {
    const settings = (0,v2_tools/* settingsOf */.f5)(root, capability);
    const refusal = capability === 'shell' ? settings?.get('denyByDefault') : undefined;
    const limit = [settings?.get(listKey), refusal].find((node) => node?.value === true || (0,syntax_node/* strings */.P$)(node).length > 0);
    const entry = limit && (0,syntax_node/* strings */.P$)(root.get('allowedTools')).find(({ text }) => (0,v2_tools/* trustedBy */.hM)(store, capability)(text) !== language/* NOTHING */.K$);
    const agent = outcomes.v2?.agent ?? outcomes.v3?.agent;
    if (!limit || !entry || !agent)
        return [];
    const listed = (0,language/* anyOf */.EB)((0,rules/* v2Rules */.Eb)(store, root, capability).allows.map(({ language }) => language));
    const beyond = (0,language/* without */.FF)((0,model_clauses/* unprompted */.Vs)(agent.access(capability)), listed);
    const isDelegation = capability === 'subagent';
    const examples = new model_examples/* Examples */.E(store, capability, isDelegation ? workspace : undefined);
    const otherAgent = isDelegation ? examples.worst((0,language/* without */.FF)(beyond, store.exactly(agent.id))) : undefined;
    const resource = otherAgent ?? examples.worst(beyond);
    const example = (0,resource_kinds/* shownAction */.w1)(capability, resource ?? '');
    const message = void_allowlist_messages.voidList({ list: limit.name, trust: (0,syntax_node/* written */.Mp)(entry), resource: example.resource });
    const hit = { origin: limit, mendedAt: entry, key: capability, message };
    const isOffered = agent.access(capability).some((item) => item.decision === 'allow' && (0,model_clauses/* originOf */.yv)(item));
    if (resource === undefined)
        return isOffered ? [{ ...hit, latent: true }] : [];
    return [{ ...hit, example, idle: limit.spelling, fix: withoutTrust(store, file, entry, capability) }];
}
const kiroVoidAllowlist = {
    ...vendor_checked/* voidAllowlist */.iC,
    check: {
        agentFile(agent, scope) {
            const root = agent.file.document?.root;
            const applies = agent.upgraded || (isJudged(scope, 'v2') && agent.outcomes.v2?.agent);
            if (!root?.get('allowedTools') || !applies)
                return [];
            return lists/* V2_LISTS */.Xc.filter(({ effect }) => effect === 'allow').flatMap((list) => checkList(agent, root, list, scope));
        },
    },
};

// EXTERNAL MODULE: ./src/rules/weak-deny.ts
var weak_deny = __webpack_require__(41994);
;// CONCATENATED MODULE: ./src/vendors/kiro/rules/weak-deny.ts


const SYNTAX = {
    v2: { withoutAnchors: (regex) => regex.replace(/^\^|\$$/g, ''), withAnyArguments: (command) => `${command}( .*)?` },
    v3: { withoutAnchors: (pattern) => pattern, withAnyArguments: (command) => `${command} *` },
};
function checkFile(store, file, accessUnder) {
    return patternEntries(store, file).flatMap((entry) => {
        const access = entry.effect === 'deny' ? accessUnder(entry.engine) : undefined;
        return access ? (0,weak_deny/* checkDeny */.D)(entry, SYNTAX[entry.engine], access) : [];
    });
}
const kiroWeakDeny = {
    ...weak_deny/* weakDeny */.Z,
    check: {
        agentFile: ({ file, outcomes }, { store }) => checkFile(store, file, (engine) => outcomes[engine]?.agent?.access),
        file: (file, { store, workspace }) => file.kind === 'permissions'
            ? checkFile(store, file, () => workspace.ruleSets.find(({ path }) => path === file.name)?.access)
            : [],
    },
};

;// CONCATENATED MODULE: ./src/vendors/kiro/rules/all.ts

























/**
 * The rules about Kiro's own files and syntax. Those named `kiro…` refine a general rule. Findings on one line are
 * reported in this order, which is why the general `duplicateAgent` is listed too.
 */
const KIRO_LINTS = [
    kiroInvalidConfig,
    kiroUnknownKey,
    kiroUnknownTool,
    kiroDuplicateKey,
    duplicate_agent/* duplicateAgent */.l,
    kiroMissingFile,
    missingAgent,
    kiroNotLoaded,
    noTools,
    idleServer,
    unloadedServer,
    trustList,
    unexpandedVariable,
    kiroVoidAllowlist,
    kiroUnusedApproval,
    kiroInvalidPattern,
    kiroPatternDialect,
    kiroWeakDeny,
    emptyMatch,
    kiroDeadGuard,
    kiroDeadHook,
    droppedRule,
    engineMismatch,
    openSandbox,
    kiroLiteralSecret,
    kiroHiddenUnicode,
    (0,trust_all_in_ci/* trustAllInCiWith */.F)('Start an agent that allows only what the job needs, with `--agent`.'),
].map((rule) => ({ ...rule, vendor: 'kiro' }));


/***/ })

};
;