// Claude Code's built-in tools.
import type { Capability } from '../../model/capabilities.js';

/** The tools that each capability has, the best known first. */
export const TOOLS_BY_CAPABILITY = {
  shell: ['Bash', 'Monitor', 'PowerShell'],
  fs_write: ['Edit', 'Write', 'NotebookEdit'],
  fs_read: ['Read', 'Grep', 'Glob', 'LSP'],
  web_fetch: ['WebFetch'],
  web_search: ['WebSearch'],
  subagent: ['Agent'],
  skill: ['Skill'],
} as const satisfies Partial<Record<Capability, readonly string[]>>;

/** Tools that act outside the session, and that no capability describes. Each says whether it asks first. */
export const OTHER_TOOLS: ReadonlyMap<string, boolean> = new Map([
  ...['Artifact', 'Workflow', 'EnterWorktree', 'ShareOnboardingGuide'].map((name) => [name, true] as const),
  ...['CronCreate', 'RemoteTrigger', 'SendMessage', 'SendUserFile', 'PushNotification', 'ReadMcpResourceTool'].map(
    (name) => [name, false] as const,
  ),
]);

/** Tools that touch nothing outside the session, with those that earlier versions had. */
export const HARMLESS_TOOLS: readonly string[] = `AskUserQuestion CronDelete CronList EndConversation EnterPlanMode
  ExitPlanMode ExitWorktree ListAgents ListMcpResourcesTool ReportFindings ScheduleWakeup TaskCreate TaskGet TaskList
  TaskOutput TaskStop TaskUpdate TodoWrite ToolSearch WaitForMcpServers TodoRead BashOutput KillShell KillBash
  TeamCreate TeamDelete SubagentHandback StructuredOutput`.split(/\s+/);

/** Earlier names, each with the tool that does its work today. */
export const OLD_NAMES: ReadonlyMap<string, string> = new Map([
  ['Task', 'Agent'],
  ['MultiEdit', 'Edit'],
  ['LS', 'Glob'],
  ['NotebookRead', 'Read'],
  ['SlashCommand', 'Skill'],
]);

const CAPABILITIES = new Map<string, Capability>(
  Object.entries(TOOLS_BY_CAPABILITY).flatMap(([capability, tools]) =>
    tools.map((tool) => [tool, capability as Capability] as const),
  ),
);

export const capabilityOfTool = (name: string): Capability | undefined =>
  name.startsWith('mcp__') ? 'mcp' : CAPABILITIES.get(OLD_NAMES.get(name) ?? name);

export const TOOL_NAMES: readonly string[] = [
  ...CAPABILITIES.keys(),
  ...OTHER_TOOLS.keys(),
  ...HARMLESS_TOOLS,
  ...OLD_NAMES.keys(),
];

/** A server's name as it stands in the names of its tools. */
export const serverNameInTools = (name: string): string => name.replace(/[^\w-]/g, '_');
