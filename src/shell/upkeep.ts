// Differences in a command's words that are known to give it nothing new.
import type { Rewrite } from './canonical.js';
import { baseProgram, programIn, wordSet } from './programs.js';

/** `python3` is `python`. `npx` installs without `-y` too, where it has no terminal to ask on. */
export const inUsualSpelling: Rewrite = (words) => {
  const { index, isSure } = programIn(words);
  if (!isSure) return words;
  return words
    .map((word, at) => (at === index && word === 'python3' ? 'python' : word))
    .filter((word, at) => !(at < index && words[at - 1] === 'npx' && /^(-y|--yes)$/.test(word)));
};

/** An environment with a name lies on the developer's machine, as their `PATH` does. One with a path may be the repository's. */
export const withoutNamedEnvironment: Rewrite = (words) => {
  const [program = '', verb, option = '', name = '', ...rest] = words;
  const isNamed = /^(conda|(micro)?mamba)$/.test(program) && verb === 'run' && /^(-n|--name)$/.test(option);
  return isNamed && /^\w[\w.-]*$/.test(name) && /^[\w./]/.test(rest[0] ?? '') ? rest : words;
};

const LEVEL = /^(trace|debug|verbose|info|notice|warn(ing)?|error|critical|fatal|silent|quiet|off|none)$/i;
const LEVEL_VARIABLE = /^(\w+_)?(LOG(GING)?_?LEVEL|RUST_LOG)$/i;
const LEVEL_OPTION = /^--log-?level$/i;

export const isLogLevel = (name: string, value: string): boolean => LEVEL_VARIABLE.test(name) && LEVEL.test(value);

const partsOf = (word = '') => word.split(/=(.*)/s, 2) as [name: string, value?: string];

/** Blanks the level in `--log-level debug` and in `LOG_LEVEL=debug`, as `env` and `docker -e` take it. */
export const withAnyLogLevel: Rewrite = (words) => {
  // To a wrapper that does not know the option, its value is the program.
  const { index } = programIn(words);
  return words.map((word, at) => {
    const [name, value = ''] = partsOf(word);
    if (isLogLevel(name, value) || (LEVEL_OPTION.test(name) && LEVEL.test(value))) return `${name}=`;
    return at > index && LEVEL_OPTION.test(words[at - 1] ?? '') && LEVEL.test(word) ? '' : word;
  });
};

/** A server takes `--log-level` as an option of its own, so it may also come or go. */
export const withoutLogOption: Rewrite = (words) => {
  const { index } = programIn(words);
  const at = words.findIndex((word, place) => place > index && LEVEL_OPTION.test(partsOf(word)[0]));
  const attached = partsOf(words[at])[1];
  if (at < 0 || !LEVEL.test(attached ?? words[at + 1] ?? '')) return words;
  const rest = words.slice(at + (attached === undefined ? 2 : 1));
  // It may have kept the option before it from taking the word after it.
  const isBetween = words[at - 1]?.startsWith('-') && rest[0]?.startsWith('-') === false;
  return isBetween ? words : [...words.slice(0, at), ...rest];
};

/** Linters, formatters and type checkers, with their subcommand. None of them runs the files that it is given. */
const LINTERS = wordSet(`
  eslint oxlint prettier stylelint markdownlint markdownlint-cli2 codespell standard xo tsc
  biome:check biome:lint biome:format biome:ci dprint:check dprint:fmt deno:lint deno:fmt
  ruff:check ruff:format black isort flake8 pylint pyflakes pycodestyle mypy pyright bandit
  gofmt gofumpt goimports go:vet go:fmt golangci-lint:run staticcheck rustfmt rubocop standardrb
  shellcheck shfmt yamllint hadolint actionlint`);

const LINTER_FLAG =
  /^(-[lqw]|--(fix|fix-only|write|check|diff|quiet|cache|strict|noEmit|ignore-unknown|ignore-missing-imports|no-[\w-]+|[\w-]+=.*))$/s;
const LINTER_OPTION_WITH_VALUE = /^(-c|--(config|ext|max-warnings|ignore-path|select|ignore|line-length|log-?level))$/;

/** Inside the project, and not hidden: a linter quotes the lines that it objects to. */
function isProjectPath(word: string): boolean {
  const path = word.replaceAll('\\', '');
  const isPlain = /^[\w.*][\w./*{},-]*$/.test(path) && !/[{,][./]|[{,][,}]/.test(path);
  return isPlain && path.split('/').every((name) => !name.startsWith('.') || name === '.' || name === '...');
}

/** Leaves out the paths that a linter works on, up to the first option that may take one as its value. */
export const withoutLintedPaths: Rewrite = (words) => {
  const { index, isSure } = programIn(words);
  const at = baseProgram(words[index]) === 'python' && words[index + 1] === '-m' ? index + 2 : index;
  const program = (words[at] ?? '').replace(/^(\.\/)?node_modules\/\.bin\/|@[\w.]+$/g, '');
  const hasVerb = LINTERS.has(`${program}:${words[at + 1]}`);
  // A compiler writes a script beside each file that it is given.
  const emits = program === 'tsc' && !words.includes('--noEmit');
  if (!isSure || emits || !(hasVerb || LINTERS.has(program))) return words;

  let next = at + (hasVerb ? 2 : 1);
  const kept = words.slice(0, next);
  for (; next < words.length; next++) {
    const word = words[next] ?? '';
    if (LINTER_OPTION_WITH_VALUE.test(word)) kept.push(word, words[++next] ?? '');
    else if (LINTER_FLAG.test(word)) kept.push(word);
    else if (!isProjectPath(word)) break;
  }
  return [...kept, ...words.slice(next)];
};

/** The same for the lines of a recipe that hold one plain command each. A line that may go on from another is left alone. */
export function recipeWithoutLintedPaths(recipe: string): string {
  if (/\\\r?\n|<<|#!|["']/.test(recipe)) return recipe;
  return recipe.replace(
    /^([ \t]+@?)(\w[\w ./*=,-]*)$/gm,
    (_, start: string, command: string) => start + withoutLintedPaths(command.trim().split(/ +/)).join(' '),
  );
}
