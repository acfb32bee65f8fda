import { uniqueBy } from '../common/collections.js';
import { GENERAL_RULES } from '../rules/all.js';
import type { Level } from '../rules/levels.js';
import { VENDORS } from './index.js';

/** Every rule of every vendor, once. */
export async function describeRules(): Promise<{ id: string; level: Level; summary: string }[]> {
  const rules = [...GENERAL_RULES];
  for (const vendor of VENDORS) rules.push(...(await vendor.lints()));
  return uniqueBy(rules, ({ id }) => id).map(({ id, level, summary }) => ({ id, level, summary }));
}
