// What a call of one of Kiro's tools does, by its input.
import { familyOf, WHOLE } from '../../../model/capabilities.js';
import { at, itemsAt, textAt } from '../../../common/records.js';
import type { Environment } from '../../../policy/argument-patterns.js';
import { foldedName, type Reach, type Request, type ToolCall } from '../../../tools/guard/runtime.js';
import { anyResource, checked, optional, type RawRequest, required } from '../../kit/requests.js';
import { globsIn, searchRequests } from '../../kit/searches.js';
import { DEFAULT_AGENT_ID } from '../engines/names.js';
import { type InputShape, type KiroTool, toolCalled } from '../tools.js';
import { withVariablesExpanded } from './variables.js';

/** `name` is the spelling that the call used. */
type Reader = (input: unknown, tool: KiroTool, name: string) => RawRequest[];

const reaching = (reach: Reach, requests: RawRequest[]) => requests.map((request) => ({ ...request, reach }));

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

function search(input: unknown, { inputKeys }: KiroTool, reach: Reach): RawRequest[] {
  const glob = firstTextAt(input, inputKeys);
  // A glob that starts with `!` only takes away.
  const included = glob === undefined || glob.startsWith('!') ? undefined : globsIn(glob);
  const except = globsIn(textAt(input, 'excludePattern') ?? '');
  return searchRequests(textAt(input, 'path') ?? '.', included, { ...reach, except });
}

const READING_OPERATION = /^(search|find|get|goto|lookup|list|hover|pattern_search|generate_codebase|initialize)/;

const SPEC_FILE = /^(\.\/)?\.kiro\/specs\/\w[\w.-]*\/tasks\.md$/;

const READERS: Record<InputShape, Reader> = {
  command,
  'background-command': (input, tool, name) => (textAt(input, 'action') === 'stop' ? [] : command(input, tool, name)),

  operations(input, tool) {
    const operations = itemsAt(input, 'operations');
    return (operations.length > 0 ? operations : [input]).flatMap((operation) => {
      const requests = byInputKeys(operation, tool);
      return textAt(operation, 'mode') === 'Directory' ? reaching({ extent: 'names' }, requests) : requests;
    });
  },

  search: (input, tool) =>
    search(input, tool, {
      extent: 'contents',
      isUnanchored: true,
      ignoreFile: tool.engine === 'v3' ? '.kiroignore' : undefined,
    }),
  'name-search': (input, tool) => search(input, tool, { extent: 'names' }),
  listing: (input, tool) => reaching({ extent: 'names' }, byInputKeys(input, tool)),
  deletion: (input, tool) => reaching({ extent: 'everything' }, byInputKeys(input, tool)),

  move(input, tool) {
    const filledFrom = firstTextAt(input, tool.inputKeys);
    return reaching({ extent: 'everything', filledFrom }, byInputKeys(input, tool));
  },

  code(input, { inputKeys }) {
    const paths = valuesAt(input, inputKeys);
    const onlyReads = READING_OPERATION.test(textAt(input, 'operation') ?? '');
    const requests = required(onlyReads ? 'fs_read' : 'fs_write', paths.length > 0 ? paths : ['.']);
    // It gives the symbols of source files, and not the text of whatever lies in a folder.
    return reaching({ extent: onlyReads ? 'names' : 'contents' }, requests);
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

  'background-delegate'(input, { inputKeys: [key = ''] }) {
    const onlyAsks = ['status', 'list'].includes(textAt(input, 'operation') ?? '');
    return onlyAsks ? [] : required('subagent', [at(input, key) ?? DEFAULT_AGENT_ID]);
  },

  // The call does not show which agents the steps name.
  'workflow-run'(input, { inputKeys }) {
    const path = firstTextAt(input, inputKeys);
    return [...(path ? required('workflow', [path]) : anyResource('workflow')), ...anyResource('subagent')];
  },

  // A step reports its own state with this tool. Any other use may put in new steps.
  'workflow-update': (input) =>
    textAt(input, 'action') === 'update_status' ? [] : [...anyResource('workflow'), ...anyResource('subagent')],

  // To tick off a task in a spec's own list is bookkeeping.
  'spec-task': (input, { inputKeys }) =>
    optional(
      'fs_write',
      valuesAt(input, inputKeys).filter((path) => typeof path !== 'string' || !SPEC_FILE.test(path)),
    ),

  'any-write'(input, { inputKeys }) {
    const paths = valuesAt(input, inputKeys);
    return paths.length > 0 ? required('fs_write', paths) : anyResource('fs_write');
  },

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

  // `add` takes a path or the text itself in `value`. Text of several lines is no path, and must not reach the log.
  knowledge(input, { inputKeys }) {
    const added = textAt(input, 'command') === 'add' ? valuesAt(input, ['value']) : [];
    const paths = added.filter((value) => typeof value !== 'string' || !value.trim().includes('\n'));
    const reads = optional('fs_read', [...valuesAt(input, inputKeys), ...paths]);
    return [...required('context', [WHOLE]), ...reaching({ extent: 'contents' }, reads)];
  },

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

export function requestsOf(
  call: ToolCall,
  servers: readonly string[],
  environment: Environment = {},
): Request[] | 'unknown-tool' | 'unreadable' {
  const requests = checked(rawRequestsOf(call, servers));
  if (typeof requests === 'string' || call.engine !== 'v2') return requests;
  return requests.flatMap((request) => withVariablesExpanded(request, environment));
}
