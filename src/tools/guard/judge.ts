// Decides one call. It only ever takes away.
import { decisionOfEffect, RANK, RUNGS } from '../../model/clauses.js';
import type { PermissionRule } from '../../model/engine.js';
import { foldCase } from '../../common/paths.js';
import { contains, EVERYTHING, type Language, not, NOTHING, opaqueParts } from '../../patterns/language.js';
import { Store } from '../../patterns/store.js';
import { parseWildcard } from '../../patterns/wildcard.js';
import { type Environment, meetsRule } from '../../policy/argument-patterns.js';
import { needsNoEntry } from '../../policy/free-capabilities.js';
import type { GuardSettings } from '../../policy/guard-settings.js';
import type { Role } from '../../policy/team-policy.js';
import { foldedName, type Runtime, type ToolCall } from './runtime.js';
import type { CallAction } from './actions.js';
import { coveredByRule } from '../../policy/dialect.js';

/** What a session is held to. It is plain data, made at its first call. */
export interface GuardRules {
  roles: Pick<Role, 'name' | 'agents' | 'ceiling'>[];
  guard: GuardSettings;
  servers: string[];
  /** Paths on the machine that no file tool may write, with all below them. */
  untouchable: string[];
}

export interface Circumstances {
  agent: string | undefined;
  environment: Environment;
  /** Null with no branch checked out, and undefined if it cannot be told. */
  branch: () => string | null | undefined;
}

export type UnreadablePart = 'event' | 'input' | 'policy' | 'agent' | 'session' | 'action' | 'state';

/** Why a call is refused. `action` is the one at fault. */
export type GuardObjection = { action?: CallAction } & (
  | { kind: 'ceiling'; role: string; action: CallAction; needsPerson: boolean; allowed: string[] }
  | { kind: 'deny'; action: CallAction; advice: string | undefined }
  | { kind: 'argument'; tool: string; argument: string; patterns: string[] }
  | { kind: 'unknown-tool'; tool: string }
  | { kind: 'too-many-calls' | 'too-many-refusals'; most: number }
  | { kind: 'self-protection'; action: CallAction }
  | { kind: 'unreadable'; part: UnreadablePart; detail?: string }
);

const fits = (store: Store, patterns: readonly string[], name: string) =>
  patterns.some((pattern) =>
    pattern.includes('*') ? contains(store.matching(parseWildcard(pattern)), name) : pattern === name,
  );

/** Without the roles of other agents. */
export function shareOf<Rules extends GuardRules>(rules: Rules, agent: string): Rules {
  const store = new Store();
  return { ...rules, roles: rules.roles.filter(({ agents }) => fits(store, agents, agent)) };
}

export class CallJudge {
  constructor(
    private readonly store: Store,
    private readonly runtime: Runtime,
    private readonly rules: GuardRules,
    private readonly circumstances: Circumstances,
  ) {}

