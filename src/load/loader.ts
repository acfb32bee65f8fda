// From a commit's files to its model: survey, parse, lower, and then follow what the commands and CI jobs start.
import { cached, unique } from '../common/collections.js';
import { NO_CODE } from '../model/code.js';
import type { ConfigFile } from '../model/config-file.js';
import { type ChangeTest, launchesIn, type Repository, type Workspace } from '../model/model.js';
import { Store } from '../patterns/store.js';
import { mayPieceTogether } from '../reach/prefilter/pieced-names.js';
import type { Reach } from '../reach/reach.js';
import type { Purpose } from '../reach/search.js';
import { SourceFile } from '../syntax/source-file.js';
import { attributeFilesOf } from '../tree/attribute-files.js';
import type { Tree } from '../tree/tree.js';
import { mayHoldCommand } from './commands.js';
import { readConfigFile, toolsFor } from './config-file.js';
import { type Discovered, type FoundFile, nothingFound } from './discover.js';
import { instructionsIn } from './instructions.js';
import { noPath, type PathTest, type Scope } from './scope.js';
import { type Survey, surveyOf } from './survey.js';
import type { Parsed, ReadableVendor, Sight } from './vendor.js';
import { type Draft, workspaceOf } from './workspace.js';

const textFiles = (tree: Tree, paths: readonly string[]) =>
  paths.flatMap((path) => {
    const content = tree.content(path);
    return 'text' in content ? [new SourceFile(path, content.text)] : [];
  });

const filesAmong = (tree: Tree, paths: string[]) =>
  unique(paths.map((path) => tree.resolve(path)).flatMap(({ kind, path }) => (kind === 'file' ? path : [])));

function proseOf({ discovered: { vendor, strays }, lowered }: Draft): string[] {
  const further = strays.filter(({ name }) => vendor.layout.prose.test(name)).map(({ path }) => path);
  return [...lowered.prompts, ...further];
}

const mayBeMisplacedIn = ({ vendor, strays }: Discovered) =>
  strays.filter(({ name, skipped }) => !skipped && vendor.layout.mayBeMisplaced.test(name)).map(({ path }) => path);

const hasFiles = ({ files, strays, doubts }: Discovered) => files.length + strays.length + doubts.length > 0;

/** Reads commits. A file that two of them share is parsed once and is one object, which comparisons skip. */
export class Loader {
  readonly #files = new Map<string, Map<string, ConfigFile>>();
  #lastReach: Reach | undefined;

  constructor(
    private readonly store: Store,
    private readonly sight: Sight,
  ) {}

