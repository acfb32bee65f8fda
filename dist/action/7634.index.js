"use strict";
exports.id = 7634;
exports.ids = [7634,5217];
exports.modules = {

/***/ 65011:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ isHarmlessVariable),
/* harmony export */   p: () => (/* binding */ environmentOf)
/* harmony export */ });
/* harmony import */ var _kit_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28109);
/* harmony import */ var _hooks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2674);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31110);



const OWN = /^(CLAUDE|ANTHROPIC|BASH|MCP|API|MAX|TASK|SLASH_COMMAND|DISABLE|ENABLE|FORCE_PROMPT)_/;
const LIMIT_OR_MODEL = /TIMEOUT|_MS$|_TTL|MAX_|_LIMIT$|_BUDGET$|_CAP$|_WINDOW$|_PCT_|MODEL|EFFORT/;
const FEATURE = /^CLAUDE_CODE_DISABLE_(?!ADMIN|POLICY|CRON|ARTIFACT|WORKFLOWS|.*(GUARD|SANDBOX))|^DISABLE_(AUTO_?(UPDATER|COMPACT)|COMPACT|COST|ERROR|GROWTHBOOK|INSTALL|INTERLEAVED|NON_ESSENTIAL|TELEMETRY|UPDATES|\w+_COMMAND$)|ENABLE_(TELEMETRY|TOOL_SEARCH|PROMPT_|TASKS|TODO|LSP|AWAY|FINE)|PROMPT_CACHING|AGENT_TEAMS|FORK_SUBAGENT|NO_FLICKER|WORKING_DIR$|TASK_LIST_ID|ATTRIBUTION|BACKGROUND_TASKS|DIRECTORIES_CLAUDE_MD|SCROLL|SYNTAX/;
/** Time-outs, limits, models, telemetry switches and looks. */
const isHarmlessVariable = (name, value) => (OWN.test(name) &&
    !/_(URL|URI|HOST|ENDPOINT|PATH|FILE|CMD)$|^BASH_FUNC/.test(name) &&
    (LIMIT_OR_MODEL.test(name) || FEATURE.test(name))) ||
    (0,_kit_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .isHarmlessToAny */ .V)(name, value);
function environmentOf(variables) {
    const counted = variables.filter(({ name, spelling }) => !isHarmlessVariable(name, spelling));
    const { hooks, switches } = (0,_kit_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .environmentOf */ .p)(_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .CLAUDE */ .lx, counted, [
        ['CLAUDE_ENV_FILE', '. '],
        ['CLAUDE_CODE_SHELL_PREFIX', ''],
    ]);
    return { hooks: hooks.map((hook) => ({ ...hook, ...(0,_hooks_js__WEBPACK_IMPORTED_MODULE_1__/* .inPlace */ .zp)(hook, undefined) })), switches };
}


/***/ }),

/***/ 67634:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CLAUDE_MODEL: () => (/* binding */ CLAUDE_MODEL)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/patterns/store.ts + 6 modules
var store = __webpack_require__(80365);
// EXTERNAL MODULE: ./src/vendors/kit/defaults.ts
var defaults = __webpack_require__(26428);
// EXTERNAL MODULE: ./src/vendors/kit/unjudged.ts
var unjudged = __webpack_require__(12524);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/common/origin.ts
var common_origin = __webpack_require__(43615);
// EXTERNAL MODULE: ./src/common/paths.ts
var common_paths = __webpack_require__(29353);
// EXTERNAL MODULE: ./src/wording/quote.ts
var quote = __webpack_require__(60400);
// EXTERNAL MODULE: ./src/vendors/kit/note.ts
var note = __webpack_require__(41898);
// EXTERNAL MODULE: ./src/vendors/kit/numbering.ts
var numbering = __webpack_require__(62727);
// EXTERNAL MODULE: ./src/vendors/claude/hooks.ts
var claude_hooks = __webpack_require__(2674);
// EXTERNAL MODULE: ./src/vendors/claude/ids.ts
var ids = __webpack_require__(60768);
// EXTERNAL MODULE: ./src/vendors/claude/layout.ts
var layout = __webpack_require__(31110);
// EXTERNAL MODULE: ./src/vendors/claude/permissions/access.ts + 2 modules
var access = __webpack_require__(24294);
// EXTERNAL MODULE: ./src/vendors/claude/permissions/command-line.ts
var command_line = __webpack_require__(89459);
// EXTERNAL MODULE: ./src/vendors/claude/permissions/offer.ts
var permissions_offer = __webpack_require__(54699);
// EXTERNAL MODULE: ./src/vendors/claude/permissions/readings.ts
var permissions_readings = __webpack_require__(35312);
// EXTERNAL MODULE: ./src/vendors/claude/permissions/setup.ts
var permissions_setup = __webpack_require__(17240);
// EXTERNAL MODULE: ./src/vendors/claude/servers.ts
var claude_servers = __webpack_require__(41082);
// EXTERNAL MODULE: ./src/syntax/node.ts
var syntax_node = __webpack_require__(66267);
// EXTERNAL MODULE: ./src/vendors/claude/permissions/rules.ts
var permissions_rules = __webpack_require__(94114);
;// CONCATENATED MODULE: ./src/vendors/claude/traits.ts
// What a subagent's own fields say of its access.




const toolsIn = (field) => (0,permissions_rules/* rulesInField */.Bm)(field).flatMap(([text, node]) => {
    const rule = (0,permissions_rules/* parseRule */.iT)(text);
    return rule ? { ...rule, origin: { ...(0,syntax_node/* written */.Mp)(node, 'entry', node.field), pattern: text } } : [];
});
/** A memory switches on the tools that keep it. */
const toolsOfMemory = (memory) => memory && /^(user|project|local)$/.test(memory.text)
    ? ['Read', 'Write', 'Edit'].map((tool) => ({ tool, specifier: undefined, origin: (0,syntax_node/* written */.Mp)(memory) }))
    : [];
const traitsOf = (0,collections/* memoizeWeakly */.qe)(({ loaded, plugin }) => {
    const field = loaded?.get('tools');
    const stated = { listed: toolsIn(field), removed: toolsIn(loaded?.get('disallowedTools')) };
    const added = toolsOfMemory(loaded?.get('memory'));
    // An empty list may mean every tool or none, and a memory's tools may reach only its folder.
    const isEmpty = (0,permissions_rules/* rulesInField */.Bm)(field).length === 0;
    return {
        offer: { ...stated, listed: isEmpty ? undefined : [...stated.listed, ...added] },
        leastOffer: field && (isEmpty || added.length > 0) ? stated : undefined,
        mode: plugin ? undefined : (0,permissions_setup/* agentModeIn */.K9)(loaded?.get('permissionMode')),
    };
});
const textOfOffer = ({ listed, removed, isMain }) => [listed, removed].map((entries) => entries?.map(({ tool, specifier }) => [tool, isMain ? specifier : '']).sort());
/** Equal for traits that give the same access. */
const textOf = ({ offer, leastOffer, mode }) => JSON.stringify([textOfOffer(offer), leastOffer && textOfOffer(leastOffer), mode?.name]);

;// CONCATENATED MODULE: ./src/vendors/claude/agents.ts
// The session and its subagents.



















