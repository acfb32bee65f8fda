"use strict";
exports.id = 6002;
exports.ids = [6002,1069];
exports.modules = {

/***/ 76002:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  onMergeGroup: () => (/* binding */ onMergeGroup),
  onPush: () => (/* binding */ onPush),
  onWholeRepository: () => (/* binding */ onWholeRepository)
});

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 21 modules
var github = __webpack_require__(11758);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/policy/read-policy.ts
var read_policy = __webpack_require__(75351);
// EXTERNAL MODULE: ./src/policy/thresholds.ts
var thresholds = __webpack_require__(87180);
// EXTERNAL MODULE: ./src/report/guidance.ts + 1 modules
var guidance = __webpack_require__(28230);
// EXTERNAL MODULE: ./src/review/analysis.ts + 17 modules
var review_analysis = __webpack_require__(15909);
// EXTERNAL MODULE: ./src/model/model.ts
var model = __webpack_require__(49860);
// EXTERNAL MODULE: ./src/review/findings.ts + 3 modules
var findings = __webpack_require__(71069);
// EXTERNAL MODULE: ./src/review/input.ts
var input = __webpack_require__(5764);
// EXTERNAL MODULE: ./src/review/organisation.ts
var review_organisation = __webpack_require__(63076);
// EXTERNAL MODULE: ./src/review/report.ts
var report = __webpack_require__(92472);
;// CONCATENATED MODULE: ./src/review/check.ts





/** The findings of one commit or working tree, with nothing to compare it with. */
async function check(analysis, revision, commit = null, failOn = 'low') {
    const evidence = {
        mode: 'check',
        engines: analysis.engines,
        vendors: (0,input/* modelledAmong */.BK)(analysis, revision.workspaces.filter(model/* isInUse */.ly)),
        relevant: true,
        commits: { base: null, head: commit, policy: commit },
        approvals: [],
        changes: [],
        findings: await (0,findings.findFindings)(analysis, revision),
        notAnalysed: [],
        filesRead: revision.filesRead.toSorted(),
    };
    return (0,report/* buildReport */.FK)(evidence, analysis, failOn);
}
/** A check's report, with what the organisation's policy finds in the same tree. */
async function checkAlsoUnder(organisation, own, tree, options, failOn) {
    if (!organisation)
        return own;
    const analysis = (0,review_organisation/* analysisUnder */.d)(organisation, options);
    return (0,review_organisation.joinReports)(own, await check(analysis, await analysis.read(tree), own.commits.head, failOn), organisation);
}

// EXTERNAL MODULE: ./src/review/review.ts + 5 modules
var review = __webpack_require__(88339);
// EXTERNAL MODULE: ./src/wording/quote.ts
var quote = __webpack_require__(60400);
// EXTERNAL MODULE: ./src/hosts/github/approval-lookup.ts + 3 modules
var approval_lookup = __webpack_require__(30735);
// EXTERNAL MODULE: ./src/hosts/github/api.ts + 2 modules
var github_api = __webpack_require__(56167);
;// CONCATENATED MODULE: ./src/hosts/github/landings.ts
// The pull requests that a range of commits brings to a branch.

