// What a commit's listing and its plain text show, before any parser is loaded.
import { lazy, memoize, memoizeWeakly, unique } from '../common/collections.js';
import { LIMITS } from '../common/limit-table.js';
import { baseName, foldCase, folderOf, foldersUpFrom, isInside, joinPath, pathFrom } from '../common/paths.js';
import { type Closure, joined, type Prefilter, prefilterOf } from '../reach/prefilter/closure.js';
import { mayCopyFolderOf } from '../reach/prefilter/copies.js';
import { mayStart, provides } from '../reach/prefilter/signs.js';
import type { Depth } from '../reach/prefilter/steps.js';
import { type Text, textOf } from '../reach/prefilter/text.js';
import { withoutEscapes, wordOfPath } from '../reach/prefilter/words.js';
import { isProse, syntaxOfName } from '../shell/languages.js';
import type { Tree } from '../tree/tree.js';
import { commandsOf } from './commands.js';
import { addBroughtFiles, countsByText, discover, type Discovered, type FoundFile } from './discover.js';
import type { ReadableVendor, Sight } from './vendor.js';

export const isWorkflowPath = (path: string): boolean => /^\.github\/workflows\/[^/]+\.ya?ml$/s.test(path);

export const workflowPathsIn = (tree: Tree): string[] => tree.under('.github/workflows').filter(isWorkflowPath);

const linksWithin = memoizeWeakly((tree: Tree) =>
  tree.links.flatMap((link) =>
    tree.resolve(link).kind === 'unseen' ? [] : [[link, tree.resolve(link).path] as const],
  ),
);

/** A path, and the others by which links lead to it. */
export function spellingsOf(tree: Tree, path: string): string[] {
  const spellings = new Set([path]);
  const links = linksWithin(tree);
  for (const spelling of spellings) {
    for (const [link, target] of links) {
      const leadsThere = spelling === target || (isInside(target, spelling) && !isInside(link, spelling));
      if (leadsThere) spellings.add(joinPath(link, pathFrom(target, spelling)));
    }
    // Links that lead to each other's folders give names without end.
    if (spellings.size > LIMITS.linkHops + links.length) break;
  }
  return [...spellings];
}

/** Whether a path is one that a vendor's tables name. */
export const isVendorsPath = ({ vendors }: Pick<Sight, 'vendors'>, path: string): boolean =>
  vendors.some(
    ({ layout }) =>
      (layout.marked.test(path) && !layout.harmless.test(path)) || layout.instructions.includes(baseName(path)),
  );

/** A change to one path. */
export interface PathChange {
  path: string;
  /** The files and folders that it adds or removes. */
  comesOrGoes: string[];
  /** Whether it leaves the file's name and mode as they are. */
  isEdit?: boolean;
}

export function changeTo(path: string, base: Tree, head: Tree): PathChange {
  const differs = (name: string) => base.resolve(name).kind !== head.resolve(name).kind;
  const comesOrGoes = differs(path) ? [path, ...foldersUpFrom(folderOf(path)).filter(differs)] : [];
  return { path, comesOrGoes, isEdit: head.keepsFile(base, path) };
}

const foldedText = memoizeWeakly(({ text }: { text: string }) => foldCase(withoutEscapes(text)));

const wordsOfChange = memoizeWeakly(({ path, comesOrGoes }: PathChange) => {
  const wordOf = (name: string) => wordOfPath(baseName(name));
  return { own: wordOf(path), comesOrGoes: comesOrGoes.map(wordOf) };
});

/** Whether a configuration file may name a path as a prompt, a resource or a list of hidden files. */
export function mayName(tree: Tree, { path: own, format }: FoundFile, change: PathChange): boolean {
  const content = tree.content(own);
  if (!('text' in content) || format.syntax === 'text') return false;
  const text = foldedText(content);
  if (wordsOfChange(change).comesOrGoes.some((word) => text.includes(word))) return true;
  const { own: word } = wordsOfChange(change);
  return format.reads !== undefined && text.includes(word) && (text.match(format.reads)?.join() ?? '').includes(word);
}

function workflowsIn(tree: Tree): Text[] {
  return workflowPathsIn(tree).flatMap((path) => {
    const content = tree.content(path);
    return 'text' in content ? textOf(path, content) : [];
  });
}

