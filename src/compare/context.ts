import type { Workspace } from '../access/model.js';
import type { Solver } from '../patterns/solver.js';
import type { Ledger } from './ledger.js';

/** One workspace on both sides of a comparison. */
export interface Context {
  base: Workspace;
  head: Workspace;
  solver: Solver;
  /** Collects what this comparison finds. */
  ledger: Ledger;
  /** What to leave out. */
  excused: readonly Ledger[];
}
