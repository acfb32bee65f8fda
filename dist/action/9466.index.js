"use strict";
exports.id = 9466;
exports.ids = [9466,6059];
exports.modules = {

/***/ 29466:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  KIRO_EDITS: () => (/* binding */ KIRO_EDITS)
});

// EXTERNAL MODULE: ./src/syntax/rewrite.ts + 1 modules
var rewrite = __webpack_require__(82318);
;// CONCATENATED MODULE: ./src/vendors/kiro/edits/agent-rewriter.ts

/** The editor for a file that was read. Undefined if it does not parse. */
function rewriterOf({ source, document, parse }) {
    return document?.root && !document.error ? new rewrite/* Rewriter */.L(source, parse, document) : undefined;
}

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/patterns/language.ts
var patterns_language = __webpack_require__(76553);
// EXTERNAL MODULE: ./src/syntax/edit.ts
var edit = __webpack_require__(13715);
// EXTERNAL MODULE: ./src/syntax/node.ts
var syntax_node = __webpack_require__(66267);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/lists.ts
var lists = __webpack_require__(59326);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/v2/tools.ts
var tools = __webpack_require__(58199);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/v3/built-in-rules.ts
var built_in_rules = __webpack_require__(9553);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/v3/tools.ts
var v3_tools = __webpack_require__(5168);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/model/capabilities.ts
var capabilities = __webpack_require__(33487);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/policy/dialect.ts
var dialect = __webpack_require__(26992);
;// CONCATENATED MODULE: ./src/vendors/kiro/edits/form-lists.ts










function listOf(id, effect, entries, add) {
    const seen = new Map();
    const named = entries.map((entry) => {
        seen.set(entry.text, (seen.get(entry.text) ?? 0) + 1);
        return { ...entry, position: entry.node.position, id: (0,digest/* digest */.b)(id, entry.text, seen.get(entry.text)) };
    });
    return { id, effect, entries: named, add };
}
const hasTool = (agent, capability) => !agent?.access(capability).some(({ decision, language }) => decision === 'absent' && language === patterns_language/* EVERYTHING */.Qz);
/** A form shows these even if the file says nothing of them. */
const USUAL_SUBJECTS = ['shell', 'fs_write', 'fs_read', 'web_fetch', 'mcp', 'subagent'];
function v3Lists(store, root, subject, effect) {
    const [capability = 'shell'] = (0,dialect/* capabilitiesNamed */.w7)(subject);
    const rulesIn = (agent) => (0,lists/* v3RulesOf */.YN)(agent).filter((rule) => rule.get('capability')?.text === subject && rule.get('effect')?.text === effect);
    const rules = rulesIn(root);
    const entriesIn = (rule, key) => (0,syntax_node/* strings */.P$)(rule.get(key)).map((node) => ({
        node,
        text: node.text,
        language: node.text === '*' ? patterns_language/* EVERYTHING */.Qz : (0,dialect/* dialectOf */.E3)(capability, key)(store, node.text).language,
    }));
    const patterns = rules.flatMap((rule) => rule.get('match')?.items.length
        ? entriesIn(rule, 'match')
        : [{ node: rule, text: '*', language: patterns_language/* EVERYTHING */.Qz, isWholeRule: true }]);
    const exceptions = rules.flatMap((rule) => entriesIn(rule, 'exclude'));
    // Kiro drops a rule that names a path outside the workspace, so such a path joins no other.
    const staysApart = (text) => text === '*' || ((0,capabilities/* isPath */.uf)(capability) && (0,paths/* liesOutside */.Xt)(text));
    const list = listOf(`v3 ${subject} ${effect}`, effect, patterns, (file, text) => {
        const host = rulesIn(file.document.root).find((rule) => !rule.get('exclude') &&
            (0,syntax_node/* texts */.Te)(rule.get('match')).length > 0 &&
            ![text, ...(0,syntax_node/* texts */.Te)(rule.get('match'))].some(staysApart));
        if (host)
            file.set([...host.keys, 'match', edit/* END */.Kp], text);
        else
            file.set([...lists/* RULES_KEYS */.R_, edit/* END */.Kp], { capability: subject, match: [text], effect });
    });
    const exceptionList = listOf(`${list.id} except`, 'except', exceptions, (file, text) => {
        for (const rule of rulesIn(file.document.root))
            file.set([...rule.keys, 'exclude', edit/* END */.Kp], text);
    });
    return [
        ...(effect !== 'evaluate' || rules.length > 0 ? [list] : []),
        ...(exceptions.length > 0 ? [exceptionList] : []),
    ];
}
function v3SyntaxOf(subject) {
    if ((0,dialect/* capabilitiesNamed */.w7)(subject).every(capabilities/* isPath */.uf))
        return 'glob';
    return subject === 'web_fetch' ? 'host' : 'wildcard';
}
function v3Sections(store, root, agent) {
    const written = (0,lists/* v3RulesOf */.YN)(root).map((rule) => rule.get('capability')?.text ?? '');
    const subjects = (0,collections/* unique */.Am)([...USUAL_SUBJECTS, ...written.filter((name) => (0,dialect/* capabilitiesNamed */.w7)(name).length > 0)]);
    return subjects.map((subject) => ({
        subject,
        syntax: v3SyntaxOf(subject),
        isAboutPaths: (0,dialect/* capabilitiesNamed */.w7)(subject).every(capabilities/* isPath */.uf),
        hasTool: (0,dialect/* capabilitiesNamed */.w7)(subject).some((capability) => hasTool(agent, capability)),
        lists: ['allow', 'ask', 'deny', 'evaluate'].flatMap((effect) => v3Lists(store, root, subject, effect)),
    }));
}
const selectsServerTools = (entry) => /^@(?!builtin\b)/.test(entry);
function v2List(store, root, list) {
    const { capability, effect, key, dialect } = list;
    const entries = (0,lists/* v2EntriesOf */.ir)(root, list).map((node) => ({
        node,
        text: node.text,
        language: dialect(store, node.text).language,
    }));
    return listOf(`v2 ${capability} ${effect}`, effect, entries, (file, text) => file.set([...(0,lists/* keysOfSetting */.o5)(root, capability, key), edit/* END */.Kp], text));
}
function v2Sections(store, root, agent) {
    const isShown = ({ capability }) => USUAL_SUBJECTS.includes(capability) || (0,tools/* settingsOf */.f5)(root, capability) !== undefined || hasTool(agent, capability);
    const shown = (0,collections/* groupBy */.$z)(lists/* V2_LISTS */.Xc.filter(isShown), ({ capability }) => capability);
    const sections = [...shown].map(([subject, lists]) => ({
        subject,
        syntax: lists[0].syntax,
        isAboutPaths: (0,capabilities/* isPath */.uf)(subject),
        hasTool: hasTool(agent, subject),
        lists: lists.map((list) => v2List(store, root, list)),
    }));
    const trusted = (0,syntax_node/* strings */.P$)(root.get('allowedTools'))
        .filter(({ text }) => selectsServerTools(text))
        .map((node) => ({ node, text: node.text, language: (0,tools/* trustedBy */.hM)(store, 'mcp')(node.text) }));
    const ofServers = listOf('v2 mcp allow', 'allow', trusted, (file, text) => file.set(['allowedTools', edit/* END */.Kp], text.startsWith('@') ? text : `@${text}`));
    return [
        ...sections,
        { subject: 'mcp', syntax: 'selector', isAboutPaths: false, hasTool: hasTool(agent, 'mcp'), lists: [ofServers] },
    ];
}

;// CONCATENATED MODULE: ./src/vendors/kiro/edits/form-choices.ts









