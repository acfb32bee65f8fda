import { unique } from '../common/collections.js';
import { byImportance, type Change } from '../compare/change.js';
import { compareWorkspaces } from '../compare/compare.js';
import { unexcused } from '../compare/context.js';
import { Ledger } from '../compare/ledger.js';
import { mergeByCause } from '../compare/merge.js';
import { KiroReader, type ProseFilter, type Repository } from '../kiro/repository.js';
import { contains } from '../patterns/language.js';
import { Solver } from '../patterns/solver.js';
import { compareIam } from '../policy/compare-iam.js';
import { comparePolicies } from '../policy/compare-policies.js';
import { compareGates } from '../policy/gate.js';
import { readIamDocument } from '../policy/iam-document.js';
import { readPolicy } from '../policy/read-policy.js';
import { POLICY_PATH, type TeamPolicy, type Threshold } from '../policy/team-policy.js';
import { RULES } from '../rules/index.js';
import type { Surroundings } from '../rules/rule.js';
import type { Tree } from '../source/tree.js';

export interface Sides<T> {
  base: T;
  head: T;
}

/** One commit, with the policy file that it holds itself. */
export interface Version extends Repository {
  ownPolicy: TeamPolicy;
}

export interface JudgeOptions {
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
export class Judge {
  readonly today: string;
  readonly #reader: KiroReader;

  constructor(
    readonly policy: TeamPolicy,
    private readonly options: JudgeOptions = {},
  ) {
    this.today = options.today ?? new Date().toISOString().slice(0, 10);
    this.#reader = new KiroReader({ engines: policy.engines, isIgnored: (path) => contains(policy.ignored, path) });
  }

  async read(tree: Tree, proseFilter?: ProseFilter): Promise<Version> {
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
  readBoth({ base, head }: Sides<Tree>): Promise<[Version, Version]> {
    const differs = (path: string) => base.entry(path)?.id !== head.entry(path)?.id;
    return Promise.all([this.read(base, differs), this.read(head, differs)]);
  }

  /** What rules need to look at one commit. */
  async surroundings(version: Version, policy = this.policy, solver = new Solver()): Promise<Surroundings> {
    const documents = await Promise.all(documentPaths(policy).map((path) => readIamDocument(version.tree, path)));
    return { repository: version, policy, policyMistakes: version.ownPolicy.mistakes, documents, solver };
  }

  /** The changes that `excused` does not hold, the worst first. `ledger` collects them. */
  async compare(
    base: Version,
    head: Version,
    ledger = new Ledger(),
    excused: readonly Ledger[] = [],
  ): Promise<Change[]> {
    const session = { solver: new Solver(), ledger, excused };
    const yardstick = { solver: session.solver, failOn: this.options.failOn, levels: DEFAULT_LEVELS };
    const context = { ...session, base: base.workspaces[0], head: head.workspaces[0] };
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
      ...mergeByCause('', unexcused(session, ofTeam)),
      ...compareWorkspaces(base.workspaces, head.workspaces, session),
    ].sort(byImportance);
  }
}