/** Past these, older pull requests bring no approval, so what they widened blocks. */
const MOST_LISTED_COMMITS = 1_000;
const MOST_LINE_COMMITS = 100;
async function comparedCommits(api, base, head) {
    const all = [];
    const basehead = `${base}...${head}`;
    for await (const { commits = [] } of api.pages('/compare/{basehead}', { basehead }))
        if (all.push(...commits) >= MOST_LISTED_COMMITS)
            break;
    return all;
}
/** The log needs no diff. It does not end at `base` by itself, so it is of no use unless `base` is found in it. */
async function loggedCommits(api, base, head) {
    const log = await api.list('/commits', { sha: head }, MOST_LISTED_COMMITS);
    const bySha = new Map(log.map((commit) => [commit.sha, commit]));
    const line = [];
    for (let sha = head; sha !== base;) {
        const commit = bySha.get(sha);
        if (!commit?.parents[0])
            return [];
        line.push(commit);
        sha = commit.parents[0].sha;
    }
    return line;
}
/** The first-parent line from `head` down to `base`, each commit with its parent. */
async function lineOf(api, base, head) {
    const commits = (await comparedCommits(api, base, head).catch((0,github_api/* ifRefused */.yR)(undefined, github_api/* TOO_LARGE_TO_COMPARE */.Jr))) ??
        (await loggedCommits(api, base, head));
    const parents = new Map(commits.map((commit) => [commit.sha, commit.parents[0]?.sha]));
    const line = [];
    for (let commit = head; line.length < MOST_LINE_COMMITS;) {
        const parent = parents.get(commit);
        if (parent === undefined)
            break;
        line.push([commit, parent]);
        commit = parent;
    }
    return line;
}
/** `pullAt` names the pull request that a commit comes from, if it is known. */
async function landingsIn(api, base, head, pullAt) {
    const landings = new Map();
    for (const [commit, onto] of await lineOf(api, base, head)) {
        const pull = await pullAt(commit);
        if (pull)
            landings.set(pull.number, { pull, onto });
    }
    return [...landings.values()];
}
/** The merged pull requests that GitHub ties to a commit. */
async function mergedPullsWith(api, commit) {
    const pulls = await api.list('/commits/{commit_sha}/pulls', { commit_sha: commit });
    return pulls.filter((pull) => Boolean(pull.merged_at));
}
async function mergedPullAt(api, ref, commit) {
    return (await mergedPullsWith(api, commit)).find((pull) => ref === `refs/heads/${pull.base.ref}`);
}
const queuedNumberOf = (ref) => Number(/\/pr-(\d+)-[\da-f]+$/.exec(ref)?.[1]) || undefined;
/** Each entry of a merge queue has a branch that names its pull request. This gives the numbers by commit. */
async function queueEntries(api, branch) {
    const refs = await api.read('/git/matching-refs/{ref}', {
        ref: `heads/gh-readonly-queue/${branch}/`,
    });
    return new Map(refs.map(({ ref, object }) => [object.sha, queuedNumberOf(ref)]));
}

// EXTERNAL MODULE: ./src/hosts/github/links.ts
var links = __webpack_require__(84262);
// EXTERNAL MODULE: ./src/hosts/github/pull-request.ts
var pull_request = __webpack_require__(6408);
// EXTERNAL MODULE: ./src/hosts/github/pushes.ts
var pushes = __webpack_require__(80439);
// EXTERNAL MODULE: ./src/hosts/action/job-output.ts + 9 modules
var job_output = __webpack_require__(68644);
// EXTERNAL MODULE: ./src/hosts/action/job.ts + 17 modules
var action_job = __webpack_require__(1563);
// EXTERNAL MODULE: ./src/hosts/action/situation.ts
var situation = __webpack_require__(66698);
;// CONCATENATED MODULE: ./src/hosts/action/on-branch.ts


















