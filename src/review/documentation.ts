// Scripts mention a README or a changelog all the time, and to follow each mention would slow the commonest change.
import { namesAnyVendor } from '../load/loose-files.js';
import { workflowPathsIn } from '../load/survey.js';
import type { Sight } from '../load/vendor.js';
import { allScriptsIn } from '../reach/prefilter/all-scripts.js';
import { mayReadDocument } from '../reach/prefilter/read-documents.js';
import type { Tree } from '../tree/tree.js';

/** A folder of agents may be installed from there. */
const IS_DOCUMENTATION = /((^|\/)(readme|changelog|contributing)[^/]*|^docs?\/(?!(.*\/)?agents\/).*)\.(mdx?|rst)$/i;

export const documentsAmong = (paths: string[]): string[] => paths.filter((path) => IS_DOCUMENTATION.test(path));

/** Only their raw text is searched, which is quick. */
const MOST_SCRIPTS = 1_000;

async function areNeverRun(tree: Tree, documents: string[], sight: Sight): Promise<boolean> {
  const scripts = await allScriptsIn(tree, workflowPathsIn(tree), MOST_SCRIPTS);
  const namesVendor = (line: string) => namesAnyVendor(sight, line);
  return scripts !== undefined && !documents.some((path) => mayReadDocument(scripts, path, namesVendor));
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
    ...known.map((tree) => areNeverRun(tree, documents, sight)),
  ]);
  return neverRun.every(Boolean) ? paths.filter((path) => !documents.includes(path) || naming.has(path)) : paths;
}
