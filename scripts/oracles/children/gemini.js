// Runs beside the installed package. Asks its policy engine about each case in one file, and writes the answers to another.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { pathToFileURL } from 'node:url';

const [input, output] = process.argv.slice(2);
const entry = createRequire(input).resolve('@google/gemini-cli-core');
const { createPolicyEngineConfig, PolicyEngine } = await import(pathToFileURL(entry).href);

const answers = [];
for (const { files, settings, calls } of JSON.parse(readFileSync(input, 'utf8'))) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(name), { recursive: true });
    writeFileSync(name, text);
  }
  const mode = settings.general?.defaultApprovalMode === 'auto_edit' ? 'autoEdit' : 'default';
  const engine = new PolicyEngine(await createPolicyEngineConfig({ ...settings, ...settings.security }, mode));
  for (const { name, args, server } of calls) answers.push((await engine.check({ name, args }, server)).decision);
}
writeFileSync(output, JSON.stringify(answers));