const sender = () => github/* context */._.payload.sender?.login;
/** Judges what some commits bring to a branch, with the approvals of each pull request that they come from. */
async function reviewRange(job, { commits, pull, pullAt, everyFinding = false }) {
    const { api, remote, settings } = job;
    const [options, trees] = await Promise.all([job.options(), remote.trees(commits)]);
    const lookups = (0,collections/* lazy */.RZ)(async () => (pullAt ? await landingsIn(api, commits.base, commits.head, pullAt) : []).map((landing) => new approval_lookup/* ApprovalLookup */.K(job, { pull: landing.pull, url: (0,action_job/* pullUrl */.XA)(job, landing.pull.number), tip: landing.onto })));
    const approvals = async (rules) => (await Promise.all((await lookups()).map((lookup) => lookup.approvedCommits(rules)))).flat();
    const { report } = await (0,review/* review */.N)({ ...trees, ...options, everyFinding, commits, approvals });
    const [newest] = report.blocked || report.approvals.length > 0 ? await lookups() : [];
    await (0,job_output/* writeJobOutput */.m$)((0,action_job/* signed */.x8)(report, job, pull?.user?.login ?? sender(), pull?.number), {
        urlOf: (0,links/* lineUrls */.H)(settings.repositoryUrl, report.commits),
        guidance: newest ? (0,guidance/* guidanceFor */.A)(report, await (0,situation/* situationOf */._)(job, newest, report)) : [],
    });
}
/** A queue may merge an entry whose own run failed, so the whole group is held against the branch. */
async function onMergeGroup(job) {
    const { api, remote } = job;
    const group = github/* context */._.payload.merge_group;
    const number = queuedNumberOf(group.head_ref);
    if (number === undefined)
        throw new errors/* UserError */.yo(`The queue's branch ${(0,quote/* code */.aY)(group.head_ref)} names no pull request.`);
    const branch = group.base_ref.replace(/^refs\/heads\//, '');
    const [{ tip, mergeBase }, pull] = await Promise.all([
        remote.compare(`refs/heads/${branch}`, group.head_sha),
        (0,pull_request/* getPullRequest */.T)(api, number),
    ]);
    const entries = (0,collections/* lazy */.RZ)(() => queueEntries(api, branch));
    const pullAt = async (commit) => {
        if (commit === group.head_sha)
            return pull;
        const earlier = (await entries()).get(commit);
        return earlier === undefined ? undefined : (0,pull_request/* getPullRequest */.T)(api, earlier);
    };
    await reviewRange(job, {
        commits: { base: mergeBase, head: group.head_sha, policy: tip },
        pull,
        pullAt,
    });
}
async function onPush(job) {
    const { api, remote } = job;
    const { before, after, ref, repository } = github/* context */._.payload;
    const isDefault = ref === `refs/heads/${repository.default_branch}`;
    if (isDefault && (0,pushes/* isNoCommit */.xT)(before))
        return onWholeRepository(job);
    // A push must not choose its own judge.
    const policy = isDefault ? before : await remote.resolve(`heads/${repository.default_branch}`);
    if ((0,pushes/* isNoCommit */.xT)(after))
        return reviewRange(job, { commits: { base: policy, head: policy, policy } });
    // For an annotated tag, `before` and `after` name tag objects and not commits.
    const isTag = ref.startsWith('refs/tags/');
    const head = isTag ? github/* context */._.sha : after;
    const base = isTag || (0,pushes/* isNoCommit */.xT)(before) ? await remote.mergeBase(policy, head) : before;
    const pullAt = (0,collections/* memoize */.Bj)((commit) => mergedPullAt(api, ref, commit));
    // Code scanning closes the alerts that the default branch's SARIF lacks.
    return reviewRange(job, {
        commits: { base, head, policy },
        ...(!isTag && { pull: await pullAt(head), pullAt }),
        everyFinding: isDefault,
    });
}
async function onWholeRepository(job) {
    const { remote, settings } = job;
    const [{ organisation, ...options }, tree] = await Promise.all([job.options(), remote.tree(github/* context */._.sha)]);
    const analysis = new review_analysis/* Analysis */.h(await (0,read_policy/* readPolicy */.T4)(tree), options);
    const own = await check(analysis, await analysis.read(tree), github/* context */._.sha, (0,thresholds/* strictest */.O)(analysis.policy.failOn, settings.failOn));
    const report = await checkAlsoUnder(organisation, own, tree, options, organisation?.policy.failOn);
    await (0,job_output/* writeJobOutput */.m$)((0,action_job/* signed */.x8)(report, job, sender()), { urlOf: (0,links/* lineUrls */.H)(settings.repositoryUrl, report.commits) });
}


/***/ }),

/***/ 71069:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  findFindings: () => (/* binding */ findFindings)
});

// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/common/digest.ts
var digest = __webpack_require__(81573);
// EXTERNAL MODULE: ./src/policy/departures.ts
var departures = __webpack_require__(10345);
// EXTERNAL MODULE: ./src/policy/follow-agents.ts
var follow_agents = __webpack_require__(46608);
// EXTERNAL MODULE: ./src/rules/finding.ts
var rules_finding = __webpack_require__(76270);
// EXTERNAL MODULE: ./src/rules/invalid-config.ts
var invalid_config = __webpack_require__(63207);
// EXTERNAL MODULE: ./src/common/errors.ts
var errors = __webpack_require__(71922);
// EXTERNAL MODULE: ./src/common/limits.ts
var limits = __webpack_require__(77509);
// EXTERNAL MODULE: ./src/model/model.ts
var model = __webpack_require__(49860);
// EXTERNAL MODULE: ./src/policy/team-policy.ts
var team_policy = __webpack_require__(82224);
// EXTERNAL MODULE: ./src/rules/grants.ts + 1 modules
var grants = __webpack_require__(35030);
;// CONCATENATED MODULE: ./src/rules/run.ts








const atMostWarning = (hit, level) => (hit.level ?? level) === 'error' ? { ...hit, level: 'warning' } : hit;
function itemsIn(scope) {
    const { workspace, isAffected } = scope;
    const items = [];
    const add = (kind, path, agent, run) => {
        if (isAffected(path))
            items.push({ kind, path, agent, run });
    };
    const addLaunches = ({ hooks, servers }, agent) => {
        for (const launch of [...hooks, ...servers]) {
            if (launch.enabled)
                add('launch', launch.origin.position.path, agent, (check) => check.launch?.(launch, scope));
        }
    };
    const addHolder = (agent, isOwn = () => true) => {
        const holder = (0,collections/* lazy */.RZ)(() => (0,grants/* holderOf */.Kd)(workspace, agent));
        add('holder', agent.origin.position.path, agent.id, (check) => check.holder?.(holder(), scope).filter(isOwn));
    };
    const agentFiles = workspace.agentFiles.filter(({ file }) => isAffected(file.source.path));
    const ids = new Map(agentFiles.map(({ file, id }) => [file, file.document ? id : undefined]));
    for (const file of workspace.files)
        add('file', file.source.path, ids.get(file), (check) => check.file?.(file, scope));
    for (const item of agentFiles)
        add('agentFile', item.file.source.path, ids.get(item.file), (check) => check.agentFile?.(item, scope));
    addLaunches(workspace);
    for (const roster of workspace.rosters) {
        const { sharesRules } = roster.engine;
        if (sharesRules)
            addHolder(roster.fallback);
        for (const agent of roster.agents.values()) {
            const { path } = agent.origin.position;
            if (!isAffected(path))
                continue;
            add('agent', path, agent.id, (check) => check.agent?.(agent, roster, scope));
            // What the shared rules grant is reported once, and not again for each agent.
            if (!sharesRules)
                addHolder(agent);
            else if (agent.mayAllow().length > 0)
                addHolder(agent, ({ origin }) => origin.position.path === path);
            addLaunches(agent, agent.id);
        }
    }
    for (const ruleSet of (0,model/* separateRuleSets */.JZ)(workspace))
        add('holder', ruleSet.origin.position.path, undefined, (check, level) => check.holder?.(ruleSet, scope).map((hit) => (ruleSet.isTemporary ? atMostWarning(hit, level) : hit)));
    const anyPath = workspace.files.find(({ isShared }) => isShared)?.source.path ?? workspace.root;
    return [...items, { kind: 'workspace', path: anyPath, run: (check) => check.workspace?.(scope) }];
}
/** Of the rules with one id, the vendor's own if it has a check of this kind, and otherwise the general one. */
function versionFor(versions, { vendor }, kind) {
    const able = versions.filter(({ check }) => kind in check);
    return able.find((rule) => rule.vendor === vendor.id) ?? able.find((rule) => rule.vendor === undefined);
}
/** All rules look at this many files before the next ones, which keeps those files' data in the processor's cache. */
const FILES_AT_A_TIME = 64;
function batchesIn(surroundings) {
    const batchOfPath = new Map();
    const nextBatch = () => Math.floor(batchOfPath.size / FILES_AT_A_TIME);
    const batches = [];
    let place = 0;
    for (const workspace of surroundings.repository.workspaces) {
        for (const [kind, items] of (0,collections/* groupBy */.$z)(itemsIn({ ...surroundings, workspace }), ({ kind }) => kind)) {
            const all = items.map((item) => ({ item, place: place++ }));
            for (const [batch, tasks] of (0,collections/* groupBy */.$z)(all, ({ item }) => (0,collections/* cached */.PO)(batchOfPath, item.path, nextBatch)))
                (batches[batch] ??= []).push({ workspace, kind, tasks });
        }
    }
    return batches;
}
/**
 * Runs rules over the affected files of a repository. What several engines see is reported once. `isWanted` says whether
 * a rule is to check an agent, which it names by `subjectOfAgent`.
 */
