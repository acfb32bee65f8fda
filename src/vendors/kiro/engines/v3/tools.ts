import type { Capability } from '../../../../model/capabilities.js';
import { clause, type Clause, type Listed, unlessOffered } from '../../../../model/clauses.js';
import { groupBy, memoize } from '../../../../common/collections.js';
import { anyOf, contains, EVERYTHING, type Language, NOTHING } from '../../../../patterns/language.js';
import { perStoreAndKey, type Store } from '../../../../patterns/store.js';
import { parseWildcard } from '../../../../patterns/wildcard.js';
import { type Node, strings, written } from '../../../../syntax/node.js';
import { includeMcpJson, toolsOfServer } from '../server-tools.js';
import { selecting, type Selector } from '../v2/tools.js';

export interface V3Tool {
  id: string;
  capability: Capability;
  tags: string[];
  /** V2's names for it, which count in `tools` but not in `excludedTools`. */
  oldNames: string[];
}

const tools = (capability: Capability, ids: string, tags: string, oldNames = ''): V3Tool[] =>
  ids
    .split(' ')
    .map((id) => ({ id, capability, tags: tags.split(' '), oldNames: oldNames.split(' ').filter(Boolean) }));

export const V3_TOOLS: V3Tool[] = [
  ...tools('fs_read', 'read_file list_directory', 'read @builtin', 'fs_read fsRead'),
  ...tools('fs_read', 'file_search', 'read @builtin', 'glob'),
  ...tools('fs_read', 'grep_search', 'read @builtin', 'grep'),
  ...tools('fs_read', 'code', 'read @builtin'),
  ...tools('fs_write', 'fs_write fs_append str_replace delete_file', 'write @builtin', 'fs_write fsWrite'),
  ...tools(
    'shell',
    'execute_bash execute_pwsh control_bash_process control_pwsh_process',
    'shell @builtin',
    'execute_bash execute_cmd executeCmd',
  ),
  ...tools('web_fetch', 'web_fetch', 'web @builtin'),
  ...tools('web_search', 'remote_web_search', 'web @builtin', 'web_search'),
  ...tools('subagent', 'invoke_sub_agent', 'subagent @subagent @subagent-explicit @builtin', 'use_subagent agent_crew'),
  ...tools('context', 'knowledge', 'context @builtin'),
  ...tools('diagnostics', 'get_diagnostics', '@builtin'),
  ...tools('power', 'kiro_powers', '@powers @builtin'),
];

/** Tools that no tag is known to select, or whose tag already gives their capability. They count where they are named. */
export const RARE_TOOLS = new Map<string, Capability>([
  ['code', 'fs_write'],
  ['createHook', 'fs_write'],
  ['semantic_rename', 'fs_write'],
  ['smart_relocate', 'fs_write'],
  ['read_code', 'fs_read'],
  ['read_files', 'fs_read'],
  ['orchestrate_subagent', 'subagent'],
]);

/** Tools that touch nothing outside the agent. */
export const BOOKKEEPING_TOOLS =
  'disclose_context get_process_output list_processes goal tool_load subagent_response report_progress update_session_information user_input'.split(
    ' ',
  );

export const OTHER_V3_SELECTORS = ['spec', '@mcp', ...BOOKKEEPING_TOOLS, ...RARE_TOOLS.keys()];

