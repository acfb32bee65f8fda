import { launchesIn, type Repository } from '../../core/access/model.js';
import { cached, memoize, type NonEmpty, unique } from '../../core/common/collections.js';
import { LIMITS } from '../../core/common/limits.js';
import type { OnDemand } from '../../core/common/on-demand.js';
import { joinPath } from '../../core/common/paths.js';
import type { Store } from '../../core/patterns/store.js';
import { shellParser } from '../../core/shell/parse.js';
import { yamlParser } from '../../core/syntax/loaders.js';
import { SourceFile } from '../../core/syntax/source-file.js';
import type { Target, Tree } from '../../core/tree/tree.js';
import type { ModelReader } from '../../review/vendor.js';
import { type AgentFile, isAgentFile, loadAgentFile } from '../agents/agent-file.js';
import { promptFile } from '../agents/prompt-file.js';
import { agentsStartedBy, ciWorkflowPaths } from '../commands/ci-workflows.js';
import { scriptPath } from '../commands/script-state.js';
import { v2Schema } from '../engines/v2/load.js';
import { v3Schema } from '../engines/v3/load.js';
import { type ConfigFile, readConfigFile } from './config-file.js';
import { discover, type Discovered, MARKED_PATH, type Sight } from './discover.js';
import { type FileKind, type Format, FORMATS, isYamlPath } from './formats.js';
import { buildWorkspace, type KiroWorkspace } from './workspace.js';

const INSTRUCTIONS = /^\.kiro\/(steering|skills|prompts)\/.+\.md$/s;
const USUAL_PLACES = /(^|\/)\.(vscode|agents)(\/|$)|^\.github($|\/(workflows|agent-fence\.yml))/;

const textFiles = (tree: Tree, paths: string[]) =>
  paths.flatMap((path) => {
    const content = tree.content(path);
    return 'text' in content ? [new SourceFile(path, content.text)] : [];
  });

const filesAmong = (targets: Target[]) => unique(targets.filter(({ kind }) => kind === 'file').map(({ path }) => path));

const configPaths = (found: Discovered[]) =>
  found.flatMap(({ files }) => files.filter(({ kind }) => kind).map(({ path }) => path));

/** The parsers and validators that a file needs. */
function codeFor(kind: FileKind, path: string): OnDemand<unknown>[] {
  if (kind === 'jsonAgent') return [v2Schema, v3Schema];
  if (kind === 'markdownAgent') return [yamlParser, v3Schema];
  const { schema }: Format = FORMATS[kind];
  return [...(schema ? [schema] : []), ...(isYamlPath(path) ? [yamlParser] : [])];
}

/** Reads commits. A file that two of them share is parsed once and is one object, which comparisons skip. */
export class KiroReader implements ModelReader {
  readonly #files = new Map<string, Map<string, ConfigFile>>();
  readonly #agents = memoize((file: ConfigFile) =>
    memoize((hasPrompt: boolean) => loadAgentFile(this.store, file, hasPrompt)),
  );

  readonly #countOnce = memoize((command: string) => {
    this.store.tokens.add(Math.min(command.length, LIMITS.commandLength) / 4);
    return true;
  });

  constructor(
    private readonly store: Store,
    private readonly sight: Sight,
  ) {}

  async read(trees: readonly Tree[], wantsProse: (path: string) => boolean): Promise<Repository<KiroWorkspace>[]> {
    const fetched = await Promise.all(trees.map((tree) => this.#fetch(tree)));
    // One after the other, so that which files arrived first has no bearing on the report.
    const built = fetched.map(({ tree, found }) => this.#build(tree, found));
    return Promise.all(built.map((repository) => this.#withNamedFiles(repository, wantsProse)));
  }

  async #fetch(tree: Tree) {
    const found = discover(tree, this.sight);
    const loaded = tree.load([...configPaths(found), ...ciWorkflowPaths(tree)]);
    const code = found.flatMap(({ files }) => files.flatMap(({ kind, path }) => (kind ? codeFor(kind, path) : [])));
    await Promise.all([loaded, ...unique(code).map(({ load }) => load())]);
    return { tree, found };
  }

  #build(tree: Tree, found: Discovered[]) {
    const {
      store,
      sight: { engines },
    } = this;
    const ciWorkflows = textFiles(tree, ciWorkflowPaths(tree));
    const startedByCi = ciWorkflows.flatMap(agentsStartedBy);
    const workspaces = found.map((discovered) => {
      const files = this.#configFiles(tree, discovered);
      const agentFiles = files.filter(isAgentFile).map((file) => this.#agentFile(tree, discovered.root, file));
      return buildWorkspace({ store, tree, discovered, engines, files, agentFiles, startedByCi });
    }) as NonEmpty<KiroWorkspace>;
    return { tree, workspaces, ciWorkflows, filesRead: configPaths(found) };
  }

  /** Adds the scripts and the prose that the configuration names. */
  async #withNamedFiles(
    built: Omit<Repository<KiroWorkspace>, 'prose' | 'watches'>,
    wantsProse: (path: string) => boolean,
  ): Promise<Repository<KiroWorkspace>> {
    const { tree, workspaces } = built;
    const launches = workspaces.flatMap(launchesIn);
    for (const { target } of launches) this.#countOnce(target);
    if (launches.length > 0) await shellParser.load();
    const scripts = workspaces.flatMap((workspace) =>
      unique(
        launchesIn(workspace)
          .flatMap((launch) => (launch.enabled ? launch.scripts() : []))
          .map((script) => scriptPath(workspace.root, script)),
      ).map((path) => tree.resolve(path)),
    );
    const prompts = workspaces.flatMap(({ root, files }) =>
      files.flatMap((file) => promptFile(file)?.name ?? []).map((name) => tree.resolve(joinPath(root, name))),
    );
    const instructions = workspaces.flatMap(({ root, strays }) => [
      tree.resolve(joinPath(root, 'AGENTS.md')),
      ...strays.filter(({ name }) => INSTRUCTIONS.test(name)).map(({ path }) => tree.resolve(path)),
    ]);
    const configured = new Set(built.filesRead);
    const prose = filesAmong([...prompts, ...instructions]).filter((path) => !configured.has(path) && wantsProse(path));
    await tree.load([...filesAmong(scripts), ...prose]);

    const watched = new Set([...scripts, ...prompts].map(({ path }) => path));
    const linked = tree.links
      .filter((link) => MARKED_PATH.test(link) || USUAL_PLACES.test(link))
      .map((link) => tree.resolve(link).path);
    return {
      ...built,
      prose: textFiles(tree, prose),
      filesRead: unique([...built.filesRead, ...filesAmong(scripts)]),
      watches: (path) =>
        MARKED_PATH.test(path) ||
        USUAL_PLACES.test(path) ||
        watched.has(path) ||
        linked.some((target) => `${path}/`.startsWith(`${target}/`)),
    };
  }

  #configFiles(tree: Tree, { files }: Discovered): ConfigFile[] {
    return files.flatMap(({ kind, name, path }) => {
      if (!kind) return [];
      const content = tree.content(path);
      const versions = cached(this.#files, `${name}\0${path}`, () => new Map<string, ConfigFile>());
      const version = 'text' in content ? content.text : `\0${content.problem.kind}`;
      return [cached(versions, version, () => readConfigFile(this.store, kind, name, path, content))];
    });
  }

  #agentFile(tree: Tree, root: string, file: ConfigFile): AgentFile {
    const name = promptFile(file)?.name;
    return this.#agents(file)(
      name !== undefined && ['file', 'unseen'].includes(tree.resolve(joinPath(root, name)).kind),
    );
  }
}
