import { groupBy } from '../../../common/collections.js';
import { lineAndColumn } from '../../../common/origin.js';
import { baseName, escapeDots } from '../../../common/paths.js';
import { nearest } from '../../../common/suggest.js';
import { agentsIn, keyOfWorkspace } from '../../../model/model.js';
import { keyOfPlace, type Run, type RunPlace } from '../../../model/run.js';
import { partOfCommand } from '../../../rules/command-text.js';
import { defineMessages } from '../../../rules/message.js';
import type { Hit, Scope } from '../../../rules/rule.js';
import { capitalized, code, suggestion } from '../../../wording/quote.js';
import { runTitle } from '../../../wording/terms.js';
import type { KiroWorkspace } from '../files/workspace.js';
import type { KiroRule } from './kiro-rule.js';

type KiroScope = Scope<KiroWorkspace>;

/** `place` is undefined for the setting that chooses the default agent. */
interface Start {
  id: string;
  place: RunPlace | undefined;
}

const opening = ({ id, place }: Start) =>
  `${place ? capitalized(runTitle(place)) : '`chat.defaultAgent`'} names the agent ${code(id)}`;

const OUTCOME = 'Kiro then stops, or starts its default agent, which has every tool.';

const messages = defineMessages({
  unknown: (start: Start & { meant: string | undefined }) =>
    `${opening(start)}, which no file here defines. ${OUTCOME}${suggestion(start.meant === undefined ? 'Add it to `.kiro/agents`, or name an agent that is there.' : undefined, start.meant)}`,
  otherName: (start: Start & { file: string; meant: string }) =>
    `${opening(start)}, but an agent goes by its \`name\`, and that of ${code(start.file)} is ${code(start.meant)}. ${OUTCOME} Make the two names the same.`,
  refused: (start: Start & { file: string }) =>
    `${opening(start)}, but ${code(start.file)} does not load. ${OUTCOME} Mend that file.`,
  otherEngine: (start: Start & { file: string; engine: string; isPinned: boolean }) =>
    `${opening(start)}, but only the ${start.engine} engine loads ${code(start.file)}, and the run ${start.isPinned ? 'chooses the other' : 'may get the other'}. ${OUTCOME} Start it with \`--${start.engine}\`.`,
  otherFolder: (start: Start) =>
    `${opening(start)}, but starts in a folder that has no \`.kiro/agents\`. ${OUTCOME} Start it in the folder that has.`,
});

type Cause = Pick<Hit, 'message' | 'level'> & { meant?: string | undefined };

const PLAIN_ID = /^[\w.-]+$/;

/** Kiro's own agents, of which each release may bring more. */
const isBuiltIn = (id: string, { workspace }: Scope) =>
  /^kiro_/.test(id) || workspace.rosters.some(({ engine }) => engine.builtInDelegates.includes(id));

/** Points at the value of `--agent`, and mends it if the name that was meant needs no quotes. */
function hitInRun(run: Run, id: string, { message, level, meant }: Cause, { workspace }: Scope): Hit {
  const flagValue = PLAIN_ID.test(id) && new RegExp(`(?<=--agent[= ]["']?)${escapeDots(id)}(?![\\w.-])`);
  const value = flagValue ? partOfCommand(workspace.tree, run.origin, flagValue) : undefined;
  const canMend = value !== undefined && meant !== undefined && PLAIN_ID.test(meant);
  const fix = canMend ? { title: `Write ${code(meant)}`, edit: value.replacedBy(meant) } : undefined;
  return { origin: value?.origin ?? run.origin, key: `${keyOfPlace(run)} ${id}`, level, message, fix };
}

const wasDefined = (id: string, { base, workspace }: Scope) =>
  base?.workspaces.some(
    (old) => keyOfWorkspace(old) === keyOfWorkspace(workspace) && old.agentFiles.some((file) => file.id === id),
  ) ?? false;

