import type { Capability } from '../../model/capabilities.js';
import { cached } from '../../common/collections.js';
import type { CallOutcome } from '../guard/runtime.js';

// What agents were seen to do. It holds actions only as they may be shown.

/** `fenced` is a refusal by the guard. */
export type Fate = CallOutcome | 'fenced';

export interface UsedAction extends Record<Fate, number> {
  capability: Capability;
  /** Set if the tool has rules of its own for these files, as `grep` has. */
  toolCapability: Capability | undefined;
  resource: string;
}

export class AgentUsage {
  calls = 0;
  readonly sessions = new Set<string>();
  from: string | undefined;
  to: string | undefined;
  /** Calls whose tool or input is not understood, by tool. */
  readonly unknown = new Map<string, number>();
  readonly #actions = new Map<string, UsedAction>();

  get actions(): UsedAction[] {
    return [...this.#actions.values()];
  }

  action(capability: Capability, resource: string, toolCapability: Capability | undefined): UsedAction {
    const key = `${toolCapability ?? capability} ${resource}`;
    return cached(this.#actions, key, () => ({
      capability,
      toolCapability,
      resource,
      ran: 0,
      approved: 0,
      refused: 0,
      fenced: 0,
    }));
  }

  countCall(session: string, time: string | undefined): void {
    this.calls++;
    this.sessions.add(session);
    if (time === undefined) return;
    if (this.from === undefined || time < this.from) this.from = time;
    if (this.to === undefined || time > this.to) this.to = time;
  }
}

export const timesDone = ({ ran, approved }: UsedAction): number => ran + approved;
