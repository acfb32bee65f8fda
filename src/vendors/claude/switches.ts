// The settings that grant or restrict, and that no clause describes.
import type { Hook } from '../../model/launch.js';
import type { Doubt, Switch, Unanalysed } from '../../model/model.js';
import type { Severity } from '../../model/severity.js';
import { contains } from '../../patterns/language.js';
import type { Store } from '../../patterns/store.js';
import { wildcardDialect } from '../../policy/dialect.js';
import type { Node } from '../../syntax/node.js';
import { code } from '../../wording/quote.js';
import type { Settings } from '../kit/settings.js';
import { allowList, entry, flag, NO_EFFECT, stateOf, switchOf } from '../kit/switches.js';
import { doubtAboutKey, unanalysedKey } from '../kit/unjudged.js';
import { isHarmlessVariable } from './environment.js';
import type { ClaudeFile } from './layout.js';
import { skillDialect } from './permissions/patterns.js';
import { LISTS, namesTool, parseRule, type Rule, testsField } from './permissions/rules.js';
import { grantsOf, nameOfSkill } from './skills.js';
import { OTHER_TOOLS, TOOL_NAMES } from './tools.js';

/** Settings that only restrict, each with what is possible without it. A second key is another spelling. */
const RESTRICTIONS: [keys: string, Severity, what: string][] = [
  ['permissions.disableBypassPermissionsMode', 'high', 'be started in a mode that asks nothing'],
  ['permissions.disableAutoMode disableAutoMode', 'medium', 'be used in auto mode'],
  ['permissions.denyInsteadOfPrompting', 'medium', 'ask a person to approve what no rule allows'],
  ['disableSkillShellExecution', 'medium', 'run the shell lines in a skill'],
  ['disableClaudeAiConnectors', 'medium', "use the connectors of a person's account"],
  ['disableArtifact', 'medium', 'publish pages'],
  ['disableWorkflows', 'low', 'run workflows'],
  ['disableRemoteControl', 'medium', 'be steered from another device'],
  ['isolatePeerMachines', 'low', 'message a session on another machine unasked'],
];

/** Settings that only grant. */
const GRANTS: [key: string, Severity, what: string][] = [
  ['remoteControlAtStartup', 'medium', 'be steered from another device from its start'],
  ['skipDangerousModePermissionPrompt', 'medium', 'enter the mode that asks nothing with no warning'],
  ['skipWebFetchPreflight', 'low', 'fetch from hosts on its block list'],
];

/** Lists that allow all while they are absent. */
const LIMITS: [key: string, what: string][] = [
  ['allowedMcpServers', 'use the MCP server'],
  ['allowedHttpHookUrls', "send a hook's event to"],
  ['httpHookAllowedEnvVars', "put into a hook's header the variable"],
];

const UNJUDGED = ['autoMemoryDirectory', 'crossSessionInbound', 'forceLoginMethod', 'forceLoginOrgUUID', 'remote'];

const may = (what: string, isFree: boolean) => `Claude Code ${isFree ? 'may' : 'may not'} ${what}`;

const restrictionIn = (settings: Settings, keys: string) =>
  keys
    .split(' ')
    .map((key) => settings.one(key))
    .find((node) => node?.value === true || node?.value === 'disable');

/** With no mode, recent versions start in `auto`. The two laxest modes have rows of their own. */
function modeSwitch(settings: Settings): Switch[] {
  const mode = settings.one('permissions.defaultMode');
  const origin = mode ?? restrictionIn(settings, 'permissions.disableAutoMode disableAutoMode');
  if (!origin) return [];
  const spec = { name: 'defaultMode', topic: 'mode', severity: 'medium', protects: true } as const;
  const chosen = stateOf(0, { text: origin.text }, 'Claude Code does not start in auto mode by default');
  const unset = stateOf(1, 'unset', 'Claude Code has no mode set, so recent versions start in auto mode');
  return [switchOf(spec, origin, /^(auto|bypassPermissions)$/.test(origin.text) ? NO_EFFECT : chosen, unset)];
}

