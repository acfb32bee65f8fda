import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { SourceFile } from '../../syntax/source-file.js';
import { parsePolicy, refuseMistakes } from '../../policy/read-policy.js';
import { POLICY_PATH, type TeamPolicy } from '../../policy/team-policy.js';
import type { GitRepository } from '../git/git.js';
import { besideBundle, inPackage } from './package-files.js';
import { readToEdit } from './writer.js';

const templatePath = (name: string) => inPackage('templates', name);

export const readPageAsset = (name: string): string => readFileSync(besideBundle('page', name), 'utf8');

export const pageAssets = () => ({ styles: readPageAsset('styles.css'), script: readPageAsset('tables.js') });

export const readExplanations = () => JSON.parse(readPageAsset('rules.json')) as Record<string, string>;

export const readTemplate = (name: string): string => readFileSync(templatePath(name), 'utf8');

export const agentTemplates = (): string[] =>
  readdirSync(templatePath('agents'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => path.basename(name, '.md'));

/** The policy file as it is on the disk, even if git ignores it, or else the one that `init` writes. */
export async function policyToEdit(git: GitRepository): Promise<TeamPolicy> {
  const text = readToEdit(git, POLICY_PATH) ?? readTemplate('policy.yml');
  const policy = await parsePolicy(new SourceFile(POLICY_PATH, text));
  refuseMistakes(policy);
  return policy;
}
