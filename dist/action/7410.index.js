"use strict";
exports.id = 7410;
exports.ids = [7410];
exports.modules = {

/***/ 94823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ onceForAlike),
/* harmony export */   T: () => (/* binding */ unlessAlikePassed)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4832);

/** By workspace, engine, capability and statement. */
const answersIn = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoizeWeakly */ .qe)(() => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)(() => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)(() => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .Bj)(() => new Map()))));
/**
 * Asks a question about one capability once for all agents that say the same of it. Most agents do agree on most, so
 * their clauses need not even be built. The answer must name no line, since lines differ.
 */
function onceForAlike(question, workspace, agent, capability, ask) {
    const answers = answersIn(workspace)(agent.engine)(capability)(agent.statedAbout(capability));
    let answer = answers.get(question);
    if (answer === undefined && !answers.has(question))
        answers.set(question, (answer = ask()));
    return answer;
}
/** Runs a check of one capability, unless it found nothing in an agent that says the same of that capability. */
function unlessAlikePassed(question, workspace, agent, capability, check) {
    if (!workspace || !agent)
        return check();
    let found;
    const passes = onceForAlike(question, workspace, agent, capability, () => (found = check()).length === 0);
    return passes ? [] : (found ?? check());
}


/***/ }),

/***/ 78180:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $k: () => (/* binding */ letsTheAgent),
/* harmony export */   Kd: () => (/* binding */ holderOf),
/* harmony export */   NB: () => (/* binding */ allows),
/* harmony export */   Nt: () => (/* binding */ isBundled),
/* harmony export */   Rr: () => (/* binding */ grantsOf),
/* harmony export */   bO: () => (/* binding */ hitOf),
/* harmony export */   fT: () => (/* binding */ allowedAmong),
/* harmony export */   lc: () => (/* binding */ samplesOf),
/* harmony export */   od: () => (/* binding */ grantOf),
/* harmony export */   p6: () => (/* binding */ commandName)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(4832);
/* harmony import */ var _model_capabilities_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33487);
/* harmony import */ var _model_effective_access_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49355);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82627);
/* harmony import */ var _model_examples_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1384);
/* harmony import */ var _model_probes_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85570);
/* harmony import */ var _model_resource_kinds_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70191);
/* harmony import */ var _model_risks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50209);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(76553);
/* harmony import */ var _patterns_sample_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(52449);
/* harmony import */ var _patterns_store_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(80365);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(60400);
/* harmony import */ var _wording_terms_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(51979);
/* harmony import */ var _alike_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(94823);














const holderOf = (workspace, agent) => ({
    agent,
    access: (0,_model_effective_access_js__WEBPACK_IMPORTED_MODULE_1__/* .effectiveAccess */ .A)(workspace, agent),
    capabilities: _model_capabilities_js__WEBPACK_IMPORTED_MODULE_0__/* .ALL_CAPABILITIES */ .JH,
});
const MOST_GRANTS_OF_A_KIND = 6;
/** Whether a pattern may cover an instance of a risk. Agents share most of their patterns, so each is asked once. */
const mayAllow = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_9__/* .perStoreAndKey */ .R6)((store, sought) => {
    const known = sought.proof.length > 0 ? sought.proof : sought.examples;
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_13__/* .memoize */ .Bj)((language) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_7__/* .firstMember */ .PE)(language, known) !== undefined ||
        (0,_model_probes_js__WEBPACK_IMPORTED_MODULE_4__/* .probesOf */ .p)(language, sought).length > 0 ||
        ((0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_7__/* .mayOverlap */ .$5)(language, sought.searched()) && !store.solver.isEmpty((0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_7__/* .allOf */ .bn)([language, sought.searched()]))));
});
/** The allows are tried first, since they are simpler than the restrictions and rule out most actions. */
const allows = (clauses, resource) => clauses.some((item) => item.decision === 'allow' && (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_7__/* .contains */ .gR)(item.language, resource)) &&
    (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_2__/* .decide */ .LD)(clauses, resource).decision === 'allow';
