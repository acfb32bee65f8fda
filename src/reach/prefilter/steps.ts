// What each text of one tree leads to at once. Thousands of texts may name the same file, so it is looked up once.
import { memoize } from '../../common/collections.js';
import { LIMITS } from '../../common/limit-table.js';
import type { Content, Tree } from '../../tree/tree.js';
import { isFarImport } from '../large-folders.js';
import { isTooling } from '../own-folder.js';
import { type LinkKind, linkerOf } from './links.js';
import { tasksStartedBy } from './tasks.js';
import { type Text, textOf } from './text.js';

/**
 * How far names are followed. `none` looks at nothing. `scripts` reads no source code. `helpers` also reads the source files that scripts
 * start, the files that those name, and all that is imported in folders of tooling. `imports` follows every import but from far
 * across a large folder, and `all` those and the unlikely links too.
 */
export type Depth = 'none' | 'scripts' | 'helpers' | 'imports' | 'all';

/** The rest of a commit's bytes is left to the search that interprets code. */
export const MOST_FULLNESS = 0.5;

/** A file as texts name it. It notes the last walk that met it in each way, which is quicker than to ask a set. */
export class Stop {
  countedIn = 0;
  followedIn = 0;
  readIn = 0;
  /** Where links lead. */
  readonly realPath: string;
  readonly isFile: boolean;
  content: Content | undefined;
  #text: Text | undefined;

  constructor(
    readonly path: string,
    tree: Tree,
  ) {
    const { kind, path: realPath } = tree.resolve(path);
    this.realPath = realPath;
    this.isFile = kind === 'file';
  }

  get text(): Text | undefined {
    return (this.#text ??= this.content && 'text' in this.content ? textOf(this.path, this.content) : undefined);
  }
}

export interface Step {
  /** Every file that is named, also those that cannot be read. */
  named: Stop[];
  /** What is followed in its turn, in this order. */
  scripts: Stop[];
  tasks: Text[];
  sources: Stop[];
  /** What is only read. */
  leaves: Stop[];
  missing: string[];
  isVague: boolean;
}

export class Steps {
  readonly #known = memoize<Depth, Map<Text, Step>>(() => new Map());
  readonly #stopAt = memoize((path: string) => new Stop(path, this.tree));

  constructor(private readonly tree: Tree) {}

  #contentOf(stop: Stop): Content | undefined {
    if (stop.content) return stop.content;
    const { tree } = this;
    const isAtHand = tree.fullness > MOST_FULLNESS ? tree.isLoaded(stop.realPath) : tree.loadAtOnce(stop.realPath);
    return (stop.content = isAtHand ? tree.content(stop.realPath) : undefined);
  }

  #find(text: Text, depth: Depth): Step {
    const linker = linkerOf(this.tree);
    const isVague = depth === 'all' && linker.isVague(text);
    const step: Step = { named: [], scripts: [], tasks: [], sources: [], leaves: [], missing: [], isVague };
    const follow = (kind: LinkKind, take: (stop: Stop, content: { text: string }) => void) => {
      const { all, likely } = linker.linksOf(text, kind);
      // One more than the limit shows that it is passed.
      for (const path of (depth === 'all' ? all : likely).slice(0, LIMITS.importedFiles + 1)) {
        const stop = this.#stopAt(path);
        step.named.push(stop);
        if (!stop.isFile) continue;
        const content = this.#contentOf(stop);
        if (!content) step.missing.push(stop.realPath);
        else if ('text' in content) take(stop, content);
        else step.isVague = true;
      }
    };
    follow('scripts', (stop) => step.scripts.push(stop));
    if (text.wildcards().length > 0) follow('matchedScripts', (stop) => step.scripts.push(stop));
    follow('manifests', ({ path }, content) =>
      step.tasks.push(...tasksStartedBy(text, path, content).map((task) => textOf(path, task))),
    );
    const isLeaf = ({ path }: Stop) =>
      text.language !== undefined &&
      (depth === 'helpers' ? !isTooling(path) : depth === 'imports' && isFarImport(this.tree, text.path, path));
    if (depth !== 'scripts') follow('sources', (stop) => (isLeaf(stop) ? step.leaves : step.sources).push(stop));
    return step;
  }

  from(text: Text, depth: Depth): Step {
    const known = this.#known(depth);
    let step = known.get(text);
    if (!step || step.missing.length > 0) known.set(text, (step = this.#find(text, depth)));
    return step;
  }
}
