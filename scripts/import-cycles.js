// Fails if files of src/ import each other in a cycle. Type imports and `import()` count too.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

const withoutExtension = (file) => file.replace(/\.[jt]sx?$/, '');

const files = readdirSync('src', { recursive: true })
  .filter((name) => /\.tsx?$/.test(name))
  .map((name) => path.join('src', name))
  .sort();

const importsOf = new Map(
  files.map((file) => [
    withoutExtension(file),
    ts
      .preProcessFile(readFileSync(file, 'utf8'))
      .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
      .map(({ fileName }) => withoutExtension(path.join(path.dirname(file), fileName))),
  ]),
);

const visited = new Set();

function visit(module, importers) {
  if (importers.includes(module)) {
    console.error(`Import cycle: ${[...importers.slice(importers.indexOf(module)), module].join(' > ')}`);
    process.exitCode = 1;
  }
  if (visited.has(module)) return;
  visited.add(module);
  for (const imported of new Set(importsOf.get(module))) visit(imported, [...importers, module]);
}

for (const module of importsOf.keys()) visit(module, []);
