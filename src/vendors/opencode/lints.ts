import { patternDialectOf } from '../../rules/pattern-dialect.js';
import { OPENCODE } from './layout.js';
import { agentRules } from './rules.js';

const ABOUT_PATHS = ['read', 'edit', 'external_directory'];

export const OPENCODE_LINTS = [
  patternDialectOf(OPENCODE.id, 'wildcard', ({ loaded }) => {
    const owners = loaded?.descendants().filter((node) => node.first('permission', 'permissions')) ?? [];
    return agentRules(owners, 2).flatMap(({ action, resource, source }) =>
      ABOUT_PATHS.includes(action) && source.kind !== 'built-in' ? { origin: source, glob: resource } : [],
    );
  }),
];
