import { groupBy } from '../../common/collections.js';
import { Node } from '../../syntax/node.js';

/** Several versions of a value as one. Objects are merged, and a key keeps its first place. Otherwise the last wins. */
export function merged(versions: readonly (Node | undefined)[]): Node | undefined {
  const nodes = versions.filter((node) => node !== undefined);
  const objects = nodes.slice(nodes.findLastIndex(({ isObject }) => !isObject) + 1);
  const last = nodes.at(-1);
  if (!last || objects.length < 2) return last;
  const { file, start, end, parent, key, keyStart, keyEnd } = last;
  const whole = Object.assign(Node.object(file, start, end), { parent, key, keyStart, keyEnd });
  const members = objects.flatMap((object) => object.members);
  // Not through `add`, which would take each member out of its own file.
  for (const [name, group] of groupBy(members, (member) => member.name)) {
    const member = merged(group);
    if (member) whole.children.push(member);
    (whole.value as Record<string, unknown>)[name] = member?.value;
  }
  return whole;
}
