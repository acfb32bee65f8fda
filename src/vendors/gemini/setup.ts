// What settings, policy files and flags say of access, before it is put in order.
import type { Written } from '../../common/origin.js';
import type { ConfigFile } from '../../model/config-file.js';
import { type Node, strings, written } from '../../syntax/node.js';
import { nodeAt } from '../kit/settings.js';
import { policyRulesIn } from './policies.js';
import type { Rule } from './rule.js';

export interface Entry {
  text: string;
  origin: Written;
}

export const LISTS = {
  allowed: 'tools.allowed',
  core: 'tools.core',
  excluded: 'tools.exclude',
  confirmed: 'tools.confirmationRequired',
  allowedServers: 'mcp.allowed',
  excludedServers: 'mcp.excluded',
  folders: 'context.includeDirectories',
  excludedSkills: 'skills.disabled',
} as const;

export interface ServerSetup {
  name: string;
  trust: Written | undefined;
  included: Entry[] | undefined;
  excluded: Entry[];
}

export interface Setup extends Record<keyof typeof LISTS, Entry[]> {
  /** Set if `tools.core` is there, since an empty one offers nothing. */
  coreList: Written | undefined;
  servers: ServerSetup[];
  policies: Rule[];
  mode: Entry | undefined;
  isHeadless: boolean;
  /** Each is the setting that says so. */
  trustsHeadless: Written | undefined;
  noSubagents: Written | undefined;
  noSkills: Written | undefined;
}

type Place = (node: Node) => Written;

export const entriesIn = (list: Node | undefined, place: Place = written): Entry[] =>
  strings(list).map((node) => ({ text: node.text, origin: place(node) }));

/** The settings take a boolean in quotes too. */
export const ifSetTo = (value: boolean, root: Node | undefined, path: string): Node | undefined => {
  const node = nodeAt(root, path);
  return node?.spelling.toLowerCase() === String(value) ? node : undefined;
};

/** An agent's file spells the keys with underscores. */
export const serverSetups = (servers: Node | undefined, place: Place = written): ServerSetup[] =>
  (servers?.members ?? []).map((server) => {
    const isOfAgent = servers?.key === 'mcp_servers';
    const [trust, included] = [server.get('trust'), server.get(isOfAgent ? 'include_tools' : 'includeTools')];
    return {
      name: server.name,
      trust: trust?.value ? place(trust) : undefined,
      included: included?.value ? entriesIn(included, place) : undefined,
      excluded: entriesIn(server.get(isOfAgent ? 'exclude_tools' : 'excludeTools'), place),
    };
  });

export function setupOf(root: Node | undefined, policies: ConfigFile[], place: Place = written): Setup {
  const placed = (node: Node | undefined) => (node?.value === null ? undefined : node && place(node));
  const lists = Object.entries(LISTS).map(([name, path]) => [name, entriesIn(nodeAt(root, path), place)]);
  const mode = nodeAt(root, 'general.defaultApprovalMode');
  return {
    ...(Object.fromEntries(lists) as Record<keyof typeof LISTS, Entry[]>),
    coreList: placed(nodeAt(root, LISTS.core)),
    servers: serverSetups(root?.get('mcpServers'), place),
    policies: policyRulesIn(root, policies),
    // Only a flag turns `yolo` on.
    mode: mode && mode.text !== 'yolo' ? { text: mode.text, origin: place(mode) } : undefined,
    isHeadless: false,
    trustsHeadless: placed(ifSetTo(true, root, 'mcp.autoAllowInHeadless')),
    noSubagents: placed(ifSetTo(false, root, 'experimental.enableAgents')),
    noSkills: placed(ifSetTo(false, root, 'skills.enabled')),
  };
}
