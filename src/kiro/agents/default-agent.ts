import type { Capability } from '../../core/access/capabilities.js';
import { originOf } from '../../core/access/clauses.js';
import type { Access, Agent } from '../../core/access/model.js';
import { memoize } from '../../core/common/collections.js';
import { fileOrigin } from '../../core/common/origin.js';
import { parseJson } from '../../core/syntax/json.js';
import { Node } from '../../core/syntax/node.js';
import { SourceFile } from '../../core/syntax/source-file.js';
import type { Engine } from '../engines/engines.js';
import { DEFAULT_AGENT_ID, v2Access } from '../engines/v2/access.js';
import { v3Access } from '../engines/v3/access.js';
import { defaultAllows } from '../engines/v3/built-in-rules.js';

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
