// The files that a program may start or open without spelling their names out.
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

const GAP = String.raw`\$?\{[^}\n]{0,80}\}|\*|%s|["'] ?\+[^+\n]{1,80}\+ ?["']`;
const ENDING = String.raw`\.(?:sh|bash|py|[cm]?[jt]s|txt|json|ya?ml|toml|md)\b`;
/** A literal folder, and then a name with a gap, as in `steps/${name}.sh`, `steps/*.py` or `"sh steps/" + name`. */
const BUILT_PATH = new RegExp(
  String.raw`(?<=["'\x60\s}])(\/?(?:[\w.-]{1,100}\/){1,20}[\w.-]{0,100})(?:(?:${GAP})([\w.-]{0,100}${ENDING})|(?=["'] ?\+)(?<=\b(?:sh|bash|node|python3?) [\w./-]+))`,
  'g',
);
/** Most programs have none, which this shows at less cost. */
const HAS_GAP = /\/[\w.-]*(\$?\{|\*[\w-]*\.|%s|["']\s*\+)/;

export function builtNamesIn(code: string): BuiltName[] {
  return (HAS_GAP.test(code) ? [...code.matchAll(BUILT_PATH)] : []).map(([word, start = '', end = '']) => ({
    word: end === '' ? start : word,
    pattern: `${start.replace(/^\//, '')}*${end}`,
  }));
}

/** The folders that a program lists, if it starts anything at all. */
export function listedFoldersIn(code: string): BuiltName[] {
  if (!LISTS_FOLDER.test(code) || !STARTS.test(code)) return [];
  const folders = unique(listedIn(code).filter((path) => !isGlob(path) && /\w$/.test(path)));
  return folders.map((pattern) => ({ word: pattern.replace(/.*\/(?=[^/]+$)/, ''), pattern }));
}
