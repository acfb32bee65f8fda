// What a call of one of Claude Code's tools does, by its input.
import { at, textAt } from '../../../common/records.js';
import { type Capability, WHOLE } from '../../../model/capabilities.js';
import type { Runtime, ToolCall } from '../../../tools/guard/runtime.js';
import { anyResource, checked, type RawRequest, required } from '../../kit/requests.js';
import { globsIn, searchRequests, widestReadings } from '../../kit/searches.js';
import { HARMLESS_TOOLS, OLD_NAMES, serverNameInTools } from '../tools.js';

type Reader = (call: ToolCall, servers: readonly string[]) => RawRequest[];

/** Each of the keys that the input has counts. */
const byKey =
  (capability: Capability, ...keys: string[]): Reader =>
  ({ input }) =>
    required(
      capability,
      keys.map((key) => at(input, key)).filter((value) => value !== undefined),
    );

const command = byKey('shell', 'command');

/** Spaces around a path are dropped, since the tool may drop them. */
const startOf = (input: unknown) => textAt(textAt(input, 'path')?.trim()) ?? '.';

/** A backslash is a slash on Windows, and elsewhere makes the next character plain. */
const readingsOf = (glob: string) => [...new Set([glob, glob.replace(/\\(.)/gs, '$1')])].flatMap(globsIn);

/** The tool hands ripgrep each glob of a list with spaces or commas. One that starts with `!` only takes away. */
function grep({ input, folder }: ToolCall): RawRequest[] {
  const start = startOf(input);
  const globs = (textAt(input, 'glob') ?? '')
    .split(/\s+/)
    .flatMap(readingsOf)
    .flatMap(widestReadings)
    .filter((glob) => !glob.startsWith('!'));
  if (globs.length === 0) {
    const ignoring = { ignoreFile: '.gitignore', overridingFiles: ['.ignore', '.rgignore'] };
    return searchRequests(start, undefined, { extent: 'contents', ...ignoring });
  }
  // A glob's folders start where the tool runs, and not at `path`. A file that a glob selects is searched even if git
  // ignores it.
  const fromStart = ['.', folder].includes(start.replace(/(?<=.)\/$/, ''))
    ? globs
    : globs.map((glob) => glob.replace(/.*\//s, '') || '*');
  return searchRequests(start, fromStart, { extent: 'contents', isUnanchored: true });
}

function glob({ input }: ToolCall): RawRequest[] {
  const pattern = textAt(input, 'pattern');
  const globs = pattern === undefined || pattern.startsWith('!') ? undefined : readingsOf(pattern);
  return searchRequests(startOf(input), globs, { extent: 'names' });
}

/** A server's name may hold `__` too. If no known server fits, every `__` is tried. */
function serverTools(name: string, servers: readonly string[]): RawRequest[] {
  const known = servers.filter((server) => name.startsWith(`${serverNameInTools(server)}__`));
  const ends =
    known.length > 0
      ? known.map(({ length }) => length)
      : [...name.matchAll(/(?<=.)_(?=_.)/gs)].map(({ index }) => index);
  const tools = [...new Set(ends)].map((end) => `${name.slice(0, end)}/${name.slice(end + 2)}`);
  // A policy may name the server as its file does, with the dot or the space that the tool's name has lost.
  const isFolded = known.some((server) => server !== serverNameInTools(server));
  return required('mcp', tools).map((request) => ({ ...request, isFolded }));
}

const READERS: Record<string, Reader> = {
  Bash: command,
  PowerShell: (...args) => command(...args).map((request) => ({ ...request, isForWindows: true })),
  Monitor(call, servers) {
    const socket = at(call.input, 'ws') ? required('web_fetch', [at(call.input, 'ws', 'url')]) : [];
    return socket.length > 0 && at(call.input, 'command') === undefined
      ? socket
      : [...command(call, servers), ...socket];
  },
  Read: byKey('fs_read', 'file_path', 'notebook_path'),
  LSP: byKey('fs_read', 'filePath', 'file_path'),
  Grep: grep,
  Glob: glob,
  Edit: byKey('fs_write', 'file_path'),
  Write: byKey('fs_write', 'file_path'),
  NotebookEdit: byKey('fs_write', 'notebook_path'),
  WebFetch: byKey('web_fetch', 'url'),
  WebSearch: () => required('web_search', [WHOLE]),
  Agent: ({ input }) => required('subagent', [at(input, 'subagent_type') ?? 'general-purpose']),
  // The arguments may hold anything, and must not reach the log.
  Skill: ({ input }) =>
    required('skill', [/[^\s/]\S*/.exec(textAt(input, 'skill') ?? textAt(input, 'command') ?? '')?.[0]]),
  // These two put other agents to work, and their input does not show which.
  Workflow: () => [...anyResource('workflow'), ...anyResource('subagent')],
  SendMessage: () => anyResource('subagent'),
  ReadMcpResourceTool({ tool, input }, servers) {
    const server = textAt(input, 'server');
    return server === undefined ? required('mcp', []) : serverTools(`${serverNameInTools(server)}__${tool}`, servers);
  },
};

/** These only report to the user or to the calling agent, or lead to calls that are judged in their turn. */
const NEED_NO_RULE = ['CronCreate', 'EnterWorktree', 'PushNotification'];

function rawRequestsOf(call: ToolCall, servers: readonly string[]): RawRequest[] | undefined {
  const name = OLD_NAMES.get(call.tool) ?? call.tool;
  if (Object.hasOwn(READERS, name)) return READERS[name]?.(call, servers);
  if (name.startsWith('mcp__')) return serverTools(name.slice('mcp__'.length), servers);
  return HARMLESS_TOOLS.includes(name) || NEED_NO_RULE.includes(name) ? [] : undefined;
}

export const requestsOf: Runtime['requestsOf'] = (call, servers) => checked(rawRequestsOf(call, servers));
