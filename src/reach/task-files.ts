// The files in which programs find their code, although no command names them.

export const MAKEFILES = ['GNUmakefile', 'makefile', 'Makefile'];
export const JUSTFILES = ['justfile', '.justfile'];
export const DENO_FILES = ['deno.json', 'deno.jsonc'];

const inYaml = (...stems: string[]) => stems.flatMap((stem) => [`${stem}.yml`, `${stem}.yaml`]);

export const TASKFILES = inYaml('Taskfile', 'Taskfile.dist');
const MISE_STEMS = ['mise', '.mise', '.config/mise'];
export const MISE_FILES = MISE_STEMS.flatMap((stem) => [stem, `${stem}/config`]).flatMap((stem) => [
  `${stem}.toml`,
  `${stem}.local.toml`,
]);
export const MISE_PART_FOLDERS = MISE_STEMS.map((stem) => `${stem}/conf.d`);
export const MISE_TASK_FOLDERS = ['mise-tasks', '.mise-tasks', 'mise/tasks', '.mise/tasks', '.config/mise/tasks'];
export const NX_FILES = ['project.json', 'nx.json'];
/** The files that Python's task runners have beside `pyproject.toml`. */
export const PYTHON_TASK_FILES = { hatch: 'hatch.toml', pixi: 'pixi.toml', pipenv: 'Pipfile' };

/** A folder from which a runner loads every file with an ending. */
export interface TaskFolder {
  folder: string;
  ending: string;
}

const allIn = (ending: string, ...folders: string[]): TaskFolder[] => folders.map((folder) => ({ folder, ending }));

export interface WholeFile {
  names: string[];
  folders?: TaskFolder[];
  /** The subcommands that run it. The default is all. */
  verbs?: RegExp;
}

/** With no verb at all, it runs too. */
const PRE_COMMIT: WholeFile = { names: inYaml('.pre-commit-config'), verbs: /^(run|)$/ };

const INVOKE: WholeFile = { names: ['tasks.py'], folders: allIn('.py', 'tasks') };

const COMPOSE: WholeFile = {
  names: ['compose', 'docker-compose'].flatMap((stem) => inYaml(stem, `${stem}.override`)),
  verbs: /^(up|run)$/,
};

const LINT_STAGED_FILES = [
  ...['', '.json', '.yaml', '.yml'].map((ending) => `.lintstagedrc${ending}`),
  ...['.js', '.mjs', '.cjs'].flatMap((ending) => [`.lintstagedrc${ending}`, `lint-staged.config${ending}`]),
];

const LEFTHOOK_FILES = ['lefthook', '.lefthook', 'lefthook-local', '.lefthook-local'].flatMap((stem) => [
  ...inYaml(stem),
  `${stem}.toml`,
  `${stem}.json`,
]);

/** The whole file of these programs counts, unless `task-tables/` tells their tasks apart. */
export const WHOLE_FILES: Record<string, WholeFile> = {
  task: { names: TASKFILES },
  'go-task': { names: TASKFILES },
  mise: { names: MISE_FILES, verbs: /^(run|r)$/ },
  rake: { names: ['Rakefile'], folders: allIn('.rake', 'rakelib', 'lib/tasks', 'tasks') },
  nox: { names: ['noxfile.py'] },
  tox: { names: ['tox.ini', 'tox.toml'] },
  invoke: INVOKE,
  inv: INVOKE,
  doit: { names: ['dodo.py'] },
  cargo: { names: ['Makefile.toml'], verbs: /^make$/ },
  makers: { names: ['Makefile.toml'] },
  devbox: { names: ['devbox.json'], verbs: /^run$/ },
  moon: { names: ['moon.yml', '.moon/tasks.yml'], verbs: /^(run|check|ci)$/ },
  melos: { names: ['melos.yaml'] },
  bb: { names: ['bb.edn'] },
  fastlane: { names: ['fastlane/Fastfile'], folders: allIn('.rb', 'fastlane/actions') },
  hk: { names: ['hk.pkl'], verbs: /^(run|fix|check)$/ },
  gulp: { names: ['gulpfile.js', 'gulpfile.mjs', 'gulpfile.cjs', 'gulpfile.ts'] },
  grunt: { names: ['Gruntfile.js'] },
  mage: { names: ['magefile.go'], folders: allIn('.go', 'magefiles') },
  'pre-commit': PRE_COMMIT,
  prek: PRE_COMMIT,
  lefthook: { names: LEFTHOOK_FILES, folders: allIn('', '.lefthook', '.lefthook-local'), verbs: /^run$/ },
  composer: { names: ['composer.json'], verbs: /^run(-script)?$/ },
  'lint-staged': { names: LINT_STAGED_FILES },
  direnv: { names: ['.envrc'], verbs: /^(exec|export)$/ },
  nix: { names: ['flake.nix'], verbs: /^(run|develop)$/ },
  'nix-shell': { names: ['shell.nix', 'default.nix'] },
  compose: COMPOSE,
  'docker-compose': COMPOSE,
};

