// Runs before every tool call, so it loads little, and nothing of a review.
import { readFileSync, writeSync } from 'node:fs';
import { homedir } from 'node:os';
import { memoize } from '../../common/collections.js';
import { jsonIn } from '../../common/records.js';
import { Store } from '../../patterns/store.js';
import type { GuardSettings } from '../../policy/guard-settings.js';
import { questionText, refusalText } from '../../report/refusals.js';
import { redactTokens } from '../../secrets/masking.js';
import type { CallAction } from '../../tools/guard/actions.js';
import { actionsOf } from '../../tools/guard/call-actions.js';
import { CallJudge, type GuardObjection, onlyNeedsPerson } from '../../tools/guard/judge.js';
import type { LogRecord } from '../../tools/guard/log-record.js';
import type { HookEvent, Runtime } from '../../tools/guard/runtime.js';
import type { GuardedVendor } from '../../tools/vendor.js';
import { GUARDED_VENDORS, MAIN_VENDOR } from '../../vendors/index.js';
import { EXIT } from '../cli/exit.js';
import { systemCause } from '../disk.js';
import type { SessionSetup } from './first-call.js';
import { agentOfSession, branchIn, ciActor, ciRun, isUnattended } from './lookups.js';
import { diskOf, isWindowsPath, realPlaceOf } from './places.js';
import { WorkspaceState } from './state.js';
import { upwardsFrom, type Whereabouts, whereaboutsOf } from './whereabouts.js';
import { gitFolderOf, Worktrees } from './worktrees.js';

export interface GuardOptions {
  vendor?: string | undefined;
  agent?: string | undefined;
  /** Calls of any other engine are left to another hook. */
  engine?: string | undefined;
}

const MOST_LOGGED_ACTIONS = 100;

/** A session stays in the workspace that it began in, although an agent may make a subfolder look like one. */
function workspaceOfSession(session: string | undefined, nearest: string): string {
  if (session === undefined) return nearest;
  return upwardsFrom(nearest).find((folder) => new WorkspaceState(folder).hasSession(session)) ?? nearest;
}

/** One call, from its event to its line in the log. */
class GuardedCall {
  actions: CallAction[] = [];
  agent: string | undefined;
  setup: SessionSetup | undefined;
  readonly #where: Whereabouts;
  readonly #state: WorkspaceState;

  constructor(
    private readonly vendor: GuardedVendor,
    private readonly runtime: Runtime,
    private readonly event: HookEvent | undefined,
    options: GuardOptions,
  ) {
    this.agent = options.agent ?? event?.agent;
    const where = whereaboutsOf(event, runtime.workspaceMarks);
    const isNamed = event?.workspace !== undefined;
    this.#where = isNamed ? where : { ...where, workspace: workspaceOfSession(event?.session, where.workspace) };
    this.#state = new WorkspaceState(this.#where.workspace);
  }

