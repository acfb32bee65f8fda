import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'rolldown';

/** Imports a module of `src/`, which Node cannot read as it is. */
export async function importSource(input) {
  const folder = mkdtempSync(join(tmpdir(), 'agent-fence-rules-'));
  const file = join(folder, 'index.mjs');
  try {
    await build({
      input: fileURLToPath(new URL(`../${input}`, import.meta.url)),
      platform: 'node',
      resolve: { mainFields: ['module', 'main'] },
      output: { file, codeSplitting: false },
    });
    return await import(pathToFileURL(file));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
