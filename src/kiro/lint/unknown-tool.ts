import { ALL_CAPABILITIES } from '../../core/access/capabilities.js';
import { uniqueBy } from '../../core/common/collections.js';
import { nearest } from '../../core/common/suggest.js';
import { NOTHING } from '../../core/patterns/language.js';
import { perStoreAndKey } from '../../core/patterns/store.js';
import type { Node } from '../../core/syntax/node.js';
import type { Hit } from '../../rules/lint.js';
import { offeredBy, OTHER_V2_TOOLS, trustedBy } from '../engines/v2/tools.js';
import { offers, OTHER_V3_SELECTORS, selectorsIn, selects, V3_TOOLS } from '../engines/v3/tools.js';
import type { ToolAdvice } from './facts.js';
import type { KiroLint } from './kiro-lint.js';

const NAMES = [
  'read',
  'write',
  'shell',
  'grep',
  'glob',
  'code',
  'aws',
  'web_fetch',
  'web_search',
  'subagent',
  'knowledge',
];

const ADVICE: [RegExp, ToolAdvice][] = [
  [/^git(hub)?\b/i, 'git'],
  [/^mcp/i, 'mcp'],
  [/^(bash|shell\.)/i, 'shell'],
  [/^(edit|multiedit|fsReplace)$/i, 'write'],
  [/^(filesystem|listDirectory|fileSearch)/, 'files'],
  [/^(agent|task)$/i, 'subagent'],
  [/^web(_browse)?$/, 'web'],
];

const isBookkeeping = (name: string) =>
  /^@(?!builtin\/)/.test(name) || [...OTHER_V2_TOOLS, ...OTHER_V3_SELECTORS].includes(name.replace('@builtin/', ''));

const IS_KNOWN = {
  tools: perStoreAndKey(
    (store, name: string) =>
      name.startsWith('subagent/') ||
      V3_TOOLS.some((tool) => offers(store, name, tool)) ||
      ALL_CAPABILITIES.some((item) => offeredBy(store, item)(name) !== NOTHING),
  ),
  allowedTools: perStoreAndKey((store, name: string) =>
    ALL_CAPABILITIES.some((item) => trustedBy(store, item)(name) !== NOTHING),
  ),
  excludedTools: perStoreAndKey(
    (store, name: string) => name.startsWith('subagent/') || V3_TOOLS.some((tool) => selects(store, name, tool)),
  ),
};

function hitOfTool(list: string, { text: name, node }: { text: string; node: Node }): Hit {
  const advice = list === 'excludedTools' ? 'v3-names' : ADVICE.find(([pattern]) => pattern.test(name))?.[1];
  const meant = advice ? undefined : nearest(name, NAMES);
  return { origin: node, key: name, idle: name, fact: { kind: 'no-such-tool', name, list, advice, meant } };
}

export const unknownTool: KiroLint = {
  id: 'unknown-tool',
  agentFile: ({ file }, { store }) =>
    Object.entries(IS_KNOWN).flatMap(([list, isKnown]) =>
      uniqueBy(
        list === 'allowedTools' && file.kind !== 'jsonAgent' ? [] : selectorsIn(file.document?.root?.get(list)),
        ({ text }) => text,
      )
        .filter(({ text }) => !isBookkeeping(text) && !isKnown(store, text))
        .map((entry) => hitOfTool(list, entry)),
    ),
};
