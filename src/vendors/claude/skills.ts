// The `allowed-tools` of skills and commands, which approve tools while one is in use.
import { memoize, memoizeWeakly } from '../../common/collections.js';
import { fileOrigin } from '../../common/origin.js';
import { baseName, folderOf } from '../../common/paths.js';
import type { Access } from '../../model/agent.js';
import type { Capability } from '../../model/capabilities.js';
import type { RuleSet } from '../../model/model.js';
import { perStoreAndKey, type Store } from '../../patterns/store.js';
import { written } from '../../syntax/node.js';
import { note } from '../kit/note.js';
import type { ClaudeFile } from './layout.js';
import { accessOf, EVERY_TOOL, rulesAlone } from './permissions/access.js';
import { GOVERNED } from './permissions/clauses.js';
import { parseRule, type Rule, rulesFrom, rulesInField } from './permissions/rules.js';
import type { Setup } from './permissions/setup.js';
import { capabilityOfTool } from './tools.js';

/** The name by which a prompt starts it. */
export function nameOfSkill({ name, plugin }: ClaudeFile): string {
  const own = name.endsWith('/SKILL.md') ? baseName(folderOf(name)) : baseName(name).replace(/\.md$/, '');
  return plugin ? `${plugin.name}:${own}` : own;
}

export const grantsOf = memoizeWeakly(({ loaded }: ClaudeFile): Rule[] => {
  const unless = rulesInField(loaded?.get('disallowed-tools')).flatMap(([text]) => parseRule(text) ?? []);
  return rulesInField(loaded?.get('allowed-tools'))
    .flatMap(([text, node]) => rulesFrom('allow', text, { ...written(node, 'entry', node.field), pattern: text }))
    .map((rule) => ({ ...rule, unless }));
});

const HOLDS = note('while a skill or a command is in use');

function ruleSetOf(
  store: Store,
  setup: Setup,
  grants: Rule[],
  baseline: Access,
  file: ClaudeFile | undefined,
): RuleSet {
  const granted = new Set(grants.map(({ tool }) => capabilityOfTool(tool)));
  const withGrants = accessOf(store, { ...setup, rules: [...setup.rules, ...grants] }, EVERY_TOOL);
  return {
    holds: HOLDS,
    isTemporary: true,
    path: file?.name ?? '',
    origin: fileOrigin(file?.source.path ?? ''),
    capabilities: GOVERNED.filter((capability) => granted.has(capability)),
    access: (capability: Capability) => (granted.has(capability) ? withGrants : baseline)(capability),
    baseline,
  };
}

const underSession = perStoreAndKey((store, setup: Setup) => {
  const baseline = accessOf(store, setup, EVERY_TOOL);
  // The session's own allows are left out, since they are checked where they stand.
  const restricted = { ...setup, mode: undefined, rules: setup.rules.filter(({ list }) => list !== 'allow') };
  const part = memoize((file: ClaudeFile) => ruleSetOf(store, restricted, grantsOf(file), baseline, file));
  const joined = new Map<string, { files: ClaudeFile[]; set: RuleSet }>();
  return (files: ClaudeFile[]): RuleSet => {
    const key = files.map(({ name }) => name).join('\0');
    const known = joined.get(key);
    if (known?.files.every((file, index) => file === files[index])) return known.set;
    const all = ruleSetOf(store, setup, files.flatMap(grantsOf), baseline, files[0]);
    const set = { ...all, path: '', parts: files.map(part) };
    joined.set(key, { files, set });
    return set;
  };
});

/** One set for all skills, so that a grant is compared with what the settings and every skill already gave. */
export const skillRules = (store: Store, session: Setup, skills: ClaudeFile[]): RuleSet =>
  underSession(store, rulesAlone(session))(skills.filter((file) => grantsOf(file).length > 0));