/** The files of that kind which a command runs. */
export const wholeFilesOf = (words: readonly string[]): string[] =>
  words.slice(0, 3).flatMap((word, index) => {
    const { names = [], verbs = /^/ } = Object.hasOwn(WHOLE_FILES, word) ? (WHOLE_FILES[word] ?? {}) : {};
    return words.slice(index).some((other) => verbs.test(other)) ? names : [];
  });

export const TASK_FILES = [
  ...MAKEFILES,
  ...JUSTFILES,
  ...DENO_FILES,
  ...Object.values(WHOLE_FILES).flatMap(({ names }) => names),
];

/** The settings that a scanner looks for. They say what a guard refuses, while a linter's belong to the project. */
export const SCANNER_FILES: Record<string, string[]> = {
  gitleaks: ['.gitleaks.toml', '.gitleaksignore'],
  semgrep: ['.semgrep.yml', '.semgrepignore'],
  trufflehog: [],
  'detect-secrets': [],
};

/** With `run`, each builds and starts the source files of a folder. */
export const FOLDER_RUNNERS = {
  go: /(?<!_test)\.go$/,
  cargo: /\.rs$/,
  dotnet: /\.([cf]s|[cf]sproj)$/,
  swift: /\.swift$/,
};

export const PACKAGE_MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'];

/** They run scripts of the nearest package, and of every package. */
export const SCRIPT_LISTS = ['npm-run-all', 'run-s', 'run-p', 'concurrently'];
export const MONOREPO_RUNNERS = ['turbo', 'lerna', 'nx'];

const INSTALLING = ['install', 'prepublish', 'prepare', 'dependencies'];

/** The scripts that a package manager's own commands run. */
export const LIFE_CYCLES: [command: RegExp, scripts: string[]][] = [
  [/^(t|tst)$/, ['test']],
  [/^(|i|in|ins|inst\w*|isnt\w*|add|ci|clean-install|ic|rebuild|rb|up|update|upgrade|link)$/, INSTALLING],
  [/^(it|cit|install-(ci-)?test)$/, [...INSTALLING, 'test']],
  [/^restart$/, ['stop', 'start']],
  [/^(pack|publish)$/, ['prepublishOnly', 'pack', 'prepare']],
];

/** Python's own modules that others load in turn. A file beside a script takes the place of one. */
export const PYTHON_INDIRECT_MODULES = `
  argparse ast base64 bisect bz2 calendar collections contextlib contextvars copy copyreg dataclasses datetime decimal dis email enum fnmatch
  fractions functools gettext glob hashlib heapq hmac http inspect ipaddress json keyword linecache locale logging lzma numbers opcode operator
  pathlib pickle platform queue random re reprlib selectors shlex shutil signal socket sre_compile sre_constants sre_parse ssl string struct
  subprocess tempfile textwrap threading token tokenize traceback types typing urllib warnings weakref sitecustomize usercustomize`
  .trim()
  .split(/\s+/);

/** Whether Python may load a module that no import names. */
export const isImportedUnnamed = (path: string): boolean =>
  ['__init__', ...PYTHON_INDIRECT_MODULES].includes(/([^/.]*)[^/]*$/.exec(path)?.[1] ?? '');
