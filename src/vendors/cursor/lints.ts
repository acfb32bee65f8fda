import { patternDialectOf } from '../../rules/pattern-dialect.js';
import { pathRules } from './access.js';
import { CURSOR } from './layout.js';

export const CURSOR_LINTS = [
  patternDialectOf(CURSOR.id, 'ignore', ({ kind, loaded }) =>
    kind === 'cli' ? pathRules(loaded).map(({ node, glob }) => ({ origin: node, glob, entry: node.text })) : [],
  ),
];
