// The files outside a vendor's configuration that may give its program trust: scripts, tasks, actions and other CI systems.
import { memoizeWeakly } from '../common/collections.js';
import { withNamesJoined } from '../reach/prefilter/pieced-names.js';
import { isDataName, syntaxOfShebang } from '../shell/languages.js';
import type { Tree } from '../tree/tree.js';
import { isMentionedIn } from './layout.js';
import { isVendorsPath, isWorkflowPath, loadVendorFiles } from './survey.js';
import type { Sight } from './vendor.js';

/** Prose, pictures, logs and the like, which nothing runs. */
const NEVER_RUNS =
  /\.(md[xc]?|markdown|rst|a(scii)?doc|txt|html?|s?css|less|svg|png|jpe?g|gif|webp|ico|pdf|woff2?|ttf|mp[34]|zip|gz|snap|map|lock|log|jsonl|[ct]sv|patch|diff|po|cast)$|(^|\/)(package-lock\.json|pnpm-lock\.yaml|README|LICEN[CS]E|CHANGELOG)$/i;

export const mayRun = (path: string): boolean => !NEVER_RUNS.test(path);

/** Workflows and the vendors' own files are read in full elsewhere. */
function mayHoldStart(tree: Tree, sight: Sight, path: string): boolean {
  const kind = tree.entry(path)?.kind;
  if (kind !== 'file' && kind !== 'executable') return false;
  const isConfiguration =
    isWorkflowPath(path) || (isVendorsPath(sight, path) && (isDataName(path) || path.endsWith('.hook')));
  return mayRun(path) && !isConfiguration && !sight.isIgnored(path);
}

/** The files in which a start most often names its agent: shell scripts, actions, and the files of CI systems and task runners. */
const USUAL_STARTERS =
  /\.(\w*sh|ps1|mk)$|(^|\/)(action\.ya?ml|package\.json|(Make|just|Jenkins|Docker|Task)file[\w.]*|[\w.-]*(-ci|pipelines?|buildspec)[\w.-]*\.ya?ml|\.(circleci|buildkite)\/.+)$/i;

export const usualStartersIn = (tree: Tree): readonly string[] => tree.pathsMatching(USUAL_STARTERS);

export const hasVendorFiles = async (tree: Tree, sight: Sight): Promise<boolean> =>
  (await loadVendorFiles(tree, sight)).some(({ files }) => files.length > 0);

const programsOf = memoizeWeakly(({ vendors }: Sight) => vendors.flatMap(({ layout }) => layout.programs));

/** One search for all vendors' hints takes half as long as one for each. */
const anyHintOf = memoizeWeakly(
  ({ vendors }: Sight) => new RegExp(vendors.map(({ layout }) => layout.mentionHint.source).join('|'), 'i'),
);

export const namesAnyVendor = (sight: Sight, text: string): boolean =>
  anyHintOf(sight).test(text) && sight.vendors.some(({ layout }) => isMentionedIn(layout, text));

/** The files that are known to name no vendor. A history asks about most of them several times. */
const silentVersions = memoizeWeakly<Sight, Set<string>>(() => new Set());

/** The text of those among some files that name a vendor's program or its flags, with that name spelled out. Null is a file that cannot be read. */
export async function filesNamingVendors(
  tree: Tree,
  sight: Sight,
  paths: readonly string[],
): Promise<Map<string, string | null>> {
  const spelledOut = (text: string, path: string) =>
    USUAL_STARTERS.test(path) || syntaxOfShebang(text) === 'shell' ? withNamesJoined(text, programsOf(sight)) : text;
  const named = new Map<string, string>();
  const isWanted = (text: string, path: string) => {
    const spelled = spelledOut(text, path);
    if (namesAnyVendor(sight, spelled)) named.set(path, spelled);
    return named.has(path);
  };
  const versionOf = (path: string) => `${tree.entry(path)?.id ?? ''} ${path}`;
  const silent = silentVersions(sight);
  const searched = paths.filter((path) => !silent.has(versionOf(path)) && mayHoldStart(tree, sight, path));
  const found = await tree.search(searched, isWanted);
  for (const path of searched) if (!found.has(path)) silent.add(versionOf(path));
  return new Map([...found.keys()].map((path) => [path, named.get(path) ?? null]));
}
