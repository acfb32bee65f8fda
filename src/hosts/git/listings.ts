import { type Entry, kindOfMode, Listing, PathIndex } from '../../core/tree/listing.js';

/** Reads the records of `ls-tree`, which have the form `mode type id<tab>path<nul>`. */
export function parseListing(text: string): Listing {
  const [names, starts]: [string[], number[]] = [[], []];
  for (let start = 0, end; (end = text.indexOf('\0', start)) >= 0; start = end + 1) {
    starts.push(start);
    names.push(text.slice(text.indexOf('\t', start) + 1, end));
  }
  const entryAt = (index: number) => {
    const [mode = '', , id = ''] = text.slice(starts[index], text.indexOf('\t', starts[index])).split(' ');
    return { kind: kindOfMode(mode), id };
  };
  return new Listing(new PathIndex(names, entryAt, (index) => text.startsWith('120000', starts[index])));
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
