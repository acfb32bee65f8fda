import type { Engine } from '../model/engine.js';
import { launchesIn, type Repository } from '../model/model.js';
import { ownGuardOf } from '../model/own-guard.js';
import { type Code, NO_CODE } from '../model/code.js';
import { lazy, unique } from '../common/collections.js';
import { byImportance, type Change, type Draft } from '../compare/change.js';
import { compareWorkspaces } from '../compare/compare.js';
import { startsSomething, unexcused, whatStarts } from '../compare/context.js';
import { Ledger } from '../compare/ledger.js';
import { mergeByCause } from '../compare/merge.js';
import { contains, opaqueParts } from '../patterns/language.js';
import { Store } from '../patterns/store.js';
import { yamlParser } from '../syntax/loaders.js';
import type { Tree } from '../tree/tree.js';
import { compareIam } from '../policy/compare-iam.js';
import { comparePolicies } from '../policy/compare-policies.js';
import { ignoredBy, watchedBy } from '../policy/globs.js';
import { readIamDocument } from '../policy/iam-document.js';
import { readPolicy } from '../policy/read-policy.js';
import { MISNAMED_POLICIES, POLICY_PATH, type TeamPolicy } from '../policy/team-policy.js';
import type { Threshold } from '../policy/thresholds.js';
import { RULES } from '../rules/catalogue.js';
import type { Lint, Surroundings } from '../rules/lint.js';
import type { ModelReader, Vendor } from './vendor.js';

export interface Sides<T> {
  base: T;
  head: T;
}

export type PathTest = (path: string) => boolean;

export const everyPath: PathTest = () => true;
export const noPath: PathTest = () => false;

/** The model of one commit, with the policy file that the commit holds itself. */
export interface Revision extends Repository {
  ownPolicy: TeamPolicy;
  /** What the policy's `watch` names, and what that loads. */
  watched: Code;
  /** Which prose was read. */
  wantsProse: PathTest;
}

export interface AnalysisOptions {
  vendor: Vendor;
  /** A threshold from outside the policy file. */
  failOn?: Threshold | undefined;
  /** Whether the policy is an organisation's. The repository's own file then has no bearing on anything. */
  isOrganisations?: boolean;
  /** As YYYY-MM-DD, for waivers. */
  today?: string | undefined;
}

const documentPaths = (...policies: TeamPolicy[]) =>
  unique(policies.flatMap(({ roles }) => roles.flatMap(({ iamPolicy }) => iamPolicy ?? [])));

/** Reads and compares commits under one policy. It owns all that one review remembers, and is dropped with it. */
export class Analysis {
  readonly store = new Store();
  readonly today: string;
  readonly engines: readonly Engine[];
  readonly #reader: ModelReader;

  constructor(
    readonly policy: TeamPolicy,
    readonly options: AnalysisOptions,
  ) {
    const { vendor } = options;
    this.today = options.today ?? new Date().toISOString().slice(0, 10);
    this.engines = vendor.engines.filter(({ name }) => policy.engines?.includes(name) ?? true);
    this.#reader = vendor.reader(this.store, this.engines, (path) => contains(ignoredBy(this.store, policy), path));
  }

  readonly lints = lazy(async (): Promise<readonly Lint[]> => {
    const [own, { MODEL_LINTS }] = await Promise.all([this.options.vendor.lints(), import('../rules/all.js')]);
    return [...own, ...MODEL_LINTS];
  });

