// Most vendors write a rule as `Tool(pattern)`, with paths as in an ignore file. A ceiling has a dialect of its own.
import { type Capability, isPath } from '../../model/capabilities.js';
import type { Store } from '../../patterns/store.js';
import { coveredByRule } from '../../policy/dialect.js';
import type { Entry } from '../repair/vendor-edits.js';

function anchored(path: string): string {
  if (path.startsWith('//')) return path.slice(1);
  if (path.startsWith('/')) return `.${path}`;
  const relative = path.replace(/^\.\/|\/$/g, '');
  if (!/\/|^\*\*$/.test(relative)) return `./**/${relative}`;
  return relative.startsWith('**') ? `./${relative}` : relative;
}

function globsOf(path: string): string[] {
  const glob = anchored(path);
  return /[*?[]/.test(glob) && !glob.endsWith('**') ? [glob, `${glob}/**`] : [glob];
}

/** Entries in a ceiling's dialect that may stand for one about paths or hosts. They are a guess, to be proved. */
export function restated(store: Store, capability: Capability, entry: Entry): Entry[] {
  const { source } = entry;
  if (source.kind !== 'entry' || !(isPath(capability) || capability === 'web_fetch')) return [entry];
  const specifier = /^\w+\((.+)\)$/.exec(source.pattern ?? '')?.[1];
  if (specifier === undefined) return [entry];
  return (isPath(capability) ? globsOf(specifier) : [specifier.replace(/^\w+:\s*/, '')]).map((pattern) => ({
    match: coveredByRule(store, { capability, match: [pattern] }, capability),
    source: { ...source, kind: 'rule', effect: 'allow', capability, pattern },
  }));
}
