import { type Capability, isPath, WHOLE } from '../../model/capabilities.js';
import { type Clause, decide, forbidden, originOf, possible, rulesOf } from '../../model/clauses.js';
import { Examples } from '../../model/examples.js';
import type { Agent, Workspace } from '../../model/model.js';
import { insideWorkspace } from '../../model/paths.js';
import { resourceKind } from '../../model/resource-kinds.js';
import { risksOf } from '../../model/risks.js';
import { groupBy, memoize } from '../../common/collections.js';
import type { Written } from '../../common/origin.js';
import { allOf, anyOf, contains, EVERYTHING, type Language, NOTHING } from '../../patterns/language.js';
import { foldedName } from '../guard/runtime.js';
import type { GrantList } from './vendor-edits.js';
import { ESCAPES, generaliserFor } from './generalise.js';
import { timesDone, type UsedAction } from './usage.js';

// The least that one list must allow of one capability, for what an agent was seen to do.

/** More than these are no longer read by anyone. */
const MOST_NEW_PATTERNS = 200;

export interface Needed {
  /** A new pattern, or an entry that stays. */
  grant: string | Written;
  calls: number;
}

export interface LeastGrants {
  list: GrantList;
  capability: Capability;
  needed: Needed[];
  /** Entries that go, and whether any call rested on them. */
  dropped: { source: Written; wasUsed: boolean }[];
  /** Denies that close what a new pattern would open. */
  denies: string[];
  /** How many patterns it would take, where that is too many and the grants stay. */
  tooMany?: number;
}

/** An action, with its resource as the model holds it. */
export type ParsedAction = UsedAction & { parsed: string };

export type ActionsByCapability = ReadonlyMap<Capability, ParsedAction[]>;

/** If the agent has no `grep` tool, a call of `grep` counts against its rules for reading. The same holds for `glob` and `code`. */
export const byCapability = (agent: Agent, actions: ParsedAction[]): ActionsByCapability =>
  groupBy(actions, ({ toolCapability, capability }) =>
    toolCapability && possible(agent.access(toolCapability)) !== NOTHING ? toolCapability : capability,
  );

/** Whether a pattern takes in no known risk. */
export function harmlessTest(
  workspace: Workspace,
  list: GrantList,
  capability: Capability,
): (pattern: string) => boolean {
  const examples = new Examples(workspace.store, capability, workspace);
  // Every agent reads the workspace, and a host or a name stands for nothing else.
  const risks = capability === 'shell' || isPath(capability) ? risksOf(workspace.store, capability, workspace) : [];
  return memoize(
    (pattern: string) =>
      !pattern.includes('*') ||
      pattern === './**' ||
      risks.every((risk) => examples.risky(list.languageOf(capability, pattern), risk) === undefined),
  );
}

type Entry = Clause & { source: Written };

export const entriesOf = ({ agent }: GrantList, capability: Capability): Entry[] =>
  agent.access(capability).filter((item): item is Entry => item.decision === 'allow' && originOf(item) !== undefined);

/** A record may have a tool's name in lower case, and with `_` for any other mark. */
function spellingIn(entries: Entry[], capability: Capability, resource: string): string {
  const named = capability === 'mcp' ? entries.map(({ source }) => source.pattern?.replace(/^@/, '') ?? '') : [];
  return named.find((name) => foldedName(name) === foldedName(resource)) ?? resource;
}

/** `isShared` tells the entries that grant other capabilities too, which cannot stay for the sake of one. */
export function leastGrants(
  workspace: Workspace,
  list: GrantList,
  capability: Capability,
  actions: ParsedAction[],
  isShared: (source: Written) => boolean,
): LeastGrants {
  const { solver } = workspace.store;
  const { parse, domain } = resourceKind(capability);
  const [entries, rules] = [entriesOf(list, capability), rulesOf(list.agent.access(capability))];
  const covers = (outer: Language, inner: Language) => solver.covers(outer, allOf([inner, domain(workspace.store)]));
  const languageOf = memoize((pattern: string) => list.languageOf(capability, pattern));
  const granted = anyOf(entries.map(({ language }) => language));
  const isHarmless = harmlessTest(workspace, list, capability);

  const used = actions.flatMap((action) => {
    const text = spellingIn(entries, capability, action.resource);
    const resource = text === action.resource ? action.parsed : parse(text);
    const entry =
      decide(rules, resource).decision === 'allow' && entries.find(({ language }) => contains(language, resource));
    return entry ? [{ text, resource, entry, calls: timesDone(action) }] : [];
  });
  const generalise = generaliserFor(
    capability,
    used.map(({ text }) => text),
  );
  const grantFor = memoize((entry: Entry) =>
    memoize((pattern: string): string | Written | undefined => {
      if (!isHarmless(pattern)) return undefined;
      if (!isShared(entry.source) && covers(languageOf(pattern), entry.language)) return entry.source;
      return covers(granted, languageOf(pattern)) ? pattern : undefined;
    }),
  );

  const counts = new Map<string | Written, number>();
  const samples = new Map<string | Written, string>();
  let tooMany: number | undefined;
  for (const { text, resource, entry, calls } of used) {
    if (counts.size > MOST_NEW_PATTERNS) {
      tooMany = new Set(used.map((item) => generalise(item.text)[0])).size;
      break;
    }
    let grant: string | Written | undefined;
    for (const pattern of generalise(text))
      grant ??= contains(languageOf(pattern), resource) ? grantFor(entry)(pattern) : undefined;
    // What no pattern can say safely is left to a prompt, rather than keep a grant of everything.
    grant ??= entry.match === EVERYTHING && text.includes('*') ? undefined : entry.source;
    if (grant === undefined) continue;
    counts.set(grant, (counts.get(grant) ?? 0) + calls);
    samples.set(grant, resource);
  }

  const usedEntries = new Set(used.map(({ entry }) => entry));
  if (tooMany !== undefined) {
    counts.clear();
    for (const { entry, calls } of used) {
      const grant = isShared(entry.source) && entry.language === EVERYTHING ? WHOLE : entry.source;
      counts.set(grant, (counts.get(grant) ?? 0) + calls);
    }
  }
  const patterns = () => [...counts.keys()].filter((grant) => typeof grant === 'string');
  for (const inner of patterns()) {
    const outer = patterns().find(
      (other) =>
        other !== inner &&
        other.includes('*') &&
        contains(languageOf(other), samples.get(inner) ?? '') &&
        covers(languageOf(other), languageOf(inner)),
    );
    if (outer === undefined) continue;
    counts.set(outer, (counts.get(outer) ?? 0) + (counts.get(inner) ?? 0));
    counts.delete(inner);
  }

  // No proof shows the loss of such an entry, but Kiro may need it to read the workspace.
  const onlyReadsWorkspace = ({ language, source }: Entry) =>
    capability === 'fs_read' && !isShared(source) && covers(insideWorkspace(workspace.store), language);
  const denies = ESCAPES.filter(
    ([allowed, denied]) =>
      capability === 'shell' &&
      patterns().some((pattern) => allowed.test(pattern)) &&
      !covers(forbidden(rules), languageOf(denied)) &&
      !used.some(({ resource }) => contains(languageOf(denied), resource)),
  ).map(([, denied]) => denied);
  return {
    ...{ list, capability, denies, tooMany },
    needed: [...counts].map(([grant, calls]) => ({ grant, calls })).sort((a, b) => b.calls - a.calls),
    dropped: entries
      .filter((entry) => !counts.has(entry.source) && !onlyReadsWorkspace(entry))
      .map((entry) => ({ source: entry.source, wasUsed: usedEntries.has(entry) })),
  };
}
