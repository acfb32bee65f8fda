// How much of what CI jobs run has to be read, to tell that a change bears on no run.
import { baseName } from '../common/paths.js';
import { loadVendorFiles, surveyOf, workflowPathsIn } from '../load/survey.js';
import type { Sight } from '../load/vendor.js';
import type { Depth } from '../reach/prefilter/closure.js';
import { mayPieceTogether } from '../reach/prefilter/pieced-names.js';
import { provides } from '../reach/prefilter/signs.js';
import { MANIFESTS } from '../reach/prefilter/tasks.js';
import { type Text, textOf } from '../reach/prefilter/text.js';
import { holdsWord, wordOfPath } from '../reach/prefilter/words.js';
import { TASK_FILES } from '../reach/task-files.js';
import { syntaxOfName } from '../shell/languages.js';
import type { Tree } from '../tree/tree.js';
import type { Sides } from './input.js';

const MOST_FILES_TO_READ = 150;
const IS_NEVER_CODE = /\.(mdx?|rst|html?|s?css|vue|svelte|svg|png|jpe?g|gif|ico|pdf|snap)$/i;

const namesOf = (files: string[]) => files.map((name) => name.replaceAll('.', '\\.')).join('|');

/** Shell scripts, files with no ending, actions and the files of task runners. */
const MAY_BE_SCRIPT = new RegExp(
  String.raw`\.(\w*sh|mk|bats)$|(^|/)([^./]+|action\.ya?ml|${namesOf([...TASK_FILES, ...MANIFESTS])})$`,
);

/** The text of every workflow and script, or undefined if there are too many to read for this. */
async function allScriptsIn(tree: Tree): Promise<Text[] | undefined> {
  const isScript = (path: string) =>
    baseName(path).includes('.') || TASK_FILES.includes(baseName(path)) || tree.entry(path)?.kind === 'executable';
  const paths = [...workflowPathsIn(tree), ...tree.pathsMatching(MAY_BE_SCRIPT).filter(isScript)];
  if (paths.length > MOST_FILES_TO_READ || paths.some((path) => tree.links.includes(path))) return undefined;
  await tree.load(paths);
  return paths.flatMap((path) => {
    const content = tree.content(path);
    return 'text' in content ? textOf(path, content) : [];
  });
}

function linksIn(tree: Tree, path: string): string | undefined {
  const content = tree.entry(path) && tree.content(path);
  const text = content && 'text' in content ? textOf(path, content) : undefined;
  return text && JSON.stringify([text.imports(), text.computedImports(), text.files()]);
}

/** Whether a source file comes or goes, or names other files than it did. */
const leadsElsewhere = ({ base, head }: Sides<Tree>, path: string) => linksIn(base, path) !== linksIn(head, path);

/**
 * Prose needs no source code read. Nor does a source file that no script names, and that itself names no script and no
 * agent. Then, if no script at all names an agent, nothing has to be followed.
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
    Promise.all(hasCi.map(allScriptsIn)),
    // These are wanted next, and so come with the same request.
    ...known.map((tree) => loadVendorFiles(tree, sight)),
    ...[base, head].map((tree) => tree.load(sources.filter((path) => tree.entry(path)))),
  ]);

  const mentions = sight.vendors.map(({ layout }) => layout.mention);
  const mayLead = (text: string) => /\.(ba|z)?sh\b/.test(text) || mentions.some((mention) => mention.test(text));
  if (sources.some((path) => mayLead(base.loadedText(path)) || mayLead(head.loadedText(path)))) return 'helpers';
  const stems = sources
    .map((path) => wordOfPath(baseName(path)).replace(/\.\w+$/, ''))
    .flatMap((stem) => (stem.startsWith('__') ? '-m' : stem));
  const names = new Set(paths.map((path) => wordOfPath(baseName(path))));
  const isQuiet = (text: Text) =>
    !mentions.some((mention) => text.matches(mention)) &&
    !stems.some((stem) => holdsWord(text.plain, stem)) &&
    !text.givenScripts().some((script) => names.has(baseName(script)));
  const signs = sight.vendors.map(({ layout }) => layout);
  const areQuiet = (texts: Text[]) =>
    texts.every(isQuiet) && !provides({ texts }, signs) && !signs.some((names) => mayPieceTogether(texts, names));
  if (scripts.every((texts) => texts && areQuiet(texts))) return 'none';
  const survey = await surveyOf(base, sight, 'scripts');
  return sources.some(
    (path) => survey.jobsName(path) || (survey.providing.length > 0 && leadsElsewhere({ base, head }, path)),
  )
    ? 'helpers'
    : 'scripts';
}