function setInList(file, keys, name, isOn) {
    const list = file.nodeAt(keys);
    const names = (0,v3_tools/* selectorsIn */.qZ)(list).map(({ text }) => text);
    if (names.includes(name) === isOn)
        return;
    if (typeof list?.value === 'string')
        file.set(keys, isOn ? [...names, name] : names.filter((other) => other !== name));
    else if (isOn)
        file.set([...keys, edit/* END */.Kp], name);
    else
        for (const node of (0,syntax_node/* strings */.P$)(list).reverse())
            if (node.text === name)
                file.delete(node.keys);
}
/** A form shows these only if the file names them. */
const UNCOMMON = ['code', 'knowledge', 'context'];
const usualOf = (all) => (0,collections/* uniqueBy */.pD)(all, ([name]) => name).filter(([name]) => !name.startsWith('@') && !UNCOMMON.includes(name));
const V2_CHOICES = usualOf(Object.values(tools/* V2_TOOLS */.Xn).map(({ name, capability }) => [name, capability]));
const V3_CHOICES = usualOf(v3_tools/* V3_TOOLS */.gK.flatMap(({ tags, capability }) => tags.map((tag) => [tag, capability])));
/** A tool that the file spells in another way is shown in that way alone. */
function choicesIn(entries, usual, select) {
    const offered = usual.flatMap(([name, capability]) => {
        if (entries.includes(name))
            return [{ name, isOn: true }];
        if (!capability)
            return [{ name, isOn: false, through: entries.find((entry) => entry === '*') }];
        const through = entries.find((entry) => select(capability)(entry) === patterns_language/* EVERYTHING */.Qz);
        return tools/* V2_TOOLS */.Xn[capability]?.spellings.includes(through ?? '')
            ? [{ name: through ?? '', isOn: true }]
            : [{ name, isOn: false, through }];
    });
    return (0,collections/* uniqueBy */.pD)([...offered, ...entries.map((name) => ({ name, isOn: true }))], ({ name }) => name);
}
function toolChoices({ store, servers }, root, isForV2) {
    const ofServers = [...(root.get('mcpServers')?.members ?? []), ...servers].map(({ name }) => [`@${name}`]);
    const entries = (0,v3_tools/* selectorsIn */.qZ)(root.get('tools')).map(({ text }) => text);
    return {
        id: 'tools',
        written: (0,syntax_node/* strings */.P$)(root.get('tools')),
        choices: choicesIn(entries, [...(isForV2 ? V2_CHOICES : V3_CHOICES), ...ofServers], (capability) => (isForV2 ? tools/* offeredBy */.HB : v3_tools/* offering */.pN)(store, capability)),
        set: (file, name, isOn) => setInList(file, ['tools'], name, isOn),
    };
}
function v2Choices(store, root) {
    const entries = (0,syntax_node/* texts */.Te)(root.get('allowedTools')).filter((entry) => !selectsServerTools(entry));
    const switches = ['autoAllowReadonly', 'denyByDefault'];
    return [
        {
            id: 'trusted',
            written: (0,syntax_node/* strings */.P$)(root.get('allowedTools')),
            choices: choicesIn(entries, V2_CHOICES, (capability) => (0,tools/* trustedBy */.hM)(store, capability)),
            set: (file, name, isOn) => setInList(file, ['allowedTools'], name, isOn),
        },
        {
            id: 'switches',
            written: ((0,tools/* settingsOf */.f5)(root, 'shell')?.members ?? []).map(({ name, position }) => ({ text: name, position })),
            choices: switches.map((name) => ({ name, isOn: (0,tools/* settingsOf */.f5)(root, 'shell')?.get(name)?.value === true })),
            set: (file, name, isOn) => file.set((0,lists/* keysOfSetting */.o5)(root, 'shell', name), isOn),
        },
    ];
}
function presetChoices(root) {
    const entries = (0,syntax_node/* texts */.Te)((0,lists/* v3PresetsOf */.d1)(root));
    return {
        id: 'presets',
        written: (0,syntax_node/* strings */.P$)((0,lists/* v3PresetsOf */.d1)(root)),
        choices: (0,collections/* unique */.Am)([...built_in_rules/* PRESETS */.fG.keys(), ...entries]).map((name) => ({ name, isOn: entries.includes(name) })),
        set(file, name, isOn) {
            // Kiro refuses `policies` with no `rules` beside it.
            if (!file.nodeAt(lists/* RULES_KEYS */.R_))
                file.set(lists/* RULES_KEYS */.R_, []);
            setInList(file, lists/* PRESETS_KEYS */.Ub, name, isOn);
        },
    };
}

;// CONCATENATED MODULE: ./src/vendors/kiro/edits/remove-entries.ts



const KEYS_OF_A_RULE = ['capability', 'match', 'exclude', 'effect'];
/** Kiro ignores this key, as it does those that are kept under it. */
const NOTES_KEYS = [...lists/* RULES_KEYS */.R_.slice(0, -1), 'notesOfRemovedRules'];
/** A key that Kiro does not know is its author's note. It moves to the rule that replaces its own, or else aside. */
function keepNotes(file, rule) {
    const notes = rule.members.filter(({ name }) => !KEYS_OF_A_RULE.includes(name));
    if (notes.length === 0)
        return;
    const addedRules = file.nodeAt(lists/* RULES_KEYS */.R_)?.items.slice(rule.parent?.items.length) ?? [];
    const heir = addedRules.find((added) => ['capability', 'effect'].every((key) => added.get(key)?.text === rule.get(key)?.text) &&
        !notes.some(({ name }) => added.get(name)));
    if (heir)
        for (const { name, value } of notes)
            file.set([...heir.keys, name], value);
    else {
        const kept = Object.fromEntries(notes.map(({ name, value }) => [name, value]));
        file.set([...NOTES_KEYS, edit/* END */.Kp], { capability: rule.get('capability')?.text, ...kept });
    }
}
/**
 * Takes entries out of an agent's lists. A rule whose `match` is empty covers everything, so a rule goes with its last
 * pattern. `entries` are nodes of the file as it was read: since then, lists may only have grown at their ends.
 */
function removeEntries(file, entries) {
    const removed = new Set(entries);
    const isEmptied = (list) => list.items.every((item) => removed.has(item)) && file.nodeAt(list.keys)?.items.length === list.items.length;
    const nodes = entries.map((entry) => {
        const list = entry.parent;
        return list?.key === 'match' && list.parent && isEmptied(list) ? list.parent : entry;
    });
    for (const node of (0,collections/* unique */.Am)(nodes))
        keepNotes(file, node);
    // From the end of the file, so that no removal changes the keys of the next.
    for (const { keys } of (0,collections/* unique */.Am)(nodes).sort((a, b) => b.start - a.start))
        file.delete(keys);
}

;// CONCATENATED MODULE: ./src/vendors/kiro/edits/form-file.ts




