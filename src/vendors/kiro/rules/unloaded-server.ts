import { uniqueBy } from '../../../common/collections.js';
import { nearest } from '../../../common/suggest.js';
import { NOTHING } from '../../../patterns/language.js';
import { defineMessages } from '../../../rules/message.js';
import type { Hit } from '../../../rules/rule.js';
import { code } from '../../../wording/quote.js';
import { offering, OTHER_V3_SELECTORS, selectorsIn } from '../engines/v3/tools.js';
import { intendedAgent, type KiroRule } from './kiro-rule.js';

const messages = defineMessages({
  notIncluded: ({ name }: { name: string }) =>
    `The server ${code(name)} is in \`mcp.json\`, which V2 reads only for an agent with \`includeMcpJson\`, so this entry offers nothing there. Add \`"includeMcpJson": true\`, or declare the server in this file.`,
  undeclared: ({ name }: { name: string }) =>
    `This agent declares no server ${code(name)}, and without \`includeMcpJson\` V2 reads no \`mcp.json\`, not even the user's. Declare it in \`mcpServers\`, or add \`"includeMcpJson": true\`.`,
  misspelt: ({ name, meant }: { name: string; meant: string }) =>
    `No server of this agent or of \`mcp.json\` is named ${code(name)}, so this entry offers nothing. Did you mean ${code(`@${meant}`)}?`,
});

export const unloadedServer: KiroRule = {
  id: 'unloaded-server',
  level: 'warning',
  summary: '`tools` names an MCP server that the agent does not load.',
  check: {
    agentFile(agentFile, scope) {
      const { store, workspace } = scope;
      const root = agentFile.file.document?.root;
      const agent = intendedAgent(agentFile, scope);
      if (!root || !agent) return [];
      const entries = selectorsIn(root.get('tools')).flatMap(({ text, node }) => {
        const name = /^@([\w.-]+)(\/|$)/.exec(text)?.[1];
        const isServer = name !== undefined && !OTHER_V3_SELECTORS.includes(`@${name}`);
        return isServer && offering(store, 'mcp')(text) !== NOTHING ? { name, node } : [];
      });
      if (entries.length === 0) return [];
      const own = root.get('mcpServers')?.members.map(({ name }) => name) ?? [];
      const shared = workspace.servers.map(({ name }) => name);
      const unused = [...own, ...shared].filter((name) => !entries.some((entry) => entry.name === name));

      return uniqueBy(entries, ({ name }) => name).flatMap(({ name, node }): Hit[] => {
        if (own.includes(name)) return [];
        const place = { origin: node, key: name };
        if (shared.includes(name))
          return agent.seesSharedServers ? [] : [{ ...place, message: messages.notIncluded({ name }) }];
        const meant = nearest(name, unused);
        if (meant !== undefined) return [{ ...place, message: messages.misspelt({ name, meant }) }];
        // The server may be the user's own.
        return agent.seesSharedServers ? [] : [{ ...place, message: messages.undeclared({ name }) }];
      });
    },
  },
};
