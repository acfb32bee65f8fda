import { chunks, memoize, memoizeWeakly, unique } from '../common/collections.js';
import { digest } from '../common/digest.js';
import type { Fact } from '../common/facts.js';
import { LIMITS } from '../common/limit-table.js';
import { pastLimit, Tally } from '../common/limits.js';
import { folderOf, joinPath } from '../common/paths.js';
import type { Entry } from './listing.js';
import type { Blob, Snapshot } from './snapshot.js';

export type Content = { text: string } | { problem: Fact };

/** Where a path leads once links are followed. `path` is the place in the repository where the way ends. */
export type Target =
  | { kind: 'file'; path: string; entry: Entry }
  | { kind: 'folder' | 'missing'; path: string }
  | { kind: 'unseen'; path: string; id: string; reason: Fact };

const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

const lenient = new TextDecoder();

/** Bytes that are not UTF-8 stop nothing here. Without its zero bytes, UTF-16 reads as ASCII. */
const looseText = (blob: Blob) => (typeof blob === 'string' ? null : lenient.decode(blob).replaceAll('\0', ''));

const UNREAD = {
  'too large': { problem: pastLimit('fileBytes') },
  missing: { problem: { kind: 'missing-blob' } },
} satisfies Record<string, Content>;

/** Commits that share a blob share its content, and with that all that is made of it. */
export const decode = memoizeWeakly((bytes: Uint8Array): Content => {
  try {
    return { text: utf8.decode(bytes) };
  } catch {
    return { problem: { kind: 'not-utf8' } };
  }
});

/** Sizes are known only as files arrive, so this many bound the memory by which a total is overrun. */
const FILES_AT_ONCE = 150;
const SEARCHED_AT_ONCE = 300;

/** A path with `.`, `..` or an empty name, or one that is too long to resolve by recursion. */
const NEEDS_WALK = /(^|\/)\.{0,2}(\/|$)|^.{500}/s;

/** A snapshot as a file system sees it. Files are fetched with `load`, after which nothing waits. */
export class Tree {
  readonly #bytes = new Tally('commitBytes');

  private constructor(
    private readonly snapshot: Snapshot,
    private readonly contents = new Map<string, Content>(),
  ) {}

  static async open(snapshot: Snapshot): Promise<Tree> {
    const tree = new Tree(snapshot);
    await tree.load(tree.links);
    return tree;
  }

  get links(): readonly string[] {
    return this.snapshot.listing.links;
  }

  /** In no order. */
  get executables(): readonly string[] {
    return this.snapshot.listing.shape.executables();
  }

  /** One object for trees that differ only in what their regular files hold. */
  get shape(): object {
    return this.snapshot.listing.shape;
  }

  /** Its paths and some that were deleted, in lists that it shares with similar trees. */
  get pathLists(): (readonly string[])[] {
    return this.snapshot.listing.pathLists;
  }

  entry(path: string): Entry | undefined {
    return this.snapshot.listing.get(path);
  }

  /** How much of the limit on one commit's bytes is used, from 0 to 1. */
  get fullness(): number {
    return this.#bytes.total / LIMITS.commitBytes;
  }

  /** Past the fullness `until`, it leaves the rest of the files unloaded. */
  async load(paths: readonly string[], until = 1): Promise<void> {
    const missing = unique(paths.filter((path) => !this.loadAtOnce(path)));
    for (const batch of chunks(missing, FILES_AT_ONCE)) {
      for (const [path, blob] of await this.snapshot.read(batch)) this.#keep(path, blob);
      if (this.fullness > until) return;
    }
  }

  /** Loads a file if that takes no waiting. True if it is loaded now. */
  loadAtOnce(path: string): boolean {
    if (this.contents.has(path)) return true;
    const blob = this.snapshot.atHand?.(path);
    if (blob !== undefined) this.#keep(path, blob);
    return blob !== undefined;
  }

