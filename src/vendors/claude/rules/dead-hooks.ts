// `dead-guard` and `dead-hook`, which differ only in the event.
import { type Hook, isHook, type LaunchName } from '../../../model/launch.js';
import { codeTextOf, deadGuard } from '../../../rules/dead-guard.js';
import { defineMessages } from '../../../rules/message.js';
import type { Hit, Rule, Scope } from '../../../rules/rule.js';
import { deadHook } from '../../../rules/vendor-checked.js';
import { Node } from '../../../syntax/node.js';
import { capitalized, code } from '../../../wording/quote.js';
import { launchTitle } from '../../../wording/terms.js';
import { type MatcherFault, matcherFaultsIn } from './matcher-faults.js';

const messages = defineMessages({
  noSuchVariable: ({ hook, name }: { hook: LaunchName; name: string }) =>
    `${capitalized(launchTitle(hook))} reads ${code(name)}, which Claude Code does not set, so it never sees the call. Read the JSON on standard input, as \`jq -r .tool_input.command\` does.`,
});

const INVENTED_VARIABLE =
  /(?:\$\{?|\$env:|env\.|(?:environ|getenv|environ\.get)[[(]["'])(CLAUDE_(?:TOOL_\w+|FILE_PATHS?|BASH_COMMAND)|TOOL_(?:INPUT\w*|NAME))\b/;
const READS_INPUT = /stdin|\$\(\s*(cat|jq)\b|(^|[;&])\s*(jq|read)\b|\bread -|readFileSync\(0|\$input\b|Console\]::In/im;

function inventedVariable(hook: Hook, scope: Scope): Hit[] {
  const text = codeTextOf(hook, scope);
  const name = INVENTED_VARIABLE.exec(text)?.[1];
  // A script may also fill the variable itself, from something else.
  if (name === undefined || READS_INPUT.test(text) || new RegExp(`\\b${name}=(?!"?\\$\\{?(CLAUDE_)?TOOL_)`).test(text))
    return [];
  return [{ origin: hook.origin, key: `variable ${hook.target}`, message: messages.noSuchVariable({ hook, name }) }];
}

const blocksOnFailure = ({ origin }: Hook) =>
  origin instanceof Node && origin.parent?.get('onFailure')?.text === 'block';

const isOfGuard = ({ event }: MatcherFault) => event === 'PreToolUse';

const hitOfFault = ({ node, event, message, isDead }: MatcherFault): Hit => ({
  origin: node,
  key: `${node.name} ${event} ${node.text}`,
  level: isDead ? undefined : 'warning',
  message,
});

export const claudeDeadGuard: Rule = {
  ...deadGuard,
  check: {
    file: (file, { store }) => matcherFaultsIn(store, file).filter(isOfGuard).map(hitOfFault),
    launch(hook, scope) {
      if (!isHook(hook) || !hook.guard) return [];
      const blind = inventedVariable(hook, scope);
      return blind.length > 0 || blocksOnFailure(hook) ? blind : deadGuard.check.launch(hook, scope);
    },
  },
};

export const claudeDeadHook: Rule = {
  ...deadHook,
  check: {
    file: (file, { store }) =>
      matcherFaultsIn(store, file)
        .filter((fault) => !isOfGuard(fault))
        .map(hitOfFault),
    launch: (hook, scope) => (isHook(hook) && !hook.guard ? inventedVariable(hook, scope) : []),
  },
};
