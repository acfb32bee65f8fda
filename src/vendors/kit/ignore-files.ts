import { cached, groupBy, lazy, memoize } from '../../common/collections.js';
import { builtIn, type Written } from '../../common/origin.js';
import { baseName, folderOf, joinPath, normalPath, pathFrom } from '../../common/paths.js';
import type { Parsed } from '../../load/vendor.js';
import { type Clause, clause, type Clauses, type Listed } from '../../model/clauses.js';
import type { ConfigFile } from '../../model/config-file.js';
import type { IgnoreSet } from '../../model/model.js';
import { modelPath } from '../../model/paths.js';
import { unprovable } from '../../patterns/compile.js';
import { basesOnTheWay, hiddenBy, type IgnoreLine, parseIgnoreLine } from '../../patterns/gitignore.js';
import { anyOf, EVERYTHING, type Language, mayOverlap, without } from '../../patterns/language.js';
import { InvalidPattern, UnprovablePattern } from '../../patterns/pattern.js';
import { perStoreAndKey, type Store } from '../../patterns/store.js';
import { SourceFile } from '../../syntax/source-file.js';

type IgnoreFile = Pick<ConfigFile, 'name' | 'source'>;

interface Line extends Listed {
  negated: boolean;
  /** Undefined if its meaning is not known. */
  parsed: IgnoreLine | undefined;
  /** What the paths that it names end with, and start with. */
  name: Language;
  base: string;
}

const linesOf = perStoreAndKey((store, { source, name: key }: IgnoreFile): Line[] => {
  const prefix = `${modelPath(`./${folderOf(key)}`)}/`;
  return [...source.text.matchAll(/[^\r\n\uFEFF]+/g)].flatMap(({ 0: text, index }): Line[] => {
    const origin: Written = {
      ...source.origin(index, index + text.length),
      kind: 'entry',
      key,
      pattern: text,
      list: key,
    };
    const common = { origin, negated: text.startsWith('!') };
    try {
      const parsed = parseIgnoreLine(text, prefix);
      if (!parsed) return [];
      return [
        { ...common, parsed, language: hiddenBy(store, parsed), name: store.matching(parsed.name), base: parsed.base },
      ];
    } catch (error) {
      if (error instanceof InvalidPattern) return [];
      if (!(error instanceof UnprovablePattern)) throw error;
      const language = unprovable(store, prefix, text, error.reason);
      return [{ ...common, parsed: undefined, language, name: EVERYTHING, base: prefix }];
    }
  });
});

const isText = (name: Language) => name.kind === 'pattern' && name.matcher.pattern.kind === 'text';

function clauseOf(store: Store, line: Line, negations: Line[]): Clause {
  const known = negations.flatMap(({ parsed }) => parsed ?? []);
  const exact = line.parsed && known.length > 0 ? hiddenBy(store, line.parsed, known) : line.language;
  const inDoubt = negations.filter(({ parsed }) => !parsed || !line.parsed).map(({ language }) => language);
  const language = without(exact, anyOf(inDoubt));
  return { decision: 'deny', match: line.language, exceptions: negations, language, source: line.origin };
}

/** Finds the negations that can name one of a line's own paths. No other bears on it. */
function negationFinder(negations: Line[]): (line: Line) => Line[] {
  const atBase = groupBy(negations, ({ base }) => base);
  const below = new Map<string, Line[]>();
  for (const line of negations)
    for (const outer of basesOnTheWay(line.base).slice(0, -1)) cached(below, outer, () => []).push(line);
  const near = memoize((base: string) => {
    const lines = [...basesOnTheWay(base).flatMap((outer) => atBase.get(outer) ?? []), ...(below.get(base) ?? [])];
    const byName = groupBy(lines, ({ name }) => name);
    const names = [...byName.keys()];
    const wild = names.filter((name) => !isText(name));
    return memoize((name: Language) =>
      (isText(name) ? [name, ...wild] : names)
        .filter((other) => mayOverlap(other, name))
        .flatMap((other) => byName.get(other) ?? []),
    );
  });
  return ({ base, name }) => near(base)(name);
}

const NOT_HIDDEN = clause('allow', EVERYTHING, builtIn({ kind: 'not-hidden' }));

/** A later line beats an earlier one, and a deeper file beats its parents. */
function hiddenPaths(store: Store, files: IgnoreFile[]): Clauses {
  const depth = (file: IgnoreFile) => file.name.split('/').length;
  const lines = files.toSorted((a, b) => depth(a) - depth(b)).flatMap((file) => linesOf(store, file));
  const places = new Map(lines.map((line, place) => [line, place]));
  const inOrder = (a: Line, b: Line) => (places.get(a) ?? 0) - (places.get(b) ?? 0);
  const bearingOn = negationFinder(lines.filter(({ negated }) => negated));
  const clauses = lines
    .filter(({ negated }) => !negated)
    .map((line) =>
      clauseOf(
        store,
        line,
        bearingOn(line)
          .filter((other) => inOrder(line, other) < 0)
          .sort(inOrder),
      ),
    );
  return [...clauses, NOT_HIDDEN];
}

export function ignoreSetOf(store: Store, name: string, files: IgnoreFile[], isListed = false): IgnoreSet {
  const inPlace = lazy(() => hiddenPaths(store, files));
  const moved = (placeOf: (folder: string) => string | undefined) =>
    files.flatMap((file) => {
      const folder = placeOf(folderOf(file.name));
      return folder === undefined
        ? []
        : folder === folderOf(file.name)
          ? file
          : { source: file.source, name: joinPath(folder, baseName(file.name)) };
    });
  return {
    name,
    isListed,
    files: files.map((file) => file.name),
    hidden: (placeOf) => (placeOf ? hiddenPaths(store, moved(placeOf)) : inPlace()),
  };
}

/** The ignore files that a setting lists. A name counts in every folder, and a path only where it leads. */
export function listedIgnorePaths({ tree, root }: Parsed, name: string): { path: string; target: string }[] {
  const paths = name.includes('/')
    ? [normalPath(joinPath(root, name))]
    : tree.under(root).filter((path) => baseName(path) === name);
  return paths.flatMap((path) => {
    const target = tree.resolve(path);
    return target.kind === 'file' ? { path, target: target.path } : [];
  });
}

export function listedIgnoreSet(parsed: Parsed, name: string): IgnoreSet {
  const { store, tree, root } = parsed;
  const found = listedIgnorePaths(parsed, name);
  const files = found.map(({ path, target }) => ({
    name: name.includes('/') ? baseName(name) : pathFrom(root, path),
    source: new SourceFile(target, tree.loadedText(target)),
  }));
  return { ...ignoreSetOf(store, name, files, true), files: found.map(({ path }) => pathFrom(root, path)) };
}
