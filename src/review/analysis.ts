import { lazy, unique } from '../common/collections.js';
import { placeless } from '../common/origin.js';
import { byImportance, type Change, type Draft } from '../compare/change.js';
import { editsOf } from '../compare/code-edits.js';
import { compareWorkspaces } from '../compare/compare.js';
import { unexcused } from '../compare/context.js';
import { Ledger } from '../compare/ledger.js';
import { mergeByCause } from '../compare/merge.js';
import { agentsBehindJobs, editsServer, mayStartChanged, workflowsToWalk } from '../load/jobs.js';
import { Loader } from '../load/loader.js';
import { agentsToLeaveOut, everyPath, noPath, type PathTest, type Scope } from '../load/scope.js';
import { isVendorsPath, isWorkflowPath, spellingsOf, type Survey, surveyOf } from '../load/survey.js';
import type { EngineRelease } from '../load/vendor.js';
import { type Code, NO_CODE } from '../model/code.js';
import { type ChangeTest, launchesIn, type Repository } from '../model/model.js';
import { ownGuardOf } from '../model/own-guard.js';
import { contains, opaqueParts } from '../patterns/language.js';
import { Store } from '../patterns/store.js';
import { compareIam } from '../policy/compare-iam.js';
import { comparePolicies } from '../policy/compare-policies.js';
import { gateMayRun, gateWorkflows } from '../policy/gate-files.js';
import type { GateSide } from '../policy/gate.js';
import { watchedBy } from '../policy/globs.js';
import { readIamDocument } from '../policy/iam-document.js';
import { readPolicy } from '../policy/read-policy.js';
import { MISNAMED_POLICIES, POLICY_PATH, type TeamPolicy } from '../policy/team-policy.js';
import type { Rule, Surroundings } from '../rules/rule.js';
import { isRunnerFile } from '../shell/runner-files.js';
import { SourceFile } from '../syntax/source-file.js';
import { isAttributesFile } from '../tree/attribute-files.js';
import type { Tree } from '../tree/tree.js';
import { compareOutside } from './compare-outside.js';
import { type AnalysisOptions, enginesOf, type Sides, sightOf } from './input.js';
import { hasEdits, outsideEditsOf } from './outside-edits.js';
import { compareServerLists, judgeServers } from './servers/compare.js';

/** The model of one commit, with the policy file that the commit holds itself. */
export interface Revision extends Repository, Scope {
  survey: Survey;
  ownPolicy: TeamPolicy;
  /** What the policy's `watch` names, and what that loads. */
  watched: Code;
  /** Whether a change to a path could change the model, other than by making a CI job start an agent. */
  uses: ChangeTest;
  /** Whether a change to a path could change the model in any way. */
  watches: PathTest;
}

const WHOLE = { leavesOut: noPath, walks: everyPath };

const documentPaths = (...policies: TeamPolicy[]) =>
  unique(policies.flatMap(({ roles }) => roles.flatMap(({ iamPolicy }) => iamPolicy ?? [])));

/** Reads and compares commits under one policy. It owns all that one review remembers, and is dropped with it. */
export class Analysis {
  readonly store = new Store();
  readonly today: string;
  readonly engines: readonly EngineRelease[];
  readonly #loader = lazy(async () => new Loader(this.store, await sightOf(this)));

  constructor(
    readonly policy: TeamPolicy,
    readonly options: AnalysisOptions,
  ) {
    this.today = options.today ?? new Date().toISOString().slice(0, 10);
    this.engines = enginesOf(this);
  }

  /** The general rules, and those of the vendors in a commit. With no commit, those of every vendor. */
  async lints(commit?: Repository): Promise<readonly Rule[]> {
    const own = [];
    for (const vendor of this.options.vendors)
      if (commit?.workspaces.some((workspace) => workspace.vendor.id === vendor.id) ?? true)
        own.push(...(await vendor.lints()));
    return [...own, ...(await import('../rules/all.js')).GENERAL_RULES];
  }

