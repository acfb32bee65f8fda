"use strict";
exports.id = 641;
exports.ids = [641];
exports.modules = {

/***/ 50089:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ parseGlobset)
/* harmony export */ });
/* harmony import */ var _charset_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15151);
/* harmony import */ var _pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52561);
/* harmony import */ var _reader_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31516);



const ANY_BYTE = (0,_charset_js__WEBPACK_IMPORTED_MODULE_0__/* .join */ .fj)((0,_charset_js__WEBPACK_IMPORTED_MODULE_0__/* .spans */ .iV)('\0\x7f'), (0,_charset_js__WEBPACK_IMPORTED_MODULE_0__/* .single */ .J0)(_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .HIGH_BYTE */ .eO));
/** A run of characters that stand for themselves, which is read in one step. */
const PLAIN_TEXT = /[^*?[\\{},]+/y;
function readClass(reader) {
    const negated = reader.skip('!') || reader.skip('^');
    const unclosed = 'open-class';
    const ranges = [];
    do {
        const first = (0,_charset_js__WEBPACK_IMPORTED_MODULE_0__/* .codePoint */ .yb)(reader.next(unclosed));
        let last = first;
        while (reader.read(/-(?!\])/y))
            last = (0,_charset_js__WEBPACK_IMPORTED_MODULE_0__/* .codePoint */ .yb)(reader.next(unclosed));
        if (last < first)
            throw new _pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .InvalidPattern */ .Ey('backward-range');
        ranges.push([first, last]);
    } while (!reader.skip(']'));
    if (ranges.some(([, last]) => last > 0x7f))
        throw new _pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .UnprovablePattern */ .rN('wide-class');
    return (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .chars */ .Wn)(negated ? (0,_charset_js__WEBPACK_IMPORTED_MODULE_0__/* .minus */ .Rd)(ANY_BYTE, (0,_charset_js__WEBPACK_IMPORTED_MODULE_0__/* .charSet */ .FJ)(ranges)) : (0,_charset_js__WEBPACK_IMPORTED_MODULE_0__/* .charSet */ .FJ)(ranges));
}
function readBraces(reader, star) {
    const branches = [readParts(reader, star, true)];
    while (reader.skip(','))
        branches.push(readParts(reader, star, true));
    if (!reader.skip('}'))
        throw new _pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .InvalidPattern */ .Ey('open-brace');
    const filled = branches.filter((branch) => branch !== _pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .EMPTY */ .wg);
    return filled.length > 0 ? (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .choice */ .Yq)(...filled) : _pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .EMPTY */ .wg;
}
function readParts(reader, star, inBraces) {
    const parts = [];
    let atSegmentStart = true;
    while (!reader.done && !(inBraces && (reader.sees(',') || reader.sees('}')))) {
        if (atSegmentStart && reader.skip('**/')) {
            parts.push((0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .optional */ .lq)(star, '/'));
            continue;
        }
        const character = reader.read(PLAIN_TEXT)?.[0] ?? reader.next();
        atSegmentStart = character.endsWith('/');
        if (character === '}' || (character === '{' && inBraces)) {
            throw new _pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .UnprovablePattern */ .rN('stray-brace');
        }
        if (character === '*')
            parts.push(star);
        else if (character === '?')
            parts.push((0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .chars */ .Wn)(ANY_BYTE));
        else if (character === '[')
            parts.push(readClass(reader));
        else if (character === '{')
            parts.push(readBraces(reader, star));
        else
            parts.push(character === '\\' ? reader.next('last-backslash') : character);
    }
    return (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .sequenceOf */ .nD)(parts);
}
/** Rust's `globset` with its defaults: `*` and `?` cross `/`, and `?` is one byte. */
function parseGlobset(source) {
    const countsBytes = /\?|\[[!^]/.test(source);
    const pattern = readParts(new _reader_js__WEBPACK_IMPORTED_MODULE_2__/* .Reader */ .m(source), countsBytes ? (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .repeat */ .ux)((0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .chars */ .Wn)(ANY_BYTE), 0) : _pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY_TEXT */ .hm, false);
    return countsBytes ? (0,_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .bytes */ .ee)(pattern) : pattern;
}


/***/ }),

/***/ 86084:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ entriesOf),
/* harmony export */   y: () => (/* binding */ parseRunFlags)
/* harmony export */ });
/* harmony import */ var _shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23024);
/* harmony import */ var _starter_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(65044);
// Reads a run's words by a vendor's table of flags.


const STANDARD_INPUT = '-';
function parseRunFlags({ flags, engines }, words, options = (0,_starter_js__WEBPACK_IMPORTED_MODULE_1__/* .noOptions */ .S)()) {
    const operands = [];
    const setEngine = (given) => {
        options.engine = engines.find((engine) => engine === given);
        if (!options.engine && (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(given))
            options.unresolved.push(given);
    };
    const addTrusted = (entries) => {
        options.trustedTools.push(...entries.filter(_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE));
        options.hasEmptyTrustList ||= entries.length === 0;
    };
    for (let index = 0; index < words.length; index++) {
        const word = words[index] ?? '';
        const [name = '', attached] = word.startsWith('--') ? word.split(/=(.*)/s) : [word];
        const { means, selects, sets, takes } = flags.find((flag) => flag.name.test(name)) ?? {};
        options.engine ??= selects;
        const value = (given = attached ?? words[++index] ?? '') => {
            // Of a harmless text, only the parts that are filled in later could become flags.
            const doubtful = means === 'harmless-value' ? given.match(_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN_VALUES */ .qS)?.join(' ') : given;
            if ((0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .maySplit */ .eX)(given) || (!(0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(given) && means !== 'harmless-value'))
                options.unresolved.push(`${name}=${doubtful ?? ''}`);
            return given;
        };
        const values = () => {
            const isValueNext = () => words[index + 1]?.startsWith('-') === false;
            const all = takes === 'optional' && attached === undefined && !isValueNext() ? [] : [value()];
            while (takes === 'several' && attached === undefined && isValueNext())
                all.push(value());
            return all;
        };
        if (word === '--')
            index += operands.push(...words.slice(index + 1).map(() => ''));
        else if (means === 'trusts-all')
            options.trustsAllBy = word.startsWith('-') ? word : (options.trustsAllBy ?? word);
        else if (means === 'trusted-tools')
            addTrusted(entriesOf(value()));
        else if (means === 'agent')
            options.agent = value();
        else if (means === 'engine')
            setEngine(value());
        else if (means === 'engine-by-name')
            setEngine(name.replace(/^-+/, ''));
        else if (means === 'sandbox' && attached === undefined)
            options.sandboxedBy = word;
        else if (means === 'harmless-value')
            values();
        else if (sets)
            for (const given of sets[1] === undefined ? values().filter(_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE) : [sets[1]])
                options.settings.push([sets[0], given]);
        else if (means === 'unknown-value')
            options.unresolved.push(`${name}=${attached ?? words[++index] ?? ''}`);
        else if (means !== 'nothing' && word !== STANDARD_INPUT)
            (/^-\S*$/.test(name) ? options.unresolved : operands).push(word);
    }
    // One word is the prompt, whatever it holds. Of several, any that is not known may be a flag.
    const mayBeFlag = (word) => operands.length > 1 && !/\s/.test(word) && ((0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .startsUnknown */ .uf)(word) || options.unresolved.length > 0);
    options.unresolved.push(...operands.filter((word) => (0,_shell_unknowns_js__WEBPACK_IMPORTED_MODULE_0__/* .maySplit */ .eX)(word) || mayBeFlag(word)));
    return options;
}
/** The entries of a list that commas or line breaks part. */
const entriesOf = (text = '') => text
    .split(/[,\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean);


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

/***/ 36772:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X7: () => (/* binding */ v2AgentName),
/* harmony export */   YF: () => (/* binding */ v2Regex),
/* harmony export */   eL: () => (/* binding */ v2AwsCall),
/* harmony export */   m7: () => (/* binding */ v2Name),
/* harmony export */   wS: () => (/* binding */ v2Path)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91933);
/* harmony import */ var _patterns_compile_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97482);
/* harmony import */ var _patterns_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66770);
/* harmony import */ var _patterns_globset_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50089);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76553);
/* harmony import */ var _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52561);
/* harmony import */ var _patterns_regex_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14587);







/** V2 adds the anchors with no group, so `a|b` means "starts with a, or ends with b". */
const v2Regex = (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_1__/* .dialect */ .tI)('regex', (store, source) => store.matching((0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_6__/* .parseRegex */ .rG)(`${source.startsWith('^') ? '' : '^'}${source}${source.endsWith('$') ? '' : '$'}`)));
const PLACES = new Map([
    ['HOME', _model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .HOME */ .yZ],
    ['PWD', _model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .WORKSPACE */ .un],
]);
function expandVariables(source) {
    return source.replace(/\$(?:(\w+)|\{(\w+)\})/g, (_, bare, braced) => {
        const place = PLACES.get(bare ?? braced ?? '');
        if (place === undefined)
            throw new _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .UnprovablePattern */ .rN('variable');
        return place;
    });
}
/** A V2 path also covers everything below it. */
const v2Path = (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_1__/* .dialect */ .tI)('globset path', (store, source) => {
    const path = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .modelPath */ .LH)(expandVariables(source));
    if (path === '/')
        return store.matching(path, _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .ANY_TEXT */ .hm);
    return store.matching((0,_patterns_globset_js__WEBPACK_IMPORTED_MODULE_3__/* .parseGlobset */ .W)(path), /[^\\]\*$/.test(path) ? '' : _patterns_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .AND_BELOW */ .m2);
});
/** A V2 name is a glob only if it holds `*` or `?`. */
const v2Name = (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_1__/* .dialect */ .tI)('globset', (store, source) => /[*?]/.test(source) ? (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_4__/* .anyOf */ .EB)([store.exactly(source), store.matching((0,_patterns_globset_js__WEBPACK_IMPORTED_MODULE_3__/* .parseGlobset */ .W)(source))]) : store.exactly(source));
const v2AwsCall = (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_1__/* .dialect */ .tI)('aws', (store, source) => store.matching((0,_patterns_globset_js__WEBPACK_IMPORTED_MODULE_3__/* .parseGlobset */ .W)(/[:*]/.test(source) ? source : `${source}:*`)));
const v2AgentName = (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_1__/* .dialect */ .tI)('agent name', (store, source) => source.includes('*') ? store.matching((0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_6__/* .parseRegex */ .rG)(`^${source.replaceAll('*', '.*')}$`)) : store.exactly(source));


/***/ }),

/***/ 59326:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IC: () => (/* binding */ v2SpellingOf),
/* harmony export */   R_: () => (/* binding */ RULES_KEYS),
/* harmony export */   Ub: () => (/* binding */ PRESETS_KEYS),
/* harmony export */   Xc: () => (/* binding */ V2_LISTS),
/* harmony export */   YN: () => (/* binding */ v3RulesOf),
/* harmony export */   d1: () => (/* binding */ v3PresetsOf),
/* harmony export */   ir: () => (/* binding */ v2EntriesOf),
/* harmony export */   mw: () => (/* binding */ v2ListOf),
/* harmony export */   o5: () => (/* binding */ keysOfSetting),
/* harmony export */   um: () => (/* binding */ capabilitiesOfRule)
/* harmony export */ });
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66267);
/* harmony import */ var _policy_dialect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26992);
/* harmony import */ var _dialects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36772);
/* harmony import */ var _v2_tools_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58199);




