import type { Hook } from '../model/launch.js';
import type { Workspace } from '../model/model.js';
import { guardCommand, ownGuardOf } from '../model/own-guard.js';
import { groupBy, type NonEmpty, pairLone, pairUp, unique } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { anyOf, NOTHING, without } from '../patterns/language.js';
import { type Draft, locate } from './change.js';
import { contentOf, movedKeys, packagesOf, programKey } from './commands.js';
import { type Context, isExcused } from './context.js';
import { compareFiring, firingOf, severityOfHook, severityOfLoss } from './firing.js';
import { comparePrograms, describeStarted, describeStopped, exampleOf, type Started } from './programs.js';
import { goneTools } from './gone-tools.js';
import { mayRefusePrompts } from './refusals.js';
import { harmlessRenamesIn, hookSubjectsOf } from './server-names.js';
import { essenceOf, isPrompt, purposeKey } from './upkeep.js';

/** The hooks that run one command on one trigger. */
type Group = NonEmpty<Hook>;

const keyOf = (hook: Hook) => `${hook.trigger} ${programKey(hook)}`;

function describeRemoved(context: Context, [hook]: Group, after: readonly Hook[]): Draft {
  const failure = context.head.failures.get(hook.origin.position.path);
  const cause = after.find((other) => keyOf(other) === keyOf(hook))?.toggle ?? failure?.origin;
  const location = cause ? locate(cause, 'head') : locate(hook.origin, 'base');
  const leavesWithSkill =
    hook.isInSkill && !context.head.files.some(({ source }) => source.path === hook.origin.position.path);
  const mayBlock = hook.guard || mayRefusePrompts(context.base, hook);
  if (!mayBlock || leavesWithSkill) return describeStopped(hook, location);
  return {
    capability: hook.topic,
    direction: 'wider',
    severity: severityOfLoss(hook),
    what: {
      kind: 'guard-lost',
      failure: failure?.reason,
      isOwnGuard: ownGuardOf(hook) !== undefined,
      asksInstead: !hook.guard,
    },
    examples: [exampleOf(hook, ['checks', 'not-run'], location)],
    location,
    cause: `unguarded ${location.path}`,
    content: digest('unguarded', keyOf(hook)),
  };
}

/** The product's own guard only takes away, unless a file of the repository could run in its place. */
function isOwnGuard({ head }: Context, hook: Hook): boolean {
  const mayStandIn = (path: string) => /(^|\/)agent-fence\.(bat|cmd|com|exe|js|jse|msc|vb[es]|ws[fh]|py)$/i.test(path);
  return (
    ownGuardOf(hook) !== undefined &&
    head.codeOf(hook).pieces.size === 0 &&
    !head.tree.pathsMatching(/agent-fence\./i).some(mayStandIn)
  );
}

function startsToFailClosed(context: Context, old: Hook, current: Hook): boolean {
  const guard = ownGuardOf(old);
  return (
    guard !== undefined &&
    isOwnGuard(context, current) &&
    guardCommand({ ...guard, failsClosed: true }) === current.invocation
  );
}

/** The guard of a renamed agent, which differs only in the id that it is given. */
function followsRename(context: Context, old: Hook, current: Hook): boolean {
  const guard = ownGuardOf(old);
  if (guard?.agent === undefined || !isOwnGuard(context, current)) return false;
  return [...(context.newIds ?? [])].some(
    ([agent, was]) =>
      was?.id === guard.agent &&
      agent.hooks.includes(current) &&
      guardCommand({ ...guard, agent: agent.id }) === current.invocation,
  );
}

const describeGuarded = ({ topic, origin }: Hook): Draft => ({
  capability: topic,
  direction: 'narrower',
  what: { kind: 'guarded' },
  location: locate(origin, 'head'),
});

function compareCommands(context: Context, old: Hook, current: Hook): Draft[] {
  if (old.invocation !== current.invocation) {
    if (followsRename(context, old, current)) return [];
    if (startsToFailClosed(context, old, current)) return [describeGuarded(current)];
  }
  return comparePrograms(context, old, current, severityOfHook(current));
}

