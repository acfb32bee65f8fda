// The code that OpenCode runs with no prompt: servers, plugins, tools, formatters and the commands in templates.
import { fileOrigin, type Origin } from '../../common/origin.js';
import { baseName, folderOf, joinPath, normalPath } from '../../common/paths.js';
import type { Hook, Server } from '../../model/launch.js';
import { anyOf } from '../../patterns/language.js';
import { ANY_TEXT } from '../../patterns/pattern.js';
import type { Store } from '../../patterns/store.js';
import { redact } from '../../secrets/masking.js';
import { type Node, texts, written } from '../../syntax/node.js';
import { described } from '../kit/hooks.js';
import { fieldSetting, NO_COMMAND, PLAIN_HOOK, program, settingsOf } from '../kit/launches.js';
import { serversIn } from '../kit/servers.js';
import { INLINE_COMMAND, type OpenCodeFile } from './layout.js';

/** Version 2 takes an entry from the last file that has it, so only that file can switch it off. */
function togglingOf(entry: Node | undefined): Pick<Hook, 'enabled' | 'toggle'> {
  const toggles = ['enabled', 'disabled']
    .flatMap((key) => entry?.get(key) ?? [])
    .filter(({ file }) => file === entry?.file);
  const isOff = toggles.length > 0 && toggles.every(({ key, value }) => value === (key === 'disabled'));
  return { enabled: !isOff, toggle: toggles[0] };
}

export function serversOf(store: Store, mcp: Node | undefined): Server[] {
  const nested = mcp?.get('servers');
  // A server may itself be called `servers`.
  const lists = nested?.get('type')?.text ? [mcp] : [nested, mcp];
  return lists.flatMap((list) =>
    serversIn(store, list, { offBy: ['enabled', false], harmless: /^(disabled|codemode)$/ }).map((server) => ({
      ...server,
      ...togglingOf(list?.get(server.name)),
    })),
  );
}

/** An entry with no command or URL turns on a server of the user's own settings. */
export const outsideServers = (mcp: Node | undefined): Hook[] =>
  [mcp, mcp?.get('servers')]
    .flatMap((list) => list?.members ?? [])
    .filter((node) => !node.first('command', 'url') && node.get('enabled')?.value === true)
    .map((node) => ({
      ...PLAIN_HOOK,
      ...described(node, node.name, ['enabled']),
      topic: 'mcp_server',
      trigger: 'SessionStart',
      name: node.name,
    }));

const plugin = (name: string, invocation: string[], origin: Origin): Hook => ({
  ...PLAIN_HOOK,
  ...NO_COMMAND,
  topic: 'plugin',
  trigger: 'SessionStart',
  name,
  target: redact(invocation.at(-1) ?? ''),
  invocation,
  origin,
});

/** The events on which a plugin can stop a tool call. */
const STOPS_CALLS = /execute\.before|permission\.ask\b/;

export const pluginInFile = ({ name, source }: OpenCodeFile): Hook => ({
  ...plugin(baseName(name), ['node', name], fileOrigin(source.path)),
  guard: STOPS_CALLS.test(source.text),
});

/** An entry is a package or a path, alone or with options. One that starts with `-` switches plugins off. */
export const pluginsListedIn = ({ name, loaded }: OpenCodeFile): Hook[] =>
  ['plugin', 'plugins']
    .flatMap((key) => loaded?.get(key)?.items ?? [])
    .flatMap((entry) => {
      const { text } = entry.get('package') ?? entry.get(0) ?? entry;
      const options = entry.get('options') ?? entry.get(1);
      if (text === '' || text.startsWith('-')) return [];
      const path = text.replace(/^file:(\/\/)?/, '');
      const file = path.startsWith('/') ? path : normalPath(joinPath(folderOf(name), path));
      const launch =
        path !== text || /^[./]/.test(text)
          ? plugin(baseName(file), ['node', file], entry)
          : plugin(redact(text.replace(/(?<=.)@.*/s, '')), ['npx', text], entry);
      return { ...launch, settings: options ? [{ ...fieldSetting(options), name: 'options' }] : [] };
    });

/** Formatters or language servers. An entry with no command sets up one of OpenCode's own. */
function programsForFiles(store: Store, list: Node | undefined, kind: Pick<Hook, 'topic' | 'trigger'>): Hook[] {
  return (list?.members ?? []).flatMap((node): Hook[] => {
    const [command, extensions] = [node.get('command'), node.get('extensions')];
    const settings = settingsOf(node, { environment: 'variable', env: 'variable' }, ['initialization']);
    if (!command && settings.length === 0) return [];
    const fires = extensions && anyOf(texts(extensions).map((ending) => store.matching(ANY_TEXT, ending)));
    const started = command
      ? program(node, command, ['initialization'])
      : { ...NO_COMMAND, target: node.name, address: node.name, settings, origin: node };
    const firing = fires && {
      fires,
      aims: fires,
      matcher: written(extensions),
      matcherText: texts(extensions).join(' '),
    };
    return [
      { ...PLAIN_HOOK, ...kind, ...started, ...firing, name: node.name, ...(node.get('disabled') && togglingOf(node)) },
    ];
  });
}

export const formattersAndLanguageServers = (store: Store, config: Node | undefined): Hook[] => [
  ...programsForFiles(store, config?.get('formatter'), { topic: 'hook', trigger: 'PostFileSave' }),
  ...programsForFiles(store, config?.get('lsp'), { topic: 'language_server', trigger: 'LanguageServer' }),
];

/** They run when a person uses the slash command, whatever the rules say. */
const inTemplate = (name: string, template: string, originAt: (index: number) => Origin): Hook[] =>
  Array.from(template.matchAll(INLINE_COMMAND), ({ 1: text = '', index }) => {
    const invocation = text.replaceAll('\r\n', '\n').trim();
    const command = { ...NO_COMMAND, target: redact(invocation), invocation, origin: originAt(index) };
    return { ...PLAIN_HOOK, ...command, name, trigger: 'Manual', manual: true };
  });

export const commandsInTemplates = (config: Node | undefined, pages: OpenCodeFile[]): Hook[] => [
  ...['command', 'commands']
    .flatMap((key) => config?.get(key)?.members ?? [])
    .flatMap((node) => inTemplate(node.name, node.get('template')?.text ?? '', () => node)),
  ...pages.flatMap(({ name, source }) =>
    inTemplate(baseName(name).slice(0, -'.md'.length), source.text, (index) => ({ position: source.position(index) })),
  ),
];