/** The patterns of a language, written out with `filler` for their wildcards. */
function samplesOf(language, filler) {
    if ('items' in language)
        return language.items.flatMap((item) => samplesOf(item, filler));
    return language.kind === 'pattern' && !language.negated ? [(0,_patterns_sample_js__WEBPACK_IMPORTED_MODULE_8__/* .sample */ .X)(language.matcher.pattern, filler)] : [];
}
const holdsOneOf = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_9__/* .perStoreAndKey */ .R6)((_, resources) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_13__/* .memoize */ .Bj)((language) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_7__/* .firstMember */ .PE)(language, resources) !== undefined));
/** Those of some actions that run without asking. Pass the same list each time: a pattern is tried on it only once. */
function allowedAmong(store, clauses, resources) {
    const holdsOne = holdsOneOf(store, resources);
    if (!clauses.some((item) => item.decision === 'allow' && holdsOne(item.language)))
        return [];
    return resources.filter((resource) => allows(clauses, resource));
}
/** The line of the repository that allows an action, if one does. */
function grantOf(clauses, capability, resource) {
    const clause = allows(clauses, resource) ? (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_2__/* .decide */ .LD)(clauses, resource) : undefined;
    const source = clause && (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_2__/* .originOf */ .yv)(clause);
    return clause && source && { source, clause, example: (0,_model_resource_kinds_js__WEBPACK_IMPORTED_MODULE_5__/* .shownAction */ .w1)(capability, resource) };
}
/** What each line of the repository allows, before any restriction. */
const declaredAllows = (clauses) => clauses.filter((item) => item.decision === 'allow' && (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_2__/* .originOf */ .yv)(item)).map(({ language }) => language);
function searchGrants(store, clauses, capability, sought) {
    const declared = (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_7__/* .anyOf */ .EB)(declaredAllows(clauses).filter(mayAllow(store, sought)));
    const examples = new _model_examples_js__WEBPACK_IMPORTED_MODULE_3__/* .Examples */ .E(store, capability);
    const grants = [];
    let left = (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_7__/* .allOf */ .bn)([(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_2__/* .unprompted */ .Vs)(clauses), declared]);
    for (let round = 0; left !== _patterns_language_js__WEBPACK_IMPORTED_MODULE_7__/* .NOTHING */ .K$ && round < MOST_GRANTS_OF_A_KIND; round++) {
        const resource = examples.risky(left, sought);
        if (resource === undefined)
            break;
        const grant = grantOf(clauses, capability, resource);
        // A narrow line may happen to decide the example of a risk that only a blanket one brings.
        const isCause = sought.proof.length === 0 || (grant && (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_7__/* .firstMember */ .PE)(grant.clause.language, sought.proof) !== undefined);
        if (grant && isCause)
            grants.push(grant);
        left = (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_7__/* .without */ .FF)(left, (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_2__/* .decide */ .LD)(clauses, resource).language);
    }
    return grants;
}
/** Each line of the repository that allows an instance of a risk. The vendor's own defaults are left out. */
function grantsOf({ agent, access, capabilities }, { store, workspace }, kind, capability) {
    const sought = typeof kind === 'string' ? (0,_model_risks_js__WEBPACK_IMPORTED_MODULE_6__/* .risk */ .kw)(store, kind) : kind;
    const through = capability ?? sought.capability;
    // Only tools of servers can be allowed from outside an agent's file.
    const granted = agent && through !== 'mcp' ? agent.mayAllow() : capabilities;
    if (!granted.includes(through))
        return [];
    const declared = workspace && agent
        ? (0,_alike_js__WEBPACK_IMPORTED_MODULE_12__/* .onceForAlike */ .R)(declaredAllows, workspace, agent, through, () => declaredAllows(access(through)))
        : declaredAllows(access(through));
    // Most patterns hold no instance of the risk, whatever stands beside them.
    if (!declared.some(mayAllow(store, sought)))
        return [];
    return (0,_alike_js__WEBPACK_IMPORTED_MODULE_12__/* .unlessAlikePassed */ .T)(sought, workspace, agent, through, () => searchGrants(store, access(through), through, sought));
}
/** Whether it is one of the actions that the vendor bundles into a setting, such as a mode that accepts edits. */
const isBundled = ({ source, clause }) => source.kind === 'setting' && clause.match !== _patterns_language_js__WEBPACK_IMPORTED_MODULE_7__/* .EVERYTHING */ .Qz;
const hitOf = ({ source, example, clause }, message, key = '') => ({
    origin: source,
    example,
    key,
    blanket: clause.match === _patterns_language_js__WEBPACK_IMPORTED_MODULE_7__/* .EVERYTHING */ .Qz,
    message,
});
/** "`shell` in `allowedTools` lets the agent …", and then the advice. */
const letsTheAgent = ({ source }, what, advice) => `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_10__/* .capitalized */ .l2)((0,_wording_terms_js__WEBPACK_IMPORTED_MODULE_11__/* .labelOfSource */ .f3)(source))} lets the agent ${what}. ${advice}`;
/** The first words of a command, which name it whatever its pattern looks like. */
const commandName = ({ example }) => example.resource.split(' ').slice(0, 2).join(' ');


