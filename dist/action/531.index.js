"use strict";
exports.id = 531;
exports.ids = [531,780];
exports.modules = {

/***/ 9276:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FF: () => (/* binding */ runsAfterFailure),
/* harmony export */   T9: () => (/* binding */ asksWho),
/* harmony export */   zB: () => (/* binding */ parseCondition)
/* harmony export */ });
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1573);
/* harmony import */ var _expression_parser_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6742);
// Reads an `if` into a tree.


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
    const parts = (0,_expression_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(expression);
    const references = (0,_expression_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .referencesIn */ .ii)(expression);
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
function conditionOf(expression, sourceOf) {
    if (expression.kind === 'operation' && ['&&', '||'].includes(expression.name)) {
        const items = expression.operands.map((operand) => conditionOf(operand, sourceOf));
        return { kind: expression.name === '&&' ? 'all' : 'any', items };
    }
    if (expression.kind === 'literal' && !expression.isString && ['true', 'false'].includes(expression.text))
        return { kind: 'constant', value: expression.text === 'true' };
    const event = eventNamedBy(expression);
    if (event !== undefined)
        return { kind: 'event', name: event };
    const sources = (0,_expression_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .referencesIn */ .ii)(expression).flatMap((path) => sourceOf(path) ?? []);
    return { kind: 'expression', expression, sources, asksWho: asksWho(expression) };
}
/** One that does not parse keeps nobody out, and holds only as long as nothing that it could read changes. */
function parseCondition(source, sourceOf = () => undefined) {
    const [first] = (0,_expression_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .placeholdersIn */ .Qf)(source);
    // Text around `${{ }}`, even a line break, makes the whole a string, which is always true.
    if (first && first.text !== source)
        return { kind: 'constant', value: true };
    const expression = first ? first.expression : (0,_expression_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .parseExpression */ .YK)(source);
    if (!expression)
        return { kind: 'unparsed', identity: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(source, sourceOf()), asksWho: false };
    return conditionOf(expression, sourceOf);
}
const STATUS_FUNCTIONS = ['always', 'cancelled', 'failure'];
/** Whether an `if` may let a job run although one that it waits for failed or was skipped. */
function runsAfterFailure(source) {
    if (source.trim() === '')
        return false;
    const placeholders = (0,_expression_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .placeholdersIn */ .Qf)(source);
    const expressions = placeholders.length > 0 ? placeholders.map((it) => it.expression) : [(0,_expression_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .parseExpression */ .YK)(source)];
    const asksStatus = (part) => part.kind === 'operation' && STATUS_FUNCTIONS.includes(part.name);
    return expressions.some((expression) => !expression || (0,_expression_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .partsOf */ .CI)(expression).some(asksStatus));
}


/***/ }),

/***/ 6742:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Qf: () => (/* binding */ placeholdersIn),
/* harmony export */   YK: () => (/* binding */ parseExpression),
/* harmony export */   ii: () => (/* binding */ referencesIn),
/* harmony export */   je: () => (/* binding */ PLACEHOLDERS)
/* harmony export */ });
/* harmony import */ var _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2049);
/* harmony import */ var _actions_expressions_lexer__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2083);
/* harmony import */ var _actions_expressions_parser__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7085);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7509);
// GitHub's expression language, read by GitHub's own parser into plain data.




