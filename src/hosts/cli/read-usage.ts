// Streams the vendor's records of sessions and the guard's log into one tally for each agent.
import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { isCapability } from '../../model/capabilities.js';
import { serverNamesIn, type Workspace } from '../../model/model.js';
import { vendorIdOf } from '../../model/vendor-ids.js';
import { cached, memoize, unique } from '../../common/collections.js';
import { redactTokens } from '../../secrets/masking.js';
import type { GuardedVendor } from '../../tools/vendor.js';
import { AgentUsage, timesDone } from '../../tools/repair/usage.js';
import { type CallAction, plainActions } from '../../tools/guard/actions.js';
import { commandActions } from '../../tools/guard/command-actions.js';
import type {
  CallOutcome,
  PastCall,
  RecordListener,
  RecordStore,
  Request,
  Runtime,
} from '../../tools/guard/runtime.js';
import { statOf, textIfThere } from '../disk.js';
import { serversOfUser } from '../guard/first-call.js';
import { pastLocator, realPlaceOf } from '../guard/places.js';
import { eachLine, readLog } from '../guard/read-log.js';

export interface Usage {
  agents: Map<string, AgentUsage>;
  /** The lines that could not be read. */
  skipped: number;
}

/** How one vendor's calls are taken from the guard's log. */
interface LogReading {
  /** The agent whose rules a call ran under. Undefined for another vendor's. */
  agentOf: (id: string) => string | undefined;
  commandOf: (command: string) => string;
  countsRedirects: boolean;
}

/** Where all agents run under the main one's rules, all their calls count for it. */
export const ruleOwnerOf = ({ rosters }: Workspace, id: string): string =>
  rosters.find(({ engine }) => engine.sharesRules)?.fallback.id ?? id;

function storeAt(home: string): RecordStore {
  const isFile = (name: string) => statOf(path.join(home, name))?.isFile() === true;
  return {
    names: (folder) =>
      statOf(path.join(home, folder))?.isDirectory() ? readdirSync(path.join(home, folder)).sort() : [],
    text: (file) => (isFile(file) ? textIfThere(path.join(home, file)) : undefined),
    eachLine: async (file, take) => (isFile(file) ? eachLine(path.join(home, file), take) : undefined),
  };
}

class UsageReader implements RecordListener {
  readonly usage: Usage = { agents: new Map(), skipped: 0 };
  readonly #locators = memoize((named: string) =>
    pastLocator({ workspace: this.workspace, home: realPlaceOf(homedir()), named }),
  );
  /** Most calls repeat an earlier one, and a command is slow to parse. */
  readonly #known = new Map<string, Pick<CallAction, 'capability' | 'shown'>[]>();

  constructor(
    private readonly runtime: Runtime,
    private readonly workspace: string,
    private readonly servers: string[],
    private readonly since: string,
  ) {}

  #of(agent: string): AgentUsage {
    return cached(this.usage.agents, agent, () => new AgentUsage());
  }

  #actionsOf(request: Request, folder: string) {
    const read = request.capability === 'shell' ? commandActions : plainActions;
    return cached(this.#known, `${request.capability} ${request.resource}`, () =>
      read(request, this.#locators(folder))
        // A redirect is no file tool's call, and needs no rule for files.
        .filter(({ capability }) => capability === request.capability)
        .map(({ capability, shown }) => ({ capability, shown })),
    );
  }

  isHere(folder: string): boolean {
    return realPlaceOf(path.resolve(folder)) === this.workspace;
  }

  onUnreadable(): void {
    this.usage.skipped++;
  }

  onCall(call: PastCall): (outcome: CallOutcome) => void {
    const { agent, session, time, tool, folder } = call;
    if ((time ?? this.since) < this.since) return () => undefined;
    const usage = this.#of(agent);
    usage.countCall(session, time);
    const requests = this.runtime.requestsOf(call, this.servers);
    if (typeof requests === 'string') {
      const name = redactTokens(tool.slice(0, 80));
      usage.unknown.set(name, (usage.unknown.get(name) ?? 0) + 1);
      return () => undefined;
    }
    const actions = requests
      .flatMap((request) => this.#actionsOf(request, folder))
      .map(({ capability, shown }) =>
        usage.action(capability, shown, this.runtime.ownCapabilityOf?.(tool, capability)),
      );
    return (outcome) => actions.forEach((action) => action[outcome]++);
  }

  /** A call that both records hold is counted once. */
  async addLog({ agentOf, commandOf, countsRedirects }: LogReading): Promise<void> {
    const recorded = new Set([...this.usage.agents.values()].flatMap(({ sessions }) => [...sessions]));
    this.usage.skipped += await readLog(this.workspace, ({ agent, session, time, tool, actions, decision, fault }) => {
      const id = agent === null ? undefined : agentOf(agent);
      if (id === undefined || time < this.since) return;
      const [usage, isRecorded] = [this.#of(id), recorded.has(session ?? '')];
      if (!isRecorded) usage.countCall(session ?? '', time);
      const isCommand = actions.some(({ capability }) => capability === 'shell');
      actions.forEach(({ capability, resource }, index) => {
        if (!isCapability(capability) || (isCommand && capability !== 'shell' && !countsRedirects)) return;
        const judged = capability === 'shell' ? commandOf(resource) : resource;
        const action = usage.action(capability, judged, this.runtime.ownCapabilityOf?.(tool ?? '', capability));
        if (decision === 'refused') action.fenced += Number(index === fault);
        else if (!isRecorded || timesDone(action) + action.refused === 0) action.ran++;
      });
    });
  }
}

/** `since` is a time in ISO 8601, or empty. */
export async function readUsage(
  vendor: GuardedVendor,
  root: string,
  workspace: Workspace,
  since: string,
): Promise<Usage> {
  const [runtime, edits] = await Promise.all([vendor.guard(), vendor.edits()]);
  const reader = new UsageReader(
    runtime,
    realPlaceOf(path.join(root, workspace.root)),
    unique([...serverNamesIn(workspace), ...serversOfUser(runtime)]),
    since,
  );
  const readRecords = await vendor.records?.();
  await readRecords?.(storeAt(runtime.homeOf(process.env, homedir())), reader);
  await reader.addLog({
    agentOf: memoize((id) => (vendorIdOf(id) === vendor.id ? ruleOwnerOf(workspace, id) : undefined)),
    commandOf: memoize((command) => edits.commandAsJudged?.(workspace, command) ?? command),
    countsRedirects: edits.judgesRedirects === true,
  });
  return reader.usage;
}
