import { code } from '../wording/quote.js';
import { type Grant, grantsOf, hitOf, letsTheAgent } from './grants.js';
import { defineMessages } from './message.js';
import type { Rule } from './rule.js';

const messages = defineMessages({
  anyCommand: (grant: Grant) =>
    letsTheAgent(
      grant,
      `run any command without asking, such as ${code(grant.example.resource)}`,
      'Allow only the commands that it needs; a deny list cannot name them all.',
    ),
  sandboxed: (grant: Grant) =>
    letsTheAgent(
      grant,
      `run any command inside the sandbox without asking, such as ${code(grant.example.resource)}`,
      'It can still change the workspace and reach the hosts that are allowed. Turn that approval off to keep the prompts.',
    ),
});

export const unrestrictedShell: Rule = {
  id: 'unrestricted-shell',
  level: 'error',
  summary: 'Any shell command runs without asking.',
  aboutGrants: true,
  check: {
    holder: (holder, scope) =>
      grantsOf(holder, scope, 'anyCommand').map((grant) =>
        grant.source.kind === 'sandbox'
          ? { ...hitOf(grant, messages.sandboxed(grant)), level: 'warning' }
          : hitOf(grant, messages.anyCommand(grant)),
      ),
  },
};