/** Rules about a field of a call, and about tools that no capability describes. */
export function ruleSwitches(store: Store, rules: readonly Rule[]): Switch[] {
  const isRestricted = (tool: string) => rules.some((rule) => rule.list !== 'allow' && namesTool(store, rule, tool));
  return rules.flatMap((rule) => {
    const { list, origin, specifier } = rule;
    const tools = [...OTHER_TOOLS]
      .filter(([tool, asks]) => namesTool(store, rule, tool) && (list !== 'allow' || (asks && !isRestricted(tool))))
      .map(([tool]) => (specifier === undefined ? tool : `${tool}(${specifier})`));
    const says = (text: string, isListed: boolean) =>
      `${text} is ${isListed ? 'in' : 'no longer in'} Claude Code's ${code(list)} rules`;
    const spec = { name: list, topic: 'tool', severity: 'medium', protects: list !== 'allow', says } as const;
    const texts = testsField(rule) && !specifier?.endsWith('timeout:*') ? [origin.pattern ?? ''] : tools;
    return texts.map((text) => entry(spec, origin, text, wildcardDialect(store, text).language));
  });
}

export function settingSwitches(store: Store, settings: Settings): Switch[] {
  const asPattern = (text: string) => wildcardDialect(store, text).language;
  const rejected = (server: string, isListed: boolean) => may(`use the MCP server ${server}`, !isListed);
  const denied = { name: 'deniedMcpServers', severity: 'medium', protects: true, says: rejected } as const;
  return [
    ...modeSwitch(settings),
    ...RESTRICTIONS.flatMap(([keys, severity, what]) => {
      const name = keys.replace(/.*[. ]/, '');
      const says: [string, string] = [may(what, false), may(what, true)];
      return flag({ name, severity, protects: true, says }, restrictionIn(settings, keys));
    }),
    ...GRANTS.flatMap(([name, severity, what]) =>
      flag({ name, severity, says: [may(what, true), may(what, false)] }, settings.ifOn(name)),
    ),
    ...LIMITS.flatMap(([name, what]) =>
      allowList(
        { name, severity: 'medium', says: (text, isListed) => may(`${what} ${text}`, isListed) },
        settings.all(name),
        asPattern,
        [`${code(name)} limits Claude Code`, `${code(name)} no longer limits Claude Code`],
      ),
    ),
    ...settings
      .all(denied.name)
      .flatMap(({ items }) => items.map((item) => entry(denied, item, item.spelling, asPattern(item.spelling)))),
  ];
}

/** Two settings that are harmless by themselves can cut off a guard, or choose what a server runs. */
export function settingDoubts(settings: Settings, hooks: Hook[], serverFiles: ClaudeFile[]): Doubt[] {
  const keys = hooks.some(({ guard, remote }) => guard && remote) ? [...UNJUDGED, 'allowedHttpHookUrls'] : UNJUDGED;
  const isFilledIn = ({ name, spelling }: Node) =>
    isHarmlessVariable(name, spelling) && serverFiles.some(({ source }) => source.text.includes(`\${${name}`));
  return [...keys.flatMap((key) => settings.one(key) ?? []), ...settings.members('env').filter(isFilledIn)].map(
    doubtAboutKey,
  );
}

/** Skills with grants that the settings keep the model from starting. Under another name, one would be free. */
export function heldBackSkills(
  store: Store,
  settings: Settings,
  rules: readonly Rule[],
  skills: ClaudeFile[],
): Switch[] {
  const denies = rules.filter(({ list, tool, specifier }) => list === 'deny' && tool === 'Skill' && specifier);
  return skills.flatMap((file) => {
    const name = nameOfSkill(file);
    const override = settings.one(['skillOverrides', name]);
    const deny = denies.find(({ specifier = '' }) => contains(skillDialect(store, specifier).language, name));
    const origin = /^(off|user-invocable-only)$/.test(override?.text ?? '') ? override : deny?.origin;
    const says: [string, string] = [
      `the settings hold back the skill ${code(name)}`,
      `the settings no longer hold back the skill ${code(name)}`,
    ];
    return grantsOf(file).length > 0
      ? flag({ name: `skill ${name}`, topic: 'skill', severity: 'medium', protects: true, says }, origin)
      : [];
  });
}

/** Rules for tools that a later version may have. */
export const rulesOfUnknownTools = (settings: Settings): Unanalysed[] =>
  LISTS.flatMap((list) => settings.entries(`permissions.${list}`))
    .filter(({ text }) => {
      const tool = parseRule(text)?.tool ?? '';
      return /^[A-Z]\w*$/.test(tool) && !TOOL_NAMES.includes(tool);
    })
    .map((node) => unanalysedKey(node, node.text));
