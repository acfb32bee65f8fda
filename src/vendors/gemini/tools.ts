// Gemini CLI's tools, and the resources that a name stands for.
import { anyOf, EVERYTHING, type Language, NOTHING } from '../../patterns/language.js';
import { ANY_TEXT } from '../../patterns/pattern.js';
import type { Store } from '../../patterns/store.js';
import { toolsOfServer } from '../kit/servers.js';
import { SHELL } from './rule.js';

/** A tool's name, that of its class, which only `tools.core` and `tools.exclude` know, and an earlier name. */
export type Tool = readonly [name: string, className: string, alias?: string];

export const TOOLS = {
  shell: [[SHELL, 'ShellTool']],
  fs_write: [
    ['write_file', 'WriteFileTool'],
    ['replace', 'EditTool'],
  ],
  fs_read: [['read_file', 'ReadFileTool']],
  grep: [['grep_search', 'GrepTool', 'search_file_content']],
  glob: [
    ['glob', 'GlobTool'],
    ['list_directory', 'LSTool'],
  ],
  web_fetch: [['web_fetch', 'WebFetchTool']],
  web_search: [['google_web_search', 'WebSearchTool']],
  skill: [['activate_skill', 'ActivateSkillTool']],
  subagent: [['invoke_agent', 'AgentTool']],
  mcp: [['', '']],
} satisfies Record<string, Tool[]>;

export type Governed = keyof typeof TOOLS;

const OWN_NAMES = new Set<string>(Object.values(TOOLS).flat(2));

/** Whether a name may be that of a subagent, or of a server's tool without its prefix. */
export const isForeign = (name: string): boolean =>
  !OWN_NAMES.has(name) &&
  /^(?!mcp_|(read_many_files|save_memory|write_todos|ask_user|(enter|exit)_plan_mode|update_topic|(tracker|discovered_tool)_.*)$)[\w.-]+$/.test(
    name,
  );

/** A server's tool is named `mcp_SERVER_TOOL`. `known` servers show where a name with more underscores splits. */
export function serverTools(store: Store, name: string, server: string | undefined, known: string[]): Language {
  if (server === '*') return name === '*' ? EVERYTHING : NOTHING;
  if (server !== undefined) return name === '*' ? toolsOfServer(store, server) : store.exactly(`${server}/${name}`);
  if (name === '*' || name === 'mcp_*') return EVERYTHING;
  const [, whole] = /^mcp_(.+)_\*$/.exec(name) ?? [];
  if (whole !== undefined) return toolsOfServer(store, whole);
  const [, first] = /^mcp_([^_*]+)_[^*]+$/.exec(name) ?? [];
  if (first === undefined) return NOTHING;
  const owners = known.filter((owner) => name.startsWith(`mcp_${owner}_`));
  return anyOf(
    (owners.length > 0 ? owners : [first]).map((owner) => store.exactly(`${owner}/${name.slice(owner.length + 5)}`)),
  );
}

export const toolOfAnyServer = (store: Store, name: string): Language =>
  isForeign(name) ? store.matching(ANY_TEXT, `/${name}`) : NOTHING;
