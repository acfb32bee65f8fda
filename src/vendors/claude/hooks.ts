// Hooks, and the other settings that run a command.
import type { Plugin } from '../../model/config-file.js';
import type { Hook } from '../../model/launch.js';
import { allOf, anyOf, EVERYTHING, NOTHING } from '../../patterns/language.js';
import type { Store } from '../../patterns/store.js';
import { canonicalSteps, type Rewrite } from '../../shell/canonical.js';
import { inCheckout } from '../../shell/unknowns.js';
import { type Node, written } from '../../syntax/node.js';
import { commandSetting, described } from '../kit/hooks.js';
import { type Command, commandLine, connection, fieldSetting, PLAIN_HOOK, program } from '../kit/launches.js';
import type { Settings } from '../kit/settings.js';
import { callsFitting, CURRENT_TOOLS, nameMatcher, toolsAmong, toolsNeeding } from './matchers.js';

export const TOOL_EVENT = /^(PreToolUse|PostToolUse(Failure)?|Permission(Request|Denied))$/;
export const EVENT_WITHOUT_MATCHER =
  /^(UserPromptSubmit|PostToolBatch|Stop|TeammateIdle|Task(Created|Completed)|Worktree(Create|Remove)|MessageDisplay|CwdChanged)$/;

/** For some events, all that a matcher can meet. */
export const OCCASIONS = new Map([
  ['SessionStart', ['startup', 'resume', 'clear', 'compact', 'fork']],
  ['PreCompact', ['manual', 'auto']],
  ['PostCompact', ['manual', 'auto']],
]);

const DECIDES_CALLS = /^(PreToolUse|PermissionRequest)$/;

const PROJECT_FOLDER = /^"?\$\{CLAUDE_PROJECT_DIR(:-\.)?\}"?\//;

/** A script is the same whether it is named from the project's folder or from the working one. */
const fromProject: Rewrite = (words) => words.map((word) => word.replace(PROJECT_FOLDER, './'));

/** A hook starts in the folder that the session has moved to, where only these paths still hold. */
function anchoredPathsIn({ invocation = [] }: Command): number {
  let count = 0;
  canonicalSteps(invocation, (words) => {
    count += words.filter((word) => PROJECT_FOLDER.test(word)).length;
    return words;
  });
  return count;
}

/** A plugin's commands find its folder in a variable. */
export function inPlace(command: Command, plugin: Plugin | undefined): Command {
  const root: Command['environment'] = plugin ? [['CLAUDE_PLUGIN_ROOT', inCheckout(plugin.folder)]] : [];
  return { ...command, simplify: fromProject, environment: [...command.environment, ...root] };
}

/** A setting whose value is a command line. */
export const settingInPlace = (node: Node | undefined, trigger: string, plugin?: Plugin, name?: string): Hook[] =>
  commandSetting(node, trigger, name).map((hook) => ({ ...hook, ...inPlace(hook, plugin) }));

function commandOf(hook: Node, event: string): Command | undefined {
  const [type, command, url] = [hook.get('type')?.text, hook.get('command'), hook.get('url')];
  const textOf = (key: string) => hook.get(key)?.text ?? '';
  if (type === 'http') return url && connection(hook, url, ['allowedEnvVars']);
  if (type === 'mcp_tool') return described(hook, `${textOf('server')}/${textOf('tool')}`, ['server', 'tool', 'input']);
  // A prompt is only text, unless its answer decides a call.
  if (type === 'prompt' || type === 'agent')
    return DECIDES_CALLS.test(event) ? described(hook, `${type}: ${textOf('prompt')}`, ['prompt']) : undefined;
  if (!command?.text.trim()) return undefined;
  if (hook.get('args')) return program(hook, command);
  // The same line means something else to another shell.
  const shell = hook.get('shell');
  const other = shell && shell.text !== 'bash' ? [shell] : [];
  return { ...commandLine(command), settings: other.map(fieldSetting) };
}