function runRules(rules, surroundings, isWanted) {
    const tally = new limits/* Tally */.F0('runFindings');
    const apply = ({ found }, rule, { item, place }, workspace) => {
        let hits;
        try {
            hits = item.run(rule.check, rule.level);
        }
        catch (error) {
            if (!(error instanceof errors/* LimitError */.oC))
                throw error;
            rule = invalid_config/* invalidConfig */.qh;
            hits = [(0,invalid_config/* pastLimitHit */.Bm)(item.path, error.limit)];
        }
        if (!hits?.length)
            return;
        tally.add(hits.length);
        for (const hit of hits)
            found.push({ place, finding: (0,rules_finding/* findingOf */.hD)(rule, hit, workspace, item.agent) });
    };
    const applyToGroup = (runner, { workspace, kind, tasks }) => {
        const rule = versionFor(runner.versions, workspace, kind);
        if (!rule)
            return;
        const isSkipped = ({ agent }) => agent !== undefined && isWanted?.(rule.id, (0,rules_finding/* subjectOfAgent */.xD)(workspace.vendor.id, workspace.root, agent)) === false;
        for (const task of tasks)
            if (!isWanted || !isSkipped(task.item))
                apply(runner, rule, task, workspace);
    };
    const runners = [...(0,collections/* groupBy */.$z)(rules, ({ id }) => id).values()].map((versions) => ({ versions, found: [] }));
    for (const batch of batchesIn(surroundings))
        for (const runner of runners)
            for (const group of batch)
                applyToGroup(runner, group);
    const whole = { kind: 'repository', path: team_policy/* POLICY_PATH */.l$, run: (check) => check.repository?.(surroundings) };
    for (const runner of runners) {
        runner.found.sort((a, b) => a.place - b.place);
        for (const rule of runner.versions)
            apply(runner, rule, { item: whole, place: 0 });
    }
    return (0,collections/* uniqueBy */.pD)(runners.flatMap(({ found }) => found.map(({ finding }) => finding)), (item) => `${(0,rules_finding/* identityOf */.cu)(item)}\0${item.origin.position.path}\0${String(Boolean(item.latent))}`);
}

// EXTERNAL MODULE: ./src/secrets/masking.ts
var masking = __webpack_require__(4661);
// EXTERNAL MODULE: ./src/syntax/edit.ts
var edit = __webpack_require__(13715);
// EXTERNAL MODULE: ./src/syntax/masked-source.ts
var masked_source = __webpack_require__(46538);
;// CONCATENATED MODULE: ./src/review/fixes.ts







const pathOf = ({ origin }) => origin.position.path;
/** An edit's text may copy a secret: one that changes two places includes all that lies between them. */
function showsSecret(revision, { fix, origin }) {
    const document = (0,model/* modelFileAt */.ZS)(revision, origin.position.path)?.document;
    if (!fix || (0,masking/* redact */.E$)(fix.edit.text) !== fix.edit.text)
        return true;
    const spanOf = (text) => text.slice(fix.edit.start, fix.edit.end);
    return (document !== undefined &&
        fix.edit.text !== '' &&
        spanOf((0,masked_source/* maskedSource */.f)(document.file.text, document)) !== spanOf(document.file.text));
}
function losesComment(revision, path, { start, end, text }) {
    const document = (0,model/* modelFileAt */.ZS)(revision, path)?.document;
    return (document ? (0,masked_source/* commentsIn */.w)(document) : []).some(([from, to]) => from >= start && to <= end && !text.includes(document?.file.text.slice(from, to) ?? ''));
}
/** Undefined if the fix would delete a comment. */
function proposedFix(revision, finding) {
    const { fix } = finding;
    const path = pathOf(finding);
    const content = revision.tree.content(path);
    if (!fix || !('text' in content) || losesComment(revision, path, fix.edit))
        return undefined;
    return { finding, files: new Map([[path, (0,edit/* applyEdit */.HU)(content.text, fix.edit)]]) };
}
/**
 * Of fixes to different files, those after which the file does not parse, the finding is still there, or more is
 * invalid.
 */
