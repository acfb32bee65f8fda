import { dialect } from '../patterns/compile.js';
import { AND_BELOW, expandGlob, parseSegments } from '../patterns/glob.js';
import { anyOf, type Language } from '../patterns/language.js';
import { perStoreAndKey, type Store } from '../patterns/store.js';
import { parseWildcard } from '../patterns/wildcard.js';
import type { Role, TeamPolicy } from './team-policy.js';

const repositoryGlob = dialect('repository glob', (store, source) =>
  anyOf(
    expandGlob(source.replace(/^\.?\/|\/$/g, '')).map((glob) =>
      store.matching(parseSegments(glob.split('/')), AND_BELOW),
    ),
  ),
);

const idWildcard = dialect('wildcard', (store, source) => store.matching(parseWildcard(source)));

/** Globs on paths from the repository's root. A folder covers its contents. */
export const repositoryPaths = (store: Store, ...globs: string[]): Language =>
  anyOf(globs.map((glob) => repositoryGlob(store, glob).language));

export const agentIds = (store: Store, ...patterns: string[]): Language =>
  anyOf(patterns.map((pattern) => idWildcard(store, pattern).language));

export const ignoredBy = perStoreAndKey((store, { ignore }: TeamPolicy) =>
  repositoryPaths(store, ...ignore.map(({ glob }) => glob)),
);

export const membersOf = perStoreAndKey((store, { agents }: Role) => agentIds(store, ...agents));

export const watchedBy = perStoreAndKey((store, { watch }: TeamPolicy) =>
  repositoryPaths(store, ...watch.map(({ glob }) => glob)),
);
