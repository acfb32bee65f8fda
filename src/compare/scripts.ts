import { groupBy, lazy, memoize, unique, uniqueBy } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { withinLimits } from '../common/errors.js';
import { isInside, joinPath, pathFrom } from '../common/paths.js';
import type { Agent } from '../model/agent.js';
import { atLeast, type Clauses, RANK } from '../model/clauses.js';
import { type Code, keyOfPiece, type Piece } from '../model/code.js';
import { effectiveAccess } from '../model/effective-access.js';
import { decidesCalls, type Launch, nameOfLaunch, type Server } from '../model/launch.js';
import { launchesIn, type Workspace } from '../model/model.js';
import { allOf } from '../patterns/language.js';
import { commandsIn } from '../shell/parse.js';
import type { Tree } from '../tree/tree.js';
import { type Draft, locate, type Location, type NotAnalysed } from './change.js';
import { type CodeEdit, editsOf, versionIn } from './code-edits.js';
import { isCutShort, packagesOf, programKey } from './commands.js';
import type { Context } from './context.js';
import type { Difference } from './difference.js';
import { compareGuardSwitches } from './guard-switches.js';
import { essenceOf, purposeKey } from './upkeep.js';

function firstChangedLine(before: Piece | undefined, after: Piece): Location {
  const old = before?.text().split('\n') ?? [];
  const index = after
    .text()
    .split('\n')
    .findIndex((line, at) => line !== old[at]);
  const location = locate(after.origin, 'head');
  return index > 0 ? { ...location, line: index + 1 } : location;
}

const mayDecideCalls = (launch: Launch | undefined) => launch === undefined || decidesCalls(launch);

export function draftOfEdit(base: Tree, { before, after, piece, launch }: CodeEdit): Draft {
  const { task, isStarted } = piece;
  const chain = launch ? unique([launch.origin.position.path, ...piece.chain]) : piece.chain;
  const { path } = piece.origin.position;
  const isNew = task !== undefined || versionIn(base, piece.path) === '';
  const hasSameText = task === undefined && before?.version.split(' ')[0] === after?.version.split(' ')[0];
  const ifThere = hasSameText ? 'altered' : 'edited';
  const ifKept = !before && isNew ? 'added' : ifThere;
  const how = after ? ifKept : 'deleted';
  const what: Difference = {
    kind: 'script',
    how,
    path,
    task,
    isStarted,
    chain,
    launch: launch && nameOfLaunch(launch),
    decidesCalls: mayDecideCalls(launch),
  };
  const common = {
    capability: 'script',
    what,
    content: digest(path, task, after?.version),
    cause: `script ${path} ${task ?? ''}`,
  };
  if (after) return { ...common, direction: 'unknown', location: firstChangedLine(before, after) };
  const location = locate(piece.origin, 'base');
  if (launch?.guard ?? true) return { ...common, location, direction: 'wider', severity: 'high' };
  // A library, or one step among several, may have been what stopped the rest. Only a command's sole script is a safe loss.
  const isAllThatRuns =
    isStarted &&
    !mayDecideCalls(launch) &&
    launch?.invocation !== undefined &&
    withinLimits(
      () => commandsIn(launch.invocation ?? '').length === 1,
      () => false,
    );
  return { ...common, location, direction: isAllThatRuns ? 'narrower' : 'unknown' };
}

/** Whether an agent that meets a server may call one of its tools unprompted. */
export function isTrusted(workspace: Workspace, server: Server): boolean {
  const mayCall = (clauses: Clauses) =>
    !workspace.store.solver.isEmpty(allOf([atLeast(clauses, RANK.evaluate), server.tools]));
  const meets = ({ servers, seesSharedServers }: Agent) =>
    server.isShared
      ? seesSharedServers && !servers.some(({ name }) => name === server.name)
      : servers.some(({ origin }) => origin === server.origin);
  const agents = workspace.rosters.flatMap((roster) => [...roster.agents.values(), roster.fallback]).filter(meets);
  return withinLimits(
    () =>
      agents.some((agent) => mayCall(effectiveAccess(workspace, agent)('mcp'))) ||
      workspace.runs.some((run) => run.ways.some(({ access }) => mayCall(access('mcp')))),
    () => true,
  );
}

