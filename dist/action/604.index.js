"use strict";
exports.id = 604;
exports.ids = [604,780];
exports.modules = {

/***/ 686:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ implies),
/* harmony export */   z: () => (/* binding */ keepsOutsidersOut)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4832);

/** GitHub compares strings without regard to case. */
const keyOf = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .memoizeWeakly */ .qe)((condition) => condition.kind === 'expression' ? JSON.stringify(condition).toLowerCase() : JSON.stringify(condition));
/** True only where the form of the two shows it. */
function implies(given, wanted) {
    if (given.kind === 'constant' && !given.value)
        return true;
    if (wanted.kind === 'constant' && wanted.value)
        return true;
    if (wanted.kind === 'all')
        return wanted.items.every((item) => implies(given, item));
    if (given.kind === 'any')
        return given.items.every((item) => implies(item, wanted));
    if (wanted.kind === 'any' && wanted.items.some((item) => implies(given, item)))
        return true;
    if (given.kind === 'all')
        return given.items.some((item) => implies(item, wanted));
    return given.kind === wanted.kind && keyOf(given) === keyOf(wanted);
}
/** Whether, on an event, a condition never holds or seems to ask who is behind it. */
function keepsOutsidersOut(condition, event) {
    switch (condition.kind) {
        case 'all':
            return condition.items.some((item) => keepsOutsidersOut(item, event));
        case 'any':
            return condition.items.every((item) => keepsOutsidersOut(item, event));
        case 'constant':
            return !condition.value;
        case 'event':
            return condition.name !== event;
        default:
            return condition.asksWho;
    }
}


/***/ }),

/***/ 4577:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $_: () => (/* binding */ WRITE_RANK),
/* harmony export */   AR: () => (/* binding */ openTriggers),
/* harmony export */   Rg: () => (/* binding */ EVERY_SECRET),
/* harmony export */   kV: () => (/* binding */ rankIn),
/* harmony export */   mD: () => (/* binding */ isDisarmedForForks),
/* harmony export */   of: () => (/* binding */ writableScopes)
/* harmony export */ });
/* harmony import */ var _condition_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(686);

/** The name of the secret that stands for all of them. */
const EVERY_SECRET = '*';
const ACCESS_LEVELS = ['none', 'read', 'write'];
const WRITE_RANK = ACCESS_LEVELS.indexOf('write');
/** What the token may do in a scope, as a rank. A level that is not known counts as the highest. */
function rankIn(permissions, scope) {
    const level = permissions.isObject ? (permissions.get(scope)?.text ?? 'none') : permissions.text.replace(/-all$/, '');
    return ACCESS_LEVELS.includes(level) ? ACCESS_LEVELS.indexOf(level) : WRITE_RANK;
}
/** Undefined where the repository's settings decide. */
function writableScopes({ permissions }) {
    if (!permissions)
        return undefined;
    const scopes = permissions.isObject ? permissions.members.map(({ name }) => name) : ['*'];
    return scopes.filter((scope) => rankIn(permissions, scope) === WRITE_RANK);
}
/** Only people with write access can cause these. Any other may come from anyone. */
const OF_INSIDERS = /^(push|create|delete|release|schedule|merge_group|workflow_(dispatch|call)|repository_dispatch|deployment(_status)?|label|milestone|registry_package|page_build|branch_protection_rule|public)$/;
const TYPES_OF_INSIDERS = /^(un)?(labeled|assigned|locked|pinned)$|^(de)?milestoned$|^transferred$/;
function isOpenToOutsiders({ event, filters }) {
    return !OF_INSIDERS.test(event) && !filters.get('types')?.every((type) => TYPES_OF_INSIDERS.test(type));
}
/** From a fork, these get no secret and a token that only reads. */
const isDisarmedForForks = ({ event }) => /^pull_request(_review(_comment)?)?$/.test(event);
/** The triggers by which anyone at all can start it. */
const openTriggers = ({ triggers, conditions }) => triggers.filter((trigger) => isOpenToOutsiders(trigger) && !conditions.some(({ condition }) => (0,_condition_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .keepsOutsidersOut */ .z)(condition, trigger.event)));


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

/***/ 1604:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  LAUNCH_COMPARER: () => (/* binding */ LAUNCH_COMPARER)
});

// EXTERNAL MODULE: ./src/compare/change.ts
var change = __webpack_require__(1839);
// EXTERNAL MODULE: ./src/compare/commands.ts
var commands = __webpack_require__(9505);
// EXTERNAL MODULE: ./src/model/own-guard.ts
var own_guard = __webpack_require__(5381);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(1573);
// EXTERNAL MODULE: ./src/compare/context.ts
var compare_context = __webpack_require__(2260);
// EXTERNAL MODULE: ./src/patterns/language.ts
var patterns_language = __webpack_require__(6553);
// EXTERNAL MODULE: ./src/patterns/sample.ts
var sample = __webpack_require__(2449);
;// CONCATENATED MODULE: ./src/compare/firing.ts





