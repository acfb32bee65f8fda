import type { Language } from '../patterns/language.js';
import { anyRegex, domainRegex } from '../patterns/regex.js';
import { perStore, type Store } from '../patterns/store.js';
import { redact } from '../secrets/masking.js';
import { type Capability, WHOLE } from './capabilities.js';
import { displayPath, modelPath, PLACE_NAMES, ROOTS } from './paths.js';

export interface ResourceKind {
  /** Every resource that can occur. Searches stay inside it. */
  domain: (store: Store) => Language;
  /** The part of the domain that makes a believable example. */
  readable: (store: Store) => Language;
  /** The part that is certainly well formed. Given only if the domain also holds doubtful strings, to be safe. */
  wellFormed?: (store: Store) => Language;
  /** Ways to write a pattern out, given its text with `GAP` for each wildcard. */
  fill: (text: string) => string[];
  /** Each way to fill one `GAP`, the most natural first. They are tried in every mix if `fill` finds nothing believable. */
  fillers?: string[];
  /** Replaces the word `example` in a made-up resource by one that says what it stands for. */
  label?: (text: string) => string;
  /** Turns a resource as people write it into the model's form. `display` turns it back. */
  parse: (text: string) => string;
  display: (resource: string) => string;
}

/** Stands for a wildcard in a pattern that is written out. It is a noncharacter, so no real text has it. */
export const GAP = '\uFDEF';
const BETWEEN_WORDS = new RegExp(`(?<=\\w|^)${GAP}(?=[\\w-]|$)`, 'g');
const fillWith =
  (...words: string[]) =>
  (text: string) =>
    words.map((word) => text.replaceAll(GAP, word));

const regex = (source: string) => perStore((store) => anyRegex(store, source));

interface KindOptions extends Partial<ResourceKind> {
  /** Matches the most common members of the domain, so that most reviews never parse the domain's regex. */
  usual?: RegExp;
}

