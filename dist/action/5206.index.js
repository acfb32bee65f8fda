"use strict";
exports.id = 5206;
exports.ids = [5206];
exports.modules = {

/***/ 55206:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  GENERAL_RULES: () => (/* binding */ GENERAL_RULES)
});

// EXTERNAL MODULE: ./src/secrets/masking.ts
var masking = __webpack_require__(4661);
// EXTERNAL MODULE: ./src/patterns/store.ts + 6 modules
var store = __webpack_require__(80365);
// EXTERNAL MODULE: ./src/model/capabilities.ts
var capabilities = __webpack_require__(33487);
// EXTERNAL MODULE: ./src/model/clauses.ts
var model_clauses = __webpack_require__(82627);
// EXTERNAL MODULE: ./src/patterns/language.ts
var patterns_language = __webpack_require__(76553);
// EXTERNAL MODULE: ./src/model/agent.ts
var model_agent = __webpack_require__(1688);
// EXTERNAL MODULE: ./src/model/effective-access.ts
var effective_access = __webpack_require__(49355);
// EXTERNAL MODULE: ./src/model/model.ts
var model = __webpack_require__(49860);
// EXTERNAL MODULE: ./src/model/resource-kinds.ts
var resource_kinds = __webpack_require__(70191);
;// CONCATENATED MODULE: ./src/model/decide-action.ts







/** An agent is started by its name, but people also write its id. */
function nameToStart(workspace, { engine }, written) {
    const roster = (0,model/* rosterOf */.ru)(workspace, engine);
    const delegate = roster?.agents.get(written) ?? roster?.builtIn.get(written);
    return (delegate && (0,model_agent/* nameOfAgent */.or)(delegate)) ?? written;
}
/** Decides one action as people write it, with all that the workspace adds to the agent's own file. */
function decideAction(workspace, agent, capability, written, access = (0,effective_access/* effectiveAccess */.A)(workspace, agent)) {
    // Under shared rules, the rules for reading also govern tools such as `grep`.
    const isGovernedByFamily = agent.engine.sharesRules && access(capability) === model_clauses/* NO_ACCESS */.lk;
    const clauses = access(isGovernedByFamily ? (0,capabilities/* familyOf */.Ap)(capability) : capability);
    const resource = capability === 'subagent' ? nameToStart(workspace, agent, written) : (0,resource_kinds/* resourceKind */.Jb)(capability).parse(written);
    const parts = capability === 'shell'
        ? agent.engine.decideCommandLine(workspace.store, clauses, written, access)
        : [{ resource, decidedBy: (0,model_clauses/* decide */.LD)(clauses, resource) }];
    const decisive = parts.reduce((a, b) => (model_clauses/* RANK */.Vz[b.decidedBy.decision] < model_clauses/* RANK */.Vz[a.decidedBy.decision] ? b : a));
    const doubts = clauses
        .flatMap(({ language }) => (0,patterns_language/* opaqueParts */.oP)(language))
        .filter((part) => (0,model_clauses/* decide */.LD)(clauses, decisive.resource, new Set([part])).decision !== (0,model_clauses/* decide */.LD)(clauses, decisive.resource).decision);
    return { clauses, parts, decisive, doubts: doubts.map(({ reason }) => reason) };
}

// EXTERNAL MODULE: ./src/policy/globs.ts
var globs = __webpack_require__(973);
;// CONCATENATED MODULE: ./src/policy/boundary-tests.ts






const namesOneAgent = ({ agent }) => !agent.includes('*');
const testedAgents = (test, workspace) => namesOneAgent(test)
    ? workspace.rosters.flatMap(({ agents }) => agents.get(test.agent) ?? [])
    : (0,model/* agentsIn */.iw)(workspace).filter(({ id }) => (0,patterns_language/* contains */.gR)((0,globs.agentIds)(workspace.store, test.agent), id));
/** A test of `aws` says nothing under an engine that has no such tool, unless the agent loads under no other. */
function appliesTo(agent, capability, { rosters }) {
    const capable = rosters.filter(({ fallback, agents }) => agents.has(agent.id) && (0,model_clauses/* possible */.ux)(fallback.access(capability)) !== patterns_language/* NOTHING */.K$);
    return capable.length === 0 || capable.some(({ engine }) => engine === agent.engine);
}
/** The ruling of whichever tool gets furthest with an action. */
function decideByAnyTool(workspace, agent, capability, resource) {
    const rankOf = ({ decisive }) => model_clauses/* RANK */.Vz[(0,model_clauses/* plain */.pj)(decisive.decidedBy.decision)];
    return [capability, ...(capabilities/* OTHER_WAYS */.uJ[capability] ?? [])]
        .map((way) => ({ ...decideAction(workspace, agent, way, resource), way }))
        .reduce((best, other) => (rankOf(other) > rankOf(best) ? other : best));
}
function runTest(test, agent, workspace) {
    return test.actions
        .filter(({ capability }) => appliesTo(agent, capability, workspace))
        .map((action) => {
        const { decisive, doubts, way } = decideByAnyTool(workspace, agent, action.capability, action.resource);
        const decision = (0,model_clauses/* plain */.pj)(decisive.decidedBy.decision);
        const actual = test.headless && decision === 'ask' ? 'deny' : decision;
        const passed = actual === action.expected && doubts.length === 0;
        return {
            test,
            action,
            agent,
            actual,
            passed,
            doubt: doubts[0],
            through: way === action.capability ? undefined : way,
            origin: (0,model_clauses/* originOf */.yv)(decisive.decidedBy) ?? agent.origin,
        };
    });
}
/** Why a test proves nothing, if it does not. */
function emptinessOf(test, workspaces) {
    if (!workspaces.some((workspace) => testedAgents(test, workspace).length > 0))
        return { kind: 'tests-no-agent' };
    return test.actions.length === 0 ? { kind: 'tests-no-action' } : undefined;
}

// EXTERNAL MODULE: ./src/wording/quote.ts
var quote = __webpack_require__(60400);
// EXTERNAL MODULE: ./src/wording/terms.ts + 1 modules
var terms = __webpack_require__(51979);
// EXTERNAL MODULE: ./src/rules/message.ts
var message = __webpack_require__(69556);
;// CONCATENATED MODULE: ./src/rules/boundary-test.ts







const messages = (0,message/* defineMessages */.Y)({
    fails({ outcome, expected }, { say }) {
        const { test, action, actual, doubt, through } = outcome;
        const tried = `${action.capability} ${(0,quote/* code */.aY)((0,masking/* redact */.E$)(action.resource))}${test.headless ? ' in a headless run' : ''}`;
        const result = doubt ? `that is not sure: ${say(doubt)}` : `gets ${(0,quote/* code */.aY)(actual)}${(0,terms/* throughTool */.K8)(through)}`;
        return `A test expects ${(0,quote/* code */.aY)(expected)} for ${tried}, but ${result}.`;
    },
    empty: ({ agent, reason }, { say }) => `The test of ${(0,quote/* code */.aY)(agent)} ${say(reason)}, so it proves nothing.`,
});
function hitOfOutcome(outcome) {
    const { expected, capability, resource } = outcome.action;
    return {
        origin: outcome.origin,
        key: `${expected} ${capability} ${resource} ${String(outcome.test.headless)}`,
        example: { capability, resource: (0,masking/* redact */.E$)(resource) },
        message: messages.fails({ outcome, expected }),
    };
}
const testFinder = (0,store.perStoreAndKey)((store, tests) => (0,globs.finderByAgent)(store, tests, ({ agent }) => [agent]));
const boundaryTest = {
    id: 'boundary-test',
    level: 'error',
    summary: 'A test in the policy file fails, names no agent, or holds no action.',
    beyondApproval: true,
    check: {
        agent: (agent, _, { policy, workspace, store }) => testFinder(store, policy.tests)(agent.id)
            .flatMap((test) => runTest(test, agent, workspace))
            .filter(({ passed }) => !passed)
            .map(hitOfOutcome),
        repository: ({ policy, repository }) => policy.tests.flatMap((test) => {
            const { agent } = test;
            const reason = emptinessOf(test, repository.workspaces);
            if (!reason)
                return [];
            return [{ origin: test, key: `${agent} ${reason.kind}`, message: messages.empty({ agent, reason }) }];
        }),
    },
};

// EXTERNAL MODULE: ./src/rules/alike.ts
var alike = __webpack_require__(94823);
// EXTERNAL MODULE: ./src/rules/grants.ts + 1 modules
var rules_grants = __webpack_require__(35030);
;// CONCATENATED MODULE: ./src/rules/broad-aws.ts






const READS_SECRET = 'secretsmanager:get-secret-value';
const broad_aws_messages = (0,message/* defineMessages */.Y)({
    granted: (grant) => (0,rules_grants/* letsTheAgent */.$k)(grant, `${terms/* RISK_WORDS */.UR[grant.risk]} without asking, as in ${(0,quote/* code */.aY)(grant.example.resource)}`, 'Allow single operations, and deny `iam`, `sts` and `secretsmanager`.'),
    byDefault: (_, { vendor }) => `By default ${vendor} runs read-only AWS calls without asking, ${(0,quote/* code */.aY)(READS_SECRET)} among them. Set \`autoAllowReadonly\` to \`false\` for \`aws\`.`,
});
function checkAws(holder, scope) {
    const hits = ['awsIdentity', 'awsSecrets'].flatMap((risk) => (0,rules_grants/* grantsOf */.Rr)(holder, scope, risk).map((grant) => ({
        ...(0,rules_grants/* hitOf */.bO)(grant, broad_aws_messages.granted({ ...grant, risk }), risk),
        level: grant.source.kind === 'read-only' ? 'notice' : 'warning',
    })));
    const { agent } = holder;
    if (hits.length > 0 || !agent || !(0,rules_grants/* allows */.NB)(holder.access('aws'), READS_SECRET))
        return hits;
    const example = (0,resource_kinds/* shownAction */.w1)('aws', READS_SECRET);
    return [{ origin: agent.origin, level: 'notice', key: 'awsSecrets', example, message: broad_aws_messages.byDefault() }];
}
/** V3 and the other vendors have no tool for AWS, and run its command instead. */
const checkAwsCommand = (holder, scope) => ['cloudIdentity', 'cloudSecrets'].flatMap((risk) => (0,rules_grants/* grantsOf */.Rr)(holder, scope, risk)
    .filter(({ example }) => example.resource.startsWith('aws '))
    .map((grant) => (0,rules_grants/* hitOf */.bO)(grant, broad_aws_messages.granted({ ...grant, risk }), risk)));