function lists(capability, dialect, syntax, keys) {
    return ['allow', 'deny', 'only'].flatMap((effect) => {
        const key = keys[effect];
        const failsClosed = effect === 'deny' && dialect === _dialects_js__WEBPACK_IMPORTED_MODULE_2__/* .v2Regex */ .YF;
        return key === undefined ? [] : [{ capability, effect, key, dialect, syntax, failsClosed }];
    });
}
const PATHS = { allow: 'allowedPaths', deny: 'deniedPaths' };
/** In the order in which a form shows them. */
const V2_LISTS = [
    lists('shell', _dialects_js__WEBPACK_IMPORTED_MODULE_2__/* .v2Regex */ .YF, 'regex', { allow: 'allowedCommands', deny: 'deniedCommands' }),
    lists('fs_write', _dialects_js__WEBPACK_IMPORTED_MODULE_2__/* .v2Path */ .wS, 'deep-glob', PATHS),
    lists('fs_read', _dialects_js__WEBPACK_IMPORTED_MODULE_2__/* .v2Path */ .wS, 'deep-glob', PATHS),
    lists('grep', _dialects_js__WEBPACK_IMPORTED_MODULE_2__/* .v2Path */ .wS, 'deep-glob', PATHS),
    lists('glob', _dialects_js__WEBPACK_IMPORTED_MODULE_2__/* .v2Path */ .wS, 'deep-glob', PATHS),
    lists('web_fetch', _dialects_js__WEBPACK_IMPORTED_MODULE_2__/* .v2Regex */ .YF, 'url-regex', { allow: 'trusted', deny: 'blocked' }),
    lists('aws', _dialects_js__WEBPACK_IMPORTED_MODULE_2__/* .v2AwsCall */ .eL, 'wildcard', { allow: 'allowedServices', deny: 'deniedServices' }),
    lists('subagent', _dialects_js__WEBPACK_IMPORTED_MODULE_2__/* .v2AgentName */ .X7, 'wildcard', { allow: 'trustedAgents', only: 'availableAgents' }),
].flat();
const v2ListOf = (capability, effect) => V2_LISTS.find((list) => list.capability === capability && list.effect === effect);
const v2EntriesOf = (agent, { capability, key }) => (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P$)((0,_v2_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .settingsOf */ .f5)(agent, capability)?.get(key));
/** The name under which a tool is added to a V2 agent. */
const v2SpellingOf = (capability) => _v2_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .V2_TOOLS */ .Xn[capability]?.spellings[0] ?? '';
/** The keys that lead to a setting of a tool, in the block that the agent has for it, or else in a new one. */
const keysOfSetting = (agent, capability, key) => [
    'toolsSettings',
    (0,_v2_tools_js__WEBPACK_IMPORTED_MODULE_3__/* .settingsOf */ .f5)(agent, capability)?.name ?? v2SpellingOf(capability),
    key,
];
/** The keys that lead to an agent's V3 rules and presets. */
const RULES_KEYS = ['permissions', 'rules'];
const PRESETS_KEYS = ['permissions', 'policies'];
const v3RulesOf = (agent) => agent?.get('permissions')?.get('rules')?.items ?? [];
const v3PresetsOf = (agent) => agent.get('permissions')?.get('policies');
const capabilitiesOfRule = (rule) => (0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_1__/* .capabilitiesNamed */ .w7)(rule.get('capability')?.text ?? '');


/***/ }),

/***/ 1130:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fb: () => (/* binding */ sharedTools),
/* harmony export */   Fs: () => (/* binding */ declaredServers),
/* harmony export */   W4: () => (/* binding */ autoApprovedTools),
/* harmony export */   _i: () => (/* binding */ disabledTools),
/* harmony export */   bK: () => (/* binding */ includeMcpJson),
/* harmony export */   u7: () => (/* binding */ sharedServerClauses)
/* harmony export */ });
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43615);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82627);
/* harmony import */ var _patterns_compile_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97482);
/* harmony import */ var _patterns_globset_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50089);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76553);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66267);
/* harmony import */ var _kit_servers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27232);







const toolGlob = (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_1__/* .dialect */ .tI)('tool glob', (store, source) => {
    const slash = source.indexOf('/') + 1;
    return /[*?]/.test(source)
        ? store.matching(source.slice(0, slash), (0,_patterns_globset_js__WEBPACK_IMPORTED_MODULE_2__/* .parseGlobset */ .W)(source.slice(slash)))
        : store.exactly(source);
});
/** The tools that `disabled` and `disabledTools` take away. Only V2 reads a glob there. */
function disabledTools(store, servers, engine) {
    return servers.flatMap((server) => {
        const disabled = server.get('disabled');
        if (disabled?.value === true)
            return [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('absent', (0,_kit_servers_js__WEBPACK_IMPORTED_MODULE_5__/* .toolsOfServer */ .Sd)(store, server.name), (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .written */ .Mp)(disabled))];
        return (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .strings */ .P$)(server.get('disabledTools')).map((entry) => {
            const name = `${server.name}/${entry.text}`;
            return (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('deny', engine === 'v2' ? toolGlob(store, name).language : store.exactly(name), (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .written */ .Mp)(entry));
        });
    });
}
function autoApprovedTools(store, servers) {
    return servers.flatMap((server) => (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .strings */ .P$)(server.get('autoApprove')).map((entry) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', entry.text === '*' ? (0,_kit_servers_js__WEBPACK_IMPORTED_MODULE_5__/* .toolsOfServer */ .Sd)(store, server.name) : store.exactly(`${server.name}/${entry.text}`), (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .written */ .Mp)(entry, 'entry', 'autoApprove'))));
}
const declaredServers = (store, servers) => servers.map((server) => ({ language: (0,_kit_servers_js__WEBPACK_IMPORTED_MODULE_5__/* .toolsOfServer */ .Sd)(store, server.name), origin: (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .written */ .Mp)(server) }));
/** The key that makes an agent see `mcp.json`, if it is on. */
function includeMcpJson(agent) {
    const flag = agent.first('includeMcpJson', 'useLegacyMcpJson');
    return flag?.value === true ? flag : undefined;
}
/** What `mcp.json` by itself offers and approves. V2 ignores `autoApprove`, and V3 reads no glob in `disabledTools`. */
function sharedTools(store, servers, engines) {
    const underV3 = engines.some(({ name }) => name === 'v3');
    const disabled = disabledTools(store, servers, underV3 ? 'v3' : 'v2');
    const onlyUnderV2 = engines.length > 1
        ? disabledTools(store, servers, 'v2').filter((item, index) => item.language !== disabled[index]?.language)
        : [];
    return [
        (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('absent', _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERYTHING */ .Qz, (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_6__/* .builtIn */ .wx)({ kind: 'no-such-server' }), declaredServers(store, servers)),
        ...disabled,
        ...(underV3 ? autoApprovedTools(store, servers) : []),
        ...onlyUnderV2,
    ];
}
/** What `mcp.json` says of the servers that an agent sees and does not declare itself. */
function sharedServerClauses(workspace, agent) {
    if (!agent.seesSharedServers)
        return [];
    const replaced = (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .anyOf */ .EB)(agent.servers.map(({ tools }) => tools));
    return workspace
        .serverTools('mcp')
        .filter(_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)
        .map((item) => ({ ...item, language: (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .without */ .FF)(item.language, replaced) }));
}


/***/ }),

/***/ 4818:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $h: () => (/* binding */ readOnlyAwsCalls),
/* harmony export */   h_: () => (/* binding */ dangerousCommands),
/* harmony export */   v$: () => (/* binding */ readOnlyCommands)
/* harmony export */ });
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76553);
/* harmony import */ var _patterns_regex_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14587);
/* harmony import */ var _patterns_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80365);



const oneOf = (words) => `(${words.replaceAll(' ', '|')})`;
const ASSIGNMENTS = '([A-Za-z_][A-Za-z0-9_]*=[^ ]* +)*';
const FOLDER = '([^ =]*/)?';
const ARGUMENTS = '([ \\t].*)?';
const SENSITIVE_VARIABLES = oneOf('PATH HOME SHELL IFS ENV BASH_ENV PROMPT_COMMAND PAGER MANPAGER EDITOR VISUAL BROWSER LD_[A-Z_]+ DYLD_[A-Z_]+ ' +
    'PYTHON(PATH|STARTUP|HOME|WARNINGS) PERL5(OPT|LIB) RUBY(OPT|LIB) NODE_(OPTIONS|PATH) ' +
    'GIT_(PAGER|EDITOR|SSH|SSH_COMMAND|ASKPASS|EXTERNAL_DIFF|EXEC_PATH)');
