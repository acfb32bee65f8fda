import { unique } from '../core/common/collections.js';
import { byImportance, type Change } from '../core/compare/change.js';
import { compareWorkspaces } from '../core/compare/compare.js';
import { unexcused } from '../core/compare/context.js';
import { Ledger } from '../core/compare/ledger.js';
import { mergeByCause } from '../core/compare/merge.js';
import { contains } from '../core/patterns/language.js';
import { Solver } from '../core/patterns/solver.js';
import type { Tree } from '../core/tree/tree.js';
import { KiroReader, type ProseFilter, type Repository } from '../kiro/files/repository.js';
import { compareIam } from '../policy/compare-iam.js';
import { comparePolicies } from '../policy/compare-policies.js';
import { compareGates } from '../policy/gate.js';
import { readIamDocument } from '../policy/iam-document.js';
import { readPolicy } from '../policy/read-policy.js';
import { POLICY_PATH, type TeamPolicy, type Threshold } from '../policy/team-policy.js';
import { RULES } from '../rules/index.js';
import type { Surroundings } from '../rules/lint.js';

export interface Sides<T> {
  base: T;
  head: T;
}

/** One commit, with the policy file that it holds itself. */
export interface Revision extends Repository {
  ownPolicy: TeamPolicy;
}

export interface AnalysisOptions {
  /** A threshold from outside the policy file. */
  failOn?: Threshold | undefined;
  /** As YYYY-MM-DD, for waivers. */
  today?: string | undefined;
}

const DEFAULT_LEVELS = new Map(
  RULES.map(({ id, level, loudest }): [string, [string, string]] => [id, [level, loudest ?? level]]),
);

const documentPaths = (...policies: TeamPolicy[]) =>
  unique(policies.flatMap(({ roles }) => roles.flatMap(({ iamPolicy }) => iamPolicy ?? [])));

/** Reads and compares commits under one policy. */
export class Analysis {
  readonly today: string;
  readonly #reader: KiroReader;

  constructor(
    readonly policy: TeamPolicy,
    private readonly options: AnalysisOptions = {},
  ) {
    this.today = options.today ?? new Date().toISOString().slice(0, 10);
    this.#reader = new KiroReader({ engines: policy.engines, isIgnored: (path) => contains(policy.ignored, path) });
  }

  async read(tree: Tree, proseFilter?: ProseFilter): Promise<Revision> {
    const [repository, ownPolicy] = await Promise.all([this.#reader.read(tree, proseFilter), readPolicy(tree)]);
    const ours = [POLICY_PATH, ...documentPaths(this.policy, ownPolicy)].map((path) => tree.resolve(path));
    return {
      ...repository,
      ownPolicy,
      filesRead: unique([
        ...repository.filesRead,
        ...ours.filter(({ kind }) => kind === 'file').map(({ path }) => path),
      ]),
      watches: (path) => repository.watches(path) || ours.some((target) => target.path === path),
    };
  }

  /** Two sides of a change. Prose is read only where it differs. */
  readBoth({ base, head }: Sides<Tree>): Promise<[Revision, Revision]> {
    const differs = (path: string) => base.entry(path)?.id !== head.entry(path)?.id;
    return Promise.all([this.read(base, differs), this.read(head, differs)]);
  }

  /** What rules need to look at one commit. */
  async surroundings(revision: Revision, policy = this.policy, solver = new Solver()): Promise<Surroundings> {
    const documents = await Promise.all(documentPaths(policy).map((path) => readIamDocument(revision.tree, path)));
    return { repository: revision, policy, policyMistakes: revision.ownPolicy.mistakes, documents, solver };
  }

  /** The changes that `excused` does not hold, the worst first. `ledger` collects them. */
  async compare(
    base: Revision,
    head: Revision,
    ledger = new Ledger(),
    excused: readonly Ledger[] = [],
  ): Promise<Change[]> {
    const comparison = { solver: new Solver(), ledger, excused };
    const yardstick = { solver: comparison.solver, failOn: this.options.failOn, levels: DEFAULT_LEVELS };
    const context = { ...comparison, base: base.workspaces[0], head: head.workspaces[0] };
    const roles = [
      ...head.ownPolicy.roles,
      ...this.policy.roles.filter(({ name }) => !head.ownPolicy.roles.some((role) => role.name === name)),
    ];
    const ofTeam = [
      ...comparePolicies(base.ownPolicy, head.ownPolicy, yardstick),
      ...compareGates(base.ciWorkflows, head.ciWorkflows),
      ...(await compareIam(context, [base.tree, head.tree], base.ownPolicy.roles, roles)),
    ];
    return [
      ...mergeByCause('', unexcused(comparison, ofTeam)),
      ...compareWorkspaces(base.workspaces, head.workspaces, comparison),
    ].sort(byImportance);
  }
}