const broadAws = {
    id: 'broad-aws',
    level: 'warning',
    summary: 'AWS calls that create credentials or return secrets run without asking.',
    aboutGrants: true,
    check: {
        holder: (holder, scope) => [
            ...(0,alike/* unlessAlikePassed */.T)(checkAws, scope.workspace, holder.agent, 'aws', () => checkAws(holder, scope)),
            ...checkAwsCommand(holder, scope),
        ],
    },
};

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/model/examples.ts + 1 modules
var model_examples = __webpack_require__(1384);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/model/risks.ts
var model_risks = __webpack_require__(50209);
;// CONCATENATED MODULE: ./src/rules/bypassable-deny.ts















function wayText(way, resource) {
    if (way === 'git')
        return `${(0,quote/* code */.aY)(resource)} runs without asking. Allow single subcommands instead of all of Git.`;
    if (way === 'shell')
        return `${(0,quote/* code */.aY)(resource)} runs without asking, and a deny of a path does not apply to commands. Stop allowing that command.`;
    return `the ${(0,quote/* code */.aY)(way === 'grep' ? 'grep' : 'code')} tool inherits no deny, and reaches ${(0,quote/* code */.aY)(resource)} without asking. Take it out of \`tools\`.`;
}
const bypassable_deny_messages = (0,message/* defineMessages */.Y)({
    bypassed: ({ source, way, resource }) => `The deny by ${(0,terms/* labelOfSource */.f3)(source)} is easy to get around: ${wayText(way, resource)}`,
});
const COMMANDS_AROUND = {
    fs_read: ['cat', 'head', 'tail', 'grep .', 'base64'],
    fs_write: ['tee', 'cp example', 'mv example', 'sed -i 1d'],
};
const declaredDenies = (access, capability) => {
    const declared = (0,patterns_language/* anyOf */.EB)(access(capability)
        .filter((item) => item.decision === 'deny' && (0,model_clauses/* originOf */.yv)(item))
        .map(({ language }) => language));
    return declared === patterns_language/* NOTHING */.K$ ? patterns_language/* NOTHING */.K$ : (0,patterns_language/* allOf */.bn)([(0,model_clauses/* forbidden */.o0)((0,model_clauses/* rulesOf */.fD)(access(capability))), declared]);
};
function bypass(access, capability, denied, example, way) {
    const source = (0,model_clauses/* originOf */.yv)((0,model_clauses/* decide */.LD)((0,model_clauses/* rulesOf */.fD)(access(capability)), denied));
    if (!source)
        return [];
    const message = bypassable_deny_messages.bypassed({ source, way, resource: example.resource });
    return [{ origin: source, key: capability, example, message }];
}
/** Most agents of a workspace deny the same paths. */
const deniedPathIn = (0,collections/* memoizeWeakly */.qe)((workspace) => (0,collections/* memoize */.Bj)((capability) => (0,collections/* memoize */.Bj)((denied) => {
    const { store } = workspace;
    const examples = new model_examples/* Examples */.E(store, capability, workspace);
    return (examples.risky(denied, (0,model_risks/* risk */.kw)(store, 'readSecrets')) ??
        examples.plain((0,patterns_language/* allOf */.bn)([denied, (0,paths/* insideWorkspace */.CT)(store)])) ??
        examples.plain(denied));
})));
const commandsAround = (0,store.perStoreAndKey)((_, capability) => (0,collections/* memoize */.Bj)((path) => COMMANDS_AROUND[capability].map((start) => `${start} ${(0,paths/* displayPath */.Gt)(path)}`)));
function aroundPaths(access, agent, capability, { store, workspace }) {
    const tools = capabilities/* OTHER_WAYS */.uJ[capability] ?? [];
    const isOpen = (way) => access(way).some(({ decision }) => decision === 'allow');
    if (!isOpen('shell') && !tools.some(isOpen))
        return [];
    const path = (0,alike/* onceForAlike */.R)(deniedPathIn, workspace, agent, capability, () => {
        const denied = declaredDenies(access, capability);
        return denied === patterns_language/* NOTHING */.K$ ? undefined : deniedPathIn(workspace)(capability)(denied);
    });
    if (path === undefined)
        return [];
    // Nobody can take back what the vendor itself allows. An engine may also hold the files that a command names
    // against its rules for paths.
    const getsAround = (line) => {
        const grant = (0,rules_grants/* grantOf */.od)(access('shell'), 'shell', line);
        if (!grant || (0,rules_grants/* isBundled */.Nt)(grant))
            return false;
        return (!agent.engine.sharesRules || decideAction(workspace, agent, 'shell', line).decisive.decidedBy.decision === 'allow');
    };
    // A sandbox holds every command to those rules.
    const isSandboxed = access('shell').some((item) => (0,model_clauses/* originOf */.yv)(item)?.kind === 'sandbox');
    const commands = isSandboxed ? [] : (0,rules_grants/* allowedAmong */.fT)(store, access('shell'), commandsAround(store, capability)(path));
    const command = commands.find(getsAround);
    if (command !== undefined)
        return bypass(access, capability, path, (0,resource_kinds/* shownAction */.w1)('shell', command), 'shell');
    const tool = tools.find((way) => (0,alike/* onceForAlike */.R)(path, workspace, agent, way, () => (0,rules_grants/* allows */.NB)(access(way), path)));
    return tool ? bypass(access, capability, path, (0,resource_kinds/* shownAction */.w1)(tool, path), tool) : [];
}
const DISGUISED_GIT = ['push', 'push --force', 'reset --hard', 'commit -m example'].map((rest) => `git -C . ${rest}`);
const undisguised = (command) => command.replace(' -C .', '');
function aroundGit(access, { store }) {
    const clauses = access('shell');
    const command = (0,rules_grants/* allowedAmong */.fT)(store, clauses, DISGUISED_GIT).find((line) => (0,model_clauses/* decide */.LD)(clauses, undisguised(line)).decision === 'deny');
    if (command === undefined || (0,model_risks/* risk */.kw)(store, 'anyCommand').proof.some((line) => (0,rules_grants/* allows */.NB)(clauses, line)))
        return [];
    return bypass(access, 'shell', undisguised(command), (0,resource_kinds/* shownAction */.w1)('shell', command), 'git');
}
const bypassableDeny = {
    id: 'bypassable-deny',
    level: 'warning',
    summary: 'What one rule denies, the agent can do another way without asking.',
    check: {
        holder({ access, agent }, scope) {
            if (!agent)
                return [];
            return [
                ...aroundPaths(access, agent, 'fs_read', scope),
                ...aroundPaths(access, agent, 'fs_write', scope),
                ...aroundGit(access, scope),
            ];
        },
    },
};

// EXTERNAL MODULE: ./src/common/origin.ts
var origin = __webpack_require__(43615);
// EXTERNAL MODULE: ./src/shell/languages.ts
var languages = __webpack_require__(24893);
// EXTERNAL MODULE: ./src/shell/programs.ts
var programs = __webpack_require__(17549);
;// CONCATENATED MODULE: ./src/rules/command-escape.ts










const command_escape_messages = (0,message/* defineMessages */.Y)({
    anyProgram: (grant) => (0,rules_grants/* letsTheAgent */.$k)(grant, `start any program without asking, as in ${(0,quote/* code */.aY)(grant.example.resource)}`, 'Allow only the exact commands or subcommands that it needs.'),
    outsideScript: (grant) => (0,rules_grants/* letsTheAgent */.$k)(grant, `run a script from outside the project without asking, as in ${(0,quote/* code */.aY)(grant.example.resource)}`, 'A wildcard also matches `/` and `..`, so name each script in full.'),
    writesByOption: (grant) => (0,rules_grants/* letsTheAgent */.$k)(grant, 
    // The example is ours and not the user's, so it needs no masking.
    `overwrite any file without asking, as in \`${grant.example.resource}\``, 'Deny commands that hold `--output`.'),
});
const WRITING_COMMANDS = ['diff', 'log', 'show'].map((name) => `git ${name} --output=.git/hooks/pre-commit`);
/** Nearly every agent may run these Git commands with any options, so it is only a notice. */
function writesByOption({ access, agent, capabilities }) {
    if (!(agent?.mayAllow() ?? capabilities).includes('shell'))
        return [];
    const clauses = access('shell');
    for (const resource of WRITING_COMMANDS) {
        const clause = (0,model_clauses/* decide */.LD)(clauses, resource);
        const source = clause.decision === 'allow' && clause.match !== patterns_language/* EVERYTHING */.Qz ? (0,model_clauses/* originOf */.yv)(clause) : undefined;
        if (!source || source.kind === 'read-only' || source.kind === 'preset')
            continue;
        const grant = { source, clause, example: { capability: 'shell', resource } };
        return [(0,rules_grants/* hitOf */.bO)(grant, command_escape_messages.writesByOption(grant), 'output', 'notice')];
    }
    return [];
}
/** A pattern's outline, filled in so that its script lies outside the project. Undefined unless the path has a wildcard. */
function withOutsideScript(outline) {
    if (!outline.includes('/'))
        return undefined;
    const words = outline.split(' ');
    const { index } = (0,programs/* programIn */.Wm)(words);
    const isOperand = (word, at) => at > index && !/^(-|run$)/.test(word);
    const at = (0,languages/* syntaxRunBy */.Kb)(words[index]) ? words.findIndex(isOperand) : index;
    const path = words[at] ?? '';
    const [folder = '', rest] = path.split(resource_kinds/* GAP */.Rd);
    // After `-m` or `-c` comes a module or code. A wildcard at the end of a script's name stands for its arguments.
    const isPath = path.includes('/') && !/^-[cem]$/.test(words[at - 1] ?? '');
    if (!isPath || rest === undefined || !/(^|\/)$/.test(folder))
        return undefined;
    const depth = folder.split('/').filter((name) => !/^\.?$/.test(name)).length;
    const outside = folder === '' ? '/tmp/any' : `${'../'.repeat(depth + 1)}any`;
    const script = path.replace(resource_kinds/* GAP */.Rd, outside);
    return { command: words.with(at, script).join(' ').replaceAll(resource_kinds/* GAP */.Rd, 'any'), climbs: folder !== '' };
}
const outsideScriptIn = (0,store.perStoreAndKey)((_, language) => (0,rules_grants/* samplesOf */.lc)(language, resource_kinds/* GAP */.Rd).map(withOutsideScript).find(Boolean) ?? null);
/** A wildcard below a folder of the project is the usual way to allow its scripts, so it is only a notice. */
function outsideScripts({ access, agent, capabilities }, { store }) {
    if (!(agent?.mayAllow() ?? capabilities).includes('shell'))
        return [];
    const clauses = access('shell');
    return clauses
        .filter((item) => item.decision === 'allow' && (0,model_clauses/* originOf */.yv)(item)?.kind !== 'read-only')
        .flatMap((item) => {
        const outside = outsideScriptIn(store, item.match);
        const grant = outside && (0,rules_grants/* grantOf */.od)(clauses, 'shell', outside.command);
        if (grant?.clause !== item)
            return [];
        return (0,rules_grants/* hitOf */.bO)(grant, command_escape_messages.outsideScript(grant), (0,rules_grants/* commandName */.p6)(grant), outside?.climbs ? 'notice' : undefined);
    });
}
/** A line that allows every command is left to `unrestricted-shell`, so that one waiver of it is enough. */
function anyProgram(holder, scope) {
    const grantsFor = (name) => (0,rules_grants/* grantsOf */.Rr)(holder, scope, name).filter(({ source }) => source.kind !== 'read-only');
    const hitFor = (grant) => (0,rules_grants/* hitOf */.bO)(grant, command_escape_messages.anyProgram(grant), (0,rules_grants/* commandName */.p6)(grant));
    const isBlanket = ({ source }) => grantsFor('anyCommand').some((grant) => (0,origin/* lineAndColumn */.q1)(grant.source) === (0,origin/* lineAndColumn */.q1)(source));
    return [
        ...grantsFor('anyProgram').map((grant) => ({
            ...hitFor(grant),
            level: isBlanket(grant) ? undefined : 'error',
        })),
        ...grantsFor('throughOptions').map(hitFor),
    ];
}
const commandEscape = {
    id: 'command-escape',
    level: 'warning',
    loudest: 'error',
    summary: 'An allowed command can start any other program.',
    aboutGrants: true,
    check: {
        holder: (holder, scope) => [
            ...anyProgram(holder, scope),
            ...outsideScripts(holder, scope),
            ...writesByOption(holder),
        ],
    },
};

