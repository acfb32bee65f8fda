// What a search can still find once it has used its steps.
import { memoizeWeakly } from '../common/collections.js';
import { LIMITS } from '../common/limit-table.js';
import { folderOf } from '../common/paths.js';
import { syntaxOfName } from '../shell/languages.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { Pieces } from './pieces.js';
import { pathWordsIn } from './places.js';
import { filesMeantBy, type Search } from './search.js';

const scriptsNamedIn = memoizeWeakly(({ text }: SourceFile) =>
  pathWordsIn(text)
    .filter((word) => syntaxOfName(word) === 'shell')
    .map((word) => word.replace(/^[^/]*[$}][^/]*\/|^\//, '')),
);

/** The scripts that were seen still show by their words which others they name. */
export function takeNamedScripts(search: Search & { pieces: Pieces }): void {
  const seen = new Map([...search.pieces.code().pieces.values()].map(({ path, chain }) => [path, chain]));
  for (const [path, before] of seen) {
    const chain = [...before, path];
    if (chain.length > LIMITS.nesting) continue;
    const bases = { current: [search.options.root, folderOf(path)], likely: [] };
    const sources = search.files.at(path).flatMap((file) => search.files.source(file) ?? []);
    const scripts = sources.flatMap(scriptsNamedIn);
    for (const file of scripts.flatMap((word) => filesMeantBy(search, word, bases))) {
      if (seen.has(file.path) || seen.size > LIMITS.importedFiles) continue;
      seen.set(file.path, chain);
      search.pieces.addFile(file, 'shell', { chain });
    }
  }
}
