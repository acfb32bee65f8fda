// What the settings start with no prompt.
import type { Hook, Server } from '../../model/launch.js';
import type { Store } from '../../patterns/store.js';
import { Node, texts } from '../../syntax/node.js';
import { commandSetting, hooksIn } from '../kit/hooks.js';
import { type ServerFormat, serversIn } from '../kit/servers.js';
import { nodeAt } from '../kit/settings.js';
import { HOOK_TRIGGERS } from './keys.js';
import { ifSetTo, type Setup } from './setup.js';

export const SERVER_FORMAT: ServerFormat = {
  urlKeys: ['httpUrl', 'http_url', 'url', 'tcp'],
  harmless: /^(trust|(in|ex)clude(Tools|_tools)|extension)$/,
};

export function serversOf(store: Store, root: Node | undefined, { allowedServers, excludedServers }: Setup): Server[] {
  return serversIn(store, root?.get('mcpServers'), SERVER_FORMAT).map((server) => {
    const exclusion = excludedServers.find(({ text }) => text === server.name);
    const isListed =
      allowedServers.length === 0 || allowedServers.some(({ text }) => [server.name, '*'].includes(text));
    return {
      ...server,
      enabled: isListed && !exclusion,
      toggle: exclusion?.origin,
      limitsTools: root?.get('mcpServers')?.get(server.name)?.first('includeTools', 'excludeTools') !== undefined,
      hookPrefix: `mcp_${server.name}_`,
    };
  });
}

export function hooksOf(store: Store, root: Node | undefined): Hook[] {
  const allOff = ifSetTo(false, root, 'hooksConfig.enabled');
  const disabled = nodeAt(root, 'hooksConfig.disabled');
  const hooks = hooksIn(store, root?.get('hooks'), { triggers: HOOK_TRIGGERS, timeout: [['timeout'], 1, 60_000] });
  const pager = nodeAt(root, 'tools.shell.pager');
  return [
    ...hooks.flatMap((hook) => {
      const { origin, name } = hook;
      if (!(origin instanceof Node)) return [];
      // Gemini CLI discards a hook of another event or type, or one that stands in no group.
      const [, event = '', , group] = origin.keys;
      const isCommand = origin.key === 'command' && origin.parent?.get('type')?.text === 'command';
      if (!Object.hasOwn(HOOK_TRIGGERS, event) || group !== 'hooks' || !isCommand) return [];
      const toggle = allOff ?? (texts(disabled).includes(name || origin.text) ? disabled : undefined);
      return { ...hook, enabled: !toggle, toggle, isInBackground: false };
    }),
    ...commandSetting(nodeAt(root, 'tools.discoveryCommand'), 'SessionStart'),
    ...commandSetting(nodeAt(root, 'mcp.serverCommand'), 'SessionStart'),
    ...commandSetting(nodeAt(root, 'tools.callCommand'), 'DiscoveredTool'),
    ...commandSetting(pager?.text === 'cat' ? undefined : pager, 'Environment'),
  ];
}
