// The files that a program may start or open without spelling their names out.
import { unique, uniqueBy } from '../common/collections.js';
import { isGlob, LONGEST_PATH } from './places.js';
import { listedIn } from './statements.js';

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
/** The end of such a name, which is far quicker to search for. */
const END = new RegExp(String.raw`(?:[}*]|%s|\+ ?["'])[\w.-]{0,100}${ENDING}|\/["'] ?\+`, 'g');

export function builtNamesIn(code: string): BuiltName[] {
  const before = ({ 0: end, index }: RegExpExecArray) => {
    const near = code.slice(Math.max(0, index - LONGEST_PATH), index + end.length);
    return near.slice(near.lastIndexOf('\n') + 1);
  };
  const found = [...[...code.matchAll(END)].map(before).join('\n').matchAll(BUILT_PATH)];
  return uniqueBy(found, ([word]) => word).map(([word, start = '', end = '']) => ({
    word: end === '' ? start : word,
    pattern: `${start.replace(/^\//, '')}*${end}`,
  }));
}

const STARTS_PROGRAM = /exec|spawn|fork|subprocess|system\(|run_path|\$`/;

/** The folders that a program lists, if it starts anything at all. */
export function listedFoldersIn(code: string): BuiltName[] {
  if (!STARTS_PROGRAM.test(code)) return [];
  const folders = unique(listedIn(code).filter((path) => !isGlob(path) && /\w$/.test(path)));
  return folders.map((pattern) => ({ word: pattern.replace(/.*\/(?=[^/]+$)/, ''), pattern }));
}
