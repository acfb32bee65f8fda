// Hooks, MCP servers, language servers and plugins.
import type { Hook } from '../../model/launch.js';
import type { Doubt } from '../../model/model.js';
import type { Store } from '../../patterns/store.js';
import { redact } from '../../secrets/masking.js';
import { type Node, strings } from '../../syntax/node.js';
import { type HookFormat, hooksIn } from '../kit/hooks.js';
import { sortKeys } from '../kit/keys.js';
import { fieldSetting, NO_COMMAND, PLAIN_HOOK, program } from '../kit/launches.js';
import type { Part } from '../kit/model.js';
import { type ServerFormat, serversIn } from '../kit/servers.js';
import { entry, flag } from '../kit/switches.js';
import { doubtAboutKey } from '../kit/unjudged.js';
import { urlsOf } from './resources.js';

const EVENTS = `sessionStart sessionEnd preToolUse postToolUse postToolUseFailure permissionRequest preCompact
  subagentStart subagentStop notification errorOccurred`.split(/\s+/);

export const HOOKS: HookFormat = {
  triggers: {
    ...Object.fromEntries(EVENTS.map((event) => [event, event.replace(/^./, (first) => first.toUpperCase())])),
    userPromptSubmitted: 'UserPromptSubmit',
    agentStop: 'Stop',
  },
  anchorsMatchers: true,
  commandKeys: ['bash', 'powershell', 'command', 'exec', 'linux', 'osx', 'windows'],
  timeout: [['timeoutSec', 'timeout'], 1_000, 30],
};

export const SERVERS: ServerFormat = { harmless: /^(gallery|version|\/\/)$/ };

/** Only adding or editing one of these can give more. */
const doubtAboutGrant = (node: Node): Doubt => ({ ...doubtAboutKey(node), mayApply: false });

/** An input is pasted into a server's command. A person types most, but a default or a command's result is the file's. */
export const inputDoubts = (inputs: Node | undefined): Doubt[] =>
  (inputs?.items ?? [])
    .flatMap((input) => input.first('command', 'default') ?? [])
    .filter(({ text }) => text !== '')
    .map(doubtAboutGrant);

/** The command line also takes a bare map of servers. */
export const serverListsIn = (root: Node): Node[] =>
  root.first('servers', 'mcpServers') ? ['servers', 'mcpServers'].flatMap((key) => root.get(key) ?? []) : [root];

export function serversPart(store: Store, root: Node): Part[] {
  const lists = serverListsIn(root);
  const known = lists.includes(root) ? '*' : '$schema servers mcpServers inputs';
  return [
    sortKeys(root, { known, unjudged: 'sandbox' }),
    { servers: lists.flatMap((list) => serversIn(store, list, SERVERS)), doubts: inputDoubts(root.get('inputs')) },
  ];
}

/** Not every client honours `disableAllHooks`, so it takes a guard away and stops no other hook. */
export function hooksPart(store: Store, root: Node): Part {
  const off = root.get('disableAllHooks');
  const says: [string, string] = ['Copilot may work without its hooks', 'Copilot runs its hooks'];
  const prompts =
    root
      .get('hooks')
      ?.descendants()
      .filter(({ key }) => key === 'prompt') ?? [];
  return {
    hooks: hooksIn(store, root.get('hooks'), HOOKS),
    switches: flag(
      { name: 'disableAllHooks', topic: 'hook', severity: 'high', says },
      off?.value === true ? off : undefined,
    ),
    // A slash command can approve tools.
    doubts: prompts.filter(({ text }) => text.trim().startsWith('/')).map(doubtAboutGrant),
  };
}

export const languageServersIn = (root: Node): Hook[] =>
  (root.get('lspServers')?.members ?? []).flatMap((server) =>
    ['command', 'bash', 'powershell']
      .flatMap((key) => server.get(key) ?? [])
      .map((command) => ({
        ...PLAIN_HOOK,
        ...program(server, command, ['initializationOptions']),
        topic: 'language_server' as const,
        name: server.name,
        trigger: 'LanguageServer',
      })),
  );

/** A plugin is known by its name and by the source of its marketplace. */
function pluginsIn(root: Node, allSettings: Node[]): Hook[] {
  const marketplaces = allSettings.flatMap((each) => each.first('extraKnownMarketplaces', 'marketplaces') ?? []);
  return (root.get('enabledPlugins')?.members ?? [])
    .filter(({ value }) => value)
    .map((plugin) => ({
      ...PLAIN_HOOK,
      ...NO_COMMAND,
      topic: 'plugin',
      trigger: 'SessionStart',
      name: plugin.name,
      target: redact(plugin.name),
      address: plugin.name,
      settings: marketplaces
        .flatMap((list) => list.get(plugin.name.replace(/.*@/s, ''))?.get('source') ?? [])
        .map(fieldSetting),
      origin: plugin,
    }));
}

const WITHHELD = { deniedUrls: 'fetch', disabledMcpServers: 'start the MCP server', disabledSkills: 'use the skill' };

const SETTINGS = `$schema companyAnnouncements contextTier disableAllHooks effortLevel enabledPlugins extraKnownMarketplaces
  hooks includeCoAuthoredBy marketplaces mergeStrategy model respectGitignore ${Object.keys(WITHHELD).join(' ')}`;

/** The command line's settings. */
export function settingsPart(store: Store, root: Node, allSettings: Node[]): Part[] {
  const switches = Object.entries(WITHHELD).flatMap(([name, what]) =>
    strings(root.get(name)).map((node) => {
      const says = (text: string, isListed: boolean) =>
        `Copilot's command line may ${isListed ? 'not ' : ''}${what} ${text}`;
      const language = name === 'deniedUrls' ? urlsOf(store, node.text) : store.exactly(node.text);
      return entry({ name, severity: 'medium', protects: true, says }, node, node.text, language);
    }),
  );
  return [
    sortKeys(root, { known: SETTINGS }),
    hooksPart(store, root),
    { hooks: pluginsIn(root, allSettings), switches },
  ];
}