const workspacesByShape = memoizeWeakly<Sight, WeakMap<object, Discovered[]>>(() => new WeakMap());

/** Trees that differ only in their files' content have the same workspaces. A doubt may depend on content. */
function workspacesIn(tree: Tree, sight: Sight): Discovered[] {
  const known = workspacesByShape(sight);
  const found = known.get(tree.shape) ?? sight.vendors.flatMap((vendor) => discover(tree, vendor, sight));
  if (found.every(({ doubts }) => doubts.length === 0)) known.set(tree.shape, found);
  return found.map((workspace) => ({ ...workspace, doubts: [...workspace.doubts] }));
}

const vendorFiles = memoizeWeakly((sight: Sight) =>
  memoizeWeakly(async (tree: Tree) => {
    const workspaces = workspacesIn(tree, sight);
    await tree.load([...workspaces.flatMap(({ files }) => files.map(({ path }) => path)), ...workflowPathsIn(tree)]);
    for (const workspace of workspaces) {
      workspace.files = workspace.files.filter((file) => countsByText(tree, file));
      await addBroughtFiles(tree, workspace, sight);
    }
    return workspaces;
  }),
);

/** Fetches every vendor's files and the CI workflows. */
export const loadVendorFiles = (tree: Tree, sight: Sight): Promise<Discovered[]> => vendorFiles(sight)(tree);

function providingAmong(tree: Tree, { vendors }: Sight, workflows: Text[], behindAll: Closure): Text[] {
  const [prefilter, signs] = [prefilterOf(tree), vendors.map(({ layout }) => layout)];
  return (provides(behindAll, signs) ? workflows : []).filter((workflow) => {
    const closure = prefilter.closureOf(workflow, 'scripts');
    return provides(closure, signs) && prefilter.startsSource(closure);
  });
}

/** Where commands lead to more files than this, a wildcard has most likely taken in the application. */
const MOST_NAMED_OUTRIGHT = 50;

export class Survey {
  readonly #prefilter: Prefilter;

  private constructor(
    readonly tree: Tree,
    readonly workspaces: Discovered[],
    /** The workflows that the policy does not ignore. */
    private readonly workflows: Text[],
    readonly commands: Text[],
    private readonly depth: Depth,
    private readonly behindWorkflows: Closure,
    /** The workflows that provide an agent and start source code. */
    readonly providing: () => Text[],
  ) {
    this.#prefilter = prefilterOf(tree);
  }

  static async of(tree: Tree, sight: Sight, depth: Depth): Promise<Survey> {
    const workspaces = await loadVendorFiles(tree, sight);
    const workflows = depth === 'none' ? [] : workflowsIn(tree).filter(({ path }) => !sight.isIgnored(path));
    const commands = workspaces.flatMap(({ vendor, root, files }) =>
      files.flatMap((file) => commandsOf(tree.content(file.path), root, vendor.layout.commandKey, file)),
    );
    const near = await prefilterOf(tree).closure(workflows, depth);
    const providing = lazy(() => providingAmong(tree, sight, workflows, near));
    const isDeep = depth === 'helpers' && providing().length > 0;
    const behind = isDeep ? joined([near, await prefilterOf(tree).closure(providing(), 'imports')]) : near;
    return new Survey(tree, workspaces, workflows, commands, depth, behind, providing);
  }

  get paths(): string[] {
    return this.workspaces.flatMap(({ files }) => files.map(({ path }) => path));
  }

  /** All that hooks and servers may lead to. */
  readonly behindCommands = lazy(() => this.#prefilter.closure(this.commands, 'all'));

  readonly allWorkflows = lazy(() => workflowsIn(this.tree));

  /** The workflows that may lead to a vendor's program or action. */
  readonly startingWorkflows = memoize(({ layout }: ReadableVendor): Text[] => {
    if (!mayStart(this.behindWorkflows, layout)) return [];
    return this.workflows.filter((workflow) => mayStart(this.#behind(workflow), layout));
  });

  readonly #behind = memoize((workflow: Text): Closure => {
    const isDeep = this.depth === 'helpers' && this.providing().includes(workflow);
    return this.#prefilter.closureOf(workflow, isDeep ? 'imports' : this.depth);
  });

  readonly #starts = lazy(() =>
    unique(unique(this.workspaces.map(({ vendor }) => vendor)).flatMap(this.startingWorkflows)),
  );

