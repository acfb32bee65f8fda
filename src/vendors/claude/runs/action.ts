// A step that uses Claude Code's GitHub Action.
import { withoutRef } from '../../../ci/action-names.js';
import { entriesOf } from '../../../reach/flags.js';
import type { ActionStart } from '../../../reach/starter.js';
import { isKnown } from '../../../shell/unknowns.js';
import { ActionInputs } from '../../kit/action-inputs.js';
import { mayStartAgent } from '../../kit/unknown-actions.js';
import { CLAUDE } from '../layout.js';
import { splitRules } from '../permissions/rules.js';
import { addConfiguration, addSkillOf, parseFlags } from './command.js';

const OFFICIAL = /^anthropics\/claude-code-(action|(action\/)?base-action)$/i;

/** Secrets are compared as the job's. A trigger's phrase lets nobody in who has no write access. */
const HARMLESS_INPUT =
  /prompt|instructions|model|timeout|max_turns|api_key|token|trigger|branch|^(anthropic_|use_|bot_|include_|exclude_)|^(classify_inline_comments|display_report|ssh_signing_key)$/;

/** Inputs whose entries let more people start it, give its token more, or install more. */
const GRANTS = ['allowed_non_write_users', 'allowed_bots', 'additional_permissions', 'plugins', 'plugin_marketplaces'];

/** Undefined for an action that does not start Claude Code. Another's is read as a fork of the official one. */
export function actionStart(uses: string, given: Map<string, string>): ActionStart | undefined {
  const name = withoutRef(uses);
  if (!mayStartAgent(CLAUDE.id, uses, given)) return undefined;
  const inputs = new ActionInputs(given);
  const { options } = inputs;
  const isFullAction = /\/claude-code-action$/i.test(name);

  const prompt = inputs.take('prompt');
  const isAgentMode = inputs.take('mode') === 'agent' || prompt !== undefined;
  if ((inputs.isOn('track_progress') || !isAgentMode) && isFullAction) options.settings.push(['tag mode', '']);
  addSkillOf(options, prompt ?? '');
  for (const [key, list] of [
    ['allowed_tools', 'allow'],
    ['disallowed_tools', 'deny'],
  ] as const)
    for (const rule of splitRules(inputs.takeKnown(key) ?? '')) options.settings.push([list, rule]);
  for (const key of ['settings', 'mcp_config']) {
    const value = inputs.take(key);
    if (value !== undefined) addConfiguration(options, key, value);
  }
  parseFlags(inputs.takeWords('claude_args'), options);

  const listed = GRANTS.flatMap((key) => entriesOf(inputs.take(key)).map((entry) => `${key}: ${entry}`));
  const grants = [
    ...listed,
    ...(inputs.isOn('show_full_output') ? ['show_full_output: true'] : []),
    ...(isFullAction && !inputs.take('github_token') ? ['app token: write contents, issues and pull requests'] : []),
  ];
  const letsAnyoneIn = listed.some(
    (grant) => grant.startsWith('allowed_non') && (grant.endsWith('*') || !isKnown(grant)),
  );
  const isOfficial = OFFICIAL.test(name);
  if (!isOfficial) options.unresolved.push(name.toLowerCase());
  inputs.resolveRest((key) => HARMLESS_INPUT.test(key));
  return {
    options,
    grants,
    checksWriteAccessOn: isOfficial && isFullAction && !letsAnyoneIn ? /^(issue|pull_request)/ : undefined,
    doubt: isOfficial ? { kind: 'run-flags' } : { kind: 'run-unknown-action', name },
  };
}
