import { type Hook, isHook, nameOfLaunch } from '../../core/access/launch.js';
import { isNonEmpty } from '../../core/common/collections.js';
import { contains } from '../../core/patterns/language.js';
import { perStoreAndKey } from '../../core/patterns/store.js';
import type { Hit, Scope } from '../../rules/lint.js';
import { TOOL_IDS, v2Matcher, v3Matcher } from '../commands/matchers.js';
import type { KiroLint } from './kiro-lint.js';
import { missingScript } from './missing-scripts.js';

const firesOnAny = (hook: Hook, ids: readonly string[]) => ids.some((id) => contains(hook.fires, id));

/** The built-in tools that a word names under either engine. */
const toolsNamed = perStoreAndKey((store, word: string) =>
  TOOL_IDS.filter(
    (id) =>
      contains(v2Matcher(store, word).language, id) ||
      (word === 'web' && contains(v3Matcher(store, word).language, id)),
  ),
);

function matcherFault(hook: Hook, { store }: Scope): Pick<Hit, 'fact' | 'level'> | undefined {
  const { matcher } = hook;
  if (!matcher) return undefined;
  if (hook.matcherError) return { fact: { kind: 'guard-bad-matcher', matcher } };
  if (store.solver.isEmpty(hook.fires)) return { fact: { kind: 'guard-matches-nothing', matcher } };
  for (const word of hook.matcherText.match(/(?<![@/\w])\w+(?![/\w])/g) ?? []) {
    const tools = toolsNamed(store, word);
    if (!isNonEmpty(tools) || firesOnAny(hook, tools)) continue;
    return {
      fact: { kind: 'guard-misses-tool', matcher, word, tool: tools[0] },
      level: firesOnAny(hook, TOOL_IDS) ? 'warning' : 'error',
    };
  }
  return undefined;
}

function exitsWithOne(hook: Hook, { workspace }: Scope): boolean {
  const text = [hook.target, ...[...workspace.codeOf(hook).pieces.values()].map((piece) => piece.text())].join('\n');
  return (
    /\bexit[ (]1\b/.test(text) && !/\bexit[ (]+(2|"?\$)|ermissionDecision|decision|^\s*(source|\.|exec) /m.test(text)
  );
}

export const deadGuard: KiroLint = {
  id: 'dead-guard',
  launch(hook, scope) {
    if (!isHook(hook) || !hook.guard) return [];
    const fault = matcherFault(hook, scope);
    if (fault) return [{ ...fault, origin: hook.matcher ?? hook.origin, key: `matcher ${hook.target}` }];
    const [{ origin }, launch] = [hook, nameOfLaunch(hook)];
    const path = missingScript(hook, scope);
    if (path !== undefined) return [{ origin, key: path, fact: { kind: 'guard-script-missing', launch, path } }];
    if (!exitsWithOne(hook, scope)) return [];
    return [{ origin, key: `exit ${hook.target}`, level: 'warning', fact: { kind: 'guard-exits-one', launch } }];
  },
};
