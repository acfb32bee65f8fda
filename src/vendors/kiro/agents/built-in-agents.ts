import { lazy, memoize } from '../../../common/collections.js';
import { builtIn, fileOrigin, type Source } from '../../../common/origin.js';
import type { Access, Agent } from '../../../model/agent.js';
import type { Capability } from '../../../model/capabilities.js';
import { originOf } from '../../../model/clauses.js';
import { perStoreAndKey, type Store } from '../../../patterns/store.js';
import { parseJson } from '../../../syntax/json.js';
import { Node } from '../../../syntax/node.js';
import { SourceFile } from '../../../syntax/source-file.js';
import type { KiroEngine } from '../engines/engine.js';
import { DEFAULT_AGENT_ID, type EngineName } from '../engines/names.js';

interface Setup {
  id: string;
  fields: { tools: string[]; includeMcpJson?: boolean };
}

const DEFAULT: Setup = { id: DEFAULT_AGENT_ID, fields: { tools: ['*'], includeMcpJson: true } };
const PLANNER = { tools: ['read', 'grep', 'glob', 'web_fetch', 'web_search', 'knowledge'] };

/** The agents that Kiro brings and that have fewer tools than its default one. */
const RESTRICTED: Record<EngineName, Setup[]> = {
  v2: [
    { id: 'kiro_planner', fields: PLANNER },
    { id: 'kiro_help', fields: { tools: ['read', 'write'] } },
  ],
  v3: [
    { id: 'kiro_planner', fields: PLANNER },
    { id: 'plan', fields: PLANNER },
  ],
};

/** `statement` is negative, since the statements of files are numbered from 0. */
function agentOf(store: Store, engine: KiroEngine, { id, fields }: Setup, source: Source, statement: number): Agent {
  const declared = lazy(() => {
    const file = new SourceFile('', JSON.stringify(fields));
    return engine.defaultAccess(store, parseJson(file, store.tokens).root ?? Node.object(file, 0));
  });
  const access: Access = memoize((capability: Capability) =>
    declared()(capability).map((item) => ({ ...item, exceptions: [], source: originOf(item) ? source : item.source })),
  );
  return {
    id,
    engine,
    path: '',
    origin: fileOrigin(''),
    description: '',
    access,
    statedAbout: () => statement,
    mayAllow: () => [],
    readings: [],
    hooks: [],
    servers: [],
    seesSharedServers: fields.includeMcpJson === true,
    resources: [],
  };
}

/** The agent that anyone can already use: every tool, and Kiro's own defaults. */
export const defaultAgent = perStoreAndKey((store, engine: KiroEngine) =>
  agentOf(store, engine, DEFAULT, builtIn({ kind: 'default-setup' }), -1),
);

export const restrictedAgents = perStoreAndKey((store, engine: KiroEngine) => {
  const agents = RESTRICTED[engine.name].map((setup, index) =>
    agentOf(store, engine, setup, builtIn({ kind: 'built-in-setup' }), -2 - index),
  );
  return new Map(agents.map((agent) => [agent.id, agent]));
});
