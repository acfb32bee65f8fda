// Who can cause each event. Reports import this file, so it loads no parser.
import type { Origin } from '../common/origin.js';

/** An event that starts a workflow, with its filters. */
export interface Trigger {
  event: string;
  filters: ReadonlyMap<string, readonly string[]>;
  /** Whether the step itself refuses anyone who has no write access. */
  isForWriters?: boolean;
  origin: Origin;
}

/** Each group can do whatever those before it can. */
export const AUDIENCE = { nobody: 0, mergers: 1, writers: 2, triagers: 3, forks: 4, anyone: 5 } as const;

/** A called workflow is started by its caller, which is a run of its own. */
const OF_NOBODY = /^(schedule|workflow_call)$/;
const OF_WRITERS =
  /^(push|create|delete|release|merge_group|workflow_dispatch|repository_dispatch|deployment(_status)?|label|milestone|registry_package|page_build|branch_protection_rule|public)$/;
const TYPES_OF_TRIAGERS = /^(un)?(labeled|assigned|locked|pinned)$|^(de)?milestoned$|^transferred$/;

/** From a fork, these get no secret and a token that only reads. */
export const isDisarmedForForks = ({ event }: Trigger): boolean => /^pull_request(_review(_comment)?)?$/.test(event);

/** A branch that is named may be protected, and then only a merge pushes to it. */
function isOfNamedBranches({ event, filters }: Trigger): boolean {
  const isNamed = (names: readonly string[] | undefined) => names?.every((name) => !/[*!]/.test(name)) ?? false;
  return event === 'push' && isNamed(filters.get('branches')) && filters.get('tags')?.length === 0;
}

/** An event that is not known may come from anyone. */
export function audienceOf(trigger: Trigger): number {
  const { event, filters } = trigger;
  if (OF_NOBODY.test(event)) return AUDIENCE.nobody;
  if (isOfNamedBranches(trigger) || event === 'merge_group') return AUDIENCE.mergers;
  if (OF_WRITERS.test(event) || trigger.isForWriters) return AUDIENCE.writers;
  if (filters.get('types')?.every((type) => TYPES_OF_TRIAGERS.test(type))) return AUDIENCE.triagers;
  return isDisarmedForForks(trigger) ? AUDIENCE.forks : AUDIENCE.anyone;
}
