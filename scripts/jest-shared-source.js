// Jest would load the source anew for each test file, and V8 would run it cold every time. The code outside hosts/ touches
// nothing of the world, so each worker loads it once, from a bundle. In a test's sandbox, a module only re-exports from there.
import { build } from 'esbuild';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import stripTypes from './jest-transform.js';

const SOURCE = fileURLToPath(new URL('../src', import.meta.url));

/** A module of the bundle runs when it is first asked for. The source map keeps stack traces pointing into src/. */
export async function bundleSharedSource(outfile) {
  const loaders = readdirSync(SOURCE, { recursive: true })
    .filter((name) => /(?<!\.d)\.ts$/.test(name) && !name.startsWith(`hosts${path.sep}`))
    .map((name) => JSON.stringify(path.join(SOURCE, name)))
    .map((file) => `${file}: () => require(${file})`);
  await build({
    stdin: { contents: `module.exports = { ${loaders.join(',\n')} };`, resolveDir: SOURCE },
    outfile,
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
    loader: { '.css': 'text' },
    sourcemap: true,
    sourcesContent: false,
  });
}

export const sharedModule = (file) => createRequire(import.meta.url)(process.env.SHARED_SOURCE)[file]();

export default {
  process(source, file, { instrument }) {
    // Coverage is counted inside the sandbox.
    if (instrument) return stripTypes.process(source, file);
    const names = Object.keys(sharedModule(file)).join(', ');
    return { code: `export const { ${names} } = globalThis.sharedModule(${JSON.stringify(file)});` };
  },
};
