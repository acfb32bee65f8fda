import * as esbuild from 'esbuild';
import { chmodSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { build } from 'rolldown';
import license from 'rollup-plugin-license';
import { chunkByStage } from './chunks.js';
import { guardCopy } from './guard-copy.js';
import { ruleExplanations } from './rule-explanations.js';

const PAGE = 'src/hosts/editor/page';

/** These libraries also ship as ES modules, from which the bundler can drop what is not used. */
const ES_BUILDS = {
  yaml: path.resolve('node_modules/yaml/browser/index.js'),
  'jsonc-parser': path.resolve('node_modules/jsonc-parser/lib/esm/main.js'),
  minimatch: 'minimatch/raw',
};

export async function bundleCommand(folder, { minify }) {
  rmSync(folder, { recursive: true, force: true });
  await build({
    input: { index: 'src/hosts/cli/start.ts', main: 'src/hosts/cli/main.ts' },
    platform: 'node',
    resolve: { alias: ES_BUILDS },
    // Its formatter, which is not used, fills tables as it loads.
    treeshake: { moduleSideEffects: [{ test: /jsonc-parser/, sideEffects: false }] },
    plugins: [guardCopy(), license({ thirdParty: { output: path.join(folder, 'licenses.txt') } })],
    preserveEntrySignatures: 'allow-extension',
    output: {
      dir: folder,
      // Node starts CommonJS sooner than ES modules.
      format: 'cjs',
      minify,
      // One other character would make V8 keep a whole file's source at two bytes each.
      charset: 'ascii',
      comments: false,
      chunkFileNames: '[name].js',
      codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: chunkByStage(), debugName: 'stages' }] },
    },
  });
  writeFileSync(path.join(folder, 'package.json'), '{ "type": "commonjs" }\n');
  chmodSync(path.join(folder, 'index.js'), 0o755);

  // The editor's page, and the script and styles that `--format html` puts into a file. Rolldown bundles no CSS.
  await esbuild.build({
    entryPoints: [`${PAGE}/page.tsx`, `${PAGE}/page.css`, `${PAGE}/tables.ts`, 'src/report/html/styles.css'],
    outdir: path.join(folder, 'page'),
    entryNames: '[name]',
    bundle: true,
    minify: true,
  });
  cpSync(`${PAGE}/index.html`, path.join(folder, 'page/index.html'));
  writeFileSync(path.join(folder, 'page/rules.json'), JSON.stringify(ruleExplanations()));
}
