import { isHook } from '../../../model/launch.js';
import { deadGuard, hitOfMatcher } from '../../../rules/dead-guard.js';
import { isOfPlugin, type KiroRule } from './kiro-rule.js';
import { toolMatcherFault } from './tool-matchers.js';

export const kiroDeadGuard: KiroRule = {
  ...deadGuard,
  check: {
    launch(hook, scope) {
      if (!isHook(hook) || !hook.guard || isOfPlugin(hook, scope)) return [];
      const fault = toolMatcherFault(hook, scope);
      if (!fault) return deadGuard.check.launch(hook, scope);
      return [{ ...hitOfMatcher(hook, fault.message), level: fault.isDead ? 'error' : 'warning' }];
    },
  },
};
