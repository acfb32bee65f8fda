import { isHook } from '../../../model/launch.js';
import type { Hit } from '../../../rules/rule.js';
import { isAgentFile } from '../agents/agent-file.js';
import { triggerNamed } from '../launches/hooks.js';
import type { KiroFile } from '../files/formats.js';
import { isOfPlugin, type KiroRule } from './kiro-rule.js';
import { toolMatcherFault } from './tool-matchers.js';
import { deadHook } from '../../../rules/vendor-checked.js';
import { code } from '../../../wording/quote.js';
import { TRIGGER_WORDS } from '../../../wording/triggers.js';
import { defineMessages } from '../../../rules/message.js';

const messages = defineMessages({
  ignoredField({ key, trigger }: { key: string; trigger: string }) {
    const advice =
      key === 'matcher' ? 'Remove it, and make that test in the command.' : 'Only a `Stop` hook can ask first.';
    return `Kiro ignores ${code(key)} on ${code(trigger)}, so the hook runs ${TRIGGER_WORDS[trigger] ?? ''} whatever it says. ${advice}`;
  },
});

/** The model has only hooks that run commands. This reads the files, to see those that prompt the agent too. */
function ignoredFields(file: KiroFile): Hit[] {
  if (file.kind !== 'hooks' && !isAgentFile(file)) return [];
  const hooks = (file.kind === 'hooks' ? file.loaded : file.document?.root)?.get('hooks');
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
        message: messages.ignoredField({ key: node.name, trigger }),
      }));
  });
}

export const kiroDeadHook: KiroRule = {
  ...deadHook,
  check: {
    file: ignoredFields,
    launch(hook, scope) {
      if (!isHook(hook) || hook.guard || isOfPlugin(hook, scope)) return [];
      const fault = toolMatcherFault(hook, scope);
      return fault ? [{ origin: hook.matcher ?? hook.origin, key: hook.matcherText, message: fault.message }] : [];
    },
  },
};
