"use strict";
exports.id = 3028;
exports.ids = [3028];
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

/***/ 35030:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  fT: () => (/* binding */ allowedAmong),
  NB: () => (/* binding */ allows),
  p6: () => (/* binding */ commandName),
  od: () => (/* binding */ grantOf),
  Rr: () => (/* binding */ grantsOf),
  bO: () => (/* binding */ hitOf),
  Kd: () => (/* binding */ holderOf),
  Nt: () => (/* binding */ isBundled),
  $k: () => (/* binding */ letsTheAgent),
  lc: () => (/* binding */ samplesOf)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/model/capabilities.ts
var capabilities = __webpack_require__(33487);
// EXTERNAL MODULE: ./src/model/effective-access.ts
var effective_access = __webpack_require__(49355);
// EXTERNAL MODULE: ./src/model/clauses.ts
var model_clauses = __webpack_require__(82627);
// EXTERNAL MODULE: ./src/model/examples.ts + 1 modules
var model_examples = __webpack_require__(1384);
// EXTERNAL MODULE: ./src/model/probes.ts
var probes = __webpack_require__(85570);
// EXTERNAL MODULE: ./src/model/resource-kinds.ts
var resource_kinds = __webpack_require__(70191);
// EXTERNAL MODULE: ./src/model/risks.ts
var risks = __webpack_require__(50209);
// EXTERNAL MODULE: ./src/patterns/language.ts
var patterns_language = __webpack_require__(76553);
// EXTERNAL MODULE: ./src/patterns/pattern.ts
var pattern = __webpack_require__(52561);
// EXTERNAL MODULE: ./src/patterns/store.ts + 6 modules
var store = __webpack_require__(80365);
;// CONCATENATED MODULE: ./src/patterns/first-word.ts



/** Up to the end of a command's program, or of a path's first folder. */
const FIRST_WORD = /^.*?\w[ /]/;
const startingWith = (0,store.perStoreAndKey)((store, start) => store.matching(start, pattern/* ANY_TEXT */.hm));
/**
 * A language that holds this one, and in which patterns that start with the same word are the same. What it does not
 * hold, such as a risky command for `make *`, is so ruled out for all of them at once.
 */
function byFirstWord(store, language) {
    if (language.kind === 'any')
        return (0,patterns_language/* anyOf */.EB)(language.items.map((item) => byFirstWord(store, item)));
    const required = language.kind === 'all' ? language.guide : language;
    const word = required && (0,patterns_language/* isPositivePattern */.Mx)(required) ? FIRST_WORD.exec(required.matcher.prefix)?.[0] : undefined;
    return word === undefined ? language : startingWith(store, word);
}

// EXTERNAL MODULE: ./src/patterns/sample.ts
var sample = __webpack_require__(52449);
// EXTERNAL MODULE: ./src/wording/quote.ts
var quote = __webpack_require__(60400);
// EXTERNAL MODULE: ./src/wording/terms.ts + 1 modules
var terms = __webpack_require__(51979);
// EXTERNAL MODULE: ./src/rules/alike.ts
var alike = __webpack_require__(94823);
;// CONCATENATED MODULE: ./src/rules/grants.ts















const holderOf = (workspace, agent) => ({
    agent,
    access: (0,effective_access/* effectiveAccess */.A)(workspace, agent),
    capabilities: capabilities/* ALL_CAPABILITIES */.JH,
});
const MOST_GRANTS_OF_A_KIND = 6;
const allowedOf = (0,store.perStoreAndKey)((store, capability) => (0,collections/* memoize */.Bj)((language) => ({
    language,
    rough: byFirstWord(store, language),
    probed: (0,probes/* risksProbed */.F2)(language, capability),
})));
/** Whether a line may cover an instance of a risk. Agents share most of their patterns, so each is asked once. */
const mayAllow = (0,store.perStoreAndKey)((store, sought) => {
    const known = sought.proof.length > 0 ? sought.proof : sought.examples;
    const holdsKnown = (language) => (0,patterns_language/* firstMember */.PE)(language, known) !== undefined;
    const mayMeet = (language) => (0,patterns_language/* mayOverlap */.$5)(language, sought.searched());
    const mayHold = (0,collections/* memoize */.Bj)((rough) => holdsKnown(rough) || mayMeet(rough));
    const holds = (0,collections/* memoize */.Bj)((language) => holdsKnown(language) || (mayMeet(language) && !store.solver.isEmpty((0,patterns_language/* allOf */.bn)([language, sought.searched()]))));
    return ({ language, rough, probed }) => probed.includes(sought.name) || (mayHold(rough) && holds(language));
});
/** The allows are tried first, since they are simpler than the restrictions and rule out most actions. */
const allows = (clauses, resource) => clauses.some((item) => item.decision === 'allow' && (0,patterns_language/* contains */.gR)(item.language, resource)) &&
    (0,model_clauses/* decide */.LD)(clauses, resource).decision === 'allow';