  #keep(path: string, blob: Blob): void {
    this.#bytes.add(blob.length);
    this.contents.set(path, typeof blob === 'string' ? UNREAD[blob] : decode(blob));
  }

  /** The text of those among some files that pass a test, and null for each that is too large or missing. No other text is kept. */
  async search(
    paths: readonly string[],
    isWanted: (text: string, path: string) => boolean,
  ): Promise<Map<string, string | null>> {
    const [files, bytes] = [new Tally('searchedFiles'), new Tally('searchedBytes')];
    files.add(paths.length);
    const found = new Map<string, string | null>();
    for (const batch of chunks(paths, SEARCHED_AT_ONCE)) {
      const blobs = await this.snapshot.read(batch.filter((path) => !('text' in (this.contents.get(path) ?? {}))));
      for (const path of batch) {
        const blob = blobs.get(path);
        const text = blob === undefined ? this.loadedText(path) : looseText(blob);
        bytes.add(text?.length ?? 0);
        if (text === null || isWanted(text, path)) found.set(path, text);
      }
    }
    return found;
  }

  content(path: string): Content {
    const content = this.contents.get(path);
    if (!content) throw new Error(`${path} was read before it was loaded`);
    return content;
  }

  isLoaded(path: string): boolean {
    return this.contents.has(path);
  }

  /** The paths that a file system which ignores case takes for this one. */
  spelledLike(path: string): string[] {
    return this.snapshot.listing.spelledLike(path);
  }

  /** Empty for a file that was not loaded, or is not text. */
  loadedText(path: string): string {
    const content = this.contents.get(path);
    return content && 'text' in content ? content.text : '';
  }

  /** The same tree with some files added, replaced or, by null, deleted. */
  with(files: ReadonlyMap<string, string | null>): Tree {
    const contents = new Map(this.contents);
    const entries = new Map<string, Entry | null>();
    for (const [path, text] of files) {
      const kind = this.entry(path)?.kind === 'executable' ? 'executable' : 'file';
      entries.set(path, text === null ? null : { kind, id: digest(text) });
      if (text === null) contents.delete(path);
      else contents.set(path, { text });
    }
    const { snapshot } = this;
    return new Tree({ listing: snapshot.listing.with(entries), read: (paths) => snapshot.read(paths) }, contents);
  }

  /** The paths whose entry differs in another tree. */
  changedPaths(other: Tree): string[] {
    return this.snapshot.listing.changedPaths(other.snapshot.listing);
  }

  /** Whether a path is a regular file with the same mode in another tree, so that only its content can differ. */
  keepsFile(other: Tree, path: string): boolean {
    const kind = this.entry(path)?.kind;
    return (kind === 'file' || kind === 'executable') && other.entry(path)?.kind === kind;
  }

  /** In sorted order. */
  pathsMatching(expression: RegExp): readonly string[] {
    return this.snapshot.listing.matching(expression);
  }

  /** Every entry below a folder, with no link followed. */
  under(folder: string, most?: number): readonly string[] {
    return this.snapshot.listing.under(folder, most);
  }

  readonly resolve = memoize((path: string): Target => this.#resolve(path));

  /** Most paths pass no link, and many share a folder. */
  #resolve(path: string): Target {
    if (NEEDS_WALK.test(path)) return this.#walkTo(path);
    const folder = folderOf(path);
    const outer = this.resolve(folder);
    if (outer.kind === 'unseen' || outer.path !== folder) return this.#walkTo(path);
    if (outer.kind === 'missing') return { kind: 'missing', path };
    const entry = this.entry(path);
    return entry?.kind === 'link' || entry?.kind === 'submodule' ? this.#walkTo(path) : this.#targetAt(path, entry);
  }

  #targetAt(path: string, entry: Entry | undefined): Target {
    if (entry) return { kind: 'file', path, entry };
    return { kind: this.snapshot.listing.isFolder(path) ? 'folder' : 'missing', path };
  }

  #walkTo(path: string): Target {
    const pending = path.split('/').reverse();
    let current = '';
    let lastLink = { path, id: '' };
    const unseen = (reason: Fact): Target => ({ kind: 'unseen', ...lastLink, reason });
    const leaves = () => unseen({ kind: 'leaves-repository', target: lastLink.id || path });

    for (let hops = 0, name; (name = pending.pop()) !== undefined;) {
      if (name === '' || name === '.') continue;
      if (name === '..') {
        if (current === '') return leaves();
        current = folderOf(current);
        continue;
      }
      const next = joinPath(current, name);
      const entry = this.entry(next);
      if (entry?.kind === 'submodule') {
        return { kind: 'unseen', path: next, id: entry.id, reason: { kind: 'submodule' } };
      }
      if (entry?.kind !== 'link') {
        current = next;
        continue;
      }
      const content = this.content(next);
      lastLink = { path: next, id: 'text' in content ? content.text : entry.id };
      if ('problem' in content) return unseen(content.problem);
      if (++hops > LIMITS.linkHops) return unseen({ kind: 'link-loop' });
      if (/^(\/|[a-z]:[\\/])/i.test(content.text)) return leaves();
      pending.push(...content.text.split('/').reverse());
    }
    return this.#targetAt(current, this.entry(current));
  }
}
