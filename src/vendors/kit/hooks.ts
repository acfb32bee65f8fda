// Hooks by event, as most vendors write them: a list of commands, or of groups that have a matcher and `hooks`.
import { canonical } from '../../common/digest.js';
import type { Hook } from '../../model/launch.js';
import type { Store } from '../../patterns/store.js';
import { redact } from '../../secrets/masking.js';
import { type Node, written } from '../../syntax/node.js';
import { shorten } from '../../wording/quote.js';
import { jsRegex } from './js-regex.js';
import { type Command, commandLine, connection, NO_COMMAND, PLAIN_HOOK, settingsOf, variablesOf } from './launches.js';

export interface HookFormat {
  /** The vendor's events by the names that reports word, such as `PreToolUse`. Any other keeps its own name. */
  triggers: Readonly<Record<string, string>>;
  /** The vendor's events, beside those named `PreToolUse`, on which a hook can stop what an agent does. */
  guards?: readonly string[];
  /** Whether the vendor's tool is known to run a hook that is written in this way. */
  isDocumented?: (event: string, isInGroup: boolean) => boolean;
  /** Whether a matcher must fit the whole name. */
  anchorsMatchers?: boolean;
  /** The keys that hold a command line. Each is a hook of its own, as for another system. */
  commandKeys?: readonly string[];
  /** The keys that may hold the time-out, the milliseconds in its unit, and its value when it is absent. */
  timeout: [keys: string[], unitMs: number, byDefault: number];
  /** The key that, if it is `true`, refuses a call when the hook fails. */
  failsClosedBy?: string;
  /** Matches the further keys that decide nothing of what is run. Any other key is part of the launch. */
  harmless?: RegExp;
}

const READ_ANYWAY = /^(type|matcher|env|url|headers|prompt|async|name|description|comment|statusMessage|\/\/)$/;

/** Something that has no command line, by the fields that say what it does. */
export function described(hook: Node, label: string, keys: string[]): Command {
  const address = canonical(keys.map((key) => hook.get(key)?.value ?? null));
  return { ...NO_COMMAND, target: shorten(redact(label), 80), address, origin: hook.first(...keys) ?? hook };
}

function commandsOf(hook: Node, format: HookFormat, decides: boolean): Command[] {
  const { commandKeys = ['command'], timeout, harmless, failsClosedBy } = format;
  const ownKeys = [...commandKeys, ...timeout[0], failsClosedBy];
  const [url, prompt] = [hook.get('url'), hook.get('prompt')];
  const fields = hook.members
    .map(({ name }) => name)
    .filter((key) => !READ_ANYWAY.test(key) && !harmless?.test(key) && !ownKeys.includes(key));
  // What a matcher that is no text does is not known, so any change to it counts.
  if (typeof hook.get('matcher')?.value === 'object') fields.push('matcher');
  const lines = commandKeys.flatMap((key) => hook.get(key) ?? []).filter(({ text }) => text.trim() !== '');
  const place = {
    folder: hook.get('cwd')?.text,
    environment: variablesOf(hook),
    settings: settingsOf(hook, { env: 'variable' }, fields),
  };
  return [
    ...lines.map((line) => ({ ...commandLine(line), ...place })),
    ...(url ? [connection(hook, url, fields)] : []),
    // A prompt is only text, unless its answer decides a call.
    ...(prompt && decides ? [described(hook, `prompt: ${prompt.text}`, ['prompt'])] : []),
  ];
}

/** A matcher is a regex. */
function firingOf(store: Store, matcher: Node | undefined, { anchorsMatchers }: HookFormat): Partial<Hook> {
  if (!matcher?.text || matcher.text === '*') return {};
  const { language, error } = jsRegex(store, anchorsMatchers ? `^(?:${matcher.text})$` : matcher.text);
  // A tool may take what does not compile for plain text.
  const fires = error ? store.exactly(matcher.text) : language;
  const knownSubjects = matcher.text.match(/[\w-]{2,}/g) ?? [];
  const place = { matcher: written(matcher), matcherText: matcher.text, matchesByName: false };
  return { ...place, fires, aims: fires, knownSubjects, matchesOn: 'names' };
}

/** `events` is the value of a `hooks` key. */
export function hooksIn(store: Store, events: Node | undefined, format: HookFormat): Hook[] {
  const [timeoutKeys, unitMs, byDefault] = format.timeout;
  const hooksOf = (event: string, group: Node, hook: Node): Hook[] => {
    const trigger = Object.hasOwn(format.triggers, event) ? (format.triggers[event] ?? event) : event;
    const guard = trigger === 'PreToolUse' || (format.guards?.includes(event) ?? false);
    const answersPrompts = trigger === 'PermissionRequest';
    const timing = hook.first(...timeoutKeys);
    const isDocumented = format.isDocumented?.(event, hook !== group) ?? true;
    const isOfOtherType = (hook.get('type')?.text ?? 'command') !== 'command';
    return commandsOf(hook, format, guard || answersPrompts).map((command) => ({
      ...PLAIN_HOOK,
      ...command,
      ...firingOf(store, group.get('matcher'), format),
      name: hook.get('name')?.text ?? '',
      trigger,
      guard,
      answersPrompts,
      isSure: isDocumented && !(isOfOtherType && command.invocation !== undefined),
      ...(format.failsClosedBy && { failsClosed: hook.get(format.failsClosedBy)?.value === true }),
      isInBackground: hook.get('async')?.value === true,
      timeoutMs: (typeof timing?.value === 'number' ? timing.value : byDefault) * unitMs,
      timing,
    }));
  };
  return (events?.members ?? []).flatMap(({ name, items }) =>
    items.flatMap((group) => (group.get('hooks')?.items ?? [group]).flatMap((hook) => hooksOf(name, group, hook))),
  );
}

/** A setting whose value is a command line that runs by itself. */
export const commandSetting = (node: Node | undefined, trigger: string, name = node?.name ?? ''): Hook[] =>
  node?.text.trim() ? [{ ...PLAIN_HOOK, ...commandLine(node), name, trigger }] : [];
