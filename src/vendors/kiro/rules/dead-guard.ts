import { type Hook, isHook, nameOfLaunch } from '../../../model/launch.js';
import type { Hit, Scope } from '../../../rules/lint.js';
import type { KiroLint } from './kiro-lint.js';
import { missingScript } from './missing-scripts.js';
import { toolMatcherFault } from './tool-matchers.js';

function matcherFault(hook: Hook, scope: Scope): Pick<Hit, 'fact' | 'level'> | undefined {
  if (hook.matcher && hook.matcherError) return { fact: { kind: 'guard-bad-matcher', matcher: hook.matcher } };
  const fault = toolMatcherFault(hook, scope);
  return fault && { fact: fault.fact, level: fault.isDead ? 'error' : 'warning' };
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