async function unmended(analysis, fixes, unfixed, fixed) {
    const paths = new Set(fixes.map(({ finding }) => pathOf(finding)));
    const ids = new Set([invalid_config/* invalidConfig */.qh.id, ...fixes.map(({ finding }) => finding.rule)]);
    const rules = (await analysis.lints(unfixed)).filter(({ id }) => ids.has(id));
    const findingsIn = async (side) => {
        const found = runRules(rules, await analysis.surroundings(side, analysis.policy, (path) => paths.has(path)));
        return (0,collections/* groupBy */.$z)(found.filter(({ latent }) => !latent), pathOf);
    };
    const invalid = (findings = []) => findings.filter(({ rule }) => rule === invalid_config/* invalidConfig */.qh.id).length;
    const after = await findingsIn(fixed);
    const before = [...paths].some((path) => invalid(after.get(path)) > 0) ? await findingsIn(unfixed) : after;
    return fixes.filter(({ finding: { rule, key, origin } }) => {
        const { path, line, column } = origin.position;
        const isSame = ({ origin: { position }, ...item }) => item.rule === rule && item.key === key && position.line === line && position.column === column;
        return ((0,model/* modelFileAt */.ZS)(fixed, path)?.document?.error !== undefined ||
            (after.get(path)?.some(isSame) ?? false) ||
            invalid(after.get(path)) > invalid(before.get(path)));
    });
}
/** Whether a fix, applied by itself, mends its finding and widens nothing. */
async function holdsAlone(analysis, revision, finding) {
    const fix = proposedFix(revision, finding);
    if (!fix)
        return false;
    const fixed = await analysis.reread(revision, fix.files);
    if ((await unmended(analysis, [fix], revision, fixed)).length > 0)
        return false;
    return (await analysis.compare(revision, fixed)).every(({ direction }) => direction === 'narrower');
}
const MOST_PROOFS = 100;
/** A proof parses only the fixed file, but still passes over the others. A repository with more files gets fewer. */
const MOST_FILES_FOR_ALL_PROOFS = 1_000;
/** The findings whose fix a report may show: it is proved, and its text holds no secret. */
async function provedFixes(analysis, revision, findings) {
    const proved = new Set();
    let triesLeft = MOST_PROOFS * Math.min(1, MOST_FILES_FOR_ALL_PROOFS / revision.filesRead.length);
    for (const finding of findings) {
        if (!finding.fix || showsSecret(revision, finding))
            continue;
        if (await holdsAlone(analysis, revision, finding))
            proved.add(finding);
        if (--triesLeft <= 0)
            break;
    }
    return proved;
}

// EXTERNAL MODULE: ./src/load/scope.ts
var scope = __webpack_require__(80820);
// EXTERNAL MODULE: ./src/patterns/language.ts
var language = __webpack_require__(76553);
// EXTERNAL MODULE: ./src/policy/globs.ts
var globs = __webpack_require__(973);
// EXTERNAL MODULE: ./src/rules/levels.ts
var levels = __webpack_require__(75316);
// EXTERNAL MODULE: ./src/rules/stale-waiver.ts
var stale_waiver = __webpack_require__(53911);
;// CONCATENATED MODULE: ./src/review/settle.ts