/** For an id that no file has. The user or an installer may provide it, so a warning needs a sign of a mistake. */
function causeOfUnknown(start: Start, scope: KiroScope): Cause {
  const { id } = start;
  const { workspace } = scope;
  const namesake = workspace.agentFiles.find(
    ({ file, loads }) => loads && baseName(file.name).replace(/\.\w+$/, '') === id,
  );
  const meant =
    namesake?.id ??
    nearest(
      id,
      agentsIn(workspace).map((agent) => agent.id),
    );
  if (namesake)
    return { meant, message: messages.otherName({ ...start, file: namesake.file.name, meant: namesake.id }) };
  const level = meant !== undefined || wasDefined(id, scope) ? undefined : 'notice';
  return { meant, level, message: messages.unknown({ ...start, meant }) };
}

/** Anything that is unknown about a run, but for a word of its command, may put an agent in place. */
const mayBeSetUp = ({ unresolved }: Run) =>
  unresolved?.parts.some(({ reason }) => !/^run-(word|arguments|input)$/.test(reason.kind)) ?? false;

function causeInRun(run: Run, id: string, scope: KiroScope): Cause | undefined {
  const { rosters, agentFiles } = scope.workspace;
  const start = { id, place: run.place };
  const files = agentFiles.filter((file) => file.id === id);
  const [first] = files;
  if (!first) {
    const cause = causeOfUnknown(start, scope);
    // Outside CI the user's own agents are there.
    const mayBeProvided = mayBeSetUp(run) || (!run.exposure && cause.level === 'notice');
    return mayBeProvided && !wasDefined(id, scope) ? undefined : cause;
  }
  const loaded = files.flatMap(({ agents }) => agents);
  const lacking = run.ways.filter(({ isAgentMissing }) => isAgentMissing).map(({ agent }) => agent.engine);
  if (rosters.some(({ engine, agents }) => lacking.includes(engine) && agents.has(id)))
    return mayBeSetUp(run) ? undefined : { message: messages.otherFolder(start) };
  const other = loaded.find(({ engine }) => !lacking.includes(engine));
  if (!other) return { message: messages.refused({ ...start, file: first.file.name }) };
  // A run that chooses an engine which the policy does not judge is taken under the one that it does.
  if (rosters.length < 2) return undefined;
  const isPinned = run.ways.length === 1;
  // With no flag, today's releases take V2, and V3 once every tool is trusted.
  const mayBeRight = !isPinned && (other.engine.name === 'v2' || run.trustsShellBy !== undefined || run.unresolved);
  const message = messages.otherEngine({ ...start, file: other.path, engine: other.engine.name, isPinned });
  return { message, level: mayBeRight ? 'notice' : undefined };
}

const keyOfStart = (run: Run) =>
  [keyOfPlace(run), run.origin.position.path, lineAndColumn(run.origin), run.agentId].join();

function inRuns(scope: KiroScope): Hit[] {
  const isMissing = ({ ways }: Run) => ways.some(({ isAgentMissing }) => isAgentMissing);
  const missing = scope.workspace.runs.filter(isMissing);
  if (missing.length === 0) return [];
  // A command after a `cd` that may fail is one run for each folder. It is enough that one finds the agent.
  const alternatives = groupBy(
    scope.repository.workspaces.flatMap(({ runs }) => runs),
    keyOfStart,
  );
  return missing.flatMap((run) => {
    const id = run.agentId;
    if (id === undefined || isBuiltIn(id, scope) || !alternatives.get(keyOfStart(run))?.every(isMissing)) return [];
    const cause = causeInRun(run, id, scope);
    return cause ? hitInRun(run, id, cause, scope) : [];
  });
}

function inSettings(scope: KiroScope): Hit[] {
  const { defaultAgent, agentFiles } = scope.workspace;
  if (!defaultAgent) return [];
  const { id, origin } = defaultAgent;
  if (isBuiltIn(id, scope) || agentFiles.some((file) => file.id === id)) return [];
  const { message, level } = causeOfUnknown({ id, place: undefined }, scope);
  return level === 'notice' ? [] : [{ origin, key: id, message }];
}

export const missingAgent: KiroRule = {
  id: 'missing-agent',
  level: 'warning',
  summary: 'A run does not get the agent that it names.',
  check: { workspace: (scope) => [...inRuns(scope), ...inSettings(scope)] },
};