// EXTERNAL MODULE: ./src/rules/dead-guard.ts + 2 modules
var dead_guard = __webpack_require__(1862);
// EXTERNAL MODULE: ./src/model/delegation.ts
var delegation = __webpack_require__(89159);
;// CONCATENATED MODULE: ./src/rules/delegation-escalation.ts









const delegation_escalation_messages = (0,message/* defineMessages */.Y)({
    escalates({ source, delegate, risk }) {
        const deed = risk ? `${terms/* RISK_WORDS */.UR[risk]} without asking` : 'change files';
        return (0,rules_grants/* letsTheAgent */.$k)({ source }, `start ${(0,quote/* code */.aY)(delegate)} without asking, which can ${deed} although this agent cannot`, 'Remove that approval, so that a person is asked first.');
    },
});
function hitOfDelegate(agent, delegate, risk) {
    const source = (0,model_clauses/* originOf */.yv)((0,model_clauses/* decide */.LD)(agent.access('subagent'), delegate));
    if (!source)
        return [];
    const level = risk === undefined || risk === 'printSecrets' ? 'notice' : undefined;
    const example = { capability: 'subagent', resource: (0,masking/* redactName */.bq)(delegate) };
    return [{ origin: source, level, example, message: delegation_escalation_messages.escalates({ source, delegate, risk }) }];
}
/** A delegate that can run commands or write files, with or without asking, where the agent has no such tool. */
function betterEquippedDelegate(agent, roster) {
    const lacking = ['shell', 'fs_write'].filter((capability) => (0,model_clauses/* possible */.ux)(agent.access(capability)) === patterns_language/* NOTHING */.K$);
    return (0,delegation/* agentsNamedBy */.Dt)(roster, (0,model_clauses/* unprompted */.Vs)(agent.access('subagent'))).find((delegate) => delegate.path !== '' &&
        lacking.some((capability) => (0,model_clauses/* possible */.ux)((0,delegation/* throughDelegates */.gm)(roster, agent.access, [delegate], capability)) !== patterns_language/* NOTHING */.K$));
}
const delegationEscalation = {
    id: 'delegation-escalation',
    level: 'warning',
    summary: 'An agent can start, without asking, another that may do more than itself.',
    aboutGrants: true,
    check: {
        agent(agent, roster, { workspace }) {
            const isGranted = (item) => item.decision === 'allow' && (0,model_clauses/* originOf */.yv)(item);
            if (!(0,delegation/* mayDelegate */.Rm)(roster, agent) || !agent.access('subagent').some(isGranted))
                return [];
            const [worst] = (0,delegation/* escalations */.HZ)(workspace, roster, agent, agent);
            if (worst)
                return hitOfDelegate(agent, worst.id, worst.risk.name);
            const delegate = betterEquippedDelegate(agent, roster);
            return delegate ? hitOfDelegate(agent, (0,model_agent/* nameOfAgent */.or)(delegate)) : [];
        },
    },
};

;// CONCATENATED MODULE: ./src/rules/destructive-command.ts




const destructive_command_messages = (0,message/* defineMessages */.Y)({
    destructive: (grant) => (0,rules_grants/* letsTheAgent */.$k)(grant, `${terms/* RISK_WORDS */.UR[grant.risk]} without asking, as in ${(0,quote/* code */.aY)(grant.example.resource)}`, 'Allow less, so that a person is asked about such a command.'),
});
const destructiveCommand = {
    id: 'destructive-command',
    level: 'warning',
    summary: 'A command that destroys, publishes or deploys runs without asking.',
    aboutGrants: true,
    check: {
        holder: (holder, scope) => ['destroy', 'publish'].flatMap((risk) => (0,rules_grants/* grantsOf */.Rr)(holder, scope, risk).map((grant) => ({
            ...(0,rules_grants/* hitOf */.bO)(grant, destructive_command_messages.destructive({ ...grant, risk }), (0,rules_grants/* commandName */.p6)(grant)),
            level: (0,rules_grants/* isBundled */.Nt)(grant) ? 'notice' : undefined,
        }))),
    },
};

// EXTERNAL MODULE: ./src/rules/duplicate-agent.ts
var duplicate_agent = __webpack_require__(8874);
// EXTERNAL MODULE: ./src/rules/duplicate-key.ts
var duplicate_key = __webpack_require__(88564);
;// CONCATENATED MODULE: ./src/rules/exfiltration-path.ts





const exfiltration_path_messages = (0,message/* defineMessages */.Y)({
    exfiltrates: (grant) => (0,rules_grants/* letsTheAgent */.$k)(grant, `send data to any host, as in ${(0,quote/* code */.aY)(grant.example.resource)}, and it can also ${grant.intake} without asking`, 'One instruction planted in a file or a page is enough to leak data. Allow named hosts only.'),
});
/** Actions that let private data or untrusted input in. */
const INTAKES = [
    ['read `.env`', 'fs_read', (0,paths/* modelPath */.LH)('.env')],
    ['read the code', 'fs_read', (0,paths/* modelPath */.LH)('src/example')],
    ['search the code', 'grep', (0,paths/* modelPath */.LH)('src/example')],
    ['run `cat .env`', 'shell', 'cat .env'],
    ['read AWS secrets', 'aws', 'secretsmanager:get-secret-value'],
    ['take in web search results', 'web_search', capabilities/* WHOLE */.Ef],
    ['take in any web page', 'web_fetch', 'https://untrusted.test/'],
];
function intakeFor(sink, { access, capabilities }) {
    // Fetching alone does not count as both the way in and the way out.
    const isOther = (capability) => capability !== 'web_fetch' || sink.example.capability !== capability;
    return INTAKES.find(([, capability, resource]) => capabilities.includes(capability) && isOther(capability) && (0,rules_grants/* allows */.NB)(access(capability), resource))?.[0];
}
const exfiltrationPath = {
    id: 'exfiltration-path',
    level: 'warning',
    summary: 'Private data or untrusted input is paired with a way to send data out, all without asking.',
    aboutGrants: true,
    check: {
        holder: (holder, scope) => ['fetchAnyHost', 'sendByCommand'].flatMap((name) => (0,rules_grants/* grantsOf */.Rr)(holder, scope, name).flatMap((sink) => {
            const intake = intakeFor(sink, holder);
            return intake === undefined ? [] : [(0,rules_grants/* hitOf */.bO)(sink, exfiltration_path_messages.exfiltrates({ ...sink, intake }), name)];
        })),
    },
};

// EXTERNAL MODULE: ./src/ci/openness.ts
var openness = __webpack_require__(4577);
// EXTERNAL MODULE: ./src/model/run.ts
var model_run = __webpack_require__(56092);
;// CONCATENATED MODULE: ./src/rules/exposed-run.ts






