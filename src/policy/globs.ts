import { dialect } from '../patterns/compile.js';
import { AND_BELOW } from '../patterns/glob.js';
import { anyOf, type Language } from '../patterns/language.js';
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

export const ignoredBy = perStoreAndKey((store, { ignore }: TeamPolicy) =>
  repositoryPaths(store, ...ignore.map(({ glob }) => glob)),
);

export const membersOf = perStoreAndKey((store, { agents }: Role) => agentIds(store, ...agents));

export const watchedBy = perStoreAndKey((store, { watch }: TeamPolicy) =>
  repositoryPaths(store, ...watch.map(({ glob }) => glob)),
);
