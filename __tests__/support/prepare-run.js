// What all workers of one test run share. Jest calls this after the projects have built dist/.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { bundleSharedSource } from '../../scripts/jest-shared-source.js';
import { freshCopy } from './processes.js';

function folderForThisRun() {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'agent-fence-run-')));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export default async function prepareRun() {
  process.env.INSTALLED_COPY = freshCopy(folderForThisRun());
  process.env.SHARED_SOURCE = path.join(folderForThisRun(), 'source.cjs');
  await bundleSharedSource(process.env.SHARED_SOURCE);
}
