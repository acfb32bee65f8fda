import { nameOfLaunch } from '../model/launch.js';
import type { Fact } from '../common/facts.js';
import { redactWords } from '../secrets/masking.js';
import type { Lint } from './lint.js';

const PLAIN_HTTP = /^http:\/\/(?:[^/@]*@)?(\[[^\]]*\]|[^/:?#]+)/i;
const LOCAL = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\]|host\.docker\.internal|\$.*)$/i;

export const insecureUrl: Lint = {
  id: 'insecure-url',
  launch: (server) =>
    (server.topic !== 'mcp_server' ? [] : redactWords([server.invocation ?? server.target].flat())).flatMap(
      (word, index) => {
        const host = PLAIN_HTTP.exec(word)?.[1];
        if (host === undefined || LOCAL.test(host)) return [];
        const fact: Fact = { kind: 'plain-http', launch: nameOfLaunch(server), host };
        return [{ origin: server.wordOrigins[index] ?? server.origin, key: host, fact }];
      },
    ),
};