  /** Where no policy could be set up, the file's own words decide. */
  async isTrial(): Promise<boolean> {
    const { setup } = this;
    if (setup && setup.mistake === undefined) return setup.guard.onlyObserves;
    return (await import('./stored-policy.js')).isTrialAt(this.#where.root);
  }

  /** A policy with a mistake is not stored, so that mending it helps at once. */
  async #storedOrMade(key: string[], make: () => Promise<SessionSetup>): Promise<SessionSetup> {
    const stored = this.#state.storedSetup(key);
    if (stored !== undefined) return JSON.parse(stored) as SessionSetup;
    // It is set here too, so that a guard that only observes still does if storing fails.
    const setup = (this.setup = await make());
    if (setup.mistake !== undefined) return setup;
    return JSON.parse(this.#state.storeSetup(key, JSON.stringify(setup))) as SessionSetup;
  }

  /** Each agent's roles are stored apart from the session's, so that a call takes no longer among many roles. */
  #setUp(session: string | undefined): Promise<SessionSetup> {
    const { agent } = this;
    const firstCall = () => import('./first-call.js');
    const read = async () => (await firstCall()).setUpSession(this.vendor, this.#where, this.#state);
    const ofSession = session === undefined ? read : () => this.#storedOrMade([session], read);
    const ofAgent = async () => (await firstCall()).rulesOfAgent(await ofSession(), agent, this.runtime.lendsRoles);
    return session === undefined ? ofAgent() : this.#storedOrMade([session, agent ?? ''], ofAgent);
  }

  #pastCap(session: string | undefined, { maxCalls, maxRefusals }: GuardSettings): GuardObjection | undefined {
    if ((maxCalls ?? maxRefusals) === undefined) return undefined;
    if (session === undefined) return { kind: 'unreadable', part: 'session' };
    if (maxRefusals !== undefined && this.#state.refusalsOf(session) >= maxRefusals)
      return { kind: 'too-many-refusals', most: maxRefusals };
    return maxCalls === undefined || this.#state.isAmongFirst(session, maxCalls)
      ? undefined
      : { kind: 'too-many-calls', most: maxCalls };
  }

  async #byRules(event: HookEvent, setup: SessionSetup): Promise<GuardObjection | undefined> {
    const requests = this.runtime.requestsOf(event, setup.servers, process.env);
    if (requests === 'unreadable') return { kind: 'unreadable', part: 'input' };
    if (requests === 'unknown-tool' && !setup.guard.extraTools.includes(event.tool))
      return { kind: 'unknown-tool', tool: event.tool };

    const known = (requests === 'unknown-tool' ? [] : requests).map((request) =>
      isWindowsPath(event.folder) ? { ...request, isForWindows: true } : request,
    );
    const worktrees = new Worktrees(this.#where.root, this.runtime.worktreesFolder);
    const originalOf = (real: string) => worktrees.originalOf(real);
    const disk = diskOf({ ...this.#where, home: realPlaceOf(homedir()), named: event.folder, originalOf });
    const [around, store] = [{ disk, environment: process.env }, new Store()];
    this.actions = (await Promise.all(known.map((request) => actionsOf(request, around, store)))).flat();
    for (const action of this.actions) action.needsNoRule = this.#usesWorkingFile(action, event);

    const branchOf = memoize((worktree: string | undefined) =>
      branchIn(worktree === undefined ? setup.gitFolder : gitFolderOf(worktree)),
    );
    const branch = (real = this.#where.start) => branchOf(worktrees.around(real));
    const copies = this.actions.flatMap(({ real = '' }) => worktrees.protectedAround(real, setup.untouchable));
    const rules = { ...setup, untouchable: [...setup.untouchable, ...copies] };
    const context = { agent: this.agent, environment: process.env, branch };
    return new CallJudge(store, rules, context).objectionTo(event, this.actions);
  }

  #usesWorkingFile({ capability, real, below }: CallAction, { session }: HookEvent): boolean {
    const { runtime } = this;
    if (!runtime.isWorkingFile || real === undefined || real.startsWith(`${this.#where.root}/`)) return false;
    const home = realPlaceOf(runtime.homeOf(process.env, homedir()));
    return runtime.isWorkingFile(
      { path: below ? `${real}/` : real, isWritten: capability === 'fs_write', home },
      session,
    );
  }

  async objection(): Promise<GuardObjection | undefined> {
    const { event } = this;
    if (event) this.agent ??= agentOfSession(this.runtime, event, this.#where.workspace);
    const setup = (this.setup = await this.#setUp(event?.session));
    if (!event) return { kind: 'unreadable', part: 'event' };
    if (setup.mistake !== undefined) return { kind: 'unreadable', part: 'policy', detail: setup.mistake };

    const ofCap = this.#pastCap(event.session, setup.guard);
    const ofRules = await this.#byRules(event, setup);
    // A guard that only observes is there to show what the rules would refuse, so a cap must not hide that.
    return setup.guard.onlyObserves && ofRules && refuses(ofRules) ? ofRules : (ofCap ?? ofRules);
  }

  record(objection: GuardObjection | undefined, decision: LogRecord['decision'], isAsked: boolean): void {
    const { event, setup } = this;
    const reason = objection && refuses(objection) ? objection.kind : null;
    const culprit = reason === null ? undefined : objection?.action;
    const actions = this.actions.filter(
      (action, index) => (index < MOST_LOGGED_ACTIONS && !action.needsNoRule) || action === culprit,
    );
    this.#state.log({
      time: new Date().toISOString(),
      session: event?.session?.slice(0, 200) ?? null,
      run: ciRun() ?? null,
      agent: this.agent ?? null,
      onBehalfOf: ciActor() ?? setup?.person ?? 'unknown',
      tool: event ? redactTokens(event.tool.slice(0, 200)) : null,
      actions: actions.map(({ capability, shown }) => ({ capability, resource: shown })),
      decision,
      reason,
      ...(culprit && { fault: actions.indexOf(culprit) }),
      ...(isAsked && { asked: true }),
    });
    const isCapped = reason === 'too-many-calls' || reason === 'too-many-refusals';
    const counts = reason !== null && !isCapped && setup?.guard.maxRefusals !== undefined;
    if (counts && event?.session !== undefined) this.#state.countRefusal(event.session);
  }
}

/** An action that needs a person's approval is refused only when nobody is there to ask, as in CI. */
const refuses = (objection: GuardObjection) => !onlyNeedsPerson(objection) || isUnattended();

const faultOf = (error: unknown): GuardObjection => ({ kind: 'unreadable', part: 'state', detail: systemCause(error) });

/** Exits 0 in silence or with a question, or 2 with the reason. It never grants. */
export async function guardCall(options: GuardOptions): Promise<number> {
  const vendor = GUARDED_VENDORS.find(({ id }) => id === options.vendor) ?? MAIN_VENDOR;
  const runtime = await vendor.guard();
  const event = runtime.eventOf(jsonIn(readFileSync(0, 'utf8')), process.env);
  if (event && options.engine !== undefined && event.engine !== options.engine) return EXIT.passed;

  const call = new GuardedCall(vendor, runtime, event, options);
  let objection = await call.objection().catch(faultOf);
  const isEnforced = !(await call.isTrial());
  const isRefused = isEnforced && objection !== undefined && refuses(objection);
  const question = isEnforced && objection && !isRefused ? event?.askWith?.(questionText(objection)) : undefined;
  try {
    call.record(objection, isRefused ? 'refused' : 'passed', question !== undefined);
  } catch (error) {
    // A call that leaves no record does not go ahead.
    if (!isRefused) objection = faultOf(error);
  }

  if (isEnforced && objection && refuses(objection)) {
    writeSync(2, `${refusalText(objection, vendor.title)}\n`);
    return EXIT.failed;
  }
  if (question !== undefined) writeSync(1, question);
  return EXIT.passed;
}
