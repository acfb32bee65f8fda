// The files of the repository that a run's flags or its set-up are worked out from. What they hold is not understood,
// so an edit to one leaves the run in doubt.
import { unique } from '../common/collections.js';
import { fileOrigin } from '../common/origin.js';
import type { Piece } from '../model/code.js';
import type { Call } from '../shell/call.js';
import { isProse } from '../shell/languages.js';
import { inSingleQuotes } from '../shell/options.js';
import { subjectKind } from '../shell/subjects.js';
import { fromCheckout, isKnown, UNKNOWN_VALUES } from '../shell/unknowns.js';
import type { Variables } from '../shell/variables.js';
import { CodeSearch } from './code-search.js';
import type { CodeFiles, Reached } from './files.js';
import { type Bases, isGlob, literalFolderOf, pathsMeantBy, pathWordsIn } from './places.js';
import { COPIES, mayBeCopiedSetting } from './prefilter/copies.js';
import { frontMatterIn } from './prefilter/words.js';

export interface Input {
  path: string;
  version: string;
}

const inputOfPiece = ({ path, meaning }: Piece): Input => ({ path, version: meaning() });

/** As for a guard, all that the code loads counts, and each file that it opens by a literal name. */
export function inputsOfCode(files: CodeFiles, text: string, variables: Variables): Input[] {
  const search = new CodeSearch(files, { root: '', purpose: 'guard' });
  const code = { text, originAt: () => fileOrigin('') };
  const { pieces } = search.finish(() => search.runShell(code, variables, search.start, []));
  return [...pieces.values()].map(inputOfPiece);
}

/** An unknown part stands for what its literal folder allows. */
function pathsOrGlobsOf(word: string, bases: Bases): string[] {
  const paths = pathsMeantBy(word, bases).map((path) => path.replace(UNKNOWN_VALUES, '*'));
  return isKnown(word) ? paths : paths.filter((path) => (isGlob(path) ? literalFolderOf(path) : path) !== '');
}

/** The files that a call takes by a wildcard or a built name, and with `withFolders` by their folder. */
function filesTakenTogether(files: CodeFiles, { words, inputFiles, variables }: Call, withFolders: boolean): Reached[] {
  const current = variables.texts('PWD').flatMap((folder) => fromCheckout(folder) ?? []);
  const operands = [...words.slice(1), ...inputFiles].filter((word) => !/\s/.test(word));
  const paths = unique([...operands, ...operands.flatMap(pathWordsIn)]).flatMap((word) =>
    pathsOrGlobsOf(word, { current, likely: unique([...current, '']) }),
  );
  const below = (path: string) => (isGlob(path) ? files.matching(`${path}/**`) : files.below(path));
  return unique(paths).flatMap((path) => [
    ...(isGlob(path) ? files.matching(path) : []),
    // Most programs that are given the root only work there.
    ...(withFolders && (path !== '' || COPIES.test(words.join(' '))) ? below(path) : []),
  ]);
}

/** Among many files, the prose of one in Markdown is a prompt, and grants nothing. */
function inputOfFile(files: CodeFiles, file: Reached): Input[] {
  const text = isProse(file.path) ? files.source(file)?.text : undefined;
  const version = text === undefined ? files.versionOf(file) : frontMatterIn(text);
  return version !== undefined && mayBeCopiedSetting(file.path) ? [{ path: file.path, version }] : [];
}

/** A function's own calls stand for it. A call that sets a program up may take whole folders. */
export function inputsOfCall(files: CodeFiles, call: Call, isOfSetUp: boolean): Input[] {
  const { words, inputFiles, inputTexts, variables, isFunction } = call;
  const kind = subjectKind(words);
  if (isFunction || kind === 'project' || (kind === 'bystander' && inputFiles.length === 0 && !isOfSetUp)) return [];
  const redirects = [
    ...inputFiles.map((path) => `< ${inSingleQuotes(path)}`),
    ...inputTexts.map((text) => `<<< ${inSingleQuotes(text)}`),
  ];
  const runsCode = kind === undefined && !COPIES.test(words.join(' '));
  const named =
    runsCode || !isOfSetUp
      ? inputsOfCode(files, [...words.map(inSingleQuotes), ...redirects].join(' '), variables)
      : [];
  return [...named, ...filesTakenTogether(files, call, isOfSetUp).flatMap((file) => inputOfFile(files, file))];
}
