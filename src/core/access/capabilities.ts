import { lazy } from '../common/collections.js';
import { exactly, type Language } from '../patterns/language.js';
import { anyRegex } from '../patterns/regex.js';
import { displayPath, modelPath, PLACE_NAMES, ROOTS, WORKSPACE } from './paths.js';

export interface ResourceKind {
  /** Every resource that can occur. Searches stay inside it. */
  domain: () => Language;
  /** The part of the domain that makes a believable example. */
  readable: () => Language;
  /** The part that is surely well formed, where the domain takes in more to be safe. */
  wellFormed?: () => Language;
  /** Ways to write a pattern out, given its text with `GAP` for each wildcard. */
  fill: (text: string) => string[];
  /** From a resource as people write it, and back. */
  parse: (text: string) => string;
  display: (resource: string) => string;
}

export const GAP = '\uFDEF';
const BETWEEN_WORDS = new RegExp(`(?<=\\w|^)${GAP}(?=[\\w-]|$)`, 'g');
const fillWith =
  (...words: string[]) =>
  (text: string) =>
    words.map((word) => text.replaceAll(GAP, word));

const regex = (source: string) => lazy(() => anyRegex(source));

function kind(domain: string, readable: string, more: Partial<ResourceKind> = {}): ResourceKind {
  const same = (text: string) => text;
  return {
    domain: regex(domain),
    readable: regex(readable),
    fill: fillWith('example', ''),
    parse: same,
    display: same,
    ...more,
  };
}

const ROOT = `(${[...ROOTS.keys()].join('|')})`;
const NAME_CHARACTER = `[^/\\x00${PLACE_NAMES}]`;
const SEGMENT = `/(\\.?[${NAME_CHARACTER}--.]${NAME_CHARACTER}*|\\.\\.${NAME_CHARACTER}+)`;
const READABLE_PATH = `${ROOT}?(/(\\.env[a-z.]*|\\.[a-z]{3}[a-z]*/[A-Za-z]|[A-Za-z_])([A-Za-z0-9_.-]*[A-Za-z0-9])?)+`;
const pathKind = (domain: string) => kind(domain, READABLE_PATH, { parse: modelPath, display: displayPath });
const READ_PATH = pathKind(`/|${ROOT}|${ROOT}?(${SEGMENT})+`);
const WRITE_PATH = pathKind(`${ROOT}?(${SEGMENT})+`);

/** One simple command: an operator occurs only inside quotes or a substitution. */
const WORD_PIECE = String.raw`([^ \t\n;&|<>()'"\x60\\]|\\.|'[^']*'|\$'([^'\\]|\\.)*'|"([^"\\]|\\.)*"|[$<>=]\(.*\)|\x60.*\x60|\$\{.*\})`;
const PLAIN_PIECE = String.raw`([!-~--[;&|<>()'"\x60\\#]]|'[ -&(-~]*'|"[ -~--["\\\x60]]*"|[$<]\([a-z]+\)|\x60[a-z]+\x60)`;
const COMMAND = kind(
  `${WORD_PIECE}([ \\t]*${WORD_PIECE})*`,
  '[a-zA-Z./~][a-zA-Z0-9_./~=-]*( [a-zA-Z0-9_./~=:@+,-]+)*',
  {
    wellFormed: regex(`[a-z]${PLAIN_PIECE}*( ${PLAIN_PIECE}+)*`),
    fill: (text) => [text.replace(BETWEEN_WORDS, ' '), text].flatMap(fillWith('example', ' example', ' example ', '')),
  },
);

const WEB_ADDRESS = kind(
  String.raw`[a-zA-Z][a-zA-Z0-9+.-]*://([^/?#]*@)?[^/?#@:\s]*(:[0-9]*)?([/?#].*)?`,
  String.raw`https://[a-z][a-z0-9-]*(\.[a-z][a-z0-9-]*)+/[a-zA-Z0-9/?=._-]*`,
  { parse: (text) => (text.includes('://') ? text : `https://${text}`) },
);

