import type { Hook } from '../../../model/launch.js';
import { withinLimits } from '../../../common/errors.js';
import { pastLimit } from '../../../common/limits.js';
import { type Dialect, unprovable } from '../../../patterns/compile.js';
import { anyOf, EVERYTHING, type Language, without } from '../../../patterns/language.js';
import { ANY_TEXT } from '../../../patterns/pattern.js';
import type { Store } from '../../../patterns/store.js';
import { type Node, strings, written } from '../../../syntax/node.js';
import { jsRegex } from '../../kit/js-regex.js';
import { kiroCommandLine } from './launches.js';
import {
  allTools,
  fileGlob,
  mcpTools,
  namedByUsers,
  namesBuiltInTools,
  TOOL_IDS,
  toolsNeeding,
  v2Matcher,
  v3Matcher,
} from './matchers.js';

interface Trigger {
  aliases?: string[];
  /** What its matcher is tried on. */
  on?: 'tools' | 'files';
  guard?: boolean;
}

const TRIGGERS: Record<string, Trigger> = {
  SessionStart: { aliases: ['sessionStart', 'agentSpawn'] },
  SessionEnd: {},
  UserPromptSubmit: { aliases: ['promptSubmit', 'userPromptSubmit'] },
  Stop: { aliases: ['agentStop', 'stop'] },
  PreToolUse: { aliases: ['preToolUse'], on: 'tools', guard: true },
  SubagentStop: {},
  PermissionRequest: { aliases: ['permissionRequest'], on: 'tools' },
  PostToolUse: { aliases: ['postToolUse'], on: 'tools' },
  PreTaskExec: { aliases: ['preTaskExecution'] },
  PostTaskExec: { aliases: ['postTaskExecution'] },
  PostFileCreate: { aliases: ['fileCreated'], on: 'files' },
  PostFileSave: { aliases: ['fileEdited', 'AfterFileEdit'], on: 'files' },
  PostFileDelete: { aliases: ['fileDeleted'], on: 'files' },
  PreCompact: {},
  PostCompact: {},
  Manual: { aliases: ['userTriggered'] },
};

export const triggerNamed = (name: string): [string, Trigger] | undefined =>
  Object.entries(TRIGGERS).find(([key, { aliases = [] }]) => [key, ...aliases].includes(name));

interface Declaration {
  name?: string | undefined;
  trigger: string;
  command: Node | undefined;
  matchers: Node[];
  dialects: { tools: Dialect; files: Dialect };
  toggle?: Node | undefined;
  timeoutMs: number;
  timeout: Node | undefined;
  cache?: Node | undefined;
  confirms?: boolean;
  /** In a format that Kiro is not known to run today. */
  isDoubtful?: boolean;
  isOfPlugin?: boolean;
}

const numberIn = (node: Node | undefined, otherwise: number) =>
  typeof node?.value === 'number' ? node.value : otherwise;

/** In seconds, where 0 is no limit. */
const timeoutOf = (timeout: Node | undefined) => ({ timeout, timeoutMs: numberIn(timeout, 60) * 1000 || Infinity });

function firesOn(store: Store, { matchers, dialects }: Declaration, on: Trigger['on']): Language {
  if (!on) return EVERYTHING;
  if (matchers.length === 0) return on === 'tools' ? allTools(store) : EVERYTHING;
  const compile = ({ text }: Node) =>
    withinLimits(
      () => dialects[on](store, text).language,
      (limit) => unprovable(store, 'matcher', text, pastLimit(limit)),
    );
  return anyOf(matchers.map(compile));
}

/** A name or a selector is also tried as a regex, and so fits tools that only happen to hold it. */
function aimsOf(store: Store, matchers: Node[], fires: Language): Language {
  const texts = matchers.map(({ text }) => text);
  if (texts.every((text) => /^@[\w/-]+$/.test(text))) return without(fires, store.matching(ANY_TEXT, '@', ANY_TEXT));
  if (!texts.every((text) => namesBuiltInTools(store, text))) return fires;
  return without(fires, texts.some((text) => /sub_?agent/.test(text)) ? mcpTools(store) : namedByUsers(store));
}