// An agent's file as a form, and back.
function applyEntries(file, lists, edits) {
    const entries = new Map(lists.flatMap((list) => list.entries.map((entry) => [entry.id, entry])));
    const removed = [];
    // An entry beside exceptions may say less than the same text would alone.
    const hasAlready = (list, text) => lists[lists.indexOf(list) + 1]?.effect !== 'except' &&
        list.entries.some((entry) => entry.text === text && !edits.some(({ id }) => id === entry.id));
    // An addition goes to the end of its list, so it moves no other entry.
    for (const { id, list, text } of edits) {
        const entry = entries.get(id);
        if (!entry) {
            const target = lists.find((item) => item.id === list);
            if (text && target && !hasAlready(target, text))
                target.add(file, text);
        }
        else if (!text)
            removed.push(entry.node);
        else if (text === entry.text)
            continue;
        else if (entry.isWholeRule)
            file.set([...entry.node.keys, 'match'], [text]);
        else
            file.set(entry.node.keys, text);
    }
    removeEntries(file, removed);
}
function formFileOf(workspace, { file, outcomes }) {
    const root = file.document?.root;
    if (!root?.isObject || !rewriterOf(file))
        return undefined;
    const { store } = workspace;
    // To give a JSON agent `permissions` would switch its V2 lists off under V3. That is for `migrate`.
    const isForV3 = file.kind !== 'jsonAgent' || root.get('permissions') !== undefined;
    const isForV2 = !isForV3 || (file.kind === 'jsonAgent' && root.first('allowedTools', 'toolsSettings') !== undefined);
    const tools = toolChoices(workspace, root, isForV2);
    const parts = [
        ...(isForV3
            ? [{ engine: 'v3', groups: [presetChoices(root)], sections: v3Sections(store, root, outcomes.v3?.agent) }]
            : []),
        ...(isForV2
            ? [{ engine: 'v2', groups: v2Choices(store, root), sections: v2Sections(store, root, outcomes.v2?.agent) }]
            : []),
    ];
    return {
        form: { tools, parts },
        edited({ entries, choices }) {
            const rewriter = rewriterOf(file);
            if (!rewriter)
                return file.source.text;
            applyEntries(rewriter, parts.flatMap(({ sections }) => sections.flatMap(({ lists }) => lists)), entries);
            const groups = [tools, ...parts.flatMap((part) => part.groups)];
            for (const { group, name, isOn } of choices) {
                const found = groups.find(({ id }) => id === group);
                if (found?.choices.some((choice) => choice.name === name && choice.isOn !== isOn))
                    found.set(rewriter, name, isOn);
            }
            return rewriter.text;
        },
    };
}

// EXTERNAL MODULE: ./src/common/origin.ts
var origin = __webpack_require__(43615);
// EXTERNAL MODULE: ./src/patterns/charset.ts
var charset = __webpack_require__(15151);
// EXTERNAL MODULE: ./src/patterns/unicode.ts + 1 modules
var unicode = __webpack_require__(26523);
;// CONCATENATED MODULE: ./src/patterns/to-wildcards.ts




const STAR = [{ barred: [] }];
const [MOST_WAYS, MOST_CHARACTERS, MOST_REPEATS] = [96, 12, 3];
/** Undefined if there are too many to list. */
function membersOf({ ranges }) {
    if (ranges.reduce((sum, [first, last]) => sum + last - first + 1, 0) > MOST_CHARACTERS)
        return undefined;
    return ranges
        .flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, at) => String.fromCodePoint(first + at)))
        .reverse();
}
const isBlank = (set) => (0,charset/* minus */.Rd)(set, unicode/* WHITE_SPACE */.XE).ranges.length === 0;
function joined(steps, fit) {
    return steps.reduce((starts, step) => {
        const ends = fit === 'around' && starts.length * step.length > MOST_WAYS ? [STAR] : step;
        return starts.flatMap((start) => ends.map((end) => [...start, ...end])).slice(0, MOST_WAYS);
    }, [[]]);
}
function waysOfSet(set, fit) {
    if (fit === 'around')
        return (isBlank(set) ? undefined : membersOf(set))?.map((member) => [member]) ?? [STAR];
    if (isBlank(set))
        return [[' ']];
    // A lone `.` is nearly always a dot that was not escaped.
    return (membersOf(set) ?? (set === charset/* ANY_CHARACTER */.J ? ['.'] : [])).map((member) => [member]);
}
function waysOfRepeat({ item, min, max }, fit) {
    const once = waysOf(item, fit);
    const times = (count) => joined(Array(count).fill(once), fit);
    if (max <= MOST_REPEATS)
        return Array.from({ length: max - min + 1 }, (_, extra) => times(min + extra)).flat();
    if (fit === 'around')
        return min === 0 && item.kind === 'chars' ? [STAR] : [...(min === 0 ? [[]] : []), ...joined([once, [STAR]], fit)];
    if (item.kind !== 'chars')
        return min === 0 ? [[], ...once] : times(min);
    const barred = max === Infinity ? membersOf((0,charset/* allBut */.p3)(item.set)) : undefined;
    if (barred)
        return [[{ barred }]];
    return [...(min === 0 ? [[]] : []), ...(isBlank(item.set) ? times(Math.max(min, 1)) : [])];
}
function waysOf(pattern, fit) {
    switch (pattern.kind) {
        case 'text':
            return [[pattern.text]];
        case 'chars':
            return waysOfSet(pattern.set, fit);
        case 'sequence':
            return joined(pattern.items.map((item) => waysOf(item, fit)), fit);
        case 'choice':
            return pattern.items.flatMap((item) => waysOf(item, fit));
        case 'repeat':
            return waysOfRepeat(pattern, fit);
        case 'assert':
            // After a word's end, a space is what usually follows.
            return pattern.assertion === 'boundary' && fit === 'within' ? [[], [' ']] : [[]];
        case 'except':
        case 'bytes':
            return waysOf(pattern.item, fit);
    }
}
const textOf = (way) => way
    .map((piece) => (typeof piece === 'string' ? piece : '*'))
    .join('')
    .replace(/\*+/g, '*');
const wildcardOf = (way) => ({
    match: textOf(way),
    exclude: way.flatMap((piece, at) => typeof piece === 'string' ? [] : piece.barred.map((character) => textOf(way.with(at, `*${character}*`)))),
});
function waysOfLanguage(language, fit) {
    if (language.kind === 'any')
        return language.items.flatMap((item) => waysOfLanguage(item, fit));
    if (language.kind === 'pattern' && !language.negated)
        return waysOf(language.matcher.pattern, fit);
    const required = language.kind === 'all' ? language.items.find((item) => !('negated' in item && item.negated)) : undefined;
    return required ? waysOfLanguage(required, fit) : [STAR];
}
function guessWildcards(language, fit) {
    const all = (0,collections/* uniqueBy */.pD)(waysOfLanguage(language, fit).map(wildcardOf), digest/* canonical */.$);
    // `git\b` also matches `git` alone, which the guess `git *` does not, so that is added.
    const bare = fit === 'within' ? all.flatMap(({ match }) => /^([^*]+) \*$/.exec(match)?.[1] ?? []) : [];
    return (0,collections/* uniqueBy */.pD)([...bare.map(plainWildcard), ...all], digest/* canonical */.$);
}
const plainWildcard = (match) => ({ match, exclude: [] });

// EXTERNAL MODULE: ./src/vendors/kiro/engines/v2/write.ts
var write = __webpack_require__(96059);
// EXTERNAL MODULE: ./src/model/resource-kinds.ts
var resource_kinds = __webpack_require__(70191);
// EXTERNAL MODULE: ./src/patterns/glob.ts + 1 modules
var patterns_glob = __webpack_require__(66770);
;// CONCATENATED MODULE: ./src/vendors/kiro/edits/v3-globs.ts