function pairGroups(context: Context, before: Group[], after: Group[]) {
  const { base, head } = context;
  const isOld = new Set(before);
  const within = (key: (hook: Hook, workspace: Workspace) => string | undefined) => (group: Group) => {
    const found = key(group[0], isOld.has(group) ? base : head);
    return found ? `${group[0].trigger} ${found}` : undefined;
  };
  const exact = pairUp(
    before,
    after,
    within(programKey),
    within(purposeKey),
    within((hook) => packagesOf(essenceOf(hook)).key),
    within(
      movedKeys(
        context,
        before.map(([hook]) => hook),
        after.map(([hook]) => hook),
      ),
    ),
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

/** Hooks, language servers and watches: commands that fire on an event. `beside` run on both sides anyway. */
export function compareHooks(
  context: Context,
  scope: string,
  before: readonly Hook[],
  after: readonly Hook[],
  beside: readonly Hook[] = [],
): Draft[] {
  if (before.length === after.length && before.every((hook, index) => hook === after[index])) return [];
  const own = new Set([...before, ...after].map(keyOf));
  const twins = beside.filter((hook) => hook.isSure && own.has(keyOf(hook)));
  const groupsOf = (hooks: readonly Hook[]) => [
    ...groupBy(
      [...hooks, ...twins].filter(({ enabled, matcherError }) => enabled && !matcherError),
      keyOf,
    ).values(),
  ];
  const isLive = (group: Group) => group.some(({ fires }) => !context.store.solver.isEmpty(fires));
  const earlier = groupsOf(before);
  const { pairs, added, removed } = pairGroups(context, earlier, groupsOf(after));

  const renamed = anyOf(
    harmlessRenamesIn(context).flatMap((rename) =>
      [rename.before, rename.after].map((server) => hookSubjectsOf(context.store, server)),
    ),
  );
  const goneFor = (hook: Hook) => (hook.guard ? goneTools(context, hook, before, after) : NOTHING);
  const isLoss = (group: Group) =>
    isLive(group) &&
    !isPrompt(context.base, group[0]) &&
    !(group[0].guard && group.every((hook) => context.store.solver.isEmpty(without(hook.aims, goneFor(hook)))));
  const lost = [...removed, ...pairs.flatMap(([old, [current]]) => (isPrompt(context.head, current) ? [old] : []))];

  const changed = pairs.flatMap(([old, current]) => {
    if (isPrompt(context.head, current[0])) return [];
    const program = compareCommands(context, old[0], current[0]);
    const isOther = program.some(({ examples }) => examples);
    return isOther
      ? program.map((draft) => ({ ...draft, content: contentOf(context, current[0], firingOf(current)) }))
      : [...program, ...compareFiring(context, old, current, { renamed, gone: () => goneFor(old[0]) })];
  });
  // To start by hand what already ran by itself is no gain.
  const ranAnyway = (hook: Hook) =>
    hook.manual && earlier.some((old) => programKey(old[0]) === programKey(hook) && isLive(old));
  const started = added
    .filter(([hook]) => !ranAnyway(hook) && !isOwnGuard(context, hook) && !isPrompt(context.head, hook))
    .map((group): Started => {
      const [hook] = group;
      const wasOff = before.some((other) => keyOf(other) === keyOf(hook) && !other.enabled);
      const location = locate((wasOff ? hook.toggle : undefined) ?? hook.origin, 'head');
      return {
        launch: hook,
        location,
        severity: severityOfHook(hook),
        content: contentOf(context, hook, firingOf(group)),
      };
    })
    .filter(({ content }) => !isExcused(context, scope, content));
  return [
    ...[...groupBy(started, ({ launch, severity }) => `${launch.topic} ${severity}`).values()].map(describeStarted),
    ...changed,
    ...added.flatMap(([hook]) => (isOwnGuard(context, hook) ? describeGuarded(hook) : [])),
    // A matcher that fits no known tool may fit a newer one. So a new hook counts anyway, but an old one earns no credit.
    ...lost.filter(isLoss).map((group) => describeRemoved(context, group, after)),
  ];
}
