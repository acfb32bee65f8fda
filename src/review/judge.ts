import { byImportance, type Change } from '../compare/change.js';
import { compareWorkspaces } from '../compare/compare.js';
import { unexcused } from '../compare/context.js';
import { Ledger } from '../compare/ledger.js';
import { mergeByCause } from '../compare/merge.js';
import { KiroReader, type ProseFilter, type Repository } from '../kiro/repository.js';
import { Solver } from '../patterns/solver.js';
import { compareGates } from '../policy/gate.js';
import type { TeamPolicy } from '../policy/team-policy.js';
import type { Tree } from '../source/tree.js';

/** Reads and compares commits under one policy. */
export class Judge {
  readonly #reader: KiroReader;

  constructor(readonly policy: TeamPolicy) {
    this.#reader = new KiroReader({ engines: policy.engines, isIgnored: () => false });
  }

  read(tree: Tree, proseFilter?: ProseFilter): Promise<Repository> {
    return this.#reader.read(tree, proseFilter);
  }

  /** Two sides of a change. Prose is read only where it differs. */
  readBoth({ base, head }: Sides<Tree>): Promise<[Repository, Repository]> {
    const differs = (path: string) => base.entry(path)?.id !== head.entry(path)?.id;
    return Promise.all([this.read(base, differs), this.read(head, differs)]);
  }

  /** The changes that `excused` does not hold, the worst first. `ledger` collects them. */
  compare(base: Repository, head: Repository, ledger = new Ledger(), excused: readonly Ledger[] = []): Change[] {
    const session = { solver: new Solver(), ledger, excused };
    const ofJudge = mergeByCause('', unexcused(session, compareGates(base.ciWorkflows, head.ciWorkflows)));
    return [...ofJudge, ...compareWorkspaces(base.workspaces, head.workspaces, session)].sort(byImportance);
  }
}

export interface Sides<T> {
  base: T;
  head: T;
}
