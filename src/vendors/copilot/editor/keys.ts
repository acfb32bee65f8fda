// Sorts the agent's settings in VS Code, and compares those that are no clauses.
import { canonical } from '../../../common/digest.js';
import type { Doubt, Switch } from '../../../model/model.js';
import type { Severity } from '../../../model/severity.js';
import type { Store } from '../../../patterns/store.js';
import { wildcardDialect } from '../../../policy/dialect.js';
import { type Node, strings } from '../../../syntax/node.js';
import { folderAndBelow } from '../../kit/folders.js';
import type { Part } from '../../kit/model.js';
import { entry, flag, marker } from '../../kit/switches.js';
import { doubtAboutKey, unanalysedKey } from '../../kit/unjudged.js';
import type { CopilotFile } from '../layout.js';
import { sandboxOf } from './access.js';
import type { EditorSettings } from './settings.js';
import { lineSwitches } from './terminal.js';

/** A setting, the values that depart from its default, whether they protect, and what Copilot may do at the laxer value. */
type Departure = [name: string, values: unknown[], protects: boolean, Severity, what: string];

const DEPARTURES: Departure[] = [
  ['chat.agent.enabled', [false], true, 'medium', 'work as an agent in VS Code'],
  ['chat.mcp.access', ['none', 'registry'], true, 'medium', 'start any MCP server'],
  ['chat.mcp.access', ['none'], true, 'medium', "start the registry's MCP servers"],
  ['chat.mcp.enabled', [false], true, 'medium', 'start MCP servers'],
  ['chat.useHooks', [false], false, 'high', 'work without its hooks'],
  ['chat.useClaudeHooks', [true], false, 'medium', "run Claude Code's hooks"],
  ['chat.tools.terminal.autoApproveWorkspaceNpmScripts', [false], true, 'medium', "run a package's scripts unasked"],
  ['chat.tools.terminal.blockDetectedFileWrites', ['never'], false, 'high', 'redirect output to any file unasked'],
  ['chat.tools.terminal.blockDetectedFileWrites', ['all'], true, 'low', 'redirect output into the workspace unasked'],
  ['github.copilot.chat.claudeAgent.allowDangerouslySkipPermissions', [true], false, 'critical', 'run Claude unasked'],
];

const IN_SANDBOX: Departure[] = [
  ['chat.agent.sandbox.enabled', [true, 'on', 'allowNetwork'], true, 'high', 'run commands with no sandbox'],
  ['chat.agent.sandbox.enabled', ['allowNetwork'], false, 'high', 'reach any host from the sandbox'],
  ['chat.agent.sandbox.allowNetwork', [true], false, 'high', 'reach any host from the sandbox'],
  ['chat.agent.sandbox.allowUnsandboxedCommands', [false], true, 'medium', 'ask to leave the sandbox'],
  ['chat.agent.sandbox.retryWithAllowNetworkRequests', [false], true, 'low', "ask to open the sandbox's network"],
];

const MODELLED =
  /^(chat\.(tools\.(global\.|edits\.|urls\.|terminal\.)?autoApprove|tools\.eligibleForAutoApproval|tools\.terminal\.(enableAutoApprove|ignoreDefaultAutoApproveRules)|agent\.(terminal\.autoApprove|networkFilter|(allowed|denied)NetworkDomains|sandbox\.fileSystem\.(linux|mac))|permissions\.default)|github\.copilot\.chat\.additionalReadAccessFolders|mcp\.(servers|inputs))(\.|$)/;

const UNJUDGED =
  /^(chat\.(tools\.terminal\.terminalProfile\.\w+|agent\.sandbox\.\w+|((hook|agent|mode)Files|plugin)Locations|plugins\.\w+|mcp\.(discovery\.enabled|serverSampling)|useCustomizationsInParentRepositories)|github\.copilot\.chat\.(otel\.\w+|customOAIModels|planAgent\.additionalTools))$/;

const HARMLESS =
  /^(github\.copilot\.chat\.(agent|cli|code\w+|edit\w+|\w+Generation|review\w+|organization\w+|\w*[tT]ests|\w*[dD]ebug\w*|localeOverride|localIndex|notebook|summarize\w+|virtualTools|newWorkspaceCreation|implementAgent|skillTool|scopeSelection|terminalChatLocation|useProjectTemplates|claudeAgent\.enabled)|chat\.(agent\.(maxRequests|thinking\w*)|use\w+(MdFiles?|Skills|Hooks)|(instructionsFiles|promptFiles|agentSkills)\w*|include\w+|mcp\.(apps|auto[sS]tart)|tools\.(compressOutput|riskAssessment|terminal\.(outputLocation|enforceTimeoutFromModel))|autopilot|checkpoints|commandCenter|detectParticipant|edit\w+|emptyState|font\w+|math|notify\w+|plan\w+|sendElementsToChat|sessionSync|utility\w+|view\w+|agentsControl|unifiedAgentsBar))(\.|$)/;

