// Builds dist/ from src/. Running tsc first and ncc on its output is several times faster than ncc on TypeScript.
// Minified code starts sooner; `--readable` keeps the names, for profiling.
import { execFileSync } from 'node:child_process';
import { copyFileSync, rmSync } from 'node:fs';
import './compile-schemas.js';

const node = (...args) => execFileSync(process.execPath, args, { stdio: 'inherit' });

rmSync('lib', { recursive: true, force: true });
node('node_modules/typescript/bin/tsc');
copyFileSync('src/core/syntax/validators.generated.js', 'lib/src/core/syntax/validators.generated.js');
rmSync('dist', { recursive: true, force: true });
for (const entry of ['cli', 'action']) {
  const options = [
    '--out',
    `dist/${entry}`,
    '--license',
    'licenses.txt',
    '--no-cache',
    ...(process.argv.includes('--readable') ? [] : ['--minify']),
    '--quiet',
  ];
  node('node_modules/@vercel/ncc/dist/ncc/cli.js', 'build', `lib/src/hosts/${entry}/main.js`, ...options);
}