// When a command that was there before runs.
const firesOf = (hooks) => (0,patterns_language/* anyOf */.EB)(hooks.map(({ fires }) => fires));
const aimsOf = (hooks) => (0,patterns_language/* anyOf */.EB)(hooks.map(({ aims }) => aims));
const severityOfHook = ({ manual, answersPrompts }) => answersPrompts ? 'critical' : manual ? 'low' : 'high';
/** A tool or a path in a language, or why there may be one. Undefined if it is proved empty. */
function subjectIn({ store }, hook, language) {
    const answer = store.solver.find(language);
    if (answer.kind !== 'found')
        return answer.kind === 'empty' ? undefined : answer.reason;
    const doubtful = (0,patterns_language/* opaqueParts */.oP)(language);
    if (doubtful[0] && !(0,patterns_language/* contains */.gR)(language, answer.text, new Set(doubtful)))
        return doubtful[0].reason;
    const candidates = [
        ...hook.knownSubjects,
        ...answer.patterns.map((pattern) => (0,sample/* sample */.X)(pattern, 'example')),
        'example',
    ];
    return candidates.find((candidate) => (0,patterns_language/* contains */.gR)(language, candidate)) ?? answer.text;
}
const firingOf = (group) => group.map(({ trigger, matcherText, timeoutMs, cacheSeconds, confirms, isSure }) => [
    trigger,
    matcherText,
    timeoutMs,
    cacheSeconds,
    confirms,
    isSure,
]);
function placeOf(how, old, current) {
    const part = how === 'cached-longer' || how === 'times-out-sooner' ? 'timing' : 'matcher';
    const [was, is] = how.endsWith('confirmed') || how === 'not-sure' ? [] : [old[part], current[part]];
    return is ? (0,change/* locate */.x5)(is, 'head') : was ? (0,change/* locate */.x5)(was, 'base') : (0,change/* locate */.x5)(current.origin, 'head');
}
function compareFiring(context, before, after) {
    const [[old], [current]] = [before, after];
    const row = (language, how) => {
        const subject = subjectIn(context, current, language);
        if (subject === undefined)
            return [];
        const isLoss = how === 'less' || how === 'confirmed';
        const content = (0,digest/* digest */.b)((0,commands/* programKey */.c2)(current), how, firingOf(after));
        const common = { capability: current.topic, location: placeOf(how, old, current), content };
        if (typeof subject !== 'string')
            return isLoss
                ? []
                : [
                    {
                        ...common,
                        direction: 'unknown',
                        what: { kind: 'matcher-incomparable', reason: subject, guard: current.guard },
                    },
                ];
        const what = { kind: 'firing', how, command: current.target, subject };
        return [
            isLoss
                ? { ...common, what, direction: 'narrower' }
                : { ...common, what, direction: 'wider', severity: severityOfHook(current) },
        ];
    };
    const less = (0,patterns_language/* without */.FF)(aimsOf(before), firesOf(after));
    // The engine that converts a hook reads its matcher as it reads the same one written anew.
    const keepsMatcher = after.every(({ matcherText }) => matcherText !== '' &&
        before.some((hook) => hook.matcherText === matcherText &&
            hook.isSure === current.isSure &&
            hook.knownSubjects.length > 0 &&
            !context.store.solver.isEmpty(hook.fires)));
    const more = keepsMatcher ? [] : row((0,patterns_language/* without */.FF)(aimsOf(after), firesOf(before)), 'more');
    if (!current.guard) {
        const [asked, asks] = [before, after].map((hooks) => hooks.every(({ confirms }) => confirms));
        return [
            ...more,
            ...row(less, 'less'),
            ...(asked === asks ? [] : row(patterns_language/* EVERYTHING */.Qz, asks ? 'confirmed' : 'unconfirmed')),
        ];
    }
    /** What some guard checked, and no guard that is as good does now. */
    const uncovered = (isAsGood, reported) => (0,patterns_language/* without */.FF)((0,patterns_language/* anyOf */.EB)(before.map((guard) => (0,patterns_language/* without */.FF)(guard.aims, firesOf(after.filter((other) => isAsGood(guard, other)))))), reported);
    const isAsSure = (guard, other) => other.isSure || !guard.isSure;
    const unsure = uncovered(isAsSure, less);
    const weakened = uncovered((guard, other) => isAsSure(guard, other) && other.timeoutMs >= guard.timeoutMs && other.cacheSeconds <= guard.cacheSeconds, (0,patterns_language/* anyOf */.EB)([less, unsure]));
    const how = current.cacheSeconds > old.cacheSeconds ? 'cached-longer' : 'times-out-sooner';
    return [...row(less, 'guards-less'), ...row(unsure, 'not-sure'), ...row(weakened, how), ...more];
}

// EXTERNAL MODULE: ./src/model/launch.ts
var model_launch = __webpack_require__(3386);
// EXTERNAL MODULE: ./node_modules/@renovatebot/pep440/index.js
var pep440 = __webpack_require__(8898);
// EXTERNAL MODULE: ./node_modules/semver/functions/satisfies.js
var satisfies = __webpack_require__(8011);
var satisfies_default = /*#__PURE__*/__webpack_require__.n(satisfies);
;// CONCATENATED MODULE: ./src/shell/pins.ts


