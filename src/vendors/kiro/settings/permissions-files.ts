import { memoize } from '../../../common/collections.js';
import { fileOrigin } from '../../../common/origin.js';
import type { Access } from '../../../model/agent.js';
import type { Capability } from '../../../model/capabilities.js';
import type { RuleSet } from '../../../model/model.js';
import { perStoreAndKey, type Store } from '../../../patterns/store.js';
import { RULE_CAPABILITIES } from '../../../policy/dialect.js';
import type { Node } from '../../../syntax/node.js';
import { defaultAllows } from '../engines/v3/built-in-rules.js';
import { combineRules, v3Rules } from '../engines/v3/rules.js';
import type { KiroFile } from '../files/formats.js';

const overDefaults = perStoreAndKey((store, rules: Node | undefined): Access =>
  memoize((capability: Capability) =>
    combineRules(store, capability, [...v3Rules(store, rules, capability), ...defaultAllows(store, capability)]),
  ),
);

/** Kiro does not load such a file from a repository, but teams install it. */
export const permissionsRuleSet = (store: Store, { name, source, loaded }: KiroFile): RuleSet => ({
  holds: { kind: 'where-installed' },
  path: name,
  origin: fileOrigin(source.path),
  capabilities: RULE_CAPABILITIES,
  access: overDefaults(store, loaded),
  baseline: overDefaults(store, undefined),
});
