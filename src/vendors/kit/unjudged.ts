// Keys that a vendor's model does not judge.
import { canonical } from '../../common/digest.js';
import type { ConfigFile } from '../../model/config-file.js';
import type { Doubt, Unanalysed } from '../../model/model.js';
import { keyOrigin, type Node } from '../../syntax/node.js';
import { code } from '../../wording/quote.js';
import { note } from './note.js';

const namedKeys = ({ keys }: Node) => keys.filter((key) => typeof key === 'string');

export const unknownKeysIn = ({ problems }: Pick<ConfigFile, 'problems'>): Node[] =>
  problems.flatMap(({ kind, node }) => (kind === 'unknown-key' && node ? [node] : []));

/** A key that the vendor's tool is not known to read. A review names it when it changes. */
export const unanalysedKey = (node: Node, key = node.name): Unanalysed => ({
  key,
  identity: [node.file.path, ...namedKeys(node), ...(key === node.name ? [] : [key])].join('\0'),
  content: canonical(node.value),
  origin: typeof node.key === 'string' ? keyOrigin(node) : node,
});

/** A key that bears on access in a way that is not modelled. Any change to it is `unknown`. */
export function doubtAboutKey(node: Node): Doubt {
  const key = namedKeys(node).join('.');
  const reason = note(`${code(key)} bears on what agents may do, in a way that agent-fence does not work out`);
  return { path: key, content: canonical(node.value), mayApply: true, reason, origin: node };
}
