import type { Hook } from '../../../model/launch.js';
import { launchesIn } from '../../../model/model.js';
import { isNonEmpty } from '../../../common/collections.js';
import { allOf, contains, EVERYTHING } from '../../../patterns/language.js';
import { perStoreAndKey } from '../../../patterns/store.js';
import type { Hit, Scope } from '../../../rules/lint.js';
import { likelyTools, TOOL_IDS, v2Matcher, v3Matcher } from '../launches/matchers.js';
import { CLAUDE_CODE_TOOLS } from './claude-code.js';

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

/** Why a hook's matcher misses the tools that it seems to name. `isDead` says that it fits none at all. */
export function toolMatcherFault(
  hook: Hook,
  { store, workspace }: Scope,
): (Pick<Hit, 'fact'> & { isDead: boolean }) | undefined {
  const { matcher, guard, matcherText } = hook;
  if (!matcher || hook.matchesOn !== 'tools' || hook.matcherError) return undefined;

  const isForUsersTools = /@|mcp|subagent/.test(matcherText);
  const tools = isForUsersTools
    ? EVERYTHING
    : likelyTools(
        store,
        workspace.agentFiles.map(({ id }) => id),
      );
  const isDead = store.solver.isEmpty(allOf([hook.fires, tools]));
  if (isDead && hook.matchesByName && /[|^$(\\]|\.[*+]/.test(matcherText))
    return { isDead, fact: { kind: 'matches-no-tool', matcher, guard, why: 'regex-for-name' } };

  for (const word of matcherText.match(/(?<![@/\w.])\w+(?![/\w])/g) ?? []) {
    const named = toolsNamed(store, word);
    if (!isNonEmpty(named) || firesOnAny(hook, named)) continue;
    const tool = hook.matchesByName ? (CLAUDE_CODE_TOOLS.get(word) ?? named[0]) : named[0];
    return { isDead: !firesOnAny(hook, TOOL_IDS), fact: { kind: 'misses-tool', matcher, guard, word, tool } };
  }
  if (isDead)
    return {
      isDead,
      fact: { kind: 'matches-no-tool', matcher, guard, why: /[./ ]/.test(matcherText) ? 'only-the-id' : 'no-such-id' },
    };

  const hasServers = launchesIn(workspace).some(({ topic }) => topic === 'mcp_server');
  return isForUsersTools || hasServers || firesOnAny(hook, TOOL_IDS)
    ? undefined
    : { isDead, fact: { kind: 'matches-no-tool', matcher, guard, why: 'no-server' } };
}
