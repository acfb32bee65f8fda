import type { EditorList, KiroFact, NetworkMode } from '../../vendors/kiro/facts.js';
import { code, codes } from '../../wording/quote.js';
import type { Wording } from './wording.js';

/** Each engine as `new` offers it. */
export const ENGINE_WORDS: Partial<Record<string, string>> = {
  v2: 'V2: Kiro CLI 2; V3 upgrades it',
  v3: 'V3: Kiro CLI 3 and the IDE',
};

const NETWORK_MODES: Record<NetworkMode, string> = {
  DEFAULT_BLOCKED: 'only allowed hosts',
  COMMON_DEPENDENCIES: 'common package and source hosts',
  DEFAULT_ALLOWED: 'any host',
};

const EDITOR_LISTS: Record<EditorList, (entry: string, isListed: boolean) => string> = {
  trustedTools: (tool, isListed) =>
    isListed ? `runs the tool ${tool} without asking` : `asks before it runs the tool ${tool}`,
  mcpApprovedEnvVars: (name, isListed) =>
    isListed ? `gives MCP servers the variable ${name}` : `keeps the variable ${name} from MCP servers`,
  agentIgnoreFiles: (file, isListed) => `${isListed ? 'hides' : 'does not hide'} what ${file} lists`,
};

export const KIRO_WORDS: Wording<KiroFact> = {
  'matcher-respelt': ({ matcher, name }) =>
    `The hook's matcher ${code(matcher)} is now ${code(name)}, which both engines read alike.`,
  'matcher-for-v2': ({ matcher, name }) =>
    `V3 calls the tool ${code(matcher)} ${code(name)}, so the hook with that matcher needs a twin to run there.`,
  'outside-apart': ({ patterns }) =>
    `V3 is reported to drop a rule that names a path outside the workspace, so ${codes(patterns)} may not hold there. Such a rule stands apart, and \`check\` reports it as \`dropped-rule\`. Copy it to each user's \`~/.kiro/settings/permissions.yaml\`, and then waive the finding.`,
  'hosts-are-wider': ({ hosts }) =>
    `V3 allows a whole host or none of it. A \`web_fetch\` rule for ${codes(hosts)} would spare the prompts, but is a widening.`,
  'no-aws-tool': 'V3 has no AWS tool. There the agent needs `aws` commands in the shell, or an MCP server.',
  'no-regex-for-glob': 'one of its patterns negates or is an extended glob, which a matcher cannot say',
  'keys-kept-aside': ({ keys }) =>
    `What the new form has no place for is kept under \`legacy\`, which Kiro ignores: ${codes(keys, 8)}.`,
  'labels-left-out': ({ keys }) => `The IDE's labels of the old file are left out: ${codes(keys, 8)}.`,
  'name-taken': ({ path }) => `${code(path)} exists already`,
  'reads-workspace': 'Kiro reads the workspace without asking.',
  'read-only-aws': 'Kiro runs read-only AWS calls without asking.',
  'screens-options': 'Kiro screens out substitutions and options that start other programs.',
  'screens-pipes': 'Kiro screens out a pipe into a shell, and a carriage return.',
  'screens-launchers': 'Kiro asks about an option that starts another program, even where the command is allowed.',
  'unparsable-command': 'Kiro cannot parse the command.',
  'no-such-server': 'There is no such server.',
  'undeclared-server': 'The agent has no such server.',
  'protects-settings': 'Kiro never lets an agent write its settings.',
  'protects-path': 'Kiro always asks before a write to this path.',
  'default-allow': "Kiro's default agent does this without asking.",
  'default-setup': "This is how Kiro's default agent is set up.",
  'built-in-setup': 'This is how Kiro sets up this built-in agent.',
  'live-signed-out': 'Kiro is signed out. Run `kiro-cli login`, and try again.',
  'live-unknown-method': ({ method }) =>
    `This Kiro does not know ${code(method)}. Only the V3 engine of CLI 2.7 or later can be asked.`,
  'live-error': ({ method, message }) => `Kiro answered ${code(method)} with ${code(message, 400)}.`,
  'live-not-loaded': ({ agent, message }) =>
    `Kiro did not load ${code(agent)}, so its default agent would have answered. It says ${code(message, 400)}.`,
  'live-not-migrated': ({ agent }) =>
    `${code(agent)} has only V2 rules, and only the V3 engine can be asked. Run \`agent-fence migrate\` first.`,
  'as-intended': 'The file has no `tools` yet. This holds once it lists the tools in `allowedTools`.',
  'classic-client': "This holds in Kiro's classic client.",
  'search-root': 'Kiro tests only the folder that a search starts in, so a search of a parent reaches denied files.',

  'byte-order-mark': 'the file starts with a byte-order mark',
  'save-without-bom': 'Save it as UTF-8 without one.',
  'remove-it': 'Remove it.',
  'tools-as-text': 'in JSON, `tools` must be a list or `"*"`',
  'prompt-path': 'The path starts at the folder of the agent file.',
  'no-front-matter': 'it has no front matter',
  'legacy-folder': 'Kiro reads `.amazonq/cli-agents` only while there is no `.kiro/agents`',
  'not-loaded': 'it holds no agent',
  'fs-mode': 'Kiro does not document what `fsMode` does',
  'dev-shell': 'Kiro does not document all the commands in the preset `dev-shell`',
  synonyms: ({ key, other }) => `${code(key)} and ${code(other)} are one field, given twice`,
  'workflow-include': ({ path, isSteered }) =>
    isSteered
      ? `it includes ${code(path)}, whose inputs choose what its steps start`
      : `it includes ${code(path)}, which is no workflow at the top of \`.kiro/workflows\`, so the agents and commands of its steps are not known`,
  'keep-key': ({ key }) => `Keep ${code(key)}.`,
  'too-many-aliases': ({ most }) => `the front matter has more than ${most} aliases`,
  'reserved-id': ({ id }) => `the id ${code(id)} is reserved`,
  'no-prompt-file': ({ prompt, isOutside }) =>
    `the prompt file ${code(prompt)} ${isOutside ? 'lies outside the workspace' : 'does not exist'}`,

  'where-installed': 'where this file is installed',
  'in-the-editor': 'in the IDE',
  'sandbox-on': 'the sandbox is on',
  'starts-sandbox':
    "This turns Kiro's sandbox on for everyone. Commands that an agent runs then obey its file rules, and reach only common package and source hosts, so one that needs your own servers fails until a `sandbox_network` rule allows them.",
  'sandbox-off': ({ failure }, { say }) => `the sandbox is off${failure ? `, since ${say(failure)}` : ''}`,
  'sandbox-network': ({ mode }) => `sandboxed commands reach ${NETWORK_MODES[mode]}`,
  'sandbox-servers': ({ isInside }) => `local MCP servers run ${isInside ? 'inside' : 'outside'} the sandbox`,
  'no-ignore-file': 'the IDE honours no ignore file',
  'editor-mode': ({ key, value }) => `${code(key)} is ${value === undefined ? 'left to each user' : code(value)}`,
  'editor-entry': ({ list, entry, isListed }) => `the IDE ${EDITOR_LISTS[list](code(entry), isListed)}`,
};
