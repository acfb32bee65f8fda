"use strict";
exports.id = 7899;
exports.ids = [7899];
exports.modules = {

/***/ 77899:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  refuseWhole: () => (/* binding */ refuseWhole),
  reviewChange: () => (/* binding */ reviewChange)
});

// EXTERNAL MODULE: ./src/compare/change.ts
var change = __webpack_require__(41839);
// EXTERNAL MODULE: ./src/compare/ledger.ts
var ledger = __webpack_require__(66154);
// EXTERNAL MODULE: ./src/compare/other-agents.ts
var other_agents = __webpack_require__(20100);
// EXTERNAL MODULE: ./src/common/collections.ts
var collections = __webpack_require__(4832);
// EXTERNAL MODULE: ./src/model/model.ts
var model = __webpack_require__(49860);
// EXTERNAL MODULE: ./src/compare/context.ts
var context = __webpack_require__(82260);
;// CONCATENATED MODULE: ./src/compare/unanalysed.ts




/** New or changed files and keys that the vendor's tool is not known to read. They are named, and never block. */
async function compareUnanalysed(before, after) {
    const scripts = after.some(context/* startsSomething */.gN) ? await Promise.all(/* import() */[__webpack_require__.e(8989), __webpack_require__.e(6054), __webpack_require__.e(8604)]).then(__webpack_require__.bind(__webpack_require__, 28604)) : undefined;
    const itemsOf = (workspaces) => workspaces.flatMap(({ vendor, root, unanalysed }) => unanalysed().map((item) => ({ ...item, vendor, id: `${root}\0${item.identity}\0${item.content}` })));
    const known = new Set(itemsOf(before).map(({ id }) => id));
    const fresh = itemsOf(after).filter(({ id }) => !known.has(id));
    return [
        ...(0,collections/* uniqueBy */.pD)(fresh, ({ identity }) => identity).map(({ key, origin, vendor }) => ({
            key,
            unreadBy: vendor.title,
            location: (0,change/* locate */.x5)(origin, 'head'),
        })),
        ...(0,collections/* pairUp */.OM)(before, after, model/* keyOfWorkspace */._j).pairs.flatMap(([base, head]) => scripts?.editedApplication(base, head) ?? []),
    ];
}

// EXTERNAL MODULE: ./src/load/scope.ts
var scope = __webpack_require__(80820);
// EXTERNAL MODULE: ./src/patterns/language.ts
var language = __webpack_require__(76553);
// EXTERNAL MODULE: ./src/policy/compare-policies.ts + 4 modules
var compare_policies = __webpack_require__(67513);
// EXTERNAL MODULE: ./src/policy/globs.ts
var globs = __webpack_require__(973);
// EXTERNAL MODULE: ./src/policy/read-policy.ts
var read_policy = __webpack_require__(75351);
// EXTERNAL MODULE: ./src/review/affected.ts
var affected = __webpack_require__(11446);
// EXTERNAL MODULE: ./src/review/analysis.ts + 17 modules
var review_analysis = __webpack_require__(15909);
// EXTERNAL MODULE: ./src/review/approval.ts
var approval = __webpack_require__(87933);
// EXTERNAL MODULE: ./src/review/approvals.ts
var approvals = __webpack_require__(6772);
// EXTERNAL MODULE: ./src/review/input.ts
var review_input = __webpack_require__(5764);
// EXTERNAL MODULE: ./src/review/reviewed.ts
var reviewed = __webpack_require__(34767);
// EXTERNAL MODULE: ./src/review/source-lines.ts
var source_lines = __webpack_require__(65965);
// EXTERNAL MODULE: ./src/common/origin.ts
var origin = __webpack_require__(43615);
// EXTERNAL MODULE: ./src/compare/merge.ts
var compare_merge = __webpack_require__(68451);
;// CONCATENATED MODULE: ./src/review/test-merge.ts





/** Tells the paths that decide access. Undefined unless both the base branch and the pull request changed one. */
async function whatMatters(analysis, tip, base, head) {
    if (tip.changedPaths(base.tree).length === 0)
        return undefined;
    const current = await analysis.read(tip, scope/* noPath */.LX);
    const matters = (path) => [base, head, current].some((side) => side.watches(path) || side.tree.links.includes(path));
    return base.tree.changedPaths(head.tree).some(matters) ? matters : undefined;
}
/** Two harmless changes can combine into a widening. This finds what the test merge gains beyond `known`. */
async function reviewTestMerge(analysis, { tip, base, head, known }, fetchMerge) {
    const matters = await whatMatters(analysis, tip, base, head);
    const moved = matters && tip.changedPaths(base.tree).find(matters);
    if (!matters || moved === undefined)
        return { changes: [], commits: null };
    const merge = await fetchMerge((parent) => !tip.changedPaths(parent).some(matters));
    if (!merge) {
        const location = (0,change/* locate */.x5)((0,origin/* fileOrigin */.DV)(moved), tip.entry(moved) && !base.tree.entry(moved) ? 'head' : 'base');
        const rows = (0,compare_merge/* mergeByCause */.R)(head.workspaces[0], [
            { capability: 'merge', direction: 'unknown', what: { kind: 'no-test-merge', moved }, location },
        ]);
        return { changes: rows.map((row) => ({ ...row, onceMerged: true })), commits: null };
    }
    const [before, after] = await analysis.readChange(merge);
    const changes = (await analysis.compare(before, after, new ledger/* Ledger */.O(), [known])).filter(({ direction }) => direction !== 'narrower');
    const baseline = { kind: 'test-merge' };
    return { changes: changes.map((change) => ({ ...change, baseline, onceMerged: true })), commits: merge.commits };
}