function hookOf(store: Store, declaration: Declaration): Hook[] {
  const { command, name = '', toggle } = declaration;
  const known = triggerNamed(declaration.trigger);
  // Kiro skips a hook with an unknown trigger. Which ones a plugin may use is not known.
  const [trigger, facts]: [string?, Trigger?] = known ?? (declaration.isOfPlugin ? [declaration.trigger, {}] : []);
  if (trigger === undefined || !facts || !command?.text.trim()) return [];
  const [matcher] = declaration.matchers;
  const { on } = facts;
  const fires = firesOn(store, declaration, on);

  return [
    {
      ...kiroCommandLine(command),
      topic: 'hook',
      name,
      enabled: toggle?.value !== false,
      toggle,
      trigger,
      fires,
      aims: on === 'tools' && matcher ? aimsOf(store, declaration.matchers, fires) : fires,
      subjectsNeeding: (isLacked) => toolsNeeding(store, isLacked),
      knownSubjects: on === 'tools' ? TOOL_IDS : [],
      matcher: matcher && written(matcher),
      matcherText: declaration.matchers.map(({ text }) => text).join(' '),
      matchesOn: on,
      matchesByName: on !== undefined && [v2Matcher, fileGlob].includes(declaration.dialects[on]),
      matcherError:
        matcher && on
          ? withinLimits(
              () => declaration.dialects[on](store, matcher.text).error,
              () => undefined,
            )
          : undefined,
      guard: facts.guard ?? false,
      manual: trigger === 'Manual',
      confirms: trigger === 'Stop' && (declaration.confirms ?? false),
      answersPrompts: trigger === 'PermissionRequest',
      isSure: !declaration.isDoubtful,
      timeoutMs: declaration.timeoutMs,
      cacheSeconds: numberIn(declaration.cache, 0),
      timing: declaration.cache ?? declaration.timeout,
    },
  ];
}

const matcherOf = (owner: Node) => [owner.get('matcher') ?? []].flat().filter(({ text }) => text !== '');
const V3_DIALECTS = { tools: v3Matcher, files: jsRegex };

function listedHooks(store: Store, list: Node): Hook[] {
  return list.items.flatMap((hook) => {
    const action = hook.get('action');
    const confirm = hook.get('confirm');
    const asked = action?.get('type')?.text === 'command' ? action.get('command') : undefined;
    const canDecline = confirm?.get('options')?.items.some((option) => option.get('run')?.value === false) ?? false;
    const commands = [asked, confirm?.get('confirmCommand')];
    const common = {
      name: hook.get('name')?.text,
      trigger: hook.get('trigger')?.text ?? '',
      matchers: matcherOf(hook),
      toggle: hook.get('enabled'),
    };
    return commands.flatMap((command) =>
      hookOf(store, {
        ...common,
        command,
        confirms: canDecline && command === asked,
        dialects: V3_DIALECTS,
        ...timeoutOf(hook.get('timeout')),
      }),
    );
  });
}

function hooksByTrigger(store: Store, map: Node): Hook[] {
  return map.members.flatMap(({ name: trigger, items }) =>
    items.flatMap((hook) => {
      const timeout = hook.get('timeout_ms');
      const timing = { timeout, timeoutMs: numberIn(timeout, 10_000), cache: hook.get('cache_ttl_seconds') };
      return hookOf(store, {
        trigger,
        command: hook.get('command'),
        matchers: matcherOf(hook),
        dialects: { tools: v2Matcher, files: jsRegex },
        ...timing,
      });
    }),
  );
}

/** The `hooks` of an agent or of a hook file, in either form. */
export function hooksIn(store: Store, root: Node | undefined): Hook[] {
  const hooks = root?.get('hooks');
  return hooks ? [...listedHooks(store, hooks), ...hooksByTrigger(store, hooks)] : [];
}

export function legacyHooksIn(store: Store, root: Node | undefined): Hook[] {
  const [when, then] = [root?.get('when'), root?.get('then')];
  if (then?.get('type')?.text !== 'runCommand') return [];
  const trigger = when?.get('type')?.text ?? '';
  return hookOf(store, {
    name: root?.get('name')?.text,
    trigger,
    command: then.get('command'),
    matchers: strings(when?.get(trigger.endsWith('ToolUse') ? 'toolTypes' : 'patterns')),
    dialects: { tools: v3Matcher, files: fileGlob },
    toggle: root?.get('enabled'),
    isDoubtful: true,
    ...timeoutOf(then.get('timeout')),
  });
}

export function pluginHooksIn(store: Store, root: Node | undefined): Hook[] {
  return (root?.get('hooks')?.members ?? []).flatMap(({ name: trigger, items }) =>
    items.flatMap((group) =>
      (group.get('hooks')?.items ?? []).flatMap((hook) =>
        hookOf(store, {
          trigger,
          command: hook.get('command'),
          matchers: matcherOf(group),
          isDoubtful: true,
          isOfPlugin: true,
          dialects: V3_DIALECTS,
          ...timeoutOf(hook.get('timeout')),
        }),
      ),
    ),
  );
}
