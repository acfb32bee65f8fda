import { isSecretName } from '../secrets/names.js';
import { baseProgram, commandAt, programIn, type RegistryName } from './programs.js';

/** A package that a command downloads and runs. */
export interface PackageUse {
  /** The place of the package among the words. */
  index: number;
  /** The words up to the end of the runner's name, as in `cmd /c npx`. */
  runner: string[];
  /** The runner's options before the package, each with its value. One that names the package stands alone. */
  options: string[][];
  registry: RegistryName;
  name: string;
  /** Empty for the latest. */
  version: string;
  pinned: boolean;
  /** How a pin is written. */
  example: string;
}

/** How the runners of one registry name a package. */
interface Registry {
  /** Options whose value is the package. */
  naming: string[];
  /** Other options that take a value. */
  valued: RegExp;
  /** Captures the name and the version. */
  spec: RegExp;
  exact: RegExp;
  pin: string;
}

const REGISTRIES: Record<RegistryName, Registry> = {
  npm: {
    naming: ['-p', '--package'],
    valued: /^(--registry|--prefix|--cache|-c|--call)$/,
    spec: /^((?:@[\w.-]+\/)?\w[\w.-]*)(?:@([\w.^~<>=*+-]+))?$/,
    // npm takes `1.2.3.4` for a tag, and `1.2.3-a.tgz` for a file.
    exact: /^v?\d+\.\d+\.\d+([-+][\w.-]+)?(?<!\.(tgz|tar|tar.gz))$/i,
    pin: '@1.2.3',
  },
  python: {
    naming: ['--from', '--spec'],
    valued: /^(--python|-p|--with|--index(-url)?|--extra-index-url|--default-index|--directory|--env-file)$/,
    spec: /^(\w[\w.-]*(?:\[[\w,-]+\])?)(?:(?:@|==|(?=[<>~]))([\w.<>=~,*+-]+))?$/,
    exact: /^\d+(\.\d+)+[\w.+-]*$/,
    pin: '@1.2.3',
  },
  image: {
    naming: [],
    valued:
      /^(-[evpwuml]|--(env|env-file|volume|mount|publish|name|network|net|workdir|user|entrypoint|platform|pull|label|add-host|memory|cpus|cap-add|cap-drop|security-opt))$/,
    spec: /^([\w][\w./-]*(?::\d+\/[\w./-]+)?)(?:[:@]([\w.-]+(?:@sha256)?(?::[\da-f]{64})?))?$/,
    exact: /sha256:[\da-f]{64}$|^v?\d+\.\d+\.\d+([-+.][\w.-]+)?$/,
    pin: ':1.2.3',
  },
};

export const isExactVersion = (registry: RegistryName, version: string): boolean =>
  REGISTRIES[registry].exact.test(version);

/** The first package runner among the wrappers and the program, and where its arguments start. */
function runnerIn(words: readonly string[]): { registry: RegistryName; start: number } | undefined {
  const program = programIn(words);
  // After `cmd /c`, or an option that is not known, any later word may be the program.
  const last = program.isSure && baseProgram(words[program.index]) !== 'cmd' ? program.index : words.length;
  for (let index = 0; index <= last; index++) {
    const command = commandAt(words, index);
    if (command?.registry) return { registry: command.registry, start: index + 1 + command.subcommand.length };
  }
  return undefined;
}

function findPackage(
  words: readonly string[],
  start: number,
  { naming, valued }: Registry,
): Pick<PackageUse, 'index' | 'options'> {
  const options: string[][] = [];
  let index = start;
  for (;;) {
    const word = words[index] ?? '';
    const namer = naming.find((option) => word === option || word.startsWith(`${option}=`));
    if (namer) return { index: word === namer ? index + 1 : index, options: [...options, [namer]] };
    if (!word.startsWith('-')) return { index, options };
    const length = valued.test(word) || isSecretName(word) ? 2 : 1;
    options.push(words.slice(index, index + length));
    index += length;
  }
}

/** The package behind `npx`, `uvx`, `docker run` and the like. */
export function packageRunBy(words: readonly string[]): PackageUse | undefined {
  const runner = runnerIn(words);
  if (!runner) return undefined;
  const registry = REGISTRIES[runner.registry];
  const { index, options } = findPackage(words, runner.start, registry);
  const [, name, version = ''] = registry.spec.exec(words[index]?.replace(/^--\w+=/, '') ?? '') ?? [];
  if (name === undefined) return undefined;
  return {
    index,
    runner: words.slice(0, runner.start),
    options,
    registry: runner.registry,
    name,
    version: version === 'latest' ? '' : version,
    pinned: registry.exact.test(version),
    example: name + registry.pin,
  };
}
