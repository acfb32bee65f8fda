// Kiro's built-in tools. The review, hook matchers, the guard, migration and forms all take their names from here.
// The guard loads this file for every call, so it holds data only.
import type { Capability } from '../../model/capabilities.js';
import type { Tool } from '../../model/tool.js';
import type { EngineName } from './engines/names.js';

/** An input that takes more to read than looking up `inputKeys`. guard/tool-calls.ts has a reader for each. */
export type InputShape =
  | 'command'
  | 'background-command'
  | 'operations'
  | 'search'
  | 'name-search'
  | 'listing'
  | 'deletion'
  | 'move'
  | 'code'
  | 'aws'
  | 'delegate'
  | 'background-delegate'
  | 'stages'
  | 'power'
  | 'knowledge'
  | 'hook'
  | 'workflow-run'
  | 'workflow-update'
  | 'spec-task'
  | 'any-write';

export interface KiroTool extends Tool {
  engine: EngineName;
  inputShape?: InputShape;
  /** V2: its keys in `toolsSettings`. The first that is present wins. */
  settingsKeys: string[];
  /** V2: only the classic client has it. */
  isClassic?: boolean;
  /** V3: the words that select it along with others. With none, it counts only where it is named. */
  tags: string[];
  /** V3: the name of the V2 tool that it takes over from. */
  replaces?: string;
  /** The names under which it runs a shell of Windows. */
  windowsNames?: string[];
  /** Further names that Kiro reports a call under. They select nothing in an agent's file. */
  reportedNames?: string[];
  /** Further names that `--trust-tools` takes. They select nothing in an agent's file. */
  trustFlagNames?: string[];
}

/** One row for each of `names`, which spaces separate. */
const rowsFor =
  (engine: EngineName) =>
  (names: string, capability?: Capability, columns?: Partial<KiroTool>): KiroTool[] =>
    names.split(' ').map((name) => ({
      name,
      engine,
      capability,
      spellings: [name],
      inputKeys: [],
      settingsKeys: [],
      tags: [],
      ...columns,
    }));

const v2 = rowsFor('v2');
const v3 = rowsFor('v3');

const READ = ['read', '@builtin'];
const WRITE = ['write', '@builtin'];
const WEB = ['web', '@builtin'];
const CODE: Partial<KiroTool> = { inputShape: 'code', inputKeys: ['file_path', 'path'] };
const SEARCH: Partial<KiroTool> = { tags: READ, inputShape: 'search', inputKeys: ['includePattern'] };
const SHELL: Partial<KiroTool> = {
  tags: ['shell', '@builtin'],
  replaces: 'shell',
  inputShape: 'command',
  inputKeys: ['command'],
  windowsNames: ['execute_pwsh', 'control_pwsh_process'],
};