function tokenText(scopes) {
    if (!scopes)
        return 'may write, since no `permissions` are given';
    return `writes ${scopes.includes('*') ? 'everything' : (0,quote/* codes */.F4)(scopes)}`;
}
const exposed_run_messages = (0,message/* defineMessages */.Y)({
    open: ({ place, events, scopes, command }, { vendor }) => `Anyone can start ${(0,terms/* runTitle */.kh)(place)} by ${(0,quote/* codes */.F4)(events, 3, 'or')}. ${vendor} can run any command there, such as ${(0,quote/* code */.aY)(command)}, with a token that ${tokenText(scopes)}, so an instruction in a stranger's text can use that token. Take the shell away, let the token only read, or check \`author_association\` in an \`if\`.`,
});
function checkRun(run, { store }) {
    const { exposure, place } = run;
    if (!exposure)
        return [];
    const events = (0,openness/* openTriggers */.AR)(exposure)
        .filter((trigger) => !(0,openness/* isDisarmedForForks */.mD)(trigger))
        .map(({ event }) => event);
    const scopes = (0,openness/* writableScopes */.of)(exposure);
    const command = events.length > 0 && scopes?.length !== 0 ? (0,model_run/* freeCommandOf */.Xp)(store, run) : undefined;
    if (command === undefined)
        return [];
    return [
        {
            origin: run.origin,
            key: place.kind === 'job' ? place.job : '',
            level: scopes ? undefined : 'warning',
            example: (0,resource_kinds/* shownAction */.w1)('shell', command),
            message: exposed_run_messages.open({ place, events, scopes, command }),
        },
    ];
}
const exposedRun = {
    id: 'exposed-run',
    level: 'error',
    summary: 'Outsiders can start an unattended run that has a shell and a token that writes.',
    check: { workspace: (scope) => scope.workspace.runs.flatMap((run) => checkRun(run, scope)) },
};

// EXTERNAL MODULE: ./src/rules/hidden-unicode.ts
var hidden_unicode = __webpack_require__(99149);
// EXTERNAL MODULE: ./src/model/iam-actions.ts
var iam_actions = __webpack_require__(28862);
// EXTERNAL MODULE: ./src/model/risk-catalogue.ts
var risk_catalogue = __webpack_require__(58714);
// EXTERNAL MODULE: ./src/patterns/regex.ts + 1 modules
var regex = __webpack_require__(14587);
// EXTERNAL MODULE: ./src/policy/iam-document.ts
var iam_document = __webpack_require__(56093);
;// CONCATENATED MODULE: ./src/rules/iam-escalation.ts











const statement = (gives, advice) => ({ source, resource }) => `${(0,quote/* capitalized */.l2)((0,terms/* labelOfSource */.f3)(source))} ${gives}, as in ${(0,quote/* code */.aY)(resource)}. ${advice}`;
const iam_escalation_messages = (0,message/* defineMessages */.Y)({
    admin: statement('is administrator access', 'List the actions that the role needs.'),
    passesRoles: statement('can pass every role to a service', 'Name the roles in `Resource`.'),
    escalates: statement('lets the role take more rights', 'Remove the action from this role.'),
    takesRole: statement('starts code under a role that `iam:PassRole` hands it', 'Make sure that role is no stronger than this one.'),
});
const sought = (0,store.perStore)((store) => {
    const searching = (source) => ({
        ...(0,model_risks/* risk */.kw)(store, 'iamEscalate'),
        examples: [],
        searched: (0,collections/* lazy */.RZ)(() => (0,regex/* anyRegex */.eY)(store, source)),
    });
    return {
        passEveryRole: { ...searching('iam:passrole arn:aws:iam::[0-9]+:role/any-role'), examples: ['iam:passrole *'] },
        passSomeRole: searching((0,risk_catalogue/* onAnyResource */.om)(['iam:PassRole'])),
        takeRole: searching((0,risk_catalogue/* onAnyResource */.om)(iam_actions/* ROLE_TAKING_ACTIONS */.yL)),
        escalate: searching((0,risk_catalogue/* onAnyResource */.om)(iam_actions/* ESCALATING_ACTIONS */.GP)),
    };
});
function checkDocument(document, surroundings) {
    const { store } = surroundings;
    const clauses = (0,iam_document/* iamClauses */.iy)(store, document);
    const grants = (kind) => (0,rules_grants/* grantsOf */.Rr)({ access: () => clauses, capabilities: ['iam'] }, surroundings, kind);
    const hits = (found, id) => found.map(({ source, example }) => {
        const resource = (0,iam_document/* spelt */.lm)(example.resource, [document]);
        return {
            origin: source,
            key: resource.replace(/ .*/s, ''),
            example: { ...example, resource },
            message: iam_escalation_messages[id]({ source, resource }),
        };
    });
    const { passEveryRole, passSomeRole, takeRole, escalate } = sought(store);
    return [
        ...hits(grants((0,model_risks/* risk */.kw)(store, 'iamAdminister')), 'admin'),
        ...hits(grants(passEveryRole), 'passesRoles'),
        ...hits(grants(escalate), 'escalates'),
        ...hits(grants(passSomeRole).length > 0 ? grants(takeRole) : [], 'takesRole'),
    ];
}
const iamEscalation = {
    id: 'iam-escalation',
    level: 'warning',
    summary: "A role's IAM policy is administrator access, or lets the role take more rights.",
    aboutGrants: true,
    check: {
        repository: (surroundings) => surroundings.documents
            .filter(({ path }) => surroundings.isAffected(path))
            .flatMap((document) => checkDocument(document, surroundings)),
    },
};

// EXTERNAL MODULE: ./src/common/suggest.ts + 1 modules
var suggest = __webpack_require__(17111);
// EXTERNAL MODULE: ./src/policy/team-policy.ts
var team_policy = __webpack_require__(82224);
;// CONCATENATED MODULE: ./src/rules/idle-policy.ts









const idle_policy_messages = (0,message/* defineMessages */.Y)({
    misnamed: ({ path }) => `This file is never read, so none of its checks run. The policy file must be named ${(0,quote/* code */.aY)(path)}.`,
    memberOfNobody: ({ role, member, meant }) => `${(0,quote/* code */.aY)(member)} in the role ${(0,quote/* code */.aY)(role)} matches no agent, so it puts nobody in the role.${meant === undefined ? ' Correct it, or remove it.' : ` Did you mean ${(0,quote/* code */.aY)(meant)}?`}`,
    watchesNothing: ({ glob }) => `${(0,quote/* code */.aY)(glob)} in \`watch\` matches no file. Write the path from the repository's root, or remove the entry.`,
});
function misnamedFiles({ repository: { tree } }) {
    const isAlone = tree.resolve(team_policy/* POLICY_PATH */.l$).kind === 'missing';
    return team_policy/* MISNAMED_POLICIES */.o9.filter((path) => tree.entry(path)).map((path) => ({
        origin: (0,origin/* fileOrigin */.DV)(path),
        level: isAlone ? 'error' : 'warning',
        message: idle_policy_messages.misnamed({ path: team_policy/* POLICY_PATH */.l$ }),
    }));
}
function idleMembers({ store, repository: { workspaces, ownPolicy } }) {
    const ids = (0,collections/* unique */.Am)(workspaces.flatMap(model/* agentIdsIn */.$y));
    const known = new Set(ids);
    return ownPolicy.roles.flatMap((role) => role.agents
        .filter((member) => !known.has(member) && !ids.some((id) => (0,patterns_language/* contains */.gR)((0,globs.agentIds)(store, member), id)))
        .map((member) => ({
        origin: role.places.agents ?? role,
        key: `${role.name} ${member}`,
        // It may be meant for agents that are yet to come.
        level: member.includes('*') || ids.length === 0 ? 'notice' : undefined,
        message: idle_policy_messages.memberOfNobody({ role: role.name, member, meant: (0,suggest/* nearest */.p)(member, ids) }),
    })));
}
const idleWatches = ({ store, repository: { tree, ownPolicy } }) => ownPolicy.watch
    .filter(({ glob }) => !tree.under('').some((path) => (0,patterns_language/* contains */.gR)((0,globs.repositoryPaths)(store, glob), path)))
    .map(({ position, glob }) => ({ origin: { position }, key: glob, message: idle_policy_messages.watchesNothing({ glob }) }));
const idlePolicy = {
    id: 'idle-policy',
    level: 'warning',
    loudest: 'error',
    summary: 'A part of the policy, or a whole file of it, applies to nothing.',
    check: {
        repository: (surroundings) => [misnamedFiles, idleMembers, idleWatches].flatMap((find) => find(surroundings)),
    },
};

;// CONCATENATED MODULE: ./src/rules/insecure-url.ts




const insecure_url_messages = (0,message/* defineMessages */.Y)({
    plainHttp: ({ server, host }) => `${(0,quote/* capitalized */.l2)((0,terms/* launchTitle */.s1)(server))} reaches ${(0,quote/* code */.aY)(host)} over plain HTTP, so anyone on the way can read its headers and forge its answers. Write \`https://\`.`,
});
const PLAIN_HTTP = /^http:\/\/(?:[^/@]*@)?(\[[^\]]*\]|[^/:?#]+)/i;
const LOCAL = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\]|host\.docker\.internal|\$.*)$/i;
const insecureUrl = {
    id: 'insecure-url',
    level: 'warning',
    summary: 'An MCP server is reached over plain HTTP.',
    check: {
        launch(server) {
            if (server.topic !== 'mcp_server')
                return [];
            const command = server.invocation ?? server.target;
            return (0,masking/* redactWords */.X7)(typeof command === 'string' ? [command] : command).flatMap((word, index) => {
                const host = PLAIN_HTTP.exec(word)?.[1];
                if (host === undefined || LOCAL.test(host))
                    return [];
                const origin = server.wordOrigins[index] ?? server.origin;
                return [{ origin, key: host, message: insecure_url_messages.plainHttp({ server, host }) }];
            });
        },
    },
};

// EXTERNAL MODULE: ./src/rules/invalid-config.ts
var invalid_config = __webpack_require__(63207);
// EXTERNAL MODULE: ./src/rules/invalid-pattern.ts
var invalid_pattern = __webpack_require__(7619);
// EXTERNAL MODULE: ./src/rules/literal-secret.ts + 1 modules
var literal_secret = __webpack_require__(30078);
// EXTERNAL MODULE: ./src/rules/missing-file.ts
var missing_file = __webpack_require__(67298);
// EXTERNAL MODULE: ./src/rules/pattern-dialect.ts
var pattern_dialect = __webpack_require__(21834);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/shell/parse.ts
var parse = __webpack_require__(62041);
;// CONCATENATED MODULE: ./src/rules/remote-script.ts






