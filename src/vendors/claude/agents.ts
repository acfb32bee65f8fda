// The session and its subagents.
import { groupBy, memoize, memoizeWeakly } from '../../common/collections.js';
import { canonical } from '../../common/digest.js';
import { fileOrigin } from '../../common/origin.js';
import { baseName } from '../../common/paths.js';
import type { Access, Agent, Engine, Roster } from '../../model/agent.js';
import type { Capability } from '../../model/capabilities.js';
import type { AgentSource, Doubt } from '../../model/model.js';
import { perStoreAndKey, type Store } from '../../patterns/store.js';
import { code } from '../../wording/quote.js';
import { PLAIN_AGENT, SHARED_RULES } from '../kit/defaults.js';
import { because, note } from '../kit/note.js';
import { numberOf } from '../kit/numbering.js';
import { hooksIn } from './hooks.js';
import { idOfSubagent, MAIN_AGENT_ID } from './ids.js';
import { CLAUDE, type ClaudeFile } from './layout.js';
import { accessOf } from './permissions/access.js';
import { decideCommandLine } from './permissions/command-line.js';
import { EVERY_TOOL, GOVERNED } from './permissions/offer.js';
import { readingsOfModes, readingsOfTools } from './permissions/readings.js';
import { type Setup, withAgentMode } from './permissions/setup.js';
import { serversIn } from './servers.js';
import type { Session } from './session.js';
import { textOf, type Traits, traitsOf } from './traits.js';

export const ENGINE: Engine = {
  ...SHARED_RULES,
  name: CLAUDE.id,
  builtInDelegates: ['general-purpose'],
  decideCommandLine,
};

export interface ClaudeAgent extends Agent {
  /** Its access in a run, which has a setup of its own and may offer fewer tools. */
  inRun: (adjust: (session: Setup) => Setup) => Access;
}

const LEAST_OFFER = note('This holds if an agent has only the tools that it lists.');

type Identity = Pick<Agent, 'id' | 'path' | 'origin'> & Partial<Agent>;

function agentOf(store: Store, { setup: ofSession }: Session, identity: Identity, traits: Traits): ClaudeAgent {
  const { offer, leastOffer, mode } = traits;
  const setup = withAgentMode(ofSession, mode);
  const under = memoize((other: Setup) => accessOf(store, other, offer));
  // A mode of its own can bring out an edit to the session's rules that the session's mode hides.
  const statement = numberOf(store)(JSON.stringify([textOf(traits), mode && numberOf(store)(ofSession)]));
  const least = leastOffer ? [{ note: LEAST_OFFER, access: accessOf(store, setup, leastOffer) }] : [];
  const inRun = memoize((other: Setup) => under(withAgentMode(other, mode)));
  return {
    ...PLAIN_AGENT,
    engine: ENGINE,
    access: under(setup),
    statedAbout: () => statement,
    mayAllow: (): readonly Capability[] => (mode && !/^(default|dontAsk)$/.test(mode.name) ? GOVERNED : []),
    readings: [...readingsOfModes(setup, under), ...least],
    inRun: (adjust) => inRun(adjust(ofSession)),
    ...identity,
  };
}

const nameOf = ({ loaded, document, plugin, name }: ClaudeFile): string => {
  const own = (loaded ?? document?.root)?.get('name')?.text ?? baseName(name).replace(/\.md$/, '');
  return plugin ? `${plugin.name}:${own}` : own;
};

/** Claude Code takes a page with no name for documentation. A plugin's agent needs none. */
const isSubagent = ({ loaded, plugin }: ClaudeFile) =>
  loaded !== undefined && (plugin ?? loaded.get('name')) !== undefined;

// What is made of a file is kept with it, so that two commits which share the file share that too.
const launchesOf = perStoreAndKey((store, { loaded, plugin }: ClaudeFile) => {
  const servers = loaded?.get('mcpServers');
  const inline = servers?.isObject ? [servers] : (servers?.items ?? []);
  return {
    hooks: plugin ? [] : hooksIn(store, loaded?.get('hooks')),
    servers: plugin ? [] : inline.flatMap((list) => serversIn(store, list, { isShared: false })),
  };
});

const subagentOf = perStoreAndKey((store, session: Session) =>
  memoize((file: ClaudeFile) => {
    const { hooks, servers } = launchesOf(store, file);
    const name = nameOf(file);
    const identity = {
      id: idOfSubagent(name),
      name,
      path: file.name,
      origin: fileOrigin(file.source.path),
      description: file.loaded?.get('description')?.text ?? '',
      hooks: session.switched(hooks),
      servers,
    };
    return agentOf(store, session, identity, traitsOf(file));
  }),
);

