// Builds dist/ from src/. Running tsc first and ncc on its output is several times faster than ncc on TypeScript.
// Minified code starts sooner; `--readable` keeps the names, for profiling.
import ncc from '@vercel/ncc';
import { buildSync, transformSync } from 'esbuild';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import './compile-schemas.js';

/** These libraries also ship as ES modules, which the bundler can join and prune. Their main entries load slowly. */
const ES_BUILDS = { yaml: 'yaml/browser/index.js', 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' };

function useEsBuilds(...files) {
  for (const file of files) {
    const toEsBuild = (_, name) =>
      `from '${path.posix.relative(path.posix.dirname(file), `node_modules/${ES_BUILDS[name]}`)}'`;
    writeFileSync(file, readFileSync(file, 'utf8').replace(/from '(yaml|jsonc-parser)'/g, toEsBuild));
  }
}

// Every module of a chunk runs when it loads. As a `function` in brackets, V8 compiles it at once instead of reading it twice.
const compiledAtOnce = (code) => code.replace(/^\/\*\*\*\/ \(\(([\w, ]*)\) => \{$/gm, '(function ($1) {');

// ncc would minify only the entry, and not the parts that are loaded later.
const minified = (code) =>
  process.argv.includes('--readable')
    ? compiledAtOnce(code)
    : transformSync(compiledAtOnce(code), { minify: true, target: 'node20', legalComments: 'none' }).code;

/** Few patterns have braces, and minimatch cannot be pruned. So it is a file of its own, read when first called. */
function deferMinimatch(file) {
  const standIn = "const braceExpand = (...args) => __non_webpack_require__('./minimatch.js').braceExpand(...args);";
  writeFileSync(file, readFileSync(file, 'utf8').replace("import { braceExpand } from 'minimatch';", standIn));
  writeFileSync('lib/minimatch.js', "export { braceExpand } from 'minimatch';");
}

// CommonJS spares Node the start of its module loader.
const bundle = (entry) => ncc(path.resolve(entry), { esm: false, cache: false, quiet: true, license: '[id].licenses' });

function write(file, text, mode) {
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text, { mode });
}

rmSync('lib', { recursive: true, force: true });
execFileSync(process.execPath, ['node_modules/typescript/bin/tsc'], { stdio: 'inherit' });
for (const name of ['validators.generated.js', 'validators.generated'])
  cpSync(`src/syntax/${name}`, `lib/src/syntax/${name}`, { recursive: true });
useEsBuilds('lib/src/syntax/yaml.js', 'lib/src/syntax/json.js', 'lib/src/tools/scaffold/blueprint.js');

deferMinimatch('lib/src/patterns/glob.js');
const minimatch = await bundle('lib/minimatch.js');

rmSync('dist', { recursive: true, force: true });
for (const entry of ['cli', 'action']) {
  const { code, assets } = await bundle(`lib/src/hosts/${entry}/main.js`);
  write(`dist/${entry}/minimatch.js`, minified(minimatch.code));
  write(`dist/${entry}/index.js`, minified(code), entry === 'cli' ? 0o755 : 0o644);
  const licenses = new Set();
  for (const [name, { source }] of [...Object.entries(assets).sort(), ...Object.entries(minimatch.assets)]) {
    if (name.endsWith('.licenses')) licenses.add(String(source).trim());
    else write(`dist/${entry}/${name}`, minified(String(source)));
  }
  write(`dist/${entry}/licenses.txt`, `${[...licenses].filter(Boolean).join('\n\n')}\n`);
  write(`dist/${entry}/package.json`, '{ "type": "commonjs" }\n');
}

// The editor's page, and the styles that `docs --format html` puts into its file.
const PAGE = 'src/hosts/editor/page';
buildSync({
  entryPoints: { page: `${PAGE}/page.tsx`, overview: 'src/report/html/overview.css' },
  ...{ outdir: 'dist/cli/page', bundle: true, minify: true, jsx: 'automatic', jsxImportSource: 'preact' },
});
buildSync({ entryPoints: [`${PAGE}/page.css`], outdir: 'dist/cli/page', bundle: true, minify: true });
cpSync(`${PAGE}/index.html`, 'dist/cli/page/index.html');
