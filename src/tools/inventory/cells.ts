// Sums up an agent's access as one cell for each column of the matrix.
import { uniqueBy } from '../../common/collections.js';
import { placeless, type Written } from '../../common/origin.js';
import type { Access } from '../../model/agent.js';
import type { Capability } from '../../model/capabilities.js';
import {
  atLeast,
  type Clause,
  type Clauses,
  type Decision,
  mostOf,
  originOf,
  possible,
  RANK,
  unconfined,
  unprompted,
} from '../../model/clauses.js';
import { insideWorkspace } from '../../model/paths.js';
import { resourceKind } from '../../model/resource-kinds.js';
import { risk, type Risk, risksOf } from '../../model/risks.js';
import { freeCommandIn } from '../../model/run.js';
import { allOf, anyOf, contains, EVERYTHING, type Language, NOTHING, without } from '../../patterns/language.js';
import type { Store } from '../../patterns/store.js';

/** Each column with its capability, and then the other tools that reach the same resources. */
export const COLUMNS = {
  read: ['fs_read', 'grep', 'glob', 'code_search'],
  write: ['fs_write', 'code_edit'],
  shell: ['shell'],
  aws: ['aws'],
  mcp: ['mcp'],
  fetch: ['web_fetch'],
  search: ['web_search'],
  delegate: ['subagent'],
} satisfies Record<string, [Capability, ...Capability[]]>;

export type Column = keyof typeof COLUMNS;

export const COLUMN_NAMES = Object.keys(COLUMNS) as Column[];

/** A command can do these without the tool. */
const OPEN_TO_COMMANDS: Column[] = ['read', 'write', 'aws', 'fetch'];

/** How much runs without asking. With `asks` nothing does, and with `no` nothing runs at all. */
export type Extent = 'all' | 'workspace' | 'some' | 'model' | 'asks' | 'no';

export interface Cell {
  extent: Extent;
  /** The worst known risk that needs no prompt. */
  risk: Pick<Risk, 'name' | 'severity'> | undefined;
  /** The lines behind each decision. */
  allowedBy: Written[];
  deniedBy: Written[];
  alwaysAskedBy: Written[];
  /** Whether the vendor's tool runs read-only commands with no rule for them. */
  readOnlyCommands: boolean;
  /** Whether anything is left to a prompt. */
  asks: boolean;
  /** Whether a command that needs no prompt can do more than the tool may. */
  throughShell: boolean;
}

/** Whether it has `all` only because a listed command, such as an interpreter, starts any other. */
export const escapesItsList = (cell: Cell): boolean => cell.risk?.name === 'anyProgram';

export type Cells = Record<Column, Cell>;

export const mapColumns = <T>(make: (column: Column) => T) =>
  Object.fromEntries(COLUMN_NAMES.map((column) => [column, make(column)])) as Record<Column, T>;

function worstRisk(store: Store, capability: Capability, free: Language, readOnly: Language): Cell['risk'] {
  // Every agent reads the workspace and runs its vendor's read-only commands, so that is no risk of this one.
  const isDefault = (resource: string) =>
    contains(capability === 'fs_read' ? insideWorkspace(store) : readOnly, resource);
  const worst = risksOf(store, capability).find(({ proof, examples }) =>
    (proof.length > 0 ? proof : examples).some((resource) => contains(free, resource) && !isDefault(resource)),
  );
  return worst && { name: worst.name, severity: worst.severity };
}

/** `lists` holds the clauses of each tool of one column. */
function cellOf(store: Store, capability: Capability, lists: Clauses[]): Omit<Cell, 'throughShell'> {
  const domain = resourceKind(capability).domain(store);
  const exists = (...languages: Language[]) => !store.solver.isEmpty(allOf([...languages, domain]));
  const written = lists.flat();
  const clauses = mostOf(lists);
  const free = unprompted(clauses);
  const asks = exists(without(possible(clauses), free));

  function extentOfFree(): Extent {
    const allowsEverything = ({ decision, match, language }: Clause) =>
      decision === 'allow' && match === EVERYTHING && exists(language, free);
    if (!asks && written.some(allowsEverything)) return 'all';
    if (risksOf(store, capability).some(({ proof }) => proof.some((resource) => contains(free, resource))))
      return 'all';
    return capability === 'fs_read' && !exists(without(free, insideWorkspace(store))) ? 'workspace' : 'some';
  }

  function extentOf(): Extent {
    if (exists(free)) return extentOfFree();
    if (exists(atLeast(clauses, RANK.evaluate))) return 'model';
    return exists(possible(clauses)) ? 'asks' : 'no';
  }

  function linesThat(decision: Decision, within = EVERYTHING): Written[] {
    const lines = written.flatMap((item) => {
      const origin = item.decision === decision ? originOf(item) : undefined;
      return origin && exists(item.language, within) ? [origin] : [];
    });
    return uniqueBy(lines, placeless);
  }

  const extent = extentOf();
  const builtInAllows = written.filter((item) => item.decision === 'allow' && !originOf(item));
  const readOnly =
    capability === 'shell' && extent === 'some' ? anyOf(builtInAllows.map(({ language }) => language)) : NOTHING;
  return {
    extent,
    risk: worstRisk(store, capability, free, readOnly),
    allowedBy: linesThat('allow', free),
    deniedBy: extent === 'no' ? [] : linesThat('deny'),
    alwaysAskedBy: extent === 'no' ? [] : linesThat('forcedAsk'),
    readOnlyCommands: exists(readOnly, free),
    asks,
  };
}

export function cellsOf(store: Store, access: Access): Cells {
  const runsAnything = freeCommandIn(store, unprompted(access('shell'))) !== undefined;
  const reachesAnything = runsAnything && freeCommandIn(store, unconfined(access('shell'))) !== undefined;
  return mapColumns((column) => {
    const capabilities = COLUMNS[column];
    const cell = cellOf(store, capabilities[0], capabilities.map(access));
    if (column === 'shell' && runsAnything && cell.extent !== 'all') {
      const { name, severity } = risk(store, 'anyProgram');
      return { ...cell, extent: 'all', risk: { name, severity }, throughShell: false };
    }
    return { ...cell, throughShell: reachesAnything && OPEN_TO_COMMANDS.includes(column) && cell.extent !== 'all' };
  });
}
