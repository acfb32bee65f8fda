import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buildIfStale } from '../../scripts/dist.js';

/** The bytecode of the command and of quick-start.cjs. It lasts for one test run, so it never holds the code of another build. */
function makeCodeCache() {
  const folder = mkdtempSync(path.join(tmpdir(), 'agent-fence-code-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export default async function buildCommand() {
  await buildIfStale('cli');
  process.env.CODE_CACHE = makeCodeCache();
}
