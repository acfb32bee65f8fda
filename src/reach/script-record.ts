// A script that starts in a shell of its own does the same wherever it is started alike. So it is gone through once, and
// what it did to the search is played back for every other hook, job and commit.
import { perStoreAndKey } from '../patterns/store.js';
import { withVariables } from '../shell/call.js';
import { inCheckout } from '../shell/unknowns.js';
import type { Variables } from '../shell/variables.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { CodeFiles, Reached } from './files.js';
import { type Move, play, record, type Recorded, type WholeSearch } from './recorder.js';
import type { Place } from './search.js';
import { textOfFile } from './shell-search.js';

interface ScriptStart {
  file: Reached;
  source: SourceFile;
  args: readonly string[];
  variables: Variables;
  place: Place;
}

interface ScriptRecord extends Recorded {
  /** Where it was made, and the variables that all of its own stem from. */
  place: Place;
  variables: Variables;
}

/** The variables that a script has been seen to read. No other bears on its record. */
const namesReadBy = perStoreAndKey<string, Set<string>>(() => new Set());

function recordScript(whole: WholeSearch, files: CodeFiles, start: ScriptStart): ScriptRecord {
  const { file, source, args, place } = start;
  const variables = start.variables.watched(namesReadBy(files.store, file.path));
  // The record holds only as long as the script stays as it is.
  files.noteRead(file.path);
  const recorded = record(whole, files, place, (search) =>
    search.runShell(textOfFile(source), variables, place, args, inCheckout(file.path)),
  );
  return { ...recorded, place, variables };
}

function keyOf({ files, options, makers }: WholeSearch, { file, args, variables, place }: ScriptStart): string {
  const { root, purpose, followsApplication, onCall, minds } = options;
  const { current, likely, isApplication, isInTool, isGuessed, printsCode, owner, chain } = place;
  const given = JSON.stringify([args, variables.ofProgram().valuesOf(namesReadBy(files.store, file.path))]);
  return JSON.stringify([
    [root, purpose, followsApplication, onCall !== undefined, minds?.key],
    [file.path, file.target.path, given, makers.in(given).length],
    [current, likely, isApplication, isInTool, isGuessed, printsCode, owner, owner === chain[0]],
  ]);
}

function moveOf(files: CodeFiles, recorded: ScriptRecord, { place, variables }: ScriptStart): Move {
  const way: Move['way'] = (own) =>
    own.chain ? { ...own, chain: [...place.chain, ...own.chain.slice(recorded.place.chain.length)] } : own;
  const places = new Map<Place, Place>();
  const moveVariables = recorded.variables.replacedBy(variables);
  return {
    file: (own) => files.at(own.path).find(({ path }) => path === own.path) ?? own,
    way,
    place(own) {
      if (!places.has(own)) places.set(own, { ...way(own), depth: own.depth - recorded.place.depth + place.depth });
      return places.get(own) ?? own;
    },
    variables: moveVariables,
    call: withVariables(moveVariables),
  };
}

export function runScript(search: WholeSearch, start: ScriptStart): void {
  const { files } = search;
  const spentBefore = files.fetcher.spent;
  const recorded = files.part(
    () => keyOf(search, start),
    (own) => recordScript(search, own, start),
    ({ isReusable }) => isReusable,
  );
  search.lastScript = start.file.path;
  play(search, recorded, moveOf(files, recorded, start), spentBefore);
}