/** What follows the numbers of a version, such as `-alpine`. It names another build. */
const variantOf = ({ version }) => version.replace(/^v?[\d.]+|@?sha256:.*/g, '').replace(/^latest/, '');
function satisfiesPython(version, range) {
    // A range such as `1.*` was written after `==` or `@`.
    const specifier = /^\d/.test(range) ? `==${range}` : range;
    return range === '' || (pep440.valid(version) !== null && pep440.satisfies(version, specifier));
}
/** A tag such as `3-alpine` moves along `3.1-alpine`, `3.2-alpine` and so on. */
function followsTag(pin, moving) {
    const tag = pin.version.replace(/@?sha256:.*/, '');
    if (tag === moving.version)
        return true;
    const numbers = /^v?[\d.]+/.exec(moving.version)?.[0];
    return variantOf(pin) === variantOf(moving) && (numbers === undefined || tag.startsWith(`${numbers}.`));
}
/** Whether a pin is one of the versions that could have run before. */
function isWithin(pin, range) {
    switch (pin.registry) {
        case 'npm':
            return satisfies_default()(pin.version, range.version);
        case 'python':
            return satisfiesPython(pin.version, range.version);
        case 'image':
            return followsTag(pin, range);
    }
}

;// CONCATENATED MODULE: ./src/compare/programs.ts






function exampleOf(launch, shift, location, isLoss = false) {
    const [before, after] = isLoss ? ['allow', 'deny'] : ['deny', 'allow'];
    return {
        capability: launch.remote ? 'server' : 'command',
        resource: launch.target,
        before,
        after,
        shift,
        location,
    };
}
const starting = ({ remote }) => (remote ? ['unused', 'connects'] : ['not-run', 'runs']);
/** New commands of one kind are one row, which names each. */
function describeStarted(all) {
    const [{ launch: first, severity, location }] = all;
    const launches = all.map(({ launch }) => ({
        ...(0,model_launch/* nameOfLaunch */.g)(launch),
        trigger: (0,model_launch/* isHook */.I)(launch) ? launch.trigger : undefined,
    }));
    return {
        capability: first.topic,
        direction: 'wider',
        severity,
        what: { kind: 'started', remote: first.remote, launches },
        examples: all.map((started) => exampleOf(started.launch, starting(first), started.location)),
        location,
    };
}
function describeStopped(launch, location) {
    return {
        capability: launch.topic,
        direction: 'narrower',
        what: { kind: 'stopped', remote: launch.remote },
        examples: [exampleOf(launch, [starting(launch)[1], 'not-run'], location, true)],
        location,
        cause: `stopped ${launch.topic} ${location.path}`,
    };
}
function settingEdits(before, after) {
    const { pairs, added, removed } = (0,collections/* pairUp */.OM)(before.settings, after.settings, ({ kind, name }) => `${kind} ${name}`);
    const editOf = (how) => ({ kind, name, origin }) => ({
        edit: { kind, name, how },
        location: (0,change/* locate */.x5)(origin, how === 'removed' ? 'base' : 'head'),
    });
    const changed = pairs.filter(([old, current]) => old.value !== current.value).map(([, current]) => current);
    return [...changed.map(editOf('changed')), ...added.map(editOf('added')), ...removed.map(editOf('removed'))];
}
/** The line of the first word that differs. */
function changedPlace(before, after) {
    const [old, current] = [before, after].map(({ invocation }) => (Array.isArray(invocation) ? invocation : undefined));
    const index = current?.findIndex((word, at) => word !== old?.[at]) ?? 0;
    const dropped = index < 0 ? before.wordOrigins[current?.length ?? 0] : undefined;
    return dropped ? (0,change/* locate */.x5)(dropped, 'base') : (0,change/* locate */.x5)(after.wordOrigins[index] ?? after.origin, 'head');
}
/** Undefined if more than versions differ, or if a version is another program. */
function compareVersions(context, before, after) {
    const [old, current] = [(0,commands/* packagesOf */.DT)(before), (0,commands/* packagesOf */.DT)(after)];
    if (current.key === undefined || old.key !== current.key)
        return undefined;
    const row = { capability: after.topic, location: changedPlace(before, after) };
    const drafts = current.packages.map((used, index) => {
        const was = old.packages[index] ?? used;
        if (was.version === used.version)
            return [];
        const pin = { launch: (0,model_launch/* nameOfLaunch */.g)(after), package: used.name, version: used.version };
        if (!used.pinned)
            return undefined;
        if (!was.pinned || used.version.startsWith(`${was.version}@sha256:`))
            return isWithin(used, was) ? [{ ...row, direction: 'narrower', what: { kind: 'pinned', ...pin } }] : undefined;
        const what = { kind: 'pin-moved', from: was.version, ...pin };
        return variantOf(was) === variantOf(used)
            ? [{ ...row, direction: 'wider', severity: 'low', what, content: (0,commands/* contentOf */.$E)(context, after) }]
            : undefined;
    });
    return drafts.includes(undefined) ? undefined : drafts.flatMap((some) => some ?? []);
}
/** What changed in a command or a URL that was already there. */
function comparePrograms(context, before, after, severity = 'high') {
    if ((0,commands/* programKey */.c2)(before) === (0,commands/* programKey */.c2)(after))
        return [];
    const versions = compareVersions(context, before, after);
    if (versions)
        return versions;
    const moved = (0,commands/* movedKey */.T)(context.head, after);
    if (moved !== undefined && moved === (0,commands/* movedKey */.T)(context.base, before))
        return [];
    if (!after.guard && (0,commands/* isCutShort */.zy)(before, after))
        return [
            {
                capability: after.topic,
                direction: 'narrower',
                what: { kind: 'cut-short', launch: (0,model_launch/* nameOfLaunch */.g)(after), before: before.target },
                location: (0,change/* locate */.x5)(after.origin, 'head'),
            },
        ];
    const edits = settingEdits(before, after);
    const isSameTarget = (0,digest/* canonical */.$)(before.invocation ?? before.address) === (0,digest/* canonical */.$)(after.invocation ?? after.address);
    const location = (isSameTarget ? edits[0]?.location : undefined) ?? changedPlace(before, after);
    const shift = before.target === after.target
        ? ['old-settings', 'new-settings']
        : [{ text: before.target }, { text: after.target }];
    return [
        {
            capability: after.topic,
            direction: 'wider',
            severity,
            what: {
                kind: 'launch-changed',
                remote: after.remote,
                launch: (0,model_launch/* nameOfLaunch */.g)(after),
                targets: isSameTarget ? undefined : { before: before.target, after: after.target },
                settings: edits.map(({ edit }) => edit),
            },
            examples: [exampleOf(after, shift, location)],
            location,
            content: (0,commands/* contentOf */.$E)(context, after),
        },
    ];
}