// EXTERNAL MODULE: ./src/load/survey.ts
var survey = __webpack_require__(8428);
// EXTERNAL MODULE: ./src/policy/team-policy.ts
var team_policy = __webpack_require__(82224);
;// CONCATENATED MODULE: ./src/review/too-large.ts





/** The one row for a change that is past a limit on the whole input. It points at a file that is read, if one changed. */
function tooLarge(limit, sight, head, changedPaths) {
    const path = changedPaths.find((changed) => (0,survey/* isVendorsPath */.NT)(sight, changed) || (0,survey/* isWorkflowPath */.$u)(changed)) ??
        changedPaths[0] ??
        team_policy/* POLICY_PATH */.l$;
    const location = (0,change/* locate */.x5)((0,origin/* fileOrigin */.DV)(path), head.entry(path) ? 'head' : 'base');
    return (0,compare_merge/* mergeByCause */.R)({ vendor: sight.main, root: '' }, [
        { capability: 'file', direction: 'unknown', what: { kind: 'too-large', limit }, location },
    ]);
}

;// CONCATENATED MODULE: ./src/review/review-change.ts



















async function reviewChange(terms, input, changedPaths) {
    const { policy } = terms;
    const analysis = terms instanceof review_analysis/* Analysis */.h ? terms : new review_analysis/* Analysis */.h(policy, terms.options);
    const [base, head] = await (input.everyFinding ? analysis.readBoth(input, scope/* everyPath */.dr) : analysis.readChange(input));
    const isRepair = head.ownPolicy.mistakes.length === 0 && head.ownPolicy.content !== base.ownPolicy.content;
    if (!isRepair)
        (0,read_policy/* refuseMistakes */.Ud)(policy, true);
    const known = new ledger/* Ledger */.O();
    const changes = await analysis.compare(base, head, known);
    const isAffected = input.everyFinding ? scope/* everyPath */.dr : (0,affected/* affectedBy */.M)(base, head, changedPaths);
    const findingsIf = async (isApproved) => isAffected
        ? (await Promise.all(/* import() */[__webpack_require__.e(3028), __webpack_require__.e(1069)]).then(__webpack_require__.bind(__webpack_require__, 71069))).findFindings(analysis, head, {
            base,
            isAffected,
            policy: (0,compare_policies/* policyInForce */.l)(policy, base.ownPolicy, head.ownPolicy, isApproved),
        })
        : [];
    const found = await findingsIf(false);
    const notAnalysed = [
        ...(await compareUnanalysed(base.workspaces, head.workspaces)),
        ...(0,other_agents/* ofOtherAgents */.m)(await (0,review_input/* sightOf */.p1)(analysis), changedPaths, head.tree).filter(({ location }) => !(0,language/* contains */.gR)((0,globs.ignoredBy)(analysis.store, policy), location.path)),
    ];
    const combined = input.testMerge && (await reviewTestMerge(analysis, { tip: input.tip, base, head, known }, input.testMerge));
    const filesRead = new Set([...base.filesRead, ...head.filesRead]);
    const isTouched = changedPaths.some((path) => filesRead.has(path)) || found.some(({ introduced, waiver }) => introduced && !waiver);
    const reportWith = (outcome) => {
        const all = [...outcome.changes, ...(combined?.changes ?? [])].sort(change/* byImportance */.G5);
        return (0,reviewed/* reportOf */.E)(analysis, input, {
            ...outcome,
            vendors: (0,review_input/* modelledAmong */.BK)(analysis, [...base.workspaces, ...head.workspaces].filter(model/* isInUse */.ly)),
            relevant: isTouched || all.length + notAnalysed.length > 0,
            commits: { ...input.commits, testMerge: combined?.commits ?? null },
            changes: all,
            notAnalysed,
            filesRead: [...filesRead].sort(),
        });
    };
    let report = reportWith({ changes, findings: found, approvals: [] });
    const approved = report.blocked && input.approvals ? await (0,approvals/* applyApprovals */.X)(analysis, { base, head }, input.approvals) : undefined;
    if (approved) {
        const ofPolicy = approved.changes.filter(({ capability, direction }) => capability === 'policy' && direction !== 'narrower');
        const findings = ofPolicy.length > 0 && ofPolicy.every((change) => change.approved) ? await findingsIf(true) : found;
        report = reportWith({ ...approved, findings: approved.mark(findings) });
    }
    return { report, source: (0,source_lines/* sourceLinesOf */.Y)(head) };
}
/** All that is known of input past a total limit. An approval covers it only as its reviewer saw it. */
async function refuseWhole(terms, input, limit, changedPaths) {
    const changes = tooLarge(limit, await (0,review_input/* sightOf */.p1)(terms), input.head, changedPaths);
    const seen = ((await input.approvals?.((0,approval/* approvalRulesOf */.K)(terms.policy, undefined))) ?? []).filter(({ base, head }) => base.changedPaths(input.base).length + head.changedPaths(input.head).length === 0);
    // Such input cannot be told apart by who pushed it, so an approver who pushed any of it does not count.
    for (const push of seen.flatMap(({ ownPushes = [] }) => ownPushes))
        push.onRefused();
    const approved = seen.filter(({ ownPushes = [] }) => ownPushes.length === 0);
    const report = (0,reviewed/* reportOf */.E)(terms, input, {
        relevant: true,
        changes: changes.map((change) => ({ ...change, approved: approved.length > 0 })),
        approvals: approved.map(({ approval }) => approval),
    });
    return (0,reviewed/* withoutSource */.i)(input, report);
}


/***/ })

};
;