import { uniqueBy } from '../../../common/collections.js';
import type { ConfigFile } from '../../../model/config-file.js';
import { keyOfPlace, type Run } from '../../../model/run.js';
import { defineMessages } from '../../../rules/message.js';
import { claimsReadOnly } from '../../../rules/role-mismatch.js';
import type { Hit, Rule } from '../../../rules/rule.js';
import { voidAllowlist } from '../../../rules/vendor-checked.js';
import { code } from '../../../wording/quote.js';
import { parseRule, rulesInField } from '../permissions/rules.js';

const messages = defineMessages({
  wholeTool: ({ pattern, tool, list }: { pattern: string; tool: string; list: string }) =>
    `${code(pattern)} in ${code(list)} ${list === 'tools' ? 'offers' : 'takes away'} all of ${code(tool)}: the part in brackets counts for nothing here. Put the pattern in the \`permissions\` of the settings, or check it in a \`PreToolUse\` hook.`,
  onlyApproves:
    'This is described as read-only, but `allowed-tools` only skips prompts, and every other tool is still there. List those that it must not use in `disallowed-tools`.',
  bypassed:
    '`--allowedTools` limits nothing in a run that skips every prompt. Drop the flag that skips them, or name the tools on offer with `--tools`.',
});

/** `Agent(a, b)` does count, once the subagent is the main one. */
const specifiersInTools = ({ loaded }: ConfigFile): Hit[] =>
  ['tools', 'disallowedTools'].flatMap((list) => {
    const entries = rulesInField(loaded?.get(list)).flatMap(([pattern, origin]) => {
      const rule = parseRule(pattern);
      return rule ? { ...rule, pattern, origin } : [];
    });
    const scoped = entries.filter(({ tool, specifier }) => specifier && tool !== 'Agent');
    return uniqueBy(scoped, ({ tool }) => tool).map(({ tool, pattern, origin }) => ({
      origin,
      key: `${list} ${tool}`,
      message: messages.wholeTool({ pattern, tool, list }),
    }));
  });

function approvalsAsLimit({ loaded }: ConfigFile): Hit[] {
  const origin = loaded?.get('allowed-tools');
  const isMeantAsLimit =
    claimsReadOnly(loaded?.get('description')?.text ?? '') && !loaded?.first('disallowed-tools', 'agent');
  return origin && isMeantAsLimit ? [{ origin, key: origin.name, message: messages.onlyApproves() }] : [];
}

function listBesideBypass(run: Run): Hit[] {
  const skipsPrompts = run.trustsShellBy?.startsWith('--allowedTools') === false;
  // The action adds allows of its own, with a mode, when it answers a mention.
  const hasList =
    run.settings.some(([name]) => name === 'allow') && !run.settings.some(([, value]) => value === 'acceptEdits');
  return skipsPrompts && hasList ? [{ origin: run.origin, key: keyOfPlace(run), message: messages.bypassed() }] : [];
}

/** None of these grants anything by itself, so each is only a warning. */
const asWarnings = (hits: Hit[]) => hits.map((hit): Hit => ({ ...hit, level: 'warning' }));

export const claudeVoidAllowlist: Rule = {
  ...voidAllowlist,
  check: {
    file: (file) => asWarnings(file.kind === 'skill' ? approvalsAsLimit(file) : []),
    agentFile: ({ file }) => asWarnings(specifiersInTools(file)),
    workspace: ({ workspace }) => asWarnings(workspace.runs.flatMap(listBesideBypass)),
  },
};
