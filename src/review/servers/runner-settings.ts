// What a commit tells the runners of its servers and hooks. Through that, a package's name can stand for other code.
import { memoizeRecent, memoizeWeakly, unique, uniqueBy } from '../../common/collections.js';
import { digest } from '../../common/digest.js';
import { withinLimits } from '../../common/errors.js';
import { fileOrigin } from '../../common/origin.js';
import { foldersUpFrom, joinPath } from '../../common/paths.js';
import { type Draft, locate } from '../../compare/change.js';
import { versionIn } from '../../compare/code-edits.js';
import { decidesCalls, type Launch, nameOfLaunch } from '../../model/launch.js';
import { launchesIn, type Repository, type Workspace } from '../../model/model.js';
import { runnerFilesFor, settingsIn } from '../../shell/runner-files.js';
import { commandsIn } from '../../shell/parse.js';
import type { Tree } from '../../tree/tree.js';

const namesReadForLine = memoizeRecent((line) =>
  withinLimits(
    () => commandsIn(line).flatMap(({ words }) => runnerFilesFor(words)),
    () => [],
  ),
);

const namesReadFor = memoizeWeakly(({ invocation = [] }: Launch): string[] =>
  typeof invocation === 'string' ? namesReadForLine(invocation) : runnerFilesFor(invocation),
);

export const runnerPathsOf = ({ root }: Workspace, launch: Launch): string[] =>
  foldersUpFrom(root).flatMap((folder) => namesReadFor(launch).map((name) => joinPath(folder, name)));

const runningIn = ({ workspaces }: Repository) =>
  workspaces.flatMap((workspace) =>
    [...launchesIn(workspace), ...workspace.runs.flatMap(({ servers }) => servers)]
      .filter(({ enabled }) => enabled)
      .flatMap((launch) => runnerPathsOf(workspace, launch).map((path) => ({ workspace, launch, path }))),
  );

/** On macOS and Windows, `.NPMRC` is read too. */
const spellingsIn = (tree: Tree, path: string) => unique([path, ...tree.spelledLike(path)]);

export async function loadRunnerFiles(base: Repository, head: Repository): Promise<void> {
  const paths = unique(runningIn(head).map(({ path }) => path));
  for (const { tree } of [base, head]) {
    const targets = paths.flatMap((path) => spellingsIn(tree, path)).map((path) => tree.resolve(path));
    await tree.load(targets.flatMap(({ kind, path }) => (kind === 'file' ? path : [])));
  }
}

/** Empty if nothing is there, or nothing but harmless settings. */
export function runnerSettingsAt(tree: Tree, path: string): string {
  const parts = spellingsIn(tree, path).flatMap((spelling) => {
    const target = tree.resolve(spelling);
    const content = target.kind === 'file' ? tree.content(target.path) : undefined;
    return content && 'text' in content
      ? settingsIn(path, content.text)
      : [spelling, ...tree.under(target.path)].map((file) => versionIn(tree, file)).filter(Boolean);
  });
  return parts.length > 0 ? digest(parts) : '';
}

/** An edit to such a file changes what a server or a hook runs, although its own entry stays as it is. */
export function compareRunnerFiles(base: Repository, head: Repository): { workspace: Workspace; draft: Draft }[] {
  const earlier = new Set(runningIn(base).map(({ path }) => path));
  // A file has one row. It names a hook that decides calls if it can, since the policy may be stricter about those.
  const running = runningIn(head).sort((a, b) => Number(decidesCalls(b.launch)) - Number(decidesCalls(a.launch)));
  return uniqueBy(running, ({ path }) => path).flatMap(({ workspace, launch, path }) => {
    const [old, current] = [base, head].map(({ tree }) => runnerSettingsAt(tree, path));
    if (!earlier.has(path) || old === current) return [];
    const isGone = head.tree.resolve(path).kind !== 'file' && current === '';
    const draft: Draft = {
      capability: launch.topic,
      direction: 'unknown',
      what: { kind: 'runner-settings', path, launch: nameOfLaunch(launch), decidesCalls: decidesCalls(launch) },
      location: locate(fileOrigin(path), isGone ? 'base' : 'head'),
      content: digest(path, current),
    };
    return { workspace, draft };
  });
}
