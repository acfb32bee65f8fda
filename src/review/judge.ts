import type { Change } from '../compare/change.js';
import { compareWorkspaces } from '../compare/compare.js';
import { Ledger } from '../compare/ledger.js';
import { KiroReader, type ProseFilter, type Repository } from '../kiro/repository.js';
import { Solver } from '../patterns/solver.js';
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

  /** `ledger` collects what is found, and what `excused` holds is left out. */
  compare(base: Repository, head: Repository, ledger = new Ledger(), excused: readonly Ledger[] = []): Change[] {
    return compareWorkspaces(base.workspaces, head.workspaces, { solver: new Solver(), ledger, excused });
  }
}
