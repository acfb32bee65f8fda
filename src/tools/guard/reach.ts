// A search, a move or a deletion, as the files that it can reach.
import { memoize } from '../../common/collections.js';
import { displayPath } from '../../model/paths.js';
import { type IgnoreLine, parseIgnoreLine } from '../../patterns/gitignore.js';
import { AND_BELOW, parseSegments } from '../../patterns/glob.js';
import { anyOf, contains, type Language } from '../../patterns/language.js';
import { type Pattern, UnprovablePattern } from '../../patterns/pattern.js';
import type { Store } from '../../patterns/store.js';
import {
  ANY_NAME,
  type CallAction,
  type Disk,
  pathActions,
  placeInside,
  type RealPlace,
  samplesBelow,
} from './actions.js';
import type { Reach, Request } from './runtime.js';

/** Search tools leave these out, and they may hold more files than all the rest. */
const NOT_SEARCHED = ['.git', 'node_modules'];

/** Paths that stand for all that a glob matches. Brackets stay, since `[id]` is most often a folder's name. */
function samplesOf(glob: string): string[] {
  const withDepth = (folders: string) => glob.replace(/(?<=^|\/)\*\*(\/|$)/g, (_, end) => folders + (end ? '' : '*'));
  return [...new Set([withDepth(''), withDepth('*/*/')])].map((path) => path.replace(/[*?]+/g, ANY_NAME));
}

function matching(store: Store, globs: string[], isUnanchored: boolean): Language {
  const languageOf = (glob: string) => {
    const segments = glob.replace(/^\.\/|\/$/g, '').split('/');
    return store.matching(
      parseSegments(isUnanchored && !glob.includes('/') ? ['**', ...segments] : segments),
      AND_BELOW,
    );
  };
  return anyOf(globs.map(languageOf));
}

class FolderWalk {
  readonly #included: Language;
  readonly #excluded: Language;
  readonly #languageOf = memoize((pattern: Pattern) => this.store.matching(pattern));

  constructor(
    private readonly store: Store,
    private readonly disk: Disk,
    private readonly reach: Reach,
  ) {
    const { globs = ['**'], except = [], isUnanchored = false } = reach;
    // Brackets may be a class or plain text, and a star covers both.
    const widened = globs.map((glob) => glob.replace(/\[[^/]*\]/g, '?*'));
    const certain = except.filter((glob) => !glob.includes('['));
    this.#included = matching(store, widened, isUnanchored);
    this.#excluded = matching(store, certain, isUnanchored);
  }

  #ignoreLinesOf(folder: string): IgnoreLine[] {
    const { ignoreFile } = this.reach;
    const text = ignoreFile === undefined ? '' : this.disk.text(`${folder}/${ignoreFile}`);
    return text.split(/\r?\n/).flatMap((line) => {
      try {
        return parseIgnoreLine(line, `${folder}/`) ?? [];
      } catch (error) {
        if (!(error instanceof UnprovablePattern)) throw error;
        // A line of unknown meaning hides nothing, and may bring back anything.
        return line.startsWith('!') ? (parseIgnoreLine('!*', `${folder}/`) ?? []) : [];
      }
    });
  }

  /** The lines that hold in a folder, given those above it. Undefined where none can be relied on. */
  #linesIn(folder: string, above: IgnoreLine[] | undefined): IgnoreLine[] | undefined {
    const { overridingFiles } = this.reach;
    if (!above || overridingFiles?.some((name) => /^\s*!/m.test(this.disk.text(`${folder}/${name}`)))) return undefined;
    // Git's ignore files do not reach into another repository.
    const startsAnew = this.reach.ignoreFile === '.gitignore' && this.disk.kindOf(`${folder}/.git`) !== undefined;
    return [...(startsAnew ? [] : above), ...this.#ignoreLinesOf(folder)];
  }

  #fits(pattern: Pattern, text: string): boolean {
    return contains(this.#languageOf(pattern), text);
  }

  #isIgnored(lines: IgnoreLine[] | undefined, path: string, isFolder: boolean): boolean {
    // A name is quicker to try than a path, and rules out most lines.
    const lastName = path.slice(path.lastIndexOf('/') + 1);
    const last = lines?.findLast(
      ({ pattern, name, foldersOnly }) =>
        (isFolder || !foldersOnly) && this.#fits(name, lastName) && this.#fits(pattern, path),
    );
    return last?.negated === false;
  }

  /** The files of the folder `source`, as they are or will be below `top`. Links are not followed. */
  *files(source: string, top: RealPlace, isFree: (folder: RealPlace) => boolean): Generator<RealPlace> {
    if (isFree(top)) return;
    const outerLines = this.disk
      .foldersAbove(source)
      .reduce<IgnoreLine[] | undefined>((above, folder) => this.#linesIn(folder, above), []);
    const pending = [{ way: '', lines: outerLines }];
    for (const { way, lines: inherited } of pending) {
      const folder = `${source}/${way}`.replace(/\/$/, '');
      const lines = this.#linesIn(folder, inherited);
      for (const { name, isFolder } of this.disk.entries(folder)) {
        const path = way + name;
        if (contains(this.#excluded, path) || this.#isIgnored(lines, `${folder}/${name}`, isFolder)) continue;
        const isLeftOut = this.reach.extent === 'contents' && NOT_SEARCHED.includes(name);
        if (!isFolder && contains(this.#included, path)) yield placeInside(top, path);
        if (isFolder && !isLeftOut && !isFree(placeInside(top, path))) pending.push({ way: `${path}/`, lines });
      }
    }
  }
}

export function reachActions(request: Request, reach: Reach, disk: Disk, store: Store): CallAction[] {
  const { capability, resource, shownAs } = request;
  const actions = pathActions(capability, resource, disk.locate, shownAs);
  return actions
    .filter(({ real = '' }) => !reach.isGuess || disk.kindOf(real))
    .map((action): CallAction => {
      const { real = '', spellings: [first = '', ...others] = [] } = action;
      const source = reach.filledFrom === undefined ? real : (disk.locate(reach.filledFrom)[0]?.real ?? real);
      const kind = disk.kindOf(source);
      if (kind === 'file') return action;

      const top: RealPlace = { real, spellings: [first, ...others] };
      const samplesOfGlob = (glob: string) => {
        const places = samplesOf(glob).flatMap((sample) => disk.locate(`${real}/${sample}`));
        return places.flatMap((place) => (disk.kindOf(place.real) === 'folder' ? samplesBelow(place) : [place]));
      };
      const isWalked = kind === 'folder' && reach.extent !== 'names';
      const samples =
        reach.globs?.flatMap(samplesOfGlob) ?? samplesBelow(top).slice(0, reach.extent === 'names' ? 1 : undefined);
      return {
        ...action,
        below: {
          mayBeFile: kind === undefined && reach.globs === undefined,
          samples,
          files: (isFree) => (isWalked ? new FolderWalk(store, disk, reach).files(source, top, isFree) : []),
          show: ({ spellings }) => shownAs ?? displayPath(spellings[0]).replaceAll(ANY_NAME, '*'),
        },
      };
    });
}
