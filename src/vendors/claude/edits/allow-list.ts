// `permissions.allow` of the shared settings. A person's local file is in no commit, so it is left alone.
import { fileOrigin, lineAndColumn, type Written } from '../../../common/origin.js';
import { type Capability, WHOLE } from '../../../model/capabilities.js';
import { decide } from '../../../model/clauses.js';
import type { Workspace } from '../../../model/model.js';
import { NOTHING } from '../../../patterns/language.js';
import type { Store } from '../../../patterns/store.js';
import { END } from '../../../syntax/edit.js';
import { strings } from '../../../syntax/node.js';
import type { GrantList, Grants } from '../../../tools/repair/vendor-edits.js';
import { SETTINGS_PATH } from '../layout.js';
import { accessOf } from '../permissions/access.js';
import { EVERY_TOOL } from '../permissions/offer.js';
import { withoutWrappers } from '../permissions/command-line.js';
import { rulesFrom } from '../permissions/rules.js';
import { NO_SETUP } from '../permissions/setup.js';
import { settingsRewriter } from './settings-rewriter.js';

const ALLOW = ['permissions', 'allow'];

/** In a rule, one slash starts at the project and two at the disk's root. */
const anchored = (path: string) => (/^(~|\.\.)\//.test(path) ? path : `/${path.replace(/^\.\//, '')}`);

const SPELLINGS: Partial<Record<Capability, [tool: string, specifier?: (pattern: string) => string]>> = {
  shell: ['Bash'],
  fs_read: ['Read', anchored],
  fs_write: ['Edit', anchored],
  web_fetch: ['WebFetch', (host) => `domain:${host}`],
  web_search: ['WebSearch'],
  subagent: ['Agent'],
  skill: ['Skill'],
};

/** A pattern of the policy's dialect as a rule. */
function ruleFor(capability: Capability, pattern: string): string {
  if (capability === 'mcp') return `mcp__${pattern.replace('/', '__')}`;
  const [tool = '', specifier = String] = SPELLINGS[capability] ?? [];
  return pattern === WHOLE ? tool : `${tool}(${specifier(pattern).replaceAll('\\', '\\\\')})`;
}

function languageOf(store: Store, capability: Capability, pattern: string) {
  const text = ruleFor(capability, pattern);
  const origin: Written = { ...fileOrigin(''), kind: 'entry', key: 'allow', list: '', pattern: text };
  const access = accessOf(store, { ...NO_SETUP, rules: rulesFrom('allow', text, origin) }, EVERY_TOOL);
  return access(capability).find(({ source }) => source === origin)?.language ?? NOTHING;
}

export function allowList({ store, files, rosters: [roster] }: Workspace): Grants[] {
  const file = files.find(({ name }) => name === SETTINGS_PATH);
  if (!file?.loaded || !roster) return [];
  const { loaded, source } = file;
  // Rules for another shell tool are not told apart in a record. Under the sandbox, rules for hosts also serve commands.
  const stays =
    loaded.get('sandbox')?.get('enabled')?.value === true ? /^(PowerShell|Monitor|WebFetch)/ : /^(PowerShell|Monitor)/;
  const entries = strings(loaded.get('permissions')?.get('allow')).filter(({ text }) => !stays.test(text));
  const places = new Set(entries.map(lineAndColumn));
  const list: GrantList = {
    agent: roster.fallback,
    languageOf: (capability, pattern) => languageOf(store, capability, pattern),
    holds: (entry) => entry.position.path === source.path && places.has(lineAndColumn(entry)),
    entryFor: ruleFor,
    reliesOnDefaults: true,
  };
  const rewrite: Grants['rewrite'] = (dropped, added) => {
    const settings = settingsRewriter(source.path, source.text);
    const gone = new Set(dropped.map(lineAndColumn));
    const indices = entries.filter((entry) => gone.has(lineAndColumn(entry))).map(({ key }) => Number(key));
    const rulesOf = (wanted: string) =>
      added.flatMap(({ effect, capability, patterns }) =>
        effect === wanted ? patterns.map((pattern) => ruleFor(capability, pattern)) : [],
      );
    for (const rule of rulesOf('deny')) settings.set(['permissions', 'deny', END], rule);
    return settings.splice(ALLOW, indices, rulesOf('allow')).text;
  };
  return [{ path: source.path, lists: [list], rewrite }];
}

/** An allow looks past wrappers such as `timeout`. */
export function commandAsJudged({ rosters: [roster] }: Workspace, command: string): string {
  const isAllowed = (text: string) => decide(roster?.fallback.access('shell') ?? [], text).decision === 'allow';
  const inner = withoutWrappers(command);
  return inner !== command && isAllowed(command) && !isAllowed(inner) ? command : inner;
}
