import { type Hook, nameOfLaunch } from '../../../model/launch.js';
import { launchesIn, type Workspace } from '../../../model/model.js';
import { isNonEmpty, memoizeWeakly } from '../../../common/collections.js';
import { allOf, contains, EVERYTHING } from '../../../patterns/language.js';
import { perStoreAndKey } from '../../../patterns/store.js';
import type { Written } from '../../../common/origin.js';
import { code } from '../../../wording/quote.js';
import { labelOfSource, launchNoun } from '../../../wording/terms.js';
import { defineMessages, type Message } from '../../../rules/message.js';
import type { Scope } from '../../../rules/rule.js';
import { likelyTools, TOOL_IDS, v2Matcher, v3Matcher } from '../launches/matchers.js';
import { CLAUDE_CODE_TOOLS } from './claude-code.js';

const DEAD_MATCHERS = {
  'regex-for-name': 'In a V2 agent a matcher is one name or glob, never a regex: write a hook for each tool.',
  'only-the-id':
    "A matcher sees only a tool's id, never a path or a command. Match `write` or `shell`, and let the command look at the rest.",
  'no-such-id': 'Write a group of tools such as `shell`, a tool id such as `fs_write`, or `@server/tool`.',
  'no-server':
    'Only a tool of an MCP server could fit it, and the repository declares none. Name a built-in tool, or write `@server/tool`.',
};

interface Matcher {
  matcher: Written;
  noun: string;
}

const messages = defineMessages({
  matchesNoTool: ({ matcher, noun, why }: Matcher & { why: keyof typeof DEAD_MATCHERS }) =>
    `${labelOfSource(matcher)} matches no tool, so the ${noun} never fires. ${DEAD_MATCHERS[why]}`,
  missesTool: ({ matcher, noun, word, tool }: Matcher & { word: string; tool: string }) =>
    `${code(word)} in ${labelOfSource(matcher)} ${/^[A-Z]/.test(word) ? "is Claude Code's name for a tool" : 'names no tool there'}, so the ${noun} never fires for it. Write ${code(tool)}, or only a group of tools such as \`shell\`.`,
});

const firesOnAny = (hook: Hook, ids: readonly string[]) => ids.some((id) => contains(hook.fires, id));

/** The built-in tools that a word names under either engine, or in Claude Code. */
const toolsNamed = perStoreAndKey((store, word: string) => {
  const name = CLAUDE_CODE_TOOLS.get(word) ?? word;
  return TOOL_IDS.filter(
    (id) =>
      contains(v2Matcher(store, name).language, id) ||
      (name === 'web' && contains(v3Matcher(store, name).language, id)),
  );
});

const likelyToolsIn = memoizeWeakly(({ store, agentFiles }: Workspace) =>
  likelyTools(
    store,
    agentFiles.map(({ id }) => id),
  ),
);

const hasServers = memoizeWeakly((workspace: Workspace) =>
  launchesIn(workspace).some(({ topic }) => topic === 'mcp_server'),
);

/** Why a hook's matcher misses the tools that it seems to name. `isDead` says that it fits none at all. */
export function toolMatcherFault(
  hook: Hook,
  { store, workspace }: Scope,
): { message: Message; isDead: boolean } | undefined {
  const { matcher, matcherText } = hook;
  const noun = launchNoun(nameOfLaunch(hook));
  if (!matcher || hook.matchesOn !== 'tools' || hook.matcherError) return undefined;

  const isForUsersTools = /@|mcp|subagent/.test(matcherText);
  const tools = isForUsersTools ? EVERYTHING : likelyToolsIn(workspace);
  const isDead = store.solver.isEmpty(allOf([hook.fires, tools]));
  const matchesNoTool = (why: keyof typeof DEAD_MATCHERS) => ({
    isDead,
    message: messages.matchesNoTool({ matcher, noun, why }),
  });
  if (isDead && hook.matchesByName && /[|^$(\\]|\.[*+]/.test(matcherText)) return matchesNoTool('regex-for-name');

  for (const word of matcherText.match(/(?<![@/\w.])\w+(?![/\w])/g) ?? []) {
    const named = toolsNamed(store, word);
    if (!isNonEmpty(named) || firesOnAny(hook, named)) continue;
    const tool = hook.matchesByName ? (CLAUDE_CODE_TOOLS.get(word) ?? named[0]) : named[0];
    return { isDead: !firesOnAny(hook, TOOL_IDS), message: messages.missesTool({ matcher, noun, word, tool }) };
  }
  if (isDead) return matchesNoTool(/[./ ]/.test(matcherText) ? 'only-the-id' : 'no-such-id');

  return isForUsersTools || hasServers(workspace) || firesOnAny(hook, TOOL_IDS)
    ? undefined
    : matchesNoTool('no-server');
}
