import { withinLimits } from '../common/errors.js';
import { type Hook, isHook, type LaunchName } from '../model/launch.js';
import type { Written } from '../common/origin.js';
import { capitalized, code } from '../wording/quote.js';
import { labelOfSource, launchTitle } from '../wording/terms.js';
import { defineMessages, type Message } from './message.js';
import { missingScript } from './missing-scripts.js';
import { swallowedExit } from './swallowed-exit.js';
import type { Hit, Rule, Scope } from './rule.js';

const messages = defineMessages({
  badMatcher: ({ matcher }: { matcher: Written }) =>
    `${labelOfSource(matcher)} does not compile, so the hook never runs. Correct the pattern.`,
  scriptMissing: ({ hook, path }: { hook: LaunchName; path: string }) =>
    `${capitalized(launchTitle(hook))} runs ${code(path)}, which is not in the repository. A blocking hook that fails to start lets the call through. Commit the file, or correct the path.`,
  inBackground: ({ hook }: { hook: LaunchName }) =>
    `${capitalized(launchTitle(hook))} exits with 2, but runs in the background, so the call does not wait for it. Run it in the foreground.`,
  exitsWithOne: ({ hook }: { hook: LaunchName }) =>
    `${capitalized(launchTitle(hook))} exits with 1, but only 2 blocks a call. Write \`exit 2\`.`,
});

export const hitOfMatcher = (hook: Hook, message: Message): Hit => ({
  origin: hook.matcher ?? hook.origin,
  key: `matcher ${hook.target}`,
  message,
});

/** A hook's command, and all the code behind it. */
export const codeTextOf = (hook: Hook, { workspace }: Scope): string =>
  [hook.target, ...[...workspace.codeOf(hook).pieces.values()].map((piece) => piece.text())].join('\n');

function exitsWithOne(hook: Hook, scope: Scope): boolean {
  const text = codeTextOf(hook, scope);
  return (
    /\bexit[ (]1\b/.test(text) &&
    !/\bexit[ (]+(2|"?\$)|ermissionDecision|decision|permission\W{0,2}:|^\s*(source|\.|exec) /m.test(text)
  );
}

export const deadGuard = {
  id: 'dead-guard',
  level: 'error',
  summary: 'A blocking hook can never block a tool call.',
  check: {
    launch(hook, scope): Hit[] {
      // A plugin stops a call by throwing, and has no matcher and no exit code.
      if (!isHook(hook) || !hook.guard || hook.topic === 'plugin') return [];
      const { origin, matcher } = hook;
      if (matcher && hook.matcherError) return [hitOfMatcher(hook, messages.badMatcher({ matcher }))];
      const path = missingScript(hook, scope);
      if (path !== undefined) return [{ origin, key: path, message: messages.scriptMissing({ hook, path }) }];
      if (hook.isInBackground && /\bexit[ (]+2\b/.test(codeTextOf(hook, scope)))
        return [
          { origin, key: `background ${hook.target}`, level: 'warning', message: messages.inBackground({ hook }) },
        ];
      if (!exitsWithOne(hook, scope))
        return withinLimits(
          () => swallowedExit(hook, scope.workspace),
          () => [],
        );
      return [{ origin, key: `exit ${hook.target}`, level: 'warning', message: messages.exitsWithOne({ hook }) }];
    },
  },
} satisfies Rule;
