import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import path from 'node:path';

import { POLICY_PATH } from '../../policy/team-policy.js';

/** The bundle lies in `dist/cli`, two folders below the package's root. */
const templatePath = (name: string) =>
  path.resolve(path.dirname(realpathSync(process.argv[1] ?? '')), '../../templates', name);

export const readTemplate = (name: string): string => readFileSync(templatePath(name), 'utf8');

export const agentTemplates = (): string[] =>
  readdirSync(templatePath('agents'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => path.basename(name, '.md'));

export function readIfThere(root: string, name: string): string | undefined {
  const file = path.resolve(root, name);
  return existsSync(file) ? readFileSync(file, 'utf8') : undefined;
}

export function write(root: string, name: string, text: string): void {
  const file = path.resolve(root, name);
  mkdirSync(path.dirname(file), { recursive: true });
  writeFileSync(file, text);
}

export function editPolicy(root: string, edit: (text: string) => string): void {
  write(root, POLICY_PATH, edit(readIfThere(root, POLICY_PATH) ?? readTemplate('policy.yml')));
}
