import { syntaxRunBy } from './languages.js';
import { operandsOf, valuesOf } from './options.js';
import { baseProgram, wordSet } from './programs.js';

// Programs that treat their operands as their subject, and so run none of them. The list holds only what is known to
// be harmless: the operands of any other program count as its code.

/** They work on the project as a whole. */
const PROJECT_TOOLS = wordSet(`
  eslint eslint_d oxlint oxfmt biome prettier dprint stylelint markdownlint markdownlint-cli markdownlint-cli2 cspell codespell typos vale standard xo knip depcheck madge
  ruff black isort flake8 pylint pyflakes pycodestyle autopep8 autoflake yapf mypy pyright basedpyright ty bandit radon vulture pip-audit
  gofmt gofumpt goimports golangci-lint staticcheck govulncheck rustfmt rubocop standardrb phpstan phpcs php-cs-fixer pint ktlint swiftlint swiftformat clang-format clang-tidy
  shellcheck shfmt yamllint hadolint actionlint zizmor tflint tfsec checkov cfn-lint sqlfluff semgrep gitleaks trufflehog detect-secrets trivy
  tsc tsgo vue-tsc svelte-check esbuild swc tsup rollup webpack typedoc jsdoc javac kotlinc rustc gcc g++ cc clang protoc buf compileall py_compile
  jest vitest mocha ava playwright cypress pytest py.test unittest rspec phpunit bats ctest
  git gh pip tree cloc tokei du server-filesystem mcp-server-git`);

const SUBCOMMANDS: Partial<Record<string, RegExp>> = {
  go: /^(test|vet|build|fmt|mod|list|version|install)$/,
  cargo: /^(test|nextest|check|clippy|build|fmt|doc|audit)$/,
  deno: /^(test|lint|fmt|check)$/,
  bun: /^(test|build)$/,
  bash: /^-n$/,
  sh: /^-n$/,
  vite: /^build$/,
  next: /^(build|lint)$/,
  mkdocs: /^build$/,
  dotnet: /^(test|build|format|restore)$/,
  dart: /^(test|analyze|format)$/,
  flutter: /^(test|analyze)$/,
  terraform: /^(fmt|validate)$/,
  mix: /^(test|format|credo|compile)$/,
};

/** They read files, and a guard may act on what they read. */
const READERS = wordSet(
  'cat head tail grep egrep fgrep rg wc diff cmp comm cut sort uniq jq yq sed awk gawk base64 sha256sum shasum md5sum',
);

/** They take a name, or text, and read nothing that matters. */
const BYSTANDERS = wordSet(`
  echo printf : true false test [ cd pushd popd ls find fd stat file basename dirname realpath readlink cygpath which type
  mkdir mktemp touch rm rmdir chmod chown tee tr date sleep exit return read unset set shift logger notify-send say`);

/** Those of them that the shell does itself, so that no program starts and nothing is loaded. */
export const BUILT_INS = wordSet('echo printf : true false test [ cd exit return read unset set shift continue break');

export type SubjectKind = 'project' | 'reader' | 'bystander';

/** As `tsx --test FILES` and `node node_modules/jest/bin/jest.js FILES` do. */
function startsTestsOrTool(args: readonly string[]): boolean {
  const operand = args.findIndex((word, index) => !word.startsWith('-') && !LOADING_OPTION.test(args[index - 1] ?? ''));
  const options = operand < 0 ? args : args.slice(0, operand);
  const tool = /(?:^|\/)node_modules\/(?:\.bin\/)?([\w-]+)/.exec(args[operand] ?? '')?.[1];
  return options.includes('--test') || options.includes('--check') || PROJECT_TOOLS.has(tool ?? '');
}

/** `words` starts with the program. */
export function subjectKind(words: readonly string[]): SubjectKind | undefined {
  const program = baseProgram(words[0]);
  if (program === 'python' && words[1] === '-m') return subjectKind(words.slice(2));
  if (PROJECT_TOOLS.has(program) || (Object.hasOwn(SUBCOMMANDS, program) && SUBCOMMANDS[program]?.test(words[1] ?? '')))
    return 'project';
  if (syntaxRunBy(program) === 'javascript' && startsTestsOrTool(words.slice(1))) return 'project';
  if (READERS.has(program)) return 'reader';
  return BYSTANDERS.has(program) ? 'bystander' : undefined;
}

const LOADING_OPTION =
  /^(-[crfp]|--(config|rc|rcfile|require|import|loader|plugin|file|from-file|rulesdir|rules|pre|format(ter)?|reporter|setup[\w-]*|global-?setup|pre-?load))$/i;

/** The values of the options by which even such a program loads code. */
export const loadedByOptions = (args: readonly string[]): string[] => valuesOf(args, LOADING_OPTION);

/** The command that such a program is told to start, as by `find -exec`. */
export function commandInside(words: readonly string[]): string[] | undefined {
  const program = baseProgram(words[0]);
  const marker = { find: /^-(exec|execdir|ok)$/, fd: /^(-[xX]|--exec(-batch)?)$/, git: /^(run|foreach|-x|--exec)$/ }[
    program
  ];
  const index = marker instanceof RegExp ? words.findIndex((word) => marker.test(word)) : -1;
  return index < 0 ? undefined : words.slice(index + 1);
}

const TAKES_A_PATTERN = /^([ef]?grep|rg|sed|g?awk|jq|yq)$/;
const PATTERN_OPTION = /^(-[a-zA-Z]*e|--(regexp|expression))$/;

/** The words of a reader that may be files. The pattern of `grep`, `sed` or `awk` is none. */
export function filesReadBy(words: readonly string[]): string[] {
  const [program, args] = [baseProgram(words[0]), words.slice(1)];
  const operands = operandsOf(args, /^[jy]q$/.test(program) ? /^--indent$/ : PATTERN_OPTION);
  const hasPatternOption = args.some((word) => PATTERN_OPTION.test(word) || /^(-[a-z]*f|--(from-)?file)$/.test(word));
  return TAKES_A_PATTERN.test(program) && !hasPatternOption ? operands.slice(1) : operands;
}

const gitOperandsIn = (words: readonly string[]) =>
  baseProgram(words[0]) === 'git' ? operandsOf(words.slice(1), /^(-[Cco]|--(format|prefix|output))$/) : [];

/** Whether a command prints the names of files. */
export const listsFiles = (words: readonly string[]): boolean =>
  /^(find|ls|fd)$/.test(baseProgram(words[0])) || gitOperandsIn(words)[0] === 'ls-files';

/** The files and folders that `git` prints from a commit, as in `git show HEAD:rules.txt`. */
export function filesShownByGit(words: readonly string[]): string[] {
  const [verb = '', ...operands] = gitOperandsIn(words);
  const inCommits = operands.flatMap((word) => /^[^:]*:(?:\d:)?(.+)$/s.exec(word)?.[1] ?? []);
  if (verb === 'archive') return inCommits.length > 0 ? inCommits : operands.length > 1 ? operands.slice(1) : ['.'];
  return /^(show|cat-file)$/.test(verb) ? inCommits : [];
}