const remote_script_messages = (0,message/* defineMessages */.Y)({
    runsDownload: ({ launch }) => `${(0,quote/* capitalized */.l2)((0,terms/* launchTitle */.s1)(launch))} runs whatever a server sends, on every developer's machine: ${(0,quote/* code */.aY)(launch.target)}. Commit the script, or install a pinned package.`,
});
const DOWNLOADER = /^(curl|wget|iwr|irm|Invoke-(WebRequest|RestMethod))$/i;
function downloads(command) {
    if (!command)
        return false;
    const { words, pipedFrom } = command;
    return DOWNLOADER.test((0,programs/* baseProgram */.yw)(words[(0,programs/* programIn */.Wm)(words).index])) || downloads(pipedFrom);
}
function runsDownload({ words, pipedFrom }) {
    const { index } = (0,programs/* programIn */.Wm)(words);
    const [program, args] = [(0,programs/* baseProgram */.yw)(words[index]), words.slice(index + 1)];
    if (program === 'deno')
        return args.some((word) => /^https?:\/\//.test(word)) && args[0] === 'run';
    if (!(0,programs/* runsCode */.ut)(words[index]))
        return false;
    const operand = args.find((word) => !word.startsWith('-'));
    if (/^([$<]\(|`)\s*(curl|wget)\b/.test(operand ?? ''))
        return true;
    // With a script or code of its own, an interpreter reads the download as data.
    return downloads(pipedFrom) && (operand === undefined || args.includes('-s') || args[0] === '-');
}
const remoteScript = {
    id: 'remote-script',
    level: 'error',
    summary: 'A hook or a server downloads a script and runs it.',
    check: {
        launch(launch) {
            if (launch.invocation === undefined || !(0,parse/* commandsIn */.GO)(launch.invocation).some(runsDownload))
                return [];
            const address = /https?:\/\/[^\s"')|]+/.exec(launch.target)?.[0];
            return [{ origin: launch.origin, key: (0,digest/* digest */.b)(address), message: remote_script_messages.runsDownload({ launch }) }];
        },
    },
};

// EXTERNAL MODULE: ./src/policy/ceilings.ts + 1 modules
var ceilings = __webpack_require__(19678);
// EXTERNAL MODULE: ./src/policy/read-only-commands.ts
var read_only_commands = __webpack_require__(34406);
;// CONCATENATED MODULE: ./src/rules/role-ceiling.ts












function remedyFor({ through, isRaised, isReadOnly }) {
    if (isRaised)
        return 'This change raises the ceiling too, which counts once that is approved.';
    if (isReadOnly)
        return `Read-only commands need no rule, so add ${(0,quote/* code */.aY)(read_only_commands/* READ_ONLY */.s)} to the commands that the ceiling allows, or take the shell away.`;
    const narrowing = through
        ? 'A ceiling also covers what delegates can do. Limit which agents this one may start'
        : 'Take that access away';
    return `${narrowing}, or raise the role's \`ceiling\` in the policy file too.`;
}
const role_ceiling_messages = (0,message/* defineMessages */.Y)({
    noRole: "The agent has no role, and the policy file requires one. Add it to a role's `agents`, or run `agent-fence test --generate --ceilings`.",
    unproved: ({ role, reason }, { say }) => `The agent cannot be proved to stay within the ceiling of the role ${(0,quote/* code */.aY)(role)}${reason ? `: ${say(reason)}` : ''}.`,
    above(excess, { vendor }) {
        const { role, capability, resource, decision, through } = excess;
        const delegate = through && (through.isDefault ? `${vendor}'s default agent` : (0,quote/* code */.aY)(through.id));
        const via = delegate === undefined ? '' : ` through ${delegate}`;
        const example = resource === capabilities/* WHOLE */.Ef ? '' : ` such as ${(0,quote/* code */.aY)(resource)}`;
        return `The agent can ${(0,terms/* doing */.Yp)(capability)}${example} ${(0,terms/* conditionText */.D3)(decision)}${via}, which is above the ceiling of the role ${(0,quote/* code */.aY)(role)}. ${remedyFor(excess)}`;
    },
});
function hitOfBreach({ name: role }, { agent, roster, workspace }, breach, isRaised) {
    const { capability, rank, resource, decidedBy, through, reason } = breach;
    const key = `${role} ${(0,capabilities/* familyOf */.Ap)(capability)} ${rank}`;
    if (resource === undefined || !decidedBy)
        return { origin: agent.origin, key, message: role_ceiling_messages.unproved({ role, reason }) };
    const example = (0,resource_kinds/* shownAction */.w1)(capability, resource);
    const offer = agent.access(through ? 'subagent' : capability)[0]?.exceptions[0]?.origin;
    return {
        origin: (through ? undefined : (0,model_clauses/* originOf */.yv)(decidedBy)) ?? offer ?? agent.origin,
        key,
        example,
        message: role_ceiling_messages.above({
            role,
            capability,
            resource: example.resource,
            decision: (0,model_clauses/* plain */.pj)(decidedBy.decision),
            through: through && { id: through.id, isDefault: through === roster.fallback },
            isRaised,
            isReadOnly: capability === 'shell' &&
                decidedBy.decision === 'allow' &&
                !(0,model_clauses/* originOf */.yv)(decidedBy) &&
                (0,patterns_language/* contains */.gR)((0,read_only_commands/* readOnlyCommands */.v)(workspace.store), resource),
        }),
    };
}
/** The agent on the base. If its id is new, it may be any of those that are gone. */
function earlierVersions({ agent, workspace }, base, head) {
    const placedIn = ({ workspaces }) => workspaces.flatMap((place) => {
        const roster = (0,model/* rosterOf */.ru)(place, agent.engine);
        return roster ? [{ workspace: place, roster }] : [];
    });
    const find = (side, root, id) => placedIn(side).flatMap((place) => {
        const found = place.workspace.root === root ? place.roster.agents.get(id) : undefined;
        return found ? [{ ...place, agent: found }] : [];
    });
    const same = find(base, workspace.root, agent.id);
    if (same.length > 0)
        return same;
    return placedIn(base)
        .flatMap((place) => [...place.roster.agents.values()].map((old) => ({ ...place, agent: old })))
        .filter((old) => find(head, old.workspace.root, old.agent.id).length === 0);
}
/** Whether the change edits the policy file so that the role permits all that the agent can do. */
function isRaisedFor({ name }, placed, { store, base, repository: { tree, ownPolicy } }) {
    const isEdited = base !== undefined && base.tree.entry(team_policy/* POLICY_PATH */.l$)?.id !== tree.entry(team_policy/* POLICY_PATH */.l$)?.id;
    const edited = isEdited ? ownPolicy.roles.find((role) => role.name === name) : undefined;
    return edited !== undefined && (0,ceilings/* breachesOf */.dE)(edited, placed, store).length === 0;
}
function checkRole(role, placed, scope) {
    const { store, base, repository } = scope;
    const all = (0,ceilings/* breachesOf */.dE)(role, placed, store);
    const fresh = base && all.length > 0 ? (0,ceilings/* breachesOf */.dE)(role, placed, store, earlierVersions(placed, base, repository)) : [];
    const isRaised = all.length > 0 && isRaisedFor(role, placed, scope);
    const reported = new Set();
    return [...fresh, ...all].map((breach) => {
        // Only the worst breach of a capability is reported. On the base, the lesser ones still count as already there.
        const latent = reported.has((0,capabilities/* familyOf */.Ap)(breach.capability));
        reported.add((0,capabilities/* familyOf */.Ap)(breach.capability));
        const isNewAccess = fresh.includes(breach) && breach.resource !== undefined;
        return { ...hitOfBreach(role, placed, breach, isRaised), latent, isNewAccess };
    });
}
const roleCeiling = {
    id: 'role-ceiling',
    level: 'error',
    summary: "An agent can do more than its role's ceiling, or has no role where one is required.",
    beyondApproval: true,
    check: {
        agent(agent, roster, scope) {
            const { policy, workspace, store } = scope;
            const roles = (0,ceilings/* rolesOf */.R7)(store, policy.roles, agent.id);
            if (roles.length === 0 && (0,patterns_language/* contains */.gR)((0,globs.needingRole)(store, policy), agent.id))
                return [{ origin: agent.origin, key: 'no role', message: role_ceiling_messages.noRole() }];
            return roles.flatMap((role) => checkRole(role, { workspace, roster, agent }, scope));
        },
    },
};

// EXTERNAL MODULE: ./src/rules/role-mismatch.ts
var role_mismatch = __webpack_require__(49548);
;// CONCATENATED MODULE: ./src/rules/secret-access.ts






const secret_access_messages = (0,message/* defineMessages */.Y)({
    reads: (grant) => (0,rules_grants/* letsTheAgent */.$k)(grant, `read ${(0,quote/* code */.aY)(grant.example.resource)} without asking`, 'It can read the workspace anyway, so allow only the other folders that it needs.'),
    prints: (grant) => (0,rules_grants/* letsTheAgent */.$k)(grant, `print secrets without asking, as in ${(0,quote/* code */.aY)(grant.example.resource)}`, 'Let it read files with its tool for reading, where your deny rules apply.'),
});
// Every agent may read the workspace by default, so only secrets outside it are reported.
const homeSecrets = (0,store.perStore)((store) => {
    const secrets = (0,model_risks/* risk */.kw)(store, 'readSecrets');
    return { ...secrets, examples: secrets.examples.filter((path) => path.startsWith(paths/* HOME */.yZ)) };
});
const secretAccess = {
    id: 'secret-access',
    level: 'warning',
    summary: 'Credentials can be read without asking.',
    aboutGrants: true,
    check: {
        holder: (holder, scope) => [
            ...['fs_read', 'grep', 'code_search']
                .flatMap((tool) => (0,rules_grants/* grantsOf */.Rr)(holder, scope, homeSecrets(scope.store), tool))
                .map((grant) => (0,rules_grants/* hitOf */.bO)(grant, secret_access_messages.reads(grant), 'read')),
            ...(0,rules_grants/* grantsOf */.Rr)(holder, scope, 'printSecrets').map((grant) => {
                const isVendorsList = grant.source.kind === 'read-only' || grant.source.kind === 'preset';
                return { ...(0,rules_grants/* hitOf */.bO)(grant, secret_access_messages.prints(grant), 'print'), level: isVendorsList ? 'notice' : 'warning' };
            }),
        ],
    },
};

;// CONCATENATED MODULE: ./src/rules/self-modification.ts





const self_modification_messages = (0,message/* defineMessages */.Y)({
    selfModifying: (grant) => (0,rules_grants/* letsTheAgent */.$k)(grant, `${terms/* RISK_WORDS */.UR[grant.risk]} without asking, such as ${(0,quote/* code */.aY)(grant.example.resource)}, and so raise its own access`, 'Narrow the allow, or deny that folder.'),
});
const selfModification = {
    id: 'self-modification',
    level: 'warning',
    summary: "Agents' configuration, CI workflows or start-up files can be written without asking.",
    aboutGrants: true,
    check: {
        holder(holder, scope) {
            const { workspace, store } = scope;
            const own = workspace.risks('fs_write').filter(({ name }) => name !== 'writeAgentSettings');
            const risks = [...own, (0,model_risks/* risk */.kw)(store, 'writeWorkflows'), (0,model_risks/* risk */.kw)(store, 'writeStartup')];
            return risks.flatMap((sought) => (0,rules_grants/* grantsOf */.Rr)(holder, scope, sought).map((grant) => (0,rules_grants/* hitOf */.bO)(grant, self_modification_messages.selfModifying({ ...grant, risk: sought.name }), sought.name)));
        },
    },
};

// EXTERNAL MODULE: ./src/rules/shadowed-rule.ts
var shadowed_rule = __webpack_require__(25985);
;// CONCATENATED MODULE: ./src/rules/shared-role.ts




const shared_role_messages = (0,message/* defineMessages */.Y)({
    shared: ({ roles, path }) => `The roles ${(0,quote/* codes */.F4)(roles)} have different ceilings but share ${(0,quote/* code */.aY)(path)}, so in AWS the stricter one can do all that the other can. Give each its own document.`,
});
const sharedRole = {
    id: 'shared-role',
    level: 'warning',
    summary: 'Roles with different ceilings share one IAM policy.',
    check: {
        repository({ policy, store }) {
            const differ = (a, b) => a.name !== b.name && ((0,ceilings/* excessOf */.FR)(a, b, store) ?? (0,ceilings/* excessOf */.FR)(b, a, store));
            return [...(0,collections/* groupBy */.$z)(policy.roles, ({ iamPolicy }) => iamPolicy)].flatMap(([path, [first, ...others]]) => {
                if (path === undefined)
                    return [];
                return others
                    .filter((role) => differ(role, first))
                    .map((role) => ({
                    origin: role.places.iamPolicy ?? role,
                    key: role.name,
                    message: shared_role_messages.shared({ roles: [first.name, role.name], path }),
                }));
            });
        },
    },
};

// EXTERNAL MODULE: ./src/rules/stale-waiver.ts
var stale_waiver = __webpack_require__(53911);
// EXTERNAL MODULE: ./src/rules/trust-all-in-ci.ts
var trust_all_in_ci = __webpack_require__(3488);
// EXTERNAL MODULE: ./src/model/own-guard.ts
var own_guard = __webpack_require__(75381);
// EXTERNAL MODULE: ./src/model/vendor-ids.ts
var vendor_ids = __webpack_require__(13964);
;// CONCATENATED MODULE: ./src/policy/guarded-vendors.ts
// The vendors whose agents a team means the guard to hold.




/**
 * The main vendor if it has files, and another if the policy names its agents or it runs the guard already. Where the
 * main vendor has none, all that have files count.
 */
function vendorsToGuard(store, { roles, guard }, workspaces) {
    const named = (0,globs.vendorsWithRoles)(store, [...roles, ...guard.deny.map(({ agents = [] }) => ({ agents }))]);
    const idsOf = (test) => workspaces.filter(test).map(({ vendor }) => vendor.id);
    const present = idsOf(({ files }) => files.length > 0);
    const hooked = idsOf((workspace) => (0,model/* launchesIn */.nb)(workspace).some(own_guard/* mayRunOwnGuard */.eF));
    const hasMain = present.includes(vendor_ids/* MAIN_VENDOR_ID */.X3) || roles.some(({ agents }) => agents.some((id) => !id.includes(':')));
    const unnamed = present.includes(vendor_ids/* MAIN_VENDOR_ID */.X3) ? [] : present;
    const wanted = [...(hasMain ? [vendor_ids/* MAIN_VENDOR_ID */.X3] : []), ...named, ...hooked, ...unnamed];
    const ids = own_guard/* GUARDED_VENDOR_IDS */.x5.filter((id) => wanted.includes(id));
    return ids.length > 0 ? ids : [vendor_ids/* MAIN_VENDOR_ID */.X3];
}

;// CONCATENATED MODULE: ./src/rules/unenforced-guard.ts






const unenforced_guard_messages = (0,message/* defineMessages */.Y)({
    unhooked: 'No hook runs the guard, so nothing enforces this section. Run `agent-fence guard install`.',
    partlyHooked: ({ agents }) => `No hook runs the guard for every call of ${(0,quote/* codes */.F4)(agents)}, so this section is not enforced there. Run \`agent-fence guard install\`.`,
    failsOpen: 'The hook lets every call through on a machine where agent-fence is not installed. Run `agent-fence guard install`, which makes it refuse them.',
});
/** Whether a hook passes every call of an agent to the guard, and what happens where the guard is not installed. */
function coverageBy(hook, { id, engine }) {
    const seesAll = hook.guard && hook.enabled && hook.isSure && hook.cacheSeconds === 0 && /^(\*|\.\*|)$/.test(hook.matcherText);
    if (!seesAll || hook.isInBackground)
        return 'none';
    const own = (0,own_guard/* ownGuardOf */.fd)(hook);
    if (!own)
        return (0,own_guard/* mayRunOwnGuard */.eF)(hook) ? 'fails-closed' : 'none';
    const isForAgent = (own.agent ?? id) === id && (own.engine ?? engine.name) === engine.name;
    if (!isForAgent || (own.vendor ?? vendor_ids/* MAIN_VENDOR_ID */.X3) !== (0,vendor_ids/* vendorIdOf */.zw)(id))
        return 'none';
    return own.failsClosed ? 'fails-closed' : 'fails-open';
}
/** The best coverage of each agent. With no agent at the root, the default one is to be guarded. */
function coverageIn(workspace) {
    const guarded = workspace.rosters.flatMap(({ agents, fallback, engine }) => agents.size === 0 && engine.runsWorkspaceHooks && workspace.root === '' ? [fallback] : [...agents.values()]);
    return guarded.map((agent) => {
        const hooks = [...agent.hooks, ...(agent.engine.runsWorkspaceHooks ? workspace.hooks : [])];
        const all = hooks.map((hook) => coverageBy(hook, agent));
        const best = ['fails-closed', 'fails-open'].find((coverage) => all.includes(coverage));
        return { id: agent.id, coverage: best ?? 'none' };
    });
}
const unenforcedGuard = {
    id: 'unenforced-guard',
    level: 'warning',
    summary: 'The policy file has a `guard` section, but no hook runs the guard.',
    check: {
        repository({ repository: { workspaces, ownPolicy } }) {
            const origin = ownPolicy.places.guard;
            if (!origin)
                return [];
            const all = vendorsToGuard(workspaces[0].store, ownPolicy, workspaces).flatMap((id) => {
                const own = workspaces.filter(({ vendor }) => vendor.id === id);
                return own.length > 0 ? own.flatMap(coverageIn) : { id: (0,vendor_ids/* agentIdOf */.eb)(id), coverage: 'none' };
            });
            const uncovered = all.filter(({ coverage }) => coverage === 'none');
            const agents = (0,collections/* unique */.Am)(uncovered.map(({ id }) => id));
            const hits = [];
            if (uncovered.length > 0) {
                const coversNone = uncovered.length === all.length;
                const message = coversNone ? unenforced_guard_messages.unhooked() : unenforced_guard_messages.partlyHooked({ agents });
                hits.push({ origin, key: coversNone ? '' : agents.join(), message });
            }
            if (!ownPolicy.guard.onlyObserves && all.some(({ coverage }) => coverage === 'fails-open'))
                hits.push({ origin, key: 'fails open', message: unenforced_guard_messages.failsOpen() });
            return hits;
        },
    },
};

// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(77509);
;// CONCATENATED MODULE: ./src/rules/unfollowed-code.ts







const REMEDY = `List what it runs under \`watch\` in ${(0,quote/* code */.aY)(team_policy/* POLICY_PATH */.l$)}, so that an edit to that is reviewed.`;
const unfollowed_code_messages = (0,message/* defineMessages */.Y)({
    limit: ({ launch, path, reason }, { say }) => `The code of ${(0,terms/* launchTitle */.s1)(launch)} was not followed past ${(0,quote/* code */.aY)(path)}, since ${say(reason)}. ${REMEDY}`,
    computedName: ({ launch, path, text }) => `${(0,quote/* capitalized */.l2)((0,terms/* launchTitle */.s1)(launch))} runs ${(0,quote/* code */.aY)((0,masking/* redact */.E$)(text))} in ${(0,quote/* code */.aY)(path)}, whose file is known only when it runs. ${REMEDY}`,
});
const unfollowedCode = {
    id: 'unfollowed-code',
    level: 'notice',
    loudest: 'warning',
    summary: 'A hook or a server may run code that cannot be followed, so an edit to that code passes.',
    check: {
        launch(launch, { workspace, policy }) {
            if (policy.watch.length > 0)
                return [];
            return workspace.codeOf(launch).gaps.flatMap((gap) => {
                // Such a file counts whole.
                if (gap.kind === 'unread-tasks')
                    return [];
                const { origin } = launch;
                const path = gap.path ?? origin.position.path;
                return gap.kind === 'limit'
                    ? {
                        origin,
                        key: gap.limit,
                        level: 'warning',
                        message: unfollowed_code_messages.limit({ launch, path, reason: (0,limits/* pastLimit */.k3)(gap.limit) }),
                    }
                    : { origin, key: (0,digest/* digest */.b)(gap.text), message: unfollowed_code_messages.computedName({ launch, path, text: gap.text }) };
            });
        },
    },
};

// EXTERNAL MODULE: ./src/rules/unknown-key.ts
var unknown_key = __webpack_require__(34443);
// EXTERNAL MODULE: ./src/rules/unlisted-server.ts
var unlisted_server = __webpack_require__(52909);
// EXTERNAL MODULE: ./src/shell/packages.ts
var shell_packages = __webpack_require__(453);
;// CONCATENATED MODULE: ./src/model/server-source.ts
// What an MCP server is: a package, a git source, the repository's own code, a program or a URL.





const GIT_SOURCE = /^(?:git\+|github:)\S+$/;
/** After `#`, or after an `@` in the path. An `@` before the path ends a user's name. */
const REVISION = /#(?!\w+=)([^#]*)$|(?<=^github:.*|:\/\/[^/]*\/.*)@([^@#]*)(?:#.*)?$/;
function downloadBy(words) {
    const used = (0,shell_packages/* packageRunBy */.B)(words);
    if (used)
        return [{ ...used, version: used.version || undefined, words }];
    const index = words.findIndex((word) => GIT_SOURCE.test(word));
    const source = words[index];
    if (source === undefined)
        return [];
    const revision = REVISION.exec(source);
    const version = revision?.[1] ?? revision?.[2];
    const name = (0,masking/* redact */.E$)(source.slice(0, revision?.index));
    const pinned = /^[\da-f]{40}$/.test(version ?? '');
    return [{ registry: 'git', name, version, pinned, example: undefined, words, index }];
}
/** `npx tsx server.ts` runs the repository's own code with its own dependencies. */
const isOwn = ({ pieces }) => [...pieces.values()].some(({ isStarted, task }) => isStarted || task !== undefined);
/** What each of a server's commands downloads. `code` is `workspace.codeOf(server)`. */
const downloadsOf = ({ invocation }, code) => invocation === undefined || isOwn(code) ? [] : (0,parse/* commandsIn */.GO)(invocation).flatMap(({ words }) => downloadBy(words));
const namesOf = (values) => unique(values.map(({ name }) => redactName(name))).sort();
/** `code` is `workspace.codeOf(server)`. Of several downloads, it tells of one that is not pinned. */
function serverSource(server, code) {
    const { invocation, address } = server;
    const { variables, headers } = settingsOfServer(server);
    const source = {
        registry: undefined,
        package: undefined,
        version: undefined,
        pinned: undefined,
        url: undefined,
        args: [],
        variables: namesOf(variables),
        headers: namesOf(headers),
    };
    if (server.remote)
        return { ...source, kind: 'remote', url: redact(address ?? '') };
    const downloads = downloadsOf(server, code);
    const download = downloads.find(({ pinned }) => !pinned) ?? downloads[0];
    if (!download) {
        const args = Array.isArray(invocation) ? redactWords(invocation) : [server.target];
        return { ...source, kind: isOwn(code) ? 'own' : 'program', args };
    }
    const { registry, name, version, pinned, words, index } = download;
    const args = redactWords(words).slice(index + 1);
    return { ...source, kind: registry === 'git' ? 'git' : 'package', registry, package: name, version, pinned, args };
}

;// CONCATENATED MODULE: ./src/rules/unpinned-server.ts




const unpinned_server_messages = (0,message/* defineMessages */.Y)({
    unpinned({ server, name, example }) {
        const advice = example === undefined ? 'Pin it to a commit.' : `Pin it, as in ${(0,quote/* code */.aY)(example)}.`;
        return `${(0,quote/* capitalized */.l2)((0,terms/* launchTitle */.s1)(server))} runs whichever version of ${(0,quote/* code */.aY)(name)} is newest, so new code arrives with no review. ${advice}`;
    },
});
const unpinnedServer = {
    id: 'unpinned-server',
    level: 'warning',
    summary: 'An MCP server is downloaded at whatever version is newest.',
    check: {
        launch(server, { workspace }) {
            if (server.topic !== 'mcp_server')
                return [];
            return downloadsOf(server, workspace.codeOf(server))
                .filter(({ pinned }) => !pinned)
                .map(({ name, example, words, index }) => ({
                origin: (words === server.invocation ? server.wordOrigins[index] : undefined) ?? server.origin,
                // A git source is told apart by its branch too.
                key: example === undefined ? (words[index] ?? name) : name,
                message: unpinned_server_messages.unpinned({ server, name, example }),
            }));
        },
    },
};

;// CONCATENATED MODULE: ./src/rules/unrestricted-mcp.ts





const unrestricted_mcp_messages = (0,message/* defineMessages */.Y)({
    anyTool: (grant) => (0,rules_grants/* letsTheAgent */.$k)(grant, `call any tool of ${grant.server === undefined ? 'any MCP server' : (0,quote/* code */.aY)(grant.server)} without asking, even one that the server adds later`, 'Approve only the tools that it needs, by name.'),
});
function checkAccess(access, scope) {
    return (0,rules_grants/* grantsOf */.Rr)({ access, capabilities: ['mcp'] }, scope, 'anyServerTool').map((grant) => {
        const server = grant.clause.match === patterns_language/* EVERYTHING */.Qz ? undefined : grant.example.resource.replace(/\/.*/s, '');
        return (0,rules_grants/* hitOf */.bO)(grant, unrestricted_mcp_messages.anyTool({ ...grant, server }), server);
    });
}
const unrestrictedMcp = {
    id: 'unrestricted-mcp',
    level: 'warning',
    summary: 'Every tool of an MCP server runs without asking.',
    aboutGrants: true,
    check: {
        // What the workspace approves is reported once, and not again for each agent.
        holder({ agent, access, capabilities }, scope) {
            if (!capabilities.includes('mcp'))
                return [];
            return (0,alike/* unlessAlikePassed */.T)(checkAccess, scope.workspace, agent, 'mcp', () => checkAccess(agent?.access ?? access, scope));
        },
        workspace: (scope) => checkAccess(scope.workspace.serverTools, scope),
    },
};

;// CONCATENATED MODULE: ./src/rules/unrestricted-shell.ts



const unrestricted_shell_messages = (0,message/* defineMessages */.Y)({
    anyCommand: (grant) => (0,rules_grants/* letsTheAgent */.$k)(grant, `run any command without asking, such as ${(0,quote/* code */.aY)(grant.example.resource)}`, 'Allow only the commands that it needs; a deny list cannot name them all.'),
    sandboxed: (grant) => (0,rules_grants/* letsTheAgent */.$k)(grant, `run any command inside the sandbox without asking, such as ${(0,quote/* code */.aY)(grant.example.resource)}`, 'It can still change the workspace and reach the hosts that are allowed. Turn that approval off to keep the prompts.'),
});
const unrestrictedShell = {
    id: 'unrestricted-shell',
    level: 'error',
    summary: 'Any shell command runs without asking.',
    aboutGrants: true,
    check: {
        holder: (holder, scope) => (0,rules_grants/* grantsOf */.Rr)(holder, scope, 'anyCommand').map((grant) => grant.source.kind === 'sandbox'
            ? { ...(0,rules_grants/* hitOf */.bO)(grant, unrestricted_shell_messages.sandboxed(grant)), level: 'warning' }
            : (0,rules_grants/* hitOf */.bO)(grant, unrestricted_shell_messages.anyCommand(grant))),
    },
};

;// CONCATENATED MODULE: ./src/rules/unrestricted-write.ts



const unrestricted_write_messages = (0,message/* defineMessages */.Y)({
    anyFile: (grant) => (0,rules_grants/* letsTheAgent */.$k)(grant, `write any file on the machine without asking, such as ${(0,quote/* code */.aY)(grant.example.resource)}`, 'Allow only the folders that it works in.'),
    anyCodeFile: (grant) => (0,rules_grants/* letsTheAgent */.$k)(grant, 'edit code in any file without asking, whatever paths `write` allows or denies', 'Take the tool out of `allowedTools`; it can still read the workspace.'),
});
const unrestrictedWrite = {
    id: 'unrestricted-write',
    level: 'error',
    summary: 'Any file on the machine can be written without asking.',
    aboutGrants: true,
    check: {
        holder(holder, scope) {
            const [write] = (0,rules_grants/* grantsOf */.Rr)(holder, scope, 'writeAnywhere');
            if (write)
                return [(0,rules_grants/* hitOf */.bO)(write, unrestricted_write_messages.anyFile(write))];
            const [edit] = (0,rules_grants/* grantsOf */.Rr)(holder, scope, 'writeAnywhere', 'code_edit');
            return edit ? [{ ...(0,rules_grants/* hitOf */.bO)(edit, unrestricted_write_messages.anyCodeFile(edit), 'code'), level: 'warning' }] : [];
        },
    },
};

// EXTERNAL MODULE: ./src/rules/weak-deny.ts
var weak_deny = __webpack_require__(41994);
;// CONCATENATED MODULE: ./src/rules/all.ts






































/** The rules that hold for every vendor, in the order that they run. Among those about grants, the more serious comes first. */
const GENERAL_RULES = [
    invalid_config/* invalidConfig */.qh,
    unknown_key/* unknownKey */.a,
    duplicate_key/* duplicateKey */.V,
    duplicate_agent/* duplicateAgent */.l,
    missing_file/* missingFile */.B,
    invalid_pattern/* invalidPattern */.e,
    pattern_dialect/* patternDialect */.TH,
    weak_deny/* weakDeny */.Z,
    dead_guard/* deadGuard */.sF,
    literal_secret/* literalSecret */.M,
    hidden_unicode/* hiddenUnicode */.s,
    trust_all_in_ci/* trustAllInCi */.f,
    shadowed_rule/* shadowedRule */.W,
    bypassableDeny,
    unrestrictedShell,
    unrestrictedWrite,
    unrestrictedMcp,
    commandEscape,
    destructiveCommand,
    secretAccess,
    selfModification,
    broadAws,
    exfiltrationPath,
    delegationEscalation,
    role_mismatch/* roleMismatch */.X,
    unlisted_server/* unlistedServer */.S,
    unpinnedServer,
    insecureUrl,
    remoteScript,
    unfollowedCode,
    exposedRun,
    roleCeiling,
    boundaryTest,
    iamEscalation,
    sharedRole,
    idlePolicy,
    unenforcedGuard,
    stale_waiver/* staleWaiver */.W,
];


/***/ }),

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

/***/ 49548:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ claimsReadOnly),
/* harmony export */   X: () => (/* binding */ roleMismatch)
/* harmony export */ });
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82627);
/* harmony import */ var _model_examples_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1384);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91933);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76553);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60400);
/* harmony import */ var _grants_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35030);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69556);







