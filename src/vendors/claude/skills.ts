// Skills and commands, whose `allowed-tools` approve tools while one is in use.
import { memoize, memoizeWeakly } from '../../common/collections.js';
import { fileOrigin } from '../../common/origin.js';
import { baseName, folderOf } from '../../common/paths.js';
import type { Access } from '../../model/agent.js';
import { decide, unprompted } from '../../model/clauses.js';
import type { RuleSet, Switch } from '../../model/model.js';
import { perStoreAndKey, type Store } from '../../patterns/store.js';
import { written } from '../../syntax/node.js';
import { code } from '../../wording/quote.js';
import { note } from '../kit/note.js';
import { entry, type FlagSpec, flagState, type ListSpec, marker, NO_EFFECT, switchOf } from '../kit/switches.js';
import type { ClaudeFile } from './layout.js';
import { accessOf } from './permissions/access.js';
import { EVERY_TOOL, GOVERNED } from './permissions/offer.js';
import { rulesAlone } from './permissions/readings.js';
import { type List, type Rule, rulesFrom, rulesInField } from './permissions/rules.js';
import type { Setup } from './permissions/setup.js';
import { capabilityOfTool } from './tools.js';

/** The name by which a prompt starts it. */
export function nameOfSkill({ name, plugin }: ClaudeFile): string {
  const own = name.endsWith('/SKILL.md') ? baseName(folderOf(name)) : baseName(name).replace(/\.md$/, '');
  return plugin ? `${plugin.name}:${own}` : own;
}

export const grantsOf = memoizeWeakly(({ loaded, name, plugin }: ClaudeFile): Rule[] => {
  // The same words name another script in each skill.
  const expanded = (text: string) =>
    text
      .replaceAll('${CLAUDE_SKILL_DIR}', () => folderOf(name))
      .replaceAll('${CLAUDE_PLUGIN_ROOT}', (variable) => (plugin ? `./${plugin.folder}` : variable));
  const rulesIn = (key: string, list: List) =>
    rulesInField(loaded?.get(key)).flatMap(([text, node]) =>
      rulesFrom(list, expanded(text), { ...written(node, 'entry', node.field), pattern: text }),
    );
  const unless = rulesIn('disallowed-tools', 'deny');
  return rulesIn('allowed-tools', 'allow').map((rule) => ({ ...rule, unless }));
});

const HOLDS = note('while a skill or a command is in use');

/** What some skills grant on top of a setup. `baseline` holds for the capabilities that they leave alone. */
function ruleSetOf(store: Store, setup: Setup, baseline: Access, skills: ClaudeFile[]): RuleSet {
  const grants = skills.flatMap(grantsOf);
  const granted = new Set(grants.map(({ tool }) => capabilityOfTool(tool)));
  const withGrants = accessOf(store, { ...setup, rules: [...setup.rules, ...grants] }, EVERY_TOOL);
  return {
    holds: HOLDS,
    isTemporary: true,
    path: skills[0]?.name ?? '',
    origin: fileOrigin(skills[0]?.source.path ?? ''),
    capabilities: GOVERNED.filter((capability) => granted.has(capability)),
    access: (capability) => (granted.has(capability) ? withGrants : baseline)(capability),
    baseline,
  };
}

// Two commits with the same settings and skills get the same set, which a comparison skips.
const ruleSetsUnder = perStoreAndKey((store, setup: Setup) => {
  const baseline = accessOf(store, setup, EVERY_TOOL);
  // Each skill is also checked by itself, without the session's allows, which are checked where they stand.
  const restrictions = {
    ...setup,
    mode: undefined,
    agentModes: [],
    rules: setup.rules.filter(({ list }) => list !== 'allow'),
  };
  const partOf = memoize((skill: ClaudeFile) => ruleSetOf(store, restrictions, baseline, [skill]));
  let last: (Required<Pick<RuleSet, 'parts'>> & RuleSet) | undefined;
  return (skills: ClaudeFile[]): RuleSet => {
    const parts = skills.map(partOf);
    if (last?.parts.length === parts.length && last.parts.every((part, index) => part === parts[index])) return last;
    return (last = { ...ruleSetOf(store, setup, baseline, skills), path: '', parts });
  };
});

/** One set for all skills, so that a grant is compared with what the settings and every skill already gave. */
export const skillRules = (store: Store, session: Setup, skills: ClaudeFile[]): RuleSet =>
  ruleSetsUnder(store, rulesAlone(session))(skills.filter((file) => grantsOf(file).length > 0));

/** `disable-model-invocation` matters where a skill brings more than text, and a rule lets Claude start it unasked. */
function whoStarts(main: Access, skill: ClaudeFile): Switch[] {
  const [name, field] = [nameOfSkill(skill), skill.loaded?.get('disable-model-invocation')];
  const bringsMore = grantsOf(skill).length > 0 || skill.loaded?.get('hooks') !== undefined;
  if (!bringsMore || decide(main('skill'), name).decision !== 'allow') return [];
  const says: FlagSpec['says'] = [
    `only a person can start the skill ${code(name)}`,
    `Claude Code may start the skill ${code(name)} by itself, with the tools and hooks that it brings`,
  ];
  const spec = { name: `skill ${name}`, topic: 'skill', severity: 'medium', protects: true, says } as const;
  const state = flagState(spec, /^(true|yes|on|1)$/i.test(field?.spelling ?? ''));
  return [
    { ...switchOf(spec, field ?? fileOrigin(skill.source.path), state, NO_EFFECT), isWritten: field !== undefined },
  ];
}

const FORKS: ListSpec = {
  name: 'forks',
  topic: 'subagent',
  severity: 'medium',
  says: (agent, isListed) =>
    `${isListed ? 'a' : 'no'} skill runs in the subagent ${agent}, which the session may not start`,
};

/** A skill with `context: fork` starts a subagent. That is nothing new if the main agent can start it too. */
function forks(store: Store, main: Access, skills: ClaudeFile[]): Switch[] {
  const started = skills.flatMap(({ loaded }) => {
    const [context, agent] = [loaded?.get('context'), loaded?.get('agent')];
    const name = agent?.text ?? 'general-purpose';
    return context?.text === 'fork' ? entry(FORKS, agent ?? context, name, store.exactly(name)) : [];
  });
  const byMain = { list: FORKS.name, language: unprompted(main('subagent')) };
  return [...started, { ...marker('started by the main agent'), entry: byMain }];
}

/** `main` is the main agent's access. */
export const skillSwitches = (store: Store, main: Access, skills: ClaudeFile[]): Switch[] => [
  ...skills.flatMap((skill) => whoStarts(main, skill)),
  ...forks(store, main, skills),
];