  /** The main vendor is always modelled, and another only where a commit has a file of it, or may start it. */
  async #vendorsIn(survey: Survey, { walks }: Scope): Promise<ReadableVendor[]> {
    const { texts } = await survey.behindCommands();
    return this.sight.vendors.filter(
      (vendor) =>
        vendor === this.sight.main ||
        survey.workspaces.some((item) => item.vendor === vendor && hasFiles(item)) ||
        (walks !== noPath && survey.startingWorkflows(vendor).some(({ path }) => walks(path))) ||
        texts.some((text) => text.matches(vendor.layout.mention)) ||
        mayPieceTogether(texts, vendor.layout),
    );
  }

  async #parse(tree: Tree, found: FoundFile[]): Promise<ConfigFile[]> {
    const files = [];
    for (const file of found) {
      const content = tree.content(file.path);
      const versions = cached(
        this.#files,
        `${file.kind}\0${file.name}\0${file.path}\0${file.plugin?.name ?? ''}\0${file.plugin?.folder ?? ''}`,
        () => new Map<string, ConfigFile>(),
      );
      const version = 'text' in content ? content.text : `\0${content.problem.kind}`;
      const parsed = versions.get(version) ?? readConfigFile(this.store, file, content, await toolsFor(file));
      versions.set(version, parsed);
      files.push(parsed);
    }
    return files;
  }

  async #draft(tree: Tree, discovered: Discovered, leavesOut: PathTest): Promise<Draft> {
    const { vendor, root, strays } = discovered;
    const wanted = discovered.files.filter(({ format, path }) => format.role !== 'agent' || !leavesOut(path));
    const model = await vendor.model();
    const files = await this.#parse(tree, wanted);
    const names = discovered.files.map(({ name }) => name);
    const parsed: Parsed = {
      store: this.store,
      tree,
      root,
      engines: this.sight.enginesOf(vendor),
      files,
      names,
      strays,
    };
    await tree.load(model.reads(parsed));
    return { discovered, model, parsed, lowered: model.lower(parsed) };
  }

  /** The ids of the agents in some files. */
  async idsIn({ tree, workspaces }: Survey, isWanted: PathTest): Promise<string[]> {
    const ids = [];
    for (const discovered of workspaces.filter(({ files }) => files.some(({ path }) => isWanted(path)))) {
      const { lowered } = await this.#draft(tree, discovered, (path) => !isWanted(path));
      ids.push(...lowered.agentFiles.map(({ id }) => id));
    }
    return ids;
  }

  async #reach(survey: Survey, drafts: Draft[], workflows: string[], only?: Purpose): Promise<Reach | undefined> {
    const startsSomething = drafts.some(({ lowered }) => launchesIn(lowered).length + lowered.starts.length > 0);
    if (workflows.length === 0 && !startsSomething) return undefined;
    const { reachFrom } = await import('../reach/reach.js');
    const starters = [];
    for (const model of unique(drafts.map((draft) => draft.model))) starters.push(await model.starter());
    const places = drafts.map(({ discovered: { vendor, root }, lowered }) => ({ ...lowered, vendor, root }));
    return (this.#lastReach = await reachFrom(
      this.store,
      survey.tree,
      starters,
      places,
      workflows,
      this.#lastReach,
      only,
    ));
  }

  /** A vendor's root workspace in a commit that has no file and no run of it. */
  async blankWorkspace(vendor: ReadableVendor, tree: Tree): Promise<Workspace> {
    const [draft, main] = [
      await this.#draft(tree, nothingFound(vendor, ''), noPath),
      await this.#draft(tree, nothingFound(this.sight.main, ''), noPath),
    ];
    return { ...workspaceOf(draft, main, () => NO_CODE, []), doubts: [] };
  }

  async #model(survey: Survey, scope: Scope): Promise<Repository> {
    const { wantsProse, leavesOut, walks } = scope;
    const { tree } = survey;
    const vendors = await this.#vendorsIn(survey, scope);
    const discovered = survey.workspaces.filter(({ vendor }) => vendors.includes(vendor));
    await tree.load(survey.paths.flatMap((path) => attributeFilesOf(tree, path)));
    const drafts: Draft[] = [];
    for (const workspace of discovered) drafts.push(await this.#draft(tree, workspace, leavesOut));
    const starting = walks === noPath ? [] : unique(vendors.flatMap(survey.startingWorkflows));
    const workflows = starting.map(({ path }) => path).filter(walks);
    const reach = await this.#reach(survey, drafts, workflows);
    const { main } = this.sight;
    const first =
      drafts.find((draft) => draft.discovered.vendor === main) ??
      (await this.#draft(tree, nothingFound(main, ''), noPath));
    const assemble = (draft: Draft) =>
      workspaceOf(
        draft,
        first,
        (launch) => reach?.codeOf(draft.parsed.root, launch) ?? NO_CODE,
        survey.unreadScripts(),
      );
    const root = assemble(first);
    const others = new Map(drafts.filter((draft) => draft !== first).map((draft) => [assemble(draft), draft]));
    reach?.addRunsTo([root, ...others.keys()]);
    const inUse = [...others].flatMap(([workspace, { discovered }]) =>
      discovered.vendor === main || hasFiles(discovered) || workspace.runs.length > 0 ? workspace : [],
    );

    const configured = new Set(survey.paths);
    const named = wantsProse === noPath ? [] : [...drafts.flatMap(proseOf), ...instructionsIn(tree, this.sight)];
    const prose = filesAmong(tree, named).filter((path) => !configured.has(path) && wantsProse(path));
    await tree.load([...prose, ...discovered.flatMap(mayBeMisplacedIn).filter(wantsProse)]);
    return {
      tree,
      workspaces: [root, ...inUse],
      prose: textFiles(tree, prose),
      unreadProse: prose.flatMap((path) => {
        const content = tree.content(path);
        return 'problem' in content ? { path, reason: content.problem } : [];
      }),
      filesRead: unique([...configured, ...(reach?.paths ?? [])]),
      mayRun: reach?.watches ?? noPath,
    };
  }

  /** Tells the files that are, or would become, code behind a hook or a server. Only files with a command are parsed. */
  async behindCommands(survey: Survey, only: Purpose | undefined): Promise<ChangeTest> {
    const { tree, workspaces } = survey;
    // Every search wants the attributes of its files, and would be made again for those of the root.
    await tree.load(attributeFilesOf(tree, ''));
    const drafts: Draft[] = [];
    for (const workspace of workspaces) {
      const hasCommand = (path: string) => mayHoldCommand(tree.content(path), workspace.vendor.layout.commandKey);
      if (workspace.files.some(({ path }) => hasCommand(path)))
        drafts.push(await this.#draft(tree, workspace, (path) => !hasCommand(path)));
    }
    return (await this.#reach(survey, drafts, [], only))?.watches ?? noPath;
  }

  /** One model for each tree. They are made in turn, so that which files arrive first has no bearing on a report. */
  async read(trees: readonly Tree[], scope: Scope): Promise<Repository[]> {
    const surveys = await Promise.all(trees.map((tree) => surveyOf(tree, this.sight)));
    const repositories = [];
    for (const survey of surveys) repositories.push(await this.#model(survey, scope));
    return repositories;
  }
}

export const codeBehindCommands = (survey: Survey, sight: Sight, only: Purpose | undefined): Promise<ChangeTest> =>
  new Loader(new Store(), sight).behindCommands(survey, only);
