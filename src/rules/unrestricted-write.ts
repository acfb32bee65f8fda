import { code } from '../wording/quote.js';
import { type Grant, grantsOf, hitOf, letsTheAgent } from './grants.js';
import { defineMessages } from './message.js';
import type { Rule } from './rule.js';

const messages = defineMessages({
  anyFile: (grant: Grant) =>
    letsTheAgent(
      grant,
      `write any file on the machine without asking, such as ${code(grant.example.resource)}`,
      'Allow only the folders that it works in.',
    ),
  anyCodeFile: (grant: Grant) =>
    letsTheAgent(
      grant,
      'edit code in any file without asking, whatever paths `write` allows or denies',
      'Take the tool out of `allowedTools`; it can still read the workspace.',
    ),
});

export const unrestrictedWrite: Rule = {
  id: 'unrestricted-write',
  level: 'error',
  summary: 'Any file on the machine can be written without asking.',
  aboutGrants: true,
  check: {
    holder(holder, scope) {
      const [write] = grantsOf(holder, scope, 'writeAnywhere');
      if (write) return [hitOf(write, messages.anyFile(write))];
      const [edit] = grantsOf(holder, scope, 'writeAnywhere', 'code_edit');
      return edit ? [{ ...hitOf(edit, messages.anyCodeFile(edit), 'code'), level: 'warning' }] : [];
    },
  },
};