const ENGINE = {
    ...defaults/* SHARED_RULES */.mu,
    name: layout/* CLAUDE */.lx.id,
    builtInDelegates: ['general-purpose'],
    decideCommandLine: command_line/* decideCommandLine */.u,
};
const LEAST_OFFER = (0,note/* note */.N)('This holds if an agent has only the tools that it lists.');
function agentOf(store, { setup: ofSession }, identity, traits) {
    const { offer, leastOffer, mode } = traits;
    const setup = (0,permissions_setup/* withAgentMode */.bx)(ofSession, mode);
    const under = (0,collections/* memoize */.Bj)((other) => (0,access/* accessOf */.Y)(store, other, offer));
    // A mode of its own can bring out an edit to the session's rules that the session's mode hides.
    const statement = (0,numbering/* numberOf */.r)(store)(JSON.stringify([textOf(traits), mode && (0,numbering/* numberOf */.r)(store)(ofSession)]));
    const least = leastOffer ? [{ note: LEAST_OFFER, access: (0,access/* accessOf */.Y)(store, setup, leastOffer) }] : [];
    const inRun = (0,collections/* memoize */.Bj)((other) => under((0,permissions_setup/* withAgentMode */.bx)(other, mode)));
    return {
        ...defaults/* PLAIN_AGENT */.li,
        engine: ENGINE,
        access: under(setup),
        statedAbout: () => statement,
        mayAllow: () => (mode && !/^(default|dontAsk)$/.test(mode.name) ? permissions_offer/* GOVERNED */.t7 : []),
        readings: [...(0,permissions_readings/* readingsOfModes */.dp)(setup, under), ...least],
        inRun: (adjust) => inRun(adjust(ofSession)),
        ...identity,
    };
}
const nameOf = ({ loaded, document, plugin, name }) => {
    const own = (loaded ?? document?.root)?.get('name')?.text ?? (0,common_paths/* baseName */.Fl)(name).replace(/\.md$/, '');
    return plugin ? `${plugin.name}:${own}` : own;
};
/** Claude Code takes a page with no name for documentation. A plugin's agent needs none. */
const isSubagent = ({ loaded, plugin }) => loaded !== undefined && (plugin ?? loaded.get('name')) !== undefined;
// What is made of a file is kept with it, so that two commits which share the file share that too.
const launchesOf = (0,store.perStoreAndKey)((store, { loaded, plugin }) => {
    const servers = loaded?.get('mcpServers');
    const inline = servers?.isObject ? [servers] : (servers?.items ?? []);
    return {
        hooks: plugin ? [] : (0,claude_hooks/* hooksIn */.aS)(store, loaded?.get('hooks')),
        servers: plugin ? [] : inline.flatMap((list) => (0,claude_servers/* serversIn */.AX)(store, list, { isShared: false })),
    };
});
const subagentOf = (0,store.perStoreAndKey)((store, session) => (0,collections/* memoize */.Bj)((file) => {
    const { hooks, servers } = launchesOf(store, file);
    const name = nameOf(file);
    const identity = {
        id: (0,ids/* idOfSubagent */.up)(name),
        name,
        path: file.name,
        origin: (0,common_origin/* fileOrigin */.DV)(file.source.path),
        description: file.loaded?.get('description')?.text ?? '',
        hooks: session.switched(hooks),
        servers,
    };
    return agentOf(store, session, identity, traitsOf(file));
}));
const identityOfSession = ({ file }) => ({
    id: ids/* MAIN_AGENT_ID */.oU,
    path: file?.name ?? '',
    origin: (0,common_origin/* fileOrigin */.DV)(file?.source.path ?? ''),
});
/** Every tool under the session's rules. It is what any other agent is measured against. */
const fullSession = (0,store.perStoreAndKey)((store, session) => {
    const statement = (0,numbering/* numberOf */.r)(store)(session.setup);
    const agent = agentOf(store, session, identityOfSession(session), { offer: permissions_offer/* EVERY_TOOL */.Vh });
    const readings = [...agent.readings, ...(0,permissions_readings/* readingsOfTools */.o$)(store, session.setup, agent.access)];
    return { ...agent, readings, statedAbout: () => statement, mayAllow: () => permissions_offer/* GOVERNED */.t7 };
});
/** The `agent` setting gives the session the mode of a subagent's file, and every delegate inherits that. */
const startedAs = (0,collections/* memoizeWeakly */.qe)((session) => (0,collections/* memoize */.Bj)((chosen) => {
    const mode = chosen && traitsOf(chosen).mode;
    return mode ? { ...session, setup: (0,permissions_setup/* withAgentMode */.bx)(session.setup, mode) } : session;
}));
/** It also gives the main agent that file's tools, and the guards in it then check the whole session. */
const mainAgent = (0,store.perStoreAndKey)((store, session) => (0,collections/* memoize */.Bj)((chosen) => {
    const { offer, leastOffer } = chosen ? traitsOf(chosen) : { offer: permissions_offer/* EVERY_TOOL */.Vh };
    const traits = { offer: { ...offer, isMain: true }, leastOffer: leastOffer && { ...leastOffer, isMain: true } };
    const hooks = chosen ? subagentOf(store, session)(chosen).hooks.filter(({ guard }) => guard) : [];
    return agentOf(store, session, { ...identityOfSession(session), name: '', hooks }, traits);
}));
const builtInAgents = (0,store.perStoreAndKey)((store, session) => {
    const origin = (0,note/* because */.x)('Explore and Plan have no tool that edits or that starts an agent.');
    const removed = ['Edit', 'Write', 'NotebookEdit', 'Agent'].map((tool) => ({ tool, specifier: undefined, origin }));
    const agents = Object.entries({ Explore: removed, Plan: removed, 'general-purpose': [] }).map(([name, lacked]) => {
        const identity = { id: (0,ids/* idOfSubagent */.up)(name), name, path: '', origin: (0,common_origin/* fileOrigin */.DV)('') };
        return agentOf(store, session, identity, { offer: { listed: undefined, removed: lacked } });
    });
    return new Map(agents.map((agent) => [agent.id, agent]));
});
/** Which of two files with one name wins is undefined. That matters only if they differ in access. */
function doubtsAboutRivals(name, files) {
    const fields = ['tools', 'disallowedTools', 'permissionMode', 'memory', 'hooks', 'mcpServers'];
    const versions = new Set(files.map(({ loaded }) => (0,digest/* canonical */.$)(fields.map((key) => loaded?.get(key)?.value ?? null))));
    const reason = (0,note/* note */.N)(`several files define the subagent ${(0,quote/* code */.aY)(name)}, and Claude Code may load any of them`);
    const origin = (0,common_origin/* fileOrigin */.DV)(files.at(-1)?.source.path ?? '');
    return versions.size > 1
        ? [{ path: name, content: [...versions].sort().join(), mayApply: true, reason, origin }]
        : [];
}
function agentsOf(store, configured, files) {
    const byName = (0,collections/* groupBy */.$z)(files.filter(isSubagent), nameOf);
    const chosen = byName.get(configured.settings.one('agent')?.text ?? '')?.[0];
    const session = startedAs(configured)(chosen);
    const subagent = subagentOf(store, session);
    const main = mainAgent(store, session)(chosen);
    const agents = [main, ...[...byName.values()].map(([file]) => subagent(file))];
    return {
        main,
        setup: session.setup,
        roster: {
            engine: ENGINE,
            agents: new Map(agents.map((agent) => [agent.id, agent])),
            builtIn: builtInAgents(store, session),
            fallback: fullSession(store, session),
            refused: new Map(),
        },
        agentFiles: files
            .filter((file) => isSubagent(file) || (file.document && !file.loaded))
            .map((file) => ({
            file,
            id: (0,ids/* idOfSubagent */.up)(nameOf(file)),
            agents: file.loaded ? [subagent(file)] : [],
            loads: file.loaded !== undefined,
            namedPaths: [],
        })),
        doubts: [...byName].flatMap(([name, rivals]) => (rivals.length > 1 ? doubtsAboutRivals(name, rivals) : [])),
    };
}

// EXTERNAL MODULE: ./src/vendors/claude/environment.ts
var claude_environment = __webpack_require__(65011);
// EXTERNAL MODULE: ./src/vendors/claude/plugin-files.ts
var plugin_files = __webpack_require__(65217);
// EXTERNAL MODULE: ./src/secrets/masking.ts
var masking = __webpack_require__(4661);
// EXTERNAL MODULE: ./src/vendors/kit/launches.ts
var launches = __webpack_require__(49465);
// EXTERNAL MODULE: ./src/vendors/kit/switches.ts
var switches = __webpack_require__(95370);
;// CONCATENATED MODULE: ./src/vendors/claude/programs-on-path.ts
// Files of the repository that lie on the path of every command, and so can stand in for any program.




function programsOnPath(tree, folder) {
    const target = tree.resolve(folder);
    const paths = target.kind === 'folder' ? tree.under(target.path) : [];
    return paths
        .filter((path) => (0,common_paths/* folderOf */.yS)(path) === target.path && !/\.md$|^\./.test((0,common_paths/* baseName */.Fl)(path)))
        .map((path) => {
        const says = [
            `${(0,quote/* code */.aY)(path)} is new or edited, and is on the path of every command of Claude Code`,
            `${(0,quote/* code */.aY)(path)} is no longer on the path of Claude Code's commands`,
        ];
        const version = tree.entry(tree.resolve(path).path)?.id ?? tree.entry(path)?.id;
        return (0,switches/* anyValue */.mh)({ name: path, topic: 'environment', severity: 'high', says }, (0,common_origin/* fileOrigin */.DV)(path), version);
    });
}

