import { launchesIn } from '../../core/access/model.js';
import { cached, memoize, memoizeWeakly, type NonEmpty, unique } from '../../core/common/collections.js';
import { SourceFile } from '../../core/syntax/source-file.js';
import { joinPath, type Tree } from '../../core/tree/tree.js';
import { type AgentFile, isAgentFile, loadAgentFile, promptFile } from '../agents/agent-file.js';
import { agentsStartedBy, ciWorkflowPaths } from '../commands/ci-workflows.js';
import { scriptPath } from '../commands/script-state.js';
import { type ConfigFile, readConfigFile } from './config-file.js';
import { discover, type Discovered, MARKED_PATH, type Scope } from './discover.js';
import { buildWorkspace, type KiroWorkspace } from './workspace.js';

export type ProseFilter = (path: string) => boolean;

/** Everything about Kiro in one commit. */
export interface Repository {
  tree: Tree;
  /** The root comes first. */
  workspaces: NonEmpty<KiroWorkspace>;
  ciWorkflows: SourceFile[];
  /** Prompt, steering and skill files: those that `proseFilter` picked. */
  prose: SourceFile[];
  proseFilter: ProseFilter;
  /** The files whose content went into the model. */
  filesRead: string[];
  /** Whether a change to a path could change the model. */
  watches: (path: string) => boolean;
}

const INSTRUCTIONS = /^\.kiro\/(steering|skills|prompts)\/.+\.md$/s;

const textFiles = (tree: Tree, paths: string[]) =>
  paths.flatMap((path) => {
    const content = tree.content(path);
    return 'text' in content ? [new SourceFile(path, content.text)] : [];
  });

const USUAL_PLACES = /(^|\/)\.(vscode|agents)(\/|$)|^\.github($|\/(workflows|agent-fence\.yml))/;

/** Reads commits. A file that two of them share is parsed once and is one object, which comparisons skip. */
export class KiroReader {
  readonly #files = new Map<string, Map<string, ConfigFile>>();
  readonly #agents = memoizeWeakly((file: ConfigFile) =>
    memoize((hasPrompt: boolean) => loadAgentFile(file, hasPrompt)),
  );

  constructor(readonly scope: Scope) {}

  async read(tree: Tree, proseFilter: ProseFilter = () => true): Promise<Repository> {
    const found = discover(tree, this.scope);
    const filesRead = found.flatMap(({ files }) => files.flatMap(({ kind, path }) => (kind ? [path] : [])));
    const ciPaths = ciWorkflowPaths(tree);
    await tree.load([...filesRead, ...ciPaths]);

    const ciWorkflows = textFiles(tree, ciPaths);
    const startedByCi = ciWorkflows.flatMap(agentsStartedBy);
    const workspaces = found.map((discovered) => {
      const files = this.#configFiles(tree, discovered);
      const agentFiles = files.filter(isAgentFile).map((file) => this.#agentFile(tree, discovered.root, file));
      return buildWorkspace({ tree, discovered, engines: this.scope.engines, files, agentFiles, startedByCi });
    }) as NonEmpty<KiroWorkspace>;
    const scripts = workspaces.flatMap((workspace) =>
      unique(
        launchesIn(workspace)
          .flatMap((launch) => (launch.enabled ? launch.scripts : []))
          .map((script) => scriptPath(workspace.root, script)),
      ).map((path) => tree.resolve(path)),
    );
    const scriptFiles = scripts.filter(({ kind }) => kind === 'file').map(({ path }) => path);

    const prompts = workspaces.flatMap(({ root, files }) =>
      files.flatMap((file) => promptFile(file)?.name ?? []).map((name) => tree.resolve(joinPath(root, name))),
    );
    const instructions = workspaces.flatMap(({ root, strays }) => [
      tree.resolve(joinPath(root, 'AGENTS.md')),
      ...strays.filter(({ name }) => INSTRUCTIONS.test(name)).map(({ path }) => tree.resolve(path)),
    ]);
    const configured = new Set(filesRead);
    const prosePaths = unique(
      [...prompts, ...instructions].filter(({ kind }) => kind === 'file').map(({ path }) => path),
    ).filter((path) => !configured.has(path) && proseFilter(path));
    await tree.load([...scriptFiles, ...prosePaths]);
    const watched = new Set([...scripts, ...prompts].map(({ path }) => path));
    const linked = tree.links
      .filter((link) => MARKED_PATH.test(link) || USUAL_PLACES.test(link))
      .map((link) => tree.resolve(link).path);
    const watches = (path: string) =>
      MARKED_PATH.test(path) ||
      USUAL_PLACES.test(path) ||
      watched.has(path) ||
      linked.some((target) => `${path}/`.startsWith(`${target}/`));
    return {
      tree,
      workspaces,
      ciWorkflows,
      prose: textFiles(tree, prosePaths),
      proseFilter,
      filesRead: unique([...filesRead, ...scriptFiles]),
      watches,
    };
  }

  #configFiles(tree: Tree, { files }: Discovered): ConfigFile[] {
    return files.flatMap(({ kind, name, path }) => {
      if (!kind) return [];
      const content = tree.content(path);
      const versions = cached(this.#files, `${name}\0${path}`, () => new Map<string, ConfigFile>());
      const version = 'text' in content ? content.text : `\0${content.problem}`;
      return [cached(versions, version, () => readConfigFile(kind, name, path, content))];
    });
  }

  #agentFile(tree: Tree, root: string, file: ConfigFile): AgentFile {
    const name = promptFile(file)?.name;
    return this.#agents(file)(
      name !== undefined && ['file', 'unseen'].includes(tree.resolve(joinPath(root, name)).kind),
    );
  }
}
