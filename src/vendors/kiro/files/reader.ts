import { launchesIn, type Repository } from '../../../model/model.js';
import { ciWorkflowPaths } from '../../../ci/workflow.js';
import type { Tracer } from '../../../reach/tracer.js';
import { cached, memoize, type NonEmpty, unique } from '../../../common/collections.js';
import type { OnDemand } from '../../../common/on-demand.js';
import { baseName, joinPath } from '../../../common/paths.js';
import type { Store } from '../../../patterns/store.js';
import { yamlParser } from '../../../syntax/loaders.js';
import { SourceFile } from '../../../syntax/source-file.js';
import { attributeFilesOf, isAttributesFile } from '../../../tree/attributes.js';
import type { Target, Tree } from '../../../tree/tree.js';
import type { ModelReader } from '../../../review/vendor.js';
import { type AgentFile, isAgentFile, loadAgentFile } from '../agents/agent-file.js';
import { promptFile } from '../agents/prompt-file.js';
import { v2Schema } from '../engines/v2/load.js';
import { v3Schema } from '../engines/v3/load.js';
import { listedIgnoreFiles } from '../settings/editor.js';
import { readListedIgnoreSets } from '../settings/ignore-files.js';
import { type ConfigFile, readConfigFile } from './config-file.js';
import { discover, type Discovered, MARKED_PATH, type Sight } from './discover.js';
import { type FileKind, type Format, FORMATS, isYamlPath, MAY_BE_HOOK } from './formats.js';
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

  #lastTracer: Tracer | undefined;

  constructor(
    private readonly store: Store,
    private readonly sight: Sight,
  ) {}

  async read(trees: readonly Tree[], wantsProse: (path: string) => boolean): Promise<Repository<KiroWorkspace>[]> {
    const fetched = await Promise.all(trees.map((tree) => this.#fetch(tree)));
    // One after the other, so that which files arrived first has no bearing on the report.
    const built = fetched.map(({ tree, found }) => this.#build(tree, found));
    const repositories = [];
    for (const repository of built) repositories.push(await this.#withNamedFiles(repository, wantsProse));
    return repositories;
  }

  async #fetch(tree: Tree) {
    const found = discover(tree, this.sight);
    const loaded = tree.load([
      ...configPaths(found).flatMap((path) => [path, ...attributeFilesOf(tree, path)]),
      ...ciWorkflowPaths(tree),
    ]);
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

    const workspaces = found.map((discovered) => {
      const files = this.#configFiles(tree, discovered);
      const agentFiles = files.filter(isAgentFile).map((file) => this.#agentFile(tree, discovered.root, file));
      return buildWorkspace({ store, tree, discovered, engines, files, agentFiles });
    }) as NonEmpty<KiroWorkspace>;
    return { tree, workspaces, ciWorkflows, filesRead: configPaths(found) };
  }

  /** Gives the names of their files. */
  async #addListedIgnoreSets(workspaces: KiroWorkspace[]): Promise<string[]> {
    const listed = workspaces
      .map((workspace) => ({ workspace, names: listedIgnoreFiles(workspace.files) }))
      .filter(({ names }) => names.length > 0);
    for (const { workspace, names } of listed)
      workspace.ignoreSets = [...workspace.ignoreSets, ...(await readListedIgnoreSets(workspace, names))];
    return listed.flatMap(({ names }) => names.map(baseName));
  }

  async #withWhatStarts({ tree, workspaces }: Pick<Repository<KiroWorkspace>, 'tree' | 'workspaces'>) {
    const ciWorkflows = ciWorkflowPaths(tree).filter((path) => !this.sight.isIgnored(path));
    const startsNothing = (workspace: KiroWorkspace) =>
      launchesIn(workspace).length === 0 && !workspace.files.some(({ kind }) => kind === 'workflow');
    if (ciWorkflows.length === 0 && workspaces.every(startsNothing)) return { workspaces };
    const { Tracer, withWhatStarts } = await import('../launches/what-starts.js');
    const tracer = (this.#lastTracer = new Tracer(this.store, tree, this.#lastTracer));
    return { tracer, workspaces: await withWhatStarts(tracer, workspaces, ciWorkflows) };
  }

  /** Adds the scripts and the prose that the configuration names. */
  async #withNamedFiles(
    built: Omit<Repository<KiroWorkspace>, 'prose' | 'unreadProse' | 'watches'>,
    wantsProse: (path: string) => boolean,
  ): Promise<Repository<KiroWorkspace>> {
    const { tree } = built;
    const ignoreNames = await this.#addListedIgnoreSets(built.workspaces);
    const { workspaces, tracer } = await this.#withWhatStarts(built);
    const code = unique(workspaces.flatMap((workspace) => launchesIn(workspace).map(workspace.codeOf)));
    const starters = workspaces.flatMap(({ runs }) => runs);
    const scripts = [...code.flatMap(({ pieces }) => [...pieces.values()]), ...starters].map(
      ({ origin }) => origin.position.path,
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
    const mayBeHooks = workspaces.flatMap(({ strays }) =>
      strays.filter(({ name, skipped }) => !skipped && MAY_BE_HOOK.test(name)),
    );
    await tree.load([...prose, ...mayBeHooks.map(({ path }) => path).filter(wantsProse)]);

    const watched = new Set(prompts.map(({ path }) => path));
    const linked = tree.links
      .filter((link) => MARKED_PATH.test(link) || USUAL_PLACES.test(link))
      .map((link) => tree.resolve(link).path);
    return {
      ...built,
      workspaces,
      prose: textFiles(tree, prose),
      unreadProse: prose.flatMap((path) =>
        [tree.content(path)].flatMap((content) => ('problem' in content ? { path, reason: content.problem } : [])),
      ),
      filesRead: unique([...built.filesRead, ...scripts]),
      watches: (path) =>
        MARKED_PATH.test(path) ||
        USUAL_PLACES.test(path) ||
        watched.has(path) ||
        isAttributesFile(path) ||
        ignoreNames.includes(baseName(path)) ||
        (tracer?.watches(path) ?? false) ||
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