/** The patterns of a language, written out with `filler` for their wildcards. */
function samplesOf(language, filler) {
    if ('items' in language)
        return language.items.flatMap((item) => samplesOf(item, filler));
    return language.kind === 'pattern' && !language.negated ? [(0,sample/* sample */.X)(language.matcher.pattern, filler)] : [];
}
const holdsOneOf = (0,store.perStoreAndKey)((_, resources) => (0,collections/* memoize */.Bj)((language) => (0,patterns_language/* firstMember */.PE)(language, resources) !== undefined));
/** Those of some actions that run without asking. Pass the same list each time: a pattern is tried on it only once. */
function allowedAmong(store, clauses, resources) {
    const holdsOne = holdsOneOf(store, resources);
    if (!clauses.some((item) => item.decision === 'allow' && holdsOne(item.language)))
        return [];
    return resources.filter((resource) => allows(clauses, resource));
}
/** The line of the repository that allows an action, if one does. */
function grantOf(clauses, capability, resource) {
    const clause = allows(clauses, resource) ? (0,model_clauses/* decide */.LD)(clauses, resource) : undefined;
    const source = clause && (0,model_clauses/* originOf */.yv)(clause);
    return clause && source && { source, clause, example: (0,resource_kinds/* shownAction */.w1)(capability, resource) };
}
/** What each line of the repository allows, before any restriction. */
const declaredAllows = (store, clauses, capability) => clauses
    .filter((item) => item.decision === 'allow' && (0,model_clauses/* originOf */.yv)(item))
    .map(({ language }) => allowedOf(store, capability)(language));
