import { withoutRef } from '../../../ci/action-names.js';
import { readable } from '../../../ci/labels.js';
import { only } from '../../../common/collections.js';
import { withinLimits } from '../../../common/errors.js';
import { entriesOf, parseRunFlags } from '../../../reach/flags.js';
import { type ActionStart, noOptions } from '../../../reach/starter.js';
import { parseCommandLine } from '../../../shell/parse.js';
import { unknownValue, unquoted } from '../../../shell/unknowns.js';
import { ActionInputs } from '../../kit/action-inputs.js';
import { HARMLESS_INPUT, takesArgumentsFor, unknownActionStart } from '../../kit/unknown-actions.js';
import { KIRO } from '../files/layout.js';
import { FLAGS } from './command.js';

const OFFICIAL = /^(kirodotdev-labs|karancode)\/kiro-action$/i;
const WITH_TOOL_LISTS = /^ndmxjp\/kiro-action$/i;
const REVIEW_SERVICE = /^kirodotdev\/kiro-reviewer-action$/i;
const OWN_ENDPOINT = /^https:\/\/([a-z\d-]+\.)?app\.kiro\.dev\/?$/i;

/** As a word, or joined to another that is usual in such a name. `akiroz` and `kirov` are other words. */
const NAMES_KIRO =
  /(?<![a-z])(setup|run|aws)?kiro(?![a-z])|(?<![a-z])kiro(dotdev|dev|cli|action|agent|review|code|bot|ai\b)/i;
const namesKiro = (name: string) => NAMES_KIRO.test(name.replace(/(?<=[a-z])(?=[A-Z])/g, '-')) || NAMES_KIRO.test(name);

const LETS_MORE_IN =
  /^(allowed_(bots|non_write_users)|additional_permissions|trigger_phrase|(label|assignee)_trigger)$/;

function wordsIn(text: string): string[] {
  const { commands } = withinLimits(
    () => parseCommandLine(`kiro ${text.replace(/\s+/g, ' ')}`),
    () => ({ commands: [], files: [], valid: false }),
  );
  return (only(commands)?.words.slice(1) ?? [unknownValue(text)]).map(unquoted);
}

/** Kiro's review action calls a service and starts no agent, so only where it sends its key counts. */
function reviewServiceStart(endpoint: string): ActionStart | undefined {
  if (endpoint === '' || OWN_ENDPOINT.test(endpoint)) return undefined;
  const options = { ...noOptions(), unresolved: [endpoint] };
  return { options, grants: [], doubt: { kind: 'run-key-sent', endpoint: readable(endpoint) } };
}

/** Undefined for an action that starts no agent of Kiro's. */
export function actionStart(uses: string, given: Map<string, string>): ActionStart | undefined {
  const name = withoutRef(uses);
  if (!namesKiro(name) && !takesArgumentsFor(KIRO.id, given)) return undefined;
  const inputs = new ActionInputs(given);
  if (REVIEW_SERVICE.test(name)) return reviewServiceStart(inputs.take('endpoint') ?? '');
  const { options } = inputs;
  const isOfficial = OFFICIAL.test(name);
  if (!isOfficial && !WITH_TOOL_LISTS.test(name))
    return unknownActionStart(uses, given, (flag) => flag === '--trust-all-tools');
  if (isOfficial) parseRunFlags(FLAGS, wordsIn(inputs.take('kiro_args') ?? '--trust-all-tools'), options);
  else {
    if (!/^false$/i.test(inputs.takeKnown('trust_all_tools') ?? 'false')) options.trustsAllBy = 'trust_all_tools';
    options.trustedTools.push(...entriesOf(inputs.takeKnown('allowed_tools')).flatMap((entry) => entry.split(/\s+/)));
    options.trustedCommands.push(...entriesOf(inputs.takeKnown('allowed_shell_commands')));
    parseRunFlags(
      FLAGS,
      ['--agent-engine', inputs.take('agent_engine') ?? 'v2', ...wordsIn(inputs.take('kiro_args') ?? '')],
      options,
    );
  }
  const grants = inputs.left
    .filter(([key]) => LETS_MORE_IN.test(key))
    .flatMap(([key]) => entriesOf(inputs.take(key)).map((entry) => `${key}: ${entry}`));
  inputs.resolveRest((key, value) => HARMLESS_INPUT.test(key) && !value.includes('--trust-'));
  return { options, grants, doubt: { kind: 'run-flags' } };
}
