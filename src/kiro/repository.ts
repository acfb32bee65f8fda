import { cached, memoize, memoizeWeakly } from '../common/collections.js';
import { joinPath, type Tree } from '../source/tree.js';
import { SourceFile } from '../syntax/source-file.js';
import { type AgentFile, isAgentFile, loadAgentFile, promptFile } from './agent-file.js';
import { agentsStartedBy, ciWorkflowPaths } from './ci-workflows.js';
import { type ConfigFile, readConfigFile } from './config-file.js';
import { discover, type Discovered } from './discover.js';
import type { Engine } from './engines.js';
import { buildWorkspace, type KiroWorkspace } from './workspace.js';

/** Everything about Kiro in one commit. */
export interface Repository {
  tree: Tree;
  workspaces: KiroWorkspace[];
  ciWorkflows: SourceFile[];
  /** The files whose content went into the model. */
  filesRead: string[];
}

export interface Scope {
  engines: readonly Engine[];
  isIgnored: (path: string) => boolean;
}

/** Reads commits. A file that two of them share is parsed once and is one object, which comparisons skip. */
export class KiroReader {
  readonly #files = new Map<string, Map<string, ConfigFile>>();
  readonly #agents = memoizeWeakly((file: ConfigFile) =>
    memoize((hasPrompt: boolean) => loadAgentFile(file, hasPrompt)),
  );

  constructor(readonly scope: Scope) {}

  async read(tree: Tree): Promise<Repository> {
    const found = discover(tree, this.scope.isIgnored);
    const filesRead = found.flatMap(({ files }) => files.flatMap(({ kind, path }) => (kind ? [path] : [])));
    await tree.load([...filesRead, ...ciWorkflowPaths(tree)]);

    const ciWorkflows = ciWorkflowPaths(tree).flatMap((path) => {
      const content = tree.content(path);
      return 'text' in content ? [new SourceFile(path, content.text)] : [];
    });
    const startedByCi = ciWorkflows.flatMap(agentsStartedBy);
    const workspaces = found.map((discovered) => {
      const files = this.#configFiles(tree, discovered);
      const agentFiles = files.filter(isAgentFile).map((file) => this.#agentFile(tree, discovered.root, file));
      return buildWorkspace({ tree, discovered, engines: this.scope.engines, files, agentFiles, startedByCi });
    });
    return { tree, workspaces, ciWorkflows, filesRead };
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
