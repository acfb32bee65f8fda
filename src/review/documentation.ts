// Scripts mention a README or a changelog all the time, and to follow each mention would slow the commonest change.
import { LIMITS } from '../common/limit-table.js';
import { baseName, foldCase } from '../common/paths.js';
import { namesAnyVendor } from '../load/loose-files.js';
import { workflowPathsIn } from '../load/survey.js';
import type { Sight } from '../load/vendor.js';
import { allScriptsIn } from '../reach/prefilter/all-scripts.js';
import type { Text } from '../reach/prefilter/text.js';
import { linesWith, wordOfPath } from '../reach/prefilter/words.js';
import type { Tree } from '../tree/tree.js';

const IS_DOCUMENTATION = /((^|\/)(readme|changelog|contributing)[^/]*|^docs?\/.*)\.(mdx?|rst)$/i;

export const documentsAmong = (paths: string[]): string[] => paths.filter((path) => IS_DOCUMENTATION.test(path));

/** Matches a line that gives a shell what another command prints, or a file by a variable. */
const RUNS_TEXT =
  /\|\s*(sudo\s+(-\S+\s+)*)?(\w*sh|python\S*|node)\b|\beval\b|(\b\w*sh|source|(^|\s)\.)\s+(-\w+\s+)*([<`]|\$\(|\$[^\s/]*(\s|$))/;
/** Matches a line that may turn a file into words, which a run could take for its flags or its agent. */
const READS_WORDS = /\$\(|`|<|\bxargs\b/;
const SETS = /\b(\w+)(?:\+?=|:\s)|\bfor (\w+) in\b|\bread\s+(?:-\w+\s+)*(\w+)/g;

/** Past this many, following the jobs costs less. */
const MOST_LINES = 200;

/** Whether a document, or a variable that is made from it, stands on a line of either kind. */
function mayRun(script: Text, path: string): boolean {
  const name = wordOfPath(baseName(path));
  if (script.givenScripts().some((given) => baseName(given) === name)) return true;
  // Another folder's file of that name is not meant.
  const mayMean = (line: string) => {
    const folder = /(?<![\w$.-])([\w-][\w.-]*|\.[\w-]+)\/$/.exec(line.slice(0, line.indexOf(name)).slice(-200))?.[1];
    return folder === undefined || line.split(name).length > 2 || foldCase(`/${path}`).endsWith(`/${folder}/${name}`);
  };
  const lines = new Set(linesWith(script.plain, name).filter(mayMean));
  for (const line of lines) {
    if (lines.size > MOST_LINES || line.length > LIMITS.commandLength || RUNS_TEXT.test(line)) return true;
    if (READS_WORDS.test(line)) return true;
    for (const [, ...names] of line.matchAll(SETS)) {
      const use = new RegExp(String.raw`[$.{]${names.join('')}\b`);
      for (const other of linesWith(script.plain, names.join(''))) if (use.test(other)) lines.add(other);
    }
  }
  return false;
}

/** Only their raw text is searched, which is quick. */
const MOST_SCRIPTS = 1_000;

async function areNeverRun(tree: Tree, documents: string[]): Promise<boolean> {
  const scripts = await allScriptsIn(tree, workflowPathsIn(tree), MOST_SCRIPTS);
  const namesSome = ({ text }: Text) => /\.(mdx?|rst)\b/i.test(text);
  return scripts?.filter(namesSome).every((script) => !documents.some((path) => mayRun(script, path))) ?? false;
}

/** Without the documentation that names no agent's program or flags, if no script may run any of it or take words from it. */
export async function withoutDocumentation(
  paths: string[],
  sight: Sight,
  known: Tree[],
  head: Tree,
): Promise<string[]> {
  const documents = documentsAmong(paths);
  if (documents.length === 0) return paths;
  const [naming, ...neverRun] = await Promise.all([
    head.search(
      documents.filter((path) => head.entry(path)),
      (text) => namesAnyVendor(sight, text),
    ),
    ...known.map((tree) => areNeverRun(tree, documents)),
  ]);
  return neverRun.every(Boolean) ? paths.filter((path) => !documents.includes(path) || naming.has(path)) : paths;
}
