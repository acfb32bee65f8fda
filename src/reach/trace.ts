import { unique } from '../common/collections.js';
import type { Origin } from '../common/origin.js';
import { type Code, NO_CODE } from '../model/code.js';
import type { Store } from '../patterns/store.js';
import type { Invocation } from '../shell/parse.js';
import { withSlashes } from '../shell/programs.js';
import { inCheckout } from '../shell/unknowns.js';
import { Variables } from '../shell/variables.js';
import type { Tree } from '../tree/tree.js';
import { CodeSearch } from './code-search.js';
import { takeVariablesIn } from './fed-code.js';
import { Fetcher } from './fetcher.js';
import { CodeFiles, syntaxOfFile } from './files.js';
import type { SearchOptions } from './search.js';

/** What a search starts from. */
export interface TracedCommand {
  command: Invocation;
  /** From the workspace. */
  folder: string | undefined;
  environment: readonly (readonly [name: string, value: string])[];
  environmentFile?: string | undefined;
  /** Those of the vendor's settings. They are meant for other programs too, so a file in one counts only where it is used. */
  inherited?: TracedCommand['environment'];
  /** The variables that the vendor's tool sets to the workspace. */
  rootVariables: readonly string[];
  origin: Origin;
}

const quoted = (word: string) => `"${word.replace(/["\\`]|\$(?!\{\w+\})/g, '\\$&')}"`;

/** A program that starts with no shell has only `${NAME}` replaced. A backslash is an escape, but on Windows parts folders. */
const readingsOf = (command: Invocation) =>
  typeof command === 'string' ? unique([withSlashes(command), command]) : [command.map(quoted).join(' ')];

export function traceCommand(
  files: CodeFiles,
  { command, folder, environment, environmentFile, inherited, rootVariables, origin }: TracedCommand,
  options: SearchOptions,
): Code {
  const search = new CodeSearch(files, options);

  const inRoot = rootVariables.map((name) => `${name}=${quoted(inCheckout(options.root))}`);
  const assignments = environment
    .filter(([name]) => /^[a-z_]\w*$/i.test(name))
    .map(([name, value]) => `${name}=${quoted(value)}`);
  const setUp = `export ${[...inRoot, ...assignments].join(' ')}; ${folder === undefined ? '' : `cd ${quoted(folder)}; `}`;
  return search.finish(() => {
    if (environmentFile) takeVariablesIn(search, [environmentFile.replace(/^\$\{\w+\}/, '.')], search.start);
    for (const text of readingsOf(command))
      search.runShell(
        { text: setUp + text, originAt: () => origin },
        Variables.in(options.root, inherited),
        search.start,
        [],
      );
  });
}

/** Some files as a guard's code, with what they load. */
export async function traceFiles(
  store: Store,
  tree: Tree,
  paths: readonly string[],
): Promise<{ code: Code; watches: (path: string) => boolean }> {
  const fetcher = new Fetcher(tree);
  const files = new CodeFiles(store, fetcher);
  const [code = NO_CODE] = await fetcher.complete([
    () => {
      const search = new CodeSearch(files, { root: '', purpose: 'guard' });
      return search.finish(() => {
        for (const file of paths.flatMap((path) => (files.isFolder(path) ? files.below(path) : files.at(path)))) {
          if (syntaxOfFile(files, file)) search.take(file, search.start, { isExecuted: true });
          else search.pieces.addFile(file, 'data', {});
        }
      });
    },
  ]);
  return { code, watches: (path) => files.footprint.watches(path) };
}