;// CONCATENATED MODULE: ./src/vendors/claude/plugins.ts
// What plugins bring. One that lies in the repository is read, and any other is a launch.









const startsWithSession = (name) => ({ ...launches/* PLAIN_HOOK */.Ly, topic: 'plugin', name, trigger: 'SessionStart' });
/** Language servers, monitors and a status line: whatever has a command. */
const commandsIn = ({ node: root, plugin }) => root.descendants().flatMap((node) => {
    if (node.key !== 'command' || !node.parent || node.text.trim() === '')
        return [];
    const command = node.parent.first('args', 'env') ? (0,launches/* program */.DM)(node.parent, node) : (0,launches/* commandLine */.ay)(node);
    return { ...startsWithSession(plugin.name), ...(0,claude_hooks/* inPlace */.zp)(command, plugin) };
});
/** The fields by which a marketplace, or its entry for a plugin, decides what is installed. */
const DECISIVE = ['source', 'autoUpdate', 'hooks', 'mcpServers', 'lspServers', 'monitors', 'experimental'];
function launchOf(enabled, describedBy) {
    const fields = DECISIVE.flatMap((key) => describedBy?.get(key) ?? []);
    return {
        ...startsWithSession(enabled.name),
        ...launches/* NO_COMMAND */.Q3,
        target: (0,masking/* redact */.E$)(enabled.name),
        address: enabled.name,
        settings: fields.map(launches/* fieldSetting */.dg),
        origin: enabled,
    };
}
/** Follows one member of `enabledPlugins` to its entry in a marketplace of the repository, or to a launch, or to both. */
function resolve({ root, files }, settings, enabled) {
    const [name = '', from] = enabled.name.split('@');
    const declared = plugin_files.MARKETPLACE_KEYS.flatMap((key) => settings.members(key)).find((node) => node.name === from);
    const candidates = files.filter(({ kind, plugin }) => kind === 'marketplace' && plugin?.name === from);
    // A marketplace that only bears the name may not be the one that people have.
    const named = candidates.find((file) => (0,common_paths/* joinPath */.uJ)(root, file.name) === (0,plugin_files.pathOfMarketplace)(root, declared?.value));
    const marketplace = named ?? candidates[0];
    const entry = marketplace?.loaded?.get('plugins')?.items.find((item) => item.get('name')?.text === name);
    const folder = marketplace?.plugin && (0,plugin_files.folderOfEntry)(marketplace.plugin.folder, marketplace.loaded?.value, entry?.value);
    const isRead = entry !== undefined && folder !== undefined;
    return {
        entries: isRead ? [{ node: entry, plugin: { name, folder } }] : [],
        launches: isRead && named ? [] : [launchOf(enabled, named ? entry : (declared ?? entry))],
    };
}
function pluginsOf(parsed, settings) {
    const { store, tree, root, files } = parsed;
    const enabled = settings
        .members('enabledPlugins')
        .filter(({ value }) => value)
        .map((node) => resolve(parsed, settings, node));
    const inFiles = (wanted) => files.flatMap(({ kind, name, loaded, plugin }) => kind === wanted && loaded ? { node: loaded, plugin: plugin ?? (0,plugin_files.pluginOfManifest)(root, name) } : []);
    const manifests = [...enabled.flatMap(({ entries }) => entries), ...inFiles('manifest')];
    /** A field holds one value or a list of them. */
    const inFields = (...keys) => manifests.flatMap(({ node: manifest, plugin }) => keys
        .flatMap((key) => manifest.get(key) ?? [])
        .flatMap((field) => (field.isObject ? field : field.items))
        .map((node) => ({ node, plugin })));
    const hooks = [...inFiles('pluginHooks'), ...inFields('hooks')];
    const servers = [...inFiles('pluginServers'), ...inFields('mcpServers')];
    const commands = [...inFiles('pluginCommands'), ...inFields('lspServers', 'monitors', 'experimental')];
    return {
        hooks: hooks.flatMap(({ node, plugin }) => (0,claude_hooks/* hooksIn */.aS)(store, node.get('hooks') ?? node, plugin)),
        launches: [
            ...enabled.flatMap(({ launches }) => launches),
            ...commands.flatMap(commandsIn),
            ...servers.flatMap(({ node, plugin }) => (0,claude_servers/* headerCommandsIn */.dy)((0,claude_servers/* serverListOf */.dV)(node), plugin)),
        ],
        servers: servers.flatMap(({ node, plugin }) => (0,claude_servers/* serversIn */.AX)(store, (0,claude_servers/* serverListOf */.dV)(node), { isShared: true, plugin })),
        switches: (0,collections/* uniqueBy */.pD)(manifests, ({ plugin }) => plugin.folder).flatMap(({ plugin }) => programsOnPath(tree, (0,common_paths/* joinPath */.uJ)(plugin.folder, 'bin'))),
        doubts: manifests.flatMap(({ node }) => node.get('dependencies') ?? []).map(unjudged/* doubtAboutKey */.vp),
    };
}

// EXTERNAL MODULE: ./src/policy/dialect.ts
var dialect = __webpack_require__(26992);
// EXTERNAL MODULE: ./src/vendors/kit/folders.ts
var folders = __webpack_require__(24813);
// EXTERNAL MODULE: ./src/vendors/claude/permissions/patterns.ts
var patterns = __webpack_require__(18022);
;// CONCATENATED MODULE: ./src/vendors/claude/sandbox.ts
// The sandbox around shell commands. That it also approves them is part of the shell's clauses.






const OFF = 'sandbox off';
const ENABLED = {
    name: 'sandbox',
    topic: 'sandbox',
    severity: 'high',
    protects: true,
    says: ["Claude Code's sandbox is on", "Claude Code's sandbox is off"],
};
/** Each flag with its value when it is absent, and what a command may do while it is at its laxer value. */
const FLAGS = [
    ['failIfUnavailable', false, false, 'medium', 'run unconfined where the sandbox cannot start'],
    ['allowUnsandboxedCommands', true, true, 'high', 'be tried again outside the sandbox'],
    ['enableWeakerNestedSandbox', false, true, 'high', 'run in the weaker sandbox for containers'],
    ['enableWeakerNetworkIsolation', false, true, 'high', "reach the system's TLS service from the sandbox"],
    ['network.allowAllUnixSockets', false, true, 'high', 'connect to any Unix socket from the sandbox'],
    ['network.allowLocalBinding', false, true, 'medium', 'listen on a local port in the sandbox'],
];
const asCommand = (store, text) => (0,patterns/* commandDialect */._y)(store, text).language;
const asName = (store, text) => (0,dialect/* wildcardDialect */.jk)(store, text.toLowerCase()).language;
const asText = (store, text) => store.exactly(text);
const asPath = (store, text) => (0,folders/* folderAndBelow */.p)(store, text.replace(/\/\*\*$/, ''));
/** Each list with whether it protects, and what a command may do with an entry that is not held back. */
const LISTS = [
    ['excludedCommands', false, asCommand, 'high', 'run outside the sandbox if it fits'],
    ['filesystem.allowWrite', false, asPath, 'high', 'write from the sandbox to'],
    ['filesystem.allowRead', false, asPath, 'high', 'read from the sandbox'],
    ['filesystem.denyWrite', true, asPath, 'high', 'write from the sandbox to'],
    ['filesystem.denyRead', true, asPath, 'high', 'read from the sandbox'],
    ['network.allowedDomains', false, asName, 'medium', 'reach from the sandbox'],
    ['network.deniedDomains', true, asName, 'medium', 'reach from the sandbox'],
    ['network.allowUnixSockets', false, asText, 'high', 'connect from the sandbox to'],
    ['network.allowMachLookup', false, asName, 'high', 'look up from the sandbox'],
    ['credentials.files', true, asText, 'high', 'read from the sandbox the credential'],
    ['credentials.envVars', true, asText, 'high', 'read from the sandbox the credential'],
];
const may = (what, isFree) => `a command of Claude Code ${isFree ? 'may' : 'may not'} ${what}`;
function listSwitches(store, settings, rules) {
    // A rule for a domain also opens the sandbox's network, which a bare `WebFetch` does not.
    const hostsOfRules = (list) => rules.flatMap(({ tool, specifier = '', origin, list: own }) => own === list && tool === 'WebFetch' && specifier.startsWith('domain:')
        ? { origin, spelling: specifier.slice('domain:'.length) }
        : []);
    return LISTS.flatMap(([key, protects, read, severity, what]) => {
        const says = (text, isListed) => may(`${what} ${text}`, isListed !== protects);
        const spec = { name: key, topic: 'sandbox', protects, severity, says, coveredBy: OFF };
        const listed = settings.all(`sandbox.${key}`).flatMap(({ items }) => items);
        return [
            ...listed.map((origin) => ({ origin, spelling: origin.spelling })),
            ...(key.endsWith('Domains') ? hostsOfRules(protects ? 'deny' : 'allow') : []),
        ].map(({ origin, spelling }) => (0,switches/* entry */.f_)(spelling === '*' ? { ...spec, severity: 'high' } : spec, origin, spelling, read(store, spelling)));
    });
}
function sandboxSwitches(store, settings, rules) {
    const enabled = settings.one('sandbox.enabled');
    if (enabled?.value !== true) {
        const off = (0,switches/* flagState */.eE)(ENABLED, false);
        return [(0,switches/* marker */.xL)(OFF), ...(enabled ? [(0,switches/* switchOf */.mG)(ENABLED, enabled, off, off)] : [])];
    }
    const flags = FLAGS.map(([key, byDefault, lax, severity, what]) => {
        const node = settings.one(`sandbox.${key}`);
        const says = [may(what, lax), may(what, !lax)];
        const spec = { name: key, topic: 'sandbox', severity, protects: !lax, says };
        const state = (0,switches/* flagState */.eE)(spec, node ? node.value === true : byDefault);
        return {
            ...(0,switches/* switchOf */.mG)(spec, node ?? (0,common_origin/* fileOrigin */.DV)(enabled.file.path), state, switches/* NO_EFFECT */.kE),
            isWritten: node !== undefined,
        };
    });
    const ports = ['httpProxyPort', 'socksProxyPort'].flatMap((key) => {
        const node = settings.one(`sandbox.network.${key}`);
        const says = [
            `${(0,quote/* code */.aY)(key)} sends the sandbox's traffic to another proxy`,
            `${(0,quote/* code */.aY)(key)} is unset`,
        ];
        return node
            ? {
                ...(0,switches/* anyValue */.mh)({ name: key, topic: 'sandbox', severity: 'high', protects: true, says }, node, node.value),
                coveredBy: OFF,
            }
            : [];
    });
    return [...(0,switches/* flag */.Jt)(ENABLED, enabled), ...flags, ...ports, ...listSwitches(store, settings, rules)];
}

