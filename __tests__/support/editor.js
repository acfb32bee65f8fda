// Starts `agent-fence edit` and a browser for it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { installedCopy } from './processes.js';
import { project } from './project.js';

export const startEditor = (files, ...args) => startEditorIn(project(files), ...args);

export async function startEditorIn(checkout, ...args) {
  const command = [path.join(installedCopy(), 'dist/cli/index.js'), 'edit', '--no-open', ...args];
  const child = spawn(process.execPath, command, { cwd: checkout.repo.folder, env: { PATH: process.env.PATH } });
  const ended = once(child, 'exit').then(() => Promise.reject(new Error(`The editor ended: ${child.stderr.read()}`)));
  const [address] = await Promise.race([once(createInterface({ input: child.stdout }), 'line'), ended]);
  return { ...checkout, address, stop: (signal) => child.kill(signal) };
}

/** The one that CHROMIUM names, or else the first on the PATH. */
export async function launchChromium() {
  const onPath = process.env.PATH.split(path.delimiter).flatMap((folder) =>
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => path.join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error('Chromium is not on the PATH. Install it, or name it in CHROMIUM.');
  const { chromium } = await import('playwright-core');
  return chromium.launch({ executablePath, args: ['--disable-quic'] });
}
