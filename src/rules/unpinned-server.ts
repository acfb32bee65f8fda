import { nameOfLaunch } from '../model/launch.js';
import { packageRunBy } from '../shell/packages.js';
import { commandsIn } from '../shell/parse.js';
import type { Hit, Lint } from './lint.js';

const MOVING_GIT_SOURCE = /^(git\+\S+|github:\S+)(?<![@#][\da-f]{40})$/;

export const unpinnedServer: Lint = {
  id: 'unpinned-server',
  launch(server, { workspace }) {
    // `npx tsx server.ts` runs the repository's own code with its own dependencies.
    const isOwn = [...workspace.codeOf(server).pieces.values()].some(
      ({ isStarted, task }) => isStarted || task !== undefined,
    );
    if (server.topic !== 'mcp_server' || server.invocation === undefined || isOwn) return [];
    return commandsIn(server.invocation).flatMap(({ words }): Hit[] => {
      const used = packageRunBy(words);
      const source = used ? undefined : words.find((word) => MOVING_GIT_SOURCE.test(word));
      const name = used && !used.pinned ? used.name : source;
      if (name === undefined) return [];
      const origin =
        (words === server.invocation ? server.wordOrigins[used?.index ?? words.indexOf(name)] : undefined) ??
        server.origin;
      return [
        { origin, key: name, fact: { kind: 'unpinned', launch: nameOfLaunch(server), name, example: used?.example } },
      ];
    });
  },
};