const covers = (store, waiver, { rule, agent, origin }) => waiver.rule === rule &&
    (waiver.agent === undefined || (agent !== null && (0,language/* contains */.gR)((0,globs.agentIds)(store, waiver.agent), agent))) &&
    (waiver.path === undefined || (0,language/* contains */.gR)((0,globs.repositoryPaths)(store, waiver.path), origin.position.path));
/** A finding with the team's level for its rule, and its waiver. */
function underPolicy(finding, { policy, store }, today) {
    const { rule, level: own, defaultLevel } = finding;
    const wanted = levels/* LEVELS */.A.find((level) => level === policy.levels[rule]?.level) ?? own;
    // Raising a rule's level does not raise the findings that the rule itself rates below its default.
    const staysQuiet = levels/* LEVELS */.A.indexOf(own) > Math.max(levels/* LEVELS */.A.indexOf(defaultLevel), levels/* LEVELS */.A.indexOf(wanted));
    const waiver = policy.waivers.find((item) => !finding.isNewAccess && item.expires >= today && covers(store, item, finding));
    return { ...finding, level: staysQuiet ? own : wanted, waiver };
}
/** One grant gives one finding: that of the first rule that sees it. */
function worstOfEachGrant(findings) {
    const noticesLast = findings.toSorted((a, b) => Number(a.level === 'notice') - Number(b.level === 'notice'));
    return (0,collections/* uniqueBy */.pD)(noticesLast, (finding) => {
        if (!finding.aboutGrants || !finding.example)
            return finding;
        const { path, line, column } = finding.origin.position;
        return `${(0,rules_finding/* subjectOfFinding */.tL)(finding)}\0${path}:${line}:${column}`;
    });
}
/** What the rules find, with levels and waivers applied. */
async function settledFindings(analysis, revision, policy = analysis.policy, isAffected = scope/* everyPath */.dr, base) {
    const { today, store } = analysis;
    const [rules, surroundings] = await Promise.all([
        analysis.lints(revision),
        analysis.surroundings(revision, policy, isAffected),
    ]);
    const all = runRules(rules, { ...surroundings, base })
        .filter(({ latent }) => !latent)
        .map((finding) => underPolicy(finding, surroundings, today));
    // A waiver is known to be unused only where all that it may cover was looked at.
    const sawAll = ({ rule }) => isAffected === scope/* everyPath */.dr && (rule !== 'hidden-unicode' || revision.wantsProse === scope/* everyPath */.dr);
    const stale = policy.waivers.flatMap((waiver) => {
        const isExpired = waiver.expires < today;
        const isUnused = sawAll(waiver) && !all.some((finding) => covers(store, waiver, finding));
        return isExpired || isUnused ? [underPolicy((0,stale_waiver/* findingOfWaiver */.z)(waiver, isExpired), surroundings, today)] : [];
    });
    // A waived finding hides the other findings about its grant, unless one of them is an error.
    const isOn = ({ rule }) => policy.levels[rule]?.level !== 'off';
    const isLiveError = (finding) => finding.level === 'error' && isOn(finding) && !finding.waiver;
    const ordered = all.toSorted((a, b) => Number(isLiveError(b)) - Number(isLiveError(a)));
    // An organisation's policy serves many repositories, so it may name what this one lacks.
    const isHere = ({ origin }) => origin.position.path !== team_policy/* ORGANISATION_POLICY_PATH */.oJ;
    return [...worstOfEachGrant(ordered), ...stale].filter(isOn).filter(isHere);
}

;// CONCATENATED MODULE: ./src/review/findings.ts









