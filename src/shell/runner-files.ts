// The files of a repository that decide where a runner fetches a package, or what starts in its place.
import { baseName, joinPath } from '../common/paths.js';
import { packageRunBy } from './packages.js';
import { baseProgram } from './programs.js';

const OF_NPM = ['.npmrc', 'node_modules'];
const OF_PNPM = [...OF_NPM, 'pnpm-workspace.yaml', '.pnpmfile.cjs'];
const OF_BUN = [...OF_NPM, 'bunfig.toml', '.env'];

/** uv ignores a project's settings when it runs a tool, and the others with no file here have none. */
const SETTINGS = {
  npx: OF_NPM,
  npm: OF_NPM,
  pnpm: OF_PNPM,
  pnpx: OF_PNPM,
  bun: OF_BUN,
  bunx: OF_BUN,
  yarn: [...OF_NPM, '.yarnrc', '.yarnrc.yml'],
  uvx: [],
  uv: [],
  pipx: [],
  docker: [],
  podman: [],
  cmd: [],
};

/** Windows looks for a program in the current folder first. */
const BY_RUNNER = new Map(
  Object.entries(SETTINGS).map(([runner, names]) => [
    runner,
    [...names, ...['exe', 'com', 'cmd', 'bat'].map((ending) => `${runner}.${ending}`)],
  ]),
);
const ALL_NAMES = new Set([...BY_RUNNER.values()].flat());

/** What a command's runner reads, in the folder that it starts in and in each one above. */
export function runnerFilesFor(words: readonly string[]): string[] {
  const used = packageRunBy(words);
  const names = used?.runner.flatMap((word) => BY_RUNNER.get(baseProgram(word)) ?? []) ?? [];
  // A copy of the package that is committed runs in place of the registry's.
  return names.map((name) => (name === 'node_modules' ? joinPath(name, used?.name ?? '') : name));
}

export const isRunnerFile = (path: string): boolean =>
  ALL_NAMES.has(baseName(path).toLowerCase()) || /(^|\/)(node_modules|\.venv|\.yarn\/(releases|plugins))\//i.test(path);

const HARMLESS_KEYS = `
  access audit(-level)? auto-?install-?peers color engine-?strict fund legacy-peer-deps lockfile(-version)? loglevel
  message min(imum)?-?release-?age package-lock prefer-(offline|online|dedupe) progress provenance resolution-?mode
  save(-?(exact|prefix|dev|workspace-?protocol))? (shamefully-?|public-?)?hoist(-?pattern)? node-?linker
  strict-?peer-?(deps|dependencies) (link|prefer)-?workspace-?packages dedupe-?peer-?dependents update-notifier
  (sign-)?git-tag(-version)? tag-version-prefix fetch-(retries|timeout) packages catalogs? enable-?telemetry
  always-auth enable-?pre-?post-?scripts package-?manager-?strict manage-?package-?manager-?versions side-?effects-?cache
  shell-?emulator ignore-?workspace-?root-?check include-?workspace-?root shared-?workspace-?lockfile fetch-retry-\\w+`;
const HARMLESS = new RegExp(`^(${HARMLESS_KEYS.trim().split(/\s+/).join('|')})(\\[\\])? *[=:]`, 'i');
const HARMLESS_LINE =
  /^(registry *= *https:\/\/registry\.npmjs\.org\/?|ignore-scripts *= *true|\/\/registry\.npmjs\.org\/:_authToken *=.*)$/;

/** What a file says that is not known to be harmless. In YAML, a setting has the indented lines below it. */
export function settingsIn(path: string, text: string): string[] {
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n?|\n/);
  if (baseName(path) === '.npmrc')
    return lines
      .map((line) => line.trim())
      .filter((line) => !/^([#;]|$)/.test(line) && !HARMLESS.test(line) && !HARMLESS_LINE.test(line));
  if (!/\.ya?ml$/.test(path)) return [lines.join('\n')];
  const said = lines.filter((line) => !/^\s*(#|$)/.test(line)).join('\n');
  return said.split(/\n(?![\s-])/).filter((block) => block !== '' && !HARMLESS.test(block));
}