function firingOf(store: Store, event: string, matcher: Node | undefined, condition: Node | undefined): Partial<Hook> {
  const isOnTools = TOOL_EVENT.test(event);
  const hasMatcher = matcher !== undefined && matcher.text !== '' && !EVENT_WITHOUT_MATCHER.test(event);
  const { language, error } = nameMatcher(store, hasMatcher ? matcher.text : '');
  const occasions = OCCASIONS.get(event);
  const named = allOf([language, occasions ? anyOf(occasions.map((name) => store.exactly(name))) : EVERYTHING]);
  const ifCondition = isOnTools ? callsFitting(store, condition?.text ?? '') : NOTHING;
  const fires = allOf([isOnTools ? toolsAmong(store, language) : named, condition?.text ? ifCondition : EVERYTHING]);
  const place = condition ?? (hasMatcher ? matcher : undefined);
  return {
    fires,
    // A regex for one server's tools also fits tools that only happen to hold its name.
    aims:
      isOnTools && hasMatcher && /^mcp__[^|]*$/.test(matcher.text) && !error
        ? allOf([fires, nameMatcher(store, matcher.text.replace(/^(?=.*[^\w-])/, '^')).language])
        : fires,
    knownSubjects: isOnTools ? CURRENT_TOOLS : (occasions ?? []),
    matcher: place && written(place),
    matcherText: [hasMatcher ? matcher.text : '', condition?.text].filter(Boolean).join(' if '),
    matcherError: error,
    matchesOn: isOnTools ? 'tools' : hasMatcher ? 'names' : undefined,
    matchesByName: false,
    subjectsNeeding: (isLacked) => toolsNeeding(store, isLacked),
  };
}

/** The value of a `hooks` key, in settings, front matter or a plugin. */
export function hooksIn(store: Store, events: Node | undefined, plugin?: Plugin, isInSkill = false): Hook[] {
  const hookOf = (event: string, group: Node, hook: Node): Hook[] => {
    const command = commandOf(hook, event);
    if (!command) return [];
    const timing = hook.get('timeout');
    return [
      {
        ...PLAIN_HOOK,
        ...inPlace(command, plugin),
        ...firingOf(store, event, group.get('matcher'), hook.get('if')),
        trigger: event,
        guard: event === 'PreToolUse',
        answersPrompts: event === 'PermissionRequest',
        isSure: !isInSkill,
        isInSkill,
        runsOnce: isInSkill && hook.get('once')?.value === true,
        failsClosed: hook.get('onFailure')?.text === 'block',
        anchoredPaths: DECIDES_CALLS.test(event) ? anchoredPathsIn(command) : 0,
        isInBackground: ['async', 'asyncRewake'].some((key) => hook.get(key)?.value === true),
        timeoutMs: (typeof timing?.value === 'number' ? timing.value : 600) * 1000,
        timing,
      },
    ];
  };
  return (events?.members ?? []).flatMap(({ name, items }) =>
    items.flatMap((group) => (group.get('hooks')?.items ?? []).flatMap((hook) => hookOf(name, group, hook))),
  );
}

const commandsAt = (settings: Settings, trigger: string, paths: string[]): Hook[] =>
  paths.flatMap((path) => settingInPlace(settings.one(path), trigger, undefined, path.replace(/\.command$/, '')));

/** `disableAllHooks` stops these too. */
export const displayCommands = (settings: Settings): Hook[] => [
  ...commandsAt(settings, 'StatusLine', ['statusLine.command', 'subagentStatusLine.command']),
  ...commandsAt(settings, 'FileSuggestion', ['fileSuggestion.command']),
];

export const credentialCommands = (settings: Settings): Hook[] =>
  commandsAt(settings, 'Credentials', [
    ...['apiKeyHelper', 'otelHeadersHelper'],
    ...['awsAuthRefresh', 'awsCredentialExport', 'gcpAuthRefresh'],
  ]);
