// The session and its subagents.
import { groupBy, memoize, memoizeWeakly } from '../../common/collections.js';
import { canonical } from '../../common/digest.js';
import { fileOrigin } from '../../common/origin.js';
import { baseName } from '../../common/paths.js';
import type { Access, Agent, Engine, Roster } from '../../model/agent.js';
import type { Capability } from '../../model/capabilities.js';
import type { AgentSource, Doubt } from '../../model/model.js';
import { perStore, perStoreAndKey, type Store } from '../../patterns/store.js';
import { type Node, written } from '../../syntax/node.js';
import { code } from '../../wording/quote.js';
import { PLAIN_AGENT, SHARED_RULES } from '../kit/defaults.js';
import { note } from '../kit/note.js';
import { hooksIn } from './hooks.js';
import { idOfSubagent, MAIN_AGENT_ID } from './ids.js';
import { CLAUDE, type ClaudeFile } from './layout.js';
import { accessOf, EVERY_TOOL, type ListedTool, type Offer, readingsOf } from './permissions/access.js';
import { GOVERNED } from './permissions/clauses.js';
import { decideCommandLine } from './permissions/command-line.js';
import { parseRule, rulesInField } from './permissions/rules.js';
import { type Mode, modeIn, type Setup } from './permissions/setup.js';
import { serversIn } from './servers.js';
import type { Session } from './session.js';

export const ENGINE: Engine = {
  ...SHARED_RULES,
  name: CLAUDE.id,
  builtInDelegates: ['general-purpose'],
  decideCommandLine,
};

/** What an agent's own fields say of its access. */
interface Traits {
  offer: Offer;
  /** Where the documentation leaves the offer open: the least that it can mean. */
  leastOffer?: Offer | undefined;
  mode?: Mode | undefined;
}

export interface ClaudeAgent extends Agent {
  /** Its access in a run, which has a setup of its own and may offer fewer tools. */
  inRun: (adjust: (session: Setup) => Setup) => Access;
}

const toolsIn = (field: Node | undefined): ListedTool[] =>
  rulesInField(field).flatMap(([text, node]) => {
    const rule = parseRule(text);
    return rule ? { ...rule, origin: { ...written(node, 'entry', node.field), pattern: text } } : [];
  });

const traitsOf = memoizeWeakly(({ loaded, plugin }: ClaudeFile): Traits => {
  const [field, memory] = [loaded?.get('tools'), loaded?.get('memory')];
  const [listed, removed] = [toolsIn(field), toolsIn(loaded?.get('disallowedTools'))];
  const ofMemory = /^(user|project|local)$/.test(memory?.text ?? '') && memory ? ['Read', 'Write', 'Edit'] : [];
  const added = ofMemory.flatMap((tool) => (memory ? { tool, specifier: undefined, origin: written(memory) } : []));
  const isEmpty = rulesInField(field).length === 0;
  const isOpen = field !== undefined && (isEmpty || added.length > 0);
  return {
    offer: { listed: isEmpty ? undefined : [...listed, ...added], removed },
    leastOffer: isOpen ? { listed, removed } : undefined,
    mode: plugin ? undefined : modeIn(loaded?.get('permissionMode')),
  };
});

const numberOf = perStore(() => {
  let count = 0;
  return memoize<unknown, number>(() => count++);
});

const LEAST_OFFER = note('This holds if an agent has only the tools that it lists.');

type Identity = Pick<Agent, 'id' | 'path' | 'origin'> & Partial<Agent>;

function agentOf(store: Store, { setup }: Session, identity: Identity, traits: Traits): ClaudeAgent {
  const { offer, leastOffer, mode } = traits;
  // The session's mode wins, unless it approves nothing.
  const withMode = (session: Setup) =>
    mode && (session.mode === undefined || session.mode.name === 'dontAsk') ? { ...session, mode } : session;
  const under = memoize((session: Setup) => accessOf(store, withMode(session), offer));
  const texts = ({ listed, removed, isMain }: Offer) =>
    [listed, removed].map((entries) => entries?.map(({ tool, specifier }) => [tool, isMain ? specifier : '']).sort());
  const stated = [texts(offer), leastOffer && texts(leastOffer), mode && [mode.name, numberOf(store)(setup)]];
  const statement = numberOf(store)(JSON.stringify(stated));
  const least = leastOffer ? [{ note: LEAST_OFFER, access: accessOf(store, withMode(setup), leastOffer) }] : [];
  return {
    ...PLAIN_AGENT,
    engine: ENGINE,
    access: under(setup),
    statedAbout: () => statement,
    mayAllow: (): readonly Capability[] => (mode && mode.name !== 'dontAsk' ? GOVERNED : []),
    readings: [...readingsOf(setup, under), ...least],
    inRun: (adjust) => under(adjust(setup)),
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
const fullSession = perStoreAndKey((store, session: Session) => {
  const statement = numberOf(store)(session.setup);
  const own = { ...identityOfSession(session), statedAbout: () => statement, mayAllow: () => GOVERNED };
  return agentOf(store, session, own, { offer: EVERY_TOOL });
});

/** The `agent` setting gives the session the tools and the mode of a subagent's file. */
const mainAgent = perStoreAndKey((store, session: Session) =>
  memoize((chosen: ClaudeFile | undefined) => {
    const traits = chosen ? traitsOf(chosen) : { offer: EVERY_TOOL };
    const offer = { ...traits.offer, isMain: true };
    return agentOf(store, session, { ...identityOfSession(session), name: '' }, { ...traits, offer });
  }),
);

/** Explore and Plan have no tool that edits or that starts an agent. */
const builtInAgents = perStoreAndKey((store, session: Session) => {
  const origin = { ...fileOrigin(''), kind: 'setting', key: 'tools', pattern: undefined, list: '' } as const;
  const removed = ['Edit', 'Write', 'NotebookEdit', 'Agent'].map((tool) => ({ tool, specifier: undefined, origin }));
  const agents = ['Explore', 'Plan'].map((name) => {
    const identity = { id: idOfSubagent(name), name, path: '', origin: fileOrigin('') };
    return agentOf(store, session, identity, { offer: { listed: undefined, removed } });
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
  session: Session,
  files: ClaudeFile[],
): { roster: Roster; agentFiles: AgentSource[]; doubts: Doubt[] } {
  const subagent = subagentOf(store, session);
  const byName = groupBy(files.filter(isSubagent), nameOf);
  const chosen = byName.get(session.settings.one('agent')?.text ?? '')?.[0];
  const agents = [mainAgent(store, session)(chosen), ...[...byName.values()].map(([file]) => subagent(file))];
  return {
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