function literalOf({ literal, token }) {
    if (token.type === _actions_expressions_lexer__WEBPACK_IMPORTED_MODULE_1__/* .TokenType */ .ks.STRING)
        return { kind: 'literal', text: token.lexeme.slice(1, -1).replaceAll("''", "'"), isString: true };
    // The name after a dot is a string too.
    return { kind: 'literal', text: literal.coerceString(), isString: token.type === _actions_expressions_lexer__WEBPACK_IMPORTED_MODULE_1__/* .TokenType */ .ks.IDENTIFIER };
}
function convert(node, depth) {
    (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .enforce */ .FE)('nesting', depth);
    const inner = (child) => convert(child, depth + 1);
    const operation = ({ lexeme }, operands) => ({
        kind: 'operation',
        name: lexeme.toLowerCase(),
        operands: operands.map(inner),
    });
    if (node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Literal */ .uS)
        return literalOf(node);
    if (node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Grouping */ .aU)
        return inner(node.group);
    if (node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Unary */ ._c)
        return operation(node.operator, [node.expr]);
    if (node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Binary */ .yI)
        return operation(node.operator, [node.left, node.right]);
    if (node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Logical */ .oD)
        return operation(node.operator, node.args);
    if (node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .FunctionCall */ .R6)
        return operation(node.functionName, node.args);
    if (node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .ContextAccess */ .QC)
        return { kind: 'reference', path: [node.name.lexeme.toLowerCase()] };
    if (node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .Star */ .FE)
        return { kind: 'literal', text: '*', isString: true };
    if (!(node instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__/* .IndexAccess */ .p_))
        throw new TypeError('This kind of expression is not known.');
    const [target, key] = [inner(node.expr), inner(node.index)];
    return target.kind === 'reference' && key.kind === 'literal'
        ? { kind: 'reference', path: [...target.path, key.text.toLowerCase()] }
        : { kind: 'operation', name: '[]', operands: [target, key] };
}
/** Undefined if it does not parse. Any name may be a context or a function, since GitHub adds new ones. */
function parseExpression(source) {
    try {
        const { tokens } = new _actions_expressions_lexer__WEBPACK_IMPORTED_MODULE_1__/* .Lexer */ .JG(source).lex();
        const names = tokens.filter(({ type }) => type === _actions_expressions_lexer__WEBPACK_IMPORTED_MODULE_1__/* .TokenType */ .ks.IDENTIFIER).map(({ lexeme }) => lexeme);
        const functions = names.map((name) => ({ name, minArgs: 0, maxArgs: Infinity }));
        const root = new _actions_expressions_parser__WEBPACK_IMPORTED_MODULE_2__/* .Parser */ .i(tokens, names, functions).parse();
        return root && convert(root, 0);
    }
    catch {
        return undefined;
    }
}
/** Each `${{ }}` of a text, with its content and its end. It ends at the first `}}` outside quotes, or is left open. */
const PLACEHOLDERS = /\$\{\{((?:'[^']*(?:'|$)|[^'])*?)(\}\}|$)/g;
const placeholdersIn = (text) => [...text.matchAll(PLACEHOLDERS)].map(([whole, content = '', end]) => ({
    text: whole,
    expression: end ? parseExpression(content) : undefined,
}));
/** An expression and all that is inside it. */
const partsOf = (expression) => expression.kind === 'operation' ? [expression, ...expression.operands.flatMap(partsOf)] : [expression];
const referencesIn = (expression) => partsOf(expression).flatMap((part) => (part.kind === 'reference' ? [part.path] : []));


/***/ }),

/***/ 1891:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ firesWhenever),
/* harmony export */   X: () => (/* binding */ triggersOf)
/* harmony export */ });
/* harmony import */ var _workflow_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1331);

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

/***/ 1331:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mi: () => (/* binding */ localPathOf),
/* harmony export */   PB: () => (/* binding */ actionFilesIn),
/* harmony export */   Y: () => (/* binding */ withNeeds),
/* harmony export */   cY: () => (/* binding */ parseCiFile),
/* harmony export */   h9: () => (/* binding */ oneOrMore)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4832);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1922);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7509);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9353);
/* harmony import */ var _patterns_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(365);
/* harmony import */ var _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7573);
/* harmony import */ var _syntax_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4780);







const parsedAt = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_2__/* .perStoreAndKey */ .R6)((store, path) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)((text) => (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .withinLimits */ .oA)(() => {
    const { root, error } = (0,_syntax_yaml_js__WEBPACK_IMPORTED_MODULE_3__.parseYaml)(new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_5__/* .SourceFile */ .s(path, text), store.codeSteps);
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
const localPathOf = (uses) => /^(\.|\$)\//.test(uses) ? (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .normalPath */ .FE)(uses.slice(2)) : undefined;
const actionFilesIn = (folder) => ['action.yml', 'action.yaml'].map((name) => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .joinPath */ .uJ)(folder, name));


/***/ }),

/***/ 2531:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  startsInWorkflow: () => (/* binding */ startsInWorkflow)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(1573);
// EXTERNAL MODULE: ./src/common/origin.ts
var origin = __webpack_require__(3615);
// EXTERNAL MODULE: ./src/shell/unknowns.ts
var unknowns = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/reach/prefilter/closure.ts + 2 modules
var prefilter_closure = __webpack_require__(8476);
// EXTERNAL MODULE: ./src/reach/prefilter/words.ts
var words = __webpack_require__(4674);
// EXTERNAL MODULE: ./src/reach/start-finder.ts
var start_finder = __webpack_require__(8100);
// EXTERNAL MODULE: ./src/reach/starter.ts
var starter = __webpack_require__(5044);
;// CONCATENATED MODULE: ./src/ci/checks.ts
// Steps and jobs that look at who started a workflow, and so act as an `if` does.


