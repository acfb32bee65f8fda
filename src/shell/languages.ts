import { type Syntax, traitsOf } from './programs.js';

/** The language of the scripts that a program runs, if it is an interpreter. */
export const syntaxRunBy = (word: string | undefined): Syntax | undefined => traitsOf(word).interprets;

const EXTENSIONS: [Syntax, RegExp][] = [
  ['shell', /\.(sh|bash|zsh|ksh|bats)$/i],
  ['javascript', /\.([cm]?[jt]s|[jt]sx)$/i],
  ['python', /\.pyw?$/i],
  [
    'other',
    /\.(rb|p[lm]|php|lua|r|java|groovy|kts?|jl|exs?|swift|tcl|clj|ps[md]?1|bat|cmd|vbs|fish|nu|awk|sed|jq|rego|go|rs|cs|fsx?|c|cpp|dart|scala|mk|jar|wasm|node|exe|pyz|pyc|so)$/i,
  ],
];

export const syntaxOfName = (path: string): Syntax | undefined =>
  EXTENSIONS.find(([, ending]) => ending.test(path))?.[0];

export function syntaxOfShebang(text: string): Syntax | undefined {
  const words = /^\uFEFF?#!(.*)/.exec(text)?.[1]?.split(/\s+/);
  if (!words) return undefined;
  return syntaxRunBy(words.find(syntaxRunBy)) ?? 'other';
}

/** Such a file is not opened to look for a shebang. */
export const isDataName = (path: string): boolean =>
  /\.(mdx?|rst|txt|jsonc?|ya?ml|toml|xml|html?|s?css|csv|lock|log|svg|png|jpe?g|gif|ico|pdf|woff2?|snap|map)$/i.test(
    path,
  );
