// Compiles schemas/ with Ajv into one module, so that no run pays for compiling.
import { Ajv } from 'ajv';
import standalone from 'ajv/dist/standalone/index.js';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const folder = new URL('../schemas/', import.meta.url);
const inputs = readdirSync(folder).filter((file) => file !== 'report.schema.json');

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

const exportName = (file) => file.replace('.schema.json', '').replace(/-(.)/g, (_, letter) => letter.toUpperCase());
const source = standalone.default(ajv, Object.fromEntries(inputs.map((file) => [exportName(file), file])));
if (source.includes('require(')) throw new Error('A schema needs code from the Ajv runtime, which is not bundled.');
writeFileSync(new URL('../src/core/syntax/validators.generated.js', import.meta.url), source);
