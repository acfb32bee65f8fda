// Decides one call. It can refuse or ask, and never grants.
import type { PermissionRule } from '../../model/engine.js';
import { foldCase } from '../../common/paths.js';
import { contains, EVERYTHING, type Language, mayOverlap, NOTHING, opaqueParts } from '../../patterns/language.js';
import { ANY_TEXT } from '../../patterns/pattern.js';
import type { Store } from '../../patterns/store.js';
import { type Environment, meetsRule } from '../../policy/argument-patterns.js';
import { CEILING_RANKS, rulesPermitting } from '../../policy/ceiling-rules.js';
import { anyWildcard, listsOfRule } from '../../policy/dialect.js';
import type { GuardSettings } from '../../policy/guard-settings.js';
import type { Role } from '../../policy/team-policy.js';
import { type Below, type CallAction, type RealPlace, samplesBelow } from './actions.js';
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
  /** The branch at a real path, or where the call runs. Null with none checked out, and undefined if it cannot be told. */
  branch: (path: string | undefined) => string | null | undefined;
}

export type UnreadablePart = 'event' | 'input' | 'policy' | 'agent' | 'session' | 'action' | 'folder' | 'state';

/** Why a call is refused. `action` is the one at fault, and `reached` the path below its folder that makes it so. */
export type GuardObjection = { action?: CallAction; reached?: string } & (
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

/** A folder with more files than this to look at is refused, since a hook that times out lets the call through. */
const MOST_FILES = 200_000;

/** A ceiling that spells out a whole command allows what that command starts. */
const spellsOut = (ceiling: PermissionRule[], command: string) =>
  !command.includes('*') &&
  rulesPermitting(ceiling, 'shell', CEILING_RANKS.allow).some(
    ({ capability, match }) => capability === 'shell' && match?.includes(command),
  );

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

  /** An unknown agent may be any. */
  #mayBeAmong(agents: string[] | undefined): boolean {
    const { agent } = this.context;
    return !agents || agent === undefined || fits(this.store, agents, agent);
  }

  #byCeilings(action: CallAction): GuardObjection[] {
    const { agent } = this.context;
    return this.rules.roles.flatMap(({ name: role, agents, ceiling }): GuardObjection[] => {
      if (!ceiling || action.needsNoRule || !this.#mayBeAmong(agents)) return [];
      if (action.within !== undefined && spellsOut(ceiling, action.within)) return [];
      if (this.#permits(ceiling, action, CEILING_RANKS.allow)) return [];
      if (agent === undefined && !agents.includes('*')) return [{ kind: 'unreadable', part: 'agent', action }];
      if (!action.spellings) return [{ kind: 'unreadable', part: 'action', action }];
      const needsPerson = this.#permits(ceiling, action, CEILING_RANKS.ask);
      const allowed = ceiling
        .filter((rule) => rule.effect === 'allow' && this.#listsOf(rule, action).matched !== NOTHING)
        // A rule that excludes this very action would read as if it allowed it.
        .filter((rule) => !mayHave(this.#listsOf(rule, action).excluded, action.spellings ?? []))
        .flatMap(({ match = [] }) => match);
      return [{ kind: 'ceiling', role, action, needsPerson, allowed }];
    });
  }

  /** An unknown branch counts as any branch. */
  #isOnBranch(patterns: string[] | undefined, path: string | undefined): boolean {
    const branch = patterns && this.context.branch(path);
    return !patterns || branch === undefined || fits(this.store, patterns, branch ?? '');
  }

  #byDenies(action: CallAction): GuardObjection[] {
    const { agent } = this.context;
    const { spellings, normalised } = action;
    return this.rules.guard.deny.flatMap((entry): GuardObjection[] => {
      if (!this.#mayBeAmong(entry.agents)) return [];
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
      if (!applies || !this.#isOnBranch(entry.branch, action.real)) return [];
      if (agent === undefined && entry.agents?.includes('*') === false)
        return [{ kind: 'unreadable', part: 'agent', action }];
      return [
        spellings || matched === EVERYTHING
          ? { kind: 'deny', action, advice: entry.reason }
          : { kind: 'unreadable', part: 'action', action },
      ];
    });
  }

  /** True only if no rule can object to any file below a folder, which then need not be looked at. */
  #isFree(action: CallAction, folder: RealPlace): boolean {
    const mayReach = (language: Language) =>
      language !== NOTHING &&
      folder.spellings.some((path) => mayOverlap(language, this.store.matching(path.replace(/\/?$/, '/'), ANY_TEXT)));
    const coversAll = (rule: PermissionRule) => {
      const { matched, excluded } = this.#listsOf(rule, action);
      return samplesBelow(folder).every(({ spellings }) => surelyHas(matched, spellings)) && !mayReach(excluded);
    };
    const mayDeny = this.rules.guard.deny.some(
      (entry) =>
        this.#mayBeAmong(entry.agents) &&
        mayReach(this.#listsOf({ ...entry, capability: entry.capability ?? action.capability }, action).matched) &&
        this.#isOnBranch(entry.branch, folder.real),
    );
    const isWithinCeilings = this.rules.roles.every(
      ({ agents, ceiling }) =>
        !ceiling ||
        !this.#mayBeAmong(agents) ||
        rulesPermitting(ceiling, action.capability, CEILING_RANKS.allow).some(coversAll),
    );
    return !mayDeny && isWithinCeilings;
  }

  /** A folder is judged by the form of what is reached below it, and then by the files that are there. */
  #byReach(action: CallAction, { mayBeFile, samples, files, show }: Below): GuardObjection[] {
    const objectionsAt = (place: RealPlace, isWithinCeilings = false) => {
      const needsNoRule = action.needsNoRule === true && place.real.startsWith(`${action.real ?? ''}/`);
      const reached = { capability: action.capability, shown: action.shown, needsNoRule, ...place };
      const objections = [...this.#byDenies(reached), ...(isWithinCeilings ? [] : this.#byCeilings(reached))];
      return objections.map((objection) => ({ ...objection, action, reached: show(place) }));
    };
    const isAllowedFile = mayBeFile && this.#byCeilings(action).length === 0;
    let objections: GuardObjection[] = samples.flatMap((sample) => objectionsAt(sample, isAllowedFile));
    if (!objections.every(onlyNeedsPerson)) return objections;
    let count = 0;
    for (const file of files((folder) => this.#isFree(action, folder))) {
      if (++count > MOST_FILES) return [{ kind: 'unreadable', part: 'folder', action }];
      const ofFile = objectionsAt(file);
      if (!ofFile.every(onlyNeedsPerson)) return ofFile;
      if (objections.length === 0) objections = ofFile;
    }
    return objections;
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
      ...actions.flatMap((action) => (action.below ? this.#byReach(action, action.below) : this.#byCeilings(action))),
      ...this.#byArguments(call, actions),
    ];
    return objections.find((objection) => !onlyNeedsPerson(objection)) ?? objections[0];
  }
}

export const onlyNeedsPerson = (objection: GuardObjection): boolean =>
  objection.kind === 'ceiling' && objection.needsPerson;