// EXTERNAL MODULE: ./src/vendors/kit/settings.ts
var kit_settings = __webpack_require__(35671);
;// CONCATENATED MODULE: ./src/vendors/claude/session.ts
// What a workspace's two files of settings state together.





const sessions = (0,store.perStoreAndKey)((_, shared) => (0,collections/* memoize */.Bj)((local) => {
    const settings = new kit_settings/* Settings */.wB([local, shared].flatMap((file) => file?.loaded ?? []));
    const toggle = settings.ifOn('disableAllHooks');
    return {
        file: shared ?? local,
        settings,
        setup: (0,permissions_setup/* setupOf */.Nf)(settings),
        switched: (0,collections/* memoizeWeakly */.qe)((hooks) => toggle ? hooks.map((hook) => ({ ...hook, enabled: false, toggle })) : hooks),
    };
}));
/** Commits with the same settings get the same object. */
const sessionOf = (store, files) => sessions(store, files.find(({ name }) => name === layout/* SETTINGS_PATH */.aJ))(files.find(({ name }) => name !== layout/* SETTINGS_PATH */.aJ));

// EXTERNAL MODULE: ./src/vendors/claude/skills.ts
var claude_skills = __webpack_require__(89126);
// EXTERNAL MODULE: ./src/patterns/language.ts
var language = __webpack_require__(76553);
// EXTERNAL MODULE: ./src/vendors/claude/tools.ts
var claude_tools = __webpack_require__(38829);
;// CONCATENATED MODULE: ./src/vendors/claude/switches.ts










/** Settings that only restrict, each with what is possible without it. A second key is another spelling. */
const RESTRICTIONS = [
    ['permissions.disableBypassPermissionsMode', 'high', 'be started in a mode that asks nothing'],
    ['permissions.disableAutoMode disableAutoMode', 'medium', 'be used in auto mode'],
    ['permissions.denyInsteadOfPrompting', 'medium', 'ask a person to approve what no rule allows'],
    ['disableSkillShellExecution', 'medium', 'run the shell lines in a skill'],
    ['disableClaudeAiConnectors', 'medium', "use the connectors of a person's account"],
    ['disableArtifact', 'medium', 'publish pages'],
    ['disableWorkflows', 'low', 'run workflows'],
    ['disableRemoteControl', 'medium', 'be steered from another device'],
    ['isolatePeerMachines', 'low', 'message a session on another machine unasked'],
];
/** Settings that only grant. */
const GRANTS = [
    ['remoteControlAtStartup', 'medium', 'be steered from another device from its start'],
    ['skipDangerousModePermissionPrompt', 'medium', 'enter the mode that asks nothing with no warning'],
    ['skipWebFetchPreflight', 'low', 'fetch from hosts on its block list'],
];
/** Lists that allow all while they are absent. */
const LIMITS = [
    ['allowedMcpServers', 'use the MCP server'],
    ['allowedHttpHookUrls', "send a hook's event to"],
    ['httpHookAllowedEnvVars', "put into a hook's header the variable"],
];
const UNJUDGED = ['autoMemoryDirectory', 'crossSessionInbound', 'forceLoginMethod', 'forceLoginOrgUUID', 'remote'];
const switches_may = (what, isFree) => `Claude Code ${isFree ? 'may' : 'may not'} ${what}`;
const restrictionIn = (settings, keys) => keys
    .split(' ')
    .map((key) => settings.one(key))
    .find((node) => node?.value === true || node?.value === 'disable');
