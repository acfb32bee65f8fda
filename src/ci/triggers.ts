import type { Origin } from '../common/origin.js';
import type { Node } from '../syntax/node.js';
import { oneOrMore } from './workflow.js';

/** An event that starts a workflow, with its filters. */
export interface Trigger {
  event: string;
  filters: ReadonlyMap<string, readonly string[]>;
  origin: Origin;
}

const USUAL_TYPES = ['opened', 'reopened', 'synchronize'];

export function triggersOf(workflow: Node): Trigger[] {
  const on = workflow.get('on');
  if (!on?.isObject) return oneOrMore(on).map((node) => triggerOf(node.text, node));
  return on.members.map((node) => triggerOf(node.name, node));
}

function triggerOf(event: string, node: Node): Trigger {
  const filters = new Map(
    node.members.map((filter) => [filter.name, oneOrMore(filter).map(({ spelling }) => spelling)]),
  );
  if (/^pull_request(_target)?$/.test(event) && !filters.has('types')) filters.set('types', USUAL_TYPES);
  // A push that is filtered by branch alone runs for no tag, and the other way round.
  const [branches, tags] = ['branches', 'tags'].map((name) => filters.has(name) || filters.has(`${name}-ignore`));
  if (event === 'push' && branches !== tags) filters.set(branches ? 'tags' : 'branches', []);
  return { event, filters, origin: node };
}

/** Whether one trigger fires whenever another does, going by some of their filters. */
export function firesWhenever(outer: Trigger, inner: Trigger, names: readonly string[]): boolean {
  const holds = (more: readonly string[] | undefined, fewer: readonly string[] | undefined) =>
    more !== undefined &&
    fewer !== undefined &&
    ([...more, ...fewer].some((entry) => entry.startsWith('!'))
      ? more.join('\0') === fewer.join('\0')
      : fewer.every((entry) => more.includes(entry) || more.includes('**')));
  const fits = (name: string) => {
    const [listed, ignored] = [outer.filters.get(name), outer.filters.get(`${name}-ignore`)];
    return (
      (!listed || holds(listed, inner.filters.get(name))) &&
      (!ignored || holds(inner.filters.get(`${name}-ignore`), ignored))
    );
  };
  return outer.event === inner.event && names.every(fits);
}

/** Only people with write access can cause these. Any other may come from anyone. */
const OF_INSIDERS =
  /^(push|create|delete|release|schedule|merge_group|workflow_(dispatch|call)|repository_dispatch|deployment(_status)?|label|milestone|registry_package|page_build|branch_protection_rule|public)$/;
const TYPES_OF_INSIDERS = /^(un)?(labeled|assigned|locked|pinned)$|^(de)?milestoned$|^transferred$/;

export function isOpenToOutsiders({ event, filters }: Trigger): boolean {
  return !OF_INSIDERS.test(event) && !filters.get('types')?.every((type) => TYPES_OF_INSIDERS.test(type));
}

/** From a fork, these get no secret and a token that only reads. */
export const isDisarmedForForks = ({ event }: Trigger): boolean => /^pull_request(_review(_comment)?)?$/.test(event);
