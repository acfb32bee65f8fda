import type { Capability } from '../access/capabilities.js';
import type { Access, RuleSet } from '../access/model.js';
import { memoize } from '../common/collections.js';
import { fileOrigin } from '../common/origin.js';
import type { Node } from '../syntax/node.js';
import type { ConfigFile } from './config-file.js';
import { defaultAllows } from './v3/built-in-rules.js';
import { combineRules, V3_CAPABILITIES, v3Rules } from './v3/rules.js';

const overDefaults = (rules: Node | undefined): Access =>
  memoize((capability: Capability) =>
    combineRules(capability, [...v3Rules(rules, capability), ...defaultAllows(capability)]),
  );

const KIRO_DEFAULTS = overDefaults(undefined);

/** Kiro does not load such a file from a repository, but teams install it. */
export const permissionsRuleSet = ({ name, source, loaded }: ConfigFile): RuleSet => ({
  kind: 'permissions',
  path: name,
  subject: 'where this file is installed, agents',
  origin: fileOrigin(source.path),
  capabilities: V3_CAPABILITIES,
  access: overDefaults(loaded),
  baseline: KIRO_DEFAULTS,
});
