import type { LaunchName } from '../model/launch.js';
import { downloadsOf } from '../model/server-source.js';
import { capitalized, code } from '../wording/quote.js';
import { launchTitle } from '../wording/terms.js';
import { defineMessages } from './message.js';
import type { Rule } from './rule.js';

const messages = defineMessages({
  unpinned({ server, name, example }: { server: LaunchName; name: string; example: string | undefined }) {
    const advice = example === undefined ? 'Pin it to a commit.' : `Pin it, as in ${code(example)}.`;
    return `${capitalized(launchTitle(server))} runs whichever version of ${code(name)} is newest, so new code arrives with no review. ${advice}`;
  },
});

export const unpinnedServer: Rule = {
  id: 'unpinned-server',
  level: 'warning',
  summary: 'An MCP server is downloaded at whatever version is newest.',
  check: {
    launch(server, { workspace }) {
      if (server.topic !== 'mcp_server') return [];
      return downloadsOf(server, workspace.codeOf(server))
        .filter(({ pinned }) => !pinned)
        .map(({ name, example, words, index }) => ({
          origin: (words === server.invocation ? server.wordOrigins[index] : undefined) ?? server.origin,
          // A git source is told apart by its branch too.
          key: example === undefined ? (words[index] ?? name) : name,
          message: messages.unpinned({ server, name, example }),
        }));
    },
  },
};
