import { lazy, memoize } from '../../../common/collections.js';
import { builtIn, fileOrigin } from '../../../common/origin.js';
import type { Access, Agent } from '../../../model/agent.js';
import type { Capability } from '../../../model/capabilities.js';
import { originOf } from '../../../model/clauses.js';
import { perStoreAndKey } from '../../../patterns/store.js';
import { parseJson } from '../../../syntax/json.js';
import { Node } from '../../../syntax/node.js';
import { SourceFile } from '../../../syntax/source-file.js';
import type { KiroEngine } from '../engines/engine.js';
import { DEFAULT_AGENT_ID } from '../engines/names.js';

const DEFAULT_SETUP = builtIn({ kind: 'default-setup' });

/** The statements of files are numbered from 0. */
const BUILT_IN_STATEMENT = -1;

/** The agent that anyone can already use: every tool, and Kiro's own defaults. */
export const defaultAgent = perStoreAndKey((store, engine: KiroEngine): Agent => {
  const declared = lazy(() => {
    const file = new SourceFile('', '{"tools": ["*"], "includeMcpJson": true}');
    return engine.defaultAccess(store, parseJson(file, store.tokens).root ?? Node.object(file, 0));
  });
  const access: Access = memoize((capability: Capability) =>
    declared()(capability).map((item) => ({
      ...item,
      exceptions: [],
      source: originOf(item) ? DEFAULT_SETUP : item.source,
    })),
  );
  return {
    id: DEFAULT_AGENT_ID,
    engine,
    path: '',
    origin: fileOrigin(''),
    description: '',
    access,
    statedAbout: () => BUILT_IN_STATEMENT,
    mayAllow: () => [],
    readings: [],
    hooks: [],
    servers: [],
    seesSharedServers: true,
    resources: [],
  };
});
