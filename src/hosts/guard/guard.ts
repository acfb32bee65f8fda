// Runs before every tool call, so it loads little, and nothing of a review.
import { readFileSync, writeSync } from 'node:fs';
import { homedir } from 'node:os';
import { lazy } from '../../common/collections.js';
import { jsonIn } from '../../common/records.js';
import { Store } from '../../patterns/store.js';
import type { GuardSettings } from '../../policy/guard-settings.js';
import { questionText, refusalText } from '../../report/refusals.js';
import { redactTokens } from '../../secrets/masking.js';
import type { CallAction } from '../../tools/guard/actions.js';
import { actionsOf } from '../../tools/guard/call-actions.js';
import { CallJudge, type GuardObjection, onlyNeedsPerson, rulesOfAgent } from '../../tools/guard/judge.js';
import type { LogRecord } from '../../tools/guard/log-record.js';
import type { HookEvent, Runtime } from '../../tools/guard/runtime.js';
import type { VendorWithTools } from '../../tools/vendor.js';
import { MAIN_VENDOR } from '../../vendors/index.js';
import { EXIT } from '../cli/exit.js';
import { systemCause } from '../disk.js';
import type { SessionSetup } from './first-call.js';
import { agentOfSession, branchIn, ciActor, ciRun, isUnattended } from './lookups.js';
import { diskOf, isWindowsPath, realPlaceOf } from './places.js';
import { WorkspaceState } from './state.js';
import { upwardsFrom, type Whereabouts, whereaboutsOf } from './whereabouts.js';

export interface GuardOptions {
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
    private readonly vendor: VendorWithTools,
    private readonly runtime: Runtime,
    private readonly event: HookEvent | undefined,
    options: GuardOptions,
  ) {
    this.agent = options.agent;
    const where = whereaboutsOf(event?.folder, runtime.workspaceMarks);
    this.#where = { ...where, workspace: workspaceOfSession(event?.session, where.workspace) };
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
    const read = async () => (await import('./first-call.js')).setUpSession(this.vendor, this.#where, this.#state);
    if (session === undefined) return read();
    const ofSession = () => this.#storedOrMade([session], read);
    if (agent === undefined) return ofSession();
    return this.#storedOrMade([session, agent], async () => rulesOfAgent(await ofSession(), agent));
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
    const disk = diskOf({ ...this.#where, home: realPlaceOf(homedir()), named: event.folder });
    const [around, store] = [{ disk, environment: process.env }, new Store()];
    this.actions = (await Promise.all(known.map((request) => actionsOf(request, around, store)))).flat();
    const context = { agent: this.agent, environment: process.env, branch: lazy(() => branchIn(setup.gitFolder)) };
    return new CallJudge(store, setup, context).objectionTo(event, this.actions);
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
    const actions = this.actions.filter((action, index) => index < MOST_LOGGED_ACTIONS || action === culprit);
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
  const vendor = MAIN_VENDOR;
  const runtime = await vendor.guard();
  const event = runtime.eventOf(jsonIn(readFileSync(0, 'utf8')));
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
