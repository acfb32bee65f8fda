"use strict";
exports.id = 1987;
exports.ids = [1987,4780];
exports.modules = {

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

/***/ 16742:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   Qf: () => (/* binding */ placeholdersIn),
/* harmony export */   YK: () => (/* binding */ parseExpression),
/* harmony export */   ii: () => (/* binding */ referencesIn),
/* harmony export */   je: () => (/* binding */ PLACEHOLDERS),
/* harmony export */   k2: () => (/* binding */ spellingOf)
/* harmony export */ });
/* harmony import */ var _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12049);
/* harmony import */ var _actions_expressions_lexer__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12083);
/* harmony import */ var _actions_expressions_parser__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27085);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4832);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77509);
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
const parseExpression = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoizeRecent */ .EN)((source) => {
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
});
/** Each `${{ }}` of a text, with its content and its end. It ends at the first `}}` outside quotes, or is left open. */
const PLACEHOLDERS = /\$\{\{((?:'[^']*(?:'|$)|[^'])*?)(\}\}|$)/g;
const placeholdersIn = (text) => [...text.matchAll(PLACEHOLDERS)].map(([whole, content = '', end]) => ({
    text: whole,
    expression: end ? parseExpression(content) : undefined,
}));
/** An expression and all that is inside it. */
const partsOf = (expression) => expression.kind === 'operation' ? [expression, ...expression.operands.flatMap(partsOf)] : [expression];
const referencesIn = (expression) => partsOf(expression).flatMap((part) => (part.kind === 'reference' ? [part.path] : []));
/** Their names are written in capitals by custom. */
const CONTEXTS_IN_CAPITALS = ['secrets', 'vars', 'env'];
/** An expression as text, which is the same however it was spaced. */
function spellingOf(expression) {
    if (expression.kind === 'literal')
        return expression.isString ? `'${expression.text}'` : expression.text;
    if (expression.kind === 'reference') {
        const [context = '', ...names] = expression.path;
        return [context, ...names.map((name) => (CONTEXTS_IN_CAPITALS.includes(context) ? name.toUpperCase() : name))].join('.');
    }
    const { name } = expression;
    const operands = expression.operands.map(spellingOf);
    if (name === '[]')
        return `${operands[0] ?? ''}[${operands[1] ?? ''}]`;
    if (name === '!')
        return `!${operands.join()}`;
    return /^\w/.test(name) ? `${name}(${operands.join(', ')})` : operands.join(` ${name} `);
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

/***/ 91987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compareGates: () => (/* binding */ compareGates)
});

// UNUSED EXPORTS: RUNS_THE_COMMAND, gatesAmong, jobsIn