function kind(domain: string, readable: string, { usual, ...more }: KindOptions = {}): ResourceKind {
  const same = (text: string) => text;
  return {
    domain: perStore((store) => domainRegex(store, domain, usual)),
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
const USUAL_PATH = new RegExp(`^${ROOT}?(/\\.?[\\w-][\\w.-]*)+$`);
const labelPath = (path: string) =>
  path.replace(/(?<=\/)example(?=\/)/g, 'any-folder').replace(/(?<=\/)example(?=(\.[\w.]+)?$)/, 'any-file');
const labelCommand = (command: string) =>
  command
    .replace(/^example\b/, 'any-program')
    .replace(/(?<=\/)example\b|\bexample(?=\.\w)/g, 'any-file')
    .replace(/(?<= )example(?= |$)/g, 'any-argument')
    .replace(/(?<=[:=-])example\b/g, 'anything');

const pathKind = (domain: string) =>
  kind(domain, READABLE_PATH, { usual: USUAL_PATH, parse: modelPath, display: displayPath, label: labelPath });
const READ_PATH = pathKind(`/|${ROOT}|${ROOT}?(${SEGMENT})+`);
const WRITE_PATH = pathKind(`${ROOT}?(${SEGMENT})+`);

/** One simple command: an operator occurs only inside quotes or a substitution. */
const WORD_PIECE = String.raw`([^ \t\n;&|<>()'"\x60\\]|\\.|'[^']*'|\$'([^'\\]|\\.)*'|"([^"\\]|\\.)*"|[$<>=]\(.*\)|\x60.*\x60|\$\{.*\})`;
const PLAIN_PIECE = String.raw`([!-~--[;&|<>()'"\x60\\#]]|'[ -&(-~]*'|"[ -~--["\\\x60]]*"|[$<]\([a-z]+\)|\x60[a-z]+\x60)`;
const ONE_COMMAND = `${WORD_PIECE}([ \\t]*${WORD_PIECE})*`;
const COMMAND = kind(ONE_COMMAND, '[a-zA-Z./~][a-zA-Z0-9_./~=-]*( [a-zA-Z0-9_./~=:@+,-]+)*', {
  usual: /^[\w./=:-]+( [\w./=:-]+)*$/,
  wellFormed: regex(`[a-z]${PLAIN_PIECE}*( ${PLAIN_PIECE}+)*`),
  fill: (text) => [text.replace(BETWEEN_WORDS, ' '), text].flatMap(fillWith('example', ' example', ' example ', '')),
  label: labelCommand,
  fillers: [' ', ' example ', '', '-example ', '.example '],
});

const WEB_ADDRESS = kind(
  String.raw`[a-zA-Z][a-zA-Z0-9+.-]*://([^/?#]*@)?[^/?#@:\s]*(:[0-9]*)?([/?#].*)?`,
  String.raw`https://[a-z][a-z0-9-]*(\.[a-z][a-z0-9-]*)+/[a-zA-Z0-9/?=._-]*`,
  {
    parse: (text) => (text.includes('://') ? text : `https://${text}`),
    // A rule for a host holds for any scheme, and says nothing of the path.
    fill: (text) => [text.replace(/^[^/:]*:\/\/([^/]*)\/?/, 'https://$1/'), text].flatMap(fillWith('example', '')),
  },
);

const NAME = kind('.+', '[a-z]([a-z0-9_/-]*[a-z0-9])?', { label: (name) => name.replace(/^example$/, 'any-name') });
const MCP_TOOL = kind('[^/]+/.+', '[a-zA-Z][a-zA-Z0-9_.-]*/[a-zA-Z]([a-zA-Z0-9_-]*[a-zA-Z0-9])?', {
  parse: (text) => text.replace(/^@/, ''),
  label: (tool) => tool.replace(/^example\//, 'any-server/').replace(/example$/, 'anything'),
});
const AWS_CALL = kind('[^:]+:[^:]+', '[a-z][a-z0-9-]+:[a-z]+(-[a-z]+)*', {
  label: (call) =>
    call
      .replace(/^example:/, 'any-service:')
      .replace(/:example$/, ':any-operation')
      .replace(/-example$/, '-anything'),
});

/** An IAM request is its action in lower case, then this, then its resource. */
export const IAM_SEPARATOR = ' ';
const IAM_REQUEST = kind('[^ :A-Z]+:[^ :A-Z]+ .+', '[a-z][a-z0-9-]+:[a-z]{3}[a-z]* (\\*|arn:[a-zA-Z0-9:/._-]+)', {
  fill: (text) => [text.replace(new RegExp(` ${GAP}$`), ' *'), text].flatMap(fillWith('example', '')),
  display: (request) => request.replace(IAM_SEPARATOR, ' on '),
});
const HOST = kind('[^/A-Z\\s]+', '[a-z]+(\\.[a-z]+)+', { parse: (text) => text.toLowerCase() });

const NO_RESOURCE: ResourceKind = {
  ...NAME,
  domain: (store) => store.exactly(WHOLE),
  readable: (store) => store.exactly(WHOLE),
  parse: () => WHOLE,
};

const KINDS: Record<Capability, ResourceKind> = {
  shell: COMMAND,
  fs_write: WRITE_PATH,
  fs_read: READ_PATH,
  code_edit: WRITE_PATH,
  grep: READ_PATH,
  code_search: READ_PATH,
  glob: READ_PATH,
  aws: AWS_CALL,
  mcp: MCP_TOOL,
  web_fetch: WEB_ADDRESS,
  web_search: NO_RESOURCE,
  subagent: NAME,
  skill: NAME,
  power: NAME,
  context: NAME,
  diagnostics: NO_RESOURCE,
  sandbox_network: HOST,
  workflow: NAME,
  sessions: NAME,
  iam: IAM_REQUEST,
};

export const resourceKind = (capability: Capability): ResourceKind => KINDS[capability];

/** An action as a report shows it. */
export interface Action {
  capability: string;
  resource: string;
}

export const shownAction = (capability: Capability, resource: string): Action => ({
  capability,
  resource: redact(resourceKind(capability).display(resource)),
});