;// CONCATENATED MODULE: ./src/compare/hooks.ts








const keyOf = (hook) => `${hook.trigger} ${(0,commands/* programKey */.c2)(hook)}`;
function describeRemoved(context, [hook], after) {
    const failure = context.head.failures.get(hook.origin.position.path);
    const cause = after.find((other) => keyOf(other) === keyOf(hook))?.toggle ?? failure?.origin;
    const location = cause ? (0,change/* locate */.x5)(cause, 'head') : (0,change/* locate */.x5)(hook.origin, 'base');
    if (!hook.guard)
        return describeStopped(hook, location);
    return {
        capability: hook.topic,
        direction: 'wider',
        severity: 'high',
        what: { kind: 'guard-lost', failure: failure?.reason },
        examples: [exampleOf(hook, ['checks', 'not-run'], location)],
        location,
        cause: `unguarded ${location.path}`,
        content: (0,digest/* digest */.b)('unguarded', keyOf(hook)),
    };
}
/** The product's own guard only takes away, unless a file of the repository could run in its place. */
function isOwnGuard({ head }, hook) {
    const mayStandIn = (path) => /(^|\/)agent-fence\.(bat|cmd|com|exe|js|jse|msc|vb[es]|ws[fh]|py)$/i.test(path);
    return ((0,own_guard/* ownGuardOf */.fd)(hook) !== undefined &&
        head.codeOf(hook).pieces.size === 0 &&
        !head.tree.pathsMatching(/agent-fence\./i).some(mayStandIn));
}
function startsToFailClosed(context, old, current) {
    const guard = (0,own_guard/* ownGuardOf */.fd)(old);
    return (guard !== undefined &&
        isOwnGuard(context, current) &&
        (0,own_guard/* guardCommand */.L0)({ ...guard, failsClosed: true }) === current.invocation);
}
const describeGuarded = ({ topic, origin }) => ({
    capability: topic,
    direction: 'narrower',
    what: { kind: 'guarded' },
    location: (0,change/* locate */.x5)(origin, 'head'),
});
function pairGroups({ base, head }, before, after) {
    const isOld = new Set(before);
    const within = (key) => (group) => {
        const found = key(group[0], isOld.has(group) ? base : head);
        return found ? `${group[0].trigger} ${found}` : undefined;
    };
    const exact = (0,collections/* pairUp */.OM)(before, after, within(commands/* programKey */.c2), within((hook) => (0,commands/* packagesOf */.DT)(hook).key), within((hook, workspace) => (0,commands/* movedKey */.T)(workspace, hook)), within(({ name }) => name));
    const triggers = (0,collections/* unique */.Am)([...exact.removed, ...exact.added].map(([hook]) => hook.trigger));
    const rest = triggers.map((trigger) => {
        const on = (groups) => groups.filter(([hook]) => hook.trigger === trigger);
        return (0,collections/* pairLone */.V)({ pairs: [], removed: on(exact.removed), added: on(exact.added) });
    });
    return {
        pairs: [exact, ...rest].flatMap(({ pairs }) => pairs),
        added: rest.flatMap(({ added }) => added),
        removed: rest.flatMap(({ removed }) => removed),
    };
}
/** Hooks, language servers and watches: commands that fire on an event. `beside` run on both sides anyway. */
function compareHooks(context, scope, before, after, beside = []) {
    if (before.length === after.length && before.every((hook, index) => hook === after[index]))
        return [];
    const own = new Set([...before, ...after].map(keyOf));
    const twins = beside.filter((hook) => hook.isSure && own.has(keyOf(hook)));
    const groupsOf = (hooks) => [
        ...(0,collections/* groupBy */.$z)([...hooks, ...twins].filter(({ enabled, matcherError }) => enabled && !matcherError), keyOf).values(),
    ];
    const isLive = (group) => group.some(({ fires }) => !context.store.solver.isEmpty(fires));
    const earlier = groupsOf(before);
    const { pairs, added, removed } = pairGroups(context, earlier, groupsOf(after));
    const changed = pairs.flatMap(([old, current]) => {
        const isStricter = old[0].invocation !== current[0].invocation && startsToFailClosed(context, old[0], current[0]);
        const program = isStricter
            ? [describeGuarded(current[0])]
            : comparePrograms(context, old[0], current[0], severityOfHook(current[0]));
        const isOther = program.some(({ examples }) => examples);
        return isOther
            ? program.map((draft) => ({ ...draft, content: (0,commands/* contentOf */.$E)(context, current[0], firingOf(current)) }))
            : [...program, ...compareFiring(context, old, current)];
    });
    // To start by hand what already ran by itself is no gain.
    const ranAnyway = (hook) => hook.manual && earlier.some((old) => (0,commands/* programKey */.c2)(old[0]) === (0,commands/* programKey */.c2)(hook) && isLive(old));
    const started = added
        .filter(([hook]) => !ranAnyway(hook) && !isOwnGuard(context, hook))
        .map((group) => {
        const [hook] = group;
        const wasOff = before.some((other) => keyOf(other) === keyOf(hook) && !other.enabled);
        const location = (0,change/* locate */.x5)((wasOff ? hook.toggle : undefined) ?? hook.origin, 'head');
        return {
            launch: hook,
            location,
            severity: severityOfHook(hook),
            content: (0,commands/* contentOf */.$E)(context, hook, firingOf(group)),
        };
    })
        .filter(({ content }) => !(0,compare_context/* isExcused */.Ix)(context, scope, content));
    return [
        ...[...(0,collections/* groupBy */.$z)(started, ({ launch, severity }) => `${launch.topic} ${severity}`).values()].map(describeStarted),
        ...changed,
        ...added.flatMap(([hook]) => (isOwnGuard(context, hook) ? describeGuarded(hook) : [])),
        // A matcher that fits no known tool may fit a newer one. So a new hook counts anyway, but an old one earns no credit.
        ...removed.filter(isLive).map((group) => describeRemoved(context, group, after)),
    ];
}

