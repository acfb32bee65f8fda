import type { PermissionRule } from '../core/access/engine.js';
import { canonical } from '../core/common/digest.js';
import { Refusal } from '../core/common/errors.js';
import { Tally } from '../core/common/limits.js';
import { applyEdit, dataWith, END, insert } from '../core/syntax/edit.js';
import { SourceFile } from '../core/syntax/source-file.js';
import { parseYaml } from '../core/syntax/yaml.js';
import { POLICY_PATH, type Role } from '../policy/team-policy.js';
import type { TestSpec } from './blueprint.js';

/** Adds one value to the policy file's text, and checks that the file then says just that much more. */
function withValue(text: string, keys: (string | typeof END)[], value: unknown): string {
  const parse = (source: string) => parseYaml(new SourceFile(POLICY_PATH, source), new Tally('runTokens'));
  const before = parse(text);
  const edited = applyEdit(text, insert(before, keys, value));
  const after = parse(edited);
  if (!after.error && canonical(after.root?.value) === canonical(dataWith(before.root?.value, keys, value)))
    return edited;
  throw new Refusal({ kind: 'cannot-add', path: POLICY_PATH, keys: keys.filter((key) => key !== END) });
}

export const withTests = (text: string, tests: TestSpec[]): string =>
  tests.reduce((edited, test) => withValue(edited, ['tests', END], test), text);

/** Puts an agent in a role. A role that exists keeps its ceiling. */
export function withRole(
  text: string,
  roles: readonly Role[],
  name: string,
  agent: string,
  ceiling: PermissionRule[],
): string {
  const role = roles.find((item) => item.name === name);
  if (!role) return withValue(text, ['roles', name], { agents: [agent], ceiling });
  return role.agents.includes(agent) ? text : withValue(text, ['roles', name, 'agents', END], agent);
}
