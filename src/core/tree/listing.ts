export interface Entry {
  kind: 'file' | 'executable' | 'link' | 'submodule';
  /** Equal for equal content. */
  id: string;
}

const KINDS: Record<string, Entry['kind'] | undefined> = { 100755: 'executable', 120000: 'link', 160000: 'submodule' };

export const kindOfMode = (mode: string): Entry['kind'] => KINDS[mode] ?? 'file';

/** Two names that are not UTF-8 can decode alike. They are numbered, so that neither file hides the other. */
function keptApart(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    if (!name.includes('\uFFFD')) return name;
    let own = name;
    for (let count = taken.size; taken.has(own); count++) own = name.replace('\uFFFD', `\uFFFD${count}`);
    taken.add(own);
    return own;
  });
}

/** The paths of a snapshot. Few of them are ever looked at, so an entry is made only when it is asked for. */
export class Listing {
  /** In sorted order. */
  readonly paths: readonly string[];
  readonly links: readonly string[];
  readonly #order: number[];

  constructor(
    listed: readonly string[],
    private readonly entryAt: (index: number) => Entry | undefined,
    isLinkAt = (index: number) => entryAt(index)?.kind === 'link',
  ) {
    const names = keptApart(listed);
    const nameAt = (index: number) => names[index] ?? '';
    this.#order = names.map((_, index) => index).sort((a, b) => (nameAt(a) < nameAt(b) ? -1 : 1));
    this.paths = this.#order.map(nameAt);
    this.links = this.#order.filter(isLinkAt).map(nameAt);
  }

  static of(entries: readonly (readonly [path: string, entry: Entry])[]): Listing {
    return new Listing(
      entries.map(([path]) => path),
      (index) => entries[index]?.[1],
    );
  }

  #firstFrom(prefix: string): number {
    let [low, high] = [0, this.paths.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.paths[middle] ?? '') < prefix) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  get(path: string): Entry | undefined {
    const place = this.#firstFrom(path);
    return this.paths[place] === path ? this.entryAt(this.#order[place] ?? -1) : undefined;
  }

  /** Every path below a folder. */
  under(folder: string): readonly string[] {
    // "0" is the character after "/".
    return folder === '' ? this.paths : this.paths.slice(this.#firstFrom(`${folder}/`), this.#firstFrom(`${folder}0`));
  }

  isFolder(path: string): boolean {
    return path === '' || (this.paths[this.#firstFrom(`${path}/`)]?.startsWith(`${path}/`) ?? false);
  }
}
