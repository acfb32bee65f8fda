import type { LaunchName } from '../model/launch.js';
import { redactWords } from '../secrets/masking.js';
import { capitalized, code } from '../wording/quote.js';
import { launchTitle } from '../wording/terms.js';
import { defineMessages } from './message.js';
import type { Rule } from './rule.js';

const messages = defineMessages({
  plainHttp: ({ server, host }: { server: LaunchName; host: string }) =>
    `${capitalized(launchTitle(server))} reaches ${code(host)} over plain HTTP, so anyone on the way can read its headers and forge its answers. Write \`https://\`.`,
});

const PLAIN_HTTP = /^http:\/\/(?:[^/@]*@)?(\[[^\]]*\]|[^/:?#]+)/i;
const LOCAL = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\]|host\.docker\.internal|\$.*)$/i;

export const insecureUrl: Rule = {
  id: 'insecure-url',
  level: 'warning',
  summary: 'An MCP server is reached over plain HTTP.',
  check: {
    launch(server) {
      if (server.topic !== 'mcp_server') return [];
      const command = server.invocation ?? server.target;
      return redactWords(typeof command === 'string' ? [command] : command).flatMap((word, index) => {
        const host = PLAIN_HTTP.exec(word)?.[1];
        if (host === undefined || LOCAL.test(host)) return [];
        const origin = server.wordOrigins[index] ?? server.origin;
        return [{ origin, key: host, message: messages.plainHttp({ server, host }) }];
      });
    },
  },
};
