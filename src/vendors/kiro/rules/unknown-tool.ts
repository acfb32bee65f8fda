import { ALL_CAPABILITIES } from '../../../model/capabilities.js';
import { unique, uniqueBy } from '../../../common/collections.js';
import { nearest } from '../../../common/suggest.js';
import { NOTHING } from '../../../patterns/language.js';
import { perStoreAndKey, type Store } from '../../../patterns/store.js';
import { type Node, texts } from '../../../syntax/node.js';
import type { Hit } from '../../../rules/rule.js';
import { offeredBy, OTHER_V2_TOOLS, trustedBy, V2_TOOLS } from '../engines/v2/tools.js';
import { offers, OTHER_V3_SELECTORS, selectorsIn, selects, selectsDelegate, V3_TOOLS } from '../engines/v3/tools.js';
import { CLAUDE_CODE_TOOLS } from './claude-code.js';
import type { KiroRule } from './kiro-rule.js';
import { serverNodes, sharedServerNodes } from './pattern-entries.js';
import { unknownTool } from '../../../rules/vendor-checked.js';
import { type Advice, hitOfUnknownTool } from '../../../rules/unknown-tool.js';

const NAMES = unique(Object.values(V2_TOOLS).map(({ name }) => name));

const ADVICE: [name: RegExp, advice: string][] = [
  [/^git(hub)?\b/i, 'Git runs through `shell`; allow single commands there.'],
  [/^mcp/i, 'Write `@server` or `@server/tool`.'],
  [/^(bash|shell\.)/i, 'Write `shell`.'],
  [/^(edit|multiedit|fsReplace)$/i, 'Write `write`.'],
  [/^(listDirectory|fileSearch)/, 'Write `read` or `glob`.'],
  [/^filesystem/, 'Write `read` or `write`.'],
  [/^(agent|task)$/i, 'Write `subagent`.'],
  [/^web(_browse)?$/, 'Write `web_fetch` or `web_search`.'],
];

/** A server may be the user's own, so only a selector that can name none is reported. */
const isServerSelector = (name: string) => /^@(?!builtin\/|mcp[:/])[^:]*$/.test(name);

const BOOKKEEPING = new Set([...OTHER_V2_TOOLS, ...OTHER_V3_SELECTORS]);

const isBookkeeping = (name: string) => BOOKKEEPING.has(name.replace('@builtin/', ''));

const IS_KNOWN = {
  tools: perStoreAndKey(
    (store, name: string) =>
      selectsDelegate(name) ||
      V3_TOOLS.some((tool) => offers(store, name, tool)) ||
      ALL_CAPABILITIES.some((item) => offeredBy(store, item)(name) !== NOTHING),
  ),
  allowedTools: perStoreAndKey((store, name: string) =>
    ALL_CAPABILITIES.some((item) => trustedBy(store, item)(name) !== NOTHING),
  ),
  excludedTools: perStoreAndKey(
    (store, name: string) => selectsDelegate(name) || V3_TOOLS.some((tool) => selects(store, name, tool)),
  ),
};

/** Whether an entry of one of these lists can select no tool. */
export const namesNoTool = (store: Store, list: keyof typeof IS_KNOWN, name: string): boolean =>
  !isBookkeeping(name) && !isServerSelector(name) && (/^@(?!builtin)/.test(name) || !IS_KNOWN[list](store, name));

/** The selector for a server, or for a tool of one, that is written some other way. */
function selectorMeantBy(name: string, servers: Node[]): string | undefined {
  const [, server, tool] =
    /^(?:@?mcp[:/]|mcp__)([\w.-]+?)(?:(?:__|[:/])([\w*-]+))?$/.exec(name) ?? /^@([\w.-]+):([\w*-]+)$/.exec(name) ?? [];
  if (server !== undefined) return `@${server}${tool === undefined ? '' : `/${tool}`}`;
  for (const node of servers) {
    if (name === node.name || name.startsWith(`${node.name}/`)) return `@${name}`;
    if (['autoApprove', 'disabledTools'].some((key) => texts(node.get(key)).includes(name)))
      return `@${node.name}/${name}`;
    const prefix = [`mcp_${node.name}_`, `${node.name}___`, `${node.name}_`, `${node.name}.`].find((start) =>
      name.startsWith(start),
    );
    if (prefix !== undefined) return `@${node.name}/${name.slice(prefix.length)}`;
  }
  return undefined;
}

export function adviceOn(list: string, name: string, servers: Node[]): Advice {
  const selector = selectorMeantBy(name, servers);
  if (selector !== undefined) return { meant: selector };
  const ofClaude = CLAUDE_CODE_TOOLS.get(name.replace(/\(.*/s, ''));
  if (ofClaude !== undefined) return { advice: "That is Claude Code's name.", meant: ofClaude };
  if (list === 'excludedTools') return { advice: "Use V3's names, such as `read`, `write` and `shell`." };
  const advice = ADVICE.find(([pattern]) => pattern.test(name))?.[1];
  if (advice !== undefined) return { advice };
  const meant = nearest(name, NAMES);
  return meant === undefined && servers.length > 0
    ? { advice: 'If it is a tool of an MCP server, write `@server/tool`.' }
    : { meant };
}

export const kiroUnknownTool: KiroRule = {
  ...unknownTool,
  check: {
    agentFile: ({ file }, { store, workspace }) =>
      (['tools', 'allowedTools', 'excludedTools'] as const).flatMap((list) =>
        uniqueBy(
          list === 'allowedTools' && file.kind !== 'jsonAgent' ? [] : selectorsIn(file.document?.root?.get(list)),
          ({ text }) => text,
        )
          .filter(({ text }) => namesNoTool(store, list, text))
          .map(({ text: name, node }): Hit => {
            const { advice, meant } = adviceOn(list, name, [...serverNodes(file), ...sharedServerNodes(workspace)]);
            return hitOfUnknownTool(node, { name, list, advice, meant });
          }),
      ),
  },
};
