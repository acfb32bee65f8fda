// The two parts of dist/. Each records a digest of what it was built from, so that the tests can tell when it is stale.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import './generate.js';

const SOURCE_FOLDERS = ['src', 'scripts', 'docs/rules'];
const SOURCE_FILES = ['package.json', 'package-lock.json', 'tsconfig.json'];

// A bundler is loaded only if it is needed.
const BUNDLERS = {
  cli: async () => (await import('./bundle-command.js')).bundleCommand,
  action: async () => (await import('./bundle-action.js')).bundleAction,
};

export const PARTS = Object.keys(BUNDLERS);

const stampOf = (part) => `dist/${part}/sources.sha256`;

function digestOfSources() {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name.replaceAll(path.sep, '/')}`),
  );
  const hash = createHash('sha256');
  for (const file of [...SOURCE_FILES, ...inFolders.sort()])
    if (statSync(file).isFile()) hash.update(`${file}\0`).update(readFileSync(file));
  return `${hash.digest('hex')}\n`;
}

export async function build(part, { minify = true } = {}) {
  const digest = digestOfSources();
  const bundle = await BUNDLERS[part]();
  await bundle(`dist/${part}`, { minify });
  if (minify) writeFileSync(stampOf(part), digest);
}

export async function buildIfStale(part) {
  if (existsSync(stampOf(part)) && readFileSync(stampOf(part), 'utf8') === digestOfSources()) return;
  console.error(`\ndist/${part} is stale, so it is built first.`);
  await build(part);
}
