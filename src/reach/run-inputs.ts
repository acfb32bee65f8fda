// The files of the repository that a run's flags or its set-up are worked out from. What they hold is not understood,
// so an edit to one leaves the run in doubt.
import { unique } from '../common/collections.js';
import { fileOrigin } from '../common/origin.js';
import type { Piece } from '../model/code.js';
import type { Call } from '../shell/call.js';
import { isProse } from '../shell/languages.js';
import { inSingleQuotes, valuesOf } from '../shell/options.js';
import { baseProgram, COPYING_PROGRAMS, programIn } from '../shell/programs.js';
import { filesShownByGit, listsFiles, subjectKind } from '../shell/subjects.js';
import { CHECKOUT, fromCheckout, isKnown, UNKNOWN_VALUES } from '../shell/unknowns.js';
import type { Variables } from '../shell/variables.js';
import { CodeSearch } from './code-search.js';
import type { CodeFiles, Reached } from './files.js';
import { type Bases, isGlob, literalFolderOf, pathsMeantBy, pathWordsIn } from './places.js';
import { mayBeCopiedSetting } from './prefilter/copies.js';
import { frontMatterIn } from './prefilter/words.js';
import type { Starter } from './starter.js';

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

export const isCopy = ({ words }: Call): boolean => COPYING_PROGRAMS.has(baseProgram(words[programIn(words).index]));

/** The root, or a wildcard in it, is most often no operand at all: `jq .`, `tr -d '*'`, a variable. */
function pathsOrGlobsOf(word: string, bases: Bases, mayBeRoot: boolean): string[] {
  const paths = pathsMeantBy(word, bases).map((path) => path.replace(UNKNOWN_VALUES, '*'));
  return paths.filter((path) => (mayBeRoot && isKnown(word)) || (isGlob(path) ? literalFolderOf(path) : path) !== '');
}

/** The files that a call takes by a name, a wildcard or a built name, and with `withFolders` by their folder. */
function filesTakenBy(files: CodeFiles, call: Call, withFolders: boolean): Reached[] {
  const current = call.variables.texts('PWD').flatMap((folder) => fromCheckout(folder) ?? []);
  const operands = [...call.words.slice(1), ...call.inputFiles].filter((word) => !/\s/.test(word));
  const paths = unique([...operands, ...operands.flatMap(pathWordsIn)]).flatMap((word) =>
    pathsOrGlobsOf(word, { current, likely: unique([...current, '']) }, isCopy(call)),
  );
  const below = (path: string) => (isGlob(path) ? files.matching(`${path}/**`) : files.below(path));
  return unique(paths).flatMap((path) =>
    [...(isGlob(path) ? files.matching(path) : files.at(path)), ...(withFolders ? below(path) : [])].filter((file) =>
      mayBeCopiedSetting(file.path, isGlob(path) ? literalFolderOf(path) : path),
    ),
  );
}

/** The prose of a Markdown file is a prompt, and grants nothing. */
function inputOfFile(files: CodeFiles, file: Reached): Input[] {
  const text = isProse(file.path) ? files.source(file)?.text : undefined;
  const version = text === undefined ? files.versionOf(file) : frontMatterIn(text);
  return version === undefined ? [] : [{ path: file.path, version }];
}

const commandLineOf = ({ words, inputFiles, inputTexts }: Call) =>
  [
    ...words.map(inSingleQuotes),
    ...inputFiles.map((path) => `< ${inSingleQuotes(path)}`),
    ...inputTexts.map((text) => `<<< ${inSingleQuotes(text)}`),
  ].join(' ');

/** A function's own calls stand for it. A call that sets a program up may take whole folders. */
export function inputsOfCall(files: CodeFiles, call: Call, isOfSetUp: boolean): Input[] {
  const shown = filesShownByGit(call.words);
  if (shown.length > 0) return inputsOfCall(files, { ...call, words: [isOfSetUp ? 'cp' : 'cat', ...shown] }, isOfSetUp);
  const kind = subjectKind(call.words);
  const readsNothing = kind === 'project' || (kind === 'bystander' && call.inputFiles.length === 0);
  if (call.isFunction || (readsNothing && !(isOfSetUp && listsFiles(call.words)))) return [];
  const onlyHandsOn = isOfSetUp && (kind !== undefined || isCopy(call));
  return [
    ...(onlyHandsOn ? [] : inputsOfCode(files, commandLineOf(call), call.variables)),
    ...filesTakenBy(files, call, isOfSetUp).flatMap((file) => inputOfFile(files, file)),
  ];
}

/** A vendor's own files have rows of their own, wherever they are copied to. */
export const inputsOfSetUp = (files: CodeFiles, call: Call, starters: readonly Starter[]): Input[] =>
  inputsOfCall(files, call, true).filter(({ path }) => !starters.some((starter) => starter.judges(path)));

/** The mounts of the repository's files that a container is given, as the copies that they amount to. */
export function mountsOf(call: Call): Call[] {
  const mounts = call.words.some((word) => /^(docker|podman)$/.test(word))
    ? valuesOf(call.words, /^(-v|--volume)$/)
    : [];
  return mounts
    .filter((mount) => mount.startsWith(CHECKOUT) || mount.startsWith('.'))
    .map((mount) => ({ ...call, words: ['cp', ...mount.split(':', 2)], feeders: [], inputTexts: [], outputFiles: [] }));
}
