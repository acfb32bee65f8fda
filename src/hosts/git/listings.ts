import { type Entry, kindOfMode, Listing, PathIndex } from '../../tree/listing.js';
import { streamGit } from './git-process.js';

/** Reads the records of `ls-tree` while git still writes them. They have the form `mode type id<tab>path<nul>`. */
export async function listCommit(cwd: string, commit: string): Promise<Listing> {
  const [names, texts, starts]: [string[], string[], number[]] = [[], [], []];
  const links: number[] = [];
  let unread = '';
  await streamGit(cwd, ['ls-tree', '-r', '-z', '--full-tree', commit], (more) => {
    const text = unread + more;
    let start = 0;
    for (let end; (end = text.indexOf('\0', start)) >= 0; start = end + 1) {
      if (text.startsWith('12', start)) links.push(names.length);
      names.push(text.slice(text.indexOf('\t', start) + 1, end));
      texts.push(text);
      starts.push(start);
    }
    unread = text.slice(start);
  });
  const entryAt = (index: number) => {
    const [text = '', start = 0] = [texts[index], starts[index]];
    const tab = text.indexOf('\t', start);
    return { kind: kindOfMode(text.slice(start, start + 6)), id: text.slice(text.lastIndexOf(' ', tab) + 1, tab) };
  };
  return new Listing(new PathIndex(names, entryAt, links));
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
