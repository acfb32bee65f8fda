// The words about the list of approved servers.
import type { ServerFact } from '../../policy/facts.js';
import { code } from '../../wording/quote.js';
import type { Wording } from './wording.js';

const NO_ENTRY = 'can fit no entry of the approved servers';
const STILL = 'needs approval even as an approved server';

/** Completes "The server …". */
function obstacleText(obstacle: Extract<ServerFact, { kind: 'server-obstacle' }>): string {
  switch (obstacle.why) {
    case 'unpinned':
      return `${NO_ENTRY} until it is pinned, as in ${code(obstacle.example)}`;
    case 'no-package':
      return `${NO_ENTRY}, since it is neither a URL nor a package that \`npx\`, \`uvx\`, \`docker run\` or the like starts`;
    case 'wrapped':
      return `${NO_ENTRY} until its \`command\` is the plain name of its runner, such as \`npx\`, with no folder, shell or wrapper`;
    case 'odd-url':
      return `${NO_ENTRY} until its address is a plain URL, with no user, variable, escape, fragment or \`..\``;
    case 'field':
      return `${NO_ENTRY} while it sets ${code(obstacle.name)}`;
    case 'secret':
      return 'is given what may be a secret, so the entry that would approve it is not shown. Pass secrets in variables';
    case 'setting':
      return `builds ${code(obstacle.name)} from something other than its own variable, so an entry must give it as \`NAME=VALUE\``;
    case 'own-file':
      return `${STILL}, since it uses ${code(obstacle.path)} of this repository`;
    case 'runner-file':
      return `${STILL}, since ${code(obstacle.path)} can change what its runner fetches or starts`;
    case 'other-value':
      return `${STILL}, since the value of ${code(obstacle.name)} changes`;
    case 'unprompted':
      return `${STILL}, since its tools may run without asking`;
    case 'other-name':
      return `${STILL}, since the denies or blocking hooks on the tools of ${code(obstacle.name)} may not hold under another name`;
  }
}

const RANGES = { npm: '`>=1.2.0 <2`', python: '`>=1.2,<2`', image: '`>=1.2.0 <2`, or a digest' };

export const SERVER_WORDS: Wording<ServerFact> = {
  // These three complete "The policy file …".
  'approves-server': ({ entry }) => `approves more servers, by the entry ${code(entry)}`,
  'drops-server-list': "drops its list of servers, so that the organisation's wider one holds",
  'refuses-no-server': 'no longer refuses the servers that it does not list',

  'server-obstacle': obstacleText,
  'server-entry-unclear': 'an approved server needs either `package` or `url`',
  'server-key-misplaced': ({ key }) => `${code(key)} goes with \`package\`, and not with \`url\``,
  'server-package-invalid': ({ name }) =>
    `${code(name)} is not the name of one package. It takes no wildcard, and a version goes in \`versions\``,
  'server-range-invalid': ({ versions, registry }) =>
    `${code(versions)} is no range of versions. Write one such as ${RANGES[registry]}`,
  'server-url-invalid': ({ url }) =>
    `${code(url)} is no glob of URLs. Write one such as \`https://*.example.com/mcp/**\`, with a fixed domain, one \`*\` in a name at most, and \`**\` only at the end`,
};
