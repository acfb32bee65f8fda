// What the calls of one step leave for a run. They are looked at only once a run is found to come after them.
import type { Preparation } from '../../ci/preparation.js';
import { lazy } from '../../common/collections.js';
import type { Limit } from '../../common/limit-table.js';
import type { InStep, Preparations } from './preparations.js';
import type { StepSearch, StepTrace } from './step-trace.js';

/** The code of a step, with its expressions filled in. */
export interface StepCode extends StepSearch {
  /** Whether its calls show all that it does. */
  isShell: boolean;
}

export class StepCalls {
  /** The index of the first call after the latest start. */
  #next = 0;

  constructor(
    private readonly trace: StepTrace,
    private readonly code: StepCode,
    private readonly preparations: Preparations,
    private readonly place: InStep,
  ) {}

  /** The files and tasks that the step was seen to run. */
  readonly used = lazy(() => [...this.trace.code.pieces.values()].filter(({ isApplication }) => !isApplication));

  #ofWhole(): Preparation[] {
    const { node, text, given } = this.code;
    return this.preparations.ofCode(node, text, this.used(), given.variables(), this.place);
  }

  #between(from: number, to: number): Preparation[] {
    const { preparations, place } = this;
    const found: Preparation[][] = [];
    const limit = this.trace.tellAll(from, to, {
      onCall: (call, _, search) => {
        const { isGuessed, script } = search.start;
        if (isGuessed) return;
        const seen = preparations.see(call, (script && search.files.source(script)?.text) ?? this.code.text, search);
        if (seen) found.push(preparations.ofCall(seen, this.used(), to < Infinity, place));
      },
    });
    return [...found.flat(), ...(limit ? this.#ofWhole() : [])];
  }

  /** The calls since the latest start, up to the one that the trace is telling of. */
  beforeStart(): () => Preparation[] {
    const [from, to] = [this.#next, this.trace.index];
    this.#next = to + 1;
    return () => this.#between(from, to);
  }

  /** The calls after the last start, and what calls do not show. */
  rest(limit: Limit | undefined): Preparation[] {
    const { node, isShell } = this.code;
    const calls = this.#between(this.#next, Infinity);
    if (limit || !isShell) return [...calls, ...this.#ofWhole()];
    return node.key === 'script'
      ? [...calls, ...this.preparations.ofLoadedFiles(node, this.used(), this.place)]
      : calls;
  }
}