  /** What a rule names, and what it leaves out, in the dialects that `explain` uses. */
  #partsOf(
    rule: Omit<PermissionRule, 'effect'>,
    { capability, isFolded }: CallAction,
  ): [named: Language, spared: Language] {
    const [match, exclude] = [rule.match, rule.exclude].map((patterns) =>
      isFolded ? patterns?.map(foldedName) : patterns,
    );
    const covered = (lists: object) =>
      coveredByRule(this.store, { capability: rule.capability, effect: '', ...lists }, capability);
    return [covered({ match }), not(covered({ exclude }))];
  }

  /** A pattern of unknown meaning is taken to match only where that refuses more. */
  #holds(language: Language, spellings: readonly string[], inDoubt: boolean): boolean {
    return spellings.some((text) => contains(language, text, inDoubt ? new Set(opaqueParts(language)) : undefined));
  }

  #rankUnder(ceiling: PermissionRule[], action: CallAction): number {
    const { spellings, capability } = action;
    const ranks = ceiling.flatMap((rule) => {
      const [named, spared] = this.#partsOf(rule, action);
      const covers = spellings
        ? this.#holds(named, spellings, false) && !this.#holds(spared, spellings, true)
        : named === EVERYTHING && spared === NOTHING;
      return covers ? RANK[decisionOfEffect(rule.effect)] : [];
    });
    return Math.max(RANK.deny, ...ranks, ...RUNGS.filter((rank) => needsNoEntry(capability, rank)));
  }

  #byCeilings(action: CallAction): GuardObjection[] {
    const { agent } = this.circumstances;
    return this.rules.roles.flatMap(({ name, agents, ceiling }): GuardObjection[] => {
      if (!ceiling || (agent !== undefined && !fits(this.store, agents, agent))) return [];
      const rank = this.#rankUnder(ceiling, action);
      if (rank === RANK.allow) return [];
      if (agent === undefined && !agents.includes('*')) return [{ kind: 'unreadable', part: 'agent', action }];
      if (!action.spellings) return [{ kind: 'unreadable', part: 'action', action }];
      const allowing = ceiling.filter((rule) => rule.effect === 'allow' && this.#partsOf(rule, action)[0] !== NOTHING);
      return [
        {
          kind: 'ceiling',
          role: name,
          action,
          needsPerson: rank > RANK.deny,
          allowed: allowing.flatMap(({ match = [] }) => match),
        },
      ];
    });
  }

  #isOnBranch(patterns: string[] | undefined): boolean {
    const branch = patterns && this.circumstances.branch();
    return !patterns || branch === undefined || fits(this.store, patterns, branch ?? '');
  }

  #byDenies(action: CallAction): GuardObjection[] {
    const { agent } = this.circumstances;
    const { spellings, disguises } = action;
    return this.rules.guard.deny.flatMap((entry): GuardObjection[] => {
      if (entry.agents && agent !== undefined && !fits(this.store, entry.agents, agent)) return [];
      const [named, spared] = this.#partsOf({ ...entry, capability: entry.capability ?? action.capability }, action);
      // Each command behind a wrapper stands alone, but the spellings of a path are one path.
      const forms = [spellings ?? [], ...(disguises?.() ?? []).map((text) => [text])];
      const applies = spellings
        ? forms.some((form) => this.#holds(named, form, true) && !this.#holds(spared, form, false))
        : named !== NOTHING;
      if (!applies || !this.#isOnBranch(entry.branch)) return [];
      if (agent === undefined && entry.agents?.includes('*') === false)
        return [{ kind: 'unreadable', part: 'agent', action }];
      return [
        spellings || named === EVERYTHING
          ? { kind: 'deny', action, advice: entry.reason }
          : { kind: 'unreadable', part: 'action', action },
      ];
    });
  }

  /** To write a folder above such a path is to delete or replace it. */
  #bySelfProtection(action: CallAction): GuardObjection[] {
    if (action.capability !== 'fs_write' || action.real === undefined) return [];
    // Windows drops dots and spaces at the end of a name, and takes what follows a colon for a stream of the file.
    const target = `${foldCase(action.real).replace(/(?<=.{2}):[^/]*$|[. ]+(?=\/|$)/g, '')}/`;
    const touches = (path: string) => target.startsWith(path) || path.startsWith(target);
    return this.rules.untouchable.some((path) => touches(`${foldCase(path)}/`))
      ? [{ kind: 'self-protection', action }]
      : [];
  }

  #byArguments({ tool, input }: ToolCall, actions: CallAction[]): GuardObjection[] {
    const names = [tool, ...actions.flatMap(({ capability, shown }) => (capability === 'mcp' ? shown : []))].map(
      foldedName,
    );
    return this.rules.guard.arguments
      .filter((rule) => names.some((name) => fits(this.store, [foldedName(rule.tool)], name)))
      .filter((rule) => !meetsRule(this.store, rule, input, this.circumstances.environment))
      .map((rule) => ({ kind: 'argument', tool: rule.tool, argument: rule.argument, patterns: rule.patterns }));
  }

  /** One refused action refuses the call. One that only needs a person comes last. */
  objectionTo(call: ToolCall, actions: CallAction[]): GuardObjection | undefined {
    const objections = [
      ...actions.flatMap((action) => this.#bySelfProtection(action)),
      ...actions.flatMap((action) => this.#byDenies(action)),
      ...actions.flatMap((action) => this.#byCeilings(action)),
      ...this.#byArguments(call, actions),
    ];
    return objections.find((objection) => !onlyNeedsPerson(objection)) ?? objections[0];
  }
}

export const onlyNeedsPerson = (objection: GuardObjection): boolean =>
  objection.kind === 'ceiling' && objection.needsPerson;
