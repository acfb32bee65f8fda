import type { Capability } from '../../core/access/capabilities.js';
import type { Access, RuleSet } from '../../core/access/model.js';
import { memoize } from '../../core/common/collections.js';
import { fileOrigin } from '../../core/common/origin.js';
import { perStoreAndKey, type Store } from '../../core/patterns/store.js';
import type { Node } from '../../core/syntax/node.js';
import { defaultAllows } from '../engines/v3/built-in-rules.js';
import { V3_CAPABILITIES } from '../engines/v3/capabilities.js';
import { combineRules, v3Rules } from '../engines/v3/rules.js';
import type { ConfigFile } from '../files/config-file.js';

const overDefaults = perStoreAndKey((store, rules: Node | undefined): Access =>
  memoize((capability: Capability) =>
    combineRules(store, capability, [...v3Rules(store, rules, capability), ...defaultAllows(store, capability)]),
  ),
);

/** Kiro does not load such a file from a repository, but teams install it. */
export const permissionsRuleSet = (store: Store, { name, source, loaded }: ConfigFile): RuleSet => ({
  holds: { kind: 'where-installed' },
  path: name,
  origin: fileOrigin(source.path),
  capabilities: V3_CAPABILITIES,
  access: overDefaults(store, loaded),
  baseline: overDefaults(store, undefined),
});
