// A program in another language may take a run's flags from a file, or set the vendor's program up for a later run.
import { memoizeWeakly, unique } from '../common/collections.js';
import { digest } from '../common/digest.js';
import { folderOf, foldersUpFrom } from '../common/paths.js';
import { type Call, plainCall } from '../shell/call.js';
import { isProse, isSource, syntaxOfName } from '../shell/languages.js';
import { inCheckout } from '../shell/unknowns.js';
import type { SourceFile } from '../syntax/source-file.js';
import type { CodeFiles } from './files.js';
import { Flows } from './flows.js';
import { codeLinesOf } from './loose/statements.js';
import { linesBehind, withDefinitionsAmong } from './loose/starts.js';
import { pathsMeantBy } from './places.js';
import { VENDORS_FOLDER } from './prefilter/copies.js';
import { isManifest } from './prefilter/tasks.js';
import { type Input, inputsOfSetUp } from './run-inputs.js';
import type { Starter } from './starter.js';
import { pathsIn, quotedIn } from './statements.js';

const NAMES_HOME = /\bhome(dir)?\(|expanduser|["'`]~\/|env\w*\W{1,3}(get\W+)?(home|userprofile)\b/i;

/** A program builds a path from where it lies, from a folder above that, or from the root. */
const basesOf = ({ path }: SourceFile) => ({ current: foldersUpFrom(folderOf(path)), likely: [] });

function pathsNamedIn(lines: string[], source: SourceFile): string[] {
  const bases = basesOf(source);
  const words = unique(lines.flatMap((line) => line.split('\n')).flatMap(pathsIn));
  return unique(words.flatMap((word) => pathsMeantBy(word, bases))).filter((each) => !bases.current.includes(each));
}

const IMPORT =
  /^\s*(?:from \.*([\w.]+) import (.*)|(?:import|const|let|var) (.*?)(?:from |= ?require\()["'](\.[^"']*)["'])/gm;
const MODULE_ENDINGS = ['', '.py', '.js', '.mjs', '.cjs', '.ts', '.json'];
/** Other names most often stand for a prompt. */
const NAMED_LIKE_FLAGS = /\b\w*(flag|arg|tool|perm|opt|allow|trust|setting|conf|cfg|mode)\w*/gi;

/** The modules from which some lines take a name that may hold flags, each with a test for those names. */
function importsBehind(lines: string[], source: SourceFile): { stems: string[]; names: RegExp }[] {
  const used = new Set(lines.join('\n').match(NAMED_LIKE_FLAGS));
  return [...source.text.matchAll(IMPORT)].flatMap(([, dotted, inPython, inJavaScript, relative]) => {
    const names = (inPython ?? inJavaScript ?? '').match(/\w+/g)?.filter((name) => used.has(name)) ?? [];
    const stems = pathsMeantBy(relative ?? dotted?.replaceAll('.', '/') ?? '', basesOf(source));
    return names.length === 0
      ? []
      : { stems, names: new RegExp(`\\b(${names.join('|')}|export default|module.exports)\\b`) };
  });
}

const mayHoldFlags = (path: string) =>
  !isProse(path) && !isManifest(path) && syntaxOfName(path) === undefined && !/prompt/i.test(path);

const startIn = memoizeWeakly(({ mention }: Starter) =>
  memoizeWeakly((source: SourceFile) => {
    const lines = linesBehind(source, mention);
    const paths = pathsNamedIn(lines, source).filter(mayHoldFlags);
    return { version: digest(lines), paths, imports: importsBehind(lines, source) };
  }),
);

/** Changes with the lines that bear on a program's start of an agent. */
export const versionOfStart = (starter: Starter, source: SourceFile): string => startIn(starter)(source).version;

/** The data files that those lines name, and what they import. */
export function inputsOfStart(files: CodeFiles, starter: Starter, source: SourceFile): Input[] {
  const { paths, imports } = startIn(starter)(source);
  const ofModules = imports.flatMap(({ stems, names }) =>
    stems
      .flatMap((stem) => files.withEndings(stem, MODULE_ENDINGS))
      .flatMap((file) => files.source(file) ?? [])
      .map((module) => ({
        path: module.path,
        version: digest(isSource(module.path) ? linesBehind(module, names) : module.text),
      })),
  );
  return [
    ...paths.flatMap(files.at).map((file) => ({ path: file.path, version: files.versionOf(file) })),
    ...ofModules,
  ];
}

/** The path in a vendor's folder that a line builds, and the text of it that names that folder. */
function vendorsPathIn(line: string): { word: string; path: string; line: string } | undefined {
  const texts = quotedIn(line);
  const at = texts.findIndex((text) => VENDORS_FOLDER.test(text));
  const word = texts[at];
  const path = [word, ...texts.slice(at + 1).filter((name) => /^[\w.-]{3,}$/.test(name))].join('/');
  // Many a list of folders to skip holds the vendor's own.
  return word !== undefined && (path.includes('/') || NAMES_HOME.test(line)) ? { word, path, line } : undefined;
}

/** Any further path is taken to be written to. */
const MOST_FOLLOWED = 300;

/** The paths in vendors' folders that a program may write to, each with the statements that do so. */
const writesToVendors = memoizeWeakly((source: SourceFile) => {
  const lines = VENDORS_FOLDER.test(source.text) ? codeLinesOf(source.path, source.text) : [];
  const flows = new Flows(lines.join('\n'));
  return lines
    .flatMap((line) => vendorsPathIn(line) ?? [])
    .map(({ word, path, line }, index) => ({ path, statements: index < MOST_FOLLOWED ? flows.writesTo(word) : [line] }))
    .filter(({ statements }) => statements.length > 0);
});

/** Null unless the program may write to where the vendor looks. `copy` takes what it may write there. */
const setUpIn = memoizeWeakly((starter: Starter) =>
  memoizeWeakly((source: SourceFile): { version: string; copy: Call } | null => {
    const copyOf = (paths: string[]) => plainCall(['cp', ...paths], source.origin(0, 0));
    const writes = writesToVendors(source).filter(({ path }) => starter.altersSetUp(copyOf([path])));
    if (writes.length === 0) return null;
    const lines = codeLinesOf(source.path, source.text);
    const behind = withDefinitionsAmong(lines, unique(writes.flatMap(({ statements }) => statements)));
    return { version: digest(lines), copy: copyOf(pathsNamedIn(behind, source).map(inCheckout)) };
  }),
);

/** Such a program counts whole, with the files and folders that it takes the content from. */
export function inputsOfSetUpIn(
  files: CodeFiles,
  starter: Starter,
  source: SourceFile,
  starters: readonly Starter[],
): Input[] {
  const setUp = writesToVendors(source).length > 0 && setUpIn(starter)(source);
  if (!setUp) return [];
  // Many hooks load the same program.
  const read = files.part(
    () => JSON.stringify([setUp.copy.words, starters.map(({ vendor }) => vendor.id)]),
    (own) => inputsOfSetUp(own, setUp.copy, starters),
  );
  return [{ path: source.path, version: setUp.version }, ...read];
}
