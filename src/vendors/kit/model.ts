// The model of a vendor that has one engine, whose agents all run under the workspace's settings.
import { cached, groupBy, memoize } from '../../common/collections.js';
import { fileOrigin } from '../../common/origin.js';
import type { Lowered, Parsed, VendorModel } from '../../load/vendor.js';
import type { Access, Agent, Engine, Reading, Roster } from '../../model/agent.js';
import { ALL_CAPABILITIES, type Capability } from '../../model/capabilities.js';
import { type Clauses, decide, NO_ACCESS } from '../../model/clauses.js';
import type { ConfigFile } from '../../model/config-file.js';
import type { VendorName } from '../../model/model.js';
import { agentIdOf, subagentIdOf } from '../../model/vendor-ids.js';
import { perStore, type Store } from '../../patterns/store.js';
import { parseCommandLine } from '../../shell/parse.js';
import { NOTHING_STATED, PLAIN_AGENT, SHARED_RULES } from './defaults.js';
import { ignoreSetOf } from './ignore-files.js';
import { numberOf } from './numbering.js';

/** An agent's access from the clauses of each capability that it has. */
export const accessFrom = (lists: Partial<Record<Capability, () => Clauses>>): Access =>
  memoize((capability: Capability) => lists[capability]?.() ?? NO_ACCESS);

/** What an agent has beyond the workspace's settings. */
export interface OwnRules
  extends Pick<Agent, 'access'>, Partial<Pick<Agent, 'description' | 'hooks' | 'servers' | 'readings'>> {
  /** All that its own fields say of access, as plain data. */
  stated: unknown;
  /** Whether those fields can allow what the workspace's settings do not. */
  allowsMore?: boolean;
}

/** An agent that a file defines, beside the main one. */
export interface Subagent extends OwnRules {
  name: string;
  file: ConfigFile;
}

/** What some of a workspace's files state. Those of several parts are joined. */
export interface Part extends Partial<
  Pick<Lowered, 'switches' | 'hooks' | 'servers' | 'doubts' | 'unanalysed' | 'ruleSets'>
> {
  subagents?: Subagent[];
}

export interface Stated {
  /** The file that stands for the main agent in a report. */
  file: ConfigFile | undefined;
  /** The main agent's. With no file, it is the vendor's defaults. */
  access: Access;
  readings?: Reading[];
  /** Where the main agent has rules of its own. `access` is then what holds for an agent with none. */
  main?: OwnRules;
  /** The vendor's own agents, as they are while no file adds to them. */
  builtIn?: (OwnRules & { name: string })[];
  parts: Part[];
}

export interface ModelSpec<Kind extends string>
  extends Pick<VendorModel, 'starter'>, Partial<Pick<Engine, 'decideCommandLine' | 'builtInDelegates'>> {
  vendor: VendorName;
  /** The name of the files that hide paths from its agents. Their format is the one called `ignore`. */
  ignoreFile?: string;
  /** Must depend on the files alone, since commits with the same files share the result. */
  lower(store: Store, ofKind: (kind: Kind) => ConfigFile<Kind>[]): Stated;
  /** What also depends on the other files in the vendor's folders. */
  lowerStrays?(parsed: Parsed<Kind>): Part;
  failureOf?: Lowered['failureOf'];
}

/** Each simple command of a line is judged by itself, and a line that does not parse as a whole. */
export const decideEachCommand: Engine['decideCommandLine'] = (_, clauses, line) => {
  const { commands, valid } = parseCommandLine(line);
  const resources = valid && commands.length > 0 ? commands.map(({ text }) => text) : [line];
  return resources.map((resource) => ({ resource, decidedBy: decide(clauses, resource) }));
};

export const idOfSubagent = ({ id }: VendorName, name: string): string => subagentIdOf(id, name);