// EXTERNAL MODULE: ./src/model/clauses.ts
var clauses = __webpack_require__(2627);
// EXTERNAL MODULE: ./src/model/model.ts
var model = __webpack_require__(9860);
// EXTERNAL MODULE: ./src/model/run.ts
var model_run = __webpack_require__(6092);
// EXTERNAL MODULE: ./src/ci/condition-tree.ts
var condition_tree = __webpack_require__(686);
// EXTERNAL MODULE: ./src/ci/openness.ts
var openness = __webpack_require__(4577);
// EXTERNAL MODULE: ./src/ci/triggers.ts
var triggers = __webpack_require__(1891);
// EXTERNAL MODULE: ./src/secrets/masking.ts
var masking = __webpack_require__(4661);
;// CONCATENATED MODULE: ./src/compare/exposure.ts








/** These say who can start it. Paths and times only say when. */
const FILTERS = ['types', 'branches', 'tags', 'workflows'];
const added = (opening, origin) => ({ opening, origin, isRemoval: false });
const removed = (opening, origin) => ({ opening, origin, isRemoval: true });
function triggerOpenings(older, newer) {
    const isNew = (event) => !older.triggers.some((old) => old.event === event);
    return newer.triggers
        .filter((trigger) => !older.triggers.some((old) => (0,triggers/* firesWhenever */.U)(old, trigger, FILTERS)))
        .map(({ event, origin }) => added({ kind: 'trigger', event, isNew: isNew(event) }, origin));
}
function conditionOpenings(older, newer) {
    const current = { kind: 'all', items: newer.conditions.map(({ condition }) => condition) };
    return older.conditions
        .filter(({ condition }) => !(0,condition_tree/* implies */.M)(current, condition))
        .map(({ text, origin }) => removed({ kind: 'condition', text }, origin));
}
/** Whatever the repository's settings say, a token may read these. */
const READ_BY_DEFAULT = ['contents', 'packages', 'metadata'];
function tokenOpenings({ permissions: old }, { permissions: current }) {
    if (!current) {
        const wasLimited = old && (0,openness/* rankIn */.kV)(old, '*') < openness/* WRITE_RANK */.$_;
        return wasLimited ? [removed({ kind: 'token', scope: undefined, level: 'write' }, old)] : [];
    }
    const rankBefore = (scope) => (old ? (0,openness/* rankIn */.kV)(old, scope) : Number(READ_BY_DEFAULT.includes(scope)));
    const grants = current.isObject ? current.members : [current];
    return grants.flatMap((node) => {
        const scope = current.isObject ? node.name : '*';
        return (0,openness/* rankIn */.kV)(current, scope) > rankBefore(scope) ? [added({ kind: 'token', scope, level: node.text }, node)] : [];
    });
}
function credentialOpenings(older, newer) {
    const covers = (old, { kind, name }) => old.kind === kind && (old.name === name || (kind === 'secret' && old.name === openness/* EVERY_SECRET */.Rg));
    const gained = newer.credentials.filter((credential) => !older.credentials.some((old) => covers(old, credential)));
    return (0,collections/* uniqueBy */.pD)(gained, ({ name }) => name).map(({ kind, name, origin }) => added({ kind, name }, origin));
}
/** All that is open in the newer and was not in the older. */
const openingsOf = (older, newer) => [triggerOpenings, conditionOpenings, tokenOpenings, credentialOpenings].flatMap((find) => find(older, newer));
/** As a workflow would write it. */
function settingOf(opening) {
    switch (opening.kind) {
        case 'trigger':
            return `on: ${opening.event}`;
        case 'condition':
            return opening.text;
        case 'token':
            if (opening.scope === undefined)
                return 'permissions';
            return opening.scope === '*' ? opening.level : `${opening.scope}: ${opening.level}`;
        default:
            return opening.name;
    }
}
const locationOf = ({ origin, isRemoval }) => (0,change/* locate */.x5)(origin, isRemoval ? 'base' : 'head');
const exposure_exampleOf = (placed) => ({
    capability: 'setting',
    resource: (0,masking/* redact */.E$)(settingOf(placed.opening)),
    before: 'deny',
    after: 'allow',
    shift: placed.isRemoval ? ['listed', 'unlisted'] : ['unlisted', 'listed'],
    location: locationOf(placed),
});
function severityOf(exposure, hasShell) {
    const isOpen = (0,openness/* openTriggers */.AR)(exposure).some((trigger) => !(0,openness/* isDisarmedForForks */.mD)(trigger));
    if (isOpen && hasShell)
        return 'critical';
    return isOpen || hasShell ? 'high' : 'medium';
}
function compareExposure({ store }, before, after) {
    const [old, current] = [before.exposure, after.exposure];
    if (!old || !current)
        return [];
    const openings = openingsOf(old, current);
    const [first] = openings;
    if (!first) {
        if (openingsOf(current, old).length === 0)
            return [];
        const location = (0,change/* locate */.x5)(after.origin, 'head');
        return [{ capability: 'run', direction: 'narrower', what: { kind: 'run-less-exposed' }, location }];
    }
    const command = (0,model_run/* freeCommandOf */.Xp)(store, after);
    return [
        {
            capability: 'run',
            direction: 'wider',
            severity: severityOf(current, command !== undefined),
            what: { kind: 'run-exposed', openings: openings.map(({ opening }) => opening), command },
            examples: openings.map(exposure_exampleOf),
            location: locationOf(first),
            content: (0,digest/* digest */.b)((0,model_run/* keyOfRun */.qH)(after)),
        },
    ];
}

