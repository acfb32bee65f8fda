// A server in the terms of an entry, if it can be put in them.
import { memoizeWeakly } from '../../common/collections.js';
import type { Launch } from '../../model/launch.js';
import { type NamedValue, referenceTo, settingsOfServer } from '../../model/server-settings.js';
import { packageRunBy, type PackageUse } from '../../shell/packages.js';
import type { RegistryName } from '../../shell/programs.js';
import { partsOfSetting } from './entry.js';
import { type Address, addressIn } from './urls.js';

/** Why no entry can be given for a server. */
export type Obstacle =
  | { why: 'no-package' | 'wrapped' | 'odd-url' | 'secret' }
  | { why: 'unpinned'; example: string }
  | { why: 'field' | 'setting'; name: string };

export const isObstacle = (item: object): item is Obstacle => 'why' in item;

export interface Handed extends NamedValue {
  /** Whether only the runner gets it, as for a variable that `docker run` does not pass on. */
  staysOutside?: boolean;
}

export interface PackageForm {
  registry: RegistryName;
  name: string;
  /** Of an image that has a digest, only that, since its tag is then ignored. */
  version: string;
  options: string[];
  args: string[];
}

/** It may hold secrets. */
export interface ServerForm {
  source: PackageForm | { url: string; address: Address };
  variables: Handed[];
  headers: Handed[];
  scopes: string[];
}

/** With no folder, since a program that has one may be the repository's. */
const RUNNER =
  /^(cmd(\.exe)? \/[cC] )?(npx|bunx|pnpx|uvx|npm|pnpm|yarn|bun|uv|pipx|docker|podman)(\.cmd|\.exe)?( (exec|x|dlx|run|tool run))?$/;
/** What `cmd` would take for an operator, a quote or a variable. */
const SPECIAL_TO_CMD = /[&|<>^%!"()\r\n]/;

/** Options that change neither what runs nor what it can reach. */
const HARMLESS_OPTION: Record<RegistryName, RegExp> = {
  npm: /^(-[yq]|--(yes|quiet|silent))$/,
  python: /^(-q|--quiet)$/,
  image: /^(-(i|t|it|q)|--(interactive|rm|init|quiet))$/,
};

const hasEndOfOptions = ({ options }: PackageUse) => options.at(-1)?.[0] === '--';

function isStartedDirectly(used: PackageUse, words: string[]): boolean {
  const runner = used.runner.join(' ');
  // Without `--`, `npm exec` keeps the server's options for itself.
  const losesOptions = /\bnpm\b/.test(runner) && !hasEndOfOptions(used) && used.index < words.length - 1;
  const isMisread = runner.startsWith('cmd') && words.some((word) => SPECIAL_TO_CMD.test(word));
  return RUNNER.test(runner) && !/\s/.test(used.runner.join('')) && !losesOptions && !isMisread;
}

/** What follows a container's `-e`. */
const passedBy = ([option = '', value]: string[]) =>
  /^(-e|--env)$/.test(option) ? value : /^--env=(.+)/s.exec(option)?.[1];

function variablesOfContainer(options: string[][], outer: NamedValue[]): Handed[] {
  const passed = options.flatMap((option) => passedBy(option) ?? []).map(partsOfSetting);
  const isPassedOn = (name: string) => passed.some((item) => item.name === name && item.value === undefined);
  return [
    ...outer.map((variable) => ({ ...variable, staysOutside: !isPassedOn(variable.name) })),
    ...passed
      .filter(({ name, value }) => value !== undefined || !outer.some((variable) => variable.name === name))
      .map(({ name, value }) => ({ name, value: value ?? referenceTo(name) })),
  ];
}

type Started = Pick<ServerForm, 'source' | 'variables'>;

function remoteAt(url: string, variables: NamedValue[]): Started | Obstacle {
  const address = addressIn(url);
  return address ? { source: { url, address }, variables } : { why: 'odd-url' };
}

function packageIn(words: string[], variables: NamedValue[]): Started | Obstacle {
  const used = packageRunBy(words);
  if (!used) return { why: 'no-package' };
  if (!isStartedDirectly(used, words)) return { why: 'wrapped' };
  if (!used.pinned) return { why: 'unpinned', example: used.example };
  const { registry, name, version, index } = used;
  const isImage = registry === 'image';
  const options = (hasEndOfOptions(used) ? used.options.slice(0, -1) : used.options).filter(
    (option) => !HARMLESS_OPTION[registry].test(option[0] ?? '') && !(isImage && passedBy(option) !== undefined),
  );
  const args = words.slice(index + 1);
  return {
    source: { registry, name, version: version.replace(/.*@/, ''), options: options.flat(), args },
    variables: isImage ? variablesOfContainer(used.options, variables) : variables,
  };
}

/** The list of its tools is no part of what a server is. A review holds it to the base's. */
export const TOOLS_FIELD = 'tools';

export const formOf = memoizeWeakly((server: Launch): ServerForm | Obstacle => {
  const { variables, headers, scopes, others } = settingsOfServer(server);
  const { invocation, remote, address: url = '' } = server;
  const started = remote ? remoteAt(url, variables) : packageIn(Array.isArray(invocation) ? invocation : [], variables);
  if (isObstacle(started)) return started;
  const field = others.find(({ name }) => name !== TOOLS_FIELD);
  return field ? { why: 'field', name: field.name } : { ...started, headers, scopes };
});
