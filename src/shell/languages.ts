import { memoizeRecent } from '../common/collections.js';
import { type Syntax, traitsOf } from './programs.js';

/** The language of the scripts that a program runs, if it is an interpreter. */
export const syntaxRunBy = (word: string | undefined): Syntax | undefined => traitsOf(word).interprets;

const ENDINGS: Record<Syntax, RegExp> = {
  shell: /\.(sh|bash|zsh|ksh|bats)$/i,
  javascript: /\.([cm]?[jt]s|[jt]sx)$/i,
  python: /\.pyw?$/i,
  other:
    /\.(rb|p[lm]|php|lua|r|java|groovy|kts?|jl|exs?|swift|tcl|clj|ps[md]?1|bat|cmd|vbs|fish|nu|awk|sed|jq|rego|go|rs|csx?|fsx?|c|cpp|dart|scala|mk|jar|wasm|node|exe|pyz|pyc|so)$/i,
};

const DATA_ENDING =
  /\.(md[xc]?|rst|txt|jsonc?|ya?ml|toml|xml|properties|\w*ignore|html?|s?css|csv|lock|log|svg|png|jpe?g|gif|ico|pdf|woff2?|snap|map)$/i;

export const SOURCE_SYNTAXES: readonly Syntax[] = ['javascript', 'python', 'other'];
const SYNTAXES: readonly Syntax[] = ['shell', ...SOURCE_SYNTAXES];

/** Matches the names of a language's files. */
export const namesOfSyntax = (syntax: Syntax): RegExp => ENDINGS[syntax];

export const syntaxOfName = memoizeRecent((path) => SYNTAXES.find((syntax) => ENDINGS[syntax].test(path)));

export function syntaxOfShebang(text: string): Syntax | undefined {
  const words = /^\uFEFF?#!(.*)/.exec(text)?.[1]?.split(/\s+/);
  if (!words) return undefined;
  return syntaxRunBy(words.find(syntaxRunBy)) ?? 'other';
}

/** Such a file is not opened to look for a shebang. */
export const isDataName = (path: string): boolean => DATA_ENDING.test(path);

/** Code in any language but the shell's. */
export const isSource = (path: string): boolean => (syntaxOfName(path) ?? 'shell') !== 'shell';

/** Source code that is built before it runs, and that no interpreter is given. */
export const isCompiled = (path: string): boolean => /\.(rs|go|cs|c|cpp|java|kt|swift|scala)$/i.test(path);

/** Code that a program is given by its folder, as it is given data. */
export const isPolicyCode = (path: string): boolean => /\.rego$/i.test(path);

export const isProse = (path: string): boolean => /\.(mdx?|rst)$/i.test(path);
