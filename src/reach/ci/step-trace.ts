// The search through one step's code. It is kept apart from what the job makes of it, so that it need not be made again
// after an edit to another step.
import { lazy } from '../../common/collections.js';
import type { Limit } from '../../common/limit-table.js';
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
  index: number;
  place: Place;
  skipped: Search['skipped'];
  /** `inJob` gives a call the variables and the position of the step that it is now seen in. */
  tell: (observers: Observers, search: Search, inJob: (call: Call) => Call) => void;
}

interface StepRecord {
  sightings: Sighting[];
  /** Those that may bear on a start. */
  minded: Sighting[];
  /** Those that all of its own stem from. */
  variables: Variables;
  code: Code;
  hasFarImports: boolean;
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

export type StepOptions = Pick<Observers, 'followsApplication' | 'onlySureStarts' | 'minds'>;

const limitPassedIn = ({ gaps }: Code) => gaps.find((gap) => gap.kind === 'limit')?.limit;

const OF_CI = { root: '', purpose: 'ci' } as const;

function record(files: CodeFiles, options: StepOptions, variables: Variables, begin: StepSearch['begin']): StepRecord {
  const { followsApplication, onlySureStarts, minds } = options;
  const [sightings, minded]: [Sighting[], Sighting[]] = [[], []];
  const note = (isMinded: boolean, tell: Sighting['tell']) => {
    const sighting = { index: sightings.length, place: search.start, skipped: [...search.skipped], tell };
    sightings.push(sighting);
    if (isMinded) minded.push(sighting);
  };
  let hasFarImports = false;
  const search: CodeSearch = new CodeSearch(files, {
    ...OF_CI,
    onFarImport: () => (hasFarImports = true),
    followsApplication,
    onlySureStarts,
    onCall: (call, isSubject, _, chain) =>
      note(minds?.call(call, isSubject) ?? true, ({ onCall }, later, inJob) =>
        onCall?.(inJob(call), isSubject, later, chain),
      ),
    onSource: (...args) => note(true, ({ onSource }) => onSource?.(...args)),
  });
  const code = search.finish(() => begin(search, variables));
  return { sightings, minded, variables, code, hasFarImports };
}

/** The calls and source files behind a step, to be told to observers. */
export class StepTrace {
  /** The index of the one that is being told. */
  index = 0;
  readonly #record: StepRecord;
  readonly #inJob: (call: Call) => Call;

  constructor(
    private readonly files: CodeFiles,
    { node, text, given, key, begin }: StepSearch,
    options: StepOptions,
  ) {
    const { followsApplication = false, onlySureStarts, minds } = options;
    const names = namesReadBy(files.store, key);
    this.#record = files.part(
      () => [key, followsApplication, onlySureStarts, minds?.key, given.keyAbout(names)].join('\0'),
      (own) => record(own, options, given.variables().watched(names), begin),
    );
    const locate = (origin: Origin) => (isInStep(origin) ? originIn(node, text, origin.offset) : origin);
    const moved = lazy(() => withVariables(this.#record.variables.replacedBy(given.variables())));
    this.#inJob = (call) => ({ ...moved()(call), origin: () => locate(call.origin()) });
  }

  get code(): Code {
    return this.#record.code;
  }

  get hasFarImports(): boolean {
    return this.#record.hasFarImports;
  }

  get limit(): Limit | undefined {
    return limitPassedIn(this.code);
  }

  #tell(sightings: readonly Sighting[], observers: Observers): Limit | undefined {
    if (sightings.length === 0) return undefined;
    const search = new CodeSearch(this.files, OF_CI);
    const told = search.finish(() => {
      for (const { index, place, skipped, tell } of sightings) {
        this.index = index;
        search.standAt(place, skipped);
        tell(observers, search, this.#inJob);
      }
    });
    return limitPassedIn(told);
  }

  /** Tells of all that may bear on a start. Gives the limit that the step passes, if any. */
  tellMinded(observers: Observers): Limit | undefined {
    const passed = this.#tell(this.#record.minded, observers);
    return this.limit ?? passed;
  }

  /** Tells of all from one index up to another. Gives the limit that this passes, if any. */
  tellAll(from: number, to: number, observers: Observers): Limit | undefined {
    return this.#tell(this.#record.sightings.slice(from, to), observers);
  }
}
