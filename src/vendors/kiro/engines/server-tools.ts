import { builtIn } from '../../../common/origin.js';
import type { Agent, Engine, SharedAccess } from '../../../model/agent.js';
import { clause, type Clause, type Clauses, type Listed, originOf } from '../../../model/clauses.js';
import { dialect } from '../../../patterns/compile.js';
import { parseGlobset } from '../../../patterns/globset.js';
import { anyOf, EVERYTHING, without } from '../../../patterns/language.js';
import type { Store } from '../../../patterns/store.js';
import { type Node, strings, written } from '../../../syntax/node.js';
import { toolsOfServer } from '../../kit/servers.js';
import type { EngineName } from './names.js';

const toolGlob = dialect('tool glob', (store, source) => {
  const slash = source.indexOf('/') + 1;
  return /[*?]/.test(source)
    ? store.matching(source.slice(0, slash), parseGlobset(source.slice(slash)))
    : store.exactly(source);
});

/** The tools that `disabled` and `disabledTools` take away. Only V2 reads a glob there. */
export function disabledTools(store: Store, servers: Node[], engine: EngineName): Clause[] {
  return servers.flatMap((server) => {
    const disabled = server.get('disabled');
    if (disabled?.value === true) return [clause('absent', toolsOfServer(store, server.name), written(disabled))];
    return strings(server.get('disabledTools')).map((entry) => {
      const name = `${server.name}/${entry.text}`;
      return clause('deny', engine === 'v2' ? toolGlob(store, name).language : store.exactly(name), written(entry));
    });
  });
}

export function autoApprovedTools(store: Store, servers: Node[]): Clause[] {
  return servers.flatMap((server) =>
    strings(server.get('autoApprove')).map((entry) =>
      clause(
        'allow',
        entry.text === '*' ? toolsOfServer(store, server.name) : store.exactly(`${server.name}/${entry.text}`),
        written(entry, 'entry', 'autoApprove'),
      ),
    ),
  );
}

export const declaredServers = (store: Store, servers: Node[]): Listed[] =>
  servers.map((server) => ({ language: toolsOfServer(store, server.name), origin: written(server) }));

/** The key that makes an agent see `mcp.json`, if it is on. */
export function includeMcpJson(agent: Node): Node | undefined {
  const flag = agent.first('includeMcpJson', 'useLegacyMcpJson');
  return flag?.value === true ? flag : undefined;
}

/** What `mcp.json` by itself offers and approves. V2 ignores `autoApprove`, and V3 reads no glob in `disabledTools`. */
export function sharedTools(store: Store, servers: Node[], engines: readonly Engine[]): Clauses {
  const underV3 = engines.some(({ name }) => name === 'v3');
  const disabled = disabledTools(store, servers, underV3 ? 'v3' : 'v2');
  const onlyUnderV2 =
    engines.length > 1
      ? disabledTools(store, servers, 'v2').filter((item, index) => item.language !== disabled[index]?.language)
      : [];
  return [
    clause('absent', EVERYTHING, builtIn({ kind: 'no-such-server' }), declaredServers(store, servers)),
    ...disabled,
    ...(underV3 ? autoApprovedTools(store, servers) : []),
    ...onlyUnderV2,
  ];
}

/** What `mcp.json` says of the servers that an agent sees and does not declare itself. */
export function sharedServerClauses(workspace: SharedAccess, agent: Agent): Clause[] {
  if (!agent.seesSharedServers) return [];
  const replaced = anyOf(agent.servers.map(({ tools }) => tools));
  return workspace
    .serverTools('mcp')
    .filter(originOf)
    .map((item) => ({ ...item, language: without(item.language, replaced) }));
}