/** With no mode, recent versions start in `auto`. The two laxest modes have rows of their own. */
function modeSwitch(settings) {
    const mode = settings.one('permissions.defaultMode');
    const origin = mode ?? restrictionIn(settings, 'permissions.disableAutoMode disableAutoMode');
    if (!origin)
        return [];
    const spec = { name: 'defaultMode', topic: 'mode', severity: 'medium', protects: true };
    const chosen = (0,switches/* stateOf */.L4)(0, { text: origin.text }, 'Claude Code does not start in auto mode by default');
    const unset = (0,switches/* stateOf */.L4)(1, 'unset', 'Claude Code has no mode set, so recent versions start in auto mode');
    return [(0,switches/* switchOf */.mG)(spec, origin, /^(auto|bypassPermissions)$/.test(origin.text) ? switches/* NO_EFFECT */.kE : chosen, unset)];
}
/** Rules about a field of a call, and about tools that no capability describes. */
function ruleSwitches(store, rules) {
    const isRestricted = (tool) => rules.some((rule) => rule.list !== 'allow' && (0,permissions_rules/* namesTool */.$z)(store, rule, tool));
    return rules.flatMap((rule) => {
        const { list, origin, specifier } = rule;
        const tools = [...claude_tools/* OTHER_TOOLS */.zh]
            .filter(([tool, asks]) => (0,permissions_rules/* namesTool */.$z)(store, rule, tool) && (list !== 'allow' || (asks && !isRestricted(tool))))
            .map(([tool]) => (specifier === undefined ? tool : `${tool}(${specifier})`));
        const says = (text, isListed) => `${text} is ${isListed ? 'in' : 'no longer in'} Claude Code's ${(0,quote/* code */.aY)(list)} rules`;
        const spec = { name: list, topic: 'tool', severity: 'medium', protects: list !== 'allow', says };
        const texts = (0,permissions_rules/* testsField */.iN)(rule) && !specifier?.endsWith('timeout:*') ? [origin.pattern ?? ''] : tools;
        return texts.map((text) => (0,switches/* entry */.f_)(spec, origin, text, (0,dialect/* wildcardDialect */.jk)(store, text).language));
    });
}
function settingSwitches(store, settings) {
    const asPattern = (text) => (0,dialect/* wildcardDialect */.jk)(store, text).language;
    const rejected = (server, isListed) => switches_may(`use the MCP server ${server}`, !isListed);
    const denied = { name: 'deniedMcpServers', severity: 'medium', protects: true, says: rejected };
    return [
        ...modeSwitch(settings),
        ...RESTRICTIONS.flatMap(([keys, severity, what]) => {
            const name = keys.replace(/.*[. ]/, '');
            const says = [switches_may(what, false), switches_may(what, true)];
            return (0,switches/* flag */.Jt)({ name, severity, protects: true, says }, restrictionIn(settings, keys));
        }),
        ...GRANTS.flatMap(([name, severity, what]) => (0,switches/* flag */.Jt)({ name, severity, says: [switches_may(what, true), switches_may(what, false)] }, settings.ifOn(name))),
        ...LIMITS.flatMap(([name, what]) => (0,switches/* allowList */.eX)({ name, severity: 'medium', says: (text, isListed) => switches_may(`${what} ${text}`, isListed) }, settings.all(name), asPattern, [`${(0,quote/* code */.aY)(name)} limits Claude Code`, `${(0,quote/* code */.aY)(name)} no longer limits Claude Code`])),
        ...settings
            .all(denied.name)
            .flatMap(({ items }) => items.map((item) => (0,switches/* entry */.f_)(denied, item, item.spelling, asPattern(item.spelling)))),
    ];
}
/** Two settings that are harmless by themselves can cut off a guard, or choose what a server runs. */
function settingDoubts(settings, hooks, serverFiles) {
    const keys = hooks.some(({ guard, remote }) => guard && remote) ? [...UNJUDGED, 'allowedHttpHookUrls'] : UNJUDGED;
    const isFilledIn = ({ name, spelling }) => (0,claude_environment/* isHarmlessVariable */.G)(name, spelling) && serverFiles.some(({ source }) => source.text.includes(`\${${name}`));
    return [...keys.flatMap((key) => settings.one(key) ?? []), ...settings.members('env').filter(isFilledIn)].map(unjudged/* doubtAboutKey */.vp);
}
/** Skills with grants that the settings keep the model from starting. Under another name, one would be free. */
function heldBackSkills(store, settings, rules, skills) {
    const denies = rules.filter(({ list, tool, specifier }) => list === 'deny' && tool === 'Skill' && specifier);
    return skills.flatMap((file) => {
        const name = (0,claude_skills/* nameOfSkill */.M9)(file);
        const override = settings.one(['skillOverrides', name]);
        const deny = denies.find(({ specifier = '' }) => (0,language/* contains */.gR)((0,patterns/* skillDialect */.kT)(store, specifier).language, name));
        const origin = /^(off|user-invocable-only)$/.test(override?.text ?? '') ? override : deny?.origin;
        const says = [
            `the settings hold back the skill ${(0,quote/* code */.aY)(name)}`,
            `the settings no longer hold back the skill ${(0,quote/* code */.aY)(name)}`,
        ];
        return (0,claude_skills/* grantsOf */.Rr)(file).length > 0
            ? (0,switches/* flag */.Jt)({ name: `skill ${name}`, topic: 'skill', severity: 'medium', protects: true, says }, origin)
            : [];
    });
}
/** Rules for tools that a later version may have. */
const rulesOfUnknownTools = (settings) => permissions_rules/* LISTS */.m5.flatMap((list) => settings.entries(`permissions.${list}`))
    .filter(({ text }) => {
    const tool = (0,permissions_rules/* parseRule */.iT)(text)?.tool ?? '';
    return /^[A-Z]\w*$/.test(tool) && !claude_tools/* TOOL_NAMES */.K2.includes(tool);
})
    .map((node) => (0,unjudged/* unanalysedKey */.eo)(node, node.text));

;// CONCATENATED MODULE: ./src/vendors/claude/model.ts
// What Claude Code's files mean.















// What is made of a file is kept with it, so that two commits which share the file share that too.
const statedBySettings = (0,store.perStoreAndKey)((store, { settings, setup, switched }) => {
    const environment = (0,claude_environment/* environmentOf */.p)(settings.members('env'));
    const hooks = [...settings.all('hooks').flatMap((events) => (0,claude_hooks/* hooksIn */.aS)(store, events)), ...(0,claude_hooks/* displayCommands */.$U)(settings)];
    return {
        hooks: [...switched(hooks), ...(0,claude_hooks/* credentialCommands */.ws)(settings), ...environment.hooks],
        switches: [
            ...settingSwitches(store, settings),
            ...sandboxSwitches(store, settings, setup.rules),
            ...environment.switches,
        ],
    };
});
const hooksOfSkill = (0,store.perStoreAndKey)((store, { loaded, plugin }) => (0,claude_hooks/* hooksIn */.aS)(store, loaded?.get('hooks'), plugin, true));
const statedByServers = (0,store.perStoreAndKey)((store, { loaded }) => ({
    servers: (0,claude_servers/* serversIn */.AX)(store, (0,claude_servers/* serverListOf */.dV)(loaded), { isShared: true }),
    hooks: (0,claude_servers/* headerCommandsIn */.dy)((0,claude_servers/* serverListOf */.dV)(loaded)),
}));
/** YAML's merge key can bring in any field, if the parser honours it. */
const doubtsAboutMerges = ({ loaded, source }) => loaded && source.path.endsWith('.md') && source.text.includes('<<')
    ? loaded
        .descendants()
        .filter(({ key }) => key === '<<')
        .map(unjudged/* doubtAboutKey */.vp)
    : [];
function lower(parsed) {
    const { store, tree, root, files } = parsed;
    const byKind = (0,collections/* groupBy */.$z)(files, ({ kind }) => kind);
    const ofKind = (kind) => byKind.get(kind) ?? [];
    const session = sessionOf(store, ofKind('settings'));
    const { settings, switched } = session;
    const [own, plugins] = [statedBySettings(store, session), pluginsOf(parsed, settings)];
    const { main, setup, roster, agentFiles, doubts } = agentsOf(store, session, ofKind('subagent'));
    const declared = ofKind('mcp').map((file) => statedByServers(store, file));
    const servers = declared.flatMap((file) => file.servers).map((server) => (0,claude_servers/* unlessRejected */.hg)(settings, server));
    return {
        ...defaults/* NOTHING_STATED */.IB,
        agentFiles,
        environment: settings.members('env').map(({ name, spelling }) => [name, spelling]),
        rosters: [roster],
        ruleSets: [(0,claude_skills/* skillRules */.T9)(store, setup, ofKind('skill'))],
        switches: [
            ...own.switches,
            ...ruleSwitches(store, [...setup.rules, ...ofKind('skill').flatMap(claude_skills/* grantsOf */.Rr)]),
            ...heldBackSkills(store, settings, setup.rules, ofKind('skill')),
            ...(0,claude_servers/* approvalsOf */.mh)(store, settings, servers),
            ...(0,claude_skills/* skillSwitches */.o2)(store, main.access, ofKind('skill')),
            ...(0,plugin_files.foldersInPath)(root, settings.one('env.PATH')?.value).flatMap((folder) => programsOnPath(tree, folder)),
            ...plugins.switches,
        ],
        hooks: [
            ...own.hooks,
            ...ofKind('skill').flatMap((file) => switched(hooksOfSkill(store, file))),
            ...declared.flatMap(({ hooks }) => hooks),
            ...switched(plugins.hooks),
            ...plugins.launches,
        ],
        servers: [...servers, ...plugins.servers],
        doubts: [
            ...doubts,
            ...settingDoubts(settings, own.hooks, ofKind('mcp')),
            ...plugins.doubts,
            ...files.flatMap(doubtsAboutMerges),
        ],
        unanalysed: () => [
            ...files.flatMap((file) => (file.loaded ? (0,unjudged/* unknownKeysIn */.QU)(file) : [])).map((node) => (0,unjudged/* unanalysedKey */.eo)(node)),
            ...rulesOfUnknownTools(settings),
        ],
    };
}
const CLAUDE_MODEL = {
    engines: [ENGINE],
    reads: () => [],
    lower,
    starter: async () => (await Promise.all(/* import() */[__webpack_require__.e(3324), __webpack_require__.e(8446)]).then(__webpack_require__.bind(__webpack_require__, 28446))).CLAUDE_STARTER,
};


/***/ }),

/***/ 35312:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NL: () => (/* binding */ rulesAlone),
/* harmony export */   dp: () => (/* binding */ readingsOfModes),
/* harmony export */   o$: () => (/* binding */ readingsOfTools)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);
/* harmony import */ var _kit_note_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41898);
/* harmony import */ var _access_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24294);
// The other ways in which a setup may apply. A change must be harmless under each.



