// The search through one step's code. It is kept apart from what the job makes of it, so that it need not be made again
// after an edit to another step.
import { fileOrigin, type Origin } from '../../common/origin.js';
import type { Code } from '../../model/code.js';
import { perStoreAndKey } from '../../patterns/store.js';
import { type Call, withVariables } from '../../shell/call.js';
import type { ShellText } from '../../shell/shell.js';
import type { Variables } from '../../shell/variables.js';
import type { Node } from '../../syntax/node.js';
import { CodeSearch } from '../code-search.js';
import type { CodeFiles } from '../files.js';
import type { Observers, Place, Search } from '../search.js';
import type { StepEnvironment } from './environment.js';

/** A call or a source file, and where the search stood when it came to it. */
interface Sighting {
  place: Place;
  skipped: Search['skipped'];
  /** `inJob` gives a call the variables and the position of the step that it is now seen in. */
  tell: (observers: Observers, search: Search, inJob: (call: Call) => Call) => void;
}

interface StepTrace {
  sightings: Sighting[];
  /** Those that all of its own stem from. */
  variables: Variables;
  code: Code;
}

/** A place in a step's own code, wherever in its file the step stands. */
interface InStep extends Origin {
  offset: number;
}

const isInStep = (origin: Origin): origin is InStep => 'offset' in origin;

export const textOfStep = (path: string, text: string): ShellText => ({
  text,
  originAt: (offset): InStep => ({ ...fileOrigin(path), offset }),
});

/** A block of YAML starts on the line after its key. */
function originIn(node: Node, text: string, offset: number): Origin {
  const { path, line } = node.position;
  const isBlock = node.file.text.charAt(node.start) === '|';
  return isBlock ? fileOrigin(path, line + text.slice(0, offset).split('\n').length) : node;
}

export interface StepSearch {
  node: Node;
  text: string;
  given: StepEnvironment;
  /** Equal for searches that `begin` alike. */
  key: string;
  begin: (search: CodeSearch, variables: Variables) => void;
}

/** The variables that a step's code has been seen to read. No other bears on its search, so jobs can share that. */
const namesReadBy = perStoreAndKey<string, Set<string>>(() => new Set());

const OF_CI = { root: '', purpose: 'ci' } as const;

function record(
  files: CodeFiles,
  { followsApplication, onlySureStarts }: Observers,
  variables: Variables,
  begin: StepSearch['begin'],
): StepTrace {
  const sightings: Sighting[] = [];
  const note = (tell: Sighting['tell']) => sightings.push({ place: search.start, skipped: [...search.skipped], tell });
  const search: CodeSearch = new CodeSearch(files, {
    ...OF_CI,
    followsApplication,
    onlySureStarts,
    onCall: (call, isSubject, _, chain) =>
      note(({ onCall }, later, inJob) => onCall?.(inJob(call), isSubject, later, chain)),
    onSource: (...args) => note(({ onSource }) => onSource?.(...args)),
  });
  return { sightings, variables, code: search.finish(() => begin(search, variables)) };
}

/** Tells the observers of each call and source file behind a step, and gives the step's code. */
export function traceStep(files: CodeFiles, { node, text, given, key, begin }: StepSearch, observers: Observers): Code {
  const names = namesReadBy(files.store, key);
  const { sightings, code, variables } = files.part(
    () => [key, observers.followsApplication === true, observers.onlySureStarts, given.keyAbout(names)].join('\0'),
    (own) => record(own, observers, given.variables().watched(names), begin),
  );
  const locate = (origin: Origin) => (isInStep(origin) ? originIn(node, text, origin.offset) : origin);
  const replace = variables.replacedBy(given.variables());
  const inJob = (call: Call): Call => ({ ...withVariables(call, replace), origin: () => locate(call.origin()) });
  const search = new CodeSearch(files, OF_CI);
  const { gaps } = search.finish(() => {
    for (const { place, skipped, tell } of sightings) {
      search.standAt(place, skipped);
      tell(observers, search, inJob);
    }
  });
  return { ...code, gaps: [...code.gaps, ...gaps] };
}
