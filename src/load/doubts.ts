import { groupBy, memoizeWeakly, uniqueBy } from '../common/collections.js';
import { canonical } from '../common/digest.js';
import { withinLimits } from '../common/errors.js';
import type { Fact, Flaw } from '../common/facts.js';
import { fileOrigin } from '../common/origin.js';
import { foldCase, joinPath, pathFrom } from '../common/paths.js';
import type { Agent } from '../model/agent.js';
import type { ConfigFile, Stray } from '../model/config-file.js';
import { agentsIn, type Doubt } from '../model/model.js';
import { modelPath } from '../model/paths.js';
import { isMainVendor } from '../model/vendor-ids.js';
import { contains } from '../patterns/language.js';
import type { Store } from '../patterns/store.js';
import { overridden } from '../syntax/node.js';
import { checkoutAttributes } from '../tree/attributes.js';
import type { Tree } from '../tree/tree.js';
import type { Discovered } from './discover.js';
import { formatOf } from './layout.js';
import { isWorkflowPath, workflowPathsIn } from './survey.js';
import type { Lowered, Parsed, ReadableVendor } from './vendor.js';

const repeatedKeys = memoizeWeakly(({ name, document }: ConfigFile): (Omit<Doubt, 'reason'> & { key: string })[] => {
  const repeated = document?.root ? overridden(document.root) : [];
  return repeated.slice(0, 1).map((node) => ({
    path: name,
    content: canonical(repeated.map(({ keys, value, parent, key }) => [keys, value, parent?.get(key)?.value])),
    mayApply: false,
    key: node.name,
    origin: node,
  }));
});

const unreadableFile = (tree: Tree, name: string, path: string, reason: Fact): Doubt => ({
  path: name,
  content: tree.entry(path)?.id ?? '',
  mayApply: true,
  reason,
  origin: fileOrigin(path),
});

function doubtsAbout(
  file: ConfigFile,
  tree: Tree,
  { layout, title }: ReadableVendor,
  failure: Flaw | undefined,
): Doubt[] {
  const { name: path, source, unreadable } = file;
  const format = layout.formats[file.kind];
  if (unreadable !== undefined) return [unreadableFile(tree, path, source.path, unreadable)];
  if (!failure) {
    const repeated = format?.repeatsKeys ? [] : repeatedKeys(file);
    return repeated.map(({ key, ...doubt }) => ({ ...doubt, reason: { kind: 'clients-differ', vendor: title, key } }));
  }
  const reason: Fact = { kind: 'cannot-load', vendor: title, reason: failure.reason };
  return format?.isFailureModelled
    ? []
    : [{ path, content: source.text.slice(0, file.document?.end), mayApply: false, reason, origin: failure.origin }];
}

/** Links out of the repository that an agent loads as a resource or a prompt. */
function loadedLinks(tree: Tree, root: string, agents: Agent[]): Doubt[] {
  return tree.links.flatMap((link) => {
    const target = tree.resolve(link);
    if (target.kind !== 'unseen') return [];
    const name = pathFrom(root, link);
    const path = modelPath(`./${name}`);
    const isLoaded = agents.some(({ resources }) =>
      resources.some(
        ({ glob, paths }) =>
          modelPath(glob).startsWith(`${path}/`) ||
          withinLimits(
            () => contains(paths(), path),
            () => true,
          ),
      ),
    );
    return isLoaded
      ? [{ path: name, content: target.id, mayApply: false, reason: target.reason, origin: fileOrigin(link) }]
      : [];
  });
}

const unreadableAmong = (tree: Tree, paths: string[]): Doubt[] =>
  paths.flatMap((path) => {
    const content = tree.content(path);
    return 'problem' in content ? [unreadableFile(tree, path, path, content.problem)] : [];
  });

/** Files that reach the disk otherwise than as they were read here. */
function alteredOnDisk(store: Store, tree: Tree, discovered: Discovered): Doubt[] {
  const {
    root,
    vendor: { layout },
  } = discovered;
  // One file may be read in two ways.
  const files = uniqueBy([...discovered.files, ...discovered.strays], ({ name }) => name);
  const isRead = (file: Stray) => 'format' in file;
  const doubtAbout = ({ name, path }: Stray, reason: Fact, content = '') => ({
    ...unreadableFile(tree, name, path, reason),
    content: `${tree.entry(path)?.id ?? ''} ${content}`,
  });
  const byCase = [...groupBy(files, ({ name }) => foldCase(name))].flatMap(([folded, group]) => {
    const hasReadFile = group.some(isRead);
    if (hasReadFile ? group.length === 1 : !formatOf(layout, folded)) return [];
    const isPassedOver = ({ name }: Stray) => formatOf(layout, name) !== undefined || layout.otherCaseEnding.test(name);
    return group
      .filter((file) => hasReadFile || !isPassedOver(file))
      .map((file) =>
        doubtAbout(file, {
          kind: 'other-case',
          path: joinPath(root, group.find((other) => other !== file)?.name ?? folded),
        }),
      );
  });
  const byAttributes = discovered.files.flatMap((file) => {
    const states = checkoutAttributes(store, tree, file.path).filter((state) => !state.startsWith('eol='));
    return states.length > 0 ? [doubtAbout(file, { kind: 'altered-at-checkout', states }, states.join())] : [];
  });
  return [...byCase, ...byAttributes];
}

/** All in a workspace that cannot be judged. */
export function findDoubts(
  discovered: Discovered,
  { store, tree, files }: Parsed,
  lowered: Lowered,
  unreadScripts: string[],
): Doubt[] {
  const { vendor, root } = discovered;
  const isAgent = ({ kind }: ConfigFile) => vendor.layout.formats[kind]?.role === 'agent';
  const agentsFirst = [...files.filter(isAgent), ...files.filter((file) => !isAgent(file))];
  const mayNameAgents = ({ mayApply, path }: Doubt) =>
    mayApply && (vendor.layout.agentFolders.test(path) || isWorkflowPath(path));
  return [
    ...discovered.doubts,
    ...alteredOnDisk(store, tree, discovered),
    // A CI workflow may start an agent, or run the gate. So may its scripts, but only a change to one blocks.
    ...unreadableAmong(tree, isMainVendor(vendor) ? workflowPathsIn(tree) : []),
    ...unreadableAmong(tree, isMainVendor(vendor) ? unreadScripts : []).map((doubt) => ({ ...doubt, mayApply: false })),
    ...loadedLinks(tree, root, agentsIn(lowered)),
    ...agentsFirst.flatMap((file) => doubtsAbout(file, tree, vendor, lowered.failureOf(file))),
    ...lowered.doubts,
  ].map((doubt) => ({ ...doubt, mayNameAgents: mayNameAgents(doubt) }));
}
