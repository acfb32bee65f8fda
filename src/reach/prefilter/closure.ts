// Follows the names in a text from file to file, with no parser. That tells at little cost whether a command can lead
// to a changed file, and whether a CI job can lead to an agent. Only then is the code interpreted.
import { memoize, memoizeWeakly, unique } from '../../common/collections.js';
import { LIMITS } from '../../common/limit-table.js';
import { baseName } from '../../common/paths.js';
import { isDataName } from '../../shell/languages.js';
import type { Tree } from '../../tree/tree.js';
import { linkerOf } from './links.js';
import { NamedFile } from './named-file.js';
import { type Depth, MOST_FULLNESS, type Step, Steps, type Stop } from './steps.js';
import { foldersRunBy, isManifest } from './tasks.js';
import type { Text } from './text.js';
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

// Past these, going by words would cost more than the search that it is meant to spare.
const MOST_LEVELS = 30;
const MOST_NAMES = 5_000;
const MOST_LINKS = 500_000;

interface Shortcuts {
  /** A vague closure is then left incomplete. */
  endsIfVague?: boolean;
  /** So is one that comes to such a text. */
  endsAt?: ((text: Text) => boolean) | undefined;
  /** The files whose text is left out. */
  skips?: (path: string) => boolean;
}

/** What one walk from text to text has met. */
class Walk {
  static #count = 0;
  readonly #id = ++Walk.#count;
  readonly leaves: Text[] = [];
  readonly paths = new Set<string>();
  readonly missing = new Set<string>();
  links = 0;

  constructor(
    readonly texts: Set<Text>,
    private readonly skips: Shortcuts['skips'],
  ) {}

  #follow(stops: readonly Stop[]): void {
    for (const stop of stops) {
      if (stop.followedIn !== this.#id && stop.text && !this.skips?.(stop.path)) this.texts.add(stop.text);
      stop.followedIn = this.#id;
    }
  }

  take({ named, scripts, tasks, sources, leaves, missing }: Step): void {
    this.#follow(scripts);
    for (const task of tasks) if (!this.skips?.(task.path)) this.texts.add(task);
    this.#follow(sources);
    for (const stop of leaves) {
      if (stop.readIn !== this.#id && stop.text && !this.skips?.(stop.path)) this.leaves.push(stop.text);
      stop.readIn = this.#id;
    }
    for (const stop of named) {
      if (stop.countedIn !== this.#id) this.paths.add(stop.path).add(stop.realPath);
      stop.countedIn = this.#id;
    }
    for (const path of missing) this.missing.add(path);
    this.links += scripts.length + tasks.length + sources.length;
  }
}

export class Prefilter {
  readonly #closures = memoize<Depth, Map<Text, Closure>>(() => new Map());
  readonly #steps: Steps;
  readonly #fileAt = memoize((path: string) => new NamedFile(path, this.tree.entry(path)));

  constructor(private readonly tree: Tree) {
    this.#steps = new Steps(tree);
  }

  /** As far as the files are at hand. */
  closureSoFar(starts: readonly Text[], depth: Depth, { endsIfVague, endsAt, skips }: Shortcuts = {}): Closure {
    const walk = new Walk(new Set(starts), skips);
    const { texts, paths, missing } = walk;
    let [isVague, isTooWordy] = [false, false];
    const soFar = (): Closure => ({ texts: [...texts], paths, missing: [], isVague, isPastLimit: false });
    for (const text of texts) {
      if (endsAt?.(text)) return soFar();
      isTooWordy =
        text.wildcards().length > MOST_WILDCARDS || text.files().length > MOST_NAMES || walk.links > MOST_LINKS;
      if (isTooWordy || paths.size > LIMITS.importedFiles) break;
      const step = this.#steps.from(text, depth);
      walk.take(step);
      isVague ||= step.isVague;
      if (isVague && endsIfVague) return soFar();
    }
    const lacksRoom = missing.size > 0 && this.tree.fullness > MOST_FULLNESS;
    const isPastLimit = isTooWordy || lacksRoom || paths.size > LIMITS.importedFiles;
    for (const leaf of walk.leaves) texts.add(leaf);
    return { ...soFar(), missing: isPastLimit ? [] : [...missing], isVague: isVague || isPastLimit, isPastLimit };
  }

  /** The same for one text. Many jobs have the same step, and each vendor asks about the same workflow. */
  closureOf(start: Text, depth: Depth, endsAt?: Shortcuts['endsAt']): Closure {
    const closures = this.#closures(depth);
    const closure = closures.get(start) ?? this.closureSoFar([start], depth, { endsAt });
    if (closure.missing.length === 0 && !(endsAt && closure.texts.some(endsAt))) closures.set(start, closure);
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