const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_6__/* .defineMessages */ .Y)({
    notReadOnly: (grant) => (0,_grants_js__WEBPACK_IMPORTED_MODULE_5__/* .letsTheAgent */ .$k)(grant, `${grant.verb} ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(grant.example.resource)} without asking, although ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(grant.agent)} is described as read-only`, 'Change the grant or the description.'),
});
/** At the start of a clause, so that "uses a read-only database" claims nothing. */
const CLAIMS_READ_ONLY = /(^|[.;:,(\u2014\u2013-]\s*|\b(is|strictly) )(an? )?read[- ]?only\b(?! (access to|on|for|except))|\b(never|does not|doesn't|cannot|must not) (modif(y|ies)|writes?|edits?|changes?) (any |the )?(files?|anything)\b/i;
const claimsReadOnly = (description) => CLAIMS_READ_ONLY.test(description);
/** An agent that says it writes reports may write inside the workspace. */
function undeclaredWrite({ description }, { access }, { store, workspace }) {
    const admitsWrites = /(?<!(never|not|n't|no) )\b(writes?|writing|reports?)\b/i.test(description);
    const writable = (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .without */ .FF)((0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .unprompted */ .Vs)(access('fs_write')), admitsWrites ? (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .insideWorkspace */ .CT)(store) : _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .NOTHING */ .K$);
    const path = new _model_examples_js__WEBPACK_IMPORTED_MODULE_1__/* .Examples */ .E(store, 'fs_write', workspace).plain(writable);
    return path === undefined ? undefined : (0,_grants_js__WEBPACK_IMPORTED_MODULE_5__/* .grantOf */ .od)(access('fs_write'), 'fs_write', path);
}
const roleMismatch = {
    id: 'role-mismatch',
    level: 'warning',
    summary: 'An agent is described as read-only, but can change things without asking.',
    check: {
        agent(agent, { engine }, scope) {
            if (!claimsReadOnly(agent.description) && !/read-?only/i.test(agent.id))
                return [];
            // An agent that shares its rules has grants that its own file does not state.
            const holder = { ...(0,_grants_js__WEBPACK_IMPORTED_MODULE_5__/* .holderOf */ .Kd)(scope.workspace, agent), ...(engine.sharesRules && { agent: undefined }) };
            const write = undeclaredWrite(agent, holder, scope);
            const grant = write ?? ['anyCommand', 'destroy', 'publish'].flatMap((name) => (0,_grants_js__WEBPACK_IMPORTED_MODULE_5__/* .grantsOf */ .Rr)(holder, scope, name))[0];
            if (!grant)
                return [];
            return [(0,_grants_js__WEBPACK_IMPORTED_MODULE_5__/* .hitOf */ .bO)(grant, messages.notReadOnly({ ...grant, verb: write ? 'write' : 'run', agent: agent.id }))];
        },
    },
};


/***/ }),

/***/ 25985:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ shadowedRule)
/* harmony export */ });
/* harmony import */ var _common_collections_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(4832);
/* harmony import */ var _common_origin_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(43615);
/* harmony import */ var _model_clauses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82627);
/* harmony import */ var _model_examples_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1384);
/* harmony import */ var _model_resource_kinds_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70191);
/* harmony import */ var _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76553);
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60400);
/* harmony import */ var _wording_terms_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(51979);
/* harmony import */ var _alike_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94823);
/* harmony import */ var _delegate_allows_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(11987);
/* harmony import */ var _grants_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(35030);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(69556);