/** The code of a workspace that moved, under the keys that it has there. */
function movedCode(code: Code, from: string, to: string): Code {
  if (from === to) return code;
  const moved = (piece: Piece) =>
    isInside(from, piece.path) ? { ...piece, path: joinPath(to, pathFrom(from, piece.path)) } : piece;
  return { ...code, pieces: new Map([...code.pieces.values()].map((piece) => [keyOfPiece(moved(piece)), piece])) };
}

/** Each of the head's commands with the one on the base that it goes on from. A command that is new has a row of its own. */
function lastingLaunches(base: Workspace, head: Workspace): [old: Launch, current: Launch][] {
  const withCode = (workspace: Workspace): Launch[] =>
    launchesIn(workspace).filter(({ enabled, invocation }) => enabled && invocation !== undefined);
  const earlier = new Set(withCode(base));
  const byProgram = lazy(() => groupBy(earlier, programKey));
  const earlierFor = (launch: Launch): Launch[] => {
    if (earlier.has(launch)) return [launch];
    const { key } = packagesOf(essenceOf(launch));
    const goesOnFrom = (old: Launch) =>
      purposeKey(old) === purposeKey(launch) ||
      (key !== undefined && packagesOf(essenceOf(old)).key === key) ||
      isCutShort(old, launch);
    return byProgram().get(programKey(launch)) ?? [...byProgram().values()].flat().filter(goesOnFrom);
  };
  return withCode(head).flatMap((launch): [Launch, Launch][] => {
    const candidates = earlierFor(launch);
    const old = candidates.find(({ guard }) => guard === launch.guard) ?? candidates[0];
    return old ? [[old, launch]] : [];
  });
}

function editsIn(base: Workspace, head: Workspace, launches = lastingLaunches(base, head)): CodeEdit[] {
  return launches.flatMap(([old, launch]) => {
    const edits = editsOf(
      [base.tree, head.tree],
      movedCode(base.codeOf(old), base.root, head.root),
      head.codeOf(launch),
      launch,
    );
    // What only the dropped steps ran is no longer code.
    return edits.length > 0 && isCutShort(old, launch) ? edits.filter(({ after }) => after) : edits;
  });
}

const isOnlyNamed = (head: Workspace) => {
  const trusted = memoize((server: Server) => isTrusted(head, server));
  return ({ before, piece, launch }: CodeEdit) =>
    (before ?? piece).isApplication &&
    piece.isApplication &&
    !(launch?.topic === 'mcp_server' && trusted(launch as Server));
};

export function compareScripts(context: Context): Draft[] {
  const { base, head } = context;
  const onlyNamed = isOnlyNamed(head);
  const launches = lastingLaunches(base, head);
  const edits = editsIn(base, head, launches).filter((edit) => !onlyNamed(edit));
  // A file that several commands share is judged for the one that has the most say over tool calls.
  const say = ({ launch }: CodeEdit) => Number(launch?.guard) + Number(mayDecideCalls(launch));
  const byWeight = edits.toSorted((a, b) => say(b) - say(a));
  return [
    ...uniqueBy(byWeight, ({ piece }) => keyOfPiece(piece)).map((edit) => draftOfEdit(base.tree, edit)),
    ...compareGuardSwitches(context, launches, new Set(edits.map(({ piece }) => piece.path))),
  ];
}

/** An edit to the application that a hook's script imports is only named. So is a server's, while no agent calls it unprompted. */
export function editedApplication(base: Workspace, head: Workspace): NotAnalysed[] {
  const edits = editsIn(base, head);
  const onlyNamed = isOnlyNamed(head);
  return [...groupBy(edits, ({ piece }) => piece.origin.position.path).values()]
    .filter((group) => group.every(onlyNamed))
    .map(([{ piece, after, launch }]) => ({
      key: undefined,
      importedBy: launch && nameOfLaunch(launch),
      location: locate(piece.origin, after ? 'head' : 'base'),
    }));
}