const rareToolFor = (selector: string) => RARE_TOOLS.get(selector.replace(/^@builtin\//, ''));

const TOOLS_BY_CAPABILITY = groupBy(V3_TOOLS, ({ capability }) => capability);
const toolsOf = (capability: Capability) => TOOLS_BY_CAPABILITY.get(capability) ?? [];

export const selectorGlob = perStoreAndKey((store, selector: string) =>
  store.matching(parseWildcard(selector, { question: true })),
);

export function selects(store: Store, selector: string, tool: V3Tool): boolean {
  const name = selector.replace(/^@builtin\/(?=.)/, '');
  return tool.tags.includes(name) || contains(selectorGlob(store, name), tool.id);
}

export const offers = (store: Store, selector: string, tool: V3Tool): boolean =>
  selects(store, selector, tool) || tool.oldNames.includes(selector.replace(/^@builtin\//, ''));

function selectedMcpTools(store: Store, selector: string): Language {
  if (selector === '*' || selector === '@mcp') return EVERYTHING;
  const [, server, name] = /^@([^/]+)(?:\/(.*))?$/s.exec(selector) ?? [];
  if (server === undefined || V3_TOOLS.some((tool) => tool.tags.includes(`@${server}`))) return NOTHING;
  if (!name && !/[*?]/.test(server)) return toolsOfServer(store, server);
  return selectorGlob(store, `${server}/${name === undefined || name === '' ? '*' : name}`);
}

export const selectsDelegate = (selector: string): boolean => /^subagent[/_]./s.test(selector);

const selectedAgents = (store: Store, selector: string): Language =>
  selectsDelegate(selector) ? selectorGlob(store, selector.slice('subagent/'.length)) : NOTHING;

/** The entries of `tools`, which front matter may give as one string with commas. */
export function selectorsIn(list: Node | undefined): { text: string; node: Node }[] {
  if (typeof list?.value !== 'string') return strings(list).map((node) => ({ text: node.text, node }));
  return list.text
    .split(',')
    .map((text) => ({ text: text.trim(), node: list }))
    .filter(({ text }) => text !== '');
}

export const offering = perStoreAndKey((store, capability: Capability) =>
  memoize((selector: string): Language => {
    if (capability === 'mcp') return selectedMcpTools(store, selector);
    if (rareToolFor(selector) === capability || toolsOf(capability).some((tool) => offers(store, selector, tool)))
      return EVERYTHING;
    return capability === 'subagent' ? selectedAgents(store, selector) : NOTHING;
  }),
);

function offersIn(list: Node | undefined, select: Selector): Listed[] {
  if (typeof list?.value !== 'string') return selecting(strings(list), select);
  const language = anyOf(selectorsIn(list).map(({ text }) => select(text)));
  return language === NOTHING ? [] : [{ language, origin: written(list) }];
}

/** A capability goes only when every tool for it that `tools` selects is excluded. */
function exclusions(store: Store, list: Node | undefined, excluded: Node[], capability: Capability): Clause[] {
  const absent = (select: typeof selectedAgents) =>
    selecting(excluded, (entry) => select(store, entry)).map(({ language, origin }) =>
      clause('absent', language, origin),
    );
  if (capability === 'mcp') return absent(selectedMcpTools);
  const selectors = selectorsIn(list).map(({ text }) => text);
  const offered = toolsOf(capability).filter((tool) => selectors.some((selector) => offers(store, selector, tool)));
  const [last, ...others] = offered.map((tool) => excluded.find((entry) => selects(store, entry.text, tool)));
  const keepsRareTool = selectors.some(
    (selector) => rareToolFor(selector) === capability && !excluded.some(({ text }) => text === selector),
  );
  if (last && others.every(Boolean) && !keepsRareTool)
    return [clause('absent', EVERYTHING, written(last, 'entry', ''))];
  // `invoke_sub_agent` can start any agent, so excluding one agent's own tool counts only without it.
  const startsAny = selectors.some((selector) =>
    ['*', '@builtin', 'invoke_sub_agent', 'orchestrate_subagent'].includes(selector),
  );
  return capability === 'subagent' && !startsAny ? absent(selectedAgents) : [];
}

const NEEDS_NO_TOOL: Capability[] = ['skill', 'sandbox_network', 'workflow', 'sessions'];

/** The clauses that refuse what an agent has no tool for. */
export function toolGate(store: Store, agent: Node, capability: Capability, toolsKey: string): Clause[] {
  if (NEEDS_NO_TOOL.includes(capability)) return [];
  const list = agent.get(toolsKey);
  const flag =
    capability === 'mcp' ? includeMcpJson(agent) : capability === 'power' ? agent.get('includePowers') : undefined;
  const flagged = flag?.value === true ? [{ language: EVERYTHING, origin: written(flag) }] : [];
  const excluded = strings(agent.get('excludedTools'));
  return [
    unlessOffered([...offersIn(list, offering(store, capability)), ...flagged]),
    ...(excluded.length > 0 ? exclusions(store, list, excluded, capability) : []),
  ];
}
