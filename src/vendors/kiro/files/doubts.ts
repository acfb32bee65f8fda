import type { Agent, Doubt } from '../../../model/model.js';
import { modelPath } from '../../../model/paths.js';
import { ciWorkflowPaths } from '../../../ci/workflow.js';
import { groupBy, memoizeWeakly } from '../../../common/collections.js';
import { canonical } from '../../../common/digest.js';
import { withinLimits } from '../../../common/errors.js';
import type { Fact, Flaw } from '../../../common/facts.js';
import { fileOrigin } from '../../../common/origin.js';
import { foldCase, joinPath, pathFrom } from '../../../common/paths.js';
import { contains } from '../../../patterns/language.js';
import type { Store } from '../../../patterns/store.js';
import { overridden } from '../../../syntax/node.js';
import { checkoutAttributes } from '../../../tree/attributes.js';
import type { Tree } from '../../../tree/tree.js';
import { type AgentFile, isAgentFile } from '../agents/agent-file.js';
import { editorSettings } from '../settings/editor.js';
import { sandboxDoubts } from '../settings/sandbox.js';
import { type ConfigFile, refusal } from './config-file.js';
import type { Discovered } from './discover.js';
import { type FileKind, kindOfPath } from './formats.js';

const AGENT_PLACES = /^\.kiro($|\/(agents|workflows|settings($|\/cli\.json)))|^\.amazonq|^\.github\/workflows/;

/** When one of these does not load, the model knows what follows. */
const KNOWN_FAILURES: FileKind[] = ['sandbox', 'hooks', 'legacyHook'];

const repeatedKeys = memoizeWeakly(({ name, kind, document }: ConfigFile): Doubt[] => {
  const repeated = document?.root && kind !== 'editor' ? overridden(document.root) : [];
  return repeated.slice(0, 1).map((node) => ({
    path: name,
    content: canonical(repeated.map(({ keys, value, parent, key }) => [keys, value, parent?.get(key)?.value])),
    mayApply: false,
    reason: { kind: 'clients-differ', key: node.name },
    origin: node,
  }));
});

/** The editor's file is Kiro's business only where it has Kiro's settings. */
function editorFailure(file: ConfigFile): Flaw | undefined {
  const concernsKiro = file.source.text.includes('kiroAgent') || editorSettings(file).size > 0;
  return concernsKiro ? file.document?.error : undefined;
}

const unreadableFile = (tree: Tree, name: string, path: string, reason: Fact): Doubt => ({
  path: name,
  content: tree.entry(path)?.id ?? '',
  mayApply: true,
  reason,
  origin: fileOrigin(path),
});

function doubtsAbout(file: ConfigFile, tree: Tree, failure: Flaw | undefined): Doubt[] {
  const { name: path, source, unreadable } = file;
  if (unreadable !== undefined) return [unreadableFile(tree, path, source.path, unreadable)];
  if (!failure) return repeatedKeys(file);
  const reason: Fact = { kind: 'cannot-load', reason: failure.reason };
  return KNOWN_FAILURES.includes(file.kind)
    ? []
    : [{ path, content: source.text, mayApply: false, reason, origin: failure.origin }];
}

const agentFailure = ({ outcomes, loads }: AgentFile) =>
  loads ? undefined : refusal(Object.values(outcomes).flatMap(({ problems }) => problems));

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

/** A CI workflow may start an agent, or run the gate. */
const unreadableWorkflows = (tree: Tree): Doubt[] =>
  ciWorkflowPaths(tree).flatMap((path) => {
    const content = tree.content(path);
    return 'problem' in content ? [unreadableFile(tree, path, path, content.problem)] : [];
  });

/** Files that reach the disk otherwise than as they were read here. */
function alteredOnDisk(store: Store, tree: Tree, { root, files }: Discovered): Doubt[] {
  const doubtAbout = ({ name, path }: Discovered['files'][number], reason: Fact, content = '') => ({
    ...unreadableFile(tree, name, path, reason),
    content: `${tree.entry(path)?.id ?? ''} ${content}`,
  });
  const byCase = [...groupBy(files, ({ name }) => foldCase(name))].flatMap(([folded, group]) => {
    const isRead = group.some(({ kind }) => kind);
    if (!isRead && !kindOfPath(folded)) return [];
    // Kiro lists these folders, and looks at an ending as it is spelt.
    const isSkipped = ({ name }: { name: string }) =>
      !isRead && (kindOfPath(name) !== undefined || /\/(agents|hooks|workflows)\/.*\.\w*[A-Z]\w*$/.test(name));
    return (isRead && group.length === 1 ? [] : group)
      .filter((file) => !isSkipped(file))
      .map((file) =>
        doubtAbout(file, {
          kind: 'other-case',
          path: joinPath(root, group.find((other) => other !== file)?.name ?? folded),
        }),
      );
  });
  const byAttributes = files.flatMap((file) => {
    const states = file.kind
      ? checkoutAttributes(store, tree, file.path).filter((state) => !state.startsWith('eol='))
      : [];
    return states.length > 0 ? [doubtAbout(file, { kind: 'altered-at-checkout', states }, states.join())] : [];
  });
  return [...byCase, ...byAttributes];
}

export function findDoubts(
  store: Store,
  tree: Tree,
  discovered: Discovered,
  files: ConfigFile[],
  agentFiles: AgentFile[],
  agents: Agent[],
): Doubt[] {
  return [
    ...discovered.doubts,
    ...alteredOnDisk(store, tree, discovered),
    ...unreadableWorkflows(tree),
    ...loadedLinks(tree, discovered.root, agents),
    ...agentFiles.flatMap((agent) => doubtsAbout(agent.file, tree, agentFailure(agent))),
    ...files
      .filter((file) => !isAgentFile(file))
      .flatMap((file) =>
        doubtsAbout(file, tree, file.kind === 'editor' ? editorFailure(file) : refusal(file.problems)),
      ),
    ...files.filter(({ kind }) => kind === 'sandbox').flatMap(sandboxDoubts),
  ].map((doubt) => ({ ...doubt, mayNameAgents: doubt.mayApply && AGENT_PLACES.test(doubt.path) }));
}