/***/ }),

/***/ 63207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bm: () => (/* binding */ pastLimitHit),
/* harmony export */   If: () => (/* binding */ isInvalid),
/* harmony export */   Mf: () => (/* binding */ isPastLimit),
/* harmony export */   Ob: () => (/* binding */ hitOfProblem),
/* harmony export */   qh: () => (/* binding */ invalidConfig),
/* harmony export */   tQ: () => (/* binding */ EFFECTS),
/* harmony export */   vH: () => (/* binding */ checkFile)
/* harmony export */ });
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43615);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69556);



const EFFECTS = {
    'falls-back': (vendor) => `${vendor} skips the agent and starts its default one, which has every tool and none of this file's limits.`,
    'refuses-calls': (vendor) => `Where it is installed, ${vendor} refuses every tool call.`,
    'no-sandbox': (vendor) => `${vendor} starts with no sandbox.`,
    'stops-cli': () => 'The CLI does not start.',
    'no-servers': (vendor) => `${vendor} starts none of its servers.`,
    'no-hooks': (vendor) => `${vendor} loads no hook from this file.`,
    'no-legacy-hook': (vendor) => `${vendor} does not load the hook.`,
    'no-language-servers': (vendor) => `${vendor} starts none of its language servers.`,
    'no-workflow': (vendor) => `${vendor} does not load the workflow.`,
    'ignores-key': (vendor) => `${vendor} ignores it.`,
    'ignored-by-v2': () => 'V2 ignores it.',
    'skips-preset': (vendor) => `${vendor} skips the preset.`,
    'skips-rule': (vendor) => `${vendor} skips the rule.`,
    'skips-server': (vendor) => `${vendor} skips the server.`,
    'skips-hook': (vendor) => `${vendor} skips the hook.`,
    'skips-resource': (vendor) => `${vendor} skips the resource.`,
    'drops-settings': (vendor) => `${vendor} drops the whole file, so none of its denies, hooks or other settings hold.`,
    'drops-rules': (vendor) => `${vendor} drops the rules of this file and of every other.`,
    'skips-agent': (vendor) => `${vendor} skips the agent and says nothing.`,
    'drops-fields': (vendor) => `${vendor} reads none of its fields.`,
};
const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({
    doesNotLoad({ flaw, effect, engine }, { flawText, vendor }) {
        const where = engine === undefined ? '' : `Under the ${engine} engine, `;
        return `${flawText(flaw)} ${where}${EFFECTS[effect](vendor)}`;
    },
    uncheckable: ({ reason }, { say }) => `The file cannot be checked: ${say(reason)}.`,
    policyMistake: ({ mistake }, { flawText }) => `${flawText(mistake)} Once merged, this stops every review.`,
    iamUncheckable: ({ reason }, { say }) => `The IAM policy cannot be checked: ${say(reason)}.`,
});
/** Any check may meet a pattern that is past a limit. */
const pastLimitHit = (path, limit) => ({
    origin: (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .fileOrigin */ .DV)(path),
    key: 'past a limit',
    message: messages.uncheckable({ reason: { kind: 'pattern-past-limit', limit } }),
});
const isPastLimit = ({ message }) => message.data.reason?.kind === 'pattern-past-limit';
function fixOf({ source }, { reason, origin }) {
    if (reason.kind === 'byte-order-mark')
        return { title: 'Remove the byte-order mark', edit: { start: 0, end: 1, text: '' } };
    if (reason.kind !== 'trailing-comma')
        return undefined;
    const start = source.offset(origin.position.line, origin.position.column);
    return { title: 'Remove the trailing comma', edit: { start, end: start + 1, text: '' } };
}
/** `engine` is the only one that has the problem, if the others load the file. */
const hitOfProblem = (file, problem, engine) => ({
    origin: problem.origin,
    message: messages.doesNotLoad({ flaw: problem, effect: problem.effect, engine }),
    key: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$)(problem.reason),
    fix: fixOf(file, problem),
});
/** Repeated keys, missing files and keys that are only ignored have rules of their own. */
const isInvalid = ({ kind, fatal }) => kind === 'invalid' || (kind === 'unknown-key' && fatal);
function checkFile(file) {
    const { unreadable: reason, source } = file;
    if (reason)
        return [{ origin: (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_2__/* .fileOrigin */ .DV)(source.path), key: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$)(reason), message: messages.uncheckable({ reason }) }];
    const problems = file.problems.filter(isInvalid);
    // A file in another format altogether has one mistake, not one for each key.
    const ofWholeFile = problems.find(({ node }) => node && !node.parent);
    return (ofWholeFile ? [ofWholeFile] : problems).map((problem) => hitOfProblem(file, problem));
}
const invalidConfig = {
    id: 'invalid-config',
    level: 'error',
    summary: 'A file, or a part of one, does not load.',
    check: {
        file: checkFile,
        repository: ({ repository, documents }) => [
            ...repository.ownPolicy.mistakes.map((mistake) => ({
                origin: mistake.origin,
                key: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$)(mistake.reason),
                message: messages.policyMistake({ mistake }),
            })),
            ...documents
                .flatMap(({ flaw }) => flaw ?? [])
                .map(({ origin, reason }) => ({
                origin,
                key: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$)(reason),
                message: messages.iamUncheckable({ reason }),
            })),
        ],
    },
};