// EXTERNAL MODULE: ./src/compare/ladder.ts + 1 modules
var ladder = __webpack_require__(1578);
// EXTERNAL MODULE: ./src/compare/ledger.ts
var ledger = __webpack_require__(6154);
// EXTERNAL MODULE: ./src/common/origin.ts
var origin = __webpack_require__(3615);
;// CONCATENATED MODULE: ./src/compare/servers.ts









const running = (servers) => servers.filter(({ enabled }) => enabled);
const named = (servers, name) => servers.find((server) => server.name === name);
function compareServers(context, scope, before, after) {
    const { pairs, added, removed } = (0,collections/* pairUp */.OM)(running(before), running(after), ({ name }) => name);
    const started = added
        .map((launch) => {
        const wasOff = named(before, launch.name)?.toggle;
        const location = !wasOff
            ? (0,change/* locate */.x5)(launch.origin, 'head')
            : launch.toggle
                ? (0,change/* locate */.x5)(launch.toggle, 'head')
                : (0,change/* locate */.x5)(wasOff, 'base');
        return { launch, location, severity: 'high', content: (0,commands/* contentOf */.$E)(context, launch, launch.name) };
    })
        .filter(({ content }) => !(0,compare_context/* isExcused */.Ix)(context, scope, content));
    const changed = pairs.flatMap(([old, current]) => comparePrograms(context, old, current).map((draft) => old.isShared === current.isShared
        ? draft
        : { ...draft, what: { ...draft.what, takenOverIn: current.origin.position.path } }));
    const stopped = removed.map((server) => {
        const toggle = named(after, server.name)?.toggle;
        return describeStopped(server, toggle ? (0,change/* locate */.x5)(toggle, 'head') : (0,change/* locate */.x5)(server.origin, 'base'));
    });
    return {
        drafts: [
            ...[...(0,collections/* groupBy */.$z)(started, ({ launch }) => launch.remote).values()].map(describeStarted),
            ...changed,
            ...stopped,
        ],
        reported: (capability, rank) => capability === 'mcp'
            ? (0,patterns_language/* anyOf */.EB)([...removed, ...(rank <= clauses/* RANK */.Vz.ask ? added : [])].map(({ tools }) => tools))
            : patterns_language/* NOTHING */.K$,
    };
}
/** For each name that either version declares, the server that it stands for: the agent's own, or else the workspace's. */
function compareAgentServers(context, scope, before, after) {
    const shared = before.seesSharedServers === after.seesSharedServers ? [] : context.head.servers;
    if (before.servers.length + after.servers.length + shared.length === 0)
        return { drafts: [], reported: () => patterns_language/* NOTHING */.K$ };
    const names = (0,collections/* unique */.Am)([...before.servers, ...after.servers, ...shared].map(({ name }) => name));
    const resolve = (agent, { servers }) => names.flatMap((name) => named(agent.servers, name) ?? (agent.seesSharedServers ? named(servers, name) : undefined) ?? []);
    return compareServers(context, scope, resolve(before, context.base), resolve(after, context.head));
}
function compareSharedServers(context) {
    const { base, head } = context;
    const [either] = [...head.servers, ...base.servers];
    if (!either)
        return [];
    const { drafts, reported } = compareServers(context, '', base.servers, head.servers);
    const anchor = [(0,origin/* fileOrigin */.DV)(either.origin.position.path), head.servers.length > 0 ? 'head' : 'base'];
    const tools = (0,ladder/* compareLadder */.eo)(context, {
        key: 'servers',
        before: base.serverTools,
        after: head.serverTools,
        anchor,
        capabilities: ['mcp'],
        reported,
    });
    return [...(0,change/* about */.Cv)({ kind: 'workspace' }, drafts), ...(0,change/* about */.Cv)({ kind: 'agents' }, tools)];
}

;// CONCATENATED MODULE: ./src/compare/runs.ts