function rosterOf(store: Store, engine: Engine, vendor: VendorName, stated: Stated, subagents: Subagent[]): Roster {
  const agentOf = (
    id: string,
    file: ConfigFile | undefined,
    statement: unknown,
    own: Partial<Agent> & Pick<Agent, 'access'>,
  ): Agent => ({
    ...PLAIN_AGENT,
    id,
    engine,
    path: file?.name ?? '',
    origin: fileOrigin(file?.source.path ?? ''),
    statedAbout: () => numberOf(store)(statement),
    ...own,
  });
  const { file, access, readings = [], main, builtIn = [] } = stated;
  const id = agentIdOf(vendor.id);
  const withOwnRules = (ownId: string, own: ConfigFile | undefined, rules: OwnRules & { name: string }) => {
    const { stated: fields, allowsMore = false, ...rest } = rules;
    // One that allows more itself can gain by an edit to the settings that gives the main agent nothing.
    const statement = JSON.stringify([fields, allowsMore && numberOf(store)(access)]);
    return agentOf(ownId, own, statement, { ...rest, mayAllow: () => (allowsMore ? ALL_CAPABILITIES : []) });
  };
  const byId = (agents: Agent[]) => new Map(agents.map((agent) => [agent.id, agent]));
  return {
    engine,
    agents: byId([
      // An edit to the settings is told once, of the fallback.
      withOwnRules(id, file, { access, readings, stated: '', ...main, name: '' }),
      ...subagents.map(({ file: own, ...rules }) => withOwnRules(idOfSubagent(vendor, rules.name), own, rules)),
    ]),
    builtIn: byId(builtIn.map((rules) => withOwnRules(idOfSubagent(vendor, rules.name), undefined, rules))),
    fallback: agentOf(id, file, access, { access, readings, mayAllow: () => ALL_CAPABILITIES }),
    refused: new Map(),
  };
}

function joined(parts: Part[]): Required<Omit<Part, 'subagents'>> {
  const all = <Item>(of: (part: Part) => readonly Item[] | undefined) => parts.flatMap((part) => of(part) ?? []);
  return {
    switches: all(({ switches }) => switches),
    hooks: all(({ hooks }) => hooks),
    servers: all(({ servers }) => servers),
    doubts: all(({ doubts }) => doubts),
    ruleSets: all(({ ruleSets }) => ruleSets),
    unanalysed: () => all(({ unanalysed }) => unanalysed?.()),
  };
}

export function modelOf<Kind extends string>(spec: ModelSpec<Kind>): VendorModel {
  const { vendor, ignoreFile, decideCommandLine = decideEachCommand, builtInDelegates = [] } = spec;
  const engine: Engine = {
    ...SHARED_RULES,
    name: vendor.id,
    builtInDelegates,
    decideCommandLine,
    fromWorkspace: ({ hidden }, _, capability) =>
      capability === 'fs_read' ? hidden().filter(({ decision }) => decision === 'deny') : [],
  };

  const ofFiles = (store: Store, files: ConfigFile<Kind>[]) => {
    const byKind = groupBy<ConfigFile<Kind>, string>(files, ({ kind }) => kind);
    const stated = spec.lower(store, (kind) => byKind.get(kind) ?? []);
    const subagents = stated.parts.flatMap((part) => part.subagents ?? []);
    const roster = rosterOf(store, engine, vendor, stated, subagents);
    const ignoreSets = ignoreFile === undefined ? [] : [ignoreSetOf(store, ignoreFile, byKind.get('ignore') ?? [])];
    const agentFiles = subagents.map(({ file, name }) => {
      const id = idOfSubagent(vendor, name);
      return { file, id, agents: [roster.agents.get(id) ?? []].flat(), loads: true, namedPaths: [] };
    });
    const hidden = () => ignoreSets[0]?.hidden() ?? [];
    return { parts: stated.parts, lowered: { rosters: [roster], agentFiles, ignoreSets, hidden } };
  };
  const known = perStore(() => new Map<string, ReturnType<typeof ofFiles>>());

  return {
    engines: [engine],
    reads: () => [],
    starter: () => spec.starter(),
    lower(parsed: Parsed<Kind>): Lowered {
      const { store, files } = parsed;
      const { parts, lowered } = cached(known(store), files.map(numberOf(store)).join(), () => ofFiles(store, files));
      const failureOf = spec.failureOf ?? NOTHING_STATED.failureOf;
      return { ...NOTHING_STATED, ...lowered, ...joined([...parts, spec.lowerStrays?.(parsed) ?? {}]), failureOf };
    },
  };
}
