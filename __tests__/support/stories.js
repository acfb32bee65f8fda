import { afterAll } from '@jest/globals';
import { withTool, withTrusted } from './files.js';
import { removeScratchFolders } from './git-repo.js';
import { GitHub } from './github.js';

export const CAREFUL = withTool('shell', { allowedCommands: ['npm test'] });
export const RECKLESS = withTrusted('shell');
export const allowing = (...commands) => withTool('shell', { allowedCommands: ['npm test', ...commands] });

const started = [];

afterAll(() => {
  started.forEach((hub) => hub.stop());
  removeScratchFolders();
});

/** A stand-in with an open pull request that lays `edits` over `files`. */
export async function pullRequest(edits, files = CAREFUL) {
  const hub = await GitHub.start(files);
  started.push(hub);
  hub.push(edits);
  return hub;
}