// EXTERNAL MODULE: ./src/ci/workflow.ts
var ci_workflow = __webpack_require__(81331);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/compare/change.ts
var change = __webpack_require__(41839);
// EXTERNAL MODULE: ./src/syntax/node.ts
var node = __webpack_require__(66267);
// EXTERNAL MODULE: ./src/ci/condition-tree.ts
var condition_tree = __webpack_require__(60686);
// EXTERNAL MODULE: ./src/ci/conditions.ts
var conditions = __webpack_require__(49276);
// EXTERNAL MODULE: ./src/ci/triggers.ts
var triggers = __webpack_require__(41891);
// EXTERNAL MODULE: ./src/common/paths.ts
var common_paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/reach/places.ts
var places = __webpack_require__(22803);
// EXTERNAL MODULE: ./src/shell/languages.ts
var languages = __webpack_require__(24893);
;// CONCATENATED MODULE: ./src/policy/gate-release.ts
const MENTION = /(agent-fence[^@\s]*)(?:@([^\s"';&|)]+))?/gi;
const VERSION = /^([~^v]?)(\d{1,4}(?:\.\d{1,4}){0,2})$/;
const mayBeRelease = (ref) => VERSION.test(ref) || /^([\da-f]{40}|latest)$/.test(ref);
/** Takes out the versions that `moveBetween` judges. Any other, such as a branch, stays part of the text. */
const withoutReleases = (text) => text.replace(MENTION, (whole, name, ref) => (mayBeRelease(ref ?? '') ? name : whole));
/** `node` is a `uses` or a `run`. */
function pinsIn(node) {
    const repository = node.name === 'uses' ? /^[\w.-]+\/[\w.-]+/.exec(node.text)?.[0] : undefined;
    return [...node.text.matchAll(MENTION)].map(([spelling, , ref = '']) => ({ node, spelling, ref, repository }));
}
const NEWEST = [Infinity, Infinity, Infinity];
/** The newest release that a ref may stand for: `v1` and `^1.2.0` both follow every 1.x. */
function versionNamed(ref) {
    const [, prefix, digits] = VERSION.exec(ref) ?? [];
    if (digits === undefined)
        return undefined;
    const parts = digits.split('.').map(Number);
    let fixed = parts.length;
    if (prefix === '~')
        fixed = 2;
    if (prefix === '^')
        fixed = parts.findIndex((part) => part > 0) + 1 || parts.length;
    return NEWEST.map((open, index) => (index < fixed ? (parts[index] ?? open) : open));
}
/** To an action, `latest` is a tag or a branch like any other. */
const versionOf = ({ ref, repository }) => ref === 'latest' && repository === undefined ? NEWEST : versionNamed(ref);
const isExact = (version) => version.every(Number.isFinite);
function byAge(a, b) {
    const index = a.findIndex((part, at) => part !== b[at]);
    return index < 0 ? 0 : Math.sign((a[index] ?? 0) - (b[index] ?? 0));
}
/** The newest release whose tag is on the commit that a ref names. A comment beside a pin proves nothing. */
function releaseAt(ref, tags) {
    const commit = tags.get(ref) ?? ref;
    return [...tags]
        .filter(([, tagged]) => tagged === commit)
        .map(([tag]) => versionNamed(tag))
        .filter((version) => version !== undefined && isExact(version))
        .sort(byAge)
        .at(-1);
}
function moveFrom(was, is) {
    if (!was || !is)
        return 'unproved';
    if (byAge(is, was) >= 0)
        return 'no-older';
    // `v1.2.0` may be the very release that `v1` stands for.
    const mayBeSame = was.every((part, index) => part === Infinity || part === is[index]);
    return mayBeSame ? 'unproved' : 'older';
}
/** Tags are asked for only where the two names do not settle it. */
async function moveBetween(before, after, tagsOf) {
    if (before.ref === after.ref)
        return 'no-older';
    const [was, is] = [versionOf(before), versionOf(after)];
    const byName = moveFrom(was, is);
    if (byName !== 'unproved' || after.repository === undefined || !tagsOf)
        return byName;
    const tags = await tagsOf(after.repository);
    return moveFrom(releaseAt(before.ref, tags) ?? was, releaseAt(after.ref, tags) ?? is);
}

// EXTERNAL MODULE: ./src/policy/thresholds.ts
var thresholds = __webpack_require__(87180);
;// CONCATENATED MODULE: ./src/policy/gate-parts.ts










/** The name by which a branch's rules require the check. */
const checkNameOf = (job) => job.get('name')?.spelling ?? job.name;
const membersBut = (owner, keys) => owner.members.filter(({ name }) => !keys.split(' ').includes(name));
const unnamed = (step) => membersBut(step, 'name timeout-minutes');
const programOf = ({ step }) => step.first('uses', 'run');
const THRESHOLD_FLAG = /\s--fail-on[= ](low|medium|high|critical|never)\b/;
const inputOf = ({ step }, input) => step.get('with')?.members.find(({ name }) => name.toLowerCase() === input);
const thresholdGivenTo = (gate) => inputOf(gate, 'fail-on')?.text ?? THRESHOLD_FLAG.exec(programOf(gate)?.text ?? '')?.[1];
/** A looser input counts even while the policy is stricter, since the policy may go later. */
function isAsStrict(before, after, failOn) {
    const [was = -1, is = -1] = [before, after].map((gate) => {
        const given = thresholdGivenTo(gate) ?? (0,thresholds/* strictest */.O)(failOn);
        return thresholds/* THRESHOLDS */.R.findIndex((name) => name === given);
    });
    return is >= 0 && is <= Math.max(was, 0);
}
/** The release is judged apart. */
function runsTheSame(before, after, failOn) {
    const [was = '', is = ''] = [before, after].map((gate) => withoutReleases(programOf(gate)?.text.trim() ?? ''));
    return (was.replace(THRESHOLD_FLAG, '') === is.replace(THRESHOLD_FLAG, '') &&
        (was === is || isAsStrict(before, after, failOn)));
}
/** Each release that a gate's job names, as in a step that installs the command. */
const pinsOf = ({ job }) => [job, ...(job.get('steps')?.items ?? [])].flatMap((step) => step.first('uses', 'run') ?? []).flatMap(pinsIn);
const otherInputs = ({ step }) => (0,digest/* canonical */.$)(Object.fromEntries(step
    .get('with')
    ?.members.map(({ name, spelling }) => [
    name.toLowerCase(),
    ['fail-on', 'comment'].includes(name.toLowerCase()) ? undefined : spelling,
]) ?? []));
/** Comments may be turned back on, as at the end of a trial. */
function commentsNoLess(before, after) {
    const [was, is] = [before, after].map((gate) => inputOf(gate, 'comment')?.spelling ?? 'true');
    return is === was || is === 'true';
}
function conditionFacet(owner) {
    const conditionOf = (gate) => (0,conditions/* parseCondition */.zB)(gate[owner].get('if')?.spelling ?? 'true');
    // Without `always()`, a job is skipped when one that it waits for fails, and a skipped check passes.
    const waits = (gate) => owner === 'step' || gate.job.get('needs') !== undefined;
    const outlives = (gate) => (0,conditions/* runsAfterFailure */.FF)(gate[owner].get('if')?.spelling ?? '');
    return {
        nodes: (gate) => [gate[owner].get('if')],
        mayChange: (before, after) => (0,condition_tree/* implies */.M0)(conditionOf(before), conditionOf(after)) &&
            !(owner === 'job' && waits(after) && outlives(before) && !outlives(after)),
    };
}
const continuing = (owner) => ({
    nodes: (gate) => [gate[owner].get('continue-on-error')],
    mayChange: (_, after) => !after[owner].get('continue-on-error')?.value,
});
/** The names that a gate's job waits for, and the jobs behind them. */
const awaitedBy = ({ job }) => [
    ...(0,ci_workflow/* oneOrMore */.h9)(job.get('needs')).map(({ text }) => text),
    ...(0,ci_workflow/* withNeeds */.Y)(job)
        .slice(1)
        .map(({ value }) => (0,digest/* canonical */.$)(value)),
];
/** The local actions and the scripts that a job's steps name. */
function filesRunBy({ job, tree }) {
    const steps = (0,ci_workflow/* withNeeds */.Y)(job).flatMap((owner) => owner.get('steps')?.items ?? []);
    const paths = steps.flatMap((step) => {
        const folder = (0,ci_workflow/* localPathOf */.Mi)(step.get('uses')?.text ?? '');
        const scripts = (0,places/* pathWordsIn */._c)(step.get('run')?.text ?? '')
            .map(common_paths/* normalPath */.FE)
            .filter((path) => (0,languages/* syntaxOfName */.WC)(path));
        return folder === undefined ? scripts : folder === '' ? (0,ci_workflow/* actionFilesIn */.PB)(folder) : tree.under(folder);
    });
    return paths.map((path) => [path, tree.entry(tree.resolve(path).path)?.id]);
}
const FACETS = {
    action: { nodes: (gate) => [programOf(gate)], mayChange: runsTheSame },
    triggers: {
        nodes: ({ workflow }) => [workflow.get('on')],
        mayChange: (before, after) => (0,triggers/* triggersOf */.X)(before.workflow).every((old) => (0,triggers/* triggersOf */.X)(after.workflow).some((now) => (0,triggers/* firesWhenever */.U)(now, old, ['types', 'branches', 'tags', 'paths', 'workflows']) &&
            ['inputs', 'secrets'].every((name) => now.filters.get(name)?.join() === old.filters.get(name)?.join()))),
    },
    inputs: {
        nodes: ({ step }) => [step.get('with')],
        mayChange: (before, after, failOn) => otherInputs(before) === otherInputs(after) && commentsNoLess(before, after) && isAsStrict(before, after, failOn),
    },
    if: conditionFacet('step'),
    'job-if': conditionFacet('job'),
    continues: continuing('step'),
    'job-continues': continuing('job'),
    needs: {
        nodes: ({ job }) => [job.get('needs'), ...(0,ci_workflow/* withNeeds */.Y)(job).slice(1)],
        mayChange: (before, after) => !/\bneeds\s*[.[]/.test(after.job.spelling) && awaitedBy(after).every((job) => awaitedBy(before).includes(job)),
    },
    'check-name': { nodes: ({ job }) => [job.get('name') ?? job], value: ({ job }) => checkNameOf(job) },
    step: {
        nodes: ({ step, job }) => step === job ? [] : membersBut(step, 'name timeout-minutes uses run with if continue-on-error'),
    },
    steps: {
        nodes: ({ job, step }) => job.get('steps')?.items.filter((other) => other !== step) ?? [],
        value: ({ job, step }) => job
            .get('steps')
            ?.items.map((other) => other !== step &&
            Object.fromEntries(unnamed(other).map(({ name, value }) => [
                name,
                typeof value === 'string' && ['uses', 'run'].includes(name) ? withoutReleases(value) : value,
            ]))),
    },
    job: { nodes: ({ job }) => membersBut(job, 'name timeout-minutes steps uses with if continue-on-error needs') },
    inherited: {
        nodes: ({ workflow, job }) => membersBut(workflow, `name run-name on jobs${job.get('permissions') ? ' permissions' : ''}`),
    },
    files: { nodes: () => [], value: filesRunBy },
};
const PARTS = Object.keys(FACETS);
const contentOfNode = (node) => node ? (0,digest/* canonical */.$)([typeof node.key === 'string' && node.key, node.value]) : '';
function gate_parts_valueOf(gate, part) {
    const { nodes, value } = FACETS[part];
    return (0,digest/* canonical */.$)(value ? value(gate) : nodes(gate).map(contentOfNode).filter(Boolean).sort());
}
const contentOfGate = (gate) => [...PARTS.map((part) => gate_parts_valueOf(gate, part)), ...pinsOf(gate).map(({ ref }) => ref)].join('\0');
/** The parts that changed in a way that is not known to judge no less. `failOn` is the policy's. */
const weakenedParts = (before, after, failOn) => PARTS.filter((part) => gate_parts_valueOf(before, part) !== gate_parts_valueOf(after, part) && !FACETS[part].mayChange?.(before, after, failOn));
/** The first piece of a part that one gate has and the other lacks. */
function onlyIn(gate, other, part) {
    const theirs = FACETS[part].nodes(other).map(contentOfNode);
    return FACETS[part].nodes(gate).find((node) => node && !theirs.includes(contentOfNode(node)));
}

;// CONCATENATED MODULE: ./src/policy/gate.ts







const NAMES_THE_ACTION = /^[^@]*agent-fence/i;
const RUNS_THE_COMMAND = /agent-fence(@\S+)?\s+(review|check|test)\b/;
const jobsIn = (store, { ciWorkflows }) => ciWorkflows.flatMap((file) => {
    const root = (0,ci_workflow/* parseCiFile */.cY)(store, file);
    return root instanceof node/* Node */.bP ? (root.get('jobs')?.members ?? []) : [];
});
function gatesAmong(jobs, tree) {
    const gateAt = (job, step) => ({ workflow: job.parent?.parent ?? job, job, step, tree });
    const isGate = (step) => NAMES_THE_ACTION.test(step.get('uses')?.text ?? '') || RUNS_THE_COMMAND.test(step.get('run')?.text ?? '');
    const gates = jobs.flatMap((job) => [job, ...(job.get('steps')?.items ?? [])].filter(isGate).map((step) => gateAt(job, step)));
    for (const { workflow } of gates) {
        const callers = jobs.filter((job) => (0,ci_workflow/* localPathOf */.Mi)(job.get('uses')?.text ?? '') === workflow.file.path && !gates.some(({ step }) => step === job));
        gates.push(...callers.map((job) => gateAt(job, job)));
    }
    return gates;
}
const WEAKENS = { capability: 'gate', direction: 'wider', severity: 'high' };
/** The two gates are alike but for their releases, so their pins come in the same order. */
async function compareReleases(before, after, tagsOf) {
    const oldPins = pinsOf(before);
    for (const [index, pin] of pinsOf(after).entries()) {
        const old = oldPins[index];
        const move = old ? await moveBetween(old, pin, tagsOf) : 'unproved';
        if (move === 'no-older')
            continue;
        const what = { kind: move === 'older' ? 'gate-older' : 'gate-release-unproved', release: pin.spelling };
        return [{ ...WEAKENS, what, location: (0,change/* locate */.x5)(pin.node, 'head'), content: (0,digest/* digest */.b)(contentOfGate(after)) }];
    }
    return [];
}
async function compareGate(before, after, failOn, tagsOf) {
    const parts = weakenedParts(before, after, failOn);
    const [first] = parts;
    if (first === undefined)
        return compareReleases(before, after, tagsOf);
    const [now, then] = [onlyIn(after, before, first), onlyIn(before, after, first)];
    const location = now || !then ? (0,change/* locate */.x5)(now ?? after.step, 'head') : (0,change/* locate */.x5)(then, 'base');
    const what = { kind: 'gate-changed', parts: parts.map((part) => ({ kind: 'gate-part', part })) };
    return [{ ...WEAKENS, what, location, content: (0,digest/* digest */.b)(contentOfGate(after)) }];
}
/** Jobs that could report under the name of a gate's check, and so pass in its place. */
function namesakes(jobs, gates, names) {
    const mayBeNamed = (job, name) => checkNameOf(job) === name || (checkNameOf(job).includes('${{') && job.spelling.includes(name));
    return jobs.filter((job) => !gates.some((gate) => gate.job === job) && names.some((name) => mayBeNamed(job, name)));
}
/** The gate guards itself: its job is compared whole, and only changes that are known to judge no less pass. `failOn` is the policy's. */
async function compareGates(store, base, head, failOn, tagsOf) {
    const [oldJobs, jobs] = [jobsIn(store, base), jobsIn(store, head)];
    const [before, after] = [gatesAmong(oldJobs, base.tree), gatesAmong(jobs, head.tree)];
    const { pairs, removed } = (0,collections/* pairUp */.OM)(before, after, contentOfGate, ({ job }) => `${job.file.path} ${job.name}`, ({ job }) => checkNameOf(job), () => 'any');
    const names = before.map(({ job }) => checkNameOf(job));
    const decoys = (0,collections/* pairUp */.OM)(namesakes(oldJobs, before, names), namesakes(jobs, after, names), ({ file, name }) => `${file.path} ${name}`).added;
    const changed = await Promise.all(pairs.map(([old, current]) => compareGate(old, current, failOn, tagsOf)));
    return [
        ...changed.flat(),
        ...removed.map((gate) => ({
            ...WEAKENS,
            what: { kind: 'gate-removed' },
            location: (0,change/* locate */.x5)(programOf(gate) ?? gate.step, 'base'),
            content: (0,digest/* digest */.b)('removed', contentOfGate(gate)),
        })),
        ...(removed.length > 0 ? [] : decoys).map((job) => ({
            ...WEAKENS,
            what: { kind: 'gate-namesake', name: checkNameOf(job) },
            location: (0,change/* locate */.x5)(job, 'head'),
            content: (0,digest/* digest */.b)('namesake', job.value),
        })),
    ];
}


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