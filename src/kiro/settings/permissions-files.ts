import type { Capability } from '../../core/access/capabilities.js';
import type { Access, RuleSet } from '../../core/access/model.js';
import { memoize } from '../../core/common/collections.js';
import { fileOrigin } from '../../core/common/origin.js';
import type { Node } from '../../core/syntax/node.js';
import { defaultAllows } from '../engines/v3/built-in-rules.js';
import { combineRules, V3_CAPABILITIES, v3Rules } from '../engines/v3/rules.js';
import type { ConfigFile } from '../files/config-file.js';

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
