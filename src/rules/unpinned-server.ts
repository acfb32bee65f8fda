import { capitalized, code } from '../core/common/text.js';
import { packageRunBy } from '../core/shell/packages.js';
import type { Hit, Lint } from './lint.js';
import { commandsOf } from './support/inner-commands.js';

const MOVING_GIT_SOURCE = /^(git\+\S+|github:\S+)(?<![@#][\da-f]{40})$/;

export const unpinnedServer: Lint = {
  id: 'unpinned-server',
  level: 'warning',
  summary: 'An MCP server is downloaded at whatever version is newest.',
  launch(server, { workspace }) {
    // `npx tsx server.ts` runs the repository's own code with its own dependencies.
    if (server.topic !== 'mcp_server' || server.scripts.some((script) => workspace.script(script).id !== '')) return [];
    return commandsOf(server).flatMap(({ words }): Hit[] => {
      const used = packageRunBy(words);
      const source = used ? undefined : words.find((word) => MOVING_GIT_SOURCE.test(word));
      const name = used && !used.pinned ? used.name : source;
      if (name === undefined) return [];
      const origin =
        (words === server.words ? server.wordOrigins[used?.index ?? words.indexOf(name)] : undefined) ?? server.origin;
      const advice = used ? `Pin it, as in ${code(used.example)}.` : 'Pin it to a commit.';
      return [
        {
          origin,
          key: name,
          message: `${capitalized(server.title)} runs whichever version of ${code(name)} is newest, so new code arrives with no review. ${advice}`,
        },
      ];
    });
  },
};