const CHECKING_ACTION = /permission|membership|authori[sz]|collaborator|is-(org|team)/i;
const CHECKING_LINE = /^\s*(if|elif|case|test|\[\[?)[\s(].{0,200}?[$.]\{{0,2}\s*[\w.]{0,60}((?<![a-z])actor|association|permission)/i;
/** The key `permissions` sets the job's token, and checks nobody. */
const CHECKING_WORD = /permission(?!s")|author_association|collaborator|membership/i;
function checkOf(text, origin, content) {
    // A check that only looks for bots lets outsiders through.
    const asksWho = !/bot/i.test(text);
    return { condition: { kind: 'checking-step', identity: (0,digest/* digest */.b)(content), asksWho }, text, origin };
}
const checksInStep = (0,collections/* memoizeWeakly */.qe)((step) => {
    const [uses, inputs] = [step.get('uses'), step.get('with')];
    const action = uses?.text.replace(/@.*/s, '') ?? '';
    if (uses && CHECKING_ACTION.test(action)) {
        const content = (0,digest/* canonical */.$)([action, inputs?.value, step.get('if')?.value, step.get('continue-on-error')?.value]);
        return [checkOf(`uses: ${action}`, uses, content)];
    }
    const code = step.get('run') ?? inputs?.get('script');
    const lines = code?.text.split('\n').filter((line) => CHECKING_LINE.test(line)) ?? [];
    return lines.map((line) => checkOf(line.trim(), code ?? step, line.replace(/[\s"'{}]/g, '')));
});
/** Whether a job seems to check who started it. If it fails, the jobs that wait for it do not run. */
const checksWho = (0,collections/* memoizeWeakly */.qe)((job) => CHECKING_WORD.test(job.spelling));

// EXTERNAL MODULE: ./src/ci/conditions.ts
var conditions = __webpack_require__(9276);
// EXTERNAL MODULE: ./src/ci/expression-parser.ts
var expression_parser = __webpack_require__(6742);
// EXTERNAL MODULE: ./src/ci/openness.ts
var openness = __webpack_require__(4577);
;// CONCATENATED MODULE: ./src/ci/credentials.ts


function secretAt([context, name]) {
    if (context === 'secrets')
        return name?.toUpperCase() ?? openness/* EVERY_SECRET */.Rg;
    return context === 'github' && name === 'token' ? 'GITHUB_TOKEN' : undefined;
}
function secretsIn(origin) {
    if (origin.key === 'secrets' && origin.text === 'inherit')
        return [{ kind: 'secret', name: openness/* EVERY_SECRET */.Rg, origin }];
    return (0,expression_parser/* placeholdersIn */.Qf)(origin.text).flatMap(({ text, expression }) => {
        // What does not parse may name any secret, so it counts as a credential of its own.
        if (!expression)
            return [{ kind: 'input', name: text, origin }];
        const names = (0,expression_parser/* referencesIn */.ii)(expression).flatMap((path) => secretAt(path) ?? []);
        return names.map((name) => ({ kind: 'secret', name, origin }));
    });
}
const ROLE_INPUTS = ['role-to-assume', 'service_account', 'client-id'];
/** Inputs by which a step takes on a role in a cloud, or checks out what an outsider wrote, with its agents. */
function riskyInputsOf(step) {
    const inputs = step.get('with');
    if (/^actions\/checkout@/i.test(step.get('uses')?.text ?? '')) {
        const ref = inputs?.get('ref');
        const isHead = ref && /head[._]|\bpull\//.test(ref.text);
        return isHead ? [{ kind: 'input', name: "ref: the pull request's head", origin: ref }] : [];
    }
    const roles = inputs?.members.filter(({ name }) => ROLE_INPUTS.includes(name)) ?? [];
    return roles.map((origin) => ({ kind: 'input', name: `${origin.name}: ${origin.text}`, origin }));
}
const environmentName = (environment) => (environment.get('name') ?? environment).text;
function credentialsOf(job) {
    const workflowEnv = job.parent?.parent?.get('env');
    const secrets = [...(workflowEnv?.descendants() ?? []), ...job.descendants()].flatMap(secretsIn);
    const credentials = [...secrets, ...(job.get('steps')?.items.flatMap(riskyInputsOf) ?? [])];
    const runner = job.get('runs-on');
    if (runner && (runner.get('group') || /self-hosted/i.test(runner.spelling)))
        credentials.push({ kind: 'runner', name: runner.spelling, origin: runner });
    // An environment brings its own values for the secrets that the job names.
    const environment = job.get('environment');
    if (environment && secrets.length > 0)
        credentials.push({ kind: 'input', name: `environment: ${environmentName(environment)}`, origin: environment });
    return credentials;
}

// EXTERNAL MODULE: ./src/ci/triggers.ts
var triggers = __webpack_require__(1891);
// EXTERNAL MODULE: ./src/ci/workflow.ts
var ci_workflow = __webpack_require__(1331);
;// CONCATENATED MODULE: ./src/ci/exposure.ts
// Works out the exposure of a job and of its steps from a workflow.








const withoutRelease = (key, value) => key === 'uses' && typeof value === 'string' ? value.replace(/@.*/s, '') : value;
/** Changes when a node does, except for the release of an action that it uses. */
const versionOf = (0,collections/* memoizeWeakly */.qe)((node) => (0,digest/* digest */.b)((0,digest/* canonical */.$)(JSON.parse(JSON.stringify(node.value, withoutRelease)))));
/** The step, job or variable that gives a value to the `if` of `owner`, which is a job or a step. */
function sourceOf(owner, path) {
    const isStep = typeof owner.key === 'number';
    const job = isStep ? (owner.parent?.parent ?? owner) : owner;
    const workflow = job.parent?.parent;
    if (!path)
        return workflow ?? job;
    const [context, id] = path;
    const isNamed = ({ name }) => name.toLowerCase() === id;
    switch (context) {
        case 'steps':
            return job.get('steps')?.items.find((step) => id !== undefined && step.get('id')?.text.toLowerCase() === id);
        case 'needs':
            return job.parent?.members.find(isNamed);
        case 'env':
            return [owner, job, workflow].flatMap((scope) => scope?.get('env')?.members ?? []).find(isNamed);
        default:
            return undefined;
    }
}
/** A condition on another step's or job's output is only as good as that step or job, so it changes with them. */
const conditionIn = (0,collections/* memoizeWeakly */.qe)((owner) => {
    const origin = owner.get('if');
    if (!origin)
        return [];
    const condition = (0,conditions/* parseCondition */.zB)(origin.spelling, (path) => {
        const source = sourceOf(owner, path);
        return source && versionOf(source);
    });
    return [{ condition, text: origin.spelling.trim(), origin }];
});
/** An environment may hold a job until someone approves it, and an expression may choose one by who asks. */
function environmentOf(job) {
    const origin = job.get('environment');
    if (!origin)
        return [];
    const name = environmentName(origin);
    const dependsOnWho = (0,expression_parser/* placeholdersIn */.Qf)(name).some(({ expression }) => expression && (0,conditions/* asksWho */.T9)(expression));
    const text = `environment: ${name}`;
    return [{ condition: { kind: 'environment', identity: name, asksWho: dependsOnWho }, text, origin }];
}
const stopsAfterFailure = (0,collections/* memoizeWeakly */.qe)((job) => !(0,conditions/* runsAfterFailure */.FF)(job.get('if')?.spelling ?? ''));
/** `caller` is the exposure of the job that calls this one's workflow. */
function exposureOf(job, caller) {
    const workflow = job.parent?.parent ?? job;
    const [, ...awaited] = (0,ci_workflow/* withNeeds */.Y)(job, stopsAfterFailure);
    const written = [job, ...awaited].flatMap((owner) => [...conditionIn(owner), ...environmentOf(owner)]);
    const awaitedChecks = awaited.filter(checksWho).map(({ name }) => ({
        condition: { kind: 'awaited-job', identity: name, asksWho: true },
        text: `needs: ${name}`,
        origin: job.get('needs') ?? job,
    }));
    return {
        triggers: caller?.triggers ?? (0,triggers/* triggersOf */.X)(workflow),
        conditions: [...(caller?.conditions ?? []), ...written, ...awaitedChecks],
        permissions: job.get('permissions') ?? workflow.get('permissions') ?? caller?.permissions,
        credentials: [...(caller?.credentials ?? []), ...credentialsOf(job)],
    };
}
const requiring = (exposure, more) => more.length > 0 ? { ...exposure, conditions: [...exposure.conditions, ...more] } : exposure;
/** What holds for a step and for all that come after it. */
const afterChecksOf = (step, exposure) => requiring(exposure, checksInStep(step));
/** What holds for a step alone. */
const withStep = (exposure, step) => requiring(exposure, conditionIn(step));

;// CONCATENATED MODULE: ./src/ci/expressions.ts




const withContext = (contexts, name, values) => new Map([...contexts, ...[...values].map(([key, value]) => [`${name}.${key}`.toLowerCase(), value])]);
/** `github.event.inputs` is another name for `inputs`. */
const nameOf = (path) => path.join('.').replace(/^github\.event\.(?=inputs\b)/, '');
/** A value that is not listed depends on what makes it: `steps.a.outputs.b` on `steps.a`, `matrix.a` on `matrix.*`. */
function nearestValue(name, contexts) {
    const [context = '', owner = ''] = name.split('.');
    return contexts.get(name) ?? contexts.get(`${context}.${owner}`) ?? contexts.get(`${context}.*`);
}
const expressions_versionOf = (0,collections/* memoizeWeakly */.qe)((contexts) => (0,digest/* digest */.b)([...contexts]));
function expressions_valueOf(source, contexts) {
    const expression = (0,expression_parser/* parseExpression */.YK)(source);
    // What does not parse may read anything.
    if (!expression)
        return (0,unknowns/* unknownValue */.Uo)(source.trim(), expressions_versionOf(contexts));
    if (expression.kind === 'literal')
        return expression.text;
    const known = expression.kind === 'reference' ? contexts.get(nameOf(expression.path)) : undefined;
    if (known !== undefined)
        return known;
    const inputs = (0,expression_parser/* referencesIn */.ii)(expression).map((path) => nearestValue(nameOf(path), contexts));
    return (0,unknowns/* unknownValue */.Uo)(expression, inputs);
}
/** Replaces each `${{ }}` by its value where that is known, and else by an unknown one. */
const substitute = (text, contexts) => text.replace(expression_parser/* PLACEHOLDERS */.je, (whole, source, end) => (end ? expressions_valueOf(source, contexts) : whole));
const valuesIn = (block, contexts) => block?.members.map(({ name, value, spelling }) => [name, value === null ? '' : substitute(spelling, contexts)]) ?? [];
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

// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(7509);
// EXTERNAL MODULE: ./src/common/paths.ts
var paths = __webpack_require__(9353);
// EXTERNAL MODULE: ./src/shell/languages.ts
var languages = __webpack_require__(4893);
// EXTERNAL MODULE: ./src/syntax/node.ts
var node = __webpack_require__(6267);
// EXTERNAL MODULE: ./src/syntax/source-file.ts
var source_file = __webpack_require__(7573);
// EXTERNAL MODULE: ./src/reach/code-search.ts + 13 modules
var code_search = __webpack_require__(5527);
// EXTERNAL MODULE: ./src/reach/sources.ts + 2 modules
var sources = __webpack_require__(2242);
// EXTERNAL MODULE: ./src/shell/variables.ts
var shell_variables = __webpack_require__(6743);
;// CONCATENATED MODULE: ./src/reach/ci/environment.ts




const [ENVIRONMENT_FILE, OUTPUT_FILE] = ['/runner/environment', '/runner/output'];
/** The variables of a CI job at one step, with what earlier steps may have written to `GITHUB_ENV`. */
class JobEnvironment {
    outer;
    #own = new Map();
    #outputs = new Map();
    /** The line that ends a value of several lines. */
    #delimiter;
    constructor(outer) {
        this.outer = outer;
    }
    get #job() {
        return this.outer ? this.outer.#job : this;
    }
    #all() {
        return new Map([...(this.outer ? this.outer.#all() : []), ...this.#own]);
    }
    set(values) {
        for (const [name, value] of values)
            this.#own.set(name, [value]);
    }
    forStep(values) {
        const environment = new JobEnvironment(this);
        environment.set(values);
        return environment;
    }
    seenBy(contexts) {
        return withContext(contexts, 'env', asOneValueEach(this.#all()));
    }
    outputs() {
        return asOneValueEach(this.#outputs);
    }
    variables(folder) {
        const variables = shell_variables/* Variables */.ut.in('', [
            ['GITHUB_WORKSPACE', unknowns/* CHECKOUT */.$b],
            ['GITHUB_ENV', ENVIRONMENT_FILE],
            ['GITHUB_OUTPUT', OUTPUT_FILE],
        ]);
        for (const [name, values] of this.#all())
            variables.setForPrograms(name, values);
        if (folder !== '')
            variables.enter([folder]);
        return variables;
    }
    /** Takes in what a call writes for later steps. It may not run, so earlier values stay possible. */
    note(call, search) {
        const targets = [...call.outputFiles, ...(call.words[0] === 'tee' ? call.words : [])];
        const ofOutputs = targets.includes(OUTPUT_FILE) ? this.#outputs : undefined;
        const table = targets.includes(ENVIRONMENT_FILE) ? this.#job.#own : ofOutputs;
        if (!table)
            return;
        const add = (name, value) => table.set(name, (0,collections/* unique */.Am)([...(table.get(name) ?? []), value]));
        const source = call.words[0] === 'tee' ? (call.feeders.at(-1) ?? call) : call;
        const printed = source.words[0] === 'echo' ? [source.words.slice(1).join(' ')] : source.inputTexts;
        for (const line of printed.length > 0 ? printed.flatMap((text) => text.trim().split('\n')) : ['']) {
            const [, name, mark, value = ''] = /^([\w-]+)(=|<<)(.*)/s.exec(line) ?? [];
            if (this.#delimiter !== undefined)
                this.#delimiter = line === this.#delimiter ? undefined : this.#delimiter;
            else if (name === undefined)
                for (const known of table.keys())
                    add(known, (0,unknowns/* unknownValue */.Uo)(source.words, search.versionOf(source)));
            else
                add(name, mark === '=' ? value : (0,unknowns/* unknownValue */.Uo)(name, (this.#delimiter = value)));
        }
    }
}
const asOneValueEach = (table) => [...table].map(([name, values]) => [name, (0,collections/* only */.j6)(values) ?? (0,unknowns/* unknownValue */.Uo)(values)]);

;// CONCATENATED MODULE: ./src/reach/ci/steps.ts














const STEPS_IN_A_STEP = 20;
/** GitHub itself nests no deeper. */
const MOST_LEVELS = 10;
const CODE_INPUT = /command|^(run|script|cmd|args|entrypoint)$|[-_](script|cmd|run)$/i;
/** Stands for the outputs of a step or a job. */
const valueMadeBy = (0,collections/* memoizeWeakly */.qe)((node) => (0,unknowns/* unknownValue */.Uo)(node.value));
/** A block of YAML starts on the line after its key. */
const textOfNode = (node, text) => ({
    text,
    originAt(offset) {
        const { path, line } = node.position;
        return node.file.text.charAt(node.start) === '|'
            ? (0,origin/* fileOrigin */.DV)(path, line + text.slice(0, offset).split('\n').length)
            : node;
    },
});
/** Follows the steps of CI jobs through local actions, called workflows and the scripts that they start. */
class StepWalk {
    files;
    visitor;
    constructor(files, visitor) {
        this.files = files;
        this.visitor = visitor;
    }
    #read(paths) {
        return paths.flatMap(this.files.at).flatMap((file) => {
            const source = this.files.source(file);
            const root = source && (0,ci_workflow/* parseCiFile */.cY)(this.files.store, source);
            if (source && root && !(root instanceof node/* Node */.bP))
                this.visitor.unreadable(source, root);
            return root instanceof node/* Node */.bP ? [root] : [];
        });
    }
    jobsIn(path) {
        return this.#read([path]).flatMap((root) => root.get('jobs')?.members ?? []);
    }
    /** A job that an event starts. */
    job(job, path) {
        const declared = ['workflow_dispatch', 'workflow_call'].flatMap((event) => job.parent?.parent?.get('on')?.get(event)?.get('inputs')?.members ?? []);
        const inputs = declared.map((input) => [
            input.name,
            (0,unknowns/* unknownValue */.Uo)(input.name, input.get('default')?.value, input.get('options')?.value),
        ]);
        this.#job(job, withContext(new Map([['github.workspace', unknowns/* CHECKOUT */.$b]]), 'inputs', inputs), undefined, path);
    }
    #job(job, given, caller, path) {
        const root = job.parent?.parent;
        const needs = (0,ci_workflow/* withNeeds */.Y)(job)
            .slice(1)
            .map((other) => [other.name, valueMadeBy(other)]);
        this.files.store.codeSteps.add(STEPS_IN_A_STEP * (1 + 2 * needs.length) + given.size);
        const contexts = withContext(withContext(given, 'needs', needs), 'matrix', [
            ['*', (0,unknowns/* unknownValue */.Uo)(job.get('strategy')?.value)],
        ]);
        const scope = {
            workflow: caller?.workflow ?? path,
            job: caller ? `${caller.job} / ${job.name}` : job.name,
            exposure: exposureOf(job, caller?.exposure),
            chain: [...(caller?.chain ?? []), path],
            contexts,
            defaults: [job, root].flatMap((owner) => owner?.get('defaults')?.get('run') ?? []),
            depth: (caller?.depth ?? 0) + 1,
        };
        const ways = combinationsOf(job).map((values) => withContext(contexts, 'matrix', values));
        for (const filled of ways.length === 0 ? [contexts] : ways) {
            this.visitor.beginJob();
            const environment = new JobEnvironment();
            for (const block of [root?.get('env'), job.get('container')?.get('env'), job.get('env')])
                environment.set(valuesIn(block, environment.seenBy(filled)));
            if (job.get('uses'))
                this.#calledWorkflow(job, { ...scope, contexts: filled });
            this.#steps(job, { ...scope, contexts: filled }, environment);
        }
    }
    #inputsFor(declared, given, scope) {
        const defaults = declared?.members.map((input) => [
            input.name,
            substitute(input.get('default')?.spelling ?? '', scope.contexts),
        ]) ?? [];
        return withContext(new Map([['github.workspace', unknowns/* CHECKOUT */.$b]]), 'inputs', [...defaults, ...given]);
    }
    #calledWorkflow(job, scope) {
        const uses = job.get('uses') ?? job;
        const [path, given] = [(0,ci_workflow/* localPathOf */.Mi)(uses.text), valuesIn(job.get('with'), scope.contexts)];
        if (path === undefined)
            return this.visitor.foreign(uses, new Map(given), scope);
        for (const root of scope.depth > MOST_LEVELS ? [] : this.#read([path])) {
            const inputs = this.#inputsFor(root.get('on')?.get('workflow_call')?.get('inputs'), given, scope);
            for (const inner of root.get('jobs')?.members ?? [])
                this.#job(inner, inputs, scope, path);
        }
    }
    #steps(owner, scope, environment) {
        let { contexts, exposure } = scope;
        for (const step of owner.get('steps')?.items ?? []) {
            const seen = environment.seenBy(contexts);
            this.files.store.codeSteps.add(STEPS_IN_A_STEP + seen.size * 2 + (step.get('run')?.text.length ?? 0) / 40);
            const own = environment.forStep(valuesIn(step.get('env'), seen));
            exposure = afterChecksOf(step, exposure);
            this.#step(step, { ...scope, exposure: withStep(exposure, step), contexts: own.seenBy(contexts) }, own);
            const id = step.get('id')?.text;
            if (id !== undefined)
                contexts = withContext(contexts, 'steps', [
                    [id, valueMadeBy(step)],
                    ...own.outputs().map(([name, value]) => [`${id}.outputs.${name}`, value]),
                ]);
        }
    }
    #search(node, scope, environment, begin) {
        const { onCall, onSource } = this.visitor.observe(scope);
        const search = new code_search/* CodeSearch */.E(this.files, {
            root: '',
            purpose: 'ci',
            onSource,
            onCall(call, isSubject, searching, chain) {
                environment.note(call, searching);
                onCall?.(call, isSubject, searching, chain);
            },
        });
        const { gaps, pieces } = search.finish(() => begin(search));
        const limit = gaps.find((gap) => gap.kind === 'limit')?.limit;
        if (limit)
            this.visitor.unreadable(new source_file/* SourceFile */.s(node.file.path, node.spelling), (0,limits/* pastLimit */.k3)(limit), [...pieces.values()]);
    }
    #code(node, shell, folder, scope, environment) {
        const text = substitute(node.text, scope.contexts);
        const syntax = (0,languages/* syntaxRunBy */.Kb)(shell.split(' ')[0]);
        const variables = environment.variables(folder);
        const values = variables
            .names()
            .filter((name) => name !== 'PWD')
            .flatMap((name) => variables.texts(name));
        if (!this.visitor.mayMatter(node.file.path, [text, ...values]))
            return;
        this.#search(node, scope, environment, (search) => {
            if (syntax === 'python' || syntax === 'javascript')
                (0,sources/* followSource */.d)(search, new source_file/* SourceFile */.s(node.file.path, text), syntax, undefined, search.start, variables);
            else
                search.runShell(textOfNode(node, syntax === 'other' ? text.replace(/`\r?\n/g, '\\\n') : text), variables, search.start, []);
        });
    }
    #step(step, scope, environment) {
        const setting = (name) => substitute([step, ...scope.defaults].map((owner) => owner.get(name)?.text).find(Boolean) ?? '', scope.contexts);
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
        this.visitor.foreign(uses, new Map(given), scope);
        // Actions that retry, or run in a container, take their command as an input.
        for (const input of step.get('with')?.members.filter(({ name }) => CODE_INPUT.test(name)) ?? [])
            this.#code(input, uses.text.includes('github-script') ? 'node' : '', '', scope, environment);
    }
    #localAction(folder, given, scope, environment) {
        for (const root of scope.depth > MOST_LEVELS ? [] : this.#read((0,ci_workflow/* actionFilesIn */.PB)(folder))) {
            const runs = root.get('runs') ?? root;
            const contexts = withContext(this.#inputsFor(root.get('inputs'), given, scope), 'github', [
                ['action_path', (0,unknowns/* inCheckout */.YU)(folder)],
            ]);
            const inner = environment.forStep([['GITHUB_ACTION_PATH', (0,unknowns/* inCheckout */.YU)(folder)]]);
            this.#steps(runs, { ...scope, contexts, chain: [...scope.chain, root.file.path], defaults: [], depth: scope.depth + 1 }, inner);
            const programs = ['main', 'pre', 'post', 'entrypoint', 'image'].flatMap((key) => runs.get(key)?.text ?? []);
            const args = (0,node/* texts */.Te)(runs.get('args')).map((word) => substitute(word, contexts));
            this.#search(root, scope, inner, (search) => {
                for (const file of [...programs, ...(runs.get('image') ? ['entrypoint.sh'] : [])].flatMap((name) => this.files.at((0,paths/* normalPath */.FE)((0,paths/* joinPath */.uJ)(folder, name)))))
                    search.take(file, search.start, { args, variables: inner.variables('') });
            });
        }
    }
}

;// CONCATENATED MODULE: ./src/reach/ci/starts.ts









const HANDS_ON = /github_(env|output)/;
/** Its keys and values as lines, which keeps what a YAML alias stands for. */
const linesOf = (nodes) => nodes.flatMap((node) => node?.descendants() ?? []).map(({ field, text }) => `${field}: ${text}`);
function startsInWorkflow(files, starters, path) {
    const starts = [];
    let finder = new start_finder/* StartFinder */.F(starters);
    const add = (start, { workflow, job, exposure, chain }) => starts.push({
        ...start,
        chain: (0,collections/* unique */.Am)([...chain, ...start.chain]),
        place: { kind: 'job', workflow, job },
        exposure,
    });
    const leadsTo = (patterns, file, lines) => {
        const closure = files.closureOf(file, lines.join('\n').replace(unknowns/* UNKNOWN_VALUES */.qS, '${x}'));
        return patterns.some((pattern) => (0,prefilter_closure/* mayMention */._o)(closure, pattern));
    };
    const mentions = starters.map(({ mention }) => mention);
    const ofInterest = [...mentions, ...starters.map(({ setUpMention }) => setUpMention), HANDS_ON];
    const visitor = {
        mayMatter: (file, lines) => leadsTo(ofInterest, file, lines),
        observe: (place) => finder.observe((start) => add(start, place)),
        foreign(uses, inputs, place) {
            for (const starter of starters) {
                const start = starter.inAction(uses.text, inputs);
                if (!start)
                    continue;
                const granted = start.grants.map((name) => ({ kind: 'input', name, origin: uses }));
                const exposure = { ...place.exposure, credentials: [...place.exposure.credentials, ...granted] };
                const doubt = start.isKnown
                    ? { kind: 'run-flags' }
                    : { kind: 'run-unknown-action', name: uses.text.replace(/@.*/s, '') };
                add(finder.startOf(starter, { options: start.options, origin: uses, chain: [], doubt }), {
                    ...place,
                    exposure,
                });
            }
        },
        unreadable(source, reason, pieces = []) {
            const texts = [{ path: source.path, chain: [], text: () => source.text }, ...pieces];
            for (const { vendor, mention } of starters) {
                const naming = texts.findLast(({ text }) => mention.test((0,words/* plainText */.wh)(text())));
                if (!naming)
                    continue;
                starts.push({
                    vendor,
                    options: {
                        ...(0,starter/* noOptions */.S)(),
                        unresolved: [
                            (0,digest/* digest */.b)(source.text, pieces.map(({ version }) => version)),
                        ],
                    },
                    origin: (0,origin/* fileOrigin */.DV)(source.path),
                    chain: [...naming.chain, naming.path],
                    folders: [unknowns/* CHECKOUT */.$b],
                    doubt: { kind: 'run-unreadable', reason },
                    place: { kind: 'job', workflow: path, job: '' },
                });
            }
        },
        beginJob() {
            finder = new start_finder/* StartFinder */.F(starters);
        },
    };
    const walk = new StepWalk(files, visitor);
    for (const job of walk.jobsIn(path)) {
        const workflow = job.parent?.parent;
        const lines = linesOf([job, workflow?.get('env'), workflow?.get('defaults')]);
        if (leadsTo(mentions, path, lines))
            walk.job(job, path);
    }
    return starts;
}


/***/ }),

/***/ 5044:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ noOptions)
/* harmony export */ });
const noOptions = () => ({
    agent: undefined,
    engine: undefined,
    trustsAllBy: undefined,
    trustedTools: [],
    trustedCommands: [],
    sandboxedBy: undefined,
    unresolved: [],
});


/***/ }),

/***/ 4780:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NOTATION: () => (/* binding */ NOTATION),
/* harmony export */   parseYaml: () => (/* binding */ parseYaml),
/* harmony export */   yamlText: () => (/* binding */ yamlText)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8815);
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1922);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7509);
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6267);
/* harmony import */ var _source_file_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(7573);





const LAYOUT = { lineWidth: 0, flowCollectionPadding: false, aliasDuplicateObjects: false };
const NOTATION = {
    // Inside a list, a text is quoted wherever a bracket or a comma would end it.
    onOneLine: (value) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)([value], {
        ...LAYOUT,
        collectionStyle: 'flow',
        doubleQuotedAsJSON: true,
        defaultStringType: /\\n/.test(JSON.stringify(value)) ? 'QUOTE_DOUBLE' : 'PLAIN',
        defaultKeyType: 'PLAIN',
    })
        .trim()
        .slice(1, -1),
    /** A list of plain values, and a rule, each go on one line. */
    onLines(value, indent) {
        const tree = new yaml__WEBPACK_IMPORTED_MODULE_0__/* .Document */ .yo(value, LAYOUT);
        (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .visit */ .YR)(tree, {
            Seq: (_, list, path) => void (list.flow = path.length > 1 && !list.items.some(yaml__WEBPACK_IMPORTED_MODULE_0__/* .isMap */ .jh)),
            Map: (_, map, path) => void (map.flow = path.length > 1 && map.has('capability')),
        });
        return tree
            .toString({ ...LAYOUT, indent: indent.length })
            .trimEnd()
            .split('\n');
    },
};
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
        notation: NOTATION,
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
        document.error = flaw((0,_source_file_js__WEBPACK_IMPORTED_MODULE_4__/* .invisibleCause */ .J)(text) ?? { kind: 'yaml-error', code: failure.code }, ...failure.pos);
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
const yamlText = (value) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .stringify */ .As)(value, { lineWidth: 0 });


/***/ })

};
;