function searchGrants(store, clauses, capability, sought) {
    const suspects = declaredAllows(store, clauses, capability).filter(mayAllow(store, sought));
    const declared = (0,patterns_language/* anyOf */.EB)(suspects.map(({ language }) => language));
    const examples = new model_examples/* Examples */.E(store, capability);
    const grants = [];
    let left = (0,patterns_language/* allOf */.bn)([(0,model_clauses/* unprompted */.Vs)(clauses), declared]);
    for (let round = 0; left !== patterns_language/* NOTHING */.K$ && round < MOST_GRANTS_OF_A_KIND; round++) {
        const resource = examples.risky(left, sought);
        if (resource === undefined)
            break;
        const grant = grantOf(clauses, capability, resource);
        // A narrow line may happen to decide the example of a risk that only a blanket one brings.
        const isCause = sought.proof.length === 0 || (grant && (0,patterns_language/* firstMember */.PE)(grant.clause.language, sought.proof) !== undefined);
        if (grant && isCause)
            grants.push(grant);
        left = (0,patterns_language/* without */.FF)(left, (0,model_clauses/* decide */.LD)(clauses, resource).language);
    }
    return grants;
}
function allowsOf({ agent, access, capabilities }, { store, workspace }, capability) {
    // Only tools of servers can be allowed from outside an agent's file.
    const granted = agent && capability !== 'mcp' ? agent.mayAllow() : capabilities;
    if (!granted.includes(capability))
        return [];
    const lower = () => declaredAllows(store, access(capability), capability);
    return workspace && agent ? (0,alike/* onceForAlike */.R)(declaredAllows, workspace, agent, capability, lower) : lower();
}
/** Rules ask each holder about some twenty risks, which concern only a few capabilities. */
const knownAllows = (0,collections/* memoizeWeakly */.qe)(() => new Map());
/** Each line of the repository that allows an instance of a risk. The vendor's own defaults are left out. */
function grantsOf(holder, place, kind, capability) {
    const { store, workspace } = place;
    const sought = typeof kind === 'string' ? (0,risks/* risk */.kw)(store, kind) : kind;
    const through = capability ?? sought.capability;
    const declared = (0,collections/* cached */.PO)(knownAllows(holder), through, () => allowsOf(holder, place, through));
    // Most patterns hold no instance of the risk, whatever stands beside them.
    if (declared.length === 0 || !declared.some(mayAllow(store, sought)))
        return [];
    return (0,alike/* unlessAlikePassed */.T)(sought, workspace, holder.agent, through, () => searchGrants(store, holder.access(through), through, sought));
}
/** Whether it is one of the actions that the vendor bundles into a setting, such as a mode that accepts edits. */
const isBundled = ({ source, clause }) => source.kind === 'setting' && clause.match !== patterns_language/* EVERYTHING */.Qz;
const hitOf = ({ source, example, clause }, message, key = '', level) => ({
    origin: source,
    level,
    example,
    key,
    blanket: clause.match === patterns_language/* EVERYTHING */.Qz,
    message,
});
/** "`shell` in `allowedTools` lets the agent …", and then the advice. */
const letsTheAgent = ({ source }, what, advice) => `${(0,quote/* capitalized */.l2)((0,terms/* labelOfSource */.f3)(source))} lets the agent ${what}. ${advice}`;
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
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59649);
/* harmony import */ var _yaml_style_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42548);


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
/** Reads as the same text with no quotes, wherever it stands. */
const PLAIN_TEXT = /^(?!(true|false|null)$)[a-z]([\w ./*-]*[\w./*-])?$/i;
/** Keeps the quotes, or the lack of them. */
function replaceValue(node, value) {
    const [start, end] = (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .rangeOf */ .be)(node);
    const first = node.file.text[start];
    if (first === "'" || first === '"')
        return { start, end, text: (0,_yaml_style_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(value, first) };
    const staysPlain = typeof node.value === 'string' && PLAIN_TEXT.test(value);
    return { start, end, text: staysPlain ? value : (0,_yaml_style_js__WEBPACK_IMPORTED_MODULE_0__/* .quoted */ .TL)(value, (0,_yaml_style_js__WEBPACK_IMPORTED_MODULE_0__/* .styleNear */ .QH)(node).quote) };
}
function renameKey({ file, keyStart, keyEnd }, name) {
    return { start: keyStart, end: keyEnd, text: /["']/.test(file.text.charAt(keyStart)) ? JSON.stringify(name) : name };
}
/** Cuts a range out, and with it its line, or the spaces beside it, if they are left with nothing to part. */
function cut(text, start, end) {
    const [before, after] = [text.slice((0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lineStart */ .PT)(text, start), start), text.slice(end, (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lineEnd */ .kd)(text, end))];
    if (before.trim() + after.trim() === '')
        return { start: start - before.length, end: (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .nextLine */ .sE)(text, end), text: '' };
    if (after.trim() === '' || /^\s*[\]}]/.test(after))
        return { start: start - (before.length - before.trimEnd().length), end, text: '' };
    return { start, end: end + after.length - after.trimStart().length, text: '' };
}
function removeBracketed(node, parent) {
    const { text } = node.file;
    const [start, end] = [(0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .entryStart */ .z$)(node), (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lastOffset */ .i3)(node)];
    const previous = parent.children[parent.children.indexOf(node) - 1];
    const own = (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .commaAfter */ .m$)(node);
    const comma = own ?? (previous && (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .commaAfter */ .m$)(previous));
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
    if (parent && (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .isBracketed */ .mp)(parent))
        return removeBracketed(node, parent);
    const [start, end] = [(0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .entryStart */ .z$)(node), (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lastOffset */ .i3)(node)];
    if (parent?.children.length !== 1)
        return cut(file.text, start, end);
    // A list may stand level with its key, where an empty one may not.
    const isLevel = parent.parent?.isObject && (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .columnOf */ .uV)(file.text, start) <= (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .columnOf */ .uV)(file.text, parent.keyStart);
    return { start, end, text: `${isLevel ? '  ' : ''}${parent.isObject ? '{}' : '[]'}` };
}
const alone = ({ key, value }) => (key === undefined ? [value] : { [key]: value });
function addBracketed({ notation, file: { text } }, parent, addition) {
    const inline = notation.onOneLine(alone(addition), parent).slice(1, -1).trim();
    const last = parent.children.at(-1);
    if (!last)
        return { start: parent.start + 1, end: parent.start + 1, text: inline };
    const [end, hasComma] = [(0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lastOffset */ .i3)(last), (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .commaAfter */ .m$)(last) !== undefined];
    const closingLine = (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lineStart */ .PT)(text, parent.end - 1);
    if (closingLine <= end)
        return { start: end, end, text: `, ${inline}` };
    const indent = (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .indentAt */ .oY)(text, (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .entryStart */ .z$)(last));
    const spread = notation.onLines(alone(addition), parent);
    const isJson = spread[0] === '[' || spread[0] === '{';
    const lines = isJson ? spread.slice(1, -1).map((line) => line.slice((0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .indentStepIn */ .Ik)(parent).length)) : [inline];
    const added = lines.map((line) => indent + line).join((0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lineBreakOf */ .n_)(text)) + (hasComma ? ',' : '') + (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lineBreakOf */ .n_)(text);
    return { start: end, end: closingLine, text: (hasComma ? '' : ',') + text.slice(end, closingLine) + added };
}
/** Lines of YAML, each after a line break and indented to the column of an offset. */
const linesAt = (text, offset, lines) => lines.map((line) => (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lineBreakOf */ .n_)(text) + ' '.repeat((0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .columnOf */ .uV)(text, offset)) + line).join('');
/** Fills a key that has nothing after it, or only empty brackets. Neither says how its entries are to be written. */
function fill({ notation, file: { text } }, empty, value) {
    const [, ...lines] = notation.onLines({ [empty.name]: value }, empty.parent);
    const [start, end] = [
        empty.keyEnd + text.slice(empty.keyEnd, empty.start).trimEnd().length,
        (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lineEnd */ .kd)(text, empty.end),
    ];
    const comment = text.slice(empty.end > empty.start ? empty.end : start, end);
    if (lines.length === 0)
        return { start, end, text: ` ${notation.onOneLine(value, empty)}${comment}` };
    return { start, end, text: comment + linesAt(text, empty.keyStart, lines) };
}
function addTo(document, parent, addition) {
    const { notation, file } = document;
    const last = parent.children.at(-1);
    const isUnderKey = parent.parent?.isObject && !(0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .isBracketed */ .mp)(parent.parent);
    if (!last && isUnderKey && (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lineEnd */ .kd)(file.text, parent.keyEnd) >= parent.end)
        return fill(document, parent, alone(addition));
    if ((0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .isBracketed */ .mp)(parent))
        return addBracketed(document, parent, addition);
    if (!last)
        return { start: parent.start, end: parent.end, text: notation.onOneLine(alone(addition), parent) };
    const start = (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lineEnd */ .kd)(file.text, (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lastOffset */ .i3)(last));
    return { start, end: start, text: linesAt(file.text, (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .entryStart */ .z$)(last), notation.onLines(alone(addition), parent)) };
}
/** A block stays a block. */
function replace({ notation, file: { text } }, node, value) {
    const [first] = (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .isBracketed */ .mp)(node) ? [] : node.children;
    const isAlike = (0,_yaml_style_js__WEBPACK_IMPORTED_MODULE_0__/* .isCollection */ .P3)(value) && Object.keys(value).length > 0 && Array.isArray(value) !== node.isObject;
    const [start, end] = [(0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .rangeOf */ .be)(node)[0], (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lastOffset */ .i3)(node)];
    if (!first || !isAlike || node.alias)
        return { start, end, text: notation.onOneLine(value, node) };
    return { start, end, text: linesAt(text, (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .entryStart */ .z$)(first), notation.onLines(value, node)).trimStart() };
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
        const lineBreak = (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .lineBreakOf */ .n_)(file.text);
        const lines = notation.onLines(dataWith(undefined, keys, value));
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
                text: notation.onOneLine(dataWith(node.value, keys.slice(index), value), node),
            };
        const child = key === END ? undefined : node.get(key);
        if (!child)
            return addTo(document, node, {
                ...(key !== END && { key: String(key) }),
                value: dataWith(undefined, keys.slice(index + 1), value),
            });
        node = child;
    }
    return replace(document, node, value);
}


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


/***/ })

};
;