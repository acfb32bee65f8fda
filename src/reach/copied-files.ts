// The files that a command takes by a folder or a wildcard, when it sets a vendor's program up.
import { digest } from '../common/digest.js';
import type { Call } from '../shell/call.js';
import { isProse } from '../shell/languages.js';
import { fromCheckout, isKnown, pathIn } from '../shell/unknowns.js';
import type { CodeFiles, Reached } from './files.js';
import { isGlob } from './places.js';
import { COPIES, mayBeCopiedSetting } from './prefilter/copies.js';
import { frontMatterIn } from './prefilter/words.js';

/** The prose of a Markdown file is a prompt, and grants nothing. */
function versionOf(files: CodeFiles, file: Reached): string | undefined {
  const text = isProse(file.path) ? files.source(file)?.text : undefined;
  return text === undefined ? files.versionOf(file) : frontMatterIn(text);
}

/** Changes when one of them does. */
export function versionOfCopied(files: CodeFiles, { words, variables }: Call): string {
  const operands = COPIES.test(words.join(' ')) ? words.slice(1).filter(isKnown) : [];
  const paths = variables
    .texts('PWD')
    .flatMap((folder) => operands.flatMap((word) => fromCheckout(pathIn(folder, word)) ?? []));
  const found = paths.flatMap((path) =>
    isGlob(path) ? [...files.matching(path), ...files.matching(`${path}/**`)] : files.below(path),
  );
  return digest(
    found
      .filter(({ path }) => mayBeCopiedSetting(path))
      .map((file) => [file.path, versionOf(files, file)])
      .filter(([, version]) => version !== undefined),
  );
}