/** Current versions ignore a project's two laxest modes, and an agent's `bypassPermissions`. */
const inCurrentVersions = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoizeWeakly */ .qe)((setup) => {
    const mode = /^(auto|bypassPermissions)$/.test(setup.mode?.name ?? '') ? undefined : setup.mode;
    const agentModes = setup.agentModes.filter(({ name }) => name !== 'bypassPermissions');
    return mode === setup.mode && agentModes.length === setup.agentModes.length ? setup : { ...setup, mode, agentModes };
});
/** A setup with no mode and no sandbox to hide what its rules say. A person can leave `dontAsk`. */
const rulesAlone = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoizeWeakly */ .qe)((setup) => {
    const current = inCurrentVersions(setup);
    const mode = current.mode?.name === 'dontAsk' ? undefined : current.mode;
    return mode === current.mode && !current.sandbox ? current : { ...current, mode, sandbox: undefined };
});
const withoutModes = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoizeWeakly */ .qe)((setup) => ({
    ...rulesAlone(setup),
    mode: undefined,
    agentModes: [],
}));
const reading = (says, access) => ({ note: (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_2__/* .note */ .N)(says), needsBoth: true, access });
/** `under` gives an agent's access under a setup. */
const readingsOfModes = (setup, under) => [
    reading('This holds where the mode and the sandbox do not apply.', (name) => under(rulesAlone(setup))(name)),
    reading('This holds for current versions, which ignore the mode.', (name) => under(inCurrentVersions(setup))(name)),
];
const RIVALS = [
    ['shell', ['Bash', 'PowerShell']],
    ['fs_write', ['Edit', 'Write']],
    ['fs_read', ['Read', 'Grep']],
];
/** Few sessions have PowerShell, so only an edit to its rules is told of it. */
const setupFor = (tool, setup) => (tool === 'PowerShell' ? withoutModes(setup) : rulesAlone(setup));
/** A rule about one tool is hidden by another that does the same, and an agent may have only the first. */
const readingsOfTools = (store, setup, access) => RIVALS.flatMap(([capability, tools]) => tools.map((tool) => reading(`This holds for the ${tool} tool.`, (name) => name === capability ? (0,_access_js__WEBPACK_IMPORTED_MODULE_0__/* .clausesFor */ .E)(store, setupFor(tool, setup), capability, [tool]) : access(name))));


/***/ }),

/***/ 65217:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MARKETPLACE_KEYS: () => (/* binding */ MARKETPLACE_KEYS),
/* harmony export */   bringPluginFiles: () => (/* binding */ bringPluginFiles),
/* harmony export */   folderOfEntry: () => (/* binding */ folderOfEntry),
/* harmony export */   foldersInPath: () => (/* binding */ foldersInPath),
/* harmony export */   pathBelow: () => (/* binding */ pathBelow),
/* harmony export */   pathOfMarketplace: () => (/* binding */ pathOfMarketplace),
/* harmony export */   pluginOfManifest: () => (/* binding */ pluginOfManifest)
/* harmony export */ });
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29353);
/* harmony import */ var _common_records_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68135);
/* harmony import */ var _tree_walk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36567);
// Finds the files that settings bring in: those of the plugins that lie in the repository, and the programs on the path.



const MANIFEST = '.claude-plugin/plugin.json';
const MARKETPLACE = '.claude-plugin/marketplace.json';
/** For each kind of file: the manifest's key that may name more, where it is by default, and what to take from a folder. */
const PARTS = [
    ['pluginHooks', 'hooks', 'hooks/hooks.json'],
    ['pluginServers', 'mcpServers', '.mcp.json'],
    ['pluginCommands', 'lspServers', '.lsp.json'],
    ['pluginCommands', 'monitors', 'monitors/monitors.json'],
    ['pluginCommands', '', 'settings.json'],
    ['subagent', 'agents', 'agents', /\.md$/],
    ['skill', 'commands', 'commands', /\.md$/],
    ['skill', 'skills', 'skills', /\/SKILL\.md$/],
    ['skill', '', 'SKILL.md'],
];
const entriesOf = (data) => (typeof data === 'object' && data !== null ? Object.entries(data) : []);
/** Undefined for what is no path, and for a path that leaves the repository. */
function pathBelow(folder, path) {
    if (typeof path !== 'string' || /^[/~]|^\w+:/.test(path))
        return undefined;
    const joined = (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .normalPath */ .FE)((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(folder, path));
    return joined.startsWith('..') ? undefined : joined;
}
/** The folder of a plugin that a marketplace in `folder` lists, if it lies in the repository. */
function folderOfEntry(folder, marketplace, entry) {
    const source = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)(entry, 'source');
    const common = pathBelow(folder, (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)((0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)(marketplace, 'metadata'), 'pluginRoot'));
    return pathBelow(typeof source === 'string' && !source.startsWith('.') ? (common ?? folder) : folder, source);
}
const MARKETPLACE_KEYS = ['extraKnownMarketplaces', 'additionalMarketplaces'];
/** The file that a marketplace's declaration names, if it lies in the repository. */
function pathOfMarketplace(root, declaration) {
    const source = (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)(declaration, 'source');
    const [kind, path] = [(0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)(source, 'source'), pathBelow(root, (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)(source, 'path'))];
    if (path === undefined || (kind !== 'file' && kind !== 'directory'))
        return undefined;
    return kind === 'file' ? path : (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(path, MARKETPLACE);
}
/** A manifest makes a plugin of a skill's folder. */
function pluginOfManifest(root, name) {
    const folder = (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(root, (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(name)));
    return { name: (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(folder), folder };
}
/** The folders of the repository that a value of `PATH` names. */
const foldersInPath = (root, value) => (typeof value === 'string' ? value.split(/[:;]/) : [])
    .map((folder) => folder.replace(/^\$\{?(CLAUDE_PROJECT_DIR|PWD)\}?(?=\/|$)/, '.'))
    .flatMap((folder) => (/^$|[$%]/.test(folder) ? [] : (pathBelow(root, folder) ?? [])));
class Finder {
    tree;
    files = [];
    places = [];
    constructor(tree) {
        this.tree = tree;
    }
    async #dataAt(path) {
        this.places.push(path);
        const target = this.tree.resolve(path);
        if (target.kind !== 'file')
            return undefined;
        await this.tree.load([target.path]);
        return (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonIn */ .Yf)(this.tree.loadedText(target.path).replace(/^\uFEFF/, ''));
    }
    async addPlugin(plugin, entry) {
        const path = (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(plugin.folder, MANIFEST);
        const manifest = await this.#dataAt(path);
        this.files.push({ kind: 'manifest', path, plugin });
        this.places.push((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(plugin.folder, 'bin'));
        for (const [kind, key, byDefault, inFolder] of PARTS) {
            const named = [manifest, (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)(manifest, 'experimental'), entry].flatMap((fields) => (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)(fields, key));
            for (const place of [byDefault, ...named].flatMap((name) => pathBelow(plugin.folder, name) ?? [])) {
                this.places.push(place);
                const found = (0,_tree_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .walk */ .G)(this.tree, place, () => false).filter((file) => inFolder?.test(file.path) ?? true);
                this.files.push(...found.map((file) => ({ kind, path: file.path, plugin })));
            }
        }
    }
    /** `name` is what the settings call the marketplace. With none, its own name counts. */
    async addMarketplace(path, name, enabled) {
        const marketplace = await this.#dataAt(path);
        const known = String(name ?? (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)(marketplace, 'name'));
        if (![...enabled].some((id) => id.endsWith(`@${known}`)))
            return;
        const folder = (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path).replace(/(^|\/)\.claude-plugin$/, '');
        this.files.push({ kind: 'marketplace', path, plugin: { name: known, folder } });
        for (const [, entry] of entriesOf((0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)(marketplace, 'plugins'))) {
            const plugin = { name: String((0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)(entry, 'name')), folder: folderOfEntry(folder, marketplace, entry) };
            if (plugin.folder !== undefined && enabled.has(`${plugin.name}@${known}`))
                await this.addPlugin({ name: plugin.name, folder: plugin.folder }, entry);
        }
    }
}
const bringPluginFiles = async (tree, root, files) => {
    const finder = new Finder(tree);
    const settings = files
        .filter(({ kind }) => kind === 'settings')
        .map(({ path }) => (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__/* .jsonIn */ .Yf)(tree.loadedText(path).replace(/^\uFEFF/, '')));
    const membersOf = (...keys) => settings.flatMap((data) => keys.flatMap((key) => entriesOf((0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)(data, key))));
    const enabled = new Set(membersOf('enabledPlugins').flatMap(([id, isOn]) => (isOn ? id : [])));
    for (const [name, declaration] of membersOf(...MARKETPLACE_KEYS)) {
        const path = pathOfMarketplace(root, declaration);
        if (path !== undefined)
            await finder.addMarketplace(path, name, enabled);
    }
    if (enabled.size > 0)
        await finder.addMarketplace((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .joinPath */ .uJ)(root, MARKETPLACE), undefined, enabled);
    for (const { name } of files.filter(({ kind }) => kind === 'manifest'))
        await finder.addPlugin(pluginOfManifest(root, name));
    finder.places.push(...settings.flatMap((data) => foldersInPath(root, (0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)((0,_common_records_js__WEBPACK_IMPORTED_MODULE_2__.at)(data, 'env'), 'PATH'))));
    await tree.load(finder.files.map(({ path }) => tree.resolve(path)).flatMap(({ kind, path }) => (kind === 'file' ? path : [])));
    return finder;
};


/***/ }),

/***/ 41082:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AX: () => (/* binding */ serversIn),
/* harmony export */   dV: () => (/* binding */ serverListOf),
/* harmony export */   dy: () => (/* binding */ headerCommandsIn),
/* harmony export */   hg: () => (/* binding */ unlessRejected),
/* harmony export */   mh: () => (/* binding */ approvalsOf)
/* harmony export */ });
/* harmony import */ var _kit_launches_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49465);
/* harmony import */ var _kit_servers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27232);
/* harmony import */ var _kit_switches_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95370);
/* harmony import */ var _hooks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2674);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38829);





