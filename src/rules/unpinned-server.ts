import type { Launch, LaunchName } from '../model/launch.js';
import { packageRunBy } from '../shell/packages.js';
import { commandsIn } from '../shell/parse.js';
import { capitalized, code } from '../wording/quote.js';
import { launchTitle } from '../wording/terms.js';
import { defineMessages } from './message.js';
import type { Hit, Rule } from './rule.js';

const messages = defineMessages({
  unpinned({ server, name, example }: { server: LaunchName; name: string; example: string | undefined }) {
    const advice = example === undefined ? 'Pin it to a commit.' : `Pin it, as in ${code(example)}.`;
    return `${capitalized(launchTitle(server))} runs whichever version of ${code(name)} is newest, so new code arrives with no review. ${advice}`;
  },
});

const MOVING_GIT_SOURCE = /^(git\+\S+|github:\S+)(?<![@#][\da-f]{40})$/;

function checkCommand(server: Launch, words: readonly string[]): Hit[] {
  const used = packageRunBy(words);
  const source = used ? undefined : words.find((word) => MOVING_GIT_SOURCE.test(word));
  const name = used && !used.pinned ? used.name : source;
  if (name === undefined) return [];
  const wordOrigin = words === server.invocation ? server.wordOrigins[used?.index ?? words.indexOf(name)] : undefined;
  const message = messages.unpinned({ server, name, example: used?.example });
  return [{ origin: wordOrigin ?? server.origin, key: name, message }];
}

export const unpinnedServer: Rule = {
  id: 'unpinned-server',
  level: 'warning',
  summary: 'An MCP server is downloaded at whatever version is newest.',
  check: {
    launch(server, { workspace }) {
      if (server.topic !== 'mcp_server' || server.invocation === undefined) return [];
      // `npx tsx server.ts` runs the repository's own code with its own dependencies.
      const isOwn = [...workspace.codeOf(server).pieces.values()].some(
        ({ isStarted, task }) => isStarted || task !== undefined,
      );
      return isOwn ? [] : commandsIn(server.invocation).flatMap(({ words }) => checkCommand(server, words));
    },
  },
};
