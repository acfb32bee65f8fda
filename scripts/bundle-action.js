import ncc from '@vercel/ncc';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

export async function bundleAction(folder, { minify }) {
  const { code, assets } = await ncc(path.resolve('src/hosts/action/main.ts'), {
    minify,
    esm: false,
    cache: false,
    quiet: true,
    // `npm run lint` checks the types.
    transpileOnly: true,
    mainFields: ['module', 'main'],
    // With one name, each chunk's licences would overwrite those of the one before.
    license: '[id].licenses',
  });
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, 'index.js'), code);
  const licenses = new Set();
  for (const name of Object.keys(assets).sort()) {
    const { source } = assets[name];
    if (name.endsWith('.licenses')) licenses.add(String(source).trim());
    else writeFileSync(path.join(folder, name), source);
  }
  writeFileSync(path.join(folder, 'licenses.txt'), `${[...licenses].filter(Boolean).join('\n\n')}\n`);
  writeFileSync(path.join(folder, 'package.json'), '{ "type": "commonjs" }\n');
}
