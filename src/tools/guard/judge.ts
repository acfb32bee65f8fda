// Decides one call. It can refuse or ask, and never grants.
import type { PermissionRule } from '../../model/engine.js';
import { foldCase } from '../../common/paths.js';
import { contains, EVERYTHING, type Language, NOTHING, opaqueParts } from '../../patterns/language.js';
import { Store } from '../../patterns/store.js';
import { type Environment, meetsRule } from '../../policy/argument-patterns.js';
import { CEILING_RANKS, rulesPermitting } from '../../policy/ceiling-rules.js';
import { anyWildcard, listsOfRule } from '../../policy/dialect.js';
import type { GuardSettings } from '../../policy/guard-settings.js';
import type { Role } from '../../policy/team-policy.js';
import type { CallAction } from './actions.js';
import { foldedName, type ToolCall } from './runtime.js';

/** What a session is held to. It is plain data, made at its first call. */
export interface GuardRules {
  roles: Pick<Role, 'name' | 'agents' | 'ceiling'>[];
  guard: GuardSettings;
  servers: string[];
  /** Paths on the machine that no file tool may write, with all below them. */
  untouchable: string[];
}

export interface CallContext {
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

const fits = (store: Store, patterns: readonly string[], name: string) => contains(anyWildcard(store, patterns), name);

/** A pattern of unknown meaning is taken not to match. */
const surelyHas = (language: Language, spellings: string[]) => spellings.some((text) => contains(language, text));

/** A pattern of unknown meaning is taken to match. */
function mayHave(language: Language, spellings: string[]): boolean {
  const assumed = new Set(opaqueParts(language));
  return spellings.some((text) => contains(language, text, assumed));
}

/** The rules without the roles of other agents. */
export function rulesOfAgent<Rules extends GuardRules>(rules: Rules, agent: string): Rules {
  const store = new Store();
  return { ...rules, roles: rules.roles.filter(({ agents }) => fits(store, agents, agent)) };
}

export class CallJudge {
  constructor(
    private readonly store: Store,
    private readonly rules: GuardRules,
    private readonly context: CallContext,
  ) {}

  #listsOf({ capability, match, exclude }: Omit<PermissionRule, 'effect'>, action: CallAction) {
    const spelt = (patterns: string[] = []) => (action.isFolded ? patterns.map(foldedName) : patterns);
    return listsOfRule(this.store, { capability, match: spelt(match), exclude: spelt(exclude) }, action.capability);
  }

  /** An action that cannot be read, or may act on anything, is permitted only by a rule that covers everything. */
  #permits(ceiling: PermissionRule[], action: CallAction, rank: number): boolean {
    const { spellings, capability } = action;
    return rulesPermitting(ceiling, capability, rank).some((rule) => {
      const { matched, excluded } = this.#listsOf(rule, action);
      return spellings && !action.isAny
        ? surelyHas(matched, spellings) && !mayHave(excluded, spellings)
        : matched === EVERYTHING && excluded === NOTHING;
    });
  }

  #byCeilings(action: CallAction): GuardObjection[] {
    const { agent } = this.context;
    return this.rules.roles.flatMap(({ name: role, agents, ceiling }): GuardObjection[] => {
      if (!ceiling || (agent !== undefined && !fits(this.store, agents, agent))) return [];
      if (this.#permits(ceiling, action, CEILING_RANKS.allow)) return [];
      if (agent === undefined && !agents.includes('*')) return [{ kind: 'unreadable', part: 'agent', action }];
      if (!action.spellings) return [{ kind: 'unreadable', part: 'action', action }];
      const needsPerson = this.#permits(ceiling, action, CEILING_RANKS.ask);
      const allowed = ceiling
        .filter((rule) => rule.effect === 'allow' && this.#listsOf(rule, action).matched !== NOTHING)
        .flatMap(({ match = [] }) => match);
      return [{ kind: 'ceiling', role, action, needsPerson, allowed }];
    });
  }

  /** An unknown branch counts as any branch. */
  #isOnBranch(patterns: string[] | undefined): boolean {
    const branch = patterns && this.context.branch();
    return !patterns || branch === undefined || fits(this.store, patterns, branch ?? '');
  }

  #byDenies(action: CallAction): GuardObjection[] {
    const { agent } = this.context;
    const { spellings, normalised } = action;
    return this.rules.guard.deny.flatMap((entry): GuardObjection[] => {
      if (entry.agents && agent !== undefined && !fits(this.store, entry.agents, agent)) return [];
      const { matched, excluded } = this.#listsOf(
        { ...entry, capability: entry.capability ?? action.capability },
        action,
      );
      // An `exclude` that fits one spelling of a path spares the path. One that fits a wrapper does not spare the
      // command behind it, so each normalised form is judged alone.
      const forms = [spellings ?? [], ...(normalised?.() ?? []).map((text) => [text])];
      const applies =
        spellings && !action.isAny
          ? forms.some((form) => mayHave(matched, form) && !surelyHas(excluded, form))
          : matched !== NOTHING;
      if (!applies || !this.#isOnBranch(entry.branch)) return [];
      if (agent === undefined && entry.agents?.includes('*') === false)
        return [{ kind: 'unreadable', part: 'agent', action }];
      return [
        spellings || matched === EVERYTHING
          ? { kind: 'deny', action, advice: entry.reason }
          : { kind: 'unreadable', part: 'action', action },
      ];
    });
  }

  /** A folder above a protected path is protected too, since writing to it deletes or replaces that path. */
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
    const serverTools = actions.filter(({ capability }) => capability === 'mcp').map(({ shown }) => shown);
    const names = [tool, ...serverTools].map(foldedName);
    return this.rules.guard.arguments
      .filter((rule) => names.some((name) => fits(this.store, [foldedName(rule.tool)], name)))
      .filter((rule) => !meetsRule(this.store, rule, input, this.context.environment))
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
