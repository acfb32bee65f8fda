// Who may run which of the repository's tasks with no prompt.
import { uniqueBy } from '../common/collections.js';
import { withinLimits } from '../common/errors.js';
import type { Fact } from '../common/facts.js';
import { type Clauses, originOf, unconfined } from '../model/clauses.js';
import { effectiveAccess } from '../model/effective-access.js';
import { separateRuleSets, type Workspace } from '../model/model.js';
import { INLINE_CODE } from '../model/risk-catalogue.js';
import { risk } from '../model/risks.js';
import { firstMember, type Language, NOTHING } from '../patterns/language.js';
import type { Store } from '../patterns/store.js';
import { RUNS_TASKS } from '../reach/prefilter/tasks.js';
import type { NamedTask } from '../reach/tasks.js';
import type { Draft } from './change.js';
import { givenArguments } from './task-arguments.js';

/** Who may run commands: an agent under one engine, or rules that hold for all agents. */
export interface Holder {
  draft: Pick<Draft, 'agent' | 'engine' | 'audience'>;
  commands: Language;
  clauses: Clauses;
  /** Why its rules could not be read. */
  doubt?: Fact;
}

export function holdersIn(workspace: Workspace): Holder[] {
  const agents = workspace.rosters.flatMap((roster) =>
    roster.engine.sharesRules ? roster.fallback : [...roster.agents.values()],
  );
  const ofAgents = agents.map((agent) => ({
    draft: { agent: agent.id, engine: agent.engine.name },
    access: effectiveAccess(workspace, agent),
  }));
  const ofRuleSets = separateRuleSets(workspace).map(({ holds, access }) => ({
    draft: { audience: { kind: 'agents', where: holds } as const },
    access,
  }));
  const proof = [...risk(workspace.store, 'anyCommand').proof, ...INLINE_CODE];
  return (
    [...ofAgents, ...ofRuleSets]
      .map(({ draft, access }) =>
        withinLimits<Holder>(
          () => ({ draft, clauses: access('shell'), commands: unconfined(access('shell')) }),
          (limit) => ({ draft, clauses: [], commands: NOTHING, doubt: { kind: 'past-limit', limit } }),
        ),
      )
      // One who may run any command, or any code, gains nothing.
      .filter(({ commands, doubt }) => doubt ?? (commands !== NOTHING && firstMember(commands, proof) === undefined))
  );
}

export interface AllowedTask {
  /** As the holder may spell it. */
  command: string;
  task: NamedTask;
}

const STARTS_SCRIPT = /\/|\.\w*sh\b|\b(g?make|just|task|mise|composer)\b/;

/** A rule may spell a task in a way of its own, as `CI=1 npm run -s test` does. Its shortest command stands for it. */
const commandsOfRules = (store: Store, { clauses }: Holder) =>
  clauses.flatMap((clause) => {
    const pattern = clause.decision === 'allow' ? (originOf(clause)?.pattern ?? '') : '';
    const isUnread = pattern !== '' && clause.language.hasOpaquePart;
    return isUnread || STARTS_SCRIPT.test(pattern) || RUNS_TASKS.test(pattern)
      ? store.solver.find(clause.language)
      : [];
  });

/** Why it is not known which task one of the holder's rules spells. */
export const doubtAboutTasks = (store: Store, holder: Holder): Fact | undefined =>
  holder.doubt ?? commandsOfRules(store, holder).find((answer) => answer.kind === 'undecided')?.reason;

export function allowedAmong(
  store: Store,
  holder: Holder,
  named: NamedTask[],
  riskyArguments: string[],
): AllowedTask[] {
  const allowed = (task: NamedTask) => {
    const command = withinLimits(
      () => firstMember(holder.commands, task.spellings),
      () => task.spellings[0],
    );
    return command === undefined ? [] : { command, task };
  };
  const ofRules = commandsOfRules(store, holder).flatMap((answer) =>
    answer.kind === 'found' ? { folder: '.', isScript: true, spellings: [answer.text] } : [],
  );
  const byName = named.flatMap(allowed);
  // Every branch of a script is followed, whatever its arguments.
  const scripts = new Set(byName.flatMap(({ task }) => (task.isScript ? task.spellings : [])));
  const isFollowed = ({ command }: AllowedTask) =>
    [1, 2].some((count) => scripts.has(command.split(' ', count).join(' ')));
  const byRule = ofRules.flatMap(allowed).filter((each) => !isFollowed(each));
  const plain = uniqueBy([...byName, ...byRule], ({ command, task }) => `${task.folder} ${command}`);
  return [
    ...plain,
    ...plain.flatMap(({ task }) => riskyArguments.flatMap((args) => allowed(givenArguments(task, args)))),
  ];
}