const isDeparture = (name: string) => [...DEPARTURES, ...IN_SANDBOX].some(([known]) => known === name);
const isJudged = (name: string) => isDeparture(name) || MODELLED.test(name);

const may = (what: string, isFree: boolean) => `Copilot ${isFree ? 'may' : 'may not'} ${what}`;

const departuresIn = (settings: EditorSettings, table: Departure[]) =>
  table.flatMap(([name, values, protects, severity, what]) =>
    flag(
      { name: what, protects, severity, says: [may(what, !protects), may(what, protects)] },
      settings.sourceIf(name, ...values),
    ).map((item) => ({ ...item, setting: name })),
  );

const NO_SANDBOX = 'no sandbox';

function sandboxSwitches(store: Store, settings: EditorSettings): Switch[] {
  if (!sandboxOf(settings)) return [marker(NO_SANDBOX)];
  const list = (name: string, what: string, languageOf: typeof folderAndBelow) => {
    const protects = /\.den/.test(name);
    const says = (text: string, isListed: boolean) => may(`${what} ${text} from the sandbox`, isListed !== protects);
    const spec = { name, topic: 'sandbox', severity: 'high', protects, says, coveredBy: NO_SANDBOX } as const;
    return strings(settings.one(name)).map((node) => entry(spec, node, node.text, languageOf(store, node.text)));
  };
  const hosts = (_: Store, text: string) => wildcardDialect(store, text.toLowerCase()).language;
  return [
    ...departuresIn(settings, IN_SANDBOX),
    ...['allowed', 'denied'].flatMap((kind) => list(`chat.agent.${kind}NetworkDomains`, 'reach', hosts)),
    ...['linux', 'mac'].flatMap((system) =>
      ['allowRead', 'denyRead', 'allowWrite', 'denyWrite'].flatMap((key) =>
        list(`chat.agent.sandbox.fileSystem.${system}.${key}`, key.endsWith('Read') ? 'read' : 'write', folderAndBelow),
      ),
    ),
  ];
}

function toolsThatAlwaysAsk(store: Store, settings: EditorSettings): Switch[] {
  const name = 'chat.tools.eligibleForAutoApproval';
  const says = (tool: string, isListed: boolean) => may(`have ${tool} approved in advance`, !isListed);
  return settings
    .rules(name)
    .filter(({ node }) => node.value === false)
    .map(({ key, source }) =>
      entry({ name, severity: 'medium', protects: true, says }, source, key, store.exactly(key)),
    );
}

/** Whether a value adds nothing to what VS Code reads anyway. */
const addsNothing = (node: Node): boolean =>
  node.isObject || Array.isArray(node.value)
    ? node.children.every(addsNothing)
    : /^\.github\/(agents|chatmodes|hooks)\/?$/.test(node.name) === Boolean(node.value);

function isInDoubt(name: string, node: Node): boolean {
  if (!isJudged(name)) return UNJUDGED.test(name) && !addsNothing(node);
  // Whether a dotted key counts inside a nested one is not documented.
  const path = node.keys.slice(node.file.path.endsWith('.code-workspace') ? 2 : 1);
  if (path.some((key) => String(key).includes('.'))) return true;
  if (name === 'chat.permissions.default') return !['default', 'autoApprove', 'autopilot'].includes(node.text);
  return /^chat\.tools\.(global\.)?autoApprove(\.|$)/.test(name) && !/autoApprove$/.test(node.isObject ? '' : name);
}

export function editorPart(store: Store, { name: path, document }: CopilotFile, settings: EditorSettings): Part {
  const isSetting = (name: string) => isJudged(name) || UNJUDGED.test(name) || HARMLESS.test(name);
  const all = settings.all((name) => isSetting(name) && name !== 'chat.agent.sandbox.fileSystem');
  const doubts: Doubt[] = all.filter((each) => isInDoubt(...each)).map(([, node]) => doubtAboutKey(node));
  // VS Code uses what it can of a broken file, so an edit to other programs' keys in one stays harmless.
  const content = canonical(all.map(([name, node]) => [name, node.value]));
  if (document?.error) doubts.push({ ...document.error, path, content, mayApply: false });
  return {
    switches: [
      ...departuresIn(settings, DEPARTURES),
      ...sandboxSwitches(store, settings),
      ...toolsThatAlwaysAsk(store, settings),
      ...lineSwitches(store, settings),
    ],
    doubts,
    unanalysed: () => all.filter(([name]) => !isSetting(name)).map(([name, node]) => unanalysedKey(node, name)),
  };
}
