// Which paths a glob in a command may match.
import { withinLimits } from '../common/errors.js';
import { foldCase } from '../common/paths.js';
import { dialect } from '../patterns/compile.js';
import { pathsMatching } from '../patterns/path-glob.js';
import { contains } from '../patterns/language.js';
import type { Store } from '../patterns/store.js';

/** Such as `[[:alnum:]_]`. It stands for one character, whichever that is. */
const WITH_NAMED_CLASS = /\[[^[\]]{0,100}\[:\w+:\][^[\]]{0,100}\]/g;

const shellGlob = dialect('shell glob', pathsMatching);

/** Keeps only the plain names. Braces may hold a slash, and then what follows them may lie at any depth. */
const coarse = (glob: string) =>
  glob
    .replace(/[^/]*\{(?!\w*\}).*\/.*\}.*/s, '**')
    .split('/')
    .map((name) => (/^([\w.-]*|\*\*)$/.test(name) ? name : '*'))
    .join('/');

function languageOf(store: Store, glob: string) {
  const language = withinLimits(
    () => shellGlob(store, glob).language,
    () => undefined,
  );
  return language?.hasOpaquePart ? undefined : language;
}

/** A word that cannot be read as a glob is most often a regex, and must not stand for every file. */
export function testOfGlob(store: Store, glob: string): (path: string) => boolean {
  const folded = foldCase(glob);
  const language = languageOf(store, folded.replace(WITH_NAMED_CLASS, '?')) ?? languageOf(store, coarse(folded));
  return (path) => !language || contains(language, foldCase(path));
}