/***/ }),

/***/ 69556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ defineMessages)
/* harmony export */ });
/** Gives a function for each message, which takes the data that its template declares. Quote users' text with `code`. */
function defineMessages(templates) {
    const makerOf = (id, template) => (data = {}) => ({
        id,
        data,
        text: (words) => (typeof template === 'string' ? template : template(data, words)),
    });
    const makers = Object.entries(templates).map(([id, template]) => [id, makerOf(id, template)]);
    return Object.fromEntries(makers);
}


/***/ }),

/***/ 13715:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HU: () => (/* binding */ applyEdit),
/* harmony export */   Kp: () => (/* binding */ END),
/* harmony export */   TF: () => (/* binding */ remove),
/* harmony export */   Yr: () => (/* binding */ insert),
/* harmony export */   ep: () => (/* binding */ renameKey),
/* harmony export */   fX: () => (/* binding */ dataWith),
/* harmony export */   uQ: () => (/* binding */ replaceValue),
/* harmony export */   w0: () => (/* binding */ joinEdits)
/* harmony export */ });
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59649);

/** Edits that do not overlap, as one. */
function joinEdits(source, edits) {
    return edits
        .toSorted((a, b) => a.start - b.start)
        .reduce((first, next) => ({
        start: first.start,
        end: next.end,
        text: first.text + source.slice(first.end, next.start) + next.text,
    }));
}
const applyEdit = (source, { start, end, text }) => source.slice(0, start) + text + source.slice(end);
/** A JSON string is valid YAML too. */
function replaceValue(node, value) {
    const [start, end] = (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .rangeOf */ .be)(node);
    const keepsQuotes = node.file.text[start] === "'" && !/\p{C}/u.test(value);
    return { start, end, text: keepsQuotes ? `'${value.replaceAll("'", "''")}'` : JSON.stringify(value) };
}
function renameKey({ file, keyStart, keyEnd }, name) {
    return { start: keyStart, end: keyEnd, text: /["']/.test(file.text.charAt(keyStart)) ? JSON.stringify(name) : name };
}
/** Cuts a range out, and with it its line, or the spaces beside it, if they are left with nothing to part. */
function cut(text, start, end) {
    const [before, after] = [text.slice((0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lineStart */ .PT)(text, start), start), text.slice(end, (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lineEnd */ .kd)(text, end))];
    if (before.trim() + after.trim() === '')
        return { start: start - before.length, end: (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .nextLine */ .sE)(text, end), text: '' };
    if (after.trim() === '' || /^\s*[\]}]/.test(after))
        return { start: start - (before.length - before.trimEnd().length), end, text: '' };
    return { start, end: end + after.length - after.trimStart().length, text: '' };
}
function removeBracketed(node, parent) {
    const { text } = node.file;
    const [start, end] = [(0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .entryStart */ .z$)(node), (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lastOffset */ .i3)(node)];
    const previous = parent.children[parent.children.indexOf(node) - 1];
    const own = (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .commaAfter */ .m$)(node);
    const comma = own ?? (previous && (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .commaAfter */ .m$)(previous));
    const inside = { start: parent.start + 1, end: parent.end - 1, text: '' };
    if (/^\s*,?\s*$/.test(text.slice(inside.start, start) + text.slice(end, inside.end)))
        return inside;
    if (comma === undefined)
        return cut(text, start, end);
    // A comment may stand between an entry and its comma, and stays.
    if (own !== undefined)
        return text.slice(end, own).trim() === ''
            ? cut(text, start, own + 1)
            : { start, end: own + 1, text: text.slice(end, own) };
    const rest = cut(text, start, end);
    return { start: comma, end: rest.end, text: text.slice(comma + 1, rest.start) };
}
/** Takes out an entry or a member with its separator. */
function remove(node) {
    const { parent, file } = node;
    if (parent && (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .isBracketed */ .mp)(parent))
        return removeBracketed(node, parent);
    const [start, end] = [(0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .entryStart */ .z$)(node), (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lastOffset */ .i3)(node)];
    if (parent?.children.length !== 1)
        return cut(file.text, start, end);
    // A list may stand level with its key, where an empty one may not.
    const isLevel = parent.parent?.isObject && (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .columnOf */ .uV)(file.text, start) <= (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .columnOf */ .uV)(file.text, parent.keyStart);
    return { start, end, text: `${isLevel ? '  ' : ''}${parent.isObject ? '{}' : '[]'}` };
}
const alone = ({ key, value }) => (key === undefined ? [value] : { [key]: value });
function addBracketed({ notation, file: { text } }, parent, addition) {
    const inline = notation.onOneLine(alone(addition)).slice(1, -1).trim();
    const last = parent.children.at(-1);
    if (!last)
        return { start: parent.start + 1, end: parent.start + 1, text: inline };
    const [end, hasComma] = [(0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lastOffset */ .i3)(last), (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .commaAfter */ .m$)(last) !== undefined];
    const closingLine = (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lineStart */ .PT)(text, parent.end - 1);
    if (closingLine <= end)
        return { start: end, end, text: `, ${inline}` };
    const indent = (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .indentAt */ .oY)(text, (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .entryStart */ .z$)(last));
    const step = indent.slice((0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .indentAt */ .oY)(text, parent.start).length) || '  ';
    const spread = notation.onLines(alone(addition), step);
    const isJson = spread[0] === '[' || spread[0] === '{';
    const lines = isJson ? spread.slice(1, -1).map((line) => line.slice(step.length)) : [inline];
    const added = lines.map((line) => indent + line).join((0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lineBreakOf */ .n_)(text)) + (hasComma ? ',' : '') + (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lineBreakOf */ .n_)(text);
    return { start: end, end: closingLine, text: (hasComma ? '' : ',') + text.slice(end, closingLine) + added };
}
/** Adds lines of YAML below the line that holds an offset. */
function addLines({ notation, root, file: { text } }, after, column, addition) {
    const lines = notation.onLines(alone(addition), ' '.repeat((0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .indentStepOf */ .kp)(root)));
    const added = lines.map((line) => ' '.repeat(column) + line).join((0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lineBreakOf */ .n_)(text));
    const start = (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lineEnd */ .kd)(text, after);
    return { start, end: start, text: (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lineBreakOf */ .n_)(text) + added };
}
function addTo(document, parent, addition) {
    const { text } = document.file;
    if ((0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .isBracketed */ .mp)(parent))
        return addBracketed(document, parent, addition);
    const last = parent.children.at(-1);
    if (last)
        return addLines(document, (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lastOffset */ .i3)(last), (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .columnOf */ .uV)(text, (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .entryStart */ .z$)(last)), addition);
    if (parent.end > parent.start)
        return { start: parent.start, end: parent.end, text: document.notation.onOneLine(alone(addition)) };
    return addLines(document, parent.keyEnd, (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .columnOf */ .uV)(text, parent.keyStart) + (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .indentStepOf */ .kp)(document.root), addition);
}
/** The data with a value added at the end of the list, or as the member, that some keys lead to. */
function dataWith(data, keys, value) {
    const [key, ...rest] = keys;
    if (key === undefined)
        return value;
    const items = Array.isArray(data) ? data : [];
    if (key === END)
        return [...items, dataWith(undefined, rest, value)];
    if (typeof key === 'number')
        return items.with(key, dataWith(items[key], rest, value));
    const members = new Map(Object.entries(data ?? {}));
    return Object.fromEntries(members.set(key, dataWith(members.get(key), rest, value)));
}
/** As a key, the place after the last entry of a list. */
const END = Symbol('end');
/** Adds a value where some keys lead, with whatever is missing on the way. */
function insert(document, keys, value) {
    const { root, notation, file } = document;
    if (!root || (root.value === null && root.start === root.end)) {
        const lineBreak = (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lineBreakOf */ .n_)(file.text);
        const lines = notation.onLines(dataWith(undefined, keys, value), '  ');
        const start = file.text.length;
        return {
            start,
            end: start,
            text: (/[^\n\uFEFF]$/.test(file.text) ? lineBreak : '') + lines.join(lineBreak) + lineBreak,
        };
    }
    let node = root;
    for (const [index, key] of keys.entries()) {
        // What an alias stands for is shared, so the alias gives way to a copy.
        if (node.alias)
            return {
                start: node.alias[0],
                end: node.alias[1],
                text: notation.onOneLine(dataWith(node.value, keys.slice(index), value)),
            };
        const child = key === END ? undefined : node.get(key);
        if (!child)
            return addTo(document, node, {
                ...(key !== END && { key: String(key) }),
                value: dataWith(undefined, keys.slice(index + 1), value),
            });
        node = child;
    }
    return { start: (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .rangeOf */ .be)(node)[0], end: (0,_layout_js__WEBPACK_IMPORTED_MODULE_0__/* .lastOffset */ .i3)(node), text: notation.onOneLine(value) };
}


/***/ })

};
;