import { isSecretName } from '../secrets/secrets.js';
import { programName } from './programs.js';

/** A package that a command downloads and runs. */
export interface PackageUse {
  /** The place of the package among the words. */
  index: number;
  registry: Registry['name'];
  name: string;
  /** Empty for the latest. */
  version: string;
  pinned: boolean;
  /** How a pin is written. */
  example: string;
}

const EXACT = /^v?\d+\.\d+\.\d+([-+.][\w.-]+)?$/;

interface Registry {
  name: 'npm' | 'python' | 'image';
  /** The words that follow the program. */
  starts: RegExp;
  /** Options whose value is the package. */
  naming: string[];
  /** Other options that take a value. */
  valued: RegExp;
  spec: RegExp;
  exact: RegExp;
  pin: string;
}

const REGISTRIES: Registry[] = [
  {
    name: 'npm',
    starts: /^(npx|bunx|pnpx|(pnpm|yarn) dlx|npm exec|bun x)$/,
    naming: ['-p', '--package'],
    valued: /^(--registry|--prefix|--cache|-c|--call)$/,
    spec: /^((?:@[\w.-]+\/)?\w[\w.-]*)(?:@([\w.^~<>=*+-]+))?$/,
    exact: EXACT,
    pin: '@1.2.3',
  },
  {
    name: 'python',
    starts: /^(uvx|pipx run|uv tool run)$/,
    naming: ['--from', '--spec'],
    valued: /^(--python|-p|--with|--index(-url)?|--extra-index-url|--default-index|--directory|--env-file)$/,
    spec: /^(\w[\w.-]*(?:\[[\w,-]+\])?)(?:(?:@|==|(?=[<>~]))([\w.<>=~,*+-]+))?$/,
    exact: /^\d+(\.\d+)+[\w.+-]*$/,
    pin: '@1.2.3',
  },
  {
    name: 'image',
    starts: /^(docker|podman) run$/,
    naming: [],
    valued:
      /^(-[evpwuml]|--(env|env-file|volume|mount|publish|name|network|net|workdir|user|entrypoint|platform|pull|label|add-host|memory|cpus|cap-add|cap-drop|security-opt))$/,
    spec: /^([\w][\w./-]*(?::\d+\/[\w./-]+)?)(?:[:@]([\w.-]+(?:@sha256)?(?::[\da-f]{64})?))?$/,
    exact: /sha256:[\da-f]{64}$|^v?\d+\.\d+\.\d+([-+.][\w.-]+)?$/,
    pin: ':1.2.3',
  },
];

/** The package behind `npx`, `uvx`, `docker run` and the like. */
export function packageRunBy(words: readonly string[]): PackageUse | undefined {
  const isWrapped = /^(cmd|env|exec|timeout|sudo|nice|nohup|time)$/.test(programName(words[0]));
  const start = isWrapped
    ? words.findIndex((word) => /^(npx|bunx?|pnp[mx]|yarn|npm|uvx?|pipx|docker|podman)$/.test(programName(word)))
    : 0;
  for (const length of [1, 2, 3]) {
    const lead = [programName(words[start]), ...words.slice(start + 1, start + length)].join(' ');
    const registry = REGISTRIES.find(({ starts }) => starts.test(lead));
    if (!registry) continue;
    let index = start + length;
    for (
      let word;
      (word = words[index] ?? '').startsWith('-');
      index += registry.valued.test(word) || isSecretName(word) ? 2 : 1
    ) {
      if (registry.naming.includes(word.replace(/=.*/s, ''))) break;
    }
    if (registry.naming.includes(words[index] ?? '')) index++;
    const [, name, version = ''] = registry.spec.exec(words[index]?.replace(/^--\w+=/, '') ?? '') ?? [];
    if (name === undefined) return undefined;
    return {
      index,
      registry: registry.name,
      name,
      version: version === 'latest' ? '' : version,
      pinned: registry.exact.test(version),
      example: name + registry.pin,
    };
  }
  return undefined;
}
