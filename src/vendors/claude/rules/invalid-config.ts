import type { Flaw } from '../../../common/facts.js';
import type { ConfigFile } from '../../../model/config-file.js';
import { checkFile, EFFECTS, invalidConfig } from '../../../rules/invalid-config.js';
import { defineMessages } from '../../../rules/message.js';
import type { Hit, Rule } from '../../../rules/rule.js';
import { code } from '../../../wording/quote.js';
import { serverListOf } from '../servers.js';

const messages = defineMessages({
  noType: ({ name }: { name: string }, { vendor }) =>
    `The server ${code(name)} has a \`url\` and no \`type\`. Add \`"type": "http"\`. ${EFFECTS['skips-server'](vendor)}`,
  lenient: ({ flaw }: { flaw: Flaw }, { flawText }) =>
    `${flawText(flaw)} Claude Code loads such front matter today, but its documentation says that it does not, so that may change.`,
});

const serversWithNoType = ({ kind, loaded }: ConfigFile): Hit[] =>
  (kind === 'mcp' || kind === 'pluginServers' ? (serverListOf(loaded)?.members ?? []) : [])
    .filter((server) => server.get('url') && !server.first('type', 'command'))
    .map((server) => ({ origin: server, key: `type ${server.name}`, message: messages.noType({ name: server.name }) }));

/** Claude Code itself writes such descriptions, so it is only a notice. */
function lenientFrontMatter({ loaded, document }: ConfigFile): Hit[] {
  const flaw = loaded && document?.laxity;
  return flaw ? [{ origin: flaw.origin, key: 'lenient', level: 'notice', message: messages.lenient({ flaw }) }] : [];
}

export const claudeInvalidConfig: Rule = {
  ...invalidConfig,
  check: { file: (file) => [...checkFile(file), ...serversWithNoType(file), ...lenientFrontMatter(file)] },
};
