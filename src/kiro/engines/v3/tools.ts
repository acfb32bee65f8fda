import type { Capability } from '../../../core/access/capabilities.js';
import { clause, type Clause, type Listed, unlessOffered } from '../../../core/access/clauses.js';
import { memoize } from '../../../core/common/collections.js';
import { anyOf, EVERYTHING, type Language, matching, NOTHING } from '../../../core/patterns/language.js';
import { matches } from '../../../core/patterns/subset.js';
import { parseWildcard } from '../../../core/patterns/wildcard.js';
import { type Node, relabel, strings } from '../../../core/syntax/node.js';
import { includeMcpJson, toolsOfServer } from '../server-tools.js';
import { selecting } from '../v2/tools.js';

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

export const OTHER_V3_SELECTORS = ['spec', '@mcp', 'disclose_context', 'get_process_output', 'list_processes'];

const toolsOf = memoize((capability: Capability) => V3_TOOLS.filter((tool) => tool.capability === capability));

export const selectorGlob = memoize((selector: string) => parseWildcard(selector, { question: true }));

export function selects(selector: string, tool: V3Tool): boolean {
  const name = selector.replace(/^@builtin\/(?=.)/, '');
  return tool.tags.includes(name) || matches(selectorGlob(name), tool.id);
}

export const offers = (selector: string, tool: V3Tool): boolean =>
  selects(selector, tool) || tool.oldNames.includes(selector.replace(/^@builtin\//, ''));

function selectedMcpTools(selector: string): Language {
  if (selector === '*' || selector === '@mcp') return EVERYTHING;
  const [, server, name] = /^@([^/]+)(?:\/(.*))?$/s.exec(selector) ?? [];
  if (server === undefined || V3_TOOLS.some((tool) => tool.tags.includes(`@${server}`))) return NOTHING;
  if (!name && !/[*?]/.test(server)) return toolsOfServer(server);
  return matching(selectorGlob(`${server}/${name === undefined || name === '' ? '*' : name}`));
}

const selectedAgents = (selector: string): Language =>
  selector.startsWith('subagent/') ? matching(selectorGlob(selector.slice('subagent/'.length))) : NOTHING;

/** The entries of `tools`, which front matter may give as one string with commas. */
export function selectorsIn(list: Node | undefined): { text: string; node: Node }[] {
  if (typeof list?.value !== 'string') return strings(list).map((node) => ({ text: node.text, node }));
  return list.text
    .split(',')
    .map((text) => ({ text: text.trim(), node: list }))
    .filter(({ text }) => text !== '');
}

const offering = memoize((capability: Capability) =>
  memoize((selector: string): Language => {
    if (capability === 'mcp') return selectedMcpTools(selector);
    if (toolsOf(capability).some((tool) => offers(selector, tool))) return EVERYTHING;
    return capability === 'subagent' ? selectedAgents(selector) : NOTHING;
  }),
);

function offersIn(list: Node | undefined, capability: Capability): Listed[] {
  if (typeof list?.value !== 'string') return selecting(strings(list), offering(capability));
  const language = anyOf(selectorsIn(list).map(({ text }) => offering(capability)(text)));
  return language === NOTHING ? [] : [{ language, origin: list }];
}

/** A capability goes only when every tool for it that `tools` selects is excluded. */
function exclusions(list: Node | undefined, excluded: Node[], capability: Capability): Clause[] {
  const absent = ({ language, origin }: Listed) => clause('absent', language, origin);
  if (capability === 'mcp') return selecting(excluded, selectedMcpTools).map(absent);
  const selectors = selectorsIn(list).map(({ text }) => text);
  const offered = toolsOf(capability).filter((tool) => selectors.some((selector) => offers(selector, tool)));
  const [last, ...others] = offered.map((tool) => excluded.find((entry) => selects(entry.text, tool)));
  if (last && others.every(Boolean))
    return [
      clause(
        'absent',
        EVERYTHING,
        relabel(last, () => last.label),
      ),
    ];
  // `invoke_sub_agent` can start any agent, so excluding one agent's own tool counts only without it.
  const startsAny = selectors.some((selector) => ['*', '@builtin', 'invoke_sub_agent'].includes(selector));
  return capability === 'subagent' && !startsAny ? selecting(excluded, selectedAgents).map(absent) : [];
}

const NEEDS_NO_TOOL: Capability[] = ['skill', 'sandbox_network', 'workflow', 'sessions'];

/** The clauses that refuse what an agent has no tool for. */
export function toolGate(agent: Node, capability: Capability, toolsKey: string): Clause[] {
  if (NEEDS_NO_TOOL.includes(capability)) return [];
  const list = agent.get(toolsKey);
  const flag =
    capability === 'mcp' ? includeMcpJson(agent) : capability === 'power' ? agent.get('includePowers') : undefined;
  const flagged = flag?.value === true ? [{ language: EVERYTHING, origin: flag }] : [];
  const excluded = strings(agent.get('excludedTools'));
  return [
    unlessOffered([...offersIn(list, capability), ...flagged]),
    ...(excluded.length > 0 ? exclusions(list, excluded, capability) : []),
  ];
}
