import { groupBy, memoize } from '../../common/collections.js';
import type { Written } from '../../common/origin.js';
import type { Agent } from '../../model/agent.js';
import { type Capability, isPath, WHOLE } from '../../model/capabilities.js';
import { type Clause, type Clauses, decide, forbidden, originOf, possible, rulesOf } from '../../model/clauses.js';
import { Examples } from '../../model/examples.js';
import type { Workspace } from '../../model/model.js';
import { insideWorkspace } from '../../model/paths.js';
import { resourceKind } from '../../model/resource-kinds.js';
import { risksOf } from '../../model/risks.js';
import { allOf, anyOf, contains, EVERYTHING, type Language, NOTHING } from '../../patterns/language.js';
import { foldedName } from '../guard/runtime.js';
import { ESCAPES, type Generaliser, generaliserFor } from './generalise.js';
import { allowsBehindMask } from './masked-commands.js';
import { timesDone, type UsedAction } from './usage.js';
import type { GrantList } from './vendor-edits.js';

// The least that one list must allow of one capability, for what an agent was seen to do.

/** Nobody would read a longer list. */
const MOST_NEW_PATTERNS = 200;

/** A new pattern, or an entry that stays. */
type Grant = string | Written;

export interface Needed {
  grant: Grant;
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
  tooMany: number | undefined;
}

/** An action, with its resource as the model holds it. */
export type ParsedAction = UsedAction & { parsed: string };

export type ActionsByCapability = ReadonlyMap<Capability, ParsedAction[]>;

/** If the agent has no `grep` tool, a call of `grep` counts against its rules for reading. So do `glob` and `code`. */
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
  // Only commands and paths are generalised to wildcards, so only they can take in a risk.
  const risks = capability === 'shell' || isPath(capability) ? risksOf(workspace.store, capability, workspace) : [];
  return memoize(
    (pattern: string) =>
      !pattern.includes('*') ||
      // Every agent reads the workspace already.
      pattern === './**' ||
      risks.every((risk) => examples.risky(list.languageOf(capability, pattern), risk) === undefined),
  );
}

/** A line of the agent's file that allows something. */
type Allow = Clause & { source: Written };

export const entriesOf = (list: GrantList, capability: Capability): Allow[] =>
  list.agent
    .access(capability)
    .filter((item): item is Allow => item.decision === 'allow' && originOf(item) !== undefined)
    .filter(({ source }) => list.holds?.(source) ?? true);

/** A record may have a tool's name in lower case, and with `_` for any other mark. */
function spellingIn(entries: Allow[], capability: Capability, resource: string): string {
  const named = capability === 'mcp' ? entries.map(({ source }) => source.pattern?.replace(/^@/, '') ?? '') : [];
  return named.find((name) => foldedName(name) === foldedName(resource)) ?? resource;
}

/** An action that an entry allowed. */
interface Use {
  /** As a pattern would spell it. */
  text: string;
  /** As the model holds it. */
  resource: string;
  entry: Allow;
  /** Whether it would be allowed with no entry too. */
  isFree: boolean;
  calls: number;
}

/** The calls that rest on each grant, and one resource that it allows. */
type Tallies = Map<Grant, { calls: number; sample: string }>;

function addTo(tallies: Tallies, grant: Grant, calls: number, sample: string): void {
  tallies.set(grant, { calls: (tallies.get(grant)?.calls ?? 0) + calls, sample });
}

const patternsIn = (tallies: Tallies) => [...tallies.keys()].filter((grant) => typeof grant === 'string');

export class GrantPlanner {
  readonly #entries: Allow[];
  readonly #rules: Clauses;
  readonly #languageOf = memoize((pattern: string) => this.list.languageOf(this.capability, pattern));

  /** `isShared` tells the entries that grant other capabilities too, which cannot stay for the sake of one. */
  constructor(
    private readonly workspace: Workspace,
    private readonly list: GrantList,
    private readonly capability: Capability,
    private readonly isShared: (source: Written) => boolean,
  ) {
    this.#entries = entriesOf(list, capability);
    this.#rules = rulesOf(list.agent.access(capability));
  }

