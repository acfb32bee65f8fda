import type { Lint } from './lint.js';
import { grantsOf, hitOf } from './support/grants.js';

export const unrestrictedWrite: Lint = {
  id: 'unrestricted-write',
  level: 'error',
  summary: 'Any file on the machine can be written without asking.',
  aboutGrants: true,
  holder(holder, scope) {
    const [write] = grantsOf(holder, scope, 'writeAnywhere');
    const [edit] = grantsOf(holder, scope, 'writeAnywhere', 'code_edit');
    if (write)
      return [
        hitOf(
          write,
          `write any file on the machine without asking, such as ${write.shown}`,
          'Allow only the folders that it works in.',
        ),
      ];
    if (!edit) return [];
    const advice = 'The tool reads the workspace without being trusted, so take it out of `allowedTools`.';
    return [
      {
        ...hitOf(edit, 'edit code in any file without asking, past the lists of `write`', advice, 'code'),
        level: 'warning',
      },
    ];
  },
};
