import { unique } from '../../common/collections.js';
import { joinPath } from '../../common/paths.js';
import { jsonIn, textAt } from '../../common/records.js';
import type { Tree } from '../../tree/tree.js';

// What a project's manifests and folders say of how it is tested and laid out.

export interface ProjectFacts {
  /** Commands. */
  checks: string[];
  audits: string[];
  publishing: string[];
  infrastructureTools: string[];
  /** Path patterns. */
  tests: string[];
  sources: string[];
  infrastructure: string[];
  has(path: string): boolean;
}

type Commands = Partial<Record<'checks' | 'audits' | 'publishing', string[]>>;
type Reader = (text: string, has: (name: string) => boolean) => Commands;

const TASKS = ['test', 'lint', 'typecheck', 'check'];

const ofNode: Reader = (text, has) => {
  const lockFiles = { pnpm: 'pnpm-lock.yaml', yarn: 'yarn.lock', bun: 'bun.lock' };
  const manager = Object.entries(lockFiles).find(([, name]) => has(name))?.[0] ?? 'npm';
  const scripts = TASKS.filter((name) => textAt(jsonIn(text), 'scripts', name));
  return {
    checks: scripts.map((name) =>
      name === 'test' && manager !== 'bun' ? `${manager} test` : `${manager} run ${name}`,
    ),
    audits: [`${manager} audit`, `${manager} audit --json`],
    publishing: [`${manager} publish *`],
  };
};

const ofPython: Reader = (text, has) => {
  const manager = ['uv', 'poetry'].find((name) => has(`${name}.lock`));
  const runner = manager === undefined ? '' : `${manager} run `;
  const checks = [
    'pytest',
    ...(text.includes('ruff') ? ['ruff check'] : []),
    ...(text.includes('mypy') ? ['mypy .'] : []),
  ];
  return { checks: checks.map((command) => runner + command), audits: ['pip-audit'], publishing: ['twine upload *'] };
};

const ofTasks =
  (program: string): Reader =>
  (text) => ({
    checks: TASKS.filter((name) => new RegExp(`^${name}\\s*:(?!=)`, 'm').test(text)).map(
      (name) => `${program} ${name}`,
    ),
  });

const ofGradle: Reader = (_, has) => ({ checks: [`${has('gradlew') ? './gradlew' : 'gradle'} test`] });

const MANIFESTS: [RegExp, Reader][] = [
  [/^package\.json$/, ofNode],
  [
    /^Cargo\.toml$/,
    () => ({ checks: ['cargo test', 'cargo clippy'], audits: ['cargo audit'], publishing: ['cargo publish *'] }),
  ],
  [/^go\.mod$/, () => ({ checks: ['go test ./...', 'go vet ./...'], audits: ['govulncheck ./...'] })],
  [/^(pyproject\.toml|setup\.py|requirements\.txt)$/, ofPython],
  [/^pom\.xml$/, (_, has) => ({ checks: [`${has('mvnw') ? './mvnw' : 'mvn'} test`] })],
  [/^build\.gradle(\.kts)?$/, ofGradle],
  [/\.(sln|csproj)$/, () => ({ checks: ['dotnet test'], audits: ['dotnet list package --vulnerable'] })],
  [
    /^Gemfile$/,
    (_, has) => ({ checks: [`bundle exec ${has('spec') ? 'rspec' : 'rake test'}`], audits: ['bundle audit'] }),
  ],
  [/^composer\.json$/, () => ({ checks: ['vendor/bin/phpunit'], audits: ['composer audit'] })],
  [/^Makefile$/, ofTasks('make')],
  [/^[jJ]ustfile$/, ofTasks('just')],
];

const MOST_FOLDERS = 12;

/** The outermost folders of some names, up to three levels down. */
function foldersNamed(paths: string[], names: string): string[] {
  const folder = new RegExp(`^(?:[\\w-]+/){0,2}?(?:${names})(?=/)`);
  return unique(paths.flatMap((path) => folder.exec(path)?.[0] ?? []))
    .sort((a, b) => a.length - b.length)
    .slice(0, MOST_FOLDERS)
    .map((name) => `${name}/**`);
}

/** Tests that lie beside the code, by the ending of their names. */
const testsBeside = (paths: string[]) =>
  unique(
    paths.flatMap((path) => {
      const ending = /(_test\.go|\.(test|spec)\.[cm]?[jt]sx?)$/.exec(path)?.[0];
      const top = /^[\w-]+\//.exec(path)?.[0];
      return ending === undefined ? [] : `${top ?? './'}**/*${ending}`;
    }),
  ).slice(0, MOST_FOLDERS);

const TEST_FOLDERS = 'tests?|__tests__|spec|e2e';

/** Undefined where nothing is recognised, as in a repository that is still empty. */
export async function projectFacts(tree: Tree, root: string): Promise<ProjectFacts | undefined> {
  const paths = tree
    .under(root)
    .map((path) => (root === '' ? path : path.slice(root.length + 1)))
    .filter((path) => !/(^|\/)(node_modules|vendor|third_party|fixtures|examples)\//.test(path));
  const has = (name: string) => paths.some((path) => path === name || path.startsWith(`${name}/`));
  const manifests = paths.flatMap((name) =>
    name.includes('/')
      ? []
      : MANIFESTS.flatMap(([pattern, read]) => (pattern.test(name) ? { path: joinPath(root, name), read } : [])),
  );
  const markers = { terraform: /\.tf$/, helm: /(^|\/)Chart\.yaml$/, kubectl: /(^|\/)(Chart|kustomization)\.yaml$/ };
  const infrastructureTools = Object.entries(markers).flatMap(([tool, marker]) =>
    paths.some((path) => marker.test(path)) ? tool : [],
  );
  if (manifests.length + infrastructureTools.length === 0) return undefined;

  await tree.load(manifests.map(({ path }) => path));
  const commands = manifests.map(({ path, read }) => read(tree.loadedText(path), has));
  const all = (kind: keyof Commands) => unique(commands.flatMap((found) => found[kind] ?? []));
  const outsideTests = paths.filter((path) => !new RegExp(`(^|/)(${TEST_FOLDERS})/`).test(path));
  const packages = outsideTests.flatMap((path) => /^([\w-]+)\/__init__\.py$/.exec(path)?.[1] ?? []);
  return {
    checks: all('checks'),
    audits: all('audits'),
    publishing: all('publishing'),
    infrastructureTools,
    has,
    tests: [...foldersNamed(paths, TEST_FOLDERS), ...testsBeside(outsideTests)],
    sources: foldersNamed(outsideTests, ['src|lib|app|cmd|internal|pkg', ...packages].join('|')),
    infrastructure: foldersNamed(outsideTests, 'infra|infrastructure|terraform|deploy|charts|helm|k8s|cdk'),
  };
}
