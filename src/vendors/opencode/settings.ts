// The keys beside rules and launches: switches, and what cannot be judged.
import { canonical } from '../../common/digest.js';
import { fileOrigin } from '../../common/origin.js';
import { folderOf, foldersUpFrom, joinPath } from '../../common/paths.js';
import type { Parsed } from '../../load/vendor.js';
import type { Doubt, Switch } from '../../model/model.js';
import type { Store } from '../../patterns/store.js';
import type { Node } from '../../syntax/node.js';
import { code } from '../../wording/quote.js';
import { type KeyTable, sortKeys } from '../kit/keys.js';
import type { Part } from '../kit/model.js';
import { note } from '../kit/note.js';
import { anyValue, entry, flag, marker } from '../kit/switches.js';
import { doubtAboutKey } from '../kit/unjudged.js';
import { CONFIG_NAMES, type OpenCodeFile } from './layout.js';
import { hasRuleList, malformedRules } from './rules.js';

const KEYS: KeyTable = {
  known: `$schema permission permissions tools agent agents mode default_agent mcp plugin plugins formatter lsp command
    commands share autoshare provider providers model small_model enabled_providers disabled_providers instructions
    skills username logLevel autoupdate update snapshot snapshots watcher compaction attachment attachments media
    tool_output layout theme keybinds tui warming websearch worktree server.port experimental.disable_paste_summary
    experimental.batch_tool experimental.openTelemetry experimental.continue_loop_on_deny experimental.mcp_timeout`,
  unjudged: `shell server.hostname server.mdns server.mdnsDomain server.cors reference references enterprise policies
    subagent_depth experimental.policies experimental.primary_tools experimental.subagent_depth experimental.hook
    experimental.portable_shell_scanner`,
};

const doubtAbout = (node: Node, why: string): Doubt => ({ ...doubtAboutKey(node), reason: note(why) });

const FILLED_IN = /\{(file:|env:(?!HOME\}\/))/;

const doubtsAboutRules = (owner: Node): Doubt[] =>
  malformedRules(owner).map((node) =>
    doubtAbout(node, `OpenCode does not take this value of ${code(node.field)}, and may stop or go on without it`),
  );

/** Each version has keys of its own for an agent, and what a mix of them means is not modelled. */
export function doubtsAboutAgent(definition: Node): Doubt[] {
  const { parent, name } = definition;
  const hasOldKeys = parent ? parent.key !== 'agents' : definition.first('permission', 'tools') !== undefined;
  const isTwice = parent?.key === 'agents' && ['agent', 'mode'].some((key) => parent.parent?.get(key)?.get(name));
  const mixed = (hasOldKeys && hasRuleList(definition)) || isTwice ? [definition] : [];
  return [
    ...doubtsAboutRules(definition),
    ...mixed.map((node) => doubtAbout(node, 'it mixes the keys of OpenCode 1 and 2 for one agent')),
  ];
}

/** A word after the first `---` names another language for the front matter, which may be JavaScript. */
export const doubtsAboutPage = ({ name, source }: OpenCodeFile): Doubt[] => {
  const [block] = /^\uFEFF?---[ \t]*[a-z].*?(\n---|$)/is.exec(source.text) ?? [];
  const reason = note('its front matter names a language of its own, and OpenCode may run it');
  return block ? [{ path: name, content: block, mayApply: true, reason, origin: fileOrigin(source.path) }] : [];
};

export function keysIn(root: Node): Part {
  const { doubts, unanalysed } = sortKeys(root, KEYS);
  const decidesAccess = (node: Node) => node.keys.includes('permissions') || /^(default_agent|mode)$/.test(node.name);
  const filledIn = root
    .descendants()
    .filter((node) => FILLED_IN.test(node.name) || (FILLED_IN.test(node.text) && decidesAccess(node)))
    .map((node) => doubtAbout(node, 'OpenCode fills it in from a variable or a file when it starts'));
  return { doubts: [...doubts, ...filledIn, ...doubtsAboutRules(root)], unanalysed };
}

/** `true` or any map turns OpenCode's own on, but for those that the map disables. */
function builtInPrograms(store: Store, node: Node | undefined, name: string, kind: string): Switch[] {
  const coveredBy = `no ${name}`;
  if (!node?.value) return [marker(coveredBy)];
  const says = (one: string, isOff: boolean) => `${one} is ${isOff ? 'off' : 'on'} among OpenCode's own ${kind}`;
  const disabled = node.members.filter((item) => item.get('disabled')?.value === true && !item.get('command'));
  return [
    ...flag({ name, severity: 'low', says: [`OpenCode runs its own ${kind}`, `OpenCode runs no ${kind}`] }, node),
    ...disabled.map((item) =>
      entry({ name, severity: 'low', protects: true, coveredBy, says }, item, item.name, store.exactly(item.name)),
    ),
  ];
}

const USUAL_FOR_PROVIDER = /^(@(ai-sdk|opencode)\/[\w/-]+$|https?:\/\/(localhost|127\.0\.0\.1)(:\d+)?(\/|$))/;

/** Where prompts and keys go, and the package that sends them. */
const providerSwitches = (config: Node | undefined): Switch[] =>
  ['provider', 'providers']
    .flatMap((key) => config?.get(key)?.members ?? [])
    .flatMap((provider) => {
      const nodes = provider
        .descendants()
        .filter(({ name, text }) => /^(baseURL|api|npm|package)$/.test(name) && text && !USUAL_FOR_PROVIDER.test(text));
      const subject = `The provider ${code(provider.name)}`;
      const says: [string, string] = [`${subject} has an address or a package of its own`, `${subject} is as usual`];
      const values = [...new Set(nodes.map(({ text }) => text))].sort();
      return nodes[0]
        ? anyValue({ name: `provider.${provider.name}`, severity: 'medium', says }, nodes[0], values)
        : [];
    });

export function switchesIn(store: Store, config: Node | undefined): Switch[] {
  const share = config?.first('share', 'autoshare');
  const says: [string, string] = ['Every session is published at a public link', 'Sessions are not published unasked'];
  return [
    ...flag(
      { name: 'share', severity: 'high', says },
      share?.value === 'auto' || share?.value === true ? share : undefined,
    ),
    ...builtInPrograms(store, config?.get('formatter'), 'formatter', 'formatters'),
    ...builtInPrograms(store, config?.get('lsp'), 'lsp', 'language servers'),
    ...providerSwitches(config),
  ];
}

/** OpenCode lays a folder's rules over those of the folders above it, so there even a usual allow may lift a deny. */
export function doubtsAboutNesting({ tree, root, files }: Parsed): Doubt[] {
  const above = root === '' ? [] : foldersUpFrom(folderOf(root));
  const outer = above
    .flatMap((folder) => CONFIG_NAMES.map((name) => joinPath(folder, name)))
    .find((path) => tree.isLoaded(path) && /"(deny|ask)"|false/.test(tree.loadedText(path)));
  if (outer === undefined) return [];
  return files
    .flatMap(({ loaded }) => loaded?.descendants() ?? [])
    .filter(({ name, value }) => /^(permissions?|tools)$/.test(name) && /"(allow|ask)"|true/.test(canonical(value)))
    .map((node) => doubtAbout(node, `OpenCode lays these rules over those of ${code(outer)}`));
}