export const TOOLS: readonly KiroTool[] = [
  // V2 tries a glob in `tools` on the first spelling only, and hands that one to hooks.
  v2('read', 'fs_read', {
    spellings: ['read', 'fs_read', 'fsRead'],
    settingsKeys: ['read', 'fsRead', 'fs_read'],
    inputShape: 'operations',
    inputKeys: ['path', 'image_paths'],
  }),
  v2('write', 'fs_write', {
    spellings: ['write', 'fs_write', 'fsWrite'],
    settingsKeys: ['write', 'fsWrite', 'fs_write'],
    inputKeys: ['path'],
  }),
  v2('shell', 'shell', {
    spellings: ['shell', 'execute_bash', 'execute_cmd', 'executeCmd'],
    settingsKeys: ['shell', 'execute_bash', 'executeBash', 'executeCmd', 'execute_cmd'],
    inputShape: 'command',
    inputKeys: ['command'],
    windowsNames: ['execute_cmd', 'executeCmd'],
    reportedNames: ['run_command', 'executeBash'],
    trustFlagNames: ['run_command', 'execute_pwsh'],
  }),
  v2('grep', 'grep', { settingsKeys: ['grep'], inputShape: 'search', inputKeys: ['include'] }),
  v2('glob', 'glob', { settingsKeys: ['glob'], inputShape: 'name-search', inputKeys: ['pattern'] }),
  v2('code', 'code_search', CODE),
  v2('code', 'code_edit', CODE),
  v2('aws', 'aws', {
    spellings: ['use_aws', 'aws'],
    settingsKeys: ['use_aws', 'useAws', 'aws'],
    inputShape: 'aws',
    inputKeys: ['service_name', 'operation_name'],
  }),
  v2('web_fetch', 'web_fetch', { settingsKeys: ['web_fetch', 'webFetch'], inputKeys: ['url'] }),
  v2('web_search', 'web_search'),
  v2('subagent', 'subagent', {
    spellings: ['subagent', 'use_subagent', 'agent_crew'],
    settingsKeys: ['crew', 'agent_crew', 'agentCrew', 'subagent', 'use_subagent'],
    inputShape: 'stages',
  }),
  v2('knowledge', 'context', { inputShape: 'knowledge', inputKeys: ['path'] }),
  v2('introspect todo todo_list task tool_search thinking report report_issue gh_issue summary switch_to_execution'),
  v2('session', 'sessions', { isClassic: true }),
  v2('delegate', 'subagent', { isClassic: true, inputShape: 'background-delegate', inputKeys: ['agent'] }),

  v3('read_file', 'fs_read', { tags: READ, replaces: 'read', inputKeys: ['path', 'paths'] }),
  v3('list_directory', 'fs_read', {
    tags: READ,
    replaces: 'read',
    inputShape: 'listing',
    inputKeys: ['path', 'paths'],
  }),
  v3('file_search', 'fs_read', { ...SEARCH, replaces: 'glob', inputShape: 'name-search' }),
  v3('grep_search', 'fs_read', { ...SEARCH, replaces: 'grep' }),
  v3('code', 'fs_read', { ...CODE, tags: READ, replaces: 'code' }),
  v3('fs_write fs_append str_replace', 'fs_write', { tags: WRITE, replaces: 'write', inputKeys: ['path'] }),
  v3('delete_file', 'fs_write', {
    tags: WRITE,
    replaces: 'write',
    inputShape: 'deletion',
    inputKeys: ['targetFile', 'path'],
  }),
  v3('execute_bash execute_pwsh', 'shell', SHELL),
  v3('control_bash_process control_pwsh_process', 'shell', { ...SHELL, inputShape: 'background-command' }),
  v3('web_fetch', 'web_fetch', { tags: WEB, replaces: 'web_fetch', inputKeys: ['url'] }),
  v3('remote_web_search', 'web_search', { tags: WEB, replaces: 'web_search' }),
  v3('invoke_sub_agent', 'subagent', {
    tags: ['subagent', '@subagent', '@subagent-explicit', '@builtin'],
    replaces: 'subagent',
    inputShape: 'delegate',
    inputKeys: ['name'],
  }),
  v3('knowledge', 'context', {
    tags: ['context', '@builtin'],
    replaces: 'knowledge',
    inputShape: 'knowledge',
    inputKeys: ['path'],
  }),
  v3('get_diagnostics', 'diagnostics', { tags: ['@builtin'] }),
  v3('kiro_powers', 'power', { tags: ['@powers', '@builtin'], inputShape: 'power' }),
  v3('run_workflow', 'workflow', { tags: ['@builtin'], inputShape: 'workflow-run', inputKeys: ['workflowPath'] }),
  v3('update_workflow', 'workflow', { tags: ['@builtin'], inputShape: 'workflow-update' }),
  v3('save_workflow_definition', 'workflow', { tags: ['@builtin'] }),
  v3('run_workflow', 'subagent', { inputShape: 'workflow-run', inputKeys: ['workflowPath'] }),
  v3('create_artifact create_task', 'fs_write', { inputShape: 'any-write', inputKeys: ['path'] }),
  v3('code', 'fs_write', CODE),
  v3('createHook', 'fs_write', { inputShape: 'hook' }),
  v3('semantic_rename', 'fs_write', { inputKeys: ['path'] }),
  v3('smart_relocate', 'fs_write', { inputShape: 'move', inputKeys: ['sourcePath', 'destinationPath'] }),
  v3('read_code read_files', 'fs_read', { inputKeys: ['path', 'paths'] }),
  v3('orchestrate_subagent', 'subagent', { inputShape: 'stages' }),
  v3('disclose_context', 'skill', { inputKeys: ['name'] }),
  v3('get_process_output list_processes goal tool_load'),
  v3('subagent_response report_progress update_session_information user_input'),
  v3('inspect_workflow validate_workflow send_message'),
  v3('update_pbt_status taskStatus taskUpdate', undefined, { inputShape: 'spec-task', inputKeys: ['taskFilePath'] }),
  v3('taskList'),
].flat();

export const toolsOf = (engine: EngineName): KiroTool[] => TOOLS.filter((tool) => tool.engine === engine);

/** The V3 tools that take over from a V2 tool. */
export const successorsOf = ({ name }: KiroTool): KiroTool[] => TOOLS.filter(({ replaces }) => replaces === name);

/** The tool that a hook's event or a session's record names. Either engine may report the other's names. */
export const toolCalled = (name: string): KiroTool | undefined =>
  TOOLS.find(({ spellings, reportedNames }) => spellings.includes(name) || reportedNames?.includes(name));
