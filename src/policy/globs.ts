import { groupBy, unique } from '../common/collections.js';
import { dialect } from '../patterns/compile.js';
import { AND_BELOW } from '../patterns/glob.js';
import { anyOf, contains, type Language } from '../patterns/language.js';
import { pathsMatching } from '../patterns/path-glob.js';
import { perStoreAndKey, type Store } from '../patterns/store.js';
import { anyWildcard } from './dialect.js';
import type { Role, TeamPolicy } from './team-policy.js';

const repositoryGlob = dialect('repository glob', (store, source) =>
  pathsMatching(store, source.replace(/^\.?\/|\/$/g, ''), AND_BELOW),
);

/** Globs on paths from the repository's root. A folder covers its contents. */
export const repositoryPaths = (store: Store, ...globs: string[]): Language =>
  anyOf(globs.map((glob) => repositoryGlob(store, glob).language));

export const agentIds = (store: Store, ...patterns: string[]): Language => anyWildcard(store, patterns);

/** Finds the roles or tests that name an id, in their order. Most name agents outright, and need no matching. */
export function finderByAgent<T>(store: Store, items: T[], patternsOf: (item: T) => string[]): (id: string) => T[] {
  const entries = items.flatMap((item, place) => patternsOf(item).map((pattern) => ({ item, place, pattern })));
  const byName = groupBy(entries, ({ pattern }) => pattern);
  const wildcards = entries.filter(({ pattern }) => pattern.includes('*'));
  return (id) => {
    const matching = wildcards.filter(({ pattern }) => contains(agentIds(store, pattern), id));
    const found = [...(byName.get(id) ?? []), ...matching].sort((a, b) => a.place - b.place);
    return unique(found.map(({ item }) => item));
  };
}

export const ignoredBy = perStoreAndKey((store, { ignore }: TeamPolicy) =>
  repositoryPaths(store, ...ignore.map(({ glob }) => glob)),
);

export const membersOf = perStoreAndKey((store, { agents }: Role) => agentIds(store, ...agents));

export const watchedBy = perStoreAndKey((store, { watch }: TeamPolicy) =>
  repositoryPaths(store, ...watch.map(({ glob }) => glob)),
);
