// The mistakes in an entry that the schema cannot see.
import type { Fact, Flaw } from '../../common/facts.js';
import type { Node } from '../../syntax/node.js';
import { registryOf, type ServerEntry } from './entry.js';
import { globIn } from './urls.js';
import { isValidRange } from './versions.js';

const OF_PACKAGES = ['registry', 'versions', 'options', 'args'];
/** With no version and no wildcard. An image's host may have a port. */
const PACKAGE_NAME = /^(@[\w.-]+\/)?\w[\w./-]*(\[[\w,-]+\]|:\d+\/[\w./-]+)?$/;

/** `node` has passed the schema. */
export function mistakesIn(node: Node): (Flaw & { node: Node })[] {
  const entry = node.value as ServerEntry;
  const { package: name, url, versions } = entry;
  const at = (key: string, reason: Fact) => [{ node, origin: node.get(key) ?? node, reason }];
  if ((name === undefined) === (url === undefined)) return at('url', { kind: 'server-entry-unclear' });
  if (url !== undefined) {
    const key = OF_PACKAGES.find((other) => node.get(other));
    if (key !== undefined) return at(key, { kind: 'server-key-misplaced', key });
    return globIn(url) ? [] : at('url', { kind: 'server-url-invalid', url });
  }
  if (!PACKAGE_NAME.test(name ?? '')) return at('package', { kind: 'server-package-invalid', name: name ?? '' });
  const registry = registryOf(entry);
  return versions === undefined || isValidRange(registry, versions)
    ? []
    : at('versions', { kind: 'server-range-invalid', versions, registry });
}
