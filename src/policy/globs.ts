import { groupBy, unique } from '../common/collections.js';
import { agentIdOf, MAIN_VENDOR_ID, OTHER_VENDOR_IDS, vendorIdOf } from '../model/vendor-ids.js';
import { dialect } from '../patterns/compile.js';
import { AND_BELOW } from '../patterns/glob.js';
import { anyOf, contains, type Language, not, NOTHING, withoutOverlap } from '../patterns/language.js';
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

const idsOfVendors = (store: Store, ids: readonly string[]) =>
  anyWildcard(
    store,
    ids.map((id) => agentIdOf(id, '*')),
  );

export const namesMainVendor = (pattern: string): boolean =>
  !/^[^:]*\*[^:]*:/.test(pattern) && vendorIdOf(pattern) === MAIN_VENDOR_ID;

/** A pattern with no colon names only the main vendor's agents. */
export const agentIds = (store: Store, ...patterns: string[]): Language =>
  anyOf(
    patterns.map((pattern) =>
      pattern.includes('*') && !pattern.includes(':')
        ? withoutOverlap(anyWildcard(store, [pattern]), idsOfVendors(store, OTHER_VENDOR_IDS))
        : anyWildcard(store, [pattern]),
    ),
  );

/** The ids of the other vendors whose agents some role names. */
export const vendorsWithRoles = (store: Store, roles: readonly Pick<Role, 'agents'>[]): string[] => {
  const starts = unique(
    roles.flatMap(({ agents }) => agents.flatMap((pattern) => /^([^:]*):/.exec(pattern)?.[1] ?? [])),
  );
  return OTHER_VENDOR_IDS.filter((id) => contains(anyWildcard(store, starts), id));
};

/** The ids of the vendors whose agents some patterns name. */
export const vendorsNamedBy = (store: Store, agents: readonly string[]): string[] => [
  ...(agents.some(namesMainVendor) ? [MAIN_VENDOR_ID] : []),
  ...vendorsWithRoles(store, [{ agents: [...agents] }]),
];

/** The agents that must have a role: the main vendor's, and those of each vendor that a role names. */
export const needingRole = perStoreAndKey((store, { requireRole, roles }: TeamPolicy): Language => {
  const named = vendorsWithRoles(store, roles);
  const free = OTHER_VENDOR_IDS.filter((id) => !named.includes(id));
  return requireRole ? not(idsOfVendors(store, free)) : NOTHING;
});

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
