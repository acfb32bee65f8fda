// Builds dist/ from src/. `--cli` builds only the command, and `--readable` keeps the names, for profiling.
import { parseArgs } from 'node:util';
import { bundleAction } from './bundle-action.js';
import { bundleCommand } from './bundle-command.js';
import './generate.js';

const { values } = parseArgs({ options: { cli: { type: 'boolean' }, readable: { type: 'boolean' } } });
const minify = !values.readable;

await bundleCommand('dist/cli', { minify });
if (!values.cli) await bundleAction('dist/action', { minify });