const identityOfSession = ({ file }: Session): Identity => ({
  id: MAIN_AGENT_ID,
  path: file?.name ?? '',
  origin: fileOrigin(file?.source.path ?? ''),
});

/** Every tool under the session's rules. It is what any other agent is measured against. */
const fullSession = perStoreAndKey((store, session: Session): ClaudeAgent => {
  const statement = numberOf(store)(session.setup);
  const agent = agentOf(store, session, identityOfSession(session), { offer: EVERY_TOOL });
  const readings = [...agent.readings, ...readingsOfTools(store, session.setup, agent.access)];
  return { ...agent, readings, statedAbout: () => statement, mayAllow: () => GOVERNED };
});

/** The `agent` setting gives the session the mode of a subagent's file, and every delegate inherits that. */
const startedAs = memoizeWeakly((session: Session) =>
  memoize((chosen: ClaudeFile | undefined): Session => {
    const mode = chosen && traitsOf(chosen).mode;
    return mode ? { ...session, setup: withAgentMode(session.setup, mode) } : session;
  }),
);

/** It also gives the main agent that file's tools, and the guards in it then check the whole session. */
const mainAgent = perStoreAndKey((store, session: Session) =>
  memoize((chosen: ClaudeFile | undefined) => {
    const { offer, leastOffer }: Traits = chosen ? traitsOf(chosen) : { offer: EVERY_TOOL };
    const traits = { offer: { ...offer, isMain: true }, leastOffer: leastOffer && { ...leastOffer, isMain: true } };
    const hooks = chosen ? subagentOf(store, session)(chosen).hooks.filter(({ guard }) => guard) : [];
    return agentOf(store, session, { ...identityOfSession(session), name: '', hooks }, traits);
  }),
);

const builtInAgents = perStoreAndKey((store, session: Session) => {
  const origin = because('Explore and Plan have no tool that edits or that starts an agent.');
  const removed = ['Edit', 'Write', 'NotebookEdit', 'Agent'].map((tool) => ({ tool, specifier: undefined, origin }));
  const agents = Object.entries({ Explore: removed, Plan: removed, 'general-purpose': [] }).map(([name, lacked]) => {
    const identity = { id: idOfSubagent(name), name, path: '', origin: fileOrigin('') };
    return agentOf(store, session, identity, { offer: { listed: undefined, removed: lacked } });
  });
  return new Map(agents.map((agent) => [agent.id, agent]));
});

/** Which of two files with one name wins is undefined. That matters only if they differ in access. */
function doubtsAboutRivals(name: string, files: ClaudeFile[]): Doubt[] {
  const fields = ['tools', 'disallowedTools', 'permissionMode', 'memory', 'hooks', 'mcpServers'];
  const versions = new Set(files.map(({ loaded }) => canonical(fields.map((key) => loaded?.get(key)?.value ?? null))));
  const reason = note(`several files define the subagent ${code(name)}, and Claude Code may load any of them`);
  const origin = fileOrigin(files.at(-1)?.source.path ?? '');
  return versions.size > 1
    ? [{ path: name, content: [...versions].sort().join(), mayApply: true, reason, origin }]
    : [];
}

export function agentsOf(
  store: Store,
  configured: Session,
  files: ClaudeFile[],
): { main: Agent; setup: Setup; roster: Roster; agentFiles: AgentSource[]; doubts: Doubt[] } {
  const byName = groupBy(files.filter(isSubagent), nameOf);
  const chosen = byName.get(configured.settings.one('agent')?.text ?? '')?.[0];
  const session = startedAs(configured)(chosen);
  const subagent = subagentOf(store, session);
  const main = mainAgent(store, session)(chosen);
  const agents = [main, ...[...byName.values()].map(([file]) => subagent(file))];
  return {
    main,
    setup: session.setup,
    roster: {
      engine: ENGINE,
      agents: new Map(agents.map((agent) => [agent.id, agent])),
      builtIn: builtInAgents(store, session),
      fallback: fullSession(store, session),
      refused: new Map(),
    },
    agentFiles: files
      .filter((file) => isSubagent(file) || (file.document && !file.loaded))
      .map((file) => ({
        file,
        id: idOfSubagent(nameOf(file)),
        agents: file.loaded ? [subagent(file)] : [],
        loads: file.loaded !== undefined,
        namedPaths: [],
      })),
    doubts: [...byName].flatMap(([name, rivals]) => (rivals.length > 1 ? doubtsAboutRivals(name, rivals) : [])),
  };
}