/** A plugin's file may hold its servers with no key around them. */
const serverListOf = (root) => root?.get('mcpServers') ?? root;
function serversIn(store, list, { isShared, plugin }) {
    return (list?.members ?? []).flatMap((node) => {
        const [command, url] = [node.get('command'), node.get('url')];
        const isRemote = url !== undefined && (!command?.text || (node.get('type')?.text ?? 'stdio') !== 'stdio');
        const started = isRemote ? (0,_kit_launches_js__WEBPACK_IMPORTED_MODULE_0__/* .connection */ .FI)(node, url, ['oauth']) : command && (0,_kit_launches_js__WEBPACK_IMPORTED_MODULE_0__/* .program */ .DM)(node, command);
        if (!started)
            return [];
        const name = plugin ? `plugin:${plugin.name}:${node.name}` : node.name;
        const inTools = (0,_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .serverNameInTools */ .zH)(name);
        return [
            { ...(0,_kit_servers_js__WEBPACK_IMPORTED_MODULE_1__/* .plainServer */ .q_)(store, inTools, (0,_hooks_js__WEBPACK_IMPORTED_MODULE_3__/* .inPlace */ .zp)(started, plugin), isShared), name, hookPrefix: `mcp__${inTools}__` },
        ];
    });
}
/** The commands that make a server's headers. */
const headerCommandsIn = (list, plugin) => (list?.members ?? []).flatMap((server) => (0,_hooks_js__WEBPACK_IMPORTED_MODULE_3__/* .settingInPlace */ .V7)(server.get('headersHelper'), 'Credentials', plugin));
const entryNaming = (settings, list, { name }) => settings.entries(list).find(({ text }) => (0,_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .serverNameInTools */ .zH)(text) === (0,_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .serverNameInTools */ .zH)(name));
function unlessRejected(settings, server) {
    const toggle = entryNaming(settings, 'disabledMcpjsonServers', server);
    return toggle ? { ...server, enabled: false, toggle } : server;
}
const APPROVED = {
    name: 'approved server',
    topic: 'mcp_server',
    severity: 'high',
    coveredBy: 'every server approved',
    says: (server, isListed) => `Claude Code ${isListed ? `starts the MCP server ${server} without asking` : `asks before it starts ${server}`}`,
};
/** An approval counts for the servers that there are. A new server has a row of its own. */
function approvalsOf(store, settings, servers) {
    const ofAll = settings.ifOn('enableAllProjectMcpServers');
    const approvals = servers.flatMap((server) => {
        const approval = ofAll ?? entryNaming(settings, 'enabledMcpjsonServers', server);
        return approval && server.enabled ? (0,_kit_switches_js__WEBPACK_IMPORTED_MODULE_2__/* .entry */ .f_)(APPROVED, approval, server.name, store.exactly(server.name)) : [];
    });
    return [...approvals, ...(ofAll ? [(0,_kit_switches_js__WEBPACK_IMPORTED_MODULE_2__/* .marker */ .xL)('every server approved')] : [])];
}


/***/ }),

/***/ 89126:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M9: () => (/* binding */ nameOfSkill),
/* harmony export */   Rr: () => (/* binding */ grantsOf),
/* harmony export */   T9: () => (/* binding */ skillRules),
/* harmony export */   o2: () => (/* binding */ skillSwitches)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4832);
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(43615);
/* harmony import */ var _common_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29353);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82627);
/* harmony import */ var _patterns_store_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80365);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66267);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60400);
/* harmony import */ var _kit_note_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(41898);
/* harmony import */ var _kit_switches_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95370);
/* harmony import */ var _permissions_access_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24294);
/* harmony import */ var _permissions_offer_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(54699);
/* harmony import */ var _permissions_readings_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(35312);
/* harmony import */ var _permissions_rules_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(94114);
/* harmony import */ var _tools_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(38829);
// Skills and commands, whose `allowed-tools` approve tools while one is in use.