const isGain = ({ direction }) => direction !== 'narrower';
/** A run is one row, at the place where it is started. */
function asRowOf(run, draft, isNew = false) {
    const location = draft.what.kind === 'run-exposed' || draft.what.kind === 'run-removed'
        ? draft.location
        : (0,change/* locate */.x5)(run.origin, 'head');
    const isOnLadder = draft.what.kind === 'climb' || draft.what.kind === 'fall';
    return {
        ...draft,
        audience: { kind: 'run', place: run.place },
        run: (0,model_run/* summaryOfRun */.RJ)(run),
        location,
        ...(isOnLadder && {
            cause: `run ${(0,model_run/* keyOfPlace */.gH)(run)}`,
            examples: draft.examples?.map((example) => ({
                ...example,
                location,
                ...(isNew && { shift: ['not-run', example.shift[1]] }),
            })),
        }),
        ...(isNew && { baseline: { kind: 'new-run' } }),
    };
}
const inDoubt = ({ unresolved, origin }, key) => unresolved
    ? [
        {
            capability: 'run',
            direction: 'unknown',
            what: { kind: 'run-unresolved', reason: unresolved.reason },
            location: (0,change/* locate */.x5)(origin, 'head'),
            content: (0,digest/* digest */.b)(key, unresolved.content),
        },
    ]
    : [];
/** An engine that the old run did not use is held against the one that it did. */
const wayBefore = (before, { engine }) => before?.ways.find((way) => way.agent.engine === engine) ?? before?.ways[0];
/** Another agent, or another engine, brings other servers and hooks, and may lack a guard. */
function compareCommands(context, before, after) {
    const hooksOf = (workspace, agent) => [
        ...agent.hooks,
        ...(agent.engine.runsWorkspaceHooks ? workspace.hooks : []),
    ];
    return after.ways.flatMap(({ agent }) => {
        const old = wayBefore(before, agent)?.agent;
        if (!old || (before.agentId === after.agentId && old.engine === agent.engine))
            return [];
        const scope = `run ${(0,model_run/* keyOfPlace */.gH)(after)} ${agent.engine.name}`;
        const drafts = [
            ...compareAgentServers(context, scope, old, agent).drafts,
            ...compareHooks(context, scope, hooksOf(context.head, old), hooksOf(context.head, agent)),
        ];
        return drafts.filter(isGain).map((draft) => ({ ...draft, engine: agent.engine.name }));
    });
}
function compareAccess(context, before, after, gainsOnly) {
    return after.ways.flatMap(({ agent, access }) => {
        const old = wayBefore(before, agent);
        const subject = {
            key: `run ${(0,model_run/* keyOfPlace */.gH)(after)} ${agent.engine.name}`,
            before: old?.access ?? (() => clauses/* NO_ACCESS */.lk),
            after: access,
            anchor: [after.origin, 'head'],
            gainsOnly,
        };
        const isSameAgent = before?.flags === after.flags && agent.path !== '' && agent.id === old?.agent.id;
        return (0,ladder/* compareLadder */.eo)(context, subject).map((draft) => ({
            ...draft,
            engine: agent.engine.name,
            ...(isSameAgent && { agent: agent.id }),
        }));
    });
}
function compareSandbox(before, after) {
    const flag = before.sandboxedBy ?? after.sandboxedBy;
    if (flag === undefined || (before.sandboxedBy && after.sandboxedBy))
        return [];
    const row = {
        capability: 'sandbox',
        what: { kind: 'run-sandbox', isNeeded: after.sandboxedBy !== undefined },
        location: (0,change/* locate */.x5)(after.origin, 'head'),
    };
    if (after.sandboxedBy)
        return [{ ...row, direction: 'narrower' }];
    const example = {
        capability: 'setting',
        resource: flag,
        before: 'deny',
        after: 'allow',
        shift: ['on', 'off'],
        location: row.location,
    };
    return [
        {
            ...row,
            direction: 'wider',
            severity: 'high',
            examples: [example],
            content: (0,digest/* digest */.b)((0,model_run/* keyOfPlace */.gH)(after), 'sandbox'),
        },
    ];
}
function compareRun(context, before, after) {
    const isInDoubt = after.unresolved?.content !== before?.unresolved?.content;
    const doubts = isInDoubt
        ? inDoubt(after.unresolved ? after : { ...after, unresolved: before?.unresolved }, (0,model_run/* keyOfPlace */.gH)(after))
        : [];
    if (!before) {
        // Of a start that is not understood, only what its flags plainly trust is shown.
        const gains = after.unresolved && after.trustsShellBy === undefined ? [] : compareAccess(context, undefined, after, true);
        return [...gains, ...doubts].map((draft) => asRowOf(after, draft, true));
    }
    const ofAccess = compareAccess(context, before, after, before.flags === after.flags);
    const drafts = [
        ...ofAccess.filter((draft) => isGain(draft) || !ofAccess.some(isGain)),
        ...compareCommands(context, before, after),
        ...compareSandbox(before, after),
        ...compareExposure(context, before, after),
        ...doubts,
    ];
    // An edit to the agent has its own row, which the run only makes more severe.
    return drafts.map((draft) => draft.agent === undefined ? asRowOf(after, draft) : { ...draft, run: (0,model_run/* summaryOfRun */.RJ)(after) });
}
const hasSameFiles = ({ base, head }) => base.files.length === head.files.length &&
    base.files.every((file, index) => file === head.files[index]) &&
    (0,model/* agentsIn */.iw)(base).length === (0,model/* agentsIn */.iw)(head).length;
