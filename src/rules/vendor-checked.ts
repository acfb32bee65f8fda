// Mistakes that several vendors' files can hold, each in its own syntax. A vendor spreads one of these and adds its checks.
import type { Rule } from './rule.js';

type Unchecked = Omit<Rule, 'check'>;

export const deadHook: Unchecked = {
  id: 'dead-hook',
  level: 'warning',
  summary: 'A hook never fires, or fires on more than its matcher says.',
};

export const deadRule: Unchecked = {
  id: 'dead-rule',
  level: 'warning',
  loudest: 'error',
  summary: 'A permission rule is skipped, or never matches.',
};

export const notLoaded: Unchecked = {
  id: 'not-loaded',
  level: 'warning',
  summary: 'A file or a field is in a place where the agent tool never reads it.',
};

export const unknownTool: Unchecked = {
  id: 'unknown-tool',
  level: 'warning',
  summary: 'A list of tools names one that does not exist.',
};

export const unusedApproval: Unchecked = {
  id: 'unused-approval',
  level: 'warning',
  summary: 'A tool is approved but not offered, or the approval does not reach a run.',
};

export const voidAllowlist: Unchecked = {
  id: 'void-allowlist',
  level: 'error',
  summary: 'A list of what is allowed limits nothing.',
};
