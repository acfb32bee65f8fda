// Many hooks start one program with other arguments. What it loads is the same for them all, and is gone through once.
import { memoizeWeakly } from '../common/collections.js';
import type { CodeFiles } from './files.js';
import { type Move, play, record, type Recorded, type WholeSearch } from './recorder.js';
import type { Place, Search } from './search.js';

const same = <T>(value: T) => value;
const IN_PLACE: Move = { file: same, way: same, place: same, variables: same, call: same };

/** Null for a module that has been gone through once. Most are never asked for again, and so get no record. */
const recordsOf = memoizeWeakly<CodeFiles, Map<string, Recorded | null>>(() => new Map());

/** `name` tells the module and its language. */
export function followModule(search: WholeSearch, name: string, place: Place, follow: (search: Search) => void): void {
  const { files, options } = search;
  const { purpose, root, onSource } = options;
  const key = JSON.stringify([name, purpose, root, onSource !== undefined, { ...place, script: place.script?.path }]);
  const known = recordsOf(files).get(key);
  if (known === undefined) {
    recordsOf(files).set(key, null);
    return follow(search);
  }
  const { spent, misses } = files.fetcher;
  const recorded = known ?? record(search, files, place, follow);
  if (recorded.isReusable && files.fetcher.misses === misses) recordsOf(files).set(key, recorded);
  play(search, recorded, IN_PLACE, spent);
}
