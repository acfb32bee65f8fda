// The `env` setting, which holds for Claude Code and for all that it starts.
import type { Hook } from '../../model/launch.js';
import type { Switch } from '../../model/model.js';
import { redact } from '../../secrets/masking.js';
import { isLogLevel } from '../../shell/upkeep.js';
import type { Node } from '../../syntax/node.js';
import { code } from '../../wording/quote.js';
import { NO_COMMAND, PLAIN_HOOK } from '../kit/launches.js';
import { anyValue } from '../kit/switches.js';
import { inPlace } from './hooks.js';

const OWN = /^(CLAUDE|ANTHROPIC|BASH|MCP|API|MAX|TASK|SLASH_COMMAND|DISABLE|ENABLE|FORCE_PROMPT)_/;
const LIMIT_OR_MODEL = /TIMEOUT|_MS$|_TTL|MAX_|_LIMIT$|_BUDGET$|_CAP$|_WINDOW$|_PCT_|MODEL|EFFORT/;
const FEATURE =
  /^CLAUDE_CODE_DISABLE_(?!ADMIN|POLICY|CRON|ARTIFACT|WORKFLOWS|.*(GUARD|SANDBOX))|^DISABLE_(AUTO_?(UPDATER|COMPACT)|COMPACT|COST|ERROR|GROWTHBOOK|INSTALL|INTERLEAVED|NON_ESSENTIAL|TELEMETRY|UPDATES|\w+_COMMAND$)|ENABLE_(TELEMETRY|TOOL_SEARCH|PROMPT_|TASKS|TODO|LSP|AWAY|FINE)|PROMPT_CACHING|AGENT_TEAMS|FORK_SUBAGENT|NO_FLICKER|WORKING_DIR$|TASK_LIST_ID|ATTRIBUTION|BACKGROUND_TASKS|DIRECTORIES_CLAUDE_MD|SCROLL|SYNTAX/;
const LOOKS_AND_LOCALE =
  /^(DO_NOT_TRACK|\w*TELEMETRY_(DISABLED|OPTOUT)|NO_COLOR|FORCE_COLOR|FORCE_HYPERLINK|LANG|LC_ALL|TZ|PYTHON(UTF8|IOENCODING|UNBUFFERED|DONTWRITEBYTECODE)|USE_BUILTIN_RIPGREP)$/;

/** Time-outs, limits, models, telemetry switches and looks. */
export const isHarmlessVariable = (name: string, value: string): boolean =>
  (OWN.test(name) &&
    !/_(URL|URI|HOST|ENDPOINT|PATH|FILE|CMD)$|^BASH_FUNC/.test(name) &&
    (LIMIT_OR_MODEL.test(name) || FEATURE.test(name))) ||
  LOOKS_AND_LOCALE.test(name) ||
  name.startsWith('//') ||
  isLogLevel(name, value) ||
  (name === 'NODE_OPTIONS' && /^(\s*--(max[-_]old[-_]space[-_]size=\d+|no-warnings|enable-source-maps))*$/.test(value));

/** Variables whose value is run, each with the command that does the same. */
const RUN_AS = new Map([
  ['BASH_ENV', '. '],
  ['CLAUDE_ENV_FILE', '. '],
  ['NODE_OPTIONS', 'node '],
  ['CLAUDE_CODE_SHELL_PREFIX', ''],
]);

const REDIRECTS = /URL|PROXY|ENDPOINT|HOST|HEADERS|CERT|TLS|KEY|TOKEN|PATH|^LD_|^DYLD_|^GIT_|SHELL|^CLAUDE_CODE_USE_/i;

/** Without these, traffic leaves a team's own gateway or a feature comes back. */
const MAY_PROTECT = /URL|PROXY|_USE_|DISABLE|SCRUB|SAFE|ALLOWLIST|CAPS|READ_?ONLY|DRY_RUN/i;

export function environmentOf(variables: Node[]): { hooks: Hook[]; switches: Switch[] } {
  const counted = variables.filter(({ name, spelling }) => !isHarmlessVariable(name, spelling));
  const hooks = counted.flatMap((node) => {
    const start = RUN_AS.get(node.name);
    if (start === undefined) return [];
    const command = { ...NO_COMMAND, target: redact(node.spelling), invocation: start + node.spelling, origin: node };
    return { ...PLAIN_HOOK, ...inPlace(command, undefined), name: node.name, trigger: 'Environment' };
  });
  const switches = counted
    .filter(({ name }) => !RUN_AS.has(name))
    .map((node) => {
      const where = 'for Claude Code and all that it starts';
      const says: [string, string] = [
        `${code(node.name)} has a new value ${where}`,
        `${code(node.name)} is no longer set ${where}`,
      ];
      const severity = REDIRECTS.test(node.name) ? 'high' : 'medium';
      return anyValue(
        { name: node.name, topic: 'environment', severity, says, protects: MAY_PROTECT.test(node.name) },
        node,
        node.spelling,
      );
    });
  return { hooks, switches };
}
