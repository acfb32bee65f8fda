// The servers that a run is given by `-c mcp_servers.…`.
import { Tally } from '../../common/limits.js';
import type { Server } from '../../model/launch.js';
import type { Workspace } from '../../model/model.js';
import { addServerList, type RunOptions } from '../../reach/starter.js';
import type { Node } from '../../syntax/node.js';
import { SourceFile } from '../../syntax/source-file.js';
import { parseToml } from '../../syntax/toml.js';
import { merged } from '../kit/merge.js';
import { serverListIn, serversIn } from '../kit/servers.js';
import { SERVERS } from './keys.js';

/** An override keeps its flag if its value is only known when the job runs. */
const OVERRIDE = /^(?:(?:-c|--config)=)?(mcp_servers\b[^=]*)=(.*)/s;

function parsed(line: string): Node | undefined {
  const { root, error } = parseToml(new SourceFile('', line), new Tally('runTokens'));
  return error ? undefined : root;
}

/** A value that is not TOML is a text. */
function listIn(word: string): Node | undefined {
  const [, key = '', value = ''] = OVERRIDE.exec(word) ?? [];
  return (parsed(`${key} = ${value}`) ?? parsed(`${key} = ${JSON.stringify(value)}`))?.get('mcp_servers');
}

export function withServers(options: RunOptions): RunOptions {
  const words = options.unresolved.filter((word) => OVERRIDE.test(word));
  if (words.length > 0) addServerList(options, JSON.stringify({ mcpServers: merged(words.map(listIn))?.value }), words);
  return options;
}

/** An override may alter one key of a server that the project declares. */
export function serversOfRun({ store, files }: Workspace, text: string): Server[] {
  const given = serverListIn(text);
  const declared = files.find(({ kind }) => kind === 'config')?.loaded?.get('mcp_servers');
  return serversIn(store, merged([declared, given]), SERVERS, false).filter(
    ({ name, enabled }) => enabled && given?.get(name),
  );
}
