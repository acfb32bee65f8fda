// Builds dist/ from src/. `--cli` builds only the command, and `--readable` keeps the names, for profiling.
import { parseArgs } from 'node:util';
import { build, PARTS } from './dist.js';

const { values } = parseArgs({ options: { cli: { type: 'boolean' }, readable: { type: 'boolean' } } });

for (const part of values.cli ? ['cli'] : PARTS) await build(part, { minify: !values.readable });
