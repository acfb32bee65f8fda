// The scripts that a program may start without spelling their names out.
import { unique } from '../common/collections.js';
import { isGlob } from './places.js';
import { LISTS_FOLDER } from './prefilter/in-programs.js';
import { listedIn, STARTS } from './statements.js';

export interface BuiltName {
  /** As it stands in the code. */
  word: string;
  /** A glob, or a folder. */
  pattern: string;
}

/** A literal folder, and then a name with a gap, as in `steps/${name}.sh`, `steps/*.py` or `"sh steps/" + name`. */
const BUILT_PATH =
  /(?<=["'`\s}])(\/?(?:[\w.-]+\/)+[\w-]*)(?:(?:\$?\{[^}\n]{0,80}\}|\*|%s)([\w-]*\.(?:sh|bash|py|[cm]?[jt]s))\b|(?<=\b(?:sh|bash|node|python3?) [\w./-]+)["'`]\s*\+)/g;
const HAS_GAP = /\/[\w-]*(\$?\{|\*[\w-]*\.|%s|["'`]\s*\+)/;

/** The names that a program builds, if it starts anything at all. */
export function builtNamesIn(code: string): BuiltName[] {
  if (!HAS_GAP.test(code) || !STARTS.test(code)) return [];
  return [...code.matchAll(BUILT_PATH)].map(([word, start = '', end = '']) => ({
    word: end === '' ? start : word,
    pattern: `${start.replace(/^\//, '')}*${end}`,
  }));
}

/** The folders that such a program lists. */
export function listedFoldersIn(code: string): BuiltName[] {
  if (!LISTS_FOLDER.test(code) || !STARTS.test(code)) return [];
  const folders = unique(listedIn(code).filter((path) => !isGlob(path) && /\w$/.test(path)));
  return folders.map((pattern) => ({ word: pattern.replace(/.*\/(?=[^/]+$)/, ''), pattern }));
}
