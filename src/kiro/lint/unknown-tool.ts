import { ALL_CAPABILITIES } from '../../core/access/capabilities.js';
import { memoize } from '../../core/common/collections.js';
import { didYouMean } from '../../core/common/suggest.js';
import { code } from '../../core/common/text.js';
import { NOTHING } from '../../core/patterns/language.js';
import type { Hit, Lint } from '../../rules/lint.js';
import { offeredBy, OTHER_V2_TOOLS, trustedBy } from '../engines/v2/tools.js';
import { offers, OTHER_V3_SELECTORS, selectorsIn, selects, V3_TOOLS } from '../engines/v3/tools.js';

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

const ADVICE: [RegExp, string][] = [
  [/^git(hub)?\b/i, 'Git runs through `shell`; allow single commands there.'],
  [/^mcp/i, 'Write `@server` or `@server/tool`.'],
  [/^(bash|shell\.)/i, 'Write `shell`.'],
  [/^(edit|multiedit|fsReplace)$/i, 'Write `write`.'],
  [/^(filesystem|listDirectory|fileSearch)/, 'Write `read` or `write`.'],
  [/^(agent|task)$/i, 'Write `subagent`.'],
  [/^web(_browse)?$/, 'Write `web_fetch` or `web_search`.'],
];

const isBookkeeping = (name: string) =>
  /^@(?!builtin\/)/.test(name) || [...OTHER_V2_TOOLS, ...OTHER_V3_SELECTORS].includes(name.replace('@builtin/', ''));

const IS_KNOWN: Record<string, (name: string) => boolean> = {
  tools: memoize(
    (name) =>
      name.startsWith('subagent/') ||
      V3_TOOLS.some((tool) => offers(name, tool)) ||
      ALL_CAPABILITIES.some((item) => offeredBy(item)(name) !== NOTHING),
  ),
  allowedTools: memoize((name) => ALL_CAPABILITIES.some((item) => trustedBy(item)(name) !== NOTHING)),
  excludedTools: memoize((name) => name.startsWith('subagent/') || V3_TOOLS.some((tool) => selects(name, tool))),
};

export const unknownTool: Lint = {
  id: 'unknown-tool',
  level: 'warning',
  summary: 'A list of tools names one that Kiro does not have.',
  agentFile: ({ file }) =>
    Object.entries(IS_KNOWN).flatMap(([key, isKnown]) =>
      (key === 'allowedTools' && file.kind !== 'jsonAgent' ? [] : selectorsIn(file.document?.root?.get(key)))
        .filter(({ text }) => !isBookkeeping(text) && !isKnown(text))
        .map(({ text, node }): Hit => {
          const advice = ADVICE.find(([pattern]) => pattern.test(text))?.[1];
          const hint =
            key === 'excludedTools'
              ? " Use V3's names, such as `read`, `write` and `shell`."
              : advice
                ? ` ${advice}`
                : didYouMean(text, NAMES);
          return {
            origin: node,
            key: text,
            idle: text,
            message: `${code(text)} is no tool of Kiro's, so it does nothing in ${code(key)}.${hint}`,
          };
        }),
    ),
};