const lineOf = ({ source, winner: { position } }) => `line ${position.line}${position.path === source.position.path ? '' : ` of ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(position.path)}`}`;
const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_9__/* .defineMessages */ .Y)({
    shadowed: ({ source, winner }) => `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .capitalized */ .l2)((0,_wording_terms_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOfSource */ .f3)(source))} has no effect: ${(0,_wording_terms_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOfSource */ .f3)(winner)} on ${lineOf({ source, winner })} always wins, however specific an allow is. Narrow that one, or ${winner.kind === 'rule' ? 'give it an exception' : 'remove this'}.`,
    tooLate: ({ source, winner }) => `${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_4__/* .capitalized */ .l2)((0,_wording_terms_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOfSource */ .f3)(source))} has no effect: of network rules the first that matches counts, and that is ${(0,_wording_terms_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOfSource */ .f3)(winner)} on line ${winner.position.line}. Move this rule above it.`,
});
/** A blanket allow under a blanket deny of one capability may still serve the others. */
function servesOthers(holder, { position }, own) {
    const isTheLine = (item) => (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)(item)?.position.line === position.line && (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)(item)?.position.column === position.column;
    return holder.capabilities.some((other) => other !== own &&
        (holder.agent ?? holder).access(other).some((item) => item.decision === 'allow' && isTheLine(item)));
}
/** Names the line that decides in place of a clause that never does. */
function hitOfLoser(id, loser, clauses, capability, { store }) {
    const source = (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)(loser);
    const resource = new _model_examples_js__WEBPACK_IMPORTED_MODULE_1__/* .Examples */ .E(store, capability).plain(loser.language);
    const winner = resource === undefined ? undefined : (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)((0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .decide */ .LD)(clauses, resource));
    if (!source || resource === undefined || !winner)
        return [];
    const key = (0,_common_origin_js__WEBPACK_IMPORTED_MODULE_10__/* .placeless */ .vx)(source);
    const example = (0,_model_resource_kinds_js__WEBPACK_IMPORTED_MODULE_2__/* .shownAction */ .w1)(capability, resource);
    return [
        { origin: source, list: source.list || source, key, idle: key, example, message: messages[id]({ source, winner }) },
    ];
}
function shadowedAllows(holder, capability, scope) {
    const declared = (holder.agent ?? holder).access(capability);
    const restrictions = declared.filter((item) => (item.decision === 'deny' || item.decision === 'forcedAsk') && (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)(item));
    if (restrictions.length === 0)
        return [];
    const clauses = (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .rulesOf */ .fD)(declared);
    const isShadowed = (item) => {
        const source = (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)(item);
        if (item.decision !== 'allow' || !source)
            return false;
        if (!restrictions.some(({ language }) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .mayOverlap */ .$5)(item.language, language)))
            return false;
        if (item.match === _patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERYTHING */ .Qz && servesOthers(holder, source, capability))
            return false;
        // One action that it does allow saves the proof.
        if ((0,_grants_js__WEBPACK_IMPORTED_MODULE_8__/* .samplesOf */ .lc)(item.language, 'x').some((resource) => (0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .contains */ .gR)(item.language, resource) && (0,_grants_js__WEBPACK_IMPORTED_MODULE_8__/* .allows */ .NB)(clauses, resource)))
            return false;
        return scope.store.solver.isEmpty((0,_patterns_language_js__WEBPACK_IMPORTED_MODULE_3__/* .allOf */ .bn)([item.language, (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .unprompted */ .Vs)(clauses)]));
    };
    return clauses.filter(isShadowed).flatMap((item) => hitOfLoser('shadowed', item, clauses, capability, scope));
}
/** Of network rules the first that matches counts, so there a deny can lose too. */
function lateDenies(holder, scope) {
    const clauses = (holder.agent ?? holder).access('sandbox_network');
    return clauses
        .filter((item) => item.decision === 'deny' && (0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .originOf */ .yv)(item) && scope.store.solver.covers((0,_model_clauses_js__WEBPACK_IMPORTED_MODULE_0__/* .unprompted */ .Vs)(clauses), item.language))
        .flatMap((item) => hitOfLoser('tooLate', item, clauses, 'sandbox_network', scope));
}
const shadowedRule = {
    id: 'shadowed-rule',
    level: 'warning',
    summary: 'An allow never applies, because a deny or an ask covers all of it.',
    check: {
        agent: _delegate_allows_js__WEBPACK_IMPORTED_MODULE_7__/* .allowsDeniedByParent */ .x,
        holder(holder, scope) {
            const hits = (holder.agent?.mayAllow() ?? holder.capabilities).flatMap((capability) => (0,_alike_js__WEBPACK_IMPORTED_MODULE_6__/* .unlessAlikePassed */ .T)(shadowedAllows, scope.workspace, holder.agent, capability, () => [
                ...shadowedAllows(holder, capability, scope),
                ...(capability === 'sandbox_network' ? lateDenies(holder, scope) : []),
            ]));
            // A list that is shadowed whole is one mistake.
            return [...(0,_common_collections_js__WEBPACK_IMPORTED_MODULE_11__/* .groupBy */ .$z)(hits, ({ list }) => list).values()].map((group) => ({
                ...group[0],
                idle: group.map(({ idle }) => idle).join(),
            }));
        },
    },
};


