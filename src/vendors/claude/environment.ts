// The `env` setting, which holds for Claude Code and for all that it starts.
import type { Node } from '../../syntax/node.js';
import { environmentOf as launchesAndSwitchesOf, isHarmlessToAny } from '../kit/environment.js';
import { inPlace } from './hooks.js';
import { CLAUDE } from './layout.js';

const OWN = /^(CLAUDE|ANTHROPIC|BASH|MCP|API|MAX|TASK|SLASH_COMMAND|DISABLE|ENABLE|FORCE_PROMPT)_/;
const LIMIT_OR_MODEL = /TIMEOUT|_MS$|_TTL|MAX_|_LIMIT$|_BUDGET$|_CAP$|_WINDOW$|_PCT_|MODEL|EFFORT/;
const FEATURE =
  /^CLAUDE_CODE_DISABLE_(?!ADMIN|POLICY|CRON|ARTIFACT|WORKFLOWS|.*(GUARD|SANDBOX))|^DISABLE_(AUTO_?(UPDATER|COMPACT)|COMPACT|COST|ERROR|GROWTHBOOK|INSTALL|INTERLEAVED|NON_ESSENTIAL|TELEMETRY|UPDATES|\w+_COMMAND$)|ENABLE_(TELEMETRY|TOOL_SEARCH|PROMPT_|TASKS|TODO|LSP|AWAY|FINE)|PROMPT_CACHING|AGENT_TEAMS|FORK_SUBAGENT|NO_FLICKER|WORKING_DIR$|TASK_LIST_ID|ATTRIBUTION|BACKGROUND_TASKS|DIRECTORIES_CLAUDE_MD|SCROLL|SYNTAX/;

/** Time-outs, limits, models, telemetry switches and looks. */
export const isHarmlessVariable = (name: string, value: string): boolean =>
  (OWN.test(name) &&
    !/_(URL|URI|HOST|ENDPOINT|PATH|FILE|CMD)$|^BASH_FUNC/.test(name) &&
    (LIMIT_OR_MODEL.test(name) || FEATURE.test(name))) ||
  isHarmlessToAny(name, value);

export function environmentOf(variables: Node[]): ReturnType<typeof launchesAndSwitchesOf> {
  const counted = variables.filter(({ name, spelling }) => !isHarmlessVariable(name, spelling));
  const { hooks, switches } = launchesAndSwitchesOf(CLAUDE, counted, [
    ['CLAUDE_ENV_FILE', '. '],
    ['CLAUDE_CODE_SHELL_PREFIX', ''],
  ]);
  return { hooks: hooks.map((hook) => ({ ...hook, ...inPlace(hook, undefined) })), switches };
}
