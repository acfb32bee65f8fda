import { capitalized, code } from '../core/common/text.js';
import type { Lint } from './lint.js';

const PLAIN_HTTP = /^http:\/\/(?:[^/@]*@)?(\[[^\]]*\]|[^/:?#]+)/i;
const LOCAL = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\]|host\.docker\.internal|\$.*)$/i;

export const insecureUrl: Lint = {
  id: 'insecure-url',
  level: 'warning',
  summary: 'An MCP server is reached over plain HTTP.',
  launch: (server) =>
    (server.topic !== 'mcp_server' ? [] : (server.words ?? [server.target])).flatMap((word, index) => {
      const host = PLAIN_HTTP.exec(word)?.[1];
      if (host === undefined || LOCAL.test(host)) return [];
      const message = `${capitalized(server.title)} reaches ${code(host)} over plain HTTP, so anyone on the way can read its headers and forge its answers. Write \`https://\`.`;
      return [{ origin: server.wordOrigins[index] ?? server.origin, key: host, message }];
    }),
};
