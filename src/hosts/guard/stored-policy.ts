// The guard's share of the policy. Parsing a large file takes many times as long as all else, so sessions share it.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../common/errors.js';
import { PRODUCT } from '../../common/product.js';
import { at, jsonIn } from '../../common/records.js';
import { POLICY_PATH } from '../../policy/team-policy.js';
import { SourceFile } from '../../syntax/source-file.js';
import type { GuardRules } from '../../tools/guard/judge.js';
import { statOf } from '../disk.js';
import { realPlaceOf } from './places.js';
import type { WorkspaceState } from './state.js';

export interface GuardPolicy extends Pick<GuardRules, 'roles' | 'guard'> {
  /** Set if the policy file has a mistake. */
  mistake: string | undefined;
}

function policyTextAt(root: string): string {
  const file = path.join(root, POLICY_PATH);
  if (!realPlaceOf(file).startsWith(`${root.replace(/\/$/, '')}/`))
    throw new UserError(`${POLICY_PATH} leads out of the repository`);
  return statOf(file) ? new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(readFileSync(file)) : '';
}

async function parsed(text: string): Promise<GuardPolicy> {
  const { parsePolicy } = await import('../../policy/read-policy.js');
  const { roles, guard, mistakes } = await parsePolicy(new SourceFile(POLICY_PATH, text));
  return {
    roles: roles.map(({ name, agents, ceiling }) => ({ name, agents, ceiling })),
    guard,
    mistake: mistakes[0] && `${POLICY_PATH}:${mistakes[0].origin.position.line}`,
  };
}

/** A stored policy counts only for the very text that it came from, and the release that read it. */
export async function guardPolicyAt(root: string, state: WorkspaceState): Promise<GuardPolicy> {
  const { version } = PRODUCT;
  const text = policyTextAt(root);
  const stored = jsonIn(state.storedPolicy() ?? '');
  if (at(stored, 'text') === text && at(stored, 'version') === version) return at(stored, 'policy') as GuardPolicy;
  const policy = await parsed(text);
  state.storePolicy(JSON.stringify({ text, version, policy }));
  return policy;
}

/** For a call that has no usable policy. A file that cannot be read at all declares nothing. */
export async function isTrialAt(root: string): Promise<boolean> {
  const { declaresTrial } = await import('../../policy/trial.js');
  try {
    return declaresTrial(readFileSync(path.join(root, POLICY_PATH), 'utf8'));
  } catch {
    return false;
  }
}
