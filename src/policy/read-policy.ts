// Most of the work of reading a policy is loaded only where there is one.
import { Refusal } from '../common/errors.js';
import { SourceFile } from '../syntax/source-file.js';
import type { Tree } from '../tree/tree.js';
import { policyOf, unreadablePolicy } from './resolve-policy.js';
import { POLICY_PATH, type TeamPolicy } from './team-policy.js';

export async function parsePolicy(file: SourceFile): Promise<TeamPolicy> {
  const isBlank = !/^[ \t\uFEFF]*(?!---)[^#\s]/m.test(file.text);
  return isBlank ? policyOf([], file.text) : (await import('./parse-policy.js')).parsePolicyText(file);
}

/** `known` is a policy that was read before, and is not parsed again if the file is the same. */
export async function readPolicy(tree: Tree, known?: TeamPolicy): Promise<TeamPolicy> {
  const target = tree.resolve(POLICY_PATH);
  if (target.kind === 'unseen') return unreadablePolicy(target.id, target.reason);
  if (target.kind !== 'file') return policyOf([], '');
  await tree.load([target.path]);
  const content = tree.content(target.path);
  if ('problem' in content) return unreadablePolicy(target.entry.id, content.problem);
  const isKnown = known?.content === content.text && target.path === POLICY_PATH;
  return isKnown ? known : parsePolicy(new SourceFile(target.path, content.text));
}

export function refuseMistakes({ mistakes }: TeamPolicy, isOnBase = false): void {
  if (mistakes.length > 0) throw new Refusal({ kind: 'invalid-policy', mistakes, isOnBase });
}