// V2's path patterns in V3's dialect. Under V2 a `*` crosses folders, and a pattern covers all below it.
const MOST_GLOBS = 16;
/** Each way in which V3 writes one segment, whose stars may each cross a folder or not. */
function waysOfSegment(segment, isLast) {
    if (segment === '**' || (isLast && /^\*+$/.test(segment)))
        return ['**'];
    const [first = '', ...rest] = segment.split(/\*+/);
    return rest.reduce((starts, piece) => starts
        .flatMap((start) => {
        if (piece === '')
            return [isLast ? `${start}*` : `${start}*/**`];
        return start === '' ? [`**/*${piece}`] : [`${start}*${piece}`, `${start}*/**/*${piece}`];
    })
        .slice(0, MOST_GLOBS), [first]);
}
function waysOfGlob(glob) {
    const ways = glob
        .split('/')
        .map((segment, at, all) => waysOfSegment(segment, at === all.length - 1))
        .reduce((starts, ends) => starts.flatMap((start) => ends.map((end) => `${start}/${end}`)).slice(0, MOST_GLOBS));
    return ways
        .map((way) => way.replace(/(\*\*\/)+\*\*/g, '**'))
        .flatMap((way) => (/[*?[]/.test(way) && !way.endsWith('**') ? [way, `${way}/**`] : way));
}
/** With no `./`, a leading `**` would also reach outside the workspace. */
function anchored(glob) {
    if (glob === '.')
        return './**';
    return glob.startsWith('**') ? `./${glob}` : glob;
}
/** Guesses, the closest first. The later ones take in ever more, for a deny that the first does not cover. */
function guessGlobs(source) {
    const path = (0,paths/* displayPath */.Gt)((0,paths/* modelPath */.LH)(source.replace(/^\$\{?HOME\b\}?/, '~').replace(/^\$\{?PWD\b\}?/, '.')));
    const globsOf = (text) => (0,collections/* unique */.Am)((0,patterns_glob/* expandBraces */.PH)(text, MOST_GLOBS * 4)
        .flatMap(waysOfGlob)
        .map(anchored));
    const loose = globsOf(path.replace(/\?|\[[!^][^\]]*\]|\\.|[()]|\$\{?\w+\}?/g, '*'));
    const folder = path.replace(/[^/]*[*?[{\\($].*/s, '');
    return [
        globsOf(path),
        loose,
        // An absolute pattern may match inside the workspace too.
        loose.map((glob) => glob.replace(/^\/(?=\*\*)/, '')),
        [anchored(`${folder}**`)],
    ];
}

;// CONCATENATED MODULE: ./src/vendors/kiro/edits/v3-patterns.ts









// Any entry as the patterns of a V3 rule. Each guess is proved against what the entry means.
/** Kiro's evaluator overflows at about 114. */
const MOST_PATTERNS_IN_A_RULE = 100;
const EVERY_RESOURCE = { match: '*', exclude: [] };
/** The hosts that a regex for URLs spells out. */
const hostsIn = (regex = '') => (0,collections/* unique */.Am)(regex.replaceAll('\\.', '.').match(/[a-z\d-]+(\.[a-z][a-z\d-]*)+/gi) ?? []);
class V3Patterns {
    store;
    capability;
    constructor(store, capability) {
        this.store = store;
        this.capability = capability;
    }
    #isEmpty(language) {
        return this.store.solver.isEmpty((0,patterns_language/* allOf */.bn)([language, (0,resource_kinds/* resourceKind */.Jb)(this.capability).domain(this.store)]));
    }
    #among(list, patterns) {
        const read = (0,dialect/* dialectOf */.E3)((0,capabilities/* familyOf */.Ap)(this.capability), list);
        return (0,patterns_language/* anyOf */.EB)(patterns.map((pattern) => (pattern === '*' ? patterns_language/* EVERYTHING */.Qz : read(this.store, pattern).language)));
    }
    languageOf(wildcards) {
        return (0,patterns_language/* anyOf */.EB)(wildcards.map(({ match, exclude }) => (0,patterns_language/* without */.FF)(this.#among('match', [match]), this.#among('exclude', exclude))));
    }
    /** Lists of patterns that may each stand for the entry, the closest first. */
    #guesses({ match, source }, fit) {
        const written = source.kind === 'built-in' ? undefined : source.pattern;
        if (match === patterns_language/* EVERYTHING */.Qz)
            return [[EVERY_RESOURCE]];
        if (match === (0,paths/* insideWorkspace */.CT)(this.store))
            return [[plainWildcard('./**')]];
        if (written !== undefined && (source.kind === 'rule' || source.kind === 'exception'))
            return [[plainWildcard(written)]];
        if ((0,capabilities/* isPath */.uf)(this.capability))
            return guessGlobs(written ?? '/').map((globs) => globs.map(plainWildcard));
        return [this.capability === 'web_fetch' ? hostsIn(written).map(plainWildcard) : guessWildcards(match, fit)];
    }
    /** `git *` also matches a bare `git`, which `git .*` does not. */
    #withoutBare(wildcard, bound) {
        const bare = wildcard.match.replace(/ ?\*$/, '');
        const isExtra = !(0,capabilities/* isPath */.uf)(this.capability) && /^[^*]+$/.test(bare) && bare !== wildcard.match && !(0,patterns_language/* contains */.gR)(bound, bare);
        return isExtra && (0,patterns_language/* contains */.gR)(this.languageOf([wildcard]), bare)
            ? { ...wildcard, exclude: [...wildcard.exclude, bare] }
            : wildcard;
    }
    /** Drops patterns that match nothing, and a bare `git` beside `git *`. */
    #tidied(wildcards) {
        const hasBare = ({ match }) => !match.includes('*') && wildcards.some((other) => other.match === `${match} *` && !other.exclude.includes(match));
        return wildcards.filter((wildcard) => wildcard.match !== '' && !hasBare(wildcard) && !this.#isEmpty(this.languageOf([wildcard])));
    }
    /**
     * What a language holds beyond `bound`. A formula with all of a long list is large, and is kept, so `likely` is tried
     * first where it is one of the list's options.
     */
    beyond(language, bound, likely) {
        const isCovered = (0,patterns_language/* anyOf */.EB)([bound, likely]) === bound && this.#isEmpty((0,patterns_language/* without */.FF)(language, likely));
        return isCovered ? patterns_language/* NOTHING */.K$ : (0,patterns_language/* withoutOverlap */.MY)(language, bound);
    }
    within(entry, bound) {
        const [closest = []] = this.#guesses(entry, 'within');
        return this.#tidied(closest
            .map((guess) => this.#withoutBare(guess, bound))
            .filter((guess) => this.#isEmpty(this.beyond(this.languageOf([guess]), bound, entry.match))));
    }
    around(entry, bound) {
        const closest = [this.within(entry, bound), ...this.#guesses(entry, 'around')]
            .map((guesses) => this.#tidied(guesses))
            .find((guesses) => this.#isEmpty((0,patterns_language/* without */.FF)(entry.match, this.languageOf(guesses))));
        return closest ?? [EVERY_RESOURCE];
    }
    asExclusions(wildcards) {
        return (0,collections/* unique */.Am)(wildcards.flatMap(({ match, exclude }) => {
            const bare = (0,capabilities/* isPath */.uf)(this.capability) ? undefined : /^([^*]+) \*$/.exec(match)?.[1];
            return bare === undefined || exclude.includes(bare) ? match : [bare, match];
        }));
    }
    /**
     * Patterns with the same key can share a rule. A rule has one `exclude` for all its patterns. That does no harm if it
     * only names bare commands, but an exception with a wildcard needs a rule of its own.
     */
    #ruleKeyOf({ match, exclude }) {
        if (match === '*' || exclude.some((pattern) => pattern.includes('*')))
            return (0,digest/* canonical */.$)([match, exclude]);
        // Kiro drops a whole rule that names a path outside the workspace.
        return (0,capabilities/* isPath */.uf)(this.capability) && (0,paths/* liesOutside */.Xt)(match) ? 'outside' : 'inside';
    }
    rules(effect, wildcards) {
        const capability = (0,capabilities/* familyOf */.Ap)(this.capability);
        const isBlanket = wildcards.some(({ match, exclude }) => match === '*' && exclude.length === 0);
        const needed = isBlanket ? [EVERY_RESOURCE] : (0,collections/* uniqueBy */.pD)(wildcards, digest/* canonical */.$);
        return [...(0,collections/* groupBy */.$z)(needed, (wildcard) => this.#ruleKeyOf(wildcard)).values()]
            .flatMap((group) => (0,collections/* chunks */.VN)(group, MOST_PATTERNS_IN_A_RULE / 2))
            .map((group) => {
            const match = (0,collections/* unique */.Am)(group.map((item) => item.match));
            const exclude = (0,collections/* unique */.Am)(group.flatMap((item) => item.exclude));
            return { capability, ...(match[0] !== '*' && { match }), ...(exclude.length > 0 && { exclude }), effect };
        });
    }
}

;// CONCATENATED MODULE: ./src/vendors/kiro/edits/grant-lists.ts













/** The nodes that some clauses were lowered from. */
function nodesOf(root, sources) {
    const places = new Set(sources.map(origin/* lineAndColumn */.q1));
    const isSource = (node) => places.has((0,origin/* lineAndColumn */.q1)(node));
    const inRules = (0,lists/* v3RulesOf */.YN)(root).flatMap((rule) => {
        const match = rule.get('match');
        // A rule that covers everything is one clause, however it says so.
        if ((0,dialect/* meansEverything */.kP)((0,syntax_node/* texts */.Te)(match)))
            return isSource(match?.items[0] ?? match ?? rule) ? [rule] : [];
        return match?.items.filter(isSource) ?? [];
    });
    const elsewhere = [root.get('allowedTools'), root.get('toolsSettings'), root.get('mcpServers'), (0,lists/* v3PresetsOf */.d1)(root)]
        .flatMap((node) => node?.descendants() ?? [])
        .filter((node) => typeof node.value !== 'object' && isSource(node));
    return [...inRules, ...elsewhere];
}
/** For AWS this setting is on unless it says otherwise, so it is turned off rather than removed. */
const isReadOnlySwitch = ({ key, value }) => key === 'autoAllowReadonly' && value === true;
function v3List(store, agent) {
    return {
        agent,
        languageOf: (capability, match) => new V3Patterns(store, capability).languageOf([plainWildcard(match)]),
        add(file, { capability, effect, patterns }) {
            const wildcards = patterns.map(plainWildcard);
            for (const rule of new V3Patterns(store, capability).rules(effect, wildcards))
                file.set([...lists/* RULES_KEYS */.R_, edit/* END */.Kp], rule);
        },
    };
}
/** A pattern of the policy's dialect as an entry for V2, with the keys of its list. */
function v2Entry(store, root, capability, pattern, effect = 'allow') {
    const list = (0,lists/* v2ListOf */.mw)(capability, effect);
    if (!list) {
        const entry = capability === 'mcp' ? `@${pattern}` : (0,lists/* v2SpellingOf */.IC)(capability);
        return { keys: ['allowedTools'], entry, language: (0,tools/* trustedBy */.hM)(store, capability)(entry) };
    }
    const entry = (0,write.v2Pattern)(capability, pattern);
    return { keys: (0,lists/* keysOfSetting */.o5)(root, capability, list.key), entry, language: list.dialect(store, entry).language };
}
function grant_lists_v2List(store, root, agent) {
    return {
        agent,
        languageOf: (capability, pattern) => v2Entry(store, root, capability, pattern).language,
        add(file, { capability, effect, patterns }) {
            // V2 reads the workspace whatever its lists say.
            for (const pattern of patterns.filter((item) => item !== './**' || (0,capabilities/* familyOf */.Ap)(capability) !== 'fs_read')) {
                const { keys, entry } = v2Entry(store, root, capability, pattern, effect);
                file.set([...keys, edit/* END */.Kp], entry);
            }
        },
    };
}
const filesById = (0,collections/* memoizeWeakly */.qe)(({ agentFiles }) => (0,collections/* groupBy */.$z)(agentFiles, ({ id }) => id));
function grantsInFiles(workspace, id) {
    const { store, rosters } = workspace;
    const inForce = rosters.flatMap(({ agents }) => agents.get(id) ?? []);
    return (filesById(workspace).get(id) ?? []).flatMap(({ file, outcomes, upgraded }) => {
        const [v2, v3] = [outcomes.v2?.agent, outcomes.v3?.agent];
        const root = file.document?.root;
        const rewriter = inForce.some((agent) => agent === v2 || agent === v3) ? rewriterOf(file) : undefined;
        if (!root || !rewriter)
            return [];
        const inV2Form = v2 ?? (upgraded ? v3 : undefined);
        const lists = [
            ...(v3 && !upgraded ? [v3List(store, v3)] : []),
            ...(inV2Form ? [grant_lists_v2List(store, root, inV2Form)] : []),
        ];
        return [
            {
                path: file.source.path,
                lists,
                rewrite(dropped, added) {
                    // Additions go to the ends of lists, so they move nothing, and no list is empty on the way.
                    for (const addition of added)
                        lists.find((list) => list === addition.list)?.add(rewriter, addition);
                    const nodes = nodesOf(root, dropped);
                    for (const { keys } of nodes.filter(isReadOnlySwitch))
                        rewriter.set(keys, false);
                    removeEntries(rewriter, nodes.filter((node) => !isReadOnlySwitch(node)));
                    return rewriter.text;
                },
            },
        ];
    });
}

// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/paths.ts
var common_paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/model/config-file.ts
var config_file = __webpack_require__(32214);
// EXTERNAL MODULE: ./src/model/own-guard.ts
var own_guard = __webpack_require__(75381);
// EXTERNAL MODULE: ./src/vendors/kiro/files/formats.ts
var formats = __webpack_require__(18091);
;// CONCATENATED MODULE: ./src/vendors/kiro/edits/guard-hooks.ts
// The hooks that run the guard: one file for V3, and one hook inside each agent that V2 loads.







/** The first call of a session reads the workspace, and a hook that times out lets the call through. */
const TIMEOUT_SECONDS = 60;
const guardHook = (failsClosed) => ({
    name: 'agent-fence',
    trigger: 'PreToolUse',
    action: { type: 'command', command: (0,own_guard/* guardCommand */.L0)({ agent: undefined, engine: undefined, failsClosed }) },
    timeout: TIMEOUT_SECONDS,
});
const hookFileText = (failsClosed) => `${JSON.stringify({ version: 'v1', hooks: [guardHook(failsClosed)] }, null, 2)}\n`;
const LIST = ['hooks', 'preToolUse'];
const indexOfGuard = (agent) => agent.nodeAt(LIST)?.items.findIndex((hook) => (0,own_guard/* ownGuardIn */.L2)(hook.get('command')?.text)) ?? -1;
/** V3 runs this hook as well as the one in the hook file. It is limited to V2, so that no call is judged twice. */
function withGuardHook(agent, id, failsClosed) {
    if (!(0,own_guard/* isSafeInCommand */.Mz)(id))
        throw new errors/* Refusal */.P_({ kind: 'id-unsafe-in-hook', id });
    const [index, command] = [indexOfGuard(agent), (0,own_guard/* guardCommand */.L0)({ agent: id, engine: 'v2', failsClosed })];
    if (index < 0)
        return agent.set([...LIST, edit/* END */.Kp], { command, timeout_ms: TIMEOUT_SECONDS * 1000 });
    return agent.nodeAt([...LIST, index, 'command'])?.text === command
        ? agent
        : agent.set([...LIST, index, 'command'], command);
}
function withoutGuardHook(agent) {
    const index = indexOfGuard(agent);
    return index < 0 ? agent : withoutGuardHook(agent.prune([...LIST, index]));
}
/** A file that holds other hooks or keys too keeps them. */
function editedHookFile(workspace, failsClosed) {
    const existing = workspace.files.find(({ name }) => name === formats/* GUARD_HOOK_PATH */.yf);
    if (!existing)
        return failsClosed === undefined ? null : hookFileText(failsClosed);
    const file = existing.loaded && rewriterOf(existing);
    if (!file)
        throw new errors/* Refusal */.P_({
            kind: 'agent-unreadable',
            path: existing.source.path,
            reason: (0,config_file/* refusal */.x5)(existing.problems)?.reason ?? existing.unreadable ?? { kind: 'not-loaded' },
        });
    const hooks = file.nodeAt(['hooks'])?.items ?? [];
    const index = hooks.findIndex((hook) => (0,own_guard/* ownGuardIn */.L2)(hook.get('action')?.get('command')?.text));
    if (failsClosed === undefined) {
        if (index < 0)
            return file.text;
        const holdsNothingElse = hooks.length === 1 && file.document.root?.members.length === 2;
        return holdsNothingElse ? null : file.delete(['hooks', index]).text;
    }
    const fresh = guardHook(failsClosed);
    if (index < 0)
        return file.set(['hooks', edit/* END */.Kp], fresh).text;
    for (const key of ['matcher', 'enabled'])
        file.delete(['hooks', index, key]);
    return file.set(['hooks', index, 'action', 'command'], fresh.action.command).text;
}
/** The files of a workspace as they must be for the guard to run. With no `failsClosed`, for it not to. */
function guardHookFiles(workspace, failsClosed) {
    const files = new Map([[(0,common_paths/* joinPath */.uJ)(workspace.root, formats/* GUARD_HOOK_PATH */.yf), editedHookFile(workspace, failsClosed)]]);
    for (const { file, id, outcomes } of workspace.agentFiles) {
        const agent = outcomes.v2?.agent && rewriterOf(file);
        if (agent)
            files.set(file.source.path, (failsClosed === undefined ? withoutGuardHook(agent) : withGuardHook(agent, id, failsClosed)).text);
    }
    return files;
}

// EXTERNAL MODULE: ./src/model/clauses.ts
var clauses = __webpack_require__(82627);
// EXTERNAL MODULE: ./src/secrets/masking.ts
var masking = __webpack_require__(4661);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/v2/rules.ts
var v2_rules = __webpack_require__(19839);
// EXTERNAL MODULE: ./src/vendors/kiro/tools.ts
var kiro_tools = __webpack_require__(56956);
// EXTERNAL MODULE: ./src/model/examples.ts + 1 modules
var model_examples = __webpack_require__(1384);
// EXTERNAL MODULE: ./src/vendors/kiro/engines/v3/upgrade.ts
var upgrade = __webpack_require__(65999);
;// CONCATENATED MODULE: ./src/vendors/kiro/edits/migrate-rules.ts













const languagesOf = (clauses) => (0,patterns_language/* anyOf */.EB)(clauses.map(({ language }) => language));
/** The commands of the read-only preset that nearly every agent runs. The whole preset would overflow one `exclude`. */
const isEveryday = ({ match }) => /^(git (status|diff|log|blame|branch|rev-parse|ls-files)\b|\w+$)/.test(match);
const IN_WORKSPACE = plainWildcard('./**');
function v2AccessOf(store, root, capability) {
    const { rules, otherwise } = (0,upgrade/* upgradedRules */.qA)(store, root, capability, 'tools');
    const denies = rules.filter(({ decision }) => decision === 'deny');
    const grants = rules.filter((item) => item.decision === 'allow' && (0,clauses/* originOf */.yv)(item));
    const isTrusted = grants.some(({ language }) => language === patterns_language/* EVERYTHING */.Qz);
    const preset = isTrusted ? undefined : grants.find(({ language }) => language === (0,built_in_rules/* readOnlyShell */.Jn)(store));
    const builtIn = capability === 'fs_read' ? (0,paths/* insideWorkspace */.CT)(store) : patterns_language/* NOTHING */.K$;
    const bound = (0,patterns_language/* anyOf */.EB)([languagesOf(rules), builtIn]);
    return { denies, denied: languagesOf(denies), grants, isTrusted, preset, otherwise, builtIn, bound };
}
/**
 * Denies everything but `spared`. An `exclude` cannot have exceptions, so those of `spared` become denies of their own.
 */
const denyAllBut = (patterns, spared) => [
    { match: '*', exclude: patterns.asExclusions(spared).slice(0, MOST_PATTERNS_IN_A_RULE) },
    ...spared.flatMap(({ match, exclude }) => exclude.filter((pattern) => `${pattern} *` !== match).map(plainWildcard)),
];
/** For each entry that refuses something, patterns that refuse at least as much. */
function refusalsOf(patterns, old, allowed) {
    const refusals = new Map();
    for (const entry of old.denies) {
        const spared = entry.exceptions.flatMap(({ language, origin }) => patterns.within({ match: language, source: origin }, (0,patterns_language/* not */.AU)(entry.language)));
        refusals.set(entry, entry.exceptions.length > 0 ? denyAllBut(patterns, spared) : patterns.around(entry, old.denied));
    }
    for (const entry of old.isTrusted ? [] : old.otherwise) {
        const everyday = old.preset ? patterns.within(old.preset, old.bound).filter(isEveryday) : [];
        refusals.set(entry, denyAllBut(patterns, [...allowed, ...everyday]));
    }
    return refusals;
}
/** The entries whose translation allows less or denies more, each with an example. */
function shiftsOf(workspace, capability, old, grants, refusals) {
    const examples = new model_examples/* Examples */.E(workspace.store, capability, workspace);
    const patterns = new V3Patterns(workspace.store, capability);
    const allowed = patterns.languageOf([...grants.values()].flat());
    const allowedNow = (0,patterns_language/* anyOf */.EB)([allowed, old.preset?.language ?? patterns_language/* NOTHING */.K$, old.builtIn]);
    const settled = (0,patterns_language/* anyOf */.EB)([allowedNow, old.denied]);
    const deniesByDefault = old.otherwise.length > 0;
    const shiftOf = (entry, after, resource) => {
        const source = (0,clauses/* originOf */.yv)(entry);
        return source && resource !== undefined ? [{ source, after, action: (0,resource_kinds/* shownAction */.w1)(capability, resource) }] : [];
    };
    return [
        ...[...grants].flatMap(([entry, wildcards]) => {
            const lost = patterns.beyond(entry.language, settled, patterns.languageOf(wildcards));
            return shiftOf(entry, deniesByDefault ? 'deny' : 'ask', examples.plain(lost));
        }),
        ...[...refusals].flatMap(([entry, wildcards]) => {
            const grown = patterns.beyond(patterns.languageOf(wildcards), old.denied, entry.language);
            const wasAllowed = examples.plain((0,patterns_language/* allOf */.bn)([grown, allowedNow]));
            return shiftOf(entry, 'deny', wasAllowed ?? (deniesByDefault ? undefined : examples.plain(grown)));
        }),
    ];
}
/** Kiro may drop a deny that lies outside the workspace, so an allow of everything must leave such paths out. */
function allowsOfTrustedTool(capability, refused) {
    const outside = (0,capabilities/* isPath */.uf)(capability) ? refused.map(({ match }) => match).filter(paths/* liesOutside */.Xt) : [];
    return outside.length > 0 ? [IN_WORKSPACE, { match: '*', exclude: (0,collections/* unique */.Am)(outside) }] : [EVERY_RESOURCE];
}
function translate(workspace, root, capability) {
    const { store } = workspace;
    const patterns = new V3Patterns(store, capability);
    const old = v2AccessOf(store, root, capability);
    const grants = new Map(old.grants.map((entry) => [entry, entry.source.kind === 'read-only' ? [] : patterns.within(entry, old.bound)]));
    const allowed = [...grants.values()].flat();
    const refusals = refusalsOf(patterns, old, allowed);
    const refused = [...refusals.values()].flat();
    const reads = capability === 'fs_read' &&
        (0,syntax_node/* strings */.P$)(root.get('tools')).some(({ text }) => (0,v3_tools/* offering */.pN)(store, capability)(text) !== patterns_language/* NOTHING */.K$);
    const listed = reads ? [IN_WORKSPACE, ...allowed] : allowed;
    const allowing = old.isTrusted ? allowsOfTrustedTool(capability, refused) : listed;
    return {
        rules: [...patterns.rules('allow', allowing), ...patterns.rules('deny', refused)],
        shifts: shiftsOf(workspace, capability, old, grants, refusals),
    };
}

;// CONCATENATED MODULE: ./src/vendors/kiro/edits/migrate-agent.ts
















/** What V3 calls each V2 spelling that it does not know. Kiro renames them only in a file that has no `permissions`. */
const V3_NAMES = new Map((0,kiro_tools/* toolsOf */.Fu)('v2').flatMap((tool) => {
    const [successor] = (0,kiro_tools/* successorsOf */.L6)(tool);
    if (!successor)
        return [];
    const isTag = successor.tags.includes(tool.name);
    const name = isTag ? tool.name : successor.name;
    return tool.spellings.filter((old) => old !== name).map((old) => [old, { name, isTag }]);
}));
const v3NameOf = (entry) => V3_NAMES.get((0,v3_tools/* withoutBuiltInPrefix */.G$)(entry));
function missingToolNames(store, root) {
    const entries = (0,syntax_node/* texts */.Te)(root.get('tools'));
    const renamed = entries.flatMap((entry) => v3NameOf(entry) ?? []);
    const tags = renamed.filter(({ isTag }) => isTag).map(({ name }) => name);
    return (0,collections/* unique */.Am)(renamed.map(({ name }) => name)).filter((name) => {
        const others = [...entries, ...tags.filter((tag) => tag !== name)];
        return v3_tools/* V3_TOOLS */.gK.some((tool) => (0,v3_tools/* selects */.ko)(store, name, tool) && !others.some((other) => (0,v3_tools/* selects */.ko)(store, other, tool)));
    });
}
/** V2 takes either spelling in a matcher. Under V3 `fs_read` matches nothing, and `fs_write` misses most edits. */
function respellMatchers(agent, root) {
    const matchers = (root.get('hooks')?.members ?? []).flatMap(({ items }) => items.flatMap((hook) => hook.get('matcher') ?? []));
    return matchers.flatMap(({ keys, text: matcher }) => {
        const renamed = v3NameOf(matcher);
        if (!renamed)
            return [];
        const { name, isTag } = renamed;
        if (isTag) {
            agent.set(keys, name);
            return [{ kind: 'matcher-respelt', matcher, name }];
        }
        // V3 takes a matcher for a regex, so `grep` finds `grep_search`. No spelling of `glob` serves both engines.
        return matcher === 'glob' ? [{ kind: 'matcher-for-v2', matcher, name }] : [];
    });
}
/** The patterns whose rule V3 is reported to drop. */
const outsidePatterns = (rules) => (0,collections/* unique */.Am)(rules.flatMap(({ capability, match = [] }) => (capability.startsWith('fs_') ? match.filter(paths/* liesOutside */.Xt) : [])));
function notesOn({ store }, root, rules) {
    const outside = outsidePatterns(rules);
    const hosts = (0,syntax_node/* texts */.Te)((0,tools/* settingsOf */.f5)(root, 'web_fetch')?.get('trusted')).flatMap((regex) => hostsIn((0,masking/* redact */.E$)(regex)));
    const fetches = rules.some(({ capability, effect }) => capability === 'web_fetch' && effect === 'allow');
    const namesAws = (0,syntax_node/* texts */.Te)(root.get('tools')).some((entry) => /aws/.test(entry) && (0,tools/* offeredBy */.HB)(store, 'aws')(entry) !== patterns_language/* NOTHING */.K$);
    return [
        ...(outside.length > 0 ? [{ kind: 'outside-apart', patterns: outside }] : []),
        ...(hosts.length > 0 && !fetches ? [{ kind: 'hosts-are-wider', hosts }] : []),
        ...(namesAws ? [{ kind: 'no-aws-tool' }] : []),
    ];
}
/** Undefined for a file that is no V2 agent. */
function migrateAgent(workspace, { id, file, outcomes }) {
    const root = file.document?.root;
    if (file.kind !== 'jsonAgent' || root?.get('permissions'))
        return undefined;
    const { path } = file.source;
    const agent = outcomes.v3?.agent && rewriterOf(file);
    if (!root || !agent) {
        const reason = outcomes.v3
            ? ((0,config_file/* refusal */.x5)(outcomes.v3.problems)?.reason ?? { kind: 'not-loaded' })
            : (file.unreadable ?? { kind: 'legacy-folder' });
        return { name: id, path, files: new Map(), shifts: [], notes: [], obstacle: reason };
    }
    const has = (capability) => (0,clauses/* possible */.ux)(outcomes.v3?.agent?.access(capability) ?? clauses/* NO_ACCESS */.lk) !== patterns_language/* NOTHING */.K$;
    const translations = dialect/* RULE_CAPABILITIES */.W5.map((capability) => {
        const { rules, shifts } = translate(workspace, root, capability);
        // An allow for a tool that the agent lacks matters only to its delegates.
        return has(capability) || has('subagent')
            ? { rules, shifts }
            : { rules: rules.filter(({ effect }) => effect === 'deny'), shifts: [] };
    });
    const rules = translations.flatMap((translation) => translation.rules);
    const hasPreset = (0,tools/* settingsOf */.f5)(root, 'shell')?.get('autoAllowReadonly')?.value === true &&
        (0,v2_rules/* v2Rules */.Eb)(workspace.store, root, 'shell').trust.length === 0;
    for (const name of missingToolNames(workspace.store, root))
        agent.set(['tools', edit/* END */.Kp], name);
    const notes = [...respellMatchers(agent, root), ...notesOn(workspace, root, rules)];
    agent.set(['permissions'], { rules, ...(hasPreset && { policies: ['read-only-shell'] }) });
    const shifts = translations.flatMap((translation) => translation.shifts);
    return {
        name: id,
        path,
        files: new Map([[path, agent.text]]),
        shifts,
        notes,
        isPartial: outsidePatterns(rules).length > 0,
    };
}

// EXTERNAL MODULE: ./src/common/records.ts
var records = __webpack_require__(68135);
// EXTERNAL MODULE: ./src/syntax/layout.ts
var layout = __webpack_require__(59649);
// EXTERNAL MODULE: ./src/vendors/kiro/launches/hooks.ts
var launches_hooks = __webpack_require__(38411);
;// CONCATENATED MODULE: ./src/vendors/kiro/edits/migrate-hook.ts








// A legacy `.kiro.hook` file in the form that Kiro runs today.
const GLOB_AS_REGEX = { '**/': '(.*/)?', '**': '.*', '*': '[^/]*', '?': '[^/]' };
const regexOfGlob = (glob) => glob.replace(/(?<=^|\/)\*\*(\/|$)|\*+|\?|\[[^\]]+\]|[.+^${}()|[\]\\]/g, (mark) => {
    if (/^\[.+\]$/.test(mark))
        return mark.replace(/^\[[!^]/, '[^/');
    return GLOB_AS_REGEX[mark] ?? (mark.startsWith('*') ? '[^/]*' : `\\${mark}`);
});
/** Tool types are selectors, which cannot be joined, so each gets a hook of its own. */
function matchersOf(when, on) {
    const entries = (0,syntax_node/* texts */.Te)(when?.get(on === 'tools' ? 'toolTypes' : 'patterns'));
    if (on === undefined || entries.length === 0)
        return [undefined];
    if (on === 'tools')
        return entries.includes('*') ? [undefined] : (0,collections/* unique */.Am)(entries);
    const globs = entries.flatMap((glob) => (0,patterns_glob/* expandGlob */.hT)(glob.replace(/^\.\//, '')));
    return [`^(${globs.map(regexOfGlob).join('|')})$`];
}
/** What the IDE writes about the old file. The new form has no place for them. */
const LABELS = ['$schema', 'version', 'shortName', 'workspaceFolderName'];
/** An object's members without some nodes, at any depth, and without the objects that this leaves empty. */
function dataWithout(object, taken) {
    const members = object.members.flatMap((member) => {
        if (taken.has(member))
            return [];
        const value = member.children.some((child) => taken.has(child)) ? dataWithout(member, taken) : member.value;
        return value === undefined ? [] : [[member.name, value]];
    });
    return members.length > 0 ? Object.fromEntries(members) : undefined;
}
/** All of a legacy hook that its new form does not say. */
function leftOver(root, on, actionKey) {
    const [when, then] = [root.get('when'), root.get('then')];
    const lists = { tools: when?.get('toolTypes'), files: when?.get('patterns') };
    const taken = new Set([
        ...[...LABELS, 'enabled'].map((key) => root.get(key)),
        ...['name', 'description'].map((key) => root.get(key)).filter((node) => typeof node?.value === 'string'),
        ...['type', 'timeout', actionKey].map((key) => then?.get(key)),
        when?.get('type'),
        on && lists[on],
        ...Object.values(lists).filter((list) => list?.items.length === 0),
    ]);
    return dataWithout(root, taken);
}
function migrateHook({ root: folder, tree }, file) {
    // The file may be a link. Then the link goes, and what it leads to stays.
    const hooksFolder = tree.resolve((0,common_paths/* joinPath */.uJ)(folder, '.kiro/hooks')).path;
    const path = (0,common_paths/* joinPath */.uJ)(hooksFolder, (0,common_paths/* baseName */.Fl)(file.name));
    const stem = file.name.replace(/^\.kiro\/hooks\/|\.kiro\.hook$/g, '').replaceAll('/', '-');
    const migration = { name: file.name, path, files: new Map(), shifts: [], notes: [] };
    const [when, then] = [file.loaded?.get('when'), file.loaded?.get('then')];
    const [trigger, facts] = (0,launches_hooks/* triggerNamed */.KK)(when?.get('type')?.text ?? '') ?? [];
    const [command, prompt] = [then?.get('command')?.text, then?.get('prompt')?.text];
    const action = then?.get('type')?.text === 'runCommand'
        ? command && { type: 'command', command }
        : prompt && { type: 'agent', prompt };
    if (!file.loaded || trigger === undefined || !action)
        return { ...migration, obstacle: (0,config_file/* refusal */.x5)(file.problems)?.reason ?? file.unreadable ?? { kind: 'not-loaded' } };
    if ((0,syntax_node/* texts */.Te)(when?.get('patterns')).some((glob) => /^!|[!@+?*]\(/.test(glob)))
        return { ...migration, obstacle: { kind: 'no-regex-for-glob' } };
    const target = (0,common_paths/* joinPath */.uJ)(hooksFolder, `${stem}.json`);
    if (tree.entry(target))
        return { ...migration, obstacle: { kind: 'name-taken', path: target } };
    const hooks = matchersOf(when, facts?.on).map((matcher, at) => ({
        name: ((0,records/* textAt */.$6)(file.loaded?.value, 'name') ?? stem) + (at > 0 ? ` (${matcher ?? ''})` : ''),
        description: (0,records/* textAt */.$6)(file.loaded?.value, 'description'),
        trigger,
        matcher,
        action,
        timeout: then?.get('timeout')?.value,
        enabled: file.loaded?.get('enabled')?.value === false ? false : undefined,
    }));
    const legacy = leftOver(file.loaded, facts?.on, action.type === 'command' ? 'command' : 'prompt');
    const text = `${JSON.stringify({ version: 'v1', hooks, legacy }, null, 2)}\n`;
    migration.files.set(path, null).set(target, text.replaceAll('\n', (0,layout/* lineBreakOf */.n_)(file.source.text)));
    const labels = LABELS.filter((key) => key !== 'version' && file.loaded?.get(key));
    const notes = [];
    if (legacy)
        notes.push({ kind: 'keys-kept-aside', keys: Object.keys(legacy) });
    if (labels.length > 0)
        notes.push({ kind: 'labels-left-out', keys: labels });
    return { ...migration, notes };
}

;// CONCATENATED MODULE: ./src/vendors/kiro/edits/index.ts






/** A workspace that Kiro's own reader made. */
const own = (workspace) => workspace;
const KIRO_EDITS = {
    guardHooks: ({ workspace }, failsClosed) => new Map(workspace && guardHookFiles(own(workspace), failsClosed)),
    agentMigrations: (workspace, isWanted) => own(workspace).agentFiles.flatMap((agent) => isWanted(agent.id) ? (migrateAgent(own(workspace), agent) ?? []) : []),
    hookMigrations: (workspace) => own(workspace).files.flatMap((file) => (file.kind === 'legacyHook' ? migrateHook(workspace, file) : [])),
    grantsInFiles: (workspace, id) => grantsInFiles(own(workspace), id),
    formOf: (workspace, source) => formFileOf(own(workspace), source),
    rulePatterns: (store, capability) => new V3Patterns(store, capability),
};


/***/ }),

/***/ 96059:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v2File: () => (/* binding */ v2File),
/* harmony export */   v2Pattern: () => (/* binding */ v2Pattern)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4832);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56956);
/* harmony import */ var _lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59326);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58199);




const escapeRegex = (text) => text.replace(/[.+?^${}()|[\]\\]/g, '\\$&');
/** `git diff *` also covers a bare `git diff`, as it does under V3. */
function commandRegex(wildcard) {
    const bare = /^([^*]*) \*$/.exec(wildcard)?.[1];
    return bare === undefined ? escapeRegex(wildcard).replaceAll('*', '.*') : `${escapeRegex(bare)}( .*)?`;
}
/** A V3 pattern as an entry of V2's list for the same capability. */
function v2Pattern(capability, pattern) {
    if (capability === 'web_fetch')
        return `https://${escapeRegex(pattern)}/.*`;
    return capability === 'shell' ? commandRegex(pattern) : pattern;
}
/** These reach the files that `read` denies. */
const UNSAFE_TO_OFFER = [_tools_js__WEBPACK_IMPORTED_MODULE_2__/* .V2_TOOLS */ .Xn.grep?.name, _tools_js__WEBPACK_IMPORTED_MODULE_2__/* .V2_TOOLS */ .Xn.code_search?.name];
/** V2's names for the tools that one of V3's tags selects. */
function v2NamesOf(tag) {
    const names = _tools_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOLS */ .It.flatMap(({ tags, replaces = [] }) => (tags.includes(tag) ? replaces : []));
    return names.length > 0 ? (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .unique */ .Am)(names).filter((name) => !UNSAFE_TO_OFFER.includes(name)) : [tag];
}
function v2File(name, { description, tools, rules, prompt }) {
    const toolsSettings = {};
    for (const { capability, effect, match = [] } of rules) {
        const list = (0,_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .v2ListOf */ .mw)(capability, effect === 'allow' ? 'allow' : 'deny');
        if (!list)
            continue;
        const settings = (toolsSettings[(0,_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .v2SpellingOf */ .IC)(list.capability)] ??= {});
        (settings[list.key] ??= []).push(...match.map((pattern) => v2Pattern(capability, pattern)));
    }
    const searches = rules.some(({ capability, effect }) => capability === 'web_search' && effect === 'allow');
    const agent = {
        name,
        description,
        prompt,
        tools: tools.flatMap(v2NamesOf),
        ...(searches && { allowedTools: ['web_search'] }),
        toolsSettings,
    };
    return `${JSON.stringify(agent, null, 2)}\n`;
}


/***/ })

};
;