/***/ }),

/***/ 53911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ staleWaiver),
/* harmony export */   z: () => (/* binding */ findingOfWaiver)
/* harmony export */ });
/* harmony import */ var _wording_quote_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60400);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76270);
/* harmony import */ var _message_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69556);



const messages = (0,_message_js__WEBPACK_IMPORTED_MODULE_1__/* .defineMessages */ .Y)({
    expired: ({ rule, expires }) => `The waiver of ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(rule)} expired on ${expires}. Fix the finding, or renew it.`,
    unused: ({ rule }) => `The waiver of ${(0,_wording_quote_js__WEBPACK_IMPORTED_MODULE_0__/* .code */ .aY)(rule)} covers no finding. Remove it.`,
});
/** It has no check: whether a waiver is used is known only once all other rules have run. */
const staleWaiver = {
    id: 'stale-waiver',
    level: 'warning',
    summary: 'A waiver has expired, or covers no finding.',
    check: {},
};
function findingOfWaiver(waiver, isExpired) {
    const { rule, agent = '', path = '', expires } = waiver;
    const message = isExpired ? messages.expired({ rule, expires }) : messages.unused({ rule });
    return (0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .findingOf */ .hD)(staleWaiver, { origin: waiver, key: `${rule} ${agent} ${path}`, message });
}


/***/ })

};
;