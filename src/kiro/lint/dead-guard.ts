import type { Hook } from '../../core/access/launch.js';
import { capitalized, code } from '../../core/common/text.js';
import { contains, NOTHING } from '../../core/patterns/language.js';
import type { Hit, Lint, Scope } from '../../rules/lint.js';
import { TOOL_IDS, v2Matcher, v3Matcher } from '../commands/matchers.js';
import { missingScript } from './missing-scripts.js';

const firesOnAny = (hook: Hook, ids: readonly string[]) => ids.some((id) => contains(hook.fires, id));

/** The built-in tools that a word names under either engine. */
const toolsNamed = (word: string) =>
  TOOL_IDS.filter(
    (id) => contains(v2Matcher(word).language, id) || (word === 'web' && contains(v3Matcher(word).language, id)),
  );

function matcherFault(hook: Hook, { solver }: Scope): Pick<Hit, 'message' | 'level'> | undefined {
  const matcher = hook.matcher?.label ?? '';
  if (hook.matcherError !== undefined) return { message: `${matcher} does not compile, so the guard never fires.` };
  if (hook.fires === NOTHING || solver.isEmpty(hook.fires)) {
    return {
      message: `${matcher} matches no tool, so the guard never fires. In a V2 agent a matcher is one name or glob, never a regex: write a hook for each tool.`,
    };
  }
  const words = hook.matcherText.match(/(?<![@/\w])\w+(?![/\w])/g) ?? [];
  const missed = words.find((word) => toolsNamed(word).length > 0 && !firesOnAny(hook, toolsNamed(word)));
  if (missed === undefined) return undefined;
  const message = `${code(missed)} in ${matcher} names no tool there, so the guard never fires for it. Write ${code(toolsNamed(missed)[0] ?? '')}, or a tag such as \`shell\` on its own.`;
  return { message, level: firesOnAny(hook, TOOL_IDS) ? 'warning' : 'error' };
}

function exitsWithOne(hook: Hook, { workspace }: Scope): boolean {
  const text = [hook.target, ...hook.scripts.map((script) => workspace.script(script).text)].join('\n');
  return (
    /\bexit[ (]1\b/.test(text) && !/\bexit[ (]+(2|"?\$)|ermissionDecision|decision|^\s*(source|\.|exec) /m.test(text)
  );
}

export const deadGuard: Lint = {
  id: 'dead-guard',
  level: 'error',
  summary: 'A hook that should check tool calls can never block one.',
  launch(hook, scope) {
    if (!('guard' in hook) || !hook.guard) return [];
    const fault = matcherFault(hook, scope);
    if (fault) return [{ ...fault, origin: hook.matcher ?? hook.origin, key: `matcher ${hook.target}` }];
    const script = missingScript(hook, scope);
    const about = (problem: string) => ({ origin: hook.origin, message: `${capitalized(hook.title)} ${problem}` });
    if (script !== undefined)
      return [
        {
          ...about(
            `runs ${code(script)}, which is not in the repository. A guard that fails to start lets the call through.`,
          ),
          key: script,
        },
      ];
    if (!exitsWithOne(hook, scope)) return [];
    return [
      {
        ...about('exits with 1, but only 2 blocks a call. Write `exit 2`.'),
        key: `exit ${hook.target}`,
        level: 'warning',
      },
    ];
  },
};