const agentsIn = ({ workspaces }) => new Set(workspaces.flatMap((workspace) => workspace.agentFiles.map(({ id }) => (0,rules_finding/* subjectOfAgent */.xD)(workspace.vendor.id, workspace.root, id))));
/** For each finding that already held on the base, its form there: in the same agent or file, or in one that it moved from. */
function inherited(findings, earlier, agents) {
    const known = new Map(earlier.map((old) => [(0,rules_finding/* identityOf */.cu)(old), old]));
    const blankets = new Map(earlier.filter(({ blanket }) => blanket).map((old) => [(0,rules_finding/* identityOf */.cu)(old, ''), old]));
    const current = new Set(findings.map((finding) => (0,rules_finding/* identityOf */.cu)(finding)));
    const conditionOf = ({ rule, key }) => `${rule}\0${key ?? ''}`;
    const departed = (0,collections/* groupBy */.$z)(earlier.filter((old) => !current.has((0,rules_finding/* identityOf */.cu)(old)) && !agents.head.has((0,rules_finding/* subjectOfFinding */.tL)(old))), conditionOf);
    const found = new Map();
    for (const finding of findings) {
        const mayHaveMoved = !agents.base.has((0,rules_finding/* subjectOfFinding */.tL)(finding));
        const old = known.get((0,rules_finding/* identityOf */.cu)(finding)) ??
            (finding.key ? blankets.get((0,rules_finding/* identityOf */.cu)(finding, '')) : undefined) ??
            (mayHaveMoved ? departed.get(conditionOf(finding))?.shift() : undefined);
        if (old)
            found.set(finding, old);
    }
    return found;
}
/** Runs on the base only what can show that a finding of the head was already there. */
async function findingsOnBase(analysis, onHead, base, agentsOnHead, isAffected) {
    const [rules, surroundings] = await Promise.all([
        analysis.lints(base),
        analysis.surroundings(base, analysis.policy, isAffected),
    ]);
    // Any rule may meet a pattern that is past a limit.
    if (onHead.some(invalid_config/* isPastLimit */.Mf))
        return runRules(rules, surroundings);
    const reported = (0,collections/* groupBy */.$z)(onHead, ({ rule }) => rule);
    const subjects = new Map([...reported].map(([rule, group]) => [rule, new Set(group.map(rules_finding/* subjectOfFinding */.tL))]));
    // An agent that is gone may have been renamed, and taken its findings along.
    const isWanted = (rule, agent) => subjects.get(rule)?.has(agent) === true || !agentsOnHead.has(agent);
    return runRules(rules.filter(({ id }) => reported.has(id)), surroundings, isWanted);
}
/** Marks what is new, and keeps of the rest what the change affects. */
async function againstBase(analysis, findings, sides, isAffected) {
    if (findings.length === 0)
        return [];
    const agents = { base: agentsIn(sides.base), head: agentsIn(sides.head) };
    const old = inherited(findings, await findingsOnBase(analysis, findings, sides.base, agents.head, isAffected), agents);
    return findings
        .map((finding) => ({
        ...finding,
        introduced: (!old.has(finding) || finding.isNewAccess === true) && finding.rule !== 'stale-waiver',
        ineffectiveEdit: finding.idle !== undefined && finding.idle !== old.get(finding)?.idle,
    }))
        .filter(({ introduced, origin }) => introduced || isAffected(origin.position.path));
}
const policyForHead = ({ store }, head, { base, policy }) => (0,follow_agents/* namesAgents */.B_)(policy) ? (0,follow_agents/* followedInForce */.tK)(store, policy, (0,departures/* departuresBetween */.SK)(base, head), head.ownPolicy) : policy;
/** The findings on the head, the worst first. With nothing to hold them against, all count as introduced. */
async function findFindings(analysis, head, baseline) {
    const policy = baseline && policyForHead(analysis, head, baseline);
    const settled = await settledFindings(analysis, head, policy, baseline?.isAffected, baseline?.base);
    const findings = baseline
        ? await againstBase(analysis, settled, { base: baseline.base, head }, baseline.isAffected)
        : settled;
    const proved = await provedFixes(analysis, head, findings.filter(({ introduced, waiver }) => introduced && !waiver));
    const repeats = new Map();
    return findings
        .map((finding) => {
        const identity = (0,digest/* digest */.b)(finding.rule, finding.workspace, finding.agent, finding.key);
        const count = (repeats.get(identity) ?? 0) + 1;
        repeats.set(identity, count);
        return { ...finding, fix: proved.has(finding) ? finding.fix : undefined, fingerprint: `${identity}:${count}` };
    })
        .sort(rules_finding/* byWeight */.IN);
}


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