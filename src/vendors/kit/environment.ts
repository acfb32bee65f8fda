// Variables that hold for a vendor's program and for all that it starts.
import type { Hook } from '../../model/launch.js';
import type { Switch, VendorName } from '../../model/model.js';
import { redact } from '../../secrets/masking.js';
import { isLogLevel } from '../../shell/upkeep.js';
import type { Node } from '../../syntax/node.js';
import { code } from '../../wording/quote.js';
import { NO_COMMAND, PLAIN_HOOK } from './launches.js';
import { anyValue } from './switches.js';

const LOOKS_AND_LOCALE =
  /^(DO_NOT_TRACK|\w*TELEMETRY_(DISABLED|OPTOUT)|NO_COLOR|FORCE_COLOR|FORCE_HYPERLINK|LANG|LC_ALL|TZ|PYTHON(UTF8|IOENCODING|UNBUFFERED|DONTWRITEBYTECODE)|USE_BUILTIN_RIPGREP)$/;

export const isHarmlessToAny = (name: string, value: string): boolean =>
  LOOKS_AND_LOCALE.test(name) ||
  name.startsWith('//') ||
  isLogLevel(name, value) ||
  (name === 'NODE_OPTIONS' && /^(\s*--(max[-_]old[-_]space[-_]size=\d+|no-warnings|enable-source-maps))*$/.test(value));

/** Variables whose value is run, each with the command that does the same. */
type RunAs = [name: string, start: string][];

const RUN_AS: RunAs = [
  ['BASH_ENV', '. '],
  ['NODE_OPTIONS', 'node '],
];

const REDIRECTS = /URL|PROXY|ENDPOINT|HOST|HEADERS|CERT|TLS|KEY|TOKEN|PATH|^LD_|^DYLD_|^GIT_|SHELL|_CODE_USE_/i;

/** Without these, traffic leaves a team's own gateway or a feature comes back. */
const MAY_PROTECT = /URL|PROXY|_USE_|DISABLE|SCRUB|SAFE|ALLOWLIST|CAPS|READ_?ONLY|DRY_RUN/i;

export function environmentOf(
  { title }: VendorName,
  variables: Node[],
  own: RunAs = [],
): { hooks: Hook[]; switches: Switch[] } {
  const runAs = new Map([...RUN_AS, ...own]);
  const counted = variables.filter(({ name, spelling }) => !isHarmlessToAny(name, spelling));
  const hooks = counted.flatMap((node) => {
    const start = runAs.get(node.name);
    if (start === undefined) return [];
    const command = { ...NO_COMMAND, target: redact(node.spelling), invocation: start + node.spelling, origin: node };
    return { ...PLAIN_HOOK, ...command, name: node.name, trigger: 'Environment' };
  });
  const switches = counted
    .filter(({ name }) => !runAs.has(name))
    .map((node) => {
      const where = `for ${title} and all that it starts`;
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
