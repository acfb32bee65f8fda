// From ordered rules, of which the last match wins, to clauses.
import { cached, memoize, memoizeWeakly } from '../../common/collections.js';
import type { Access } from '../../model/agent.js';
import { type Capability, isPath, WHOLE } from '../../model/capabilities.js';
import { atLeast, clause, type Clauses, NO_ACCESS, RANK, unordered } from '../../model/clauses.js';
import { outsideWorkspace } from '../../model/paths.js';
import { allOf, contains, EVERYTHING, type Language, NOTHING } from '../../patterns/language.js';
import { perStore, perStoreAndKey, type Store } from '../../patterns/store.js';
import { commandsOf, filesInFolders, pathsOf, textsOf, toolsOf } from './patterns.js';
import type { Rule, Version } from './rules.js';

/** The action of each capability, and its name in version 1 if that is another. */
const ACTIONS: Partial<Record<Capability, [string, string?]>> = {
  shell: ['shell', 'bash'],
  fs_write: ['edit'],
  fs_read: ['read'],
  grep: ['grep'],
  glob: ['glob'],
  web_fetch: ['webfetch'],
  web_search: ['websearch'],
  subagent: ['subagent', 'task'],
  skill: ['skill'],
};

/** Their rules are tried on what is sought, which an agent can word as it likes. */
const SEARCHES = new Set<Capability>(['grep', 'glob', 'web_search']);

const knownLists = perStore(() => new Map<string, Clauses>());

/** The last rule first, up to one for everything. Equal lists are one object. */
function listOf(store: Store, rules: Rule[], languageOf: (rule: Rule) => Language): Clauses {
  const stated = rules
    .map((rule) => clause(rule.effect, languageOf(rule), rule.source))
    .filter(({ language }) => language !== NOTHING);
  // An allow that follows no restriction only repeats the default, and is not to blame for it.
  const restriction = stated.findIndex(({ decision }) => decision !== 'allow');
  const all = stated.filter((_, index) => index === 0 || (restriction >= 0 && index >= restriction)).reverse();
  const end = all.findIndex(({ language }) => language === EVERYTHING);
  // A restriction that an allow for everything hides applies to nothing. It is kept to show that it was not removed.
  const hidden = all
    .slice(end + 1)
    .filter(({ decision }) => decision !== 'allow' && all[end]?.decision === 'allow')
    .map((item) => ({ ...item, language: NOTHING }));
  const clauses = [...hidden, ...all.slice(0, end + 1)];
  const key = JSON.stringify(clauses.map(({ decision, language, source }) => [decision, language.id, source]));
  return cached(knownLists(store), key, () => clauses);
}

/** For a search, the most generous rule counts. */
const mostGenerous = memoizeWeakly((clauses: Clauses): Clauses => {
  const { decision, source } = clauses.reduceRight((a, b) => (RANK[b.decision] > RANK[a.decision] ? b : a));
  return [clause(decision, EVERYTHING, source)];
});

/** Outside the workspace, the stricter of the two lists decides. */
const withBoundary = perStoreAndKey((store, own: Clauses) =>
  memoize((boundary: Clauses): Clauses => {
    const outside = unordered(boundary).flatMap(({ decision, language, source }) => {
      const decided = allOf([outsideWorkspace(store), language, atLeast(own, RANK[decision])]);
      return decided === NOTHING ? [] : clause(decision, decided, source);
    });
    return [...outside, ...own];
  }),
);

function clausesOf(store: Store, rules: Rule[], version: Version, capability: Capability): Clauses {
  const about = (name: string) => rules.filter(({ action }) => contains(textsOf(store, action), name));
  if (capability === 'mcp')
    return listOf(store, rules, ({ action, resource }) =>
      contains(textsOf(store, resource), WHOLE) ? toolsOf(store, action) : NOTHING,
    );
  const [name, oldName = name] = ACTIONS[capability] ?? [];
  if (name === undefined || oldName === undefined) return NO_ACCESS;
  const own = listOf(store, about(version === 1 ? oldName : name), ({ resource }) => {
    if (capability === 'shell') return commandsOf(store, resource);
    return isPath(capability) && !SEARCHES.has(capability)
      ? pathsOf(store, resource, version)
      : textsOf(store, resource);
  });
  const clauses = SEARCHES.has(capability) ? mostGenerous(own) : own;
  if (!isPath(capability)) return clauses;
  const boundary = listOf(store, about('external_directory'), ({ resource }) => filesInFolders(store, resource));
  return withBoundary(store, clauses)(boundary);
}

export const accessOf = (store: Store, rules: Rule[], version: Version): Access =>
  memoize((capability: Capability) => clausesOf(store, rules, version, capability));
