import { unique } from '../common/collections.js';
import { describeLimit, LIMITS } from '../common/limits.js';
import { code } from '../common/text.js';
import type { Entry } from './listing.js';
import type { Blob, Snapshot } from './snapshot.js';

export type Content = { text: string } | { problem: string };

/** Where a path leads once links are followed. `path` is the place in the repository where the way ends. */
export type Target =
  | { kind: 'file'; path: string; entry: Entry }
  | { kind: 'folder' | 'missing'; path: string }
  | { kind: 'unseen'; path: string; id: string; reason: string };

const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

function decode(blob: Blob): Content {
  if (blob === 'too large') return { problem: `it is ${describeLimit('fileBytes')}` };
  try {
    return { text: utf8.decode(blob) };
  } catch {
    return { problem: 'it is not UTF-8 text; save it as UTF-8' };
  }
}

export const joinPath = (...parts: string[]): string => parts.filter(Boolean).join('/');
export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

/** A snapshot as a file system sees it. Files are fetched with `load`, after which nothing waits. */
export class Tree {
  private constructor(
    private readonly snapshot: Snapshot,
    private readonly contents = new Map<string, Content>(),
  ) {}

  static async open(snapshot: Snapshot): Promise<Tree> {
    const tree = new Tree(snapshot);
    await tree.load(tree.links);
    return tree;
  }

  /** In sorted order. */
  get paths(): readonly string[] {
    return this.snapshot.listing.paths;
  }

  get links(): readonly string[] {
    return this.snapshot.listing.links;
  }

  entry(path: string): Entry | undefined {
    return this.snapshot.listing.get(path);
  }

  async load(paths: readonly string[]): Promise<void> {
    const missing = unique(paths).filter((path) => !this.contents.has(path));
    for (const [path, blob] of await this.snapshot.read(missing)) this.contents.set(path, decode(blob));
  }

  content(path: string): Content {
    const content = this.contents.get(path);
    if (!content) throw new Error(`${path} was read before it was loaded`);
    return content;
  }

  /** Empty for a file that was not loaded, or is not text. */
  loadedText(path: string): string {
    const content = this.contents.get(path);
    return content && 'text' in content ? content.text : '';
  }

  /** The same tree with other text in one loaded file. */
  withText(path: string, text: string): Tree {
    return new Tree(this.snapshot, new Map(this.contents).set(path, { text }));
  }

  /** Every entry below a folder, with no link followed. */
  under(folder: string): readonly string[] {
    return this.snapshot.listing.under(folder);
  }

  resolve(path: string): Target {
    const pending = path.split('/').reverse();
    let current = '';
    let lastLink = { path, id: '' };
    const unseen = (reason: string): Target => ({ kind: 'unseen', ...lastLink, reason });
    const leaves = () => unseen(`it leads out of the repository, to ${code(lastLink.id || path)}`);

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
        return { kind: 'unseen', path: next, id: entry.id, reason: 'it is a submodule, whose files are out of sight' };
      }
      if (entry?.kind !== 'link') {
        current = next;
        continue;
      }
      const content = this.content(next);
      lastLink = { path: next, id: 'text' in content ? content.text : entry.id };
      if ('problem' in content) return unseen(content.problem);
      if (++hops > LIMITS.linkHops.most) return unseen(`it is a loop, or ${describeLimit('linkHops')}`);
      if (/^(\/|[a-z]:[\\/])/i.test(content.text)) return leaves();
      pending.push(...content.text.split('/').reverse());
    }
    const entry = this.entry(current);
    if (entry) return { kind: 'file', path: current, entry };
    return { kind: this.snapshot.listing.isFolder(current) ? 'folder' : 'missing', path: current };
  }
}
