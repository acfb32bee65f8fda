import type { Hook } from '../model/launch.js';
import type { Severity } from '../model/severity.js';
import type { NonEmpty } from '../common/collections.js';
import { digest } from '../common/digest.js';
import type { Fact } from '../common/facts.js';
import { anyOf, contains, EVERYTHING, type Language, NOTHING, opaqueParts, without } from '../patterns/language.js';
import { sample } from '../patterns/sample.js';
import { type Draft, locate, type Location } from './change.js';
import { programKey } from './commands.js';
import type { Context } from './context.js';
import type { Difference } from './difference.js';
import { mayRefusePrompts } from './refusals.js';

// When a command that was there before runs.

const firesOf = (hooks: readonly Hook[]) => anyOf(hooks.map(({ fires }) => fires));
const aimsOf = (hooks: readonly Hook[]) => anyOf(hooks.map(({ aims }) => aims));

export const severityOfHook = ({ manual, answersPrompts }: Hook): Severity =>
  answersPrompts ? 'critical' : manual ? 'low' : 'high';

/** Without a hook that refused prompts, a person is still asked. */
export const severityOfLoss = ({ guard }: Hook): Severity => (guard ? 'high' : 'medium');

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

type How = Extract<Difference, { kind: 'firing' }>['how'];

/** The ways in which a guard becomes less dependable, although it fires as before. The first that holds is told. */
const LAPSES = new Map<How, (was: Hook, is: Hook) => boolean | undefined>([
  ['in-background', (_, is) => is.isInBackground],
  ['in-skill', (was, is) => !was.isInSkill && is.isInSkill],
  ['not-sure', (was, is) => was.isSure && !is.isSure],
  ['once', (was, is) => !was.runsOnce && is.runsOnce],
  ['fails-open', (was, is) => was.failsClosed && !is.failsClosed],
  ['needs-folder', (was, is) => (is.anchoredPaths ?? 0) < (was.anchoredPaths ?? 0)],
]);

/** A guard in the background stopped nothing, so it cannot get worse. */
const lapseOf = (was: Hook, is: Hook) =>
  was.isInBackground ? undefined : [...LAPSES].find(([, holds]) => holds(was, is))?.[0];

export const firingOf = (group: readonly Hook[]): unknown =>
  group.map((hook) => [
    hook.trigger,
    hook.matcherText,
    hook.timeoutMs,
    hook.cacheSeconds,
    hook.confirms,
    hook.isSure && !hook.isInBackground,
    ...(hook.failsClosed === undefined ? [] : [hook.anchoredPaths, hook.runsOnce, hook.failsClosed]),
  ]);

function placeOf(how: How, old: Hook, current: Hook): Location {
  const part = how === 'cached-longer' || how === 'times-out-sooner' ? 'timing' : 'matcher';
  const [was, is] = how.endsWith('confirmed') || LAPSES.has(how) ? [] : [old[part], current[part]];
  return is ? locate(is, 'head') : was ? locate(was, 'base') : locate(current.origin, 'head');
}

/** Tools for which it is no change that a hook fires otherwise. */
interface Exempt {
  /** Those of servers with a new name, under both names. */
  renamed: Language;
  gone: () => Language;
}

export function compareFiring(
  context: Context,
  before: NonEmpty<Hook>,
  after: NonEmpty<Hook>,
  exempt: Exempt,
): Draft[] {
  const [[old], [current]] = [before, after];
  const row = (language: Language, how: How): Draft[] => {
    const subject = subjectIn(context, current, without(language, exempt.renamed));
    if (subject === undefined) return [];
    const isLoss = how === 'less' || how === 'confirmed';
    const severity = how === 'more' || how === 'unconfirmed' ? severityOfHook(current) : severityOfLoss(current);
    const content = digest(programKey(current), how, firingOf(after));
    const common = { capability: current.topic, location: placeOf(how, old, current), content };
    if (typeof subject !== 'string')
      return isLoss
        ? []
        : [
            {
              ...common,
              direction: 'unknown',
              what: { kind: 'matcher-incomparable', reason: subject, guard: current.guard },
            },
          ];
    const what: Difference = { kind: 'firing', how, command: current.target, subject };
    return [isLoss ? { ...common, what, direction: 'narrower' } : { ...common, what, direction: 'wider', severity }];
  };

  const less = without(aimsOf(before), firesOf(after));
  // The engine that converts a hook reads its matcher as it reads the same one written anew.
  const keepsMatcher = after.every(
    ({ matcherText }) =>
      matcherText !== '' &&
      before.some(
        (hook) =>
          hook.matcherText === matcherText &&
          hook.isSure === current.isSure &&
          hook.knownSubjects.length > 0 &&
          !context.store.solver.isEmpty(hook.fires),
      ),
  );
  const more = keepsMatcher ? [] : row(without(aimsOf(after), firesOf(before)), 'more');
  const leavesSkill = before.every(({ isInSkill }) => isInSkill) && !after.every(({ isInSkill }) => isInSkill);
  const [asked, asks] = [before, after].map((hooks) => hooks.every(({ confirms }) => confirms));
  const started = leavesSkill && !current.guard ? row(aimsOf(after), 'more') : more;
  const confirmed = asked === asks || current.guard ? [] : row(EVERYTHING, asks ? 'confirmed' : 'unconfirmed');
  if (!current.guard && !before.some((hook) => mayRefusePrompts(context.base, hook)))
    return [...started, ...row(less, 'less'), ...confirmed];

  /** What some guard checked, and no guard that is as good does now. */
  const uncovered = (isAsGood: (guard: Hook, other: Hook) => boolean, reported: Language) =>
    without(
      anyOf(before.map((guard) => without(guard.aims, firesOf(after.filter((other) => isAsGood(guard, other)))))),
      reported,
    );
  const isAsSure = (guard: Hook, other: Hook) => lapseOf(guard, other) === undefined;
  const [lapse = 'not-sure'] = before.flatMap((guard) => after.flatMap((other) => lapseOf(guard, other) ?? []));
  const unsure = uncovered(isAsSure, less);
  const weakened = uncovered(
    (guard, other) =>
      isAsSure(guard, other) &&
      (other.failsClosed === true || other.timeoutMs >= guard.timeoutMs) &&
      other.cacheSeconds <= guard.cacheSeconds,
    anyOf([less, unsure]),
  );
  const how = current.cacheSeconds > old.cacheSeconds ? 'cached-longer' : 'times-out-sooner';
  const unguarded = less === NOTHING ? less : without(less, exempt.gone());
  return [...row(unguarded, 'guards-less'), ...row(unsure, lapse), ...row(weakened, how), ...started, ...confirmed];
}
