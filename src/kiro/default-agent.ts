import type { Capability } from '../access/capabilities.js';
import type { Access, Agent } from '../access/model.js';
import { originOf } from '../access/policy.js';
import { memoize } from '../common/collections.js';
import { fileOrigin } from '../common/origin.js';
import { parseJson } from '../syntax/json.js';
import { Node } from '../syntax/node.js';
import { SourceFile } from '../syntax/source-file.js';
import type { Engine } from './engines.js';
import { DEFAULT_AGENT_ID, v2Access } from './v2/access.js';
import { v3Access } from './v3/access.js';
import { defaultAllows } from './v3/built-in-rules.js';

const BUILT_IN = "This is how Kiro's default agent is set up.";

/** The agent that anyone can already use: every tool, and Kiro's own defaults. */
export const defaultAgent = memoize((engine: Engine): Agent => {
  const file = new SourceFile('', '{"tools": ["*"], "includeMcpJson": true}');
  const agent = parseJson(file).root ?? Node.object(file, 0);
  const declared =
    engine === 'v2' ? v2Access(agent) : v3Access({ agent, upgraded: false, servers: [], builtIn: defaultAllows });
  const access: Access = memoize((capability: Capability) =>
    declared(capability).map((item) => ({ ...item, exceptions: [], source: originOf(item) ? BUILT_IN : item.source })),
  );
  return {
    id: DEFAULT_AGENT_ID,
    engine,
    path: '',
    origin: fileOrigin(''),
    description: '',
    access,
    readings: [],
    hooks: [],
    servers: [],
    seesSharedServers: true,
    resources: [],
  };
});
