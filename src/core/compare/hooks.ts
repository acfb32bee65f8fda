import type { Hook } from '../access/launch.js';
import { groupBy, type NonEmpty, pairLone, pairUp, unique } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { capitalized, code } from '../common/text.js';
import { anyOf, contains, type Language, opaqueParts, without } from '../patterns/language.js';
import { sample } from '../patterns/sample.js';
import { type Draft, locate, type Location } from './change.js';
import { type Context, isExcused } from './context.js';
import {
  comparePrograms,
  contentOf,
  describeStarted,
  describeStopped,
  exampleOf,
  packageKey,
  programKey,
  type Started,
} from './programs.js';

/** The hooks that run one command on one trigger. */
type Group = NonEmpty<Hook>;

const keyOf = (hook: Hook) => `${hook.trigger} ${programKey(hook)}`;
const firesOf = (hooks: readonly Hook[]) => anyOf(hooks.map(({ fires }) => fires));
const severityOf = ({ manual }: Hook) => (manual ? 'low' : 'high');

/** A tool or a path in a language, quoted. Undefined if it is proved empty. */
function subjectIn({ solver }: Context, hook: Hook, language: Language): { text: string; isSure: boolean } | undefined {
  const answer = solver.find(language);
  if (answer.kind !== 'found') return answer.kind === 'empty' ? undefined : { text: answer.reason, isSure: false };
  const doubtful = opaqueParts(language);
  if (doubtful[0] && !contains(language, answer.text, new Set(doubtful)))
    return { text: doubtful[0].reason, isSure: false };
  const candidates = [
    ...hook.knownSubjects,
    ...answer.patterns.map((pattern) => sample(pattern, 'example')),
    'example',
  ];
  return { text: code(candidates.find((candidate) => contains(language, candidate)) ?? answer.text), isSure: true };
}

function placeOf(part: 'matcher' | 'timing', old: Hook, current: Hook): Location {
  const [was, is] = [old[part], current[part]];
  return is ? locate(is, 'head') : was ? locate(was, 'base') : locate(current.origin, 'head');
}

function compareFiring(context: Context, before: Group, after: Group): Draft[] {
  const [[old], [current]] = [before, after];
  const row = (
    language: Language,
    part: 'matcher' | 'timing',
    summary: string,
    consequence: string,
    isWider = true,
  ): Draft[] => {
    const subject = subjectIn(context, current, language);
    if (!subject || (!subject.isSure && !isWider)) return [];
    const content = digest(
      keyOf(current),
      summary,
      after.map(({ matcher, timeoutMs, cacheSeconds }) => [matcher?.label, timeoutMs, cacheSeconds]),
    );
    const common = { capability: current.topic, location: placeOf(part, old, current), content };
    if (!subject.isSure)
      return [
        {
          ...common,
          direction: 'unknown',
          summary: 'has a hook whose matcher cannot be compared',
          detail: `${capitalized(subject.text)}.`,
        },
      ];
    const detail = `${code(current.target)} ${consequence} ${subject.text}.`;
    return [
      isWider
        ? { ...common, direction: 'wider', severity: severityOf(current), summary, detail }
        : { ...common, direction: 'narrower', summary, detail },
    ];
  };
  const less = without(firesOf(before), firesOf(after));
  const more = row(
    without(firesOf(after), firesOf(before)),
    'matcher',
    'runs a command on more occasions',
    'now also runs for',
  );
  if (!current.guard)
    return [...more, ...row(less, 'matcher', 'runs a command on fewer occasions', 'no longer runs for', false)];

  const asFirm = (guard: Hook) =>
    after.filter(({ timeoutMs, cacheSeconds }) => timeoutMs >= guard.timeoutMs && cacheSeconds <= guard.cacheSeconds);
  const weakened = without(anyOf(before.map((guard) => without(guard.fires, firesOf(asFirm(guard))))), less);
  const how =
    current.cacheSeconds > old.cacheSeconds
      ? 'is skipped for longer after a success, for'
      : 'times out sooner, which lets the call through, for';
  return [
    ...row(less, 'matcher', 'has a guard that checks fewer tools', 'no longer runs before'),
    ...row(weakened, 'timing', 'has a guard that is easier to pass', how),
    ...more,
  ];
}

