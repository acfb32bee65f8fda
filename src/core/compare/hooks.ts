import type { Hook } from '../access/launch.js';
import { groupBy, type NonEmpty, pairLone, pairUp, unique } from '../common/collections.js';
import { digest } from '../common/digest.js';
import type { Fact } from '../common/facts.js';
import { redact } from '../common/secrets.js';
import { anyOf, contains, type Language, opaqueParts, without } from '../patterns/language.js';
import { sample } from '../patterns/sample.js';
import { type Draft, locate, type Location } from './change.js';
import { type Context, isExcused } from './context.js';
import type { Difference } from './difference.js';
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

/** A tool or a path in a language, or why there may be one. Undefined if it is proved empty. */
function subjectIn({ store }: Context, hook: Hook, language: Language): string | Fact | undefined {
  const answer = store.solver.find(language);
  if (answer.kind !== 'found') return answer.kind === 'empty' ? undefined : answer.reason;
  const doubtful = opaqueParts(language);
  if (doubtful[0] && !contains(language, answer.text, new Set(doubtful))) return doubtful[0].reason;
  const candidates = [
    ...hook.knownSubjects,
    ...answer.patterns.map((pattern) => sample(pattern, 'example')),
    'example',
  ];
  return candidates.find((candidate) => contains(language, candidate)) ?? answer.text;
}

const firingOf = (group: Group) =>
  group.map(({ trigger, matcherText, timeoutMs, cacheSeconds }) => [trigger, matcherText, timeoutMs, cacheSeconds]);

function placeOf(part: 'matcher' | 'timing', old: Hook, current: Hook): Location {
  const [was, is] = [old[part], current[part]];
  return is ? locate(is, 'head') : was ? locate(was, 'base') : locate(current.origin, 'head');
}

function compareFiring(context: Context, before: Group, after: Group): Draft[] {
  const [[old], [current]] = [before, after];
  const row = (language: Language, how: Extract<Difference, { kind: 'firing' }>['how']): Draft[] => {
    const subject = subjectIn(context, current, language);
    if (subject === undefined) return [];
    const part = how === 'cached-longer' || how === 'times-out-sooner' ? 'timing' : 'matcher';
    const content = digest(keyOf(current), how, firingOf(after));
    const common = { capability: current.topic, location: placeOf(part, old, current), content };
    if (typeof subject !== 'string')
      return how === 'less'
        ? []
        : [{ ...common, direction: 'unknown', what: { kind: 'matcher-incomparable', reason: subject } }];
    const what: Difference = { kind: 'firing', how, command: redact(current.target), subject };
    return [
      how === 'less'
        ? { ...common, what, direction: 'narrower' }
        : { ...common, what, direction: 'wider', severity: severityOf(current) },
    ];
  };
  const less = without(firesOf(before), firesOf(after));
  const more = row(without(firesOf(after), firesOf(before)), 'more');
  if (!current.guard) return [...more, ...row(less, 'less')];

  const asFirm = (guard: Hook) =>
    after.filter(({ timeoutMs, cacheSeconds }) => timeoutMs >= guard.timeoutMs && cacheSeconds <= guard.cacheSeconds);
  const weakened = without(anyOf(before.map((guard) => without(guard.fires, firesOf(asFirm(guard))))), less);
  const how = current.cacheSeconds > old.cacheSeconds ? 'cached-longer' : 'times-out-sooner';
  return [...row(less, 'guards-less'), ...row(weakened, how), ...more];
}

function describeRemoved(context: Context, [hook]: Group, after: readonly Hook[]): Draft {
  const failure = context.head.failures.get(hook.origin.position.path);
  const cause = after.find((other) => keyOf(other) === keyOf(hook))?.toggle ?? failure?.origin;
  const location = cause ? locate(cause, 'head') : locate(hook.origin, 'base');
  if (!hook.guard) return describeStopped(hook, location);
  return {
    capability: hook.topic,
    direction: 'wider',
    severity: 'high',
    what: { kind: 'guard-lost', failure: failure?.reason },
    examples: [exampleOf(hook, ['checks', 'not-run'], location)],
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
      hooks.filter(({ enabled, fires }) => enabled && !context.store.solver.isEmpty(fires)),
      keyOf,
    ).values(),
  ];
  const { pairs, added, removed } = pairGroups(groupsOf(before), groupsOf(after));

  const changed = pairs.flatMap(([old, current]) => {
    const program = comparePrograms(context, old[0], current[0], severityOf(current[0]));
    const isOther = program.some(({ examples }) => examples);
    return isOther
      ? program.map((draft) => ({ ...draft, content: contentOf(context, current[0], firingOf(current)) }))
      : [...program, ...compareFiring(context, old, current)];
  });
  const started = added
    .map((group): Started => {
      const [hook] = group;
      const wasOff = before.some((other) => keyOf(other) === keyOf(hook) && !other.enabled);
      const location = locate((wasOff ? hook.toggle : undefined) ?? hook.origin, 'head');
      return { launch: hook, location, severity: severityOf(hook), content: contentOf(context, hook, firingOf(group)) };
    })
    .filter(({ content }) => !isExcused(context, scope, content));
  return [
    ...[...groupBy(started, ({ launch, severity }) => `${launch.topic} ${severity}`).values()].map(describeStarted),
    ...changed,
    ...removed.map((group) => describeRemoved(context, group, after)),
  ];
}
