import { type Entry, kindOfMode, Listing, PathIndex } from '../../tree/listing.js';
import { streamGit } from './git-process.js';

const FILE_MODE = '100644';
const RECORDS_IN_A_PART = 1024;

/**
 * The records of `ls-tree`, which have the form `mode type id<tab>path<nul>`. They are kept in parts, and apart from the
 * text that they came in, since V8 grows its heap by several times what it holds.
 */
class Records {
  readonly #pathParts: string[][] = [];
  readonly #idParts: Buffer[] = [];
  readonly #otherKinds = new Map<number, Entry['kind']>();
  #paths: string[] = [];
  #ids = '';
  #idLength = 0;

  /** Gives what follows the last whole record. */
  add(text: string, from: number): string {
    let start = from;
    for (let end; (end = text.indexOf('\0', start)) >= 0; start = end + 1) {
      const modeEnd = start + FILE_MODE.length;
      const tab = text.indexOf('\t', modeEnd);
      const index = this.#idParts.length * RECORDS_IN_A_PART + this.#paths.length;
      if (!text.startsWith(FILE_MODE, start)) this.#otherKinds.set(index, kindOfMode(text.slice(start, modeEnd)));
      this.#ids += text.slice(text.indexOf(' ', modeEnd + 1) + 1, tab);
      if (this.#paths.push(text.slice(tab + 1, end)) === RECORDS_IN_A_PART) this.#endPart();
    }
    return text.slice(start);
  }

  #endPart(): void {
    // A slice would hold on to all of its text.
    this.#pathParts.push(structuredClone(this.#paths));
    this.#idParts.push(Buffer.from(this.#ids, 'hex'));
    this.#idLength = this.#ids.length / 2 / this.#paths.length;
    [this.#paths, this.#ids] = [[], ''];
  }

  #entryAt(index: number): Entry | undefined {
    const ids = this.#idParts[Math.floor(index / RECORDS_IN_A_PART)];
    if (!ids) return undefined;
    const start = (index % RECORDS_IN_A_PART) * this.#idLength;
    return { kind: this.#otherKinds.get(index) ?? 'file', id: ids.toString('hex', start, start + this.#idLength) };
  }

  toIndex(): PathIndex {
    if (this.#paths.length > 0) this.#endPart();
    const paths = ([] as string[]).concat(...this.#pathParts.splice(0));
    return new PathIndex(paths, (index) => this.#entryAt(index), this.#otherKinds);
  }
}

/** Reads a commit's listing while git still writes it. */
export async function listCommit(cwd: string, commit: string): Promise<Listing> {
  const records = new Records();
  let unread = '';
  await streamGit(cwd, ['ls-tree', '-r', '-z', '--full-tree', commit], (more) => {
    // Joining makes a copy, so only the record that was cut in two is joined.
    const cut = more.indexOf('\0') + 1;
    unread = records.add(unread + more.slice(0, cut), 0) + records.add(more, cut);
  });
  return new Listing(records.toIndex());
}

/** Reads the records of `diff-tree`, which have the form `:mode mode id id status<nul>path<nul>`. */
export function parseEdits(text: string): Map<string, Entry | null> {
  const edits = new Map<string, Entry | null>();
  for (const [, mode = '', id = '', path = ''] of text.matchAll(/:\d+ (\d+) \w+ (\w+) \w+\0([^\0]*)\0/gy)) {
    if (mode !== '000000') edits.set(path, { kind: kindOfMode(mode), id });
    else if (!edits.has(path)) edits.set(path, null);
  }
  return edits;
}
