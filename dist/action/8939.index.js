"use strict";
exports.id = 8939;
exports.ids = [8939,4780];
exports.modules = {

/***/ 44946:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bg: () => (/* binding */ isOwnHead),
/* harmony export */   VE: () => (/* binding */ environmentName),
/* harmony export */   YN: () => (/* binding */ credentialsOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4832);
/* harmony import */ var _expression_parser_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16742);
/* harmony import */ var _openness_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4577);
/* harmony import */ var _workflow_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81331);
// What a CI job is given: secrets, roles in a cloud, and runners of the team's own.




function secretAt([context, name]) {
    if (context === 'secrets')
        return name?.toUpperCase() ?? _openness_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERY_SECRET */ .Rg;
    return context === 'github' && name === 'token' ? 'GITHUB_TOKEN' : undefined;
}
function secretsIn(origin) {
    if (origin.key === 'secrets' && origin.text === 'inherit')
        return [{ kind: 'secret', name: _openness_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERY_SECRET */ .Rg, origin }];
    return (0,_expression_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .placeholdersIn */ .Qf)(origin.text).flatMap(({ text, expression }) => {
        // What does not parse may name any secret, so it counts as a credential of its own.
        if (!expression)
            return [{ kind: 'input', name: text, origin }];
        const names = (0,_expression_parser_js__WEBPACK_IMPORTED_MODULE_0__/* .referencesIn */ .ii)(expression).flatMap((path) => secretAt(path) ?? []);
        return names.map((name) => ({ kind: 'secret', name, origin }));
    });
}
const ROLE_INPUTS = ['role-to-assume', 'service_account', 'client-id'];
/** Whether a checkout's `ref` is the head of a pull request whose code the job would check out anyway. */
const isOwnHead = (ref, triggers) => /^\$\{\{\s*github\.(head_ref|event\.pull_request\.head\.(sha|ref))\s*\}\}$/.test(ref) &&
    triggers.every(({ event }) => /^(pull_request|push|workflow_dispatch|schedule)$/.test(event));
/** Inputs by which a step takes on a role in a cloud, or checks out what an outsider wrote, with its agents. */
function riskyInputsOf(step, triggers) {
    const inputs = step.get('with');
    if (/^actions\/checkout@/i.test(step.get('uses')?.text ?? '')) {
        const ref = inputs?.get('ref');
        const isHead = ref && /head[._]|\bpull\//.test(ref.text) && !isOwnHead(ref.text, triggers);
        return isHead ? [{ kind: 'input', name: "ref: the pull request's head", origin: ref }] : [];
    }
    const roles = inputs?.members.filter(({ name }) => ROLE_INPUTS.includes(name)) ?? [];
    return roles.map((origin) => ({ kind: 'input', name: `${origin.name}: ${origin.text}`, origin }));
}
const environmentName = (environment) => (environment.get('name') ?? environment).text;
const HOSTED_LABEL = /^(ubuntu|windows|macos)-(latest|slim|\d[\d.]*)(-(arm|intel|x?large))?$/i;
/** Any other label may be that of a machine of the team's own, with its network and its credentials. */
function isHostedByGitHub(runner, job) {
    const axis = /^\$\{\{\s*matrix\.([\w-]+)\s*\}\}$/.exec(runner.text)?.[1];
    const inMatrix = job
        .get('strategy')
        ?.descendants()
        .filter((node) => node.field === axis && node.children.length === 0);
    const labels = inMatrix?.length ? inMatrix : (0,_workflow_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOrMore */ .h9)(runner);
    return labels.every(({ text }) => HOSTED_LABEL.test(text));
}
const secretsOf = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoizeWeakly */ .qe)((job) => [...(job.parent?.parent?.get('env')?.descendants() ?? []), ...job.descendants()].flatMap(secretsIn));
function credentialsOf(job, triggers) {
    const secrets = secretsOf(job);
    const credentials = [...secrets, ...(job.get('steps')?.items.flatMap((step) => riskyInputsOf(step, triggers)) ?? [])];
    const runner = job.get('runs-on');
    if (runner && !isHostedByGitHub(runner, job))
        credentials.push({ kind: 'runner', name: runner.spelling, origin: runner });
    // An environment brings its own values for the secrets that the job names.
    const environment = job.get('environment');
    if (environment && secrets.length > 0)
        credentials.push({ kind: 'input', name: `environment: ${environmentName(environment)}`, origin: environment });
    return credentials;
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

/***/ 65044:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ addServerList),
/* harmony export */   S: () => (/* binding */ noOptions)
/* harmony export */ });
const noOptions = () => ({
    agent: undefined,
    engine: undefined,
    trustsAllBy: undefined,
    trustedTools: [],
    hasEmptyTrustList: false,
    trustedCommands: [],
    sandboxedBy: undefined,
    settings: [],
    files: [],
    unresolved: [],
});
function addServerList(options, text, words) {
    (options.serverLists ??= []).push({ text, words });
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