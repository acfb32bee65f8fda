import type { Hook } from '../../core/access/launch.js';
import { withinLimits } from '../../core/common/errors.js';
import { code } from '../../core/common/text.js';
import { type Dialect, unprovable } from '../../core/patterns/compile.js';
import { anyOf, EVERYTHING, type Language } from '../../core/patterns/language.js';
import { type Node, strings } from '../../core/syntax/node.js';
import { commandLine } from './launches.js';
import { allTools, fileGlob, jsRegex, TOOL_IDS, v2Matcher, v3Matcher } from './matchers.js';

interface Trigger {
  when: string;
  aliases?: string[];
  /** What its matcher is tried on. */
  on?: 'tools' | 'files';
  guard?: boolean;
}

const TRIGGERS: Record<string, Trigger> = {
  SessionStart: { when: 'when a session starts', aliases: ['sessionStart', 'agentSpawn'] },
  SessionEnd: { when: 'when a session ends' },
  UserPromptSubmit: { when: 'on each prompt', aliases: ['promptSubmit', 'userPromptSubmit'] },
  Stop: { when: 'after each turn', aliases: ['agentStop', 'stop'] },
  PreToolUse: { when: 'before a tool call', aliases: ['preToolUse'], on: 'tools', guard: true },
  PermissionRequest: { when: 'in place of a permission prompt', on: 'tools', guard: true },
  PostToolUse: { when: 'after a tool call', aliases: ['postToolUse'], on: 'tools' },
  PreTaskExec: { when: 'before a task', aliases: ['preTaskExecution'] },
  PostTaskExec: { when: 'after a task', aliases: ['postTaskExecution'] },
  PostFileCreate: { when: 'when a file is created', aliases: ['fileCreated'], on: 'files' },
  PostFileSave: { when: 'when a file is saved', aliases: ['fileEdited', 'AfterFileEdit'], on: 'files' },
  PostFileDelete: { when: 'when a file is deleted', aliases: ['fileDeleted'], on: 'files' },
  PreCompact: { when: 'before compaction' },
  PostCompact: { when: 'after compaction' },
  Manual: { when: 'when someone starts it', aliases: ['userTriggered'] },
};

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
}

const numberIn = (node: Node | undefined, otherwise: number) =>
  typeof node?.value === 'number' ? node.value : otherwise;

/** In seconds, where 0 is no limit. */
const timeoutOf = (timeout: Node | undefined) => ({ timeout, timeoutMs: numberIn(timeout, 60) * 1000 || Infinity });

function firesOn({ matchers, dialects }: Declaration, on: Trigger['on']): Language {
  if (!on) return EVERYTHING;
  if (matchers.length === 0) return on === 'tools' ? allTools() : EVERYTHING;
  const compile = ({ text }: Node) =>
    withinLimits(
      () => dialects[on](text).language,
      (limit) => unprovable('matcher', text, `it is ${limit}`),
    );
  return anyOf(matchers.map(compile));
}

function hookOf(declaration: Declaration): Hook[] {
  const { command, name = '', toggle } = declaration;
  const [trigger, facts] =
    Object.entries(TRIGGERS).find(([key, { aliases = [] }]) => [key, ...aliases].includes(declaration.trigger)) ?? [];
  if (trigger === undefined || !facts || !command?.text.trim()) return [];
  const [matcher] = declaration.matchers;
  const { on } = facts;
  const noun = facts.guard ? 'guard' : 'hook';
  return [
    {
      ...commandLine(command),
      topic: 'hook',
      title: name === '' ? `a ${noun}` : `the ${noun} ${code(name)}`,
      name,
      enabled: toggle?.value !== false,
      toggle,
      trigger,
      when: facts.when,
      fires: firesOn(declaration, on),
      knownSubjects: on === 'tools' ? TOOL_IDS : [],
      matcher,
      matcherText: declaration.matchers.map(({ text }) => text).join(' '),
      matcherError:
        matcher && on
          ? withinLimits(
              () => declaration.dialects[on](matcher.text).error,
              () => undefined,
            )
          : undefined,
      guard: facts.guard ?? false,
      manual: trigger === 'Manual',
      timeoutMs: declaration.timeoutMs,
      cacheSeconds: numberIn(declaration.cache, 0),
      timing: declaration.cache ?? declaration.timeout,
    },
  ];
}

const matcherOf = (owner: Node) => [owner.get('matcher') ?? []].flat().filter(({ text }) => text !== '');
const V3_DIALECTS = { tools: v3Matcher, files: jsRegex };

function listedHooks(list: Node): Hook[] {
  return list.items.flatMap((hook) => {
    const action = hook.get('action');
    const commands = [
      action?.get('type')?.text === 'command' ? action.get('command') : undefined,
      hook.get('confirm')?.get('confirmCommand'),
    ];
    const common = {
      name: hook.get('name')?.text,
      trigger: hook.get('trigger')?.text ?? '',
      matchers: matcherOf(hook),
      toggle: hook.get('enabled'),
    };
    return commands.flatMap((command) =>
      hookOf({ ...common, command, dialects: V3_DIALECTS, ...timeoutOf(hook.get('timeout')) }),
    );
  });
}

function hooksByTrigger(map: Node): Hook[] {
  return map.members.flatMap(({ name: trigger, items }) =>
    items.flatMap((hook) => {
      const timeout = hook.get('timeout_ms');
      const timing = { timeout, timeoutMs: numberIn(timeout, 10_000), cache: hook.get('cache_ttl_seconds') };
      return hookOf({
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
export function hooksIn(root: Node | undefined): Hook[] {
  const hooks = root?.get('hooks');
  return hooks ? [...listedHooks(hooks), ...hooksByTrigger(hooks)] : [];
}

export function legacyHooksIn(root: Node | undefined): Hook[] {
  const [when, then] = [root?.get('when'), root?.get('then')];
  if (then?.get('type')?.text !== 'runCommand') return [];
  const trigger = when?.get('type')?.text ?? '';
  return hookOf({
    name: root?.get('name')?.text,
    trigger,
    command: then.get('command'),
    matchers: strings(when?.get(trigger.endsWith('ToolUse') ? 'toolTypes' : 'patterns')),
    dialects: { tools: v3Matcher, files: fileGlob },
    toggle: root?.get('enabled'),
    ...timeoutOf(then.get('timeout')),
  });
}

export function pluginHooksIn(root: Node | undefined): Hook[] {
  return (root?.get('hooks')?.members ?? []).flatMap(({ name: trigger, items }) =>
    items.flatMap((group) =>
      (group.get('hooks')?.items ?? []).flatMap((hook) =>
        hookOf({
          trigger,
          command: hook.get('command'),
          matchers: matcherOf(group),
          dialects: V3_DIALECTS,
          ...timeoutOf(hook.get('timeout')),
        }),
      ),
    ),
  );
}