  async #watchedIn(tree: Tree): Promise<{ code: Code; watches: PathTest } | undefined> {
    if (this.policy.watch.length === 0) return undefined;
    const isWatched = (path: string) =>
      contains(watchedBy(this.store, this.policy), path) || opaqueParts(watchedBy(this.store, this.policy)).length > 0;
    const { code, watches } = await (
      await import('../reach/trace.js')
    ).traceFiles(this.store, tree, tree.under('').filter(isWatched));
    return { code, watches: (path) => isWatched(path) || watches(path) };
  }

  async #readAll<T extends Tree[]>(trees: [...T], wantsProse: PathTest): Promise<{ [K in keyof T]: Revision }> {
    const [watching, repositories, policies] = await Promise.all([
      Promise.all(trees.map((tree) => this.#watchedIn(tree))),
      this.#reader.read(trees, wantsProse),
      Promise.all(this.options.isOrganisations ? [] : trees.map((tree) => readPolicy(tree, this.policy))),
    ]);
    if (this.policy.watch.length > 0 || repositories.some(({ workspaces }) => workspaces.some(startsSomething)))
      await whatStarts.load();
    return repositories.map((repository, index): Revision => {
      const ownPolicy = policies[index] ?? this.policy;
      const ours = [POLICY_PATH, ...documentPaths(this.policy, ownPolicy)].map((path) => repository.tree.resolve(path));
      return {
        ...repository,
        ownPolicy,
        watched: watching[index]?.code ?? NO_CODE,
        wantsProse,
        filesRead: unique([
          ...repository.filesRead,
          ...ours.filter(({ kind }) => kind === 'file').map(({ path }) => path),
        ]),
        watches: (path) =>
          repository.watches(path) ||
          MISNAMED_POLICIES.includes(path) ||
          (watching[index]?.watches(path) ?? false) ||
          ours.some((target) => target.path === path),
      };
    }) as { [K in keyof T]: Revision };
  }

  async read(tree: Tree, wantsProse = everyPath): Promise<Revision> {
    return (await this.#readAll([tree], wantsProse))[0];
  }

  /** Two sides of a change. By default, prose is read only where it differs. */
  readBoth({ base, head }: Sides<Tree>, wantsProse?: PathTest): Promise<[Revision, Revision]> {
    return this.#readAll([base, head], wantsProse ?? ((path) => base.entry(path)?.id !== head.entry(path)?.id));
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

      documents,
      isAffected,
    };
  }

  #compareWatched(base: Revision, head: Revision): Draft[] {
    if (this.policy.watch.length === 0) return [];
    const { draftOfEdit, editsOf } = whatStarts.get();
    return editsOf([base.tree, head.tree], base.watched, head.watched).map((edit) => draftOfEdit(base.tree, edit));
  }

  async #compareGates(base: Revision, head: Revision): Promise<Draft[]> {
    if (base.ciWorkflows.length === 0) return [];
    const [{ compareGates }] = await Promise.all([import('../policy/gate.js'), yamlParser.load()]);
    return compareGates(this.store, base, head, head.ownPolicy.failOn);
  }

  /** The changes that `excused` does not hold, the worst first. `ledger` collects them. */
  async compare(
    base: Revision,
    head: Revision,
    ledger = new Ledger(),
    excused: readonly Ledger[] = [],
  ): Promise<Change[]> {
    const { store, options } = this;
    const comparison = { store, ledger, excused };
    const engines = options.vendor.engines.map(({ name }) => name);
    const context = { ...comparison, base: base.workspaces[0], head: head.workspaces[0] };
    const roles = [
      ...head.ownPolicy.roles,
      ...this.policy.roles.filter(({ name }) => !head.ownPolicy.roles.some((role) => role.name === name)),
    ];
    const ofTeam = [
      ...comparePolicies(base.ownPolicy, head.ownPolicy, {
        store,
        engines,
        failOn: options.failOn,
        rules: RULES,
        isGuarded:
          base.ownPolicy !== head.ownPolicy &&
          base.workspaces.some((workspace) => launchesIn(workspace).some(ownGuardOf)),
      }),
      ...(await this.#compareGates(base, head)),
      ...this.#compareWatched(base, head),
      ...(await compareIam(context, [base.tree, head.tree], base.ownPolicy.roles, roles)),
    ];
    return [
      ...mergeByCause('', unexcused(comparison, ofTeam)),
      ...compareWorkspaces(base.workspaces, head.workspaces, comparison),
    ].sort(byImportance);
  }
}