const RISKY_OPTIONS = {
    find: '-exec -ok',
    sed: '/e',
    sort: '--compress-program',
    man: '--html --pager -H -P',
    rg: '--pre',
    tar: '--checkpoint-action',
    zip: '-TT --unzip-command',
    git: '--upload-pack --receive-pack --exec core\\.sshCommand core\\.gitProxy',
};
/** Commands for which V2 asks even when an allow entry covers them. */
const dangerousCommands = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_2__.perStore)((store) => {
    const unquoted = String.raw `([^'"\\]|\\.|'[^']*'|"([^"\\]|\\.)*")*`;
    const expanding = String.raw `${unquoted}("([^"\\]|\\.)*)?`;
    const assigning = `${ASSIGNMENTS}(export +)?${SENSITIVE_VARIABLES}=`;
    const withOptions = Object.entries(RISKY_OPTIONS).map(([program, options]) => `${program} .*${oneOf(options)}`);
    const needing = (mark, source) => (0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_1__/* .deferredRegex */ .R_)(store, source, (command) => (mark.test(command) ? undefined : false));
    return (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)([
        needing(/[(`@]/, `(${expanding}(\\$\\([^(]|\\x60|@P\\})|${unquoted}[<>]\\().*`),
        needing(new RegExp(oneOf(Object.values(RISKY_OPTIONS).join(' '))), `${ASSIGNMENTS}${FOLDER}(${withOptions.join('|')}).*`),
        needing(/\$/, `${ASSIGNMENTS}${FOLDER}(${Object.keys(RISKY_OPTIONS).join('|')}) ${expanding}\\$[A-Za-z_{].*`),
        needing(/[A-Z_]=/, `${assigning}([^ tc]|t([^r]|r([^u]|u([^e]|e[^ ])))|c([^a]|a([^t]|t[^ ]))).*`),
    ]);
});
const READ_ONLY_PROGRAMS = 'cal cat cd df dir du echo file free groups head id ls lsb_release printenv pwd tail tty type uname uptime wc which whoami find grep';
const READ_ONLY_SUBCOMMANDS = {
    git: 'blame branch diff fetch log reflog remote show status tag version',
    npm: 'audit info list ls outdated search show version view whoami --version',
    cargo: 'locate-project metadata search tree version --version',
    rustup: 'show version which --version',
    docker: 'diff history images info inspect logs port ps stats top version',
    kubectl: 'api-resources cluster-info describe explain get logs top version',
};
const MUTATING_ARGUMENTS = {
    find: '-delete -fprint[0f]? -fls',
    grep: '-[a-zA-Z]*P[a-zA-Z]* --perl-regexp',
    'npm +audit': 'fix',
    'git +branch': '-[dDmMcCfu] --delete --move --copy --force --set-upstream-to[^[:space:]]* --unset-upstream',
    'git +tag': '-[dfasm] --delete --force --annotate --sign',
    'git +remote': 'add remove rm rename set-url set-head set-branches prune update',
    'git +fetch': '-[pf] --prune --force',
    'git +reflog': 'expire delete',
};
/** What `autoAllowReadonly` lets the shell run. */
const readOnlyCommands = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_2__.perStore)((store) => {
    const subcommands = Object.entries(READ_ONLY_SUBCOMMANDS).map(([program, words]) => `${program} +${oneOf(words)}`);
    const mutating = Object.entries(MUTATING_ARGUMENTS).map(([start, words]) => `${start}( .*)? ${oneOf(words)}`);
    return (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_0__/* .without */ .FF)((0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_1__/* .anyRegex */ .eY)(store, `${FOLDER}(${oneOf(READ_ONLY_PROGRAMS)}|${subcommands.join('|')})${ARGUMENTS}`), (0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_1__/* .anyRegex */ .eY)(store, `${FOLDER}(${mutating.join('|')})${ARGUMENTS}`));
});
/** Kiro has a table of some 7,300 operations. This goes by prefix, with the exceptions that are known. */
const readOnlyAwsCalls = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_2__.perStore)((store) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_0__/* .without */ .FF)((0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_1__/* .anyRegex */ .eY)(store, '[^:]+:(list|get|describe|batch-get|search)(-.*)?', 'dynamodb:(scan|query)', 's3:(ls|presign)'), (0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_1__/* .anyRegex */ .eY)(store, 'ecr:get-login-password')));


/***/ }),

/***/ 19839:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eb: () => (/* binding */ v2Rules),
/* harmony export */   al: () => (/* binding */ inOrder),
/* harmony export */   tr: () => (/* binding */ readsWorkspace)
/* harmony export */ });
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82627);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91933);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(4832);
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(43615);
/* harmony import */ var _patterns_compile_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97482);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76553);
/* harmony import */ var _patterns_store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80365);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66267);
/* harmony import */ var _lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59326);
/* harmony import */ var _built_in_lists_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4818);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58199);











const readsWorkspace = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_4__.perStore)((store) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .insideWorkspace */ .CT)(store), (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_9__/* .builtIn */ .wx)({ kind: 'reads-workspace' })));
const whenOn = (flag, decision) => flag?.value === true ? [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)(decision, _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERYTHING */ .Qz, (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_5__/* .written */ .Mp)(flag))] : [];
function builtInAllows(store, capability, settings) {
    const readOnly = settings?.get('autoAllowReadonly');
    switch (capability) {
        case 'shell':
            return readOnly?.value === true ? [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', (0,_built_in_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .readOnlyCommands */ .v$)(store), (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_5__/* .written */ .Mp)(readOnly, 'read-only'))] : [];
        case 'aws':
            if (!readOnly)
                return [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', (0,_built_in_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .readOnlyAwsCalls */ .$h)(store), (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_9__/* .builtIn */ .wx)({ kind: 'read-only-aws' }))];
            return [
                (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)(readOnly.value === true ? 'allow' : 'ask', (0,_built_in_lists_js__WEBPACK_IMPORTED_MODULE_7__/* .readOnlyAwsCalls */ .$h)(store), (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_5__/* .written */ .Mp)(readOnly, 'read-only')),
            ];
        case 'fs_read':
        case 'grep':
        case 'glob':
        case 'code_search':
            return [readsWorkspace(store), ...whenOn(settings?.get('allowReadOnly'), 'allow')];
        default:
            return [];
    }
}
function clausesOfList(store, agent, list) {
    if (!list)
        return [];
    const compile = (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_2__/* .listCompiler */ .k5)(store);
    const entries = (0,_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .v2EntriesOf */ .ir)(agent, list).map((node) => ({ node, ...compile(list.dialect, node.text) }));
    const { effect, failsClosed } = list;
    if (effect === 'only') {
        const listNode = entries[0]?.node.parent;
        const listed = entries.map(({ node, language }) => ({ language, origin: (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_5__/* .written */ .Mp)(node) }));
        return listNode ? [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('deny', _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERYTHING */ .Qz, (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_5__/* .written */ .Mp)(listNode), listed)] : [];
    }
    return entries.map(({ node, language, error }) => error && failsClosed
        ? (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('deny', _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERYTHING */ .Qz, (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_5__/* .written */ .Mp)(node, 'broken-deny', ''))
        : (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)(effect, language, (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_5__/* .written */ .Mp)(node)));
}
function lower(store, agent, capability) {
    const settings = (0,_tools_js__WEBPACK_IMPORTED_MODULE_8__/* .settingsOf */ .f5)(agent, capability);
    const fromList = (effect) => settings ? clausesOfList(store, agent, (0,_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .v2ListOf */ .mw)(capability, effect)) : [];
    const trusted = (0,_tools_js__WEBPACK_IMPORTED_MODULE_8__/* .selecting */ .h7)((0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_5__/* .strings */ .P$)(agent.get('allowedTools')), (0,_tools_js__WEBPACK_IMPORTED_MODULE_8__/* .trustedBy */ .hM)(store, capability), 'trust');
    return {
        denies: [...fromList('deny'), ...fromList('only')],
        trust: trusted.map(({ language, origin }) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', language, origin)),
        allows: [...fromList('allow'), ...builtInAllows(store, capability, settings)],
        otherwise: capability === 'shell' ? whenOn(settings?.get('denyByDefault'), 'deny') : [],
    };
}
const lowered = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_4__.perStoreAndKey)((store, agent) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_10__/* .memoize */ .Bj)((capability) => lower(store, agent, capability)));
/** Both engines read these lists, so they are lowered once. */
const v2Rules = (store, agent, capability) => lowered(store, agent)(capability);
/** The rules as one list. `screen` holds what no allow entry can approve. */
function inOrder({ denies, trust, allows, otherwise }, screen) {
    if (!screen || allows.length === 0)
        return [...denies, ...trust, ...allows, ...otherwise];
    const reason = (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_9__/* .builtIn */ .wx)({ kind: 'screens-options' });
    const screened = otherwise[0] ? { ...otherwise[0], language: screen() } : (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('ask', screen(), reason);
    return [...denies, ...trust, screened, ...allows, ...otherwise];
}


/***/ }),

/***/ 58199:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DW: () => (/* binding */ capabilityOfSettings),
/* harmony export */   HB: () => (/* binding */ offeredBy),
/* harmony export */   Xn: () => (/* binding */ V2_TOOLS),
/* harmony export */   f5: () => (/* binding */ settingsOf),
/* harmony export */   h7: () => (/* binding */ selecting),
/* harmony export */   hM: () => (/* binding */ trustedBy),
/* harmony export */   w0: () => (/* binding */ OTHER_V2_TOOLS)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4832);
/* harmony import */ var _patterns_compile_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97482);
/* harmony import */ var _patterns_globset_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50089);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76553);
/* harmony import */ var _patterns_store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(80365);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66267);
/* harmony import */ var _kit_servers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27232);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56956);
/* harmony import */ var _dialects_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(36772);









/** The tools whose use an agent's lists decide. Each has a capability of its own. */
const V2_TOOLS = Object.fromEntries((0,_tools_js__WEBPACK_IMPORTED_MODULE_6__/* .toolsOf */ .Fu)('v2').flatMap((tool) => (tool.capability && !tool.isClassic ? [[tool.capability, tool]] : [])));
/** Tools that touch nothing outside the agent, or that only the classic client has. */
const OTHER_V2_TOOLS = (0,_tools_js__WEBPACK_IMPORTED_MODULE_6__/* .toolsOf */ .Fu)('v2')
    .filter(({ capability, isClassic }) => !capability || isClassic)
    .map(({ name }) => name);
const settingsOf = (agent, capability) => agent.get('toolsSettings')?.first(...(V2_TOOLS[capability]?.settingsKeys ?? []));
const SETTINGS_KEYS = new Map((0,_tools_js__WEBPACK_IMPORTED_MODULE_6__/* .toolsOf */ .Fu)('v2').flatMap(({ capability, settingsKeys }) => settingsKeys.map((key) => [key, capability])));
const capabilityOfSettings = (key) => SETTINGS_KEYS.get(key);
const fits = (store, entry, names) => names.some((name) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .contains */ .gR)((0,_dialects_js__WEBPACK_IMPORTED_MODULE_7__/* .v2Name */ .m7)(store, entry).language, name));
function offersTool(store, entry, { spellings }) {
    if (entry === '*' || entry === '@builtin' || spellings.includes(entry))
        return true;
    return entry.startsWith('@builtin/')
        ? fits(store, entry.slice('@builtin/'.length), spellings)
        : fits(store, entry, spellings.slice(0, 1));
}
const trustsTool = (store, entry, { spellings }) => /^@builtin\/?$/.test(entry) || fits(store, entry, [...spellings, ...spellings.map((name) => `@builtin/${name}`)]);
const offeredMcpTools = (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_0__/* .dialect */ .tI)('offered MCP tools', (store, entry) => {
    if (entry === '*')
        return _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz;
    const [, server, name] = /^@([^/]+)(?:\/(.*))?$/s.exec(entry) ?? [];
    if (server === undefined || server === 'builtin')
        return _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .NOTHING */ .K$;
    if (!name)
        return (0,_kit_servers_js__WEBPACK_IMPORTED_MODULE_5__/* .toolsOfServer */ .Sd)(store, server);
    return store.matching(`${server}/`, /[*?]/.test(name) ? (0,_patterns_globset_js__WEBPACK_IMPORTED_MODULE_1__/* .parseGlobset */ .W)(name) : name);
});
/** An entry is tried on `@server/tool`, so a glob must begin with something that the `@` can match. */
const trustedMcpTools = (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_0__/* .dialect */ .tI)('trusted MCP tools', (store, entry) => {
    if (/^@builtin(\/|$)/.test(entry))
        return _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .NOTHING */ .K$;
    if (!/[*?]/.test(entry))
        return offeredMcpTools(store, entry).language;
    if (/^[@?]/.test(entry))
        return store.matching((0,_patterns_globset_js__WEBPACK_IMPORTED_MODULE_1__/* .parseGlobset */ .W)(entry.slice(1)));
    if (entry.startsWith('*'))
        return store.matching((0,_patterns_globset_js__WEBPACK_IMPORTED_MODULE_1__/* .parseGlobset */ .W)(entry.replace(/^\*+[@?]?/, '*')));
    return /^[[{\\]/.test(entry) ? _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz : _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .NOTHING */ .K$;
});
const selector = (ofBuiltIn, ofMcp) => (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_3__.perStoreAndKey)((store, capability) => {
    const tool = V2_TOOLS[capability];
    if (capability === 'mcp')
        return (entry) => ofMcp(store, entry).language;
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_8__/* .memoize */ .Bj)((entry) => (tool && ofBuiltIn(store, entry, tool) ? _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz : _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .NOTHING */ .K$));
});
const offeredBy = selector(offersTool, offeredMcpTools);
const trustedBy = selector(trustsTool, trustedMcpTools);
/** The entries of a list of tools that select something. An entry for a whole tool is reported alone, not with its list. */
function selecting(entries, select, kind = 'entry') {
    const selected = [];
    for (const entry of entries) {
        const language = select(entry.text);
        if (language !== _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .NOTHING */ .K$)
            selected.push({ language, origin: (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .written */ .Mp)(entry, kind, language === _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz ? '' : entry.list) });
    }
    return selected;
}


/***/ }),

/***/ 9553:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AT: () => (/* binding */ BUILT_IN_DELEGATES),
/* harmony export */   Jn: () => (/* binding */ readOnlyShell),
/* harmony export */   QX: () => (/* binding */ defaultAllows),
/* harmony export */   RN: () => (/* binding */ protectedPaths),
/* harmony export */   fG: () => (/* binding */ PRESETS)
/* harmony export */ });
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82627);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91933);
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43615);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76553);
/* harmony import */ var _patterns_regex_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14587);
/* harmony import */ var _patterns_store_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(80365);
/* harmony import */ var _policy_dialect_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26992);







const NEVER_WRITTEN = [
    '.kiro/settings',
    './**/.kiroignore',
    '~/.kiro/powers/installed/*/mcp.json',
    ...['settings', 'workspace-roots', 'sandbox-state', 'web-session', 'cloud-cache', 'sandbox-curl'].map((name) => `~/.kiro/${name}`),
];
const ALWAYS_ASKED = [
    '.git/**',
    '.vscode/**',
    './**/*.code-workspace',
    ...['agents', 'hooks', 'workflows', 'powers'].flatMap((name) => [`.kiro/${name}`, `~/.kiro/${name}`]),
];
const protectedPaths = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_4__.perStore)((store) => {
    const paths = (globs) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .anyOf */ .EB)(globs.map((glob) => (0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_5__/* .pathDialect */ .Oq)(store, glob).language));
    return [
        (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('deny', paths(NEVER_WRITTEN), (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_6__/* .builtIn */ .wx)({ kind: 'protects-settings' })),
        (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('forcedAsk', paths(ALWAYS_ASKED), (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_6__/* .builtIn */ .wx)({ kind: 'protects-path' })),
    ];
});
const WITHOUT_ARGUMENTS = [
    'pwd|whoami|uname|cal|id|groups|tty|uptime|free|lsb_release|which',
    'git (status( (-s|--short|-b|--branch))?|diff|version|branch( (-v|-vv|-a|-r))?|tag|remote( -v)?|reflog)',
    'cargo (locate-project|version|--version)|npm (whoami|--version)|docker (version|info)',
    'kubectl (version|cluster-info|api-resources)|rustup (version|--version)',
];
const WITH_ARGUMENTS = [
    'date|basename|dirname|sleep',
    'git (log|blame|branch --list|tag (-l|--list)|remote show|reflog show|ls-files|ls-tree|merge-base|rev-parse|rev-list|name-rev|describe|shortlog)',
    'cargo (metadata|tree|search)|npm (list|ls|view|outdated|search|info|show|audit)',
    'docker (ps|images|inspect|logs|top|stats|port|history|diff)|kubectl (get|describe|logs|top|explain)|rustup (show|which)',
];
const readOnlyShell = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_4__.perStore)((store) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .without */ .FF)((0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_3__/* .anyRegex */ .eY)(store, `${WITHOUT_ARGUMENTS.join('|')}|(${WITH_ARGUMENTS.join('|')})( .*)?`), (0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_5__/* .wildcardDialect */ .jk)(store, 'npm audit fix*').language));
const devShell = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_4__.perStore)((store) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .anyOf */ .EB)([
    readOnlyShell(store),
    (0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_3__/* .anyRegex */ .eY)(store, '(git (add|commit|checkout|switch|stash|merge|rebase|pull|fetch)|cargo|npm|bun|yarn|mkdir|touch|mv|cp|ls|cat|grep|echo)( .*)?'),
    store.opaque('dev-shell', { kind: 'dev-shell' }),
]));
/** The default agent starts these without asking. */
const TRUSTED_DELEGATES = [
    'general-task-execution',
    'context-gatherer',
    'custom-agent-creator',
    'introspect',
    'validation',
];
/** Their tools are not documented in full, so each is taken to have every tool. */
const BUILT_IN_DELEGATES = [
    ...TRUSTED_DELEGATES,
    // Those of specs.
    ...['spec-task-execution', 'requirements-first-workflow', 'bugfix-workflow'],
    // Those of workflow steps.
    ...['wf-planner', 'wf-coder', 'wf-design', 'wf-design-reviewer', 'wf-code-reviewer', 'wf-review-aggregator'],
    ...['wf-pr-submitter', 'wf-pr-responder', 'wf-auto-researcher', 'semantic_reviewer'],
];
const DEFAULT_ALLOWS = {
    shell: readOnlyShell,
    diagnostics: () => _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz,
    context: () => _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz,
    web_fetch: (store) => (0,_policy_dialect_js__WEBPACK_IMPORTED_MODULE_5__/* .hostDialect */ .NT)(store, 'kiro.dev').language,
    subagent: (store) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .anyOf */ .EB)(TRUSTED_DELEGATES.map((id) => store.exactly(id))),
};
/** The allows that only the default agent has. */
function defaultAllows(store, capability) {
    const language = DEFAULT_ALLOWS[capability]?.(store);
    return language ? [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('allow', language, (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_6__/* .builtIn */ .wx)({ kind: 'default-allow' }))] : [];
}
const everything = () => _patterns_language_js__WEBPACK_IMPORTED_MODULE_2__/* .EVERYTHING */ .Qz;
const editWorkspace = ['allow', 'filesystem', _model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .insideWorkspace */ .CT];
const runReadOnly = ['allow', 'shell', readOnlyShell];
const PRESETS = new Map([
    ['allow-all', [['allow', 'all', everything]]],
    ['read-workspace', [['allow', 'fs_read', _model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .insideWorkspace */ .CT]]],
    ['edit-workspace', [editWorkspace]],
    ['read-all', ['fs_read', 'web_fetch', 'web_search'].map((capability) => ['allow', capability, everything])],
    ['read-only-shell', [runReadOnly]],
    ['dev-shell', [['allow', 'shell', devShell]]],
    ['approve-for-me', [editWorkspace, runReadOnly, ['evaluate', 'all', everything]]],
]);


/***/ }),

/***/ 5168:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G$: () => (/* binding */ withoutBuiltInPrefix),
/* harmony export */   G4: () => (/* binding */ toolGate),
/* harmony export */   MP: () => (/* binding */ OTHER_V3_SELECTORS),
/* harmony export */   O5: () => (/* binding */ offers),
/* harmony export */   gK: () => (/* binding */ V3_TOOLS),
/* harmony export */   ko: () => (/* binding */ selects),
/* harmony export */   nV: () => (/* binding */ selectsDelegate),
/* harmony export */   pN: () => (/* binding */ offering),
/* harmony export */   qZ: () => (/* binding */ selectorsIn),
/* harmony export */   qx: () => (/* binding */ selectorGlob)
/* harmony export */ });
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82627);
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4832);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76553);
/* harmony import */ var _patterns_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80365);
/* harmony import */ var _patterns_wildcard_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56169);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66267);
/* harmony import */ var _kit_servers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(27232);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(56956);
/* harmony import */ var _server_tools_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(1130);
/* harmony import */ var _v2_tools_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58199);










/** The tools that a tag or a glob selects. */
const V3_TOOLS = (0,_tools_js__WEBPACK_IMPORTED_MODULE_6__/* .toolsOf */ .Fu)('v3').filter(({ tags }) => tags.length > 0);
/** The tools that count only where they are named. */
const UNTAGGED = new Map((0,_tools_js__WEBPACK_IMPORTED_MODULE_6__/* .toolsOf */ .Fu)('v3').flatMap(({ name, capability, tags }) => (tags.length > 0 ? [] : [[name, capability]])));
const OTHER_V3_SELECTORS = ['spec', '@mcp', ...UNTAGGED.keys()];
const withoutBuiltInPrefix = (selector) => selector.replace(/^@builtin\/(?=.)/, '');
const namesUntaggedTool = (selector, capability) => UNTAGGED.get(withoutBuiltInPrefix(selector)) === capability;
const TOOLS_BY_CAPABILITY = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$z)(V3_TOOLS, ({ capability }) => capability);
const toolsFor = (capability) => TOOLS_BY_CAPABILITY.get(capability) ?? [];
const V2_NAMES = new Map((0,_tools_js__WEBPACK_IMPORTED_MODULE_6__/* .toolsOf */ .Fu)('v2').flatMap(({ name, spellings }) => spellings.map((spelling) => [spelling, name])));
const selectorGlob = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_2__.perStoreAndKey)((store, selector) => store.matching((0,_patterns_wildcard_js__WEBPACK_IMPORTED_MODULE_3__/* .parseWildcard */ .S)(selector, { question: true })));
function selects(store, selector, tool) {
    const name = withoutBuiltInPrefix(selector);
    return tool.tags.includes(name) || (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)(selectorGlob(store, name), tool.name);
}
/** In `tools`, V2's names count too. In `excludedTools` they do not. */
const offers = (store, selector, tool) => selects(store, selector, tool) ||
    (tool.replaces !== undefined && tool.replaces === V2_NAMES.get(withoutBuiltInPrefix(selector)));
function selectedMcpTools(store, selector) {
    if (selector === '*' || selector === '@mcp')
        return _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERYTHING */ .Qz;
    const [, server, name] = /^@([^/]+)(?:\/(.*))?$/s.exec(selector) ?? [];
    if (server === undefined || V3_TOOLS.some((tool) => tool.tags.includes(`@${server}`)))
        return _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$;
    if (!name && !/[*?]/.test(server))
        return (0,_kit_servers_js__WEBPACK_IMPORTED_MODULE_5__/* .toolsOfServer */ .Sd)(store, server);
    return selectorGlob(store, `${server}/${name === undefined || name === '' ? '*' : name}`);
}
const selectsDelegate = (selector) => /^subagent[/_]./s.test(selector);
const selectedAgents = (store, selector) => selectsDelegate(selector) ? selectorGlob(store, selector.slice('subagent/'.length)) : _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$;
/** The entries of `tools`, which front matter may give as one string with commas. */
function selectorsIn(list) {
    if (typeof list?.value !== 'string')
        return (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .strings */ .P$)(list).map((node) => ({ text: node.text, node }));
    return list.text
        .split(',')
        .map((text) => ({ text: text.trim(), node: list }))
        .filter(({ text }) => text !== '');
}
const offering = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_2__.perStoreAndKey)((store, capability) => (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_9__/* .memoize */ .Bj)((selector) => {
    if (capability === 'mcp')
        return selectedMcpTools(store, selector);
    if (namesUntaggedTool(selector, capability) || toolsFor(capability).some((tool) => offers(store, selector, tool)))
        return _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERYTHING */ .Qz;
    return capability === 'subagent' ? selectedAgents(store, selector) : _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$;
}));
function offersIn(list, select) {
    if (typeof list?.value !== 'string')
        return (0,_v2_tools_js__WEBPACK_IMPORTED_MODULE_8__/* .selecting */ .h7)((0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .strings */ .P$)(list), select);
    const language = (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(selectorsIn(list).map(({ text }) => select(text)));
    return language === _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$ ? [] : [{ language, origin: (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .written */ .Mp)(list) }];
}
const SELECTORS_OF_ANY_DELEGATE = [
    '*',
    '@builtin',
    ...(0,_tools_js__WEBPACK_IMPORTED_MODULE_6__/* .toolsOf */ .Fu)('v3').flatMap(({ name, capability }) => (capability === 'subagent' ? name : [])),
];
/** A capability goes only when every tool for it that `tools` selects is excluded. */
function exclusions(store, list, excluded, capability) {
    const absent = (select) => (0,_v2_tools_js__WEBPACK_IMPORTED_MODULE_8__/* .selecting */ .h7)(excluded, (entry) => select(store, entry)).map(({ language, origin }) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('absent', language, origin));
    if (capability === 'mcp')
        return absent(selectedMcpTools);
    const selectors = selectorsIn(list).map(({ text }) => text);
    const offered = toolsFor(capability).filter((tool) => selectors.some((selector) => offers(store, selector, tool)));
    const excludedBy = offered.map((tool) => excluded.find((entry) => selects(store, entry.text, tool)));
    const [cause] = excludedBy;
    const keepsUntaggedTool = selectors.some((selector) => namesUntaggedTool(selector, capability) && !excluded.some(({ text }) => text === selector));
    if (cause && excludedBy.every(Boolean) && !keepsUntaggedTool)
        return [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .clause */ .sb)('absent', _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERYTHING */ .Qz, (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .written */ .Mp)(cause, 'entry', ''))];
    // `invoke_sub_agent` can start any agent, so excluding one agent's own tool counts only without it.
    const startsAny = selectors.some((selector) => SELECTORS_OF_ANY_DELEGATE.includes(selector));
    return capability === 'subagent' && !startsAny ? absent(selectedAgents) : [];
}
const NEEDS_NO_TOOL = ['skill', 'sandbox_network', 'sessions'];
function flagThatOffers(agent, capability) {
    if (capability === 'mcp')
        return (0,_server_tools_js__WEBPACK_IMPORTED_MODULE_7__/* .includeMcpJson */ .bK)(agent);
    return capability === 'power' ? agent.get('includePowers') : undefined;
}
/** It is not documented which tools the rules for `workflow` govern, so a rule that grants counts with no tool too. */
const grantsAmong = (rules) => rules.flatMap((rule) => {
    const origin = (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)(rule);
    return origin && _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .RANK */ .Vz[rule.decision] > _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .RANK */ .Vz.ask ? [{ language: rule.language, origin }] : [];
});
/** The clauses that refuse what an agent has no tool for. */
function toolGate(store, agent, capability, toolsKey, rules) {
    if (NEEDS_NO_TOOL.includes(capability))
        return [];
    const list = agent.get(toolsKey);
    const flag = flagThatOffers(agent, capability);
    const flagged = flag?.value === true ? [{ language: _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERYTHING */ .Qz, origin: (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .written */ .Mp)(flag) }] : [];
    const granted = capability === 'workflow' ? grantsAmong(rules) : [];
    const excluded = granted.length > 0 ? [] : (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_4__/* .strings */ .P$)(agent.get('excludedTools'));
    return [
        (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .unlessOffered */ .GR)([...offersIn(list, offering(store, capability)), ...flagged, ...granted]),
        ...(excluded.length > 0 ? exclusions(store, list, excluded, capability) : []),
    ];
}


/***/ }),

/***/ 65999:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yt: () => (/* binding */ getsUpgraded),
/* harmony export */   l9: () => (/* binding */ carriedOver),
/* harmony export */   qA: () => (/* binding */ upgradedRules)
/* harmony export */ });
/* harmony import */ var _model_capabilities_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33487);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82627);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66267);
/* harmony import */ var _v2_built_in_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4818);
/* harmony import */ var _v2_rules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19839);
/* harmony import */ var _v2_tools_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58199);
/* harmony import */ var _built_in_rules_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9553);







/** Kiro rewrites such a JSON agent for V3 when it starts. */
const getsUpgraded = (agent) => !agent.get('permissions') && Boolean(agent.first('allowedTools', 'toolsSettings'));
/** V3 has one capability for V2's four ways to read. */
function readRules(store, agent, toolsKey) {
    const isOffered = (capability) => (0,_v2_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .selecting */ .h7)((0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_2__/* .strings */ .P$)(agent.get(toolsKey)), (0,_v2_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .offeredBy */ .HB)(store, capability)).length > 0;
    const read = (0,_v2_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .v2Rules */ .Eb)(store, agent, 'fs_read');
    const searches = ['grep', 'glob', 'code_search']
        .filter(isOffered)
        .map((tool) => (0,_v2_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .v2Rules */ .Eb)(store, agent, tool));
    return {
        denies: [read, ...(isOffered('fs_read') ? [] : searches)].flatMap((rules) => rules.denies),
        trust: [read, ...searches].flatMap((rules) => rules.trust),
        allows: [read, ...searches].flatMap((rules) => rules.allows),
        otherwise: [],
    };
}
/** What V2 let an agent do, by V3's capabilities. V2's screen for dangerous commands is no part of the agent. */
function carriedOver(store, older, capability) {
    if (capability === 'shell')
        return older('shell').filter(({ language }) => language !== (0,_v2_built_in_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .dangerousCommands */ .h_)(store));
    if (capability !== 'mcp' && !_v2_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .V2_TOOLS */ .Xn[capability])
        return undefined;
    return (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_1__/* .mostOf */ .Fx)([capability, ...(_model_capabilities_js__WEBPACK_IMPORTED_MODULE_0__/* .OTHER_WAYS */ .uJ[capability] ?? [])].map(older));
}
/** The V2 lists of an upgraded agent, with their V2 meaning. */
function upgradedRules(store, agent, capability, toolsKey) {
    const { denies, trust, allows, otherwise } = capability === 'fs_read' ? readRules(store, agent, toolsKey) : (0,_v2_rules_js__WEBPACK_IMPORTED_MODULE_4__/* .v2Rules */ .Eb)(store, agent, capability);
    const readOnly = capability === 'shell' ? (0,_v2_tools_js__WEBPACK_IMPORTED_MODULE_5__/* .settingsOf */ .f5)(agent, 'shell')?.get('autoAllowReadonly') : undefined;
    const preset = readOnly?.value === true ? [(0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_1__/* .clause */ .sb)('allow', (0,_built_in_rules_js__WEBPACK_IMPORTED_MODULE_6__/* .readOnlyShell */ .Jn)(store), (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_2__/* .written */ .Mp)(readOnly, 'read-only'))] : [];
    return { rules: [...denies, ...trust, ...allows, ...preset], otherwise };
}


/***/ }),

/***/ 38411:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KK: () => (/* binding */ triggerNamed),
/* harmony export */   R0: () => (/* binding */ legacyHooksIn),
/* harmony export */   Zg: () => (/* binding */ pluginHooksIn),
/* harmony export */   aS: () => (/* binding */ hooksIn)
/* harmony export */ });
/* harmony import */ var _common_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71922);
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77509);
/* harmony import */ var _patterns_compile_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97482);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76553);
/* harmony import */ var _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52561);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(66267);
/* harmony import */ var _kit_js_regex_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48551);
/* harmony import */ var _launches_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4504);
/* harmony import */ var _matchers_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4472);









const TRIGGERS = {
    SessionStart: { aliases: ['sessionStart', 'agentSpawn'] },
    SessionEnd: {},
    UserPromptSubmit: { aliases: ['promptSubmit', 'userPromptSubmit'] },
    Stop: { aliases: ['agentStop', 'stop'] },
    PreToolUse: { aliases: ['preToolUse'], on: 'tools', guard: true },
    SubagentStop: {},
    PermissionRequest: { aliases: ['permissionRequest'], on: 'tools' },
    PostToolUse: { aliases: ['postToolUse'], on: 'tools' },
    PreTaskExec: { aliases: ['preTaskExecution'] },
    PostTaskExec: { aliases: ['postTaskExecution'] },
    PostFileCreate: { aliases: ['fileCreated'], on: 'files' },
    PostFileSave: { aliases: ['fileEdited', 'AfterFileEdit'], on: 'files' },
    PostFileDelete: { aliases: ['fileDeleted'], on: 'files' },
    PreCompact: {},
    PostCompact: {},
    Manual: { aliases: ['userTriggered'] },
};
const triggerNamed = (name) => Object.entries(TRIGGERS).find(([key, { aliases = [] }]) => [key, ...aliases].includes(name));
const numberIn = (node, otherwise) => typeof node?.value === 'number' ? node.value : otherwise;
/** In seconds, where 0 is no limit. */
const timeoutOf = (timeout) => ({ timeout, timeoutMs: numberIn(timeout, 60) * 1000 || Infinity });
function firesOn(store, { matchers, dialects }, on) {
    if (!on)
        return _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERYTHING */ .Qz;
    if (matchers.length === 0)
        return on === 'tools' ? (0,_matchers_js__WEBPACK_IMPORTED_MODULE_8__/* .allTools */ .XU)(store) : _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERYTHING */ .Qz;
    const compile = ({ text }) => (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .withinLimits */ .oA)(() => dialects[on](store, text).language, (limit) => (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_2__/* .unprovable */ .jH)(store, 'matcher', text, (0,_common_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .pastLimit */ .k3)(limit)));
    return (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .anyOf */ .EB)(matchers.map(compile));
}
/** A name or a selector is also tried as a regex, and so fits tools that only happen to hold it. */
function aimsOf(store, matchers, fires) {
    const texts = matchers.map(({ text }) => text);
    if (texts.every((text) => /^@[\w/-]+$/.test(text)))
        return (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .without */ .FF)(fires, store.matching(_patterns_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .ANY_TEXT */ .hm, '@', _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_4__/* .ANY_TEXT */ .hm));
    if (!texts.every((text) => (0,_matchers_js__WEBPACK_IMPORTED_MODULE_8__/* .namesBuiltInTools */ .nX)(store, text)))
        return fires;
    return (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .without */ .FF)(fires, texts.some((text) => /sub_?agent/.test(text)) ? (0,_matchers_js__WEBPACK_IMPORTED_MODULE_8__/* .mcpTools */ .u$)(store) : (0,_matchers_js__WEBPACK_IMPORTED_MODULE_8__/* .namedByUsers */ .Xj)(store));
}
function hookOf(store, declaration) {
    const { command, name = '', toggle } = declaration;
    const known = triggerNamed(declaration.trigger);
    // Kiro skips a hook with an unknown trigger. Which ones a plugin may use is not known.
    const [trigger, facts] = known ?? (declaration.isOfPlugin ? [declaration.trigger, {}] : []);
    if (trigger === undefined || !facts || !command?.text.trim())
        return [];
    const [matcher] = declaration.matchers;
    const { on } = facts;
    const fires = firesOn(store, declaration, on);
    return [
        {
            ...(0,_launches_js__WEBPACK_IMPORTED_MODULE_7__/* .kiroCommandLine */ .zV)(command),
            topic: 'hook',
            name,
            enabled: toggle?.value !== false,
            toggle,
            trigger,
            fires,
            aims: on === 'tools' && matcher ? aimsOf(store, declaration.matchers, fires) : fires,
            subjectsNeeding: (isLacked) => (0,_matchers_js__WEBPACK_IMPORTED_MODULE_8__/* .toolsNeeding */ .oh)(store, isLacked),
            knownSubjects: on === 'tools' ? _matchers_js__WEBPACK_IMPORTED_MODULE_8__/* .TOOL_IDS */ .ou : [],
            matcher: matcher && (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_5__/* .written */ .Mp)(matcher),
            matcherText: declaration.matchers.map(({ text }) => text).join(' '),
            matchesOn: on,
            matchesByName: on !== undefined && [_matchers_js__WEBPACK_IMPORTED_MODULE_8__/* .v2Matcher */ .hW, _matchers_js__WEBPACK_IMPORTED_MODULE_8__/* .fileGlob */ .Jg].includes(declaration.dialects[on]),
            matcherError: matcher && on
                ? (0,_common_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .withinLimits */ .oA)(() => declaration.dialects[on](store, matcher.text).error, () => undefined)
                : undefined,
            guard: facts.guard ?? false,
            manual: trigger === 'Manual',
            confirms: trigger === 'Stop' && (declaration.confirms ?? false),
            answersPrompts: trigger === 'PermissionRequest',
            isSure: !declaration.isDoubtful,
            timeoutMs: declaration.timeoutMs,
            cacheSeconds: numberIn(declaration.cache, 0),
            timing: declaration.cache ?? declaration.timeout,
        },
    ];
}
const matcherOf = (owner) => [owner.get('matcher') ?? []].flat().filter(({ text }) => text !== '');
const V3_DIALECTS = { tools: _matchers_js__WEBPACK_IMPORTED_MODULE_8__/* .v3Matcher */ .qE, files: _kit_js_regex_js__WEBPACK_IMPORTED_MODULE_6__/* .jsRegex */ .b9 };
function listedHooks(store, list) {
    return list.items.flatMap((hook) => {
        const action = hook.get('action');
        const confirm = hook.get('confirm');
        const asked = action?.get('type')?.text === 'command' ? action.get('command') : undefined;
        const canDecline = confirm?.get('options')?.items.some((option) => option.get('run')?.value === false) ?? false;
        const commands = [asked, confirm?.get('confirmCommand')];
        const common = {
            name: hook.get('name')?.text,
            trigger: hook.get('trigger')?.text ?? '',
            matchers: matcherOf(hook),
            toggle: hook.get('enabled'),
        };
        return commands.flatMap((command) => hookOf(store, {
            ...common,
            command,
            confirms: canDecline && command === asked,
            dialects: V3_DIALECTS,
            ...timeoutOf(hook.get('timeout')),
        }));
    });
}
function hooksByTrigger(store, map) {
    return map.members.flatMap(({ name: trigger, items }) => items.flatMap((hook) => {
        const timeout = hook.get('timeout_ms');
        const timing = { timeout, timeoutMs: numberIn(timeout, 10_000), cache: hook.get('cache_ttl_seconds') };
        return hookOf(store, {
            trigger,
            command: hook.get('command'),
            matchers: matcherOf(hook),
            dialects: { tools: _matchers_js__WEBPACK_IMPORTED_MODULE_8__/* .v2Matcher */ .hW, files: _kit_js_regex_js__WEBPACK_IMPORTED_MODULE_6__/* .jsRegex */ .b9 },
            ...timing,
        });
    }));
}
/** The `hooks` of an agent or of a hook file, in either form. */
function hooksIn(store, root) {
    const hooks = root?.get('hooks');
    return hooks ? [...listedHooks(store, hooks), ...hooksByTrigger(store, hooks)] : [];
}
function legacyHooksIn(store, root) {
    const [when, then] = [root?.get('when'), root?.get('then')];
    if (then?.get('type')?.text !== 'runCommand')
        return [];
    const trigger = when?.get('type')?.text ?? '';
    return hookOf(store, {
        name: root?.get('name')?.text,
        trigger,
        command: then.get('command'),
        matchers: (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_5__/* .strings */ .P$)(when?.get(trigger.endsWith('ToolUse') ? 'toolTypes' : 'patterns')),
        dialects: { tools: _matchers_js__WEBPACK_IMPORTED_MODULE_8__/* .v3Matcher */ .qE, files: _matchers_js__WEBPACK_IMPORTED_MODULE_8__/* .fileGlob */ .Jg },
        toggle: root?.get('enabled'),
        isDoubtful: true,
        ...timeoutOf(then.get('timeout')),
    });
}
function pluginHooksIn(store, root) {
    return (root?.get('hooks')?.members ?? []).flatMap(({ name: trigger, items }) => items.flatMap((group) => (group.get('hooks')?.items ?? []).flatMap((hook) => hookOf(store, {
        trigger,
        command: hook.get('command'),
        matchers: matcherOf(group),
        isDoubtful: true,
        isOfPlugin: true,
        dialects: V3_DIALECTS,
        ...timeoutOf(hook.get('timeout')),
    }))));
}


/***/ }),

/***/ 4504:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U2: () => (/* binding */ serversOf),
/* harmony export */   u$: () => (/* binding */ serversThatLoad),
/* harmony export */   zV: () => (/* binding */ kiroCommandLine)
/* harmony export */ });
/* harmony import */ var _kit_launches_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49465);
/* harmony import */ var _kit_servers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27232);
/* harmony import */ var _runs_command_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72715);



const kiroCommandLine = (node) => ({ ...(0,_kit_launches_js__WEBPACK_IMPORTED_MODULE_0__/* .commandLine */ .ay)(node), simplify: _runs_command_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutRunFlags */ .LW });
function connectionTo(server) {
    const place = server.get('url') ?? [server.get('type')].find((type) => type?.text === 'registry');
    if (!place)
        return undefined;
    // In a registry, the name says which server is meant.
    const address = place.key === 'url' ? place.text : `${place.text} ${server.name}`;
    return { ...(0,_kit_launches_js__WEBPACK_IMPORTED_MODULE_0__/* .connection */ .FI)(server, place, ['oauth', 'oauthScopes']), address };
}
function serversThatLoad(root, problems) {
    const skipped = new Set(problems.filter(({ effect }) => effect === 'skips-server').map(({ node }) => node?.keys[1]));
    return root?.get('mcpServers')?.members.filter((server) => !skipped.has(server.key)) ?? [];
}
function serversOf(store, nodes, isShared = false) {
    return nodes.flatMap((node) => {
        const command = node.get('command');
        const started = command?.text ? (0,_kit_launches_js__WEBPACK_IMPORTED_MODULE_0__/* .program */ .DM)(node, command) : connectionTo(node);
        const hookPrefix = `mcp_${node.name.toLowerCase()}_`;
        return (0,_kit_servers_js__WEBPACK_IMPORTED_MODULE_1__/* .serverOf */ .FN)(store, node, started, ['disabled', true], isShared).map((server) => ({ ...server, hookPrefix }));
    });
}


/***/ }),

/***/ 4472:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jg: () => (/* binding */ fileGlob),
/* harmony export */   XU: () => (/* binding */ allTools),
/* harmony export */   Xj: () => (/* binding */ namedByUsers),
/* harmony export */   hW: () => (/* binding */ v2Matcher),
/* harmony export */   nX: () => (/* binding */ namesBuiltInTools),
/* harmony export */   oh: () => (/* binding */ toolsNeeding),
/* harmony export */   ou: () => (/* binding */ TOOL_IDS),
/* harmony export */   qE: () => (/* binding */ v3Matcher),
/* harmony export */   sJ: () => (/* binding */ likelyTools),
/* harmony export */   u$: () => (/* binding */ mcpTools)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4832);
/* harmony import */ var _patterns_compile_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97482);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76553);
/* harmony import */ var _patterns_path_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68199);
/* harmony import */ var _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52561);
/* harmony import */ var _patterns_regex_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14587);
/* harmony import */ var _patterns_store_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(80365);
/* harmony import */ var _kit_js_regex_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(48551);
/* harmony import */ var _engines_dialects_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(36772);
/* harmony import */ var _engines_v2_tools_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(58199);
/* harmony import */ var _engines_v3_tools_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(5168);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(56956);












const namesOf = (tools) => tools.map(({ name }) => name);
/** Hooks of both engines are matched on V3's tool ids, so that a migrated guard compares with its old form. */
function idsOfV2Tool(tool) {
    const successors = (0,_tools_js__WEBPACK_IMPORTED_MODULE_10__/* .successorsOf */ .L6)(tool);
    return successors.length > 0 ? namesOf(successors) : tool.spellings.slice(0, 1);
}
/** A report's example is the first of these that fits, so the best known come first. */
const TOOL_IDS = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .unique */ .Am)([
    'execute_bash',
    'fs_write',
    ...namesOf(_engines_v3_tools_js__WEBPACK_IMPORTED_MODULE_9__/* .V3_TOOLS */ .gK),
    ...(0,_tools_js__WEBPACK_IMPORTED_MODULE_10__/* .toolsOf */ .Fu)('v2').flatMap(idsOfV2Tool),
    ...namesOf((0,_tools_js__WEBPACK_IMPORTED_MODULE_10__/* .toolsOf */ .Fu)('v3')),
]);
const mcpTools = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_5__.perStore)((store) => (0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_4__/* .anyRegex */ .eY)(store, 'mcp_[^_\\s].*_\\S+'));
const toolsAmong = (store, ids) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(ids.map((id) => store.exactly(id)));
/** Each delegate is a tool of its own. */
const delegateTools = (store) => store.matching('subagent_', _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .ANY_TEXT */ .hm);
const namedByUsers = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_5__.perStore)((store) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)([mcpTools(store), delegateTools(store)]));
const allTools = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_5__.perStore)((store) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)([toolsAmong(store, TOOL_IDS), namedByUsers(store)]));
/** The ids for which every tool, of either engine, needs a capability that is lacked. */
function toolsNeeding(store, isLacked) {
    const idsOf = (tool) => (tool.engine === 'v2' ? idsOfV2Tool(tool) : [tool.name]);
    const usable = new Set(_tools_js__WEBPACK_IMPORTED_MODULE_10__/* .TOOLS */ .It.filter(({ capability }) => !capability || !isLacked(capability)).flatMap(idsOf));
    const ids = TOOL_IDS.filter((id) => !usable.has(id));
    return (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)([
        toolsAmong(store, ids),
        isLacked('subagent') ? delegateTools(store) : _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$,
        isLacked('mcp') ? mcpTools(store) : _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$,
    ]);
}
function mcpSelector(store, selector) {
    const [, server, tool = '*'] = /^@([^/]+)(?:\/(.+))?$/s.exec(selector.toLowerCase()) ?? [];
    if (server === undefined || server === 'builtin')
        return _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$;
    return (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)([mcpTools(store), server === 'mcp' ? _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERYTHING */ .Qz : (0,_engines_v3_tools_js__WEBPACK_IMPORTED_MODULE_9__/* .selectorGlob */ .qx)(store, `mcp_${server}_${tool}`)]);
}
/** A name, a glob or an `@` selector; never a regex. */
const v2Matcher = (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_0__/* .dialect */ .tI)('V2 matcher', (store, source) => {
    if (source === '*')
        return allTools(store);
    const fits = (name) => source === '@builtin' || (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .contains */ .gR)((0,_engines_dialects_js__WEBPACK_IMPORTED_MODULE_7__/* .v2Name */ .m7)(store, source.replace(/^@builtin\//, '')).language, name);
    const named = (0,_tools_js__WEBPACK_IMPORTED_MODULE_10__/* .toolsOf */ .Fu)('v2').filter(({ spellings }) => spellings.some(fits));
    return (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)([
        toolsAmong(store, named.flatMap(idsOfV2Tool)),
        mcpSelector(store, source),
        named.some((tool) => tool === _engines_v2_tools_js__WEBPACK_IMPORTED_MODULE_8__/* .V2_TOOLS */ .Xn.subagent) ? delegateTools(store) : _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .NOTHING */ .K$,
    ]);
});
/** A regex on the tool id. With no regex syntax in it, it is also a selector. */
const v3Matcher = (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_0__/* .dialect */ .tI)('V3 matcher', (store, source) => {
    if (source === '*')
        return allTools(store);
    const { language, error } = (0,_kit_js_regex_js__WEBPACK_IMPORTED_MODULE_6__/* .jsRegex */ .b9)(store, source);
    const asRegex = (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .allOf */ .bn)([allTools(store), language]);
    if (!/[\\^$()[\]{}|+]/.test(source)) {
        const ids = namesOf(_engines_v3_tools_js__WEBPACK_IMPORTED_MODULE_9__/* .V3_TOOLS */ .gK.filter((tool) => (0,_engines_v3_tools_js__WEBPACK_IMPORTED_MODULE_9__/* .selects */ .ko)(store, source, tool)));
        return (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)([asRegex, toolsAmong(store, ids), mcpSelector(store, source)]);
    }
    if (error)
        throw new _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .InvalidPattern */ .Ey('not-a-regex');
    return asRegex;
});
/** Whether a matcher is nothing but names of Kiro's own tools. */
const namesBuiltInTools = (store, source) => /^\w+(\|\w+)*$/.test(source) &&
    source.split('|').every((name) => _engines_v3_tools_js__WEBPACK_IMPORTED_MODULE_9__/* .V3_TOOLS */ .gK.some((tool) => (0,_engines_v3_tools_js__WEBPACK_IMPORTED_MODULE_9__/* .selects */ .ko)(store, name, tool)));
/** The tools that a matcher can meet in practice. Kiro writes the id of a server's tool in plain lower case. */
const likelyTools = (store, delegates) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)([
    toolsAmong(store, [...TOOL_IDS, ...delegates.map((id) => `subagent_${id}`)]),
    (0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_4__/* .anyRegex */ .eY)(store, 'mcp_[a-z0-9-][a-z0-9_-]*_[a-z0-9_-]+'),
]);
const fileGlob = (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_0__/* .dialect */ .tI)('hook glob', (store, source) => {
    if (source.startsWith('!'))
        throw new _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .UnprovablePattern */ .rN('leading-negation');
    return (0,_patterns_path_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .pathsMatching */ .O)(store, source.replace(/^\.\//, ''));
});


/***/ }),

/***/ 72715:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LW: () => (/* binding */ withoutRunFlags),
/* harmony export */   Od: () => (/* binding */ runOptionsInSource),
/* harmony export */   Wg: () => (/* binding */ FLAGS),
/* harmony export */   ZT: () => (/* binding */ runOptionsIn),
/* harmony export */   vF: () => (/* binding */ altersSetUp)
/* harmony export */ });
/* harmony import */ var _reach_flags_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86084);
/* harmony import */ var _shell_programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17549);
/* harmony import */ var _engines_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8231);



const FLAGS = {
    engines: _engines_names_js__WEBPACK_IMPORTED_MODULE_2__/* .ENGINE_NAMES */ .G,
    flags: [
        // Over ACP, the client answers every prompt.
        { name: /^(--trust-all-tools|-[rv]*a[rv]*|acp)$/, means: 'trusts-all' },
        { name: /^--trust-tools$/, means: 'trusted-tools' },
        { name: /^--(agent|profile)$/, means: 'agent' },
        { name: /^--agent-engine$/, means: 'engine' },
        { name: /^--v\d$/, means: 'engine-by-name' },
        { name: /^--cloud$/, means: 'nothing', selects: 'v3' },
        // The session works on that repository, whose agents are not these.
        { name: /^--repo$/, means: 'unknown-value', selects: 'v3' },
        { name: /^--sandbox$/, means: 'sandbox' },
        { name: /^(--(model|effort|wrap|format|output-format|resume-id)|-[wf])$/, means: 'harmless-value' },
        {
            name: /^(chat|--(no-interactive|non-interactive|verbose|resume|require-mcp-startup|trust-workspace|no-color)|-v+|-r)$/,
            means: 'nothing',
        },
    ],
};
const IS_KIRO = /^(kiro-cli(-chat)?|kiro|q|qchat)$/;
const ONLY_OF_A_RUN = /^--(trust-all-tools|trust-tools|no-interactive)(=|$)/;
const STARTS_NOTHING = /^(-h|--help|-V|--version|--list-(models|sessions)|--delete-session)$/;
const KEEPS_ACP_ON_V2 = /^(--(agent|model|effort|trust-(all-)?tools)(=|$)|-a$)/;
const OTHER_COMMAND = /^(login|logout|whoami|user|profile|settings|agent|mcp|doctor|diagnostic|update|setup|version|help|issue|integrations|theme|translate|inline|init)$/;
/** The words after Kiro's name, if a command starts a chat. */
function wordsOfRun(words) {
    const { index } = (0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .programIn */ .Wm)(words);
    const at = words.findIndex((word) => IS_KIRO.test((0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .baseProgram */ .yw)(word)));
    const rest = words.slice((at < 0 ? index : at) + 1);
    const [hasVerb, hasFlag] = [
        rest.includes('chat') || rest.includes('acp'),
        rest.some((word) => ONLY_OF_A_RUN.test(word)),
    ];
    if (rest.some((word) => STARTS_NOTHING.test(word) &&
        (word === rest[0] || rest.every((other) => other.startsWith('-') || other === 'chat'))))
        return undefined;
    if (at < 0)
        return rest.includes('chat') && hasFlag ? rest : undefined;
    if (OTHER_COMMAND.test(rest[0] ?? ''))
        return undefined;
    const isPlainStart = at === index && (0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .baseProgram */ .yw)(words[at]).startsWith('kiro-cli') && rest.length > 0 && words[0] !== 'command';
    return hasVerb || hasFlag || isPlainStart ? rest : undefined;
}
/** Undefined unless a command starts Kiro's chat. */
function runOptionsIn(words) {
    const rest = wordsOfRun(words);
    if (!rest)
        return undefined;
    const options = (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRunFlags */ .y)(FLAGS, rest);
    if (rest[0] === 'acp' && rest.some((word) => KEEPS_ACP_ON_V2.test(word)))
        options.engine ??= 'v2';
    return options;
}
/** Of a program in another language, only the flags that plainly trust something are read. */
function runOptionsInSource(words) {
    const namesKiro = words.some((word) => /(^|\/)kiro-cli$/.test(word)) && (words.includes('chat') || words.includes('acp'));
    if (!namesKiro && !words.includes('--trust-all-tools'))
        return undefined;
    const followsChat = (index) => words.slice(Math.max(0, index - 6), index).includes('chat');
    const trusts = (word, index) => /^(--trust-(all-tools|tools=.*)|acp)$/.test(word) || (word === '-a' && followsChat(index));
    return (0,_reach_flags_js__WEBPACK_IMPORTED_MODULE_0__/* .parseRunFlags */ .y)(FLAGS, words.filter(trusts));
}
/** A run's flags are compared as a run's, and its prompt and its model are no part of access. */
const withoutRunFlags = (words) => {
    const { index, isSure } = (0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .programIn */ .Wm)(words);
    const isLiteral = words.every((word) => !/(?<!\\)(\\\\)*[$`*?[{<]/.test(word));
    const options = isSure && isLiteral && /^(kiro-cli|q)$/.test(words[index] ?? '') ? runOptionsIn(words) : undefined;
    return options ? [...words.slice(0, index + 1), 'chat', ...options.unresolved] : words;
};
const SET_UP_PATH = /(^|\/)\.kiro(\/?$|\/(agents|settings|hooks|workspace-roots))|\.kiroignore$|\/etc\/kiro/;
/** Whether a call sets Kiro up outside the repository's files, which changes what a later run may do. */
function altersSetUp({ words, outputFiles, variables }) {
    const { index } = (0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .programIn */ .Wm)(words);
    const [program, verb = '', next = ''] = [(0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .baseProgram */ .yw)(words[index]), words[index + 1], words[index + 2]];
    if (IS_KIRO.test(program))
        return verb === 'settings'
            ? /agent|trust|tool|permission|sandbox|mcp/i.test(next)
            : /^(agent|mcp)$/.test(verb) && !/^(list|status|validate)$/.test(next);
    const writes = program === 'git' ? /^(checkout|restore|clone)$/.test(verb) : (0,_shell_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .writesOperands */ .T)(program);
    const homes = variables.texts('KIRO_HOME').filter(Boolean);
    const isSetUpPath = (word) => SET_UP_PATH.test(word) || homes.some((home) => `${word}/`.startsWith(`${home}/`));
    return [...outputFiles, ...(writes ? words : [])].some(isSetUpPath);
}


/***/ }),

/***/ 56956:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fu: () => (/* binding */ toolsOf),
/* harmony export */   It: () => (/* binding */ TOOLS),
/* harmony export */   L6: () => (/* binding */ successorsOf),
/* harmony export */   QS: () => (/* binding */ toolCalled)
/* harmony export */ });
/** One row for each of `names`, which spaces separate. */
const rowsFor = (engine) => (names, capability, columns) => names.split(' ').map((name) => ({
    name,
    engine,
    capability,
    spellings: [name],
    inputKeys: [],
    settingsKeys: [],
    tags: [],
    ...columns,
}));
const v2 = rowsFor('v2');
const v3 = rowsFor('v3');
const READ = ['read', '@builtin'];
const WRITE = ['write', '@builtin'];
const WEB = ['web', '@builtin'];
const CODE = { inputShape: 'code', inputKeys: ['file_path', 'path'] };
const SEARCH = { tags: READ, inputShape: 'search', inputKeys: ['includePattern'] };
const SHELL = {
    tags: ['shell', '@builtin'],
    replaces: 'shell',
    inputShape: 'command',
    inputKeys: ['command'],
    windowsNames: ['execute_pwsh', 'control_pwsh_process'],
};
const TOOLS = [
    // V2 tries a glob in `tools` on the first spelling only, and hands that one to hooks.
    v2('read', 'fs_read', {
        spellings: ['read', 'fs_read', 'fsRead'],
        settingsKeys: ['read', 'fsRead', 'fs_read'],
        inputShape: 'operations',
        inputKeys: ['path', 'image_paths'],
    }),
    v2('write', 'fs_write', {
        spellings: ['write', 'fs_write', 'fsWrite'],
        settingsKeys: ['write', 'fsWrite', 'fs_write'],
        inputKeys: ['path'],
    }),
    v2('shell', 'shell', {
        spellings: ['shell', 'execute_bash', 'execute_cmd', 'executeCmd'],
        settingsKeys: ['shell', 'execute_bash', 'executeBash', 'executeCmd', 'execute_cmd'],
        inputShape: 'command',
        inputKeys: ['command'],
        windowsNames: ['execute_cmd', 'executeCmd'],
        reportedNames: ['run_command', 'executeBash'],
        trustFlagNames: ['run_command', 'execute_pwsh'],
    }),
    v2('grep', 'grep', { settingsKeys: ['grep'], inputShape: 'search', inputKeys: ['include'] }),
    v2('glob', 'glob', { settingsKeys: ['glob'], inputShape: 'name-search', inputKeys: ['pattern'] }),
    v2('code', 'code_search', CODE),
    v2('code', 'code_edit', CODE),
    v2('aws', 'aws', {
        spellings: ['use_aws', 'aws'],
        settingsKeys: ['use_aws', 'useAws', 'aws'],
        inputShape: 'aws',
        inputKeys: ['service_name', 'operation_name'],
    }),
    v2('web_fetch', 'web_fetch', { settingsKeys: ['web_fetch', 'webFetch'], inputKeys: ['url'] }),
    v2('web_search', 'web_search'),
    v2('subagent', 'subagent', {
        spellings: ['subagent', 'use_subagent', 'agent_crew'],
        settingsKeys: ['crew', 'agent_crew', 'agentCrew', 'subagent', 'use_subagent'],
        inputShape: 'stages',
    }),
    v2('knowledge', 'context', { inputShape: 'knowledge', inputKeys: ['path'] }),
    v2('introspect todo todo_list task tool_search thinking report report_issue gh_issue summary switch_to_execution'),
    v2('session', 'sessions', { isClassic: true }),
    v2('delegate', 'subagent', { isClassic: true, inputShape: 'background-delegate', inputKeys: ['agent'] }),
    v3('read_file', 'fs_read', { tags: READ, replaces: 'read', inputKeys: ['path', 'paths'] }),
    v3('list_directory', 'fs_read', {
        tags: READ,
        replaces: 'read',
        inputShape: 'listing',
        inputKeys: ['path', 'paths'],
    }),
    v3('file_search', 'fs_read', { ...SEARCH, replaces: 'glob', inputShape: 'name-search' }),
    v3('grep_search', 'fs_read', { ...SEARCH, replaces: 'grep' }),
    v3('code', 'fs_read', { ...CODE, tags: READ, replaces: 'code' }),
    v3('fs_write fs_append str_replace', 'fs_write', { tags: WRITE, replaces: 'write', inputKeys: ['path'] }),
    v3('delete_file', 'fs_write', {
        tags: WRITE,
        replaces: 'write',
        inputShape: 'deletion',
        inputKeys: ['targetFile', 'path'],
    }),
    v3('execute_bash execute_pwsh', 'shell', SHELL),
    v3('control_bash_process control_pwsh_process', 'shell', { ...SHELL, inputShape: 'background-command' }),
    v3('web_fetch', 'web_fetch', { tags: WEB, replaces: 'web_fetch', inputKeys: ['url'] }),
    v3('remote_web_search', 'web_search', { tags: WEB, replaces: 'web_search' }),
    v3('invoke_sub_agent', 'subagent', {
        tags: ['subagent', '@subagent', '@subagent-explicit', '@builtin'],
        replaces: 'subagent',
        inputShape: 'delegate',
        inputKeys: ['name'],
    }),
    v3('knowledge', 'context', {
        tags: ['context', '@builtin'],
        replaces: 'knowledge',
        inputShape: 'knowledge',
        inputKeys: ['path'],
    }),
    v3('get_diagnostics', 'diagnostics', { tags: ['@builtin'] }),
    v3('kiro_powers', 'power', { tags: ['@powers', '@builtin'], inputShape: 'power' }),
    v3('run_workflow', 'workflow', { tags: ['@builtin'], inputShape: 'workflow-run', inputKeys: ['workflowPath'] }),
    v3('update_workflow', 'workflow', { tags: ['@builtin'], inputShape: 'workflow-update' }),
    v3('save_workflow_definition', 'workflow', { tags: ['@builtin'] }),
    v3('run_workflow', 'subagent', { inputShape: 'workflow-run', inputKeys: ['workflowPath'] }),
    v3('create_artifact create_task', 'fs_write', { inputShape: 'any-write', inputKeys: ['path'] }),
    v3('code', 'fs_write', CODE),
    v3('createHook', 'fs_write', { inputShape: 'hook' }),
    v3('semantic_rename', 'fs_write', { inputKeys: ['path'] }),
    v3('smart_relocate', 'fs_write', { inputShape: 'move', inputKeys: ['sourcePath', 'destinationPath'] }),
    v3('read_code read_files', 'fs_read', { inputKeys: ['path', 'paths'] }),
    v3('orchestrate_subagent', 'subagent', { inputShape: 'stages' }),
    v3('disclose_context', 'skill', { inputKeys: ['name'] }),
    v3('get_process_output list_processes goal tool_load'),
    v3('subagent_response report_progress update_session_information user_input'),
    v3('inspect_workflow validate_workflow send_message'),
    v3('update_pbt_status taskStatus taskUpdate', undefined, { inputShape: 'spec-task', inputKeys: ['taskFilePath'] }),
    v3('taskList'),
].flat();
const toolsOf = (engine) => TOOLS.filter((tool) => tool.engine === engine);
/** The V3 tools that take over from a V2 tool. */
const successorsOf = ({ name }) => TOOLS.filter(({ replaces }) => replaces === name);
/** The tool that a hook's event or a session's record names. Either engine may report the other's names. */
const toolCalled = (name) => TOOLS.find(({ spellings, reportedNames }) => spellings.includes(name) || reportedNames?.includes(name));


/***/ }),

/***/ 48551:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b9: () => (/* binding */ jsRegex),
/* harmony export */   n9: () => (/* binding */ jsRegexWith),
/* harmony export */   s2: () => (/* binding */ parseJsRegex)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4832);
/* harmony import */ var _patterns_compile_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97482);
/* harmony import */ var _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52561);
/* harmony import */ var _patterns_regex_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14587);




