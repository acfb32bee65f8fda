// What the text of a program in a language other than the shell's shows. Each part is worked out once for all commits.
import { groupBy, lazy, memoize, unique } from '../common/collections.js';
import { baseName } from '../common/paths.js';
import { perStoreAndKey } from '../patterns/store.js';
import { isCompiled } from '../shell/languages.js';
import type { Syntax } from '../shell/programs.js';
import { builtNamesIn, listedFoldersIn } from './built-names.js';
import { Flows } from './flows.js';
import { LONGEST_PATH } from './places.js';
import { startedModulesIn, taskCommandsIn } from './prefilter/in-programs.js';
import { scanJavaScript } from './scan-javascript.js';
import { scanPython } from './scan-python.js';
import { type Scan, scanOther } from './scan.js';
import {
  bareNamesOpenedIn,
  listedIn,
  quotedIn,
  startsInterpreters,
  startsNothing,
  testedIn,
  type Usage,
  usageOf,
} from './statements.js';

const SCANNERS: Record<Syntax, (text: string) => Scan> = {
  javascript: scanJavaScript,
  python: scanPython,
  shell: scanOther,
  other: scanOther,
};

/** A word with an ending or a folder that closes a literal text, or a word of one. */
const PATH_WORD = /(?<![\w.\\/-])[\w.\\/-]*[./\\][\w-]+(?=["'`\s;&|)]|$)/g;

/** As in PowerShell's `$PSScriptRoot\lib.ps1`. */
const FOLDER_VARIABLE = /\$(env:)?\w+(?=[\\/])/g;

/** The last two parts of a path that is put together, as in `join(root, "tools", "a.ts")` or `root / "tools" / "a.py"`. */
const JOINED_PATH = /["'/]([\w.-]+)\/?["']\s*[,/+]\s*(?=["']\/?([\w-][\w.-]*)["'])/g;

/** Rust keeps its tests beside the code. */
const TEST_MODULE = /^#\[cfg\(test\)\]\s*mod \w+ \{\r?\n[^]*?(^\}|$(?![^]))/gm;

const withoutTests = (text: string) => scanOther(text.replace(TEST_MODULE, '').replace(FOLDER_VARIABLE, '')).code;

const OWN_ENDING = /(?<=\b(?:__file__|__filename|meta\.\w+)\b.{0,80}["'])\.\w+(?=["'])/g;

export const programOf = perStoreAndKey((store, syntax: Syntax) =>
  memoize((text: string) => {
    store.codeSteps.add(text.length / 20);
    const isParsed = syntax === 'javascript' || syntax === 'python';
    const { code, imports } = SCANNERS[syntax](isParsed ? text : text.replace(FOLDER_VARIABLE, ''));
    const imported = new Set(imports);
    return {
      code,
      imports: unique(imports.filter(({ length }) => length <= LONGEST_PATH)),
      words: unique([
        ...((isParsed || !text.includes('#[cfg(test)]') ? code : withoutTests(text)).match(PATH_WORD) ?? []),
        ...bareNamesOpenedIn(code),
      ]).filter((word) => !imported.has(word) && word.length <= LONGEST_PATH),
      joinedPaths: lazy(() =>
        groupBy(
          [...code.matchAll(JOINED_PATH)].map(([, ...names]) => `/${names.join('/')}`),
          baseName,
        ),
      ),
      texts: lazy(() => (isParsed ? quotedIn(code) : code.split('\n'))),
      // Of another language nothing is known, so it may start any script that it names.
      usageOf: memoize((word: string): Usage => (isParsed || isCompiled(word) ? usageOf(code, word) : 'started')),
      flows: new Flows(code),
      /** What it costs to follow one name through the code. */
      stepsInAFlow: code.length / 2_000,
      builtNames: lazy(() => builtNamesIn(code)),
      listedFolders: lazy(() => listedFoldersIn(code)),
      startedModules: lazy(() => startedModulesIn(code)),
      listed: lazy(() => listedIn(code)),
      tested: lazy(() => testedIn(code)),
      /** Those that it puts on its own name. */
      ownEndings: lazy(() => unique(code.match(OWN_ENDING) ?? [])),
      taskCommands: lazy(() => taskCommandsIn(code)),
      startsNothing: lazy(() => syntax === 'javascript' && startsNothing(code)),
      startsInterpreters: lazy(() => startsInterpreters(code)),
    };
  }),
);

export type Program = ReturnType<ReturnType<typeof programOf>>;