  #covers(outer: Language, inner: Language): boolean {
    const { store } = this.workspace;
    return store.solver.covers(outer, allOf([inner, resourceKind(this.capability).domain(store)]));
  }

  #usesAmong(actions: ParsedAction[]): Use[] {
    return actions.flatMap((action) => {
      const text = spellingIn(this.#entries, this.capability, action.resource);
      const resource = text === action.resource ? action.parsed : resourceKind(this.capability).parse(text);
      const decidedBy = decide(this.#rules, resource);
      if (decidedBy.decision !== 'allow') return [];
      const isFree = this.list.reliesOnDefaults === true && !originOf(decidedBy);
      const entry = this.#entries.find(({ language }) => contains(language, resource));
      return entry ? [{ text, resource, entry, isFree, calls: timesDone(action) }] : [];
    });
  }

  /** Gives each use the broadest pattern that is harmless and already granted. Undefined if that takes too many. */
  #narrowest(uses: Use[], generalise: Generaliser): Tallies | undefined {
    const granted = anyOf(this.#entries.map(({ language }) => language));
    const isHarmless = harmlessTest(this.workspace, this.list, this.capability);
    const grantFor = memoize((entry: Allow) =>
      memoize((pattern: string): Grant | undefined => {
        if (!isHarmless(pattern)) return undefined;
        const language = this.#languageOf(pattern);
        // An entry that is no broader than the pattern stays as its author wrote it.
        if (!this.isShared(entry.source) && this.#covers(language, entry.language)) return entry.source;
        return this.#covers(granted, language) ? pattern : undefined;
      }),
    );
    const grantOf = ({ text, resource, entry, isFree }: Use): Grant | undefined => {
      for (const pattern of generalise(text)) {
        const grant = contains(this.#languageOf(pattern), resource) ? grantFor(entry)(pattern) : undefined;
        if (grant !== undefined) return isFree && typeof grant === 'string' ? undefined : grant;
      }
      if (isFree) return undefined;
      // What no pattern can say safely is left to a prompt, rather than keep a grant of everything.
      return entry.match === EVERYTHING && text.includes('*') ? undefined : entry.source;
    };
    const tallies: Tallies = new Map();
    for (const use of uses) {
      if (tallies.size > MOST_NEW_PATTERNS) return undefined;
      const grant = grantOf(use);
      if (grant !== undefined) addTo(tallies, grant, use.calls, use.resource);
    }
    return tallies;
  }

  /** Keeps each entry that was used. One that trusts several tools is replaced by a grant of this tool alone. */
  #asWritten(uses: Use[]): Tallies {
    const tallies: Tallies = new Map();
    for (const { entry, calls, resource } of uses) {
      const trustsSeveral = this.isShared(entry.source) && entry.language === EVERYTHING;
      addTo(tallies, trustsSeveral ? WHOLE : entry.source, calls, resource);
    }
    return tallies;
  }

  /** Drops each pattern that another takes in, and gives its calls to that one. */
  #mergeCovered(tallies: Tallies): void {
    for (const [inner, { calls, sample }] of tallies) {
      if (typeof inner !== 'string') continue;
      // Trying the sample first saves most proofs.
      const outer = patternsIn(tallies).find(
        (other) =>
          other !== inner &&
          other.includes('*') &&
          contains(this.#languageOf(other), sample) &&
          this.#covers(this.#languageOf(other), this.#languageOf(inner)),
      );
      if (outer === undefined) continue;
      addTo(tallies, outer, calls, tallies.get(outer)?.sample ?? sample);
      tallies.delete(inner);
    }
  }

  /** An entry that has to stay needs no new pattern beside it for a part of what it allows. */
  #mergeIntoKept(tallies: Tallies): void {
    const kept = this.#entries.filter(({ source }) => tallies.has(source));
    for (const [pattern, { calls, sample }] of tallies) {
      if (typeof pattern !== 'string') continue;
      const entry = kept.find(
        ({ language }) => contains(language, sample) && this.#covers(language, this.#languageOf(pattern)),
      );
      if (!entry) continue;
      addTo(tallies, entry.source, calls, sample);
      tallies.delete(pattern);
    }
  }

  /** The escapes that the new patterns open, unless they are denied already or the agent used them. */
  #deniesFor(patterns: string[], uses: Use[]): string[] {
    if (this.capability !== 'shell') return [];
    return ESCAPES.filter(
      ([allowed, denied]) =>
        patterns.some((pattern) => allowed.test(pattern)) &&
        !this.#covers(forbidden(this.#rules), this.#languageOf(denied)) &&
        !uses.some(({ resource }) => contains(this.#languageOf(denied), resource)),
    ).map(([, denied]) => denied);
  }

  /** The model lets every agent read the workspace, but a real engine may need such an entry for that. So it stays. */
  #onlyReadsWorkspace({ language, source }: Allow): boolean {
    if (this.capability !== 'fs_read' || this.isShared(source)) return false;
    return this.#covers(insideWorkspace(this.workspace.store), language);
  }

  leastFor(actions: ParsedAction[]): LeastGrants {
    const { list, capability } = this;
    const uses = this.#usesAmong(actions);
    const texts = uses.map(({ text }) => text);
    const generalise = generaliserFor(capability, texts);
    const narrowest = this.#narrowest(uses, generalise);
    const tallies = narrowest ?? this.#asWritten(uses);
    this.#mergeCovered(tallies);
    for (const action of actions)
      for (const entry of allowsBehindMask(this.workspace.store, this.#rules, action.parsed))
        if (list.holds?.(entry.source) ?? true) addTo(tallies, entry.source, timesDone(action), action.parsed);
    this.#mergeIntoKept(tallies);
    const usedEntries = new Set(uses.map(({ entry }) => entry));
    return {
      list,
      capability,
      needed: [...tallies].map(([grant, { calls }]) => ({ grant, calls })).sort((a, b) => b.calls - a.calls),
      dropped: this.#entries
        .filter((entry) => !tallies.has(entry.source) && !this.#onlyReadsWorkspace(entry))
        .map((entry) => ({ source: entry.source, wasUsed: usedEntries.has(entry) })),
      denies: this.#deniesFor(patternsIn(tallies), uses),
      tooMany: narrowest ? undefined : new Set(texts.map((text) => generalise(text)[0])).size,
    };
  }
}
