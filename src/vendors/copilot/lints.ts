import { patternDialectOf } from '../../rules/pattern-dialect.js';
import { EDITS } from './editor/access.js';
import { COPILOT } from './layout.js';
import { settingsIn } from './model.js';

export const COPILOT_LINTS = [
  patternDialectOf(COPILOT.id, 'glob', (file) =>
    settingsIn(file)
      .rules(EDITS)
      .map(({ key, source }) => ({ origin: source, glob: key })),
  ),
];
