import { type Capability, familyOf, isPath, WHOLE } from '../../model/capabilities.js';
import { liesOutside } from '../../model/paths.js';
import { uniqueBy } from '../../common/collections.js';
import { MASK } from '../../secrets/masking.js';

// The readable patterns that an action may be allowed by, the broadest first.

const oneOf = (words: string) => `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;
const CHECKERS = oneOf(
  'pytest unittest mypy pyright flake8 pylint black ruff_check ruff_format jest vitest mocha eslint prettier tsc rspec rubocop phpunit shellcheck golangci-lint_run',
);

/** Commands that are equally safe with any arguments. Any other command is allowed only as it was run. */
const TAKES_ANY_ARGUMENTS = new RegExp(
  `^(?:${[
    oneOf('ls pwd cd wc which echo basename dirname sleep mkdir'),
    `git ${oneOf('status diff log show blame add commit rev-parse ls-files merge-base describe shortlog')}`,
    `${oneOf('npm pnpm yarn bun')} (?:${oneOf('test ls view outdated')}|(?:run )?${oneOf('test lint build check format fmt typecheck')}(?::[\\w-]+)*)`,
    `cargo ${oneOf('test build check clippy fmt doc tree metadata')}`,
    `go ${oneOf('test build vet fmt list')}`,
    `dotnet ${oneOf('test build format')}`,
    `docker ${oneOf('ps images logs')}`,
    `terraform ${oneOf('fmt validate')}`,
    `gh ${oneOf('pr issue run')} ${oneOf('view list diff checks status')}`,
    `(?:${oneOf('npx uv_run poetry_run pnpm_exec bundle_exec python_-m python3_-m')} )?${CHECKERS}`,
  ].join('|')})(?= |$)`,
);

/** Options by which a command of the list above writes or reads any file. */
export const ESCAPES: [allowed: RegExp, denied: string][] = [
  [/^git (diff|log|show) \*$/, 'git * --output*'],
  [/^git diff \*$/, 'git * --no-index*'],
];

const MOST_FOLDERS = 12;

export type Generaliser = (resource: string) => string[];

const exactly = (resource: string) => (resource.includes('*') ? [] : [resource]);

/** A script of the workspace, run by itself or by an interpreter that is given no option. */
const RUNS_SCRIPT = /^(?:(?:python3?|node|ruby|bash|sh) (?:\.\/)?|\.\/)\w[\w/-]*(?:\.\w+)? /;

/** Only a script's own arguments are left open. Elsewhere a masked word may be code, a host or another program. */
function upToMask(command: string): string[] {
  const [start = '', ...rest] = command.split(MASK);
  return rest.length > 0 && RUNS_SCRIPT.test(start) && !start.includes('*') ? [`${start}*`] : [];
}

function ofCommands(commands: string[]): Generaliser {
  const startOf = (command: string) => TAKES_ANY_ARGUMENTS.exec(command)?.[0];
  const withArguments = new Set(commands.filter((command) => startOf(command) !== command).map(startOf));
  return (command) => {
    const start = startOf(command);
    const broad = start !== undefined && withArguments.has(start) ? [`${start} *`] : [];
    return [...broad, ...upToMask(command), ...exactly(command)];
  };
}

/** Escapes by a character class, since dialects differ on a backslash. */
const asGlob = (path: string) => path.replace(/[[?]/g, '[$&]');

/**
 * The folders above a path that are safe to grant, the outermost first. Hidden ones and those outside the workspace are
 * not.
 */
function foldersOf(path: string): string[] {
  const names = liesOutside(path) && !path.startsWith('/tmp/') ? [] : path.split('/').slice(0, -1);
  const odd = names.findIndex((name) => /[*{}\\$]/.test(name));
  const plain = odd < 0 ? names : names.slice(0, odd);
  return plain.flatMap((name, at) =>
    name === '' || plain[0]?.startsWith('.') ? [] : plain.slice(0, at + 1).join('/'),
  );
}

/** Each file's own folder, or where those are too many to read, folders further out. */
function ofPaths(paths: string[]): Generaliser {
  const chains = uniqueBy(paths, (path) => path.slice(0, path.lastIndexOf('/') + 1)).map(foldersOf);
  const countAt = (depth: number) => new Set(chains.map((chain) => chain.slice(0, depth).at(-1))).size;
  let depth = chains.reduce((most, chain) => Math.max(most, chain.length), 1);
  while (depth > 1 && countAt(depth) > MOST_FOLDERS) depth--;
  return (path) => {
    const chain = foldersOf(path);
    return [
      ...chain.slice(Math.min(depth, chain.length) - 1).map((folder) => `${asGlob(folder)}/**`),
      ...exactly(asGlob(path)),
    ];
  };
}

/** `resources` are all that the agent used, which decides how far each is taken. */
export function generaliserFor(capability: Capability, resources: string[]): Generaliser {
  if (capability === 'shell') return ofCommands(resources);
  if (capability === 'web_fetch') return (address) => (URL.canParse(address) ? exactly(new URL(address).hostname) : []);
  if (!isPath(capability)) return (resource) => (resource === WHOLE ? [WHOLE] : exactly(resource));
  if (familyOf(capability) === 'fs_write') return ofPaths(resources);
  const outside = ofPaths(resources.filter(liesOutside));
  return (path) => (liesOutside(path) ? outside(path) : ['./**']);
}
