// How much of what CI jobs run has to be read, to tell that a change bears on no run.
import { lazy } from '../common/collections.js';
import { namesAnyVendor } from '../load/loose-files.js';
import { isWorkflowPath, loadVendorFiles, surveyOf, workflowPathsIn } from '../load/survey.js';
import type { Sight } from '../load/vendor.js';
import {
  allScriptsIn,
  mayNameAny,
  MOST_FILES_TO_READ,
  runOtherScripts,
  spellOutAny,
} from '../reach/prefilter/all-scripts.js';
import type { Depth } from '../reach/prefilter/closure.js';
import { provides } from '../reach/prefilter/signs.js';
import { type Text, textOf } from '../reach/prefilter/text.js';
import { syntaxOfName } from '../shell/languages.js';
import type { Tree } from '../tree/tree.js';
import type { Sides } from './input.js';

const IS_NEVER_CODE = /\.(mdx?|rst|html?|s?css|vue|svelte|svg|png|jpe?g|gif|ico|pdf|snap)$/i;

function linksIn(tree: Tree, path: string): string[] {
  const content = tree.entry(path) && tree.content(path);
  const text = content && 'text' in content ? textOf(path, content) : undefined;
  return text ? [...text.imports(), ...text.computedImports(), ...text.files()] : [];
}

/** Whether a source file names a file that it did not. Where it comes or goes, an import may find another. */
function leadsElsewhere({ base, head }: Sides<Tree>, path: string): boolean {
  const known = new Set(linksIn(base, path));
  return !head.keepsFile(base, path) || linksIn(head, path).some((link) => !known.has(link));
}

/**
 * Prose needs no source code read. Nor does a source file that no script names, and that itself names no script and no
 * agent. No job has to be followed if no script at all names the changed files. A wildcard counts as a name only
 * where some script starts or installs an agent, or gives it a key.
 */
export async function depthFor(
  paths: string[],
  sight: Sight,
  known: Tree[],
  { base, head }: Sides<Tree>,
): Promise<Depth> {
  const sources = paths.filter((path) => (syntaxOfName(path) ?? 'shell') !== 'shell');
  if (sources.length > MOST_FILES_TO_READ || paths.some((path) => !sources.includes(path) && !IS_NEVER_CODE.test(path)))
    return 'helpers';
  const hasCi = known.filter((tree) => workflowPathsIn(tree).length > 0);
  if (hasCi.length === 0) return 'none';
  const [scripts] = await Promise.all([
    Promise.all(hasCi.map((tree) => allScriptsIn(tree, workflowPathsIn(tree)))),
    // These are wanted next, and so come with the same request.
    ...known.map((tree) => loadVendorFiles(tree, sight)),
    ...[base, head].map((tree) => tree.load(sources.filter((path) => tree.entry(path)))),
  ]);

  const layouts = sight.vendors.map(({ layout }) => layout);
  const namesVendor = (text: string) => namesAnyVendor(sight, text);
  const mayLead = (text: string) => /\.(ba|z)?sh\b/.test(text) || namesVendor(text);
  if (sources.some((path) => mayLead(base.loadedText(path)) || mayLead(head.loadedText(path)))) return 'helpers';
  const gainsLink = lazy(() => sources.some((path) => leadsElsewhere({ base, head }, path)));
  const isApart = (tree: Tree, texts: Text[] | undefined) => {
    if (!texts) return false;
    const isProviding = (text: Text) => provides({ texts: [text] }, layouts);
    const sign = texts.find((text) => namesVendor(text.plain) || isProviding(text));
    if (!sign) return !spellOutAny(texts, paths);
    // Where no workflow shows an agent, most often no job leads to that script, and following the jobs is quick.
    if (!isWorkflowPath(sign.path) || (gainsLink() && texts.some(isProviding))) return false;
    return !mayNameAny(tree, texts, paths) && !runOtherScripts(tree, texts);
  };
  if (hasCi.every((tree, index) => isApart(tree, scripts[index]))) return 'none';
  const survey = await surveyOf(base, sight, 'scripts');
  return sources.some((path) => survey.jobsName(path)) || (gainsLink() && survey.providing().length > 0)
    ? 'helpers'
    : 'scripts';
}