/** An unanchored JavaScript regex with flags. `RegExp` only checks its syntax, and never runs it. */
function parseJsRegex(source, flags = '') {
    try {
        RegExp(source, flags);
    }
    catch {
        throw new _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .InvalidPattern */ .Ey('not-a-regex');
    }
    if (/\\[AzpPaU<>]|\[[^\]]*(\[|&&|--|~~)|\[\^?\]/.test(source) || /[vy]/.test(flags))
        throw new _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .UnprovablePattern */ .rN('unportable');
    const inline = flags.replace(/[^im]/g, '');
    try {
        return (0,_patterns_regex_js__WEBPACK_IMPORTED_MODULE_2__/* .parseRegex */ .rG)(inline ? `(?${inline})${source}` : source);
    }
    catch (error) {
        throw error instanceof _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .InvalidPattern */ .Ey ? new _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .UnprovablePattern */ .rN(error.fault, error.character) : error;
    }
}
const jsRegexWith = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .Bj)((flags) => (0,_patterns_compile_js__WEBPACK_IMPORTED_MODULE_0__/* .dialect */ .tI)(`JavaScript regex${flags && ` /${flags}`}`, (store, source) => store.matching(parseJsRegex(source, flags))));
const jsRegex = jsRegexWith('');


/***/ }),