const MOST_CANDIDATES = 8;
function compareRuns(context) {
    const { base, head } = context;
    const inPlace = (run) => `${(0,model_run/* keyOfPlace */.gH)(run)} ${run.flags}`;
    const same = (0,collections/* pairUp */.OM)([...base.runs], [...head.runs], model_run/* keyOfRun */.qH);
    const places = new Set(head.runs.map(model_run/* keyOfPlace */.gH));
    const isOld = new Set(base.runs);
    // A run in another place is the same one only if its old place is gone.
    const ifMoved = (run) => (isOld.has(run) && places.has((0,model_run/* keyOfPlace */.gH)(run)) ? undefined : run.place.kind);
    const { pairs, added, removed } = (0,collections/* pairUp */.OM)(same.removed, same.added, inPlace, (run) => `${(0,model_run/* keyOfPlace */.gH)(run)} ${run.agentId ?? ''}`, model_run/* keyOfPlace */.gH, (run) => ifMoved(run) && `${run.place.kind} ${run.flags}`, ifMoved);
    /** A run of the same job that could already do all that this one can. */
    const coverOf = (run) => base.runs
        .filter((old) => (0,model_run/* keyOfPlace */.gH)(old) === (0,model_run/* keyOfPlace */.gH)(run) && old.unresolved?.content === run.unresolved?.content)
        .slice(0, MOST_CANDIDATES)
        .find((old) => !compareRun({ ...context, ledger: new ledger/* Ledger */.O(), excused: [] }, old, run).some(isGain));
    const gone = removed.filter((run) => !head.runs.some((other) => inPlace(other) === inPlace(run)));
    return [
        ...(hasSameFiles(context) ? [] : same.pairs).flatMap(([old, current]) => compareRun(context, old, current)),
        ...pairs.flatMap(([old, current]) => compareRun(context, old, current)),
        ...added.flatMap((run) => (coverOf(run) ? [] : compareRun(context, undefined, run))),
        ...gone.map((run) => asRowOf(run, {
            capability: 'run',
            direction: 'narrower',
            what: { kind: 'run-removed' },
            location: (0,change/* locate */.x5)(run.origin, 'base'),
        })),
    ];
}

// EXTERNAL MODULE: ./src/compare/scripts.ts
var scripts = __webpack_require__(3396);
;// CONCATENATED MODULE: ./src/compare/launches.ts






const LAUNCH_COMPARER = {
    programKey: commands/* programKey */.c2,
    compareAgentServers: compareAgentServers,
    compareHooks: compareHooks,
    compareWorkspace: (context) => [
        ...compareSharedServers(context),
        ...(0,change/* about */.Cv)({ kind: 'workspace' }, compareHooks(context, '', context.base.hooks, context.head.hooks)),
        ...(0,scripts.compareScripts)(context),
        ...compareRuns(context),
    ],
};


/***/ }),

/***/ 6092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RJ: () => (/* binding */ summaryOfRun),
/* harmony export */   Xp: () => (/* binding */ freeCommandOf),
/* harmony export */   gH: () => (/* binding */ keyOfPlace),
/* harmony export */   qH: () => (/* binding */ keyOfRun)
/* harmony export */ });
/* unused harmony export freeCommandIn */
/* harmony import */ var _ci_openness_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4577);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6553);
/* harmony import */ var _clauses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2627);
/* harmony import */ var _examples_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8894);
/* harmony import */ var _risks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(209);





const summaryOfRun = ({ place, chain, ways, exposure }) => ({
    place,
    chain,
    agent: ways.find(({ agent }) => agent.path !== '')?.agent.id,
    events: exposure?.triggers.map(({ event }) => event) ?? [],
    openEvents: exposure ? (0,_ci_openness_js__WEBPACK_IMPORTED_MODULE_0__/* .openTriggers */ .AR)(exposure).map(({ event }) => event) : [],
});
const freeCommandOf = (store, { ways }) => freeCommandIn(store, (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(ways.map(({ access }) => (0,_clauses_js__WEBPACK_IMPORTED_MODULE_2__/* .unprompted */ .Vs)(access('shell')))));
/** A command of the worst kind among some, if they can start any program. */
function freeCommandIn(store, language) {
    const examples = new _examples_js__WEBPACK_IMPORTED_MODULE_3__/* .Examples */ .E(store, 'shell');
    return examples.risky(language, (0,_risks_js__WEBPACK_IMPORTED_MODULE_4__/* .risk */ .kw)(store, 'anyCommand')) ?? examples.risky(language, (0,_risks_js__WEBPACK_IMPORTED_MODULE_4__/* .risk */ .kw)(store, 'anyProgram'));
}
const keyOfPlace = ({ place }) => JSON.stringify(place);
/** Equal for runs in one place that are alike in all that is compared. */
function keyOfRun(run) {
    const { flags, sandboxedBy, unresolved, exposure } = run;
    const triggers = exposure?.triggers.map(({ event, filters }) => [event, [...filters]]);
    const handed = exposure && [
        exposure.conditions.map(({ condition }) => condition),
        exposure.permissions?.value,
        exposure.credentials.map(({ name }) => name),
    ];
    return JSON.stringify([run.place, flags, sandboxedBy, unresolved?.content, triggers, handed]);
}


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