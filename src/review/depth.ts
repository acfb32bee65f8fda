// How much of what CI jobs run has to be read, to tell that a change bears on no run.
import { lazy } from '../common/collections.js';
import { namesAnyVendor } from '../load/loose-files.js';
import { isWorkflowPath, loadVendorFiles, surveyOf, workflowPathsIn } from '../load/survey.js';
import type { Sight } from '../load/vendor.js';
import { isTooling } from '../reach/own-folder.js';
import {
  allScriptsIn,
  mayNameAny,
  MOST_FILES_TO_READ,
  runOtherScripts,
  spellOutAny,
} from '../reach/prefilter/all-scripts.js';
import { provides } from '../reach/prefilter/signs.js';
import type { Depth } from '../reach/prefilter/steps.js';
import { type Text, textOf } from '../reach/prefilter/text.js';
import { isSource } from '../shell/languages.js';
import type { Tree } from '../tree/tree.js';
import { documentsAmong, withoutDocumentation } from './documentation.js';
import type { Sides } from './input.js';

const IS_NEVER_CODE = /\.(mdx?|rst|html?|s?css|vue|svelte|svg|png|jpe?g|gif|ico|pdf|snap)$/i;
/** A program may install it for a run. */
const MAY_BE_AGENT = /(^|\/)agents\/.*\.md$/is;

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

/** Only source code and prose can be judged by whether a script names them. */
const areSourceOrProse = (paths: string[]) =>
  paths.filter(isSource).length <= MOST_FILES_TO_READ &&
  paths.every((path) => isSource(path) || (IS_NEVER_CODE.test(path) && !MAY_BE_AGENT.test(path)));

/** A module among tooling may hold the flags of a start that lies in another. */
function mayLeadToAgent(sight: Sight, { base, head }: Sides<Tree>, sources: string[]): boolean {
  const mayLead = (text: string) => /\.(ba|z)?sh\b/.test(text) || namesAnyVendor(sight, text);
  return sources.some((path) => isTooling(path) || mayLead(base.loadedText(path)) || mayLead(head.loadedText(path)));
}

/**
 * No job has to be followed if no script at all names the changed files. A wildcard counts as a name only where some
 * script starts or installs an agent, or gives it a key.
 */
async function areApartFromJobs(paths: string[], sight: Sight, withCi: Tree[], sides: Sides<Tree>): Promise<boolean> {
  if (!areSourceOrProse(paths)) return false;
  if (withCi.length === 0 || paths.length === 0) return true;
  const sources = paths.filter(isSource);
  const [scripts] = await Promise.all([
    Promise.all(withCi.map((tree) => allScriptsIn(tree, workflowPathsIn(tree)))),
    // These are wanted next, and so come with the same request.
    ...withCi.map((tree) => loadVendorFiles(tree, sight)),
    ...[sides.base, sides.head].map((tree) => tree.load(sources.filter((path) => tree.entry(path)))),
    sides.head.load(
      documentsAmong(paths).filter((path, index) => index < MOST_FILES_TO_READ && sides.head.entry(path)),
    ),
  ]);
  if (mayLeadToAgent(sight, sides, sources)) return false;

  const layouts = sight.vendors.map(({ layout }) => layout);
  const isProviding = (text: Text) => provides({ texts: [text] }, layouts);
  const gainsLink = lazy(() => sources.some((path) => leadsElsewhere(sides, path)));
  return withCi.every((tree, index) => {
    const texts = scripts[index];
    if (!texts) return false;
    const sign = texts.find((text) => namesAnyVendor(sight, text.plain) || isProviding(text));
    if (!sign) return !spellOutAny(texts, paths);
    // Where no workflow shows an agent, most often no job leads to that script, and following the jobs is quick.
    if (!isWorkflowPath(sign.path) || (gainsLink() && texts.some(isProviding))) return false;
    return !mayNameAny(tree, texts, paths) && !runOtherScripts(tree, texts);
  });
}

/** Prose needs no source code read. Nor does a source file that no job names, and that itself names no script and no agent. */
async function depthFor(paths: string[], sight: Sight, sides: Sides<Tree>): Promise<Depth> {
  const sources = paths.filter(isSource);
  if (!areSourceOrProse(paths) || mayLeadToAgent(sight, sides, sources)) return 'helpers';
  const survey = await surveyOf(sides.base, sight, 'scripts');
  const gainsLink = () => sources.some((path) => leadsElsewhere(sides, path));
  return sources.some((path) => survey.jobsName(path)) || (gainsLink() && survey.providing().length > 0)
    ? 'helpers'
    : 'scripts';
}

/** The changed paths that may bear on a job, and how far the jobs must be followed to tell. */
export async function partOfJobs(
  changed: string[],
  sight: Sight,
  known: Tree[],
  sides: Sides<Tree>,
): Promise<{ paths: string[]; depth: Depth }> {
  const withCi = known.filter((tree) => workflowPathsIn(tree).length > 0);
  const areApart = (paths: string[]) => areApartFromJobs(paths, sight, withCi, sides);
  if (await areApart(changed)) return { paths: [], depth: 'none' };
  const paths = await withoutDocumentation(changed, sight, withCi, sides.head);
  if (paths.length < changed.length && (await areApart(paths))) return { paths: [], depth: 'none' };
  return { paths, depth: await depthFor(paths, sight, sides) };
}
