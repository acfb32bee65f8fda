// The packages that a command installs by name. Each runs a stranger's code beside the job's secrets, and stays for a later run.
import { operandsOf, valuesOf } from '../shell/options.js';
import { baseProgram, commandAt, programIn, wordSet } from '../shell/programs.js';

interface Registry {
  /** Matches a command line up to its packages. */
  installer: RegExp;
  /** The options whose value is no package, for each program if they differ. */
  valued?: RegExp | Partial<Record<string, RegExp>>;
  /** Matches an operand that is a part of the repository. */
  local?: RegExp;
  /** A language's own tools, and the usual linters and test runners. */
  known: (name: string) => boolean;
}

const among = (names: string) => {
  const known = wordSet(names);
  return (name: string) => known.has(name);
};

const isUsualProgram = among(`
  bash bc build-essential bubblewrap ca-certificates clang cmake coreutils curl fd-find g++ gcc gettext gh git git-lfs
  gnupg jq make ninja-build nodejs npm pkg-config protobuf-compiler python3 python3-pip python3-venv ripgrep shellcheck
  socat sqlite3 tar tree unzip wget xz-utils yq zip zstd`);

const REGISTRIES = {
  npm: {
    installer: /^((npm|pnpm|yarn|bun) (install|i|add)|corepack (prepare|install))(?= )/,
    valued: {
      npm: /^(-w|--(prefix|workspace|omit|include|loglevel))$/,
      pnpm: /^(-[CF]|--(dir|filter|loglevel))$/,
      yarn: /^--(cwd|network-timeout)$/,
      bun: /^--(cwd|filter)$/,
    },
    local: /^\.$/,
    known: among('npm pnpm yarn bun corepack typescript tsx eslint prettier @biomejs/biome jest vitest playwright'),
  },
  python: {
    installer: /^((python -m |uv )?pip|pipx|uv tool) install(?= )/,
    valued: /^(-[cpr]|--(requirements?|constraints?|python|group|extra))$/,
    local: /^\.|\//,
    known: among(
      'pip setuptools wheel build uv pipx poetry tox ruff black isort flake8 pylint mypy pytest pytest-cov coverage',
    ),
  },
  system: {
    installer: /^((apt-get|apt)( -\w+)* install|apk add|brew install)(?= )/,
    // A library's headers start nothing.
    known: (name) => isUsualProgram(name) || /^lib[\w.+-]+-dev$/.test(name),
  },
  rust: {
    installer: /^cargo install(?= )/,
    valued: /^--(version|features|path|bin)$/,
    known: among('cargo-audit cargo-deny cargo-llvm-cov cargo-nextest nextest just ripgrep'),
  },
  go: {
    installer: /^go install(?= )/,
    valued: /^-(tags|ldflags)$/,
    local: /^\./,
    known: (name) => name.startsWith('golang.org/x/'),
  },
  ruby: { installer: /^gem install(?= )/, valued: /^(-v|--version)$/, known: among('bundler rake rubocop') },
} satisfies Record<string, Registry>;

export interface NamedPackage {
  registry: keyof typeof REGISTRIES;
  /** With no version, since another release is no difference. */
  name: string;
}

const NO_OPTION = /(?!)/;
const NAMES_PYTHON_PACKAGE = /^--(with|from|spec|preinstall)$/;
const VERSION = /(?<=.)(@[\w.^~<>=*+-]+|[=<>~!][\w.*,<>=~!+-]+)$/;

/** Those among some packages that are not known to be harmless. */
export function unknownAmong(registry: NamedPackage['registry'], written: readonly string[]): NamedPackage[] {
  const { local, known }: Registry = REGISTRIES[registry];
  return written
    .filter((word) => !local?.test(word) || word.includes(':'))
    .map((word) => word.replace(VERSION, '').toLowerCase())
    .filter((name) => !known(name))
    .map((name) => ({ registry, name }));
}

/** What a runner fetches beside its program or in its place, as by `npx -p NAME eslint`. */
function fetchedByRunner(command: readonly string[], index: number): NamedPackage[] {
  const runner = command.slice(0, index);
  const registry = runner.some((_, at) => commandAt(runner, at)?.registry === 'npm') ? 'npm' : 'python';
  const named = valuesOf(runner, registry === 'npm' ? /^(-p|--package)$/ : NAMES_PYTHON_PACKAGE);
  const aliased = command.slice(index, index + 1).filter((word) => word.replace(VERSION, '').includes('@'));
  return unknownAmong(registry, [...named, ...aliased]);
}

/** The packages that a command names and that are not known to be harmless. Those that the project's own files list are not among them. */
export function unknownPackagesOf(command: readonly string[]): NamedPackage[] {
  const { index } = programIn(command);
  const words = [baseProgram(command[index]), ...command.slice(index + 1)];
  const installed = (Object.keys(REGISTRIES) as NamedPackage['registry'][]).flatMap((registry) => {
    const { installer, valued }: Registry = REGISTRIES[registry];
    const verb = installer.exec(words.join(' '))?.[0];
    if (verb === undefined) return [];
    const args = words.slice(verb.split(' ').length);
    const option = (valued instanceof RegExp ? valued : valued?.[words[0] ?? '']) ?? NO_OPTION;
    return unknownAmong(registry, [...operandsOf(args, option), ...valuesOf(args, NAMES_PYTHON_PACKAGE)]);
  });
  return [...fetchedByRunner(command, index), ...installed];
}
