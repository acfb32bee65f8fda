// Follows the names in a text from file to file, with no parser. That tells at little cost whether a command can lead
// to a changed file, and whether a CI job can lead to an agent. Only then is the code interpreted.
import { memoize, memoizeWeakly, unique } from '../../common/collections.js';
import { LIMITS } from '../../common/limit-table.js';
import { baseName } from '../../common/paths.js';
import { isDataName } from '../../shell/languages.js';
import type { Tree } from '../../tree/tree.js';
import { isFarImport } from '../large-folders.js';
import { isTooling } from '../own-folder.js';
import { type LinkKind, linkerOf } from './links.js';
import { NamedFile } from './named-file.js';
import { foldersRunBy, isManifest, tasksStartedBy } from './tasks.js';
import { type Text, textOf } from './text.js';
import { MOST_WILDCARDS } from './wildcards.js';

/** All that some texts may lead to. */
export interface Closure {
  texts: Text[];
  /** The files that are followed, also those that could not be read. */
  paths: ReadonlySet<string>;
  /** Files to fetch before it is complete. */
  missing: string[];
  /** Whether code that was not read may lead further. */
  isVague: boolean;
  isPastLimit: boolean;
}

/**
 * How far names are followed. `none` looks at nothing. `scripts` reads no source code. `helpers` also reads the source files that scripts
 * start, the files that those name, and all that is imported in folders of tooling. `imports` follows every import but from far
 * across a large folder, and `all` those and the unlikely links too.
 */
export type Depth = 'none' | 'scripts' | 'helpers' | 'imports' | 'all';

// Past these, going by words would cost more than the search that it is meant to spare.
const MOST_LEVELS = 30;
const MOST_NAMES = 5_000;
const MOST_LINKS = 500_000;
/** The rest of a commit's bytes is left to that search. */
const MOST_FULLNESS = 0.5;

/** All that one text leads to at once. */
interface Step {
  /** Those that are followed in their turn, and those that are only read. */
  next: Text[];
  leaves: Text[];
  paths: string[];
  missing: string[];
  isVague: boolean;
}

interface Shortcuts {
  /** A vague closure is then left incomplete. */
  endsIfVague?: boolean;
  /** The files whose text is left out. */
  skips?: (path: string) => boolean;
}

export class Prefilter {
  readonly #closures = memoize<Depth, Map<Text, Closure>>(() => new Map());
  readonly #steps = memoize<Depth, Map<Text, Step>>(() => new Map());
  readonly #fileAt = memoize((path: string) => new NamedFile(path, this.tree.entry(path)));

  constructor(private readonly tree: Tree) {}