/** The name by which a prompt starts it. */
function nameOfSkill({ name, plugin }) {
    const own = name.endsWith('/SKILL.md') ? (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)((0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(name)) : (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)(name).replace(/\.md$/, '');
    return plugin ? `${plugin.name}:${own}` : own;
}
const grantsOf = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .memoizeWeakly */ .qe)(({ loaded, name, plugin }) => {
    // The same words name another script in each skill.
    const expanded = (text) => text
        .replaceAll('${CLAUDE_SKILL_DIR}', () => (0,_common_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(name))
        .replaceAll('${CLAUDE_PLUGIN_ROOT}', (variable) => (plugin ? `./${plugin.folder}` : variable));
    const rulesIn = (key, list) => (0,_permissions_rules_js__WEBPACK_IMPORTED_MODULE_9__/* .rulesInField */ .Bm)(loaded?.get(key)).flatMap(([text, node]) => (0,_permissions_rules_js__WEBPACK_IMPORTED_MODULE_9__/* .rulesFrom */ .m_)(list, expanded(text), { ...(0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_3__/* .written */ .Mp)(node, 'entry', node.field), pattern: text }));
    const unless = rulesIn('disallowed-tools', 'deny');
    return rulesIn('allowed-tools', 'allow').map((rule) => ({ ...rule, unless }));
});
const HOLDS = (0,_kit_note_js__WEBPACK_IMPORTED_MODULE_12__/* .note */ .N)('while a skill or a command is in use');
/** What some skills grant on top of a setup. `baseline` holds for the capabilities that they leave alone. */
function ruleSetOf(store, setup, baseline, skills) {
    const grants = skills.flatMap(grantsOf);
    const granted = new Set(grants.map(({ tool }) => (0,_tools_js__WEBPACK_IMPORTED_MODULE_10__/* .capabilityOfTool */ .UD)(tool)));
    const withGrants = (0,_permissions_access_js__WEBPACK_IMPORTED_MODULE_6__/* .accessOf */ .Y)(store, { ...setup, rules: [...setup.rules, ...grants] }, _permissions_offer_js__WEBPACK_IMPORTED_MODULE_7__/* .EVERY_TOOL */ .Vh);
    return {
        holds: HOLDS,
        isTemporary: true,
        path: skills[0]?.name ?? '',
        origin: (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_13__/* .fileOrigin */ .DV)(skills[0]?.source.path ?? ''),
        capabilities: _permissions_offer_js__WEBPACK_IMPORTED_MODULE_7__/* .GOVERNED */ .t7.filter((capability) => granted.has(capability)),
        access: (capability) => (granted.has(capability) ? withGrants : baseline)(capability),
        baseline,
    };
}
// Two commits with the same settings and skills get the same set, which a comparison skips.
const ruleSetsUnder = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_2__.perStoreAndKey)((store, setup) => {
    const baseline = (0,_permissions_access_js__WEBPACK_IMPORTED_MODULE_6__/* .accessOf */ .Y)(store, setup, _permissions_offer_js__WEBPACK_IMPORTED_MODULE_7__/* .EVERY_TOOL */ .Vh);
    // Each skill is also checked by itself, without the session's allows, which are checked where they stand.
    const restrictions = {
        ...setup,
        mode: undefined,
        agentModes: [],
        rules: setup.rules.filter(({ list }) => list !== 'allow'),
    };
    const partOf = (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .memoize */ .Bj)((skill) => ruleSetOf(store, restrictions, baseline, [skill]));
    let last;
    return (skills) => {
        const parts = skills.map(partOf);
        if (last?.parts.length === parts.length && last.parts.every((part, index) => part === parts[index]))
            return last;
        return (last = { ...ruleSetOf(store, setup, baseline, skills), path: '', parts });
    };
});
/** One set for all skills, so that a grant is compared with what the settings and every skill already gave. */
const skillRules = (store, session, skills) => ruleSetsUnder(store, (0,_permissions_readings_js__WEBPACK_IMPORTED_MODULE_8__/* .rulesAlone */ .NL)(session))(skills.filter((file) => grantsOf(file).length > 0));
/** `disable-model-invocation` matters where a skill brings more than text, and a rule lets Claude start it unasked. */
function whoStarts(main, skill) {
    const [name, field] = [nameOfSkill(skill), skill.loaded?.get('disable-model-invocation')];
    const bringsMore = grantsOf(skill).length > 0 || skill.loaded?.get('hooks') !== undefined;
    if (!bringsMore || (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_1__/* .decide */ .LD)(main('skill'), name).decision !== 'allow')
        return [];
    const says = [
        `only a person can start the skill ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(name)}`,
        `Claude Code may start the skill ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(name)} by itself, with the tools and hooks that it brings`,
    ];
    const spec = { name: `skill ${name}`, topic: 'skill', severity: 'medium', protects: true, says };
    const state = (0,_kit_switches_js__WEBPACK_IMPORTED_MODULE_5__/* .flagState */ .eE)(spec, /^(true|yes|on|1)$/i.test(field?.spelling ?? ''));
    return [
        { ...(0,_kit_switches_js__WEBPACK_IMPORTED_MODULE_5__/* .switchOf */ .mG)(spec, field ?? (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_13__/* .fileOrigin */ .DV)(skill.source.path), state, _kit_switches_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_EFFECT */ .kE), isWritten: field !== undefined },
    ];
}
const FORKS = {
    name: 'forks',
    topic: 'subagent',
    severity: 'medium',
    says: (agent, isListed) => `${isListed ? 'a' : 'no'} skill runs in the subagent ${agent}, which the session may not start`,
};
/** A skill with `context: fork` starts a subagent. That is nothing new if the main agent can start it too. */
function forks(store, main, skills) {
    const started = skills.flatMap(({ loaded }) => {
        const [context, agent] = [loaded?.get('context'), loaded?.get('agent')];
        const name = agent?.text ?? 'general-purpose';
        return context?.text === 'fork' ? (0,_kit_switches_js__WEBPACK_IMPORTED_MODULE_5__/* .entry */ .f_)(FORKS, agent ?? context, name, store.exactly(name)) : [];
    });
    const byMain = { list: FORKS.name, language: (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_1__/* .unprompted */ .Vs)(main('subagent')) };
    return [...started, { ...(0,_kit_switches_js__WEBPACK_IMPORTED_MODULE_5__/* .marker */ .xL)('started by the main agent'), entry: byMain }];
}
/** `main` is the main agent's access. */
const skillSwitches = (store, main, skills) => [
    ...skills.flatMap((skill) => whoStarts(main, skill)),
    ...forks(store, main, skills),
];


/***/ }),

/***/ 26428:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IB: () => (/* binding */ NOTHING_STATED),
/* harmony export */   li: () => (/* binding */ PLAIN_AGENT),
/* harmony export */   mu: () => (/* binding */ SHARED_RULES)
/* harmony export */ });
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82627);
/* harmony import */ var _model_config_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32214);


const NOTHING_STATED = {
    agentFiles: [],
    defaultAgent: undefined,
    ruleSets: [],
    ignoreSets: [],
    hidden: () => [],
    switches: [],
    hooks: [],
    servers: [],
    serverTools: () => _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_ACCESS */ .lk,
    risks: () => [],
    unanalysed: () => [],
    doubts: [],
    failureOf: ({ problems }) => (0,_model_config_file_js__WEBPACK_IMPORTED_MODULE_1__/* .refusal */ .x5)(problems),
    prompts: [],
    starts: [],
};
/** An engine whose agents all run under the workspace's rules and hooks. */
const SHARED_RULES = {
    sharesRules: true,
    builtInDelegates: [],
    delegatesInherit: false,
    runsWorkspaceHooks: true,
    fromWorkspace: () => [],
};
const PLAIN_AGENT = {
    description: '',
    mayAllow: () => [],
    readings: [],
    hooks: [],
    servers: [],
    seesSharedServers: true,
    resources: [],
};


/***/ }),

/***/ 62727:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ numberOf)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);
/* harmony import */ var _patterns_store_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80365);


/** Equal keys get the same number, which is cheaper than a text to keep and to compare. */
const numberOf = (0,_patterns_store_js__WEBPACK_IMPORTED_MODULE_0__.perStore)(() => {
    let count = 0;
    return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .Bj)(() => count++);
});


/***/ }),

/***/ 35671:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   oB: () => (/* binding */ nodeAt),
/* harmony export */   wB: () => (/* binding */ Settings)
/* harmony export */ });
/* unused harmony export keysOf */
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4832);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66267);


const keysOf = (path) => (typeof path === 'string' ? path.split('.') : path);
const nodeAt = (root, path) => keysOf(path).reduce((node, key) => node?.get(key), root);
/** Several files of settings as one. The file with the highest precedence comes first. */
class Settings {
    roots;
    constructor(roots) {
        this.roots = roots;
    }
    /** The value in each file that has one. */
    all(path) {
        return this.roots.flatMap((root) => nodeAt(root, path) ?? []);
    }
    /** The value that counts. */
    one(path) {
        return this.all(path)[0];
    }
    /** The value that counts, if it is `true`. */
    ifOn(path) {
        const node = this.one(path);
        return node?.value === true ? node : undefined;
    }
    /** The texts of a list, joined from all files. */
    entries(path) {
        return this.all(path).flatMap(_syntax_node_js__WEBPACK_IMPORTED_MODULE_0__/* .strings */ .P$);
    }
    /** The members of an object, each from the first file that has it. */
    members(path) {
        return (0,_common_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .uniqueBy */ .pD)(this.all(path).flatMap(({ members }) => members), ({ key }) => key);
    }
}


/***/ }),

/***/ 12524:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QU: () => (/* binding */ unknownKeysIn),
/* harmony export */   eo: () => (/* binding */ unanalysedKey),
/* harmony export */   vp: () => (/* binding */ doubtAboutKey)
/* harmony export */ });
/* harmony import */ var _common_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(81573);
/* harmony import */ var _syntax_node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66267);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60400);
/* harmony import */ var _note_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41898);
// Keys that a vendor's model does not judge.




const namedKeys = ({ keys }) => keys.filter((key) => typeof key === 'string');
const unknownKeysIn = ({ problems }) => problems.flatMap(({ kind, node }) => (kind === 'unknown-key' && node ? [node] : []));
/** A key that the vendor's tool is not known to read. A review names it when it changes. */
const unanalysedKey = (node, key = node.name) => ({
    key,
    identity: [node.file.path, ...namedKeys(node), ...(key === node.name ? [] : [key])].join('\0'),
    content: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$)(node.value),
    origin: typeof node.key === 'string' ? (0,_syntax_node_js__WEBPACK_IMPORTED_MODULE_1__/* .keyOrigin */ ._9)(node) : node,
});
/** A key that bears on access in a way that is not modelled. Any change to it is `unknown`. */
function doubtAboutKey(node) {
    const key = namedKeys(node).join('.');
    const reason = (0,_note_js__WEBPACK_IMPORTED_MODULE_3__/* .note */ .N)(`${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(key)} bears on what agents may do, in a way that agent-fence does not work out`);
    return { path: key, content: (0,_common_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .canonical */ .$)(node.value), mayApply: true, reason, origin: node };
}


/***/ })

};
;