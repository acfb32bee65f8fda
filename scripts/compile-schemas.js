// Compiles schemas/ with Ajv into a module each, so that no run pays for compiling, nor loads one that it does not need.
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';

const folder = new URL('../schemas/', import.meta.url);
const inputs = readdirSync(folder).filter((file) => !/^(report|log)\./.test(file));

// `unicode: false` keeps a `require` of Ajv's runtime out of the output, where it would crash the bundle.
const ajv = new Ajv({
  allErrors: true,
  verbose: true,
  allowUnionTypes: true,
  strictTypes: false,
  inlineRefs: false,
  messages: false,
  unicode: false,
  logger: false,
  keywords: ['errorMessage'],
  code: { source: true, esm: true },
});
for (const file of inputs) {
  const withoutProse = (key, value) => (key === 'description' && typeof value === 'string' ? undefined : value);
  ajv.addSchema(JSON.parse(readFileSync(new URL(file, folder), 'utf8'), withoutProse), file);
}

const output = new URL('../src/syntax/', import.meta.url);
mkdirSync(new URL('validators.generated/', output), { recursive: true });
const loaders = inputs.map((file) => {
  const name = file.replace('.schema.json', '');
  const source = standalone.default(ajv, ajv.getSchema(file));
  if (source.includes('require(')) throw new Error('A schema needs code from the Ajv runtime, which is not bundled.');
  writeFileSync(new URL(`validators.generated/${name}.js`, output), source);
  return `'${name}': () => import('./validators.generated/${name}.js')`;
});
writeFileSync(new URL('validators.generated.js', output), `export const validators = { ${loaders.join(', ')} };\n`);
