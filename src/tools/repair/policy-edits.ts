import { Tally } from '../../common/limits.js';
import type { PermissionRule } from '../../model/engine.js';
import { POLICY_PATH, type Role, type TeamPolicy } from '../../policy/team-policy.js';
import { END } from '../../syntax/edit.js';
import { Rewriter } from '../../syntax/rewrite.js';
import { SourceFile } from '../../syntax/source-file.js';
import { parseYaml } from '../../syntax/yaml.js';
import type { TestSpec } from '../scaffold/blueprint.js';

export const policyRewriter = (text: string): Rewriter =>
  new Rewriter(new SourceFile(POLICY_PATH, text), (file) => parseYaml(file, new Tally('runTokens')));

export const withTests = (text: string, tests: TestSpec[]): string =>
  tests.reduce((policy, test) => policy.set(['tests', END], test), policyRewriter(text)).text;

/** Puts an agent in a role. A role that exists keeps its ceiling. */
export function withRole(
  text: string,
  roles: readonly Role[],
  name: string,
  agent: string,
  ceiling: PermissionRule[],
): string {
  const role = roles.find((item) => item.name === name);
  if (!role) return policyRewriter(text).set(['roles', name], { agents: [agent], ceiling }).text;
  return role.agents.includes(agent) ? text : policyRewriter(text).set(['roles', name, 'agents', END], agent).text;
}

export function withGuardMode({ content, places, guard }: TeamPolicy, onlyObserves: boolean): string {
  if (places.guard && guard.onlyObserves === onlyObserves) return content;
  return policyRewriter(content).set(['guard', 'mode'], onlyObserves ? 'observe' : 'enforce').text;
}

/** Takes the `guard` section out, unless it holds more than its mode. */
export function withoutBareGuard(text: string): string {
  const policy = policyRewriter(text);
  const isBare = policy.nodeAt(['guard'])?.members.every(({ name }) => name === 'mode');
  return isBare ? policy.delete(['guard']).text : text;
}
