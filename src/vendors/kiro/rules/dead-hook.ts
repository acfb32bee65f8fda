import { isHook } from '../../../model/launch.js';
import type { Hit } from '../../../rules/lint.js';
import { triggerNamed } from '../launches/hooks.js';
import type { ConfigFile } from '../files/config-file.js';
import type { KiroLint } from './kiro-lint.js';
import { toolMatcherFault } from './tool-matchers.js';

/** Hooks that only prompt the agent are no commands, so this looks at the files and not at the model. */
function ignoredFields({ kind, loaded, document }: ConfigFile): Hit[] {
  const hooks = (kind === 'hooks' ? loaded : kind.endsWith('Agent') ? document?.root : undefined)?.get('hooks');
  const entries = [
    ...(hooks?.items ?? []).map((hook) => ({ hook, name: hook.get('trigger')?.text ?? '' })),
    ...(hooks?.members ?? []).flatMap(({ name, items }) => items.map((hook) => ({ hook, name }))),
  ];
  return entries.flatMap(({ hook, name }) => {
    const [trigger, facts] = triggerNamed(name) ?? [];
    if (trigger === undefined || hook.get('enabled')?.value === false) return [];
    const [matcher, confirm] = [hook.get('matcher'), hook.get('confirm')];
    const ignored = [
      !facts?.on && !/^(\*|\.\*|)$/.test(matcher?.text ?? '') ? matcher : undefined,
      trigger === 'Stop' ? undefined : confirm,
    ];
    return ignored
      .filter((node) => node !== undefined)
      .map((node): Hit => ({
        origin: node,
        key: `${node.name} ${trigger} ${node.text}`,
        idle: node.spelling,
        fact: { kind: 'ignored-on-trigger', key: node.name, trigger },
      }));
  });
}

export const deadHook: KiroLint = {
  id: 'dead-hook',
  file: ignoredFields,
  launch(hook, scope) {
    const fault = isHook(hook) && !hook.guard ? toolMatcherFault(hook, scope) : undefined;
    return fault && isHook(hook)
      ? [{ origin: hook.matcher ?? hook.origin, key: hook.matcherText, fact: fault.fact }]
      : [];
  },
};
