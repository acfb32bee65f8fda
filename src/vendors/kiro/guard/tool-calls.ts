// What each of Kiro's tools does, by its input.
import { type Capability, WHOLE } from '../../../model/capabilities.js';
import { at, itemsAt, textAt } from '../../../common/records.js';
import { foldedName, type Request, type ToolCall } from '../../../tools/guard/runtime.js';
import { DEFAULT_AGENT_ID } from '../engines/names.js';

/** A request with no resource makes the call unreadable. */
type Wanted = Omit<Request, 'resource'> & { resource: unknown };
type Reader = (input: unknown) => Wanted[];

const each = (capability: Capability, resources: unknown[]): Wanted[] =>
  (resources.length > 0 ? resources : [undefined]).map((resource) => ({ capability, resource }));

const given = (input: unknown, ...keys: string[]) => keys.flatMap((key) => at(input, key) ?? []);

const by =
  (capability: Capability, ...keys: string[]): Reader =>
  (input) =>
    each(capability, given(input, ...keys));

const ifGiven =
  (capability: Capability, ...keys: string[]): Reader =>
  (input) =>
    given(input, ...keys).map((resource) => ({ capability, resource }));

const whole =
  (capability: Capability, resource: string = WHOLE): Reader =>
  () => [{ capability, resource }];

const command =
  (isForWindows: boolean): Reader =>
  (input) => [
    {
      capability: 'shell',
      resource: at(input, 'command'),
      folder: textAt(input, 'cwd') ?? textAt(input, 'working_dir'),
      isForWindows,
    },
  ];

const background =
  (isForWindows: boolean): Reader =>
  (input) =>
    textAt(input, 'action') === 'stop' ? [] : command(isForWindows)(input);

/** A search reads from its folder down, or from the part of its glob that has no wildcard. */
const search =
  (...globKeys: string[]): Reader =>
  (input) => {
    const folder = textAt(input, 'path');
    const glob = globKeys.map((key) => textAt(input, key)).find(Boolean) ?? '';
    const fixed = /^[^*?[{]*[/\\]/.exec(glob)?.[0] ?? '';
    if (glob.slice(fixed.length).includes('..')) return each('fs_read', []);
    return each('fs_read', [/^([/\\~]|\w:)/.test(fixed) ? fixed : `${folder ?? '.'}/${fixed}`]);
  };

const READING_OPERATION = /^(search|find|get|goto|lookup|list|hover|pattern_search|generate_codebase|initialize)/;

const code: Reader = (input) => {
  const paths = given(input, 'file_path', 'path');
  return each(
    READING_OPERATION.test(textAt(input, 'operation') ?? '') ? 'fs_read' : 'fs_write',
    paths.length > 0 ? paths : ['.'],
  );
};

const read: Reader = (input) => {
  const operations = itemsAt(input, 'operations');
  return (operations.length > 0 ? operations : [input]).flatMap(by('fs_read', 'path', 'image_paths'));
};

const stages: Reader = (input) => {
  const classic = itemsAt(input, 'content', 'subagents').map((agent) => at(agent, 'agent_name') ?? DEFAULT_AGENT_ID);
  return textAt(input, 'command') === 'ListAgents'
    ? []
    : each('subagent', [...itemsAt(input, 'stages').map((stage) => at(stage, 'role')), ...classic]);
};

const delegate: Reader = (input) => [
  ...each('subagent', [at(input, 'inlineAgent') ? 'general-task-execution' : at(input, 'name')]),
  ...itemsAt(input, 'contextFiles').flatMap(by('fs_read', 'path')),
];

const aws: Reader = (input) => {
  const [service, operation] = [textAt(input, 'service_name'), textAt(input, 'operation_name')];
  const dashed = operation?.replace(/(?<=[a-z\d])(?=[A-Z])|_/g, '-').toLowerCase();
  return each('aws', service && dashed ? [`${service.toLowerCase()}:${dashed}`] : []);
};

const power: Reader = (input) => {
  const names = [textAt(input, 'serverName') ?? textAt(input, 'powerName'), textAt(input, 'toolName')].filter(Boolean);
  return each('power', [names.join('/') || WHOLE]);
};

const newHook: Reader = (input) => [
  ...each(
    'fs_write',
    [textAt(input, 'id')].map((id) => id && `.kiro/hooks/${id}.json`),
  ),
  ...ifGiven('shell', 'command')(input),
];

const BOOKKEEPING =
  'subagent_response report_progress update_session_information user_input introspect get_process_output list_processes tool_load tool_search summary todo todo_list task thinking goal report report_issue gh_issue switch_to_execution';

const READERS = new Map(
  Object.entries<Reader>({
    'execute_bash shell run_command executeBash': command(false),
    'execute_pwsh execute_cmd executeCmd': command(true),
    control_bash_process: background(false),
    control_pwsh_process: background(true),
    'read_file read_files read_code list_directory': by('fs_read', 'path', 'paths'),
    'read fs_read fsRead': read,
    'grep_search file_search': search('includePattern'),
    grep: search('include'),
    glob: search('pattern'),
    'write fs_write fsWrite fs_append str_replace semantic_rename': by('fs_write', 'path'),
    delete_file: by('fs_write', 'targetFile', 'path'),
    smart_relocate: by('fs_write', 'sourcePath', 'destinationPath'),
    code,
    web_fetch: by('web_fetch', 'url'),
    'web_search remote_web_search': whole('web_search'),
    'use_aws aws': aws,
    invoke_sub_agent: delegate,
    'orchestrate_subagent subagent use_subagent agent_crew': stages,
    delegate: whole('subagent', DEFAULT_AGENT_ID),
    disclose_context: by('skill', 'name'),
    kiro_powers: power,
    knowledge: (input) => [...whole('context')(input), ...ifGiven('fs_read', 'path')(input)],
    createHook: newHook,
    get_diagnostics: whole('diagnostics'),
    session: whole('sessions'),
    [BOOKKEEPING]: () => [],
  }).flatMap(([names, reader]) => names.split(' ').map((name) => [name, reader] as const)),
);

/** V3 joins the server and the tool with `_`, which either may hold. With no known server, each place may be the joint. */
function serverToolsMeantBy(name: string, servers: readonly string[]): Wanted[] {
  const folded = foldedName(name);
  const known = servers.filter((server) => folded.startsWith(`${foldedName(server)}_`));
  const guessed = [...folded.matchAll(/(?<=.)_(?=.)/g)].map(({ index }) => name.slice(0, index));
  const tools = (known.length > 0 ? known : guessed).map((server) => `${server}/${name.slice(server.length + 1)}`);
  return each('mcp', tools).map((request) => ({ ...request, isFolded: true }));
}

function wantedBy({ tool, input }: ToolCall, servers: readonly string[]): Wanted[] | undefined {
  const reader = READERS.get(tool);
  if (reader) return reader(input);
  if (tool.startsWith('mcp_')) return serverToolsMeantBy(tool.slice('mcp_'.length), servers);
  if (/^@[^/]+\/./s.test(tool)) return each('mcp', [tool.slice(1)]);
  return /^subagent_./s.test(tool) ? each('subagent', [tool.slice('subagent_'.length)]) : undefined;
}

const isReadable = (request: Wanted): request is Request =>
  typeof request.resource === 'string' && /^[^\0]+$/.test(request.resource);

export function requestsOf(call: ToolCall, servers: readonly string[]): Request[] | 'unknown-tool' | 'unreadable' {
  const wanted = wantedBy(call, servers);
  return !wanted ? 'unknown-tool' : wanted.every(isReadable) ? wanted : 'unreadable';
}
