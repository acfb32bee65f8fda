// What a call of one of Kiro's tools does, by its input.
import { type Capability, familyOf, WHOLE } from '../../../model/capabilities.js';
import { at, itemsAt, textAt } from '../../../common/records.js';
import { foldedName, type Request, type ToolCall } from '../../../tools/guard/runtime.js';
import { DEFAULT_AGENT_ID } from '../engines/names.js';
import { type InputShape, type KiroTool, toolCalled } from '../tools.js';

/** A request before its resource is checked. One with no resource makes the call unreadable. */
type RawRequest = Omit<Request, 'resource'> & { resource: unknown };

/** `name` is the spelling that the call used. */
type Reader = (input: unknown, tool: KiroTool, name: string) => RawRequest[];

const optional = (capability: Capability, resources: unknown[]): RawRequest[] =>
  resources.map((resource) => ({ capability, resource }));

const required = (capability: Capability, resources: unknown[]) =>
  optional(capability, resources.length > 0 ? resources : [undefined]);

const valuesAt = (input: unknown, keys: string[]) => keys.flatMap((key) => at(input, key) ?? []);

const firstTextAt = (input: unknown, keys: string[]) => keys.flatMap((key) => textAt(input, key) ?? [])[0];

function byInputKeys(input: unknown, { capability, inputKeys }: KiroTool): RawRequest[] {
  if (!capability) return [];
  return required(familyOf(capability), inputKeys.length > 0 ? valuesAt(input, inputKeys) : [WHOLE]);
}

const command: Reader = (input, { inputKeys: [key = ''], windowsNames = [] }, name) => [
  {
    capability: 'shell',
    resource: at(input, key),
    folder: firstTextAt(input, ['cwd', 'working_dir']),
    isForWindows: windowsNames.includes(name),
  },
];

const READING_OPERATION = /^(search|find|get|goto|lookup|list|hover|pattern_search|generate_codebase|initialize)/;

const READERS: Record<InputShape, Reader> = {
  command,
  'background-command': (input, tool, name) => (textAt(input, 'action') === 'stop' ? [] : command(input, tool, name)),

  operations(input, tool) {
    const operations = itemsAt(input, 'operations');
    return (operations.length > 0 ? operations : [input]).flatMap((operation) => byInputKeys(operation, tool));
  },

  // A search reads from its folder down, or from the part of its glob that has no wildcard.
  search(input, { inputKeys }) {
    const glob = firstTextAt(input, inputKeys) ?? '';
    const fixed = /^[^*?[{]*[/\\]/.exec(glob)?.[0] ?? '';
    if (glob.slice(fixed.length).includes('..')) return required('fs_read', []);
    const isAbsolute = /^([/\\~]|\w:)/.test(fixed);
    return required('fs_read', [isAbsolute ? fixed : `${textAt(input, 'path') ?? '.'}/${fixed}`]);
  },

  code(input, { inputKeys }) {
    const paths = valuesAt(input, inputKeys);
    const onlyReads = READING_OPERATION.test(textAt(input, 'operation') ?? '');
    return required(onlyReads ? 'fs_read' : 'fs_write', paths.length > 0 ? paths : ['.']);
  },

  aws(input, { inputKeys }) {
    const [service, operation] = inputKeys.map((key) => textAt(input, key));
    const dashed = operation?.replace(/(?<=[a-z\d])(?=[A-Z])|_/g, '-').toLowerCase();
    return required('aws', service && dashed ? [`${service.toLowerCase()}:${dashed}`] : []);
  },

  delegate: (input, { inputKeys: [key = ''] }) => [
    ...required('subagent', [at(input, 'inlineAgent') ? 'general-task-execution' : at(input, key)]),
    ...itemsAt(input, 'contextFiles').flatMap((file) => required('fs_read', valuesAt(file, ['path']))),
  ],

  'default-delegate': () => required('subagent', [DEFAULT_AGENT_ID]),

  stages(input) {
    if (textAt(input, 'command') === 'ListAgents') return [];
    const roles = itemsAt(input, 'stages').map((stage) => at(stage, 'role'));
    const classic = itemsAt(input, 'content', 'subagents').map((agent) => at(agent, 'agent_name') ?? DEFAULT_AGENT_ID);
    return required('subagent', [...roles, ...classic]);
  },

  power(input) {
    const names = [firstTextAt(input, ['serverName', 'powerName']), textAt(input, 'toolName')].filter(Boolean);
    return required('power', [names.join('/') || WHOLE]);
  },

  knowledge: (input, { inputKeys }) => [
    ...required('context', [WHOLE]),
    ...optional('fs_read', valuesAt(input, inputKeys)),
  ],

  hook(input) {
    const id = textAt(input, 'id');
    return [
      ...required('fs_write', [id && `.kiro/hooks/${id}.json`]),
      ...optional('shell', valuesAt(input, ['command'])),
    ];
  },
};

/** V3 joins the server and the tool with `_`, which either may hold. If no known server fits, every `_` is tried. */
function serverToolsMeantBy(name: string, servers: readonly string[]): RawRequest[] {
  const folded = foldedName(name);
  const known = servers.filter((server) => folded.startsWith(`${foldedName(server)}_`));
  const guessed = [...folded.matchAll(/(?<=.)_(?=.)/g)].map(({ index }) => name.slice(0, index));
  const tools = (known.length > 0 ? known : guessed).map((server) => `${server}/${name.slice(server.length + 1)}`);
  return required('mcp', tools).map((request) => ({ ...request, isFolded: true }));
}

function rawRequestsOf({ tool: name, input }: ToolCall, servers: readonly string[]): RawRequest[] | undefined {
  const tool = toolCalled(name);
  if (tool) return tool.inputShape ? READERS[tool.inputShape](input, tool, name) : byInputKeys(input, tool);
  if (name.startsWith('mcp_')) return serverToolsMeantBy(name.slice('mcp_'.length), servers);
  if (/^@[^/]+\/./s.test(name)) return required('mcp', [name.slice(1)]);
  return /^subagent_./s.test(name) ? required('subagent', [name.slice('subagent_'.length)]) : undefined;
}

const isReadable = (request: RawRequest): request is Request =>
  typeof request.resource === 'string' && /^[^\0]+$/.test(request.resource);

export function requestsOf(call: ToolCall, servers: readonly string[]): Request[] | 'unknown-tool' | 'unreadable' {
  const requests = rawRequestsOf(call, servers);
  if (!requests) return 'unknown-tool';
  return requests.every(isReadable) ? requests : 'unreadable';
}