const NAME = kind('.+', '[a-z]([a-z0-9_/-]*[a-z0-9])?');
const MCP_TOOL = kind('[^/]+/.+', '[a-zA-Z][a-zA-Z0-9_.-]*/[a-zA-Z]([a-zA-Z0-9_-]*[a-zA-Z0-9])?', {
  parse: (text) => text.replace(/^@/, ''),
});
const AWS_CALL = kind('[^:]+:[^:]+', '[a-z][a-z0-9-]+:[a-z]+(-[a-z]+)*');

/** An IAM request is its action in lower case, then this, then its resource. */
export const IAM_SEPARATOR = ' ';
const IAM_REQUEST = kind('[^ :A-Z]+:[^ :A-Z]+ .+', '[a-z][a-z0-9-]+:[a-z]{3}[a-z]* (\\*|arn:[a-zA-Z0-9:/._-]+)', {
  fill: (text) => [text.replace(new RegExp(` ${GAP}$`), ' *'), text].flatMap(fillWith('example', '')),
  display: (request) => request.replace(IAM_SEPARATOR, ' on '),
});
const HOST = kind('[^/A-Z\\s]+', '[a-z]+(\\.[a-z]+)+', { parse: (text) => text.toLowerCase() });

/** For a capability that is all or nothing. */
export const WHOLE = '*';
const NO_RESOURCE: ResourceKind = {
  ...NAME,
  domain: () => exactly(WHOLE),
  readable: () => exactly(WHOLE),
  parse: () => WHOLE,
};

interface CapabilityInfo {
  resource: ResourceKind;
  /** Completes "can …". */
  verb: string;
  /** The same, for an agent that could already do some of it. */
  more: string;
}

const can = (resource: ResourceKind, verb: string, more = verb.replace(' ', ' more ')): CapabilityInfo => ({
  resource,
  verb,
  more,
});
const canAlways = (verb: string) => can(NO_RESOURCE, verb, verb);

export const CAPABILITIES = {
  shell: can(COMMAND, 'run commands'),
  fs_write: can(WRITE_PATH, 'write files'),
  fs_read: can(READ_PATH, 'read files'),
  code_edit: can(WRITE_PATH, 'edit files with the code tool'),
  grep: can(READ_PATH, 'search files'),
  code_search: can(READ_PATH, 'read files with the code tool'),
  glob: can(READ_PATH, 'list files'),
  aws: can(AWS_CALL, 'make AWS calls'),
  mcp: can(MCP_TOOL, 'call MCP tools'),
  web_fetch: can(WEB_ADDRESS, 'fetch URLs'),
  web_search: canAlways('search the web'),
  subagent: can(NAME, 'start agents'),
  skill: can(NAME, 'use skills'),
  power: can(NAME, 'use powers'),
  context: can(NAME, 'use knowledge bases'),
  diagnostics: canAlways('read diagnostics'),
  sandbox_network: can(HOST, 'reach hosts from the sandbox'),
  workflow: can(NAME, 'run workflows'),
  sessions: can(NAME, 'use sessions'),
  iam: can(IAM_REQUEST, 'make AWS requests'),
} satisfies Record<string, CapabilityInfo>;

export type Capability = keyof typeof CAPABILITIES;

/** Those that an agent can have. `iam` belongs to a role. */
export const ALL_CAPABILITIES: readonly Capability[] = (Object.keys(CAPABILITIES) as Capability[]).filter(
  (name) => name !== 'iam',
);

export const isCapability = (name: string): name is Capability => Object.hasOwn(CAPABILITIES, name);

export const resourceKind = (capability: Capability): ResourceKind => CAPABILITIES[capability].resource;

/** Tools that are another way to the same files. They add nothing where one of these already reached. */
export const COVERED_BY: Partial<Record<Capability, Capability[]>> = {
  grep: ['fs_read', 'code_search'],
  code_search: ['fs_read', 'grep'],
  glob: ['fs_read', 'grep', 'code_search'],
  code_edit: ['fs_write'],
};

/** The capability that a side door such as `grep` counts as. */
export const familyOf = (capability: Capability): Capability => COVERED_BY[capability]?.[0] ?? capability;

export const isPath = (capability: Capability): boolean => resourceKind(capability).parse === modelPath;

/** A regex for paths inside the workspace. */
export const inWorkspace = (source: string): string => `${WORKSPACE}/(${source})`;