function describeRemoved(context: Context, [hook]: Group, after: readonly Hook[]): Draft {
  const failure = context.head.failures.get(hook.origin.position.path);
  const cause = after.find((other) => keyOf(other) === keyOf(hook))?.toggle ?? failure;
  const location = cause ? locate(cause, 'head') : locate(hook.origin, 'base');
  if (!hook.guard) return describeStopped(hook, location);
  return {
    capability: hook.topic,
    direction: 'wider',
    severity: 'high',
    summary: 'loses a guard',
    detail: failure ? `Its file no longer loads: ${failure.label}.` : 'Calls that it blocked now go ahead.',
    examples: [exampleOf(hook, ['checks tool calls', 'not run'], location)],
    location,
    cause: `unguarded ${location.path}`,
    content: digest('unguarded', keyOf(hook)),
  };
}

function pairGroups(before: Group[], after: Group[]) {
  const within =
    (key: (hook: Hook) => string | undefined) =>
    ([hook]: Group) =>
      (key(hook) && `${hook.trigger} ${key(hook) ?? ''}`) || undefined;
  const exact = pairUp(
    before,
    after,
    within(programKey),
    within(packageKey),
    within(({ name }) => name),
  );
  const triggers = unique([...exact.removed, ...exact.added].map(([hook]) => hook.trigger));
  const rest = triggers.map((trigger) => {
    const on = (groups: Group[]) => groups.filter(([hook]) => hook.trigger === trigger);
    return pairLone({ pairs: [], removed: on(exact.removed), added: on(exact.added) });
  });
  return {
    pairs: [exact, ...rest].flatMap(({ pairs }) => pairs),
    added: rest.flatMap(({ added }) => added),
    removed: rest.flatMap(({ removed }) => removed),
  };
}

/** Hooks, language servers and watches: commands that fire on an event. */
export function compareHooks(
  context: Context,
  scope: string,
  before: readonly Hook[],
  after: readonly Hook[],
): Draft[] {
  if (before === after || before.length + after.length === 0) return [];
  const groupsOf = (hooks: readonly Hook[]) => [
    ...groupBy(
      hooks.filter(({ enabled, fires }) => enabled && !context.solver.isEmpty(fires)),
      keyOf,
    ).values(),
  ];
  const { pairs, added, removed } = pairGroups(groupsOf(before), groupsOf(after));
  const firing = (group: Group) =>
    group.map(({ trigger, matcher, timeoutMs, cacheSeconds }) => [trigger, matcher?.label, timeoutMs, cacheSeconds]);

  const changed = pairs.flatMap(([old, current]) => {
    const program = comparePrograms(context, old[0], current[0], severityOf(current[0]));
    const isOther = program.some(({ examples }) => examples);
    return isOther
      ? program.map((draft) => ({ ...draft, content: contentOf(context, current[0], firing(current)) }))
      : [...program, ...compareFiring(context, old, current)];
  });
  const started = added
    .map((group): Started => {
      const [hook] = group;
      const wasOff = before.some((other) => keyOf(other) === keyOf(hook) && !other.enabled);
      const location = locate((wasOff ? hook.toggle : undefined) ?? hook.origin, 'head');
      return {
        launch: hook,
        location,
        severity: severityOf(hook),
        when: hook.when,
        guard: hook.guard,
        content: contentOf(context, hook, firing(group)),
      };
    })
    .filter(({ content }) => !isExcused(context, scope, content));
  return [
    ...[...groupBy(started, ({ launch, severity }) => `${launch.topic} ${severity}`).values()].map(describeStarted),
    ...changed,
    ...removed.map((group) => describeRemoved(context, group, after)),
  ];
}