/***/ 49465:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DM: () => (/* binding */ program),
/* harmony export */   FI: () => (/* binding */ connection),
/* harmony export */   Ly: () => (/* binding */ PLAIN_HOOK),
/* harmony export */   Q3: () => (/* binding */ NO_COMMAND),
/* harmony export */   ay: () => (/* binding */ commandLine),
/* harmony export */   dg: () => (/* binding */ fieldSetting),
/* harmony export */   f5: () => (/* binding */ settingsOf),
/* harmony export */   ht: () => (/* binding */ variablesOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4832);
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76553);
/* harmony import */ var _secrets_masking_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4661);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66267);
// Commands and connections, as the files of most vendors write them.





const NO_COMMAND = {
    remote: false,
    target: '',
    invocation: undefined,
    folder: undefined,
    environment: [],
    wordOrigins: [],
    settings: [],
};
/** Both sides of a change, and often many agents, have the same line. */
const shownLine = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoizeRecent */ .EN)(_secrets_masking_js__WEBPACK_IMPORTED_MODULE_2__/* .redact */ .E$);
const commandLine = (node) => ({
    ...NO_COMMAND,
    target: shownLine(node.text.trim()),
    invocation: node.text.trim(),
    origin: node,
});
/** The order of scopes means nothing. */
const scopesIn = (node) => node && Array.isArray(node.value) ? (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .unique */ .Am)((0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .texts */ .Te)(node)).sort() : undefined;
/** Scopes are kept apart from the rest, since fewer of them is a loss. */
function valueOf(node) {
    const list = node.key === 'oauth' ? node.get('oauthScopes') : node;
    const scopes = list?.key === 'oauthScopes' ? scopesIn(list) : undefined;
    if (!scopes)
        return { value: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$)(node.value) };
    const rest = node.members.filter(({ key }) => key !== 'oauthScopes').map(({ key, value }) => [key, value]);
    return { value: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$)([Object.fromEntries(rest)]), scopes };
}
const setting = (kind, node) => ({
    kind,
    name: node.name,
    ...valueOf(node),
    origin: node,
});
const fieldSetting = (node) => setting('field', node);
function settingsOf(owner, maps, wholes) {
    const isSet = (node) => node !== undefined && !['{}', '[]', 'null', '""', '"."'].includes((0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$)(node.value));
    return [
        ...Object.entries(maps).flatMap(([key, kind]) => owner.get(key)?.members.map((node) => setting(kind, node)) ?? []),
        ...wholes
            .map((key) => owner.get(key))
            .filter(isSet)
            .map(fieldSetting),
    ];
}
const quoted = (word) => /^[^\s"']+$/.test(word) ? word : word.includes("'") ? JSON.stringify(word) : `'${word}'`;
const VARIABLES = { env: 'variable', environment: 'variable' };
const variablesOf = (owner) => Object.keys(VARIABLES)
    .flatMap((key) => owner.get(key)?.members ?? [])
    .map(({ name, spelling }) => [name, spelling]);
/** A client may turn a number or a list among the words into text. */
const oddWordsIn = (...lists) => lists
    .flatMap((list) => list?.items ?? [])
    .filter(({ value }) => typeof value !== 'string')
    .map((item) => ({ ...fieldSetting(item), name: `${item.field}[${item.name}]` }));
/** A `command` with `args`, which starts with no shell. The command may also be a list of words. */
function program(owner, command, moreSettings = []) {
    const nodes = [...(command.items.length > 0 ? (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .strings */ .P$)(command) : [command]), ...(0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .strings */ .P$)(owner.get('args'))];
    const words = nodes.map(({ text }) => text);
    return {
        remote: false,
        target: (0,_secrets_masking_js__WEBPACK_IMPORTED_MODULE_2__/* .redactWords */ .X7)(words).map(quoted).join(' '),
        invocation: words,
        folder: owner.get('cwd')?.text,
        environment: variablesOf(owner),
        environmentFile: moreSettings.includes('envFile') ? owner.get('envFile')?.text : undefined,
        wordOrigins: nodes,
        settings: [...settingsOf(owner, VARIABLES, ['cwd', ...moreSettings]), ...oddWordsIn(command, owner.get('args'))],
        origin: command,
    };
}
/** `place` holds the URL. `fields` are the further keys that decide what is sent. */
const connection = (owner, place, fields) => ({
    ...NO_COMMAND,
    remote: true,
    target: (0,_secrets_masking_js__WEBPACK_IMPORTED_MODULE_2__/* .redact */ .E$)(place.text),
    address: place.text,
    settings: settingsOf(owner, { headers: 'header', env: 'variable' }, fields),
    origin: place,
});
/** A hook that is always on, always fires, and decides nothing. */
const PLAIN_HOOK = {
    topic: 'hook',
    name: '',
    enabled: true,
    toggle: undefined,
    fires: _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERYTHING */ .Qz,
    aims: _patterns_language_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERYTHING */ .Qz,
    knownSubjects: [],
    matcher: undefined,
    matcherText: '',
    matcherError: undefined,
    matchesOn: undefined,
    matchesByName: true,
    guard: false,
    manual: false,
    confirms: false,
    answersPrompts: false,
    isSure: true,
    timeoutMs: Infinity,
    cacheSeconds: 0,
    timing: undefined,
};


/***/ }),