  /** All that the workflows which start an agent may lead to. */
  readonly behindStarts = lazy(() => joined(this.#starts().map(this.#behind)));

  #mayUse(closure: Closure, path: string): boolean {
    // Only past a limit is a file left unfetched.
    return (
      closure.isPastLimit ||
      closure.missing.length > 0 ||
      closure.texts.some((text) => text.path === path) ||
      this.#prefilter.uses(closure, path)
    );
  }

  /** Whether a file is a workflow that may start an agent, or one that such a workflow may use. */
  startsMayUse(path: string): boolean {
    // Most files are used by no job at all, and then nobody need ask which jobs start an agent.
    return this.#mayUse(this.behindWorkflows, path) && this.#mayUse(this.behindStarts(), path);
  }

  /** The workflows that may start an agent, and that are one of some files or may use one. */
  startsThatMayUse(paths: readonly string[]): Text[] {
    return this.#starts().filter((workflow) => paths.some((path) => this.#mayUse(this.#behind(workflow), path)));
  }

  /** Whether the text of a hook, a server or a job that starts an agent leads to any of some files. A no is not sure where `behindCommands` is vague. */
  async leadsTo(paths: readonly string[]): Promise<boolean> {
    if (paths.some((path) => this.startsMayUse(path))) return true;
    const commands = await this.behindCommands();
    return !commands.isPastLimit && paths.some((path) => this.#prefilter.uses(commands, path));
  }

  /** Whether hooks and servers may use any of some files. Else, the commands that must be interpreted to tell. */
  async commandsUse(paths: readonly string[]): Promise<boolean | 'all' | 'guard'> {
    const closure = await this.#prefilter.closure(this.commands, 'all', { endsIfVague: true });
    if (closure.paths.size <= MOST_NAMED_OUTRIGHT && paths.some((path) => closure.paths.has(path))) return true;
    if (closure.isVague) return 'all';
    const used = paths.filter((path) => this.#prefilter.uses(closure, path));
    // Source code cannot run prose, and what it reads counts only for a guard, unless it installs that as an agent.
    const scripts = { ...closure, texts: closure.texts.filter(({ language }) => !language) };
    const isOnlyRead = (path: string) =>
      isProse(path) &&
      !this.#prefilter.uses(scripts, path) &&
      !closure.texts.some((text) => mayCopyFolderOf(text, path));
    return used.length > 0 && (used.every(isOnlyRead) ? 'guard' : 'all');
  }

  /** The shell scripts of CI jobs that cannot be read, and so may start an agent unseen. */
  readonly unreadScripts = lazy(() =>
    [...this.behindWorkflows.paths].filter(
      (path) => syntaxOfName(path) === 'shell' && this.tree.isLoaded(path) && 'problem' in this.tree.content(path),
    ),
  );

  /** Whether a job names a source file. */
  jobsName(path: string): boolean {
    return this.#prefilter.uses(this.behindWorkflows, path);
  }

  /** Whether an edit to a file may make another workflow lead to an agent. */
  mayLeadFromCi(path: string): boolean {
    return this.#prefilter.dependsOn(this.behindWorkflows, path);
  }

  /** The same, and also for a workflow's own file. */
  mayAlterCi(path: string): boolean {
    return spellingsOf(this.tree, path).some(isWorkflowPath) || this.mayLeadFromCi(path);
  }

  mayName(change: PathChange, only?: ReadableVendor): boolean {
    return this.workspaces
      .filter(({ vendor }) => !only || vendor === only)
      .some(
        ({ vendor, files, furtherPlaces }) =>
          furtherPlaces.some((place) => place === change.path || isInside(place, change.path)) ||
          (vendor.layout.namesFiles && files.some((file) => mayName(this.tree, file, change))),
      );
  }
}

const surveys = memoizeWeakly((sight: Sight) =>
  memoizeWeakly((tree: Tree) => memoize((depth: Depth) => Survey.of(tree, sight, depth))),
);

export const surveyOf = (tree: Tree, sight: Sight, depth: Depth = 'helpers'): Promise<Survey> =>
  surveys(sight)(tree)(depth);
