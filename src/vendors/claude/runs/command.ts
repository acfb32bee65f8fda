// The words of a `claude` command.
import { canonical } from '../../../common/digest.js';
import { normalPath } from '../../../common/paths.js';
import { jsonIn } from '../../../common/records.js';
import { type FlagTable, parseRunFlags } from '../../../reach/flags.js';
import { addServerList, noOptions, type RunOptions } from '../../../reach/starter.js';
import { agentIdOf } from '../../../model/vendor-ids.js';
import { isHarmlessVariable } from '../environment.js';
import { CLAUDE, SETTINGS_PATH } from '../layout.js';
import { splitRules } from '../permissions/rules.js';

/** The names under which a run's options hold what its flags say. */
export type RunSetting = 'allow' | 'ask' | 'deny' | 'mode' | 'folder' | 'tools' | 'skill' | 'project' | 'tag mode';

const FLAGS: FlagTable = {
  engines: [],
  flags: [
    { name: /^--dangerously-skip-permissions$/, means: 'trusts-all' },
    { name: /^--permission-mode$/, means: 'setting', sets: ['mode'] },
    { name: /^--allowed(Tools|-tools)$/, means: 'setting', sets: ['allow'], takes: 'several' },
    { name: /^--disallowed(Tools|-tools)$/, means: 'setting', sets: ['deny'], takes: 'several' },
    { name: /^--tools$/, means: 'setting', sets: ['tools'], takes: 'several' },
    { name: /^--add-dir$/, means: 'setting', sets: ['folder'], takes: 'several' },
    { name: /^--agent$/, means: 'agent' },
    { name: /^--settings$/, means: 'setting', sets: ['--settings'] },
    { name: /^--setting-sources$/, means: 'setting', sets: ['--setting-sources'] },
    { name: /^--mcp-config$/, means: 'setting', sets: ['--mcp-config'], takes: 'several' },
    { name: /^--plugin-dir$/, means: 'setting', sets: ['--plugin-dir'] },
    { name: /^--(agents|plugin-url|permission-prompt-tool|environment|channels)$/, means: 'unknown-value' },
    {
      name: /^(--((fallback-)?model|advisor|effort|max-[\w-]+|(in|out)put-format|json-schema|session-id|name|debug-file|betas|autocompact|teammate-mode|(append-)?(subagent-)?system-prompt(-file)?)|-n)$/,
      means: 'harmless-value',
    },
    { name: /^(--(resume|debug|worktree|from-pr)|-[rdw])$/, means: 'harmless-value', takes: 'optional' },
    {
      name: /^(-[pc]|--(print|continue|verbose|fork-session|strict-mcp-config|no-(chrome|session-persistence)|include-[\w-]+|disable-slash-commands|replay-user-messages|forward-subagent-text|exclude-dynamic-system-prompt-sections|allow-dangerously-skip-permissions))$/,
      means: 'nothing',
    },
  ],
};

const HARMLESS_KEY =
  /^(\$schema|model|effortLevel|attribution|includeCoAuthoredBy|language|outputStyle|alwaysThinkingEnabled)$/;
const PERMISSIONS: Record<string, RunSetting> = {
  allow: 'allow',
  ask: 'ask',
  deny: 'deny',
  defaultMode: 'mode',
  additionalDirectories: 'folder',
};

const membersOf = (data: unknown): [string, unknown][] =>
  typeof data === 'object' && data !== null ? Object.entries(data) : [];

/** Of settings that are given as text, the permissions are read. */
function addInlineSettings(options: RunOptions, data: unknown): void {
  const leave = (key: string, value: unknown) => options.unresolved.push(`settings: ${key}=${canonical(value)}`);
  for (const [key, value] of membersOf(data)) {
    if (key !== 'permissions' && key !== 'env') {
      if (!HARMLESS_KEY.test(key)) leave(key, value);
      continue;
    }
    for (const [name, inner] of membersOf(value)) {
      const setting = key === 'permissions' && Object.hasOwn(PERMISSIONS, name) ? PERMISSIONS[name] : undefined;
      // A flag's mode wins, and the last counts.
      if (setting) options.settings.unshift(...[inner].flat().map((text): [string, string] => [setting, String(text)]));
      else if (key !== 'env' || !isHarmlessVariable(name, String(inner))) leave(name, inner);
    }
  }
}

/** Takes in the value of a flag that brings configuration, as text or from a file. */
export function addConfiguration(options: RunOptions, flag: string, value: string): void {
  const [data, path] = [value.trim().startsWith('{') ? jsonIn(value) : undefined, normalPath(value)];
  const isSettings = flag.endsWith('settings');
  if (isSettings && data !== undefined) addInlineSettings(options, data);
  else if (isSettings && path === SETTINGS_PATH) options.settings.push(['project', 'trusted']);
  else if (flag === '--setting-sources' ? !value.includes('project') : path !== '.mcp.json') {
    const word = `${flag}=${data === undefined ? value : canonical(data)}`;
    const holds = /mcp.config$/.test(flag) ? 'servers' : undefined;
    options.unresolved.push(word);
    if (flag === '--setting-sources') options.settings.push(['project', 'left out']);
    else if (data === undefined) options.files.push([flag, value, holds]);
    else if (holds) addServerList(options, value, [word]);
  }
}

/** A prompt that starts with a skill's name is granted what the skill is. */
export function addSkillOf(options: RunOptions, prompt: string): void {
  const name = /^\/([\w:-]+)(\s|$)/.exec(prompt.trim())?.[1];
  if (name !== undefined) options.settings.push(['skill', name]);
}

export function parseFlags(words: readonly string[], options = noOptions()): RunOptions {
  const earlier = options.settings.length;
  parseRunFlags(FLAGS, words, options);
  for (const [name, value] of options.settings.splice(earlier)) {
    if (name.startsWith('--')) addConfiguration(options, name, value);
    else if (name === 'allow' || name === 'deny')
      options.settings.push(...splitRules(value).map((rule): [string, string] => [name, rule]));
    else options.settings.push([name, value]);
  }
  if (options.unresolved.some((word) => /^--(bare|safe-mode)$/.test(word)))
    options.settings.push(['project', 'left out']);
  if (options.settings.findLast(([name]) => name === 'mode')?.[1] === 'bypassPermissions')
    options.trustsAllBy ??= '--permission-mode bypassPermissions';
  if (options.agent !== undefined) options.agent = agentIdOf(CLAUDE.id, options.agent);
  return options;
}
