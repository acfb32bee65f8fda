// Custom agents and chat modes. Their `tools` only take away from what the settings allow.
import { memoize } from '../../common/collections.js';
import type { Written } from '../../common/origin.js';
import type { Access } from '../../model/agent.js';
import type { Capability } from '../../model/capabilities.js';
import { unlessOffered } from '../../model/clauses.js';
import { anyOf, EVERYTHING, type Language, NOTHING } from '../../patterns/language.js';
import type { Store } from '../../patterns/store.js';
import { wildcardDialect } from '../../policy/dialect.js';
import { entriesOf } from '../../reach/flags.js';
import { type Node, strings, written } from '../../syntax/node.js';
import { hooksIn } from '../kit/hooks.js';
import { sortKeys } from '../kit/keys.js';
import type { Part } from '../kit/model.js';
import { serversIn } from '../kit/servers.js';
import { HOOKS, SERVERS } from './launches.js';
import type { CopilotFile } from './layout.js';

/** The names that VS Code, past and present, and the command line give their tools. */
const TOOLS: [Capability | 'harmless', RegExp][] = [
  [
    'harmless',
    /^((execute|runCommands|runTasks)\/)?(getTerminalOutput|getTaskOutput|terminal(LastCommand|Selection)|testFailure|(await|kill)Terminal)$/i,
  ],
  [
    'shell',
    /^(execute|shell|bash|powershell|terminal|launch|run_?(Commands|Tasks?|Tests|Notebooks|In_?Terminal)|createAndRunTask)(\/|$)/i,
  ],
  [
    'fs_write',
    /^(edit(Files|Notebook)?|MultiEdit|write|NotebookEdit|create(File|Directory)?|apply_patch|str_replace\w*|new)(\/|$)/i,
  ],
  [
    'fs_read',
    /^(read(File)?|NotebookRead|view|search|grep|rg|glob|codebase|usages|changes|(file|text)Search|listDirectory)(\/|$)/i,
  ],
  ['subagent', /^(agent|custom-agent|task|runSubagent)(\/|$)/i],
  ['web_fetch', /^(web|web_?(fetch|search)|fetch|githubRepo|openSimpleBrowser|browser)(\/|$)/i],
  [
    'harmless',
    /^(todos?|TodoWrite|think|problems|searchResults|findTestFiles|ask_user|skill|(vscode\/)?(askQuestions|memory|vscodeAPI|extensions))$/i,
  ],
];

/** A name that is not known may be a server, or a tool of any server. */
export function offeredBy(store: Store, tool: string, capability: Capability): Language {
  if (tool === '*') return EVERYTHING;
  const [known] = TOOLS.find(([, names]) => names.test(tool)) ?? [];
  if (known !== undefined || capability !== 'mcp') return known === capability ? EVERYTHING : NOTHING;
  const patterns = tool.includes('/') ? [tool] : [`${tool}/*`, `*/${tool}`];
  return anyOf(patterns.map((pattern) => wildcardDialect(store, pattern).language));
}

/** Undefined offers every tool. */
function toolsIn(node: Node | undefined): Written[] | undefined {
  if (Array.isArray(node?.value)) return strings(node).map((item) => written(item));
  return node?.text ? entriesOf(node.text).map((pattern) => ({ ...written(node, 'entry'), pattern })) : undefined;
}

const KEYS = {
  known: `name description tools model target agents handoffs argument-hint infer user-invocable user-invokable
    disable-model-invocation metadata mcp-servers hooks`,
};

const nameOf = ({ name }: CopilotFile) => name.replace(/^\.github\/(agents\/)?|(\.agent|\.chatmode)?\.md$/g, '');

export function agentPart(store: Store, file: CopilotFile, all: CopilotFile[], shared: Access): Part {
  const root = file.loaded;
  const tools = toolsIn(root?.get('tools'));
  const access = memoize((capability: Capability) => {
    const offers = tools?.map((origin) => ({ origin, language: offeredBy(store, origin.pattern ?? '', capability) }));
    return offers
      ? [unlessOffered(offers.filter(({ language }) => language !== NOTHING)), ...shared(capability)]
      : shared(capability);
  });
  const hasNamesake =
    !file.name.endsWith('.agent.md') && all.some((other) => other !== file && nameOf(other) === nameOf(file));
  const agent = {
    file,
    name: nameOf(file) + (hasNamesake ? '.md' : ''),
    description: root?.get('description')?.text ?? '',
    stated: tools?.map(({ pattern }) => pattern),
    access,
    hooks: hooksIn(store, root?.get('hooks'), HOOKS),
    servers: serversIn(store, root?.get('mcp-servers'), SERVERS, false),
  };
  return { ...sortKeys(root, KEYS), subagents: [agent] };
}
