import { possible } from '../../../model/clauses.js';
import { allOf, anyOf, NOTHING } from '../../../patterns/language.js';
import { defineMessages } from '../../../rules/message.js';
import type { Hit } from '../../../rules/rule.js';
import { code } from '../../../wording/quote.js';
import { toolsOfServer } from '../../kit/servers.js';
import { offeredBy } from '../engines/v2/tools.js';
import { offering, selectorsIn } from '../engines/v3/tools.js';
import { includeMcpJson } from '../engines/server-tools.js';
import { intendedAgent, type KiroRule } from './kiro-rule.js';
import { serverNodes } from './pattern-entries.js';

const messages = defineMessages({
  idle: ({ name }: { name: string }) =>
    `The server ${code(name)} starts with this agent, but \`tools\` offers none of its tools. Add ${code(`@${name}`)} to \`tools\`, or remove the server.`,
});

export const idleServer: KiroRule = {
  id: 'idle-server',
  level: 'warning',
  summary: 'An agent starts an MCP server and is offered none of its tools.',
  check: {
    agentFile(agentFile, scope) {
      const { store } = scope;
      const root = agentFile.file.document?.root;
      const agent = intendedAgent(agentFile, scope);
      // `no-tools` reports an agent with no list.
      if (!agent?.servers.length || !root?.get('tools')) return [];
      // V3 offers every server's tools with `includeMcpJson`, and a delegate there may use its parent's servers.
      if (agent.engine.name === 'v3' && (includeMcpJson(root) || possible(agent.access('subagent')) !== NOTHING))
        return [];
      // `unused-approval` reports a server that is only in `allowedTools`.
      const selectors = ['tools', 'allowedTools'].flatMap((list) => selectorsIn(root.get(list)));
      const named = anyOf(
        selectors.flatMap(({ text }) => [offeredBy(store, 'mcp')(text), offering(store, 'mcp')(text)]),
      );
      return serverNodes(agentFile.file)
        .filter(({ name }) => agent.servers.some((server) => server.name === name))
        .filter(({ name }) => store.solver.isEmpty(allOf([toolsOfServer(store, name), named])))
        .map((node): Hit => ({ origin: node, key: node.name, message: messages.idle({ name: node.name }) }));
    },
  },
};