/***/ 27232:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AX: () => (/* binding */ serversIn),
/* harmony export */   FN: () => (/* binding */ serverOf),
/* harmony export */   Hl: () => (/* binding */ serverListIn),
/* harmony export */   Sd: () => (/* binding */ toolsOfServer),
/* harmony export */   q_: () => (/* binding */ plainServer),
/* harmony export */   tB: () => (/* binding */ serversInText)
/* harmony export */ });
/* harmony import */ var _common_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77509);
/* harmony import */ var _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52561);
/* harmony import */ var _syntax_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79057);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66267);
/* harmony import */ var _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(47573);
/* harmony import */ var _launches_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49465);
// A map from names to MCP servers, as most vendors write it.






const READ_ANYWAY = /^(command|args|env|environment|cwd|headers|type|description|timeout)$/;
function commandOf(node, { urlKeys = ['url'], harmless, offBy }) {
    const [command, url] = [node.get('command'), node.first(...urlKeys)];
    const fields = node.members
        .map(({ name }) => name)
        .filter((key) => !READ_ANYWAY.test(key) && !harmless?.test(key) && key !== offBy?.[0]);
    const hasCommand = command !== undefined && (command.text !== '' || (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .strings */ .P$)(command).length > 0);
    const besides = (own) => fields.filter((key) => key !== own.key);
    // With both, either may count, so the one is a setting of the other.
    if (hasCommand)
        return (0,_launches_js__WEBPACK_IMPORTED_MODULE_4__/* .program */ .DM)(node, command, fields);
    return url && (0,_launches_js__WEBPACK_IMPORTED_MODULE_4__/* .connection */ .FI)(node, url, besides(url));
}
const toolsOfServer = (store, name) => store.matching(`${name}/`, _patterns_pattern_js__WEBPACK_IMPORTED_MODULE_1__/* .ANY_TEXT */ .hm);
/** A server that is on, and whose tools are named after it. `isShared` is false if an agent declares it itself. */
const plainServer = (store, name, started, isShared) => ({
    ...started,
    topic: 'mcp_server',
    name,
    guard: false,
    enabled: true,
    toggle: undefined,
    isShared,
    tools: toolsOfServer(store, name),
    toolPrefix: `${name}/`,
    hookPrefix: `${name}/`,
});
/** The server of one entry, if it has any. An entry that is only switched off still hides a server of the same name. */
function serverOf(store, node, started, offBy, isShared) {
    const toggle = offBy && node.get(offBy[0]);
    const isOff = toggle !== undefined && toggle.value === offBy?.[1];
    if (!started && !isOff)
        return [];
    const server = plainServer(store, node.name, started ?? { ..._launches_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_COMMAND */ .Q3, origin: node }, isShared);
    return [{ ...server, enabled: !isOff, toggle }];
}
const serversIn = (store, list, format = {}, isShared = true) => (list?.members ?? []).flatMap((node) => serverOf(store, node, commandOf(node, format), format.offBy, isShared));
/** The map of servers in the JSON that a run is given. */
function serverListIn(text) {
    const { root, error } = (0,_syntax_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .q)(new _syntax_source_file_js__WEBPACK_IMPORTED_MODULE_5__/* .SourceFile */ .s('', text), new _common_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .Tally */ .F0('runTokens'));
    return error ? undefined : (root?.first('mcpServers', 'servers') ?? root);
}
const serversInText = (format) => ({ store }, text) => serversIn(store, serverListIn(text), format, false);


/***/ })

};
;