  async #watchedIn(tree: Tree): Promise<{ code: Code; watches: PathTest } | undefined> {
    if (this.policy.watch.length === 0) return undefined;
    const isWatched = (path: string) =>
      contains(watchedBy(this.store, this.policy), path) || opaqueParts(watchedBy(this.store, this.policy)).length > 0;
    const { code, watches } = await (
      await import('../reach/trace.js')
    ).traceFiles(this.store, tree, tree.under('').filter(isWatched));
    return { code, watches: (path) => isWatched(path) || watches(path) };
  }

  async #readAll<T extends Tree[]>(trees: [...T], scope: Scope): Promise<{ [K in keyof T]: Revision }> {
    const [sight, loader] = await Promise.all([sightOf(this), this.#loader()]);
    // The policy's files are fetched together with the vendors'.
    const ownFiles = this.options.isOrganisations ? [] : trees.map((tree) => readPolicy(tree, this.policy));
    const [surveys, policies] = await Promise.all([
      Promise.all(trees.map((tree) => surveyOf(tree, sight))),
      Promise.all(ownFiles),
    ]);
    const watching: ({ code: Code; watches: PathTest } | undefined)[] = [];
    for (const tree of trees) watching.push(await this.#watchedIn(tree));
    const repositories = await loader.read(trees, scope);
    return repositories.map((repository, index): Revision => {
      const ownPolicy = policies[index] ?? this.policy;
      const survey = surveys[index] as Survey;
      const ours = [POLICY_PATH, ...documentPaths(this.policy, ownPolicy)].map((path) => repository.tree.resolve(path));
      const { tree, workspaces } = repository;
      // Only a doubt can depend on the content of a file that was not read.
      const hasDoubts = workspaces.some(({ doubts }) => doubts.length > 0);
      const mayConfigure = (spelling: string) =>
        isVendorsPath(sight, spelling) ||
        isAttributesFile(spelling) ||
        survey.mayName({ path: spelling, comesOrGoes: [] });
      const uses: ChangeTest = (path, isEdit) =>
        ((!isEdit || hasDoubts || tree.isLoaded(path)) && spellingsOf(tree, path).some(mayConfigure)) ||
        repository.mayRun(path, isEdit) ||
        gateMayRun(survey.allWorkflows(), path) ||
        MISNAMED_POLICIES.includes(path) ||
        isRunnerFile(path) ||
        (watching[index]?.watches(path) ?? false) ||
        ours.some((target) => target.path === path);
      return {
        ...repository,
        ownPolicy,
        watched: watching[index]?.code ?? NO_CODE,
        ...scope,
        survey,
        filesRead: unique([
          ...repository.filesRead,
          ...ours.filter(({ kind }) => kind === 'file').map(({ path }) => path),
        ]),
        uses,
        watches: (path) => uses(path) || survey.mayAlterCi(path),
      };
    }) as { [K in keyof T]: Revision };
  }

  async read(tree: Tree, wantsProse = everyPath): Promise<Revision> {
    return (await this.#readAll([tree], { wantsProse, ...WHOLE }))[0];
  }

  /** A commit with some edits, of which as much is read as of the commit itself. */
  async reread(
    { tree, wantsProse, leavesOut, walks }: Revision,
    edits: ReadonlyMap<string, string | null>,
  ): Promise<Revision> {
    return (await this.#readAll([tree.with(edits)], { wantsProse, leavesOut, walks }))[0];
  }

  /** Two commits with all of their agents. */
  readBoth({ base, head }: Sides<Tree>, wantsProse: PathTest): Promise<[Revision, Revision]> {
    return this.#readAll([base, head], { wantsProse, ...WHOLE });
  }

  /** Two sides of a change, with only the prose, the agents and the CI jobs that it bears on. */
  async readChange({ base, head }: Sides<Tree>): Promise<[Revision, Revision]> {
    const [sight, loader] = await Promise.all([sightOf(this), this.#loader()]);
    const surveys = await Promise.all([surveyOf(base, sight), surveyOf(head, sight)]);
    const changedPaths = base.changedPaths(head);
    const changed = new Set(changedPaths);
    const isChanged = (path: string) => changed.has(path);
    const bearsOnAll = changedPaths
      .flatMap((path) => spellingsOf(head, path))
      .some((path) => path === POLICY_PATH || isRunnerFile(path));
    const hasJobs = surveys.some((survey) => survey.behindStarts().texts.length > 0);
    const started = hasJobs ? agentsBehindJobs(surveys, sight, changedPaths) : [];
    if (bearsOnAll) return this.readBoth({ base, head }, isChanged);
    const withJobs = async () => {
      const walks = workflowsToWalk(surveys, sight, changedPaths);
      const sides = await this.#readAll([base, head], { wantsProse: isChanged, leavesOut: noPath, walks });
      return walks !== everyPath && editsServer(sides, isChanged) ? this.readBoth({ base, head }, isChanged) : sides;
    };
    if (!started) return withJobs();

    const idsOf = async () => {
      const [before, after] = [await loader.idsIn(surveys[0], isChanged), await loader.idsIn(surveys[1], isChanged)];
      // Roles and tests are held against the list of all agents.
      const { roles, tests, places } = this.policy;
      const namesAgents = roles.length + tests.length > 0 || places.guard !== undefined;
      return namesAgents && before.join() !== after.join() ? undefined : [...before, ...after, ...started];
    };
    const needsAllAgents = hasEdits(await outsideEditsOf({ base, head }, sight));
    const leavesOut = needsAllAgents ? noPath : await agentsToLeaveOut(surveys, changedPaths, idsOf);
    const sides = await this.#readAll([base, head], { wantsProse: isChanged, leavesOut, walks: noPath });
    if (hasJobs && editsServer(sides, isChanged)) return this.readBoth({ base, head }, isChanged);
    return hasJobs && mayStartChanged(sides, started, sight, isChanged) ? withJobs() : sides;
  }

  /** What lints need to look at one commit. */
  async surroundings(revision: Revision, policy = this.policy, isAffected = everyPath): Promise<Surroundings> {
    const documents = await Promise.all(
      documentPaths(policy).map((path) => readIamDocument(this.store, revision.tree, path)),
    );
    const { store } = this;
    return {
      store,
      repository: revision,
      policy,
      findUnlisted:
        policy.servers?.others === 'refuse'
          ? (await import('./servers/unlisted.js')).unlistedAmong(policy.servers.approved)
          : undefined,
      documents,
      isAffected,
    };
  }

  async #compareWatched(base: Revision, head: Revision): Promise<Draft[]> {
    const edits = editsOf([base.tree, head.tree], base.watched, head.watched);
    if (edits.length === 0) return [];
    const { draftOfEdit } = await import('../compare/scripts.js');
    return edits.map((edit) => draftOfEdit(base.tree, edit));
  }

  /** Only the workflows that changed, or that bear on a gate, are parsed. */
  async #compareGates(base: Revision, head: Revision): Promise<Draft[]> {
    const workflows = base.survey.allWorkflows();
    if (gateWorkflows(workflows).length === 0) return [];
    const changed = base.tree.changedPaths(head.tree).flatMap((path) => spellingsOf(base.tree, path));
    if (!changed.some((path) => isWorkflowPath(path) || base.tree.links.includes(path) || gateMayRun(workflows, path)))
      return [];
    const ofGates = [base, head].flatMap(({ survey }) => gateWorkflows(survey.allWorkflows())).map(({ path }) => path);
    const sideOf = ({ tree, survey }: Revision): GateSide => ({
      tree,
      ciWorkflows: survey
        .allWorkflows()
        .filter(({ path }) => ofGates.includes(path) || changed.includes(path))
        .map(({ path }) => new SourceFile(path, tree.loadedText(path))),
    });
    const { compareGates } = await import('../policy/gate.js');
    return compareGates(this.store, sideOf(base), sideOf(head), head.ownPolicy.failOn, this.options.tagsOf);
  }

  /** The changes that `excused` does not hold, the worst first. `ledger` collects them. */
  async compare(
    base: Revision,
    head: Revision,
    ledger = new Ledger(),
    excused: readonly Ledger[] = [],
  ): Promise<Change[]> {
    const { store, options } = this;
    const { servers, ofRunners } = await judgeServers(this, { base, head }, { store, ledger, excused });
    const comparison = { store, ledger, excused, servers };
    const engines = options.vendors[0].engines.map(({ name }) => name);
    const context = { ...comparison, base: base.workspaces[0], head: head.workspaces[0] };
    const roles = [
      ...head.ownPolicy.roles,
      ...this.policy.roles.filter(({ name }) => !head.ownPolicy.roles.some((role) => role.name === name)),
    ];
    const ofTeam = [
      ...comparePolicies(base, head, {
        store,
        engines,
        failOn: options.failOn,
        ofServers: await compareServerLists(this, base.ownPolicy, head.ownPolicy),
        rules: placeless(base.ownPolicy.levels) === placeless(head.ownPolicy.levels) ? [] : await this.lints(),
        isGuarded:
          base.ownPolicy !== head.ownPolicy &&
          base.workspaces.some((workspace) => launchesIn(workspace).some(ownGuardOf)),
      }),
      ...(await this.#compareGates(base, head)),
      ...(await this.#compareWatched(base, head)),
      ...(await compareIam(context, [base.tree, head.tree], base.ownPolicy.roles, roles)),
    ];
    return [
      ...mergeByCause({ vendor: options.vendors[0], root: '' }, unexcused(comparison, ofTeam)),
      ...(await compareWorkspaces(base.workspaces, head.workspaces, comparison)),
      ...ofRunners,
      ...(await compareOutside(comparison, { base, head }, await sightOf(this), await this.#loader())),
    ].sort(byImportance);
  }
}