  #newStep(text: Text, depth: Depth): Step {
    const { tree } = this;
    const linker = linkerOf(tree);
    const step: Step = {
      next: [],
      leaves: [],
      paths: [],
      missing: [],
      isVague: depth === 'all' && linker.isVague(text),
    };
    const follow = (kind: LinkKind, take: (path: string, content: { text: string }) => void) => {
      const { all, likely } = linker.linksOf(text, kind);
      // One more than the limit shows that it is passed.
      for (const named of (depth === 'all' ? all : likely).slice(0, LIMITS.importedFiles + 1)) {
        const { kind: found, path } = tree.resolve(named);
        step.paths.push(named);
        if (path !== named) step.paths.push(path);
        if (found !== 'file') continue;
        const isAtHand = tree.fullness > MOST_FULLNESS ? tree.isLoaded(path) : tree.loadAtOnce(path);
        const content = isAtHand ? tree.content(path) : undefined;
        if (!content) step.missing.push(path);
        else if ('text' in content) take(named, content);
        else step.isVague = true;
      }
    };
    follow('scripts', (path, content) => step.next.push(textOf(path, content)));
    follow('manifests', (path, content) =>
      step.next.push(...tasksStartedBy(text, path, content).map((task) => textOf(path, task))),
    );
    const isLeaf = (path: string) =>
      text.language !== undefined &&
      (depth === 'helpers' ? !isTooling(path) : depth === 'imports' && isFarImport(tree, text.path, path));
    if (depth !== 'scripts')
      follow('sources', (path, content) => (isLeaf(path) ? step.leaves : step.next).push(textOf(path, content)));
    return step;
  }

  #stepFrom(text: Text, depth: Depth): Step {
    const steps = this.#steps(depth);
    const step = steps.get(text) ?? this.#newStep(text, depth);
    if (step.missing.length === 0) steps.set(text, step);
    return step;
  }

  /** As far as the files are at hand. */
  closureSoFar(starts: readonly Text[], depth: Depth, { endsIfVague, skips }: Shortcuts = {}): Closure {
    const [texts, leaves] = [new Set(starts), new Set<Text>()];
    const [paths, missing] = [new Set<string>(), new Set<string>()];
    let [isVague, isTooWordy, links] = [false, false, 0];
    for (const text of texts) {
      isTooWordy = text.wildcards().length > MOST_WILDCARDS || text.files().length > MOST_NAMES || links > MOST_LINKS;
      if (isTooWordy || paths.size > LIMITS.importedFiles) break;
      const step = this.#stepFrom(text, depth);
      for (const next of step.next) if (!skips?.(next.path)) texts.add(next);
      for (const leaf of step.leaves) if (!skips?.(leaf.path)) leaves.add(leaf);
      for (const path of step.paths) paths.add(path);
      for (const path of step.missing) missing.add(path);
      links += step.next.length;
      isVague ||= step.isVague;
      if (isVague && endsIfVague) return { texts: [...texts], paths, missing: [], isVague, isPastLimit: false };
    }
    const lacksRoom = missing.size > 0 && this.tree.fullness > MOST_FULLNESS;
    const isPastLimit = isTooWordy || lacksRoom || paths.size > LIMITS.importedFiles;
    for (const leaf of leaves) texts.add(leaf);
    return {
      texts: [...texts],
      paths,
      missing: isPastLimit ? [] : [...missing],
      isVague: isVague || isPastLimit,
      isPastLimit,
    };
  }

  /** The same for one text. Many jobs have the same step, and each vendor asks about the same workflow. */
  closureOf(start: Text, depth: Depth): Closure {
    const closures = this.#closures(depth);
    const closure = closures.get(start) ?? this.closureSoFar([start], depth);
    if (closure.missing.length === 0) closures.set(start, closure);
    return closure;
  }

  /** Fetches one level of files at a time. */
  async closure(starts: readonly Text[], depth: Depth, shortcuts?: Shortcuts): Promise<Closure> {
    for (let level = 0; ; level++) {
      const closure = this.closureSoFar(starts, depth, shortcuts);
      if (closure.missing.length === 0) return closure;
      if (level === MOST_LEVELS) return { ...closure, missing: [], isVague: true, isPastLimit: true };
      await this.tree.load(closure.missing, MOST_FULLNESS);
    }
  }

  /** Whether some texts start or import source code of the repository. */
  startsSource({ texts }: Closure): boolean {
    return texts.some((text) => linkerOf(this.tree).linksOf(text, 'sources').all.length > 0);
  }

  /** Whether some texts may give a file to a program, by its name or by a wildcard. */
  namedIn(texts: readonly Text[], path: string): boolean {
    return isManifest(path) || path.includes('node_modules/') || texts.some(this.#fileAt(path).isNamedBy);
  }

  /** Whether some texts may run or read a file. */
  uses({ texts, paths }: Closure, path: string): boolean {
    const buildsIt = (text: Text) => !text.language && foldersRunBy(text).some((sources) => sources.test(path));
    const source = path.replace(/__pycache__\/([^./]+)[^/]*\.pyc$/, '$1.py');
    return (
      texts.length > 0 && (paths.has(path) || paths.has(source) || this.namedIn(texts, path) || texts.some(buildsIt))
    );
  }

  /** Whether a change to a file may alter what some texts lead to. */
  dependsOn(closure: Closure, path: string): boolean {
    if (closure.paths.has(path)) return true;
    const isNew = this.tree.entry(path) === undefined;
    const mayBeCode = !isDataName(path) || /\.(ya?ml|toml|jsonc?)$/.test(path);
    // A file that is there and is not followed can only come to be by its executable bit.
    return (isNew ? mayBeCode : !baseName(path).includes('.')) && this.uses(closure, path);
  }
}

export const prefilterOf = memoizeWeakly((tree: Tree) => new Prefilter(tree));

export const joined = (closures: readonly Closure[]): Closure => ({
  texts: unique(closures.flatMap(({ texts }) => texts)),
  paths: new Set(closures.flatMap(({ paths }) => [...paths])),
  missing: unique(closures.flatMap(({ missing }) => missing)),
  isVague: closures.some(({ isVague }) => isVague),
  isPastLimit: closures.some(({ isPastLimit }) => isPastLimit),
});

/** Whether some text may match. One that was not read may. */
export const mayMention = ({ texts, missing, isPastLimit }: Closure, pattern: RegExp): boolean =>
  isPastLimit || missing.length > 0 || texts.some((text) => text.matches(pattern));
