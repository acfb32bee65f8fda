import { memoize, memoizeWeakly } from '../common/collections.js';
import type { Fact } from '../common/facts.js';
import { fileOrigin } from '../common/origin.js';
import { joinPath, normalPath } from '../common/paths.js';
import type { Access } from '../model/agent.js';
import { ALL_CAPABILITIES, type Capability, isPath } from '../model/capabilities.js';
import { type Clause, originOf, RANK } from '../model/clauses.js';
import type { Workspace } from '../model/model.js';
import { displayPath, modelPath } from '../model/paths.js';
import { AND_BELOW } from '../patterns/glob.js';
import { allOf, anyOf, EVERYTHING, type Language, not, NOTHING } from '../patterns/language.js';
import { bytes, type Pattern, sequence } from '../patterns/pattern.js';
import type { Store } from '../patterns/store.js';
import { type Draft, locate } from './change.js';
import type { Context } from './context.js';
import { compareLadder, type Subject } from './ladder.js';

type Links = ReadonlyMap<string, string>;

/** A pattern that spells a link out, with the link's target in its place. */
function rebased(pattern: Pattern, link: string, target: string): Pattern | undefined {
  if (pattern.kind === 'bytes') return [rebased(pattern.item, link, target)].map((item) => item && bytes(item))[0];
  const [first, ...rest] = pattern.kind === 'sequence' ? pattern.items : [pattern];
  if (first?.kind !== 'text') return undefined;
  const spellsItOut =
    first.text.startsWith(`${link}/`) || (first.text === link && (rest[0] ?? AND_BELOW) === AND_BELOW);
  return spellsItOut ? sequence(target.replace(/\/$/, '') + first.text.slice(link.length), ...rest) : undefined;
}

function behindLink(store: Store, language: Language, link: string, target: string): Language {
  if ('items' in language)
    return (language.kind === 'all' ? allOf : anyOf)(
      language.items.map((item) => behindLink(store, item, link, target)),
    );
  const pattern = language.kind === 'pattern' ? rebased(language.matcher.pattern, link, target) : undefined;
  if (!pattern) return language.negated ? language : NOTHING;
  return language.negated ? not(store.matching(pattern)) : store.matching(pattern);
}

/** Access as it is if some rules hold for what their paths resolve to. */
function resolving(
  store: Store,
  access: Access,
  links: Links,
  applies: (item: Clause) => boolean = () => true,
): Access {
  return memoize((capability: Capability) =>
    access(capability).map((item) => {
      if (!originOf(item) || !applies(item) || item.match === EVERYTHING) return item;
      return {
        ...item,
        language: anyOf([
          item.language,
          ...[...links].map(([link, target]) => behindLink(store, item.language, link, target)),
        ]),
      };
    }),
  );
}

const linksOf = memoizeWeakly(({ links, linksOut }: Workspace): Links => new Map([...links, ...linksOut]));

export function linksDiffer({ base, head }: Pick<Context, 'base' | 'head'>): boolean {
  return (
    linksOf(base).size !== linksOf(head).size ||
    [...linksOf(head)].some(([link, target]) => linksOf(base).get(link) !== target)
  );
}

/**
 * A rule that spells out a link may hold for its target. Or it may hold for nothing, since a path is judged once its links
 * are resolved. Clients differ, so neither may widen.
 */
export function compareThroughLinks(context: Context, subject: Subject): Draft[] {
  const { base, head, store } = context;
  const [old, current] = [linksOf(base), linksOf(head)];
  if (old.size + current.size === 0 || (subject.before === subject.after && !linksDiffer(context))) return [];
  const pathOf = (link: string) => normalPath(joinPath(head.root, displayPath(link)));
  const changed = [...current, ...old].filter(([link]) => old.get(link) !== current.get(link));
  const inPlaceOfOthers = new Map(
    changed.filter(
      ([link, target]) => current.get(link) === target && base.tree.resolve(pathOf(link)).kind !== 'missing',
    ),
  );
  const common = {
    ...subject,
    gainsOnly: true,
    capabilities: (subject.capabilities ?? ALL_CAPABILITIES).filter(isPath),
  };
  const drafts = [
    ...compareLadder(context, {
      ...common,
      key: `${subject.key} resolved`,
      before: resolving(store, subject.before, old),
      after: resolving(store, subject.after, current),
    }),
    ...(inPlaceOfOthers.size === 0
      ? []
      : compareLadder(context, {
          ...common,
          key: `${subject.key} bypassed`,
          before: resolving(store, subject.before, inPlaceOfOthers, ({ decision }) => RANK[decision] < RANK.ask),
        })),
  ];
  return drafts.flatMap((draft): Draft[] => {
    const path = modelPath(draft.examples?.[0]?.resource ?? '');
    const leadsThere = ([, target]: [string, string]) => `${path}/`.startsWith(`${target.replace(/\/$/, '')}/`);
    const [link, target] = changed.find(leadsThere) ?? [...current].find(leadsThere) ?? [];
    if (link === undefined || target === undefined || draft.what.kind !== 'climb') return [draft];
    const reading: Fact = { kind: 'through-link', link: displayPath(link), target: displayPath(target) };
    if (old.get(link) === current.get(link)) return [{ ...draft, what: { ...draft.what, reading } }];
    const location = locate(fileOrigin(pathOf(link)), current.has(link) ? 'head' : 'base');
    return [
      {
        ...draft,
        what: { ...draft.what, reading, culprit: undefined },
        location,
        examples: draft.examples?.map((example) => ({ ...example, location })),
        cause: `link ${link}`,
      },
    ];
  });
}
