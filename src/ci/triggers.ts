import type { Node } from '../syntax/node.js';
import type { Trigger } from './openness.js';
import { oneOrMore } from './workflow.js';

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

/** Whether one list of patterns matches all that another does. With a negation the order counts, so they must be equal. */
function covers(more: readonly string[] | undefined, fewer: readonly string[] | undefined): boolean {
  if (!more || !fewer) return false;
  if ([...more, ...fewer].some((entry) => entry.startsWith('!'))) return more.join('\0') === fewer.join('\0');
  return more.includes('**') || fewer.every((entry) => more.includes(entry));
}

/** Whether one trigger fires whenever another does, going by some of their filters. */
export function firesWhenever(outer: Trigger, inner: Trigger, names: readonly string[]): boolean {
  const fits = (name: string) => {
    const [listed, ignored] = [outer.filters.get(name), outer.filters.get(`${name}-ignore`)];
    return (
      (!listed || covers(listed, inner.filters.get(name))) &&
      (!ignored || covers(inner.filters.get(`${name}-ignore`), ignored))
    );
  };
  return outer.event === inner.event && names.every(fits);
}
