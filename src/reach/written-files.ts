// What a command and its scripts have written or copied, so that a later start of such a file leads back to its code.
import { cached } from '../common/collections.js';
import { baseName, folderOf, foldersUpFrom, normalPath } from '../common/paths.js';
import { fromCheckout, isKnown, isWhollyUnknown, unquoted } from '../shell/unknowns.js';
import { isGlob } from './places.js';
import type { Writer } from './search.js';

export interface Source {
  writer: Writer;
  /** The words for what the file is a copy of. Undefined if the writer made it. */
  originals: string[] | undefined;
}

const keyOf = (word: string) => normalPath(unquoted(fromCheckout(word) ?? word)) || '.';

/** Either path may be spelled from a folder that the script has gone to. */
const mayBeSame = (one: string, other: string) =>
  one === other || one.endsWith(`/${other}`) || other.endsWith(`/${one}`);

/** `rest` leads from the target to the file. A copy takes its target's place, or goes into it. */
function sourceOf(writer: Writer, rest: string): Source {
  const originals = writer.writes.copied.flatMap((source) => {
    const ownName = `/${baseName(source)}`;
    const isInTarget = `${rest}/`.startsWith(`${ownName}/`);
    return [source.replace(/\/\*$/, '') + rest, ...(isInTarget ? [source + rest.slice(ownName.length)] : [])];
  });
  return { writer, originals: originals.length > 0 ? originals : undefined };
}

export class WrittenFiles {
  /** By the last name of each path. */
  readonly #written = new Map<string, { path: string; writer: Writer; isGuess: boolean }[]>();
  #count = 0;

  constructor(private readonly spend: (steps: number) => void) {}

  note(writer: Writer): void {
    const { targets, guesses } = writer.writes;
    this.#count += targets.length + guesses.length;
    for (const [index, path] of [...targets, ...guesses].map(keyOf).entries())
      cached(this.#written, baseName(path), () => []).push({ path, writer, isGuess: index >= targets.length });
  }

  #at(path: string, withGuesses: boolean): Writer[] {
    const entries = this.#written.get(baseName(path)) ?? [];
    if (entries.length > 0) this.spend(entries.length);
    return entries.flatMap((entry) =>
      mayBeSame(entry.path, path) && (withGuesses || !entry.isGuess) ? entry.writer : [],
    );
  }

  /** A name that is built at run time may be that of any file written to its folder. */
  #beside(path: string): Writer[] {
    this.spend(this.#count / 10);
    return [...this.#written.values()].flat().flatMap((entry) => {
      const isBeside = entry.path.includes('/') && mayBeSame(folderOf(entry.path), folderOf(path));
      return isBeside && !entry.isGuess ? entry.writer : [];
    });
  }

  #nearestSources(word: string, isMissing: boolean): Source[] {
    const path = keyOf(word);
    const isBuilt = path.includes('/') && (isGlob(baseName(path)) || !isKnown(baseName(path)));
    const ofFile = [...this.#at(path, isMissing), ...(isBuilt ? this.#beside(path) : [])];
    const inFolders = foldersUpFrom(folderOf(path)).flatMap((folder) => {
      // A file that is there is not taken to come from an unknown folder, or from an archive unpacked at the root.
      const mayFill = ({ writes: { copied } }: Writer) =>
        isMissing || (copied.length > 0 ? !copied.every(isWhollyUnknown) : folder !== '');
      if (folder === '' && (!isKnown(path) || path.startsWith('/'))) return [];
      const rest = folder === '' ? `/${path}` : path.slice(folder.length);
      return this.#at(folder || '.', false).flatMap((writer) => (mayFill(writer) ? sourceOf(writer, rest) : []));
    });
    return [...ofFile.map((writer) => sourceOf(writer, '')), ...inFolders];
  }

  /** Where a file may have come from, through any number of copies. One that `isMissing` must have been made somehow. */
  sourcesOf(word: string, isMissing: boolean): Source[] {
    if (this.#written.size === 0) return [];
    const all = this.#nearestSources(word, isMissing);
    // Copies may lead back to each other, so no writer is asked twice.
    const asked = new Set(all.map(({ writer }) => writer));
    for (const { originals = [] } of all) {
      const earlier = originals.flatMap((original) => this.#nearestSources(original, false));
      all.push(...earlier.filter(({ writer }) => !asked.has(writer)));
      for (const { writer } of earlier) asked.add(writer);
    }
    return all;
  }
}
