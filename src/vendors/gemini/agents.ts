// Subagents. They run under the workspace's rules, with their own list of tools and their own servers.
import { unique } from '../../common/collections.js';
import type { Access, Reading } from '../../model/agent.js';
import type { ConfigFile } from '../../model/config-file.js';
import type { Store } from '../../patterns/store.js';
import type { Node } from '../../syntax/node.js';
import { code } from '../../wording/quote.js';
import type { Part } from '../kit/model.js';
import { note } from '../kit/note.js';
import { serversIn } from '../kit/servers.js';
import { doubtAboutKey } from '../kit/unjudged.js';
import { accessOf, type Caller } from './access.js';
import { SERVER_FORMAT } from './launches.js';
import { MODES } from './policies.js';
import { entriesIn, serverSetups, type Setup } from './setup.js';

/** `fields` are a subagent's, and undefined for the main agent. */
export function accessOfAgent(store: Store, setup: Setup, fields?: Node, asIn?: Caller['asIn']): Access {
  if (!fields) return accessOf(store, setup, { asIn });
  const [list, own] = [fields.get('tools'), serverSetups(fields.get('mcp_servers'))];
  const ofOwnServers = (fields.get('mcp_servers')?.members ?? []).flatMap(({ name, position }) => ({
    text: `mcp_${name}_*`,
    origin: { kind: 'entry', key: 'mcp_servers', pattern: name, list: '', position } as const,
  }));
  const tools = list && Array.isArray(list.value) ? [...entriesIn(list), ...ofOwnServers] : undefined;
  const caller = { subagent: fields.get('name')?.text ?? '', tools, asIn };
  return accessOf(store, { ...setup, servers: [...own, ...setup.servers] }, caller);
}

/** A rule that holds only at times is compared in each mode, with and without somebody to ask. */
export function readingsOf(store: Store, setup: Setup, fields?: Node, subagent?: string): Reading[] {
  if (!setup.policies.some(({ modes = [], isInteractive }) => modes.length > 0 || isInteractive !== undefined))
    return [];
  return MODES.flatMap((mode) =>
    [false, true].map((isHeadless) => ({
      note: note(
        `This holds${subagent ? ` for ${code(subagent)}` : ''} in the mode ${code(mode)}${isHeadless ? ', with nobody to ask' : ''}.`,
      ),
      access: accessOfAgent(store, setup, fields, { mode, isHeadless, ...(subagent && { subagent }) }),
    })),
  );
}

/** A rule may name a subagent that is built in, or one of a user's own. */
export const readingsOfOtherAgents = (store: Store, setup: Setup, files: ConfigFile[]): Reading[] =>
  unique(setup.policies.flatMap(({ subagent }) => subagent ?? []))
    .filter((name) => !files.some(({ loaded }) => loaded?.get('name')?.text === name))
    .flatMap((subagent) => [
      {
        note: note(`This holds for the subagent ${code(subagent)}.`),
        access: accessOf(store, setup, { asIn: { subagent } }),
      },
      ...readingsOf(store, setup, undefined, subagent),
    ]);

export function subagentOf(store: Store, setup: Setup, file: ConfigFile): Part {
  const fields = file.loaded;
  // A file may list several remote agents. What one does with a task is not known.
  const remote = (fields ? [fields, ...fields.items] : []).filter((agent) =>
    agent.first('agent_card_url', 'agent_card_json'),
  );
  const doubts = remote
    .flatMap(({ members }) => members.filter(({ name }) => /^(agent_card_|auth$)/.test(name)))
    .map((node) => ({ ...doubtAboutKey(node), mayApply: false }));
  const name = fields?.get('name')?.text;
  if (!fields || !name || remote.length > 0) return { doubts };
  const servers = fields.get('mcp_servers');
  const ownRules = setup.policies.filter(({ subagent }) => subagent === name);
  const subagent = {
    name,
    file,
    description: fields.get('description')?.text ?? '',
    stated: [fields.get('tools')?.value, servers?.value],
    allowsMore: servers !== undefined || ownRules.length > 0,
    access: accessOfAgent(store, setup, fields),
    readings: ownRules.length > 0 ? readingsOf(store, setup, fields) : [],
    servers: serversIn(store, servers, SERVER_FORMAT, false),
  };
  return { subagents: [subagent] };
}
